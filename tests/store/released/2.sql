BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-8000,8);
INSERT INTO "accounts" VALUES('east:0',709,5);
INSERT INTO "accounts" VALUES('west:0',625,4);
INSERT INTO "accounts" VALUES('east:2',350,4);
INSERT INTO "accounts" VALUES('east:1',310,5);
INSERT INTO "accounts" VALUES('east:3',3015,7);
INSERT INTO "accounts" VALUES('west:2',725,4);
INSERT INTO "accounts" VALUES('west:1',723,8);
INSERT INTO "accounts" VALUES('west:3',723,8);
INSERT INTO "accounts" VALUES('pot:e89ac9bc9570714c',0,4);
INSERT INTO "accounts" VALUES('pot:2135eeeb0b315112',0,5);
INSERT INTO "accounts" VALUES('pot:f11b1bfaef8fc0f9',0,10);
INSERT INTO "accounts" VALUES('house',70,7);
INSERT INTO "accounts" VALUES('pot:eedd36ad451a0ee1',0,4);
INSERT INTO "accounts" VALUES('pot:6e46710b668f0d63',0,4);
INSERT INTO "accounts" VALUES('pot:7dd91ec14555c747',100,2);
INSERT INTO "accounts" VALUES('pot:299fb77f13177467',0,3);
INSERT INTO "accounts" VALUES('pot:bbb9471aec3a69e2',0,4);
INSERT INTO "accounts" VALUES('pot:c7506a0ce3e1002d',0,4);
INSERT INTO "accounts" VALUES('pot:d028c13697a823db',50,2);
INSERT INTO "accounts" VALUES('pot:80b25ca823105ce4',600,2);
CREATE TABLE endings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        page INTEGER NOT NULL,
        ending TEXT NOT NULL,
        PRIMARY KEY (table_id, page)
    );
INSERT INTO "endings" VALUES('2135eeeb0b315112',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"left":[1,1,1],"opener":1,"turn":2,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":2,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[4],[4],[3]],"found":0,"loser":1},"left":[1,0,1]}');
INSERT INTO "endings" VALUES('f11b1bfaef8fc0f9',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,2,2,2,2,2,2],"opener":2,"turn":2,"round":1,"calls":[{"seat":6,"move":{"type":"leave","seat":6},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":null,"left":[2,2,2,2,2,2,0,2]}');
INSERT INTO "endings" VALUES('2135eeeb0b315112',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"left":[1,0,1],"opener":2,"turn":0,"round":2,"calls":[{"seat":2,"move":{"type":"sum","total":5},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2],[],[4]],"found":6,"loser":0},"left":[0,0,1]}');
INSERT INTO "endings" VALUES('f11b1bfaef8fc0f9',2,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,2,2,2,2,0,2],"opener":2,"turn":3,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":10,"face":6,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[6],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,4],[3,4],[2,5],[1,3],[4,6],[2,6],[],[1,4]],"found":4,"loser":2},"left":[2,2,1,2,2,2,0,2]}');
INSERT INTO "endings" VALUES('3d157db668f68869',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":3,"turn":2,"round":1,"calls":[{"seat":3,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":3,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[3],[5],[2],[1]],"found":1,"loser":1},"left":[1,0,1,1]}');
INSERT INTO "endings" VALUES('e89ac9bc9570714c',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":5,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[4,4,5,5,5],[2,2,4,4,4]],"found":3,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('3d157db668f68869',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,1,1],"opener":2,"turn":3,"round":2,"calls":[{"seat":2,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[5],[],[3],[2]],"found":0,"loser":2},"left":[1,0,0,1]}');
INSERT INTO "endings" VALUES('eedd36ad451a0ee1',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,3,3,5,6],[1,1,3,4,6]],"found":3,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('f11b1bfaef8fc0f9',3,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,1,2,2,2,0,2],"opener":2,"turn":7,"round":2,"calls":[{"seat":2,"move":{"type":"bid","quantity":5,"face":6,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"bid","quantity":9,"face":6,"sole":false},"timed_out":false},{"seat":4,"move":{"type":"bid","quantity":11,"face":6,"sole":false},"timed_out":false},{"seat":5,"move":{"type":"bid","quantity":13,"face":6,"sole":false},"timed_out":false},{"seat":7,"move":{"type":"liar"},"timed_out":false}],"out":[6],"ones_off":false,"palifico":true,"had_palifico":[2]},"reveal":{"cups":[[4,5],[2,5],[5],[3,4],[2,2],[2,5],[],[2,5]],"found":0,"loser":5},"left":[2,2,1,2,2,1,0,2]}');
INSERT INTO "endings" VALUES('f11b1bfaef8fc0f9',4,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,1,2,2,1,0,2],"opener":5,"turn":5,"round":3,"calls":[{"seat":7,"move":{"type":"leave","seat":7},"timed_out":false}],"out":[6],"ones_off":false,"palifico":true,"had_palifico":[2,5]},"reveal":null,"left":[2,2,1,2,2,1,0,0]}');
INSERT INTO "endings" VALUES('3d157db668f68869',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,1],"opener":3,"turn":0,"round":3,"calls":[{"seat":3,"move":{"type":"sum","total":3},"timed_out":false},{"seat":0,"move":{"type":"sum","total":8},"timed_out":false},{"seat":3,"move":{"type":"sum","total":9},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1,2],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1],[],[],[6]],"found":7,"loser":3},"left":[1,0,0,0]}');
INSERT INTO "endings" VALUES('f11b1bfaef8fc0f9',5,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,1,2,2,1,0,0],"opener":5,"turn":0,"round":3,"calls":[{"seat":5,"move":{"type":"bid","quantity":1,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[6,7],"ones_off":false,"palifico":true,"had_palifico":[2,5]},"reveal":{"cups":[[3,5],[1,6],[3],[3,4],[4,6],[1],[],[]],"found":2,"loser":0},"left":[1,2,1,2,2,1,0,0]}');
INSERT INTO "endings" VALUES('f11b1bfaef8fc0f9',6,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,2,1,2,2,1,0,0],"opener":0,"turn":1,"round":4,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[6,7],"ones_off":false,"palifico":true,"had_palifico":[2,5,0]},"reveal":{"cups":[[5],[3,6],[2],[5,5],[4,4],[3],[],[]],"found":0,"loser":0},"left":[0,2,1,2,2,1,0,0]}');
INSERT INTO "endings" VALUES('f11b1bfaef8fc0f9',7,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,2,1,2,2,1,0,0],"opener":1,"turn":3,"round":5,"calls":[{"seat":1,"move":{"type":"bid","quantity":6,"face":3,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"bid","quantity":6,"face":5,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"exact"},"timed_out":false}],"out":[6,7,0],"ones_off":false,"palifico":false,"had_palifico":[2,5,0]},"reveal":{"cups":[[],[2,5],[3],[3,5],[1,1],[3],[],[]],"found":4,"loser":3},"left":[0,2,1,1,2,1,0,0]}');
INSERT INTO "endings" VALUES('33c495b17a547bfe',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":6},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[4],[1]],"found":5,"loser":0},"left":[0,1]}');
INSERT INTO "endings" VALUES('f11b1bfaef8fc0f9',8,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,2,1,1,2,1,0,0],"opener":3,"turn":4,"round":6,"calls":[{"seat":3,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":4,"move":{"type":"liar"},"timed_out":false}],"out":[6,7,0],"ones_off":false,"palifico":true,"had_palifico":[2,5,0,3]},"reveal":{"cups":[[],[5,6],[5],[3],[3,6],[6],[],[]],"found":3,"loser":4},"left":[0,2,1,1,1,1,0,0]}');
INSERT INTO "endings" VALUES('f11b1bfaef8fc0f9',9,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,2,1,1,1,1,0,0],"opener":4,"turn":1,"round":7,"calls":[{"seat":4,"move":{"type":"bid","quantity":2,"face":3,"sole":false},"timed_out":false},{"seat":5,"move":{"type":"bid","quantity":3,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[6,7,0],"ones_off":false,"palifico":true,"had_palifico":[2,5,0,3,4]},"reveal":{"cups":[[],[3,3],[1],[6],[3],[6],[],[]],"found":3,"loser":1},"left":[0,1,1,1,1,1,0,0]}');
INSERT INTO "endings" VALUES('f11b1bfaef8fc0f9',10,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,1,1,1,1,1,0,0],"opener":1,"turn":2,"round":8,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[6,7,0],"ones_off":false,"palifico":true,"had_palifico":[2,5,0,3,4,1]},"reveal":{"cups":[[],[3],[2],[5],[6],[3],[],[]],"found":1,"loser":1},"left":[0,0,1,1,1,1,0,0]}');
INSERT INTO "endings" VALUES('6e46710b668f0d63',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":9,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,5,6,6,6],[1,2,3,4,6]],"found":2,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('f11b1bfaef8fc0f9',11,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,0,1,1,1,1,0,0],"opener":2,"turn":3,"round":9,"calls":[{"seat":2,"move":{"type":"bid","quantity":2,"face":4,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[6,7,0,1],"ones_off":false,"palifico":false,"had_palifico":[2,5,0,3,4,1]},"reveal":{"cups":[[],[],[1],[3],[4],[6],[],[]],"found":2,"loser":3},"left":[0,0,1,0,1,1,0,0]}');
INSERT INTO "endings" VALUES('299fb77f13177467',1,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"claim","hand":"high-die"},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[3,3,4,6,6],[]],"found":2,"loser":1},"left":[1,0]}');
INSERT INTO "endings" VALUES('f11b1bfaef8fc0f9',12,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,0,1,0,1,1,0,0],"opener":4,"turn":4,"round":10,"calls":[{"seat":4,"move":{"type":"bid","quantity":2,"face":5,"sole":false},"timed_out":false},{"seat":5,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":4,"move":{"type":"liar"},"timed_out":false}],"out":[6,7,0,1,3],"ones_off":false,"palifico":false,"had_palifico":[2,5,0,3,4,1]},"reveal":{"cups":[[],[],[6],[],[2],[6],[],[]],"found":2,"loser":2},"left":[0,0,0,0,1,1,0,0]}');
INSERT INTO "endings" VALUES('f11b1bfaef8fc0f9',13,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,0,0,0,1,1,0,0],"opener":4,"turn":5,"round":11,"calls":[{"seat":4,"move":{"type":"bid","quantity":1,"face":5,"sole":false},"timed_out":false},{"seat":5,"move":{"type":"liar"},"timed_out":false}],"out":[6,7,0,1,3,2],"ones_off":false,"palifico":false,"had_palifico":[2,5,0,3,4,1]},"reveal":{"cups":[[],[],[],[],[6],[3],[],[]],"found":0,"loser":4},"left":[0,0,0,0,0,1,0,0]}');
INSERT INTO "endings" VALUES('bbb9471aec3a69e2',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,4,5,6,6],[1,3,4,4,5]],"found":2,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('c7506a0ce3e1002d',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,3,3,4,5],[2,3,4,5,6]],"found":3,"loser":1},"left":[5,5]}');
CREATE TABLE houses (community TEXT PRIMARY KEY, rules TEXT NOT NULL);
INSERT INTO "houses" VALUES('east:chat0','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('west:chat1','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('east:chat1','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":true}');
INSERT INTO "houses" VALUES('west:chat0','{"language":null,"game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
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
INSERT INTO "ledger" VALUES('east:0',1,1800014400.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',2,1800014400.0,'welcome',NULL,-1000,-2000);
INSERT INTO "ledger" VALUES('west:0',1,1800014400.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',3,1800014440.0,'welcome',NULL,-1000,-3000);
INSERT INTO "ledger" VALUES('east:2',1,1800014440.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',4,1800014440.0,'welcome',NULL,-1000,-4000);
INSERT INTO "ledger" VALUES('east:1',1,1800014440.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',5,1800014448.0,'welcome',NULL,-1000,-5000);
INSERT INTO "ledger" VALUES('east:3',1,1800014448.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',6,1800014488.0,'welcome',NULL,-1000,-6000);
INSERT INTO "ledger" VALUES('west:2',1,1800014488.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',7,1800014488.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('west:1',1,1800014488.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',8,1800014490.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('west:3',1,1800014490.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:0',2,1800014493.0,'stake','e89ac9bc9570714c',-50,950);
INSERT INTO "ledger" VALUES('pot:e89ac9bc9570714c',1,1800014493.0,'stake','e89ac9bc9570714c',50,50);
INSERT INTO "ledger" VALUES('west:1',2,1800014493.0,'stake','e89ac9bc9570714c',-50,950);
INSERT INTO "ledger" VALUES('pot:e89ac9bc9570714c',2,1800014493.0,'stake','e89ac9bc9570714c',50,100);
INSERT INTO "ledger" VALUES('east:1',2,1800014497.0,'stake','2135eeeb0b315112',-40,960);
INSERT INTO "ledger" VALUES('pot:2135eeeb0b315112',1,1800014497.0,'stake','2135eeeb0b315112',40,40);
INSERT INTO "ledger" VALUES('east:0',2,1800014497.0,'stake','2135eeeb0b315112',-40,960);
INSERT INTO "ledger" VALUES('pot:2135eeeb0b315112',2,1800014497.0,'stake','2135eeeb0b315112',40,80);
INSERT INTO "ledger" VALUES('east:3',2,1800014497.0,'stake','2135eeeb0b315112',-40,960);
INSERT INTO "ledger" VALUES('pot:2135eeeb0b315112',3,1800014497.0,'stake','2135eeeb0b315112',40,120);
INSERT INTO "ledger" VALUES('east:0',3,1800014503.0,'stake','f11b1bfaef8fc0f9',-300,660);
INSERT INTO "ledger" VALUES('pot:f11b1bfaef8fc0f9',1,1800014503.0,'stake','f11b1bfaef8fc0f9',300,300);
INSERT INTO "ledger" VALUES('east:2',2,1800014503.0,'stake','f11b1bfaef8fc0f9',-300,700);
INSERT INTO "ledger" VALUES('pot:f11b1bfaef8fc0f9',2,1800014503.0,'stake','f11b1bfaef8fc0f9',300,600);
INSERT INTO "ledger" VALUES('east:1',3,1800014503.0,'stake','f11b1bfaef8fc0f9',-300,660);
INSERT INTO "ledger" VALUES('pot:f11b1bfaef8fc0f9',3,1800014503.0,'stake','f11b1bfaef8fc0f9',300,900);
INSERT INTO "ledger" VALUES('west:0',3,1800014503.0,'stake','f11b1bfaef8fc0f9',-300,650);
INSERT INTO "ledger" VALUES('pot:f11b1bfaef8fc0f9',4,1800014503.0,'stake','f11b1bfaef8fc0f9',300,1200);
INSERT INTO "ledger" VALUES('west:2',2,1800014503.0,'stake','f11b1bfaef8fc0f9',-300,700);
INSERT INTO "ledger" VALUES('pot:f11b1bfaef8fc0f9',5,1800014503.0,'stake','f11b1bfaef8fc0f9',300,1500);
INSERT INTO "ledger" VALUES('east:3',3,1800014503.0,'stake','f11b1bfaef8fc0f9',-300,660);
INSERT INTO "ledger" VALUES('pot:f11b1bfaef8fc0f9',6,1800014503.0,'stake','f11b1bfaef8fc0f9',300,1800);
INSERT INTO "ledger" VALUES('west:1',3,1800014503.0,'stake','f11b1bfaef8fc0f9',-300,650);
INSERT INTO "ledger" VALUES('pot:f11b1bfaef8fc0f9',7,1800014503.0,'stake','f11b1bfaef8fc0f9',300,2100);
INSERT INTO "ledger" VALUES('west:3',2,1800014503.0,'stake','f11b1bfaef8fc0f9',-300,700);
INSERT INTO "ledger" VALUES('pot:f11b1bfaef8fc0f9',8,1800014503.0,'stake','f11b1bfaef8fc0f9',300,2400);
INSERT INTO "ledger" VALUES('pot:2135eeeb0b315112',4,1800014551.0,'won','2135eeeb0b315112',-118,2);
INSERT INTO "ledger" VALUES('east:3',4,1800014551.0,'won','2135eeeb0b315112',118,778);
INSERT INTO "ledger" VALUES('pot:2135eeeb0b315112',5,1800014551.0,'commission','2135eeeb0b315112',-2,0);
INSERT INTO "ledger" VALUES('house',1,1800014551.0,'commission','2135eeeb0b315112',2,2);
INSERT INTO "ledger" VALUES('west:3',3,1800018569.0,'stake','eedd36ad451a0ee1',-50,650);
INSERT INTO "ledger" VALUES('pot:eedd36ad451a0ee1',1,1800018569.0,'stake','eedd36ad451a0ee1',50,50);
INSERT INTO "ledger" VALUES('east:3',5,1800018569.0,'stake','eedd36ad451a0ee1',-50,728);
INSERT INTO "ledger" VALUES('pot:eedd36ad451a0ee1',2,1800018569.0,'stake','eedd36ad451a0ee1',50,100);
INSERT INTO "ledger" VALUES('pot:e89ac9bc9570714c',3,1800018573.0,'won','e89ac9bc9570714c',-99,1);
INSERT INTO "ledger" VALUES('west:1',4,1800018573.0,'won','e89ac9bc9570714c',99,749);
INSERT INTO "ledger" VALUES('pot:e89ac9bc9570714c',4,1800018573.0,'commission','e89ac9bc9570714c',-1,0);
INSERT INTO "ledger" VALUES('house',2,1800018573.0,'commission','e89ac9bc9570714c',1,3);
INSERT INTO "ledger" VALUES('pot:eedd36ad451a0ee1',3,1800018581.0,'won','eedd36ad451a0ee1',-99,1);
INSERT INTO "ledger" VALUES('west:3',4,1800018581.0,'won','eedd36ad451a0ee1',99,749);
INSERT INTO "ledger" VALUES('pot:eedd36ad451a0ee1',4,1800018581.0,'commission','eedd36ad451a0ee1',-1,0);
INSERT INTO "ledger" VALUES('house',3,1800018581.0,'commission','eedd36ad451a0ee1',1,4);
INSERT INTO "ledger" VALUES('east:1',4,1800018663.0,'stake','6e46710b668f0d63',-50,610);
INSERT INTO "ledger" VALUES('pot:6e46710b668f0d63',1,1800018663.0,'stake','6e46710b668f0d63',50,50);
INSERT INTO "ledger" VALUES('east:0',4,1800018663.0,'stake','6e46710b668f0d63',-50,610);
INSERT INTO "ledger" VALUES('pot:6e46710b668f0d63',2,1800018663.0,'stake','6e46710b668f0d63',50,100);
INSERT INTO "ledger" VALUES('pot:6e46710b668f0d63',3,1800018685.0,'won','6e46710b668f0d63',-99,1);
INSERT INTO "ledger" VALUES('east:0',5,1800018685.0,'won','6e46710b668f0d63',99,709);
INSERT INTO "ledger" VALUES('pot:6e46710b668f0d63',4,1800018685.0,'commission','6e46710b668f0d63',-1,0);
INSERT INTO "ledger" VALUES('house',4,1800018685.0,'commission','6e46710b668f0d63',1,5);
INSERT INTO "ledger" VALUES('east:2',3,1800018687.0,'stake','7dd91ec14555c747',-50,650);
INSERT INTO "ledger" VALUES('pot:7dd91ec14555c747',1,1800018687.0,'stake','7dd91ec14555c747',50,50);
INSERT INTO "ledger" VALUES('east:3',6,1800018687.0,'stake','7dd91ec14555c747',-50,678);
INSERT INTO "ledger" VALUES('pot:7dd91ec14555c747',2,1800018687.0,'stake','7dd91ec14555c747',50,100);
INSERT INTO "ledger" VALUES('west:2',3,1800018689.0,'stake','299fb77f13177467',-25,675);
INSERT INTO "ledger" VALUES('pot:299fb77f13177467',1,1800018689.0,'stake','299fb77f13177467',25,25);
INSERT INTO "ledger" VALUES('west:3',5,1800018689.0,'stake','299fb77f13177467',-25,724);
INSERT INTO "ledger" VALUES('pot:299fb77f13177467',2,1800018689.0,'stake','299fb77f13177467',25,50);
INSERT INTO "ledger" VALUES('pot:299fb77f13177467',3,1800018697.0,'won','299fb77f13177467',-50,0);
INSERT INTO "ledger" VALUES('west:2',4,1800018697.0,'won','299fb77f13177467',50,725);
INSERT INTO "ledger" VALUES('west:1',5,1800018713.0,'stake','bbb9471aec3a69e2',-50,699);
INSERT INTO "ledger" VALUES('pot:bbb9471aec3a69e2',1,1800018713.0,'stake','bbb9471aec3a69e2',50,50);
INSERT INTO "ledger" VALUES('west:3',6,1800018713.0,'stake','bbb9471aec3a69e2',-50,674);
INSERT INTO "ledger" VALUES('pot:bbb9471aec3a69e2',2,1800018713.0,'stake','bbb9471aec3a69e2',50,100);
INSERT INTO "ledger" VALUES('pot:f11b1bfaef8fc0f9',9,1800018757.0,'won','f11b1bfaef8fc0f9',-2337,63);
INSERT INTO "ledger" VALUES('east:3',7,1800018757.0,'won','f11b1bfaef8fc0f9',2337,3015);
INSERT INTO "ledger" VALUES('pot:f11b1bfaef8fc0f9',10,1800018757.0,'commission','f11b1bfaef8fc0f9',-63,0);
INSERT INTO "ledger" VALUES('house',5,1800018757.0,'commission','f11b1bfaef8fc0f9',63,68);
INSERT INTO "ledger" VALUES('pot:bbb9471aec3a69e2',3,1800018757.0,'won','bbb9471aec3a69e2',-99,1);
INSERT INTO "ledger" VALUES('west:3',7,1800018757.0,'won','bbb9471aec3a69e2',99,773);
INSERT INTO "ledger" VALUES('pot:bbb9471aec3a69e2',4,1800018757.0,'commission','bbb9471aec3a69e2',-1,0);
INSERT INTO "ledger" VALUES('house',6,1800018757.0,'commission','bbb9471aec3a69e2',1,69);
INSERT INTO "ledger" VALUES('west:1',6,1800018765.0,'stake','c7506a0ce3e1002d',-50,649);
INSERT INTO "ledger" VALUES('pot:c7506a0ce3e1002d',1,1800018765.0,'stake','c7506a0ce3e1002d',50,50);
INSERT INTO "ledger" VALUES('west:3',8,1800018765.0,'stake','c7506a0ce3e1002d',-50,723);
INSERT INTO "ledger" VALUES('pot:c7506a0ce3e1002d',2,1800018765.0,'stake','c7506a0ce3e1002d',50,100);
INSERT INTO "ledger" VALUES('west:0',4,1800018801.0,'stake','d028c13697a823db',-25,625);
INSERT INTO "ledger" VALUES('pot:d028c13697a823db',1,1800018801.0,'stake','d028c13697a823db',25,25);
INSERT INTO "ledger" VALUES('west:1',7,1800018801.0,'stake','d028c13697a823db',-25,624);
INSERT INTO "ledger" VALUES('pot:d028c13697a823db',2,1800018801.0,'stake','d028c13697a823db',25,50);
INSERT INTO "ledger" VALUES('pot:c7506a0ce3e1002d',3,1800018803.0,'won','c7506a0ce3e1002d',-99,1);
INSERT INTO "ledger" VALUES('west:1',8,1800018803.0,'won','c7506a0ce3e1002d',99,723);
INSERT INTO "ledger" VALUES('pot:c7506a0ce3e1002d',4,1800018803.0,'commission','c7506a0ce3e1002d',-1,0);
INSERT INTO "ledger" VALUES('house',7,1800018803.0,'commission','c7506a0ce3e1002d',1,70);
INSERT INTO "ledger" VALUES('east:1',5,1800018803.0,'stake','80b25ca823105ce4',-300,310);
INSERT INTO "ledger" VALUES('pot:80b25ca823105ce4',1,1800018803.0,'stake','80b25ca823105ce4',300,300);
INSERT INTO "ledger" VALUES('east:2',4,1800018803.0,'stake','80b25ca823105ce4',-300,350);
INSERT INTO "ledger" VALUES('pot:80b25ca823105ce4',2,1800018803.0,'stake','80b25ca823105ce4',300,600);
CREATE TABLE migrations (version INTEGER PRIMARY KEY);
INSERT INTO "migrations" VALUES(1);
INSERT INTO "migrations" VALUES(2);
CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        turn INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, turn)
    );
INSERT INTO "moves" VALUES('e89ac9bc9570714c',1,'5x2');
INSERT INTO "moves" VALUES('2135eeeb0b315112',1,'2x2');
INSERT INTO "moves" VALUES('2135eeeb0b315112',2,'liar');
INSERT INTO "moves" VALUES('3d157db668f68869',1,'3x1');
INSERT INTO "moves" VALUES('e89ac9bc9570714c',2,'5x5');
INSERT INTO "moves" VALUES('2135eeeb0b315112',3,'sum 5');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',1,'leave 6');
INSERT INTO "moves" VALUES('2135eeeb0b315112',4,'liar');
INSERT INTO "moves" VALUES('3d157db668f68869',2,'3x2');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',2,'10x6');
INSERT INTO "moves" VALUES('3d157db668f68869',3,'3x5');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',3,'liar');
INSERT INTO "moves" VALUES('3d157db668f68869',4,'liar');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',4,'5x6');
INSERT INTO "moves" VALUES('3d157db668f68869',5,'3x6');
INSERT INTO "moves" VALUES('eedd36ad451a0ee1',1,'2x3');
INSERT INTO "moves" VALUES('e89ac9bc9570714c',3,'liar');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',5,'9x6');
INSERT INTO "moves" VALUES('3d157db668f68869',6,'liar');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',6,'11x6');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',7,'13x6');
INSERT INTO "moves" VALUES('3d157db668f68869',7,'sum 3');
INSERT INTO "moves" VALUES('eedd36ad451a0ee1',2,'liar');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',8,'liar');
INSERT INTO "moves" VALUES('3d157db668f68869',8,'sum 8');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',9,'leave 7');
INSERT INTO "moves" VALUES('3d157db668f68869',9,'sum 9');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',10,'1x6');
INSERT INTO "moves" VALUES('3d157db668f68869',10,'liar');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',11,'liar');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',12,'5x1');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',13,'liar');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',14,'6x3');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',15,'6x5');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',16,'exact');
INSERT INTO "moves" VALUES('33c495b17a547bfe',1,'sum 6');
INSERT INTO "moves" VALUES('33c495b17a547bfe',2,'liar');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',17,'2x6');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',18,'liar');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',19,'2x3');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',20,'3x3');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',21,'liar');
INSERT INTO "moves" VALUES('6e46710b668f0d63',1,'4x5');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',22,'3x5');
INSERT INTO "moves" VALUES('6e46710b668f0d63',2,'9x2');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',23,'liar');
INSERT INTO "moves" VALUES('6e46710b668f0d63',3,'liar');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',24,'2x4');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',25,'liar');
INSERT INTO "moves" VALUES('7dd91ec14555c747',1,'5x5');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',26,'2x5');
INSERT INTO "moves" VALUES('299fb77f13177467',1,'claim high-die');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',27,'2x6');
INSERT INTO "moves" VALUES('299fb77f13177467',2,'liar');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',28,'3x6');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',29,'liar');
INSERT INTO "moves" VALUES('bbb9471aec3a69e2',1,'4x3');
INSERT INTO "moves" VALUES('2944eeb97d5b94ed',1,'1x6');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',30,'1x5');
INSERT INTO "moves" VALUES('f11b1bfaef8fc0f9',31,'liar');
INSERT INTO "moves" VALUES('bbb9471aec3a69e2',2,'liar');
INSERT INTO "moves" VALUES('2944eeb97d5b94ed',2,'2x6');
INSERT INTO "moves" VALUES('c7506a0ce3e1002d',1,'4x3');
INSERT INTO "moves" VALUES('c7506a0ce3e1002d',2,'liar');
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('trace key','3d0323e0030a250c945a6f4e00281b12b099c7dbb9f9911394fd734f0e11ccea');
INSERT INTO "notes" VALUES('last recovery','1800018787.0');
CREATE TABLE people (
        id TEXT PRIMARY KEY,
        dms INTEGER NOT NULL DEFAULT 1,
        dm TEXT,
        dm_refused_at DOUBLE PRECISION,
        language TEXT,
        forgetting INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "people" VALUES('west:0',1,'west:0/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:1',1,'east:1/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:3',0,'east:3/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:2',1,'west:2/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:3',0,'west:3/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:1',1,'west:1/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:0',0,'east:0/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:2',1,'east:2/dm',NULL,NULL,0);
CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        live INTEGER NOT NULL,
        active INTEGER NOT NULL,
        PRIMARY KEY (table_id, address)
    );
INSERT INTO "places" VALUES('ba7005cdb86e5319','west:2/dm',1,1);
INSERT INTO "places" VALUES('893eaf3a5bee49d1','east:chat1',1,1);
INSERT INTO "places" VALUES('2135eeeb0b315112','east:chat1',0,0);
INSERT INTO "places" VALUES('1a2804f99d0844d2','east:2/dm',0,0);
INSERT INTO "places" VALUES('e89ac9bc9570714c','west:0/dm',0,0);
INSERT INTO "places" VALUES('e89ac9bc9570714c','west:1/dm',0,0);
INSERT INTO "places" VALUES('3d157db668f68869','west:chat1',0,0);
INSERT INTO "places" VALUES('69353f10cd1b7ec4','east:0/dm',0,0);
INSERT INTO "places" VALUES('2944eeb97d5b94ed','west:0/dm',1,1);
INSERT INTO "places" VALUES('33c495b17a547bfe','west:chat1',0,0);
INSERT INTO "places" VALUES('7dd91ec14555c747','east:2/dm',1,1);
INSERT INTO "places" VALUES('7dd91ec14555c747','east:3/dm',1,1);
INSERT INTO "places" VALUES('6e46710b668f0d63','east:1/dm',0,0);
INSERT INTO "places" VALUES('6e46710b668f0d63','east:0/dm',0,1);
INSERT INTO "places" VALUES('299fb77f13177467','west:chat1',0,0);
INSERT INTO "places" VALUES('d028c13697a823db','west:chat1',1,1);
INSERT INTO "places" VALUES('eedd36ad451a0ee1','west:3/dm',0,0);
INSERT INTO "places" VALUES('eedd36ad451a0ee1','east:3/dm',0,1);
INSERT INTO "places" VALUES('80b25ca823105ce4','east:chat0',1,1);
INSERT INTO "places" VALUES('bbb9471aec3a69e2','west:chat0',0,0);
INSERT INTO "places" VALUES('f11b1bfaef8fc0f9','west:0/dm',0,0);
INSERT INTO "places" VALUES('f11b1bfaef8fc0f9','east:chat0',0,0);
INSERT INTO "places" VALUES('f11b1bfaef8fc0f9','west:chat0',0,0);
INSERT INTO "places" VALUES('f11b1bfaef8fc0f9','west:2/dm',0,0);
INSERT INTO "places" VALUES('c7506a0ce3e1002d','west:1/dm',0,1);
INSERT INTO "places" VALUES('c7506a0ce3e1002d','west:3/dm',0,1);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('east:3','classic',1,1);
INSERT INTO "played" VALUES('east:1','classic',1,0);
INSERT INTO "played" VALUES('east:0','classic',1,0);
INSERT INTO "played" VALUES('west:1','duel',3,2);
INSERT INTO "played" VALUES('west:0','duel',1,0);
INSERT INTO "played" VALUES('west:3','duel',3,2);
INSERT INTO "played" VALUES('east:3','duel',1,0);
INSERT INTO "played" VALUES('west:1','classic',2,1);
INSERT INTO "played" VALUES('west:2','classic',1,0);
INSERT INTO "played" VALUES('west:3','classic',1,0);
INSERT INTO "played" VALUES('west:0','classic',2,1);
INSERT INTO "played" VALUES('east:0','duel',1,1);
INSERT INTO "played" VALUES('east:1','duel',1,0);
INSERT INTO "played" VALUES('west:2','poker',1,1);
INSERT INTO "played" VALUES('west:3','poker',1,0);
INSERT INTO "played" VALUES('east:3','perudo',1,1);
INSERT INTO "played" VALUES('west:2','perudo',1,0);
INSERT INTO "played" VALUES('east:1','perudo',1,0);
INSERT INTO "played" VALUES('west:0','perudo',1,0);
INSERT INTO "played" VALUES('east:2','perudo',1,0);
INSERT INTO "played" VALUES('east:0','perudo',1,0);
INSERT INTO "played" VALUES('west:3','perudo',1,0);
INSERT INTO "played" VALUES('west:1','perudo',1,0);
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
INSERT INTO "players" VALUES('east:3',2.50178393871962185808e+01,7.95244717108500331903e+00,1001,1,1,5,1,3,2);
INSERT INTO "players" VALUES('east:1',2.27658425047909602763e+01,7.81215008514717634824e+00,911,0,0,6,5,2,1);
INSERT INTO "players" VALUES('east:0',2.43651088144596137405e+01,7.81215008514717634824e+00,975,0,1,3,3,2,1);
INSERT INTO "players" VALUES('west:1',2.66589175927702584081e+01,7.31271635823462951009e+00,1066,1,2,5,5,3,3);
INSERT INTO "players" VALUES('west:0',2.25446537199139491742e+01,7.65518152720637168329e+00,902,0,1,4,3,4,2);
INSERT INTO "players" VALUES('west:3',2.46166543187764155211e+01,7.16614509748450778658e+00,985,0,1,3,2,4,3);
INSERT INTO "players" VALUES('west:2',2.93073908744228042158e+01,7.9005502520107748765e+00,1172,0,1,8,5,3,2);
INSERT INTO "players" VALUES('east:2',25.0,8.33333333333333392545e+00,1000,0,0,2,2,2,1);
CREATE TABLE rated (players TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL, games INTEGER NOT NULL);
INSERT INTO "rated" VALUES('a461c6554ad9607d76b3ac21bb5e68c2',1800014551.0,2);
INSERT INTO "rated" VALUES('753ed40cc73f1fdf8944eea05760b77f',1800014551.0,1);
INSERT INTO "rated" VALUES('0671bcd35ea6282eb2a7128e557fb869',1800014551.0,1);
INSERT INTO "rated" VALUES('03def2e57e47d750450db8a6bf30548e',1800018573.0,3);
INSERT INTO "rated" VALUES('109b179f067c4c9fc8a1c658c90b2392',1800018581.0,1);
INSERT INTO "rated" VALUES('b637a4b1f79761f3656a24b974547035',1800018599.0,1);
INSERT INTO "rated" VALUES('8b6d7efefdd645489bbefe3fcd874d51',1800018599.0,1);
INSERT INTO "rated" VALUES('b9b761759c800e7a8740a56d32f983c1',1800018599.0,1);
INSERT INTO "rated" VALUES('cc2253fa75d3aa1b3d1cf98033b92672',1800018599.0,3);
INSERT INTO "rated" VALUES('9fa5a14c7cc244c587e2854f4a4cdf03',1800018599.0,2);
CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "requests" VALUES('e721e9f57f5a4857aa22220e72a820e9',1800014400.0);
INSERT INTO "requests" VALUES('ad1b9de910513527b407147d7a055690',1800014400.0);
INSERT INTO "requests" VALUES('5b958a204ef3002c71e1e2c7c1ef0b75',1800014440.0);
INSERT INTO "requests" VALUES('dd56ba6cbd56451c7a7346def88b8fa8',1800014440.0);
INSERT INTO "requests" VALUES('829099d79bf57d54ad72bf0c9f5f3e1b',1800014446.0);
INSERT INTO "requests" VALUES('98646213e646399ea4e15d55ede7b506',1800014446.0);
INSERT INTO "requests" VALUES('23005680a9420cb9b46a74951389e077',1800014448.0);
INSERT INTO "requests" VALUES('07fc9dbd39cc3b09602e29eb5ca5dca3',1800014448.0);
INSERT INTO "requests" VALUES('a74b5007b2c1240e26c710839058a2b4',1800014488.0);
INSERT INTO "requests" VALUES('a22ad08a24ac47333c42a2735421d8c8',1800014490.0);
INSERT INTO "requests" VALUES('542122bb57f3fb4846d370ad2da9b2cf',1800014490.0);
INSERT INTO "requests" VALUES('1aea15eb12632a3f3ea654d910c77bed',1800014490.0);
INSERT INTO "requests" VALUES('6a1895af1adee1bbb759539ad8f85be2',1800014495.0);
INSERT INTO "requests" VALUES('0a2ec03ffc3a58c0258970114db07090',1800014547.0);
INSERT INTO "requests" VALUES('7237b756e75137c968bddcb9d2440221',1800014549.0);
INSERT INTO "requests" VALUES('b9478fe636010c47dd33127672fed481',1800014553.0);
INSERT INTO "requests" VALUES('5d2e56b10d03c540169b4180e44e5da0',1800018555.0);
INSERT INTO "requests" VALUES('f9505269a3de9950b54d51d0ee9cda9d',1800018555.0);
INSERT INTO "requests" VALUES('a0701b388cd91ef2c1ad82c76414157b',1800018565.0);
INSERT INTO "requests" VALUES('bdee9d43695c985621ed7d47290dfd73',1800018565.0);
INSERT INTO "requests" VALUES('71856c84b0e4eaafca83b75867d5e2f8',1800018567.0);
INSERT INTO "requests" VALUES('830325ef0ce45f6bff5514bcda5ac777',1800018567.0);
INSERT INTO "requests" VALUES('9a8161e6acfa0a09b39448e7172db6cf',1800018591.0);
INSERT INTO "requests" VALUES('fc6d8eca2a23b5a8e9c186e7d641bbe2',1800018597.0);
INSERT INTO "requests" VALUES('2a50f897fb93ed4e9ce7839a55ac5595',1800018603.0);
INSERT INTO "requests" VALUES('dace11ab537fd0fe52653bc20a17b00c',1800018609.0);
INSERT INTO "requests" VALUES('378ecb8e578e60b153159f6f4289a406',1800018617.0);
INSERT INTO "requests" VALUES('c8b40303f13c18181698a97b39612140',1800018617.0);
INSERT INTO "requests" VALUES('bd7b7cd0a97542a0507256d92a539baf',1800018659.0);
INSERT INTO "requests" VALUES('ff06379178cf505c0f8091c802da4e85',1800018659.0);
INSERT INTO "requests" VALUES('9e818fdeb53763b556d0d749f1ad7de7',1800018667.0);
INSERT INTO "requests" VALUES('9d3b686c714f3ec1939e604fa5e419a1',1800018669.0);
INSERT INTO "requests" VALUES('01c3498c9ee300a92e7e6a4402fe3306',1800018673.0);
INSERT INTO "requests" VALUES('ce10db9c69e1a731d8e0c50460caf024',1800018677.0);
INSERT INTO "requests" VALUES('3b4ff96de51de275fdf616a1017f9aa6',1800018679.0);
INSERT INTO "requests" VALUES('53bfef3c16f05a3d278d52332a867421',1800018681.0);
INSERT INTO "requests" VALUES('346bb7f1072ac4f08be793b4bfe20bfa',1800018697.0);
INSERT INTO "requests" VALUES('b09786ef07056268ff627b8a8c8862c6',1800018701.0);
INSERT INTO "requests" VALUES('4edef13d8564bebe78baa06dd4bfc2bd',1800018709.0);
INSERT INTO "requests" VALUES('165523f01504a1a6234be51fbf3aa4cc',1800018709.0);
INSERT INTO "requests" VALUES('4ac49a7a305e9fbb6dfe01879d42fbc9',1800018711.0);
INSERT INTO "requests" VALUES('6440a1c29aadc042c8c7b13075f461d5',1800018711.0);
INSERT INTO "requests" VALUES('ec55e1d6fc98cdb5b3ac932d5cb838bc',1800018713.0);
INSERT INTO "requests" VALUES('f56a62fca5d6d03c9c28a4bd42cacd7d',1800018715.0);
INSERT INTO "requests" VALUES('a12bed16fdbbf9c7c636306cc8a10f21',1800018755.0);
INSERT INTO "requests" VALUES('a84824844530b15ecad4f7012dde368e',1800018757.0);
INSERT INTO "requests" VALUES('2cd809392eb02741292bc2b0ac97c09c',1800018759.0);
INSERT INTO "requests" VALUES('d271b38eb7bcacfe4f80db72998779f4',1800018759.0);
INSERT INTO "requests" VALUES('45678b1c1231d4023112a70e11f7a00f',1800018761.0);
INSERT INTO "requests" VALUES('9b89873662c55d68c878cb612ee67e7b',1800018761.0);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('east:3','east:1',2,2);
INSERT INTO "rivals" VALUES('east:3','east:0',2,2);
INSERT INTO "rivals" VALUES('east:1','east:3',2,0);
INSERT INTO "rivals" VALUES('east:1','east:0',2,2);
INSERT INTO "rivals" VALUES('east:0','east:3',2,0);
INSERT INTO "rivals" VALUES('east:0','east:1',2,0);
INSERT INTO "rivals" VALUES('west:1','west:2',2,1);
INSERT INTO "rivals" VALUES('west:1','west:3',3,1);
INSERT INTO "rivals" VALUES('west:1','west:0',3,1);
INSERT INTO "rivals" VALUES('west:2','west:1',2,1);
INSERT INTO "rivals" VALUES('west:2','west:3',3,3);
INSERT INTO "rivals" VALUES('west:2','west:0',2,2);
INSERT INTO "rivals" VALUES('west:3','west:1',3,2);
INSERT INTO "rivals" VALUES('west:3','west:2',3,0);
INSERT INTO "rivals" VALUES('west:3','west:0',2,1);
INSERT INTO "rivals" VALUES('west:0','west:1',3,2);
INSERT INTO "rivals" VALUES('west:0','west:2',2,0);
INSERT INTO "rivals" VALUES('west:0','west:3',2,1);
INSERT INTO "rivals" VALUES('east:3','west:2',1,1);
INSERT INTO "rivals" VALUES('east:3','west:0',1,1);
INSERT INTO "rivals" VALUES('east:3','east:2',1,1);
INSERT INTO "rivals" VALUES('east:3','west:3',1,1);
INSERT INTO "rivals" VALUES('east:3','west:1',1,1);
INSERT INTO "rivals" VALUES('west:2','east:3',1,0);
INSERT INTO "rivals" VALUES('west:2','east:1',1,1);
INSERT INTO "rivals" VALUES('west:2','east:2',1,1);
INSERT INTO "rivals" VALUES('west:2','east:0',1,1);
INSERT INTO "rivals" VALUES('east:1','west:2',1,0);
INSERT INTO "rivals" VALUES('east:1','west:0',1,1);
INSERT INTO "rivals" VALUES('east:1','east:2',1,1);
INSERT INTO "rivals" VALUES('east:1','west:3',1,1);
INSERT INTO "rivals" VALUES('east:1','west:1',1,1);
INSERT INTO "rivals" VALUES('west:0','east:3',1,0);
INSERT INTO "rivals" VALUES('west:0','east:1',1,0);
INSERT INTO "rivals" VALUES('west:0','east:2',1,1);
INSERT INTO "rivals" VALUES('west:0','east:0',1,1);
INSERT INTO "rivals" VALUES('east:2','east:3',1,0);
INSERT INTO "rivals" VALUES('east:2','west:2',1,0);
INSERT INTO "rivals" VALUES('east:2','east:1',1,0);
INSERT INTO "rivals" VALUES('east:2','west:0',1,0);
INSERT INTO "rivals" VALUES('east:2','east:0',1,1);
INSERT INTO "rivals" VALUES('east:2','west:3',1,1);
INSERT INTO "rivals" VALUES('east:2','west:1',1,1);
INSERT INTO "rivals" VALUES('east:0','west:2',1,0);
INSERT INTO "rivals" VALUES('east:0','west:0',1,0);
INSERT INTO "rivals" VALUES('east:0','east:2',1,0);
INSERT INTO "rivals" VALUES('east:0','west:3',1,1);
INSERT INTO "rivals" VALUES('east:0','west:1',1,1);
INSERT INTO "rivals" VALUES('west:3','east:3',1,0);
INSERT INTO "rivals" VALUES('west:3','east:1',1,0);
INSERT INTO "rivals" VALUES('west:3','east:2',1,0);
INSERT INTO "rivals" VALUES('west:3','east:0',1,0);
INSERT INTO "rivals" VALUES('west:1','east:3',1,0);
INSERT INTO "rivals" VALUES('west:1','east:1',1,0);
INSERT INTO "rivals" VALUES('west:1','east:2',1,0);
INSERT INTO "rivals" VALUES('west:1','east:0',1,0);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person TEXT NOT NULL,
        seated INTEGER NOT NULL,
        PRIMARY KEY (table_id, person)
    );
INSERT INTO "seats" VALUES('f11b1bfaef8fc0f9','east:0',1);
INSERT INTO "seats" VALUES('e89ac9bc9570714c','west:0',1);
INSERT INTO "seats" VALUES('f11b1bfaef8fc0f9','east:2',1);
INSERT INTO "seats" VALUES('2135eeeb0b315112','east:1',1);
INSERT INTO "seats" VALUES('3d157db668f68869','west:1',1);
INSERT INTO "seats" VALUES('f11b1bfaef8fc0f9','east:1',1);
INSERT INTO "seats" VALUES('3d157db668f68869','west:0',1);
INSERT INTO "seats" VALUES('2135eeeb0b315112','east:0',1);
INSERT INTO "seats" VALUES('f11b1bfaef8fc0f9','west:0',1);
INSERT INTO "seats" VALUES('2135eeeb0b315112','east:3',1);
INSERT INTO "seats" VALUES('3d157db668f68869','west:3',1);
INSERT INTO "seats" VALUES('f11b1bfaef8fc0f9','west:2',1);
INSERT INTO "seats" VALUES('eedd36ad451a0ee1','west:3',1);
INSERT INTO "seats" VALUES('e89ac9bc9570714c','west:1',1);
INSERT INTO "seats" VALUES('3d157db668f68869','west:2',1);
INSERT INTO "seats" VALUES('f11b1bfaef8fc0f9','east:3',1);
INSERT INTO "seats" VALUES('f11b1bfaef8fc0f9','west:1',1);
INSERT INTO "seats" VALUES('69353f10cd1b7ec4','east:0',1);
INSERT INTO "seats" VALUES('f11b1bfaef8fc0f9','west:3',1);
INSERT INTO "seats" VALUES('ba7005cdb86e5319','west:2',1);
INSERT INTO "seats" VALUES('893eaf3a5bee49d1','east:1',1);
INSERT INTO "seats" VALUES('1a2804f99d0844d2','east:2',0);
INSERT INTO "seats" VALUES('eedd36ad451a0ee1','east:3',1);
INSERT INTO "seats" VALUES('6e46710b668f0d63','east:1',1);
INSERT INTO "seats" VALUES('33c495b17a547bfe','west:2',0);
INSERT INTO "seats" VALUES('33c495b17a547bfe','west:3',0);
INSERT INTO "seats" VALUES('33c495b17a547bfe','west:1',1);
INSERT INTO "seats" VALUES('33c495b17a547bfe','west:0',1);
INSERT INTO "seats" VALUES('2944eeb97d5b94ed','west:0',1);
INSERT INTO "seats" VALUES('7dd91ec14555c747','east:2',1);
INSERT INTO "seats" VALUES('6e46710b668f0d63','east:0',1);
INSERT INTO "seats" VALUES('299fb77f13177467','west:2',1);
INSERT INTO "seats" VALUES('299fb77f13177467','west:3',1);
INSERT INTO "seats" VALUES('7dd91ec14555c747','east:3',1);
INSERT INTO "seats" VALUES('d028c13697a823db','west:0',1);
INSERT INTO "seats" VALUES('d028c13697a823db','west:1',1);
INSERT INTO "seats" VALUES('893eaf3a5bee49d1','east:2',1);
INSERT INTO "seats" VALUES('bbb9471aec3a69e2','west:1',1);
INSERT INTO "seats" VALUES('bbb9471aec3a69e2','west:3',1);
INSERT INTO "seats" VALUES('80b25ca823105ce4','east:1',1);
INSERT INTO "seats" VALUES('c7506a0ce3e1002d','west:1',1);
INSERT INTO "seats" VALUES('c7506a0ce3e1002d','west:3',1);
INSERT INTO "seats" VALUES('80b25ca823105ce4','east:2',1);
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
INSERT INTO "standings" VALUES('east:chat1','east:3','East3','east3',NULL,1001,1,3015);
INSERT INTO "standings" VALUES('east:chat1','east:1','East1','east1',NULL,911,0,310);
INSERT INTO "standings" VALUES('east:chat1','east:0','East0','east0',NULL,975,0,709);
INSERT INTO "standings" VALUES('west:chat1','west:1','West1','west1',NULL,1066,1,723);
INSERT INTO "standings" VALUES('west:chat1','west:2','West2','west2',NULL,1172,1,725);
INSERT INTO "standings" VALUES('west:chat1','west:3','West3','west3',NULL,985,0,723);
INSERT INTO "standings" VALUES('west:chat1','west:0','West0','west0',NULL,902,1,625);
INSERT INTO "standings" VALUES('east:chat0','east:3','East3','east3',NULL,1001,1,3015);
INSERT INTO "standings" VALUES('west:chat0','west:2','West2','west2',NULL,1172,0,725);
INSERT INTO "standings" VALUES('east:chat0','east:1','East1','east1',NULL,911,0,310);
INSERT INTO "standings" VALUES('west:chat0','west:0','West0','west0',NULL,902,0,625);
INSERT INTO "standings" VALUES('east:chat0','east:2','East2','east2',NULL,1000,0,350);
INSERT INTO "standings" VALUES('east:chat0','east:0','East0','east0',NULL,975,0,709);
INSERT INTO "standings" VALUES('west:chat0','west:3','West3','west3',NULL,985,1,723);
INSERT INTO "standings" VALUES('west:chat0','west:1','West1','west1',NULL,1066,0,723);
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
    , format INTEGER NOT NULL DEFAULT 1);
INSERT INTO "tables" VALUES('f11b1bfaef8fc0f9',129,'over',1800014400.0,1800018757.0,NULL,NULL,'{"id":"f11b1bfaef8fc0f9","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3},"seal":"5af6ab605b3d5b2f156c02418042dbdf22fa6517ba949f5e80c3e50435774138","touched":1800018757.0,"kind":"linked","showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null},"pictured":true,"page":14,"message":"552","posted_at":1800018761.0,"revision":46,"turn":33,"shown_at":1800018761.0,"sent":15,"wait_until":1800018761.0},{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null},"unlinked":true,"page":12,"message":"448","posted_at":1800018695.0,"shown_at":1800018695.0,"reposts":1,"reposted":1,"sent":12,"wait_until":1800018728.0,"refused_at":1800018697.0,"abandoned":true},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0"},"guest":true,"pictured":true,"page":14,"message":"571","posted_at":1800018762.0,"revision":46,"turn":33,"shown_at":1800018762.0,"sent":4,"wait_until":1800018761.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2"},"guest":true,"pictured":true,"page":14,"message":"555","posted_at":1800018761.0,"revision":46,"turn":33,"shown_at":1800018761.0,"sent":4,"wait_until":1800018761.0}],"seats":[{"person":"east:0","name":"East0","place":"east:chat0","newcomer":true,"told":6},{"person":"east:2","name":"East2","place":"east:chat0","newcomer":true,"told":9},{"person":"east:1","name":"East1","place":"east:chat0","newcomer":true,"told":12},{"person":"west:0","name":"West0","place":"west:chat0","newcomer":true,"told":11},{"person":"west:2","name":"West2","place":"west:chat0","newcomer":true,"told":13},{"person":"east:3","name":"East3","place":"east:chat0","newcomer":true,"paused":true,"told":13},{"person":"west:1","name":"West1","place":"west:chat0","newcomer":true,"gone":true},{"person":"west:3","name":"West3","place":"west:chat0","newcomer":true,"gone":true,"told":3}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,0,0,0,0,1,0,0],"opener":4,"turn":null,"round":12,"calls":[],"out":[6,7,0,1,3,2,4],"ones_off":false,"palifico":false,"had_palifico":[2,5,0,3,4,1]},"opening":[[[1,1],[3,4],[6,6],[2,3],[5,6],[3,6],[2,3],[4,5]]],"begun_at":1800014503.0,"rated":true,"throw":14,"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,0,0,0,1,1,0,0],"opener":4,"turn":5,"round":11,"calls":[{"seat":4,"move":{"type":"bid","quantity":1,"face":5,"sole":false},"timed_out":false},{"seat":5,"move":{"type":"liar"},"timed_out":false}],"out":[6,7,0,1,3,2],"ones_off":false,"palifico":false,"had_palifico":[2,5,0,3,4,1]},"reveal":{"cups":[[],[],[],[],[6],[3],[],[]],"found":0,"loser":4},"left":[0,0,0,0,0,1,0,0]},"paused_at":1800018677.0,"paused_until":1800018857.0},"result":{"reason":"won","secret":"ef541772cc0861b4a77c9d81deed9cad43eb396dcd99718b97000ed59b397938","balances":[709,650,610,650,725,3015,699,674],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":0},{"bids":2,"false_bids":2,"calls":2,"right_calls":1},{"bids":5,"false_bids":4,"calls":1,"right_calls":1},{"bids":2,"false_bids":1,"calls":3,"right_calls":1},{"bids":4,"false_bids":3,"calls":2,"right_calls":1},{"bids":4,"false_bids":1,"calls":1,"right_calls":1},{"bids":0,"false_bids":0,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[2,2,2,2,2,2,2,2],[2,2,1,2,2,2,0,2],[2,2,1,2,2,1,0,2],[1,2,1,2,2,1,0,0],[0,2,1,2,2,1,0,0],[0,2,1,1,2,1,0,0],[0,2,1,1,1,1,0,0],[0,1,1,1,1,1,0,0],[0,0,1,1,1,1,0,0],[0,0,1,0,1,1,0,0],[0,0,0,0,1,1,0,0],[0,0,0,0,0,1,0,0]],"bluff":{"seat":4,"round":2,"bid":{"type":"bid","quantity":11,"face":6,"sole":false},"short":11},"call":{"seat":4,"round":10,"bid":{"type":"bid","quantity":3,"face":6,"sole":false},"short":1}}},"night":{"tally":{"east:0":{"name":"East0","wins":0,"chips":-300},"east:2":{"name":"East2","wins":0,"chips":-300},"east:1":{"name":"East1","wins":0,"chips":-300},"west:0":{"name":"West0","wins":0,"chips":-300},"west:2":{"name":"West2","wins":0,"chips":-300},"east:3":{"name":"East3","wins":1,"chips":2037},"west:1":{"name":"West1","wins":0,"chips":-300},"west:3":{"name":"West3","wins":0,"chips":-300}}},"page":14,"revision":46,"turn":33,"turn_at":1800018757.0,"page_turn":32}','{"secret":"71QXcswIYbSnfJ2B3u2crUPrOW3NmXGLlwAO1Zs5eTg=","cups":[[],[],[],[],[],[],[],[]],"drawn":125,"picked":[],"handed":[],"code":"crdm86as4zdg","code_until":1800015090.0}',2);
INSERT INTO "tables" VALUES('e89ac9bc9570714c',26,'over',1800014400.0,1800018573.0,NULL,NULL,'{"id":"e89ac9bc9570714c","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"eed24a9fa825bef5b472d2fbdde0c2cc55564ba7afb9f6088043b158b3392c9c","touched":1800018573.0,"kind":"strangers","showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0"},"pictured":true,"page":2,"message":"202","posted_at":1800018577.0,"revision":7,"turn":5,"shown_at":1800018577.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800018577.0},{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1"},"pictured":true,"page":2,"message":"204","posted_at":1800018577.0,"revision":7,"turn":5,"shown_at":1800018577.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800018577.0}],"seats":[{"person":"west:0","name":"🧢🐸","place":"west:0/dm","newcomer":true,"told":1},{"person":"west:1","name":"👑🐙","place":"west:1/dm","newcomer":true,"told":1}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[2,3],[3,5]]],"begun_at":1800014493.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":5,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[4,4,5,5,5],[2,2,4,4,4]],"found":3,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"576ac6ac0ca46a9343acaacd542a3d52f737eaa88ecc85a1cdf4216d898a0c0f","balances":[650,749],"ratings":{"1":[1000,1105],"0":[1000,895]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":{"seat":1,"round":1,"bid":{"type":"bid","quantity":5,"face":2,"sole":false},"short":3},"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":5,"face":5,"sole":false},"short":2}}},"night":{"tally":{"west:0":{"name":"🧢🐸","wins":0,"chips":-50},"west:1":{"name":"👑🐙","wins":1,"chips":49}},"offer":{"person":"west:1","until":1800018891.0}},"page":2,"revision":7,"turn":5,"turn_at":1800018573.0,"page_turn":4}','{"secret":"V2rGrAykapNDrKrNVCo9Uvc36qiOzIWhzfQhbYmKDA8=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}',2);
INSERT INTO "tables" VALUES('3d157db668f68869',33,'over',1800014440.0,1800018599.0,NULL,NULL,'{"id":"3d157db668f68869","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3},"seal":"c48f4cb9f0cb4ef8645af642700df903b2bc4e56e7256a7ec05b9b0df6d882b9","touched":1800018599.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null},"pictured":true,"page":4,"message":"272","posted_at":1800018603.0,"revision":18,"turn":12,"shown_at":1800018603.0,"sent":6,"wait_until":1800018603.0}],"seats":[{"person":"west:1","name":"West1","place":"west:chat1","newcomer":true,"told":3},{"person":"west:0","name":"West0","place":"west:chat1","newcomer":true,"told":1},{"person":"west:3","name":"West3","place":"west:chat1","newcomer":true,"told":2},{"person":"west:2","name":"West2","place":"west:chat1","newcomer":true,"told":3}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,0],"opener":3,"turn":null,"round":4,"calls":[],"out":[1,2,3],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[4,5],[1,3],[1,5],[4,5]],[[1,1],[],[],[1,5]]],"begun_at":1800014495.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,1],"opener":3,"turn":0,"round":3,"calls":[{"seat":3,"move":{"type":"sum","total":3},"timed_out":false},{"seat":0,"move":{"type":"sum","total":8},"timed_out":false},{"seat":3,"move":{"type":"sum","total":9},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1,2],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1],[],[],[6]],"found":7,"loser":3},"left":[1,0,0,0]}},"result":{"reason":"won","secret":"b17ac939791f063df4c61f50050ebd7ed2e9dbaf0266947aa5c9dff43cab9d39","ratings":{"0":[1105,1209],"3":[1000,1066],"2":[1118,1083],"1":[895,764]},"facts":{"habits":[{"bids":2,"false_bids":2,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":3,"false_bids":2,"calls":1,"right_calls":1}],"history":[[1,1,1,1],[1,0,1,1],[1,0,0,1],[1,0,0,0]],"bluff":{"seat":3,"round":1,"bid":{"type":"bid","quantity":3,"face":1,"sole":false},"short":2},"call":{"seat":2,"round":1,"bid":{"type":"bid","quantity":3,"face":5,"sole":false},"short":2}}},"night":{"tally":{"west:1":{"name":"West1","wins":1,"chips":0},"west:0":{"name":"West0","wins":0,"chips":0},"west:3":{"name":"West3","wins":0,"chips":0},"west:2":{"name":"West2","wins":0,"chips":0}},"rematch":"33c495b17a547bfe"},"page":4,"revision":18,"turn":12,"turn_at":1800018599.0,"page_turn":11}','{"secret":"sXrJOXkfBj30xh9QBQ69ftLp268CZpR6pcnf9DyrnTk=","cups":[[],[],[],[]],"drawn":21,"picked":[],"handed":[],"code":"bzv4jsvcznss","code_until":1800015090.0}',2);
INSERT INTO "tables" VALUES('2135eeeb0b315112',21,'over',1800014440.0,1800014551.0,NULL,NULL,'{"id":"2135eeeb0b315112","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"turn_seconds":60,"commission":3},"seal":"657c44a9cd447143b390ba75111f1f3d3ae5f0808e0a055857b2f5a5ed7824b7","touched":1800014551.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null},"pictured":true,"page":3,"message":"151","posted_at":1800018560.0,"revision":8,"turn":6,"shown_at":1800018560.0,"reposts":1,"reposted":1,"sent":6,"wait_until":1800018559.0}],"seats":[{"person":"east:1","name":"East1","place":"east:chat1","newcomer":true,"told":2},{"person":"east:0","name":"East0","place":"east:chat1","newcomer":true,"told":1},{"person":"east:3","name":"East3","place":"east:chat1","newcomer":true,"told":2}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"left":[0,0,1],"opener":2,"turn":null,"round":3,"calls":[],"out":[1,0],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[3,6],[5,6],[2,6]]],"begun_at":1800014497.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"left":[1,0,1],"opener":2,"turn":0,"round":2,"calls":[{"seat":2,"move":{"type":"sum","total":5},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2],[],[4]],"found":6,"loser":0},"left":[0,0,1]}},"result":{"reason":"won","secret":"4aac6cba9bd1eeea6dba45a75c2b7546342decf800777ba5e4212f382da9560c","balances":[660,660,778],"ratings":{"2":[1000,1115],"0":[1000,1029],"1":[1000,857]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":0,"calls":1,"right_calls":1}],"history":[[1,1,1],[1,0,1],[0,0,1]],"bluff":null,"call":{"seat":2,"round":1,"bid":{"type":"bid","quantity":2,"face":2,"sole":false},"short":2}}},"night":{"tally":{"east:1":{"name":"East1","wins":0,"chips":-40},"east:0":{"name":"East0","wins":0,"chips":-40},"east:3":{"name":"East3","wins":1,"chips":78}}},"page":3,"revision":8,"turn":6,"turn_at":1800014551.0,"page_turn":5}','{"secret":"SqxsupvR7uptukWnXCt1RjQt7PgAd3ul5CEvOC2pVgw=","cups":[[],[],[]],"drawn":11,"picked":[],"handed":[],"code":"","code_until":0.0}',2);
INSERT INTO "tables" VALUES('f446006c6b7fc158',6,'closed',1800014488.0,1800014493.0,NULL,NULL,'{"id":"f446006c6b7fc158","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"8953f12ab83b860d1e0275deea22f4f6f83ee81f84ce2592d1d15149b5bb4a01","touched":1800014493.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800014493.0}','{"secret":"7dR8bW7zpJzd1m70SLnr/oL5BQ1EUrKMVQPhNxoW1Ig=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2);
INSERT INTO "tables" VALUES('eedd36ad451a0ee1',32,'over',1800014490.0,1800018581.0,1800018817.0,NULL,'{"id":"eedd36ad451a0ee1","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"281f46f807d09b8424f19fb189374d6c519af2d985c2bd269e50f4c9d7c94b3e","touched":1800018581.0,"kind":"strangers","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3"},"pictured":true,"page":2,"message":"248","posted_at":1800018595.0,"revision":11,"turn":4,"shown_at":1800018595.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800018595.0},{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3"},"pictured":true,"page":2,"message":"225","posted_at":1800018585.0,"shown_at":1800018585.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800018817.0,"refused_at":1800018697.0}],"seats":[{"person":"west:3","name":"🎓🦊","place":"west:3/dm","newcomer":true,"told":1},{"person":"east:3","name":"👒🐢","place":"east:3/dm","told":1}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[1,6],[1,3]]],"begun_at":1800018569.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,3,3,5,6],[1,1,3,4,6]],"found":3,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"486f0b72fb92b2ae3797d8218ab9e027e4650813945ed9e91ae94b94274c5524","balances":[749,728],"ratings":{"0":[1000,1118],"1":[1115,1001]},"facts":{"habits":[{"bids":1,"false_bids":0,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":null}},"night":{"tally":{"west:3":{"name":"🎓🦊","wins":1,"chips":49},"east:3":{"name":"👒🐢","wins":0,"chips":-50}},"offer":{"person":"west:3","until":1800019015.0}},"page":2,"revision":11,"turn":4,"turn_at":1800018581.0,"page_turn":3}','{"secret":"SG8LcvuSsq43l9ghirngJ+RlCBOUXtnpGulLlCdMVSQ=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}',2);
INSERT INTO "tables" VALUES('69353f10cd1b7ec4',5,'closed',1800014495.0,1800018603.0,NULL,NULL,'{"id":"69353f10cd1b7ec4","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"95b182e6f3c4baf0ab5db050911f0dcada1013f3a36b9635fe88d9a32ab5f3c5","touched":1800018603.0,"kind":"solo","showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0"},"message":"59","posted_at":1800014495.0,"revision":3,"turn":1,"shown_at":1800018603.0,"sent":1}],"seats":[{"person":"east:0","name":"East0","place":"east:0/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"east:0/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"stopped"},"night":{},"revision":3,"turn":1,"turn_at":1800018603.0}','{"secret":"Xv3i/i8NZ1ezIRTaSYiAQvfH3JsYBFVeLkegCRJvALY=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2);
INSERT INTO "tables" VALUES('1a2804f99d0844d2',4,'closed',1800014547.0,1800018567.0,NULL,NULL,'{"id":"1a2804f99d0844d2","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"5c90afc765f66099a5c9c199be68e6dac04ec2281c05f7698bb0aec5b76c630c","touched":1800018567.0,"kind":"strangers","showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2"},"message":"105","posted_at":1800014547.0,"revision":3,"turn":1,"shown_at":1800018567.0,"sent":1}],"lobby":{},"play":{},"result":{"reason":"empty"},"night":{},"revision":3,"turn":1,"turn_at":1800018567.0}','{"secret":"/GlboRnDfjiWt21O8SlhBGm6KxB79T7+/I3YJQLeWX4=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2);
INSERT INTO "tables" VALUES('ba7005cdb86e5319',5,'lobby',1800014553.0,NULL,1802610667.0,NULL,'{"id":"ba7005cdb86e5319","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"3b3a50d55b899756df3da76130d2d97037662cb291314cac7542181942ef86e4","touched":1800018667.0,"kind":"solo","showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2"},"message":"131","posted_at":1800018555.0,"revision":4,"turn":0,"shown_at":1800018555.0,"sent":1}],"seats":[{"person":"west:2","name":"West2","place":"west:2/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:2/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{},"revision":4}','{"secret":"vTZ4DSreaqghhE/XlUAPZ/otgOMyQGFIzKrNA9b2pSY=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2);
INSERT INTO "tables" VALUES('893eaf3a5bee49d1',11,'lobby',1800018555.0,NULL,1800018829.0,'link dndeswpyhdrp','{"id":"893eaf3a5bee49d1","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"turn_seconds":60,"commission":3},"seal":"c7c82756939e58e5f0ac523647e0483ef971099b73f34ad5115a530baa144203","touched":1800018713.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null},"language":"en","message":"152","posted_at":1800018560.0,"shown_at":1800018560.0,"reposts":1,"ping":["east:2"],"sent":1,"wait_until":1800018829.0,"refused_at":1800018709.0}],"seats":[{"person":"east:1","name":"East1","place":"east:chat1"},{"person":"east:2","name":"East2","place":"east:chat1"}],"lobby":{"asked_again":[{"person":"east:2","name":"East2","place":"east:chat1"}]},"play":{},"result":{},"night":{},"revision":8,"turn":1,"turn_at":1800018709.0}','{"secret":"v36HUZpjoN8Hm9hh1e2070YiXae8WppjbgNASsheJhU=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"dndeswpyhdrp","code_until":1800019167.0}',2);
INSERT INTO "tables" VALUES('357a37bf33d97740',6,'closed',1800018565.0,1800018569.0,NULL,NULL,'{"id":"357a37bf33d97740","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"e74ff45d724686943b2122ea29c5e38946afc78187017752e440a539c987d4e7","touched":1800018569.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800018569.0}','{"secret":"v+BIKWuFJDfHZsVFB0SeXSO3X9ZMqwy0zDaXU+R261g=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2);
INSERT INTO "tables" VALUES('6e46710b668f0d63',22,'over',1800018597.0,1800018685.0,1800018925.0,NULL,'{"id":"6e46710b668f0d63","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"b60a49b5dcbac5f04e60cc831adc57ba34c86a73064f325830f22b1a001a92a9","touched":1800018685.0,"kind":"strangers","showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1"},"pictured":true,"page":2,"message":"425","posted_at":1800018689.0,"revision":7,"turn":5,"shown_at":1800018689.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800018689.0},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0"},"page":1,"message":"351","posted_at":1800018667.0,"shown_at":1800018681.0,"reposts":1,"reposted":1,"sent":3,"wait_until":1800018925.0,"refused_at":1800018685.0}],"seats":[{"person":"east:1","name":"🧢🦈","place":"east:1/dm","told":1},{"person":"east:0","name":"🍀🐸","place":"east:0/dm","told":1}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[1,5],[2,6]]],"begun_at":1800018663.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":9,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,5,6,6,6],[1,2,3,4,6]],"found":2,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"a65888ea57bffabf027cdd7e4e6aabda5fc832e6e7d18684dbcd40f5e6fcc3b9","balances":[610,709],"ratings":{"1":[857,975],"0":[1029,911]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":{"seat":1,"round":1,"bid":{"type":"bid","quantity":4,"face":5,"sole":false},"short":3},"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":9,"face":2,"sole":false},"short":7}}},"night":{"tally":{"east:1":{"name":"🧢🦈","wins":0,"chips":-50},"east:0":{"name":"🍀🐸","wins":1,"chips":49}}},"page":2,"revision":7,"turn":5,"turn_at":1800018685.0,"page_turn":4}','{"secret":"pliI6le/+r8CfN1+Tmqr2l/IMubn0YaE281A9eb8w7k=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}',2);
INSERT INTO "tables" VALUES('33c495b17a547bfe',16,'over',1800018603.0,1800018659.0,NULL,NULL,'{"id":"33c495b17a547bfe","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3},"seal":"c845b38efcb85afd2489aa7e651b45dc257177537f7b44adc4af15830db39700","touched":1800018659.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null},"language":"en","pictured":true,"page":2,"message":"389","posted_at":1800018679.0,"revision":6,"turn":4,"shown_at":1800018679.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800018663.0}],"seats":[{"person":"west:1","name":"West1","place":"west:chat1","told":1},{"person":"west:0","name":"West0","place":"west:chat1","told":1}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[2,5],[1,4]]],"begun_at":1800018615.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":6},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[4],[1]],"found":5,"loser":0},"left":[0,1]}},"result":{"reason":"won","secret":"d3da1efd302459137f5cef2a5a8ddba04f067447d82cb1c1ae6f3379cbcd94e7","ratings":{"1":[764,902],"0":[1209,1066]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[1,1],[0,1]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"sum","total":6},"short":1}}},"night":{"tally":{"west:1":{"name":"West1","wins":1,"chips":0},"west:0":{"name":"West0","wins":1,"chips":0},"west:3":{"name":"West3","wins":0,"chips":0},"west:2":{"name":"West2","wins":0,"chips":0}}},"page":2,"revision":6,"turn":4,"turn_at":1800018659.0,"page_turn":3}','{"secret":"09oe/TAkWRN/XO8qWo3boE8GdEfYLLHBrm8zecvNlOc=","cups":[[],[]],"drawn":6,"picked":[],"handed":[],"code":"bjmsnbqr6snm","code_until":1800019209.0}',2);
INSERT INTO "tables" VALUES('2944eeb97d5b94ed',11,'playing',1800018617.0,NULL,1802610759.0,NULL,'{"id":"2944eeb97d5b94ed","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"0c1424b7f2ad98b1123936419731889445c26ca5e00e08b28f6d763d4f82f45d","touched":1800018759.0,"kind":"solo","showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0"},"page":1,"message":"524","posted_at":1800018721.0,"revision":3,"turn":3,"shown_at":1800018762.0,"reposts":1,"reposted":1,"asked_at":1800018709.0,"sent":3,"wait_until":1800018721.0}],"seats":[{"person":"west:0","name":"West0","place":"west:0/dm","told":1},{"person":"computer:0","name":"🤖 Barnacle","place":"west:0/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[1,6],[3,4]],[[3,6],[2,2]]],"begun_at":1800018715.0,"throw":1},"result":{},"night":{},"page":1,"revision":3,"turn":3,"turn_at":1800018759.0,"page_turn":1}','{"secret":"Q3M7FVYAfQftCBzHSsbCO5yMXtvw1GmlmRreVN4edD0=","cups":[[1,2,2,4,5],[1,2,4,4,5]],"drawn":18,"picked":[],"handed":[],"code":"","code_until":0.0}',2);
INSERT INTO "tables" VALUES('af6f86e1f1590f57',6,'closed',1800018659.0,1800018663.0,NULL,NULL,'{"id":"af6f86e1f1590f57","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"d997ceb67451739796334d1937d8eac2e70979720c9a693a632e4c38f5ed8c98","touched":1800018663.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800018663.0}','{"secret":"JVA1Ziz4mc2Ii6C9OViosugVlQaE+k8+ZdSKpBvZ8Hs=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2);
INSERT INTO "tables" VALUES('7dd91ec14555c747',24,'playing',1800018659.0,NULL,1800018751.0,NULL,'{"id":"7dd91ec14555c747","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"6788fd113a9f26b2a63f56297d1f5807fa672b9a0f5b9ca94e8ca40c44a976c0","touched":1800018691.0,"kind":"strangers","showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2"},"page":1,"message":"486","posted_at":1800018707.0,"revision":4,"turn":2,"shown_at":1800018691.0,"reposts":2,"reposted":2,"sent":4,"wait_until":1800018691.0},{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3"},"page":1,"posted_at":1800018683.0,"shown_at":1800018681.0,"reposts":1,"reposted":1,"call":["east:3"],"sent":2,"wait_until":1800018907.0,"refused_at":1800018691.0}],"seats":[{"person":"east:2","name":"🌵🦉","place":"east:2/dm","newcomer":true,"told":1},{"person":"east:3","name":"🎩🐌","place":"east:3/dm","told":1}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":5,"sole":false},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[5,6],[1,3]]],"begun_at":1800018687.0,"rated":true,"throw":1},"result":{},"night":{},"page":1,"revision":4,"turn":2,"turn_at":1800018691.0,"page_turn":1,"nudged":true}','{"secret":"o0IBG1ZInDTO/vNtrejr67KQE6qH9xNJ2ZL054037X4=","cups":[[3,4,5,5,6],[4,4,4,5,6]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}',2);
INSERT INTO "tables" VALUES('299fb77f13177467',15,'over',1800018669.0,1800018697.0,NULL,NULL,'{"id":"299fb77f13177467","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"turn_seconds":60,"commission":3},"seal":"c08acd10089065dfda243b0528ccd433876b652566eee0edafda0273e446bff5","touched":1800018697.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null},"language":"en","pictured":true,"page":2,"message":"473","posted_at":1800018701.0,"revision":6,"turn":4,"shown_at":1800018701.0,"sent":4,"wait_until":1800018701.0}],"seats":[{"person":"west:2","name":"West2","place":"west:chat1","told":1},{"person":"west:3","name":"West3","place":"west:chat1","told":1}],"lobby":{},"play":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,0],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[1,3,3,4,6],[1,2,3,4,4]]],"begun_at":1800018689.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"claim","hand":"high-die"},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[3,3,4,6,6],[]],"found":2,"loser":1},"left":[1,0]}},"result":{"reason":"won","secret":"5097d8730544fc033f98aab62bdb3aadc841233e25ee9889c9c377218929c112","balances":[725,724],"ratings":{"0":[1066,1172],"1":[1083,986]},"facts":{"habits":[{"bids":1,"false_bids":0,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":0}],"history":[[1,1],[1,0]],"bluff":null,"call":null}},"night":{"tally":{"west:2":{"name":"West2","wins":1,"chips":25},"west:3":{"name":"West3","wins":0,"chips":-25}}},"page":2,"revision":6,"turn":4,"turn_at":1800018697.0,"page_turn":3}','{"secret":"UJfYcwVE/AM/mKq2K9s6rchBIz4l7piJycN3IYkpwRI=","cups":[[],[]],"drawn":15,"picked":[],"handed":[],"code":"qbqwt9ayadph","code_until":1800019279.0}',2);
INSERT INTO "tables" VALUES('2e9432d26b5508a5',6,'closed',1800018681.0,1800018687.0,NULL,NULL,'{"id":"2e9432d26b5508a5","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"f5310ad974762be182a390a33e8b7d643456caf9e6bbdbc7c91b6b3780983e1c","touched":1800018687.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800018687.0}','{"secret":"tX/LF+40RiuXOnmrSvk3LpnTCjGUegEwUbKY5vSY6s8=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2);
INSERT INTO "tables" VALUES('d028c13697a823db',10,'playing',1800018701.0,NULL,1800018820.0,NULL,'{"id":"d028c13697a823db","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"turn_seconds":60,"commission":3},"seal":"af39bc65a76832ee924fabceb3e1183ef189e68801fe2c03c7a34b04a9f2083d","touched":1800018801.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null},"language":"en","page":1,"message":"592","posted_at":1800018805.0,"revision":5,"turn":1,"shown_at":1800018805.0,"sent":2,"wait_until":1800018805.0}],"seats":[{"person":"west:0","name":"West0","place":"west:chat1","told":1},{"person":"west:1","name":"West1","place":"west:chat1","told":1}],"lobby":{},"play":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,1],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[1,2,3,4,6],[3,4,5,5,6]]],"begun_at":1800018801.0,"throw":1},"result":{},"night":{},"page":1,"revision":5,"turn":1,"turn_at":1800018801.0,"page_turn":1}','{"secret":"A0ERWsDYbkvYC+JSCanSQLBPhS8BqyWGA1A0lwITivQ=","cups":[[],[1,1,1,2,3]],"drawn":15,"picked":[],"handed":[],"code":"kh8dcda6nnr6","code_until":1800019359.0}',2);
INSERT INTO "tables" VALUES('bbb9471aec3a69e2',15,'over',1800018711.0,1800018757.0,NULL,NULL,'{"id":"bbb9471aec3a69e2","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"b450d349c4852628cf7895aecf3d72848ce36b651f140e0695b9026feff53b24","touched":1800018757.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null},"language":"en","pictured":true,"page":2,"message":"557","posted_at":1800018761.0,"revision":5,"turn":4,"shown_at":1800018761.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800018761.0}],"seats":[{"person":"west:1","name":"West1","place":"west:chat0","told":1},{"person":"west:3","name":"West3","place":"west:chat0","told":1}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[6,6],[4,5]]],"begun_at":1800018713.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,4,5,6,6],[1,3,4,4,5]],"found":2,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"79ad9e0ca4240465cefd9c18f1e1433b0709850dadafc14cbf8dbb9da24fb45e","balances":[699,773],"ratings":{"1":[986,1086],"0":[1066,960]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":4,"face":3,"sole":false},"short":2}}},"night":{"tally":{"west:1":{"name":"West1","wins":0,"chips":-50},"west:3":{"name":"West3","wins":1,"chips":49}}},"page":2,"revision":5,"turn":4,"turn_at":1800018757.0,"page_turn":3}','{"secret":"ea2eDKQkBGXO/ZwY8eFDOwcJhQ2tr8FMv427naJPtF4=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}',2);
INSERT INTO "tables" VALUES('80b25ca823105ce4',5,'playing',1800018759.0,NULL,1800018807.0,NULL,'{"id":"80b25ca823105ce4","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3},"seal":"904aae9ef89b0631601359b003fb881fad84f012285e733c038788bed5d52522","touched":1800018803.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null},"language":"en","page":1,"posted_at":1800018761.0,"turn":0,"shown_at":1800018761.0,"sent":1,"wait_until":1800018807.0}],"seats":[{"person":"east:1","name":"East1","place":"east:chat0"},{"person":"east:2","name":"East2","place":"east:chat0"}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[2,4],[1,5]],[[1,2],[3,4]]],"begun_at":1800018803.0,"rated":true,"throw":1},"result":{},"night":{},"page":1,"revision":2,"turn":1,"turn_at":1800018803.0,"page_turn":1}','{"secret":"iq18Hrqli/h2tywyztU6edemsh98puxb3r9LpvTw9Dg=","cups":[[1,4],[2,6]],"drawn":12,"picked":[],"handed":[],"code":"","code_until":0.0}',2);
INSERT INTO "tables" VALUES('c7506a0ce3e1002d',18,'over',1800018761.0,1800018803.0,1800018807.0,NULL,'{"id":"c7506a0ce3e1002d","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"448d2d8e22e47556a1e888c11f3accc881e37cc23c638cd9be81917199ef4394","touched":1800018803.0,"kind":"strangers","showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1"},"page":2,"posted_at":1800018769.0,"turn":2,"shown_at":1800018801.0,"reposts":1,"reposted":1,"sent":3,"wait_until":1800018807.0},{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3"},"page":2,"posted_at":1800018786.0,"turn":2,"shown_at":1800018801.0,"reposts":2,"reposted":2,"sent":4,"wait_until":1800018807.0}],"seats":[{"person":"west:1","name":"🧢🦉","place":"west:1/dm","told":1},{"person":"west:3","name":"🎩🐝","place":"west:3/dm","told":1}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[4,6],[6,6]]],"begun_at":1800018765.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,3,3,4,5],[2,3,4,5,6]],"found":3,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"955e4f932e68653c14fec99b1d3bdb1fd5b7bb5ccde0a1406acb591cef29d6ff","balances":[723,723],"ratings":{"0":[960,1066],"1":[1086,985]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":4,"face":3,"sole":false},"short":1}}},"night":{"tally":{"west:1":{"name":"🧢🦉","wins":1,"chips":49},"west:3":{"name":"🎩🐝","wins":0,"chips":-50}}},"page":2,"revision":5,"turn":4,"turn_at":1800018803.0,"page_turn":3}','{"secret":"lV5Pky5oZTwU/smbHTvbH9W3u1zN4KFAastZHO8p1v8=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}',2);
INSERT INTO "tables" VALUES('ae41052ea3756a14',6,'closed',1800018761.0,1800018765.0,NULL,NULL,'{"id":"ae41052ea3756a14","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"74f271ea09212dc5784c4eb19b136be9601a41dd3c3ab72b272802258b464d74","touched":1800018765.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800018765.0}','{"secret":"qM+jqWw1mix0o8DuyUw4dcEAHQiwYmNu8fBEA2ncdR8=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2);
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
