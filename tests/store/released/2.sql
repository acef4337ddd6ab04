BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-8000,8);
INSERT INTO "accounts" VALUES('east:1',1216,7);
INSERT INTO "accounts" VALUES('east:3',975,2);
INSERT INTO "accounts" VALUES('east:0',700,2);
INSERT INTO "accounts" VALUES('west:0',448,8);
INSERT INTO "accounts" VALUES('west:1',349,7);
INSERT INTO "accounts" VALUES('west:3',1025,3);
INSERT INTO "accounts" VALUES('pot:d129ea656da14e0b',0,4);
INSERT INTO "accounts" VALUES('house',31,6);
INSERT INTO "accounts" VALUES('east:2',875,4);
INSERT INTO "accounts" VALUES('west:2',1281,7);
INSERT INTO "accounts" VALUES('pot:623a2ad218d3f90f',0,4);
INSERT INTO "accounts" VALUES('pot:8192ab6887e4fec5',0,5);
INSERT INTO "accounts" VALUES('pot:1dcc83e9a2a44a60',0,3);
INSERT INTO "accounts" VALUES('pot:f9820d0de874fc60',0,4);
INSERT INTO "accounts" VALUES('pot:2f200a12e303a724',0,4);
INSERT INTO "accounts" VALUES('pot:e94dfa2837f6ac97',0,4);
INSERT INTO "accounts" VALUES('pot:26ac090afeff5b1a',0,3);
INSERT INTO "accounts" VALUES('pot:58965f182ebb7612',900,3);
INSERT INTO "accounts" VALUES('pot:6c808a60faf54b87',100,2);
INSERT INTO "accounts" VALUES('pot:48441ad751c4e3f3',100,2);
CREATE TABLE endings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        page INTEGER NOT NULL,
        ending TEXT NOT NULL,
        PRIMARY KEY (table_id, page)
    );
INSERT INTO "endings" VALUES('d85d266dd83ee1e7',1,'{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[2,2],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[3,6],[1,6]],"found":1,"loser":1},"left":[2,1]}');
INSERT INTO "endings" VALUES('d85d266dd83ee1e7',2,'{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[2,1],"opener":1,"turn":0,"round":2,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[5,6],[4]],"found":1,"loser":1},"left":[2,0]}');
INSERT INTO "endings" VALUES('d129ea656da14e0b',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[3,4,4,4,4],[2,3,3,4,5]],"found":5,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('8192ab6887e4fec5',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,2],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,3],[6,6],[5,6]],"found":1,"loser":0},"left":[1,2,2]}');
INSERT INTO "endings" VALUES('623a2ad218d3f90f',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,2],[3,5]],"found":0,"loser":0},"left":[1,2]}');
INSERT INTO "endings" VALUES('8192ab6887e4fec5',2,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,2,2],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0]},"reveal":{"cups":[[3],[4,6],[4,5]],"found":0,"loser":0},"left":[0,2,2]}');
INSERT INTO "endings" VALUES('f9820d0de874fc60',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,1,3,4,4],[1,2,4,6,6]],"found":0,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('1dcc83e9a2a44a60',1,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,1],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"claim","hand":"high-die"},"timed_out":false},{"seat":1,"move":{"type":"accept"},"timed_out":false},{"seat":1,"move":{"type":"claim","hand":"high-straight"},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[],[1,3,4,4,5]],"found":1,"loser":1},"left":[1,0]}');
INSERT INTO "endings" VALUES('8f79a18723299f80',1,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,4,5,5,6],[1,1,1,5,6]],"found":3,"loser":0},"left":[4,5]}');
INSERT INTO "endings" VALUES('623a2ad218d3f90f',2,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,2],"opener":0,"turn":0,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":3,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0]},"reveal":{"cups":[[1],[3,5]],"found":1,"loser":1},"left":[1,1]}');
INSERT INTO "endings" VALUES('8192ab6887e4fec5',3,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,2,2],"opener":1,"turn":1,"round":3,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":4,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"bid","quantity":2,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[0]},"reveal":{"cups":[[],[3,5],[2,4]],"found":1,"loser":2},"left":[0,2,1]}');
INSERT INTO "endings" VALUES('2f200a12e303a724',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":7,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,1,2,3,3],[2,3,5,5,6]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('8192ab6887e4fec5',4,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,2,1],"opener":2,"turn":1,"round":4,"calls":[{"seat":2,"move":{"type":"bid","quantity":1,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":true}],"out":[0],"ones_off":false,"palifico":true,"had_palifico":[0,2]},"reveal":{"cups":[[],[1,5],[6]],"found":1,"loser":1},"left":[0,1,1]}');
INSERT INTO "endings" VALUES('e94dfa2837f6ac97',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":true},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,3,4,4,5],[3,4,5,5,6]],"found":0,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('8192ab6887e4fec5',5,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,1,1],"opener":1,"turn":2,"round":5,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":3,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":true}],"out":[0],"ones_off":false,"palifico":true,"had_palifico":[0,2,1]},"reveal":{"cups":[[],[4],[4]],"found":0,"loser":1},"left":[0,0,1]}');
INSERT INTO "endings" VALUES('623a2ad218d3f90f',3,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":3,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0,1]},"reveal":{"cups":[[3],[6]],"found":0,"loser":1},"left":[1,0]}');
INSERT INTO "endings" VALUES('2c2f04368f123e7a',1,'{"view":{"rules":{"game":"classic","dice":2,"raise":"quantity","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[2,2],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[3,4],[1,6]],"found":2,"loser":1},"left":[2,1]}');
INSERT INTO "endings" VALUES('2c2f04368f123e7a',2,'{"view":{"rules":{"game":"classic","dice":2,"raise":"quantity","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[2,1],"opener":1,"turn":1,"round":2,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,3],[4]],"found":0,"loser":0},"left":[1,1]}');
INSERT INTO "endings" VALUES('2c2f04368f123e7a',3,'{"view":{"rules":{"game":"classic","dice":2,"raise":"quantity","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"sum","total":9},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2],[2]],"found":4,"loser":0},"left":[0,1]}');
INSERT INTO "endings" VALUES('26ac090afeff5b1a',1,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"claim","hand":"pair"},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,1,2,3,6],[]],"found":1,"loser":1},"left":[1,0]}');
INSERT INTO "endings" VALUES('58965f182ebb7612',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,2],"opener":1,"turn":2,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":6,"face":4,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[5,6],[3,5],[1,2]],"found":1,"loser":1},"left":[2,1,2]}');
CREATE TABLE houses (community TEXT PRIMARY KEY, rules TEXT NOT NULL);
INSERT INTO "houses" VALUES('east:chat1','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('east:chat0','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('west:chat1','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('west:chat0','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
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
INSERT INTO "ledger" VALUES('bank',1,1800014484.0,'welcome',NULL,-1000,-1000);
INSERT INTO "ledger" VALUES('east:1',1,1800014484.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',2,1800014484.0,'welcome',NULL,-1000,-2000);
INSERT INTO "ledger" VALUES('east:3',1,1800014484.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',3,1800014484.0,'welcome',NULL,-1000,-3000);
INSERT INTO "ledger" VALUES('east:0',1,1800014484.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',4,1800014550.0,'welcome',NULL,-1000,-4000);
INSERT INTO "ledger" VALUES('west:0',1,1800014550.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',5,1800014550.0,'welcome',NULL,-1000,-5000);
INSERT INTO "ledger" VALUES('west:1',1,1800014550.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',6,1800014550.0,'welcome',NULL,-1000,-6000);
INSERT INTO "ledger" VALUES('west:3',1,1800014550.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:0',2,1800014552.0,'stake','d129ea656da14e0b',-50,950);
INSERT INTO "ledger" VALUES('pot:d129ea656da14e0b',1,1800014552.0,'stake','d129ea656da14e0b',50,50);
INSERT INTO "ledger" VALUES('west:1',2,1800014552.0,'stake','d129ea656da14e0b',-50,950);
INSERT INTO "ledger" VALUES('pot:d129ea656da14e0b',2,1800014552.0,'stake','d129ea656da14e0b',50,100);
INSERT INTO "ledger" VALUES('pot:d129ea656da14e0b',3,1800014568.0,'won','d129ea656da14e0b',-99,1);
INSERT INTO "ledger" VALUES('west:0',3,1800014568.0,'won','d129ea656da14e0b',99,1049);
INSERT INTO "ledger" VALUES('pot:d129ea656da14e0b',4,1800014568.0,'commission','d129ea656da14e0b',-1,0);
INSERT INTO "ledger" VALUES('house',1,1800014568.0,'commission','d129ea656da14e0b',1,1);
INSERT INTO "ledger" VALUES('bank',7,1800014570.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('east:2',1,1800014570.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',8,1800014640.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('west:2',1,1800014640.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:1',2,1800014640.0,'stake','623a2ad218d3f90f',-300,700);
INSERT INTO "ledger" VALUES('pot:623a2ad218d3f90f',1,1800014640.0,'stake','623a2ad218d3f90f',300,300);
INSERT INTO "ledger" VALUES('east:0',2,1800014640.0,'stake','623a2ad218d3f90f',-300,700);
INSERT INTO "ledger" VALUES('pot:623a2ad218d3f90f',2,1800014640.0,'stake','623a2ad218d3f90f',300,600);
INSERT INTO "ledger" VALUES('west:0',4,1800014642.0,'stake','8192ab6887e4fec5',-300,749);
INSERT INTO "ledger" VALUES('pot:8192ab6887e4fec5',1,1800014642.0,'stake','8192ab6887e4fec5',300,300);
INSERT INTO "ledger" VALUES('west:1',3,1800014642.0,'stake','8192ab6887e4fec5',-300,650);
INSERT INTO "ledger" VALUES('pot:8192ab6887e4fec5',2,1800014642.0,'stake','8192ab6887e4fec5',300,600);
INSERT INTO "ledger" VALUES('west:2',2,1800014642.0,'stake','8192ab6887e4fec5',-300,700);
INSERT INTO "ledger" VALUES('pot:8192ab6887e4fec5',3,1800014642.0,'stake','8192ab6887e4fec5',300,900);
INSERT INTO "ledger" VALUES('west:3',2,1800014650.0,'stake','1dcc83e9a2a44a60',-25,975);
INSERT INTO "ledger" VALUES('pot:1dcc83e9a2a44a60',1,1800014650.0,'stake','1dcc83e9a2a44a60',25,25);
INSERT INTO "ledger" VALUES('east:3',2,1800014650.0,'stake','1dcc83e9a2a44a60',-25,975);
INSERT INTO "ledger" VALUES('pot:1dcc83e9a2a44a60',2,1800014650.0,'stake','1dcc83e9a2a44a60',25,50);
INSERT INTO "ledger" VALUES('west:0',5,1800014650.0,'stake','f9820d0de874fc60',-50,699);
INSERT INTO "ledger" VALUES('pot:f9820d0de874fc60',1,1800014650.0,'stake','f9820d0de874fc60',50,50);
INSERT INTO "ledger" VALUES('west:1',4,1800014650.0,'stake','f9820d0de874fc60',-50,600);
INSERT INTO "ledger" VALUES('pot:f9820d0de874fc60',2,1800014650.0,'stake','f9820d0de874fc60',50,100);
INSERT INTO "ledger" VALUES('pot:f9820d0de874fc60',3,1800014660.0,'won','f9820d0de874fc60',-99,1);
INSERT INTO "ledger" VALUES('west:1',5,1800014660.0,'won','f9820d0de874fc60',99,699);
INSERT INTO "ledger" VALUES('pot:f9820d0de874fc60',4,1800014660.0,'commission','f9820d0de874fc60',-1,0);
INSERT INTO "ledger" VALUES('house',2,1800014660.0,'commission','f9820d0de874fc60',1,2);
INSERT INTO "ledger" VALUES('east:2',2,1800014666.0,'stake','2f200a12e303a724',-50,950);
INSERT INTO "ledger" VALUES('pot:2f200a12e303a724',1,1800014666.0,'stake','2f200a12e303a724',50,50);
INSERT INTO "ledger" VALUES('west:2',3,1800014666.0,'stake','2f200a12e303a724',-50,650);
INSERT INTO "ledger" VALUES('pot:2f200a12e303a724',2,1800014666.0,'stake','2f200a12e303a724',50,100);
INSERT INTO "ledger" VALUES('pot:1dcc83e9a2a44a60',3,1800014702.0,'won','1dcc83e9a2a44a60',-50,0);
INSERT INTO "ledger" VALUES('west:3',3,1800014702.0,'won','1dcc83e9a2a44a60',50,1025);
INSERT INTO "ledger" VALUES('pot:2f200a12e303a724',3,1800014714.0,'won','2f200a12e303a724',-99,1);
INSERT INTO "ledger" VALUES('west:2',4,1800014714.0,'won','2f200a12e303a724',99,749);
INSERT INTO "ledger" VALUES('pot:2f200a12e303a724',4,1800014714.0,'commission','2f200a12e303a724',-1,0);
INSERT INTO "ledger" VALUES('house',3,1800014714.0,'commission','2f200a12e303a724',1,3);
INSERT INTO "ledger" VALUES('west:0',6,1800014784.0,'stake','e94dfa2837f6ac97',-50,649);
INSERT INTO "ledger" VALUES('pot:e94dfa2837f6ac97',1,1800014784.0,'stake','e94dfa2837f6ac97',50,50);
INSERT INTO "ledger" VALUES('west:1',6,1800014784.0,'stake','e94dfa2837f6ac97',-50,649);
INSERT INTO "ledger" VALUES('pot:e94dfa2837f6ac97',2,1800014784.0,'stake','e94dfa2837f6ac97',50,100);
INSERT INTO "ledger" VALUES('pot:e94dfa2837f6ac97',3,1800018775.0,'won','e94dfa2837f6ac97',-99,1);
INSERT INTO "ledger" VALUES('west:0',7,1800018775.0,'won','e94dfa2837f6ac97',99,748);
INSERT INTO "ledger" VALUES('pot:e94dfa2837f6ac97',4,1800018775.0,'commission','e94dfa2837f6ac97',-1,0);
INSERT INTO "ledger" VALUES('house',4,1800018775.0,'commission','e94dfa2837f6ac97',1,4);
INSERT INTO "ledger" VALUES('pot:8192ab6887e4fec5',4,1800018837.0,'won','8192ab6887e4fec5',-882,18);
INSERT INTO "ledger" VALUES('west:2',5,1800018837.0,'won','8192ab6887e4fec5',882,1631);
INSERT INTO "ledger" VALUES('pot:8192ab6887e4fec5',5,1800018837.0,'commission','8192ab6887e4fec5',-18,0);
INSERT INTO "ledger" VALUES('house',5,1800018837.0,'commission','8192ab6887e4fec5',18,22);
INSERT INTO "ledger" VALUES('pot:623a2ad218d3f90f',3,1800018845.0,'won','623a2ad218d3f90f',-591,9);
INSERT INTO "ledger" VALUES('east:1',3,1800018845.0,'won','623a2ad218d3f90f',591,1291);
INSERT INTO "ledger" VALUES('pot:623a2ad218d3f90f',4,1800018845.0,'commission','623a2ad218d3f90f',-9,0);
INSERT INTO "ledger" VALUES('house',6,1800018845.0,'commission','623a2ad218d3f90f',9,31);
INSERT INTO "ledger" VALUES('east:1',4,1800018969.0,'stake','26ac090afeff5b1a',-25,1266);
INSERT INTO "ledger" VALUES('pot:26ac090afeff5b1a',1,1800018969.0,'stake','26ac090afeff5b1a',25,25);
INSERT INTO "ledger" VALUES('east:2',3,1800018969.0,'stake','26ac090afeff5b1a',-25,925);
INSERT INTO "ledger" VALUES('pot:26ac090afeff5b1a',2,1800018969.0,'stake','26ac090afeff5b1a',25,50);
INSERT INTO "ledger" VALUES('west:1',7,1800018983.0,'stake','58965f182ebb7612',-300,349);
INSERT INTO "ledger" VALUES('pot:58965f182ebb7612',1,1800018983.0,'stake','58965f182ebb7612',300,300);
INSERT INTO "ledger" VALUES('west:0',8,1800018983.0,'stake','58965f182ebb7612',-300,448);
INSERT INTO "ledger" VALUES('pot:58965f182ebb7612',2,1800018983.0,'stake','58965f182ebb7612',300,600);
INSERT INTO "ledger" VALUES('west:2',6,1800018983.0,'stake','58965f182ebb7612',-300,1331);
INSERT INTO "ledger" VALUES('pot:58965f182ebb7612',3,1800018983.0,'stake','58965f182ebb7612',300,900);
INSERT INTO "ledger" VALUES('pot:26ac090afeff5b1a',3,1800019015.0,'won','26ac090afeff5b1a',-50,0);
INSERT INTO "ledger" VALUES('east:1',5,1800019015.0,'won','26ac090afeff5b1a',50,1316);
INSERT INTO "ledger" VALUES('east:1',6,1800019017.0,'stake','6c808a60faf54b87',-50,1266);
INSERT INTO "ledger" VALUES('pot:6c808a60faf54b87',1,1800019017.0,'stake','6c808a60faf54b87',50,50);
INSERT INTO "ledger" VALUES('west:2',7,1800019017.0,'stake','6c808a60faf54b87',-50,1281);
INSERT INTO "ledger" VALUES('pot:6c808a60faf54b87',2,1800019017.0,'stake','6c808a60faf54b87',50,100);
INSERT INTO "ledger" VALUES('east:2',4,1800019019.0,'stake','48441ad751c4e3f3',-50,875);
INSERT INTO "ledger" VALUES('pot:48441ad751c4e3f3',1,1800019019.0,'stake','48441ad751c4e3f3',50,50);
INSERT INTO "ledger" VALUES('east:1',7,1800019019.0,'stake','48441ad751c4e3f3',-50,1216);
INSERT INTO "ledger" VALUES('pot:48441ad751c4e3f3',2,1800019019.0,'stake','48441ad751c4e3f3',50,100);
CREATE TABLE migrations (version INTEGER PRIMARY KEY);
INSERT INTO "migrations" VALUES(1);
INSERT INTO "migrations" VALUES(2);
CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        turn INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, turn)
    );
INSERT INTO "moves" VALUES('d85d266dd83ee1e7',1,'2x4');
INSERT INTO "moves" VALUES('d85d266dd83ee1e7',2,'liar');
INSERT INTO "moves" VALUES('d85d266dd83ee1e7',3,'3x6');
INSERT INTO "moves" VALUES('d129ea656da14e0b',1,'2x4');
INSERT INTO "moves" VALUES('d85d266dd83ee1e7',4,'liar');
INSERT INTO "moves" VALUES('d129ea656da14e0b',2,'liar');
INSERT INTO "moves" VALUES('623a2ad218d3f90f',1,'3x4');
INSERT INTO "moves" VALUES('8192ab6887e4fec5',2,'2x5');
INSERT INTO "moves" VALUES('623a2ad218d3f90f',2,'3x6');
INSERT INTO "moves" VALUES('8192ab6887e4fec5',3,'liar');
INSERT INTO "moves" VALUES('f9820d0de874fc60',1,'3x5');
INSERT INTO "moves" VALUES('623a2ad218d3f90f',3,'liar');
INSERT INTO "moves" VALUES('1dcc83e9a2a44a60',2,'claim high-die');
INSERT INTO "moves" VALUES('8192ab6887e4fec5',4,'2x1');
INSERT INTO "moves" VALUES('1dcc83e9a2a44a60',3,'accept');
INSERT INTO "moves" VALUES('8192ab6887e4fec5',5,'liar');
INSERT INTO "moves" VALUES('f9820d0de874fc60',2,'liar');
INSERT INTO "moves" VALUES('623a2ad218d3f90f',4,'2x3');
INSERT INTO "moves" VALUES('1dcc83e9a2a44a60',4,'claim high-straight');
INSERT INTO "moves" VALUES('623a2ad218d3f90f',5,'3x3');
INSERT INTO "moves" VALUES('8192ab6887e4fec5',6,'2x4');
INSERT INTO "moves" VALUES('8f79a18723299f80',1,'4x5');
INSERT INTO "moves" VALUES('2f200a12e303a724',1,'4x3');
INSERT INTO "moves" VALUES('1dcc83e9a2a44a60',5,'liar');
INSERT INTO "moves" VALUES('8f79a18723299f80',2,'liar');
INSERT INTO "moves" VALUES('623a2ad218d3f90f',6,'liar');
INSERT INTO "moves" VALUES('8192ab6887e4fec5',7,'2x5');
INSERT INTO "moves" VALUES('2f200a12e303a724',2,'7x6');
INSERT INTO "moves" VALUES('8192ab6887e4fec5',8,'liar');
INSERT INTO "moves" VALUES('2f200a12e303a724',3,'liar');
INSERT INTO "moves" VALUES('8192ab6887e4fec5',9,'1x5');
INSERT INTO "moves" VALUES('8192ab6887e4fec5',10,'timeout');
INSERT INTO "moves" VALUES('e94dfa2837f6ac97',1,'timeout');
INSERT INTO "moves" VALUES('623a2ad218d3f90f',7,'2x1');
INSERT INTO "moves" VALUES('8192ab6887e4fec5',11,'1x3');
INSERT INTO "moves" VALUES('e94dfa2837f6ac97',2,'liar');
INSERT INTO "moves" VALUES('8192ab6887e4fec5',12,'timeout');
INSERT INTO "moves" VALUES('623a2ad218d3f90f',8,'liar');
INSERT INTO "moves" VALUES('2c2f04368f123e7a',1,'1x4');
INSERT INTO "moves" VALUES('2c2f04368f123e7a',2,'liar');
INSERT INTO "moves" VALUES('2c2f04368f123e7a',3,'2x4');
INSERT INTO "moves" VALUES('2c2f04368f123e7a',4,'2x6');
INSERT INTO "moves" VALUES('2c2f04368f123e7a',5,'liar');
INSERT INTO "moves" VALUES('2c2f04368f123e7a',6,'sum 9');
INSERT INTO "moves" VALUES('26ac090afeff5b1a',1,'claim pair');
INSERT INTO "moves" VALUES('2c2f04368f123e7a',7,'liar');
INSERT INTO "moves" VALUES('58965f182ebb7612',1,'6x4');
INSERT INTO "moves" VALUES('26ac090afeff5b1a',2,'liar');
INSERT INTO "moves" VALUES('58965f182ebb7612',2,'liar');
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('trace key','7b2ec7a96f69d70bfdd468dc2c13da2128c8e89975bd42055927d0647ca3f213');
INSERT INTO "notes" VALUES('last recovery','1800018967.0');
CREATE TABLE people (
        id TEXT PRIMARY KEY,
        dms INTEGER NOT NULL DEFAULT 1,
        dm TEXT,
        dm_refused_at DOUBLE PRECISION,
        language TEXT,
        forgetting INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "people" VALUES('east:3',0,'east:3/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:1',1,'east:1/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:0',1,'east:0/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:0',1,'west:0/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:1',1,'west:1/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:2',1,'west:2/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:3',1,'west:3/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:2',1,'east:2/dm',NULL,NULL,0);
CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        live INTEGER NOT NULL,
        active INTEGER NOT NULL,
        PRIMARY KEY (table_id, address)
    );
INSERT INTO "places" VALUES('17f526df2c1babb3','east:3/dm',0,0);
INSERT INTO "places" VALUES('3660645c56161165','east:1/dm',0,0);
INSERT INTO "places" VALUES('8f79a18723299f80','east:0/dm',1,1);
INSERT INTO "places" VALUES('33217a875bb9cf0e','east:3/dm',0,0);
INSERT INTO "places" VALUES('d85d266dd83ee1e7','east:chat1',0,0);
INSERT INTO "places" VALUES('54276733773d5037','west:3/dm',0,0);
INSERT INTO "places" VALUES('d129ea656da14e0b','west:1/dm',0,0);
INSERT INTO "places" VALUES('d129ea656da14e0b','west:0/dm',0,0);
INSERT INTO "places" VALUES('f9820d0de874fc60','west:1/dm',0,0);
INSERT INTO "places" VALUES('f9820d0de874fc60','west:0/dm',0,0);
INSERT INTO "places" VALUES('1dcc83e9a2a44a60','west:chat0',0,0);
INSERT INTO "places" VALUES('1dcc83e9a2a44a60','east:chat1',0,0);
INSERT INTO "places" VALUES('28e5ed471dbc2229','west:chat0',0,0);
INSERT INTO "places" VALUES('6e59583440606213','east:chat1',0,0);
INSERT INTO "places" VALUES('2f200a12e303a724','east:2/dm',0,0);
INSERT INTO "places" VALUES('2f200a12e303a724','west:2/dm',0,0);
INSERT INTO "places" VALUES('8192ab6887e4fec5','west:chat1',0,0);
INSERT INTO "places" VALUES('623a2ad218d3f90f','east:chat0',0,0);
INSERT INTO "places" VALUES('58965f182ebb7612','west:chat0',1,1);
INSERT INTO "places" VALUES('1808d04ebad1306e','east:3/dm',0,0);
INSERT INTO "places" VALUES('e94dfa2837f6ac97','west:1/dm',0,0);
INSERT INTO "places" VALUES('e94dfa2837f6ac97','west:0/dm',0,0);
INSERT INTO "places" VALUES('c4f99b75be2855e9','west:chat1',1,1);
INSERT INTO "places" VALUES('c4f99b75be2855e9','east:chat0',1,1);
INSERT INTO "places" VALUES('6c808a60faf54b87','west:2/dm',1,1);
INSERT INTO "places" VALUES('6c808a60faf54b87','east:1/dm',1,1);
INSERT INTO "places" VALUES('48441ad751c4e3f3','east:chat1',1,1);
INSERT INTO "places" VALUES('2c2f04368f123e7a','east:chat0',0,0);
INSERT INTO "places" VALUES('26ac090afeff5b1a','east:chat1',0,0);
INSERT INTO "places" VALUES('114bd46ef409e4e6','west:3/dm',1,1);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('east:1','classic',2,2);
INSERT INTO "played" VALUES('east:0','classic',1,0);
INSERT INTO "played" VALUES('west:0','duel',3,2);
INSERT INTO "played" VALUES('west:1','duel',3,1);
INSERT INTO "played" VALUES('west:3','poker',1,1);
INSERT INTO "played" VALUES('east:3','poker',1,0);
INSERT INTO "played" VALUES('west:2','duel',1,1);
INSERT INTO "played" VALUES('east:2','duel',1,0);
INSERT INTO "played" VALUES('west:2','perudo',1,1);
INSERT INTO "played" VALUES('west:1','perudo',1,0);
INSERT INTO "played" VALUES('west:0','perudo',1,0);
INSERT INTO "played" VALUES('east:1','perudo',1,1);
INSERT INTO "played" VALUES('east:0','perudo',1,0);
INSERT INTO "played" VALUES('east:2','classic',1,0);
INSERT INTO "played" VALUES('east:1','poker',1,1);
INSERT INTO "played" VALUES('east:2','poker',1,0);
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
INSERT INTO "players" VALUES('east:1',3.27653419089346584778e+01,7.42502226041448,1311,4,4,4,3,7,6);
INSERT INTO "players" VALUES('east:0',2.03437025114738432316e+01,7.82288719288111,814,0,0,5,5,1,1);
INSERT INTO "players" VALUES('west:0',2.71100726328025736226e+01,7.58213937904905943554e+00,1084,0,1,4,3,1,1);
INSERT INTO "players" VALUES('west:1',2.28899273671974263773e+01,7.58213937904905943554e+00,916,0,1,2,2,5,4);
INSERT INTO "players" VALUES('west:3',2.76353894931404973087e+01,8.06590141354368,1105,1,1,1,0,1,1);
INSERT INTO "players" VALUES('east:3',2.23646105068595026912e+01,8.06590141354368,895,0,0,1,1,0,0);
INSERT INTO "players" VALUES('west:2',2.76353894931404973087e+01,8.06590141354368,1105,2,2,3,2,1,1);
INSERT INTO "players" VALUES('east:2',1.90674385377355299908e+01,7.61784308873194593303e+00,763,0,0,4,3,1,0);
CREATE TABLE rated (players TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL, games INTEGER NOT NULL);
INSERT INTO "rated" VALUES('a461c6554ad9607d76b3ac21bb5e68c2',1800014566.0,2);
INSERT INTO "rated" VALUES('03def2e57e47d750450db8a6bf30548e',1800014568.0,3);
INSERT INTO "rated" VALUES('109b179f067c4c9fc8a1c658c90b2392',1800014702.0,1);
INSERT INTO "rated" VALUES('472dd94476618910d0c3e2e703046d6c',1800014714.0,1);
INSERT INTO "rated" VALUES('47b67e082821143105b22a3d77f4e29b',1800018983.0,2);
CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "requests" VALUES('ff14e14c208d414590558c2e333a73da',1800014402.0);
INSERT INTO "requests" VALUES('6e9f43813f86baf1879f96ba064cd3b3',1800014408.0);
INSERT INTO "requests" VALUES('dd56ba6cbd56451c7a7346def88b8fa8',1800014408.0);
INSERT INTO "requests" VALUES('b61bae2c1c5d192e6b0d6bb456688fac',1800014478.0);
INSERT INTO "requests" VALUES('1b95ed56bb99a35252c731bb029c79c2',1800014478.0);
INSERT INTO "requests" VALUES('bcc9cc815b477d8644527af1fb96e1f8',1800014484.0);
INSERT INTO "requests" VALUES('a74b5007b2c1240e26c710839058a2b4',1800014492.0);
INSERT INTO "requests" VALUES('5b307cb75d7072dc60504e8ed7ab3f33',1800014496.0);
INSERT INTO "requests" VALUES('01de42bc98706a85710c5316db05558e',1800014550.0);
INSERT INTO "requests" VALUES('fe36ea2a6d33301da9036deee167ffad',1800014550.0);
INSERT INTO "requests" VALUES('a22ad08a24ac47333c42a2735421d8c8',1800014550.0);
INSERT INTO "requests" VALUES('07fc9dbd39cc3b09602e29eb5ca5dca3',1800014550.0);
INSERT INTO "requests" VALUES('6602268483bd7c7f95dcd1d1a3467612',1800014550.0);
INSERT INTO "requests" VALUES('c2ac0f1345d2d0cc96433d444efc0446',1800014550.0);
INSERT INTO "requests" VALUES('3cff40bb55703867203d26d8fe3cb6e8',1800014566.0);
INSERT INTO "requests" VALUES('7c24884feda78b2962e5ab8afef1a5c0',1800014568.0);
INSERT INTO "requests" VALUES('8fe16626b951c36a23f2271b5d6ab026',1800014568.0);
INSERT INTO "requests" VALUES('64850518ba0d488b591f18adfdd5e505',1800014570.0);
INSERT INTO "requests" VALUES('7b12ec9e55dc3d590b0af8c305d3d81e',1800014640.0);
INSERT INTO "requests" VALUES('d72197586a28d7ce9a206900c08e6357',1800014648.0);
INSERT INTO "requests" VALUES('1c3388fd0c547e61555067787cb99edd',1800014650.0);
INSERT INTO "requests" VALUES('a1ffaf50d499897f2cdad5d78e5125af',1800014650.0);
INSERT INTO "requests" VALUES('96e2f73e5fdfc217818660fb7038cc0a',1800014652.0);
INSERT INTO "requests" VALUES('eecddc0efcd713ebfa4872e3be2151a3',1800014662.0);
INSERT INTO "requests" VALUES('1cd4fa34dc1381af05e9f4002952a530',1800014662.0);
INSERT INTO "requests" VALUES('160cdc75d8150f90a2492a6d6901355a',1800014702.0);
INSERT INTO "requests" VALUES('437e1a9cf3896cf411770a741b619cc9',1800014704.0);
INSERT INTO "requests" VALUES('65a19d86739cd129ed74160ecb32bb23',1800014714.0);
INSERT INTO "requests" VALUES('2d8dae2f2880d93994309bf386afeb82',1800018915.0);
INSERT INTO "requests" VALUES('b623e353c646b1154414580d035c188d',1800018915.0);
INSERT INTO "requests" VALUES('af5b85752d95ce87521efc6f20840199',1800018917.0);
INSERT INTO "requests" VALUES('3bd8482d47f1d0000c75fcaccc7d0747',1800018917.0);
INSERT INTO "requests" VALUES('e71cfa063218d255f94c4ffd747e438d',1800018925.0);
INSERT INTO "requests" VALUES('7d9dc44e20144549b77a280c9e98fcd0',1800018967.0);
INSERT INTO "requests" VALUES('923d740ca4170bfa063d77cfc73102fc',1800018969.0);
INSERT INTO "requests" VALUES('6245c7e4a72288960b61af494b68123e',1800018969.0);
INSERT INTO "requests" VALUES('cbab0f7832b41197a9413795eccbdc90',1800018969.0);
INSERT INTO "requests" VALUES('67a5aa457519eb9a3a39c88ab1e6cf7a',1800018971.0);
INSERT INTO "requests" VALUES('d18c5d53716d4f1ba769dbeb6a87667a',1800018975.0);
INSERT INTO "requests" VALUES('e10cbbf2dfc398dda0c3fc97349d0454',1800018977.0);
INSERT INTO "requests" VALUES('40238f928daefa09596430ee394b8986',1800018977.0);
INSERT INTO "requests" VALUES('1198b7a110eda04e8fe77b1cc49442f6',1800018977.0);
INSERT INTO "requests" VALUES('9047cce99ce7a85169b6d46d50aa5e1c',1800018977.0);
INSERT INTO "requests" VALUES('76b2b20f4a8c9793b65bd995a7339d01',1800018979.0);
INSERT INTO "requests" VALUES('9d3b686c714f3ec1939e604fa5e419a1',1800018979.0);
INSERT INTO "requests" VALUES('a784a5f3af37c2eb3178f10ea6132a75',1800018983.0);
INSERT INTO "requests" VALUES('bc3a7cb9a6ac8135d3a3720e3c7691e6',1800018983.0);
INSERT INTO "requests" VALUES('de377b04af34d655e594081af14cf6c3',1800019017.0);
INSERT INTO "requests" VALUES('998ef6d47780a584d89f52f124a52dad',1800019017.0);
INSERT INTO "requests" VALUES('53bfef3c16f05a3d278d52332a867421',1800019019.0);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('east:1','east:0',2,2);
INSERT INTO "rivals" VALUES('east:0','east:1',2,0);
INSERT INTO "rivals" VALUES('west:3','east:3',1,1);
INSERT INTO "rivals" VALUES('east:3','west:3',1,0);
INSERT INTO "rivals" VALUES('west:2','west:1',1,1);
INSERT INTO "rivals" VALUES('west:2','west:0',1,1);
INSERT INTO "rivals" VALUES('west:1','west:2',1,0);
INSERT INTO "rivals" VALUES('west:1','west:0',1,1);
INSERT INTO "rivals" VALUES('west:0','west:2',1,0);
INSERT INTO "rivals" VALUES('west:0','west:1',1,0);
INSERT INTO "rivals" VALUES('east:1','east:2',2,2);
INSERT INTO "rivals" VALUES('east:2','east:1',2,0);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person TEXT NOT NULL,
        seated INTEGER NOT NULL,
        PRIMARY KEY (table_id, person)
    );
INSERT INTO "seats" VALUES('17f526df2c1babb3','east:3',1);
INSERT INTO "seats" VALUES('3660645c56161165','east:1',1);
INSERT INTO "seats" VALUES('8f79a18723299f80','east:0',1);
INSERT INTO "seats" VALUES('d85d266dd83ee1e7','east:1',1);
INSERT INTO "seats" VALUES('d85d266dd83ee1e7','east:0',1);
INSERT INTO "seats" VALUES('33217a875bb9cf0e','east:3',1);
INSERT INTO "seats" VALUES('623a2ad218d3f90f','east:1',1);
INSERT INTO "seats" VALUES('623a2ad218d3f90f','east:0',1);
INSERT INTO "seats" VALUES('d129ea656da14e0b','west:0',1);
INSERT INTO "seats" VALUES('8192ab6887e4fec5','west:0',1);
INSERT INTO "seats" VALUES('1dcc83e9a2a44a60','west:3',1);
INSERT INTO "seats" VALUES('d129ea656da14e0b','west:1',1);
INSERT INTO "seats" VALUES('54276733773d5037','west:3',1);
INSERT INTO "seats" VALUES('8192ab6887e4fec5','west:1',1);
INSERT INTO "seats" VALUES('1dcc83e9a2a44a60','east:3',1);
INSERT INTO "seats" VALUES('2f200a12e303a724','east:2',1);
INSERT INTO "seats" VALUES('8192ab6887e4fec5','west:2',1);
INSERT INTO "seats" VALUES('1808d04ebad1306e','east:3',1);
INSERT INTO "seats" VALUES('f9820d0de874fc60','west:0',1);
INSERT INTO "seats" VALUES('f9820d0de874fc60','west:1',1);
INSERT INTO "seats" VALUES('2f200a12e303a724','west:2',1);
INSERT INTO "seats" VALUES('28e5ed471dbc2229','east:3',0);
INSERT INTO "seats" VALUES('28e5ed471dbc2229','west:3',1);
INSERT INTO "seats" VALUES('6e59583440606213','east:1',1);
INSERT INTO "seats" VALUES('e94dfa2837f6ac97','west:0',1);
INSERT INTO "seats" VALUES('e94dfa2837f6ac97','west:1',1);
INSERT INTO "seats" VALUES('26ac090afeff5b1a','east:1',1);
INSERT INTO "seats" VALUES('2c2f04368f123e7a','east:2',1);
INSERT INTO "seats" VALUES('2c2f04368f123e7a','east:0',0);
INSERT INTO "seats" VALUES('58965f182ebb7612','east:3',0);
INSERT INTO "seats" VALUES('58965f182ebb7612','west:1',1);
INSERT INTO "seats" VALUES('c4f99b75be2855e9','west:2',0);
INSERT INTO "seats" VALUES('c4f99b75be2855e9','west:1',1);
INSERT INTO "seats" VALUES('2c2f04368f123e7a','east:1',1);
INSERT INTO "seats" VALUES('26ac090afeff5b1a','east:2',1);
INSERT INTO "seats" VALUES('58965f182ebb7612','west:0',1);
INSERT INTO "seats" VALUES('58965f182ebb7612','west:2',1);
INSERT INTO "seats" VALUES('6c808a60faf54b87','east:1',1);
INSERT INTO "seats" VALUES('58965f182ebb7612','west:3',0);
INSERT INTO "seats" VALUES('c4f99b75be2855e9','west:0',0);
INSERT INTO "seats" VALUES('6c808a60faf54b87','west:2',1);
INSERT INTO "seats" VALUES('c4f99b75be2855e9','west:3',1);
INSERT INTO "seats" VALUES('48441ad751c4e3f3','east:2',1);
INSERT INTO "seats" VALUES('114bd46ef409e4e6','west:3',1);
INSERT INTO "seats" VALUES('48441ad751c4e3f3','east:1',1);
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
INSERT INTO "standings" VALUES('east:chat1','east:1','East1','east1',NULL,1311,2,1216);
INSERT INTO "standings" VALUES('east:chat1','east:0','East0','east0',NULL,814,0,700);
INSERT INTO "standings" VALUES('west:chat0','west:3','West3','west3',NULL,1105,1,1025);
INSERT INTO "standings" VALUES('east:chat1','east:3','East3','east3',NULL,895,0,975);
INSERT INTO "standings" VALUES('west:chat1','west:2','West2','west2',NULL,1105,1,1281);
INSERT INTO "standings" VALUES('west:chat1','west:1','West1','west1',NULL,916,0,349);
INSERT INTO "standings" VALUES('west:chat1','west:0','West0','west0',NULL,1084,0,448);
INSERT INTO "standings" VALUES('east:chat0','east:1','East1','east1',NULL,1311,2,1216);
INSERT INTO "standings" VALUES('east:chat0','east:0','East0','east0',NULL,814,0,700);
INSERT INTO "standings" VALUES('east:chat0','east:2','East2','east2',NULL,763,0,875);
INSERT INTO "standings" VALUES('east:chat1','east:2','East2','east2',NULL,763,0,875);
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
INSERT INTO "tables" VALUES('17f526df2c1babb3',2,'closed',1800014402.0,1800014402.0,NULL,NULL,'{"id":"17f526df2c1babb3","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"c1498503603510cb615f72e5fae6538826cd9e24610276f9f266703ff21abed1","touched":1800014402.0,"kind":"solo","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014432.0,"refused_at":1800014402.0,"abandoned":true}],"seats":[{"person":"east:3","name":"East3","place":"east:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"east:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"revision":1,"turn":1,"turn_at":1800014402.0}','{"secret":"937ZtVC/G+ADiHysCl9ykQez4d+tiRZqWF0TCIn5+mY=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800014402.0);
INSERT INTO "tables" VALUES('3660645c56161165',3,'closed',1800014408.0,1800014408.0,NULL,NULL,'{"id":"3660645c56161165","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"728f10d5c7341efc5be382b24f6f4ae67f4c01795f10c7cead6004c3fdd19633","touched":1800014408.0,"kind":"solo","showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"message":"6","posted_at":1800014408.0,"revision":1,"turn":1,"shown_at":1800014408.0,"sent":1}],"seats":[{"person":"east:1","name":"East1","place":"east:1/dm","accountable":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:1/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"stopped"},"night":{},"revision":1,"turn":1,"turn_at":1800014408.0}','{"secret":"T18hCcdGjAr29AVFx8PyKR4hQCZmuF77dw5dlbexHko=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800014408.0);
INSERT INTO "tables" VALUES('8f79a18723299f80',14,'playing',1800014478.0,NULL,1802606704.0,NULL,'{"id":"8f79a18723299f80","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false},"seal":"5f237d4a0b23147bb6609389cf526b30cf4da7295c73fe51954647e609289f71","touched":1800014704.0,"kind":"solo","showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"page":2,"message":"228","posted_at":1800018707.0,"revision":9,"turn":3,"shown_at":1800018707.0,"sent":3,"wait_until":1800014708.0}],"seats":[{"person":"east:0","name":"East0","place":"east:0/dm","told":2,"accountable":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:0/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[4,5],"opener":0,"turn":0,"round":2,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[2,5],[1,3]]],"begun_at":1800014662.0,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,4,5,5,6],[1,1,1,5,6]],"found":3,"loser":0},"left":[4,5]},"notes":[[4.9,3.3,4.2,2.0,0.0,4.9,2.7,2.4,1.0,3.4,3.6,2.3,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.6,0.0,0.0,0.0,0.0,0.0,0.0,0.0,1.1,0.3,0.0,0.0]]},"result":{},"night":{},"page":2,"revision":9,"turn":3,"turn_at":1800014704.0,"page_turn":3}','{"secret":"P9Ri3lwZ9acgvPJ1fw729yDzDl/0qEeBOf7ZYZ7dreY=","cups":[[2,5,6,6],[2,3,3,5,5]],"drawn":23,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018707.0);
INSERT INTO "tables" VALUES('d85d266dd83ee1e7',22,'over',1800014478.0,1800014566.0,NULL,NULL,'{"id":"d85d266dd83ee1e7","setup":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3},"seal":"9695da89542b8612e8d4f95ea6639bab582c0afd4eb53061532868bd516f50fc","touched":1800014566.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"pictured":true,"page":3,"message":"72","posted_at":1800014570.0,"revision":7,"turn":6,"shown_at":1800014570.0,"reposts":1,"reposted":1,"sent":6,"wait_until":1800014570.0}],"seats":[{"person":"east:1","name":"East1","place":"east:chat1","newcomer":true,"told":2,"accountable":true},{"person":"east:0","name":"East0","place":"east:chat1","newcomer":true,"told":2,"accountable":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[2,0],"opener":1,"turn":null,"round":3,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[3,5],[4,5]]],"begun_at":1800014484.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[2,1],"opener":1,"turn":0,"round":2,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[5,6],[4]],"found":1,"loser":1},"left":[2,0]}},"result":{"reason":"won","secret":"d6184dcb2ab01bce448a9b847b3802c2b1eca299dc8a93fd60348c13bb1f39bf","ratings":{"0":[1000,1105],"1":[1000,895]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":2,"right_calls":2},{"bids":2,"false_bids":2,"calls":0,"right_calls":0}],"history":[[2,2],[2,1],[2,0]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":2,"face":4,"sole":false},"short":1}}},"night":{"tally":{"east:1":{"name":"East1","wins":1,"chips":0},"east:0":{"name":"East0","wins":0,"chips":0}}},"page":3,"revision":7,"turn":6,"turn_at":1800014566.0,"page_turn":5}','{"secret":"1hhNyyqwG85EipuEezgCwrHsopncipP9YDSME7sfOb8=","cups":[[],[]],"drawn":11,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800014570.0);
INSERT INTO "tables" VALUES('33217a875bb9cf0e',8,'closed',1800014484.0,1800014546.0,NULL,NULL,'{"id":"33217a875bb9cf0e","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"e5dbcfa856bd7cb8c82add27741815d9e7f206f2ed9896803e17e465adf1077b","touched":1800014546.0,"kind":"strangers","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014652.0,"refused_at":1800014484.0,"abandoned":true}],"seats":[{"person":"east:3","name":"🔥🐙","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":3,"turn":1,"turn_at":1800014546.0}','{"secret":"x7bEWixxpRUfw4A/2STfcfHN/aFakIdeQFkVo+Ez7fI=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800014568.0);
INSERT INTO "tables" VALUES('623a2ad218d3f90f',39,'over',1800014492.0,1800018845.0,NULL,NULL,'{"id":"623a2ad218d3f90f","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3},"seal":"85295f3f2a006d3d6ac7bdf182d0432af01e09ceff17393485c070683671787b","touched":1800018845.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":4,"message":"269","posted_at":1800018861.0,"revision":13,"turn":10,"shown_at":1800018861.0,"reposts":3,"reposted":3,"sent":9,"wait_until":1800018861.0}],"seats":[{"person":"east:1","name":"East1","place":"east:chat0","told":3,"accountable":true},{"person":"east:0","name":"East0","place":"east:chat0","told":3,"accountable":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,0],"opener":1,"turn":null,"round":4,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[0,1]},"opening":[[[1,2],[5,6]]],"begun_at":1800014640.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":3,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0,1]},"reveal":{"cups":[[3],[6]],"found":0,"loser":1},"left":[1,0]}},"result":{"reason":"won","secret":"66c8d03d1cb6820b4d592f03886dcc39da8b0ef2897964a7a681a05378190911","balances":[1291,700],"ratings":{"0":[1105,1186],"1":[895,814]},"facts":{"habits":[{"bids":2,"false_bids":2,"calls":2,"right_calls":2},{"bids":3,"false_bids":3,"calls":1,"right_calls":1}],"history":[[2,2],[1,2],[1,1],[1,0]],"bluff":{"seat":1,"round":1,"bid":{"type":"bid","quantity":3,"face":4,"sole":false},"short":3},"call":{"seat":0,"round":2,"bid":{"type":"bid","quantity":3,"face":3,"sole":false},"short":2}}},"night":{"tally":{"east:1":{"name":"East1","wins":1,"chips":291},"east:0":{"name":"East0","wins":0,"chips":-300}},"rematch":"2c2f04368f123e7a"},"page":4,"revision":13,"turn":10,"turn_at":1800018845.0,"page_turn":9}','{"secret":"ZsjQPRy2ggtNWS8DiG3MOdqLDvKJeWSnpoGgU3gZCRE=","cups":[[],[]],"drawn":13,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018915.0);
INSERT INTO "tables" VALUES('d129ea656da14e0b',23,'over',1800014550.0,1800014568.0,NULL,NULL,'{"id":"d129ea656da14e0b","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"e94b7da4b0399beadf2186a4cf807c854b98394554ac67d516704b74e93ba2db","touched":1800014568.0,"kind":"strangers","showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":2,"message":"83","posted_at":1800014572.0,"revision":6,"turn":4,"shown_at":1800014572.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014572.0},{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"pictured":true,"page":2,"message":"85","posted_at":1800014573.0,"revision":6,"turn":4,"shown_at":1800014573.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014573.0}],"seats":[{"person":"west:0","name":"🎓🐼","place":"west:0/dm","newcomer":true,"told":1,"accountable":true},{"person":"west:1","name":"🎓🐳","place":"west:1/dm","newcomer":true,"told":1,"accountable":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[1,6],[1,2]]],"begun_at":1800014552.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[3,4,4,4,4],[2,3,3,4,5]],"found":5,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"e78809546fcc12f2d1e81a06586fa07b007d65f504784de34be736a0457eaead","balances":[1049,950],"ratings":{"0":[1000,1105],"1":[1000,895]},"facts":{"habits":[{"bids":1,"false_bids":0,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":null}},"night":{"tally":{"west:0":{"name":"🎓🐼","wins":1,"chips":49},"west:1":{"name":"🎓🐳","wins":0,"chips":-50}},"rematch":"f9820d0de874fc60"},"page":2,"revision":6,"turn":4,"turn_at":1800014568.0,"page_turn":3}','{"secret":"54gJVG/MEvLR6BoGWG+gewB9ZfUEeE3jS+c2oEV+rq0=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800014650.0);
INSERT INTO "tables" VALUES('8cb0e1445ea40a60',6,'closed',1800014550.0,1800014552.0,NULL,NULL,'{"id":"8cb0e1445ea40a60","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"3103eeef7069222fce3b9cc94c68dde278a3a4d7fdc6451f70e9cc3821a705d8","touched":1800014552.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800014552.0}','{"secret":"LYxpopxJnQpVNoZKdNkqjaT/Y25KRO8IFSOmroqaGWk=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800014552.0);
INSERT INTO "tables" VALUES('8192ab6887e4fec5',51,'over',1800014550.0,1800018837.0,NULL,NULL,'{"id":"8192ab6887e4fec5","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3},"seal":"8db7191ba518352ff3a62b4f21b5c15677e2ad621c0f08ee20922c2d21a75871","touched":1800018837.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"pictured":true,"page":6,"message":"259","posted_at":1800018841.0,"revision":18,"turn":14,"shown_at":1800018841.0,"reposts":4,"reposted":4,"sent":12,"wait_until":1800018841.0}],"seats":[{"person":"west:0","name":"West0","place":"west:chat1","told":2,"accountable":true},{"person":"west:1","name":"West1","place":"west:chat1","missed_since":1800018707.0,"told":5,"accountable":true},{"person":"west:2","name":"West2","place":"west:chat1","newcomer":true,"missed":1,"missed_since":1800018775.0,"told":5,"accountable":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,0,1],"opener":1,"turn":null,"round":6,"calls":[],"out":[0,1],"ones_off":false,"palifico":false,"had_palifico":[0,2,1]},"opening":[[[3,3],[1,3],[1,4]]],"begun_at":1800014642.0,"rated":true,"throw":6,"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,1,1],"opener":1,"turn":2,"round":5,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":3,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":true}],"out":[0],"ones_off":false,"palifico":true,"had_palifico":[0,2,1]},"reveal":{"cups":[[],[4],[4]],"found":0,"loser":1},"left":[0,0,1]}},"result":{"reason":"won","secret":"2ed7cd55403f27af7c8a541eecaf74cdd36f79f6345504ea36c3c7dac22b8dd6","balances":[748,649,1631],"facts":{"habits":[{"bids":2,"false_bids":2,"calls":0,"right_calls":0},{"bids":2,"false_bids":2,"calls":3,"right_calls":3},{"bids":2,"false_bids":1,"calls":0,"right_calls":0}],"history":[[2,2,2],[1,2,2],[0,2,2],[0,2,1],[0,1,1],[0,0,1]],"bluff":{"seat":1,"round":3,"bid":{"type":"bid","quantity":2,"face":4,"sole":false},"short":1},"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":2,"face":5,"sole":false},"short":1}}},"night":{"tally":{"west:0":{"name":"West0","wins":0,"chips":-300},"west:1":{"name":"West1","wins":0,"chips":-300},"west:2":{"name":"West2","wins":1,"chips":582}},"rematch":"c4f99b75be2855e9"},"page":6,"revision":18,"turn":14,"turn_at":1800018837.0,"page_turn":13}','{"secret":"LtfNVUA/J698ilQe7K90zdNvefY0VQTqNsPH2sIrjdY=","cups":[[],[],[]],"drawn":26,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018917.0);
INSERT INTO "tables" VALUES('1dcc83e9a2a44a60',31,'over',1800014550.0,1800014702.0,NULL,NULL,'{"id":"1dcc83e9a2a44a60","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"turn_seconds":60,"commission":3},"seal":"a3f4fc1e1334e41f6b3df612538060a3645c2a0657af8a0a682fc1c7940e7986","touched":1800014702.0,"kind":"linked","showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"216","posted_at":1800014754.0,"revision":13,"turn":7,"shown_at":1800014754.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014706.0},{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"229","posted_at":1800018707.0,"revision":13,"turn":7,"shown_at":1800018707.0,"sent":4,"wait_until":1800014706.0}],"seats":[{"person":"west:3","name":"West3","place":"west:chat0","newcomer":true,"gone":true,"told":2,"unreached":true},{"person":"east:3","name":"East3","place":"east:chat1","newcomer":true,"gone":true,"told":2,"unreached":true}],"lobby":{},"play":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,0],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[2,4,4,5,6],[1,2,2,3,5]]],"begun_at":1800014650.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,1],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"claim","hand":"high-die"},"timed_out":false},{"seat":1,"move":{"type":"accept"},"timed_out":false},{"seat":1,"move":{"type":"claim","hand":"high-straight"},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[],[1,3,4,4,5]],"found":1,"loser":1},"left":[1,0]}},"result":{"reason":"won","secret":"f259ac57e90cc3a06355668027bbf1f7c42df054ca4c7b88d0d7f5b13e3a0325","balances":[1025,975],"ratings":{"0":[1000,1105],"1":[1000,895]},"facts":{"habits":[{"bids":1,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[1,1],[1,0]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"claim","hand":"high-straight"},"short":4}}},"night":{"tally":{"west:3":{"name":"West3","wins":1,"chips":25},"east:3":{"name":"East3","wins":0,"chips":-25}},"rematch":"28e5ed471dbc2229"},"page":2,"revision":13,"turn":7,"turn_at":1800014702.0,"page_turn":6}','{"secret":"8lmsV+kMw6BjVWaAJ7vx98Qt8FTKTHuI0Nf1sT46AyU=","cups":[[],[]],"drawn":15,"picked":[],"handed":[],"code":"4ewugjcaanz4","code_until":1800015240.0}',2,1800018973.0);
INSERT INTO "tables" VALUES('54276733773d5037',7,'closed',1800014566.0,1800014628.0,NULL,NULL,'{"id":"54276733773d5037","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"73108de833224842fdafdc11ae116c9d01feb70ad86f216a3c5e2a62a829a1e8","touched":1800014628.0,"kind":"strangers","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014718.0,"refused_at":1800014566.0,"abandoned":true}],"seats":[{"person":"west:3","name":"🌙🐌","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800014628.0}','{"secret":"6qiDuCSXC/lVkAPltYU5WQmRTfk0n/n/K2EajGxuLto=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800014642.0);
INSERT INTO "tables" VALUES('2f200a12e303a724',26,'over',1800014570.0,1800014714.0,NULL,NULL,'{"id":"2f200a12e303a724","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"6a88f7273b2efafad5b188d0af02f4523fb94ca859d2ff51d114e3eecb9c8a5e","touched":1800014714.0,"kind":"strangers","showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"pictured":true,"page":2,"message":"237","posted_at":1800018711.0,"revision":7,"turn":5,"shown_at":1800018711.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800018711.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"pictured":true,"page":2,"message":"211","posted_at":1800014718.0,"revision":7,"turn":5,"shown_at":1800014718.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014718.0}],"seats":[{"person":"east:2","name":"👒🦈","place":"east:2/dm","newcomer":true,"told":1,"accountable":true},{"person":"west:2","name":"🍀🦊","place":"west:2/dm","newcomer":true,"told":1,"accountable":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[1,5],[5,6]]],"begun_at":1800014666.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":7,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,1,2,3,3],[2,3,5,5,6]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"efedefa4a8eb4c66c9e029d42d52dedfabc5ed82d5653a50a9c3ef25c3151ae1","balances":[950,749],"ratings":{"1":[1000,1105],"0":[1000,895]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":{"seat":1,"round":1,"bid":{"type":"bid","quantity":4,"face":3,"sole":false},"short":1},"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":7,"face":6,"sole":false},"short":6}}},"night":{"tally":{"east:2":{"name":"👒🦈","wins":0,"chips":-50},"west:2":{"name":"🍀🦊","wins":1,"chips":49}},"offer":{"person":"east:2","until":1800019075.0}},"page":2,"revision":7,"turn":5,"turn_at":1800014714.0,"page_turn":4}','{"secret":"7+3vpKjrTGbJ4CnULVLe36vF7YLVZTpQqcPvJcMVGuE=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018775.0);
INSERT INTO "tables" VALUES('1808d04ebad1306e',8,'closed',1800014648.0,1800018765.0,NULL,NULL,'{"id":"1808d04ebad1306e","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"55734a9d29070db3925a1ca3f27f573fce9e48c01b83b418030fd469ae654a65","touched":1800018765.0,"kind":"strangers","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800019817.0,"refused_at":1800014648.0,"abandoned":true}],"seats":[{"person":"east:3","name":"👑🐳","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800018765.0}','{"secret":"YlxdLzlJYs6Y3k6WjUE4wZi+ZQaKM2+bkjoSW8vP0jU=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018917.0);
INSERT INTO "tables" VALUES('f9820d0de874fc60',20,'over',1800014650.0,1800014660.0,NULL,NULL,'{"id":"f9820d0de874fc60","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"4e50170ae676a5ed78b65c674cedc4ed7430bb297c64040dd4bb09ab62d5f961","touched":1800014660.0,"kind":"strangers","showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":2,"message":"174","posted_at":1800014665.0,"revision":6,"turn":4,"shown_at":1800014665.0,"sent":3,"wait_until":1800014665.0},{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"pictured":true,"page":2,"message":"170","posted_at":1800014664.0,"revision":6,"turn":4,"shown_at":1800014664.0,"sent":3,"wait_until":1800014664.0}],"seats":[{"person":"west:0","name":"🎓🐼","place":"west:0/dm","told":1,"accountable":true},{"person":"west:1","name":"🎓🐳","place":"west:1/dm","told":1,"accountable":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[4,5],[3,5]]],"begun_at":1800014650.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,1,3,4,4],[1,2,4,6,6]],"found":0,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"ede25014200e87b60cbe0f86939837e5d8857542cf0080e542db84b405a4131b","balances":[699,699],"ratings":{"1":[895,1016],"0":[1105,984]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":3,"face":5,"sole":false},"short":3}}},"night":{"tally":{"west:0":{"name":"🎓🐼","wins":1,"chips":-1},"west:1":{"name":"🎓🐳","wins":1,"chips":-1}},"rematch":"e94dfa2837f6ac97"},"page":2,"revision":6,"turn":4,"turn_at":1800014660.0,"page_turn":3}','{"secret":"7eJQFCAOh7YMvg+Gk5g35diFdULPAIDlQtuEtAWkExs=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800014784.0);
INSERT INTO "tables" VALUES('4aa2519f3fb97d2c',6,'closed',1800014662.0,1800014666.0,NULL,NULL,'{"id":"4aa2519f3fb97d2c","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"3c1dc27d2e119e945d071f242df78c42be03682b7cd3edd3deb4209cfb4b593e","touched":1800014666.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800014666.0}','{"secret":"K4tA/IIhatHP8FpZfz1E1MJmEgVhKPLOCU/ncq0twNQ=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800014666.0);
INSERT INTO "tables" VALUES('28e5ed471dbc2229',10,'closed',1800014704.0,1800018765.0,NULL,NULL,'{"id":"28e5ed471dbc2229","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"turn_seconds":60,"commission":3},"seal":"38aec6596ca30c175bd2a0fa368636aeb99b73ca9e0c85e44e5bd55e76af3c6c","touched":1800018765.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"233","posted_at":1800018707.0,"revision":1,"turn":1,"shown_at":1800018765.0,"reposts":1,"reposted":1,"sent":2}],"seats":[{"person":"west:3","name":"West3","place":"west:chat0","gone":true}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{"tally":{"west:3":{"name":"West3","wins":1,"chips":25},"east:3":{"name":"East3","wins":0,"chips":-25}},"rematch":"58965f182ebb7612"},"revision":1,"turn":1,"turn_at":1800018765.0}','{"secret":"ISwElv7MV5HB8FcJ9Q0WyIIUwH2gPNHIqns3PwMNkTQ=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018973.0);
INSERT INTO "tables" VALUES('6e59583440606213',7,'closed',1800014714.0,1800018765.0,NULL,NULL,'{"id":"6e59583440606213","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"turn_seconds":60,"commission":3},"seal":"e588f37347c42860fd5371982aecfb19cca6dd49203ee3b210e339e6cb6010ab","touched":1800018765.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","message":"232","posted_at":1800018707.0,"revision":1,"turn":1,"shown_at":1800018765.0,"reposts":1,"reposted":1,"sent":1}],"seats":[{"person":"east:1","name":"East1","place":"east:chat1"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{"rematch":"26ac090afeff5b1a"},"revision":1,"turn":1,"turn_at":1800018765.0}','{"secret":"x9ehR/avIt4PVrzlD03QAeN3SCPfCkl9fGPgVSHhcjg=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018845.0);
INSERT INTO "tables" VALUES('e94dfa2837f6ac97',24,'over',1800014784.0,1800018775.0,NULL,NULL,'{"id":"e94dfa2837f6ac97","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"6b9a65bf24ed4a6b65b5dd3674ffb99cbd2e901b0a00b6bf283aa408f630483f","touched":1800018775.0,"kind":"strangers","showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":2,"message":"255","posted_at":1800018780.0,"revision":6,"turn":4,"shown_at":1800018780.0,"sent":3,"wait_until":1800018779.0},{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"pictured":true,"page":2,"message":"253","posted_at":1800018779.0,"revision":6,"turn":4,"shown_at":1800018779.0,"reposts":1,"reposted":1,"sent":4,"wait_until":1800018779.0}],"seats":[{"person":"west:0","name":"🎓🐼","place":"west:0/dm","told":1,"accountable":true},{"person":"west:1","name":"🎓🐳","place":"west:1/dm","missed":1,"missed_since":1800018707.0,"told":1,"accountable":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[1,6],[3,6]]],"begun_at":1800014784.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":true},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,3,4,4,5],[3,4,5,5,6]],"found":0,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"5c5b6a7e2b1df4fe5edca8a75ddf11e3822d2b4d471bffa2234a9982cd75f926","balances":[748,649],"ratings":{"0":[984,1084],"1":[1016,916]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":0,"false_bids":0,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":null}},"night":{"tally":{"west:0":{"name":"🎓🐼","wins":2,"chips":48},"west:1":{"name":"🎓🐳","wins":1,"chips":-51}},"offer":{"person":"west:1","until":1800019217.0}},"page":2,"revision":6,"turn":4,"turn_at":1800018775.0,"page_turn":3}','{"secret":"XFtqfisd9P5e3KinXd8R44ItK01HG/+iI0qZgs11+SY=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800018917.0);
INSERT INTO "tables" VALUES('26ac090afeff5b1a',16,'over',1800018845.0,1800019015.0,NULL,NULL,'{"id":"26ac090afeff5b1a","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"turn_seconds":60,"commission":3},"seal":"64340aa30119a95707f75a418d1bd790d8cdcbc06b8f2a9a0ebb62b656681432","touched":1800019015.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"399","posted_at":1800019019.0,"revision":7,"turn":4,"shown_at":1800019019.0,"sent":4,"wait_until":1800019019.0}],"seats":[{"person":"east:1","name":"East1","place":"east:chat1","told":1,"accountable":true},{"person":"east:2","name":"East2","place":"east:chat1","told":1}],"lobby":{},"play":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,0],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[1,1,3,4,4],[1,1,2,2,6]]],"begun_at":1800018969.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"claim","hand":"pair"},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,1,2,3,6],[]],"found":1,"loser":1},"left":[1,0]}},"result":{"reason":"won","secret":"f03a9e0439dc161c353ab0059b2fd6550a70776c29a4902462ee6a4cce7117fc","balances":[1316,925],"ratings":{"0":[1256,1311],"1":[821,763]},"facts":{"habits":[{"bids":1,"false_bids":0,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":0}],"history":[[1,1],[1,0]],"bluff":null,"call":null}},"night":{"tally":{"east:1":{"name":"East1","wins":1,"chips":25},"east:2":{"name":"East2","wins":0,"chips":-25}},"rematch":"48441ad751c4e3f3"},"page":2,"revision":7,"turn":4,"turn_at":1800019015.0,"page_turn":3}','{"secret":"8DqeBDncFhw1OrAFmy/WVQpwd2wppJAkYu5qTM5xF/w=","cups":[[],[]],"drawn":15,"picked":[],"handed":[],"code":"zp48d2999rrg","code_until":1800019567.0}',2,1800019019.0);
INSERT INTO "tables" VALUES('2c2f04368f123e7a',27,'over',1800018915.0,1800018983.0,NULL,NULL,'{"id":"2c2f04368f123e7a","setup":{"rules":{"game":"classic","dice":2,"raise":"quantity","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3},"seal":"293bdacf7554be10bab827561999470b9db2e03b61f847c061175434da9f82a3","touched":1800018983.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":4,"message":"396","posted_at":1800019019.0,"revision":12,"turn":9,"shown_at":1800019019.0,"reposts":1,"reposted":1,"sent":7,"wait_until":1800019019.0}],"seats":[{"person":"east:2","name":"East2","place":"east:chat0","told":2,"accountable":true},{"person":"east:1","name":"East1","place":"east:chat0","told":3,"accountable":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":2,"raise":"quantity","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1],"opener":0,"turn":null,"round":4,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[5,5],[2,5]]],"begun_at":1800018925.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":2,"raise":"quantity","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"sum","total":9},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2],[2]],"found":4,"loser":0},"left":[0,1]}},"result":{"reason":"won","secret":"1000e00f905e30d5c578efd40bc6b1dc084bd433851136ad27b7bc917896e061","ratings":{"1":[1186,1256],"0":[895,821]},"facts":{"habits":[{"bids":3,"false_bids":2,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":3,"right_calls":2}],"history":[[2,2],[2,1],[1,1],[0,1]],"bluff":{"seat":1,"round":2,"bid":{"type":"bid","quantity":2,"face":4,"sole":false},"short":1},"call":{"seat":1,"round":2,"bid":{"type":"bid","quantity":2,"face":6,"sole":false},"short":2}}},"night":{"tally":{"east:1":{"name":"East1","wins":2,"chips":291},"east:0":{"name":"East0","wins":0,"chips":-300},"east:2":{"name":"East2","wins":0,"chips":0}}},"page":4,"revision":12,"turn":9,"turn_at":1800018983.0,"page_turn":8}','{"secret":"EADgD5BeMNXFeO/UC8ax3AhL1DOFETatJ7e8kXiW4GE=","cups":[[],[]],"drawn":13,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800019019.0);
INSERT INTO "tables" VALUES('58965f182ebb7612',20,'playing',1800018915.0,NULL,1800019036.0,NULL,'{"id":"58965f182ebb7612","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3},"seal":"5d688596cfb51eba01f63e9f0b166b1e2c4a2242507074e6a18a811ca24c2f8d","touched":1800019017.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","page":2,"message":"410","posted_at":1800019021.0,"revision":11,"turn":3,"shown_at":1800019021.0,"sent":3,"wait_until":1800019021.0}],"seats":[{"person":"west:1","name":"West1","place":"west:chat0","told":2,"accountable":true},{"person":"west:0","name":"West0","place":"west:chat0","told":2,"accountable":true},{"person":"west:2","name":"West2","place":"west:chat0","told":2,"accountable":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,1,2],"opener":1,"turn":1,"round":2,"calls":[],"out":[],"ones_off":false,"palifico":true,"had_palifico":[1]},"opening":[[[4,6],[5,6],[1,1]]],"begun_at":1800018983.0,"throw":2,"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,2],"opener":1,"turn":2,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":6,"face":4,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[5,6],[3,5],[1,2]],"found":1,"loser":1},"left":[2,1,2]},"votes":{"stop":["west:2"]}},"result":{},"night":{"tally":{"west:3":{"name":"West3","wins":1,"chips":25},"east:3":{"name":"East3","wins":0,"chips":-25}}},"page":2,"revision":11,"turn":3,"turn_at":1800019017.0,"page_turn":3}','{"secret":"Sb5PB1SiMeyC4t0P/FrqE2IOP8/9W0oZNtq6fnUh7Zg=","cups":[[1,3],[4],[3,3]],"drawn":17,"picked":[],"handed":[],"code":"hvkhxba4evrs","code_until":1800019579.0}',2,1800019021.0);
INSERT INTO "tables" VALUES('c4f99b75be2855e9',12,'lobby',1800018917.0,NULL,1800019497.0,NULL,'{"id":"c4f99b75be2855e9","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"turn_seconds":60,"commission":3},"seal":"3f1180ce845d5c86d87038a5d42b90cff3b8604a1cb370970f86d1ca1d207d67","touched":1800019017.0,"kind":"linked","showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","message":"285","posted_at":1800018917.0,"revision":9,"turn":0,"shown_at":1800018917.0,"sent":1},{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"397","posted_at":1800019019.0,"revision":9,"turn":0,"shown_at":1800019019.0,"sent":1}],"seats":[{"person":"west:1","name":"West1","place":"west:chat1"},{"person":"west:3","name":"West3","place":"west:chat1"}],"lobby":{},"play":{},"result":{},"night":{"tally":{"west:0":{"name":"West0","wins":0,"chips":-300},"west:1":{"name":"West1","wins":0,"chips":-300},"west:2":{"name":"West2","wins":1,"chips":582}}},"revision":9}','{"secret":"Rcoms2koFRtUIEb4FExbR4uFTdgDAOAVCoJ1V8TnJdY=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":1800019583.0}',2,1800019019.0);
INSERT INTO "tables" VALUES('6c808a60faf54b87',12,'playing',1800018971.0,NULL,1800019036.0,NULL,'{"id":"6c808a60faf54b87","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"17aefd0e3155cce8759ee3fdaf652062753a5bf706eae2e157b1a35bc95abf98","touched":1800019017.0,"kind":"strangers","showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"page":1,"message":"408","posted_at":1800019021.0,"revision":3,"turn":1,"shown_at":1800019021.0,"reposts":1,"reposted":1,"sent":3,"wait_until":1800019021.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"page":1,"message":"409","posted_at":1800019021.0,"revision":3,"turn":1,"shown_at":1800019021.0,"reposts":1,"reposted":1,"sent":3,"wait_until":1800019021.0}],"seats":[{"person":"east:1","name":"👑🐧","place":"east:1/dm","told":1,"accountable":true},{"person":"west:2","name":"🎀🦈","place":"west:2/dm","told":1,"accountable":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[5,5],[3,3]]],"begun_at":1800019017.0,"rated":true,"throw":1},"result":{},"night":{},"page":1,"revision":3,"turn":1,"turn_at":1800019017.0,"page_turn":1}','{"secret":"sgJA9E1OassofpLaa3yXzPhTBBsvs+79EOVxaI83Lfc=","cups":[[1,2,3,5,6],[1,4,4,4,5]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800019021.0);
INSERT INTO "tables" VALUES('56baf0a0b603aa98',7,'closed',1800018977.0,1800019017.0,NULL,NULL,'{"id":"56baf0a0b603aa98","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"69b62ee19184f6bc8d5612b3aa2ee36344ab33a64b9dca6ffbed397c487ee9c2","touched":1800019017.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800019017.0}','{"secret":"PRTkG72qt2J9Tx7F3gGIzVpMwtrWLFiXMEG9j6DKAOw=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800019017.0);
INSERT INTO "tables" VALUES('48441ad751c4e3f3',4,'playing',1800019017.0,NULL,1800019023.0,NULL,'{"id":"48441ad751c4e3f3","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"e5caddce2cee232fcae9b904e0217e7ccb14feb33ba85edd0a2d38b7ca241efd","touched":1800019019.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","page":1,"posted_at":1800019019.0,"turn":0,"shown_at":1800019019.0,"sent":1,"wait_until":1800019023.0}],"seats":[{"person":"east:2","name":"East2","place":"east:chat1"},{"person":"east:1","name":"East1","place":"east:chat1"}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[1,2],[2,2]]],"begun_at":1800019019.0,"rated":true,"throw":1},"result":{},"night":{"tally":{"east:1":{"name":"East1","wins":1,"chips":25},"east:2":{"name":"East2","wins":0,"chips":-25}}},"page":1,"revision":2,"turn":1,"turn_at":1800019019.0,"page_turn":1}','{"secret":"Nbj5KfDjHtEQZGDewr7873aYhNjO70TVLCN1o1uXG88=","cups":[[1,1,1,1,5],[1,2,3,5,5]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800019019.0);
INSERT INTO "tables" VALUES('114bd46ef409e4e6',2,'lobby',1800019019.0,NULL,0.0,'opponent','{"id":"114bd46ef409e4e6","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3},"seal":"9cc208e2872587109db2bceec4c052ff581e5c83979201afb50aa9ce9b98dd10","touched":1800019019.0,"kind":"strangers","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800019049.0,"refused_at":1800019019.0}],"seats":[{"person":"west:3","name":"🎈🐼","place":"west:3/dm"}],"lobby":{},"play":{},"result":{},"night":{},"revision":1}','{"secret":"u1JzV4FQP0RYt8pl6hh8vjBB3XtvN43FWoFwu9JESBQ=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}',2,1800019019.0);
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
