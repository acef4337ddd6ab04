BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-8000,8);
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
INSERT INTO "accounts" VALUES('east:90',900,2);
INSERT INTO "accounts" VALUES('east:91',1097,3);
INSERT INTO "accounts" VALUES('pot:000000000000000f',0,4);
CREATE TABLE achievements (person TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (person, name));
INSERT INTO "achievements" VALUES('east:10','first-win');
INSERT INTO "achievements" VALUES('east:11','first-win');
INSERT INTO "achievements" VALUES('east:21','first-win');
INSERT INTO "achievements" VALUES('east:20','champion');
INSERT INTO "achievements" VALUES('east:20','first-win');
INSERT INTO "achievements" VALUES('east:20','giant');
INSERT INTO "achievements" VALUES('east:91','first-win');
CREATE TABLE blocked (hash TEXT PRIMARY KEY, name TEXT, at DOUBLE PRECISION NOT NULL);
INSERT INTO "blocked" VALUES('e4f8203c13df49330990eba12de39400a30b3b7d48380002e4bf29f4e48ae28c','east:81',1803211943.0);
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
CREATE TABLE forgotten (hash TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
CREATE TABLE house_bans (
        community TEXT NOT NULL,
        hash TEXT NOT NULL,
        name TEXT,
        handle TEXT,
        at DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (community, hash)
    );
INSERT INTO "house_bans" VALUES('east:bans','dede3a99f72720739cf494eaff8fe5802124c4fdd4a45e975224440440c51c37','Ann80','ann80',1803211937.0);
CREATE TABLE houses (community TEXT PRIMARY KEY, rules TEXT NOT NULL);
INSERT INTO "houses" VALUES('east:season','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('east:finished','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('east:weekly','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('east:forgetting','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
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
INSERT INTO "ledger" VALUES('east:91',1,1803211915.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:90',2,1803211915.0,'stake','000000000000000f',-100,900);
INSERT INTO "ledger" VALUES('pot:000000000000000f',1,1803211915.0,'stake','000000000000000f',100,100);
INSERT INTO "ledger" VALUES('east:91',2,1803211915.0,'stake','000000000000000f',-100,900);
INSERT INTO "ledger" VALUES('pot:000000000000000f',2,1803211915.0,'stake','000000000000000f',100,200);
INSERT INTO "ledger" VALUES('pot:000000000000000f',3,1803211929.0,'won','000000000000000f',-197,3);
INSERT INTO "ledger" VALUES('east:91',3,1803211929.0,'won','000000000000000f',197,1097);
INSERT INTO "ledger" VALUES('pot:000000000000000f',4,1803211929.0,'commission','000000000000000f',-3,0);
INSERT INTO "ledger" VALUES('house',10,1803211929.0,'commission','000000000000000f',3,29);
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
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('trace key','5cda203037906e8c3603daffa5a489f6c51a12a2a4ad83fab1185e159d0463d6');
INSERT INTO "notes" VALUES('house ban key','9477dd660c8c15f3cb28b3ad524de06a2bfcf050f559de00748da9367998a803');
INSERT INTO "notes" VALUES('backup kind','automatic');
INSERT INTO "notes" VALUES('backup time','1803211943.0');
INSERT INTO "notes" VALUES('backup activity','1803211937.0');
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
INSERT INTO "people" VALUES('east:90',1,'east:90/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:91',1,'east:91/dm',NULL,NULL,0,NULL);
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
INSERT INTO "played" VALUES('east:91','duel',1,1);
INSERT INTO "played" VALUES('east:90','duel',1,0);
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
INSERT INTO "players" VALUES('east:91',2.76353894931404973087e+01,8.06590141354368,1105,1,1,0,0,1,1,1);
INSERT INTO "players" VALUES('east:90',2.23646105068595026912e+01,8.06590141354368,895,0,0,1,1,0,0,1);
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
INSERT INTO "rivals" VALUES('east:91','east:90',1,1);
INSERT INTO "rivals" VALUES('east:90','east:91',1,0);
CREATE TABLE season_bans (community TEXT NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (community, hash));
CREATE TABLE seasons (community TEXT PRIMARY KEY, month INTEGER NOT NULL, unannounced INTEGER);
INSERT INTO "seasons" VALUES('east:season',202702,NULL);
INSERT INTO "seasons" VALUES('east:finished',202702,NULL);
INSERT INTO "seasons" VALUES('east:forgetting',202702,NULL);
INSERT INTO "seasons" VALUES('east:bans',202702,NULL);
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
INSERT INTO "seats" VALUES('000000000000000f','east:90',1,1803211929.0);
INSERT INTO "seats" VALUES('000000000000000f','east:91',1,1803211929.0);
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
INSERT INTO "standings" VALUES('east:forgetting','east:91','Bob90','bob90','bob90',NULL,1,97,2,'2',1803211929.0,1803211929.0,2.76353894931404973087e+01,8.06590141354368,1,0);
INSERT INTO "standings" VALUES('east:forgetting','east:90','Ann90','ann90','ann90',NULL,0,-100,0,'0',1803211929.0,1803211929.0,2.23646105068595026912e+01,8.06590141354368,1,0);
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
INSERT INTO "tables" VALUES('000000000000000f',13,'over',1803211909.0,1803211929.0,NULL,NULL,'{"seal":"c4ecffa472020d91091ea9e7cb3cc384c2777c6939f1602c89c04d146897608f","seats":[{"person":"east:90","name":"Ann90","place":"east:forgetting/thread","handle":"ann90","newcomer":true,"told":2,"whispered":1,"had_a_way":true},{"person":"east:91","name":"Bob90","place":"east:forgetting/thread","handle":"bob90","newcomer":true,"told":2,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,5],[1,6]]],"begun_at":1803211915.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,4,6,6],[1,3,3,4,6]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"8b41aaba5fd8531bae78cb507351986333e4106c0363bb5f8521303d493dfa21","balances":[900,1097],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":9}}},"night":{"tally":{"east:90":{"name":"Ann90","wins":0,"chips":-100},"east:91":{"name":"Bob90","wins":1,"chips":97}}},"turn_at":1803211929.0,"page_turn":3,"id":"000000000000000f","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"touched":1803211929.0,"showings":[{"place":{"address":"east:forgetting/thread","title":"🧵","community":"east:forgetting","parent":"east:forgetting/channel","owner":null,"under":null},"pictured":true,"page":2,"message":"182","posted_at":1803211933.0,"revision":5,"turn":4,"shown_at":1803211933.0,"sent":4,"wait_until":1803211933.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"1":[1000,1105],"0":[1000,895]},"provisional":[1,0],"earned":{"1":["first-win"]}}}}','{"secret":"i0Gqul/YUxuueMtQc1GYYzPkEGwDY7tfhSEwPUk9+iE=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1803211933.0,'table');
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
CREATE INDEX rivals_other ON rivals (other);
CREATE INDEX solvers_day ON solvers (day);
CREATE INDEX daily_posts_day ON daily_posts (day);
CREATE INDEX daily_scores_person ON daily_scores (person)
    ;
COMMIT;
