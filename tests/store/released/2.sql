BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-8000,8);
INSERT INTO "accounts" VALUES('east:3',999,6);
INSERT INTO "accounts" VALUES('east:0',698,10);
INSERT INTO "accounts" VALUES('west:1',950,4);
INSERT INTO "accounts" VALUES('pot:09a175a61024d037',0,6);
INSERT INTO "accounts" VALUES('east:2',1240,7);
INSERT INTO "accounts" VALUES('west:2',1000,1);
INSERT INTO "accounts" VALUES('west:3',1000,1);
INSERT INTO "accounts" VALUES('pot:6c1f6f46dbf6af17',0,4);
INSERT INTO "accounts" VALUES('west:0',1000,1);
INSERT INTO "accounts" VALUES('house',13,5);
INSERT INTO "accounts" VALUES('pot:fa5d528c0caa4cef',0,4);
INSERT INTO "accounts" VALUES('pot:cf5d20b420bd3175',0,4);
INSERT INTO "accounts" VALUES('pot:3214647359123b9e',0,4);
INSERT INTO "accounts" VALUES('east:1',1000,1);
INSERT INTO "accounts" VALUES('pot:ead74c724b85a7de',0,4);
INSERT INTO "accounts" VALUES('pot:f2a33c603198049b',100,2);
CREATE TABLE endings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        page INTEGER NOT NULL,
        ending TEXT NOT NULL,
        PRIMARY KEY (table_id, page)
    );
INSERT INTO "endings" VALUES('0df052e7015f8ecd',1,'{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[2,2,2,2],"opener":3,"turn":0,"round":1,"calls":[{"seat":3,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,3],[4,6],[1,1],[3,3]],"found":4,"loser":0},"left":[1,2,2,2]}');
INSERT INTO "endings" VALUES('6c1f6f46dbf6af17',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,3,3,4,4],[1,3,3,4,5]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('0df052e7015f8ecd',2,'{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,2,2,2],"opener":0,"turn":0,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":3,"face":2,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"bid","quantity":5,"face":3,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"bid","quantity":7,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[3],[4,6],[5,6],[2,6]],"found":1,"loser":3},"left":[1,2,2,1]}');
INSERT INTO "endings" VALUES('0df052e7015f8ecd',3,'{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,2,2,1],"opener":3,"turn":2,"round":3,"calls":[{"seat":3,"move":{"type":"bid","quantity":4,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":5,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1],[2,6],[5,6],[6]],"found":2,"loser":1},"left":[1,1,2,1]}');
INSERT INTO "endings" VALUES('0df052e7015f8ecd',4,'{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,2,1],"opener":1,"turn":2,"round":4,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":true},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[6],[2],[1,1],[4]],"found":3,"loser":2},"left":[1,1,1,1]}');
INSERT INTO "endings" VALUES('097aeb5d77368bcf',1,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,2,3,3,5],[4,4,5,5,6]],"found":1,"loser":0},"left":[4,5]}');
INSERT INTO "endings" VALUES('0df052e7015f8ecd',5,'{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":2,"turn":3,"round":5,"calls":[{"seat":2,"move":{"type":"bid","quantity":4,"face":1,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[5],[3],[1],[4]],"found":1,"loser":2},"left":[1,1,0,1]}');
INSERT INTO "endings" VALUES('097aeb5d77368bcf',2,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[4,5],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,1,5,6],[2,2,3,3,5]],"found":2,"loser":0},"left":[3,5]}');
INSERT INTO "endings" VALUES('0df052e7015f8ecd',6,'{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0,1],"opener":3,"turn":0,"round":6,"calls":[{"seat":3,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":true}],"out":[2],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2],[5],[],[6]],"found":1,"loser":3},"left":[1,1,0,0]}');
INSERT INTO "endings" VALUES('0df052e7015f8ecd',7,'{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0,0],"opener":0,"turn":1,"round":7,"calls":[{"seat":0,"move":{"type":"sum","total":2},"timed_out":true},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[2,3],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[6],[2],[],[]],"found":8,"loser":1},"left":[1,0,0,0]}');
INSERT INTO "endings" VALUES('097aeb5d77368bcf',3,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[3,5],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[3,5,5],[2,3,5,5,6]],"found":1,"loser":0},"left":[2,5]}');
INSERT INTO "endings" VALUES('097aeb5d77368bcf',4,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[2,5],"opener":0,"turn":1,"round":4,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":1,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[5,6],[3,4,5,6,6]],"found":2,"loser":0},"left":[1,5]}');
INSERT INTO "endings" VALUES('097aeb5d77368bcf',5,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,5],"opener":0,"turn":1,"round":5,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2],[1,2,3,5,6]],"found":2,"loser":0},"left":[0,5]}');
INSERT INTO "endings" VALUES('d9277b334f4e6d81',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":6},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[4],[6]],"found":10,"loser":1},"left":[1,0]}');
INSERT INTO "endings" VALUES('fa5d528c0caa4cef',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,1,5,5,6],[2,3,4,6,6]],"found":2,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('0e9339a367feace7',1,'{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[2,2],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,4],[1,6]],"found":2,"loser":0},"left":[1,2]}');
INSERT INTO "endings" VALUES('0e9339a367feace7',2,'{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,2],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2],[4,5]],"found":0,"loser":0},"left":[0,2]}');
INSERT INTO "endings" VALUES('cf5d20b420bd3175',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,2,4,4,5],[1,1,2,5,6]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('3214647359123b9e',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":8,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,3,3,4,4],[1,2,4,5,6]],"found":4,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('ead74c724b85a7de',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[4,6],[1,3]],"found":2,"loser":0},"left":[1,2]}');
INSERT INTO "endings" VALUES('ead74c724b85a7de',2,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,2],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0]},"reveal":{"cups":[[6],[4,6]],"found":0,"loser":0},"left":[0,2]}');
INSERT INTO "endings" VALUES('5cafec7570cfbcdc',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1],"opener":2,"turn":0,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2],[5],[6]],"found":1,"loser":2},"left":[1,1,0]}');
INSERT INTO "endings" VALUES('6e550852b14f2b98',1,'{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[2,2,2],"opener":2,"turn":2,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":5,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":6,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":6,"face":6,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[5,5],[4,6],[3,4]],"found":1,"loser":1},"left":[2,1,2]}');
CREATE TABLE houses (community TEXT PRIMARY KEY, rules TEXT NOT NULL);
INSERT INTO "houses" VALUES('east:chat1','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('east:chat0','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('west:chat1','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('west:chat0','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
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
INSERT INTO "ledger" VALUES('bank',1,1800014400.0,'welcome',NULL,-1000,-1000);
INSERT INTO "ledger" VALUES('east:3',1,1800014400.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',2,1800018007.0,'welcome',NULL,-1000,-2000);
INSERT INTO "ledger" VALUES('east:0',1,1800018007.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',3,1800018007.0,'welcome',NULL,-1000,-3000);
INSERT INTO "ledger" VALUES('west:1',1,1800018007.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:3',2,1800018011.0,'stake','09a175a61024d037',-300,700);
INSERT INTO "ledger" VALUES('pot:09a175a61024d037',1,1800018011.0,'stake','09a175a61024d037',300,300);
INSERT INTO "ledger" VALUES('east:0',2,1800018011.0,'stake','09a175a61024d037',-300,700);
INSERT INTO "ledger" VALUES('pot:09a175a61024d037',2,1800018011.0,'stake','09a175a61024d037',300,600);
INSERT INTO "ledger" VALUES('west:1',2,1800018011.0,'stake','09a175a61024d037',-300,700);
INSERT INTO "ledger" VALUES('pot:09a175a61024d037',3,1800018011.0,'stake','09a175a61024d037',300,900);
INSERT INTO "ledger" VALUES('bank',4,1800018017.0,'welcome',NULL,-1000,-4000);
INSERT INTO "ledger" VALUES('east:2',1,1800018017.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',5,1800018017.0,'welcome',NULL,-1000,-5000);
INSERT INTO "ledger" VALUES('west:2',1,1800018017.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',6,1800018017.0,'welcome',NULL,-1000,-6000);
INSERT INTO "ledger" VALUES('west:3',1,1800018017.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:1',3,1800018024.0,'stake','6c1f6f46dbf6af17',-50,650);
INSERT INTO "ledger" VALUES('pot:6c1f6f46dbf6af17',1,1800018024.0,'stake','6c1f6f46dbf6af17',50,50);
INSERT INTO "ledger" VALUES('east:2',2,1800018024.0,'stake','6c1f6f46dbf6af17',-50,950);
INSERT INTO "ledger" VALUES('pot:6c1f6f46dbf6af17',2,1800018024.0,'stake','6c1f6f46dbf6af17',50,100);
INSERT INTO "ledger" VALUES('bank',7,1800018026.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('west:0',1,1800018026.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:6c1f6f46dbf6af17',3,1800018030.0,'won','6c1f6f46dbf6af17',-99,1);
INSERT INTO "ledger" VALUES('east:2',3,1800018030.0,'won','6c1f6f46dbf6af17',99,1049);
INSERT INTO "ledger" VALUES('pot:6c1f6f46dbf6af17',4,1800018030.0,'commission','6c1f6f46dbf6af17',-1,0);
INSERT INTO "ledger" VALUES('house',1,1800018030.0,'commission','6c1f6f46dbf6af17',1,1);
INSERT INTO "ledger" VALUES('pot:09a175a61024d037',4,1800018086.0,'returned','09a175a61024d037',-300,600);
INSERT INTO "ledger" VALUES('east:3',3,1800018086.0,'returned','09a175a61024d037',300,1000);
INSERT INTO "ledger" VALUES('pot:09a175a61024d037',5,1800018086.0,'returned','09a175a61024d037',-300,300);
INSERT INTO "ledger" VALUES('east:0',3,1800018086.0,'returned','09a175a61024d037',300,1000);
INSERT INTO "ledger" VALUES('pot:09a175a61024d037',6,1800018086.0,'returned','09a175a61024d037',-300,0);
INSERT INTO "ledger" VALUES('west:1',4,1800018086.0,'returned','09a175a61024d037',300,950);
INSERT INTO "ledger" VALUES('east:3',4,1800018374.0,'stake','fa5d528c0caa4cef',-50,950);
INSERT INTO "ledger" VALUES('pot:fa5d528c0caa4cef',1,1800018374.0,'stake','fa5d528c0caa4cef',50,50);
INSERT INTO "ledger" VALUES('east:0',4,1800018374.0,'stake','fa5d528c0caa4cef',-50,950);
INSERT INTO "ledger" VALUES('pot:fa5d528c0caa4cef',2,1800018374.0,'stake','fa5d528c0caa4cef',50,100);
INSERT INTO "ledger" VALUES('pot:fa5d528c0caa4cef',3,1800018382.0,'won','fa5d528c0caa4cef',-99,1);
INSERT INTO "ledger" VALUES('east:0',5,1800018382.0,'won','fa5d528c0caa4cef',99,1049);
INSERT INTO "ledger" VALUES('pot:fa5d528c0caa4cef',4,1800018382.0,'commission','fa5d528c0caa4cef',-1,0);
INSERT INTO "ledger" VALUES('house',2,1800018382.0,'commission','fa5d528c0caa4cef',1,2);
INSERT INTO "ledger" VALUES('east:2',4,1800018410.0,'stake','cf5d20b420bd3175',-50,999);
INSERT INTO "ledger" VALUES('pot:cf5d20b420bd3175',1,1800018410.0,'stake','cf5d20b420bd3175',50,50);
INSERT INTO "ledger" VALUES('east:0',6,1800018410.0,'stake','cf5d20b420bd3175',-50,999);
INSERT INTO "ledger" VALUES('pot:cf5d20b420bd3175',2,1800018410.0,'stake','cf5d20b420bd3175',50,100);
INSERT INTO "ledger" VALUES('pot:cf5d20b420bd3175',3,1800018430.0,'won','cf5d20b420bd3175',-99,1);
INSERT INTO "ledger" VALUES('east:0',7,1800018430.0,'won','cf5d20b420bd3175',99,1098);
INSERT INTO "ledger" VALUES('pot:cf5d20b420bd3175',4,1800018430.0,'commission','cf5d20b420bd3175',-1,0);
INSERT INTO "ledger" VALUES('house',3,1800018430.0,'commission','cf5d20b420bd3175',1,3);
INSERT INTO "ledger" VALUES('east:3',5,1800018452.0,'stake','3214647359123b9e',-50,900);
INSERT INTO "ledger" VALUES('pot:3214647359123b9e',1,1800018452.0,'stake','3214647359123b9e',50,50);
INSERT INTO "ledger" VALUES('east:0',8,1800018452.0,'stake','3214647359123b9e',-50,1048);
INSERT INTO "ledger" VALUES('pot:3214647359123b9e',2,1800018452.0,'stake','3214647359123b9e',50,100);
INSERT INTO "ledger" VALUES('pot:3214647359123b9e',3,1800018526.0,'won','3214647359123b9e',-99,1);
INSERT INTO "ledger" VALUES('east:3',6,1800018526.0,'won','3214647359123b9e',99,999);
INSERT INTO "ledger" VALUES('pot:3214647359123b9e',4,1800018526.0,'commission','3214647359123b9e',-1,0);
INSERT INTO "ledger" VALUES('house',4,1800018526.0,'commission','3214647359123b9e',1,4);
INSERT INTO "ledger" VALUES('bank',8,1800018538.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('east:1',1,1800018538.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:0',9,1800018548.0,'stake','ead74c724b85a7de',-300,748);
INSERT INTO "ledger" VALUES('pot:ead74c724b85a7de',1,1800018548.0,'stake','ead74c724b85a7de',300,300);
INSERT INTO "ledger" VALUES('east:2',5,1800018548.0,'stake','ead74c724b85a7de',-300,699);
INSERT INTO "ledger" VALUES('pot:ead74c724b85a7de',2,1800018548.0,'stake','ead74c724b85a7de',300,600);
INSERT INTO "ledger" VALUES('pot:ead74c724b85a7de',3,1800018702.0,'won','ead74c724b85a7de',-591,9);
INSERT INTO "ledger" VALUES('east:2',6,1800018702.0,'won','ead74c724b85a7de',591,1290);
INSERT INTO "ledger" VALUES('pot:ead74c724b85a7de',4,1800018702.0,'commission','ead74c724b85a7de',-9,0);
INSERT INTO "ledger" VALUES('house',5,1800018702.0,'commission','ead74c724b85a7de',9,13);
INSERT INTO "ledger" VALUES('east:2',7,1800026742.0,'stake','f2a33c603198049b',-50,1240);
INSERT INTO "ledger" VALUES('pot:f2a33c603198049b',1,1800026742.0,'stake','f2a33c603198049b',50,50);
INSERT INTO "ledger" VALUES('east:0',10,1800026742.0,'stake','f2a33c603198049b',-50,698);
INSERT INTO "ledger" VALUES('pot:f2a33c603198049b',2,1800026742.0,'stake','f2a33c603198049b',50,100);
CREATE TABLE migrations (version INTEGER PRIMARY KEY);
INSERT INTO "migrations" VALUES(1);
INSERT INTO "migrations" VALUES(2);
CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        turn INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, turn)
    );
INSERT INTO "moves" VALUES('09a175a61024d037',1,'6x5');
INSERT INTO "moves" VALUES('0df052e7015f8ecd',1,'3x6');
INSERT INTO "moves" VALUES('0df052e7015f8ecd',2,'liar');
INSERT INTO "moves" VALUES('0df052e7015f8ecd',3,'1x2');
INSERT INTO "moves" VALUES('6c1f6f46dbf6af17',1,'5x5');
INSERT INTO "moves" VALUES('0df052e7015f8ecd',4,'3x2');
INSERT INTO "moves" VALUES('6c1f6f46dbf6af17',2,'liar');
INSERT INTO "moves" VALUES('0df052e7015f8ecd',5,'5x3');
INSERT INTO "moves" VALUES('0df052e7015f8ecd',6,'7x2');
INSERT INTO "moves" VALUES('0df052e7015f8ecd',7,'liar');
INSERT INTO "moves" VALUES('0df052e7015f8ecd',8,'4x2');
INSERT INTO "moves" VALUES('0df052e7015f8ecd',9,'5x1');
INSERT INTO "moves" VALUES('0df052e7015f8ecd',10,'3x5');
INSERT INTO "moves" VALUES('0df052e7015f8ecd',11,'liar');
INSERT INTO "moves" VALUES('0df052e7015f8ecd',12,'timeout');
INSERT INTO "moves" VALUES('0df052e7015f8ecd',13,'liar');
INSERT INTO "moves" VALUES('097aeb5d77368bcf',1,'3x6');
INSERT INTO "moves" VALUES('097aeb5d77368bcf',2,'liar');
INSERT INTO "moves" VALUES('0df052e7015f8ecd',14,'4x1');
INSERT INTO "moves" VALUES('0df052e7015f8ecd',15,'liar');
INSERT INTO "moves" VALUES('0df052e7015f8ecd',16,'2x6');
INSERT INTO "moves" VALUES('097aeb5d77368bcf',3,'5x3');
INSERT INTO "moves" VALUES('097aeb5d77368bcf',4,'liar');
INSERT INTO "moves" VALUES('0df052e7015f8ecd',17,'timeout');
INSERT INTO "moves" VALUES('0df052e7015f8ecd',18,'timeout');
INSERT INTO "moves" VALUES('097aeb5d77368bcf',5,'3x2');
INSERT INTO "moves" VALUES('0df052e7015f8ecd',19,'liar');
INSERT INTO "moves" VALUES('097aeb5d77368bcf',6,'liar');
INSERT INTO "moves" VALUES('097aeb5d77368bcf',7,'1x3');
INSERT INTO "moves" VALUES('097aeb5d77368bcf',8,'1x5');
INSERT INTO "moves" VALUES('097aeb5d77368bcf',9,'3x5');
INSERT INTO "moves" VALUES('097aeb5d77368bcf',10,'liar');
INSERT INTO "moves" VALUES('d9277b334f4e6d81',1,'sum 6');
INSERT INTO "moves" VALUES('097aeb5d77368bcf',11,'4x2');
INSERT INTO "moves" VALUES('097aeb5d77368bcf',12,'liar');
INSERT INTO "moves" VALUES('d9277b334f4e6d81',2,'liar');
INSERT INTO "moves" VALUES('0e9339a367feace7',1,'2x2');
INSERT INTO "moves" VALUES('fa5d528c0caa4cef',1,'4x1');
INSERT INTO "moves" VALUES('fa5d528c0caa4cef',2,'liar');
INSERT INTO "moves" VALUES('0e9339a367feace7',2,'timeout');
INSERT INTO "moves" VALUES('0e9339a367feace7',3,'1x1');
INSERT INTO "moves" VALUES('cf5d20b420bd3175',1,'2x4');
INSERT INTO "moves" VALUES('cf5d20b420bd3175',2,'2x6');
INSERT INTO "moves" VALUES('0e9339a367feace7',4,'liar');
INSERT INTO "moves" VALUES('cf5d20b420bd3175',3,'liar');
INSERT INTO "moves" VALUES('3214647359123b9e',1,'6x4');
INSERT INTO "moves" VALUES('3214647359123b9e',2,'8x4');
INSERT INTO "moves" VALUES('3214647359123b9e',3,'liar');
INSERT INTO "moves" VALUES('ead74c724b85a7de',1,'1x5');
INSERT INTO "moves" VALUES('ead74c724b85a7de',2,'4x6');
INSERT INTO "moves" VALUES('ead74c724b85a7de',3,'liar');
INSERT INTO "moves" VALUES('ead74c724b85a7de',4,'2x5');
INSERT INTO "moves" VALUES('ead74c724b85a7de',5,'liar');
INSERT INTO "moves" VALUES('6e550852b14f2b98',2,'5x5');
INSERT INTO "moves" VALUES('6e550852b14f2b98',3,'6x5');
INSERT INTO "moves" VALUES('5cafec7570cfbcdc',1,'3x6');
INSERT INTO "moves" VALUES('6e550852b14f2b98',4,'6x6');
INSERT INTO "moves" VALUES('5cafec7570cfbcdc',2,'liar');
INSERT INTO "moves" VALUES('6e550852b14f2b98',5,'liar');
INSERT INTO "moves" VALUES('6e550852b14f2b98',6,'timeout');
INSERT INTO "moves" VALUES('6ec49992e23f5ac3',3,'timeout');
INSERT INTO "moves" VALUES('5cafec7570cfbcdc',3,'timeout');
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('trace key','e7f388ce148811d65363a6d6d76728932f83ff2e96401ddd92d051474c6d1157');
INSERT INTO "notes" VALUES('last recovery','1800026312.0');
CREATE TABLE people (
        id TEXT PRIMARY KEY,
        dms INTEGER NOT NULL DEFAULT 1,
        dm TEXT,
        dm_refused_at DOUBLE PRECISION,
        language TEXT,
        forgetting INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "people" VALUES('east:1',1,'east:1/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:3',1,'east:3/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:3',1,'west:3/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:1',1,'west:1/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:0',1,'east:0/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:0',1,'west:0/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:2',1,'east:2/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:2',1,'west:2/dm',NULL,NULL,0);
CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        live INTEGER NOT NULL,
        active INTEGER NOT NULL,
        PRIMARY KEY (table_id, address)
    );
INSERT INTO "places" VALUES('e34432c6272522dd','west:3/dm',0,0);
INSERT INTO "places" VALUES('aa0deeb033a0bc89','east:3/dm',0,0);
INSERT INTO "places" VALUES('bc1bdfc17a62d386','west:2/dm',1,1);
INSERT INTO "places" VALUES('6c1f6f46dbf6af17','east:2/dm',0,0);
INSERT INTO "places" VALUES('6c1f6f46dbf6af17','west:1/dm',0,0);
INSERT INTO "places" VALUES('eac462f574c86b56','east:3/dm',0,0);
INSERT INTO "places" VALUES('f516e61df04607a3','east:3/dm',0,0);
INSERT INTO "places" VALUES('1a24864561440099','east:3/dm',0,0);
INSERT INTO "places" VALUES('365ea6c04feed8d5','west:3/dm',0,0);
INSERT INTO "places" VALUES('0099614b87d62afb','east:chat1',0,0);
INSERT INTO "places" VALUES('a75152e27a4270de','west:0/dm',0,0);
INSERT INTO "places" VALUES('09a175a61024d037','west:1/dm',0,0);
INSERT INTO "places" VALUES('09a175a61024d037','east:3/dm',0,1);
INSERT INTO "places" VALUES('09a175a61024d037','east:chat1',0,0);
INSERT INTO "places" VALUES('09a175a61024d037','east:0/dm',0,0);
INSERT INTO "places" VALUES('09a175a61024d037','west:chat1',0,0);
INSERT INTO "places" VALUES('9b96920eb575e39f','east:3/dm',0,0);
INSERT INTO "places" VALUES('1ec3473b711561b1','west:3/dm',0,0);
INSERT INTO "places" VALUES('8ab6ec73f9225528','west:0/dm',1,1);
INSERT INTO "places" VALUES('57a43a20f016594f','west:3/dm',0,0);
INSERT INTO "places" VALUES('69b97c11daf7293c','east:3/dm',0,0);
INSERT INTO "places" VALUES('d9277b334f4e6d81','west:chat1',0,0);
INSERT INTO "places" VALUES('097aeb5d77368bcf','east:0/dm',0,0);
INSERT INTO "places" VALUES('fa5d528c0caa4cef','east:chat1',0,0);
INSERT INTO "places" VALUES('18de096a544d0831','east:3/dm',0,0);
INSERT INTO "places" VALUES('0e9339a367feace7','east:0/dm',0,0);
INSERT INTO "places" VALUES('0e9339a367feace7','east:3/dm',0,1);
INSERT INTO "places" VALUES('0e9339a367feace7','east:chat0',0,0);
INSERT INTO "places" VALUES('e9742386d8dd0e31','west:1/dm',1,1);
INSERT INTO "places" VALUES('6e550852b14f2b98','west:chat0',1,1);
INSERT INTO "places" VALUES('6ec49992e23f5ac3','west:chat1',1,1);
INSERT INTO "places" VALUES('6ec49992e23f5ac3','east:chat1',1,1);
INSERT INTO "places" VALUES('3214647359123b9e','east:chat1',0,0);
INSERT INTO "places" VALUES('d15d8d178d2495ca','west:3/dm',0,0);
INSERT INTO "places" VALUES('069714b76192013d','east:1/dm',0,0);
INSERT INTO "places" VALUES('cf5d20b420bd3175','east:2/dm',0,0);
INSERT INTO "places" VALUES('cf5d20b420bd3175','east:0/dm',0,0);
INSERT INTO "places" VALUES('0df052e7015f8ecd','west:3/dm',0,1);
INSERT INTO "places" VALUES('0df052e7015f8ecd','west:2/dm',0,0);
INSERT INTO "places" VALUES('0df052e7015f8ecd','west:chat0',0,0);
INSERT INTO "places" VALUES('0df052e7015f8ecd','east:chat0',0,0);
INSERT INTO "places" VALUES('6d1a059ba4da3dc6','east:3/dm',0,0);
INSERT INTO "places" VALUES('897059c784afe587','west:3/dm',0,0);
INSERT INTO "places" VALUES('f4659ce654980dd7','east:1/dm',1,1);
INSERT INTO "places" VALUES('5cafec7570cfbcdc','east:chat0',1,1);
INSERT INTO "places" VALUES('42b39507780a7d4a','east:3/dm',0,0);
INSERT INTO "places" VALUES('ead74c724b85a7de','east:chat0',0,0);
INSERT INTO "places" VALUES('f2a33c603198049b','east:0/dm',1,1);
INSERT INTO "places" VALUES('f2a33c603198049b','east:2/dm',1,1);
INSERT INTO "places" VALUES('d99a6588ca0489c2','west:3/dm',0,0);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('east:2','duel',2,1);
INSERT INTO "played" VALUES('west:1','duel',1,0);
INSERT INTO "played" VALUES('east:2','classic',1,1);
INSERT INTO "played" VALUES('east:0','classic',2,0);
INSERT INTO "played" VALUES('west:3','classic',1,0);
INSERT INTO "played" VALUES('west:2','classic',1,0);
INSERT INTO "played" VALUES('east:0','computer',1,0);
INSERT INTO "played" VALUES('west:1','classic',1,1);
INSERT INTO "played" VALUES('west:0','classic',1,0);
INSERT INTO "played" VALUES('east:0','duel',3,2);
INSERT INTO "played" VALUES('east:3','duel',2,1);
INSERT INTO "played" VALUES('east:3','classic',1,1);
INSERT INTO "played" VALUES('east:2','perudo',1,1);
INSERT INTO "played" VALUES('east:0','perudo',1,0);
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
    );
INSERT INTO "players" VALUES('east:2',2.95616327014454043364e+01,7.4910010696276,1182,1,2,4,2,5,4);
INSERT INTO "players" VALUES('west:1',2.51178053790002273623e+01,7.82480499106735560843e+00,1005,1,1,2,1,0,0);
INSERT INTO "players" VALUES('east:0',2.4047613769287668362e+01,7.07635142845227882446e+00,962,0,1,7,6,3,2);
INSERT INTO "players" VALUES('west:3',2.47219712355945055995e+01,8.08108442817521144263e+00,989,0,0,4,3,1,1);
INSERT INTO "players" VALUES('west:2',2.09712068120053807263e+01,8.08108442817521144263e+00,839,0,0,2,2,2,1);
INSERT INTO "players" VALUES('west:0',2.2061229216078537263e+01,8.05812813545915,882,0,0,0,0,1,0);
INSERT INTO "players" VALUES('east:3',2.84703058163552888979e+01,7.56903391526243840559e+00,1139,2,2,3,2,2,2);
CREATE TABLE rated (players TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL, games INTEGER NOT NULL);
INSERT INTO "rated" VALUES('d5b2d9cd48b7929c9a0ab8bd97a5dc5c',1800018030.0,1);
INSERT INTO "rated" VALUES('a74def712fc0f82331f0c13d9a2ed0f7',1800018282.0,3);
INSERT INTO "rated" VALUES('68d4f67d78c186f9aa93cd633384d77d',1800018282.0,1);
INSERT INTO "rated" VALUES('145edb40e5b774d189ab353c0f9d4874',1800018282.0,1);
INSERT INTO "rated" VALUES('472dd94476618910d0c3e2e703046d6c',1800018282.0,1);
INSERT INTO "rated" VALUES('c085bc25978addcc51e6d4e661530986',1800018282.0,1);
INSERT INTO "rated" VALUES('9fa5a14c7cc244c587e2854f4a4cdf03',1800018282.0,1);
INSERT INTO "rated" VALUES('03def2e57e47d750450db8a6bf30548e',1800018374.0,1);
INSERT INTO "rated" VALUES('753ed40cc73f1fdf8944eea05760b77f',1800018382.0,3);
CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "requests" VALUES('ad1b9de910513527b407147d7a055690',1800014400.0);
INSERT INTO "requests" VALUES('e721e9f57f5a4857aa22220e72a820e9',1800014400.0);
INSERT INTO "requests" VALUES('dd56ba6cbd56451c7a7346def88b8fa8',1800014404.0);
INSERT INTO "requests" VALUES('a7342aa2a39ef8ff7acb0ca11e8c3bf6',1800014404.0);
INSERT INTO "requests" VALUES('5b958a204ef3002c71e1e2c7c1ef0b75',1800014404.0);
INSERT INTO "requests" VALUES('1b95ed56bb99a35252c731bb029c79c2',1800014404.0);
INSERT INTO "requests" VALUES('b61bae2c1c5d192e6b0d6bb456688fac',1800014404.0);
INSERT INTO "requests" VALUES('4c1551bfe95d922e9a49ac1b31fc4a72',1800018007.0);
INSERT INTO "requests" VALUES('3b98e02b4f948efee1424ab325a59b1e',1800018007.0);
INSERT INTO "requests" VALUES('fe36ea2a6d33301da9036deee167ffad',1800018013.0);
INSERT INTO "requests" VALUES('33b08c806475b91abf7b0d139061e309',1800018013.0);
INSERT INTO "requests" VALUES('59258e47beeb302bd6b661120be2f87c',1800018015.0);
INSERT INTO "requests" VALUES('2f544d43a1d4d7f2792aaf4f1563885f',1800018017.0);
INSERT INTO "requests" VALUES('6a1895af1adee1bbb759539ad8f85be2',1800018020.0);
INSERT INTO "requests" VALUES('9a46a4f57abe9d02ef07d26b20327cd9',1800018026.0);
INSERT INTO "requests" VALUES('5084a4c3bb45049926db026cb2cd2301',1800018030.0);
INSERT INTO "requests" VALUES('01b04f144c22cc30d9c48688ba0cf8ba',1800018030.0);
INSERT INTO "requests" VALUES('a1ffaf50d499897f2cdad5d78e5125af',1800018036.0);
INSERT INTO "requests" VALUES('1c3388fd0c547e61555067787cb99edd',1800018036.0);
INSERT INTO "requests" VALUES('f9d1225b850987cbcbdf7ca9ec385a2e',1800018040.0);
INSERT INTO "requests" VALUES('22e239c20633df1e85c0409bc7e26bc6',1800018082.0);
INSERT INTO "requests" VALUES('aebad124d0dcc81b90504ccf92594495',1800018084.0);
INSERT INTO "requests" VALUES('17beee39cc943661edceba8f41a33989',1800018158.0);
INSERT INTO "requests" VALUES('e16149abfb3b4572de4c189b3b20ba78',1800018158.0);
INSERT INTO "requests" VALUES('199fb802833a11b84c6645f1f2b171d9',1800018160.0);
INSERT INTO "requests" VALUES('f41650ea98dee8f52fa073760b24938f',1800018162.0);
INSERT INTO "requests" VALUES('fd9ca2517fb906053642e31c805df73f',1800018170.0);
INSERT INTO "requests" VALUES('d16a748048f7d13db64e9ebb1c38466d',1800018172.0);
INSERT INTO "requests" VALUES('586528fe42a15349de8ac1d9f11d428f',1800018212.0);
INSERT INTO "requests" VALUES('945d280a914dc9ae5aa5698d6f97fe88',1800018282.0);
INSERT INTO "requests" VALUES('0e800fcedc27b465ce8af81978f6d41a',1800018284.0);
INSERT INTO "requests" VALUES('3bd8482d47f1d0000c75fcaccc7d0747',1800018288.0);
INSERT INTO "requests" VALUES('af5b85752d95ce87521efc6f20840199',1800018288.0);
INSERT INTO "requests" VALUES('7d66a02d8082433d2c5f6b9c448ca6f2',1800018328.0);
INSERT INTO "requests" VALUES('93d313b276e91c9472ce6284829e0b84',1800018328.0);
INSERT INTO "requests" VALUES('4c5f8e817536f674d685f21d993f5e46',1800018330.0);
INSERT INTO "requests" VALUES('fe98674d9ce9e0812a5b08c1e2b632a3',1800018330.0);
INSERT INTO "requests" VALUES('59f74ea67b82cb7a2313a3b0f008e4f0',1800018332.0);
INSERT INTO "requests" VALUES('8dfbb5b27c63040512f281ac79cf04e5',1800018332.0);
INSERT INTO "requests" VALUES('4a0cffb680457a2f717b264e3a09e216',1800018332.0);
INSERT INTO "requests" VALUES('f49e1f037fb9739275a1ec0d004f7a31',1800018372.0);
INSERT INTO "requests" VALUES('0bd4364f52d00f9fcdf1109cd3705df7',1800018372.0);
INSERT INTO "requests" VALUES('67a5aa457519eb9a3a39c88ab1e6cf7a',1800018372.0);
INSERT INTO "requests" VALUES('324db71ab5ad625027b310356fce33a5',1800018374.0);
INSERT INTO "requests" VALUES('76b2b20f4a8c9793b65bd995a7339d01',1800018384.0);
INSERT INTO "requests" VALUES('53bfef3c16f05a3d278d52332a867421',1800018442.0);
INSERT INTO "requests" VALUES('01784dfa0c4e52000a01f3743257220b',1800018450.0);
INSERT INTO "requests" VALUES('61266ec74031867c0c6f19641c028917',1800018464.0);
INSERT INTO "requests" VALUES('1a94a98fb62bd52a7299ec61b3e88590',1800018464.0);
INSERT INTO "requests" VALUES('69f81708dfccf8e85ecaf0243354be51',1800018464.0);
INSERT INTO "requests" VALUES('c202416fcdf485f058b0cf55824dfd55',1800018526.0);
INSERT INTO "requests" VALUES('654170bcf8ab3e51681653ba8cd13786',1800018526.0);
INSERT INTO "requests" VALUES('78b0db24809dfcf3a6884a50e4822e53',1800018530.0);
INSERT INTO "requests" VALUES('87072d76720f8d8b40847c231d30cbf9',1800018530.0);
INSERT INTO "requests" VALUES('4df9e46f376675c6eba37abef56cd951',1800018536.0);
INSERT INTO "requests" VALUES('4bf728ea20850987b871321e6f4ff26c',1800018536.0);
INSERT INTO "requests" VALUES('f7f8edaa741b03f376c3c91b689e53b9',1800018540.0);
INSERT INTO "requests" VALUES('54786695cd8c12ae4bd8f028485114c4',1800018542.0);
INSERT INTO "requests" VALUES('93b3584009dc9830e66a67b4d3b238e0',1800018542.0);
INSERT INTO "requests" VALUES('e40c9d4524fd87586141e771501dbe94',1800018542.0);
INSERT INTO "requests" VALUES('3d32c7ea1074d48129ff6b2d16c3b4cf',1800018548.0);
INSERT INTO "requests" VALUES('30b2eab630ed1481c7fe0cfe8fa31a93',1800018658.0);
INSERT INTO "requests" VALUES('8f1ba3394bf916eea12add3fe4efa90c',1800018658.0);
INSERT INTO "requests" VALUES('7206964899cdf305470b8c3628965f18',1800018658.0);
INSERT INTO "requests" VALUES('ca7e1d752fcd27a404a107aa769f4e1c',1800018702.0);
INSERT INTO "requests" VALUES('a483c90d3f07d41f93e92b9cca0b2b69',1800018704.0);
INSERT INTO "requests" VALUES('692933b53cd0e8e43c82fe23b46da38a',1800018704.0);
INSERT INTO "requests" VALUES('b803b986fe8c1aaa7a902b4138671951',1800018704.0);
INSERT INTO "requests" VALUES('12b7ef20b120ecff923a3b054696b824',1800018704.0);
INSERT INTO "requests" VALUES('7c70c6d60fbfa0c02298477430213620',1800018704.0);
INSERT INTO "requests" VALUES('a12bed16fdbbf9c7c636306cc8a10f21',1800018704.0);
INSERT INTO "requests" VALUES('2cd809392eb02741292bc2b0ac97c09c',1800018708.0);
INSERT INTO "requests" VALUES('e2d259a98853dba51a38ae6135130021',1800026318.0);
INSERT INTO "requests" VALUES('5e8874bc9afd301d41ffb50c4daf395c',1800026722.0);
INSERT INTO "requests" VALUES('4784aceaa116e116bc8cdf047563854c',1800026724.0);
INSERT INTO "requests" VALUES('23b67ba875c7d8824de49daa42ce75a3',1800026724.0);
INSERT INTO "requests" VALUES('6e542e9564e99f07639e9be692b4683d',1800026726.0);
INSERT INTO "requests" VALUES('90677b726c84cde36ff8172e516c8ae0',1800026728.0);
INSERT INTO "requests" VALUES('482df91c5599ba5798dae8be13e429d9',1800026730.0);
INSERT INTO "requests" VALUES('14bed86f78c993a1fc0c40bdeaa7b55c',1800026730.0);
INSERT INTO "requests" VALUES('e5f5da0189f77f429bc6e11b6104972a',1800026730.0);
INSERT INTO "requests" VALUES('a17e5cc5e51e5ce9b3f73ef3e15e7ac2',1800026740.0);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('east:2','east:0',2,2);
INSERT INTO "rivals" VALUES('east:2','west:3',1,1);
INSERT INTO "rivals" VALUES('east:2','west:2',1,1);
INSERT INTO "rivals" VALUES('east:0','east:2',2,0);
INSERT INTO "rivals" VALUES('east:0','west:3',1,1);
INSERT INTO "rivals" VALUES('east:0','west:2',1,1);
INSERT INTO "rivals" VALUES('west:3','east:2',1,0);
INSERT INTO "rivals" VALUES('west:3','east:0',1,0);
INSERT INTO "rivals" VALUES('west:3','west:2',1,1);
INSERT INTO "rivals" VALUES('west:2','east:2',1,0);
INSERT INTO "rivals" VALUES('west:2','east:0',1,0);
INSERT INTO "rivals" VALUES('west:2','west:3',1,0);
INSERT INTO "rivals" VALUES('west:1','west:0',1,1);
INSERT INTO "rivals" VALUES('west:0','west:1',1,0);
INSERT INTO "rivals" VALUES('east:0','east:3',3,1);
INSERT INTO "rivals" VALUES('east:3','east:0',3,2);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person TEXT NOT NULL,
        seated INTEGER NOT NULL,
        PRIMARY KEY (table_id, person)
    );
INSERT INTO "seats" VALUES('09a175a61024d037','east:3',1);
INSERT INTO "seats" VALUES('0df052e7015f8ecd','east:2',1);
INSERT INTO "seats" VALUES('aa0deeb033a0bc89','east:3',1);
INSERT INTO "seats" VALUES('e34432c6272522dd','west:3',1);
INSERT INTO "seats" VALUES('09a175a61024d037','east:0',1);
INSERT INTO "seats" VALUES('09a175a61024d037','west:1',1);
INSERT INTO "seats" VALUES('0df052e7015f8ecd','east:0',1);
INSERT INTO "seats" VALUES('0df052e7015f8ecd','west:2',1);
INSERT INTO "seats" VALUES('0df052e7015f8ecd','west:3',1);
INSERT INTO "seats" VALUES('6c1f6f46dbf6af17','west:1',1);
INSERT INTO "seats" VALUES('6c1f6f46dbf6af17','east:2',1);
INSERT INTO "seats" VALUES('097aeb5d77368bcf','east:0',1);
INSERT INTO "seats" VALUES('eac462f574c86b56','east:3',1);
INSERT INTO "seats" VALUES('bc1bdfc17a62d386','west:2',1);
INSERT INTO "seats" VALUES('365ea6c04feed8d5','west:3',1);
INSERT INTO "seats" VALUES('f516e61df04607a3','east:3',1);
INSERT INTO "seats" VALUES('1a24864561440099','east:3',1);
INSERT INTO "seats" VALUES('0099614b87d62afb','east:3',1);
INSERT INTO "seats" VALUES('cf5d20b420bd3175','east:2',1);
INSERT INTO "seats" VALUES('a75152e27a4270de','west:0',0);
INSERT INTO "seats" VALUES('1ec3473b711561b1','west:3',1);
INSERT INTO "seats" VALUES('9b96920eb575e39f','east:3',1);
INSERT INTO "seats" VALUES('8ab6ec73f9225528','west:0',1);
INSERT INTO "seats" VALUES('0e9339a367feace7','east:0',1);
INSERT INTO "seats" VALUES('0e9339a367feace7','east:2',0);
INSERT INTO "seats" VALUES('0e9339a367feace7','west:2',0);
INSERT INTO "seats" VALUES('0e9339a367feace7','west:3',0);
INSERT INTO "seats" VALUES('0e9339a367feace7','east:3',1);
INSERT INTO "seats" VALUES('d9277b334f4e6d81','west:1',1);
INSERT INTO "seats" VALUES('fa5d528c0caa4cef','east:3',1);
INSERT INTO "seats" VALUES('d9277b334f4e6d81','west:0',1);
INSERT INTO "seats" VALUES('69b97c11daf7293c','east:3',1);
INSERT INTO "seats" VALUES('57a43a20f016594f','west:3',1);
INSERT INTO "seats" VALUES('fa5d528c0caa4cef','east:0',1);
INSERT INTO "seats" VALUES('cf5d20b420bd3175','east:0',1);
INSERT INTO "seats" VALUES('3214647359123b9e','east:3',1);
INSERT INTO "seats" VALUES('18de096a544d0831','east:3',1);
INSERT INTO "seats" VALUES('3214647359123b9e','east:0',1);
INSERT INTO "seats" VALUES('6ec49992e23f5ac3','west:0',0);
INSERT INTO "seats" VALUES('e9742386d8dd0e31','west:1',1);
INSERT INTO "seats" VALUES('6e550852b14f2b98','west:1',1);
INSERT INTO "seats" VALUES('ead74c724b85a7de','east:0',1);
INSERT INTO "seats" VALUES('ead74c724b85a7de','east:3',0);
INSERT INTO "seats" VALUES('ead74c724b85a7de','west:2',0);
INSERT INTO "seats" VALUES('ead74c724b85a7de','west:3',0);
INSERT INTO "seats" VALUES('ead74c724b85a7de','east:2',1);
INSERT INTO "seats" VALUES('d15d8d178d2495ca','west:3',1);
INSERT INTO "seats" VALUES('069714b76192013d','east:1',0);
INSERT INTO "seats" VALUES('897059c784afe587','west:3',1);
INSERT INTO "seats" VALUES('6d1a059ba4da3dc6','east:3',1);
INSERT INTO "seats" VALUES('f4659ce654980dd7','east:1',1);
INSERT INTO "seats" VALUES('5cafec7570cfbcdc','east:0',1);
INSERT INTO "seats" VALUES('5cafec7570cfbcdc','east:3',0);
INSERT INTO "seats" VALUES('5cafec7570cfbcdc','west:2',0);
INSERT INTO "seats" VALUES('5cafec7570cfbcdc','west:3',0);
INSERT INTO "seats" VALUES('f2a33c603198049b','east:2',1);
INSERT INTO "seats" VALUES('42b39507780a7d4a','east:3',1);
INSERT INTO "seats" VALUES('5cafec7570cfbcdc','east:2',1);
INSERT INTO "seats" VALUES('6ec49992e23f5ac3','west:3',1);
INSERT INTO "seats" VALUES('6e550852b14f2b98','west:0',1);
INSERT INTO "seats" VALUES('6e550852b14f2b98','west:2',1);
INSERT INTO "seats" VALUES('6ec49992e23f5ac3','west:1',1);
INSERT INTO "seats" VALUES('5cafec7570cfbcdc','east:1',1);
INSERT INTO "seats" VALUES('d99a6588ca0489c2','west:3',0);
INSERT INTO "seats" VALUES('f2a33c603198049b','east:0',1);
CREATE TABLE standings (
        community TEXT NOT NULL,
        person TEXT NOT NULL,
        name TEXT NOT NULL,
        folded TEXT NOT NULL,
        handle TEXT,
        rating INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        chips BIGINT,
        PRIMARY KEY (community, person)
    );
INSERT INTO "standings" VALUES('east:chat0','east:2','East2','east2',NULL,1182,2,1240);
INSERT INTO "standings" VALUES('east:chat0','east:0','East0','east0',NULL,962,0,698);
INSERT INTO "standings" VALUES('west:chat0','west:3','West3','west3',NULL,989,0,1000);
INSERT INTO "standings" VALUES('west:chat0','west:2','West2','west2',NULL,839,0,1000);
INSERT INTO "standings" VALUES('west:chat1','west:1','West1','west1',NULL,1005,1,950);
INSERT INTO "standings" VALUES('west:chat1','west:0','West0','west0',NULL,882,0,1000);
INSERT INTO "standings" VALUES('east:chat1','east:0','East0','east0',NULL,962,1,698);
INSERT INTO "standings" VALUES('east:chat1','east:3','East3','east3',NULL,1139,1,999);
INSERT INTO "standings" VALUES('east:chat0','east:3','East3','east3',NULL,1139,1,999);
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
INSERT INTO "tables" VALUES('09a175a61024d037',112,'over',1800014400.0,1800018086.0,1800027218.0,NULL,'{"id":"09a175a61024d037","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3},"seal":"c47b6f59b973f60b993c634cc2ff31c51d4a3cc9b580171e5aa900eaa7dd7e3f","touched":1800018086.0,"kind":"linked","showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"page":1,"message":"237","posted_at":1800018178.0,"revision":7,"turn":3,"shown_at":1800018178.0,"reposts":1,"reposted":1,"sent":3,"wait_until":1800018177.0},{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"page":1,"message":"219","posted_at":1800018166.0,"revision":7,"turn":3,"shown_at":1800018166.0,"sent":3},{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"guest":true,"page":1,"wait_until":1800027218.0,"refused_at":1800018011.0},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"guest":true,"page":1,"message":"29","posted_at":1800018011.0,"revision":7,"turn":3,"shown_at":1800018087.0,"sent":1},{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"guest":true,"page":1,"message":"163","posted_at":1800018086.0,"revision":7,"turn":3,"shown_at":1800018086.0,"sent":1}],"seats":[{"person":"east:3","name":"East3","place":"east:chat1","newcomer":true,"gone":true,"told":1},{"person":"east:0","name":"East0","place":"east:chat1","newcomer":true,"told":1,"moderates":true,"had_a_way":true},{"person":"west:1","name":"West1","place":"west:chat1","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,2],"opener":2,"turn":0,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":6,"face":5,"sole":false},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[2,3],[5,6],[6,6]]],"begun_at":1800018011.0,"rated":true,"throw":1},"result":{"reason":"unseen","secret":"0bff3c7039c24ccfae5a04db34d4eff53c36562b967e771446a43256b54af8bd"},"night":{"rematch":"0099614b87d62afb"},"page":1,"revision":7,"turn":3,"turn_at":1800018086.0,"page_turn":1}','{"secret":"C/88cDnCTM+uWgTbNNTv9Tw2ViuWfncURqQyVrVK+L0=","cups":[[3,3],[4,6],[3,3]],"drawn":12,"picked":[],"handed":[],"code":"","code_until":1800015004.0}',2,1800026318.0);
INSERT INTO "tables" VALUES('0df052e7015f8ecd',160,'over',1800014400.0,1800018282.0,1800027640.0,NULL,'{"id":"0df052e7015f8ecd","setup":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3},"seal":"e567799ac2ec686aed30e34b678e30d22b061558fcdfc9c841d41617bea3249d","touched":1800018282.0,"kind":"linked","showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":8,"message":"267","posted_at":1800018286.0,"revision":29,"turn":21,"shown_at":1800018286.0,"reposts":5,"reposted":5,"sent":16,"wait_until":1800018286.0},{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":8,"message":"496","posted_at":1800018582.0,"revision":29,"turn":21,"shown_at":1800018582.0,"reposts":2,"reposted":2,"sent":13,"wait_until":1800018581.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"guest":true,"pictured":true,"page":8,"message":"269","posted_at":1800018286.0,"revision":29,"turn":21,"shown_at":1800018286.0,"sent":2,"wait_until":1800018286.0},{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"guest":true,"page":7,"wait_until":1800027640.0,"refused_at":1800018282.0}],"seats":[{"person":"east:2","name":"East2","place":"east:chat0","newcomer":true,"missed":2,"missed_since":1800018212.0,"told":7,"had_a_way":true},{"person":"east:0","name":"East0","place":"east:chat0","newcomer":true,"missed_since":1800018090.0,"told":7,"moderates":true,"had_a_way":true},{"person":"west:2","name":"West2","place":"west:chat0","newcomer":true,"told":5,"had_a_way":true},{"person":"west:3","name":"West3","place":"west:chat0","newcomer":true,"gone":true,"told":6,"unreached":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,0],"opener":0,"turn":null,"round":8,"calls":[],"out":[2,3,1],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[4,6],[3,3],[1,4],[6,6]]],"begun_at":1800018017.0,"rated":true,"throw":8,"last":{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0,0],"opener":0,"turn":1,"round":7,"calls":[{"seat":0,"move":{"type":"sum","total":2},"timed_out":true},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[2,3],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[6],[2],[],[]],"found":8,"loser":1},"left":[1,0,0,0]}},"result":{"reason":"won","secret":"2d95b396041b91f8849079493214b81e28bc68cfc8c6993e6b278a0bad3aff08","ratings":{"0":[1105,1207],"1":[1000,1064],"3":[1000,989],"2":[1000,839]},"facts":{"habits":[{"bids":2,"false_bids":1,"calls":2,"right_calls":1},{"bids":2,"false_bids":2,"calls":1,"right_calls":0},{"bids":2,"false_bids":2,"calls":2,"right_calls":1},{"bids":4,"false_bids":3,"calls":1,"right_calls":1}],"history":[[2,2,2,2],[1,2,2,2],[1,2,2,1],[1,1,2,1],[1,1,1,1],[1,1,0,1],[1,1,0,0],[1,0,0,0]],"bluff":{"seat":2,"round":2,"bid":{"type":"bid","quantity":5,"face":3,"sole":false},"short":4},"call":{"seat":2,"round":3,"bid":{"type":"bid","quantity":3,"face":5,"sole":false},"short":1}}},"night":{"tally":{"east:2":{"name":"East2","wins":1,"chips":0},"east:0":{"name":"East0","wins":0,"chips":0},"west:2":{"name":"West2","wins":0,"chips":0},"west:3":{"name":"West3","wins":0,"chips":0}},"rematch":"0e9339a367feace7"},"page":8,"revision":29,"turn":21,"turn_at":1800018282.0,"page_turn":20}','{"secret":"LZWzlgQbkfiEkHlJMhS4Hii8aM/Ixpk+ayeKC606/wg=","cups":[[],[],[],[]],"drawn":43,"picked":[],"handed":[],"code":"yvprxbdfrmyv","code_until":1800018615.0}',2,1800026740.0);
INSERT INTO "tables" VALUES('069714b76192013d',6,'closed',1800014404.0,1800018542.0,NULL,NULL,'{"id":"069714b76192013d","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"1bacf256c6dbd8ec87ef1f000feb7c78d17201196b49eaf96132ddb3f5c93d75","touched":1800018542.0,"kind":"solo","showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"posted_at":1800014404.0,"revision":4,"turn":1,"shown_at":1800018542.0,"sent":1,"abandoned":true}],"seats":[{"person":"computer:0","name":"🤖 Barnacle","place":"east:1/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"empty"},"night":{"rematch":"f4659ce654980dd7"},"revision":4,"turn":1,"turn_at":1800018542.0}','{"secret":"L7N6zBSguhZL8UgJFfAJ/42KdcRviUqQcT7mgnz+bIc=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018702.0);
INSERT INTO "tables" VALUES('aa0deeb033a0bc89',2,'closed',1800014404.0,1800014404.0,NULL,NULL,'{"id":"aa0deeb033a0bc89","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"5681f44793f92d52b00e53cd7750ea460d8801c9abc6d695c6f2bbc5a2960851","touched":1800014404.0,"kind":"solo","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014434.0,"refused_at":1800014404.0,"abandoned":true}],"seats":[{"person":"east:3","name":"East3","place":"east:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"east:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"revision":1,"turn":1,"turn_at":1800014404.0}','{"secret":"JXP9Mj+khCUoBOuVSo//g/TYmVAiWE7vGFp4O/VP+9k=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800014404.0);
INSERT INTO "tables" VALUES('e34432c6272522dd',2,'closed',1800014404.0,1800014404.0,NULL,NULL,'{"id":"e34432c6272522dd","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"d8ad1a26e8fa6194b5eb3a5093d9d085583068f08c325e06a3647084b3c89941","touched":1800014404.0,"kind":"solo","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014434.0,"refused_at":1800014404.0,"abandoned":true}],"seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"revision":1,"turn":1,"turn_at":1800014404.0}','{"secret":"L+n7YawbXDOAbRgs0D3kkQbJR1xHqCM90FpxUlhji3s=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800014404.0);
INSERT INTO "tables" VALUES('6c1f6f46dbf6af17',25,'over',1800018013.0,1800018030.0,NULL,NULL,'{"id":"6c1f6f46dbf6af17","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"7593ec0c4a758d90eb0683db968447d7fbc6a58f471becdc1f3ffaddc938f3f3","touched":1800018030.0,"kind":"strangers","showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"pictured":true,"page":2,"message":"111","posted_at":1800018034.0,"revision":7,"turn":4,"shown_at":1800018034.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800018034.0},{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"pictured":true,"page":2,"message":"113","posted_at":1800018034.0,"revision":7,"turn":4,"shown_at":1800018034.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800018034.0}],"seats":[{"person":"west:1","name":"🌙🐝","place":"west:1/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"east:2","name":"🧢🦊","place":"east:2/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[1,4],[1,1]]],"begun_at":1800018024.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,3,3,4,4],[1,3,3,4,5]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"db0f45679be4d6fdc6fca59170187baf6283cb5fd09d7586e7b16fb2cafc1ac4","balances":[650,1049],"ratings":{"1":[1000,1105],"0":[1000,895]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":5,"face":5,"sole":false},"short":4}}},"night":{"tally":{"west:1":{"name":"🌙🐝","wins":0,"chips":-50},"east:2":{"name":"🧢🦊","wins":1,"chips":49}},"offer":{"person":"west:1","until":1800018340.0}},"page":2,"revision":7,"turn":4,"turn_at":1800018030.0,"page_turn":3}','{"secret":"2w9FZ5vk1v3G/KWRcBh7r2KDy1/QnXWG57Fvssr8GsQ=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018041.0);
INSERT INTO "tables" VALUES('1f16af627644d836',6,'closed',1800018020.0,1800018024.0,NULL,NULL,'{"id":"1f16af627644d836","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"662bf41f4f37428d17df0c4d0c2a97dd53071e460585a2c8547eef184d2eb600","touched":1800018024.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800018024.0}','{"secret":"tOMEQfzNxIx2k64Epqw1l8zY/vIlKc5XbWQhURwiaY0=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018024.0);
INSERT INTO "tables" VALUES('a75152e27a4270de',5,'closed',1800018026.0,1800018162.0,NULL,NULL,'{"id":"a75152e27a4270de","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"9ba6f739c00561915372f363861d8894fc205a9a65977d0428945f4013d49ffe","touched":1800018162.0,"kind":"strangers","showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"posted_at":1800018026.0,"revision":3,"turn":1,"shown_at":1800018162.0,"sent":1,"abandoned":true}],"lobby":{},"play":{},"result":{"reason":"empty"},"night":{},"revision":3,"turn":1,"turn_at":1800018162.0}','{"secret":"zTW5Of/i86QYQCV8wGcZR4XuiWcanx3j1rQZrDhAgQ8=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018284.0);
INSERT INTO "tables" VALUES('097aeb5d77368bcf',33,'over',1800018030.0,1800018374.0,NULL,NULL,'{"id":"097aeb5d77368bcf","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"bd206e312c9d71a5b0dec3908bc214caaf8edc4594370f6c8cb988f67901c779","touched":1800018374.0,"kind":"solo","showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":6,"message":"345","posted_at":1800018379.0,"revision":14,"turn":14,"shown_at":1800018379.0,"sent":8,"wait_until":1800018379.0}],"seats":[{"person":"east:0","name":"East0","place":"east:0/dm","told":5,"had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:0/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,5],"opener":0,"turn":null,"round":6,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[3,5],[4,4]],[[4,6],[1,4]]],"begun_at":1800018160.0,"throw":6,"last":{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,5],"opener":0,"turn":1,"round":5,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2],[1,2,3,5,6]],"found":2,"loser":0},"left":[0,5]},"notes":[[9.9,9.8,9.9,9.7,6.3,9.9,7.4,4.1,0.0,7.4,9.9,8.5,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.4,0.0,0.0,0.0],[4.7,1.4,0.1,0.7,1.0,0.0,0.6,0.4,0.8,0.0,2.4,0.6,5.4,3.4,1.2,0.0,0.0,0.0,0.0,0.6,5.0,2.6,0.8,0.2]]},"result":{"reason":"won","secret":"3a6c04913cbd5a727be8254e967e06b6234fa43206984bb1352e85e9e1f0f8f7","facts":{"habits":[{"bids":6,"false_bids":5,"calls":0,"right_calls":0},{"bids":1,"false_bids":0,"calls":5,"right_calls":5}],"history":[[5,5],[4,5],[3,5],[2,5],[1,5],[0,5]],"bluff":null,"call":{"seat":1,"round":4,"bid":{"type":"bid","quantity":3,"face":5,"sole":false},"short":1}}},"night":{"tally":{"east:0":{"name":"East0","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":1,"chips":0}}},"page":6,"revision":14,"turn":14,"turn_at":1800018374.0,"page_turn":13}','{"secret":"OmwEkTy9WnJ76CVOln4GtiNPpDIGmEuxNS6F6eHw+Pc=","cups":[[],[]],"drawn":48,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018379.0);
INSERT INTO "tables" VALUES('eac462f574c86b56',6,'closed',1800018030.0,1800018080.0,NULL,NULL,'{"id":"eac462f574c86b56","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"141dba5fc0c8e1fa179c36bef30a251c79e694de4cb320b270149bfca7244c4a","touched":1800018080.0,"kind":"strangers","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800018134.0,"refused_at":1800018030.0,"abandoned":true}],"seats":[{"person":"east:3","name":"👑🐝","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800018080.0}','{"secret":"p+bZBcdVz74Kc+bXZQF7f9FQcHY6Gx6vRNOLV/TG1io=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018082.0);
INSERT INTO "tables" VALUES('bc1bdfc17a62d386',5,'lobby',1800018036.0,NULL,1802610036.0,NULL,'{"id":"bc1bdfc17a62d386","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"dac74516c31d53d6a0800ab0f3c13f39f98e1d97fb6d8bf8001d91266041a9ea","touched":1800018036.0,"kind":"solo","showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"message":"227","posted_at":1800018170.0,"revision":0,"turn":0,"shown_at":1800018036.0,"reposts":1,"reposted":1,"asked_at":1800018170.0,"sent":2}],"seats":[{"person":"west:2","name":"West2","place":"west:2/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:2/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{}}','{"secret":"kzrV8P4oDTBUvKCHESx3Jxf95AV9CELyTpf/FUflnsM=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018170.0);
INSERT INTO "tables" VALUES('365ea6c04feed8d5',5,'closed',1800018036.0,1800018080.0,NULL,NULL,'{"id":"365ea6c04feed8d5","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"cc2bb50176409c978da390b306b26cf903f91e7081304532dc4fdcd52514ec41","touched":1800018080.0,"kind":"strangers","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800018156.0,"refused_at":1800018036.0,"abandoned":true}],"seats":[{"person":"west:3","name":"🎩🐝","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800018080.0}','{"secret":"f3bKYo9ObXkT4FMzfOcrwvQCGwB40zRfKK58uRgv4F4=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018096.0);
INSERT INTO "tables" VALUES('f516e61df04607a3',5,'closed',1800018082.0,1800018084.0,NULL,NULL,'{"id":"f516e61df04607a3","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"b1dcf7812976b6ee1bcd3c214a7809ff667406f26ad552510eae1e15d26cd8b0","touched":1800018084.0,"kind":"strangers","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800018114.0,"refused_at":1800018082.0,"abandoned":true}],"seats":[{"person":"east:3","name":"🎓🐸","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800018084.0}','{"secret":"OXV3d97+LbcCuQTrw44rUp53RWVRi233+hD+o0J6GXE=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018084.0);
INSERT INTO "tables" VALUES('1a24864561440099',2,'closed',1800018084.0,1800018084.0,NULL,NULL,'{"id":"1a24864561440099","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"464845c263863ded9fe48fea222a3775ea976ad9874fcb7b0f4ab053ec6f515c","touched":1800018084.0,"kind":"solo","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800018114.0,"refused_at":1800018084.0,"abandoned":true}],"seats":[{"person":"east:3","name":"East3","place":"east:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"east:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"revision":1,"turn":1,"turn_at":1800018084.0}','{"secret":"yKsjaX6PsXX03JBet5C276rSCnQuLbeY4vnJXiiiYFw=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018084.0);
INSERT INTO "tables" VALUES('0099614b87d62afb',4,'closed',1800018158.0,1800018158.0,NULL,NULL,'{"id":"0099614b87d62afb","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":60,"commission":3},"seal":"8da633e07cea5bff05cb3d99fcd0d6c6a10055e37a8bbd4110715172b53ec90d","touched":1800018158.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","wait_until":1800018188.0,"refused_at":1800018158.0,"abandoned":true}],"seats":[{"person":"east:3","name":"East3","place":"east:chat1","gone":true}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"fa5d528c0caa4cef"},"revision":1,"turn":1,"turn_at":1800018158.0}','{"secret":"E+bSuVhL6QW2RA1thOBKBpv7mBJSr5AEz1EhrhsnATQ=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018660.0);
INSERT INTO "tables" VALUES('cf5d20b420bd3175',27,'over',1800018158.0,1800018430.0,NULL,NULL,'{"id":"cf5d20b420bd3175","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"8794f42387be470588e781871388e3946aa4f0aa47d29b95961050c03dc8af6d","touched":1800018430.0,"kind":"strangers","showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"pictured":true,"page":2,"message":"396","posted_at":1800018435.0,"revision":8,"turn":5,"shown_at":1800018435.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800018434.0},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":2,"message":"392","posted_at":1800018435.0,"revision":8,"turn":5,"shown_at":1800018435.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800018435.0}],"seats":[{"person":"east:2","name":"🌙🦈","place":"east:2/dm","told":1,"had_a_way":true},{"person":"east:0","name":"🌵🦊","place":"east:0/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[1,2],[1,4]]],"begun_at":1800018410.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,2,4,4,5],[1,1,2,5,6]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"62429b004b19f5a214dc79b720e50936d66e6dca2cd9591b172729211ceba76c","balances":[999,1098],"ratings":{"1":[1037,1147],"0":[1207,1088]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":2,"face":6,"sole":false},"short":1}}},"night":{"tally":{"east:2":{"name":"🌙🦈","wins":0,"chips":-50},"east:0":{"name":"🌵🦊","wins":1,"chips":49}},"offer":{"person":"east:2","until":1800018848.0}},"page":2,"revision":8,"turn":5,"turn_at":1800018430.0,"page_turn":4}','{"secret":"YkKbAEsZ9aIU3Hm3IOUJNtZubcos2VkbFycpIRzrp2w=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018548.0);
INSERT INTO "tables" VALUES('1ec3473b711561b1',6,'closed',1800018162.0,1800018222.0,NULL,NULL,'{"id":"1ec3473b711561b1","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"a2d5665b0f650ca4ed271524054293c9ba9f11514b2c1424b589168dacc41c04","touched":1800018222.0,"kind":"strangers","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800018402.0,"refused_at":1800018162.0,"abandoned":true}],"seats":[{"person":"west:3","name":"👒🦊","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800018222.0}','{"secret":"NL9zSVXc4NA3VFeMgiJweg1B6mffL2Re3WGVjPzZFNs=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018282.0);
INSERT INTO "tables" VALUES('9b96920eb575e39f',2,'closed',1800018212.0,1800018212.0,NULL,NULL,'{"id":"9b96920eb575e39f","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"ce0816162161f19be9ea10a843cb67874d236d2cf7003eeedd62149e2d3a2416","touched":1800018212.0,"kind":"solo","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800018242.0,"refused_at":1800018212.0,"abandoned":true}],"seats":[{"person":"east:3","name":"East3","place":"east:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"east:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"revision":1,"turn":1,"turn_at":1800018212.0}','{"secret":"j/Wx8qxrQi0QGhR0ZBfFOaCTx5SKKm6Me+qBCxk1PG4=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018212.0);
INSERT INTO "tables" VALUES('8ab6ec73f9225528',7,'lobby',1800018284.0,NULL,1802610542.0,NULL,'{"id":"8ab6ec73f9225528","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"8ea3f8ac4751a0520e0ae3253b409b1f18e2c341a879fb201335aa687a0211ea","touched":1800018542.0,"kind":"solo","showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"message":"265","posted_at":1800018284.0,"revision":8,"turn":0,"shown_at":1800018284.0,"sent":1}],"seats":[{"person":"west:0","name":"West0","place":"west:0/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:0/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{},"revision":8}','{"secret":"uYUMvVdMplzTQwIQgoyAGuAXPpB14ecVYi7H1iIHzeg=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018542.0);
INSERT INTO "tables" VALUES('0e9339a367feace7',59,'over',1800018286.0,1800018428.0,1800027218.0,NULL,'{"id":"0e9339a367feace7","setup":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3},"seal":"319d6115f35c1d6fb67f1a95617b127c148a1d134c88859337f2dc5be20bbf1a","touched":1800018428.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":3,"message":"426","posted_at":1800018452.0,"revision":13,"turn":6,"shown_at":1800018452.0,"reposts":2,"reposted":2,"sent":7},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"guest":true,"pictured":true,"page":3,"message":"394","posted_at":1800018435.0,"revision":13,"turn":6,"shown_at":1800018435.0,"sent":2},{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"guest":true,"page":3,"wait_until":1800027218.0,"refused_at":1800018433.0}],"seats":[{"person":"east:0","name":"East0","place":"east:chat0","missed_since":1800018387.0,"told":2,"moderates":true,"had_a_way":true},{"person":"east:3","name":"East3","place":"east:chat0","told":2,"unreached":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,2],"opener":0,"turn":null,"round":3,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[2,6],[3,6]]],"begun_at":1800018374.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,2],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2],[4,5]],"found":0,"loser":0},"left":[0,2]}},"result":{"reason":"won","secret":"821730c2b8508a1bed54c8ec0930d39eae9873bd31de86d2699534a316b9ec3d","ratings":{"1":[900,1028],"0":[1160,1037]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":0,"calls":1,"right_calls":1}],"history":[[2,2],[1,2],[0,2]],"bluff":null,"call":{"seat":1,"round":2,"bid":{"type":"bid","quantity":1,"face":1,"sole":false},"short":1}}},"night":{"tally":{"east:2":{"name":"East2","wins":1,"chips":0},"east:0":{"name":"East0","wins":0,"chips":0},"west:2":{"name":"West2","wins":0,"chips":0},"west:3":{"name":"West3","wins":0,"chips":0},"east:3":{"name":"East3","wins":1,"chips":0}},"rematch":"ead74c724b85a7de"},"page":3,"revision":13,"turn":6,"turn_at":1800018428.0,"page_turn":5}','{"secret":"ghcwwrhQihvtVMjsCTDTnq6Yc70x3obSaZU0oxa57D0=","cups":[[],[]],"drawn":11,"picked":[],"handed":[],"code":"","code_until":1800018932.0}',2,1800026318.0);
INSERT INTO "tables" VALUES('d9277b334f4e6d81',17,'over',1800018288.0,1800018374.0,NULL,NULL,'{"id":"d9277b334f4e6d81","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3},"seal":"42b1a2c6c1b3bd002bc558d238fd8ccf75ebfb5994a08e5b4c68b443e173bda5","touched":1800018374.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"339","posted_at":1800018378.0,"revision":5,"turn":4,"shown_at":1800018378.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800018378.0}],"seats":[{"person":"west:1","name":"West1","place":"west:chat1","told":1,"had_a_way":true},{"person":"west:0","name":"West0","place":"west:chat1","newcomer":true,"told":1,"moderates":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[6,6],[1,3]]],"begun_at":1800018330.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":6},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[4],[6]],"found":10,"loser":1},"left":[1,0]}},"result":{"reason":"won","secret":"ab8220f4aff7810dc26fc073a6cfb0ae94c200f8c2fa2c580f4cd1f6dd8af623","ratings":{"0":[895,1005],"1":[1000,882]},"facts":{"habits":[{"bids":1,"false_bids":0,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":0}],"history":[[1,1],[1,0]],"bluff":null,"call":null}},"night":{"tally":{"west:1":{"name":"West1","wins":1,"chips":0},"west:0":{"name":"West0","wins":0,"chips":0}},"rematch":"6ec49992e23f5ac3"},"page":2,"revision":5,"turn":4,"turn_at":1800018374.0,"page_turn":3}','{"secret":"q4Ig9K/3gQ3Cb8Bzps+wrpTCAPjC+ixYD0zR9t2K9iM=","cups":[[],[]],"drawn":6,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018464.0);
INSERT INTO "tables" VALUES('fa5d528c0caa4cef',21,'over',1800018288.0,1800018382.0,NULL,NULL,'{"id":"fa5d528c0caa4cef","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"f54a4da23be14bac9708f10a0e5061308d5ba5c68e017a408dc5f89b230cf38e","touched":1800018382.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"363","posted_at":1800018386.0,"revision":13,"turn":4,"shown_at":1800018386.0,"sent":4,"wait_until":1800018386.0}],"seats":[{"person":"east:3","name":"East3","place":"east:chat1","gone":true,"told":1,"unreached":true},{"person":"east:0","name":"East0","place":"east:chat1","told":1,"moderates":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[3,4],[2,3]]],"begun_at":1800018374.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,1,5,5,6],[2,3,4,6,6]],"found":2,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"339691e197e130f9ea6b265b7d925b36e07914e017f23a6c79d45a581c0e7eeb","balances":[950,1049],"ratings":{"1":[1064,1160],"0":[1000,900]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":4,"face":1,"sole":false},"short":2}}},"night":{"tally":{"east:3":{"name":"East3","wins":0,"chips":-50},"east:0":{"name":"East0","wins":1,"chips":49}},"rematch":"3214647359123b9e"},"page":2,"revision":13,"turn":4,"turn_at":1800018382.0,"page_turn":3}','{"secret":"M5aR4ZfhMPnqayZbfZJbNuB5FOAX8jpsedRaWBwOfus=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":1800018972.0}',2,1800018660.0);
INSERT INTO "tables" VALUES('69b97c11daf7293c',5,'closed',1800018372.0,1800018374.0,NULL,NULL,'{"id":"69b97c11daf7293c","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"f3147373698ef51525927a4c2cc2eae701d41cf9bc6f1ff781557b0f133ae5de","touched":1800018374.0,"kind":"strangers","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800018404.0,"refused_at":1800018372.0,"abandoned":true}],"seats":[{"person":"east:3","name":"🧢🐢","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"empty"},"night":{},"revision":2,"turn":1,"turn_at":1800018374.0}','{"secret":"ciZIo/0jhC8qsxHvWXDHpWzd3AsxZUTc1A0lFS89noM=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018374.0);
INSERT INTO "tables" VALUES('57a43a20f016594f',3,'closed',1800018372.0,1800018372.0,NULL,NULL,'{"id":"57a43a20f016594f","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"f2f6cff185add266a7657e07330b325fd4be5fe6be2c1c3ecf932dd8b9d74fe9","touched":1800018372.0,"kind":"solo","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800018402.0,"refused_at":1800018372.0,"abandoned":true}],"seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"d15d8d178d2495ca"},"revision":1,"turn":1,"turn_at":1800018372.0}','{"secret":"t/wW4wityNlUON/R3AOcH4aDK/DZEvl2pgBlfyA7Tg0=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018540.0);
INSERT INTO "tables" VALUES('d935c8ec5f60ca6e',10,'closed',1800018374.0,1800018410.0,NULL,NULL,'{"id":"d935c8ec5f60ca6e","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"8617867974839c6bb9f14ed0c6dafeb74e7c75466d441b552c9af7108d6ad13d","touched":1800018410.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800018410.0}','{"secret":"/s75lFqw9TVV04fpN/IGccWyLNjoI7e+mqsXa2ForUY=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018410.0);
INSERT INTO "tables" VALUES('3214647359123b9e',17,'over',1800018436.0,1800018526.0,NULL,NULL,'{"id":"3214647359123b9e","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"c745bf76f06e2b16ebf85a00af9519cc97b35374b9f0137718b3a807b8fdc30c","touched":1800018526.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"462","posted_at":1800018538.0,"revision":6,"turn":5,"shown_at":1800018538.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800018538.0}],"seats":[{"person":"east:3","name":"East3","place":"east:chat1","gone":true,"told":1,"unreached":true},{"person":"east:0","name":"East0","place":"east:chat1","told":1,"moderates":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[2,4],[2,2]]],"begun_at":1800018452.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":8,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,3,3,4,4],[1,2,4,5,6]],"found":4,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"466757efdd6fb625bbd824d98c0af853553c76d31d896b770fb553a83c22be16","balances":[999,1048],"ratings":{"0":[1028,1139],"1":[1147,1045]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":{"seat":0,"round":1,"bid":{"type":"bid","quantity":6,"face":4,"sole":false},"short":2},"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":8,"face":4,"sole":false},"short":4}}},"night":{"tally":{"east:3":{"name":"East3","wins":1,"chips":-1},"east:0":{"name":"East0","wins":1,"chips":-1}}},"page":2,"revision":6,"turn":5,"turn_at":1800018526.0,"page_turn":4}','{"secret":"RmdX791vtiW72CTZjAr4U1U8dtMdiWt3D7VTqDwivhY=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018660.0);
INSERT INTO "tables" VALUES('18de096a544d0831',2,'closed',1800018450.0,1800018450.0,NULL,NULL,'{"id":"18de096a544d0831","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"8e6f20a95d1eba3007a9fdd6a38b7a557a77f86c142ae8b7a9dbe1867ce6373f","touched":1800018450.0,"kind":"solo","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800018480.0,"refused_at":1800018450.0,"abandoned":true}],"seats":[{"person":"east:3","name":"East3","place":"east:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"east:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"revision":1,"turn":1,"turn_at":1800018450.0}','{"secret":"q8G6S7LFmgmmQLgGduezg/ZeoGI3evtYQqkuUfa/hYg=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018450.0);
INSERT INTO "tables" VALUES('6ec49992e23f5ac3',48,'playing',1800018464.0,NULL,1800026817.0,NULL,'{"id":"6ec49992e23f5ac3","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":3,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3},"seal":"59d889132c926f8b0a3f4e4e44ac1240f52d807af06ee23d756aeee00b3a31c2","touched":1800026802.0,"kind":"linked","showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","page":1,"message":"658","posted_at":1800026810.0,"revision":25,"turn":4,"shown_at":1800026802.0,"reposts":4,"reposted":4,"sent":6,"wait_until":1800026744.0},{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","page":1,"message":"644","posted_at":1800026744.0,"revision":25,"turn":4,"shown_at":1800026802.0,"reposts":4,"reposted":4,"asked_at":1800018704.0,"sent":5,"wait_until":1800026744.0}],"seats":[{"person":"west:3","name":"West3","place":"west:chat1","told":1},{"person":"west:1","name":"West1","place":"west:chat1","missed":1,"missed_since":1800026744.0,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":3,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[3,3],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"claim","hand":"high-die"},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[1,2,4,5,6],[1,3,6,6,6]]],"begun_at":1800026740.0,"rated":true,"throw":1},"result":{},"night":{"tally":{"west:1":{"name":"West1","wins":1,"chips":0},"west:0":{"name":"West0","wins":0,"chips":0}}},"page":1,"revision":25,"turn":4,"turn_at":1800026802.0,"page_turn":3,"nudged":true}','{"secret":"CjiuRLh2Evg/wUUm4SNyxMWY5oFUV0LgJqL4a8xZKtk=","cups":[[],[2,2,2,5,6]],"drawn":15,"picked":[],"handed":[],"code":"","code_until":1800019308.0}',2,1800026810.0);
INSERT INTO "tables" VALUES('e9742386d8dd0e31',4,'lobby',1800018464.0,NULL,1802618730.0,NULL,'{"id":"e9742386d8dd0e31","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"589acffa93c58b173998417fdccf313f9b31413714c60c3a3041b88bd0e71a4c","touched":1800026730.0,"kind":"solo","showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"message":"441","posted_at":1800018528.0,"revision":2,"turn":0,"shown_at":1800018528.0,"sent":1}],"seats":[{"person":"west:1","name":"West1","place":"west:1/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:1/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{},"revision":2}','{"secret":"u7diDduh6iyJTDQ8/h7/VeMx5bZAlu3D6vFrEZ68yY8=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800026731.0);
INSERT INTO "tables" VALUES('6e550852b14f2b98',30,'playing',1800018464.0,NULL,1800026817.0,NULL,'{"id":"6e550852b14f2b98","setup":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3},"seal":"211083038eeeb265b166dbe89d6fb5536de07de68b6be364f625388e5956bd11","touched":1800026802.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","page":2,"message":"657","posted_at":1800026810.0,"revision":11,"turn":7,"shown_at":1800026802.0,"reposts":3,"reposted":3,"sent":6,"wait_until":1800026742.0}],"seats":[{"person":"west:1","name":"West1","place":"west:chat0","told":2,"had_a_way":true},{"person":"west:0","name":"West0","place":"west:chat0","missed":1,"missed_since":1800026742.0,"told":2,"moderates":true,"had_a_way":true},{"person":"west:2","name":"West2","place":"west:chat0","told":2,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[2,1,2],"opener":1,"turn":2,"round":2,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[4,6],[2,6],[4,6]],[[1,2],[],[2,6]]],"begun_at":1800026724.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[2,2,2],"opener":2,"turn":2,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":5,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":6,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":6,"face":6,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[5,5],[4,6],[3,4]],"found":1,"loser":1},"left":[2,1,2]}},"result":{},"night":{},"page":2,"revision":11,"turn":7,"turn_at":1800026802.0,"page_turn":6,"nudged":true}','{"secret":"uLf2yYj3MpEjtBEjS8vPWUR1H8MLyCKkODCh8VDXGR8=","cups":[[3,3],[4],[2,5]],"drawn":21,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800026810.0);
INSERT INTO "tables" VALUES('ead74c724b85a7de',31,'over',1800018526.0,1800018702.0,NULL,NULL,'{"id":"ead74c724b85a7de","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3},"seal":"4b856bfceb899cc5b071c0ed66494a0f59f417dff4b08fc05af4a314fee3eb9e","touched":1800018702.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":3,"message":"552","posted_at":1800026310.0,"revision":10,"turn":7,"shown_at":1800026310.0,"reposts":3,"reposted":3,"sent":8,"wait_until":1800018707.0}],"seats":[{"person":"east:0","name":"East0","place":"east:chat0","told":2,"moderates":true,"had_a_way":true},{"person":"east:2","name":"East2","place":"east:chat0","told":2,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,2],"opener":0,"turn":null,"round":3,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[0]},"opening":[[[1,4],[2,4]]],"begun_at":1800018548.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,2],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0]},"reveal":{"cups":[[6],[4,6]],"found":0,"loser":0},"left":[0,2]}},"result":{"reason":"won","secret":"0ae9fdf8f8fb3a9aeeb2da82d624c1fd0938a1de587231ef3ebe835367e3e91b","balances":[748,1290],"ratings":{"1":[1088,1182],"0":[1045,962]},"facts":{"habits":[{"bids":2,"false_bids":2,"calls":0,"right_calls":0},{"bids":1,"false_bids":0,"calls":2,"right_calls":2}],"history":[[2,2],[1,2],[0,2]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":4,"face":6,"sole":false},"short":2}}},"night":{"tally":{"east:2":{"name":"East2","wins":2,"chips":291},"east:0":{"name":"East0","wins":0,"chips":-300},"west:2":{"name":"West2","wins":0,"chips":0},"west:3":{"name":"West3","wins":0,"chips":0},"east:3":{"name":"East3","wins":1,"chips":0}},"rematch":"5cafec7570cfbcdc"},"page":3,"revision":10,"turn":7,"turn_at":1800018702.0,"page_turn":6}','{"secret":"Cun9+Pj7OprustqC1iTB/Qk4od5YcjHvPr6DU2fj6Rs=","cups":[[],[]],"drawn":11,"picked":[],"handed":[],"code":"dx9xb7zfwetm","code_until":1800019142.0}',2,1800026310.0);
INSERT INTO "tables" VALUES('d15d8d178d2495ca',2,'closed',1800018540.0,1800018540.0,NULL,NULL,'{"id":"d15d8d178d2495ca","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"51955a9fc01bf202ea26230e539f677f516cd0262cc350a90c147d5021a30d2f","touched":1800018540.0,"kind":"solo","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800018570.0,"refused_at":1800018540.0,"abandoned":true}],"seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"revision":1,"turn":1,"turn_at":1800018540.0}','{"secret":"vp0ZIzRYLC0IPDlqSGxv4GFHlDGpcbMZVY/tuCvdwOs=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018540.0);
INSERT INTO "tables" VALUES('897059c784afe587',4,'closed',1800018658.0,1800018660.0,NULL,NULL,'{"id":"897059c784afe587","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"33f11a2f28224a0869af3339eebc811b4620a262ca383c26500d1f9a3a1fa074","touched":1800018660.0,"kind":"strangers","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800018718.0,"refused_at":1800018658.0,"abandoned":true}],"seats":[{"person":"west:3","name":"🎀🐸","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800018660.0}','{"secret":"t2PAfJ1dSzfBKXoU5LMd9StGsHSMGUts67WU9+IcyzI=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018688.0);
INSERT INTO "tables" VALUES('6d1a059ba4da3dc6',4,'closed',1800018658.0,1800018660.0,NULL,NULL,'{"id":"6d1a059ba4da3dc6","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"db176a0d6fc26e8a2c641d548f6208691e10a3d036d6aeb186b35eea82e614e8","touched":1800018660.0,"kind":"strangers","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800018718.0,"refused_at":1800018658.0,"abandoned":true}],"seats":[{"person":"east:3","name":"🎈🐌","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800018660.0}','{"secret":"Rp/6Gq1Xe40hycAAodsjhElbjFFJX05CchIAhzqx6XE=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018688.0);
INSERT INTO "tables" VALUES('f4659ce654980dd7',2,'lobby',1800018702.0,NULL,1802610704.0,NULL,'{"id":"f4659ce654980dd7","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"5ad80d09492b7680abe65998db78bff0dba44882d633dfeadef062a7c23349b9","touched":1800018704.0,"kind":"solo","showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"message":"13","revision":2,"turn":0,"shown_at":1800018702.0}],"seats":[{"person":"east:1","name":"East1","place":"east:1/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:1/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{},"revision":2}','{"secret":"TG8p3bETjfU6kl8oFNbRewPoXKtyg9VYdUW3XyilBVI=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018706.0);
INSERT INTO "tables" VALUES('5cafec7570cfbcdc',23,'playing',1800018704.0,NULL,1800026823.0,NULL,'{"id":"5cafec7570cfbcdc","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3},"seal":"a8e38e6c1ba36465c2a89f7e2c4b35091aa9aebdd10b455e6da73329fbf10d17","touched":1800026808.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","page":2,"message":"654","posted_at":1800026762.0,"revision":9,"turn":4,"shown_at":1800026808.0,"reposts":2,"reposted":2,"sent":4,"wait_until":1800026746.0}],"seats":[{"person":"east:0","name":"East0","place":"east:chat0","missed":1,"missed_since":1800026746.0,"told":2,"moderates":true,"had_a_way":true},{"person":"east:2","name":"East2","place":"east:chat0","told":2,"had_a_way":true},{"person":"east:1","name":"East1","place":"east:chat0","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"sum","total":2},"timed_out":true}],"out":[2],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[2,3],[2,4],[3,6]]],"begun_at":1800026728.0,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1],"opener":2,"turn":0,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2],[5],[6]],"found":1,"loser":2},"left":[1,1,0]}},"result":{},"night":{"tally":{"east:2":{"name":"East2","wins":2,"chips":291},"east:0":{"name":"East0","wins":0,"chips":-300},"west:2":{"name":"West2","wins":0,"chips":0},"west:3":{"name":"West3","wins":0,"chips":0},"east:3":{"name":"East3","wins":1,"chips":0}}},"page":2,"revision":9,"turn":4,"turn_at":1800026808.0,"page_turn":3}','{"secret":"lS5HQbxwVfGqvv1L3rnLT2TBJ5zf3KBpt25aieVyYgk=","cups":[[4],[5],[]],"drawn":11,"picked":[],"handed":[],"code":"v4zbckhdhwfv","code_until":1800027326.0}',2,1800026808.0);
INSERT INTO "tables" VALUES('f2a33c603198049b',16,'playing',1800018704.0,NULL,1800026806.0,NULL,'{"id":"f2a33c603198049b","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"e1af49a198f8a3657bc41468b3a99ebcfabde9fcad6168c78de7470d18d08fec","touched":1800026742.0,"kind":"strangers","showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"page":1,"message":"650","posted_at":1800026746.0,"revision":3,"turn":1,"shown_at":1800026746.0,"reposts":1,"reposted":1,"sent":3,"wait_until":1800026746.0},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"page":1,"message":"656","posted_at":1800026763.0,"revision":3,"turn":1,"shown_at":1800026746.0,"reposts":2,"reposted":2,"sent":4,"wait_until":1800026746.0}],"seats":[{"person":"east:2","name":"🎩🐌","place":"east:2/dm","told":1,"had_a_way":true},{"person":"east:0","name":"👒🦉","place":"east:0/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[1,3],[2,3]]],"begun_at":1800026742.0,"throw":1},"result":{},"night":{},"page":1,"revision":3,"turn":1,"turn_at":1800026742.0,"page_turn":1,"nudged":true,"checked":true}','{"secret":"Qtx2O4lAqauKOJF7Z26iPJ7bMf1amsZT+uHtErhA6Fw=","cups":[[1,2,2,5,6],[1,1,5,6,6]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800026806.0);
INSERT INTO "tables" VALUES('42b39507780a7d4a',3,'closed',1800018704.0,1800026310.0,NULL,NULL,'{"id":"42b39507780a7d4a","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"38437d52620ff35998c862d4c671e5e37bd99839806f6b215de7d4dd25bfbd39","touched":1800026310.0,"kind":"solo","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800026340.0,"refused_at":1800026310.0,"abandoned":true}],"seats":[{"person":"east:3","name":"East3","place":"east:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"east:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"revision":1,"turn":1,"turn_at":1800026310.0}','{"secret":"9xuc4SP4SDCf2OH59F7MA8HbtshK/K0+5vZU+ZY1mqU=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800026310.0);
INSERT INTO "tables" VALUES('d99a6588ca0489c2',6,'closed',1800026722.0,1800026740.0,NULL,NULL,'{"id":"d99a6588ca0489c2","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"765e5e4ed6f16e05535b1790ef5b4c3346a7c10edebf3c9e91a4edc8527be45b","touched":1800026740.0,"kind":"strangers","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800026818.0,"refused_at":1800026722.0,"abandoned":true}],"lobby":{},"play":{},"result":{"reason":"empty"},"night":{},"revision":3,"turn":1,"turn_at":1800026740.0}','{"secret":"uy/WV5dMX38I1O1C2iniMuc6czzMJGzk29ClZB0oDHI=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800026770.0);
INSERT INTO "tables" VALUES('20ab86eee4194021',6,'closed',1800026724.0,1800026742.0,NULL,NULL,'{"id":"20ab86eee4194021","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"d6f53581aa2682330565f2229fc3570ea3c8ba20ff8fa1892e06e98a8bb81959","touched":1800026742.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800026742.0}','{"secret":"1g2DTsb+7ghrK+nr0qSFcRMu0RDsYn8foXtN4RwVSGA=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800026742.0);
CREATE TABLE traces (
        hash TEXT PRIMARY KEY,
        at DOUBLE PRECISION NOT NULL,
        chips BIGINT NOT NULL,
        topped_up DOUBLE PRECISION
    );
CREATE INDEX tables_due ON tables (due, id) WHERE due IS NOT NULL;
CREATE INDEX tables_wants ON tables (wants) WHERE wants IS NOT NULL;
CREATE INDEX tables_ended ON tables (ended) WHERE ended IS NOT NULL;
CREATE INDEX tables_live ON tables (phase) WHERE ended IS NULL;
CREATE INDEX places_address ON places (address, active);
CREATE UNIQUE INDEX places_one_live_table ON places (address) WHERE live = 1;
CREATE INDEX seats_person ON seats (person);
CREATE INDEX requests_at ON requests (at);
CREATE INDEX people_forgetting ON people (id) WHERE forgetting = 1;
CREATE INDEX ledger_table ON ledger (table_id) WHERE table_id IS NOT NULL;
CREATE INDEX rated_at ON rated (at);
CREATE INDEX standings_person ON standings (person);
CREATE INDEX standings_rating ON standings (community, rating DESC, person);
CREATE INDEX standings_wins ON standings (community, wins DESC, person);
CREATE INDEX standings_chips ON standings (community, chips DESC, person)
    ;
COMMIT;
