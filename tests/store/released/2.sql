BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-10000,10);
INSERT INTO "accounts" VALUES('west:3',900,2);
INSERT INTO "accounts" VALUES('east:0',1104,7);
INSERT INTO "accounts" VALUES('east:2',977,4);
INSERT INTO "accounts" VALUES('east:4',935,3);
INSERT INTO "accounts" VALUES('east:3',985,2);
INSERT INTO "accounts" VALUES('east:1',1093,7);
INSERT INTO "accounts" VALUES('pot:00a62b130572feb2',0,9);
INSERT INTO "accounts" VALUES('west:1',800,4);
INSERT INTO "accounts" VALUES('pot:b1adfa06f887b002',0,4);
INSERT INTO "accounts" VALUES('house',6,5);
INSERT INTO "accounts" VALUES('pot:0e5e95eafae73cb4',0,4);
INSERT INTO "accounts" VALUES('west:0',950,2);
INSERT INTO "accounts" VALUES('pot:889088e4f1eea41d',0,4);
INSERT INTO "accounts" VALUES('pot:3d2e7fb2abb97bf8',0,4);
INSERT INTO "accounts" VALUES('west:2',950,2);
INSERT INTO "accounts" VALUES('west:4',1000,1);
INSERT INTO "accounts" VALUES('pot:afc231c340e41c09',100,2);
INSERT INTO "accounts" VALUES('pot:5fde257904564620',200,2);
CREATE TABLE achievements (person TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (person, name));
INSERT INTO "achievements" VALUES('east:4','first-win');
INSERT INTO "achievements" VALUES('east:0','first-win');
INSERT INTO "achievements" VALUES('east:1','first-win');
INSERT INTO "achievements" VALUES('east:2','first-win');
INSERT INTO "achievements" VALUES('east:2','giant');
INSERT INTO "achievements" VALUES('east:2','champion');
CREATE TABLE endings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        page INTEGER NOT NULL,
        ending TEXT NOT NULL,
        PRIMARY KEY (table_id, page)
    );
INSERT INTO "endings" VALUES('d2e0645f3331c6a2',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1,1],"opener":3,"turn":4,"round":1,"calls":[{"seat":3,"move":{"type":"bid","quantity":4,"face":5,"sole":false},"timed_out":false},{"seat":4,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[4],[6],[2],[1]],"found":0,"loser":3},"left":[1,1,1,0,1]}');
INSERT INTO "endings" VALUES('45ee199dea18a0ab',1,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"claim","hand":"high-die","faces":[]},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[2,4,4,5,5]],"found":16,"loser":0},"left":[0,1]}');
INSERT INTO "endings" VALUES('b1adfa06f887b002',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,1,2,3],[1,4,5,6,6]],"found":4,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('d2e0645f3331c6a2',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,0,1],"opener":4,"turn":0,"round":2,"calls":[{"seat":4,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":true},{"seat":0,"move":{"type":"liar"},"timed_out":true}],"out":[3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5],[2],[3],[],[4]],"found":1,"loser":0},"left":[0,1,1,0,1]}');
INSERT INTO "endings" VALUES('d2e0645f3331c6a2',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,1,0,1],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[3,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[1],[1],[],[4]],"found":0,"loser":1},"left":[0,0,1,0,1]}');
INSERT INTO "endings" VALUES('0e5e95eafae73cb4',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":4,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,2,3,6],[1,2,3,4,4]],"found":2,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('67a2d4c3a554de31',1,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"claim","hand":"pair","faces":[3]},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[4,4,5,5,6]],"found":16,"loser":0},"left":[0,1]}');
INSERT INTO "endings" VALUES('d2e0645f3331c6a2',4,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1,0,1],"opener":2,"turn":4,"round":4,"calls":[{"seat":2,"move":{"type":"sum","total":3},"timed_out":false},{"seat":4,"move":{"type":"liar"},"timed_out":false}],"out":[3,0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[3],[],[2]],"found":5,"loser":4},"left":[0,0,1,0,0]}');
INSERT INTO "endings" VALUES('61972e84b9d18d4b',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1],"opener":2,"turn":0,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[1],[1]],"found":2,"loser":2},"left":[1,1,0]}');
INSERT INTO "endings" VALUES('61972e84b9d18d4b',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"sum","total":5},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[3],[]],"found":9,"loser":1},"left":[1,0,0]}');
INSERT INTO "endings" VALUES('889088e4f1eea41d',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,3,5,6],[2,4,5,6,6]],"found":1,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('a3ccbb001b8a51ca',1,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":true},{"seat":1,"move":{"type":"bid","quantity":7,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":7,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,4,5,6],[1,1,2,3,3]],"found":4,"loser":0},"left":[4,5]}');
INSERT INTO "endings" VALUES('d736de50ef856365',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":6},"timed_out":false},{"seat":0,"move":{"type":"sum","total":12},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1],[6]],"found":7,"loser":0},"left":[0,1]}');
INSERT INTO "endings" VALUES('3d2e7fb2abb97bf8',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,1,3,5],[1,1,2,2,6]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('a3ccbb001b8a51ca',2,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[4,5],"opener":0,"turn":0,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":5,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4,4,5,6],[1,2,4,6,6]],"found":0,"loser":1},"left":[4,4]}');
INSERT INTO "endings" VALUES('a3ccbb001b8a51ca',3,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[4,4],"opener":1,"turn":0,"round":3,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,4,5],[2,5,5,5]],"found":1,"loser":1},"left":[4,3]}');
INSERT INTO "endings" VALUES('2e6f7d3563360f92',1,'{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[2,2,2],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2],[5,6],[1,6]],"found":4,"loser":0},"left":[1,2,2]}');
INSERT INTO "endings" VALUES('a3ccbb001b8a51ca',4,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[4,3],"opener":1,"turn":0,"round":4,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4,5,5,6],[4,4,6]],"found":0,"loser":1},"left":[4,2]}');
INSERT INTO "endings" VALUES('2e6f7d3563360f92',2,'{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,2,2],"opener":0,"turn":2,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":4,"face":5,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[1,5],[4,6]],"found":2,"loser":1},"left":[1,1,2]}');
INSERT INTO "endings" VALUES('a3ccbb001b8a51ca',5,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[4,2],"opener":1,"turn":1,"round":5,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":1,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,3],[2,3]],"found":0,"loser":0},"left":[3,2]}');
INSERT INTO "endings" VALUES('2e6f7d3563360f92',3,'{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,2],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[2],[3,5]],"found":0,"loser":1},"left":[1,0,2]}');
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
INSERT INTO "houses" VALUES('east:chat1','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":true,"time_zone":"UTC","limits":{},"role":null}');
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
INSERT INTO "ledger" VALUES('west:3',1,1800014400.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',2,1800014400.0,'welcome',NULL,-1000,-2000);
INSERT INTO "ledger" VALUES('east:0',1,1800014400.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',3,1800014406.0,'welcome',NULL,-1000,-3000);
INSERT INTO "ledger" VALUES('east:2',1,1800014406.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',4,1800014406.0,'welcome',NULL,-1000,-4000);
INSERT INTO "ledger" VALUES('east:4',1,1800014406.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',5,1800014410.0,'welcome',NULL,-1000,-5000);
INSERT INTO "ledger" VALUES('east:3',1,1800014410.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',6,1800014410.0,'welcome',NULL,-1000,-6000);
INSERT INTO "ledger" VALUES('east:1',1,1800014410.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:3',2,1800014412.0,'stake','00a62b130572feb2',-15,985);
INSERT INTO "ledger" VALUES('pot:00a62b130572feb2',1,1800014412.0,'stake','00a62b130572feb2',15,15);
INSERT INTO "ledger" VALUES('east:1',2,1800014412.0,'stake','00a62b130572feb2',-15,985);
INSERT INTO "ledger" VALUES('pot:00a62b130572feb2',2,1800014412.0,'stake','00a62b130572feb2',15,30);
INSERT INTO "ledger" VALUES('east:2',2,1800014412.0,'stake','00a62b130572feb2',-15,985);
INSERT INTO "ledger" VALUES('pot:00a62b130572feb2',3,1800014412.0,'stake','00a62b130572feb2',15,45);
INSERT INTO "ledger" VALUES('east:4',2,1800014412.0,'stake','00a62b130572feb2',-15,985);
INSERT INTO "ledger" VALUES('pot:00a62b130572feb2',4,1800014412.0,'stake','00a62b130572feb2',15,60);
INSERT INTO "ledger" VALUES('east:0',2,1800014412.0,'stake','00a62b130572feb2',-15,985);
INSERT INTO "ledger" VALUES('pot:00a62b130572feb2',5,1800014412.0,'stake','00a62b130572feb2',15,75);
INSERT INTO "ledger" VALUES('bank',7,1800014412.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('west:1',1,1800014412.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:0',3,1800014416.0,'stake','b1adfa06f887b002',-50,935);
INSERT INTO "ledger" VALUES('pot:b1adfa06f887b002',1,1800014416.0,'stake','b1adfa06f887b002',50,50);
INSERT INTO "ledger" VALUES('east:2',3,1800014416.0,'stake','b1adfa06f887b002',-50,935);
INSERT INTO "ledger" VALUES('pot:b1adfa06f887b002',2,1800014416.0,'stake','b1adfa06f887b002',50,100);
INSERT INTO "ledger" VALUES('pot:b1adfa06f887b002',3,1800014454.0,'won','b1adfa06f887b002',-99,1);
INSERT INTO "ledger" VALUES('east:0',4,1800014454.0,'won','b1adfa06f887b002',99,1034);
INSERT INTO "ledger" VALUES('pot:b1adfa06f887b002',4,1800014454.0,'commission','b1adfa06f887b002',-1,0);
INSERT INTO "ledger" VALUES('house',1,1800014454.0,'commission','b1adfa06f887b002',1,1);
INSERT INTO "ledger" VALUES('west:1',2,1800014460.0,'stake','0e5e95eafae73cb4',-50,950);
INSERT INTO "ledger" VALUES('pot:0e5e95eafae73cb4',1,1800014460.0,'stake','0e5e95eafae73cb4',50,50);
INSERT INTO "ledger" VALUES('east:1',3,1800014460.0,'stake','0e5e95eafae73cb4',-50,935);
INSERT INTO "ledger" VALUES('pot:0e5e95eafae73cb4',2,1800014460.0,'stake','0e5e95eafae73cb4',50,100);
INSERT INTO "ledger" VALUES('bank',8,1800014500.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('west:0',1,1800014500.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:0e5e95eafae73cb4',3,1800014502.0,'won','0e5e95eafae73cb4',-99,1);
INSERT INTO "ledger" VALUES('east:1',4,1800014502.0,'won','0e5e95eafae73cb4',99,1034);
INSERT INTO "ledger" VALUES('pot:0e5e95eafae73cb4',4,1800014502.0,'commission','0e5e95eafae73cb4',-1,0);
INSERT INTO "ledger" VALUES('house',2,1800014502.0,'commission','0e5e95eafae73cb4',1,2);
INSERT INTO "ledger" VALUES('east:0',5,1800014594.0,'stake','889088e4f1eea41d',-50,984);
INSERT INTO "ledger" VALUES('pot:889088e4f1eea41d',1,1800014594.0,'stake','889088e4f1eea41d',50,50);
INSERT INTO "ledger" VALUES('west:0',2,1800014594.0,'stake','889088e4f1eea41d',-50,950);
INSERT INTO "ledger" VALUES('pot:889088e4f1eea41d',2,1800014594.0,'stake','889088e4f1eea41d',50,100);
INSERT INTO "ledger" VALUES('pot:889088e4f1eea41d',3,1800014660.0,'won','889088e4f1eea41d',-99,1);
INSERT INTO "ledger" VALUES('east:0',6,1800014660.0,'won','889088e4f1eea41d',99,1083);
INSERT INTO "ledger" VALUES('pot:889088e4f1eea41d',4,1800014660.0,'commission','889088e4f1eea41d',-1,0);
INSERT INTO "ledger" VALUES('house',3,1800014660.0,'commission','889088e4f1eea41d',1,3);
INSERT INTO "ledger" VALUES('pot:00a62b130572feb2',6,1800014664.0,'won','00a62b130572feb2',-42,33);
INSERT INTO "ledger" VALUES('east:2',4,1800014664.0,'won','00a62b130572feb2',42,977);
INSERT INTO "ledger" VALUES('pot:00a62b130572feb2',7,1800014664.0,'won','00a62b130572feb2',-21,12);
INSERT INTO "ledger" VALUES('east:0',7,1800014664.0,'won','00a62b130572feb2',21,1104);
INSERT INTO "ledger" VALUES('pot:00a62b130572feb2',8,1800014664.0,'won','00a62b130572feb2',-10,2);
INSERT INTO "ledger" VALUES('east:1',5,1800014664.0,'won','00a62b130572feb2',10,1044);
INSERT INTO "ledger" VALUES('pot:00a62b130572feb2',9,1800014664.0,'commission','00a62b130572feb2',-2,0);
INSERT INTO "ledger" VALUES('house',4,1800014664.0,'commission','00a62b130572feb2',2,5);
INSERT INTO "ledger" VALUES('west:1',3,1800014804.0,'stake','3d2e7fb2abb97bf8',-50,900);
INSERT INTO "ledger" VALUES('pot:3d2e7fb2abb97bf8',1,1800014804.0,'stake','3d2e7fb2abb97bf8',50,50);
INSERT INTO "ledger" VALUES('east:1',6,1800014804.0,'stake','3d2e7fb2abb97bf8',-50,994);
INSERT INTO "ledger" VALUES('pot:3d2e7fb2abb97bf8',2,1800014804.0,'stake','3d2e7fb2abb97bf8',50,100);
INSERT INTO "ledger" VALUES('bank',9,1800014924.0,'welcome',NULL,-1000,-9000);
INSERT INTO "ledger" VALUES('west:2',1,1800014924.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:3d2e7fb2abb97bf8',3,1800014924.0,'won','3d2e7fb2abb97bf8',-99,1);
INSERT INTO "ledger" VALUES('east:1',7,1800014924.0,'won','3d2e7fb2abb97bf8',99,1093);
INSERT INTO "ledger" VALUES('pot:3d2e7fb2abb97bf8',4,1800014924.0,'commission','3d2e7fb2abb97bf8',-1,0);
INSERT INTO "ledger" VALUES('house',5,1800014924.0,'commission','3d2e7fb2abb97bf8',1,6);
INSERT INTO "ledger" VALUES('bank',10,1800015003.0,'welcome',NULL,-1000,-10000);
INSERT INTO "ledger" VALUES('west:4',1,1800015003.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:4',3,1800015021.0,'stake','afc231c340e41c09',-50,935);
INSERT INTO "ledger" VALUES('pot:afc231c340e41c09',1,1800015021.0,'stake','afc231c340e41c09',50,50);
INSERT INTO "ledger" VALUES('west:2',2,1800015021.0,'stake','afc231c340e41c09',-50,950);
INSERT INTO "ledger" VALUES('pot:afc231c340e41c09',2,1800015021.0,'stake','afc231c340e41c09',50,100);
INSERT INTO "ledger" VALUES('west:1',4,1800015087.0,'stake','5fde257904564620',-100,800);
INSERT INTO "ledger" VALUES('pot:5fde257904564620',1,1800015087.0,'stake','5fde257904564620',100,100);
INSERT INTO "ledger" VALUES('west:3',2,1800015087.0,'stake','5fde257904564620',-100,900);
INSERT INTO "ledger" VALUES('pot:5fde257904564620',2,1800015087.0,'stake','5fde257904564620',100,200);
CREATE TABLE migrations (version INTEGER PRIMARY KEY);
INSERT INTO "migrations" VALUES(1);
INSERT INTO "migrations" VALUES(2);
CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        turn INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, turn)
    );
INSERT INTO "moves" VALUES('45ee199dea18a0ab',1,'claim high-die');
INSERT INTO "moves" VALUES('b1adfa06f887b002',1,'2x1');
INSERT INTO "moves" VALUES('d2e0645f3331c6a2',1,'4x5');
INSERT INTO "moves" VALUES('d2e0645f3331c6a2',2,'liar');
INSERT INTO "moves" VALUES('45ee199dea18a0ab',2,'liar');
INSERT INTO "moves" VALUES('b1adfa06f887b002',2,'liar');
INSERT INTO "moves" VALUES('d2e0645f3331c6a2',3,'timeout');
INSERT INTO "moves" VALUES('d2e0645f3331c6a2',4,'timeout');
INSERT INTO "moves" VALUES('0e5e95eafae73cb4',1,'2x3');
INSERT INTO "moves" VALUES('d2e0645f3331c6a2',5,'3x5');
INSERT INTO "moves" VALUES('0e5e95eafae73cb4',2,'4x2');
INSERT INTO "moves" VALUES('d2e0645f3331c6a2',6,'liar');
INSERT INTO "moves" VALUES('0e5e95eafae73cb4',3,'liar');
INSERT INTO "moves" VALUES('67a2d4c3a554de31',1,'claim pair 3');
INSERT INTO "moves" VALUES('d2e0645f3331c6a2',7,'sum 3');
INSERT INTO "moves" VALUES('67a2d4c3a554de31',2,'liar');
INSERT INTO "moves" VALUES('d2e0645f3331c6a2',8,'liar');
INSERT INTO "moves" VALUES('61972e84b9d18d4b',1,'3x1');
INSERT INTO "moves" VALUES('61972e84b9d18d4b',2,'timeout');
INSERT INTO "moves" VALUES('61972e84b9d18d4b',3,'sum 5');
INSERT INTO "moves" VALUES('889088e4f1eea41d',1,'4x4');
INSERT INTO "moves" VALUES('61972e84b9d18d4b',4,'liar');
INSERT INTO "moves" VALUES('889088e4f1eea41d',2,'liar');
INSERT INTO "moves" VALUES('a3ccbb001b8a51ca',2,'timeout');
INSERT INTO "moves" VALUES('a3ccbb001b8a51ca',3,'7x2');
INSERT INTO "moves" VALUES('a3ccbb001b8a51ca',4,'7x3');
INSERT INTO "moves" VALUES('d736de50ef856365',1,'sum 6');
INSERT INTO "moves" VALUES('a3ccbb001b8a51ca',5,'liar');
INSERT INTO "moves" VALUES('d736de50ef856365',2,'sum 12');
INSERT INTO "moves" VALUES('d736de50ef856365',3,'liar');
INSERT INTO "moves" VALUES('3d2e7fb2abb97bf8',1,'6x6');
INSERT INTO "moves" VALUES('a3ccbb001b8a51ca',6,'5x1');
INSERT INTO "moves" VALUES('3d2e7fb2abb97bf8',2,'liar');
INSERT INTO "moves" VALUES('a3ccbb001b8a51ca',7,'5x3');
INSERT INTO "moves" VALUES('a3ccbb001b8a51ca',8,'liar');
INSERT INTO "moves" VALUES('a3ccbb001b8a51ca',9,'4x3');
INSERT INTO "moves" VALUES('2e6f7d3563360f92',1,'5x6');
INSERT INTO "moves" VALUES('a3ccbb001b8a51ca',10,'liar');
INSERT INTO "moves" VALUES('2e6f7d3563360f92',2,'liar');
INSERT INTO "moves" VALUES('a3ccbb001b8a51ca',11,'4x1');
INSERT INTO "moves" VALUES('2e6f7d3563360f92',3,'5x3');
INSERT INTO "moves" VALUES('a3ccbb001b8a51ca',12,'liar');
INSERT INTO "moves" VALUES('2e6f7d3563360f92',4,'4x5');
INSERT INTO "moves" VALUES('2e6f7d3563360f92',5,'liar');
INSERT INTO "moves" VALUES('a3ccbb001b8a51ca',13,'1x2');
INSERT INTO "moves" VALUES('a3ccbb001b8a51ca',14,'1x5');
INSERT INTO "moves" VALUES('2e6f7d3563360f92',6,'3x1');
INSERT INTO "moves" VALUES('afc231c340e41c09',1,'4x6');
INSERT INTO "moves" VALUES('a3ccbb001b8a51ca',15,'liar');
INSERT INTO "moves" VALUES('2e6f7d3563360f92',7,'liar');
INSERT INTO "moves" VALUES('afc231c340e41c09',2,'8x4');
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('trace key','7c352a64b82c335015b60766eb751e10abe26e102b0fd4e9a6d13d51d9ae45f8');
INSERT INTO "notes" VALUES('last recovery','1800015061.0');
CREATE TABLE people (
        id TEXT PRIMARY KEY,
        dms INTEGER NOT NULL DEFAULT 1,
        dm TEXT,
        dm_refused_at DOUBLE PRECISION,
        language TEXT,
        forgetting INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "people" VALUES('west:3',1,'west:3/dm',1800015001.0,NULL,0);
INSERT INTO "people" VALUES('west:4',1,'west:4/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:0',1,'east:0/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:2',1,'east:2/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:1',1,'west:1/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:4',1,'east:4/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:3',1,'east:3/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:1',1,'east:1/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:0',1,'west:0/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:2',0,'west:2/dm',NULL,NULL,0);
CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        live INTEGER NOT NULL,
        active INTEGER NOT NULL,
        PRIMARY KEY (table_id, address)
    );
INSERT INTO "places" VALUES('2e6f7d3563360f92','west:chat1',1,1);
INSERT INTO "places" VALUES('5fde257904564620','west:chat0',1,1);
INSERT INTO "places" VALUES('45ee199dea18a0ab','east:chat0',0,0);
INSERT INTO "places" VALUES('b1adfa06f887b002','east:0/dm',0,0);
INSERT INTO "places" VALUES('b1adfa06f887b002','east:2/dm',0,0);
INSERT INTO "places" VALUES('54ce23e3d386217d','west:3/dm',0,0);
INSERT INTO "places" VALUES('da2d6180555bb0e2','west:3/dm',0,0);
INSERT INTO "places" VALUES('67a2d4c3a554de31','east:chat1',0,0);
INSERT INTO "places" VALUES('67a2d4c3a554de31','east:chat0',0,0);
INSERT INTO "places" VALUES('d2e0645f3331c6a2','east:chat0/thread15',0,0);
INSERT INTO "places" VALUES('0e5e95eafae73cb4','west:1/dm',0,0);
INSERT INTO "places" VALUES('0e5e95eafae73cb4','east:1/dm',0,0);
INSERT INTO "places" VALUES('a3ccbb001b8a51ca','east:chat1',1,1);
INSERT INTO "places" VALUES('61972e84b9d18d4b','east:chat0',0,0);
INSERT INTO "places" VALUES('00a62b130572feb2','east:chat0',0,0);
INSERT INTO "places" VALUES('b5143a6fdc06df32','west:3/dm',1,1);
INSERT INTO "places" VALUES('f94de77cb5e8e9f2','east:chat0',0,0);
INSERT INTO "places" VALUES('11a1bbc36d6bf4e5','east:chat0',0,0);
INSERT INTO "places" VALUES('6566dce8bcbad060','west:4/dm',1,1);
INSERT INTO "places" VALUES('889088e4f1eea41d','east:0/dm',0,0);
INSERT INTO "places" VALUES('889088e4f1eea41d','west:0/dm',0,0);
INSERT INTO "places" VALUES('d736de50ef856365','west:4/dm',0,0);
INSERT INTO "places" VALUES('93b3a6e00d474f53','east:chat0',1,1);
INSERT INTO "places" VALUES('afc231c340e41c09','east:4/dm',1,1);
INSERT INTO "places" VALUES('afc231c340e41c09','west:2/dm',1,1);
INSERT INTO "places" VALUES('2a6476270dcffc35','west:0/dm',1,1);
INSERT INTO "places" VALUES('2fa22fc4b38b003a','east:1/dm',1,1);
INSERT INTO "places" VALUES('3d2e7fb2abb97bf8','west:1/dm',0,1);
INSERT INTO "places" VALUES('3d2e7fb2abb97bf8','east:1/dm',0,0);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('east:4','poker',1,1);
INSERT INTO "played" VALUES('east:2','poker',1,0);
INSERT INTO "played" VALUES('east:0','duel',2,2);
INSERT INTO "played" VALUES('east:2','duel',1,0);
INSERT INTO "played" VALUES('east:1','duel',2,2);
INSERT INTO "played" VALUES('west:1','duel',2,0);
INSERT INTO "played" VALUES('east:1','poker',1,1);
INSERT INTO "played" VALUES('east:0','poker',1,0);
INSERT INTO "played" VALUES('east:2','classic',2,2);
INSERT INTO "played" VALUES('east:0','classic',2,0);
INSERT INTO "played" VALUES('east:1','classic',2,0);
INSERT INTO "played" VALUES('east:3','classic',1,0);
INSERT INTO "played" VALUES('east:4','classic',1,0);
INSERT INTO "played" VALUES('west:0','duel',1,0);
INSERT INTO "played" VALUES('east:3','tournament',1,0);
INSERT INTO "played" VALUES('east:1','tournament',1,0);
INSERT INTO "played" VALUES('east:2','tournament',1,1);
INSERT INTO "played" VALUES('east:4','tournament',1,0);
INSERT INTO "played" VALUES('east:0','tournament',1,0);
INSERT INTO "played" VALUES('west:4','computer',1,0);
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
INSERT INTO "players" VALUES('east:4',2.37291790646041675936e+01,7.81223209181897360053e+00,949,0,1,2,1,0,0,2);
INSERT INTO "players" VALUES('east:2',2.58809783063483465079e+01,7.67380588943491215303e+00,1035,2,2,2,0,3,1,4);
INSERT INTO "players" VALUES('east:0',2.93515677858169468086e+01,7.24935433710534216089e+00,1174,1,1,1,0,5,2,5);
INSERT INTO "players" VALUES('east:1',2.76302413928119392503e+01,7.15366527303830945783e+00,1105,1,2,4,2,2,2,5);
INSERT INTO "players" VALUES('west:1',2.00967017306186939156e+01,7.78899461513162094661e+00,804,0,0,2,2,0,0,2);
INSERT INTO "players" VALUES('east:3',25.0,8.33333333333333392545e+00,1000,0,0,0,0,0,0,0);
INSERT INTO "players" VALUES('west:0',2.25072777291347030374e+01,8.03165183831680096204e+00,900,0,0,1,1,0,0,1);
CREATE TABLE podiums (
        community TEXT NOT NULL,
        month INTEGER NOT NULL,
        person TEXT NOT NULL,
        place INTEGER NOT NULL,
        points INTEGER NOT NULL,
        PRIMARY KEY (community, month, person)
    );
CREATE TABLE rated (players TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL, games INTEGER NOT NULL);
INSERT INTO "rated" VALUES('848f443fa8f4a8bb405755c2507e220f',1800014454.0,1);
INSERT INTO "rated" VALUES('a74def712fc0f82331f0c13d9a2ed0f7',1800014454.0,1);
INSERT INTO "rated" VALUES('f4289ad8108a6d1ec9f8e5b0987b58da',1800014502.0,2);
INSERT INTO "rated" VALUES('a461c6554ad9607d76b3ac21bb5e68c2',1800014548.0,1);
INSERT INTO "rated" VALUES('50643c7ba75cca11e5459ef35bef55c0',1800014660.0,1);
CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "requests" VALUES('e721e9f57f5a4857aa22220e72a820e9',1800014400.0);
INSERT INTO "requests" VALUES('ff14e14c208d414590558c2e333a73da',1800014400.0);
INSERT INTO "requests" VALUES('ad1b9de910513527b407147d7a055690',1800014400.0);
INSERT INTO "requests" VALUES('01de42bc98706a85710c5316db05558e',1800014404.0);
INSERT INTO "requests" VALUES('eb24809d6e256ac90f4f4102cae195c2',1800014406.0);
INSERT INTO "requests" VALUES('829099d79bf57d54ad72bf0c9f5f3e1b',1800014406.0);
INSERT INTO "requests" VALUES('190450c18614e540314381bc7f0808a6',1800014412.0);
INSERT INTO "requests" VALUES('dd009ba18f067bf33d2964a964a9447d',1800014412.0);
INSERT INTO "requests" VALUES('9b884709b7962ebc67c8552c36c8d17b',1800014412.0);
INSERT INTO "requests" VALUES('52dd53cfd903d5bef855c4e27fe7c516',1800014452.0);
INSERT INTO "requests" VALUES('9a2fcf551451de57da53ddf5b7601be8',1800014452.0);
INSERT INTO "requests" VALUES('f4bb1910356a9d9433afad23ff1c5653',1800014456.0);
INSERT INTO "requests" VALUES('59547797356595bdacd1e48f71e810cb',1800014458.0);
INSERT INTO "requests" VALUES('b5d8ffb91fb509d053f7f3c51fffb286',1800014498.0);
INSERT INTO "requests" VALUES('6fe48b7718bcaa5af259b79d4fb2face',1800014498.0);
INSERT INTO "requests" VALUES('9d2cab5e60b024ed825546945261f180',1800014498.0);
INSERT INTO "requests" VALUES('25304755568531c029b7e21a3f99a26b',1800014500.0);
INSERT INTO "requests" VALUES('1adb4a5e523c52203edbf1418523b21a',1800014500.0);
INSERT INTO "requests" VALUES('cab9b8c7d1b117b05348f3cd5614b700',1800014500.0);
INSERT INTO "requests" VALUES('865ca8fe38f354f875533b87cc828b3b',1800014542.0);
INSERT INTO "requests" VALUES('06012b809c45abe1deadac91edbb3701',1800014548.0);
INSERT INTO "requests" VALUES('87bd0fb6c8ef961bd8dc7e2363bbf4b1',1800014658.0);
INSERT INTO "requests" VALUES('c2dd996ac63400eba7eb1e7ee1a4862f',1800014658.0);
INSERT INTO "requests" VALUES('72cf895aa3f28350f8e9b7406005959e',1800014660.0);
INSERT INTO "requests" VALUES('437e1a9cf3896cf411770a741b619cc9',1800014730.0);
INSERT INTO "requests" VALUES('62d8447317170f09b068924acdd3a59d',1800014730.0);
INSERT INTO "requests" VALUES('106bf9f0143888917b40551cc2d47578',1800014732.0);
INSERT INTO "requests" VALUES('8eb8f188f4b2a874bc2ce4c36db9bfb8',1800014732.0);
INSERT INTO "requests" VALUES('16f0cb0af7715c94ec2d7eae18ad64f7',1800014734.0);
INSERT INTO "requests" VALUES('e7afd23cabd0e3ae88ad165ed712e447',1800014804.0);
INSERT INTO "requests" VALUES('38d92d8420988cec4266b19b14f901ac',1800014804.0);
INSERT INTO "requests" VALUES('5d479ee00d79a4983ab480857532cae5',1800014804.0);
INSERT INTO "requests" VALUES('9a8161e6acfa0a09b39448e7172db6cf',1800014880.0);
INSERT INTO "requests" VALUES('427672ff258a75d8694f8f7c2b2ffd4e',1800014884.0);
INSERT INTO "requests" VALUES('380166392d2c2553b00f4eaee30a6ba3',1800014884.0);
INSERT INTO "requests" VALUES('0e800fcedc27b465ce8af81978f6d41a',1800014884.0);
INSERT INTO "requests" VALUES('256bcbfe7f7f0261c798b30ca4297894',1800014924.0);
INSERT INTO "requests" VALUES('3bd8482d47f1d0000c75fcaccc7d0747',1800014924.0);
INSERT INTO "requests" VALUES('7408680386306df5e8865ddfe724ca8f',1800015003.0);
INSERT INTO "requests" VALUES('6b0e22496b06e4a8b8b462bc8387d466',1800015011.0);
INSERT INTO "requests" VALUES('9d3b686c714f3ec1939e604fa5e419a1',1800015015.0);
INSERT INTO "requests" VALUES('952978de753148bd091e22c9253eac8f',1800015017.0);
INSERT INTO "requests" VALUES('caf5dcd0c82cb62615e1beb3963ff6b4',1800015087.0);
INSERT INTO "requests" VALUES('de377b04af34d655e594081af14cf6c3',1800015087.0);
INSERT INTO "requests" VALUES('89dd4334d24001a09e97030ad2fe5279',1800015087.0);
CREATE TABLE restarts (community TEXT NOT NULL, person TEXT NOT NULL);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('east:4','east:2',2,1);
INSERT INTO "rivals" VALUES('east:2','east:4',2,1);
INSERT INTO "rivals" VALUES('east:1','east:0',3,1);
INSERT INTO "rivals" VALUES('east:0','east:1',3,2);
INSERT INTO "rivals" VALUES('east:2','east:0',2,2);
INSERT INTO "rivals" VALUES('east:2','east:1',2,2);
INSERT INTO "rivals" VALUES('east:2','east:3',1,1);
INSERT INTO "rivals" VALUES('east:0','east:2',2,0);
INSERT INTO "rivals" VALUES('east:0','east:3',1,1);
INSERT INTO "rivals" VALUES('east:0','east:4',1,1);
INSERT INTO "rivals" VALUES('east:1','east:2',2,0);
INSERT INTO "rivals" VALUES('east:1','east:3',1,1);
INSERT INTO "rivals" VALUES('east:1','east:4',1,1);
INSERT INTO "rivals" VALUES('east:3','east:2',1,0);
INSERT INTO "rivals" VALUES('east:3','east:0',1,0);
INSERT INTO "rivals" VALUES('east:3','east:1',1,0);
INSERT INTO "rivals" VALUES('east:3','east:4',1,1);
INSERT INTO "rivals" VALUES('east:4','east:0',1,0);
INSERT INTO "rivals" VALUES('east:4','east:1',1,0);
INSERT INTO "rivals" VALUES('east:4','east:3',1,0);
CREATE TABLE seasons (community TEXT PRIMARY KEY, month INTEGER NOT NULL, unannounced INTEGER);
INSERT INTO "seasons" VALUES('east:chat0',202701,NULL);
INSERT INTO "seasons" VALUES('east:chat1',202701,NULL);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person TEXT NOT NULL,
        seated INTEGER NOT NULL,
        PRIMARY KEY (table_id, person)
    );
INSERT INTO "seats" VALUES('45ee199dea18a0ab','east:2',1);
INSERT INTO "seats" VALUES('54ce23e3d386217d','west:3',1);
INSERT INTO "seats" VALUES('b1adfa06f887b002','east:0',1);
INSERT INTO "seats" VALUES('45ee199dea18a0ab','east:4',1);
INSERT INTO "seats" VALUES('2e6f7d3563360f92','west:0',1);
INSERT INTO "seats" VALUES('00a62b130572feb2','east:3',0);
INSERT INTO "seats" VALUES('00a62b130572feb2','east:1',0);
INSERT INTO "seats" VALUES('00a62b130572feb2','east:2',0);
INSERT INTO "seats" VALUES('00a62b130572feb2','east:4',0);
INSERT INTO "seats" VALUES('00a62b130572feb2','east:0',0);
INSERT INTO "seats" VALUES('d2e0645f3331c6a2','east:1',1);
INSERT INTO "seats" VALUES('d2e0645f3331c6a2','east:3',1);
INSERT INTO "seats" VALUES('d2e0645f3331c6a2','east:4',1);
INSERT INTO "seats" VALUES('d2e0645f3331c6a2','east:0',1);
INSERT INTO "seats" VALUES('d2e0645f3331c6a2','east:2',1);
INSERT INTO "seats" VALUES('5fde257904564620','west:1',1);
INSERT INTO "seats" VALUES('0e5e95eafae73cb4','west:1',1);
INSERT INTO "seats" VALUES('b1adfa06f887b002','east:2',1);
INSERT INTO "seats" VALUES('67a2d4c3a554de31','east:0',1);
INSERT INTO "seats" VALUES('d736de50ef856365','west:4',1);
INSERT INTO "seats" VALUES('67a2d4c3a554de31','east:1',1);
INSERT INTO "seats" VALUES('889088e4f1eea41d','east:0',1);
INSERT INTO "seats" VALUES('0e5e95eafae73cb4','east:1',1);
INSERT INTO "seats" VALUES('da2d6180555bb0e2','west:3',1);
INSERT INTO "seats" VALUES('61972e84b9d18d4b','east:0',1);
INSERT INTO "seats" VALUES('61972e84b9d18d4b','east:2',1);
INSERT INTO "seats" VALUES('61972e84b9d18d4b','east:1',1);
INSERT INTO "seats" VALUES('889088e4f1eea41d','west:0',1);
INSERT INTO "seats" VALUES('a3ccbb001b8a51ca','east:4',1);
INSERT INTO "seats" VALUES('a3ccbb001b8a51ca','east:0',0);
INSERT INTO "seats" VALUES('a3ccbb001b8a51ca','east:1',1);
INSERT INTO "seats" VALUES('b5143a6fdc06df32','west:3',1);
INSERT INTO "seats" VALUES('3d2e7fb2abb97bf8','west:1',1);
INSERT INTO "seats" VALUES('3d2e7fb2abb97bf8','east:1',1);
INSERT INTO "seats" VALUES('2e6f7d3563360f92','west:2',1);
INSERT INTO "seats" VALUES('6566dce8bcbad060','west:4',1);
INSERT INTO "seats" VALUES('afc231c340e41c09','east:4',1);
INSERT INTO "seats" VALUES('93b3a6e00d474f53','east:0',1);
INSERT INTO "seats" VALUES('2e6f7d3563360f92','west:3',1);
INSERT INTO "seats" VALUES('93b3a6e00d474f53','east:1',1);
INSERT INTO "seats" VALUES('afc231c340e41c09','west:2',1);
INSERT INTO "seats" VALUES('2a6476270dcffc35','west:0',1);
INSERT INTO "seats" VALUES('2fa22fc4b38b003a','east:1',1);
INSERT INTO "seats" VALUES('5fde257904564620','west:3',1);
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
INSERT INTO "standings" VALUES('east:chat0','east:4','East4','east4',NULL,NULL,1,-15,2,'2',1800014454.0,1800014548.0);
INSERT INTO "standings" VALUES('east:chat0','east:2','East2','east2',NULL,NULL,2,18,7,'4 3 0',1800014660.0,1800014660.0);
INSERT INTO "standings" VALUES('east:chat1','east:1','East1','east1',NULL,1105,1,NULL,2,'2',1800014548.0,1800014548.0);
INSERT INTO "standings" VALUES('east:chat1','east:0','East0','east0',NULL,1174,0,NULL,0,'0',1800014548.0,1800014548.0);
INSERT INTO "standings" VALUES('east:chat0','east:0','East0','east0',NULL,1174,0,1,3,'2 1',1800014660.0,1800014660.0);
INSERT INTO "standings" VALUES('east:chat0','east:1','East1','east1',NULL,1105,0,-7,1,'1',1800014548.0,1800014660.0);
INSERT INTO "standings" VALUES('east:chat0','east:3','East3','east3',NULL,NULL,NULL,NULL,NULL,'',NULL,NULL);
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
INSERT INTO "tables" VALUES('45ee199dea18a0ab',16,'over',1800014400.0,1800014454.0,NULL,NULL,'{"id":"45ee199dea18a0ab","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"48181ffee2b71b48bf814890d96cef8b968d625ad7e064609b462189724d28a8","touched":1800014454.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"69","posted_at":1800014458.0,"revision":5,"turn":4,"shown_at":1800014458.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014458.0}],"seats":[{"person":"east:2","name":"East2","place":"east:chat0","newcomer":true,"gone":true,"told":1,"unreached":true},{"person":"east:4","name":"East4","place":"east:chat0","newcomer":true,"told":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[0,1],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,2,2,4,6],[1,2,4,6,6]]],"begun_at":1800014406.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"claim","hand":"high-die","faces":[]},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[2,4,4,5,5]],"found":16,"loser":0},"left":[0,1]}},"result":{"reason":"won","secret":"730692e52773f546fc3c941b06cb79c9a862b60b329de8d35c7bb54b28732b03","ratings":{"1":[1000,1105],"0":[1000,895]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":1,"false_bids":0,"calls":0,"right_calls":0}],"history":[[1,1],[0,1]],"bluff":null,"call":null},"earned":{"1":["first-win"]}},"night":{"tally":{"east:2":{"name":"East2","wins":0,"chips":0},"east:4":{"name":"East4","wins":1,"chips":0}}},"page":2,"revision":5,"turn":4,"turn_at":1800014454.0,"page_turn":3}','{"secret":"cwaS5Sdz9Ub8PJQbBst5yahitgsynejTXHu1SyhzKwM=","cups":[[],[]],"drawn":15,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014804.0);
INSERT INTO "tables" VALUES('54ce23e3d386217d',10,'closed',1800014400.0,1800014474.0,NULL,NULL,'{"id":"54ce23e3d386217d","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"9aba1ac691f42f4e6a7c12d800860aa91f33d3b5f12286e1ae9f771bef526ff8","touched":1800014474.0,"kind":"strangers","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014600.0,"refused_at":1800014400.0,"abandoned":true}],"seats":[{"person":"west:3","name":"🧢🐝","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800014474.0}','{"secret":"2BWNSi5hNTynOQ/eWKap8UyZnppF7I/HQH5N9AJcEbc=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014500.0);
INSERT INTO "tables" VALUES('b1adfa06f887b002',22,'over',1800014400.0,1800014454.0,NULL,NULL,'{"id":"b1adfa06f887b002","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"f03394105ff0ceef6dea3acc3fcf7a12d0159b9bbcf8c47b4bdb05f30361a6c3","touched":1800014454.0,"kind":"strangers","showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":2,"message":"87","posted_at":1800014475.0,"revision":5,"turn":4,"shown_at":1800014475.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014474.0},{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"pictured":true,"page":2,"message":"71","posted_at":1800014458.0,"revision":5,"turn":4,"shown_at":1800014458.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014458.0}],"seats":[{"person":"east:0","name":"🌵🦈","place":"east:0/dm","newcomer":true,"told":1,"dawdled":true,"had_a_way":true},{"person":"east:2","name":"🌵🐢","place":"east:2/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,4],[1,3]]],"begun_at":1800014416.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,1,2,3],[1,4,5,6,6]],"found":4,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"8e222cb66c551d7a016f80505c10a219453b26351fc3eca686324251ff8c240a","balances":[1034,935],"ratings":{"0":[1000,1096],"1":[895,805]},"facts":{"habits":[{"bids":1,"false_bids":0,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":null},"earned":{"0":["first-win"]}},"night":{"tally":{"east:0":{"name":"🌵🦈","wins":1,"chips":49},"east:2":{"name":"🌵🐢","wins":0,"chips":-50}}},"page":2,"revision":5,"turn":4,"turn_at":1800014454.0,"page_turn":3}','{"secret":"jiIstmxVHXoBb4BQXBCiGUU7JjUfw+ymhjJCUf+MJAo=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014475.0);
INSERT INTO "tables" VALUES('2e6f7d3563360f92',33,'playing',1800014404.0,NULL,1800015100.5,NULL,'{"id":"2e6f7d3563360f92","setup":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"seal":"64dbc9b38e9c8cc6b477f083940a41a1607e7567e13f2e1cc57b45b940756788","touched":1800015089.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"page":4,"message":"415","posted_at":1800015093.0,"revision":11,"turn":8,"shown_at":1800015093.0,"reposts":2,"reposted":2,"sent":7,"wait_until":1800015093.0}],"seats":[{"person":"west:0","name":"West0","place":"west:chat1","told":4,"moderates":true,"had_a_way":true},{"person":"west:2","name":"West2","place":"west:chat1","newcomer":true,"told":3,"dawdled":true},{"person":"west:3","name":"West3","place":"west:chat1","newcomer":true,"told":4,"unreached":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,2],"opener":2,"turn":2,"round":4,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,5],[2,5],[1,3]]],"begun_at":1800014997.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,2],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[2],[3,5]],"found":0,"loser":1},"left":[1,0,2]}},"result":{},"night":{},"page":4,"revision":11,"turn":8,"turn_at":1800015089.0,"page_turn":8}','{"secret":"cLUAK9TTnYtCbmFbUq2lfVztgmsmAQ/bDEkuH6GZ4cQ=","cups":[[6],[],[2,6]],"drawn":24,"picked":[],"handed":[],"unsure":{},"code":"4rga4ga6wzj7","code_until":1800015524.0}',2,1800015093.0);
INSERT INTO "tables" VALUES('00a62b130572feb2',20,'finished',1800014406.0,1800014664.0,NULL,NULL,'{"id":"00a62b130572feb2","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"seal":"9f591676ea8bf9e3c564eebd7e1148c7e38218f895724921ce4ae5c4ffc61ea8","touched":1800014664.0,"kind":"tournament","showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":1,"message":"189","posted_at":1800014668.0,"revision":14,"turn":1,"shown_at":1800014668.0,"sent":3,"wait_until":1800014668.0}],"lobby":{},"play":{"throw":1},"result":{"reason":"won"},"night":{},"tournament":{"minutes":1,"host":{"id":"east:3","name":"East3"},"zone":"UTC","stage":"final","by_dm":false,"threads":[{"address":"east:chat0/thread15","title":"chat","community":"east:chat0","parent":"east:chat0","owner":null,"under":null}],"entrants":[{"person":"east:3","name":"East3","points":1,"heats":1,"waiting_since":1800014496.0,"met":["east:1","east:2","east:4","east:0"],"missed":1,"staked":true},{"person":"east:1","name":"East1","points":2,"heats":1,"table":"61972e84b9d18d4b","waiting_since":1800014502.0,"met":["east:3","east:2","east:4","east:0"],"staked":true,"place":3,"prize":10},{"person":"east:2","name":"East2","points":5,"wins":1,"heats":1,"table":"61972e84b9d18d4b","waiting_since":1800014550.0,"met":["east:3","east:1","east:4","east:0"],"staked":true,"place":1,"prize":42},{"person":"east:4","name":"East4","heats":1,"waiting_since":1800014456.0,"met":["east:3","east:1","east:2","east:0"],"staked":true},{"person":"east:0","name":"East0","points":3,"heats":1,"table":"61972e84b9d18d4b","waiting_since":1800014550.0,"met":["east:3","east:1","east:2","east:4"],"staked":true,"place":2,"prize":21}],"bell":1800014470.0,"games":["d2e0645f3331c6a2","61972e84b9d18d4b"],"playing":["61972e84b9d18d4b"],"drawn_at":1800014550.0},"page":1,"revision":14,"turn":1,"turn_at":1800014664.0,"page_turn":1}','{"secret":"fsZ5NfAWMYeAXyw1FVa7PKiN0uKMcn1VVrjhRD7EjBE=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014668.0);
INSERT INTO "tables" VALUES('d2e0645f3331c6a2',42,'over',1800014412.0,1800014548.0,NULL,NULL,'{"id":"d2e0645f3331c6a2","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"seal":"c211f40795453ece3a214e83febd934b127451e52fea1d04bc02f91c51b8433a","touched":1800014548.0,"kind":"heat","showings":[{"place":{"address":"east:chat0/thread15","title":"chat","community":"east:chat0","parent":"east:chat0","owner":null,"under":null},"language":"en","page":5,"message":"149","posted_at":1800014552.0,"revision":10,"turn":10,"shown_at":1800014552.0,"reposts":5,"reposted":5,"sent":10,"wait_until":1800014552.0}],"seats":[{"person":"east:3","name":"East3","place":"east:chat0/thread15","newcomer":true,"missed":1,"missed_since":1800014476.0,"gone":true,"told":2,"whispered":2,"dawdled":true,"unreached":true},{"person":"east:1","name":"East1","place":"east:chat0/thread15","newcomer":true,"told":3,"whispered":3,"had_a_way":true},{"person":"east:2","name":"East2","place":"east:chat0/thread15","newcomer":true,"gone":true,"told":4,"whispered":4,"dawdled":true,"had_a_way":true},{"person":"east:4","name":"East4","place":"east:chat0/thread15","newcomer":true,"told":1,"whispered":1,"dawdled":true,"had_a_way":true},{"person":"east:0","name":"East0","place":"east:chat0/thread15","newcomer":true,"missed_since":1800014459.0,"told":4,"whispered":4,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1,0,0],"opener":2,"turn":null,"round":5,"calls":[],"out":[3,0,1,4],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,4],[1,3],[1,2],[3,6],[2,4]]],"begun_at":1800014412.0,"rated":true,"throw":5,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1,0,1],"opener":2,"turn":4,"round":4,"calls":[{"seat":2,"move":{"type":"sum","total":3},"timed_out":false},{"seat":4,"move":{"type":"liar"},"timed_out":false}],"out":[3,0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[3],[],[2]],"found":5,"loser":4},"left":[0,0,1,0,0]}},"result":{"reason":"won","secret":"f4f8a9d8bac63b01519027627201d544f999e07690039f451c98c0cbd7fe12c8","ratings":{"2":[805,917],"4":[996,1062],"1":[1206,1174],"3":[1105,949]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":2,"right_calls":1}],"history":[[1,1,1,1,1],[1,1,1,0,1],[0,1,1,0,1],[0,0,1,0,1],[0,0,1,0,0]],"bluff":null,"call":{"seat":2,"round":3,"bid":{"type":"bid","quantity":3,"face":5,"sole":false},"short":3}},"earned":{"2":["first-win","giant"]}},"night":{"tally":{"east:3":{"name":"East3","wins":0,"chips":0},"east:1":{"name":"East1","wins":0,"chips":0},"east:2":{"name":"East2","wins":1,"chips":0},"east:4":{"name":"East4","wins":0,"chips":0},"east:0":{"name":"East0","wins":0,"chips":0}}},"heat":{"tournament":"00a62b130572feb2","home":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"number":1,"final":false},"page":5,"revision":10,"turn":10,"turn_at":1800014548.0,"page_turn":9}','{"secret":"9Pip2LrGOwFRkCdicgHVRPmZ4HaQA59FHJjAy9f+Esg=","cups":[[],[],[],[],[]],"drawn":24,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014880.0);
INSERT INTO "tables" VALUES('e803e155ea9c765d',6,'closed',1800014412.0,1800014416.0,NULL,NULL,'{"id":"e803e155ea9c765d","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"6164306a103b9962c5c09b8701af4eade89d46dcdf3b7a7689c45d9be260bd5d","touched":1800014416.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800014416.0}','{"secret":"RRoO4eUHrNP3XF03zhvsewBtctdL+w3NlpQl2UYcc8Q=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014416.0);
INSERT INTO "tables" VALUES('5fde257904564620',20,'playing',1800014412.0,NULL,1800015106.0,NULL,'{"id":"5fde257904564620","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"34b16ae8e856593e304e1d0d4a9277138ff92386699e118c9a59f8c8a9f03b1e","touched":1800015087.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"page":1,"message":"410","posted_at":1800015091.0,"revision":12,"turn":2,"shown_at":1800015091.0,"reposts":2,"reposted":2,"sent":5,"wait_until":1800015091.0}],"seats":[{"person":"west:1","name":"West1","place":"west:chat0","told":1,"had_a_way":true},{"person":"west:3","name":"West3","place":"west:chat0","newcomer":true,"told":1,"unreached":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,5],[2,3]]],"begun_at":1800015087.0,"rated":true,"throw":1},"result":{},"night":{},"page":1,"revision":12,"turn":2,"turn_at":1800015087.0,"page_turn":2}','{"secret":"itPDi1LPHQV3AhtAofTwiZb0W0UGnuDxtqu3h2a2AUM=","cups":[[1,4,5,5,6],[1,1,5,6,6]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"tbe37u6q47yp","code_until":1800015617.0}',2,1800015091.0);
INSERT INTO "tables" VALUES('0e5e95eafae73cb4',30,'over',1800014412.0,1800014502.0,NULL,NULL,'{"id":"0e5e95eafae73cb4","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"ebc6ec229950d5ecae3132a4bb22318ce2ed63ba0f8d00cfba881b5566be2bf6","touched":1800014502.0,"kind":"strangers","showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"pictured":true,"page":2,"message":"162","posted_at":1800014594.0,"revision":7,"turn":5,"shown_at":1800014594.0,"reposts":1,"reposted":1,"sent":6,"wait_until":1800014594.0},{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"125","posted_at":1800014506.0,"revision":7,"turn":5,"shown_at":1800014506.0,"reposts":3,"reposted":3,"sent":7,"wait_until":1800014506.0}],"seats":[{"person":"west:1","name":"🌵🐸","place":"west:1/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"east:1","name":"🍀🦊","place":"east:1/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,3],[3,4]]],"begun_at":1800014460.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":4,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,2,3,6],[1,2,3,4,4]],"found":2,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"7099f68f1935b4f37157935b482f3bdfaee39d28fc99cc1da6eedfc6a25a630a","balances":[950,1034],"ratings":{"1":[1000,1105],"0":[1000,895]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":4,"face":2,"sole":false},"short":2}},"earned":{"1":["first-win"]}},"night":{"tally":{"west:1":{"name":"🌵🐸","wins":0,"chips":-50},"east:1":{"name":"🍀🦊","wins":1,"chips":49}},"rematch":"3d2e7fb2abb97bf8"},"page":2,"revision":7,"turn":5,"turn_at":1800014502.0,"page_turn":4}','{"secret":"cJn2jxk1tPNxV5NbSC87367jnSj8mcwdpu7fxqJaYwo=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014804.0);
INSERT INTO "tables" VALUES('67a2d4c3a554de31',24,'over',1800014452.0,1800014548.0,NULL,NULL,'{"id":"67a2d4c3a554de31","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"5cfd81633c77e976fab2c3b2aa57fb541a1eb9e47b9e5e466f195ae2cc37bba7","touched":1800014548.0,"kind":"linked","showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"148","posted_at":1800014552.0,"revision":7,"turn":4,"shown_at":1800014552.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014552.0},{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"146","posted_at":1800014552.0,"revision":7,"turn":4,"shown_at":1800014552.0,"sent":4,"wait_until":1800014552.0}],"seats":[{"person":"east:0","name":"East0","place":"east:chat1","told":1,"moderates":true},{"person":"east:1","name":"East1","place":"east:chat1","newcomer":true,"told":1,"whispered":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[0,1],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,3,3,4,6],[2,4,5,5,6]]],"begun_at":1800014500.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"claim","hand":"pair","faces":[3]},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[4,4,5,5,6]],"found":16,"loser":0},"left":[0,1]}},"result":{"reason":"won","secret":"1219f786e6813f6c2a2003dfe5d8a63f4ab5fbb879634208cecd53b97cd07340","ratings":{"1":[1105,1206],"0":[1096,996]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":1,"false_bids":0,"calls":0,"right_calls":0}],"history":[[1,1],[0,1]],"bluff":null,"call":null}},"night":{"tally":{"east:0":{"name":"East0","wins":0,"chips":0},"east:1":{"name":"East1","wins":1,"chips":0}},"rematch":"a3ccbb001b8a51ca"},"page":2,"revision":7,"turn":4,"turn_at":1800014548.0,"page_turn":3}','{"secret":"Ehn3huaBP2wqIAPf5dimP0q1+7h5Y0IIzs1TuXzQc0A=","cups":[[],[]],"drawn":15,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800015098.0}',2,1800014658.0);
INSERT INTO "tables" VALUES('d736de50ef856365',15,'over',1800014452.0,1800014884.0,NULL,NULL,'{"id":"d736de50ef856365","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"43a166271bc80168414fb5df2834a16a2ed52e9afba9e93c7588377e1bf705e8","touched":1800014884.0,"kind":"solo","showings":[{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"pictured":true,"page":2,"message":"279","posted_at":1800014918.0,"revision":5,"turn":5,"shown_at":1800014918.0,"reposts":1,"reposted":1,"sent":4,"wait_until":1800014918.0}],"seats":[{"person":"west:4","name":"West4","place":"west:4/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:4/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,4],[2,6]]],"begun_at":1800014658.0,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":6},"timed_out":false},{"seat":0,"move":{"type":"sum","total":12},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1],[6]],"found":7,"loser":0},"left":[0,1]}},"result":{"reason":"won","secret":"4b0ec555de5d37c19e31e3d47702dc5e380dc5685ad3d274863c475d3513155a","facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":0,"calls":1,"right_calls":1}],"history":[[1,1],[0,1]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"sum","total":12},"short":5}}},"night":{"tally":{"west:4":{"name":"West4","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":1,"chips":0}},"rematch":"6566dce8bcbad060"},"page":2,"revision":5,"turn":5,"turn_at":1800014884.0,"page_turn":4}','{"secret":"Sw7FVd5dN8GeMePUdwLcXjgNxWha09J0hjxHXTUTFVo=","cups":[[],[]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014918.0);
INSERT INTO "tables" VALUES('8c35182322944e05',6,'closed',1800014456.0,1800014460.0,NULL,NULL,'{"id":"8c35182322944e05","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"c82cea712cbe95dc82f2e96a16d02c995412db721b7b75eeb62a52becaec449c","touched":1800014460.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800014460.0}','{"secret":"jB92VT6sUJsX2TLLzUaMuxKUx7Nnh1Sujtk4UbAVPJg=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014460.0);
INSERT INTO "tables" VALUES('889088e4f1eea41d',30,'over',1800014458.0,1800014660.0,NULL,NULL,'{"id":"889088e4f1eea41d","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"27788cef4abde00dec45ba8ad001effd556878c69ca329818cab40905d272517","touched":1800014660.0,"kind":"strangers","showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":2,"message":"187","posted_at":1800014664.0,"revision":8,"turn":4,"shown_at":1800014664.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014664.0},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":2,"message":"269","posted_at":1800014885.0,"revision":8,"turn":4,"shown_at":1800014885.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014884.0}],"seats":[{"person":"east:0","name":"🍀🐸","place":"east:0/dm","told":1,"had_a_way":true},{"person":"west:0","name":"👒🦊","place":"west:0/dm","newcomer":true,"told":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,4],[2,5]]],"begun_at":1800014594.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,3,5,6],[2,4,5,6,6]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"96b76d4ef129610469ba2b107bf53efefc8dd82502de597e1a2804f99d0844d2","balances":[1083,950],"ratings":{"0":[1095,1174],"1":[1000,900]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":4,"face":4,"sole":false},"short":3}}},"night":{"tally":{"east:0":{"name":"🍀🐸","wins":1,"chips":49},"west:0":{"name":"👒🦊","wins":0,"chips":-50}},"offer":{"person":"east:0","until":1800015104.0}},"page":2,"revision":8,"turn":4,"turn_at":1800014660.0,"page_turn":3}','{"secret":"lrdtTvEpYQRpuisQe/U+/vyN2CUC3ll+GigE+Z0IRNI=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014885.0);
INSERT INTO "tables" VALUES('dbdb97ca63a718cc',7,'closed',1800014500.0,1800014594.0,NULL,NULL,'{"id":"dbdb97ca63a718cc","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"5119cae2c357c7555a4bfc5f826c5a237d2d1736bb7590a5e8ac9c2292e98261","touched":1800014594.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":3,"turn":1,"turn_at":1800014594.0}','{"secret":"XgrS8RSw7Sugsi5adNEm1AnI0JoiqeZlBr6k08q4MYM=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014594.0);
INSERT INTO "tables" VALUES('da2d6180555bb0e2',2,'closed',1800014500.0,1800014500.0,NULL,NULL,'{"id":"da2d6180555bb0e2","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"0574c88a3384c48982c7520e7984387c5a8f08f4c4623b666ba6f880d32f6633","touched":1800014500.0,"kind":"solo","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014530.0,"refused_at":1800014500.0,"abandoned":true}],"seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"revision":1,"turn":1,"turn_at":1800014500.0}','{"secret":"OLEdpc5ZNTmZ+l9OCzsjpGnhXKqFjErH4RApIJEkfII=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014500.0);
INSERT INTO "tables" VALUES('61972e84b9d18d4b',23,'over',1800014556.0,1800014660.0,NULL,NULL,'{"id":"61972e84b9d18d4b","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"seal":"d6ccc89fbf171c2668b90c1ae5a17f704791441ea4a6732ff608212ef86c19ad","touched":1800014660.0,"kind":"heat","showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","page":3,"message":"185","posted_at":1800014664.0,"revision":6,"turn":6,"shown_at":1800014664.0,"reposts":3,"reposted":3,"sent":5,"wait_until":1800014664.0}],"seats":[{"person":"east:2","name":"East2","place":"east:chat0","missed_since":1800014588.0,"gone":true,"told":2,"whispered":2,"dawdled":true,"had_a_way":true},{"person":"east:0","name":"East0","place":"east:chat0","told":2,"whispered":2,"had_a_way":true},{"person":"east:1","name":"East1","place":"east:chat0","told":1,"whispered":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0],"opener":0,"turn":null,"round":3,"calls":[],"out":[2,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,3],[1,2],[1,5]]],"begun_at":1800014556.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"sum","total":5},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[3],[]],"found":9,"loser":1},"left":[1,0,0]}},"result":{"reason":"won","secret":"1e082440ad1aad6ef29f9ca12e05da836949c01941248b6a95e1d8739293268d","ratings":{"0":[917,1035],"1":[1062,1095],"2":[1174,1030]},"facts":{"habits":[{"bids":1,"false_bids":0,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[1,1,1],[1,1,0],[1,0,0]],"bluff":null,"call":null},"earned":{"0":["champion"]}},"night":{"tally":{"east:2":{"name":"East2","wins":1,"chips":0},"east:0":{"name":"East0","wins":0,"chips":0},"east:1":{"name":"East1","wins":0,"chips":0}}},"heat":{"tournament":"00a62b130572feb2","home":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"number":2,"final":true},"page":3,"revision":6,"turn":6,"turn_at":1800014660.0,"page_turn":5}','{"secret":"HggkQK0arW7yn5yhLgXag2lJwBlBJItqleHYc5KTJo0=","cups":[[],[],[]],"drawn":11,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014804.0);
INSERT INTO "tables" VALUES('a3ccbb001b8a51ca',61,'playing',1800014658.0,NULL,1800015153.0,NULL,'{"id":"a3ccbb001b8a51ca","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"674102d431d3c5a49dec431840ae0aa8cd0580f81187b537b71441fb3bbaa9f6","touched":1800015089.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","page":6,"message":"412","posted_at":1800015093.0,"revision":23,"turn":16,"shown_at":1800015093.0,"reposts":7,"reposted":7,"sent":13,"wait_until":1800015093.0}],"seats":[{"person":"east:4","name":"East4","place":"east:chat1","missed_since":1800014810.0,"told":6,"whispered":6,"dawdled":true,"had_a_way":true},{"person":"east:1","name":"East1","place":"east:chat1","told":6,"whispered":6,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[3,2],"opener":0,"turn":0,"round":6,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,4],[1,6]]],"begun_at":1800014806.0,"rated":true,"throw":6,"last":{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[4,2],"opener":1,"turn":1,"round":5,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":1,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,3],[2,3]],"found":0,"loser":0},"left":[3,2]}},"result":{},"night":{"tally":{"east:0":{"name":"East0","wins":0,"chips":0},"east:1":{"name":"East1","wins":1,"chips":0}}},"page":6,"revision":23,"turn":16,"turn_at":1800015089.0,"page_turn":16,"nudged":true}','{"secret":"cJ3X5T5qDNBZYBH0/TfeySDxfFtrnIaazINWW7vSDjs=","cups":[[1,4,5],[5,5]],"drawn":49,"picked":[],"handed":[],"unsure":{},"code":"247w4yyp864u","code_until":1800015334.0}',2,1800015093.0);
INSERT INTO "tables" VALUES('f94de77cb5e8e9f2',6,'closed',1800014730.0,1800014804.0,NULL,NULL,'{"id":"f94de77cb5e8e9f2","setup":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"seal":"26e49d48b7e7c0312d212c7b16117fdbc4a694361ce6dec0caadae2f2102e73d","touched":1800014804.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","posted_at":1800014730.0,"revision":3,"turn":1,"shown_at":1800014804.0,"sent":1,"abandoned":true}],"lobby":{},"play":{},"result":{"reason":"empty"},"night":{"rematch":"11a1bbc36d6bf4e5"},"revision":3,"turn":1,"turn_at":1800014804.0}','{"secret":"XcyeVekcHaFXdhT6zZ9dcZhtD/neLS0E/G/ofcelD7Q=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800015332.0}',2,1800014808.0);
INSERT INTO "tables" VALUES('b5143a6fdc06df32',7,'lobby',1800014804.0,NULL,0.0,'opponent','{"id":"b5143a6fdc06df32","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"1bfa28809280d2126b4e21b8259d9ebc5f19590bbc104be2f7675ce7a616d6f7","touched":1800014804.0,"kind":"strangers","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800015114.0,"refused_at":1800014880.0}],"seats":[{"person":"west:3","name":"🔥🐧","place":"west:3/dm"}],"lobby":{},"play":{},"result":{},"night":{},"revision":1}','{"secret":"Oy4laMcVosaj5swUNt+Ggr+bD5UfEex30YKj+URZNAk=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014997.0);
INSERT INTO "tables" VALUES('3d2e7fb2abb97bf8',19,'over',1800014804.0,1800014924.0,1800014928.0,NULL,'{"id":"3d2e7fb2abb97bf8","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"b1bc26e086a2b4d66d825f03ba401d5631813b1b3a103661fe937d422628f6a7","touched":1800014924.0,"kind":"strangers","showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"pictured":true,"page":2,"message":"298","posted_at":1800014959.0,"revision":4,"turn":4,"shown_at":1800014959.0,"sent":3,"wait_until":1800014928.0},{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"300","posted_at":1800014960.0,"revision":5,"turn":4,"shown_at":1800014960.0,"reposts":1,"reposted":1,"sent":4,"wait_until":1800014928.0}],"seats":[{"person":"west:1","name":"🌵🐸","place":"west:1/dm","told":1,"had_a_way":true},{"person":"east:1","name":"🍀🦊","place":"east:1/dm","told":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,4],[2,3]]],"begun_at":1800014804.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,1,3,5],[1,1,2,2,6]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"7f997918242fe97f670ebb1ec1b22e733af37181bdec828be22bbd2a5438e11c","balances":[900,1093],"ratings":{"1":[1030,1105],"0":[895,804]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":6,"face":6,"sole":false},"short":5}}},"night":{"tally":{"west:1":{"name":"🌵🐸","wins":0,"chips":-100},"east:1":{"name":"🍀🦊","wins":2,"chips":98}},"offer":{"person":"west:1","until":1800015387.0}},"page":2,"revision":5,"turn":4,"turn_at":1800014924.0,"page_turn":3}','{"secret":"f5l5GCQv6X9nDrsewbIuczrzcYG97IKL4iu9KlQ44Rw=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800015087.0);
INSERT INTO "tables" VALUES('11a1bbc36d6bf4e5',5,'closed',1800014808.0,1800014880.0,NULL,NULL,'{"id":"11a1bbc36d6bf4e5","setup":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"seal":"1c64af45ca7a3866732eb1aeed05f77bca5478dad9614772a46fbd87c99169c5","touched":1800014880.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","revision":3,"turn":1,"shown_at":1800014880.0,"abandoned":true}],"lobby":{},"play":{},"result":{"reason":"empty"},"night":{"rematch":"93b3a6e00d474f53"},"revision":3,"turn":1,"turn_at":1800014880.0}','{"secret":"5uDMKVWecW4kNkjRYdrwiU5F/j6WKtZE6ESpWPtfNMA=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800015480.0}',2,1800014924.0);
INSERT INTO "tables" VALUES('6566dce8bcbad060',3,'lobby',1800014884.0,NULL,1802606884.0,NULL,'{"id":"6566dce8bcbad060","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"2bafdf03cf2c14f3e7901409dc941d193fb1c93f28733fea23855f24993cb46d","touched":1800014884.0,"kind":"solo","showings":[{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"message":"280","posted_at":1800014918.0,"revision":0,"turn":0,"shown_at":1800014918.0,"sent":1}],"seats":[{"person":"west:4","name":"West4","place":"west:4/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:4/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{"tally":{"west:4":{"name":"West4","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":1,"chips":0}}}}','{"secret":"QZd5F8bELpWqy8VjHb4GaRBBd4Kcrtz+dfH+zVud7Kc=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014918.0);
INSERT INTO "tables" VALUES('afc231c340e41c09',19,'playing',1800014884.0,NULL,1800015209.0,NULL,'{"id":"afc231c340e41c09","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"219577bfa1453b4599649fbbb75fa2f58520d6f2876fd26550ac6c7b4598dee7","touched":1800015089.0,"kind":"strangers","showings":[{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"page":1,"message":"384","posted_at":1800015025.0,"revision":5,"turn":3,"shown_at":1800015090.0,"reposts":1,"reposted":1,"sent":3,"wait_until":1800015025.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"page":1,"message":"409","posted_at":1800015089.0,"revision":5,"turn":3,"shown_at":1800015089.0,"reposts":3,"reposted":3,"sent":5,"wait_until":1800015025.0}],"seats":[{"person":"east:4","name":"🎓🐳","place":"east:4/dm","told":1,"had_a_way":true},{"person":"west:2","name":"🎈🐳","place":"west:2/dm","newcomer":true,"told":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":8,"face":4,"sole":false},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,6],[4,6]]],"begun_at":1800015021.0,"rated":true,"throw":1},"result":{},"night":{},"page":1,"revision":5,"turn":3,"turn_at":1800015089.0,"page_turn":1,"nudged":true}','{"secret":"j/qGtl8eDPHL8WW+eUcSuInOQBxJxlreRHnPu9vLTo0=","cups":[[1,1,3,4,5],[1,3,4,5,5]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800015090.0);
INSERT INTO "tables" VALUES('93b3a6e00d474f53',7,'playing',1800014924.0,NULL,1800015094.0,NULL,'{"id":"93b3a6e00d474f53","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"8f714f762ff4145b07613edfb289ac2f378e25caf58e1f89b761a24329ffb2d7","touched":1800015089.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","page":1,"posted_at":1800014925.0,"turn":0,"shown_at":1800014925.0,"sent":1,"wait_until":1800015094.0}],"seats":[{"person":"east:0","name":"East0","place":"east:chat0","moderates":true},{"person":"east:1","name":"East1","place":"east:chat0"}],"lobby":{},"play":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[1,1],"opener":0,"turn":0,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,4,5,5,6],[1,1,1,1,3]]],"begun_at":1800015089.0,"rated":true,"throw":1},"result":{},"night":{},"page":1,"revision":3,"turn":1,"turn_at":1800015089.0,"page_turn":1}','{"secret":"iu04tFE5zR+gMuUbKKd7diyUpfzN54TgiQRWqEhUlM8=","cups":[[1,1,4,5,6],[]],"drawn":15,"picked":[],"handed":[],"unsure":{},"code":"3dzjjbshh32x","code_until":1800015687.0}',2,1800015090.0);
INSERT INTO "tables" VALUES('64cfcb24dc674581',6,'closed',1800015015.0,1800015021.0,NULL,NULL,'{"id":"64cfcb24dc674581","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"00feb972deec8cf8a71f5adeb2b65af1f5ba029d5b542878d4a1fe30901971c4","touched":1800015021.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800015021.0}','{"secret":"/prhELOlsvb8cN9StdDI5eX6OQ/QUht/EKkDIIqdLXI=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800015021.0);
INSERT INTO "tables" VALUES('2a6476270dcffc35',2,'lobby',1800015087.0,NULL,1800015387.0,'opponent','{"id":"2a6476270dcffc35","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"ac28cb4b47b26eb57693e9d8cd44572968779a059197396192f1e6ebfdc1e8d9","touched":1800015087.0,"kind":"strangers","showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"message":"400","posted_at":1800015087.0,"revision":1,"turn":0,"shown_at":1800015087.0,"sent":1}],"seats":[{"person":"west:0","name":"🎓🦀","place":"west:0/dm","had_a_way":true}],"lobby":{},"play":{},"result":{},"night":{},"revision":1}','{"secret":"IVo2J0+adfekrP1j1ufgdMmjUeIgcSoQEQ+whuuTeZc=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800015087.0);
INSERT INTO "tables" VALUES('2fa22fc4b38b003a',2,'lobby',1800015087.0,NULL,1802607087.0,NULL,'{"id":"2fa22fc4b38b003a","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"4dd91df1f3a778e4899e612bc323949488b448af71ec1d3bd86ba00bdd0193df","touched":1800015087.0,"kind":"solo","showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"message":"401","posted_at":1800015087.0,"revision":0,"turn":0,"shown_at":1800015087.0,"sent":1}],"seats":[{"person":"east:1","name":"East1","place":"east:1/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:1/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{}}','{"secret":"hgnIF7+aQrh6Ex7cqdEzwQ/tPeiub17Xtc8b2nUwc0o=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800015087.0);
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
CREATE INDEX house_bans_hash ON house_bans (hash);
CREATE INDEX tell_me_person ON tell_me (person);
CREATE INDEX restarts_community ON restarts (community);
CREATE INDEX podiums_person ON podiums (person);
CREATE INDEX standings_person ON standings (person);
CREATE INDEX standings_rating ON standings (community, rating DESC, person);
CREATE INDEX standings_wins ON standings (community, wins DESC, person);
CREATE INDEX standings_chips ON standings (community, chips DESC, person);
CREATE INDEX standings_season ON standings (community, season DESC, person)
    ;
COMMIT;
