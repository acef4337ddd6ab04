BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-20903,23);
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
INSERT INTO "accounts" VALUES('east:20',1035,3);
INSERT INTO "accounts" VALUES('east:21',1003,3);
INSERT INTO "accounts" VALUES('east:22',980,2);
INSERT INTO "accounts" VALUES('east:23',980,2);
INSERT INTO "accounts" VALUES('pot:0000000000000009',0,7);
INSERT INTO "accounts" VALUES('east:90',870,3);
INSERT INTO "accounts" VALUES('pot:000000000000000f',0,4);
INSERT INTO "accounts" VALUES('forgotten:000000000000001d',0,4);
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
INSERT INTO "achievements" VALUES('east:10','first-win');
INSERT INTO "achievements" VALUES('east:11','first-win');
INSERT INTO "achievements" VALUES('east:21','first-win');
INSERT INTO "achievements" VALUES('east:20','champion');
INSERT INTO "achievements" VALUES('east:20','first-win');
INSERT INTO "achievements" VALUES('east:20','giant');
INSERT INTO "achievements" VALUES('east:30','first-win');
INSERT INTO "achievements" VALUES('east:33','first-win');
CREATE TABLE blocked (hash TEXT PRIMARY KEY, name TEXT, at DOUBLE PRECISION NOT NULL);
INSERT INTO "blocked" VALUES('e4f8203c13df49330990eba12de39400a30b3b7d48380002e4bf29f4e48ae28c','east:81',1803211943.0);
INSERT INTO "blocked" VALUES('a2a2333cf931204d23e1e9673cd0ee952a658200649aea35dada395b08babb8e','east:83',1803212009.0);
CREATE TABLE crew (
        person TEXT NOT NULL,
        member TEXT NOT NULL,
        wins INTEGER NOT NULL,
        losses INTEGER NOT NULL,
        PRIMARY KEY (person, member)
    );
CREATE TABLE daily_posts (
        community TEXT PRIMARY KEY,
        address TEXT,
        day INTEGER NOT NULL,
        asked INTEGER NOT NULL,
        streak TEXT NOT NULL,
        message TEXT
    );
CREATE TABLE daily_scores (
        community TEXT NOT NULL,
        day INTEGER NOT NULL,
        person TEXT NOT NULL,
        name TEXT NOT NULL,
        score INTEGER,
        PRIMARY KEY (community, day, person)
    );
CREATE TABLE endings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        page INTEGER NOT NULL,
        ending TEXT NOT NULL,
        PRIMARY KEY (table_id, page)
    );
INSERT INTO "endings" VALUES('0000000000000001',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,4,5],[2,3,3,5,6]],"found":1,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000002',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,3,4,5],[1,3,5,6,6]],"found":3,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000003',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,2,6],[1,2,4,4,6]],"found":2,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000004',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,4,5,6,6],[3,3,4,5,5]],"found":0,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000005',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,3,3,3],[1,2,2,5,5]],"found":3,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000006',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,1,1,3],[1,1,2,5,5]],"found":6,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000007',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,2,2,3],[1,2,3,5,6]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000008',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,6,6,6],[2,2,3,3,4]],"found":0,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('000000000000000a',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":2,"turn":3,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1],[4],[3],[5]],"found":0,"loser":2},"left":[1,1,0,1]}');
INSERT INTO "endings" VALUES('000000000000000a',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0,1],"opener":3,"turn":0,"round":2,"calls":[{"seat":3,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5],[4],[],[1]],"found":0,"loser":3},"left":[1,1,0,0]}');
INSERT INTO "endings" VALUES('000000000000000a',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0,0],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"sum","total":12},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[2,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[4],[],[]],"found":10,"loser":0},"left":[0,1,0,0]}');
INSERT INTO "endings" VALUES('000000000000000b',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":1,"turn":2,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[3],[1],[5]],"found":1,"loser":1},"left":[1,0,1,1]}');
INSERT INTO "endings" VALUES('000000000000000b',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,1,1],"opener":2,"turn":3,"round":2,"calls":[{"seat":2,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[],[1],[3]],"found":0,"loser":2},"left":[1,0,0,1]}');
INSERT INTO "endings" VALUES('000000000000000b',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,1],"opener":3,"turn":0,"round":3,"calls":[{"seat":3,"move":{"type":"sum","total":12},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5],[],[],[6]],"found":11,"loser":3},"left":[1,0,0,0]}');
INSERT INTO "endings" VALUES('000000000000000c',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":12},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[5]],"found":8,"loser":0},"left":[0,1]}');
INSERT INTO "endings" VALUES('000000000000000f',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,4,6,6],[1,3,3,4,6]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000025',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":1,"turn":2,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[3],[6],[3]],"found":1,"loser":1},"left":[1,0,1,1]}');
INSERT INTO "endings" VALUES('0000000000000025',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,1,1],"opener":2,"turn":3,"round":2,"calls":[{"seat":2,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[],[4],[5]],"found":1,"loser":2},"left":[1,0,0,1]}');
INSERT INTO "endings" VALUES('0000000000000025',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,1],"opener":3,"turn":0,"round":3,"calls":[{"seat":3,"move":{"type":"sum","total":12},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1],[],[],[2]],"found":3,"loser":3},"left":[1,0,0,0]}');
INSERT INTO "endings" VALUES('0000000000000026',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":2,"turn":3,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[1],[4],[1]],"found":0,"loser":2},"left":[1,1,0,1]}');
INSERT INTO "endings" VALUES('0000000000000026',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0,1],"opener":3,"turn":0,"round":2,"calls":[{"seat":3,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[4],[],[1]],"found":0,"loser":3},"left":[1,1,0,0]}');
INSERT INTO "endings" VALUES('0000000000000026',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0,0],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"sum","total":12},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[2,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[6],[],[]],"found":9,"loser":0},"left":[0,1,0,0]}');
CREATE TABLE forgotten (hash TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "forgotten" VALUES('0dff5615820c6b7842dbb810c951f57c2041aa1be1c7cc5d36b5b5111c9c3f31',1803212009.0);
INSERT INTO "forgotten" VALUES('3b597e34047c16792523004518806b5bd8fbbe712aecd68953d65d5353315ae2',1803212015.0);
INSERT INTO "forgotten" VALUES('b2b1151296b92775d8e424a91bfc3c56c0510295d16bc914b356bcda247a89a9',1803212039.0);
CREATE TABLE house_bans (
        community TEXT NOT NULL,
        hash TEXT NOT NULL,
        name TEXT,
        handle TEXT,
        at DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (community, hash)
    );
INSERT INTO "house_bans" VALUES('east:bans','dede3a99f72720739cf494eaff8fe5802124c4fdd4a45e975224440440c51c37',NULL,NULL,1803211937.0);
INSERT INTO "house_bans" VALUES('east:bans','c09f2974ed9cdfe427b8cdf7ea9e99321fff05975a08404b2a9113baa8481e76','Cy80','cy80',1803212003.0);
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
INSERT INTO "ledger" VALUES('east:11',4,1800014448.0,'won','0000000000000002',197,997);
INSERT INTO "ledger" VALUES('pot:0000000000000002',4,1800014448.0,'commission','0000000000000002',-3,0);
INSERT INTO "ledger" VALUES('house',2,1800014448.0,'commission','0000000000000002',3,6);
INSERT INTO "ledger" VALUES('east:10',5,1800100932.0,'stake','0000000000000003',-100,897);
INSERT INTO "ledger" VALUES('pot:0000000000000003',1,1800100932.0,'stake','0000000000000003',100,100);
INSERT INTO "ledger" VALUES('east:11',5,1800100932.0,'stake','0000000000000003',-100,897);
INSERT INTO "ledger" VALUES('pot:0000000000000003',2,1800100932.0,'stake','0000000000000003',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000003',3,1800100946.0,'won','0000000000000003',-197,3);
INSERT INTO "ledger" VALUES('east:10',6,1800100946.0,'won','0000000000000003',197,1094);
INSERT INTO "ledger" VALUES('pot:0000000000000003',4,1800100946.0,'commission','0000000000000003',-3,0);
INSERT INTO "ledger" VALUES('house',3,1800100946.0,'commission','0000000000000003',3,9);
INSERT INTO "ledger" VALUES('east:10',7,1800100960.0,'stake','0000000000000004',-100,994);
INSERT INTO "ledger" VALUES('pot:0000000000000004',1,1800100960.0,'stake','0000000000000004',100,100);
INSERT INTO "ledger" VALUES('east:11',6,1800100960.0,'stake','0000000000000004',-100,797);
INSERT INTO "ledger" VALUES('pot:0000000000000004',2,1800100960.0,'stake','0000000000000004',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000004',3,1800100974.0,'won','0000000000000004',-197,3);
INSERT INTO "ledger" VALUES('east:11',7,1800100974.0,'won','0000000000000004',197,994);
INSERT INTO "ledger" VALUES('pot:0000000000000004',4,1800100974.0,'commission','0000000000000004',-3,0);
INSERT INTO "ledger" VALUES('house',4,1800100974.0,'commission','0000000000000004',3,12);
INSERT INTO "ledger" VALUES('east:10',8,1800187458.0,'stake','0000000000000005',-100,894);
INSERT INTO "ledger" VALUES('pot:0000000000000005',1,1800187458.0,'stake','0000000000000005',100,100);
INSERT INTO "ledger" VALUES('east:11',8,1800187458.0,'stake','0000000000000005',-100,894);
INSERT INTO "ledger" VALUES('pot:0000000000000005',2,1800187458.0,'stake','0000000000000005',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000005',3,1800187472.0,'won','0000000000000005',-197,3);
INSERT INTO "ledger" VALUES('east:10',9,1800187472.0,'won','0000000000000005',197,1091);
INSERT INTO "ledger" VALUES('pot:0000000000000005',4,1800187472.0,'commission','0000000000000005',-3,0);
INSERT INTO "ledger" VALUES('house',5,1800187472.0,'commission','0000000000000005',3,15);
INSERT INTO "ledger" VALUES('east:10',10,1800187486.0,'stake','0000000000000006',-100,991);
INSERT INTO "ledger" VALUES('pot:0000000000000006',1,1800187486.0,'stake','0000000000000006',100,100);
INSERT INTO "ledger" VALUES('east:11',9,1800187486.0,'stake','0000000000000006',-100,794);
INSERT INTO "ledger" VALUES('pot:0000000000000006',2,1800187486.0,'stake','0000000000000006',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000006',3,1800187500.0,'won','0000000000000006',-197,3);
INSERT INTO "ledger" VALUES('east:10',11,1800187500.0,'won','0000000000000006',197,1188);
INSERT INTO "ledger" VALUES('pot:0000000000000006',4,1800187500.0,'commission','0000000000000006',-3,0);
INSERT INTO "ledger" VALUES('house',6,1800187500.0,'commission','0000000000000006',3,18);
INSERT INTO "ledger" VALUES('east:10',12,1803211584.0,'stake','0000000000000007',-100,1088);
INSERT INTO "ledger" VALUES('pot:0000000000000007',1,1803211584.0,'stake','0000000000000007',100,100);
INSERT INTO "ledger" VALUES('east:11',10,1803211584.0,'stake','0000000000000007',-100,694);
INSERT INTO "ledger" VALUES('pot:0000000000000007',2,1803211584.0,'stake','0000000000000007',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000007',3,1803211598.0,'won','0000000000000007',-197,3);
INSERT INTO "ledger" VALUES('east:11',11,1803211598.0,'won','0000000000000007',197,891);
INSERT INTO "ledger" VALUES('pot:0000000000000007',4,1803211598.0,'commission','0000000000000007',-3,0);
INSERT INTO "ledger" VALUES('house',7,1803211598.0,'commission','0000000000000007',3,21);
INSERT INTO "ledger" VALUES('east:10',13,1803211612.0,'stake','0000000000000008',-100,988);
INSERT INTO "ledger" VALUES('pot:0000000000000008',1,1803211612.0,'stake','0000000000000008',100,100);
INSERT INTO "ledger" VALUES('east:11',12,1803211612.0,'stake','0000000000000008',-100,791);
INSERT INTO "ledger" VALUES('pot:0000000000000008',2,1803211612.0,'stake','0000000000000008',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000008',3,1803211626.0,'won','0000000000000008',-197,3);
INSERT INTO "ledger" VALUES('east:10',14,1803211626.0,'won','0000000000000008',197,1185);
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
INSERT INTO "ledger" VALUES('pot:0000000000000009',5,1803211798.0,'won','0000000000000009',-55,25);
INSERT INTO "ledger" VALUES('east:20',3,1803211798.0,'won','0000000000000009',55,1035);
INSERT INTO "ledger" VALUES('pot:0000000000000009',6,1803211798.0,'won','0000000000000009',-23,2);
INSERT INTO "ledger" VALUES('east:21',3,1803211798.0,'won','0000000000000009',23,1003);
INSERT INTO "ledger" VALUES('pot:0000000000000009',7,1803211798.0,'commission','0000000000000009',-2,0);
INSERT INTO "ledger" VALUES('house',9,1803211798.0,'commission','0000000000000009',2,26);
INSERT INTO "ledger" VALUES('bank',7,1803211909.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('east:90',1,1803211909.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',8,1803211915.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('forgotten:000000000000001d',1,1803211915.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:90',2,1803211915.0,'stake','000000000000000f',-100,900);
INSERT INTO "ledger" VALUES('pot:000000000000000f',1,1803211915.0,'stake','000000000000000f',100,100);
INSERT INTO "ledger" VALUES('forgotten:000000000000001d',2,1803211915.0,'stake','000000000000000f',-100,900);
INSERT INTO "ledger" VALUES('pot:000000000000000f',2,1803211915.0,'stake','000000000000000f',100,200);
INSERT INTO "ledger" VALUES('pot:000000000000000f',3,1803211929.0,'won','000000000000000f',-197,3);
INSERT INTO "ledger" VALUES('forgotten:000000000000001d',3,1803211929.0,'won','000000000000000f',197,1097);
INSERT INTO "ledger" VALUES('pot:000000000000000f',4,1803211929.0,'commission','000000000000000f',-3,0);
INSERT INTO "ledger" VALUES('house',10,1803211929.0,'commission','000000000000000f',3,29);
INSERT INTO "ledger" VALUES('forgotten:000000000000001d',4,1803212015.0,'closed',NULL,-1097,0);
INSERT INTO "ledger" VALUES('bank',9,1803212015.0,'closed',NULL,1097,-6903);
INSERT INTO "ledger" VALUES('bank',10,1803212027.0,'welcome',NULL,-1000,-7903);
INSERT INTO "ledger" VALUES('east:92',1,1803212027.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:90',3,1803212033.0,'stake','0000000000000020',-30,870);
INSERT INTO "ledger" VALUES('pot:0000000000000020',1,1803212033.0,'stake','0000000000000020',30,30);
INSERT INTO "ledger" VALUES('east:92',2,1803212033.0,'stake','0000000000000020',-30,970);
INSERT INTO "ledger" VALUES('pot:0000000000000020',2,1803212033.0,'stake','0000000000000020',30,60);
INSERT INTO "ledger" VALUES('bank',11,1803212051.0,'welcome',NULL,-1000,-8903);
INSERT INTO "ledger" VALUES('east:30',1,1803212051.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',12,1803212052.0,'welcome',NULL,-1000,-9903);
INSERT INTO "ledger" VALUES('east:31',1,1803212052.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',13,1803212053.0,'welcome',NULL,-1000,-10903);
INSERT INTO "ledger" VALUES('east:32',1,1803212053.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',14,1803212054.0,'welcome',NULL,-1000,-11903);
INSERT INTO "ledger" VALUES('east:33',1,1803212054.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:30',2,1803212056.0,'stake','0000000000000024',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000024',1,1803212056.0,'stake','0000000000000024',20,20);
INSERT INTO "ledger" VALUES('east:31',2,1803212056.0,'stake','0000000000000024',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000024',2,1803212056.0,'stake','0000000000000024',20,40);
INSERT INTO "ledger" VALUES('east:32',2,1803212056.0,'stake','0000000000000024',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000024',3,1803212056.0,'stake','0000000000000024',20,60);
INSERT INTO "ledger" VALUES('east:33',2,1803212056.0,'stake','0000000000000024',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000024',4,1803212056.0,'stake','0000000000000024',20,80);
INSERT INTO "ledger" VALUES('bank',15,1803212129.0,'welcome',NULL,-1000,-12903);
INSERT INTO "ledger" VALUES('east:40',1,1803212129.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',16,1803212130.0,'welcome',NULL,-1000,-13903);
INSERT INTO "ledger" VALUES('east:41',1,1803212130.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',17,1803212131.0,'welcome',NULL,-1000,-14903);
INSERT INTO "ledger" VALUES('east:42',1,1803212131.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',18,1803212132.0,'welcome',NULL,-1000,-15903);
INSERT INTO "ledger" VALUES('east:43',1,1803212132.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:40',2,1803212134.0,'stake','0000000000000028',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000028',1,1803212134.0,'stake','0000000000000028',20,20);
INSERT INTO "ledger" VALUES('east:41',2,1803212134.0,'stake','0000000000000028',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000028',2,1803212134.0,'stake','0000000000000028',20,40);
INSERT INTO "ledger" VALUES('east:42',2,1803212134.0,'stake','0000000000000028',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000028',3,1803212134.0,'stake','0000000000000028',20,60);
INSERT INTO "ledger" VALUES('east:43',2,1803212134.0,'stake','0000000000000028',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000028',4,1803212134.0,'stake','0000000000000028',20,80);
INSERT INTO "ledger" VALUES('bank',19,1803212151.0,'welcome',NULL,-1000,-16903);
INSERT INTO "ledger" VALUES('east:50',1,1803212151.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',20,1803212152.0,'welcome',NULL,-1000,-17903);
INSERT INTO "ledger" VALUES('east:51',1,1803212152.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',21,1803212153.0,'welcome',NULL,-1000,-18903);
INSERT INTO "ledger" VALUES('east:52',1,1803212153.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',22,1803212154.0,'welcome',NULL,-1000,-19903);
INSERT INTO "ledger" VALUES('east:53',1,1803212154.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:50',2,1803212156.0,'stake','000000000000002a',-20,980);
INSERT INTO "ledger" VALUES('pot:000000000000002a',1,1803212156.0,'stake','000000000000002a',20,20);
INSERT INTO "ledger" VALUES('east:51',2,1803212156.0,'stake','000000000000002a',-20,980);
INSERT INTO "ledger" VALUES('pot:000000000000002a',2,1803212156.0,'stake','000000000000002a',20,40);
INSERT INTO "ledger" VALUES('east:52',2,1803212156.0,'stake','000000000000002a',-20,980);
INSERT INTO "ledger" VALUES('pot:000000000000002a',3,1803212156.0,'stake','000000000000002a',20,60);
INSERT INTO "ledger" VALUES('east:53',2,1803212156.0,'stake','000000000000002a',-20,980);
INSERT INTO "ledger" VALUES('pot:000000000000002a',4,1803212156.0,'stake','000000000000002a',20,80);
INSERT INTO "ledger" VALUES('bank',23,1803212173.0,'welcome',NULL,-1000,-20903);
INSERT INTO "ledger" VALUES('east:61',1,1803212173.0,'welcome',NULL,1000,1000);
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
INSERT INTO "notes" VALUES('trace key','5cda203037906e8c3603daffa5a489f6c51a12a2a4ad83fab1185e159d0463d6');
INSERT INTO "notes" VALUES('house ban key','9477dd660c8c15f3cb28b3ad524de06a2bfcf050f559de00748da9367998a803');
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
INSERT INTO "places" VALUES('000000000000000a','east:20/dm',0,0,1803211743.0);
INSERT INTO "places" VALUES('000000000000000a','east:21/dm',0,0,1803211743.0);
INSERT INTO "places" VALUES('000000000000000a','east:22/dm',0,0,1803211743.0);
INSERT INTO "places" VALUES('000000000000000a','east:23/dm',0,0,1803211743.0);
INSERT INTO "places" VALUES('000000000000000b','east:20/dm',0,0,1803211773.0);
INSERT INTO "places" VALUES('000000000000000b','east:21/dm',0,0,1803211773.0);
INSERT INTO "places" VALUES('000000000000000b','east:22/dm',0,0,1803211773.0);
INSERT INTO "places" VALUES('000000000000000b','east:23/dm',0,0,1803211773.0);
INSERT INTO "places" VALUES('000000000000000c','east:finished/thread',0,0,1803211794.0);
INSERT INTO "places" VALUES('0000000000000009','east:finished/thread',0,0,1803211798.0);
INSERT INTO "places" VALUES('000000000000000e','east:weekly/thread',0,1,NULL);
INSERT INTO "places" VALUES('000000000000000d','east:weekly/thread',0,0,1803211860.0);
INSERT INTO "places" VALUES('000000000000000f','east:forgetting/thread',0,0,1803211929.0);
INSERT INTO "places" VALUES('0000000000000020','east:forgetting/thread',1,1,NULL);
INSERT INTO "places" VALUES('0000000000000024','east:final/thread',0,1,NULL);
INSERT INTO "places" VALUES('0000000000000025','east:30/dm',0,0,1803212084.0);
INSERT INTO "places" VALUES('0000000000000025','east:32/dm',0,0,1803212084.0);
INSERT INTO "places" VALUES('0000000000000025','east:31/dm',0,0,1803212084.0);
INSERT INTO "places" VALUES('0000000000000025','east:33/dm',0,0,1803212084.0);
INSERT INTO "places" VALUES('0000000000000026','east:32/dm',0,0,1803212114.0);
INSERT INTO "places" VALUES('0000000000000026','east:30/dm',0,0,1803212114.0);
INSERT INTO "places" VALUES('0000000000000026','east:33/dm',0,0,1803212114.0);
INSERT INTO "places" VALUES('0000000000000026','east:31/dm',0,0,1803212114.0);
INSERT INTO "places" VALUES('0000000000000027','east:final/thread',1,1,NULL);
INSERT INTO "places" VALUES('0000000000000028','east:bell/thread',0,1,NULL);
INSERT INTO "places" VALUES('0000000000000029','east:42/dm',0,1,NULL);
INSERT INTO "places" VALUES('0000000000000029','east:40/dm',0,1,NULL);
INSERT INTO "places" VALUES('0000000000000029','east:43/dm',0,1,NULL);
INSERT INTO "places" VALUES('0000000000000029','east:41/dm',0,1,NULL);
INSERT INTO "places" VALUES('000000000000002a','east:heats/thread',0,1,NULL);
INSERT INTO "places" VALUES('000000000000002b','east:53/dm',0,1,NULL);
INSERT INTO "places" VALUES('000000000000002b','east:51/dm',0,1,NULL);
INSERT INTO "places" VALUES('000000000000002b','east:52/dm',0,1,NULL);
INSERT INTO "places" VALUES('000000000000002b','east:50/dm',0,1,NULL);
INSERT INTO "places" VALUES('000000000000002c','east:sign-up/thread',0,1,NULL);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('east:10','duel',8,5);
INSERT INTO "played" VALUES('east:11','duel',8,3);
INSERT INTO "played" VALUES('east:21','classic',3,2);
INSERT INTO "played" VALUES('east:20','classic',3,1);
INSERT INTO "played" VALUES('east:23','classic',2,0);
INSERT INTO "played" VALUES('east:22','classic',2,0);
INSERT INTO "played" VALUES('east:20','tournament',1,1);
INSERT INTO "played" VALUES('east:21','tournament',1,0);
INSERT INTO "played" VALUES('east:22','tournament',1,0);
INSERT INTO "played" VALUES('east:23','tournament',1,0);
INSERT INTO "played" VALUES('east:90','duel',1,0);
INSERT INTO "played" VALUES('east:30','classic',2,1);
INSERT INTO "played" VALUES('east:33','classic',2,1);
INSERT INTO "played" VALUES('east:32','classic',2,0);
INSERT INTO "played" VALUES('east:31','classic',2,0);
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
INSERT INTO "players" VALUES('east:10',2.7739475755650335742e+01,6.57961151256752874161e+00,1110,1,2,3,3,5,5,8);
INSERT INTO "players" VALUES('east:11',2.22605242443496678097e+01,6.57961151256752874161e+00,890,0,1,5,5,3,3,8);
INSERT INTO "players" VALUES('east:21',2.70312200037754877266e+01,7.9419512378679408826e+00,1081,0,2,1,1,2,2,3);
INSERT INTO "players" VALUES('east:20',2.54700591483126537184e+01,7.71365492326566659642e+00,1019,1,1,2,2,2,2,3);
INSERT INTO "players" VALUES('east:23',2.4474777569591289251e+01,7.85216728722409218477e+00,979,0,0,2,2,2,2,2);
INSERT INTO "players" VALUES('east:22',22.826403617697,7.95823817369134101085e+00,913,0,0,2,2,1,1,2);
INSERT INTO "players" VALUES('east:90',2.23646105068595026912e+01,8.06590141354368,895,0,0,1,1,0,0,1);
INSERT INTO "players" VALUES('east:30',2.89763481938101037371e+01,8.09357835329503494392e+00,1159,0,1,1,1,2,2,2);
INSERT INTO "players" VALUES('east:33',2.92219839134138794625e+01,8.10796229890586772626e+00,1169,1,1,1,1,2,2,2);
INSERT INTO "players" VALUES('east:32',2.06656952693594497816e+01,7.85388622896013,827,0,0,2,2,1,1,2);
INSERT INTO "players" VALUES('east:31',2.12486536091675830566e+01,7.87149499358096793599e+00,850,0,0,2,2,1,1,2);
CREATE TABLE podiums (
        community TEXT NOT NULL,
        month INTEGER NOT NULL,
        person TEXT NOT NULL,
        place INTEGER NOT NULL,
        points INTEGER NOT NULL,
        PRIMARY KEY (community, month, person)
    );
INSERT INTO "podiums" VALUES('east:season',202701,'east:10',1,8);
INSERT INTO "podiums" VALUES('east:season',202701,'east:11',2,4);
CREATE TABLE puzzles (day INTEGER PRIMARY KEY, positions TEXT NOT NULL);
CREATE TABLE rated (players TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL, games INTEGER NOT NULL);
INSERT INTO "rated" VALUES('c13b0dffa8ba33a6a8c2e51ef418e79f',1803211584.0,2);
INSERT INTO "rated" VALUES('644393d542eb4db7d8b5efe6d2cadfff',1803211915.0,1);
INSERT INTO "rated" VALUES('67361b68bc23d4ea9464e2a5e86076b3',1803212033.0,1);
CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "requests" VALUES('4959f0fd8dc3be804ddf71a52faa34dd',1803211578.0);
INSERT INTO "requests" VALUES('8fedc8bd4a5a97d9a5cac13ff00264e2',1803211584.0);
INSERT INTO "requests" VALUES('64850518ba0d488b591f18adfdd5e505',1803211590.0);
INSERT INTO "requests" VALUES('dddc766c7214701d2e389b75ddd9bf08',1803211598.0);
INSERT INTO "requests" VALUES('176b9e4c6af175c5345308d3cbf5b375',1803211606.0);
INSERT INTO "requests" VALUES('1c903d026bc78e7289b72426cbc04cd3',1803211612.0);
INSERT INTO "requests" VALUES('f4d868cb9f9b26b12fa26b3927a4a7b4',1803211618.0);
INSERT INTO "requests" VALUES('b69541fca7531601ed7147ca4a51e923',1803211626.0);
INSERT INTO "requests" VALUES('2e1c2b6f326d8085d4c4a63b247e1822',1803211704.0);
INSERT INTO "requests" VALUES('6fe48b7718bcaa5af259b79d4fb2face',1803211710.0);
INSERT INTO "requests" VALUES('91d1b1334b6fcee0304de7ce4076625c',1803211711.0);
INSERT INTO "requests" VALUES('9d2cab5e60b024ed825546945261f180',1803211712.0);
INSERT INTO "requests" VALUES('5084a4c3bb45049926db026cb2cd2301',1803211713.0);
INSERT INTO "requests" VALUES('a0701b388cd91ef2c1ad82c76414157b',1803211803.0);
INSERT INTO "requests" VALUES('9d349639ea9794be43071bd8c0ea95b1',1803211803.0);
INSERT INTO "requests" VALUES('e59e66aa753b7437340a563475437ea6',1803211903.0);
INSERT INTO "requests" VALUES('c2dd996ac63400eba7eb1e7ee1a4862f',1803211909.0);
INSERT INTO "requests" VALUES('87bd0fb6c8ef961bd8dc7e2363bbf4b1',1803211915.0);
INSERT INTO "requests" VALUES('ed7f48af6e8959dc483e94af3d84a696',1803211921.0);
INSERT INTO "requests" VALUES('55e8c97fb4ff230b9188c2fc7cb952da',1803211929.0);
INSERT INTO "requests" VALUES('dc716cba90b8580949cb540895a19f1e',1803211937.0);
INSERT INTO "requests" VALUES('516d36697f0e2ccb425e5d2a2bc29365',1803212003.0);
INSERT INTO "requests" VALUES('f2ab3c965cc332068086c0774a5bda56',1803212021.0);
INSERT INTO "requests" VALUES('f9d852cd099c8f041e2711d450cd2370',1803212027.0);
INSERT INTO "requests" VALUES('62d8447317170f09b068924acdd3a59d',1803212033.0);
INSERT INTO "requests" VALUES('199fb802833a11b84c6645f1f2b171d9',1803212045.0);
INSERT INTO "requests" VALUES('b0f15abe93133e2677aafc7d7c12e9fd',1803212051.0);
INSERT INTO "requests" VALUES('8eb8f188f4b2a874bc2ce4c36db9bfb8',1803212052.0);
INSERT INTO "requests" VALUES('f41650ea98dee8f52fa073760b24938f',1803212053.0);
INSERT INTO "requests" VALUES('b2caaefee3660f9ca92402dc7f5be7f4',1803212054.0);
INSERT INTO "requests" VALUES('2d0fd12dda13adeffad506299f180dfa',1803212123.0);
INSERT INTO "requests" VALUES('53c8e62dcdc28dd73cc86845c0135134',1803212129.0);
INSERT INTO "requests" VALUES('7c29ac0781df4ee48afbc25e8094943f',1803212130.0);
INSERT INTO "requests" VALUES('0e800fcedc27b465ce8af81978f6d41a',1803212131.0);
INSERT INTO "requests" VALUES('380166392d2c2553b00f4eaee30a6ba3',1803212132.0);
INSERT INTO "requests" VALUES('1d8f79d4dfc6f30b746f50a390cb774e',1803212145.0);
INSERT INTO "requests" VALUES('2a98aa44c5f73dd5248a94a33729122a',1803212151.0);
INSERT INTO "requests" VALUES('654673a9903368f1d5912ecd19a80b04',1803212152.0);
INSERT INTO "requests" VALUES('c5e8c3a7fbf78d838e9b653a193da313',1803212153.0);
INSERT INTO "requests" VALUES('9e0e3e070d65ed742419b20a435af2e1',1803212154.0);
INSERT INTO "requests" VALUES('8c27ffe34a654a41a7c3c4309b7aaadf',1803212167.0);
INSERT INTO "requests" VALUES('dace11ab537fd0fe52653bc20a17b00c',1803212173.0);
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
INSERT INTO "rivals" VALUES('east:21','east:20',3,2);
INSERT INTO "rivals" VALUES('east:21','east:23',2,2);
INSERT INTO "rivals" VALUES('east:21','east:22',2,2);
INSERT INTO "rivals" VALUES('east:20','east:21',3,1);
INSERT INTO "rivals" VALUES('east:20','east:23',2,1);
INSERT INTO "rivals" VALUES('east:20','east:22',2,1);
INSERT INTO "rivals" VALUES('east:23','east:21',2,0);
INSERT INTO "rivals" VALUES('east:23','east:20',2,1);
INSERT INTO "rivals" VALUES('east:23','east:22',2,1);
INSERT INTO "rivals" VALUES('east:22','east:21',2,0);
INSERT INTO "rivals" VALUES('east:22','east:20',2,1);
INSERT INTO "rivals" VALUES('east:22','east:23',2,1);
INSERT INTO "rivals" VALUES('east:30','east:33',2,1);
INSERT INTO "rivals" VALUES('east:30','east:32',2,2);
INSERT INTO "rivals" VALUES('east:30','east:31',2,2);
INSERT INTO "rivals" VALUES('east:33','east:30',2,1);
INSERT INTO "rivals" VALUES('east:33','east:32',2,2);
INSERT INTO "rivals" VALUES('east:33','east:31',2,2);
INSERT INTO "rivals" VALUES('east:32','east:30',2,0);
INSERT INTO "rivals" VALUES('east:32','east:33',2,0);
INSERT INTO "rivals" VALUES('east:32','east:31',2,1);
INSERT INTO "rivals" VALUES('east:31','east:30',2,0);
INSERT INTO "rivals" VALUES('east:31','east:33',2,0);
INSERT INTO "rivals" VALUES('east:31','east:32',2,1);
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
INSERT INTO "seats" VALUES('0000000000000009','east:20',0,1803211798.0);
INSERT INTO "seats" VALUES('0000000000000009','east:21',0,1803211798.0);
INSERT INTO "seats" VALUES('0000000000000009','east:22',0,1803211798.0);
INSERT INTO "seats" VALUES('0000000000000009','east:23',0,1803211798.0);
INSERT INTO "seats" VALUES('000000000000000a','east:23',1,1803211743.0);
INSERT INTO "seats" VALUES('000000000000000a','east:22',1,1803211743.0);
INSERT INTO "seats" VALUES('000000000000000a','east:21',1,1803211743.0);
INSERT INTO "seats" VALUES('000000000000000a','east:20',1,1803211743.0);
INSERT INTO "seats" VALUES('000000000000000b','east:23',1,1803211773.0);
INSERT INTO "seats" VALUES('000000000000000b','east:22',1,1803211773.0);
INSERT INTO "seats" VALUES('000000000000000b','east:21',1,1803211773.0);
INSERT INTO "seats" VALUES('000000000000000b','east:20',1,1803211773.0);
INSERT INTO "seats" VALUES('000000000000000c','east:21',1,1803211794.0);
INSERT INTO "seats" VALUES('000000000000000c','east:20',1,1803211794.0);
INSERT INTO "seats" VALUES('000000000000000c','east:22',0,1803211794.0);
INSERT INTO "seats" VALUES('000000000000000c','east:23',0,1803211794.0);
INSERT INTO "seats" VALUES('000000000000000d','east:70',0,1803211860.0);
INSERT INTO "seats" VALUES('000000000000000e','east:70',0,NULL);
INSERT INTO "seats" VALUES('000000000000000e','east:71',0,NULL);
INSERT INTO "seats" VALUES('0000000000000020','east:90',1,NULL);
INSERT INTO "seats" VALUES('0000000000000020','east:92',1,NULL);
INSERT INTO "seats" VALUES('0000000000000024','east:30',0,NULL);
INSERT INTO "seats" VALUES('0000000000000024','east:31',0,NULL);
INSERT INTO "seats" VALUES('0000000000000024','east:32',0,NULL);
INSERT INTO "seats" VALUES('0000000000000024','east:33',0,NULL);
INSERT INTO "seats" VALUES('0000000000000025','east:32',1,1803212084.0);
INSERT INTO "seats" VALUES('0000000000000025','east:30',1,1803212084.0);
INSERT INTO "seats" VALUES('0000000000000025','east:33',1,1803212084.0);
INSERT INTO "seats" VALUES('0000000000000025','east:31',1,1803212084.0);
INSERT INTO "seats" VALUES('0000000000000026','east:32',1,1803212114.0);
INSERT INTO "seats" VALUES('0000000000000026','east:30',1,1803212114.0);
INSERT INTO "seats" VALUES('0000000000000026','east:33',1,1803212114.0);
INSERT INTO "seats" VALUES('0000000000000026','east:31',1,1803212114.0);
INSERT INTO "seats" VALUES('0000000000000027','east:33',1,NULL);
INSERT INTO "seats" VALUES('0000000000000027','east:30',1,NULL);
INSERT INTO "seats" VALUES('0000000000000028','east:40',0,NULL);
INSERT INTO "seats" VALUES('0000000000000028','east:41',0,NULL);
INSERT INTO "seats" VALUES('0000000000000028','east:42',0,NULL);
INSERT INTO "seats" VALUES('0000000000000028','east:43',0,NULL);
INSERT INTO "seats" VALUES('0000000000000029','east:41',1,NULL);
INSERT INTO "seats" VALUES('0000000000000029','east:43',1,NULL);
INSERT INTO "seats" VALUES('0000000000000029','east:40',1,NULL);
INSERT INTO "seats" VALUES('0000000000000029','east:42',1,NULL);
INSERT INTO "seats" VALUES('000000000000002a','east:50',0,NULL);
INSERT INTO "seats" VALUES('000000000000002a','east:51',0,NULL);
INSERT INTO "seats" VALUES('000000000000002a','east:52',0,NULL);
INSERT INTO "seats" VALUES('000000000000002a','east:53',0,NULL);
INSERT INTO "seats" VALUES('000000000000002b','east:53',1,NULL);
INSERT INTO "seats" VALUES('000000000000002b','east:50',1,NULL);
INSERT INTO "seats" VALUES('000000000000002b','east:52',1,NULL);
INSERT INTO "seats" VALUES('000000000000002b','east:51',1,NULL);
INSERT INTO "seats" VALUES('000000000000002c','east:60',0,NULL);
INSERT INTO "seats" VALUES('000000000000002c','east:61',0,NULL);
CREATE TABLE solvers (person TEXT PRIMARY KEY, day INTEGER NOT NULL, state TEXT NOT NULL);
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
INSERT INTO "standings" VALUES('east:season','east:10','Ann10','ann10','ann10',1110,5,185,2,'2 0',1803211626.0,1803211626.0,2.7739475755650335742e+01,6.57961151256752874161e+00,8,0);
INSERT INTO "standings" VALUES('east:season','east:11','Bob10','bob10','bob10',890,3,-209,2,'2',1803211598.0,1803211626.0,2.22605242443496678097e+01,6.57961151256752874161e+00,8,0);
INSERT INTO "standings" VALUES('east:finished','east:21','Bob20','bob20','bob20',NULL,2,3,8,'4 4',1803211773.0,1803211794.0,2.70312200037754877266e+01,7.9419512378679408826e+00,3,0);
INSERT INTO "standings" VALUES('east:finished','east:20','Ann20','ann20','ann20',NULL,1,35,4,'2 2',1803211794.0,1803211794.0,2.54700591483126537184e+01,7.71365492326566659642e+00,3,0);
INSERT INTO "standings" VALUES('east:finished','east:23','Dee20','dee20','dee20',NULL,0,-20,2,'1 1',1803211773.0,1803211773.0,2.4474777569591289251e+01,7.85216728722409218477e+00,2,0);
INSERT INTO "standings" VALUES('east:finished','east:22','Cy20','cy20','cy20',NULL,0,-20,2,'2 0',1803211773.0,1803211773.0,22.826403617697,7.95823817369134101085e+00,2,0);
INSERT INTO "standings" VALUES('east:forgetting','east:90','Ann90','ann90','ann90',NULL,0,-100,0,'0',1803211929.0,1803211929.0,2.23646105068595026912e+01,8.06590141354368,1,0);
INSERT INTO "standings" VALUES('east:final','east:30','Ann30','ann30','ann30',NULL,1,NULL,6,'4 2',1803212114.0,1803212114.0,2.89763481938101037371e+01,8.09357835329503494392e+00,2,0);
INSERT INTO "standings" VALUES('east:final','east:33','Dee30','dee30','dee30',NULL,1,NULL,6,'4 2',1803212114.0,1803212114.0,2.92219839134138794625e+01,8.10796229890586772626e+00,2,0);
INSERT INTO "standings" VALUES('east:final','east:32','Cy30','cy30','cy30',NULL,0,NULL,1,'1',1803212084.0,1803212114.0,2.06656952693594497816e+01,7.85388622896013,2,0);
INSERT INTO "standings" VALUES('east:final','east:31','Bob30','bob30','bob30',NULL,0,NULL,1,'1 0',1803212114.0,1803212114.0,2.12486536091675830566e+01,7.87149499358096793599e+00,2,0);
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
INSERT INTO "tables" VALUES('0000000000000001',14,'over',1800014400.0,1800014420.0,NULL,NULL,'{"seal":"ba607bff23232772e12bafa8fff647174ef844e34f245a86a71f7b1d16954b92","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","newcomer":true,"told":2,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","newcomer":true,"told":2,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,4],[2,3]],[[2,4],[2,6]]],"begun_at":1800014406.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,4,5],[2,3,3,5,6]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"b301ece846c174d90dcfc00a300babd8a94cc7bfce6411f6fb058ab3a1718b9b","balances":[1097,900],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":9}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":1,"chips":97},"east:11":{"name":"Bob10","wins":0,"chips":-100}},"rematch":"0000000000000002"},"turn_at":1800014420.0,"page_turn":3,"id":"0000000000000001","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1800014420.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"pictured":true,"page":2,"message":"11","posted_at":1800014424.0,"revision":5,"turn":4,"shown_at":1800014424.0,"sent":4,"wait_until":1800014424.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"0":[1000,1105],"1":[1000,895]},"provisional":[0,1],"earned":{"0":["first-win"]}}}}','{"secret":"swHs6EbBdNkNz8AKMAur2KlMx7/OZBH2+wWKs6Fxi5s=","cups":[[],[]],"drawn":18,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014428.0,'table');
INSERT INTO "tables" VALUES('0000000000000002',13,'over',1800014428.0,1800014448.0,NULL,NULL,'{"seal":"0695b4e4e2d2f9e3bbe6c8b384855fdad1b3c0f596255bc1c3349dc998017477","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":2,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":2,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[5,5],[3,5]]],"begun_at":1800014434.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,3,4,5],[1,3,5,6,6]],"found":3,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"a1f7a40162bc7c5ce4a18a0afd24bc1d46c8f19ef420f5005f5debffcd323445","balances":[997,997],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":7}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":1,"chips":-3},"east:11":{"name":"Bob10","wins":1,"chips":-3}}},"turn_at":1800014448.0,"page_turn":3,"id":"0000000000000002","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1800014448.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"23","posted_at":1800014452.0,"revision":5,"turn":4,"shown_at":1800014452.0,"sent":4,"wait_until":1800014452.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"1":[895,1016],"0":[1105,984]},"provisional":[1,0],"earned":{"1":["first-win"]}}}}','{"secret":"ofekAWK8fFzkoYoK/SS8HUbI8Z70IPUAX13r/80yNEU=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014452.0,'table');
INSERT INTO "tables" VALUES('0000000000000003',14,'over',1800100926.0,1800100946.0,NULL,NULL,'{"seal":"cd55b7212bc42e050125bbd18d9edc32b5c629e5a66f8a5858055b9d2e33c073","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":2,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":2,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,2],[3,3]]],"begun_at":1800100932.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,2,6],[1,2,4,4,6]],"found":2,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"ea34a8fdf832dbd1a87dc9b779f7ca4706b33df225ca1842d4e0b1890edbfa86","balances":[1094,897],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":8}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":1,"chips":97},"east:11":{"name":"Bob10","wins":0,"chips":-100}},"rematch":"0000000000000004"},"turn_at":1800100946.0,"page_turn":3,"id":"0000000000000003","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1800100946.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"35","posted_at":1800100950.0,"revision":5,"turn":4,"shown_at":1800100950.0,"sent":4,"wait_until":1800100950.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"0":[984,1084],"1":[1016,916]},"provisional":[0,1]}}}','{"secret":"6jSo/fgy29Gofcm3effKRwazPfIlyhhC1OCxiQ7b+oY=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800100954.0,'table');
INSERT INTO "tables" VALUES('0000000000000004',13,'over',1800100954.0,1800100974.0,NULL,NULL,'{"seal":"09ce00ae3408b039454e063ad7a707c2d02255b50c37b60a640c3819a0199a9c","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":2,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":2,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,4],[1,3]]],"begun_at":1800100960.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,4,5,6,6],[3,3,4,5,5]],"found":0,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"3c993d69b9d5b4286eaa179761101deb4a5bfcfeafda55ddab33a148a45907c3","balances":[994,994],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":10}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":1,"chips":-3},"east:11":{"name":"Bob10","wins":1,"chips":-3}}},"turn_at":1800100974.0,"page_turn":3,"id":"0000000000000004","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1800100974.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"47","posted_at":1800100978.0,"revision":5,"turn":4,"shown_at":1800100978.0,"sent":4,"wait_until":1800100978.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"1":[916,1026],"0":[1084,974]},"provisional":[1,0]}}}','{"secret":"PJk9abnVtChuqheXYRAd60pb/P6v2lXdqzOhSKRZB8M=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800100978.0,'table');
INSERT INTO "tables" VALUES('0000000000000005',14,'over',1800187452.0,1800187472.0,NULL,NULL,'{"seal":"cba64e1a8fbb48b7c4efc3c58a29ff8c270c0897b31531acffdc452a6e4d839c","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":2,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":2,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,4],[3,6]]],"begun_at":1800187458.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,3,3,3],[1,2,2,5,5]],"found":3,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"750bcdf7fc3995dd96b72307b7518096b43f15dd28a655f50ff93c838a42155e","balances":[1091,894],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":7}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":1,"chips":97},"east:11":{"name":"Bob10","wins":0,"chips":-100}},"rematch":"0000000000000006"},"turn_at":1800187472.0,"page_turn":3,"id":"0000000000000005","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1800187472.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"59","posted_at":1800187476.0,"revision":5,"turn":4,"shown_at":1800187476.0,"sent":4,"wait_until":1800187476.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"0":[974,1070],"1":[1026,930]}}}}','{"secret":"dQvN9/w5ld2WtyMHt1GAlrQ/Fd0oplX1D/k8g4pCFV4=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800187480.0,'table');
INSERT INTO "tables" VALUES('0000000000000006',13,'over',1800187480.0,1800187500.0,NULL,NULL,'{"seal":"60bf17bd4b572d70ea95e98a5f58aeef0624b52ed309e9c12f66b94061ec2dbc","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":2,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":2,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,6],[1,6]],[[3,3],[2,4]],[[2,3],[3,5]]],"begun_at":1800187486.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,1,1,3],[1,1,2,5,5]],"found":6,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"aa69a703f32c0898e10e1d88395ec545985a505a2cbc05bd13c867354bf2dfde","balances":[1188,794],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":4}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":2,"chips":194},"east:11":{"name":"Bob10","wins":0,"chips":-200}}},"turn_at":1800187500.0,"page_turn":3,"id":"0000000000000006","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1800187500.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"71","posted_at":1800187504.0,"revision":5,"turn":4,"shown_at":1800187504.0,"sent":4,"wait_until":1800187504.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"0":[1070,1144],"1":[930,856]}}}}','{"secret":"qmmnA/MsCJjhDh2IOV7FRZhaUFosvAW9E8hnNUvy394=","cups":[[],[]],"drawn":22,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800187504.0,'table');
INSERT INTO "tables" VALUES('0000000000000007',14,'over',1803211578.0,1803211598.0,NULL,NULL,'{"seal":"7697a771404065b52b9765d67e55e8c13f2d9f2af5b05123a8f969dd164b9329","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":2,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":2,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,6],[2,5]]],"begun_at":1803211584.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,2,2,3],[1,2,3,5,6]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"39cbb9ec93a7f9dbd4f08119065061835e6d56214948929a99baff318953dc8c","balances":[1088,891],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":9}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":0,"chips":-100},"east:11":{"name":"Bob10","wins":1,"chips":97}},"rematch":"0000000000000008"},"turn_at":1803211598.0,"page_turn":3,"id":"0000000000000007","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1803211598.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"83","posted_at":1803211602.0,"revision":5,"turn":4,"shown_at":1803211602.0,"sent":4,"wait_until":1803211602.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"1":[856,966],"0":[1144,1034]},"podium":{"month":202701,"medals":[{"place":1,"person":{"id":"east:10","name":"Ann10"},"points":8},{"place":2,"person":{"id":"east:11","name":"Bob10"},"points":4}]}}}}','{"secret":"Ocu57JOn+dvU8IEZBlBhg15tViFJSJKambr/MYlT3Iw=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803211606.0,'table');
INSERT INTO "tables" VALUES('0000000000000008',13,'over',1803211606.0,1803211626.0,NULL,NULL,'{"seal":"18bd34e73ab63086955893f177c766273c118ee868bbaafbaaf16101c639b4c5","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":2,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":2,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,3],[5,5]]],"begun_at":1803211612.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,6,6,6],[2,2,3,3,4]],"found":0,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"9c0079c522e7713bdfb37e4816b0157c61c4c3f879ef8966d97bc58d922f2b00","balances":[1185,791],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":10}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":1,"chips":-3},"east:11":{"name":"Bob10","wins":1,"chips":-3}}},"turn_at":1803211626.0,"page_turn":3,"id":"0000000000000008","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1803211626.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"95","posted_at":1803211630.0,"revision":5,"turn":4,"shown_at":1803211630.0,"sent":4,"wait_until":1803211630.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"0":[1034,1110],"1":[966,890]}}}}','{"secret":"nAB5xSLncTvfs35IFrAVfGHEw/h574lm2XvFjZIvKwA=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803211630.0,'table');
INSERT INTO "tables" VALUES('0000000000000009',26,'finished',1803211704.0,1803211798.0,NULL,NULL,'{"minutes":1,"host":{"id":"east:20","name":"Ann20"},"stage":"final","entrants":[{"person":"east:20","name":"Ann20","handle":"ann20","points":2,"heats":2,"table":"000000000000000c","waiting_since":1803211754.0,"met":["east:21","east:23","east:22"],"staked":true,"place":1,"prize":55},{"person":"east:21","name":"Bob20","handle":"bob20","points":8,"wins":2,"heats":2,"table":"000000000000000c","waiting_since":1803211774.0,"met":["east:20","east:23","east:22"],"staked":true,"place":2,"prize":23},{"person":"east:22","name":"Cy20","handle":"cy20","points":2,"heats":2,"waiting_since":1803211774.0,"met":["east:21","east:20","east:23"],"staked":true},{"person":"east:23","name":"Dee20","handle":"dee20","points":2,"heats":2,"waiting_since":1803211764.0,"met":["east:21","east:20","east:22"],"staked":true}],"bell":1803211774.0,"games":["000000000000000a","000000000000000b","000000000000000c"],"playing":["000000000000000c"],"drawn_at":1803211780.0,"next_step_at":1803211804.0,"end_reason":"won","id":"0000000000000009","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803211798.0,"showings":[{"place":{"address":"east:finished/thread","title":"🧵","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"pictured":true,"page":1,"message":"164","posted_at":1803211802.0,"revision":13,"turn":1,"shown_at":1803211802.0,"sent":3,"wait_until":1803211802.0}],"page":1,"revision":13,"turn":1}','{}',3,1803211802.0,'tournament');
INSERT INTO "tables" VALUES('000000000000000a',38,'over',1803211716.0,1803211743.0,NULL,NULL,'{"seal":"1a4e4dc3ff55e3742036b1ba6bf1fff9aca4fef58c682dc1b63829410928c55d","kind":"arranged","seats":[{"person":"east:20","name":"Ann20","place":"east:20/dm","handle":"ann20","newcomer":true,"acted":true,"told":3,"had_a_way":true},{"person":"east:21","name":"Bob20","place":"east:21/dm","handle":"bob20","newcomer":true,"acted":true,"told":3,"had_a_way":true},{"person":"east:22","name":"Cy20","place":"east:22/dm","handle":"cy20","newcomer":true,"acted":true,"told":1,"had_a_way":true},{"person":"east:23","name":"Dee20","place":"east:23/dm","handle":"dee20","newcomer":true,"acted":true,"told":2,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,0,0],"opener":0,"turn":null,"round":4,"calls":[],"out":[2,3,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,3],[1,6],[6,6],[1,3]]],"begun_at":1803211716.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0,0],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"sum","total":12},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[2,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[4],[],[]],"found":10,"loser":0},"left":[0,1,0,0]}},"result":{"reason":"won","secret":"c857a8ff1677749f8fdfe4d35701ee2afc1a76dd2df4dd67dde116075811c4aa","facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[1,1,1,1],[1,1,0,1],[1,1,0,0],[0,1,0,0]],"bluff":null,"call":{"seat":1,"round":3,"bid":{"type":"sum","total":12},"short":2}}},"night":{"tally":{"east:20":{"name":"Ann20","wins":0,"chips":0},"east:21":{"name":"Bob20","wins":1,"chips":0},"east:22":{"name":"Cy20","wins":0,"chips":0},"east:23":{"name":"Dee20","wins":0,"chips":0}}},"arranged":{"by":"0000000000000009","home":{"address":"east:finished/thread","title":"🧵","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"number":1,"final":false},"turn_at":1803211743.0,"page_turn":7,"id":"000000000000000a","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803211743.0,"showings":[{"place":{"address":"east:20/dm","title":"","community":null,"parent":null,"owner":"east:20","under":null},"guest":true,"page":4,"message":"130","posted_at":1803211747.0,"revision":8,"turn":8,"shown_at":1803211747.0,"sent":4,"wait_until":1803211747.0},{"place":{"address":"east:21/dm","title":"","community":null,"parent":null,"owner":"east:21","under":null},"guest":true,"page":4,"message":"131","posted_at":1803211747.0,"revision":8,"turn":8,"shown_at":1803211747.0,"sent":4,"wait_until":1803211747.0},{"place":{"address":"east:22/dm","title":"","community":null,"parent":null,"owner":"east:22","under":null},"guest":true,"page":2,"posted_at":1803211720.0,"turn":2,"shown_at":1803211726.0,"sent":1,"wait_until":1803211731.0,"abandoned":true,"last_page":1},{"place":{"address":"east:23/dm","title":"","community":null,"parent":null,"owner":"east:23","under":null},"guest":true,"page":3,"posted_at":1803211731.0,"turn":4,"shown_at":1803211732.0,"sent":2,"wait_until":1803211741.0,"abandoned":true,"last_page":2}],"page":4,"revision":8,"turn":8,"parts":{"scores":{"ratings":{"1":[1000,1112],"0":[1000,1062],"3":[1000,988],"2":[1000,838]},"provisional":[1,0,3,2],"earned":{"1":["first-win"]}}}}','{"secret":"yFeo/xZ3dJ+P3+TTVwHuKvwadt0t9N1n3eEWB1gRxKo=","cups":[[],[],[],[]],"drawn":17,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803211747.0,'table');
INSERT INTO "tables" VALUES('000000000000000b',38,'over',1803211744.0,1803211773.0,NULL,NULL,'{"seal":"7964f90499d3d71e31eb0674bb2e0d7dd3df687baf39cae6b00f12d027a4fe7e","kind":"arranged","seats":[{"person":"east:21","name":"Bob20","place":"east:21/dm","handle":"bob20","acted":true,"told":3,"had_a_way":true},{"person":"east:20","name":"Ann20","place":"east:20/dm","handle":"ann20","acted":true,"told":1,"had_a_way":true},{"person":"east:23","name":"Dee20","place":"east:23/dm","handle":"dee20","acted":true,"told":2,"had_a_way":true},{"person":"east:22","name":"Cy20","place":"east:22/dm","handle":"cy20","acted":true,"told":3,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,0],"opener":3,"turn":null,"round":4,"calls":[],"out":[1,2,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,4],[4,5],[1,3],[1,2]]],"begun_at":1803211744.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,1],"opener":3,"turn":0,"round":3,"calls":[{"seat":3,"move":{"type":"sum","total":12},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5],[],[],[6]],"found":11,"loser":3},"left":[1,0,0,0]}},"result":{"reason":"won","secret":"d226cb7932720f184ab74115c279e8edeae7e3afabf352ffc047272c3120838d","facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[1,1,1,1],[1,0,1,1],[1,0,0,1],[1,0,0,0]],"bluff":null,"call":{"seat":0,"round":3,"bid":{"type":"sum","total":12},"short":1}}},"night":{"tally":{"east:21":{"name":"Bob20","wins":1,"chips":0},"east:20":{"name":"Ann20","wins":0,"chips":0},"east:23":{"name":"Dee20","wins":0,"chips":0},"east:22":{"name":"Cy20","wins":0,"chips":0}}},"arranged":{"by":"0000000000000009","home":{"address":"east:finished/thread","title":"🧵","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"number":2,"final":false},"turn_at":1803211773.0,"page_turn":7,"id":"000000000000000b","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803211773.0,"showings":[{"place":{"address":"east:21/dm","title":"","community":null,"parent":null,"owner":"east:21","under":null},"guest":true,"page":4,"message":"151","posted_at":1803211777.0,"revision":8,"turn":8,"shown_at":1803211777.0,"sent":4,"wait_until":1803211777.0},{"place":{"address":"east:20/dm","title":"","community":null,"parent":null,"owner":"east:20","under":null},"guest":true,"page":2,"posted_at":1803211751.0,"turn":2,"shown_at":1803211752.0,"sent":1,"wait_until":1803211757.0,"abandoned":true,"last_page":1},{"place":{"address":"east:23/dm","title":"","community":null,"parent":null,"owner":"east:23","under":null},"guest":true,"page":3,"posted_at":1803211757.0,"turn":4,"shown_at":1803211758.0,"sent":2,"wait_until":1803211767.0,"abandoned":true,"last_page":2},{"place":{"address":"east:22/dm","title":"","community":null,"parent":null,"owner":"east:22","under":null},"guest":true,"page":4,"message":"152","posted_at":1803211777.0,"revision":8,"turn":8,"shown_at":1803211777.0,"sent":4,"wait_until":1803211777.0}],"page":4,"revision":8,"turn":8,"parts":{"scores":{"ratings":{"0":[1112,1218],"3":[838,913],"2":[988,979],"1":[1062,891]},"provisional":[0,3,2,1]}}}','{"secret":"0ibLeTJyDxhKt0EVwnno7ern46+r81L/wEcnLDEgg40=","cups":[[],[],[],[]],"drawn":17,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803211777.0,'table');
INSERT INTO "tables" VALUES('000000000000000c',11,'over',1803211780.0,1803211794.0,NULL,NULL,'{"seal":"47bf6b9681cb4c5f82e10f2275b9c8546530d1bf3b09e0d3823486270c19ea2b","kind":"arranged","seats":[{"person":"east:21","name":"Bob20","place":"east:finished/thread","handle":"bob20","acted":true,"told":2,"whispered":1,"had_a_way":true},{"person":"east:20","name":"Ann20","place":"east:finished/thread","handle":"ann20","acted":true,"told":2,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,5],[2,5]],[[1,5],[2,3]]],"begun_at":1803211780.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":12},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[5]],"found":8,"loser":0},"left":[0,1]}},"result":{"reason":"won","secret":"3177a58c16827409fca96b8dee64c2fe50b484b2e1c607aa5f2bf7638c52b927","facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[1,1],[0,1]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"sum","total":12},"short":4}}},"night":{"tally":{"east:21":{"name":"Bob20","wins":0,"chips":0},"east:20":{"name":"Ann20","wins":1,"chips":0}}},"arranged":{"by":"0000000000000009","home":{"address":"east:finished/thread","title":"🧵","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"number":3,"final":true},"turn_at":1803211794.0,"page_turn":3,"id":"000000000000000c","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803211794.0,"showings":[{"place":{"address":"east:finished/thread","title":"🧵","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"page":2,"message":"162","posted_at":1803211798.0,"revision":4,"turn":4,"shown_at":1803211798.0,"sent":2,"wait_until":1803211798.0}],"page":2,"revision":4,"turn":4,"parts":{"side_calls":{"readers":[{"person":{"id":"east:22","name":"Cy20"},"points":3,"named_on":[1]},{"person":{"id":"east:23","name":"Dee20"},"points":3,"named_on":[1]}]},"scores":{"ratings":{"1":[891,1019],"0":[1218,1081]},"provisional":[1,0],"earned":{"1":["champion","first-win","giant"]}}}}','{"secret":"MXeljBaCdAn8qWuN7mTC/lC0hLLhxgeqXyv3Y4xSuSc=","cups":[[],[]],"drawn":10,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803211798.0,'table');
INSERT INTO "tables" VALUES('000000000000000d',4,'finished',1803211803.0,1803211860.0,NULL,NULL,'{"minutes":30,"host":{"id":"east:70","name":"Ann70"},"at":1803211860.0,"weekly":true,"reminded":true,"end_reason":"few","id":"000000000000000d","setup":{"rules":{"game":"classic","dice":3,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":30,"commission":3,"limits":{}},"touched":1803211860.0,"showings":[{"place":{"address":"east:weekly/thread","title":"🧵","community":"east:weekly","parent":"east:weekly/channel","owner":null,"under":null},"message":"167","posted_at":1803211803.0,"revision":1,"turn":1,"shown_at":1803211860.0,"sent":1}],"revision":1,"turn":1}','{}',3,1803211860.0,'tournament');
INSERT INTO "tables" VALUES('000000000000000e',3,'tournament',1803211860.0,NULL,1803816060.0,NULL,'{"minutes":30,"host":{"id":"east:70","name":"Ann70"},"at":1803816660.0,"weekly":true,"flops":1,"entrants":[{"person":"east:71","name":"Bob70","handle":"bob70","waiting_since":1803211903.0}],"id":"000000000000000e","setup":{"rules":{"game":"classic","dice":3,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":30,"commission":3,"limits":{}},"touched":1803211903.0,"showings":[{"place":{"address":"east:weekly/thread","title":"🧵","community":"east:weekly","parent":"east:weekly/channel","owner":null,"under":null},"language":"en","message":"168","posted_at":1803211860.0,"revision":1,"turn":0,"shown_at":1803211860.0,"sent":1}],"revision":1}','{}',3,1803211903.0,'tournament');
INSERT INTO "tables" VALUES('000000000000000f',16,'over',1803211909.0,1803211929.0,NULL,NULL,'{"seal":"c4ecffa472020d91091ea9e7cb3cc384c2777c6939f1602c89c04d146897608f","seats":[{"person":"forgotten:0000000000000023","name":"Someone","place":"east:forgetting/thread","newcomer":true,"gone":true,"told":2,"whispered":1,"had_a_way":true},{"person":"forgotten:000000000000001c","name":"Someone","place":"east:forgetting/thread","newcomer":true,"gone":true,"told":2,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,5],[1,6]]],"begun_at":1803211915.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,4,6,6],[1,3,3,4,6]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"8b41aaba5fd8531bae78cb507351986333e4106c0363bb5f8521303d493dfa21","balances":[900,1097],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":9}}},"night":{"rematch":"0000000000000020"},"turn_at":1803211929.0,"page_turn":3,"id":"000000000000000f","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1803211929.0,"showings":[{"place":{"address":"east:forgetting/thread","title":"🧵","community":"east:forgetting","parent":"east:forgetting/channel","owner":null,"under":null},"pictured":true,"page":2,"message":"182","posted_at":1803211933.0,"revision":5,"turn":4,"shown_at":1803211933.0,"sent":4,"wait_until":1803211933.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"provisional":[1,0]}}}','{"secret":"i0Gqul/YUxuueMtQc1GYYzPkEGwDY7tfhSEwPUk9+iE=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803212039.0,'table');
INSERT INTO "tables" VALUES('0000000000000020',7,'playing',1803212021.0,NULL,1803276837.0,NULL,'{"seal":"f97efde397b7baf7f6dc7171204f5688c0e47db59835007688c303a0728dd6e4","seats":[{"person":"east:90","name":"Ann90","place":"east:forgetting/thread","handle":"ann90","told":1,"whispered":1,"dm":{"message":"192","sent_at":1803212037.0,"turn":1},"had_a_way":true},{"person":"east:92","name":"Cy90","place":"east:forgetting/thread","handle":"cy90","newcomer":true,"told":1,"whispered":1,"dm":{"message":"193","sent_at":1803212037.0},"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":30,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,4],[3,4]],[[5,6],[1,5]]],"begun_at":1803212033.0,"rated":true,"throw":1},"result":{},"night":{"tally":{"east:90":{"name":"Ann90","wins":0,"chips":-100}}},"turn_at":1803212033.0,"page_turn":1,"nudged":true,"id":"0000000000000020","setup":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":30,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1803212033.0,"showings":[{"place":{"address":"east:forgetting/thread","title":"🧵","community":"east:forgetting","parent":"east:forgetting/channel","owner":null,"under":null},"language":"en","page":1,"message":"191","posted_at":1803212037.0,"revision":2,"turn":1,"shown_at":1803212037.0,"sent":2,"wait_until":1803212037.0}],"page":1,"revision":2,"turn":1}','{"secret":"0yYf5IDhW/LNUHHu57YDGGjZdgT3rx57DbZaJ5tM+TQ=","cups":[[2,3,4,5,6],[1,2,5,5,6]],"drawn":18,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803212037.0,'table');
INSERT INTO "tables" VALUES('0000000000000024',26,'tournament',1803212045.0,NULL,1803212206.0,NULL,'{"minutes":1,"host":{"id":"east:30","name":"Ann30"},"stage":"final","entrants":[{"person":"east:30","name":"Ann30","handle":"ann30","points":6,"wins":1,"heats":2,"table":"0000000000000027","waiting_since":1803212116.0,"met":["east:33","east:32","east:31"],"staked":true},{"person":"east:31","name":"Bob30","handle":"bob30","points":1,"heats":2,"waiting_since":1803212110.0,"met":["east:30","east:33","east:32"],"staked":true},{"person":"east:32","name":"Cy30","handle":"cy30","points":1,"heats":2,"waiting_since":1803212100.0,"met":["east:30","east:33","east:31"],"staked":true},{"person":"east:33","name":"Dee30","handle":"dee30","points":6,"wins":1,"heats":2,"table":"0000000000000027","waiting_since":1803212116.0,"met":["east:30","east:32","east:31"],"staked":true}],"bell":1803212115.0,"games":["0000000000000025","0000000000000026","0000000000000027"],"playing":["0000000000000027"],"drawn_at":1803212120.0,"next_step_at":1803212206.0,"id":"0000000000000024","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212176.0,"showings":[{"place":{"address":"east:final/thread","title":"🧵","community":"east:final","parent":"east:final/channel","owner":null,"under":null},"message":"196","posted_at":1803212045.0,"revision":12,"turn":0,"shown_at":1803212045.0,"sent":1}],"revision":12}','{}',3,1803212176.0,'tournament');
INSERT INTO "tables" VALUES('0000000000000025',38,'over',1803212056.0,1803212084.0,NULL,NULL,'{"seal":"11ac7eaf70dcab758a9406162a360bb6bf47f22e5f0795c816a2875798d20206","kind":"arranged","seats":[{"person":"east:30","name":"Ann30","place":"east:30/dm","handle":"ann30","newcomer":true,"acted":true,"told":3,"had_a_way":true},{"person":"east:31","name":"Bob30","place":"east:31/dm","handle":"bob30","newcomer":true,"acted":true,"told":1,"had_a_way":true},{"person":"east:32","name":"Cy30","place":"east:32/dm","handle":"cy30","newcomer":true,"acted":true,"told":2,"had_a_way":true},{"person":"east:33","name":"Dee30","place":"east:33/dm","handle":"dee30","newcomer":true,"acted":true,"told":3,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,0],"opener":3,"turn":null,"round":4,"calls":[],"out":[1,2,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,4],[5,5],[3,6],[3,3]]],"begun_at":1803212056.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,1],"opener":3,"turn":0,"round":3,"calls":[{"seat":3,"move":{"type":"sum","total":12},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1],[],[],[2]],"found":3,"loser":3},"left":[1,0,0,0]}},"result":{"reason":"won","secret":"299847dbd564ff2f1f4540eaeb9f01938530750991e53f70452c864270ff39fa","facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[1,1,1,1],[1,0,1,1],[1,0,0,1],[1,0,0,0]],"bluff":null,"call":{"seat":3,"round":2,"bid":{"type":"bid","quantity":3,"face":6,"sole":false},"short":2}}},"night":{"tally":{"east:30":{"name":"Ann30","wins":1,"chips":0},"east:31":{"name":"Bob30","wins":0,"chips":0},"east:32":{"name":"Cy30","wins":0,"chips":0},"east:33":{"name":"Dee30","wins":0,"chips":0}}},"arranged":{"by":"0000000000000024","home":{"address":"east:final/thread","title":"🧵","community":"east:final","parent":"east:final/channel","owner":null,"under":null},"number":1,"final":false},"turn_at":1803212084.0,"page_turn":7,"id":"0000000000000025","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212084.0,"showings":[{"place":{"address":"east:30/dm","title":"","community":null,"parent":null,"owner":"east:30","under":null},"guest":true,"page":4,"message":"229","posted_at":1803212088.0,"revision":8,"turn":8,"shown_at":1803212088.0,"sent":4,"wait_until":1803212088.0},{"place":{"address":"east:31/dm","title":"","community":null,"parent":null,"owner":"east:31","under":null},"guest":true,"page":2,"posted_at":1803212060.0,"turn":2,"shown_at":1803212067.0,"sent":1,"wait_until":1803212072.0,"abandoned":true,"last_page":1},{"place":{"address":"east:32/dm","title":"","community":null,"parent":null,"owner":"east:32","under":null},"guest":true,"page":3,"posted_at":1803212072.0,"turn":4,"shown_at":1803212073.0,"sent":2,"wait_until":1803212078.0,"abandoned":true,"last_page":2},{"place":{"address":"east:33/dm","title":"","community":null,"parent":null,"owner":"east:33","under":null},"guest":true,"page":4,"message":"230","posted_at":1803212088.0,"revision":8,"turn":8,"shown_at":1803212088.0,"sent":4,"wait_until":1803212088.0}],"page":4,"revision":8,"turn":8,"parts":{"scores":{"ratings":{"0":[1000,1112],"3":[1000,1062],"2":[1000,988],"1":[1000,838]},"provisional":[0,3,2,1],"earned":{"0":["first-win"]}}}}','{"secret":"KZhH29Vk/y8fRUDq658Bk4UwdQmR5T9wRSyGQnD/Ofo=","cups":[[],[],[],[]],"drawn":17,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803212088.0,'table');
INSERT INTO "tables" VALUES('0000000000000026',38,'over',1803212086.0,1803212114.0,NULL,NULL,'{"seal":"aecb41b38e8051ff7bb6ff0af0ac629551fd49d83114f883ae238975fdc3ca9d","kind":"arranged","seats":[{"person":"east:30","name":"Ann30","place":"east:30/dm","handle":"ann30","acted":true,"told":3,"had_a_way":true},{"person":"east:33","name":"Dee30","place":"east:33/dm","handle":"dee30","acted":true,"told":3,"had_a_way":true},{"person":"east:32","name":"Cy30","place":"east:32/dm","handle":"cy30","acted":true,"told":1,"had_a_way":true},{"person":"east:31","name":"Bob30","place":"east:31/dm","handle":"bob30","acted":true,"told":2,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,0,0],"opener":0,"turn":null,"round":4,"calls":[],"out":[2,3,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,6],[3,3],[5,6],[5,6]],[[],[],[1,5],[1,2]]],"begun_at":1803212086.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0,0],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"sum","total":12},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[2,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[6],[],[]],"found":9,"loser":0},"left":[0,1,0,0]}},"result":{"reason":"won","secret":"a8151dd91383500a2fa0c241a801c8771b6c665efe7050a10a7a444eed50c6d9","facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[1,1,1,1],[1,1,0,1],[1,1,0,0],[0,1,0,0]],"bluff":null,"call":{"seat":0,"round":2,"bid":{"type":"bid","quantity":3,"face":6,"sole":false},"short":3}}},"night":{"tally":{"east:30":{"name":"Ann30","wins":0,"chips":0},"east:33":{"name":"Dee30","wins":1,"chips":0},"east:32":{"name":"Cy30","wins":0,"chips":0},"east:31":{"name":"Bob30","wins":0,"chips":0}}},"arranged":{"by":"0000000000000024","home":{"address":"east:final/thread","title":"🧵","community":"east:final","parent":"east:final/channel","owner":null,"under":null},"number":2,"final":false},"turn_at":1803212114.0,"page_turn":7,"id":"0000000000000026","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212114.0,"showings":[{"place":{"address":"east:30/dm","title":"","community":null,"parent":null,"owner":"east:30","under":null},"guest":true,"page":4,"message":"250","posted_at":1803212118.0,"revision":8,"turn":8,"shown_at":1803212118.0,"sent":4,"wait_until":1803212118.0},{"place":{"address":"east:33/dm","title":"","community":null,"parent":null,"owner":"east:33","under":null},"guest":true,"page":4,"message":"251","posted_at":1803212118.0,"revision":8,"turn":8,"shown_at":1803212118.0,"sent":4,"wait_until":1803212118.0},{"place":{"address":"east:32/dm","title":"","community":null,"parent":null,"owner":"east:32","under":null},"guest":true,"page":2,"posted_at":1803212090.0,"turn":2,"shown_at":1803212093.0,"sent":1,"wait_until":1803212102.0,"abandoned":true,"last_page":1},{"place":{"address":"east:31/dm","title":"","community":null,"parent":null,"owner":"east:31","under":null},"guest":true,"page":3,"posted_at":1803212102.0,"turn":4,"shown_at":1803212103.0,"sent":2,"wait_until":1803212112.0,"abandoned":true,"last_page":2}],"page":4,"revision":8,"turn":8,"parts":{"scores":{"ratings":{"1":[1062,1169],"0":[1112,1159],"3":[838,850],"2":[988,827]},"provisional":[1,0,3,2],"earned":{"1":["first-win"]}}}}','{"secret":"qBUd2RODUAovoMJBqAHIdxtsZl7+cFChCnpETu1Qxtk=","cups":[[],[],[],[]],"drawn":21,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803212118.0,'table');
INSERT INTO "tables" VALUES('0000000000000027',7,'playing',1803212122.0,NULL,1803212426.0,NULL,'{"seal":"5baa56040ee763dbe122f5620511378ebd1cf1b2119b6e9c424bf01aa8050bca","kind":"arranged","seats":[{"person":"east:30","name":"Ann30","place":"east:final/thread","handle":"ann30","told":1,"whispered":1,"dm":{"message":"256","sent_at":1803212126.0},"had_a_way":true},{"person":"east:33","name":"Dee30","place":"east:final/thread","handle":"dee30","told":1,"whispered":1,"dm":{"message":"257","sent_at":1803212126.0},"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":0,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,5],[2,5]]],"begun_at":1803212122.0,"rated":true,"throw":1},"result":{},"night":{},"arranged":{"by":"0000000000000024","home":{"address":"east:final/thread","title":"🧵","community":"east:final","parent":"east:final/channel","owner":null,"under":null},"number":3,"final":true},"turn_at":1803212122.0,"page_turn":1,"nudged":true,"id":"0000000000000027","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212122.0,"showings":[{"place":{"address":"east:final/thread","title":"🧵","community":"east:final","parent":"east:final/channel","owner":null,"under":null},"page":1,"message":"275","posted_at":1803212142.0,"revision":1,"turn":1,"shown_at":1803212126.0,"reposts":1,"reposted":1,"sent":2,"wait_until":1803212126.0}],"page":1,"revision":1,"turn":1}','{"secret":"oZe6Y3e0/IV+IlemKcJ7pMvtvGTQGa/+nxASMeBUdv4=","cups":[[5],[3]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803212142.0,'table');
INSERT INTO "tables" VALUES('0000000000000028',10,'tournament',1803212123.0,NULL,1803212198.0,NULL,'{"minutes":1,"host":{"id":"east:40","name":"Ann40"},"stage":"bell","entrants":[{"person":"east:40","name":"Ann40","handle":"ann40","table":"0000000000000029","waiting_since":1803212128.0,"staked":true},{"person":"east:41","name":"Bob40","handle":"bob40","table":"0000000000000029","waiting_since":1803212128.0,"staked":true},{"person":"east:42","name":"Cy40","handle":"cy40","table":"0000000000000029","waiting_since":1803212128.0,"staked":true},{"person":"east:43","name":"Dee40","handle":"dee40","table":"0000000000000029","waiting_since":1803212128.0,"staked":true}],"bell":1803212193.0,"games":["0000000000000029"],"playing":["0000000000000029"],"drawn_at":1803212134.0,"next_step_at":1803212198.0,"id":"0000000000000028","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212194.0,"showings":[{"place":{"address":"east:bell/thread","title":"🧵","community":"east:bell","parent":"east:bell/channel","owner":null,"under":null},"message":"254","posted_at":1803212123.0,"revision":7,"turn":0,"shown_at":1803212123.0,"sent":1}],"revision":7}','{}',3,1803212194.0,'tournament');
INSERT INTO "tables" VALUES('0000000000000029',13,'playing',1803212134.0,NULL,1803212738.0,NULL,'{"seal":"3b63c338d0f842a9ff820d51bbe5f5bdc8b5217463d1e2f29e0df7c157918ee0","kind":"arranged","seats":[{"person":"east:40","name":"Ann40","place":"east:40/dm","handle":"ann40","newcomer":true,"told":1,"had_a_way":true},{"person":"east:41","name":"Bob40","place":"east:41/dm","handle":"bob40","newcomer":true,"told":1,"had_a_way":true},{"person":"east:42","name":"Cy40","place":"east:42/dm","handle":"cy40","newcomer":true,"told":1,"had_a_way":true},{"person":"east:43","name":"Dee40","place":"east:43/dm","handle":"dee40","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,4],[6,6],[4,4],[2,6]]],"begun_at":1803212134.0,"rated":true,"throw":1},"result":{},"night":{},"arranged":{"by":"0000000000000028","home":{"address":"east:bell/thread","title":"🧵","community":"east:bell","parent":"east:bell/channel","owner":null,"under":null},"number":1,"final":false},"turn_at":1803212134.0,"page_turn":1,"nudged":true,"id":"0000000000000029","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212134.0,"showings":[{"place":{"address":"east:40/dm","title":"","community":null,"parent":null,"owner":"east:40","under":null},"guest":true,"page":1,"message":"271","posted_at":1803212138.0,"revision":1,"turn":1,"shown_at":1803212138.0,"sent":1,"wait_until":1803212138.0},{"place":{"address":"east:41/dm","title":"","community":null,"parent":null,"owner":"east:41","under":null},"guest":true,"page":1,"message":"284","posted_at":1803212154.0,"revision":1,"turn":1,"shown_at":1803212138.0,"reposts":1,"reposted":1,"sent":2,"wait_until":1803212138.0},{"place":{"address":"east:42/dm","title":"","community":null,"parent":null,"owner":"east:42","under":null},"guest":true,"page":1,"message":"273","posted_at":1803212138.0,"revision":1,"turn":1,"shown_at":1803212138.0,"sent":1,"wait_until":1803212138.0},{"place":{"address":"east:43/dm","title":"","community":null,"parent":null,"owner":"east:43","under":null},"guest":true,"page":1,"message":"274","posted_at":1803212138.0,"revision":1,"turn":1,"shown_at":1803212138.0,"sent":1,"wait_until":1803212138.0}],"page":1,"revision":1,"turn":1}','{"secret":"O95v5GIfD/EjrN0cpUSJ1rPqX4uh3p4iRj7uVxrZzWk=","cups":[[2],[4],[4],[2]],"drawn":12,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803212154.0,'table');
INSERT INTO "tables" VALUES('000000000000002a',9,'tournament',1803212145.0,NULL,1803212216.0,NULL,'{"minutes":30,"host":{"id":"east:50","name":"Ann50"},"stage":"heats","entrants":[{"person":"east:50","name":"Ann50","handle":"ann50","table":"000000000000002b","waiting_since":1803212150.0,"staked":true},{"person":"east:51","name":"Bob50","handle":"bob50","table":"000000000000002b","waiting_since":1803212150.0,"staked":true},{"person":"east:52","name":"Cy50","handle":"cy50","table":"000000000000002b","waiting_since":1803212150.0,"staked":true},{"person":"east:53","name":"Dee50","handle":"dee50","table":"000000000000002b","waiting_since":1803212150.0,"staked":true}],"bell":1803213955.0,"games":["000000000000002b"],"playing":["000000000000002b"],"drawn_at":1803212156.0,"next_step_at":1803212216.0,"id":"000000000000002a","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212186.0,"showings":[{"place":{"address":"east:heats/thread","title":"🧵","community":"east:heats","parent":"east:heats/channel","owner":null,"under":null},"message":"277","posted_at":1803212145.0,"revision":6,"turn":0,"shown_at":1803212145.0,"sent":1}],"revision":6}','{}',3,1803212186.0,'tournament');
INSERT INTO "tables" VALUES('000000000000002b',13,'playing',1803212156.0,NULL,1803212760.0,NULL,'{"seal":"292d84393e20b8ba83a853d873e3261697bb169b47864b84ef6bd7cc63adc88f","kind":"arranged","seats":[{"person":"east:50","name":"Ann50","place":"east:50/dm","handle":"ann50","newcomer":true,"told":1,"had_a_way":true},{"person":"east:51","name":"Bob50","place":"east:51/dm","handle":"bob50","newcomer":true,"told":1,"had_a_way":true},{"person":"east:52","name":"Cy50","place":"east:52/dm","handle":"cy50","newcomer":true,"told":1,"had_a_way":true},{"person":"east:53","name":"Dee50","place":"east:53/dm","handle":"dee50","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":2,"turn":2,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,6],[3,3],[3,5],[3,4]]],"begun_at":1803212156.0,"rated":true,"throw":1},"result":{},"night":{},"arranged":{"by":"000000000000002a","home":{"address":"east:heats/thread","title":"🧵","community":"east:heats","parent":"east:heats/channel","owner":null,"under":null},"number":1,"final":false},"turn_at":1803212156.0,"page_turn":1,"nudged":true,"id":"000000000000002b","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212156.0,"showings":[{"place":{"address":"east:50/dm","title":"","community":null,"parent":null,"owner":"east:50","under":null},"guest":true,"page":1,"message":"292","posted_at":1803212160.0,"revision":1,"turn":1,"shown_at":1803212160.0,"sent":1,"wait_until":1803212160.0},{"place":{"address":"east:51/dm","title":"","community":null,"parent":null,"owner":"east:51","under":null},"guest":true,"page":1,"message":"293","posted_at":1803212160.0,"revision":1,"turn":1,"shown_at":1803212160.0,"sent":1,"wait_until":1803212160.0},{"place":{"address":"east:52/dm","title":"","community":null,"parent":null,"owner":"east:52","under":null},"guest":true,"page":1,"message":"300","posted_at":1803212176.0,"revision":1,"turn":1,"shown_at":1803212160.0,"reposts":1,"reposted":1,"sent":2,"wait_until":1803212160.0},{"place":{"address":"east:53/dm","title":"","community":null,"parent":null,"owner":"east:53","under":null},"guest":true,"page":1,"message":"295","posted_at":1803212160.0,"revision":1,"turn":1,"shown_at":1803212160.0,"sent":1,"wait_until":1803212160.0}],"page":1,"revision":1,"turn":1}','{"secret":"rdBz7szQRzsFvdnT9yPrj8r7ydfjpyfU1KVozijXlRQ=","cups":[[6],[3],[4],[2]],"drawn":12,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803212176.0,'table');
INSERT INTO "tables" VALUES('000000000000002c',3,'tournament',1803212167.0,NULL,1803297660.0,NULL,'{"minutes":30,"host":{"id":"east:60","name":"Ann60"},"at":1803298260.0,"entrants":[{"person":"east:61","name":"Bob60","handle":"bob60","waiting_since":1803212173.0}],"id":"000000000000002c","setup":{"rules":{"game":"classic","dice":3,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[]},"turn_seconds":30,"commission":3,"limits":{}},"touched":1803212173.0,"showings":[{"place":{"address":"east:sign-up/thread","title":"🧵","community":"east:sign-up","parent":"east:sign-up/channel","owner":null,"under":null},"message":"297","posted_at":1803212167.0,"revision":1,"turn":0,"shown_at":1803212167.0,"sent":1}],"revision":1}','{}',3,1803212173.0,'tournament');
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
INSERT INTO "traces" VALUES('3b597e34047c16792523004518806b5bd8fbbe712aecd68953d65d5353315ae2',1803212015.0,1097,NULL);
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
CREATE INDEX solvers_day ON solvers (day);
CREATE INDEX daily_posts_day ON daily_posts (day);
CREATE INDEX daily_scores_person ON daily_scores (person)
    ;
COMMIT;
