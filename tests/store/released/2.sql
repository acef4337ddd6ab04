BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-8051,9);
INSERT INTO "accounts" VALUES('west:0',150,8);
INSERT INTO "accounts" VALUES('west:3',997,4);
INSERT INTO "accounts" VALUES('east:0',109,7);
INSERT INTO "accounts" VALUES('east:3',657,6);
INSERT INTO "accounts" VALUES('pot:c16ca5032ba9a2cc',0,4);
INSERT INTO "accounts" VALUES('house',131,11);
INSERT INTO "accounts" VALUES('west:2',930,12);
INSERT INTO "accounts" VALUES('pot:f8cac37a42aa237c',0,4);
INSERT INTO "accounts" VALUES('west:1',1805,6);
INSERT INTO "accounts" VALUES('east:2',2055,10);
INSERT INTO "accounts" VALUES('east:1',517,5);
INSERT INTO "accounts" VALUES('pot:366db726f7841763',0,4);
INSERT INTO "accounts" VALUES('pot:f64869d316ffb9e9',0,6);
INSERT INTO "accounts" VALUES('pot:8ca6d256a1d48afe',0,8);
INSERT INTO "accounts" VALUES('pot:45bd3cc335a35962',0,4);
INSERT INTO "accounts" VALUES('pot:4e175781cebe57d6',0,4);
INSERT INTO "accounts" VALUES('pot:1bc0e303667e3487',0,9);
INSERT INTO "accounts" VALUES('pot:59ee546ef48757c8',0,4);
INSERT INTO "accounts" VALUES('pot:a970009790808893',0,4);
INSERT INTO "accounts" VALUES('pot:a2bedc7847cd7b02',0,5);
INSERT INTO "accounts" VALUES('pot:b7d312e6bdf58d53',100,2);
INSERT INTO "accounts" VALUES('pot:1f71e82fd9529462',600,2);
CREATE TABLE endings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        page INTEGER NOT NULL,
        ending TEXT NOT NULL,
        PRIMARY KEY (table_id, page)
    );
INSERT INTO "endings" VALUES('c16ca5032ba9a2cc',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,3,6,6],[1,1,3,4,6]],"found":0,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('f8cac37a42aa237c',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,5,6],[1,2,3,4,4]],"found":2,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('366db726f7841763',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,5,6,6],[1,3,3,4,6]],"found":3,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('45bd3cc335a35962',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,4,6,6,6],[3,4,4,4,6]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('f64869d316ffb9e9',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"left":[1,1,1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[3],[6],[6]],"found":2,"loser":0},"left":[0,1,1,1]}');
INSERT INTO "endings" VALUES('8ca6d256a1d48afe',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,2,2,2,2],"opener":0,"turn":4,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":9,"face":3,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"bid","quantity":12,"face":2,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"bid","quantity":11,"face":1,"sole":false},"timed_out":false},{"seat":4,"move":{"type":"exact"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,4],[1,1],[2,3],[1,6],[5,6],[4,5]],"found":3,"loser":4},"left":[2,2,2,2,1,2]}');
INSERT INTO "endings" VALUES('f64869d316ffb9e9',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"left":[0,1,1,1],"opener":1,"turn":3,"round":2,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":6,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[6],[6],[6]],"found":3,"loser":3},"left":[0,1,1,0]}');
INSERT INTO "endings" VALUES('8ca6d256a1d48afe',2,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,2,2,1,2],"opener":4,"turn":1,"round":2,"calls":[{"seat":4,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":5,"move":{"type":"bid","quantity":7,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":8,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[4],"penalties":[],"level":[]},"reveal":{"cups":[[1,3],[4,4],[1,6],[5,6],[4],[1,6]],"found":3,"loser":0},"left":[1,2,2,2,1,2]}');
INSERT INTO "endings" VALUES('8ca6d256a1d48afe',3,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,2,2,2,1,2],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[4,0],"penalties":[],"level":[]},"reveal":{"cups":[[6],[3,4],[6,6],[2,6],[4],[3,4]],"found":4,"loser":1},"left":[1,1,2,2,1,2]}');
INSERT INTO "endings" VALUES('457804653ebd4fe4',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":4},"timed_out":false},{"seat":1,"move":{"type":"sum","total":5},"timed_out":false},{"seat":0,"move":{"type":"sum","total":8},"timed_out":false},{"seat":1,"move":{"type":"sum","total":9},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[4]],"found":7,"loser":1},"left":[1,0]}');
INSERT INTO "endings" VALUES('f64869d316ffb9e9',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"left":[0,1,1,0],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"sum","total":5},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[1],[1],[]],"found":2,"loser":1},"left":[0,0,1,0]}');
INSERT INTO "endings" VALUES('8ca6d256a1d48afe',4,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,1,2,2,1,2],"opener":1,"turn":3,"round":4,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":2,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"bid","quantity":9,"face":2,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[4,0,1],"penalties":[],"level":[]},"reveal":{"cups":[[5],[2],[3,4],[3,6],[6],[2,4]],"found":2,"loser":2},"left":[1,1,1,2,1,2]}');
INSERT INTO "endings" VALUES('8ca6d256a1d48afe',5,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,1,1,2,1,2],"opener":2,"turn":4,"round":5,"calls":[{"seat":2,"move":{"type":"bid","quantity":2,"face":2,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"bid","quantity":3,"face":2,"sole":false},"timed_out":false},{"seat":4,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[4,0,1,2],"penalties":[],"level":[]},"reveal":{"cups":[[4],[6],[6],[4,4],[5],[1,6]],"found":0,"loser":3},"left":[1,1,1,1,1,2]}');
INSERT INTO "endings" VALUES('8ca6d256a1d48afe',6,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,1,1,1,1,2],"opener":3,"turn":4,"round":6,"calls":[{"seat":3,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":4,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[4,0,1,2,3],"penalties":[],"level":[]},"reveal":{"cups":[[1],[1],[1],[1],[4],[2,4]],"found":0,"loser":3},"left":[1,1,1,0,1,2]}');
INSERT INTO "endings" VALUES('4e175781cebe57d6',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,5,5,6,6],[1,2,3,4,5]],"found":2,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('1bc0e303667e3487',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,2,2,2,2,2],"opener":0,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"leave","seat":1},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":null,"left":[2,0,2,2,2,2,2]}');
INSERT INTO "endings" VALUES('8ca6d256a1d48afe',7,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,1,1,0,1,2],"opener":4,"turn":5,"round":7,"calls":[{"seat":4,"move":{"type":"bid","quantity":6,"face":6,"sole":false},"timed_out":false},{"seat":5,"move":{"type":"liar"},"timed_out":false}],"out":[3],"ones_off":false,"palifico":false,"had_palifico":[4,0,1,2,3],"penalties":[],"level":[]},"reveal":{"cups":[[6],[6],[1],[],[4],[1,3]],"found":4,"loser":4},"left":[1,1,1,0,0,2]}');
INSERT INTO "endings" VALUES('1bc0e303667e3487',2,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,0,2,2,2,2,2],"opener":0,"turn":2,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,5],[],[1,4],[1,3],[1,5],[1,6],[1,4]],"found":6,"loser":2},"left":[2,0,1,2,2,2,2]}');
INSERT INTO "endings" VALUES('8ca6d256a1d48afe',8,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,1,1,0,0,2],"opener":5,"turn":0,"round":8,"calls":[{"seat":5,"move":{"type":"bid","quantity":4,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[3,4],"ones_off":false,"palifico":false,"had_palifico":[4,0,1,2,3],"penalties":[],"level":[]},"reveal":{"cups":[[1],[6],[5],[],[],[3,3]],"found":2,"loser":5},"left":[1,1,1,0,0,1]}');
INSERT INTO "endings" VALUES('8ca6d256a1d48afe',9,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,1,1,0,0,1],"opener":5,"turn":0,"round":9,"calls":[{"seat":5,"move":{"type":"bid","quantity":4,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[3,4],"ones_off":false,"palifico":true,"had_palifico":[4,0,1,2,3,5],"penalties":[],"level":[]},"reveal":{"cups":[[5],[4],[4],[],[],[3]],"found":2,"loser":5},"left":[1,1,1,0,0,0]}');
INSERT INTO "endings" VALUES('59ee546ef48757c8',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,3,3],[1,2,3,3,4]],"found":1,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('1bc0e303667e3487',3,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,0,1,2,2,2,2],"opener":2,"turn":4,"round":2,"calls":[{"seat":2,"move":{"type":"bid","quantity":3,"face":3,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":4,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":true,"had_palifico":[2],"penalties":[],"level":[]},"reveal":{"cups":[[1,6],[],[5],[2,5],[2,2],[1,2],[3,4]],"found":1,"loser":3},"left":[2,0,1,1,2,2,2]}');
INSERT INTO "endings" VALUES('8ca6d256a1d48afe',10,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,1,1,0,0,0],"opener":0,"turn":1,"round":10,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[3,4,5],"ones_off":false,"palifico":false,"had_palifico":[4,0,1,2,3,5],"penalties":[],"level":[]},"reveal":{"cups":[[6],[5],[3],[],[],[]],"found":0,"loser":0},"left":[0,1,1,0,0,0]}');
INSERT INTO "endings" VALUES('1bc0e303667e3487',4,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,0,1,1,2,2,2],"opener":3,"turn":4,"round":3,"calls":[{"seat":3,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":4,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":true,"had_palifico":[2,3],"penalties":[],"level":[]},"reveal":{"cups":[[3,6],[],[1],[5],[4,5],[2,4],[5,5]],"found":1,"loser":3},"left":[2,0,1,0,2,2,2]}');
INSERT INTO "endings" VALUES('8ca6d256a1d48afe',11,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,1,1,0,0,0],"opener":1,"turn":1,"round":11,"calls":[{"seat":1,"move":{"type":"leave","seat":1},"timed_out":false}],"out":[3,4,5,0],"ones_off":false,"palifico":false,"had_palifico":[4,0,1,2,3,5],"penalties":[],"level":[]},"reveal":null,"left":[0,0,1,0,0,0]}');
INSERT INTO "endings" VALUES('1bc0e303667e3487',5,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,0,1,0,2,2,2],"opener":4,"turn":5,"round":4,"calls":[{"seat":4,"move":{"type":"bid","quantity":7,"face":5,"sole":false},"timed_out":false},{"seat":5,"move":{"type":"liar"},"timed_out":false}],"out":[1,3],"ones_off":false,"palifico":false,"had_palifico":[2,3],"penalties":[],"level":[]},"reveal":{"cups":[[1,3],[],[5],[],[4,5],[5,6],[1,6]],"found":5,"loser":4},"left":[2,0,1,0,1,2,2]}');
INSERT INTO "endings" VALUES('a970009790808893',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":7,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,1,4,5],[2,2,3,4,4]],"found":1,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('1bc0e303667e3487',6,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,0,1,0,1,2,2],"opener":4,"turn":5,"round":5,"calls":[{"seat":4,"move":{"type":"bid","quantity":1,"face":6,"sole":false},"timed_out":false},{"seat":5,"move":{"type":"liar"},"timed_out":false}],"out":[1,3],"ones_off":false,"palifico":true,"had_palifico":[2,3,4],"penalties":[],"level":[]},"reveal":{"cups":[[1,5],[],[5],[],[6],[2,4],[5,6]],"found":2,"loser":5},"left":[2,0,1,0,1,1,2]}');
INSERT INTO "endings" VALUES('1bc0e303667e3487',7,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,0,1,0,1,1,2],"opener":5,"turn":6,"round":6,"calls":[{"seat":5,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":false},{"seat":6,"move":{"type":"liar"},"timed_out":false}],"out":[1,3],"ones_off":false,"palifico":true,"had_palifico":[2,3,4,5],"penalties":[],"level":[]},"reveal":{"cups":[[2,4],[],[6],[],[5],[1],[4,5]],"found":1,"loser":5},"left":[2,0,1,0,1,0,2]}');
INSERT INTO "endings" VALUES('1bc0e303667e3487',8,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,0,1,0,1,0,2],"opener":6,"turn":0,"round":7,"calls":[{"seat":6,"move":{"type":"bid","quantity":3,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1,3,5],"ones_off":false,"palifico":false,"had_palifico":[2,3,4,5],"penalties":[],"level":[]},"reveal":{"cups":[[2,6],[],[3],[],[6],[],[1,5]],"found":2,"loser":6},"left":[2,0,1,0,1,0,1]}');
INSERT INTO "endings" VALUES('a2bedc7847cd7b02',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,2],"opener":2,"turn":1,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":true},{"seat":0,"move":{"type":"bid","quantity":5,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4,6],[1,5],[2,3]],"found":2,"loser":0},"left":[1,2,2]}');
INSERT INTO "endings" VALUES('1bc0e303667e3487',9,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,0,1,0,1,0,1],"opener":6,"turn":0,"round":8,"calls":[{"seat":6,"move":{"type":"bid","quantity":1,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1,3,5],"ones_off":false,"palifico":true,"had_palifico":[2,3,4,5,6],"penalties":[],"level":[]},"reveal":{"cups":[[1,4],[],[1],[],[6],[],[5]],"found":1,"loser":0},"left":[1,0,1,0,1,0,1]}');
INSERT INTO "endings" VALUES('a2bedc7847cd7b02',2,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,2,2],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0],"penalties":[],"level":[]},"reveal":{"cups":[[5],[4,5],[1,5]],"found":1,"loser":0},"left":[0,2,2]}');
INSERT INTO "endings" VALUES('1bc0e303667e3487',10,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,0,1,0,1,0,1],"opener":0,"turn":2,"round":9,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":2,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[1,3,5],"ones_off":false,"palifico":true,"had_palifico":[2,3,4,5,6,0],"penalties":[],"level":[]},"reveal":{"cups":[[2],[],[5],[],[1],[],[5]],"found":1,"loser":0},"left":[0,0,1,0,1,0,1]}');
INSERT INTO "endings" VALUES('a2bedc7847cd7b02',3,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,2,2],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":5,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[0],"penalties":[],"level":[]},"reveal":{"cups":[[],[3,4],[1,4]],"found":1,"loser":2},"left":[0,2,1]}');
INSERT INTO "endings" VALUES('a2bedc7847cd7b02',4,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,2,1],"opener":2,"turn":1,"round":4,"calls":[{"seat":2,"move":{"type":"bid","quantity":2,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":true,"had_palifico":[0,2],"penalties":[],"level":[]},"reveal":{"cups":[[],[2,3],[1]],"found":1,"loser":2},"left":[0,2,0]}');
INSERT INTO "endings" VALUES('1bc0e303667e3487',11,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,0,1,0,1,0,1],"opener":2,"turn":6,"round":10,"calls":[{"seat":2,"move":{"type":"bid","quantity":2,"face":2,"sole":false},"timed_out":false},{"seat":4,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":6,"move":{"type":"liar"},"timed_out":false}],"out":[1,3,5,0],"ones_off":false,"palifico":false,"had_palifico":[2,3,4,5,6,0],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[2],[],[3],[],[6]],"found":0,"loser":4},"left":[0,0,1,0,0,0,1]}');
INSERT INTO "endings" VALUES('1bc0e303667e3487',12,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,0,1,0,0,0,1],"opener":6,"turn":2,"round":11,"calls":[{"seat":6,"move":{"type":"bid","quantity":2,"face":4,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[1,3,5,0,4],"ones_off":false,"palifico":false,"had_palifico":[2,3,4,5,6,0],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[5],[],[],[],[3]],"found":0,"loser":6},"left":[0,0,1,0,0,0,0]}');
CREATE TABLE houses (community TEXT PRIMARY KEY, rules TEXT NOT NULL);
INSERT INTO "houses" VALUES('west:chat0','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC"}');
INSERT INTO "houses" VALUES('east:chat1','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":true,"time_zone":"UTC"}');
INSERT INTO "houses" VALUES('east:chat0','{"language":null,"game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC"}');
INSERT INTO "houses" VALUES('west:chat1','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC"}');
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
INSERT INTO "ledger" VALUES('bank',2,1800014400.0,'welcome',NULL,-1000,-2000);
INSERT INTO "ledger" VALUES('west:3',1,1800014400.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',3,1800014404.0,'welcome',NULL,-1000,-3000);
INSERT INTO "ledger" VALUES('east:0',1,1800014404.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',4,1800014406.0,'welcome',NULL,-1000,-4000);
INSERT INTO "ledger" VALUES('east:3',1,1800014406.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:3',2,1800014406.0,'stake','c16ca5032ba9a2cc',-100,900);
INSERT INTO "ledger" VALUES('pot:c16ca5032ba9a2cc',1,1800014406.0,'stake','c16ca5032ba9a2cc',100,100);
INSERT INTO "ledger" VALUES('east:3',2,1800014406.0,'stake','c16ca5032ba9a2cc',-100,900);
INSERT INTO "ledger" VALUES('pot:c16ca5032ba9a2cc',2,1800014406.0,'stake','c16ca5032ba9a2cc',100,200);
INSERT INTO "ledger" VALUES('pot:c16ca5032ba9a2cc',3,1800022080.0,'won','c16ca5032ba9a2cc',-197,3);
INSERT INTO "ledger" VALUES('east:3',3,1800022080.0,'won','c16ca5032ba9a2cc',197,1097);
INSERT INTO "ledger" VALUES('pot:c16ca5032ba9a2cc',4,1800022080.0,'commission','c16ca5032ba9a2cc',-3,0);
INSERT INTO "ledger" VALUES('house',1,1800022080.0,'commission','c16ca5032ba9a2cc',3,3);
INSERT INTO "ledger" VALUES('bank',5,1800022164.0,'welcome',NULL,-1000,-5000);
INSERT INTO "ledger" VALUES('west:2',1,1800022164.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:3',4,1800022164.0,'stake','f8cac37a42aa237c',-100,997);
INSERT INTO "ledger" VALUES('pot:f8cac37a42aa237c',1,1800022164.0,'stake','f8cac37a42aa237c',100,100);
INSERT INTO "ledger" VALUES('west:3',3,1800022164.0,'stake','f8cac37a42aa237c',-100,800);
INSERT INTO "ledger" VALUES('pot:f8cac37a42aa237c',2,1800022164.0,'stake','f8cac37a42aa237c',100,200);
INSERT INTO "ledger" VALUES('bank',6,1800022204.0,'welcome',NULL,-1000,-6000);
INSERT INTO "ledger" VALUES('west:1',1,1800022204.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:f8cac37a42aa237c',3,1800022244.0,'won','f8cac37a42aa237c',-197,3);
INSERT INTO "ledger" VALUES('west:3',4,1800022244.0,'won','f8cac37a42aa237c',197,997);
INSERT INTO "ledger" VALUES('pot:f8cac37a42aa237c',4,1800022244.0,'commission','f8cac37a42aa237c',-3,0);
INSERT INTO "ledger" VALUES('house',2,1800022244.0,'commission','f8cac37a42aa237c',3,6);
INSERT INTO "ledger" VALUES('bank',7,1800022250.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('east:2',1,1800022250.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',8,1800022252.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('east:1',1,1800022252.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:2',2,1800022268.0,'stake','366db726f7841763',-50,950);
INSERT INTO "ledger" VALUES('pot:366db726f7841763',1,1800022268.0,'stake','366db726f7841763',50,50);
INSERT INTO "ledger" VALUES('east:2',2,1800022268.0,'stake','366db726f7841763',-50,950);
INSERT INTO "ledger" VALUES('pot:366db726f7841763',2,1800022268.0,'stake','366db726f7841763',50,100);
INSERT INTO "ledger" VALUES('pot:366db726f7841763',3,1800022304.0,'won','366db726f7841763',-99,1);
INSERT INTO "ledger" VALUES('west:2',3,1800022304.0,'won','366db726f7841763',99,1049);
INSERT INTO "ledger" VALUES('pot:366db726f7841763',4,1800022304.0,'commission','366db726f7841763',-1,0);
INSERT INTO "ledger" VALUES('house',3,1800022304.0,'commission','366db726f7841763',1,7);
INSERT INTO "ledger" VALUES('east:0',2,1800022310.0,'stake','f64869d316ffb9e9',-40,960);
INSERT INTO "ledger" VALUES('pot:f64869d316ffb9e9',1,1800022310.0,'stake','f64869d316ffb9e9',40,40);
INSERT INTO "ledger" VALUES('east:2',3,1800022310.0,'stake','f64869d316ffb9e9',-40,910);
INSERT INTO "ledger" VALUES('pot:f64869d316ffb9e9',2,1800022310.0,'stake','f64869d316ffb9e9',40,80);
INSERT INTO "ledger" VALUES('east:1',2,1800022310.0,'stake','f64869d316ffb9e9',-40,960);
INSERT INTO "ledger" VALUES('pot:f64869d316ffb9e9',3,1800022310.0,'stake','f64869d316ffb9e9',40,120);
INSERT INTO "ledger" VALUES('east:3',5,1800022310.0,'stake','f64869d316ffb9e9',-40,957);
INSERT INTO "ledger" VALUES('pot:f64869d316ffb9e9',4,1800022310.0,'stake','f64869d316ffb9e9',40,160);
INSERT INTO "ledger" VALUES('east:0',3,1800022310.0,'stake','8ca6d256a1d48afe',-300,660);
INSERT INTO "ledger" VALUES('pot:8ca6d256a1d48afe',1,1800022310.0,'stake','8ca6d256a1d48afe',300,300);
INSERT INTO "ledger" VALUES('west:0',2,1800022310.0,'stake','8ca6d256a1d48afe',-300,700);
INSERT INTO "ledger" VALUES('pot:8ca6d256a1d48afe',2,1800022310.0,'stake','8ca6d256a1d48afe',300,600);
INSERT INTO "ledger" VALUES('west:1',2,1800022310.0,'stake','8ca6d256a1d48afe',-300,700);
INSERT INTO "ledger" VALUES('pot:8ca6d256a1d48afe',3,1800022310.0,'stake','8ca6d256a1d48afe',300,900);
INSERT INTO "ledger" VALUES('east:1',3,1800022310.0,'stake','8ca6d256a1d48afe',-300,660);
INSERT INTO "ledger" VALUES('pot:8ca6d256a1d48afe',4,1800022310.0,'stake','8ca6d256a1d48afe',300,1200);
INSERT INTO "ledger" VALUES('east:2',4,1800022310.0,'stake','8ca6d256a1d48afe',-300,610);
INSERT INTO "ledger" VALUES('pot:8ca6d256a1d48afe',5,1800022310.0,'stake','8ca6d256a1d48afe',300,1500);
INSERT INTO "ledger" VALUES('west:2',4,1800022310.0,'stake','8ca6d256a1d48afe',-300,749);
INSERT INTO "ledger" VALUES('pot:8ca6d256a1d48afe',6,1800022310.0,'stake','8ca6d256a1d48afe',300,1800);
INSERT INTO "ledger" VALUES('west:2',5,1800022312.0,'stake','45bd3cc335a35962',-50,699);
INSERT INTO "ledger" VALUES('pot:45bd3cc335a35962',1,1800022312.0,'stake','45bd3cc335a35962',50,50);
INSERT INTO "ledger" VALUES('east:2',5,1800022312.0,'stake','45bd3cc335a35962',-50,560);
INSERT INTO "ledger" VALUES('pot:45bd3cc335a35962',2,1800022312.0,'stake','45bd3cc335a35962',50,100);
INSERT INTO "ledger" VALUES('pot:45bd3cc335a35962',3,1800022328.0,'won','45bd3cc335a35962',-99,1);
INSERT INTO "ledger" VALUES('east:2',6,1800022328.0,'won','45bd3cc335a35962',99,659);
INSERT INTO "ledger" VALUES('pot:45bd3cc335a35962',4,1800022328.0,'commission','45bd3cc335a35962',-1,0);
INSERT INTO "ledger" VALUES('house',4,1800022328.0,'commission','45bd3cc335a35962',1,8);
INSERT INTO "ledger" VALUES('pot:f64869d316ffb9e9',5,1800022470.0,'won','f64869d316ffb9e9',-157,3);
INSERT INTO "ledger" VALUES('east:1',4,1800022470.0,'won','f64869d316ffb9e9',157,817);
INSERT INTO "ledger" VALUES('pot:f64869d316ffb9e9',6,1800022470.0,'commission','f64869d316ffb9e9',-3,0);
INSERT INTO "ledger" VALUES('house',5,1800022470.0,'commission','f64869d316ffb9e9',3,11);
INSERT INTO "ledger" VALUES('west:2',6,1800022492.0,'stake','4e175781cebe57d6',-50,649);
INSERT INTO "ledger" VALUES('pot:4e175781cebe57d6',1,1800022492.0,'stake','4e175781cebe57d6',50,50);
INSERT INTO "ledger" VALUES('east:0',4,1800022492.0,'stake','4e175781cebe57d6',-50,610);
INSERT INTO "ledger" VALUES('pot:4e175781cebe57d6',2,1800022492.0,'stake','4e175781cebe57d6',50,100);
INSERT INTO "ledger" VALUES('pot:4e175781cebe57d6',3,1800022572.0,'won','4e175781cebe57d6',-99,1);
INSERT INTO "ledger" VALUES('east:0',5,1800022572.0,'won','4e175781cebe57d6',99,709);
INSERT INTO "ledger" VALUES('pot:4e175781cebe57d6',4,1800022572.0,'commission','4e175781cebe57d6',-1,0);
INSERT INTO "ledger" VALUES('house',6,1800022572.0,'commission','4e175781cebe57d6',1,12);
INSERT INTO "ledger" VALUES('east:0',6,1800022712.0,'stake','1bc0e303667e3487',-300,409);
INSERT INTO "ledger" VALUES('pot:1bc0e303667e3487',1,1800022712.0,'stake','1bc0e303667e3487',300,300);
INSERT INTO "ledger" VALUES('east:3',6,1800022712.0,'stake','1bc0e303667e3487',-300,657);
INSERT INTO "ledger" VALUES('pot:1bc0e303667e3487',2,1800022712.0,'stake','1bc0e303667e3487',300,600);
INSERT INTO "ledger" VALUES('east:2',7,1800022712.0,'stake','1bc0e303667e3487',-300,359);
INSERT INTO "ledger" VALUES('pot:1bc0e303667e3487',3,1800022712.0,'stake','1bc0e303667e3487',300,900);
INSERT INTO "ledger" VALUES('east:1',5,1800022712.0,'stake','1bc0e303667e3487',-300,517);
INSERT INTO "ledger" VALUES('pot:1bc0e303667e3487',4,1800022712.0,'stake','1bc0e303667e3487',300,1200);
INSERT INTO "ledger" VALUES('west:0',3,1800022712.0,'stake','1bc0e303667e3487',-300,400);
INSERT INTO "ledger" VALUES('pot:1bc0e303667e3487',5,1800022712.0,'stake','1bc0e303667e3487',300,1500);
INSERT INTO "ledger" VALUES('west:1',3,1800022712.0,'stake','1bc0e303667e3487',-300,400);
INSERT INTO "ledger" VALUES('pot:1bc0e303667e3487',6,1800022712.0,'stake','1bc0e303667e3487',300,1800);
INSERT INTO "ledger" VALUES('west:2',7,1800022712.0,'stake','1bc0e303667e3487',-300,349);
INSERT INTO "ledger" VALUES('pot:1bc0e303667e3487',7,1800022712.0,'stake','1bc0e303667e3487',300,2100);
INSERT INTO "ledger" VALUES('west:0',4,1800022820.0,'stake','59ee546ef48757c8',-50,350);
INSERT INTO "ledger" VALUES('pot:59ee546ef48757c8',1,1800022820.0,'stake','59ee546ef48757c8',50,50);
INSERT INTO "ledger" VALUES('west:2',8,1800022820.0,'stake','59ee546ef48757c8',-50,299);
INSERT INTO "ledger" VALUES('pot:59ee546ef48757c8',2,1800022820.0,'stake','59ee546ef48757c8',50,100);
INSERT INTO "ledger" VALUES('pot:59ee546ef48757c8',3,1800022826.0,'won','59ee546ef48757c8',-99,1);
INSERT INTO "ledger" VALUES('west:0',5,1800022826.0,'won','59ee546ef48757c8',99,449);
INSERT INTO "ledger" VALUES('pot:59ee546ef48757c8',4,1800022826.0,'commission','59ee546ef48757c8',-1,0);
INSERT INTO "ledger" VALUES('house',7,1800022826.0,'commission','59ee546ef48757c8',1,13);
INSERT INTO "ledger" VALUES('west:2',9,1800022948.0,'stake','a970009790808893',-50,249);
INSERT INTO "ledger" VALUES('pot:a970009790808893',1,1800022948.0,'stake','a970009790808893',50,50);
INSERT INTO "ledger" VALUES('east:2',8,1800022948.0,'stake','a970009790808893',-50,309);
INSERT INTO "ledger" VALUES('pot:a970009790808893',2,1800022948.0,'stake','a970009790808893',50,100);
INSERT INTO "ledger" VALUES('pot:8ca6d256a1d48afe',7,1800022960.0,'won','8ca6d256a1d48afe',-1755,45);
INSERT INTO "ledger" VALUES('west:1',4,1800022960.0,'won','8ca6d256a1d48afe',1755,2155);
INSERT INTO "ledger" VALUES('pot:8ca6d256a1d48afe',8,1800022960.0,'commission','8ca6d256a1d48afe',-45,0);
INSERT INTO "ledger" VALUES('house',8,1800022960.0,'commission','8ca6d256a1d48afe',45,58);
INSERT INTO "ledger" VALUES('pot:a970009790808893',3,1800023042.0,'won','a970009790808893',-99,1);
INSERT INTO "ledger" VALUES('west:2',10,1800023042.0,'won','a970009790808893',99,348);
INSERT INTO "ledger" VALUES('pot:a970009790808893',4,1800023042.0,'commission','a970009790808893',-1,0);
INSERT INTO "ledger" VALUES('house',9,1800023042.0,'commission','a970009790808893',1,59);
INSERT INTO "ledger" VALUES('east:2',9,1800023056.0,'stake','a2bedc7847cd7b02',-300,9);
INSERT INTO "ledger" VALUES('pot:a2bedc7847cd7b02',1,1800023056.0,'stake','a2bedc7847cd7b02',300,300);
INSERT INTO "ledger" VALUES('west:2',11,1800023056.0,'stake','a2bedc7847cd7b02',-300,48);
INSERT INTO "ledger" VALUES('pot:a2bedc7847cd7b02',2,1800023056.0,'stake','a2bedc7847cd7b02',300,600);
INSERT INTO "ledger" VALUES('west:0',6,1800023056.0,'stake','a2bedc7847cd7b02',-300,149);
INSERT INTO "ledger" VALUES('pot:a2bedc7847cd7b02',3,1800023056.0,'stake','a2bedc7847cd7b02',300,900);
INSERT INTO "ledger" VALUES('pot:a2bedc7847cd7b02',4,1800023342.0,'won','a2bedc7847cd7b02',-882,18);
INSERT INTO "ledger" VALUES('west:2',12,1800023342.0,'won','a2bedc7847cd7b02',882,930);
INSERT INTO "ledger" VALUES('pot:a2bedc7847cd7b02',5,1800023342.0,'commission','a2bedc7847cd7b02',-18,0);
INSERT INTO "ledger" VALUES('house',10,1800023342.0,'commission','a2bedc7847cd7b02',18,77);
INSERT INTO "ledger" VALUES('pot:1bc0e303667e3487',8,1800023488.0,'won','1bc0e303667e3487',-2046,54);
INSERT INTO "ledger" VALUES('east:2',10,1800023488.0,'won','1bc0e303667e3487',2046,2055);
INSERT INTO "ledger" VALUES('pot:1bc0e303667e3487',9,1800023488.0,'commission','1bc0e303667e3487',-54,0);
INSERT INTO "ledger" VALUES('house',11,1800023488.0,'commission','1bc0e303667e3487',54,131);
INSERT INTO "ledger" VALUES('bank',9,1800023490.0,'top-up',NULL,-51,-8051);
INSERT INTO "ledger" VALUES('west:0',7,1800023490.0,'top-up',NULL,51,200);
INSERT INTO "ledger" VALUES('west:0',8,1800023496.0,'stake','b7d312e6bdf58d53',-50,150);
INSERT INTO "ledger" VALUES('pot:b7d312e6bdf58d53',1,1800023496.0,'stake','b7d312e6bdf58d53',50,50);
INSERT INTO "ledger" VALUES('west:1',5,1800023496.0,'stake','b7d312e6bdf58d53',-50,2105);
INSERT INTO "ledger" VALUES('pot:b7d312e6bdf58d53',2,1800023496.0,'stake','b7d312e6bdf58d53',50,100);
INSERT INTO "ledger" VALUES('west:1',6,1800023496.0,'stake','1f71e82fd9529462',-300,1805);
INSERT INTO "ledger" VALUES('pot:1f71e82fd9529462',1,1800023496.0,'stake','1f71e82fd9529462',300,300);
INSERT INTO "ledger" VALUES('east:0',7,1800023496.0,'stake','1f71e82fd9529462',-300,109);
INSERT INTO "ledger" VALUES('pot:1f71e82fd9529462',2,1800023496.0,'stake','1f71e82fd9529462',300,600);
CREATE TABLE migrations (version INTEGER PRIMARY KEY);
INSERT INTO "migrations" VALUES(1);
INSERT INTO "migrations" VALUES(2);
CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        turn INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, turn)
    );
INSERT INTO "moves" VALUES('c16ca5032ba9a2cc',1,'4x5');
INSERT INTO "moves" VALUES('c16ca5032ba9a2cc',2,'liar');
INSERT INTO "moves" VALUES('f8cac37a42aa237c',1,'5x1');
INSERT INTO "moves" VALUES('f8cac37a42aa237c',2,'liar');
INSERT INTO "moves" VALUES('366db726f7841763',1,'5x6');
INSERT INTO "moves" VALUES('366db726f7841763',2,'liar');
INSERT INTO "moves" VALUES('8ca6d256a1d48afe',2,'5x6');
INSERT INTO "moves" VALUES('45bd3cc335a35962',1,'3x3');
INSERT INTO "moves" VALUES('8ca6d256a1d48afe',3,'9x3');
INSERT INTO "moves" VALUES('45bd3cc335a35962',2,'liar');
INSERT INTO "moves" VALUES('f64869d316ffb9e9',1,'3x6');
INSERT INTO "moves" VALUES('8ca6d256a1d48afe',4,'12x2');
INSERT INTO "moves" VALUES('f64869d316ffb9e9',2,'liar');
INSERT INTO "moves" VALUES('8ca6d256a1d48afe',5,'11x1');
INSERT INTO "moves" VALUES('8ca6d256a1d48afe',6,'exact');
INSERT INTO "moves" VALUES('f64869d316ffb9e9',3,'1x6');
INSERT INTO "moves" VALUES('f64869d316ffb9e9',4,'3x6');
INSERT INTO "moves" VALUES('f64869d316ffb9e9',5,'liar');
INSERT INTO "moves" VALUES('8ca6d256a1d48afe',7,'4x6');
INSERT INTO "moves" VALUES('8ca6d256a1d48afe',8,'7x6');
INSERT INTO "moves" VALUES('8ca6d256a1d48afe',9,'8x6');
INSERT INTO "moves" VALUES('8ca6d256a1d48afe',10,'liar');
INSERT INTO "moves" VALUES('457804653ebd4fe4',1,'sum 4');
INSERT INTO "moves" VALUES('457804653ebd4fe4',2,'sum 5');
INSERT INTO "moves" VALUES('8ca6d256a1d48afe',11,'4x6');
INSERT INTO "moves" VALUES('457804653ebd4fe4',3,'sum 8');
INSERT INTO "moves" VALUES('457804653ebd4fe4',4,'sum 9');
INSERT INTO "moves" VALUES('f64869d316ffb9e9',6,'sum 5');
INSERT INTO "moves" VALUES('8ca6d256a1d48afe',12,'liar');
INSERT INTO "moves" VALUES('457804653ebd4fe4',5,'liar');
INSERT INTO "moves" VALUES('f64869d316ffb9e9',7,'liar');
INSERT INTO "moves" VALUES('8ca6d256a1d48afe',13,'4x2');
INSERT INTO "moves" VALUES('8ca6d256a1d48afe',14,'9x2');
INSERT INTO "moves" VALUES('8ca6d256a1d48afe',15,'liar');
INSERT INTO "moves" VALUES('8ca6d256a1d48afe',16,'2x2');
INSERT INTO "moves" VALUES('8ca6d256a1d48afe',17,'3x2');
INSERT INTO "moves" VALUES('8ca6d256a1d48afe',18,'liar');
INSERT INTO "moves" VALUES('8ca6d256a1d48afe',19,'4x6');
INSERT INTO "moves" VALUES('4e175781cebe57d6',1,'2x6');
INSERT INTO "moves" VALUES('8ca6d256a1d48afe',20,'liar');
INSERT INTO "moves" VALUES('4e175781cebe57d6',2,'liar');
INSERT INTO "moves" VALUES('8ca6d256a1d48afe',21,'6x6');
INSERT INTO "moves" VALUES('1bc0e303667e3487',1,'leave 1');
INSERT INTO "moves" VALUES('8ca6d256a1d48afe',22,'liar');
INSERT INTO "moves" VALUES('1bc0e303667e3487',2,'4x6');
INSERT INTO "moves" VALUES('8ca6d256a1d48afe',23,'4x5');
INSERT INTO "moves" VALUES('1bc0e303667e3487',3,'liar');
INSERT INTO "moves" VALUES('8ca6d256a1d48afe',24,'liar');
INSERT INTO "moves" VALUES('8ca6d256a1d48afe',25,'4x4');
INSERT INTO "moves" VALUES('59ee546ef48757c8',1,'5x4');
INSERT INTO "moves" VALUES('8ca6d256a1d48afe',26,'liar');
INSERT INTO "moves" VALUES('59ee546ef48757c8',2,'liar');
INSERT INTO "moves" VALUES('1bc0e303667e3487',4,'3x3');
INSERT INTO "moves" VALUES('1bc0e303667e3487',5,'4x3');
INSERT INTO "moves" VALUES('1bc0e303667e3487',6,'liar');
INSERT INTO "moves" VALUES('1bc0e303667e3487',7,'3x6');
INSERT INTO "moves" VALUES('8ca6d256a1d48afe',27,'3x4');
INSERT INTO "moves" VALUES('d4b466b778b0ac0c',2,'claim pair 4');
INSERT INTO "moves" VALUES('8ca6d256a1d48afe',28,'liar');
INSERT INTO "moves" VALUES('1bc0e303667e3487',8,'liar');
INSERT INTO "moves" VALUES('8ca6d256a1d48afe',29,'leave 1');
INSERT INTO "moves" VALUES('d4b466b778b0ac0c',3,'accept');
INSERT INTO "moves" VALUES('d4b466b778b0ac0c',4,'reroll 1 2 4 5 6');
INSERT INTO "moves" VALUES('d4b466b778b0ac0c',5,'claim pair 5');
INSERT INTO "moves" VALUES('1bc0e303667e3487',9,'7x5');
INSERT INTO "moves" VALUES('a970009790808893',1,'4x3');
INSERT INTO "moves" VALUES('1bc0e303667e3487',10,'liar');
INSERT INTO "moves" VALUES('a970009790808893',2,'4x6');
INSERT INTO "moves" VALUES('a970009790808893',3,'7x3');
INSERT INTO "moves" VALUES('a970009790808893',4,'timeout');
INSERT INTO "moves" VALUES('1bc0e303667e3487',11,'1x6');
INSERT INTO "moves" VALUES('1bc0e303667e3487',12,'liar');
INSERT INTO "moves" VALUES('1bc0e303667e3487',13,'3x1');
INSERT INTO "moves" VALUES('1bc0e303667e3487',14,'liar');
INSERT INTO "moves" VALUES('a2bedc7847cd7b02',1,'timeout');
INSERT INTO "moves" VALUES('a2bedc7847cd7b02',2,'5x3');
INSERT INTO "moves" VALUES('1bc0e303667e3487',15,'3x2');
INSERT INTO "moves" VALUES('1bc0e303667e3487',16,'liar');
INSERT INTO "moves" VALUES('a2bedc7847cd7b02',3,'liar');
INSERT INTO "moves" VALUES('1bc0e303667e3487',17,'1x4');
INSERT INTO "moves" VALUES('a2bedc7847cd7b02',4,'2x1');
INSERT INTO "moves" VALUES('1bc0e303667e3487',18,'liar');
INSERT INTO "moves" VALUES('a2bedc7847cd7b02',5,'liar');
INSERT INTO "moves" VALUES('1bc0e303667e3487',19,'4x2');
INSERT INTO "moves" VALUES('a2bedc7847cd7b02',6,'1x5');
INSERT INTO "moves" VALUES('1bc0e303667e3487',20,'liar');
INSERT INTO "moves" VALUES('a2bedc7847cd7b02',7,'liar');
INSERT INTO "moves" VALUES('a2bedc7847cd7b02',8,'2x3');
INSERT INTO "moves" VALUES('1bc0e303667e3487',21,'2x2');
INSERT INTO "moves" VALUES('a2bedc7847cd7b02',9,'liar');
INSERT INTO "moves" VALUES('1bc0e303667e3487',22,'3x5');
INSERT INTO "moves" VALUES('1bc0e303667e3487',23,'liar');
INSERT INTO "moves" VALUES('1bc0e303667e3487',24,'2x4');
INSERT INTO "moves" VALUES('1bc0e303667e3487',25,'liar');
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('trace key','7c91123a76295778dd555b32adf6755613d05134b52a8f7ba1d0c29f244739fc');
INSERT INTO "notes" VALUES('last recovery','1800023348.0');
CREATE TABLE people (
        id TEXT PRIMARY KEY,
        dms INTEGER NOT NULL DEFAULT 1,
        dm TEXT,
        dm_refused_at DOUBLE PRECISION,
        language TEXT,
        forgetting INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "people" VALUES('west:0',1,'west:0/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:2',0,'east:2/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:3',1,'east:3/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:3',1,'west:3/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:0',0,'east:0/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:1',1,'west:1/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:2',0,'west:2/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:1',1,'east:1/dm',NULL,NULL,0);
CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        live INTEGER NOT NULL,
        active INTEGER NOT NULL,
        PRIMARY KEY (table_id, address)
    );
INSERT INTO "places" VALUES('c16ca5032ba9a2cc','east:chat0',0,0);
INSERT INTO "places" VALUES('c16ca5032ba9a2cc','west:chat0',0,0);
INSERT INTO "places" VALUES('31d32d33b8f88384','west:0/dm',0,0);
INSERT INTO "places" VALUES('057c306187df272b','east:0/dm',0,0);
INSERT INTO "places" VALUES('f8cac37a42aa237c','east:chat0',0,0);
INSERT INTO "places" VALUES('f8cac37a42aa237c','west:chat0',0,0);
INSERT INTO "places" VALUES('3a480a3f7f6a7667','west:3/dm',0,0);
INSERT INTO "places" VALUES('d4b466b778b0ac0c','east:1/dm',1,1);
INSERT INTO "places" VALUES('e5088421e056d796','east:0/dm',0,0);
INSERT INTO "places" VALUES('366db726f7841763','west:2/dm',0,0);
INSERT INTO "places" VALUES('366db726f7841763','east:2/dm',0,0);
INSERT INTO "places" VALUES('a28b12cd4fb99b5e','east:0/dm',0,0);
INSERT INTO "places" VALUES('3310d0b0753669a5','east:3/dm',0,0);
INSERT INTO "places" VALUES('736d512b968351ad','west:0/dm',0,0);
INSERT INTO "places" VALUES('b6ed873f21a32644','west:chat0',0,0);
INSERT INTO "places" VALUES('457804653ebd4fe4','west:1/dm',0,0);
INSERT INTO "places" VALUES('f64869d316ffb9e9','east:chat0',0,0);
INSERT INTO "places" VALUES('c6c3b076c5cbae49','east:3/dm',0,0);
INSERT INTO "places" VALUES('45bd3cc335a35962','west:2/dm',0,0);
INSERT INTO "places" VALUES('45bd3cc335a35962','east:2/dm',0,0);
INSERT INTO "places" VALUES('5ecb162f5e2ca4b0','west:3/dm',0,0);
INSERT INTO "places" VALUES('7df02cd3a1a21e2a','west:3/dm',0,0);
INSERT INTO "places" VALUES('4e175781cebe57d6','west:2/dm',0,0);
INSERT INTO "places" VALUES('4e175781cebe57d6','east:0/dm',0,0);
INSERT INTO "places" VALUES('384eb7868a1ba5ab','east:3/dm',0,0);
INSERT INTO "places" VALUES('ee34cff4dc9ff5c7','east:0/dm',1,1);
INSERT INTO "places" VALUES('6d1e7b2eae69a224','west:3/dm',0,0);
INSERT INTO "places" VALUES('21184a66358b3a32','east:3/dm',0,0);
INSERT INTO "places" VALUES('59ee546ef48757c8','west:2/dm',0,0);
INSERT INTO "places" VALUES('59ee546ef48757c8','west:0/dm',0,0);
INSERT INTO "places" VALUES('9726a15fab3ce7cb','east:3/dm',0,0);
INSERT INTO "places" VALUES('8ca6d256a1d48afe','east:1/dm',0,0);
INSERT INTO "places" VALUES('8ca6d256a1d48afe','east:2/dm',0,0);
INSERT INTO "places" VALUES('8ca6d256a1d48afe','west:chat1',0,0);
INSERT INTO "places" VALUES('8ca6d256a1d48afe','east:0/dm',0,0);
INSERT INTO "places" VALUES('8ca6d256a1d48afe','east:chat1',0,0);
INSERT INTO "places" VALUES('1b2939254b473695','east:3/dm',0,0);
INSERT INTO "places" VALUES('a970009790808893','west:2/dm',0,0);
INSERT INTO "places" VALUES('a970009790808893','east:2/dm',0,0);
INSERT INTO "places" VALUES('6b7acd2fa0a4dd2d','east:3/dm',0,0);
INSERT INTO "places" VALUES('6bf659ee600abedf','west:3/dm',0,0);
INSERT INTO "places" VALUES('b581cea558338eb9','west:3/dm',0,0);
INSERT INTO "places" VALUES('a2bedc7847cd7b02','west:chat1',0,0);
INSERT INTO "places" VALUES('a2bedc7847cd7b02','east:2/dm',0,0);
INSERT INTO "places" VALUES('a2bedc7847cd7b02','east:chat1',0,1);
INSERT INTO "places" VALUES('023132a25b123523','west:0/dm',0,0);
INSERT INTO "places" VALUES('f2ade6bf2547445d','west:2/dm',1,1);
INSERT INTO "places" VALUES('96d8d1a8ea8160b5','west:0/dm',0,0);
INSERT INTO "places" VALUES('1bc0e303667e3487','west:1/dm',0,0);
INSERT INTO "places" VALUES('1bc0e303667e3487','east:1/dm',0,0);
INSERT INTO "places" VALUES('1bc0e303667e3487','east:2/dm',0,0);
INSERT INTO "places" VALUES('1bc0e303667e3487','west:2/dm',0,0);
INSERT INTO "places" VALUES('1bc0e303667e3487','east:chat0',0,0);
INSERT INTO "places" VALUES('1bc0e303667e3487','west:chat0',0,0);
INSERT INTO "places" VALUES('1bc0e303667e3487','west:0/dm',0,0);
INSERT INTO "places" VALUES('1bc0e303667e3487','east:0/dm',0,0);
INSERT INTO "places" VALUES('75aba0cfacf45822','east:3/dm',0,1);
INSERT INTO "places" VALUES('1f71e82fd9529462','east:chat0',1,1);
INSERT INTO "places" VALUES('1f71e82fd9529462','west:chat0',1,1);
INSERT INTO "places" VALUES('b7d312e6bdf58d53','west:chat1',1,1);
INSERT INTO "places" VALUES('c1f0d84edf6c2ffc','west:3/dm',0,0);
INSERT INTO "places" VALUES('7a9e4c06b81ce68a','west:1/dm',0,0);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('east:3','duel',2,1);
INSERT INTO "played" VALUES('west:3','duel',2,1);
INSERT INTO "played" VALUES('west:2','duel',5,2);
INSERT INTO "played" VALUES('east:2','duel',3,1);
INSERT INTO "played" VALUES('west:1','computer',1,1);
INSERT INTO "played" VALUES('east:1','classic',1,1);
INSERT INTO "played" VALUES('east:2','classic',1,0);
INSERT INTO "played" VALUES('east:3','classic',1,0);
INSERT INTO "played" VALUES('east:0','classic',1,0);
INSERT INTO "played" VALUES('east:0','duel',1,1);
INSERT INTO "played" VALUES('west:0','duel',1,1);
INSERT INTO "played" VALUES('west:1','perudo',2,1);
INSERT INTO "played" VALUES('west:0','perudo',3,0);
INSERT INTO "played" VALUES('east:0','perudo',2,0);
INSERT INTO "played" VALUES('west:2','perudo',3,1);
INSERT INTO "played" VALUES('east:2','perudo',3,1);
INSERT INTO "played" VALUES('east:1','perudo',2,0);
INSERT INTO "played" VALUES('east:3','perudo',1,0);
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
    );
INSERT INTO "players" VALUES('east:3',2.07041225473929948455e+01,7.4477100673044809298e+00,828,0,1,1,1,2,1);
INSERT INTO "players" VALUES('west:3',2.54113091926323733096e+01,7.82288719288111,1016,1,1,1,1,1,1);
INSERT INTO "players" VALUES('west:2',2.04661733320362664305e+01,7.30982801151964078911e+00,819,0,2,10,8,8,7);
INSERT INTO "players" VALUES('east:2',2.53849558620666293506e+01,7.52686310854597451225e+00,1015,1,1,11,10,8,6);
INSERT INTO "players" VALUES('east:1',2.23463678724337704299e+01,7.82882632858384752694e+00,894,0,1,6,5,2,2);
INSERT INTO "players" VALUES('east:0',2.66161976257525303415e+01,7.65059862995238404437e+00,1065,0,1,8,4,4,3);
INSERT INTO "players" VALUES('west:0',3.15787881067456694945e+01,7.93203332917064773965e+00,1263,0,1,6,5,7,5);
INSERT INTO "players" VALUES('west:1',2.80527340975462173844e+01,8.12083239311728277698e+00,1122,0,1,4,4,2,1);
CREATE TABLE rated (players TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL, games INTEGER NOT NULL);
INSERT INTO "rated" VALUES('109b179f067c4c9fc8a1c658c90b2392',1800022080.0,2);
INSERT INTO "rated" VALUES('472dd94476618910d0c3e2e703046d6c',1800022304.0,3);
INSERT INTO "rated" VALUES('a461c6554ad9607d76b3ac21bb5e68c2',1800022470.0,3);
INSERT INTO "rated" VALUES('a74def712fc0f82331f0c13d9a2ed0f7',1800022470.0,2);
INSERT INTO "rated" VALUES('753ed40cc73f1fdf8944eea05760b77f',1800022470.0,2);
INSERT INTO "rated" VALUES('47b67e082821143105b22a3d77f4e29b',1800022470.0,2);
INSERT INTO "rated" VALUES('0671bcd35ea6282eb2a7128e557fb869',1800022470.0,2);
INSERT INTO "rated" VALUES('6b0d3ba68c5ae494ef0fb158a6162104',1800022470.0,1);
INSERT INTO "rated" VALUES('68d4f67d78c186f9aa93cd633384d77d',1800022572.0,2);
INSERT INTO "rated" VALUES('b637a4b1f79761f3656a24b974547035',1800022826.0,2);
INSERT INTO "rated" VALUES('50643c7ba75cca11e5459ef35bef55c0',1800022960.0,2);
INSERT INTO "rated" VALUES('dab50ab59227c8647ff098594f68d6e1',1800022960.0,2);
INSERT INTO "rated" VALUES('413e77e2d537d029fe3dff054e2b8956',1800022960.0,2);
INSERT INTO "rated" VALUES('f4289ad8108a6d1ec9f8e5b0987b58da',1800022960.0,2);
INSERT INTO "rated" VALUES('31d7607676c54deb6bfa26d0ec0f4b51',1800022960.0,1);
INSERT INTO "rated" VALUES('112b8c833522df8096c855b2c8888e5a',1800022960.0,1);
INSERT INTO "rated" VALUES('d5b2d9cd48b7929c9a0ab8bd97a5dc5c',1800022960.0,1);
INSERT INTO "rated" VALUES('03def2e57e47d750450db8a6bf30548e',1800022960.0,2);
INSERT INTO "rated" VALUES('b9b761759c800e7a8740a56d32f983c1',1800022960.0,1);
INSERT INTO "rated" VALUES('c3c1db9524037b0cc154ba501acd4562',1800023488.0,1);
INSERT INTO "rated" VALUES('606b99e982eb94e2bf86ffc17971397b',1800023488.0,1);
CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "requests" VALUES('ad1b9de910513527b407147d7a055690',1800014400.0);
INSERT INTO "requests" VALUES('e721e9f57f5a4857aa22220e72a820e9',1800014400.0);
INSERT INTO "requests" VALUES('1b95ed56bb99a35252c731bb029c79c2',1800014404.0);
INSERT INTO "requests" VALUES('5b958a204ef3002c71e1e2c7c1ef0b75',1800014404.0);
INSERT INTO "requests" VALUES('b61bae2c1c5d192e6b0d6bb456688fac',1800014404.0);
INSERT INTO "requests" VALUES('2bac0944fd75814ac95de0d473d08395',1800014406.0);
INSERT INTO "requests" VALUES('eb24809d6e256ac90f4f4102cae195c2',1800014406.0);
INSERT INTO "requests" VALUES('dba226337409b3b3dbf58596d59beff2',1800014406.0);
INSERT INTO "requests" VALUES('7071bcb163989467ef9356e0c0c276a0',1800018446.0);
INSERT INTO "requests" VALUES('c73fdafb6ed186b5919649ac8e63873b',1800022082.0);
INSERT INTO "requests" VALUES('2f544d43a1d4d7f2792aaf4f1563885f',1800022162.0);
INSERT INTO "requests" VALUES('9f904455cef072f4ed5b68f2c12d8980',1800022162.0);
INSERT INTO "requests" VALUES('a43770933a9a179b76de99a29afcaa79',1800022164.0);
INSERT INTO "requests" VALUES('64850518ba0d488b591f18adfdd5e505',1800022246.0);
INSERT INTO "requests" VALUES('9a46a4f57abe9d02ef07d26b20327cd9',1800022246.0);
INSERT INTO "requests" VALUES('b69541fca7531601ed7147ca4a51e923',1800022250.0);
INSERT INTO "requests" VALUES('f5bbeb7b45d927da5e8f97b5ca84de98',1800022254.0);
INSERT INTO "requests" VALUES('5470ad15c6158882ba082669493f5838',1800022258.0);
INSERT INTO "requests" VALUES('d72197586a28d7ce9a206900c08e6357',1800022258.0);
INSERT INTO "requests" VALUES('c25bca736c584b91145a0a359e059a82',1800022262.0);
INSERT INTO "requests" VALUES('a1ffaf50d499897f2cdad5d78e5125af',1800022262.0);
INSERT INTO "requests" VALUES('b9478fe636010c47dd33127672fed481',1800022262.0);
INSERT INTO "requests" VALUES('1c3388fd0c547e61555067787cb99edd',1800022262.0);
INSERT INTO "requests" VALUES('841bad6ab1902746fb2dff68b6f6de28',1800022302.0);
INSERT INTO "requests" VALUES('06012b809c45abe1deadac91edbb3701',1800022302.0);
INSERT INTO "requests" VALUES('128cc2a61edc1ca194c99e2bdbbf3795',1800022304.0);
INSERT INTO "requests" VALUES('ee1d899a98cc3ff714df3c234f8e0c9b',1800022314.0);
INSERT INTO "requests" VALUES('0cce928ee43037827237fbf83a71a819',1800022398.0);
INSERT INTO "requests" VALUES('ee56350004f7e99003e6acc3b782181f',1800022400.0);
INSERT INTO "requests" VALUES('bfa3ba5b0beda6a5b8a86e48aed30a28',1800022404.0);
INSERT INTO "requests" VALUES('3a4c4790a9e62dc72b7febcef5d8d7dd',1800022406.0);
INSERT INTO "requests" VALUES('d46599b75f51a249309e5cf579a71ccf',1800022406.0);
INSERT INTO "requests" VALUES('2d0fd12dda13adeffad506299f180dfa',1800022410.0);
INSERT INTO "requests" VALUES('2d8dae2f2880d93994309bf386afeb82',1800022414.0);
INSERT INTO "requests" VALUES('90f3e83b343c21ffca2e5d11c083829d',1800022418.0);
INSERT INTO "requests" VALUES('9e0e3e070d65ed742419b20a435af2e1',1800022445.0);
INSERT INTO "requests" VALUES('ee44461731f5b886bc3b635703960c47',1800022445.0);
INSERT INTO "requests" VALUES('8c27ffe34a654a41a7c3c4309b7aaadf',1800022460.0);
INSERT INTO "requests" VALUES('5a2e391ffa09f9d3a4d8af7c5e8d0579',1800022466.0);
INSERT INTO "requests" VALUES('e007e9d911f3f4fdad5d9591bfe0a3fd',1800022470.0);
INSERT INTO "requests" VALUES('1198b7a110eda04e8fe77b1cc49442f6',1800022472.0);
INSERT INTO "requests" VALUES('cc175223c6423433b3e2071796be86c4',1800022476.0);
INSERT INTO "requests" VALUES('4490ce4f3c07eae843761fbc0129446b',1800022478.0);
INSERT INTO "requests" VALUES('998ef6d47780a584d89f52f124a52dad',1800022482.0);
INSERT INTO "requests" VALUES('e4f91bbd3faafa41b0373d8117776d48',1800022484.0);
INSERT INTO "requests" VALUES('61266ec74031867c0c6f19641c028917',1800022549.0);
INSERT INTO "requests" VALUES('f43c60fe6d9b2db080a16b4e6850af1a',1800022560.0);
INSERT INTO "requests" VALUES('3dfdb876084f7f7c851157ea64c8ae90',1800022562.0);
INSERT INTO "requests" VALUES('4c09479d052591eb84c8462e04a011b9',1800022562.0);
INSERT INTO "requests" VALUES('a98881f73075b20bcc275ff896c097ee',1800022566.0);
INSERT INTO "requests" VALUES('7c1fc3f8c10cb446a8486d5228ca989c',1800022576.0);
INSERT INTO "requests" VALUES('2c1b30b329edf0f3b8621fbea052a7d4',1800022580.0);
INSERT INTO "requests" VALUES('ea464e0f5b75392287b2ac331724ea2d',1800022586.0);
INSERT INTO "requests" VALUES('38a2517a9f4da0a595b1d194613e5819',1800022590.0);
INSERT INTO "requests" VALUES('14bed86f78c993a1fc0c40bdeaa7b55c',1800022658.0);
INSERT INTO "requests" VALUES('46e55ea91834809fdddb729f28b083f6',1800022670.0);
INSERT INTO "requests" VALUES('1a962f993d9b4e23ba3c8f884ef0de6c',1800022712.0);
INSERT INTO "requests" VALUES('e70fdc2c1190c397d6450f162b00bef8',1800022712.0);
INSERT INTO "requests" VALUES('289655a54560504f8beaecc892d27d41',1800022712.0);
INSERT INTO "requests" VALUES('90677b726c84cde36ff8172e516c8ae0',1800022712.0);
INSERT INTO "requests" VALUES('4534e973c00189b0644228b8f2afc742',1800022750.0);
INSERT INTO "requests" VALUES('7b8569db85ebce8e0b1e48df3bad6b47',1800022750.0);
INSERT INTO "requests" VALUES('d59ceb2357e6351bd245c8b6e0b0f4e2',1800022762.0);
INSERT INTO "requests" VALUES('e92c123ec44bdb23572a24fc798af6b4',1800022764.0);
INSERT INTO "requests" VALUES('50440842daa9cbdfe64eababc9dbad09',1800022798.0);
INSERT INTO "requests" VALUES('f44f824814a8230fa6a26774721d998e',1800022798.0);
INSERT INTO "requests" VALUES('8a97e060bfd3ffa50561131a7b2eb40a',1800022800.0);
INSERT INTO "requests" VALUES('005f66de98419c96417e40d779934812',1800022800.0);
INSERT INTO "requests" VALUES('3ab641c97454e1f2a2c7af60a828cc65',1800022816.0);
INSERT INTO "requests" VALUES('8069a100bc9d618df2e62e4f338ced8f',1800022816.0);
INSERT INTO "requests" VALUES('be6fb41120d27ba6aa401fe5b8295ab9',1800022820.0);
INSERT INTO "requests" VALUES('7ef5fec7b7fd208e2fa482e29773e13d',1800022828.0);
INSERT INTO "requests" VALUES('d69139722419d7de424d6102a786110f',1800022834.0);
INSERT INTO "requests" VALUES('0311bbc7111383d54fd6a398f0175a67',1800022916.0);
INSERT INTO "requests" VALUES('d37c06ce368e94b923354dbbeb09a62f',1800022916.0);
INSERT INTO "requests" VALUES('949ea32a25ef24d2f86a2421d74fbd76',1800022924.0);
INSERT INTO "requests" VALUES('ee2077f7b833b0dee2e967f478a880a9',1800022934.0);
INSERT INTO "requests" VALUES('56c055f527ba662cea902acd136dad7a',1800022960.0);
INSERT INTO "requests" VALUES('6b2f975826b38bfd2a4f2621331fc0c4',1800022960.0);
INSERT INTO "requests" VALUES('1ad00a5d8962e68b65449734823757ea',1800023054.0);
INSERT INTO "requests" VALUES('af0954647b54245aec7630ebcf6cddfd',1800023054.0);
INSERT INTO "requests" VALUES('4f6ee51ecae8b90619b519b0369220fc',1800023056.0);
INSERT INTO "requests" VALUES('c3b4d4f07c2a9d976826c87d48c0a33b',1800023056.0);
INSERT INTO "requests" VALUES('6107771f2b8e622806d0955838008e18',1800023058.0);
INSERT INTO "requests" VALUES('bed3fde9d9600350e479706cba37a2e1',1800023132.0);
INSERT INTO "requests" VALUES('63f57d9b100bc590de750686ba5643c8',1800023132.0);
INSERT INTO "requests" VALUES('5916b72276203e93da4f8039d1fec159',1800023140.0);
INSERT INTO "requests" VALUES('6ff1526e83e5d3315c318984f36c5cf5',1800023182.0);
INSERT INTO "requests" VALUES('19a668dd6343193ad103749aef0610bc',1800023260.0);
INSERT INTO "requests" VALUES('8b9555533f4a4d756cc8b9011d8ecfd8',1800023344.0);
INSERT INTO "requests" VALUES('51fe3b7532d11435ac170e09506d72ba',1800023488.0);
INSERT INTO "requests" VALUES('b89efdb182c5ac6943415e2e6efd5acc',1800023490.0);
INSERT INTO "requests" VALUES('d6acf4bdcdd829d78a8e257b48ccb562',1800023490.0);
INSERT INTO "requests" VALUES('f0c3e6f900ee52b8331563f443839423',1800023490.0);
INSERT INTO "requests" VALUES('5a2a3dcabe1d1a30ff5158d298fe54dd',1800023492.0);
INSERT INTO "requests" VALUES('de4344910825250cf0b62956336ce23c',1800023492.0);
INSERT INTO "requests" VALUES('71d131434ad036159bf73714a3d495e4',1800023494.0);
INSERT INTO "requests" VALUES('91a671a6e23b82c93c8b6b7bd7ba2460',1800023494.0);
INSERT INTO "requests" VALUES('47de5df21163c20419b904dae9cb905d',1800023496.0);
INSERT INTO "requests" VALUES('17d26a05e6a8c41f0b3b804919561f6c',1800023496.0);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('east:3','west:3',2,1);
INSERT INTO "rivals" VALUES('west:3','east:3',2,1);
INSERT INTO "rivals" VALUES('east:1','east:2',3,1);
INSERT INTO "rivals" VALUES('east:1','east:3',2,2);
INSERT INTO "rivals" VALUES('east:1','east:0',3,1);
INSERT INTO "rivals" VALUES('east:2','east:1',3,2);
INSERT INTO "rivals" VALUES('east:2','east:3',2,2);
INSERT INTO "rivals" VALUES('east:2','east:0',3,2);
INSERT INTO "rivals" VALUES('east:3','east:1',2,0);
INSERT INTO "rivals" VALUES('east:3','east:2',2,0);
INSERT INTO "rivals" VALUES('east:3','east:0',2,1);
INSERT INTO "rivals" VALUES('east:0','east:1',3,2);
INSERT INTO "rivals" VALUES('east:0','east:2',3,1);
INSERT INTO "rivals" VALUES('east:0','east:3',2,1);
INSERT INTO "rivals" VALUES('west:1','west:0',2,1);
INSERT INTO "rivals" VALUES('west:1','east:0',2,1);
INSERT INTO "rivals" VALUES('west:1','west:2',2,1);
INSERT INTO "rivals" VALUES('west:1','east:2',2,1);
INSERT INTO "rivals" VALUES('west:1','east:1',2,2);
INSERT INTO "rivals" VALUES('west:0','west:1',2,1);
INSERT INTO "rivals" VALUES('west:0','east:0',2,2);
INSERT INTO "rivals" VALUES('west:0','west:2',3,1);
INSERT INTO "rivals" VALUES('west:0','east:2',3,2);
INSERT INTO "rivals" VALUES('west:0','east:1',2,2);
INSERT INTO "rivals" VALUES('east:0','west:1',2,1);
INSERT INTO "rivals" VALUES('east:0','west:0',2,0);
INSERT INTO "rivals" VALUES('east:0','west:2',2,1);
INSERT INTO "rivals" VALUES('west:2','west:1',2,1);
INSERT INTO "rivals" VALUES('west:2','west:0',3,2);
INSERT INTO "rivals" VALUES('west:2','east:0',2,1);
INSERT INTO "rivals" VALUES('west:2','east:2',3,2);
INSERT INTO "rivals" VALUES('west:2','east:1',2,2);
INSERT INTO "rivals" VALUES('east:2','west:1',2,1);
INSERT INTO "rivals" VALUES('east:2','west:0',3,1);
INSERT INTO "rivals" VALUES('east:2','west:2',3,1);
INSERT INTO "rivals" VALUES('east:1','west:1',2,0);
INSERT INTO "rivals" VALUES('east:1','west:0',2,0);
INSERT INTO "rivals" VALUES('east:1','west:2',2,0);
INSERT INTO "rivals" VALUES('west:2','east:3',1,1);
INSERT INTO "rivals" VALUES('west:0','east:3',1,1);
INSERT INTO "rivals" VALUES('west:1','east:3',1,1);
INSERT INTO "rivals" VALUES('east:3','west:2',1,0);
INSERT INTO "rivals" VALUES('east:3','west:0',1,0);
INSERT INTO "rivals" VALUES('east:3','west:1',1,0);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person TEXT NOT NULL,
        seated INTEGER NOT NULL,
        PRIMARY KEY (table_id, person)
    );
INSERT INTO "seats" VALUES('31d32d33b8f88384','west:0',1);
INSERT INTO "seats" VALUES('c16ca5032ba9a2cc','west:3',1);
INSERT INTO "seats" VALUES('8ca6d256a1d48afe','east:0',1);
INSERT INTO "seats" VALUES('c16ca5032ba9a2cc','east:3',1);
INSERT INTO "seats" VALUES('8ca6d256a1d48afe','west:0',1);
INSERT INTO "seats" VALUES('457804653ebd4fe4','west:1',1);
INSERT INTO "seats" VALUES('f8cac37a42aa237c','east:3',1);
INSERT INTO "seats" VALUES('f8cac37a42aa237c','west:3',1);
INSERT INTO "seats" VALUES('057c306187df272b','east:0',1);
INSERT INTO "seats" VALUES('8ca6d256a1d48afe','west:1',1);
INSERT INTO "seats" VALUES('f64869d316ffb9e9','east:0',1);
INSERT INTO "seats" VALUES('f64869d316ffb9e9','west:3',0);
INSERT INTO "seats" VALUES('3a480a3f7f6a7667','west:3',1);
INSERT INTO "seats" VALUES('f64869d316ffb9e9','east:2',1);
INSERT INTO "seats" VALUES('f64869d316ffb9e9','east:1',1);
INSERT INTO "seats" VALUES('8ca6d256a1d48afe','east:1',1);
INSERT INTO "seats" VALUES('e5088421e056d796','east:0',1);
INSERT INTO "seats" VALUES('f64869d316ffb9e9','east:3',1);
INSERT INTO "seats" VALUES('8ca6d256a1d48afe','east:2',1);
INSERT INTO "seats" VALUES('d4b466b778b0ac0c','east:1',1);
INSERT INTO "seats" VALUES('366db726f7841763','west:2',1);
INSERT INTO "seats" VALUES('366db726f7841763','east:2',1);
INSERT INTO "seats" VALUES('8ca6d256a1d48afe','west:2',1);
INSERT INTO "seats" VALUES('45bd3cc335a35962','west:2',1);
INSERT INTO "seats" VALUES('45bd3cc335a35962','east:2',1);
INSERT INTO "seats" VALUES('a28b12cd4fb99b5e','east:0',1);
INSERT INTO "seats" VALUES('3310d0b0753669a5','east:3',1);
INSERT INTO "seats" VALUES('736d512b968351ad','west:0',0);
INSERT INTO "seats" VALUES('b6ed873f21a32644','west:1',1);
INSERT INTO "seats" VALUES('59ee546ef48757c8','west:0',1);
INSERT INTO "seats" VALUES('1bc0e303667e3487','east:0',1);
INSERT INTO "seats" VALUES('c6c3b076c5cbae49','east:3',1);
INSERT INTO "seats" VALUES('1bc0e303667e3487','east:3',1);
INSERT INTO "seats" VALUES('4e175781cebe57d6','west:2',1);
INSERT INTO "seats" VALUES('1bc0e303667e3487','east:2',1);
INSERT INTO "seats" VALUES('4e175781cebe57d6','east:0',1);
INSERT INTO "seats" VALUES('5ecb162f5e2ca4b0','west:3',1);
INSERT INTO "seats" VALUES('1bc0e303667e3487','east:1',1);
INSERT INTO "seats" VALUES('384eb7868a1ba5ab','east:3',1);
INSERT INTO "seats" VALUES('1bc0e303667e3487','west:0',1);
INSERT INTO "seats" VALUES('7df02cd3a1a21e2a','west:3',1);
INSERT INTO "seats" VALUES('1bc0e303667e3487','west:1',1);
INSERT INTO "seats" VALUES('1bc0e303667e3487','west:2',1);
INSERT INTO "seats" VALUES('1bc0e303667e3487','west:3',0);
INSERT INTO "seats" VALUES('21184a66358b3a32','east:3',1);
INSERT INTO "seats" VALUES('ee34cff4dc9ff5c7','east:0',1);
INSERT INTO "seats" VALUES('6d1e7b2eae69a224','west:3',1);
INSERT INTO "seats" VALUES('59ee546ef48757c8','west:2',1);
INSERT INTO "seats" VALUES('9726a15fab3ce7cb','east:3',1);
INSERT INTO "seats" VALUES('a970009790808893','west:2',1);
INSERT INTO "seats" VALUES('1b2939254b473695','east:3',1);
INSERT INTO "seats" VALUES('a970009790808893','east:2',1);
INSERT INTO "seats" VALUES('023132a25b123523','west:0',1);
INSERT INTO "seats" VALUES('a2bedc7847cd7b02','east:2',1);
INSERT INTO "seats" VALUES('a2bedc7847cd7b02','east:1',0);
INSERT INTO "seats" VALUES('a2bedc7847cd7b02','east:0',0);
INSERT INTO "seats" VALUES('a2bedc7847cd7b02','west:1',0);
INSERT INTO "seats" VALUES('a2bedc7847cd7b02','west:2',1);
INSERT INTO "seats" VALUES('a2bedc7847cd7b02','west:0',1);
INSERT INTO "seats" VALUES('6bf659ee600abedf','west:3',1);
INSERT INTO "seats" VALUES('6b7acd2fa0a4dd2d','east:3',1);
INSERT INTO "seats" VALUES('b581cea558338eb9','west:3',1);
INSERT INTO "seats" VALUES('f2ade6bf2547445d','west:2',1);
INSERT INTO "seats" VALUES('96d8d1a8ea8160b5','west:0',0);
INSERT INTO "seats" VALUES('75aba0cfacf45822','east:3',1);
INSERT INTO "seats" VALUES('c1f0d84edf6c2ffc','west:3',1);
INSERT INTO "seats" VALUES('1f71e82fd9529462','west:0',0);
INSERT INTO "seats" VALUES('1f71e82fd9529462','west:1',1);
INSERT INTO "seats" VALUES('1f71e82fd9529462','east:1',0);
INSERT INTO "seats" VALUES('1f71e82fd9529462','east:3',0);
INSERT INTO "seats" VALUES('1f71e82fd9529462','east:2',0);
INSERT INTO "seats" VALUES('1f71e82fd9529462','west:2',0);
INSERT INTO "seats" VALUES('1f71e82fd9529462','west:3',0);
INSERT INTO "seats" VALUES('b7d312e6bdf58d53','west:0',1);
INSERT INTO "seats" VALUES('b7d312e6bdf58d53','east:1',0);
INSERT INTO "seats" VALUES('b7d312e6bdf58d53','west:2',0);
INSERT INTO "seats" VALUES('b7d312e6bdf58d53','east:0',0);
INSERT INTO "seats" VALUES('b7d312e6bdf58d53','east:2',0);
INSERT INTO "seats" VALUES('1f71e82fd9529462','east:0',1);
INSERT INTO "seats" VALUES('b7d312e6bdf58d53','west:1',1);
INSERT INTO "seats" VALUES('7a9e4c06b81ce68a','west:1',0);
CREATE TABLE standings (
        community TEXT NOT NULL,
        person TEXT NOT NULL,
        name TEXT NOT NULL,
        folded TEXT NOT NULL,
        handle TEXT,
        rating INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        chips BIGINT,
        PRIMARY KEY (community, person)
    );
INSERT INTO "standings" VALUES('east:chat0','east:3','East3','east3',NULL,828,1,657);
INSERT INTO "standings" VALUES('west:chat0','west:3','West3','west3',NULL,1016,1,997);
INSERT INTO "standings" VALUES('east:chat0','east:1','East1','east1',NULL,894,1,517);
INSERT INTO "standings" VALUES('east:chat0','east:2','East2','east2',NULL,1015,1,2055);
INSERT INTO "standings" VALUES('east:chat0','east:0','East0','east0',NULL,1065,0,109);
INSERT INTO "standings" VALUES('west:chat1','west:1','West1','west1',NULL,1122,1,1805);
INSERT INTO "standings" VALUES('west:chat1','west:0','West0','west0',NULL,1263,0,150);
INSERT INTO "standings" VALUES('east:chat1','east:0','East0','east0',NULL,1065,0,109);
INSERT INTO "standings" VALUES('west:chat1','west:2','West2','west2',NULL,819,1,930);
INSERT INTO "standings" VALUES('east:chat1','east:2','East2','east2',NULL,1015,0,2055);
INSERT INTO "standings" VALUES('east:chat1','east:1','East1','east1',NULL,894,0,517);
INSERT INTO "standings" VALUES('west:chat0','west:2','West2','west2',NULL,819,0,930);
INSERT INTO "standings" VALUES('west:chat0','west:0','West0','west0',NULL,1263,0,150);
INSERT INTO "standings" VALUES('west:chat0','west:1','West1','west1',NULL,1122,0,1805);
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
INSERT INTO "tables" VALUES('31d32d33b8f88384',4,'closed',1800014400.0,1800022140.0,NULL,NULL,'{"id":"31d32d33b8f88384","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"049da5942cf5a6f997a264e9ac0cc131267db4f14967985304d287afac8f9191","touched":1800022140.0,"kind":"strangers","showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"message":"4","posted_at":1800014400.0,"revision":2,"turn":1,"shown_at":1800022140.0,"sent":1}],"seats":[{"person":"west:0","name":"🍋🦉","place":"west:0/dm","had_a_way":true}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800022140.0}','{"secret":"Bxf1MZIqW86lgkg9l0R+0TZAk2ZnUWi9/camzWWZCzo=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022140.0);
INSERT INTO "tables" VALUES('c16ca5032ba9a2cc',25,'over',1800014400.0,1800022080.0,NULL,NULL,'{"id":"c16ca5032ba9a2cc","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":60,"commission":3},"seal":"fdce07d7126463173c86c8f5e5c3bc418fc982255291dac390cfca7927e21a48","touched":1800022080.0,"kind":"linked","showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"40","posted_at":1800022084.0,"revision":7,"turn":4,"shown_at":1800022084.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800022084.0},{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"42","posted_at":1800022084.0,"revision":7,"turn":4,"shown_at":1800022084.0,"sent":4,"wait_until":1800022084.0}],"seats":[{"person":"west:3","name":"West3","place":"west:chat0","newcomer":true,"gone":true,"told":1,"dawdled":true,"unreached":true},{"person":"east:3","name":"East3","place":"east:chat0","newcomer":true,"gone":true,"told":1,"whispered":1,"dawdled":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,6],[1,2]]],"begun_at":1800014406.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,3,6,6],[1,1,3,4,6]],"found":0,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"19bc42a8eadefdef924eb4596fe0e9271efc748c5f715c8c7e288821b2407a05","balances":[900,1097],"ratings":{"1":[1000,1105],"0":[1000,895]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":4,"face":5,"sole":false},"short":4}}},"night":{"tally":{"west:3":{"name":"West3","wins":0,"chips":-100},"east:3":{"name":"East3","wins":1,"chips":97}},"rematch":"f8cac37a42aa237c"},"page":2,"revision":7,"turn":4,"turn_at":1800022080.0,"page_turn":3}','{"secret":"GbxCqOre/e+STrRZb+DpJx78dIxfcVyMfiiIIbJAegU=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800015004.0}',2,1800022712.0);
INSERT INTO "tables" VALUES('8ca6d256a1d48afe',202,'over',1800014404.0,1800022960.0,NULL,NULL,'{"id":"8ca6d256a1d48afe","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3},"seal":"f9e8e6e304e3a88c57226cbb9484e94672d32f5fba14961812b8b22ac484d661","touched":1800022960.0,"kind":"linked","showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"pictured":true,"page":12,"message":"1017","posted_at":1800022968.0,"revision":49,"turn":31,"shown_at":1800022968.0,"reposts":6,"reposted":6,"sent":19,"wait_until":1800022968.0},{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"pictured":true,"page":12,"message":"1015","posted_at":1800022968.0,"revision":49,"turn":31,"shown_at":1800022968.0,"reposts":5,"reposted":5,"sent":21,"wait_until":1800022968.0},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"guest":true,"pictured":true,"page":12,"message":"1019","posted_at":1800022969.0,"revision":49,"turn":31,"shown_at":1800022969.0,"reposts":1,"reposted":1,"sent":12,"wait_until":1800022969.0},{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"guest":true,"pictured":true,"page":12,"message":"1021","posted_at":1800022969.0,"revision":49,"turn":31,"shown_at":1800022969.0,"sent":6,"wait_until":1800022969.0},{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"guest":true,"pictured":true,"page":12,"message":"1028","posted_at":1800022974.0,"revision":49,"turn":31,"shown_at":1800022974.0,"sent":6,"wait_until":1800022968.0}],"seats":[{"person":"east:0","name":"East0","place":"east:chat1","newcomer":true,"told":10,"whispered":1,"dawdled":true,"had_a_way":true},{"person":"west:0","name":"West0","place":"west:chat1","newcomer":true,"gone":true,"told":10,"dawdled":true,"moderates":true,"had_a_way":true},{"person":"west:1","name":"West1","place":"west:chat1","newcomer":true,"told":10,"had_a_way":true},{"person":"east:1","name":"East1","place":"east:chat1","newcomer":true,"told":6,"whispered":6,"dawdled":true,"had_a_way":true},{"person":"east:2","name":"East2","place":"east:chat1","told":7,"whispered":7,"dawdled":true,"had_a_way":true},{"person":"west:2","name":"West2","place":"west:chat1","told":9,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,0,1,0,0,0],"opener":1,"turn":null,"round":11,"calls":[],"out":[3,4,5,0,1],"ones_off":false,"palifico":false,"had_palifico":[4,0,1,2,3,5],"penalties":[],"level":[]},"opening":[[[4,6],[3,5],[3,5],[3,4],[1,2],[3,6]]],"begun_at":1800022310.0,"rated":true,"throw":12,"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,1,1,0,0,0],"opener":0,"turn":1,"round":10,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[3,4,5],"ones_off":false,"palifico":false,"had_palifico":[4,0,1,2,3,5],"penalties":[],"level":[]},"reveal":{"cups":[[6],[5],[3],[],[],[]],"found":0,"loser":0},"left":[0,1,1,0,0,0]},"leavers":[1]},"result":{"reason":"won","secret":"d2cc31dbebbaef38b62c0e11660fb34304d2dedcaa42261f63802a7442b3f402","balances":[409,449,2155,517,309,249],"ratings":{"2":[1000,1106],"1":[1096,1166],"0":[951,998],"5":[793,819],"4":[1071,1015],"3":[1115,917]},"facts":{"habits":[{"bids":4,"false_bids":2,"calls":2,"right_calls":2},{"bids":2,"false_bids":2,"calls":3,"right_calls":2},{"bids":3,"false_bids":3,"calls":0,"right_calls":0},{"bids":3,"false_bids":3,"calls":1,"right_calls":1},{"bids":2,"false_bids":2,"calls":3,"right_calls":2},{"bids":3,"false_bids":3,"calls":1,"right_calls":1}],"history":[[2,2,2,2,2,2],[2,2,2,2,1,2],[1,2,2,2,1,2],[1,1,2,2,1,2],[1,1,1,2,1,2],[1,1,1,1,1,2],[1,1,1,0,1,2],[1,1,1,0,0,2],[1,1,1,0,0,1],[1,1,1,0,0,0],[0,1,1,0,0,0]],"bluff":{"seat":2,"round":1,"bid":{"type":"bid","quantity":12,"face":2,"sole":false},"short":8},"call":{"seat":5,"round":7,"bid":{"type":"bid","quantity":6,"face":6,"sole":false},"short":2}}},"night":{"tally":{"east:0":{"name":"East0","wins":0,"chips":-300},"west:0":{"name":"West0","wins":0,"chips":-300},"west:1":{"name":"West1","wins":1,"chips":1455},"east:1":{"name":"East1","wins":0,"chips":-300},"east:2":{"name":"East2","wins":0,"chips":-300},"west:2":{"name":"West2","wins":0,"chips":-300}},"rematch":"a2bedc7847cd7b02"},"page":12,"revision":49,"turn":31,"turn_at":1800022960.0,"page_turn":30}','{"secret":"0swx2+u67zi2LA4RZg+zQwTS3tyqQiYfY4AqdEKz9AI=","cups":[[],[],[],[],[],[]],"drawn":89,"picked":[],"handed":[],"unsure":{},"code":"zfq8hxdcea8b","code_until":1800022902.0}',2,1800023050.0);
INSERT INTO "tables" VALUES('457804653ebd4fe4',18,'over',1800022082.0,1800022468.0,NULL,NULL,'{"id":"457804653ebd4fe4","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"1415bc57a87e0c122639729bbf9494771e146d8136c35d25e8a7995106f67166","touched":1800022468.0,"kind":"solo","showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"pictured":true,"page":2,"message":"346","posted_at":1800022472.0,"revision":9,"turn":7,"shown_at":1800022472.0,"sent":5,"wait_until":1800022472.0}],"seats":[{"person":"west:1","name":"West1","place":"west:1/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:1/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,6],[1,4]]],"begun_at":1800022460.0,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":4},"timed_out":false},{"seat":1,"move":{"type":"sum","total":5},"timed_out":false},{"seat":0,"move":{"type":"sum","total":8},"timed_out":false},{"seat":1,"move":{"type":"sum","total":9},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[4]],"found":7,"loser":1},"left":[1,0]}},"result":{"reason":"won","secret":"2b7374c9924ec41a352ac0a09cf49e5345b8095b63a65b18f9aab9660f7ab2ed","facts":{"habits":[{"bids":2,"false_bids":1,"calls":1,"right_calls":1},{"bids":2,"false_bids":1,"calls":0,"right_calls":0}],"history":[[1,1],[1,0]],"bluff":{"seat":0,"round":1,"bid":{"type":"sum","total":8},"short":1},"call":{"seat":0,"round":1,"bid":{"type":"sum","total":9},"short":2}}},"night":{"tally":{"west:1":{"name":"West1","wins":1,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":0,"chips":0}},"rematch":"7a9e4c06b81ce68a"},"page":2,"revision":9,"turn":7,"turn_at":1800022468.0,"page_turn":6}','{"secret":"K3N0yZJOxBo1KsCgnPSeU0W4CVtjplsY+aq5Zg96su0=","cups":[[],[]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022478.0);
INSERT INTO "tables" VALUES('f8cac37a42aa237c',27,'over',1800022122.0,1800022244.0,NULL,NULL,'{"id":"f8cac37a42aa237c","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":60,"commission":3},"seal":"70a575664aa7099effdec95a965b828798f4c5812b62e40c585e883a52f9df31","touched":1800022244.0,"kind":"linked","showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"88","posted_at":1800022248.0,"revision":5,"turn":4,"shown_at":1800022248.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800022248.0},{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"86","posted_at":1800022248.0,"revision":5,"turn":4,"shown_at":1800022248.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800022248.0}],"seats":[{"person":"east:3","name":"East3","place":"east:chat0","gone":true,"told":1,"whispered":1,"dawdled":true},{"person":"west:3","name":"West3","place":"west:chat0","gone":true,"told":1,"dawdled":true,"unreached":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[5,5],[3,5]]],"begun_at":1800022164.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,5,6],[1,2,3,4,4]],"found":2,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"cd30c7b8e38e85cc467dfd478168a45b1c2cb63efcef86a7ea17444d6c860052","balances":[997,997],"ratings":{"1":[895,1016],"0":[1105,984]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":5,"face":1,"sole":false},"short":3}}},"night":{"tally":{"west:3":{"name":"West3","wins":1,"chips":-3},"east:3":{"name":"East3","wins":1,"chips":-3}},"rematch":"f64869d316ffb9e9"},"page":2,"revision":5,"turn":4,"turn_at":1800022244.0,"page_turn":3}','{"secret":"zTDHuOOOhcxGff1HgWikWxwstj7874an6hdETWyGAFI=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022712.0);
INSERT INTO "tables" VALUES('057c306187df272b',2,'closed',1800022164.0,1800022164.0,NULL,NULL,'{"id":"057c306187df272b","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"1f4134075ca1e000544a54c4bb5efbddda30883c1f6f591b3ba3be11f68f820e","touched":1800022164.0,"kind":"solo","showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"wait_until":1800022194.0,"refused_at":1800022164.0,"abandoned":true}],"seats":[{"person":"east:0","name":"East0","place":"east:0/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"east:0/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"revision":1,"turn":1,"turn_at":1800022164.0}','{"secret":"SHWBeCdR7FIf8iZfL3HLQXcx2mNz38cfXuX+X5hWN3s=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022164.0);
INSERT INTO "tables" VALUES('f64869d316ffb9e9',33,'over',1800022246.0,1800022470.0,NULL,NULL,'{"id":"f64869d316ffb9e9","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"turn_seconds":60,"commission":3},"seal":"7a1e609c7f8a1c0aa0dac17aff6d2774883d9654163c74caaf7c329581c93bf6","touched":1800022470.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":4,"message":"364","posted_at":1800022476.0,"revision":12,"turn":9,"shown_at":1800022476.0,"reposts":2,"reposted":2,"sent":8,"wait_until":1800022474.0}],"seats":[{"person":"east:0","name":"East0","place":"east:chat0","newcomer":true,"told":1,"whispered":1,"dawdled":true,"unreached":true,"moderates":true},{"person":"east:2","name":"East2","place":"east:chat0","told":3,"whispered":3},{"person":"east:1","name":"East1","place":"east:chat0","newcomer":true,"told":3,"whispered":3,"had_a_way":true},{"person":"east:3","name":"East3","place":"east:chat0","gone":true,"told":2,"whispered":2,"dawdled":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"left":[0,0,1,0],"opener":1,"turn":null,"round":4,"calls":[],"out":[0,3,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,6],[1,2],[3,4],[3,4]]],"begun_at":1800022310.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"left":[0,1,1,0],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"sum","total":5},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[1],[1],[]],"found":2,"loser":1},"left":[0,0,1,0]}},"result":{"reason":"won","secret":"8082b6620d41fc5590db37676b67baa62e21c110f31313f62ce18f1fd1581a6c","balances":[660,659,817,957],"ratings":{"2":[1000,1115],"1":[1016,1071],"3":[984,975],"0":[1000,834]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":2,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":0,"calls":1,"right_calls":1},{"bids":0,"false_bids":0,"calls":1,"right_calls":0}],"history":[[1,1,1,1],[0,1,1,1],[0,1,1,0],[0,0,1,0]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":3,"face":6,"sole":false},"short":1}}},"night":{"tally":{"west:3":{"name":"West3","wins":1,"chips":-3},"east:3":{"name":"East3","wins":1,"chips":-43},"east:0":{"name":"East0","wins":0,"chips":-40},"east:2":{"name":"East2","wins":0,"chips":-40},"east:1":{"name":"East1","wins":1,"chips":117}},"rematch":"1bc0e303667e3487"},"page":4,"revision":12,"turn":9,"turn_at":1800022470.0,"page_turn":8}','{"secret":"gIK2Yg1B/FWQ2zdna2e6pi4hwRDzExP2LOGPH9FYGmw=","cups":[[],[],[],[]],"drawn":17,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022712.0);
INSERT INTO "tables" VALUES('3a480a3f7f6a7667',7,'closed',1800022246.0,1800022252.0,NULL,NULL,'{"id":"3a480a3f7f6a7667","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"9e13d9f2042c6592335c4eabbf7d15423da6cf383528b438163bc5b6d46b7003","touched":1800022252.0,"kind":"strangers","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800022292.0,"refused_at":1800022246.0,"abandoned":true}],"seats":[{"person":"west:3","name":"🍋🐝","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800022252.0}','{"secret":"jCfBQlFikJigUk3m8JC6cOGTapaR3G79Hfg0XmeM34g=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022262.0);
INSERT INTO "tables" VALUES('736d512b968351ad',7,'closed',1800022250.0,1800022400.0,NULL,NULL,'{"id":"736d512b968351ad","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"7ab2e7b1c316ee2afaffb84ed2152a7f3aef082896fdfd41633a73462603d755","touched":1800022400.0,"kind":"strangers","showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"message":"136","posted_at":1800022269.0,"revision":3,"turn":1,"shown_at":1800022400.0,"reposts":1,"reposted":1,"sent":2}],"lobby":{},"play":{},"result":{"reason":"empty"},"night":{},"revision":3,"turn":1,"turn_at":1800022400.0}','{"secret":"SvRkVcZ3IKFik73QA10zHmLHWoz45LRsrD6xwrKW8/A=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022400.0);
INSERT INTO "tables" VALUES('e5088421e056d796',4,'closed',1800022254.0,1800022262.0,NULL,NULL,'{"id":"e5088421e056d796","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"71296b3266a2239133ef47e6a485faea9397cb0f56b40eedae3c54c07e9d2fdb","touched":1800022262.0,"kind":"strangers","showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"wait_until":1800022314.0,"refused_at":1800022254.0,"abandoned":true}],"seats":[{"person":"east:0","name":"🎩🐌","place":"east:0/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800022262.0}','{"secret":"cvBZhPUabRP/EWZcajFLVAgDPIevYGA3eImuTyMr3OQ=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022284.0);
INSERT INTO "tables" VALUES('d4b466b778b0ac0c',12,'playing',1800022262.0,NULL,1802614962.0,NULL,'{"id":"d4b466b778b0ac0c","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":3,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"5bd0d71f068871fd635ba904a5c2c53ea14b8a0242d4424d73cd0bb9c40d1f3f","touched":1800022962.0,"kind":"solo","showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"page":1,"message":"979","posted_at":1800022930.0,"revision":12,"turn":6,"shown_at":1800022969.0,"sent":2,"wait_until":1800022930.0}],"seats":[{"person":"east:1","name":"East1","place":"east:1/dm","told":3,"had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:1/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":3,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[3,3],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"claim","hand":"pair","faces":[4]},"timed_out":false},{"seat":1,"move":{"type":"accept"},"timed_out":false},{"seat":1,"move":{"type":"rerolled","count":5},"timed_out":false},{"seat":1,"move":{"type":"claim","hand":"pair","faces":[5]},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,2,3,4,4],[2,3,3,3,4]],[[2,3,3,4,5],[1,2,4,4,5]]],"begun_at":1800022926.0,"throw":3},"result":{},"night":{},"page":1,"revision":12,"turn":6,"turn_at":1800022962.0,"page_turn":2}','{"secret":"fFjWqeIDvR1RYzkWxJrS1/7i7p6sFbLIs3edCEXTlOg=","cups":[[],[1,2,3,4,6]],"drawn":30,"picked":[],"handed":[1,2,4,5,6],"unsure":{},"code":"","code_until":0.0}',2,1800022969.0);
INSERT INTO "tables" VALUES('366db726f7841763',26,'over',1800022262.0,1800022304.0,NULL,NULL,'{"id":"366db726f7841763","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"19931391b62ee60d954f4542c2262be8a4e0f92ae45c5118b214855b29aa38a8","touched":1800022304.0,"kind":"strangers","showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"pictured":true,"page":2,"message":"156","posted_at":1800022308.0,"revision":6,"turn":4,"shown_at":1800022308.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800022308.0},{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"pictured":true,"page":2,"message":"161","posted_at":1800022309.0,"revision":6,"turn":4,"shown_at":1800022309.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800022308.0}],"seats":[{"person":"west:2","name":"🔥🐢","place":"west:2/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"east:2","name":"🎓🐢","place":"east:2/dm","newcomer":true,"told":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,3],[5,6]]],"begun_at":1800022268.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,5,6,6],[1,3,3,4,6]],"found":3,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"c55dc244926b376654af056c07d579519d3a3d8a9d5b4d6bffb00a62645b12f9","balances":[1049,950],"ratings":{"0":[1000,1105],"1":[1000,895]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":5,"face":6,"sole":false},"short":2}}},"night":{"tally":{"west:2":{"name":"🔥🐢","wins":1,"chips":49},"east:2":{"name":"🎓🐢","wins":0,"chips":-50}},"rematch":"45bd3cc335a35962"},"page":2,"revision":6,"turn":4,"turn_at":1800022304.0,"page_turn":3}','{"secret":"xV3CRJJrN2ZUrwVsB9V5UZ06PYqdW01r/7AKYmRbEvk=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022312.0);
INSERT INTO "tables" VALUES('42fab2fde293a23d',6,'closed',1800022262.0,1800022268.0,NULL,NULL,'{"id":"42fab2fde293a23d","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"1ef9c8fbb2f38df7286139b513355a17965127db0cbc730241a411f4583c9b37","touched":1800022268.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800022268.0}','{"secret":"HuhEgEnqIO3RrBf9cL8xQUMLlLHAcmScFhXhumr8gGA=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022268.0);
INSERT INTO "tables" VALUES('45bd3cc335a35962',27,'over',1800022312.0,1800022328.0,NULL,NULL,'{"id":"45bd3cc335a35962","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"678d8b3f3aa7a68fca6f75f433b37a3f27edee8a70e3596520a58bdc2f002e6d","touched":1800022328.0,"kind":"strangers","showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"pictured":true,"page":2,"message":"421","posted_at":1800022489.0,"revision":7,"turn":4,"shown_at":1800022489.0,"sent":4},{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"pictured":true,"page":2,"message":"210","posted_at":1800022333.0,"revision":7,"turn":4,"shown_at":1800022333.0,"sent":3,"wait_until":1800022332.0}],"seats":[{"person":"west:2","name":"🔥🐢","place":"west:2/dm","told":1,"had_a_way":true},{"person":"east:2","name":"🎓🐢","place":"east:2/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,5],[1,3]]],"begun_at":1800022312.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,4,6,6,6],[3,4,4,4,6]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"a943a8eeda24c9c36ef8b307c5d95639b67b0ba6115aa53103acf9e244ad1138","balances":[699,659],"ratings":{"1":[895,1016],"0":[1105,984]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":3,"face":3,"sole":false},"short":2}}},"night":{"tally":{"west:2":{"name":"🔥🐢","wins":1,"chips":-1},"east:2":{"name":"🎓🐢","wins":1,"chips":-1}},"offer":{"person":"east:2","until":1800022860.0}},"page":2,"revision":7,"turn":4,"turn_at":1800022328.0,"page_turn":3}','{"secret":"qUOo7tokycNu+LMHxdlWObZ7C6YRWqUxA6z54kStETg=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022572.0);
INSERT INTO "tables" VALUES('a28b12cd4fb99b5e',2,'closed',1800022314.0,1800022314.0,NULL,NULL,'{"id":"a28b12cd4fb99b5e","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"9316c69ecec0a7bedce4f6db31e90f90439e45076d389b93c755067e1fa47348","touched":1800022314.0,"kind":"solo","showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"wait_until":1800022344.0,"refused_at":1800022314.0,"abandoned":true}],"seats":[{"person":"east:0","name":"East0","place":"east:0/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"east:0/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"revision":1,"turn":1,"turn_at":1800022314.0}','{"secret":"00DZHaQWP3IoHmY+Al7lf4W1eqh+YcmHKkAXlspnCK4=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022314.0);
INSERT INTO "tables" VALUES('3310d0b0753669a5',2,'closed',1800022398.0,1800022398.0,NULL,NULL,'{"id":"3310d0b0753669a5","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"5b02de72b9c4de4fbbb3c46fc74d8d89d4cbf0b978aaca9ec709ca19885aad17","touched":1800022398.0,"kind":"solo","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800022428.0,"refused_at":1800022398.0,"abandoned":true}],"seats":[{"person":"east:3","name":"East3","place":"east:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"east:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"revision":1,"turn":1,"turn_at":1800022398.0}','{"secret":"FbSRj4H3O4Ty63gkm5MrfyTMzyzzHDiwIvEgYhiGGCg=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022398.0);
INSERT INTO "tables" VALUES('b6ed873f21a32644',15,'closed',1800022406.0,1800022470.0,NULL,NULL,'{"id":"b6ed873f21a32644","setup":{"rules":{"game":"classic","dice":2,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"turn_seconds":60,"commission":3},"seal":"882602681a036caa4199b332863dd6b2e11518ce6a6eed57f5a289e3dcd1cd96","touched":1800022470.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"265","posted_at":1800022412.0,"shown_at":1800022406.0,"sent":3,"wait_until":1800022500.0,"refused_at":1800022470.0,"abandoned":true}],"seats":[{"person":"west:1","name":"West1","place":"west:chat0"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"revision":11,"turn":2,"turn_at":1800022470.0}','{"secret":"aItvaHe9ehYKYEKJjdz7r27ApUnlLm3+UodEXcSAwFU=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"4hd2yw47umbg","code_until":1800023060.0}',2,1800022470.0);
INSERT INTO "tables" VALUES('59ee546ef48757c8',32,'over',1800022466.0,1800022826.0,NULL,NULL,'{"id":"59ee546ef48757c8","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"6bc884f64076758da0e0643159b668d7ed21835d03ae573b7a81679afdc587cb","touched":1800022826.0,"kind":"strangers","showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":2,"message":"874","posted_at":1800022836.0,"revision":10,"turn":4,"shown_at":1800022836.0,"reposts":3,"reposted":3,"sent":7,"wait_until":1800022836.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"pictured":true,"page":2,"message":"876","posted_at":1800022836.0,"revision":10,"turn":4,"shown_at":1800022836.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800022836.0}],"seats":[{"person":"west:0","name":"🍀🐌","place":"west:0/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"west:2","name":"🌵🦉","place":"west:2/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,5],[5,6]]],"begun_at":1800022820.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,3,3],[1,2,3,3,4]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"0473949e0af1d5d7602ba5513cda4c03a7036f02d3d7d371bfe7cbb0c6525bde","balances":[449,299],"ratings":{"0":[1000,1096],"1":[873,793]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":5,"face":4,"sole":false},"short":4}}},"night":{"tally":{"west:0":{"name":"🍀🐌","wins":1,"chips":49},"west:2":{"name":"🌵🦉","wins":0,"chips":-50}},"offer":{"person":"west:0","until":1800023136.0}},"page":2,"revision":10,"turn":4,"turn_at":1800022826.0,"page_turn":3}','{"secret":"BHOUngrx1ddgK6VRPNpMA6cDbwLT19Nxv+fLsMZSW94=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022836.0);
INSERT INTO "tables" VALUES('1bc0e303667e3487',271,'over',1800022476.0,1800023488.0,NULL,NULL,'{"id":"1bc0e303667e3487","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3},"seal":"aa82b732ed461b0423de3071e6ffbea2437717eec0b6af18c4e1b005573c1fd3","touched":1800023488.0,"kind":"linked","showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":13,"message":"1332","posted_at":1800023492.0,"revision":40,"turn":27,"shown_at":1800023492.0,"reposts":2,"reposted":2,"sent":16,"wait_until":1800023492.0},{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":13,"message":"1340","posted_at":1800023492.0,"revision":40,"turn":27,"shown_at":1800023492.0,"reposts":1,"reposted":1,"asked_at":1800022566.0,"sent":13,"wait_until":1800023492.0},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"guest":true,"pictured":true,"page":13,"message":"1341","posted_at":1800023492.0,"revision":40,"turn":27,"shown_at":1800023492.0,"reposts":2,"reposted":2,"sent":13,"wait_until":1800023492.0},{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"guest":true,"pictured":true,"page":13,"message":"1342","posted_at":1800023492.0,"revision":40,"turn":27,"shown_at":1800023492.0,"sent":12,"wait_until":1800023492.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"guest":true,"pictured":true,"page":13,"message":"1352","posted_at":1800023493.0,"revision":40,"turn":27,"shown_at":1800023493.0,"reposts":4,"reposted":4,"sent":13,"wait_until":1800023492.0},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"guest":true,"pictured":true,"page":13,"message":"1343","posted_at":1800023492.0,"revision":40,"turn":27,"shown_at":1800023492.0,"sent":5,"wait_until":1800023492.0},{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"guest":true,"pictured":true,"page":13,"message":"1344","posted_at":1800023492.0,"revision":40,"turn":27,"shown_at":1800023492.0,"reposts":3,"reposted":3,"sent":8,"wait_until":1800023492.0},{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"guest":true,"pictured":true,"page":13,"message":"1345","posted_at":1800023492.0,"revision":40,"turn":27,"shown_at":1800023492.0,"sent":6,"wait_until":1800023492.0}],"seats":[{"person":"east:0","name":"East0","place":"east:chat0","told":10,"whispered":10,"moderates":true,"had_a_way":true},{"person":"east:3","name":"East3","place":"east:chat0","gone":true},{"person":"east:2","name":"East2","place":"east:chat0","told":12,"whispered":10,"dawdled":true,"had_a_way":true},{"person":"east:1","name":"East1","place":"east:chat0","told":4,"whispered":4,"dawdled":true,"had_a_way":true},{"person":"west:0","name":"West0","place":"west:chat0","newcomer":true,"told":11,"moderates":true,"had_a_way":true},{"person":"west:1","name":"West1","place":"west:chat0","paused":true,"told":7,"had_a_way":true},{"person":"west:2","name":"West2","place":"west:chat0","told":12,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,0,1,0,0,0,0],"opener":6,"turn":null,"round":12,"calls":[],"out":[1,3,5,0,4,6],"ones_off":false,"palifico":false,"had_palifico":[2,3,4,5,6,0],"penalties":[],"level":[]},"opening":[[[5,6],[2,4],[1,3],[1,3],[1,1],[1,4],[3,6]]],"begun_at":1800022712.0,"rated":true,"throw":13,"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,0,1,0,0,0,1],"opener":6,"turn":2,"round":11,"calls":[{"seat":6,"move":{"type":"bid","quantity":2,"face":4,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[1,3,5,0,4],"ones_off":false,"palifico":false,"had_palifico":[2,3,4,5,6,0],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[5],[],[],[],[3]],"found":0,"loser":6},"left":[0,0,1,0,0,0,0]},"leavers":[1],"paused_at":1800022816.0,"paused_until":1800022996.0},"result":{"reason":"won","secret":"daa9823d119ec93892cf5e57976dfd05236abc66c8190f46c5d85249cf8e760e","balances":[409,657,2055,517,149,2155,930],"ratings":{"4":[1166,1263],"0":[998,1065],"5":[1106,1122],"3":[917,894],"1":[975,828]},"facts":{"habits":[{"bids":2,"false_bids":1,"calls":2,"right_calls":1},{"bids":0,"false_bids":0,"calls":0,"right_calls":0},{"bids":2,"false_bids":2,"calls":3,"right_calls":2},{"bids":2,"false_bids":2,"calls":0,"right_calls":0},{"bids":3,"false_bids":2,"calls":2,"right_calls":2},{"bids":1,"false_bids":1,"calls":2,"right_calls":1},{"bids":3,"false_bids":2,"calls":2,"right_calls":2}],"history":[[2,2,2,2,2,2,2],[2,0,1,2,2,2,2],[2,0,1,1,2,2,2],[2,0,1,0,2,2,2],[2,0,1,0,1,2,2],[2,0,1,0,1,1,2],[2,0,1,0,1,0,2],[2,0,1,0,1,0,1],[1,0,1,0,1,0,1],[0,0,1,0,1,0,1],[0,0,1,0,0,0,1],[0,0,1,0,0,0,0]],"bluff":{"seat":2,"round":2,"bid":{"type":"bid","quantity":3,"face":3,"sole":false},"short":2},"call":{"seat":0,"round":7,"bid":{"type":"bid","quantity":3,"face":2,"sole":false},"short":1}}},"night":{"tally":{"west:3":{"name":"West3","wins":1,"chips":-3},"east:3":{"name":"East3","wins":1,"chips":-343},"east:0":{"name":"East0","wins":0,"chips":-340},"east:2":{"name":"East2","wins":1,"chips":1706},"east:1":{"name":"East1","wins":1,"chips":-183},"west:0":{"name":"West0","wins":0,"chips":-300},"west:1":{"name":"West1","wins":0,"chips":-300},"west:2":{"name":"West2","wins":0,"chips":-300}},"rematch":"1f71e82fd9529462"},"page":13,"revision":40,"turn":27,"turn_at":1800023488.0,"page_turn":26}','{"secret":"2qmCPRGeyTiSz15Xl239BSNqvGbIGQ9GxdhSSc+Odg4=","cups":[[],[],[],[],[],[],[]],"drawn":105,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800023162.0}',2,1800023494.0);
INSERT INTO "tables" VALUES('7a9e4c06b81ce68a',7,'closed',1800022478.0,1800023496.0,NULL,NULL,'{"id":"7a9e4c06b81ce68a","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"43a56fef93671c01f3b4d40ed2e7b61d1c0f252ce5af42f5f8586cdb4fcf3415","touched":1800023496.0,"kind":"solo","showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"message":"381","posted_at":1800022478.0,"revision":8,"turn":1,"shown_at":1800023496.0,"sent":1}],"seats":[{"person":"computer:0","name":"🤖 Barnacle","place":"west:1/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"empty"},"night":{"tally":{"west:1":{"name":"West1","wins":1,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":0,"chips":0}}},"revision":8,"turn":1,"turn_at":1800023496.0}','{"secret":"ovkUj5008pK2+EfZH9at0acO+zIW+7wVGybh2wcjvfo=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023496.0);
INSERT INTO "tables" VALUES('c6c3b076c5cbae49',4,'closed',1800022478.0,1800022480.0,NULL,NULL,'{"id":"c6c3b076c5cbae49","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"bebbf8934fb59a5eeb8eb56c4e0c10ab6044deb5fed7f7d03565887f8cd43ae2","touched":1800022480.0,"kind":"strangers","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800022538.0,"refused_at":1800022478.0,"abandoned":true}],"seats":[{"person":"east:3","name":"🎈🐸","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800022480.0}','{"secret":"04iKr5yfByPzbQCcfIBq3Y/SXmy3jgB/qumjL64EAe4=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022508.0);
INSERT INTO "tables" VALUES('4e175781cebe57d6',28,'over',1800022482.0,1800022572.0,NULL,NULL,'{"id":"4e175781cebe57d6","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"316efa8da71c02c008c0005c9289ccb9bb3f849ff028923e4c4b6952b77d6f84","touched":1800022572.0,"kind":"strangers","showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"pictured":true,"page":2,"message":"486","posted_at":1800022576.0,"revision":6,"turn":4,"shown_at":1800022576.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800022576.0},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":2,"message":"494","posted_at":1800022577.0,"revision":6,"turn":4,"shown_at":1800022577.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800022576.0}],"seats":[{"person":"west:2","name":"🌵🦊","place":"west:2/dm","told":1,"had_a_way":true},{"person":"east:0","name":"👑🐳","place":"east:0/dm","told":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,3],[1,3]],[[1,2],[2,6]]],"begun_at":1800022492.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,5,5,6,6],[1,2,3,4,5]],"found":2,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"45d6842206171c6aeb3d63436b35205ca182a653c575f652a5859d25e149e704","balances":[649,709],"ratings":{"1":[834,951],"0":[984,873]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":1,"false_bids":0,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":null}},"night":{"tally":{"west:2":{"name":"🌵🦊","wins":0,"chips":-50},"east:0":{"name":"👑🐳","wins":1,"chips":49}},"offer":{"person":"west:2","until":1800022880.0}},"page":2,"revision":6,"turn":4,"turn_at":1800022572.0,"page_turn":3}','{"secret":"RdaEIgYXHGrrPWNDazUgXKGCplPFdfZSpYWdJeFJ5wQ=","cups":[[],[]],"drawn":18,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022580.0);
INSERT INTO "tables" VALUES('62d893243c7ecb88',6,'closed',1800022484.0,1800022492.0,NULL,NULL,'{"id":"62d893243c7ecb88","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"96c2ea02fe897e0107124f0dfd0cb730710f14d619aca980c766569888d49b06","touched":1800022492.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800022492.0}','{"secret":"Bv4I1kLMB9T0Cl88NZ6bVS2FqLDuwzUJjQdpuJ/gJvU=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022492.0);
INSERT INTO "tables" VALUES('5ecb162f5e2ca4b0',5,'closed',1800022549.0,1800022550.0,NULL,NULL,'{"id":"5ecb162f5e2ca4b0","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"023a71b2ed8db739f01047ea92ab55e4da299c732efc9e718bc1504b9a8dc73c","touched":1800022550.0,"kind":"strangers","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800022606.0,"refused_at":1800022549.0,"abandoned":true}],"seats":[{"person":"west:3","name":"🧢🐧","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800022550.0}','{"secret":"VWLSu4lw74HImFQctGUligAMu2rtBkd2XJ7UL+afbGk=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022576.0);
INSERT INTO "tables" VALUES('384eb7868a1ba5ab',4,'closed',1800022560.0,1800022562.0,NULL,NULL,'{"id":"384eb7868a1ba5ab","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"138900b8a8621de722b600e4af83b3b365083a1f0379ff2ac9eae2f09577ee02","touched":1800022562.0,"kind":"strangers","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800022620.0,"refused_at":1800022560.0,"abandoned":true}],"seats":[{"person":"east:3","name":"🔥🦉","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800022562.0}','{"secret":"74fj6uHrjP7m5zr2i6Vt9XXU6FIHfcCSWWbgKhj2I7w=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022590.0);
INSERT INTO "tables" VALUES('7df02cd3a1a21e2a',3,'closed',1800022580.0,1800022580.0,NULL,NULL,'{"id":"7df02cd3a1a21e2a","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"aaa128fed2ef79320729894401c3912c5d21bd735db0838b8457264dfccad986","touched":1800022580.0,"kind":"solo","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800022610.0,"refused_at":1800022580.0,"abandoned":true}],"seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"6d1e7b2eae69a224"},"revision":1,"turn":1,"turn_at":1800022580.0}','{"secret":"HpSb2aQEXQUwSN86JHTFfWMkbab3NiedpyppATpX/n4=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022762.0);
INSERT INTO "tables" VALUES('21184a66358b3a32',8,'closed',1800022712.0,1800022826.0,NULL,NULL,'{"id":"21184a66358b3a32","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"a0f9f5a672e075494786511be95d77d4dd8c8e70ebf09f9f033d03984aafe04e","touched":1800022826.0,"kind":"strangers","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"reposts":1,"wait_until":1800022888.0,"refused_at":1800022768.0,"abandoned":true}],"seats":[{"person":"east:3","name":"🍀🦈","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":3,"turn":1,"turn_at":1800022826.0}','{"secret":"YteGD8H6TD2CPoy2tSSW19frpuQunJYuqzWremYGAcQ=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022828.0);
INSERT INTO "tables" VALUES('ee34cff4dc9ff5c7',7,'lobby',1800022750.0,NULL,1802614820.0,NULL,'{"id":"ee34cff4dc9ff5c7","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"d3437ece34d105ded823f9f0dfb60ea2b547c805e2578afa30b71b81592c4813","touched":1800022820.0,"kind":"solo","showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"message":"1152","posted_at":1800023140.0,"revision":2,"turn":0,"shown_at":1800022772.0,"reposts":1,"reposted":1,"asked_at":1800023140.0,"sent":2}],"seats":[{"person":"east:0","name":"East0","place":"east:0/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:0/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{},"revision":2}','{"secret":"aPRRmNvdYFnfZ/g5dKQSoN3D87teeYhNx093H0AwOx0=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023140.0);
INSERT INTO "tables" VALUES('6d1e7b2eae69a224',2,'closed',1800022762.0,1800022762.0,NULL,NULL,'{"id":"6d1e7b2eae69a224","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"373b501ed3402305ea70416c7db1af7450eb0f932a4d14c174d4b0ceefa635c5","touched":1800022762.0,"kind":"solo","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800022792.0,"refused_at":1800022762.0,"abandoned":true}],"seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"revision":1,"turn":1,"turn_at":1800022762.0}','{"secret":"wm8Jiy/bY22RN6+Xn/IqUl7MP4arycAN0ADEWGs4CSg=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022762.0);
INSERT INTO "tables" VALUES('65531dda3f8b1acd',6,'closed',1800022816.0,1800022820.0,NULL,NULL,'{"id":"65531dda3f8b1acd","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"727f0050446fb9dfa9aa4a4593f94d6b007b01d3d410688f969930b179a4b4d9","touched":1800022820.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800022820.0}','{"secret":"cOkPeMzr9xLO+DSMHfjo8f3WzmtgiqL2dtLPcQKtTEE=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022820.0);
INSERT INTO "tables" VALUES('9726a15fab3ce7cb',4,'closed',1800022828.0,1800022830.0,NULL,NULL,'{"id":"9726a15fab3ce7cb","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"31ba7c7cdd588be72e500791967a7e6a8173d2b8f64804ddb141494374fb78fc","touched":1800022830.0,"kind":"strangers","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800022888.0,"refused_at":1800022828.0,"abandoned":true}],"seats":[{"person":"east:3","name":"🎓🐙","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800022830.0}','{"secret":"UogHoJJRGNxTO+/6RyB3IkzAbOVkGgBBjFjGef1E200=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022858.0);
INSERT INTO "tables" VALUES('a970009790808893',31,'over',1800022834.0,1800023042.0,NULL,NULL,'{"id":"a970009790808893","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"00aa2d4de221eb449386540c94e1415a310346dff8861fdeb8099cd6aec6f852","touched":1800023042.0,"kind":"strangers","showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"pictured":true,"page":2,"message":"1053","posted_at":1800023046.0,"revision":7,"turn":6,"shown_at":1800023046.0,"reposts":3,"reposted":3,"sent":7,"wait_until":1800023046.0},{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"pictured":true,"page":2,"message":"1071","posted_at":1800023054.0,"revision":7,"turn":6,"shown_at":1800023054.0,"reposts":3,"reposted":3,"sent":7,"wait_until":1800023046.0}],"seats":[{"person":"west:2","name":"🍋🦉","place":"west:2/dm","missed":1,"missed_since":1800022980.0,"told":1,"dawdled":true,"had_a_way":true},{"person":"east:2","name":"🔥🐸","place":"east:2/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,5],[3,5]]],"begun_at":1800022948.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":7,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,1,4,5],[2,2,3,4,4]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"025d5ff2043867c2a633803ae849de65a6f5e81522b98219ef058fdbacf94d2f","balances":[348,309],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":2,"false_bids":2,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":{"seat":0,"round":1,"bid":{"type":"bid","quantity":4,"face":6,"sole":false},"short":4},"call":null}},"night":{"tally":{"west:2":{"name":"🍋🦉","wins":1,"chips":49},"east:2":{"name":"🔥🐸","wins":0,"chips":-50}}},"page":2,"revision":7,"turn":6,"turn_at":1800023042.0,"page_turn":5}','{"secret":"Al1f8gQ4Z8KmM4A66EneZab16BUiuYIZ7wWP26z5TS8=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023054.0);
INSERT INTO "tables" VALUES('0b6599eb04696d80',9,'closed',1800022916.0,1800022948.0,NULL,NULL,'{"id":"0b6599eb04696d80","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"cfb2301232e973182f9ccc969464a55d49566ea2b3aef7236010cc727a96c651","touched":1800022948.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800022948.0}','{"secret":"Cu8xY2YlIH8qIxjSywYwsvFSsReHvaoz0E8EEnNm5pc=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800022948.0);
INSERT INTO "tables" VALUES('1b2939254b473695',8,'closed',1800022924.0,1800022996.0,NULL,NULL,'{"id":"1b2939254b473695","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"9f7b9f9e6b52741bb3d075cf3100d11014f82010bed2f6b9c572d2bf6fb56e87","touched":1800022996.0,"kind":"strangers","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800023092.0,"refused_at":1800022924.0,"abandoned":true}],"seats":[{"person":"east:3","name":"👒🦀","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":3,"turn":1,"turn_at":1800022996.0}','{"secret":"B+YED3SpPPcmenzXdVhNrNfl3N9TjYOlayBjwjM+7+k=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023008.0);
INSERT INTO "tables" VALUES('023132a25b123523',6,'closed',1800022960.0,1800023408.0,NULL,NULL,'{"id":"023132a25b123523","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"bba289f5d5c24cbb7ffc2731f581b9b546989fb33b1273ba3451c48fa803dc74","touched":1800023408.0,"kind":"strangers","showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"message":"1000","posted_at":1800022960.0,"revision":4,"turn":1,"shown_at":1800023408.0,"sent":1}],"seats":[{"person":"west:0","name":"🌵🐳","place":"west:0/dm","had_a_way":true}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":4,"turn":1,"turn_at":1800023408.0}','{"secret":"n7lx5X43OyuA9a1FUmGxUKHHXVir5ZnPIk5KV/iGDcw=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023408.0);
INSERT INTO "tables" VALUES('a2bedc7847cd7b02',105,'over',1800023050.0,1800023342.0,1800023736.0,NULL,'{"id":"a2bedc7847cd7b02","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3},"seal":"2eb26f5556779793893ad3d6316ed6833bfd0bd33aee7850e96409eb8872212d","touched":1800023342.0,"kind":"linked","showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","quiet":true,"page":3,"posted_at":1800023190.0,"shown_at":1800023190.0,"reposts":1,"reposted":1,"sent":5,"litter":["1199"],"wait_until":1800023736.0,"refused_at":1800023256.0},{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":5,"message":"1285","posted_at":1800023346.0,"revision":14,"turn":11,"shown_at":1800023346.0,"reposts":4,"reposted":4,"sent":13,"wait_until":1800023346.0},{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"guest":true,"pictured":true,"page":5,"message":"1307","posted_at":1800023351.0,"revision":14,"turn":11,"shown_at":1800023351.0,"sent":4,"wait_until":1800023346.0}],"seats":[{"person":"east:2","name":"East2","place":"east:chat1","told":2,"whispered":2,"dawdled":true,"had_a_way":true},{"person":"west:2","name":"West2","place":"west:chat1","told":4,"dawdled":true,"had_a_way":true},{"person":"west:0","name":"West0","place":"west:chat1","missed_since":1800023060.0,"told":4,"moderates":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,2,0],"opener":2,"turn":null,"round":5,"calls":[],"out":[0,2],"ones_off":false,"palifico":false,"had_palifico":[0,2],"penalties":[],"level":[]},"opening":[[[3,6],[3,5],[5,6]]],"begun_at":1800023056.0,"throw":5,"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,2,1],"opener":2,"turn":1,"round":4,"calls":[{"seat":2,"move":{"type":"bid","quantity":2,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":true,"had_palifico":[0,2],"penalties":[],"level":[]},"reveal":{"cups":[[],[2,3],[1]],"found":1,"loser":2},"left":[0,2,0]}},"result":{"reason":"won","secret":"909da9046cf19b983f45314d6e7b3937cf30216c34fec6ebc9fb93170f0672a2","balances":[9,930,149],"facts":{"habits":[{"bids":2,"false_bids":2,"calls":0,"right_calls":0},{"bids":1,"false_bids":0,"calls":3,"right_calls":3},{"bids":1,"false_bids":1,"calls":1,"right_calls":0}],"history":[[2,2,2],[1,2,2],[0,2,2],[0,2,1],[0,2,0]],"bluff":null,"call":{"seat":1,"round":2,"bid":{"type":"bid","quantity":2,"face":1,"sole":false},"short":1}}},"night":{"tally":{"east:0":{"name":"East0","wins":0,"chips":-300},"west:0":{"name":"West0","wins":0,"chips":-600},"west:1":{"name":"West1","wins":1,"chips":1455},"east:1":{"name":"East1","wins":0,"chips":-300},"east:2":{"name":"East2","wins":0,"chips":-600},"west:2":{"name":"West2","wins":1,"chips":282}},"rematch":"b7d312e6bdf58d53"},"page":5,"revision":14,"turn":11,"turn_at":1800023342.0,"page_turn":10}','{"secret":"kJ2pBGzxm5g/RTFNbns5N88wIWw0/sbryfuTFw8GcqI=","cups":[[],[],[]],"drawn":24,"picked":[],"handed":[],"unsure":{},"code":"hh4un76ymdj9","code_until":1800023654.0}',2,1800023496.0);
INSERT INTO "tables" VALUES('6bf659ee600abedf',6,'closed',1800023054.0,1800023114.0,NULL,NULL,'{"id":"6bf659ee600abedf","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"6c4c9e1b4ed84472b24386bdcb7e2c88b4352996270b839df7681b4e99d57d8d","touched":1800023114.0,"kind":"strangers","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800023294.0,"refused_at":1800023054.0,"abandoned":true}],"seats":[{"person":"west:3","name":"🧢🦉","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800023114.0}','{"secret":"W0jtjXaIyk0PR+j7KXbyYSdswDL5aLjGzZ5KtkoixGg=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023174.0);
INSERT INTO "tables" VALUES('6b7acd2fa0a4dd2d',4,'closed',1800023132.0,1800023134.0,NULL,NULL,'{"id":"6b7acd2fa0a4dd2d","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"1eb6d5dd4afb79428b88e03b73d6ebc12abe194f8de9cc420be798025a22737f","touched":1800023134.0,"kind":"strangers","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800023192.0,"refused_at":1800023132.0,"abandoned":true}],"seats":[{"person":"east:3","name":"🎈🐳","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800023134.0}','{"secret":"0/IHdl0Zus0Ou1mgjO8peEM1oO7Xd6jgfjDdX4N842k=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023162.0);
INSERT INTO "tables" VALUES('b581cea558338eb9',4,'closed',1800023182.0,1800023202.0,NULL,NULL,'{"id":"b581cea558338eb9","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"086b52c74d8d445e36bbf9aa3097019f55fb47021b691ad74fed612f6d966ee1","touched":1800023202.0,"kind":"strangers","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800023242.0,"refused_at":1800023182.0,"abandoned":true}],"seats":[{"person":"west:3","name":"🧢🐌","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800023202.0}','{"secret":"ev7uYOtJmrR7cPN0y8CdrnhTwa/1Y7np5b9LsKUhNqI=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023212.0);
INSERT INTO "tables" VALUES('f2ade6bf2547445d',3,'lobby',1800023490.0,NULL,1802615490.0,NULL,'{"id":"f2ade6bf2547445d","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"3f7421c0b9be61ad153c24a6d407ff45d920e6e39be41b19a7c9fa3f79bd08d0","touched":1800023490.0,"kind":"solo","showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"message":"1353","posted_at":1800023493.0,"revision":0,"turn":0,"shown_at":1800023493.0,"sent":1}],"seats":[{"person":"west:2","name":"West2","place":"west:2/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:2/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{}}','{"secret":"hyMoFv2+TsswcPmWOOEo/u/benkn9XZ2IR9wISlXRmQ=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023493.0);
INSERT INTO "tables" VALUES('96d8d1a8ea8160b5',4,'closed',1800023490.0,1800023492.0,NULL,NULL,'{"id":"96d8d1a8ea8160b5","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"5964d5d91edbab579b8fa8306738f8d2111109a6f4019aef593dc15caa335ef4","touched":1800023492.0,"kind":"strangers","showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"message":"1346","posted_at":1800023492.0,"revision":3,"turn":1,"shown_at":1800023492.0,"sent":1}],"lobby":{},"play":{},"result":{"reason":"empty"},"night":{},"revision":3,"turn":1,"turn_at":1800023492.0}','{"secret":"ZEKa2XqlDHXtieFDxR+WFK4JoizfA4lgrHmUdJQ38e4=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023492.0);
INSERT INTO "tables" VALUES('75aba0cfacf45822',3,'closed',1800023492.0,1800023494.0,1800023522.0,NULL,'{"id":"75aba0cfacf45822","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"c345bdde0912a65ae8446a7e6e091bbc28ef28b9772688d43223202508d22b1c","touched":1800023494.0,"kind":"strangers","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800023522.0,"refused_at":1800023492.0}],"seats":[{"person":"east:3","name":"🎩🐌","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800023494.0}','{"secret":"jZiYB+x51mIQ5PFGqI66nDd5EW754ta7TwIiwZ9Qlrg=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023494.0);
INSERT INTO "tables" VALUES('c1f0d84edf6c2ffc',2,'closed',1800023494.0,1800023494.0,NULL,NULL,'{"id":"c1f0d84edf6c2ffc","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"fe0ec2925e2203d9e68199974ebd25ac0b0e8bb5d0f07477a37c05766f8f72d3","touched":1800023494.0,"kind":"solo","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800023524.0,"refused_at":1800023494.0,"abandoned":true}],"seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"revision":1,"turn":1,"turn_at":1800023494.0}','{"secret":"dudGczOfL5Nfm/nQ8iOHj5GUGDQvX1XDhzu8t/G79fA=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023494.0);
INSERT INTO "tables" VALUES('1f71e82fd9529462',8,'playing',1800023494.0,NULL,1800023500.0,NULL,'{"id":"1f71e82fd9529462","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3},"seal":"f004a73106e151a171d428f3dfe48466347d4078568e7596d7bc6c350422b48d","touched":1800023496.0,"kind":"linked","showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","page":1,"posted_at":1800023496.0,"turn":0,"shown_at":1800023494.0,"sent":2,"litter":["1361"],"wait_until":1800023500.0},{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"page":1,"posted_at":1800023494.0,"turn":0,"shown_at":1800023494.0,"sent":1,"wait_until":1800023500.0}],"seats":[{"person":"west:1","name":"West1","place":"west:chat0"},{"person":"east:0","name":"East0","place":"east:chat0","moderates":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,5],[2,5]],[[4,6],[6,6]]],"begun_at":1800023496.0,"rated":true,"throw":1},"result":{},"night":{"tally":{"west:3":{"name":"West3","wins":1,"chips":-3},"east:3":{"name":"East3","wins":1,"chips":-343},"east:0":{"name":"East0","wins":0,"chips":-340},"east:2":{"name":"East2","wins":1,"chips":1706},"east:1":{"name":"East1","wins":1,"chips":-183},"west:0":{"name":"West0","wins":0,"chips":-300},"west:1":{"name":"West1","wins":0,"chips":-300},"west:2":{"name":"West2","wins":0,"chips":-300}}},"page":1,"revision":2,"turn":1,"turn_at":1800023496.0,"page_turn":1}','{"secret":"uR2wPCTBynzLeZFdr8CrRgzAifElSI3TB248gXbDTno=","cups":[[1,5],[5,6]],"drawn":12,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023496.0);
INSERT INTO "tables" VALUES('b7d312e6bdf58d53',4,'playing',1800023494.0,NULL,1800023500.0,NULL,'{"id":"b7d312e6bdf58d53","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"02aa1003561604cabce5a97704e1ec23c6b25d09a477af40840259e1ede6077c","touched":1800023496.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","page":1,"posted_at":1800023494.0,"turn":0,"shown_at":1800023494.0,"sent":1,"wait_until":1800023500.0}],"seats":[{"person":"west:0","name":"West0","place":"west:chat1","moderates":true},{"person":"west:1","name":"West1","place":"west:chat1"}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,5],[2,6]]],"begun_at":1800023496.0,"rated":true,"throw":1},"result":{},"night":{"tally":{"east:0":{"name":"East0","wins":0,"chips":-300},"west:0":{"name":"West0","wins":0,"chips":-600},"west:1":{"name":"West1","wins":1,"chips":1455},"east:1":{"name":"East1","wins":0,"chips":-300},"east:2":{"name":"East2","wins":0,"chips":-600},"west:2":{"name":"West2","wins":1,"chips":282}}},"page":1,"revision":2,"turn":1,"turn_at":1800023496.0,"page_turn":1}','{"secret":"10L1RvGMtbsemeBVjDFPQ9Ju2NkChjMSSzv7OxtnrWM=","cups":[[1,1,3,4,4],[1,2,2,3,6]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800023496.0);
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
CREATE INDEX standings_person ON standings (person);
CREATE INDEX standings_rating ON standings (community, rating DESC, person);
CREATE INDEX standings_wins ON standings (community, wins DESC, person);
CREATE INDEX standings_chips ON standings (community, chips DESC, person)
    ;
COMMIT;
