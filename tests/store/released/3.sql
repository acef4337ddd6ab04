BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-10000,10);
INSERT INTO "accounts" VALUES('west:1',1000,1);
INSERT INTO "accounts" VALUES('east:0',1611,6);
INSERT INTO "accounts" VALUES('east:2',420,5);
INSERT INTO "accounts" VALUES('east:1',1046,7);
INSERT INTO "accounts" VALUES('west:2',700,2);
INSERT INTO "accounts" VALUES('pot:2068da4cac85728c',0,5);
INSERT INTO "accounts" VALUES('east:4',500,5);
INSERT INTO "accounts" VALUES('pot:6300b6ee0930c184',0,4);
INSERT INTO "accounts" VALUES('east:3',1000,1);
INSERT INTO "accounts" VALUES('house',23,4);
INSERT INTO "accounts" VALUES('west:0',1000,1);
INSERT INTO "accounts" VALUES('west:4',1000,1);
INSERT INTO "accounts" VALUES('west:3',1000,1);
INSERT INTO "accounts" VALUES('pot:5ebae0d02adb7737',0,4);
INSERT INTO "accounts" VALUES('pot:ed6039c1f9530b5d',0,4);
INSERT INTO "accounts" VALUES('pot:f86c725399de2d56',600,2);
INSERT INTO "accounts" VALUES('pot:2c8848f362fe22a0',100,2);
INSERT INTO "accounts" VALUES('pot:3ad3cc5f927da03f',0,3);
CREATE TABLE achievements (person TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (person, name));
INSERT INTO "achievements" VALUES('east:1','bluff');
INSERT INTO "achievements" VALUES('east:1','first-win');
INSERT INTO "achievements" VALUES('east:0','comeback');
INSERT INTO "achievements" VALUES('east:0','first-win');
INSERT INTO "achievements" VALUES('east:2','bluff');
INSERT INTO "achievements" VALUES('west:3','first-win');
INSERT INTO "achievements" VALUES('west:4','first-win');
INSERT INTO "achievements" VALUES('west:2','bluff');
INSERT INTO "achievements" VALUES('east:2','first-win');
CREATE TABLE blocked (hash TEXT PRIMARY KEY, name TEXT, at DOUBLE PRECISION NOT NULL);
CREATE TABLE endings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        page INTEGER NOT NULL,
        ending TEXT NOT NULL,
        PRIMARY KEY (table_id, page)
    );
INSERT INTO "endings" VALUES('6300b6ee0930c184',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":9,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,4,4,4],[2,3,4,4,5]],"found":1,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('2068da4cac85728c',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,2],"opener":2,"turn":1,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":6,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,5],[5,6],[1,2]],"found":2,"loser":0},"left":[1,2,2]}');
INSERT INTO "endings" VALUES('6d42122b67c8c2c2',1,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4,4,4,5,6],[2,4,4,6,6]],"found":3,"loser":0},"left":[4,5]}');
INSERT INTO "endings" VALUES('3878f53330eb876d',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":7},"timed_out":false},{"seat":1,"move":{"type":"sum","total":8},"timed_out":false},{"seat":0,"move":{"type":"sum","total":11},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[3]],"found":5,"loser":0},"left":[0,1]}');
INSERT INTO "endings" VALUES('2068da4cac85728c',2,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,2,2],"opener":0,"turn":2,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":5,"face":4,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0],"penalties":[],"level":[]},"reveal":{"cups":[[4],[2,5],[1,3]],"found":1,"loser":1},"left":[1,1,2]}');
INSERT INTO "endings" VALUES('6d42122b67c8c2c2',2,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[4,5],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":1,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":7,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,5,6],[2,2,3,3,5]],"found":2,"loser":0},"left":[3,5]}');
INSERT INTO "endings" VALUES('5971c41dcda5e104',1,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5,5],"opener":2,"turn":1,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":5,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":11,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,4,5,6],[1,2,5,5,6],[1,3,4,4,5]],"found":3,"loser":0},"left":[4,5,5]}');
INSERT INTO "endings" VALUES('6d42122b67c8c2c2',3,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[3,5],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,6],[2,3,3,4,5]],"found":1,"loser":1},"left":[3,4]}');
INSERT INTO "endings" VALUES('2068da4cac85728c',3,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,1,2],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0,1],"penalties":[],"level":[]},"reveal":{"cups":[[5],[3],[1,6]],"found":1,"loser":1},"left":[1,0,2]}');
INSERT INTO "endings" VALUES('5971c41dcda5e104',2,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[4,5,5],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,6,6],[2,3,4,5,6],[1,2,2,4,6]],"found":2,"loser":0},"left":[3,5,5]}');
INSERT INTO "endings" VALUES('6d42122b67c8c2c2',4,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[3,4],"opener":1,"turn":0,"round":4,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,6],[1,3,3,6]],"found":2,"loser":0},"left":[2,4]}');
INSERT INTO "endings" VALUES('6d42122b67c8c2c2',5,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[2,4],"opener":0,"turn":1,"round":5,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2],[2,3,3,5]],"found":0,"loser":0},"left":[1,4]}');
INSERT INTO "endings" VALUES('5971c41dcda5e104',3,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[3,5,5],"opener":0,"turn":2,"round":3,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":9,"face":6,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,4,6],[4,4,5,5,6],[2,3,3,6,6]],"found":4,"loser":1},"left":[3,4,5]}');
INSERT INTO "endings" VALUES('6d42122b67c8c2c2',6,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,4],"opener":0,"turn":1,"round":6,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[1,1,1,6]],"found":0,"loser":0},"left":[0,4]}');
INSERT INTO "endings" VALUES('2068da4cac85728c',4,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,0,2],"opener":2,"turn":0,"round":4,"calls":[{"seat":2,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[0,1],"penalties":[],"level":[]},"reveal":{"cups":[[4],[],[4,6]],"found":1,"loser":2},"left":[1,0,1]}');
INSERT INTO "endings" VALUES('5971c41dcda5e104',4,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[3,4,5],"opener":1,"turn":2,"round":4,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":4,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,4,4],[2,2,3,6],[3,3,3,4,6]],"found":3,"loser":1},"left":[3,3,5]}');
INSERT INTO "endings" VALUES('5971c41dcda5e104',5,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[3,3,5],"opener":1,"turn":2,"round":5,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":1,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,5],[2,4,5],[1,5,6,6,6]],"found":2,"loser":1},"left":[3,2,5]}');
INSERT INTO "endings" VALUES('2068da4cac85728c',5,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,0,1],"opener":2,"turn":0,"round":5,"calls":[{"seat":2,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":true,"had_palifico":[0,1,2],"penalties":[],"level":[]},"reveal":{"cups":[[2],[],[5]],"found":0,"loser":2},"left":[1,0,0]}');
INSERT INTO "endings" VALUES('5ebae0d02adb7737',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,5,5,6,6],[2,3,3,4,4]],"found":2,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('5971c41dcda5e104',6,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[3,2,5],"opener":1,"turn":0,"round":6,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":3,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"bid","quantity":8,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,1],[4,5],[2,3,4,4,6]],"found":1,"loser":2},"left":[3,2,4]}');
INSERT INTO "endings" VALUES('b553620d9b1d52e9',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":5},"timed_out":false},{"seat":0,"move":{"type":"redeal"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":null,"left":[1,1]}');
INSERT INTO "endings" VALUES('b553620d9b1d52e9',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":3},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[1]],"found":4,"loser":0},"left":[0,1]}');
INSERT INTO "endings" VALUES('c1ba42811064cdff',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":10},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5],[3]],"found":8,"loser":0},"left":[0,1]}');
INSERT INTO "endings" VALUES('5971c41dcda5e104',7,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[3,2,4],"opener":2,"turn":0,"round":7,"calls":[{"seat":2,"move":{"type":"bid","quantity":5,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,5],[3,5],[1,1,5,5]],"found":4,"loser":2},"left":[3,2,3]}');
INSERT INTO "endings" VALUES('13da2b9b6f7fb136',1,'{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[2,2,2],"opener":2,"turn":0,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":5,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,6],[1,2],[1,4]],"found":2,"loser":2},"left":[2,2,1]}');
INSERT INTO "endings" VALUES('ed6039c1f9530b5d',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,4,4,5,6],[1,3,3,4,5]],"found":2,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('5971c41dcda5e104',8,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[3,2,3],"opener":2,"turn":0,"round":8,"calls":[{"seat":2,"move":{"type":"bid","quantity":1,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,6],[1,6],[1,4,5]],"found":2,"loser":0},"left":[2,2,3]}');
INSERT INTO "endings" VALUES('13da2b9b6f7fb136',2,'{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[2,2,1],"opener":2,"turn":0,"round":2,"calls":[{"seat":2,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,6],[3,4],[1]],"found":1,"loser":2},"left":[2,2,0]}');
INSERT INTO "endings" VALUES('5971c41dcda5e104',9,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[2,2,3],"opener":0,"turn":1,"round":9,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3],[5,6],[1,2,5]],"found":1,"loser":0},"left":[1,2,3]}');
INSERT INTO "endings" VALUES('13da2b9b6f7fb136',3,'{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[2,2,0],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":2,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3],[1,3],[]],"found":1,"loser":0},"left":[1,2,0]}');
INSERT INTO "endings" VALUES('5971c41dcda5e104',10,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,2,3],"opener":0,"turn":1,"round":10,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5],[1,3],[1,3,6]],"found":2,"loser":0},"left":[0,2,3]}');
INSERT INTO "endings" VALUES('5971c41dcda5e104',11,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,2,3],"opener":1,"turn":2,"round":11,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":2,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[1,3],[4,4,6]],"found":0,"loser":1},"left":[0,1,3]}');
INSERT INTO "endings" VALUES('13da2b9b6f7fb136',4,'{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,2,0],"opener":0,"turn":1,"round":4,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5],[1,4],[]],"found":2,"loser":1},"left":[1,1,0]}');
INSERT INTO "endings" VALUES('f86c725399de2d56',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3],[2,4]],"found":0,"loser":0},"left":[1,2]}');
INSERT INTO "endings" VALUES('13da2b9b6f7fb136',5,'{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0],"opener":1,"turn":0,"round":5,"calls":[{"seat":1,"move":{"type":"sum","total":9},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[5],[]],"found":11,"loser":0},"left":[0,1,0]}');
INSERT INTO "endings" VALUES('3ad3cc5f927da03f',1,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":4,"sole":true},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0],"level":[]},"reveal":{"cups":[[1,5,5,5,6],[1,1,3,3,6]],"found":0,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('5971c41dcda5e104',12,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,3],"opener":1,"turn":1,"round":12,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":6,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[1],[2,6,6]],"found":2,"loser":2},"left":[0,1,2]}');
INSERT INTO "endings" VALUES('5971c41dcda5e104',13,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,2],"opener":2,"turn":1,"round":13,"calls":[{"seat":2,"move":{"type":"bid","quantity":1,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[6],[4,6]],"found":1,"loser":1},"left":[0,0,2]}');
INSERT INTO "endings" VALUES('3ad3cc5f927da03f',2,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":1,"sole":true},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[1,0],"level":[]},"reveal":{"cups":[[1,2,3,4,5],[1,4,4,5,6]],"found":2,"loser":0},"left":[0,5]}');
INSERT INTO "endings" VALUES('f86c725399de2d56',2,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,2],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0],"penalties":[],"level":[]},"reveal":{"cups":[[6],[4,6]],"found":2,"loser":1},"left":[1,1]}');
CREATE TABLE forgotten (hash TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
CREATE TABLE house_bans (
        community TEXT NOT NULL,
        hash TEXT NOT NULL,
        name TEXT,
        handle TEXT,
        at DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (community, hash)
    );
CREATE TABLE houses (community TEXT PRIMARY KEY, rules TEXT NOT NULL);
INSERT INTO "houses" VALUES('east:chat0','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('west:chat1','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('west:chat0','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('east:chat1','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
CREATE TABLE ledger (
        account TEXT NOT NULL REFERENCES accounts,
        number BIGINT NOT NULL,
        at DOUBLE PRECISION NOT NULL,
        reason TEXT NOT NULL,
        table_id TEXT,
        amount BIGINT NOT NULL,
        balance BIGINT NOT NULL,
        PRIMARY KEY (account, number)
    );
INSERT INTO "ledger" VALUES('bank',1,1800014402.0,'welcome',NULL,-1000,-1000);
INSERT INTO "ledger" VALUES('west:1',1,1800014402.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',2,1800014402.0,'welcome',NULL,-1000,-2000);
INSERT INTO "ledger" VALUES('east:0',1,1800014402.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',3,1800014406.0,'welcome',NULL,-1000,-3000);
INSERT INTO "ledger" VALUES('east:2',1,1800014406.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',4,1800014406.0,'welcome',NULL,-1000,-4000);
INSERT INTO "ledger" VALUES('east:1',1,1800014406.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',5,1800014408.0,'welcome',NULL,-1000,-5000);
INSERT INTO "ledger" VALUES('west:2',1,1800014408.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:0',2,1800014416.0,'stake','2068da4cac85728c',-300,700);
INSERT INTO "ledger" VALUES('pot:2068da4cac85728c',1,1800014416.0,'stake','2068da4cac85728c',300,300);
INSERT INTO "ledger" VALUES('west:2',2,1800014416.0,'stake','2068da4cac85728c',-300,700);
INSERT INTO "ledger" VALUES('pot:2068da4cac85728c',2,1800014416.0,'stake','2068da4cac85728c',300,600);
INSERT INTO "ledger" VALUES('east:2',2,1800014416.0,'stake','2068da4cac85728c',-300,700);
INSERT INTO "ledger" VALUES('pot:2068da4cac85728c',3,1800014416.0,'stake','2068da4cac85728c',300,900);
INSERT INTO "ledger" VALUES('bank',6,1800014418.0,'welcome',NULL,-1000,-6000);
INSERT INTO "ledger" VALUES('east:4',1,1800014418.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:1',2,1800014422.0,'stake','6300b6ee0930c184',-50,950);
INSERT INTO "ledger" VALUES('pot:6300b6ee0930c184',1,1800014422.0,'stake','6300b6ee0930c184',50,50);
INSERT INTO "ledger" VALUES('east:4',2,1800014422.0,'stake','6300b6ee0930c184',-50,950);
INSERT INTO "ledger" VALUES('pot:6300b6ee0930c184',2,1800014422.0,'stake','6300b6ee0930c184',50,100);
INSERT INTO "ledger" VALUES('bank',7,1800014458.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('east:3',1,1800014458.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:6300b6ee0930c184',3,1800014532.0,'won','6300b6ee0930c184',-99,1);
INSERT INTO "ledger" VALUES('east:1',3,1800014532.0,'won','6300b6ee0930c184',99,1049);
INSERT INTO "ledger" VALUES('pot:6300b6ee0930c184',4,1800014532.0,'commission','6300b6ee0930c184',-1,0);
INSERT INTO "ledger" VALUES('house',1,1800014532.0,'commission','6300b6ee0930c184',1,1);
INSERT INTO "ledger" VALUES('bank',8,1800014712.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('west:0',1,1800014712.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',9,1800014712.0,'welcome',NULL,-1000,-9000);
INSERT INTO "ledger" VALUES('west:4',1,1800014712.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',10,1800014758.0,'welcome',NULL,-1000,-10000);
INSERT INTO "ledger" VALUES('west:3',1,1800014758.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:1',4,1800014918.0,'stake','5ebae0d02adb7737',-50,999);
INSERT INTO "ledger" VALUES('pot:5ebae0d02adb7737',1,1800014918.0,'stake','5ebae0d02adb7737',50,50);
INSERT INTO "ledger" VALUES('east:0',3,1800014918.0,'stake','5ebae0d02adb7737',-50,650);
INSERT INTO "ledger" VALUES('pot:5ebae0d02adb7737',2,1800014918.0,'stake','5ebae0d02adb7737',50,100);
INSERT INTO "ledger" VALUES('pot:2068da4cac85728c',4,1800014922.0,'won','2068da4cac85728c',-882,18);
INSERT INTO "ledger" VALUES('east:0',4,1800014922.0,'won','2068da4cac85728c',882,1532);
INSERT INTO "ledger" VALUES('pot:2068da4cac85728c',5,1800014922.0,'commission','2068da4cac85728c',-18,0);
INSERT INTO "ledger" VALUES('house',2,1800014922.0,'commission','2068da4cac85728c',18,19);
INSERT INTO "ledger" VALUES('pot:5ebae0d02adb7737',3,1800014924.0,'won','5ebae0d02adb7737',-99,1);
INSERT INTO "ledger" VALUES('east:0',5,1800014924.0,'won','5ebae0d02adb7737',99,1631);
INSERT INTO "ledger" VALUES('pot:5ebae0d02adb7737',4,1800014924.0,'commission','5ebae0d02adb7737',-1,0);
INSERT INTO "ledger" VALUES('house',3,1800014924.0,'commission','5ebae0d02adb7737',1,20);
INSERT INTO "ledger" VALUES('east:4',3,1800014944.0,'stake','ed6039c1f9530b5d',-100,850);
INSERT INTO "ledger" VALUES('pot:ed6039c1f9530b5d',1,1800014944.0,'stake','ed6039c1f9530b5d',100,100);
INSERT INTO "ledger" VALUES('east:1',5,1800014944.0,'stake','ed6039c1f9530b5d',-100,899);
INSERT INTO "ledger" VALUES('pot:ed6039c1f9530b5d',2,1800014944.0,'stake','ed6039c1f9530b5d',100,200);
INSERT INTO "ledger" VALUES('pot:ed6039c1f9530b5d',3,1800014952.0,'won','ed6039c1f9530b5d',-197,3);
INSERT INTO "ledger" VALUES('east:1',6,1800014952.0,'won','ed6039c1f9530b5d',197,1096);
INSERT INTO "ledger" VALUES('pot:ed6039c1f9530b5d',4,1800014952.0,'commission','ed6039c1f9530b5d',-3,0);
INSERT INTO "ledger" VALUES('house',4,1800014952.0,'commission','ed6039c1f9530b5d',3,23);
INSERT INTO "ledger" VALUES('east:2',3,1800015008.0,'stake','f86c725399de2d56',-300,400);
INSERT INTO "ledger" VALUES('pot:f86c725399de2d56',1,1800015008.0,'stake','f86c725399de2d56',300,300);
INSERT INTO "ledger" VALUES('east:4',4,1800015008.0,'stake','f86c725399de2d56',-300,550);
INSERT INTO "ledger" VALUES('pot:f86c725399de2d56',2,1800015008.0,'stake','f86c725399de2d56',300,600);
INSERT INTO "ledger" VALUES('east:1',7,1800015058.0,'stake','2c8848f362fe22a0',-50,1046);
INSERT INTO "ledger" VALUES('pot:2c8848f362fe22a0',1,1800015058.0,'stake','2c8848f362fe22a0',50,50);
INSERT INTO "ledger" VALUES('east:4',5,1800015058.0,'stake','2c8848f362fe22a0',-50,500);
INSERT INTO "ledger" VALUES('pot:2c8848f362fe22a0',2,1800015058.0,'stake','2c8848f362fe22a0',50,100);
INSERT INTO "ledger" VALUES('east:0',6,1800015060.0,'stake','3ad3cc5f927da03f',-20,1611);
INSERT INTO "ledger" VALUES('pot:3ad3cc5f927da03f',1,1800015060.0,'stake','3ad3cc5f927da03f',20,20);
INSERT INTO "ledger" VALUES('east:2',4,1800015060.0,'stake','3ad3cc5f927da03f',-20,380);
INSERT INTO "ledger" VALUES('pot:3ad3cc5f927da03f',2,1800015060.0,'stake','3ad3cc5f927da03f',20,40);
INSERT INTO "ledger" VALUES('pot:3ad3cc5f927da03f',3,1800015116.0,'won','3ad3cc5f927da03f',-40,0);
INSERT INTO "ledger" VALUES('east:2',5,1800015116.0,'won','3ad3cc5f927da03f',40,420);
CREATE TABLE migrations (version INTEGER PRIMARY KEY);
INSERT INTO "migrations" VALUES(1);
INSERT INTO "migrations" VALUES(2);
INSERT INTO "migrations" VALUES(3);
CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        turn INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, turn)
    );
INSERT INTO "moves" VALUES('2068da4cac85728c',1,'6x3');
INSERT INTO "moves" VALUES('6300b6ee0930c184',1,'5x5');
INSERT INTO "moves" VALUES('2068da4cac85728c',2,'3x1');
INSERT INTO "moves" VALUES('6300b6ee0930c184',2,'9x1');
INSERT INTO "moves" VALUES('6300b6ee0930c184',3,'liar');
INSERT INTO "moves" VALUES('3878f53330eb876d',1,'sum 7');
INSERT INTO "moves" VALUES('3878f53330eb876d',2,'sum 8');
INSERT INTO "moves" VALUES('2068da4cac85728c',3,'liar');
INSERT INTO "moves" VALUES('3878f53330eb876d',3,'sum 11');
INSERT INTO "moves" VALUES('6d42122b67c8c2c2',1,'1x6');
INSERT INTO "moves" VALUES('6d42122b67c8c2c2',2,'liar');
INSERT INTO "moves" VALUES('3878f53330eb876d',4,'liar');
INSERT INTO "moves" VALUES('2068da4cac85728c',4,'4x4');
INSERT INTO "moves" VALUES('6d42122b67c8c2c2',3,'1x1');
INSERT INTO "moves" VALUES('6d42122b67c8c2c2',4,'1x5');
INSERT INTO "moves" VALUES('6d42122b67c8c2c2',5,'7x5');
INSERT INTO "moves" VALUES('5971c41dcda5e104',2,'5x1');
INSERT INTO "moves" VALUES('2068da4cac85728c',5,'5x4');
INSERT INTO "moves" VALUES('5971c41dcda5e104',3,'11x1');
INSERT INTO "moves" VALUES('2068da4cac85728c',6,'liar');
INSERT INTO "moves" VALUES('6d42122b67c8c2c2',6,'liar');
INSERT INTO "moves" VALUES('5971c41dcda5e104',4,'liar');
INSERT INTO "moves" VALUES('2068da4cac85728c',7,'2x6');
INSERT INTO "moves" VALUES('5971c41dcda5e104',5,'4x1');
INSERT INTO "moves" VALUES('6d42122b67c8c2c2',7,'1x6');
INSERT INTO "moves" VALUES('6d42122b67c8c2c2',8,'liar');
INSERT INTO "moves" VALUES('6d42122b67c8c2c2',9,'1x6');
INSERT INTO "moves" VALUES('2068da4cac85728c',8,'liar');
INSERT INTO "moves" VALUES('5971c41dcda5e104',6,'liar');
INSERT INTO "moves" VALUES('6d42122b67c8c2c2',10,'liar');
INSERT INTO "moves" VALUES('5971c41dcda5e104',7,'1x6');
INSERT INTO "moves" VALUES('6d42122b67c8c2c2',11,'5x4');
INSERT INTO "moves" VALUES('6d42122b67c8c2c2',12,'liar');
INSERT INTO "moves" VALUES('5971c41dcda5e104',8,'9x6');
INSERT INTO "moves" VALUES('5971c41dcda5e104',9,'liar');
INSERT INTO "moves" VALUES('6d42122b67c8c2c2',13,'5x5');
INSERT INTO "moves" VALUES('6d42122b67c8c2c2',14,'liar');
INSERT INTO "moves" VALUES('2068da4cac85728c',9,'3x6');
INSERT INTO "moves" VALUES('5971c41dcda5e104',10,'5x4');
INSERT INTO "moves" VALUES('2068da4cac85728c',10,'liar');
INSERT INTO "moves" VALUES('5971c41dcda5e104',11,'liar');
INSERT INTO "moves" VALUES('2068da4cac85728c',11,'2x1');
INSERT INTO "moves" VALUES('5971c41dcda5e104',12,'4x1');
INSERT INTO "moves" VALUES('5ebae0d02adb7737',1,'6x4');
INSERT INTO "moves" VALUES('5971c41dcda5e104',13,'liar');
INSERT INTO "moves" VALUES('2068da4cac85728c',12,'liar');
INSERT INTO "moves" VALUES('5ebae0d02adb7737',2,'liar');
INSERT INTO "moves" VALUES('5971c41dcda5e104',14,'5x3');
INSERT INTO "moves" VALUES('b553620d9b1d52e9',1,'sum 5');
INSERT INTO "moves" VALUES('5971c41dcda5e104',15,'8x3');
INSERT INTO "moves" VALUES('5971c41dcda5e104',16,'liar');
INSERT INTO "moves" VALUES('b553620d9b1d52e9',2,'redeal');
INSERT INTO "moves" VALUES('b553620d9b1d52e9',3,'sum 3');
INSERT INTO "moves" VALUES('5971c41dcda5e104',17,'5x5');
INSERT INTO "moves" VALUES('c1ba42811064cdff',1,'sum 10');
INSERT INTO "moves" VALUES('b553620d9b1d52e9',4,'liar');
INSERT INTO "moves" VALUES('c1ba42811064cdff',2,'liar');
INSERT INTO "moves" VALUES('5971c41dcda5e104',18,'liar');
INSERT INTO "moves" VALUES('13da2b9b6f7fb136',1,'5x3');
INSERT INTO "moves" VALUES('ed6039c1f9530b5d',1,'6x3');
INSERT INTO "moves" VALUES('13da2b9b6f7fb136',2,'liar');
INSERT INTO "moves" VALUES('ed6039c1f9530b5d',2,'liar');
INSERT INTO "moves" VALUES('5971c41dcda5e104',19,'1x6');
INSERT INTO "moves" VALUES('13da2b9b6f7fb136',3,'3x5');
INSERT INTO "moves" VALUES('5971c41dcda5e104',20,'liar');
INSERT INTO "moves" VALUES('13da2b9b6f7fb136',4,'liar');
INSERT INTO "moves" VALUES('5971c41dcda5e104',21,'2x2');
INSERT INTO "moves" VALUES('13da2b9b6f7fb136',5,'1x6');
INSERT INTO "moves" VALUES('5971c41dcda5e104',22,'liar');
INSERT INTO "moves" VALUES('13da2b9b6f7fb136',6,'2x5');
INSERT INTO "moves" VALUES('13da2b9b6f7fb136',7,'3x6');
INSERT INTO "moves" VALUES('13da2b9b6f7fb136',8,'liar');
INSERT INTO "moves" VALUES('5971c41dcda5e104',23,'5x3');
INSERT INTO "moves" VALUES('5971c41dcda5e104',24,'liar');
INSERT INTO "moves" VALUES('13da2b9b6f7fb136',9,'1x5');
INSERT INTO "moves" VALUES('5971c41dcda5e104',25,'3x2');
INSERT INTO "moves" VALUES('f86c725399de2d56',1,'1x5');
INSERT INTO "moves" VALUES('5971c41dcda5e104',26,'liar');
INSERT INTO "moves" VALUES('13da2b9b6f7fb136',10,'liar');
INSERT INTO "moves" VALUES('f86c725399de2d56',2,'3x6');
INSERT INTO "moves" VALUES('f86c725399de2d56',3,'liar');
INSERT INTO "moves" VALUES('5971c41dcda5e104',27,'1x6');
INSERT INTO "moves" VALUES('2c8848f362fe22a0',1,'4x6');
INSERT INTO "moves" VALUES('13da2b9b6f7fb136',11,'sum 9');
INSERT INTO "moves" VALUES('3ad3cc5f927da03f',1,'3x4 sole');
INSERT INTO "moves" VALUES('5971c41dcda5e104',28,'4x6');
INSERT INTO "moves" VALUES('2c8848f362fe22a0',2,'7x1');
INSERT INTO "moves" VALUES('13da2b9b6f7fb136',12,'liar');
INSERT INTO "moves" VALUES('3ad3cc5f927da03f',2,'liar');
INSERT INTO "moves" VALUES('5971c41dcda5e104',29,'liar');
INSERT INTO "moves" VALUES('2c8848f362fe22a0',3,'9x5');
INSERT INTO "moves" VALUES('5971c41dcda5e104',30,'1x4');
INSERT INTO "moves" VALUES('2c8848f362fe22a0',4,'10x2');
INSERT INTO "moves" VALUES('3ad3cc5f927da03f',3,'4x1 sole');
INSERT INTO "moves" VALUES('2c8848f362fe22a0',5,'10x5');
INSERT INTO "moves" VALUES('5971c41dcda5e104',31,'liar');
INSERT INTO "moves" VALUES('f86c725399de2d56',4,'1x6');
INSERT INTO "moves" VALUES('3ad3cc5f927da03f',4,'liar');
INSERT INTO "moves" VALUES('f86c725399de2d56',5,'liar');
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('trace key','d85d064bec236ffc9bf0091469d4ec9fbc9348ea74d347b22ccf9da76300e29a');
INSERT INTO "notes" VALUES('house ban key','3de36ce94e69e4be1406bf2e690f5efc4fbbe304be7ed622db5b6a9c41edd6ae');
INSERT INTO "notes" VALUES('last recovery','1800015120.0');
CREATE TABLE orders (id TEXT PRIMARY KEY, words TEXT, answer TEXT);
CREATE TABLE people (
        id TEXT PRIMARY KEY,
        dms INTEGER NOT NULL DEFAULT 1,
        dm TEXT,
        dm_refused_at DOUBLE PRECISION,
        language TEXT,
        forgetting INTEGER NOT NULL DEFAULT 0
    , name_expired DOUBLE PRECISION);
INSERT INTO "people" VALUES('east:1',0,'east:1/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:0',0,'west:0/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:2',1,'west:2/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:2',1,'east:2/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:0',1,'east:0/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:4',1,'east:4/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:3',0,'east:3/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:1',0,'west:1/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:3',0,'west:3/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:4',1,'west:4/dm',NULL,NULL,0,NULL);
CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        live INTEGER NOT NULL,
        active INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, address)
    );
INSERT INTO "places" VALUES('e1a3047800f403da','east:3/dm',0,0,1800014468.0);
INSERT INTO "places" VALUES('4993b4bb7df67810','west:chat0',0,1,NULL);
INSERT INTO "places" VALUES('c1541c1b5411ebd9','west:2/dm',0,0,1800014536.0);
INSERT INTO "places" VALUES('88e80d26df1cd62b','east:2/dm',0,0,1800014664.0);
INSERT INTO "places" VALUES('3878f53330eb876d','west:2/dm',0,0,1800014672.0);
INSERT INTO "places" VALUES('268a968fcc6dbc02','west:chat1',0,1,NULL);
INSERT INTO "places" VALUES('7d3c2fc73e691658','west:2/dm',0,0,1800014900.0);
INSERT INTO "places" VALUES('c8edc90a697ed48f','west:2/dm',1,1,NULL);
INSERT INTO "places" VALUES('0674bc7c053d2811','west:4/dm',1,1,NULL);
INSERT INTO "places" VALUES('6d42122b67c8c2c2','west:0/dm',0,0,1800014914.0);
INSERT INTO "places" VALUES('8ddb4f0e73e38e4e','east:0/dm',1,1,NULL);
INSERT INTO "places" VALUES('147875b5674d4891','east:chat0',0,0,1800014936.0);
INSERT INTO "places" VALUES('b553620d9b1d52e9','west:1/dm',0,0,1800014944.0);
INSERT INTO "places" VALUES('c1ba42811064cdff','east:2/dm',0,0,1800014946.0);
INSERT INTO "places" VALUES('ed6039c1f9530b5d','east:chat1',0,0,1800014952.0);
INSERT INTO "places" VALUES('6300b6ee0930c184','east:4/dm',0,0,1800014532.0);
INSERT INTO "places" VALUES('6300b6ee0930c184','east:1/dm',0,0,1800014532.0);
INSERT INTO "places" VALUES('f86c725399de2d56','east:chat1',1,1,NULL);
INSERT INTO "places" VALUES('5ebae0d02adb7737','east:0/dm',0,0,1800014924.0);
INSERT INTO "places" VALUES('5ebae0d02adb7737','east:1/dm',0,0,1800014924.0);
INSERT INTO "places" VALUES('a1ff23e4dfebff24','west:0/dm',1,1,NULL);
INSERT INTO "places" VALUES('2068da4cac85728c','west:chat0',0,0,1800014922.0);
INSERT INTO "places" VALUES('2068da4cac85728c','east:0/dm',0,0,1800014922.0);
INSERT INTO "places" VALUES('2068da4cac85728c','east:chat0',0,0,1800014922.0);
INSERT INTO "places" VALUES('2068da4cac85728c','east:chat1',0,0,1800014922.0);
INSERT INTO "places" VALUES('2c8848f362fe22a0','east:4/dm',1,1,NULL);
INSERT INTO "places" VALUES('2c8848f362fe22a0','east:1/dm',1,1,NULL);
INSERT INTO "places" VALUES('13da2b9b6f7fb136','west:chat0',0,0,1800015064.0);
INSERT INTO "places" VALUES('86878959783e5f14','west:3/dm',0,1,1800015068.0);
INSERT INTO "places" VALUES('5971c41dcda5e104','west:chat1',0,0,1800015112.0);
INSERT INTO "places" VALUES('4dde6328930051fb','west:chat1',1,1,NULL);
INSERT INTO "places" VALUES('adb5722df52a9871','west:1/dm',0,0,1800015116.0);
INSERT INTO "places" VALUES('c1d0632a41b33fec','west:chat0',1,1,NULL);
INSERT INTO "places" VALUES('3ad3cc5f927da03f','east:2/dm',0,0,1800015116.0);
INSERT INTO "places" VALUES('3ad3cc5f927da03f','east:0/dm',0,1,1800015116.0);
INSERT INTO "places" VALUES('3ad3cc5f927da03f','east:chat0',0,1,1800015116.0);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('east:1','duel',3,2);
INSERT INTO "played" VALUES('east:4','duel',2,0);
INSERT INTO "played" VALUES('west:2','computer',1,0);
INSERT INTO "played" VALUES('west:0','computer',1,0);
INSERT INTO "played" VALUES('east:0','perudo',1,1);
INSERT INTO "played" VALUES('east:2','perudo',1,0);
INSERT INTO "played" VALUES('west:2','perudo',1,0);
INSERT INTO "played" VALUES('east:0','duel',1,1);
INSERT INTO "played" VALUES('west:1','computer',1,0);
INSERT INTO "played" VALUES('east:2','computer',1,0);
INSERT INTO "played" VALUES('west:3','classic',1,1);
INSERT INTO "played" VALUES('west:4','classic',2,1);
INSERT INTO "played" VALUES('west:1','classic',1,0);
INSERT INTO "played" VALUES('west:2','classic',1,0);
INSERT INTO "played" VALUES('west:0','classic',1,0);
INSERT INTO "played" VALUES('east:2','bar',1,1);
INSERT INTO "played" VALUES('east:0','bar',1,0);
CREATE TABLE players (
        person TEXT PRIMARY KEY,
        mu DOUBLE PRECISION NOT NULL,
        sigma DOUBLE PRECISION NOT NULL,
        rating INTEGER NOT NULL,
        streak INTEGER NOT NULL,
        best_streak INTEGER NOT NULL,
        bids INTEGER NOT NULL,
        false_bids INTEGER NOT NULL,
        calls INTEGER NOT NULL,
        right_calls INTEGER NOT NULL
    , rated INTEGER NOT NULL DEFAULT 0);
INSERT INTO "players" VALUES('east:1',2.72881132902833485327e+01,7.58858494764878788174e+00,1092,1,1,2,2,2,2,3);
INSERT INTO "players" VALUES('east:4',2.00795491571542683573e+01,7.80594658506338934245e+00,803,0,0,2,2,0,0,2);
INSERT INTO "players" VALUES('east:0',2.75256320236518483559e+01,7.70473037605246791059e+00,1101,0,2,4,4,3,3,3);
INSERT INTO "players" VALUES('east:2',2.87298353382803774982e+01,7.80931549631182697623e+00,1149,1,1,3,3,4,4,2);
INSERT INTO "players" VALUES('west:2',2.2543475388886754728e+01,7.8177458180636536511e+00,902,0,0,8,7,7,6,2);
INSERT INTO "players" VALUES('west:3',2.78690486807494259831e+01,8.20524337739799314306e+00,1115,1,1,2,1,2,1,1);
INSERT INTO "players" VALUES('west:4',2.83061131946434230144e+01,7.93469075303249304909e+00,1132,1,1,9,5,7,6,2);
INSERT INTO "players" VALUES('west:1',2.14136891490632166315e+01,8.0582242228023783781e+00,857,0,0,2,2,0,0,1);
INSERT INTO "players" VALUES('west:0',2.10231463044443103163e+01,8.04136913909104,841,0,0,5,4,3,2,1);
CREATE TABLE podiums (
        community TEXT NOT NULL,
        month INTEGER NOT NULL,
        person TEXT NOT NULL,
        place INTEGER NOT NULL,
        points INTEGER NOT NULL,
        PRIMARY KEY (community, month, person)
    );
CREATE TABLE rated (players TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL, games INTEGER NOT NULL);
INSERT INTO "rated" VALUES('a74def712fc0f82331f0c13d9a2ed0f7',1800014416.0,2);
INSERT INTO "rated" VALUES('68d4f67d78c186f9aa93cd633384d77d',1800014416.0,1);
INSERT INTO "rated" VALUES('472dd94476618910d0c3e2e703046d6c',1800014416.0,1);
INSERT INTO "rated" VALUES('bc243da0746672e52e59c6925633f2e5',1800014422.0,3);
INSERT INTO "rated" VALUES('b637a4b1f79761f3656a24b974547035',1800014712.0,2);
INSERT INTO "rated" VALUES('ff37e8aa49c40891690f339ecc32d785',1800014712.0,1);
INSERT INTO "rated" VALUES('5d5ce17ed86a7002ea53434f5d80b5a8',1800014712.0,1);
INSERT INTO "rated" VALUES('a461c6554ad9607d76b3ac21bb5e68c2',1800014918.0,1);
INSERT INTO "rated" VALUES('cc2253fa75d3aa1b3d1cf98033b92672',1800014944.0,1);
INSERT INTO "rated" VALUES('a553a6425c53d5fb4169fb8bf01a43e9',1800014944.0,1);
INSERT INTO "rated" VALUES('539d7ebcb3902da3b8c54783da1ca08e',1800014944.0,1);
INSERT INTO "rated" VALUES('848f443fa8f4a8bb405755c2507e220f',1800015008.0,1);
CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "requests" VALUES('e721e9f57f5a4857aa22220e72a820e9',1800014400.0);
INSERT INTO "requests" VALUES('6e9f43813f86baf1879f96ba064cd3b3',1800014402.0);
INSERT INTO "requests" VALUES('5b958a204ef3002c71e1e2c7c1ef0b75',1800014402.0);
INSERT INTO "requests" VALUES('6602268483bd7c7f95dcd1d1a3467612',1800014402.0);
INSERT INTO "requests" VALUES('ff14e14c208d414590558c2e333a73da',1800014402.0);
INSERT INTO "requests" VALUES('2bac0944fd75814ac95de0d473d08395',1800014406.0);
INSERT INTO "requests" VALUES('dba226337409b3b3dbf58596d59beff2',1800014406.0);
INSERT INTO "requests" VALUES('eb24809d6e256ac90f4f4102cae195c2',1800014406.0);
INSERT INTO "requests" VALUES('4c1551bfe95d922e9a49ac1b31fc4a72',1800014406.0);
INSERT INTO "requests" VALUES('ef19b5dd6534e51a81ae83f0090a0046',1800014408.0);
INSERT INTO "requests" VALUES('7071bcb163989467ef9356e0c0c276a0',1800014408.0);
INSERT INTO "requests" VALUES('190450c18614e540314381bc7f0808a6',1800014414.0);
INSERT INTO "requests" VALUES('9b884709b7962ebc67c8552c36c8d17b',1800014414.0);
INSERT INTO "requests" VALUES('c73fdafb6ed186b5919649ac8e63873b',1800014416.0);
INSERT INTO "requests" VALUES('959f19d4d33bfe1a4c6a7b560b49b311',1800014416.0);
INSERT INTO "requests" VALUES('6a106dede134fedeea2bc9e8784dc155',1800014418.0);
INSERT INTO "requests" VALUES('7c24884feda78b2962e5ab8afef1a5c0',1800014458.0);
INSERT INTO "requests" VALUES('64850518ba0d488b591f18adfdd5e505',1800014532.0);
INSERT INTO "requests" VALUES('dddc766c7214701d2e389b75ddd9bf08',1800014532.0);
INSERT INTO "requests" VALUES('49087797bbb721be22c0139c315fa409',1800014532.0);
INSERT INTO "requests" VALUES('7b12ec9e55dc3d590b0af8c305d3d81e',1800014536.0);
INSERT INTO "requests" VALUES('cae3e4ae8f2d9ebf8d06f1137b329c58',1800014540.0);
INSERT INTO "requests" VALUES('1adb4a5e523c52203edbf1418523b21a',1800014548.0);
INSERT INTO "requests" VALUES('fa4f70705ced9cea00a593c4ca944ba9',1800014588.0);
INSERT INTO "requests" VALUES('d72197586a28d7ce9a206900c08e6357',1800014588.0);
INSERT INTO "requests" VALUES('96e2f73e5fdfc217818660fb7038cc0a',1800014592.0);
INSERT INTO "requests" VALUES('ce9c7156bf787503d72a935d58a8edac',1800014592.0);
INSERT INTO "requests" VALUES('f9505269a3de9950b54d51d0ee9cda9d',1800014662.0);
INSERT INTO "requests" VALUES('a2e762160f189539e005f9a226a32abc',1800014662.0);
INSERT INTO "requests" VALUES('5fee3412a96eea1d0067935ab6fe94eb',1800014662.0);
INSERT INTO "requests" VALUES('efe8d061d7a0c8a0e8f38cfbf5906a16',1800014664.0);
INSERT INTO "requests" VALUES('289800a25c60322869d56afd86d482da',1800014664.0);
INSERT INTO "requests" VALUES('2114a18756861031dcbf4371299e5c52',1800014900.0);
INSERT INTO "requests" VALUES('427672ff258a75d8694f8f7c2b2ffd4e',1800014900.0);
INSERT INTO "requests" VALUES('9e0e3e070d65ed742419b20a435af2e1',1800014906.0);
INSERT INTO "requests" VALUES('30ec66c226c5ecb8ee67cec092b1bf08',1800014908.0);
INSERT INTO "requests" VALUES('6ba0679fc6750d7edaa4ac8a78d0cecb',1800014910.0);
INSERT INTO "requests" VALUES('7d9dc44e20144549b77a280c9e98fcd0',1800014912.0);
INSERT INTO "requests" VALUES('4a0cffb680457a2f717b264e3a09e216',1800014912.0);
INSERT INTO "requests" VALUES('407b6650d76571e88fc5339156e1f94e',1800014912.0);
INSERT INTO "requests" VALUES('d5b5ab24566bf0b1b1ef698c513534af',1800014914.0);
INSERT INTO "requests" VALUES('9e818fdeb53763b556d0d749f1ad7de7',1800014920.0);
INSERT INTO "requests" VALUES('61266ec74031867c0c6f19641c028917',1800014926.0);
INSERT INTO "requests" VALUES('15bd673cb0672da8109c5238cfbed900',1800014932.0);
INSERT INTO "requests" VALUES('de377b04af34d655e594081af14cf6c3',1800014932.0);
INSERT INTO "requests" VALUES('3976e136b7150ed24d19e13a211f5210',1800014932.0);
INSERT INTO "requests" VALUES('2623bc16546208f42e4ba52bac518950',1800014932.0);
INSERT INTO "requests" VALUES('ca50d2aa665ea1acac1416969e0a8e92',1800014934.0);
INSERT INTO "requests" VALUES('3166bde83c0b6160fb6bfaa1ae14922b',1800014934.0);
INSERT INTO "requests" VALUES('e0aa881bdcfd40359429598d89e7e886',1800014936.0);
INSERT INTO "requests" VALUES('5ea7326c9225b0623e550641b4c2c11e',1800014944.0);
INSERT INTO "requests" VALUES('4c09479d052591eb84c8462e04a011b9',1800014950.0);
INSERT INTO "requests" VALUES('da008b323744f5598dd00f82b55121c9',1800014958.0);
INSERT INTO "requests" VALUES('840b0fd3572dff73f19881cfdcaef7d3',1800014960.0);
INSERT INTO "requests" VALUES('3f5b398a9b6deea9c81c130b8a1b5024',1800014960.0);
INSERT INTO "requests" VALUES('cd1bed635480ccc12ab9ce4429a18a1e',1800014960.0);
INSERT INTO "requests" VALUES('134d5f571321baef847ef36cd2d25559',1800015000.0);
INSERT INTO "requests" VALUES('c0326c29ce2c1c967dd860e1514ab3a8',1800015000.0);
INSERT INTO "requests" VALUES('b132933dc2ae05d8b291287c99dc5947',1800015000.0);
INSERT INTO "requests" VALUES('f56a62fca5d6d03c9c28a4bd42cacd7d',1800015006.0);
INSERT INTO "requests" VALUES('19cd6951b46902cba22fa607e2f6ec05',1800015056.0);
INSERT INTO "requests" VALUES('e70fdc2c1190c397d6450f162b00bef8',1800015058.0);
INSERT INTO "requests" VALUES('da0a1e43b5b3706ff770a1708ed57e0d',1800015068.0);
INSERT INTO "requests" VALUES('33f4c4d1a64e18b9cba72a6dc2fdc13b',1800015116.0);
INSERT INTO "requests" VALUES('0db0378eeed2715377b94f907e632bca',1800015118.0);
INSERT INTO "requests" VALUES('64bc267d80c9f651aa54909cbeb9a2b2',1800015120.0);
CREATE TABLE restarts (community TEXT NOT NULL, person TEXT NOT NULL);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('east:0','east:2',2,1);
INSERT INTO "rivals" VALUES('east:0','west:2',1,1);
INSERT INTO "rivals" VALUES('east:2','east:0',2,1);
INSERT INTO "rivals" VALUES('east:2','west:2',1,1);
INSERT INTO "rivals" VALUES('west:2','east:0',1,0);
INSERT INTO "rivals" VALUES('west:2','east:2',1,0);
INSERT INTO "rivals" VALUES('east:1','east:4',1,1);
INSERT INTO "rivals" VALUES('east:4','east:1',1,0);
INSERT INTO "rivals" VALUES('west:3','west:4',1,1);
INSERT INTO "rivals" VALUES('west:3','west:1',1,1);
INSERT INTO "rivals" VALUES('west:4','west:3',1,0);
INSERT INTO "rivals" VALUES('west:4','west:1',1,1);
INSERT INTO "rivals" VALUES('west:1','west:3',1,0);
INSERT INTO "rivals" VALUES('west:1','west:4',1,0);
INSERT INTO "rivals" VALUES('west:4','west:2',1,1);
INSERT INTO "rivals" VALUES('west:4','west:0',1,1);
INSERT INTO "rivals" VALUES('west:2','west:4',1,0);
INSERT INTO "rivals" VALUES('west:2','west:0',1,1);
INSERT INTO "rivals" VALUES('west:0','west:4',1,0);
INSERT INTO "rivals" VALUES('west:0','west:2',1,0);
CREATE TABLE season_bans (community TEXT NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (community, hash));
CREATE TABLE seasons (community TEXT PRIMARY KEY, month INTEGER NOT NULL, unannounced INTEGER);
INSERT INTO "seasons" VALUES('east:chat0',202701,NULL);
INSERT INTO "seasons" VALUES('east:chat1',202701,NULL);
INSERT INTO "seasons" VALUES('west:chat0',202701,NULL);
INSERT INTO "seasons" VALUES('west:chat1',202701,NULL);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person TEXT NOT NULL,
        seated INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, person)
    );
INSERT INTO "seats" VALUES('c1541c1b5411ebd9','west:2',1,1800014536.0);
INSERT INTO "seats" VALUES('2068da4cac85728c','east:0',1,1800014922.0);
INSERT INTO "seats" VALUES('5971c41dcda5e104','west:0',1,1800015112.0);
INSERT INTO "seats" VALUES('6300b6ee0930c184','east:1',1,1800014532.0);
INSERT INTO "seats" VALUES('2068da4cac85728c','west:2',1,1800014922.0);
INSERT INTO "seats" VALUES('2068da4cac85728c','east:2',1,1800014922.0);
INSERT INTO "seats" VALUES('6300b6ee0930c184','east:4',1,1800014532.0);
INSERT INTO "seats" VALUES('e1a3047800f403da','east:3',1,1800014468.0);
INSERT INTO "seats" VALUES('6d42122b67c8c2c2','west:0',1,1800014914.0);
INSERT INTO "seats" VALUES('b553620d9b1d52e9','west:1',1,1800014944.0);
INSERT INTO "seats" VALUES('4993b4bb7df67810','west:4',0,NULL);
INSERT INTO "seats" VALUES('3878f53330eb876d','west:2',1,1800014672.0);
INSERT INTO "seats" VALUES('5ebae0d02adb7737','east:1',1,1800014924.0);
INSERT INTO "seats" VALUES('5971c41dcda5e104','west:2',1,1800015112.0);
INSERT INTO "seats" VALUES('88e80d26df1cd62b','east:2',0,1800014664.0);
INSERT INTO "seats" VALUES('c1ba42811064cdff','east:2',1,1800014946.0);
INSERT INTO "seats" VALUES('5971c41dcda5e104','west:4',1,1800015112.0);
INSERT INTO "seats" VALUES('4993b4bb7df67810','west:2',0,NULL);
INSERT INTO "seats" VALUES('7d3c2fc73e691658','west:2',0,1800014900.0);
INSERT INTO "seats" VALUES('268a968fcc6dbc02','west:4',0,NULL);
INSERT INTO "seats" VALUES('268a968fcc6dbc02','west:2',0,NULL);
INSERT INTO "seats" VALUES('86878959783e5f14','west:3',1,1800015068.0);
INSERT INTO "seats" VALUES('c8edc90a697ed48f','west:2',1,NULL);
INSERT INTO "seats" VALUES('268a968fcc6dbc02','west:0',0,NULL);
INSERT INTO "seats" VALUES('0674bc7c053d2811','west:4',1,NULL);
INSERT INTO "seats" VALUES('5ebae0d02adb7737','east:0',1,1800014924.0);
INSERT INTO "seats" VALUES('13da2b9b6f7fb136','east:0',0,1800015064.0);
INSERT INTO "seats" VALUES('13da2b9b6f7fb136','east:2',0,1800015064.0);
INSERT INTO "seats" VALUES('13da2b9b6f7fb136','west:4',1,1800015064.0);
INSERT INTO "seats" VALUES('13da2b9b6f7fb136','west:2',0,1800015064.0);
INSERT INTO "seats" VALUES('13da2b9b6f7fb136','west:3',1,1800015064.0);
INSERT INTO "seats" VALUES('8ddb4f0e73e38e4e','east:0',1,NULL);
INSERT INTO "seats" VALUES('ed6039c1f9530b5d','east:4',1,1800014952.0);
INSERT INTO "seats" VALUES('13da2b9b6f7fb136','west:1',1,1800015064.0);
INSERT INTO "seats" VALUES('147875b5674d4891','east:1',0,1800014936.0);
INSERT INTO "seats" VALUES('ed6039c1f9530b5d','east:1',1,1800014952.0);
INSERT INTO "seats" VALUES('f86c725399de2d56','east:1',0,NULL);
INSERT INTO "seats" VALUES('f86c725399de2d56','east:2',1,NULL);
INSERT INTO "seats" VALUES('a1ff23e4dfebff24','west:0',1,NULL);
INSERT INTO "seats" VALUES('f86c725399de2d56','east:4',1,NULL);
INSERT INTO "seats" VALUES('3ad3cc5f927da03f','east:0',1,1800015116.0);
INSERT INTO "seats" VALUES('3ad3cc5f927da03f','east:2',1,1800015116.0);
INSERT INTO "seats" VALUES('2c8848f362fe22a0','east:1',1,NULL);
INSERT INTO "seats" VALUES('2c8848f362fe22a0','east:4',1,NULL);
INSERT INTO "seats" VALUES('adb5722df52a9871','west:1',0,1800015116.0);
INSERT INTO "seats" VALUES('4dde6328930051fb','west:4',0,NULL);
INSERT INTO "seats" VALUES('4dde6328930051fb','west:2',1,NULL);
INSERT INTO "seats" VALUES('4dde6328930051fb','west:0',1,NULL);
INSERT INTO "seats" VALUES('c1d0632a41b33fec','west:0',1,NULL);
INSERT INTO "seats" VALUES('c1d0632a41b33fec','east:2',0,NULL);
INSERT INTO "seats" VALUES('c1d0632a41b33fec','west:2',0,NULL);
INSERT INTO "seats" VALUES('c1d0632a41b33fec','west:1',0,NULL);
INSERT INTO "seats" VALUES('c1d0632a41b33fec','west:4',0,NULL);
INSERT INTO "seats" VALUES('c1d0632a41b33fec','east:0',0,NULL);
INSERT INTO "seats" VALUES('c1d0632a41b33fec','west:3',1,NULL);
CREATE TABLE standings (
        community TEXT NOT NULL,
        person TEXT NOT NULL,
        name TEXT NOT NULL,
        folded TEXT NOT NULL,
        handle TEXT,
        rating INTEGER,
        wins INTEGER,
        chips BIGINT,
        season INTEGER,
        best TEXT NOT NULL DEFAULT '',
        scored_at DOUBLE PRECISION,
        counted_at DOUBLE PRECISION, mu DOUBLE PRECISION, sigma DOUBLE PRECISION, rated INTEGER NOT NULL DEFAULT 0, uncounted_chips BIGINT NOT NULL DEFAULT 0,
        PRIMARY KEY (community, person)
    );
INSERT INTO "standings" VALUES('east:chat0','east:0','East0','east0',NULL,NULL,1,562,3,'3',1800014922.0,1800015116.0,2.50178393871962185808e+01,7.95244717108500331903e+00,2,0);
INSERT INTO "standings" VALUES('east:chat1','east:2','East2','east2',NULL,NULL,0,-300,1,'1',1800014922.0,1800014922.0,2.57172621701873573831e+01,8.0582242228023783781e+00,1,0);
INSERT INTO "standings" VALUES('west:chat0','west:2','West2','west2',NULL,NULL,0,-300,0,'0',1800014922.0,1800014922.0,2.14136891490632166315e+01,8.0582242228023783781e+00,1,0);
INSERT INTO "standings" VALUES('east:chat1','east:1','East1','east1',NULL,NULL,1,97,2,'2',1800014952.0,1800014952.0,2.76353894931404973087e+01,8.06590141354368,1,0);
INSERT INTO "standings" VALUES('east:chat1','east:4','East4','east4',NULL,NULL,0,-100,0,'0',1800014952.0,1800014952.0,2.23646105068595026912e+01,8.06590141354368,1,0);
INSERT INTO "standings" VALUES('west:chat0','west:3','West3','west3',NULL,NULL,1,NULL,3,'3',1800015064.0,1800015064.0,2.78690486807494259831e+01,8.20524337739799314306e+00,1,0);
INSERT INTO "standings" VALUES('west:chat0','west:4','West4','west4',NULL,NULL,0,NULL,1,'1',1800015064.0,1800015064.0,2.57172621701873573831e+01,8.0582242228023783781e+00,1,0);
INSERT INTO "standings" VALUES('west:chat0','west:1','West1','west1',NULL,NULL,0,NULL,0,'0',1800015064.0,1800015064.0,2.14136891490632166315e+01,8.0582242228023783781e+00,1,0);
INSERT INTO "standings" VALUES('west:chat1','west:4','West4','west4',NULL,NULL,1,NULL,3,'3',1800015112.0,1800015112.0,2.78690486807494259831e+01,8.20524337739799314306e+00,1,0);
INSERT INTO "standings" VALUES('west:chat1','west:2','West2','west2',NULL,NULL,0,NULL,1,'1',1800015112.0,1800015112.0,2.57172621701873573831e+01,8.0582242228023783781e+00,1,0);
INSERT INTO "standings" VALUES('west:chat1','west:0','West0','west0',NULL,NULL,0,NULL,0,'0',1800015112.0,1800015112.0,2.14136891490632166315e+01,8.0582242228023783781e+00,1,0);
INSERT INTO "standings" VALUES('east:chat0','east:2','East2','east2',NULL,NULL,1,20,2,'2',1800015116.0,1800015116.0,2.79409138654592084085e+01,8.06414211608915643125e+00,1,0);
CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        version INTEGER NOT NULL,
        phase TEXT NOT NULL,
        opened DOUBLE PRECISION NOT NULL,
        ended DOUBLE PRECISION,
        due DOUBLE PRECISION,
        wants TEXT,
        state TEXT NOT NULL,
        secrets TEXT NOT NULL
    , format INTEGER NOT NULL DEFAULT 1, saved DOUBLE PRECISION NOT NULL DEFAULT 0);
INSERT INTO "tables" VALUES('c1541c1b5411ebd9',4,'closed',1800014402.0,1800014536.0,NULL,NULL,'{"id":"c1541c1b5411ebd9","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"2b9c8db9569f828d937735fbe54f71ee1c44cd44a4f8763c59a76b9c37bbfd52","touched":1800014536.0,"kind":"solo","showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"posted_at":1800014403.0,"revision":0,"turn":0,"shown_at":1800014403.0,"sent":1,"abandoned":true}],"seats":[{"person":"west:2","name":"West2","place":"west:2/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:2/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"stopped"},"night":{"rematch":"3878f53330eb876d"},"revision":1,"turn":1,"turn_at":1800014536.0}','{"secret":"ONgRBgkJMQl377/b8OpM7ck5L8dMvR1UPrxosfDqiCU=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014548.0);
INSERT INTO "tables" VALUES('5971c41dcda5e104',124,'over',1800014402.0,1800015112.0,NULL,NULL,'{"id":"5971c41dcda5e104","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"1d2587993dd5d8b7a2612bb09570c0288fd90f33ea97926651df965fd6326242","touched":1800015112.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"pictured":true,"page":14,"message":"657","posted_at":1800015116.0,"revision":45,"turn":33,"shown_at":1800015116.0,"reposts":12,"reposted":12,"sent":28,"wait_until":1800015116.0}],"seats":[{"person":"west:0","name":"West0","place":"west:chat1","newcomer":true,"told":10,"moderates":true},{"person":"west:2","name":"West2","place":"west:chat1","told":13,"dawdled":true,"had_a_way":true},{"person":"west:4","name":"West4","place":"west:chat1","newcomer":true,"told":13,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,2],"opener":2,"turn":null,"round":14,"calls":[],"out":[0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,5],[2,3],[3,5]]],"begun_at":1800014712.0,"rated":true,"throw":14,"last":{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,2],"opener":2,"turn":1,"round":13,"calls":[{"seat":2,"move":{"type":"bid","quantity":1,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[6],[4,6]],"found":1,"loser":1},"left":[0,0,2]}},"result":{"reason":"won","secret":"7d09d0c74701c76909e842aa8d8dc2c1ed41d4d87ef83214c4c55046601a5b2d","ratings":{"2":[1000,1115],"1":[1000,1029],"0":[1000,857]},"facts":{"habits":[{"bids":5,"false_bids":4,"calls":3,"right_calls":2},{"bids":6,"false_bids":5,"calls":6,"right_calls":5},{"bids":6,"false_bids":4,"calls":4,"right_calls":4}],"history":[[5,5,5],[4,5,5],[3,5,5],[3,4,5],[3,3,5],[3,2,5],[3,2,4],[3,2,3],[2,2,3],[1,2,3],[0,2,3],[0,1,3],[0,1,2],[0,0,2]],"bluff":{"seat":1,"round":6,"bid":{"type":"bid","quantity":5,"face":3,"sole":false},"short":4},"call":{"seat":0,"round":7,"bid":{"type":"bid","quantity":5,"face":5,"sole":false},"short":1}},"earned":{"2":["first-win"],"1":["bluff"]}},"night":{"tally":{"west:0":{"name":"West0","wins":0,"chips":0},"west:2":{"name":"West2","wins":0,"chips":0},"west:4":{"name":"West4","wins":1,"chips":0}},"rematch":"4dde6328930051fb"},"page":14,"revision":45,"turn":33,"turn_at":1800015112.0,"page_turn":32}','{"secret":"fQnQx0cBx2kJ6EKqjY3Cwe1B1Nh++DIUxMVQRmAaWy0=","cups":[[],[],[]],"drawn":123,"picked":[],"handed":[],"unsure":{},"code":"rbhfzmfhzjas","code_until":1800015192.0}',2,1800015116.0);
INSERT INTO "tables" VALUES('2068da4cac85728c',123,'over',1800014402.0,1800014922.0,NULL,NULL,'{"id":"2068da4cac85728c","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"ca689ba176768a55dabcb7a2a3ba73a0ac5a776a0581bbb28135a79802d4cfbb","touched":1800014922.0,"kind":"linked","showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":6,"message":"517","posted_at":1800015006.0,"revision":22,"turn":14,"shown_at":1800015006.0,"reposts":2,"reposted":2,"sent":10},{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":6,"message":"373","posted_at":1800014926.0,"revision":22,"turn":14,"shown_at":1800014926.0,"reposts":2,"reposted":2,"sent":10,"wait_until":1800014926.0},{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"pictured":true,"page":6,"message":"376","posted_at":1800014926.0,"revision":22,"turn":14,"shown_at":1800014926.0,"reposts":1,"reposted":1,"sent":9,"wait_until":1800014926.0},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"guest":true,"pictured":true,"page":6,"message":"407","posted_at":1800014935.0,"revision":22,"turn":14,"shown_at":1800014935.0,"sent":2}],"seats":[{"person":"east:0","name":"East0","place":"east:chat0","newcomer":true,"told":5,"whispered":5,"moderates":true,"had_a_way":true},{"person":"west:2","name":"West2","place":"west:chat0","newcomer":true,"told":3,"dawdled":true,"had_a_way":true},{"person":"east:2","name":"East2","place":"east:chat1","newcomer":true,"told":5,"whispered":5,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,0,0],"opener":2,"turn":null,"round":6,"calls":[],"out":[1,2],"ones_off":false,"palifico":false,"had_palifico":[0,1,2],"penalties":[],"level":[]},"opening":[[[1,6],[1,4],[4,5]]],"begun_at":1800014416.0,"rated":true,"throw":6,"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,0,1],"opener":2,"turn":0,"round":5,"calls":[{"seat":2,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":true,"had_palifico":[0,1,2],"penalties":[],"level":[]},"reveal":{"cups":[[2],[],[5]],"found":0,"loser":2},"left":[1,0,0]}},"result":{"reason":"won","secret":"f614ca5662f419ba342957277619f4d070caca02cced44e4b8740456ee346cc9","balances":[1532,700,700],"ratings":{"0":[1000,1115],"2":[1000,1029],"1":[1000,857]},"facts":{"habits":[{"bids":2,"false_bids":2,"calls":2,"right_calls":2},{"bids":2,"false_bids":2,"calls":1,"right_calls":1},{"bids":3,"false_bids":3,"calls":2,"right_calls":2}],"history":[[2,2,2],[1,2,2],[1,1,2],[1,0,2],[1,0,1],[1,0,0]],"bluff":{"seat":2,"round":1,"bid":{"type":"bid","quantity":6,"face":3,"sole":false},"short":4},"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":3,"face":1,"sole":false},"short":1}},"earned":{"0":["comeback","first-win"],"2":["bluff"]}},"night":{"tally":{"east:0":{"name":"East0","wins":1,"chips":582},"west:2":{"name":"West2","wins":0,"chips":-300},"east:2":{"name":"East2","wins":0,"chips":-300}},"rematch":"13da2b9b6f7fb136"},"page":6,"revision":22,"turn":14,"turn_at":1800014922.0,"page_turn":13}','{"secret":"9hTKVmL0Gbo0KVcndhn00HDKygLM7UTkuHQEVu40bMk=","cups":[[],[],[]],"drawn":26,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800015008.0}',2,1800015006.0);
INSERT INTO "tables" VALUES('6300b6ee0930c184',46,'over',1800014406.0,1800014532.0,NULL,NULL,'{"id":"6300b6ee0930c184","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"142b33f646715b32d098247c79c48c922cd056fec24b1dfe8ced6584cbd34734","touched":1800014532.0,"kind":"strangers","showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"153","posted_at":1800014664.0,"revision":13,"turn":5,"shown_at":1800014536.0,"reposts":3,"reposted":3,"sent":8,"wait_until":1800014536.0},{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"pictured":true,"page":2,"message":"92","posted_at":1800014538.0,"revision":13,"turn":5,"shown_at":1800014538.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014537.0}],"seats":[{"person":"east:1","name":"🎀🦉","place":"east:1/dm","newcomer":true,"told":1,"dawdled":true,"had_a_way":true},{"person":"east:4","name":"🎀🐌","place":"east:4/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,6],[2,5]]],"begun_at":1800014422.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":9,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,4,4,4],[2,3,4,4,5]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"5e7f062d06cf8e88b0d4c2ba75ec5162afb5870f0c3fb9b43db7d8be583fa7fa","balances":[1049,950],"ratings":{"0":[1000,1105],"1":[1000,895]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":{"seat":0,"round":1,"bid":{"type":"bid","quantity":5,"face":5,"sole":false},"short":4},"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":9,"face":1,"sole":false},"short":8}},"earned":{"0":["bluff","first-win"]}},"night":{"tally":{"east:1":{"name":"🎀🦉","wins":1,"chips":49},"east:4":{"name":"🎀🐌","wins":0,"chips":-50}},"rematch":"2c8848f362fe22a0"},"page":2,"revision":13,"turn":5,"turn_at":1800014532.0,"page_turn":4}','{"secret":"Xn8GLQbPjoiw1MK6dexRYq+1hw8MP7m0PbfYvlg/p/o=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800015058.0);
INSERT INTO "tables" VALUES('88e80d26df1cd62b',5,'closed',1800014414.0,1800014664.0,NULL,NULL,'{"id":"88e80d26df1cd62b","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"9bbafcbc373c412b3d932b7ed6d1779b95ca4c8f7271c2f8efd8ccd0ad9e23df","touched":1800014664.0,"kind":"solo","showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"posted_at":1800014414.0,"revision":2,"turn":1,"shown_at":1800014664.0,"sent":1,"abandoned":true}],"seats":[{"person":"computer:0","name":"🤖 Barnacle","place":"east:2/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"empty"},"night":{"rematch":"c1ba42811064cdff"},"revision":2,"turn":1,"turn_at":1800014664.0}','{"secret":"LxVRu13/cskC0wnMH9wm3e9/b01ctxpBmBXjNiFfCwg=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014664.0);
INSERT INTO "tables" VALUES('832550493d84b46c',6,'closed',1800014418.0,1800014422.0,NULL,NULL,'{"id":"832550493d84b46c","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"3024c35071f344a1a7f93aa9d4eb326565e08a039ffafdfef74b98a40e43014e","touched":1800014422.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800014422.0}','{"secret":"JyR8BDhuuVGr9JzRRxtoT9yNc/rLF34mz8yvTTi4F2c=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014422.0);
INSERT INTO "tables" VALUES('e1a3047800f403da',4,'closed',1800014458.0,1800014468.0,NULL,NULL,'{"id":"e1a3047800f403da","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"770fa99a4418658942ed7b91e771662d87848d62c7f6dfbaf5b90018b6567708","touched":1800014468.0,"kind":"strangers","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014518.0,"refused_at":1800014458.0,"abandoned":true}],"seats":[{"person":"east:3","name":"🍀🐌","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800014468.0}','{"secret":"/fr84nS53bQZxqmHDtB9VOl9wH4BbnGGQSELiMPiB6E=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014488.0);
INSERT INTO "tables" VALUES('6d42122b67c8c2c2',43,'over',1800014532.0,1800014914.0,NULL,NULL,'{"id":"6d42122b67c8c2c2","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"7c20abb5440a8e95db8a98f46a3bcac21e76b22707a4f7138e282ca57f2500d4","touched":1800014914.0,"kind":"solo","showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":7,"message":"345","posted_at":1800014919.0,"revision":16,"turn":16,"shown_at":1800014919.0,"sent":10,"wait_until":1800014918.0}],"seats":[{"person":"west:0","name":"West0","place":"west:0/dm","newcomer":true,"told":6,"had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:0/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,4],"opener":0,"turn":null,"round":7,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,5],[3,6]]],"begun_at":1800014588.0,"throw":7,"last":{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,4],"opener":0,"turn":1,"round":6,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[1,1,1,6]],"found":0,"loser":0},"left":[0,4]},"notes":[[5.0,4.0,4.0,1.6,0.4,1.6,2.0,3.0,2.0,9.0,2.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],[3.0,3.0,2.0,2.0,0.0,1.8,3.0,0.0,3.0,0.0,0.0,3.0,0.0,0.0,1.0,1.0,0.0,3.0,0.0,0.0,1.0,0.0,0.0]]},"result":{"reason":"won","secret":"37f6a2bdf25f48db8ccbfca67229ae467d95b35843f94c2954615d25fe46d174","facts":{"habits":[{"bids":5,"false_bids":3,"calls":2,"right_calls":0},{"bids":3,"false_bids":0,"calls":4,"right_calls":3}],"history":[[5,5],[4,5],[3,5],[3,4],[2,4],[1,4],[0,4]],"bluff":null,"call":{"seat":1,"round":2,"bid":{"type":"bid","quantity":7,"face":5,"sole":false},"short":5}}},"night":{"tally":{"west:0":{"name":"West0","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":1,"chips":0}},"rematch":"a1ff23e4dfebff24"},"page":7,"revision":16,"turn":16,"turn_at":1800014914.0,"page_turn":15}','{"secret":"N/aivfJfSNuMy/ymcimuRn2Vs1hD+UwpVGFdJf5G0XQ=","cups":[[],[]],"drawn":49,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800015006.0);
INSERT INTO "tables" VALUES('b553620d9b1d52e9',19,'over',1800014532.0,1800014944.0,NULL,NULL,'{"id":"b553620d9b1d52e9","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"785ea09099c7593cbad6973525045649ab2159709c86ab771fd2da26ae2397fb","touched":1800014944.0,"kind":"solo","showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"pictured":true,"page":3,"message":"435","posted_at":1800014948.0,"revision":7,"turn":6,"shown_at":1800014948.0,"sent":5,"wait_until":1800014948.0}],"seats":[{"person":"west:1","name":"West1","place":"west:1/dm","newcomer":true,"told":2,"had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:1/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,4],[2,6]]],"begun_at":1800014914.0,"throw":3,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":3},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[1]],"found":4,"loser":0},"left":[0,1]}},"result":{"reason":"won","secret":"345024058b5345c7ec4d982619f4089583eb0b14a38d60784e88ca20569a52cc","facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":2,"false_bids":0,"calls":0,"right_calls":0}],"history":[[1,1],[0,1]],"bluff":null,"call":null}},"night":{"tally":{"west:1":{"name":"West1","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":1,"chips":0}},"rematch":"adb5722df52a9871"},"page":3,"revision":7,"turn":6,"turn_at":1800014944.0,"page_turn":5}','{"secret":"NFAkBYtTRcfsTZgmGfQIlYPrCxSjjWB4TojKIFaaUsw=","cups":[[],[]],"drawn":8,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800015014.0);
INSERT INTO "tables" VALUES('4993b4bb7df67810',3,'tournament',1800014540.0,NULL,1800018270.0,NULL,'{"id":"4993b4bb7df67810","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"seal":"d2cb54159622de7c3e1d579da427261a42cae4d40e3e41156761d5c7d36f1c38","touched":1800014670.0,"kind":"tournament","showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"141","posted_at":1800014662.0,"revision":1,"turn":0,"shown_at":1800014662.0,"sent":1}],"lobby":{},"play":{},"result":{},"night":{},"tournament":{"minutes":1,"host":{"id":"west:4","name":"West4"},"zone":"UTC","entrants":[{"person":"west:2","name":"West2","waiting_since":1800014670.0}]},"revision":1}','{"secret":"IHNJcMSHvlwweRKGyMur32iaPI/e9SUWnk6tkLo5TBU=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014670.0);
INSERT INTO "tables" VALUES('3878f53330eb876d',15,'over',1800014548.0,1800014672.0,NULL,NULL,'{"id":"3878f53330eb876d","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"79b43386d1c67332fb90baa75876b78f65558e28177f6c51f3952ace3aa17daf","touched":1800014672.0,"kind":"solo","showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"pictured":true,"page":2,"message":"189","posted_at":1800014677.0,"revision":6,"turn":6,"shown_at":1800014677.0,"sent":4,"wait_until":1800014677.0}],"seats":[{"person":"west:2","name":"West2","place":"west:2/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:2/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,5],[2,5]]],"begun_at":1800014662.0,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":7},"timed_out":false},{"seat":1,"move":{"type":"sum","total":8},"timed_out":false},{"seat":0,"move":{"type":"sum","total":11},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[3]],"found":5,"loser":0},"left":[0,1]}},"result":{"reason":"won","secret":"c5a040dadbc2d5bd116e67b0f04390440d0d295a878c35af0fc7ad75d2057216","facts":{"habits":[{"bids":2,"false_bids":2,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[1,1],[0,1]],"bluff":{"seat":1,"round":1,"bid":{"type":"sum","total":8},"short":3},"call":{"seat":1,"round":1,"bid":{"type":"sum","total":11},"short":6}}},"night":{"tally":{"west:2":{"name":"West2","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":1,"chips":0}},"rematch":"7d3c2fc73e691658"},"page":2,"revision":6,"turn":6,"turn_at":1800014672.0,"page_turn":5}','{"secret":"xaBA2tvC1b0Rbmew8EOQRA0NKVqHjDWvD8etddIFchY=","cups":[[],[]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014752.0);
INSERT INTO "tables" VALUES('5ebae0d02adb7737',32,'over',1800014588.0,1800014924.0,NULL,NULL,'{"id":"5ebae0d02adb7737","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"c5012ab10ce037f02bbff5f512cbbf4d04d765fcf6a992c99583fc89dff97eea","touched":1800014924.0,"kind":"strangers","showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"388","posted_at":1800014929.0,"revision":10,"turn":4,"shown_at":1800014929.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014928.0},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":2,"message":"409","posted_at":1800014935.0,"revision":10,"turn":4,"shown_at":1800014935.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014928.0}],"seats":[{"person":"east:1","name":"🎀🦀","place":"east:1/dm","told":1,"had_a_way":true},{"person":"east:0","name":"🌵🐝","place":"east:0/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,6],[2,4]]],"begun_at":1800014918.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,5,5,6,6],[2,3,3,4,4]],"found":2,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"f98e831c04567e976a239855467a9212d700165f12f49ec44fb08e8b5a717292","balances":[999,1631],"ratings":{"1":[1115,1218],"0":[1105,1006]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":6,"face":4,"sole":false},"short":4}}},"night":{"tally":{"east:1":{"name":"🎀🦀","wins":0,"chips":-50},"east:0":{"name":"🌵🐝","wins":1,"chips":49}},"offer":{"person":"east:1","until":1800015304.0}},"page":2,"revision":10,"turn":4,"turn_at":1800014924.0,"page_turn":3}','{"secret":"+Y6DHARWfpdqI5hVRnqSEtcAFl8S9J7ET7COi1pxcpI=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800015004.0);
INSERT INTO "tables" VALUES('c1ba42811064cdff',12,'over',1800014664.0,1800014946.0,NULL,NULL,'{"id":"c1ba42811064cdff","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"1522b8e4aa6e1f13672a8b86f1aeff74d8baed522e45e1c9199060ee3ac47372","touched":1800014946.0,"kind":"solo","showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"pictured":true,"page":2,"message":"453","posted_at":1800014951.0,"revision":4,"turn":4,"shown_at":1800014951.0,"sent":4,"wait_until":1800014950.0}],"seats":[{"person":"east:2","name":"East2","place":"east:2/dm","told":1,"had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:2/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,5],[3,4]]],"begun_at":1800014932.0,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":10},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5],[3]],"found":8,"loser":0},"left":[0,1]}},"result":{"reason":"won","secret":"8a0308c99d0f9c1bfd84a7a6e41773777cc7da3aa7663aaa474abe1acb5c933e","facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[1,1],[0,1]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"sum","total":10},"short":2}}},"night":{"tally":{"east:2":{"name":"East2","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":1,"chips":0}}},"page":2,"revision":4,"turn":4,"turn_at":1800014946.0,"page_turn":3}','{"secret":"igMIyZ0PnBv9hKem5Bdzd3zH2jqnZjqqR0q+Gstckz4=","cups":[[],[]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014951.0);
INSERT INTO "tables" VALUES('7d3c2fc73e691658',5,'closed',1800014752.0,1800014900.0,NULL,NULL,'{"id":"7d3c2fc73e691658","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"1bd2b8f11b2c789c7eb128a7b6cc6ae17bceb28ec18cacd672eb7f2aeea11661","touched":1800014900.0,"kind":"solo","showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"posted_at":1800014752.0,"revision":2,"turn":1,"shown_at":1800014900.0,"sent":1,"abandoned":true}],"seats":[{"person":"computer:0","name":"🤖 Barnacle","place":"west:2/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"empty"},"night":{"tally":{"west:2":{"name":"West2","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":1,"chips":0}},"rematch":"c8edc90a697ed48f"},"revision":2,"turn":1,"turn_at":1800014900.0}','{"secret":"/sE14AkAa8k5Tq2PQx9rglaWn9Q9XNiYrgbgLrZFi+0=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014912.0);
INSERT INTO "tables" VALUES('268a968fcc6dbc02',5,'tournament',1800014900.0,NULL,1800018512.0,NULL,'{"id":"268a968fcc6dbc02","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"seal":"86f0a097f81e287fcb873d93e5fa8663188e488a2a546532d0e6fb664c146123","touched":1800014912.0,"kind":"tournament","showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","message":"268","posted_at":1800014900.0,"revision":3,"turn":0,"shown_at":1800014900.0,"sent":1}],"lobby":{},"play":{},"result":{},"night":{},"tournament":{"minutes":1,"host":{"id":"west:4","name":"West4"},"zone":"UTC","entrants":[{"person":"west:4","name":"West4","waiting_since":1800014904.0},{"person":"west:2","name":"West2","waiting_since":1800014904.0},{"person":"west:0","name":"West0","waiting_since":1800014912.0,"moderates":true}]},"revision":3}','{"secret":"/iWLXYqyCEy10TTKOBNrSq2QB84+UfT2L+ixwik7YaQ=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014912.0);
INSERT INTO "tables" VALUES('86878959783e5f14',10,'closed',1800014906.0,1800015068.0,1800015210.0,NULL,'{"id":"86878959783e5f14","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"deb1fe341c7316754b7f4663b094a1e9e9334396c9940b262657b36da13ebd51","touched":1800015068.0,"kind":"strangers","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800015210.0,"refused_at":1800014906.0}],"seats":[{"person":"west:3","name":"🍋🐼","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":3,"turn":1,"turn_at":1800015068.0}','{"secret":"3me2DIXIoEejcq4KQEenFVZjswPCAzAAGK0CLr7V4t4=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800015068.0);
INSERT INTO "tables" VALUES('903ab1da8e68bf50',8,'closed',1800014908.0,1800014918.0,NULL,NULL,'{"id":"903ab1da8e68bf50","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"8dd231b9543d53d5489323eb9c54c72f398b53e23d5bc7d79e16fb12b0230b7e","touched":1800014918.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800014918.0}','{"secret":"mKAShzHVITIBXTV7lymcOuWio4K/zqxqWiQ0UuAuXJo=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014918.0);
INSERT INTO "tables" VALUES('c8edc90a697ed48f',3,'lobby',1800014912.0,NULL,1802606912.0,NULL,'{"id":"c8edc90a697ed48f","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"fa2093f1a064d7b2b0c58e99c80ce7ae861b95e38d6e9817b487a83fd7ec7ae1","touched":1800014912.0,"kind":"solo","showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"message":"314","posted_at":1800014912.0,"revision":0,"turn":0,"shown_at":1800014912.0,"sent":1}],"seats":[{"person":"west:2","name":"West2","place":"west:2/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:2/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{"tally":{"west:2":{"name":"West2","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":1,"chips":0}}}}','{"secret":"ffSRNPOqwsveJRu+HQjhdLGXjZkCRLQPuJDQInYcXco=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014912.0);
INSERT INTO "tables" VALUES('0674bc7c053d2811',9,'lobby',1800014914.0,NULL,1800015364.0,'opponent','{"id":"0674bc7c053d2811","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"3b5d813c1d13c91d11bf233000d4ad9ef06e86a2db71129d8daad2f81f9f28d0","touched":1800015064.0,"kind":"strangers","showings":[{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"message":"498","posted_at":1800015000.0,"revision":2,"turn":0,"shown_at":1800014914.0,"reposts":2,"reposted":2,"asked_at":1800015000.0,"sent":3}],"seats":[{"person":"west:4","name":"🔥🦉","place":"west:4/dm","had_a_way":true}],"lobby":{},"play":{},"result":{},"night":{},"revision":2}','{"secret":"HtNHbLNemhM1EOjlRMwlRgKgFkPc7EgV/NF9rv43CwI=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800015064.0);
INSERT INTO "tables" VALUES('13da2b9b6f7fb136',47,'over',1800014926.0,1800015064.0,NULL,NULL,'{"id":"13da2b9b6f7fb136","setup":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"seal":"5b44513ebf8a44889df11f9e8eb54b8c07364076e9e4dba1fb2c266ca764b811","touched":1800015064.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":6,"message":"616","posted_at":1800015068.0,"revision":16,"turn":14,"shown_at":1800015068.0,"reposts":3,"reposted":3,"sent":12,"wait_until":1800015068.0}],"seats":[{"person":"west:4","name":"West4","place":"west:chat0","newcomer":true,"told":5,"had_a_way":true},{"person":"west:3","name":"West3","place":"west:chat0","newcomer":true,"told":5,"unreached":true},{"person":"west:1","name":"West1","place":"west:chat0","newcomer":true,"told":2}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,0],"opener":1,"turn":null,"round":6,"calls":[],"out":[2,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,4],[2,5],[6,6]]],"begun_at":1800014944.0,"rated":true,"throw":6,"last":{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0],"opener":1,"turn":0,"round":5,"calls":[{"seat":1,"move":{"type":"sum","total":9},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[5],[]],"found":11,"loser":0},"left":[0,1,0]}},"result":{"reason":"won","secret":"1fda0433eda534f493a495121e2f02fc9e3bcc1e1085183a56bbf27f7fe4d08f","ratings":{"1":[1000,1115],"0":[1000,1029],"2":[1000,857]},"facts":{"habits":[{"bids":3,"false_bids":1,"calls":3,"right_calls":2},{"bids":2,"false_bids":1,"calls":2,"right_calls":1},{"bids":2,"false_bids":2,"calls":0,"right_calls":0}],"history":[[2,2,2],[2,2,1],[2,2,0],[1,2,0],[1,1,0],[0,1,0]],"bluff":{"seat":1,"round":3,"bid":{"type":"bid","quantity":2,"face":5,"sole":false},"short":1},"call":{"seat":0,"round":2,"bid":{"type":"bid","quantity":3,"face":5,"sole":false},"short":2}},"earned":{"1":["first-win"]}},"night":{"tally":{"east:0":{"name":"East0","wins":1,"chips":582},"west:2":{"name":"West2","wins":0,"chips":-300},"east:2":{"name":"East2","wins":0,"chips":-300},"west:4":{"name":"West4","wins":0,"chips":0},"west:3":{"name":"West3","wins":1,"chips":0},"west:1":{"name":"West1","wins":0,"chips":0}},"rematch":"c1d0632a41b33fec"},"page":6,"revision":16,"turn":14,"turn_at":1800015064.0,"page_turn":13}','{"secret":"H9oEM+2lNPSTpJUSHi8C/J47zB4QhRg6Vrvyf3/k0I8=","cups":[[],[],[]],"drawn":26,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800015118.0);
INSERT INTO "tables" VALUES('8ddb4f0e73e38e4e',2,'lobby',1800014932.0,NULL,1802606932.0,NULL,'{"id":"8ddb4f0e73e38e4e","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"1826cee60769081fccd5c9ff9ff14241d588ada53c4050b3a6e2cc29fd723b75","touched":1800014932.0,"kind":"solo","showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"message":"410","posted_at":1800014935.0,"revision":0,"turn":0,"shown_at":1800014935.0,"sent":1}],"seats":[{"person":"east:0","name":"East0","place":"east:0/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:0/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{}}','{"secret":"eSp/tbQEb3MCV4L6kbhOY3XFRWC5QlGRjsiSTwDRQ04=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014935.0);
INSERT INTO "tables" VALUES('ed6039c1f9530b5d',13,'over',1800014932.0,1800014952.0,NULL,NULL,'{"id":"ed6039c1f9530b5d","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"36ac8383f482143c360eba499e6f5b375cc6f021987214c2d6900e9bda29d456","touched":1800014952.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"469","posted_at":1800014956.0,"revision":6,"turn":4,"shown_at":1800014956.0,"sent":4,"wait_until":1800014956.0}],"seats":[{"person":"east:4","name":"East4","place":"east:chat1","told":1,"whispered":1,"had_a_way":true},{"person":"east:1","name":"East1","place":"east:chat1","told":1,"whispered":1}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,5],[1,2]]],"begun_at":1800014944.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,4,4,5,6],[1,3,3,4,5]],"found":2,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"f808bd5634a639215dbaf32f60f004a9b74f9700eeae6932ddf6e6a3283dfd0e","balances":[850,1096],"ratings":{"1":[1000,1105],"0":[1000,895]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":6,"face":3,"sole":false},"short":4}}},"night":{"tally":{"east:4":{"name":"East4","wins":0,"chips":-100},"east:1":{"name":"East1","wins":1,"chips":97}},"rematch":"f86c725399de2d56"},"page":2,"revision":6,"turn":4,"turn_at":1800014952.0,"page_turn":3}','{"secret":"+Ai9VjSmOSFduvMvYPAEqbdPlwDurmky3fbmoyg9/Q4=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"6pvh3gye6kgm","code_until":1800015534.0}',2,1800014958.0);
INSERT INTO "tables" VALUES('147875b5674d4891',2,'finished',1800014936.0,1800014936.0,NULL,NULL,'{"id":"147875b5674d4891","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"seal":"14f660c36e713f33c3303742eef724b93490dca1a710831d7cf232bd016306bc","touched":1800014936.0,"kind":"tournament","showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","wait_until":1800014966.0,"refused_at":1800014936.0,"abandoned":true}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"tournament":{"minutes":1,"host":{"id":"east:1","name":"East1"},"zone":"UTC","by_dm":false},"revision":1,"turn":1,"turn_at":1800014936.0}','{"secret":"9dXwANnU3JwHtmfGU22nto96ztjTZXqp24dIoLFvMT4=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014936.0);
INSERT INTO "tables" VALUES('f86c725399de2d56',28,'playing',1800014958.0,NULL,1800015137.0,NULL,'{"id":"f86c725399de2d56","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"b1c2db46e0a882df756410a9ece1579cd326714d4b74c29d8f8b5d1e634b3a1e","touched":1800015118.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","page":3,"message":"685","posted_at":1800015122.0,"revision":13,"turn":6,"shown_at":1800015122.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800015122.0}],"seats":[{"person":"east:2","name":"East2","place":"east:chat1","told":3,"whispered":3,"dawdled":true,"had_a_way":true},{"person":"east:4","name":"East4","place":"east:chat1","told":3,"whispered":3,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,1],"opener":1,"turn":1,"round":3,"calls":[],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0,1],"penalties":[],"level":[]},"opening":[[[1,4],[3,4]]],"begun_at":1800015008.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,2],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0],"penalties":[],"level":[]},"reveal":{"cups":[[6],[4,6]],"found":2,"loser":1},"left":[1,1]}},"result":{},"night":{"tally":{"east:4":{"name":"East4","wins":0,"chips":-100},"east:1":{"name":"East1","wins":1,"chips":97}}},"page":3,"revision":13,"turn":6,"turn_at":1800015118.0,"page_turn":6}','{"secret":"6RQt2ygt5NXh/W0Pyanp5RGWYXfG+T7uvHkxz0OILsM=","cups":[[4],[4]],"drawn":13,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800015600.0}',2,1800015122.0);
INSERT INTO "tables" VALUES('a1ff23e4dfebff24',4,'playing',1800015006.0,NULL,1800015124.0,NULL,'{"id":"a1ff23e4dfebff24","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"b8955992c9340c9915207d34542c2df3fba29d9e745216b4aa74fd754b9fea0c","touched":1800015120.0,"kind":"solo","showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"page":1,"posted_at":1800015010.0,"turn":0,"shown_at":1800015010.0,"sent":1,"wait_until":1800015124.0}],"seats":[{"person":"west:0","name":"West0","place":"west:0/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:0/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,5],[3,6]],[[3,6],[2,6]]],"begun_at":1800015120.0,"throw":1},"result":{},"night":{"tally":{"west:0":{"name":"West0","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":1,"chips":0}}},"page":1,"revision":1,"turn":1,"turn_at":1800015120.0,"page_turn":1}','{"secret":"uL+4LiB+ZIJnxEIfVSfcaUERNtEtQtlFGUu1zB4mc+o=","cups":[[1,2,3,5,5],[1,2,5,6,6]],"drawn":18,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800015120.0);
INSERT INTO "tables" VALUES('adb5722df52a9871',4,'closed',1800015014.0,1800015116.0,NULL,NULL,'{"id":"adb5722df52a9871","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"b959cf5422614f56731250adaaafa39cbee095155f822df610c06e644285f44d","touched":1800015116.0,"kind":"solo","showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"message":"543","posted_at":1800015014.0,"revision":2,"turn":1,"shown_at":1800015116.0,"sent":1}],"seats":[{"person":"computer:0","name":"🤖 Barnacle","place":"west:1/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"empty"},"night":{"tally":{"west:1":{"name":"West1","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":1,"chips":0}}},"revision":2,"turn":1,"turn_at":1800015116.0}','{"secret":"9CfuYqUYY/PwhyYDxXc/LfkuQmyU/HpnVcYWEdnH/qU=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800015116.0);
INSERT INTO "tables" VALUES('3ad3cc5f927da03f',38,'over',1800015056.0,1800015116.0,1800015072.0,NULL,'{"id":"3ad3cc5f927da03f","setup":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"4a74845a5029d3a4a66fcddd4bab18bff5eb59045d3659cc4dc399f02d6bebe4","touched":1800015116.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","page":1,"posted_at":1800015064.0,"shown_at":1800015064.0,"sent":3,"litter":["614"],"wait_until":1800015172.0,"refused_at":1800015068.0},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"guest":true,"page":2,"message":"642","posted_at":1800015088.0,"revision":5,"turn":4,"shown_at":1800015112.0,"reposts":1,"reposted":1,"sent":2,"wait_until":1800015072.0},{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"guest":true,"pictured":true,"page":3,"message":"684","posted_at":1800015121.0,"revision":7,"turn":6,"shown_at":1800015121.0,"sent":3,"wait_until":1800015120.0}],"seats":[{"person":"east:0","name":"East0","place":"east:chat0","told":2,"whispered":1,"dawdled":true,"moderates":true,"had_a_way":true},{"person":"east:2","name":"East2","place":"east:chat0","told":2,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[0,5],"opener":0,"turn":null,"round":3,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[2,0],"level":[]},"opening":[[[2,5],[2,4]]],"begun_at":1800015060.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":1,"sole":true},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[1,0],"level":[]},"reveal":{"cups":[[1,2,3,4,5],[1,4,4,5,6]],"found":2,"loser":0},"left":[0,5]}},"result":{"reason":"won","secret":"4b1f3d17dc8d1a9733513e07ec2d981f6ec55f6a82dfb7914635a2132f29fd7d","balances":[1611,420],"ratings":{"1":[1000,1118],"0":[1115,1001]},"facts":{"habits":[{"bids":2,"false_bids":2,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":2,"right_calls":2}],"history":[[0,0],[1,0],[2,0]],"bluff":null,"call":{"seat":1,"round":2,"bid":{"type":"bid","quantity":4,"face":1,"sole":true},"short":2}},"earned":{"1":["first-win"]}},"night":{"tally":{"east:0":{"name":"East0","wins":0,"chips":-20},"east:2":{"name":"East2","wins":1,"chips":20}}},"page":3,"revision":7,"turn":6,"turn_at":1800015116.0,"page_turn":5}','{"secret":"Sx89F9yNGpczUT4H7C2YH27FX2qC37eRRjWiEy8p/X0=","cups":[[],[]],"drawn":24,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800015121.0);
INSERT INTO "tables" VALUES('2c8848f362fe22a0',14,'playing',1800015058.0,NULL,1800015127.0,NULL,'{"id":"2c8848f362fe22a0","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"921d717de0c0e060b23195b7a96421044c40941fb366c304e716319bc204258c","touched":1800015112.0,"kind":"strangers","showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"page":1,"message":"641","posted_at":1800015088.0,"revision":6,"turn":6,"shown_at":1800015112.0,"reposts":1,"reposted":1,"sent":2,"wait_until":1800015062.0},{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"page":1,"message":"591","posted_at":1800015062.0,"revision":6,"turn":6,"shown_at":1800015112.0,"sent":1,"wait_until":1800015062.0}],"seats":[{"person":"east:1","name":"🎀🦉","place":"east:1/dm","told":1,"dawdled":true,"had_a_way":true},{"person":"east:4","name":"🎀🐌","place":"east:4/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":7,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":9,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":10,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":10,"face":5,"sole":false},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,5],[1,2]]],"begun_at":1800015058.0,"rated":true,"throw":1},"result":{},"night":{"tally":{"east:1":{"name":"🎀🦉","wins":1,"chips":49},"east:4":{"name":"🎀🐌","wins":0,"chips":-50}}},"page":1,"revision":6,"turn":6,"turn_at":1800015112.0,"page_turn":1}','{"secret":"vhNiNuNUnS0+uS48s2XU2ucj/88SRz7tkNFDdeUFncU=","cups":[[1,2,3,4,5],[3,3,4,6,6]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800015112.0);
INSERT INTO "tables" VALUES('4dde6328930051fb',5,'playing',1800015116.0,NULL,1800015124.0,NULL,'{"id":"4dde6328930051fb","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"952aafede4366bd2624618c78011830280cf1ddc5c98d2ac0604573ca99d03b1","touched":1800015120.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","page":1,"posted_at":1800015119.0,"turn":0,"shown_at":1800015119.0,"sent":1,"wait_until":1800015124.0}],"seats":[{"person":"west:2","name":"West2","place":"west:chat1"},{"person":"west:0","name":"West0","place":"west:chat1","moderates":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,4],[4,5]]],"begun_at":1800015120.0,"rated":true,"throw":1},"result":{},"night":{"tally":{"west:0":{"name":"West0","wins":0,"chips":0},"west:2":{"name":"West2","wins":0,"chips":0},"west:4":{"name":"West4","wins":1,"chips":0}}},"page":1,"revision":2,"turn":1,"turn_at":1800015120.0,"page_turn":1}','{"secret":"7ZYn6EmT5E/VhHsldt2wqa0ReU6wGRe4tUUHXIMqBLg=","cups":[[2,2,3,5,6],[3,4,5,6,6]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800015120.0);
INSERT INTO "tables" VALUES('c1d0632a41b33fec',3,'lobby',1800015118.0,NULL,1800015600.0,NULL,'{"id":"c1d0632a41b33fec","setup":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"dc96613fcb3c33580bed2b9630db3f89e9db46e23ff10860972d6b023d1f6375","touched":1800015120.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"673","posted_at":1800015118.0,"revision":1,"turn":0,"shown_at":1800015118.0,"sent":1}],"seats":[{"person":"west:0","name":"West0","place":"west:chat0","moderates":true},{"person":"west:3","name":"West3","place":"west:chat0"}],"lobby":{},"play":{},"result":{},"night":{"tally":{"east:0":{"name":"East0","wins":1,"chips":582},"west:2":{"name":"West2","wins":0,"chips":-300},"east:2":{"name":"East2","wins":0,"chips":-300},"west:4":{"name":"West4","wins":0,"chips":0},"west:3":{"name":"West3","wins":1,"chips":0},"west:1":{"name":"West1","wins":0,"chips":0}}},"revision":1}','{"secret":"LKKiETAggr8uYHtLZS9ATj85hrksKIXITRJea3il+ZE=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800015120.0);
CREATE TABLE tell_me (
        address TEXT NOT NULL,
        person TEXT NOT NULL,
        community TEXT NOT NULL,
        name TEXT NOT NULL,
        at DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (address, person)
    );
CREATE TABLE traces (
        hash TEXT PRIMARY KEY,
        at DOUBLE PRECISION NOT NULL,
        chips BIGINT NOT NULL,
        topped_up DOUBLE PRECISION
    );
CREATE TABLE unbans (
        community TEXT NOT NULL,
        hash TEXT NOT NULL,
        at DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (community, hash)
    );
CREATE INDEX tables_due ON tables (due, id) WHERE due IS NOT NULL;
CREATE INDEX tables_wants ON tables (wants) WHERE wants IS NOT NULL;
CREATE INDEX tables_ended ON tables (ended) WHERE ended IS NOT NULL;
CREATE INDEX tables_live ON tables (phase) WHERE ended IS NULL;
CREATE INDEX places_address ON places (address, active);
CREATE UNIQUE INDEX places_one_live_table ON places (address) WHERE live = 1;
CREATE INDEX requests_at ON requests (at);
CREATE INDEX people_forgetting ON people (id) WHERE forgetting = 1;
CREATE INDEX ledger_table ON ledger (table_id) WHERE table_id IS NOT NULL;
CREATE INDEX rated_at ON rated (at);
CREATE INDEX places_ended ON places (address, ended);
CREATE INDEX seats_ended ON seats (person, ended);
CREATE INDEX tables_owing ON tables (id) WHERE ended IS NOT NULL AND due IS NOT NULL;
CREATE INDEX ledger_top_ups ON ledger (account, at) WHERE reason = 'top-up';
CREATE INDEX house_bans_hash ON house_bans (hash);
CREATE INDEX tell_me_person ON tell_me (person);
CREATE INDEX restarts_community ON restarts (community);
CREATE INDEX podiums_person ON podiums (person);
CREATE INDEX standings_person ON standings (person);
CREATE INDEX standings_rating ON standings (community, rating DESC, person);
CREATE INDEX standings_wins ON standings (community, wins DESC, person);
CREATE INDEX standings_chips ON standings (community, chips DESC, person);
CREATE INDEX standings_folded ON standings (community, folded);
CREATE INDEX standings_handle ON standings (community, LOWER(handle));
CREATE INDEX standings_season ON standings (community, season DESC, person);
CREATE INDEX ledger_at ON ledger (at) WHERE number > 0;
COMMIT;
