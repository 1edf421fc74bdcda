PRAGMA application_id = 1685021797;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE answers (
        learner TEXT NOT NULL,
        at REAL NOT NULL,
        kind TEXT NOT NULL,
        correct INTEGER NOT NULL,
        seconds REAL NOT NULL
    );
INSERT INTO "answers" VALUES('name:ben',1.79818938944031810759e+09,'simple',1,0.00038909912109375);
INSERT INTO "answers" VALUES('name:kit',1.79818938945088267322e+09,'simple',0,1.747608184814453125e-04);
INSERT INTO "answers" VALUES('browser:495de79d91dcaec2a182e012e5a51dad8d19255457675ee78c70b34b530ab7a9',1798189389.48008,'simple',0,1.18732452392578125e-03);
CREATE TABLE caches (
        table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        seq INTEGER NOT NULL,
        summary TEXT NOT NULL,
        snapshot TEXT NOT NULL
    );
INSERT INTO "caches" VALUES(1,18,'{"tally":{"rounds":1,"wins":{"Cy":1},"net":{"Ada":-100,"Ben":-100,"Cy":200},"owed":{"Ada":-100,"Ben":-100,"Cy":200},"run":[1,"Cy"],"records":{"total":[67,"Cy"],"chain":[3,"Ben"],"run":[1,"Cy"],"pot":[300,"Cy"]}},"debts":{"Ada":0,"Ben":-100,"Cy":100},"repaid":{"Ada":100,"Cy":-100},"seats":["Ada","Ben","Cy"],"people":["Ada","Ben","Cy"],"mid_round":false}','{"standing":{"rounds":0,"wins":{},"net":{},"owed":{},"run":null,"records":{}},"recent":[["terms","{\"seats\":[\"Ada\",\"Ben\",\"Cy\"],\"bots\":[],\"rules\":{\"sides\":20,\"chances\":3,\"again\":\"both\",\"wrap\":false,\"knockout\":false,\"free_pass\":false,\"roman\":false},\"stakes\":{\"ante\":100,\"penny\":false},\"cash\":false}"],["start","{\"opener\":\"Ada\"}"],["move","{\"player\":\"Ada\",\"throw\":[17,4],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[16,17],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[2,2],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[5,20],\"source\":\"typed\"}"],["move","{\"player\":\"Cy\",\"throw\":[3,18],\"source\":\"typed\"}"],["move","{\"player\":\"Cy\",\"throw\":[14,16],\"source\":\"typed\"}"],["move","{\"player\":\"Cy\",\"throw\":[20,20],\"source\":\"typed\"}"],["move","{\"player\":\"Cy\",\"throw\":[20,7],\"source\":\"typed\"}"],["move","{\"player\":\"Ada\",\"throw\":[9,12],\"source\":\"typed\"}"],["move","{\"player\":\"Ada\",\"throw\":[1,6],\"source\":\"typed\"}"],["move","{\"player\":\"Ada\",\"throw\":[19,11],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[13,2],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[10,10],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[4,18],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[8,15],\"source\":\"typed\"}"]],"terms":{"seats":["Ada","Ben","Cy"],"bots":[],"rules":{"sides":20,"chances":3,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":100,"penny":false},"cash":false},"options":{"style":"best","seed":null,"real_dice":false,"odds":true,"adders":[],"from_memory":[],"tutorial":false},"repaid":{"Ada":100,"Cy":-100},"away":[],"asking":false,"version":16,"drawn":0}');
INSERT INTO "caches" VALUES(2,20,'{"tally":{"rounds":1,"wins":{"Cy":1},"net":{"Ada":-100,"Ben":-100,"Cy":200},"owed":{"Ada":-100,"Ben":-100,"Cy":200},"run":[1,"Cy"],"records":{"total":[67,"Cy"],"chain":[3,"Ben"],"run":[1,"Cy"],"pot":[300,"Cy"]}},"debts":{"Ada":-50,"Ben":-75,"Cy":125},"repaid":{"Ada":50,"Cy":-75,"Ben":25},"seats":["Ada","Ben","Cy"],"people":["Ada","Ben","Cy"],"mid_round":false}','{"standing":{"rounds":0,"wins":{},"net":{},"owed":{},"run":null,"records":{}},"recent":[["terms","{\"seats\":[\"Ada\",\"Ben\",\"Cy\"],\"bots\":[],\"rules\":{\"sides\":20,\"chances\":3,\"again\":\"both\",\"wrap\":false,\"knockout\":false,\"free_pass\":false,\"roman\":false},\"stakes\":{\"ante\":100,\"penny\":false},\"cash\":false}"],["start","{\"opener\":\"Ada\"}"],["move","{\"player\":\"Ada\",\"throw\":[17,4],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[16,17],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[2,2],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[5,20],\"source\":\"typed\"}"],["move","{\"player\":\"Cy\",\"throw\":[3,18],\"source\":\"typed\"}"],["move","{\"player\":\"Cy\",\"throw\":[14,16],\"source\":\"typed\"}"],["move","{\"player\":\"Cy\",\"throw\":[20,20],\"source\":\"typed\"}"],["move","{\"player\":\"Cy\",\"throw\":[20,7],\"source\":\"typed\"}"],["move","{\"player\":\"Ada\",\"throw\":[9,12],\"source\":\"typed\"}"],["move","{\"player\":\"Ada\",\"throw\":[1,6],\"source\":\"typed\"}"],["move","{\"player\":\"Ada\",\"throw\":[19,11],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[13,2],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[10,10],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[4,18],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[8,15],\"source\":\"typed\"}"]],"terms":{"seats":["Ada","Ben","Cy"],"bots":[],"rules":{"sides":20,"chances":3,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":100,"penny":false},"cash":false},"options":{"style":"best","seed":null,"real_dice":false,"odds":true,"adders":[],"from_memory":[],"tutorial":false},"repaid":{"Ada":50,"Cy":-75,"Ben":25},"away":[],"asking":false,"version":16,"drawn":0}');
INSERT INTO "caches" VALUES(3,13,'{"tally":{"rounds":0,"wins":{},"net":{},"owed":{},"run":null,"records":{}},"debts":{},"repaid":{},"seats":["Ada","Ben"],"people":["Ada","Ben"],"mid_round":true}','{"standing":{"rounds":0,"wins":{},"net":{},"owed":{},"run":null,"records":{}},"recent":[["terms","{\"seats\":[\"Ada\",\"Ben\",\"Cy\"],\"bots\":[],\"rules\":{\"sides\":20,\"chances\":2,\"again\":\"both\",\"wrap\":false,\"knockout\":false,\"free_pass\":false,\"roman\":false},\"stakes\":{\"ante\":0,\"penny\":true},\"cash\":false}"],["start","{\"opener\":\"Ada\"}"],["move","{\"player\":\"Ada\",\"throw\":[17,4],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[1,3],\"source\":\"typed\"}"]],"terms":{"seats":["Ada","Ben"],"bots":[],"rules":{"sides":20,"chances":2,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":0,"penny":true},"cash":false},"options":{"style":"best","seed":null,"real_dice":true,"odds":true,"adders":["Ben"],"from_memory":[],"tutorial":false},"repaid":{},"away":[],"asking":false,"version":8,"drawn":0}');
INSERT INTO "caches" VALUES(4,13,'{"tally":{"rounds":1,"wins":{"Gus":1},"net":{"Gus":200,"Hal":-200},"owed":{"Gus":200,"Hal":-200},"run":[1,"Gus"],"records":{"total":[21,"Gus"],"chain":[1,"Gus"],"run":[1,"Gus"],"pot":[400,"Gus"]}},"debts":{"Gus":0,"Hal":0},"repaid":{"Hal":200,"Gus":-200},"seats":["Gus","Hal","Ivy"],"people":["Gus","Hal","Ivy"],"mid_round":true}','{"standing":{"rounds":0,"wins":{},"net":{},"owed":{},"run":null,"records":{}},"recent":[["terms","{\"seats\":[\"Gus\",\"Hal\"],\"bots\":[],\"rules\":{\"sides\":20,\"chances\":1,\"again\":\"both\",\"wrap\":false,\"knockout\":false,\"free_pass\":false,\"roman\":false},\"stakes\":{\"ante\":200,\"penny\":false},\"cash\":false}"],["start","{\"opener\":\"Gus\"}"],["move","{\"player\":\"Gus\",\"throw\":[17,4],\"source\":\"typed\"}"],["move","{\"player\":\"Hal\",\"throw\":[1,3],\"source\":\"typed\"}"],["terms","{\"seats\":[\"Gus\",\"Hal\",\"Ivy\"],\"bots\":[],\"rules\":{\"sides\":20,\"chances\":1,\"again\":\"both\",\"wrap\":false,\"knockout\":false,\"free_pass\":false,\"roman\":false},\"stakes\":{\"ante\":200,\"penny\":false},\"cash\":false}"],["start","{\"opener\":\"Hal\"}"],["move","{\"player\":\"Hal\",\"throw\":[5,9],\"source\":\"typed\"}"]],"terms":{"seats":["Gus","Hal","Ivy"],"bots":[],"rules":{"sides":20,"chances":1,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":0,"penny":true},"cash":false},"options":{"style":"best","seed":null,"real_dice":true,"odds":true,"adders":[],"from_memory":[],"tutorial":false},"repaid":{"Hal":200,"Gus":-200},"away":[],"asking":false,"version":6,"drawn":0}');
CREATE TABLE entries (
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        seq INTEGER NOT NULL,
        at REAL NOT NULL,
        kind TEXT NOT NULL,
        body TEXT NOT NULL,
        PRIMARY KEY (table_id, seq)
    ) WITHOUT ROWID;
INSERT INTO "entries" VALUES(1,1,1.79818938828226351734e+09,'terms','{"seats":["Ada","Ben","Cy"],"bots":[],"rules":{"sides":20,"chances":3,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":100,"penny":false},"cash":false}');
INSERT INTO "entries" VALUES(1,2,1.79818938828226351734e+09,'start','{"opener":"Ada"}');
INSERT INTO "entries" VALUES(1,3,1.79818938828226351734e+09,'move','{"player":"Ada","throw":[17,4],"source":"typed"}');
INSERT INTO "entries" VALUES(1,4,1.79818938828226351734e+09,'move','{"player":"Ben","throw":[16,17],"source":"typed"}');
INSERT INTO "entries" VALUES(1,5,1.79818938828226351734e+09,'move','{"player":"Ben","throw":[2,2],"source":"typed"}');
INSERT INTO "entries" VALUES(1,6,1.79818938828226351734e+09,'move','{"player":"Ben","throw":[5,20],"source":"typed"}');
INSERT INTO "entries" VALUES(1,7,1.79818938828226351734e+09,'move','{"player":"Cy","throw":[3,18],"source":"typed"}');
INSERT INTO "entries" VALUES(1,8,1.79818938828226351734e+09,'move','{"player":"Cy","throw":[14,16],"source":"typed"}');
INSERT INTO "entries" VALUES(1,9,1.79818938828226351734e+09,'move','{"player":"Cy","throw":[20,20],"source":"typed"}');
INSERT INTO "entries" VALUES(1,10,1.79818938828226351734e+09,'move','{"player":"Cy","throw":[20,7],"source":"typed"}');
INSERT INTO "entries" VALUES(1,11,1.79818938828226351734e+09,'move','{"player":"Ada","throw":[9,12],"source":"typed"}');
INSERT INTO "entries" VALUES(1,12,1.79818938828226351734e+09,'move','{"player":"Ada","throw":[1,6],"source":"typed"}');
INSERT INTO "entries" VALUES(1,13,1.79818938828226351734e+09,'move','{"player":"Ada","throw":[19,11],"source":"typed"}');
INSERT INTO "entries" VALUES(1,14,1.79818938828226351734e+09,'move','{"player":"Ben","throw":[13,2],"source":"typed"}');
INSERT INTO "entries" VALUES(1,15,1.79818938828226351734e+09,'move','{"player":"Ben","throw":[10,10],"source":"typed"}');
INSERT INTO "entries" VALUES(1,16,1.79818938828226351734e+09,'move','{"player":"Ben","throw":[4,18],"source":"typed"}');
INSERT INTO "entries" VALUES(1,17,1.79818938828226351734e+09,'move','{"player":"Ben","throw":[8,15],"source":"typed"}');
INSERT INTO "entries" VALUES(1,18,1.79818938828991198536e+09,'payment','{"payer":"Ada","payee":"Cy","cents":100}');
INSERT INTO "entries" VALUES(2,1,1.79818938828654217724e+09,'terms','{"seats":["Ada","Bne","Cy"],"bots":[],"rules":{"sides":20,"chances":3,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":100,"penny":false},"cash":false}');
INSERT INTO "entries" VALUES(2,2,1.79818938828654217724e+09,'start','{"opener":"Ada"}');
INSERT INTO "entries" VALUES(2,3,1.79818938828654217724e+09,'move','{"player":"Ada","throw":[17,4],"source":"typed"}');
INSERT INTO "entries" VALUES(2,4,1.79818938828654217724e+09,'move','{"player":"Bne","throw":[16,17],"source":"typed"}');
INSERT INTO "entries" VALUES(2,5,1.79818938828654217724e+09,'move','{"player":"Bne","throw":[2,2],"source":"typed"}');
INSERT INTO "entries" VALUES(2,6,1.79818938828654217724e+09,'move','{"player":"Bne","throw":[5,20],"source":"typed"}');
INSERT INTO "entries" VALUES(2,7,1.79818938828654217724e+09,'move','{"player":"Cy","throw":[3,18],"source":"typed"}');
INSERT INTO "entries" VALUES(2,8,1.79818938828654217724e+09,'move','{"player":"Cy","throw":[14,16],"source":"typed"}');
INSERT INTO "entries" VALUES(2,9,1.79818938828654217724e+09,'move','{"player":"Cy","throw":[20,20],"source":"typed"}');
INSERT INTO "entries" VALUES(2,10,1.79818938828654217724e+09,'move','{"player":"Cy","throw":[20,7],"source":"typed"}');
INSERT INTO "entries" VALUES(2,11,1.79818938828654217724e+09,'move','{"player":"Ada","throw":[9,12],"source":"typed"}');
INSERT INTO "entries" VALUES(2,12,1.79818938828654217724e+09,'move','{"player":"Ada","throw":[1,6],"source":"typed"}');
INSERT INTO "entries" VALUES(2,13,1.79818938828654217724e+09,'move','{"player":"Ada","throw":[19,11],"source":"typed"}');
INSERT INTO "entries" VALUES(2,14,1.79818938828654217724e+09,'move','{"player":"Bne","throw":[13,2],"source":"typed"}');
INSERT INTO "entries" VALUES(2,15,1.79818938828654217724e+09,'move','{"player":"Bne","throw":[10,10],"source":"typed"}');
INSERT INTO "entries" VALUES(2,16,1.79818938828654217724e+09,'move','{"player":"Bne","throw":[4,18],"source":"typed"}');
INSERT INTO "entries" VALUES(2,17,1.79818938828654217724e+09,'move','{"player":"Bne","throw":[8,15],"source":"typed"}');
INSERT INTO "entries" VALUES(2,18,1.79818938829026103015e+09,'payment','{"payer":"Ada","payee":"Cy","cents":50}');
INSERT INTO "entries" VALUES(2,19,1.79818938929477858544e+09,'payment','{"payer":"Bne","payee":"Cy","cents":25}');
INSERT INTO "entries" VALUES(2,20,1.79818938929920697214e+09,'rename','{"old":"Bne","new":"Ben"}');
INSERT INTO "entries" VALUES(3,1,1.79818938930450391766e+09,'terms','{"seats":["Ada","Ben"],"bots":[],"rules":{"sides":20,"chances":3,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":0,"penny":true},"cash":false}');
INSERT INTO "entries" VALUES(3,2,1.79818938930450391766e+09,'options','{"style":"best","seed":null,"real_dice":true,"odds":true,"adders":["Ben"],"from_memory":[],"tutorial":false}');
INSERT INTO "entries" VALUES(3,3,1.79818938930606532101e+09,'start','{"opener":"Ada"}');
INSERT INTO "entries" VALUES(3,4,1.79818938935480785367e+09,'terms','{"seats":["Ada","Ben","Cy"],"bots":[],"rules":{"sides":20,"chances":3,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":0,"penny":true},"cash":false}');
INSERT INTO "entries" VALUES(3,5,1.79818938935480785367e+09,'start','{"opener":"Ada"}');
INSERT INTO "entries" VALUES(3,6,1.79818938935723114016e+09,'terms','{"seats":["Ada","Ben","Cy"],"bots":[],"rules":{"sides":20,"chances":2,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":0,"penny":true},"cash":false}');
INSERT INTO "entries" VALUES(3,7,1.79818938935723114016e+09,'start','{"opener":"Ada"}');
INSERT INTO "entries" VALUES(3,8,1.7981893894368107319e+09,'move','{"player":"Ada","throw":[17,4],"source":"typed"}');
INSERT INTO "entries" VALUES(3,9,1.79818938943924736973e+09,'move','{"player":"Ben","throw":[1,3],"source":"typed"}');
INSERT INTO "entries" VALUES(3,10,1.7981893894409003258e+09,'answered','{}');
INSERT INTO "entries" VALUES(3,11,1.79818938944256663317e+09,'move','{"player":"Ben","throw":null,"source":"typed"}');
INSERT INTO "entries" VALUES(3,12,1.79818938944394469264e+09,'undo','{"moves":1}');
INSERT INTO "entries" VALUES(3,13,1.79818938944516611101e+09,'terms','{"seats":["Ada","Ben"],"bots":[],"rules":{"sides":20,"chances":2,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":0,"penny":true},"cash":false}');
INSERT INTO "entries" VALUES(3,14,1.79818938944655561445e+09,'move','{"player":"Ben","throw":[9,3],"source":"typed"}');
INSERT INTO "entries" VALUES(4,1,1.79818938945478963846e+09,'terms','{"seats":["Gus"],"bots":[],"rules":{"sides":20,"chances":1,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":200,"penny":false},"cash":false}');
INSERT INTO "entries" VALUES(4,2,1.79818938945777463916e+09,'terms','{"seats":["Gus","Hal"],"bots":[],"rules":{"sides":20,"chances":1,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":200,"penny":false},"cash":false}');
INSERT INTO "entries" VALUES(4,3,1.79818938946307325357e+09,'options','{"style":"best","seed":null,"real_dice":true,"odds":true,"adders":[],"from_memory":[],"tutorial":false}');
INSERT INTO "entries" VALUES(4,4,1.79818938946307325357e+09,'terms','{"seats":["Gus","Hal"],"bots":[],"rules":{"sides":20,"chances":1,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":200,"penny":false},"cash":false}');
INSERT INTO "entries" VALUES(4,5,1.79818938946452641482e+09,'start','{"opener":"Gus"}');
INSERT INTO "entries" VALUES(4,6,1.79818938946653413771e+09,'terms','{"seats":["Gus","Hal","Ivy"],"bots":[],"rules":{"sides":20,"chances":1,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":200,"penny":false},"cash":false}');
INSERT INTO "entries" VALUES(4,7,1.79818938946859717365e+09,'move','{"player":"Gus","throw":[17,4],"source":"typed"}');
INSERT INTO "entries" VALUES(4,8,1.79818938947027707098e+09,'move','{"player":"Hal","throw":[1,3],"source":"typed"}');
INSERT INTO "entries" VALUES(4,9,1.7981893894716808796e+09,'payment','{"payer":"Hal","payee":"Gus","cents":200}');
INSERT INTO "entries" VALUES(4,10,1.79818938947298431396e+09,'start','{"opener":"Hal"}');
INSERT INTO "entries" VALUES(4,11,1.79818938947460579868e+09,'options','{"style":"best","seed":null,"real_dice":true,"odds":true,"adders":[],"from_memory":[],"tutorial":false}');
INSERT INTO "entries" VALUES(4,12,1.79818938947460579868e+09,'terms','{"seats":["Gus","Hal","Ivy"],"bots":[],"rules":{"sides":20,"chances":1,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":0,"penny":true},"cash":false}');
INSERT INTO "entries" VALUES(4,13,1.79818938947674703595e+09,'move','{"player":"Hal","throw":[5,9],"source":"typed"}');
CREATE TABLE rooms (
        table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        guests TEXT NOT NULL
    );
INSERT INTO "rooms" VALUES(4,'{"host":"70f368c31301d0dd0dc166451ec18b574998f689f240c97b06124e8ba0f35724","seats":{"Gus":"70f368c31301d0dd0dc166451ec18b574998f689f240c97b06124e8ba0f35724","Hal":"232554cace01d13701a849d11b0a87083eef96befc90aa7a570f3d85cb149f0e","Ivy":"254ac4523be56a1a724c4cd50437cfe343f0b4403d1c5a4def8ee8ce3259b9ad"},"locked":true}');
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
INSERT INTO "tables" VALUES(3,'late','late',1,1);
INSERT INTO "tables" VALUES(4,'KXPT','kxpt',0,0);
CREATE INDEX answers_by_learner ON answers (learner);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tables',4);
COMMIT;
