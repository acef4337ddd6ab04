BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-10000,10);
INSERT INTO "accounts" VALUES('west:3',900,2);
INSERT INTO "accounts" VALUES('east:0',926,9);
INSERT INTO "accounts" VALUES('east:4',830,4);
INSERT INTO "accounts" VALUES('east:3',1133,9);
INSERT INTO "accounts" VALUES('pot:b71e758ea66ddd84',0,4);
INSERT INTO "accounts" VALUES('pot:d835ce1bad85e746',0,4);
INSERT INTO "accounts" VALUES('east:1',960,3);
INSERT INTO "accounts" VALUES('house',17,9);
INSERT INTO "accounts" VALUES('east:2',940,4);
INSERT INTO "accounts" VALUES('pot:a31b18893b97e983',0,6);
INSERT INTO "accounts" VALUES('west:1',1047,4);
INSERT INTO "accounts" VALUES('west:4',1049,3);
INSERT INTO "accounts" VALUES('west:0',1048,6);
INSERT INTO "accounts" VALUES('pot:c995e6a4220318e7',0,4);
INSERT INTO "accounts" VALUES('pot:3bfd0bfd9dd7d7f9',0,4);
INSERT INTO "accounts" VALUES('pot:6d99794879e7d3dd',0,4);
INSERT INTO "accounts" VALUES('west:2',950,2);
INSERT INTO "accounts" VALUES('pot:3b5ec536c2516117',0,4);
INSERT INTO "accounts" VALUES('pot:89a197d20a24407a',0,4);
INSERT INTO "accounts" VALUES('pot:ae4e3f8e5aad5c26',0,4);
INSERT INTO "accounts" VALUES('pot:0646a5afac4cc5b5',40,2);
INSERT INTO "accounts" VALUES('pot:291ae4d6bdd67124',60,3);
INSERT INTO "accounts" VALUES('pot:37abac58861562d8',100,2);
CREATE TABLE achievements (person TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (person, name));
INSERT INTO "achievements" VALUES('east:0','first-win');
INSERT INTO "achievements" VALUES('east:0','bluff');
INSERT INTO "achievements" VALUES('east:3','first-win');
INSERT INTO "achievements" VALUES('east:3','giant');
INSERT INTO "achievements" VALUES('west:1','first-win');
INSERT INTO "achievements" VALUES('west:4','first-win');
INSERT INTO "achievements" VALUES('west:0','bluff');
INSERT INTO "achievements" VALUES('west:0','first-win');
CREATE TABLE blocked (hash TEXT PRIMARY KEY, name TEXT, at DOUBLE PRECISION NOT NULL);
CREATE TABLE endings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        page INTEGER NOT NULL,
        ending TEXT NOT NULL,
        PRIMARY KEY (table_id, page)
    );
INSERT INTO "endings" VALUES('b71e758ea66ddd84',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5,5,5,5,6],[4,4,4,5,6]],"found":5,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('d835ce1bad85e746',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":6,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":7,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,2,3,5],[3,3,4,5,6]],"found":2,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('a31b18893b97e983',1,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5,5,5],"opener":3,"turn":0,"round":1,"calls":[{"seat":3,"move":{"type":"bid","quantity":7,"face":6,"sole":true},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0,0,0],"level":[]},"reveal":{"cups":[[1,1,2,3,3],[1,1,3,3,4],[1,1,2,4,6],[1,3,3,3,4]],"found":1,"loser":3},"left":[5,5,5,5]}');
INSERT INTO "endings" VALUES('a31b18893b97e983',2,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5,5,5],"opener":3,"turn":1,"round":2,"calls":[{"seat":3,"move":{"type":"bid","quantity":7,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":9,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0,0,1],"level":[]},"reveal":{"cups":[[4,5,5,5,6],[3,3,3,4,6],[1,3,5,5,6],[1,4,4,4,6]],"found":2,"loser":0},"left":[0,5,5,0]}');
INSERT INTO "endings" VALUES('a31b18893b97e983',3,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[0,5,5,0],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":4,"sole":true},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[3,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[1,0,0,1],"level":[3]},"reveal":{"cups":[[],[1,4,4,5,6],[1,2,3,5,6],[]],"found":2,"loser":1},"left":[0,0,5,0]}');
INSERT INTO "endings" VALUES('c995e6a4220318e7',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,2,4,5],[1,4,4,5,5]],"found":0,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('3bfd0bfd9dd7d7f9',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,4,6],[2,3,3,3,6]],"found":2,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('6d99794879e7d3dd',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":5,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,4,5],[1,5,5,6,6]],"found":2,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('3b5ec536c2516117',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,3,5,6],[1,2,3,4,6]],"found":2,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('89a197d20a24407a',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":7,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,4,5,6],[1,1,1,3,6]],"found":2,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('ae4e3f8e5aad5c26',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":5,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,3,5,6],[1,1,1,6,6]],"found":5,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('0646a5afac4cc5b5',1,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":2,"sole":true},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":8,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0],"level":[]},"reveal":{"cups":[[2,4,4,5,6],[2,5,5,6,6]],"found":3,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('291ae4d6bdd67124',1,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":1,"sole":true},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0,0],"level":[]},"reveal":{"cups":[[1,2,2,5,5],[2,2,5,6,6],[3,3,6,6,6]],"found":1,"loser":0},"left":[5,5,5]}');
INSERT INTO "endings" VALUES('0646a5afac4cc5b5',2,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5],"opener":0,"turn":0,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":4,"sole":true},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":10,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":9,"face":3,"sole":true},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":9,"face":1,"sole":true},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[1,0],"level":[]},"reveal":{"cups":[[3,4,4,5,6],[1,1,5,5,6]],"found":2,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('291ae4d6bdd67124',2,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5,5],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":5,"sole":true},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[1,0,0],"level":[]},"reveal":{"cups":[[3,3,5,5,6],[4,4,5,6,6],[1,1,1,3,6]],"found":3,"loser":0},"left":[0,5,5]}');
CREATE TABLE forgotten (hash TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
CREATE TABLE house_bans (
        community TEXT NOT NULL,
        hash TEXT NOT NULL,
        name TEXT,
        handle TEXT,
        at DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (community, hash)
    );
CREATE TABLE houses (community TEXT PRIMARY KEY, rules TEXT NOT NULL);
INSERT INTO "houses" VALUES('west:chat1','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('east:chat1','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('east:chat0','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('west:chat0','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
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
INSERT INTO "ledger" VALUES('bank',3,1800014404.0,'welcome',NULL,-1000,-3000);
INSERT INTO "ledger" VALUES('east:4',1,1800014404.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',4,1800014406.0,'welcome',NULL,-1000,-4000);
INSERT INTO "ledger" VALUES('east:3',1,1800014406.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:0',2,1800014406.0,'stake','b71e758ea66ddd84',-100,900);
INSERT INTO "ledger" VALUES('pot:b71e758ea66ddd84',1,1800014406.0,'stake','b71e758ea66ddd84',100,100);
INSERT INTO "ledger" VALUES('east:3',2,1800014406.0,'stake','b71e758ea66ddd84',-100,900);
INSERT INTO "ledger" VALUES('pot:b71e758ea66ddd84',2,1800014406.0,'stake','b71e758ea66ddd84',100,200);
INSERT INTO "ledger" VALUES('east:0',3,1800014408.0,'stake','d835ce1bad85e746',-50,850);
INSERT INTO "ledger" VALUES('pot:d835ce1bad85e746',1,1800014408.0,'stake','d835ce1bad85e746',50,50);
INSERT INTO "ledger" VALUES('east:4',2,1800014408.0,'stake','d835ce1bad85e746',-50,950);
INSERT INTO "ledger" VALUES('pot:d835ce1bad85e746',2,1800014408.0,'stake','d835ce1bad85e746',50,100);
INSERT INTO "ledger" VALUES('bank',5,1800014416.0,'welcome',NULL,-1000,-5000);
INSERT INTO "ledger" VALUES('east:1',1,1800014416.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:b71e758ea66ddd84',3,1800014416.0,'won','b71e758ea66ddd84',-197,3);
INSERT INTO "ledger" VALUES('east:0',4,1800014416.0,'won','b71e758ea66ddd84',197,1047);
INSERT INTO "ledger" VALUES('pot:b71e758ea66ddd84',4,1800014416.0,'commission','b71e758ea66ddd84',-3,0);
INSERT INTO "ledger" VALUES('house',1,1800014416.0,'commission','b71e758ea66ddd84',3,3);
INSERT INTO "ledger" VALUES('pot:d835ce1bad85e746',3,1800014426.0,'won','d835ce1bad85e746',-99,1);
INSERT INTO "ledger" VALUES('east:0',5,1800014426.0,'won','d835ce1bad85e746',99,1146);
INSERT INTO "ledger" VALUES('pot:d835ce1bad85e746',4,1800014426.0,'commission','d835ce1bad85e746',-1,0);
INSERT INTO "ledger" VALUES('house',2,1800014426.0,'commission','d835ce1bad85e746',1,4);
INSERT INTO "ledger" VALUES('bank',6,1800014430.0,'welcome',NULL,-1000,-6000);
INSERT INTO "ledger" VALUES('east:2',1,1800014430.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:0',6,1800014434.0,'stake','a31b18893b97e983',-20,1126);
INSERT INTO "ledger" VALUES('pot:a31b18893b97e983',1,1800014434.0,'stake','a31b18893b97e983',20,20);
INSERT INTO "ledger" VALUES('east:1',2,1800014434.0,'stake','a31b18893b97e983',-20,980);
INSERT INTO "ledger" VALUES('pot:a31b18893b97e983',2,1800014434.0,'stake','a31b18893b97e983',20,40);
INSERT INTO "ledger" VALUES('east:3',3,1800014434.0,'stake','a31b18893b97e983',-20,880);
INSERT INTO "ledger" VALUES('pot:a31b18893b97e983',3,1800014434.0,'stake','a31b18893b97e983',20,60);
INSERT INTO "ledger" VALUES('east:2',2,1800014434.0,'stake','a31b18893b97e983',-20,980);
INSERT INTO "ledger" VALUES('pot:a31b18893b97e983',4,1800014434.0,'stake','a31b18893b97e983',20,80);
INSERT INTO "ledger" VALUES('bank',7,1800014550.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('west:1',1,1800014550.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',8,1800014550.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('west:4',1,1800014550.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',9,1800014550.0,'welcome',NULL,-1000,-9000);
INSERT INTO "ledger" VALUES('west:0',1,1800014550.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:3',2,1800014550.0,'stake','c995e6a4220318e7',-100,900);
INSERT INTO "ledger" VALUES('pot:c995e6a4220318e7',1,1800014550.0,'stake','c995e6a4220318e7',100,100);
INSERT INTO "ledger" VALUES('west:1',2,1800014550.0,'stake','c995e6a4220318e7',-100,900);
INSERT INTO "ledger" VALUES('pot:c995e6a4220318e7',2,1800014550.0,'stake','c995e6a4220318e7',100,200);
INSERT INTO "ledger" VALUES('west:1',3,1800014554.0,'stake','3bfd0bfd9dd7d7f9',-50,850);
INSERT INTO "ledger" VALUES('pot:3bfd0bfd9dd7d7f9',1,1800014554.0,'stake','3bfd0bfd9dd7d7f9',50,50);
INSERT INTO "ledger" VALUES('west:4',2,1800014554.0,'stake','3bfd0bfd9dd7d7f9',-50,950);
INSERT INTO "ledger" VALUES('pot:3bfd0bfd9dd7d7f9',2,1800014554.0,'stake','3bfd0bfd9dd7d7f9',50,100);
INSERT INTO "ledger" VALUES('east:3',4,1800014594.0,'stake','6d99794879e7d3dd',-100,780);
INSERT INTO "ledger" VALUES('pot:6d99794879e7d3dd',1,1800014594.0,'stake','6d99794879e7d3dd',100,100);
INSERT INTO "ledger" VALUES('east:0',7,1800014594.0,'stake','6d99794879e7d3dd',-100,1026);
INSERT INTO "ledger" VALUES('pot:6d99794879e7d3dd',2,1800014594.0,'stake','6d99794879e7d3dd',100,200);
INSERT INTO "ledger" VALUES('pot:a31b18893b97e983',5,1800014594.0,'won','a31b18893b97e983',-79,1);
INSERT INTO "ledger" VALUES('east:3',5,1800014594.0,'won','a31b18893b97e983',79,859);
INSERT INTO "ledger" VALUES('pot:a31b18893b97e983',6,1800014594.0,'commission','a31b18893b97e983',-1,0);
INSERT INTO "ledger" VALUES('house',3,1800014594.0,'commission','a31b18893b97e983',1,5);
INSERT INTO "ledger" VALUES('bank',10,1800014596.0,'welcome',NULL,-1000,-10000);
INSERT INTO "ledger" VALUES('west:2',1,1800014596.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:c995e6a4220318e7',3,1800014596.0,'won','c995e6a4220318e7',-197,3);
INSERT INTO "ledger" VALUES('west:1',4,1800014596.0,'won','c995e6a4220318e7',197,1047);
INSERT INTO "ledger" VALUES('pot:c995e6a4220318e7',4,1800014596.0,'commission','c995e6a4220318e7',-3,0);
INSERT INTO "ledger" VALUES('house',4,1800014596.0,'commission','c995e6a4220318e7',3,8);
INSERT INTO "ledger" VALUES('west:0',2,1800014596.0,'stake','3b5ec536c2516117',-50,950);
INSERT INTO "ledger" VALUES('pot:3b5ec536c2516117',1,1800014596.0,'stake','3b5ec536c2516117',50,50);
INSERT INTO "ledger" VALUES('west:2',2,1800014596.0,'stake','3b5ec536c2516117',-50,950);
INSERT INTO "ledger" VALUES('pot:3b5ec536c2516117',2,1800014596.0,'stake','3b5ec536c2516117',50,100);
INSERT INTO "ledger" VALUES('pot:3bfd0bfd9dd7d7f9',3,1800014596.0,'won','3bfd0bfd9dd7d7f9',-99,1);
INSERT INTO "ledger" VALUES('west:4',3,1800014596.0,'won','3bfd0bfd9dd7d7f9',99,1049);
INSERT INTO "ledger" VALUES('pot:3bfd0bfd9dd7d7f9',4,1800014596.0,'commission','3bfd0bfd9dd7d7f9',-1,0);
INSERT INTO "ledger" VALUES('house',5,1800014596.0,'commission','3bfd0bfd9dd7d7f9',1,9);
INSERT INTO "ledger" VALUES('pot:6d99794879e7d3dd',3,1800014606.0,'won','6d99794879e7d3dd',-197,3);
INSERT INTO "ledger" VALUES('east:3',6,1800014606.0,'won','6d99794879e7d3dd',197,1056);
INSERT INTO "ledger" VALUES('pot:6d99794879e7d3dd',4,1800014606.0,'commission','6d99794879e7d3dd',-3,0);
INSERT INTO "ledger" VALUES('house',6,1800014606.0,'commission','6d99794879e7d3dd',3,12);
INSERT INTO "ledger" VALUES('pot:3b5ec536c2516117',3,1800014676.0,'won','3b5ec536c2516117',-99,1);
INSERT INTO "ledger" VALUES('west:0',3,1800014676.0,'won','3b5ec536c2516117',99,1049);
INSERT INTO "ledger" VALUES('pot:3b5ec536c2516117',4,1800014676.0,'commission','3b5ec536c2516117',-1,0);
INSERT INTO "ledger" VALUES('house',7,1800014676.0,'commission','3b5ec536c2516117',1,13);
INSERT INTO "ledger" VALUES('east:3',7,1800014687.0,'stake','89a197d20a24407a',-100,956);
INSERT INTO "ledger" VALUES('pot:89a197d20a24407a',1,1800014687.0,'stake','89a197d20a24407a',100,100);
INSERT INTO "ledger" VALUES('east:4',3,1800014687.0,'stake','89a197d20a24407a',-100,850);
INSERT INTO "ledger" VALUES('pot:89a197d20a24407a',2,1800014687.0,'stake','89a197d20a24407a',100,200);
INSERT INTO "ledger" VALUES('west:0',4,1800014701.0,'stake','ae4e3f8e5aad5c26',-50,999);
INSERT INTO "ledger" VALUES('pot:ae4e3f8e5aad5c26',1,1800014701.0,'stake','ae4e3f8e5aad5c26',50,50);
INSERT INTO "ledger" VALUES('east:0',8,1800014701.0,'stake','ae4e3f8e5aad5c26',-50,976);
INSERT INTO "ledger" VALUES('pot:ae4e3f8e5aad5c26',2,1800014701.0,'stake','ae4e3f8e5aad5c26',50,100);
INSERT INTO "ledger" VALUES('east:2',3,1800014761.0,'stake','0646a5afac4cc5b5',-20,960);
INSERT INTO "ledger" VALUES('pot:0646a5afac4cc5b5',1,1800014761.0,'stake','0646a5afac4cc5b5',20,20);
INSERT INTO "ledger" VALUES('east:4',4,1800014761.0,'stake','0646a5afac4cc5b5',-20,830);
INSERT INTO "ledger" VALUES('pot:0646a5afac4cc5b5',2,1800014761.0,'stake','0646a5afac4cc5b5',20,40);
INSERT INTO "ledger" VALUES('pot:89a197d20a24407a',3,1800014763.0,'won','89a197d20a24407a',-197,3);
INSERT INTO "ledger" VALUES('east:3',8,1800014763.0,'won','89a197d20a24407a',197,1153);
INSERT INTO "ledger" VALUES('pot:89a197d20a24407a',4,1800014763.0,'commission','89a197d20a24407a',-3,0);
INSERT INTO "ledger" VALUES('house',8,1800014763.0,'commission','89a197d20a24407a',3,16);
INSERT INTO "ledger" VALUES('pot:ae4e3f8e5aad5c26',3,1800014763.0,'won','ae4e3f8e5aad5c26',-99,1);
INSERT INTO "ledger" VALUES('west:0',5,1800014763.0,'won','ae4e3f8e5aad5c26',99,1098);
INSERT INTO "ledger" VALUES('pot:ae4e3f8e5aad5c26',4,1800014763.0,'commission','ae4e3f8e5aad5c26',-1,0);
INSERT INTO "ledger" VALUES('house',9,1800014763.0,'commission','ae4e3f8e5aad5c26',1,17);
INSERT INTO "ledger" VALUES('east:1',3,1800014775.0,'stake','291ae4d6bdd67124',-20,960);
INSERT INTO "ledger" VALUES('pot:291ae4d6bdd67124',1,1800014775.0,'stake','291ae4d6bdd67124',20,20);
INSERT INTO "ledger" VALUES('east:2',4,1800014775.0,'stake','291ae4d6bdd67124',-20,940);
INSERT INTO "ledger" VALUES('pot:291ae4d6bdd67124',2,1800014775.0,'stake','291ae4d6bdd67124',20,40);
INSERT INTO "ledger" VALUES('east:3',9,1800014775.0,'stake','291ae4d6bdd67124',-20,1133);
INSERT INTO "ledger" VALUES('pot:291ae4d6bdd67124',3,1800014775.0,'stake','291ae4d6bdd67124',20,60);
INSERT INTO "ledger" VALUES('west:0',6,1800014867.0,'stake','37abac58861562d8',-50,1048);
INSERT INTO "ledger" VALUES('pot:37abac58861562d8',1,1800014867.0,'stake','37abac58861562d8',50,50);
INSERT INTO "ledger" VALUES('east:0',9,1800014867.0,'stake','37abac58861562d8',-50,926);
INSERT INTO "ledger" VALUES('pot:37abac58861562d8',2,1800014867.0,'stake','37abac58861562d8',50,100);
CREATE TABLE migrations (version INTEGER PRIMARY KEY);
INSERT INTO "migrations" VALUES(1);
INSERT INTO "migrations" VALUES(2);
CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        turn INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, turn)
    );
INSERT INTO "moves" VALUES('b71e758ea66ddd84',1,'4x5');
INSERT INTO "moves" VALUES('d835ce1bad85e746',1,'3x1');
INSERT INTO "moves" VALUES('d835ce1bad85e746',2,'6x5');
INSERT INTO "moves" VALUES('b71e758ea66ddd84',2,'liar');
INSERT INTO "moves" VALUES('d835ce1bad85e746',3,'7x2');
INSERT INTO "moves" VALUES('d835ce1bad85e746',4,'10x1');
INSERT INTO "moves" VALUES('d835ce1bad85e746',5,'liar');
INSERT INTO "moves" VALUES('a31b18893b97e983',1,'7x6 sole');
INSERT INTO "moves" VALUES('a31b18893b97e983',2,'liar');
INSERT INTO "moves" VALUES('a31b18893b97e983',3,'7x6');
INSERT INTO "moves" VALUES('a31b18893b97e983',4,'9x2');
INSERT INTO "moves" VALUES('a31b18893b97e983',5,'timeout');
INSERT INTO "moves" VALUES('a31b18893b97e983',6,'3x4 sole');
INSERT INTO "moves" VALUES('3bfd0bfd9dd7d7f9',1,'5x6');
INSERT INTO "moves" VALUES('c995e6a4220318e7',1,'5x6');
INSERT INTO "moves" VALUES('a31b18893b97e983',7,'liar');
INSERT INTO "moves" VALUES('c995e6a4220318e7',2,'liar');
INSERT INTO "moves" VALUES('3bfd0bfd9dd7d7f9',2,'liar');
INSERT INTO "moves" VALUES('6d99794879e7d3dd',1,'2x2');
INSERT INTO "moves" VALUES('6d99794879e7d3dd',2,'5x6');
INSERT INTO "moves" VALUES('3b5ec536c2516117',2,'6x1');
INSERT INTO "moves" VALUES('3b5ec536c2516117',3,'10x1');
INSERT INTO "moves" VALUES('6d99794879e7d3dd',3,'liar');
INSERT INTO "moves" VALUES('3b5ec536c2516117',4,'liar');
INSERT INTO "moves" VALUES('89a197d20a24407a',1,'3x1');
INSERT INTO "moves" VALUES('ae4e3f8e5aad5c26',1,'5x6');
INSERT INTO "moves" VALUES('89a197d20a24407a',2,'7x3');
INSERT INTO "moves" VALUES('ae4e3f8e5aad5c26',2,'5x1');
INSERT INTO "moves" VALUES('89a197d20a24407a',3,'liar');
INSERT INTO "moves" VALUES('ae4e3f8e5aad5c26',3,'liar');
INSERT INTO "moves" VALUES('0646a5afac4cc5b5',1,'4x2 sole');
INSERT INTO "moves" VALUES('0646a5afac4cc5b5',2,'8x5');
INSERT INTO "moves" VALUES('0646a5afac4cc5b5',3,'liar');
INSERT INTO "moves" VALUES('0646a5afac4cc5b5',4,'5x4 sole');
INSERT INTO "moves" VALUES('0646a5afac4cc5b5',5,'10x4');
INSERT INTO "moves" VALUES('291ae4d6bdd67124',1,'6x1 sole');
INSERT INTO "moves" VALUES('0646a5afac4cc5b5',6,'9x3 sole');
INSERT INTO "moves" VALUES('291ae4d6bdd67124',2,'liar');
INSERT INTO "moves" VALUES('0646a5afac4cc5b5',7,'9x1 sole');
INSERT INTO "moves" VALUES('0646a5afac4cc5b5',8,'liar');
INSERT INTO "moves" VALUES('291ae4d6bdd67124',3,'6x5 sole');
INSERT INTO "moves" VALUES('0646a5afac4cc5b5',9,'3x5 sole');
INSERT INTO "moves" VALUES('291ae4d6bdd67124',4,'liar');
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('trace key','f6f40545c7c3f2291e21402666b85efb770e5d95b7b11e4a3660645c56161165');
INSERT INTO "notes" VALUES('last recovery','1800014803.0');
CREATE TABLE orders (id TEXT PRIMARY KEY, words TEXT, answer TEXT);
CREATE TABLE people (
        id TEXT PRIMARY KEY,
        dms INTEGER NOT NULL DEFAULT 1,
        dm TEXT,
        dm_refused_at DOUBLE PRECISION,
        language TEXT,
        forgetting INTEGER NOT NULL DEFAULT 0
    , name_expired DOUBLE PRECISION);
INSERT INTO "people" VALUES('east:2',0,'east:2/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:1',1,'east:1/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:0',1,'east:0/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:4',1,'east:4/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:3',1,'east:3/dm',1800014787.0,NULL,0,NULL);
INSERT INTO "people" VALUES('west:2',1,'west:2/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:1',1,'west:1/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:4',1,'west:4/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:3',1,'west:3/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:0',1,'west:0/dm',NULL,NULL,0,NULL);
CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        live INTEGER NOT NULL,
        active INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, address)
    );
INSERT INTO "places" VALUES('7a744913d505ddf4','east:1/dm',1,1,NULL);
INSERT INTO "places" VALUES('b71e758ea66ddd84','east:chat1',0,0,1800014416.0);
INSERT INTO "places" VALUES('ed159bbc550e7fb8','west:2/dm',1,1,NULL);
INSERT INTO "places" VALUES('fd497243c6f74633','east:3/dm',0,0,1800014486.0);
INSERT INTO "places" VALUES('8abc9e8c9599c478','west:0/dm',0,0,1800014594.0);
INSERT INTO "places" VALUES('6199704550f7fe34','east:2/dm',0,0,1800014594.0);
INSERT INTO "places" VALUES('a31b18893b97e983','east:chat0',0,0,1800014594.0);
INSERT INTO "places" VALUES('caa0d8df6407fac3','west:chat1',1,1,NULL);
INSERT INTO "places" VALUES('c995e6a4220318e7','west:chat1',0,0,1800014596.0);
INSERT INTO "places" VALUES('6d99794879e7d3dd','east:chat1',0,0,1800014606.0);
INSERT INTO "places" VALUES('9213b93e9fa33462','west:3/dm',0,0,1800014612.0);
INSERT INTO "places" VALUES('0646a5afac4cc5b5','east:chat0',1,1,NULL);
INSERT INTO "places" VALUES('d835ce1bad85e746','east:4/dm',0,0,1800014426.0);
INSERT INTO "places" VALUES('d835ce1bad85e746','east:0/dm',0,0,1800014426.0);
INSERT INTO "places" VALUES('7c150632f0d21c86','east:2/dm',0,0,1800014680.0);
INSERT INTO "places" VALUES('3b5ec536c2516117','west:chat0',0,0,1800014676.0);
INSERT INTO "places" VALUES('4802c14b2847fc31','east:chat1',0,1,NULL);
INSERT INTO "places" VALUES('291ae4d6bdd67124','east:chat1',1,1,NULL);
INSERT INTO "places" VALUES('431b267c54173fa3','east:3/dm',0,0,1800014777.0);
INSERT INTO "places" VALUES('89a197d20a24407a','west:chat0',0,0,1800014763.0);
INSERT INTO "places" VALUES('89a197d20a24407a','east:chat1',0,0,1800014763.0);
INSERT INTO "places" VALUES('ae4e3f8e5aad5c26','west:0/dm',0,0,1800014763.0);
INSERT INTO "places" VALUES('ae4e3f8e5aad5c26','east:0/dm',0,1,1800014763.0);
INSERT INTO "places" VALUES('3bfd0bfd9dd7d7f9','west:1/dm',0,0,1800014596.0);
INSERT INTO "places" VALUES('3bfd0bfd9dd7d7f9','west:4/dm',0,0,1800014596.0);
INSERT INTO "places" VALUES('28d79514239c15ba','west:3/dm',1,1,NULL);
INSERT INTO "places" VALUES('37abac58861562d8','west:0/dm',1,1,NULL);
INSERT INTO "places" VALUES('37abac58861562d8','east:0/dm',1,1,NULL);
INSERT INTO "places" VALUES('6f6d686a564184ed','west:chat0',0,0,1800014867.0);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('east:0','duel',4,2);
INSERT INTO "played" VALUES('east:3','duel',3,2);
INSERT INTO "played" VALUES('east:4','duel',2,0);
INSERT INTO "played" VALUES('east:3','bar',1,1);
INSERT INTO "played" VALUES('east:1','bar',1,0);
INSERT INTO "played" VALUES('east:0','bar',1,0);
INSERT INTO "played" VALUES('east:2','bar',1,0);
INSERT INTO "played" VALUES('west:1','duel',2,1);
INSERT INTO "played" VALUES('west:3','duel',1,0);
INSERT INTO "played" VALUES('west:4','duel',1,1);
INSERT INTO "played" VALUES('west:0','duel',2,2);
INSERT INTO "played" VALUES('west:2','duel',1,0);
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
INSERT INTO "players" VALUES('east:0',2.2837123891983804214e+01,7.1993025570296556026e+00,913,0,2,6,5,3,2,5);
INSERT INTO "players" VALUES('east:3',2.98382329704611315435e+01,7.52920703704076288431e+00,1194,3,3,2,1,4,3,4);
INSERT INTO "players" VALUES('east:4',2.05674169321968065555e+01,7.80465721247204058386e+00,823,0,0,3,3,0,0,2);
INSERT INTO "players" VALUES('east:1',2.67381147811341755024e+01,8.17736573313440118226e+00,1070,0,0,1,1,0,0,1);
INSERT INTO "players" VALUES('east:2',2.319347389317351471e+01,8.07815815898208811063e+00,928,0,0,2,2,0,0,1);
INSERT INTO "players" VALUES('west:1',2.48821946209997761916e+01,7.82480499106735560843e+00,995,0,1,1,1,1,1,2);
INSERT INTO "players" VALUES('west:3',2.23646105068595026912e+01,8.06590141354368,895,0,0,1,1,0,0,1);
INSERT INTO "players" VALUES('west:4',2.79387707839214627369e+01,8.05812813545915,1118,1,1,0,0,1,1,1);
INSERT INTO "players" VALUES('west:0',2.99542481379206648739e+01,7.78949932066064132385e+00,1198,2,2,2,1,1,1,2);
INSERT INTO "players" VALUES('west:2',2.23646105068595026912e+01,8.06590141354368,895,0,0,1,1,0,0,1);
CREATE TABLE podiums (
        community TEXT NOT NULL,
        month INTEGER NOT NULL,
        person TEXT NOT NULL,
        place INTEGER NOT NULL,
        points INTEGER NOT NULL,
        PRIMARY KEY (community, month, person)
    );
CREATE TABLE rated (players TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL, games INTEGER NOT NULL);
INSERT INTO "rated" VALUES('753ed40cc73f1fdf8944eea05760b77f',1800014416.0,3);
INSERT INTO "rated" VALUES('7c4761b1ed4cf390ae3643059f920ae2',1800014426.0,1);
INSERT INTO "rated" VALUES('a461c6554ad9607d76b3ac21bb5e68c2',1800014594.0,1);
INSERT INTO "rated" VALUES('a74def712fc0f82331f0c13d9a2ed0f7',1800014594.0,1);
INSERT INTO "rated" VALUES('47b67e082821143105b22a3d77f4e29b',1800014594.0,1);
INSERT INTO "rated" VALUES('0671bcd35ea6282eb2a7128e557fb869',1800014594.0,1);
INSERT INTO "rated" VALUES('6b0d3ba68c5ae494ef0fb158a6162104',1800014594.0,1);
INSERT INTO "rated" VALUES('cc2253fa75d3aa1b3d1cf98033b92672',1800014596.0,1);
INSERT INTO "rated" VALUES('a553a6425c53d5fb4169fb8bf01a43e9',1800014596.0,1);
INSERT INTO "rated" VALUES('b637a4b1f79761f3656a24b974547035',1800014676.0,1);
INSERT INTO "rated" VALUES('7cbf140de024280e532cfabcb479f91c',1800014763.0,1);
INSERT INTO "rated" VALUES('50643c7ba75cca11e5459ef35bef55c0',1800014763.0,1);
CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "requests" VALUES('ad1b9de910513527b407147d7a055690',1800014400.0);
INSERT INTO "requests" VALUES('e721e9f57f5a4857aa22220e72a820e9',1800014400.0);
INSERT INTO "requests" VALUES('6e9f43813f86baf1879f96ba064cd3b3',1800014402.0);
INSERT INTO "requests" VALUES('5b958a204ef3002c71e1e2c7c1ef0b75',1800014402.0);
INSERT INTO "requests" VALUES('2bac0944fd75814ac95de0d473d08395',1800014404.0);
INSERT INTO "requests" VALUES('eb24809d6e256ac90f4f4102cae195c2',1800014404.0);
INSERT INTO "requests" VALUES('3b98e02b4f948efee1424ab325a59b1e',1800014406.0);
INSERT INTO "requests" VALUES('b0e3570329d86e2b20ab245f584230f0',1800014424.0);
INSERT INTO "requests" VALUES('64850518ba0d488b591f18adfdd5e505',1800014430.0);
INSERT INTO "requests" VALUES('176b9e4c6af175c5345308d3cbf5b375',1800014432.0);
INSERT INTO "requests" VALUES('9d2cab5e60b024ed825546945261f180',1800014550.0);
INSERT INTO "requests" VALUES('7237b756e75137c968bddcb9d2440221',1800014550.0);
INSERT INTO "requests" VALUES('23005680a9420cb9b46a74951389e077',1800014550.0);
INSERT INTO "requests" VALUES('7c24884feda78b2962e5ab8afef1a5c0',1800014550.0);
INSERT INTO "requests" VALUES('2ddb3c2082ac8e4a6adf953d2c26162d',1800014550.0);
INSERT INTO "requests" VALUES('8fe16626b951c36a23f2271b5d6ab026',1800014550.0);
INSERT INTO "requests" VALUES('96e2f73e5fdfc217818660fb7038cc0a',1800014550.0);
INSERT INTO "requests" VALUES('a8a40ed19674480a46f4c3d67d895cf2',1800014550.0);
INSERT INTO "requests" VALUES('7e37ccb95c322ead3182ea8d077c9ea2',1800014594.0);
INSERT INTO "requests" VALUES('c5dac5f696cb84f8d03f0aa0fc69b2e3',1800014594.0);
INSERT INTO "requests" VALUES('87bd0fb6c8ef961bd8dc7e2363bbf4b1',1800014598.0);
INSERT INTO "requests" VALUES('c2dd996ac63400eba7eb1e7ee1a4862f',1800014598.0);
INSERT INTO "requests" VALUES('1421085eaff6528ffd43b295c44654a3',1800014604.0);
INSERT INTO "requests" VALUES('65a19d86739cd129ed74160ecb32bb23',1800014676.0);
INSERT INTO "requests" VALUES('b2caaefee3660f9ca92402dc7f5be7f4',1800014676.0);
INSERT INTO "requests" VALUES('7b3e404b57d10618646838eeaa0c631a',1800014678.0);
INSERT INTO "requests" VALUES('685f561b1871afbf5990881abb137406',1800014678.0);
INSERT INTO "requests" VALUES('0cce928ee43037827237fbf83a71a819',1800014678.0);
INSERT INTO "requests" VALUES('e7afd23cabd0e3ae88ad165ed712e447',1800014678.0);
INSERT INTO "requests" VALUES('fe0e34eba790fa2bf275d49d353e8f91',1800014680.0);
INSERT INTO "requests" VALUES('f19c1f12dedc8817fd17062cccb394ca',1800014683.0);
INSERT INTO "requests" VALUES('24a4ae046f8050798691d97f4f973e44',1800014687.0);
INSERT INTO "requests" VALUES('bfa3ba5b0beda6a5b8a86e48aed30a28',1800014687.0);
INSERT INTO "requests" VALUES('9a8161e6acfa0a09b39448e7172db6cf',1800014689.0);
INSERT INTO "requests" VALUES('c5e8c3a7fbf78d838e9b653a193da313',1800014763.0);
INSERT INTO "requests" VALUES('8c27ffe34a654a41a7c3c4309b7aaadf',1800014769.0);
INSERT INTO "requests" VALUES('30ec66c226c5ecb8ee67cec092b1bf08',1800014769.0);
INSERT INTO "requests" VALUES('d0218080c12f3e017dc68b5dfa8e39ff',1800014801.0);
INSERT INTO "requests" VALUES('62cb64cebc0444bb8a50023871d23e12',1800014801.0);
INSERT INTO "requests" VALUES('7408680386306df5e8865ddfe724ca8f',1800014817.0);
INSERT INTO "requests" VALUES('52f0ce7da8aaaeb9bdf3cbf5881311d1',1800014823.0);
INSERT INTO "requests" VALUES('d3b6d83a7dea1d0a9628426c471a7c12',1800014867.0);
CREATE TABLE restarts (community TEXT NOT NULL, person TEXT NOT NULL);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('east:0','east:3',3,1);
INSERT INTO "rivals" VALUES('east:3','east:0',3,2);
INSERT INTO "rivals" VALUES('east:3','east:1',1,1);
INSERT INTO "rivals" VALUES('east:3','east:2',1,1);
INSERT INTO "rivals" VALUES('east:1','east:3',1,0);
INSERT INTO "rivals" VALUES('east:1','east:0',1,1);
INSERT INTO "rivals" VALUES('east:1','east:2',1,1);
INSERT INTO "rivals" VALUES('east:0','east:1',1,0);
INSERT INTO "rivals" VALUES('east:2','east:3',1,0);
INSERT INTO "rivals" VALUES('east:2','east:1',1,0);
INSERT INTO "rivals" VALUES('west:1','west:3',1,1);
INSERT INTO "rivals" VALUES('west:3','west:1',1,0);
INSERT INTO "rivals" VALUES('west:0','west:2',1,1);
INSERT INTO "rivals" VALUES('west:2','west:0',1,0);
INSERT INTO "rivals" VALUES('east:3','east:4',1,1);
INSERT INTO "rivals" VALUES('east:4','east:3',1,0);
CREATE TABLE seasons (community TEXT PRIMARY KEY, month INTEGER NOT NULL, unannounced INTEGER);
INSERT INTO "seasons" VALUES('east:chat1',202701,NULL);
INSERT INTO "seasons" VALUES('east:chat0',202701,NULL);
INSERT INTO "seasons" VALUES('west:chat1',202701,NULL);
INSERT INTO "seasons" VALUES('west:chat0',202701,NULL);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person TEXT NOT NULL,
        seated INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, person)
    );
INSERT INTO "seats" VALUES('c995e6a4220318e7','west:3',1,1800014596.0);
INSERT INTO "seats" VALUES('b71e758ea66ddd84','east:0',1,1800014416.0);
INSERT INTO "seats" VALUES('7a744913d505ddf4','east:1',1,NULL);
INSERT INTO "seats" VALUES('d835ce1bad85e746','east:0',1,1800014426.0);
INSERT INTO "seats" VALUES('a31b18893b97e983','east:0',1,1800014594.0);
INSERT INTO "seats" VALUES('b71e758ea66ddd84','east:3',1,1800014416.0);
INSERT INTO "seats" VALUES('d835ce1bad85e746','east:4',1,1800014426.0);
INSERT INTO "seats" VALUES('a31b18893b97e983','east:1',1,1800014594.0);
INSERT INTO "seats" VALUES('fd497243c6f74633','east:3',1,1800014486.0);
INSERT INTO "seats" VALUES('a31b18893b97e983','east:3',1,1800014594.0);
INSERT INTO "seats" VALUES('6d99794879e7d3dd','east:3',1,1800014606.0);
INSERT INTO "seats" VALUES('a31b18893b97e983','east:2',1,1800014594.0);
INSERT INTO "seats" VALUES('ed159bbc550e7fb8','west:2',1,NULL);
INSERT INTO "seats" VALUES('3bfd0bfd9dd7d7f9','west:1',1,1800014596.0);
INSERT INTO "seats" VALUES('3b5ec536c2516117','west:0',1,1800014676.0);
INSERT INTO "seats" VALUES('c995e6a4220318e7','west:1',1,1800014596.0);
INSERT INTO "seats" VALUES('9213b93e9fa33462','west:3',1,1800014612.0);
INSERT INTO "seats" VALUES('3bfd0bfd9dd7d7f9','west:4',1,1800014596.0);
INSERT INTO "seats" VALUES('8abc9e8c9599c478','west:0',0,1800014594.0);
INSERT INTO "seats" VALUES('6d99794879e7d3dd','east:0',1,1800014606.0);
INSERT INTO "seats" VALUES('6199704550f7fe34','east:2',1,1800014594.0);
INSERT INTO "seats" VALUES('3b5ec536c2516117','west:2',1,1800014676.0);
INSERT INTO "seats" VALUES('caa0d8df6407fac3','west:3',1,NULL);
INSERT INTO "seats" VALUES('caa0d8df6407fac3','west:1',0,NULL);
INSERT INTO "seats" VALUES('ae4e3f8e5aad5c26','west:0',1,1800014763.0);
INSERT INTO "seats" VALUES('0646a5afac4cc5b5','east:0',0,NULL);
INSERT INTO "seats" VALUES('0646a5afac4cc5b5','east:3',0,NULL);
INSERT INTO "seats" VALUES('0646a5afac4cc5b5','east:2',1,NULL);
INSERT INTO "seats" VALUES('89a197d20a24407a','east:3',1,1800014763.0);
INSERT INTO "seats" VALUES('89a197d20a24407a','east:0',0,1800014763.0);
INSERT INTO "seats" VALUES('caa0d8df6407fac3','west:0',1,NULL);
INSERT INTO "seats" VALUES('0646a5afac4cc5b5','east:4',1,NULL);
INSERT INTO "seats" VALUES('7c150632f0d21c86','east:2',1,1800014680.0);
INSERT INTO "seats" VALUES('0646a5afac4cc5b5','east:1',0,NULL);
INSERT INTO "seats" VALUES('caa0d8df6407fac3','west:2',1,NULL);
INSERT INTO "seats" VALUES('89a197d20a24407a','east:4',1,1800014763.0);
INSERT INTO "seats" VALUES('ae4e3f8e5aad5c26','east:0',1,1800014763.0);
INSERT INTO "seats" VALUES('4802c14b2847fc31','east:3',0,NULL);
INSERT INTO "seats" VALUES('431b267c54173fa3','east:3',1,1800014777.0);
INSERT INTO "seats" VALUES('291ae4d6bdd67124','east:1',1,NULL);
INSERT INTO "seats" VALUES('291ae4d6bdd67124','east:0',0,NULL);
INSERT INTO "seats" VALUES('291ae4d6bdd67124','east:4',0,NULL);
INSERT INTO "seats" VALUES('291ae4d6bdd67124','east:2',1,NULL);
INSERT INTO "seats" VALUES('291ae4d6bdd67124','east:3',1,NULL);
INSERT INTO "seats" VALUES('6f6d686a564184ed','west:0',1,1800014867.0);
INSERT INTO "seats" VALUES('6f6d686a564184ed','west:3',1,1800014867.0);
INSERT INTO "seats" VALUES('28d79514239c15ba','west:3',1,NULL);
INSERT INTO "seats" VALUES('37abac58861562d8','east:0',1,NULL);
INSERT INTO "seats" VALUES('37abac58861562d8','west:0',1,NULL);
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
INSERT INTO "standings" VALUES('east:chat1','east:0','East0','east0',NULL,913,1,-3,2,'2',1800014416.0,1800014606.0);
INSERT INTO "standings" VALUES('east:chat1','east:3','East3','east3',NULL,NULL,2,94,4,'2 2 0',1800014763.0,1800014763.0);
INSERT INTO "standings" VALUES('east:chat0','east:3','East3','east3',NULL,NULL,1,59,4,'4',1800014594.0,1800014594.0);
INSERT INTO "standings" VALUES('east:chat0','east:1','East1','east1',NULL,NULL,0,-20,2,'2',1800014594.0,1800014594.0);
INSERT INTO "standings" VALUES('east:chat0','east:0','East0','east0',NULL,913,0,-20,0,'0',1800014594.0,1800014594.0);
INSERT INTO "standings" VALUES('east:chat0','east:2','East2','east2',NULL,NULL,0,-20,0,'0',1800014594.0,1800014594.0);
INSERT INTO "standings" VALUES('west:chat1','west:1','West1','west1',NULL,NULL,1,97,2,'2',1800014596.0,1800014596.0);
INSERT INTO "standings" VALUES('west:chat1','west:3','West3','west3',NULL,NULL,0,-100,0,'0',1800014596.0,1800014596.0);
INSERT INTO "standings" VALUES('west:chat0','west:0','West0','west0',NULL,NULL,1,49,2,'2',1800014676.0,1800014676.0);
INSERT INTO "standings" VALUES('west:chat0','west:2','West2','west2',NULL,NULL,0,-50,0,'0',1800014676.0,1800014676.0);
INSERT INTO "standings" VALUES('east:chat1','east:4','East4','east4',NULL,NULL,0,-100,0,'0',1800014763.0,1800014763.0);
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
INSERT INTO "tables" VALUES('c995e6a4220318e7',15,'over',1800014400.0,1800014596.0,NULL,NULL,'{"id":"c995e6a4220318e7","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"82a3ad5c61b414e6ed5fe46ad1378fe3fa1abea0ca7e2cc2d4c3660801407c70","touched":1800014596.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"175","posted_at":1800014600.0,"revision":5,"turn":4,"shown_at":1800014600.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014600.0}],"seats":[{"person":"west:3","name":"West3","place":"west:chat1","newcomer":true,"told":1,"dawdled":true,"unreached":true},{"person":"west:1","name":"West1","place":"west:chat1","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,5],[2,2]]],"begun_at":1800014550.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,2,4,5],[1,4,4,5,5]],"found":0,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"300babd8a94cc7bfce6411f6fb058ab3a1718b9b87cbc5a7f39c967e26125db6","balances":[900,1047],"ratings":{"1":[1000,1105],"0":[1000,895]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":5,"face":6,"sole":false},"short":5}},"earned":{"1":["first-win"]}},"night":{"tally":{"west:3":{"name":"West3","wins":0,"chips":-100},"west:1":{"name":"West1","wins":1,"chips":97}},"rematch":"caa0d8df6407fac3"},"page":2,"revision":5,"turn":4,"turn_at":1800014596.0,"page_turn":3}','{"secret":"MAur2KlMx7/OZBH2+wWKs6Fxi5uHy8Wn85yWfiYSXbY=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014600.0);
INSERT INTO "tables" VALUES('b71e758ea66ddd84',13,'over',1800014400.0,1800014416.0,NULL,NULL,'{"id":"b71e758ea66ddd84","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"2924588095ec7103f5c0d5945ea4fea658fdd3085b628e5721fc4aeabcd8696f","touched":1800014416.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"52","posted_at":1800014420.0,"revision":6,"turn":4,"shown_at":1800014420.0,"sent":4,"wait_until":1800014420.0}],"seats":[{"person":"east:0","name":"East0","place":"east:chat1","newcomer":true,"told":1,"whispered":1,"moderates":true,"had_a_way":true},{"person":"east:3","name":"East3","place":"east:chat1","newcomer":true,"told":1,"whispered":1,"unreached":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,6],[2,3]]],"begun_at":1800014406.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5,5,5,5,6],[4,4,4,5,6]],"found":5,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"92c4b232ce73f7bff54d973805eea70f690883621c860202df8a1b191399d064","balances":[1047,900],"ratings":{"0":[1000,1105],"1":[1000,895]},"facts":{"habits":[{"bids":1,"false_bids":0,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":null},"earned":{"0":["first-win"]}},"night":{"tally":{"east:0":{"name":"East0","wins":1,"chips":97},"east:3":{"name":"East3","wins":0,"chips":-100}},"rematch":"6d99794879e7d3dd"},"page":2,"revision":6,"turn":4,"turn_at":1800014416.0,"page_turn":3}','{"secret":"ksSyMs5z97/1TZc4Be6nD2kIg2IchgIC34obGROZ0GQ=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"4mbrc4hstp66","code_until":1800015002.0}',2,1800014424.0);
INSERT INTO "tables" VALUES('7a744913d505ddf4',6,'lobby',1800014402.0,NULL,1802606424.0,NULL,'{"id":"7a744913d505ddf4","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":3,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"5563284f25736b7cd092da5a49d091a4a220088cd7c140a652d35492d783953a","touched":1800014424.0,"kind":"solo","showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"message":"66","posted_at":1800014424.0,"revision":3,"turn":1,"shown_at":1800014424.0,"sent":2}],"seats":[{"person":"east:1","name":"East1","place":"east:1/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:1/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{},"revision":3,"turn":1,"turn_at":1800014424.0}','{"secret":"FPjPcXz5H1/EmbHBIyPDMIyymXRDHEdbTYUgyoKhy6E=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014425.0);
INSERT INTO "tables" VALUES('d835ce1bad85e746',28,'over',1800014404.0,1800014426.0,NULL,NULL,'{"id":"d835ce1bad85e746","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"4b51680ed18ff5c7ac3b791897a1c18290387aba746ec896a88207f208064017","touched":1800014426.0,"kind":"strangers","showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":2,"message":"74","posted_at":1800014430.0,"revision":10,"turn":7,"shown_at":1800014430.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014430.0},{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"pictured":true,"page":2,"message":"76","posted_at":1800014430.0,"revision":10,"turn":7,"shown_at":1800014430.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014430.0}],"seats":[{"person":"east:0","name":"🧢🐧","place":"east:0/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"east:4","name":"👒🐳","place":"east:4/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,4],[1,2]]],"begun_at":1800014408.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":6,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":7,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,2,3,5],[3,3,4,5,6]],"found":2,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"06f4205fe478164b8a9dccf31e168c78547a4f1711c944f34f307a2f3f8ae8cb","balances":[1146,950],"ratings":{"0":[1105,1195],"1":[1000,904]},"facts":{"habits":[{"bids":2,"false_bids":2,"calls":1,"right_calls":1},{"bids":2,"false_bids":2,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":{"seat":0,"round":1,"bid":{"type":"bid","quantity":7,"face":2,"sole":false},"short":6},"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":8}},"earned":{"0":["bluff"]}},"night":{"tally":{"east:0":{"name":"🧢🐧","wins":1,"chips":49},"east:4":{"name":"👒🐳","wins":0,"chips":-50}},"offer":{"person":"east:4","until":1800014976.0}},"page":2,"revision":10,"turn":7,"turn_at":1800014426.0,"page_turn":6}','{"secret":"BvQgX+R4FkuKnczzHhaMeFR6TxcRyUTzTzB6Lz+K6Ms=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014677.0);
INSERT INTO "tables" VALUES('16af83ebfd7712c3',6,'closed',1800014404.0,1800014408.0,NULL,NULL,'{"id":"16af83ebfd7712c3","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"6026f73341445c8db11fe14fd103aafa3166f68fb54fbb69f1eaf18f04f101b7","touched":1800014408.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800014408.0}','{"secret":"LQ88TuKKnIjeDgNXTlxBHpA7uoekIAXcAIzBPwjYBOQ=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014408.0);
INSERT INTO "tables" VALUES('a31b18893b97e983',35,'over',1800014406.0,1800014594.0,NULL,NULL,'{"id":"a31b18893b97e983","setup":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"4299bd071b48152a83f790e100be40fb2bb23a5e5d570ceed3c1c294da196661","touched":1800014594.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":4,"message":"169","posted_at":1800014598.0,"revision":13,"turn":9,"shown_at":1800014598.0,"reposts":3,"reposted":3,"sent":8,"wait_until":1800014598.0}],"seats":[{"person":"east:0","name":"East0","place":"east:chat0","told":2,"whispered":2,"moderates":true,"had_a_way":true},{"person":"east:1","name":"East1","place":"east:chat0","newcomer":true,"missed_since":1800014457.0,"told":3,"whispered":3,"had_a_way":true},{"person":"east:3","name":"East3","place":"east:chat0","gone":true,"told":3,"whispered":3,"dawdled":true,"unreached":true},{"person":"east:2","name":"East2","place":"east:chat0","newcomer":true,"told":2,"whispered":2,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[0,0,5,0],"opener":1,"turn":null,"round":4,"calls":[],"out":[3,0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[1,0,0,1],"level":[3]},"opening":[[[4,4],[2,3],[1,5],[5,6]]],"begun_at":1800014434.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[0,5,5,0],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":4,"sole":true},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[3,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[1,0,0,1],"level":[3]},"reveal":{"cups":[[],[1,4,4,5,6],[1,2,3,5,6],[]],"found":2,"loser":1},"left":[0,0,5,0]}},"result":{"reason":"won","secret":"a416d337efb9d8485dd139e1acf66fbcfe3345ff86e8dca89e00a6013192eebd","balances":[1126,980,959,980],"ratings":{"2":[895,1007],"1":[1000,1070],"0":[1195,1092],"3":[1000,928]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":2,"false_bids":2,"calls":0,"right_calls":0}],"history":[[0,0,0,0],[0,0,0,1],[1,0,0,1],[1,0,0,1]],"bluff":{"seat":3,"round":2,"bid":{"type":"bid","quantity":7,"face":6,"sole":false},"short":1},"call":{"seat":2,"round":3,"bid":{"type":"bid","quantity":3,"face":4,"sole":true},"short":1}},"earned":{"2":["first-win","giant"]}},"night":{"tally":{"east:0":{"name":"East0","wins":0,"chips":-20},"east:1":{"name":"East1","wins":0,"chips":-20},"east:3":{"name":"East3","wins":1,"chips":59},"east:2":{"name":"East2","wins":0,"chips":-20}},"rematch":"0646a5afac4cc5b5"},"page":4,"revision":13,"turn":9,"turn_at":1800014594.0,"page_turn":8}','{"secret":"pBbTN++52Ehd0TnhrPZvvP4zRf+G6NyongCmATGS7r0=","cups":[[],[],[],[]],"drawn":58,"picked":[],"handed":[],"unsure":{},"code":"dmkqvxb5xwwp","code_until":1800015032.0}',2,1800014817.0);
INSERT INTO "tables" VALUES('fd497243c6f74633',6,'closed',1800014424.0,1800014486.0,NULL,NULL,'{"id":"fd497243c6f74633","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"d93090b5e9cdfdfcf705210d1c59495dfe33d6d53861fdf4a8a145fd0e5b42fa","touched":1800014486.0,"kind":"strangers","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014710.0,"refused_at":1800014424.0,"abandoned":true}],"seats":[{"person":"east:3","name":"🌵🐌","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800014486.0}','{"secret":"bAhtbhyM8vsT/nIMKkdMk6lCeMUiA1oK/pEQaOYv7hc=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014567.0);
INSERT INTO "tables" VALUES('6d99794879e7d3dd',14,'over',1800014424.0,1800014606.0,NULL,NULL,'{"id":"6d99794879e7d3dd","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"f36267efae6f1be379ae1c75427432b877712b456e8a2f83eb03bdf0613167b4","touched":1800014606.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"198","posted_at":1800014610.0,"revision":7,"turn":5,"shown_at":1800014610.0,"sent":4,"wait_until":1800014610.0}],"seats":[{"person":"east:3","name":"East3","place":"east:chat1","told":1,"whispered":1,"unreached":true},{"person":"east:0","name":"East0","place":"east:chat1","told":1,"whispered":1,"moderates":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[5,6],[2,3]]],"begun_at":1800014594.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":5,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,4,5],[1,5,5,6,6]],"found":2,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"8e7604477972f55bc0d602f9b9f19f6625586fc4c4f42bc4c2eae0b6ebf438fe","balances":[1056,1026],"ratings":{"0":[1007,1118],"1":[1092,991]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":{"seat":0,"round":1,"bid":{"type":"bid","quantity":2,"face":2,"sole":false},"short":1},"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":5,"face":6,"sole":false},"short":3}}},"night":{"tally":{"east:0":{"name":"East0","wins":1,"chips":-3},"east:3":{"name":"East3","wins":1,"chips":-3}},"rematch":"89a197d20a24407a"},"page":2,"revision":7,"turn":5,"turn_at":1800014606.0,"page_turn":4}','{"secret":"jnYER3ly9VvA1gL5ufGfZiVYb8TE9CvEwurgtuv0OP4=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"4urc7ggf8kf4","code_until":1800015030.0}',2,1800014676.0);
INSERT INTO "tables" VALUES('ed159bbc550e7fb8',3,'lobby',1800014550.0,NULL,1802606604.0,NULL,'{"id":"ed159bbc550e7fb8","setup":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"0647ec0cd2242debb9c817d2e2d362403efe159584483d62db372e2d9826a166","touched":1800014604.0,"kind":"solo","showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"message":"138","posted_at":1800014550.0,"revision":3,"turn":1,"shown_at":1800014604.0,"sent":1}],"seats":[{"person":"west:2","name":"West2","place":"west:2/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:2/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{},"revision":3,"turn":1,"turn_at":1800014604.0}','{"secret":"rPtiJ2kdwa0KD8ptHjWbYfOO2/84BdpxxE/J06e78vU=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014604.0);
INSERT INTO "tables" VALUES('3bfd0bfd9dd7d7f9',28,'over',1800014550.0,1800014596.0,NULL,NULL,'{"id":"3bfd0bfd9dd7d7f9","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"587b43a623ebaaa8635bdc56391b034e3fd7759372734ff3cb86ad3548e6264f","touched":1800014596.0,"kind":"strangers","showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"pictured":true,"page":2,"message":"182","posted_at":1800014601.0,"revision":7,"turn":4,"shown_at":1800014601.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014600.0},{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"pictured":true,"page":2,"message":"200","posted_at":1800014613.0,"revision":7,"turn":4,"shown_at":1800014613.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014612.0}],"seats":[{"person":"west:1","name":"👒🐼","place":"west:1/dm","newcomer":true,"told":1,"dawdled":true,"had_a_way":true},{"person":"west:4","name":"🧢🦀","place":"west:4/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[6,6],[2,2]]],"begun_at":1800014554.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,4,6],[2,3,3,3,6]],"found":2,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"9ddc07a6f766a06a702efe01d9fa07c625b2a6ad7d4f444449ff0a3aefbad8a7","balances":[1047,1049],"ratings":{"1":[1000,1118],"0":[1105,995]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":5,"face":6,"sole":false},"short":3}},"earned":{"1":["first-win"]}},"night":{"tally":{"west:1":{"name":"👒🐼","wins":0,"chips":-50},"west:4":{"name":"🧢🦀","wins":1,"chips":49}},"offer":{"person":"west:1","until":1800015121.0}},"page":2,"revision":7,"turn":4,"turn_at":1800014596.0,"page_turn":3}','{"secret":"ndwHpvdmoGpwLv4B2foHxiWypq19T0RESf8KOu+62Kc=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014821.0);
INSERT INTO "tables" VALUES('c253b5bfefd4402f',7,'closed',1800014550.0,1800014554.0,NULL,NULL,'{"id":"c253b5bfefd4402f","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"5133d4d3efe2baebfb909d071ec46db4d3d7a39db52b47ebc44e44b1a73183e0","touched":1800014554.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800014554.0}','{"secret":"h8nG7ufuhCifipbo/VWLkT1rkQA2zAFNS+886W8uFv0=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014554.0);
INSERT INTO "tables" VALUES('8abc9e8c9599c478',4,'closed',1800014550.0,1800014594.0,NULL,NULL,'{"id":"8abc9e8c9599c478","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"9e67660c09de878bb442f0e78e917f53faa544b90ae1d6e30e007908d3014aa5","touched":1800014594.0,"kind":"strangers","showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"message":"141","posted_at":1800014550.0,"revision":3,"turn":1,"shown_at":1800014594.0,"sent":1}],"lobby":{},"play":{},"result":{"reason":"empty"},"night":{},"revision":3,"turn":1,"turn_at":1800014594.0}','{"secret":"9EuBBxV4KX7f/MCtFF1Nz5AG2GN9yMHyIz6ViGauhFk=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014594.0);
INSERT INTO "tables" VALUES('3b5ec536c2516117',16,'over',1800014550.0,1800014676.0,NULL,NULL,'{"id":"3b5ec536c2516117","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"4990b2162078bb49fc7ed27b3868fd4f46abe27e322599db162ad4d76c5226d2","touched":1800014676.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"252","posted_at":1800014702.0,"revision":9,"turn":6,"shown_at":1800014702.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014680.0}],"seats":[{"person":"west:0","name":"West0","place":"west:chat0","newcomer":true,"told":1,"dawdled":true,"moderates":true,"had_a_way":true},{"person":"west:2","name":"West2","place":"west:chat0","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[5,6],[1,6]]],"begun_at":1800014596.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,3,5,6],[1,2,3,4,6]],"found":2,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"740141c588f8d10127e03aa8130923c136039d79374dab67a9f6936791b203a2","balances":[1049,950],"ratings":{"0":[1000,1105],"1":[1000,895]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":{"seat":0,"round":1,"bid":{"type":"bid","quantity":6,"face":1,"sole":false},"short":4},"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":8}},"earned":{"0":["bluff","first-win"]}},"night":{"tally":{"west:0":{"name":"West0","wins":1,"chips":49},"west:2":{"name":"West2","wins":0,"chips":-50}}},"page":2,"revision":9,"turn":6,"turn_at":1800014676.0,"page_turn":5}','{"secret":"dAFBxYj40QEn4DqoEwkjwTYDnXk3TatnqfaTZ5GyA6I=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014702.0);
INSERT INTO "tables" VALUES('9213b93e9fa33462',6,'closed',1800014550.0,1800014612.0,NULL,NULL,'{"id":"9213b93e9fa33462","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"000cbb25c991cd111024a826d1f899d1c263cb85b34ce7241d5a09300301c5e2","touched":1800014612.0,"kind":"strangers","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014790.0,"refused_at":1800014550.0,"abandoned":true}],"seats":[{"person":"west:3","name":"👑🦈","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800014612.0}','{"secret":"zz7VlqNhuB/tmwVU1WXFEPqhUXtJiKebr7lBflodBEw=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014670.0);
INSERT INTO "tables" VALUES('6199704550f7fe34',2,'closed',1800014594.0,1800014594.0,NULL,NULL,'{"id":"6199704550f7fe34","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"c4316e98d4df7b2757758191479c8e6c1d3ee952ec299ce1657bd4ccd26fa590","touched":1800014594.0,"kind":"solo","showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"wait_until":1800014624.0,"refused_at":1800014594.0,"abandoned":true}],"seats":[{"person":"east:2","name":"East2","place":"east:2/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"east:2/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"revision":1,"turn":1,"turn_at":1800014594.0}','{"secret":"g38TOEz48E9+J02RR9Bh1fspUAdH0L19lCgZsth+LSM=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014594.0);
INSERT INTO "tables" VALUES('caa0d8df6407fac3',27,'playing',1800014598.0,NULL,1800015047.0,NULL,'{"id":"caa0d8df6407fac3","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"f3f8a322ddea811f0967ed8eaffdf00bb7a65b85b844ab71a4b07de450599da2","touched":1800014687.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","posted_at":1800014683.0,"shown_at":1800014600.0,"sent":2,"litter":["231"],"wait_until":1800015047.0,"refused_at":1800014687.0}],"seats":[{"person":"west:3","name":"West3","place":"west:chat1","told":1,"unreached":true},{"person":"west:0","name":"West0","place":"west:chat1","told":1,"moderates":true},{"person":"west:2","name":"West2","place":"west:chat1","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[1,1,1],"opener":2,"turn":2,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,2,3,4,4],[1,3,3,3,5],[4,4,5,6,6]]],"begun_at":1800014687.0,"rated":true,"throw":1},"result":{},"night":{"tally":{"west:3":{"name":"West3","wins":0,"chips":-100},"west:1":{"name":"West1","wins":1,"chips":97}}},"page":1,"revision":4,"turn":1,"turn_at":1800014687.0,"page_turn":1}','{"secret":"fIilAnASWrGukqAqJRUNrTiybhpva/VdTCFGa/1tAzs=","cups":[[],[],[1,3,4,5,6]],"drawn":20,"picked":[],"handed":[],"unsure":{},"code":"hhwmvrvnesgg","code_until":1800015280.0}',2,1800014867.0);
INSERT INTO "tables" VALUES('ae4e3f8e5aad5c26',35,'over',1800014604.0,1800014763.0,1800014932.0,NULL,'{"id":"ae4e3f8e5aad5c26","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"778feeeba8cfa2a05c818dbf8e276fc901fd369b6b0899d12cd9f83d7a89c86b","touched":1800014763.0,"kind":"strangers","showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":2,"message":"289","posted_at":1800014767.0,"revision":8,"turn":5,"shown_at":1800014767.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014767.0},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":2,"posted_at":1800014768.0,"shown_at":1800014768.0,"reposts":3,"reposted":3,"sent":7,"litter":["291"],"wait_until":1800014932.0,"refused_at":1800014802.0}],"seats":[{"person":"west:0","name":"👑🐸","place":"west:0/dm","told":1,"had_a_way":true},{"person":"east:0","name":"🌵🦉","place":"east:0/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,4],[4,6]]],"begun_at":1800014701.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":5,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,3,5,6],[1,1,1,6,6]],"found":5,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"605f9e43fbf7d4c88d6479020dfd8e7ee94ce1426ecbcbcc62a3e2ee4c02b519","balances":[1098,976],"ratings":{"0":[1105,1198],"1":[991,913]},"facts":{"habits":[{"bids":1,"false_bids":0,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":{"seat":1,"round":1,"bid":{"type":"bid","quantity":5,"face":6,"sole":false},"short":2},"call":null}},"night":{"tally":{"west:0":{"name":"👑🐸","wins":1,"chips":49},"east:0":{"name":"🌵🦉","wins":0,"chips":-50}},"rematch":"37abac58861562d8"},"page":2,"revision":8,"turn":5,"turn_at":1800014763.0,"page_turn":4}','{"secret":"YF+eQ/v31MiNZHkCDf2OfulM4UJuy8vMYqPi7kwCtRk=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014867.0);
INSERT INTO "tables" VALUES('0646a5afac4cc5b5',34,'playing',1800014676.0,NULL,1800014882.0,NULL,'{"id":"0646a5afac4cc5b5","setup":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"4ecc320f8fde096b961af986615caa69aaaa673d394dcf2e8fd295f938abae6c","touched":1800014867.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","page":3,"message":"362","posted_at":1800014843.0,"revision":15,"turn":10,"shown_at":1800014867.0,"reposts":3,"reposted":3,"sent":7,"wait_until":1800014827.0}],"seats":[{"person":"east:2","name":"East2","place":"east:chat0","told":3,"whispered":2},{"person":"east:4","name":"East4","place":"east:chat0","told":3,"whispered":3,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5],"opener":1,"turn":0,"round":3,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":5,"sole":true},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[1,1],"level":[]},"opening":[[[3,5],[5,6]]],"begun_at":1800014761.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5],"opener":0,"turn":0,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":4,"sole":true},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":10,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":9,"face":3,"sole":true},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":9,"face":1,"sole":true},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[1,0],"level":[]},"reveal":{"cups":[[3,4,4,5,6],[1,1,5,5,6]],"found":2,"loser":1},"left":[5,5]}},"result":{},"night":{"tally":{"east:0":{"name":"East0","wins":0,"chips":-20},"east:1":{"name":"East1","wins":0,"chips":-20},"east:3":{"name":"East3","wins":1,"chips":59},"east:2":{"name":"East2","wins":0,"chips":-20}}},"page":3,"revision":15,"turn":10,"turn_at":1800014867.0,"page_turn":9}','{"secret":"zXX5JulN+ig39qyXUjsFEhGMD61buq09g9ra7WbmQIA=","cups":[[3,4,4,6,6],[1,3,4,4,6]],"drawn":34,"picked":[],"handed":[],"unsure":{},"code":"jy7mn4gsyu34","code_until":1800015289.0}',2,1800014867.0);
INSERT INTO "tables" VALUES('89a197d20a24407a',26,'over',1800014676.0,1800014763.0,NULL,NULL,'{"id":"89a197d20a24407a","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"cd85577a81d6f7daed3ce34ddc8f055171c451baa5623d2bda2806f7b4f87d26","touched":1800014763.0,"kind":"linked","showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"287","posted_at":1800014767.0,"revision":8,"turn":5,"shown_at":1800014767.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014767.0},{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"340","posted_at":1800014821.0,"revision":8,"turn":5,"shown_at":1800014821.0,"sent":3,"wait_until":1800014767.0}],"seats":[{"person":"east:3","name":"East3","place":"east:chat1","told":1,"whispered":1,"unreached":true},{"person":"east:4","name":"East4","place":"east:chat1","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,6],[2,5]]],"begun_at":1800014687.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":7,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,4,5,6],[1,1,1,3,6]],"found":2,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"aa6471c39f257b2ed46281cafc29854faea8b0a90ededadfa29ca22e60c01057","balances":[1153,830],"ratings":{"0":[1118,1194],"1":[904,823]},"facts":{"habits":[{"bids":1,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":7,"face":3,"sole":false},"short":5}}},"night":{"tally":{"east:0":{"name":"East0","wins":1,"chips":-3},"east:3":{"name":"East3","wins":2,"chips":94},"east:4":{"name":"East4","wins":0,"chips":-100}},"rematch":"291ae4d6bdd67124"},"page":2,"revision":8,"turn":5,"turn_at":1800014763.0,"page_turn":4}','{"secret":"qmRxw58ley7UYoHK/CmFT66osKkO3trfopyiLmDAEFc=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800015278.0}',2,1800014821.0);
INSERT INTO "tables" VALUES('7c150632f0d21c86',5,'closed',1800014678.0,1800014680.0,NULL,NULL,'{"id":"7c150632f0d21c86","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"9373f3cdc07b28bb48bf32e872cb85c427c5e3caf730de85e40624c2d201c6fc","touched":1800014680.0,"kind":"strangers","showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"wait_until":1800014713.0,"refused_at":1800014678.0,"abandoned":true}],"seats":[{"person":"east:2","name":"🌵🐢","place":"east:2/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800014680.0}','{"secret":"egtwQhC895j1QEEhTyJlu5xm07TFaSJMUUNACfor4/U=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014683.0);
INSERT INTO "tables" VALUES('4ff0e8ac9b82db83',6,'closed',1800014687.0,1800014701.0,NULL,NULL,'{"id":"4ff0e8ac9b82db83","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"f8ddb9c50f71712f6f8209808e5b2dec0bd9587238c0cc20305b4ae5ee553c2a","touched":1800014701.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800014701.0}','{"secret":"vDsAhkZFn9qQmL5IfYe9ynjd+jPE3WUDwo35wBy3Ups=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014701.0);
INSERT INTO "tables" VALUES('4802c14b2847fc31',2,'tournament',1800014763.0,NULL,1800018363.0,NULL,'{"id":"4802c14b2847fc31","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"seal":"d04793af3ad0eec566a4e701c895cedcaf31aabaff22f96ce97a55418931dab6","touched":1800014763.0,"kind":"tournament","showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","message":"283","posted_at":1800014763.0,"revision":0,"turn":0,"shown_at":1800014763.0,"sent":1}],"lobby":{},"play":{},"result":{},"night":{},"tournament":{"minutes":1,"host":{"id":"east:3","name":"East3"},"zone":"UTC","by_dm":false}}','{"secret":"zZMC/XQ5bl+0FtWdtrVKdS1Tki3R7zCUARaA59edFWg=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014763.0);
INSERT INTO "tables" VALUES('431b267c54173fa3',4,'closed',1800014769.0,1800014777.0,NULL,NULL,'{"id":"431b267c54173fa3","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"497cb56a53d1133443aba436dd601c3739a035b3e311662b50cac9c06d5d6fa2","touched":1800014777.0,"kind":"strangers","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014829.0,"refused_at":1800014769.0,"abandoned":true}],"seats":[{"person":"east:3","name":"👒🐼","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800014777.0}','{"secret":"PP/VwULaJU+RDe1OIGqFB3N13jjQ4Ub1E/GY65ct9+4=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014799.0);
INSERT INTO "tables" VALUES('291ae4d6bdd67124',24,'playing',1800014769.0,NULL,1800014886.0,NULL,'{"id":"291ae4d6bdd67124","setup":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"305c1f83bf988c9b8f39d144987018a7cee078a1a0a3e24edcd4f1c3df72d3d1","touched":1800014867.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","page":3,"message":"370","posted_at":1800014871.0,"revision":7,"turn":5,"shown_at":1800014871.0,"reposts":3,"reposted":3,"sent":6,"wait_until":1800014871.0}],"seats":[{"person":"east:1","name":"East1","place":"east:chat1","told":2,"whispered":2,"had_a_way":true},{"person":"east:2","name":"East2","place":"east:chat1","told":3,"whispered":3,"dawdled":true},{"person":"east:3","name":"East3","place":"east:chat1","told":3,"whispered":3,"unreached":true}],"lobby":{},"play":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[0,5,5],"opener":1,"turn":1,"round":3,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[2,0,0],"level":[]},"opening":[[[5,6],[4,6],[2,5]]],"begun_at":1800014775.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5,5],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":5,"sole":true},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[1,0,0],"level":[]},"reveal":{"cups":[[3,3,5,5,6],[4,4,5,6,6],[1,1,1,3,6]],"found":3,"loser":0},"left":[0,5,5]}},"result":{},"night":{"tally":{"east:0":{"name":"East0","wins":1,"chips":-3},"east:3":{"name":"East3","wins":2,"chips":94},"east:4":{"name":"East4","wins":0,"chips":-100}}},"page":3,"revision":7,"turn":5,"turn_at":1800014867.0,"page_turn":5}','{"secret":"fhTn1ObCvs+HYAo1PlbGpFzkxqt9trhTEmDw+c2siAU=","cups":[[],[1,1,3,3,5],[1,2,5,5,5]],"drawn":46,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014871.0);
INSERT INTO "tables" VALUES('6f6d686a564184ed',10,'over',1800014801.0,1800014867.0,NULL,NULL,'{"id":"6f6d686a564184ed","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"5a372a1762c2fb8850923f1c3c25b6806b6ec9e1a27b99caf7b795e09090b857","touched":1800014867.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","page":1,"message":"371","posted_at":1800014871.0,"revision":6,"turn":3,"shown_at":1800014871.0,"sent":3,"wait_until":1800014871.0}],"seats":[{"person":"west:0","name":"West0","place":"west:chat0","moderates":true},{"person":"west:3","name":"West3","place":"west:chat0"}],"lobby":{},"play":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[1,1],"opener":0,"turn":0,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,2,5,5,6],[1,2,2,3,5]]],"begun_at":1800014867.0,"rated":true,"throw":1},"result":{"reason":"forced","secret":"26f87ca5ec10e281ca5ce6f92680eea67a0b8e39cdfdfce7b7a7fc05366730fb","by":{"id":"west:0","name":"West0"}},"night":{},"page":1,"revision":6,"turn":3,"turn_at":1800014867.0,"page_turn":2}','{"secret":"Jvh8pewQ4oHKXOb5JoDupnoLjjnN/fznt6f8BTZnMPs=","cups":[[1,2,3,4,6],[]],"drawn":15,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014871.0);
INSERT INTO "tables" VALUES('28d79514239c15ba',3,'lobby',1800014823.0,NULL,0.0,'opponent','{"id":"28d79514239c15ba","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"331d60e2c60cb7381acb53937e68a7c38187bb51a7db48d240ddc41d1bcd593b","touched":1800014823.0,"kind":"strangers","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014883.0,"refused_at":1800014823.0}],"seats":[{"person":"west:3","name":"👑🐌","place":"west:3/dm"}],"lobby":{},"play":{},"result":{},"night":{},"revision":1}','{"secret":"Gg8Iaq3Qc+7M0Ec7Bb3Z0/cj64/K+8nX46cn1NSlaM4=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014853.0);
INSERT INTO "tables" VALUES('37abac58861562d8',5,'playing',1800014867.0,NULL,1800014897.0,NULL,'{"id":"37abac58861562d8","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"c7c007f722855327b7e96921acddc84d9052e12d1858a75fdd6850756cab940c","touched":1800014867.0,"kind":"strangers","showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"page":1,"message":"372","posted_at":1800014871.0,"revision":1,"turn":1,"shown_at":1800014871.0,"sent":1,"wait_until":1800014871.0},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"call":["east:0"],"wait_until":1800014897.0,"refused_at":1800014867.0}],"seats":[{"person":"west:0","name":"👑🐸","place":"west:0/dm","told":1,"had_a_way":true},{"person":"east:0","name":"🌵🦉","place":"east:0/dm","told":1}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,6],[2,5]],[[2,3],[1,6]]],"begun_at":1800014867.0,"rated":true,"throw":1},"result":{},"night":{"tally":{"west:0":{"name":"👑🐸","wins":1,"chips":49},"east:0":{"name":"🌵🦉","wins":0,"chips":-50}}},"page":1,"revision":1,"turn":1,"turn_at":1800014867.0,"page_turn":1}','{"secret":"SKxcu5jnPTExaIMUOcarY1EtV5MFkERTQjh7Qsd6TJM=","cups":[[1,2,2,4,5],[1,2,2,2,3]],"drawn":18,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014871.0);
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
