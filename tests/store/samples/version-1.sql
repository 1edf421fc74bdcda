PRAGMA application_id = 1685021797;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE caches (
        table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        seq INTEGER NOT NULL,
        summary TEXT NOT NULL,
        snapshot TEXT NOT NULL
    );
INSERT INTO "caches" VALUES(1,19,'{"tally":{"rounds":1,"wins":{"Cy":1},"net":{"Ada":-100,"Ben":-100,"Cy":200},"owed":{"Ada":-100,"Ben":-100,"Cy":200},"run":[1,"Cy"],"records":{"total":[67,"Cy"],"chain":[3,"Ben"],"run":[1,"Cy"],"pot":[300,"Cy"]}},"debts":{"Ada":-90,"Ben":-75,"Cy":165},"repaid":{"Ben":25,"Cy":-35,"Ada":10},"seats":["Ada","Ben","Cy"],"people":["Ada","Ben","Cy"],"mid_round":false}','{"standing":{"rounds":0,"wins":{},"net":{},"owed":{},"run":null,"records":{}},"recent":[["terms","{\"seats\":[\"Ada\",\"Ben\",\"Cy\"],\"bots\":[],\"rules\":{\"sides\":20,\"chances\":3,\"again\":\"both\",\"wrap\":false,\"knockout\":false,\"free_pass\":false,\"roman\":false},\"stakes\":{\"ante\":100,\"penny\":false},\"cash\":false}"],["start","{\"opener\":\"Ada\"}"],["move","{\"player\":\"Ada\",\"throw\":[17,4],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[16,17],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[2,2],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[5,20],\"source\":\"typed\"}"],["move","{\"player\":\"Cy\",\"throw\":[3,18],\"source\":\"typed\"}"],["move","{\"player\":\"Cy\",\"throw\":[14,16],\"source\":\"typed\"}"],["move","{\"player\":\"Cy\",\"throw\":[20,20],\"source\":\"typed\"}"],["move","{\"player\":\"Cy\",\"throw\":[20,7],\"source\":\"typed\"}"],["move","{\"player\":\"Ada\",\"throw\":[2,9],\"source\":\"typed\"}"],["move","{\"player\":\"Ada\",\"throw\":[18,5],\"source\":\"typed\"}"],["move","{\"player\":\"Ada\",\"throw\":[12,12],\"source\":\"typed\"}"],["move","{\"player\":\"Ada\",\"throw\":[1,7],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[20,11],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[6,15],\"source\":\"typed\"}"],["move","{\"player\":\"Ben\",\"throw\":[3,10],\"source\":\"typed\"}"]],"terms":{"seats":["Ada","Ben","Cy"],"bots":[],"rules":{"sides":20,"chances":3,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":100,"penny":false},"cash":false},"options":{"style":"best","seed":null,"real_dice":false,"odds":true,"adders":[],"from_memory":[],"tutorial":false},"repaid":{"Ben":25,"Cy":-35,"Ada":10},"away":[],"asking":false,"version":16,"drawn":0}');
INSERT INTO "caches" VALUES(2,19,'{"tally":{"rounds":2,"wins":{"Zoë":1,"李雷":1},"net":{"Zoë":-46,"Ada":-54,"李雷":100},"owed":{"Zoë":-46,"Ada":-54,"李雷":100},"run":[1,"李雷"],"records":{"total":[21,"Zoë"],"chain":[1,"Zoë"],"run":[1,"Zoë"],"pot":[150,"李雷"]}},"debts":{"Zoë":-46,"Ada":-54,"李雷":100},"repaid":{},"seats":["Zoë","Ada","李雷"],"people":["Zoë","Ada","李雷"],"mid_round":true}','{"standing":{"rounds":0,"wins":{},"net":{},"owed":{},"run":null,"records":{}},"recent":[["terms","{\"seats\":[\"Zoë\",\"Ada\"],\"bots\":[],\"rules\":{\"sides\":20,\"chances\":2,\"again\":\"both\",\"wrap\":false,\"knockout\":false,\"free_pass\":false,\"roman\":false},\"stakes\":{\"ante\":0,\"penny\":true},\"cash\":false}"],["start","{\"opener\":\"Zoë\"}"],["move","{\"player\":\"Zoë\",\"throw\":[17,4],\"source\":\"typed\"}"],["move","{\"player\":\"Ada\",\"throw\":[1,3],\"source\":\"typed\"}"],["move","{\"player\":\"Ada\",\"throw\":null,\"source\":\"typed\"}"],["terms","{\"seats\":[\"Zoë\",\"Ada\",\"李雷\"],\"bots\":[],\"rules\":{\"sides\":20,\"chances\":3,\"again\":\"both\",\"wrap\":false,\"knockout\":false,\"free_pass\":false,\"roman\":true},\"stakes\":{\"ante\":50,\"penny\":false},\"cash\":false}"],["start","{\"opener\":\"Ada\"}"],["move","{\"player\":\"Ada\",\"throw\":[1,2,3],\"source\":\"typed\"}"],["move","{\"player\":\"李雷\",\"throw\":[6,6,6],\"source\":\"typed\"}"],["terms","{\"seats\":[\"Zoë\",\"Ada\",\"李雷\"],\"bots\":[],\"rules\":{\"sides\":20,\"chances\":3,\"again\":\"both\",\"wrap\":false,\"knockout\":false,\"free_pass\":false,\"roman\":true},\"stakes\":{\"ante\":50,\"penny\":false},\"cash\":false}"],["start","{\"opener\":\"李雷\"}"],["move","{\"player\":\"李雷\",\"throw\":[4,4,4],\"source\":\"typed\"}"]],"terms":{"seats":["Zoë","Ada","李雷"],"bots":[],"rules":{"sides":20,"chances":3,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":true},"stakes":{"ante":50,"penny":false},"cash":false},"options":{"style":"best","seed":null,"real_dice":true,"odds":true,"adders":[],"from_memory":[],"tutorial":false},"repaid":{},"away":[],"asking":false,"version":13,"drawn":0}');
INSERT INTO "caches" VALUES(3,13,'{"tally":{"rounds":1,"wins":{"Di":1},"net":{"Di":11,"Pip":-5,"Tumble":-6},"owed":{"Di":0},"run":[1,"Di"],"records":{"total":[22,"Di"],"chain":[4,"Di"],"run":[1,"Di"],"pot":[33,"Di"]}},"debts":{"Di":0},"repaid":{},"seats":["Di","Pip","Tumble"],"people":["Di"],"mid_round":true}','{"standing":{"rounds":1,"wins":{"Di":1},"net":{"Di":11,"Pip":-5,"Tumble":-6},"owed":{"Di":0},"run":[1,"Di"],"records":{"total":[22,"Di"],"chain":[4,"Di"],"run":[1,"Di"],"pot":[33,"Di"]}},"recent":[["terms","{\"seats\":[\"Di\",\"Pip\",\"Tumble\"],\"bots\":[\"Pip\",\"Tumble\"],\"rules\":{\"sides\":6,\"chances\":3,\"again\":\"both\",\"wrap\":false,\"knockout\":false,\"free_pass\":false,\"roman\":false},\"stakes\":{\"ante\":0,\"penny\":true},\"cash\":true}"],["start","{\"opener\":\"Pip\"}"],["move","{\"player\":\"Pip\",\"throw\":[5,6],\"source\":\"program\"}"]],"terms":{"seats":["Di","Pip","Tumble"],"bots":["Tumble","Pip"],"rules":{"sides":6,"chances":3,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":0,"penny":true},"cash":true},"options":{"style":"timid","seed":7,"real_dice":false,"odds":true,"adders":[],"from_memory":[],"tutorial":false},"repaid":{},"away":[],"asking":false,"version":11,"drawn":7}');
CREATE TABLE entries (
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        seq INTEGER NOT NULL,
        at REAL NOT NULL,
        kind TEXT NOT NULL,
        body TEXT NOT NULL,
        PRIMARY KEY (table_id, seq)
    ) WITHOUT ROWID;
INSERT INTO "entries" VALUES(1,1,1.79817317511669206618e+09,'terms','{"seats":["Ada","Ben","Cy"],"bots":[],"rules":{"sides":20,"chances":3,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":100,"penny":false},"cash":false}');
INSERT INTO "entries" VALUES(1,2,1.79817317511669206618e+09,'start','{"opener":"Ada"}');
INSERT INTO "entries" VALUES(1,3,1.79817317511669206618e+09,'move','{"player":"Ada","throw":[17,4],"source":"typed"}');
INSERT INTO "entries" VALUES(1,4,1.79817317511669206618e+09,'move','{"player":"Ben","throw":[16,17],"source":"typed"}');
INSERT INTO "entries" VALUES(1,5,1.79817317511669206618e+09,'move','{"player":"Ben","throw":[2,2],"source":"typed"}');
INSERT INTO "entries" VALUES(1,6,1.79817317511669206618e+09,'move','{"player":"Ben","throw":[5,20],"source":"typed"}');
INSERT INTO "entries" VALUES(1,7,1.79817317511669206618e+09,'move','{"player":"Cy","throw":[3,18],"source":"typed"}');
INSERT INTO "entries" VALUES(1,8,1.79817317511669206618e+09,'move','{"player":"Cy","throw":[14,16],"source":"typed"}');
INSERT INTO "entries" VALUES(1,9,1.79817317511669206618e+09,'move','{"player":"Cy","throw":[20,20],"source":"typed"}');
INSERT INTO "entries" VALUES(1,10,1.79817317511669206618e+09,'move','{"player":"Cy","throw":[20,7],"source":"typed"}');
INSERT INTO "entries" VALUES(1,11,1.79817317511669206618e+09,'move','{"player":"Ada","throw":[2,9],"source":"typed"}');
INSERT INTO "entries" VALUES(1,12,1.79817317511669206618e+09,'move','{"player":"Ada","throw":[18,5],"source":"typed"}');
INSERT INTO "entries" VALUES(1,13,1.79817317511669206618e+09,'move','{"player":"Ada","throw":[12,12],"source":"typed"}');
INSERT INTO "entries" VALUES(1,14,1.79817317511669206618e+09,'move','{"player":"Ada","throw":[1,7],"source":"typed"}');
INSERT INTO "entries" VALUES(1,15,1.79817317511669206618e+09,'move','{"player":"Ben","throw":[20,11],"source":"typed"}');
INSERT INTO "entries" VALUES(1,16,1.79817317511669206618e+09,'move','{"player":"Ben","throw":[6,15],"source":"typed"}');
INSERT INTO "entries" VALUES(1,17,1.79817317511669206618e+09,'move','{"player":"Ben","throw":[3,10],"source":"typed"}');
INSERT INTO "entries" VALUES(1,18,1.79817317733592391018e+09,'payment','{"payer":"Ben","payee":"Cy","cents":25}');
INSERT INTO "entries" VALUES(1,19,1.79817317812392377853e+09,'payment','{"payer":"Ada","payee":"Cy","cents":10}');
INSERT INTO "entries" VALUES(2,1,1.79817317597775125498e+09,'terms','{"seats":["Zoë","Adda"],"bots":[],"rules":{"sides":20,"chances":2,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":0,"penny":true},"cash":false}');
INSERT INTO "entries" VALUES(2,2,1.79817317597775125498e+09,'options','{"style":"best","seed":null,"real_dice":true,"odds":true,"adders":[],"from_memory":[],"tutorial":false}');
INSERT INTO "entries" VALUES(2,3,1.79817317598224496845e+09,'start','{"opener":"Zoë"}');
INSERT INTO "entries" VALUES(2,4,1.79817317611224555969e+09,'move','{"player":"Zoë","throw":[17,4],"source":"typed"}');
INSERT INTO "entries" VALUES(2,5,1.79817317611736249925e+09,'move','{"player":"Adda","throw":[20,5],"source":"typed"}');
INSERT INTO "entries" VALUES(2,6,1.79817317612123847006e+09,'undo','{"moves":1}');
INSERT INTO "entries" VALUES(2,7,1.79817317612373065945e+09,'move','{"player":"Adda","throw":[1,3],"source":"typed"}');
INSERT INTO "entries" VALUES(2,8,1.79817317612878608702e+09,'move','{"player":"Adda","throw":null,"source":"typed"}');
INSERT INTO "entries" VALUES(2,9,1.79817317613216233257e+09,'terms','{"seats":["Zoë","Adda","李雷"],"bots":[],"rules":{"sides":20,"chances":2,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":0,"penny":true},"cash":false}');
INSERT INTO "entries" VALUES(2,10,1.79817317613697767253e+09,'terms','{"seats":["Zoë","Adda","李雷"],"bots":[],"rules":{"sides":20,"chances":3,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":true},"stakes":{"ante":0,"penny":true},"cash":false}');
INSERT INTO "entries" VALUES(2,11,1.79817317613967251775e+09,'terms','{"seats":["Zoë","Adda","李雷"],"bots":[],"rules":{"sides":20,"chances":3,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":true},"stakes":{"ante":50,"penny":false},"cash":false}');
INSERT INTO "entries" VALUES(2,12,1.79817317614300394056e+09,'start','{"opener":"Adda"}');
INSERT INTO "entries" VALUES(2,13,1.79817317614300394056e+09,'move','{"player":"Adda","throw":[1,2,3],"source":"typed"}');
INSERT INTO "entries" VALUES(2,14,1.79817317617657375337e+09,'move','{"player":"李雷","throw":[6,6,6],"source":"typed"}');
INSERT INTO "entries" VALUES(2,15,1.79817317618187308306e+09,'start','{"opener":"李雷"}');
INSERT INTO "entries" VALUES(2,16,1.79817317618187308306e+09,'move','{"player":"李雷","throw":[4,4,4],"source":"typed"}');
INSERT INTO "entries" VALUES(2,17,1.79817317618696904187e+09,'stand-in','{"player":"Adda","away":true}');
INSERT INTO "entries" VALUES(2,18,1798173176.18968,'stand-in','{"player":"Adda","away":false}');
INSERT INTO "entries" VALUES(2,19,1.79817317682372832302e+09,'rename','{"old":"Adda","new":"Ada"}');
INSERT INTO "entries" VALUES(3,1,1.79817317873246526713e+09,'terms','{"seats":["Di","Pip","Tumble"],"bots":["Pip","Tumble"],"rules":{"sides":6,"chances":3,"again":"both","wrap":false,"knockout":false,"free_pass":false,"roman":false},"stakes":{"ante":0,"penny":true},"cash":true}');
INSERT INTO "entries" VALUES(3,2,1.79817317873246526713e+09,'options','{"style":"timid","seed":7,"real_dice":false,"odds":true,"adders":[],"from_memory":[],"tutorial":false}');
INSERT INTO "entries" VALUES(3,3,1.79817317873697710044e+09,'start','{"opener":"Di"}');
INSERT INTO "entries" VALUES(3,4,1.79817317887119674678e+09,'move','{"player":"Di","throw":[5,4],"source":"program"}');
INSERT INTO "entries" VALUES(3,5,1.79817317888922667502e+09,'move','{"player":"Di","throw":[1,1],"source":"program"}');
INSERT INTO "entries" VALUES(3,6,1.79817317889604568479e+09,'move','{"player":"Di","throw":[4,3],"source":"program"}');
INSERT INTO "entries" VALUES(3,7,1.79817317890345144274e+09,'move','{"player":"Di","throw":[1,3],"source":"program"}');
INSERT INTO "entries" VALUES(3,8,1.7981731789055802822e+09,'move','{"player":"Pip","throw":[1,4],"source":"program"}');
INSERT INTO "entries" VALUES(3,9,1.79817317890708661077e+09,'move','{"player":"Pip","throw":null,"source":"program"}');
INSERT INTO "entries" VALUES(3,10,1.79817317890840792657e+09,'move','{"player":"Tumble","throw":[5,1],"source":"program"}');
INSERT INTO "entries" VALUES(3,11,1.79817317890988683697e+09,'move','{"player":"Tumble","throw":null,"source":"program"}');
INSERT INTO "entries" VALUES(3,12,1.79817317891182708745e+09,'start','{"opener":"Pip"}');
INSERT INTO "entries" VALUES(3,13,1.79817317891290855405e+09,'move','{"player":"Pip","throw":[5,6],"source":"program"}');
INSERT INTO "entries" VALUES(3,14,1.79817317891395473481e+09,'move','{"player":"Pip","throw":[1,3],"source":"program"}');
INSERT INTO "entries" VALUES(3,15,1.79817317891496157643e+09,'move','{"player":"Tumble","throw":[3,3],"source":"program"}');
INSERT INTO "entries" VALUES(3,16,1.79817317891602754592e+09,'move','{"player":"Tumble","throw":[2,4],"source":"program"}');
INSERT INTO "entries" VALUES(3,17,1.79817317891746068e+09,'move','{"player":"Tumble","throw":null,"source":"program"}');
INSERT INTO "entries" VALUES(3,18,1.79817317892068243021e+09,'move','{"player":"Di","throw":[4,4],"source":"program"}');
CREATE TABLE tables (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        key TEXT NOT NULL UNIQUE,
        counted INTEGER NOT NULL,
        terminal INTEGER NOT NULL
    );
INSERT INTO "tables" VALUES(1,'friday','friday',1,0);
INSERT INTO "tables" VALUES(2,'saturday','saturday',1,1);
INSERT INTO "tables" VALUES(3,'seeded','seeded',0,1);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tables',3);
COMMIT;
