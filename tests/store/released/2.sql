BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-10000,10);
INSERT INTO "accounts" VALUES('west:3',1000,1);
INSERT INTO "accounts" VALUES('west:1',1040,6);
INSERT INTO "accounts" VALUES('east:2',974,5);
INSERT INTO "accounts" VALUES('east:3',1073,3);
INSERT INTO "accounts" VALUES('west:4',950,2);
INSERT INTO "accounts" VALUES('east:0',875,4);
INSERT INTO "accounts" VALUES('east:4',875,3);
INSERT INTO "accounts" VALUES('west:2',700,2);
INSERT INTO "accounts" VALUES('west:0',1291,3);
INSERT INTO "accounts" VALUES('pot:fcdfc7be47757df7',0,4);
INSERT INTO "accounts" VALUES('pot:e403befab33c4cad',0,4);
INSERT INTO "accounts" VALUES('pot:736242b4196b3800',0,6);
INSERT INTO "accounts" VALUES('house',25,6);
INSERT INTO "accounts" VALUES('east:1',1097,3);
INSERT INTO "accounts" VALUES('pot:ab429a1f84b903b8',0,4);
INSERT INTO "accounts" VALUES('pot:119cd1343fe957c0',0,4);
INSERT INTO "accounts" VALUES('pot:69ce1a8bf7daa82b',0,4);
INSERT INTO "accounts" VALUES('pot:59c0c3601b9656e1',100,2);
CREATE TABLE endings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        page INTEGER NOT NULL,
        ending TEXT NOT NULL,
        PRIMARY KEY (table_id, page)
    );
INSERT INTO "endings" VALUES('b9d7e4ff778f176f',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1,1],"opener":2,"turn":3,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":4,"face":4,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[2],[4],[6],[6]],"found":1,"loser":2},"left":[1,1,0,1,1]}');
INSERT INTO "endings" VALUES('3d9384d1c3ba49e4',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1],"opener":2,"turn":0,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":1,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[4],[6]],"found":2,"loser":0},"left":[0,1,1]}');
INSERT INTO "endings" VALUES('b9d7e4ff778f176f',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0,1,1],"opener":3,"turn":4,"round":2,"calls":[{"seat":3,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":4,"move":{"type":"liar"},"timed_out":false}],"out":[2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[6],[],[1],[6]],"found":2,"loser":3},"left":[1,1,0,0,1]}');
INSERT INTO "endings" VALUES('b9d7e4ff778f176f',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0,0,1],"opener":4,"turn":0,"round":3,"calls":[{"seat":4,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[2,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[3],[],[],[2]],"found":0,"loser":4},"left":[1,1,0,0,0]}');
INSERT INTO "endings" VALUES('3d9384d1c3ba49e4',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,1],"opener":1,"turn":2,"round":2,"calls":[{"seat":1,"move":{"type":"sum","total":8},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[1],[5]],"found":6,"loser":1},"left":[0,0,1]}');
INSERT INTO "endings" VALUES('1bb22fd65d17c49a',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":5},"timed_out":false},{"seat":1,"move":{"type":"sum","total":6},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[5]],"found":8,"loser":0},"left":[0,1]}');
INSERT INTO "endings" VALUES('b9d7e4ff778f176f',4,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0,0,0],"opener":0,"turn":0,"round":4,"calls":[{"seat":0,"move":{"type":"sum","total":3},"timed_out":false},{"seat":1,"move":{"type":"sum","total":12},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[2,3,4],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[5],[],[],[]],"found":9,"loser":1},"left":[1,0,0,0,0]}');
INSERT INTO "endings" VALUES('fcdfc7be47757df7',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4,5],[1,2]],"found":2,"loser":0},"left":[1,2]}');
INSERT INTO "endings" VALUES('fcdfc7be47757df7',2,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,2],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0],"penalties":[],"level":[]},"reveal":{"cups":[[2],[1,2]],"found":0,"loser":0},"left":[0,2]}');
INSERT INTO "endings" VALUES('736242b4196b3800',1,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,1,1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"claim","hand":"high-die","faces":[]},"timed_out":false},{"seat":1,"move":{"type":"accept"},"timed_out":false},{"seat":1,"move":{"type":"leave","seat":1},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":null,"left":[1,0,1,1]}');
INSERT INTO "endings" VALUES('6928044cb8c872d6',1,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":5,"face":2,"sole":true},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0],"level":[]},"reveal":{"cups":[[1,1,2,5,5],[1,2,3,3,6]],"found":2,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('8172d937ebbd66e1',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":5},"timed_out":false},{"seat":1,"move":{"type":"sum","total":6},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[1]],"found":7,"loser":0},"left":[0,1]}');
INSERT INTO "endings" VALUES('736242b4196b3800',2,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,0,1,1],"opener":0,"turn":2,"round":1,"calls":[{"seat":0,"move":{"type":"claim","hand":"high-die","faces":[]},"timed_out":true},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,4,5],[],[],[]],"found":4,"loser":2},"left":[1,0,0,1]}');
INSERT INTO "endings" VALUES('e403befab33c4cad',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":5,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":5,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":8,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,4,6,6],[1,3,5,5,5]],"found":2,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('6928044cb8c872d6',2,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":6,"sole":true},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[1,0],"level":[]},"reveal":{"cups":[[1,2,4,5,6],[1,2,2,3,3]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('736242b4196b3800',3,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,0,0,1],"opener":3,"turn":0,"round":2,"calls":[{"seat":3,"move":{"type":"claim","hand":"two-pair","faces":[]},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":true}],"out":[1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[],[1,3,3,5,6]],"found":1,"loser":3},"left":[1,0,0,0]}');
INSERT INTO "endings" VALUES('6928044cb8c872d6',3,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":3,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":4,"sole":true},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":7,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[2,0],"level":[]},"reveal":{"cups":[[1,2,3,4,6],[1,2,3,4,4]],"found":5,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('6786a4a28cac6ed4',1,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,4,4],[1,1,2,3,3]],"found":3,"loser":0},"left":[4,5]}');
INSERT INTO "endings" VALUES('ab429a1f84b903b8',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,4,4,5],[1,1,2,6,6]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('6928044cb8c872d6',4,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":4,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":2,"sole":true},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":8,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[2,1],"level":[]},"reveal":{"cups":[[1,3,3,4,5],[2,2,3,5,6]],"found":2,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('6786a4a28cac6ed4',2,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[4,5],"opener":0,"turn":0,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":1,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,3,6],[1,2,3,3,5]],"found":1,"loser":0},"left":[3,5]}');
INSERT INTO "endings" VALUES('69ce1a8bf7daa82b',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,6],[2,3]],"found":2,"loser":0},"left":[1,2]}');
INSERT INTO "endings" VALUES('119cd1343fe957c0',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,3,5,5],[1,2,3,3,6]],"found":4,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('6928044cb8c872d6',5,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":5,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":1,"sole":true},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[3,1],"level":[]},"reveal":{"cups":[[1,1,1,3,4],[2,3,4,4,5]],"found":3,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('69ce1a8bf7daa82b',2,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,2],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0],"penalties":[],"level":[]},"reveal":{"cups":[[5],[1,6]],"found":0,"loser":0},"left":[0,2]}');
INSERT INTO "endings" VALUES('a970997a97375cba',1,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[1,1,1,1],"opener":3,"turn":0,"round":1,"calls":[{"seat":3,"move":{"type":"claim","hand":"pair","faces":[4]},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[],[1,1,2,4,4]],"found":10,"loser":0},"left":[0,1,1,1]}');
INSERT INTO "endings" VALUES('6928044cb8c872d6',6,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":6,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":2,"sole":true},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[4,1],"level":[]},"reveal":{"cups":[[1,1,3,3,6],[2,2,3,4,6]],"found":2,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('a970997a97375cba',2,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[0,1,1,1],"opener":1,"turn":2,"round":2,"calls":[{"seat":1,"move":{"type":"claim","hand":"pair","faces":[2]},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[2,2,4,5,5],[],[]],"found":14,"loser":2},"left":[0,1,0,1]}');
CREATE TABLE house_bans (
        community TEXT NOT NULL,
        hash TEXT NOT NULL,
        name TEXT,
        handle TEXT,
        at DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (community, hash)
    );
CREATE TABLE houses (community TEXT PRIMARY KEY, rules TEXT NOT NULL);
INSERT INTO "houses" VALUES('east:chat0','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('west:chat1','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('west:chat0','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('east:chat1','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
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
INSERT INTO "ledger" VALUES('bank',1,1800014440.0,'welcome',NULL,-1000,-1000);
INSERT INTO "ledger" VALUES('west:3',1,1800014440.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',2,1800014446.0,'welcome',NULL,-1000,-2000);
INSERT INTO "ledger" VALUES('west:1',1,1800014446.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',3,1800014446.0,'welcome',NULL,-1000,-3000);
INSERT INTO "ledger" VALUES('east:2',1,1800014446.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',4,1800014446.0,'welcome',NULL,-1000,-4000);
INSERT INTO "ledger" VALUES('east:3',1,1800014446.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',5,1800014446.0,'welcome',NULL,-1000,-5000);
INSERT INTO "ledger" VALUES('west:4',1,1800014446.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',6,1800014446.0,'welcome',NULL,-1000,-6000);
INSERT INTO "ledger" VALUES('east:0',1,1800014446.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',7,1800014485.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('east:4',1,1800014485.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',8,1800014493.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('west:2',1,1800014493.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',9,1800014499.0,'welcome',NULL,-1000,-9000);
INSERT INTO "ledger" VALUES('west:0',1,1800014499.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:1',2,1800014673.0,'stake','fcdfc7be47757df7',-300,700);
INSERT INTO "ledger" VALUES('pot:fcdfc7be47757df7',1,1800014673.0,'stake','fcdfc7be47757df7',300,300);
INSERT INTO "ledger" VALUES('west:0',2,1800014673.0,'stake','fcdfc7be47757df7',-300,700);
INSERT INTO "ledger" VALUES('pot:fcdfc7be47757df7',2,1800014673.0,'stake','fcdfc7be47757df7',300,600);
INSERT INTO "ledger" VALUES('west:1',3,1800014797.0,'stake','e403befab33c4cad',-50,650);
INSERT INTO "ledger" VALUES('pot:e403befab33c4cad',1,1800014797.0,'stake','e403befab33c4cad',50,50);
INSERT INTO "ledger" VALUES('west:4',2,1800014797.0,'stake','e403befab33c4cad',-50,950);
INSERT INTO "ledger" VALUES('pot:e403befab33c4cad',2,1800014797.0,'stake','e403befab33c4cad',50,100);
INSERT INTO "ledger" VALUES('east:3',2,1800014801.0,'stake','736242b4196b3800',-25,975);
INSERT INTO "ledger" VALUES('pot:736242b4196b3800',1,1800014801.0,'stake','736242b4196b3800',25,25);
INSERT INTO "ledger" VALUES('east:2',2,1800014801.0,'stake','736242b4196b3800',-25,975);
INSERT INTO "ledger" VALUES('pot:736242b4196b3800',2,1800014801.0,'stake','736242b4196b3800',25,50);
INSERT INTO "ledger" VALUES('east:0',2,1800014801.0,'stake','736242b4196b3800',-25,975);
INSERT INTO "ledger" VALUES('pot:736242b4196b3800',3,1800014801.0,'stake','736242b4196b3800',25,75);
INSERT INTO "ledger" VALUES('east:4',2,1800014801.0,'stake','736242b4196b3800',-25,975);
INSERT INTO "ledger" VALUES('pot:736242b4196b3800',4,1800014801.0,'stake','736242b4196b3800',25,100);
INSERT INTO "ledger" VALUES('pot:fcdfc7be47757df7',3,1800022407.0,'won','fcdfc7be47757df7',-591,9);
INSERT INTO "ledger" VALUES('west:0',3,1800022407.0,'won','fcdfc7be47757df7',591,1291);
INSERT INTO "ledger" VALUES('pot:fcdfc7be47757df7',4,1800022407.0,'commission','fcdfc7be47757df7',-9,0);
INSERT INTO "ledger" VALUES('house',1,1800022407.0,'commission','fcdfc7be47757df7',9,9);
INSERT INTO "ledger" VALUES('pot:e403befab33c4cad',3,1800022485.0,'won','e403befab33c4cad',-99,1);
INSERT INTO "ledger" VALUES('west:1',4,1800022485.0,'won','e403befab33c4cad',99,749);
INSERT INTO "ledger" VALUES('pot:e403befab33c4cad',4,1800022485.0,'commission','e403befab33c4cad',-1,0);
INSERT INTO "ledger" VALUES('house',2,1800022485.0,'commission','e403befab33c4cad',1,10);
INSERT INTO "ledger" VALUES('pot:736242b4196b3800',5,1800022559.0,'won','736242b4196b3800',-98,2);
INSERT INTO "ledger" VALUES('east:3',3,1800022559.0,'won','736242b4196b3800',98,1073);
INSERT INTO "ledger" VALUES('pot:736242b4196b3800',6,1800022559.0,'commission','736242b4196b3800',-2,0);
INSERT INTO "ledger" VALUES('house',3,1800022559.0,'commission','736242b4196b3800',2,12);
INSERT INTO "ledger" VALUES('bank',10,1800022567.0,'welcome',NULL,-1000,-10000);
INSERT INTO "ledger" VALUES('east:1',1,1800022567.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:4',3,1800022567.0,'stake','ab429a1f84b903b8',-100,875);
INSERT INTO "ledger" VALUES('pot:ab429a1f84b903b8',1,1800022567.0,'stake','ab429a1f84b903b8',100,100);
INSERT INTO "ledger" VALUES('east:1',2,1800022567.0,'stake','ab429a1f84b903b8',-100,900);
INSERT INTO "ledger" VALUES('pot:ab429a1f84b903b8',2,1800022567.0,'stake','ab429a1f84b903b8',100,200);
INSERT INTO "ledger" VALUES('east:0',3,1800022577.0,'stake','119cd1343fe957c0',-50,925);
INSERT INTO "ledger" VALUES('pot:119cd1343fe957c0',1,1800022577.0,'stake','119cd1343fe957c0',50,50);
INSERT INTO "ledger" VALUES('east:2',3,1800022577.0,'stake','119cd1343fe957c0',-50,925);
INSERT INTO "ledger" VALUES('pot:119cd1343fe957c0',2,1800022577.0,'stake','119cd1343fe957c0',50,100);
INSERT INTO "ledger" VALUES('west:2',2,1800022577.0,'stake','69ce1a8bf7daa82b',-300,700);
INSERT INTO "ledger" VALUES('pot:69ce1a8bf7daa82b',1,1800022577.0,'stake','69ce1a8bf7daa82b',300,300);
INSERT INTO "ledger" VALUES('west:1',5,1800022577.0,'stake','69ce1a8bf7daa82b',-300,449);
INSERT INTO "ledger" VALUES('pot:69ce1a8bf7daa82b',2,1800022577.0,'stake','69ce1a8bf7daa82b',300,600);
INSERT INTO "ledger" VALUES('pot:ab429a1f84b903b8',3,1800022579.0,'won','ab429a1f84b903b8',-197,3);
INSERT INTO "ledger" VALUES('east:1',3,1800022579.0,'won','ab429a1f84b903b8',197,1097);
INSERT INTO "ledger" VALUES('pot:ab429a1f84b903b8',4,1800022579.0,'commission','ab429a1f84b903b8',-3,0);
INSERT INTO "ledger" VALUES('house',4,1800022579.0,'commission','ab429a1f84b903b8',3,15);
INSERT INTO "ledger" VALUES('pot:119cd1343fe957c0',3,1800022583.0,'won','119cd1343fe957c0',-99,1);
INSERT INTO "ledger" VALUES('east:2',4,1800022583.0,'won','119cd1343fe957c0',99,1024);
INSERT INTO "ledger" VALUES('pot:119cd1343fe957c0',4,1800022583.0,'commission','119cd1343fe957c0',-1,0);
INSERT INTO "ledger" VALUES('house',5,1800022583.0,'commission','119cd1343fe957c0',1,16);
INSERT INTO "ledger" VALUES('pot:69ce1a8bf7daa82b',3,1800022591.0,'won','69ce1a8bf7daa82b',-591,9);
INSERT INTO "ledger" VALUES('west:1',6,1800022591.0,'won','69ce1a8bf7daa82b',591,1040);
INSERT INTO "ledger" VALUES('pot:69ce1a8bf7daa82b',4,1800022591.0,'commission','69ce1a8bf7daa82b',-9,0);
INSERT INTO "ledger" VALUES('house',6,1800022591.0,'commission','69ce1a8bf7daa82b',9,25);
INSERT INTO "ledger" VALUES('east:0',4,1800022667.0,'stake','59c0c3601b9656e1',-50,875);
INSERT INTO "ledger" VALUES('pot:59c0c3601b9656e1',1,1800022667.0,'stake','59c0c3601b9656e1',50,50);
INSERT INTO "ledger" VALUES('east:2',5,1800022667.0,'stake','59c0c3601b9656e1',-50,974);
INSERT INTO "ledger" VALUES('pot:59c0c3601b9656e1',2,1800022667.0,'stake','59c0c3601b9656e1',50,100);
CREATE TABLE migrations (version INTEGER PRIMARY KEY);
INSERT INTO "migrations" VALUES(1);
INSERT INTO "migrations" VALUES(2);
CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        turn INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, turn)
    );
INSERT INTO "moves" VALUES('b9d7e4ff778f176f',1,'4x4');
INSERT INTO "moves" VALUES('b9d7e4ff778f176f',2,'liar');
INSERT INTO "moves" VALUES('b9d7e4ff778f176f',3,'3x6');
INSERT INTO "moves" VALUES('3d9384d1c3ba49e4',1,'1x4');
INSERT INTO "moves" VALUES('3d9384d1c3ba49e4',2,'liar');
INSERT INTO "moves" VALUES('b9d7e4ff778f176f',4,'liar');
INSERT INTO "moves" VALUES('3d9384d1c3ba49e4',3,'sum 8');
INSERT INTO "moves" VALUES('b9d7e4ff778f176f',5,'2x1');
INSERT INTO "moves" VALUES('1bb22fd65d17c49a',1,'sum 5');
INSERT INTO "moves" VALUES('1bb22fd65d17c49a',2,'sum 6');
INSERT INTO "moves" VALUES('b9d7e4ff778f176f',6,'liar');
INSERT INTO "moves" VALUES('3d9384d1c3ba49e4',4,'liar');
INSERT INTO "moves" VALUES('1bb22fd65d17c49a',3,'liar');
INSERT INTO "moves" VALUES('b9d7e4ff778f176f',7,'sum 3');
INSERT INTO "moves" VALUES('b9d7e4ff778f176f',8,'sum 12');
INSERT INTO "moves" VALUES('b9d7e4ff778f176f',9,'liar');
INSERT INTO "moves" VALUES('fcdfc7be47757df7',1,'1x5');
INSERT INTO "moves" VALUES('fcdfc7be47757df7',2,'liar');
INSERT INTO "moves" VALUES('fcdfc7be47757df7',3,'3x3');
INSERT INTO "moves" VALUES('736242b4196b3800',1,'claim high-die');
INSERT INTO "moves" VALUES('6928044cb8c872d6',2,'3x3');
INSERT INTO "moves" VALUES('fcdfc7be47757df7',4,'liar');
INSERT INTO "moves" VALUES('736242b4196b3800',2,'accept');
INSERT INTO "moves" VALUES('e403befab33c4cad',1,'5x2');
INSERT INTO "moves" VALUES('6928044cb8c872d6',3,'5x2 sole');
INSERT INTO "moves" VALUES('736242b4196b3800',3,'leave 1');
INSERT INTO "moves" VALUES('8172d937ebbd66e1',1,'sum 5');
INSERT INTO "moves" VALUES('e403befab33c4cad',2,'5x6');
INSERT INTO "moves" VALUES('8172d937ebbd66e1',2,'sum 6');
INSERT INTO "moves" VALUES('6928044cb8c872d6',4,'liar');
INSERT INTO "moves" VALUES('e403befab33c4cad',3,'5x1');
INSERT INTO "moves" VALUES('8172d937ebbd66e1',3,'liar');
INSERT INTO "moves" VALUES('736242b4196b3800',4,'timeout');
INSERT INTO "moves" VALUES('e403befab33c4cad',4,'8x6');
INSERT INTO "moves" VALUES('736242b4196b3800',5,'liar');
INSERT INTO "moves" VALUES('e403befab33c4cad',5,'liar');
INSERT INTO "moves" VALUES('736242b4196b3800',6,'claim two-pair');
INSERT INTO "moves" VALUES('6928044cb8c872d6',5,'2x6 sole');
INSERT INTO "moves" VALUES('6928044cb8c872d6',6,'timeout');
INSERT INTO "moves" VALUES('736242b4196b3800',7,'timeout');
INSERT INTO "moves" VALUES('6928044cb8c872d6',7,'3x4 sole');
INSERT INTO "moves" VALUES('6928044cb8c872d6',8,'7x4');
INSERT INTO "moves" VALUES('6928044cb8c872d6',9,'liar');
INSERT INTO "moves" VALUES('6928044cb8c872d6',10,'2x2 sole');
INSERT INTO "moves" VALUES('6786a4a28cac6ed4',1,'1x3');
INSERT INTO "moves" VALUES('6928044cb8c872d6',11,'8x4');
INSERT INTO "moves" VALUES('6786a4a28cac6ed4',2,'liar');
INSERT INTO "moves" VALUES('ab429a1f84b903b8',1,'4x2');
INSERT INTO "moves" VALUES('6786a4a28cac6ed4',3,'1x4');
INSERT INTO "moves" VALUES('ab429a1f84b903b8',2,'liar');
INSERT INTO "moves" VALUES('6786a4a28cac6ed4',4,'1x5');
INSERT INTO "moves" VALUES('69ce1a8bf7daa82b',1,'2x3');
INSERT INTO "moves" VALUES('6928044cb8c872d6',12,'liar');
INSERT INTO "moves" VALUES('119cd1343fe957c0',1,'5x3');
INSERT INTO "moves" VALUES('6786a4a28cac6ed4',5,'liar');
INSERT INTO "moves" VALUES('69ce1a8bf7daa82b',2,'liar');
INSERT INTO "moves" VALUES('119cd1343fe957c0',2,'liar');
INSERT INTO "moves" VALUES('6928044cb8c872d6',13,'4x1 sole');
INSERT INTO "moves" VALUES('6786a4a28cac6ed4',6,'1x4');
INSERT INTO "moves" VALUES('6786a4a28cac6ed4',7,'1x6');
INSERT INTO "moves" VALUES('69ce1a8bf7daa82b',3,'3x2');
INSERT INTO "moves" VALUES('6928044cb8c872d6',14,'liar');
INSERT INTO "moves" VALUES('a970997a97375cba',1,'claim pair 4');
INSERT INTO "moves" VALUES('6928044cb8c872d6',15,'3x2 sole');
INSERT INTO "moves" VALUES('69ce1a8bf7daa82b',4,'liar');
INSERT INTO "moves" VALUES('a970997a97375cba',2,'liar');
INSERT INTO "moves" VALUES('6928044cb8c872d6',16,'liar');
INSERT INTO "moves" VALUES('a970997a97375cba',3,'claim pair 2');
INSERT INTO "moves" VALUES('a970997a97375cba',4,'liar');
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('trace key','785afd4ef159e51d071cef81741380fa795185e3e7a0a1d335d22bd3ea886182');
INSERT INTO "notes" VALUES('last recovery','1800022655.0');
CREATE TABLE people (
        id TEXT PRIMARY KEY,
        dms INTEGER NOT NULL DEFAULT 1,
        dm TEXT,
        dm_refused_at DOUBLE PRECISION,
        language TEXT,
        forgetting INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "people" VALUES('west:3',0,'west:3/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:0',1,'west:0/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:3',1,'east:3/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:1',1,'east:1/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:1',1,'west:1/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:4',0,'west:4/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:2',1,'east:2/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:0',1,'east:0/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:4',0,'east:4/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:2',1,'west:2/dm',NULL,NULL,0);
CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        live INTEGER NOT NULL,
        active INTEGER NOT NULL,
        PRIMARY KEY (table_id, address)
    );
INSERT INTO "places" VALUES('6928044cb8c872d6','west:chat1',1,1);
INSERT INTO "places" VALUES('3d9384d1c3ba49e4','east:chat0',0,0);
INSERT INTO "places" VALUES('1bb22fd65d17c49a','east:1/dm',0,0);
INSERT INTO "places" VALUES('b793a8b695480c0b','west:3/dm',0,0);
INSERT INTO "places" VALUES('b9d7e4ff778f176f','east:chat1',0,0);
INSERT INTO "places" VALUES('b9d7e4ff778f176f','west:chat0',0,0);
INSERT INTO "places" VALUES('e4e5ff1d9c594e49','west:2/dm',0,0);
INSERT INTO "places" VALUES('ba2aa6e171ae8577','east:1/dm',1,1);
INSERT INTO "places" VALUES('6786a4a28cac6ed4','west:2/dm',1,1);
INSERT INTO "places" VALUES('fcdfc7be47757df7','west:chat0',0,0);
INSERT INTO "places" VALUES('8172d937ebbd66e1','east:0/dm',0,0);
INSERT INTO "places" VALUES('2ee750e9fdd02ab9','west:0/dm',0,0);
INSERT INTO "places" VALUES('8eb832c2efa22962','west:chat1',0,0);
INSERT INTO "places" VALUES('3c8cedd1688d8dc7','west:chat0',0,0);
INSERT INTO "places" VALUES('7f58269964acc472','west:3/dm',0,0);
INSERT INTO "places" VALUES('5f431038d0209bdc','west:3/dm',0,0);
INSERT INTO "places" VALUES('736242b4196b3800','east:chat1',0,0);
INSERT INTO "places" VALUES('736242b4196b3800','east:chat0',0,0);
INSERT INTO "places" VALUES('dfd89f50e09237f2','west:0/dm',1,1);
INSERT INTO "places" VALUES('7c93053d2c8d9daa','west:chat0',0,0);
INSERT INTO "places" VALUES('a970997a97375cba','east:chat1',1,1);
INSERT INTO "places" VALUES('e403befab33c4cad','west:4/dm',0,0);
INSERT INTO "places" VALUES('e403befab33c4cad','west:1/dm',0,0);
INSERT INTO "places" VALUES('ab429a1f84b903b8','east:chat0',0,0);
INSERT INTO "places" VALUES('b51c520494c7f73b','east:3/dm',0,0);
INSERT INTO "places" VALUES('2931e6cca0e93efb','east:3/dm',0,0);
INSERT INTO "places" VALUES('69ce1a8bf7daa82b','west:chat0',0,0);
INSERT INTO "places" VALUES('3da8f5fcf2ad6748','west:3/dm',0,0);
INSERT INTO "places" VALUES('08afe8dad93302c8','east:3/dm',0,0);
INSERT INTO "places" VALUES('119cd1343fe957c0','east:0/dm',0,0);
INSERT INTO "places" VALUES('119cd1343fe957c0','east:2/dm',0,0);
INSERT INTO "places" VALUES('cc0476792cb9f1fe','east:3/dm',1,1);
INSERT INTO "places" VALUES('a06175bb20d85012','east:chat0',1,1);
INSERT INTO "places" VALUES('a06175bb20d85012','west:chat0',1,1);
INSERT INTO "places" VALUES('7b631e3516d81cb4','west:1/dm',1,1);
INSERT INTO "places" VALUES('59c0c3601b9656e1','east:2/dm',1,1);
INSERT INTO "places" VALUES('59c0c3601b9656e1','east:0/dm',1,1);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('east:4','classic',1,1);
INSERT INTO "played" VALUES('east:2','classic',2,0);
INSERT INTO "played" VALUES('east:0','classic',2,0);
INSERT INTO "played" VALUES('east:1','computer',1,0);
INSERT INTO "played" VALUES('west:1','classic',1,1);
INSERT INTO "played" VALUES('west:4','classic',1,0);
INSERT INTO "played" VALUES('east:3','classic',1,0);
INSERT INTO "played" VALUES('west:0','perudo',1,1);
INSERT INTO "played" VALUES('west:1','perudo',2,1);
INSERT INTO "played" VALUES('east:0','computer',1,0);
INSERT INTO "played" VALUES('west:1','duel',1,1);
INSERT INTO "played" VALUES('west:4','duel',1,0);
INSERT INTO "played" VALUES('east:3','poker',1,1);
INSERT INTO "played" VALUES('east:4','poker',1,0);
INSERT INTO "played" VALUES('east:0','poker',1,0);
INSERT INTO "played" VALUES('east:2','poker',1,0);
INSERT INTO "played" VALUES('east:1','duel',1,1);
INSERT INTO "played" VALUES('east:4','duel',1,0);
INSERT INTO "played" VALUES('east:2','duel',1,1);
INSERT INTO "played" VALUES('east:0','duel',1,0);
INSERT INTO "played" VALUES('west:2','perudo',1,0);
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
INSERT INTO "players" VALUES('east:4',2.62382539345295811021e+01,7.80128023510152512898e+00,1050,0,1,3,2,1,1);
INSERT INTO "players" VALUES('east:2',2.31038230400499742253e+01,7.73759270766167350785e+00,924,1,1,2,2,1,1);
INSERT INTO "players" VALUES('east:0',2.26700940922132510024e+01,7.7260068959666,907,0,0,2,2,3,1);
INSERT INTO "players" VALUES('west:1',2.93801701350276118773e+01,7.56188499185900653287e+00,1175,2,2,5,3,5,4);
INSERT INTO "players" VALUES('west:4',2.1467586325304043981e+01,7.84343783971804509036e+00,859,0,0,3,3,1,1);
INSERT INTO "players" VALUES('east:3',2.3473084406495683396e+01,8.04428046192117207624e+00,939,1,1,2,1,0,0);
INSERT INTO "players" VALUES('west:0',2.79090380677958407309e+01,8.0669711191627389013e+00,1116,1,1,1,0,1,1);
INSERT INTO "players" VALUES('east:1',2.80929085299327248037e+01,8.06105591063415793939e+00,1124,1,1,0,0,1,1);
INSERT INTO "players" VALUES('west:2',2.25282382150615525509e+01,8.04565560843087546061e+00,901,0,0,1,1,1,0);
CREATE TABLE rated (players TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL, games INTEGER NOT NULL);
INSERT INTO "rated" VALUES('a74def712fc0f82331f0c13d9a2ed0f7',1800014549.0,3);
INSERT INTO "rated" VALUES('7c4761b1ed4cf390ae3643059f920ae2',1800014549.0,2);
INSERT INTO "rated" VALUES('848f443fa8f4a8bb405755c2507e220f',1800014549.0,2);
INSERT INTO "rated" VALUES('753ed40cc73f1fdf8944eea05760b77f',1800014661.0,2);
INSERT INTO "rated" VALUES('dab50ab59227c8647ff098594f68d6e1',1800014661.0,1);
INSERT INTO "rated" VALUES('1955846c931ab7804ecbcf3019c3e9e0',1800014661.0,1);
INSERT INTO "rated" VALUES('6b0d3ba68c5ae494ef0fb158a6162104',1800014661.0,2);
INSERT INTO "rated" VALUES('d5b2d9cd48b7929c9a0ab8bd97a5dc5c',1800014661.0,1);
INSERT INTO "rated" VALUES('eed517875c57eb6a08f621ca14248d2b',1800014661.0,1);
INSERT INTO "rated" VALUES('606b99e982eb94e2bf86ffc17971397b',1800014661.0,1);
INSERT INTO "rated" VALUES('750535f1b3a1bc6c41ebde9155d9e5cf',1800014661.0,1);
INSERT INTO "rated" VALUES('a553a6425c53d5fb4169fb8bf01a43e9',1800014661.0,2);
INSERT INTO "rated" VALUES('03def2e57e47d750450db8a6bf30548e',1800022407.0,1);
INSERT INTO "rated" VALUES('7cbf140de024280e532cfabcb479f91c',1800022559.0,1);
INSERT INTO "rated" VALUES('bc243da0746672e52e59c6925633f2e5',1800022579.0,1);
INSERT INTO "rated" VALUES('b9b761759c800e7a8740a56d32f983c1',1800022591.0,1);
CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "requests" VALUES('e721e9f57f5a4857aa22220e72a820e9',1800014400.0);
INSERT INTO "requests" VALUES('ad1b9de910513527b407147d7a055690',1800014400.0);
INSERT INTO "requests" VALUES('ff14e14c208d414590558c2e333a73da',1800014400.0);
INSERT INTO "requests" VALUES('1b95ed56bb99a35252c731bb029c79c2',1800014440.0);
INSERT INTO "requests" VALUES('01de42bc98706a85710c5316db05558e',1800014440.0);
INSERT INTO "requests" VALUES('ab9b802a5d69f8495b323f56075c6263',1800014440.0);
INSERT INTO "requests" VALUES('bcc9cc815b477d8644527af1fb96e1f8',1800014442.0);
INSERT INTO "requests" VALUES('4c1551bfe95d922e9a49ac1b31fc4a72',1800014442.0);
INSERT INTO "requests" VALUES('dd009ba18f067bf33d2964a964a9447d',1800014444.0);
INSERT INTO "requests" VALUES('fe36ea2a6d33301da9036deee167ffad',1800014446.0);
INSERT INTO "requests" VALUES('9b884709b7962ebc67c8552c36c8d17b',1800014446.0);
INSERT INTO "requests" VALUES('5b307cb75d7072dc60504e8ed7ab3f33',1800014483.0);
INSERT INTO "requests" VALUES('52dd53cfd903d5bef855c4e27fe7c516',1800014483.0);
INSERT INTO "requests" VALUES('ad6a09d40263a4e549a52507051eb485',1800014485.0);
INSERT INTO "requests" VALUES('6a1895af1adee1bbb759539ad8f85be2',1800014485.0);
INSERT INTO "requests" VALUES('7fe4e034334931f3ba00a8c2e944d9e7',1800014487.0);
INSERT INTO "requests" VALUES('b0e3570329d86e2b20ab245f584230f0',1800014487.0);
INSERT INTO "requests" VALUES('0b64a7a5d76e7347c549fce507ec33de',1800014487.0);
INSERT INTO "requests" VALUES('f7e5c40f9d021ab02890dde5bcc0a589',1800014487.0);
INSERT INTO "requests" VALUES('f4d868cb9f9b26b12fa26b3927a4a7b4',1800014493.0);
INSERT INTO "requests" VALUES('9d2cab5e60b024ed825546945261f180',1800014503.0);
INSERT INTO "requests" VALUES('f073a7c6cd1b3aea09357d18e7a68c29',1800014549.0);
INSERT INTO "requests" VALUES('199fb802833a11b84c6645f1f2b171d9',1800014663.0);
INSERT INTO "requests" VALUES('78f1ef0e11afff3c6cce72f9c0610e08',1800014663.0);
INSERT INTO "requests" VALUES('4d494c362cec405c92881ae55cc2a811',1800014665.0);
INSERT INTO "requests" VALUES('38d92d8420988cec4266b19b14f901ac',1800014665.0);
INSERT INTO "requests" VALUES('0cce928ee43037827237fbf83a71a819',1800014667.0);
INSERT INTO "requests" VALUES('413c823d08272fed475e211189d11d85',1800014667.0);
INSERT INTO "requests" VALUES('f97905975b808cd8355a330ae694e937',1800014669.0);
INSERT INTO "requests" VALUES('069e38d73ca0d68ea04e0916b357154a',1800014669.0);
INSERT INTO "requests" VALUES('bd2821ec344fd0b704222b7ecc10f86a',1800014669.0);
INSERT INTO "requests" VALUES('1e4b6a574609bea7f76b16ec5b034c50',1800014671.0);
INSERT INTO "requests" VALUES('a4700d26ff14097f58f1cf6c6ce02681',1800014673.0);
INSERT INTO "requests" VALUES('b6890d2cad5bd05bf0a8f8f8df3671eb',1800014673.0);
INSERT INTO "requests" VALUES('0637b3a0cbccf1b81c6d3de3918698e1',1800014743.0);
INSERT INTO "requests" VALUES('afdb519af8dc3f45dceeab354472d4b8',1800014745.0);
INSERT INTO "requests" VALUES('c7478b5015f81fb394f0d07395725fcc',1800014747.0);
INSERT INTO "requests" VALUES('c5e8c3a7fbf78d838e9b653a193da313',1800014747.0);
INSERT INTO "requests" VALUES('fdcbc34b5ca1d71d08fd2d45893bd978',1800014749.0);
INSERT INTO "requests" VALUES('407b6650d76571e88fc5339156e1f94e',1800014791.0);
INSERT INTO "requests" VALUES('378ecb8e578e60b153159f6f4289a406',1800014793.0);
INSERT INTO "requests" VALUES('f49e1f037fb9739275a1ec0d004f7a31',1800014793.0);
INSERT INTO "requests" VALUES('cbab0f7832b41197a9413795eccbdc90',1800014793.0);
INSERT INTO "requests" VALUES('194d57f627ae18c19ccca3188d3ae266',1800014801.0);
INSERT INTO "requests" VALUES('2582173f18f3e3f981338dbb43f1d721',1800014805.0);
INSERT INTO "requests" VALUES('3976e136b7150ed24d19e13a211f5210',1800022407.0);
INSERT INTO "requests" VALUES('50286e4f640150ccc921fca18c7341d6',1800022409.0);
INSERT INTO "requests" VALUES('02452ade35fb6ec2aa10e001f37649e7',1800022409.0);
INSERT INTO "requests" VALUES('aee3e62505ec4b9f37a417d6502048e4',1800022485.0);
INSERT INTO "requests" VALUES('3d2e5ff9dfd09255b8d128d1de495166',1800022491.0);
INSERT INTO "requests" VALUES('2efaec298fb229871084b0f4dbf7738c',1800022561.0);
INSERT INTO "requests" VALUES('6021f1c216de6c091bba357c925b731a',1800022561.0);
INSERT INTO "requests" VALUES('e19bee83725ec02f952f8fce57f57af3',1800022563.0);
INSERT INTO "requests" VALUES('c0326c29ce2c1c967dd860e1514ab3a8',1800022563.0);
INSERT INTO "requests" VALUES('165523f01504a1a6234be51fbf3aa4cc',1800022563.0);
INSERT INTO "requests" VALUES('c62421cee1e398a590a0838eca06c488',1800022565.0);
INSERT INTO "requests" VALUES('02bb21ea1ab07a7857088788589cd5fd',1800022567.0);
INSERT INTO "requests" VALUES('79ccaec31d9f988a8592aab7476e6dde',1800022567.0);
INSERT INTO "requests" VALUES('ca7e1d752fcd27a404a107aa769f4e1c',1800022569.0);
INSERT INTO "requests" VALUES('d827b08d48e6805415a54450eb04c767',1800022569.0);
INSERT INTO "requests" VALUES('c44c4cc7d82c84ddf392d166b25b19c8',1800022575.0);
INSERT INTO "requests" VALUES('4784aceaa116e116bc8cdf047563854c',1800022585.0);
INSERT INTO "requests" VALUES('790c25321e60fcb5285a8bed75f69aca',1800022587.0);
INSERT INTO "requests" VALUES('c06b16241a9c038813fefa092bf6db12',1800022591.0);
INSERT INTO "requests" VALUES('e126c26173f770be89779be7892ee134',1800022665.0);
INSERT INTO "requests" VALUES('96e783bbcb2a755c461ed3c2b396296a',1800022665.0);
INSERT INTO "requests" VALUES('682374c845996f2eaa2019caad320eb8',1800022665.0);
INSERT INTO "requests" VALUES('4423adfe61ca9184cd736efe9abeb4bb',1800022667.0);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('east:4','east:2',2,2);
INSERT INTO "rivals" VALUES('east:4','east:0',2,2);
INSERT INTO "rivals" VALUES('east:2','east:4',2,0);
INSERT INTO "rivals" VALUES('east:2','east:0',3,2);
INSERT INTO "rivals" VALUES('east:0','east:4',2,0);
INSERT INTO "rivals" VALUES('east:0','east:2',3,1);
INSERT INTO "rivals" VALUES('west:1','east:2',1,1);
INSERT INTO "rivals" VALUES('west:1','east:0',1,1);
INSERT INTO "rivals" VALUES('west:1','west:4',1,1);
INSERT INTO "rivals" VALUES('west:1','east:3',1,1);
INSERT INTO "rivals" VALUES('east:2','west:1',1,0);
INSERT INTO "rivals" VALUES('east:2','west:4',1,1);
INSERT INTO "rivals" VALUES('east:2','east:3',2,1);
INSERT INTO "rivals" VALUES('east:0','west:1',1,0);
INSERT INTO "rivals" VALUES('east:0','west:4',1,1);
INSERT INTO "rivals" VALUES('east:0','east:3',2,1);
INSERT INTO "rivals" VALUES('west:4','west:1',1,0);
INSERT INTO "rivals" VALUES('west:4','east:2',1,0);
INSERT INTO "rivals" VALUES('west:4','east:0',1,0);
INSERT INTO "rivals" VALUES('west:4','east:3',1,1);
INSERT INTO "rivals" VALUES('east:3','west:1',1,0);
INSERT INTO "rivals" VALUES('east:3','east:2',2,1);
INSERT INTO "rivals" VALUES('east:3','east:0',2,1);
INSERT INTO "rivals" VALUES('east:3','west:4',1,0);
INSERT INTO "rivals" VALUES('west:0','west:1',1,1);
INSERT INTO "rivals" VALUES('west:1','west:0',1,0);
INSERT INTO "rivals" VALUES('east:3','east:4',1,1);
INSERT INTO "rivals" VALUES('east:4','east:3',1,0);
INSERT INTO "rivals" VALUES('east:1','east:4',1,1);
INSERT INTO "rivals" VALUES('east:4','east:1',1,0);
INSERT INTO "rivals" VALUES('west:1','west:2',1,1);
INSERT INTO "rivals" VALUES('west:2','west:1',1,0);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person TEXT NOT NULL,
        seated INTEGER NOT NULL,
        PRIMARY KEY (table_id, person)
    );
INSERT INTO "seats" VALUES('3d9384d1c3ba49e4','east:0',1);
INSERT INTO "seats" VALUES('6928044cb8c872d6','west:1',1);
INSERT INTO "seats" VALUES('b793a8b695480c0b','west:3',1);
INSERT INTO "seats" VALUES('3d9384d1c3ba49e4','east:2',1);
INSERT INTO "seats" VALUES('b9d7e4ff778f176f','west:1',1);
INSERT INTO "seats" VALUES('b9d7e4ff778f176f','east:2',1);
INSERT INTO "seats" VALUES('1bb22fd65d17c49a','east:1',1);
INSERT INTO "seats" VALUES('b9d7e4ff778f176f','east:3',1);
INSERT INTO "seats" VALUES('b9d7e4ff778f176f','west:4',1);
INSERT INTO "seats" VALUES('b9d7e4ff778f176f','east:0',1);
INSERT INTO "seats" VALUES('3d9384d1c3ba49e4','east:4',1);
INSERT INTO "seats" VALUES('8172d937ebbd66e1','east:0',1);
INSERT INTO "seats" VALUES('e403befab33c4cad','west:1',1);
INSERT INTO "seats" VALUES('8eb832c2efa22962','west:0',0);
INSERT INTO "seats" VALUES('8eb832c2efa22962','west:2',0);
INSERT INTO "seats" VALUES('8eb832c2efa22962','west:1',0);
INSERT INTO "seats" VALUES('8eb832c2efa22962','west:4',0);
INSERT INTO "seats" VALUES('fcdfc7be47757df7','east:3',0);
INSERT INTO "seats" VALUES('fcdfc7be47757df7','east:2',0);
INSERT INTO "seats" VALUES('fcdfc7be47757df7','west:1',1);
INSERT INTO "seats" VALUES('fcdfc7be47757df7','east:0',0);
INSERT INTO "seats" VALUES('fcdfc7be47757df7','west:4',0);
INSERT INTO "seats" VALUES('736242b4196b3800','east:3',1);
INSERT INTO "seats" VALUES('2ee750e9fdd02ab9','west:0',1);
INSERT INTO "seats" VALUES('fcdfc7be47757df7','west:0',1);
INSERT INTO "seats" VALUES('e4e5ff1d9c594e49','west:2',1);
INSERT INTO "seats" VALUES('736242b4196b3800','east:2',1);
INSERT INTO "seats" VALUES('736242b4196b3800','east:0',1);
INSERT INTO "seats" VALUES('6928044cb8c872d6','west:2',1);
INSERT INTO "seats" VALUES('3c8cedd1688d8dc7','west:0',0);
INSERT INTO "seats" VALUES('736242b4196b3800','east:4',1);
INSERT INTO "seats" VALUES('e403befab33c4cad','west:4',1);
INSERT INTO "seats" VALUES('3c8cedd1688d8dc7','west:1',0);
INSERT INTO "seats" VALUES('7f58269964acc472','west:3',1);
INSERT INTO "seats" VALUES('ba2aa6e171ae8577','east:1',1);
INSERT INTO "seats" VALUES('6786a4a28cac6ed4','west:2',1);
INSERT INTO "seats" VALUES('5f431038d0209bdc','west:3',1);
INSERT INTO "seats" VALUES('119cd1343fe957c0','east:0',1);
INSERT INTO "seats" VALUES('b51c520494c7f73b','east:3',1);
INSERT INTO "seats" VALUES('dfd89f50e09237f2','west:0',1);
INSERT INTO "seats" VALUES('ab429a1f84b903b8','east:2',0);
INSERT INTO "seats" VALUES('ab429a1f84b903b8','east:4',1);
INSERT INTO "seats" VALUES('ab429a1f84b903b8','east:0',0);
INSERT INTO "seats" VALUES('ab429a1f84b903b8','east:3',0);
INSERT INTO "seats" VALUES('7c93053d2c8d9daa','west:4',0);
INSERT INTO "seats" VALUES('7c93053d2c8d9daa','east:3',0);
INSERT INTO "seats" VALUES('7c93053d2c8d9daa','east:2',0);
INSERT INTO "seats" VALUES('7c93053d2c8d9daa','east:0',0);
INSERT INTO "seats" VALUES('7c93053d2c8d9daa','west:1',0);
INSERT INTO "seats" VALUES('7c93053d2c8d9daa','west:0',0);
INSERT INTO "seats" VALUES('69ce1a8bf7daa82b','west:4',0);
INSERT INTO "seats" VALUES('69ce1a8bf7daa82b','east:3',0);
INSERT INTO "seats" VALUES('69ce1a8bf7daa82b','west:0',0);
INSERT INTO "seats" VALUES('69ce1a8bf7daa82b','east:2',0);
INSERT INTO "seats" VALUES('69ce1a8bf7daa82b','west:2',1);
INSERT INTO "seats" VALUES('69ce1a8bf7daa82b','east:0',0);
INSERT INTO "seats" VALUES('ab429a1f84b903b8','east:1',1);
INSERT INTO "seats" VALUES('a970997a97375cba','east:0',1);
INSERT INTO "seats" VALUES('69ce1a8bf7daa82b','west:1',1);
INSERT INTO "seats" VALUES('3da8f5fcf2ad6748','west:3',1);
INSERT INTO "seats" VALUES('119cd1343fe957c0','east:2',1);
INSERT INTO "seats" VALUES('a970997a97375cba','east:2',1);
INSERT INTO "seats" VALUES('a970997a97375cba','east:4',1);
INSERT INTO "seats" VALUES('a970997a97375cba','east:1',1);
INSERT INTO "seats" VALUES('a06175bb20d85012','east:0',1);
INSERT INTO "seats" VALUES('a06175bb20d85012','east:4',0);
INSERT INTO "seats" VALUES('a06175bb20d85012','east:1',0);
INSERT INTO "seats" VALUES('a06175bb20d85012','east:2',0);
INSERT INTO "seats" VALUES('2931e6cca0e93efb','east:3',1);
INSERT INTO "seats" VALUES('a06175bb20d85012','east:3',1);
INSERT INTO "seats" VALUES('08afe8dad93302c8','east:3',1);
INSERT INTO "seats" VALUES('cc0476792cb9f1fe','east:3',1);
INSERT INTO "seats" VALUES('a06175bb20d85012','west:3',1);
INSERT INTO "seats" VALUES('7b631e3516d81cb4','west:1',1);
INSERT INTO "seats" VALUES('59c0c3601b9656e1','east:0',1);
INSERT INTO "seats" VALUES('59c0c3601b9656e1','east:2',1);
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
INSERT INTO "standings" VALUES('east:chat0','east:4','East4','east4',NULL,1050,1,875);
INSERT INTO "standings" VALUES('east:chat0','east:2','East2','east2',NULL,924,0,974);
INSERT INTO "standings" VALUES('east:chat0','east:0','East0','east0',NULL,907,0,875);
INSERT INTO "standings" VALUES('west:chat0','west:1','West1','west1',NULL,1175,2,1040);
INSERT INTO "standings" VALUES('east:chat1','east:2','East2','east2',NULL,924,0,974);
INSERT INTO "standings" VALUES('east:chat1','east:0','East0','east0',NULL,907,0,875);
INSERT INTO "standings" VALUES('west:chat0','west:4','West4','west4',NULL,859,0,950);
INSERT INTO "standings" VALUES('east:chat1','east:3','East3','east3',NULL,939,1,1073);
INSERT INTO "standings" VALUES('west:chat0','west:0','West0','west0',NULL,1116,1,1291);
INSERT INTO "standings" VALUES('east:chat1','east:4','East4','east4',NULL,1050,0,875);
INSERT INTO "standings" VALUES('east:chat0','east:1','East1','east1',NULL,1124,1,1097);
INSERT INTO "standings" VALUES('west:chat0','west:2','West2','west2',NULL,901,0,700);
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
INSERT INTO "tables" VALUES('3d9384d1c3ba49e4',23,'over',1800014400.0,1800014549.0,NULL,NULL,'{"id":"3d9384d1c3ba49e4","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":600,"commission":3,"limits":{}},"seal":"9fe652f63c7df8b91701f2359d87e65cb03f8506891ffd902dfff83387e09aba","touched":1800014549.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":3,"message":"164","posted_at":1800014553.0,"revision":10,"turn":6,"shown_at":1800014553.0,"sent":5,"wait_until":1800014553.0}],"seats":[{"person":"east:0","name":"East0","place":"east:chat0","newcomer":true,"told":1,"whispered":1,"moderates":true,"had_a_way":true},{"person":"east:2","name":"East2","place":"east:chat0","newcomer":true,"told":2,"whispered":2,"dawdled":true,"had_a_way":true},{"person":"east:4","name":"East4","place":"east:chat0","newcomer":true,"told":2,"whispered":2,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1],"opener":1,"turn":null,"round":3,"calls":[],"out":[0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,3],[1,4],[5,5]]],"begun_at":1800014485.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,1],"opener":1,"turn":2,"round":2,"calls":[{"seat":1,"move":{"type":"sum","total":8},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[1],[5]],"found":6,"loser":1},"left":[0,0,1]}},"result":{"reason":"won","secret":"d0acab0de9f8f2e0e30772f3f99ba03310607229143be6ab4f1ab89bfe06a554","ratings":{"2":[1000,1115],"1":[1000,1029],"0":[1000,857]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":0,"calls":1,"right_calls":1}],"history":[[1,1,1],[0,1,1],[0,0,1]],"bluff":null,"call":{"seat":2,"round":2,"bid":{"type":"sum","total":8},"short":2}}},"night":{"tally":{"east:0":{"name":"East0","wins":0,"chips":0},"east:2":{"name":"East2","wins":0,"chips":0},"east:4":{"name":"East4","wins":1,"chips":0}}},"page":3,"revision":10,"turn":6,"turn_at":1800014549.0,"page_turn":5}','{"secret":"0KyrDen48uDjB3Lz+ZugMxBgcikUO+arTxq4m/4GpVQ=","cups":[[],[],[]],"drawn":11,"picked":[],"handed":[],"unsure":{},"code":"z8dntynh86nf","code_until":1800015046.0}',2,1800014553.0);
INSERT INTO "tables" VALUES('b9d7e4ff778f176f',60,'over',1800014400.0,1800014661.0,NULL,NULL,'{"id":"b9d7e4ff778f176f","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"d26f7508ad1bc6447d09bb703e6acd1d041a661da8042f0181510617e7566090","touched":1800014661.0,"kind":"linked","showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":5,"message":"216","posted_at":1800014666.0,"revision":19,"turn":11,"shown_at":1800014666.0,"reposts":2,"reposted":2,"sent":9,"wait_until":1800014666.0},{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"pictured":true,"page":5,"message":"204","posted_at":1800014665.0,"revision":19,"turn":11,"shown_at":1800014665.0,"reposts":2,"reposted":2,"sent":9,"wait_until":1800014665.0}],"seats":[{"person":"west:1","name":"West1","place":"west:chat0","newcomer":true,"told":4,"had_a_way":true},{"person":"east:2","name":"East2","place":"east:chat1","newcomer":true,"told":4,"whispered":4,"dawdled":true,"had_a_way":true},{"person":"east:3","name":"East3","place":"east:chat1","newcomer":true,"gone":true,"told":1,"whispered":1,"unreached":true},{"person":"west:4","name":"West4","place":"west:chat0","newcomer":true,"told":2,"had_a_way":true},{"person":"east:0","name":"East0","place":"east:chat1","newcomer":true,"told":3,"whispered":3,"dawdled":true,"moderates":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,0,0],"opener":0,"turn":null,"round":5,"calls":[],"out":[2,3,4,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,4],[3,6],[5,6],[2,5],[1,2]]],"begun_at":1800014446.0,"rated":true,"throw":5,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0,0,0],"opener":0,"turn":0,"round":4,"calls":[{"seat":0,"move":{"type":"sum","total":3},"timed_out":false},{"seat":1,"move":{"type":"sum","total":12},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[2,3,4],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[5],[],[],[]],"found":9,"loser":1},"left":[1,0,0,0,0]}},"result":{"reason":"won","secret":"a900c31327ab4c1d1af26eea0e59f79e73e660ccffd4a5e2bc78aa5dcb893183","ratings":{"0":[1000,1107],"1":[1029,1094],"4":[857,896],"3":[1000,958],"2":[1000,823]},"facts":{"habits":[{"bids":1,"false_bids":0,"calls":2,"right_calls":2},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[1,1,1,1,1],[1,1,0,1,1],[1,1,0,0,1],[1,1,0,0,0],[1,0,0,0,0]],"bluff":null,"call":{"seat":4,"round":2,"bid":{"type":"bid","quantity":3,"face":6,"sole":false},"short":1}}},"night":{"tally":{"west:1":{"name":"West1","wins":1,"chips":0},"east:2":{"name":"East2","wins":0,"chips":0},"east:3":{"name":"East3","wins":0,"chips":0},"west:4":{"name":"West4","wins":0,"chips":0},"east:0":{"name":"East0","wins":0,"chips":0}},"rematch":"fcdfc7be47757df7"},"page":5,"revision":19,"turn":11,"turn_at":1800014661.0,"page_turn":10}','{"secret":"qQDDEyerTB0a8m7qDln3nnPmYMz/1KXivHiqXcuJMYM=","cups":[[],[],[],[],[]],"drawn":24,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800015040.0}',2,1800022561.0);
INSERT INTO "tables" VALUES('6928044cb8c872d6',72,'playing',1800014400.0,NULL,1800022681.0,NULL,'{"id":"6928044cb8c872d6","setup":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"aae0f7b167c9f22ecbe97eea7aa880db721dcba2bf33a74ac3d374ef1082af14","touched":1800022661.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"page":7,"message":"651","posted_at":1800022666.0,"revision":27,"turn":17,"shown_at":1800022666.0,"reposts":6,"reposted":6,"sent":15,"wait_until":1800022666.0}],"seats":[{"person":"west:1","name":"West1","place":"west:chat1","told":7,"had_a_way":true},{"person":"west:2","name":"West2","place":"west:chat1","newcomer":true,"missed_since":1800022491.0,"told":7,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":7,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[5,1],"level":[]},"opening":[[[2,2],[5,6]]],"begun_at":1800014799.0,"rated":true,"throw":7,"last":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":6,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":2,"sole":true},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[4,1],"level":[]},"reveal":{"cups":[[1,1,3,3,6],[2,2,3,4,6]],"found":2,"loser":0},"left":[5,5]}},"result":{},"night":{},"page":7,"revision":27,"turn":17,"turn_at":1800022661.0,"page_turn":17}','{"secret":"faKXCvBd0VzqjmYUyBaAxIjXCuH1beKFQ2uw5/l8swI=","cups":[[1,2,3,4,6],[3,4,4,5,5]],"drawn":74,"picked":[],"handed":[],"unsure":{},"code":"f8u8hpa8jrjj","code_until":1800015345.0}',2,1800022669.0);
INSERT INTO "tables" VALUES('b793a8b695480c0b',11,'closed',1800014440.0,1800014597.0,NULL,NULL,'{"id":"b793a8b695480c0b","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"15a25b43796a4d8dd58ef22b54a537fb529e69bb5e131484613a27df9a79cfc0","touched":1800014597.0,"kind":"strangers","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014826.0,"refused_at":1800014440.0,"abandoned":true}],"seats":[{"person":"west:3","name":"🍋🦊","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":3,"turn":1,"turn_at":1800014597.0}','{"secret":"eIPvhvy75HnOIMn81UOH9KEZYlp9aaXtt+DdFO7BWC0=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014633.0);
INSERT INTO "tables" VALUES('1bb22fd65d17c49a',14,'over',1800014442.0,1800014549.0,NULL,NULL,'{"id":"1bb22fd65d17c49a","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"034c5faef6f34fd510003a2eb43d97ca22ef7cad1bffe90dc6f2b940f92c6d00","touched":1800014549.0,"kind":"solo","showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"166","posted_at":1800014553.0,"revision":5,"turn":5,"shown_at":1800014553.0,"reposts":1,"reposted":1,"sent":4,"wait_until":1800014553.0}],"seats":[{"person":"east:1","name":"East1","place":"east:1/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:1/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,6],[2,3]]],"begun_at":1800014485.0,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":5},"timed_out":false},{"seat":1,"move":{"type":"sum","total":6},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[5]],"found":8,"loser":0},"left":[0,1]}},"result":{"reason":"won","secret":"9304a0580cc6cadf7b0152f0e5a49d147e688db5d67513f1dfca0b0c3733f3c8","facts":{"habits":[{"bids":1,"false_bids":0,"calls":1,"right_calls":0},{"bids":1,"false_bids":0,"calls":0,"right_calls":0}],"history":[[1,1],[0,1]],"bluff":null,"call":null}},"night":{"tally":{"east:1":{"name":"East1","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":1,"chips":0}},"rematch":"ba2aa6e171ae8577"},"page":2,"revision":5,"turn":5,"turn_at":1800014549.0,"page_turn":4}','{"secret":"kwSgWAzGyt97AVLw5aSdFH5ojbXWdRPx38oLDDcz88g=","cups":[[],[]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022405.0);
INSERT INTO "tables" VALUES('8172d937ebbd66e1',12,'over',1800014483.0,1800022413.0,NULL,NULL,'{"id":"8172d937ebbd66e1","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"71a065fc2e5fc9c442e7dd30d616dea0a168f53a14e328cbb44c29b14efbca8c","touched":1800022413.0,"kind":"solo","showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":2,"message":"438","posted_at":1800022417.0,"revision":5,"turn":5,"shown_at":1800022417.0,"sent":4,"wait_until":1800022417.0}],"seats":[{"person":"east:0","name":"East0","place":"east:0/dm","told":1,"had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:0/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,4],[1,2]]],"begun_at":1800022407.0,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":5},"timed_out":false},{"seat":1,"move":{"type":"sum","total":6},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[1]],"found":7,"loser":0},"left":[0,1]}},"result":{"reason":"won","secret":"9739c4613582f14597eef0f4d31c8fca4a1944059d04e2546e3e0c61803516d7","facts":{"habits":[{"bids":1,"false_bids":0,"calls":1,"right_calls":0},{"bids":1,"false_bids":0,"calls":0,"right_calls":0}],"history":[[1,1],[0,1]],"bluff":null,"call":null}},"night":{"tally":{"east:0":{"name":"East0","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":1,"chips":0}}},"page":2,"revision":5,"turn":5,"turn_at":1800022413.0,"page_turn":4}','{"secret":"lznEYTWC8UWX7vD00xyPykoZRAWdBOJUbj4MYYA1Ftc=","cups":[[],[]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022417.0);
INSERT INTO "tables" VALUES('e403befab33c4cad',43,'over',1800014483.0,1800022485.0,NULL,NULL,'{"id":"e403befab33c4cad","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"8a283d8296c2124535c75e725259f64ea46f2103cd98b1e83cfc189b54405515","touched":1800022485.0,"kind":"strangers","showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"pictured":true,"page":2,"message":"463","posted_at":1800022489.0,"revision":12,"turn":7,"shown_at":1800022489.0,"reposts":3,"reposted":3,"sent":8,"wait_until":1800022489.0},{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"pictured":true,"page":2,"message":"465","posted_at":1800022489.0,"revision":12,"turn":7,"shown_at":1800022489.0,"reposts":3,"reposted":3,"asked_at":1800014805.0,"sent":6,"wait_until":1800022489.0}],"seats":[{"person":"west:1","name":"🌵🐢","place":"west:1/dm","told":1,"had_a_way":true},{"person":"west:4","name":"👒🦀","place":"west:4/dm","told":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,3],[1,3]],[[5,6],[3,5]]],"begun_at":1800014797.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":5,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":5,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":8,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,4,6,6],[1,3,5,5,5]],"found":2,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"32065a8359a90cfaccdf6fc25836313907e6ecb8058db5f5af9e2a64fcc285bb","balances":[749,950],"ratings":{"0":[992,1089],"1":[958,859]},"facts":{"habits":[{"bids":2,"false_bids":2,"calls":1,"right_calls":1},{"bids":2,"false_bids":2,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":{"seat":0,"round":1,"bid":{"type":"bid","quantity":5,"face":1,"sole":false},"short":4},"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":8,"face":6,"sole":false},"short":6}}},"night":{"tally":{"west:1":{"name":"🌵🐢","wins":1,"chips":49},"west:4":{"name":"👒🦀","wins":0,"chips":-50}},"offer":{"person":"west:4","until":1800022877.0}},"page":2,"revision":12,"turn":7,"turn_at":1800022485.0,"page_turn":6}','{"secret":"MgZag1mpDPrM32/CWDYxOQfm7LgFjbX1r54qZPzChbs=","cups":[[],[]],"drawn":18,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022577.0);
INSERT INTO "tables" VALUES('8eb832c2efa22962',11,'finished',1800014487.0,1800022465.0,NULL,NULL,'{"id":"8eb832c2efa22962","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"seal":"261ff2166b1b8549da2df203b2c5920112805124d1aca59c4c2bfeccfb6fda85","touched":1800022465.0,"kind":"tournament","showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","message":"444","posted_at":1800022465.0,"revision":5,"turn":1,"shown_at":1800022465.0,"reposts":1,"reposted":1,"sent":3}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"tournament":{"minutes":1,"host":{"id":"west:0","name":"West0"},"zone":"UTC","entrants":[{"person":"west:2","name":"West2","waiting_since":1800014493.0},{"person":"west:1","name":"West1","waiting_since":1800014497.0},{"person":"west:0","name":"West0","waiting_since":1800014499.0},{"person":"west:4","name":"West4","waiting_since":1800014543.0}]},"revision":5,"turn":1,"turn_at":1800022465.0}','{"secret":"MUbPbDJhNS1l+3cuI4mtPWHFaOXIQ0yS0MZ7XCZ4B3g=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022465.0);
INSERT INTO "tables" VALUES('fcdfc7be47757df7',20,'over',1800014663.0,1800022407.0,NULL,NULL,'{"id":"fcdfc7be47757df7","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"696620b90fc970cd2dd728761a9b8570a4d5e66a4468e1b185d864a07739963c","touched":1800022407.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":3,"message":"417","posted_at":1800022411.0,"revision":7,"turn":6,"shown_at":1800022411.0,"sent":5,"wait_until":1800022411.0}],"seats":[{"person":"west:1","name":"West1","place":"west:chat0","told":2,"had_a_way":true},{"person":"west:0","name":"West0","place":"west:chat0","newcomer":true,"gone":true,"told":2,"moderates":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,2],"opener":0,"turn":null,"round":3,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[0],"penalties":[],"level":[]},"opening":[[[1,5],[4,5]]],"begun_at":1800014673.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,2],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0],"penalties":[],"level":[]},"reveal":{"cups":[[2],[1,2]],"found":0,"loser":0},"left":[0,2]}},"result":{"reason":"won","secret":"3b8fa7f78fdb29513d373ded59891c7adf832be0c9f4de541adec752135b19c2","balances":[650,1291],"ratings":{"1":[1000,1116],"0":[1107,992]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":0},{"bids":1,"false_bids":0,"calls":1,"right_calls":1}],"history":[[2,2],[1,2],[0,2]],"bluff":null,"call":{"seat":1,"round":2,"bid":{"type":"bid","quantity":3,"face":3,"sole":false},"short":3}}},"night":{"tally":{"west:1":{"name":"West1","wins":1,"chips":-300},"east:2":{"name":"East2","wins":0,"chips":0},"east:3":{"name":"East3","wins":0,"chips":0},"west:4":{"name":"West4","wins":0,"chips":0},"east:0":{"name":"East0","wins":0,"chips":0},"west:0":{"name":"West0","wins":1,"chips":291}},"rematch":"7c93053d2c8d9daa"},"page":3,"revision":7,"turn":6,"turn_at":1800022407.0,"page_turn":5}','{"secret":"O4+n94/bKVE9Nz3tWYkcet+DK+DJ9N5UGt7HUhNbGcI=","cups":[[],[]],"drawn":11,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022565.0);
INSERT INTO "tables" VALUES('736242b4196b3800',57,'over',1800014663.0,1800022559.0,NULL,NULL,'{"id":"736242b4196b3800","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"742fe622ff8ed0b4c60b941dfbe0b7c1cb4ad01c9f294921432fb036399ac6dc","touched":1800022559.0,"kind":"linked","showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":4,"message":"488","posted_at":1800022563.0,"revision":22,"turn":9,"shown_at":1800022563.0,"reposts":2,"reposted":2,"sent":7,"wait_until":1800022563.0},{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":4,"message":"490","posted_at":1800022563.0,"revision":22,"turn":9,"shown_at":1800022563.0,"sent":7,"wait_until":1800022563.0}],"seats":[{"person":"east:3","name":"East3","place":"east:chat1","missed":2,"missed_since":1800022413.0,"gone":true,"told":4,"whispered":3,"dawdled":true,"unreached":true},{"person":"east:2","name":"East2","place":"east:chat0","gone":true,"told":2,"whispered":2,"had_a_way":true},{"person":"east:0","name":"East0","place":"east:chat0","told":3,"moderates":true},{"person":"east:4","name":"East4","place":"east:chat1","told":4,"whispered":4}],"lobby":{},"play":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,0,0,0],"opener":3,"turn":null,"round":3,"calls":[],"out":[1,2,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,2,3,6,6],[1,1,5,5,6],[2,3,3,5,5],[1,2,3,5,6]]],"begun_at":1800014801.0,"rated":true,"throw":5,"last":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,0,0,1],"opener":3,"turn":0,"round":2,"calls":[{"seat":3,"move":{"type":"claim","hand":"two-pair","faces":[]},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":true}],"out":[1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[],[1,3,3,5,6]],"found":1,"loser":3},"left":[1,0,0,0]},"leavers":[1]},"result":{"reason":"won","secret":"cf9d75d892d2dda378a96fc928bb78167dc72c4bd71c7c3e21ec5a80032fb563","balances":[1073,975,975,975],"ratings":{"0":[823,939],"3":[1115,1165],"2":[896,907],"1":[1094,924]},"facts":{"habits":[{"bids":1,"false_bids":0,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[1,1,1,1],[1,0,0,1],[1,0,0,0]],"bluff":null,"call":null}},"night":{"tally":{"east:3":{"name":"East3","wins":1,"chips":73},"east:2":{"name":"East2","wins":0,"chips":-25},"east:0":{"name":"East0","wins":0,"chips":-25},"east:4":{"name":"East4","wins":0,"chips":-25}},"rematch":"ab429a1f84b903b8"},"page":4,"revision":22,"turn":9,"turn_at":1800022559.0,"page_turn":8}','{"secret":"z5112JLS3aN4qW/JKLt4Fn3HLEvXHHw+IexagAMvtWM=","cups":[[],[],[],[]],"drawn":35,"picked":[],"handed":[],"unsure":{},"code":"944kztrasb6b","code_until":1800015393.0}',2,1800022563.0);
INSERT INTO "tables" VALUES('2ee750e9fdd02ab9',6,'closed',1800014667.0,1800022465.0,NULL,NULL,'{"id":"2ee750e9fdd02ab9","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"d5e0b0499606e4ac537b54fcd6ba5fa5ded2f8f940d32c32611762b636e9146b","touched":1800022465.0,"kind":"strangers","showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"message":"313","posted_at":1800014793.0,"revision":3,"turn":1,"shown_at":1800022465.0,"sent":1}],"seats":[{"person":"west:0","name":"🌙🐳","place":"west:0/dm","had_a_way":true}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":3,"turn":1,"turn_at":1800022465.0}','{"secret":"DaqyZKRuz3r/OR9NfvF1/01NzkPDQfhamncKf9xClig=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022465.0);
INSERT INTO "tables" VALUES('d86a22541133dd58',7,'closed',1800014743.0,1800014797.0,NULL,NULL,'{"id":"d86a22541133dd58","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"2028b38d7fd64f4bd293947b0097eccaaf865ad31f041751c352ed7faf4123f4","touched":1800014797.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800014797.0}','{"secret":"8Y0f0me/UceN+QAkqwLbrS9lzAFxPUk1cv1zMPnYWHI=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014797.0);
INSERT INTO "tables" VALUES('e4e5ff1d9c594e49',4,'closed',1800014747.0,1800014793.0,NULL,NULL,'{"id":"e4e5ff1d9c594e49","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"3b773812ede27e0daadde5eda70c33f5a3f906f457bd43e8c3fae193bb8966f6","touched":1800014793.0,"kind":"solo","showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"wait_until":1800014823.0,"refused_at":1800014793.0,"abandoned":true}],"seats":[{"person":"west:2","name":"West2","place":"west:2/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:2/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"6786a4a28cac6ed4"},"revision":1,"turn":1,"turn_at":1800014793.0}','{"secret":"AvtOkj+taYv5/WmIFKlOhEyWizO5t71kdRNZxf9O8WI=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022407.0);
INSERT INTO "tables" VALUES('3c8cedd1688d8dc7',7,'finished',1800014793.0,1800022465.0,NULL,NULL,'{"id":"3c8cedd1688d8dc7","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"seal":"2a683843b8b3509fe77bb10bb284edfd471e2505aebfd754fc785e0adaa8cfc7","touched":1800022465.0,"kind":"tournament","showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"445","posted_at":1800022465.0,"revision":3,"turn":1,"shown_at":1800022465.0,"reposts":1,"reposted":1,"sent":2}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"tournament":{"minutes":1,"host":{"id":"west:0","name":"West0"},"zone":"UTC","entrants":[{"person":"west:0","name":"West0","waiting_since":1800014797.0},{"person":"west:1","name":"West1","waiting_since":1800014797.0}]},"revision":3,"turn":1,"turn_at":1800022465.0}','{"secret":"gYk+/GiD9Op2EmgY1iuQIth96LdOc1l6CVlzN5MSA4c=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022465.0);
INSERT INTO "tables" VALUES('7f58269964acc472',11,'closed',1800014801.0,1800022465.0,NULL,NULL,'{"id":"7f58269964acc472","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"2c91184edef46cb49c1c060e56359c3ba3012f30c869f792a03154bc467d00e4","touched":1800022465.0,"kind":"strangers","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800023391.0,"refused_at":1800014801.0,"abandoned":true}],"seats":[{"person":"west:3","name":"🍋🦀","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":3,"turn":1,"turn_at":1800022465.0}','{"secret":"x4ZB+xSdwiSrO62WQ552O0cHjGHcdigjcDjXOLBRDYI=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022491.0);
INSERT INTO "tables" VALUES('ba2aa6e171ae8577',2,'lobby',1800022405.0,NULL,1802614405.0,NULL,'{"id":"ba2aa6e171ae8577","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"c64c83ac7c2b61200ad94f816885659a09207c4fbca3df6eb0db54ea539c0515","touched":1800022405.0,"kind":"solo","showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"message":"384","posted_at":1800022405.0,"revision":0,"turn":0,"shown_at":1800022405.0,"sent":1}],"seats":[{"person":"east:1","name":"East1","place":"east:1/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:1/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{"tally":{"east:1":{"name":"East1","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":1,"chips":0}}}}','{"secret":"2qPyIN/CEH4E+E0llm+7cEe7lOz/yfVZUeAKT/bsCuA=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022405.0);
INSERT INTO "tables" VALUES('6786a4a28cac6ed4',20,'playing',1800022407.0,NULL,1802614587.0,NULL,'{"id":"6786a4a28cac6ed4","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"89dd32b9969c2b081438b4af2f4bc4b15c964421d35c2073507805094c47f84d","touched":1800022587.0,"kind":"solo","showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"page":3,"message":"584","posted_at":1800022585.0,"revision":8,"turn":8,"shown_at":1800022587.0,"sent":4,"wait_until":1800022585.0}],"seats":[{"person":"west:2","name":"West2","place":"west:2/dm","newcomer":true,"told":3,"had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:2/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[3,5],"opener":0,"turn":0,"round":3,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":1,"face":6,"sole":false},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,5],[4,6]]],"begun_at":1800022565.0,"throw":3,"last":{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[4,5],"opener":0,"turn":0,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":1,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,3,6],[1,2,3,3,5]],"found":1,"loser":0},"left":[3,5]},"notes":[[5.4,1.5,2.2,1.6,1.5,3.5,0.8,0.5,1.5,0.0,0.3,1.1,8.1,8.2,8.2,8.2,7.8,6.1,1.6,2.7,0.0,6.7,5.0,3.0],[5.7,2.1,0.0,0.3,3.0,0.1,1.1,2.1,3.6,2.9,2.8,0.8,0.0,0.0,0.0,0.0,0.0,0.4,1.3,0.3,0.4,0.0,0.1,0.4]]},"result":{},"night":{},"page":3,"revision":8,"turn":8,"turn_at":1800022587.0,"page_turn":6}','{"secret":"yR7J+it5XJNxESjAKiRtFntMMAmopbx02a19E8MbiiE=","cups":[[4,5,6],[1,2,3,4,6]],"drawn":31,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022587.0);
INSERT INTO "tables" VALUES('5f431038d0209bdc',2,'closed',1800022491.0,1800022491.0,NULL,NULL,'{"id":"5f431038d0209bdc","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"f61058a7cd15361b40742628945f01ac6f6eae4a91485e4f01cc9d5eebe04a69","touched":1800022491.0,"kind":"solo","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800022521.0,"refused_at":1800022491.0,"abandoned":true}],"seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"revision":1,"turn":1,"turn_at":1800022491.0}','{"secret":"gMD7crO6yA0bWItEwbWZf4RlOWRmre8Xrix5ekJhNes=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022491.0);
INSERT INTO "tables" VALUES('119cd1343fe957c0',24,'over',1800022561.0,1800022583.0,NULL,NULL,'{"id":"119cd1343fe957c0","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"42052ea7eb5171a456151d12d6726cf8df84c268048fa35cdc54230592a51b96","touched":1800022583.0,"kind":"strangers","showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":2,"message":"598","posted_at":1800022587.0,"revision":7,"turn":4,"shown_at":1800022587.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800022587.0},{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"pictured":true,"page":2,"message":"606","posted_at":1800022588.0,"revision":7,"turn":4,"shown_at":1800022588.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800022588.0}],"seats":[{"person":"east:0","name":"👒🐳","place":"east:0/dm","told":1,"had_a_way":true},{"person":"east:2","name":"🍋🐢","place":"east:2/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,3],[1,3]]],"begun_at":1800022577.0,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,3,5,5],[1,2,3,3,6]],"found":4,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"f271dc164419589e9563f4d45064445a93003320b11991e815fce59554848727","balances":[925,1024],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":5,"face":3,"sole":false},"short":1}}},"night":{"tally":{"east:0":{"name":"👒🐳","wins":0,"chips":-50},"east:2":{"name":"🍋🐢","wins":1,"chips":49}},"rematch":"59c0c3601b9656e1"},"page":2,"revision":7,"turn":4,"turn_at":1800022583.0,"page_turn":3}','{"secret":"8nHcFkQZWJ6VY/TUUGREWpMAMyCxGZHoFfzllVSEhyc=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022667.0);
INSERT INTO "tables" VALUES('b51c520494c7f73b',5,'closed',1800022561.0,1800022563.0,NULL,NULL,'{"id":"b51c520494c7f73b","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"ac2930bf3258c6eb5fc8dde97afcb0736f473b55c9327197df392852f37ed5f9","touched":1800022563.0,"kind":"strangers","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800022617.0,"refused_at":1800022561.0,"abandoned":true}],"seats":[{"person":"east:3","name":"🎈🦀","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800022563.0}','{"secret":"FMBSAkDtv+Nkvwf7XpC4f5FgA+LdWl3fU0Vtrk1B8Os=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022587.0);
INSERT INTO "tables" VALUES('dfd89f50e09237f2',2,'lobby',1800022563.0,NULL,1802614563.0,NULL,'{"id":"dfd89f50e09237f2","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"4eb261c93a6c208cac8102f5f3f45b1e8a6d73d82dcc9b9b11e1f2b0a0d6f52e","touched":1800022563.0,"kind":"solo","showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"message":"498","posted_at":1800022563.0,"revision":0,"turn":0,"shown_at":1800022563.0,"sent":1}],"seats":[{"person":"west:0","name":"West0","place":"west:0/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:0/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{}}','{"secret":"pM+ob9BrDGWquW18KK+SrhVPwio19FxPCOlxp7NeSdg=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022563.0);
INSERT INTO "tables" VALUES('ab429a1f84b903b8',12,'over',1800022563.0,1800022579.0,NULL,NULL,'{"id":"ab429a1f84b903b8","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"68ffc53c2366b6c33be8c906cdf2b2cb39729223551acc1a7fcc20511ea60e34","touched":1800022579.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"575","posted_at":1800022583.0,"revision":5,"turn":4,"shown_at":1800022583.0,"sent":4,"wait_until":1800022583.0}],"seats":[{"person":"east:4","name":"East4","place":"east:chat0","told":1,"whispered":1},{"person":"east:1","name":"East1","place":"east:chat0","told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,4],[2,5]]],"begun_at":1800022567.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,4,4,5],[1,1,2,6,6]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"b0908a2b6368003bb4f9811afaa156d4f2b87ddcffbe2f9c46df63932ec705f6","balances":[875,1097],"ratings":{"1":[1000,1124],"0":[1165,1050]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":4,"face":2,"sole":false},"short":3}}},"night":{"tally":{"east:3":{"name":"East3","wins":1,"chips":73},"east:2":{"name":"East2","wins":0,"chips":-25},"east:0":{"name":"East0","wins":0,"chips":-25},"east:4":{"name":"East4","wins":0,"chips":-125},"east:1":{"name":"East1","wins":1,"chips":97}},"rematch":"a06175bb20d85012"},"page":2,"revision":5,"turn":4,"turn_at":1800022579.0,"page_turn":3}','{"secret":"sJCKK2NoADu0+YEa+qFW1PK4fdz/vi+cRt9jky7HBfY=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022585.0);
INSERT INTO "tables" VALUES('7c93053d2c8d9daa',6,'closed',1800022565.0,1800022565.0,NULL,NULL,'{"id":"7c93053d2c8d9daa","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"0bb3625424a59218e5291621945f2b3ec5487a573ffdfbfaca7e9c09f598e687","touched":1800022565.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","posted_at":1800022565.0,"revision":2,"turn":1,"shown_at":1800022565.0,"sent":1,"abandoned":true}],"lobby":{},"play":{},"result":{"reason":"empty"},"night":{"tally":{"west:1":{"name":"West1","wins":1,"chips":-300},"east:2":{"name":"East2","wins":0,"chips":0},"east:3":{"name":"East3","wins":0,"chips":0},"west:4":{"name":"West4","wins":0,"chips":0},"east:0":{"name":"East0","wins":0,"chips":0},"west:0":{"name":"West0","wins":1,"chips":291}},"rematch":"69ce1a8bf7daa82b"},"revision":2,"turn":1,"turn_at":1800022565.0}','{"secret":"UzPT5R2e/DXedJPQ1+VoIiEC5dIwZl0cQyfkR7c+ocI=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022567.0);
INSERT INTO "tables" VALUES('5f14ef4973174249',6,'closed',1800022567.0,1800022577.0,NULL,NULL,'{"id":"5f14ef4973174249","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"28e6ee9b94608a09059b68e43fdbe8ee33fcf85d6c60c0276163847cfe9a932c","touched":1800022577.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800022577.0}','{"secret":"f/1jZn0a+kln4TnaqePuFPsy2viUiRDOIrBLDmeMKqg=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022577.0);
INSERT INTO "tables" VALUES('69ce1a8bf7daa82b',18,'over',1800022567.0,1800022591.0,NULL,NULL,'{"id":"69ce1a8bf7daa82b","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"bb28017c39e7b5cfc53dc7fe2e5d29a648197fdfec9361e6b6b672ae1bf76af3","touched":1800022591.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":3,"message":"623","posted_at":1800022595.0,"revision":8,"turn":6,"shown_at":1800022595.0,"sent":4,"wait_until":1800022595.0}],"seats":[{"person":"west:2","name":"West2","place":"west:chat0","newcomer":true,"told":2,"had_a_way":true},{"person":"west:1","name":"West1","place":"west:chat0","told":2,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,2],"opener":0,"turn":null,"round":3,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[0],"penalties":[],"level":[]},"opening":[[[4,5],[3,6]],[[2,6],[3,6]]],"begun_at":1800022577.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,2],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0],"penalties":[],"level":[]},"reveal":{"cups":[[5],[1,6]],"found":0,"loser":0},"left":[0,2]}},"result":{"reason":"won","secret":"8f7c85de4b8710d9753a61db0832e83e4eb09a304c1111c307b2a5fae488cce8","balances":[700,1040],"ratings":{"1":[1089,1175],"0":[1000,901]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":0},{"bids":1,"false_bids":0,"calls":1,"right_calls":1}],"history":[[2,2],[1,2],[0,2]],"bluff":null,"call":{"seat":1,"round":2,"bid":{"type":"bid","quantity":3,"face":2,"sole":false},"short":3}}},"night":{"tally":{"west:1":{"name":"West1","wins":2,"chips":-9},"east:2":{"name":"East2","wins":0,"chips":0},"east:3":{"name":"East3","wins":0,"chips":0},"west:4":{"name":"West4","wins":0,"chips":0},"east:0":{"name":"East0","wins":0,"chips":0},"west:0":{"name":"West0","wins":1,"chips":291},"west:2":{"name":"West2","wins":0,"chips":-300}}},"page":3,"revision":8,"turn":6,"turn_at":1800022591.0,"page_turn":5}','{"secret":"j3yF3kuHENl1OmHbCDLoPk6wmjBMERHDB7Kl+uSIzOg=","cups":[[],[]],"drawn":15,"picked":[],"handed":[],"unsure":{},"code":"cayfacvbucgs","code_until":1800023169.0}',2,1800022595.0);
INSERT INTO "tables" VALUES('a970997a97375cba',22,'playing',1800022569.0,NULL,1800022671.0,NULL,'{"id":"a970997a97375cba","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"13fbd3c22041c5ad18a6c87c3c7af0d054bf36d3bfc36e87a7783d621e2f4734","touched":1800022667.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","page":3,"posted_at":1800022665.0,"turn":4,"shown_at":1800022665.0,"reposts":1,"reposted":1,"sent":4,"wait_until":1800022671.0}],"seats":[{"person":"east:0","name":"East0","place":"east:chat1","told":1,"dawdled":true,"moderates":true},{"person":"east:2","name":"East2","place":"east:chat1","told":2,"whispered":2,"had_a_way":true},{"person":"east:4","name":"East4","place":"east:chat1","told":2},{"person":"east:1","name":"East1","place":"east:chat1","told":2,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[0,1,0,1],"opener":3,"turn":3,"round":3,"calls":[],"out":[0,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,2,2,3,6],[1,1,5,6,6],[2,2,3,3,6],[4,4,5,5,6]]],"begun_at":1800022585.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[0,1,1,1],"opener":1,"turn":2,"round":2,"calls":[{"seat":1,"move":{"type":"claim","hand":"pair","faces":[2]},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[2,2,4,5,5],[],[]],"found":14,"loser":2},"left":[0,1,0,1]}},"result":{},"night":{},"page":3,"revision":8,"turn":5,"turn_at":1800022667.0,"page_turn":5}','{"secret":"TZ/bt2/Ppz/nsXe3lirdZ9u6kaTyDSU2YR4fQFgCeJU=","cups":[[],[],[],[2,4,5,6,6]],"drawn":35,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022667.0);
INSERT INTO "tables" VALUES('3da8f5fcf2ad6748',4,'closed',1800022575.0,1800022577.0,NULL,NULL,'{"id":"3da8f5fcf2ad6748","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"fd369b2d6cba50def5fa2f9f2c6cc25a2f3138aa22fda5a9aed84b9a742631bd","touched":1800022577.0,"kind":"strangers","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800022635.0,"refused_at":1800022575.0,"abandoned":true}],"seats":[{"person":"west:3","name":"🎀🐝","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800022577.0}','{"secret":"wmqolAiSpnZIIsrxTeluQ/ju07zZInQOHYkjJOwdOWQ=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022605.0);
INSERT INTO "tables" VALUES('a06175bb20d85012',7,'lobby',1800022585.0,NULL,1800023147.0,NULL,'{"id":"a06175bb20d85012","setup":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"seal":"cda2732fe7f9eef799341a1266a12652d24170bbd754152a8c009cc8aad2f7c8","touched":1800022667.0,"kind":"linked","showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"592","posted_at":1800022585.0,"revision":4,"turn":0,"shown_at":1800022585.0,"sent":1},{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"650","posted_at":1800022665.0,"revision":4,"turn":0,"shown_at":1800022665.0,"sent":1}],"seats":[{"person":"east:0","name":"East0","place":"east:chat0","moderates":true},{"person":"east:3","name":"East3","place":"east:chat0"},{"person":"west:3","name":"West3","place":"west:chat0"}],"lobby":{},"play":{},"result":{},"night":{"tally":{"east:3":{"name":"East3","wins":1,"chips":73},"east:2":{"name":"East2","wins":0,"chips":-25},"east:0":{"name":"East0","wins":0,"chips":-25},"east:4":{"name":"East4","wins":0,"chips":-125},"east:1":{"name":"East1","wins":1,"chips":97}}},"revision":4}','{"secret":"u52mPjmVMOcz9xr5sK1WlZmdIsCxA/6GsXq26l8Vwj0=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800023265.0}',2,1800022667.0);
INSERT INTO "tables" VALUES('2931e6cca0e93efb',2,'closed',1800022587.0,1800022587.0,NULL,NULL,'{"id":"2931e6cca0e93efb","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"5e5d5547c0b9b5504bcbf05bd7d2ffa2551bf31a7a7e3d7a5cdb83c45659dec6","touched":1800022587.0,"kind":"solo","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800022617.0,"refused_at":1800022587.0,"abandoned":true}],"seats":[{"person":"east:3","name":"East3","place":"east:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"east:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"revision":1,"turn":1,"turn_at":1800022587.0}','{"secret":"6AfraDi8hXyjfxksbmiGxdsXXzTjSjx/7IqQO5i3kz8=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022587.0);
INSERT INTO "tables" VALUES('08afe8dad93302c8',5,'closed',1800022591.0,1800022645.0,NULL,NULL,'{"id":"08afe8dad93302c8","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"6b04dbe0ea4a204625654eaf08d6c51471411e9e8bb73c24f58cc262c1062f11","touched":1800022645.0,"kind":"strangers","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800022711.0,"refused_at":1800022591.0,"abandoned":true}],"seats":[{"person":"east:3","name":"🌵🐢","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800022645.0}','{"secret":"KkuHqnNTN0PRtlgcOjw+rtlvRErBiaXD23CDbQok7iE=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022651.0);
INSERT INTO "tables" VALUES('cc0476792cb9f1fe',2,'lobby',1800022665.0,NULL,0.0,'opponent','{"id":"cc0476792cb9f1fe","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"e990f69c008be515619504fda0bdec91fe92488c0a4ac14da15f3214d9549505","touched":1800022665.0,"kind":"strangers","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800022695.0,"refused_at":1800022665.0}],"seats":[{"person":"east:3","name":"🎈🦊","place":"east:3/dm"}],"lobby":{},"play":{},"result":{},"night":{},"revision":1}','{"secret":"Ua6NhOZc0dYIILgF5q3bpXVmQVvyyPWz7my4o0/l33U=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022665.0);
INSERT INTO "tables" VALUES('7b631e3516d81cb4',2,'lobby',1800022667.0,NULL,1800022967.0,'opponent','{"id":"7b631e3516d81cb4","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"1999c180a96c52ba5afe71f788de4c347d4b1b8a3cde035a5b81b8dc7568a152","touched":1800022667.0,"kind":"strangers","showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"message":"662","posted_at":1800022667.0,"revision":1,"turn":0,"shown_at":1800022667.0,"sent":1}],"seats":[{"person":"west:1","name":"🎓🦈","place":"west:1/dm","had_a_way":true}],"lobby":{},"play":{},"result":{},"night":{},"revision":1}','{"secret":"xkY+EPAkSZ7M7rkUXPcZ31OUvvgw8pUFfg74q+n4Snk=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022667.0);
INSERT INTO "tables" VALUES('59c0c3601b9656e1',3,'playing',1800022667.0,NULL,1800022671.0,NULL,'{"id":"59c0c3601b9656e1","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"de4fb4730be56b22dddaced7a28b4da4f8e6b0d3f87942fbb985e263a52bfa1a","touched":1800022667.0,"kind":"strangers","showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"page":1,"call":["east:0"],"wait_until":1800022671.0},{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"page":1,"call":["east:2"],"wait_until":1800022671.0}],"seats":[{"person":"east:0","name":"👒🐳","place":"east:0/dm"},{"person":"east:2","name":"🍋🐢","place":"east:2/dm"}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,3],[3,6]]],"begun_at":1800022667.0,"throw":1},"result":{},"night":{"tally":{"east:0":{"name":"👒🐳","wins":0,"chips":-50},"east:2":{"name":"🍋🐢","wins":1,"chips":49}}},"page":1,"revision":1,"turn":1,"turn_at":1800022667.0,"page_turn":1}','{"secret":"2sFY9gOX29OHTuLCEUMdnMAVvE9Tl73XGXLkMFlJq/o=","cups":[[1,1,5,5,5],[2,5,5,6,6]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022667.0);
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
CREATE INDEX house_bans_hash ON house_bans (hash);
CREATE INDEX tell_me_person ON tell_me (person)
    ;
COMMIT;
