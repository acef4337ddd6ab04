BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-20903,23);
INSERT INTO "accounts" VALUES('east:10',1382,15);
INSERT INTO "accounts" VALUES('east:11',594,11);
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
INSERT INTO "accounts" VALUES('east:21',980,2);
INSERT INTO "accounts" VALUES('east:22',1003,3);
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
INSERT INTO "achievements" VALUES('east:11','first-win');
INSERT INTO "achievements" VALUES('east:10','first-win');
INSERT INTO "achievements" VALUES('east:11','giant');
INSERT INTO "achievements" VALUES('east:20','first-win');
INSERT INTO "achievements" VALUES('east:22','first-win');
INSERT INTO "achievements" VALUES('east:20','champion');
INSERT INTO "achievements" VALUES('east:31','first-win');
CREATE TABLE blocked (hash TEXT PRIMARY KEY, name TEXT, at DOUBLE PRECISION NOT NULL);
INSERT INTO "blocked" VALUES('8d5a82e9c7b6ea0064ac38ba8bd6f7c008065e5bf1e640ada1f336efbd110813','east:81',1803211944.0);
INSERT INTO "blocked" VALUES('2df5c9d0f3b834e21fbb5067309f2457ac1ed71767ac8a609458b4b07759ce2d','east:83',1803212010.0);
CREATE TABLE champions (community TEXT NOT NULL, at DOUBLE PRECISION NOT NULL, person TEXT NOT NULL);
INSERT INTO "champions" VALUES('east:finished',1803211800.0,'east:20');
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
INSERT INTO "endings" VALUES('0000000000000001',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,5,6,6],[2,3,3,4,4]],"found":0,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000002',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,3,5,6],[1,2,4,5,5]],"found":1,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000003',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,5,5,5,5],[1,3,5,5,5]],"found":1,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000004',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,4,5,6],[1,1,5,5,6]],"found":3,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000005',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,5,6,6],[2,2,5,6,6]],"found":1,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000006',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,3,5,5],[2,2,2,4,6]],"found":0,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000007',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,2,3,3],[1,2,3,3,6]],"found":1,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000008',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,4,4,6],[2,2,5,6,6]],"found":1,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('000000000000000a',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":1,"turn":2,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1],[1],[4],[4]],"found":0,"loser":1},"left":[1,0,1,1]}');
INSERT INTO "endings" VALUES('000000000000000a',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,1,1],"opener":2,"turn":3,"round":2,"calls":[{"seat":2,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[],[6],[1]],"found":1,"loser":2},"left":[1,0,0,1]}');
INSERT INTO "endings" VALUES('000000000000000a',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,1],"opener":3,"turn":0,"round":3,"calls":[{"seat":3,"move":{"type":"sum","total":12},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[],[],[5]],"found":7,"loser":3},"left":[1,0,0,0]}');
INSERT INTO "endings" VALUES('000000000000000b',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":3,"turn":0,"round":1,"calls":[{"seat":3,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[5],[3],[4]],"found":0,"loser":3},"left":[1,1,1,0]}');
INSERT INTO "endings" VALUES('000000000000000b',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,0],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1],[4],[5],[]],"found":0,"loser":0},"left":[0,1,1,0]}');
INSERT INTO "endings" VALUES('000000000000000b',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,1,0],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"sum","total":12},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[3,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[1],[5],[]],"found":6,"loser":1},"left":[0,0,1,0]}');
INSERT INTO "endings" VALUES('000000000000000c',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":12},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[1]],"found":3,"loser":1},"left":[1,0]}');
INSERT INTO "endings" VALUES('000000000000000f',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,4,4,5,6],[1,2,4,5,6]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000025',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":2,"turn":3,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[4],[5],[6]],"found":1,"loser":2},"left":[1,1,0,1]}');
INSERT INTO "endings" VALUES('0000000000000025',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0,1],"opener":3,"turn":0,"round":2,"calls":[{"seat":3,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5],[4],[],[1]],"found":0,"loser":3},"left":[1,1,0,0]}');
INSERT INTO "endings" VALUES('0000000000000025',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0,0],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"sum","total":12},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[2,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[3],[],[]],"found":6,"loser":0},"left":[0,1,0,0]}');
INSERT INTO "endings" VALUES('0000000000000026',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":1,"turn":2,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[1],[5],[2]],"found":1,"loser":1},"left":[1,0,1,1]}');
INSERT INTO "endings" VALUES('0000000000000026',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,1,1],"opener":2,"turn":3,"round":2,"calls":[{"seat":2,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[],[5],[4]],"found":0,"loser":2},"left":[1,0,0,1]}');
INSERT INTO "endings" VALUES('0000000000000026',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,1],"opener":3,"turn":0,"round":3,"calls":[{"seat":3,"move":{"type":"sum","total":12},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1],[],[],[5]],"found":6,"loser":3},"left":[1,0,0,0]}');
CREATE TABLE forgotten (hash TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "forgotten" VALUES('dede3a99f72720739cf494eaff8fe5802124c4fdd4a45e975224440440c51c37',1803212010.0);
INSERT INTO "forgotten" VALUES('c36d00cb54d50a752a02c9d2cfbf01d9f5c0069eec3ee88c2285a7c89ad35f3a',1803212016.0);
INSERT INTO "forgotten" VALUES('3099a773222b4407dadb2065e96c448a1491d42b336e4226c358176981b0afd2',1803212040.0);
CREATE TABLE house_bans (
        community TEXT NOT NULL,
        hash TEXT NOT NULL,
        name TEXT,
        handle TEXT,
        at DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (community, hash)
    );
INSERT INTO "house_bans" VALUES('east:bans','c882dcbdaf481fc57f7120fffb2400faa02b849472b7cfbb9d313a6e8d27cced',NULL,NULL,1803211938.0);
INSERT INTO "house_bans" VALUES('east:bans','7c082c56e5e1571e1358240dfe6864a90624ffbe0045ebc3d080c5ecdbd91862','Cy80','cy80',1803212004.0);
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
INSERT INTO "ledger" VALUES('east:10',4,1800014448.0,'won','0000000000000002',197,997);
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
INSERT INTO "ledger" VALUES('east:10',8,1800100974.0,'won','0000000000000004',197,1191);
INSERT INTO "ledger" VALUES('pot:0000000000000004',4,1800100974.0,'commission','0000000000000004',-3,0);
INSERT INTO "ledger" VALUES('house',4,1800100974.0,'commission','0000000000000004',3,12);
INSERT INTO "ledger" VALUES('east:10',9,1800187458.0,'stake','0000000000000005',-100,1091);
INSERT INTO "ledger" VALUES('pot:0000000000000005',1,1800187458.0,'stake','0000000000000005',100,100);
INSERT INTO "ledger" VALUES('east:11',7,1800187458.0,'stake','0000000000000005',-100,697);
INSERT INTO "ledger" VALUES('pot:0000000000000005',2,1800187458.0,'stake','0000000000000005',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000005',3,1800187472.0,'won','0000000000000005',-197,3);
INSERT INTO "ledger" VALUES('east:10',10,1800187472.0,'won','0000000000000005',197,1288);
INSERT INTO "ledger" VALUES('pot:0000000000000005',4,1800187472.0,'commission','0000000000000005',-3,0);
INSERT INTO "ledger" VALUES('house',5,1800187472.0,'commission','0000000000000005',3,15);
INSERT INTO "ledger" VALUES('east:10',11,1800187486.0,'stake','0000000000000006',-100,1188);
INSERT INTO "ledger" VALUES('pot:0000000000000006',1,1800187486.0,'stake','0000000000000006',100,100);
INSERT INTO "ledger" VALUES('east:11',8,1800187486.0,'stake','0000000000000006',-100,597);
INSERT INTO "ledger" VALUES('pot:0000000000000006',2,1800187486.0,'stake','0000000000000006',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000006',3,1800187500.0,'won','0000000000000006',-197,3);
INSERT INTO "ledger" VALUES('east:11',9,1800187500.0,'won','0000000000000006',197,794);
INSERT INTO "ledger" VALUES('pot:0000000000000006',4,1800187500.0,'commission','0000000000000006',-3,0);
INSERT INTO "ledger" VALUES('house',6,1800187500.0,'commission','0000000000000006',3,18);
INSERT INTO "ledger" VALUES('east:10',12,1803211584.0,'stake','0000000000000007',-100,1088);
INSERT INTO "ledger" VALUES('pot:0000000000000007',1,1803211584.0,'stake','0000000000000007',100,100);
INSERT INTO "ledger" VALUES('east:11',10,1803211584.0,'stake','0000000000000007',-100,694);
INSERT INTO "ledger" VALUES('pot:0000000000000007',2,1803211584.0,'stake','0000000000000007',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000007',3,1803211598.0,'won','0000000000000007',-197,3);
INSERT INTO "ledger" VALUES('east:10',13,1803211598.0,'won','0000000000000007',197,1285);
INSERT INTO "ledger" VALUES('pot:0000000000000007',4,1803211598.0,'commission','0000000000000007',-3,0);
INSERT INTO "ledger" VALUES('house',7,1803211598.0,'commission','0000000000000007',3,21);
INSERT INTO "ledger" VALUES('east:10',14,1803211612.0,'stake','0000000000000008',-100,1185);
INSERT INTO "ledger" VALUES('pot:0000000000000008',1,1803211612.0,'stake','0000000000000008',100,100);
INSERT INTO "ledger" VALUES('east:11',11,1803211612.0,'stake','0000000000000008',-100,594);
INSERT INTO "ledger" VALUES('pot:0000000000000008',2,1803211612.0,'stake','0000000000000008',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000008',3,1803211626.0,'won','0000000000000008',-197,3);
INSERT INTO "ledger" VALUES('east:10',15,1803211626.0,'won','0000000000000008',197,1382);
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
INSERT INTO "ledger" VALUES('east:20',3,1803211800.0,'won','0000000000000009',55,1035);
INSERT INTO "ledger" VALUES('pot:0000000000000009',6,1803211800.0,'won','0000000000000009',-23,2);
INSERT INTO "ledger" VALUES('east:22',3,1803211800.0,'won','0000000000000009',23,1003);
INSERT INTO "ledger" VALUES('pot:0000000000000009',7,1803211800.0,'commission','0000000000000009',-2,0);
INSERT INTO "ledger" VALUES('house',9,1803211800.0,'commission','0000000000000009',2,26);
INSERT INTO "ledger" VALUES('bank',7,1803211910.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('east:90',1,1803211910.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',8,1803211916.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('forgotten:000000000000001d',1,1803211916.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:90',2,1803211916.0,'stake','000000000000000f',-100,900);
INSERT INTO "ledger" VALUES('pot:000000000000000f',1,1803211916.0,'stake','000000000000000f',100,100);
INSERT INTO "ledger" VALUES('forgotten:000000000000001d',2,1803211916.0,'stake','000000000000000f',-100,900);
INSERT INTO "ledger" VALUES('pot:000000000000000f',2,1803211916.0,'stake','000000000000000f',100,200);
INSERT INTO "ledger" VALUES('pot:000000000000000f',3,1803211930.0,'won','000000000000000f',-197,3);
INSERT INTO "ledger" VALUES('forgotten:000000000000001d',3,1803211930.0,'won','000000000000000f',197,1097);
INSERT INTO "ledger" VALUES('pot:000000000000000f',4,1803211930.0,'commission','000000000000000f',-3,0);
INSERT INTO "ledger" VALUES('house',10,1803211930.0,'commission','000000000000000f',3,29);
INSERT INTO "ledger" VALUES('forgotten:000000000000001d',4,1803212016.0,'closed',NULL,-1097,0);
INSERT INTO "ledger" VALUES('bank',9,1803212016.0,'closed',NULL,1097,-6903);
INSERT INTO "ledger" VALUES('bank',10,1803212028.0,'welcome',NULL,-1000,-7903);
INSERT INTO "ledger" VALUES('east:92',1,1803212028.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:90',3,1803212034.0,'stake','0000000000000020',-30,870);
INSERT INTO "ledger" VALUES('pot:0000000000000020',1,1803212034.0,'stake','0000000000000020',30,30);
INSERT INTO "ledger" VALUES('east:92',2,1803212034.0,'stake','0000000000000020',-30,970);
INSERT INTO "ledger" VALUES('pot:0000000000000020',2,1803212034.0,'stake','0000000000000020',30,60);
INSERT INTO "ledger" VALUES('bank',11,1803212052.0,'welcome',NULL,-1000,-8903);
INSERT INTO "ledger" VALUES('east:30',1,1803212052.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',12,1803212053.0,'welcome',NULL,-1000,-9903);
INSERT INTO "ledger" VALUES('east:31',1,1803212053.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',13,1803212054.0,'welcome',NULL,-1000,-10903);
INSERT INTO "ledger" VALUES('east:32',1,1803212054.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',14,1803212055.0,'welcome',NULL,-1000,-11903);
INSERT INTO "ledger" VALUES('east:33',1,1803212055.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:30',2,1803212058.0,'stake','0000000000000024',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000024',1,1803212058.0,'stake','0000000000000024',20,20);
INSERT INTO "ledger" VALUES('east:31',2,1803212058.0,'stake','0000000000000024',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000024',2,1803212058.0,'stake','0000000000000024',20,40);
INSERT INTO "ledger" VALUES('east:32',2,1803212058.0,'stake','0000000000000024',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000024',3,1803212058.0,'stake','0000000000000024',20,60);
INSERT INTO "ledger" VALUES('east:33',2,1803212058.0,'stake','0000000000000024',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000024',4,1803212058.0,'stake','0000000000000024',20,80);
INSERT INTO "ledger" VALUES('bank',15,1803212130.0,'welcome',NULL,-1000,-12903);
INSERT INTO "ledger" VALUES('east:40',1,1803212130.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',16,1803212131.0,'welcome',NULL,-1000,-13903);
INSERT INTO "ledger" VALUES('east:41',1,1803212131.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',17,1803212132.0,'welcome',NULL,-1000,-14903);
INSERT INTO "ledger" VALUES('east:42',1,1803212132.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',18,1803212133.0,'welcome',NULL,-1000,-15903);
INSERT INTO "ledger" VALUES('east:43',1,1803212133.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:40',2,1803212136.0,'stake','0000000000000028',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000028',1,1803212136.0,'stake','0000000000000028',20,20);
INSERT INTO "ledger" VALUES('east:41',2,1803212136.0,'stake','0000000000000028',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000028',2,1803212136.0,'stake','0000000000000028',20,40);
INSERT INTO "ledger" VALUES('east:42',2,1803212136.0,'stake','0000000000000028',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000028',3,1803212136.0,'stake','0000000000000028',20,60);
INSERT INTO "ledger" VALUES('east:43',2,1803212136.0,'stake','0000000000000028',-20,980);
INSERT INTO "ledger" VALUES('pot:0000000000000028',4,1803212136.0,'stake','0000000000000028',20,80);
INSERT INTO "ledger" VALUES('bank',19,1803212152.0,'welcome',NULL,-1000,-16903);
INSERT INTO "ledger" VALUES('east:50',1,1803212152.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',20,1803212153.0,'welcome',NULL,-1000,-17903);
INSERT INTO "ledger" VALUES('east:51',1,1803212153.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',21,1803212154.0,'welcome',NULL,-1000,-18903);
INSERT INTO "ledger" VALUES('east:52',1,1803212154.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',22,1803212155.0,'welcome',NULL,-1000,-19903);
INSERT INTO "ledger" VALUES('east:53',1,1803212155.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:50',2,1803212158.0,'stake','000000000000002a',-20,980);
INSERT INTO "ledger" VALUES('pot:000000000000002a',1,1803212158.0,'stake','000000000000002a',20,20);
INSERT INTO "ledger" VALUES('east:51',2,1803212158.0,'stake','000000000000002a',-20,980);
INSERT INTO "ledger" VALUES('pot:000000000000002a',2,1803212158.0,'stake','000000000000002a',20,40);
INSERT INTO "ledger" VALUES('east:52',2,1803212158.0,'stake','000000000000002a',-20,980);
INSERT INTO "ledger" VALUES('pot:000000000000002a',3,1803212158.0,'stake','000000000000002a',20,60);
INSERT INTO "ledger" VALUES('east:53',2,1803212158.0,'stake','000000000000002a',-20,980);
INSERT INTO "ledger" VALUES('pot:000000000000002a',4,1803212158.0,'stake','000000000000002a',20,80);
INSERT INTO "ledger" VALUES('bank',23,1803212174.0,'welcome',NULL,-1000,-20903);
INSERT INTO "ledger" VALUES('east:61',1,1803212174.0,'welcome',NULL,1000,1000);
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
INSERT INTO "notes" VALUES('trace key','9477dd660c8c15f3cb28b3ad524de06a2bfcf050f559de00748da9367998a803');
INSERT INTO "notes" VALUES('house ban key','93869ed24bbbfeac91ae4187c117b09c156508196afbc130527c701e0d75bd9b');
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
INSERT INTO "places" VALUES('000000000000000a','east:23/dm',0,0,1803211743.0);
INSERT INTO "places" VALUES('000000000000000a','east:21/dm',0,0,1803211743.0);
INSERT INTO "places" VALUES('000000000000000a','east:22/dm',0,0,1803211743.0);
INSERT INTO "places" VALUES('000000000000000a','east:20/dm',0,0,1803211743.0);
INSERT INTO "places" VALUES('000000000000000b','east:23/dm',0,0,1803211774.0);
INSERT INTO "places" VALUES('000000000000000b','east:21/dm',0,0,1803211774.0);
INSERT INTO "places" VALUES('000000000000000b','east:22/dm',0,0,1803211774.0);
INSERT INTO "places" VALUES('000000000000000b','east:20/dm',0,0,1803211774.0);
INSERT INTO "places" VALUES('000000000000000c','east:finished/thread',0,0,1803211795.0);
INSERT INTO "places" VALUES('0000000000000009','east:finished/thread',0,0,1803211800.0);
INSERT INTO "places" VALUES('000000000000000e','east:weekly/thread',0,1,NULL);
INSERT INTO "places" VALUES('000000000000000d','east:weekly/thread',0,0,1803211860.0);
INSERT INTO "places" VALUES('000000000000000f','east:forgetting/thread',0,0,1803211930.0);
INSERT INTO "places" VALUES('0000000000000020','east:forgetting/thread',1,1,NULL);
INSERT INTO "places" VALUES('0000000000000024','east:final/thread',0,1,NULL);
INSERT INTO "places" VALUES('0000000000000025','east:33/dm',0,0,1803212085.0);
INSERT INTO "places" VALUES('0000000000000025','east:32/dm',0,0,1803212085.0);
INSERT INTO "places" VALUES('0000000000000025','east:30/dm',0,0,1803212085.0);
INSERT INTO "places" VALUES('0000000000000025','east:31/dm',0,0,1803212085.0);
INSERT INTO "places" VALUES('0000000000000026','east:33/dm',0,0,1803212115.0);
INSERT INTO "places" VALUES('0000000000000026','east:32/dm',0,0,1803212115.0);
INSERT INTO "places" VALUES('0000000000000026','east:30/dm',0,0,1803212115.0);
INSERT INTO "places" VALUES('0000000000000026','east:31/dm',0,0,1803212115.0);
INSERT INTO "places" VALUES('0000000000000027','east:final/thread',1,1,NULL);
INSERT INTO "places" VALUES('0000000000000028','east:bell/thread',0,1,NULL);
INSERT INTO "places" VALUES('0000000000000029','east:43/dm',0,1,NULL);
INSERT INTO "places" VALUES('0000000000000029','east:40/dm',0,1,NULL);
INSERT INTO "places" VALUES('0000000000000029','east:42/dm',0,1,NULL);
INSERT INTO "places" VALUES('0000000000000029','east:41/dm',0,1,NULL);
INSERT INTO "places" VALUES('000000000000002a','east:heats/thread',0,1,NULL);
INSERT INTO "places" VALUES('000000000000002b','east:52/dm',0,1,NULL);
INSERT INTO "places" VALUES('000000000000002b','east:51/dm',0,1,NULL);
INSERT INTO "places" VALUES('000000000000002b','east:50/dm',0,1,NULL);
INSERT INTO "places" VALUES('000000000000002b','east:53/dm',0,1,NULL);
INSERT INTO "places" VALUES('000000000000002c','east:sign-up/thread',0,1,NULL);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('east:11','duel',8,2);
INSERT INTO "played" VALUES('east:10','duel',8,6);
INSERT INTO "played" VALUES('east:20','classic',3,2);
INSERT INTO "played" VALUES('east:23','classic',2,0);
INSERT INTO "played" VALUES('east:22','classic',3,1);
INSERT INTO "played" VALUES('east:21','classic',2,0);
INSERT INTO "played" VALUES('east:20','tournament',1,1);
INSERT INTO "played" VALUES('east:21','tournament',1,0);
INSERT INTO "played" VALUES('east:22','tournament',1,0);
INSERT INTO "played" VALUES('east:23','tournament',1,0);
INSERT INTO "played" VALUES('east:90','duel',1,0);
INSERT INTO "played" VALUES('east:31','classic',2,2);
INSERT INTO "played" VALUES('east:30','classic',2,0);
INSERT INTO "played" VALUES('east:33','classic',2,0);
INSERT INTO "played" VALUES('east:32','classic',2,0);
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
INSERT INTO "players" VALUES('east:11',1.92797029839597442446e+01,6.66559101156354305572e+00,771,0,1,6,6,2,2,8);
INSERT INTO "players" VALUES('east:10',3.07202970160402557544e+01,6.66559101156354305572e+00,1229,2,4,2,2,6,6,8);
INSERT INTO "players" VALUES('east:20',2.9381191723492886326e+01,7.75125792901884480556e+00,1175,1,1,1,1,3,3,3);
INSERT INTO "players" VALUES('east:23',2.79203523853369510736e+01,8.02318310737173,1117,0,0,2,2,2,2,2);
INSERT INTO "players" VALUES('east:22',2.48144287229811446584e+01,7.76841421773296048058e+00,993,0,1,2,2,2,2,3);
INSERT INTO "players" VALUES('east:21',1.78612126193052489497e+01,7.87517145737728174736e+00,714,0,0,2,2,0,0,2);
INSERT INTO "players" VALUES('east:90',2.23646105068595026912e+01,8.06590141354368,895,0,0,1,1,0,0,1);
INSERT INTO "players" VALUES('east:31',3.04488343944059138826e+01,8.18569152565526714226e+00,1218,2,2,0,0,2,2,2);
INSERT INTO "players" VALUES('east:30',2.22644328171392622559e+01,7.92772916022835,891,0,0,2,2,1,1,2);
INSERT INTO "players" VALUES('east:33',2.4474777569591289251e+01,7.85216728722409218477e+00,979,0,0,2,2,2,2,2);
INSERT INTO "players" VALUES('east:32',22.826403617697,7.95823817369134101085e+00,913,0,0,2,2,1,1,2);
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
INSERT INTO "rated" VALUES('644393d542eb4db7d8b5efe6d2cadfff',1803211916.0,1);
INSERT INTO "rated" VALUES('67361b68bc23d4ea9464e2a5e86076b3',1803212034.0,1);
CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "requests" VALUES('4959f0fd8dc3be804ddf71a52faa34dd',1803211578.0);
INSERT INTO "requests" VALUES('8fedc8bd4a5a97d9a5cac13ff00264e2',1803211584.0);
INSERT INTO "requests" VALUES('49087797bbb721be22c0139c315fa409',1803211590.0);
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
INSERT INTO "requests" VALUES('9d349639ea9794be43071bd8c0ea95b1',1803211804.0);
INSERT INTO "requests" VALUES('7f19f5b4617f08a7eaff18aaeff4bc24',1803211804.0);
INSERT INTO "requests" VALUES('ae96deeea3dc8ceeab38323740b3294a',1803211904.0);
INSERT INTO "requests" VALUES('71856c84b0e4eaafca83b75867d5e2f8',1803211910.0);
INSERT INTO "requests" VALUES('830325ef0ce45f6bff5514bcda5ac777',1803211916.0);
INSERT INTO "requests" VALUES('f6dbbc1028a2bc029b8142ed34392ba3',1803211922.0);
INSERT INTO "requests" VALUES('04e79b194ddd53f9237f5de601574337',1803211930.0);
INSERT INTO "requests" VALUES('516d36697f0e2ccb425e5d2a2bc29365',1803211938.0);
INSERT INTO "requests" VALUES('e16149abfb3b4572de4c189b3b20ba78',1803212004.0);
INSERT INTO "requests" VALUES('160cdc75d8150f90a2492a6d6901355a',1803212022.0);
INSERT INTO "requests" VALUES('62d8447317170f09b068924acdd3a59d',1803212028.0);
INSERT INTO "requests" VALUES('437e1a9cf3896cf411770a741b619cc9',1803212034.0);
INSERT INTO "requests" VALUES('d96d9a1cfc3f1f7abe778458229c7b4c',1803212046.0);
INSERT INTO "requests" VALUES('106bf9f0143888917b40551cc2d47578',1803212052.0);
INSERT INTO "requests" VALUES('ec83469f2ee1a20ce060253412d72de9',1803212053.0);
INSERT INTO "requests" VALUES('65a19d86739cd129ed74160ecb32bb23',1803212054.0);
INSERT INTO "requests" VALUES('16f0cb0af7715c94ec2d7eae18ad64f7',1803212055.0);
INSERT INTO "requests" VALUES('28ddd853414ac062faad61db6f24ef75',1803212124.0);
INSERT INTO "requests" VALUES('f42671a731c8bd00635f8fad8fe320e9',1803212130.0);
INSERT INTO "requests" VALUES('efa746ab0c923ba0bc5e21485aa96894',1803212131.0);
INSERT INTO "requests" VALUES('f34bedcfa854465a8a7ce5e5dbfa9779',1803212132.0);
INSERT INTO "requests" VALUES('0637b3a0cbccf1b81c6d3de3918698e1',1803212133.0);
INSERT INTO "requests" VALUES('2a50f897fb93ed4e9ce7839a55ac5595',1803212146.0);
INSERT INTO "requests" VALUES('af5b85752d95ce87521efc6f20840199',1803212152.0);
INSERT INTO "requests" VALUES('3bd8482d47f1d0000c75fcaccc7d0747',1803212153.0);
INSERT INTO "requests" VALUES('90f3e83b343c21ffca2e5d11c083829d',1803212154.0);
INSERT INTO "requests" VALUES('9e0e3e070d65ed742419b20a435af2e1',1803212155.0);
INSERT INTO "requests" VALUES('93d313b276e91c9472ce6284829e0b84',1803212168.0);
INSERT INTO "requests" VALUES('4c5f8e817536f674d685f21d993f5e46',1803212174.0);
CREATE TABLE restarts (community TEXT NOT NULL, person TEXT NOT NULL);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('east:11','east:10',8,2);
INSERT INTO "rivals" VALUES('east:10','east:11',8,6);
INSERT INTO "rivals" VALUES('east:20','east:23',2,1);
INSERT INTO "rivals" VALUES('east:20','east:22',3,2);
INSERT INTO "rivals" VALUES('east:20','east:21',2,2);
INSERT INTO "rivals" VALUES('east:23','east:20',2,1);
INSERT INTO "rivals" VALUES('east:23','east:22',2,1);
INSERT INTO "rivals" VALUES('east:23','east:21',2,2);
INSERT INTO "rivals" VALUES('east:22','east:20',3,1);
INSERT INTO "rivals" VALUES('east:22','east:23',2,1);
INSERT INTO "rivals" VALUES('east:22','east:21',2,2);
INSERT INTO "rivals" VALUES('east:21','east:20',2,0);
INSERT INTO "rivals" VALUES('east:21','east:23',2,0);
INSERT INTO "rivals" VALUES('east:21','east:22',2,0);
INSERT INTO "rivals" VALUES('east:31','east:30',2,2);
INSERT INTO "rivals" VALUES('east:31','east:33',2,2);
INSERT INTO "rivals" VALUES('east:31','east:32',2,2);
INSERT INTO "rivals" VALUES('east:30','east:31',2,0);
INSERT INTO "rivals" VALUES('east:30','east:33',2,1);
INSERT INTO "rivals" VALUES('east:30','east:32',2,1);
INSERT INTO "rivals" VALUES('east:33','east:31',2,0);
INSERT INTO "rivals" VALUES('east:33','east:30',2,1);
INSERT INTO "rivals" VALUES('east:33','east:32',2,1);
INSERT INTO "rivals" VALUES('east:32','east:31',2,0);
INSERT INTO "rivals" VALUES('east:32','east:30',2,1);
INSERT INTO "rivals" VALUES('east:32','east:33',2,1);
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
INSERT INTO "seats" VALUES('000000000000000a','east:22',1,1803211743.0);
INSERT INTO "seats" VALUES('000000000000000a','east:20',1,1803211743.0);
INSERT INTO "seats" VALUES('000000000000000a','east:21',1,1803211743.0);
INSERT INTO "seats" VALUES('000000000000000a','east:23',1,1803211743.0);
INSERT INTO "seats" VALUES('000000000000000b','east:22',1,1803211774.0);
INSERT INTO "seats" VALUES('000000000000000b','east:20',1,1803211774.0);
INSERT INTO "seats" VALUES('000000000000000b','east:21',1,1803211774.0);
INSERT INTO "seats" VALUES('000000000000000b','east:23',1,1803211774.0);
INSERT INTO "seats" VALUES('000000000000000c','east:22',1,1803211795.0);
INSERT INTO "seats" VALUES('000000000000000c','east:20',1,1803211795.0);
INSERT INTO "seats" VALUES('000000000000000c','east:23',0,1803211795.0);
INSERT INTO "seats" VALUES('000000000000000d','east:70',0,1803211860.0);
INSERT INTO "seats" VALUES('000000000000000e','east:70',0,NULL);
INSERT INTO "seats" VALUES('000000000000000e','east:71',0,NULL);
INSERT INTO "seats" VALUES('0000000000000020','east:90',1,NULL);
INSERT INTO "seats" VALUES('0000000000000020','east:92',1,NULL);
INSERT INTO "seats" VALUES('0000000000000024','east:30',0,NULL);
INSERT INTO "seats" VALUES('0000000000000024','east:31',0,NULL);
INSERT INTO "seats" VALUES('0000000000000024','east:32',0,NULL);
INSERT INTO "seats" VALUES('0000000000000024','east:33',0,NULL);
INSERT INTO "seats" VALUES('0000000000000025','east:32',1,1803212085.0);
INSERT INTO "seats" VALUES('0000000000000025','east:30',1,1803212085.0);
INSERT INTO "seats" VALUES('0000000000000025','east:33',1,1803212085.0);
INSERT INTO "seats" VALUES('0000000000000025','east:31',1,1803212085.0);
INSERT INTO "seats" VALUES('0000000000000026','east:32',1,1803212115.0);
INSERT INTO "seats" VALUES('0000000000000026','east:30',1,1803212115.0);
INSERT INTO "seats" VALUES('0000000000000026','east:33',1,1803212115.0);
INSERT INTO "seats" VALUES('0000000000000026','east:31',1,1803212115.0);
INSERT INTO "seats" VALUES('0000000000000027','east:30',1,NULL);
INSERT INTO "seats" VALUES('0000000000000027','east:31',1,NULL);
INSERT INTO "seats" VALUES('0000000000000028','east:40',0,NULL);
INSERT INTO "seats" VALUES('0000000000000028','east:41',0,NULL);
INSERT INTO "seats" VALUES('0000000000000028','east:42',0,NULL);
INSERT INTO "seats" VALUES('0000000000000028','east:43',0,NULL);
INSERT INTO "seats" VALUES('0000000000000029','east:41',1,NULL);
INSERT INTO "seats" VALUES('0000000000000029','east:43',1,NULL);
INSERT INTO "seats" VALUES('0000000000000029','east:42',1,NULL);
INSERT INTO "seats" VALUES('0000000000000029','east:40',1,NULL);
INSERT INTO "seats" VALUES('000000000000002a','east:50',0,NULL);
INSERT INTO "seats" VALUES('000000000000002a','east:51',0,NULL);
INSERT INTO "seats" VALUES('000000000000002a','east:52',0,NULL);
INSERT INTO "seats" VALUES('000000000000002a','east:53',0,NULL);
INSERT INTO "seats" VALUES('000000000000002b','east:51',1,NULL);
INSERT INTO "seats" VALUES('000000000000002b','east:50',1,NULL);
INSERT INTO "seats" VALUES('000000000000002b','east:53',1,NULL);
INSERT INTO "seats" VALUES('000000000000002b','east:52',1,NULL);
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
INSERT INTO "standings" VALUES('east:season','east:11','Bob10','bob10','bob10',771,2,-406,0,'0',1803211598.0,1803211626.0,1.92797029839597442446e+01,6.66559101156354305572e+00,8,0);
INSERT INTO "standings" VALUES('east:season','east:10','Ann10','ann10','ann10',1229,6,382,4,'2 2',1803211626.0,1803211626.0,3.07202970160402557544e+01,6.66559101156354305572e+00,8,0);
INSERT INTO "standings" VALUES('east:finished','east:20','Ann20','ann20','ann20',NULL,2,35,7,'4 2 1',1803211795.0,1803211795.0,2.9381191723492886326e+01,7.75125792901884480556e+00,3,0);
INSERT INTO "standings" VALUES('east:finished','east:23','Dee20','dee20','dee20',NULL,0,-20,4,'2 2',1803211774.0,1803211774.0,2.79203523853369510736e+01,8.02318310737173,2,0);
INSERT INTO "standings" VALUES('east:finished','east:22','Cy20','cy20','cy20',NULL,1,3,5,'4 1',1803211774.0,1803211795.0,2.48144287229811446584e+01,7.76841421773296048058e+00,3,0);
INSERT INTO "standings" VALUES('east:finished','east:21','Bob20','bob20','bob20',NULL,0,-20,0,'0',1803211743.0,1803211774.0,1.78612126193052489497e+01,7.87517145737728174736e+00,2,0);
INSERT INTO "standings" VALUES('east:forgetting','east:90','Ann90','ann90','ann90',NULL,0,-100,0,'0',1803211930.0,1803211930.0,2.23646105068595026912e+01,8.06590141354368,1,0);
INSERT INTO "standings" VALUES('east:final','east:31','Bob30','bob30','bob30',NULL,2,NULL,8,'4 4',1803212115.0,1803212115.0,3.04488343944059138826e+01,8.18569152565526714226e+00,2,0);
INSERT INTO "standings" VALUES('east:final','east:30','Ann30','ann30','ann30',NULL,0,NULL,2,'2',1803212085.0,1803212115.0,2.22644328171392622559e+01,7.92772916022835,2,0);
INSERT INTO "standings" VALUES('east:final','east:33','Dee30','dee30','dee30',NULL,0,NULL,2,'1 1',1803212115.0,1803212115.0,2.4474777569591289251e+01,7.85216728722409218477e+00,2,0);
INSERT INTO "standings" VALUES('east:final','east:32','Cy30','cy30','cy30',NULL,0,NULL,2,'2 0',1803212115.0,1803212115.0,22.826403617697,7.95823817369134101085e+00,2,0);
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
INSERT INTO "tables" VALUES('0000000000000001',14,'over',1800014400.0,1800014420.0,NULL,NULL,'{"seal":"66c06d0afed56ec29718bae40e7bd9cf2163cf3004fcdc3c07579faeb93f25d9","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","newcomer":true,"told":2,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","newcomer":true,"told":2,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,4],[2,3]]],"begun_at":1800014406.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,5,6,6],[2,3,3,4,4]],"found":0,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"220318e715076b753b4be0a35909796fb5d5585f12c614df68b3b589a14da42d","balances":[900,1097],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":10}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":0,"chips":-100},"east:11":{"name":"Bob10","wins":1,"chips":97}},"rematch":"0000000000000002"},"turn_at":1800014420.0,"page_turn":3,"id":"0000000000000001","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1800014420.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"pictured":true,"page":2,"message":"11","posted_at":1800014424.0,"revision":5,"turn":4,"shown_at":1800014424.0,"sent":4,"wait_until":1800014424.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"1":[1000,1105],"0":[1000,895]},"provisional":[1,0],"earned":{"1":["first-win"]}}}}','{"secret":"IgMY5xUHa3U7S+CjWQl5b7XVWF8SxhTfaLO1iaFNpC0=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014428.0,'table');
INSERT INTO "tables" VALUES('0000000000000002',13,'over',1800014428.0,1800014448.0,NULL,NULL,'{"seal":"fd13af94b7739d69759952d845d8e938679b1af6e4e59d793711832cdaad7465","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":2,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":2,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,4],[5,5]]],"begun_at":1800014434.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,3,5,6],[1,2,4,5,5]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"ae71ff1a07dd1b6f3735fd75496f62b7c3b58754955a56622cc9122b2b76a854","balances":[997,997],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":9}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":1,"chips":-3},"east:11":{"name":"Bob10","wins":1,"chips":-3}}},"turn_at":1800014448.0,"page_turn":3,"id":"0000000000000002","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1800014448.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"23","posted_at":1800014452.0,"revision":5,"turn":4,"shown_at":1800014452.0,"sent":4,"wait_until":1800014452.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"0":[895,1016],"1":[1105,984]},"provisional":[0,1],"earned":{"0":["first-win"]}}}}','{"secret":"rnH/GgfdG283Nf11SW9it8O1h1SVWlZiLMkSKyt2qFQ=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014452.0,'table');
INSERT INTO "tables" VALUES('0000000000000003',14,'over',1800100926.0,1800100946.0,NULL,NULL,'{"seal":"e4d1b37795792161e2bc1e9b1c1220ac57d1b8dc89c14ab669ae1deca68c8b17","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":2,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":2,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,4],[3,6]]],"begun_at":1800100932.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,5,5,5,5],[1,3,5,5,5]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"bf7433905a4c5762bba9665cd042d176b0c013f35a7d4f09d3edc48fe6f394e9","balances":[1094,897],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":9}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":1,"chips":97},"east:11":{"name":"Bob10","wins":0,"chips":-100}},"rematch":"0000000000000004"},"turn_at":1800100946.0,"page_turn":3,"id":"0000000000000003","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1800100946.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"35","posted_at":1800100950.0,"revision":5,"turn":4,"shown_at":1800100950.0,"sent":4,"wait_until":1800100950.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"0":[1016,1111],"1":[984,889]},"provisional":[0,1]}}}','{"secret":"v3QzkFpMV2K7qWZc0ELRdrDAE/NafU8J0+3Ej+bzlOk=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800100954.0,'table');
INSERT INTO "tables" VALUES('0000000000000004',13,'over',1800100954.0,1800100974.0,NULL,NULL,'{"seal":"100ee20da6f100aff622175fa506c672aa7b6fc55a8bfdf9bc88e989a3288c6f","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":2,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":2,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,3],[1,5]]],"begun_at":1800100960.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,4,5,6],[1,1,5,5,6]],"found":3,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"a4ff636e4a44ef081523a6ae8a9a19698cb0e1445ea40a60f71256babdf14a35","balances":[1191,797],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":7}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":2,"chips":194},"east:11":{"name":"Bob10","wins":0,"chips":-200}}},"turn_at":1800100974.0,"page_turn":3,"id":"0000000000000004","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1800100974.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"47","posted_at":1800100978.0,"revision":5,"turn":4,"shown_at":1800100978.0,"sent":4,"wait_until":1800100978.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"0":[1111,1184],"1":[889,816]},"provisional":[0,1]}}}','{"secret":"pP9jbkpE7wgVI6auipoZaYyw4URepApg9xJWur3xSjU=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800100978.0,'table');
INSERT INTO "tables" VALUES('0000000000000005',14,'over',1800187452.0,1800187472.0,NULL,NULL,'{"seal":"61978798ae4d5471c41c07f0f16a11100fb82b13e00ce6887de4925d43e5b9be","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":2,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":2,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,3],[3,4]]],"begun_at":1800187458.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,5,6,6],[2,2,5,6,6]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"e4a2c651d52fb2620063aabaad3046dfcafd37064c5dd91db2f32a6fa9836e9b","balances":[1288,697],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":9}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":1,"chips":97},"east:11":{"name":"Bob10","wins":0,"chips":-100}},"rematch":"0000000000000006"},"turn_at":1800187472.0,"page_turn":3,"id":"0000000000000005","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1800187472.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"59","posted_at":1800187476.0,"revision":5,"turn":4,"shown_at":1800187476.0,"sent":4,"wait_until":1800187476.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"0":[1184,1241],"1":[816,759]}}}}','{"secret":"5KLGUdUvsmIAY6q6rTBG38r9NwZMXdkdsvMqb6mDbps=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800187480.0,'table');
INSERT INTO "tables" VALUES('0000000000000006',13,'over',1800187480.0,1800187500.0,NULL,NULL,'{"seal":"ed12f084c53c9e671fa59a558b961b6cc30a4e79a90939e9e0e7ecdbe1173886","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":2,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":2,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,6],[2,3]]],"begun_at":1800187486.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,3,5,5],[2,2,2,4,6]],"found":0,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"6ed1e4b61803bc0f9c07d156b55fb5f8e16b5f23f26aed50cece9ffa2965e4fa","balances":[1188,794],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":10}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":1,"chips":-3},"east:11":{"name":"Bob10","wins":1,"chips":-3}}},"turn_at":1800187500.0,"page_turn":3,"id":"0000000000000006","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1800187500.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"71","posted_at":1800187504.0,"revision":5,"turn":4,"shown_at":1800187504.0,"sent":4,"wait_until":1800187504.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"1":[759,888],"0":[1241,1112]},"earned":{"1":["giant"]}}}}','{"secret":"btHkthgDvA+cB9FWtV+1+OFrXyPyau1Qzs6f+ill5Po=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800187504.0,'table');
INSERT INTO "tables" VALUES('0000000000000007',14,'over',1803211578.0,1803211598.0,NULL,NULL,'{"seal":"8c89ab538d5f7044aa91c7bef6ad3f71ef53238302b3c2ddc7f3085d75ccc736","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":2,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":2,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,4],[4,6]]],"begun_at":1803211584.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,2,3,3],[1,2,3,3,6]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"cf4d107fae9add5e95a7d39c428a119f3c3b71a7ce989e1654abe73a746e78dc","balances":[1285,694],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":9}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":1,"chips":97},"east:11":{"name":"Bob10","wins":0,"chips":-100}},"rematch":"0000000000000008"},"turn_at":1803211598.0,"page_turn":3,"id":"0000000000000007","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1803211598.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"83","posted_at":1803211602.0,"revision":5,"turn":4,"shown_at":1803211602.0,"sent":4,"wait_until":1803211602.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"0":[1112,1177],"1":[888,823]},"podium":{"month":202701,"medals":[{"place":1,"person":{"id":"east:10","name":"Ann10"},"points":8},{"place":2,"person":{"id":"east:11","name":"Bob10"},"points":4}]}}}}','{"secret":"z00Qf66a3V6Vp9OcQooRnzw7cafOmJ4WVKvnOnRueNw=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803211606.0,'table');
INSERT INTO "tables" VALUES('0000000000000008',13,'over',1803211606.0,1803211626.0,NULL,NULL,'{"seal":"7609fcf7900ad89ee983e66304805e6ae0a8b7ff790df380039c6bb704749b78","seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":2,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":2,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,2],[1,6]]],"begun_at":1803211612.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,4,4,6],[2,2,5,6,6]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"eb18d22de690890232fe79a7b5292b8501f0d2fcd18077e9216c0feb79aed7ad","balances":[1382,594],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":9}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":2,"chips":194},"east:11":{"name":"Bob10","wins":0,"chips":-200}}},"turn_at":1803211626.0,"page_turn":3,"id":"0000000000000008","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1803211626.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"95","posted_at":1803211630.0,"revision":5,"turn":4,"shown_at":1803211630.0,"sent":4,"wait_until":1803211630.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"0":[1177,1229],"1":[823,771]}}}}','{"secret":"6xjSLeaQiQIy/nmntSkrhQHw0vzRgHfpIWwP63mu160=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803211630.0,'table');
INSERT INTO "tables" VALUES('0000000000000009',30,'finished',1803211704.0,1803211800.0,NULL,NULL,'{"minutes":1,"host":{"id":"east:20","name":"Ann20"},"members_own":true,"stage":"final","entrants":[{"person":"east:20","name":"Ann20","handle":"ann20","points":5,"wins":1,"heats":2,"table":"000000000000000c","waiting_since":1803211766.0,"met":["east:23","east:22","east:21"],"staked":true,"place":1,"prize":55},{"person":"east:21","name":"Bob20","handle":"bob20","heats":2,"waiting_since":1803211760.0,"met":["east:20","east:23","east:22"],"staked":true},{"person":"east:22","name":"Cy20","handle":"cy20","points":5,"wins":1,"heats":2,"table":"000000000000000c","waiting_since":1803211776.0,"met":["east:20","east:23","east:21"],"staked":true,"place":2,"prize":23},{"person":"east:23","name":"Dee20","handle":"dee20","points":4,"heats":2,"waiting_since":1803211776.0,"met":["east:20","east:22","east:21"],"staked":true}],"bell":1803211774.0,"games":["000000000000000a","000000000000000b","000000000000000c"],"playing":["000000000000000c"],"results":[{"number":2,"person":{"id":"east:22","name":"Cy20"}},{"number":1,"person":{"id":"east:20","name":"Ann20"}}],"drawn_at":1803211796.0,"next_step_at":1803211804.0,"end_reason":"won","id":"0000000000000009","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803211800.0,"showings":[{"place":{"address":"east:finished/thread","title":"🧵","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"pictured":true,"page":1,"message":"165","posted_at":1803211804.0,"revision":14,"turn":1,"shown_at":1803211804.0,"sent":3,"wait_until":1803211804.0}],"page":1,"revision":14,"turn":1}','{}',3,1803211804.0,'tournament');
INSERT INTO "tables" VALUES('000000000000000a',38,'over',1803211716.0,1803211743.0,NULL,NULL,'{"seal":"b32a4218507e2b7022edf89b8afdba54460351fe8f9a02bfb0cd2a52cd139663","kind":"arranged","seats":[{"person":"east:20","name":"Ann20","place":"east:20/dm","handle":"ann20","newcomer":true,"acted":true,"told":3,"had_a_way":true},{"person":"east:21","name":"Bob20","place":"east:21/dm","handle":"bob20","newcomer":true,"acted":true,"told":1,"had_a_way":true},{"person":"east:22","name":"Cy20","place":"east:22/dm","handle":"cy20","newcomer":true,"acted":true,"told":2,"had_a_way":true},{"person":"east:23","name":"Dee20","place":"east:23/dm","handle":"dee20","newcomer":true,"acted":true,"told":3,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,0],"opener":3,"turn":null,"round":4,"calls":[],"out":[1,2,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,3],[3,3],[1,1],[1,1]],[[1,5],[5,6],[],[]]],"begun_at":1803211716.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,1],"opener":3,"turn":0,"round":3,"calls":[{"seat":3,"move":{"type":"sum","total":12},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[],[],[5]],"found":7,"loser":3},"left":[1,0,0,0]}},"result":{"reason":"won","secret":"423c1e031dd5ec9255b9a0695079a25a2794251288142754f3b185f6ab46ab47","facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[1,1,1,1],[1,0,1,1],[1,0,0,1],[1,0,0,0]],"bluff":null,"call":{"seat":3,"round":2,"bid":{"type":"bid","quantity":3,"face":6,"sole":false},"short":2}}},"night":{"tally":{"east:20":{"name":"Ann20","wins":1,"chips":0},"east:21":{"name":"Bob20","wins":0,"chips":0},"east:22":{"name":"Cy20","wins":0,"chips":0},"east:23":{"name":"Dee20","wins":0,"chips":0}}},"arranged":{"by":"0000000000000009","home":{"address":"east:finished/thread","title":"🧵","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"number":1,"final":false},"turn_at":1803211743.0,"page_turn":7,"id":"000000000000000a","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803211743.0,"showings":[{"place":{"address":"east:20/dm","title":"","community":null,"parent":null,"owner":"east:20","under":null},"guest":true,"page":4,"message":"130","posted_at":1803211747.0,"revision":8,"turn":8,"shown_at":1803211747.0,"sent":4,"wait_until":1803211747.0},{"place":{"address":"east:21/dm","title":"","community":null,"parent":null,"owner":"east:21","under":null},"guest":true,"page":2,"posted_at":1803211720.0,"turn":2,"shown_at":1803211726.0,"sent":1,"wait_until":1803211731.0,"abandoned":true,"last_page":1},{"place":{"address":"east:22/dm","title":"","community":null,"parent":null,"owner":"east:22","under":null},"guest":true,"page":3,"posted_at":1803211731.0,"turn":4,"shown_at":1803211732.0,"sent":2,"wait_until":1803211737.0,"abandoned":true,"last_page":2},{"place":{"address":"east:23/dm","title":"","community":null,"parent":null,"owner":"east:23","under":null},"guest":true,"page":4,"message":"131","posted_at":1803211747.0,"revision":8,"turn":8,"shown_at":1803211747.0,"sent":4,"wait_until":1803211747.0}],"page":4,"revision":8,"turn":8,"parts":{"scores":{"ratings":{"0":[1000,1112],"3":[1000,1062],"2":[1000,988],"1":[1000,838]},"provisional":[0,3,2,1],"earned":{"0":["first-win"]}}}}','{"secret":"QjweAx3V7JJVuaBpUHmiWieUJRKIFCdU87GF9qtGq0c=","cups":[[],[],[],[]],"drawn":21,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803211747.0,'table');
INSERT INTO "tables" VALUES('000000000000000b',38,'over',1803211744.0,1803211774.0,NULL,NULL,'{"seal":"10d38a6037e0ad22a9a83adafe83e24eafa628f3805ddf23a389324eba7f9375","kind":"arranged","seats":[{"person":"east:20","name":"Ann20","place":"east:20/dm","handle":"ann20","acted":true,"told":2,"had_a_way":true},{"person":"east:23","name":"Dee20","place":"east:23/dm","handle":"dee20","acted":true,"told":3,"had_a_way":true},{"person":"east:22","name":"Cy20","place":"east:22/dm","handle":"cy20","acted":true,"told":3,"had_a_way":true},{"person":"east:21","name":"Bob20","place":"east:21/dm","handle":"bob20","acted":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1,0],"opener":1,"turn":null,"round":4,"calls":[],"out":[3,0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,5],[1,1],[1,6],[4,6]]],"begun_at":1803211744.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,1,0],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"sum","total":12},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[3,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[1],[5],[]],"found":6,"loser":1},"left":[0,0,1,0]}},"result":{"reason":"won","secret":"ee75a3ad986457d15255f361b0df9551ec39ea0ae95d3a86b5b8b8f82243dbe0","facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[1,1,1,1],[1,1,1,0],[0,1,1,0],[0,0,1,0]],"bluff":null,"call":{"seat":1,"round":2,"bid":{"type":"bid","quantity":3,"face":6,"sole":false},"short":3}}},"night":{"tally":{"east:20":{"name":"Ann20","wins":0,"chips":0},"east:23":{"name":"Dee20","wins":0,"chips":0},"east:22":{"name":"Cy20","wins":1,"chips":0},"east:21":{"name":"Bob20","wins":0,"chips":0}}},"arranged":{"by":"0000000000000009","home":{"address":"east:finished/thread","title":"🧵","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"number":2,"final":false},"turn_at":1803211774.0,"page_turn":7,"id":"000000000000000b","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803211774.0,"showings":[{"place":{"address":"east:20/dm","title":"","community":null,"parent":null,"owner":"east:20","under":null},"guest":true,"page":3,"posted_at":1803211762.0,"turn":4,"shown_at":1803211763.0,"sent":2,"wait_until":1803211768.0,"abandoned":true,"last_page":2},{"place":{"address":"east:23/dm","title":"","community":null,"parent":null,"owner":"east:23","under":null},"guest":true,"page":4,"message":"152","posted_at":1803211778.0,"revision":8,"turn":8,"shown_at":1803211778.0,"sent":4,"wait_until":1803211778.0},{"place":{"address":"east:22/dm","title":"","community":null,"parent":null,"owner":"east:22","under":null},"guest":true,"page":4,"message":"153","posted_at":1803211778.0,"revision":8,"turn":8,"shown_at":1803211778.0,"sent":4,"wait_until":1803211778.0},{"place":{"address":"east:21/dm","title":"","community":null,"parent":null,"owner":"east:21","under":null},"guest":true,"page":2,"posted_at":1803211748.0,"turn":2,"shown_at":1803211753.0,"sent":1,"wait_until":1803211762.0,"abandoned":true,"last_page":1}],"page":4,"revision":8,"turn":8,"parts":{"scores":{"ratings":{"2":[988,1096],"1":[1062,1117],"0":[1112,1073],"3":[838,714]},"provisional":[2,1,0,3],"earned":{"2":["first-win"]}}}}','{"secret":"7nWjrZhkV9FSVfNhsN+VUew56grpXTqGtbi4+CJD2+A=","cups":[[],[],[],[]],"drawn":17,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803211778.0,'table');
INSERT INTO "tables" VALUES('000000000000000c',10,'over',1803211782.0,1803211795.0,NULL,NULL,'{"seal":"69af418a4142681d85dc48406d07193e665e8d18265547067068664efb9a575d","kind":"arranged","seats":[{"person":"east:20","name":"Ann20","place":"east:finished/thread","handle":"ann20","acted":true,"told":2,"whispered":1,"had_a_way":true},{"person":"east:22","name":"Cy20","place":"east:finished/thread","handle":"cy20","acted":true,"told":2,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,2],[3,4]]],"begun_at":1803211782.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":12},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[1]],"found":3,"loser":1},"left":[1,0]}},"result":{"reason":"won","secret":"17d06af8912d57c5643df3a6bbbafe2a3bbfd9099483c92a869362a780043fdc","facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[1,1],[1,0]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"sum","total":12},"short":9}}},"night":{"tally":{"east:20":{"name":"Ann20","wins":1,"chips":0},"east:22":{"name":"Cy20","wins":0,"chips":0}}},"arranged":{"by":"0000000000000009","home":{"address":"east:finished/thread","title":"🧵","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"number":3,"final":true},"turn_at":1803211795.0,"page_turn":3,"id":"000000000000000c","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803211795.0,"showings":[{"place":{"address":"east:finished/thread","title":"🧵","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"page":2,"message":"163","posted_at":1803211799.0,"revision":4,"turn":4,"shown_at":1803211799.0,"sent":2,"wait_until":1803211799.0}],"page":2,"revision":4,"turn":4,"parts":{"side_calls":{"readers":[{"person":{"id":"east:23","name":"Dee20"},"points":3,"named_on":[1]}]},"scores":{"ratings":{"0":[1073,1175],"1":[1096,993]},"provisional":[0,1],"earned":{"0":["champion"]}}}}','{"secret":"F9Bq+JEtV8VkPfOmu7r+Kju/2QmUg8kqhpNip4AEP9w=","cups":[[],[]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803211799.0,'table');
INSERT INTO "tables" VALUES('000000000000000d',4,'finished',1803211804.0,1803211860.0,NULL,NULL,'{"minutes":30,"host":{"id":"east:70","name":"Ann70"},"at":1803211860.0,"weekly":true,"members_own":true,"reminded":true,"end_reason":"few","id":"000000000000000d","setup":{"rules":{"game":"classic","dice":3,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":30,"commission":3,"limits":{}},"touched":1803211860.0,"showings":[{"place":{"address":"east:weekly/thread","title":"🧵","community":"east:weekly","parent":"east:weekly/channel","owner":null,"under":null},"message":"168","posted_at":1803211804.0,"revision":1,"turn":1,"shown_at":1803211860.0,"sent":1}],"revision":1,"turn":1}','{}',3,1803211860.0,'tournament');
INSERT INTO "tables" VALUES('000000000000000e',3,'tournament',1803211860.0,NULL,1803730260.0,NULL,'{"minutes":30,"host":{"id":"east:70","name":"Ann70"},"at":1803816660.0,"weekly":true,"slot":9371,"week":1,"first":"000000000000000d","members_own":true,"flops":1,"entrants":[{"person":"east:71","name":"Bob70","handle":"bob70","waiting_since":1803211904.0}],"id":"000000000000000e","setup":{"rules":{"game":"classic","dice":3,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":30,"commission":3,"limits":{}},"touched":1803211904.0,"showings":[{"place":{"address":"east:weekly/thread","title":"🧵","community":"east:weekly","parent":"east:weekly/channel","owner":null,"under":null},"language":"en","message":"169","posted_at":1803211860.0,"revision":1,"turn":0,"shown_at":1803211860.0,"sent":1}],"revision":1}','{}',3,1803211904.0,'tournament');
INSERT INTO "tables" VALUES('000000000000000f',16,'over',1803211910.0,1803211930.0,NULL,NULL,'{"seal":"bf6574d2c63733b9d8117402caf2b4ffb703d75d9039814d2f591000c4cf913c","seats":[{"person":"forgotten:0000000000000023","name":"Someone","place":"east:forgetting/thread","newcomer":true,"gone":true,"told":2,"whispered":1,"had_a_way":true},{"person":"forgotten:000000000000001c","name":"Someone","place":"east:forgetting/thread","newcomer":true,"gone":true,"told":2,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[6,6],[5,5]]],"begun_at":1803211916.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,4,4,5,6],[1,2,4,5,6]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"2f85a3edb45f862a2c795998a99f6d2d30fb48765716dafb27caa02d4809df73","balances":[900,1097],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":9}}},"night":{"rematch":"0000000000000020"},"turn_at":1803211930.0,"page_turn":3,"id":"000000000000000f","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1803211930.0,"showings":[{"place":{"address":"east:forgetting/thread","title":"🧵","community":"east:forgetting","parent":"east:forgetting/channel","owner":null,"under":null},"pictured":true,"page":2,"message":"183","posted_at":1803211934.0,"revision":5,"turn":4,"shown_at":1803211934.0,"sent":4,"wait_until":1803211934.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"provisional":[1,0]}}}','{"secret":"L4Wj7bRfhioseVmYqZ9tLTD7SHZXFtr7J8qgLUgJ33M=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803212040.0,'table');
INSERT INTO "tables" VALUES('0000000000000020',7,'playing',1803212022.0,NULL,1803363238.0,NULL,'{"seal":"40d4cb49349ac952a192c8f83057b9cb177fd868f9fcb90b221be8697be6b52d","seats":[{"person":"east:90","name":"Ann90","place":"east:forgetting/thread","handle":"ann90","told":1,"whispered":1,"dm":{"message":"193","sent_at":1803212038.0},"had_a_way":true},{"person":"east:92","name":"Cy90","place":"east:forgetting/thread","handle":"cy90","newcomer":true,"told":1,"whispered":1,"dm":{"message":"194","sent_at":1803212038.0,"turn":1},"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":30,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,3],[3,5]]],"begun_at":1803212034.0,"rated":true,"throw":1},"result":{},"night":{"tally":{"east:90":{"name":"Ann90","wins":0,"chips":-100}}},"turn_at":1803212034.0,"page_turn":1,"nudged":true,"id":"0000000000000020","setup":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":30,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1803212034.0,"showings":[{"place":{"address":"east:forgetting/thread","title":"🧵","community":"east:forgetting","parent":"east:forgetting/channel","owner":null,"under":null},"language":"en","page":1,"message":"192","posted_at":1803212038.0,"revision":2,"turn":1,"shown_at":1803212038.0,"sent":2,"wait_until":1803212038.0}],"page":1,"revision":2,"turn":1}','{"secret":"aZsw3EWBHrxRMRIFY6QfgHhW2610j4ERA65HBebenLc=","cups":[[4,4,4,5,5],[1,1,3,5,5]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803212038.0,'table');
INSERT INTO "tables" VALUES('0000000000000024',24,'tournament',1803212046.0,NULL,1803212206.0,NULL,'{"minutes":1,"host":{"id":"east:30","name":"Ann30"},"members_own":true,"stage":"final","entrants":[{"person":"east:30","name":"Ann30","handle":"ann30","points":2,"heats":2,"table":"0000000000000027","waiting_since":1803212096.0,"met":["east:31","east:33","east:32"],"staked":true},{"person":"east:31","name":"Bob30","handle":"bob30","points":8,"wins":2,"heats":2,"table":"0000000000000027","waiting_since":1803212116.0,"met":["east:30","east:33","east:32"],"staked":true},{"person":"east:32","name":"Cy30","handle":"cy30","points":2,"heats":2,"waiting_since":1803212116.0,"met":["east:31","east:30","east:33"],"staked":true},{"person":"east:33","name":"Dee30","handle":"dee30","points":2,"heats":2,"waiting_since":1803212106.0,"met":["east:31","east:30","east:32"],"staked":true}],"bell":1803212116.0,"games":["0000000000000025","0000000000000026","0000000000000027"],"playing":["0000000000000027"],"results":[{"number":2,"person":{"id":"east:31","name":"Bob30"}},{"number":1,"person":{"id":"east:31","name":"Bob30"}}],"drawn_at":1803212122.0,"next_step_at":1803212206.0,"id":"0000000000000024","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212176.0,"showings":[{"place":{"address":"east:final/thread","title":"🧵","community":"east:final","parent":"east:final/channel","owner":null,"under":null},"message":"197","posted_at":1803212046.0,"revision":12,"turn":0,"shown_at":1803212046.0,"sent":1}],"revision":12}','{}',3,1803212176.0,'tournament');
INSERT INTO "tables" VALUES('0000000000000025',38,'over',1803212058.0,1803212085.0,NULL,NULL,'{"seal":"1608f8a50ba27b061703045a25905b4ba30a2215ea63d143346eba8c04c79906","kind":"arranged","seats":[{"person":"east:30","name":"Ann30","place":"east:30/dm","handle":"ann30","newcomer":true,"acted":true,"told":3,"had_a_way":true},{"person":"east:31","name":"Bob30","place":"east:31/dm","handle":"bob30","newcomer":true,"acted":true,"told":3,"had_a_way":true},{"person":"east:32","name":"Cy30","place":"east:32/dm","handle":"cy30","newcomer":true,"acted":true,"told":1,"had_a_way":true},{"person":"east:33","name":"Dee30","place":"east:33/dm","handle":"dee30","newcomer":true,"acted":true,"told":2,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,0,0],"opener":0,"turn":null,"round":4,"calls":[],"out":[2,3,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,4],[2,3],[2,5],[3,3]]],"begun_at":1803212058.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0,0],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"sum","total":12},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[2,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[3],[],[]],"found":6,"loser":0},"left":[0,1,0,0]}},"result":{"reason":"won","secret":"72466412063f7956d61fa5cb13af86b45ee5ec2127e0e56d3693741d4b0fda1c","facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[1,1,1,1],[1,1,0,1],[1,1,0,0],[0,1,0,0]],"bluff":null,"call":{"seat":3,"round":1,"bid":{"type":"bid","quantity":4,"face":6,"sole":false},"short":3}}},"night":{"tally":{"east:30":{"name":"Ann30","wins":0,"chips":0},"east:31":{"name":"Bob30","wins":1,"chips":0},"east:32":{"name":"Cy30","wins":0,"chips":0},"east:33":{"name":"Dee30","wins":0,"chips":0}}},"arranged":{"by":"0000000000000024","home":{"address":"east:final/thread","title":"🧵","community":"east:final","parent":"east:final/channel","owner":null,"under":null},"number":1,"final":false},"turn_at":1803212085.0,"page_turn":7,"id":"0000000000000025","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212085.0,"showings":[{"place":{"address":"east:30/dm","title":"","community":null,"parent":null,"owner":"east:30","under":null},"guest":true,"page":4,"message":"232","posted_at":1803212089.0,"revision":8,"turn":8,"shown_at":1803212089.0,"sent":4,"wait_until":1803212089.0},{"place":{"address":"east:31/dm","title":"","community":null,"parent":null,"owner":"east:31","under":null},"guest":true,"page":4,"message":"230","posted_at":1803212089.0,"revision":8,"turn":8,"shown_at":1803212089.0,"sent":4,"wait_until":1803212089.0},{"place":{"address":"east:32/dm","title":"","community":null,"parent":null,"owner":"east:32","under":null},"guest":true,"page":2,"posted_at":1803212062.0,"turn":2,"shown_at":1803212068.0,"sent":1,"wait_until":1803212073.0,"abandoned":true,"last_page":1},{"place":{"address":"east:33/dm","title":"","community":null,"parent":null,"owner":"east:33","under":null},"guest":true,"page":3,"posted_at":1803212073.0,"turn":4,"shown_at":1803212074.0,"sent":2,"wait_until":1803212083.0,"abandoned":true,"last_page":2}],"page":4,"revision":8,"turn":8,"parts":{"scores":{"ratings":{"1":[1000,1112],"0":[1000,1062],"3":[1000,988],"2":[1000,838]},"provisional":[1,0,3,2],"earned":{"1":["first-win"]}}}}','{"secret":"ckZkEgY/eVbWH6XLE6+GtF7l7CEn4OVtNpN0HUsP2hw=","cups":[[],[],[],[]],"drawn":17,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803212089.0,'table');
INSERT INTO "tables" VALUES('0000000000000026',38,'over',1803212086.0,1803212115.0,NULL,NULL,'{"seal":"c52ecfce8fbaa4c54df985266638b9ed136c7a66aee49d5ab467590c461ec685","kind":"arranged","seats":[{"person":"east:31","name":"Bob30","place":"east:31/dm","handle":"bob30","acted":true,"told":3,"had_a_way":true},{"person":"east:30","name":"Ann30","place":"east:30/dm","handle":"ann30","acted":true,"told":1,"had_a_way":true},{"person":"east:33","name":"Dee30","place":"east:33/dm","handle":"dee30","acted":true,"told":2,"had_a_way":true},{"person":"east:32","name":"Cy30","place":"east:32/dm","handle":"cy30","acted":true,"told":3,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,0],"opener":3,"turn":null,"round":4,"calls":[],"out":[1,2,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,5],[5,6],[2,3],[3,6]]],"begun_at":1803212086.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,1],"opener":3,"turn":0,"round":3,"calls":[{"seat":3,"move":{"type":"sum","total":12},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1],[],[],[5]],"found":6,"loser":3},"left":[1,0,0,0]}},"result":{"reason":"won","secret":"d0f4ff1bb993ee9086c00a00c65dd9a6ef891bc153e2aa684a12addfaa57aa14","facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[1,1,1,1],[1,0,1,1],[1,0,0,1],[1,0,0,0]],"bluff":null,"call":{"seat":2,"round":1,"bid":{"type":"bid","quantity":4,"face":6,"sole":false},"short":3}}},"night":{"tally":{"east:31":{"name":"Bob30","wins":1,"chips":0},"east:30":{"name":"Ann30","wins":0,"chips":0},"east:33":{"name":"Dee30","wins":0,"chips":0},"east:32":{"name":"Cy30","wins":0,"chips":0}}},"arranged":{"by":"0000000000000024","home":{"address":"east:final/thread","title":"🧵","community":"east:final","parent":"east:final/channel","owner":null,"under":null},"number":2,"final":false},"turn_at":1803212115.0,"page_turn":7,"id":"0000000000000026","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212115.0,"showings":[{"place":{"address":"east:31/dm","title":"","community":null,"parent":null,"owner":"east:31","under":null},"guest":true,"page":4,"message":"251","posted_at":1803212119.0,"revision":8,"turn":8,"shown_at":1803212119.0,"sent":4,"wait_until":1803212119.0},{"place":{"address":"east:30/dm","title":"","community":null,"parent":null,"owner":"east:30","under":null},"guest":true,"page":2,"posted_at":1803212093.0,"turn":2,"shown_at":1803212094.0,"sent":1,"wait_until":1803212099.0,"abandoned":true,"last_page":1},{"place":{"address":"east:33/dm","title":"","community":null,"parent":null,"owner":"east:33","under":null},"guest":true,"page":3,"posted_at":1803212099.0,"turn":4,"shown_at":1803212100.0,"sent":2,"wait_until":1803212109.0,"abandoned":true,"last_page":2},{"place":{"address":"east:32/dm","title":"","community":null,"parent":null,"owner":"east:32","under":null},"guest":true,"page":4,"message":"252","posted_at":1803212119.0,"revision":8,"turn":8,"shown_at":1803212119.0,"sent":4,"wait_until":1803212119.0}],"page":4,"revision":8,"turn":8,"parts":{"scores":{"ratings":{"0":[1112,1218],"3":[838,913],"2":[988,979],"1":[1062,891]},"provisional":[0,3,2,1]}}}','{"secret":"0PT/G7mT7pCGwAoAxl3Zpu+JG8FT4qpoShKt36pXqhQ=","cups":[[],[],[],[]],"drawn":17,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803212119.0,'table');
INSERT INTO "tables" VALUES('0000000000000027',7,'playing',1803212122.0,NULL,1803212426.0,NULL,'{"seal":"d3da17b235887c72c4d9e304dc3fcda9a05f72ff8a28924e3efe55b333165358","kind":"arranged","seats":[{"person":"east:31","name":"Bob30","place":"east:final/thread","handle":"bob30","told":1,"whispered":1,"dm":{"message":"258","sent_at":1803212126.0},"had_a_way":true},{"person":"east:30","name":"Ann30","place":"east:final/thread","handle":"ann30","told":1,"whispered":1,"dm":{"message":"257","sent_at":1803212126.0},"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,4],[5,6]]],"begun_at":1803212122.0,"rated":true,"throw":1},"result":{},"night":{},"arranged":{"by":"0000000000000024","home":{"address":"east:final/thread","title":"🧵","community":"east:final","parent":"east:final/channel","owner":null,"under":null},"number":3,"final":true},"turn_at":1803212122.0,"page_turn":1,"nudged":true,"id":"0000000000000027","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212122.0,"showings":[{"place":{"address":"east:final/thread","title":"🧵","community":"east:final","parent":"east:final/channel","owner":null,"under":null},"page":1,"message":"276","posted_at":1803212142.0,"revision":1,"turn":1,"shown_at":1803212126.0,"reposts":1,"reposted":1,"sent":2,"wait_until":1803212126.0}],"page":1,"revision":1,"turn":1}','{"secret":"EYMfu6BEM77dYhFQ/Me33I5Y5LzVUz0o8QdJmaKsEQE=","cups":[[3],[1]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803212142.0,'table');
INSERT INTO "tables" VALUES('0000000000000028',10,'tournament',1803212124.0,NULL,1803212199.0,NULL,'{"minutes":1,"host":{"id":"east:40","name":"Ann40"},"members_own":true,"stage":"bell","entrants":[{"person":"east:40","name":"Ann40","handle":"ann40","table":"0000000000000029","waiting_since":1803212129.0,"staked":true},{"person":"east:41","name":"Bob40","handle":"bob40","table":"0000000000000029","waiting_since":1803212129.0,"staked":true},{"person":"east:42","name":"Cy40","handle":"cy40","table":"0000000000000029","waiting_since":1803212129.0,"staked":true},{"person":"east:43","name":"Dee40","handle":"dee40","table":"0000000000000029","waiting_since":1803212129.0,"staked":true}],"bell":1803212194.0,"games":["0000000000000029"],"playing":["0000000000000029"],"drawn_at":1803212136.0,"next_step_at":1803212199.0,"id":"0000000000000028","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212194.0,"showings":[{"place":{"address":"east:bell/thread","title":"🧵","community":"east:bell","parent":"east:bell/channel","owner":null,"under":null},"message":"255","posted_at":1803212124.0,"revision":7,"turn":0,"shown_at":1803212124.0,"sent":1}],"revision":7}','{}',3,1803212194.0,'tournament');
INSERT INTO "tables" VALUES('0000000000000029',13,'playing',1803212136.0,NULL,1803212740.0,NULL,'{"seal":"978d8e9cf6ae25a543edc1323c10758df42b78d2d4ec43dfb3475b78256aab77","kind":"arranged","seats":[{"person":"east:40","name":"Ann40","place":"east:40/dm","handle":"ann40","newcomer":true,"told":1,"had_a_way":true},{"person":"east:41","name":"Bob40","place":"east:41/dm","handle":"bob40","newcomer":true,"told":1,"had_a_way":true},{"person":"east:42","name":"Cy40","place":"east:42/dm","handle":"cy40","newcomer":true,"told":1,"had_a_way":true},{"person":"east:43","name":"Dee40","place":"east:43/dm","handle":"dee40","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":0,"turn":0,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,4],[1,2],[2,2],[1,1]]],"begun_at":1803212136.0,"rated":true,"throw":1},"result":{},"night":{},"arranged":{"by":"0000000000000028","home":{"address":"east:bell/thread","title":"🧵","community":"east:bell","parent":"east:bell/channel","owner":null,"under":null},"number":1,"final":false},"turn_at":1803212136.0,"page_turn":1,"nudged":true,"id":"0000000000000029","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212136.0,"showings":[{"place":{"address":"east:40/dm","title":"","community":null,"parent":null,"owner":"east:40","under":null},"guest":true,"page":1,"message":"287","posted_at":1803212156.0,"revision":1,"turn":1,"shown_at":1803212140.0,"reposts":1,"reposted":1,"sent":2,"wait_until":1803212140.0},{"place":{"address":"east:41/dm","title":"","community":null,"parent":null,"owner":"east:41","under":null},"guest":true,"page":1,"message":"274","posted_at":1803212140.0,"revision":1,"turn":1,"shown_at":1803212140.0,"sent":1,"wait_until":1803212140.0},{"place":{"address":"east:42/dm","title":"","community":null,"parent":null,"owner":"east:42","under":null},"guest":true,"page":1,"message":"272","posted_at":1803212140.0,"revision":1,"turn":1,"shown_at":1803212140.0,"sent":1,"wait_until":1803212140.0},{"place":{"address":"east:43/dm","title":"","community":null,"parent":null,"owner":"east:43","under":null},"guest":true,"page":1,"message":"275","posted_at":1803212140.0,"revision":1,"turn":1,"shown_at":1803212140.0,"sent":1,"wait_until":1803212140.0}],"page":1,"revision":1,"turn":1}','{"secret":"7U9dFfZouQUwV+hMpwv5N9qgrIkDi86G46Qdqzh4kwQ=","cups":[[2],[3],[5],[3]],"drawn":12,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803212156.0,'table');
INSERT INTO "tables" VALUES('000000000000002a',9,'tournament',1803212146.0,NULL,1803212216.0,NULL,'{"minutes":30,"host":{"id":"east:50","name":"Ann50"},"members_own":true,"stage":"heats","entrants":[{"person":"east:50","name":"Ann50","handle":"ann50","table":"000000000000002b","waiting_since":1803212151.0,"staked":true},{"person":"east:51","name":"Bob50","handle":"bob50","table":"000000000000002b","waiting_since":1803212151.0,"staked":true},{"person":"east:52","name":"Cy50","handle":"cy50","table":"000000000000002b","waiting_since":1803212151.0,"staked":true},{"person":"east:53","name":"Dee50","handle":"dee50","table":"000000000000002b","waiting_since":1803212151.0,"staked":true}],"bell":1803213956.0,"games":["000000000000002b"],"playing":["000000000000002b"],"drawn_at":1803212158.0,"next_step_at":1803212216.0,"id":"000000000000002a","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212186.0,"showings":[{"place":{"address":"east:heats/thread","title":"🧵","community":"east:heats","parent":"east:heats/channel","owner":null,"under":null},"message":"278","posted_at":1803212146.0,"revision":6,"turn":0,"shown_at":1803212146.0,"sent":1}],"revision":6}','{}',3,1803212186.0,'tournament');
INSERT INTO "tables" VALUES('000000000000002b',13,'playing',1803212158.0,NULL,1803212762.0,NULL,'{"seal":"318250db41973959d6f0e531d85556f1675d9236799f19eac454755d244593bd","kind":"arranged","seats":[{"person":"east:50","name":"Ann50","place":"east:50/dm","handle":"ann50","newcomer":true,"told":1,"had_a_way":true},{"person":"east:51","name":"Bob50","place":"east:51/dm","handle":"bob50","newcomer":true,"told":1,"had_a_way":true},{"person":"east:52","name":"Cy50","place":"east:52/dm","handle":"cy50","newcomer":true,"told":1,"had_a_way":true},{"person":"east:53","name":"Dee50","place":"east:53/dm","handle":"dee50","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":0,"turn":0,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,5],[2,4],[2,6],[2,5]]],"begun_at":1803212158.0,"rated":true,"throw":1},"result":{},"night":{},"arranged":{"by":"000000000000002a","home":{"address":"east:heats/thread","title":"🧵","community":"east:heats","parent":"east:heats/channel","owner":null,"under":null},"number":1,"final":false},"turn_at":1803212158.0,"page_turn":1,"nudged":true,"id":"000000000000002b","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"touched":1803212158.0,"showings":[{"place":{"address":"east:50/dm","title":"","community":null,"parent":null,"owner":"east:50","under":null},"guest":true,"page":1,"message":"301","posted_at":1803212178.0,"revision":1,"turn":1,"shown_at":1803212162.0,"reposts":1,"reposted":1,"sent":2,"wait_until":1803212162.0},{"place":{"address":"east:51/dm","title":"","community":null,"parent":null,"owner":"east:51","under":null},"guest":true,"page":1,"message":"293","posted_at":1803212162.0,"revision":1,"turn":1,"shown_at":1803212162.0,"sent":1,"wait_until":1803212162.0},{"place":{"address":"east:52/dm","title":"","community":null,"parent":null,"owner":"east:52","under":null},"guest":true,"page":1,"message":"295","posted_at":1803212162.0,"revision":1,"turn":1,"shown_at":1803212162.0,"sent":1,"wait_until":1803212162.0},{"place":{"address":"east:53/dm","title":"","community":null,"parent":null,"owner":"east:53","under":null},"guest":true,"page":1,"message":"296","posted_at":1803212162.0,"revision":1,"turn":1,"shown_at":1803212162.0,"sent":1,"wait_until":1803212162.0}],"page":1,"revision":1,"turn":1}','{"secret":"CIHQwS+RHEP9i+I3N5qys7WjB2oGWqZPVl6uK4FY5hU=","cups":[[5],[1],[6],[2]],"drawn":12,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803212178.0,'table');
INSERT INTO "tables" VALUES('000000000000002c',3,'tournament',1803212168.0,NULL,1803297660.0,NULL,'{"minutes":30,"host":{"id":"east:60","name":"Ann60"},"at":1803298260.0,"members_own":true,"entrants":[{"person":"east:61","name":"Bob60","handle":"bob60","waiting_since":1803212174.0}],"id":"000000000000002c","setup":{"rules":{"game":"classic","dice":3,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[]},"turn_seconds":30,"commission":3,"limits":{}},"touched":1803212174.0,"showings":[{"place":{"address":"east:sign-up/thread","title":"🧵","community":"east:sign-up","parent":"east:sign-up/channel","owner":null,"under":null},"message":"298","posted_at":1803212168.0,"revision":1,"turn":0,"shown_at":1803212168.0,"sent":1}],"revision":1}','{}',3,1803212174.0,'tournament');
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
INSERT INTO "traces" VALUES('c36d00cb54d50a752a02c9d2cfbf01d9f5c0069eec3ee88c2285a7c89ad35f3a',1803212016.0,1097,NULL);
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
CREATE INDEX champions_community ON champions (community, at);
CREATE INDEX champions_person ON champions (person);
CREATE INDEX solvers_day ON solvers (day);
CREATE INDEX daily_posts_day ON daily_posts (day);
CREATE INDEX daily_scores_person ON daily_scores (person)
    ;
COMMIT;
