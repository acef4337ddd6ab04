BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-21100,23);
INSERT INTO "accounts" VALUES('east:10',1185,14);
INSERT INTO "accounts" VALUES('east:11',791,12);
INSERT INTO "accounts" VALUES('pot:0000000000000001',0,4);
INSERT INTO "accounts" VALUES('house',29,10);
INSERT INTO "accounts" VALUES('pot:0000000000000002',0,4);
INSERT INTO "accounts" VALUES('pot:0000000000000003',0,4);
INSERT INTO "accounts" VALUES('pot:0000000000000004',0,4);
INSERT INTO "accounts" VALUES('pot:0000000000000005',0,4);
INSERT INTO "accounts" VALUES('pot:0000000000000006',0,4);
INSERT INTO "accounts" VALUES('pot:0000000000000007',0,4);
INSERT INTO "accounts" VALUES('pot:0000000000000008',0,4);
INSERT INTO "accounts" VALUES('east:20',1003,3);
INSERT INTO "accounts" VALUES('east:21',1035,3);
INSERT INTO "accounts" VALUES('east:22',980,2);
INSERT INTO "accounts" VALUES('east:23',980,2);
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
INSERT INTO "accounts" VALUES('pot:0000000000000029',80,4);
INSERT INTO "accounts" VALUES('east:50',980,2);
INSERT INTO "accounts" VALUES('east:51',980,2);
INSERT INTO "accounts" VALUES('east:52',980,2);
INSERT INTO "accounts" VALUES('east:53',980,2);
INSERT INTO "accounts" VALUES('pot:000000000000002b',80,4);
INSERT INTO "accounts" VALUES('east:61',1000,1);
CREATE TABLE achievements (person TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (person, name));
INSERT INTO "achievements" VALUES('east:10','first-win');
INSERT INTO "achievements" VALUES('east:11','first-win');
INSERT INTO "achievements" VALUES('east:11','giant');
INSERT INTO "achievements" VALUES('east:20','first-win');
INSERT INTO "achievements" VALUES('east:21','champion');
INSERT INTO "achievements" VALUES('east:21','first-win');
INSERT INTO "achievements" VALUES('east:21','giant');
INSERT INTO "achievements" VALUES('east:90','first-win');
INSERT INTO "achievements" VALUES('east:33','first-win');
INSERT INTO "achievements" VALUES('east:31','first-win');
CREATE TABLE blocked (hash TEXT PRIMARY KEY, name TEXT, at DOUBLE PRECISION NOT NULL);
INSERT INTO "blocked" VALUES('f1b965c8cdb8422538a4e22179867d0cb23bdd890a3f89856a17d317f0cc6ee0','east:81',1803211940.0);
INSERT INTO "blocked" VALUES('93bc096eadbd21dd76d5f40b8f283dc531614adab52a945b1400a4307aa0e429','east:83',1803212006.0);
CREATE TABLE endings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        page INTEGER NOT NULL,
        ending TEXT NOT NULL,
        PRIMARY KEY (table_id, page)
    );
INSERT INTO "endings" VALUES('0000000000000001',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,5,6],[2,2,4,5,6]],"found":1,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000002',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,5,5,6],[1,3,3,5,6]],"found":1,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000003',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,4,5],[2,3,4,5,5]],"found":1,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000004',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,3,4],[1,2,4,5,6]],"found":2,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000005',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,3,6,6],[1,2,3,4,5]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000006',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,4,4,6,6],[1,2,3,4,4]],"found":1,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000007',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,5,5,5,6],[1,2,4,5,6]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000008',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,4,5,6,6],[3,4,5,5,6]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('000000000000000a',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":1,"turn":2,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[2],[2],[2]],"found":0,"loser":1},"left":[1,0,1,1]}');
INSERT INTO "endings" VALUES('000000000000000a',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,1,1],"opener":2,"turn":3,"round":2,"calls":[{"seat":2,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5],[],[3],[4]],"found":0,"loser":2},"left":[1,0,0,1]}');
INSERT INTO "endings" VALUES('000000000000000a',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,1],"opener":3,"turn":0,"round":3,"calls":[{"seat":3,"move":{"type":"sum","total":12},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[],[],[4]],"found":6,"loser":3},"left":[1,0,0,0]}');
INSERT INTO "endings" VALUES('000000000000000b',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":1,"turn":2,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[1],[1],[6]],"found":2,"loser":1},"left":[1,0,1,1]}');
INSERT INTO "endings" VALUES('000000000000000b',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,1,1],"opener":2,"turn":3,"round":2,"calls":[{"seat":2,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1],[],[2],[3]],"found":0,"loser":2},"left":[1,0,0,1]}');
INSERT INTO "endings" VALUES('000000000000000b',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,1],"opener":3,"turn":0,"round":3,"calls":[{"seat":3,"move":{"type":"sum","total":12},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[],[],[1]],"found":4,"loser":3},"left":[1,0,0,0]}');
INSERT INTO "endings" VALUES('000000000000000c',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":12},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[4]],"found":8,"loser":0},"left":[0,1]}');
INSERT INTO "endings" VALUES('000000000000000f',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,5,6,6],[1,2,4,5,5]],"found":1,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000025',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[6],[3],[1]],"found":1,"loser":0},"left":[0,1,1,1]}');
INSERT INTO "endings" VALUES('0000000000000025',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,1,1],"opener":1,"turn":2,"round":2,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[4],[3],[3]],"found":0,"loser":1},"left":[0,0,1,1]}');
INSERT INTO "endings" VALUES('0000000000000025',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1,1],"opener":2,"turn":3,"round":3,"calls":[{"seat":2,"move":{"type":"sum","total":12},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[2],[1]],"found":3,"loser":2},"left":[0,0,0,1]}');
INSERT INTO "endings" VALUES('0000000000000026',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":1,"turn":2,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[1],[1],[5]],"found":1,"loser":1},"left":[1,0,1,1]}');
INSERT INTO "endings" VALUES('0000000000000026',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,1,1],"opener":2,"turn":3,"round":2,"calls":[{"seat":2,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[],[6],[6]],"found":2,"loser":2},"left":[1,0,0,1]}');
INSERT INTO "endings" VALUES('0000000000000026',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,1],"opener":3,"turn":0,"round":3,"calls":[{"seat":3,"move":{"type":"sum","total":12},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[],[],[1]],"found":3,"loser":3},"left":[1,0,0,0]}');
INSERT INTO "endings" VALUES('0000000000000027',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":3,"turn":0,"round":1,"calls":[{"seat":3,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1],[1],[3],[4]],"found":0,"loser":3},"left":[1,1,1,0]}');
INSERT INTO "endings" VALUES('0000000000000027',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,0],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[4],[5],[]],"found":1,"loser":0},"left":[0,1,1,0]}');
INSERT INTO "endings" VALUES('0000000000000027',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,1,0],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"sum","total":12},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[3,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[5],[2],[]],"found":7,"loser":1},"left":[0,0,1,0]}');
CREATE TABLE forgotten (hash TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "forgotten" VALUES('15c873c9d4606a542be3521a3f96d0324fa299faf0c96207c6c37fe8befeceda',1803212006.0);
INSERT INTO "forgotten" VALUES('21c36be7d24ef3a519ae22dfab8be52c179aed9505828868ab9f90bbffb12d1e',1803212012.0);
INSERT INTO "forgotten" VALUES('88631a98bd3dc8708aa37fa098c97b7d0f9c381d5dbb66b34bfe0f51f8492785',1803212036.0);
CREATE TABLE house_bans (
        community TEXT NOT NULL,
        hash TEXT NOT NULL,
        name TEXT,
        handle TEXT,
        at DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (community, hash)
    );
INSERT INTO "house_bans" VALUES('east:bans','9e994e06b290615a69fcaf8b3576f12121c58c5866970aa250730941de0b559f',NULL,NULL,1803211934.0);
INSERT INTO "house_bans" VALUES('east:bans','8863f6f1974f5c51c9a43bdce2c87df1ad2f0fe71f85e94fbc802268f1944e85','Cy80','cy80',1803212000.0);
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
INSERT INTO "ledger" VALUES('east:10',3,1800014420.0,'won','0000000000000001',197,1097);
INSERT INTO "ledger" VALUES('pot:0000000000000001',4,1800014420.0,'commission','0000000000000001',-3,0);
INSERT INTO "ledger" VALUES('house',1,1800014420.0,'commission','0000000000000001',3,3);
INSERT INTO "ledger" VALUES('east:10',4,1800014434.0,'stake','0000000000000002',-100,997);
INSERT INTO "ledger" VALUES('pot:0000000000000002',1,1800014434.0,'stake','0000000000000002',100,100);
INSERT INTO "ledger" VALUES('east:11',3,1800014434.0,'stake','0000000000000002',-100,800);
INSERT INTO "ledger" VALUES('pot:0000000000000002',2,1800014434.0,'stake','0000000000000002',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000002',3,1800014448.0,'won','0000000000000002',-197,3);
INSERT INTO "ledger" VALUES('east:10',5,1800014448.0,'won','0000000000000002',197,1194);
INSERT INTO "ledger" VALUES('pot:0000000000000002',4,1800014448.0,'commission','0000000000000002',-3,0);
INSERT INTO "ledger" VALUES('house',2,1800014448.0,'commission','0000000000000002',3,6);
INSERT INTO "ledger" VALUES('east:10',6,1800100932.0,'stake','0000000000000003',-100,1094);
INSERT INTO "ledger" VALUES('pot:0000000000000003',1,1800100932.0,'stake','0000000000000003',100,100);
INSERT INTO "ledger" VALUES('east:11',4,1800100932.0,'stake','0000000000000003',-100,700);
INSERT INTO "ledger" VALUES('pot:0000000000000003',2,1800100932.0,'stake','0000000000000003',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000003',3,1800100946.0,'won','0000000000000003',-197,3);
INSERT INTO "ledger" VALUES('east:10',7,1800100946.0,'won','0000000000000003',197,1291);
INSERT INTO "ledger" VALUES('pot:0000000000000003',4,1800100946.0,'commission','0000000000000003',-3,0);
INSERT INTO "ledger" VALUES('house',3,1800100946.0,'commission','0000000000000003',3,9);
INSERT INTO "ledger" VALUES('east:10',8,1800100960.0,'stake','0000000000000004',-100,1191);
INSERT INTO "ledger" VALUES('pot:0000000000000004',1,1800100960.0,'stake','0000000000000004',100,100);
INSERT INTO "ledger" VALUES('east:11',5,1800100960.0,'stake','0000000000000004',-100,600);
INSERT INTO "ledger" VALUES('pot:0000000000000004',2,1800100960.0,'stake','0000000000000004',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000004',3,1800100974.0,'won','0000000000000004',-197,3);
INSERT INTO "ledger" VALUES('east:10',9,1800100974.0,'won','0000000000000004',197,1388);
INSERT INTO "ledger" VALUES('pot:0000000000000004',4,1800100974.0,'commission','0000000000000004',-3,0);
INSERT INTO "ledger" VALUES('house',4,1800100974.0,'commission','0000000000000004',3,12);
INSERT INTO "ledger" VALUES('east:10',10,1800187458.0,'stake','0000000000000005',-100,1288);
INSERT INTO "ledger" VALUES('pot:0000000000000005',1,1800187458.0,'stake','0000000000000005',100,100);
INSERT INTO "ledger" VALUES('east:11',6,1800187458.0,'stake','0000000000000005',-100,500);
INSERT INTO "ledger" VALUES('pot:0000000000000005',2,1800187458.0,'stake','0000000000000005',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000005',3,1800187472.0,'won','0000000000000005',-197,3);
INSERT INTO "ledger" VALUES('east:11',7,1800187472.0,'won','0000000000000005',197,697);
INSERT INTO "ledger" VALUES('pot:0000000000000005',4,1800187472.0,'commission','0000000000000005',-3,0);
INSERT INTO "ledger" VALUES('house',5,1800187472.0,'commission','0000000000000005',3,15);
INSERT INTO "ledger" VALUES('east:10',11,1800187486.0,'stake','0000000000000006',-100,1188);
INSERT INTO "ledger" VALUES('pot:0000000000000006',1,1800187486.0,'stake','0000000000000006',100,100);
INSERT INTO "ledger" VALUES('east:11',8,1800187486.0,'stake','0000000000000006',-100,597);
INSERT INTO "ledger" VALUES('pot:0000000000000006',2,1800187486.0,'stake','0000000000000006',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000006',3,1800187500.0,'won','0000000000000006',-197,3);
INSERT INTO "ledger" VALUES('east:10',12,1800187500.0,'won','0000000000000006',197,1385);
INSERT INTO "ledger" VALUES('pot:0000000000000006',4,1800187500.0,'commission','0000000000000006',-3,0);
INSERT INTO "ledger" VALUES('house',6,1800187500.0,'commission','0000000000000006',3,18);
INSERT INTO "ledger" VALUES('east:10',13,1803211584.0,'stake','0000000000000007',-100,1285);
INSERT INTO "ledger" VALUES('pot:0000000000000007',1,1803211584.0,'stake','0000000000000007',100,100);
INSERT INTO "ledger" VALUES('east:11',9,1803211584.0,'stake','0000000000000007',-100,497);
INSERT INTO "ledger" VALUES('pot:0000000000000007',2,1803211584.0,'stake','0000000000000007',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000007',3,1803211598.0,'won','0000000000000007',-197,3);
INSERT INTO "ledger" VALUES('east:11',10,1803211598.0,'won','0000000000000007',197,694);
INSERT INTO "ledger" VALUES('pot:0000000000000007',4,1803211598.0,'commission','0000000000000007',-3,0);
INSERT INTO "ledger" VALUES('house',7,1803211598.0,'commission','0000000000000007',3,21);
INSERT INTO "ledger" VALUES('east:10',14,1803211612.0,'stake','0000000000000008',-100,1185);
INSERT INTO "ledger" VALUES('pot:0000000000000008',1,1803211612.0,'stake','0000000000000008',100,100);
INSERT INTO "ledger" VALUES('east:11',11,1803211612.0,'stake','0000000000000008',-100,594);
INSERT INTO "ledger" VALUES('pot:0000000000000008',2,1803211612.0,'stake','0000000000000008',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000008',3,1803211626.0,'won','0000000000000008',-197,3);
INSERT INTO "ledger" VALUES('east:11',12,1803211626.0,'won','0000000000000008',197,791);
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
INSERT INTO "ledger" VALUES('pot:0000000000000009',5,1803211796.0,'won','0000000000000009',-55,25);
INSERT INTO "ledger" VALUES('east:21',3,1803211796.0,'won','0000000000000009',55,1035);
INSERT INTO "ledger" VALUES('pot:0000000000000009',6,1803211796.0,'won','0000000000000009',-23,2);
INSERT INTO "ledger" VALUES('east:20',3,1803211796.0,'won','0000000000000009',23,1003);
INSERT INTO "ledger" VALUES('pot:0000000000000009',7,1803211796.0,'commission','0000000000000009',-2,0);
INSERT INTO "ledger" VALUES('house',9,1803211796.0,'commission','0000000000000009',2,26);
INSERT INTO "ledger" VALUES('bank',7,1803211906.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('east:90',1,1803211906.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',8,1803211912.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('forgotten:000000000000001d',1,1803211912.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:90',2,1803211912.0,'stake','000000000000000f',-100,900);
INSERT INTO "ledger" VALUES('pot:000000000000000f',1,1803211912.0,'stake','000000000000000f',100,100);
INSERT INTO "ledger" VALUES('forgotten:000000000000001d',2,1803211912.0,'stake','000000000000000f',-100,900);
INSERT INTO "ledger" VALUES('pot:000000000000000f',2,1803211912.0,'stake','000000000000000f',100,200);
INSERT INTO "ledger" VALUES('pot:000000000000000f',3,1803211926.0,'won','000000000000000f',-197,3);
INSERT INTO "ledger" VALUES('east:90',3,1803211926.0,'won','000000000000000f',197,1097);
INSERT INTO "ledger" VALUES('pot:000000000000000f',4,1803211926.0,'commission','000000000000000f',-3,0);
INSERT INTO "ledger" VALUES('house',10,1803211926.0,'commission','000000000000000f',3,29);
INSERT INTO "ledger" VALUES('forgotten:000000000000001d',3,1803212012.0,'closed',NULL,-900,0);
INSERT INTO "ledger" VALUES('bank',9,1803212012.0,'closed',NULL,900,-7100);
INSERT INTO "ledger" VALUES('bank',10,1803212024.0,'welcome',NULL,-1000,-8100);
INSERT INTO "ledger" VALUES('east:92',1,1803212024.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:90',4,1803212030.0,'stake','0000000000000020',-30,1067);
INSERT INTO "ledger" VALUES('pot:0000000000000020',1,1803212030.0,'stake','0000000000000020',30,30);
INSERT INTO "ledger" VALUES('east:92',2,1803212030.0,'stake','0000000000000020',-30,970);
INSERT INTO "ledger" VALUES('pot:0000000000000020',2,1803212030.0,'stake','0000000000000020',30,60);
INSERT INTO "ledger" VALUES('bank',11,1803212048.0,'welcome',NULL,-1000,-9100);
INSERT INTO "ledger" VALUES('east:30',1,1803212048.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',12,1803212049.0,'welcome',NULL,-1000,-10100);
INSERT INTO "ledger" VALUES('east:31',1,1803212049.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',13,1803212050.0,'welcome',NULL,-1000,-11100);
INSERT INTO "ledger" VALUES('east:32',1,1803212050.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',14,1803212051.0,'welcome',NULL,-1000,-12100);
INSERT INTO "ledger" VALUES('east:33',1,1803212051.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:30',2,1803212054.0,'stake','0000000000000024',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000024',1,1803212054.0,'stake','0000000000000024',20,20);
INSERT INTO "ledger" VALUES('east:31',2,1803212054.0,'stake','0000000000000024',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000024',2,1803212054.0,'stake','0000000000000024',20,40);
INSERT INTO "ledger" VALUES('east:32',2,1803212054.0,'stake','0000000000000024',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000024',3,1803212054.0,'stake','0000000000000024',20,60);
INSERT INTO "ledger" VALUES('east:33',2,1803212054.0,'stake','0000000000000024',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000024',4,1803212054.0,'stake','0000000000000024',20,80);
INSERT INTO "ledger" VALUES('bank',15,1803212152.0,'welcome',NULL,-1000,-13100);
INSERT INTO "ledger" VALUES('east:40',1,1803212152.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',16,1803212153.0,'welcome',NULL,-1000,-14100);
INSERT INTO "ledger" VALUES('east:41',1,1803212153.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',17,1803212154.0,'welcome',NULL,-1000,-15100);
INSERT INTO "ledger" VALUES('east:42',1,1803212154.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',18,1803212155.0,'welcome',NULL,-1000,-16100);
INSERT INTO "ledger" VALUES('east:43',1,1803212155.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:40',2,1803212158.0,'stake','0000000000000029',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000029',1,1803212158.0,'stake','0000000000000029',20,20);
INSERT INTO "ledger" VALUES('east:41',2,1803212158.0,'stake','0000000000000029',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000029',2,1803212158.0,'stake','0000000000000029',20,40);
INSERT INTO "ledger" VALUES('east:42',2,1803212158.0,'stake','0000000000000029',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000029',3,1803212158.0,'stake','0000000000000029',20,60);
INSERT INTO "ledger" VALUES('east:43',2,1803212158.0,'stake','0000000000000029',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000029',4,1803212158.0,'stake','0000000000000029',20,80);
INSERT INTO "ledger" VALUES('bank',19,1803212174.0,'welcome',NULL,-1000,-17100);
INSERT INTO "ledger" VALUES('east:50',1,1803212174.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',20,1803212175.0,'welcome',NULL,-1000,-18100);
INSERT INTO "ledger" VALUES('east:51',1,1803212175.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',21,1803212176.0,'welcome',NULL,-1000,-19100);
INSERT INTO "ledger" VALUES('east:52',1,1803212176.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',22,1803212177.0,'welcome',NULL,-1000,-20100);
INSERT INTO "ledger" VALUES('east:53',1,1803212177.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:50',2,1803212180.0,'stake','000000000000002b',-20,980);
INSERT INTO "ledger" VALUES('pot:000000000000002b',1,1803212180.0,'stake','000000000000002b',20,20);
INSERT INTO "ledger" VALUES('east:51',2,1803212180.0,'stake','000000000000002b',-20,980);
INSERT INTO "ledger" VALUES('pot:000000000000002b',2,1803212180.0,'stake','000000000000002b',20,40);
INSERT INTO "ledger" VALUES('east:52',2,1803212180.0,'stake','000000000000002b',-20,980);
INSERT INTO "ledger" VALUES('pot:000000000000002b',3,1803212180.0,'stake','000000000000002b',20,60);
INSERT INTO "ledger" VALUES('east:53',2,1803212180.0,'stake','000000000000002b',-20,980);
INSERT INTO "ledger" VALUES('pot:000000000000002b',4,1803212180.0,'stake','000000000000002b',20,80);
INSERT INTO "ledger" VALUES('bank',23,1803212196.0,'welcome',NULL,-1000,-21100);
INSERT INTO "ledger" VALUES('east:61',1,1803212196.0,'welcome',NULL,1000,1000);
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
INSERT INTO "moves" VALUES('0000000000000027',1,'4x6');
INSERT INTO "moves" VALUES('0000000000000027',2,'liar');
INSERT INTO "moves" VALUES('0000000000000027',3,'3x6');
INSERT INTO "moves" VALUES('0000000000000027',4,'liar');
INSERT INTO "moves" VALUES('0000000000000027',5,'sum 12');
INSERT INTO "moves" VALUES('0000000000000027',6,'liar');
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
INSERT INTO "people" VALUES('east:11',1,'east:11/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:10',1,'east:10/dm',NULL,NULL,0,NULL);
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
INSERT INTO "places" VALUES('000000000000000a','east:21/dm',0,0,1803211743.0);
INSERT INTO "places" VALUES('000000000000000a','east:22/dm',0,0,1803211743.0);
INSERT INTO "places" VALUES('000000000000000a','east:20/dm',0,0,1803211743.0);
INSERT INTO "places" VALUES('000000000000000a','east:23/dm',0,0,1803211743.0);
INSERT INTO "places" VALUES('000000000000000b','east:23/dm',0,0,1803211777.0);
INSERT INTO "places" VALUES('000000000000000b','east:22/dm',0,0,1803211777.0);
INSERT INTO "places" VALUES('000000000000000b','east:20/dm',0,0,1803211777.0);
INSERT INTO "places" VALUES('000000000000000b','east:21/dm',0,0,1803211777.0);
INSERT INTO "places" VALUES('000000000000000c','east:finished/thread',0,0,1803211791.0);
INSERT INTO "places" VALUES('0000000000000009','east:finished/thread',0,0,1803211796.0);
INSERT INTO "places" VALUES('000000000000000e','east:weekly/thread',0,1,NULL);
INSERT INTO "places" VALUES('000000000000000d','east:weekly/thread',0,0,1803211860.0);
INSERT INTO "places" VALUES('000000000000000f','east:forgetting/thread',0,0,1803211926.0);
INSERT INTO "places" VALUES('0000000000000020','east:forgetting/thread',1,1,NULL);
INSERT INTO "places" VALUES('0000000000000024','east:final/thread',0,1,NULL);
INSERT INTO "places" VALUES('0000000000000025','east:30/dm',0,0,1803212077.0);
INSERT INTO "places" VALUES('0000000000000025','east:32/dm',0,0,1803212077.0);
INSERT INTO "places" VALUES('0000000000000025','east:31/dm',0,0,1803212077.0);
INSERT INTO "places" VALUES('0000000000000025','east:33/dm',0,0,1803212077.0);
INSERT INTO "places" VALUES('0000000000000026','east:32/dm',0,0,1803212107.0);
INSERT INTO "places" VALUES('0000000000000026','east:30/dm',0,0,1803212107.0);
INSERT INTO "places" VALUES('0000000000000026','east:31/dm',0,0,1803212107.0);
INSERT INTO "places" VALUES('0000000000000026','east:33/dm',0,0,1803212107.0);
INSERT INTO "places" VALUES('0000000000000027','east:32/dm',0,0,1803212137.0);
INSERT INTO "places" VALUES('0000000000000027','east:30/dm',0,0,1803212137.0);
INSERT INTO "places" VALUES('0000000000000027','east:31/dm',0,0,1803212137.0);
INSERT INTO "places" VALUES('0000000000000027','east:33/dm',0,0,1803212137.0);
INSERT INTO "places" VALUES('0000000000000028','east:final/thread',1,1,NULL);
INSERT INTO "places" VALUES('0000000000000029','east:bell/thread',0,1,NULL);
INSERT INTO "places" VALUES('000000000000002a','east:41/dm',0,1,NULL);
INSERT INTO "places" VALUES('000000000000002a','east:43/dm',0,1,NULL);
INSERT INTO "places" VALUES('000000000000002a','east:42/dm',0,1,NULL);
INSERT INTO "places" VALUES('000000000000002a','east:40/dm',0,1,NULL);
INSERT INTO "places" VALUES('000000000000002b','east:heats/thread',0,1,NULL);
INSERT INTO "places" VALUES('000000000000002c','east:51/dm',0,1,NULL);
INSERT INTO "places" VALUES('000000000000002c','east:52/dm',0,1,NULL);
INSERT INTO "places" VALUES('000000000000002c','east:53/dm',0,1,NULL);
INSERT INTO "places" VALUES('000000000000002c','east:50/dm',0,1,NULL);
INSERT INTO "places" VALUES('000000000000002d','east:sign-up/thread',0,1,NULL);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('east:10','duel',8,5);
INSERT INTO "played" VALUES('east:11','duel',8,3);
INSERT INTO "played" VALUES('east:20','classic',3,2);
INSERT INTO "played" VALUES('east:23','classic',2,0);
INSERT INTO "played" VALUES('east:22','classic',2,0);
INSERT INTO "played" VALUES('east:21','classic',3,1);
INSERT INTO "played" VALUES('east:20','tournament',1,0);
INSERT INTO "played" VALUES('east:21','tournament',1,1);
INSERT INTO "played" VALUES('east:22','tournament',1,0);
INSERT INTO "played" VALUES('east:23','tournament',1,0);
INSERT INTO "played" VALUES('east:90','duel',1,1);
INSERT INTO "played" VALUES('east:33','classic',3,2);
INSERT INTO "played" VALUES('east:32','classic',3,0);
INSERT INTO "played" VALUES('east:31','classic',3,1);
INSERT INTO "played" VALUES('east:30','classic',3,0);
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
INSERT INTO "players" VALUES('east:10',2.48201237721874861112e+01,6.73934731295606326284e+00,993,0,4,3,3,5,5,8);
INSERT INTO "players" VALUES('east:11',2.51798762278125067828e+01,6.73934731295606326284e+00,1007,2,2,5,5,3,3,8);
INSERT INTO "players" VALUES('east:20',27.0893058899698,7.93972906233521236174e+00,1084,0,2,1,1,2,2,3);
INSERT INTO "players" VALUES('east:23',2.22644328171392622559e+01,7.92772916022835,891,0,0,2,2,1,1,2);
INSERT INTO "players" VALUES('east:22',2.4474777569591289251e+01,7.85216728722409218477e+00,979,0,0,2,2,2,2,2);
INSERT INTO "players" VALUES('east:21',2.60018446760349029043e+01,7.73882600667130837734e+00,1040,1,1,2,2,2,2,3);
INSERT INTO "players" VALUES('east:90',2.76353894931404973087e+01,8.06590141354368,1105,1,1,0,0,1,1,1);
INSERT INTO "players" VALUES('east:33',2.90589336157115774028e+01,7.90961842064437625765e+00,1162,0,2,1,1,3,3,3);
INSERT INTO "players" VALUES('east:32',2.40503667080117082836e+01,7.80308540864926314384e+00,962,0,0,3,3,2,2,3);
INSERT INTO "players" VALUES('east:31',2.70817302054789301726e+01,7.79324172997774677895e+00,1083,1,1,2,2,3,3,3);
INSERT INTO "players" VALUES('east:30',1.96625868258953211409e+01,7.74502824355438068693e+00,787,0,0,3,3,1,1,3);
CREATE TABLE podiums (
        community TEXT NOT NULL,
        month INTEGER NOT NULL,
        person TEXT NOT NULL,
        place INTEGER NOT NULL,
        points INTEGER NOT NULL,
        PRIMARY KEY (community, month, person)
    );
INSERT INTO "podiums" VALUES('east:season',202701,'east:10',1,10);
INSERT INTO "podiums" VALUES('east:season',202701,'east:11',2,2);
CREATE TABLE rated (players TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL, games INTEGER NOT NULL);
INSERT INTO "rated" VALUES('c13b0dffa8ba33a6a8c2e51ef418e79f',1803211584.0,2);
INSERT INTO "rated" VALUES('644393d542eb4db7d8b5efe6d2cadfff',1803211912.0,1);
INSERT INTO "rated" VALUES('67361b68bc23d4ea9464e2a5e86076b3',1803212030.0,1);
CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "requests" VALUES('4959f0fd8dc3be804ddf71a52faa34dd',1803211578.0);
INSERT INTO "requests" VALUES('8fedc8bd4a5a97d9a5cac13ff00264e2',1803211584.0);
INSERT INTO "requests" VALUES('64850518ba0d488b591f18adfdd5e505',1803211590.0);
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
INSERT INTO "requests" VALUES('eecddc0efcd713ebfa4872e3be2151a3',1803211800.0);
INSERT INTO "requests" VALUES('1cd4fa34dc1381af05e9f4002952a530',1803211800.0);
INSERT INTO "requests" VALUES('9d349639ea9794be43071bd8c0ea95b1',1803211900.0);
INSERT INTO "requests" VALUES('b738cbc96c47d37ed4115f4be4dc8c42',1803211906.0);
INSERT INTO "requests" VALUES('ae96deeea3dc8ceeab38323740b3294a',1803211912.0);
INSERT INTO "requests" VALUES('ee1d899a98cc3ff714df3c234f8e0c9b',1803211918.0);
INSERT INTO "requests" VALUES('ed7f48af6e8959dc483e94af3d84a696',1803211926.0);
INSERT INTO "requests" VALUES('55e8c97fb4ff230b9188c2fc7cb952da',1803211934.0);
INSERT INTO "requests" VALUES('04e79b194ddd53f9237f5de601574337',1803212000.0);
INSERT INTO "requests" VALUES('516d36697f0e2ccb425e5d2a2bc29365',1803212018.0);
INSERT INTO "requests" VALUES('1421085eaff6528ffd43b295c44654a3',1803212024.0);
INSERT INTO "requests" VALUES('f2ab3c965cc332068086c0774a5bda56',1803212030.0);
INSERT INTO "requests" VALUES('e95185a42a8a3ff5fd1699a0469b5aab',1803212042.0);
INSERT INTO "requests" VALUES('78f1ef0e11afff3c6cce72f9c0610e08',1803212048.0);
INSERT INTO "requests" VALUES('d96d9a1cfc3f1f7abe778458229c7b4c',1803212049.0);
INSERT INTO "requests" VALUES('106bf9f0143888917b40551cc2d47578',1803212050.0);
INSERT INTO "requests" VALUES('ec83469f2ee1a20ce060253412d72de9',1803212051.0);
INSERT INTO "requests" VALUES('0f4f6569cf090717cd54b3e86c210d3d',1803212146.0);
INSERT INTO "requests" VALUES('2a98aa44c5f73dd5248a94a33729122a',1803212152.0);
INSERT INTO "requests" VALUES('654673a9903368f1d5912ecd19a80b04',1803212153.0);
INSERT INTO "requests" VALUES('c5e8c3a7fbf78d838e9b653a193da313',1803212154.0);
INSERT INTO "requests" VALUES('256bcbfe7f7f0261c798b30ca4297894',1803212155.0);
INSERT INTO "requests" VALUES('8c27ffe34a654a41a7c3c4309b7aaadf',1803212168.0);
INSERT INTO "requests" VALUES('dace11ab537fd0fe52653bc20a17b00c',1803212174.0);
INSERT INTO "requests" VALUES('5d73cf3116d61cee5f5225854afb5b6c',1803212175.0);
INSERT INTO "requests" VALUES('6ba0679fc6750d7edaa4ac8a78d0cecb',1803212176.0);
INSERT INTO "requests" VALUES('420ee8231b38675e5614ccadeb9b385b',1803212177.0);
INSERT INTO "requests" VALUES('c8b40303f13c18181698a97b39612140',1803212190.0);
INSERT INTO "requests" VALUES('6245c7e4a72288960b61af494b68123e',1803212196.0);
CREATE TABLE restarts (community TEXT NOT NULL, person TEXT NOT NULL);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('east:10','east:11',8,5);
INSERT INTO "rivals" VALUES('east:11','east:10',8,3);
INSERT INTO "rivals" VALUES('east:20','east:23',2,2);
INSERT INTO "rivals" VALUES('east:20','east:22',2,2);
INSERT INTO "rivals" VALUES('east:20','east:21',3,2);
INSERT INTO "rivals" VALUES('east:23','east:20',2,0);
INSERT INTO "rivals" VALUES('east:23','east:22',2,1);
INSERT INTO "rivals" VALUES('east:23','east:21',2,1);
INSERT INTO "rivals" VALUES('east:22','east:20',2,0);
INSERT INTO "rivals" VALUES('east:22','east:23',2,1);
INSERT INTO "rivals" VALUES('east:22','east:21',2,1);
INSERT INTO "rivals" VALUES('east:21','east:20',3,1);
INSERT INTO "rivals" VALUES('east:21','east:23',2,1);
INSERT INTO "rivals" VALUES('east:21','east:22',2,1);
INSERT INTO "rivals" VALUES('east:33','east:32',3,2);
INSERT INTO "rivals" VALUES('east:33','east:31',3,2);
INSERT INTO "rivals" VALUES('east:33','east:30',3,3);
INSERT INTO "rivals" VALUES('east:32','east:33',3,1);
INSERT INTO "rivals" VALUES('east:32','east:31',3,1);
INSERT INTO "rivals" VALUES('east:32','east:30',3,2);
INSERT INTO "rivals" VALUES('east:31','east:33',3,1);
INSERT INTO "rivals" VALUES('east:31','east:32',3,2);
INSERT INTO "rivals" VALUES('east:31','east:30',3,2);
INSERT INTO "rivals" VALUES('east:30','east:33',3,0);
INSERT INTO "rivals" VALUES('east:30','east:32',3,1);
INSERT INTO "rivals" VALUES('east:30','east:31',3,1);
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
INSERT INTO "seats" VALUES('0000000000000009','east:20',0,1803211796.0);
INSERT INTO "seats" VALUES('0000000000000009','east:21',0,1803211796.0);
INSERT INTO "seats" VALUES('0000000000000009','east:22',0,1803211796.0);
INSERT INTO "seats" VALUES('0000000000000009','east:23',0,1803211796.0);
INSERT INTO "seats" VALUES('000000000000000a','east:21',1,1803211743.0);
INSERT INTO "seats" VALUES('000000000000000a','east:22',1,1803211743.0);
INSERT INTO "seats" VALUES('000000000000000a','east:20',1,1803211743.0);
INSERT INTO "seats" VALUES('000000000000000a','east:23',1,1803211743.0);
INSERT INTO "seats" VALUES('000000000000000b','east:21',1,1803211777.0);
INSERT INTO "seats" VALUES('000000000000000b','east:22',1,1803211777.0);
INSERT INTO "seats" VALUES('000000000000000b','east:20',1,1803211777.0);
INSERT INTO "seats" VALUES('000000000000000b','east:23',1,1803211777.0);
INSERT INTO "seats" VALUES('000000000000000c','east:21',1,1803211791.0);
INSERT INTO "seats" VALUES('000000000000000c','east:20',1,1803211791.0);
INSERT INTO "seats" VALUES('000000000000000d','east:70',0,1803211860.0);
INSERT INTO "seats" VALUES('000000000000000e','east:70',0,NULL);
INSERT INTO "seats" VALUES('000000000000000e','east:71',0,NULL);
INSERT INTO "seats" VALUES('0000000000000020','east:90',1,NULL);
INSERT INTO "seats" VALUES('0000000000000020','east:92',1,NULL);
INSERT INTO "seats" VALUES('0000000000000024','east:30',0,NULL);
INSERT INTO "seats" VALUES('0000000000000024','east:31',0,NULL);
INSERT INTO "seats" VALUES('0000000000000024','east:32',0,NULL);
INSERT INTO "seats" VALUES('0000000000000024','east:33',0,NULL);
INSERT INTO "seats" VALUES('0000000000000025','east:31',1,1803212077.0);
INSERT INTO "seats" VALUES('0000000000000025','east:32',1,1803212077.0);
INSERT INTO "seats" VALUES('0000000000000025','east:33',1,1803212077.0);
INSERT INTO "seats" VALUES('0000000000000025','east:30',1,1803212077.0);
INSERT INTO "seats" VALUES('0000000000000026','east:31',1,1803212107.0);
INSERT INTO "seats" VALUES('0000000000000026','east:32',1,1803212107.0);
INSERT INTO "seats" VALUES('0000000000000026','east:33',1,1803212107.0);
INSERT INTO "seats" VALUES('0000000000000026','east:30',1,1803212107.0);
INSERT INTO "seats" VALUES('0000000000000027','east:31',1,1803212137.0);
INSERT INTO "seats" VALUES('0000000000000027','east:32',1,1803212137.0);
INSERT INTO "seats" VALUES('0000000000000027','east:33',1,1803212137.0);
INSERT INTO "seats" VALUES('0000000000000027','east:30',1,1803212137.0);
INSERT INTO "seats" VALUES('0000000000000028','east:31',1,NULL);
INSERT INTO "seats" VALUES('0000000000000028','east:33',1,NULL);
INSERT INTO "seats" VALUES('0000000000000029','east:40',0,NULL);
INSERT INTO "seats" VALUES('0000000000000029','east:41',0,NULL);
INSERT INTO "seats" VALUES('0000000000000029','east:42',0,NULL);
INSERT INTO "seats" VALUES('0000000000000029','east:43',0,NULL);
INSERT INTO "seats" VALUES('000000000000002a','east:41',1,NULL);
INSERT INTO "seats" VALUES('000000000000002a','east:42',1,NULL);
INSERT INTO "seats" VALUES('000000000000002a','east:40',1,NULL);
INSERT INTO "seats" VALUES('000000000000002a','east:43',1,NULL);
INSERT INTO "seats" VALUES('000000000000002b','east:50',0,NULL);
INSERT INTO "seats" VALUES('000000000000002b','east:51',0,NULL);
INSERT INTO "seats" VALUES('000000000000002b','east:52',0,NULL);
INSERT INTO "seats" VALUES('000000000000002b','east:53',0,NULL);
INSERT INTO "seats" VALUES('000000000000002c','east:51',1,NULL);
INSERT INTO "seats" VALUES('000000000000002c','east:52',1,NULL);
INSERT INTO "seats" VALUES('000000000000002c','east:50',1,NULL);
INSERT INTO "seats" VALUES('000000000000002c','east:53',1,NULL);
INSERT INTO "seats" VALUES('000000000000002d','east:60',0,NULL);
INSERT INTO "seats" VALUES('000000000000002d','east:61',0,NULL);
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
INSERT INTO "standings" VALUES('east:season','east:10','Ann10','ann10','ann10',993,5,185,0,'0',1803211598.0,1803211626.0,2.48201237721874861112e+01,6.73934731295606326284e+00,8,0);
INSERT INTO "standings" VALUES('east:season','east:11','Bob10','bob10','bob10',1007,3,-209,4,'2 2',1803211626.0,1803211626.0,2.51798762278125067828e+01,6.73934731295606326284e+00,8,0);
INSERT INTO "standings" VALUES('east:finished','east:20','Ann20','ann20','ann20',NULL,2,3,8,'4 4',1803211777.0,1803211791.0,27.0893058899698,7.93972906233521236174e+00,3,0);
INSERT INTO "standings" VALUES('east:finished','east:23','Dee20','dee20','dee20',NULL,0,-20,2,'2',1803211743.0,1803211777.0,2.22644328171392622559e+01,7.92772916022835,2,0);
INSERT INTO "standings" VALUES('east:finished','east:22','Cy20','cy20','cy20',NULL,0,-20,2,'1 1',1803211777.0,1803211777.0,2.4474777569591289251e+01,7.85216728722409218477e+00,2,0);
INSERT INTO "standings" VALUES('east:finished','east:21','Bob20','bob20','bob20',NULL,1,35,4,'2 2 0',1803211791.0,1803211791.0,2.60018446760349029043e+01,7.73882600667130837734e+00,3,0);
INSERT INTO "standings" VALUES('east:forgetting','east:90','Ann90','ann90','ann90',NULL,1,97,2,'2',1803211926.0,1803211926.0,2.76353894931404973087e+01,8.06590141354368,1,0);
INSERT INTO "standings" VALUES('east:final','east:33','Dee30','dee30','dee30',NULL,2,NULL,9,'4 4 1',1803212137.0,1803212137.0,2.90589336157115774028e+01,7.90961842064437625765e+00,3,0);
INSERT INTO "standings" VALUES('east:final','east:32','Cy30','cy30','cy30',NULL,0,NULL,4,'2 2',1803212137.0,1803212137.0,2.40503667080117082836e+01,7.80308540864926314384e+00,3,0);
INSERT INTO "standings" VALUES('east:final','east:31','Bob30','bob30','bob30',NULL,1,NULL,6,'4 1 1',1803212137.0,1803212137.0,2.70817302054789301726e+01,7.79324172997774677895e+00,3,0);
INSERT INTO "standings" VALUES('east:final','east:30','Ann30','ann30','ann30',NULL,0,NULL,2,'2 0',1803212107.0,1803212137.0,1.96625868258953211409e+01,7.74502824355438068693e+00,3,0);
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
INSERT INTO "tables" VALUES('0000000000000001',13,'over',1800014400.0,1800014420.0,NULL,NULL,'{"seal":"6fffd5f2af5a77acf1dbfddd71b5b10d2c8c4d38107255487d200d879a083a8a","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","newcomer":true,"told":1,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","newcomer":true,"told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,3],[4,4]]],"begun_at":1800014406.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,5,6],[2,2,4,5,6]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"7ee18d65c9f4aca0bc0dd314b6aa970560a55346c01cf4e9d860f673514dc1cc","balances":[1097,900],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":9}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":1,"chips":97},"east:11":{"name":"Bob10","wins":0,"chips":-100}},"rematch":"0000000000000002"},"turn_at":1800014420.0,"page_turn":3,"id":"0000000000000001","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1800014420.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"pictured":true,"page":2,"message":"11","posted_at":1800014424.0,"revision":5,"turn":4,"shown_at":1800014424.0,"sent":4,"wait_until":1800014424.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"0":[1000,1105],"1":[1000,895]},"earned":{"0":["first-win"]}}}}','{"secret":"fuGNZcn0rKC8DdMUtqqXBWClU0bAHPTp2GD2c1FNwcw=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014428.0,'table');
INSERT INTO "tables" VALUES('0000000000000002',12,'over',1800014428.0,1800014448.0,NULL,NULL,'{"seal":"a9e863f5fb4d3886fd27e8ef6d43e0fd9f936fd32b1142cd1ca4e2a2ac7ba210","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":1,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,6],[6,6]]],"begun_at":1800014434.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,5,5,6],[1,3,3,5,6]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"dbbc3528d578901f55af70b20942da1edd3fa5618720b666dcde4f97271acb77","balances":[1194,800],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":9}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":2,"chips":194},"east:11":{"name":"Bob10","wins":0,"chips":-200}}},"turn_at":1800014448.0,"page_turn":3,"id":"0000000000000002","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1800014448.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"23","posted_at":1800014452.0,"revision":5,"turn":4,"shown_at":1800014452.0,"sent":4,"wait_until":1800014452.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"0":[1105,1186],"1":[895,814]}}}}','{"secret":"27w1KNV4kB9Vr3CyCULaHt0/pWGHILZm3N5Plycay3c=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014452.0,'table');
INSERT INTO "tables" VALUES('0000000000000003',13,'over',1800100926.0,1800100946.0,NULL,NULL,'{"seal":"edb6b81de66f05a0c3216058e7b5bef5ec4da95f1f29f56f609acacb83799cac","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":1,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,2],[2,6]]],"begun_at":1800100932.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,4,5],[2,3,4,5,5]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"88a70d96185882ac787457b8814564888e4c6baee9352ae0c083755a6bf19c29","balances":[1291,700],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":9}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":1,"chips":97},"east:11":{"name":"Bob10","wins":0,"chips":-100}},"rematch":"0000000000000004"},"turn_at":1800100946.0,"page_turn":3,"id":"0000000000000003","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1800100946.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"35","posted_at":1800100950.0,"revision":5,"turn":4,"shown_at":1800100950.0,"sent":4,"wait_until":1800100950.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"0":[1186,1249],"1":[814,751]}}}}','{"secret":"iKcNlhhYgqx4dFe4gUVkiI5Ma67pNSrgwIN1WmvxnCk=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800100954.0,'table');
INSERT INTO "tables" VALUES('0000000000000004',12,'over',1800100954.0,1800100974.0,NULL,NULL,'{"seal":"340446863f192507379632b9c27160151a6366195b3184699e5781e2046f53ae","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":1,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,2],[4,5]]],"begun_at":1800100960.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,3,4],[1,2,4,5,6]],"found":2,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"e01f95820346f2001d4cc60975a5150cc749f1c6e650f1ecf5a2a51ce035b092","balances":[1388,600],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":8}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":2,"chips":194},"east:11":{"name":"Bob10","wins":0,"chips":-200}}},"turn_at":1800100974.0,"page_turn":3,"id":"0000000000000004","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1800100974.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"47","posted_at":1800100978.0,"revision":5,"turn":4,"shown_at":1800100978.0,"sent":4,"wait_until":1800100978.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"0":[1249,1299],"1":[751,701]}}}}','{"secret":"4B+VggNG8gAdTMYJdaUVDMdJ8cbmUPHs9aKlHOA1sJI=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800100978.0,'table');
INSERT INTO "tables" VALUES('0000000000000005',13,'over',1800187452.0,1800187472.0,NULL,NULL,'{"seal":"9d61c444db645ee6b83681c71e4ea1ae4b3d5337ffc9ca0e68c5051ac5929886","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":1,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,5],[2,3]]],"begun_at":1800187458.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,3,6,6],[1,2,3,4,5]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"9d3430980d752b95af5b1d6f4432f32618c82fa201eb50b06131209e4f5e527e","balances":[1288,697],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":9}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":0,"chips":-100},"east:11":{"name":"Bob10","wins":1,"chips":97}},"rematch":"0000000000000006"},"turn_at":1800187472.0,"page_turn":3,"id":"0000000000000005","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1800187472.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"59","posted_at":1800187476.0,"revision":5,"turn":4,"shown_at":1800187476.0,"sent":4,"wait_until":1800187476.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"1":[701,843],"0":[1299,1157]},"earned":{"1":["first-win","giant"]}}}}','{"secret":"nTQwmA11K5WvWx1vRDLzJhjIL6IB61CwYTEgnk9eUn4=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800187480.0,'table');
INSERT INTO "tables" VALUES('0000000000000006',12,'over',1800187480.0,1800187500.0,NULL,NULL,'{"seal":"f1ca11e3f72c4ee153d41e656be32918e9369dd6dfe62968f268dbf7bf6e05d6","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":1,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,5],[4,6]]],"begun_at":1800187486.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,4,4,6,6],[1,2,3,4,4]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"0b16b4f6df591f4c35b6728037a743a4685333b0fae8e5400fc4342205b1c205","balances":[1385,597],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":9}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":1,"chips":-3},"east:11":{"name":"Bob10","wins":1,"chips":-3}}},"turn_at":1800187500.0,"page_turn":3,"id":"0000000000000006","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1800187500.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"71","posted_at":1800187504.0,"revision":5,"turn":4,"shown_at":1800187504.0,"sent":4,"wait_until":1800187504.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"0":[1157,1218],"1":[843,782]}}}}','{"secret":"Cxa09t9ZH0w1tnKAN6dDpGhTM7D66OVAD8Q0IgWxwgU=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800187504.0,'table');
INSERT INTO "tables" VALUES('0000000000000007',13,'over',1803211578.0,1803211598.0,NULL,NULL,'{"seal":"871ef6e3913d60fbf138221a4eed950b023fd234cc5753b1c1410ebf48224329","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":1,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[5,6],[1,4]]],"begun_at":1803211584.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,5,5,5,6],[1,2,4,5,6]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"6bed6604698af85916b6ae893bd692a86866d07a082a98ad17684e20ca475fc1","balances":[1285,694],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":9}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":0,"chips":-100},"east:11":{"name":"Bob10","wins":1,"chips":97}},"rematch":"0000000000000008"},"turn_at":1803211598.0,"page_turn":3,"id":"0000000000000007","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1803211598.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"83","posted_at":1803211602.0,"revision":5,"turn":4,"shown_at":1803211602.0,"sent":4,"wait_until":1803211602.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"1":[782,906],"0":[1218,1094]},"podium":{"month":202701,"medals":[{"place":1,"person":{"id":"east:10","name":"Ann10"},"points":10},{"place":2,"person":{"id":"east:11","name":"Bob10"},"points":2}]}}}}','{"secret":"a+1mBGmK+FkWtq6JO9aSqGhm0HoIKpitF2hOIMpHX8E=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803211606.0,'table');
INSERT INTO "tables" VALUES('0000000000000008',12,'over',1803211606.0,1803211626.0,NULL,NULL,'{"seal":"bc2664e49075e6a6274cb9a370d7207ba7f60df03c8b42f08d79d3defcdee6ec","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":1,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,5],[2,5]],[[3,6],[2,4]]],"begun_at":1803211612.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,4,5,6,6],[3,4,5,5,6]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"d50e341a1e47758bc3d9d39dcc8de7493da590bda5d8980feb04ef3e6609caeb","balances":[1185,791],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":9}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":0,"chips":-200},"east:11":{"name":"Bob10","wins":2,"chips":194}}},"turn_at":1803211626.0,"page_turn":3,"id":"0000000000000008","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1803211626.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"95","posted_at":1803211630.0,"revision":5,"turn":4,"shown_at":1803211630.0,"sent":4,"wait_until":1803211630.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"1":[906,1007],"0":[1094,993]}}}}','{"secret":"1Q40Gh5HdYvD2dOdzI3nST2lkL2l2JgP6wTvPmYJyus=","cups":[[],[]],"drawn":18,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803211630.0,'table');
INSERT INTO "tables" VALUES('0000000000000009',27,'finished',1803211704.0,1803211796.0,NULL,NULL,'{"minutes":1,"host":{"id":"east:20","name":"Ann20"},"stage":"final","entrants":[{"person":"east:20","name":"Ann20","handle":"ann20","points":8,"wins":2,"heats":2,"table":"000000000000000c","waiting_since":1803211778.0,"met":["east:23","east:22","east:21"],"staked":true,"place":2,"prize":23},{"person":"east:21","name":"Bob20","handle":"bob20","points":2,"heats":2,"table":"000000000000000c","waiting_since":1803211778.0,"met":["east:20","east:23","east:22"],"staked":true,"place":1,"prize":55},{"person":"east:22","name":"Cy20","handle":"cy20","points":2,"heats":2,"waiting_since":1803211768.0,"met":["east:20","east:23","east:21"],"staked":true},{"person":"east:23","name":"Dee20","handle":"dee20","points":2,"heats":2,"waiting_since":1803211758.0,"met":["east:20","east:22","east:21"],"staked":true}],"bell":1803211774.0,"games":["000000000000000a","000000000000000b","000000000000000c"],"playing":["000000000000000c"],"drawn_at":1803211780.0,"next_step_at":1803211798.0,"end_reason":"won","id":"0000000000000009","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803211796.0,"showings":[{"place":{"address":"east:finished/thread","title":"🧵","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"pictured":true,"page":1,"message":"161","posted_at":1803211800.0,"revision":13,"turn":1,"shown_at":1803211800.0,"sent":3,"wait_until":1803211800.0}],"page":1,"revision":13,"turn":1}','{}',3,1803211800.0,'tournament');
INSERT INTO "tables" VALUES('000000000000000a',38,'over',1803211716.0,1803211743.0,NULL,NULL,'{"seal":"d970a0fd0eaacf76c84d54beb61a522ac512bf99b757433bdfb07bc0b55ff964","kind":"arranged","seats":[{"person":"east:20","name":"Ann20","place":"east:20/dm","handle":"ann20","newcomer":true,"acted":true,"told":3,"had_a_way":true},{"person":"east:21","name":"Bob20","place":"east:21/dm","handle":"bob20","newcomer":true,"acted":true,"told":1,"had_a_way":true},{"person":"east:22","name":"Cy20","place":"east:22/dm","handle":"cy20","newcomer":true,"acted":true,"told":2,"had_a_way":true},{"person":"east:23","name":"Dee20","place":"east:23/dm","handle":"dee20","newcomer":true,"acted":true,"told":3,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,0],"opener":3,"turn":null,"round":4,"calls":[],"out":[1,2,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,4],[4,6],[1,4],[2,3]]],"begun_at":1803211716.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,1],"opener":3,"turn":0,"round":3,"calls":[{"seat":3,"move":{"type":"sum","total":12},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[],[],[4]],"found":6,"loser":3},"left":[1,0,0,0]}},"result":{"reason":"won","secret":"d10ced57a572696fd57077e2cdec8b3f216a65cdb58fb55448471aed53ee6f6d","facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[1,1,1,1],[1,0,1,1],[1,0,0,1],[1,0,0,0]],"bluff":null,"call":{"seat":3,"round":2,"bid":{"type":"bid","quantity":3,"face":6,"sole":false},"short":3}}},"night":{"tally":{"east:20":{"name":"Ann20","wins":1,"chips":0},"east:21":{"name":"Bob20","wins":0,"chips":0},"east:22":{"name":"Cy20","wins":0,"chips":0},"east:23":{"name":"Dee20","wins":0,"chips":0}}},"arranged":{"by":"0000000000000009","home":{"address":"east:finished/thread","title":"🧵","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"number":1,"final":false},"turn_at":1803211743.0,"page_turn":7,"id":"000000000000000a","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803211743.0,"showings":[{"place":{"address":"east:20/dm","title":"","community":null,"parent":null,"owner":"east:20","under":null},"guest":true,"page":4,"message":"130","posted_at":1803211747.0,"revision":8,"turn":8,"shown_at":1803211747.0,"sent":4,"wait_until":1803211747.0},{"place":{"address":"east:21/dm","title":"","community":null,"parent":null,"owner":"east:21","under":null},"guest":true,"page":2,"posted_at":1803211720.0,"turn":2,"shown_at":1803211726.0,"sent":1,"wait_until":1803211731.0,"abandoned":true,"last_page":1},{"place":{"address":"east:22/dm","title":"","community":null,"parent":null,"owner":"east:22","under":null},"guest":true,"page":3,"posted_at":1803211731.0,"turn":4,"shown_at":1803211732.0,"sent":2,"wait_until":1803211737.0,"abandoned":true,"last_page":2},{"place":{"address":"east:23/dm","title":"","community":null,"parent":null,"owner":"east:23","under":null},"guest":true,"page":4,"message":"132","posted_at":1803211747.0,"revision":8,"turn":8,"shown_at":1803211747.0,"sent":4,"wait_until":1803211747.0}],"page":4,"revision":8,"turn":8,"parts":{"scores":{"ratings":{"0":[1000,1112],"3":[1000,1062],"2":[1000,988],"1":[1000,838]},"earned":{"0":["first-win"]}}}}','{"secret":"0QztV6VyaW/VcHfizeyLPyFqZc21j7VUSEca7VPub20=","cups":[[],[],[],[]],"drawn":17,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803211747.0,'table');
INSERT INTO "tables" VALUES('000000000000000b',38,'over',1803211744.0,1803211777.0,NULL,NULL,'{"seal":"fd3326384c87acdc18ba86d95e93124a9651eb57ae05daf6e93ec3380541f473","kind":"arranged","seats":[{"person":"east:20","name":"Ann20","place":"east:20/dm","handle":"ann20","acted":true,"told":3,"had_a_way":true},{"person":"east:23","name":"Dee20","place":"east:23/dm","handle":"dee20","acted":true,"told":1,"had_a_way":true},{"person":"east:22","name":"Cy20","place":"east:22/dm","handle":"cy20","acted":true,"told":2,"had_a_way":true},{"person":"east:21","name":"Bob20","place":"east:21/dm","handle":"bob20","acted":true,"told":3,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,0],"opener":3,"turn":null,"round":4,"calls":[],"out":[1,2,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,4],[5,6],[3,3],[3,4]]],"begun_at":1803211744.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,1],"opener":3,"turn":0,"round":3,"calls":[{"seat":3,"move":{"type":"sum","total":12},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[],[],[1]],"found":4,"loser":3},"left":[1,0,0,0]}},"result":{"reason":"won","secret":"62625089d0b34150e55843fc081e8da7d04cfcc48c45dbb2ce9e447f6397c5fc","facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[1,1,1,1],[1,0,1,1],[1,0,0,1],[1,0,0,0]],"bluff":null,"call":{"seat":2,"round":1,"bid":{"type":"bid","quantity":4,"face":6,"sole":false},"short":2}}},"night":{"tally":{"east:20":{"name":"Ann20","wins":1,"chips":0},"east:23":{"name":"Dee20","wins":0,"chips":0},"east:22":{"name":"Cy20","wins":0,"chips":0},"east:21":{"name":"Bob20","wins":0,"chips":0}}},"arranged":{"by":"0000000000000009","home":{"address":"east:finished/thread","title":"🧵","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"number":2,"final":false},"turn_at":1803211777.0,"page_turn":7,"id":"000000000000000b","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803211777.0,"showings":[{"place":{"address":"east:20/dm","title":"","community":null,"parent":null,"owner":"east:20","under":null},"guest":true,"page":4,"message":"152","posted_at":1803211781.0,"revision":8,"turn":8,"shown_at":1803211781.0,"sent":4,"wait_until":1803211781.0},{"place":{"address":"east:23/dm","title":"","community":null,"parent":null,"owner":"east:23","under":null},"guest":true,"page":2,"posted_at":1803211751.0,"turn":2,"shown_at":1803211752.0,"sent":1,"wait_until":1803211761.0,"abandoned":true,"last_page":1},{"place":{"address":"east:22/dm","title":"","community":null,"parent":null,"owner":"east:22","under":null},"guest":true,"page":3,"posted_at":1803211761.0,"turn":4,"shown_at":1803211762.0,"sent":2,"wait_until":1803211771.0,"abandoned":true,"last_page":2},{"place":{"address":"east:21/dm","title":"","community":null,"parent":null,"owner":"east:21","under":null},"guest":true,"page":4,"message":"151","posted_at":1803211781.0,"revision":8,"turn":8,"shown_at":1803211781.0,"sent":4,"wait_until":1803211781.0}],"page":4,"revision":8,"turn":8,"parts":{"scores":{"ratings":{"0":[1112,1218],"3":[838,913],"2":[988,979],"1":[1062,891]}}}}','{"secret":"YmJQidCzQVDlWEP8CB6Np9BM/MSMRduyzp5Ef2OXxfw=","cups":[[],[],[],[]],"drawn":17,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803211781.0,'table');
INSERT INTO "tables" VALUES('000000000000000c',8,'over',1803211784.0,1803211791.0,NULL,NULL,'{"seal":"d656e734231f9843f969f2a9e25f996e9b126c034d12bd3e29222054178c2b08","kind":"arranged","seats":[{"person":"east:20","name":"Ann20","place":"east:finished/thread","handle":"ann20","acted":true,"told":1,"whispered":1,"had_a_way":true},{"person":"east:21","name":"Bob20","place":"east:finished/thread","handle":"bob20","acted":true,"told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,3],[2,4]],[[3,6],[2,3]]],"begun_at":1803211784.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":12},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[4]],"found":8,"loser":0},"left":[0,1]}},"result":{"reason":"won","secret":"d9c34a9ab23bc836654613d5bd90ea915d9e6b6786dfcb599a03156e7f321c43","facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[1,1],[0,1]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"sum","total":12},"short":4}}},"night":{"tally":{"east:20":{"name":"Ann20","wins":0,"chips":0},"east:21":{"name":"Bob20","wins":1,"chips":0}}},"arranged":{"by":"0000000000000009","home":{"address":"east:finished/thread","title":"🧵","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"number":3,"final":true},"turn_at":1803211791.0,"page_turn":3,"id":"000000000000000c","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803211791.0,"showings":[{"place":{"address":"east:finished/thread","title":"🧵","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"page":2,"message":"159","posted_at":1803211795.0,"revision":4,"turn":4,"shown_at":1803211795.0,"sent":2,"wait_until":1803211795.0}],"page":2,"revision":4,"turn":4,"parts":{"scores":{"ratings":{"1":[913,1040],"0":[1218,1084]},"earned":{"1":["champion","first-win","giant"]}}}}','{"secret":"2cNKmrI7yDZlRhPVvZDqkV2ea2eG38tZmgMVbn8yHEM=","cups":[[],[]],"drawn":10,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803211795.0,'table');
INSERT INTO "tables" VALUES('000000000000000d',4,'finished',1803211800.0,1803211860.0,NULL,NULL,'{"minutes":30,"host":{"id":"east:70","name":"Ann70"},"at":1803211860.0,"weekly":true,"reminded":true,"end_reason":"few","id":"000000000000000d","setup":{"rules":{"game":"classic","dice":3,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":30,"commission":3,"limits":{}},"touched":1803211860.0,"showings":[{"place":{"address":"east:weekly/thread","title":"🧵","community":"east:weekly","parent":"east:weekly/channel","owner":null,"under":null},"message":"164","posted_at":1803211800.0,"revision":1,"turn":1,"shown_at":1803211860.0,"sent":1}],"revision":1,"turn":1}','{}',3,1803211860.0,'tournament');
INSERT INTO "tables" VALUES('000000000000000e',3,'tournament',1803211860.0,NULL,1803816060.0,NULL,'{"minutes":30,"host":{"id":"east:70","name":"Ann70"},"at":1803816660.0,"weekly":true,"flops":1,"entrants":[{"person":"east:71","name":"Bob70","handle":"bob70","waiting_since":1803211900.0}],"id":"000000000000000e","setup":{"rules":{"game":"classic","dice":3,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":30,"commission":3,"limits":{}},"touched":1803211900.0,"showings":[{"place":{"address":"east:weekly/thread","title":"🧵","community":"east:weekly","parent":"east:weekly/channel","owner":null,"under":null},"language":"en","message":"165","posted_at":1803211860.0,"revision":1,"turn":0,"shown_at":1803211860.0,"sent":1}],"revision":1}','{}',3,1803211900.0,'tournament');
INSERT INTO "tables" VALUES('000000000000000f',15,'over',1803211906.0,1803211926.0,NULL,NULL,'{"seal":"098ef85bf038945d203ca02a538782556448d32600a1ee13231c3dda7797de14","seats":[{"person":"forgotten:0000000000000023","name":"Someone","place":"east:forgetting/thread","newcomer":true,"gone":true,"told":1,"whispered":1,"had_a_way":true},{"person":"forgotten:000000000000001c","name":"Someone","place":"east:forgetting/thread","newcomer":true,"gone":true,"told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,5],[3,4]]],"begun_at":1803211912.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,5,6,6],[1,2,4,5,5]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"70be7ca848c395049748bc0fc3c036cdeeeef572b771127d898ef7546919ce26","balances":[1097,900],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":9}}},"night":{"rematch":"0000000000000020"},"turn_at":1803211926.0,"page_turn":3,"id":"000000000000000f","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1803211926.0,"showings":[{"place":{"address":"east:forgetting/thread","title":"🧵","community":"east:forgetting","parent":"east:forgetting/channel","owner":null,"under":null},"pictured":true,"page":2,"message":"179","posted_at":1803211930.0,"revision":5,"turn":4,"shown_at":1803211930.0,"sent":4,"wait_until":1803211930.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{}}}','{"secret":"cL58qEjDlQSXSLwPw8A2ze7u9XK3cRJ9iY73VGkZziY=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803212036.0,'table');
INSERT INTO "tables" VALUES('0000000000000020',7,'playing',1803212018.0,NULL,1803363234.0,NULL,'{"seal":"a6569a6e8bb3a17f190a574069d963f402baeb7f2f3b38aebf407290ab52e0a8","seats":[{"person":"east:90","name":"Ann90","place":"east:forgetting/thread","handle":"ann90","told":1,"whispered":1,"had_a_way":true},{"person":"east:92","name":"Cy90","place":"east:forgetting/thread","handle":"cy90","newcomer":true,"told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":30,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,4],[4,5]]],"begun_at":1803212030.0,"rated":true,"throw":1},"result":{},"night":{"tally":{"east:90":{"name":"Ann90","wins":1,"chips":97}}},"turn_at":1803212030.0,"page_turn":1,"nudged":true,"id":"0000000000000020","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":30,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1803212030.0,"showings":[{"place":{"address":"east:forgetting/thread","title":"🧵","community":"east:forgetting","parent":"east:forgetting/channel","owner":null,"under":null},"language":"en","page":1,"message":"188","posted_at":1803212034.0,"revision":2,"turn":1,"shown_at":1803212034.0,"sent":2,"wait_until":1803212034.0}],"page":1,"revision":2,"turn":1}','{"secret":"gQUQyVIpZ24ObhsYZrDX/l7IML92ys4eBmOtr6/fEgQ=","cups":[[1,1,5,5,6],[1,1,2,3,4]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803212034.0,'table');
INSERT INTO "tables" VALUES('0000000000000024',32,'tournament',1803212042.0,NULL,1803212232.0,NULL,'{"minutes":1,"host":{"id":"east:30","name":"Ann30"},"stage":"final","entrants":[{"person":"east:30","name":"Ann30","handle":"ann30","points":2,"heats":3,"waiting_since":1803212118.0,"met":["east:33","east:32","east:31"],"staked":true},{"person":"east:31","name":"Bob30","handle":"bob30","points":6,"wins":1,"heats":3,"table":"0000000000000028","waiting_since":1803212138.0,"met":["east:33","east:32","east:30"],"staked":true},{"person":"east:32","name":"Cy30","handle":"cy30","points":4,"heats":3,"waiting_since":1803212138.0,"met":["east:33","east:31","east:30"],"staked":true},{"person":"east:33","name":"Dee30","handle":"dee30","points":9,"wins":2,"heats":3,"table":"0000000000000028","waiting_since":1803212128.0,"met":["east:32","east:31","east:30"],"staked":true}],"bell":1803212112.0,"games":["0000000000000025","0000000000000026","0000000000000027","0000000000000028"],"playing":["0000000000000028"],"drawn_at":1803212150.0,"next_step_at":1803212232.0,"id":"0000000000000024","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212202.0,"showings":[{"place":{"address":"east:final/thread","title":"🧵","community":"east:final","parent":"east:final/channel","owner":null,"under":null},"message":"193","posted_at":1803212042.0,"revision":14,"turn":0,"shown_at":1803212042.0,"sent":1}],"revision":14}','{}',3,1803212202.0,'tournament');
INSERT INTO "tables" VALUES('0000000000000025',38,'over',1803212054.0,1803212077.0,NULL,NULL,'{"seal":"10aa98c61600afe42ecd9db5e653724ff52fbd8eb071c877f56c6f5227b3e7dc","kind":"arranged","seats":[{"person":"east:30","name":"Ann30","place":"east:30/dm","handle":"ann30","newcomer":true,"acted":true,"told":1,"had_a_way":true},{"person":"east:31","name":"Bob30","place":"east:31/dm","handle":"bob30","newcomer":true,"acted":true,"told":2,"had_a_way":true},{"person":"east:32","name":"Cy30","place":"east:32/dm","handle":"cy30","newcomer":true,"acted":true,"told":3,"had_a_way":true},{"person":"east:33","name":"Dee30","place":"east:33/dm","handle":"dee30","newcomer":true,"acted":true,"told":3,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,0,1],"opener":2,"turn":null,"round":4,"calls":[],"out":[0,1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[5,6],[1,2],[2,3],[2,5]]],"begun_at":1803212054.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1,1],"opener":2,"turn":3,"round":3,"calls":[{"seat":2,"move":{"type":"sum","total":12},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[2],[1]],"found":3,"loser":2},"left":[0,0,0,1]}},"result":{"reason":"won","secret":"260c2b9d2b10196995b1924c58865f5a42ce5428a2965abce4f1ced5be9ab6b8","facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[1,1,1,1],[0,1,1,1],[0,0,1,1],[0,0,0,1]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":4,"face":6,"sole":false},"short":3}}},"night":{"tally":{"east:30":{"name":"Ann30","wins":0,"chips":0},"east:31":{"name":"Bob30","wins":0,"chips":0},"east:32":{"name":"Cy30","wins":0,"chips":0},"east:33":{"name":"Dee30","wins":1,"chips":0}}},"arranged":{"by":"0000000000000024","home":{"address":"east:final/thread","title":"🧵","community":"east:final","parent":"east:final/channel","owner":null,"under":null},"number":1,"final":false},"turn_at":1803212077.0,"page_turn":7,"id":"0000000000000025","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212077.0,"showings":[{"place":{"address":"east:30/dm","title":"","community":null,"parent":null,"owner":"east:30","under":null},"guest":true,"page":2,"posted_at":1803212058.0,"turn":2,"shown_at":1803212064.0,"sent":1,"wait_until":1803212069.0,"abandoned":true,"last_page":1},{"place":{"address":"east:31/dm","title":"","community":null,"parent":null,"owner":"east:31","under":null},"guest":true,"page":3,"posted_at":1803212069.0,"turn":4,"shown_at":1803212070.0,"sent":2,"wait_until":1803212075.0,"abandoned":true,"last_page":2},{"place":{"address":"east:32/dm","title":"","community":null,"parent":null,"owner":"east:32","under":null},"guest":true,"page":4,"message":"226","posted_at":1803212081.0,"revision":8,"turn":8,"shown_at":1803212081.0,"sent":4,"wait_until":1803212081.0},{"place":{"address":"east:33/dm","title":"","community":null,"parent":null,"owner":"east:33","under":null},"guest":true,"page":4,"message":"227","posted_at":1803212081.0,"revision":8,"turn":8,"shown_at":1803212081.0,"sent":4,"wait_until":1803212081.0}],"page":4,"revision":8,"turn":8,"parts":{"scores":{"ratings":{"3":[1000,1112],"2":[1000,1062],"1":[1000,988],"0":[1000,838]},"earned":{"3":["first-win"]}}}}','{"secret":"JgwrnSsQGWmVsZJMWIZfWkLOVCiillq85PHO1b6atrg=","cups":[[],[],[],[]],"drawn":17,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803212081.0,'table');
INSERT INTO "tables" VALUES('0000000000000026',38,'over',1803212078.0,1803212107.0,NULL,NULL,'{"seal":"c08ba6391ae148814b851419051dcb917d926dc185a896851170baa075bb9a23","kind":"arranged","seats":[{"person":"east:33","name":"Dee30","place":"east:33/dm","handle":"dee30","acted":true,"told":3,"had_a_way":true},{"person":"east:32","name":"Cy30","place":"east:32/dm","handle":"cy30","acted":true,"told":1,"had_a_way":true},{"person":"east:31","name":"Bob30","place":"east:31/dm","handle":"bob30","acted":true,"told":2,"had_a_way":true},{"person":"east:30","name":"Ann30","place":"east:30/dm","handle":"ann30","acted":true,"told":3,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,0],"opener":3,"turn":null,"round":4,"calls":[],"out":[1,2,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,3],[4,6],[4,4],[1,1]]],"begun_at":1803212078.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,1],"opener":3,"turn":0,"round":3,"calls":[{"seat":3,"move":{"type":"sum","total":12},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[],[],[1]],"found":3,"loser":3},"left":[1,0,0,0]}},"result":{"reason":"won","secret":"604e4ad70c941ea557bff0502cff99fd803ae9a701738b899f01a7d83422c52c","facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[1,1,1,1],[1,0,1,1],[1,0,0,1],[1,0,0,0]],"bluff":null,"call":{"seat":3,"round":2,"bid":{"type":"bid","quantity":3,"face":6,"sole":false},"short":1}}},"night":{"tally":{"east:33":{"name":"Dee30","wins":1,"chips":0},"east:32":{"name":"Cy30","wins":0,"chips":0},"east:31":{"name":"Bob30","wins":0,"chips":0},"east:30":{"name":"Ann30","wins":0,"chips":0}}},"arranged":{"by":"0000000000000024","home":{"address":"east:final/thread","title":"🧵","community":"east:final","parent":"east:final/channel","owner":null,"under":null},"number":2,"final":false},"turn_at":1803212107.0,"page_turn":7,"id":"0000000000000026","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212107.0,"showings":[{"place":{"address":"east:33/dm","title":"","community":null,"parent":null,"owner":"east:33","under":null},"guest":true,"page":4,"message":"249","posted_at":1803212111.0,"revision":8,"turn":8,"shown_at":1803212111.0,"sent":4,"wait_until":1803212111.0},{"place":{"address":"east:32/dm","title":"","community":null,"parent":null,"owner":"east:32","under":null},"guest":true,"page":2,"posted_at":1803212085.0,"turn":2,"shown_at":1803212086.0,"sent":1,"wait_until":1803212095.0,"abandoned":true,"last_page":1},{"place":{"address":"east:31/dm","title":"","community":null,"parent":null,"owner":"east:31","under":null},"guest":true,"page":3,"posted_at":1803212095.0,"turn":4,"shown_at":1803212096.0,"sent":2,"wait_until":1803212105.0,"abandoned":true,"last_page":2},{"place":{"address":"east:30/dm","title":"","community":null,"parent":null,"owner":"east:30","under":null},"guest":true,"page":4,"message":"250","posted_at":1803212111.0,"revision":8,"turn":8,"shown_at":1803212111.0,"sent":4,"wait_until":1803212111.0}],"page":4,"revision":8,"turn":8,"parts":{"scores":{"ratings":{"0":[1112,1218],"3":[838,913],"2":[988,979],"1":[1062,891]}}}}','{"secret":"YE5K1wyUHqVXv/BQLP+Z/YA66acBc4uJnwGn2DQixSw=","cups":[[],[],[],[]],"drawn":17,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803212111.0,'table');
INSERT INTO "tables" VALUES('0000000000000027',38,'over',1803212108.0,1803212137.0,NULL,NULL,'{"seal":"6506c192563cdafed41f77606645b00cde9a7ee09d608b3a2c4473877dfbdbd1","kind":"arranged","seats":[{"person":"east:33","name":"Dee30","place":"east:33/dm","handle":"dee30","acted":true,"told":2,"had_a_way":true},{"person":"east:32","name":"Cy30","place":"east:32/dm","handle":"cy30","acted":true,"told":3,"had_a_way":true},{"person":"east:31","name":"Bob30","place":"east:31/dm","handle":"bob30","acted":true,"told":3,"had_a_way":true},{"person":"east:30","name":"Ann30","place":"east:30/dm","handle":"ann30","acted":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1,0],"opener":1,"turn":null,"round":4,"calls":[],"out":[3,0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,3],[1,3],[2,4],[3,5]]],"begun_at":1803212108.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,1,0],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"sum","total":12},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[3,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[5],[2],[]],"found":7,"loser":1},"left":[0,0,1,0]}},"result":{"reason":"won","secret":"61e15b0bb1d78204a25b8fb2173bfcb8bc16059e7d33c219248eebafc0a611d8","facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[1,1,1,1],[1,1,1,0],[0,1,1,0],[0,0,1,0]],"bluff":null,"call":{"seat":1,"round":2,"bid":{"type":"bid","quantity":3,"face":6,"sole":false},"short":2}}},"night":{"tally":{"east:33":{"name":"Dee30","wins":0,"chips":0},"east:32":{"name":"Cy30","wins":0,"chips":0},"east:31":{"name":"Bob30","wins":1,"chips":0},"east:30":{"name":"Ann30","wins":0,"chips":0}}},"arranged":{"by":"0000000000000024","home":{"address":"east:final/thread","title":"🧵","community":"east:final","parent":"east:final/channel","owner":null,"under":null},"number":3,"final":false},"turn_at":1803212137.0,"page_turn":7,"id":"0000000000000027","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212137.0,"showings":[{"place":{"address":"east:33/dm","title":"","community":null,"parent":null,"owner":"east:33","under":null},"guest":true,"page":3,"posted_at":1803212121.0,"turn":4,"shown_at":1803212122.0,"sent":2,"wait_until":1803212131.0,"abandoned":true,"last_page":2},{"place":{"address":"east:32/dm","title":"","community":null,"parent":null,"owner":"east:32","under":null},"guest":true,"page":4,"message":"271","posted_at":1803212141.0,"revision":8,"turn":8,"shown_at":1803212141.0,"sent":4,"wait_until":1803212141.0},{"place":{"address":"east:31/dm","title":"","community":null,"parent":null,"owner":"east:31","under":null},"guest":true,"page":4,"message":"270","posted_at":1803212141.0,"revision":8,"turn":8,"shown_at":1803212141.0,"sent":4,"wait_until":1803212141.0},{"place":{"address":"east:30/dm","title":"","community":null,"parent":null,"owner":"east:30","under":null},"guest":true,"page":2,"posted_at":1803212115.0,"turn":2,"shown_at":1803212116.0,"sent":1,"wait_until":1803212121.0,"abandoned":true,"last_page":1}],"page":4,"revision":8,"turn":8,"parts":{"scores":{"ratings":{"2":[979,1083],"1":[891,962],"0":[1218,1162],"3":[913,787]},"earned":{"2":["first-win"]}}}}','{"secret":"YeFbC7HXggSiW4+yFzv8uLwWBZ59M8IZJI7rr8CmEdg=","cups":[[],[],[],[]],"drawn":17,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803212141.0,'table');
INSERT INTO "tables" VALUES('0000000000000028',7,'playing',1803212144.0,NULL,1803212448.0,NULL,'{"seal":"f06c109730bb2faac958ba837d66782f1b009c665eea201d3d1991125560ce3f","kind":"arranged","seats":[{"person":"east:33","name":"Dee30","place":"east:final/thread","handle":"dee30","told":1,"whispered":1,"had_a_way":true},{"person":"east:31","name":"Bob30","place":"east:final/thread","handle":"bob30","told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":0,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,6],[3,5]]],"begun_at":1803212144.0,"rated":true,"throw":1},"result":{},"night":{},"arranged":{"by":"0000000000000024","home":{"address":"east:final/thread","title":"🧵","community":"east:final","parent":"east:final/channel","owner":null,"under":null},"number":4,"final":true},"turn_at":1803212144.0,"page_turn":1,"nudged":true,"id":"0000000000000028","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212144.0,"showings":[{"place":{"address":"east:final/thread","title":"🧵","community":"east:final","parent":"east:final/channel","owner":null,"under":null},"page":1,"message":"295","posted_at":1803212164.0,"revision":1,"turn":1,"shown_at":1803212148.0,"reposts":1,"reposted":1,"sent":2,"wait_until":1803212148.0}],"page":1,"revision":1,"turn":1}','{"secret":"qYBvpwEXxT3DSWS+TWNEUZPQTukt/x9lD/3frKDSgFE=","cups":[[4],[3]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803212164.0,'table');
INSERT INTO "tables" VALUES('0000000000000029',10,'tournament',1803212146.0,NULL,1803212221.0,NULL,'{"minutes":1,"host":{"id":"east:40","name":"Ann40"},"stage":"bell","entrants":[{"person":"east:40","name":"Ann40","handle":"ann40","table":"000000000000002a","waiting_since":1803212151.0,"staked":true},{"person":"east:41","name":"Bob40","handle":"bob40","table":"000000000000002a","waiting_since":1803212151.0,"staked":true},{"person":"east:42","name":"Cy40","handle":"cy40","table":"000000000000002a","waiting_since":1803212151.0,"staked":true},{"person":"east:43","name":"Dee40","handle":"dee40","table":"000000000000002a","waiting_since":1803212151.0,"staked":true}],"bell":1803212216.0,"games":["000000000000002a"],"playing":["000000000000002a"],"drawn_at":1803212158.0,"next_step_at":1803212221.0,"id":"0000000000000029","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212216.0,"showings":[{"place":{"address":"east:bell/thread","title":"🧵","community":"east:bell","parent":"east:bell/channel","owner":null,"under":null},"message":"274","posted_at":1803212146.0,"revision":7,"turn":0,"shown_at":1803212146.0,"sent":1}],"revision":7}','{}',3,1803212216.0,'tournament');
INSERT INTO "tables" VALUES('000000000000002a',13,'playing',1803212158.0,NULL,1803212762.0,NULL,'{"seal":"6943499356421f2b8a4e360b2282d83ddac0fef5c0d74849998ae05928a080f2","kind":"arranged","seats":[{"person":"east:40","name":"Ann40","place":"east:40/dm","handle":"ann40","newcomer":true,"told":1,"had_a_way":true},{"person":"east:41","name":"Bob40","place":"east:41/dm","handle":"bob40","newcomer":true,"told":1,"had_a_way":true},{"person":"east:42","name":"Cy40","place":"east:42/dm","handle":"cy40","newcomer":true,"told":1,"had_a_way":true},{"person":"east:43","name":"Dee40","place":"east:43/dm","handle":"dee40","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":3,"turn":3,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,4],[4,5],[3,6],[5,6]]],"begun_at":1803212158.0,"rated":true,"throw":1},"result":{},"night":{},"arranged":{"by":"0000000000000029","home":{"address":"east:bell/thread","title":"🧵","community":"east:bell","parent":"east:bell/channel","owner":null,"under":null},"number":1,"final":false},"turn_at":1803212158.0,"page_turn":1,"nudged":true,"id":"000000000000002a","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212158.0,"showings":[{"place":{"address":"east:40/dm","title":"","community":null,"parent":null,"owner":"east:40","under":null},"guest":true,"page":1,"message":"291","posted_at":1803212162.0,"revision":1,"turn":1,"shown_at":1803212162.0,"sent":1,"wait_until":1803212162.0},{"place":{"address":"east:41/dm","title":"","community":null,"parent":null,"owner":"east:41","under":null},"guest":true,"page":1,"message":"292","posted_at":1803212162.0,"revision":1,"turn":1,"shown_at":1803212162.0,"sent":1,"wait_until":1803212162.0},{"place":{"address":"east:42/dm","title":"","community":null,"parent":null,"owner":"east:42","under":null},"guest":true,"page":1,"message":"293","posted_at":1803212162.0,"revision":1,"turn":1,"shown_at":1803212162.0,"sent":1,"wait_until":1803212162.0},{"place":{"address":"east:43/dm","title":"","community":null,"parent":null,"owner":"east:43","under":null},"guest":true,"page":1,"message":"306","posted_at":1803212178.0,"revision":1,"turn":1,"shown_at":1803212162.0,"reposts":1,"reposted":1,"sent":2,"wait_until":1803212162.0}],"page":1,"revision":1,"turn":1}','{"secret":"G4bCwk1CJNNSYOoJWiKc4rVNWmfs425RDH9BlnfRDbQ=","cups":[[2],[6],[6],[6]],"drawn":12,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803212178.0,'table');
INSERT INTO "tables" VALUES('000000000000002b',9,'tournament',1803212168.0,NULL,1803212238.0,NULL,'{"minutes":30,"host":{"id":"east:50","name":"Ann50"},"stage":"heats","entrants":[{"person":"east:50","name":"Ann50","handle":"ann50","table":"000000000000002c","waiting_since":1803212173.0,"staked":true},{"person":"east:51","name":"Bob50","handle":"bob50","table":"000000000000002c","waiting_since":1803212173.0,"staked":true},{"person":"east:52","name":"Cy50","handle":"cy50","table":"000000000000002c","waiting_since":1803212173.0,"staked":true},{"person":"east:53","name":"Dee50","handle":"dee50","table":"000000000000002c","waiting_since":1803212173.0,"staked":true}],"bell":1803213978.0,"games":["000000000000002c"],"playing":["000000000000002c"],"drawn_at":1803212180.0,"next_step_at":1803212238.0,"id":"000000000000002b","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212208.0,"showings":[{"place":{"address":"east:heats/thread","title":"🧵","community":"east:heats","parent":"east:heats/channel","owner":null,"under":null},"message":"297","posted_at":1803212168.0,"revision":6,"turn":0,"shown_at":1803212168.0,"sent":1}],"revision":6}','{}',3,1803212208.0,'tournament');
INSERT INTO "tables" VALUES('000000000000002c',13,'playing',1803212180.0,NULL,1803212784.0,NULL,'{"seal":"2ebb1b2a6e095aa4613998592ec140e761daa5169b93f39068166e25a5c63456","kind":"arranged","seats":[{"person":"east:50","name":"Ann50","place":"east:50/dm","handle":"ann50","newcomer":true,"told":1,"had_a_way":true},{"person":"east:51","name":"Bob50","place":"east:51/dm","handle":"bob50","newcomer":true,"told":1,"had_a_way":true},{"person":"east:52","name":"Cy50","place":"east:52/dm","handle":"cy50","newcomer":true,"told":1,"had_a_way":true},{"person":"east:53","name":"Dee50","place":"east:53/dm","handle":"dee50","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":2,"turn":2,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,3],[2,3],[4,4],[3,5]],[[],[],[2,6],[1,2]]],"begun_at":1803212180.0,"rated":true,"throw":1},"result":{},"night":{},"arranged":{"by":"000000000000002b","home":{"address":"east:heats/thread","title":"🧵","community":"east:heats","parent":"east:heats/channel","owner":null,"under":null},"number":1,"final":false},"turn_at":1803212180.0,"page_turn":1,"nudged":true,"id":"000000000000002c","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212180.0,"showings":[{"place":{"address":"east:50/dm","title":"","community":null,"parent":null,"owner":"east:50","under":null},"guest":true,"page":1,"message":"312","posted_at":1803212184.0,"revision":1,"turn":1,"shown_at":1803212184.0,"sent":1,"wait_until":1803212184.0},{"place":{"address":"east:51/dm","title":"","community":null,"parent":null,"owner":"east:51","under":null},"guest":true,"page":1,"message":"313","posted_at":1803212184.0,"revision":1,"turn":1,"shown_at":1803212184.0,"sent":1,"wait_until":1803212184.0},{"place":{"address":"east:52/dm","title":"","community":null,"parent":null,"owner":"east:52","under":null},"guest":true,"page":1,"message":"320","posted_at":1803212200.0,"revision":1,"turn":1,"shown_at":1803212184.0,"reposts":1,"reposted":1,"sent":2,"wait_until":1803212184.0},{"place":{"address":"east:53/dm","title":"","community":null,"parent":null,"owner":"east:53","under":null},"guest":true,"page":1,"message":"315","posted_at":1803212184.0,"revision":1,"turn":1,"shown_at":1803212184.0,"sent":1,"wait_until":1803212184.0}],"page":1,"revision":1,"turn":1}','{"secret":"WMjEW6ONDMRqRWt0Ik0q6MLbt0DLbqNMZLJbwJVqSww=","cups":[[4],[4],[5],[6]],"drawn":16,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803212200.0,'table');
INSERT INTO "tables" VALUES('000000000000002d',3,'tournament',1803212190.0,NULL,1803297660.0,NULL,'{"minutes":30,"host":{"id":"east:60","name":"Ann60"},"at":1803298260.0,"entrants":[{"person":"east:61","name":"Bob60","handle":"bob60","waiting_since":1803212196.0}],"id":"000000000000002d","setup":{"rules":{"game":"classic","dice":3,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[]},"turn_seconds":30,"commission":3,"limits":{}},"touched":1803212196.0,"showings":[{"place":{"address":"east:sign-up/thread","title":"🧵","community":"east:sign-up","parent":"east:sign-up/channel","owner":null,"under":null},"message":"317","posted_at":1803212190.0,"revision":1,"turn":0,"shown_at":1803212190.0,"sent":1}],"revision":1}','{}',3,1803212196.0,'tournament');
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
INSERT INTO "traces" VALUES('21c36be7d24ef3a519ae22dfab8be52c179aed9505828868ab9f90bbffb12d1e',1803212012.0,900,NULL);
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
