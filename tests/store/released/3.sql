BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-10000,10);
INSERT INTO "accounts" VALUES('west:4',999,6);
INSERT INTO "accounts" VALUES('east:2',952,8);
INSERT INTO "accounts" VALUES('east:1',680,3);
INSERT INTO "accounts" VALUES('west:2',1110,8);
INSERT INTO "accounts" VALUES('east:0',650,3);
INSERT INTO "accounts" VALUES('west:3',1000,1);
INSERT INTO "accounts" VALUES('east:4',641,6);
INSERT INTO "accounts" VALUES('west:1',950,4);
INSERT INTO "accounts" VALUES('west:0',986,7);
INSERT INTO "accounts" VALUES('east:3',1000,1);
INSERT INTO "accounts" VALUES('pot:c3ae2e181fb68c71',0,4);
INSERT INTO "accounts" VALUES('pot:a17f6ca6768fa966',0,5);
INSERT INTO "accounts" VALUES('pot:069d4648060c54f5',0,7);
INSERT INTO "accounts" VALUES('house',32,7);
INSERT INTO "accounts" VALUES('pot:e459101287714ee9',0,3);
INSERT INTO "accounts" VALUES('pot:24b7521362c4bca0',0,4);
INSERT INTO "accounts" VALUES('pot:110c3e8fe801fee9',0,4);
INSERT INTO "accounts" VALUES('pot:3781c62c0591c1b9',0,4);
INSERT INTO "accounts" VALUES('pot:34e64d3c2d6304d4',0,4);
INSERT INTO "accounts" VALUES('pot:1860bd203f5fc6d6',40,2);
INSERT INTO "accounts" VALUES('pot:6d4bb9afd1b491ad',900,3);
INSERT INTO "accounts" VALUES('pot:864ca9996bec1f08',60,4);
CREATE TABLE achievements (person TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (person, name));
INSERT INTO "achievements" VALUES('west:2','first-win');
INSERT INTO "achievements" VALUES('east:2','first-win');
INSERT INTO "achievements" VALUES('east:2','bluff');
INSERT INTO "achievements" VALUES('west:2','champion');
INSERT INTO "achievements" VALUES('west:0','first-win');
INSERT INTO "achievements" VALUES('west:4','first-win');
INSERT INTO "achievements" VALUES('east:1','first-win');
INSERT INTO "achievements" VALUES('east:1','flawless');
INSERT INTO "achievements" VALUES('east:0','bluff');
INSERT INTO "achievements" VALUES('east:4','bluff');
INSERT INTO "achievements" VALUES('east:4','detector');
INSERT INTO "achievements" VALUES('east:4','first-win');
INSERT INTO "achievements" VALUES('east:4','giant');
CREATE TABLE blocked (hash TEXT PRIMARY KEY, name TEXT, at DOUBLE PRECISION NOT NULL);
CREATE TABLE endings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        page INTEGER NOT NULL,
        ending TEXT NOT NULL,
        PRIMARY KEY (table_id, page)
    );
INSERT INTO "endings" VALUES('c4182f09036330d2',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":2,"turn":3,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":true},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1],[4],[4],[5]],"found":0,"loser":2},"left":[1,1,0,1]}');
INSERT INTO "endings" VALUES('c3ae2e181fb68c71',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,3,3],[3,3,5,6,6]],"found":2,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('a17f6ca6768fa966',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,2],"opener":0,"turn":2,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":6,"face":1,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5,6],[5,6],[1,1]],"found":2,"loser":1},"left":[2,1,2]}');
INSERT INTO "endings" VALUES('c4182f09036330d2',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0,1],"opener":3,"turn":0,"round":2,"calls":[{"seat":3,"move":{"type":"bid","quantity":1,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[2],[],[2]],"found":0,"loser":3},"left":[1,1,0,0]}');
INSERT INTO "endings" VALUES('e459101287714ee9',1,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":6,"sole":true},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0],"level":[]},"reveal":{"cups":[[2,2,2,3,4],[1,3,4,6,6]],"found":2,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('a17f6ca6768fa966',2,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,1,2],"opener":1,"turn":2,"round":2,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":6,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[1],"penalties":[],"level":[]},"reveal":{"cups":[[1,5],[2],[1,4]],"found":0,"loser":1},"left":[2,0,2]}');
INSERT INTO "endings" VALUES('c4182f09036330d2',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0,0],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"sum","total":2},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[2,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[4],[],[]],"found":7,"loser":1},"left":[1,0,0,0]}');
INSERT INTO "endings" VALUES('e459101287714ee9',2,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":1,"sole":true},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[1,0],"level":[]},"reveal":{"cups":[[1,2,2,6,6],[2,2,3,4,5]],"found":1,"loser":0},"left":[0,5]}');
INSERT INTO "endings" VALUES('a17f6ca6768fa966',3,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,0,2],"opener":2,"turn":0,"round":3,"calls":[{"seat":2,"move":{"type":"bid","quantity":3,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[1],"penalties":[],"level":[]},"reveal":{"cups":[[1,6],[],[3,5]],"found":1,"loser":2},"left":[2,0,1]}');
INSERT INTO "endings" VALUES('a17f6ca6768fa966',4,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,0,1],"opener":2,"turn":0,"round":4,"calls":[{"seat":2,"move":{"type":"bid","quantity":1,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":2,"face":3,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"bid","quantity":3,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":true,"had_palifico":[1,2],"penalties":[],"level":[]},"reveal":{"cups":[[1,3],[],[2]],"found":1,"loser":2},"left":[2,0,0]}');
INSERT INTO "endings" VALUES('d10ba8cde9668aa4',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":5},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[5]],"found":9,"loser":1},"left":[1,0]}');
INSERT INTO "endings" VALUES('ecbd2ec64926463d',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"left":[2,2,2,2],"opener":3,"turn":2,"round":1,"calls":[{"seat":3,"move":{"type":"bid","quantity":5,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":7,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":7,"face":1,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,4],[3,6],[2,5],[2,3]],"found":1,"loser":1},"left":[2,1,2,2]}');
INSERT INTO "endings" VALUES('8497cd1cb986c181',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":12},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[4]],"found":10,"loser":0},"left":[0,1]}');
INSERT INTO "endings" VALUES('24b7521362c4bca0',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,4,5],[1,1,1,2,6]],"found":4,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('ecbd2ec64926463d',2,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"left":[2,1,2,2],"opener":1,"turn":2,"round":2,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":5,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[1],"penalties":[],"level":[]},"reveal":{"cups":[[4,5],[3],[2,5],[4,6]],"found":2,"loser":1},"left":[2,0,2,2]}');
INSERT INTO "endings" VALUES('110c3e8fe801fee9',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":6,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,3,5,6],[1,1,4,4,6]],"found":3,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('3781c62c0591c1b9',1,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":7,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,3,6,6],[4,5,5,5,5]],"found":1,"loser":1},"left":[5,4]}');
INSERT INTO "endings" VALUES('ecbd2ec64926463d',3,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"left":[2,0,2,2],"opener":2,"turn":3,"round":3,"calls":[{"seat":2,"move":{"type":"bid","quantity":4,"face":5,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[1],"penalties":[],"level":[]},"reveal":{"cups":[[1,6],[],[5,5],[1,4]],"found":4,"loser":3},"left":[2,0,2,1]}');
INSERT INTO "endings" VALUES('3781c62c0591c1b9',2,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[5,4],"opener":1,"turn":1,"round":2,"calls":[{"seat":1,"move":{"type":"bid","quantity":6,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":7,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,2,4],[1,1,2,4]],"found":3,"loser":0},"left":[4,4]}');
INSERT INTO "endings" VALUES('ecbd2ec64926463d',4,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"left":[2,0,2,1],"opener":3,"turn":2,"round":4,"calls":[{"seat":3,"move":{"type":"bid","quantity":1,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":true,"had_palifico":[1,3],"penalties":[],"level":[]},"reveal":{"cups":[[1,6],[],[4,6],[2]],"found":0,"loser":0},"left":[1,0,2,1]}');
INSERT INTO "endings" VALUES('3781c62c0591c1b9',3,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[4,4],"opener":0,"turn":0,"round":3,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":true},{"seat":1,"move":{"type":"bid","quantity":3,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,5,6,6],[2,4,4,5]],"found":1,"loser":1},"left":[4,3]}');
INSERT INTO "endings" VALUES('3781c62c0591c1b9',4,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[4,3],"opener":1,"turn":0,"round":4,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,4,4],[2,2,5]],"found":3,"loser":1},"left":[4,2]}');
INSERT INTO "endings" VALUES('ecbd2ec64926463d',5,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"left":[1,0,2,1],"opener":0,"turn":2,"round":5,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":5,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":true,"had_palifico":[1,3,0],"penalties":[],"level":[]},"reveal":{"cups":[[6],[],[2,2],[1]],"found":0,"loser":0},"left":[0,0,2,1]}');
INSERT INTO "endings" VALUES('34e64d3c2d6304d4',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":6,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,4,6],[1,3,3,5,5]],"found":1,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('3781c62c0591c1b9',5,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[4,2],"opener":1,"turn":1,"round":5,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":5,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,3,3],[1,2]],"found":1,"loser":0},"left":[3,2]}');
INSERT INTO "endings" VALUES('ecbd2ec64926463d',6,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"left":[0,0,2,1],"opener":2,"turn":3,"round":6,"calls":[{"seat":2,"move":{"type":"bid","quantity":1,"face":5,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[1,0],"ones_off":false,"palifico":false,"had_palifico":[1,3,0],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[2,4],[1]],"found":1,"loser":3},"left":[0,0,2,0]}');
INSERT INTO "endings" VALUES('1860bd203f5fc6d6',1,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":5,"sole":true},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":2,"face":1,"sole":true},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0],"level":[]},"reveal":{"cups":[[2,4,5,6,6],[2,3,4,6,6]],"found":0,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('3781c62c0591c1b9',6,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[3,2],"opener":0,"turn":1,"round":6,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,4,6],[5,6]],"found":1,"loser":0},"left":[2,2]}');
INSERT INTO "endings" VALUES('1860bd203f5fc6d6',2,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":2,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":1,"sole":true},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":10,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,1],"level":[]},"reveal":{"cups":[[1,1,2,2,2],[2,4,4,5,5]],"found":4,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('3781c62c0591c1b9',7,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2],"opener":0,"turn":1,"round":7,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6,6],[3,5]],"found":0,"loser":0},"left":[1,2]}');
INSERT INTO "endings" VALUES('1860bd203f5fc6d6',3,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":5,"sole":true},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[1,1],"level":[]},"reveal":{"cups":[[1,1,3,3,3],[1,3,4,4,6]],"found":0,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('3781c62c0591c1b9',8,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,2],"opener":0,"turn":1,"round":8,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0],"penalties":[],"level":[]},"reveal":{"cups":[[6],[3,6]],"found":0,"loser":0},"left":[0,2]}');
INSERT INTO "endings" VALUES('1860bd203f5fc6d6',4,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":4,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":4,"face":3,"sole":true},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":8,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[2,1],"level":[]},"reveal":{"cups":[[2,4,4,6,6],[1,2,3,5,5]],"found":3,"loser":0},"left":[5,5]}');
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
INSERT INTO "ledger" VALUES('west:4',1,1800014400.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',2,1800014470.0,'welcome',NULL,-1000,-2000);
INSERT INTO "ledger" VALUES('east:2',1,1800014470.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',3,1800014470.0,'welcome',NULL,-1000,-3000);
INSERT INTO "ledger" VALUES('east:1',1,1800014470.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',4,1800014470.0,'welcome',NULL,-1000,-4000);
INSERT INTO "ledger" VALUES('west:2',1,1800014470.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',5,1800014472.0,'welcome',NULL,-1000,-5000);
INSERT INTO "ledger" VALUES('east:0',1,1800014472.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',6,1800014474.0,'welcome',NULL,-1000,-6000);
INSERT INTO "ledger" VALUES('west:3',1,1800014474.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',7,1800014476.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('east:4',1,1800014476.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',8,1800014480.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('west:1',1,1800014480.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',9,1800014484.0,'welcome',NULL,-1000,-9000);
INSERT INTO "ledger" VALUES('west:0',1,1800014484.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',10,1800014488.0,'welcome',NULL,-1000,-10000);
INSERT INTO "ledger" VALUES('east:3',1,1800014488.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:2',2,1800014490.0,'stake','c3ae2e181fb68c71',-50,950);
INSERT INTO "ledger" VALUES('pot:c3ae2e181fb68c71',1,1800014490.0,'stake','c3ae2e181fb68c71',50,50);
INSERT INTO "ledger" VALUES('east:2',2,1800014490.0,'stake','c3ae2e181fb68c71',-50,950);
INSERT INTO "ledger" VALUES('pot:c3ae2e181fb68c71',2,1800014490.0,'stake','c3ae2e181fb68c71',50,100);
INSERT INTO "ledger" VALUES('east:2',3,1800014528.0,'stake','a17f6ca6768fa966',-300,650);
INSERT INTO "ledger" VALUES('pot:a17f6ca6768fa966',1,1800014528.0,'stake','a17f6ca6768fa966',300,300);
INSERT INTO "ledger" VALUES('east:0',2,1800014528.0,'stake','a17f6ca6768fa966',-300,700);
INSERT INTO "ledger" VALUES('pot:a17f6ca6768fa966',2,1800014528.0,'stake','a17f6ca6768fa966',300,600);
INSERT INTO "ledger" VALUES('east:4',2,1800014528.0,'stake','a17f6ca6768fa966',-300,700);
INSERT INTO "ledger" VALUES('pot:a17f6ca6768fa966',3,1800014528.0,'stake','a17f6ca6768fa966',300,900);
INSERT INTO "ledger" VALUES('west:2',3,1800014536.0,'stake','069d4648060c54f5',-15,935);
INSERT INTO "ledger" VALUES('pot:069d4648060c54f5',1,1800014536.0,'stake','069d4648060c54f5',15,15);
INSERT INTO "ledger" VALUES('west:0',2,1800014536.0,'stake','069d4648060c54f5',-15,985);
INSERT INTO "ledger" VALUES('pot:069d4648060c54f5',2,1800014536.0,'stake','069d4648060c54f5',15,30);
INSERT INTO "ledger" VALUES('west:1',2,1800014536.0,'stake','069d4648060c54f5',-15,985);
INSERT INTO "ledger" VALUES('pot:069d4648060c54f5',3,1800014536.0,'stake','069d4648060c54f5',15,45);
INSERT INTO "ledger" VALUES('west:4',2,1800014536.0,'stake','069d4648060c54f5',-15,985);
INSERT INTO "ledger" VALUES('pot:069d4648060c54f5',4,1800014536.0,'stake','069d4648060c54f5',15,60);
INSERT INTO "ledger" VALUES('pot:c3ae2e181fb68c71',3,1800014602.0,'won','c3ae2e181fb68c71',-99,1);
INSERT INTO "ledger" VALUES('west:2',4,1800014602.0,'won','c3ae2e181fb68c71',99,1034);
INSERT INTO "ledger" VALUES('pot:c3ae2e181fb68c71',4,1800014602.0,'commission','c3ae2e181fb68c71',-1,0);
INSERT INTO "ledger" VALUES('house',1,1800014602.0,'commission','c3ae2e181fb68c71',1,1);
INSERT INTO "ledger" VALUES('east:1',2,1800014642.0,'stake','e459101287714ee9',-20,980);
INSERT INTO "ledger" VALUES('pot:e459101287714ee9',1,1800014642.0,'stake','e459101287714ee9',20,20);
INSERT INTO "ledger" VALUES('east:2',4,1800014642.0,'stake','e459101287714ee9',-20,630);
INSERT INTO "ledger" VALUES('pot:e459101287714ee9',2,1800014642.0,'stake','e459101287714ee9',20,40);
INSERT INTO "ledger" VALUES('pot:e459101287714ee9',3,1800014722.0,'won','e459101287714ee9',-40,0);
INSERT INTO "ledger" VALUES('east:2',5,1800014722.0,'won','e459101287714ee9',40,670);
INSERT INTO "ledger" VALUES('pot:a17f6ca6768fa966',4,1800014746.0,'won','a17f6ca6768fa966',-882,18);
INSERT INTO "ledger" VALUES('east:2',6,1800014746.0,'won','a17f6ca6768fa966',882,1552);
INSERT INTO "ledger" VALUES('pot:a17f6ca6768fa966',5,1800014746.0,'commission','a17f6ca6768fa966',-18,0);
INSERT INTO "ledger" VALUES('house',2,1800014746.0,'commission','a17f6ca6768fa966',18,19);
INSERT INTO "ledger" VALUES('pot:069d4648060c54f5',5,1800014796.0,'won','069d4648060c54f5',-42,18);
INSERT INTO "ledger" VALUES('west:2',5,1800014796.0,'won','069d4648060c54f5',42,1076);
INSERT INTO "ledger" VALUES('pot:069d4648060c54f5',6,1800014796.0,'won','069d4648060c54f5',-17,1);
INSERT INTO "ledger" VALUES('west:0',3,1800014796.0,'won','069d4648060c54f5',17,1002);
INSERT INTO "ledger" VALUES('pot:069d4648060c54f5',7,1800014796.0,'commission','069d4648060c54f5',-1,0);
INSERT INTO "ledger" VALUES('house',3,1800014796.0,'commission','069d4648060c54f5',1,20);
INSERT INTO "ledger" VALUES('east:4',3,1800014860.0,'stake','24b7521362c4bca0',-50,650);
INSERT INTO "ledger" VALUES('pot:24b7521362c4bca0',1,1800014860.0,'stake','24b7521362c4bca0',50,50);
INSERT INTO "ledger" VALUES('west:0',4,1800014860.0,'stake','24b7521362c4bca0',-50,952);
INSERT INTO "ledger" VALUES('pot:24b7521362c4bca0',2,1800014860.0,'stake','24b7521362c4bca0',50,100);
INSERT INTO "ledger" VALUES('pot:24b7521362c4bca0',3,1800014868.0,'won','24b7521362c4bca0',-99,1);
INSERT INTO "ledger" VALUES('west:0',5,1800014868.0,'won','24b7521362c4bca0',99,1051);
INSERT INTO "ledger" VALUES('pot:24b7521362c4bca0',4,1800014868.0,'commission','24b7521362c4bca0',-1,0);
INSERT INTO "ledger" VALUES('house',4,1800014868.0,'commission','24b7521362c4bca0',1,21);
INSERT INTO "ledger" VALUES('east:0',3,1800014870.0,'stake','110c3e8fe801fee9',-50,650);
INSERT INTO "ledger" VALUES('pot:110c3e8fe801fee9',1,1800014870.0,'stake','110c3e8fe801fee9',50,50);
INSERT INTO "ledger" VALUES('west:4',3,1800014870.0,'stake','110c3e8fe801fee9',-50,935);
INSERT INTO "ledger" VALUES('pot:110c3e8fe801fee9',2,1800014870.0,'stake','110c3e8fe801fee9',50,100);
INSERT INTO "ledger" VALUES('east:2',7,1800014940.0,'stake','3781c62c0591c1b9',-300,1252);
INSERT INTO "ledger" VALUES('pot:3781c62c0591c1b9',1,1800014940.0,'stake','3781c62c0591c1b9',300,300);
INSERT INTO "ledger" VALUES('east:4',4,1800014940.0,'stake','3781c62c0591c1b9',-300,350);
INSERT INTO "ledger" VALUES('pot:3781c62c0591c1b9',2,1800014940.0,'stake','3781c62c0591c1b9',300,600);
INSERT INTO "ledger" VALUES('pot:110c3e8fe801fee9',3,1800014946.0,'won','110c3e8fe801fee9',-99,1);
INSERT INTO "ledger" VALUES('west:4',4,1800014946.0,'won','110c3e8fe801fee9',99,1034);
INSERT INTO "ledger" VALUES('pot:110c3e8fe801fee9',4,1800014946.0,'commission','110c3e8fe801fee9',-1,0);
INSERT INTO "ledger" VALUES('house',5,1800014946.0,'commission','110c3e8fe801fee9',1,22);
INSERT INTO "ledger" VALUES('west:2',6,1800019072.0,'stake','34e64d3c2d6304d4',-50,1026);
INSERT INTO "ledger" VALUES('pot:34e64d3c2d6304d4',1,1800019072.0,'stake','34e64d3c2d6304d4',50,50);
INSERT INTO "ledger" VALUES('west:0',6,1800019072.0,'stake','34e64d3c2d6304d4',-50,1001);
INSERT INTO "ledger" VALUES('pot:34e64d3c2d6304d4',2,1800019072.0,'stake','34e64d3c2d6304d4',50,100);
INSERT INTO "ledger" VALUES('pot:34e64d3c2d6304d4',3,1800019144.0,'won','34e64d3c2d6304d4',-99,1);
INSERT INTO "ledger" VALUES('west:2',7,1800019144.0,'won','34e64d3c2d6304d4',99,1125);
INSERT INTO "ledger" VALUES('pot:34e64d3c2d6304d4',4,1800019144.0,'commission','34e64d3c2d6304d4',-1,0);
INSERT INTO "ledger" VALUES('house',6,1800019144.0,'commission','34e64d3c2d6304d4',1,23);
INSERT INTO "ledger" VALUES('west:4',5,1800019144.0,'stake','1860bd203f5fc6d6',-20,1014);
INSERT INTO "ledger" VALUES('pot:1860bd203f5fc6d6',1,1800019144.0,'stake','1860bd203f5fc6d6',20,20);
INSERT INTO "ledger" VALUES('west:1',3,1800019144.0,'stake','1860bd203f5fc6d6',-20,965);
INSERT INTO "ledger" VALUES('pot:1860bd203f5fc6d6',2,1800019144.0,'stake','1860bd203f5fc6d6',20,40);
INSERT INTO "ledger" VALUES('pot:3781c62c0591c1b9',3,1800023180.0,'won','3781c62c0591c1b9',-591,9);
INSERT INTO "ledger" VALUES('east:4',5,1800023180.0,'won','3781c62c0591c1b9',591,941);
INSERT INTO "ledger" VALUES('pot:3781c62c0591c1b9',4,1800023180.0,'commission','3781c62c0591c1b9',-9,0);
INSERT INTO "ledger" VALUES('house',7,1800023180.0,'commission','3781c62c0591c1b9',9,32);
INSERT INTO "ledger" VALUES('east:2',8,1800023266.0,'stake','6d4bb9afd1b491ad',-300,952);
INSERT INTO "ledger" VALUES('pot:6d4bb9afd1b491ad',1,1800023266.0,'stake','6d4bb9afd1b491ad',300,300);
INSERT INTO "ledger" VALUES('east:1',3,1800023266.0,'stake','6d4bb9afd1b491ad',-300,680);
INSERT INTO "ledger" VALUES('pot:6d4bb9afd1b491ad',2,1800023266.0,'stake','6d4bb9afd1b491ad',300,600);
INSERT INTO "ledger" VALUES('east:4',6,1800023266.0,'stake','6d4bb9afd1b491ad',-300,641);
INSERT INTO "ledger" VALUES('pot:6d4bb9afd1b491ad',3,1800023266.0,'stake','6d4bb9afd1b491ad',300,900);
INSERT INTO "ledger" VALUES('west:0',7,1800023272.0,'stake','864ca9996bec1f08',-15,986);
INSERT INTO "ledger" VALUES('pot:864ca9996bec1f08',1,1800023272.0,'stake','864ca9996bec1f08',15,15);
INSERT INTO "ledger" VALUES('west:2',8,1800023272.0,'stake','864ca9996bec1f08',-15,1110);
INSERT INTO "ledger" VALUES('pot:864ca9996bec1f08',2,1800023272.0,'stake','864ca9996bec1f08',15,30);
INSERT INTO "ledger" VALUES('west:4',6,1800023272.0,'stake','864ca9996bec1f08',-15,999);
INSERT INTO "ledger" VALUES('pot:864ca9996bec1f08',3,1800023272.0,'stake','864ca9996bec1f08',15,45);
INSERT INTO "ledger" VALUES('west:1',4,1800023272.0,'stake','864ca9996bec1f08',-15,950);
INSERT INTO "ledger" VALUES('pot:864ca9996bec1f08',4,1800023272.0,'stake','864ca9996bec1f08',15,60);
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
INSERT INTO "moves" VALUES('c3ae2e181fb68c71',1,'3x6');
INSERT INTO "moves" VALUES('c4182f09036330d2',1,'timeout');
INSERT INTO "moves" VALUES('a17f6ca6768fa966',1,'6x4');
INSERT INTO "moves" VALUES('c4182f09036330d2',2,'liar');
INSERT INTO "moves" VALUES('c3ae2e181fb68c71',2,'liar');
INSERT INTO "moves" VALUES('a17f6ca6768fa966',2,'6x1');
INSERT INTO "moves" VALUES('c4182f09036330d2',3,'1x4');
INSERT INTO "moves" VALUES('a17f6ca6768fa966',3,'liar');
INSERT INTO "moves" VALUES('c4182f09036330d2',4,'liar');
INSERT INTO "moves" VALUES('e459101287714ee9',1,'5x6 sole');
INSERT INTO "moves" VALUES('e459101287714ee9',2,'liar');
INSERT INTO "moves" VALUES('a17f6ca6768fa966',4,'5x6');
INSERT INTO "moves" VALUES('c4182f09036330d2',5,'sum 2');
INSERT INTO "moves" VALUES('a17f6ca6768fa966',5,'liar');
INSERT INTO "moves" VALUES('c4182f09036330d2',6,'liar');
INSERT INTO "moves" VALUES('e459101287714ee9',3,'2x1 sole');
INSERT INTO "moves" VALUES('a17f6ca6768fa966',6,'3x2');
INSERT INTO "moves" VALUES('e459101287714ee9',4,'liar');
INSERT INTO "moves" VALUES('a17f6ca6768fa966',7,'liar');
INSERT INTO "moves" VALUES('a17f6ca6768fa966',8,'1x3');
INSERT INTO "moves" VALUES('a17f6ca6768fa966',9,'2x3');
INSERT INTO "moves" VALUES('a17f6ca6768fa966',10,'3x3');
INSERT INTO "moves" VALUES('a17f6ca6768fa966',11,'liar');
INSERT INTO "moves" VALUES('d10ba8cde9668aa4',1,'sum 5');
INSERT INTO "moves" VALUES('d10ba8cde9668aa4',2,'liar');
INSERT INTO "moves" VALUES('ecbd2ec64926463d',1,'5x5');
INSERT INTO "moves" VALUES('ecbd2ec64926463d',2,'7x5');
INSERT INTO "moves" VALUES('ecbd2ec64926463d',3,'7x1');
INSERT INTO "moves" VALUES('ecbd2ec64926463d',4,'liar');
INSERT INTO "moves" VALUES('8497cd1cb986c181',1,'sum 12');
INSERT INTO "moves" VALUES('8497cd1cb986c181',2,'liar');
INSERT INTO "moves" VALUES('24b7521362c4bca0',1,'5x1');
INSERT INTO "moves" VALUES('24b7521362c4bca0',2,'liar');
INSERT INTO "moves" VALUES('ecbd2ec64926463d',5,'5x5');
INSERT INTO "moves" VALUES('110c3e8fe801fee9',1,'3x3');
INSERT INTO "moves" VALUES('3781c62c0591c1b9',2,'3x3');
INSERT INTO "moves" VALUES('110c3e8fe801fee9',2,'6x3');
INSERT INTO "moves" VALUES('ecbd2ec64926463d',6,'liar');
INSERT INTO "moves" VALUES('3781c62c0591c1b9',3,'7x2');
INSERT INTO "moves" VALUES('110c3e8fe801fee9',3,'liar');
INSERT INTO "moves" VALUES('3781c62c0591c1b9',4,'liar');
INSERT INTO "moves" VALUES('ecbd2ec64926463d',7,'4x5');
INSERT INTO "moves" VALUES('ecbd2ec64926463d',8,'liar');
INSERT INTO "moves" VALUES('3781c62c0591c1b9',5,'6x3');
INSERT INTO "moves" VALUES('3781c62c0591c1b9',6,'7x1');
INSERT INTO "moves" VALUES('ecbd2ec64926463d',9,'1x3');
INSERT INTO "moves" VALUES('3781c62c0591c1b9',7,'liar');
INSERT INTO "moves" VALUES('3781c62c0591c1b9',8,'timeout');
INSERT INTO "moves" VALUES('ecbd2ec64926463d',10,'4x3');
INSERT INTO "moves" VALUES('ecbd2ec64926463d',11,'liar');
INSERT INTO "moves" VALUES('3781c62c0591c1b9',9,'3x3');
INSERT INTO "moves" VALUES('3781c62c0591c1b9',10,'liar');
INSERT INTO "moves" VALUES('3781c62c0591c1b9',11,'5x4');
INSERT INTO "moves" VALUES('ecbd2ec64926463d',12,'4x5');
INSERT INTO "moves" VALUES('3781c62c0591c1b9',12,'liar');
INSERT INTO "moves" VALUES('34e64d3c2d6304d4',1,'6x4');
INSERT INTO "moves" VALUES('ecbd2ec64926463d',13,'liar');
INSERT INTO "moves" VALUES('34e64d3c2d6304d4',2,'liar');
INSERT INTO "moves" VALUES('3781c62c0591c1b9',13,'4x3');
INSERT INTO "moves" VALUES('ecbd2ec64926463d',14,'1x5');
INSERT INTO "moves" VALUES('3781c62c0591c1b9',14,'5x4');
INSERT INTO "moves" VALUES('1860bd203f5fc6d6',2,'2x5 sole');
INSERT INTO "moves" VALUES('3781c62c0591c1b9',15,'liar');
INSERT INTO "moves" VALUES('ecbd2ec64926463d',15,'liar');
INSERT INTO "moves" VALUES('1860bd203f5fc6d6',3,'2x1 sole');
INSERT INTO "moves" VALUES('3781c62c0591c1b9',16,'3x5');
INSERT INTO "moves" VALUES('1860bd203f5fc6d6',4,'liar');
INSERT INTO "moves" VALUES('1860bd203f5fc6d6',5,'4x1 sole');
INSERT INTO "moves" VALUES('3781c62c0591c1b9',17,'liar');
INSERT INTO "moves" VALUES('1860bd203f5fc6d6',6,'10x5');
INSERT INTO "moves" VALUES('1860bd203f5fc6d6',7,'liar');
INSERT INTO "moves" VALUES('3781c62c0591c1b9',18,'4x2');
INSERT INTO "moves" VALUES('3781c62c0591c1b9',19,'liar');
INSERT INTO "moves" VALUES('1860bd203f5fc6d6',8,'4x5 sole');
INSERT INTO "moves" VALUES('1860bd203f5fc6d6',9,'liar');
INSERT INTO "moves" VALUES('3781c62c0591c1b9',20,'3x4');
INSERT INTO "moves" VALUES('1860bd203f5fc6d6',10,'3x6');
INSERT INTO "moves" VALUES('3781c62c0591c1b9',21,'liar');
INSERT INTO "moves" VALUES('1860bd203f5fc6d6',11,'4x3 sole');
INSERT INTO "moves" VALUES('1860bd203f5fc6d6',12,'8x4');
INSERT INTO "moves" VALUES('1860bd203f5fc6d6',13,'liar');
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('trace key','a0909111f1c68c7fca56aebbe3acccdd759d58452ba51efd2bc7736b0339b2c7');
INSERT INTO "notes" VALUES('house ban key','102c2146c37e9afc1554a94ad64a2b4662a5e1cd693648d32ea515813d5dc344');
INSERT INTO "notes" VALUES('last recovery','1800023226.0');
CREATE TABLE orders (id TEXT PRIMARY KEY, words TEXT, answer TEXT);
CREATE TABLE people (
        id TEXT PRIMARY KEY,
        dms INTEGER NOT NULL DEFAULT 1,
        dm TEXT,
        dm_refused_at DOUBLE PRECISION,
        language TEXT,
        forgetting INTEGER NOT NULL DEFAULT 0
    , name_expired DOUBLE PRECISION);
INSERT INTO "people" VALUES('east:1',0,'east:1/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:3',1,'east:3/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:2',1,'west:2/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:2',1,'east:2/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:0',0,'east:0/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:4',1,'west:4/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:0',0,'west:0/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:3',1,NULL,1800023270.0,NULL,0,NULL);
INSERT INTO "people" VALUES('west:1',0,'west:1/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:4',1,'east:4/dm',NULL,NULL,0,NULL);
CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        live INTEGER NOT NULL,
        active INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, address)
    );
INSERT INTO "places" VALUES('d98e4dd66f4cc877','east:3/dm',0,0,1800014470.0);
INSERT INTO "places" VALUES('9f5113a7104f2549','east:3/dm',0,0,1800014488.0);
INSERT INTO "places" VALUES('4e3c3aa8072aaee9','west:3/dm',0,0,1800014596.0);
INSERT INTO "places" VALUES('2fd303b0a1c51e80','east:1/dm',0,0,1800014718.0);
INSERT INTO "places" VALUES('a2ecf3beec03e201','east:1/dm',1,1,NULL);
INSERT INTO "places" VALUES('c4182f09036330d2','west:2/dm',0,0,1800014718.0);
INSERT INTO "places" VALUES('c4182f09036330d2','west:0/dm',0,0,1800014718.0);
INSERT INTO "places" VALUES('c4182f09036330d2','west:1/dm',0,0,1800014718.0);
INSERT INTO "places" VALUES('c4182f09036330d2','west:4/dm',0,0,1800014718.0);
INSERT INTO "places" VALUES('6e0445cf4bedc006','east:chat0',0,0,1800014727.0);
INSERT INTO "places" VALUES('528ef23cb96d0ddf','east:3/dm',0,0,1800014608.0);
INSERT INTO "places" VALUES('e2a9b5ce8cebf5ae','east:chat0',0,0,1800014735.0);
INSERT INTO "places" VALUES('c3ae2e181fb68c71','east:2/dm',0,0,1800014602.0);
INSERT INTO "places" VALUES('c3ae2e181fb68c71','west:2/dm',0,0,1800014602.0);
INSERT INTO "places" VALUES('c0c6797bceca1b6f','east:chat0',0,0,1800014746.0);
INSERT INTO "places" VALUES('c581c83fe72175ae','west:3/dm',0,0,1800014770.0);
INSERT INTO "places" VALUES('a17f6ca6768fa966','east:chat1',0,0,1800014746.0);
INSERT INTO "places" VALUES('1860bd203f5fc6d6','west:chat1',1,1,NULL);
INSERT INTO "places" VALUES('1860bd203f5fc6d6','west:chat0',1,1,NULL);
INSERT INTO "places" VALUES('b8b2897dc433b05c','east:chat0',0,0,1800014794.0);
INSERT INTO "places" VALUES('d10ba8cde9668aa4','west:2/dm',0,0,1800014792.0);
INSERT INTO "places" VALUES('d10ba8cde9668aa4','west:0/dm',0,0,1800014792.0);
INSERT INTO "places" VALUES('e459101287714ee9','east:1/dm',0,0,1800014722.0);
INSERT INTO "places" VALUES('e459101287714ee9','east:2/dm',0,0,1800014722.0);
INSERT INTO "places" VALUES('e459101287714ee9','east:chat0',0,0,1800014722.0);
INSERT INTO "places" VALUES('069d4648060c54f5','west:chat0',0,0,1800014796.0);
INSERT INTO "places" VALUES('af4558dd9b904be4','west:3/dm',0,0,1800014796.0);
INSERT INTO "places" VALUES('8497cd1cb986c181','west:4/dm',0,0,1800014864.0);
INSERT INTO "places" VALUES('fa7398a99bbeb271','east:3/dm',0,0,1800014878.0);
INSERT INTO "places" VALUES('24b7521362c4bca0','east:4/dm',0,0,1800014868.0);
INSERT INTO "places" VALUES('24b7521362c4bca0','west:0/dm',0,0,1800014868.0);
INSERT INTO "places" VALUES('110c3e8fe801fee9','east:0/dm',0,0,1800014946.0);
INSERT INTO "places" VALUES('110c3e8fe801fee9','west:4/dm',0,0,1800014946.0);
INSERT INTO "places" VALUES('c0cbe97006612c7a','west:1/dm',1,1,NULL);
INSERT INTO "places" VALUES('b4eb262837757857','west:chat1',0,0,1800019109.0);
INSERT INTO "places" VALUES('65218590f6aed7a8','east:2/dm',1,1,NULL);
INSERT INTO "places" VALUES('e2ec8847ead788e3','east:3/dm',0,0,1800023152.0);
INSERT INTO "places" VALUES('9b082071c5405a23','east:chat0',0,1,NULL);
INSERT INTO "places" VALUES('5fc8a9ac4f1f3395','east:chat0',1,1,NULL);
INSERT INTO "places" VALUES('ecbd2ec64926463d','east:2/dm',0,0,1800023150.0);
INSERT INTO "places" VALUES('ecbd2ec64926463d','east:4/dm',0,0,1800023150.0);
INSERT INTO "places" VALUES('ecbd2ec64926463d','east:1/dm',0,0,1800023150.0);
INSERT INTO "places" VALUES('ecbd2ec64926463d','east:0/dm',0,0,1800023150.0);
INSERT INTO "places" VALUES('ecbd2ec64926463d','east:chat0',0,0,1800023150.0);
INSERT INTO "places" VALUES('431cfc587ce05ef9','west:3/dm',0,0,1800023174.0);
INSERT INTO "places" VALUES('625b17d78775abab','east:4/dm',1,1,NULL);
INSERT INTO "places" VALUES('34e64d3c2d6304d4','west:2/dm',0,0,1800019144.0);
INSERT INTO "places" VALUES('34e64d3c2d6304d4','west:0/dm',0,0,1800019144.0);
INSERT INTO "places" VALUES('3781c62c0591c1b9','east:chat1',0,0,1800023180.0);
INSERT INTO "places" VALUES('8048935bbe12b074','east:3/dm',0,0,1800023190.0);
INSERT INTO "places" VALUES('6d4bb9afd1b491ad','east:chat1',1,1,NULL);
INSERT INTO "places" VALUES('781b130154695a3e','east:3/dm',1,1,NULL);
INSERT INTO "places" VALUES('864ca9996bec1f08','west:chat0',0,1,NULL);
INSERT INTO "places" VALUES('2121990ef5884b9e','west:0/dm',1,1,NULL);
INSERT INTO "places" VALUES('649428b12729d18b','west:4/dm',0,1,NULL);
INSERT INTO "places" VALUES('649428b12729d18b','west:2/dm',0,1,NULL);
INSERT INTO "places" VALUES('649428b12729d18b','west:0/dm',0,1,NULL);
INSERT INTO "places" VALUES('649428b12729d18b','west:1/dm',0,1,NULL);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('west:2','duel',2,2);
INSERT INTO "played" VALUES('east:2','duel',1,0);
INSERT INTO "played" VALUES('west:2','classic',2,2);
INSERT INTO "played" VALUES('west:0','classic',2,0);
INSERT INTO "played" VALUES('west:4','classic',1,0);
INSERT INTO "played" VALUES('west:1','classic',1,0);
INSERT INTO "played" VALUES('east:2','bar',1,1);
INSERT INTO "played" VALUES('east:1','bar',1,0);
INSERT INTO "played" VALUES('east:2','perudo',3,1);
INSERT INTO "played" VALUES('east:4','perudo',3,1);
INSERT INTO "played" VALUES('east:0','perudo',2,0);
INSERT INTO "played" VALUES('west:2','tournament',1,1);
INSERT INTO "played" VALUES('west:0','tournament',1,0);
INSERT INTO "played" VALUES('west:4','tournament',1,0);
INSERT INTO "played" VALUES('west:4','computer',1,0);
INSERT INTO "played" VALUES('west:0','duel',2,1);
INSERT INTO "played" VALUES('east:4','duel',1,0);
INSERT INTO "played" VALUES('west:4','duel',1,1);
INSERT INTO "played" VALUES('east:0','duel',1,0);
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
INSERT INTO "players" VALUES('west:2',3.40877151291473481356e+01,7.48257356185446464991e+00,1364,4,4,2,0,3,3,4);
INSERT INTO "players" VALUES('east:2',2.53352599348667766325e+01,7.37572559258501847523e+00,1013,0,2,11,10,9,7,5);
INSERT INTO "players" VALUES('west:0',24.5153471773064,7.36463696691066882493e+00,981,0,1,1,1,3,1,4);
INSERT INTO "players" VALUES('west:4',2.39851520806109235199e+01,7.80160495916662455329e+00,959,1,1,2,1,2,2,2);
INSERT INTO "players" VALUES('west:1',25.0,8.33333333333333392545e+00,1000,0,0,0,0,0,0,0);
INSERT INTO "players" VALUES('east:1',2.48596794007566259656e+01,7.99061858791066814688e+00,994,1,1,4,2,4,4,2);
INSERT INTO "players" VALUES('east:4',2.23271945596841341345e+01,7.37192596952076,893,1,1,11,9,7,7,4);
INSERT INTO "players" VALUES('east:0',1.92076828844840505894e+01,7.59459220341999241554e+00,768,0,0,6,6,0,0,3);
CREATE TABLE podiums (
        community TEXT NOT NULL,
        month INTEGER NOT NULL,
        person TEXT NOT NULL,
        place INTEGER NOT NULL,
        points INTEGER NOT NULL,
        PRIMARY KEY (community, month, person)
    );
CREATE TABLE rated (players TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL, games INTEGER NOT NULL);
INSERT INTO "rated" VALUES('472dd94476618910d0c3e2e703046d6c',1800014490.0,1);
INSERT INTO "rated" VALUES('a74def712fc0f82331f0c13d9a2ed0f7',1800014528.0,2);
INSERT INTO "rated" VALUES('7c4761b1ed4cf390ae3643059f920ae2',1800014528.0,2);
INSERT INTO "rated" VALUES('848f443fa8f4a8bb405755c2507e220f',1800014528.0,4);
INSERT INTO "rated" VALUES('47b67e082821143105b22a3d77f4e29b',1800014642.0,3);
INSERT INTO "rated" VALUES('a461c6554ad9607d76b3ac21bb5e68c2',1800014810.0,1);
INSERT INTO "rated" VALUES('bc243da0746672e52e59c6925633f2e5',1800014810.0,2);
INSERT INTO "rated" VALUES('78c5083ecc8e62196eb397d28640f71b',1800014860.0,1);
INSERT INTO "rated" VALUES('1955846c931ab7804ecbcf3019c3e9e0',1800014870.0,1);
INSERT INTO "rated" VALUES('b637a4b1f79761f3656a24b974547035',1800019072.0,1);
INSERT INTO "rated" VALUES('a553a6425c53d5fb4169fb8bf01a43e9',1800019144.0,1);
CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "requests" VALUES('e721e9f57f5a4857aa22220e72a820e9',1800014400.0);
INSERT INTO "requests" VALUES('6e9f43813f86baf1879f96ba064cd3b3',1800014470.0);
INSERT INTO "requests" VALUES('dd56ba6cbd56451c7a7346def88b8fa8',1800014470.0);
INSERT INTO "requests" VALUES('6602268483bd7c7f95dcd1d1a3467612',1800014470.0);
INSERT INTO "requests" VALUES('ff14e14c208d414590558c2e333a73da',1800014470.0);
INSERT INTO "requests" VALUES('5b958a204ef3002c71e1e2c7c1ef0b75',1800014470.0);
INSERT INTO "requests" VALUES('2bac0944fd75814ac95de0d473d08395',1800014472.0);
INSERT INTO "requests" VALUES('829099d79bf57d54ad72bf0c9f5f3e1b',1800014472.0);
INSERT INTO "requests" VALUES('dba226337409b3b3dbf58596d59beff2',1800014472.0);
INSERT INTO "requests" VALUES('3b98e02b4f948efee1424ab325a59b1e',1800014474.0);
INSERT INTO "requests" VALUES('07fc9dbd39cc3b09602e29eb5ca5dca3',1800014474.0);
INSERT INTO "requests" VALUES('fe36ea2a6d33301da9036deee167ffad',1800014476.0);
INSERT INTO "requests" VALUES('c2ac0f1345d2d0cc96433d444efc0446',1800014476.0);
INSERT INTO "requests" VALUES('13b153857965beac25580310673934a8',1800014478.0);
INSERT INTO "requests" VALUES('52dd53cfd903d5bef855c4e27fe7c516',1800014480.0);
INSERT INTO "requests" VALUES('5b2f3c7f5010f977bc2a9963972712ac',1800014480.0);
INSERT INTO "requests" VALUES('a8a40ed19674480a46f4c3d67d895cf2',1800014480.0);
INSERT INTO "requests" VALUES('f7e5c40f9d021ab02890dde5bcc0a589',1800014486.0);
INSERT INTO "requests" VALUES('6fb89d982c36f09b9ada3595cf74b989',1800014486.0);
INSERT INTO "requests" VALUES('f4bb1910356a9d9433afad23ff1c5653',1800014486.0);
INSERT INTO "requests" VALUES('7c24884feda78b2962e5ab8afef1a5c0',1800014486.0);
INSERT INTO "requests" VALUES('0b64a7a5d76e7347c549fce507ec33de',1800014486.0);
INSERT INTO "requests" VALUES('4959f0fd8dc3be804ddf71a52faa34dd',1800014488.0);
INSERT INTO "requests" VALUES('375f2329cef94cb72ba108877265b44f',1800014488.0);
INSERT INTO "requests" VALUES('1accf9a1d8a7c008b3c50ba2b2ab1cfc',1800014488.0);
INSERT INTO "requests" VALUES('0a2ec03ffc3a58c0258970114db07090',1800014528.0);
INSERT INTO "requests" VALUES('ce9c7156bf787503d72a935d58a8edac',1800014602.0);
INSERT INTO "requests" VALUES('0b6269a42ccdbb1d5fa8260dcb28f952',1800014642.0);
INSERT INTO "requests" VALUES('aebad124d0dcc81b90504ccf92594495',1800014642.0);
INSERT INTO "requests" VALUES('e59e66aa753b7437340a563475437ea6',1800014644.0);
INSERT INTO "requests" VALUES('e16149abfb3b4572de4c189b3b20ba78',1800014646.0);
INSERT INTO "requests" VALUES('b0f15abe93133e2677aafc7d7c12e9fd',1800014716.0);
INSERT INTO "requests" VALUES('16f0cb0af7715c94ec2d7eae18ad64f7',1800014718.0);
INSERT INTO "requests" VALUES('3d8a1735b8c8ac53ca52599201eedcab',1800014718.0);
INSERT INTO "requests" VALUES('7b4d60d17f59ed1c66bfcc2b43c20581',1800014718.0);
INSERT INTO "requests" VALUES('52015fcab104b9be37e3e48c86dfbfaf',1800014718.0);
INSERT INTO "requests" VALUES('c7a02ea74822fffa7c50b53ff219b12c',1800014720.0);
INSERT INTO "requests" VALUES('adff1ce3606218f422f89d5d0e4e3552',1800014720.0);
INSERT INTO "requests" VALUES('bd2821ec344fd0b704222b7ecc10f86a',1800014722.0);
INSERT INTO "requests" VALUES('586528fe42a15349de8ac1d9f11d428f',1800014726.0);
INSERT INTO "requests" VALUES('1e4b6a574609bea7f76b16ec5b034c50',1800014726.0);
INSERT INTO "requests" VALUES('b6890d2cad5bd05bf0a8f8f8df3671eb',1800014732.0);
INSERT INTO "requests" VALUES('0e800fcedc27b465ce8af81978f6d41a',1800014732.0);
INSERT INTO "requests" VALUES('1d8f79d4dfc6f30b746f50a390cb774e',1800014744.0);
INSERT INTO "requests" VALUES('256bcbfe7f7f0261c798b30ca4297894',1800014744.0);
INSERT INTO "requests" VALUES('d0218080c12f3e017dc68b5dfa8e39ff',1800014746.0);
INSERT INTO "requests" VALUES('7d66a02d8082433d2c5f6b9c448ca6f2',1800014746.0);
INSERT INTO "requests" VALUES('4c5f8e817536f674d685f21d993f5e46',1800014746.0);
INSERT INTO "requests" VALUES('e7da61ba6585cfa9f98adf658f78460b',1800014748.0);
INSERT INTO "requests" VALUES('9174efe735ee2b4a7301a80d9eda7a2d',1800014748.0);
INSERT INTO "requests" VALUES('a6269db4821d608934cb677ad09609ef',1800014792.0);
INSERT INTO "requests" VALUES('0da2b92488552c182328da485227a451',1800014792.0);
INSERT INTO "requests" VALUES('40f3fcf421954e82b39d61f967dae753',1800014794.0);
INSERT INTO "requests" VALUES('40023ae7652a181567607415961df16a',1800014794.0);
INSERT INTO "requests" VALUES('e10cbbf2dfc398dda0c3fc97349d0454',1800014794.0);
INSERT INTO "requests" VALUES('87d053e94c7fbcce3f7fcf9575ebc57a',1800014798.0);
INSERT INTO "requests" VALUES('866cbc66bb4ef0656c6a921617356e49',1800014802.0);
INSERT INTO "requests" VALUES('caf5dcd0c82cb62615e1beb3963ff6b4',1800014804.0);
INSERT INTO "requests" VALUES('666466cfdd4aa6349d09005c317294e0',1800014804.0);
INSERT INTO "requests" VALUES('db26e256ab737c00ecd7eb578bf61a47',1800014806.0);
INSERT INTO "requests" VALUES('e4f91bbd3faafa41b0373d8117776d48',1800014806.0);
INSERT INTO "requests" VALUES('843c34c3e082778fc6fe41317c481dda',1800014808.0);
INSERT INTO "requests" VALUES('699db7b6e19c11d38cf8d9a6c61a8f7a',1800014810.0);
INSERT INTO "requests" VALUES('e0aa881bdcfd40359429598d89e7e886',1800014810.0);
INSERT INTO "requests" VALUES('01784dfa0c4e52000a01f3743257220b',1800014810.0);
INSERT INTO "requests" VALUES('2cf7f281d10f979b347710991f156a55',1800014810.0);
INSERT INTO "requests" VALUES('7821e0edcf34d54dc0bfa29c32f4a219',1800014852.0);
INSERT INTO "requests" VALUES('c8ada57714378a3928301d40c65098b7',1800014852.0);
INSERT INTO "requests" VALUES('c04da53e6b7bb0131f0abfade275162d',1800014852.0);
INSERT INTO "requests" VALUES('4e7c52fecea1e82329b0877555a9f386',1800014854.0);
INSERT INTO "requests" VALUES('a406e7a04ca1a5ebf3b135bb8beea612',1800014856.0);
INSERT INTO "requests" VALUES('6f1a52f5a3f82b4babc5c6d9f60317d9',1800014856.0);
INSERT INTO "requests" VALUES('a904bde01c827c7a42f78b7831dd38b3',1800014864.0);
INSERT INTO "requests" VALUES('2c1b30b329edf0f3b8621fbea052a7d4',1800014866.0);
INSERT INTO "requests" VALUES('4af0f507bad85737fd1e1523e0b24146',1800014868.0);
INSERT INTO "requests" VALUES('7bf98c80bf317852a79f6395b1991b85',1800014868.0);
INSERT INTO "requests" VALUES('d4d27045b4ffecff19ce784efec98a8e',1800014868.0);
INSERT INTO "requests" VALUES('ca7e1d752fcd27a404a107aa769f4e1c',1800014870.0);
INSERT INTO "requests" VALUES('1dae45ede88e0867771cccffc114359a',1800014940.0);
INSERT INTO "requests" VALUES('e32da8212cde19bf077dfeb9d1367e04',1800014944.0);
INSERT INTO "requests" VALUES('e2d259a98853dba51a38ae6135130021',1800014946.0);
INSERT INTO "requests" VALUES('4a0e4e3016750afa795eecedf34a65f0',1800014948.0);
INSERT INTO "requests" VALUES('38e51410e0144bb38dd513fa2f3d9030',1800014952.0);
INSERT INTO "requests" VALUES('bc11a64a4ef0e95dde00ed41feff4ab8',1800018956.0);
INSERT INTO "requests" VALUES('871585568749510ac9ca7a43c008e303',1800018956.0);
INSERT INTO "requests" VALUES('90544283d4fab6273c7061a670cfeeb5',1800019068.0);
INSERT INTO "requests" VALUES('08e571a0715f795ca79c7d07be2b6288',1800019070.0);
INSERT INTO "requests" VALUES('1cf2e20873867fc6e3e6ea0c846ef757',1800019072.0);
INSERT INTO "requests" VALUES('e050db9e86bd5ebaf9e6533e784d3800',1800019072.0);
INSERT INTO "requests" VALUES('6f56aa54bc933a0cfe710f7526579d88',1800019142.0);
INSERT INTO "requests" VALUES('a4bfa4ffb16a6ae50fe691d4d531a020',1800019144.0);
INSERT INTO "requests" VALUES('6fda60207d9fd9ca3375661576c9045b',1800023152.0);
INSERT INTO "requests" VALUES('1d0e55345a430dc5cfd5c240d9ac1dcd',1800023160.0);
INSERT INTO "requests" VALUES('bcea7a7469cf245516a44bedb92d82a9',1800023160.0);
INSERT INTO "requests" VALUES('0f147e9b36e0fc883be28423d711284a',1800023160.0);
INSERT INTO "requests" VALUES('be6fb41120d27ba6aa401fe5b8295ab9',1800023166.0);
INSERT INTO "requests" VALUES('138187e58cca012667a266633a80b755',1800023166.0);
INSERT INTO "requests" VALUES('9fa2bc232fa38e089a0c9ec108d99bfb',1800023174.0);
INSERT INTO "requests" VALUES('cbddfe9ac570ade9a1d707694c0ecc79',1800023174.0);
INSERT INTO "requests" VALUES('8f67e2a6f4b1ac061baa6f2eaa16a8a2',1800023176.0);
INSERT INTO "requests" VALUES('ba04f63e204fad972e8d1b7efb612e17',1800023222.0);
INSERT INTO "requests" VALUES('2a838b3c746c7a61a2fb3cdbc74129cc',1800023224.0);
INSERT INTO "requests" VALUES('4a1553e6e2e379076bb42bd7ec916b0d',1800023264.0);
INSERT INTO "requests" VALUES('7b3756b565a35ead6fdfe0ee323246ab',1800023266.0);
INSERT INTO "requests" VALUES('e577d02d1b3eb9924335afa3a9ecd79a',1800023266.0);
INSERT INTO "requests" VALUES('043c4696c40b791521131e032204031e',1800023266.0);
CREATE TABLE restarts (community TEXT NOT NULL, person TEXT NOT NULL);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('west:2','west:0',2,2);
INSERT INTO "rivals" VALUES('west:2','west:4',1,1);
INSERT INTO "rivals" VALUES('west:2','west:1',1,1);
INSERT INTO "rivals" VALUES('west:0','west:2',2,0);
INSERT INTO "rivals" VALUES('west:0','west:4',1,1);
INSERT INTO "rivals" VALUES('west:0','west:1',1,1);
INSERT INTO "rivals" VALUES('west:4','west:2',1,0);
INSERT INTO "rivals" VALUES('west:4','west:0',1,0);
INSERT INTO "rivals" VALUES('west:4','west:1',1,1);
INSERT INTO "rivals" VALUES('west:1','west:2',1,0);
INSERT INTO "rivals" VALUES('west:1','west:0',1,0);
INSERT INTO "rivals" VALUES('west:1','west:4',1,0);
INSERT INTO "rivals" VALUES('east:2','east:1',2,1);
INSERT INTO "rivals" VALUES('east:1','east:2',2,1);
INSERT INTO "rivals" VALUES('east:2','east:4',3,2);
INSERT INTO "rivals" VALUES('east:2','east:0',2,2);
INSERT INTO "rivals" VALUES('east:4','east:2',3,1);
INSERT INTO "rivals" VALUES('east:4','east:0',2,1);
INSERT INTO "rivals" VALUES('east:0','east:2',2,0);
INSERT INTO "rivals" VALUES('east:0','east:4',2,1);
INSERT INTO "rivals" VALUES('east:1','east:0',1,1);
INSERT INTO "rivals" VALUES('east:1','east:4',1,1);
INSERT INTO "rivals" VALUES('east:0','east:1',1,0);
INSERT INTO "rivals" VALUES('east:4','east:1',1,0);
CREATE TABLE season_bans (community TEXT NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (community, hash));
CREATE TABLE seasons (community TEXT PRIMARY KEY, month INTEGER NOT NULL, unannounced INTEGER);
INSERT INTO "seasons" VALUES('west:chat0',202701,NULL);
INSERT INTO "seasons" VALUES('east:chat0',202701,NULL);
INSERT INTO "seasons" VALUES('east:chat1',202701,NULL);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person TEXT NOT NULL,
        seated INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, person)
    );
INSERT INTO "seats" VALUES('1860bd203f5fc6d6','west:4',1,NULL);
INSERT INTO "seats" VALUES('2fd303b0a1c51e80','east:1',1,1800014718.0);
INSERT INTO "seats" VALUES('d98e4dd66f4cc877','east:3',1,1800014470.0);
INSERT INTO "seats" VALUES('a17f6ca6768fa966','east:2',1,1800014746.0);
INSERT INTO "seats" VALUES('e459101287714ee9','east:1',1,1800014722.0);
INSERT INTO "seats" VALUES('c3ae2e181fb68c71','west:2',1,1800014602.0);
INSERT INTO "seats" VALUES('e459101287714ee9','east:2',1,1800014722.0);
INSERT INTO "seats" VALUES('a17f6ca6768fa966','east:0',1,1800014746.0);
INSERT INTO "seats" VALUES('a17f6ca6768fa966','east:4',1,1800014746.0);
INSERT INTO "seats" VALUES('b4eb262837757857','west:2',0,1800019109.0);
INSERT INTO "seats" VALUES('4e3c3aa8072aaee9','west:3',1,1800014596.0);
INSERT INTO "seats" VALUES('9f5113a7104f2549','east:3',1,1800014488.0);
INSERT INTO "seats" VALUES('8497cd1cb986c181','west:4',1,1800014864.0);
INSERT INTO "seats" VALUES('528ef23cb96d0ddf','east:3',1,1800014608.0);
INSERT INTO "seats" VALUES('c3ae2e181fb68c71','east:2',1,1800014602.0);
INSERT INTO "seats" VALUES('069d4648060c54f5','west:3',0,1800014796.0);
INSERT INTO "seats" VALUES('069d4648060c54f5','west:2',0,1800014796.0);
INSERT INTO "seats" VALUES('069d4648060c54f5','west:0',0,1800014796.0);
INSERT INTO "seats" VALUES('069d4648060c54f5','west:1',0,1800014796.0);
INSERT INTO "seats" VALUES('069d4648060c54f5','west:4',0,1800014796.0);
INSERT INTO "seats" VALUES('c4182f09036330d2','west:2',1,1800014718.0);
INSERT INTO "seats" VALUES('c4182f09036330d2','west:4',1,1800014718.0);
INSERT INTO "seats" VALUES('c4182f09036330d2','west:1',1,1800014718.0);
INSERT INTO "seats" VALUES('c4182f09036330d2','west:0',1,1800014718.0);
INSERT INTO "seats" VALUES('24b7521362c4bca0','east:4',1,1800014868.0);
INSERT INTO "seats" VALUES('c581c83fe72175ae','west:3',1,1800014770.0);
INSERT INTO "seats" VALUES('a2ecf3beec03e201','east:1',1,NULL);
INSERT INTO "seats" VALUES('6e0445cf4bedc006','east:1',1,1800014727.0);
INSERT INTO "seats" VALUES('6e0445cf4bedc006','east:2',0,1800014727.0);
INSERT INTO "seats" VALUES('e2a9b5ce8cebf5ae','east:1',1,1800014735.0);
INSERT INTO "seats" VALUES('e2a9b5ce8cebf5ae','east:2',0,1800014735.0);
INSERT INTO "seats" VALUES('c0c6797bceca1b6f','east:1',0,1800014746.0);
INSERT INTO "seats" VALUES('c0c6797bceca1b6f','east:4',1,1800014746.0);
INSERT INTO "seats" VALUES('c0c6797bceca1b6f','east:2',0,1800014746.0);
INSERT INTO "seats" VALUES('d10ba8cde9668aa4','west:2',1,1800014792.0);
INSERT INTO "seats" VALUES('d10ba8cde9668aa4','west:0',1,1800014792.0);
INSERT INTO "seats" VALUES('3781c62c0591c1b9','east:2',1,1800023180.0);
INSERT INTO "seats" VALUES('b8b2897dc433b05c','east:1',0,1800014794.0);
INSERT INTO "seats" VALUES('b8b2897dc433b05c','east:4',1,1800014794.0);
INSERT INTO "seats" VALUES('b8b2897dc433b05c','east:2',0,1800014794.0);
INSERT INTO "seats" VALUES('af4558dd9b904be4','west:3',1,1800014796.0);
INSERT INTO "seats" VALUES('ecbd2ec64926463d','east:0',1,1800023150.0);
INSERT INTO "seats" VALUES('ecbd2ec64926463d','east:4',1,1800023150.0);
INSERT INTO "seats" VALUES('ecbd2ec64926463d','east:1',1,1800023150.0);
INSERT INTO "seats" VALUES('ecbd2ec64926463d','east:2',1,1800023150.0);
INSERT INTO "seats" VALUES('fa7398a99bbeb271','east:3',1,1800014878.0);
INSERT INTO "seats" VALUES('110c3e8fe801fee9','east:0',1,1800014946.0);
INSERT INTO "seats" VALUES('24b7521362c4bca0','west:0',1,1800014868.0);
INSERT INTO "seats" VALUES('3781c62c0591c1b9','east:0',0,1800023180.0);
INSERT INTO "seats" VALUES('3781c62c0591c1b9','east:4',1,1800023180.0);
INSERT INTO "seats" VALUES('110c3e8fe801fee9','west:4',1,1800014946.0);
INSERT INTO "seats" VALUES('34e64d3c2d6304d4','west:2',1,1800019144.0);
INSERT INTO "seats" VALUES('1860bd203f5fc6d6','west:1',1,NULL);
INSERT INTO "seats" VALUES('34e64d3c2d6304d4','west:0',1,1800019144.0);
INSERT INTO "seats" VALUES('c0cbe97006612c7a','west:1',1,NULL);
INSERT INTO "seats" VALUES('65218590f6aed7a8','east:2',1,NULL);
INSERT INTO "seats" VALUES('3781c62c0591c1b9','east:1',0,1800023180.0);
INSERT INTO "seats" VALUES('e2ec8847ead788e3','east:3',1,1800023152.0);
INSERT INTO "seats" VALUES('8048935bbe12b074','east:3',1,1800023190.0);
INSERT INTO "seats" VALUES('9b082071c5405a23','east:3',0,NULL);
INSERT INTO "seats" VALUES('5fc8a9ac4f1f3395','east:4',1,NULL);
INSERT INTO "seats" VALUES('5fc8a9ac4f1f3395','east:3',1,NULL);
INSERT INTO "seats" VALUES('5fc8a9ac4f1f3395','east:0',1,NULL);
INSERT INTO "seats" VALUES('5fc8a9ac4f1f3395','east:2',1,NULL);
INSERT INTO "seats" VALUES('5fc8a9ac4f1f3395','east:1',1,NULL);
INSERT INTO "seats" VALUES('431cfc587ce05ef9','west:3',1,1800023174.0);
INSERT INTO "seats" VALUES('625b17d78775abab','east:4',1,NULL);
INSERT INTO "seats" VALUES('6d4bb9afd1b491ad','east:2',1,NULL);
INSERT INTO "seats" VALUES('6d4bb9afd1b491ad','east:1',1,NULL);
INSERT INTO "seats" VALUES('6d4bb9afd1b491ad','east:0',0,NULL);
INSERT INTO "seats" VALUES('6d4bb9afd1b491ad','east:4',1,NULL);
INSERT INTO "seats" VALUES('781b130154695a3e','east:3',1,NULL);
INSERT INTO "seats" VALUES('864ca9996bec1f08','west:0',0,NULL);
INSERT INTO "seats" VALUES('2121990ef5884b9e','west:0',1,NULL);
INSERT INTO "seats" VALUES('864ca9996bec1f08','west:2',0,NULL);
INSERT INTO "seats" VALUES('864ca9996bec1f08','west:4',0,NULL);
INSERT INTO "seats" VALUES('864ca9996bec1f08','west:1',0,NULL);
INSERT INTO "seats" VALUES('649428b12729d18b','west:2',1,NULL);
INSERT INTO "seats" VALUES('649428b12729d18b','west:4',1,NULL);
INSERT INTO "seats" VALUES('649428b12729d18b','west:1',1,NULL);
INSERT INTO "seats" VALUES('649428b12729d18b','west:0',1,NULL);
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
INSERT INTO "standings" VALUES('west:chat0','west:2','West2','west2',NULL,NULL,2,16,5,'3 2',1800014792.0,1800014792.0,3.02578623619511759561e+01,7.94059253712555346282e+00,2,11);
INSERT INTO "standings" VALUES('west:chat0','west:0','West0','west0',NULL,NULL,0,-3,1,'1',1800014718.0,1800014792.0,2.3413276956139416284e+01,7.81228965799289376548e+00,2,5);
INSERT INTO "standings" VALUES('west:chat0','west:4','West4','west4',NULL,NULL,0,-15,0,'0',1800014718.0,1800014718.0,2.14136891490632166315e+01,8.0582242228023783781e+00,1,0);
INSERT INTO "standings" VALUES('west:chat0','west:1','West1','west1',NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,NULL,0,-15);
INSERT INTO "standings" VALUES('east:chat0','east:2','East2','east2',NULL,NULL,1,20,4,'2 2',1800023150.0,1800023150.0,2.88628910380272962754e+01,7.91651193882295700632e+00,2,0);
INSERT INTO "standings" VALUES('east:chat0','east:1','East1','east1',NULL,NULL,1,-20,4,'4 0',1800023150.0,1800023150.0,2.51389781494144202165e+01,8.00865337478268557447e+00,2,0);
INSERT INTO "standings" VALUES('east:chat1','east:2','East2','east2',NULL,NULL,1,282,3,'3',1800014746.0,1800023180.0,2.50474361066125474897e+01,7.94059253712555346282e+00,2,0);
INSERT INTO "standings" VALUES('east:chat1','east:4','East4','east4',NULL,NULL,1,-9,3,'2 1',1800023180.0,1800023180.0,28.4386772816885,7.81228965799289376548e+00,2,0);
INSERT INTO "standings" VALUES('east:chat1','east:0','East0','east0',NULL,NULL,0,-300,0,'0',1800014746.0,1800014746.0,2.14136891490632166315e+01,8.0582242228023783781e+00,1,0);
INSERT INTO "standings" VALUES('east:chat0','east:0','East0','east0',NULL,NULL,0,NULL,1,'1',1800023150.0,1800023150.0,2.47516875303715018215e+01,8.07673577791875807463e+00,1,0);
INSERT INTO "standings" VALUES('east:chat0','east:4','East4','east4',NULL,NULL,0,NULL,0,'0',1800023150.0,1800023150.0,2.09767019243186751968e+01,8.07673577791875807463e+00,1,0);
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
INSERT INTO "tables" VALUES('1860bd203f5fc6d6',273,'playing',1800014400.0,NULL,1800023283.0,NULL,'{"id":"1860bd203f5fc6d6","setup":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"1b9375fe5410e2bc30d86c150e6d1b2fb91dfdeeb00d99bff340cb7880133b47","touched":1800023264.0,"kind":"linked","showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"page":5,"message":"916","posted_at":1800023268.0,"revision":101,"turn":14,"shown_at":1800023268.0,"reposts":26,"reposted":26,"sent":25,"wait_until":1800023268.0},{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"page":5,"message":"917","posted_at":1800023268.0,"revision":101,"turn":14,"shown_at":1800023268.0,"reposts":21,"reposted":21,"sent":13,"wait_until":1800023268.0}],"seats":[{"person":"west:4","name":"West4","place":"west:chat1","told":5,"had_a_way":true},{"person":"west:1","name":"West1","place":"west:chat1","told":5,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":5,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[3,1],"level":[]},"opening":[[[4,5],[2,4]]],"begun_at":1800019144.0,"rated":true,"throw":5,"last":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":4,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":4,"face":3,"sole":true},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":8,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[2,1],"level":[]},"reveal":{"cups":[[2,4,4,6,6],[1,2,3,5,5]],"found":3,"loser":0},"left":[5,5]}},"result":{},"night":{},"page":5,"revision":101,"turn":14,"turn_at":1800023264.0,"page_turn":14}','{"secret":"lFUqhyHN/S+gqA5P2tofRFziHK5URhTysdbSedPcQNU=","cups":[[1,1,2,2,5],[3,5,5,5,6]],"drawn":54,"picked":[],"handed":[],"unsure":{},"code":"ts58e9ugn6gf","code_until":1800019742.0}',2,1800023268.0);
INSERT INTO "tables" VALUES('2fd303b0a1c51e80',6,'closed',1800014470.0,1800014718.0,NULL,NULL,'{"id":"2fd303b0a1c51e80","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"e74827bc6b8e3ad3ae630dd75bca9f5a77640b44078967f4d1e69e2ff9f800ad","touched":1800014718.0,"kind":"solo","showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"posted_at":1800014470.0,"revision":3,"turn":1,"shown_at":1800014718.0,"sent":1,"abandoned":true}],"seats":[{"person":"east:1","name":"East1","place":"east:1/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:1/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"stopped"},"night":{"rematch":"a2ecf3beec03e201"},"revision":3,"turn":1,"turn_at":1800014718.0}','{"secret":"fe/v6YMGSTPhRi8Exd1MwWn+5AN5KtjxXRZZtNbldps=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014718.0);
INSERT INTO "tables" VALUES('d98e4dd66f4cc877',3,'closed',1800014470.0,1800014470.0,NULL,NULL,'{"id":"d98e4dd66f4cc877","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"8400d5a4efb5c5cbf8bf221e66f6c4797d288a89258251c518fd5bbe9da9aa13","touched":1800014470.0,"kind":"solo","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014500.0,"refused_at":1800014470.0,"abandoned":true}],"seats":[{"person":"east:3","name":"East3","place":"east:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"east:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"9f5113a7104f2549"},"revision":1,"turn":1,"turn_at":1800014470.0}','{"secret":"aHdaRmAK8KDhXSDxmNhb+EzxT+Q1bzrztkggD13UPXo=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014486.0);
INSERT INTO "tables" VALUES('a17f6ca6768fa966',44,'over',1800014470.0,1800014746.0,NULL,NULL,'{"id":"a17f6ca6768fa966","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"a29fbc888c1ae7aa8eaa4db8820d2e674d52554ea94b5ce55f52a2b43a678ce4","touched":1800014746.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"pictured":true,"page":5,"message":"320","posted_at":1800014777.0,"revision":18,"turn":13,"shown_at":1800014777.0,"reposts":4,"reposted":4,"sent":10,"wait_until":1800014777.0}],"seats":[{"person":"east:2","name":"East2","place":"east:chat1","newcomer":true,"told":4,"whispered":4,"had_a_way":true},{"person":"east:0","name":"East0","place":"east:chat1","newcomer":true,"told":2,"whispered":2,"dawdled":true,"moderates":true,"had_a_way":true},{"person":"east:4","name":"East4","place":"east:chat1","newcomer":true,"told":4,"whispered":4,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,0,0],"opener":2,"turn":null,"round":5,"calls":[],"out":[1,2],"ones_off":false,"palifico":false,"had_palifico":[1,2],"penalties":[],"level":[]},"opening":[[[2,6],[2,4],[1,1]]],"begun_at":1800014528.0,"rated":true,"throw":5,"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,0,1],"opener":2,"turn":0,"round":4,"calls":[{"seat":2,"move":{"type":"bid","quantity":1,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":2,"face":3,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"bid","quantity":3,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":true,"had_palifico":[1,2],"penalties":[],"level":[]},"reveal":{"cups":[[1,3],[],[2]],"found":1,"loser":2},"left":[2,0,0]}},"result":{"reason":"won","secret":"cf5033fb9198d3aac8ec86c8a793d5b04b05cd0e29cf918334040cc42f6b1c82","balances":[1552,700,700],"ratings":{"0":[1000,1115],"2":[1000,1029],"1":[1000,857]},"facts":{"habits":[{"bids":2,"false_bids":2,"calls":2,"right_calls":2},{"bids":2,"false_bids":2,"calls":0,"right_calls":0},{"bids":3,"false_bids":2,"calls":2,"right_calls":2}],"history":[[2,2,2],[2,1,2],[2,0,2],[2,0,1],[2,0,0]],"bluff":{"seat":0,"round":1,"bid":{"type":"bid","quantity":6,"face":4,"sole":false},"short":4},"call":{"seat":0,"round":3,"bid":{"type":"bid","quantity":3,"face":2,"sole":false},"short":2}},"earned":{"0":["bluff"]}},"night":{"tally":{"east:2":{"name":"East2","wins":1,"chips":582},"east:0":{"name":"East0","wins":0,"chips":-300},"east:4":{"name":"East4","wins":0,"chips":-300}},"rematch":"3781c62c0591c1b9"},"page":5,"revision":18,"turn":13,"turn_at":1800014746.0,"page_turn":12}','{"secret":"z1Az+5GY06rI7IbIp5PVsEsFzQ4pz5GDNAQMxC9rHII=","cups":[[],[],[]],"drawn":24,"picked":[],"handed":[],"unsure":{},"code":"qqa5phsmmzds","code_until":1800015080.0}',2,1800014790.0);
INSERT INTO "tables" VALUES('e459101287714ee9',48,'over',1800014470.0,1800014722.0,NULL,NULL,'{"id":"e459101287714ee9","setup":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"e7b532c62b323864d6ceb2fd9a1e96c7caaf35c571989442738b9304d9694a45","touched":1800014722.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":3,"message":"366","posted_at":1800014798.0,"revision":11,"turn":6,"shown_at":1800014798.0,"reposts":2,"reposted":2,"sent":7},{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"guest":true,"pictured":true,"page":3,"message":"274","posted_at":1800014740.0,"revision":11,"turn":6,"shown_at":1800014740.0,"sent":2},{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"guest":true,"pictured":true,"page":3,"message":"251","posted_at":1800014727.0,"revision":11,"turn":6,"shown_at":1800014727.0,"sent":2}],"seats":[{"person":"east:1","name":"East1","place":"east:chat0","newcomer":true,"told":2,"whispered":2,"had_a_way":true},{"person":"east:2","name":"East2","place":"east:chat0","told":2,"whispered":2,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[0,5],"opener":0,"turn":null,"round":3,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[2,0],"level":[]},"opening":[[[1,4],[1,3]]],"begun_at":1800014642.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":1,"sole":true},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[1,0],"level":[]},"reveal":{"cups":[[1,2,2,6,6],[2,2,3,4,5]],"found":1,"loser":0},"left":[0,5]}},"result":{"reason":"won","secret":"7008665af9bc6d87286d4a0e46a8b3adf9b37266a29b549b0c79aef45d887c46","balances":[980,670],"ratings":{"1":[1000,1105],"0":[1000,895]},"facts":{"habits":[{"bids":2,"false_bids":2,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":2,"right_calls":2}],"history":[[0,0],[1,0],[2,0]],"bluff":null,"call":{"seat":1,"round":2,"bid":{"type":"bid","quantity":2,"face":1,"sole":true},"short":1}},"earned":{"1":["first-win"]}},"night":{"tally":{"east:1":{"name":"East1","wins":0,"chips":-20},"east:2":{"name":"East2","wins":1,"chips":20}},"rematch":"6e0445cf4bedc006"},"page":3,"revision":11,"turn":6,"turn_at":1800014722.0,"page_turn":5}','{"secret":"cAhmWvm8bYcobUoORqizrfmzcmaim1SbDHmu9F2IfEY=","cups":[[],[]],"drawn":24,"picked":[],"handed":[],"unsure":{},"code":"4s6h9dckz7yf","code_until":1800015202.0}',2,1800014798.0);
INSERT INTO "tables" VALUES('c3ae2e181fb68c71',35,'over',1800014470.0,1800014602.0,NULL,NULL,'{"id":"c3ae2e181fb68c71","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"8b102061e1d14caf31a2b336ef6149b48b59473acae9ed2c9445daf0707a0f68","touched":1800014602.0,"kind":"strangers","showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"pictured":true,"page":2,"message":"149","posted_at":1800014633.0,"revision":10,"turn":4,"shown_at":1800014633.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014633.0},{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"pictured":true,"page":2,"message":"145","posted_at":1800014607.0,"revision":10,"turn":4,"shown_at":1800014607.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014606.0}],"seats":[{"person":"west:2","name":"🍀🐝","place":"west:2/dm","newcomer":true,"told":1,"dawdled":true,"had_a_way":true},{"person":"east:2","name":"🌵🐢","place":"east:2/dm","newcomer":true,"told":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,2],[4,6]]],"begun_at":1800014490.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,3,3],[3,3,5,6,6]],"found":2,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"27d10b4e6f758b1efa88ec8670e33684e8a6b57daaf98d926bb21b0ae1f34e95","balances":[1034,650],"ratings":{"0":[1000,1105],"1":[1000,895]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":3,"face":6,"sole":false},"short":1}},"earned":{"0":["first-win"]}},"night":{"tally":{"west:2":{"name":"🍀🐝","wins":1,"chips":49},"east:2":{"name":"🌵🐢","wins":0,"chips":-50}},"offer":{"person":"east:2","until":1800015040.0}},"page":2,"revision":10,"turn":4,"turn_at":1800014602.0,"page_turn":3}','{"secret":"J9ELTm91ix76iOyGcOM2hOimtX2q+Y2Sa7IbCuHzTpU=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014741.0);
INSERT INTO "tables" VALUES('381b3ad3b07dff51',6,'closed',1800014474.0,1800014490.0,NULL,NULL,'{"id":"381b3ad3b07dff51","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"0ca4df6d2dca5bc9eaae27af15d4ae183f78b418e7e1b59744d5cfb368044c48","touched":1800014490.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800014490.0}','{"secret":"SgUXQ0MkTnjMa2+ELBr6vzIKuurzhitjbBbpRMUJZVE=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014490.0);
INSERT INTO "tables" VALUES('b4eb262837757857',4,'finished',1800014480.0,1800019109.0,NULL,NULL,'{"id":"b4eb262837757857","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"seal":"56440b6cbe7dcc7145c9c5a34e346c6ff7191af8b4fe54a7e77596623c6607ea","touched":1800019109.0,"kind":"tournament","showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","message":"53","posted_at":1800014480.0,"revision":1,"turn":1,"shown_at":1800019109.0,"sent":1}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"tournament":{"minutes":1,"host":{"id":"west:2","name":"West2"},"zone":"UTC"},"revision":1,"turn":1,"turn_at":1800019109.0}','{"secret":"MrhPAO9y02TRttqPycynw0x28LKYmkZQOuAfQHPYRkw=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800019109.0);
INSERT INTO "tables" VALUES('4e3c3aa8072aaee9',6,'closed',1800014486.0,1800014596.0,NULL,NULL,'{"id":"4e3c3aa8072aaee9","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"fbd02ec1c595c08df975dac836a2818ef84d19f3415ae9fabe35c795a5702398","touched":1800014596.0,"kind":"strangers","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014726.0,"refused_at":1800014486.0,"abandoned":true}],"seats":[{"person":"west:3","name":"🎈🦈","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800014596.0}','{"secret":"8SPlhnksTGX+PpflDgUxTwUPzyUFrG3pv8ezREG/nZs=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014606.0);
INSERT INTO "tables" VALUES('9f5113a7104f2549',2,'closed',1800014486.0,1800014488.0,NULL,NULL,'{"id":"9f5113a7104f2549","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"fe93f4a78c47d16b2df0eabbe36ebee34bf326ffb8d5c8050a36763e8e4dde95","touched":1800014488.0,"kind":"solo","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014518.0,"refused_at":1800014488.0,"abandoned":true}],"seats":[{"person":"east:3","name":"East3","place":"east:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"east:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"revision":1,"turn":1,"turn_at":1800014488.0}','{"secret":"ORwgEHvG4iIThQxDU6dB0dWD1gu+aNxMElHw9VWiMR4=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014488.0);
INSERT INTO "tables" VALUES('8497cd1cb986c181',12,'over',1800014488.0,1800014864.0,NULL,NULL,'{"id":"8497cd1cb986c181","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"5b7da8ed439abdcb47f378756ab32cc4f0586be5d70e40d1c7e60da1a5b182d6","touched":1800014864.0,"kind":"solo","showings":[{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"pictured":true,"page":2,"message":"505","posted_at":1800014868.0,"revision":6,"turn":4,"shown_at":1800014868.0,"sent":4,"wait_until":1800014868.0}],"seats":[{"person":"west:4","name":"West4","place":"west:4/dm","told":1,"had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:4/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,5],[2,6]]],"begun_at":1800014852.0,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":12},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[4]],"found":10,"loser":0},"left":[0,1]}},"result":{"reason":"won","secret":"a6ece27cd870d4fb0e8cad1df19c043253164a86deb56baa68d58df8d5bd1e45","facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[1,1],[0,1]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"sum","total":12},"short":2}}},"night":{"tally":{"west:4":{"name":"West4","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":1,"chips":0}}},"page":2,"revision":6,"turn":4,"turn_at":1800014864.0,"page_turn":3}','{"secret":"puzifNhw1PsOjK0d8ZwEMlMWSobetWuqaNWN+NW9HkU=","cups":[[],[]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014868.0);
INSERT INTO "tables" VALUES('528ef23cb96d0ddf',7,'closed',1800014488.0,1800014608.0,NULL,NULL,'{"id":"528ef23cb96d0ddf","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"cf005ee6cee82510a4a4b2c2ba4b00297b706bd4cc60f893351f084fb1690aee","touched":1800014608.0,"kind":"strangers","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014968.0,"refused_at":1800014488.0,"abandoned":true}],"seats":[{"person":"east:3","name":"🍀🦊","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800014608.0}','{"secret":"MXC6uowTC5mT5Hbq0ThG2jV5VC1Bnupd3RDAHLTRB80=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014728.0);
INSERT INTO "tables" VALUES('069d4648060c54f5',39,'finished',1800014528.0,1800014796.0,NULL,NULL,'{"id":"069d4648060c54f5","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"seal":"53275941bf799da9a02be84b305c23f1777e09f0e3312e9a8253589015791f49","touched":1800014796.0,"kind":"tournament","showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":1,"message":"377","posted_at":1800014800.0,"revision":12,"turn":1,"shown_at":1800014800.0,"sent":4}],"lobby":{},"play":{"throw":1},"result":{"reason":"won"},"night":{},"tournament":{"minutes":1,"host":{"id":"west:3","name":"West3"},"zone":"UTC","stage":"final","entrants":[{"person":"west:2","name":"West2","points":3,"wins":1,"heats":1,"table":"d10ba8cde9668aa4","waiting_since":1800014720.0,"met":["west:0","west:1","west:4"],"staked":true,"place":1,"prize":42},{"person":"west:0","name":"West0","points":1,"heats":1,"table":"d10ba8cde9668aa4","waiting_since":1800014720.0,"met":["west:2","west:1","west:4"],"staked":true,"moderates":true,"place":2,"prize":17},{"person":"west:1","name":"West1","waiting_since":1800014604.0,"met":["west:2","west:0","west:4"],"missed":1,"sitting_out":true,"staked":true},{"person":"west:4","name":"West4","heats":1,"waiting_since":1800014646.0,"met":["west:2","west:0","west:1"],"staked":true}],"bell":1800014592.0,"games":["c4182f09036330d2","d10ba8cde9668aa4"],"playing":["d10ba8cde9668aa4"],"drawn_at":1800014720.0},"page":1,"revision":12,"turn":1,"turn_at":1800014796.0,"page_turn":1}','{"secret":"HNZl1Z58I6dYssqPyikAcSLIZK1b73rypPiXSiuTqaQ=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014800.0);
INSERT INTO "tables" VALUES('c4182f09036330d2',58,'over',1800014536.0,1800014718.0,NULL,NULL,'{"id":"c4182f09036330d2","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"seal":"9fac006153fbda54282ccb40da810c8210163e3848e88465895596d6682142c1","touched":1800014718.0,"kind":"heat","showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"guest":true,"page":4,"message":"235","posted_at":1800014723.0,"revision":8,"turn":8,"shown_at":1800014723.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014723.0},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"guest":true,"page":4,"message":"225","posted_at":1800014722.0,"revision":8,"turn":8,"shown_at":1800014722.0,"sent":5,"wait_until":1800014722.0},{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"guest":true,"page":2,"posted_at":1800014550.0,"turn":2,"shown_at":1800014602.0,"reposts":1,"reposted":1,"sent":2,"litter":["128"],"wait_until":1800014606.0,"abandoned":true,"last_page":1},{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"guest":true,"page":3,"posted_at":1800014636.0,"turn":4,"shown_at":1800014642.0,"reposts":1,"reposted":1,"sent":3,"litter":["152"],"wait_until":1800014648.0,"abandoned":true,"last_page":2}],"seats":[{"person":"west:2","name":"West2","place":"west:2/dm","newcomer":true,"acted":true,"told":3,"dawdled":true,"had_a_way":true},{"person":"west:0","name":"West0","place":"west:0/dm","newcomer":true,"acted":true,"told":3,"moderates":true,"had_a_way":true},{"person":"west:1","name":"West1","place":"west:1/dm","newcomer":true,"missed":1,"missed_since":1800014541.0,"told":1,"dawdled":true,"had_a_way":true},{"person":"west:4","name":"West4","place":"west:4/dm","newcomer":true,"acted":true,"told":2,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,0],"opener":0,"turn":null,"round":4,"calls":[],"out":[2,3,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,5],[4,4],[5,5],[2,6]]],"begun_at":1800014536.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0,0],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"sum","total":2},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[2,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[4],[],[]],"found":7,"loser":1},"left":[1,0,0,0]},"leavers":[2]},"result":{"reason":"won","secret":"d2cdcc8aa4e84c9a309363d658b063b563af3465263f33d447813ac09782dcfd","ratings":{"0":[1000,1115],"1":[1000,1029],"3":[1000,857]},"facts":{"habits":[{"bids":1,"false_bids":0,"calls":1,"right_calls":1},{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":0,"false_bids":0,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[1,1,1,1],[1,1,0,1],[1,1,0,0],[1,0,0,0]],"bluff":null,"call":{"seat":0,"round":2,"bid":{"type":"bid","quantity":1,"face":4,"sole":false},"short":1}}},"night":{"tally":{"west:2":{"name":"West2","wins":1,"chips":0},"west:0":{"name":"West0","wins":0,"chips":0},"west:1":{"name":"West1","wins":0,"chips":0},"west:4":{"name":"West4","wins":0,"chips":0}}},"heat":{"tournament":"069d4648060c54f5","home":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"number":1,"final":false},"page":4,"revision":8,"turn":8,"turn_at":1800014718.0,"page_turn":7}','{"secret":"0s3MiqToTJowk2PWWLBjtWOvNGUmPzPUR4E6wJeC3P0=","cups":[[],[],[],[]],"drawn":17,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014723.0);
INSERT INTO "tables" VALUES('24b7521362c4bca0',35,'over',1800014642.0,1800014868.0,NULL,NULL,'{"id":"24b7521362c4bca0","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"e0b2383aabf90cf3c0c606d9a3d59d22073a6abd8702deac3f7d122b4d125257","touched":1800014868.0,"kind":"strangers","showings":[{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"pictured":true,"page":2,"message":"529","posted_at":1800014872.0,"revision":14,"turn":4,"shown_at":1800014872.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014872.0},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":2,"message":"531","posted_at":1800014872.0,"revision":14,"turn":4,"shown_at":1800014872.0,"reposts":1,"reposted":1,"sent":6,"wait_until":1800014872.0}],"seats":[{"person":"east:4","name":"🌵🦀","place":"east:4/dm","told":1,"had_a_way":true},{"person":"west:0","name":"🔥🐌","place":"west:0/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,4],[2,3]]],"begun_at":1800014860.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,4,5],[1,1,1,2,6]],"found":4,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"0db356d8ea1ea668c3b41f53d36db41a570d5cf77ed897d0fd785858206f3b87","balances":[650,1051],"ratings":{"1":[948,1052],"0":[1029,919]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":5,"face":1,"sole":false},"short":1}},"earned":{"1":["first-win"]}},"night":{"tally":{"east:4":{"name":"🌵🦀","wins":0,"chips":-50},"west:0":{"name":"🔥🐌","wins":1,"chips":49}},"offer":{"person":"west:0","until":1800015252.0}},"page":2,"revision":14,"turn":4,"turn_at":1800014868.0,"page_turn":3}','{"secret":"DbNW2OoepmjDtB9T0220GlcNXPd+2JfQ/XhYWCBvO4c=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014954.0);
INSERT INTO "tables" VALUES('c581c83fe72175ae',9,'closed',1800014718.0,1800014770.0,NULL,NULL,'{"id":"c581c83fe72175ae","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"d3b2fae0903226bc8e96076b1b6c0232ea66d78136c550491469da5ac30df521","touched":1800014770.0,"kind":"strangers","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014830.0,"refused_at":1800014718.0,"abandoned":true}],"seats":[{"person":"west:3","name":"🎓🐝","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":3,"turn":1,"turn_at":1800014770.0}','{"secret":"WHLt8z/zyHJpzpLtlEPBgX+/GdNsUrpGrQOGzOSXlzc=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014774.0);
INSERT INTO "tables" VALUES('a2ecf3beec03e201',5,'lobby',1800014718.0,NULL,1802606854.0,NULL,'{"id":"a2ecf3beec03e201","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"553a26d2baca70502dcfebcff0298d232423979b6d99554af5c4ba15ed80fb43","touched":1800014854.0,"kind":"solo","showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"message":"212","posted_at":1800014718.0,"revision":4,"turn":0,"shown_at":1800014718.0,"sent":1}],"seats":[{"person":"east:1","name":"East1","place":"east:1/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:1/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{},"revision":4}','{"secret":"ZO6gPsJ7kqah+N1YgDWgct0+whKGNWK0T9gEuLpXDq0=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014854.0);
INSERT INTO "tables" VALUES('6e0445cf4bedc006',3,'closed',1800014726.0,1800014727.0,NULL,NULL,'{"id":"6e0445cf4bedc006","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"71b336dd4b7ba5c8e77047aa2e1efc62373e9814d03317e44ad415394657927b","touched":1800014727.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","wait_until":1800014757.0,"refused_at":1800014727.0,"abandoned":true}],"seats":[{"person":"east:1","name":"East1","place":"east:chat0"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"tally":{"east:1":{"name":"East1","wins":0,"chips":-20},"east:2":{"name":"East2","wins":1,"chips":20}},"rematch":"e2a9b5ce8cebf5ae"},"revision":1,"turn":1,"turn_at":1800014727.0}','{"secret":"sqoDzUyDUJidKFYPbRPdVdDxhj0q0zAmYbKYCqT8LlU=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014732.0);
INSERT INTO "tables" VALUES('e2a9b5ce8cebf5ae',3,'closed',1800014732.0,1800014735.0,NULL,NULL,'{"id":"e2a9b5ce8cebf5ae","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"8f9a36674e3f188eb333ae66c887636a496c6e525d9c269170106662dfef152b","touched":1800014735.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","wait_until":1800014765.0,"refused_at":1800014735.0,"abandoned":true}],"seats":[{"person":"east:1","name":"East1","place":"east:chat0"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"tally":{"east:1":{"name":"East1","wins":0,"chips":-20},"east:2":{"name":"East2","wins":1,"chips":20}},"rematch":"c0c6797bceca1b6f"},"revision":1,"turn":1,"turn_at":1800014735.0}','{"secret":"30zhxKC2VgMt4vS5p7IZIXKTK9jDrx2o6SF+3JLfO1U=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014746.0);
INSERT INTO "tables" VALUES('c0c6797bceca1b6f',3,'closed',1800014746.0,1800014746.0,NULL,NULL,'{"id":"c0c6797bceca1b6f","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":600,"commission":3,"limits":{}},"seal":"3a81c551331d36aea2c5bd1b2ebe401b473855559e3a3f61e858bb98725a85ed","touched":1800014746.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","wait_until":1800014776.0,"refused_at":1800014746.0,"abandoned":true}],"seats":[{"person":"east:4","name":"East4","place":"east:chat0"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"tally":{"east:1":{"name":"East1","wins":0,"chips":-20},"east:2":{"name":"East2","wins":1,"chips":20}},"rematch":"b8b2897dc433b05c"},"revision":1,"turn":1,"turn_at":1800014746.0}','{"secret":"LygviOBiUWf0oEslOzk71U+KRV49atDVlHhQRg7QYD0=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014794.0);
INSERT INTO "tables" VALUES('d10ba8cde9668aa4',12,'over',1800014780.0,1800014792.0,NULL,NULL,'{"id":"d10ba8cde9668aa4","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"seal":"b5ca7e4aec070d55f3746caa97e7bb0ffa60d9c47f0d9962977120fe925f4486","touched":1800014792.0,"kind":"heat","showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"guest":true,"page":2,"message":"351","posted_at":1800014796.0,"revision":4,"turn":4,"shown_at":1800014796.0,"sent":2,"wait_until":1800014796.0},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"guest":true,"page":2,"message":"352","posted_at":1800014796.0,"revision":4,"turn":4,"shown_at":1800014796.0,"sent":2,"wait_until":1800014796.0}],"seats":[{"person":"west:2","name":"West2","place":"west:2/dm","acted":true,"told":1,"had_a_way":true},{"person":"west:0","name":"West0","place":"west:0/dm","acted":true,"told":1,"moderates":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[6,6],[2,6]]],"begun_at":1800014780.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":5},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[5]],"found":9,"loser":1},"left":[1,0]}},"result":{"reason":"won","secret":"7bcd5175af77b9ab55032ca27dbd983cd48a11b7b49eb73894bac616af48c339","ratings":{"0":[1115,1210],"1":[1029,937]},"facts":{"habits":[{"bids":1,"false_bids":0,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":0}],"history":[[1,1],[1,0]],"bluff":null,"call":null},"earned":{"0":["champion"]}},"night":{"tally":{"west:2":{"name":"West2","wins":1,"chips":0},"west:0":{"name":"West0","wins":0,"chips":0}}},"heat":{"tournament":"069d4648060c54f5","home":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"number":2,"final":true},"page":2,"revision":4,"turn":4,"turn_at":1800014792.0,"page_turn":3}','{"secret":"e81Rda93uatVAyyifb2YPNSKEbe0nrc4lLrGFq9Iwzk=","cups":[[],[]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014796.0);
INSERT INTO "tables" VALUES('3781c62c0591c1b9',79,'over',1800014790.0,1800023180.0,NULL,NULL,'{"id":"3781c62c0591c1b9","setup":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"267f9f8c63055cf6e416edae1ed00e5e8869bca2bc81faf5743ef1518479e596","touched":1800023180.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":9,"message":"874","posted_at":1800023185.0,"revision":34,"turn":23,"shown_at":1800023185.0,"reposts":6,"reposted":6,"sent":17,"wait_until":1800023185.0}],"seats":[{"person":"east:2","name":"East2","place":"east:chat1","missed_since":1800018961.0,"told":8,"whispered":8,"had_a_way":true},{"person":"east:4","name":"East4","place":"east:chat1","told":8,"whispered":8,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,2],"opener":0,"turn":null,"round":9,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[0],"penalties":[],"level":[]},"opening":[[[3,4],[1,3]]],"begun_at":1800014940.0,"rated":true,"throw":9,"last":{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,2],"opener":0,"turn":1,"round":8,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0],"penalties":[],"level":[]},"reveal":{"cups":[[6],[3,6]],"found":0,"loser":0},"left":[0,2]}},"result":{"reason":"won","secret":"54596c7e0c45438e489d58d2bef176d2c007c2109e482326128b340b2cc1cf2b","balances":[1252,941],"ratings":{"1":[1029,1138],"0":[1115,1002]},"facts":{"habits":[{"bids":6,"false_bids":5,"calls":3,"right_calls":3},{"bids":5,"false_bids":4,"calls":5,"right_calls":5}],"history":[[5,5],[5,4],[4,4],[4,3],[4,2],[3,2],[2,2],[1,2],[0,2]],"bluff":{"seat":1,"round":2,"bid":{"type":"bid","quantity":6,"face":3,"sole":false},"short":3},"call":{"seat":0,"round":3,"bid":{"type":"bid","quantity":3,"face":3,"sole":false},"short":2}},"earned":{"1":["bluff","detector","first-win","giant"]}},"night":{"next_up":[{"person":"east:1","name":"East1","place":"east:chat1"}],"tally":{"east:2":{"name":"East2","wins":1,"chips":282},"east:0":{"name":"East0","wins":0,"chips":-300},"east:4":{"name":"East4","wins":1,"chips":-9}},"rematch":"6d4bb9afd1b491ad"},"page":9,"revision":34,"turn":23,"turn_at":1800023180.0,"page_turn":22}','{"secret":"VFlsfgxFQ45InVjSvvF20sAHwhCeSCMmEos0CyzBzys=","cups":[[],[]],"drawn":56,"picked":[],"handed":[],"unsure":{},"code":"t5fvzsgn3xjp","code_until":1800015406.0}',2,1800023222.0);
INSERT INTO "tables" VALUES('b8b2897dc433b05c',3,'closed',1800014794.0,1800014794.0,NULL,NULL,'{"id":"b8b2897dc433b05c","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"e4b7399b480feeaab18261f49fad2a66a5869bdb1b8b885ca792b799cf6a3d03","touched":1800014794.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","wait_until":1800014824.0,"refused_at":1800014794.0,"abandoned":true}],"seats":[{"person":"east:4","name":"East4","place":"east:chat0"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"tally":{"east:1":{"name":"East1","wins":0,"chips":-20},"east:2":{"name":"East2","wins":1,"chips":20}},"rematch":"ecbd2ec64926463d"},"revision":1,"turn":1,"turn_at":1800014794.0}','{"secret":"XgDrXkbFYlBw4I21lRUljrrskyCHGbQe0K8uDo9CthQ=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014798.0);
INSERT INTO "tables" VALUES('af4558dd9b904be4',5,'closed',1800014794.0,1800014796.0,NULL,NULL,'{"id":"af4558dd9b904be4","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"54eea9781067bd99de272c2f757f988c27baa05e55e59e61f332e21604b3e5cb","touched":1800014796.0,"kind":"strangers","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014838.0,"refused_at":1800014794.0,"abandoned":true}],"seats":[{"person":"west:3","name":"🎩🦀","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800014796.0}','{"secret":"/SDXb3yriykAHY2jy0/Ek7mtvLD+6Z2v5Izue1TdUa4=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014808.0);
INSERT INTO "tables" VALUES('ecbd2ec64926463d',150,'over',1800014798.0,1800023150.0,NULL,NULL,'{"id":"ecbd2ec64926463d","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"7eb735d289819ab63a3e4d7b66d8245bbf74ff2b18d919eca9ceb3159d3f10eb","touched":1800023150.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":7,"message":"793","posted_at":1800023155.0,"revision":20,"turn":17,"shown_at":1800023155.0,"reposts":1,"reposted":1,"sent":8,"wait_until":1800023154.0},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"guest":true,"pictured":true,"page":7,"message":"782","posted_at":1800023154.0,"revision":20,"turn":17,"shown_at":1800023154.0,"reposts":2,"reposted":2,"sent":8,"wait_until":1800023154.0},{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"guest":true,"pictured":true,"page":7,"message":"807","posted_at":1800023162.0,"revision":20,"turn":17,"shown_at":1800023162.0,"reposts":1,"reposted":1,"sent":8,"wait_until":1800023162.0},{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"guest":true,"pictured":true,"page":7,"message":"792","posted_at":1800023155.0,"revision":20,"turn":17,"shown_at":1800023155.0,"reposts":2,"reposted":2,"sent":9,"wait_until":1800023155.0},{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"guest":true,"pictured":true,"page":7,"message":"785","posted_at":1800023154.0,"revision":20,"turn":17,"shown_at":1800023154.0,"reposts":2,"reposted":2,"sent":9,"wait_until":1800023154.0}],"seats":[{"person":"east:0","name":"East0","place":"east:chat0","told":5,"whispered":1,"dawdled":true,"moderates":true,"had_a_way":true},{"person":"east:4","name":"East4","place":"east:chat0","told":2,"dawdled":true,"had_a_way":true},{"person":"east:1","name":"East1","place":"east:chat0","told":6,"whispered":1,"had_a_way":true},{"person":"east:2","name":"East2","place":"east:chat0","told":6,"whispered":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"left":[0,0,2,0],"opener":2,"turn":null,"round":7,"calls":[],"out":[1,0,3],"ones_off":false,"palifico":false,"had_palifico":[1,3,0],"penalties":[],"level":[]},"opening":[[[3,4],[2,6],[1,5],[3,5]],[[],[2,4],[],[5,6]]],"begun_at":1800014810.0,"rated":true,"throw":7,"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"left":[0,0,2,1],"opener":2,"turn":3,"round":6,"calls":[{"seat":2,"move":{"type":"bid","quantity":1,"face":5,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[1,0],"ones_off":false,"palifico":false,"had_palifico":[1,3,0],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[2,4],[1]],"found":1,"loser":3},"left":[0,0,2,0]}},"result":{"reason":"won","secret":"79616625ada95d5678e4802739c2d83cc7b16d57c725cd61fb50f03cc2b6e4be","ratings":{"2":[895,1006],"3":[1105,1155],"0":[1000,990],"1":[1000,839]},"facts":{"habits":[{"bids":3,"false_bids":3,"calls":0,"right_calls":0},{"bids":2,"false_bids":2,"calls":0,"right_calls":0},{"bids":2,"false_bids":0,"calls":4,"right_calls":4},{"bids":2,"false_bids":2,"calls":2,"right_calls":0}],"history":[[2,2,2,2],[2,1,2,2],[2,0,2,2],[2,0,2,1],[1,0,2,1],[0,0,2,1],[0,0,2,0]],"bluff":{"seat":0,"round":1,"bid":{"type":"bid","quantity":7,"face":5,"sole":false},"short":5},"call":{"seat":2,"round":2,"bid":{"type":"bid","quantity":5,"face":5,"sole":false},"short":3}},"earned":{"2":["first-win","flawless"],"0":["bluff"]}},"night":{"tally":{"east:1":{"name":"East1","wins":1,"chips":-20},"east:2":{"name":"East2","wins":1,"chips":20},"east:0":{"name":"East0","wins":0,"chips":0},"east:4":{"name":"East4","wins":0,"chips":0}},"rematch":"5fc8a9ac4f1f3395"},"page":7,"revision":20,"turn":17,"turn_at":1800023150.0,"page_turn":16}','{"secret":"eWFmJa2pXVZ45IAnOcLYPMexbVfHJc1h+1DwPMK25L4=","cups":[[],[],[],[]],"drawn":45,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023162.0);
INSERT INTO "tables" VALUES('fa7398a99bbeb271',7,'closed',1800014810.0,1800014878.0,NULL,NULL,'{"id":"fa7398a99bbeb271","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"40c3d76ee8732d881eb0549d343e2497c197cf140131e9ae9e4990146dec0f5c","touched":1800014878.0,"kind":"strangers","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800015070.0,"refused_at":1800014814.0,"abandoned":true}],"seats":[{"person":"east:3","name":"👒🐌","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":3,"turn":1,"turn_at":1800014878.0}','{"secret":"e+yldDnhFpehA0dYd2ZEE0j8OuVdrbDhw/OiZeI3220=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014942.0);
INSERT INTO "tables" VALUES('a7b1f544c732b8fc',10,'closed',1800014854.0,1800014860.0,NULL,NULL,'{"id":"a7b1f544c732b8fc","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"ae7eb0ca0f6a54d10c0961484ad4ad04df8e11bf106f60939992aa397771c12c","touched":1800014860.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":4,"turn":1,"turn_at":1800014860.0}','{"secret":"2duAmtTfARhXAliE6X02FQUFAy8FrhokHQ4QSb5dqKc=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014860.0);
INSERT INTO "tables" VALUES('110c3e8fe801fee9',25,'over',1800014856.0,1800014946.0,NULL,NULL,'{"id":"110c3e8fe801fee9","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"f9d893dd0552d791e5e10c5e2b7e38988285d76dc34e39fa35bf759f49f269a7","touched":1800014946.0,"kind":"strangers","showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":2,"message":"614","posted_at":1800014954.0,"revision":6,"turn":5,"shown_at":1800014954.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014952.0},{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"pictured":true,"page":2,"message":"601","posted_at":1800014952.0,"revision":6,"turn":5,"shown_at":1800014952.0,"reposts":3,"reposted":3,"sent":7,"wait_until":1800014950.0}],"seats":[{"person":"east:0","name":"🍀🦀","place":"east:0/dm","told":1,"had_a_way":true},{"person":"west:4","name":"🍀🐼","place":"west:4/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,2],[4,5]]],"begun_at":1800014870.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":6,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,3,5,6],[1,1,4,4,6]],"found":3,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"fd86093dc405439e2812b08b5bfd2bd30a04f564fba2ba1c8f84bbe072cf4388","balances":[650,1034],"ratings":{"1":[859,959],"0":[854,754]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":6,"face":3,"sole":false},"short":3}},"earned":{"1":["first-win"]}},"night":{"tally":{"east:0":{"name":"🍀🦀","wins":0,"chips":-50},"west:4":{"name":"🍀🐼","wins":1,"chips":49}}},"page":2,"revision":6,"turn":5,"turn_at":1800014946.0,"page_turn":4}','{"secret":"/YYJPcQFQ54oErCLW/0r0woE9WT7orocj4S74HLPQ4g=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014954.0);
INSERT INTO "tables" VALUES('6236305bd74a443c',6,'closed',1800014866.0,1800014870.0,NULL,NULL,'{"id":"6236305bd74a443c","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"922c8586ca95d6414dbf4dd1c681537bd4f30d0904a795c4e3240eb6beee99fb","touched":1800014870.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800014870.0}','{"secret":"HPyAoTZpqwJBdsCC83/zUWfuIy1M3Er5ZfwWwTnibLE=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014870.0);
INSERT INTO "tables" VALUES('34e64d3c2d6304d4',34,'over',1800018956.0,1800019144.0,NULL,NULL,'{"id":"34e64d3c2d6304d4","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"2179bc8acb5c6a8736f8cdacd8aca41d76c730f5390fa85504d8f0c9d0c7bb29","touched":1800019144.0,"kind":"strangers","showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"pictured":true,"page":2,"message":"749","posted_at":1800019148.0,"revision":9,"turn":4,"shown_at":1800019148.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800019148.0},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":2,"message":"747","posted_at":1800019148.0,"revision":9,"turn":4,"shown_at":1800019148.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800019148.0}],"seats":[{"person":"west:2","name":"🎈🐸","place":"west:2/dm","told":1,"had_a_way":true},{"person":"west:0","name":"🌙🦉","place":"west:0/dm","told":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,5],[4,6]]],"begun_at":1800019072.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":6,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,4,6],[1,3,3,5,5]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"6644acf2d6fcfa926afac933d6e45e326d55e863a8e3b591844a1378243a8633","balances":[1125,1001],"ratings":{"0":[1290,1364],"1":[1052,981]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":6,"face":4,"sole":false},"short":5}}},"night":{"tally":{"west:2":{"name":"🎈🐸","wins":1,"chips":49},"west:0":{"name":"🌙🦉","wins":0,"chips":-50}},"offer":{"person":"west:0","until":1800023476.0}},"page":2,"revision":9,"turn":4,"turn_at":1800019144.0,"page_turn":3}','{"secret":"ZkSs8tb8+pJq+skz1uReMm1V6GOo47WRhEoTeCQ6hjM=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023176.0);
INSERT INTO "tables" VALUES('eb0fe8324c8640f3',6,'closed',1800019068.0,1800019072.0,NULL,NULL,'{"id":"eb0fe8324c8640f3","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"432ad7d29ac5de4d47d73340d8a13eab496110b9ed8aafb11bc941e8276d0c75","touched":1800019072.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800019072.0}','{"secret":"JtejmwKUvHYpNLr/18LKFTZf2MkrnoxKosVU2qdqWpg=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800019072.0);
INSERT INTO "tables" VALUES('c0cbe97006612c7a',9,'lobby',1800019072.0,NULL,1800023520.0,'opponent','{"id":"c0cbe97006612c7a","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"38a66f2897604ef7ff673fffac13731607453ae1bba5ed2e08547b2e8b928ac6","touched":1800023220.0,"kind":"strangers","showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"message":"881","posted_at":1800023220.0,"revision":3,"turn":0,"shown_at":1800019072.0,"reposts":1,"reposted":1,"sent":3}],"seats":[{"person":"west:1","name":"👑🐢","place":"west:1/dm","had_a_way":true}],"lobby":{"other_stakes":[50]},"play":{},"result":{},"night":{},"revision":3}','{"secret":"ya6UBxR8omLta/N9Eeh0hNNGJheYtY0YQLQMaDwAU5g=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023223.0);
INSERT INTO "tables" VALUES('65218590f6aed7a8',6,'lobby',1800019144.0,NULL,1800019444.0,'opponent','{"id":"65218590f6aed7a8","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"6a875a224b948a1bba3642cf52414f6f8fc46c34ed798be353b2eb47258f643a","touched":1800019144.0,"kind":"strangers","showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"message":"751","posted_at":1800019148.0,"revision":2,"turn":0,"shown_at":1800019148.0,"reposts":1,"reposted":1,"sent":2}],"seats":[{"person":"east:2","name":"🌵🐼","place":"east:2/dm","had_a_way":true}],"lobby":{"other_stakes":[0]},"play":{},"result":{},"night":{},"revision":2}','{"secret":"BtvQ+ptMoflKekGiwW1sWGwrZdhDZ0n9hxMlvQNi4ks=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023223.0);
INSERT INTO "tables" VALUES('e2ec8847ead788e3',3,'closed',1800023152.0,1800023152.0,NULL,NULL,'{"id":"e2ec8847ead788e3","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"77848ed04ffaa95b3fd35f6eeb9d5936b5ec1472ca4c2f2f6b16e7d98f355873","touched":1800023152.0,"kind":"solo","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800023182.0,"refused_at":1800023152.0,"abandoned":true}],"seats":[{"person":"east:3","name":"East3","place":"east:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"east:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"8048935bbe12b074"},"revision":1,"turn":1,"turn_at":1800023152.0}','{"secret":"AFHUw330WqcwJLCrGOqHBSTklWhBlSjTzEzAQZSWQr8=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023160.0);
INSERT INTO "tables" VALUES('8048935bbe12b074',2,'closed',1800023160.0,1800023190.0,NULL,NULL,'{"id":"8048935bbe12b074","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"c764293e9cf344fd698bbb03739993c8ae3ff055066de357b9f1066b277f8bd5","touched":1800023190.0,"kind":"solo","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800023220.0,"refused_at":1800023190.0,"abandoned":true}],"seats":[{"person":"east:3","name":"East3","place":"east:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"east:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"revision":1,"turn":1,"turn_at":1800023190.0}','{"secret":"xAawCt9f9XmeNZkR+Ip2ML3Z62TGLXs6zxQOZQECcvc=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023190.0);
INSERT INTO "tables" VALUES('9b082071c5405a23',2,'tournament',1800023160.0,NULL,1800026760.0,NULL,'{"id":"9b082071c5405a23","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"seal":"956ccd19db1a98876d4f6d212ca4ef4412ef8c78d9c6568b058a6a56a5e3be87","touched":1800023160.0,"kind":"tournament","showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"804","posted_at":1800023160.0,"revision":0,"turn":0,"shown_at":1800023160.0,"sent":1}],"lobby":{},"play":{},"result":{},"night":{},"tournament":{"minutes":1,"host":{"id":"east:3","name":"East3"},"zone":"UTC","by_dm":false}}','{"secret":"dH/B9wwve6ODR/XsG0q+6WTaj0pUd2AqEHomBUA+UIk=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023160.0);
INSERT INTO "tables" VALUES('5fc8a9ac4f1f3395',10,'lobby',1800023160.0,NULL,1800023704.0,'link xydkqsym8djp','{"id":"5fc8a9ac4f1f3395","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"12d7b001b6b638189c4be3140e885f02bdba57f928996058349fc7ad32e7718c","touched":1800023224.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"805","posted_at":1800023160.0,"revision":8,"turn":0,"shown_at":1800023160.0,"sent":1}],"seats":[{"person":"east:4","name":"East4","place":"east:chat0"},{"person":"east:3","name":"East3","place":"east:chat0"},{"person":"east:0","name":"East0","place":"east:chat0","moderates":true},{"person":"east:2","name":"East2","place":"east:chat0"},{"person":"east:1","name":"East1","place":"east:chat0"}],"lobby":{},"play":{},"result":{},"night":{"tally":{"east:1":{"name":"East1","wins":1,"chips":-20},"east:2":{"name":"East2","wins":1,"chips":20},"east:0":{"name":"East0","wins":0,"chips":0},"east:4":{"name":"East4","wins":0,"chips":0}}},"revision":8}','{"secret":"eXTIfVfQBJrpZYtSQUc4dkV2QjdNg7KcO7DDBJeTVxg=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"xydkqsym8djp","code_until":1800023824.0}',2,1800023224.0);
INSERT INTO "tables" VALUES('431cfc587ce05ef9',2,'closed',1800023174.0,1800023174.0,NULL,NULL,'{"id":"431cfc587ce05ef9","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"478a2fa74dc502207223115840d3671964a7b7474300420efac56c0d1f6c06ab","touched":1800023174.0,"kind":"solo","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800023204.0,"refused_at":1800023174.0,"abandoned":true}],"seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"revision":1,"turn":1,"turn_at":1800023174.0}','{"secret":"/QHw4kE/AuJ0UCLaf3D+fxh3FZhbxobTulsz99zSLoo=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023174.0);
INSERT INTO "tables" VALUES('625b17d78775abab',3,'lobby',1800023176.0,NULL,1800023476.0,'opponent','{"id":"625b17d78775abab","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"723b5e93836c9a74a3957c8e4f8d0066e70d4899aa25b79284aa0736ae4e39e6","touched":1800023176.0,"kind":"strangers","showings":[{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"message":"863","posted_at":1800023177.0,"revision":2,"turn":0,"shown_at":1800023177.0,"sent":1}],"seats":[{"person":"east:4","name":"🍀🐼","place":"east:4/dm","had_a_way":true}],"lobby":{"other_stakes":[0]},"play":{},"result":{},"night":{},"revision":2}','{"secret":"5ljyJGQ92tNsfU9ttsQ1ywNQT359m2O2UGkO60u3bKg=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023223.0);
INSERT INTO "tables" VALUES('6d4bb9afd1b491ad',7,'playing',1800023222.0,NULL,1800023285.0,NULL,'{"id":"6d4bb9afd1b491ad","setup":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"43afdd7290a90cd5da3135807b3aa5c5ad9da1c793d5fd8cc0ae27c3db52d1ab","touched":1800023266.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","page":1,"message":"919","posted_at":1800023270.0,"revision":2,"turn":1,"shown_at":1800023270.0,"sent":2,"wait_until":1800023270.0}],"seats":[{"person":"east:2","name":"East2","place":"east:chat1","told":1,"whispered":1,"had_a_way":true},{"person":"east:1","name":"East1","place":"east:chat1","told":1,"whispered":1},{"person":"east:4","name":"East4","place":"east:chat1","told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[5,5,5],"opener":2,"turn":2,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,6],[2,3],[5,6]]],"begun_at":1800023266.0,"rated":true,"throw":1},"result":{},"night":{"tally":{"east:2":{"name":"East2","wins":1,"chips":282},"east:0":{"name":"East0","wins":0,"chips":-300},"east:4":{"name":"East4","wins":1,"chips":-9}}},"page":1,"revision":2,"turn":1,"turn_at":1800023266.0,"page_turn":1}','{"secret":"0GBfK4bRgAeAmfootklyrH0J4HuTV3DXyw6i8avQAQU=","cups":[[1,2,4,4,6],[1,1,2,2,3],[4,4,5,6,6]],"drawn":21,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023270.0);
INSERT INTO "tables" VALUES('781b130154695a3e',2,'lobby',1800023264.0,NULL,0.0,'opponent','{"id":"781b130154695a3e","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"069bd1e8e7ec217c65f691d0f6299276686a2015ad27db2496a69d50a875d88b","touched":1800023264.0,"kind":"strangers","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800023294.0,"refused_at":1800023264.0}],"seats":[{"person":"east:3","name":"🍋🐼","place":"east:3/dm"}],"lobby":{},"play":{},"result":{},"night":{},"revision":1}','{"secret":"J0XAmmXmEO7E+VRypEmmtKAlZ/lUczHaBIjxAYbNJ+4=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023264.0);
INSERT INTO "tables" VALUES('864ca9996bec1f08',8,'tournament',1800023266.0,NULL,1800023270.0,NULL,'{"id":"864ca9996bec1f08","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"seal":"9f43c63f78b8c3333486b9bfa8194e351a98327e9ac14d4271546eeb2ec85822","touched":1800023270.0,"kind":"tournament","showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"915","posted_at":1800023267.0,"revision":6,"turn":0,"shown_at":1800023267.0,"sent":1}],"lobby":{},"play":{},"result":{},"night":{},"tournament":{"minutes":1,"host":{"id":"west:0","name":"West0"},"zone":"UTC","stage":"heats","entrants":[{"person":"west:0","name":"West0","table":"649428b12729d18b","waiting_since":1800023265.0,"staked":true,"moderates":true},{"person":"west:2","name":"West2","table":"649428b12729d18b","waiting_since":1800023265.0,"staked":true},{"person":"west:4","name":"West4","table":"649428b12729d18b","waiting_since":1800023265.0,"staked":true},{"person":"west:1","name":"West1","table":"649428b12729d18b","waiting_since":1800023265.0,"staked":true}],"bell":1800023330.0,"games":["649428b12729d18b"],"playing":["649428b12729d18b"],"drawn_at":1800023272.0},"revision":6}','{"secret":"DCv80tONb79SbWzSAmJwNVyzsdvRSxuRo7pJJCmGDQA=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023272.0);
INSERT INTO "tables" VALUES('2121990ef5884b9e',1,'lobby',1800023266.0,NULL,0.0,NULL,'{"id":"2121990ef5884b9e","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"2753360ff0e4c1bf5d1f4c2a7304b607608802d0c20c7dbeda6df3e55e605417","touched":1800023266.0,"kind":"solo","showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null}}],"seats":[{"person":"west:0","name":"West0","place":"west:0/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:0/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{}}','{"secret":"IRkOxn2A+IUIOPHB0M71MHCI54IbjA76f90h7f2pygU=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0}',2,1800023266.0);
INSERT INTO "tables" VALUES('649428b12729d18b',4,'playing',1800023272.0,NULL,0.0,NULL,'{"id":"649428b12729d18b","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"seal":"bab1d298eda7a36b0a4b4aaa6105d4c42c455096edebc8b120d881c9d32b1ccf","touched":1800023272.0,"kind":"heat","showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"guest":true},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"guest":true,"page":1,"wait_until":1800023276.0},{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"guest":true,"page":1,"wait_until":1800023276.0},{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"guest":true,"page":1,"wait_until":1800023276.0}],"seats":[{"person":"west:0","name":"West0","place":"west:0/dm","moderates":true},{"person":"west:2","name":"West2","place":"west:2/dm"},{"person":"west:4","name":"West4","place":"west:4/dm"},{"person":"west:1","name":"West1","place":"west:1/dm"}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":0,"turn":0,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[5,6],[4,5],[3,6],[1,6]]],"begun_at":1800023272.0,"rated":true,"throw":1},"result":{},"night":{},"heat":{"tournament":"864ca9996bec1f08","home":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"number":1,"final":false},"page":1,"revision":1,"turn":1,"turn_at":1800023272.0,"page_turn":1}','{"secret":"0zauoR5kkW9u/u8idyKusPH4i8mxxVHHuEdySDpKhNE=","cups":[[6],[4],[3],[2]],"drawn":12,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023272.0);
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
