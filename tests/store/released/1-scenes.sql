BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-44000,44);
INSERT INTO "accounts" VALUES('east:classic-Ann',960,2);
INSERT INTO "accounts" VALUES('east:classic-Bob',960,2);
INSERT INTO "accounts" VALUES('east:classic-Cy',960,2);
INSERT INTO "accounts" VALUES('pot:0000000000000001',120,3);
INSERT INTO "accounts" VALUES('east:sum-Ann',1000,1);
INSERT INTO "accounts" VALUES('east:sum-Bob',1000,1);
INSERT INTO "accounts" VALUES('east:perudo-Ann',1000,1);
INSERT INTO "accounts" VALUES('east:perudo-Bob',1000,1);
INSERT INTO "accounts" VALUES('east:perudo-Cy',1000,1);
INSERT INTO "accounts" VALUES('east:poker-Ann',995,2);
INSERT INTO "accounts" VALUES('east:poker-Bob',995,2);
INSERT INTO "accounts" VALUES('pot:000000000000000c',10,2);
INSERT INTO "accounts" VALUES('east:duel-Ann',900,2);
INSERT INTO "accounts" VALUES('east:duel-Bob',900,2);
INSERT INTO "accounts" VALUES('pot:000000000000000f',200,2);
INSERT INTO "accounts" VALUES('east:bids-Ann',1000,1);
INSERT INTO "accounts" VALUES('east:bids-Bob',1000,1);
INSERT INTO "accounts" VALUES('east:soles-Ann',900,2);
INSERT INTO "accounts" VALUES('east:soles-Bob',900,2);
INSERT INTO "accounts" VALUES('pot:0000000000000015',200,2);
INSERT INTO "accounts" VALUES('west:picking-Ann',1000,1);
INSERT INTO "accounts" VALUES('west:picking-Bob',1000,1);
INSERT INTO "accounts" VALUES('east:kicked-Ann',1000,1);
INSERT INTO "accounts" VALUES('east:kicked-Bob',1000,1);
INSERT INTO "accounts" VALUES('east:kicked-Cy',1000,1);
INSERT INTO "accounts" VALUES('east:kicked-Dee',1000,1);
INSERT INTO "accounts" VALUES('east:strangers-Ann',1049,3);
INSERT INTO "accounts" VALUES('east:strangers-Bob',950,2);
INSERT INTO "accounts" VALUES('pot:0000000000000022',0,4);
INSERT INTO "accounts" VALUES('house',7,2);
INSERT INTO "accounts" VALUES('east:rematch-Ann',900,2);
INSERT INTO "accounts" VALUES('east:rematch-Bob',900,2);
INSERT INTO "accounts" VALUES('east:rematch-Cy',1194,3);
INSERT INTO "accounts" VALUES('pot:0000000000000026',0,5);
INSERT INTO "accounts" VALUES('east:rematch-Dee',1000,1);
INSERT INTO "accounts" VALUES('east:stopped-Ann',1000,3);
INSERT INTO "accounts" VALUES('east:stopped-Bob',1000,3);
INSERT INTO "accounts" VALUES('east:stopped-Cy',1000,3);
INSERT INTO "accounts" VALUES('pot:000000000000002c',0,6);
INSERT INTO "accounts" VALUES('east:linked-Ann',1000,1);
INSERT INTO "accounts" VALUES('west:far-Ann',1000,1);
INSERT INTO "accounts" VALUES('east:changed-Ann',1000,1);
INSERT INTO "accounts" VALUES('east:invited-Ann',1000,1);
INSERT INTO "accounts" VALUES('east:no-dm-Ann',1000,1);
INSERT INTO "accounts" VALUES('east:wait-Ann',1000,1);
INSERT INTO "accounts" VALUES('east:origin-Ann',1000,1);
INSERT INTO "accounts" VALUES('east:going-Ann',1000,1);
INSERT INTO "accounts" VALUES('east:going-Bob',1000,1);
INSERT INTO "accounts" VALUES('east:going-Cy',1000,1);
INSERT INTO "accounts" VALUES('east:litter-Ann',1000,1);
INSERT INTO "accounts" VALUES('east:litter-Bob',1000,1);
INSERT INTO "accounts" VALUES('east:named-Ann',1000,1);
CREATE TABLE endings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        page INTEGER NOT NULL,
        ending TEXT NOT NULL,
        PRIMARY KEY (table_id, page)
    );
INSERT INTO "endings" VALUES('0000000000000001',1,'{"view":{"rules":{"game":"classic","dice":3,"raise":"strict","wild":"first-round","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40},"left":[3,3,3],"opener":2,"turn":0,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":1,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":true,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,3,4],[1,3,6],[1,4,5]],"found":2,"loser":0},"left":[2,3,3]}');
INSERT INTO "endings" VALUES('0000000000000008',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0},"left":[2,2,2],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"exact"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,6],[2,4],[1,1]],"found":3,"loser":1},"left":[2,1,2]}');
INSERT INTO "endings" VALUES('000000000000001b',1,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[5,5,5,5],"opener":3,"turn":0,"round":1,"calls":[{"seat":3,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":true},{"seat":0,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,2,4,4,5],[1,3,4,5,5],[2,2,2,4,5],[1,1,4,5,6]],"found":5,"loser":0},"left":[4,5,5,5]}');
INSERT INTO "endings" VALUES('0000000000000020',1,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,4,4,5,6],[2,3,4,5,6]],"found":2,"loser":0},"left":[4,5]}');
INSERT INTO "endings" VALUES('0000000000000020',2,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[4,5],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[4,5,6,6],[2,2,3,3,4]],"found":2,"loser":0},"left":[3,5]}');
INSERT INTO "endings" VALUES('000000000000001b',2,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[4,5,5,0],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":true},{"seat":1,"move":{"type":"liar"},"timed_out":true}],"out":[3],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,1,2,5],[1,3,3,4,6],[2,3,4,4,4],[]],"found":2,"loser":1},"left":[4,4,5,0]}');
INSERT INTO "endings" VALUES('0000000000000020',3,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[3,5],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[3,4,6],[1,4,4,5,5]],"found":1,"loser":0},"left":[2,5]}');
INSERT INTO "endings" VALUES('000000000000001b',3,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[4,4,5,0],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":true},{"seat":2,"move":{"type":"liar"},"timed_out":true}],"out":[3],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,3,5,6],[3,4,5,5],[1,1,2,3,5],[]],"found":1,"loser":2},"left":[4,4,4,0]}');
INSERT INTO "endings" VALUES('0000000000000022',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,3,3,4,5],[1,1,3,4,6]],"found":2,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('000000000000001b',4,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[4,4,4,0],"opener":2,"turn":0,"round":4,"calls":[{"seat":2,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":true},{"seat":0,"move":{"type":"liar"},"timed_out":true}],"out":[3],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,6,6,6],[3,4,5,6],[1,3,6,6],[]],"found":1,"loser":0},"left":[3,4,4,0]}');
INSERT INTO "endings" VALUES('000000000000001b',5,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[3,4,4,0],"opener":0,"turn":1,"round":5,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":true},{"seat":1,"move":{"type":"liar"},"timed_out":true}],"out":[3],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,3,5],[1,4,5,6],[1,4,6,6],[]],"found":1,"loser":1},"left":[3,3,4,0]}');
INSERT INTO "endings" VALUES('0000000000000026',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"left":[1,1,1],"opener":2,"turn":1,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[4],[2],[5]],"found":0,"loser":0},"left":[0,1,1]}');
INSERT INTO "endings" VALUES('0000000000000026',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"left":[0,1,1],"opener":1,"turn":2,"round":2,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[],[1],[6]],"found":1,"loser":1},"left":[0,0,1]}');
INSERT INTO "endings" VALUES('000000000000001b',6,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[3,3,4,0],"opener":1,"turn":2,"round":6,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":true},{"seat":2,"move":{"type":"liar"},"timed_out":true}],"out":[3],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,4,4],[2,3,5],[4,4,5,5],[]],"found":2,"loser":2},"left":[3,3,3,0]}');
INSERT INTO "endings" VALUES('000000000000001b',7,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[3,3,3,0],"opener":2,"turn":0,"round":7,"calls":[{"seat":2,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":true},{"seat":0,"move":{"type":"liar"},"timed_out":true}],"out":[3],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,3,4],[2,2,5],[1,5,5],[]],"found":3,"loser":0},"left":[2,3,3,0]}');
INSERT INTO "endings" VALUES('000000000000002c',1,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":10},"left":[5,5,5],"opener":2,"turn":2,"round":1,"calls":[{"seat":2,"move":{"type":"leave","seat":2},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":null,"left":[5,5,0]}');
INSERT INTO "endings" VALUES('000000000000002c',2,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":10},"left":[5,5,0],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"redeal"},"timed_out":false}],"out":[2],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":null,"left":[5,5,0]}');
INSERT INTO "endings" VALUES('000000000000001b',8,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[0,3,3,0],"opener":1,"turn":2,"round":8,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":true},{"seat":2,"move":{"type":"liar"},"timed_out":true}],"out":[3,0],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[],[1,2,3],[3,4,6],[]],"found":1,"loser":2},"left":[0,3,2,0]}');
INSERT INTO "endings" VALUES('0000000000000045',1,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[3,4,5,5,6],[1,2,2,5,5]],"found":2,"loser":0},"left":[4,5]}');
CREATE TABLE houses (community TEXT PRIMARY KEY, rules TEXT NOT NULL);
INSERT INTO "houses" VALUES('east:classic','{"language":"en","game":"classic","options":{"dice":3},"turn_seconds":120,"places":{"east:classic/thread":"classic"},"admins_start":false,"threads":true,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('east:sum','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('east:perudo','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('east:poker','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('east:duel','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('east:bids','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('east:soles','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('west:picking','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('east:kicked','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('east:rematch','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('east:stopped','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('east:closed','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('west:far','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":true}');
INSERT INTO "houses" VALUES('east:linked','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('east:strict','{"language":"es","game":"perudo","options":{},"turn_seconds":null,"places":{},"admins_start":true,"threads":false,"stakes":false,"forfeits":false,"links":false,"quiet":false}');
INSERT INTO "houses" VALUES('east:changed','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('east:invited','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('east:no-dm','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('east:origin','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('east:asked','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('east:going','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('east:litter','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":true}');
INSERT INTO "houses" VALUES('east:named','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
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
INSERT INTO "ledger" VALUES('bank',1,1800014412.0,'welcome',NULL,-1000,-1000);
INSERT INTO "ledger" VALUES('east:classic-Ann',1,1800014412.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',2,1800014418.0,'welcome',NULL,-1000,-2000);
INSERT INTO "ledger" VALUES('east:classic-Bob',1,1800014418.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',3,1800014424.0,'welcome',NULL,-1000,-3000);
INSERT INTO "ledger" VALUES('east:classic-Cy',1,1800014424.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:classic-Ann',2,1800014430.0,'stake','0000000000000001',-40,960);
INSERT INTO "ledger" VALUES('pot:0000000000000001',1,1800014430.0,'stake','0000000000000001',40,40);
INSERT INTO "ledger" VALUES('east:classic-Bob',2,1800014430.0,'stake','0000000000000001',-40,960);
INSERT INTO "ledger" VALUES('pot:0000000000000001',2,1800014430.0,'stake','0000000000000001',40,80);
INSERT INTO "ledger" VALUES('east:classic-Cy',2,1800014430.0,'stake','0000000000000001',-40,960);
INSERT INTO "ledger" VALUES('pot:0000000000000001',3,1800014430.0,'stake','0000000000000001',40,120);
INSERT INTO "ledger" VALUES('bank',4,1800014496.0,'welcome',NULL,-1000,-4000);
INSERT INTO "ledger" VALUES('east:sum-Ann',1,1800014496.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',5,1800014496.0,'welcome',NULL,-1000,-5000);
INSERT INTO "ledger" VALUES('east:sum-Bob',1,1800014496.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',6,1800014528.0,'welcome',NULL,-1000,-6000);
INSERT INTO "ledger" VALUES('east:perudo-Ann',1,1800014528.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',7,1800014528.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('east:perudo-Bob',1,1800014528.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',8,1800014528.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('east:perudo-Cy',1,1800014528.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',9,1800014558.0,'welcome',NULL,-1000,-9000);
INSERT INTO "ledger" VALUES('east:poker-Ann',1,1800014558.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',10,1800014564.0,'welcome',NULL,-1000,-10000);
INSERT INTO "ledger" VALUES('east:poker-Bob',1,1800014564.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:poker-Ann',2,1800014570.0,'stake','000000000000000c',-5,995);
INSERT INTO "ledger" VALUES('pot:000000000000000c',1,1800014570.0,'stake','000000000000000c',5,5);
INSERT INTO "ledger" VALUES('east:poker-Bob',2,1800014570.0,'stake','000000000000000c',-5,995);
INSERT INTO "ledger" VALUES('pot:000000000000000c',2,1800014570.0,'stake','000000000000000c',5,10);
INSERT INTO "ledger" VALUES('bank',11,1800014652.0,'welcome',NULL,-1000,-11000);
INSERT INTO "ledger" VALUES('east:duel-Ann',1,1800014652.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',12,1800014658.0,'welcome',NULL,-1000,-12000);
INSERT INTO "ledger" VALUES('east:duel-Bob',1,1800014658.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:duel-Ann',2,1800014658.0,'stake','000000000000000f',-100,900);
INSERT INTO "ledger" VALUES('pot:000000000000000f',1,1800014658.0,'stake','000000000000000f',100,100);
INSERT INTO "ledger" VALUES('east:duel-Bob',2,1800014658.0,'stake','000000000000000f',-100,900);
INSERT INTO "ledger" VALUES('pot:000000000000000f',2,1800014658.0,'stake','000000000000000f',100,200);
INSERT INTO "ledger" VALUES('bank',13,1800014692.0,'welcome',NULL,-1000,-13000);
INSERT INTO "ledger" VALUES('east:bids-Ann',1,1800014692.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',14,1800014692.0,'welcome',NULL,-1000,-14000);
INSERT INTO "ledger" VALUES('east:bids-Bob',1,1800014692.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',15,1800014718.0,'welcome',NULL,-1000,-15000);
INSERT INTO "ledger" VALUES('east:soles-Ann',1,1800014718.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',16,1800014724.0,'welcome',NULL,-1000,-16000);
INSERT INTO "ledger" VALUES('east:soles-Bob',1,1800014724.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:soles-Ann',2,1800014724.0,'stake','0000000000000015',-100,900);
INSERT INTO "ledger" VALUES('pot:0000000000000015',1,1800014724.0,'stake','0000000000000015',100,100);
INSERT INTO "ledger" VALUES('east:soles-Bob',2,1800014724.0,'stake','0000000000000015',-100,900);
INSERT INTO "ledger" VALUES('pot:0000000000000015',2,1800014724.0,'stake','0000000000000015',100,200);
INSERT INTO "ledger" VALUES('bank',17,1800014762.0,'welcome',NULL,-1000,-17000);
INSERT INTO "ledger" VALUES('west:picking-Ann',1,1800014762.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',18,1800014762.0,'welcome',NULL,-1000,-18000);
INSERT INTO "ledger" VALUES('west:picking-Bob',1,1800014762.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',19,1800014820.0,'welcome',NULL,-1000,-19000);
INSERT INTO "ledger" VALUES('east:kicked-Ann',1,1800014820.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',20,1800014820.0,'welcome',NULL,-1000,-20000);
INSERT INTO "ledger" VALUES('east:kicked-Bob',1,1800014820.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',21,1800014820.0,'welcome',NULL,-1000,-21000);
INSERT INTO "ledger" VALUES('east:kicked-Cy',1,1800014820.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',22,1800014820.0,'welcome',NULL,-1000,-22000);
INSERT INTO "ledger" VALUES('east:kicked-Dee',1,1800014820.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',23,1800014940.0,'welcome',NULL,-1000,-23000);
INSERT INTO "ledger" VALUES('east:strangers-Ann',1,1800014940.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',24,1800014955.0,'welcome',NULL,-1000,-24000);
INSERT INTO "ledger" VALUES('east:strangers-Bob',1,1800014955.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:strangers-Ann',2,1800014958.0,'stake','0000000000000022',-50,950);
INSERT INTO "ledger" VALUES('pot:0000000000000022',1,1800014958.0,'stake','0000000000000022',50,50);
INSERT INTO "ledger" VALUES('east:strangers-Bob',2,1800014958.0,'stake','0000000000000022',-50,950);
INSERT INTO "ledger" VALUES('pot:0000000000000022',2,1800014958.0,'stake','0000000000000022',50,100);
INSERT INTO "ledger" VALUES('pot:0000000000000022',3,1800014978.0,'won','0000000000000022',-99,1);
INSERT INTO "ledger" VALUES('east:strangers-Ann',3,1800014978.0,'won','0000000000000022',99,1049);
INSERT INTO "ledger" VALUES('pot:0000000000000022',4,1800014978.0,'commission','0000000000000022',-1,0);
INSERT INTO "ledger" VALUES('house',1,1800014978.0,'commission','0000000000000022',1,1);
INSERT INTO "ledger" VALUES('bank',25,1800015000.0,'welcome',NULL,-1000,-25000);
INSERT INTO "ledger" VALUES('east:rematch-Ann',1,1800015000.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',26,1800015006.0,'welcome',NULL,-1000,-26000);
INSERT INTO "ledger" VALUES('east:rematch-Bob',1,1800015006.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',27,1800015012.0,'welcome',NULL,-1000,-27000);
INSERT INTO "ledger" VALUES('east:rematch-Cy',1,1800015012.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:rematch-Ann',2,1800015018.0,'stake','0000000000000026',-100,900);
INSERT INTO "ledger" VALUES('pot:0000000000000026',1,1800015018.0,'stake','0000000000000026',100,100);
INSERT INTO "ledger" VALUES('east:rematch-Bob',2,1800015018.0,'stake','0000000000000026',-100,900);
INSERT INTO "ledger" VALUES('pot:0000000000000026',2,1800015018.0,'stake','0000000000000026',100,200);
INSERT INTO "ledger" VALUES('east:rematch-Cy',2,1800015018.0,'stake','0000000000000026',-100,900);
INSERT INTO "ledger" VALUES('pot:0000000000000026',3,1800015018.0,'stake','0000000000000026',100,300);
INSERT INTO "ledger" VALUES('pot:0000000000000026',4,1800015062.0,'won','0000000000000026',-294,6);
INSERT INTO "ledger" VALUES('east:rematch-Cy',3,1800015062.0,'won','0000000000000026',294,1194);
INSERT INTO "ledger" VALUES('pot:0000000000000026',5,1800015062.0,'commission','0000000000000026',-6,0);
INSERT INTO "ledger" VALUES('house',2,1800015062.0,'commission','0000000000000026',6,7);
INSERT INTO "ledger" VALUES('bank',28,1800015078.0,'welcome',NULL,-1000,-28000);
INSERT INTO "ledger" VALUES('east:rematch-Dee',1,1800015078.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',29,1800015084.0,'welcome',NULL,-1000,-29000);
INSERT INTO "ledger" VALUES('east:stopped-Ann',1,1800015084.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',30,1800015090.0,'welcome',NULL,-1000,-30000);
INSERT INTO "ledger" VALUES('east:stopped-Bob',1,1800015090.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',31,1800015096.0,'welcome',NULL,-1000,-31000);
INSERT INTO "ledger" VALUES('east:stopped-Cy',1,1800015096.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:stopped-Ann',2,1800015102.0,'stake','000000000000002c',-10,990);
INSERT INTO "ledger" VALUES('pot:000000000000002c',1,1800015102.0,'stake','000000000000002c',10,10);
INSERT INTO "ledger" VALUES('east:stopped-Bob',2,1800015102.0,'stake','000000000000002c',-10,990);
INSERT INTO "ledger" VALUES('pot:000000000000002c',2,1800015102.0,'stake','000000000000002c',10,20);
INSERT INTO "ledger" VALUES('east:stopped-Cy',2,1800015102.0,'stake','000000000000002c',-10,990);
INSERT INTO "ledger" VALUES('pot:000000000000002c',3,1800015102.0,'stake','000000000000002c',10,30);
INSERT INTO "ledger" VALUES('pot:000000000000002c',4,1800015132.0,'returned','000000000000002c',-10,20);
INSERT INTO "ledger" VALUES('east:stopped-Ann',3,1800015132.0,'returned','000000000000002c',10,1000);
INSERT INTO "ledger" VALUES('pot:000000000000002c',5,1800015132.0,'returned','000000000000002c',-10,10);
INSERT INTO "ledger" VALUES('east:stopped-Bob',3,1800015132.0,'returned','000000000000002c',10,1000);
INSERT INTO "ledger" VALUES('pot:000000000000002c',6,1800015132.0,'returned','000000000000002c',-10,0);
INSERT INTO "ledger" VALUES('east:stopped-Cy',3,1800015132.0,'returned','000000000000002c',10,1000);
INSERT INTO "ledger" VALUES('bank',32,1800015186.0,'welcome',NULL,-1000,-32000);
INSERT INTO "ledger" VALUES('east:linked-Ann',1,1800015186.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',33,1800015186.0,'welcome',NULL,-1000,-33000);
INSERT INTO "ledger" VALUES('west:far-Ann',1,1800015186.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',34,1800015246.0,'welcome',NULL,-1000,-34000);
INSERT INTO "ledger" VALUES('east:changed-Ann',1,1800015246.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',35,1800015270.0,'welcome',NULL,-1000,-35000);
INSERT INTO "ledger" VALUES('east:invited-Ann',1,1800015270.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',36,1800015282.0,'welcome',NULL,-1000,-36000);
INSERT INTO "ledger" VALUES('east:no-dm-Ann',1,1800015282.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',37,1800015294.0,'welcome',NULL,-1000,-37000);
INSERT INTO "ledger" VALUES('east:wait-Ann',1,1800015294.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',38,1800015300.0,'welcome',NULL,-1000,-38000);
INSERT INTO "ledger" VALUES('east:origin-Ann',1,1800015300.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',39,1800015336.0,'welcome',NULL,-1000,-39000);
INSERT INTO "ledger" VALUES('east:going-Ann',1,1800015336.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',40,1800015336.0,'welcome',NULL,-1000,-40000);
INSERT INTO "ledger" VALUES('east:going-Bob',1,1800015336.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',41,1800015336.0,'welcome',NULL,-1000,-41000);
INSERT INTO "ledger" VALUES('east:going-Cy',1,1800015336.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',42,1800015396.0,'welcome',NULL,-1000,-42000);
INSERT INTO "ledger" VALUES('east:litter-Ann',1,1800015396.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',43,1800015396.0,'welcome',NULL,-1000,-43000);
INSERT INTO "ledger" VALUES('east:litter-Bob',1,1800015396.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',44,1800015416.0,'welcome',NULL,-1000,-44000);
INSERT INTO "ledger" VALUES('east:named-Ann',1,1800015416.0,'welcome',NULL,1000,1000);
CREATE TABLE migrations (version INTEGER PRIMARY KEY);
INSERT INTO "migrations" VALUES(1);
CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        turn INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, turn)
    );
INSERT INTO "moves" VALUES('0000000000000001',1,'1x1');
INSERT INTO "moves" VALUES('0000000000000001',2,'liar');
INSERT INTO "moves" VALUES('0000000000000001',3,'2x3');
INSERT INTO "moves" VALUES('0000000000000005',1,'sum 7');
INSERT INTO "moves" VALUES('0000000000000008',1,'6x6');
INSERT INTO "moves" VALUES('0000000000000008',2,'exact');
INSERT INTO "moves" VALUES('0000000000000008',3,'1x4');
INSERT INTO "moves" VALUES('000000000000000c',1,'claim pair');
INSERT INTO "moves" VALUES('000000000000000c',2,'accept');
INSERT INTO "moves" VALUES('000000000000000c',3,'reroll');
INSERT INTO "moves" VALUES('000000000000000c',4,'claim two-pair');
INSERT INTO "moves" VALUES('000000000000000c',5,'accept');
INSERT INTO "moves" VALUES('000000000000000f',1,'3x5');
INSERT INTO "moves" VALUES('000000000000000f',2,'3x2 sole');
INSERT INTO "moves" VALUES('0000000000000012',1,'3x4');
INSERT INTO "moves" VALUES('0000000000000015',1,'3x4');
INSERT INTO "moves" VALUES('0000000000000018',1,'claim pair');
INSERT INTO "moves" VALUES('0000000000000018',2,'accept');
INSERT INTO "moves" VALUES('000000000000001b',1,'timeout');
INSERT INTO "moves" VALUES('000000000000001b',2,'timeout');
INSERT INTO "moves" VALUES('000000000000001b',3,'leave 3');
INSERT INTO "moves" VALUES('0000000000000020',1,'1x6');
INSERT INTO "moves" VALUES('0000000000000020',2,'liar');
INSERT INTO "moves" VALUES('000000000000001b',4,'timeout');
INSERT INTO "moves" VALUES('0000000000000020',3,'5x6');
INSERT INTO "moves" VALUES('0000000000000020',4,'liar');
INSERT INTO "moves" VALUES('000000000000001b',5,'timeout');
INSERT INTO "moves" VALUES('0000000000000020',5,'5x6');
INSERT INTO "moves" VALUES('0000000000000020',6,'liar');
INSERT INTO "moves" VALUES('000000000000001b',6,'timeout');
INSERT INTO "moves" VALUES('000000000000001b',7,'timeout');
INSERT INTO "moves" VALUES('0000000000000022',1,'10x1');
INSERT INTO "moves" VALUES('000000000000001b',8,'timeout');
INSERT INTO "moves" VALUES('0000000000000022',2,'liar');
INSERT INTO "moves" VALUES('000000000000001b',9,'timeout');
INSERT INTO "moves" VALUES('000000000000001b',10,'timeout');
INSERT INTO "moves" VALUES('000000000000001b',11,'timeout');
INSERT INTO "moves" VALUES('0000000000000026',1,'3x5');
INSERT INTO "moves" VALUES('0000000000000026',2,'3x6');
INSERT INTO "moves" VALUES('0000000000000026',3,'liar');
INSERT INTO "moves" VALUES('000000000000001b',12,'timeout');
INSERT INTO "moves" VALUES('0000000000000026',4,'2x6');
INSERT INTO "moves" VALUES('0000000000000026',5,'liar');
INSERT INTO "moves" VALUES('000000000000001b',13,'timeout');
INSERT INTO "moves" VALUES('000000000000001b',14,'timeout');
INSERT INTO "moves" VALUES('000000000000001b',15,'timeout');
INSERT INTO "moves" VALUES('000000000000001b',16,'leave 0');
INSERT INTO "moves" VALUES('000000000000002c',1,'leave 2');
INSERT INTO "moves" VALUES('000000000000001b',17,'timeout');
INSERT INTO "moves" VALUES('000000000000002c',2,'redeal');
INSERT INTO "moves" VALUES('000000000000001b',18,'timeout');
INSERT INTO "moves" VALUES('000000000000001b',19,'leave 1');
INSERT INTO "moves" VALUES('0000000000000041',1,'timeout');
INSERT INTO "moves" VALUES('0000000000000045',1,'2x2');
INSERT INTO "moves" VALUES('0000000000000045',2,'liar');
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('trace key','0000000000000000000000000000000000000000000000000000000000000002');
CREATE TABLE people (
        id TEXT PRIMARY KEY,
        dms INTEGER NOT NULL DEFAULT 1,
        dm TEXT,
        dm_refused_at DOUBLE PRECISION,
        language TEXT,
        forgetting INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "people" VALUES('east:classic-Bob',1,'east:classic-Bob/dm',NULL,'en',0);
INSERT INTO "people" VALUES('east:classic-Ann',1,'east:classic-Ann/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:classic-Cy',1,'east:classic-Cy/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:sum-Ann',1,'east:sum-Ann/dm',1800014500.0,NULL,0);
INSERT INTO "people" VALUES('east:sum-Bob',1,'east:sum-Bob/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:perudo-Ann',1,'east:perudo-Ann/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:perudo-Bob',1,'east:perudo-Bob/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:perudo-Cy',1,'east:perudo-Cy/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:poker-Ann',1,'east:poker-Ann/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:poker-Bob',1,'east:poker-Bob/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:duel-Ann',1,'east:duel-Ann/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:duel-Bob',1,'east:duel-Bob/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:bids-Ann',1,'east:bids-Ann/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:bids-Bob',1,'east:bids-Bob/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:soles-Ann',1,'east:soles-Ann/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:soles-Bob',1,'east:soles-Bob/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:picking-Bob',1,'west:picking-Bob/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:picking-Ann',1,'west:picking-Ann/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:kicked-Ann',1,'east:kicked-Ann/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:kicked-Bob',1,'east:kicked-Bob/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:kicked-Cy',1,'east:kicked-Cy/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:kicked-Dee',1,'east:kicked-Dee/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:solo-Ann',1,'east:solo-Ann/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:practice-Ann',1,'east:practice-Ann/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:strangers-Ann',1,'east:strangers-Ann/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:strangers-Bob',1,'east:strangers-Bob/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:rematch-Ann',1,'east:rematch-Ann/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:rematch-Bob',1,'east:rematch-Bob/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:rematch-Cy',1,'east:rematch-Cy/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:stopped-Ann',1,'east:stopped-Ann/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:stopped-Bob',1,'east:stopped-Bob/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:stopped-Cy',1,'east:stopped-Cy/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:far-Ann',1,'west:far-Ann/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:linked-Ann',1,'east:linked-Ann/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:strict-Eve',1,NULL,NULL,'ru',0);
INSERT INTO "people" VALUES('east:no-dm-Ann',1,'east:no-dm-Ann/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:wait-Ann',1,'east:wait-Ann/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:going-Ann',1,'east:going-Ann/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:going-Bob',1,'east:going-Bob/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:going-Cy',1,'east:going-Cy/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:litter-Ann',1,'east:litter-Ann/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:litter-Bob',1,'east:litter-Bob/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:origin-Ann',1,'east:origin-Ann/dm',NULL,NULL,0);
CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        live INTEGER NOT NULL,
        active INTEGER NOT NULL,
        PRIMARY KEY (table_id, address)
    );
INSERT INTO "places" VALUES('0000000000000001','east:classic/thread',1,1);
INSERT INTO "places" VALUES('0000000000000005','east:sum/thread',1,1);
INSERT INTO "places" VALUES('0000000000000008','east:perudo/thread',1,1);
INSERT INTO "places" VALUES('000000000000000c','east:poker/thread',1,1);
INSERT INTO "places" VALUES('000000000000000f','east:duel/thread',1,1);
INSERT INTO "places" VALUES('0000000000000012','east:bids/thread',1,1);
INSERT INTO "places" VALUES('0000000000000015','east:soles/thread',1,1);
INSERT INTO "places" VALUES('0000000000000018','west:picking/thread',1,1);
INSERT INTO "places" VALUES('0000000000000020','east:solo-Ann/dm',1,1);
INSERT INTO "places" VALUES('0000000000000021','east:practice-Ann/dm',1,1);
INSERT INTO "places" VALUES('0000000000000022','east:strangers-Ann/dm',0,0);
INSERT INTO "places" VALUES('0000000000000022','east:strangers-Bob/dm',0,0);
INSERT INTO "places" VALUES('0000000000000026','east:rematch/thread',0,0);
INSERT INTO "places" VALUES('000000000000002a','east:rematch/thread',1,1);
INSERT INTO "places" VALUES('000000000000002c','east:stopped/thread',0,0);
INSERT INTO "places" VALUES('000000000000001b','east:kicked/thread',0,0);
INSERT INTO "places" VALUES('0000000000000030','east:closed/thread',0,0);
INSERT INTO "places" VALUES('0000000000000031','west:far-Ann/dm',0,1);
INSERT INTO "places" VALUES('0000000000000031','west:far/thread',0,1);
INSERT INTO "places" VALUES('0000000000000031','east:linked/thread',1,1);
INSERT INTO "places" VALUES('0000000000000034','east:strict/thread',1,1);
INSERT INTO "places" VALUES('0000000000000035','east:changed/thread',1,1);
INSERT INTO "places" VALUES('0000000000000037','east:invited/thread',1,1);
INSERT INTO "places" VALUES('0000000000000039','east:no-dm/thread',1,1);
INSERT INTO "places" VALUES('000000000000003c','east:wait-Ann/dm',1,1);
INSERT INTO "places" VALUES('000000000000003e','east:origin/thread',1,1);
INSERT INTO "places" VALUES('0000000000000040','east:asked/thread',1,1);
INSERT INTO "places" VALUES('000000000000003b','east:no-dm-Ann/dm',0,0);
INSERT INTO "places" VALUES('0000000000000041','east:going/thread',1,1);
INSERT INTO "places" VALUES('0000000000000045','east:litter/thread',1,1);
INSERT INTO "places" VALUES('0000000000000048','east:origin-Ann/dm',1,1);
INSERT INTO "places" VALUES('0000000000000049','east:named/thread',1,1);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('east:strangers-Ann','duel',1,1);
INSERT INTO "played" VALUES('east:strangers-Bob','duel',1,0);
INSERT INTO "played" VALUES('east:rematch-Cy','classic',1,1);
INSERT INTO "played" VALUES('east:rematch-Bob','classic',1,0);
INSERT INTO "played" VALUES('east:rematch-Ann','classic',1,0);
INSERT INTO "played" VALUES('east:kicked-Cy','classic',1,1);
INSERT INTO "played" VALUES('east:kicked-Bob','classic',1,0);
INSERT INTO "played" VALUES('east:kicked-Ann','classic',1,0);
INSERT INTO "played" VALUES('east:kicked-Dee','classic',1,0);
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
INSERT INTO "players" VALUES('east:strangers-Ann',2.76353894931404973087e+01,8.06590141354368,1105,1,1,0,0,1,1);
INSERT INTO "players" VALUES('east:strangers-Bob',2.23646105068595026912e+01,8.06590141354368,895,0,0,1,1,0,0);
INSERT INTO "players" VALUES('east:rematch-Cy',2.78690486807494259831e+01,8.20524337739799314306e+00,1115,1,1,1,1,1,1);
INSERT INTO "players" VALUES('east:rematch-Bob',2.57172621701873573831e+01,8.0582242228023783781e+00,1029,0,0,1,1,1,1);
INSERT INTO "players" VALUES('east:rematch-Ann',2.14136891490632166315e+01,8.0582242228023783781e+00,857,0,0,1,1,0,0);
INSERT INTO "players" VALUES('east:kicked-Cy',2.77952526725011352928e+01,8.2635717912594159884e+00,1112,1,1,0,0,0,0);
INSERT INTO "players" VALUES('east:kicked-Bob',2.65529181513895196076e+01,8.17961798837266,1062,0,0,0,0,0,0);
INSERT INTO "players" VALUES('east:kicked-Ann',2.46894163697220960776e+01,8.08412788016878636199e+00,988,0,0,0,0,0,0);
INSERT INTO "players" VALUES('east:kicked-Dee',2.09624128063872454679e+01,8.08412788016878636199e+00,838,0,0,0,0,0,0);
CREATE TABLE rated (players TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL, games INTEGER NOT NULL);
INSERT INTO "rated" VALUES('dec1444806d5d08cd894cf951c07726b',1800014978.0,1);
INSERT INTO "rated" VALUES('e579dabc17cef8cf754befb556d2ef79',1800015062.0,1);
INSERT INTO "rated" VALUES('e47fce1f7d5b7247189e5d775756600b',1800015062.0,1);
INSERT INTO "rated" VALUES('4cd327c2f36b9b833e7b62ba6b75d6fd',1800015062.0,1);
INSERT INTO "rated" VALUES('6a26ca9b35e61ed3614d9f09a3e69d1b',1800015136.0,1);
INSERT INTO "rated" VALUES('5bf771204cfcbc06dcc09b956b71e1d5',1800015136.0,1);
INSERT INTO "rated" VALUES('060e9931e9495e04fab23a103d0e0ffb',1800015136.0,1);
INSERT INTO "rated" VALUES('d02dc997a7cce3a6472cf6068eb09713',1800015136.0,1);
INSERT INTO "rated" VALUES('af12873be32ae83b367ca6277651d42d',1800015136.0,1);
INSERT INTO "rated" VALUES('d411eaff9c14d293383278f8057808cf',1800015136.0,1);
CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "requests" VALUES('ff14e14c208d414590558c2e333a73da',1800014412.0);
INSERT INTO "requests" VALUES('6e9f43813f86baf1879f96ba064cd3b3',1800014418.0);
INSERT INTO "requests" VALUES('dd56ba6cbd56451c7a7346def88b8fa8',1800014424.0);
INSERT INTO "requests" VALUES('5b958a204ef3002c71e1e2c7c1ef0b75',1800014430.0);
INSERT INTO "requests" VALUES('829099d79bf57d54ad72bf0c9f5f3e1b',1800014436.0);
INSERT INTO "requests" VALUES('eb24809d6e256ac90f4f4102cae195c2',1800014444.0);
INSERT INTO "requests" VALUES('ef19b5dd6534e51a81ae83f0090a0046',1800014452.0);
INSERT INTO "requests" VALUES('07fc9dbd39cc3b09602e29eb5ca5dca3',1800014460.0);
INSERT INTO "requests" VALUES('3b98e02b4f948efee1424ab325a59b1e',1800014466.0);
INSERT INTO "requests" VALUES('7071bcb163989467ef9356e0c0c276a0',1800014472.0);
INSERT INTO "requests" VALUES('8b2eefd818181516972895dcd5559743',1800014478.0);
INSERT INTO "requests" VALUES('dd009ba18f067bf33d2964a964a9447d',1800014484.0);
INSERT INTO "requests" VALUES('9b884709b7962ebc67c8552c36c8d17b',1800014490.0);
INSERT INTO "requests" VALUES('02230b27569bd1af960eabfb3470a307',1800014496.0);
INSERT INTO "requests" VALUES('a74b5007b2c1240e26c710839058a2b4',1800014502.0);
INSERT INTO "requests" VALUES('c28513f027a2df8cb79be1ab5dc287a3',1800014510.0);
INSERT INTO "requests" VALUES('33b08c806475b91abf7b0d139061e309',1800014516.0);
INSERT INTO "requests" VALUES('959f19d4d33bfe1a4c6a7b560b49b311',1800014522.0);
INSERT INTO "requests" VALUES('a22ad08a24ac47333c42a2735421d8c8',1800014528.0);
INSERT INTO "requests" VALUES('59258e47beeb302bd6b661120be2f87c',1800014534.0);
INSERT INTO "requests" VALUES('140ea54ddbb5b40d5ea9ffeb58bdd89d',1800014542.0);
INSERT INTO "requests" VALUES('9a2fcf551451de57da53ddf5b7601be8',1800014550.0);
INSERT INTO "requests" VALUES('5b2f3c7f5010f977bc2a9963972712ac',1800014558.0);
INSERT INTO "requests" VALUES('b293bbe93fd0991d0336c04ea5953ad5',1800014564.0);
INSERT INTO "requests" VALUES('e7543c9945543322f0dbb1cacbbc16db',1800014570.0);
INSERT INTO "requests" VALUES('a43770933a9a179b76de99a29afcaa79',1800014576.0);
INSERT INTO "requests" VALUES('3cff40bb55703867203d26d8fe3cb6e8',1800014584.0);
INSERT INTO "requests" VALUES('f7e5c40f9d021ab02890dde5bcc0a589',1800014592.0);
INSERT INTO "requests" VALUES('f4bb1910356a9d9433afad23ff1c5653',1800014600.0);
INSERT INTO "requests" VALUES('0b64a7a5d76e7347c549fce507ec33de',1800014608.0);
INSERT INTO "requests" VALUES('1accf9a1d8a7c008b3c50ba2b2ab1cfc',1800014652.0);
INSERT INTO "requests" VALUES('64850518ba0d488b591f18adfdd5e505',1800014658.0);
INSERT INTO "requests" VALUES('9a46a4f57abe9d02ef07d26b20327cd9',1800014664.0);
INSERT INTO "requests" VALUES('176b9e4c6af175c5345308d3cbf5b375',1800014672.0);
INSERT INTO "requests" VALUES('a9113e94a066c6ae79bb7e644879c206',1800014680.0);
INSERT INTO "requests" VALUES('2ddb3c2082ac8e4a6adf953d2c26162d',1800014686.0);
INSERT INTO "requests" VALUES('0a50541affb56d29fd09d696a48697b1',1800014692.0);
INSERT INTO "requests" VALUES('b69541fca7531601ed7147ca4a51e923',1800014698.0);
INSERT INTO "requests" VALUES('9bde6054dd734dd022ce07d03e280b95',1800014718.0);
INSERT INTO "requests" VALUES('cae3e4ae8f2d9ebf8d06f1137b329c58',1800014724.0);
INSERT INTO "requests" VALUES('5084a4c3bb45049926db026cb2cd2301',1800014730.0);
INSERT INTO "requests" VALUES('142fe65ade4522aeaf95f484a537d337',1800014750.0);
INSERT INTO "requests" VALUES('5c53ef036c5ccdca24ebdba9e2af214e',1800014756.0);
INSERT INTO "requests" VALUES('1adb4a5e523c52203edbf1418523b21a',1800014762.0);
INSERT INTO "requests" VALUES('0e3af8b4fcdb9e60bf3e1ef3d7bb6925',1800014768.0);
INSERT INTO "requests" VALUES('5470ad15c6158882ba082669493f5838',1800014776.0);
INSERT INTO "requests" VALUES('67b824673a5d7ae03ed4d538f7c6fe64',1800014796.0);
INSERT INTO "requests" VALUES('aefc6c9c4aaf8db1f1a4173e619880a7',1800014802.0);
INSERT INTO "requests" VALUES('481bf6a9278646b181ad6f850fca00aa',1800014808.0);
INSERT INTO "requests" VALUES('a1ffaf50d499897f2cdad5d78e5125af',1800014814.0);
INSERT INTO "requests" VALUES('1c3388fd0c547e61555067787cb99edd',1800014820.0);
INSERT INTO "requests" VALUES('f9d1225b850987cbcbdf7ca9ec385a2e',1800014856.0);
INSERT INTO "requests" VALUES('5fee3412a96eea1d0067935ab6fe94eb',1800014886.0);
INSERT INTO "requests" VALUES('1cd4fa34dc1381af05e9f4002952a530',1800014940.0);
INSERT INTO "requests" VALUES('9d349639ea9794be43071bd8c0ea95b1',1800014955.0);
INSERT INTO "requests" VALUES('f6dbbc1028a2bc029b8142ed34392ba3',1800014970.0);
INSERT INTO "requests" VALUES('72cf895aa3f28350f8e9b7406005959e',1800014978.0);
INSERT INTO "requests" VALUES('62d8447317170f09b068924acdd3a59d',1800015000.0);
INSERT INTO "requests" VALUES('83a568ea8597a377b73496e3f997b36d',1800015006.0);
INSERT INTO "requests" VALUES('78f1ef0e11afff3c6cce72f9c0610e08',1800015012.0);
INSERT INTO "requests" VALUES('199fb802833a11b84c6645f1f2b171d9',1800015018.0);
INSERT INTO "requests" VALUES('f41650ea98dee8f52fa073760b24938f',1800015024.0);
INSERT INTO "requests" VALUES('16f0cb0af7715c94ec2d7eae18ad64f7',1800015030.0);
INSERT INTO "requests" VALUES('ce68b5bf12bfc99b3cf33932aaa72db6',1800015038.0);
INSERT INTO "requests" VALUES('7b3e404b57d10618646838eeaa0c631a',1800015046.0);
INSERT INTO "requests" VALUES('5d479ee00d79a4983ab480857532cae5',1800015054.0);
INSERT INTO "requests" VALUES('fe0e34eba790fa2bf275d49d353e8f91',1800015062.0);
INSERT INTO "requests" VALUES('d16a748048f7d13db64e9ebb1c38466d',1800015084.0);
INSERT INTO "requests" VALUES('68999a8cff4128328c0d19b9e63edfc5',1800015090.0);
INSERT INTO "requests" VALUES('4bb209740556f706795994d2ba8d7a6c',1800015096.0);
INSERT INTO "requests" VALUES('bfa3ba5b0beda6a5b8a86e48aed30a28',1800015102.0);
INSERT INTO "requests" VALUES('9a8161e6acfa0a09b39448e7172db6cf',1800015108.0);
INSERT INTO "requests" VALUES('a4700d26ff14097f58f1cf6c6ce02681',1800015114.0);
INSERT INTO "requests" VALUES('fc6d8eca2a23b5a8e9c186e7d641bbe2',1800015120.0);
INSERT INTO "requests" VALUES('28ddd853414ac062faad61db6f24ef75',1800015126.0);
INSERT INTO "requests" VALUES('9bc4f3970ca2da7f102c8417266d6778',1800015132.0);
INSERT INTO "requests" VALUES('945d280a914dc9ae5aa5698d6f97fe88',1800015138.0);
INSERT INTO "requests" VALUES('efa746ab0c923ba0bc5e21485aa96894',1800015144.0);
INSERT INTO "requests" VALUES('0e800fcedc27b465ce8af81978f6d41a',1800015150.0);
INSERT INTO "requests" VALUES('380166392d2c2553b00f4eaee30a6ba3',1800015162.0);
INSERT INTO "requests" VALUES('2114a18756861031dcbf4371299e5c52',1800015168.0);
INSERT INTO "requests" VALUES('427672ff258a75d8694f8f7c2b2ffd4e',1800015174.0);
INSERT INTO "requests" VALUES('afdb519af8dc3f45dceeab354472d4b8',1800015180.0);
INSERT INTO "requests" VALUES('2d8dae2f2880d93994309bf386afeb82',1800015186.0);
INSERT INTO "requests" VALUES('b623e353c646b1154414580d035c188d',1800015192.0);
INSERT INTO "requests" VALUES('af5b85752d95ce87521efc6f20840199',1800015210.0);
INSERT INTO "requests" VALUES('c5e8c3a7fbf78d838e9b653a193da313',1800015222.0);
INSERT INTO "requests" VALUES('256bcbfe7f7f0261c798b30ca4297894',1800015228.0);
INSERT INTO "requests" VALUES('9e0e3e070d65ed742419b20a435af2e1',1800015234.0);
INSERT INTO "requests" VALUES('fdcbc34b5ca1d71d08fd2d45893bd978',1800015240.0);
INSERT INTO "requests" VALUES('d6a67ab78147048bac3492b2f7cb981a',1800015246.0);
INSERT INTO "requests" VALUES('d7f4306ec98d6183682934434dbfd62b',1800015252.0);
INSERT INTO "requests" VALUES('e4f8f89387fbca883fdf7d93ee80459e',1800015270.0);
INSERT INTO "requests" VALUES('e71cfa063218d255f94c4ffd747e438d',1800015282.0);
INSERT INTO "requests" VALUES('dace11ab537fd0fe52653bc20a17b00c',1800015294.0);
INSERT INTO "requests" VALUES('5d73cf3116d61cee5f5225854afb5b6c',1800015300.0);
INSERT INTO "requests" VALUES('6ba0679fc6750d7edaa4ac8a78d0cecb',1800015306.0);
INSERT INTO "requests" VALUES('420ee8231b38675e5614ccadeb9b385b',1800015312.0);
INSERT INTO "requests" VALUES('852daeea4f63012b52b9c8f7207cfdfc',1800015318.0);
INSERT INTO "requests" VALUES('59f74ea67b82cb7a2313a3b0f008e4f0',1800015324.0);
INSERT INTO "requests" VALUES('8dfbb5b27c63040512f281ac79cf04e5',1800015330.0);
INSERT INTO "requests" VALUES('9174efe735ee2b4a7301a80d9eda7a2d',1800015336.0);
INSERT INTO "requests" VALUES('923d740ca4170bfa063d77cfc73102fc',1800015372.0);
INSERT INTO "requests" VALUES('cbab0f7832b41197a9413795eccbdc90',1800015372.0);
INSERT INTO "requests" VALUES('f49e1f037fb9739275a1ec0d004f7a31',1800015384.0);
INSERT INTO "requests" VALUES('d5b5ab24566bf0b1b1ef698c513534af',1800015390.0);
INSERT INTO "requests" VALUES('d1ccdc62ac925ae24c2fb6a467021132',1800015396.0);
INSERT INTO "requests" VALUES('7408680386306df5e8865ddfe724ca8f',1800015408.0);
INSERT INTO "requests" VALUES('c2ba662e7f1fc4644ced11f09313b4e3',1800015416.0);
INSERT INTO "requests" VALUES('284da2b03c6db964ca8272bb70949f30',1800015416.0);
INSERT INTO "requests" VALUES('324db71ab5ad625027b310356fce33a5',1800015416.0);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('east:rematch-Cy','east:rematch-Bob',1,1);
INSERT INTO "rivals" VALUES('east:rematch-Cy','east:rematch-Ann',1,1);
INSERT INTO "rivals" VALUES('east:rematch-Bob','east:rematch-Cy',1,0);
INSERT INTO "rivals" VALUES('east:rematch-Bob','east:rematch-Ann',1,1);
INSERT INTO "rivals" VALUES('east:rematch-Ann','east:rematch-Cy',1,0);
INSERT INTO "rivals" VALUES('east:rematch-Ann','east:rematch-Bob',1,0);
INSERT INTO "rivals" VALUES('east:kicked-Cy','east:kicked-Bob',1,1);
INSERT INTO "rivals" VALUES('east:kicked-Cy','east:kicked-Ann',1,1);
INSERT INTO "rivals" VALUES('east:kicked-Cy','east:kicked-Dee',1,1);
INSERT INTO "rivals" VALUES('east:kicked-Bob','east:kicked-Cy',1,0);
INSERT INTO "rivals" VALUES('east:kicked-Bob','east:kicked-Ann',1,1);
INSERT INTO "rivals" VALUES('east:kicked-Bob','east:kicked-Dee',1,1);
INSERT INTO "rivals" VALUES('east:kicked-Ann','east:kicked-Cy',1,0);
INSERT INTO "rivals" VALUES('east:kicked-Ann','east:kicked-Bob',1,0);
INSERT INTO "rivals" VALUES('east:kicked-Ann','east:kicked-Dee',1,1);
INSERT INTO "rivals" VALUES('east:kicked-Dee','east:kicked-Cy',1,0);
INSERT INTO "rivals" VALUES('east:kicked-Dee','east:kicked-Bob',1,0);
INSERT INTO "rivals" VALUES('east:kicked-Dee','east:kicked-Ann',1,0);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person TEXT NOT NULL,
        seated INTEGER NOT NULL,
        PRIMARY KEY (table_id, person)
    );
INSERT INTO "seats" VALUES('0000000000000001','east:classic-Ann',1);
INSERT INTO "seats" VALUES('0000000000000001','east:classic-Bob',1);
INSERT INTO "seats" VALUES('0000000000000001','east:classic-Cy',1);
INSERT INTO "seats" VALUES('0000000000000001','east:classic-Dee',0);
INSERT INTO "seats" VALUES('0000000000000005','east:sum-Ann',1);
INSERT INTO "seats" VALUES('0000000000000005','east:sum-Bob',1);
INSERT INTO "seats" VALUES('0000000000000008','east:perudo-Ann',1);
INSERT INTO "seats" VALUES('0000000000000008','east:perudo-Bob',1);
INSERT INTO "seats" VALUES('0000000000000008','east:perudo-Cy',1);
INSERT INTO "seats" VALUES('000000000000000c','east:poker-Ann',1);
INSERT INTO "seats" VALUES('000000000000000c','east:poker-Bob',1);
INSERT INTO "seats" VALUES('000000000000000f','east:duel-Ann',1);
INSERT INTO "seats" VALUES('000000000000000f','east:duel-Bob',1);
INSERT INTO "seats" VALUES('0000000000000012','east:bids-Ann',1);
INSERT INTO "seats" VALUES('0000000000000012','east:bids-Bob',1);
INSERT INTO "seats" VALUES('0000000000000015','east:soles-Ann',1);
INSERT INTO "seats" VALUES('0000000000000015','east:soles-Bob',1);
INSERT INTO "seats" VALUES('0000000000000018','west:picking-Ann',1);
INSERT INTO "seats" VALUES('0000000000000018','west:picking-Bob',1);
INSERT INTO "seats" VALUES('000000000000001b','east:kicked-Ann',1);
INSERT INTO "seats" VALUES('000000000000001b','east:kicked-Bob',1);
INSERT INTO "seats" VALUES('000000000000001b','east:kicked-Cy',1);
INSERT INTO "seats" VALUES('000000000000001b','east:kicked-Dee',1);
INSERT INTO "seats" VALUES('0000000000000020','east:solo-Ann',1);
INSERT INTO "seats" VALUES('0000000000000021','east:practice-Ann',1);
INSERT INTO "seats" VALUES('0000000000000022','east:strangers-Ann',1);
INSERT INTO "seats" VALUES('0000000000000022','east:strangers-Bob',1);
INSERT INTO "seats" VALUES('0000000000000026','east:rematch-Ann',1);
INSERT INTO "seats" VALUES('0000000000000026','east:rematch-Bob',1);
INSERT INTO "seats" VALUES('0000000000000026','east:rematch-Cy',1);
INSERT INTO "seats" VALUES('0000000000000026','east:rematch-Dee',0);
INSERT INTO "seats" VALUES('000000000000002a','east:rematch-Cy',0);
INSERT INTO "seats" VALUES('000000000000002a','east:rematch-Bob',0);
INSERT INTO "seats" VALUES('000000000000002a','east:rematch-Ann',1);
INSERT INTO "seats" VALUES('000000000000002a','east:rematch-Dee',1);
INSERT INTO "seats" VALUES('000000000000002c','east:stopped-Ann',1);
INSERT INTO "seats" VALUES('000000000000002c','east:stopped-Bob',1);
INSERT INTO "seats" VALUES('000000000000002c','east:stopped-Cy',1);
INSERT INTO "seats" VALUES('0000000000000030','east:closed-Ann',1);
INSERT INTO "seats" VALUES('0000000000000030','east:closed-Bob',1);
INSERT INTO "seats" VALUES('0000000000000031','east:linked-Ann',1);
INSERT INTO "seats" VALUES('0000000000000031','west:far-Ann',1);
INSERT INTO "seats" VALUES('0000000000000034','east:strict-Eve',1);
INSERT INTO "seats" VALUES('0000000000000035','east:changed-Ann',1);
INSERT INTO "seats" VALUES('0000000000000035','east:changed-Cy',0);
INSERT INTO "seats" VALUES('0000000000000035','east:changed-Bob',0);
INSERT INTO "seats" VALUES('0000000000000037','east:invited-Ann',1);
INSERT INTO "seats" VALUES('0000000000000039','east:no-dm-Ann',1);
INSERT INTO "seats" VALUES('000000000000003b','east:no-dm-Ann',1);
INSERT INTO "seats" VALUES('000000000000003c','east:wait-Ann',1);
INSERT INTO "seats" VALUES('000000000000003e','east:origin-Ann',1);
INSERT INTO "seats" VALUES('0000000000000040','east:asked-Ann',1);
INSERT INTO "seats" VALUES('0000000000000041','east:going-Ann',1);
INSERT INTO "seats" VALUES('0000000000000041','east:going-Bob',1);
INSERT INTO "seats" VALUES('0000000000000041','east:going-Cy',1);
INSERT INTO "seats" VALUES('0000000000000045','east:litter-Ann',1);
INSERT INTO "seats" VALUES('0000000000000045','east:litter-Bob',1);
INSERT INTO "seats" VALUES('0000000000000048','east:origin-Ann',1);
INSERT INTO "seats" VALUES('0000000000000049','east:named-Bob',0);
INSERT INTO "seats" VALUES('0000000000000049','east:named-Ann',1);
INSERT INTO "seats" VALUES('0000000000000040','east:asked-Bob',0);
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
INSERT INTO "standings" VALUES('east:rematch','east:rematch-Cy','Cy','cy','cy',1115,1,1194);
INSERT INTO "standings" VALUES('east:rematch','east:rematch-Bob','Bob','bob','bob',1029,0,900);
INSERT INTO "standings" VALUES('east:rematch','east:rematch-Ann','Ann','ann','ann',857,0,900);
INSERT INTO "standings" VALUES('east:kicked','east:kicked-Cy','Cy','cy','cy',1112,1,1000);
INSERT INTO "standings" VALUES('east:kicked','east:kicked-Bob','Bob','bob','bob',1062,0,1000);
INSERT INTO "standings" VALUES('east:kicked','east:kicked-Ann','Ann','ann','ann',988,0,1000);
INSERT INTO "standings" VALUES('east:kicked','east:kicked-Dee','Dee','dee','dee',838,0,1000);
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
    );
INSERT INTO "tables" VALUES('0000000000000001',23,'playing',1800014412.0,NULL,1800101032.0,NULL,'{"id":"0000000000000001","rules":{"game":"classic","dice":3,"raise":"strict","wild":"first-round","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40},"turn_seconds":86400,"commission":3,"seal":"d79a7323c38302fc4a1b5c38d9dc5504eed075adc8ab747d57ec277509558ace","showings":[{"place":{"address":"east:classic/thread","title":"classic","community":"east:classic","parent":"east:classic/channel","owner":null},"language":"en","page":2,"message":"75","posted_at":1800014648.0,"revision":9,"turn":4,"shown_at":1800014452.0,"reposts":2,"reposted":2,"asked_at":1800014478.0,"sent":5,"wait_until":1800014448.0}],"touched":1800014452.0,"seats":[{"person":"east:classic-Ann","name":"Ann","place":"east:classic/thread","handle":"ann","newcomer":true,"told":2},{"person":"east:classic-Bob","name":"Bob","place":"east:classic/thread","handle":"bob","language":"en","newcomer":true,"paused":true,"told":2},{"person":"east:classic-Cy","name":"Cy","place":"east:classic/thread","handle":"cy","newcomer":true,"told":2}],"phase":"playing","rated":true,"forfeit":"sings","queue":[{"person":"east:classic-Dee","name":"Dee","place":"east:classic/thread","handle":"dee"}],"page":2,"revision":9,"turn":4,"turn_at":1800014452.0,"begun_at":1800014430.0,"page_turn":3,"throw":2,"nudged":true,"view":{"rules":{"game":"classic","dice":3,"raise":"strict","wild":"first-round","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40},"left":[2,3,3],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":3,"sole":false},"timed_out":false}],"out":[],"ones_off":true,"palifico":false,"had_palifico":[]},"opening":[[[1,4],[2,6],[3,6]]],"last":{"view":{"rules":{"game":"classic","dice":3,"raise":"strict","wild":"first-round","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40},"left":[3,3,3],"opener":2,"turn":0,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":1,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":true,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,3,4],[1,3,6],[1,4,5]],"found":2,"loser":0},"left":[2,3,3]},"votes":{"redeal":["east:classic-Cy"]},"paused_at":1800014466.0,"paused_until":1800014646.0}','{"secret":"hE/BnTizFybdprNhUH6Cnn8+LHXhp/txq0wumvQ+NQM=","cups":[[3,5],[1,2,4],[3,4,6]],"drawn":23,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('0000000000000005',11,'playing',1800014484.0,NULL,1800187302.0,NULL,'{"id":"0000000000000005","rules":{"game":"classic","dice":1,"raise":"free","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"turn_seconds":86400,"commission":3,"seal":"4ca3d131862f567d496ef28a726f840996562af5867696b1de991b92bafafb6a","showings":[{"place":{"address":"east:sum/thread","title":"sum","community":"east:sum","parent":"east:sum/channel","owner":null},"page":1,"message":"35","posted_at":1800014518.0,"revision":3,"turn":2,"shown_at":1800014502.0,"reposts":1,"reposted":1,"sent":3,"wait_until":1800014500.0}],"touched":1800014502.0,"seats":[{"person":"east:sum-Ann","name":"Ann","place":"east:sum/thread","handle":"ann","newcomer":true,"told":1,"unreached":true},{"person":"east:sum-Bob","name":"Bob","place":"east:sum/thread","handle":"bob","newcomer":true,"told":1}],"phase":"playing","rated":true,"page":1,"revision":3,"turn":2,"turn_at":1800014502.0,"begun_at":1800014496.0,"page_turn":1,"throw":1,"nudged":true,"view":{"rules":{"game":"classic","dice":1,"raise":"free","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":7},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[4,5],[1,1]]]}','{"secret":"njFPt1B1J0+4K0NvfSsxZMP45/kWy5Eh5HDNXDM4rS0=","cups":[[2],[2]],"drawn":6,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('0000000000000008',17,'playing',1800014510.0,NULL,1800100950.0,NULL,'{"id":"0000000000000008","rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0},"turn_seconds":86400,"commission":3,"seal":"1f62271ad20244b1f89b9ef4d9dbc17af8f93b68d411c8794b4502744afceb7e","showings":[{"place":{"address":"east:perudo/thread","title":"perudo","community":"east:perudo","parent":"east:perudo/channel","owner":null},"page":2,"message":"54","posted_at":1800014566.0,"revision":6,"turn":4,"shown_at":1800014550.0,"reposts":1,"reposted":1,"sent":4,"wait_until":1800014546.0}],"touched":1800014550.0,"seats":[{"person":"east:perudo-Ann","name":"Ann","place":"east:perudo/thread","handle":"ann","newcomer":true,"told":2},{"person":"east:perudo-Bob","name":"Bob","place":"east:perudo/thread","handle":"bob","newcomer":true,"told":2},{"person":"east:perudo-Cy","name":"Cy","place":"east:perudo/thread","handle":"cy","newcomer":true,"told":2}],"phase":"playing","rated":true,"page":2,"revision":6,"turn":4,"turn_at":1800014550.0,"begun_at":1800014528.0,"page_turn":3,"throw":2,"nudged":true,"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0},"left":[2,1,2],"opener":1,"turn":2,"round":2,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":4,"sole":false},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[1]},"opening":[[[2,6],[1,6],[1,6]]],"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0},"left":[2,2,2],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"exact"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,6],[2,4],[1,1]],"found":3,"loser":1},"left":[2,1,2]}}','{"secret":"mlGfIyjeksSXQSqB7TwOEaZ8rBcH1XfRlGJ4524ETLQ=","cups":[[1,2],[3],[2,4]],"drawn":17,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('000000000000000c',19,'playing',1800014558.0,NULL,1800187408.0,NULL,'{"id":"000000000000000c","rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":3,"palifico":false,"exact":false,"stake":5},"turn_seconds":86400,"commission":3,"seal":"abc5c8f5164d0b3b1b29e3c613abd1e6f415557023e6b60f22d261b1b61a1e03","showings":[{"place":{"address":"east:poker/thread","title":"poker","community":"east:poker","parent":"east:poker/channel","owner":null},"page":1,"message":"70","posted_at":1800014624.0,"revision":7,"turn":6,"shown_at":1800014608.0,"reposts":1,"reposted":1,"sent":3,"wait_until":1800014574.0}],"touched":1800014608.0,"seats":[{"person":"east:poker-Ann","name":"Ann","place":"east:poker/thread","handle":"ann","newcomer":true,"told":3},{"person":"east:poker-Bob","name":"Bob","place":"east:poker/thread","handle":"bob","newcomer":true,"told":3}],"phase":"playing","rated":true,"page":1,"revision":7,"turn":6,"turn_at":1800014608.0,"begun_at":1800014570.0,"page_turn":1,"throw":3,"nudged":true,"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":3,"palifico":false,"exact":false,"stake":5},"left":[3,3],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"claim","hand":"pair"},"timed_out":false},{"seat":1,"move":{"type":"accept"},"timed_out":false},{"seat":1,"move":{"type":"rerolled","count":0},"timed_out":false},{"seat":1,"move":{"type":"claim","hand":"two-pair"},"timed_out":false},{"seat":0,"move":{"type":"accept"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[2,4,5,6,6],[1,2,3,3,5]]]}','{"secret":"5L2mAXYd7xqbUoKdRbRd270eVk3yY2TYUD2taN7QOUk=","cups":[[1,2,4,5,6],[]],"drawn":15,"picked":[1,3],"handed":[1,2,4,5,6],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('000000000000000f',11,'playing',1800014652.0,NULL,1800187472.0,NULL,'{"id":"000000000000000f","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"turn_seconds":86400,"commission":3,"seal":"9968282683cdf06185fa3c723e9f3d0b5c432a455fc7bcd9ca3a5bb495db7683","showings":[{"place":{"address":"east:duel/thread","title":"duel","community":"east:duel","parent":"east:duel/channel","owner":null},"page":1,"message":"88","posted_at":1800014688.0,"revision":4,"turn":3,"shown_at":1800014672.0,"reposts":1,"reposted":1,"sent":3,"wait_until":1800014662.0}],"touched":1800014672.0,"seats":[{"person":"east:duel-Ann","name":"Ann","place":"east:duel/thread","handle":"ann","newcomer":true,"told":1},{"person":"east:duel-Bob","name":"Bob","place":"east:duel/thread","handle":"bob","newcomer":true,"told":1}],"phase":"playing","rated":true,"page":1,"revision":4,"turn":3,"turn_at":1800014672.0,"begun_at":1800014658.0,"page_turn":1,"throw":1,"nudged":true,"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":3,"face":2,"sole":true},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[2,4],[2,4]],[[4,5],[2,6]]]}','{"secret":"hgRRXuV6uEeLUl2JUCvKl1e3aMrj+/u/0cn9Xc9nDmA=","cups":[[1,4,6,6,6],[1,2,2,3,4]],"drawn":18,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('0000000000000012',12,'playing',1800014680.0,NULL,1800187498.0,NULL,'{"id":"0000000000000012","rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"turn_seconds":86400,"commission":3,"seal":"3115eeff552537db8119c4ba20ca0e20a055b55efddd420b782149828a7f93bb","showings":[{"place":{"address":"east:bids/thread","title":"bids","community":"east:bids","parent":"east:bids/channel","owner":null},"page":1,"message":"96","posted_at":1800014714.0,"revision":4,"turn":2,"shown_at":1800014698.0,"reposts":1,"reposted":1,"sent":3,"wait_until":1800014696.0}],"touched":1800014698.0,"seats":[{"person":"east:bids-Ann","name":"Ann","place":"east:bids/thread","handle":"ann","newcomer":true,"told":1},{"person":"east:bids-Bob","name":"Bob","place":"east:bids/thread","handle":"bob","newcomer":true,"told":1}],"phase":"playing","rated":true,"page":1,"revision":4,"turn":2,"turn_at":1800014698.0,"begun_at":1800014692.0,"page_turn":1,"throw":1,"panel":"bids 7","nudged":true,"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":4,"sole":false},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[3,5],[2,6]],[[4,6],[2,6]]]}','{"secret":"T4Kjl6zdxoVMFb5Q29R8D7nDMn2fn2PkLzEvougngvg=","cups":[[1,3,4,6,6],[1,3,4,6,6]],"drawn":18,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('0000000000000015',11,'playing',1800014718.0,NULL,1800187530.0,NULL,'{"id":"0000000000000015","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"turn_seconds":86400,"commission":3,"seal":"3dda58e4b669c49fab37bfc2db279ab9857ab26408900efe3feb4281cf9fe03e","showings":[{"place":{"address":"east:soles/thread","title":"soles","community":"east:soles","parent":"east:soles/channel","owner":null},"page":1,"message":"107","posted_at":1800014746.0,"revision":4,"turn":2,"shown_at":1800014730.0,"reposts":1,"reposted":1,"sent":3,"wait_until":1800014728.0}],"touched":1800014730.0,"seats":[{"person":"east:soles-Ann","name":"Ann","place":"east:soles/thread","handle":"ann","newcomer":true,"told":1},{"person":"east:soles-Bob","name":"Bob","place":"east:soles/thread","handle":"bob","newcomer":true,"told":1}],"phase":"playing","rated":true,"page":1,"revision":4,"turn":2,"turn_at":1800014730.0,"begun_at":1800014724.0,"page_turn":1,"throw":1,"panel":"sole 4","nudged":true,"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":4,"sole":false},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[2,3],[3,5]]]}','{"secret":"BN4XQlnLwAcx/V3Oi5QJF358baSQMOkk0h9cUbxFArU=","cups":[[2,3,3,5,5],[2,3,3,3,5]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('0000000000000018',14,'playing',1800014750.0,NULL,1800187576.0,NULL,'{"id":"0000000000000018","rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":3,"palifico":false,"exact":false,"stake":0},"turn_seconds":86400,"commission":3,"seal":"c0eedbe93076173f0d71409f841d64c783320cc31ba3bbfae61288f896066062","showings":[{"place":{"address":"west:picking/thread","title":"picking","community":"west:picking","parent":"west:picking/channel","owner":null},"page":1,"message":"120","posted_at":1800014792.0,"revision":5,"turn":3,"shown_at":1800014776.0,"reposts":1,"reposted":1,"sent":3,"wait_until":1800014766.0}],"touched":1800014776.0,"seats":[{"person":"west:picking-Ann","name":"Ann","place":"west:picking/thread","handle":"ann","newcomer":true,"told":2},{"person":"west:picking-Bob","name":"Bob","place":"west:picking/thread","handle":"bob","newcomer":true,"told":2}],"phase":"playing","rated":true,"page":1,"revision":5,"turn":3,"turn_at":1800014776.0,"begun_at":1800014762.0,"page_turn":1,"throw":2,"panel":"reroll","nudged":true,"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":3,"palifico":false,"exact":false,"stake":0},"left":[3,3],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"claim","hand":"pair"},"timed_out":false},{"seat":0,"move":{"type":"accept"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[1,3,3,3,6],[2,2,4,5,6]]]}','{"secret":"UTqeJPuv+58+14jW/PWAuM3RG5rrULFjYZFwh3ogEoc=","cups":[[1,1,3,6,6],[]],"drawn":15,"picked":[],"handed":[1,1,3,6,6],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('000000000000001b',98,'over',1800014796.0,1800015136.0,NULL,NULL,'{"id":"000000000000001b","rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"turn_seconds":15,"commission":3,"seal":"78c7c5827b2a8fd78d23534ecd29f87afc9aba4e1910e8ef9859a1731817167c","showings":[{"place":{"address":"east:kicked/thread","title":"kicked","community":"east:kicked","parent":"east:kicked/channel","owner":null},"pictured":true,"page":9,"message":"260","posted_at":1800015140.0,"revision":25,"turn":21,"shown_at":1800015140.0,"reposts":16,"reposted":16,"sent":27,"wait_until":1800015140.0}],"touched":1800015136.0,"seats":[{"person":"east:kicked-Ann","name":"Ann","place":"east:kicked/thread","handle":"ann","newcomer":true,"missed":5,"missed_since":1800014854.0,"leaving":true,"gone":true,"told":7},{"person":"east:kicked-Bob","name":"Bob","place":"east:kicked/thread","handle":"bob","newcomer":true,"missed":5,"missed_since":1800014904.0,"leaving":true,"gone":true,"told":8},{"person":"east:kicked-Cy","name":"Cy","place":"east:kicked/thread","handle":"cy","newcomer":true,"missed":5,"missed_since":1800014940.0,"leaving":true,"told":8},{"person":"east:kicked-Dee","name":"Dee","place":"east:kicked/thread","handle":"dee","newcomer":true,"missed":1,"missed_since":1800014824.0,"leaving":true,"gone":true,"told":1}],"phase":"over","reason":"won","rated":true,"tally":{"east:kicked-Ann":{"name":"Ann","wins":0,"chips":0},"east:kicked-Bob":{"name":"Bob","wins":0,"chips":0},"east:kicked-Cy":{"name":"Cy","wins":1,"chips":0},"east:kicked-Dee":{"name":"Dee","wins":0,"chips":0}},"page":9,"revision":25,"turn":21,"turn_at":1800015136.0,"begun_at":1800014820.0,"page_turn":19,"throw":9,"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[0,0,2,0],"opener":2,"turn":null,"round":9,"calls":[],"out":[3,0,1],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[1,5],[1,6],[1,6],[3,6]]],"last":{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[0,3,3,0],"opener":1,"turn":2,"round":8,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":true},{"seat":2,"move":{"type":"liar"},"timed_out":true}],"out":[3,0],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[],[1,2,3],[3,4,6],[]],"found":1,"loser":2},"left":[0,3,2,0]},"removed":[1],"secret":"8d163acb0d7a9315a43993b22c125dfb59c4237febff2d66ffa500059606084b","ratings":{"2":[1000,1112],"1":[1000,1062],"0":[1000,988],"3":[1000,838]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":0,"right_calls":0}],"history":[[5,5,5,5],[4,5,5,5],[4,4,5,0],[4,4,4,0],[3,4,4,0],[3,3,4,0],[3,3,3,0],[2,3,3,0],[0,3,2,0]],"bluff":null,"call":null}}','{"secret":"jRY6yw16kxWkOZOyLBJd+1nEI3/r/y1m/6UABZYGCEs=","cups":[[],[],[],[]],"drawn":135,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('0000000000000020',21,'playing',1800014886.0,NULL,1802606924.0,NULL,'{"id":"0000000000000020","rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"turn_seconds":60,"commission":3,"seal":"d836d73c20df09481c0c06f091a784ab9d4c999bf81e1fef27d6f1f1c1b1b67c","showings":[{"place":{"address":"east:solo-Ann/dm","title":"","community":null,"parent":null,"owner":"east:solo-Ann"},"page":4,"message":"158","posted_at":1800014928.0,"revision":7,"turn":7,"shown_at":1800014928.0,"sent":5,"wait_until":1800014928.0}],"touched":1800014924.0,"seats":[{"person":"east:solo-Ann","name":"Ann","place":"east:solo-Ann/dm","handle":"ann","newcomer":true,"told":4},{"person":"computer:0","name":"🤖 Barnacle","place":"east:solo-Ann/dm","computer":"normal"}],"phase":"playing","solo":true,"stakes_allowed":false,"page":4,"revision":7,"turn":7,"turn_at":1800014924.0,"begun_at":1800014892.0,"page_turn":7,"throw":4,"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[2,5],"opener":0,"turn":0,"round":4,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[2,3],[3,4]]],"last":{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[3,5],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[3,4,6],[1,4,4,5,5]],"found":1,"loser":0},"left":[2,5]},"notes":[[7.8,5.8,7.0,5.4,3.0,7.8,5.4,4.2,0.0,6.2,7.2,5.5,4.1,4.1,4.1,4.1,4.1,4.1,2.3,2.3,0.0,4.1,3.4,2.7],[5.6,1.6,0.1,0.3,2.1,0.0,0.3,0.6,1.6,0.6,0.3,0.4,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0]]}','{"secret":"Xv1Dr5tRMZxG1u+pI6BnNGsdDBuU6Tzc5/RaT6PIv7M=","cups":[[6,6],[2,3,5,5,6]],"drawn":38,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('0000000000000021',4,'playing',1800014934.0,NULL,1802606934.0,NULL,'{"id":"0000000000000021","rules":{"game":"classic","dice":3,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"turn_seconds":60,"commission":3,"seal":"5acb7cceef6c82caba83781cc67f6a77f218aee5cb8bbec7daf58fdf75a5f31b","showings":[{"place":{"address":"east:practice-Ann/dm","title":"","community":null,"parent":null,"owner":"east:practice-Ann"},"page":1,"message":"162","posted_at":1800014938.0,"revision":1,"turn":1,"shown_at":1800014938.0,"sent":1,"wait_until":1800014938.0}],"touched":1800014934.0,"seats":[{"person":"east:practice-Ann","name":"Ann","place":"east:practice-Ann/dm","handle":"ann","newcomer":true,"told":1},{"person":"computer:0","name":"🤖 Barnacle","place":"east:practice-Ann/dm","computer":"easy"}],"phase":"playing","solo":true,"guided":true,"stakes_allowed":false,"page":1,"revision":1,"turn":1,"turn_at":1800014934.0,"begun_at":1800014934.0,"page_turn":1,"throw":1,"view":{"rules":{"game":"classic","dice":3,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[3,3],"opener":0,"turn":0,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[5,6],[1,3]]]}','{"secret":"yx5YB2it0RlXfDa1bdiCblpBVDIOGv7s+aUxdbmjiTQ=","cups":[[1,5,5],[1,1,2]],"drawn":10,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('0000000000000022',22,'over',1800014940.0,1800014978.0,NULL,NULL,'{"id":"0000000000000022","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"turn_seconds":60,"commission":3,"seal":"1dc57f383d30b98746e3a8b37e0780405f997bfb3836543ca6af782774c58429","showings":[{"place":{"address":"east:strangers-Ann/dm","title":"","community":null,"parent":null,"owner":"east:strangers-Ann"},"pictured":true,"page":2,"message":"183","posted_at":1800014982.0,"revision":6,"turn":4,"shown_at":1800014982.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014982.0},{"place":{"address":"east:strangers-Bob/dm","title":"","community":null,"parent":null,"owner":"east:strangers-Bob"},"pictured":true,"page":2,"message":"181","posted_at":1800014982.0,"revision":6,"turn":4,"shown_at":1800014982.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014982.0}],"touched":1800014978.0,"seats":[{"person":"east:strangers-Ann","name":"🌙🐝","place":"east:strangers-Ann/dm","newcomer":true,"told":1},{"person":"east:strangers-Bob","name":"🎓🐧","place":"east:strangers-Bob/dm","newcomer":true,"told":1}],"phase":"over","reason":"won","rated":true,"strangers":true,"offered_until":1800015294.0,"tally":{"east:strangers-Ann":{"name":"🌙🐝","wins":1,"chips":49},"east:strangers-Bob":{"name":"🎓🐧","wins":0,"chips":-50}},"page":2,"revision":6,"turn":4,"turn_at":1800014978.0,"begun_at":1800014958.0,"page_turn":3,"throw":2,"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[2,3],[3,6]]],"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,3,3,4,5],[1,1,3,4,6]],"found":2,"loser":1},"left":[5,5]},"votes":{"again":["east:strangers-Ann"]},"secret":"ed83d176e39c829edc7d19341a143e68912a029c2499ff4cd8b59a5b6eff63b7","balances":[1049,950],"ratings":{"0":[1000,1105],"1":[1000,895]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":8}}}','{"secret":"7YPRduOcgp7cfRk0GhQ+aJEqApwkmf9M2LWaW27/Y7c=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('0000000000000024',6,'closed',1800014955.0,1800014958.0,NULL,NULL,'{"id":"0000000000000024","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"turn_seconds":60,"commission":3,"seal":"f5dc82ceee32c374de01382f5d93eaafd5cef8d2e515d9c147d1e169ebf1015c","showings":[],"touched":1800014958.0,"phase":"closed","reason":"matched","strangers":true,"revision":2,"turn":1,"turn_at":1800014958.0}','{"secret":"Bl0kycAsnHYZxwUkYFfVm2Cg61zRb0KdermbT4LkOTI=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('0000000000000026',21,'over',1800015000.0,1800015062.0,NULL,NULL,'{"id":"0000000000000026","rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"turn_seconds":86400,"commission":3,"seal":"12038f92ac7937b269ab1e4a82b46cb3fb92bb6ab765f7cf3b814c5b2726d27f","showings":[{"place":{"address":"east:rematch/thread","title":"rematch","community":"east:rematch","parent":"east:rematch/channel","owner":null},"pictured":true,"page":3,"message":"223","posted_at":1800015066.0,"revision":10,"turn":7,"shown_at":1800015066.0,"sent":5,"wait_until":1800015066.0}],"touched":1800015062.0,"seats":[{"person":"east:rematch-Ann","name":"Ann","place":"east:rematch/thread","handle":"ann","newcomer":true,"told":1},{"person":"east:rematch-Bob","name":"Bob","place":"east:rematch/thread","handle":"bob","newcomer":true,"told":2},{"person":"east:rematch-Cy","name":"Cy","place":"east:rematch/thread","handle":"cy","newcomer":true,"told":2}],"phase":"over","reason":"won","rated":true,"queue":[{"person":"east:rematch-Dee","name":"Dee","place":"east:rematch/thread","handle":"dee"}],"rematch":"000000000000002a","tally":{"east:rematch-Ann":{"name":"Ann","wins":0,"chips":-100},"east:rematch-Bob":{"name":"Bob","wins":0,"chips":-100},"east:rematch-Cy":{"name":"Cy","wins":1,"chips":194}},"page":3,"revision":10,"turn":7,"turn_at":1800015062.0,"begun_at":1800015018.0,"page_turn":6,"throw":3,"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"left":[0,0,1],"opener":1,"turn":null,"round":3,"calls":[],"out":[0,1],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[2,6],[1,3],[4,5]]],"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"left":[0,1,1],"opener":1,"turn":2,"round":2,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[],[1],[6]],"found":1,"loser":1},"left":[0,0,1]},"secret":"c859413b8e16542f838bd3511b1856215798960bba47fe67b234f950bc73106a","balances":[900,900,1194],"ratings":{"2":[1000,1115],"1":[1000,1029],"0":[1000,857]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[1,1,1],[0,1,1],[0,0,1]],"bluff":{"seat":2,"round":1,"bid":{"type":"bid","quantity":3,"face":5,"sole":false},"short":2},"call":{"seat":2,"round":2,"bid":{"type":"bid","quantity":2,"face":6,"sole":false},"short":1}}}','{"secret":"yFlBO44WVC+Di9NRGxhWIVeYlgu6R/5nsjT5ULxzEGo=","cups":[[],[],[]],"drawn":11,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('000000000000002a',2,'lobby',1800015078.0,NULL,1800015558.0,NULL,'{"id":"000000000000002a","rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"turn_seconds":86400,"commission":3,"seal":"485eac86a116da1b492395263aaba3506f49d8badb07dcfa9c2af25abfdac727","showings":[{"place":{"address":"east:rematch/thread","title":"rematch","community":"east:rematch","parent":"east:rematch/channel","owner":null},"language":"en","message":"230","posted_at":1800015078.0,"revision":0,"turn":0,"shown_at":1800015078.0,"sent":1}],"touched":1800015078.0,"seats":[{"person":"east:rematch-Ann","name":"Ann","place":"east:rematch/thread","handle":"ann"},{"person":"east:rematch-Dee","name":"Dee","place":"east:rematch/thread","handle":"dee"}],"last_players":[{"person":"east:rematch-Bob","name":"Bob","place":"east:rematch/thread","handle":"bob","newcomer":true,"told":2},{"person":"east:rematch-Cy","name":"Cy","place":"east:rematch/thread","handle":"cy","newcomer":true,"told":2},{"person":"east:rematch-Dee","name":"Dee","place":"east:rematch/thread","handle":"dee"}],"tally":{"east:rematch-Ann":{"name":"Ann","wins":0,"chips":-100},"east:rematch-Bob":{"name":"Bob","wins":0,"chips":-100},"east:rematch-Cy":{"name":"Cy","wins":1,"chips":194}}}','{"secret":"u0juFTWQCNN1jzbok7eDPLafeUW9Qpy5agH24+jN/ls=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('000000000000002c',20,'over',1800015084.0,1800015132.0,NULL,NULL,'{"id":"000000000000002c","rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":10},"turn_seconds":86400,"commission":3,"seal":"378f1720ae6cd22ec0478ef3909f076128f6fcb19c043e3b0599b1fd9d5918c3","showings":[{"place":{"address":"east:stopped/thread","title":"stopped","community":"east:stopped","parent":"east:stopped/channel","owner":null},"page":3,"message":"251","posted_at":1800015124.0,"revision":10,"turn":4,"shown_at":1800015132.0,"sent":4,"wait_until":1800015124.0}],"touched":1800015132.0,"seats":[{"person":"east:stopped-Ann","name":"Ann","place":"east:stopped/thread","handle":"ann","newcomer":true,"told":3},{"person":"east:stopped-Bob","name":"Bob","place":"east:stopped/thread","handle":"bob","newcomer":true,"told":3},{"person":"east:stopped-Cy","name":"Cy","place":"east:stopped/thread","handle":"cy","newcomer":true,"gone":true,"told":1}],"phase":"over","reason":"stopped","rated":true,"page":3,"revision":10,"turn":4,"turn_at":1800015132.0,"begun_at":1800015102.0,"page_turn":3,"throw":3,"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":10},"left":[5,5,0],"opener":0,"turn":0,"round":1,"calls":[],"out":[2],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[2,2],[2,3],[1,6]]],"secret":"59a9daae9b285664be93085bd1bbb92de0a41af5920f33c14df150eaa56e6cc5"}','{"secret":"WanarpsoVmS+kwhb0bu5LeCkGvWSDzPBTfFQ6qVubMU=","cups":[[1,1,2,4,6],[2,3,4,6,6],[]],"drawn":41,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('0000000000000030',5,'closed',1800015138.0,1800015150.0,NULL,NULL,'{"id":"0000000000000030","rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"turn_seconds":86400,"commission":3,"seal":"338482ce1ef1ae3c24a9fec2932bc2682cc869e34f0a5e17910a87c490f07f23","showings":[{"place":{"address":"east:closed/thread","title":"closed","community":"east:closed","parent":"east:closed/channel","owner":null},"message":"258","posted_at":1800015138.0,"revision":2,"turn":1,"shown_at":1800015150.0,"sent":1}],"touched":1800015150.0,"seats":[{"person":"east:closed-Ann","name":"Ann","place":"east:closed/thread","handle":"ann"},{"person":"east:closed-Bob","name":"Bob","place":"east:closed/thread","handle":"bob"}],"phase":"closed","reason":"stopped","revision":2,"turn":1,"turn_at":1800015150.0}','{"secret":"L0rFoK+kfMjJlsDFpjHh7qmeY7jG30CKIN6zBir8rzQ=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('0000000000000031',17,'playing',1800015162.0,NULL,1800187992.0,NULL,'{"id":"0000000000000031","rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0},"turn_seconds":86400,"commission":3,"seal":"1c8e16bac111feb634b18636dcb1d886b41e8b9ea805d23c750bc7a74b09f5c6","showings":[{"place":{"address":"east:linked/thread","title":"linked","community":"east:linked","parent":"east:linked/channel","owner":null},"page":1,"message":"271","posted_at":1800015190.0,"revision":5,"turn":1,"shown_at":1800015190.0,"sent":2,"wait_until":1800015190.0},{"place":{"address":"west:far/thread","title":"far","community":"west:far","parent":"west:far/channel","owner":null},"quiet":true,"unlinked":true,"page":1,"posted_at":1800015174.0,"shown_at":1800015174.0,"sent":1,"litter":["268"],"wait_until":1800015222.0,"refused_at":1800015192.0,"abandoned":true},{"place":{"address":"west:far-Ann/dm","title":"","community":null,"parent":null,"owner":"west:far-Ann"},"guest":true,"page":1,"message":"278","posted_at":1800015208.0,"revision":5,"turn":1,"shown_at":1800015192.0,"reposts":1,"reposted":1,"sent":2}],"touched":1800015186.0,"seats":[{"person":"east:linked-Ann","name":"Ann","place":"east:linked/thread","handle":"ann","newcomer":true,"told":1},{"person":"west:far-Ann","name":"Ann 2","place":"west:far/thread","handle":"ann","newcomer":true,"told":1}],"phase":"playing","rated":true,"linked":true,"page":1,"revision":5,"turn":1,"turn_at":1800015186.0,"begun_at":1800015186.0,"page_turn":1,"throw":1,"nudged":true,"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0},"left":[2,2],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[1,3],[4,4]]]}','{"secret":"88yjpT7b5oAuqPfT2+Lyrvg9RQJ0iZDury6hUiZN40Q=","cups":[[2,2],[3,6]],"drawn":8,"picked":[],"handed":[],"code":"","code_until":1800015768.0}');
INSERT INTO "tables" VALUES('0000000000000034',3,'lobby',1800015210.0,NULL,1800015696.0,NULL,'{"id":"0000000000000034","rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0},"turn_seconds":60,"commission":3,"seal":"941aee42d0647849adbeec6b1564da4139a8b3b9c24549dc3bdae26a1c2052ef","showings":[{"place":{"address":"east:strict/thread","title":"strict","community":"east:strict","parent":"east:strict/channel","owner":null},"language":"es","message":"280","posted_at":1800015210.0,"revision":1,"turn":0,"shown_at":1800015210.0,"sent":1}],"touched":1800015216.0,"seats":[{"person":"east:strict-Eve","name":"Eve","place":"east:strict/thread","handle":"eve","language":"ru"}],"stakes_allowed":false,"forfeits_allowed":false,"revision":1,"panel":"computers"}','{"secret":"Ibk2iLnbL8alTSdKOCVDv1F1jiiCZjYcprUY+suxYng=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('0000000000000035',11,'lobby',1800015222.0,NULL,1800015744.0,'link uvbzhdmxy8j6','{"id":"0000000000000035","rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":25},"turn_seconds":86400,"commission":3,"seal":"947638342b61925e2f4ae6f31580f42d9a4b7d943405c924c05eca752a8e46bd","showings":[{"place":{"address":"east:changed/thread","title":"changed","community":"east:changed","parent":"east:changed/channel","owner":null},"message":"288","posted_at":1800015246.0,"revision":8,"turn":1,"shown_at":1800015246.0,"reposts":1,"reposted":1,"sent":2}],"touched":1800015264.0,"seats":[{"person":"east:changed-Ann","name":"Ann","place":"east:changed/thread","handle":"ann"}],"barred":["east:changed-Cy"],"asked_again":[{"person":"east:changed-Bob","name":"Bob","place":"east:changed/thread","handle":"bob"}],"revision":8,"turn":1,"turn_at":1800015246.0,"panel":"wild"}','{"secret":"KsQP7IsizXa3xtz3UNCkxnfjX9BOoRKXFaLYiOkvEFo=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"uvbzhdmxy8j6","code_until":1800015852.0}');
INSERT INTO "tables" VALUES('0000000000000037',3,'lobby',1800015270.0,NULL,1800015756.0,NULL,'{"id":"0000000000000037","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20},"turn_seconds":60,"commission":3,"seal":"451d8777ce7e4bfe20f2a218dacd7924c8c181fca0c7fe6391c07fa5b6247904","showings":[{"place":{"address":"east:invited/thread","title":"invited","community":"east:invited","parent":"east:invited/channel","owner":null},"message":"293","posted_at":1800015270.0,"revision":1,"turn":0,"shown_at":1800015270.0,"sent":1}],"touched":1800015276.0,"seats":[{"person":"east:invited-Ann","name":"Ann","place":"east:invited/thread","handle":"ann"}],"invitation":{"name":"@bob","person":null,"handle":"bob"},"revision":1,"panel":"rules"}','{"secret":"6+m0HAeUJy0uwjjqlRgCsHbU0GU93IYAZNX2T8YCuFk=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('0000000000000039',3,'lobby',1800015282.0,NULL,1800015762.0,NULL,'{"id":"0000000000000039","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20},"turn_seconds":60,"commission":3,"seal":"64f63f61c29961b5ec47985e38ef888723d8484112306e3a5caac788f0d9cf9d","showings":[{"place":{"address":"east:no-dm/thread","title":"no-dm","community":"east:no-dm","parent":"east:no-dm/channel","owner":null},"message":"296","posted_at":1800015282.0,"revision":1,"turn":0,"shown_at":1800015282.0,"sent":1}],"touched":1800015282.0,"seats":[{"person":"east:no-dm-Ann","name":"Ann","place":"east:no-dm/thread","handle":"ann"}],"dm_failed":true,"revision":1}','{"secret":"qjLRrLdnPKEHabJm+FkI1+OMK7RgV02QhRwJZedh4r0=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('000000000000003b',4,'closed',1800015288.0,1800015290.0,NULL,NULL,'{"id":"000000000000003b","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20},"turn_seconds":60,"commission":3,"seal":"58ec8bb4f19617a63c4c776f1e62e7fec67ca6bad22ceeb744871a49063891ef","showings":[{"place":{"address":"east:no-dm-Ann/dm","title":"","community":null,"parent":null,"owner":"east:no-dm-Ann"},"wait_until":1800015348.0,"refused_at":1800015288.0,"abandoned":true}],"touched":1800015290.0,"seats":[{"person":"east:no-dm-Ann","name":"🌵🐧","place":"east:no-dm-Ann/dm"}],"phase":"closed","reason":"empty","strangers":true,"revision":2,"turn":1,"turn_at":1800015290.0}','{"secret":"pYAdqyuRkbJYDPxr6KQ5ppdSL8ekCUfOc7g4ylgHjm8=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('000000000000003c',2,'lobby',1800015294.0,NULL,1800015594.0,'opponent','{"id":"000000000000003c","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":500},"turn_seconds":60,"commission":3,"seal":"9bb9e2cbd90d45a0fa3b126c64d2d3b3b6d56407e687bf17da67be337f976dab","showings":[{"place":{"address":"east:wait-Ann/dm","title":"","community":null,"parent":null,"owner":"east:wait-Ann"},"message":"299","posted_at":1800015294.0,"revision":1,"turn":0,"shown_at":1800015294.0,"sent":1}],"touched":1800015294.0,"seats":[{"person":"east:wait-Ann","name":"🌙🐢","place":"east:wait-Ann/dm"}],"strangers":true,"seeking":true,"revision":1}','{"secret":"fNGOzR64I27xV9G75egsabx91R42ihXKKo8Fi19Xpbc=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('000000000000003e',2,'lobby',1800015300.0,NULL,1800015780.0,NULL,'{"id":"000000000000003e","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":7},"turn_seconds":60,"commission":3,"seal":"481492eac5ab1da688d8bd60e4ed1ba7c44cf7f31e8e19640e3d56926d75c32d","showings":[{"place":{"address":"east:origin/thread","title":"origin","community":"east:origin","parent":"east:origin/channel","owner":null},"message":"301","posted_at":1800015300.0,"revision":0,"turn":0,"shown_at":1800015300.0,"sent":1}],"touched":1800015300.0,"seats":[{"person":"east:origin-Ann","name":"Ann","place":"east:origin/thread","handle":"ann"}]}','{"secret":"VlrVvtCUjNG+Yof6/5ODepPIekjopCiKDpDTa29HeYw=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('0000000000000040',4,'lobby',1800015306.0,NULL,0.0,NULL,'{"id":"0000000000000040","rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":3,"palifico":false,"exact":false,"stake":0},"turn_seconds":86400,"commission":3,"seal":"21fe16978bb571cc5b6bf6aff3999adffab1ec8f35c8927515c07fa04a0d6640","showings":[{"place":{"address":"east:asked/thread","title":"asked","community":"east:asked","parent":"east:asked/channel","owner":null},"message":"303","posted_at":1800015306.0,"revision":1,"turn":0,"shown_at":1800015306.0,"reposts":1,"ping":["east:asked-Bob"],"sent":1}],"touched":1800015416.0,"seats":[{"person":"east:asked-Ann","name":"Ann","place":"east:asked/thread","handle":"ann"}],"asked_again":[{"person":"east:asked-Bob","name":"Bob","place":"east:asked/thread","handle":"bob"}],"revision":3,"turn":1,"turn_at":1800015416.0}','{"secret":"McIHG1GV+3T8FKnrifKFlU4w0BvnzhBd+zKzWmq5T9g=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('0000000000000041',14,'playing',1800015318.0,NULL,1800015557.5,NULL,'{"id":"0000000000000041","rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"turn_seconds":15,"commission":3,"seal":"4bc1be970a4a186101352f5f7dd9f711e21889b4c32a7fe9cd22c5a8b50a1dbb","showings":[{"place":{"address":"east:going/thread","title":"going","community":"east:going","parent":"east:going/channel","owner":null},"page":1,"message":"314","posted_at":1800015348.0,"revision":6,"turn":2,"shown_at":1800015370.0,"reposts":1,"reposted":1,"sent":3,"wait_until":1800015340.0}],"touched":1800015370.0,"seats":[{"person":"east:going-Ann","name":"Ann","place":"east:going/thread","handle":"ann","newcomer":true,"paused":true,"told":1},{"person":"east:going-Bob","name":"Bob","place":"east:going/thread","handle":"bob","newcomer":true,"told":1},{"person":"east:going-Cy","name":"Cy","place":"east:going/thread","handle":"cy","newcomer":true,"missed":1,"missed_since":1800015340.0,"leaving":true,"told":1}],"phase":"playing","rated":true,"page":1,"revision":6,"turn":2,"turn_at":1800015370.0,"begun_at":1800015336.0,"page_turn":1,"throw":1,"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[5,5,5],"opener":2,"turn":0,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[2,5],[4,4],[3,5]],[[],[3,4],[4,6]]],"paused_at":1800015372.0,"paused_until":1800015552.0}','{"secret":"qgWMjzhiKb2eebmjJmEfmYNBxYIlISnkphaZOC4zsYo=","cups":[[1,2,5,5,5],[1,1,1,2,4],[2,3,4,4,6]],"drawn":25,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('0000000000000045',11,'playing',1800015384.0,NULL,1800015424.0,NULL,'{"id":"0000000000000045","rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"turn_seconds":86400,"commission":3,"seal":"4c38047f4e47a70b5e2599ff5caa76bc9efa6abdb5035b82ecd88c92818e1d11","showings":[{"place":{"address":"east:litter/thread","title":"litter","community":"east:litter","parent":"east:litter/channel","owner":null},"quiet":true,"page":2,"posted_at":1800015404.0,"turn":2,"shown_at":1800015408.0,"sent":2,"litter":["326"],"wait_until":1800015424.0}],"touched":1800015416.0,"seats":[{"person":"east:litter-Ann","name":"Ann","place":"east:litter/thread","handle":"ann","newcomer":true,"told":1},{"person":"east:litter-Bob","name":"Bob","place":"east:litter/thread","handle":"bob","newcomer":true,"told":1}],"phase":"playing","rated":true,"page":2,"revision":4,"turn":3,"turn_at":1800015416.0,"begun_at":1800015396.0,"page_turn":3,"throw":2,"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[4,5],"opener":0,"turn":0,"round":2,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[3,6],[5,5]]],"last":{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[3,4,5,5,6],[1,2,2,5,5]],"found":2,"loser":0},"left":[4,5]}}','{"secret":"1dT8k9uj0eshBa/8fLRDX1tTHPg9zxmjeLG7HQOMFeA=","cups":[[2,2,5,6],[2,3,3,5,5]],"drawn":23,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('0000000000000048',1,'lobby',1800015416.0,NULL,0.0,'opponent','{"id":"0000000000000048","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":7},"turn_seconds":60,"commission":3,"seal":"e250e5f90abc555835df3943ad3488f460833dec24d39475aea5d41bfba2a091","showings":[{"place":{"address":"east:origin-Ann/dm","title":"","community":null,"parent":null,"owner":"east:origin-Ann"}}],"touched":1800015416.0,"seats":[{"person":"east:origin-Ann","name":"🎈🐌","place":"east:origin-Ann/dm"}],"strangers":true,"seeking":true,"origin":"000000000000003e","revision":1}','{"secret":"RQuT/CPAjgWCqTZ678sF3xJdPcozgJYTvuusb5E2K90=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0}');
INSERT INTO "tables" VALUES('0000000000000049',1,'lobby',1800015416.0,NULL,0.0,NULL,'{"id":"0000000000000049","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"turn_seconds":60,"commission":3,"seal":"52267be0f6497967b4495d2bdbf3e83a4e28ca4172734e0c0452c6ebd8b6acba","showings":[{"place":{"address":"east:named/thread","title":"named","community":"east:named","parent":"east:named/channel","owner":null},"call":["east:named-Bob"]}],"touched":1800015416.0,"seats":[{"person":"east:named-Ann","name":"Ann","place":"east:named/thread","handle":"ann"}],"invitation":{"name":"Bob","person":"east:named-Bob","handle":null}}','{"secret":"KVO2/hbk6bKT2tZ8ZsdrzH8zeNENXMlPKwV+MOgJZMM=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0}');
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
