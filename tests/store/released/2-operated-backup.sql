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
INSERT INTO "accounts" VALUES('pot:0000000000000004',0,4);
INSERT INTO "accounts" VALUES('pot:0000000000000005',0,4);
INSERT INTO "accounts" VALUES('pot:0000000000000006',0,4);
INSERT INTO "accounts" VALUES('pot:0000000000000007',0,4);
INSERT INTO "accounts" VALUES('pot:0000000000000008',0,4);
INSERT INTO "accounts" VALUES('pot:0000000000000009',0,4);
INSERT INTO "accounts" VALUES('pot:000000000000000a',0,4);
INSERT INTO "accounts" VALUES('east:20',980,2);
INSERT INTO "accounts" VALUES('east:21',1035,3);
INSERT INTO "accounts" VALUES('east:22',1003,3);
INSERT INTO "accounts" VALUES('east:23',980,2);
INSERT INTO "accounts" VALUES('pot:000000000000000b',0,7);
INSERT INTO "accounts" VALUES('east:90',900,2);
INSERT INTO "accounts" VALUES('east:91',1097,3);
INSERT INTO "accounts" VALUES('pot:0000000000000015',0,4);
CREATE TABLE achievements (person TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (person, name));
INSERT INTO "achievements" VALUES('east:11','first-win');
INSERT INTO "achievements" VALUES('east:10','first-win');
INSERT INTO "achievements" VALUES('east:11','giant');
INSERT INTO "achievements" VALUES('east:22','first-win');
INSERT INTO "achievements" VALUES('east:21','first-win');
INSERT INTO "achievements" VALUES('east:21','champion');
INSERT INTO "achievements" VALUES('east:91','first-win');
CREATE TABLE blocked (hash TEXT PRIMARY KEY, name TEXT, at DOUBLE PRECISION NOT NULL);
INSERT INTO "blocked" VALUES('9b4751ebb1afed29c60e3863337f5907534f9a96e0c9def55c3fe38c7c3aceca','east:81',1803211949.0);
CREATE TABLE endings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        page INTEGER NOT NULL,
        ending TEXT NOT NULL,
        PRIMARY KEY (table_id, page)
    );
INSERT INTO "endings" VALUES('0000000000000001',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,3,3,3],[1,3,3,3,5]],"found":2,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000004',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,4,5,5,5],[1,2,4,4,5]],"found":1,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000005',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,4,5,5],[1,3,4,5,6]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000006',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,3,3,4],[3,4,4,6,6]],"found":0,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000007',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,3,4],[1,1,4,5,6]],"found":3,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000008',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,5,5,6,6],[3,4,4,5,6]],"found":0,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000009',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4,5,6,6,6],[1,3,3,4,4]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('000000000000000a',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,2,4,6],[3,4,5,5,6]],"found":2,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('0000000000000010',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":3,"turn":0,"round":1,"calls":[{"seat":3,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[2],[2],[4]],"found":0,"loser":3},"left":[1,1,1,0]}');
INSERT INTO "endings" VALUES('0000000000000010',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,0],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[4],[3],[]],"found":0,"loser":0},"left":[0,1,1,0]}');
INSERT INTO "endings" VALUES('0000000000000010',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,1,0],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"sum","total":12},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[3,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[4],[1],[]],"found":5,"loser":1},"left":[0,0,1,0]}');
INSERT INTO "endings" VALUES('0000000000000011',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":3,"turn":0,"round":1,"calls":[{"seat":3,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5],[5],[6],[5]],"found":1,"loser":3},"left":[1,1,1,0]}');
INSERT INTO "endings" VALUES('0000000000000011',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,0],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[1],[3],[]],"found":0,"loser":0},"left":[0,1,1,0]}');
INSERT INTO "endings" VALUES('0000000000000011',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,1,0],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"sum","total":12},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[3,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[6],[6],[]],"found":12,"loser":2},"left":[0,1,0,0]}');
INSERT INTO "endings" VALUES('0000000000000012',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":12},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[1]],"found":4,"loser":1},"left":[1,0]}');
INSERT INTO "endings" VALUES('0000000000000015',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,4,5,6],[1,2,2,4,6]],"found":2,"loser":0},"left":[5,5]}');
CREATE TABLE forgotten (hash TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
CREATE TABLE house_bans (
        community TEXT NOT NULL,
        hash TEXT NOT NULL,
        name TEXT,
        handle TEXT,
        at DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (community, hash)
    );
INSERT INTO "house_bans" VALUES('east:bans','cad459a558e297de2b84cdcec62e738f5f6baaa6b9b05911e804d5dd1e509db0','Ann80','ann80',1803211943.0);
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
INSERT INTO "ledger" VALUES('east:11',3,1800014420.0,'won','0000000000000001',197,1097);
INSERT INTO "ledger" VALUES('pot:0000000000000001',4,1800014420.0,'commission','0000000000000001',-3,0);
INSERT INTO "ledger" VALUES('house',1,1800014420.0,'commission','0000000000000001',3,3);
INSERT INTO "ledger" VALUES('east:10',3,1800014434.0,'stake','0000000000000004',-100,800);
INSERT INTO "ledger" VALUES('pot:0000000000000004',1,1800014434.0,'stake','0000000000000004',100,100);
INSERT INTO "ledger" VALUES('east:11',4,1800014434.0,'stake','0000000000000004',-100,997);
INSERT INTO "ledger" VALUES('pot:0000000000000004',2,1800014434.0,'stake','0000000000000004',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000004',3,1800014448.0,'won','0000000000000004',-197,3);
INSERT INTO "ledger" VALUES('east:10',4,1800014448.0,'won','0000000000000004',197,997);
INSERT INTO "ledger" VALUES('pot:0000000000000004',4,1800014448.0,'commission','0000000000000004',-3,0);
INSERT INTO "ledger" VALUES('house',2,1800014448.0,'commission','0000000000000004',3,6);
INSERT INTO "ledger" VALUES('east:10',5,1800100932.0,'stake','0000000000000005',-100,897);
INSERT INTO "ledger" VALUES('pot:0000000000000005',1,1800100932.0,'stake','0000000000000005',100,100);
INSERT INTO "ledger" VALUES('east:11',5,1800100932.0,'stake','0000000000000005',-100,897);
INSERT INTO "ledger" VALUES('pot:0000000000000005',2,1800100932.0,'stake','0000000000000005',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000005',3,1800100946.0,'won','0000000000000005',-197,3);
INSERT INTO "ledger" VALUES('east:11',6,1800100946.0,'won','0000000000000005',197,1094);
INSERT INTO "ledger" VALUES('pot:0000000000000005',4,1800100946.0,'commission','0000000000000005',-3,0);
INSERT INTO "ledger" VALUES('house',3,1800100946.0,'commission','0000000000000005',3,9);
INSERT INTO "ledger" VALUES('east:10',6,1800100960.0,'stake','0000000000000006',-100,797);
INSERT INTO "ledger" VALUES('pot:0000000000000006',1,1800100960.0,'stake','0000000000000006',100,100);
INSERT INTO "ledger" VALUES('east:11',7,1800100960.0,'stake','0000000000000006',-100,994);
INSERT INTO "ledger" VALUES('pot:0000000000000006',2,1800100960.0,'stake','0000000000000006',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000006',3,1800100974.0,'won','0000000000000006',-197,3);
INSERT INTO "ledger" VALUES('east:10',7,1800100974.0,'won','0000000000000006',197,994);
INSERT INTO "ledger" VALUES('pot:0000000000000006',4,1800100974.0,'commission','0000000000000006',-3,0);
INSERT INTO "ledger" VALUES('house',4,1800100974.0,'commission','0000000000000006',3,12);
INSERT INTO "ledger" VALUES('east:10',8,1800187458.0,'stake','0000000000000007',-100,894);
INSERT INTO "ledger" VALUES('pot:0000000000000007',1,1800187458.0,'stake','0000000000000007',100,100);
INSERT INTO "ledger" VALUES('east:11',8,1800187458.0,'stake','0000000000000007',-100,894);
INSERT INTO "ledger" VALUES('pot:0000000000000007',2,1800187458.0,'stake','0000000000000007',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000007',3,1800187472.0,'won','0000000000000007',-197,3);
INSERT INTO "ledger" VALUES('east:10',9,1800187472.0,'won','0000000000000007',197,1091);
INSERT INTO "ledger" VALUES('pot:0000000000000007',4,1800187472.0,'commission','0000000000000007',-3,0);
INSERT INTO "ledger" VALUES('house',5,1800187472.0,'commission','0000000000000007',3,15);
INSERT INTO "ledger" VALUES('east:10',10,1800187486.0,'stake','0000000000000008',-100,991);
INSERT INTO "ledger" VALUES('pot:0000000000000008',1,1800187486.0,'stake','0000000000000008',100,100);
INSERT INTO "ledger" VALUES('east:11',9,1800187486.0,'stake','0000000000000008',-100,794);
INSERT INTO "ledger" VALUES('pot:0000000000000008',2,1800187486.0,'stake','0000000000000008',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000008',3,1800187500.0,'won','0000000000000008',-197,3);
INSERT INTO "ledger" VALUES('east:10',11,1800187500.0,'won','0000000000000008',197,1188);
INSERT INTO "ledger" VALUES('pot:0000000000000008',4,1800187500.0,'commission','0000000000000008',-3,0);
INSERT INTO "ledger" VALUES('house',6,1800187500.0,'commission','0000000000000008',3,18);
INSERT INTO "ledger" VALUES('east:10',12,1803211584.0,'stake','0000000000000009',-100,1088);
INSERT INTO "ledger" VALUES('pot:0000000000000009',1,1803211584.0,'stake','0000000000000009',100,100);
INSERT INTO "ledger" VALUES('east:11',10,1803211584.0,'stake','0000000000000009',-100,694);
INSERT INTO "ledger" VALUES('pot:0000000000000009',2,1803211584.0,'stake','0000000000000009',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000009',3,1803211598.0,'won','0000000000000009',-197,3);
INSERT INTO "ledger" VALUES('east:11',11,1803211598.0,'won','0000000000000009',197,891);
INSERT INTO "ledger" VALUES('pot:0000000000000009',4,1803211598.0,'commission','0000000000000009',-3,0);
INSERT INTO "ledger" VALUES('house',7,1803211598.0,'commission','0000000000000009',3,21);
INSERT INTO "ledger" VALUES('east:10',13,1803211612.0,'stake','000000000000000a',-100,988);
INSERT INTO "ledger" VALUES('pot:000000000000000a',1,1803211612.0,'stake','000000000000000a',100,100);
INSERT INTO "ledger" VALUES('east:11',12,1803211612.0,'stake','000000000000000a',-100,791);
INSERT INTO "ledger" VALUES('pot:000000000000000a',2,1803211612.0,'stake','000000000000000a',100,200);
INSERT INTO "ledger" VALUES('pot:000000000000000a',3,1803211626.0,'won','000000000000000a',-197,3);
INSERT INTO "ledger" VALUES('east:11',13,1803211626.0,'won','000000000000000a',197,988);
INSERT INTO "ledger" VALUES('pot:000000000000000a',4,1803211626.0,'commission','000000000000000a',-3,0);
INSERT INTO "ledger" VALUES('house',8,1803211626.0,'commission','000000000000000a',3,24);
INSERT INTO "ledger" VALUES('bank',3,1803211710.0,'welcome',NULL,-1000,-3000);
INSERT INTO "ledger" VALUES('east:20',1,1803211710.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',4,1803211711.0,'welcome',NULL,-1000,-4000);
INSERT INTO "ledger" VALUES('east:21',1,1803211711.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',5,1803211712.0,'welcome',NULL,-1000,-5000);
INSERT INTO "ledger" VALUES('east:22',1,1803211712.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',6,1803211713.0,'welcome',NULL,-1000,-6000);
INSERT INTO "ledger" VALUES('east:23',1,1803211713.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:20',2,1803211716.0,'stake','000000000000000b',-20,980);
INSERT INTO "ledger" VALUES('pot:000000000000000b',1,1803211716.0,'stake','000000000000000b',20,20);
INSERT INTO "ledger" VALUES('east:21',2,1803211716.0,'stake','000000000000000b',-20,980);
INSERT INTO "ledger" VALUES('pot:000000000000000b',2,1803211716.0,'stake','000000000000000b',20,40);
INSERT INTO "ledger" VALUES('east:22',2,1803211716.0,'stake','000000000000000b',-20,980);
INSERT INTO "ledger" VALUES('pot:000000000000000b',3,1803211716.0,'stake','000000000000000b',20,60);
INSERT INTO "ledger" VALUES('east:23',2,1803211716.0,'stake','000000000000000b',-20,980);
INSERT INTO "ledger" VALUES('pot:000000000000000b',4,1803211716.0,'stake','000000000000000b',20,80);
INSERT INTO "ledger" VALUES('pot:000000000000000b',5,1803211804.0,'won','000000000000000b',-55,25);
INSERT INTO "ledger" VALUES('east:21',3,1803211804.0,'won','000000000000000b',55,1035);
INSERT INTO "ledger" VALUES('pot:000000000000000b',6,1803211804.0,'won','000000000000000b',-23,2);
INSERT INTO "ledger" VALUES('east:22',3,1803211804.0,'won','000000000000000b',23,1003);
INSERT INTO "ledger" VALUES('pot:000000000000000b',7,1803211804.0,'commission','000000000000000b',-2,0);
INSERT INTO "ledger" VALUES('house',9,1803211804.0,'commission','000000000000000b',2,26);
INSERT INTO "ledger" VALUES('bank',7,1803211915.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('east:90',1,1803211915.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',8,1803211921.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('east:91',1,1803211921.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:90',2,1803211921.0,'stake','0000000000000015',-100,900);
INSERT INTO "ledger" VALUES('pot:0000000000000015',1,1803211921.0,'stake','0000000000000015',100,100);
INSERT INTO "ledger" VALUES('east:91',2,1803211921.0,'stake','0000000000000015',-100,900);
INSERT INTO "ledger" VALUES('pot:0000000000000015',2,1803211921.0,'stake','0000000000000015',100,200);
INSERT INTO "ledger" VALUES('pot:0000000000000015',3,1803211935.0,'won','0000000000000015',-197,3);
INSERT INTO "ledger" VALUES('east:91',3,1803211935.0,'won','0000000000000015',197,1097);
INSERT INTO "ledger" VALUES('pot:0000000000000015',4,1803211935.0,'commission','0000000000000015',-3,0);
INSERT INTO "ledger" VALUES('house',10,1803211935.0,'commission','0000000000000015',3,29);
CREATE TABLE migrations (version INTEGER PRIMARY KEY);
INSERT INTO "migrations" VALUES(1);
INSERT INTO "migrations" VALUES(2);
CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        turn INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, turn)
    );
INSERT INTO "moves" VALUES('0000000000000001',1,'10x1');
INSERT INTO "moves" VALUES('0000000000000001',2,'liar');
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
INSERT INTO "moves" VALUES('0000000000000009',1,'10x1');
INSERT INTO "moves" VALUES('0000000000000009',2,'liar');
INSERT INTO "moves" VALUES('000000000000000a',1,'10x1');
INSERT INTO "moves" VALUES('000000000000000a',2,'liar');
INSERT INTO "moves" VALUES('0000000000000010',1,'4x6');
INSERT INTO "moves" VALUES('0000000000000010',2,'liar');
INSERT INTO "moves" VALUES('0000000000000010',3,'3x6');
INSERT INTO "moves" VALUES('0000000000000010',4,'liar');
INSERT INTO "moves" VALUES('0000000000000010',5,'sum 12');
INSERT INTO "moves" VALUES('0000000000000010',6,'liar');
INSERT INTO "moves" VALUES('0000000000000011',1,'4x6');
INSERT INTO "moves" VALUES('0000000000000011',2,'liar');
INSERT INTO "moves" VALUES('0000000000000011',3,'3x6');
INSERT INTO "moves" VALUES('0000000000000011',4,'liar');
INSERT INTO "moves" VALUES('0000000000000011',5,'sum 12');
INSERT INTO "moves" VALUES('0000000000000011',6,'liar');
INSERT INTO "moves" VALUES('0000000000000012',1,'sum 12');
INSERT INTO "moves" VALUES('0000000000000012',2,'liar');
INSERT INTO "moves" VALUES('0000000000000015',1,'10x1');
INSERT INTO "moves" VALUES('0000000000000015',2,'liar');
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('trace key','0000000000000000000000000000000000000000000000000000000000000002');
INSERT INTO "notes" VALUES('house ban key','0000000000000000000000000000000000000000000000000000000000000018');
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
INSERT INTO "places" VALUES('0000000000000004','east:season/thread',0,0,1800014448.0);
INSERT INTO "places" VALUES('0000000000000005','east:season/thread',0,0,1800100946.0);
INSERT INTO "places" VALUES('0000000000000006','east:season/thread',0,0,1800100974.0);
INSERT INTO "places" VALUES('0000000000000007','east:season/thread',0,0,1800187472.0);
INSERT INTO "places" VALUES('0000000000000008','east:season/thread',0,0,1800187500.0);
INSERT INTO "places" VALUES('0000000000000009','east:season/thread',0,0,1803211598.0);
INSERT INTO "places" VALUES('000000000000000a','east:season/thread',0,0,1803211626.0);
INSERT INTO "places" VALUES('0000000000000010','east:20/dm',0,0,1803211743.0);
INSERT INTO "places" VALUES('0000000000000010','east:21/dm',0,0,1803211743.0);
INSERT INTO "places" VALUES('0000000000000010','east:23/dm',0,0,1803211743.0);
INSERT INTO "places" VALUES('0000000000000010','east:22/dm',0,0,1803211743.0);
INSERT INTO "places" VALUES('0000000000000011','east:21/dm',0,0,1803211778.0);
INSERT INTO "places" VALUES('0000000000000011','east:20/dm',0,0,1803211778.0);
INSERT INTO "places" VALUES('0000000000000011','east:23/dm',0,0,1803211778.0);
INSERT INTO "places" VALUES('0000000000000011','east:22/dm',0,0,1803211778.0);
INSERT INTO "places" VALUES('0000000000000012','east:finished/thread',0,0,1803211800.0);
INSERT INTO "places" VALUES('000000000000000b','east:finished/thread',0,0,1803211804.0);
INSERT INTO "places" VALUES('0000000000000014','east:weekly/thread',0,1,NULL);
INSERT INTO "places" VALUES('0000000000000013','east:weekly/thread',0,0,1803211860.0);
INSERT INTO "places" VALUES('0000000000000015','east:forgetting/thread',0,0,1803211935.0);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('east:11','duel',8,4);
INSERT INTO "played" VALUES('east:10','duel',8,4);
INSERT INTO "played" VALUES('east:22','classic',3,1);
INSERT INTO "played" VALUES('east:21','classic',3,2);
INSERT INTO "played" VALUES('east:20','classic',2,0);
INSERT INTO "played" VALUES('east:23','classic',2,0);
INSERT INTO "played" VALUES('east:20','tournament',1,0);
INSERT INTO "played" VALUES('east:21','tournament',1,1);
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
INSERT INTO "players" VALUES('east:11',2.57570379606847659208e+01,6.59671049620873617413e+00,1030,2,2,4,4,4,4,8);
INSERT INTO "players" VALUES('east:10',2.4242962039315241185e+01,6.59671049620873617413e+00,970,0,3,4,4,4,4,8);
INSERT INTO "players" VALUES('east:22',2.45107437872774980291e+01,7.75558808599626825497e+00,980,0,1,2,2,2,2,3);
INSERT INTO "players" VALUES('east:21',3.15407821696757793015e+01,7.85044407247719888687e+00,1262,2,2,2,1,3,3,3);
INSERT INTO "players" VALUES('east:20',2.6200196302994630316e+01,7.94197085569008542904e+00,1048,0,0,1,1,2,1,2);
INSERT INTO "players" VALUES('east:23',1.78277668238553097523e+01,7.87361355242973370849e+00,713,0,0,2,2,0,0,2);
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
CREATE TABLE rated (players TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL, games INTEGER NOT NULL);
INSERT INTO "rated" VALUES('c13b0dffa8ba33a6a8c2e51ef418e79f',1803211598.0,2);
INSERT INTO "rated" VALUES('644393d542eb4db7d8b5efe6d2cadfff',1803211935.0,1);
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
INSERT INTO "requests" VALUES('7f19f5b4617f08a7eaff18aaeff4bc24',1803211809.0);
INSERT INTO "requests" VALUES('b738cbc96c47d37ed4115f4be4dc8c42',1803211809.0);
INSERT INTO "requests" VALUES('c2dd996ac63400eba7eb1e7ee1a4862f',1803211909.0);
INSERT INTO "requests" VALUES('87bd0fb6c8ef961bd8dc7e2363bbf4b1',1803211915.0);
INSERT INTO "requests" VALUES('ee1d899a98cc3ff714df3c234f8e0c9b',1803211921.0);
INSERT INTO "requests" VALUES('72cf895aa3f28350f8e9b7406005959e',1803211927.0);
INSERT INTO "requests" VALUES('17beee39cc943661edceba8f41a33989',1803211935.0);
INSERT INTO "requests" VALUES('e16149abfb3b4572de4c189b3b20ba78',1803211943.0);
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
INSERT INTO "rivals" VALUES('east:22','east:21',3,1);
INSERT INTO "rivals" VALUES('east:22','east:20',2,1);
INSERT INTO "rivals" VALUES('east:22','east:23',2,2);
INSERT INTO "rivals" VALUES('east:21','east:22',3,2);
INSERT INTO "rivals" VALUES('east:21','east:20',2,2);
INSERT INTO "rivals" VALUES('east:21','east:23',2,2);
INSERT INTO "rivals" VALUES('east:20','east:22',2,1);
INSERT INTO "rivals" VALUES('east:20','east:21',2,0);
INSERT INTO "rivals" VALUES('east:20','east:23',2,2);
INSERT INTO "rivals" VALUES('east:23','east:22',2,0);
INSERT INTO "rivals" VALUES('east:23','east:21',2,0);
INSERT INTO "rivals" VALUES('east:23','east:20',2,0);
INSERT INTO "rivals" VALUES('east:91','east:90',1,1);
INSERT INTO "rivals" VALUES('east:90','east:91',1,0);
CREATE TABLE seasons (community TEXT PRIMARY KEY, month INTEGER NOT NULL, unannounced INTEGER);
INSERT INTO "seasons" VALUES('east:season',202702,NULL);
INSERT INTO "seasons" VALUES('east:finished',202702,NULL);
INSERT INTO "seasons" VALUES('east:forgetting',202702,NULL);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person TEXT NOT NULL,
        seated INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, person)
    );
INSERT INTO "seats" VALUES('0000000000000001','east:10',1,1800014420.0);
INSERT INTO "seats" VALUES('0000000000000001','east:11',1,1800014420.0);
INSERT INTO "seats" VALUES('0000000000000004','east:10',1,1800014448.0);
INSERT INTO "seats" VALUES('0000000000000004','east:11',1,1800014448.0);
INSERT INTO "seats" VALUES('0000000000000005','east:10',1,1800100946.0);
INSERT INTO "seats" VALUES('0000000000000005','east:11',1,1800100946.0);
INSERT INTO "seats" VALUES('0000000000000006','east:10',1,1800100974.0);
INSERT INTO "seats" VALUES('0000000000000006','east:11',1,1800100974.0);
INSERT INTO "seats" VALUES('0000000000000007','east:10',1,1800187472.0);
INSERT INTO "seats" VALUES('0000000000000007','east:11',1,1800187472.0);
INSERT INTO "seats" VALUES('0000000000000008','east:10',1,1800187500.0);
INSERT INTO "seats" VALUES('0000000000000008','east:11',1,1800187500.0);
INSERT INTO "seats" VALUES('0000000000000009','east:10',1,1803211598.0);
INSERT INTO "seats" VALUES('0000000000000009','east:11',1,1803211598.0);
INSERT INTO "seats" VALUES('000000000000000a','east:10',1,1803211626.0);
INSERT INTO "seats" VALUES('000000000000000a','east:11',1,1803211626.0);
INSERT INTO "seats" VALUES('000000000000000b','east:20',0,1803211804.0);
INSERT INTO "seats" VALUES('000000000000000b','east:21',0,1803211804.0);
INSERT INTO "seats" VALUES('000000000000000b','east:22',0,1803211804.0);
INSERT INTO "seats" VALUES('000000000000000b','east:23',0,1803211804.0);
INSERT INTO "seats" VALUES('0000000000000010','east:22',1,1803211743.0);
INSERT INTO "seats" VALUES('0000000000000010','east:23',1,1803211743.0);
INSERT INTO "seats" VALUES('0000000000000010','east:21',1,1803211743.0);
INSERT INTO "seats" VALUES('0000000000000010','east:20',1,1803211743.0);
INSERT INTO "seats" VALUES('0000000000000011','east:22',1,1803211778.0);
INSERT INTO "seats" VALUES('0000000000000011','east:23',1,1803211778.0);
INSERT INTO "seats" VALUES('0000000000000011','east:21',1,1803211778.0);
INSERT INTO "seats" VALUES('0000000000000011','east:20',1,1803211778.0);
INSERT INTO "seats" VALUES('0000000000000012','east:22',1,1803211800.0);
INSERT INTO "seats" VALUES('0000000000000012','east:21',1,1803211800.0);
INSERT INTO "seats" VALUES('0000000000000013','east:70',0,1803211860.0);
INSERT INTO "seats" VALUES('0000000000000014','east:70',0,NULL);
INSERT INTO "seats" VALUES('0000000000000014','east:71',0,NULL);
INSERT INTO "seats" VALUES('0000000000000015','east:90',1,1803211935.0);
INSERT INTO "seats" VALUES('0000000000000015','east:91',1,1803211935.0);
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
        counted_at DOUBLE PRECISION,
        PRIMARY KEY (community, person)
    );
INSERT INTO "standings" VALUES('east:season','east:11','Bob10','bob10','bob10',1030,4,-12,4,'2 2',1803211626.0,1803211626.0);
INSERT INTO "standings" VALUES('east:season','east:10','Ann10','ann10','ann10',970,4,-12,0,'0',1803211598.0,1803211626.0);
INSERT INTO "standings" VALUES('east:finished','east:22','Cy20','cy20','cy20',NULL,1,3,5,'4 1',1803211778.0,1803211800.0);
INSERT INTO "standings" VALUES('east:finished','east:21','Bob20','bob20','bob20',NULL,2,35,8,'4 2 2',1803211800.0,1803211800.0);
INSERT INTO "standings" VALUES('east:finished','east:20','Ann20','ann20','ann20',NULL,0,-20,3,'2 1',1803211778.0,1803211778.0);
INSERT INTO "standings" VALUES('east:finished','east:23','Dee20','dee20','dee20',NULL,0,-20,0,'0',1803211743.0,1803211778.0);
INSERT INTO "standings" VALUES('east:forgetting','east:91','Bob90','bob90','bob90',NULL,1,97,2,'2',1803211935.0,1803211935.0);
INSERT INTO "standings" VALUES('east:forgetting','east:90','Ann90','ann90','ann90',NULL,0,-100,0,'0',1803211935.0,1803211935.0);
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
INSERT INTO "tables" VALUES('0000000000000001',13,'over',1800014400.0,1800014420.0,NULL,NULL,'{"id":"0000000000000001","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"seal":"78dccac068c3585ca11aea7c81d23f9cec844691ec60a3f0b54675dc7182ffd8","touched":1800014420.0,"showings":[{"place":{"address":"east:season/thread","title":"season","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"pictured":true,"page":2,"message":"11","posted_at":1800014424.0,"revision":5,"turn":4,"shown_at":1800014424.0,"sent":4,"wait_until":1800014424.0}],"seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","newcomer":true,"told":1,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","newcomer":true,"told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,4],[2,5]],[[2,5],[2,2]]],"begun_at":1800014406.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,3,3,3],[1,3,3,3,5]],"found":2,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"0a5f729107b3e1dfad89166a585d130889f9fa6617f526df2c1babb305de4591","balances":[900,1097],"ratings":{"1":[1000,1105],"0":[1000,895]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":8}},"earned":{"1":["first-win"]}},"night":{"tally":{"east:10":{"name":"Ann10","wins":0,"chips":-100},"east:11":{"name":"Bob10","wins":1,"chips":97}},"rematch":"0000000000000004"},"page":2,"revision":5,"turn":4,"turn_at":1800014420.0,"page_turn":3}','{"secret":"Cl9ykQez4d+tiRZqWF0TCIn5+mYX9SbfLBurswXeRZE=","cups":[[],[]],"drawn":18,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014428.0);
INSERT INTO "tables" VALUES('0000000000000004',12,'over',1800014428.0,1800014448.0,NULL,NULL,'{"id":"0000000000000004","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"seal":"247980ef068814a5fd2c985631fb8b45b91c4b061ca06d8f04eb8796cdef7e56","touched":1800014448.0,"showings":[{"place":{"address":"east:season/thread","title":"season","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"23","posted_at":1800014452.0,"revision":5,"turn":4,"shown_at":1800014452.0,"sent":4,"wait_until":1800014452.0}],"seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":1,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,3],[1,4]]],"begun_at":1800014434.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,4,5,5,5],[1,2,4,4,5]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"d924df71f1cdfda15a90875e405915a3e133edf233217a875bb9cf0ed6d45d60","balances":[997,997],"ratings":{"0":[895,1016],"1":[1105,984]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":9}},"earned":{"0":["first-win"]}},"night":{"tally":{"east:10":{"name":"Ann10","wins":1,"chips":-3},"east:11":{"name":"Bob10","wins":1,"chips":-3}}},"page":2,"revision":5,"turn":4,"turn_at":1800014448.0,"page_turn":3}','{"secret":"2STfcfHN/aFakIdeQFkVo+Ez7fIzIXqHW7nPDtbUXWA=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014452.0);
INSERT INTO "tables" VALUES('0000000000000005',13,'over',1800100926.0,1800100946.0,NULL,NULL,'{"id":"0000000000000005","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"seal":"7589e2c28ebb2dd5e01c34aa8535621abbd92c081303ddfdc7c8968b3bcdeb42","touched":1800100946.0,"showings":[{"place":{"address":"east:season/thread","title":"season","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"35","posted_at":1800100950.0,"revision":5,"turn":4,"shown_at":1800100950.0,"sent":4,"wait_until":1800100950.0}],"seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":1,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[5,6],[3,6]]],"begun_at":1800100932.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,4,5,5],[1,3,4,5,6]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"b8e2af688e4936f47fa0ea632057db2b13d3cb0020532480c1db6223cb2a319f","balances":[897,1094],"ratings":{"1":[984,1084],"0":[1016,916]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":9}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":0,"chips":-100},"east:11":{"name":"Bob10","wins":1,"chips":97}},"rematch":"0000000000000006"},"page":2,"revision":5,"turn":4,"turn_at":1800100946.0,"page_turn":3}','{"secret":"uOKvaI5JNvR/oOpjIFfbKxPTywAgUySAwdtiI8sqMZ8=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800100954.0);
INSERT INTO "tables" VALUES('0000000000000006',12,'over',1800100954.0,1800100974.0,NULL,NULL,'{"id":"0000000000000006","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"seal":"22e43a4a8cabfbf706bc0da206a84ae45814e2e1b5e9c17031be59d95aa2577d","touched":1800100974.0,"showings":[{"place":{"address":"east:season/thread","title":"season","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"47","posted_at":1800100978.0,"revision":5,"turn":4,"shown_at":1800100978.0,"sent":4,"wait_until":1800100978.0}],"seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":1,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,5],[4,6]]],"begun_at":1800100960.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,3,3,4],[3,4,4,6,6]],"found":0,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"25577e03333ca352f399db74cef76eca0f65d68d479cfabe5d4e25dfd786e1b1","balances":[994,994],"ratings":{"0":[916,1026],"1":[1084,974]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":10}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":1,"chips":-3},"east:11":{"name":"Bob10","wins":1,"chips":-3}}},"page":2,"revision":5,"turn":4,"turn_at":1800100974.0,"page_turn":3}','{"secret":"JVd+AzM8o1Lzmdt0zvduyg9l1o1HnPq+XU4l39eG4bE=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800100978.0);
INSERT INTO "tables" VALUES('0000000000000007',13,'over',1800187452.0,1800187472.0,NULL,NULL,'{"id":"0000000000000007","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"seal":"0b94fdcec4102dfe043dadcf6628df798e8ebb3abb4ea2426e0806e712b320d6","touched":1800187472.0,"showings":[{"place":{"address":"east:season/thread","title":"season","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"59","posted_at":1800187476.0,"revision":5,"turn":4,"shown_at":1800187476.0,"sent":4,"wait_until":1800187476.0}],"seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":1,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,3],[2,4]]],"begun_at":1800187458.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,3,4],[1,1,4,5,6]],"found":3,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"6f7f74749ef63a8c0123fe562b65fe20843e8d6a759d22412b4d926096d81b14","balances":[1091,894],"ratings":{"0":[1026,1111],"1":[974,889]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":7}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":1,"chips":97},"east:11":{"name":"Bob10","wins":0,"chips":-100}},"rematch":"0000000000000008"},"page":2,"revision":5,"turn":4,"turn_at":1800187472.0,"page_turn":3}','{"secret":"b390dJ72OowBI/5WK2X+IIQ+jWp1nSJBK02SYJbYGxQ=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800187480.0);
INSERT INTO "tables" VALUES('0000000000000008',12,'over',1800187480.0,1800187500.0,NULL,NULL,'{"id":"0000000000000008","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"seal":"75079550f78227d2184cd3ca537cdfa56528ecac09b6041d0a5b953f6ad34fea","touched":1800187500.0,"showings":[{"place":{"address":"east:season/thread","title":"season","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"71","posted_at":1800187504.0,"revision":5,"turn":4,"shown_at":1800187504.0,"sent":4,"wait_until":1800187504.0}],"seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":1,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,4],[1,4]],[[1,3],[6,6]]],"begun_at":1800187486.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,5,5,6,6],[3,4,4,5,6]],"found":0,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"a5b665363dc38262fdf980885a91b086ad32417e0d8f601ae7177420410616db","balances":[1188,794],"ratings":{"0":[1111,1178],"1":[889,822]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":10}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":2,"chips":194},"east:11":{"name":"Bob10","wins":0,"chips":-200}}},"page":2,"revision":5,"turn":4,"turn_at":1800187500.0,"page_turn":3}','{"secret":"pbZlNj3DgmL9+YCIWpGwhq0yQX4Nj2Aa5xd0IEEGFts=","cups":[[],[]],"drawn":18,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800187504.0);
INSERT INTO "tables" VALUES('0000000000000009',13,'over',1803211578.0,1803211598.0,NULL,NULL,'{"id":"0000000000000009","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"seal":"c98a7367a5a7de317fd5414f6b286ffc67c53b89b285fe46e89879a8f53d6150","touched":1803211598.0,"showings":[{"place":{"address":"east:season/thread","title":"season","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"83","posted_at":1803211602.0,"revision":5,"turn":4,"shown_at":1803211602.0,"sent":4,"wait_until":1803211602.0}],"seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":1,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,5],[1,2]]],"begun_at":1803211584.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4,5,6,6,6],[1,3,3,4,4]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"0c06e8c9211171180d84d6d2b75fe0ee9fd9e8ba3b14e54f01216b17dd5fd6d0","balances":[1088,891],"ratings":{"1":[822,937],"0":[1178,1063]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":9}},"earned":{"1":["giant"]},"podium":{"month":202701,"medals":[{"place":1,"person":{"id":"east:10","name":"Ann10"},"points":8},{"place":2,"person":{"id":"east:11","name":"Bob10"},"points":4}]}},"night":{"tally":{"east:10":{"name":"Ann10","wins":0,"chips":-100},"east:11":{"name":"Bob10","wins":1,"chips":97}},"rematch":"000000000000000a"},"page":2,"revision":5,"turn":4,"turn_at":1803211598.0,"page_turn":3}','{"secret":"DAboySERcRgNhNbSt1/g7p/Z6Lo7FOVPASFrF91f1tA=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1803211606.0);
INSERT INTO "tables" VALUES('000000000000000a',12,'over',1803211606.0,1803211626.0,NULL,NULL,'{"id":"000000000000000a","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"seal":"2139804abcb6a20a9d4eb80a02578609f2b89db97c3af5034a6ebb9ecc74cbe5","touched":1803211626.0,"showings":[{"place":{"address":"east:season/thread","title":"season","community":"east:season","parent":"east:season/channel","owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"95","posted_at":1803211630.0,"revision":5,"turn":4,"shown_at":1803211630.0,"sent":4,"wait_until":1803211630.0}],"seats":[{"person":"east:10","name":"Ann10","place":"east:season/thread","handle":"ann10","told":1,"whispered":1,"had_a_way":true},{"person":"east:11","name":"Bob10","place":"east:season/thread","handle":"bob10","told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,5],[2,5]]],"begun_at":1803211612.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,2,4,6],[3,4,5,5,6]],"found":2,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"66fad917eb94dc564d3fcac0fcf275562435cc73a35dcdd8be1eca32d698253e","balances":[988,988],"ratings":{"1":[937,1030],"0":[1063,970]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":8}}},"night":{"tally":{"east:10":{"name":"Ann10","wins":0,"chips":-200},"east:11":{"name":"Bob10","wins":2,"chips":194}}},"page":2,"revision":5,"turn":4,"turn_at":1803211626.0,"page_turn":3}','{"secret":"ZvrZF+uU3FZNP8rA/PJ1ViQ1zHOjXc3Yvh7KMtaYJT4=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1803211630.0);
INSERT INTO "tables" VALUES('000000000000000b',22,'finished',1803211704.0,1803211804.0,NULL,NULL,'{"id":"000000000000000b","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"seal":"503801259bc4f36ff6e29bc09603ed2380fbfb78358c95b6146ed4437c75e4ce","touched":1803211804.0,"kind":"tournament","showings":[{"place":{"address":"east:finished/thread","title":"finished","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"pictured":true,"page":1,"message":"166","posted_at":1803211808.0,"revision":13,"turn":1,"shown_at":1803211808.0,"sent":3,"wait_until":1803211808.0}],"lobby":{},"play":{"throw":1},"result":{"reason":"won"},"night":{},"tournament":{"minutes":1,"host":{"id":"east:20","name":"Ann20"},"stage":"final","entrants":[{"person":"east:20","name":"Ann20","handle":"ann20","points":3,"heats":2,"waiting_since":1803211780.0,"met":["east:22","east:21","east:23"],"staked":true},{"person":"east:21","name":"Bob20","handle":"bob20","points":6,"wins":1,"heats":2,"table":"0000000000000012","waiting_since":1803211780.0,"met":["east:22","east:20","east:23"],"staked":true,"place":1,"prize":55},{"person":"east:22","name":"Cy20","handle":"cy20","points":5,"wins":1,"heats":2,"table":"0000000000000012","waiting_since":1803211770.0,"met":["east:21","east:20","east:23"],"staked":true,"place":2,"prize":23},{"person":"east:23","name":"Dee20","handle":"dee20","heats":2,"waiting_since":1803211760.0,"met":["east:22","east:21","east:20"],"staked":true}],"bell":1803211774.0,"games":["0000000000000010","0000000000000011","0000000000000012"],"playing":["0000000000000012"],"drawn_at":1803211780.0},"page":1,"revision":13,"turn":1,"turn_at":1803211804.0,"page_turn":1}','{"secret":"pNw0QFa08ZpRxKtQ2lfLQUOGoEDorMC4pAnvSLU7G2A=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1803211808.0);
INSERT INTO "tables" VALUES('0000000000000010',38,'over',1803211716.0,1803211743.0,NULL,NULL,'{"id":"0000000000000010","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"seal":"c00e8d9c9a0467895554c50a8df5bfc4c33a1a216f47e63e883d2869a00167f5","touched":1803211743.0,"kind":"heat","showings":[{"place":{"address":"east:20/dm","title":"","community":null,"parent":null,"owner":"east:20","under":null},"guest":true,"page":3,"posted_at":1803211735.0,"turn":4,"shown_at":1803211736.0,"sent":2,"wait_until":1803211741.0,"abandoned":true,"last_page":2},{"place":{"address":"east:21/dm","title":"","community":null,"parent":null,"owner":"east:21","under":null},"guest":true,"page":4,"message":"130","posted_at":1803211747.0,"revision":8,"turn":8,"shown_at":1803211747.0,"sent":4,"wait_until":1803211747.0},{"place":{"address":"east:22/dm","title":"","community":null,"parent":null,"owner":"east:22","under":null},"guest":true,"page":4,"message":"131","posted_at":1803211747.0,"revision":8,"turn":8,"shown_at":1803211747.0,"sent":4,"wait_until":1803211747.0},{"place":{"address":"east:23/dm","title":"","community":null,"parent":null,"owner":"east:23","under":null},"guest":true,"page":2,"posted_at":1803211720.0,"turn":2,"shown_at":1803211726.0,"sent":1,"wait_until":1803211735.0,"abandoned":true,"last_page":1}],"seats":[{"person":"east:20","name":"Ann20","place":"east:20/dm","handle":"ann20","newcomer":true,"acted":true,"told":2,"had_a_way":true},{"person":"east:21","name":"Bob20","place":"east:21/dm","handle":"bob20","newcomer":true,"acted":true,"told":3,"had_a_way":true},{"person":"east:22","name":"Cy20","place":"east:22/dm","handle":"cy20","newcomer":true,"acted":true,"told":3,"had_a_way":true},{"person":"east:23","name":"Dee20","place":"east:23/dm","handle":"dee20","newcomer":true,"acted":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1,0],"opener":1,"turn":null,"round":4,"calls":[],"out":[3,0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,4],[3,6],[2,6],[4,6]]],"begun_at":1803211716.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,1,0],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"sum","total":12},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[3,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[4],[1],[]],"found":5,"loser":1},"left":[0,0,1,0]}},"result":{"reason":"won","secret":"fccdef29941c56962b6cd1dac05b592fd6304fa9c81c267ca5fe131ff402347b","ratings":{"2":[1000,1112],"1":[1000,1062],"0":[1000,988],"3":[1000,838]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[1,1,1,1],[1,1,1,0],[0,1,1,0],[0,0,1,0]],"bluff":null,"call":{"seat":1,"round":2,"bid":{"type":"bid","quantity":3,"face":6,"sole":false},"short":3}},"earned":{"2":["first-win"]}},"night":{"tally":{"east:20":{"name":"Ann20","wins":0,"chips":0},"east:21":{"name":"Bob20","wins":0,"chips":0},"east:22":{"name":"Cy20","wins":1,"chips":0},"east:23":{"name":"Dee20","wins":0,"chips":0}}},"heat":{"tournament":"000000000000000b","home":{"address":"east:finished/thread","title":"finished","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"number":1,"final":false},"page":4,"revision":8,"turn":8,"turn_at":1803211743.0,"page_turn":7}','{"secret":"/M3vKZQcVpYrbNHawFtZL9YwT6nIHCZ8pf4TH/QCNHs=","cups":[[],[],[],[]],"drawn":17,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1803211747.0);
INSERT INTO "tables" VALUES('0000000000000011',38,'over',1803211744.0,1803211778.0,NULL,NULL,'{"id":"0000000000000011","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"seal":"f1d2c862970be14849a32d276315ef7f792c4eda2f323b23df268452faca5577","touched":1803211778.0,"kind":"heat","showings":[{"place":{"address":"east:22/dm","title":"","community":null,"parent":null,"owner":"east:22","under":null},"guest":true,"page":3,"posted_at":1803211762.0,"turn":4,"shown_at":1803211763.0,"sent":2,"wait_until":1803211772.0,"abandoned":true,"last_page":2},{"place":{"address":"east:21/dm","title":"","community":null,"parent":null,"owner":"east:21","under":null},"guest":true,"page":4,"message":"153","posted_at":1803211782.0,"revision":8,"turn":8,"shown_at":1803211782.0,"sent":4,"wait_until":1803211782.0},{"place":{"address":"east:20/dm","title":"","community":null,"parent":null,"owner":"east:20","under":null},"guest":true,"page":4,"message":"152","posted_at":1803211782.0,"revision":8,"turn":8,"shown_at":1803211782.0,"sent":4,"wait_until":1803211782.0},{"place":{"address":"east:23/dm","title":"","community":null,"parent":null,"owner":"east:23","under":null},"guest":true,"page":2,"posted_at":1803211748.0,"turn":2,"shown_at":1803211753.0,"sent":1,"wait_until":1803211762.0,"abandoned":true,"last_page":1}],"seats":[{"person":"east:22","name":"Cy20","place":"east:22/dm","handle":"cy20","acted":true,"told":2,"had_a_way":true},{"person":"east:21","name":"Bob20","place":"east:21/dm","handle":"bob20","acted":true,"told":3,"had_a_way":true},{"person":"east:20","name":"Ann20","place":"east:20/dm","handle":"ann20","acted":true,"told":3,"had_a_way":true},{"person":"east:23","name":"Dee20","place":"east:23/dm","handle":"dee20","acted":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,0,0],"opener":1,"turn":null,"round":4,"calls":[],"out":[3,0,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,3],[2,2],[2,4],[3,6]]],"begun_at":1803211744.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,1,0],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"sum","total":12},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[3,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[6],[6],[]],"found":12,"loser":2},"left":[0,1,0,0]}},"result":{"reason":"won","secret":"049cc7daaff35ce206d96a1e9f0373501bd93106157a1f6f2641b42423d3bc17","ratings":{"1":[1062,1169],"2":[988,1048],"0":[1112,1071],"3":[838,713]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":0,"calls":1,"right_calls":1},{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[1,1,1,1],[1,1,1,0],[0,1,1,0],[0,1,0,0]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":4,"face":6,"sole":false},"short":3}},"earned":{"1":["first-win"]}},"night":{"tally":{"east:22":{"name":"Cy20","wins":0,"chips":0},"east:21":{"name":"Bob20","wins":1,"chips":0},"east:20":{"name":"Ann20","wins":0,"chips":0},"east:23":{"name":"Dee20","wins":0,"chips":0}}},"heat":{"tournament":"000000000000000b","home":{"address":"east:finished/thread","title":"finished","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"number":2,"final":false},"page":4,"revision":8,"turn":8,"turn_at":1803211778.0,"page_turn":7}','{"secret":"BJzH2q/zXOIG2WoenwNzUBvZMQYVeh9vJkG0JCPTvBc=","cups":[[],[],[],[]],"drawn":17,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1803211782.0);
INSERT INTO "tables" VALUES('0000000000000012',8,'over',1803211786.0,1803211800.0,NULL,NULL,'{"id":"0000000000000012","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":300,"commission":3,"limits":{}},"seal":"4582b932e5a186f828afe3640d0ce579faa4743be4e3a39dbaa5a4e45eeca7e6","touched":1803211800.0,"kind":"heat","showings":[{"place":{"address":"east:finished/thread","title":"finished","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"page":2,"message":"164","posted_at":1803211804.0,"revision":4,"turn":4,"shown_at":1803211804.0,"sent":2,"wait_until":1803211804.0}],"seats":[{"person":"east:21","name":"Bob20","place":"east:finished/thread","handle":"bob20","acted":true,"told":1,"whispered":1,"had_a_way":true},{"person":"east:22","name":"Cy20","place":"east:finished/thread","handle":"cy20","acted":true,"told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,1],[3,4]]],"begun_at":1803211786.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":12},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[1]],"found":4,"loser":1},"left":[1,0]}},"result":{"reason":"won","secret":"c286180df389f0901608cce7ef2d39a9a09ab11bd26ef24398e3a46eb8aa0aa4","ratings":{"0":[1169,1262],"1":[1071,980]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[1,1],[1,0]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"sum","total":12},"short":8}},"earned":{"0":["champion"]}},"night":{"tally":{"east:21":{"name":"Bob20","wins":1,"chips":0},"east:22":{"name":"Cy20","wins":0,"chips":0}}},"heat":{"tournament":"000000000000000b","home":{"address":"east:finished/thread","title":"finished","community":"east:finished","parent":"east:finished/channel","owner":null,"under":null},"number":3,"final":true},"page":2,"revision":4,"turn":4,"turn_at":1803211800.0,"page_turn":3}','{"secret":"woYYDfOJ8JAWCMzn7y05qaCasRvSbvJDmOOkbriqCqQ=","cups":[[],[]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1803211804.0);
INSERT INTO "tables" VALUES('0000000000000013',4,'finished',1803211809.0,1803211860.0,NULL,NULL,'{"id":"0000000000000013","setup":{"rules":{"game":"classic","dice":3,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":30,"commission":3,"limits":{}},"seal":"5989a1c11c5801c8a0800f8fb39fef2b1e619c57c3a3bc27a081bceb94a00e02","touched":1803211860.0,"kind":"tournament","showings":[{"place":{"address":"east:weekly/thread","title":"weekly","community":"east:weekly","parent":"east:weekly/channel","owner":null,"under":null},"message":"169","posted_at":1803211809.0,"revision":1,"turn":1,"shown_at":1803211860.0,"sent":1}],"lobby":{},"play":{},"result":{"reason":"few"},"night":{},"tournament":{"minutes":30,"host":{"id":"east:70","name":"Ann70"},"at":1803211860.0,"weekly":true},"revision":1,"turn":1,"turn_at":1803211860.0}','{"secret":"R+txg2HPz13M3/KxA30EuxFC1EiiAFNiIjekIeYDawk=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1803211860.0);
INSERT INTO "tables" VALUES('0000000000000014',3,'tournament',1803211860.0,NULL,1803816060.0,NULL,'{"id":"0000000000000014","setup":{"rules":{"game":"classic","dice":3,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":30,"commission":3,"limits":{}},"seal":"33a948c93cfaba35013de841a59952195f3ce8ab413a3fa71ea3654945d2aeb7","touched":1803211909.0,"kind":"tournament","showings":[{"place":{"address":"east:weekly/thread","title":"weekly","community":"east:weekly","parent":"east:weekly/channel","owner":null,"under":null},"language":"en","message":"170","posted_at":1803211860.0,"revision":1,"turn":0,"shown_at":1803211860.0,"sent":1}],"lobby":{},"play":{},"result":{},"night":{},"tournament":{"minutes":30,"host":{"id":"east:70","name":"Ann70"},"at":1803816660.0,"weekly":true,"flops":1,"entrants":[{"person":"east:71","name":"Bob70","handle":"bob70","waiting_since":1803211909.0}]},"revision":1}','{"secret":"rVdJR1zvU1QhEDv9Q8z9MV1xDIEYVRu3U9ChwbmOijw=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1803211909.0);
INSERT INTO "tables" VALUES('0000000000000015',12,'over',1803211915.0,1803211935.0,NULL,NULL,'{"id":"0000000000000015","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":86400,"commission":3,"limits":{}},"seal":"d4ed3cb7e9bbf4c8fc7ea091e1d523eda37b68426d6491fd45c6a4caa20b31b3","touched":1803211935.0,"showings":[{"place":{"address":"east:forgetting/thread","title":"forgetting","community":"east:forgetting","parent":"east:forgetting/channel","owner":null,"under":null},"pictured":true,"page":2,"message":"184","posted_at":1803211939.0,"revision":5,"turn":4,"shown_at":1803211939.0,"sent":4,"wait_until":1803211939.0}],"seats":[{"person":"east:90","name":"Ann90","place":"east:forgetting/thread","handle":"ann90","newcomer":true,"told":1,"whispered":1,"had_a_way":true},{"person":"east:91","name":"Bob90","place":"east:forgetting/thread","handle":"bob90","newcomer":true,"told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,6],[2,5]]],"begun_at":1803211921.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,4,5,6],[1,2,2,4,6]],"found":2,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"dc83b174573f75ce036c298e5ca39b7b45052047c684692eb7045401bb1f5ed3","balances":[900,1097],"ratings":{"1":[1000,1105],"0":[1000,895]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":8}},"earned":{"1":["first-win"]}},"night":{"tally":{"east:90":{"name":"Ann90","wins":0,"chips":-100},"east:91":{"name":"Bob90","wins":1,"chips":97}}},"page":2,"revision":5,"turn":4,"turn_at":1803211935.0,"page_turn":3}','{"secret":"3IOxdFc/dc4DbCmOXKObe0UFIEfGhGkutwRUAbsfXtM=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1803211939.0);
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
