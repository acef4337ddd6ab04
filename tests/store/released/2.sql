BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-8000,8);
INSERT INTO "accounts" VALUES('west:0',525,5);
INSERT INTO "accounts" VALUES('east:3',935,5);
INSERT INTO "accounts" VALUES('west:2',1049,3);
INSERT INTO "accounts" VALUES('pot:951cb239f5c49204',0,4);
INSERT INTO "accounts" VALUES('east:0',784,9);
INSERT INTO "accounts" VALUES('east:2',885,6);
INSERT INTO "accounts" VALUES('pot:8e48bd1342855f82',0,4);
INSERT INTO "accounts" VALUES('west:3',1047,6);
INSERT INTO "accounts" VALUES('west:1',822,9);
INSERT INTO "accounts" VALUES('house',10,8);
INSERT INTO "accounts" VALUES('pot:0ab066d20d58711a',0,4);
INSERT INTO "accounts" VALUES('east:1',1023,7);
INSERT INTO "accounts" VALUES('pot:33b819ab94585df9',0,4);
INSERT INTO "accounts" VALUES('pot:55ae01a3ddee49d0',0,8);
INSERT INTO "accounts" VALUES('pot:ca276275787d8197',0,4);
INSERT INTO "accounts" VALUES('pot:a33eb1958f826dc4',0,4);
INSERT INTO "accounts" VALUES('pot:953690b5b411d710',0,4);
INSERT INTO "accounts" VALUES('pot:9922c92e12fec2b9',0,4);
INSERT INTO "accounts" VALUES('pot:4fc27f180722059f',0,3);
INSERT INTO "accounts" VALUES('pot:9ec41bcb880e47d4',600,2);
INSERT INTO "accounts" VALUES('pot:37c0704877a9116c',120,3);
INSERT INTO "accounts" VALUES('pot:6eb941d70b97e858',200,2);
CREATE TABLE endings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        page INTEGER NOT NULL,
        ending TEXT NOT NULL,
        PRIMARY KEY (table_id, page)
    );
INSERT INTO "endings" VALUES('8e48bd1342855f82',1,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":3,"sole":true},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0],"level":[]},"reveal":{"cups":[[1,2,4,6,6],[2,2,4,5,5]],"found":0,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('951cb239f5c49204',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,4,4,6],[1,2,2,2,4]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('49a810a3ff501559',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1],"opener":1,"turn":2,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[6],[6]],"found":0,"loser":1},"left":[1,0,1]}');
INSERT INTO "endings" VALUES('49a810a3ff501559',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,1],"opener":2,"turn":0,"round":2,"calls":[{"seat":2,"move":{"type":"sum","total":11},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[],[1]],"found":7,"loser":2},"left":[1,0,0]}');
INSERT INTO "endings" VALUES('0ab066d20d58711a',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,4,6,6],[1,1,3,3,4]],"found":2,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('33b819ab94585df9',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,3,5,6],[1,2,2,3,6]],"found":4,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('55ae01a3ddee49d0',1,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,1,1,1,1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"claim","hand":"two-pair","faces":[]},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,4,4,5,6],[],[],[],[],[]],"found":1,"loser":0},"left":[0,1,1,1,1,1]}');
INSERT INTO "endings" VALUES('55ae01a3ddee49d0',2,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[0,1,1,1,1,1],"opener":1,"turn":1,"round":2,"calls":[{"seat":1,"move":{"type":"leave","seat":1},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":null,"left":[0,0,1,1,1,1]}');
INSERT INTO "endings" VALUES('ca276275787d8197',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":6,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,4,4],[1,2,5,5,6]],"found":1,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('55ae01a3ddee49d0',3,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[0,0,1,1,1,1],"opener":2,"turn":3,"round":2,"calls":[{"seat":2,"move":{"type":"claim","hand":"five-kind","faces":[]},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[1,3,4,4,4],[],[],[]],"found":3,"loser":2},"left":[0,0,0,1,1,1]}');
INSERT INTO "endings" VALUES('55ae01a3ddee49d0',4,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[0,0,0,1,1,1],"opener":3,"turn":4,"round":3,"calls":[{"seat":3,"move":{"type":"claim","hand":"low-straight","faces":[]},"timed_out":false},{"seat":4,"move":{"type":"liar"},"timed_out":false}],"out":[0,1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[],[2,4,5,5,6],[],[]],"found":1,"loser":3},"left":[0,0,0,0,1,1]}');
INSERT INTO "endings" VALUES('a33eb1958f826dc4',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,3,5,6],[1,2,3,3,5]],"found":1,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('55ae01a3ddee49d0',5,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[0,0,0,0,1,1],"opener":4,"turn":4,"round":4,"calls":[{"seat":4,"move":{"type":"claim","hand":"four-kind","faces":[]},"timed_out":false},{"seat":5,"move":{"type":"accept"},"timed_out":false},{"seat":5,"move":{"type":"claim","hand":"five-kind","faces":[]},"timed_out":false},{"seat":4,"move":{"type":"liar"},"timed_out":false}],"out":[0,1,2,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[],[],[],[2,2,4,5,6]],"found":1,"loser":5},"left":[0,0,0,0,1,0]}');
INSERT INTO "endings" VALUES('953690b5b411d710',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,5,6,6],[2,2,2,3,5]],"found":0,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('9922c92e12fec2b9',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":6,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,3,3,6],[1,2,2,3,4]],"found":1,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('4fc27f180722059f',1,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"claim","hand":"pair","faces":[]},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,4,4,5],[]],"found":1,"loser":1},"left":[1,0]}');
INSERT INTO "endings" VALUES('9ec41bcb880e47d4',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2],[1,3]],"found":2,"loser":0},"left":[1,2]}');
CREATE TABLE houses (community TEXT PRIMARY KEY, rules TEXT NOT NULL);
INSERT INTO "houses" VALUES('east:chat1','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('west:chat0','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('west:chat1','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('east:chat0','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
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
INSERT INTO "ledger" VALUES('bank',2,1800014442.0,'welcome',NULL,-1000,-2000);
INSERT INTO "ledger" VALUES('east:3',1,1800014442.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',3,1800014442.0,'welcome',NULL,-1000,-3000);
INSERT INTO "ledger" VALUES('west:2',1,1800014442.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:0',2,1800014446.0,'stake','951cb239f5c49204',-50,950);
INSERT INTO "ledger" VALUES('pot:951cb239f5c49204',1,1800014446.0,'stake','951cb239f5c49204',50,50);
INSERT INTO "ledger" VALUES('west:2',2,1800014446.0,'stake','951cb239f5c49204',-50,950);
INSERT INTO "ledger" VALUES('pot:951cb239f5c49204',2,1800014446.0,'stake','951cb239f5c49204',50,100);
INSERT INTO "ledger" VALUES('bank',4,1800014482.0,'welcome',NULL,-1000,-4000);
INSERT INTO "ledger" VALUES('east:0',1,1800014482.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',5,1800014484.0,'welcome',NULL,-1000,-5000);
INSERT INTO "ledger" VALUES('east:2',1,1800014484.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:3',2,1800014486.0,'stake','8e48bd1342855f82',-20,980);
INSERT INTO "ledger" VALUES('pot:8e48bd1342855f82',1,1800014486.0,'stake','8e48bd1342855f82',20,20);
INSERT INTO "ledger" VALUES('east:2',2,1800014486.0,'stake','8e48bd1342855f82',-20,980);
INSERT INTO "ledger" VALUES('pot:8e48bd1342855f82',2,1800014486.0,'stake','8e48bd1342855f82',20,40);
INSERT INTO "ledger" VALUES('bank',6,1800014490.0,'welcome',NULL,-1000,-6000);
INSERT INTO "ledger" VALUES('west:3',1,1800014490.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',7,1800014490.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('west:1',1,1800014490.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:951cb239f5c49204',3,1800014494.0,'won','951cb239f5c49204',-99,1);
INSERT INTO "ledger" VALUES('west:2',3,1800014494.0,'won','951cb239f5c49204',99,1049);
INSERT INTO "ledger" VALUES('pot:951cb239f5c49204',4,1800014494.0,'commission','951cb239f5c49204',-1,0);
INSERT INTO "ledger" VALUES('house',1,1800014494.0,'commission','951cb239f5c49204',1,1);
INSERT INTO "ledger" VALUES('pot:8e48bd1342855f82',3,1800014556.0,'returned','8e48bd1342855f82',-20,20);
INSERT INTO "ledger" VALUES('east:3',3,1800014556.0,'returned','8e48bd1342855f82',20,1000);
INSERT INTO "ledger" VALUES('pot:8e48bd1342855f82',4,1800014556.0,'returned','8e48bd1342855f82',-20,0);
INSERT INTO "ledger" VALUES('east:2',3,1800014556.0,'returned','8e48bd1342855f82',20,1000);
INSERT INTO "ledger" VALUES('west:1',2,1800014572.0,'stake','0ab066d20d58711a',-50,950);
INSERT INTO "ledger" VALUES('pot:0ab066d20d58711a',1,1800014572.0,'stake','0ab066d20d58711a',50,50);
INSERT INTO "ledger" VALUES('east:0',2,1800014572.0,'stake','0ab066d20d58711a',-50,950);
INSERT INTO "ledger" VALUES('pot:0ab066d20d58711a',2,1800014572.0,'stake','0ab066d20d58711a',50,100);
INSERT INTO "ledger" VALUES('bank',8,1800014578.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('east:1',1,1800014578.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:0ab066d20d58711a',3,1800014580.0,'won','0ab066d20d58711a',-99,1);
INSERT INTO "ledger" VALUES('west:1',3,1800014580.0,'won','0ab066d20d58711a',99,1049);
INSERT INTO "ledger" VALUES('pot:0ab066d20d58711a',4,1800014580.0,'commission','0ab066d20d58711a',-1,0);
INSERT INTO "ledger" VALUES('house',2,1800014580.0,'commission','0ab066d20d58711a',1,2);
INSERT INTO "ledger" VALUES('east:2',4,1800014584.0,'stake','33b819ab94585df9',-50,950);
INSERT INTO "ledger" VALUES('pot:33b819ab94585df9',1,1800014584.0,'stake','33b819ab94585df9',50,50);
INSERT INTO "ledger" VALUES('east:1',2,1800014584.0,'stake','33b819ab94585df9',-50,950);
INSERT INTO "ledger" VALUES('pot:33b819ab94585df9',2,1800014584.0,'stake','33b819ab94585df9',50,100);
INSERT INTO "ledger" VALUES('pot:33b819ab94585df9',3,1800014592.0,'won','33b819ab94585df9',-99,1);
INSERT INTO "ledger" VALUES('east:1',3,1800014592.0,'won','33b819ab94585df9',99,1049);
INSERT INTO "ledger" VALUES('pot:33b819ab94585df9',4,1800014592.0,'commission','33b819ab94585df9',-1,0);
INSERT INTO "ledger" VALUES('house',3,1800014592.0,'commission','33b819ab94585df9',1,3);
INSERT INTO "ledger" VALUES('east:3',4,1800014594.0,'stake','55ae01a3ddee49d0',-25,975);
INSERT INTO "ledger" VALUES('pot:55ae01a3ddee49d0',1,1800014594.0,'stake','55ae01a3ddee49d0',25,25);
INSERT INTO "ledger" VALUES('west:1',4,1800014594.0,'stake','55ae01a3ddee49d0',-25,1024);
INSERT INTO "ledger" VALUES('pot:55ae01a3ddee49d0',2,1800014594.0,'stake','55ae01a3ddee49d0',25,50);
INSERT INTO "ledger" VALUES('east:2',5,1800014594.0,'stake','55ae01a3ddee49d0',-25,925);
INSERT INTO "ledger" VALUES('pot:55ae01a3ddee49d0',3,1800014594.0,'stake','55ae01a3ddee49d0',25,75);
INSERT INTO "ledger" VALUES('east:0',3,1800014594.0,'stake','55ae01a3ddee49d0',-25,925);
INSERT INTO "ledger" VALUES('pot:55ae01a3ddee49d0',4,1800014594.0,'stake','55ae01a3ddee49d0',25,100);
INSERT INTO "ledger" VALUES('west:3',2,1800014594.0,'stake','55ae01a3ddee49d0',-25,975);
INSERT INTO "ledger" VALUES('pot:55ae01a3ddee49d0',5,1800014594.0,'stake','55ae01a3ddee49d0',25,125);
INSERT INTO "ledger" VALUES('east:1',4,1800014594.0,'stake','55ae01a3ddee49d0',-25,1024);
INSERT INTO "ledger" VALUES('pot:55ae01a3ddee49d0',6,1800014594.0,'stake','55ae01a3ddee49d0',25,150);
INSERT INTO "ledger" VALUES('west:1',5,1800014610.0,'stake','ca276275787d8197',-50,974);
INSERT INTO "ledger" VALUES('pot:ca276275787d8197',1,1800014610.0,'stake','ca276275787d8197',50,50);
INSERT INTO "ledger" VALUES('east:0',4,1800014610.0,'stake','ca276275787d8197',-50,875);
INSERT INTO "ledger" VALUES('pot:ca276275787d8197',2,1800014610.0,'stake','ca276275787d8197',50,100);
INSERT INTO "ledger" VALUES('pot:ca276275787d8197',3,1800018714.0,'won','ca276275787d8197',-99,1);
INSERT INTO "ledger" VALUES('west:1',6,1800018714.0,'won','ca276275787d8197',99,1073);
INSERT INTO "ledger" VALUES('pot:ca276275787d8197',4,1800018714.0,'commission','ca276275787d8197',-1,0);
INSERT INTO "ledger" VALUES('house',4,1800018714.0,'commission','ca276275787d8197',1,4);
INSERT INTO "ledger" VALUES('west:1',7,1800018790.0,'stake','a33eb1958f826dc4',-50,1023);
INSERT INTO "ledger" VALUES('pot:a33eb1958f826dc4',1,1800018790.0,'stake','a33eb1958f826dc4',50,50);
INSERT INTO "ledger" VALUES('east:0',5,1800018790.0,'stake','a33eb1958f826dc4',-50,825);
INSERT INTO "ledger" VALUES('pot:a33eb1958f826dc4',2,1800018790.0,'stake','a33eb1958f826dc4',50,100);
INSERT INTO "ledger" VALUES('pot:a33eb1958f826dc4',3,1800018834.0,'won','a33eb1958f826dc4',-99,1);
INSERT INTO "ledger" VALUES('west:1',8,1800018834.0,'won','a33eb1958f826dc4',99,1122);
INSERT INTO "ledger" VALUES('pot:a33eb1958f826dc4',4,1800018834.0,'commission','a33eb1958f826dc4',-1,0);
INSERT INTO "ledger" VALUES('house',5,1800018834.0,'commission','a33eb1958f826dc4',1,5);
INSERT INTO "ledger" VALUES('east:1',5,1800018850.0,'stake','953690b5b411d710',-50,974);
INSERT INTO "ledger" VALUES('pot:953690b5b411d710',1,1800018850.0,'stake','953690b5b411d710',50,50);
INSERT INTO "ledger" VALUES('east:0',6,1800018850.0,'stake','953690b5b411d710',-50,775);
INSERT INTO "ledger" VALUES('pot:953690b5b411d710',2,1800018850.0,'stake','953690b5b411d710',50,100);
INSERT INTO "ledger" VALUES('pot:55ae01a3ddee49d0',7,1800018910.0,'won','55ae01a3ddee49d0',-147,3);
INSERT INTO "ledger" VALUES('west:3',3,1800018910.0,'won','55ae01a3ddee49d0',147,1122);
INSERT INTO "ledger" VALUES('pot:55ae01a3ddee49d0',8,1800018910.0,'commission','55ae01a3ddee49d0',-3,0);
INSERT INTO "ledger" VALUES('house',6,1800018910.0,'commission','55ae01a3ddee49d0',3,8);
INSERT INTO "ledger" VALUES('pot:953690b5b411d710',3,1800018912.0,'won','953690b5b411d710',-99,1);
INSERT INTO "ledger" VALUES('east:0',7,1800018912.0,'won','953690b5b411d710',99,874);
INSERT INTO "ledger" VALUES('pot:953690b5b411d710',4,1800018912.0,'commission','953690b5b411d710',-1,0);
INSERT INTO "ledger" VALUES('house',7,1800018912.0,'commission','953690b5b411d710',1,9);
INSERT INTO "ledger" VALUES('east:1',6,1800019082.0,'stake','9922c92e12fec2b9',-50,924);
INSERT INTO "ledger" VALUES('pot:9922c92e12fec2b9',1,1800019082.0,'stake','9922c92e12fec2b9',50,50);
INSERT INTO "ledger" VALUES('east:0',8,1800019082.0,'stake','9922c92e12fec2b9',-50,824);
INSERT INTO "ledger" VALUES('pot:9922c92e12fec2b9',2,1800019082.0,'stake','9922c92e12fec2b9',50,100);
INSERT INTO "ledger" VALUES('west:3',4,1800019086.0,'stake','4fc27f180722059f',-25,1097);
INSERT INTO "ledger" VALUES('pot:4fc27f180722059f',1,1800019086.0,'stake','4fc27f180722059f',25,25);
INSERT INTO "ledger" VALUES('west:0',3,1800019086.0,'stake','4fc27f180722059f',-25,925);
INSERT INTO "ledger" VALUES('pot:4fc27f180722059f',2,1800019086.0,'stake','4fc27f180722059f',25,50);
INSERT INTO "ledger" VALUES('pot:9922c92e12fec2b9',3,1800023198.0,'won','9922c92e12fec2b9',-99,1);
INSERT INTO "ledger" VALUES('east:1',7,1800023198.0,'won','9922c92e12fec2b9',99,1023);
INSERT INTO "ledger" VALUES('pot:9922c92e12fec2b9',4,1800023198.0,'commission','9922c92e12fec2b9',-1,0);
INSERT INTO "ledger" VALUES('house',8,1800023198.0,'commission','9922c92e12fec2b9',1,10);
INSERT INTO "ledger" VALUES('pot:4fc27f180722059f',3,1800023202.0,'won','4fc27f180722059f',-50,0);
INSERT INTO "ledger" VALUES('west:3',5,1800023202.0,'won','4fc27f180722059f',50,1147);
INSERT INTO "ledger" VALUES('west:0',4,1800023202.0,'stake','9ec41bcb880e47d4',-300,625);
INSERT INTO "ledger" VALUES('pot:9ec41bcb880e47d4',1,1800023202.0,'stake','9ec41bcb880e47d4',300,300);
INSERT INTO "ledger" VALUES('west:1',9,1800023202.0,'stake','9ec41bcb880e47d4',-300,822);
INSERT INTO "ledger" VALUES('pot:9ec41bcb880e47d4',2,1800023202.0,'stake','9ec41bcb880e47d4',300,600);
INSERT INTO "ledger" VALUES('east:3',5,1800023204.0,'stake','37c0704877a9116c',-40,935);
INSERT INTO "ledger" VALUES('pot:37c0704877a9116c',1,1800023204.0,'stake','37c0704877a9116c',40,40);
INSERT INTO "ledger" VALUES('east:0',9,1800023204.0,'stake','37c0704877a9116c',-40,784);
INSERT INTO "ledger" VALUES('pot:37c0704877a9116c',2,1800023204.0,'stake','37c0704877a9116c',40,80);
INSERT INTO "ledger" VALUES('east:2',6,1800023204.0,'stake','37c0704877a9116c',-40,885);
INSERT INTO "ledger" VALUES('pot:37c0704877a9116c',3,1800023204.0,'stake','37c0704877a9116c',40,120);
INSERT INTO "ledger" VALUES('west:3',6,1800023208.0,'stake','6eb941d70b97e858',-100,1047);
INSERT INTO "ledger" VALUES('pot:6eb941d70b97e858',1,1800023208.0,'stake','6eb941d70b97e858',100,100);
INSERT INTO "ledger" VALUES('west:0',5,1800023208.0,'stake','6eb941d70b97e858',-100,525);
INSERT INTO "ledger" VALUES('pot:6eb941d70b97e858',2,1800023208.0,'stake','6eb941d70b97e858',100,200);
CREATE TABLE migrations (version INTEGER PRIMARY KEY);
INSERT INTO "migrations" VALUES(1);
INSERT INTO "migrations" VALUES(2);
CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        turn INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, turn)
    );
INSERT INTO "moves" VALUES('951cb239f5c49204',1,'3x4');
INSERT INTO "moves" VALUES('8e48bd1342855f82',1,'5x3 sole');
INSERT INTO "moves" VALUES('951cb239f5c49204',2,'4x3');
INSERT INTO "moves" VALUES('8e48bd1342855f82',2,'liar');
INSERT INTO "moves" VALUES('951cb239f5c49204',3,'liar');
INSERT INTO "moves" VALUES('8e48bd1342855f82',3,'5x6 sole');
INSERT INTO "moves" VALUES('49a810a3ff501559',1,'3x1');
INSERT INTO "moves" VALUES('49a810a3ff501559',2,'liar');
INSERT INTO "moves" VALUES('49a810a3ff501559',3,'sum 11');
INSERT INTO "moves" VALUES('0ab066d20d58711a',1,'2x1');
INSERT INTO "moves" VALUES('49a810a3ff501559',4,'liar');
INSERT INTO "moves" VALUES('0ab066d20d58711a',2,'liar');
INSERT INTO "moves" VALUES('33b819ab94585df9',1,'4x3');
INSERT INTO "moves" VALUES('33b819ab94585df9',2,'liar');
INSERT INTO "moves" VALUES('55ae01a3ddee49d0',1,'claim two-pair');
INSERT INTO "moves" VALUES('55ae01a3ddee49d0',2,'liar');
INSERT INTO "moves" VALUES('55ae01a3ddee49d0',3,'leave 1');
INSERT INTO "moves" VALUES('ca276275787d8197',1,'6x6');
INSERT INTO "moves" VALUES('55ae01a3ddee49d0',4,'claim five-kind');
INSERT INTO "moves" VALUES('ca276275787d8197',2,'liar');
INSERT INTO "moves" VALUES('55ae01a3ddee49d0',5,'liar');
INSERT INTO "moves" VALUES('55ae01a3ddee49d0',6,'claim low-straight');
INSERT INTO "moves" VALUES('55ae01a3ddee49d0',7,'liar');
INSERT INTO "moves" VALUES('a33eb1958f826dc4',1,'4x2');
INSERT INTO "moves" VALUES('a33eb1958f826dc4',2,'liar');
INSERT INTO "moves" VALUES('55ae01a3ddee49d0',8,'claim four-kind');
INSERT INTO "moves" VALUES('55ae01a3ddee49d0',9,'accept');
INSERT INTO "moves" VALUES('55ae01a3ddee49d0',10,'claim five-kind');
INSERT INTO "moves" VALUES('953690b5b411d710',1,'2x4');
INSERT INTO "moves" VALUES('55ae01a3ddee49d0',11,'liar');
INSERT INTO "moves" VALUES('953690b5b411d710',2,'liar');
INSERT INTO "moves" VALUES('9922c92e12fec2b9',1,'6x5');
INSERT INTO "moves" VALUES('9922c92e12fec2b9',2,'6x1');
INSERT INTO "moves" VALUES('4fc27f180722059f',1,'claim pair');
INSERT INTO "moves" VALUES('9922c92e12fec2b9',3,'liar');
INSERT INTO "moves" VALUES('4fc27f180722059f',2,'liar');
INSERT INTO "moves" VALUES('9ec41bcb880e47d4',1,'3x6');
INSERT INTO "moves" VALUES('9ec41bcb880e47d4',2,'liar');
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('trace key','deed9cad43eb396dcd99718b97000ed59b397938f11b1bfaef8fc0f940437aa1');
INSERT INTO "notes" VALUES('last recovery','1800019086.0');
CREATE TABLE people (
        id TEXT PRIMARY KEY,
        dms INTEGER NOT NULL DEFAULT 1,
        dm TEXT,
        dm_refused_at DOUBLE PRECISION,
        language TEXT,
        forgetting INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "people" VALUES('west:0',0,'west:0/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:2',1,'west:2/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:1',1,'east:1/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:3',1,'east:3/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:2',1,'east:2/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:1',1,'west:1/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:3',1,'west:3/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:0',0,'east:0/dm',NULL,NULL,0);
CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        live INTEGER NOT NULL,
        active INTEGER NOT NULL,
        PRIMARY KEY (table_id, address)
    );
INSERT INTO "places" VALUES('7bf8a5bcf461b1e9','west:chat1',0,0);
INSERT INTO "places" VALUES('1861bbee8c90a9a2','west:3/dm',0,0);
INSERT INTO "places" VALUES('a99cfe42d90c1811','east:chat0',0,0);
INSERT INTO "places" VALUES('8e48bd1342855f82','east:3/dm',0,1);
INSERT INTO "places" VALUES('8e48bd1342855f82','east:chat1',0,0);
INSERT INTO "places" VALUES('951cb239f5c49204','west:0/dm',0,0);
INSERT INTO "places" VALUES('951cb239f5c49204','west:2/dm',0,0);
INSERT INTO "places" VALUES('2191497fc5fab958','west:3/dm',0,0);
INSERT INTO "places" VALUES('51c28d2597a5ad1e','west:chat1',0,0);
INSERT INTO "places" VALUES('4d155f5d16d5ff6b','east:3/dm',0,0);
INSERT INTO "places" VALUES('aaed98418f220e9a','east:3/dm',0,0);
INSERT INTO "places" VALUES('33b819ab94585df9','east:2/dm',0,0);
INSERT INTO "places" VALUES('33b819ab94585df9','east:1/dm',0,0);
INSERT INTO "places" VALUES('0377ed9e40fbd31d','west:3/dm',0,0);
INSERT INTO "places" VALUES('0ab066d20d58711a','west:1/dm',0,0);
INSERT INTO "places" VALUES('0ab066d20d58711a','east:0/dm',0,0);
INSERT INTO "places" VALUES('49a810a3ff501559','west:1/dm',0,0);
INSERT INTO "places" VALUES('49a810a3ff501559','west:3/dm',0,1);
INSERT INTO "places" VALUES('49a810a3ff501559','west:chat0',0,0);
INSERT INTO "places" VALUES('49a810a3ff501559','west:2/dm',0,0);
INSERT INTO "places" VALUES('3883a093533baf15','west:2/dm',0,0);
INSERT INTO "places" VALUES('ca276275787d8197','west:1/dm',0,0);
INSERT INTO "places" VALUES('ca276275787d8197','east:0/dm',0,0);
INSERT INTO "places" VALUES('9e50bd13a8ac96e8','east:2/dm',1,1);
INSERT INTO "places" VALUES('b709c4d9b1dccd4d','west:3/dm',0,0);
INSERT INTO "places" VALUES('f7f545a47a885dc1','west:0/dm',1,1);
INSERT INTO "places" VALUES('a85a18375d23f8db','east:chat1',0,0);
INSERT INTO "places" VALUES('90c99459b17fba1b','east:chat1',0,0);
INSERT INTO "places" VALUES('55ae01a3ddee49d0','east:2/dm',0,0);
INSERT INTO "places" VALUES('55ae01a3ddee49d0','east:chat0',0,0);
INSERT INTO "places" VALUES('55ae01a3ddee49d0','east:chat1',0,1);
INSERT INTO "places" VALUES('55ae01a3ddee49d0','east:1/dm',0,0);
INSERT INTO "places" VALUES('55ae01a3ddee49d0','west:chat1',0,0);
INSERT INTO "places" VALUES('55ae01a3ddee49d0','west:chat0',0,0);
INSERT INTO "places" VALUES('953690b5b411d710','east:1/dm',0,0);
INSERT INTO "places" VALUES('953690b5b411d710','east:0/dm',0,0);
INSERT INTO "places" VALUES('292fe1b76030f096','east:chat1',0,0);
INSERT INTO "places" VALUES('fb6a31029a76a4d8','east:3/dm',1,1);
INSERT INTO "places" VALUES('9ec41bcb880e47d4','west:chat1',1,1);
INSERT INTO "places" VALUES('9922c92e12fec2b9','east:1/dm',0,0);
INSERT INTO "places" VALUES('9922c92e12fec2b9','east:0/dm',0,0);
INSERT INTO "places" VALUES('a33eb1958f826dc4','west:1/dm',0,0);
INSERT INTO "places" VALUES('a33eb1958f826dc4','east:0/dm',0,0);
INSERT INTO "places" VALUES('37c0704877a9116c','east:chat0',1,1);
INSERT INTO "places" VALUES('6eb941d70b97e858','west:chat0',1,1);
INSERT INTO "places" VALUES('cfd194cc3e0bbce6','east:chat1',0,0);
INSERT INTO "places" VALUES('14bc0820e9cba8ec','east:chat1',0,0);
INSERT INTO "places" VALUES('449599b2e1373e0c','west:3/dm',0,0);
INSERT INTO "places" VALUES('4fc27f180722059f','west:chat0',0,0);
INSERT INTO "places" VALUES('030fdb5c0a79a482','west:3/dm',0,0);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('west:2','duel',1,1);
INSERT INTO "played" VALUES('west:0','duel',1,0);
INSERT INTO "played" VALUES('west:2','classic',1,1);
INSERT INTO "played" VALUES('west:1','classic',1,0);
INSERT INTO "played" VALUES('west:3','classic',1,0);
INSERT INTO "played" VALUES('west:1','duel',3,3);
INSERT INTO "played" VALUES('east:0','duel',5,1);
INSERT INTO "played" VALUES('east:1','duel',3,2);
INSERT INTO "played" VALUES('east:2','duel',1,0);
INSERT INTO "played" VALUES('west:3','poker',2,2);
INSERT INTO "played" VALUES('east:1','poker',1,0);
INSERT INTO "played" VALUES('east:0','poker',1,0);
INSERT INTO "played" VALUES('east:2','poker',1,0);
INSERT INTO "played" VALUES('west:1','poker',1,0);
INSERT INTO "played" VALUES('east:3','poker',1,0);
INSERT INTO "played" VALUES('west:0','poker',1,0);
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
INSERT INTO "players" VALUES('west:2',3.01935224199587253228e+01,7.94487263997322212816e+00,1208,2,2,1,0,2,2);
INSERT INTO "players" VALUES('west:0',2.00096765496991118031e+01,7.81111732880261122602e+00,800,0,0,1,1,1,0);
INSERT INTO "players" VALUES('west:1',31.5519382309528,7.4021584326942786447e+00,1262,0,3,2,1,4,4);
INSERT INTO "players" VALUES('west:3',2.65695026038034782796e+01,7.75104764579956206915e+00,1063,2,2,3,2,2,2);
INSERT INTO "players" VALUES('east:0',2.01188041777371111611e+01,7.20011702024985744685e+00,805,0,1,4,4,3,2);
INSERT INTO "players" VALUES('east:1',2.74082752757495562434e+01,7.44955371152577683346e+00,1096,1,1,4,3,1,1);
INSERT INTO "players" VALUES('east:2',2.2451006877052165577e+01,7.84558654402381616677e+00,898,0,0,1,1,1,0);
INSERT INTO "players" VALUES('east:3',2.07162158696777147785e+01,8.06760895223335516845e+00,829,0,0,1,1,0,0);
CREATE TABLE rated (players TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL, games INTEGER NOT NULL);
INSERT INTO "rated" VALUES('b637a4b1f79761f3656a24b974547035',1800014494.0,1);
INSERT INTO "rated" VALUES('b9b761759c800e7a8740a56d32f983c1',1800014578.0,1);
INSERT INTO "rated" VALUES('cc2253fa75d3aa1b3d1cf98033b92672',1800014578.0,1);
INSERT INTO "rated" VALUES('9fa5a14c7cc244c587e2854f4a4cdf03',1800014578.0,1);
INSERT INTO "rated" VALUES('dab50ab59227c8647ff098594f68d6e1',1800014580.0,3);
INSERT INTO "rated" VALUES('47b67e082821143105b22a3d77f4e29b',1800014592.0,2);
INSERT INTO "rated" VALUES('0671bcd35ea6282eb2a7128e557fb869',1800018910.0,1);
INSERT INTO "rated" VALUES('236d1c982d61e2c4ea5c8ebdacf6ce90',1800018910.0,1);
INSERT INTO "rated" VALUES('6b0d3ba68c5ae494ef0fb158a6162104',1800018910.0,1);
INSERT INTO "rated" VALUES('c085bc25978addcc51e6d4e661530986',1800018910.0,1);
INSERT INTO "rated" VALUES('109b179f067c4c9fc8a1c658c90b2392',1800018910.0,1);
INSERT INTO "rated" VALUES('a461c6554ad9607d76b3ac21bb5e68c2',1800018912.0,2);
INSERT INTO "rated" VALUES('8b6d7efefdd645489bbefe3fcd874d51',1800023202.0,1);
CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "requests" VALUES('e721e9f57f5a4857aa22220e72a820e9',1800014400.0);
INSERT INTO "requests" VALUES('ff14e14c208d414590558c2e333a73da',1800014442.0);
INSERT INTO "requests" VALUES('6602268483bd7c7f95dcd1d1a3467612',1800014442.0);
INSERT INTO "requests" VALUES('6e9f43813f86baf1879f96ba064cd3b3',1800014442.0);
INSERT INTO "requests" VALUES('dd56ba6cbd56451c7a7346def88b8fa8',1800014442.0);
INSERT INTO "requests" VALUES('bcc9cc815b477d8644527af1fb96e1f8',1800014482.0);
INSERT INTO "requests" VALUES('ef19b5dd6534e51a81ae83f0090a0046',1800014482.0);
INSERT INTO "requests" VALUES('4c1551bfe95d922e9a49ac1b31fc4a72',1800014482.0);
INSERT INTO "requests" VALUES('02230b27569bd1af960eabfb3470a307',1800014484.0);
INSERT INTO "requests" VALUES('c73fdafb6ed186b5919649ac8e63873b',1800014486.0);
INSERT INTO "requests" VALUES('a8a40ed19674480a46f4c3d67d895cf2',1800014490.0);
INSERT INTO "requests" VALUES('b0e3570329d86e2b20ab245f584230f0',1800014494.0);
INSERT INTO "requests" VALUES('4959f0fd8dc3be804ddf71a52faa34dd',1800014496.0);
INSERT INTO "requests" VALUES('9a46a4f57abe9d02ef07d26b20327cd9',1800014498.0);
INSERT INTO "requests" VALUES('dddc766c7214701d2e389b75ddd9bf08',1800014498.0);
INSERT INTO "requests" VALUES('7b12ec9e55dc3d590b0af8c305d3d81e',1800014568.0);
INSERT INTO "requests" VALUES('0a50541affb56d29fd09d696a48697b1',1800014568.0);
INSERT INTO "requests" VALUES('f5bbeb7b45d927da5e8f97b5ca84de98',1800014574.0);
INSERT INTO "requests" VALUES('142fe65ade4522aeaf95f484a537d337',1800014574.0);
INSERT INTO "requests" VALUES('d72197586a28d7ce9a206900c08e6357',1800014576.0);
INSERT INTO "requests" VALUES('67b824673a5d7ae03ed4d538f7c6fe64',1800014578.0);
INSERT INTO "requests" VALUES('481bf6a9278646b181ad6f850fca00aa',1800014578.0);
INSERT INTO "requests" VALUES('ce9c7156bf787503d72a935d58a8edac',1800014578.0);
INSERT INTO "requests" VALUES('936ea6a9b9011a2b8ad3330e7e11cedb',1800014582.0);
INSERT INTO "requests" VALUES('da957c8f7a85a740e6c090d154a888e0',1800014582.0);
INSERT INTO "requests" VALUES('22e239c20633df1e85c0409bc7e26bc6',1800014586.0);
INSERT INTO "requests" VALUES('f073a7c6cd1b3aea09357d18e7a68c29',1800014586.0);
INSERT INTO "requests" VALUES('ed7f48af6e8959dc483e94af3d84a696',1800014590.0);
INSERT INTO "requests" VALUES('516d36697f0e2ccb425e5d2a2bc29365',1800014592.0);
INSERT INTO "requests" VALUES('f9d852cd099c8f041e2711d450cd2370',1800014592.0);
INSERT INTO "requests" VALUES('62d8447317170f09b068924acdd3a59d',1800014592.0);
INSERT INTO "requests" VALUES('5a0e852e3a97e0912ea7322b985b019a',1800014598.0);
INSERT INTO "requests" VALUES('685f561b1871afbf5990881abb137406',1800014602.0);
INSERT INTO "requests" VALUES('fd9ca2517fb906053642e31c805df73f',1800014604.0);
INSERT INTO "requests" VALUES('789ee3836e5a83d83448cdbcc802e53d',1800014620.0);
INSERT INTO "requests" VALUES('256bcbfe7f7f0261c798b30ca4297894',1800014662.0);
INSERT INTO "requests" VALUES('93d313b276e91c9472ce6284829e0b84',1800014666.0);
INSERT INTO "requests" VALUES('324db71ab5ad625027b310356fce33a5',1800018712.0);
INSERT INTO "requests" VALUES('284da2b03c6db964ca8272bb70949f30',1800018712.0);
INSERT INTO "requests" VALUES('ee32490c4c2a8f8492b88cdd19a703a8',1800018786.0);
INSERT INTO "requests" VALUES('15bd673cb0672da8109c5238cfbed900',1800018832.0);
INSERT INTO "requests" VALUES('3b4ff96de51de275fdf616a1017f9aa6',1800018832.0);
INSERT INTO "requests" VALUES('60d9edc1197443afc5d2949d2ff05ac8',1800018834.0);
INSERT INTO "requests" VALUES('e4f91bbd3faafa41b0373d8117776d48',1800018834.0);
INSERT INTO "requests" VALUES('a8054106c1f933a0125519242969e761',1800018840.0);
INSERT INTO "requests" VALUES('78b0db24809dfcf3a6884a50e4822e53',1800018912.0);
INSERT INTO "requests" VALUES('7b8569db85ebce8e0b1e48df3bad6b47',1800018916.0);
INSERT INTO "requests" VALUES('6e9f8f87bd80375d894eddf4037afbad',1800018918.0);
INSERT INTO "requests" VALUES('134d5f571321baef847ef36cd2d25559',1800018930.0);
INSERT INTO "requests" VALUES('b7c74c6db43ec12b7c62ed8df5afce49',1800018944.0);
INSERT INTO "requests" VALUES('77a924e80db9c7622ccccf4c1c7531cc',1800019008.0);
INSERT INTO "requests" VALUES('02bb21ea1ab07a7857088788589cd5fd',1800019008.0);
INSERT INTO "requests" VALUES('f56a62fca5d6d03c9c28a4bd42cacd7d',1800019078.0);
INSERT INTO "requests" VALUES('090b9be5b75abb01afb458aa28eb37a1',1800019078.0);
INSERT INTO "requests" VALUES('d4d27045b4ffecff19ce784efec98a8e',1800019078.0);
INSERT INTO "requests" VALUES('d4e025325f3e99b9242b6d3b1c484968',1800019080.0);
INSERT INTO "requests" VALUES('b893fe42afbc827ad71eee64cff71ef6',1800019080.0);
INSERT INTO "requests" VALUES('c3b8a5572fc1cacea9ff14066b5ab79f',1800019080.0);
INSERT INTO "requests" VALUES('a12bed16fdbbf9c7c636306cc8a10f21',1800019082.0);
INSERT INTO "requests" VALUES('f9604680bec66478c9a4fff262d902ee',1800019086.0);
INSERT INTO "requests" VALUES('9e3a8986fc62e8d1f73f3f7acf9fff3c',1800019124.0);
INSERT INTO "requests" VALUES('077d4e85238bcc096c47f171cadfb3b0',1800019124.0);
INSERT INTO "requests" VALUES('530f7774755dcbcf7bf24bb04aca3e01',1800019126.0);
INSERT INTO "requests" VALUES('a22f592688ea8c691812359f22b70d01',1800019126.0);
INSERT INTO "requests" VALUES('71c702925f2bc2f18291d0db77f86694',1800019126.0);
INSERT INTO "requests" VALUES('3ac6838aad247ff14b46023823311f2c',1800019128.0);
INSERT INTO "requests" VALUES('e2d259a98853dba51a38ae6135130021',1800019128.0);
INSERT INTO "requests" VALUES('9b89873662c55d68c878cb612ee67e7b',1800019128.0);
INSERT INTO "requests" VALUES('b507131e34210d9b37e93a2e00765264',1800019128.0);
INSERT INTO "requests" VALUES('124fad4b473b90656ef6cf8a25424706',1800023198.0);
INSERT INTO "requests" VALUES('5e8874bc9afd301d41ffb50c4daf395c',1800023198.0);
INSERT INTO "requests" VALUES('23b67ba875c7d8824de49daa42ce75a3',1800023202.0);
INSERT INTO "requests" VALUES('d6c40c4b5ff8546381b5c34060958e0e',1800023202.0);
INSERT INTO "requests" VALUES('495b38d291938b4569abe81f1b469af6',1800023204.0);
INSERT INTO "requests" VALUES('50f550efd4631830dcf3e8700441a215',1800023204.0);
INSERT INTO "requests" VALUES('90677b726c84cde36ff8172e516c8ae0',1800023206.0);
INSERT INTO "requests" VALUES('0426be08e14ca27c7aad018e9f561b45',1800023206.0);
INSERT INTO "requests" VALUES('7a0d92892ce59f1956b532690536a3c3',1800023208.0);
INSERT INTO "requests" VALUES('b580af2df6c99e7149e9e125e2a83865',1800023208.0);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('west:2','west:1',1,1);
INSERT INTO "rivals" VALUES('west:2','west:3',1,1);
INSERT INTO "rivals" VALUES('west:1','west:2',1,0);
INSERT INTO "rivals" VALUES('west:1','west:3',2,1);
INSERT INTO "rivals" VALUES('west:3','west:2',1,0);
INSERT INTO "rivals" VALUES('west:3','west:1',2,1);
INSERT INTO "rivals" VALUES('west:3','east:1',1,1);
INSERT INTO "rivals" VALUES('west:3','east:0',1,1);
INSERT INTO "rivals" VALUES('west:3','east:2',1,1);
INSERT INTO "rivals" VALUES('west:3','east:3',1,1);
INSERT INTO "rivals" VALUES('east:1','west:3',1,0);
INSERT INTO "rivals" VALUES('east:1','east:0',1,1);
INSERT INTO "rivals" VALUES('east:1','east:2',1,1);
INSERT INTO "rivals" VALUES('east:1','west:1',1,1);
INSERT INTO "rivals" VALUES('east:1','east:3',1,1);
INSERT INTO "rivals" VALUES('east:0','west:3',1,0);
INSERT INTO "rivals" VALUES('east:0','east:1',1,0);
INSERT INTO "rivals" VALUES('east:0','east:2',1,1);
INSERT INTO "rivals" VALUES('east:0','west:1',1,1);
INSERT INTO "rivals" VALUES('east:0','east:3',1,1);
INSERT INTO "rivals" VALUES('east:2','west:3',1,0);
INSERT INTO "rivals" VALUES('east:2','east:1',1,0);
INSERT INTO "rivals" VALUES('east:2','east:0',1,0);
INSERT INTO "rivals" VALUES('east:2','west:1',1,1);
INSERT INTO "rivals" VALUES('east:2','east:3',1,1);
INSERT INTO "rivals" VALUES('west:1','east:1',1,0);
INSERT INTO "rivals" VALUES('west:1','east:0',1,0);
INSERT INTO "rivals" VALUES('west:1','east:2',1,0);
INSERT INTO "rivals" VALUES('west:1','east:3',1,1);
INSERT INTO "rivals" VALUES('east:3','west:3',1,0);
INSERT INTO "rivals" VALUES('east:3','east:1',1,0);
INSERT INTO "rivals" VALUES('east:3','east:0',1,0);
INSERT INTO "rivals" VALUES('east:3','east:2',1,0);
INSERT INTO "rivals" VALUES('east:3','west:1',1,0);
INSERT INTO "rivals" VALUES('west:3','west:0',1,1);
INSERT INTO "rivals" VALUES('west:0','west:3',1,0);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person TEXT NOT NULL,
        seated INTEGER NOT NULL,
        PRIMARY KEY (table_id, person)
    );
INSERT INTO "seats" VALUES('951cb239f5c49204','west:0',1);
INSERT INTO "seats" VALUES('8e48bd1342855f82','east:3',1);
INSERT INTO "seats" VALUES('49a810a3ff501559','west:2',1);
INSERT INTO "seats" VALUES('7bf8a5bcf461b1e9','west:2',1);
INSERT INTO "seats" VALUES('951cb239f5c49204','west:2',1);
INSERT INTO "seats" VALUES('49a810a3ff501559','west:3',1);
INSERT INTO "seats" VALUES('8e48bd1342855f82','east:2',1);
INSERT INTO "seats" VALUES('7bf8a5bcf461b1e9','west:1',1);
INSERT INTO "seats" VALUES('49a810a3ff501559','west:1',1);
INSERT INTO "seats" VALUES('0ab066d20d58711a','west:1',1);
INSERT INTO "seats" VALUES('1861bbee8c90a9a2','west:3',1);
INSERT INTO "seats" VALUES('51c28d2597a5ad1e','west:1',1);
INSERT INTO "seats" VALUES('0ab066d20d58711a','east:0',1);
INSERT INTO "seats" VALUES('33b819ab94585df9','east:2',1);
INSERT INTO "seats" VALUES('3883a093533baf15','west:2',1);
INSERT INTO "seats" VALUES('55ae01a3ddee49d0','east:3',1);
INSERT INTO "seats" VALUES('33b819ab94585df9','east:1',1);
INSERT INTO "seats" VALUES('55ae01a3ddee49d0','west:1',1);
INSERT INTO "seats" VALUES('55ae01a3ddee49d0','east:2',1);
INSERT INTO "seats" VALUES('2191497fc5fab958','west:3',1);
INSERT INTO "seats" VALUES('55ae01a3ddee49d0','east:0',1);
INSERT INTO "seats" VALUES('55ae01a3ddee49d0','west:3',1);
INSERT INTO "seats" VALUES('55ae01a3ddee49d0','east:1',1);
INSERT INTO "seats" VALUES('4d155f5d16d5ff6b','east:3',1);
INSERT INTO "seats" VALUES('aaed98418f220e9a','east:3',1);
INSERT INTO "seats" VALUES('ca276275787d8197','west:1',1);
INSERT INTO "seats" VALUES('ca276275787d8197','east:0',1);
INSERT INTO "seats" VALUES('0377ed9e40fbd31d','west:3',1);
INSERT INTO "seats" VALUES('a33eb1958f826dc4','west:1',1);
INSERT INTO "seats" VALUES('a33eb1958f826dc4','east:0',1);
INSERT INTO "seats" VALUES('953690b5b411d710','east:1',1);
INSERT INTO "seats" VALUES('9e50bd13a8ac96e8','east:2',1);
INSERT INTO "seats" VALUES('b709c4d9b1dccd4d','west:3',1);
INSERT INTO "seats" VALUES('953690b5b411d710','east:0',1);
INSERT INTO "seats" VALUES('f7f545a47a885dc1','west:0',1);
INSERT INTO "seats" VALUES('a85a18375d23f8db','east:3',0);
INSERT INTO "seats" VALUES('a85a18375d23f8db','east:2',1);
INSERT INTO "seats" VALUES('a85a18375d23f8db','east:1',0);
INSERT INTO "seats" VALUES('a85a18375d23f8db','west:3',0);
INSERT INTO "seats" VALUES('a85a18375d23f8db','east:0',0);
INSERT INTO "seats" VALUES('a85a18375d23f8db','west:1',0);
INSERT INTO "seats" VALUES('90c99459b17fba1b','east:3',0);
INSERT INTO "seats" VALUES('90c99459b17fba1b','east:2',1);
INSERT INTO "seats" VALUES('90c99459b17fba1b','east:1',0);
INSERT INTO "seats" VALUES('90c99459b17fba1b','west:3',0);
INSERT INTO "seats" VALUES('90c99459b17fba1b','east:0',0);
INSERT INTO "seats" VALUES('90c99459b17fba1b','west:1',0);
INSERT INTO "seats" VALUES('4fc27f180722059f','west:3',1);
INSERT INTO "seats" VALUES('37c0704877a9116c','east:3',1);
INSERT INTO "seats" VALUES('9ec41bcb880e47d4','west:0',1);
INSERT INTO "seats" VALUES('4fc27f180722059f','west:0',1);
INSERT INTO "seats" VALUES('292fe1b76030f096','east:3',0);
INSERT INTO "seats" VALUES('292fe1b76030f096','east:2',1);
INSERT INTO "seats" VALUES('292fe1b76030f096','east:1',0);
INSERT INTO "seats" VALUES('292fe1b76030f096','west:3',0);
INSERT INTO "seats" VALUES('292fe1b76030f096','east:0',0);
INSERT INTO "seats" VALUES('292fe1b76030f096','west:1',0);
INSERT INTO "seats" VALUES('9922c92e12fec2b9','east:1',1);
INSERT INTO "seats" VALUES('9922c92e12fec2b9','east:0',1);
INSERT INTO "seats" VALUES('9ec41bcb880e47d4','west:1',1);
INSERT INTO "seats" VALUES('37c0704877a9116c','east:0',1);
INSERT INTO "seats" VALUES('fb6a31029a76a4d8','east:3',1);
INSERT INTO "seats" VALUES('37c0704877a9116c','east:2',1);
INSERT INTO "seats" VALUES('cfd194cc3e0bbce6','east:3',0);
INSERT INTO "seats" VALUES('cfd194cc3e0bbce6','west:1',0);
INSERT INTO "seats" VALUES('cfd194cc3e0bbce6','east:1',1);
INSERT INTO "seats" VALUES('cfd194cc3e0bbce6','west:3',0);
INSERT INTO "seats" VALUES('cfd194cc3e0bbce6','east:0',0);
INSERT INTO "seats" VALUES('cfd194cc3e0bbce6','east:2',0);
INSERT INTO "seats" VALUES('6eb941d70b97e858','west:3',1);
INSERT INTO "seats" VALUES('14bc0820e9cba8ec','east:3',1);
INSERT INTO "seats" VALUES('14bc0820e9cba8ec','west:1',0);
INSERT INTO "seats" VALUES('14bc0820e9cba8ec','east:1',0);
INSERT INTO "seats" VALUES('14bc0820e9cba8ec','west:3',0);
INSERT INTO "seats" VALUES('14bc0820e9cba8ec','east:0',0);
INSERT INTO "seats" VALUES('14bc0820e9cba8ec','east:2',0);
INSERT INTO "seats" VALUES('449599b2e1373e0c','west:3',1);
INSERT INTO "seats" VALUES('6eb941d70b97e858','west:0',1);
INSERT INTO "seats" VALUES('030fdb5c0a79a482','west:3',1);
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
INSERT INTO "standings" VALUES('west:chat0','west:2','West2','west2',NULL,1208,1,1049);
INSERT INTO "standings" VALUES('west:chat0','west:1','West1','west1',NULL,1262,0,822);
INSERT INTO "standings" VALUES('west:chat0','west:3','West3','west3',NULL,1063,2,1047);
INSERT INTO "standings" VALUES('east:chat0','east:1','East1','east1',NULL,1096,0,1023);
INSERT INTO "standings" VALUES('east:chat0','east:0','East0','east0',NULL,805,0,784);
INSERT INTO "standings" VALUES('east:chat1','east:2','East2','east2',NULL,898,0,885);
INSERT INTO "standings" VALUES('east:chat0','east:3','East3','east3',NULL,829,0,935);
INSERT INTO "standings" VALUES('west:chat0','west:0','West0','west0',NULL,800,0,525);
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
INSERT INTO "tables" VALUES('951cb239f5c49204',32,'over',1800014400.0,1800014494.0,NULL,NULL,'{"id":"951cb239f5c49204","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"6eed58a916522c8b42e89c8ad4236ea88dfd37c0ddde5681b158d0cb38543511","touched":1800014494.0,"kind":"strangers","showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":2,"message":"76","posted_at":1800014498.0,"revision":8,"turn":5,"shown_at":1800014498.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014498.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"pictured":true,"page":2,"message":"78","posted_at":1800014498.0,"revision":8,"turn":5,"shown_at":1800014498.0,"reposts":3,"reposted":3,"sent":8,"wait_until":1800014498.0}],"seats":[{"person":"west:0","name":"🔥🐳","place":"west:0/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"west:2","name":"👒🐼","place":"west:2/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,3],[4,6]]],"begun_at":1800014446.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,4,4,6],[1,2,2,2,4]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"18850bfaa7fc8635b82b2ff716ca0b9b48fa806ee48229d1a5debdf9e8555405","balances":[950,1049],"ratings":{"1":[1000,1105],"0":[1000,895]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":4,"face":3,"sole":false},"short":3}}},"night":{"tally":{"west:0":{"name":"🔥🐳","wins":0,"chips":-50},"west:2":{"name":"👒🐼","wins":1,"chips":49}},"offer":{"person":"west:0","until":1800014874.0}},"page":2,"revision":8,"turn":5,"turn_at":1800014494.0,"page_turn":4}','{"secret":"GIUL+qf8hjW4Ky/3FsoLm0j6gG7kginRpd69+ehVVAU=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014575.0);
INSERT INTO "tables" VALUES('8e48bd1342855f82',42,'over',1800014442.0,1800014556.0,1800024104.0,NULL,'{"id":"8e48bd1342855f82","setup":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"turn_seconds":60,"commission":3},"seal":"449c66aed041569698846db8049630f28f5ac4f2a2a9e0869b6f35d33beed025","touched":1800014556.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"page":2,"message":"65","posted_at":1800014496.0,"revision":7,"turn":5,"shown_at":1800014556.0,"sent":3,"wait_until":1800014496.0},{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"guest":true,"page":2,"wait_until":1800024104.0,"refused_at":1800014496.0}],"seats":[{"person":"east:3","name":"East3","place":"east:chat1","newcomer":true,"told":2,"whispered":2,"unreached":true,"outside_since":1800014496.0},{"person":"east:2","name":"East2","place":"east:chat1","newcomer":true,"told":2,"whispered":2,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5],"opener":1,"turn":0,"round":2,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":6,"sole":true},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,1],"level":[]},"opening":[[[1,6],[3,5]]],"begun_at":1800014486.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":3,"sole":true},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0],"level":[]},"reveal":{"cups":[[1,2,4,6,6],[2,2,4,5,5]],"found":0,"loser":1},"left":[5,5]}},"result":{"reason":"unseen","secret":"2990d6dc7af7eedb7c5078273bd7d6196ab05d80115b1ac7d60984cb7cf0fd53"},"night":{},"page":2,"revision":7,"turn":5,"turn_at":1800014556.0,"page_turn":3}','{"secret":"KZDW3Hr37tt8UHgnO9fWGWqwXYARWxrH1gmEy3zw/VM=","cups":[[1,2,3,5,6],[3,4,5,5,5]],"drawn":24,"picked":[],"handed":[],"unsure":{},"code":"8shydz73epn3","code_until":1800015082.0}',2,1800023204.0);
INSERT INTO "tables" VALUES('49a810a3ff501559',64,'over',1800014442.0,1800014578.0,1800024108.0,NULL,'{"id":"49a810a3ff501559","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":600,"commission":3},"seal":"2b323dc00df3166fd0cdb4eadbba77773a6b55069b04000db4db8805d0f29227","touched":1800014578.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":3,"message":"219","posted_at":1800014603.0,"revision":8,"turn":6,"shown_at":1800014603.0,"reposts":1,"reposted":1,"sent":6,"wait_until":1800014603.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"guest":true,"pictured":true,"page":3,"message":"320","posted_at":1800018709.0,"revision":8,"turn":6,"shown_at":1800018709.0,"reposts":1,"reposted":1,"sent":4,"wait_until":1800014582.0},{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"guest":true,"page":1,"wait_until":1800024108.0,"refused_at":1800014570.0},{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"guest":true,"pictured":true,"page":3,"message":"164","posted_at":1800014587.0,"revision":8,"turn":6,"shown_at":1800014587.0,"sent":3,"wait_until":1800014587.0}],"seats":[{"person":"west:2","name":"West2","place":"west:chat0","newcomer":true,"told":2,"had_a_way":true},{"person":"west:3","name":"West3","place":"west:chat0","newcomer":true,"told":1,"dawdled":true,"unreached":true},{"person":"west:1","name":"West1","place":"west:chat0","newcomer":true,"told":2,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0],"opener":2,"turn":null,"round":3,"calls":[],"out":[1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,2],[5,5],[4,5]]],"begun_at":1800014490.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,1],"opener":2,"turn":0,"round":2,"calls":[{"seat":2,"move":{"type":"sum","total":11},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[],[1]],"found":7,"loser":2},"left":[1,0,0]}},"result":{"reason":"won","secret":"828d37b84ce9fbc19ac142c8589a580d5203ba7e11ba7faecf71c364285b97b7","ratings":{"0":[1105,1208],"2":[1000,1032],"1":[1000,859]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[1,1,1],[1,0,1],[1,0,0]],"bluff":null,"call":{"seat":2,"round":1,"bid":{"type":"bid","quantity":3,"face":1,"sole":false},"short":3}}},"night":{"tally":{"west:2":{"name":"West2","wins":1,"chips":0},"west:3":{"name":"West3","wins":0,"chips":0},"west:1":{"name":"West1","wins":0,"chips":0}}},"page":3,"revision":8,"turn":6,"turn_at":1800014578.0,"page_turn":5}','{"secret":"go03uEzp+8GawULIWJpYDVIDun4Run+uz3HDZChbl7c=","cups":[[],[],[]],"drawn":11,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023208.0);
INSERT INTO "tables" VALUES('7bf8a5bcf461b1e9',8,'closed',1800014442.0,1800014486.0,NULL,NULL,'{"id":"7bf8a5bcf461b1e9","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3},"seal":"24d4d246c6c02983379b8eeb99cb45fc75619c05dc0ff31d70e5a41fc1ab270a","touched":1800014486.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"posted_at":1800014442.0,"shown_at":1800014442.0,"sent":1,"wait_until":1800014516.0,"refused_at":1800014486.0,"abandoned":true}],"seats":[{"person":"west:2","name":"West2","place":"west:chat1","gone":true},{"person":"west:1","name":"West1","place":"west:chat1"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"51c28d2597a5ad1e"},"revision":3,"turn":1,"turn_at":1800014486.0}','{"secret":"10MwhqBNMftfkiQXn2bVzse7U0FFAOKg7S3eGZ2ZfEQ=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"4hcyz6cjquca","code_until":1800015082.0}',2,1800018936.0);
INSERT INTO "tables" VALUES('5d4e3c9272079060',6,'closed',1800014442.0,1800014446.0,NULL,NULL,'{"id":"5d4e3c9272079060","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"2c8a89b85eee48a21252afab647ae89b4d26812506bdd8a00e8a42d75e7e511b","touched":1800014446.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800014446.0}','{"secret":"TEA2mNXNwBWN+jTbeumMHyHdh+VLtSmbqrnH9QVPkoM=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014446.0);
INSERT INTO "tables" VALUES('a99cfe42d90c1811',7,'closed',1800014482.0,1800014496.0,NULL,NULL,'{"id":"a99cfe42d90c1811","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"turn_seconds":60,"commission":3},"seal":"f6d4c312449e1cdc1a5949f86b4c691560f7f303878afad5887a949306763458","touched":1800014496.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"posted_at":1800014482.0,"revision":4,"turn":1,"shown_at":1800014497.0,"sent":1,"abandoned":true}],"lobby":{},"play":{},"result":{"reason":"empty"},"night":{"rematch":"55ae01a3ddee49d0"},"revision":4,"turn":1,"turn_at":1800014496.0}','{"secret":"u6NmGZ1Fhfpbg7OLmshqrn/UBkSK0PO2NkNgG+HvTzQ=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800015086.0}',2,1800014576.0);
INSERT INTO "tables" VALUES('0ab066d20d58711a',26,'over',1800014490.0,1800014580.0,NULL,NULL,'{"id":"0ab066d20d58711a","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"bb38f2ff15050f3e5e7dd55409c3fcfb87b0c02de3905ec4da3d34565fdc93a3","touched":1800014580.0,"kind":"strangers","showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"pictured":true,"page":2,"message":"183","posted_at":1800014592.0,"revision":7,"turn":4,"shown_at":1800014592.0,"reposts":1,"reposted":1,"sent":6,"wait_until":1800014591.0},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":2,"message":"237","posted_at":1800014607.0,"revision":7,"turn":4,"shown_at":1800014607.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014584.0}],"seats":[{"person":"west:1","name":"🧢🐧","place":"west:1/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"east:0","name":"🍋🐙","place":"east:0/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,4],[1,3]]],"begun_at":1800014572.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,4,6,6],[1,1,3,3,4]],"found":2,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"e43500c8c07fcb503b54ef283100f1cf95ede2211252e6f442eb5eec73ad12a1","balances":[1049,950],"ratings":{"0":[1032,1129],"1":[1000,896]},"facts":{"habits":[{"bids":1,"false_bids":0,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":null}},"night":{"tally":{"west:1":{"name":"🧢🐧","wins":1,"chips":49},"east:0":{"name":"🍋🐙","wins":0,"chips":-50}},"rematch":"ca276275787d8197"},"page":2,"revision":7,"turn":4,"turn_at":1800014580.0,"page_turn":3}','{"secret":"5DUAyMB/y1A7VO8oMQDxz5Xt4iESUub0Qute7HOtEqE=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800018708.0);
INSERT INTO "tables" VALUES('1861bbee8c90a9a2',2,'closed',1800014494.0,1800014494.0,NULL,NULL,'{"id":"1861bbee8c90a9a2","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"7fe666638a3b3dbfbf97632f8ef7d5b15d48af5e0ff2be77a7e58fb2c6964ce3","touched":1800014494.0,"kind":"solo","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014524.0,"refused_at":1800014494.0,"abandoned":true}],"seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"revision":1,"turn":1,"turn_at":1800014494.0}','{"secret":"X6u9VaS9U+23vMn2QppPnVrdJbkXUcxa88tCOG4L9ew=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014494.0);
INSERT INTO "tables" VALUES('51c28d2597a5ad1e',4,'closed',1800014568.0,1800014592.0,NULL,NULL,'{"id":"51c28d2597a5ad1e","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"turn_seconds":60,"commission":3},"seal":"43224fcb5b0c5840996835d593dadfa0a47e944b4cf93f864413d12a668d4dd8","touched":1800014592.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","litter":["8"],"wait_until":1800014622.0,"refused_at":1800014592.0,"abandoned":true}],"seats":[{"person":"west:1","name":"West1","place":"west:chat1"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"revision":4,"turn":2,"turn_at":1800014592.0}','{"secret":"tjSmMUvbiygRpywqZAFU+EwSsInu5BcpbrTS9u2k3fc=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014592.0);
INSERT INTO "tables" VALUES('79aa3122fc8e6b88',6,'closed',1800014568.0,1800014572.0,NULL,NULL,'{"id":"79aa3122fc8e6b88","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"03678d643449c40fab623f6add81af5826ba7a0a2fd1b63432fd7bf23441324c","touched":1800014572.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800014572.0}','{"secret":"kL5qsaEiOH9EjaqXcPgcfVaExQgzUDDssgPBpsl6+hY=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014572.0);
INSERT INTO "tables" VALUES('33b819ab94585df9',19,'over',1800014574.0,1800014592.0,NULL,NULL,'{"id":"33b819ab94585df9","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"fb6ab8e1c0ed20cb884d04bd5bad971007e58b91b60962cff102d7f24f10402e","touched":1800014592.0,"kind":"strangers","showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"pictured":true,"page":2,"message":"238","posted_at":1800014607.0,"revision":5,"turn":4,"shown_at":1800014607.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014596.0},{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"273","posted_at":1800014631.0,"revision":5,"turn":4,"shown_at":1800014631.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014596.0}],"seats":[{"person":"east:2","name":"🎩🦉","place":"east:2/dm","told":1,"had_a_way":true},{"person":"east:1","name":"🎈🦈","place":"east:1/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,3],[1,4]]],"begun_at":1800014584.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,3,5,6],[1,2,2,3,6]],"found":4,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"dd57d6316573eea221cff1e70ea5bb227bce889f5c7da0981a7aa0af7e585fe2","balances":[950,1049],"ratings":{"1":[1000,1105],"0":[1000,895]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":1,"false_bids":0,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":null}},"night":{"tally":{"east:2":{"name":"🎩🦉","wins":0,"chips":-50},"east:1":{"name":"🎈🦈","wins":1,"chips":49}}},"page":2,"revision":5,"turn":4,"turn_at":1800014592.0,"page_turn":3}','{"secret":"3VfWMWVz7qIhz/HnDqW7InvOiJ9cfaCYGnqgr35YX+I=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014631.0);
INSERT INTO "tables" VALUES('3883a093533baf15',5,'closed',1800014574.0,1800018786.0,NULL,NULL,'{"id":"3883a093533baf15","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":3,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"5627633d2974e373ab7244bfbd45d1be07b8e28546482fad2f34af7bb5c1363d","touched":1800018786.0,"kind":"solo","showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"message":"111","posted_at":1800014575.0,"revision":4,"turn":2,"shown_at":1800018786.0,"sent":1}],"seats":[{"person":"west:2","name":"West2","place":"west:2/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:2/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"stopped"},"night":{},"revision":4,"turn":2,"turn_at":1800018786.0}','{"secret":"qSJWOQpfbSNcgA0Q8xUXBMxrC99mjxojgmYAUn7O6+k=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800018786.0);
INSERT INTO "tables" VALUES('55ae01a3ddee49d0',171,'over',1800014576.0,1800018910.0,1800024106.0,NULL,'{"id":"55ae01a3ddee49d0","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"turn_seconds":60,"commission":3},"seal":"dbc64a48dad0986d7fde1dd71343d5b9d97941c13149f67798441c5c50f8b445","touched":1800018910.0,"kind":"linked","showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":6,"message":"456","posted_at":1800018914.0,"revision":28,"turn":13,"shown_at":1800018914.0,"reposts":1,"reposted":1,"sent":8,"wait_until":1800018914.0},{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"page":3,"posted_at":1800014610.0,"shown_at":1800014610.0,"reposts":1,"reposted":1,"asked_at":1800014592.0,"sent":4,"wait_until":1800024106.0,"refused_at":1800014667.0},{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":6,"message":"460","posted_at":1800018914.0,"revision":28,"turn":13,"shown_at":1800018914.0,"reposts":2,"reposted":2,"sent":12,"wait_until":1800018914.0},{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":6,"message":"461","posted_at":1800018914.0,"revision":28,"turn":13,"shown_at":1800018914.0,"sent":9,"wait_until":1800018914.0},{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"guest":true,"pictured":true,"page":6,"message":"476","posted_at":1800018919.0,"revision":28,"turn":13,"shown_at":1800018919.0,"sent":6,"wait_until":1800018914.0},{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"guest":true,"pictured":true,"page":6,"message":"478","posted_at":1800018919.0,"revision":28,"turn":13,"shown_at":1800018919.0,"sent":5,"wait_until":1800018919.0}],"seats":[{"person":"east:3","name":"East3","place":"east:chat0","told":1,"whispered":1,"unreached":true},{"person":"west:1","name":"West1","place":"west:chat0","gone":true,"told":1},{"person":"east:2","name":"East2","place":"east:chat1","told":3,"dawdled":true,"had_a_way":true},{"person":"east:0","name":"East0","place":"east:chat0","told":4,"whispered":4,"moderates":true,"had_a_way":true},{"person":"west:3","name":"West3","place":"west:chat0","paused":true,"told":6,"dawdled":true,"unreached":true},{"person":"east:1","name":"East1","place":"east:chat0","gone":true,"told":6,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[0,0,0,0,1,0],"opener":4,"turn":null,"round":5,"calls":[],"out":[0,1,2,3,5],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,4,4,5,6],[3,3,4,4,5],[1,2,4,6,6],[1,3,4,5,5],[1,1,3,5,6],[3,3,3,4,5]]],"begun_at":1800014594.0,"rated":true,"throw":7,"last":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[0,0,0,0,1,1],"opener":4,"turn":4,"round":4,"calls":[{"seat":4,"move":{"type":"claim","hand":"four-kind","faces":[]},"timed_out":false},{"seat":5,"move":{"type":"accept"},"timed_out":false},{"seat":5,"move":{"type":"claim","hand":"five-kind","faces":[]},"timed_out":false},{"seat":4,"move":{"type":"liar"},"timed_out":false}],"out":[0,1,2,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[],[],[],[2,2,4,5,6]],"found":1,"loser":5},"left":[0,0,0,0,1,0]},"paused_at":1800014620.0,"paused_until":1800014800.0},"result":{"reason":"won","secret":"53740a38d1052a4b8a6676bdd9b0bc1457bea12be2659b747780395fa59d1c66","balances":[975,1122,925,775,1122,974],"ratings":{"4":[859,970],"5":[1105,1151],"2":[895,898],"0":[1000,829]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":2,"right_calls":2},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[1,1,1,1,1,1],[0,1,1,1,1,1],[0,0,0,1,1,1],[0,0,0,0,1,1],[0,0,0,0,1,0]],"bluff":{"seat":4,"round":4,"bid":{"type":"claim","hand":"four-kind","faces":[]},"short":6},"call":{"seat":1,"round":1,"bid":{"type":"claim","hand":"two-pair","faces":[]},"short":1}}},"night":{"next_up":[{"person":"east:3","name":"East3","place":"east:chat0"}],"tally":{"east:3":{"name":"East3","wins":0,"chips":-25},"west:1":{"name":"West1","wins":0,"chips":-25},"east:2":{"name":"East2","wins":0,"chips":-25},"east:0":{"name":"East0","wins":0,"chips":-25},"west:3":{"name":"West3","wins":1,"chips":122},"east:1":{"name":"East1","wins":0,"chips":-25}},"rematch":"a85a18375d23f8db"},"page":6,"revision":28,"turn":13,"turn_at":1800018910.0,"page_turn":12}','{"secret":"U3QKONEFKkuKZna92bC8FFe+oSviZZt0d4A5X6WdHGY=","cups":[[],[],[],[],[],[]],"drawn":55,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800015192.0}',2,1800023206.0);
INSERT INTO "tables" VALUES('32a1c45bd990d49d',6,'closed',1800014578.0,1800014584.0,NULL,NULL,'{"id":"32a1c45bd990d49d","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"c25542af197837af5736c46721aaee2dcd478ff0579b638f51061d1d8689e4da","touched":1800014584.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800014584.0}','{"secret":"YvUKoJKsVR2bCw+I32dPNDKwLXodr1jy4TZYtJpprzs=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014584.0);
INSERT INTO "tables" VALUES('2191497fc5fab958',3,'closed',1800014586.0,1800014586.0,NULL,NULL,'{"id":"2191497fc5fab958","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"72c230d9afb3eb8de032fa9fc5650a8fa65230764065fab799b2d9028842365d","touched":1800014586.0,"kind":"solo","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014616.0,"refused_at":1800014586.0,"abandoned":true}],"seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"0377ed9e40fbd31d"},"revision":1,"turn":1,"turn_at":1800014586.0}','{"secret":"+Yi7ps05GRJ6h7Ew8j6r5L2yYWkqvf5YubzYhlrpvLw=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014666.0);
INSERT INTO "tables" VALUES('4d155f5d16d5ff6b',3,'closed',1800014602.0,1800014602.0,NULL,NULL,'{"id":"4d155f5d16d5ff6b","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"daf3544ba3ffb8345f2deb3fc77e121510aeeebcdae50453c9cd457a6425571a","touched":1800014602.0,"kind":"solo","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014632.0,"refused_at":1800014602.0,"abandoned":true}],"seats":[{"person":"east:3","name":"East3","place":"east:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"east:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"aaed98418f220e9a"},"revision":1,"turn":1,"turn_at":1800014602.0}','{"secret":"qnSE7sVnXf3W/+bt6YhUFw8eMbaRIpBZOtirZzNPIHE=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014604.0);
INSERT INTO "tables" VALUES('aaed98418f220e9a',2,'closed',1800014604.0,1800014604.0,NULL,NULL,'{"id":"aaed98418f220e9a","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"33f2c556b07205169a7d210b691629867783c18202005ab11ea717e6678f35a8","touched":1800014604.0,"kind":"solo","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014634.0,"refused_at":1800014604.0,"abandoned":true}],"seats":[{"person":"east:3","name":"East3","place":"east:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"east:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"revision":1,"turn":1,"turn_at":1800014604.0}','{"secret":"CUwTb9cVnRL5LZBhL8doJ5cVA5K5YHA+zsDb7OBqLE0=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014604.0);
INSERT INTO "tables" VALUES('ca276275787d8197',19,'over',1800014610.0,1800018714.0,NULL,NULL,'{"id":"ca276275787d8197","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"c5f07a76902b93803186cd3ae00597bb9aa87e2bb40034a04a022cd997a4f3a8","touched":1800018714.0,"kind":"strangers","showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"pictured":true,"page":2,"message":"349","posted_at":1800018727.0,"revision":5,"turn":4,"shown_at":1800018727.0,"reposts":1,"reposted":1,"asked_at":1800018712.0,"sent":3,"wait_until":1800018718.0},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":2,"message":"347","posted_at":1800018718.0,"revision":5,"turn":4,"shown_at":1800018718.0,"sent":3,"wait_until":1800018718.0}],"seats":[{"person":"west:1","name":"🧢🐧","place":"west:1/dm","told":1,"had_a_way":true},{"person":"east:0","name":"🍋🐙","place":"east:0/dm","told":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,3],[2,4]]],"begun_at":1800014610.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":6,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,4,4],[1,2,5,5,6]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"382ac625219ff050afd3756666580671ed2dce45beeeb6d5d9640f9b8558dbfd","balances":[1073,875],"ratings":{"0":[1129,1204],"1":[896,817]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":6,"face":6,"sole":false},"short":5}}},"night":{"tally":{"west:1":{"name":"🧢🐧","wins":2,"chips":98},"east:0":{"name":"🍋🐙","wins":0,"chips":-100}},"rematch":"a33eb1958f826dc4"},"page":2,"revision":5,"turn":4,"turn_at":1800018714.0,"page_turn":3}','{"secret":"OCrGJSGf8FCv03VmZlgGce0tzkW+7rbV2WQPm4VY2/0=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800018790.0);
INSERT INTO "tables" VALUES('0377ed9e40fbd31d',3,'closed',1800014666.0,1800018708.0,NULL,NULL,'{"id":"0377ed9e40fbd31d","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"e335ca813b7438f73519c99ef92df3efcce5457ce0e5232fae3d975005a3e8cb","touched":1800018708.0,"kind":"solo","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800018738.0,"refused_at":1800018708.0,"abandoned":true}],"seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"revision":1,"turn":1,"turn_at":1800018708.0}','{"secret":"+83w6dMqEE+2MOkYULEL+MtGykwStJ0W/8We5pEt4+8=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800018708.0);
INSERT INTO "tables" VALUES('a33eb1958f826dc4',34,'over',1800018790.0,1800018834.0,NULL,NULL,'{"id":"a33eb1958f826dc4","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"33b336795bd2b469ce29c4eed039c21c0a9e67d83c6955dfc88cc19b40ae23a5","touched":1800018834.0,"kind":"strangers","showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"pictured":true,"page":2,"message":"418","posted_at":1800018838.0,"revision":10,"turn":4,"shown_at":1800018838.0,"sent":3,"wait_until":1800018838.0},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":2,"message":"420","posted_at":1800018838.0,"revision":10,"turn":4,"shown_at":1800018838.0,"reposts":1,"reposted":1,"sent":4,"wait_until":1800018838.0}],"seats":[{"person":"west:1","name":"🧢🐧","place":"west:1/dm","told":1,"had_a_way":true},{"person":"east:0","name":"🍋🐙","place":"east:0/dm","told":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,6],[4,6]]],"begun_at":1800018790.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,3,5,6],[1,2,3,3,5]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"5f7a7dc6c46e43fb1d300b42792344f71ae3745c95df443f428316247179132c","balances":[1122,825],"ratings":{"0":[1204,1262],"1":[817,755]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":4,"face":2,"sole":false},"short":3}}},"night":{"tally":{"west:1":{"name":"🧢🐧","wins":3,"chips":147},"east:0":{"name":"🍋🐙","wins":0,"chips":-150}},"offer":{"person":"west:1","until":1800023502.0}},"page":2,"revision":10,"turn":4,"turn_at":1800018834.0,"page_turn":3}','{"secret":"X3p9xsRuQ/sdMAtCeSNE9xrjdFyV30Q/QoMWJHF5Eyw=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023203.0);
INSERT INTO "tables" VALUES('953690b5b411d710',30,'over',1800018832.0,1800018912.0,NULL,NULL,'{"id":"953690b5b411d710","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"a0f89b25a54ea22c7d8715f955e5842b9e8a3bc76058589a07e81f2bbd171ebf","touched":1800018912.0,"kind":"strangers","showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"491","posted_at":1800018928.0,"revision":8,"turn":4,"shown_at":1800018928.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800018928.0},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":2,"message":"471","posted_at":1800018917.0,"revision":8,"turn":4,"shown_at":1800018917.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800018916.0}],"seats":[{"person":"east:1","name":"🎀🦈","place":"east:1/dm","told":1,"dawdled":true,"had_a_way":true},{"person":"east:0","name":"🧢🐸","place":"east:0/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,3],[2,3]]],"begun_at":1800018850.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,5,6,6],[2,2,2,3,5]],"found":0,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"337bc5c0a9f2c2e0040317df3dc96bdf0f3e77c141ff79f96d9ad4d7d1aa7829","balances":[974,874],"ratings":{"1":[755,883],"0":[1151,1012]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":2,"face":4,"sole":false},"short":2}}},"night":{"tally":{"east:1":{"name":"🎀🦈","wins":0,"chips":-50},"east:0":{"name":"🧢🐸","wins":1,"chips":49}},"rematch":"9922c92e12fec2b9"},"page":2,"revision":8,"turn":4,"turn_at":1800018912.0,"page_turn":3}','{"secret":"M3vFwKnywuAEAxffPclr3w8+d8FB/3n5bZrU19GqeCk=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800019082.0);
INSERT INTO "tables" VALUES('9e50bd13a8ac96e8',2,'lobby',1800018834.0,NULL,1802610834.0,NULL,'{"id":"9e50bd13a8ac96e8","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"5594f68b7edd7235f7c647ec1f6895e5b9db9463251d1ddb4543e1b6908ec74f","touched":1800018834.0,"kind":"solo","showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"message":"408","posted_at":1800018835.0,"revision":0,"turn":0,"shown_at":1800018835.0,"sent":1}],"seats":[{"person":"east:2","name":"East2","place":"east:2/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:2/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{}}','{"secret":"bJWJooYSMOokYt29UeeOxlFU90NCRA/Mt83djb0wd0I=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800018835.0);
INSERT INTO "tables" VALUES('2e0c1b3ff633cc8c',7,'closed',1800018834.0,1800018850.0,NULL,NULL,'{"id":"2e0c1b3ff633cc8c","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"7db874af0ffc939b3511914a56da2f7369ef9c2f13f28cae8c1d4b123d99c4c9","touched":1800018850.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800018850.0}','{"secret":"G8HCeUDNnLs4ZkkPDNwpBelIH1W6C356BUMcsWvCtQI=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800018850.0);
INSERT INTO "tables" VALUES('b709c4d9b1dccd4d',5,'closed',1800018840.0,1800018892.0,NULL,NULL,'{"id":"b709c4d9b1dccd4d","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"63ed7b55b463a057d23ae44031420a16e44f0be3e99bf1a113af85bbd771cc39","touched":1800018892.0,"kind":"strangers","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800018960.0,"refused_at":1800018840.0,"abandoned":true}],"seats":[{"person":"west:3","name":"🎩🦊","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800018892.0}','{"secret":"9eioZgWAUi+sOPxNzRJ7oz05ADKNA77ErW4mne2H/xY=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800018900.0);
INSERT INTO "tables" VALUES('f7f545a47a885dc1',3,'lobby',1800018912.0,NULL,1800019380.0,'opponent','{"id":"f7f545a47a885dc1","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"51e66f9bb426158fb5289134cee49466ce9f395f3360c0ae1732b3018f4fd85c","touched":1800019080.0,"kind":"strangers","showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"message":"454","posted_at":1800018912.0,"revision":2,"turn":0,"shown_at":1800018912.0,"sent":1}],"seats":[{"person":"west:0","name":"👑🐳","place":"west:0/dm","had_a_way":true}],"lobby":{},"play":{},"result":{},"night":{},"revision":2}','{"secret":"xBtCjMtYwp/zbBi7obcOMrOC7/YW/G4JEEbVEAfPx04=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800019081.0);
INSERT INTO "tables" VALUES('a85a18375d23f8db',3,'closed',1800018916.0,1800018916.0,NULL,NULL,'{"id":"a85a18375d23f8db","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"turn_seconds":60,"commission":3},"seal":"78fd6ab55098e9756f18f28a8f2600153548fb65b9a832529cb013b3483b3e36","touched":1800018916.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","wait_until":1800018946.0,"refused_at":1800018916.0,"abandoned":true}],"seats":[{"person":"east:2","name":"East2","place":"east:chat1"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"tally":{"east:3":{"name":"East3","wins":0,"chips":-25},"west:1":{"name":"West1","wins":0,"chips":-25},"east:2":{"name":"East2","wins":0,"chips":-25},"east:0":{"name":"East0","wins":0,"chips":-25},"west:3":{"name":"West3","wins":1,"chips":122},"east:1":{"name":"East1","wins":0,"chips":-25}},"rematch":"90c99459b17fba1b"},"revision":1,"turn":1,"turn_at":1800018916.0}','{"secret":"5OlSkRZQoC5yTTSFyrsZ0EMBdRdZwwPSh6pDdZlJsgw=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800018918.0);
INSERT INTO "tables" VALUES('90c99459b17fba1b',3,'closed',1800018918.0,1800018918.0,NULL,NULL,'{"id":"90c99459b17fba1b","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"turn_seconds":60,"commission":3},"seal":"8d94c3deead3bab0c16e44c192223d42293c0d1a8eb904df025b3dafbd7989b9","touched":1800018918.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","wait_until":1800018948.0,"refused_at":1800018918.0,"abandoned":true}],"seats":[{"person":"east:2","name":"East2","place":"east:chat1"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"tally":{"east:3":{"name":"East3","wins":0,"chips":-25},"west:1":{"name":"West1","wins":0,"chips":-25},"east:2":{"name":"East2","wins":0,"chips":-25},"east:0":{"name":"East0","wins":0,"chips":-25},"west:3":{"name":"West3","wins":1,"chips":122},"east:1":{"name":"East1","wins":0,"chips":-25}},"rematch":"292fe1b76030f096"},"revision":1,"turn":1,"turn_at":1800018918.0}','{"secret":"pPe4tiYlo26XvVYryFBUt77SqJYIuceKS96lrK0I5+I=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800019082.0);
INSERT INTO "tables" VALUES('4fc27f180722059f',18,'over',1800018930.0,1800023202.0,NULL,NULL,'{"id":"4fc27f180722059f","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"turn_seconds":60,"commission":3},"seal":"157ef89429ee382b64663a4af9ea271f0a4f5018908e9c3772f99e2666970a73","touched":1800023202.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"614","posted_at":1800023207.0,"revision":6,"turn":4,"shown_at":1800023207.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800023206.0}],"seats":[{"person":"west:3","name":"West3","place":"west:chat0","told":1,"dawdled":true,"unreached":true},{"person":"west:0","name":"West0","place":"west:chat0","told":1,"moderates":true}],"lobby":{},"play":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,0],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,4,4,5,6],[1,1,1,5,6]]],"begun_at":1800019086.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"claim","hand":"pair","faces":[]},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,4,4,5],[]],"found":1,"loser":1},"left":[1,0]}},"result":{"reason":"won","secret":"1c1fb70bdef28dc68ffedde8f61c1bdda10fe6aa83aaa0555505328529dc8d22","balances":[1147,925],"ratings":{"0":[970,1063],"1":[895,800]},"facts":{"habits":[{"bids":1,"false_bids":0,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":0}],"history":[[1,1],[1,0]],"bluff":null,"call":null}},"night":{"tally":{"west:3":{"name":"West3","wins":1,"chips":25},"west:0":{"name":"West0","wins":0,"chips":-25}},"rematch":"6eb941d70b97e858"},"page":2,"revision":6,"turn":4,"turn_at":1800023202.0,"page_turn":3}','{"secret":"HB+3C97yjcaP/t3o9hwb3aEP5qqDqqBVVQUyhSncjSI=","cups":[[],[]],"drawn":15,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023207.0);
INSERT INTO "tables" VALUES('37c0704877a9116c',21,'playing',1800018944.0,NULL,0.0,NULL,'{"id":"37c0704877a9116c","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"turn_seconds":60,"commission":3},"seal":"2b0d646bb7e95165a0125876675dfdd3b5d8ec06c1f063a88b05adf93b86c570","touched":1800023204.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"573","posted_at":1800023160.0,"revision":14,"turn":0,"shown_at":1800018975.0,"reposts":1,"reposted":1,"sent":2}],"seats":[{"person":"east:3","name":"East3","place":"east:chat0"},{"person":"east:0","name":"East0","place":"east:chat0","moderates":true},{"person":"east:2","name":"East2","place":"east:chat0"}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"left":[1,1,1],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,4],[4,5],[1,6]]],"begun_at":1800023204.0,"rated":true,"throw":1},"result":{},"night":{},"page":1,"revision":15,"turn":1,"turn_at":1800023204.0,"page_turn":1}','{"secret":"ALuYbVKTnfzhajQO5kyzXoP6Ztvuu/WP2kkg2of1GO4=","cups":[[2],[5],[6]],"drawn":9,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800023802.0}',2,1800023204.0);
INSERT INTO "tables" VALUES('9ec41bcb880e47d4',29,'playing',1800019078.0,NULL,1800023212.0,NULL,'{"id":"9ec41bcb880e47d4","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3},"seal":"d32d157e06775cd2a3b9cbd8e6750f00bfe1824cdc7421af02447d3f6cbbd75a","touched":1800023208.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","page":2,"posted_at":1800023206.0,"turn":2,"shown_at":1800023206.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800023212.0}],"seats":[{"person":"west:0","name":"West0","place":"west:chat1","told":1,"moderates":true},{"person":"west:1","name":"West1","place":"west:chat1","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,2],"opener":0,"turn":0,"round":2,"calls":[],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0],"penalties":[],"level":[]},"opening":[[[1,3],[2,2]],[[6,6],[2,4]]],"begun_at":1800023202.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2],[1,3]],"found":2,"loser":0},"left":[1,2]}},"result":{},"night":{},"page":2,"revision":16,"turn":3,"turn_at":1800023208.0,"page_turn":3}','{"secret":"paVbvyfqinOzARI/WoUtMqofdBI9h0H+69ZrA2w8E24=","cups":[[4],[5,5]],"drawn":15,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800023798.0}',2,1800023208.0);
INSERT INTO "tables" VALUES('292fe1b76030f096',3,'closed',1800019082.0,1800019082.0,NULL,NULL,'{"id":"292fe1b76030f096","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"turn_seconds":60,"commission":3},"seal":"0d7d634b6664248f9bbb5e2153cd3c6ea2519433354ebc30113aadf35fcde1dc","touched":1800019082.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","wait_until":1800019112.0,"refused_at":1800019082.0,"abandoned":true}],"seats":[{"person":"east:2","name":"East2","place":"east:chat1"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"tally":{"east:3":{"name":"East3","wins":0,"chips":-25},"west:1":{"name":"West1","wins":0,"chips":-25},"east:2":{"name":"East2","wins":0,"chips":-25},"east:0":{"name":"East0","wins":0,"chips":-25},"west:3":{"name":"West3","wins":1,"chips":122},"east:1":{"name":"East1","wins":0,"chips":-25}},"rematch":"cfd194cc3e0bbce6"},"revision":1,"turn":1,"turn_at":1800019082.0}','{"secret":"ypSdmFyAqRlaJQo1DAtj0J/FabUpvOeiORzeUcE9Avk=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023204.0);
INSERT INTO "tables" VALUES('9922c92e12fec2b9',20,'over',1800019082.0,1800023198.0,NULL,NULL,'{"id":"9922c92e12fec2b9","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"4e283e6dd2d5e3a16b3a2eb5cc86bfb277f777ee0b3b9835a2f6496d9d2f2ce3","touched":1800023198.0,"kind":"strangers","showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"585","posted_at":1800023202.0,"revision":5,"turn":5,"shown_at":1800023202.0,"reposts":2,"reposted":2,"sent":5,"wait_until":1800023202.0},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":2,"message":"587","posted_at":1800023202.0,"revision":5,"turn":5,"shown_at":1800023202.0,"sent":3,"wait_until":1800023202.0}],"seats":[{"person":"east:1","name":"🎀🦈","place":"east:1/dm","told":1,"dawdled":true,"had_a_way":true},{"person":"east:0","name":"🧢🐸","place":"east:0/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,6],[2,2]]],"begun_at":1800019082.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":6,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,3,3,6],[1,2,2,3,4]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"5b8af268710ad3ddf56a9afedc8790253dbe9d9243b748ecffc3162c915c0fb1","balances":[1023,824],"ratings":{"0":[1012,1096],"1":[883,805]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":{"seat":0,"round":1,"bid":{"type":"bid","quantity":6,"face":5,"sole":false},"short":6},"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":6,"face":1,"sole":false},"short":5}}},"night":{"tally":{"east:1":{"name":"🎀🦈","wins":1,"chips":-1},"east:0":{"name":"🧢🐸","wins":1,"chips":-1}}},"page":2,"revision":5,"turn":5,"turn_at":1800023198.0,"page_turn":4}','{"secret":"W4ryaHEK0931apr+3IeQJT2+nZJDt0js/8MWLJFcD7E=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023202.0);
INSERT INTO "tables" VALUES('fb6a31029a76a4d8',5,'lobby',1800019126.0,NULL,0.0,'opponent','{"id":"fb6a31029a76a4d8","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"30c7a445e8cc9b7822ec7e1915ded5748adafc64b9a7d3e0c12d1ede2a3ffc58","touched":1800019126.0,"kind":"strangers","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800024104.0,"refused_at":1800019126.0}],"seats":[{"person":"east:3","name":"🍋🦉","place":"east:3/dm"}],"lobby":{},"play":{},"result":{},"night":{},"revision":1}','{"secret":"V8y48dHJf+HiD+g6ULi73onP09v/G3sYN8QKzBsyAlQ=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023204.0);
INSERT INTO "tables" VALUES('cfd194cc3e0bbce6',3,'closed',1800023204.0,1800023204.0,NULL,NULL,'{"id":"cfd194cc3e0bbce6","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":600,"commission":3},"seal":"79c7d949e6be19ffa787f531f99c6a813e762cb2ae139c5270ba7096012265c0","touched":1800023204.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","wait_until":1800023234.0,"refused_at":1800023204.0,"abandoned":true}],"seats":[{"person":"east:1","name":"East1","place":"east:chat1"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"tally":{"east:3":{"name":"East3","wins":0,"chips":-25},"west:1":{"name":"West1","wins":0,"chips":-25},"east:2":{"name":"East2","wins":0,"chips":-25},"east:0":{"name":"East0","wins":0,"chips":-25},"west:3":{"name":"West3","wins":1,"chips":122},"east:1":{"name":"East1","wins":0,"chips":-25}},"rematch":"14bc0820e9cba8ec"},"revision":1,"turn":1,"turn_at":1800023204.0}','{"secret":"I7dZ7z0YglUeTYARpPdfrFHZLlYoS4qG3h0fIoGV0Ec=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023206.0);
INSERT INTO "tables" VALUES('6eb941d70b97e858',5,'playing',1800023204.0,NULL,1800023212.0,NULL,'{"id":"6eb941d70b97e858","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":60,"commission":3},"seal":"c8d2365700459b142d63656284371eb950c0eae2df4832e737d532eb7eb565c0","touched":1800023208.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","page":1,"posted_at":1800023207.0,"turn":0,"shown_at":1800023207.0,"sent":1,"wait_until":1800023212.0}],"seats":[{"person":"west:3","name":"West3","place":"west:chat0"},{"person":"west:0","name":"West0","place":"west:chat0","moderates":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,3],[2,4]]],"begun_at":1800023208.0,"rated":true,"throw":1},"result":{},"night":{"tally":{"west:3":{"name":"West3","wins":1,"chips":25},"west:0":{"name":"West0","wins":0,"chips":-25}}},"page":1,"revision":2,"turn":1,"turn_at":1800023208.0,"page_turn":1}','{"secret":"o5JZ2QtXz8XOGKhi7MRym2ySfMj8o32ivUa103rJo4k=","cups":[[1,1,2,6,6],[2,3,4,4,5]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023208.0);
INSERT INTO "tables" VALUES('14bc0820e9cba8ec',2,'closed',1800023206.0,1800023206.0,NULL,NULL,'{"id":"14bc0820e9cba8ec","setup":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3},"seal":"1d10dd8a6388ec8070407754186c740cff4eb897578d6d4b482d61eeec290df1","touched":1800023206.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","wait_until":1800023236.0,"refused_at":1800023206.0,"abandoned":true}],"seats":[{"person":"east:3","name":"East3","place":"east:chat1"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"tally":{"east:3":{"name":"East3","wins":0,"chips":-25},"west:1":{"name":"West1","wins":0,"chips":-25},"east:2":{"name":"East2","wins":0,"chips":-25},"east:0":{"name":"East0","wins":0,"chips":-25},"west:3":{"name":"West3","wins":1,"chips":122},"east:1":{"name":"East1","wins":0,"chips":-25}}},"revision":1,"turn":1,"turn_at":1800023206.0}','{"secret":"bEkOaqGvy/4AU/IWg/VmtcRAKFp+yBqi9LtqX6oWi7E=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023206.0);
INSERT INTO "tables" VALUES('449599b2e1373e0c',3,'closed',1800023206.0,1800023206.0,NULL,NULL,'{"id":"449599b2e1373e0c","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"4f51e71a46031d7a9bb99308574657423a67eaf241229369131ccfc9490e090c","touched":1800023206.0,"kind":"solo","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800023236.0,"refused_at":1800023206.0,"abandoned":true}],"seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"030fdb5c0a79a482"},"revision":1,"turn":1,"turn_at":1800023206.0}','{"secret":"2cupNbGTLl7DCu7vg1YJ2czMQ3l8FAu5O+3NqUl2Lhg=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023208.0);
INSERT INTO "tables" VALUES('030fdb5c0a79a482',2,'closed',1800023208.0,1800023208.0,NULL,NULL,'{"id":"030fdb5c0a79a482","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"62cf996662a9cae35439d63acc9c65f4ec08dfcd8d99535c020162ffdd358c7d","touched":1800023208.0,"kind":"solo","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800023238.0,"refused_at":1800023208.0,"abandoned":true}],"seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"revision":1,"turn":1,"turn_at":1800023208.0}','{"secret":"l/YK6Pb+V8Cbnko5m/Yr9k5NSa+Ypbw0dW0iAG94q3A=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023208.0);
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
