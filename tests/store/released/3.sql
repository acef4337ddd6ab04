BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-10000,10);
INSERT INTO "accounts" VALUES('west:2',749,4);
INSERT INTO "accounts" VALUES('west:4',699,5);
INSERT INTO "accounts" VALUES('pot:dc825033941ef245',0,4);
INSERT INTO "accounts" VALUES('west:0',999,4);
INSERT INTO "accounts" VALUES('east:3',1006,3);
INSERT INTO "accounts" VALUES('west:3',1000,1);
INSERT INTO "accounts" VALUES('east:4',944,7);
INSERT INTO "accounts" VALUES('pot:8b0a62d454daca7d',0,4);
INSERT INTO "accounts" VALUES('west:1',600,4);
INSERT INTO "accounts" VALUES('house',7,6);
INSERT INTO "accounts" VALUES('east:1',734,5);
INSERT INTO "accounts" VALUES('pot:706170cce2e6f6ab',0,4);
INSERT INTO "accounts" VALUES('east:2',635,4);
INSERT INTO "accounts" VALUES('pot:a3ccbb001b8a51ca',0,4);
INSERT INTO "accounts" VALUES('east:0',727,4);
INSERT INTO "accounts" VALUES('pot:38285b5e1e30aadf',0,9);
INSERT INTO "accounts" VALUES('pot:2009b13395b06175',1800,6);
INSERT INTO "accounts" VALUES('pot:c5f6c09f4a55cb3d',0,4);
INSERT INTO "accounts" VALUES('pot:7046151272a7817b',100,2);
CREATE TABLE achievements (person TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (person, name));
INSERT INTO "achievements" VALUES('east:4','first-win');
INSERT INTO "achievements" VALUES('west:2','first-win');
INSERT INTO "achievements" VALUES('west:4','bluff');
INSERT INTO "achievements" VALUES('east:3','first-win');
INSERT INTO "achievements" VALUES('east:1','bluff');
INSERT INTO "achievements" VALUES('east:1','first-win');
INSERT INTO "achievements" VALUES('west:0','bluff');
INSERT INTO "achievements" VALUES('west:0','first-win');
INSERT INTO "achievements" VALUES('east:0','first-win');
INSERT INTO "achievements" VALUES('east:4','comeback');
INSERT INTO "achievements" VALUES('east:4','detector');
INSERT INTO "achievements" VALUES('west:2','bluff');
INSERT INTO "achievements" VALUES('east:0','champion');
CREATE TABLE blocked (hash TEXT PRIMARY KEY, name TEXT, at DOUBLE PRECISION NOT NULL);
CREATE TABLE endings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        page INTEGER NOT NULL,
        ending TEXT NOT NULL,
        PRIMARY KEY (table_id, page)
    );
INSERT INTO "endings" VALUES('8b0a62d454daca7d',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,3,4,5],[1,2,2,3,3]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('d2ce42879b6e5370',1,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[5,5,5],"opener":2,"turn":0,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":9,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,4,5,5],[2,2,2,6,6],[1,1,1,2,2]],"found":4,"loser":2},"left":[5,5,4]}');
INSERT INTO "endings" VALUES('dc825033941ef245',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":8,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":9,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":9,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,3,4,5],[1,1,4,4,5]],"found":2,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('d2ce42879b6e5370',2,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[5,5,4],"opener":2,"turn":0,"round":2,"calls":[{"seat":2,"move":{"type":"bid","quantity":7,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,4,4,5,6],[2,3,4,4,6],[1,2,2,3]],"found":3,"loser":2},"left":[5,5,3]}');
INSERT INTO "endings" VALUES('8ee0d2287a4dfa82',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1],"opener":0,"turn":2,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":2,"face":5,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[2],[6]],"found":0,"loser":1},"left":[1,0,1]}');
INSERT INTO "endings" VALUES('8ee0d2287a4dfa82',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,1],"opener":2,"turn":0,"round":2,"calls":[{"seat":2,"move":{"type":"sum","total":2},"timed_out":true},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[],[4]],"found":7,"loser":0},"left":[0,0,1]}');
INSERT INTO "endings" VALUES('706170cce2e6f6ab',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":8,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,4,4,5,6],[2,2,4,5,6]],"found":0,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('d2ce42879b6e5370',3,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[5,5,3],"opener":2,"turn":1,"round":3,"calls":[{"seat":2,"move":{"type":"bid","quantity":8,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,2,3,5],[2,2,4,5,5],[2,4,5]],"found":2,"loser":0},"left":[4,5,3]}');
INSERT INTO "endings" VALUES('d2ce42879b6e5370',4,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[4,5,3],"opener":0,"turn":2,"round":4,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":7,"face":2,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,5,5],[2,2,5,6,6],[4,4,5]],"found":4,"loser":1},"left":[4,4,3]}');
INSERT INTO "endings" VALUES('d2ce42879b6e5370',5,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[4,4,3],"opener":1,"turn":2,"round":5,"calls":[{"seat":1,"move":{"type":"bid","quantity":7,"face":5,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,4,5,6],[1,2,5,6],[3,3,4]],"found":4,"loser":1},"left":[4,3,3]}');
INSERT INTO "endings" VALUES('5cb962734916ebd4',1,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[1,1,1],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"leave","seat":1},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":null,"left":[1,0,1]}');
INSERT INTO "endings" VALUES('a3ccbb001b8a51ca',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":6,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":6,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,4,5,6],[1,1,2,3,3]],"found":2,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('d2ce42879b6e5370',6,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[4,3,3],"opener":1,"turn":0,"round":6,"calls":[{"seat":1,"move":{"type":"bid","quantity":6,"face":5,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"bid","quantity":10,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,5,6],[3,4,6],[1,2,5]],"found":3,"loser":2},"left":[4,3,2]}');
INSERT INTO "endings" VALUES('5cb962734916ebd4',2,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[1,0,1],"opener":2,"turn":0,"round":1,"calls":[{"seat":2,"move":{"type":"claim","hand":"pair","faces":[4]},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[1,1,3,5,6]],"found":1,"loser":2},"left":[1,0,0]}');
INSERT INTO "endings" VALUES('d2ce42879b6e5370',7,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[4,3,2],"opener":2,"turn":1,"round":7,"calls":[{"seat":2,"move":{"type":"bid","quantity":8,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":9,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,4,5],[3,3,5],[2,4]],"found":2,"loser":0},"left":[3,3,2]}');
INSERT INTO "endings" VALUES('d2ce42879b6e5370',8,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[3,3,2],"opener":0,"turn":1,"round":8,"calls":[{"seat":0,"move":{"type":"bid","quantity":8,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3],[1,3,6],[3,6]],"found":2,"loser":0},"left":[2,3,2]}');
INSERT INTO "endings" VALUES('387df4f546ab457a',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1,1],"opener":3,"turn":4,"round":1,"calls":[{"seat":3,"move":{"type":"bid","quantity":3,"face":2,"sole":false},"timed_out":false},{"seat":4,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[4],[4],[1],[5]],"found":1,"loser":3},"left":[1,1,1,0,1]}');
INSERT INTO "endings" VALUES('387df4f546ab457a',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,0,1],"opener":4,"turn":0,"round":2,"calls":[{"seat":4,"move":{"type":"bid","quantity":1,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5],[5],[3],[],[4]],"found":1,"loser":0},"left":[0,1,1,0,1]}');
INSERT INTO "endings" VALUES('387df4f546ab457a',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,1,0,1],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":6,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[3,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[5],[5],[],[5]],"found":0,"loser":1},"left":[0,0,1,0,1]}');
INSERT INTO "endings" VALUES('d2ce42879b6e5370',9,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[2,3,2],"opener":0,"turn":2,"round":9,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":7,"face":4,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3],[3,6,6],[3,5]],"found":0,"loser":1},"left":[2,2,2]}');
INSERT INTO "endings" VALUES('ce375751f85f2a13',1,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,4,6,6],[3,4,6,6,6]],"found":5,"loser":0},"left":[4,5]}');
INSERT INTO "endings" VALUES('d2ce42879b6e5370',10,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[2,2,2],"opener":1,"turn":2,"round":10,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":5,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,4],[1,2],[4,5]],"found":2,"loser":2},"left":[2,2,1]}');
INSERT INTO "endings" VALUES('387df4f546ab457a',4,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1,0,1],"opener":2,"turn":2,"round":4,"calls":[{"seat":2,"move":{"type":"sum","total":6},"timed_out":false},{"seat":4,"move":{"type":"sum","total":10},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[3,0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[2],[],[6]],"found":8,"loser":4},"left":[0,0,1,0,0]}');
INSERT INTO "endings" VALUES('ce375751f85f2a13',2,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[4,5],"opener":0,"turn":0,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,4,5],[1,4,5,6,6]],"found":2,"loser":0},"left":[3,5]}');
INSERT INTO "endings" VALUES('d2ce42879b6e5370',11,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[2,2,1],"opener":2,"turn":0,"round":11,"calls":[{"seat":2,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[2],"penalties":[],"level":[]},"reveal":{"cups":[[1,6],[2,6],[5]],"found":1,"loser":2},"left":[2,2,0]}');
INSERT INTO "endings" VALUES('ce375751f85f2a13',3,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[3,5],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,4],[2,2,4,6,6]],"found":1,"loser":0},"left":[2,5]}');
INSERT INTO "endings" VALUES('d2ce42879b6e5370',12,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[2,2,0],"opener":0,"turn":1,"round":12,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[2],"ones_off":false,"palifico":false,"had_palifico":[2],"penalties":[],"level":[]},"reveal":{"cups":[[3,6],[5,6],[]],"found":1,"loser":0},"left":[1,2,0]}');
INSERT INTO "endings" VALUES('2009b13395b06175',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,2,2,2,2],"opener":4,"turn":5,"round":1,"calls":[{"seat":4,"move":{"type":"bid","quantity":8,"face":4,"sole":false},"timed_out":false},{"seat":5,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,4],[4,5],[2,6],[6,6],[4,4],[1,6]],"found":6,"loser":4},"left":[2,2,2,2,1,2]}');
INSERT INTO "endings" VALUES('ce375751f85f2a13',4,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[2,5],"opener":0,"turn":1,"round":4,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,5],[1,2,2,3,4]],"found":0,"loser":0},"left":[1,5]}');
INSERT INTO "endings" VALUES('2009b13395b06175',2,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,2,2,1,2],"opener":4,"turn":5,"round":2,"calls":[{"seat":4,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":5,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[4],"penalties":[],"level":[]},"reveal":{"cups":[[2,3],[2,3],[3,3],[3,4],[5],[5,5]],"found":0,"loser":4},"left":[2,2,2,2,0,2]}');
INSERT INTO "endings" VALUES('d2ce42879b6e5370',13,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[1,2,0],"opener":0,"turn":0,"round":13,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":3,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[2],"ones_off":false,"palifico":true,"had_palifico":[2,0],"penalties":[],"level":[]},"reveal":{"cups":[[1],[5,6],[]],"found":0,"loser":1},"left":[1,1,0]}');
INSERT INTO "endings" VALUES('3aeef6450a052482',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1],"opener":2,"turn":2,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":true},{"seat":0,"move":{"type":"bid","quantity":1,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1],[5],[3]],"found":0,"loser":1},"left":[1,0,1]}');
INSERT INTO "endings" VALUES('2009b13395b06175',3,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,2,2,0,2],"opener":5,"turn":0,"round":3,"calls":[{"seat":5,"move":{"type":"bid","quantity":8,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[4],"ones_off":false,"palifico":false,"had_palifico":[4],"penalties":[],"level":[]},"reveal":{"cups":[[1,2],[1,6],[5,6],[3,6],[],[2,6]],"found":2,"loser":5},"left":[2,2,2,2,0,1]}');
INSERT INTO "endings" VALUES('d2ce42879b6e5370',14,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[1,1,0],"opener":1,"turn":0,"round":14,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[2],"ones_off":false,"palifico":true,"had_palifico":[2,0,1],"penalties":[],"level":[]},"reveal":{"cups":[[5],[5],[]],"found":0,"loser":1},"left":[1,0,0]}');
INSERT INTO "endings" VALUES('3aeef6450a052482',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,1],"opener":2,"turn":0,"round":2,"calls":[{"seat":2,"move":{"type":"sum","total":8},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[],[2]],"found":5,"loser":2},"left":[1,0,0]}');
INSERT INTO "endings" VALUES('2009b13395b06175',4,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,2,2,0,1],"opener":5,"turn":0,"round":4,"calls":[{"seat":5,"move":{"type":"bid","quantity":4,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[4],"ones_off":false,"palifico":true,"had_palifico":[4,5],"penalties":[],"level":[]},"reveal":{"cups":[[2,6],[3,4],[2,5],[2,2],[],[1]],"found":4,"loser":0},"left":[1,2,2,2,0,1]}');
INSERT INTO "endings" VALUES('ce98ae36ed7ddbb8',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":10},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5],[4]],"found":9,"loser":0},"left":[0,1]}');
INSERT INTO "endings" VALUES('c5f6c09f4a55cb3d',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,5,5,6],[1,2,5,5,6]],"found":2,"loser":1},"left":[5,5]}');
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
INSERT INTO "ledger" VALUES('pot:dc825033941ef245',3,1800014539.0,'won','dc825033941ef245',-99,1);
INSERT INTO "ledger" VALUES('west:2',3,1800014539.0,'won','dc825033941ef245',99,1049);
INSERT INTO "ledger" VALUES('pot:dc825033941ef245',4,1800014539.0,'commission','dc825033941ef245',-1,0);
INSERT INTO "ledger" VALUES('house',2,1800014539.0,'commission','dc825033941ef245',1,2);
INSERT INTO "ledger" VALUES('west:0',3,1800014617.0,'stake','a3ccbb001b8a51ca',-50,900);
INSERT INTO "ledger" VALUES('pot:a3ccbb001b8a51ca',1,1800014617.0,'stake','a3ccbb001b8a51ca',50,50);
INSERT INTO "ledger" VALUES('east:4',4,1800014617.0,'stake','a3ccbb001b8a51ca',-50,999);
INSERT INTO "ledger" VALUES('pot:a3ccbb001b8a51ca',2,1800014617.0,'stake','a3ccbb001b8a51ca',50,100);
INSERT INTO "ledger" VALUES('pot:706170cce2e6f6ab',3,1800014617.0,'won','706170cce2e6f6ab',-99,1);
INSERT INTO "ledger" VALUES('east:1',3,1800014617.0,'won','706170cce2e6f6ab',99,1049);
INSERT INTO "ledger" VALUES('pot:706170cce2e6f6ab',4,1800014617.0,'commission','706170cce2e6f6ab',-1,0);
INSERT INTO "ledger" VALUES('house',3,1800014617.0,'commission','706170cce2e6f6ab',1,3);
INSERT INTO "ledger" VALUES('bank',10,1800014659.0,'welcome',NULL,-1000,-10000);
INSERT INTO "ledger" VALUES('east:0',1,1800014659.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:a3ccbb001b8a51ca',3,1800014781.0,'won','a3ccbb001b8a51ca',-99,1);
INSERT INTO "ledger" VALUES('west:0',4,1800014781.0,'won','a3ccbb001b8a51ca',99,999);
INSERT INTO "ledger" VALUES('pot:a3ccbb001b8a51ca',4,1800014781.0,'commission','a3ccbb001b8a51ca',-1,0);
INSERT INTO "ledger" VALUES('house',4,1800014781.0,'commission','a3ccbb001b8a51ca',1,4);
INSERT INTO "ledger" VALUES('east:2',2,1800014851.0,'stake','38285b5e1e30aadf',-15,985);
INSERT INTO "ledger" VALUES('pot:38285b5e1e30aadf',1,1800014851.0,'stake','38285b5e1e30aadf',15,15);
INSERT INTO "ledger" VALUES('east:3',2,1800014851.0,'stake','38285b5e1e30aadf',-15,985);
INSERT INTO "ledger" VALUES('pot:38285b5e1e30aadf',2,1800014851.0,'stake','38285b5e1e30aadf',15,30);
INSERT INTO "ledger" VALUES('east:0',2,1800014851.0,'stake','38285b5e1e30aadf',-15,985);
INSERT INTO "ledger" VALUES('pot:38285b5e1e30aadf',3,1800014851.0,'stake','38285b5e1e30aadf',15,45);
INSERT INTO "ledger" VALUES('east:1',4,1800014851.0,'stake','38285b5e1e30aadf',-15,1034);
INSERT INTO "ledger" VALUES('pot:38285b5e1e30aadf',4,1800014851.0,'stake','38285b5e1e30aadf',15,60);
INSERT INTO "ledger" VALUES('east:4',5,1800014851.0,'stake','38285b5e1e30aadf',-15,984);
INSERT INTO "ledger" VALUES('pot:38285b5e1e30aadf',5,1800014851.0,'stake','38285b5e1e30aadf',15,75);
INSERT INTO "ledger" VALUES('east:1',5,1800014965.0,'stake','2009b13395b06175',-300,734);
INSERT INTO "ledger" VALUES('pot:2009b13395b06175',1,1800014965.0,'stake','2009b13395b06175',300,300);
INSERT INTO "ledger" VALUES('east:2',3,1800014965.0,'stake','2009b13395b06175',-300,685);
INSERT INTO "ledger" VALUES('pot:2009b13395b06175',2,1800014965.0,'stake','2009b13395b06175',300,600);
INSERT INTO "ledger" VALUES('west:4',3,1800014965.0,'stake','2009b13395b06175',-300,650);
INSERT INTO "ledger" VALUES('pot:2009b13395b06175',3,1800014965.0,'stake','2009b13395b06175',300,900);
INSERT INTO "ledger" VALUES('west:1',3,1800014965.0,'stake','2009b13395b06175',-300,650);
INSERT INTO "ledger" VALUES('pot:2009b13395b06175',4,1800014965.0,'stake','2009b13395b06175',300,1200);
INSERT INTO "ledger" VALUES('west:2',4,1800014965.0,'stake','2009b13395b06175',-300,749);
INSERT INTO "ledger" VALUES('pot:2009b13395b06175',5,1800014965.0,'stake','2009b13395b06175',300,1500);
INSERT INTO "ledger" VALUES('east:0',3,1800014965.0,'stake','2009b13395b06175',-300,685);
INSERT INTO "ledger" VALUES('pot:2009b13395b06175',6,1800014965.0,'stake','2009b13395b06175',300,1800);
INSERT INTO "ledger" VALUES('west:4',4,1800015049.0,'stake','c5f6c09f4a55cb3d',-50,600);
INSERT INTO "ledger" VALUES('pot:c5f6c09f4a55cb3d',1,1800015049.0,'stake','c5f6c09f4a55cb3d',50,50);
INSERT INTO "ledger" VALUES('east:4',6,1800015049.0,'stake','c5f6c09f4a55cb3d',-50,934);
INSERT INTO "ledger" VALUES('pot:c5f6c09f4a55cb3d',2,1800015049.0,'stake','c5f6c09f4a55cb3d',50,100);
INSERT INTO "ledger" VALUES('pot:38285b5e1e30aadf',6,1800015069.0,'won','38285b5e1e30aadf',-42,33);
INSERT INTO "ledger" VALUES('east:0',4,1800015069.0,'won','38285b5e1e30aadf',42,727);
INSERT INTO "ledger" VALUES('pot:38285b5e1e30aadf',7,1800015069.0,'won','38285b5e1e30aadf',-21,12);
INSERT INTO "ledger" VALUES('east:3',3,1800015069.0,'won','38285b5e1e30aadf',21,1006);
INSERT INTO "ledger" VALUES('pot:38285b5e1e30aadf',8,1800015069.0,'won','38285b5e1e30aadf',-10,2);
INSERT INTO "ledger" VALUES('east:4',7,1800015069.0,'won','38285b5e1e30aadf',10,944);
INSERT INTO "ledger" VALUES('pot:38285b5e1e30aadf',9,1800015069.0,'commission','38285b5e1e30aadf',-2,0);
INSERT INTO "ledger" VALUES('house',5,1800015069.0,'commission','38285b5e1e30aadf',2,6);
INSERT INTO "ledger" VALUES('west:1',4,1800015099.0,'stake','7046151272a7817b',-50,600);
INSERT INTO "ledger" VALUES('pot:7046151272a7817b',1,1800015099.0,'stake','7046151272a7817b',50,50);
INSERT INTO "ledger" VALUES('east:2',4,1800015099.0,'stake','7046151272a7817b',-50,635);
INSERT INTO "ledger" VALUES('pot:7046151272a7817b',2,1800015099.0,'stake','7046151272a7817b',50,100);
INSERT INTO "ledger" VALUES('pot:c5f6c09f4a55cb3d',3,1800015133.0,'won','c5f6c09f4a55cb3d',-99,1);
INSERT INTO "ledger" VALUES('west:4',5,1800015133.0,'won','c5f6c09f4a55cb3d',99,699);
INSERT INTO "ledger" VALUES('pot:c5f6c09f4a55cb3d',4,1800015133.0,'commission','c5f6c09f4a55cb3d',-1,0);
INSERT INTO "ledger" VALUES('house',6,1800015133.0,'commission','c5f6c09f4a55cb3d',1,7);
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
INSERT INTO "moves" VALUES('dc825033941ef245',3,'9x5');
INSERT INTO "moves" VALUES('dc825033941ef245',4,'9x1');
INSERT INTO "moves" VALUES('dc825033941ef245',5,'liar');
INSERT INTO "moves" VALUES('8ee0d2287a4dfa82',1,'2x3');
INSERT INTO "moves" VALUES('706170cce2e6f6ab',1,'5x5');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',4,'7x6');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',5,'liar');
INSERT INTO "moves" VALUES('8ee0d2287a4dfa82',2,'2x5');
INSERT INTO "moves" VALUES('706170cce2e6f6ab',2,'8x3');
INSERT INTO "moves" VALUES('8ee0d2287a4dfa82',3,'liar');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',6,'8x3');
INSERT INTO "moves" VALUES('8ee0d2287a4dfa82',4,'timeout');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',7,'10x1');
INSERT INTO "moves" VALUES('8ee0d2287a4dfa82',5,'liar');
INSERT INTO "moves" VALUES('706170cce2e6f6ab',3,'liar');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',8,'liar');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',9,'6x6');
INSERT INTO "moves" VALUES('a3ccbb001b8a51ca',1,'2x4');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',10,'7x2');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',11,'liar');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',12,'7x5');
INSERT INTO "moves" VALUES('a3ccbb001b8a51ca',2,'3x6');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',13,'liar');
INSERT INTO "moves" VALUES('a3ccbb001b8a51ca',3,'6x2');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',14,'6x5');
INSERT INTO "moves" VALUES('a3ccbb001b8a51ca',4,'6x1');
INSERT INTO "moves" VALUES('5cb962734916ebd4',2,'leave 1');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',15,'10x3');
INSERT INTO "moves" VALUES('5cb962734916ebd4',3,'claim pair 4');
INSERT INTO "moves" VALUES('a3ccbb001b8a51ca',5,'liar');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',16,'liar');
INSERT INTO "moves" VALUES('5cb962734916ebd4',4,'liar');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',17,'8x5');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',18,'9x4');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',19,'liar');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',20,'8x4');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',21,'liar');
INSERT INTO "moves" VALUES('387df4f546ab457a',1,'3x2');
INSERT INTO "moves" VALUES('387df4f546ab457a',2,'liar');
INSERT INTO "moves" VALUES('387df4f546ab457a',3,'1x3');
INSERT INTO "moves" VALUES('387df4f546ab457a',4,'liar');
INSERT INTO "moves" VALUES('387df4f546ab457a',5,'1x6');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',22,'6x5');
INSERT INTO "moves" VALUES('387df4f546ab457a',6,'liar');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',23,'7x4');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',24,'liar');
INSERT INTO "moves" VALUES('ce375751f85f2a13',1,'1x6');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',25,'2x5');
INSERT INTO "moves" VALUES('ce375751f85f2a13',2,'liar');
INSERT INTO "moves" VALUES('387df4f546ab457a',7,'sum 6');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',26,'liar');
INSERT INTO "moves" VALUES('387df4f546ab457a',8,'sum 10');
INSERT INTO "moves" VALUES('ce375751f85f2a13',3,'2x5');
INSERT INTO "moves" VALUES('387df4f546ab457a',9,'liar');
INSERT INTO "moves" VALUES('ce375751f85f2a13',4,'2x6');
INSERT INTO "moves" VALUES('ce375751f85f2a13',5,'liar');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',27,'3x5');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',28,'liar');
INSERT INTO "moves" VALUES('ce375751f85f2a13',6,'2x1');
INSERT INTO "moves" VALUES('ce375751f85f2a13',7,'liar');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',29,'4x5');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',30,'liar');
INSERT INTO "moves" VALUES('2009b13395b06175',1,'8x4');
INSERT INTO "moves" VALUES('2009b13395b06175',2,'liar');
INSERT INTO "moves" VALUES('ce375751f85f2a13',8,'1x6');
INSERT INTO "moves" VALUES('ce375751f85f2a13',9,'liar');
INSERT INTO "moves" VALUES('3aeef6450a052482',1,'timeout');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',31,'1x2');
INSERT INTO "moves" VALUES('2009b13395b06175',3,'4x6');
INSERT INTO "moves" VALUES('3aeef6450a052482',2,'1x6');
INSERT INTO "moves" VALUES('2009b13395b06175',4,'liar');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',32,'3x2');
INSERT INTO "moves" VALUES('3aeef6450a052482',3,'2x6');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',33,'liar');
INSERT INTO "moves" VALUES('c5f6c09f4a55cb3d',1,'5x2');
INSERT INTO "moves" VALUES('3aeef6450a052482',4,'liar');
INSERT INTO "moves" VALUES('2009b13395b06175',5,'8x4');
INSERT INTO "moves" VALUES('2009b13395b06175',6,'liar');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',34,'1x3');
INSERT INTO "moves" VALUES('3aeef6450a052482',5,'sum 8');
INSERT INTO "moves" VALUES('d2ce42879b6e5370',35,'liar');
INSERT INTO "moves" VALUES('3aeef6450a052482',6,'liar');
INSERT INTO "moves" VALUES('ce98ae36ed7ddbb8',1,'sum 10');
INSERT INTO "moves" VALUES('2009b13395b06175',7,'4x2');
INSERT INTO "moves" VALUES('2009b13395b06175',8,'liar');
INSERT INTO "moves" VALUES('ce98ae36ed7ddbb8',2,'liar');
INSERT INTO "moves" VALUES('c5f6c09f4a55cb3d',2,'timeout');
INSERT INTO "moves" VALUES('2009b13395b06175',9,'timeout');
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('trace key','226bcb4b302e0d8141e3f27f753b670448da4953a571b49c509622df86c0fe66');
INSERT INTO "notes" VALUES('house ban key','451a6b332d8787db93d0e6533ecfa6cf5a4aaffcc8153790460d5fc8b1bd9822');
INSERT INTO "notes" VALUES('last recovery','1800015071.0');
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
INSERT INTO "people" VALUES('east:2',0,'east:2/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:1',0,'east:1/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:3',1,'west:3/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:3',1,'east:3/dm',1800015021.0,NULL,0,NULL);
INSERT INTO "people" VALUES('west:1',1,'west:1/dm',NULL,NULL,0,NULL);
CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        live INTEGER NOT NULL,
        active INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, address)
    );
INSERT INTO "places" VALUES('940730abe4c98172','west:3/dm',0,0,1800014406.0);
INSERT INTO "places" VALUES('45b265a5350d42b4','west:chat1',0,0,1800014408.0);
INSERT INTO "places" VALUES('784aacab50d9deeb','west:chat1',0,0,1800014410.0);
INSERT INTO "places" VALUES('3f0ef27a83d4b5e5','east:3/dm',0,0,1800014460.0);
INSERT INTO "places" VALUES('24ff8b7d2c28717a','west:chat1',0,0,1800014480.0);
INSERT INTO "places" VALUES('ac78c8493d415606','west:chat1',0,0,1800014482.0);
INSERT INTO "places" VALUES('205fbd55baeede04','west:chat1',0,0,1800014501.0);
INSERT INTO "places" VALUES('844e3dee1b1e2551','east:3/dm',0,0,1800014541.0);
INSERT INTO "places" VALUES('8b0a62d454daca7d','west:0/dm',0,0,1800014482.0);
INSERT INTO "places" VALUES('8b0a62d454daca7d','east:4/dm',0,0,1800014482.0);
INSERT INTO "places" VALUES('dc825033941ef245','west:2/dm',0,0,1800014539.0);
INSERT INTO "places" VALUES('dc825033941ef245','west:4/dm',0,0,1800014539.0);
INSERT INTO "places" VALUES('4dcc539c20694a14','west:3/dm',0,0,1800014561.0);
INSERT INTO "places" VALUES('b85a9578cb39dc2a','east:3/dm',0,0,1800014599.0);
INSERT INTO "places" VALUES('706170cce2e6f6ab','west:1/dm',0,0,1800014617.0);
INSERT INTO "places" VALUES('706170cce2e6f6ab','east:1/dm',0,0,1800014617.0);
INSERT INTO "places" VALUES('8ee0d2287a4dfa82','east:chat1',0,0,1800014617.0);
INSERT INTO "places" VALUES('3d37de89679fe821','west:3/dm',0,0,1800014661.0);
INSERT INTO "places" VALUES('d2448e313f96e9bd','east:0/dm',0,0,1800014663.0);
INSERT INTO "places" VALUES('2009b13395b06175','west:chat1',1,1,NULL);
INSERT INTO "places" VALUES('2009b13395b06175','east:chat1',1,1,NULL);
INSERT INTO "places" VALUES('955c8e1aed39d11a','west:chat1',0,1,NULL);
INSERT INTO "places" VALUES('5cb962734916ebd4','west:3/dm',0,1,1800014785.0);
INSERT INTO "places" VALUES('5cb962734916ebd4','west:chat1',0,0,1800014785.0);
INSERT INTO "places" VALUES('ce375751f85f2a13','west:2/dm',1,1,NULL);
INSERT INTO "places" VALUES('30b3c6db2b536451','west:4/dm',0,0,1800014853.0);
INSERT INTO "places" VALUES('a3ccbb001b8a51ca','west:0/dm',0,0,1800014781.0);
INSERT INTO "places" VALUES('a3ccbb001b8a51ca','east:4/dm',0,0,1800014781.0);
INSERT INTO "places" VALUES('9ebbec0770c91d2a','east:3/dm',0,0,1800014861.0);
INSERT INTO "places" VALUES('2b3e8a3774fbcc56','west:3/dm',0,0,1800014871.0);
INSERT INTO "places" VALUES('387df4f546ab457a','east:chat0/thread413',0,0,1800014955.0);
INSERT INTO "places" VALUES('fa3db28ddae50f60','east:3/dm',0,0,1800015021.0);
INSERT INTO "places" VALUES('3aeef6450a052482','east:chat0/thread413',0,0,1800015061.0);
INSERT INTO "places" VALUES('ce98ae36ed7ddbb8','east:0/dm',0,0,1800015067.0);
INSERT INTO "places" VALUES('d2ce42879b6e5370','east:chat0',0,0,1800015059.0);
INSERT INTO "places" VALUES('d2ce42879b6e5370','west:4/dm',0,0,1800015059.0);
INSERT INTO "places" VALUES('d2ce42879b6e5370','west:chat0',0,0,1800015059.0);
INSERT INTO "places" VALUES('d04c86b6eeba47aa','east:2/dm',0,0,1800015097.0);
INSERT INTO "places" VALUES('7046151272a7817b','east:2/dm',1,1,NULL);
INSERT INTO "places" VALUES('7046151272a7817b','west:1/dm',1,1,NULL);
INSERT INTO "places" VALUES('38285b5e1e30aadf','east:chat0',0,0,1800015069.0);
INSERT INTO "places" VALUES('bdb418f21fac2101','west:3/dm',0,1,1800015131.0);
INSERT INTO "places" VALUES('c5f6c09f4a55cb3d','west:4/dm',0,1,1800015133.0);
INSERT INTO "places" VALUES('c5f6c09f4a55cb3d','east:4/dm',0,1,1800015133.0);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('east:4','duel',3,1);
INSERT INTO "played" VALUES('west:0','duel',2,1);
INSERT INTO "played" VALUES('west:2','duel',1,1);
INSERT INTO "played" VALUES('west:4','duel',2,1);
INSERT INTO "played" VALUES('east:3','classic',3,1);
INSERT INTO "played" VALUES('east:2','classic',2,0);
INSERT INTO "played" VALUES('east:1','classic',2,0);
INSERT INTO "played" VALUES('east:1','duel',1,1);
INSERT INTO "played" VALUES('west:1','duel',1,0);
INSERT INTO "played" VALUES('west:1','poker',1,1);
INSERT INTO "played" VALUES('west:2','poker',1,0);
INSERT INTO "played" VALUES('west:3','poker',1,0);
INSERT INTO "played" VALUES('east:0','classic',2,2);
INSERT INTO "played" VALUES('east:4','classic',2,0);
INSERT INTO "played" VALUES('east:4','perudo',1,1);
INSERT INTO "played" VALUES('west:4','perudo',1,0);
INSERT INTO "played" VALUES('west:2','perudo',1,0);
INSERT INTO "played" VALUES('east:0','computer',1,0);
INSERT INTO "played" VALUES('east:2','tournament',1,0);
INSERT INTO "played" VALUES('east:3','tournament',1,0);
INSERT INTO "played" VALUES('east:0','tournament',1,1);
INSERT INTO "played" VALUES('east:1','tournament',1,0);
INSERT INTO "played" VALUES('east:4','tournament',1,0);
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
INSERT INTO "players" VALUES('east:4',2.56375427535249720287e+01,7.42315806123515908865e+00,1026,0,1,13,12,8,8,5);
INSERT INTO "players" VALUES('west:0',2.54113091926323733096e+01,7.82288719288111,1016,1,1,3,3,1,1,2);
INSERT INTO "players" VALUES('west:2',2.36059132479776252462e+01,7.79302050924791,944,0,1,9,9,5,4,2);
INSERT INTO "players" VALUES('west:4',2.36731214628573169997e+01,7.81513690660033066848e+00,947,1,1,9,8,4,4,2);
INSERT INTO "players" VALUES('east:3',2.90289919959254305581e+01,7.77576960627758762001e+00,1161,0,1,2,2,2,2,3);
INSERT INTO "players" VALUES('east:2',2.47581190036543894459e+01,7.84847900447712,990,0,0,1,1,2,0,2);
INSERT INTO "players" VALUES('east:1',20.6056397998467,7.64014451049401177584e+00,824,0,1,3,3,1,1,3);
INSERT INTO "players" VALUES('west:1',2.19638199099703044234e+01,8.06025409003895632054e+00,879,1,1,1,1,1,1,1);
INSERT INTO "players" VALUES('west:3',25.0,8.33333333333333392545e+00,1000,0,0,0,0,0,0,0);
INSERT INTO "players" VALUES('east:0',3.07422799922536427175e+01,8.15214023200432791327e+00,1230,2,2,2,1,3,3,2);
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
INSERT INTO "rated" VALUES('ec583e28ed4f3d44ed2a6493323c8a1b',1800014482.0,2);
INSERT INTO "rated" VALUES('f4289ad8108a6d1ec9f8e5b0987b58da',1800014489.0,2);
INSERT INTO "rated" VALUES('47b67e082821143105b22a3d77f4e29b',1800014489.0,2);
INSERT INTO "rated" VALUES('0671bcd35ea6282eb2a7128e557fb869',1800014489.0,1);
INSERT INTO "rated" VALUES('6b0d3ba68c5ae494ef0fb158a6162104',1800014489.0,1);
INSERT INTO "rated" VALUES('b9b761759c800e7a8740a56d32f983c1',1800014669.0,2);
INSERT INTO "rated" VALUES('cc2253fa75d3aa1b3d1cf98033b92672',1800014669.0,1);
INSERT INTO "rated" VALUES('9fa5a14c7cc244c587e2854f4a4cdf03',1800014669.0,1);
INSERT INTO "rated" VALUES('a461c6554ad9607d76b3ac21bb5e68c2',1800014965.0,1);
INSERT INTO "rated" VALUES('a74def712fc0f82331f0c13d9a2ed0f7',1800014965.0,1);
INSERT INTO "rated" VALUES('dab50ab59227c8647ff098594f68d6e1',1800014965.0,1);
INSERT INTO "rated" VALUES('68d4f67d78c186f9aa93cd633384d77d',1800014965.0,1);
INSERT INTO "rated" VALUES('1955846c931ab7804ecbcf3019c3e9e0',1800014965.0,1);
INSERT INTO "rated" VALUES('31d7607676c54deb6bfa26d0ec0f4b51',1800014965.0,1);
INSERT INTO "rated" VALUES('5b3827029115005d9134cdf4cf7d017f',1800014965.0,1);
INSERT INTO "rated" VALUES('d5b2d9cd48b7929c9a0ab8bd97a5dc5c',1800014965.0,2);
INSERT INTO "rated" VALUES('472dd94476618910d0c3e2e703046d6c',1800014965.0,1);
INSERT INTO "rated" VALUES('eed517875c57eb6a08f621ca14248d2b',1800014965.0,1);
INSERT INTO "rated" VALUES('a553a6425c53d5fb4169fb8bf01a43e9',1800014965.0,1);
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
INSERT INTO "requests" VALUES('69c4ed2219dfc115c7e261e3483fe5b6',1800014493.0);
INSERT INTO "requests" VALUES('966afdf6c4dc85c19c314acb306fbae7',1800014495.0);
INSERT INTO "requests" VALUES('67b824673a5d7ae03ed4d538f7c6fe64',1800014495.0);
INSERT INTO "requests" VALUES('3a4c4790a9e62dc72b7febcef5d8d7dd',1800014539.0);
INSERT INTO "requests" VALUES('0b6269a42ccdbb1d5fa8260dcb28f952',1800014541.0);
INSERT INTO "requests" VALUES('b738cbc96c47d37ed4115f4be4dc8c42',1800014543.0);
INSERT INTO "requests" VALUES('17beee39cc943661edceba8f41a33989',1800014547.0);
INSERT INTO "requests" VALUES('199fb802833a11b84c6645f1f2b171d9',1800014617.0);
INSERT INTO "requests" VALUES('16f0cb0af7715c94ec2d7eae18ad64f7',1800014619.0);
INSERT INTO "requests" VALUES('65a19d86739cd129ed74160ecb32bb23',1800014619.0);
INSERT INTO "requests" VALUES('069e38d73ca0d68ea04e0916b357154a',1800014659.0);
INSERT INTO "requests" VALUES('24a4ae046f8050798691d97f4f973e44',1800014659.0);
INSERT INTO "requests" VALUES('d16a748048f7d13db64e9ebb1c38466d',1800014659.0);
INSERT INTO "requests" VALUES('1e4b6a574609bea7f76b16ec5b034c50',1800014661.0);
INSERT INTO "requests" VALUES('090b4129f39714eae3b43cd01a37b25a',1800014661.0);
INSERT INTO "requests" VALUES('a4700d26ff14097f58f1cf6c6ce02681',1800014663.0);
INSERT INTO "requests" VALUES('945d280a914dc9ae5aa5698d6f97fe88',1800014667.0);
INSERT INTO "requests" VALUES('2a50f897fb93ed4e9ce7839a55ac5595',1800014671.0);
INSERT INTO "requests" VALUES('3bd8482d47f1d0000c75fcaccc7d0747',1800014677.0);
INSERT INTO "requests" VALUES('e71cfa063218d255f94c4ffd747e438d',1800014741.0);
INSERT INTO "requests" VALUES('59f74ea67b82cb7a2313a3b0f008e4f0',1800014781.0);
INSERT INTO "requests" VALUES('d18c5d53716d4f1ba769dbeb6a87667a',1800014791.0);
INSERT INTO "requests" VALUES('bc59989d76be657409e2283853c47ea2',1800014791.0);
INSERT INTO "requests" VALUES('40f3fcf421954e82b39d61f967dae753',1800014791.0);
INSERT INTO "requests" VALUES('9d3b686c714f3ec1939e604fa5e419a1',1800014795.0);
INSERT INTO "requests" VALUES('952978de753148bd091e22c9253eac8f',1800014797.0);
INSERT INTO "requests" VALUES('61266ec74031867c0c6f19641c028917',1800014803.0);
INSERT INTO "requests" VALUES('bd6bf103049c61d353dfa28c140ea0d6',1800014843.0);
INSERT INTO "requests" VALUES('c202416fcdf485f058b0cf55824dfd55',1800014853.0);
INSERT INTO "requests" VALUES('6227a99eebec48d05468fab6508dc35e',1800014853.0);
INSERT INTO "requests" VALUES('b19e177a220840196e2f123a1c41ee6d',1800014853.0);
INSERT INTO "requests" VALUES('3dfdb876084f7f7c851157ea64c8ae90',1800014859.0);
INSERT INTO "requests" VALUES('78b0db24809dfcf3a6884a50e4822e53',1800014859.0);
INSERT INTO "requests" VALUES('02dbb26f7f14a9829622aa44d636dae0',1800014863.0);
INSERT INTO "requests" VALUES('840b0fd3572dff73f19881cfdcaef7d3',1800014869.0);
INSERT INTO "requests" VALUES('4edef13d8564bebe78baa06dd4bfc2bd',1800014871.0);
INSERT INTO "requests" VALUES('7bf98c80bf317852a79f6395b1991b85',1800014943.0);
INSERT INTO "requests" VALUES('1dae45ede88e0867771cccffc114359a',1800014951.0);
INSERT INTO "requests" VALUES('798ca6e085155be11e3866069870e4f2',1800014959.0);
INSERT INTO "requests" VALUES('75612bb6b05476a097187685eb5f9f31',1800014959.0);
INSERT INTO "requests" VALUES('38e51410e0144bb38dd513fa2f3d9030',1800014965.0);
INSERT INTO "requests" VALUES('482df91c5599ba5798dae8be13e429d9',1800014965.0);
INSERT INTO "requests" VALUES('26c6330473a907cad33b0081b9ea97ab',1800014973.0);
INSERT INTO "requests" VALUES('682374c845996f2eaa2019caad320eb8',1800014975.0);
INSERT INTO "requests" VALUES('33a869a80a2ac5280646df231a03c8de',1800015045.0);
INSERT INTO "requests" VALUES('d115d886f3fd94b622a75c5c0199f643',1800015051.0);
INSERT INTO "requests" VALUES('fad7f24262c045dc6e05c9530268ce22',1800015059.0);
INSERT INTO "requests" VALUES('9685471097636ee6af981ee65990265f',1800015063.0);
INSERT INTO "requests" VALUES('8cfc955bceb1a25ae0c296925a3c4455',1800015065.0);
INSERT INTO "requests" VALUES('b9b17ad671b33c0c36deaca20048817b',1800015097.0);
INSERT INTO "requests" VALUES('90677b726c84cde36ff8172e516c8ae0',1800015097.0);
INSERT INTO "requests" VALUES('51f0a26e021f96096a16c6372ff22b2a',1800015097.0);
INSERT INTO "requests" VALUES('91ac5720bdb68a99812599d98626fadd',1800015097.0);
CREATE TABLE restarts (community TEXT NOT NULL, person TEXT NOT NULL);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('east:3','east:2',2,2);
INSERT INTO "rivals" VALUES('east:3','east:1',2,2);
INSERT INTO "rivals" VALUES('east:2','east:3',2,0);
INSERT INTO "rivals" VALUES('east:2','east:1',2,2);
INSERT INTO "rivals" VALUES('east:1','east:3',2,0);
INSERT INTO "rivals" VALUES('east:1','east:2',2,0);
INSERT INTO "rivals" VALUES('west:1','west:2',1,1);
INSERT INTO "rivals" VALUES('west:1','west:3',1,1);
INSERT INTO "rivals" VALUES('west:2','west:1',1,0);
INSERT INTO "rivals" VALUES('west:2','west:3',1,1);
INSERT INTO "rivals" VALUES('west:3','west:1',1,0);
INSERT INTO "rivals" VALUES('west:3','west:2',1,0);
INSERT INTO "rivals" VALUES('east:0','east:4',2,2);
INSERT INTO "rivals" VALUES('east:0','east:3',2,2);
INSERT INTO "rivals" VALUES('east:0','east:2',1,1);
INSERT INTO "rivals" VALUES('east:0','east:1',1,1);
INSERT INTO "rivals" VALUES('east:4','east:0',2,0);
INSERT INTO "rivals" VALUES('east:4','east:3',2,1);
INSERT INTO "rivals" VALUES('east:4','east:2',1,1);
INSERT INTO "rivals" VALUES('east:4','east:1',1,1);
INSERT INTO "rivals" VALUES('east:3','east:0',2,0);
INSERT INTO "rivals" VALUES('east:3','east:4',2,1);
INSERT INTO "rivals" VALUES('east:2','east:0',1,0);
INSERT INTO "rivals" VALUES('east:2','east:4',1,0);
INSERT INTO "rivals" VALUES('east:1','east:0',1,0);
INSERT INTO "rivals" VALUES('east:1','east:4',1,0);
INSERT INTO "rivals" VALUES('east:4','west:4',1,1);
INSERT INTO "rivals" VALUES('east:4','west:2',1,1);
INSERT INTO "rivals" VALUES('west:4','east:4',1,0);
INSERT INTO "rivals" VALUES('west:4','west:2',1,1);
INSERT INTO "rivals" VALUES('west:2','east:4',1,0);
INSERT INTO "rivals" VALUES('west:2','west:4',1,0);
CREATE TABLE season_bans (community TEXT NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (community, hash));
CREATE TABLE seasons (community TEXT PRIMARY KEY, month INTEGER NOT NULL, unannounced INTEGER);
INSERT INTO "seasons" VALUES('east:chat1',202701,NULL);
INSERT INTO "seasons" VALUES('west:chat1',202701,NULL);
INSERT INTO "seasons" VALUES('east:chat0',202701,NULL);
INSERT INTO "seasons" VALUES('west:chat0',202701,NULL);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person TEXT NOT NULL,
        seated INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, person)
    );
INSERT INTO "seats" VALUES('8ee0d2287a4dfa82','east:2',1,1800014617.0);
INSERT INTO "seats" VALUES('dc825033941ef245','west:2',1,1800014539.0);
INSERT INTO "seats" VALUES('d2ce42879b6e5370','east:4',1,1800015059.0);
INSERT INTO "seats" VALUES('8ee0d2287a4dfa82','east:1',1,1800014617.0);
INSERT INTO "seats" VALUES('dc825033941ef245','west:4',1,1800014539.0);
INSERT INTO "seats" VALUES('8b0a62d454daca7d','west:0',1,1800014482.0);
INSERT INTO "seats" VALUES('940730abe4c98172','west:3',1,1800014406.0);
INSERT INTO "seats" VALUES('45b265a5350d42b4','west:0',1,1800014408.0);
INSERT INTO "seats" VALUES('3f0ef27a83d4b5e5','east:3',1,1800014460.0);
INSERT INTO "seats" VALUES('d2ce42879b6e5370','west:4',1,1800015059.0);
INSERT INTO "seats" VALUES('784aacab50d9deeb','west:3',1,1800014410.0);
INSERT INTO "seats" VALUES('8b0a62d454daca7d','east:4',1,1800014482.0);
INSERT INTO "seats" VALUES('d2ce42879b6e5370','west:2',1,1800015059.0);
INSERT INTO "seats" VALUES('24ff8b7d2c28717a','west:2',1,1800014480.0);
INSERT INTO "seats" VALUES('706170cce2e6f6ab','west:1',1,1800014617.0);
INSERT INTO "seats" VALUES('ac78c8493d415606','west:3',1,1800014482.0);
INSERT INTO "seats" VALUES('8ee0d2287a4dfa82','east:3',1,1800014617.0);
INSERT INTO "seats" VALUES('706170cce2e6f6ab','east:1',1,1800014617.0);
INSERT INTO "seats" VALUES('844e3dee1b1e2551','east:3',1,1800014541.0);
INSERT INTO "seats" VALUES('205fbd55baeede04','west:3',1,1800014501.0);
INSERT INTO "seats" VALUES('4dcc539c20694a14','west:3',1,1800014561.0);
INSERT INTO "seats" VALUES('b85a9578cb39dc2a','east:3',1,1800014599.0);
INSERT INTO "seats" VALUES('5cb962734916ebd4','west:1',1,1800014785.0);
INSERT INTO "seats" VALUES('a3ccbb001b8a51ca','west:0',1,1800014781.0);
INSERT INTO "seats" VALUES('a3ccbb001b8a51ca','east:4',1,1800014781.0);
INSERT INTO "seats" VALUES('d04c86b6eeba47aa','east:2',1,1800015097.0);
INSERT INTO "seats" VALUES('2009b13395b06175','east:1',1,NULL);
INSERT INTO "seats" VALUES('5cb962734916ebd4','west:3',1,1800014785.0);
INSERT INTO "seats" VALUES('3d37de89679fe821','west:3',1,1800014661.0);
INSERT INTO "seats" VALUES('d2448e313f96e9bd','east:0',0,1800014663.0);
INSERT INTO "seats" VALUES('5cb962734916ebd4','west:2',1,1800014785.0);
INSERT INTO "seats" VALUES('2009b13395b06175','east:2',1,NULL);
INSERT INTO "seats" VALUES('ce98ae36ed7ddbb8','east:0',1,1800015067.0);
INSERT INTO "seats" VALUES('955c8e1aed39d11a','west:1',0,NULL);
INSERT INTO "seats" VALUES('2009b13395b06175','west:4',1,NULL);
INSERT INTO "seats" VALUES('38285b5e1e30aadf','east:2',0,1800015069.0);
INSERT INTO "seats" VALUES('38285b5e1e30aadf','east:3',0,1800015069.0);
INSERT INTO "seats" VALUES('38285b5e1e30aadf','east:0',0,1800015069.0);
INSERT INTO "seats" VALUES('38285b5e1e30aadf','east:1',0,1800015069.0);
INSERT INTO "seats" VALUES('38285b5e1e30aadf','east:4',0,1800015069.0);
INSERT INTO "seats" VALUES('d2ce42879b6e5370','west:1',0,1800015059.0);
INSERT INTO "seats" VALUES('2009b13395b06175','west:1',1,NULL);
INSERT INTO "seats" VALUES('387df4f546ab457a','east:0',1,1800014955.0);
INSERT INTO "seats" VALUES('387df4f546ab457a','east:4',1,1800014955.0);
INSERT INTO "seats" VALUES('387df4f546ab457a','east:1',1,1800014955.0);
INSERT INTO "seats" VALUES('387df4f546ab457a','east:3',1,1800014955.0);
INSERT INTO "seats" VALUES('387df4f546ab457a','east:2',1,1800014955.0);
INSERT INTO "seats" VALUES('2009b13395b06175','west:2',1,NULL);
INSERT INTO "seats" VALUES('30b3c6db2b536451','west:4',0,1800014853.0);
INSERT INTO "seats" VALUES('ce375751f85f2a13','west:2',1,NULL);
INSERT INTO "seats" VALUES('9ebbec0770c91d2a','east:3',1,1800014861.0);
INSERT INTO "seats" VALUES('2b3e8a3774fbcc56','west:3',1,1800014871.0);
INSERT INTO "seats" VALUES('2009b13395b06175','east:0',1,NULL);
INSERT INTO "seats" VALUES('2009b13395b06175','east:3',0,NULL);
INSERT INTO "seats" VALUES('c5f6c09f4a55cb3d','west:4',1,1800015133.0);
INSERT INTO "seats" VALUES('fa3db28ddae50f60','east:3',1,1800015021.0);
INSERT INTO "seats" VALUES('3aeef6450a052482','east:0',1,1800015061.0);
INSERT INTO "seats" VALUES('3aeef6450a052482','east:4',1,1800015061.0);
INSERT INTO "seats" VALUES('3aeef6450a052482','east:3',1,1800015061.0);
INSERT INTO "seats" VALUES('c5f6c09f4a55cb3d','east:4',1,1800015133.0);
INSERT INTO "seats" VALUES('7046151272a7817b','west:1',1,NULL);
INSERT INTO "seats" VALUES('bdb418f21fac2101','west:3',1,1800015131.0);
INSERT INTO "seats" VALUES('7046151272a7817b','east:2',1,NULL);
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
INSERT INTO "standings" VALUES('east:chat1','east:3','East3','east3',NULL,NULL,1,NULL,3,'3',1800014617.0,1800014617.0,2.78690486807494259831e+01,8.20524337739799314306e+00,1,0);
INSERT INTO "standings" VALUES('east:chat1','east:2','East2','east2',NULL,NULL,0,NULL,1,'1',1800014617.0,1800014617.0,2.57172621701873573831e+01,8.0582242228023783781e+00,1,0);
INSERT INTO "standings" VALUES('east:chat1','east:1','East1','east1',NULL,NULL,0,NULL,0,'0',1800014617.0,1800014617.0,2.14136891490632166315e+01,8.0582242228023783781e+00,1,0);
INSERT INTO "standings" VALUES('west:chat1','west:1','West1','west1',NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,NULL,0,0);
INSERT INTO "standings" VALUES('west:chat1','west:2','West2','west2',NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,NULL,0,0);
INSERT INTO "standings" VALUES('west:chat1','west:3','West3','west3',NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,NULL,0,0);
INSERT INTO "standings" VALUES('east:chat0','east:0','East0','east0',NULL,NULL,2,27,8,'5 3',1800015061.0,1800015061.0,3.05496133515322085836e+01,8.16052039957767227917e+00,2,0);
INSERT INTO "standings" VALUES('east:chat0','east:4','East4','east4',NULL,NULL,1,-5,6,'3 3',1800015059.0,1800015061.0,2.56806898777232355261e+01,7.85100472845833596835e+00,3,0);
INSERT INTO "standings" VALUES('east:chat0','east:3','East3','east3',NULL,NULL,0,6,3,'2 1',1800015061.0,1800015061.0,2.68384000432405684928e+01,7.92501137165019731156e+00,2,0);
INSERT INTO "standings" VALUES('east:chat0','east:2','East2','east2',NULL,NULL,0,-15,1,'1',1800014955.0,1800014955.0,2.40554988903999245053e+01,8.11219485665436401689e+00,1,0);
INSERT INTO "standings" VALUES('east:chat0','east:1','East1','east1',NULL,NULL,0,-15,0,'0',1800014955.0,1800014955.0,2.07219655623996601434e+01,8.11219485665436401689e+00,1,0);
INSERT INTO "standings" VALUES('west:chat0','west:4','West4','west4',NULL,NULL,0,NULL,1,'1',1800015059.0,1800015059.0,2.57172621701873573831e+01,8.0582242228023783781e+00,1,0);
INSERT INTO "standings" VALUES('west:chat0','west:2','West2','west2',NULL,NULL,0,NULL,0,'0',1800015059.0,1800015059.0,2.14136891490632166315e+01,8.0582242228023783781e+00,1,0);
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
INSERT INTO "tables" VALUES('8ee0d2287a4dfa82',30,'over',1800014402.0,1800014617.0,NULL,NULL,'{"seal":"91d38db8ef937e66411625d609a423590747bbb5b829e6b2b72e76140faef8f7","seats":[{"person":"east:2","name":"East2","place":"east:chat1","newcomer":true,"told":2,"whispered":2,"had_a_way":true},{"person":"east:1","name":"East1","place":"east:chat1","newcomer":true,"told":1,"whispered":1,"had_a_way":true},{"person":"east:3","name":"East3","place":"east:chat1","newcomer":true,"missed":1,"missed_since":1800014551.0,"gone":true,"told":2,"whispered":2,"dawdled":true,"unreached":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1],"opener":2,"turn":null,"round":3,"calls":[],"out":[1,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,6],[1,6],[2,6]]],"begun_at":1800014489.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,1],"opener":2,"turn":0,"round":2,"calls":[{"seat":2,"move":{"type":"sum","total":2},"timed_out":true},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[],[4]],"found":7,"loser":0},"left":[0,0,1]}},"result":{"reason":"won","secret":"2da9560c2135eeeb0b315112b7b360c34a3afe82479f31a55add9ee0db79625e","facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":0},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[1,1,1],[1,0,1],[0,0,1]],"bluff":{"seat":0,"round":1,"bid":{"type":"bid","quantity":2,"face":3,"sole":false},"short":2},"call":{"seat":2,"round":1,"bid":{"type":"bid","quantity":2,"face":5,"sole":false},"short":2}}},"night":{"tally":{"east:2":{"name":"East2","wins":0,"chips":0},"east:1":{"name":"East1","wins":0,"chips":0},"east:3":{"name":"East3","wins":1,"chips":0}},"rematch":"2009b13395b06175"},"turn_at":1800014617.0,"page_turn":6,"id":"8ee0d2287a4dfa82","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014617.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"pictured":true,"page":3,"message":"223","posted_at":1800014628.0,"revision":14,"turn":7,"shown_at":1800014628.0,"reposts":1,"reposted":1,"sent":6,"wait_until":1800014621.0}],"page":3,"revision":14,"turn":7,"parts":{"scores":{"ratings":{"2":[1000,1115],"0":[1000,1029],"1":[1000,857]},"earned":{"2":["first-win"]}}}}','{"secret":"LalWDCE17usLMVESt7Ngw0o6/oJHnzGlWt2e4Nt5Yl4=","cups":[[],[],[]],"drawn":11,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800015087.0}',3,1800014957.0,'table');
INSERT INTO "tables" VALUES('dc825033941ef245',35,'over',1800014402.0,1800014539.0,NULL,NULL,'{"seal":"7933e784da5bc80c7285303ead45c94ee4cc6e60cd537a43692055ced4d60bd9","kind":"strangers","seats":[{"person":"west:2","name":"🌙🦉","place":"west:2/dm","newcomer":true,"told":1,"dawdled":true,"had_a_way":true},{"person":"west:4","name":"🔥🦀","place":"west:4/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,6],[1,3]]],"begun_at":1800014406.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":8,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":9,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":9,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,3,4,5],[1,1,4,4,5]],"found":2,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"3363033e5d57d8d5355da942751ee434950b402cba72e748183afe25c4c1d68a","balances":[1049,950],"facts":{"habits":[{"bids":2,"false_bids":2,"calls":1,"right_calls":1},{"bids":2,"false_bids":2,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":{"seat":1,"round":1,"bid":{"type":"bid","quantity":8,"face":3,"sole":false},"short":7},"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":9,"face":1,"sole":false},"short":7}}},"night":{"tally":{"west:2":{"name":"🌙🦉","wins":1,"chips":49},"west:4":{"name":"🔥🦀","wins":0,"chips":-50}},"offer":{"person":"west:4","until":1800014843.0}},"turn_at":1800014539.0,"page_turn":6,"id":"dc825033941ef245","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014539.0,"showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"pictured":true,"page":2,"message":"162","posted_at":1800014543.0,"revision":9,"turn":7,"shown_at":1800014543.0,"reposts":3,"reposted":3,"sent":7,"wait_until":1800014543.0},{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"pictured":true,"page":2,"message":"164","posted_at":1800014543.0,"revision":9,"turn":7,"shown_at":1800014543.0,"reposts":3,"reposted":3,"sent":7,"wait_until":1800014543.0}],"page":2,"revision":9,"turn":7,"parts":{"scores":{"ratings":{"0":[1000,1105],"1":[1000,895]},"earned":{"0":["first-win"],"1":["bluff"]}}}}','{"secret":"M2MDPl1X2NU1XalCdR7kNJULQCy6cudIGDr+JcTB1oo=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014544.0,'table');
INSERT INTO "tables" VALUES('74ec4db3bc7efe14',6,'closed',1800014402.0,1800014406.0,NULL,NULL,'{"seal":"cbd22a9ee054b00f1bcb3b1624ea716492fc6e88749cbf72f7449a002b373eab","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014406.0,"id":"74ec4db3bc7efe14","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014406.0,"revision":2,"turn":1}','{"secret":"mcWdI4BcH/jqBpjG/VTtnczHiNfPR4D3lDzjqG/uxq8=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014406.0,'table');
INSERT INTO "tables" VALUES('d2ce42879b6e5370',172,'over',1800014402.0,1800015059.0,NULL,NULL,'{"seal":"28641ec539e36ac200261f8a35e95d3a5d3d4df2f94cf529babd318460b9719d","kind":"linked","seats":[{"person":"east:4","name":"East4","place":"east:chat0","newcomer":true,"told":14,"whispered":14,"had_a_way":true},{"person":"west:4","name":"West4","place":"west:chat0","newcomer":true,"told":14,"outside_since":1800015045.0,"had_a_way":true},{"person":"west:2","name":"West2","place":"west:chat0","newcomer":true,"told":11,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[1,0,0],"opener":1,"turn":null,"round":15,"calls":[],"out":[2,1],"ones_off":false,"palifico":false,"had_palifico":[2,0,1],"penalties":[],"level":[]},"opening":[[[3,3],[3,4],[5,6]]],"begun_at":1800014482.0,"rated":true,"throw":15,"last":{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[1,1,0],"opener":1,"turn":0,"round":14,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[2],"ones_off":false,"palifico":true,"had_palifico":[2,0,1],"penalties":[],"level":[]},"reveal":{"cups":[[5],[5],[]],"found":0,"loser":1},"left":[1,0,0]}},"result":{"reason":"won","secret":"7e8a1547aa1b8b3ffa47fc600e44e4bf8324338f05bb060134b9b5f5e2449930","facts":{"habits":[{"bids":7,"false_bids":7,"calls":6,"right_calls":6},{"bids":7,"false_bids":6,"calls":4,"right_calls":4},{"bids":6,"false_bids":6,"calls":4,"right_calls":3}],"history":[[5,5,5],[5,5,4],[5,5,3],[4,5,3],[4,4,3],[4,3,3],[4,3,2],[3,3,2],[2,3,2],[2,2,2],[2,2,1],[2,2,0],[1,2,0],[1,1,0],[1,0,0]],"bluff":{"seat":2,"round":7,"bid":{"type":"bid","quantity":8,"face":5,"sole":false},"short":6},"call":{"seat":0,"round":14,"bid":{"type":"bid","quantity":1,"face":3,"sole":false},"short":1}}},"night":{"next_up":[{"person":"west:1","name":"West1","place":"west:chat0"}],"tally":{"east:4":{"name":"East4","wins":1,"chips":0},"west:4":{"name":"West4","wins":0,"chips":0},"west:2":{"name":"West2","wins":0,"chips":0}}},"turn_at":1800015059.0,"page_turn":36,"id":"d2ce42879b6e5370","setup":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800015059.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":15,"message":"780","posted_at":1800015071.0,"revision":51,"turn":37,"shown_at":1800015071.0,"reposts":8,"reposted":8,"sent":24,"wait_until":1800015063.0},{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":15,"message":"760","posted_at":1800015064.0,"revision":51,"turn":37,"shown_at":1800015064.0,"reposts":7,"reposted":7,"sent":23,"wait_until":1800015063.0},{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"guest":true,"pictured":true,"page":15,"message":"750","posted_at":1800015063.0,"revision":51,"turn":37,"shown_at":1800015063.0,"sent":4,"wait_until":1800015063.0}],"page":15,"revision":51,"turn":37,"parts":{"scores":{"ratings":{"0":[1073,1182],"1":[1000,1029],"2":[1000,857]},"earned":{"0":["comeback","detector"],"2":["bluff"]}}}}','{"secret":"fooVR6obiz/6R/xgDkTkv4MkM48FuwYBNLm19eJEmTA=","cups":[[],[],[]],"drawn":125,"picked":[],"handed":[],"unsure":{},"code":"autsqkd2n7ds","code_until":1800015010.0}',3,1800015071.0,'table');
INSERT INTO "tables" VALUES('8b0a62d454daca7d',26,'over',1800014406.0,1800014482.0,NULL,NULL,'{"seal":"506d134b35350311d5a50be70450ada5c5c172c3468537f9d5b051f3d546388c","kind":"strangers","seats":[{"person":"west:0","name":"🌙🐙","place":"west:0/dm","newcomer":true,"told":1,"dawdled":true,"had_a_way":true},{"person":"east:4","name":"🎀🦊","place":"east:4/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,5],[1,1]]],"begun_at":1800014416.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,3,4,5],[1,2,2,3,3]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"3d920f463b08fa6e01c4fd551852e9c65bfaf9e9be005d7cb9aa2837f9b728b7","balances":[950,1049],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":3,"face":5,"sole":false},"short":2}}},"night":{"tally":{"west:0":{"name":"🌙🐙","wins":0,"chips":-50},"east:4":{"name":"🎀🦊","wins":1,"chips":49}},"rematch":"a3ccbb001b8a51ca"},"turn_at":1800014482.0,"page_turn":3,"id":"8b0a62d454daca7d","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014482.0,"showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":2,"message":"118","posted_at":1800014494.0,"revision":6,"turn":4,"shown_at":1800014494.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014494.0},{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"pictured":true,"page":2,"message":"108","posted_at":1800014490.0,"revision":6,"turn":4,"shown_at":1800014490.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014486.0}],"page":2,"revision":6,"turn":4,"parts":{"scores":{"ratings":{"1":[1000,1105],"0":[1000,895]},"earned":{"1":["first-win"]}}}}','{"secret":"PZIPRjsI+m4BxP1VGFLpxlv6+em+AF18uaooN/m3KLc=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014617.0,'table');
INSERT INTO "tables" VALUES('940730abe4c98172',2,'closed',1800014406.0,1800014406.0,NULL,NULL,'{"seal":"60beb72824e691cfe33543e8ecdd38dc34379be958292b5329ad3d4305cfcb44","kind":"solo","seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"turn_at":1800014406.0,"id":"940730abe4c98172","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014406.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014436.0,"refused_at":1800014406.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"Xg9TyT8c1zZpNkOtjf/upL1DUhb+M8zdin/EY1+XsB8=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014406.0,'table');
INSERT INTO "tables" VALUES('45b265a5350d42b4',3,'closed',1800014408.0,1800014408.0,NULL,NULL,'{"seal":"6d85b168b69df94adbe94e1637a2974980c0a70a47abac00be84df713b56dd1c","seats":[{"person":"west:0","name":"West0","place":"west:chat1","moderates":true}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"784aacab50d9deeb"},"turn_at":1800014408.0,"id":"45b265a5350d42b4","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014408.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"wait_until":1800014438.0,"refused_at":1800014408.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"hmL4ZzVXFJuM00R2XWKjDRZMZBke+4N43bN1x7P6kwk=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014410.0,'table');
INSERT INTO "tables" VALUES('3f0ef27a83d4b5e5',5,'closed',1800014408.0,1800014460.0,NULL,NULL,'{"seal":"6f85b7b9b4c403de267ffcada0dac9a7612b3505006f50fbe1b5fca5b5b13ae7","kind":"strangers","seats":[{"person":"east:3","name":"🍀🐝","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800014460.0,"id":"3f0ef27a83d4b5e5","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014460.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014528.0,"refused_at":1800014408.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"d4L45PrDSle+4+nBk4betXd0GR+so6b5pCIxlRPRiwU=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014468.0,'table');
INSERT INTO "tables" VALUES('784aacab50d9deeb',4,'closed',1800014410.0,1800014410.0,NULL,NULL,'{"seal":"d787cb062fbfd9de6273899541aedaabce39e44b408af0892974b876621a9347","seats":[{"person":"west:3","name":"West3","place":"west:chat1","gone":true}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"24ff8b7d2c28717a"},"turn_at":1800014410.0,"id":"784aacab50d9deeb","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014410.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","wait_until":1800014440.0,"refused_at":1800014410.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"QeWEi/uyE505EQ078GOFRJc7pwklYnCj6UbzKlcj7Ks=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014671.0,'table');
INSERT INTO "tables" VALUES('928e9e2b33ba86e7',6,'closed',1800014410.0,1800014416.0,NULL,NULL,'{"seal":"80a6a38489e16d5cf9de83d2f780f2a8dc27811f777c53fdeb4b647a04f2399a","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014416.0,"id":"928e9e2b33ba86e7","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014416.0,"revision":2,"turn":1}','{"secret":"vS7mjLbHqkhaq+KSRT8syYsBXp6f+l4VpJMtE9cDZ7U=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014416.0,'table');
INSERT INTO "tables" VALUES('24ff8b7d2c28717a',3,'closed',1800014480.0,1800014480.0,NULL,NULL,'{"seal":"59290d551aa94fe109161b6c2f27d18e941882fbfe9512d7d0a39ae116890075","seats":[{"person":"west:2","name":"West2","place":"west:chat1"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"ac78c8493d415606"},"turn_at":1800014480.0,"id":"24ff8b7d2c28717a","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014480.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","wait_until":1800014510.0,"refused_at":1800014480.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"c5BF9B+uM11oHD2RIcJSVhKCSPiefubOuJFlLI6BmpE=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014482.0,'table');
INSERT INTO "tables" VALUES('706170cce2e6f6ab',25,'over',1800014480.0,1800014617.0,NULL,NULL,'{"seal":"ec03ef43dbd1e00538d6cd380e64671b72145e1581f4a1a47c33927a7534a58a","kind":"strangers","seats":[{"person":"west:1","name":"🌙🐳","place":"west:1/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"east:1","name":"🎓🐳","place":"east:1/dm","newcomer":true,"told":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,4],[3,4]],[[2,3],[4,5]]],"begun_at":1800014489.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":8,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,4,4,5,6],[2,2,4,5,6]],"found":0,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"b10f0f99cefef545f1022f2e57cea1e00c9f95c6044f0e079660728ee3ba800f","balances":[950,1049],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":{"seat":1,"round":1,"bid":{"type":"bid","quantity":5,"face":5,"sole":false},"short":3},"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":8,"face":3,"sole":false},"short":8}}},"night":{"tally":{"west:1":{"name":"🌙🐳","wins":0,"chips":-50},"east:1":{"name":"🎓🐳","wins":1,"chips":49}}},"turn_at":1800014617.0,"page_turn":4,"id":"706170cce2e6f6ab","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014617.0,"showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"pictured":true,"page":2,"message":"211","posted_at":1800014621.0,"revision":6,"turn":5,"shown_at":1800014621.0,"reposts":2,"reposted":2,"sent":5,"wait_until":1800014621.0},{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"213","posted_at":1800014622.0,"revision":6,"turn":5,"shown_at":1800014622.0,"reposts":3,"reposted":3,"sent":6,"wait_until":1800014622.0}],"page":2,"revision":6,"turn":5,"parts":{"scores":{"ratings":{"1":[857,970],"0":[1000,879]},"earned":{"1":["bluff","first-win"]}}}}','{"secret":"sQ8Pmc7+9UXxAi8uV86h4AyflcYETw4HlmByjuO6gA8=","cups":[[],[]],"drawn":18,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014622.0,'table');
INSERT INTO "tables" VALUES('ac78c8493d415606',4,'closed',1800014482.0,1800014482.0,NULL,NULL,'{"seal":"91ccde7f5c508c35aad067805f0a8e561d31214b1471ca9d001a536cadcbc316","seats":[{"person":"west:3","name":"West3","place":"west:chat1","gone":true}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"205fbd55baeede04"},"turn_at":1800014482.0,"id":"ac78c8493d415606","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014482.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","wait_until":1800014512.0,"refused_at":1800014482.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"yhLPb1xiavPywBMmuiYhzsI54gRGaYxd6GpCISCChCY=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014671.0,'table');
INSERT INTO "tables" VALUES('25b833438d72cac6',6,'closed',1800014484.0,1800014489.0,NULL,NULL,'{"seal":"516bd99b19cc28080caffa42ed1175e045fcc402ab5b3ccc578af1ba3c266bf2","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014489.0,"id":"25b833438d72cac6","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014489.0,"revision":2,"turn":1}','{"secret":"zfx1u0HKB+axHgPuu6kRyCX1p5zPZXgARfDfeHtq608=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014489.0,'table');
INSERT INTO "tables" VALUES('844e3dee1b1e2551',3,'closed',1800014493.0,1800014541.0,NULL,NULL,'{"seal":"81b61fd844a5cf88a4ab2a3fe246a339f689b30fcf3929a75fe9ebfd3d26b3fc","kind":"solo","seats":[{"person":"east:3","name":"East3","place":"east:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"east:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"turn_at":1800014541.0,"id":"844e3dee1b1e2551","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014541.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014571.0,"refused_at":1800014541.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"s/4a5XZ61eKPRzJigx0hCtxWvhfO5DSVMuerNNMLtvg=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014541.0,'table');
INSERT INTO "tables" VALUES('205fbd55baeede04',5,'closed',1800014493.0,1800014501.0,NULL,NULL,'{"seal":"4101ff78927cebca3a71316ff538fcf422eeaa9f1a7135015894f124fbcdcb32","seats":[{"person":"west:3","name":"West3","place":"west:chat1","gone":true}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"5cb962734916ebd4"},"turn_at":1800014501.0,"id":"205fbd55baeede04","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014501.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","wait_until":1800014531.0,"refused_at":1800014501.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"UTnlhEXFPm8/uAPw7rZdtrt7pz2zpDOFI35rFUhfXQg=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014671.0,'table');
INSERT INTO "tables" VALUES('d2448e313f96e9bd',6,'closed',1800014495.0,1800014663.0,NULL,NULL,'{"seal":"121c7fd65a9bfa82d54d554d5b38cf73b8f7ade6b0e4744fb22a8140510dbdb0","kind":"solo","seats":[{"person":"computer:0","name":"🤖 Barnacle","place":"east:0/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"empty"},"night":{"rematch":"ce98ae36ed7ddbb8"},"turn_at":1800014663.0,"id":"d2448e313f96e9bd","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014663.0,"showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"posted_at":1800014541.0,"revision":2,"turn":1,"shown_at":1800014680.0,"sent":1,"abandoned":true}],"revision":2,"turn":1}','{"secret":"d5NzbEYSFcFsbNtdNxXJ7szLypsJcV+4K3tnfF4ymcI=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014793.0,'table');
INSERT INTO "tables" VALUES('4dcc539c20694a14',4,'closed',1800014539.0,1800014561.0,NULL,NULL,'{"seal":"48c236dbca7a602e8e98135e73ffd3a25769f9eced812ec2c21fe79a9b9b18f8","kind":"strangers","seats":[{"person":"west:3","name":"👑🐧","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800014561.0,"id":"4dcc539c20694a14","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014561.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014599.0,"refused_at":1800014539.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"4HsEGnkxsVqOL9TbtZlKL1uQ+q/Wzc/fL87/7AW9R34=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014569.0,'table');
INSERT INTO "tables" VALUES('b85a9578cb39dc2a',5,'closed',1800014541.0,1800014599.0,NULL,NULL,'{"seal":"3aee05bdf4e7c87d1189ade99bec359396f8ecf6900c4b93c597c61fb3cf1b24","kind":"strangers","seats":[{"person":"east:3","name":"🎀🦊","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800014599.0,"id":"b85a9578cb39dc2a","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014599.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014661.0,"refused_at":1800014541.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"ASXyIEvJhvg4iK4h5WY6YvpftVIRg8VWhXIk1Zo+q80=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014601.0,'table');
INSERT INTO "tables" VALUES('5cb962734916ebd4',39,'over',1800014543.0,1800014785.0,1800015459.0,NULL,'{"seal":"cb755142b29259623f9192dc7aca8faf4b9b612d551af6de5660a1010fade222","seats":[{"person":"west:1","name":"West1","place":"west:chat1","told":2,"had_a_way":true},{"person":"west:3","name":"West3","place":"west:chat1","newcomer":true,"gone":true,"told":1,"outside_since":1800014671.0},{"person":"west:2","name":"West2","place":"west:chat1","told":2,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[1,0,0],"opener":2,"turn":null,"round":2,"calls":[],"out":[1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,2,2,2,2],[1,1,4,5,5],[1,1,2,3,3]]],"begun_at":1800014669.0,"throw":3,"last":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[1,0,1],"opener":2,"turn":0,"round":1,"calls":[{"seat":2,"move":{"type":"claim","hand":"pair","faces":[4]},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[1,1,3,5,6]],"found":1,"loser":2},"left":[1,0,0]},"leavers":[1]},"result":{"reason":"won","secret":"639fa7af7bd08bf766b9922853c6e668e0898414c388b55a4417831d85fd386c","facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":0,"false_bids":0,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[1,1,1],[1,0,0]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"claim","hand":"pair","faces":[4]},"short":3}}},"night":{"tally":{"west:1":{"name":"West1","wins":1,"chips":0},"west:3":{"name":"West3","wins":0,"chips":0},"west:2":{"name":"West2","wins":0,"chips":0}}},"turn_at":1800014785.0,"page_turn":5,"id":"5cb962734916ebd4","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"turn_seconds":600,"commission":3,"limits":{}},"touched":1800014785.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":3,"message":"376","posted_at":1800014800.0,"revision":13,"turn":6,"shown_at":1800014800.0,"reposts":1,"reposted":1,"sent":6,"wait_until":1800014799.0},{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"guest":true,"page":1,"wait_until":1800015459.0,"refused_at":1800014671.0}],"page":3,"revision":13,"turn":6}','{"secret":"Y5+nr3vQi/dmuZIoU8bmaOCJhBTDiLVaRBeDHYX9OGw=","cups":[[],[],[]],"drawn":25,"picked":[],"handed":[],"unsure":{},"code":"q2r878nkudqe","code_until":1800015261.0}',3,1800015065.0,'table');
INSERT INTO "tables" VALUES('a3ccbb001b8a51ca',48,'over',1800014617.0,1800014781.0,NULL,NULL,'{"seal":"674102d431d3c5a49dec431840ae0aa8cd0580f81187b537b71441fb3bbaa9f6","kind":"strangers","seats":[{"person":"west:0","name":"🌙🐙","place":"west:0/dm","told":1,"dawdled":true,"had_a_way":true},{"person":"east:4","name":"🎀🦊","place":"east:4/dm","told":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,4],[1,6]]],"begun_at":1800014617.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":6,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":6,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,4,5,6],[1,1,2,3,3]],"found":2,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"709dd7e53e6a0cd0596011f4fd37dec920f17c5b6b9c869acc83565bbbd20e3b","balances":[999,999],"facts":{"habits":[{"bids":2,"false_bids":2,"calls":1,"right_calls":1},{"bids":2,"false_bids":2,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":{"seat":0,"round":1,"bid":{"type":"bid","quantity":6,"face":2,"sole":false},"short":5},"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":6,"face":1,"sole":false},"short":4}}},"night":{"tally":{"west:0":{"name":"🌙🐙","wins":1,"chips":-1},"east:4":{"name":"🎀🦊","wins":1,"chips":-1}},"offer":{"person":"west:0","until":1800015161.0}},"turn_at":1800014781.0,"page_turn":6,"id":"a3ccbb001b8a51ca","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014781.0,"showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":2,"message":"319","posted_at":1800014785.0,"revision":12,"turn":7,"shown_at":1800014785.0,"reposts":3,"reposted":3,"sent":8,"wait_until":1800014785.0},{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"pictured":true,"page":2,"message":"328","posted_at":1800014786.0,"revision":12,"turn":7,"shown_at":1800014786.0,"reposts":1,"reposted":1,"sent":4,"wait_until":1800014785.0}],"page":2,"revision":12,"turn":7,"parts":{"scores":{"ratings":{"0":[895,1016],"1":[1105,984]},"earned":{"0":["bluff","first-win"]}}}}','{"secret":"cJ3X5T5qDNBZYBH0/TfeySDxfFtrnIaazINWW7vSDjs=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014861.0,'table');
INSERT INTO "tables" VALUES('d04c86b6eeba47aa',9,'closed',1800014617.0,1800015097.0,NULL,NULL,'{"seal":"bc0f777157207416191f91983cfc077ad7da284fbcbc6318184abed1422837ad","kind":"solo","seats":[{"person":"east:2","name":"East2","place":"east:2/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:2/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"stopped"},"night":{},"turn_at":1800015097.0,"id":"d04c86b6eeba47aa","setup":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800015097.0,"showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"message":"200","posted_at":1800015097.0,"revision":8,"turn":2,"shown_at":1800015097.0,"sent":2,"abandoned":true}],"revision":8,"turn":2}','{"secret":"9C1gnEZG+62yJ9OockIt1J1Chdqd9u9XAab+1eFIDVs=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800015097.0,'table');
INSERT INTO "tables" VALUES('2009b13395b06175',117,'playing',1800014619.0,NULL,1800015148.0,NULL,'{"seal":"52508b226b0f8f9ff87575165159627816eb5eef6f6998dc80fefb5ca2ac986b","kind":"linked","seats":[{"person":"east:1","name":"East1","place":"east:chat1","missed":1,"missed_since":1800015069.0,"told":5,"whispered":5,"dawdled":true,"had_a_way":true},{"person":"east:2","name":"East2","place":"east:chat1","told":5,"whispered":5,"had_a_way":true},{"person":"west:4","name":"West4","place":"west:chat1","told":5,"had_a_way":true},{"person":"west:1","name":"West1","place":"west:chat1","told":5,"had_a_way":true},{"person":"west:2","name":"West2","place":"west:chat1","told":2,"dawdled":true,"had_a_way":true},{"person":"east:0","name":"East0","place":"east:chat1","told":5,"whispered":5,"moderates":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,2,2,2,0,1],"opener":0,"turn":1,"round":5,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":true}],"out":[4],"ones_off":false,"palifico":true,"had_palifico":[4,5,0],"penalties":[],"level":[]},"opening":[[[2,6],[1,4],[3,4],[1,6],[4,4],[1,2]],[[2,2],[],[],[],[2,3],[]]],"begun_at":1800014965.0,"rated":true,"throw":5,"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,2,2,0,1],"opener":5,"turn":0,"round":4,"calls":[{"seat":5,"move":{"type":"bid","quantity":4,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[4],"ones_off":false,"palifico":true,"had_palifico":[4,5],"penalties":[],"level":[]},"reveal":{"cups":[[2,6],[3,4],[2,5],[2,2],[],[1]],"found":4,"loser":0},"left":[1,2,2,2,0,1]}},"result":{},"night":{"tally":{"east:2":{"name":"East2","wins":0,"chips":0},"east:1":{"name":"East1","wins":0,"chips":0},"east:3":{"name":"East3","wins":1,"chips":0}}},"turn_at":1800015133.0,"page_turn":9,"id":"2009b13395b06175","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800015133.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","page":5,"message":"782","posted_at":1800015091.0,"revision":50,"turn":10,"shown_at":1800015133.0,"reposts":7,"reposted":7,"sent":10,"wait_until":1800015069.0},{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","page":5,"message":"773","posted_at":1800015069.0,"revision":50,"turn":10,"shown_at":1800015133.0,"reposts":8,"reposted":8,"sent":10,"wait_until":1800015069.0}],"page":5,"revision":50,"turn":10}','{"secret":"gWwXXBG8xdeX9G/IFVlW44tren3ssxnhpMwwaTRiX84=","cups":[[4],[2,4],[2,5],[4,5],[],[6]],"drawn":66,"picked":[],"handed":[],"unsure":{},"code":"hc5wxaent8ga","code_until":1800015551.0}',3,1800015133.0,'table');
INSERT INTO "tables" VALUES('3d37de89679fe821',5,'closed',1800014659.0,1800014661.0,NULL,NULL,'{"seal":"fb0a7fcdbc856870c8aadb39409776f65149846eae8655d8f894afbd19513dd1","kind":"strangers","seats":[{"person":"west:3","name":"🎈🐙","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800014661.0,"id":"3d37de89679fe821","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014661.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014693.0,"refused_at":1800014659.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"PIEoEOGq8QeGh+SOVXEBs3bUsYja4LF6a2ovkuTEhpk=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014663.0,'table');
INSERT INTO "tables" VALUES('30b3c6db2b536451',5,'closed',1800014661.0,1800014853.0,NULL,NULL,'{"seal":"a279e4e90bd2c13568ea65035c287cd04bcce2b027a7cd9ce6fee455bca71f11","kind":"solo","seats":[{"person":"computer:0","name":"🤖 Barnacle","place":"west:4/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"empty"},"night":{},"turn_at":1800014853.0,"id":"30b3c6db2b536451","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014853.0,"showings":[{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"posted_at":1800014661.0,"revision":2,"turn":1,"shown_at":1800014853.0,"sent":1,"abandoned":true}],"revision":2,"turn":1}','{"secret":"Lfrm5Qc3r0gc02Usbh6rgeu44puwYAh4hcR2Eb/vyL8=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014959.0,'table');
INSERT INTO "tables" VALUES('ce98ae36ed7ddbb8',11,'over',1800014793.0,1800015067.0,NULL,NULL,'{"seal":"5b67748478d989342a17f5b41f1720da30564cf89e4d7b167e253f1fdf61ef20","kind":"solo","seats":[{"person":"east:0","name":"East0","place":"east:0/dm","told":1,"had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:0/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[5,6],[4,5]]],"begun_at":1800015059.0,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":10},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5],[4]],"found":9,"loser":0},"left":[0,1]}},"result":{"reason":"won","secret":"b05f8bb9190573f51dca670189679336888a979dfbaeb7e60dc182b89cb7cb6d","facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[1,1],[0,1]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"sum","total":10},"short":1}}},"night":{"tally":{"east:0":{"name":"East0","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":1,"chips":0}}},"turn_at":1800015067.0,"page_turn":3,"id":"ce98ae36ed7ddbb8","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800015067.0,"showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":2,"message":"779","posted_at":1800015071.0,"revision":6,"turn":4,"shown_at":1800015071.0,"sent":3,"wait_until":1800015071.0}],"page":2,"revision":6,"turn":4}','{"secret":"sF+LuRkFc/UdymcBiWeTNoiKl537rrfmDcGCuJy3y20=","cups":[[],[]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800015071.0,'table');
INSERT INTO "tables" VALUES('955c8e1aed39d11a',2,'tournament',1800014797.0,NULL,1800018397.0,NULL,'{"minutes":1,"host":{"id":"west:1","name":"West1"},"zone":"UTC","id":"955c8e1aed39d11a","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800014797.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","message":"387","posted_at":1800014817.0,"revision":0,"turn":0,"shown_at":1800014817.0,"sent":1}]}','{}',3,1800014817.0,'tournament');
INSERT INTO "tables" VALUES('38285b5e1e30aadf',37,'finished',1800014843.0,1800015069.0,NULL,NULL,'{"minutes":1,"host":{"id":"east:2","name":"East2"},"zone":"UTC","stage":"final","by_dm":false,"threads":[{"address":"east:chat0/thread413","title":"chat","community":"east:chat0","parent":"east:chat0","owner":null,"under":null},{"address":"east:chat0/thread503","title":"chat","community":"east:chat0","parent":"east:chat0","owner":null,"under":null}],"entrants":[{"person":"east:2","name":"East2","points":1,"heats":1,"waiting_since":1800014905.0,"met":["east:3","east:0","east:1","east:4"],"staked":true},{"person":"east:3","name":"East3","points":2,"heats":1,"table":"3aeef6450a052482","waiting_since":1800014945.0,"met":["east:2","east:0","east:1","east:4"],"staked":true,"place":2,"prize":21},{"person":"east:0","name":"East0","points":5,"wins":1,"heats":1,"table":"3aeef6450a052482","waiting_since":1800014957.0,"met":["east:2","east:3","east:1","east:4"],"staked":true,"moderates":true,"place":1,"prize":42},{"person":"east:1","name":"East1","heats":1,"waiting_since":1800014865.0,"met":["east:2","east:3","east:0","east:4"],"staked":true},{"person":"east:4","name":"East4","points":3,"heats":1,"table":"3aeef6450a052482","waiting_since":1800014957.0,"met":["east:2","east:3","east:0","east:1"],"staked":true,"place":3,"prize":10}],"bell":1800014907.0,"games":["387df4f546ab457a","3aeef6450a052482"],"playing":["3aeef6450a052482"],"drawn_at":1800014961.0,"next_step_at":1800015085.0,"end_reason":"won","id":"38285b5e1e30aadf","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800015069.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":1,"message":"790","posted_at":1800015112.0,"revision":14,"turn":1,"shown_at":1800015112.0,"sent":3,"wait_until":1800015075.0}],"page":1,"revision":14,"turn":1}','{}',3,1800015112.0,'tournament');
INSERT INTO "tables" VALUES('387df4f546ab457a',27,'over',1800014851.0,1800014955.0,NULL,NULL,'{"seal":"6aba32f6ee823cb0bf0ee19eb9e0d80adffab8b0ddf23f916721ffe3a819f7c8","kind":"arranged","seats":[{"person":"east:2","name":"East2","place":"east:chat0/thread413","acted":true,"told":2,"whispered":2},{"person":"east:3","name":"East3","place":"east:chat0/thread413","acted":true,"told":3,"whispered":3,"unreached":true},{"person":"east:0","name":"East0","place":"east:chat0/thread413","newcomer":true,"acted":true,"told":4,"whispered":4,"moderates":true,"had_a_way":true},{"person":"east:1","name":"East1","place":"east:chat0/thread413","acted":true,"told":1,"whispered":1},{"person":"east:4","name":"East4","place":"east:chat0/thread413","acted":true,"told":4,"whispered":4,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1,0,0],"opener":2,"turn":null,"round":5,"calls":[],"out":[3,0,1,4],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,5],[1,6],[1,6],[3,5],[1,3]]],"begun_at":1800014851.0,"rated":true,"throw":5,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1,0,1],"opener":2,"turn":2,"round":4,"calls":[{"seat":2,"move":{"type":"sum","total":6},"timed_out":false},{"seat":4,"move":{"type":"sum","total":10},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[3,0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[2],[],[6]],"found":8,"loser":4},"left":[0,0,1,0,0]}},"result":{"reason":"won","secret":"9f264af13c2e36138c37fd6d16d477fd24509b158c5abe51e309a72ecbed6bcf","facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":0,"calls":2,"right_calls":2},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":2,"false_bids":1,"calls":1,"right_calls":1}],"history":[[1,1,1,1,1],[1,1,1,0,1],[0,1,1,0,1],[0,0,1,0,1],[0,0,1,0,0]],"bluff":null,"call":{"seat":2,"round":3,"bid":{"type":"bid","quantity":1,"face":6,"sole":false},"short":1}}},"night":{"tally":{"east:2":{"name":"East2","wins":0,"chips":0},"east:3":{"name":"East3","wins":0,"chips":0},"east:0":{"name":"East0","wins":1,"chips":0},"east:1":{"name":"East1","wins":0,"chips":0},"east:4":{"name":"East4","wins":0,"chips":0}}},"arranged":{"by":"38285b5e1e30aadf","home":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"number":1,"final":false},"turn_at":1800014955.0,"page_turn":10,"id":"387df4f546ab457a","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800014955.0,"showings":[{"place":{"address":"east:chat0/thread413","title":"chat","community":"east:chat0","parent":"east:chat0","owner":null,"under":null},"language":"en","page":5,"message":"589","posted_at":1800014959.0,"revision":11,"turn":11,"shown_at":1800014959.0,"reposts":1,"reposted":1,"sent":6,"wait_until":1800014959.0}],"page":5,"revision":11,"turn":11,"parts":{"scores":{"ratings":{"2":[1000,1107],"4":[1000,1073],"1":[1000,1029],"0":[1000,962],"3":[1000,829]},"earned":{"2":["first-win"]}}}}','{"secret":"nyZK8TwuNhOMN/1tFtR3/SRQmxWMWr5R4wmnLsvta88=","cups":[[],[],[],[],[]],"drawn":24,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014959.0,'table');
INSERT INTO "tables" VALUES('ce375751f85f2a13',27,'playing',1800014853.0,NULL,1802606975.0,NULL,'{"seal":"9817df1a0e25bd293135088cd7da28f20712e4e149ac39b9b4f012fce96bb2c7","kind":"solo","seats":[{"person":"west:2","name":"West2","place":"west:2/dm","told":5,"had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:2/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,5],"opener":0,"turn":0,"round":5,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,2],[2,3]]],"begun_at":1800014945.0,"throw":5,"last":{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[2,5],"opener":0,"turn":1,"round":4,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,5],[1,2,2,3,4]],"found":0,"loser":0},"left":[1,5]},"notes":[[3.0,3.0,3.0,0.6,0.0,0.6,0.0,1.2,1.8,2.0,1.0,0.0,1.0,0.0,0.0,0.0,0.0,0.0,1.0,0.0,0.0,0.0,0.0],[2.0,2.0,1.0,4.0,0.0,2.6,2.0,0.0,2.0,0.0,0.0,1.0,0.0,1.0,0.0,1.0,0.0,1.0,0.0,1.0,0.0,0.0,0.0]]},"result":{},"night":{},"turn_at":1800014975.0,"page_turn":10,"id":"ce375751f85f2a13","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014975.0,"showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"page":5,"message":"653","posted_at":1800014980.0,"revision":10,"turn":10,"shown_at":1800014980.0,"sent":6,"wait_until":1800014979.0}],"page":5,"revision":10,"turn":10}','{"secret":"djoXmXxd5RRneyDvVVUccbeaFHpDvqGvReF67cMsM10=","cups":[[1],[2,2,3,4,5]],"drawn":44,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014980.0,'table');
INSERT INTO "tables" VALUES('9ebbec0770c91d2a',5,'closed',1800014859.0,1800014861.0,NULL,NULL,'{"seal":"8a4e1afd3b749298cc72031440b1eba37bad443da63baf0d24b414bdccbae0f4","kind":"strangers","seats":[{"person":"east:3","name":"🎀🦈","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800014861.0,"id":"9ebbec0770c91d2a","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014861.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014901.0,"refused_at":1800014859.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"X7rW1ec/WmT6poocS+e77oTwuMulY0T+3QB0+D3HVeI=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014871.0,'table');
INSERT INTO "tables" VALUES('2b3e8a3774fbcc56',2,'closed',1800014871.0,1800014871.0,NULL,NULL,'{"seal":"61c858255c3f77302773303b6d1ea65fdb78d684f9e409a5af83639f231cec86","kind":"solo","seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"turn_at":1800014871.0,"id":"2b3e8a3774fbcc56","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014871.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014901.0,"refused_at":1800014871.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"2Cr3rpT/UTzg009BQLOp4LBUIg/Qp7K60vhcYVdKIK4=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014871.0,'table');
INSERT INTO "tables" VALUES('c5f6c09f4a55cb3d',20,'over',1800014959.0,1800015133.0,1800015137.0,NULL,'{"seal":"29d22f79cad48020e6894fc646642d1bae1085ebfff7328c4aac10b4f8055181","kind":"strangers","seats":[{"person":"west:4","name":"🎀🦈","place":"west:4/dm","missed":1,"missed_since":1800015057.0,"told":1,"dawdled":true,"had_a_way":true},{"person":"east:4","name":"🎈🐧","place":"east:4/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,3],[4,6]]],"begun_at":1800015049.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,5,5,6],[1,2,5,5,6]],"found":2,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"f8c537227481d580419e9c621f149b6beba5416e277427750ad7d17ac38893ef","balances":[699,944],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":null}},"night":{"tally":{"west:4":{"name":"🎀🦈","wins":1,"chips":49},"east:4":{"name":"🎈🐧","wins":0,"chips":-50}}},"turn_at":1800015133.0,"page_turn":3,"id":"c5f6c09f4a55cb3d","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800015133.0,"showings":[{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"page":2,"posted_at":1800015074.0,"turn":2,"shown_at":1800015057.0,"reposts":2,"reposted":2,"sent":4,"wait_until":1800015137.0},{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"page":2,"posted_at":1800015053.0,"turn":2,"shown_at":1800015053.0,"reposts":1,"reposted":1,"sent":3,"wait_until":1800015137.0}],"page":2,"revision":5,"turn":4}','{"secret":"+MU3InSB1YBBnpxiHxSba+ulQW4ndCd1CtfResOIk+8=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800015133.0,'table');
INSERT INTO "tables" VALUES('fa3db28ddae50f60',5,'closed',1800014965.0,1800015021.0,NULL,NULL,'{"seal":"4258b99c893ec83d460359058810bd64bac3f97f65387084ffccb37d97fb28bf","kind":"strangers","seats":[{"person":"east:3","name":"🍋🦀","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800015021.0,"id":"fa3db28ddae50f60","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800015021.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800015085.0,"refused_at":1800014965.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"VsKyGdUgX4QoC/GJkyro3g5dVqOqXy56SXncxHmyiWI=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800015025.0,'table');
INSERT INTO "tables" VALUES('3aeef6450a052482',23,'over',1800015017.0,1800015061.0,NULL,NULL,'{"seal":"72f6f443f3b4f6a5c63acf2e50045346b5b800d471413762cb1fb7cbb8951d31","kind":"arranged","seats":[{"person":"east:0","name":"East0","place":"east:chat0/thread413","acted":true,"told":2,"whispered":2,"moderates":true,"had_a_way":true},{"person":"east:4","name":"East4","place":"east:chat0/thread413","acted":true,"told":1,"whispered":1,"had_a_way":true},{"person":"east:3","name":"East3","place":"east:chat0/thread413","missed_since":1800015021.0,"acted":true,"told":2,"whispered":2,"unreached":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0],"opener":2,"turn":null,"round":3,"calls":[],"out":[1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,5],[2,5],[3,6]]],"begun_at":1800015017.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,1],"opener":2,"turn":0,"round":2,"calls":[{"seat":2,"move":{"type":"sum","total":8},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[],[2]],"found":5,"loser":2},"left":[1,0,0]}},"result":{"reason":"won","secret":"60911d939482acd5fe76de739f002ee9045331ed0d0a3933a6487bee2c3980ed","facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[1,1,1],[1,0,1],[1,0,0]],"bluff":{"seat":0,"round":1,"bid":{"type":"bid","quantity":1,"face":6,"sole":false},"short":1},"call":{"seat":2,"round":1,"bid":{"type":"bid","quantity":2,"face":6,"sole":false},"short":2}}},"night":{"tally":{"east:0":{"name":"East0","wins":1,"chips":0},"east:4":{"name":"East4","wins":0,"chips":0},"east:3":{"name":"East3","wins":0,"chips":0}}},"arranged":{"by":"38285b5e1e30aadf","home":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"number":2,"final":true},"turn_at":1800015061.0,"page_turn":7,"id":"3aeef6450a052482","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800015061.0,"showings":[{"place":{"address":"east:chat0/thread413","title":"chat","community":"east:chat0","parent":"east:chat0","owner":null,"under":null},"language":"en","page":3,"message":"771","posted_at":1800015067.0,"revision":8,"turn":8,"shown_at":1800015067.0,"reposts":2,"reposted":2,"sent":5,"wait_until":1800015066.0}],"page":3,"revision":8,"turn":8,"parts":{"scores":{"ratings":{"0":[1107,1222],"2":[1029,1074],"1":[1182,1027]},"earned":{"0":["champion"]}}}}','{"secret":"YJEdk5SCrNX+dt5znwAu6QRTMe0NCjkzpkh77iw5gO0=","cups":[[],[],[]],"drawn":11,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800015067.0,'table');
INSERT INTO "tables" VALUES('7caf8bf1e61f604d',6,'closed',1800015045.0,1800015049.0,NULL,NULL,'{"seal":"3e8a5ebe638999728592fdcf83ecf4d2120a4f620af8e195601f6a9dc1dfde18","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800015049.0,"id":"7caf8bf1e61f604d","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800015049.0,"revision":2,"turn":1}','{"secret":"0RHPlSMe4Krf7e6FKjCbIZ+IoTo4HaCcimjdiuneMxI=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800015049.0,'table');
INSERT INTO "tables" VALUES('7046151272a7817b',14,'playing',1800015063.0,NULL,1800015163.0,NULL,'{"seal":"59da18a255a9feb4cca6adc8626edbd5925f6a2e40149d4848d99c1171a9d0f4","kind":"strangers","seats":[{"person":"west:1","name":"🌙🦊","place":"west:1/dm","told":1,"had_a_way":true},{"person":"east:2","name":"🍋🦊","place":"east:2/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,5],[1,5]]],"begun_at":1800015099.0,"rated":true,"throw":1},"result":{},"night":{},"turn_at":1800015099.0,"page_turn":1,"nudged":true,"id":"7046151272a7817b","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800015099.0,"showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"page":1,"message":"791","posted_at":1800015119.0,"revision":2,"turn":1,"shown_at":1800015103.0,"reposts":2,"reposted":2,"sent":4,"wait_until":1800015103.0},{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"page":1,"message":"787","posted_at":1800015103.0,"revision":2,"turn":1,"shown_at":1800015103.0,"reposts":1,"reposted":1,"sent":3,"wait_until":1800015103.0}],"page":1,"revision":2,"turn":1}','{"secret":"gVM6Yk2YTqKUfINgl20qgMQDIqVXfFoaPCkq7Hbs46E=","cups":[[3,4,4,5,6],[1,1,2,4,5]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800015119.0,'table');
INSERT INTO "tables" VALUES('bdb418f21fac2101',5,'closed',1800015065.0,1800015131.0,1800015185.0,NULL,'{"seal":"0d3b0db50868771779639fbf7f401f5f507f5ff616472bd1bc006f563c390ec3","kind":"strangers","seats":[{"person":"west:3","name":"🍀🐧","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800015131.0,"id":"bdb418f21fac2101","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800015131.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800015185.0,"refused_at":1800015065.0}],"revision":2,"turn":1}','{"secret":"hPBnbeifAlBArWsnjzJ0GNLWJUqtni9JWVF2QxjdgDs=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800015131.0,'table');
INSERT INTO "tables" VALUES('1a8e753049602c29',9,'closed',1800015097.0,1800015099.0,NULL,NULL,'{"seal":"4c23fc34512c77a6601eb168e08f16806d07b537040eea082144828b6c1a6b6d","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800015099.0,"id":"1a8e753049602c29","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800015099.0,"revision":4,"turn":1}','{"secret":"R/31beevwfvdAD82Mp8GBY+KvSEuqe+2+JZQzXNN3us=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800015099.0,'table');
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
