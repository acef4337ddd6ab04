BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-10000,10);
INSERT INTO "accounts" VALUES('west:2',1029,4);
INSERT INTO "accounts" VALUES('west:4',880,4);
INSERT INTO "accounts" VALUES('pot:dc825033941ef245',0,4);
INSERT INTO "accounts" VALUES('west:0',880,4);
INSERT INTO "accounts" VALUES('east:3',1000,1);
INSERT INTO "accounts" VALUES('west:3',980,2);
INSERT INTO "accounts" VALUES('east:4',1098,5);
INSERT INTO "accounts" VALUES('pot:8b0a62d454daca7d',0,4);
INSERT INTO "accounts" VALUES('west:1',930,3);
INSERT INTO "accounts" VALUES('house',6,6);
INSERT INTO "accounts" VALUES('east:1',1098,5);
INSERT INTO "accounts" VALUES('pot:706170cce2e6f6ab',0,4);
INSERT INTO "accounts" VALUES('east:2',900,3);
INSERT INTO "accounts" VALUES('pot:0dab5838b55a8e9e',0,4);
INSERT INTO "accounts" VALUES('east:0',999,4);
INSERT INTO "accounts" VALUES('pot:57de743eb894fb63',0,4);
INSERT INTO "accounts" VALUES('pot:d61c8a23be79f947',0,4);
INSERT INTO "accounts" VALUES('pot:032d44fc6204ea59',100,5);
INSERT INTO "accounts" VALUES('pot:053e74515b8af268',100,2);
CREATE TABLE achievements (person TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (person, name));
INSERT INTO "achievements" VALUES('east:4','first-win');
INSERT INTO "achievements" VALUES('west:2','bluff');
INSERT INTO "achievements" VALUES('west:2','first-win');
INSERT INTO "achievements" VALUES('east:1','first-win');
INSERT INTO "achievements" VALUES('east:3','first-win');
INSERT INTO "achievements" VALUES('east:0','first-win');
CREATE TABLE blocked (hash TEXT PRIMARY KEY, name TEXT, at DOUBLE PRECISION NOT NULL);
CREATE TABLE endings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        page INTEGER NOT NULL,
        ending TEXT NOT NULL,
        PRIMARY KEY (table_id, page)
    );
INSERT INTO "endings" VALUES('8b0a62d454daca7d',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,3,4,5],[1,2,2,3,3]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('d2ce42879b6e5370',1,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[5,5,5],"opener":2,"turn":0,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":9,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,4,5,5],[2,2,2,6,6],[1,1,1,2,2]],"found":4,"loser":2},"left":[5,5,4]}');
INSERT INTO "endings" VALUES('dc825033941ef245',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":8,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,3,4,5],[1,1,4,4,5]],"found":1,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('706170cce2e6f6ab',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,4,4,5,6],[2,2,4,5,6]],"found":3,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('8ee0d2287a4dfa82',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[2],[6]],"found":1,"loser":0},"left":[0,1,1]}');
INSERT INTO "endings" VALUES('0dab5838b55a8e9e',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,2,4,5],[1,2,4,5,6]],"found":3,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('8ee0d2287a4dfa82',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,1],"opener":1,"turn":2,"round":2,"calls":[{"seat":1,"move":{"type":"sum","total":9},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[3],[4]],"found":7,"loser":1},"left":[0,0,1]}');
INSERT INTO "endings" VALUES('d2ce42879b6e5370',2,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[5,5,4],"opener":2,"turn":1,"round":2,"calls":[{"seat":2,"move":{"type":"bid","quantity":10,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":13,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,4,4,5,6],[2,3,4,4,6],[1,2,2,3]],"found":4,"loser":0},"left":[4,5,4]}');
INSERT INTO "endings" VALUES('9ddd5d4987bc2fea',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":12},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[4]],"found":8,"loser":0},"left":[0,1]}');
INSERT INTO "endings" VALUES('57de743eb894fb63',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":6,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,3,3,6],[1,2,2,4,6]],"found":2,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('d2ce42879b6e5370',3,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[4,5,4],"opener":0,"turn":2,"round":3,"calls":[{"seat":0,"move":{"type":"bid","quantity":9,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":12,"face":3,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,2,3],[2,2,4,5,5],[2,4,5,5]],"found":3,"loser":1},"left":[4,4,4]}');
INSERT INTO "endings" VALUES('0f909061553f8200',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"left":[2,2],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4,6],[2,3]],"found":0,"loser":0},"left":[1,2]}');
INSERT INTO "endings" VALUES('d2ce42879b6e5370',4,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[4,4,4],"opener":1,"turn":2,"round":4,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":4,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,5,5],[2,2,5,6],[4,4,5,6]],"found":3,"loser":1},"left":[4,3,4]}');
INSERT INTO "endings" VALUES('d2ce42879b6e5370',5,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[4,3,4],"opener":1,"turn":1,"round":5,"calls":[{"seat":2,"move":{"type":"leave","seat":2},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":null,"left":[4,3,0]}');
INSERT INTO "endings" VALUES('d61c8a23be79f947',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,5,5,6,6],[1,2,2,2,2]],"found":5,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('d2ce42879b6e5370',6,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[4,3,0],"opener":1,"turn":0,"round":5,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,5,6],[3,4,6],[]],"found":2,"loser":1},"left":[4,2,0]}');
INSERT INTO "endings" VALUES('0f909061553f8200',2,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"left":[1,2],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0],"penalties":[],"level":[]},"reveal":{"cups":[[6],[1,2]],"found":0,"loser":0},"left":[0,2]}');
INSERT INTO "endings" VALUES('d2ce42879b6e5370',7,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[4,2,0],"opener":1,"turn":0,"round":6,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":true}],"out":[2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,5,5],[3,3],[]],"found":3,"loser":1},"left":[4,1,0]}');
INSERT INTO "endings" VALUES('48b29ea5d5bb685d',1,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,4,4,4,6],[1,1,3,4,5]],"found":2,"loser":0},"left":[4,5]}');
INSERT INTO "endings" VALUES('d2ce42879b6e5370',8,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[4,1,0],"opener":1,"turn":1,"round":7,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":5,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[2],"ones_off":false,"palifico":true,"had_palifico":[1],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,4,5],[2],[]],"found":1,"loser":0},"left":[3,1,0]}');
INSERT INTO "endings" VALUES('48b29ea5d5bb685d',2,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[4,5],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,6,6],[1,2,2,3,4]],"found":1,"loser":0},"left":[3,5]}');
INSERT INTO "endings" VALUES('d2ce42879b6e5370',9,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[3,1,0],"opener":0,"turn":1,"round":8,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[2],"ones_off":false,"palifico":false,"had_palifico":[1],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,4],[3],[]],"found":2,"loser":0},"left":[2,1,0]}');
INSERT INTO "endings" VALUES('032d44fc6204ea59',1,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5,5,5,5],"opener":1,"turn":2,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":8,"face":2,"sole":true},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0,0,0,0],"level":[]},"reveal":{"cups":[[1,3,3,5,6],[4,4,4,5,6],[1,3,3,4,5],[1,1,4,5,6],[2,3,3,4,6]],"found":1,"loser":1},"left":[5,5,5,5,5]}');
INSERT INTO "endings" VALUES('67fc26f842d6f408',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"left":[2,2],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4,6],[3,5]],"found":1,"loser":0},"left":[1,2]}');
INSERT INTO "endings" VALUES('67fc26f842d6f408',2,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"left":[1,2],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0],"penalties":[],"level":[]},"reveal":{"cups":[[1],[1,2]],"found":0,"loser":0},"left":[0,2]}');
INSERT INTO "endings" VALUES('48b29ea5d5bb685d',3,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[3,5],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":8,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,5,6],[2,3,5,6,6]],"found":3,"loser":0},"left":[2,5]}');
INSERT INTO "endings" VALUES('032d44fc6204ea59',2,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5,5,5,5],"opener":1,"turn":2,"round":2,"calls":[{"seat":1,"move":{"type":"bid","quantity":8,"face":1,"sole":true},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,1,0,0,0],"level":[]},"reveal":{"cups":[[1,1,2,2,3],[1,1,4,6,6],[1,4,5,5,6],[5,5,5,6,6],[3,4,5,5,5]],"found":5,"loser":1},"left":[5,0,5,5,5]}');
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
INSERT INTO "houses" VALUES('east:chat1','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('east:chat0','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('west:chat0','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('west:chat1','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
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
INSERT INTO "ledger" VALUES('bank',1,1800014402.0,'welcome',NULL,-1000,-1000);
INSERT INTO "ledger" VALUES('west:2',1,1800014402.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',2,1800014402.0,'welcome',NULL,-1000,-2000);
INSERT INTO "ledger" VALUES('west:4',1,1800014402.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:2',2,1800014406.0,'stake','dc825033941ef245',-50,950);
INSERT INTO "ledger" VALUES('pot:dc825033941ef245',1,1800014406.0,'stake','dc825033941ef245',50,50);
INSERT INTO "ledger" VALUES('west:4',2,1800014406.0,'stake','dc825033941ef245',-50,950);
INSERT INTO "ledger" VALUES('pot:dc825033941ef245',2,1800014406.0,'stake','dc825033941ef245',50,100);
INSERT INTO "ledger" VALUES('bank',3,1800014406.0,'welcome',NULL,-1000,-3000);
INSERT INTO "ledger" VALUES('west:0',1,1800014406.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',4,1800014408.0,'welcome',NULL,-1000,-4000);
INSERT INTO "ledger" VALUES('east:3',1,1800014408.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',5,1800014410.0,'welcome',NULL,-1000,-5000);
INSERT INTO "ledger" VALUES('west:3',1,1800014410.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',6,1800014410.0,'welcome',NULL,-1000,-6000);
INSERT INTO "ledger" VALUES('east:4',1,1800014410.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:0',2,1800014416.0,'stake','8b0a62d454daca7d',-50,950);
INSERT INTO "ledger" VALUES('pot:8b0a62d454daca7d',1,1800014416.0,'stake','8b0a62d454daca7d',50,50);
INSERT INTO "ledger" VALUES('east:4',2,1800014416.0,'stake','8b0a62d454daca7d',-50,950);
INSERT INTO "ledger" VALUES('pot:8b0a62d454daca7d',2,1800014416.0,'stake','8b0a62d454daca7d',50,100);
INSERT INTO "ledger" VALUES('bank',7,1800014480.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('west:1',1,1800014480.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:8b0a62d454daca7d',3,1800014482.0,'won','8b0a62d454daca7d',-99,1);
INSERT INTO "ledger" VALUES('east:4',3,1800014482.0,'won','8b0a62d454daca7d',99,1049);
INSERT INTO "ledger" VALUES('pot:8b0a62d454daca7d',4,1800014482.0,'commission','8b0a62d454daca7d',-1,0);
INSERT INTO "ledger" VALUES('house',1,1800014482.0,'commission','8b0a62d454daca7d',1,1);
INSERT INTO "ledger" VALUES('bank',8,1800014484.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('east:1',1,1800014484.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:1',2,1800014489.0,'stake','706170cce2e6f6ab',-50,950);
INSERT INTO "ledger" VALUES('pot:706170cce2e6f6ab',1,1800014489.0,'stake','706170cce2e6f6ab',50,50);
INSERT INTO "ledger" VALUES('east:1',2,1800014489.0,'stake','706170cce2e6f6ab',-50,950);
INSERT INTO "ledger" VALUES('pot:706170cce2e6f6ab',2,1800014489.0,'stake','706170cce2e6f6ab',50,100);
INSERT INTO "ledger" VALUES('bank',9,1800014489.0,'welcome',NULL,-1000,-9000);
INSERT INTO "ledger" VALUES('east:2',1,1800014489.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:dc825033941ef245',3,1800014495.0,'won','dc825033941ef245',-99,1);
INSERT INTO "ledger" VALUES('west:2',3,1800014495.0,'won','dc825033941ef245',99,1049);
INSERT INTO "ledger" VALUES('pot:dc825033941ef245',4,1800014495.0,'commission','dc825033941ef245',-1,0);
INSERT INTO "ledger" VALUES('house',2,1800014495.0,'commission','dc825033941ef245',1,2);
INSERT INTO "ledger" VALUES('pot:706170cce2e6f6ab',3,1800014501.0,'won','706170cce2e6f6ab',-99,1);
INSERT INTO "ledger" VALUES('east:1',3,1800014501.0,'won','706170cce2e6f6ab',99,1049);
INSERT INTO "ledger" VALUES('pot:706170cce2e6f6ab',4,1800014501.0,'commission','706170cce2e6f6ab',-1,0);
INSERT INTO "ledger" VALUES('house',3,1800014501.0,'commission','706170cce2e6f6ab',1,3);
INSERT INTO "ledger" VALUES('east:2',2,1800014523.0,'stake','0dab5838b55a8e9e',-50,950);
INSERT INTO "ledger" VALUES('pot:0dab5838b55a8e9e',1,1800014523.0,'stake','0dab5838b55a8e9e',50,50);
INSERT INTO "ledger" VALUES('east:1',4,1800014523.0,'stake','0dab5838b55a8e9e',-50,999);
INSERT INTO "ledger" VALUES('pot:0dab5838b55a8e9e',2,1800014523.0,'stake','0dab5838b55a8e9e',50,100);
INSERT INTO "ledger" VALUES('pot:0dab5838b55a8e9e',3,1800014579.0,'won','0dab5838b55a8e9e',-99,1);
INSERT INTO "ledger" VALUES('east:1',5,1800014579.0,'won','0dab5838b55a8e9e',99,1098);
INSERT INTO "ledger" VALUES('pot:0dab5838b55a8e9e',4,1800014579.0,'commission','0dab5838b55a8e9e',-1,0);
INSERT INTO "ledger" VALUES('house',4,1800014579.0,'commission','0dab5838b55a8e9e',1,4);
INSERT INTO "ledger" VALUES('bank',10,1800014597.0,'welcome',NULL,-1000,-10000);
INSERT INTO "ledger" VALUES('east:0',1,1800014597.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:0',3,1800014651.0,'stake','57de743eb894fb63',-50,900);
INSERT INTO "ledger" VALUES('pot:57de743eb894fb63',1,1800014651.0,'stake','57de743eb894fb63',50,50);
INSERT INTO "ledger" VALUES('east:4',4,1800014651.0,'stake','57de743eb894fb63',-50,999);
INSERT INTO "ledger" VALUES('pot:57de743eb894fb63',2,1800014651.0,'stake','57de743eb894fb63',50,100);
INSERT INTO "ledger" VALUES('pot:57de743eb894fb63',3,1800014671.0,'won','57de743eb894fb63',-99,1);
INSERT INTO "ledger" VALUES('east:4',5,1800014671.0,'won','57de743eb894fb63',99,1098);
INSERT INTO "ledger" VALUES('pot:57de743eb894fb63',4,1800014671.0,'commission','57de743eb894fb63',-1,0);
INSERT INTO "ledger" VALUES('house',5,1800014671.0,'commission','57de743eb894fb63',1,5);
INSERT INTO "ledger" VALUES('east:0',2,1800014677.0,'stake','d61c8a23be79f947',-50,950);
INSERT INTO "ledger" VALUES('pot:d61c8a23be79f947',1,1800014677.0,'stake','d61c8a23be79f947',50,50);
INSERT INTO "ledger" VALUES('west:4',3,1800014677.0,'stake','d61c8a23be79f947',-50,900);
INSERT INTO "ledger" VALUES('pot:d61c8a23be79f947',2,1800014677.0,'stake','d61c8a23be79f947',50,100);
INSERT INTO "ledger" VALUES('pot:d61c8a23be79f947',3,1800014721.0,'won','d61c8a23be79f947',-99,1);
INSERT INTO "ledger" VALUES('east:0',3,1800014721.0,'won','d61c8a23be79f947',99,1049);
INSERT INTO "ledger" VALUES('pot:d61c8a23be79f947',4,1800014721.0,'commission','d61c8a23be79f947',-1,0);
INSERT INTO "ledger" VALUES('house',6,1800014721.0,'commission','d61c8a23be79f947',1,6);
INSERT INTO "ledger" VALUES('west:2',4,1800014841.0,'stake','032d44fc6204ea59',-20,1029);
INSERT INTO "ledger" VALUES('pot:032d44fc6204ea59',1,1800014841.0,'stake','032d44fc6204ea59',20,20);
INSERT INTO "ledger" VALUES('west:3',2,1800014841.0,'stake','032d44fc6204ea59',-20,980);
INSERT INTO "ledger" VALUES('pot:032d44fc6204ea59',2,1800014841.0,'stake','032d44fc6204ea59',20,40);
INSERT INTO "ledger" VALUES('west:4',4,1800014841.0,'stake','032d44fc6204ea59',-20,880);
INSERT INTO "ledger" VALUES('pot:032d44fc6204ea59',3,1800014841.0,'stake','032d44fc6204ea59',20,60);
INSERT INTO "ledger" VALUES('west:1',3,1800014841.0,'stake','032d44fc6204ea59',-20,930);
INSERT INTO "ledger" VALUES('pot:032d44fc6204ea59',4,1800014841.0,'stake','032d44fc6204ea59',20,80);
INSERT INTO "ledger" VALUES('west:0',4,1800014841.0,'stake','032d44fc6204ea59',-20,880);
INSERT INTO "ledger" VALUES('pot:032d44fc6204ea59',5,1800014841.0,'stake','032d44fc6204ea59',20,100);
INSERT INTO "ledger" VALUES('east:0',4,1800014868.0,'stake','053e74515b8af268',-50,999);
INSERT INTO "ledger" VALUES('pot:053e74515b8af268',1,1800014868.0,'stake','053e74515b8af268',50,50);
INSERT INTO "ledger" VALUES('east:2',3,1800014868.0,'stake','053e74515b8af268',-50,900);
INSERT INTO "ledger" VALUES('pot:053e74515b8af268',2,1800014868.0,'stake','053e74515b8af268',50,100);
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
INSERT INTO "moves" VALUES('dc825033941ef245',1,'5x2');
INSERT INTO "moves" VALUES('8b0a62d454daca7d',1,'3x5');
INSERT INTO "moves" VALUES('dc825033941ef245',2,'8x3');
INSERT INTO "moves" VALUES('8b0a62d454daca7d',2,'liar');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',2,'9x4');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',3,'liar');
INSERT INTO "moves" VALUES('dc825033941ef245',3,'liar');
INSERT INTO "moves" VALUES('8ee0d2287a4dfa82',1,'3x4');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',4,'10x6');
INSERT INTO "moves" VALUES('706170cce2e6f6ab',1,'2x4');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',5,'13x3');
INSERT INTO "moves" VALUES('706170cce2e6f6ab',2,'liar');
INSERT INTO "moves" VALUES('8ee0d2287a4dfa82',2,'liar');
INSERT INTO "moves" VALUES('0dab5838b55a8e9e',1,'5x1');
INSERT INTO "moves" VALUES('0dab5838b55a8e9e',2,'liar');
INSERT INTO "moves" VALUES('8ee0d2287a4dfa82',3,'sum 9');
INSERT INTO "moves" VALUES('8ee0d2287a4dfa82',4,'liar');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',6,'liar');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',7,'9x2');
INSERT INTO "moves" VALUES('9ddd5d4987bc2fea',1,'sum 12');
INSERT INTO "moves" VALUES('57de743eb894fb63',1,'4x6');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',8,'12x3');
INSERT INTO "moves" VALUES('57de743eb894fb63',2,'6x1');
INSERT INTO "moves" VALUES('9ddd5d4987bc2fea',2,'liar');
INSERT INTO "moves" VALUES('57de743eb894fb63',3,'liar');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',9,'liar');
INSERT INTO "moves" VALUES('0f909061553f8200',1,'4x5');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',10,'4x4');
INSERT INTO "moves" VALUES('0f909061553f8200',2,'liar');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',11,'liar');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',12,'leave 2');
INSERT INTO "moves" VALUES('0f909061553f8200',3,'3x4');
INSERT INTO "moves" VALUES('d61c8a23be79f947',1,'2x2');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',13,'3x3');
INSERT INTO "moves" VALUES('d61c8a23be79f947',2,'liar');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',14,'liar');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',15,'5x3');
INSERT INTO "moves" VALUES('0f909061553f8200',4,'liar');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',16,'timeout');
INSERT INTO "moves" VALUES('48b29ea5d5bb685d',1,'2x1');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',17,'4x5');
INSERT INTO "moves" VALUES('48b29ea5d5bb685d',2,'liar');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',18,'5x5');
INSERT INTO "moves" VALUES('48b29ea5d5bb685d',3,'3x4');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',19,'liar');
INSERT INTO "moves" VALUES('48b29ea5d5bb685d',4,'liar');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',20,'4x3');
INSERT INTO "moves" VALUES('032d44fc6204ea59',1,'8x2 sole');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',21,'liar');
INSERT INTO "moves" VALUES('032d44fc6204ea59',2,'liar');
INSERT INTO "moves" VALUES('67fc26f842d6f408',1,'1x4');
INSERT INTO "moves" VALUES('67fc26f842d6f408',2,'liar');
INSERT INTO "moves" VALUES('67fc26f842d6f408',3,'3x5');
INSERT INTO "moves" VALUES('48b29ea5d5bb685d',5,'2x3');
INSERT INTO "moves" VALUES('48b29ea5d5bb685d',6,'2x6');
INSERT INTO "moves" VALUES('48b29ea5d5bb685d',7,'8x6');
INSERT INTO "moves" VALUES('67fc26f842d6f408',4,'liar');
INSERT INTO "moves" VALUES('48b29ea5d5bb685d',8,'liar');
INSERT INTO "moves" VALUES('032d44fc6204ea59',3,'8x1 sole');
INSERT INTO "moves" VALUES('032d44fc6204ea59',4,'timeout');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',22,'timeout');
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('trace key','226bcb4b302e0d8141e3f27f753b670448da4953a571b49c509622df86c0fe66');
INSERT INTO "notes" VALUES('house ban key','451a6b332d8787db93d0e6533ecfa6cf5a4aaffcc8153790460d5fc8b1bd9822');
INSERT INTO "notes" VALUES('last recovery','1800014936.0');
CREATE TABLE orders (id TEXT PRIMARY KEY, words TEXT, answer TEXT);
CREATE TABLE people (
        id TEXT PRIMARY KEY,
        dms INTEGER NOT NULL DEFAULT 1,
        dm TEXT,
        dm_refused_at DOUBLE PRECISION,
        language TEXT,
        forgetting INTEGER NOT NULL DEFAULT 0
    , name_expired DOUBLE PRECISION);
INSERT INTO "people" VALUES('east:0',1,'east:0/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:2',1,'west:2/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:4',1,'west:4/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:4',1,'east:4/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:0',1,'west:0/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:2',1,'east:2/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:1',1,'east:1/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:3',1,'west:3/dm',1800014845.0,NULL,0,NULL);
INSERT INTO "people" VALUES('east:3',1,'east:3/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:1',1,'west:1/dm',NULL,NULL,0,NULL);
CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        live INTEGER NOT NULL,
        active INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, address)
    );
INSERT INTO "places" VALUES('d2ce42879b6e5370','east:chat0',1,1,NULL);
INSERT INTO "places" VALUES('d2ce42879b6e5370','west:chat0',1,1,NULL);
INSERT INTO "places" VALUES('940730abe4c98172','west:3/dm',0,0,1800014406.0);
INSERT INTO "places" VALUES('45b265a5350d42b4','west:chat1',0,0,1800014408.0);
INSERT INTO "places" VALUES('784aacab50d9deeb','west:chat1',0,0,1800014410.0);
INSERT INTO "places" VALUES('3f0ef27a83d4b5e5','east:3/dm',0,0,1800014460.0);
INSERT INTO "places" VALUES('24ff8b7d2c28717a','west:chat1',0,0,1800014480.0);
INSERT INTO "places" VALUES('ac78c8493d415606','west:chat1',0,0,1800014482.0);
INSERT INTO "places" VALUES('eaab29588691ce3d','west:chat1',0,0,1800014493.0);
INSERT INTO "places" VALUES('dc825033941ef245','west:2/dm',0,0,1800014495.0);
INSERT INTO "places" VALUES('dc825033941ef245','west:4/dm',0,0,1800014495.0);
INSERT INTO "places" VALUES('8b0a62d454daca7d','east:4/dm',0,0,1800014482.0);
INSERT INTO "places" VALUES('8b0a62d454daca7d','west:0/dm',0,0,1800014482.0);
INSERT INTO "places" VALUES('6bd3db16cf8c38c9','east:2/dm',1,1,NULL);
INSERT INTO "places" VALUES('0dab5838b55a8e9e','east:2/dm',0,0,1800014579.0);
INSERT INTO "places" VALUES('0dab5838b55a8e9e','east:1/dm',0,0,1800014579.0);
INSERT INTO "places" VALUES('8ee0d2287a4dfa82','east:chat1',0,0,1800014583.0);
INSERT INTO "places" VALUES('032d44fc6204ea59','west:chat1',1,1,NULL);
INSERT INTO "places" VALUES('9ddd5d4987bc2fea','west:chat1',0,0,1800014669.0);
INSERT INTO "places" VALUES('48b29ea5d5bb685d','east:1/dm',1,1,NULL);
INSERT INTO "places" VALUES('4f39e61c037e0097','east:3/dm',0,0,1800014721.0);
INSERT INTO "places" VALUES('17f927f748438e88','east:3/dm',0,0,1800014721.0);
INSERT INTO "places" VALUES('0f909061553f8200','east:chat1',0,0,1800014731.0);
INSERT INTO "places" VALUES('2a07adb13175b935','east:3/dm',0,0,1800014805.0);
INSERT INTO "places" VALUES('d61c8a23be79f947','west:4/dm',0,0,1800014721.0);
INSERT INTO "places" VALUES('d61c8a23be79f947','east:0/dm',0,0,1800014721.0);
INSERT INTO "places" VALUES('706170cce2e6f6ab','west:1/dm',0,0,1800014501.0);
INSERT INTO "places" VALUES('706170cce2e6f6ab','east:1/dm',0,0,1800014501.0);
INSERT INTO "places" VALUES('57de743eb894fb63','east:4/dm',0,0,1800014671.0);
INSERT INTO "places" VALUES('57de743eb894fb63','west:0/dm',0,0,1800014671.0);
INSERT INTO "places" VALUES('053e74515b8af268','east:chat1',1,1,NULL);
INSERT INTO "places" VALUES('67fc26f842d6f408','east:chat1',0,0,1800014863.0);
INSERT INTO "places" VALUES('0de94be3236d663c','east:3/dm',0,1,1800014930.0);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('east:4','duel',2,2);
INSERT INTO "played" VALUES('west:0','duel',2,0);
INSERT INTO "played" VALUES('west:2','duel',1,1);
INSERT INTO "played" VALUES('west:4','duel',2,0);
INSERT INTO "played" VALUES('east:1','duel',2,2);
INSERT INTO "played" VALUES('west:1','duel',1,0);
INSERT INTO "played" VALUES('east:2','duel',1,0);
INSERT INTO "played" VALUES('east:3','classic',1,1);
INSERT INTO "played" VALUES('east:1','classic',1,0);
INSERT INTO "played" VALUES('east:2','classic',1,0);
INSERT INTO "played" VALUES('west:2','classic',1,1);
INSERT INTO "played" VALUES('west:0','classic',1,0);
INSERT INTO "played" VALUES('east:0','duel',1,1);
INSERT INTO "played" VALUES('east:4','perudo',2,1);
INSERT INTO "played" VALUES('east:3','perudo',1,0);
INSERT INTO "played" VALUES('east:1','perudo',1,1);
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
INSERT INTO "players" VALUES('east:4',2.91954118284297088337e+01,7.36899681916445725704e+00,1168,0,3,2,2,5,4,4);
INSERT INTO "players" VALUES('west:0',1.86064073749188914064e+01,7.60910033468321866934e+00,744,0,0,3,3,0,0,3);
INSERT INTO "players" VALUES('west:2',2.96562974885261567683e+01,7.82288719288111,1186,2,2,1,1,2,2,2);
INSERT INTO "players" VALUES('west:4',2.01162908327123020053e+01,7.82480499106735560843e+00,805,0,0,1,1,1,0,2);
INSERT INTO "players" VALUES('east:1',3.22838347608507589834e+01,7.36311271897464,1291,1,2,3,1,3,3,4);
INSERT INTO "players" VALUES('west:1',2.23646105068595026912e+01,8.06590141354368,895,0,0,0,0,1,0,1);
INSERT INTO "players" VALUES('east:2',1.99067343887588528161e+01,7.82112396546875832115e+00,796,0,0,2,2,0,0,2);
INSERT INTO "players" VALUES('east:3',2.55592334032488892607e+01,7.9257759751084826405e+00,1022,0,1,2,2,1,1,2);
INSERT INTO "players" VALUES('east:0',2.73998650579216622706e+01,8.05812813545915,1096,1,1,1,0,0,0,1);
CREATE TABLE podiums (
        community TEXT NOT NULL,
        month INTEGER NOT NULL,
        person TEXT NOT NULL,
        place INTEGER NOT NULL,
        points INTEGER NOT NULL,
        PRIMARY KEY (community, month, person)
    );
CREATE TABLE rated (players TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL, games INTEGER NOT NULL);
INSERT INTO "rated" VALUES('5d5ce17ed86a7002ea53434f5d80b5a8',1800014406.0,3);
INSERT INTO "rated" VALUES('78c5083ecc8e62196eb397d28640f71b',1800014416.0,2);
INSERT INTO "rated" VALUES('c84acbaae1920050748525f8f6e64d73',1800014482.0,1);
INSERT INTO "rated" VALUES('ec583e28ed4f3d44ed2a6493323c8a1b',1800014482.0,1);
INSERT INTO "rated" VALUES('f4289ad8108a6d1ec9f8e5b0987b58da',1800014489.0,1);
INSERT INTO "rated" VALUES('47b67e082821143105b22a3d77f4e29b',1800014489.0,2);
INSERT INTO "rated" VALUES('0671bcd35ea6282eb2a7128e557fb869',1800014489.0,1);
INSERT INTO "rated" VALUES('6b0d3ba68c5ae494ef0fb158a6162104',1800014489.0,1);
INSERT INTO "rated" VALUES('b637a4b1f79761f3656a24b974547035',1800014651.0,2);
INSERT INTO "rated" VALUES('7cbf140de024280e532cfabcb479f91c',1800014671.0,1);
INSERT INTO "rated" VALUES('1955846c931ab7804ecbcf3019c3e9e0',1800014677.0,1);
INSERT INTO "rated" VALUES('03def2e57e47d750450db8a6bf30548e',1800014841.0,1);
INSERT INTO "rated" VALUES('8b6d7efefdd645489bbefe3fcd874d51',1800014841.0,1);
INSERT INTO "rated" VALUES('ff37e8aa49c40891690f339ecc32d785',1800014841.0,1);
INSERT INTO "rated" VALUES('b9b761759c800e7a8740a56d32f983c1',1800014841.0,1);
INSERT INTO "rated" VALUES('cc2253fa75d3aa1b3d1cf98033b92672',1800014841.0,1);
INSERT INTO "rated" VALUES('a553a6425c53d5fb4169fb8bf01a43e9',1800014841.0,1);
INSERT INTO "rated" VALUES('9fa5a14c7cc244c587e2854f4a4cdf03',1800014841.0,1);
INSERT INTO "rated" VALUES('539d7ebcb3902da3b8c54783da1ca08e',1800014841.0,1);
INSERT INTO "rated" VALUES('bc243da0746672e52e59c6925633f2e5',1800014847.0,1);
INSERT INTO "rated" VALUES('a74def712fc0f82331f0c13d9a2ed0f7',1800014868.0,1);
CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "requests" VALUES('ff14e14c208d414590558c2e333a73da',1800014402.0);
INSERT INTO "requests" VALUES('6602268483bd7c7f95dcd1d1a3467612',1800014402.0);
INSERT INTO "requests" VALUES('6e9f43813f86baf1879f96ba064cd3b3',1800014402.0);
INSERT INTO "requests" VALUES('ad1b9de910513527b407147d7a055690',1800014402.0);
INSERT INTO "requests" VALUES('2bac0944fd75814ac95de0d473d08395',1800014404.0);
INSERT INTO "requests" VALUES('4c1551bfe95d922e9a49ac1b31fc4a72',1800014404.0);
INSERT INTO "requests" VALUES('3b98e02b4f948efee1424ab325a59b1e',1800014406.0);
INSERT INTO "requests" VALUES('7071bcb163989467ef9356e0c0c276a0',1800014406.0);
INSERT INTO "requests" VALUES('02230b27569bd1af960eabfb3470a307',1800014408.0);
INSERT INTO "requests" VALUES('fe36ea2a6d33301da9036deee167ffad',1800014408.0);
INSERT INTO "requests" VALUES('a74b5007b2c1240e26c710839058a2b4',1800014408.0);
INSERT INTO "requests" VALUES('1aea15eb12632a3f3ea654d910c77bed',1800014410.0);
INSERT INTO "requests" VALUES('542122bb57f3fb4846d370ad2da9b2cf',1800014410.0);
INSERT INTO "requests" VALUES('6a106dede134fedeea2bc9e8784dc155',1800014410.0);
INSERT INTO "requests" VALUES('140ea54ddbb5b40d5ea9ffeb58bdd89d',1800014410.0);
INSERT INTO "requests" VALUES('3cff40bb55703867203d26d8fe3cb6e8',1800014480.0);
INSERT INTO "requests" VALUES('b0e3570329d86e2b20ab245f584230f0',1800014480.0);
INSERT INTO "requests" VALUES('59547797356595bdacd1e48f71e810cb',1800014482.0);
INSERT INTO "requests" VALUES('4959f0fd8dc3be804ddf71a52faa34dd',1800014482.0);
INSERT INTO "requests" VALUES('64850518ba0d488b591f18adfdd5e505',1800014484.0);
INSERT INTO "requests" VALUES('571c928ef67cb9df19edb79f07987f75',1800014487.0);
INSERT INTO "requests" VALUES('9bde6054dd734dd022ce07d03e280b95',1800014487.0);
INSERT INTO "requests" VALUES('5084a4c3bb45049926db026cb2cd2301',1800014489.0);
INSERT INTO "requests" VALUES('7237b756e75137c968bddcb9d2440221',1800014493.0);
INSERT INTO "requests" VALUES('67b824673a5d7ae03ed4d538f7c6fe64',1800014495.0);
INSERT INTO "requests" VALUES('966afdf6c4dc85c19c314acb306fbae7',1800014495.0);
INSERT INTO "requests" VALUES('0b6269a42ccdbb1d5fa8260dcb28f952',1800014501.0);
INSERT INTO "requests" VALUES('7b3e404b57d10618646838eeaa0c631a',1800014581.0);
INSERT INTO "requests" VALUES('68999a8cff4128328c0d19b9e63edfc5',1800014587.0);
INSERT INTO "requests" VALUES('afdb519af8dc3f45dceeab354472d4b8',1800014597.0);
INSERT INTO "requests" VALUES('803dc703495e4761bc795aaef455fd96',1800014651.0);
INSERT INTO "requests" VALUES('d96d9a1cfc3f1f7abe778458229c7b4c',1800014651.0);
INSERT INTO "requests" VALUES('46e4c5a855326ca39570921ec5b0f7f4',1800014667.0);
INSERT INTO "requests" VALUES('8dfbb5b27c63040512f281ac79cf04e5',1800014671.0);
INSERT INTO "requests" VALUES('4a0cffb680457a2f717b264e3a09e216',1800014671.0);
INSERT INTO "requests" VALUES('f2525848f0c18d2be1245df9029a33c1',1800014671.0);
INSERT INTO "requests" VALUES('ff06379178cf505c0f8091c802da4e85',1800014675.0);
INSERT INTO "requests" VALUES('1e4ee2511dbaec712f00319d21224926',1800014679.0);
INSERT INTO "requests" VALUES('194d57f627ae18c19ccca3188d3ae266',1800014679.0);
INSERT INTO "requests" VALUES('cc175223c6423433b3e2071796be86c4',1800014681.0);
INSERT INTO "requests" VALUES('3b4ff96de51de275fdf616a1017f9aa6',1800014721.0);
INSERT INTO "requests" VALUES('ff0a805b89af25019b8d84362a46bd71',1800014721.0);
INSERT INTO "requests" VALUES('666466cfdd4aa6349d09005c317294e0',1800014721.0);
INSERT INTO "requests" VALUES('01784dfa0c4e52000a01f3743257220b',1800014731.0);
INSERT INTO "requests" VALUES('b4172c2b0060a535f4185066b04802ef',1800014801.0);
INSERT INTO "requests" VALUES('391e7711d53df4a7369cdd2ab0dbd784',1800014803.0);
INSERT INTO "requests" VALUES('3f4bc621eeb5dd3a8ecebeb93f1045c8',1800014809.0);
INSERT INTO "requests" VALUES('2efaec298fb229871084b0f4dbf7738c',1800014843.0);
INSERT INTO "requests" VALUES('9a6a8df841f1ee29d551e223e58812b9',1800014849.0);
INSERT INTO "requests" VALUES('a5992a8a626859e51dd0300550c6a771',1800014866.0);
CREATE TABLE restarts (community TEXT NOT NULL, person TEXT NOT NULL);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('east:3','east:1',1,1);
INSERT INTO "rivals" VALUES('east:3','east:2',1,1);
INSERT INTO "rivals" VALUES('east:1','east:3',1,0);
INSERT INTO "rivals" VALUES('east:1','east:2',1,1);
INSERT INTO "rivals" VALUES('east:2','east:3',1,0);
INSERT INTO "rivals" VALUES('east:2','east:1',1,0);
INSERT INTO "rivals" VALUES('west:2','west:0',1,1);
INSERT INTO "rivals" VALUES('west:0','west:2',1,0);
INSERT INTO "rivals" VALUES('east:4','east:3',1,1);
INSERT INTO "rivals" VALUES('east:3','east:4',1,0);
INSERT INTO "rivals" VALUES('east:1','east:4',1,1);
INSERT INTO "rivals" VALUES('east:4','east:1',1,0);
CREATE TABLE season_bans (community TEXT NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (community, hash));
CREATE TABLE seasons (community TEXT PRIMARY KEY, month INTEGER NOT NULL, unannounced INTEGER);
INSERT INTO "seasons" VALUES('east:chat1',202701,NULL);
INSERT INTO "seasons" VALUES('west:chat1',202701,NULL);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person TEXT NOT NULL,
        seated INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, person)
    );
INSERT INTO "seats" VALUES('8ee0d2287a4dfa82','east:2',1,1800014583.0);
INSERT INTO "seats" VALUES('dc825033941ef245','west:2',1,1800014495.0);
INSERT INTO "seats" VALUES('d2ce42879b6e5370','east:4',1,NULL);
INSERT INTO "seats" VALUES('8ee0d2287a4dfa82','east:1',1,1800014583.0);
INSERT INTO "seats" VALUES('dc825033941ef245','west:4',1,1800014495.0);
INSERT INTO "seats" VALUES('8b0a62d454daca7d','west:0',1,1800014482.0);
INSERT INTO "seats" VALUES('940730abe4c98172','west:3',1,1800014406.0);
INSERT INTO "seats" VALUES('45b265a5350d42b4','west:0',1,1800014408.0);
INSERT INTO "seats" VALUES('3f0ef27a83d4b5e5','east:3',1,1800014460.0);
INSERT INTO "seats" VALUES('d2ce42879b6e5370','west:4',1,NULL);
INSERT INTO "seats" VALUES('784aacab50d9deeb','west:3',1,1800014410.0);
INSERT INTO "seats" VALUES('8b0a62d454daca7d','east:4',1,1800014482.0);
INSERT INTO "seats" VALUES('d2ce42879b6e5370','west:2',1,NULL);
INSERT INTO "seats" VALUES('24ff8b7d2c28717a','west:2',1,1800014480.0);
INSERT INTO "seats" VALUES('706170cce2e6f6ab','west:1',1,1800014501.0);
INSERT INTO "seats" VALUES('ac78c8493d415606','west:3',1,1800014482.0);
INSERT INTO "seats" VALUES('8ee0d2287a4dfa82','east:3',1,1800014583.0);
INSERT INTO "seats" VALUES('706170cce2e6f6ab','east:1',1,1800014501.0);
INSERT INTO "seats" VALUES('eaab29588691ce3d','west:4',1,1800014493.0);
INSERT INTO "seats" VALUES('9ddd5d4987bc2fea','west:0',1,1800014669.0);
INSERT INTO "seats" VALUES('0dab5838b55a8e9e','east:2',1,1800014579.0);
INSERT INTO "seats" VALUES('9ddd5d4987bc2fea','west:2',1,1800014669.0);
INSERT INTO "seats" VALUES('0dab5838b55a8e9e','east:1',1,1800014579.0);
INSERT INTO "seats" VALUES('6bd3db16cf8c38c9','east:2',1,NULL);
INSERT INTO "seats" VALUES('0f909061553f8200','east:3',1,1800014731.0);
INSERT INTO "seats" VALUES('0f909061553f8200','east:1',0,1800014731.0);
INSERT INTO "seats" VALUES('0f909061553f8200','east:2',0,1800014731.0);
INSERT INTO "seats" VALUES('d61c8a23be79f947','east:0',1,1800014721.0);
INSERT INTO "seats" VALUES('57de743eb894fb63','east:4',1,1800014671.0);
INSERT INTO "seats" VALUES('57de743eb894fb63','west:0',1,1800014671.0);
INSERT INTO "seats" VALUES('9ddd5d4987bc2fea','west:3',0,1800014669.0);
INSERT INTO "seats" VALUES('4f39e61c037e0097','east:3',1,1800014721.0);
INSERT INTO "seats" VALUES('0f909061553f8200','east:4',1,1800014731.0);
INSERT INTO "seats" VALUES('032d44fc6204ea59','west:2',1,NULL);
INSERT INTO "seats" VALUES('d61c8a23be79f947','west:4',1,1800014721.0);
INSERT INTO "seats" VALUES('032d44fc6204ea59','west:3',1,NULL);
INSERT INTO "seats" VALUES('48b29ea5d5bb685d','east:1',1,NULL);
INSERT INTO "seats" VALUES('17f927f748438e88','east:3',1,1800014721.0);
INSERT INTO "seats" VALUES('032d44fc6204ea59','west:4',1,NULL);
INSERT INTO "seats" VALUES('032d44fc6204ea59','west:1',1,NULL);
INSERT INTO "seats" VALUES('2a07adb13175b935','east:3',1,1800014805.0);
INSERT INTO "seats" VALUES('032d44fc6204ea59','west:0',1,NULL);
INSERT INTO "seats" VALUES('67fc26f842d6f408','east:4',1,1800014863.0);
INSERT INTO "seats" VALUES('67fc26f842d6f408','east:3',0,1800014863.0);
INSERT INTO "seats" VALUES('67fc26f842d6f408','east:1',1,1800014863.0);
INSERT INTO "seats" VALUES('67fc26f842d6f408','east:2',0,1800014863.0);
INSERT INTO "seats" VALUES('0de94be3236d663c','east:3',1,1800014930.0);
INSERT INTO "seats" VALUES('053e74515b8af268','east:1',0,NULL);
INSERT INTO "seats" VALUES('053e74515b8af268','east:4',0,NULL);
INSERT INTO "seats" VALUES('053e74515b8af268','east:0',1,NULL);
INSERT INTO "seats" VALUES('053e74515b8af268','east:3',0,NULL);
INSERT INTO "seats" VALUES('053e74515b8af268','east:2',1,NULL);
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
INSERT INTO "standings" VALUES('east:chat1','east:3','East3','east3',NULL,NULL,1,NULL,3,'3',1800014583.0,1800014731.0,2.50178393871962185808e+01,7.95244717108500331903e+00,2,0);
INSERT INTO "standings" VALUES('east:chat1','east:1','East1','east1',NULL,NULL,1,NULL,3,'2 1',1800014863.0,1800014863.0,2.84660630643515624163e+01,7.80718401137243489529e+00,2,0);
INSERT INTO "standings" VALUES('east:chat1','east:2','East2','east2',NULL,NULL,0,NULL,0,'0',1800014583.0,1800014583.0,2.14136891490632166315e+01,8.0582242228023783781e+00,1,0);
INSERT INTO "standings" VALUES('west:chat1','west:2','West2','west2',NULL,NULL,1,NULL,2,'2',1800014669.0,1800014669.0,2.76353894931404973087e+01,8.06590141354368,1,0);
INSERT INTO "standings" VALUES('west:chat1','west:0','West0','west0',NULL,NULL,0,NULL,0,'0',1800014669.0,1800014669.0,2.23646105068595026912e+01,8.06590141354368,1,0);
INSERT INTO "standings" VALUES('east:chat1','east:4','East4','east4',NULL,NULL,1,NULL,2,'2',1800014731.0,1800014863.0,2.51880745273421027255e+01,7.81235318500228,2,0);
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
INSERT INTO "tables" VALUES('8ee0d2287a4dfa82',27,'over',1800014402.0,1800014583.0,NULL,NULL,'{"seal":"91d38db8ef937e66411625d609a423590747bbb5b829e6b2b72e76140faef8f7","seats":[{"person":"east:2","name":"East2","place":"east:chat1","newcomer":true,"told":1,"whispered":1,"had_a_way":true},{"person":"east:1","name":"East1","place":"east:chat1","newcomer":true,"told":2,"whispered":2,"had_a_way":true},{"person":"east:3","name":"East3","place":"east:chat1","newcomer":true,"told":2,"whispered":2,"unreached":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1],"opener":1,"turn":null,"round":3,"calls":[],"out":[0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,6],[1,6],[2,6]]],"begun_at":1800014489.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,1],"opener":1,"turn":2,"round":2,"calls":[{"seat":1,"move":{"type":"sum","total":9},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[3],[4]],"found":7,"loser":1},"left":[0,0,1]}},"result":{"reason":"won","secret":"2da9560c2135eeeb0b315112b7b360c34a3afe82479f31a55add9ee0db79625e","facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[1,1,1],[0,1,1],[0,0,1]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":3,"face":4,"sole":false},"short":2}}},"night":{"tally":{"east:2":{"name":"East2","wins":0,"chips":0},"east:1":{"name":"East1","wins":0,"chips":0},"east:3":{"name":"East3","wins":1,"chips":0}},"rematch":"0f909061553f8200"},"turn_at":1800014583.0,"page_turn":5,"id":"8ee0d2287a4dfa82","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014583.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"pictured":true,"page":3,"message":"239","posted_at":1800014588.0,"revision":13,"turn":6,"shown_at":1800014588.0,"reposts":1,"reposted":1,"sent":6,"wait_until":1800014587.0}],"page":3,"revision":13,"turn":6,"parts":{"scores":{"ratings":{"2":[1000,1115],"1":[1000,1029],"0":[1000,857]},"earned":{"2":["first-win"]}}}}','{"secret":"LalWDCE17usLMVESt7Ngw0o6/oJHnzGlWt2e4Nt5Yl4=","cups":[[],[],[]],"drawn":11,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800015087.0}',3,1800014588.0,'table');
INSERT INTO "tables" VALUES('dc825033941ef245',26,'over',1800014402.0,1800014495.0,NULL,NULL,'{"seal":"7933e784da5bc80c7285303ead45c94ee4cc6e60cd537a43692055ced4d60bd9","kind":"strangers","seats":[{"person":"west:2","name":"🌙🦉","place":"west:2/dm","newcomer":true,"told":1,"dawdled":true,"had_a_way":true},{"person":"west:4","name":"🔥🦀","place":"west:4/dm","newcomer":true,"told":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,6],[1,3]]],"begun_at":1800014406.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":8,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,3,4,5],[1,1,4,4,5]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"3363033e5d57d8d5355da942751ee434950b402cba72e748183afe25c4c1d68a","balances":[1049,950],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":{"seat":0,"round":1,"bid":{"type":"bid","quantity":5,"face":2,"sole":false},"short":3},"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":8,"face":3,"sole":false},"short":7}}},"night":{"tally":{"west:2":{"name":"🌙🦉","wins":1,"chips":49},"west:4":{"name":"🔥🦀","wins":0,"chips":-50}}},"turn_at":1800014495.0,"page_turn":4,"id":"dc825033941ef245","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014495.0,"showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"pictured":true,"page":2,"message":"134","posted_at":1800014499.0,"revision":6,"turn":5,"shown_at":1800014499.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014499.0},{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"pictured":true,"page":2,"message":"136","posted_at":1800014499.0,"revision":6,"turn":5,"shown_at":1800014499.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014499.0}],"page":2,"revision":6,"turn":5,"parts":{"scores":{"ratings":{"0":[1000,1105],"1":[1000,895]},"earned":{"0":["bluff","first-win"]}}}}','{"secret":"M2MDPl1X2NU1XalCdR7kNJULQCy6cudIGDr+JcTB1oo=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014499.0,'table');
INSERT INTO "tables" VALUES('74ec4db3bc7efe14',6,'closed',1800014402.0,1800014406.0,NULL,NULL,'{"seal":"cbd22a9ee054b00f1bcb3b1624ea716492fc6e88749cbf72f7449a002b373eab","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014406.0,"id":"74ec4db3bc7efe14","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014406.0,"revision":2,"turn":1}','{"secret":"mcWdI4BcH/jqBpjG/VTtnczHiNfPR4D3lDzjqG/uxq8=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014406.0,'table');
INSERT INTO "tables" VALUES('d2ce42879b6e5370',116,'playing',1800014402.0,NULL,1800014947.0,NULL,'{"seal":"28641ec539e36ac200261f8a35e95d3a5d3d4df2f94cf529babd318460b9719d","kind":"linked","seats":[{"person":"east:4","name":"East4","place":"east:chat0","newcomer":true,"missed":1,"missed_since":1800014853.0,"told":10,"whispered":10,"dawdled":true,"had_a_way":true},{"person":"west:4","name":"West4","place":"west:chat0","newcomer":true,"told":10,"had_a_way":true},{"person":"west:2","name":"West2","place":"west:chat0","newcomer":true,"gone":true,"told":4,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[2,1,0],"opener":0,"turn":1,"round":9,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":true}],"out":[2],"ones_off":false,"palifico":false,"had_palifico":[1],"penalties":[],"level":[]},"opening":[[[3,3],[3,4],[5,6]]],"begun_at":1800014482.0,"rated":true,"throw":10,"last":{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[3,1,0],"opener":0,"turn":1,"round":8,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[2],"ones_off":false,"palifico":false,"had_palifico":[1],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,4],[3],[]],"found":2,"loser":0},"left":[2,1,0]},"leavers":[2]},"result":{},"night":{},"turn_at":1800014932.0,"page_turn":22,"id":"d2ce42879b6e5370","setup":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014932.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"page":10,"message":"558","posted_at":1800014870.0,"revision":37,"turn":23,"shown_at":1800014932.0,"reposts":4,"reposted":4,"sent":14,"wait_until":1800014853.0},{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"page":10,"message":"555","posted_at":1800014870.0,"revision":37,"turn":23,"shown_at":1800014932.0,"reposts":5,"reposted":5,"sent":15,"wait_until":1800014870.0}],"page":10,"revision":37,"turn":23}','{"secret":"fooVR6obiz/6R/xgDkTkv4MkM48FuwYBNLm19eJEmTA=","cups":[[1,3],[6],[]],"drawn":96,"picked":[],"handed":[],"unsure":{},"code":"rtke6vwhmtew","code_until":1800015010.0}',3,1800014932.0,'table');
INSERT INTO "tables" VALUES('8b0a62d454daca7d',28,'over',1800014406.0,1800014482.0,NULL,NULL,'{"seal":"506d134b35350311d5a50be70450ada5c5c172c3468537f9d5b051f3d546388c","kind":"strangers","seats":[{"person":"west:0","name":"🌙🐙","place":"west:0/dm","newcomer":true,"told":1,"dawdled":true,"had_a_way":true},{"person":"east:4","name":"🎀🦊","place":"east:4/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,5],[1,1]]],"begun_at":1800014416.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,3,4,5],[1,2,2,3,3]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"3d920f463b08fa6e01c4fd551852e9c65bfaf9e9be005d7cb9aa2837f9b728b7","balances":[950,1049],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":3,"face":5,"sole":false},"short":2}}},"night":{"tally":{"west:0":{"name":"🌙🐙","wins":0,"chips":-50},"east:4":{"name":"🎀🦊","wins":1,"chips":49}},"rematch":"57de743eb894fb63"},"turn_at":1800014482.0,"page_turn":3,"id":"8b0a62d454daca7d","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014482.0,"showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":2,"message":"127","posted_at":1800014496.0,"revision":7,"turn":4,"shown_at":1800014496.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014494.0},{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"pictured":true,"page":2,"message":"108","posted_at":1800014490.0,"revision":7,"turn":4,"shown_at":1800014490.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014486.0}],"page":2,"revision":7,"turn":4,"parts":{"scores":{"ratings":{"1":[1000,1105],"0":[1000,895]},"earned":{"1":["first-win"]}}}}','{"secret":"PZIPRjsI+m4BxP1VGFLpxlv6+em+AF18uaooN/m3KLc=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014651.0,'table');
INSERT INTO "tables" VALUES('940730abe4c98172',2,'closed',1800014406.0,1800014406.0,NULL,NULL,'{"seal":"60beb72824e691cfe33543e8ecdd38dc34379be958292b5329ad3d4305cfcb44","kind":"solo","seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"turn_at":1800014406.0,"id":"940730abe4c98172","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014406.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014436.0,"refused_at":1800014406.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"Xg9TyT8c1zZpNkOtjf/upL1DUhb+M8zdin/EY1+XsB8=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014406.0,'table');
INSERT INTO "tables" VALUES('45b265a5350d42b4',3,'closed',1800014408.0,1800014408.0,NULL,NULL,'{"seal":"6d85b168b69df94adbe94e1637a2974980c0a70a47abac00be84df713b56dd1c","seats":[{"person":"west:0","name":"West0","place":"west:chat1","moderates":true}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"784aacab50d9deeb"},"turn_at":1800014408.0,"id":"45b265a5350d42b4","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014408.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"wait_until":1800014438.0,"refused_at":1800014408.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"hmL4ZzVXFJuM00R2XWKjDRZMZBke+4N43bN1x7P6kwk=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014410.0,'table');
INSERT INTO "tables" VALUES('3f0ef27a83d4b5e5',5,'closed',1800014408.0,1800014460.0,NULL,NULL,'{"seal":"6f85b7b9b4c403de267ffcada0dac9a7612b3505006f50fbe1b5fca5b5b13ae7","kind":"strangers","seats":[{"person":"east:3","name":"🍀🐝","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800014460.0,"id":"3f0ef27a83d4b5e5","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014460.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014528.0,"refused_at":1800014408.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"d4L45PrDSle+4+nBk4betXd0GR+so6b5pCIxlRPRiwU=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014468.0,'table');
INSERT INTO "tables" VALUES('784aacab50d9deeb',3,'closed',1800014410.0,1800014410.0,NULL,NULL,'{"seal":"d787cb062fbfd9de6273899541aedaabce39e44b408af0892974b876621a9347","seats":[{"person":"west:3","name":"West3","place":"west:chat1"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"24ff8b7d2c28717a"},"turn_at":1800014410.0,"id":"784aacab50d9deeb","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014410.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","wait_until":1800014440.0,"refused_at":1800014410.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"QeWEi/uyE505EQ078GOFRJc7pwklYnCj6UbzKlcj7Ks=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014480.0,'table');
INSERT INTO "tables" VALUES('928e9e2b33ba86e7',6,'closed',1800014410.0,1800014416.0,NULL,NULL,'{"seal":"80a6a38489e16d5cf9de83d2f780f2a8dc27811f777c53fdeb4b647a04f2399a","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014416.0,"id":"928e9e2b33ba86e7","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014416.0,"revision":2,"turn":1}','{"secret":"vS7mjLbHqkhaq+KSRT8syYsBXp6f+l4VpJMtE9cDZ7U=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014416.0,'table');
INSERT INTO "tables" VALUES('24ff8b7d2c28717a',3,'closed',1800014480.0,1800014480.0,NULL,NULL,'{"seal":"59290d551aa94fe109161b6c2f27d18e941882fbfe9512d7d0a39ae116890075","seats":[{"person":"west:2","name":"West2","place":"west:chat1"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"ac78c8493d415606"},"turn_at":1800014480.0,"id":"24ff8b7d2c28717a","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014480.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","wait_until":1800014510.0,"refused_at":1800014480.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"c5BF9B+uM11oHD2RIcJSVhKCSPiefubOuJFlLI6BmpE=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014482.0,'table');
INSERT INTO "tables" VALUES('706170cce2e6f6ab',35,'over',1800014480.0,1800014501.0,NULL,NULL,'{"seal":"ec03ef43dbd1e00538d6cd380e64671b72145e1581f4a1a47c33927a7534a58a","kind":"strangers","seats":[{"person":"west:1","name":"🌙🐳","place":"west:1/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"east:1","name":"🎓🐳","place":"east:1/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,4],[3,4]],[[2,3],[4,5]]],"begun_at":1800014489.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,4,4,5,6],[2,2,4,5,6]],"found":3,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"b10f0f99cefef545f1022f2e57cea1e00c9f95c6044f0e079660728ee3ba800f","balances":[950,1049],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":1,"false_bids":0,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":null}},"night":{"tally":{"west:1":{"name":"🌙🐳","wins":0,"chips":-50},"east:1":{"name":"🎓🐳","wins":1,"chips":49}},"offer":{"person":"west:1","until":1800015147.0}},"turn_at":1800014501.0,"page_turn":3,"id":"706170cce2e6f6ab","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014501.0,"showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"pictured":true,"page":2,"message":"170","posted_at":1800014505.0,"revision":10,"turn":4,"shown_at":1800014505.0,"reposts":2,"reposted":2,"sent":5,"wait_until":1800014505.0},{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"168","posted_at":1800014505.0,"revision":10,"turn":4,"shown_at":1800014505.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014505.0}],"page":2,"revision":10,"turn":4,"parts":{"scores":{"ratings":{"1":[1000,1105],"0":[1000,895]},"earned":{"1":["first-win"]}}}}','{"secret":"sQ8Pmc7+9UXxAi8uV86h4AyflcYETw4HlmByjuO6gA8=","cups":[[],[]],"drawn":18,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014851.0,'table');
INSERT INTO "tables" VALUES('ac78c8493d415606',3,'closed',1800014482.0,1800014482.0,NULL,NULL,'{"seal":"91ccde7f5c508c35aad067805f0a8e561d31214b1471ca9d001a536cadcbc316","seats":[{"person":"west:3","name":"West3","place":"west:chat1"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"eaab29588691ce3d"},"turn_at":1800014482.0,"id":"ac78c8493d415606","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014482.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","wait_until":1800014512.0,"refused_at":1800014482.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"yhLPb1xiavPywBMmuiYhzsI54gRGaYxd6GpCISCChCY=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014493.0,'table');
INSERT INTO "tables" VALUES('25b833438d72cac6',6,'closed',1800014484.0,1800014489.0,NULL,NULL,'{"seal":"516bd99b19cc28080caffa42ed1175e045fcc402ab5b3ccc578af1ba3c266bf2","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014489.0,"id":"25b833438d72cac6","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014489.0,"revision":2,"turn":1}','{"secret":"zfx1u0HKB+axHgPuu6kRyCX1p5zPZXgARfDfeHtq608=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014489.0,'table');
INSERT INTO "tables" VALUES('eaab29588691ce3d',4,'closed',1800014493.0,1800014493.0,NULL,NULL,'{"seal":"eabd8fced812834d2c6fbbe3a0edc72f5b6434fdd6e97e374bf3a8b8503c21af","seats":[{"person":"west:4","name":"West4","place":"west:chat1","gone":true}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"9ddd5d4987bc2fea"},"turn_at":1800014493.0,"id":"eaab29588691ce3d","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014493.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","wait_until":1800014523.0,"refused_at":1800014493.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"1puv9JnMGp6fX0ugPO6Ps7T47VLg6hQhW5Lh69ohqgI=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014651.0,'table');
INSERT INTO "tables" VALUES('9ddd5d4987bc2fea',15,'over',1800014495.0,1800014669.0,NULL,NULL,'{"seal":"8bfaf3c341abbbfd4c7202e38d777f7baeb4965ccec1683c78713f35b2ff8516","seats":[{"person":"west:0","name":"West0","place":"west:chat1","told":1,"moderates":true,"had_a_way":true},{"person":"west:2","name":"West2","place":"west:chat1","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[5,6],[3,4]]],"begun_at":1800014651.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":12},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[4]],"found":8,"loser":0},"left":[0,1]}},"result":{"reason":"won","secret":"a9f8e3d9c44ad65de0eddb6758455dc73bb4a0db33e0245b6a080f9e128aaf32","facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[1,1],[0,1]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"sum","total":12},"short":4}}},"night":{"next_up":[{"person":"west:3","name":"West3","place":"west:chat1"}],"tally":{"west:0":{"name":"West0","wins":0,"chips":0},"west:2":{"name":"West2","wins":1,"chips":0}},"rematch":"032d44fc6204ea59"},"turn_at":1800014669.0,"page_turn":3,"id":"9ddd5d4987bc2fea","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":600,"commission":3,"limits":{}},"touched":1800014669.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"317","posted_at":1800014673.0,"revision":6,"turn":4,"shown_at":1800014673.0,"sent":4,"wait_until":1800014673.0}],"page":2,"revision":6,"turn":4,"parts":{"scores":{"ratings":{"1":[1000,1105],"0":[1000,895]}}}}','{"secret":"qfjj2cRK1l3g7dtnWEVdxzu0oNsz4CRbaggPnhKKrzI=","cups":[[],[]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014673.0,'table');
INSERT INTO "tables" VALUES('0dab5838b55a8e9e',23,'over',1800014495.0,1800014579.0,NULL,NULL,'{"seal":"87c850c3f8205b9a35e7022f3595026392dc4252352dbdc86c52cef9f0838f47","kind":"strangers","seats":[{"person":"east:2","name":"🎀🦈","place":"east:2/dm","newcomer":true,"told":1,"dawdled":true,"had_a_way":true},{"person":"east:1","name":"🎀🐳","place":"east:1/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,2],[1,2]]],"begun_at":1800014523.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,2,4,5],[1,2,4,5,6]],"found":3,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"1443ac3ae933e9db783e05b0bcf84b7a6b6537621118432c8955a6af6c4e1122","balances":[950,1098],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":5,"face":1,"sole":false},"short":2}}},"night":{"tally":{"east:2":{"name":"🎀🦈","wins":0,"chips":-50},"east:1":{"name":"🎀🐳","wins":1,"chips":49}}},"turn_at":1800014579.0,"page_turn":3,"id":"0dab5838b55a8e9e","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014579.0,"showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"pictured":true,"page":2,"message":"218","posted_at":1800014583.0,"revision":5,"turn":4,"shown_at":1800014583.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014583.0},{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"216","posted_at":1800014583.0,"revision":5,"turn":4,"shown_at":1800014583.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014583.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"1":[1105,1195],"0":[1000,904]}}}}','{"secret":"FEOsOukz6dt4PgWwvPhLemtlN2IRGEMsiVWmr2xOESI=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014583.0,'table');
INSERT INTO "tables" VALUES('93a67ae717fd42e9',7,'closed',1800014501.0,1800014523.0,NULL,NULL,'{"seal":"252a8aa567965fa940ae08101a3f48585a4136f777566199bef0b4781efbf955","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014523.0,"id":"93a67ae717fd42e9","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014523.0,"revision":2,"turn":1}','{"secret":"mvmISWut1YQyBiT+3LUF0uvd2eNqU7LW4qMWOrJIUII=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014523.0,'table');
INSERT INTO "tables" VALUES('6bd3db16cf8c38c9',3,'lobby',1800014581.0,NULL,1802606677.0,NULL,'{"seal":"5370b6a56b8341bd266d00835bed05a5156278f52c7a6c30902077f55759f08a","kind":"solo","seats":[{"person":"east:2","name":"East2","place":"east:2/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:2/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{},"turn_at":1800014677.0,"id":"6bd3db16cf8c38c9","setup":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014677.0,"showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"message":"219","posted_at":1800014583.0,"revision":3,"turn":1,"shown_at":1800014677.0,"sent":1}],"revision":3,"turn":1}','{"secret":"cuR4VgnlUpY51uMWzFEWM9631iw9vu9ZmsDjt1zznL8=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014677.0,'table');
INSERT INTO "tables" VALUES('0f909061553f8200',23,'over',1800014587.0,1800014731.0,NULL,NULL,'{"seal":"4d2318d4af0feec9733ce3c7e0d1bcdf32395ef54499bce44fab582928742741","seats":[{"person":"east:3","name":"East3","place":"east:chat1","told":2,"whispered":2,"unreached":true},{"person":"east:4","name":"East4","place":"east:chat1","told":2,"whispered":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"left":[0,2],"opener":0,"turn":null,"round":3,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[0],"penalties":[],"level":[]},"opening":[[[5,6],[3,5]]],"begun_at":1800014671.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"left":[1,2],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0],"penalties":[],"level":[]},"reveal":{"cups":[[6],[1,2]],"found":0,"loser":0},"left":[0,2]}},"result":{"reason":"won","secret":"e1a3b134524c61005de6e99cceb8ca9481e2c67f28ed08ee0b8c822162d9b92d","facts":{"habits":[{"bids":2,"false_bids":2,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":2,"right_calls":2}],"history":[[2,2],[1,2],[0,2]],"bluff":null,"call":{"seat":1,"round":2,"bid":{"type":"bid","quantity":3,"face":4,"sole":false},"short":3}}},"night":{"next_up":[{"person":"east:1","name":"East1","place":"east:chat1"}],"tally":{"east:2":{"name":"East2","wins":0,"chips":0},"east:1":{"name":"East1","wins":0,"chips":0},"east:3":{"name":"East3","wins":1,"chips":0},"east:4":{"name":"East4","wins":1,"chips":0}},"rematch":"67fc26f842d6f408"},"turn_at":1800014731.0,"page_turn":5,"id":"0f909061553f8200","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014731.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":3,"message":"419","posted_at":1800014735.0,"revision":8,"turn":6,"shown_at":1800014735.0,"reposts":1,"reposted":1,"sent":6,"wait_until":1800014735.0}],"page":3,"revision":8,"turn":6,"parts":{"scores":{"ratings":{"1":[1000,1118],"0":[1115,1001]}}}}','{"secret":"4aOxNFJMYQBd5umczrjKlIHixn8o7QjuC4yCIWLZuS0=","cups":[[],[]],"drawn":11,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014807.0,'table');
INSERT INTO "tables" VALUES('d61c8a23be79f947',26,'over',1800014597.0,1800014721.0,NULL,NULL,'{"seal":"31c0652cc9e9f6c7cc5189c9f4d6e642e69bb3bed647af132bd2a6c2ce10811c","kind":"strangers","seats":[{"person":"east:0","name":"🎈🦉","place":"east:0/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"west:4","name":"👒🐸","place":"west:4/dm","told":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,6],[3,4]],[[1,5],[1,2]]],"begun_at":1800014677.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,5,5,6,6],[1,2,2,2,2]],"found":5,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"7dd91ec14555c74799eae7cb8d9c4ff1523e7d4e02d1141c365c8ba1ea556177","balances":[1049,900],"facts":{"habits":[{"bids":1,"false_bids":0,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":null}},"night":{"tally":{"east:0":{"name":"🎈🦉","wins":1,"chips":49},"west:4":{"name":"👒🐸","wins":0,"chips":-50}},"offer":{"person":"east:0","until":1800015149.0}},"turn_at":1800014721.0,"page_turn":3,"id":"d61c8a23be79f947","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014721.0,"showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":2,"message":"396","posted_at":1800014725.0,"revision":6,"turn":4,"shown_at":1800014725.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014725.0},{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"pictured":true,"page":2,"message":"398","posted_at":1800014725.0,"revision":6,"turn":4,"shown_at":1800014725.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014725.0}],"page":2,"revision":6,"turn":4,"parts":{"scores":{"ratings":{"0":[1000,1096],"1":[895,805]},"earned":{"0":["first-win"]}}}}','{"secret":"fdkewUVVx0eZ6ufLjZxP8VI+fU4C0RQcNlyLoepVYXc=","cups":[[],[]],"drawn":18,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014849.0,'table');
INSERT INTO "tables" VALUES('57de743eb894fb63',27,'over',1800014651.0,1800014671.0,NULL,NULL,'{"seal":"29c98434287203cb76c085c08f876bc07c0357b10e48ca7d3b2152f17376c3c2","kind":"strangers","seats":[{"person":"west:0","name":"🌙🐙","place":"west:0/dm","told":1,"had_a_way":true},{"person":"east:4","name":"🎀🦊","place":"east:4/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,6],[4,5]]],"begun_at":1800014651.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":6,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,3,3,6],[1,2,2,4,6]],"found":2,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"f1429baaa0032b43d3a894f442721c1fa912ee93ca41174aefe08d6f12f2c538","balances":[900,1098],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":{"seat":1,"round":1,"bid":{"type":"bid","quantity":4,"face":6,"sole":false},"short":2},"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":6,"face":1,"sole":false},"short":4}}},"night":{"tally":{"west:0":{"name":"🌙🐙","wins":0,"chips":-100},"east:4":{"name":"🎀🦊","wins":2,"chips":98}},"offer":{"person":"west:0","until":1800015141.0}},"turn_at":1800014671.0,"page_turn":4,"id":"57de743eb894fb63","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014671.0,"showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":2,"message":"339","posted_at":1800014676.0,"revision":9,"turn":5,"shown_at":1800014676.0,"sent":3,"wait_until":1800014675.0},{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"pictured":true,"page":2,"message":"375","posted_at":1800014684.0,"revision":9,"turn":5,"shown_at":1800014684.0,"sent":3,"wait_until":1800014675.0}],"page":2,"revision":9,"turn":5,"parts":{"scores":{"ratings":{"1":[1105,1179],"0":[814,744]}}}}','{"secret":"8UKbqqADK0PTqJT0QnIcH6kS7pPKQRdK7+CNbxLyxTg=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014854.0,'table');
INSERT INTO "tables" VALUES('4f39e61c037e0097',8,'closed',1800014667.0,1800014721.0,NULL,NULL,'{"seal":"d1f70573b29f8f5941c61524cbe95151a5281ae4482cea82344066b4b12e0fef","kind":"strangers","seats":[{"person":"east:3","name":"🧢🦀","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800014721.0,"id":"4f39e61c037e0097","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014721.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014775.0,"refused_at":1800014667.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"F5JzrA4TjVt2/6b402BcmIAjMGDvzR2K7syPgXfs288=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014721.0,'table');
INSERT INTO "tables" VALUES('032d44fc6204ea59',33,'playing',1800014671.0,NULL,1800014964.0,NULL,'{"seal":"327cbba0554906bfa3483d2df4e597439f85bbe9bfbd6598dd64595c045fb8af","seats":[{"person":"west:2","name":"West2","place":"west:chat1","told":3,"had_a_way":true},{"person":"west:3","name":"West3","place":"west:chat1","newcomer":true,"told":2,"unreached":true},{"person":"west:4","name":"West4","place":"west:chat1","missed":1,"missed_since":1800014868.0,"told":3,"dawdled":true,"had_a_way":true},{"person":"west:1","name":"West1","place":"west:chat1","told":3,"had_a_way":true},{"person":"west:0","name":"West0","place":"west:chat1","told":3,"moderates":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,0,5,5,5],"opener":2,"turn":2,"round":3,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,2,0,0,0],"level":[]},"opening":[[[4,5],[6,6],[4,4],[3,5],[5,5]]],"begun_at":1800014841.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5,5,5,5],"opener":1,"turn":2,"round":2,"calls":[{"seat":1,"move":{"type":"bid","quantity":8,"face":1,"sole":true},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,1,0,0,0],"level":[]},"reveal":{"cups":[[1,1,2,2,3],[1,1,4,6,6],[1,4,5,5,6],[5,5,5,6,6],[3,4,5,5,5]],"found":5,"loser":1},"left":[5,0,5,5,5]}},"result":{},"night":{"tally":{"west:0":{"name":"West0","wins":0,"chips":0},"west:2":{"name":"West2","wins":1,"chips":0}}},"turn_at":1800014930.0,"page_turn":5,"nudged":true,"id":"032d44fc6204ea59","setup":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014930.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"page":3,"message":"567","posted_at":1800014934.0,"revision":13,"turn":5,"shown_at":1800014934.0,"reposts":2,"reposted":2,"sent":5,"wait_until":1800014934.0}],"page":3,"revision":13,"turn":5}','{"secret":"LJhsM6BjJ+NnDbuevFEZIvddnAmsEFygin6dJInr8XQ=","cups":[[1,3,4,6,6],[],[2,4,4,5,5],[1,1,3,6,6],[1,2,2,3,6]],"drawn":80,"picked":[],"handed":[],"unsure":{},"code":"u75ag5mmej4j","code_until":1800015409.0}',3,1800014934.0,'table');
INSERT INTO "tables" VALUES('7b653f57dd162ec8',6,'closed',1800014671.0,1800014677.0,NULL,NULL,'{"seal":"505ff327807e411da8d1ef293daa0d10de2b20e48d734a676e6a82043387eb9f","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014677.0,"id":"7b653f57dd162ec8","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014677.0,"revision":2,"turn":1}','{"secret":"z66JBH94XuFyhGmsFAdSQV1jQG+6uX50AcL0Qy4D7KY=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014677.0,'table');
INSERT INTO "tables" VALUES('48b29ea5d5bb685d',25,'playing',1800014721.0,NULL,1802606868.0,NULL,'{"seal":"733e48f94f79e3f1b9318debfdb41d29168b7eafe8efecfda466716e7622f026","kind":"solo","seats":[{"person":"east:1","name":"East1","place":"east:1/dm","told":4,"had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:1/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[2,5],"opener":0,"turn":0,"round":4,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,4],[4,5]]],"begun_at":1800014801.0,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[3,5],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":8,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,5,6],[2,3,5,6,6]],"found":3,"loser":0},"left":[2,5]},"notes":[[3.0,2.0,2.0,-1.7,0.8,-1.7,0.0,2.0,0.2,6.0,2.0,0.0,1.0,0.0,0.0,1.0,0.0,0.0,1.0,0.0,0.0,0.0,0.0],[2.0,2.0,1.0,2.8,0.0,1.4,2.0,0.0,2.0,1.0,0.0,0.0,1.0,0.0,1.0,0.0,0.0,0.0,1.0,0.0,0.0,0.0,0.0]]},"result":{},"night":{},"turn_at":1800014868.0,"page_turn":9,"id":"48b29ea5d5bb685d","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014868.0,"showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"page":4,"message":"559","posted_at":1800014872.0,"revision":9,"turn":9,"shown_at":1800014872.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014872.0}],"page":4,"revision":9,"turn":9}','{"secret":"zQuoamDBZRPxlUx2rSbNGyS8t/IIY64AUn1Re4C+bsU=","cups":[[2,4],[1,2,4,4,5]],"drawn":38,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014872.0,'table');
INSERT INTO "tables" VALUES('17f927f748438e88',2,'closed',1800014721.0,1800014721.0,NULL,NULL,'{"seal":"749c6a0d47fdd8efdd06230d53da8f820e343884e49d8883811e420dfc69ddbb","kind":"solo","seats":[{"person":"east:3","name":"East3","place":"east:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"east:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"turn_at":1800014721.0,"id":"17f927f748438e88","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014721.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014751.0,"refused_at":1800014721.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"8ohVMOdOlvWUZqTKt+iz5ivXy+kk1duH5ZmMxzN1faI=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014721.0,'table');
INSERT INTO "tables" VALUES('2a07adb13175b935',4,'closed',1800014803.0,1800014805.0,NULL,NULL,'{"seal":"d3b74b1ff69c443dd3f24d3e791d8c349804f8cbb3a70b818486467ec69fc528","kind":"strangers","seats":[{"person":"east:3","name":"🧢🐌","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800014805.0,"id":"2a07adb13175b935","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014805.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014879.0,"refused_at":1800014803.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"e2T7eOiIgyNWkDrR5j47oyTeKQoNL8tFQqbokwT1cFs=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014841.0,'table');
INSERT INTO "tables" VALUES('67fc26f842d6f408',17,'over',1800014807.0,1800014863.0,NULL,NULL,'{"seal":"d158064ab8057fbdb99ca0650e774c2feb85c63a57433daa663345678a1259ff","seats":[{"person":"east:4","name":"East4","place":"east:chat1","told":2,"whispered":2,"had_a_way":true},{"person":"east:1","name":"East1","place":"east:chat1","told":2,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"left":[0,2],"opener":0,"turn":null,"round":3,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[0],"penalties":[],"level":[]},"opening":[[[3,3],[2,5]]],"begun_at":1800014847.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"left":[1,2],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0],"penalties":[],"level":[]},"reveal":{"cups":[[1],[1,2]],"found":0,"loser":0},"left":[0,2]}},"result":{"reason":"won","secret":"e5b8e9a5f666312555ffdb5d44019f0e17973a860b16a98c7ba2065b48ad6d6f","facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":0},{"bids":1,"false_bids":0,"calls":1,"right_calls":1}],"history":[[2,2],[1,2],[0,2]],"bluff":null,"call":{"seat":1,"round":2,"bid":{"type":"bid","quantity":3,"face":5,"sole":false},"short":3}}},"night":{"tally":{"east:2":{"name":"East2","wins":0,"chips":0},"east:1":{"name":"East1","wins":1,"chips":0},"east:3":{"name":"East3","wins":1,"chips":0},"east:4":{"name":"East4","wins":1,"chips":0}},"rematch":"053e74515b8af268"},"turn_at":1800014863.0,"page_turn":5,"id":"67fc26f842d6f408","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014863.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":3,"message":"546","posted_at":1800014868.0,"revision":6,"turn":6,"shown_at":1800014868.0,"sent":5,"wait_until":1800014867.0}],"page":3,"revision":6,"turn":6,"parts":{"scores":{"ratings":{"1":[1029,1139],"0":[1118,1008]}}}}','{"secret":"5bjppfZmMSVV/9tdRAGfDheXOoYLFqmMe6IGW0itbW8=","cups":[[],[]],"drawn":11,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014868.0,'table');
INSERT INTO "tables" VALUES('0de94be3236d663c',7,'closed',1800014843.0,1800014930.0,1800014985.0,NULL,'{"seal":"035bb72a5e3a6f7ef22492eedf5912cd7f8782add1feb82573ce0b307316e329","kind":"strangers","seats":[{"person":"east:3","name":"🎩🐌","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800014930.0,"id":"0de94be3236d663c","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014930.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014985.0,"refused_at":1800014843.0}],"revision":2,"turn":1}','{"secret":"bfTeTdOkkOz3fgT4jIOFPwtrPyCr9JbOuJqkRwMyhEQ=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014930.0,'table');
INSERT INTO "tables" VALUES('053e74515b8af268',12,'playing',1800014866.0,NULL,1800014932.0,NULL,'{"seal":"b13c6ada02d12494bbeb8667387fc80ffc36fd23f26a2d2b16a47ca8a5b2bad8","seats":[{"person":"east:0","name":"East0","place":"east:chat1","told":1,"moderates":true,"had_a_way":true},{"person":"east:2","name":"East2","place":"east:chat1","told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,2],[4,6]]],"begun_at":1800014868.0,"rated":true,"throw":1},"result":{},"night":{"tally":{"east:2":{"name":"East2","wins":0,"chips":0},"east:1":{"name":"East1","wins":1,"chips":0},"east:3":{"name":"East3","wins":1,"chips":0},"east:4":{"name":"East4","wins":1,"chips":0}}},"turn_at":1800014868.0,"page_turn":1,"nudged":true,"reminded":true,"id":"053e74515b8af268","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014868.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","page":1,"message":"564","posted_at":1800014888.0,"revision":2,"turn":1,"shown_at":1800014872.0,"reposts":1,"reposted":1,"sent":3,"wait_until":1800014872.0}],"page":1,"revision":2,"turn":1}','{"secret":"UQKu+M8C9vhlZlIdcimAU4NwuutnDqguKp+ByRnVVCw=","cups":[[1,3,4,4,5],[1,2,2,5,6]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014903.0,'table');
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
COMMIT;
