BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-8000,8);
INSERT INTO "accounts" VALUES('west:0',308,11);
INSERT INTO "accounts" VALUES('east:3',700,4);
INSERT INTO "accounts" VALUES('west:1',1192,6);
INSERT INTO "accounts" VALUES('east:2',796,7);
INSERT INTO "accounts" VALUES('east:0',650,5);
INSERT INTO "accounts" VALUES('east:1',648,10);
INSERT INTO "accounts" VALUES('west:2',400,3);
INSERT INTO "accounts" VALUES('west:3',1000,3);
INSERT INTO "accounts" VALUES('pot:86fb207df5dc6f36',0,4);
INSERT INTO "accounts" VALUES('pot:721413a15189e507',0,5);
INSERT INTO "accounts" VALUES('house',26,7);
INSERT INTO "accounts" VALUES('pot:fef0c419c94a96b1',0,4);
INSERT INTO "accounts" VALUES('pot:5aa5b406e4bbc647',0,4);
INSERT INTO "accounts" VALUES('pot:615c8f07bc8484d1',0,4);
INSERT INTO "accounts" VALUES('pot:51139efb14b50a3d',0,4);
INSERT INTO "accounts" VALUES('pot:cc07759e9f8c7104',0,4);
INSERT INTO "accounts" VALUES('pot:2c20b4593069bfa5',0,8);
INSERT INTO "accounts" VALUES('pot:47e3b669308feb38',2100,7);
INSERT INTO "accounts" VALUES('pot:5bb8a1f851c28d90',80,2);
INSERT INTO "accounts" VALUES('pot:e4dd794604b1d6ec',100,2);
CREATE TABLE endings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        page INTEGER NOT NULL,
        ending TEXT NOT NULL,
        PRIMARY KEY (table_id, page)
    );
INSERT INTO "endings" VALUES('fb85eac6ab4e7584',1,'{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[2,2],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,3],[2,2]],"found":1,"loser":0},"left":[1,2]}');
INSERT INTO "endings" VALUES('d00b973dcc0da31a',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":8},"timed_out":false},{"seat":0,"move":{"type":"sum","total":10},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[4],[1]],"found":5,"loser":0},"left":[0,1]}');
INSERT INTO "endings" VALUES('fb85eac6ab4e7584',2,'{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,2],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1],[2,5]],"found":2,"loser":0},"left":[0,2]}');
INSERT INTO "endings" VALUES('86fb207df5dc6f36',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,3,3,3,4],[1,2,3,4,5]],"found":0,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('fef0c419c94a96b1',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,1,2,2,3],[3,6,6,6,6]],"found":2,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('9c9d446fa30dbdf6',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1],[3],[2]],"found":0,"loser":0},"left":[0,1,1]}');
INSERT INTO "endings" VALUES('9c9d446fa30dbdf6',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,1],"opener":1,"turn":2,"round":2,"calls":[{"seat":1,"move":{"type":"sum","total":9},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[],[4],[3]],"found":7,"loser":1},"left":[0,0,1]}');
INSERT INTO "endings" VALUES('5aa5b406e4bbc647',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,2,3,4,6],[2,2,2,3,6]],"found":0,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('5c681cd58038a0f8',1,'{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[2,2],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":true},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[6,6],[1,3]],"found":1,"loser":1},"left":[2,1]}');
INSERT INTO "endings" VALUES('721413a15189e507',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,2],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":4,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"bid","quantity":3,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[3,3],[4,5],[2,4]],"found":2,"loser":2},"left":[2,2,1]}');
INSERT INTO "endings" VALUES('5c681cd58038a0f8',2,'{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[2,1],"opener":1,"turn":0,"round":2,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":true},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,5],[6]],"found":1,"loser":0},"left":[1,1]}');
INSERT INTO "endings" VALUES('615c8f07bc8484d1',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,3,4,5,5],[2,2,4,4,5]],"found":1,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('5c681cd58038a0f8',3,'{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"sum","total":2},"timed_out":true},{"seat":1,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[6],[5]],"found":11,"loser":1},"left":[1,0]}');
INSERT INTO "endings" VALUES('721413a15189e507',2,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,1],"opener":2,"turn":0,"round":2,"calls":[{"seat":2,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[2]},"reveal":{"cups":[[2,4],[1,2],[6]],"found":2,"loser":0},"left":[1,2,1]}');
INSERT INTO "endings" VALUES('721413a15189e507',3,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,2,1],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[2,0]},"reveal":{"cups":[[],[4,5],[2]],"found":1,"loser":2},"left":[0,2,0]}');
INSERT INTO "endings" VALUES('51139efb14b50a3d',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":5,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":7,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,3,3,5,5],[1,3,3,3,4]],"found":2,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('cc07759e9f8c7104',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,3,4,4,5],[1,1,3,3,4]],"found":3,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('2c20b4593069bfa5',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,2,2],"opener":2,"turn":3,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":7,"face":3,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[4,6],[2,5],[1,3],[4,4]],"found":2,"loser":2},"left":[2,2,1,2]}');
INSERT INTO "endings" VALUES('2c20b4593069bfa5',2,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,1,2],"opener":2,"turn":0,"round":2,"calls":[{"seat":2,"move":{"type":"bid","quantity":5,"face":5,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"bid","quantity":7,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[2]},"reveal":{"cups":[[2,5],[1,5],[5],[3,5]],"found":4,"loser":3},"left":[2,2,1,1]}');
INSERT INTO "endings" VALUES('2c20b4593069bfa5',3,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,1,1],"opener":3,"turn":0,"round":3,"calls":[{"seat":3,"move":{"type":"bid","quantity":4,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[2,3]},"reveal":{"cups":[[2,6],[6,6],[1],[6]],"found":1,"loser":3},"left":[2,2,1,0]}');
INSERT INTO "endings" VALUES('47e3b669308feb38',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,2,2,2,2,2],"opener":5,"turn":0,"round":1,"calls":[{"seat":5,"move":{"type":"bid","quantity":10,"face":2,"sole":false},"timed_out":false},{"seat":6,"move":{"type":"bid","quantity":11,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[3,6],[1,1],[1,5],[1,4],[1,5],[1,5],[1,6]],"found":7,"loser":6},"left":[2,2,2,2,2,2,1]}');
INSERT INTO "endings" VALUES('47e3b669308feb38',2,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,2,2,2,2,1],"opener":6,"turn":6,"round":2,"calls":[{"seat":5,"move":{"type":"leave","seat":5},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[6]},"reveal":null,"left":[2,2,2,2,2,0,1]}');
CREATE TABLE houses (community TEXT PRIMARY KEY, rules TEXT NOT NULL);
INSERT INTO "houses" VALUES('west:chat0','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('east:chat0','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('east:chat1','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('west:chat1','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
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
INSERT INTO "ledger" VALUES('west:0',1,1800014400.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',2,1800014408.0,'welcome',NULL,-1000,-2000);
INSERT INTO "ledger" VALUES('east:3',1,1800014408.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',3,1800014410.0,'welcome',NULL,-1000,-3000);
INSERT INTO "ledger" VALUES('west:1',1,1800014410.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',4,1800014413.0,'welcome',NULL,-1000,-4000);
INSERT INTO "ledger" VALUES('east:2',1,1800014413.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',5,1800014415.0,'welcome',NULL,-1000,-5000);
INSERT INTO "ledger" VALUES('east:0',1,1800014415.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',6,1800014415.0,'welcome',NULL,-1000,-6000);
INSERT INTO "ledger" VALUES('east:1',1,1800014415.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',7,1800014555.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('west:2',1,1800014555.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',8,1800014555.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('west:3',1,1800014555.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:1',2,1800014564.0,'stake','86fb207df5dc6f36',-50,950);
INSERT INTO "ledger" VALUES('pot:86fb207df5dc6f36',1,1800014564.0,'stake','86fb207df5dc6f36',50,50);
INSERT INTO "ledger" VALUES('west:0',2,1800014564.0,'stake','86fb207df5dc6f36',-50,950);
INSERT INTO "ledger" VALUES('pot:86fb207df5dc6f36',2,1800014564.0,'stake','86fb207df5dc6f36',50,100);
INSERT INTO "ledger" VALUES('west:0',3,1800014632.0,'stake','721413a15189e507',-300,650);
INSERT INTO "ledger" VALUES('pot:721413a15189e507',1,1800014632.0,'stake','721413a15189e507',300,300);
INSERT INTO "ledger" VALUES('west:1',3,1800014632.0,'stake','721413a15189e507',-300,650);
INSERT INTO "ledger" VALUES('pot:721413a15189e507',2,1800014632.0,'stake','721413a15189e507',300,600);
INSERT INTO "ledger" VALUES('west:2',2,1800014632.0,'stake','721413a15189e507',-300,700);
INSERT INTO "ledger" VALUES('pot:721413a15189e507',3,1800014632.0,'stake','721413a15189e507',300,900);
INSERT INTO "ledger" VALUES('pot:86fb207df5dc6f36',3,1800014634.0,'won','86fb207df5dc6f36',-99,1);
INSERT INTO "ledger" VALUES('west:0',4,1800014634.0,'won','86fb207df5dc6f36',99,749);
INSERT INTO "ledger" VALUES('pot:86fb207df5dc6f36',4,1800014634.0,'commission','86fb207df5dc6f36',-1,0);
INSERT INTO "ledger" VALUES('house',1,1800014634.0,'commission','86fb207df5dc6f36',1,1);
INSERT INTO "ledger" VALUES('east:1',2,1800014640.0,'stake','fef0c419c94a96b1',-50,950);
INSERT INTO "ledger" VALUES('pot:fef0c419c94a96b1',1,1800014640.0,'stake','fef0c419c94a96b1',50,50);
INSERT INTO "ledger" VALUES('west:0',5,1800014640.0,'stake','fef0c419c94a96b1',-50,699);
INSERT INTO "ledger" VALUES('pot:fef0c419c94a96b1',2,1800014640.0,'stake','fef0c419c94a96b1',50,100);
INSERT INTO "ledger" VALUES('pot:fef0c419c94a96b1',3,1800018280.0,'won','fef0c419c94a96b1',-99,1);
INSERT INTO "ledger" VALUES('west:0',6,1800018280.0,'won','fef0c419c94a96b1',99,798);
INSERT INTO "ledger" VALUES('pot:fef0c419c94a96b1',4,1800018280.0,'commission','fef0c419c94a96b1',-1,0);
INSERT INTO "ledger" VALUES('house',2,1800018280.0,'commission','fef0c419c94a96b1',1,2);
INSERT INTO "ledger" VALUES('east:2',2,1800018348.0,'stake','5aa5b406e4bbc647',-50,950);
INSERT INTO "ledger" VALUES('pot:5aa5b406e4bbc647',1,1800018348.0,'stake','5aa5b406e4bbc647',50,50);
INSERT INTO "ledger" VALUES('east:0',2,1800018348.0,'stake','5aa5b406e4bbc647',-50,950);
INSERT INTO "ledger" VALUES('pot:5aa5b406e4bbc647',2,1800018348.0,'stake','5aa5b406e4bbc647',50,100);
INSERT INTO "ledger" VALUES('pot:5aa5b406e4bbc647',3,1800018356.0,'won','5aa5b406e4bbc647',-99,1);
INSERT INTO "ledger" VALUES('east:2',3,1800018356.0,'won','5aa5b406e4bbc647',99,1049);
INSERT INTO "ledger" VALUES('pot:5aa5b406e4bbc647',4,1800018356.0,'commission','5aa5b406e4bbc647',-1,0);
INSERT INTO "ledger" VALUES('house',3,1800018356.0,'commission','5aa5b406e4bbc647',1,3);
INSERT INTO "ledger" VALUES('east:1',3,1800018366.0,'stake','615c8f07bc8484d1',-50,900);
INSERT INTO "ledger" VALUES('pot:615c8f07bc8484d1',1,1800018366.0,'stake','615c8f07bc8484d1',50,50);
INSERT INTO "ledger" VALUES('west:0',7,1800018366.0,'stake','615c8f07bc8484d1',-50,748);
INSERT INTO "ledger" VALUES('pot:615c8f07bc8484d1',2,1800018366.0,'stake','615c8f07bc8484d1',50,100);
INSERT INTO "ledger" VALUES('pot:615c8f07bc8484d1',3,1800018476.0,'won','615c8f07bc8484d1',-99,1);
INSERT INTO "ledger" VALUES('east:1',4,1800018476.0,'won','615c8f07bc8484d1',99,999);
INSERT INTO "ledger" VALUES('pot:615c8f07bc8484d1',4,1800018476.0,'commission','615c8f07bc8484d1',-1,0);
INSERT INTO "ledger" VALUES('house',4,1800018476.0,'commission','615c8f07bc8484d1',1,4);
INSERT INTO "ledger" VALUES('pot:721413a15189e507',4,1800018636.0,'won','721413a15189e507',-882,18);
INSERT INTO "ledger" VALUES('west:1',4,1800018636.0,'won','721413a15189e507',882,1532);
INSERT INTO "ledger" VALUES('pot:721413a15189e507',5,1800018636.0,'commission','721413a15189e507',-18,0);
INSERT INTO "ledger" VALUES('house',5,1800018636.0,'commission','721413a15189e507',18,22);
INSERT INTO "ledger" VALUES('east:1',5,1800018636.0,'stake','51139efb14b50a3d',-100,899);
INSERT INTO "ledger" VALUES('pot:51139efb14b50a3d',1,1800018636.0,'stake','51139efb14b50a3d',100,100);
INSERT INTO "ledger" VALUES('east:2',4,1800018636.0,'stake','51139efb14b50a3d',-100,949);
INSERT INTO "ledger" VALUES('pot:51139efb14b50a3d',2,1800018636.0,'stake','51139efb14b50a3d',100,200);
INSERT INTO "ledger" VALUES('pot:51139efb14b50a3d',3,1800018650.0,'won','51139efb14b50a3d',-197,3);
INSERT INTO "ledger" VALUES('east:2',5,1800018650.0,'won','51139efb14b50a3d',197,1146);
INSERT INTO "ledger" VALUES('pot:51139efb14b50a3d',4,1800018650.0,'commission','51139efb14b50a3d',-3,0);
INSERT INTO "ledger" VALUES('house',6,1800018650.0,'commission','51139efb14b50a3d',3,25);
INSERT INTO "ledger" VALUES('east:1',6,1800018650.0,'stake','cc07759e9f8c7104',-50,849);
INSERT INTO "ledger" VALUES('pot:cc07759e9f8c7104',1,1800018650.0,'stake','cc07759e9f8c7104',50,50);
INSERT INTO "ledger" VALUES('west:0',8,1800018650.0,'stake','cc07759e9f8c7104',-50,698);
INSERT INTO "ledger" VALUES('pot:cc07759e9f8c7104',2,1800018650.0,'stake','cc07759e9f8c7104',50,100);
INSERT INTO "ledger" VALUES('west:3',2,1800018698.0,'stake','2c20b4593069bfa5',-300,700);
INSERT INTO "ledger" VALUES('pot:2c20b4593069bfa5',1,1800018698.0,'stake','2c20b4593069bfa5',300,300);
INSERT INTO "ledger" VALUES('east:0',3,1800018698.0,'stake','2c20b4593069bfa5',-300,650);
INSERT INTO "ledger" VALUES('pot:2c20b4593069bfa5',2,1800018698.0,'stake','2c20b4593069bfa5',300,600);
INSERT INTO "ledger" VALUES('east:3',2,1800018698.0,'stake','2c20b4593069bfa5',-300,700);
INSERT INTO "ledger" VALUES('pot:2c20b4593069bfa5',3,1800018698.0,'stake','2c20b4593069bfa5',300,900);
INSERT INTO "ledger" VALUES('east:1',7,1800018698.0,'stake','2c20b4593069bfa5',-300,549);
INSERT INTO "ledger" VALUES('pot:2c20b4593069bfa5',4,1800018698.0,'stake','2c20b4593069bfa5',300,1200);
INSERT INTO "ledger" VALUES('pot:cc07759e9f8c7104',3,1800018722.0,'won','cc07759e9f8c7104',-99,1);
INSERT INTO "ledger" VALUES('east:1',8,1800018722.0,'won','cc07759e9f8c7104',99,648);
INSERT INTO "ledger" VALUES('pot:cc07759e9f8c7104',4,1800018722.0,'commission','cc07759e9f8c7104',-1,0);
INSERT INTO "ledger" VALUES('house',7,1800018722.0,'commission','cc07759e9f8c7104',1,26);
INSERT INTO "ledger" VALUES('west:0',9,1800022376.0,'stake','47e3b669308feb38',-300,398);
INSERT INTO "ledger" VALUES('pot:47e3b669308feb38',1,1800022376.0,'stake','47e3b669308feb38',300,300);
INSERT INTO "ledger" VALUES('east:3',3,1800022376.0,'stake','47e3b669308feb38',-300,400);
INSERT INTO "ledger" VALUES('pot:47e3b669308feb38',2,1800022376.0,'stake','47e3b669308feb38',300,600);
INSERT INTO "ledger" VALUES('west:2',3,1800022376.0,'stake','47e3b669308feb38',-300,400);
INSERT INTO "ledger" VALUES('pot:47e3b669308feb38',3,1800022376.0,'stake','47e3b669308feb38',300,900);
INSERT INTO "ledger" VALUES('east:0',4,1800022376.0,'stake','47e3b669308feb38',-300,350);
INSERT INTO "ledger" VALUES('pot:47e3b669308feb38',4,1800022376.0,'stake','47e3b669308feb38',300,1200);
INSERT INTO "ledger" VALUES('west:1',5,1800022376.0,'stake','47e3b669308feb38',-300,1232);
INSERT INTO "ledger" VALUES('pot:47e3b669308feb38',5,1800022376.0,'stake','47e3b669308feb38',300,1500);
INSERT INTO "ledger" VALUES('east:2',6,1800022376.0,'stake','47e3b669308feb38',-300,846);
INSERT INTO "ledger" VALUES('pot:47e3b669308feb38',6,1800022376.0,'stake','47e3b669308feb38',300,1800);
INSERT INTO "ledger" VALUES('east:1',9,1800022376.0,'stake','47e3b669308feb38',-300,348);
INSERT INTO "ledger" VALUES('pot:47e3b669308feb38',7,1800022376.0,'stake','47e3b669308feb38',300,2100);
INSERT INTO "ledger" VALUES('pot:2c20b4593069bfa5',5,1800022442.0,'returned','2c20b4593069bfa5',-300,900);
INSERT INTO "ledger" VALUES('west:3',3,1800022442.0,'returned','2c20b4593069bfa5',300,1000);
INSERT INTO "ledger" VALUES('pot:2c20b4593069bfa5',6,1800022442.0,'returned','2c20b4593069bfa5',-300,600);
INSERT INTO "ledger" VALUES('east:0',5,1800022442.0,'returned','2c20b4593069bfa5',300,650);
INSERT INTO "ledger" VALUES('pot:2c20b4593069bfa5',7,1800022442.0,'returned','2c20b4593069bfa5',-300,300);
INSERT INTO "ledger" VALUES('east:3',4,1800022442.0,'returned','2c20b4593069bfa5',300,700);
INSERT INTO "ledger" VALUES('pot:2c20b4593069bfa5',8,1800022442.0,'returned','2c20b4593069bfa5',-300,0);
INSERT INTO "ledger" VALUES('east:1',10,1800022442.0,'returned','2c20b4593069bfa5',300,648);
INSERT INTO "ledger" VALUES('west:1',6,1800022464.0,'stake','5bb8a1f851c28d90',-40,1192);
INSERT INTO "ledger" VALUES('pot:5bb8a1f851c28d90',1,1800022464.0,'stake','5bb8a1f851c28d90',40,40);
INSERT INTO "ledger" VALUES('west:0',10,1800022464.0,'stake','5bb8a1f851c28d90',-40,358);
INSERT INTO "ledger" VALUES('pot:5bb8a1f851c28d90',2,1800022464.0,'stake','5bb8a1f851c28d90',40,80);
INSERT INTO "ledger" VALUES('west:0',11,1800022470.0,'stake','e4dd794604b1d6ec',-50,308);
INSERT INTO "ledger" VALUES('pot:e4dd794604b1d6ec',1,1800022470.0,'stake','e4dd794604b1d6ec',50,50);
INSERT INTO "ledger" VALUES('east:2',7,1800022470.0,'stake','e4dd794604b1d6ec',-50,796);
INSERT INTO "ledger" VALUES('pot:e4dd794604b1d6ec',2,1800022470.0,'stake','e4dd794604b1d6ec',50,100);
CREATE TABLE migrations (version INTEGER PRIMARY KEY);
INSERT INTO "migrations" VALUES(1);
INSERT INTO "migrations" VALUES(2);
CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        turn INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, turn)
    );
INSERT INTO "moves" VALUES('fb85eac6ab4e7584',1,'1x3');
INSERT INTO "moves" VALUES('fb85eac6ab4e7584',2,'liar');
INSERT INTO "moves" VALUES('d00b973dcc0da31a',1,'sum 8');
INSERT INTO "moves" VALUES('d00b973dcc0da31a',2,'sum 10');
INSERT INTO "moves" VALUES('fb85eac6ab4e7584',3,'3x5');
INSERT INTO "moves" VALUES('86fb207df5dc6f36',1,'6x6');
INSERT INTO "moves" VALUES('d00b973dcc0da31a',3,'liar');
INSERT INTO "moves" VALUES('721413a15189e507',2,'2x4');
INSERT INTO "moves" VALUES('fb85eac6ab4e7584',4,'liar');
INSERT INTO "moves" VALUES('86fb207df5dc6f36',2,'liar');
INSERT INTO "moves" VALUES('fef0c419c94a96b1',1,'6x3');
INSERT INTO "moves" VALUES('721413a15189e507',3,'3x3');
INSERT INTO "moves" VALUES('fef0c419c94a96b1',2,'liar');
INSERT INTO "moves" VALUES('9c9d446fa30dbdf6',1,'3x6');
INSERT INTO "moves" VALUES('9c9d446fa30dbdf6',2,'liar');
INSERT INTO "moves" VALUES('9c9d446fa30dbdf6',3,'sum 9');
INSERT INTO "moves" VALUES('9c9d446fa30dbdf6',4,'liar');
INSERT INTO "moves" VALUES('5aa5b406e4bbc647',1,'4x5');
INSERT INTO "moves" VALUES('5aa5b406e4bbc647',2,'liar');
INSERT INTO "moves" VALUES('5c681cd58038a0f8',1,'timeout');
INSERT INTO "moves" VALUES('5c681cd58038a0f8',2,'liar');
INSERT INTO "moves" VALUES('615c8f07bc8484d1',1,'3x1');
INSERT INTO "moves" VALUES('5c681cd58038a0f8',3,'timeout');
INSERT INTO "moves" VALUES('721413a15189e507',4,'timeout');
INSERT INTO "moves" VALUES('5c681cd58038a0f8',4,'liar');
INSERT INTO "moves" VALUES('721413a15189e507',5,'1x2');
INSERT INTO "moves" VALUES('615c8f07bc8484d1',2,'liar');
INSERT INTO "moves" VALUES('5c681cd58038a0f8',5,'timeout');
INSERT INTO "moves" VALUES('5c681cd58038a0f8',6,'timeout');
INSERT INTO "moves" VALUES('721413a15189e507',6,'timeout');
INSERT INTO "moves" VALUES('721413a15189e507',7,'leave 0');
INSERT INTO "moves" VALUES('721413a15189e507',8,'1x2');
INSERT INTO "moves" VALUES('721413a15189e507',9,'liar');
INSERT INTO "moves" VALUES('51139efb14b50a3d',1,'3x2');
INSERT INTO "moves" VALUES('51139efb14b50a3d',2,'5x3');
INSERT INTO "moves" VALUES('51139efb14b50a3d',3,'7x5');
INSERT INTO "moves" VALUES('51139efb14b50a3d',4,'liar');
INSERT INTO "moves" VALUES('cc07759e9f8c7104',1,'5x4');
INSERT INTO "moves" VALUES('cc07759e9f8c7104',2,'timeout');
INSERT INTO "moves" VALUES('2c20b4593069bfa5',1,'7x3');
INSERT INTO "moves" VALUES('2c20b4593069bfa5',2,'liar');
INSERT INTO "moves" VALUES('2c20b4593069bfa5',3,'5x5');
INSERT INTO "moves" VALUES('2c20b4593069bfa5',4,'7x5');
INSERT INTO "moves" VALUES('2c20b4593069bfa5',5,'liar');
INSERT INTO "moves" VALUES('2c20b4593069bfa5',6,'4x2');
INSERT INTO "moves" VALUES('47e3b669308feb38',1,'10x2');
INSERT INTO "moves" VALUES('47e3b669308feb38',2,'11x1');
INSERT INTO "moves" VALUES('2c20b4593069bfa5',7,'timeout');
INSERT INTO "moves" VALUES('47e3b669308feb38',3,'liar');
INSERT INTO "moves" VALUES('47e3b669308feb38',4,'leave 5');
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('trace key','48f460e817fda1d611f5aee4fcd57ea7a336b5731fd8eb7f0ae79cb146443105');
INSERT INTO "notes" VALUES('last recovery','1800018640.0');
CREATE TABLE people (
        id TEXT PRIMARY KEY,
        dms INTEGER NOT NULL DEFAULT 1,
        dm TEXT,
        dm_refused_at DOUBLE PRECISION,
        language TEXT,
        forgetting INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "people" VALUES('west:3',1,'west:3/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:3',1,'east:3/dm',1800022467.0,NULL,0);
INSERT INTO "people" VALUES('west:1',1,'west:1/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:2',1,'east:2/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:0',1,'east:0/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:1',1,'east:1/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:0',1,'west:0/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:2',1,'west:2/dm',NULL,NULL,0);
CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        live INTEGER NOT NULL,
        active INTEGER NOT NULL,
        PRIMARY KEY (table_id, address)
    );
INSERT INTO "places" VALUES('04159e5669048328','east:3/dm',0,0);
INSERT INTO "places" VALUES('0c6c04806872bea1','west:2/dm',1,1);
INSERT INTO "places" VALUES('d00b973dcc0da31a','west:chat1',0,0);
INSERT INTO "places" VALUES('f3bfb9529385cedc','east:chat0',0,0);
INSERT INTO "places" VALUES('338d2b36efe3fbdb','east:chat0',0,0);
INSERT INTO "places" VALUES('7c91b06b95ca7207','east:chat0',0,0);
INSERT INTO "places" VALUES('327e8220fc69abf9','east:chat0',0,0);
INSERT INTO "places" VALUES('fb85eac6ab4e7584','east:0/dm',0,0);
INSERT INTO "places" VALUES('fb85eac6ab4e7584','east:1/dm',0,0);
INSERT INTO "places" VALUES('fb85eac6ab4e7584','east:chat0',0,0);
INSERT INTO "places" VALUES('86fb207df5dc6f36','west:1/dm',0,0);
INSERT INTO "places" VALUES('86fb207df5dc6f36','west:0/dm',0,0);
INSERT INTO "places" VALUES('92a957eef0b9fd01','east:chat0',0,0);
INSERT INTO "places" VALUES('9c9d446fa30dbdf6','west:chat1',0,0);
INSERT INTO "places" VALUES('fef0c419c94a96b1','west:0/dm',0,0);
INSERT INTO "places" VALUES('fef0c419c94a96b1','east:1/dm',0,0);
INSERT INTO "places" VALUES('5aa5b406e4bbc647','east:2/dm',0,0);
INSERT INTO "places" VALUES('5aa5b406e4bbc647','east:0/dm',0,0);
INSERT INTO "places" VALUES('534c4731adbef1a4','west:3/dm',0,0);
INSERT INTO "places" VALUES('5c681cd58038a0f8','east:chat1',0,0);
INSERT INTO "places" VALUES('71d634ac812d4b5f','east:3/dm',0,0);
INSERT INTO "places" VALUES('aae51036873a8e03','east:chat1',0,0);
INSERT INTO "places" VALUES('615c8f07bc8484d1','west:0/dm',0,0);
INSERT INTO "places" VALUES('615c8f07bc8484d1','east:1/dm',0,0);
INSERT INTO "places" VALUES('ec197a834227fdaa','east:3/dm',0,0);
INSERT INTO "places" VALUES('721413a15189e507','west:chat0',0,0);
INSERT INTO "places" VALUES('721413a15189e507','west:1/dm',0,0);
INSERT INTO "places" VALUES('721413a15189e507','west:0/dm',0,0);
INSERT INTO "places" VALUES('721413a15189e507','west:2/dm',0,0);
INSERT INTO "places" VALUES('51139efb14b50a3d','east:chat1',0,0);
INSERT INTO "places" VALUES('cdf4ed9dee347767','east:0/dm',1,1);
INSERT INTO "places" VALUES('0f38293dcc381089','east:3/dm',0,0);
INSERT INTO "places" VALUES('cc07759e9f8c7104','west:0/dm',0,0);
INSERT INTO "places" VALUES('cc07759e9f8c7104','east:1/dm',0,0);
INSERT INTO "places" VALUES('3e804a80fcc17caf','east:2/dm',0,0);
INSERT INTO "places" VALUES('2c20b4593069bfa5','west:chat1',0,0);
INSERT INTO "places" VALUES('2c20b4593069bfa5','east:3/dm',0,1);
INSERT INTO "places" VALUES('2c20b4593069bfa5','east:0/dm',0,0);
INSERT INTO "places" VALUES('2c20b4593069bfa5','east:1/dm',0,0);
INSERT INTO "places" VALUES('2c20b4593069bfa5','east:chat0',0,1);
INSERT INTO "places" VALUES('47e3b669308feb38','west:2/dm',0,1);
INSERT INTO "places" VALUES('47e3b669308feb38','east:chat1',1,1);
INSERT INTO "places" VALUES('47e3b669308feb38','west:1/dm',0,1);
INSERT INTO "places" VALUES('47e3b669308feb38','west:0/dm',0,1);
INSERT INTO "places" VALUES('47e3b669308feb38','west:chat0',1,1);
INSERT INTO "places" VALUES('805ba65df382a82e','east:chat0',0,0);
INSERT INTO "places" VALUES('8bc4befcadf118da','east:1/dm',0,0);
INSERT INTO "places" VALUES('5bb8a1f851c28d90','west:chat1',1,1);
INSERT INTO "places" VALUES('e4dd794604b1d6ec','east:2/dm',1,1);
INSERT INTO "places" VALUES('e4dd794604b1d6ec','west:0/dm',1,1);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('west:3','classic',2,1);
INSERT INTO "played" VALUES('west:2','classic',2,0);
INSERT INTO "played" VALUES('east:1','classic',1,1);
INSERT INTO "played" VALUES('east:0','classic',1,0);
INSERT INTO "played" VALUES('west:0','duel',4,2);
INSERT INTO "played" VALUES('west:1','duel',1,0);
INSERT INTO "played" VALUES('east:1','duel',4,2);
INSERT INTO "played" VALUES('west:1','classic',1,1);
INSERT INTO "played" VALUES('east:2','duel',2,2);
INSERT INTO "played" VALUES('east:0','duel',1,0);
INSERT INTO "played" VALUES('east:2','classic',1,1);
INSERT INTO "played" VALUES('east:3','classic',1,0);
INSERT INTO "played" VALUES('west:1','perudo',1,1);
INSERT INTO "played" VALUES('west:2','perudo',1,0);
INSERT INTO "played" VALUES('west:0','perudo',1,0);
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
INSERT INTO "players" VALUES('west:3',2.35205805941954828588e+01,7.79769662136310603983e+00,941,0,1,2,2,1,1);
INSERT INTO "players" VALUES('west:2',2.46187760510363737873e+01,7.57671065715342884061e+00,985,0,0,4,3,2,1);
INSERT INTO "players" VALUES('east:1',2.79229089903646787718e+01,7.14654600654017269079e+00,1117,1,1,4,3,2,2);
INSERT INTO "players" VALUES('east:0',2.01162908327123020053e+01,7.82480499106735560843e+00,805,0,0,2,2,1,0);
INSERT INTO "players" VALUES('west:0',2.16685736061911917707e+01,7.14162278504939607159e+00,867,0,2,2,2,2,2);
INSERT INTO "players" VALUES('west:1',2.80552339607761389581e+01,7.82833125838532062346e+00,1122,2,2,3,1,1,1);
INSERT INTO "players" VALUES('east:2',3.19715120287600598194e+01,7.56891126273362591092e+00,1279,3,3,1,0,3,2);
INSERT INTO "players" VALUES('east:3',2.25753891380748541442e+01,8.0573276079850835174e+00,903,0,0,0,0,1,0);
CREATE TABLE rated (players TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL, games INTEGER NOT NULL);
INSERT INTO "rated" VALUES('9fa5a14c7cc244c587e2854f4a4cdf03',1800014632.0,2);
INSERT INTO "rated" VALUES('a461c6554ad9607d76b3ac21bb5e68c2',1800014634.0,1);
INSERT INTO "rated" VALUES('03def2e57e47d750450db8a6bf30548e',1800014634.0,2);
INSERT INTO "rated" VALUES('413e77e2d537d029fe3dff054e2b8956',1800018280.0,3);
INSERT INTO "rated" VALUES('b9b761759c800e7a8740a56d32f983c1',1800018350.0,2);
INSERT INTO "rated" VALUES('cc2253fa75d3aa1b3d1cf98033b92672',1800018350.0,1);
INSERT INTO "rated" VALUES('a74def712fc0f82331f0c13d9a2ed0f7',1800018356.0,1);
INSERT INTO "rated" VALUES('6b0d3ba68c5ae494ef0fb158a6162104',1800018516.0,1);
INSERT INTO "rated" VALUES('b637a4b1f79761f3656a24b974547035',1800018636.0,1);
INSERT INTO "rated" VALUES('47b67e082821143105b22a3d77f4e29b',1800018650.0,1);
CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "requests" VALUES('e721e9f57f5a4857aa22220e72a820e9',1800014400.0);
INSERT INTO "requests" VALUES('ff14e14c208d414590558c2e333a73da',1800014406.0);
INSERT INTO "requests" VALUES('6602268483bd7c7f95dcd1d1a3467612',1800014406.0);
INSERT INTO "requests" VALUES('01de42bc98706a85710c5316db05558e',1800014408.0);
INSERT INTO "requests" VALUES('2bac0944fd75814ac95de0d473d08395',1800014410.0);
INSERT INTO "requests" VALUES('eb24809d6e256ac90f4f4102cae195c2',1800014410.0);
INSERT INTO "requests" VALUES('829099d79bf57d54ad72bf0c9f5f3e1b',1800014410.0);
INSERT INTO "requests" VALUES('33b08c806475b91abf7b0d139061e309',1800014485.0);
INSERT INTO "requests" VALUES('489c6b8a4deb6683d2d474b0bde2972f',1800014555.0);
INSERT INTO "requests" VALUES('8057b331880e30e166bc1133ad1d66d8',1800014557.0);
INSERT INTO "requests" VALUES('6a1895af1adee1bbb759539ad8f85be2',1800014560.0);
INSERT INTO "requests" VALUES('f4bb1910356a9d9433afad23ff1c5653',1800014562.0);
INSERT INTO "requests" VALUES('1c903d026bc78e7289b72426cbc04cd3',1800014632.0);
INSERT INTO "requests" VALUES('5084a4c3bb45049926db026cb2cd2301',1800014636.0);
INSERT INTO "requests" VALUES('8394cf0f198c77e5fbf03df9053060a3',1800014636.0);
INSERT INTO "requests" VALUES('1c3388fd0c547e61555067787cb99edd',1800014644.0);
INSERT INTO "requests" VALUES('96e2f73e5fdfc217818660fb7038cc0a',1800018280.0);
INSERT INTO "requests" VALUES('f9505269a3de9950b54d51d0ee9cda9d',1800018280.0);
INSERT INTO "requests" VALUES('5d2e56b10d03c540169b4180e44e5da0',1800018280.0);
INSERT INTO "requests" VALUES('b1c1a7afd5cee0c0630a304da488e979',1800018282.0);
INSERT INTO "requests" VALUES('06012b809c45abe1deadac91edbb3701',1800018282.0);
INSERT INTO "requests" VALUES('128cc2a61edc1ca194c99e2bdbbf3795',1800018284.0);
INSERT INTO "requests" VALUES('eecddc0efcd713ebfa4872e3be2151a3',1800018286.0);
INSERT INTO "requests" VALUES('f6dbbc1028a2bc029b8142ed34392ba3',1800018292.0);
INSERT INTO "requests" VALUES('04e79b194ddd53f9237f5de601574337',1800018292.0);
INSERT INTO "requests" VALUES('dc716cba90b8580949cb540895a19f1e',1800018292.0);
INSERT INTO "requests" VALUES('65a19d86739cd129ed74160ecb32bb23',1800018302.0);
INSERT INTO "requests" VALUES('fe0e34eba790fa2bf275d49d353e8f91',1800018342.0);
INSERT INTO "requests" VALUES('68999a8cff4128328c0d19b9e63edfc5',1800018344.0);
INSERT INTO "requests" VALUES('f97905975b808cd8355a330ae694e937',1800018344.0);
INSERT INTO "requests" VALUES('2d0fd12dda13adeffad506299f180dfa',1800018350.0);
INSERT INTO "requests" VALUES('1eefc62143eae2e0170c8fead8bce238',1800018350.0);
INSERT INTO "requests" VALUES('0e800fcedc27b465ce8af81978f6d41a',1800018354.0);
INSERT INTO "requests" VALUES('0f4f6569cf090717cd54b3e86c210d3d',1800018360.0);
INSERT INTO "requests" VALUES('256bcbfe7f7f0261c798b30ca4297894',1800018364.0);
INSERT INTO "requests" VALUES('d6a67ab78147048bac3492b2f7cb981a',1800018364.0);
INSERT INTO "requests" VALUES('1198b7a110eda04e8fe77b1cc49442f6',1800018546.0);
INSERT INTO "requests" VALUES('e10cbbf2dfc398dda0c3fc97349d0454',1800018546.0);
INSERT INTO "requests" VALUES('9d3b686c714f3ec1939e604fa5e419a1',1800018548.0);
INSERT INTO "requests" VALUES('9e3e0adfb226196c6203590cd1732000',1800018548.0);
INSERT INTO "requests" VALUES('099ff3a4cd66470169be6a4e3385dfee',1800018550.0);
INSERT INTO "requests" VALUES('b2d5f8fd916e16d75348fc1b2f242ce0',1800018552.0);
INSERT INTO "requests" VALUES('01784dfa0c4e52000a01f3743257220b',1800018638.0);
INSERT INTO "requests" VALUES('58c0a40c5917a110ac2f81307a411d35',1800018648.0);
INSERT INTO "requests" VALUES('575b6ca2733059d023c951ea0c9247b5',1800018656.0);
INSERT INTO "requests" VALUES('f7f8edaa741b03f376c3c91b689e53b9',1800018656.0);
INSERT INTO "requests" VALUES('4bf728ea20850987b871321e6f4ff26c',1800018698.0);
INSERT INTO "requests" VALUES('b7c74c6db43ec12b7c62ed8df5afce49',1800018730.0);
INSERT INTO "requests" VALUES('38a2517a9f4da0a595b1d194613e5819',1800022372.0);
INSERT INTO "requests" VALUES('692933b53cd0e8e43c82fe23b46da38a',1800022372.0);
INSERT INTO "requests" VALUES('12b7ef20b120ecff923a3b054696b824',1800022374.0);
INSERT INTO "requests" VALUES('19cd6951b46902cba22fa607e2f6ec05',1800022380.0);
INSERT INTO "requests" VALUES('9b89873662c55d68c878cb612ee67e7b',1800022382.0);
INSERT INTO "requests" VALUES('5609540c4315527c6a2c32f18e0a21cb',1800022384.0);
INSERT INTO "requests" VALUES('4784aceaa116e116bc8cdf047563854c',1800022386.0);
INSERT INTO "requests" VALUES('798ca6e085155be11e3866069870e4f2',1800022458.0);
INSERT INTO "requests" VALUES('0426be08e14ca27c7aad018e9f561b45',1800022460.0);
INSERT INTO "requests" VALUES('1c9f4c8f6b5bf6b343e53189036b2ce3',1800022460.0);
INSERT INTO "requests" VALUES('c06b16241a9c038813fefa092bf6db12',1800022462.0);
INSERT INTO "requests" VALUES('4534e973c00189b0644228b8f2afc742',1800022462.0);
INSERT INTO "requests" VALUES('7a0d92892ce59f1956b532690536a3c3',1800022462.0);
INSERT INTO "requests" VALUES('ba6a14c6ca18df884745eda725c7827b',1800022462.0);
INSERT INTO "requests" VALUES('b580af2df6c99e7149e9e125e2a83865',1800022462.0);
INSERT INTO "requests" VALUES('bc11a64a4ef0e95dde00ed41feff4ab8',1800022464.0);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('west:3','west:2',2,1);
INSERT INTO "rivals" VALUES('west:2','west:3',2,1);
INSERT INTO "rivals" VALUES('east:1','east:0',1,1);
INSERT INTO "rivals" VALUES('east:0','east:1',1,0);
INSERT INTO "rivals" VALUES('west:1','west:2',2,2);
INSERT INTO "rivals" VALUES('west:1','west:3',1,1);
INSERT INTO "rivals" VALUES('west:2','west:1',2,0);
INSERT INTO "rivals" VALUES('west:3','west:1',1,0);
INSERT INTO "rivals" VALUES('east:2','east:3',1,1);
INSERT INTO "rivals" VALUES('east:3','east:2',1,0);
INSERT INTO "rivals" VALUES('west:1','west:0',1,1);
INSERT INTO "rivals" VALUES('west:2','west:0',1,1);
INSERT INTO "rivals" VALUES('west:0','west:1',1,0);
INSERT INTO "rivals" VALUES('west:0','west:2',1,0);
INSERT INTO "rivals" VALUES('east:2','east:1',1,1);
INSERT INTO "rivals" VALUES('east:1','east:2',1,0);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person TEXT NOT NULL,
        seated INTEGER NOT NULL,
        PRIMARY KEY (table_id, person)
    );
INSERT INTO "seats" VALUES('721413a15189e507','west:0',1);
INSERT INTO "seats" VALUES('fb85eac6ab4e7584','east:0',1);
INSERT INTO "seats" VALUES('5c681cd58038a0f8','east:2',1);
INSERT INTO "seats" VALUES('5c681cd58038a0f8','east:3',1);
INSERT INTO "seats" VALUES('04159e5669048328','east:3',1);
INSERT INTO "seats" VALUES('86fb207df5dc6f36','west:1',1);
INSERT INTO "seats" VALUES('d00b973dcc0da31a','west:2',1);
INSERT INTO "seats" VALUES('fb85eac6ab4e7584','east:1',1);
INSERT INTO "seats" VALUES('721413a15189e507','west:1',1);
INSERT INTO "seats" VALUES('d00b973dcc0da31a','west:3',1);
INSERT INTO "seats" VALUES('721413a15189e507','west:2',1);
INSERT INTO "seats" VALUES('fef0c419c94a96b1','east:1',1);
INSERT INTO "seats" VALUES('0c6c04806872bea1','west:2',1);
INSERT INTO "seats" VALUES('86fb207df5dc6f36','west:0',1);
INSERT INTO "seats" VALUES('fef0c419c94a96b1','west:0',1);
INSERT INTO "seats" VALUES('9c9d446fa30dbdf6','west:3',1);
INSERT INTO "seats" VALUES('71d634ac812d4b5f','east:3',1);
INSERT INTO "seats" VALUES('534c4731adbef1a4','west:3',1);
INSERT INTO "seats" VALUES('f3bfb9529385cedc','east:1',0);
INSERT INTO "seats" VALUES('f3bfb9529385cedc','east:0',1);
INSERT INTO "seats" VALUES('338d2b36efe3fbdb','east:1',0);
INSERT INTO "seats" VALUES('338d2b36efe3fbdb','east:0',1);
INSERT INTO "seats" VALUES('7c91b06b95ca7207','east:0',0);
INSERT INTO "seats" VALUES('7c91b06b95ca7207','east:1',0);
INSERT INTO "seats" VALUES('7c91b06b95ca7207','east:2',1);
INSERT INTO "seats" VALUES('327e8220fc69abf9','east:1',0);
INSERT INTO "seats" VALUES('327e8220fc69abf9','east:0',1);
INSERT INTO "seats" VALUES('5aa5b406e4bbc647','east:2',1);
INSERT INTO "seats" VALUES('92a957eef0b9fd01','east:0',0);
INSERT INTO "seats" VALUES('9c9d446fa30dbdf6','west:2',1);
INSERT INTO "seats" VALUES('9c9d446fa30dbdf6','west:1',1);
INSERT INTO "seats" VALUES('5aa5b406e4bbc647','east:0',1);
INSERT INTO "seats" VALUES('92a957eef0b9fd01','east:1',0);
INSERT INTO "seats" VALUES('2c20b4593069bfa5','west:1',0);
INSERT INTO "seats" VALUES('2c20b4593069bfa5','west:2',0);
INSERT INTO "seats" VALUES('2c20b4593069bfa5','west:3',1);
INSERT INTO "seats" VALUES('2c20b4593069bfa5','east:0',1);
INSERT INTO "seats" VALUES('615c8f07bc8484d1','east:1',1);
INSERT INTO "seats" VALUES('615c8f07bc8484d1','west:0',1);
INSERT INTO "seats" VALUES('2c20b4593069bfa5','east:3',1);
INSERT INTO "seats" VALUES('aae51036873a8e03','east:2',0);
INSERT INTO "seats" VALUES('2c20b4593069bfa5','east:1',1);
INSERT INTO "seats" VALUES('ec197a834227fdaa','east:3',1);
INSERT INTO "seats" VALUES('aae51036873a8e03','east:3',0);
INSERT INTO "seats" VALUES('51139efb14b50a3d','east:1',1);
INSERT INTO "seats" VALUES('51139efb14b50a3d','east:3',0);
INSERT INTO "seats" VALUES('51139efb14b50a3d','east:2',1);
INSERT INTO "seats" VALUES('3e804a80fcc17caf','east:2',1);
INSERT INTO "seats" VALUES('47e3b669308feb38','west:0',1);
INSERT INTO "seats" VALUES('cc07759e9f8c7104','east:1',1);
INSERT INTO "seats" VALUES('cc07759e9f8c7104','west:0',1);
INSERT INTO "seats" VALUES('47e3b669308feb38','east:3',1);
INSERT INTO "seats" VALUES('47e3b669308feb38','west:2',1);
INSERT INTO "seats" VALUES('47e3b669308feb38','east:0',1);
INSERT INTO "seats" VALUES('47e3b669308feb38','west:1',1);
INSERT INTO "seats" VALUES('47e3b669308feb38','east:2',1);
INSERT INTO "seats" VALUES('47e3b669308feb38','east:1',1);
INSERT INTO "seats" VALUES('cdf4ed9dee347767','east:0',1);
INSERT INTO "seats" VALUES('0f38293dcc381089','east:3',1);
INSERT INTO "seats" VALUES('5bb8a1f851c28d90','west:1',1);
INSERT INTO "seats" VALUES('5bb8a1f851c28d90','west:2',0);
INSERT INTO "seats" VALUES('5bb8a1f851c28d90','west:3',0);
INSERT INTO "seats" VALUES('5bb8a1f851c28d90','west:0',1);
INSERT INTO "seats" VALUES('e4dd794604b1d6ec','west:0',1);
INSERT INTO "seats" VALUES('805ba65df382a82e','east:3',1);
INSERT INTO "seats" VALUES('8bc4befcadf118da','east:1',0);
INSERT INTO "seats" VALUES('e4dd794604b1d6ec','east:2',1);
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
INSERT INTO "standings" VALUES('west:chat1','west:3','West3','west3',NULL,941,1,1000);
INSERT INTO "standings" VALUES('west:chat1','west:2','West2','west2',NULL,985,0,400);
INSERT INTO "standings" VALUES('east:chat0','east:1','East1','east1',NULL,1117,1,648);
INSERT INTO "standings" VALUES('east:chat0','east:0','East0','east0',NULL,805,0,650);
INSERT INTO "standings" VALUES('west:chat1','west:1','West1','west1',NULL,1122,1,1192);
INSERT INTO "standings" VALUES('east:chat1','east:2','East2','east2',NULL,1279,2,796);
INSERT INTO "standings" VALUES('east:chat1','east:3','East3','east3',NULL,903,0,700);
INSERT INTO "standings" VALUES('west:chat0','west:1','West1','west1',NULL,1122,1,1192);
INSERT INTO "standings" VALUES('west:chat0','west:2','West2','west2',NULL,985,0,400);
INSERT INTO "standings" VALUES('west:chat0','west:0','West0','west0',NULL,867,0,308);
INSERT INTO "standings" VALUES('east:chat1','east:1','East1','east1',NULL,1117,0,648);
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
INSERT INTO "tables" VALUES('721413a15189e507',122,'over',1800014400.0,1800018636.0,NULL,NULL,'{"id":"721413a15189e507","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3},"seal":"61a82b489b1068c9835768cd64c79f4cfbaf51b944a05ea45eea5c536b63b798","touched":1800018636.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":4,"message":"432","posted_at":1800018641.0,"revision":17,"turn":11,"shown_at":1800018641.0,"sent":5,"wait_until":1800018640.0},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"guest":true,"pictured":true,"page":4,"message":"459","posted_at":1800018654.0,"revision":17,"turn":11,"shown_at":1800018654.0,"reposts":1,"reposted":1,"sent":8,"wait_until":1800018640.0},{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"guest":true,"pictured":true,"page":4,"message":"427","posted_at":1800018641.0,"revision":17,"turn":11,"shown_at":1800018641.0,"reposts":1,"reposted":1,"sent":6,"wait_until":1800018640.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"guest":true,"pictured":true,"page":4,"message":"428","posted_at":1800018640.0,"revision":17,"turn":11,"shown_at":1800018640.0,"reposts":1,"reposted":1,"sent":8,"wait_until":1800018640.0}],"seats":[{"person":"west:0","name":"West0","place":"west:chat0","newcomer":true,"missed":2,"missed_since":1800018342.0,"leaving":true,"gone":true,"told":2,"dawdled":true,"moderates":true,"had_a_way":true},{"person":"west:1","name":"West1","place":"west:chat0","newcomer":true,"told":3,"dawdled":true,"had_a_way":true},{"person":"west:2","name":"West2","place":"west:chat0","newcomer":true,"told":3,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,2,0],"opener":1,"turn":null,"round":4,"calls":[],"out":[0,2],"ones_off":false,"palifico":false,"had_palifico":[2,0]},"opening":[[[4,6],[5,6],[3,5]]],"begun_at":1800014632.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,2,1],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[2,0]},"reveal":{"cups":[[],[4,5],[2]],"found":1,"loser":2},"left":[0,2,0]}},"result":{"reason":"won","secret":"868efd1ae27f960b1e1644a5b60f567ae56074761e485eb9b63a4be6e8dba911","balances":[748,1532,700],"ratings":{"1":[1011,1122],"2":[942,985],"0":[1090,949]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":0,"right_calls":0},{"bids":2,"false_bids":0,"calls":0,"right_calls":0},{"bids":2,"false_bids":1,"calls":1,"right_calls":0}],"history":[[2,2,2],[2,2,1],[1,2,1],[0,2,0]],"bluff":null,"call":null}},"night":{"tally":{"west:0":{"name":"West0","wins":0,"chips":-300},"west:1":{"name":"West1","wins":1,"chips":582},"west:2":{"name":"West2","wins":0,"chips":-300}},"rematch":"47e3b669308feb38"},"page":4,"revision":17,"turn":11,"turn_at":1800018636.0,"page_turn":10}','{"secret":"ho79GuJ/lgseFkSltg9WeuVgdHYeSF65tjpL5ujbqRE=","cups":[[],[],[]],"drawn":24,"picked":[],"handed":[],"code":"97pf9mfevrma","code_until":1800015155.0}',2,1800018654.0);
INSERT INTO "tables" VALUES('fb85eac6ab4e7584',59,'over',1800014406.0,1800014634.0,NULL,NULL,'{"id":"fb85eac6ab4e7584","setup":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3},"seal":"3ce041459bed86e4ef8a01802ab69382e2464de17dcc0ab68b26ef94267f239a","touched":1800014634.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":3,"message":"213","posted_at":1800018310.0,"revision":7,"turn":6,"shown_at":1800018310.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800018310.0},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"guest":true,"pictured":true,"page":3,"message":"108","posted_at":1800014638.0,"revision":7,"turn":6,"shown_at":1800014638.0,"reposts":1,"reposted":1,"sent":4,"wait_until":1800014638.0},{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"guest":true,"pictured":true,"page":3,"message":"110","posted_at":1800014638.0,"revision":7,"turn":6,"shown_at":1800014638.0,"reposts":1,"reposted":1,"sent":4,"wait_until":1800014638.0}],"seats":[{"person":"east:0","name":"East0","place":"east:chat0","newcomer":true,"told":2,"whispered":1,"dawdled":true,"moderates":true,"had_a_way":true},{"person":"east:1","name":"East1","place":"east:chat0","newcomer":true,"told":2,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,2],"opener":0,"turn":null,"round":3,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[3,4],[3,6]]],"begun_at":1800014415.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,2],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1],[2,5]],"found":2,"loser":0},"left":[0,2]}},"result":{"reason":"won","secret":"d790a9bec8a54cf99cbcbffe48ac00f8d83a4cb53e4512df6c5113af7eeaba54","ratings":{"1":[1000,1105],"0":[1000,895]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":0},{"bids":1,"false_bids":0,"calls":1,"right_calls":1}],"history":[[2,2],[1,2],[0,2]],"bluff":null,"call":{"seat":1,"round":2,"bid":{"type":"bid","quantity":3,"face":5,"sole":false},"short":1}}},"night":{"tally":{"east:0":{"name":"East0","wins":0,"chips":0},"east:1":{"name":"East1","wins":1,"chips":0}},"rematch":"f3bfb9529385cedc"},"page":3,"revision":7,"turn":6,"turn_at":1800014634.0,"page_turn":5}','{"secret":"15CpvsilTPmcvL/+SKwA+Ng6TLU+RRLfbFETr37qulQ=","cups":[[],[]],"drawn":11,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018310.0);
INSERT INTO "tables" VALUES('5c681cd58038a0f8',78,'over',1800014406.0,1800018516.0,NULL,NULL,'{"id":"5c681cd58038a0f8","setup":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3},"seal":"1575a51a7af2860e79904af6d9b052dbc1fbf5df69cb866d37ee2a3853319511","touched":1800018516.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"pictured":true,"page":4,"message":"347","posted_at":1800018520.0,"revision":9,"turn":8,"shown_at":1800018520.0,"reposts":6,"reposted":6,"sent":12,"wait_until":1800018520.0}],"seats":[{"person":"east:2","name":"East2","place":"east:chat1","newcomer":true,"missed":1,"missed_since":1800018480.0,"told":3,"whispered":3,"dawdled":true,"had_a_way":true},{"person":"east:3","name":"East3","place":"east:chat1","newcomer":true,"missed":2,"missed_since":1800018441.0,"gone":true,"told":3,"whispered":3,"dawdled":true,"unreached":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0],"opener":0,"turn":null,"round":4,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[5,5],[1,2]]],"begun_at":1800014413.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"sum","total":2},"timed_out":true},{"seat":1,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[6],[5]],"found":11,"loser":1},"left":[1,0]}},"result":{"reason":"won","secret":"fde22b07c8e9405ca269dbebfef235b1267aa8f22aa73157444e856fd4a488af","ratings":{"0":[1096,1187],"1":[1000,903]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":0}],"history":[[2,2],[2,1],[1,1],[1,0]],"bluff":null,"call":null}},"night":{"tally":{"east:2":{"name":"East2","wins":1,"chips":0},"east:3":{"name":"East3","wins":0,"chips":0}},"rematch":"aae51036873a8e03"},"page":4,"revision":9,"turn":8,"turn_at":1800018516.0,"page_turn":7}','{"secret":"/eIrB8jpQFyiadvr/vI1sSZ6qPIqpzFXRE6Fb9SkiK8=","cups":[[],[]],"drawn":13,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018550.0);
INSERT INTO "tables" VALUES('04159e5669048328',7,'closed',1800014408.0,1800014477.0,NULL,NULL,'{"id":"04159e5669048328","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"ffc869732ea00c9e1902fb59112cda3a163e31194e539f06efc31c4270e603bf","touched":1800014477.0,"kind":"strangers","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014550.0,"refused_at":1800014408.0,"abandoned":true}],"seats":[{"person":"east:3","name":"🎀🐢","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800014477.0}','{"secret":"nt0kFlXo4fr3YTHVQKw2qjSyRcEKC/gfdaFTN7+93Vk=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800014479.0);
INSERT INTO "tables" VALUES('86fb207df5dc6f36',33,'over',1800014410.0,1800014634.0,NULL,NULL,'{"id":"86fb207df5dc6f36","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"b8ec471ef40e83961a3ee9f326e522a61d0cfe724c58e3ac39d17787b8065b2f","touched":1800014634.0,"kind":"strangers","showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"pictured":true,"page":2,"message":"113","posted_at":1800014638.0,"revision":7,"turn":4,"shown_at":1800014638.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014638.0},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":2,"message":"227","posted_at":1800018342.0,"revision":7,"turn":4,"shown_at":1800018342.0,"reposts":1,"reposted":1,"sent":6}],"seats":[{"person":"west:1","name":"👑🐳","place":"west:1/dm","newcomer":true,"told":1,"dawdled":true,"had_a_way":true},{"person":"west:0","name":"🧢🐼","place":"west:0/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[6,6],[1,3]]],"begun_at":1800014564.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,3,3,3,4],[1,2,3,4,5]],"found":0,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"4e6c30cba0c300f624b1a3222cea018ff6ff631e5b49ec07b3490d66944fdb41","balances":[650,749],"ratings":{"1":[1000,1105],"0":[1000,895]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":6,"face":6,"sole":false},"short":6}}},"night":{"tally":{"west:1":{"name":"👑🐳","wins":0,"chips":-50},"west:0":{"name":"🧢🐼","wins":1,"chips":49}},"offer":{"person":"west:1","until":1800018620.0}},"page":2,"revision":7,"turn":4,"turn_at":1800014634.0,"page_turn":3}','{"secret":"Tmwwy6DDAPYksaMiLOoBj/b/Yx5bSewHs0kNZpRP20E=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018342.0);
INSERT INTO "tables" VALUES('d00b973dcc0da31a',19,'over',1800014410.0,1800014632.0,NULL,NULL,'{"id":"d00b973dcc0da31a","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3},"seal":"f966d4cb06ef99f8ff28f1f90300165840b51fc416a5abd566b2efb15419f627","touched":1800014632.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"106","posted_at":1800014637.0,"revision":6,"turn":5,"shown_at":1800014637.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014636.0}],"seats":[{"person":"west:2","name":"West2","place":"west:chat1","newcomer":true,"told":1,"had_a_way":true},{"person":"west:3","name":"West3","place":"west:chat1","newcomer":true,"told":1,"dawdled":true,"unreached":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[4,6],[5,6]]],"begun_at":1800014555.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":8},"timed_out":false},{"seat":0,"move":{"type":"sum","total":10},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[4],[1]],"found":5,"loser":0},"left":[0,1]}},"result":{"reason":"won","secret":"bfdaa3a34f7fca96bda0052e18cb0e4e3d9a334abe45e3963e231faa72dfe278","ratings":{"1":[1000,1105],"0":[1000,895]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[1,1],[0,1]],"bluff":{"seat":1,"round":1,"bid":{"type":"sum","total":8},"short":3},"call":{"seat":1,"round":1,"bid":{"type":"sum","total":10},"short":5}}},"night":{"tally":{"west:2":{"name":"West2","wins":0,"chips":0},"west:3":{"name":"West3","wins":1,"chips":0}},"rematch":"9c9d446fa30dbdf6"},"page":2,"revision":6,"turn":5,"turn_at":1800014632.0,"page_turn":4}','{"secret":"v9qjo09/ypa9oAUuGMsOTj2aM0q+ReOWPiMfqnLf4ng=","cups":[[],[]],"drawn":6,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800014644.0);
INSERT INTO "tables" VALUES('af6bdeeb5d8f17f2',6,'closed',1800014557.0,1800014564.0,NULL,NULL,'{"id":"af6bdeeb5d8f17f2","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"edadf67d9463cbc9dd825a85d0dd516a2177ce680462b9e4ad03cc99e3f6424e","touched":1800014564.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800014564.0}','{"secret":"10UdSDFaCcOHf8QYQiSoALUV0e4zN45SQdFOIYsacq4=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800014564.0);
INSERT INTO "tables" VALUES('fef0c419c94a96b1',37,'over',1800014560.0,1800018280.0,NULL,NULL,'{"id":"fef0c419c94a96b1","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"2137115d2e0c3656c5ad0a004bc07ac705ba8c9a0e4f7eae8f87e23a4db4acf4","touched":1800018280.0,"kind":"strangers","showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"161","posted_at":1800018285.0,"revision":7,"turn":4,"shown_at":1800018285.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800018284.0},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":2,"message":"237","posted_at":1800018346.0,"revision":7,"turn":4,"shown_at":1800018346.0,"reposts":1,"reposted":1,"sent":6,"wait_until":1800018346.0}],"seats":[{"person":"east:1","name":"🔥🐝","place":"east:1/dm","told":1,"had_a_way":true},{"person":"west:0","name":"🎈🐌","place":"west:0/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[5,5],[4,5]]],"begun_at":1800014640.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,1,2,2,3],[3,6,6,6,6]],"found":2,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"fab19ff42b669a29e9db12b22917a62a889b8f390aacd8481d9ee8de4e93fd93","balances":[950,798],"ratings":{"1":[1105,1207],"0":[1105,1004]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":6,"face":3,"sole":false},"short":4}}},"night":{"tally":{"east:1":{"name":"🔥🐝","wins":0,"chips":-50},"west:0":{"name":"🎈🐌","wins":1,"chips":49}},"rematch":"615c8f07bc8484d1"},"page":2,"revision":7,"turn":4,"turn_at":1800018280.0,"page_turn":3}','{"secret":"+rGf9Ctmminp2xKyKRemKoibjzkKrNhIHZ7o3k6T/ZM=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018366.0);
INSERT INTO "tables" VALUES('0c6c04806872bea1',2,'lobby',1800014562.0,NULL,1802606562.0,NULL,'{"id":"0c6c04806872bea1","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"226961d91e08691e5d90056d6598842943cd4a4fe8dde5fdea374910fe3fcfcb","touched":1800014562.0,"kind":"solo","showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"message":"68","posted_at":1800014562.0,"revision":0,"turn":0,"shown_at":1800014562.0,"sent":1}],"seats":[{"person":"west:2","name":"West2","place":"west:2/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:2/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{}}','{"secret":"pSKWbH+sSD1/l5eL9qy7jKuPqbaM+A1FcWzf4l9TEj4=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800014562.0);
INSERT INTO "tables" VALUES('ea6d2806599d1df4',6,'closed',1800014636.0,1800014640.0,NULL,NULL,'{"id":"ea6d2806599d1df4","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"ed85dbf26a4b9694b6899ef14012eb10fe99a3ef1e7006cb7482b6ba13015db9","touched":1800014640.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800014640.0}','{"secret":"gxQAjXGIeskQ6yUj298Vaxegf6ERHyydCE6wnS8NQL8=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800014640.0);
INSERT INTO "tables" VALUES('9c9d446fa30dbdf6',30,'over',1800014644.0,1800018350.0,NULL,NULL,'{"id":"9c9d446fa30dbdf6","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3},"seal":"ceae595d70aa36f6e1bee60aff3749e962c7ee6d73aa461ba2210f8b2cdbd72c","touched":1800018350.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":3,"message":"257","posted_at":1800018354.0,"revision":11,"turn":6,"shown_at":1800018354.0,"reposts":2,"reposted":2,"sent":8,"wait_until":1800018354.0}],"seats":[{"person":"west:3","name":"West3","place":"west:chat1","told":1,"dawdled":true,"unreached":true},{"person":"west:2","name":"West2","place":"west:chat1","told":2,"had_a_way":true},{"person":"west:1","name":"West1","place":"west:chat1","told":2,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1],"opener":1,"turn":null,"round":3,"calls":[],"out":[0,1],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[4,4],[3,5],[2,4]],[[4,5],[2,4],[]]],"begun_at":1800018320.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,1],"opener":1,"turn":2,"round":2,"calls":[{"seat":1,"move":{"type":"sum","total":9},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[],[4],[3]],"found":7,"loser":1},"left":[0,0,1]}},"result":{"reason":"won","secret":"9fbc826739e1a244a61ae3b2673aeb98967e40ee6376a6342c59f16a3ce35570","ratings":{"2":[895,1011],"1":[895,942],"0":[1105,941]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[1,1,1],[0,1,1],[0,0,1]],"bluff":null,"call":{"seat":2,"round":2,"bid":{"type":"sum","total":9},"short":2}}},"night":{"tally":{"west:2":{"name":"West2","wins":0,"chips":0},"west:3":{"name":"West3","wins":1,"chips":0},"west:1":{"name":"West1","wins":1,"chips":0}},"rematch":"2c20b4593069bfa5"},"page":3,"revision":11,"turn":6,"turn_at":1800018350.0,"page_turn":5}','{"secret":"n7yCZznhokSmGuOyZzrrmJZ+QO5jdqY0LFnxajzjVXA=","cups":[[],[],[]],"drawn":15,"picked":[],"handed":[],"code":"","code_until":1800018880.0}',2,1800018360.0);
INSERT INTO "tables" VALUES('71d634ac812d4b5f',8,'closed',1800014644.0,1800018334.0,NULL,NULL,'{"id":"71d634ac812d4b5f","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"e252268d36ea9296930f19e808e66d6965d00ce00ada9f775bf69a81e4d71182","touched":1800018334.0,"kind":"strangers","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800019446.0,"refused_at":1800014644.0,"abandoned":true}],"seats":[{"person":"east:3","name":"🔥🐧","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800018334.0}','{"secret":"MUFFAJuoA8vN/Zo/il7QVU+KSonJ3Uom0VWHVoBuvao=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018546.0);
INSERT INTO "tables" VALUES('534c4731adbef1a4',15,'closed',1800018280.0,1800018410.0,NULL,NULL,'{"id":"534c4731adbef1a4","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"220b38ddbcd984fee9614b24c7d12aa499d545c7b8f29191676c01fffeddfaba","touched":1800018410.0,"kind":"strangers","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800018576.0,"refused_at":1800018280.0,"abandoned":true}],"seats":[{"person":"west:3","name":"👒🐝","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":4,"turn":1,"turn_at":1800018410.0}','{"secret":"19Kga3h0hYI7vACnEIW9lj+3xuRFlYVftoTkVlwKNmw=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018428.0);
INSERT INTO "tables" VALUES('f3bfb9529385cedc',3,'closed',1800018282.0,1800018282.0,NULL,NULL,'{"id":"f3bfb9529385cedc","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"turn_seconds":60,"commission":3},"seal":"86d0c92494732d96cda8b93fee0d1dd9cc5d80577746732198fa4277c1259908","touched":1800018282.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","wait_until":1800018312.0,"refused_at":1800018282.0,"abandoned":true}],"seats":[{"person":"east:0","name":"East0","place":"east:chat0","moderates":true}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"tally":{"east:0":{"name":"East0","wins":0,"chips":0},"east:1":{"name":"East1","wins":1,"chips":0}},"rematch":"338d2b36efe3fbdb"},"revision":1,"turn":1,"turn_at":1800018282.0}','{"secret":"9nfGKOc8vZGHUtkvTFeE5dkL+cI10HYo06to8iFO7sQ=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018284.0);
INSERT INTO "tables" VALUES('338d2b36efe3fbdb',3,'closed',1800018284.0,1800018284.0,NULL,NULL,'{"id":"338d2b36efe3fbdb","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3},"seal":"8bb0b0ec7cd9f40ca38a2d1831d42b251e719c2fa43a4e89f0fc3919aeedb24a","touched":1800018284.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","wait_until":1800018314.0,"refused_at":1800018284.0,"abandoned":true}],"seats":[{"person":"east:0","name":"East0","place":"east:chat0","moderates":true}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"tally":{"east:0":{"name":"East0","wins":0,"chips":0},"east:1":{"name":"East1","wins":1,"chips":0}},"rematch":"7c91b06b95ca7207"},"revision":1,"turn":1,"turn_at":1800018284.0}','{"secret":"lFJ5WsTis6XmIfMti1Lwm20YgiZ1b8039T9cemmeP6s=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018286.0);
INSERT INTO "tables" VALUES('7c91b06b95ca7207',3,'closed',1800018286.0,1800018286.0,NULL,NULL,'{"id":"7c91b06b95ca7207","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"turn_seconds":60,"commission":3},"seal":"2e35430307feafc28a548c2be1f4f754318308e21bfd312e9d48300ddf9fed69","touched":1800018286.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","wait_until":1800018316.0,"refused_at":1800018286.0,"abandoned":true}],"seats":[{"person":"east:2","name":"East2","place":"east:chat0"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"tally":{"east:0":{"name":"East0","wins":0,"chips":0},"east:1":{"name":"East1","wins":1,"chips":0}},"rematch":"327e8220fc69abf9"},"revision":1,"turn":1,"turn_at":1800018286.0}','{"secret":"Klcpprn2zm3AB6Kno007htHd5T3KaLylgW6J3+303oI=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018292.0);
INSERT INTO "tables" VALUES('327e8220fc69abf9',3,'closed',1800018292.0,1800018292.0,NULL,NULL,'{"id":"327e8220fc69abf9","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"turn_seconds":60,"commission":3},"seal":"4e32eae1218e81825184883de927cea8b1c183d53f751699751542d7a296d726","touched":1800018292.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","wait_until":1800018322.0,"refused_at":1800018292.0,"abandoned":true}],"seats":[{"person":"east:0","name":"East0","place":"east:chat0","moderates":true}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"tally":{"east:0":{"name":"East0","wins":0,"chips":0},"east:1":{"name":"East1","wins":1,"chips":0}},"rematch":"92a957eef0b9fd01"},"revision":1,"turn":1,"turn_at":1800018292.0}','{"secret":"zMA3sMzXq7AW8En491pSsu0vbB7lJTTLjUfXVoC8u/Y=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018302.0);
INSERT INTO "tables" VALUES('5aa5b406e4bbc647',21,'over',1800018292.0,1800018356.0,NULL,NULL,'{"id":"5aa5b406e4bbc647","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"fb238040e345e11318466dcfd464e796c486110ea52adbde67dfe927ba1ba955","touched":1800018356.0,"kind":"strangers","showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"pictured":true,"page":2,"message":"305","posted_at":1800018379.0,"revision":6,"turn":4,"shown_at":1800018379.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800018360.0},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":2,"message":"271","posted_at":1800018360.0,"revision":6,"turn":4,"shown_at":1800018360.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800018360.0}],"seats":[{"person":"east:2","name":"👒🐸","place":"east:2/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"east:0","name":"🍀🐼","place":"east:0/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[1,6],[4,4]]],"begun_at":1800018348.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,2,3,4,6],[2,2,2,3,6]],"found":0,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"a52c1bd73cafc7cf64e980a17a7d9565a730ddac22df274f3c9863eb88a7aed7","balances":[1049,950],"ratings":{"0":[1000,1096],"1":[895,805]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":4,"face":5,"sole":false},"short":4}}},"night":{"tally":{"east:2":{"name":"👒🐸","wins":1,"chips":49},"east:0":{"name":"🍀🐼","wins":0,"chips":-50}}},"page":2,"revision":6,"turn":4,"turn_at":1800018356.0,"page_turn":3}','{"secret":"pSwb1zyvx89k6YChen2VZacw3awi3ydPPJhj64inrtc=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018379.0);
INSERT INTO "tables" VALUES('92a957eef0b9fd01',4,'closed',1800018302.0,1800018350.0,NULL,NULL,'{"id":"92a957eef0b9fd01","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":60,"commission":3},"seal":"29bf8506d860cab9c66b8176678acd23d1f26e880a282b05854e8d4100f95a1b","touched":1800018350.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"209","posted_at":1800018302.0,"revision":2,"turn":1,"shown_at":1800018350.0,"sent":1}],"lobby":{},"play":{},"result":{"reason":"empty"},"night":{"tally":{"east:0":{"name":"East0","wins":0,"chips":0},"east:1":{"name":"East1","wins":1,"chips":0}}},"revision":2,"turn":1,"turn_at":1800018350.0}','{"secret":"osrR1bIyZ9MQj/HlMJ3/vW4CYHeqKtjrYzYlQckUAWs=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018350.0);
INSERT INTO "tables" VALUES('e0f86162dde47568',6,'closed',1800018342.0,1800018348.0,NULL,NULL,'{"id":"e0f86162dde47568","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"3697348a8b7bd63c3826bdc8f70f4310cc0d8187b29c4588e7d92e5bf958a551","touched":1800018348.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800018348.0}','{"secret":"31xZaf3uYYQLD2MsINPQGgJ7k8q3edfzL+FY4ZKwXQA=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018348.0);
INSERT INTO "tables" VALUES('2c20b4593069bfa5',73,'over',1800018360.0,1800022442.0,1800022542.0,NULL,'{"id":"2c20b4593069bfa5","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3},"seal":"705ebaa83b0862f91bc62642da480bff38f8fe640ed29ac38479505f1cd84b8d","touched":1800022442.0,"kind":"linked","showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","page":4,"message":"590","posted_at":1800022444.0,"revision":16,"turn":9,"shown_at":1800022444.0,"reposts":1,"reposted":1,"sent":7,"wait_until":1800022444.0},{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","page":3,"posted_at":1800022378.0,"shown_at":1800022378.0,"reposts":2,"reposted":2,"sent":5,"litter":["543"],"wait_until":1800022546.0,"refused_at":1800022378.0},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"guest":true,"page":4,"message":"591","posted_at":1800022444.0,"revision":16,"turn":9,"shown_at":1800022444.0,"sent":2,"wait_until":1800022444.0},{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"guest":true,"page":3,"wait_until":1800022542.0,"refused_at":1800022378.0},{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"guest":true,"page":4,"message":"592","posted_at":1800022444.0,"revision":16,"turn":9,"shown_at":1800022444.0,"sent":2,"wait_until":1800022444.0}],"seats":[{"person":"west:3","name":"West3","place":"west:chat1","missed":1,"missed_since":1800022378.0,"told":3,"dawdled":true,"unreached":true},{"person":"east:0","name":"East0","place":"east:chat0","told":3,"whispered":3,"moderates":true,"had_a_way":true},{"person":"east:3","name":"East3","place":"east:chat0","told":3,"whispered":3,"unreached":true},{"person":"east:1","name":"East1","place":"east:chat0","told":3,"whispered":3,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,1,0],"opener":0,"turn":0,"round":4,"calls":[],"out":[3],"ones_off":false,"palifico":false,"had_palifico":[2,3]},"opening":[[[1,2],[3,6],[6,6],[5,6]]],"begun_at":1800018698.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,1,1],"opener":3,"turn":0,"round":3,"calls":[{"seat":3,"move":{"type":"bid","quantity":4,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[2,3]},"reveal":{"cups":[[2,6],[6,6],[1],[6]],"found":1,"loser":3},"left":[2,2,1,0]}},"result":{"reason":"unseen","secret":"46217048f5c5eb13bf53787880a4bdb0989d743ebf090c663f4252b76bdab5d4"},"night":{"tally":{"west:2":{"name":"West2","wins":0,"chips":0},"west:3":{"name":"West3","wins":1,"chips":0},"west:1":{"name":"West1","wins":1,"chips":0}},"rematch":"5bb8a1f851c28d90"},"page":4,"revision":16,"turn":9,"turn_at":1800022442.0,"page_turn":8}','{"secret":"RiFwSPXF6xO/U3h4gKS9sJiddD6/CQxmP0JSt2vatdQ=","cups":[[6,6],[3,6],[1],[]],"drawn":34,"picked":[],"handed":[],"code":"nbr26kgf3gfy","code_until":1800019148.0}',2,1800022462.0);
INSERT INTO "tables" VALUES('615c8f07bc8484d1',27,'over',1800018366.0,1800018476.0,NULL,NULL,'{"id":"615c8f07bc8484d1","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"d874e51d14e6faba79f960a1a35f635a33f05454238e1cdceab8e9674bfbf1d8","touched":1800018476.0,"kind":"strangers","showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"377","posted_at":1800018550.0,"revision":5,"turn":4,"shown_at":1800018480.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800018480.0},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":2,"message":"341","posted_at":1800018480.0,"revision":5,"turn":4,"shown_at":1800018480.0,"reposts":1,"reposted":1,"sent":4,"wait_until":1800018480.0}],"seats":[{"person":"east:1","name":"🔥🐝","place":"east:1/dm","told":1,"dawdled":true,"had_a_way":true},{"person":"west:0","name":"🎈🐌","place":"west:0/dm","told":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[1,5],[1,5]],[[4,4],[5,6]]],"begun_at":1800018366.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,3,4,5,5],[2,2,4,4,5]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"0132b601314ebc58ae3a65678bfb64054aa37c74d90093df417aed6ba496ff81","balances":[999,748],"ratings":{"0":[1004,1121],"1":[1207,1090]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":3,"face":1,"sole":false},"short":2}}},"night":{"tally":{"east:1":{"name":"🔥🐝","wins":1,"chips":-1},"west:0":{"name":"🎈🐌","wins":1,"chips":-1}},"rematch":"cc07759e9f8c7104"},"page":2,"revision":5,"turn":4,"turn_at":1800018476.0,"page_turn":3}','{"secret":"ATK2ATFOvFiuOmVni/tkBUqjfHTZAJPfQXrta6SW/4E=","cups":[[],[]],"drawn":18,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018650.0);
INSERT INTO "tables" VALUES('aae51036873a8e03',7,'closed',1800018546.0,1800018550.0,NULL,NULL,'{"id":"aae51036873a8e03","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":60,"commission":3},"seal":"e76ba4ced9a12b7795ddd6ff1b4ffff6fed0e664c3afa1450e0a605bc795f7b1","touched":1800018550.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","posted_at":1800018546.0,"revision":3,"turn":1,"shown_at":1800018550.0,"sent":1,"abandoned":true}],"lobby":{},"play":{},"result":{"reason":"empty"},"night":{"tally":{"east:2":{"name":"East2","wins":1,"chips":0},"east:3":{"name":"East3","wins":0,"chips":0}},"rematch":"51139efb14b50a3d"},"revision":3,"turn":1,"turn_at":1800018550.0}','{"secret":"m4ajmqMv916ygCsP4cpvCvry7CSve/F+jvXh8I1/Vw0=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":1800019150.0}',2,1800018596.0);
INSERT INTO "tables" VALUES('ec197a834227fdaa',5,'closed',1800018548.0,1800018550.0,NULL,NULL,'{"id":"ec197a834227fdaa","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"a27ecd7b43b37752f64f1a02a397f7f3d40a2cdd0e7bee445757c3d576e2b7b9","touched":1800018550.0,"kind":"strangers","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800018584.0,"refused_at":1800018548.0,"abandoned":true}],"seats":[{"person":"east:3","name":"🌙🐝","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800018550.0}','{"secret":"0VecM/RQKJkiuiMY6m2Px5PoRjSQTT87TjtU/fYV8sM=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018554.0);
INSERT INTO "tables" VALUES('51139efb14b50a3d',12,'over',1800018596.0,1800018650.0,NULL,NULL,'{"id":"51139efb14b50a3d","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":60,"commission":3},"seal":"db7572d7128fd72dcadec9e1d48f3ee89992730f94033c9d16e856ade1b33ddd","touched":1800018650.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"467","posted_at":1800018655.0,"revision":7,"turn":6,"shown_at":1800018655.0,"sent":3,"wait_until":1800018654.0}],"seats":[{"person":"east:1","name":"East1","place":"east:chat1","told":1,"whispered":1,"had_a_way":true},{"person":"east:2","name":"East2","place":"east:chat1","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[3,6],[1,4]]],"begun_at":1800018636.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":5,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":7,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,3,3,5,5],[1,3,3,3,4]],"found":2,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"4af3fcc074dc9e040112d670dccebde21922a068ed2713602cf91c7c1b984ee9","balances":[899,1146],"ratings":{"1":[1187,1279],"0":[1121,1034]},"facts":{"habits":[{"bids":2,"false_bids":2,"calls":0,"right_calls":0},{"bids":1,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":{"seat":0,"round":1,"bid":{"type":"bid","quantity":3,"face":2,"sole":false},"short":3},"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":7,"face":5,"sole":false},"short":5}}},"night":{"tally":{"east:2":{"name":"East2","wins":2,"chips":97},"east:3":{"name":"East3","wins":0,"chips":0},"east:1":{"name":"East1","wins":0,"chips":-100}}},"page":2,"revision":7,"turn":6,"turn_at":1800018650.0,"page_turn":5}','{"secret":"SvP8wHTcngQBEtZw3M694hkioGjtJxNgLPkcfBuYTuk=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018655.0);
INSERT INTO "tables" VALUES('3e804a80fcc17caf',5,'closed',1800018638.0,1800022422.0,NULL,NULL,'{"id":"3e804a80fcc17caf","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"61093834d26401f767cda56f5fc3015da74e343911f62225ebb3aa288679d415","touched":1800022422.0,"kind":"strangers","showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"message":"421","posted_at":1800018638.0,"revision":3,"turn":1,"shown_at":1800022423.0,"sent":1}],"seats":[{"person":"east:2","name":"🌙🐙","place":"east:2/dm","had_a_way":true}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":3,"turn":1,"turn_at":1800022422.0}','{"secret":"vZtFt9TnztMf/A9v2F4n0LBrbaEFd060ZeI7E5Y7TiE=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800022423.0);
INSERT INTO "tables" VALUES('47e3b669308feb38',47,'playing',1800018642.0,NULL,0.0,NULL,'{"id":"47e3b669308feb38","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3},"seal":"b8758230769ca29041f84fbc624eb77e813ecb84a9b9f8bbbd1a7f9cbb524d30","touched":1800022462.0,"kind":"linked","showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","page":2,"posted_at":1800022420.0,"shown_at":1800022405.0,"reposts":2,"reposted":2,"sent":4,"refused_at":1800022460.0},{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","page":3,"message":"629","posted_at":1800022466.0,"revision":16,"turn":5,"shown_at":1800022466.0,"sent":4,"wait_until":1800022466.0},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"guest":true,"page":3,"message":"630","posted_at":1800022466.0,"revision":16,"turn":5,"shown_at":1800022466.0,"sent":2,"wait_until":1800022466.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"guest":true,"page":3,"message":"633","posted_at":1800022467.0,"revision":16,"turn":5,"shown_at":1800022467.0,"sent":1,"wait_until":1800022467.0},{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"guest":true,"page":3,"message":"631","posted_at":1800022466.0,"revision":16,"turn":5,"shown_at":1800022466.0,"sent":2,"wait_until":1800022466.0}],"seats":[{"person":"west:0","name":"West0","place":"west:chat0","told":3,"dawdled":true,"moderates":true,"had_a_way":true},{"person":"east:3","name":"East3","place":"east:chat1","told":3,"whispered":3,"unreached":true},{"person":"west:2","name":"West2","place":"west:chat0","told":3,"had_a_way":true},{"person":"east:0","name":"East0","place":"east:chat1","told":3,"whispered":3,"moderates":true,"had_a_way":true},{"person":"west:1","name":"West1","place":"west:chat0","told":3,"had_a_way":true},{"person":"east:2","name":"East2","place":"east:chat1","gone":true,"told":1,"whispered":1,"had_a_way":true},{"person":"east:1","name":"East1","place":"east:chat1","told":3,"whispered":3,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,2,2,2,0,1],"opener":6,"turn":6,"round":2,"calls":[],"out":[5],"ones_off":false,"palifico":true,"had_palifico":[6]},"opening":[[[2,4],[2,2],[1,1],[4,5],[5,6],[5,6],[4,4]],[[],[],[],[],[1,2],[1,5],[]]],"begun_at":1800022376.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,2,2,2,2,2],"opener":5,"turn":0,"round":1,"calls":[{"seat":5,"move":{"type":"bid","quantity":10,"face":2,"sole":false},"timed_out":false},{"seat":6,"move":{"type":"bid","quantity":11,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[3,6],[1,1],[1,5],[1,4],[1,5],[1,5],[1,6]],"found":7,"loser":6},"left":[2,2,2,2,2,2,1]}},"result":{},"night":{"tally":{"west:0":{"name":"West0","wins":0,"chips":-300},"west:1":{"name":"West1","wins":1,"chips":582},"west:2":{"name":"West2","wins":0,"chips":-300}}},"page":3,"revision":16,"turn":5,"turn_at":1800022462.0,"page_turn":5}','{"secret":"iQgvui41OnvUAn9c0niSEQwLo4AvYicT4HRRPnU4jHI=","cups":[[2,3],[5,6],[1,2],[4,6],[2,4],[],[3]],"drawn":56,"picked":[],"handed":[],"code":"dywju6x4n5u4","code_until":1800022974.0}',2,1800022467.0);
INSERT INTO "tables" VALUES('cc07759e9f8c7104',29,'over',1800018650.0,1800018722.0,NULL,NULL,'{"id":"cc07759e9f8c7104","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"bb8ffc5eac7778697228f9a3acbda66f63752d37f7a1632e4680c3c1b2dcbbfa","touched":1800018722.0,"kind":"strangers","showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"492","posted_at":1800018726.0,"revision":8,"turn":4,"shown_at":1800018726.0,"reposts":1,"reposted":1,"sent":4,"wait_until":1800018726.0},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":2,"message":"494","posted_at":1800018726.0,"revision":8,"turn":4,"shown_at":1800018726.0,"sent":3,"wait_until":1800018726.0}],"seats":[{"person":"east:1","name":"🔥🐝","place":"east:1/dm","missed":1,"missed_since":1800018660.0,"told":1,"dawdled":true,"had_a_way":true},{"person":"west:0","name":"🎈🐌","place":"west:0/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[1,1],[1,5]]],"begun_at":1800018650.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,3,4,4,5],[1,1,3,3,4]],"found":3,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"28beb0780ee71582b0fb32e8f1c44cb0ffef2d4f34e592f54c938515bb4310fb","balances":[648,698],"ratings":{"0":[1034,1117],"1":[949,867]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":null}},"night":{"tally":{"east:1":{"name":"🔥🐝","wins":2,"chips":48},"west:0":{"name":"🎈🐌","wins":1,"chips":-51}},"offer":{"person":"west:0","until":1800022686.0}},"page":2,"revision":8,"turn":4,"turn_at":1800018722.0,"page_turn":3}','{"secret":"KL6weA7nFYKw+zLo8cRMsP/vLU805ZL1TJOFFbtDEPs=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800022386.0);
INSERT INTO "tables" VALUES('cdf4ed9dee347767',3,'lobby',1800022372.0,NULL,1802614372.0,NULL,'{"id":"cdf4ed9dee347767","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"c3dbab207699e6ffcc12b8502a47a47668b7bd6e3ddedaa3cf27d6b17e164be6","touched":1800022372.0,"kind":"solo","showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"message":"586","posted_at":1800022388.0,"revision":0,"turn":0,"shown_at":1800022388.0,"sent":1}],"seats":[{"person":"east:0","name":"East0","place":"east:0/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:0/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{}}','{"secret":"7KktirOQzRyd4oZu1DAj4c7TjPuhbxjdrJzVrLVp8wc=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800022388.0);
INSERT INTO "tables" VALUES('8bc4befcadf118da',7,'closed',1800022380.0,1800022462.0,NULL,NULL,'{"id":"8bc4befcadf118da","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"07bb9e8f72b2faec76ca6fb1ddfe01a13c26bf11828c39c911e217f3e4f17bb4","touched":1800022462.0,"kind":"strangers","showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"message":"613","posted_at":1800022462.0,"revision":3,"turn":1,"shown_at":1800022462.0,"reposts":1,"reposted":1,"sent":2}],"lobby":{},"play":{},"result":{"reason":"empty"},"night":{},"revision":3,"turn":1,"turn_at":1800022462.0}','{"secret":"OIzkncBfSyksxDklldvuQVjmAzDhm10rAYbrXOPn6qk=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800022462.0);
INSERT INTO "tables" VALUES('0f38293dcc381089',2,'closed',1800022384.0,1800022384.0,NULL,NULL,'{"id":"0f38293dcc381089","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"b6625097e515c4331dfcc98fa3a1c164b1e4636bc19a5d6b9a9aeed4c9144889","touched":1800022384.0,"kind":"solo","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800022414.0,"refused_at":1800022384.0,"abandoned":true}],"seats":[{"person":"east:3","name":"East3","place":"east:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"east:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"revision":1,"turn":1,"turn_at":1800022384.0}','{"secret":"MQNMg1/tXf6/hh4RQOlZwKNnW/G5qlWydWbZkFNcySs=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800022384.0);
INSERT INTO "tables" VALUES('5bb8a1f851c28d90',8,'playing',1800022458.0,NULL,1800022472.0,NULL,'{"id":"5bb8a1f851c28d90","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"turn_seconds":60,"commission":3},"seal":"1681bfdef06a90b2e06c3008df0124f021f9c9699dc4011a04adf1630fee0280","touched":1800022464.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"page":1,"posted_at":1800022458.0,"turn":0,"shown_at":1800022458.0,"sent":1,"wait_until":1800022472.0}],"seats":[{"person":"west:1","name":"West1","place":"west:chat1"},{"person":"west:0","name":"West0","place":"west:chat1","moderates":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"left":[1,1],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[1,3],[4,5]]],"begun_at":1800022464.0,"rated":true,"throw":1},"result":{},"night":{"tally":{"west:2":{"name":"West2","wins":0,"chips":0},"west:3":{"name":"West3","wins":1,"chips":0},"west:1":{"name":"West1","wins":1,"chips":0}}},"page":1,"revision":5,"turn":1,"turn_at":1800022464.0,"page_turn":1}','{"secret":"jxT8i7uCqaJJHr215P+U20AaUf8L+z/sQ7xR7CAaqzU=","cups":[[6],[2]],"drawn":6,"picked":[],"handed":[],"code":"","code_until":1800023062.0}',2,1800022468.0);
INSERT INTO "tables" VALUES('e4dd794604b1d6ec',8,'playing',1800022460.0,NULL,1800022474.0,NULL,'{"id":"e4dd794604b1d6ec","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"c145bf4a8bf0d6d001713e025b8fd3f0086ca2fe0eba7877be946dabcc134beb","touched":1800022470.0,"kind":"strangers","showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"page":1,"posted_at":1800022462.0,"turn":0,"shown_at":1800022460.0,"reposts":1,"reposted":1,"call":["west:0"],"sent":2,"wait_until":1800022474.0},{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"page":1,"posted_at":1800022467.0,"turn":0,"shown_at":1800022462.0,"reposts":1,"reposted":1,"call":["east:2"],"sent":2,"wait_until":1800022474.0}],"seats":[{"person":"west:0","name":"🍀🐌","place":"west:0/dm","had_a_way":true},{"person":"east:2","name":"👑🐳","place":"east:2/dm","had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[3,4],[4,5]]],"begun_at":1800022470.0,"rated":true,"throw":1},"result":{},"night":{},"page":1,"revision":2,"turn":1,"turn_at":1800022470.0,"page_turn":1}','{"secret":"8H6vInk0gqi0t4kHmL7hjyk04xna7sWLwkzxyEV/yCI=","cups":[[1,2,3,4,6],[2,2,5,6,6]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800022470.0);
INSERT INTO "tables" VALUES('805ba65df382a82e',2,'closed',1800022460.0,1800022460.0,NULL,NULL,'{"id":"805ba65df382a82e","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3},"seal":"fd82c5d3c662b5a574912873dc995bd96ea99f6c79f49df9b3c83550287e7221","touched":1800022460.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","wait_until":1800022490.0,"refused_at":1800022460.0,"abandoned":true}],"seats":[{"person":"east:3","name":"East3","place":"east:chat0"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"revision":1,"turn":1,"turn_at":1800022460.0}','{"secret":"kaVhZrzZji4vuw1utpMuA5Vyfo7ah0uvb4s8vIM5/rg=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800022460.0);
INSERT INTO "tables" VALUES('1ee2cc7d13545e7d',6,'closed',1800022462.0,1800022470.0,NULL,NULL,'{"id":"1ee2cc7d13545e7d","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"831e35357cc35b89f946c5a392a5bafcf7f87ff7a45f2fa35f9c06eea5adeb62","touched":1800022470.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800022470.0}','{"secret":"Wl0cNmgUSjFGFXu6OBfP5wHJVAWR9MsRwhGpA4l/TYk=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800022470.0);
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
