BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-10000,10);
INSERT INTO "accounts" VALUES('west:0',1082,11);
INSERT INTO "accounts" VALUES('west:4',884,10);
INSERT INTO "accounts" VALUES('pot:fd51ad66199c132c',0,4);
INSERT INTO "accounts" VALUES('east:1',825,7);
INSERT INTO "accounts" VALUES('east:4',974,7);
INSERT INTO "accounts" VALUES('west:1',955,5);
INSERT INTO "accounts" VALUES('house',13,9);
INSERT INTO "accounts" VALUES('pot:be6f038fa86229b8',0,4);
INSERT INTO "accounts" VALUES('east:0',974,7);
INSERT INTO "accounts" VALUES('east:3',1000,3);
INSERT INTO "accounts" VALUES('east:2',1004,7);
INSERT INTO "accounts" VALUES('west:2',1149,9);
INSERT INTO "accounts" VALUES('pot:875714e6b87d2917',0,10);
INSERT INTO "accounts" VALUES('pot:217c17e1d67b904d',0,4);
INSERT INTO "accounts" VALUES('west:3',980,2);
INSERT INTO "accounts" VALUES('pot:640154f84c12b089',0,4);
INSERT INTO "accounts" VALUES('pot:ed391cd80b9ac055',0,6);
INSERT INTO "accounts" VALUES('pot:52c6b07832589ac0',0,4);
INSERT INTO "accounts" VALUES('pot:a2585921c618332c',0,8);
INSERT INTO "accounts" VALUES('pot:39f9e626da8d9541',0,10);
INSERT INTO "accounts" VALUES('pot:9f2c59d7e421ac8e',0,4);
INSERT INTO "accounts" VALUES('pot:8a968e30c3c4adc5',0,4);
INSERT INTO "accounts" VALUES('pot:07f23867ac6144df',60,3);
INSERT INTO "accounts" VALUES('pot:081583180c2f3076',100,2);
CREATE TABLE achievements (person TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (person, name));
INSERT INTO "achievements" VALUES('west:4','first-win');
INSERT INTO "achievements" VALUES('west:0','first-win');
INSERT INTO "achievements" VALUES('east:4','first-win');
INSERT INTO "achievements" VALUES('east:0','first-win');
INSERT INTO "achievements" VALUES('east:2','first-win');
INSERT INTO "achievements" VALUES('west:1','first-win');
INSERT INTO "achievements" VALUES('west:2','crowd');
INSERT INTO "achievements" VALUES('west:2','first-win');
INSERT INTO "achievements" VALUES('west:2','flawless');
CREATE TABLE blocked (hash TEXT PRIMARY KEY, name TEXT, at DOUBLE PRECISION NOT NULL);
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
INSERT INTO "endings" VALUES('fd51ad66199c132c',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":7,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":8,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,3,3,5],[1,2,3,4,5]],"found":3,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('be6f038fa86229b8',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":true},{"seat":1,"move":{"type":"bid","quantity":5,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":9,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,3,5,6],[1,3,3,4,5]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('7405b356f493e82b',1,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5,5,5],"opener":2,"turn":3,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":4,"face":4,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,4,5],[1,1,2,4,6],[1,2,3,3,3],[4,4,4,4,6]],"found":6,"loser":3},"left":[5,5,5,4]}');
INSERT INTO "endings" VALUES('217c17e1d67b904d',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,3,5,5],[3,5,5,5,6]],"found":5,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('875714e6b87d2917',1,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,1,1,1,1,1,1,1],"opener":6,"turn":7,"round":1,"calls":[{"seat":6,"move":{"type":"claim","hand":"four-kind","faces":[]},"timed_out":false},{"seat":7,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[],[],[],[],[2,2,3,5,6],[]],"found":1,"loser":6},"left":[1,1,1,1,1,1,0,1]}');
INSERT INTO "endings" VALUES('640154f84c12b089',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,4,6],[1,1,2,3,4]],"found":0,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('7405b356f493e82b',2,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5,5,4],"opener":3,"turn":1,"round":2,"calls":[{"seat":3,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,4,4,5,6],[1,2,2,3,5],[2,2,2,3,3],[3,3,4,6]],"found":2,"loser":0},"left":[4,5,5,4]}');
INSERT INTO "endings" VALUES('875714e6b87d2917',2,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,1,1,1,1,1,0,1],"opener":7,"turn":1,"round":2,"calls":[{"seat":7,"move":{"type":"claim","hand":"full-house","faces":[]},"timed_out":false},{"seat":0,"move":{"type":"accept"},"timed_out":false},{"seat":0,"move":{"type":"claim","hand":"five-kind","faces":[]},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[6],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,3,3,3],[],[],[],[],[],[],[]],"found":6,"loser":0},"left":[0,1,1,1,1,1,0,1]}');
INSERT INTO "endings" VALUES('ed391cd80b9ac055',1,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5,5,5],"opener":2,"turn":3,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":10,"face":2,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0,0,0],"level":[]},"reveal":{"cups":[[2,2,3,4,6],[1,3,3,5,6],[3,3,3,4,5],[1,1,4,5,6]],"found":5,"loser":2},"left":[5,5,5,5]}');
INSERT INTO "endings" VALUES('7405b356f493e82b',3,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[4,5,5,4],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,4,5,5],[1,2,3,5,6],[3,4,5,5,6],[4,4,5,5]],"found":2,"loser":1},"left":[4,4,5,4]}');
INSERT INTO "endings" VALUES('52c6b07832589ac0',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,4,5,5],[1,2,3,4,6]],"found":1,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('e0a7c1993bab4bb9',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":3,"turn":0,"round":1,"calls":[{"seat":3,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5],[2],[5],[5]],"found":0,"loser":3},"left":[1,1,1,0]}');
INSERT INTO "endings" VALUES('ed391cd80b9ac055',2,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5,5,5],"opener":2,"turn":3,"round":2,"calls":[{"seat":2,"move":{"type":"bid","quantity":6,"face":6,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0,1,0],"level":[]},"reveal":{"cups":[[2,2,3,5,6],[1,1,2,4,6],[3,3,4,5,6],[1,1,2,3,6]],"found":8,"loser":3},"left":[5,5,0,0]}');
INSERT INTO "endings" VALUES('875714e6b87d2917',3,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[0,1,1,1,1,1,0,1],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"claim","hand":"three-kind","faces":[]},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":true}],"out":[6,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[1,5,5,6,6],[],[],[],[],[],[]],"found":2,"loser":1},"left":[0,0,1,1,1,1,0,1]}');
INSERT INTO "endings" VALUES('7405b356f493e82b',4,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[4,4,5,4],"opener":1,"turn":3,"round":4,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":1,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"bid","quantity":6,"face":1,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,5,6],[2,2,3,6],[2,3,3,6,6],[1,2,3,5]],"found":2,"loser":2},"left":[4,4,4,4]}');
INSERT INTO "endings" VALUES('ed391cd80b9ac055',3,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5,0,0],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"bid","quantity":7,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[3,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0,1,1],"level":[3]},"reveal":{"cups":[[1,2,6,6,6],[1,4,4,5,6],[],[]],"found":4,"loser":0},"left":[0,5,0,0]}');
INSERT INTO "endings" VALUES('875714e6b87d2917',4,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[0,0,1,1,1,1,0,1],"opener":2,"turn":3,"round":4,"calls":[{"seat":2,"move":{"type":"claim","hand":"five-kind","faces":[]},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[6,0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[1,2,3,3,3],[],[],[],[],[]],"found":3,"loser":2},"left":[0,0,0,1,1,1,0,1]}');
INSERT INTO "endings" VALUES('7405b356f493e82b',5,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[4,4,4,4],"opener":2,"turn":0,"round":5,"calls":[{"seat":2,"move":{"type":"bid","quantity":5,"face":4,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"bid","quantity":6,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4,4,4,5],[1,5,6,6],[1,1,2,5],[2,4,5,6]],"found":4,"loser":3},"left":[4,4,4,3]}');
INSERT INTO "endings" VALUES('875714e6b87d2917',5,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[0,0,0,1,1,1,0,1],"opener":3,"turn":4,"round":5,"calls":[{"seat":3,"move":{"type":"claim","hand":"three-kind","faces":[]},"timed_out":false},{"seat":4,"move":{"type":"liar"},"timed_out":false}],"out":[6,0,1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[],[3,4,4,5,6],[],[],[],[]],"found":1,"loser":3},"left":[0,0,0,0,1,1,0,1]}');
INSERT INTO "endings" VALUES('7405b356f493e82b',6,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[4,4,4,3],"opener":3,"turn":0,"round":6,"calls":[{"seat":3,"move":{"type":"bid","quantity":2,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,3,6],[3,4,4,6],[5,5,6,6],[1,1,4]],"found":2,"loser":0},"left":[3,4,4,3]}');
INSERT INTO "endings" VALUES('7e8475254b440a61',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1,1],"opener":4,"turn":1,"round":1,"calls":[{"seat":4,"move":{"type":"bid","quantity":2,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":5,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5],[1],[2],[3],[4]],"found":0,"loser":0},"left":[0,1,1,1,1]}');
INSERT INTO "endings" VALUES('7e8475254b440a61',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,1,1,1],"opener":1,"turn":2,"round":2,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":2,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[2],[3],[1],[5]],"found":1,"loser":1},"left":[0,0,1,1,1]}');
INSERT INTO "endings" VALUES('9f2c59d7e421ac8e',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,5,6,6],[1,1,2,3,6]],"found":3,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('875714e6b87d2917',6,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[0,0,0,0,1,1,0,1],"opener":4,"turn":5,"round":6,"calls":[{"seat":4,"move":{"type":"claim","hand":"low-straight","faces":[]},"timed_out":false},{"seat":5,"move":{"type":"liar"},"timed_out":false}],"out":[6,0,1,2,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[],[],[1,3,4,5,6],[],[],[]],"found":0,"loser":4},"left":[0,0,0,0,0,1,0,1]}');
INSERT INTO "endings" VALUES('7405b356f493e82b',7,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[3,4,4,3],"opener":0,"turn":2,"round":7,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":5,"face":5,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,3],[3,5,6,6],[2,3,4,6],[1,3,3]],"found":1,"loser":1},"left":[3,3,4,3]}');
INSERT INTO "endings" VALUES('7e8475254b440a61',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1,1,1],"opener":2,"turn":3,"round":3,"calls":[{"seat":2,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[2],[2],[4]],"found":2,"loser":3},"left":[0,0,1,0,1]}');
INSERT INTO "endings" VALUES('7405b356f493e82b',8,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[3,3,4,3],"opener":1,"turn":2,"round":8,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":1,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,4,5],[5,6,6],[3,6,6,6],[2,3,6]],"found":1,"loser":2},"left":[3,3,3,3]}');
INSERT INTO "endings" VALUES('e0a7c1993bab4bb9',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,0],"opener":0,"turn":0,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":true},{"seat":1,"move":{"type":"bid","quantity":2,"face":5,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"bid","quantity":3,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[3],[1],[]],"found":0,"loser":2},"left":[1,1,0,0]}');
INSERT INTO "endings" VALUES('e0a7c1993bab4bb9',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0,0],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"sum","total":4},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[3,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[4],[],[]],"found":8,"loser":1},"left":[1,0,0,0]}');
INSERT INTO "endings" VALUES('875714e6b87d2917',7,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[0,0,0,0,0,1,0,1],"opener":5,"turn":7,"round":7,"calls":[{"seat":5,"move":{"type":"claim","hand":"two-pair","faces":[]},"timed_out":false},{"seat":7,"move":{"type":"liar"},"timed_out":false}],"out":[6,0,1,2,3,4],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[],[],[],[1,3,4,5,6],[],[]],"found":0,"loser":5},"left":[0,0,0,0,0,0,0,1]}');
INSERT INTO "endings" VALUES('7e8475254b440a61',4,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1,0,1],"opener":4,"turn":2,"round":4,"calls":[{"seat":4,"move":{"type":"sum","total":2},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0,1,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[3],[],[3]],"found":6,"loser":2},"left":[0,0,0,0,1]}');
INSERT INTO "endings" VALUES('7405b356f493e82b',9,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[3,3,3,3],"opener":2,"turn":0,"round":9,"calls":[{"seat":2,"move":{"type":"bid","quantity":1,"face":5,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"bid","quantity":4,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,5],[2,2,4],[1,5,6],[3,4,5]],"found":3,"loser":3},"left":[3,3,3,2]}');
INSERT INTO "endings" VALUES('8a968e30c3c4adc5',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":6,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,1,6,6],[1,3,5,6,6]],"found":4,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('7405b356f493e82b',10,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[3,3,3,2],"opener":3,"turn":0,"round":10,"calls":[{"seat":3,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3],[1,2,6],[1,5,6],[4,5]],"found":1,"loser":3},"left":[3,3,3,1]}');
INSERT INTO "endings" VALUES('7405b356f493e82b',11,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[3,3,3,1],"opener":3,"turn":0,"round":11,"calls":[{"seat":3,"move":{"type":"bid","quantity":2,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,4,5],[2,3,4],[1,1,3],[1]],"found":1,"loser":3},"left":[3,3,3,0]}');
INSERT INTO "endings" VALUES('07f23867ac6144df',1,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5,5],"opener":2,"turn":0,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":9,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0,0],"level":[]},"reveal":{"cups":[[3,3,3,4,5],[1,1,3,3,6],[2,3,4,5,5]],"found":8,"loser":2},"left":[5,5,5]}');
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
INSERT INTO "houses" VALUES('west:chat1','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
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
INSERT INTO "ledger" VALUES('west:0',1,1800014400.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',2,1800014402.0,'welcome',NULL,-1000,-2000);
INSERT INTO "ledger" VALUES('west:4',1,1800014402.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:0',2,1800014402.0,'stake','fd51ad66199c132c',-50,950);
INSERT INTO "ledger" VALUES('pot:fd51ad66199c132c',1,1800014402.0,'stake','fd51ad66199c132c',50,50);
INSERT INTO "ledger" VALUES('west:4',2,1800014402.0,'stake','fd51ad66199c132c',-50,950);
INSERT INTO "ledger" VALUES('pot:fd51ad66199c132c',2,1800014402.0,'stake','fd51ad66199c132c',50,100);
INSERT INTO "ledger" VALUES('bank',3,1800014408.0,'welcome',NULL,-1000,-3000);
INSERT INTO "ledger" VALUES('east:1',1,1800014408.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',4,1800014410.0,'welcome',NULL,-1000,-4000);
INSERT INTO "ledger" VALUES('east:4',1,1800014410.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',5,1800014416.0,'welcome',NULL,-1000,-5000);
INSERT INTO "ledger" VALUES('west:1',1,1800014416.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:fd51ad66199c132c',3,1800014416.0,'won','fd51ad66199c132c',-99,1);
INSERT INTO "ledger" VALUES('west:4',3,1800014416.0,'won','fd51ad66199c132c',99,1049);
INSERT INTO "ledger" VALUES('pot:fd51ad66199c132c',4,1800014416.0,'commission','fd51ad66199c132c',-1,0);
INSERT INTO "ledger" VALUES('house',1,1800014416.0,'commission','fd51ad66199c132c',1,1);
INSERT INTO "ledger" VALUES('west:4',4,1800014420.0,'stake','be6f038fa86229b8',-50,999);
INSERT INTO "ledger" VALUES('pot:be6f038fa86229b8',1,1800014420.0,'stake','be6f038fa86229b8',50,50);
INSERT INTO "ledger" VALUES('west:0',3,1800014420.0,'stake','be6f038fa86229b8',-50,900);
INSERT INTO "ledger" VALUES('pot:be6f038fa86229b8',2,1800014420.0,'stake','be6f038fa86229b8',50,100);
INSERT INTO "ledger" VALUES('bank',6,1800014420.0,'welcome',NULL,-1000,-6000);
INSERT INTO "ledger" VALUES('east:0',1,1800014420.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',7,1800014422.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('east:3',1,1800014422.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',8,1800014492.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('east:2',1,1800014492.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',9,1800014494.0,'welcome',NULL,-1000,-9000);
INSERT INTO "ledger" VALUES('west:2',1,1800014494.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:be6f038fa86229b8',3,1800014498.0,'won','be6f038fa86229b8',-99,1);
INSERT INTO "ledger" VALUES('west:0',4,1800014498.0,'won','be6f038fa86229b8',99,999);
INSERT INTO "ledger" VALUES('pot:be6f038fa86229b8',4,1800014498.0,'commission','be6f038fa86229b8',-1,0);
INSERT INTO "ledger" VALUES('house',2,1800014498.0,'commission','be6f038fa86229b8',1,2);
INSERT INTO "ledger" VALUES('east:1',2,1800014500.0,'stake','875714e6b87d2917',-25,975);
INSERT INTO "ledger" VALUES('pot:875714e6b87d2917',1,1800014500.0,'stake','875714e6b87d2917',25,25);
INSERT INTO "ledger" VALUES('east:4',2,1800014500.0,'stake','875714e6b87d2917',-25,975);
INSERT INTO "ledger" VALUES('pot:875714e6b87d2917',2,1800014500.0,'stake','875714e6b87d2917',25,50);
INSERT INTO "ledger" VALUES('west:1',2,1800014500.0,'stake','875714e6b87d2917',-25,975);
INSERT INTO "ledger" VALUES('pot:875714e6b87d2917',3,1800014500.0,'stake','875714e6b87d2917',25,75);
INSERT INTO "ledger" VALUES('east:0',2,1800014500.0,'stake','875714e6b87d2917',-25,975);
INSERT INTO "ledger" VALUES('pot:875714e6b87d2917',4,1800014500.0,'stake','875714e6b87d2917',25,100);
INSERT INTO "ledger" VALUES('west:0',5,1800014500.0,'stake','875714e6b87d2917',-25,974);
INSERT INTO "ledger" VALUES('pot:875714e6b87d2917',5,1800014500.0,'stake','875714e6b87d2917',25,125);
INSERT INTO "ledger" VALUES('west:4',5,1800014500.0,'stake','875714e6b87d2917',-25,974);
INSERT INTO "ledger" VALUES('pot:875714e6b87d2917',6,1800014500.0,'stake','875714e6b87d2917',25,150);
INSERT INTO "ledger" VALUES('east:2',2,1800014500.0,'stake','875714e6b87d2917',-25,975);
INSERT INTO "ledger" VALUES('pot:875714e6b87d2917',7,1800014500.0,'stake','875714e6b87d2917',25,175);
INSERT INTO "ledger" VALUES('west:2',2,1800014500.0,'stake','875714e6b87d2917',-25,975);
INSERT INTO "ledger" VALUES('pot:875714e6b87d2917',8,1800014500.0,'stake','875714e6b87d2917',25,200);
INSERT INTO "ledger" VALUES('west:2',3,1800014502.0,'stake','217c17e1d67b904d',-50,925);
INSERT INTO "ledger" VALUES('pot:217c17e1d67b904d',1,1800014502.0,'stake','217c17e1d67b904d',50,50);
INSERT INTO "ledger" VALUES('east:4',3,1800014502.0,'stake','217c17e1d67b904d',-50,925);
INSERT INTO "ledger" VALUES('pot:217c17e1d67b904d',2,1800014502.0,'stake','217c17e1d67b904d',50,100);
INSERT INTO "ledger" VALUES('bank',10,1800014506.0,'welcome',NULL,-1000,-10000);
INSERT INTO "ledger" VALUES('west:3',1,1800014506.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:0',3,1800014514.0,'stake','640154f84c12b089',-50,925);
INSERT INTO "ledger" VALUES('pot:640154f84c12b089',1,1800014514.0,'stake','640154f84c12b089',50,50);
INSERT INTO "ledger" VALUES('east:1',3,1800014514.0,'stake','640154f84c12b089',-50,925);
INSERT INTO "ledger" VALUES('pot:640154f84c12b089',2,1800014514.0,'stake','640154f84c12b089',50,100);
INSERT INTO "ledger" VALUES('pot:217c17e1d67b904d',3,1800014546.0,'won','217c17e1d67b904d',-99,1);
INSERT INTO "ledger" VALUES('east:4',4,1800014546.0,'won','217c17e1d67b904d',99,1024);
INSERT INTO "ledger" VALUES('pot:217c17e1d67b904d',4,1800014546.0,'commission','217c17e1d67b904d',-1,0);
INSERT INTO "ledger" VALUES('house',3,1800014546.0,'commission','217c17e1d67b904d',1,3);
INSERT INTO "ledger" VALUES('pot:640154f84c12b089',3,1800022148.0,'won','640154f84c12b089',-99,1);
INSERT INTO "ledger" VALUES('east:0',4,1800022148.0,'won','640154f84c12b089',99,1024);
INSERT INTO "ledger" VALUES('pot:640154f84c12b089',4,1800022148.0,'commission','640154f84c12b089',-1,0);
INSERT INTO "ledger" VALUES('house',4,1800022148.0,'commission','640154f84c12b089',1,4);
INSERT INTO "ledger" VALUES('west:1',3,1800025820.0,'stake','ed391cd80b9ac055',-20,955);
INSERT INTO "ledger" VALUES('pot:ed391cd80b9ac055',1,1800025820.0,'stake','ed391cd80b9ac055',20,20);
INSERT INTO "ledger" VALUES('west:0',6,1800025820.0,'stake','ed391cd80b9ac055',-20,954);
INSERT INTO "ledger" VALUES('pot:ed391cd80b9ac055',2,1800025820.0,'stake','ed391cd80b9ac055',20,40);
INSERT INTO "ledger" VALUES('west:3',2,1800025820.0,'stake','ed391cd80b9ac055',-20,980);
INSERT INTO "ledger" VALUES('pot:ed391cd80b9ac055',3,1800025820.0,'stake','ed391cd80b9ac055',20,60);
INSERT INTO "ledger" VALUES('west:4',6,1800025820.0,'stake','ed391cd80b9ac055',-20,954);
INSERT INTO "ledger" VALUES('pot:ed391cd80b9ac055',4,1800025820.0,'stake','ed391cd80b9ac055',20,80);
INSERT INTO "ledger" VALUES('east:2',3,1800025868.0,'stake','52c6b07832589ac0',-50,925);
INSERT INTO "ledger" VALUES('pot:52c6b07832589ac0',1,1800025868.0,'stake','52c6b07832589ac0',50,50);
INSERT INTO "ledger" VALUES('east:1',4,1800025868.0,'stake','52c6b07832589ac0',-50,875);
INSERT INTO "ledger" VALUES('pot:52c6b07832589ac0',2,1800025868.0,'stake','52c6b07832589ac0',50,100);
INSERT INTO "ledger" VALUES('west:1',4,1800025870.0,'stake','a2585921c618332c',-15,940);
INSERT INTO "ledger" VALUES('pot:a2585921c618332c',1,1800025870.0,'stake','a2585921c618332c',15,15);
INSERT INTO "ledger" VALUES('west:4',7,1800025870.0,'stake','a2585921c618332c',-15,939);
INSERT INTO "ledger" VALUES('pot:a2585921c618332c',2,1800025870.0,'stake','a2585921c618332c',15,30);
INSERT INTO "ledger" VALUES('west:2',4,1800025870.0,'stake','a2585921c618332c',-15,910);
INSERT INTO "ledger" VALUES('pot:a2585921c618332c',3,1800025870.0,'stake','a2585921c618332c',15,45);
INSERT INTO "ledger" VALUES('west:0',7,1800025870.0,'stake','a2585921c618332c',-15,939);
INSERT INTO "ledger" VALUES('pot:a2585921c618332c',4,1800025870.0,'stake','a2585921c618332c',15,60);
INSERT INTO "ledger" VALUES('pot:52c6b07832589ac0',3,1800025878.0,'won','52c6b07832589ac0',-99,1);
INSERT INTO "ledger" VALUES('east:2',4,1800025878.0,'won','52c6b07832589ac0',99,1024);
INSERT INTO "ledger" VALUES('pot:52c6b07832589ac0',4,1800025878.0,'commission','52c6b07832589ac0',-1,0);
INSERT INTO "ledger" VALUES('house',5,1800025878.0,'commission','52c6b07832589ac0',1,5);
INSERT INTO "ledger" VALUES('pot:ed391cd80b9ac055',5,1800025990.0,'won','ed391cd80b9ac055',-79,1);
INSERT INTO "ledger" VALUES('west:0',8,1800025990.0,'won','ed391cd80b9ac055',79,1018);
INSERT INTO "ledger" VALUES('pot:ed391cd80b9ac055',6,1800025990.0,'commission','ed391cd80b9ac055',-1,0);
INSERT INTO "ledger" VALUES('house',6,1800025990.0,'commission','ed391cd80b9ac055',1,6);
INSERT INTO "ledger" VALUES('east:3',2,1800025998.0,'stake','39f9e626da8d9541',-15,985);
INSERT INTO "ledger" VALUES('pot:39f9e626da8d9541',1,1800025998.0,'stake','39f9e626da8d9541',15,15);
INSERT INTO "ledger" VALUES('east:0',5,1800025998.0,'stake','39f9e626da8d9541',-15,1009);
INSERT INTO "ledger" VALUES('pot:39f9e626da8d9541',2,1800025998.0,'stake','39f9e626da8d9541',15,30);
INSERT INTO "ledger" VALUES('east:4',5,1800025998.0,'stake','39f9e626da8d9541',-15,1009);
INSERT INTO "ledger" VALUES('pot:39f9e626da8d9541',3,1800025998.0,'stake','39f9e626da8d9541',15,45);
INSERT INTO "ledger" VALUES('east:1',5,1800025998.0,'stake','39f9e626da8d9541',-15,860);
INSERT INTO "ledger" VALUES('pot:39f9e626da8d9541',4,1800025998.0,'stake','39f9e626da8d9541',15,60);
INSERT INTO "ledger" VALUES('east:2',5,1800025998.0,'stake','39f9e626da8d9541',-15,1009);
INSERT INTO "ledger" VALUES('pot:39f9e626da8d9541',5,1800025998.0,'stake','39f9e626da8d9541',15,75);
INSERT INTO "ledger" VALUES('west:4',8,1800026008.0,'stake','9f2c59d7e421ac8e',-50,889);
INSERT INTO "ledger" VALUES('pot:9f2c59d7e421ac8e',1,1800026008.0,'stake','9f2c59d7e421ac8e',50,50);
INSERT INTO "ledger" VALUES('west:0',9,1800026008.0,'stake','9f2c59d7e421ac8e',-50,968);
INSERT INTO "ledger" VALUES('pot:9f2c59d7e421ac8e',2,1800026008.0,'stake','9f2c59d7e421ac8e',50,100);
INSERT INTO "ledger" VALUES('pot:9f2c59d7e421ac8e',3,1800026082.0,'won','9f2c59d7e421ac8e',-99,1);
INSERT INTO "ledger" VALUES('west:0',10,1800026082.0,'won','9f2c59d7e421ac8e',99,1067);
INSERT INTO "ledger" VALUES('pot:9f2c59d7e421ac8e',4,1800026082.0,'commission','9f2c59d7e421ac8e',-1,0);
INSERT INTO "ledger" VALUES('house',7,1800026082.0,'commission','9f2c59d7e421ac8e',1,7);
INSERT INTO "ledger" VALUES('east:1',6,1800026134.0,'stake','8a968e30c3c4adc5',-50,810);
INSERT INTO "ledger" VALUES('pot:8a968e30c3c4adc5',1,1800026134.0,'stake','8a968e30c3c4adc5',50,50);
INSERT INTO "ledger" VALUES('west:2',5,1800026134.0,'stake','8a968e30c3c4adc5',-50,860);
INSERT INTO "ledger" VALUES('pot:8a968e30c3c4adc5',2,1800026134.0,'stake','8a968e30c3c4adc5',50,100);
INSERT INTO "ledger" VALUES('pot:875714e6b87d2917',9,1800030206.0,'won','875714e6b87d2917',-195,5);
INSERT INTO "ledger" VALUES('west:2',6,1800030206.0,'won','875714e6b87d2917',195,1055);
INSERT INTO "ledger" VALUES('pot:875714e6b87d2917',10,1800030206.0,'commission','875714e6b87d2917',-5,0);
INSERT INTO "ledger" VALUES('house',8,1800030206.0,'commission','875714e6b87d2917',5,12);
INSERT INTO "ledger" VALUES('pot:39f9e626da8d9541',6,1800030210.0,'returned','39f9e626da8d9541',-15,60);
INSERT INTO "ledger" VALUES('east:3',3,1800030210.0,'returned','39f9e626da8d9541',15,1000);
INSERT INTO "ledger" VALUES('pot:39f9e626da8d9541',7,1800030210.0,'returned','39f9e626da8d9541',-15,45);
INSERT INTO "ledger" VALUES('east:0',6,1800030210.0,'returned','39f9e626da8d9541',15,1024);
INSERT INTO "ledger" VALUES('pot:39f9e626da8d9541',8,1800030210.0,'returned','39f9e626da8d9541',-15,30);
INSERT INTO "ledger" VALUES('east:4',6,1800030210.0,'returned','39f9e626da8d9541',15,1024);
INSERT INTO "ledger" VALUES('pot:39f9e626da8d9541',9,1800030210.0,'returned','39f9e626da8d9541',-15,15);
INSERT INTO "ledger" VALUES('east:1',7,1800030210.0,'returned','39f9e626da8d9541',15,825);
INSERT INTO "ledger" VALUES('pot:39f9e626da8d9541',10,1800030210.0,'returned','39f9e626da8d9541',-15,0);
INSERT INTO "ledger" VALUES('east:2',6,1800030210.0,'returned','39f9e626da8d9541',15,1024);
INSERT INTO "ledger" VALUES('pot:a2585921c618332c',5,1800030210.0,'returned','a2585921c618332c',-15,45);
INSERT INTO "ledger" VALUES('west:1',5,1800030210.0,'returned','a2585921c618332c',15,955);
INSERT INTO "ledger" VALUES('pot:a2585921c618332c',6,1800030210.0,'returned','a2585921c618332c',-15,30);
INSERT INTO "ledger" VALUES('west:4',9,1800030210.0,'returned','a2585921c618332c',15,904);
INSERT INTO "ledger" VALUES('pot:a2585921c618332c',7,1800030210.0,'returned','a2585921c618332c',-15,15);
INSERT INTO "ledger" VALUES('west:2',7,1800030210.0,'returned','a2585921c618332c',15,1070);
INSERT INTO "ledger" VALUES('pot:a2585921c618332c',8,1800030210.0,'returned','a2585921c618332c',-15,0);
INSERT INTO "ledger" VALUES('west:0',11,1800030210.0,'returned','a2585921c618332c',15,1082);
INSERT INTO "ledger" VALUES('pot:8a968e30c3c4adc5',3,1800030210.0,'won','8a968e30c3c4adc5',-99,1);
INSERT INTO "ledger" VALUES('west:2',8,1800030210.0,'won','8a968e30c3c4adc5',99,1169);
INSERT INTO "ledger" VALUES('pot:8a968e30c3c4adc5',4,1800030210.0,'commission','8a968e30c3c4adc5',-1,0);
INSERT INTO "ledger" VALUES('house',9,1800030210.0,'commission','8a968e30c3c4adc5',1,13);
INSERT INTO "ledger" VALUES('west:4',10,1800030282.0,'stake','07f23867ac6144df',-20,884);
INSERT INTO "ledger" VALUES('pot:07f23867ac6144df',1,1800030282.0,'stake','07f23867ac6144df',20,20);
INSERT INTO "ledger" VALUES('west:2',9,1800030282.0,'stake','07f23867ac6144df',-20,1149);
INSERT INTO "ledger" VALUES('pot:07f23867ac6144df',2,1800030282.0,'stake','07f23867ac6144df',20,40);
INSERT INTO "ledger" VALUES('east:2',7,1800030282.0,'stake','07f23867ac6144df',-20,1004);
INSERT INTO "ledger" VALUES('pot:07f23867ac6144df',3,1800030282.0,'stake','07f23867ac6144df',20,60);
INSERT INTO "ledger" VALUES('east:0',7,1800030350.0,'stake','081583180c2f3076',-50,974);
INSERT INTO "ledger" VALUES('pot:081583180c2f3076',1,1800030350.0,'stake','081583180c2f3076',50,50);
INSERT INTO "ledger" VALUES('east:4',7,1800030350.0,'stake','081583180c2f3076',-50,974);
INSERT INTO "ledger" VALUES('pot:081583180c2f3076',2,1800030350.0,'stake','081583180c2f3076',50,100);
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
INSERT INTO "moves" VALUES('fd51ad66199c132c',1,'5x3');
INSERT INTO "moves" VALUES('fd51ad66199c132c',2,'7x3');
INSERT INTO "moves" VALUES('fd51ad66199c132c',3,'8x2');
INSERT INTO "moves" VALUES('fd51ad66199c132c',4,'liar');
INSERT INTO "moves" VALUES('be6f038fa86229b8',1,'timeout');
INSERT INTO "moves" VALUES('be6f038fa86229b8',2,'5x3');
INSERT INTO "moves" VALUES('be6f038fa86229b8',3,'9x1');
INSERT INTO "moves" VALUES('be6f038fa86229b8',4,'liar');
INSERT INTO "moves" VALUES('7405b356f493e82b',1,'4x4');
INSERT INTO "moves" VALUES('217c17e1d67b904d',1,'3x5');
INSERT INTO "moves" VALUES('875714e6b87d2917',1,'claim four-kind');
INSERT INTO "moves" VALUES('7405b356f493e82b',2,'liar');
INSERT INTO "moves" VALUES('640154f84c12b089',1,'3x5');
INSERT INTO "moves" VALUES('217c17e1d67b904d',2,'liar');
INSERT INTO "moves" VALUES('7405b356f493e82b',3,'4x3');
INSERT INTO "moves" VALUES('875714e6b87d2917',2,'liar');
INSERT INTO "moves" VALUES('640154f84c12b089',2,'liar');
INSERT INTO "moves" VALUES('7405b356f493e82b',4,'4x6');
INSERT INTO "moves" VALUES('875714e6b87d2917',3,'claim full-house');
INSERT INTO "moves" VALUES('875714e6b87d2917',4,'accept');
INSERT INTO "moves" VALUES('7405b356f493e82b',5,'liar');
INSERT INTO "moves" VALUES('875714e6b87d2917',5,'claim five-kind');
INSERT INTO "moves" VALUES('7405b356f493e82b',6,'2x6');
INSERT INTO "moves" VALUES('ed391cd80b9ac055',1,'10x2');
INSERT INTO "moves" VALUES('875714e6b87d2917',6,'liar');
INSERT INTO "moves" VALUES('ed391cd80b9ac055',2,'liar');
INSERT INTO "moves" VALUES('52c6b07832589ac0',1,'2x6');
INSERT INTO "moves" VALUES('7405b356f493e82b',7,'liar');
INSERT INTO "moves" VALUES('52c6b07832589ac0',2,'liar');
INSERT INTO "moves" VALUES('875714e6b87d2917',7,'claim three-kind');
INSERT INTO "moves" VALUES('7405b356f493e82b',8,'1x1');
INSERT INTO "moves" VALUES('e0a7c1993bab4bb9',1,'3x6');
INSERT INTO "moves" VALUES('ed391cd80b9ac055',3,'6x6');
INSERT INTO "moves" VALUES('e0a7c1993bab4bb9',2,'timeout');
INSERT INTO "moves" VALUES('e0a7c1993bab4bb9',3,'timeout');
INSERT INTO "moves" VALUES('ed391cd80b9ac055',4,'timeout');
INSERT INTO "moves" VALUES('875714e6b87d2917',8,'timeout');
INSERT INTO "moves" VALUES('ed391cd80b9ac055',5,'7x4');
INSERT INTO "moves" VALUES('7405b356f493e82b',9,'6x1');
INSERT INTO "moves" VALUES('e0a7c1993bab4bb9',4,'2x5');
INSERT INTO "moves" VALUES('7405b356f493e82b',10,'liar');
INSERT INTO "moves" VALUES('ed391cd80b9ac055',6,'liar');
INSERT INTO "moves" VALUES('7405b356f493e82b',11,'5x4');
INSERT INTO "moves" VALUES('e0a7c1993bab4bb9',5,'3x4');
INSERT INTO "moves" VALUES('875714e6b87d2917',9,'claim five-kind');
INSERT INTO "moves" VALUES('875714e6b87d2917',10,'liar');
INSERT INTO "moves" VALUES('7405b356f493e82b',12,'6x4');
INSERT INTO "moves" VALUES('7405b356f493e82b',13,'liar');
INSERT INTO "moves" VALUES('875714e6b87d2917',11,'claim three-kind');
INSERT INTO "moves" VALUES('7405b356f493e82b',14,'2x5');
INSERT INTO "moves" VALUES('7e8475254b440a61',1,'2x2');
INSERT INTO "moves" VALUES('875714e6b87d2917',12,'liar');
INSERT INTO "moves" VALUES('7e8475254b440a61',2,'5x6');
INSERT INTO "moves" VALUES('7405b356f493e82b',15,'liar');
INSERT INTO "moves" VALUES('7e8475254b440a61',3,'liar');
INSERT INTO "moves" VALUES('7405b356f493e82b',16,'5x2');
INSERT INTO "moves" VALUES('875714e6b87d2917',13,'claim low-straight');
INSERT INTO "moves" VALUES('7e8475254b440a61',4,'4x2');
INSERT INTO "moves" VALUES('9f2c59d7e421ac8e',1,'5x2');
INSERT INTO "moves" VALUES('7405b356f493e82b',17,'5x5');
INSERT INTO "moves" VALUES('7e8475254b440a61',5,'liar');
INSERT INTO "moves" VALUES('9f2c59d7e421ac8e',2,'liar');
INSERT INTO "moves" VALUES('875714e6b87d2917',14,'liar');
INSERT INTO "moves" VALUES('7405b356f493e82b',18,'liar');
INSERT INTO "moves" VALUES('7e8475254b440a61',6,'1x2');
INSERT INTO "moves" VALUES('7405b356f493e82b',19,'1x1');
INSERT INTO "moves" VALUES('7e8475254b440a61',7,'liar');
INSERT INTO "moves" VALUES('7405b356f493e82b',20,'liar');
INSERT INTO "moves" VALUES('e0a7c1993bab4bb9',6,'liar');
INSERT INTO "moves" VALUES('7405b356f493e82b',21,'1x5');
INSERT INTO "moves" VALUES('7e8475254b440a61',8,'sum 2');
INSERT INTO "moves" VALUES('e0a7c1993bab4bb9',7,'sum 4');
INSERT INTO "moves" VALUES('8a968e30c3c4adc5',1,'5x1');
INSERT INTO "moves" VALUES('875714e6b87d2917',15,'claim two-pair');
INSERT INTO "moves" VALUES('e0a7c1993bab4bb9',8,'liar');
INSERT INTO "moves" VALUES('875714e6b87d2917',16,'liar');
INSERT INTO "moves" VALUES('7405b356f493e82b',22,'4x5');
INSERT INTO "moves" VALUES('8a968e30c3c4adc5',2,'6x6');
INSERT INTO "moves" VALUES('7e8475254b440a61',9,'liar');
INSERT INTO "moves" VALUES('7405b356f493e82b',23,'liar');
INSERT INTO "moves" VALUES('8a968e30c3c4adc5',3,'liar');
INSERT INTO "moves" VALUES('7405b356f493e82b',24,'4x3');
INSERT INTO "moves" VALUES('7405b356f493e82b',25,'liar');
INSERT INTO "moves" VALUES('07f23867ac6144df',1,'9x3');
INSERT INTO "moves" VALUES('7405b356f493e82b',26,'2x5');
INSERT INTO "moves" VALUES('7405b356f493e82b',27,'liar');
INSERT INTO "moves" VALUES('07f23867ac6144df',2,'liar');
INSERT INTO "moves" VALUES('07f23867ac6144df',3,'7x4');
INSERT INTO "moves" VALUES('7405b356f493e82b',28,'2x3');
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('trace key','5785e4e1390873d6f673e6af8adac988b71b087cc67298c47e444afc06425388');
INSERT INTO "notes" VALUES('house ban key','9d9aad152b670d224313712b0b30a32ad97e36e94d0cc8896b158536a24c9c44');
INSERT INTO "notes" VALUES('last recovery','1800030326.0');
CREATE TABLE orders (id TEXT PRIMARY KEY, words TEXT, answer TEXT);
CREATE TABLE people (
        id TEXT PRIMARY KEY,
        dms INTEGER NOT NULL DEFAULT 1,
        dm TEXT,
        dm_refused_at DOUBLE PRECISION,
        language TEXT,
        forgetting INTEGER NOT NULL DEFAULT 0
    , name_expired DOUBLE PRECISION);
INSERT INTO "people" VALUES('west:1',1,'west:1/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:2',1,'west:2/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:4',1,'west:4/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:0',1,'west:0/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:2',1,'east:2/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:0',1,'east:0/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:4',1,'east:4/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:1',1,'east:1/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:3',1,'east:3/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:3',1,'west:3/dm',NULL,NULL,0,NULL);
CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        live INTEGER NOT NULL,
        active INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, address)
    );
INSERT INTO "places" VALUES('ea071e45beeb2217','west:1/dm',1,1,NULL);
INSERT INTO "places" VALUES('fd51ad66199c132c','west:chat1',0,0,1800014416.0);
INSERT INTO "places" VALUES('7405b356f493e82b','east:chat1',1,1,NULL);
INSERT INTO "places" VALUES('7405b356f493e82b','east:3/dm',0,1,NULL);
INSERT INTO "places" VALUES('1fb8479655592835','west:3/dm',0,0,1800014500.0);
INSERT INTO "places" VALUES('be6f038fa86229b8','west:4/dm',0,0,1800014498.0);
INSERT INTO "places" VALUES('be6f038fa86229b8','west:0/dm',0,0,1800014498.0);
INSERT INTO "places" VALUES('217c17e1d67b904d','west:2/dm',0,0,1800014546.0);
INSERT INTO "places" VALUES('217c17e1d67b904d','east:4/dm',0,0,1800014546.0);
INSERT INTO "places" VALUES('2a51e2d517aa689d','west:3/dm',0,0,1800025930.0);
INSERT INTO "places" VALUES('640154f84c12b089','east:1/dm',0,0,1800022148.0);
INSERT INTO "places" VALUES('640154f84c12b089','east:0/dm',0,0,1800022148.0);
INSERT INTO "places" VALUES('dc28b05b0ac6c32d','east:3/dm',0,0,1800025992.0);
INSERT INTO "places" VALUES('ed391cd80b9ac055','west:chat1',0,0,1800025990.0);
INSERT INTO "places" VALUES('56903ad1e63e3ba3','east:3/dm',0,0,1800026000.0);
INSERT INTO "places" VALUES('57d69f9ccfbdde3e','west:3/dm',0,0,1800026002.0);
INSERT INTO "places" VALUES('0511eb32748b61bf','west:3/dm',1,1,NULL);
INSERT INTO "places" VALUES('52c6b07832589ac0','east:2/dm',0,0,1800025878.0);
INSERT INTO "places" VALUES('52c6b07832589ac0','east:1/dm',0,0,1800025878.0);
INSERT INTO "places" VALUES('9f2c59d7e421ac8e','west:4/dm',0,0,1800026082.0);
INSERT INTO "places" VALUES('9f2c59d7e421ac8e','west:0/dm',0,0,1800026082.0);
INSERT INTO "places" VALUES('e0a7c1993bab4bb9','west:4/dm',0,0,1800026204.0);
INSERT INTO "places" VALUES('e0a7c1993bab4bb9','west:2/dm',0,0,1800026204.0);
INSERT INTO "places" VALUES('e0a7c1993bab4bb9','west:1/dm',0,0,1800026204.0);
INSERT INTO "places" VALUES('e0a7c1993bab4bb9','west:0/dm',0,0,1800026204.0);
INSERT INTO "places" VALUES('39f9e626da8d9541','east:chat0',0,0,1800030210.0);
INSERT INTO "places" VALUES('a2585921c618332c','west:chat1',0,0,1800030210.0);
INSERT INTO "places" VALUES('7e8475254b440a61','east:chat0/thread350',0,0,1800030208.0);
INSERT INTO "places" VALUES('7b7d0cb46feafb09','west:chat0',1,1,NULL);
INSERT INTO "places" VALUES('3fab9a6bdac870a5','east:3/dm',1,1,NULL);
INSERT INTO "places" VALUES('07f23867ac6144df','west:chat1',1,1,NULL);
INSERT INTO "places" VALUES('07f23867ac6144df','east:chat0',1,1,NULL);
INSERT INTO "places" VALUES('875714e6b87d2917','east:chat0',0,0,1800030206.0);
INSERT INTO "places" VALUES('875714e6b87d2917','west:2/dm',0,0,1800030206.0);
INSERT INTO "places" VALUES('875714e6b87d2917','west:0/dm',0,0,1800030206.0);
INSERT INTO "places" VALUES('875714e6b87d2917','west:chat0',0,0,1800030206.0);
INSERT INTO "places" VALUES('875714e6b87d2917','west:4/dm',0,0,1800030206.0);
INSERT INTO "places" VALUES('875714e6b87d2917','west:1/dm',0,0,1800030206.0);
INSERT INTO "places" VALUES('8a968e30c3c4adc5','west:2/dm',0,0,1800030210.0);
INSERT INTO "places" VALUES('8a968e30c3c4adc5','east:1/dm',0,0,1800030210.0);
INSERT INTO "places" VALUES('081583180c2f3076','east:4/dm',1,1,NULL);
INSERT INTO "places" VALUES('081583180c2f3076','east:0/dm',1,1,NULL);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('west:4','duel',3,1);
INSERT INTO "played" VALUES('west:0','duel',3,2);
INSERT INTO "played" VALUES('east:4','duel',1,1);
INSERT INTO "played" VALUES('west:2','duel',2,1);
INSERT INTO "played" VALUES('east:0','duel',1,1);
INSERT INTO "played" VALUES('east:1','duel',3,0);
INSERT INTO "played" VALUES('east:2','duel',1,1);
INSERT INTO "played" VALUES('west:0','bar',1,1);
INSERT INTO "played" VALUES('west:1','bar',1,0);
INSERT INTO "played" VALUES('west:3','bar',1,0);
INSERT INTO "played" VALUES('west:4','bar',1,0);
INSERT INTO "played" VALUES('west:1','classic',1,1);
INSERT INTO "played" VALUES('west:4','classic',1,0);
INSERT INTO "played" VALUES('west:2','classic',1,0);
INSERT INTO "played" VALUES('west:0','classic',1,0);
INSERT INTO "played" VALUES('west:2','poker',1,1);
INSERT INTO "played" VALUES('west:4','poker',1,0);
INSERT INTO "played" VALUES('west:0','poker',1,0);
INSERT INTO "played" VALUES('east:0','poker',1,0);
INSERT INTO "played" VALUES('west:1','poker',1,0);
INSERT INTO "played" VALUES('east:4','poker',1,0);
INSERT INTO "played" VALUES('east:1','poker',1,0);
INSERT INTO "played" VALUES('east:2','poker',1,0);
INSERT INTO "played" VALUES('east:2','classic',1,1);
INSERT INTO "played" VALUES('east:4','classic',1,0);
INSERT INTO "played" VALUES('east:1','classic',1,0);
INSERT INTO "played" VALUES('east:0','classic',1,0);
INSERT INTO "played" VALUES('east:3','classic',1,0);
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
INSERT INTO "players" VALUES('west:4',2.41223457535269183429e+01,7.28740200071571564421e+00,965,0,1,5,5,4,3,6);
INSERT INTO "players" VALUES('west:0',2.66751106648756071133e+01,7.29093883694138344964e+00,1067,0,3,5,3,4,4,6);
INSERT INTO "players" VALUES('east:4',2.84348392387796202731e+01,7.8430326389588946867e+00,1137,0,1,3,1,3,2,3);
INSERT INTO "players" VALUES('west:2',2.69271220529845116691e+01,7.57659836705608391582e+00,1077,2,2,3,2,4,3,4);
INSERT INTO "players" VALUES('east:0',2.6947499801470588209e+01,7.76811715020625914718e+00,1078,0,1,2,2,3,3,3);
INSERT INTO "players" VALUES('east:1',1.84540792178507544463e+01,7.38518928468480240212e+00,738,0,0,4,4,1,0,5);
INSERT INTO "players" VALUES('east:2',2.51197956597975036174e+01,7.85879983912866375561e+00,1005,1,1,3,2,1,1,3);
INSERT INTO "players" VALUES('west:1',2.9335799966595772048e+01,7.98099566149649852775e+00,1173,0,1,3,2,1,1,3);
INSERT INTO "players" VALUES('west:3',2.27413384874639774575e+01,8.06458728046249895271e+00,910,0,0,2,1,0,0,1);
INSERT INTO "players" VALUES('east:3',2.06901532700737433856e+01,8.08687479668173381242e+00,828,0,0,1,1,0,0,1);
CREATE TABLE podiums (
        community TEXT NOT NULL,
        month INTEGER NOT NULL,
        person TEXT NOT NULL,
        place INTEGER NOT NULL,
        points INTEGER NOT NULL,
        PRIMARY KEY (community, month, person)
    );
CREATE TABLE puzzles (day INTEGER PRIMARY KEY, positions TEXT NOT NULL);
CREATE TABLE rated (players TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL, games INTEGER NOT NULL);
INSERT INTO "rated" VALUES('ff37e8aa49c40891690f339ecc32d785',1800014402.0,5);
INSERT INTO "rated" VALUES('a461c6554ad9607d76b3ac21bb5e68c2',1800014422.0,3);
INSERT INTO "rated" VALUES('753ed40cc73f1fdf8944eea05760b77f',1800014422.0,1);
INSERT INTO "rated" VALUES('7c4761b1ed4cf390ae3643059f920ae2',1800014422.0,3);
INSERT INTO "rated" VALUES('0671bcd35ea6282eb2a7128e557fb869',1800014422.0,1);
INSERT INTO "rated" VALUES('bc243da0746672e52e59c6925633f2e5',1800014422.0,2);
INSERT INTO "rated" VALUES('7cbf140de024280e532cfabcb479f91c',1800014422.0,1);
INSERT INTO "rated" VALUES('a74def712fc0f82331f0c13d9a2ed0f7',1800014500.0,1);
INSERT INTO "rated" VALUES('50643c7ba75cca11e5459ef35bef55c0',1800014500.0,1);
INSERT INTO "rated" VALUES('dab50ab59227c8647ff098594f68d6e1',1800014500.0,1);
INSERT INTO "rated" VALUES('68d4f67d78c186f9aa93cd633384d77d',1800014500.0,1);
INSERT INTO "rated" VALUES('1955846c931ab7804ecbcf3019c3e9e0',1800014500.0,1);
INSERT INTO "rated" VALUES('47b67e082821143105b22a3d77f4e29b',1800014500.0,2);
INSERT INTO "rated" VALUES('413e77e2d537d029fe3dff054e2b8956',1800014500.0,1);
INSERT INTO "rated" VALUES('f4289ad8108a6d1ec9f8e5b0987b58da',1800014500.0,1);
INSERT INTO "rated" VALUES('31d7607676c54deb6bfa26d0ec0f4b51',1800014500.0,2);
INSERT INTO "rated" VALUES('5b3827029115005d9134cdf4cf7d017f',1800014500.0,1);
INSERT INTO "rated" VALUES('848f443fa8f4a8bb405755c2507e220f',1800014500.0,1);
INSERT INTO "rated" VALUES('112b8c833522df8096c855b2c8888e5a',1800014500.0,1);
INSERT INTO "rated" VALUES('d5b2d9cd48b7929c9a0ab8bd97a5dc5c',1800014500.0,1);
INSERT INTO "rated" VALUES('472dd94476618910d0c3e2e703046d6c',1800014500.0,2);
INSERT INTO "rated" VALUES('eed517875c57eb6a08f621ca14248d2b',1800014500.0,2);
INSERT INTO "rated" VALUES('78c5083ecc8e62196eb397d28640f71b',1800014500.0,1);
INSERT INTO "rated" VALUES('1d1687e00a0cabae39bc6a93bb3018c9',1800014500.0,1);
INSERT INTO "rated" VALUES('c84acbaae1920050748525f8f6e64d73',1800014500.0,2);
INSERT INTO "rated" VALUES('ec583e28ed4f3d44ed2a6493323c8a1b',1800014500.0,1);
INSERT INTO "rated" VALUES('03def2e57e47d750450db8a6bf30548e',1800014500.0,2);
INSERT INTO "rated" VALUES('b637a4b1f79761f3656a24b974547035',1800014500.0,1);
INSERT INTO "rated" VALUES('b9b761759c800e7a8740a56d32f983c1',1800014500.0,1);
INSERT INTO "rated" VALUES('a553a6425c53d5fb4169fb8bf01a43e9',1800014500.0,2);
INSERT INTO "rated" VALUES('5d5ce17ed86a7002ea53434f5d80b5a8',1800014500.0,2);
INSERT INTO "rated" VALUES('8b6d7efefdd645489bbefe3fcd874d51',1800025820.0,1);
INSERT INTO "rated" VALUES('cc2253fa75d3aa1b3d1cf98033b92672',1800025820.0,1);
INSERT INTO "rated" VALUES('539d7ebcb3902da3b8c54783da1ca08e',1800025820.0,1);
CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "requests" VALUES('e721e9f57f5a4857aa22220e72a820e9',1800014400.0);
INSERT INTO "requests" VALUES('ad1b9de910513527b407147d7a055690',1800014400.0);
INSERT INTO "requests" VALUES('01de42bc98706a85710c5316db05558e',1800014404.0);
INSERT INTO "requests" VALUES('ab9b802a5d69f8495b323f56075c6263',1800014404.0);
INSERT INTO "requests" VALUES('bcc9cc815b477d8644527af1fb96e1f8',1800014408.0);
INSERT INTO "requests" VALUES('9b884709b7962ebc67c8552c36c8d17b',1800014412.0);
INSERT INTO "requests" VALUES('c2ac0f1345d2d0cc96433d444efc0446',1800014412.0);
INSERT INTO "requests" VALUES('959f19d4d33bfe1a4c6a7b560b49b311',1800014416.0);
INSERT INTO "requests" VALUES('13b153857965beac25580310673934a8',1800014416.0);
INSERT INTO "requests" VALUES('f4bb1910356a9d9433afad23ff1c5653',1800014492.0);
INSERT INTO "requests" VALUES('287e8dfa30e243930e3aa9d765811e75',1800014494.0);
INSERT INTO "requests" VALUES('8fedc8bd4a5a97d9a5cac13ff00264e2',1800014494.0);
INSERT INTO "requests" VALUES('12028487b02483aac875f49981be9a7b',1800014494.0);
INSERT INTO "requests" VALUES('2ddb3c2082ac8e4a6adf953d2c26162d',1800014496.0);
INSERT INTO "requests" VALUES('7b12ec9e55dc3d590b0af8c305d3d81e',1800014496.0);
INSERT INTO "requests" VALUES('91d1b1334b6fcee0304de7ce4076625c',1800014498.0);
INSERT INTO "requests" VALUES('0a2ec03ffc3a58c0258970114db07090',1800014498.0);
INSERT INTO "requests" VALUES('1adb4a5e523c52203edbf1418523b21a',1800014500.0);
INSERT INTO "requests" VALUES('16f0cb0af7715c94ec2d7eae18ad64f7',1800025822.0);
INSERT INTO "requests" VALUES('f97905975b808cd8355a330ae694e937',1800025864.0);
INSERT INTO "requests" VALUES('f19c1f12dedc8817fd17062cccb394ca',1800025864.0);
INSERT INTO "requests" VALUES('789ee3836e5a83d83448cdbcc802e53d',1800025874.0);
INSERT INTO "requests" VALUES('654673a9903368f1d5912ecd19a80b04',1800025878.0);
INSERT INTO "requests" VALUES('284da2b03c6db964ca8272bb70949f30',1800025990.0);
INSERT INTO "requests" VALUES('7408680386306df5e8865ddfe724ca8f',1800025990.0);
INSERT INTO "requests" VALUES('ff06379178cf505c0f8091c802da4e85',1800025990.0);
INSERT INTO "requests" VALUES('194d57f627ae18c19ccca3188d3ae266',1800025996.0);
INSERT INTO "requests" VALUES('ec6df25440707ecf920304f1c6e357e9',1800025998.0);
INSERT INTO "requests" VALUES('a784a5f3af37c2eb3178f10ea6132a75',1800026000.0);
INSERT INTO "requests" VALUES('0b471129de426ca091713be60c785511',1800026000.0);
INSERT INTO "requests" VALUES('41397ca3afb79b1f3dcf3463d1f48f8f',1800026010.0);
INSERT INTO "requests" VALUES('fc3501e93de501a245c2034d521ec505',1800026080.0);
INSERT INTO "requests" VALUES('a02af901e4516b4ab540b3b87430c91e',1800026086.0);
INSERT INTO "requests" VALUES('0a381679a274edde350f2363e7624674',1800026130.0);
INSERT INTO "requests" VALUES('692933b53cd0e8e43c82fe23b46da38a',1800026204.0);
INSERT INTO "requests" VALUES('1724b818be134a82bb19076b5cd75a6b',1800026206.0);
INSERT INTO "requests" VALUES('17b485819eee7883b397246fae2bdf39',1800030216.0);
INSERT INTO "requests" VALUES('ed4caa9fb4d7a538b363c3c58e7af8b3',1800030216.0);
INSERT INTO "requests" VALUES('d4bf30a780d04c881f566835e0dcc307',1800030218.0);
INSERT INTO "requests" VALUES('495b38d291938b4569abe81f1b469af6',1800030218.0);
INSERT INTO "requests" VALUES('8e61eb7d46b0aefb771d8615cadc4294',1800030218.0);
INSERT INTO "requests" VALUES('552498b6c97970b90c91eff78e880db2',1800030220.0);
INSERT INTO "requests" VALUES('7a0d92892ce59f1956b532690536a3c3',1800030226.0);
INSERT INTO "requests" VALUES('26c6330473a907cad33b0081b9ea97ab',1800030234.0);
INSERT INTO "requests" VALUES('70dc40139c64e39c51f7237f681cc732',1800030234.0);
INSERT INTO "requests" VALUES('e26ccc776b79922735adf993b8059803',1800030276.0);
INSERT INTO "requests" VALUES('c4f73cd4046527ec3669f862b52d9a63',1800030278.0);
INSERT INTO "requests" VALUES('4c8b4f371a6181bfb2688dc44edd7519',1800030318.0);
INSERT INTO "requests" VALUES('f2f296443f217a7a6a883852116c0e51',1800030318.0);
INSERT INTO "requests" VALUES('d38ea51cc1ef5b8272add2515f3e6b5e',1800030318.0);
INSERT INTO "requests" VALUES('00639c3fe9f2b7c41dae512b1b665a0f',1800030322.0);
INSERT INTO "requests" VALUES('3ef51703df8231160dd641abec221760',1800030324.0);
INSERT INTO "requests" VALUES('b24cf9e45d88f66834512acb230083b4',1800030328.0);
CREATE TABLE restarts (community TEXT NOT NULL, person TEXT NOT NULL);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('west:4','west:0',4,3);
INSERT INTO "rivals" VALUES('west:0','west:4',4,1);
INSERT INTO "rivals" VALUES('west:0','west:1',3,2);
INSERT INTO "rivals" VALUES('west:0','west:3',1,1);
INSERT INTO "rivals" VALUES('west:1','west:0',3,1);
INSERT INTO "rivals" VALUES('west:1','west:3',1,1);
INSERT INTO "rivals" VALUES('west:1','west:4',3,2);
INSERT INTO "rivals" VALUES('west:3','west:0',1,0);
INSERT INTO "rivals" VALUES('west:3','west:1',1,0);
INSERT INTO "rivals" VALUES('west:4','west:1',3,1);
INSERT INTO "rivals" VALUES('west:1','west:2',2,1);
INSERT INTO "rivals" VALUES('west:4','west:2',2,1);
INSERT INTO "rivals" VALUES('west:2','west:1',2,1);
INSERT INTO "rivals" VALUES('west:2','west:4',2,1);
INSERT INTO "rivals" VALUES('west:2','west:0',2,2);
INSERT INTO "rivals" VALUES('west:0','west:2',2,0);
INSERT INTO "rivals" VALUES('west:2','east:0',1,1);
INSERT INTO "rivals" VALUES('west:2','east:4',1,1);
INSERT INTO "rivals" VALUES('west:2','east:1',1,1);
INSERT INTO "rivals" VALUES('west:2','east:2',1,1);
INSERT INTO "rivals" VALUES('west:4','east:0',1,1);
INSERT INTO "rivals" VALUES('west:4','east:4',1,1);
INSERT INTO "rivals" VALUES('west:4','east:1',1,1);
INSERT INTO "rivals" VALUES('west:4','east:2',1,1);
INSERT INTO "rivals" VALUES('west:0','east:0',1,1);
INSERT INTO "rivals" VALUES('west:0','east:4',1,1);
INSERT INTO "rivals" VALUES('west:0','east:1',1,1);
INSERT INTO "rivals" VALUES('west:0','east:2',1,1);
INSERT INTO "rivals" VALUES('east:0','west:2',1,0);
INSERT INTO "rivals" VALUES('east:0','west:4',1,0);
INSERT INTO "rivals" VALUES('east:0','west:0',1,0);
INSERT INTO "rivals" VALUES('east:0','west:1',1,1);
INSERT INTO "rivals" VALUES('east:0','east:4',2,1);
INSERT INTO "rivals" VALUES('east:0','east:1',2,1);
INSERT INTO "rivals" VALUES('east:0','east:2',2,1);
INSERT INTO "rivals" VALUES('west:1','east:0',1,0);
INSERT INTO "rivals" VALUES('west:1','east:4',1,1);
INSERT INTO "rivals" VALUES('west:1','east:1',1,1);
INSERT INTO "rivals" VALUES('west:1','east:2',1,1);
INSERT INTO "rivals" VALUES('east:4','west:2',1,0);
INSERT INTO "rivals" VALUES('east:4','west:4',1,0);
INSERT INTO "rivals" VALUES('east:4','west:0',1,0);
INSERT INTO "rivals" VALUES('east:4','east:0',2,1);
INSERT INTO "rivals" VALUES('east:4','west:1',1,0);
INSERT INTO "rivals" VALUES('east:4','east:1',2,2);
INSERT INTO "rivals" VALUES('east:4','east:2',2,1);
INSERT INTO "rivals" VALUES('east:1','west:2',1,0);
INSERT INTO "rivals" VALUES('east:1','west:4',1,0);
INSERT INTO "rivals" VALUES('east:1','west:0',1,0);
INSERT INTO "rivals" VALUES('east:1','east:0',2,1);
INSERT INTO "rivals" VALUES('east:1','west:1',1,0);
INSERT INTO "rivals" VALUES('east:1','east:4',2,0);
INSERT INTO "rivals" VALUES('east:1','east:2',2,1);
INSERT INTO "rivals" VALUES('east:2','west:2',1,0);
INSERT INTO "rivals" VALUES('east:2','west:4',1,0);
INSERT INTO "rivals" VALUES('east:2','west:0',1,0);
INSERT INTO "rivals" VALUES('east:2','east:0',2,1);
INSERT INTO "rivals" VALUES('east:2','west:1',1,0);
INSERT INTO "rivals" VALUES('east:2','east:4',2,1);
INSERT INTO "rivals" VALUES('east:2','east:1',2,1);
INSERT INTO "rivals" VALUES('east:2','east:3',1,1);
INSERT INTO "rivals" VALUES('east:4','east:3',1,1);
INSERT INTO "rivals" VALUES('east:1','east:3',1,1);
INSERT INTO "rivals" VALUES('east:0','east:3',1,1);
INSERT INTO "rivals" VALUES('east:3','east:2',1,0);
INSERT INTO "rivals" VALUES('east:3','east:4',1,0);
INSERT INTO "rivals" VALUES('east:3','east:1',1,0);
INSERT INTO "rivals" VALUES('east:3','east:0',1,0);
CREATE TABLE season_bans (community TEXT NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (community, hash));
CREATE TABLE seasons (community TEXT PRIMARY KEY, month INTEGER NOT NULL, unannounced INTEGER);
INSERT INTO "seasons" VALUES('west:chat1',202701,NULL);
INSERT INTO "seasons" VALUES('west:chat0',202701,NULL);
INSERT INTO "seasons" VALUES('east:chat0',202701,NULL);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person TEXT NOT NULL,
        seated INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, person)
    );
INSERT INTO "seats" VALUES('7405b356f493e82b','east:4',1,NULL);
INSERT INTO "seats" VALUES('fd51ad66199c132c','west:0',1,1800014416.0);
INSERT INTO "seats" VALUES('fd51ad66199c132c','west:4',1,1800014416.0);
INSERT INTO "seats" VALUES('7405b356f493e82b','east:3',1,NULL);
INSERT INTO "seats" VALUES('ea071e45beeb2217','west:1',1,NULL);
INSERT INTO "seats" VALUES('be6f038fa86229b8','west:4',1,1800014498.0);
INSERT INTO "seats" VALUES('7405b356f493e82b','east:1',1,NULL);
INSERT INTO "seats" VALUES('875714e6b87d2917','east:1',1,1800030206.0);
INSERT INTO "seats" VALUES('875714e6b87d2917','east:4',1,1800030206.0);
INSERT INTO "seats" VALUES('7405b356f493e82b','east:0',1,NULL);
INSERT INTO "seats" VALUES('875714e6b87d2917','west:1',1,1800030206.0);
INSERT INTO "seats" VALUES('be6f038fa86229b8','west:0',1,1800014498.0);
INSERT INTO "seats" VALUES('875714e6b87d2917','east:0',1,1800030206.0);
INSERT INTO "seats" VALUES('875714e6b87d2917','west:0',1,1800030206.0);
INSERT INTO "seats" VALUES('875714e6b87d2917','west:4',1,1800030206.0);
INSERT INTO "seats" VALUES('640154f84c12b089','east:0',1,1800022148.0);
INSERT INTO "seats" VALUES('875714e6b87d2917','east:2',1,1800030206.0);
INSERT INTO "seats" VALUES('875714e6b87d2917','west:2',1,1800030206.0);
INSERT INTO "seats" VALUES('217c17e1d67b904d','west:2',1,1800014546.0);
INSERT INTO "seats" VALUES('ed391cd80b9ac055','west:1',1,1800025990.0);
INSERT INTO "seats" VALUES('ed391cd80b9ac055','west:0',1,1800025990.0);
INSERT INTO "seats" VALUES('1fb8479655592835','west:3',1,1800014500.0);
INSERT INTO "seats" VALUES('217c17e1d67b904d','east:4',1,1800014546.0);
INSERT INTO "seats" VALUES('ed391cd80b9ac055','west:3',1,1800025990.0);
INSERT INTO "seats" VALUES('640154f84c12b089','east:1',1,1800022148.0);
INSERT INTO "seats" VALUES('ed391cd80b9ac055','west:4',1,1800025990.0);
INSERT INTO "seats" VALUES('52c6b07832589ac0','east:2',1,1800025878.0);
INSERT INTO "seats" VALUES('a2585921c618332c','west:1',0,1800030210.0);
INSERT INTO "seats" VALUES('52c6b07832589ac0','east:1',1,1800025878.0);
INSERT INTO "seats" VALUES('a2585921c618332c','west:4',0,1800030210.0);
INSERT INTO "seats" VALUES('a2585921c618332c','west:2',0,1800030210.0);
INSERT INTO "seats" VALUES('a2585921c618332c','west:0',0,1800030210.0);
INSERT INTO "seats" VALUES('e0a7c1993bab4bb9','west:2',1,1800026204.0);
INSERT INTO "seats" VALUES('e0a7c1993bab4bb9','west:1',1,1800026204.0);
INSERT INTO "seats" VALUES('e0a7c1993bab4bb9','west:4',1,1800026204.0);
INSERT INTO "seats" VALUES('e0a7c1993bab4bb9','west:0',1,1800026204.0);
INSERT INTO "seats" VALUES('7405b356f493e82b','east:2',0,NULL);
INSERT INTO "seats" VALUES('2a51e2d517aa689d','west:3',1,1800025930.0);
INSERT INTO "seats" VALUES('9f2c59d7e421ac8e','west:4',1,1800026082.0);
INSERT INTO "seats" VALUES('39f9e626da8d9541','east:3',0,1800030210.0);
INSERT INTO "seats" VALUES('dc28b05b0ac6c32d','east:3',1,1800025992.0);
INSERT INTO "seats" VALUES('39f9e626da8d9541','east:0',0,1800030210.0);
INSERT INTO "seats" VALUES('39f9e626da8d9541','east:4',0,1800030210.0);
INSERT INTO "seats" VALUES('39f9e626da8d9541','east:1',0,1800030210.0);
INSERT INTO "seats" VALUES('39f9e626da8d9541','east:2',0,1800030210.0);
INSERT INTO "seats" VALUES('7e8475254b440a61','east:2',1,1800030208.0);
INSERT INTO "seats" VALUES('7e8475254b440a61','east:1',1,1800030208.0);
INSERT INTO "seats" VALUES('7e8475254b440a61','east:0',1,1800030208.0);
INSERT INTO "seats" VALUES('7e8475254b440a61','east:3',1,1800030208.0);
INSERT INTO "seats" VALUES('7e8475254b440a61','east:4',1,1800030208.0);
INSERT INTO "seats" VALUES('56903ad1e63e3ba3','east:3',1,1800026000.0);
INSERT INTO "seats" VALUES('57d69f9ccfbdde3e','west:3',1,1800026002.0);
INSERT INTO "seats" VALUES('9f2c59d7e421ac8e','west:0',1,1800026082.0);
INSERT INTO "seats" VALUES('8a968e30c3c4adc5','east:1',1,1800030210.0);
INSERT INTO "seats" VALUES('0511eb32748b61bf','west:3',1,NULL);
INSERT INTO "seats" VALUES('8a968e30c3c4adc5','west:2',1,1800030210.0);
INSERT INTO "seats" VALUES('07f23867ac6144df','west:1',0,NULL);
INSERT INTO "seats" VALUES('07f23867ac6144df','west:4',1,NULL);
INSERT INTO "seats" VALUES('07f23867ac6144df','west:3',0,NULL);
INSERT INTO "seats" VALUES('07f23867ac6144df','west:0',0,NULL);
INSERT INTO "seats" VALUES('7b7d0cb46feafb09','west:4',0,NULL);
INSERT INTO "seats" VALUES('7b7d0cb46feafb09','west:2',1,NULL);
INSERT INTO "seats" VALUES('7b7d0cb46feafb09','west:1',0,NULL);
INSERT INTO "seats" VALUES('7b7d0cb46feafb09','east:0',0,NULL);
INSERT INTO "seats" VALUES('7b7d0cb46feafb09','east:2',0,NULL);
INSERT INTO "seats" VALUES('7b7d0cb46feafb09','east:1',0,NULL);
INSERT INTO "seats" VALUES('7b7d0cb46feafb09','west:0',0,NULL);
INSERT INTO "seats" VALUES('7b7d0cb46feafb09','east:4',0,NULL);
INSERT INTO "seats" VALUES('3fab9a6bdac870a5','east:3',1,NULL);
INSERT INTO "seats" VALUES('07f23867ac6144df','west:2',1,NULL);
INSERT INTO "seats" VALUES('07f23867ac6144df','east:2',1,NULL);
INSERT INTO "seats" VALUES('081583180c2f3076','east:0',1,NULL);
INSERT INTO "seats" VALUES('081583180c2f3076','east:4',1,NULL);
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
INSERT INTO "standings" VALUES('west:chat1','west:4','West4','west4',NULL,NULL,1,29,4,'2 2',1800026204.0,1800026204.0,2.66123516392757721851e+01,7.70200771685362894913e+00,3,0);
INSERT INTO "standings" VALUES('west:chat1','west:0','West0','west0',NULL,NULL,1,9,4,'4 0',1800025990.0,1800026204.0,2.1329853747976258659e+01,7.78149396431823259234e+00,3,0);
INSERT INTO "standings" VALUES('west:chat1','west:1','West1','west1',NULL,NULL,1,-20,6,'4 2',1800026204.0,1800026204.0,2.93353371441239119121e+01,8.10373574349047665066e+00,2,0);
INSERT INTO "standings" VALUES('west:chat1','west:3','West3','west3',NULL,NULL,0,-20,0,'0',1800025990.0,1800025990.0,2.29991509021687399192e+01,8.07724649543213857327e+00,1,0);
INSERT INTO "standings" VALUES('west:chat1','west:2','West2','west2',NULL,NULL,0,NULL,1,'1',1800026204.0,1800026204.0,2.47233551897724801449e+01,8.06719831233914419499e+00,1,0);
INSERT INTO "standings" VALUES('west:chat0','west:2','West2','west2',NULL,NULL,1,170,8,'8',1800030206.0,1800030206.0,2.73059658064979373639e+01,8.31932493075544243765e+00,1,0);
INSERT INTO "standings" VALUES('west:chat0','west:4','West4','west4',NULL,NULL,0,-25,6,'6',1800030206.0,1800030206.0,2.69294815931921505125e+01,8.30314586072998,1,0);
INSERT INTO "standings" VALUES('west:chat0','west:0','West0','west0',NULL,NULL,0,-25,5,'5',1800030206.0,1800030206.0,2.64902500110020682204e+01,8.28475635740182703159e+00,1,0);
INSERT INTO "standings" VALUES('east:chat0','east:0','East0','east0',NULL,NULL,0,-25,5,'4 1',1800030208.0,1800030208.0,2.47936131941041040241e+01,8.03605618730983906061e+00,2,0);
INSERT INTO "standings" VALUES('west:chat0','west:1','West1','west1',NULL,NULL,0,-25,3,'3',1800030206.0,1800030206.0,2.53043247390888446099e+01,8.23856599216910723271e+00,1,0);
INSERT INTO "standings" VALUES('east:chat0','east:4','East4','east4',NULL,NULL,0,-25,5,'3 2',1800030208.0,1800030208.0,2.62137946175887819326e+01,8.11847010609608155107e+00,2,0);
INSERT INTO "standings" VALUES('east:chat0','east:1','East1','east1',NULL,NULL,0,-25,3,'2 1',1800030208.0,1800030208.0,2.39736514143057881658e+01,8.03545004041872523714e+00,2,0);
INSERT INTO "standings" VALUES('east:chat0','east:2','East2','east2',NULL,NULL,1,-25,5,'5 0',1800030208.0,1800030208.0,2.31634125208007546348e+01,8.13990140586905219777e+00,2,0);
INSERT INTO "standings" VALUES('east:chat0','east:3','East3','east3',NULL,NULL,0,NULL,0,'0',1800030208.0,1800030208.0,2.06520091312593976349e+01,8.10265192707526438198e+00,1,0);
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
INSERT INTO "tables" VALUES('7405b356f493e82b',125,'playing',1800014400.0,NULL,1800030778.0,NULL,'{"seal":"114f1c4cf64974f36c762ce1f10ae8665e9b61a631cc6ef01168714db18432dc","seats":[{"person":"east:4","name":"East4","place":"east:chat1","newcomer":true,"told":12,"whispered":12,"dm":{"message":"731","sent_at":1800030326.0},"had_a_way":true},{"person":"east:3","name":"East3","place":"east:chat1","newcomer":true,"told":12,"whispered":12,"dawdled":true},{"person":"east:1","name":"East1","place":"east:chat1","newcomer":true,"told":12,"whispered":12,"dm":{"message":"579","sent_at":1800030214.0},"dawdled":true,"had_a_way":true},{"person":"east:0","name":"East0","place":"east:chat1","newcomer":true,"told":11,"whispered":11,"dawdled":true,"unreached":true,"moderates":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[3,3,3,0],"opener":0,"turn":1,"round":12,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":3,"sole":false},"timed_out":false}],"out":[3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,3],[2,5],[4,5],[2,5]]],"begun_at":1800014422.0,"rated":true,"throw":12,"last":{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[3,3,3,1],"opener":3,"turn":0,"round":11,"calls":[{"seat":3,"move":{"type":"bid","quantity":2,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,4,5],[2,3,4],[1,1,3],[1]],"found":1,"loser":3},"left":[3,3,3,0]}},"result":{},"night":{"next_up":[{"person":"east:2","name":"East2","place":"east:chat1"}]},"turn_at":1800030328.0,"page_turn":28,"nudged":true,"id":"7405b356f493e82b","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":600,"commission":3,"limits":{}},"touched":1800030328.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"page":12,"message":"744","posted_at":1800030328.0,"revision":38,"turn":29,"shown_at":1800030328.0,"reposts":8,"reposted":8,"sent":21,"wait_until":1800030326.0},{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"guest":true,"page":1,"wait_until":1800031218.0,"refused_at":1800014500.0}],"page":12,"revision":38,"turn":29}','{"secret":"2LmXirRwfHDiUO7ZS0u+iWUaDHQbJsgCmkdNZd8qF9Y=","cups":[[4,5,6],[3,4,4],[2,5,5],[]],"drawn":182,"picked":[],"handed":[],"unsure":{},"code":"gvja8rq5ftv2","code_until":1800015016.0}',3,1800030329.0,'table');
INSERT INTO "tables" VALUES('fd51ad66199c132c',17,'over',1800014400.0,1800014416.0,NULL,NULL,'{"seal":"521eeb90cc79f904d1eb46d4f8e4228f674d40be2b15360e76035a0f8097389d","seats":[{"person":"west:0","name":"West0","place":"west:chat1","newcomer":true,"told":2,"moderates":true,"had_a_way":true},{"person":"west:4","name":"West4","place":"west:chat1","newcomer":true,"told":2,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[5,5],[2,5]]],"begun_at":1800014402.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":7,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":8,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,3,3,5],[1,2,3,4,5]],"found":3,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"97740820e1757423333a5542141db4fb280b35d495dbe3466e0bd665c3046790","balances":[950,1049],"facts":{"habits":[{"bids":2,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":{"seat":1,"round":1,"bid":{"type":"bid","quantity":7,"face":3,"sole":false},"short":2},"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":8,"face":2,"sole":false},"short":5}}},"night":{"tally":{"west:0":{"name":"West0","wins":0,"chips":-50},"west:4":{"name":"West4","wins":1,"chips":49}},"rematch":"ed391cd80b9ac055"},"turn_at":1800014416.0,"page_turn":5,"id":"fd51ad66199c132c","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014416.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"48","posted_at":1800014420.0,"revision":7,"turn":6,"shown_at":1800014420.0,"sent":4,"wait_until":1800014420.0}],"page":2,"revision":7,"turn":6,"parts":{"scores":{"ratings":{"1":[1000,1105],"0":[1000,895]},"provisional":[1,0],"earned":{"1":["first-win"]}}}}','{"secret":"l3QIIOF1dCMzOlVCFB20+ygLNdSV2+NGbgvWZcMEZ5A=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014498.0,'table');
INSERT INTO "tables" VALUES('ea071e45beeb2217',2,'lobby',1800014404.0,NULL,1802606404.0,NULL,'{"seal":"454dfa66e271893c1b049bfe0319b3cbf402de2c62546f40380c1c8bc92642d3","kind":"solo","seats":[{"person":"west:1","name":"West1","place":"west:1/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:1/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{},"id":"ea071e45beeb2217","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014404.0,"showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"message":"12","posted_at":1800014404.0,"revision":0,"turn":0,"shown_at":1800014404.0,"sent":1}]}','{"secret":"WVNuw0xhKLW2QRXmkW/f4cOAMnIvek0Gfn2TvCxCRoY=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014404.0,'table');
INSERT INTO "tables" VALUES('be6f038fa86229b8',33,'over',1800014404.0,1800014498.0,NULL,NULL,'{"seal":"4c94f75ec3f6ff4b2c9bbf1b4c5e1288a45ae0240a2243ba897c6f92764c128b","kind":"strangers","seats":[{"person":"west:4","name":"🎈🦀","place":"west:4/dm","missed_since":1800014424.0,"told":1,"had_a_way":true},{"person":"west:0","name":"🌵🐼","place":"west:0/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,4],[2,2]]],"begun_at":1800014420.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":true},{"seat":1,"move":{"type":"bid","quantity":5,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":9,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,3,5,6],[1,3,3,4,5]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"17ce2c7b07d4cc1ae68e35218f260fa762f58ed0af37d872143e14861592effc","balances":[999,999],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":9,"face":1,"sole":false},"short":8}}},"night":{"tally":{"west:4":{"name":"🎈🦀","wins":0,"chips":-50},"west:0":{"name":"🌵🐼","wins":1,"chips":49}}},"turn_at":1800014498.0,"page_turn":5,"id":"be6f038fa86229b8","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014498.0,"showings":[{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"pictured":true,"page":2,"message":"120","posted_at":1800014502.0,"revision":7,"turn":6,"shown_at":1800014502.0,"reposts":4,"reposted":4,"sent":8,"wait_until":1800014502.0},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":2,"message":"141","posted_at":1800014518.0,"revision":7,"turn":6,"shown_at":1800014518.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014502.0}],"page":2,"revision":7,"turn":6,"parts":{"scores":{"ratings":{"1":[895,1016],"0":[1105,984]},"provisional":[1,0],"earned":{"1":["first-win"]}}}}','{"secret":"F84sewfUzBrmjjUhjyYPp2L1jtCvN9hyFD4UhhWS7/w=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014518.0,'table');
INSERT INTO "tables" VALUES('875714e6b87d2917',202,'over',1800014408.0,1800030206.0,NULL,NULL,'{"seal":"eb911e7fbcedaadae2064564756dfc21ae8662f895473d6cd48fa63860883e19","kind":"linked","seats":[{"person":"east:1","name":"East1","place":"east:chat0","newcomer":true,"told":4,"whispered":3,"had_a_way":true},{"person":"east:4","name":"East4","place":"east:chat0","newcomer":true,"told":5,"whispered":4,"dawdled":true,"had_a_way":true},{"person":"west:1","name":"West1","place":"west:chat0","newcomer":true,"missed_since":1800025918.0,"told":5,"had_a_way":true},{"person":"east:0","name":"East0","place":"east:chat0","newcomer":true,"told":7,"whispered":6,"moderates":true,"had_a_way":true},{"person":"west:0","name":"West0","place":"west:chat0","paused":true,"told":7,"dawdled":true,"moderates":true,"had_a_way":true},{"person":"west:4","name":"West4","place":"west:chat0","told":8,"dawdled":true,"had_a_way":true},{"person":"east:2","name":"East2","place":"east:chat0","newcomer":true,"told":2,"whispered":1,"dawdled":true,"had_a_way":true},{"person":"west:2","name":"West2","place":"west:chat0","newcomer":true,"told":8,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[0,0,0,0,0,0,0,1],"opener":5,"turn":null,"round":8,"calls":[],"out":[6,0,1,2,3,4,5],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,4,5,5,6],[1,2,3,4,4],[1,1,3,4,6],[1,1,1,5,5],[1,2,2,5,6],[1,3,4,5,6],[5,5,6,6,6],[2,3,3,5,5]]],"begun_at":1800014500.0,"rated":true,"throw":9,"last":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[0,0,0,0,0,1,0,1],"opener":5,"turn":7,"round":7,"calls":[{"seat":5,"move":{"type":"claim","hand":"two-pair","faces":[]},"timed_out":false},{"seat":7,"move":{"type":"liar"},"timed_out":false}],"out":[6,0,1,2,3,4],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[],[],[],[1,3,4,5,6],[],[]],"found":0,"loser":5},"left":[0,0,0,0,0,0,0,1]},"paused_at":1800025990.0,"paused_until":1800026170.0},"result":{"reason":"won","secret":"ed92f266aafc13483dfabfefdeb3b3a8596034e50c6a42c0d5e76fab5352b104","balances":[810,1009,940,1009,1067,889,1009,1055],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":0,"calls":2,"right_calls":2}],"history":[[1,1,1,1,1,1,1,1],[1,1,1,1,1,1,0,1],[0,1,1,1,1,1,0,1],[0,0,1,1,1,1,0,1],[0,0,0,1,1,1,0,1],[0,0,0,0,1,1,0,1],[0,0,0,0,0,1,0,1],[0,0,0,0,0,0,0,1]],"bluff":null,"call":{"seat":1,"round":2,"bid":{"type":"claim","hand":"five-kind","faces":[]},"short":2}}},"night":{"tally":{"east:1":{"name":"East1","wins":0,"chips":-25},"east:4":{"name":"East4","wins":0,"chips":-25},"west:1":{"name":"West1","wins":0,"chips":-25},"east:0":{"name":"East0","wins":0,"chips":-25},"west:0":{"name":"West0","wins":0,"chips":-25},"west:4":{"name":"West4","wins":0,"chips":-25},"east:2":{"name":"East2","wins":0,"chips":-25},"west:2":{"name":"West2","wins":1,"chips":170}},"rematch":"7b7d0cb46feafb09"},"turn_at":1800030206.0,"page_turn":17,"id":"875714e6b87d2917","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800030206.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":8,"message":"560","posted_at":1800030210.0,"revision":30,"turn":18,"shown_at":1800030210.0,"reposts":3,"reposted":3,"sent":13,"wait_until":1800030210.0},{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":8,"message":"657","posted_at":1800030271.0,"revision":30,"turn":18,"shown_at":1800030271.0,"sent":3,"wait_until":1800030270.0},{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"guest":true,"pictured":true,"page":8,"message":"553","posted_at":1800030210.0,"revision":30,"turn":18,"shown_at":1800030210.0,"reposts":2,"reposted":2,"sent":10,"wait_until":1800030210.0},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"guest":true,"pictured":true,"page":8,"message":"561","posted_at":1800030210.0,"revision":30,"turn":18,"shown_at":1800030210.0,"sent":9,"wait_until":1800030210.0},{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"guest":true,"pictured":true,"page":8,"message":"562","posted_at":1800030210.0,"revision":30,"turn":18,"shown_at":1800030210.0,"reposts":1,"reposted":1,"sent":10,"wait_until":1800030210.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"guest":true,"pictured":true,"page":8,"message":"563","posted_at":1800030210.0,"revision":30,"turn":18,"shown_at":1800030210.0,"reposts":3,"reposted":3,"sent":14,"wait_until":1800030210.0}],"page":8,"revision":30,"turn":18,"parts":{"scores":{"ratings":{"7":[1000,1092],"5":[1000,1077],"4":[1000,1060],"3":[1000,1039],"2":[1000,1012],"1":[1000,977],"0":[1000,924],"6":[1000,819]},"provisional":[7,5,4,3,2,1,0,6],"earned":{"7":["crowd","first-win","flawless"]}}}}','{"secret":"7ZLyZqr8E0g9+r/v3rOzqFlgNOUMakLA1edvq1NSsQQ=","cups":[[],[],[],[],[],[],[],[]],"drawn":75,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800015012.0}',3,1800030271.0,'table');
INSERT INTO "tables" VALUES('b25224299765ece8',6,'closed',1800014416.0,1800014420.0,NULL,NULL,'{"seal":"7cb95e078de461fccd2d595d25fadc38ab69aad70b43fa41880b98510024a2a8","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014420.0,"id":"b25224299765ece8","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014420.0,"revision":2,"turn":1}','{"secret":"dcc6charoFWsMwWAwm1K61Llcs9NKEmLVDjfAOEjL+w=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014420.0,'table');
INSERT INTO "tables" VALUES('640154f84c12b089',34,'over',1800014492.0,1800022148.0,NULL,NULL,'{"seal":"b66920b92ce33f42e9318bbee1575062aa763e5cdd416730f42d9e73e8c73a6a","kind":"strangers","seats":[{"person":"east:0","name":"🧢🐼","place":"east:0/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"east:1","name":"🧢🦀","place":"east:1/dm","newcomer":true,"told":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,1],[3,5]]],"begun_at":1800014514.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,4,6],[1,1,2,3,4]],"found":0,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"b2a62af970def546238034f144dd14f04f3c6435b634a6314bdb8b2811a72c2a","balances":[1024,925],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":3,"face":5,"sole":false},"short":3}}},"night":{"tally":{"east:0":{"name":"🧢🐼","wins":1,"chips":49},"east:1":{"name":"🧢🦀","wins":0,"chips":-50}},"offer":{"person":"east:0","until":1800026288.0}},"turn_at":1800022148.0,"page_turn":3,"id":"640154f84c12b089","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800022148.0,"showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":2,"message":"187","posted_at":1800025802.0,"revision":9,"turn":4,"shown_at":1800025802.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800025784.0},{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"184","posted_at":1800025796.0,"revision":9,"turn":4,"shown_at":1800025796.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800025796.0}],"page":2,"revision":9,"turn":4,"parts":{"scores":{"ratings":{"0":[1000,1105],"1":[1000,895]},"provisional":[0,1],"earned":{"0":["first-win"]}}}}','{"secret":"sqYq+XDe9UYjgDTxRN0U8E88ZDW2NKYxS9uLKBGnLCo=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800025988.0,'table');
INSERT INTO "tables" VALUES('217c17e1d67b904d',22,'over',1800014494.0,1800014546.0,NULL,NULL,'{"seal":"22b6d98d1dc2f74de400a30a2eec75285ccd2e8fef0283797fa758f34b49a5ba","kind":"strangers","seats":[{"person":"west:2","name":"🌵🐌","place":"west:2/dm","newcomer":true,"told":1,"dawdled":true,"had_a_way":true},{"person":"east:4","name":"🎓🐌","place":"east:4/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,6],[4,5]],[[2,3],[1,4]],[[1,5],[2,6]]],"begun_at":1800014502.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,3,5,5],[3,5,5,5,6]],"found":5,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"755e0f5cf82859422e2a6fd85909bfd66b2f2f4f068920caf4f9f4fb13c68c8a","balances":[925,1024],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":1,"false_bids":0,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":null}},"night":{"tally":{"west:2":{"name":"🌵🐌","wins":0,"chips":-50},"east:4":{"name":"🎓🐌","wins":1,"chips":49}}},"turn_at":1800014546.0,"page_turn":3,"id":"217c17e1d67b904d","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014546.0,"showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"pictured":true,"page":2,"message":"182","posted_at":1800025780.0,"revision":5,"turn":4,"shown_at":1800025780.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800022152.0},{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"pictured":true,"page":2,"message":"176","posted_at":1800025780.0,"revision":5,"turn":4,"shown_at":1800025780.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014550.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"1":[1000,1105],"0":[1000,895]},"provisional":[1,0],"earned":{"1":["first-win"]}}}}','{"secret":"dV4PXPgoWUIuKm/YWQm/1msvL08GiSDK9Pn0+xPGjIo=","cups":[[],[]],"drawn":22,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800025780.0,'table');
INSERT INTO "tables" VALUES('2daa6b61a0a8a4a9',7,'closed',1800014494.0,1800014514.0,NULL,NULL,'{"seal":"7c683bdd35baca10cc5f2837eef8568c0d795994e65697ddcf33f191d5b2aef6","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014514.0,"id":"2daa6b61a0a8a4a9","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014514.0,"revision":2,"turn":1}','{"secret":"YSf//vCVRPqneO/lCUxjNfVKWMyEXP8hykeGsJRU+aI=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014514.0,'table');
INSERT INTO "tables" VALUES('ed391cd80b9ac055',47,'over',1800014498.0,1800025990.0,NULL,NULL,'{"seal":"759d8e0c7e8b50d04566572629d7cabf5c8f43d69c3e16f0ec18d264b4317feb","seats":[{"person":"west:1","name":"West1","place":"west:chat1","newcomer":true,"told":4,"had_a_way":true},{"person":"west:0","name":"West0","place":"west:chat1","told":4,"moderates":true,"had_a_way":true},{"person":"west:3","name":"West3","place":"west:chat1","newcomer":true,"gone":true,"told":2,"dawdled":true,"unreached":true},{"person":"west:4","name":"West4","place":"west:chat1","missed":1,"missed_since":1800025918.0,"told":3,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[0,5,0,0],"opener":0,"turn":null,"round":4,"calls":[],"out":[3,2,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0,1,1],"level":[3]},"opening":[[[3,5],[2,4],[6,6],[2,5]]],"begun_at":1800025820.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5,0,0],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"bid","quantity":7,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[3,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0,1,1],"level":[3]},"reveal":{"cups":[[1,2,6,6,6],[1,4,4,5,6],[],[]],"found":4,"loser":0},"left":[0,5,0,0]}},"result":{"reason":"won","secret":"137640ad9abf7d095a5ed546eaf4b3d771bbe3965fca23863d0974c4ea34729d","balances":[940,1018,980,939],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":2,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[0,0,0,0],[0,0,1,0],[0,0,1,1],[0,0,1,1]],"bluff":null,"call":{"seat":1,"round":3,"bid":{"type":"bid","quantity":7,"face":4,"sole":false},"short":3}}},"night":{"tally":{"west:0":{"name":"West0","wins":1,"chips":9},"west:4":{"name":"West4","wins":1,"chips":29},"west:1":{"name":"West1","wins":0,"chips":-20},"west:3":{"name":"West3","wins":0,"chips":-20}},"rematch":"07f23867ac6144df"},"turn_at":1800025990.0,"page_turn":7,"id":"ed391cd80b9ac055","setup":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800025990.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":4,"message":"376","posted_at":1800026001.0,"revision":11,"turn":8,"shown_at":1800026001.0,"reposts":5,"reposted":5,"sent":11,"wait_until":1800026001.0}],"page":4,"revision":11,"turn":8,"parts":{"scores":{"ratings":{"1":[895,1006],"0":[1000,1066],"2":[1000,920],"3":[1105,1008]},"provisional":[1,0,2,3]}}}','{"secret":"E3ZArZq/fQlaXtVG6vSz13G745ZfyiOGPQl0xOo0cp0=","cups":[[],[],[],[]],"drawn":58,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800030216.0,'table');
INSERT INTO "tables" VALUES('8b9116831dc5bb32',6,'closed',1800014498.0,1800014502.0,NULL,NULL,'{"seal":"7ab642e30642b152c75ffd865265ac79c9ccc18f71a9804c8c9723b685a1a3a8","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014502.0,"id":"8b9116831dc5bb32","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014502.0,"revision":2,"turn":1}','{"secret":"/X6IWORAKrxDmUPYoFiV6whFcbb+UdAOpKfdBT0Iw3A=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014502.0,'table');
INSERT INTO "tables" VALUES('1fb8479655592835',2,'closed',1800014500.0,1800014500.0,NULL,NULL,'{"seal":"096c188dc9c2feea99387fadb37fef257ebba1714f2353cfbb4f0fa9eaad2ab2","kind":"solo","seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"turn_at":1800014500.0,"id":"1fb8479655592835","setup":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014500.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014530.0,"refused_at":1800014500.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"j65dbAlyAmam3QWf2zorAVWvaREw1JhlC6EYJ7xxILs=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014500.0,'table');
INSERT INTO "tables" VALUES('52c6b07832589ac0',22,'over',1800025822.0,1800025878.0,NULL,NULL,'{"seal":"1ce6d1e06459271847e7f6df1b23de0e8e1d1199c4cb78613aa77a42f7fdaf50","kind":"strangers","seats":[{"person":"east:2","name":"🔥🐙","place":"east:2/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"east:1","name":"🌙🐧","place":"east:1/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,1],[1,5]]],"begun_at":1800025868.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,4,5,5],[1,2,3,4,6]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"756ed1d615f4d9befbc5a4822c9b4ab7c4a78d9d002f74dacbac1883a347729a","balances":[1024,875],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":2,"face":6,"sole":false},"short":1}}},"night":{"tally":{"east:2":{"name":"🔥🐙","wins":1,"chips":49},"east:1":{"name":"🌙🐧","wins":0,"chips":-50}},"offer":{"person":"east:2","until":1800026380.0}},"turn_at":1800025878.0,"page_turn":3,"id":"52c6b07832589ac0","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800025878.0,"showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"pictured":true,"page":2,"message":"285","posted_at":1800025882.0,"revision":6,"turn":4,"shown_at":1800025882.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800025882.0},{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"287","posted_at":1800025882.0,"revision":6,"turn":4,"shown_at":1800025882.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800025882.0}],"page":2,"revision":6,"turn":4,"parts":{"scores":{"ratings":{"0":[1000,1096],"1":[895,805]},"provisional":[0,1],"earned":{"0":["first-win"]}}}}','{"secret":"dW7R1hX02b77xaSCLJtKt8SnjZ0AL3Tay6wYg6NHcpo=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800026080.0,'table');
INSERT INTO "tables" VALUES('a2585921c618332c',32,'finished',1800025864.0,1800030210.0,NULL,NULL,'{"minutes":1,"host":{"id":"west:1","name":"West1"},"zone":"UTC","stage":"bell","entrants":[{"person":"west:1","name":"West1","points":4,"wins":1,"heats":1,"waiting_since":1800026206.0,"met":["west:4","west:2","west:0"],"staked":true},{"person":"west:4","name":"West4","points":2,"heats":1,"waiting_since":1800026206.0,"met":["west:1","west:2","west:0"],"staked":true},{"person":"west:2","name":"West2","points":1,"heats":1,"waiting_since":1800026150.0,"met":["west:1","west:4","west:0"],"staked":true},{"person":"west:0","name":"West0","heats":1,"waiting_since":1800025958.0,"met":["west:1","west:4","west:2"],"staked":true,"moderates":true}],"bell":1800025928.0,"games":["e0a7c1993bab4bb9"],"drawn_at":1800026206.0,"next_step_at":1800026207.0,"end_reason":"unseen","id":"a2585921c618332c","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800030210.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","message":"576","posted_at":1800030211.0,"revision":11,"turn":1,"shown_at":1800030211.0,"reposts":1,"reposted":1,"sent":3}],"revision":11,"turn":1}','{}',3,1800030211.0,'tournament');
INSERT INTO "tables" VALUES('fbcdf0e9d32a104f',6,'closed',1800025864.0,1800025868.0,NULL,NULL,'{"seal":"504470caa7c76eee45cbed0100a8b26b06b1c333524aa4d22f3d9836d90b653c","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800025868.0,"id":"fbcdf0e9d32a104f","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800025868.0,"revision":2,"turn":1}','{"secret":"1T9dGnqmPbifRSjdLIdun/zBUYopix6u4PBDLS0dB4A=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800025868.0,'table');
INSERT INTO "tables" VALUES('e0a7c1993bab4bb9',72,'over',1800025870.0,1800026204.0,NULL,NULL,'{"seal":"060c59d988413eb811e301c6fa66ef1878904d5b2681083771b5e5910e0355fe","kind":"arranged","seats":[{"person":"west:1","name":"West1","place":"west:1/dm","newcomer":true,"missed_since":1800025918.0,"acted":true,"told":3,"dawdled":true,"had_a_way":true},{"person":"west:4","name":"West4","place":"west:4/dm","acted":true,"told":3,"had_a_way":true},{"person":"west:2","name":"West2","place":"west:2/dm","acted":true,"told":2,"had_a_way":true},{"person":"west:0","name":"West0","place":"west:0/dm","acted":true,"told":1,"dawdled":true,"moderates":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,0],"opener":0,"turn":null,"round":4,"calls":[],"out":[3,2,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[5,6],[1,2],[3,5],[6,6]]],"begun_at":1800025870.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0,0],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"sum","total":4},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[3,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[4],[],[]],"found":8,"loser":1},"left":[1,0,0,0]}},"result":{"reason":"won","secret":"e986e2771b25903bc86ca5e19dd22acc516e1d1548cfaf1080ef0b3770aa36ee","facts":{"habits":[{"bids":1,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":1,"right_calls":0},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[1,1,1,1],[1,1,1,0],[1,1,0,0],[1,0,0,0]],"bluff":{"seat":1,"round":2,"bid":{"type":"bid","quantity":2,"face":5,"sole":false},"short":2},"call":{"seat":0,"round":2,"bid":{"type":"bid","quantity":3,"face":4,"sole":false},"short":3}}},"night":{"tally":{"west:1":{"name":"West1","wins":1,"chips":0},"west:4":{"name":"West4","wins":0,"chips":0},"west:2":{"name":"West2","wins":0,"chips":0},"west:0":{"name":"West0","wins":0,"chips":0}}},"arranged":{"by":"a2585921c618332c","home":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"number":1,"final":false},"turn_at":1800026204.0,"page_turn":9,"id":"e0a7c1993bab4bb9","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800026204.0,"showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"guest":true,"page":4,"message":"559","posted_at":1800030210.0,"revision":11,"turn":10,"shown_at":1800030210.0,"reposts":4,"reposted":4,"sent":8,"wait_until":1800026208.0},{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"guest":true,"page":4,"message":"564","posted_at":1800030210.0,"revision":11,"turn":10,"shown_at":1800030210.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800026208.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"guest":true,"page":3,"posted_at":1800025992.0,"turn":6,"shown_at":1800025996.0,"sent":3,"wait_until":1800026154.0,"abandoned":true,"last_page":2},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"guest":true,"page":2,"posted_at":1800025912.0,"turn":2,"shown_at":1800025918.0,"reposts":1,"reposted":1,"sent":2,"wait_until":1800025960.0,"abandoned":true,"last_page":1}],"page":4,"revision":11,"turn":10,"parts":{"scores":{"ratings":{"0":[1066,1173],"1":[1008,1064],"2":[1000,989],"3":[1006,853]},"provisional":[0,1,2,3],"earned":{"0":["first-win"]}}}}','{"secret":"6YbidxslkDvIbKXhndIqzFFuHRVIz68QgO8LN3CqNu4=","cups":[[],[],[],[]],"drawn":17,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800030210.0,'table');
INSERT INTO "tables" VALUES('2a51e2d517aa689d',5,'closed',1800025874.0,1800025930.0,NULL,NULL,'{"seal":"b96841e400f283bcf04b7fa776015990cbc6aa51e74a9ca1ba972a51a11d2b5b","kind":"strangers","seats":[{"person":"west:3","name":"🎩🐙","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800025930.0,"id":"2a51e2d517aa689d","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800025930.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800025994.0,"refused_at":1800025874.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"vXYGi+XBG5zmCjK6zTirdyRPsC1CsfE5rkyqg35IQw8=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800025934.0,'table');
INSERT INTO "tables" VALUES('9f2c59d7e421ac8e',31,'over',1800025878.0,1800026082.0,NULL,NULL,'{"seal":"f97fab83a288b5955b19f3065512ad8b410765bbf38f067d9709785058e48ee3","kind":"strangers","seats":[{"person":"west:4","name":"🎓🐌","place":"west:4/dm","told":1,"dawdled":true,"had_a_way":true},{"person":"west:0","name":"🔥🐢","place":"west:0/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[5,6],[1,3]]],"begun_at":1800026008.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,5,6,6],[1,1,2,3,6]],"found":3,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"303faac23a30f76b1c1311cf4680b8405720db56849c14c63ea0f2a870f44227","balances":[889,1067],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":5,"face":2,"sole":false},"short":2}}},"night":{"tally":{"west:4":{"name":"🎓🐌","wins":0,"chips":-50},"west:0":{"name":"🔥🐢","wins":1,"chips":49}},"offer":{"person":"west:4","until":1800026386.0}},"turn_at":1800026082.0,"page_turn":3,"id":"9f2c59d7e421ac8e","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800026082.0,"showings":[{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"pictured":true,"page":2,"message":"463","posted_at":1800026086.0,"revision":6,"turn":4,"shown_at":1800026086.0,"reposts":2,"reposted":2,"sent":7,"wait_until":1800026086.0},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":2,"message":"465","posted_at":1800026086.0,"revision":6,"turn":4,"shown_at":1800026086.0,"reposts":1,"reposted":1,"sent":6,"wait_until":1800026086.0}],"page":2,"revision":6,"turn":4,"parts":{"scores":{"ratings":{"1":[1117,1194],"0":[907,833]},"provisional":[1,0]}}}','{"secret":"MD+qwjow92scExHPRoC4QFcg21aEnBTGPqDyqHD0Qic=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800026087.0,'table');
INSERT INTO "tables" VALUES('39f9e626da8d9541',31,'finished',1800025990.0,1800030210.0,NULL,NULL,'{"minutes":1,"host":{"id":"east:3","name":"East3"},"zone":"UTC","stage":"bell","by_dm":false,"threads":[{"address":"east:chat0/thread350","title":"chat","community":"east:chat0","parent":"east:chat0","owner":null,"under":null}],"entrants":[{"person":"east:3","name":"East3","heats":1,"waiting_since":1800026012.0,"met":["east:0","east:4","east:1","east:2"],"staked":true},{"person":"east:0","name":"East0","points":1,"heats":1,"waiting_since":1800026084.0,"met":["east:3","east:4","east:1","east:2"],"staked":true,"moderates":true},{"person":"east:4","name":"East4","table":"7e8475254b440a61","waiting_since":1800025989.0,"staked":true},{"person":"east:1","name":"East1","points":2,"heats":1,"waiting_since":1800026132.0,"met":["east:3","east:0","east:4","east:2"],"staked":true},{"person":"east:2","name":"East2","table":"7e8475254b440a61","waiting_since":1800025989.0,"staked":true}],"bell":1800026054.0,"games":["7e8475254b440a61"],"playing":["7e8475254b440a61"],"drawn_at":1800026132.0,"next_step_at":1800026234.0,"end_reason":"unseen","id":"39f9e626da8d9541","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800030210.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"566","posted_at":1800030211.0,"revision":12,"turn":1,"shown_at":1800030211.0,"reposts":1,"reposted":1,"sent":2}],"revision":12,"turn":1}','{}',3,1800030211.0,'tournament');
INSERT INTO "tables" VALUES('dc28b05b0ac6c32d',5,'closed',1800025990.0,1800025992.0,NULL,NULL,'{"seal":"bd907e95c52e042a0657d93be09d38981ea808abe1c1067ef9bd0bb4fd5e9df5","kind":"strangers","seats":[{"person":"east:3","name":"🌵🦀","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800025992.0,"id":"dc28b05b0ac6c32d","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800025992.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800026028.0,"refused_at":1800025990.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"u82iH9Uwg1Wq+LkNqa8J/BYgeTYKoIu+4A7nnBq2gu4=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800025998.0,'table');
INSERT INTO "tables" VALUES('7e8475254b440a61',41,'over',1800025998.0,1800030208.0,NULL,NULL,'{"seal":"42e19f5bcc204fc06a8b016afc963c135fc0604b658f9beedd6d7fadb9ef465e","kind":"arranged","seats":[{"person":"east:3","name":"East3","place":"east:chat0/thread350","newcomer":true,"acted":true,"gone":true,"told":1,"whispered":1,"unreached":true},{"person":"east:0","name":"East0","place":"east:chat0/thread350","acted":true,"told":3,"whispered":2,"dawdled":true,"unreached":true,"moderates":true,"had_a_way":true},{"person":"east:4","name":"East4","place":"east:chat0/thread350","acted":true,"told":5,"whispered":4,"had_a_way":true},{"person":"east:1","name":"East1","place":"east:chat0/thread350","acted":true,"told":4,"whispered":3,"dawdled":true,"had_a_way":true},{"person":"east:2","name":"East2","place":"east:chat0/thread350","acted":true,"told":5,"whispered":4,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,0,0,1],"opener":4,"turn":null,"round":5,"calls":[],"out":[0,1,3,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,6],[1,5],[1,3],[2,4],[4,6]]],"begun_at":1800025998.0,"rated":true,"throw":5,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1,0,1],"opener":4,"turn":2,"round":4,"calls":[{"seat":4,"move":{"type":"sum","total":2},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0,1,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[3],[],[3]],"found":6,"loser":2},"left":[0,0,0,0,1]}},"result":{"reason":"won","secret":"cae0f123babc2921ed09f5561db5f0789e29f576e74e93184a200704b0c38e63","facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":0,"calls":2,"right_calls":1},{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":2,"false_bids":1,"calls":0,"right_calls":0}],"history":[[1,1,1,1,1],[0,1,1,1,1],[0,0,1,1,1],[0,0,1,0,1],[0,0,0,0,1]],"bluff":{"seat":4,"round":1,"bid":{"type":"bid","quantity":2,"face":2,"sole":false},"short":1},"call":{"seat":2,"round":2,"bid":{"type":"bid","quantity":4,"face":2,"sole":false},"short":3}}},"night":{"tally":{"east:3":{"name":"East3","wins":0,"chips":0},"east:0":{"name":"East0","wins":0,"chips":0},"east:4":{"name":"East4","wins":0,"chips":0},"east:1":{"name":"East1","wins":0,"chips":0},"east:2":{"name":"East2","wins":1,"chips":0}}},"arranged":{"by":"39f9e626da8d9541","home":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"number":1,"final":false},"turn_at":1800030208.0,"page_turn":10,"id":"7e8475254b440a61","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800030208.0,"showings":[{"place":{"address":"east:chat0/thread350","title":"chat","community":"east:chat0","parent":"east:chat0","owner":null,"under":null},"language":"en","page":5,"message":"577","posted_at":1800030212.0,"revision":11,"turn":11,"shown_at":1800030212.0,"reposts":3,"reposted":3,"sent":8,"wait_until":1800030212.0}],"page":5,"revision":11,"turn":11,"parts":{"scores":{"ratings":{"4":[819,927],"2":[977,1049],"3":[924,959],"1":[1039,992],"0":[1000,826]},"provisional":[4,2,3,1,0]}}}','{"secret":"yuDxI7q8KSHtCfVWHbXweJ4p9XbnTpMYSiAHBLDDjmM=","cups":[[],[],[],[],[]],"drawn":24,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800030226.0,'table');
INSERT INTO "tables" VALUES('56903ad1e63e3ba3',4,'closed',1800025998.0,1800026000.0,NULL,NULL,'{"seal":"b98cded3684561eef2fe8e950d30e75aabea17613c694bbf298ffa7cc9e61c94","kind":"strangers","seats":[{"person":"east:3","name":"🎓🐳","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800026000.0,"id":"56903ad1e63e3ba3","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800026000.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800026058.0,"refused_at":1800025998.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"3YDHUOqP4/K4mubnxXRl2kHMXxtpGutqe2T7eOiIgyM=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800026028.0,'table');
INSERT INTO "tables" VALUES('57d69f9ccfbdde3e',4,'closed',1800026000.0,1800026002.0,NULL,NULL,'{"seal":"e98e738aca0985513799f006c308e84983e7f3bc69c9a29897814f832fb361cb","kind":"strangers","seats":[{"person":"west:3","name":"👑🐳","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800026002.0,"id":"57d69f9ccfbdde3e","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800026002.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800026062.0,"refused_at":1800026000.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"5jHNuB6DyWR2+s4iCstVGd+gKlwrj7n8yhKvv4QYdXI=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800026031.0,'table');
INSERT INTO "tables" VALUES('079d55a9d1b0d0de',6,'closed',1800026000.0,1800026008.0,NULL,NULL,'{"seal":"40855ab4b6b431445189359bddc186df9e597b788b3c0b21bfe682bd31467152","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800026008.0,"id":"079d55a9d1b0d0de","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800026008.0,"revision":2,"turn":1}','{"secret":"mS/v4QDlxs4lyPptIByaL2JDNHDRUigNMX4yE9cyeQw=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800026008.0,'table');
INSERT INTO "tables" VALUES('8a968e30c3c4adc5',32,'over',1800026010.0,1800030210.0,NULL,NULL,'{"seal":"7d2d792118900ab69d9a5973a6a468bd039a8251a4458fc4562b7eb6c73ccfd5","kind":"strangers","seats":[{"person":"east:1","name":"🎓🐸","place":"east:1/dm","told":1,"had_a_way":true},{"person":"west:2","name":"🌙🐳","place":"west:2/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,6],[5,6]]],"begun_at":1800026134.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":6,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,1,6,6],[1,3,5,6,6]],"found":4,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"0b64c4cff001c7ef472d3f1834edc4b7e404c56f8bcce783becc2e1b55bec5a9","balances":[825,1169],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":{"seat":1,"round":1,"bid":{"type":"bid","quantity":5,"face":1,"sole":false},"short":1},"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":6,"face":6,"sole":false},"short":2}}},"night":{"tally":{"east:1":{"name":"🎓🐸","wins":0,"chips":-50},"west:2":{"name":"🌙🐳","wins":1,"chips":49}},"offer":{"person":"east:1","until":1800030578.0}},"turn_at":1800030210.0,"page_turn":4,"id":"8a968e30c3c4adc5","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800030210.0,"showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"582","posted_at":1800030214.0,"revision":8,"turn":5,"shown_at":1800030214.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800030214.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"pictured":true,"page":2,"message":"584","posted_at":1800030215.0,"revision":8,"turn":5,"shown_at":1800030215.0,"reposts":3,"reposted":3,"sent":7,"wait_until":1800030214.0}],"page":2,"revision":8,"turn":5,"parts":{"scores":{"ratings":{"1":[996,1077],"0":[814,738]},"provisional":[1]}}}','{"secret":"C2TEz/ABx+9HLT8YNO3Et+QExW+LzOeDvswuG1W+xak=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800030279.0,'table');
INSERT INTO "tables" VALUES('0511eb32748b61bf',12,'lobby',1800026080.0,NULL,0.0,'opponent','{"seal":"8737e0f811534b96cbb62efe154cbf6b0aeb4894fc5e07450c44329c6495063f","kind":"strangers","seats":[{"person":"west:3","name":"🔥🐢","place":"west:3/dm"}],"lobby":{},"play":{},"result":{},"night":{},"id":"0511eb32748b61bf","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800026080.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"reposts":2,"wait_until":1800031128.0,"refused_at":1800026080.0}],"revision":1}','{"secret":"ibFtzPlsw3Suew+gBueYv3WPRmvMU8LvlFeTD4COM2I=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800030228.0,'table');
INSERT INTO "tables" VALUES('2a86ff7974270507',6,'closed',1800026130.0,1800026134.0,NULL,NULL,'{"seal":"b40e18679a163aa4806b94e97e9989fc794765781b65c77ec96575b029c2c2f9","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800026134.0,"id":"2a86ff7974270507","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800026134.0,"revision":2,"turn":1}','{"secret":"AXExDfU+3e3+mVpnAoOeaNh+dor95iX2o4n0qR7l2FE=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800026134.0,'table');
INSERT INTO "tables" VALUES('07f23867ac6144df',35,'playing',1800030216.0,NULL,1800030388.0,NULL,'{"seal":"eee5b8a432ddda27213b673878016ffacc4b2b46ffa20381cd08e44b1c32aed5","kind":"linked","seats":[{"person":"west:4","name":"West4","place":"west:chat1","told":2,"dm":{"message":"693","sent_at":1800030286.0,"playable":true,"turn":4},"had_a_way":true},{"person":"west:2","name":"West2","place":"west:chat1","told":2,"dm":{"message":"694","sent_at":1800030286.0,"playable":true},"had_a_way":true},{"person":"east:2","name":"East2","place":"east:chat0","told":2,"whispered":2,"dm":{"message":"692","sent_at":1800030286.0},"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5,5],"opener":2,"turn":0,"round":2,"calls":[{"seat":2,"move":{"type":"bid","quantity":7,"face":4,"sole":false},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0,1],"level":[]},"opening":[[[1,3],[1,2],[3,6]]],"begun_at":1800030282.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5,5],"opener":2,"turn":0,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":9,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0,0],"level":[]},"reveal":{"cups":[[3,3,3,4,5],[1,1,3,3,6],[2,3,4,5,5]],"found":8,"loser":2},"left":[5,5,5]},"votes":{"stop":["west:4"]}},"result":{},"night":{"tally":{"west:0":{"name":"West0","wins":1,"chips":9},"west:4":{"name":"West4","wins":1,"chips":29},"west:1":{"name":"West1","wins":0,"chips":-20},"west:3":{"name":"West3","wins":0,"chips":-20}}},"turn_at":1800030328.0,"page_turn":3,"nudged":true,"id":"07f23867ac6144df","setup":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800030328.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","page":2,"message":"745","posted_at":1800030344.0,"revision":12,"turn":4,"shown_at":1800030328.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800030326.0},{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","page":2,"message":"733","posted_at":1800030327.0,"revision":12,"turn":4,"shown_at":1800030328.0,"reposts":2,"reposted":2,"sent":4,"wait_until":1800030326.0}],"page":2,"revision":12,"turn":4}','{"secret":"C39hAhdSfJ+9prqenApNnDKZ+dsRcVE3ThhkrzIuU9Q=","cups":[[1,3,3,4,6],[1,1,2,5,6],[2,3,3,4,4]],"drawn":36,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800030834.0}',3,1800030344.0,'table');
INSERT INTO "tables" VALUES('7b7d0cb46feafb09',4,'lobby',1800030218.0,NULL,1800030758.0,NULL,'{"seal":"29ee93c34f10d1c06603bf8b172a0d82aa8f1052bc3826c19713ebc62ba37dc9","seats":[{"person":"west:2","name":"West2","place":"west:chat0"}],"lobby":{},"play":{},"result":{},"night":{"tally":{"east:1":{"name":"East1","wins":0,"chips":-25},"east:4":{"name":"East4","wins":0,"chips":-25},"west:1":{"name":"West1","wins":0,"chips":-25},"east:0":{"name":"East0","wins":0,"chips":-25},"west:0":{"name":"West0","wins":0,"chips":-25},"west:4":{"name":"West4","wins":0,"chips":-25},"east:2":{"name":"East2","wins":0,"chips":-25},"west:2":{"name":"West2","wins":1,"chips":170}}},"turn_at":1800030278.0,"id":"7b7d0cb46feafb09","setup":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800030278.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"650","posted_at":1800030242.0,"revision":3,"turn":1,"shown_at":1800030278.0,"sent":1}],"revision":3,"turn":1}','{"secret":"SOIVg2QkwANfdUdivYnU8KDvZ0igjYhEVicheHW0YSU=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800030278.0,'table');
INSERT INTO "tables" VALUES('3fab9a6bdac870a5',9,'lobby',1800030218.0,NULL,0.0,'opponent','{"seal":"9081853301731d42fd549be19bf5d2b3e35af89f740078e3d0526c2fc1d1717f","kind":"strangers","seats":[{"person":"east:3","name":"🎩🦊","place":"east:3/dm"}],"lobby":{},"play":{},"result":{},"night":{},"id":"3fab9a6bdac870a5","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800030318.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800030444.0,"refused_at":1800030276.0}],"revision":3}','{"secret":"cPzX/AMX04+Wps1UiV3UM0Src0/pPCFuu6pu1fUv6Gk=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800030360.0,'table');
INSERT INTO "tables" VALUES('081583180c2f3076',12,'playing',1800030318.0,NULL,1800030369.0,NULL,'{"seal":"2c89812da28832e39801c91bf18dbd8a78cc0e2df0cc224292247bca5b250e4a","kind":"strangers","seats":[{"person":"east:0","name":"🌙🐢","place":"east:0/dm","told":1,"had_a_way":true},{"person":"east:4","name":"🎩🦈","place":"east:4/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,2],[2,4]]],"begun_at":1800030350.0,"rated":true,"throw":1},"result":{},"night":{},"turn_at":1800030350.0,"page_turn":1,"id":"081583180c2f3076","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800030350.0,"showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"page":1,"message":"749","posted_at":1800030361.0,"revision":3,"turn":1,"shown_at":1800030361.0,"reposts":1,"reposted":1,"sent":3,"wait_until":1800030361.0},{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"page":1,"message":"748","posted_at":1800030354.0,"revision":3,"turn":1,"shown_at":1800030354.0,"reposts":2,"reposted":2,"sent":4,"wait_until":1800030354.0}],"page":1,"revision":3,"turn":1}','{"secret":"NQGDZnHHSYALQew3TnT24AcAktfoxuX9zlBLADp6K2Y=","cups":[[1,2,5,6,6],[3,6,6,6,6]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800030361.0,'table');
INSERT INTO "tables" VALUES('6a452a9e2c40ba8b',9,'closed',1800030318.0,1800030350.0,NULL,NULL,'{"seal":"bd34a36dece5a73ecae20dfab26df5ba89009036b439a088b4ddd58371720062","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800030350.0,"id":"6a452a9e2c40ba8b","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800030350.0,"revision":2,"turn":1}','{"secret":"h2A59zbFtKHbAI97xnK8nhq12Y3lWgMuREd5JpYXjj0=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800030350.0,'table');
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
