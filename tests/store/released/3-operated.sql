BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-21100,23);
INSERT INTO "accounts" VALUES('east:10',988,13);
INSERT INTO "accounts" VALUES('east:11',988,13);
INSERT INTO "accounts" VALUES('pot:0000000000000001',0,4);
INSERT INTO "accounts" VALUES('house',29,10);
INSERT INTO "accounts" VALUES('pot:0000000000000002',0,4);
INSERT INTO "accounts" VALUES('pot:0000000000000003',0,4);
INSERT INTO "accounts" VALUES('pot:0000000000000004',0,4);
INSERT INTO "accounts" VALUES('pot:0000000000000005',0,4);
INSERT INTO "accounts" VALUES('pot:0000000000000006',0,4);
INSERT INTO "accounts" VALUES('pot:0000000000000007',0,4);
INSERT INTO "accounts" VALUES('pot:0000000000000008',0,4);
INSERT INTO "accounts" VALUES('east:20',980,2);
INSERT INTO "accounts" VALUES('east:21',1035,3);
INSERT INTO "accounts" VALUES('east:22',980,2);
INSERT INTO "accounts" VALUES('east:23',1003,3);
INSERT INTO "accounts" VALUES('pot:0000000000000009',0,7);
INSERT INTO "accounts" VALUES('east:90',1067,4);
INSERT INTO "accounts" VALUES('pot:000000000000000f',0,4);
INSERT INTO "accounts" VALUES('forgotten:000000000000001d',0,3);
INSERT INTO "accounts" VALUES('east:92',970,2);
INSERT INTO "accounts" VALUES('pot:0000000000000020',60,2);
INSERT INTO "accounts" VALUES('east:30',980,2);
INSERT INTO "accounts" VALUES('east:31',980,2);
INSERT INTO "accounts" VALUES('east:32',980,2);
INSERT INTO "accounts" VALUES('east:33',980,2);
INSERT INTO "accounts" VALUES('pot:0000000000000024',80,4);
INSERT INTO "accounts" VALUES('east:40',980,2);
INSERT INTO "accounts" VALUES('east:41',980,2);
INSERT INTO "accounts" VALUES('east:42',980,2);
INSERT INTO "accounts" VALUES('east:43',980,2);
INSERT INTO "accounts" VALUES('pot:0000000000000028',80,4);
INSERT INTO "accounts" VALUES('east:50',980,2);
INSERT INTO "accounts" VALUES('east:51',980,2);
INSERT INTO "accounts" VALUES('east:52',980,2);
INSERT INTO "accounts" VALUES('east:53',980,2);
INSERT INTO "accounts" VALUES('pot:000000000000002a',80,4);
INSERT INTO "accounts" VALUES('east:61',1000,1);
CREATE TABLE achievements (person TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (person, name));
INSERT INTO "achievements" VALUES('east:11','first-win');
INSERT INTO "achievements" VALUES('east:10','first-win');
INSERT INTO "achievements" VALUES('east:10','giant');
INSERT INTO "achievements" VALUES('east:21','first-win');
INSERT INTO "achievements" VALUES('east:23','first-win');
INSERT INTO "achievements" VALUES('east:21','champion');
INSERT INTO "achievements" VALUES('east:90','first-win');
INSERT INTO "achievements" VALUES('east:33','first-win');
INSERT INTO "achievements" VALUES('east:30','first-win');
CREATE TABLE blocked (hash TEXT PRIMARY KEY, name TEXT, at DOUBLE PRECISION NOT NULL);
INSERT INTO "blocked" VALUES('f1b965c8cdb8422538a4e22179867d0cb23bdd890a3f89856a17d317f0cc6ee0','east:81',1803211945.0);
INSERT INTO "blocked" VALUES('93bc096eadbd21dd76d5f40b8f283dc531614adab52a945b1400a4307aa0e429','east:83',1803212011.0);
CREATE TABLE endings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        page INTEGER NOT NULL,
        ending TEXT NOT NULL,
        PRIMARY KEY (table_id, page)
    );
INSERT INTO "endings" VALUES('0000000000000001',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,3,4],[3,3,3,4,6]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000002',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,6,6,6],[1,3,4,5,6]],"found":2,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000003',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,3,5,6],[2,3,5,6,6]],"found":1,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000004',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,6,6,6],[2,4,5,5,5]],"found":0,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000005',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,2,3,5],[1,1,1,2,6]],"found":3,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000006',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,4,4,5],[3,3,4,5,6]],"found":1,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000007',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,3,3,4],[1,1,1,3,3]],"found":3,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000008',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,4,5,5],[2,3,4,6,6]],"found":0,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('000000000000000a',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":2,"turn":3,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1],[4],[5],[4]],"found":0,"loser":2},"left":[1,1,0,1]}');
INSERT INTO "endings" VALUES('000000000000000a',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0,1],"opener":3,"turn":0,"round":2,"calls":[{"seat":3,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[1],[],[5]],"found":1,"loser":3},"left":[1,1,0,0]}');
INSERT INTO "endings" VALUES('000000000000000a',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0,0],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"sum","total":12},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[2,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[3],[],[]],"found":9,"loser":0},"left":[0,1,0,0]}');
INSERT INTO "endings" VALUES('000000000000000b',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":3,"turn":0,"round":1,"calls":[{"seat":3,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[2],[1],[3]],"found":1,"loser":3},"left":[1,1,1,0]}');
INSERT INTO "endings" VALUES('000000000000000b',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,0],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[4],[3],[]],"found":0,"loser":0},"left":[0,1,1,0]}');
INSERT INTO "endings" VALUES('000000000000000b',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,1,0],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"sum","total":12},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[3,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[3],[1],[]],"found":4,"loser":1},"left":[0,0,1,0]}');
INSERT INTO "endings" VALUES('000000000000000c',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":12},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[4]],"found":7,"loser":1},"left":[1,0]}');
INSERT INTO "endings" VALUES('000000000000000f',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,5,6,6],[2,2,4,5,6]],"found":0,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000025',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[6],[2],[6]],"found":2,"loser":0},"left":[0,1,1,1]}');
INSERT INTO "endings" VALUES('0000000000000025',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,1,1],"opener":1,"turn":2,"round":2,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[4],[6],[3]],"found":1,"loser":1},"left":[0,0,1,1]}');
INSERT INTO "endings" VALUES('0000000000000025',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1,1],"opener":2,"turn":3,"round":3,"calls":[{"seat":2,"move":{"type":"sum","total":12},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[1],[4]],"found":5,"loser":2},"left":[0,0,0,1]}');
INSERT INTO "endings" VALUES('0000000000000026',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[1],[1],[2]],"found":0,"loser":0},"left":[0,1,1,1]}');
INSERT INTO "endings" VALUES('0000000000000026',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,1,1],"opener":1,"turn":2,"round":2,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[2],[4],[6]],"found":1,"loser":1},"left":[0,0,1,1]}');
INSERT INTO "endings" VALUES('0000000000000026',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1,1],"opener":2,"turn":3,"round":3,"calls":[{"seat":2,"move":{"type":"sum","total":12},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[3],[2]],"found":5,"loser":2},"left":[0,0,0,1]}');
CREATE TABLE forgotten (hash TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "forgotten" VALUES('15c873c9d4606a542be3521a3f96d0324fa299faf0c96207c6c37fe8befeceda',1803212011.0);
INSERT INTO "forgotten" VALUES('21c36be7d24ef3a519ae22dfab8be52c179aed9505828868ab9f90bbffb12d1e',1803212017.0);
INSERT INTO "forgotten" VALUES('88631a98bd3dc8708aa37fa098c97b7d0f9c381d5dbb66b34bfe0f51f8492785',1803212041.0);
CREATE TABLE house_bans (
        community TEXT NOT NULL,
        hash TEXT NOT NULL,
        name TEXT,
        handle TEXT,
        at DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (community, hash)
    );
INSERT INTO "house_bans" VALUES('east:bans','9e994e06b290615a69fcaf8b3576f12121c58c5866970aa250730941de0b559f',NULL,NULL,1803211939.0);
INSERT INTO "house_bans" VALUES('east:bans','8863f6f1974f5c51c9a43bdce2c87df1ad2f0fe71f85e94fbc802268f1944e85','Cy80','cy80',1803212005.0);
CREATE TABLE houses (community TEXT PRIMARY KEY, rules TEXT NOT NULL);
INSERT INTO "houses" VALUES('east:season','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('east:finished','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('east:weekly','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('east:forgetting','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('east:final','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('east:bell','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('east:heats','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('east:sign-up','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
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
INSERT INTO "ledger" VALUES('east:10',1,1800014400.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',2,1800014406.0,'welcome',NULL,-1000,-2000);
INSERT INTO "ledger" VALUES('east:11',1,1800014406.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:10',2,1800014406.0,'stake','0000000000000001',-100,900);
INSERT INTO "ledger" VALUES('pot:0000000000000001',1,1800014406.0,'stake','0000000000000001',100,100);
INSERT INTO "ledger" VALUES('east:11',2,1800014406.0,'stake','0000000000000001',-100,900);
INSERT INTO "ledger" VALUES('pot:0000000000000001',2,1800014406.0,'stake','0000000000000001',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000001',3,1800014420.0,'won','0000000000000001',-197,3);
INSERT INTO "ledger" VALUES('east:11',3,1800014420.0,'won','0000000000000001',197,1097);
INSERT INTO "ledger" VALUES('pot:0000000000000001',4,1800014420.0,'commission','0000000000000001',-3,0);
INSERT INTO "ledger" VALUES('house',1,1800014420.0,'commission','0000000000000001',3,3);
INSERT INTO "ledger" VALUES('east:10',3,1800014434.0,'stake','0000000000000002',-100,800);
INSERT INTO "ledger" VALUES('pot:0000000000000002',1,1800014434.0,'stake','0000000000000002',100,100);
INSERT INTO "ledger" VALUES('east:11',4,1800014434.0,'stake','0000000000000002',-100,997);
INSERT INTO "ledger" VALUES('pot:0000000000000002',2,1800014434.0,'stake','0000000000000002',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000002',3,1800014448.0,'won','0000000000000002',-197,3);
INSERT INTO "ledger" VALUES('east:11',5,1800014448.0,'won','0000000000000002',197,1194);
INSERT INTO "ledger" VALUES('pot:0000000000000002',4,1800014448.0,'commission','0000000000000002',-3,0);
INSERT INTO "ledger" VALUES('house',2,1800014448.0,'commission','0000000000000002',3,6);
INSERT INTO "ledger" VALUES('east:10',4,1800100932.0,'stake','0000000000000003',-100,700);
INSERT INTO "ledger" VALUES('pot:0000000000000003',1,1800100932.0,'stake','0000000000000003',100,100);
INSERT INTO "ledger" VALUES('east:11',6,1800100932.0,'stake','0000000000000003',-100,1094);
INSERT INTO "ledger" VALUES('pot:0000000000000003',2,1800100932.0,'stake','0000000000000003',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000003',3,1800100946.0,'won','0000000000000003',-197,3);
INSERT INTO "ledger" VALUES('east:10',5,1800100946.0,'won','0000000000000003',197,897);
INSERT INTO "ledger" VALUES('pot:0000000000000003',4,1800100946.0,'commission','0000000000000003',-3,0);
INSERT INTO "ledger" VALUES('house',3,1800100946.0,'commission','0000000000000003',3,9);
INSERT INTO "ledger" VALUES('east:10',6,1800100960.0,'stake','0000000000000004',-100,797);
INSERT INTO "ledger" VALUES('pot:0000000000000004',1,1800100960.0,'stake','0000000000000004',100,100);
INSERT INTO "ledger" VALUES('east:11',7,1800100960.0,'stake','0000000000000004',-100,994);
INSERT INTO "ledger" VALUES('pot:0000000000000004',2,1800100960.0,'stake','0000000000000004',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000004',3,1800100974.0,'won','0000000000000004',-197,3);
INSERT INTO "ledger" VALUES('east:10',7,1800100974.0,'won','0000000000000004',197,994);
INSERT INTO "ledger" VALUES('pot:0000000000000004',4,1800100974.0,'commission','0000000000000004',-3,0);
INSERT INTO "ledger" VALUES('house',4,1800100974.0,'commission','0000000000000004',3,12);
INSERT INTO "ledger" VALUES('east:10',8,1800187458.0,'stake','0000000000000005',-100,894);
INSERT INTO "ledger" VALUES('pot:0000000000000005',1,1800187458.0,'stake','0000000000000005',100,100);
INSERT INTO "ledger" VALUES('east:11',8,1800187458.0,'stake','0000000000000005',-100,894);
INSERT INTO "ledger" VALUES('pot:0000000000000005',2,1800187458.0,'stake','0000000000000005',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000005',3,1800187472.0,'won','0000000000000005',-197,3);
INSERT INTO "ledger" VALUES('east:11',9,1800187472.0,'won','0000000000000005',197,1091);
INSERT INTO "ledger" VALUES('pot:0000000000000005',4,1800187472.0,'commission','0000000000000005',-3,0);
INSERT INTO "ledger" VALUES('house',5,1800187472.0,'commission','0000000000000005',3,15);
INSERT INTO "ledger" VALUES('east:10',9,1800187486.0,'stake','0000000000000006',-100,794);
INSERT INTO "ledger" VALUES('pot:0000000000000006',1,1800187486.0,'stake','0000000000000006',100,100);
INSERT INTO "ledger" VALUES('east:11',10,1800187486.0,'stake','0000000000000006',-100,991);
INSERT INTO "ledger" VALUES('pot:0000000000000006',2,1800187486.0,'stake','0000000000000006',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000006',3,1800187500.0,'won','0000000000000006',-197,3);
INSERT INTO "ledger" VALUES('east:10',10,1800187500.0,'won','0000000000000006',197,991);
INSERT INTO "ledger" VALUES('pot:0000000000000006',4,1800187500.0,'commission','0000000000000006',-3,0);
INSERT INTO "ledger" VALUES('house',6,1800187500.0,'commission','0000000000000006',3,18);
INSERT INTO "ledger" VALUES('east:10',11,1803211584.0,'stake','0000000000000007',-100,891);
INSERT INTO "ledger" VALUES('pot:0000000000000007',1,1803211584.0,'stake','0000000000000007',100,100);
INSERT INTO "ledger" VALUES('east:11',11,1803211584.0,'stake','0000000000000007',-100,891);
INSERT INTO "ledger" VALUES('pot:0000000000000007',2,1803211584.0,'stake','0000000000000007',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000007',3,1803211598.0,'won','0000000000000007',-197,3);
INSERT INTO "ledger" VALUES('east:10',12,1803211598.0,'won','0000000000000007',197,1088);
INSERT INTO "ledger" VALUES('pot:0000000000000007',4,1803211598.0,'commission','0000000000000007',-3,0);
INSERT INTO "ledger" VALUES('house',7,1803211598.0,'commission','0000000000000007',3,21);
INSERT INTO "ledger" VALUES('east:10',13,1803211612.0,'stake','0000000000000008',-100,988);
INSERT INTO "ledger" VALUES('pot:0000000000000008',1,1803211612.0,'stake','0000000000000008',100,100);
INSERT INTO "ledger" VALUES('east:11',12,1803211612.0,'stake','0000000000000008',-100,791);
INSERT INTO "ledger" VALUES('pot:0000000000000008',2,1803211612.0,'stake','0000000000000008',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000008',3,1803211626.0,'won','0000000000000008',-197,3);
INSERT INTO "ledger" VALUES('east:11',13,1803211626.0,'won','0000000000000008',197,988);
INSERT INTO "ledger" VALUES('pot:0000000000000008',4,1803211626.0,'commission','0000000000000008',-3,0);
INSERT INTO "ledger" VALUES('house',8,1803211626.0,'commission','0000000000000008',3,24);
INSERT INTO "ledger" VALUES('bank',3,1803211710.0,'welcome',NULL,-1000,-3000);
INSERT INTO "ledger" VALUES('east:20',1,1803211710.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',4,1803211711.0,'welcome',NULL,-1000,-4000);
INSERT INTO "ledger" VALUES('east:21',1,1803211711.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',5,1803211712.0,'welcome',NULL,-1000,-5000);
INSERT INTO "ledger" VALUES('east:22',1,1803211712.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',6,1803211713.0,'welcome',NULL,-1000,-6000);
INSERT INTO "ledger" VALUES('east:23',1,1803211713.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:20',2,1803211716.0,'stake','0000000000000009',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000009',1,1803211716.0,'stake','0000000000000009',20,20);
INSERT INTO "ledger" VALUES('east:21',2,1803211716.0,'stake','0000000000000009',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000009',2,1803211716.0,'stake','0000000000000009',20,40);
INSERT INTO "ledger" VALUES('east:22',2,1803211716.0,'stake','0000000000000009',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000009',3,1803211716.0,'stake','0000000000000009',20,60);
INSERT INTO "ledger" VALUES('east:23',2,1803211716.0,'stake','0000000000000009',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000009',4,1803211716.0,'stake','0000000000000009',20,80);
INSERT INTO "ledger" VALUES('pot:0000000000000009',5,1803211800.0,'won','0000000000000009',-55,25);
INSERT INTO "ledger" VALUES('east:21',3,1803211800.0,'won','0000000000000009',55,1035);
INSERT INTO "ledger" VALUES('pot:0000000000000009',6,1803211800.0,'won','0000000000000009',-23,2);
INSERT INTO "ledger" VALUES('east:23',3,1803211800.0,'won','0000000000000009',23,1003);
INSERT INTO "ledger" VALUES('pot:0000000000000009',7,1803211800.0,'commission','0000000000000009',-2,0);
INSERT INTO "ledger" VALUES('house',9,1803211800.0,'commission','0000000000000009',2,26);
INSERT INTO "ledger" VALUES('bank',7,1803211911.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('east:90',1,1803211911.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',8,1803211917.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('forgotten:000000000000001d',1,1803211917.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:90',2,1803211917.0,'stake','000000000000000f',-100,900);
INSERT INTO "ledger" VALUES('pot:000000000000000f',1,1803211917.0,'stake','000000000000000f',100,100);
INSERT INTO "ledger" VALUES('forgotten:000000000000001d',2,1803211917.0,'stake','000000000000000f',-100,900);
INSERT INTO "ledger" VALUES('pot:000000000000000f',2,1803211917.0,'stake','000000000000000f',100,200);
INSERT INTO "ledger" VALUES('pot:000000000000000f',3,1803211931.0,'won','000000000000000f',-197,3);
INSERT INTO "ledger" VALUES('east:90',3,1803211931.0,'won','000000000000000f',197,1097);
INSERT INTO "ledger" VALUES('pot:000000000000000f',4,1803211931.0,'commission','000000000000000f',-3,0);
INSERT INTO "ledger" VALUES('house',10,1803211931.0,'commission','000000000000000f',3,29);
INSERT INTO "ledger" VALUES('forgotten:000000000000001d',3,1803212017.0,'closed',NULL,-900,0);
INSERT INTO "ledger" VALUES('bank',9,1803212017.0,'closed',NULL,900,-7100);
INSERT INTO "ledger" VALUES('bank',10,1803212029.0,'welcome',NULL,-1000,-8100);
INSERT INTO "ledger" VALUES('east:92',1,1803212029.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:90',4,1803212035.0,'stake','0000000000000020',-30,1067);
INSERT INTO "ledger" VALUES('pot:0000000000000020',1,1803212035.0,'stake','0000000000000020',30,30);
INSERT INTO "ledger" VALUES('east:92',2,1803212035.0,'stake','0000000000000020',-30,970);
INSERT INTO "ledger" VALUES('pot:0000000000000020',2,1803212035.0,'stake','0000000000000020',30,60);
INSERT INTO "ledger" VALUES('bank',11,1803212053.0,'welcome',NULL,-1000,-9100);
INSERT INTO "ledger" VALUES('east:30',1,1803212053.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',12,1803212054.0,'welcome',NULL,-1000,-10100);
INSERT INTO "ledger" VALUES('east:31',1,1803212054.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',13,1803212055.0,'welcome',NULL,-1000,-11100);
INSERT INTO "ledger" VALUES('east:32',1,1803212055.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',14,1803212056.0,'welcome',NULL,-1000,-12100);
INSERT INTO "ledger" VALUES('east:33',1,1803212056.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:30',2,1803212058.0,'stake','0000000000000024',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000024',1,1803212058.0,'stake','0000000000000024',20,20);
INSERT INTO "ledger" VALUES('east:31',2,1803212058.0,'stake','0000000000000024',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000024',2,1803212058.0,'stake','0000000000000024',20,40);
INSERT INTO "ledger" VALUES('east:32',2,1803212058.0,'stake','0000000000000024',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000024',3,1803212058.0,'stake','0000000000000024',20,60);
INSERT INTO "ledger" VALUES('east:33',2,1803212058.0,'stake','0000000000000024',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000024',4,1803212058.0,'stake','0000000000000024',20,80);
INSERT INTO "ledger" VALUES('bank',15,1803212131.0,'welcome',NULL,-1000,-13100);
INSERT INTO "ledger" VALUES('east:40',1,1803212131.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',16,1803212132.0,'welcome',NULL,-1000,-14100);
INSERT INTO "ledger" VALUES('east:41',1,1803212132.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',17,1803212133.0,'welcome',NULL,-1000,-15100);
INSERT INTO "ledger" VALUES('east:42',1,1803212133.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',18,1803212134.0,'welcome',NULL,-1000,-16100);
INSERT INTO "ledger" VALUES('east:43',1,1803212134.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:40',2,1803212136.0,'stake','0000000000000028',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000028',1,1803212136.0,'stake','0000000000000028',20,20);
INSERT INTO "ledger" VALUES('east:41',2,1803212136.0,'stake','0000000000000028',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000028',2,1803212136.0,'stake','0000000000000028',20,40);
INSERT INTO "ledger" VALUES('east:42',2,1803212136.0,'stake','0000000000000028',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000028',3,1803212136.0,'stake','0000000000000028',20,60);
INSERT INTO "ledger" VALUES('east:43',2,1803212136.0,'stake','0000000000000028',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000028',4,1803212136.0,'stake','0000000000000028',20,80);
INSERT INTO "ledger" VALUES('bank',19,1803212153.0,'welcome',NULL,-1000,-17100);
INSERT INTO "ledger" VALUES('east:50',1,1803212153.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',20,1803212154.0,'welcome',NULL,-1000,-18100);
INSERT INTO "ledger" VALUES('east:51',1,1803212154.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',21,1803212155.0,'welcome',NULL,-1000,-19100);
INSERT INTO "ledger" VALUES('east:52',1,1803212155.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',22,1803212156.0,'welcome',NULL,-1000,-20100);
INSERT INTO "ledger" VALUES('east:53',1,1803212156.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:50',2,1803212158.0,'stake','000000000000002a',-20,980);
INSERT INTO "ledger" VALUES('pot:000000000000002a',1,1803212158.0,'stake','000000000000002a',20,20);
INSERT INTO "ledger" VALUES('east:51',2,1803212158.0,'stake','000000000000002a',-20,980);
INSERT INTO "ledger" VALUES('pot:000000000000002a',2,1803212158.0,'stake','000000000000002a',20,40);
INSERT INTO "ledger" VALUES('east:52',2,1803212158.0,'stake','000000000000002a',-20,980);
INSERT INTO "ledger" VALUES('pot:000000000000002a',3,1803212158.0,'stake','000000000000002a',20,60);
INSERT INTO "ledger" VALUES('east:53',2,1803212158.0,'stake','000000000000002a',-20,980);
INSERT INTO "ledger" VALUES('pot:000000000000002a',4,1803212158.0,'stake','000000000000002a',20,80);
INSERT INTO "ledger" VALUES('bank',23,1803212175.0,'welcome',NULL,-1000,-21100);
INSERT INTO "ledger" VALUES('east:61',1,1803212175.0,'welcome',NULL,1000,1000);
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
INSERT INTO "moves" VALUES('0000000000000001',1,'10x1');
INSERT INTO "moves" VALUES('0000000000000001',2,'liar');
INSERT INTO "moves" VALUES('0000000000000002',1,'10x1');
INSERT INTO "moves" VALUES('0000000000000002',2,'liar');
INSERT INTO "moves" VALUES('0000000000000003',1,'10x1');
INSERT INTO "moves" VALUES('0000000000000003',2,'liar');
INSERT INTO "moves" VALUES('0000000000000004',1,'10x1');
INSERT INTO "moves" VALUES('0000000000000004',2,'liar');
INSERT INTO "moves" VALUES('0000000000000005',1,'10x1');
INSERT INTO "moves" VALUES('0000000000000005',2,'liar');
INSERT INTO "moves" VALUES('0000000000000006',1,'10x1');
INSERT INTO "moves" VALUES('0000000000000006',2,'liar');
INSERT INTO "moves" VALUES('0000000000000007',1,'10x1');
INSERT INTO "moves" VALUES('0000000000000007',2,'liar');
INSERT INTO "moves" VALUES('0000000000000008',1,'10x1');
INSERT INTO "moves" VALUES('0000000000000008',2,'liar');
INSERT INTO "moves" VALUES('000000000000000a',1,'4x6');
INSERT INTO "moves" VALUES('000000000000000a',2,'liar');
INSERT INTO "moves" VALUES('000000000000000a',3,'3x6');
INSERT INTO "moves" VALUES('000000000000000a',4,'liar');
INSERT INTO "moves" VALUES('000000000000000a',5,'sum 12');
INSERT INTO "moves" VALUES('000000000000000a',6,'liar');
INSERT INTO "moves" VALUES('000000000000000b',1,'4x6');
INSERT INTO "moves" VALUES('000000000000000b',2,'liar');
INSERT INTO "moves" VALUES('000000000000000b',3,'3x6');
INSERT INTO "moves" VALUES('000000000000000b',4,'liar');
INSERT INTO "moves" VALUES('000000000000000b',5,'sum 12');
INSERT INTO "moves" VALUES('000000000000000b',6,'liar');
INSERT INTO "moves" VALUES('000000000000000c',1,'sum 12');
INSERT INTO "moves" VALUES('000000000000000c',2,'liar');
INSERT INTO "moves" VALUES('000000000000000f',1,'10x1');
INSERT INTO "moves" VALUES('000000000000000f',2,'liar');
INSERT INTO "moves" VALUES('0000000000000025',1,'4x6');
INSERT INTO "moves" VALUES('0000000000000025',2,'liar');
INSERT INTO "moves" VALUES('0000000000000025',3,'3x6');
INSERT INTO "moves" VALUES('0000000000000025',4,'liar');
INSERT INTO "moves" VALUES('0000000000000025',5,'sum 12');
INSERT INTO "moves" VALUES('0000000000000025',6,'liar');
INSERT INTO "moves" VALUES('0000000000000026',1,'4x6');
INSERT INTO "moves" VALUES('0000000000000026',2,'liar');
INSERT INTO "moves" VALUES('0000000000000026',3,'3x6');
INSERT INTO "moves" VALUES('0000000000000026',4,'liar');
INSERT INTO "moves" VALUES('0000000000000026',5,'sum 12');
INSERT INTO "moves" VALUES('0000000000000026',6,'liar');
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('trace key','61ab85a9746b81b5efc0f90bc7ac692ae39902726bda5a1000b25c42579096b3');
INSERT INTO "notes" VALUES('house ban key','2570bd7cd34c75e8ab3bb88f10439e9a3f7367c14c88040060a445e28f04f609');
CREATE TABLE orders (id TEXT PRIMARY KEY, words TEXT, answer TEXT);
CREATE TABLE people (
        id TEXT PRIMARY KEY,
        dms INTEGER NOT NULL DEFAULT 1,
        dm TEXT,
        dm_refused_at DOUBLE PRECISION,
        language TEXT,
        forgetting INTEGER NOT NULL DEFAULT 0
    , name_expired DOUBLE PRECISION);
INSERT INTO "people" VALUES('east:10',1,'east:10/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:11',1,'east:11/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:20',1,'east:20/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:21',1,'east:21/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:22',1,'east:22/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:23',1,'east:23/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:71',1,'east:71/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:90',1,'east:90/dm',NULL,NULL,1,NULL);
INSERT INTO "people" VALUES('east:92',1,'east:92/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:30',1,'east:30/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:31',1,'east:31/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:32',1,'east:32/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:33',1,'east:33/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:40',1,'east:40/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:41',1,'east:41/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:42',1,'east:42/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:43',1,'east:43/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:50',1,'east:50/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:51',1,'east:51/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:52',1,'east:52/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:53',1,'east:53/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:61',1,'east:61/dm',NULL,NULL,0,NULL);
CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        live INTEGER NOT NULL,
        active INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, address)
    );
INSERT INTO "places" VALUES('0000000000000001','east:season/thread',0,0,1800014420.0);
INSERT INTO "places" VALUES('0000000000000002','east:season/thread',0,0,1800014448.0);
INSERT INTO "places" VALUES('0000000000000003','east:season/thread',0,0,1800100946.0);
INSERT INTO "places" VALUES('0000000000000004','east:season/thread',0,0,1800100974.0);
INSERT INTO "places" VALUES('0000000000000005','east:season/thread',0,0,1800187472.0);
INSERT INTO "places" VALUES('0000000000000006','east:season/thread',0,0,1800187500.0);
INSERT INTO "places" VALUES('0000000000000007','east:season/thread',0,0,1803211598.0);
INSERT INTO "places" VALUES('0000000000000008','east:season/thread',0,0,1803211626.0);
INSERT INTO "places" VALUES('000000000000000a','east:22/dm',0,0,1803211743.0);
INSERT INTO "places" VALUES('000000000000000a','east:20/dm',0,0,1803211743.0);
INSERT INTO "places" VALUES('000000000000000a','east:23/dm',0,0,1803211743.0);
INSERT INTO "places" VALUES('000000000000000a','east:21/dm',0,0,1803211743.0);
INSERT INTO "places" VALUES('000000000000000b','east:20/dm',0,0,1803211774.0);
INSERT INTO "places" VALUES('000000000000000b','east:22/dm',0,0,1803211774.0);
INSERT INTO "places" VALUES('000000000000000b','east:21/dm',0,0,1803211774.0);
INSERT INTO "places" VALUES('000000000000000b','east:23/dm',0,0,1803211774.0);
INSERT INTO "places" VALUES('000000000000000c','east:finished/thread',0,0,1803211796.0);
INSERT INTO "places" VALUES('0000000000000009','east:finished/thread',0,0,1803211800.0);
INSERT INTO "places" VALUES('000000000000000e','east:weekly/thread',0,1,NULL);
INSERT INTO "places" VALUES('000000000000000d','east:weekly/thread',0,0,1803211860.0);
INSERT INTO "places" VALUES('000000000000000f','east:forgetting/thread',0,0,1803211931.0);
INSERT INTO "places" VALUES('0000000000000020','east:forgetting/thread',1,1,NULL);
INSERT INTO "places" VALUES('0000000000000024','east:final/thread',0,1,NULL);
INSERT INTO "places" VALUES('0000000000000025','east:33/dm',0,0,1803212082.0);
INSERT INTO "places" VALUES('0000000000000025','east:30/dm',0,0,1803212082.0);
INSERT INTO "places" VALUES('0000000000000025','east:31/dm',0,0,1803212082.0);
INSERT INTO "places" VALUES('0000000000000025','east:32/dm',0,0,1803212082.0);
INSERT INTO "places" VALUES('0000000000000026','east:33/dm',0,0,1803212116.0);
INSERT INTO "places" VALUES('0000000000000026','east:32/dm',0,0,1803212116.0);
INSERT INTO "places" VALUES('0000000000000026','east:31/dm',0,0,1803212116.0);
INSERT INTO "places" VALUES('0000000000000026','east:30/dm',0,0,1803212116.0);
INSERT INTO "places" VALUES('0000000000000027','east:final/thread',1,1,NULL);
INSERT INTO "places" VALUES('0000000000000028','east:bell/thread',0,1,NULL);
INSERT INTO "places" VALUES('0000000000000029','east:43/dm',0,1,NULL);
INSERT INTO "places" VALUES('0000000000000029','east:41/dm',0,1,NULL);
INSERT INTO "places" VALUES('0000000000000029','east:42/dm',0,1,NULL);
INSERT INTO "places" VALUES('0000000000000029','east:40/dm',0,1,NULL);
INSERT INTO "places" VALUES('000000000000002a','east:heats/thread',0,1,NULL);
INSERT INTO "places" VALUES('000000000000002b','east:50/dm',0,1,NULL);
INSERT INTO "places" VALUES('000000000000002b','east:51/dm',0,1,NULL);
INSERT INTO "places" VALUES('000000000000002b','east:52/dm',0,1,NULL);
INSERT INTO "places" VALUES('000000000000002b','east:53/dm',0,1,NULL);
INSERT INTO "places" VALUES('000000000000002c','east:sign-up/thread',0,1,NULL);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('east:11','duel',8,4);
INSERT INTO "played" VALUES('east:10','duel',8,4);
INSERT INTO "played" VALUES('east:21','classic',3,2);
INSERT INTO "played" VALUES('east:20','classic',2,0);
INSERT INTO "played" VALUES('east:23','classic',3,1);
INSERT INTO "played" VALUES('east:22','classic',2,0);
INSERT INTO "played" VALUES('east:20','tournament',1,0);
INSERT INTO "played" VALUES('east:21','tournament',1,1);
INSERT INTO "played" VALUES('east:22','tournament',1,0);
INSERT INTO "played" VALUES('east:23','tournament',1,0);
INSERT INTO "played" VALUES('east:90','duel',1,1);
INSERT INTO "played" VALUES('east:33','classic',2,1);
INSERT INTO "played" VALUES('east:32','classic',2,0);
INSERT INTO "played" VALUES('east:31','classic',2,0);
INSERT INTO "played" VALUES('east:30','classic',2,1);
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
INSERT INTO "players" VALUES('east:11',2.45059758651484926872e+01,6.59640149173705,980,1,2,4,4,4,4,8);
INSERT INTO "players" VALUES('east:10',2.54940241348515073127e+01,6.59640149173705,1020,0,2,4,4,4,4,8);
INSERT INTO "players" VALUES('east:21',2.9381191723492886326e+01,7.75125792901884480556e+00,1175,1,1,1,1,3,3,3);
INSERT INTO "players" VALUES('east:20',2.79203523853369510736e+01,8.02318310737173,1117,0,0,2,2,2,2,2);
INSERT INTO "players" VALUES('east:23',2.48144287229811446584e+01,7.76841421773296048058e+00,993,0,1,2,2,2,2,3);
INSERT INTO "players" VALUES('east:22',1.78612126193052489497e+01,7.87517145737728174736e+00,714,0,0,2,2,0,0,2);
INSERT INTO "players" VALUES('east:90',2.76353894931404973087e+01,8.06590141354368,1105,1,1,0,0,1,1,1);
INSERT INTO "players" VALUES('east:33',2.34495906671286959968e+01,7.99954117082732807375e+00,938,0,1,1,1,1,1,2);
INSERT INTO "players" VALUES('east:32',2.62281913699741089365e+01,7.93214237262843191444e+00,1049,0,0,2,2,2,2,2);
INSERT INTO "players" VALUES('east:31',2.63054298227071541309e+01,7.94575882557194201893e+00,1052,0,0,2,2,2,2,2);
INSERT INTO "players" VALUES('east:30',2.38225869363374656009e+01,8.02901187325778131764e+00,953,1,1,1,1,1,1,2);
CREATE TABLE podiums (
        community TEXT NOT NULL,
        month INTEGER NOT NULL,
        person TEXT NOT NULL,
        place INTEGER NOT NULL,
        points INTEGER NOT NULL,
        PRIMARY KEY (community, month, person)
    );
INSERT INTO "podiums" VALUES('east:season',202701,'east:11',1,6);
INSERT INTO "podiums" VALUES('east:season',202701,'east:10',1,6);
CREATE TABLE rated (players TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL, games INTEGER NOT NULL);
INSERT INTO "rated" VALUES('c13b0dffa8ba33a6a8c2e51ef418e79f',1803211584.0,2);
INSERT INTO "rated" VALUES('644393d542eb4db7d8b5efe6d2cadfff',1803211917.0,1);
INSERT INTO "rated" VALUES('67361b68bc23d4ea9464e2a5e86076b3',1803212035.0,1);
CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "requests" VALUES('4959f0fd8dc3be804ddf71a52faa34dd',1803211578.0);
INSERT INTO "requests" VALUES('8fedc8bd4a5a97d9a5cac13ff00264e2',1803211584.0);
INSERT INTO "requests" VALUES('49087797bbb721be22c0139c315fa409',1803211590.0);
INSERT INTO "requests" VALUES('dddc766c7214701d2e389b75ddd9bf08',1803211598.0);
INSERT INTO "requests" VALUES('176b9e4c6af175c5345308d3cbf5b375',1803211606.0);
INSERT INTO "requests" VALUES('1c903d026bc78e7289b72426cbc04cd3',1803211612.0);
INSERT INTO "requests" VALUES('1e7968f791ad8569d41df9f509f70116',1803211618.0);
INSERT INTO "requests" VALUES('b69541fca7531601ed7147ca4a51e923',1803211626.0);
INSERT INTO "requests" VALUES('2e1c2b6f326d8085d4c4a63b247e1822',1803211704.0);
INSERT INTO "requests" VALUES('6fe48b7718bcaa5af259b79d4fb2face',1803211710.0);
INSERT INTO "requests" VALUES('91d1b1334b6fcee0304de7ce4076625c',1803211711.0);
INSERT INTO "requests" VALUES('9d2cab5e60b024ed825546945261f180',1803211712.0);
INSERT INTO "requests" VALUES('5084a4c3bb45049926db026cb2cd2301',1803211713.0);
INSERT INTO "requests" VALUES('7f19f5b4617f08a7eaff18aaeff4bc24',1803211805.0);
INSERT INTO "requests" VALUES('b738cbc96c47d37ed4115f4be4dc8c42',1803211805.0);
INSERT INTO "requests" VALUES('c2dd996ac63400eba7eb1e7ee1a4862f',1803211905.0);
INSERT INTO "requests" VALUES('87bd0fb6c8ef961bd8dc7e2363bbf4b1',1803211911.0);
INSERT INTO "requests" VALUES('ee1d899a98cc3ff714df3c234f8e0c9b',1803211917.0);
INSERT INTO "requests" VALUES('55e8c97fb4ff230b9188c2fc7cb952da',1803211923.0);
INSERT INTO "requests" VALUES('17beee39cc943661edceba8f41a33989',1803211931.0);
INSERT INTO "requests" VALUES('e16149abfb3b4572de4c189b3b20ba78',1803211939.0);
INSERT INTO "requests" VALUES('1421085eaff6528ffd43b295c44654a3',1803212005.0);
INSERT INTO "requests" VALUES('f9d852cd099c8f041e2711d450cd2370',1803212023.0);
INSERT INTO "requests" VALUES('437e1a9cf3896cf411770a741b619cc9',1803212029.0);
INSERT INTO "requests" VALUES('e95185a42a8a3ff5fd1699a0469b5aab',1803212035.0);
INSERT INTO "requests" VALUES('b0f15abe93133e2677aafc7d7c12e9fd',1803212047.0);
INSERT INTO "requests" VALUES('8eb8f188f4b2a874bc2ce4c36db9bfb8',1803212053.0);
INSERT INTO "requests" VALUES('f41650ea98dee8f52fa073760b24938f',1803212054.0);
INSERT INTO "requests" VALUES('b2caaefee3660f9ca92402dc7f5be7f4',1803212055.0);
INSERT INTO "requests" VALUES('52015fcab104b9be37e3e48c86dfbfaf',1803212056.0);
INSERT INTO "requests" VALUES('b6890d2cad5bd05bf0a8f8f8df3671eb',1803212125.0);
INSERT INTO "requests" VALUES('7c29ac0781df4ee48afbc25e8094943f',1803212131.0);
INSERT INTO "requests" VALUES('0e800fcedc27b465ce8af81978f6d41a',1803212132.0);
INSERT INTO "requests" VALUES('380166392d2c2553b00f4eaee30a6ba3',1803212133.0);
INSERT INTO "requests" VALUES('2114a18756861031dcbf4371299e5c52',1803212134.0);
INSERT INTO "requests" VALUES('2a98aa44c5f73dd5248a94a33729122a',1803212147.0);
INSERT INTO "requests" VALUES('654673a9903368f1d5912ecd19a80b04',1803212153.0);
INSERT INTO "requests" VALUES('c5e8c3a7fbf78d838e9b653a193da313',1803212154.0);
INSERT INTO "requests" VALUES('256bcbfe7f7f0261c798b30ca4297894',1803212155.0);
INSERT INTO "requests" VALUES('d6a67ab78147048bac3492b2f7cb981a',1803212156.0);
INSERT INTO "requests" VALUES('dace11ab537fd0fe52653bc20a17b00c',1803212169.0);
INSERT INTO "requests" VALUES('5d73cf3116d61cee5f5225854afb5b6c',1803212175.0);
CREATE TABLE restarts (community TEXT NOT NULL, person TEXT NOT NULL);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('east:11','east:10',8,4);
INSERT INTO "rivals" VALUES('east:10','east:11',8,4);
INSERT INTO "rivals" VALUES('east:21','east:20',2,1);
INSERT INTO "rivals" VALUES('east:21','east:23',3,2);
INSERT INTO "rivals" VALUES('east:21','east:22',2,2);
INSERT INTO "rivals" VALUES('east:20','east:21',2,1);
INSERT INTO "rivals" VALUES('east:20','east:23',2,1);
INSERT INTO "rivals" VALUES('east:20','east:22',2,2);
INSERT INTO "rivals" VALUES('east:23','east:21',3,1);
INSERT INTO "rivals" VALUES('east:23','east:20',2,1);
INSERT INTO "rivals" VALUES('east:23','east:22',2,2);
INSERT INTO "rivals" VALUES('east:22','east:21',2,0);
INSERT INTO "rivals" VALUES('east:22','east:20',2,0);
INSERT INTO "rivals" VALUES('east:22','east:23',2,0);
INSERT INTO "rivals" VALUES('east:33','east:32',2,1);
INSERT INTO "rivals" VALUES('east:33','east:31',2,1);
INSERT INTO "rivals" VALUES('east:33','east:30',2,1);
INSERT INTO "rivals" VALUES('east:32','east:33',2,1);
INSERT INTO "rivals" VALUES('east:32','east:31',2,1);
INSERT INTO "rivals" VALUES('east:32','east:30',2,1);
INSERT INTO "rivals" VALUES('east:31','east:33',2,1);
INSERT INTO "rivals" VALUES('east:31','east:32',2,1);
INSERT INTO "rivals" VALUES('east:31','east:30',2,1);
INSERT INTO "rivals" VALUES('east:30','east:33',2,1);
INSERT INTO "rivals" VALUES('east:30','east:32',2,1);
INSERT INTO "rivals" VALUES('east:30','east:31',2,1);
CREATE TABLE season_bans (community TEXT NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (community, hash));
CREATE TABLE seasons (community TEXT PRIMARY KEY, month INTEGER NOT NULL, unannounced INTEGER);
INSERT INTO "seasons" VALUES('east:season',202702,NULL);
INSERT INTO "seasons" VALUES('east:finished',202702,NULL);
INSERT INTO "seasons" VALUES('east:forgetting',202702,NULL);
INSERT INTO "seasons" VALUES('east:bans',202702,NULL);
INSERT INTO "seasons" VALUES('east:final',202702,NULL);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person TEXT NOT NULL,
        seated INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, person)
    );
INSERT INTO "seats" VALUES('0000000000000001','east:10',1,1800014420.0);
INSERT INTO "seats" VALUES('0000000000000001','east:11',1,1800014420.0);
INSERT INTO "seats" VALUES('0000000000000002','east:10',1,1800014448.0);
INSERT INTO "seats" VALUES('0000000000000002','east:11',1,1800014448.0);
INSERT INTO "seats" VALUES('0000000000000003','east:10',1,1800100946.0);
INSERT INTO "seats" VALUES('0000000000000003','east:11',1,1800100946.0);
INSERT INTO "seats" VALUES('0000000000000004','east:10',1,1800100974.0);
INSERT INTO "seats" VALUES('0000000000000004','east:11',1,1800100974.0);
INSERT INTO "seats" VALUES('0000000000000005','east:10',1,1800187472.0);
INSERT INTO "seats" VALUES('0000000000000005','east:11',1,1800187472.0);
INSERT INTO "seats" VALUES('0000000000000006','east:10',1,1800187500.0);
INSERT INTO "seats" VALUES('0000000000000006','east:11',1,1800187500.0);
INSERT INTO "seats" VALUES('0000000000000007','east:10',1,1803211598.0);
INSERT INTO "seats" VALUES('0000000000000007','east:11',1,1803211598.0);
INSERT INTO "seats" VALUES('0000000000000008','east:10',1,1803211626.0);
INSERT INTO "seats" VALUES('0000000000000008','east:11',1,1803211626.0);
INSERT INTO "seats" VALUES('0000000000000009','east:20',0,1803211800.0);
INSERT INTO "seats" VALUES('0000000000000009','east:21',0,1803211800.0);
INSERT INTO "seats" VALUES('0000000000000009','east:22',0,1803211800.0);
INSERT INTO "seats" VALUES('0000000000000009','east:23',0,1803211800.0);
INSERT INTO "seats" VALUES('000000000000000a','east:20',1,1803211743.0);
INSERT INTO "seats" VALUES('000000000000000a','east:23',1,1803211743.0);
INSERT INTO "seats" VALUES('000000000000000a','east:22',1,1803211743.0);
INSERT INTO "seats" VALUES('000000000000000a','east:21',1,1803211743.0);
INSERT INTO "seats" VALUES('000000000000000b','east:20',1,1803211774.0);
INSERT INTO "seats" VALUES('000000000000000b','east:23',1,1803211774.0);
INSERT INTO "seats" VALUES('000000000000000b','east:22',1,1803211774.0);
INSERT INTO "seats" VALUES('000000000000000b','east:21',1,1803211774.0);
INSERT INTO "seats" VALUES('000000000000000c','east:23',1,1803211796.0);
INSERT INTO "seats" VALUES('000000000000000c','east:21',1,1803211796.0);
INSERT INTO "seats" VALUES('000000000000000d','east:70',0,1803211860.0);
INSERT INTO "seats" VALUES('000000000000000e','east:70',0,NULL);
INSERT INTO "seats" VALUES('000000000000000e','east:71',0,NULL);
INSERT INTO "seats" VALUES('0000000000000020','east:90',1,NULL);
INSERT INTO "seats" VALUES('0000000000000020','east:92',1,NULL);
INSERT INTO "seats" VALUES('0000000000000024','east:30',0,NULL);
INSERT INTO "seats" VALUES('0000000000000024','east:31',0,NULL);
INSERT INTO "seats" VALUES('0000000000000024','east:32',0,NULL);
INSERT INTO "seats" VALUES('0000000000000024','east:33',0,NULL);
INSERT INTO "seats" VALUES('0000000000000025','east:30',1,1803212082.0);
INSERT INTO "seats" VALUES('0000000000000025','east:32',1,1803212082.0);
INSERT INTO "seats" VALUES('0000000000000025','east:31',1,1803212082.0);
INSERT INTO "seats" VALUES('0000000000000025','east:33',1,1803212082.0);
INSERT INTO "seats" VALUES('0000000000000026','east:30',1,1803212116.0);
INSERT INTO "seats" VALUES('0000000000000026','east:32',1,1803212116.0);
INSERT INTO "seats" VALUES('0000000000000026','east:31',1,1803212116.0);
INSERT INTO "seats" VALUES('0000000000000026','east:33',1,1803212116.0);
INSERT INTO "seats" VALUES('0000000000000027','east:30',1,NULL);
INSERT INTO "seats" VALUES('0000000000000027','east:33',1,NULL);
INSERT INTO "seats" VALUES('0000000000000028','east:40',0,NULL);
INSERT INTO "seats" VALUES('0000000000000028','east:41',0,NULL);
INSERT INTO "seats" VALUES('0000000000000028','east:42',0,NULL);
INSERT INTO "seats" VALUES('0000000000000028','east:43',0,NULL);
INSERT INTO "seats" VALUES('0000000000000029','east:42',1,NULL);
INSERT INTO "seats" VALUES('0000000000000029','east:41',1,NULL);
INSERT INTO "seats" VALUES('0000000000000029','east:40',1,NULL);
INSERT INTO "seats" VALUES('0000000000000029','east:43',1,NULL);
INSERT INTO "seats" VALUES('000000000000002a','east:50',0,NULL);
INSERT INTO "seats" VALUES('000000000000002a','east:51',0,NULL);
INSERT INTO "seats" VALUES('000000000000002a','east:52',0,NULL);
INSERT INTO "seats" VALUES('000000000000002a','east:53',0,NULL);
INSERT INTO "seats" VALUES('000000000000002b','east:52',1,NULL);
INSERT INTO "seats" VALUES('000000000000002b','east:51',1,NULL);
INSERT INTO "seats" VALUES('000000000000002b','east:53',1,NULL);
INSERT INTO "seats" VALUES('000000000000002b','east:50',1,NULL);
INSERT INTO "seats" VALUES('000000000000002c','east:60',0,NULL);
INSERT INTO "seats" VALUES('000000000000002c','east:61',0,NULL);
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
INSERT INTO "standings" VALUES('east:season','east:11','Bob10','bob10','bob10',980,4,-12,2,'2 0',1803211626.0,1803211626.0,2.45059758651484926872e+01,6.59640149173705,8,0);
INSERT INTO "standings" VALUES('east:season','east:10','Ann10','ann10','ann10',1020,4,-12,2,'2',1803211598.0,1803211626.0,2.54940241348515073127e+01,6.59640149173705,8,0);
INSERT INTO "standings" VALUES('east:finished','east:21','Bob20','bob20','bob20',NULL,2,35,7,'4 2 1',1803211796.0,1803211796.0,2.9381191723492886326e+01,7.75125792901884480556e+00,3,0);
INSERT INTO "standings" VALUES('east:finished','east:20','Ann20','ann20','ann20',NULL,0,-20,4,'2 2',1803211774.0,1803211774.0,2.79203523853369510736e+01,8.02318310737173,2,0);
INSERT INTO "standings" VALUES('east:finished','east:23','Dee20','dee20','dee20',NULL,1,3,5,'4 1',1803211774.0,1803211796.0,2.48144287229811446584e+01,7.76841421773296048058e+00,3,0);
INSERT INTO "standings" VALUES('east:finished','east:22','Cy20','cy20','cy20',NULL,0,-20,0,'0',1803211743.0,1803211774.0,1.78612126193052489497e+01,7.87517145737728174736e+00,2,0);
INSERT INTO "standings" VALUES('east:forgetting','east:90','Ann90','ann90','ann90',NULL,1,97,2,'2',1803211931.0,1803211931.0,2.76353894931404973087e+01,8.06590141354368,1,0);
INSERT INTO "standings" VALUES('east:final','east:33','Dee30','dee30','dee30',NULL,1,NULL,4,'4',1803212082.0,1803212116.0,2.34495906671286959968e+01,7.99954117082732807375e+00,2,0);
INSERT INTO "standings" VALUES('east:final','east:32','Cy30','cy30','cy30',NULL,0,NULL,3,'2 1',1803212116.0,1803212116.0,2.62281913699741089365e+01,7.93214237262843191444e+00,2,0);
INSERT INTO "standings" VALUES('east:final','east:31','Bob30','bob30','bob30',NULL,0,NULL,3,'2 1',1803212116.0,1803212116.0,2.63054298227071541309e+01,7.94575882557194201893e+00,2,0);
INSERT INTO "standings" VALUES('east:final','east:30','Ann30','ann30','ann30',NULL,1,NULL,4,'4 0',1803212116.0,1803212116.0,2.38225869363374656009e+01,8.02901187325778131764e+00,2,0);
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
    , format INTEGER NOT NULL DEFAULT 1, saved DOUBLE PRECISION NOT NULL DEFAULT 0, type TEXT NOT NULL DEFAULT 'table');
INSERT INTO "tables" VALUES('0000000000000001',14,'over',1800014400.0,1800014420.0,NULL,NULL,'{"seal":"19c611fc3548baeed684a3c274e99d244af78c1164fe536d91a4cc03ff0b8782","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","newcomer":true,"told":1,"whispered":1,"dm":{"message":"4","sent_at":1800014410.0},"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","newcomer":true,"told":2,"whispered":1,"dm":{"message":"7","sent_at":1800014412.0},"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[5,6],[3,4]]],"begun_at":1800014406.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,3,4],[3,3,3,4,6]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"60a55346c01cf4e9d860f673514dc1cc14e5d6cae2b7a31d271582dc903fa941","balances":[900,1097],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":9}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":0,"chips":-100},"east:11":{"name":"Bob10","wins":1,"chips":97}},"rematch":"0000000000000002"},"turn_at":1800014420.0,"page_turn":3,"id":"0000000000000001","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1800014420.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"pictured":true,"page":2,"message":"11","posted_at":1800014424.0,"revision":5,"turn":4,"shown_at":1800014424.0,"sent":4,"wait_until":1800014424.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"1":[1000,1105],"0":[1000,895]},"provisional":[1,0],"earned":{"1":["first-win"]}}}}','{"secret":"YKVTRsAc9OnYYPZzUU3BzBTl1srit6MdJxWC3JA/qUE=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014428.0,'table');
INSERT INTO "tables" VALUES('0000000000000002',13,'over',1800014428.0,1800014448.0,NULL,NULL,'{"seal":"78a51b672dea3643ae37b1237bb12d3f636b01610816291039d72c9abe425056","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":1,"whispered":1,"dm":{"message":"16","sent_at":1800014438.0},"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":2,"whispered":1,"dm":{"message":"19","sent_at":1800014440.0},"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,6],[3,4]]],"begun_at":1800014434.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,6,6,6],[1,3,4,5,6]],"found":2,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"ba020a7afbce257da092d7b19bb4668032307851b7e1227ec00aeda65c2e5bf5","balances":[800,1194],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":8}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":0,"chips":-200},"east:11":{"name":"Bob10","wins":2,"chips":194}}},"turn_at":1800014448.0,"page_turn":3,"id":"0000000000000002","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1800014448.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"23","posted_at":1800014452.0,"revision":5,"turn":4,"shown_at":1800014452.0,"sent":4,"wait_until":1800014452.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"1":[1105,1186],"0":[895,814]},"provisional":[1,0]}}}','{"secret":"ugIKevvOJX2gktexm7RmgDIweFG34SJ+wArtplwuW/U=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014452.0,'table');
INSERT INTO "tables" VALUES('0000000000000003',14,'over',1800100926.0,1800100946.0,NULL,NULL,'{"seal":"b116445fc8a764664cb47d001aa81b5ea1177027b17a27b790acfac72a231d00","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":2,"whispered":1,"dm":{"message":"32","sent_at":1800100938.0},"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":1,"whispered":1,"dm":{"message":"28","sent_at":1800100936.0},"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,1],[3,4]]],"begun_at":1800100932.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,3,5,6],[2,3,5,6,6]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"eaabc7997462566eb8e6cafcdf71872bc65f4200f4a7d0c9c2c3082458f38f91","balances":[897,1094],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":9}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":1,"chips":97},"east:11":{"name":"Bob10","wins":0,"chips":-100}},"rematch":"0000000000000004"},"turn_at":1800100946.0,"page_turn":3,"id":"0000000000000003","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1800100946.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"35","posted_at":1800100950.0,"revision":5,"turn":4,"shown_at":1800100950.0,"sent":4,"wait_until":1800100950.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"0":[814,946],"1":[1186,1054]},"provisional":[0,1],"earned":{"0":["first-win","giant"]}}}}','{"secret":"6qvHmXRiVm645sr833GHK8ZfQgD0p9DJwsMIJFjzj5E=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800100954.0,'table');
INSERT INTO "tables" VALUES('0000000000000004',13,'over',1800100954.0,1800100974.0,NULL,NULL,'{"seal":"0a2e69600f2579b80fff26cef66b8dfea097e1aa368cabe83fb2c837bb6e10d7","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":2,"whispered":1,"dm":{"message":"44","sent_at":1800100966.0},"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":1,"whispered":1,"dm":{"message":"40","sent_at":1800100964.0},"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,4],[1,6]]],"begun_at":1800100960.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,6,6,6],[2,4,5,5,5]],"found":0,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"990ad5949d24ab119cb8e8d55b3c9b4086cd7aff69c29f46e1f591e23d56ce86","balances":[994,994],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":10}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":2,"chips":194},"east:11":{"name":"Bob10","wins":0,"chips":-200}}},"turn_at":1800100974.0,"page_turn":3,"id":"0000000000000004","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1800100974.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"47","posted_at":1800100978.0,"revision":5,"turn":4,"shown_at":1800100978.0,"sent":4,"wait_until":1800100978.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"0":[946,1051],"1":[1054,949]},"provisional":[0,1]}}}','{"secret":"mQrVlJ0kqxGcuOjVWzybQIbNev9pwp9G4fWR4j1WzoY=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800100978.0,'table');
INSERT INTO "tables" VALUES('0000000000000005',14,'over',1800187452.0,1800187472.0,NULL,NULL,'{"seal":"69bfa7b282b71e682d0cb6bf7fd64d0098dfccd90d238a4644535f20b520836a","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":1,"whispered":1,"dm":{"message":"52","sent_at":1800187462.0},"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":2,"whispered":1,"dm":{"message":"55","sent_at":1800187464.0},"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[6,6],[2,6]]],"begun_at":1800187458.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,2,3,5],[1,1,1,2,6]],"found":3,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"1b53f47736183c11b6948625d61e43382c4110c17804011d38ad6bc02f8ee027","balances":[894,1091],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":7}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":0,"chips":-100},"east:11":{"name":"Bob10","wins":1,"chips":97}},"rematch":"0000000000000006"},"turn_at":1800187472.0,"page_turn":3,"id":"0000000000000005","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1800187472.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"59","posted_at":1800187476.0,"revision":5,"turn":4,"shown_at":1800187476.0,"sent":4,"wait_until":1800187476.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"1":[949,1050],"0":[1051,950]}}}}','{"secret":"G1P0dzYYPBG2lIYl1h5DOCxBEMF4BAEdOK1rwC+O4Cc=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800187480.0,'table');
INSERT INTO "tables" VALUES('0000000000000006',13,'over',1800187480.0,1800187500.0,NULL,NULL,'{"seal":"a04cc77f9e319d55fa861fc794ff3474c9a23adc23476d7e28e8dbe650f08179","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":2,"whispered":1,"dm":{"message":"68","sent_at":1800187492.0},"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":1,"whispered":1,"dm":{"message":"64","sent_at":1800187490.0},"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,5],[3,6]]],"begun_at":1800187486.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,4,4,5],[3,3,4,5,6]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"560cca742d0907e8034389a69470d786d32a5a0da8e519cab514c1ba363bbf31","balances":[991,991],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":9}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":1,"chips":-3},"east:11":{"name":"Bob10","wins":1,"chips":-3}}},"turn_at":1800187500.0,"page_turn":3,"id":"0000000000000006","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1800187500.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"71","posted_at":1800187504.0,"revision":5,"turn":4,"shown_at":1800187504.0,"sent":4,"wait_until":1800187504.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"0":[950,1047],"1":[1050,953]}}}}','{"secret":"VgzKdC0JB+gDQ4mmlHDXhtMqWg2o5RnKtRTBujY7vzE=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800187504.0,'table');
INSERT INTO "tables" VALUES('0000000000000007',14,'over',1803211578.0,1803211598.0,NULL,NULL,'{"seal":"f4c774a9a4c1cb7963f3d8ea2079f81f01b3b4869d3063bd469a19cd68944dda","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":2,"whispered":1,"dm":{"message":"80","sent_at":1803211590.0},"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":1,"whispered":1,"dm":{"message":"76","sent_at":1803211588.0},"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,4],[3,6]]],"begun_at":1803211584.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,3,3,4],[1,1,1,3,3]],"found":3,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"9200f8751603e924a7902c6c2611f842e7476ae5e076cabb169b418950e1f031","balances":[1088,891],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":7}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":1,"chips":97},"east:11":{"name":"Bob10","wins":0,"chips":-100}},"rematch":"0000000000000008"},"turn_at":1803211598.0,"page_turn":3,"id":"0000000000000007","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1803211598.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"83","posted_at":1803211602.0,"revision":5,"turn":4,"shown_at":1803211602.0,"sent":4,"wait_until":1803211602.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"0":[1047,1123],"1":[953,877]},"podium":{"month":202701,"medals":[{"place":1,"person":{"id":"east:10","name":"Ann10"},"points":6},{"place":1,"person":{"id":"east:11","name":"Bob10"},"points":6}]}}}}','{"secret":"kgD4dRYD6SSnkCxsJhH4QudHauXgdsq7FptBiVDh8DE=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803211606.0,'table');
INSERT INTO "tables" VALUES('0000000000000008',13,'over',1803211606.0,1803211626.0,NULL,NULL,'{"seal":"5ef3a0a097481054d538decceaaa5580c603315e8f07f96aed9c1a29bd8455d6","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":1,"whispered":1,"dm":{"message":"88","sent_at":1803211616.0},"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":2,"whispered":1,"dm":{"message":"91","sent_at":1803211618.0},"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[5,5],[5,5]],[[6,6],[1,2]]],"begun_at":1803211612.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,4,5,5],[2,3,4,6,6]],"found":0,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"49918cd1ce24b7e6f8cea52eacc49e32594afed0f5168063f41c87f3ba2534b3","balances":[988,988],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":10}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":1,"chips":-3},"east:11":{"name":"Bob10","wins":1,"chips":-3}}},"turn_at":1803211626.0,"page_turn":3,"id":"0000000000000008","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1803211626.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"95","posted_at":1803211630.0,"revision":5,"turn":4,"shown_at":1803211630.0,"sent":4,"wait_until":1803211630.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"1":[877,980],"0":[1123,1020]}}}}','{"secret":"SZGM0c4kt+b4zqUurMSeMllK/tD1FoBj9ByH87olNLM=","cups":[[],[]],"drawn":18,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803211630.0,'table');
INSERT INTO "tables" VALUES('0000000000000009',27,'finished',1803211704.0,1803211800.0,NULL,NULL,'{"minutes":1,"host":{"id":"east:20","name":"Ann20"},"stage":"final","entrants":[{"person":"east:20","name":"Ann20","handle":"ann20","points":4,"heats":2,"waiting_since":1803211776.0,"met":["east:21","east:23","east:22"],"staked":true},{"person":"east:21","name":"Bob20","handle":"bob20","points":5,"wins":1,"heats":2,"table":"000000000000000c","waiting_since":1803211770.0,"met":["east:20","east:23","east:22"],"staked":true,"place":1,"prize":55},{"person":"east:22","name":"Cy20","handle":"cy20","heats":2,"waiting_since":1803211760.0,"met":["east:21","east:20","east:23"],"staked":true},{"person":"east:23","name":"Dee20","handle":"dee20","points":5,"wins":1,"heats":2,"table":"000000000000000c","waiting_since":1803211776.0,"met":["east:21","east:20","east:22"],"staked":true,"place":2,"prize":23}],"bell":1803211774.0,"games":["000000000000000a","000000000000000b","000000000000000c"],"playing":["000000000000000c"],"drawn_at":1803211780.0,"next_step_at":1803211804.0,"end_reason":"won","id":"0000000000000009","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803211800.0,"showings":[{"place":{"address":"east:finished/thread","title":"🧵","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"pictured":true,"page":1,"message":"166","posted_at":1803211804.0,"revision":13,"turn":1,"shown_at":1803211804.0,"sent":3,"wait_until":1803211804.0}],"page":1,"revision":13,"turn":1}','{}',3,1803211804.0,'tournament');
INSERT INTO "tables" VALUES('000000000000000a',38,'over',1803211716.0,1803211743.0,NULL,NULL,'{"seal":"c64e637484bcec70932f899f62cbf004c56bb9ad4f09103f91423abfab1b73fe","kind":"arranged","seats":[{"person":"east:20","name":"Ann20","place":"east:20/dm","handle":"ann20","newcomer":true,"acted":true,"told":3,"had_a_way":true},{"person":"east:21","name":"Bob20","place":"east:21/dm","handle":"bob20","newcomer":true,"acted":true,"told":3,"had_a_way":true},{"person":"east:22","name":"Cy20","place":"east:22/dm","handle":"cy20","newcomer":true,"acted":true,"told":1,"had_a_way":true},{"person":"east:23","name":"Dee20","place":"east:23/dm","handle":"dee20","newcomer":true,"acted":true,"told":2,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,0,0],"opener":0,"turn":null,"round":4,"calls":[],"out":[2,3,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,4],[2,3],[3,5],[2,2]]],"begun_at":1803211716.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0,0],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"sum","total":12},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[2,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[3],[],[]],"found":9,"loser":0},"left":[0,1,0,0]}},"result":{"reason":"won","secret":"eb4f0d5cdb35a4fbc8db4397583c242b926d3ed087371a152e8cc917a78f073e","facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[1,1,1,1],[1,1,0,1],[1,1,0,0],[0,1,0,0]],"bluff":null,"call":{"seat":0,"round":2,"bid":{"type":"bid","quantity":3,"face":6,"sole":false},"short":2}}},"night":{"tally":{"east:20":{"name":"Ann20","wins":0,"chips":0},"east:21":{"name":"Bob20","wins":1,"chips":0},"east:22":{"name":"Cy20","wins":0,"chips":0},"east:23":{"name":"Dee20","wins":0,"chips":0}}},"arranged":{"by":"0000000000000009","home":{"address":"east:finished/thread","title":"🧵","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"number":1,"final":false},"turn_at":1803211743.0,"page_turn":7,"id":"000000000000000a","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803211743.0,"showings":[{"place":{"address":"east:20/dm","title":"","community":null,"parent":null,"owner":"east:20","under":null},"guest":true,"page":4,"message":"131","posted_at":1803211747.0,"revision":8,"turn":8,"shown_at":1803211747.0,"sent":4,"wait_until":1803211747.0},{"place":{"address":"east:21/dm","title":"","community":null,"parent":null,"owner":"east:21","under":null},"guest":true,"page":4,"message":"130","posted_at":1803211747.0,"revision":8,"turn":8,"shown_at":1803211747.0,"sent":4,"wait_until":1803211747.0},{"place":{"address":"east:22/dm","title":"","community":null,"parent":null,"owner":"east:22","under":null},"guest":true,"page":2,"posted_at":1803211720.0,"turn":2,"shown_at":1803211726.0,"sent":1,"wait_until":1803211731.0,"abandoned":true,"last_page":1},{"place":{"address":"east:23/dm","title":"","community":null,"parent":null,"owner":"east:23","under":null},"guest":true,"page":3,"posted_at":1803211731.0,"turn":4,"shown_at":1803211732.0,"sent":2,"wait_until":1803211741.0,"abandoned":true,"last_page":2}],"page":4,"revision":8,"turn":8,"parts":{"scores":{"ratings":{"1":[1000,1112],"0":[1000,1062],"3":[1000,988],"2":[1000,838]},"provisional":[1,0,3,2],"earned":{"1":["first-win"]}}}}','{"secret":"608NXNs1pPvI20OXWDwkK5JtPtCHNxoVLozJF6ePBz4=","cups":[[],[],[],[]],"drawn":17,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803211747.0,'table');
INSERT INTO "tables" VALUES('000000000000000b',38,'over',1803211744.0,1803211774.0,NULL,NULL,'{"seal":"39987ff18cc6a44ea9730ae4d663914a8acce6bbdc07a51de9e5c3a61a0e5324","kind":"arranged","seats":[{"person":"east:21","name":"Bob20","place":"east:21/dm","handle":"bob20","acted":true,"told":2,"had_a_way":true},{"person":"east:20","name":"Ann20","place":"east:20/dm","handle":"ann20","acted":true,"told":3,"had_a_way":true},{"person":"east:23","name":"Dee20","place":"east:23/dm","handle":"dee20","acted":true,"told":3,"had_a_way":true},{"person":"east:22","name":"Cy20","place":"east:22/dm","handle":"cy20","acted":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1,0],"opener":1,"turn":null,"round":4,"calls":[],"out":[3,0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,5],[2,5],[1,5],[5,6]]],"begun_at":1803211744.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,1,0],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"sum","total":12},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[3,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[3],[1],[]],"found":4,"loser":1},"left":[0,0,1,0]}},"result":{"reason":"won","secret":"3dbb34cfa338c21baf3b52d7178e19f7a96cf1fe268b06b72c883e5485a22dd5","facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[1,1,1,1],[1,1,1,0],[0,1,1,0],[0,0,1,0]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":4,"face":6,"sole":false},"short":3}}},"night":{"tally":{"east:21":{"name":"Bob20","wins":0,"chips":0},"east:20":{"name":"Ann20","wins":0,"chips":0},"east:23":{"name":"Dee20","wins":1,"chips":0},"east:22":{"name":"Cy20","wins":0,"chips":0}}},"arranged":{"by":"0000000000000009","home":{"address":"east:finished/thread","title":"🧵","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"number":2,"final":false},"turn_at":1803211774.0,"page_turn":7,"id":"000000000000000b","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803211774.0,"showings":[{"place":{"address":"east:21/dm","title":"","community":null,"parent":null,"owner":"east:21","under":null},"guest":true,"page":3,"posted_at":1803211762.0,"turn":4,"shown_at":1803211763.0,"sent":2,"wait_until":1803211772.0,"abandoned":true,"last_page":2},{"place":{"address":"east:20/dm","title":"","community":null,"parent":null,"owner":"east:20","under":null},"guest":true,"page":4,"message":"153","posted_at":1803211778.0,"revision":8,"turn":8,"shown_at":1803211778.0,"sent":4,"wait_until":1803211778.0},{"place":{"address":"east:23/dm","title":"","community":null,"parent":null,"owner":"east:23","under":null},"guest":true,"page":4,"message":"152","posted_at":1803211778.0,"revision":8,"turn":8,"shown_at":1803211778.0,"sent":4,"wait_until":1803211778.0},{"place":{"address":"east:22/dm","title":"","community":null,"parent":null,"owner":"east:22","under":null},"guest":true,"page":2,"posted_at":1803211748.0,"turn":2,"shown_at":1803211753.0,"sent":1,"wait_until":1803211762.0,"abandoned":true,"last_page":1}],"page":4,"revision":8,"turn":8,"parts":{"scores":{"ratings":{"2":[988,1096],"1":[1062,1117],"0":[1112,1073],"3":[838,714]},"provisional":[2,1,0,3],"earned":{"2":["first-win"]}}}}','{"secret":"Pbs0z6M4whuvO1LXF44Z96ls8f4miwa3LIg+VIWiLdU=","cups":[[],[],[],[]],"drawn":17,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803211778.0,'table');
INSERT INTO "tables" VALUES('000000000000000c',8,'over',1803211782.0,1803211796.0,NULL,NULL,'{"seal":"e371cf04232744d8a3acd1ed26de527e8c994db71ec58c03ffd6ac485b59de4b","kind":"arranged","seats":[{"person":"east:21","name":"Bob20","place":"east:finished/thread","handle":"bob20","acted":true,"told":1,"whispered":1,"dm":{"message":"157","sent_at":1803211786.0},"had_a_way":true},{"person":"east:23","name":"Dee20","place":"east:finished/thread","handle":"dee20","acted":true,"told":1,"whispered":1,"dm":{"message":"156","sent_at":1803211786.0},"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,3],[1,6]]],"begun_at":1803211782.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":12},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[4]],"found":7,"loser":1},"left":[1,0]}},"result":{"reason":"won","secret":"009661a11bda2619cad292d5245fa592c3951ec17bc1688aa69fcf089d385636","facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[1,1],[1,0]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"sum","total":12},"short":5}}},"night":{"tally":{"east:21":{"name":"Bob20","wins":1,"chips":0},"east:23":{"name":"Dee20","wins":0,"chips":0}}},"arranged":{"by":"0000000000000009","home":{"address":"east:finished/thread","title":"🧵","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"number":3,"final":true},"turn_at":1803211796.0,"page_turn":3,"id":"000000000000000c","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803211796.0,"showings":[{"place":{"address":"east:finished/thread","title":"🧵","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"page":2,"message":"164","posted_at":1803211800.0,"revision":4,"turn":4,"shown_at":1803211800.0,"sent":2,"wait_until":1803211800.0}],"page":2,"revision":4,"turn":4,"parts":{"scores":{"ratings":{"0":[1073,1175],"1":[1096,993]},"provisional":[0,1],"earned":{"0":["champion"]}}}}','{"secret":"AJZhoRvaJhnK0pLVJF+lksOVHsF7wWiKpp/PCJ04VjY=","cups":[[],[]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803211800.0,'table');
INSERT INTO "tables" VALUES('000000000000000d',4,'finished',1803211805.0,1803211860.0,NULL,NULL,'{"minutes":30,"host":{"id":"east:70","name":"Ann70"},"at":1803211860.0,"weekly":true,"reminded":true,"end_reason":"few","id":"000000000000000d","setup":{"rules":{"game":"classic","dice":3,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":30,"commission":3,"limits":{}},"touched":1803211860.0,"showings":[{"place":{"address":"east:weekly/thread","title":"🧵","community":"east:weekly","parent":"east:weekly/channel","owner":null,"under":null},"message":"169","posted_at":1803211805.0,"revision":1,"turn":1,"shown_at":1803211860.0,"sent":1}],"revision":1,"turn":1}','{}',3,1803211860.0,'tournament');
INSERT INTO "tables" VALUES('000000000000000e',3,'tournament',1803211860.0,NULL,1803816060.0,NULL,'{"minutes":30,"host":{"id":"east:70","name":"Ann70"},"at":1803816660.0,"weekly":true,"flops":1,"entrants":[{"person":"east:71","name":"Bob70","handle":"bob70","waiting_since":1803211905.0}],"id":"000000000000000e","setup":{"rules":{"game":"classic","dice":3,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":30,"commission":3,"limits":{}},"touched":1803211905.0,"showings":[{"place":{"address":"east:weekly/thread","title":"🧵","community":"east:weekly","parent":"east:weekly/channel","owner":null,"under":null},"language":"en","message":"170","posted_at":1803211860.0,"revision":1,"turn":0,"shown_at":1803211860.0,"sent":1}],"revision":1}','{}',3,1803211905.0,'tournament');
INSERT INTO "tables" VALUES('000000000000000f',16,'over',1803211911.0,1803211931.0,NULL,NULL,'{"seal":"fc9b8748b922759f3255d332838dff832ee671eb4aef3147277d4a9f30d21127","seats":[{"person":"forgotten:0000000000000023","name":"Someone","place":"east:forgetting/thread","newcomer":true,"gone":true,"told":2,"whispered":1,"dm":{"message":"181","sent_at":1803211923.0},"had_a_way":true},{"person":"forgotten:000000000000001c","name":"Someone","place":"east:forgetting/thread","newcomer":true,"gone":true,"told":1,"whispered":1,"dm":{"message":"177","sent_at":1803211921.0},"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,2],[5,6]]],"begun_at":1803211917.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,5,6,6],[2,2,4,5,6]],"found":0,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"57456017b311e448530980415d0e7677b603c00ea60884f967f314c336374c1b","balances":[1097,900],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":10}}},"night":{"rematch":"0000000000000020"},"turn_at":1803211931.0,"page_turn":3,"id":"000000000000000f","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1803211931.0,"showings":[{"place":{"address":"east:forgetting/thread","title":"🧵","community":"east:forgetting","parent":"east:forgetting/channel","owner":null,"under":null},"pictured":true,"page":2,"message":"184","posted_at":1803211935.0,"revision":5,"turn":4,"shown_at":1803211935.0,"sent":4,"wait_until":1803211935.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"provisional":[0,1]}}}','{"secret":"V0VgF7MR5EhTCYBBXQ52d7YDwA6mCIT5Z/MUwzY3TBs=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803212041.0,'table');
INSERT INTO "tables" VALUES('0000000000000020',7,'playing',1803212023.0,NULL,1803363239.0,NULL,'{"seal":"46afd04eb5a130ba0042526f6c4d1b941b1ac118e021e34d4d641b675d3aece8","seats":[{"person":"east:90","name":"Ann90","place":"east:forgetting/thread","handle":"ann90","told":1,"whispered":1,"dm":{"message":"194","sent_at":1803212039.0},"had_a_way":true},{"person":"east:92","name":"Cy90","place":"east:forgetting/thread","handle":"cy90","newcomer":true,"told":1,"whispered":1,"dm":{"message":"195","sent_at":1803212039.0,"turn":1},"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":30,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,5],[3,6]]],"begun_at":1803212035.0,"rated":true,"throw":1},"result":{},"night":{"tally":{"east:90":{"name":"Ann90","wins":1,"chips":97}}},"turn_at":1803212035.0,"page_turn":1,"nudged":true,"id":"0000000000000020","setup":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":30,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1803212035.0,"showings":[{"place":{"address":"east:forgetting/thread","title":"🧵","community":"east:forgetting","parent":"east:forgetting/channel","owner":null,"under":null},"language":"en","page":1,"message":"193","posted_at":1803212039.0,"revision":2,"turn":1,"shown_at":1803212039.0,"sent":2,"wait_until":1803212039.0}],"page":1,"revision":2,"turn":1}','{"secret":"GdX5cXQQZPb8qyy3mDn1cBCBCoqxbqQlfRp6pmDhdIA=","cups":[[1,2,3,6,6],[1,3,3,5,5]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803212039.0,'table');
INSERT INTO "tables" VALUES('0000000000000024',26,'tournament',1803212047.0,NULL,1803212208.0,NULL,'{"minutes":1,"host":{"id":"east:30","name":"Ann30"},"stage":"final","entrants":[{"person":"east:30","name":"Ann30","handle":"ann30","points":4,"wins":1,"heats":2,"table":"0000000000000027","waiting_since":1803212118.0,"met":["east:33","east:32","east:31"],"staked":true},{"person":"east:31","name":"Bob30","handle":"bob30","points":3,"heats":2,"waiting_since":1803212118.0,"met":["east:33","east:32","east:30"],"staked":true},{"person":"east:32","name":"Cy30","handle":"cy30","points":3,"heats":2,"waiting_since":1803212108.0,"met":["east:33","east:31","east:30"],"staked":true},{"person":"east:33","name":"Dee30","handle":"dee30","points":4,"wins":1,"heats":2,"table":"0000000000000027","waiting_since":1803212098.0,"met":["east:32","east:31","east:30"],"staked":true}],"bell":1803212117.0,"games":["0000000000000025","0000000000000026","0000000000000027"],"playing":["0000000000000027"],"drawn_at":1803212122.0,"next_step_at":1803212208.0,"id":"0000000000000024","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212178.0,"showings":[{"place":{"address":"east:final/thread","title":"🧵","community":"east:final","parent":"east:final/channel","owner":null,"under":null},"message":"198","posted_at":1803212047.0,"revision":12,"turn":0,"shown_at":1803212047.0,"sent":1}],"revision":12}','{}',3,1803212178.0,'tournament');
INSERT INTO "tables" VALUES('0000000000000025',38,'over',1803212058.0,1803212082.0,NULL,NULL,'{"seal":"76312d06fa33e6617c727dbad294508a56ade514d4ea018ae60349e32a171562","kind":"arranged","seats":[{"person":"east:30","name":"Ann30","place":"east:30/dm","handle":"ann30","newcomer":true,"acted":true,"told":1,"had_a_way":true},{"person":"east:31","name":"Bob30","place":"east:31/dm","handle":"bob30","newcomer":true,"acted":true,"told":2,"had_a_way":true},{"person":"east:32","name":"Cy30","place":"east:32/dm","handle":"cy30","newcomer":true,"acted":true,"told":3,"had_a_way":true},{"person":"east:33","name":"Dee30","place":"east:33/dm","handle":"dee30","newcomer":true,"acted":true,"told":3,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,0,1],"opener":2,"turn":null,"round":4,"calls":[],"out":[0,1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,6],[1,6],[1,3],[1,4]]],"begun_at":1803212058.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1,1],"opener":2,"turn":3,"round":3,"calls":[{"seat":2,"move":{"type":"sum","total":12},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[1],[4]],"found":5,"loser":2},"left":[0,0,0,1]}},"result":{"reason":"won","secret":"e5052715ccb870f1d858f269b2dbdfc560628545afcc12353a5b8a1da7216256","facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[1,1,1,1],[0,1,1,1],[0,0,1,1],[0,0,0,1]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":4,"face":6,"sole":false},"short":2}}},"night":{"tally":{"east:30":{"name":"Ann30","wins":0,"chips":0},"east:31":{"name":"Bob30","wins":0,"chips":0},"east:32":{"name":"Cy30","wins":0,"chips":0},"east:33":{"name":"Dee30","wins":1,"chips":0}}},"arranged":{"by":"0000000000000024","home":{"address":"east:final/thread","title":"🧵","community":"east:final","parent":"east:final/channel","owner":null,"under":null},"number":1,"final":false},"turn_at":1803212082.0,"page_turn":7,"id":"0000000000000025","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212082.0,"showings":[{"place":{"address":"east:30/dm","title":"","community":null,"parent":null,"owner":"east:30","under":null},"guest":true,"page":2,"posted_at":1803212062.0,"turn":2,"shown_at":1803212069.0,"sent":1,"wait_until":1803212074.0,"abandoned":true,"last_page":1},{"place":{"address":"east:31/dm","title":"","community":null,"parent":null,"owner":"east:31","under":null},"guest":true,"page":3,"posted_at":1803212074.0,"turn":4,"shown_at":1803212075.0,"sent":2,"wait_until":1803212080.0,"abandoned":true,"last_page":2},{"place":{"address":"east:32/dm","title":"","community":null,"parent":null,"owner":"east:32","under":null},"guest":true,"page":4,"message":"231","posted_at":1803212086.0,"revision":8,"turn":8,"shown_at":1803212086.0,"sent":4,"wait_until":1803212086.0},{"place":{"address":"east:33/dm","title":"","community":null,"parent":null,"owner":"east:33","under":null},"guest":true,"page":4,"message":"233","posted_at":1803212086.0,"revision":8,"turn":8,"shown_at":1803212086.0,"sent":4,"wait_until":1803212086.0}],"page":4,"revision":8,"turn":8,"parts":{"scores":{"ratings":{"3":[1000,1112],"2":[1000,1062],"1":[1000,988],"0":[1000,838]},"provisional":[3,2,1,0],"earned":{"3":["first-win"]}}}}','{"secret":"5QUnFcy4cPHYWPJpstvfxWBihUWvzBI1OluKHachYlY=","cups":[[],[],[],[]],"drawn":17,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803212086.0,'table');
INSERT INTO "tables" VALUES('0000000000000026',38,'over',1803212084.0,1803212116.0,NULL,NULL,'{"seal":"611040446587399e82856acbb2d316ce992213928ae833c41e9d0c9cee889583","kind":"arranged","seats":[{"person":"east:33","name":"Dee30","place":"east:33/dm","handle":"dee30","acted":true,"told":1,"had_a_way":true},{"person":"east:32","name":"Cy30","place":"east:32/dm","handle":"cy30","acted":true,"told":2,"had_a_way":true},{"person":"east:31","name":"Bob30","place":"east:31/dm","handle":"bob30","acted":true,"told":3,"had_a_way":true},{"person":"east:30","name":"Ann30","place":"east:30/dm","handle":"ann30","acted":true,"told":3,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,0,1],"opener":2,"turn":null,"round":4,"calls":[],"out":[0,1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,4],[1,4],[1,3],[2,3]]],"begun_at":1803212084.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1,1],"opener":2,"turn":3,"round":3,"calls":[{"seat":2,"move":{"type":"sum","total":12},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[3],[2]],"found":5,"loser":2},"left":[0,0,0,1]}},"result":{"reason":"won","secret":"b961ad55a649c8e31f5014874ff71765c1caf3e75d0df86020e3e4196db7bf88","facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[1,1,1,1],[0,1,1,1],[0,0,1,1],[0,0,0,1]],"bluff":null,"call":{"seat":2,"round":2,"bid":{"type":"bid","quantity":3,"face":6,"sole":false},"short":2}}},"night":{"tally":{"east:33":{"name":"Dee30","wins":0,"chips":0},"east:32":{"name":"Cy30","wins":0,"chips":0},"east:31":{"name":"Bob30","wins":0,"chips":0},"east:30":{"name":"Ann30","wins":1,"chips":0}}},"arranged":{"by":"0000000000000024","home":{"address":"east:final/thread","title":"🧵","community":"east:final","parent":"east:final/channel","owner":null,"under":null},"number":2,"final":false},"turn_at":1803212116.0,"page_turn":7,"id":"0000000000000026","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212116.0,"showings":[{"place":{"address":"east:33/dm","title":"","community":null,"parent":null,"owner":"east:33","under":null},"guest":true,"page":2,"posted_at":1803212090.0,"turn":2,"shown_at":1803212091.0,"sent":1,"wait_until":1803212100.0,"abandoned":true,"last_page":1},{"place":{"address":"east:32/dm","title":"","community":null,"parent":null,"owner":"east:32","under":null},"guest":true,"page":3,"posted_at":1803212100.0,"turn":4,"shown_at":1803212101.0,"sent":2,"wait_until":1803212110.0,"abandoned":true,"last_page":2},{"place":{"address":"east:31/dm","title":"","community":null,"parent":null,"owner":"east:31","under":null},"guest":true,"page":4,"message":"252","posted_at":1803212120.0,"revision":8,"turn":8,"shown_at":1803212120.0,"sent":4,"wait_until":1803212120.0},{"place":{"address":"east:30/dm","title":"","community":null,"parent":null,"owner":"east:30","under":null},"guest":true,"page":4,"message":"253","posted_at":1803212120.0,"revision":8,"turn":8,"shown_at":1803212120.0,"sent":4,"wait_until":1803212120.0}],"page":4,"revision":8,"turn":8,"parts":{"scores":{"ratings":{"3":[838,953],"2":[988,1052],"1":[1062,1049],"0":[1112,938]},"provisional":[3,2,1,0],"earned":{"3":["first-win"]}}}}','{"secret":"uWGtVaZJyOMfUBSHT/cXZcHK8+ddDfhgIOPkGW23v4g=","cups":[[],[],[],[]],"drawn":17,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803212120.0,'table');
INSERT INTO "tables" VALUES('0000000000000027',7,'playing',1803212124.0,NULL,1803212428.0,NULL,'{"seal":"17aefd0e3155cce8759ee3fdaf652062753a5bf706eae2e157b1a35bc95abf98","kind":"arranged","seats":[{"person":"east:30","name":"Ann30","place":"east:final/thread","handle":"ann30","told":1,"whispered":1,"dm":{"message":"258","sent_at":1803212128.0},"had_a_way":true},{"person":"east:33","name":"Dee30","place":"east:final/thread","handle":"dee30","told":1,"whispered":1,"dm":{"message":"259","sent_at":1803212128.0},"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":0,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[5,5],[3,3]]],"begun_at":1803212124.0,"rated":true,"throw":1},"result":{},"night":{},"arranged":{"by":"0000000000000024","home":{"address":"east:final/thread","title":"🧵","community":"east:final","parent":"east:final/channel","owner":null,"under":null},"number":3,"final":true},"turn_at":1803212124.0,"page_turn":1,"nudged":true,"id":"0000000000000027","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212124.0,"showings":[{"place":{"address":"east:final/thread","title":"🧵","community":"east:final","parent":"east:final/channel","owner":null,"under":null},"page":1,"message":"277","posted_at":1803212144.0,"revision":1,"turn":1,"shown_at":1803212128.0,"reposts":1,"reposted":1,"sent":2,"wait_until":1803212128.0}],"page":1,"revision":1,"turn":1}','{"secret":"sgJA9E1OassofpLaa3yXzPhTBBsvs+79EOVxaI83Lfc=","cups":[[6],[2]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803212144.0,'table');
INSERT INTO "tables" VALUES('0000000000000028',10,'tournament',1803212125.0,NULL,1803212200.0,NULL,'{"minutes":1,"host":{"id":"east:40","name":"Ann40"},"stage":"bell","entrants":[{"person":"east:40","name":"Ann40","handle":"ann40","table":"0000000000000029","waiting_since":1803212130.0,"staked":true},{"person":"east:41","name":"Bob40","handle":"bob40","table":"0000000000000029","waiting_since":1803212130.0,"staked":true},{"person":"east:42","name":"Cy40","handle":"cy40","table":"0000000000000029","waiting_since":1803212130.0,"staked":true},{"person":"east:43","name":"Dee40","handle":"dee40","table":"0000000000000029","waiting_since":1803212130.0,"staked":true}],"bell":1803212195.0,"games":["0000000000000029"],"playing":["0000000000000029"],"drawn_at":1803212136.0,"next_step_at":1803212200.0,"id":"0000000000000028","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212196.0,"showings":[{"place":{"address":"east:bell/thread","title":"🧵","community":"east:bell","parent":"east:bell/channel","owner":null,"under":null},"message":"256","posted_at":1803212125.0,"revision":7,"turn":0,"shown_at":1803212125.0,"sent":1}],"revision":7}','{}',3,1803212196.0,'tournament');
INSERT INTO "tables" VALUES('0000000000000029',13,'playing',1803212136.0,NULL,1803212740.0,NULL,'{"seal":"da02135c2413dee8938ccdd5ed36ccd8c0ec199b9b606b2e32f448baf04e2c8e","kind":"arranged","seats":[{"person":"east:40","name":"Ann40","place":"east:40/dm","handle":"ann40","newcomer":true,"told":1,"had_a_way":true},{"person":"east:41","name":"Bob40","place":"east:41/dm","handle":"bob40","newcomer":true,"told":1,"had_a_way":true},{"person":"east:42","name":"Cy40","place":"east:42/dm","handle":"cy40","newcomer":true,"told":1,"had_a_way":true},{"person":"east:43","name":"Dee40","place":"east:43/dm","handle":"dee40","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,6],[4,6],[4,5],[3,6]]],"begun_at":1803212136.0,"rated":true,"throw":1},"result":{},"night":{},"arranged":{"by":"0000000000000028","home":{"address":"east:bell/thread","title":"🧵","community":"east:bell","parent":"east:bell/channel","owner":null,"under":null},"number":1,"final":false},"turn_at":1803212136.0,"page_turn":1,"nudged":true,"id":"0000000000000029","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212136.0,"showings":[{"place":{"address":"east:40/dm","title":"","community":null,"parent":null,"owner":"east:40","under":null},"guest":true,"page":1,"message":"273","posted_at":1803212140.0,"revision":1,"turn":1,"shown_at":1803212140.0,"sent":1,"wait_until":1803212140.0},{"place":{"address":"east:41/dm","title":"","community":null,"parent":null,"owner":"east:41","under":null},"guest":true,"page":1,"message":"286","posted_at":1803212156.0,"revision":1,"turn":1,"shown_at":1803212140.0,"reposts":1,"reposted":1,"sent":2,"wait_until":1803212140.0},{"place":{"address":"east:42/dm","title":"","community":null,"parent":null,"owner":"east:42","under":null},"guest":true,"page":1,"message":"275","posted_at":1803212140.0,"revision":1,"turn":1,"shown_at":1803212140.0,"sent":1,"wait_until":1803212140.0},{"place":{"address":"east:43/dm","title":"","community":null,"parent":null,"owner":"east:43","under":null},"guest":true,"page":1,"message":"276","posted_at":1803212140.0,"revision":1,"turn":1,"shown_at":1803212140.0,"sent":1,"wait_until":1803212140.0}],"page":1,"revision":1,"turn":1}','{"secret":"Oa2hsX6ApN+xYFTaKgIgbWEjyOXRk84cL4Xb/uuE7W8=","cups":[[3],[6],[4],[5]],"drawn":12,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803212156.0,'table');
INSERT INTO "tables" VALUES('000000000000002a',9,'tournament',1803212147.0,NULL,1803212218.0,NULL,'{"minutes":30,"host":{"id":"east:50","name":"Ann50"},"stage":"heats","entrants":[{"person":"east:50","name":"Ann50","handle":"ann50","table":"000000000000002b","waiting_since":1803212152.0,"staked":true},{"person":"east:51","name":"Bob50","handle":"bob50","table":"000000000000002b","waiting_since":1803212152.0,"staked":true},{"person":"east:52","name":"Cy50","handle":"cy50","table":"000000000000002b","waiting_since":1803212152.0,"staked":true},{"person":"east:53","name":"Dee50","handle":"dee50","table":"000000000000002b","waiting_since":1803212152.0,"staked":true}],"bell":1803213957.0,"games":["000000000000002b"],"playing":["000000000000002b"],"drawn_at":1803212158.0,"next_step_at":1803212218.0,"id":"000000000000002a","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212188.0,"showings":[{"place":{"address":"east:heats/thread","title":"🧵","community":"east:heats","parent":"east:heats/channel","owner":null,"under":null},"message":"279","posted_at":1803212147.0,"revision":6,"turn":0,"shown_at":1803212147.0,"sent":1}],"revision":6}','{}',3,1803212188.0,'tournament');
INSERT INTO "tables" VALUES('000000000000002b',13,'playing',1803212158.0,NULL,1803212762.0,NULL,'{"seal":"65462f4ba3ea9e4da5205e8db0b5029acbacc4207c4b578ae81fc7f9b3566d7b","kind":"arranged","seats":[{"person":"east:50","name":"Ann50","place":"east:50/dm","handle":"ann50","newcomer":true,"told":1,"had_a_way":true},{"person":"east:51","name":"Bob50","place":"east:51/dm","handle":"bob50","newcomer":true,"told":1,"had_a_way":true},{"person":"east:52","name":"Cy50","place":"east:52/dm","handle":"cy50","newcomer":true,"told":1,"had_a_way":true},{"person":"east:53","name":"Dee50","place":"east:53/dm","handle":"dee50","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":2,"turn":2,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,4],[3,4],[6,6],[1,6]]],"begun_at":1803212158.0,"rated":true,"throw":1},"result":{},"night":{},"arranged":{"by":"000000000000002a","home":{"address":"east:heats/thread","title":"🧵","community":"east:heats","parent":"east:heats/channel","owner":null,"under":null},"number":1,"final":false},"turn_at":1803212158.0,"page_turn":1,"nudged":true,"id":"000000000000002b","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212158.0,"showings":[{"place":{"address":"east:50/dm","title":"","community":null,"parent":null,"owner":"east:50","under":null},"guest":true,"page":1,"message":"295","posted_at":1803212162.0,"revision":1,"turn":1,"shown_at":1803212162.0,"sent":1,"wait_until":1803212162.0},{"place":{"address":"east:51/dm","title":"","community":null,"parent":null,"owner":"east:51","under":null},"guest":true,"page":1,"message":"296","posted_at":1803212162.0,"revision":1,"turn":1,"shown_at":1803212162.0,"sent":1,"wait_until":1803212162.0},{"place":{"address":"east:52/dm","title":"","community":null,"parent":null,"owner":"east:52","under":null},"guest":true,"page":1,"message":"302","posted_at":1803212178.0,"revision":1,"turn":1,"shown_at":1803212162.0,"reposts":1,"reposted":1,"sent":2,"wait_until":1803212162.0},{"place":{"address":"east:53/dm","title":"","community":null,"parent":null,"owner":"east:53","under":null},"guest":true,"page":1,"message":"297","posted_at":1803212162.0,"revision":1,"turn":1,"shown_at":1803212162.0,"sent":1,"wait_until":1803212162.0}],"page":1,"revision":1,"turn":1}','{"secret":"JCmfbrbHll84V7xX5gFIH7L0HF8jcEdqSflBfyyTVZ0=","cups":[[1],[5],[3],[3]],"drawn":12,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803212178.0,'table');
INSERT INTO "tables" VALUES('000000000000002c',3,'tournament',1803212169.0,NULL,1803297660.0,NULL,'{"minutes":30,"host":{"id":"east:60","name":"Ann60"},"at":1803298260.0,"entrants":[{"person":"east:61","name":"Bob60","handle":"bob60","waiting_since":1803212175.0}],"id":"000000000000002c","setup":{"rules":{"game":"classic","dice":3,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[]},"turn_seconds":30,"commission":3,"limits":{}},"touched":1803212175.0,"showings":[{"place":{"address":"east:sign-up/thread","title":"🧵","community":"east:sign-up","parent":"east:sign-up/channel","owner":null,"under":null},"message":"299","posted_at":1803212169.0,"revision":1,"turn":0,"shown_at":1803212169.0,"sent":1}],"revision":1}','{}',3,1803212175.0,'tournament');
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
INSERT INTO "traces" VALUES('21c36be7d24ef3a519ae22dfab8be52c179aed9505828868ab9f90bbffb12d1e',1803212017.0,900,NULL);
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
CREATE INDEX rivals_other ON rivals (other);
COMMIT;
