BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-7000,7);
INSERT INTO "accounts" VALUES('west:1',1022,10);
INSERT INTO "accounts" VALUES('west:3',950,2);
INSERT INTO "accounts" VALUES('east:2',774,6);
INSERT INTO "accounts" VALUES('pot:a1bee519c85ce21a',0,4);
INSERT INTO "accounts" VALUES('west:2',999,4);
INSERT INTO "accounts" VALUES('west:0',447,6);
INSERT INTO "accounts" VALUES('pot:3e1b6336299f47af',0,4);
INSERT INTO "accounts" VALUES('pot:0e22dcad7a0affb2',0,4);
INSERT INTO "accounts" VALUES('house',36,6);
INSERT INTO "accounts" VALUES('east:3',400,3);
INSERT INTO "accounts" VALUES('east:0',972,5);
INSERT INTO "accounts" VALUES('pot:6250655285e70a8a',0,6);
INSERT INTO "accounts" VALUES('pot:64f96cf60dfc21a0',0,4);
INSERT INTO "accounts" VALUES('pot:2797858bbcb8f97e',0,4);
INSERT INTO "accounts" VALUES('pot:549cab3c7df793a4',0,3);
INSERT INTO "accounts" VALUES('pot:8f475e03681d5fa6',600,2);
INSERT INTO "accounts" VALUES('pot:5631aa19ae45139b',200,2);
INSERT INTO "accounts" VALUES('pot:1f6db1d1263b5780',600,2);
CREATE TABLE endings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        page INTEGER NOT NULL,
        ending TEXT NOT NULL,
        PRIMARY KEY (table_id, page)
    );
INSERT INTO "endings" VALUES('0e22dcad7a0affb2',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[3,4,4,4,5],[2,2,4,4,4]],"found":0,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('3e1b6336299f47af',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":6,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,3,4,5,6],[1,2,2,3,6]],"found":3,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('a1bee519c85ce21a',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":6,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":6,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,3,3,5,6],[1,5,6,6,6]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('822be4eb6bfa5b1e',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[1,1,1,1],"opener":2,"turn":3,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":2,"face":4,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[6],[6],[1],[5]],"found":0,"loser":2},"left":[1,1,0,1]}');
INSERT INTO "endings" VALUES('6250655285e70a8a',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300},"left":[2,2,2,2],"opener":2,"turn":2,"round":1,"calls":[{"seat":0,"move":{"type":"leave","seat":0},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":null,"left":[0,2,2,2]}');
INSERT INTO "endings" VALUES('6250655285e70a8a',2,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300},"left":[0,2,2,2],"opener":2,"turn":1,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":2,"face":4,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"bid","quantity":5,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[],[6,6],[5,6],[1,4]],"found":1,"loser":3},"left":[0,2,2,1]}');
INSERT INTO "endings" VALUES('822be4eb6bfa5b1e',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[1,1,0,1],"opener":3,"turn":0,"round":2,"calls":[{"seat":3,"move":{"type":"bid","quantity":3,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[2],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[3],[6],[],[1]],"found":0,"loser":3},"left":[1,1,0,0]}');
INSERT INTO "endings" VALUES('6250655285e70a8a',3,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300},"left":[0,2,2,1],"opener":3,"turn":1,"round":2,"calls":[{"seat":3,"move":{"type":"bid","quantity":3,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":true,"had_palifico":[3]},"reveal":{"cups":[[],[1,2],[4,5],[1]],"found":1,"loser":3},"left":[0,2,2,0]}');
INSERT INTO "endings" VALUES('822be4eb6bfa5b1e',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[1,1,0,0],"opener":0,"turn":0,"round":3,"calls":[{"seat":0,"move":{"type":"sum","total":9},"timed_out":false},{"seat":1,"move":{"type":"sum","total":11},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[2,3],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1],[3],[],[]],"found":4,"loser":1},"left":[1,0,0,0]}');
INSERT INTO "endings" VALUES('af384dbace0abfbf',1,'{"view":{"rules":{"game":"classic","dice":3,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[3,3],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[3,5,6],[2,3,4]],"found":0,"loser":0},"left":[2,3]}');
INSERT INTO "endings" VALUES('af384dbace0abfbf',2,'{"view":{"rules":{"game":"classic","dice":3,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[2,3],"opener":0,"turn":0,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":2,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,4],[3,3,3]],"found":3,"loser":0},"left":[1,3]}');
INSERT INTO "endings" VALUES('af384dbace0abfbf',3,'{"view":{"rules":{"game":"classic","dice":3,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[1,3],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2],[3,4,6]],"found":1,"loser":0},"left":[0,3]}');
INSERT INTO "endings" VALUES('6250655285e70a8a',4,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300},"left":[0,2,2,0],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":4,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0,3],"ones_off":false,"palifico":false,"had_palifico":[3]},"reveal":{"cups":[[],[2,5],[3,5],[]],"found":0,"loser":1},"left":[0,1,2,0]}');
INSERT INTO "endings" VALUES('64f96cf60dfc21a0',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,1,1,6,6],[1,1,2,5,6]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('6250655285e70a8a',5,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300},"left":[0,1,2,0],"opener":1,"turn":2,"round":4,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":4,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0,3],"ones_off":false,"palifico":true,"had_palifico":[3,1]},"reveal":{"cups":[[],[5],[3,4],[]],"found":1,"loser":1},"left":[0,0,2,0]}');
INSERT INTO "endings" VALUES('2797858bbcb8f97e',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,1,3,4,5],[1,2,2,3,6]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('6ff93a6b42b089d2',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[1,1,1],"opener":1,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"leave","seat":0},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":null,"left":[0,1,1]}');
INSERT INTO "endings" VALUES('549cab3c7df793a4',1,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"claim","hand":"two-pair"},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[],[3,5,5,6,6]],"found":2,"loser":0},"left":[0,1]}');
CREATE TABLE houses (community TEXT PRIMARY KEY, rules TEXT NOT NULL);
INSERT INTO "houses" VALUES('west:chat1','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('east:chat1','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('west:chat0','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('east:chat0','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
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
INSERT INTO "ledger" VALUES('west:1',1,1800014400.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',2,1800014400.0,'welcome',NULL,-1000,-2000);
INSERT INTO "ledger" VALUES('west:3',1,1800014400.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',3,1800014400.0,'welcome',NULL,-1000,-3000);
INSERT INTO "ledger" VALUES('east:2',1,1800014400.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:3',2,1800014404.0,'stake','a1bee519c85ce21a',-50,950);
INSERT INTO "ledger" VALUES('pot:a1bee519c85ce21a',1,1800014404.0,'stake','a1bee519c85ce21a',50,50);
INSERT INTO "ledger" VALUES('east:2',2,1800014404.0,'stake','a1bee519c85ce21a',-50,950);
INSERT INTO "ledger" VALUES('pot:a1bee519c85ce21a',2,1800014404.0,'stake','a1bee519c85ce21a',50,100);
INSERT INTO "ledger" VALUES('bank',4,1800014406.0,'welcome',NULL,-1000,-4000);
INSERT INTO "ledger" VALUES('west:2',1,1800014406.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',5,1800014406.0,'welcome',NULL,-1000,-5000);
INSERT INTO "ledger" VALUES('west:0',1,1800014406.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:1',2,1800014406.0,'stake','3e1b6336299f47af',-50,950);
INSERT INTO "ledger" VALUES('pot:3e1b6336299f47af',1,1800014406.0,'stake','3e1b6336299f47af',50,50);
INSERT INTO "ledger" VALUES('west:2',2,1800014406.0,'stake','3e1b6336299f47af',-50,950);
INSERT INTO "ledger" VALUES('pot:3e1b6336299f47af',2,1800014406.0,'stake','3e1b6336299f47af',50,100);
INSERT INTO "ledger" VALUES('west:1',3,1800014406.0,'stake','0e22dcad7a0affb2',-100,850);
INSERT INTO "ledger" VALUES('pot:0e22dcad7a0affb2',1,1800014406.0,'stake','0e22dcad7a0affb2',100,100);
INSERT INTO "ledger" VALUES('west:0',2,1800014406.0,'stake','0e22dcad7a0affb2',-100,900);
INSERT INTO "ledger" VALUES('pot:0e22dcad7a0affb2',2,1800014406.0,'stake','0e22dcad7a0affb2',100,200);
INSERT INTO "ledger" VALUES('pot:0e22dcad7a0affb2',3,1800014410.0,'won','0e22dcad7a0affb2',-197,3);
INSERT INTO "ledger" VALUES('west:0',3,1800014410.0,'won','0e22dcad7a0affb2',197,1097);
INSERT INTO "ledger" VALUES('pot:0e22dcad7a0affb2',4,1800014410.0,'commission','0e22dcad7a0affb2',-3,0);
INSERT INTO "ledger" VALUES('house',1,1800014410.0,'commission','0e22dcad7a0affb2',3,3);
INSERT INTO "ledger" VALUES('bank',6,1800014415.0,'welcome',NULL,-1000,-6000);
INSERT INTO "ledger" VALUES('east:3',1,1800014415.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:3e1b6336299f47af',3,1800014415.0,'won','3e1b6336299f47af',-99,1);
INSERT INTO "ledger" VALUES('west:1',4,1800014415.0,'won','3e1b6336299f47af',99,949);
INSERT INTO "ledger" VALUES('pot:3e1b6336299f47af',4,1800014415.0,'commission','3e1b6336299f47af',-1,0);
INSERT INTO "ledger" VALUES('house',2,1800014415.0,'commission','3e1b6336299f47af',1,4);
INSERT INTO "ledger" VALUES('pot:a1bee519c85ce21a',3,1800014415.0,'won','a1bee519c85ce21a',-99,1);
INSERT INTO "ledger" VALUES('east:2',3,1800014415.0,'won','a1bee519c85ce21a',99,1049);
INSERT INTO "ledger" VALUES('pot:a1bee519c85ce21a',4,1800014415.0,'commission','a1bee519c85ce21a',-1,0);
INSERT INTO "ledger" VALUES('house',3,1800014415.0,'commission','a1bee519c85ce21a',1,5);
INSERT INTO "ledger" VALUES('bank',7,1800014419.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('east:0',1,1800014419.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:2',4,1800014423.0,'stake','6250655285e70a8a',-300,749);
INSERT INTO "ledger" VALUES('pot:6250655285e70a8a',1,1800014423.0,'stake','6250655285e70a8a',300,300);
INSERT INTO "ledger" VALUES('east:3',2,1800014423.0,'stake','6250655285e70a8a',-300,700);
INSERT INTO "ledger" VALUES('pot:6250655285e70a8a',2,1800014423.0,'stake','6250655285e70a8a',300,600);
INSERT INTO "ledger" VALUES('west:1',5,1800014423.0,'stake','6250655285e70a8a',-300,649);
INSERT INTO "ledger" VALUES('pot:6250655285e70a8a',3,1800014423.0,'stake','6250655285e70a8a',300,900);
INSERT INTO "ledger" VALUES('west:0',4,1800014423.0,'stake','6250655285e70a8a',-300,797);
INSERT INTO "ledger" VALUES('pot:6250655285e70a8a',4,1800014423.0,'stake','6250655285e70a8a',300,1200);
INSERT INTO "ledger" VALUES('west:0',5,1800014493.0,'stake','64f96cf60dfc21a0',-50,747);
INSERT INTO "ledger" VALUES('pot:64f96cf60dfc21a0',1,1800014493.0,'stake','64f96cf60dfc21a0',50,50);
INSERT INTO "ledger" VALUES('west:2',3,1800014493.0,'stake','64f96cf60dfc21a0',-50,900);
INSERT INTO "ledger" VALUES('pot:64f96cf60dfc21a0',2,1800014493.0,'stake','64f96cf60dfc21a0',50,100);
INSERT INTO "ledger" VALUES('west:1',6,1800014497.0,'stake','2797858bbcb8f97e',-100,549);
INSERT INTO "ledger" VALUES('pot:2797858bbcb8f97e',1,1800014497.0,'stake','2797858bbcb8f97e',100,100);
INSERT INTO "ledger" VALUES('east:0',2,1800014497.0,'stake','2797858bbcb8f97e',-100,900);
INSERT INTO "ledger" VALUES('pot:2797858bbcb8f97e',2,1800014497.0,'stake','2797858bbcb8f97e',100,200);
INSERT INTO "ledger" VALUES('pot:64f96cf60dfc21a0',3,1800014501.0,'won','64f96cf60dfc21a0',-99,1);
INSERT INTO "ledger" VALUES('west:2',4,1800014501.0,'won','64f96cf60dfc21a0',99,999);
INSERT INTO "ledger" VALUES('pot:64f96cf60dfc21a0',4,1800014501.0,'commission','64f96cf60dfc21a0',-1,0);
INSERT INTO "ledger" VALUES('house',4,1800014501.0,'commission','64f96cf60dfc21a0',1,6);
INSERT INTO "ledger" VALUES('east:0',3,1800014543.0,'stake','549cab3c7df793a4',-25,875);
INSERT INTO "ledger" VALUES('pot:549cab3c7df793a4',1,1800014543.0,'stake','549cab3c7df793a4',25,25);
INSERT INTO "ledger" VALUES('east:2',5,1800014543.0,'stake','549cab3c7df793a4',-25,724);
INSERT INTO "ledger" VALUES('pot:549cab3c7df793a4',2,1800014543.0,'stake','549cab3c7df793a4',25,50);
INSERT INTO "ledger" VALUES('pot:6250655285e70a8a',5,1800014543.0,'won','6250655285e70a8a',-1173,27);
INSERT INTO "ledger" VALUES('west:1',7,1800014543.0,'won','6250655285e70a8a',1173,1722);
INSERT INTO "ledger" VALUES('pot:6250655285e70a8a',6,1800014543.0,'commission','6250655285e70a8a',-27,0);
INSERT INTO "ledger" VALUES('house',5,1800014543.0,'commission','6250655285e70a8a',27,33);
INSERT INTO "ledger" VALUES('pot:2797858bbcb8f97e',3,1800014543.0,'won','2797858bbcb8f97e',-197,3);
INSERT INTO "ledger" VALUES('east:0',4,1800014543.0,'won','2797858bbcb8f97e',197,1072);
INSERT INTO "ledger" VALUES('pot:2797858bbcb8f97e',4,1800014543.0,'commission','2797858bbcb8f97e',-3,0);
INSERT INTO "ledger" VALUES('house',6,1800014543.0,'commission','2797858bbcb8f97e',3,36);
INSERT INTO "ledger" VALUES('pot:549cab3c7df793a4',3,1800014585.0,'won','549cab3c7df793a4',-50,0);
INSERT INTO "ledger" VALUES('east:2',6,1800014585.0,'won','549cab3c7df793a4',50,774);
INSERT INTO "ledger" VALUES('west:1',8,1800014585.0,'stake','8f475e03681d5fa6',-300,1422);
INSERT INTO "ledger" VALUES('pot:8f475e03681d5fa6',1,1800014585.0,'stake','8f475e03681d5fa6',300,300);
INSERT INTO "ledger" VALUES('west:0',6,1800014585.0,'stake','8f475e03681d5fa6',-300,447);
INSERT INTO "ledger" VALUES('pot:8f475e03681d5fa6',2,1800014585.0,'stake','8f475e03681d5fa6',300,600);
INSERT INTO "ledger" VALUES('west:1',9,1800014589.0,'stake','5631aa19ae45139b',-100,1322);
INSERT INTO "ledger" VALUES('pot:5631aa19ae45139b',1,1800014589.0,'stake','5631aa19ae45139b',100,100);
INSERT INTO "ledger" VALUES('east:0',5,1800014589.0,'stake','5631aa19ae45139b',-100,972);
INSERT INTO "ledger" VALUES('pot:5631aa19ae45139b',2,1800014589.0,'stake','5631aa19ae45139b',100,200);
INSERT INTO "ledger" VALUES('west:1',10,1800014589.0,'stake','1f6db1d1263b5780',-300,1022);
INSERT INTO "ledger" VALUES('pot:1f6db1d1263b5780',1,1800014589.0,'stake','1f6db1d1263b5780',300,300);
INSERT INTO "ledger" VALUES('east:3',3,1800014589.0,'stake','1f6db1d1263b5780',-300,400);
INSERT INTO "ledger" VALUES('pot:1f6db1d1263b5780',2,1800014589.0,'stake','1f6db1d1263b5780',300,600);
CREATE TABLE migrations (version INTEGER PRIMARY KEY);
INSERT INTO "migrations" VALUES(1);
CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        turn INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, turn)
    );
INSERT INTO "moves" VALUES('0e22dcad7a0affb2',1,'5x1');
INSERT INTO "moves" VALUES('3e1b6336299f47af',1,'6x3');
INSERT INTO "moves" VALUES('a1bee519c85ce21a',1,'6x6');
INSERT INTO "moves" VALUES('0e22dcad7a0affb2',2,'liar');
INSERT INTO "moves" VALUES('a1bee519c85ce21a',2,'6x1');
INSERT INTO "moves" VALUES('3e1b6336299f47af',2,'6x6');
INSERT INTO "moves" VALUES('3e1b6336299f47af',3,'liar');
INSERT INTO "moves" VALUES('a1bee519c85ce21a',3,'liar');
INSERT INTO "moves" VALUES('822be4eb6bfa5b1e',1,'2x4');
INSERT INTO "moves" VALUES('822be4eb6bfa5b1e',2,'liar');
INSERT INTO "moves" VALUES('6250655285e70a8a',1,'leave 0');
INSERT INTO "moves" VALUES('6250655285e70a8a',2,'2x4');
INSERT INTO "moves" VALUES('822be4eb6bfa5b1e',3,'3x4');
INSERT INTO "moves" VALUES('6250655285e70a8a',3,'5x3');
INSERT INTO "moves" VALUES('6250655285e70a8a',4,'liar');
INSERT INTO "moves" VALUES('822be4eb6bfa5b1e',4,'liar');
INSERT INTO "moves" VALUES('822be4eb6bfa5b1e',5,'sum 9');
INSERT INTO "moves" VALUES('6250655285e70a8a',5,'3x4');
INSERT INTO "moves" VALUES('6250655285e70a8a',6,'liar');
INSERT INTO "moves" VALUES('822be4eb6bfa5b1e',6,'sum 11');
INSERT INTO "moves" VALUES('822be4eb6bfa5b1e',7,'liar');
INSERT INTO "moves" VALUES('af384dbace0abfbf',1,'3x1');
INSERT INTO "moves" VALUES('af384dbace0abfbf',2,'liar');
INSERT INTO "moves" VALUES('af384dbace0abfbf',3,'1x4');
INSERT INTO "moves" VALUES('af384dbace0abfbf',4,'2x3');
INSERT INTO "moves" VALUES('af384dbace0abfbf',5,'liar');
INSERT INTO "moves" VALUES('6250655285e70a8a',7,'2x4');
INSERT INTO "moves" VALUES('af384dbace0abfbf',6,'4x3');
INSERT INTO "moves" VALUES('af384dbace0abfbf',7,'liar');
INSERT INTO "moves" VALUES('6250655285e70a8a',8,'liar');
INSERT INTO "moves" VALUES('64f96cf60dfc21a0',1,'5x2');
INSERT INTO "moves" VALUES('64f96cf60dfc21a0',2,'liar');
INSERT INTO "moves" VALUES('6250655285e70a8a',9,'3x4');
INSERT INTO "moves" VALUES('2797858bbcb8f97e',1,'6x4');
INSERT INTO "moves" VALUES('6250655285e70a8a',10,'liar');
INSERT INTO "moves" VALUES('2797858bbcb8f97e',2,'liar');
INSERT INTO "moves" VALUES('6ff93a6b42b089d2',1,'leave 0');
INSERT INTO "moves" VALUES('6ff93a6b42b089d2',2,'sum 3');
INSERT INTO "moves" VALUES('6ff93a6b42b089d2',3,'sum 4');
INSERT INTO "moves" VALUES('6ff93a6b42b089d2',4,'sum 6');
INSERT INTO "moves" VALUES('6ff93a6b42b089d2',5,'liar');
INSERT INTO "moves" VALUES('549cab3c7df793a4',1,'claim two-pair');
INSERT INTO "moves" VALUES('549cab3c7df793a4',2,'liar');
INSERT INTO "moves" VALUES('8f475e03681d5fa6',1,'4x3');
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('trace key','01e26def548e3bb912aa981324371b3889a346c174d48d7da8723e31e7fea21d');
INSERT INTO "notes" VALUES('last recovery','1800014591.0');
CREATE TABLE people (
        id TEXT PRIMARY KEY,
        dms INTEGER NOT NULL DEFAULT 1,
        dm TEXT,
        dm_refused_at DOUBLE PRECISION,
        language TEXT,
        forgetting INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "people" VALUES('east:2',1,'east:2/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:3',1,'west:3/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:1',1,'west:1/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:2',0,'west:2/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:0',1,'west:0/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:3',0,'east:3/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:1',0,'east:1/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:0',1,'east:0/dm',NULL,NULL,0);
CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        live INTEGER NOT NULL,
        active INTEGER NOT NULL,
        PRIMARY KEY (table_id, address)
    );
INSERT INTO "places" VALUES('0e22dcad7a0affb2','west:chat0',0,0);
INSERT INTO "places" VALUES('3e1b6336299f47af','west:chat1',0,0);
INSERT INTO "places" VALUES('f2d9948c607dcf3c','west:3/dm',1,1);
INSERT INTO "places" VALUES('1e714464f0327dfd','west:2/dm',0,0);
INSERT INTO "places" VALUES('ddcbccd44bf35f88','east:1/dm',0,0);
INSERT INTO "places" VALUES('822be4eb6bfa5b1e','west:chat0',0,0);
INSERT INTO "places" VALUES('822be4eb6bfa5b1e','east:chat1',0,0);
INSERT INTO "places" VALUES('de89ff7aa730fdbd','east:0/dm',0,0);
INSERT INTO "places" VALUES('a1bee519c85ce21a','west:3/dm',0,0);
INSERT INTO "places" VALUES('a1bee519c85ce21a','east:2/dm',0,0);
INSERT INTO "places" VALUES('8f475e03681d5fa6','west:chat0',1,1);
INSERT INTO "places" VALUES('af384dbace0abfbf','east:1/dm',0,0);
INSERT INTO "places" VALUES('64f96cf60dfc21a0','west:2/dm',0,0);
INSERT INTO "places" VALUES('64f96cf60dfc21a0','west:0/dm',0,0);
INSERT INTO "places" VALUES('6ff93a6b42b089d2','east:3/dm',0,0);
INSERT INTO "places" VALUES('6250655285e70a8a','east:chat0',0,0);
INSERT INTO "places" VALUES('6250655285e70a8a','west:chat1',0,0);
INSERT INTO "places" VALUES('1f6db1d1263b5780','west:chat1',1,1);
INSERT INTO "places" VALUES('1f6db1d1263b5780','east:chat0',1,1);
INSERT INTO "places" VALUES('2797858bbcb8f97e','west:1/dm',0,0);
INSERT INTO "places" VALUES('2797858bbcb8f97e','east:0/dm',0,0);
INSERT INTO "places" VALUES('50cb5f38961566f4','west:2/dm',1,1);
INSERT INTO "places" VALUES('5631aa19ae45139b','east:0/dm',1,1);
INSERT INTO "places" VALUES('5631aa19ae45139b','west:1/dm',1,1);
INSERT INTO "places" VALUES('549cab3c7df793a4','east:chat1',0,0);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('west:0','duel',2,1);
INSERT INTO "played" VALUES('west:1','duel',3,1);
INSERT INTO "played" VALUES('west:2','duel',2,1);
INSERT INTO "played" VALUES('east:2','duel',1,1);
INSERT INTO "played" VALUES('west:3','duel',1,0);
INSERT INTO "played" VALUES('east:0','classic',1,1);
INSERT INTO "played" VALUES('west:3','classic',1,0);
INSERT INTO "played" VALUES('west:2','classic',1,0);
INSERT INTO "played" VALUES('east:2','classic',1,0);
INSERT INTO "played" VALUES('east:1','computer',1,0);
INSERT INTO "played" VALUES('west:1','perudo',1,1);
INSERT INTO "played" VALUES('east:3','perudo',1,0);
INSERT INTO "played" VALUES('west:0','perudo',1,0);
INSERT INTO "played" VALUES('east:2','perudo',1,0);
INSERT INTO "played" VALUES('east:0','duel',1,1);
INSERT INTO "played" VALUES('east:3','computer',1,0);
INSERT INTO "played" VALUES('east:2','poker',1,1);
INSERT INTO "played" VALUES('east:0','poker',1,0);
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
INSERT INTO "players" VALUES('west:0',2.41644479351363798973e+01,7.59935419222338737199e+00,967,0,1,3,3,1,1);
INSERT INTO "players" VALUES('west:1',2.53007918458073035586e+01,7.54229849086000125879e+00,1012,0,2,4,3,3,3);
INSERT INTO "players" VALUES('west:2',2.51961059669855345086e+01,7.61645463178529,1008,1,1,2,2,2,2);
INSERT INTO "players" VALUES('east:2',22.8670050487627,7.43115603378917377597e+00,915,1,1,3,2,1,1);
INSERT INTO "players" VALUES('west:3',2.40559309533589100733e+01,7.93198085517066786565e+00,962,0,0,2,2,0,0);
INSERT INTO "players" VALUES('east:0',2.68849795592113807165e+01,7.75636844357530108595e+00,1075,0,2,1,1,4,3);
INSERT INTO "players" VALUES('east:3',2.65252963872946274643e+01,8.15767383789586375542e+00,1061,0,0,2,2,2,2);
CREATE TABLE rated (players TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL, games INTEGER NOT NULL);
INSERT INTO "rated" VALUES('03def2e57e47d750450db8a6bf30548e',1800014410.0,2);
INSERT INTO "rated" VALUES('b9b761759c800e7a8740a56d32f983c1',1800014415.0,1);
INSERT INTO "rated" VALUES('c085bc25978addcc51e6d4e661530986',1800014415.0,2);
INSERT INTO "rated" VALUES('a74def712fc0f82331f0c13d9a2ed0f7',1800014471.0,2);
INSERT INTO "rated" VALUES('68d4f67d78c186f9aa93cd633384d77d',1800014471.0,1);
INSERT INTO "rated" VALUES('145edb40e5b774d189ab353c0f9d4874',1800014471.0,1);
INSERT INTO "rated" VALUES('472dd94476618910d0c3e2e703046d6c',1800014471.0,1);
INSERT INTO "rated" VALUES('9fa5a14c7cc244c587e2854f4a4cdf03',1800014471.0,1);
INSERT INTO "rated" VALUES('b637a4b1f79761f3656a24b974547035',1800014501.0,1);
INSERT INTO "rated" VALUES('6b0d3ba68c5ae494ef0fb158a6162104',1800014543.0,1);
INSERT INTO "rated" VALUES('112b8c833522df8096c855b2c8888e5a',1800014543.0,1);
INSERT INTO "rated" VALUES('d5b2d9cd48b7929c9a0ab8bd97a5dc5c',1800014543.0,1);
INSERT INTO "rated" VALUES('c3c1db9524037b0cc154ba501acd4562',1800014543.0,1);
INSERT INTO "rated" VALUES('606b99e982eb94e2bf86ffc17971397b',1800014543.0,1);
INSERT INTO "rated" VALUES('dab50ab59227c8647ff098594f68d6e1',1800014543.0,1);
CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "requests" VALUES('e721e9f57f5a4857aa22220e72a820e9',1800014400.0);
INSERT INTO "requests" VALUES('ff14e14c208d414590558c2e333a73da',1800014400.0);
INSERT INTO "requests" VALUES('6e9f43813f86baf1879f96ba064cd3b3',1800014400.0);
INSERT INTO "requests" VALUES('6602268483bd7c7f95dcd1d1a3467612',1800014400.0);
INSERT INTO "requests" VALUES('ad1b9de910513527b407147d7a055690',1800014400.0);
INSERT INTO "requests" VALUES('c2ac0f1345d2d0cc96433d444efc0446',1800014410.0);
INSERT INTO "requests" VALUES('13b153857965beac25580310673934a8',1800014413.0);
INSERT INTO "requests" VALUES('489c6b8a4deb6683d2d474b0bde2972f',1800014413.0);
INSERT INTO "requests" VALUES('5b307cb75d7072dc60504e8ed7ab3f33',1800014413.0);
INSERT INTO "requests" VALUES('3cff40bb55703867203d26d8fe3cb6e8',1800014417.0);
INSERT INTO "requests" VALUES('6a1895af1adee1bbb759539ad8f85be2',1800014417.0);
INSERT INTO "requests" VALUES('b0e3570329d86e2b20ab245f584230f0',1800014417.0);
INSERT INTO "requests" VALUES('f7e5c40f9d021ab02890dde5bcc0a589',1800014417.0);
INSERT INTO "requests" VALUES('59547797356595bdacd1e48f71e810cb',1800014419.0);
INSERT INTO "requests" VALUES('dddc766c7214701d2e389b75ddd9bf08',1800014421.0);
INSERT INTO "requests" VALUES('9bde6054dd734dd022ce07d03e280b95',1800014423.0);
INSERT INTO "requests" VALUES('cae3e4ae8f2d9ebf8d06f1137b329c58',1800014423.0);
INSERT INTO "requests" VALUES('6fe48b7718bcaa5af259b79d4fb2face',1800014423.0);
INSERT INTO "requests" VALUES('fa4f70705ced9cea00a593c4ca944ba9',1800014429.0);
INSERT INTO "requests" VALUES('5d408c1f9184cdfc9d13add7a16ac9b0',1800014431.0);
INSERT INTO "requests" VALUES('ebf62b402b26adffaf757519b64bf250',1800014451.0);
INSERT INTO "requests" VALUES('9d349639ea9794be43071bd8c0ea95b1',1800014457.0);
INSERT INTO "requests" VALUES('a0701b388cd91ef2c1ad82c76414157b',1800014457.0);
INSERT INTO "requests" VALUES('8bc8249fd48a524c05079c1685dea3d0',1800014459.0);
INSERT INTO "requests" VALUES('b0f15abe93133e2677aafc7d7c12e9fd',1800014467.0);
INSERT INTO "requests" VALUES('52015fcab104b9be37e3e48c86dfbfaf',1800014469.0);
INSERT INTO "requests" VALUES('f19c1f12dedc8817fd17062cccb394ca',1800014475.0);
INSERT INTO "requests" VALUES('0e800fcedc27b465ce8af81978f6d41a',1800014487.0);
INSERT INTO "requests" VALUES('efa746ab0c923ba0bc5e21485aa96894',1800014487.0);
INSERT INTO "requests" VALUES('f42671a731c8bd00635f8fad8fe320e9',1800014487.0);
INSERT INTO "requests" VALUES('378ecb8e578e60b153159f6f4289a406',1800014541.0);
INSERT INTO "requests" VALUES('6245c7e4a72288960b61af494b68123e',1800014541.0);
INSERT INTO "requests" VALUES('d5b5ab24566bf0b1b1ef698c513534af',1800014543.0);
INSERT INTO "requests" VALUES('dd3bf8c962e2e7f765d3c59e46e6363c',1800014543.0);
INSERT INTO "requests" VALUES('67a5aa457519eb9a3a39c88ab1e6cf7a',1800014543.0);
INSERT INTO "requests" VALUES('194d57f627ae18c19ccca3188d3ae266',1800014587.0);
INSERT INTO "requests" VALUES('cf6bc8a4da4201cc36d0bb95b5059026',1800014589.0);
INSERT INTO "requests" VALUES('099ff3a4cd66470169be6a4e3385dfee',1800014589.0);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('west:0','west:1',2,1);
INSERT INTO "rivals" VALUES('west:1','west:0',2,1);
INSERT INTO "rivals" VALUES('west:1','west:2',1,1);
INSERT INTO "rivals" VALUES('west:2','west:1',1,0);
INSERT INTO "rivals" VALUES('east:0','west:3',1,1);
INSERT INTO "rivals" VALUES('east:0','west:2',1,1);
INSERT INTO "rivals" VALUES('east:0','east:2',2,1);
INSERT INTO "rivals" VALUES('west:3','east:0',1,0);
INSERT INTO "rivals" VALUES('west:3','west:2',1,1);
INSERT INTO "rivals" VALUES('west:3','east:2',1,1);
INSERT INTO "rivals" VALUES('west:2','east:0',1,0);
INSERT INTO "rivals" VALUES('west:2','west:3',1,0);
INSERT INTO "rivals" VALUES('west:2','east:2',1,1);
INSERT INTO "rivals" VALUES('east:2','east:0',2,1);
INSERT INTO "rivals" VALUES('east:2','west:3',1,0);
INSERT INTO "rivals" VALUES('east:2','west:2',1,0);
INSERT INTO "rivals" VALUES('west:1','east:3',1,1);
INSERT INTO "rivals" VALUES('west:1','east:2',1,1);
INSERT INTO "rivals" VALUES('east:3','west:1',1,0);
INSERT INTO "rivals" VALUES('east:3','west:0',1,1);
INSERT INTO "rivals" VALUES('east:3','east:2',1,1);
INSERT INTO "rivals" VALUES('west:0','east:3',1,0);
INSERT INTO "rivals" VALUES('west:0','east:2',1,1);
INSERT INTO "rivals" VALUES('east:2','west:1',1,0);
INSERT INTO "rivals" VALUES('east:2','east:3',1,0);
INSERT INTO "rivals" VALUES('east:2','west:0',1,0);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person TEXT NOT NULL,
        seated INTEGER NOT NULL,
        PRIMARY KEY (table_id, person)
    );
INSERT INTO "seats" VALUES('822be4eb6bfa5b1e','east:0',1);
INSERT INTO "seats" VALUES('3e1b6336299f47af','west:1',1);
INSERT INTO "seats" VALUES('a1bee519c85ce21a','west:3',1);
INSERT INTO "seats" VALUES('0e22dcad7a0affb2','west:1',1);
INSERT INTO "seats" VALUES('a1bee519c85ce21a','east:2',1);
INSERT INTO "seats" VALUES('3e1b6336299f47af','west:2',1);
INSERT INTO "seats" VALUES('0e22dcad7a0affb2','west:0',1);
INSERT INTO "seats" VALUES('6250655285e70a8a','east:2',1);
INSERT INTO "seats" VALUES('822be4eb6bfa5b1e','west:3',1);
INSERT INTO "seats" VALUES('822be4eb6bfa5b1e','east:2',1);
INSERT INTO "seats" VALUES('ddcbccd44bf35f88','east:1',1);
INSERT INTO "seats" VALUES('822be4eb6bfa5b1e','west:2',1);
INSERT INTO "seats" VALUES('6250655285e70a8a','east:3',1);
INSERT INTO "seats" VALUES('6250655285e70a8a','west:1',1);
INSERT INTO "seats" VALUES('f2d9948c607dcf3c','west:3',1);
INSERT INTO "seats" VALUES('6250655285e70a8a','west:0',1);
INSERT INTO "seats" VALUES('de89ff7aa730fdbd','east:0',1);
INSERT INTO "seats" VALUES('2797858bbcb8f97e','west:1',1);
INSERT INTO "seats" VALUES('1e714464f0327dfd','west:2',0);
INSERT INTO "seats" VALUES('64f96cf60dfc21a0','west:0',1);
INSERT INTO "seats" VALUES('6ff93a6b42b089d2','east:3',1);
INSERT INTO "seats" VALUES('af384dbace0abfbf','east:1',1);
INSERT INTO "seats" VALUES('549cab3c7df793a4','east:0',1);
INSERT INTO "seats" VALUES('549cab3c7df793a4','east:2',1);
INSERT INTO "seats" VALUES('8f475e03681d5fa6','west:1',1);
INSERT INTO "seats" VALUES('64f96cf60dfc21a0','west:2',1);
INSERT INTO "seats" VALUES('2797858bbcb8f97e','east:0',1);
INSERT INTO "seats" VALUES('8f475e03681d5fa6','west:0',1);
INSERT INTO "seats" VALUES('1f6db1d1263b5780','west:0',0);
INSERT INTO "seats" VALUES('1f6db1d1263b5780','west:1',1);
INSERT INTO "seats" VALUES('1f6db1d1263b5780','east:2',0);
INSERT INTO "seats" VALUES('1f6db1d1263b5780','east:3',1);
INSERT INTO "seats" VALUES('50cb5f38961566f4','west:2',1);
INSERT INTO "seats" VALUES('5631aa19ae45139b','west:1',1);
INSERT INTO "seats" VALUES('5631aa19ae45139b','east:0',1);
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
INSERT INTO "standings" VALUES('west:chat0','west:0','West0','west0',NULL,967,1,447);
INSERT INTO "standings" VALUES('west:chat0','west:1','West1','west1',NULL,1012,0,1022);
INSERT INTO "standings" VALUES('west:chat1','west:1','West1','west1',NULL,1012,2,1022);
INSERT INTO "standings" VALUES('west:chat1','west:2','West2','west2',NULL,1008,0,999);
INSERT INTO "standings" VALUES('east:chat1','east:0','East0','east0',NULL,1075,1,972);
INSERT INTO "standings" VALUES('west:chat0','west:3','West3','west3',NULL,962,0,950);
INSERT INTO "standings" VALUES('west:chat0','west:2','West2','west2',NULL,1008,0,999);
INSERT INTO "standings" VALUES('east:chat1','east:2','East2','east2',NULL,915,1,774);
INSERT INTO "standings" VALUES('east:chat0','east:3','East3','east3',NULL,1061,0,400);
INSERT INTO "standings" VALUES('west:chat1','west:0','West0','west0',NULL,967,0,447);
INSERT INTO "standings" VALUES('east:chat0','east:2','East2','east2',NULL,915,0,774);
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
INSERT INTO "tables" VALUES('822be4eb6bfa5b1e',38,'over',1800014400.0,1800014471.0,NULL,NULL,'{"id":"822be4eb6bfa5b1e","rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"turn_seconds":60,"commission":3,"seal":"3be4b4a9a5cf0e8e56b221464d5d05025844980a5f77168b6d06c7a0a63e5c9f","showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null},"guest":false,"language":"en","quiet":false,"pictured":true,"unlinked":false,"page":4,"message":"247","posted_at":1800014484.0,"revision":14,"turn":9,"shown_at":1800014484.0,"reposts":0,"reposted":0,"asked_at":0.0,"ping":[],"call":[],"sent":6,"litter":[],"wait_until":1800014475.0,"refused_at":null,"abandoned":false},{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null},"guest":false,"language":"en","quiet":false,"pictured":true,"unlinked":false,"page":4,"message":"227","posted_at":1800014475.0,"revision":14,"turn":9,"shown_at":1800014475.0,"reposts":0,"reposted":0,"asked_at":0.0,"ping":[],"call":[],"sent":6,"litter":[],"wait_until":1800014475.0,"refused_at":null,"abandoned":false}],"touched":1800014471.0,"seats":[{"person":"east:0","name":"East0","place":"east:chat1","handle":null,"computer":"","language":"en","newcomer":true,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":3,"unreached":true},{"person":"west:3","name":"West3","place":"west:chat0","handle":null,"computer":"","language":"en","newcomer":false,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":3,"unreached":false},{"person":"east:2","name":"East2","place":"east:chat1","handle":null,"computer":"","language":"en","newcomer":false,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":1,"unreached":false},{"person":"west:2","name":"West2","place":"west:chat0","handle":null,"computer":"","language":"en","newcomer":false,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":2,"unreached":false}],"phase":"over","reason":"won","solo":false,"guided":false,"rated":true,"linked":true,"strangers":false,"seeking":false,"origin":null,"dm_failed":false,"offered_until":0.0,"stakes_allowed":true,"forfeits_allowed":true,"forfeit":"","invitation":null,"barred":[],"asked_again":[],"last_players":[],"queue":[],"rematch":null,"tally":{"east:0":{"name":"East0","wins":1,"chips":0},"west:3":{"name":"West3","wins":0,"chips":0},"east:2":{"name":"East2","wins":0,"chips":0},"west:2":{"name":"West2","wins":0,"chips":0}},"page":4,"revision":14,"turn":9,"turn_at":1800014471.0,"begun_at":1800014419.0,"page_turn":8,"throw":4,"panel":"","nudged":false,"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[1,0,0,0],"opener":0,"turn":null,"round":4,"calls":[],"out":[2,3,1],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[1,2],[5,5],[4,6],[3,5]],[[],[3,3],[3,5],[]]],"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[1,1,0,0],"opener":0,"turn":0,"round":3,"calls":[{"seat":0,"move":{"type":"sum","total":9},"timed_out":false},{"seat":1,"move":{"type":"sum","total":11},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[2,3],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1],[3],[],[]],"found":4,"loser":1},"left":[1,0,0,0]},"removed":[],"notes":[],"votes":{},"paused_at":0.0,"paused_until":0.0,"secret":"386902181183cda9cbcf7acd775ad47a833bbe5d9fd4fc041fedea843377eef5","balances":[],"ratings":{"0":[1000,1113],"1":[895,962],"3":[882,891],"2":[1105,924]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":2,"right_calls":2},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[1,1,1,1],[1,1,0,1],[1,1,0,0],[1,0,0,0]],"bluff":{"seat":0,"round":3,"bid":{"type":"sum","total":9},"short":5},"call":{"seat":3,"round":1,"bid":{"type":"bid","quantity":2,"face":4,"sole":false},"short":2}}}','{"secret":"OGkCGBGDzanLz3rNd1rUeoM7vl2f1PwEH+3qhDN37vU=","cups":[[],[],[],[]],"drawn":21,"picked":[],"handed":[],"code":"","code_until":1800015013.0}');
INSERT INTO "tables" VALUES('3e1b6336299f47af',12,'over',1800014400.0,1800014415.0,NULL,NULL,'{"id":"3e1b6336299f47af","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"turn_seconds":60,"commission":3,"seal":"d1f92eaacd173d45511d5a22a4ad6e463eddf4146a50b2d39814d7de9467a06e","showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null},"guest":false,"language":"en","quiet":false,"pictured":true,"unlinked":false,"page":2,"message":"66","posted_at":1800014419.0,"revision":6,"turn":5,"shown_at":1800014419.0,"reposts":0,"reposted":0,"asked_at":0.0,"ping":[],"call":[],"sent":4,"litter":[],"wait_until":1800014419.0,"refused_at":null,"abandoned":false}],"touched":1800014415.0,"seats":[{"person":"west:1","name":"West1","place":"west:chat1","handle":null,"computer":"","language":"en","newcomer":true,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":1,"unreached":false},{"person":"west:2","name":"West2","place":"west:chat1","handle":null,"computer":"","language":"en","newcomer":true,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":1,"unreached":false}],"phase":"over","reason":"won","solo":false,"guided":false,"rated":true,"linked":false,"strangers":false,"seeking":false,"origin":null,"dm_failed":false,"offered_until":0.0,"stakes_allowed":true,"forfeits_allowed":true,"forfeit":"","invitation":null,"barred":[],"asked_again":[],"last_players":[],"queue":[],"rematch":null,"tally":{"west:1":{"name":"West1","wins":1,"chips":49},"west:2":{"name":"West2","wins":0,"chips":-50}},"page":2,"revision":6,"turn":5,"turn_at":1800014415.0,"begun_at":1800014406.0,"page_turn":4,"throw":2,"panel":"","nudged":false,"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[4,5],[3,5]]],"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":6,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,3,4,5,6],[1,2,2,3,6]],"found":3,"loser":1},"left":[5,5]},"removed":[],"notes":[],"votes":{},"paused_at":0.0,"paused_until":0.0,"secret":"60fa4e8502ad63ab5a1fe376130530743e354a4f82b61889464d4aa498db4761","balances":[949,950],"ratings":{"0":[895,1005],"1":[1000,882]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":{"seat":0,"round":1,"bid":{"type":"bid","quantity":6,"face":3,"sole":false},"short":3},"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":6,"face":6,"sole":false},"short":3}}}','{"secret":"YPpOhQKtY6taH+N2EwUwdD41Sk+CthiJRk1KpJjbR2E=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('a1bee519c85ce21a',30,'over',1800014400.0,1800014415.0,NULL,NULL,'{"id":"a1bee519c85ce21a","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"turn_seconds":60,"commission":3,"seal":"063a6a2ae734134ae3c2951ca5a98c4982efc537b4e8ca690e432b5114718dae","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3"},"guest":false,"language":"en","quiet":false,"pictured":true,"unlinked":false,"page":2,"message":"79","posted_at":1800014420.0,"revision":9,"turn":5,"shown_at":1800014420.0,"reposts":1,"reposted":1,"asked_at":0.0,"ping":[],"call":[],"sent":5,"litter":[],"wait_until":1800014419.0,"refused_at":null,"abandoned":false},{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2"},"guest":false,"language":"en","quiet":false,"pictured":true,"unlinked":false,"page":2,"message":"70","posted_at":1800014419.0,"revision":9,"turn":5,"shown_at":1800014419.0,"reposts":1,"reposted":1,"asked_at":0.0,"ping":[],"call":[],"sent":5,"litter":[],"wait_until":1800014419.0,"refused_at":null,"abandoned":false}],"touched":1800014415.0,"seats":[{"person":"west:3","name":"🌵🦉","place":"west:3/dm","handle":null,"computer":"","language":"en","newcomer":true,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":1,"unreached":false},{"person":"east:2","name":"🧢🦀","place":"east:2/dm","handle":null,"computer":"","language":"en","newcomer":true,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":1,"unreached":false}],"phase":"over","reason":"won","solo":false,"guided":false,"rated":true,"linked":false,"strangers":true,"seeking":false,"origin":null,"dm_failed":false,"offered_until":1800014785.0,"stakes_allowed":true,"forfeits_allowed":true,"forfeit":"","invitation":null,"barred":[],"asked_again":[],"last_players":[],"queue":[],"rematch":null,"tally":{"west:3":{"name":"🌵🦉","wins":0,"chips":-50},"east:2":{"name":"🧢🦀","wins":1,"chips":49}},"page":2,"revision":9,"turn":5,"turn_at":1800014415.0,"begun_at":1800014404.0,"page_turn":4,"throw":2,"panel":"","nudged":false,"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[2,2],[3,6]]],"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":6,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":6,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,3,3,5,6],[1,5,6,6,6]],"found":1,"loser":0},"left":[5,5]},"removed":[],"notes":[],"votes":{"again":["east:2"]},"paused_at":0.0,"paused_until":0.0,"secret":"7609c8fb7adeb4eef53f4a5f3914eb4e95cbe0049d34d5df368570af7f7f8969","balances":[950,1049],"ratings":{"1":[1000,1105],"0":[1000,895]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":{"seat":1,"round":1,"bid":{"type":"bid","quantity":6,"face":6,"sole":false},"short":2},"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":6,"face":1,"sole":false},"short":5}}}','{"secret":"dgnI+3retO71P0pfORTrTpXL4ASdNNXfNoVwr39/iWk=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('102b2e063183765f',6,'closed',1800014400.0,1800014404.0,NULL,NULL,'{"id":"102b2e063183765f","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"turn_seconds":60,"commission":3,"seal":"fd02d516bd44f06b464ca645e960a020a637bc7cc3d226ff6fc924dee3075b42","showings":[],"touched":1800014404.0,"seats":[],"phase":"closed","reason":"matched","solo":false,"guided":false,"rated":false,"linked":false,"strangers":true,"seeking":false,"origin":null,"dm_failed":false,"offered_until":0.0,"stakes_allowed":true,"forfeits_allowed":true,"forfeit":"","invitation":null,"barred":[],"asked_again":[],"last_players":[],"queue":[],"rematch":null,"tally":{},"page":0,"revision":2,"turn":1,"turn_at":1800014404.0,"begun_at":0.0,"page_turn":0,"throw":0,"panel":"","nudged":false,"view":null,"opening":[],"last":null,"removed":[],"notes":[],"votes":{},"paused_at":0.0,"paused_until":0.0,"secret":null,"balances":[],"ratings":{},"facts":null}','{"secret":"aHCddhCrTzW7BLnjFf+3lhQMEp1M2+MSNzFdAVbGy0g=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('0e22dcad7a0affb2',11,'over',1800014400.0,1800014410.0,NULL,NULL,'{"id":"0e22dcad7a0affb2","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"turn_seconds":60,"commission":3,"seal":"1541e14ab67106e1c2a89d9fbe44538363640310ebb9007c09350ea9cb799538","showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null},"guest":false,"language":"en","quiet":false,"pictured":true,"unlinked":false,"page":2,"message":"48","posted_at":1800014415.0,"revision":5,"turn":4,"shown_at":1800014415.0,"reposts":0,"reposted":0,"asked_at":0.0,"ping":[],"call":[],"sent":4,"litter":[],"wait_until":1800014414.0,"refused_at":null,"abandoned":false}],"touched":1800014410.0,"seats":[{"person":"west:1","name":"West1","place":"west:chat0","handle":null,"computer":"","language":"en","newcomer":true,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":1,"unreached":false},{"person":"west:0","name":"West0","place":"west:chat0","handle":null,"computer":"","language":"en","newcomer":true,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":1,"unreached":false}],"phase":"over","reason":"won","solo":false,"guided":false,"rated":true,"linked":false,"strangers":false,"seeking":false,"origin":null,"dm_failed":false,"offered_until":0.0,"stakes_allowed":true,"forfeits_allowed":true,"forfeit":"","invitation":null,"barred":[],"asked_again":[],"last_players":[],"queue":[],"rematch":null,"tally":{"west:1":{"name":"West1","wins":0,"chips":-100},"west:0":{"name":"West0","wins":1,"chips":97}},"page":2,"revision":5,"turn":4,"turn_at":1800014410.0,"begun_at":1800014406.0,"page_turn":3,"throw":2,"panel":"","nudged":false,"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[2,3],[1,2]]],"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[3,4,4,4,5],[2,2,4,4,4]],"found":0,"loser":0},"left":[5,5]},"removed":[],"notes":[],"votes":{},"paused_at":0.0,"paused_until":0.0,"secret":"51ee4b3b89cc0928974e217d4fdfb7986f6368420b806e8cb8b87a6d470e14b2","balances":[850,1097],"ratings":{"1":[1000,1105],"0":[1000,895]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":5,"face":1,"sole":false},"short":5}}}','{"secret":"Ue5LO4nMCSiXTiF9T9+3mG9jaEILgG6MuLh6bUcOFLI=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('6250655285e70a8a',62,'over',1800014413.0,1800014543.0,NULL,NULL,'{"id":"6250655285e70a8a","rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300},"turn_seconds":60,"commission":3,"seal":"6b387fa0e19acb259f20cdcbd46fbebe5a4da746f8cd1d27049fd9a2e3801379","showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null},"guest":false,"language":"en","quiet":false,"pictured":true,"unlinked":false,"page":6,"message":"343","posted_at":1800014562.0,"revision":22,"turn":12,"shown_at":1800014562.0,"reposts":2,"reposted":2,"asked_at":0.0,"ping":[],"call":[],"sent":10,"litter":[],"wait_until":1800014547.0,"refused_at":null,"abandoned":false},{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null},"guest":false,"language":"en","quiet":false,"pictured":true,"unlinked":false,"page":6,"message":"335","posted_at":1800014547.0,"revision":22,"turn":12,"shown_at":1800014547.0,"reposts":0,"reposted":0,"asked_at":0.0,"ping":[],"call":[],"sent":7,"litter":[],"wait_until":1800014547.0,"refused_at":null,"abandoned":false}],"touched":1800014543.0,"seats":[{"person":"east:2","name":"East2","place":"east:chat0","handle":null,"computer":"","language":"en","newcomer":false,"missed":0,"missed_since":0.0,"leaving":false,"gone":true,"paused":false,"told":0,"unreached":false},{"person":"east:3","name":"East3","place":"east:chat0","handle":null,"computer":"","language":"en","newcomer":true,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":5,"unreached":false},{"person":"west:1","name":"West1","place":"west:chat1","handle":null,"computer":"","language":"en","newcomer":false,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":5,"unreached":false},{"person":"west:0","name":"West0","place":"west:chat1","handle":null,"computer":"","language":"en","newcomer":false,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":3,"unreached":false}],"phase":"over","reason":"won","solo":false,"guided":false,"rated":true,"linked":true,"strangers":false,"seeking":false,"origin":null,"dm_failed":false,"offered_until":0.0,"stakes_allowed":true,"forfeits_allowed":true,"forfeit":"","invitation":null,"barred":[],"asked_again":[],"last_players":[],"queue":[{"person":"east:2","name":"East2","place":"east:chat0","handle":null,"computer":"","language":"en","newcomer":false,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":0,"unreached":false}],"rematch":"1f6db1d1263b5780","tally":{"east:2":{"name":"East2","wins":0,"chips":-300},"east:3":{"name":"East3","wins":0,"chips":-300},"west:1":{"name":"West1","wins":1,"chips":873},"west:0":{"name":"West0","wins":0,"chips":-300}},"page":6,"revision":22,"turn":12,"turn_at":1800014543.0,"begun_at":1800014423.0,"page_turn":11,"throw":6,"panel":"","nudged":false,"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300},"left":[0,0,2,0],"opener":1,"turn":null,"round":5,"calls":[],"out":[0,3,1],"ones_off":false,"palifico":false,"had_palifico":[3,1]},"opening":[[[1,5],[3,6],[4,5],[1,2]],[[],[1,1],[3,3],[]]],"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300},"left":[0,1,2,0],"opener":1,"turn":2,"round":4,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":4,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0,3],"ones_off":false,"palifico":true,"had_palifico":[3,1]},"reveal":{"cups":[[],[5],[3,4],[]],"found":1,"loser":1},"left":[0,0,2,0]},"removed":[],"notes":[],"votes":{},"paused_at":0.0,"paused_until":0.0,"secret":"9ca16a4b44385bca43bc98936edcf775c433f186d58cbd6c35b121937b0656b0","balances":[749,700,1722,747],"ratings":{"2":[1005,1106],"1":[1000,1061],"3":[982,967],"0":[924,784]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":0,"right_calls":0},{"bids":2,"false_bids":2,"calls":2,"right_calls":2},{"bids":1,"false_bids":0,"calls":2,"right_calls":2},{"bids":2,"false_bids":2,"calls":0,"right_calls":0}],"history":[[2,2,2,2],[0,2,2,1],[0,2,2,0],[0,1,2,0],[0,0,2,0]],"bluff":null,"call":{"seat":1,"round":2,"bid":{"type":"bid","quantity":3,"face":4,"sole":false},"short":2}}}','{"secret":"nKFqS0Q4W8pDvJiTbtz3dcQz8YbVjL1sNbEhk3sGVrA=","cups":[[],[],[],[]],"drawn":38,"picked":[],"handed":[],"code":"ad355b8rve2b","code_until":1800015021.0}');
INSERT INTO "tables" VALUES('ddcbccd44bf35f88',5,'closed',1800014417.0,1800014469.0,NULL,NULL,'{"id":"ddcbccd44bf35f88","rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"turn_seconds":60,"commission":3,"seal":"3a0e6b0ebaa56d2bbc42e19eb670678794a4ed8149a843d79382b41f9f887e1d","showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1"},"guest":false,"language":"en","quiet":false,"pictured":false,"unlinked":false,"page":0,"message":"64","posted_at":1800014417.0,"revision":2,"turn":1,"shown_at":1800014469.0,"reposts":0,"reposted":0,"asked_at":0.0,"ping":[],"call":[],"sent":1,"litter":[],"wait_until":0.0,"refused_at":null,"abandoned":false}],"touched":1800014469.0,"seats":[{"person":"east:1","name":"East1","place":"east:1/dm","handle":null,"computer":"","language":"en","newcomer":false,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":0,"unreached":false},{"person":"computer:0","name":"🤖 Barnacle","place":"east:1/dm","handle":null,"computer":"easy","language":"en","newcomer":false,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":0,"unreached":false}],"phase":"closed","reason":"stopped","solo":true,"guided":false,"rated":false,"linked":false,"strangers":false,"seeking":false,"origin":null,"dm_failed":false,"offered_until":0.0,"stakes_allowed":false,"forfeits_allowed":true,"forfeit":"","invitation":null,"barred":[],"asked_again":[],"last_players":[],"queue":[],"rematch":null,"tally":{},"page":0,"revision":2,"turn":1,"turn_at":1800014469.0,"begun_at":0.0,"page_turn":0,"throw":0,"panel":"","nudged":false,"view":null,"opening":[],"last":null,"removed":[],"notes":[],"votes":{},"paused_at":0.0,"paused_until":0.0,"secret":null,"balances":[],"ratings":{},"facts":null}','{"secret":"TFEr62pri+qO3BT9wm1T0HgcqHtg7AwFX1gbjFWoWH8=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('f2d9948c607dcf3c',5,'playing',1800014419.0,NULL,1800014593.0,NULL,'{"id":"f2d9948c607dcf3c","rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"turn_seconds":60,"commission":3,"seal":"f048d82fb79c6b86cc345574793c1e9d8aeee25969a8ec46ab8dfd8316fda7bd","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3"},"guest":false,"language":"en","quiet":false,"pictured":false,"unlinked":false,"page":1,"message":null,"posted_at":1800014420.0,"revision":-1,"turn":0,"shown_at":1800014420.0,"reposts":0,"reposted":0,"asked_at":0.0,"ping":[],"call":[],"sent":1,"litter":[],"wait_until":1800014593.0,"refused_at":null,"abandoned":false}],"touched":1800014589.0,"seats":[{"person":"west:3","name":"West3","place":"west:3/dm","handle":null,"computer":"","language":"en","newcomer":false,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":0,"unreached":false},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","handle":null,"computer":"normal","language":"en","newcomer":false,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":0,"unreached":false}],"phase":"playing","reason":null,"solo":true,"guided":false,"rated":false,"linked":false,"strangers":false,"seeking":false,"origin":null,"dm_failed":false,"offered_until":0.0,"stakes_allowed":false,"forfeits_allowed":true,"forfeit":"","invitation":null,"barred":[],"asked_again":[],"last_players":[],"queue":[],"rematch":null,"tally":{},"page":1,"revision":2,"turn":1,"turn_at":1800014589.0,"begun_at":1800014589.0,"page_turn":1,"throw":1,"panel":"","nudged":false,"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[1,1],"opener":0,"turn":0,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[6,6],[2,2]]],"last":null,"removed":[],"notes":[],"votes":{},"paused_at":0.0,"paused_until":0.0,"secret":null,"balances":[],"ratings":{},"facts":null}','{"secret":"1id5VWmkh/vNJ/4JxgUYhoMbE7fvO/dIBGQRPuqbgCE=","cups":[[5],[6]],"drawn":6,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('de89ff7aa730fdbd',6,'closed',1800014423.0,1800014471.0,NULL,NULL,'{"id":"de89ff7aa730fdbd","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"turn_seconds":60,"commission":3,"seal":"167d35be56f32ac98d33a9b32499a973d366ebf0c668e2501884726143ddf400","showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0"},"guest":false,"language":"en","quiet":false,"pictured":false,"unlinked":false,"page":0,"message":"249","posted_at":1800014485.0,"revision":3,"turn":1,"shown_at":1800014485.0,"reposts":0,"reposted":0,"asked_at":0.0,"ping":[],"call":[],"sent":1,"litter":[],"wait_until":1800014483.0,"refused_at":null,"abandoned":false}],"touched":1800014471.0,"seats":[{"person":"east:0","name":"🎓🐢","place":"east:0/dm","handle":null,"computer":"","language":"en","newcomer":false,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":0,"unreached":false}],"phase":"closed","reason":"lapsed","solo":false,"guided":false,"rated":false,"linked":false,"strangers":true,"seeking":false,"origin":null,"dm_failed":false,"offered_until":0.0,"stakes_allowed":true,"forfeits_allowed":true,"forfeit":"","invitation":null,"barred":[],"asked_again":[],"last_players":[],"queue":[],"rematch":null,"tally":{},"page":0,"revision":3,"turn":1,"turn_at":1800014471.0,"begun_at":0.0,"page_turn":0,"throw":0,"panel":"","nudged":false,"view":null,"opening":[],"last":null,"removed":[],"notes":[],"votes":{},"paused_at":0.0,"paused_until":0.0,"secret":null,"balances":[],"ratings":{},"facts":null}','{"secret":"9ogiVVunLQJKWMmPhAMMh26jAKB8mFWoU5w7eZGh8T0=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('1e714464f0327dfd',7,'closed',1800014423.0,1800014453.0,NULL,NULL,'{"id":"1e714464f0327dfd","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"turn_seconds":60,"commission":3,"seal":"f9cfc6baf0ade6efa79f54e635d2cba5f0c0cd513ea5cf65986f6c38a388e7fc","showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2"},"guest":false,"language":"en","quiet":false,"pictured":false,"unlinked":false,"page":0,"message":"105","posted_at":1800014425.0,"revision":3,"turn":1,"shown_at":1800014454.0,"reposts":1,"reposted":1,"asked_at":0.0,"ping":[],"call":[],"sent":2,"litter":[],"wait_until":0.0,"refused_at":null,"abandoned":false}],"touched":1800014453.0,"seats":[],"phase":"closed","reason":"empty","solo":false,"guided":false,"rated":false,"linked":false,"strangers":true,"seeking":false,"origin":null,"dm_failed":false,"offered_until":0.0,"stakes_allowed":true,"forfeits_allowed":true,"forfeit":"","invitation":null,"barred":[],"asked_again":[],"last_players":[],"queue":[],"rematch":null,"tally":{},"page":0,"revision":3,"turn":1,"turn_at":1800014453.0,"begun_at":0.0,"page_turn":0,"throw":0,"panel":"","nudged":false,"view":null,"opening":[],"last":null,"removed":[],"notes":[],"votes":{},"paused_at":0.0,"paused_until":0.0,"secret":null,"balances":[],"ratings":{},"facts":null}','{"secret":"kpKC1KOKEZ0d61CbJoNNufqPn58f2aE0pWszHNGhmeE=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('2797858bbcb8f97e',35,'over',1800014423.0,1800014543.0,NULL,NULL,'{"id":"2797858bbcb8f97e","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"turn_seconds":60,"commission":3,"seal":"12cceb5b356e4b312d636ca56337afc7f4b4bbcf0a53f109379879c092742108","showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1"},"guest":false,"language":"en","quiet":false,"pictured":true,"unlinked":false,"page":2,"message":"337","posted_at":1800014547.0,"revision":9,"turn":4,"shown_at":1800014547.0,"reposts":4,"reposted":4,"asked_at":0.0,"ping":[],"call":[],"sent":8,"litter":[],"wait_until":1800014547.0,"refused_at":null,"abandoned":false},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0"},"guest":false,"language":"en","quiet":false,"pictured":true,"unlinked":false,"page":2,"message":"339","posted_at":1800014547.0,"revision":9,"turn":4,"shown_at":1800014547.0,"reposts":1,"reposted":1,"asked_at":0.0,"ping":[],"call":[],"sent":5,"litter":[],"wait_until":1800014547.0,"refused_at":null,"abandoned":false}],"touched":1800014543.0,"seats":[{"person":"west:1","name":"🎩🦊","place":"west:1/dm","handle":null,"computer":"","language":"en","newcomer":false,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":1,"unreached":false},{"person":"east:0","name":"🎀🐧","place":"east:0/dm","handle":null,"computer":"","language":"en","newcomer":false,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":1,"unreached":false}],"phase":"over","reason":"won","solo":false,"guided":false,"rated":true,"linked":false,"strangers":true,"seeking":false,"origin":null,"dm_failed":false,"offered_until":1800014887.0,"stakes_allowed":true,"forfeits_allowed":true,"forfeit":"","invitation":null,"barred":[],"asked_again":[],"last_players":[],"queue":[],"rematch":"5631aa19ae45139b","tally":{"west:1":{"name":"🎩🦊","wins":0,"chips":-100},"east:0":{"name":"🎀🐧","wins":1,"chips":97}},"page":2,"revision":9,"turn":4,"turn_at":1800014543.0,"begun_at":1800014497.0,"page_turn":3,"throw":2,"panel":"","nudged":false,"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[3,4],[1,1]]],"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,1,3,4,5],[1,2,2,3,6]],"found":1,"loser":0},"left":[5,5]},"removed":[],"notes":[],"votes":{},"paused_at":0.0,"paused_until":0.0,"secret":"93c19276decca7674d0558238d765fb96c4bdb5f07b43bbbe5b177a5e94e08e0","balances":[1722,1072],"ratings":{"1":[1113,1219],"0":[1106,1012]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":6,"face":4,"sole":false},"short":5}}}','{"secret":"k8GSdt7Mp2dNBVgjjXZfuWxL218HtDu75bF3pelOCOA=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('64f96cf60dfc21a0',20,'over',1800014459.0,1800014501.0,NULL,NULL,'{"id":"64f96cf60dfc21a0","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"turn_seconds":60,"commission":3,"seal":"ed1331d0b0bf7704199d939e0c34ca8b37188db79c1045fb994272ae6bb74db5","showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0"},"guest":false,"language":"en","quiet":false,"pictured":true,"unlinked":false,"page":2,"message":"308","posted_at":1800014505.0,"revision":5,"turn":4,"shown_at":1800014505.0,"reposts":1,"reposted":1,"asked_at":0.0,"ping":[],"call":[],"sent":5,"litter":[],"wait_until":1800014505.0,"refused_at":null,"abandoned":false},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2"},"guest":false,"language":"en","quiet":false,"pictured":true,"unlinked":false,"page":2,"message":"310","posted_at":1800014505.0,"revision":5,"turn":4,"shown_at":1800014505.0,"reposts":2,"reposted":2,"asked_at":0.0,"ping":[],"call":[],"sent":6,"litter":[],"wait_until":1800014505.0,"refused_at":null,"abandoned":false}],"touched":1800014501.0,"seats":[{"person":"west:0","name":"🍀🐝","place":"west:0/dm","handle":null,"computer":"","language":"en","newcomer":false,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":1,"unreached":false},{"person":"west:2","name":"🔥🐙","place":"west:2/dm","handle":null,"computer":"","language":"en","newcomer":false,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":1,"unreached":false}],"phase":"over","reason":"won","solo":false,"guided":false,"rated":true,"linked":false,"strangers":true,"seeking":false,"origin":null,"dm_failed":false,"offered_until":0.0,"stakes_allowed":true,"forfeits_allowed":true,"forfeit":"","invitation":null,"barred":[],"asked_again":[],"last_players":[],"queue":[],"rematch":null,"tally":{"west:0":{"name":"🍀🐝","wins":0,"chips":-50},"west:2":{"name":"🔥🐙","wins":1,"chips":49}},"page":2,"revision":5,"turn":4,"turn_at":1800014501.0,"begun_at":1800014493.0,"page_turn":3,"throw":2,"panel":"","nudged":false,"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[2,6],[1,6]]],"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,1,1,6,6],[1,1,2,5,6]],"found":1,"loser":0},"left":[5,5]},"removed":[],"notes":[],"votes":{},"paused_at":0.0,"paused_until":0.0,"secret":"d045cd58682f5da25efa89a49faf5761b661481770ec9bbfc4a90ed8d723d3f8","balances":[747,999],"ratings":{"1":[891,1008],"0":[1105,982]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":5,"face":2,"sole":false},"short":4}}}','{"secret":"0EXNWGgvXaJe+omkn69XYbZhSBdw7Ju/xKkO2Ncj0/g=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('6ff93a6b42b089d2',13,'over',1800014467.0,1800014545.0,NULL,NULL,'{"id":"6ff93a6b42b089d2","rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"turn_seconds":60,"commission":3,"seal":"2806837daa18933b40f79cd115a3bae18bd4932e0ff3e9c77ef7ef167493f490","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3"},"guest":false,"language":"en","quiet":false,"pictured":false,"unlinked":false,"page":2,"message":"341","posted_at":1800014551.0,"revision":8,"turn":7,"shown_at":1800014551.0,"reposts":0,"reposted":0,"asked_at":0.0,"ping":[],"call":[],"sent":3,"litter":[],"wait_until":1800014551.0,"refused_at":null,"abandoned":false}],"touched":1800014545.0,"seats":[{"person":"east:3","name":"East3","place":"east:3/dm","handle":null,"computer":"","language":"en","newcomer":false,"missed":0,"missed_since":0.0,"leaving":false,"gone":true,"paused":false,"told":0,"unreached":false},{"person":"computer:0","name":"🤖 Barnacle","place":"east:3/dm","handle":null,"computer":"normal","language":"en","newcomer":false,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":0,"unreached":false},{"person":"computer:1","name":"🤖 Cutlass","place":"east:3/dm","handle":null,"computer":"normal","language":"en","newcomer":false,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":0,"unreached":false}],"phase":"over","reason":"won","solo":true,"guided":false,"rated":false,"linked":false,"strangers":false,"seeking":false,"origin":null,"dm_failed":false,"offered_until":0.0,"stakes_allowed":false,"forfeits_allowed":true,"forfeit":"","invitation":null,"barred":[],"asked_again":[],"last_players":[],"queue":[],"rematch":null,"tally":{"east:3":{"name":"East3","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":0,"chips":0},"computer:1":{"name":"🤖 Cutlass","wins":1,"chips":0}},"page":2,"revision":8,"turn":7,"turn_at":1800014545.0,"begun_at":1800014543.0,"page_turn":2,"throw":2,"panel":"","nudged":false,"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[0,0,1],"opener":1,"turn":null,"round":2,"calls":[],"out":[0,1],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[1,5],[3,6],[3,6]],[[],[2,6],[1,2]]],"last":null,"removed":[],"notes":[],"votes":{},"paused_at":0.0,"paused_until":0.0,"secret":"c2d1a5a32bf276acc573b88aff56c57d929a770588865b785ab6b42cf51561d6","balances":[],"ratings":{},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":0,"right_calls":0},{"bids":2,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[1,1,1],[0,0,1]],"bluff":{"seat":2,"round":1,"bid":{"type":"sum","total":4},"short":1},"call":{"seat":2,"round":1,"bid":{"type":"sum","total":6},"short":3}}}','{"secret":"wtGloyvydqzFc7iK/1bFfZKadwWIhlt4Wra0LPUVYdY=","cups":[[],[],[]],"drawn":15,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('af384dbace0abfbf',20,'over',1800014469.0,1800014495.0,NULL,NULL,'{"id":"af384dbace0abfbf","rules":{"game":"classic","dice":3,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"turn_seconds":60,"commission":3,"seal":"35041e73fdf875d483a4e6f5416edf2d31f1b6249c2aaa0062d3e8a5a960442a","showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1"},"guest":false,"language":"en","quiet":false,"pictured":true,"unlinked":false,"page":4,"message":"288","posted_at":1800014499.0,"revision":9,"turn":9,"shown_at":1800014499.0,"reposts":0,"reposted":0,"asked_at":0.0,"ping":[],"call":[],"sent":5,"litter":[],"wait_until":1800014499.0,"refused_at":null,"abandoned":false}],"touched":1800014495.0,"seats":[{"person":"east:1","name":"East1","place":"east:1/dm","handle":null,"computer":"","language":"en","newcomer":true,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":3,"unreached":false},{"person":"computer:0","name":"🤖 Barnacle","place":"east:1/dm","handle":null,"computer":"easy","language":"en","newcomer":false,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":0,"unreached":false}],"phase":"over","reason":"won","solo":true,"guided":true,"rated":false,"linked":false,"strangers":false,"seeking":false,"origin":null,"dm_failed":false,"offered_until":0.0,"stakes_allowed":false,"forfeits_allowed":true,"forfeit":"","invitation":null,"barred":[],"asked_again":[],"last_players":[],"queue":[],"rematch":null,"tally":{"east:1":{"name":"East1","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":1,"chips":0}},"page":4,"revision":9,"turn":9,"turn_at":1800014495.0,"begun_at":1800014469.0,"page_turn":8,"throw":4,"panel":"","nudged":false,"view":{"rules":{"game":"classic","dice":3,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[0,3],"opener":0,"turn":null,"round":4,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[2,6],[3,4]]],"last":{"view":{"rules":{"game":"classic","dice":3,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[1,3],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2],[3,4,6]],"found":1,"loser":0},"left":[0,3]},"removed":[],"notes":[[9.9,4.6,3.8,3.7,3.6,5.5,2.4,1.8,0.0,4.1,4.4,3.4,1.5,0.1,0.0,0.0,0.0,0.0,0.0,0.1,1.2,0.6,0.1,0.0],[0.0,0.4,0.4,0.5,1.7,0.6,1.1,2.2,2.9,3.1,2.5,0.7,0.0,0.0,0.0,0.4,2.3,5.1,2.5,0.7,1.3,0.1,0.3,1.1]],"votes":{},"paused_at":0.0,"paused_until":0.0,"secret":"f2330713bff956dc74fdff49a7e3371df77377cedbbdab4c80e96c1311b14506","balances":[],"ratings":{},"facts":{"habits":[{"bids":3,"false_bids":2,"calls":1,"right_calls":0},{"bids":1,"false_bids":0,"calls":2,"right_calls":2}],"history":[[3,3],[2,3],[1,3],[0,3]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":3,"face":1,"sole":false},"short":3}}}','{"secret":"8jMHE7/5Vtx0/f9Jp+M3Hfdzd87bvatMgOlsExGxRQY=","cups":[[],[]],"drawn":19,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('9328312118bbc5f9',10,'closed',1800014469.0,1800014493.0,NULL,NULL,'{"id":"9328312118bbc5f9","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"turn_seconds":60,"commission":3,"seal":"16f3ac1863a17c30f6d6e764f2b57c6aeed2908673e4ae32c7148d9740ef280e","showings":[],"touched":1800014493.0,"seats":[],"phase":"closed","reason":"matched","solo":false,"guided":false,"rated":false,"linked":false,"strangers":true,"seeking":false,"origin":null,"dm_failed":false,"offered_until":0.0,"stakes_allowed":true,"forfeits_allowed":true,"forfeit":"","invitation":null,"barred":[],"asked_again":[],"last_players":[],"queue":[],"rematch":null,"tally":{},"page":0,"revision":3,"turn":1,"turn_at":1800014493.0,"begun_at":0.0,"page_turn":0,"throw":0,"panel":"","nudged":false,"view":null,"opening":[],"last":null,"removed":[],"notes":[],"votes":{},"paused_at":0.0,"paused_until":0.0,"secret":null,"balances":[],"ratings":{},"facts":null}','{"secret":"duAR7Ek94gcItegwj45CZX1PF///vRzMZlaPd0NAPFs=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('549cab3c7df793a4',17,'over',1800014475.0,1800014585.0,NULL,NULL,'{"id":"549cab3c7df793a4","rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25},"turn_seconds":60,"commission":3,"seal":"1903d33d529d38ac05fa3c3229924da529e0fb9070a00e13a34ca4e95d09a44e","showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null},"guest":false,"language":"en","quiet":false,"pictured":true,"unlinked":false,"page":2,"message":"376","posted_at":1800014590.0,"revision":5,"turn":4,"shown_at":1800014590.0,"reposts":1,"reposted":1,"asked_at":0.0,"ping":[],"call":[],"sent":5,"litter":[],"wait_until":1800014589.0,"refused_at":null,"abandoned":false}],"touched":1800014585.0,"seats":[{"person":"east:0","name":"East0","place":"east:chat1","handle":null,"computer":"","language":"en","newcomer":false,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":1,"unreached":false},{"person":"east:2","name":"East2","place":"east:chat1","handle":null,"computer":"","language":"en","newcomer":false,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":1,"unreached":false}],"phase":"over","reason":"won","solo":false,"guided":false,"rated":true,"linked":false,"strangers":false,"seeking":false,"origin":null,"dm_failed":false,"offered_until":0.0,"stakes_allowed":true,"forfeits_allowed":true,"forfeit":"","invitation":null,"barred":[],"asked_again":[],"last_players":[],"queue":[],"rematch":null,"tally":{"east:0":{"name":"East0","wins":0,"chips":-25},"east:2":{"name":"East2","wins":1,"chips":25}},"page":2,"revision":5,"turn":4,"turn_at":1800014585.0,"begun_at":1800014543.0,"page_turn":3,"throw":2,"panel":"","nudged":false,"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25},"left":[0,1],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[2,3,4,4,4],[2,3,4,4,5]]],"last":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"claim","hand":"two-pair"},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[],[3,5,5,6,6]],"found":2,"loser":0},"left":[0,1]},"removed":[],"notes":[],"votes":{},"paused_at":0.0,"paused_until":0.0,"secret":"7be85848bf6bf08bfce11ac78f6b4f500be63a2477f606ec94defa6e4caf070f","balances":[1072,774],"ratings":{"1":[784,915],"0":[1219,1075]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":1,"false_bids":0,"calls":0,"right_calls":0}],"history":[[1,1],[0,1]],"bluff":null,"call":null}}','{"secret":"e+hYSL9r8Iv84RrHj2tPUAvmOiR39gbslN76bkyvBw8=","cups":[[],[]],"drawn":15,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('668257593f10fa33',7,'closed',1800014487.0,1800014497.0,NULL,NULL,'{"id":"668257593f10fa33","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"turn_seconds":60,"commission":3,"seal":"55a5fe17cdb64fcf881068c44b94a806afaa3c272cf9b85010725d56d007e757","showings":[],"touched":1800014497.0,"seats":[],"phase":"closed","reason":"matched","solo":false,"guided":false,"rated":false,"linked":false,"strangers":true,"seeking":false,"origin":null,"dm_failed":false,"offered_until":0.0,"stakes_allowed":true,"forfeits_allowed":true,"forfeit":"","invitation":null,"barred":[],"asked_again":[],"last_players":[],"queue":[],"rematch":null,"tally":{},"page":0,"revision":3,"turn":1,"turn_at":1800014497.0,"begun_at":0.0,"page_turn":0,"throw":0,"panel":"","nudged":false,"view":null,"opening":[],"last":null,"removed":[],"notes":[],"votes":{},"paused_at":0.0,"paused_until":0.0,"secret":null,"balances":[],"ratings":{},"facts":null}','{"secret":"ZDX0w5ScRn2rPxYYYGene5NZsNOCQckTabY9WQawBMo=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('8f475e03681d5fa6',10,'playing',1800014487.0,NULL,1800014604.0,NULL,'{"id":"8f475e03681d5fa6","rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300},"turn_seconds":60,"commission":3,"seal":"190e032cebbd2194b11e5ff050657e97eccecd49bed40e54520d289169a67582","showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null},"guest":false,"language":"en","quiet":false,"pictured":false,"unlinked":false,"page":1,"message":"362","posted_at":1800014589.0,"revision":5,"turn":2,"shown_at":1800014589.0,"reposts":0,"reposted":0,"asked_at":0.0,"ping":[],"call":[],"sent":2,"litter":[],"wait_until":1800014589.0,"refused_at":null,"abandoned":false}],"touched":1800014589.0,"seats":[{"person":"west:1","name":"West1","place":"west:chat0","handle":null,"computer":"","language":"en","newcomer":false,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":1,"unreached":false},{"person":"west:0","name":"West0","place":"west:chat0","handle":null,"computer":"","language":"en","newcomer":false,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":1,"unreached":false}],"phase":"playing","reason":null,"solo":false,"guided":false,"rated":true,"linked":false,"strangers":false,"seeking":false,"origin":null,"dm_failed":false,"offered_until":0.0,"stakes_allowed":true,"forfeits_allowed":true,"forfeit":"","invitation":null,"barred":[],"asked_again":[],"last_players":[],"queue":[],"rematch":null,"tally":{},"page":1,"revision":5,"turn":2,"turn_at":1800014589.0,"begun_at":1800014585.0,"page_turn":1,"throw":1,"panel":"","nudged":false,"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300},"left":[2,2],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[3,5],[2,3]]],"last":null,"removed":[],"notes":[],"votes":{},"paused_at":0.0,"paused_until":0.0,"secret":null,"balances":[],"ratings":{},"facts":null}','{"secret":"YjypGz9JQKONZspyEBS6Lkrn/368iXF68yq9C1rm1Qw=","cups":[[2,4],[1,2]],"drawn":8,"picked":[],"handed":[],"code":"e75dwmr6n85c","code_until":1800015143.0}');
INSERT INTO "tables" VALUES('1f6db1d1263b5780',7,'playing',1800014585.0,NULL,0.0,NULL,'{"id":"1f6db1d1263b5780","rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300},"turn_seconds":60,"commission":3,"seal":"cd117c8fe3eabf1e57969e7064c34649a73e6c4687d2cd37a139fbc9775cf99b","showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null},"guest":false,"language":"en","quiet":false,"pictured":false,"unlinked":false,"page":0,"message":"354","posted_at":1800014586.0,"revision":0,"turn":0,"shown_at":1800014586.0,"reposts":0,"reposted":0,"asked_at":0.0,"ping":[],"call":[],"sent":1,"litter":[],"wait_until":0.0,"refused_at":null,"abandoned":false},{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null},"guest":false,"language":"en","quiet":false,"pictured":false,"unlinked":false,"page":1,"message":null,"posted_at":1800014585.0,"revision":-1,"turn":0,"shown_at":1800014585.0,"reposts":0,"reposted":0,"asked_at":0.0,"ping":[],"call":[],"sent":1,"litter":[],"wait_until":1800014594.0,"refused_at":null,"abandoned":false}],"touched":1800014589.0,"seats":[{"person":"west:1","name":"West1","place":"west:chat1","handle":null,"computer":"","language":"en","newcomer":false,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":0,"unreached":false},{"person":"east:3","name":"East3","place":"east:chat0","handle":null,"computer":"","language":"en","newcomer":false,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":0,"unreached":false}],"phase":"playing","reason":null,"solo":false,"guided":false,"rated":true,"linked":true,"strangers":false,"seeking":false,"origin":null,"dm_failed":false,"offered_until":0.0,"stakes_allowed":true,"forfeits_allowed":true,"forfeit":"","invitation":null,"barred":[],"asked_again":[],"last_players":[],"queue":[],"rematch":null,"tally":{"east:2":{"name":"East2","wins":0,"chips":-300},"east:3":{"name":"East3","wins":0,"chips":-300},"west:1":{"name":"West1","wins":1,"chips":873},"west:0":{"name":"West0","wins":0,"chips":-300}},"page":1,"revision":3,"turn":1,"turn_at":1800014589.0,"begun_at":1800014589.0,"page_turn":1,"throw":1,"panel":"","nudged":false,"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300},"left":[2,2],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[2,3],[5,6]]],"last":null,"removed":[],"notes":[],"votes":{},"paused_at":0.0,"paused_until":0.0,"secret":null,"balances":[],"ratings":{},"facts":null}','{"secret":"tAj3uz0cO7b7QD/MRqaHP1ImxeQcU2/Vwp9KwBrDA7c=","cups":[[2,4],[2,5]],"drawn":8,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('50cb5f38961566f4',2,'lobby',1800014589.0,NULL,1800014889.0,'opponent','{"id":"50cb5f38961566f4","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"turn_seconds":60,"commission":3,"seal":"6a27c475c217d375862eb51c1e2f32772b3fe2cb1f1d8776d545d50633079816","showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2"},"guest":false,"language":"en","quiet":false,"pictured":false,"unlinked":false,"page":0,"message":"373","posted_at":1800014589.0,"revision":1,"turn":0,"shown_at":1800014589.0,"reposts":0,"reposted":0,"asked_at":0.0,"ping":[],"call":[],"sent":1,"litter":[],"wait_until":0.0,"refused_at":null,"abandoned":false}],"touched":1800014589.0,"seats":[{"person":"west:2","name":"👒🐧","place":"west:2/dm","handle":null,"computer":"","language":"en","newcomer":false,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":0,"unreached":false}],"phase":"lobby","reason":null,"solo":false,"guided":false,"rated":false,"linked":false,"strangers":true,"seeking":true,"origin":null,"dm_failed":false,"offered_until":0.0,"stakes_allowed":true,"forfeits_allowed":true,"forfeit":"","invitation":null,"barred":[],"asked_again":[],"last_players":[],"queue":[],"rematch":null,"tally":{},"page":0,"revision":1,"turn":0,"turn_at":0.0,"begun_at":0.0,"page_turn":0,"throw":0,"panel":"","nudged":false,"view":null,"opening":[],"last":null,"removed":[],"notes":[],"votes":{},"paused_at":0.0,"paused_until":0.0,"secret":null,"balances":[],"ratings":{},"facts":null}','{"secret":"qUyGG00n2jUst283gFAVwhblpL36losYIm5DfgKn81k=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('5631aa19ae45139b',3,'playing',1800014589.0,NULL,1800014593.0,NULL,'{"id":"5631aa19ae45139b","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"turn_seconds":60,"commission":3,"seal":"eea9bad830b6f3f88da0bf651b1554bc8682cdaa680c86e7a3e496cebdfcb1cf","showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1"},"guest":false,"language":"en","quiet":false,"pictured":false,"unlinked":false,"page":1,"message":null,"posted_at":0.0,"revision":-1,"turn":-1,"shown_at":0.0,"reposts":0,"reposted":0,"asked_at":0.0,"ping":[],"call":["west:1"],"sent":0,"litter":[],"wait_until":1800014593.0,"refused_at":null,"abandoned":false},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0"},"guest":false,"language":"en","quiet":false,"pictured":false,"unlinked":false,"page":1,"message":null,"posted_at":0.0,"revision":-1,"turn":-1,"shown_at":0.0,"reposts":0,"reposted":0,"asked_at":0.0,"ping":[],"call":["east:0"],"sent":0,"litter":[],"wait_until":1800014593.0,"refused_at":null,"abandoned":false}],"touched":1800014589.0,"seats":[{"person":"west:1","name":"🎩🦊","place":"west:1/dm","handle":null,"computer":"","language":"en","newcomer":false,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":0,"unreached":false},{"person":"east:0","name":"🎀🐧","place":"east:0/dm","handle":null,"computer":"","language":"en","newcomer":false,"missed":0,"missed_since":0.0,"leaving":false,"gone":false,"paused":false,"told":0,"unreached":false}],"phase":"playing","reason":null,"solo":false,"guided":false,"rated":true,"linked":false,"strangers":true,"seeking":false,"origin":null,"dm_failed":false,"offered_until":0.0,"stakes_allowed":true,"forfeits_allowed":true,"forfeit":"","invitation":null,"barred":[],"asked_again":[],"last_players":[],"queue":[],"rematch":null,"tally":{"west:1":{"name":"🎩🦊","wins":0,"chips":-100},"east:0":{"name":"🎀🐧","wins":1,"chips":97}},"page":1,"revision":1,"turn":1,"turn_at":1800014589.0,"begun_at":1800014589.0,"page_turn":1,"throw":1,"panel":"","nudged":false,"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[1,5],[1,6]]],"last":null,"removed":[],"notes":[],"votes":{},"paused_at":0.0,"paused_until":0.0,"secret":null,"balances":[],"ratings":{},"facts":null}','{"secret":"VPSOlSHfwhflJfIa3UG9i0dNBxRTOzwKxjDFf3tNgI4=","cups":[[4,5,5,6,6],[1,1,2,3,3]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}');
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
