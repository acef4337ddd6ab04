BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-8000,8);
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
INSERT INTO "accounts" VALUES('east:21',980,2);
INSERT INTO "accounts" VALUES('east:22',1035,3);
INSERT INTO "accounts" VALUES('east:23',1003,3);
INSERT INTO "accounts" VALUES('pot:0000000000000009',0,7);
INSERT INTO "accounts" VALUES('east:90',1097,3);
INSERT INTO "accounts" VALUES('east:91',900,2);
INSERT INTO "accounts" VALUES('pot:000000000000000f',0,4);
CREATE TABLE achievements (person TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (person, name));
INSERT INTO "achievements" VALUES('east:10','first-win');
INSERT INTO "achievements" VALUES('east:11','first-win');
INSERT INTO "achievements" VALUES('east:11','giant');
INSERT INTO "achievements" VALUES('east:22','first-win');
INSERT INTO "achievements" VALUES('east:23','first-win');
INSERT INTO "achievements" VALUES('east:22','champion');
INSERT INTO "achievements" VALUES('east:90','first-win');
CREATE TABLE blocked (hash TEXT PRIMARY KEY, name TEXT, at DOUBLE PRECISION NOT NULL);
INSERT INTO "blocked" VALUES('c86502a4805e6d24c9bad023e5c4a3584406ce4f8dac402c264016457f3db4f1','east:81',1803211945.0);
CREATE TABLE endings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        page INTEGER NOT NULL,
        ending TEXT NOT NULL,
        PRIMARY KEY (table_id, page)
    );
INSERT INTO "endings" VALUES('0000000000000001',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,2,3,4],[2,4,4,5,5]],"found":2,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000002',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,6,6,6],[2,3,3,3,4]],"found":1,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000003',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,4,5],[2,3,4,5,5]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000004',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,2,4],[1,2,2,4,5]],"found":2,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000005',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,4,5,6,6],[2,3,3,4,6]],"found":0,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000006',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,3,5,6],[1,2,3,3,6]],"found":2,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000007',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,4,5,6],[1,1,5,5,6]],"found":2,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000008',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,3,3,5],[1,3,3,5,5]],"found":1,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('000000000000000a',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":3,"turn":0,"round":1,"calls":[{"seat":3,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[2],[5],[6]],"found":1,"loser":3},"left":[1,1,1,0]}');
INSERT INTO "endings" VALUES('000000000000000a',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,0],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[5],[2],[]],"found":0,"loser":0},"left":[0,1,1,0]}');
INSERT INTO "endings" VALUES('000000000000000a',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,1,0],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"sum","total":12},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[3,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[5],[3],[]],"found":8,"loser":1},"left":[0,0,1,0]}');
INSERT INTO "endings" VALUES('000000000000000b',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[6],[2],[1]],"found":1,"loser":0},"left":[0,1,1,1]}');
INSERT INTO "endings" VALUES('000000000000000b',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,1,1],"opener":1,"turn":2,"round":2,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[6],[6],[5]],"found":2,"loser":1},"left":[0,0,1,1]}');
INSERT INTO "endings" VALUES('000000000000000b',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1,1],"opener":2,"turn":3,"round":3,"calls":[{"seat":2,"move":{"type":"sum","total":12},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[6],[2]],"found":8,"loser":2},"left":[0,0,0,1]}');
INSERT INTO "endings" VALUES('000000000000000c',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":12},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5],[2]],"found":7,"loser":1},"left":[1,0]}');
INSERT INTO "endings" VALUES('000000000000000f',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,3,4,4],[1,4,5,5,6]],"found":3,"loser":1},"left":[5,5]}');
CREATE TABLE forgotten (hash TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
CREATE TABLE house_bans (
        community TEXT NOT NULL,
        hash TEXT NOT NULL,
        name TEXT,
        handle TEXT,
        at DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (community, hash)
    );
INSERT INTO "house_bans" VALUES('east:bans','15c873c9d4606a542be3521a3f96d0324fa299faf0c96207c6c37fe8befeceda','Ann80','ann80',1803211939.0);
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
INSERT INTO "ledger" VALUES('east:10',5,1800014448.0,'won','0000000000000002',197,1194);
INSERT INTO "ledger" VALUES('pot:0000000000000002',4,1800014448.0,'commission','0000000000000002',-3,0);
INSERT INTO "ledger" VALUES('house',2,1800014448.0,'commission','0000000000000002',3,6);
INSERT INTO "ledger" VALUES('east:10',6,1800100932.0,'stake','0000000000000003',-100,1094);
INSERT INTO "ledger" VALUES('pot:0000000000000003',1,1800100932.0,'stake','0000000000000003',100,100);
INSERT INTO "ledger" VALUES('east:11',4,1800100932.0,'stake','0000000000000003',-100,700);
INSERT INTO "ledger" VALUES('pot:0000000000000003',2,1800100932.0,'stake','0000000000000003',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000003',3,1800100946.0,'won','0000000000000003',-197,3);
INSERT INTO "ledger" VALUES('east:11',5,1800100946.0,'won','0000000000000003',197,897);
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
INSERT INTO "ledger" VALUES('east:11',10,1800187500.0,'won','0000000000000006',197,991);
INSERT INTO "ledger" VALUES('pot:0000000000000006',4,1800187500.0,'commission','0000000000000006',-3,0);
INSERT INTO "ledger" VALUES('house',6,1800187500.0,'commission','0000000000000006',3,18);
INSERT INTO "ledger" VALUES('east:10',11,1803211584.0,'stake','0000000000000007',-100,891);
INSERT INTO "ledger" VALUES('pot:0000000000000007',1,1803211584.0,'stake','0000000000000007',100,100);
INSERT INTO "ledger" VALUES('east:11',11,1803211584.0,'stake','0000000000000007',-100,891);
INSERT INTO "ledger" VALUES('pot:0000000000000007',2,1803211584.0,'stake','0000000000000007',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000007',3,1803211598.0,'won','0000000000000007',-197,3);
INSERT INTO "ledger" VALUES('east:11',12,1803211598.0,'won','0000000000000007',197,1088);
INSERT INTO "ledger" VALUES('pot:0000000000000007',4,1803211598.0,'commission','0000000000000007',-3,0);
INSERT INTO "ledger" VALUES('house',7,1803211598.0,'commission','0000000000000007',3,21);
INSERT INTO "ledger" VALUES('east:10',12,1803211612.0,'stake','0000000000000008',-100,791);
INSERT INTO "ledger" VALUES('pot:0000000000000008',1,1803211612.0,'stake','0000000000000008',100,100);
INSERT INTO "ledger" VALUES('east:11',13,1803211612.0,'stake','0000000000000008',-100,988);
INSERT INTO "ledger" VALUES('pot:0000000000000008',2,1803211612.0,'stake','0000000000000008',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000008',3,1803211626.0,'won','0000000000000008',-197,3);
INSERT INTO "ledger" VALUES('east:10',13,1803211626.0,'won','0000000000000008',197,988);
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
INSERT INTO "ledger" VALUES('east:22',3,1803211800.0,'won','0000000000000009',55,1035);
INSERT INTO "ledger" VALUES('pot:0000000000000009',6,1803211800.0,'won','0000000000000009',-23,2);
INSERT INTO "ledger" VALUES('east:23',3,1803211800.0,'won','0000000000000009',23,1003);
INSERT INTO "ledger" VALUES('pot:0000000000000009',7,1803211800.0,'commission','0000000000000009',-2,0);
INSERT INTO "ledger" VALUES('house',9,1803211800.0,'commission','0000000000000009',2,26);
INSERT INTO "ledger" VALUES('bank',7,1803211911.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('east:90',1,1803211911.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',8,1803211917.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('east:91',1,1803211917.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:90',2,1803211917.0,'stake','000000000000000f',-100,900);
INSERT INTO "ledger" VALUES('pot:000000000000000f',1,1803211917.0,'stake','000000000000000f',100,100);
INSERT INTO "ledger" VALUES('east:91',2,1803211917.0,'stake','000000000000000f',-100,900);
INSERT INTO "ledger" VALUES('pot:000000000000000f',2,1803211917.0,'stake','000000000000000f',100,200);
INSERT INTO "ledger" VALUES('pot:000000000000000f',3,1803211931.0,'won','000000000000000f',-197,3);
INSERT INTO "ledger" VALUES('east:90',3,1803211931.0,'won','000000000000000f',197,1097);
INSERT INTO "ledger" VALUES('pot:000000000000000f',4,1803211931.0,'commission','000000000000000f',-3,0);
INSERT INTO "ledger" VALUES('house',10,1803211931.0,'commission','000000000000000f',3,29);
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
INSERT INTO "notes" VALUES('trace key','50bf1be003887cac0a5f729107b3e1dfad89166a585d130889f9fa6617f526df');
INSERT INTO "notes" VALUES('house ban key','61ab85a9746b81b5efc0f90bc7ac692ae39902726bda5a1000b25c42579096b3');
INSERT INTO "notes" VALUES('backup kind','automatic');
INSERT INTO "notes" VALUES('backup time','1803211945.0');
INSERT INTO "notes" VALUES('backup activity','1803211939.0');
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
INSERT INTO "places" VALUES('000000000000000a','east:23/dm',0,0,1803211743.0);
INSERT INTO "places" VALUES('000000000000000a','east:20/dm',0,0,1803211743.0);
INSERT INTO "places" VALUES('000000000000000a','east:21/dm',0,0,1803211743.0);
INSERT INTO "places" VALUES('000000000000000a','east:22/dm',0,0,1803211743.0);
INSERT INTO "places" VALUES('000000000000000b','east:23/dm',0,0,1803211773.0);
INSERT INTO "places" VALUES('000000000000000b','east:20/dm',0,0,1803211773.0);
INSERT INTO "places" VALUES('000000000000000b','east:21/dm',0,0,1803211773.0);
INSERT INTO "places" VALUES('000000000000000b','east:22/dm',0,0,1803211773.0);
INSERT INTO "places" VALUES('000000000000000c','east:finished/thread',0,0,1803211796.0);
INSERT INTO "places" VALUES('0000000000000009','east:finished/thread',0,0,1803211800.0);
INSERT INTO "places" VALUES('000000000000000e','east:weekly/thread',0,1,NULL);
INSERT INTO "places" VALUES('000000000000000d','east:weekly/thread',0,0,1803211860.0);
INSERT INTO "places" VALUES('000000000000000f','east:forgetting/thread',0,0,1803211931.0);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('east:10','duel',8,4);
INSERT INTO "played" VALUES('east:11','duel',8,4);
INSERT INTO "played" VALUES('east:22','classic',3,2);
INSERT INTO "played" VALUES('east:21','classic',2,0);
INSERT INTO "played" VALUES('east:20','classic',2,0);
INSERT INTO "played" VALUES('east:23','classic',3,1);
INSERT INTO "played" VALUES('east:20','tournament',1,0);
INSERT INTO "played" VALUES('east:21','tournament',1,0);
INSERT INTO "played" VALUES('east:22','tournament',1,1);
INSERT INTO "played" VALUES('east:23','tournament',1,0);
INSERT INTO "played" VALUES('east:90','duel',1,1);
INSERT INTO "played" VALUES('east:91','duel',1,0);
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
INSERT INTO "players" VALUES('east:10',2.45059758651484926872e+01,6.59640149173705,980,1,2,4,4,4,4,8);
INSERT INTO "players" VALUES('east:11',2.54940241348515073127e+01,6.59640149173705,1020,0,2,4,4,4,4,8);
INSERT INTO "players" VALUES('east:22',2.59910867033028303296e+01,7.75055012964851464118e+00,1040,1,1,1,1,2,2,3);
INSERT INTO "players" VALUES('east:21',2.62281913699741089365e+01,7.93214237262843191444e+00,1049,0,0,2,2,2,2,2);
INSERT INTO "players" VALUES('east:20',2.63054298227071541309e+01,7.94575882557194201893e+00,1052,0,0,2,2,2,2,2);
INSERT INTO "players" VALUES('east:23',2.12623324497248376028e+01,7.7762785112602932358e+00,850,0,1,2,2,1,1,3);
INSERT INTO "players" VALUES('east:90',2.76353894931404973087e+01,8.06590141354368,1105,1,1,0,0,1,1,1);
INSERT INTO "players" VALUES('east:91',2.23646105068595026912e+01,8.06590141354368,895,0,0,1,1,0,0,1);
CREATE TABLE podiums (
        community TEXT NOT NULL,
        month INTEGER NOT NULL,
        person TEXT NOT NULL,
        place INTEGER NOT NULL,
        points INTEGER NOT NULL,
        PRIMARY KEY (community, month, person)
    );
INSERT INTO "podiums" VALUES('east:season',202701,'east:10',1,6);
INSERT INTO "podiums" VALUES('east:season',202701,'east:11',1,6);
CREATE TABLE rated (players TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL, games INTEGER NOT NULL);
INSERT INTO "rated" VALUES('c13b0dffa8ba33a6a8c2e51ef418e79f',1803211584.0,2);
INSERT INTO "rated" VALUES('644393d542eb4db7d8b5efe6d2cadfff',1803211917.0,1);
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
INSERT INTO "requests" VALUES('7f19f5b4617f08a7eaff18aaeff4bc24',1803211805.0);
INSERT INTO "requests" VALUES('b738cbc96c47d37ed4115f4be4dc8c42',1803211805.0);
INSERT INTO "requests" VALUES('c2dd996ac63400eba7eb1e7ee1a4862f',1803211905.0);
INSERT INTO "requests" VALUES('87bd0fb6c8ef961bd8dc7e2363bbf4b1',1803211911.0);
INSERT INTO "requests" VALUES('ee1d899a98cc3ff714df3c234f8e0c9b',1803211917.0);
INSERT INTO "requests" VALUES('55e8c97fb4ff230b9188c2fc7cb952da',1803211923.0);
INSERT INTO "requests" VALUES('17beee39cc943661edceba8f41a33989',1803211931.0);
INSERT INTO "requests" VALUES('e16149abfb3b4572de4c189b3b20ba78',1803211939.0);
CREATE TABLE restarts (community TEXT NOT NULL, person TEXT NOT NULL);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('east:10','east:11',8,4);
INSERT INTO "rivals" VALUES('east:11','east:10',8,4);
INSERT INTO "rivals" VALUES('east:22','east:21',2,1);
INSERT INTO "rivals" VALUES('east:22','east:20',2,1);
INSERT INTO "rivals" VALUES('east:22','east:23',3,2);
INSERT INTO "rivals" VALUES('east:21','east:22',2,1);
INSERT INTO "rivals" VALUES('east:21','east:20',2,1);
INSERT INTO "rivals" VALUES('east:21','east:23',2,1);
INSERT INTO "rivals" VALUES('east:20','east:22',2,1);
INSERT INTO "rivals" VALUES('east:20','east:21',2,1);
INSERT INTO "rivals" VALUES('east:20','east:23',2,1);
INSERT INTO "rivals" VALUES('east:23','east:22',3,1);
INSERT INTO "rivals" VALUES('east:23','east:21',2,1);
INSERT INTO "rivals" VALUES('east:23','east:20',2,1);
INSERT INTO "rivals" VALUES('east:90','east:91',1,1);
INSERT INTO "rivals" VALUES('east:91','east:90',1,0);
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
INSERT INTO "seats" VALUES('0000000000000009','east:20',0,1803211800.0);
INSERT INTO "seats" VALUES('0000000000000009','east:21',0,1803211800.0);
INSERT INTO "seats" VALUES('0000000000000009','east:22',0,1803211800.0);
INSERT INTO "seats" VALUES('0000000000000009','east:23',0,1803211800.0);
INSERT INTO "seats" VALUES('000000000000000a','east:21',1,1803211743.0);
INSERT INTO "seats" VALUES('000000000000000a','east:22',1,1803211743.0);
INSERT INTO "seats" VALUES('000000000000000a','east:23',1,1803211743.0);
INSERT INTO "seats" VALUES('000000000000000a','east:20',1,1803211743.0);
INSERT INTO "seats" VALUES('000000000000000b','east:21',1,1803211773.0);
INSERT INTO "seats" VALUES('000000000000000b','east:22',1,1803211773.0);
INSERT INTO "seats" VALUES('000000000000000b','east:23',1,1803211773.0);
INSERT INTO "seats" VALUES('000000000000000b','east:20',1,1803211773.0);
INSERT INTO "seats" VALUES('000000000000000c','east:22',1,1803211796.0);
INSERT INTO "seats" VALUES('000000000000000c','east:23',1,1803211796.0);
INSERT INTO "seats" VALUES('000000000000000d','east:70',0,1803211860.0);
INSERT INTO "seats" VALUES('000000000000000e','east:70',0,NULL);
INSERT INTO "seats" VALUES('000000000000000e','east:71',0,NULL);
INSERT INTO "seats" VALUES('000000000000000f','east:90',1,1803211931.0);
INSERT INTO "seats" VALUES('000000000000000f','east:91',1,1803211931.0);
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
INSERT INTO "standings" VALUES('east:season','east:10','Ann10','ann10','ann10',980,4,-12,2,'2 0',1803211626.0,1803211626.0,2.45059758651484926872e+01,6.59640149173705,8,0);
INSERT INTO "standings" VALUES('east:season','east:11','Bob10','bob10','bob10',1020,4,-12,2,'2',1803211598.0,1803211626.0,2.54940241348515073127e+01,6.59640149173705,8,0);
INSERT INTO "standings" VALUES('east:finished','east:22','Cy20','cy20','cy20',NULL,2,35,6,'4 2',1803211796.0,1803211796.0,2.59910867033028303296e+01,7.75055012964851464118e+00,3,0);
INSERT INTO "standings" VALUES('east:finished','east:21','Bob20','bob20','bob20',NULL,0,-20,3,'2 1',1803211773.0,1803211773.0,2.62281913699741089365e+01,7.93214237262843191444e+00,2,0);
INSERT INTO "standings" VALUES('east:finished','east:20','Ann20','ann20','ann20',NULL,0,-20,3,'2 1',1803211773.0,1803211773.0,2.63054298227071541309e+01,7.94575882557194201893e+00,2,0);
INSERT INTO "standings" VALUES('east:finished','east:23','Dee20','dee20','dee20',NULL,1,3,4,'4 0',1803211773.0,1803211796.0,2.12623324497248376028e+01,7.7762785112602932358e+00,3,0);
INSERT INTO "standings" VALUES('east:forgetting','east:90','Ann90','ann90','ann90',NULL,1,97,2,'2',1803211931.0,1803211931.0,2.76353894931404973087e+01,8.06590141354368,1,0);
INSERT INTO "standings" VALUES('east:forgetting','east:91','Bob90','bob90','bob90',NULL,0,-100,0,'0',1803211931.0,1803211931.0,2.23646105068595026912e+01,8.06590141354368,1,0);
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
INSERT INTO "tables" VALUES('0000000000000001',13,'over',1800014400.0,1800014420.0,NULL,NULL,'{"id":"0000000000000001","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"seal":"5fd50da52c2ed11b7a6215a8bed658771887cdb86e2c24f2655f37d29bad2b2c","touched":1800014420.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"pictured":true,"page":2,"message":"11","posted_at":1800014424.0,"revision":5,"turn":4,"shown_at":1800014424.0,"sent":4,"wait_until":1800014424.0}],"seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","newcomer":true,"told":1,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","newcomer":true,"told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,5],[3,3]],[[4,5],[5,6]]],"begun_at":1800014406.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,2,3,4],[2,4,4,5,5]],"found":2,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"bff87ffa990ba62e1b71a519c747c17917b09bda14a33aec7ee18d65c9f4aca0","balances":[1097,900],"ratings":{"0":[1000,1105],"1":[1000,895]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":8}},"earned":{"0":["first-win"]}},"night":{"tally":{"east:10":{"name":"Ann10","wins":1,"chips":97},"east:11":{"name":"Bob10","wins":0,"chips":-100}},"rematch":"0000000000000002"},"page":2,"revision":5,"turn":4,"turn_at":1800014420.0,"page_turn":3}','{"secret":"v/h/+pkLpi4bcaUZx0fBeRewm9oUozrsfuGNZcn0rKA=","cups":[[],[]],"drawn":18,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014428.0);
INSERT INTO "tables" VALUES('0000000000000002',12,'over',1800014428.0,1800014448.0,NULL,NULL,'{"id":"0000000000000002","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"seal":"27fec2a29eb39a5b306222735cf7cd4cc5a72eb2b58b0447fbc3b34e4b6aff5a","touched":1800014448.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"23","posted_at":1800014452.0,"revision":5,"turn":4,"shown_at":1800014452.0,"sent":4,"wait_until":1800014452.0}],"seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":1,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,5],[5,6]]],"begun_at":1800014434.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,6,6,6],[2,3,3,3,4]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"7aecaa40b814945a4eac8c4801630ddfff4856c1d0102cac316fa5e899142f32","balances":[1194,800],"ratings":{"0":[1105,1186],"1":[895,814]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":9}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":2,"chips":194},"east:11":{"name":"Bob10","wins":0,"chips":-200}}},"page":2,"revision":5,"turn":4,"turn_at":1800014448.0,"page_turn":3}','{"secret":"euyqQLgUlFpOrIxIAWMN3/9IVsHQECysMW+l6JkULzI=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014452.0);
INSERT INTO "tables" VALUES('0000000000000003',13,'over',1800100926.0,1800100946.0,NULL,NULL,'{"id":"0000000000000003","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"seal":"5802fc50526662b628d8a7fd219dc9564f447039a8f91e50cc5434b2c5574505","touched":1800100946.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"35","posted_at":1800100950.0,"revision":5,"turn":4,"shown_at":1800100950.0,"sent":4,"wait_until":1800100950.0}],"seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":1,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,6],[3,6]]],"begun_at":1800100932.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,4,5],[2,3,4,5,5]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"640a7f35dcdfb11da1e1e7901d4552fb125b5654e35507ce5c1ef2f787146ff1","balances":[1094,897],"ratings":{"1":[814,946],"0":[1186,1054]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":9}},"earned":{"1":["first-win","giant"]}},"night":{"tally":{"east:10":{"name":"Ann10","wins":0,"chips":-100},"east:11":{"name":"Bob10","wins":1,"chips":97}},"rematch":"0000000000000004"},"page":2,"revision":5,"turn":4,"turn_at":1800100946.0,"page_turn":3}','{"secret":"ZAp/NdzfsR2h4eeQHUVS+xJbVlTjVQfOXB7y94cUb/E=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800100954.0);
INSERT INTO "tables" VALUES('0000000000000004',12,'over',1800100954.0,1800100974.0,NULL,NULL,'{"id":"0000000000000004","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"seal":"097d2686523a7dbb7cb9215012ac19fab58b743583774125d8c957fa9a58f4fa","touched":1800100974.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"47","posted_at":1800100978.0,"revision":5,"turn":4,"shown_at":1800100978.0,"sent":4,"wait_until":1800100978.0}],"seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":1,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,6],[1,4]]],"begun_at":1800100960.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,2,4],[1,2,2,4,5]],"found":2,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"1903a06f689ee23e723c9c7839faba6179cb9b39701595ea71141465ee39743d","balances":[994,994],"ratings":{"1":[946,1051],"0":[1054,949]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":8}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":0,"chips":-200},"east:11":{"name":"Bob10","wins":2,"chips":194}}},"page":2,"revision":5,"turn":4,"turn_at":1800100974.0,"page_turn":3}','{"secret":"GQOgb2ie4j5yPJx4Ofq6YXnLmzlwFZXqcRQUZe45dD0=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800100978.0);
INSERT INTO "tables" VALUES('0000000000000005',13,'over',1800187452.0,1800187472.0,NULL,NULL,'{"id":"0000000000000005","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"seal":"b81e32e9fdeec49d541c42cd43881e1fa81b28647b18a11872dbb86a15c0c10f","touched":1800187472.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"59","posted_at":1800187476.0,"revision":5,"turn":4,"shown_at":1800187476.0,"sent":4,"wait_until":1800187476.0}],"seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":1,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,2],[1,3]]],"begun_at":1800187458.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,4,5,6,6],[2,3,3,4,6]],"found":0,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"e73262e454242d5ebd8847b4bd2eee0bb57b720557abf8678c191335c4df6a16","balances":[1091,894],"ratings":{"0":[949,1050],"1":[1051,950]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":10}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":1,"chips":97},"east:11":{"name":"Bob10","wins":0,"chips":-100}},"rematch":"0000000000000006"},"page":2,"revision":5,"turn":4,"turn_at":1800187472.0,"page_turn":3}','{"secret":"5zJi5FQkLV69iEe0vS7uC7V7cgVXq/hnjBkTNcTfahY=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800187480.0);
INSERT INTO "tables" VALUES('0000000000000006',12,'over',1800187480.0,1800187500.0,NULL,NULL,'{"id":"0000000000000006","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"seal":"48124ad1ec22f97149db82d4fec160ce2ddea1051192f565e22392845f57c333","touched":1800187500.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"71","posted_at":1800187504.0,"revision":5,"turn":4,"shown_at":1800187504.0,"sent":4,"wait_until":1800187504.0}],"seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":1,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,5],[1,3]]],"begun_at":1800187486.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,3,5,6],[1,2,3,3,6]],"found":2,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"39ecaeed24d8df2afa82cdd40c2ec2deac8a764f2a1a5af6bedc73d2ea7a733c","balances":[991,991],"ratings":{"1":[950,1047],"0":[1050,953]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":8}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":1,"chips":-3},"east:11":{"name":"Bob10","wins":1,"chips":-3}}},"page":2,"revision":5,"turn":4,"turn_at":1800187500.0,"page_turn":3}','{"secret":"Oeyu7STY3yr6gs3UDC7C3qyKdk8qGlr2vtxz0up6czw=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800187504.0);
INSERT INTO "tables" VALUES('0000000000000007',13,'over',1803211578.0,1803211598.0,NULL,NULL,'{"id":"0000000000000007","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"seal":"1288dd05d3a7fc5adeb6b638b002c9891907ab0b549ddf12bc622ae69eea70f9","touched":1803211598.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"83","posted_at":1803211602.0,"revision":5,"turn":4,"shown_at":1803211602.0,"sent":4,"wait_until":1803211602.0}],"seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":1,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,4],[1,1]]],"begun_at":1803211584.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,4,5,6],[1,1,5,5,6]],"found":2,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"42199086d5c6de323e37ef37a3b4e57dd06b421704d9033139cbb9ec93a7f9db","balances":[891,1088],"ratings":{"1":[1047,1123],"0":[953,877]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":8}},"podium":{"month":202701,"medals":[{"place":1,"person":{"id":"east:10","name":"Ann10"},"points":6},{"place":1,"person":{"id":"east:11","name":"Bob10"},"points":6}]}},"night":{"tally":{"east:10":{"name":"Ann10","wins":0,"chips":-100},"east:11":{"name":"Bob10","wins":1,"chips":97}},"rematch":"0000000000000008"},"page":2,"revision":5,"turn":4,"turn_at":1803211598.0,"page_turn":3}','{"secret":"QhmQhtXG3jI+N+83o7TlfdBrQhcE2QMxOcu57JOn+ds=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1803211606.0);
INSERT INTO "tables" VALUES('0000000000000008',12,'over',1803211606.0,1803211626.0,NULL,NULL,'{"id":"0000000000000008","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"seal":"d3bf8a179b2fecc7851f460c75b5343b278b650712937e4d5fbeb7d40723e4b9","touched":1803211626.0,"showings":[{"place":{"address":"east:season/thread","title":"🧵","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"95","posted_at":1803211630.0,"revision":5,"turn":4,"shown_at":1803211630.0,"sent":4,"wait_until":1803211630.0}],"seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":1,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,2],[4,5]]],"begun_at":1803211612.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,3,3,5],[1,3,3,5,5]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"a98bd2b6e8115debc46a57f983f8e7e4501eb6fdaaec6cc4130681d5a10749f8","balances":[988,988],"ratings":{"0":[877,980],"1":[1123,1020]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":9}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":1,"chips":-3},"east:11":{"name":"Bob10","wins":1,"chips":-3}}},"page":2,"revision":5,"turn":4,"turn_at":1803211626.0,"page_turn":3}','{"secret":"qYvStugRXevEalf5g/jn5FAetv2q7GzEEwaB1aEHSfg=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1803211630.0);
INSERT INTO "tables" VALUES('0000000000000009',21,'finished',1803211704.0,1803211800.0,NULL,NULL,'{"id":"0000000000000009","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"seal":"701dc190ecfcfec9922f96d3e8859d1938dd1aaa60b4d9d4798d52e2db19d52b","touched":1803211800.0,"kind":"tournament","showings":[{"place":{"address":"east:finished/thread","title":"🧵","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"pictured":true,"page":1,"message":"166","posted_at":1803211804.0,"revision":13,"turn":1,"shown_at":1803211804.0,"sent":3,"wait_until":1803211804.0}],"lobby":{},"play":{"throw":1},"result":{"reason":"won"},"night":{},"tournament":{"minutes":1,"host":{"id":"east:20","name":"Ann20"},"stage":"final","entrants":[{"person":"east:20","name":"Ann20","handle":"ann20","points":3,"heats":2,"waiting_since":1803211774.0,"met":["east:22","east:21","east:23"],"staked":true},{"person":"east:21","name":"Bob20","handle":"bob20","points":3,"heats":2,"waiting_since":1803211768.0,"met":["east:22","east:20","east:23"],"staked":true},{"person":"east:22","name":"Cy20","handle":"cy20","points":4,"wins":1,"heats":2,"table":"000000000000000c","waiting_since":1803211758.0,"met":["east:21","east:20","east:23"],"staked":true,"place":1,"prize":55},{"person":"east:23","name":"Dee20","handle":"dee20","points":4,"wins":1,"heats":2,"table":"000000000000000c","waiting_since":1803211774.0,"met":["east:22","east:21","east:20"],"staked":true,"place":2,"prize":23}],"bell":1803211774.0,"games":["000000000000000a","000000000000000b","000000000000000c"],"playing":["000000000000000c"],"drawn_at":1803211780.0},"page":1,"revision":13,"turn":1,"turn_at":1803211800.0,"page_turn":1}','{"secret":"zwCA5ULbhLQFpBMb+YINDeh0/GCUA4W+xR/ZFnElHWQ=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1803211804.0);
INSERT INTO "tables" VALUES('000000000000000a',38,'over',1803211716.0,1803211743.0,NULL,NULL,'{"id":"000000000000000a","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"seal":"54f5faf7ee1de825c503aca3e9d38ee4c13de601b57558ef6710cffbdb850872","touched":1803211743.0,"kind":"heat","showings":[{"place":{"address":"east:20/dm","title":"","community":null,"parent":null,"owner":"east:20","under":null},"guest":true,"page":3,"posted_at":1803211735.0,"turn":4,"shown_at":1803211736.0,"sent":2,"wait_until":1803211741.0,"abandoned":true,"last_page":2},{"place":{"address":"east:21/dm","title":"","community":null,"parent":null,"owner":"east:21","under":null},"guest":true,"page":4,"message":"130","posted_at":1803211747.0,"revision":8,"turn":8,"shown_at":1803211747.0,"sent":4,"wait_until":1803211747.0},{"place":{"address":"east:22/dm","title":"","community":null,"parent":null,"owner":"east:22","under":null},"guest":true,"page":4,"message":"132","posted_at":1803211747.0,"revision":8,"turn":8,"shown_at":1803211747.0,"sent":4,"wait_until":1803211747.0},{"place":{"address":"east:23/dm","title":"","community":null,"parent":null,"owner":"east:23","under":null},"guest":true,"page":2,"posted_at":1803211720.0,"turn":2,"shown_at":1803211726.0,"sent":1,"wait_until":1803211735.0,"abandoned":true,"last_page":1}],"seats":[{"person":"east:20","name":"Ann20","place":"east:20/dm","handle":"ann20","newcomer":true,"acted":true,"told":2,"had_a_way":true},{"person":"east:21","name":"Bob20","place":"east:21/dm","handle":"bob20","newcomer":true,"acted":true,"told":3,"had_a_way":true},{"person":"east:22","name":"Cy20","place":"east:22/dm","handle":"cy20","newcomer":true,"acted":true,"told":3,"had_a_way":true},{"person":"east:23","name":"Dee20","place":"east:23/dm","handle":"dee20","newcomer":true,"acted":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1,0],"opener":1,"turn":null,"round":4,"calls":[],"out":[3,0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,5],[2,4],[1,3],[5,6]]],"begun_at":1803211716.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,1,0],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"sum","total":12},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[3,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[5],[3],[]],"found":8,"loser":1},"left":[0,0,1,0]}},"result":{"reason":"won","secret":"131782d8fa720b39897846e00bf1c7c1f181a2bc3a53b6beae2448793132cd03","ratings":{"2":[1000,1112],"1":[1000,1062],"0":[1000,988],"3":[1000,838]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[1,1,1,1],[1,1,1,0],[0,1,1,0],[0,0,1,0]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":4,"face":6,"sole":false},"short":3}},"earned":{"2":["first-win"]}},"night":{"tally":{"east:20":{"name":"Ann20","wins":0,"chips":0},"east:21":{"name":"Bob20","wins":0,"chips":0},"east:22":{"name":"Cy20","wins":1,"chips":0},"east:23":{"name":"Dee20","wins":0,"chips":0}}},"heat":{"tournament":"0000000000000009","home":{"address":"east:finished/thread","title":"🧵","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"number":1,"final":false},"page":4,"revision":8,"turn":8,"turn_at":1803211743.0,"page_turn":7}','{"secret":"ExeC2PpyCzmJeEbgC/HHwfGBorw6U7a+riRIeTEyzQM=","cups":[[],[],[],[]],"drawn":17,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1803211747.0);
INSERT INTO "tables" VALUES('000000000000000b',38,'over',1803211744.0,1803211773.0,NULL,NULL,'{"id":"000000000000000b","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"seal":"7f6ce537c9c0532be2d44fe826c1bbe739f810738721d3c0b36137949a8da11d","touched":1803211773.0,"kind":"heat","showings":[{"place":{"address":"east:22/dm","title":"","community":null,"parent":null,"owner":"east:22","under":null},"guest":true,"page":2,"posted_at":1803211751.0,"turn":2,"shown_at":1803211752.0,"sent":1,"wait_until":1803211761.0,"abandoned":true,"last_page":1},{"place":{"address":"east:21/dm","title":"","community":null,"parent":null,"owner":"east:21","under":null},"guest":true,"page":3,"posted_at":1803211761.0,"turn":4,"shown_at":1803211762.0,"sent":2,"wait_until":1803211771.0,"abandoned":true,"last_page":2},{"place":{"address":"east:20/dm","title":"","community":null,"parent":null,"owner":"east:20","under":null},"guest":true,"page":4,"message":"152","posted_at":1803211777.0,"revision":8,"turn":8,"shown_at":1803211777.0,"sent":4,"wait_until":1803211777.0},{"place":{"address":"east:23/dm","title":"","community":null,"parent":null,"owner":"east:23","under":null},"guest":true,"page":4,"message":"151","posted_at":1803211777.0,"revision":8,"turn":8,"shown_at":1803211777.0,"sent":4,"wait_until":1803211777.0}],"seats":[{"person":"east:22","name":"Cy20","place":"east:22/dm","handle":"cy20","acted":true,"told":1,"had_a_way":true},{"person":"east:21","name":"Bob20","place":"east:21/dm","handle":"bob20","acted":true,"told":2,"had_a_way":true},{"person":"east:20","name":"Ann20","place":"east:20/dm","handle":"ann20","acted":true,"told":3,"had_a_way":true},{"person":"east:23","name":"Dee20","place":"east:23/dm","handle":"dee20","acted":true,"told":3,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,0,1],"opener":2,"turn":null,"round":4,"calls":[],"out":[0,1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[5,6],[3,4],[2,5],[3,4]]],"begun_at":1803211744.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1,1],"opener":2,"turn":3,"round":3,"calls":[{"seat":2,"move":{"type":"sum","total":12},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[6],[2]],"found":8,"loser":2},"left":[0,0,0,1]}},"result":{"reason":"won","secret":"ec20990e0ace4662c47398ab29b95957fcb38c2cffd09ef8fd22e448558f23e2","ratings":{"3":[838,953],"2":[988,1052],"1":[1062,1049],"0":[1112,938]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[1,1,1,1],[0,1,1,1],[0,0,1,1],[0,0,0,1]],"bluff":null,"call":{"seat":2,"round":2,"bid":{"type":"bid","quantity":3,"face":6,"sole":false},"short":1}},"earned":{"3":["first-win"]}},"night":{"tally":{"east:22":{"name":"Cy20","wins":0,"chips":0},"east:21":{"name":"Bob20","wins":0,"chips":0},"east:20":{"name":"Ann20","wins":0,"chips":0},"east:23":{"name":"Dee20","wins":1,"chips":0}}},"heat":{"tournament":"0000000000000009","home":{"address":"east:finished/thread","title":"🧵","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"number":2,"final":false},"page":4,"revision":8,"turn":8,"turn_at":1803211773.0,"page_turn":7}','{"secret":"7CCZDgrORmLEc5irKblZV/yzjCz/0J74/SLkSFWPI+I=","cups":[[],[],[],[]],"drawn":17,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1803211777.0);
INSERT INTO "tables" VALUES('000000000000000c',8,'over',1803211780.0,1803211796.0,NULL,NULL,'{"id":"000000000000000c","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"seal":"65989f7379fa0ee144ee58eddcec1ecfd9358171ab82f6603acb636f697d88a4","touched":1803211796.0,"kind":"heat","showings":[{"place":{"address":"east:finished/thread","title":"🧵","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"page":2,"message":"164","posted_at":1803211800.0,"revision":4,"turn":4,"shown_at":1803211800.0,"sent":2,"wait_until":1803211800.0}],"seats":[{"person":"east:22","name":"Cy20","place":"east:finished/thread","handle":"cy20","acted":true,"told":1,"whispered":1,"had_a_way":true},{"person":"east:23","name":"Dee20","place":"east:finished/thread","handle":"dee20","acted":true,"told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,3],[5,6]]],"begun_at":1803211780.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":12},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5],[2]],"found":7,"loser":1},"left":[1,0]}},"result":{"reason":"won","secret":"0f50c04d314c6c3d93c8d9dc433be0820614316fab13ba455b55c04a0dd8bac9","ratings":{"0":[938,1040],"1":[953,850]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[1,1],[1,0]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"sum","total":12},"short":5}},"earned":{"0":["champion"]}},"night":{"tally":{"east:22":{"name":"Cy20","wins":1,"chips":0},"east:23":{"name":"Dee20","wins":0,"chips":0}}},"heat":{"tournament":"0000000000000009","home":{"address":"east:finished/thread","title":"🧵","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"number":3,"final":true},"page":2,"revision":4,"turn":4,"turn_at":1803211796.0,"page_turn":3}','{"secret":"D1DATTFMbD2TyNncQzvgggYUMW+rE7pFW1XASg3Yusk=","cups":[[],[]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1803211800.0);
INSERT INTO "tables" VALUES('000000000000000d',4,'finished',1803211805.0,1803211860.0,NULL,NULL,'{"id":"000000000000000d","setup":{"rules":{"game":"classic","dice":3,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":30,"commission":3,"limits":{}},"seal":"02abcf3b6205eff5d2e17f4ab0b17ed2174b380908edae1238a3ebb6c558f66f","touched":1803211860.0,"kind":"tournament","showings":[{"place":{"address":"east:weekly/thread","title":"🧵","community":"east:weekly","parent":"east:weekly/channel","owner":null,"under":null},"message":"169","posted_at":1803211805.0,"revision":1,"turn":1,"shown_at":1803211860.0,"sent":1}],"lobby":{},"play":{},"result":{"reason":"few"},"night":{},"tournament":{"minutes":30,"host":{"id":"east:70","name":"Ann70"},"at":1803211860.0,"weekly":true},"revision":1,"turn":1,"turn_at":1803211860.0}','{"secret":"RQUgR8aEaS63BFQBux9e09DRUKSt8mzkBXuP5kgeT28=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1803211860.0);
INSERT INTO "tables" VALUES('000000000000000e',3,'tournament',1803211860.0,NULL,1803816060.0,NULL,'{"id":"000000000000000e","setup":{"rules":{"game":"classic","dice":3,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":30,"commission":3,"limits":{}},"seal":"5a1ee66251d3f9478e47db1245c5318e79a69fac2b1351a45dd828acc2ad416e","touched":1803211905.0,"kind":"tournament","showings":[{"place":{"address":"east:weekly/thread","title":"🧵","community":"east:weekly","parent":"east:weekly/channel","owner":null,"under":null},"language":"en","message":"170","posted_at":1803211860.0,"revision":1,"turn":0,"shown_at":1803211860.0,"sent":1}],"lobby":{},"play":{},"result":{},"night":{},"tournament":{"minutes":30,"host":{"id":"east:70","name":"Ann70"},"at":1803816660.0,"weekly":true,"flops":1,"entrants":[{"person":"east:71","name":"Bob70","handle":"bob70","waiting_since":1803211905.0}]},"revision":1}','{"secret":"+nUeNvG4po9048iDl0jP9TfohUzWIw2GGWJ5P0psbCg=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1803211905.0);
INSERT INTO "tables" VALUES('000000000000000f',12,'over',1803211911.0,1803211931.0,NULL,NULL,'{"id":"000000000000000f","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"seal":"14eeccf75f360dc73448f4d65d5c39ebcfe0219111cb8f48d79365072c489f20","touched":1803211931.0,"showings":[{"place":{"address":"east:forgetting/thread","title":"🧵","community":"east:forgetting","parent":"east:forgetting/channel","owner":null,"under":null},"pictured":true,"page":2,"message":"184","posted_at":1803211935.0,"revision":5,"turn":4,"shown_at":1803211935.0,"sent":4,"wait_until":1803211935.0}],"seats":[{"person":"east:90","name":"Ann90","place":"east:forgetting/thread","handle":"ann90","newcomer":true,"told":1,"whispered":1,"had_a_way":true},{"person":"east:91","name":"Bob90","place":"east:forgetting/thread","handle":"bob90","newcomer":true,"told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,3],[3,3]]],"begun_at":1803211917.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,3,4,4],[1,4,5,5,6]],"found":3,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"e5b86d60685cabd6c87f1e356dc1e62e9b1e7f31907a740c4b1f48560414e4ce","balances":[1097,900],"ratings":{"0":[1000,1105],"1":[1000,895]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":7}},"earned":{"0":["first-win"]}},"night":{"tally":{"east:90":{"name":"Ann90","wins":1,"chips":97},"east:91":{"name":"Bob90","wins":0,"chips":-100}}},"page":2,"revision":5,"turn":4,"turn_at":1803211931.0,"page_turn":3}','{"secret":"5bhtYGhcq9bIfx41bcHmLpsefzGQenQMSx9IVgQU5M4=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1803211935.0);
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
