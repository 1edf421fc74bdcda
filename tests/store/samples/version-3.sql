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
INSERT INTO "answers" VALUES('name:ed',1.79817219575051045416e+09,'carry',0,5.56468963623046875e-04);
CREATE TABLE caches (
        table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        seq INTEGER NOT NULL,
        summary TEXT NOT NULL,
        snapshot TEXT NOT NULL
    );
INSERT INTO "caches" VALUES(1,18,'{"tally":{"rounds":1,"wins":{"Cy":1},"net":{"Ada":-100,"Ben":-100,"Cy":200},"owed":{"Ada":-100,"Ben":-100,"Cy":200},"run":[1,"Cy"],"records":{"total":[67,"Cy"],"chain":[3,"Ben"],"run":[1,"Cy"],"pot":[300,"Cy"]}},"repaid":{"Ben":25,"Cy":-25},"seats":["Ada","Ben","Cy"],"people":["Ada","Ben","Cy"],"mid_round":false}','{"standing":{"rounds":0,"wins":{},"net":{},"owed":{},"run":null,"records":{}},"recent":[["terms","{\"seats\":[\"Ada\",\"Ben\",\"Cy\"],\"bots\":[],\"rules\":{\"sides\":20,\"chances\":3,\"again\":\"both\",\"wrap\":false,\"knockout\":false,\"free_pass\":false,\"roman\":false},\"stakes\":{\"ante\":100,\"penny\":false},\"cash\":false}"],["start","{\"opener\":\"Ada\"}"],["move","{\"player\":\"Ada\",\"throw\":[17,4],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[16,17],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[2,2],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[5,20],\"source\":\"typed\"}"],["move","{\"player\":\"Cy\",\"throw\":[3,18],\"source\":\"typed\"}"],["move","{\"player\":\"Cy\",\"throw\":[14,16],\"source\":\"typed\"}"],["move","{\"player\":\"Cy\",\"throw\":[20,20],\"source\":\"typed\"}"],["move","{\"player\":\"Cy\",\"throw\":[20,7],\"source\":\"typed\"}"],["move","{\"player\":\"Ada\",\"throw\":[2,9],\"source\":\"typed\"}"],["move","{\"player\":\"Ada\",\"throw\":[18,5],\"source\":\"typed\"}"],["move","{\"player\":\"Ada\",\"throw\":[12,12],\"source\":\"typed\"}"],["move","{\"player\":\"Ada\",\"throw\":[1,7],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[20,11],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[6,15],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[3,10],\"source\":\"typed\"}"]],"terms":{"seats":["Ada","Ben","Cy"],"bots":[],"rules":{"sides":20,"chances":3,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":100,"penny":false},"cash":false},"options":{"style":"best","seed":null,"real_dice":false,"odds":true,"adders":[],"from_memory":[],"tutorial":false},"repaid":{"Ben":25,"Cy":-25},"away":[],"asking":false,"version":16,"drawn":0}');
INSERT INTO "caches" VALUES(2,19,'{"tally":{"rounds":2,"wins":{"Zoë":1,"李雷":1},"net":{"Zoë":-46,"Ada":-54,"李雷":100},"owed":{"Zoë":-46,"Ada":-54,"李雷":100},"run":[1,"李雷"],"records":{"total":[21,"Zoë"],"chain":[1,"Zoë"],"run":[1,"Zoë"],"pot":[150,"李雷"]}},"repaid":{},"seats":["Zoë","Ada","李雷"],"people":["Zoë","Ada","李雷"],"mid_round":true}','{"standing":{"rounds":0,"wins":{},"net":{},"owed":{},"run":null,"records":{}},"recent":[["terms","{\"seats\":[\"Zoë\",\"Ada\"],\"bots\":[],\"rules\":{\"sides\":20,\"chances\":2,\"again\":\"both\",\"wrap\":false,\"knockout\":false,\"free_pass\":false,\"roman\":false},\"stakes\":{\"ante\":0,\"penny\":true},\"cash\":false}"],["start","{\"opener\":\"Zoë\"}"],["move","{\"player\":\"Zoë\",\"throw\":[17,4],\"source\":\"typed\"}"],["move","{\"player\":\"Ada\",\"throw\":[1,3],\"source\":\"typed\"}"],["move","{\"player\":\"Ada\",\"throw\":null,\"source\":\"typed\"}"],["terms","{\"seats\":[\"Zoë\",\"Ada\",\"李雷\"],\"bots\":[],\"rules\":{\"sides\":20,\"chances\":3,\"again\":\"both\",\"wrap\":false,\"knockout\":false,\"free_pass\":false,\"roman\":true},\"stakes\":{\"ante\":50,\"penny\":false},\"cash\":false}"],["start","{\"opener\":\"Ada\"}"],["move","{\"player\":\"Ada\",\"throw\":[1,2,3],\"source\":\"typed\"}"],["move","{\"player\":\"李雷\",\"throw\":[6,6,6],\"source\":\"typed\"}"],["terms","{\"seats\":[\"Zoë\",\"Ada\",\"李雷\"],\"bots\":[],\"rules\":{\"sides\":20,\"chances\":3,\"again\":\"both\",\"wrap\":false,\"knockout\":false,\"free_pass\":false,\"roman\":true},\"stakes\":{\"ante\":50,\"penny\":false},\"cash\":false}"],["start","{\"opener\":\"李雷\"}"],["move","{\"player\":\"李雷\",\"throw\":[4,4,4],\"source\":\"typed\"}"]],"terms":{"seats":["Zoë","Ada","李雷"],"bots":[],"rules":{"sides":20,"chances":3,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":true},"stakes":{"ante":50,"penny":false},"cash":false},"options":{"style":"best","seed":null,"real_dice":true,"odds":true,"adders":[],"from_memory":[],"tutorial":false},"repaid":{},"away":[],"asking":false,"version":13,"drawn":0}');
INSERT INTO "caches" VALUES(3,1,'{"tally":{"rounds":0,"wins":{},"net":{},"owed":{},"run":null,"records":{}},"repaid":{"Ada":10,"Cy":-10},"seats":[],"people":[],"mid_round":false}','{"standing":{"rounds":0,"wins":{},"net":{},"owed":{},"run":null,"records":{}},"recent":[],"terms":{"seats":[],"bots":[],"rules":{"sides":20,"chances":3,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":0,"penny":false},"cash":false},"options":{"style":"best","seed":null,"real_dice":false,"odds":true,"adders":[],"from_memory":[],"tutorial":false},"repaid":{"Ada":10,"Cy":-10},"away":[],"asking":false,"version":0,"drawn":0}');
INSERT INTO "caches" VALUES(4,13,'{"tally":{"rounds":1,"wins":{"Di":1},"net":{"Di":11,"Pip":-5,"Tumble":-6},"owed":{"Di":0},"run":[1,"Di"],"records":{"total":[22,"Di"],"chain":[4,"Di"],"run":[1,"Di"],"pot":[33,"Di"]}},"repaid":{},"seats":["Di","Pip","Tumble"],"people":["Di"],"mid_round":true}','{"standing":{"rounds":1,"wins":{"Di":1},"net":{"Di":11,"Pip":-5,"Tumble":-6},"owed":{"Di":0},"run":[1,"Di"],"records":{"total":[22,"Di"],"chain":[4,"Di"],"run":[1,"Di"],"pot":[33,"Di"]}},"recent":[["terms","{\"seats\":[\"Di\",\"Pip\",\"Tumble\"],\"bots\":[\"Pip\",\"Tumble\"],\"rules\":{\"sides\":6,\"chances\":3,\"again\":\"both\",\"wrap\":false,\"knockout\":false,\"free_pass\":false,\"roman\":false},\"stakes\":{\"ante\":0,\"penny\":true},\"cash\":true}"],["start","{\"opener\":\"Pip\"}"],["move","{\"player\":\"Pip\",\"throw\":[5,6],\"source\":\"program\"}"]],"terms":{"seats":["Di","Pip","Tumble"],"bots":["Pip","Tumble"],"rules":{"sides":6,"chances":3,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":0,"penny":true},"cash":true},"options":{"style":"timid","seed":7,"real_dice":false,"odds":true,"adders":[],"from_memory":[],"tutorial":false},"repaid":{},"away":[],"asking":false,"version":11,"drawn":7}');
INSERT INTO "caches" VALUES(5,5,'{"tally":{"rounds":0,"wins":{},"net":{},"owed":{},"run":null,"records":{}},"repaid":{},"seats":["Ed","Flo"],"people":["Ed","Flo"],"mid_round":true}','{"standing":{"rounds":0,"wins":{},"net":{},"owed":{},"run":null,"records":{}},"recent":[["terms","{\"seats\":[\"Ed\",\"Flo\"],\"bots\":[],\"rules\":{\"sides\":20,\"chances\":3,\"again\":\"both\",\"wrap\":false,\"knockout\":false,\"free_pass\":false,\"roman\":false},\"stakes\":{\"ante\":0,\"penny\":false},\"cash\":false}"],["start","{\"opener\":\"Ed\"}"],["move","{\"player\":\"Ed\",\"throw\":[17,4],\"source\":\"typed\"}"]],"terms":{"seats":["Ed","Flo"],"bots":[],"rules":{"sides":20,"chances":3,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":0,"penny":false},"cash":false},"options":{"style":"best","seed":null,"real_dice":true,"odds":true,"adders":["Ed"],"from_memory":["Ed"],"tutorial":false},"repaid":{},"away":[],"asking":false,"version":2,"drawn":0}');
INSERT INTO "caches" VALUES(6,1,'{"tally":{"rounds":0,"wins":{},"net":{},"owed":{},"run":null,"records":{}},"repaid":{},"seats":["Gus","Hal"],"people":["Gus","Hal"],"mid_round":false}','{"standing":{"rounds":0,"wins":{},"net":{},"owed":{},"run":null,"records":{}},"recent":[],"terms":{"seats":["Gus","Hal"],"bots":[],"rules":{"sides":20,"chances":3,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":0,"penny":false},"cash":false},"options":{"style":"best","seed":null,"real_dice":false,"odds":true,"adders":[],"from_memory":[],"tutorial":false},"repaid":{},"away":[],"asking":false,"version":0,"drawn":0}');
CREATE TABLE entries (
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        seq INTEGER NOT NULL,
        at REAL NOT NULL,
        kind TEXT NOT NULL,
        body TEXT NOT NULL,
        PRIMARY KEY (table_id, seq)
    ) WITHOUT ROWID;
INSERT INTO "entries" VALUES(1,1,1.7981721926964137554e+09,'terms','{"seats":["Ada","Ben","Cy"],"bots":[],"rules":{"sides":20,"chances":3,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":100,"penny":false},"cash":false}');
INSERT INTO "entries" VALUES(1,2,1.7981721926964137554e+09,'start','{"opener":"Ada"}');
INSERT INTO "entries" VALUES(1,3,1.7981721926964137554e+09,'move','{"player":"Ada","throw":[17,4],"source":"typed"}');
INSERT INTO "entries" VALUES(1,4,1.7981721926964137554e+09,'move','{"player":"Ben","throw":[16,17],"source":"typed"}');
INSERT INTO "entries" VALUES(1,5,1.7981721926964137554e+09,'move','{"player":"Ben","throw":[2,2],"source":"typed"}');
INSERT INTO "entries" VALUES(1,6,1.7981721926964137554e+09,'move','{"player":"Ben","throw":[5,20],"source":"typed"}');
INSERT INTO "entries" VALUES(1,7,1.7981721926964137554e+09,'move','{"player":"Cy","throw":[3,18],"source":"typed"}');
INSERT INTO "entries" VALUES(1,8,1.7981721926964137554e+09,'move','{"player":"Cy","throw":[14,16],"source":"typed"}');
INSERT INTO "entries" VALUES(1,9,1.7981721926964137554e+09,'move','{"player":"Cy","throw":[20,20],"source":"typed"}');
INSERT INTO "entries" VALUES(1,10,1.7981721926964137554e+09,'move','{"player":"Cy","throw":[20,7],"source":"typed"}');
INSERT INTO "entries" VALUES(1,11,1.7981721926964137554e+09,'move','{"player":"Ada","throw":[2,9],"source":"typed"}');
INSERT INTO "entries" VALUES(1,12,1.7981721926964137554e+09,'move','{"player":"Ada","throw":[18,5],"source":"typed"}');
INSERT INTO "entries" VALUES(1,13,1.7981721926964137554e+09,'move','{"player":"Ada","throw":[12,12],"source":"typed"}');
INSERT INTO "entries" VALUES(1,14,1.7981721926964137554e+09,'move','{"player":"Ada","throw":[1,7],"source":"typed"}');
INSERT INTO "entries" VALUES(1,15,1.7981721926964137554e+09,'move','{"player":"Ben","throw":[20,11],"source":"typed"}');
INSERT INTO "entries" VALUES(1,16,1.7981721926964137554e+09,'move','{"player":"Ben","throw":[6,15],"source":"typed"}');
INSERT INTO "entries" VALUES(1,17,1.7981721926964137554e+09,'move','{"player":"Ben","throw":[3,10],"source":"typed"}');
INSERT INTO "entries" VALUES(1,18,1.79817219428060245511e+09,'payment','{"payer":"Ben","payee":"Cy","cents":25}');
INSERT INTO "entries" VALUES(2,1,1.79817219326773309706e+09,'terms','{"seats":["Zoë","Adda"],"bots":[],"rules":{"sides":20,"chances":2,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":0,"penny":true},"cash":false}');
INSERT INTO "entries" VALUES(2,2,1.79817219326773309706e+09,'options','{"style":"best","seed":null,"real_dice":true,"odds":true,"adders":[],"from_memory":[],"tutorial":false}');
INSERT INTO "entries" VALUES(2,3,1.79817219327317571637e+09,'start','{"opener":"Zoë"}');
INSERT INTO "entries" VALUES(2,4,1.7981721933599276543e+09,'move','{"player":"Zoë","throw":[17,4],"source":"typed"}');
INSERT INTO "entries" VALUES(2,5,1.79817219336313962934e+09,'move','{"player":"Adda","throw":[20,5],"source":"typed"}');
INSERT INTO "entries" VALUES(2,6,1.7981721933654463291e+09,'undo','{"moves":1}');
INSERT INTO "entries" VALUES(2,7,1.79817219336728405945e+09,'move','{"player":"Adda","throw":[1,3],"source":"typed"}');
INSERT INTO "entries" VALUES(2,8,1798172193.36925,'move','{"player":"Adda","throw":null,"source":"typed"}');
INSERT INTO "entries" VALUES(2,9,1.7981721933707754612e+09,'terms','{"seats":["Zoë","Adda","李雷"],"bots":[],"rules":{"sides":20,"chances":2,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":0,"penny":true},"cash":false}');
INSERT INTO "entries" VALUES(2,10,1.79817219337232947354e+09,'terms','{"seats":["Zoë","Adda","李雷"],"bots":[],"rules":{"sides":20,"chances":3,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":true},"stakes":{"ante":0,"penny":true},"cash":false}');
INSERT INTO "entries" VALUES(2,11,1.79817219337385725977e+09,'terms','{"seats":["Zoë","Adda","李雷"],"bots":[],"rules":{"sides":20,"chances":3,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":true},"stakes":{"ante":50,"penny":false},"cash":false}');
INSERT INTO "entries" VALUES(2,12,1.79817219337499260897e+09,'start','{"opener":"Adda"}');
INSERT INTO "entries" VALUES(2,13,1.79817219337499260897e+09,'move','{"player":"Adda","throw":[1,2,3],"source":"typed"}');
INSERT INTO "entries" VALUES(2,14,1.79817219339174866679e+09,'move','{"player":"李雷","throw":[6,6,6],"source":"typed"}');
INSERT INTO "entries" VALUES(2,15,1.79817219339467287064e+09,'start','{"opener":"李雷"}');
INSERT INTO "entries" VALUES(2,16,1.79817219339467287064e+09,'move','{"player":"李雷","throw":[4,4,4],"source":"typed"}');
INSERT INTO "entries" VALUES(2,17,1.79817219339733314507e+09,'stand-in','{"player":"Adda","away":true}');
INSERT INTO "entries" VALUES(2,18,1.79817219339895033834e+09,'stand-in','{"player":"Adda","away":false}');
INSERT INTO "entries" VALUES(2,19,1.79817219385620546338e+09,'rename','{"old":"Adda","new":"Ada"}');
INSERT INTO "entries" VALUES(3,1,1.79817219476319766044e+09,'payment','{"payer":"Ada","payee":"Cy","cents":10}');
INSERT INTO "entries" VALUES(4,1,1.79817219520486712459e+09,'terms','{"seats":["Di","Pip","Tumble"],"bots":["Pip","Tumble"],"rules":{"sides":6,"chances":3,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":0,"penny":true},"cash":true}');
INSERT INTO "entries" VALUES(4,2,1.79817219520486712459e+09,'options','{"style":"timid","seed":7,"real_dice":false,"odds":true,"adders":[],"from_memory":[],"tutorial":false}');
INSERT INTO "entries" VALUES(4,3,1.79817219520826077462e+09,'start','{"opener":"Di"}');
INSERT INTO "entries" VALUES(4,4,1.79817219528832030299e+09,'move','{"player":"Di","throw":[5,4],"source":"program"}');
INSERT INTO "entries" VALUES(4,5,1.79817219529470419888e+09,'move','{"player":"Di","throw":[1,1],"source":"program"}');
INSERT INTO "entries" VALUES(4,6,1.79817219530045604709e+09,'move','{"player":"Di","throw":[4,3],"source":"program"}');
INSERT INTO "entries" VALUES(4,7,1.7981721953061828613e+09,'move','{"player":"Di","throw":[1,3],"source":"program"}');
INSERT INTO "entries" VALUES(4,8,1.79817219530743908884e+09,'move','{"player":"Pip","throw":[1,4],"source":"program"}');
INSERT INTO "entries" VALUES(4,9,1.79817219530859732628e+09,'move','{"player":"Pip","throw":null,"source":"typed"}');
INSERT INTO "entries" VALUES(4,10,1.79817219530963349344e+09,'move','{"player":"Tumble","throw":[5,1],"source":"program"}');
INSERT INTO "entries" VALUES(4,11,1.79817219531083059315e+09,'move','{"player":"Tumble","throw":null,"source":"typed"}');
INSERT INTO "entries" VALUES(4,12,1.79817219531234812742e+09,'start','{"opener":"Pip"}');
INSERT INTO "entries" VALUES(4,13,1.79817219531327366832e+09,'move','{"player":"Pip","throw":[5,6],"source":"program"}');
INSERT INTO "entries" VALUES(4,14,1.79817219531426143643e+09,'move','{"player":"Pip","throw":[1,3],"source":"program"}');
INSERT INTO "entries" VALUES(4,15,1798172195.3151,'move','{"player":"Tumble","throw":[3,3],"source":"program"}');
INSERT INTO "entries" VALUES(4,16,1.79817219531604576107e+09,'move','{"player":"Tumble","throw":[2,4],"source":"program"}');
INSERT INTO "entries" VALUES(4,17,1.79817219531729364395e+09,'move','{"player":"Tumble","throw":null,"source":"typed"}');
INSERT INTO "entries" VALUES(4,18,1.79817219531971979147e+09,'move','{"player":"Di","throw":[4,4],"source":"program"}');
INSERT INTO "entries" VALUES(5,1,1.79817219574062824244e+09,'terms','{"seats":["Ed","Flo"],"bots":[],"rules":{"sides":20,"chances":3,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":0,"penny":false},"cash":false}');
INSERT INTO "entries" VALUES(5,2,1.79817219574062824244e+09,'options','{"style":"best","seed":null,"real_dice":true,"odds":true,"adders":["Ed"],"from_memory":["Ed"],"tutorial":false}');
INSERT INTO "entries" VALUES(5,3,1.79817219574389767643e+09,'start','{"opener":"Ed"}');
INSERT INTO "entries" VALUES(5,4,1.79817219574897813796e+09,'move','{"player":"Ed","throw":[17,4],"source":"typed"}');
INSERT INTO "entries" VALUES(5,5,1.79817219575237965587e+09,'answered','{}');
INSERT INTO "entries" VALUES(5,6,1.7981721957538092136e+09,'move','{"player":"Flo","throw":[1,3],"source":"typed"}');
INSERT INTO "entries" VALUES(5,7,1.79817219575499773025e+09,'move','{"player":"Flo","throw":[20,5],"source":"typed"}');
INSERT INTO "entries" VALUES(5,8,1.79817219575619077678e+09,'move','{"player":"Ed","throw":[9,3],"source":"typed"}');
INSERT INTO "entries" VALUES(6,1,1.79817219595697116857e+09,'terms','{"seats":["Gus","Hal"],"bots":[],"rules":{"sides":20,"chances":3,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":0,"penny":false},"cash":false}');
CREATE TABLE rooms (
        table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        guests TEXT NOT NULL
    );
INSERT INTO "rooms" VALUES(6,'{"host":"70f368c31301d0dd0dc166451ec18b574998f689f240c97b06124e8ba0f35724","seats":{"Gus":"70f368c31301d0dd0dc166451ec18b574998f689f240c97b06124e8ba0f35724","Hal":"232554cace01d13701a849d11b0a87083eef96befc90aa7a570f3d85cb149f0e"},"locked":true}');
CREATE TABLE sprints (learner TEXT NOT NULL, at REAL NOT NULL, score INTEGER NOT NULL);
INSERT INTO "sprints" VALUES('name:ed',1798160000.0,14);
CREATE TABLE tables (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        key TEXT NOT NULL UNIQUE,
        counted INTEGER NOT NULL,
        terminal INTEGER NOT NULL
    );
INSERT INTO "tables" VALUES(1,'friday','friday',1,0);
INSERT INTO "tables" VALUES(2,'saturday','saturday',1,1);
INSERT INTO "tables" VALUES(3,'','',1,0);
INSERT INTO "tables" VALUES(4,'seeded','seeded',0,1);
INSERT INTO "tables" VALUES(5,'sums','sums',1,1);
INSERT INTO "tables" VALUES(6,'KXPT','kxpt',0,0);
CREATE INDEX answers_by_learner ON answers (learner);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tables',6);
COMMIT;
