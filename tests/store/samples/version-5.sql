PRAGMA application_id = 1685021797;
PRAGMA user_version = 5;
BEGIN TRANSACTION;
CREATE TABLE answers (
        learner TEXT NOT NULL,
        at REAL NOT NULL,
        kind TEXT NOT NULL,
        correct INTEGER NOT NULL,
        seconds REAL NOT NULL
    , rung INTEGER, picked INTEGER NOT NULL DEFAULT FALSE);
INSERT INTO "answers" VALUES('ba27702745ae7c9f',1.79819243605370330816e+09,'chain',0,1.373767852783203125e-03,7,0);
INSERT INTO "answers" VALUES('cfd6a671d62a6d17',1.79819243723354601867e+09,'simple',0,0.00264739990234375,1,1);
CREATE TABLE caches (
        table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        seq INTEGER NOT NULL,
        summary TEXT NOT NULL,
        snapshot TEXT NOT NULL
    );
INSERT INTO "caches" VALUES(1,20,'4335fbd1{"tally":{"rounds":1,"wins":{"Cy":1},"net":{"Ada":-100,"Ben":-100,"Cy":200},"owed":{"Ada":-100,"Ben":-100,"Cy":200},"run":[1,"Cy"],"bests":{"total":[67,"Cy"],"chain":[3,"Ben"],"run":[1,"Cy"],"pot":[300,"Cy"]}},"debts":{"Ada":0,"Ben":-100,"Cy":100},"repaid":{"Ada":100,"Cy":-100,"Ben":0},"seats":["Ada","Ben","Cy"],"people":["Ada","Ben","Cy"],"mid_round":false}','9690884b{"standing":{"rounds":0,"wins":{},"net":{},"owed":{},"run":null,"bests":{}},"recent":[["terms","{\"seats\":[\"Ada\",\"Ben\",\"Cy\"],\"bots\":[],\"rules\":{\"sides\":20,\"chances\":3,\"again\":\"both\",\"wrap\":false,\"knockout\":false,\"free_pass\":false,\"roman\":false},\"stakes\":{\"ante\":100,\"penny\":false},\"cash\":false}"],["start","{\"opener\":\"Ada\"}"],["move","{\"player\":\"Ada\",\"throw\":[17,4],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[16,17],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[2,2],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[5,20],\"source\":\"typed\"}"],["move","{\"player\":\"Cy\",\"throw\":[3,18],\"source\":\"typed\"}"],["move","{\"player\":\"Cy\",\"throw\":[14,16],\"source\":\"typed\"}"],["move","{\"player\":\"Cy\",\"throw\":[20,20],\"source\":\"typed\"}"],["move","{\"player\":\"Cy\",\"throw\":[20,7],\"source\":\"typed\"}"],["move","{\"player\":\"Ada\",\"throw\":[9,12],\"source\":\"typed\"}"],["move","{\"player\":\"Ada\",\"throw\":[1,6],\"source\":\"typed\"}"],["move","{\"player\":\"Ada\",\"throw\":[19,11],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[13,2],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[10,10],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[4,18],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[8,15],\"source\":\"typed\"}"]],"terms":{"seats":["Ada","Ben","Cy"],"bots":[],"rules":{"sides":20,"chances":3,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":100,"penny":false},"cash":false},"options":{"style":"best","seed":null,"real_dice":false,"odds":true,"adders":[],"from_memory":[],"tutorial":false},"repaid":{"Ada":100,"Cy":-100,"Ben":0},"away":[],"corrected":[],"asking":false,"version":16,"drawn":0}');
INSERT INTO "caches" VALUES(2,18,'4e7160fc{"tally":{"rounds":1,"wins":{"Cy":1},"net":{"Ada":-100,"Ben":-100,"Cy":200},"owed":{"Ada":-100,"Ben":-100,"Cy":200},"run":[1,"Cy"],"bests":{"total":[67,"Cy"],"chain":[3,"Ben"],"run":[1,"Cy"],"pot":[300,"Cy"]}},"debts":{"Ada":-50,"Ben":-100,"Cy":150},"repaid":{"Ada":50,"Cy":-50},"seats":["Ada","Ben","Cy"],"people":["Ada","Ben","Cy"],"mid_round":false}','1932f5d0{"standing":{"rounds":0,"wins":{},"net":{},"owed":{},"run":null,"bests":{}},"recent":[["terms","{\"seats\":[\"Ada\",\"Ben\",\"Cy\"],\"bots\":[],\"rules\":{\"sides\":20,\"chances\":3,\"again\":\"both\",\"wrap\":false,\"knockout\":false,\"free_pass\":false,\"roman\":false},\"stakes\":{\"ante\":100,\"penny\":false},\"cash\":false}"],["start","{\"opener\":\"Ada\"}"],["move","{\"player\":\"Ada\",\"throw\":[17,4],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[16,17],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[2,2],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[5,20],\"source\":\"typed\"}"],["move","{\"player\":\"Cy\",\"throw\":[3,18],\"source\":\"typed\"}"],["move","{\"player\":\"Cy\",\"throw\":[14,16],\"source\":\"typed\"}"],["move","{\"player\":\"Cy\",\"throw\":[20,20],\"source\":\"typed\"}"],["move","{\"player\":\"Cy\",\"throw\":[20,7],\"source\":\"typed\"}"],["move","{\"player\":\"Ada\",\"throw\":[9,12],\"source\":\"typed\"}"],["move","{\"player\":\"Ada\",\"throw\":[1,6],\"source\":\"typed\"}"],["move","{\"player\":\"Ada\",\"throw\":[19,11],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[13,2],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[10,10],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[4,18],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[8,15],\"source\":\"typed\"}"]],"terms":{"seats":["Ada","Ben","Cy"],"bots":[],"rules":{"sides":20,"chances":3,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":100,"penny":false},"cash":false},"options":{"style":"best","seed":null,"real_dice":false,"odds":true,"adders":[],"from_memory":[],"tutorial":false},"repaid":{"Ada":50,"Cy":-50},"away":[],"corrected":[],"asking":false,"version":16,"drawn":0}');
INSERT INTO "caches" VALUES(3,11,'b7b5f0ea{"tally":{"rounds":1,"wins":{"Gus":1},"net":{"Gus":400,"Hal":-200,"Ivy":-200},"owed":{"Gus":400,"Hal":-200,"Ivy":-200},"run":[1,"Gus"],"bests":{"total":[21,"Gus"],"chain":[1,"Gus"],"run":[1,"Gus"],"pot":[600,"Gus"]}},"debts":{"Gus":350,"Hal":-150,"Ivy":-200},"repaid":{"Hal":50,"Gus":-50},"seats":["Gus","Hal"],"people":["Gus","Hal"],"mid_round":false}','3fffca5b{"standing":{"rounds":0,"wins":{},"net":{},"owed":{},"run":null,"bests":{}},"recent":[["terms","{\"seats\":[\"Gus\",\"Hal\",\"Ivy\"],\"bots\":[],\"rules\":{\"sides\":20,\"chances\":1,\"again\":\"both\",\"wrap\":false,\"knockout\":false,\"free_pass\":false,\"roman\":false},\"stakes\":{\"ante\":200,\"penny\":false},\"cash\":false}"],["start","{\"opener\":\"Gus\"}"],["move","{\"player\":\"Gus\",\"throw\":[17,4],\"source\":\"typed\"}"],["move","{\"player\":\"Hal\",\"throw\":[1,3],\"source\":\"typed\"}"],["move","{\"player\":\"Ivy\",\"throw\":[1,3],\"source\":\"typed\"}"]],"terms":{"seats":["Gus","Hal"],"bots":[],"rules":{"sides":20,"chances":1,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":200,"penny":false},"cash":false},"options":{"style":"best","seed":null,"real_dice":true,"odds":true,"adders":[],"from_memory":[],"tutorial":false},"repaid":{"Hal":50,"Gus":-50},"away":[],"corrected":[],"asking":false,"version":4,"drawn":0}');
CREATE TABLE entries (
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        seq INTEGER NOT NULL,
        at REAL NOT NULL,
        kind TEXT NOT NULL,
        body TEXT NOT NULL,
        PRIMARY KEY (table_id, seq)
    ) WITHOUT ROWID;
INSERT INTO "entries" VALUES(1,1,1.79819106116064381592e+09,'terms','{"seats":["Ada","Ben","Cy"],"bots":[],"rules":{"sides":20,"chances":3,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":100,"penny":false},"cash":false}');
INSERT INTO "entries" VALUES(1,2,1.79819106116064381592e+09,'start','{"opener":"Ada"}');
INSERT INTO "entries" VALUES(1,3,1.79819106116064381592e+09,'move','{"player":"Ada","throw":[17,4],"source":"typed"}');
INSERT INTO "entries" VALUES(1,4,1.79819106116064381592e+09,'move','{"player":"Ben","throw":[16,17],"source":"typed"}');
INSERT INTO "entries" VALUES(1,5,1.79819106116064381592e+09,'move','{"player":"Ben","throw":[2,2],"source":"typed"}');
INSERT INTO "entries" VALUES(1,6,1.79819106116064381592e+09,'move','{"player":"Ben","throw":[5,20],"source":"typed"}');
INSERT INTO "entries" VALUES(1,7,1.79819106116064381592e+09,'move','{"player":"Cy","throw":[3,18],"source":"typed"}');
INSERT INTO "entries" VALUES(1,8,1.79819106116064381592e+09,'move','{"player":"Cy","throw":[14,16],"source":"typed"}');
INSERT INTO "entries" VALUES(1,9,1.79819106116064381592e+09,'move','{"player":"Cy","throw":[20,20],"source":"typed"}');
INSERT INTO "entries" VALUES(1,10,1.79819106116064381592e+09,'move','{"player":"Cy","throw":[20,7],"source":"typed"}');
INSERT INTO "entries" VALUES(1,11,1.79819106116064381592e+09,'move','{"player":"Ada","throw":[9,12],"source":"typed"}');
INSERT INTO "entries" VALUES(1,12,1.79819106116064381592e+09,'move','{"player":"Ada","throw":[1,6],"source":"typed"}');
INSERT INTO "entries" VALUES(1,13,1.79819106116064381592e+09,'move','{"player":"Ada","throw":[19,11],"source":"typed"}');
INSERT INTO "entries" VALUES(1,14,1.79819106116064381592e+09,'move','{"player":"Ben","throw":[13,2],"source":"typed"}');
INSERT INTO "entries" VALUES(1,15,1.79819106116064381592e+09,'move','{"player":"Ben","throw":[10,10],"source":"typed"}');
INSERT INTO "entries" VALUES(1,16,1.79819106116064381592e+09,'move','{"player":"Ben","throw":[4,18],"source":"typed"}');
INSERT INTO "entries" VALUES(1,17,1.79819106116064381592e+09,'move','{"player":"Ben","throw":[8,15],"source":"typed"}');
INSERT INTO "entries" VALUES(1,18,1.7981910611954491138e+09,'payment','{"payer":"Ada","payee":"Cy","cents":100,"number":1}');
INSERT INTO "entries" VALUES(1,19,1.79819106121116542812e+09,'payment','{"payer":"Ben","payee":"Cy","cents":25,"number":2}');
INSERT INTO "entries" VALUES(1,20,1.79819106122397160524e+09,'refund','{"payer":"Ben","payee":"Cy","cents":25,"number":2}');
INSERT INTO "entries" VALUES(2,1,1.79819106117428421974e+09,'terms','{"seats":["Ada","Ben","Cy"],"bots":[],"rules":{"sides":20,"chances":3,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":100,"penny":false},"cash":false}');
INSERT INTO "entries" VALUES(2,2,1.79819106117428421974e+09,'start','{"opener":"Ada"}');
INSERT INTO "entries" VALUES(2,3,1.79819106117428421974e+09,'move','{"player":"Ada","throw":[17,4],"source":"typed"}');
INSERT INTO "entries" VALUES(2,4,1.79819106117428421974e+09,'move','{"player":"Ben","throw":[16,17],"source":"typed"}');
INSERT INTO "entries" VALUES(2,5,1.79819106117428421974e+09,'move','{"player":"Ben","throw":[2,2],"source":"typed"}');
INSERT INTO "entries" VALUES(2,6,1.79819106117428421974e+09,'move','{"player":"Ben","throw":[5,20],"source":"typed"}');
INSERT INTO "entries" VALUES(2,7,1.79819106117428421974e+09,'move','{"player":"Cy","throw":[3,18],"source":"typed"}');
INSERT INTO "entries" VALUES(2,8,1.79819106117428421974e+09,'move','{"player":"Cy","throw":[14,16],"source":"typed"}');
INSERT INTO "entries" VALUES(2,9,1.79819106117428421974e+09,'move','{"player":"Cy","throw":[20,20],"source":"typed"}');
INSERT INTO "entries" VALUES(2,10,1.79819106117428421974e+09,'move','{"player":"Cy","throw":[20,7],"source":"typed"}');
INSERT INTO "entries" VALUES(2,11,1.79819106117428421974e+09,'move','{"player":"Ada","throw":[9,12],"source":"typed"}');
INSERT INTO "entries" VALUES(2,12,1.79819106117428421974e+09,'move','{"player":"Ada","throw":[1,6],"source":"typed"}');
INSERT INTO "entries" VALUES(2,13,1.79819106117428421974e+09,'move','{"player":"Ada","throw":[19,11],"source":"typed"}');
INSERT INTO "entries" VALUES(2,14,1.79819106117428421974e+09,'move','{"player":"Ben","throw":[13,2],"source":"typed"}');
INSERT INTO "entries" VALUES(2,15,1.79819106117428421974e+09,'move','{"player":"Ben","throw":[10,10],"source":"typed"}');
INSERT INTO "entries" VALUES(2,16,1.79819106117428421974e+09,'move','{"player":"Ben","throw":[4,18],"source":"typed"}');
INSERT INTO "entries" VALUES(2,17,1.79819106117428421974e+09,'move','{"player":"Ben","throw":[8,15],"source":"typed"}');
INSERT INTO "entries" VALUES(2,18,1.79819106119593238833e+09,'payment','{"payer":"Ada","payee":"Cy","cents":50,"number":1}');
INSERT INTO "entries" VALUES(3,1,1.79819106123912167546e+09,'terms','{"seats":["Gus"],"bots":[],"rules":{"sides":20,"chances":1,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":200,"penny":false},"cash":false}');
INSERT INTO "entries" VALUES(3,2,1.79819106124901652334e+09,'terms','{"seats":["Gus","Hal"],"bots":[],"rules":{"sides":20,"chances":1,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":200,"penny":false},"cash":false}');
INSERT INTO "entries" VALUES(3,3,1.79819106126919364923e+09,'options','{"style":"best","seed":null,"real_dice":true,"odds":true,"adders":[],"from_memory":[],"tutorial":false}');
INSERT INTO "entries" VALUES(3,4,1.79819106127683568004e+09,'start','{"opener":"Gus"}');
INSERT INTO "entries" VALUES(3,5,1.79819106132238602639e+09,'terms','{"seats":["Gus","Hal","Ivy"],"bots":[],"rules":{"sides":20,"chances":1,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":200,"penny":false},"cash":false}');
INSERT INTO "entries" VALUES(3,6,1.79819106132238602639e+09,'redeal','{}');
INSERT INTO "entries" VALUES(3,7,1.79819106134459280967e+09,'move','{"player":"Gus","throw":[17,4],"source":"typed"}');
INSERT INTO "entries" VALUES(3,8,1.79819106135198211672e+09,'move','{"player":"Hal","throw":[1,3],"source":"typed"}');
INSERT INTO "entries" VALUES(3,9,1.79819106136363101007e+09,'move','{"player":"Ivy","throw":[1,3],"source":"typed"}');
INSERT INTO "entries" VALUES(3,10,1.79819106138768029217e+09,'payment','{"payer":"Hal","payee":"Gus","cents":50,"number":3}');
INSERT INTO "entries" VALUES(3,11,1.79819106139286231989e+09,'terms','{"seats":["Gus","Hal"],"bots":[],"rules":{"sides":20,"chances":1,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":200,"penny":false},"cash":false}');
CREATE TABLE last_payment (number INTEGER NOT NULL);
INSERT INTO "last_payment" VALUES(3);
CREATE TABLE learner_links (
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        seat TEXT NOT NULL,
        link TEXT NOT NULL UNIQUE,
        keeper TEXT NOT NULL,
        PRIMARY KEY (table_id, seat)
    );
CREATE TABLE learners (id TEXT PRIMARY KEY, keeper TEXT NOT NULL, name TEXT);
INSERT INTO "learners" VALUES('ba27702745ae7c9f','home','Kit');
INSERT INTO "learners" VALUES('cfd6a671d62a6d17','home','Mary Ann');
CREATE TABLE receipts (
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        guest TEXT NOT NULL,
        slot INTEGER NOT NULL,
        seq INTEGER NOT NULL,
        id TEXT NOT NULL,
        PRIMARY KEY (table_id, guest, slot)
    ) WITHOUT ROWID;
INSERT INTO "receipts" VALUES(3,'70f368c31301d0dd0dc166451ec18b574998f689f240c97b06124e8ba0f35724',1,1,'a');
INSERT INTO "receipts" VALUES(3,'70f368c31301d0dd0dc166451ec18b574998f689f240c97b06124e8ba0f35724',2,2,'b');
CREATE TABLE request_keys (
        hash TEXT PRIMARY KEY,
        at REAL NOT NULL,
        salt TEXT NOT NULL,
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        seat TEXT NOT NULL
    );
INSERT INTO "request_keys" VALUES('b601a3fd64f91558ca3c1472d1281f455c9b894e1f4aa7eca305ff2474ca370c',1.79819106140726709362e+09,'435fbf9997bfbb62703a8be24d9c310e',3,'Ivy');
CREATE TABLE rooms (
        table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        guests TEXT NOT NULL
    );
INSERT INTO "rooms" VALUES(3,'{"host":"70f368c31301d0dd0dc166451ec18b574998f689f240c97b06124e8ba0f35724","seats":{"Gus":"70f368c31301d0dd0dc166451ec18b574998f689f240c97b06124e8ba0f35724","Hal":"232554cace01d13701a849d11b0a87083eef96befc90aa7a570f3d85cb149f0e","Ivy":"254ac4523be56a1a724c4cd50437cfe343f0b4403d1c5a4def8ee8ce3259b9ad"},"locked":true,"rightful_host":null,"strangers":[],"removed":["Ivy"],"claims":[{"guest":"9faf39c59fc02773e0bde564c52fa295d873139160cca8cac73f2706d41cd63f","name":"Ivy","number":44,"approved":false}],"would_host":null,"links":{"Hal":"11507a0e2f5e69d5dfa40a62a1bd7b6ee57e6bcd85c67c9b8431b36fff21c437"}}');
CREATE TABLE sprints (learner TEXT NOT NULL, at REAL NOT NULL, score INTEGER NOT NULL);
CREATE TABLE tables (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        key TEXT NOT NULL UNIQUE,
        counted INTEGER NOT NULL,
        terminal INTEGER NOT NULL
    );
INSERT INTO "tables" VALUES(1,'one','one',1,0);
INSERT INTO "tables" VALUES(2,'two','two',1,0);
INSERT INTO "tables" VALUES(3,'KXPT','kxpt',0,0);
CREATE INDEX answers_by_learner ON answers (learner);
CREATE INDEX rare_entries ON entries (table_id, seq)
        WHERE kind IN ('payment', 'refund', 'rename');
CREATE INDEX request_keys_by_age ON request_keys (at)
    ;
CREATE INDEX learners_by_keeper ON learners (keeper);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tables',3);
COMMIT;
