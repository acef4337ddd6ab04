BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-10000,10);
INSERT INTO "accounts" VALUES('east:2',935,3);
INSERT INTO "accounts" VALUES('east:3',1034,4);
INSERT INTO "accounts" VALUES('east:1',1132,8);
INSERT INTO "accounts" VALUES('west:3',1097,3);
INSERT INTO "accounts" VALUES('pot:ba7b3f5226a23fbc',0,4);
INSERT INTO "accounts" VALUES('west:2',884,6);
INSERT INTO "accounts" VALUES('east:4',983,8);
INSERT INTO "accounts" VALUES('pot:9ff1f7e9f4ffd298',0,4);
INSERT INTO "accounts" VALUES('pot:f797cc27ba2d4671',0,4);
INSERT INTO "accounts" VALUES('house',11,9);
INSERT INTO "accounts" VALUES('east:0',885,4);
INSERT INTO "accounts" VALUES('pot:571bcb71c1a91367',0,4);
INSERT INTO "accounts" VALUES('west:0',885,4);
INSERT INTO "accounts" VALUES('pot:e2967ef79b0da10a',0,4);
INSERT INTO "accounts" VALUES('west:1',934,6);
INSERT INTO "accounts" VALUES('pot:5d55a5b0b23e6994',0,4);
INSERT INTO "accounts" VALUES('pot:b98147b7df1845a4',75,5);
INSERT INTO "accounts" VALUES('pot:68d3c538b40d8114',0,4);
INSERT INTO "accounts" VALUES('west:4',985,2);
INSERT INTO "accounts" VALUES('pot:bc63a0944dd5ec06',0,4);
INSERT INTO "accounts" VALUES('pot:376475b25dce3a73',0,4);
INSERT INTO "accounts" VALUES('pot:e7f309b3510bc234',60,4);
INSERT INTO "accounts" VALUES('pot:3a489d5543aa1dee',100,2);
CREATE TABLE achievements (person TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (person, name));
INSERT INTO "achievements" VALUES('east:3','first-win');
INSERT INTO "achievements" VALUES('east:1','first-win');
INSERT INTO "achievements" VALUES('west:3','first-win');
INSERT INTO "achievements" VALUES('east:4','first-win');
INSERT INTO "achievements" VALUES('west:1','bluff');
INSERT INTO "achievements" VALUES('west:1','first-win');
INSERT INTO "achievements" VALUES('west:2','first-win');
INSERT INTO "achievements" VALUES('east:0','first-win');
INSERT INTO "achievements" VALUES('east:2','bluff');
CREATE TABLE blocked (hash TEXT PRIMARY KEY, name TEXT, at DOUBLE PRECISION NOT NULL);
CREATE TABLE endings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        page INTEGER NOT NULL,
        ending TEXT NOT NULL,
        PRIMARY KEY (table_id, page)
    );
INSERT INTO "endings" VALUES('ba7b3f5226a23fbc',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":6,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,3,6],[2,2,2,3,4]],"found":2,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('9ff1f7e9f4ffd298',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,4,4,6],[1,2,5,5,6]],"found":1,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('f797cc27ba2d4671',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":6,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":9,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5,5,6,6,6],[2,3,6,6,6]],"found":6,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('571bcb71c1a91367',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,4,4,5,6],[3,4,5,6,6]],"found":2,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('e2967ef79b0da10a',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,4,5,6],[2,4,4,6,6]],"found":3,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('5d55a5b0b23e6994',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":7,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":8,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":10,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":10,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,4,6,6],[1,3,5,5,6]],"found":3,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('6bd8f7c49356d3fa',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1,1],"opener":2,"turn":0,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":2,"face":4,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":4,"move":{"type":"bid","quantity":5,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[1],[5],[6],[2]],"found":0,"loser":4},"left":[1,1,1,1,0]}');
INSERT INTO "endings" VALUES('6bd8f7c49356d3fa',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1,0],"opener":0,"turn":2,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[4],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[5],[5],[2],[]],"found":0,"loser":1},"left":[1,0,1,1,0]}');
INSERT INTO "endings" VALUES('68d3c538b40d8114',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":7,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,2,3,3],[1,2,2,2,5]],"found":4,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('6bd8f7c49356d3fa',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,1,1,0],"opener":2,"turn":0,"round":3,"calls":[{"seat":2,"move":{"type":"bid","quantity":1,"face":1,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[4,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5],[],[3],[3],[]],"found":0,"loser":3},"left":[1,0,1,0,0]}');
INSERT INTO "endings" VALUES('608fa04e25b3a4fe',1,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5,5,5,5,5,5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":17,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0,0,0,0,0,0,0],"level":[]},"reveal":{"cups":[[3,4,4,5,5],[2,3,3,4,6],[1,2,3,3,3],[2,2,3,4,6],[1,1,2,2,3],[2,4,5,6,6],[2,3,3,3,5],[1,1,4,6,6]],"found":13,"loser":0},"left":[5,5,5,5,5,5,5,5]}');
INSERT INTO "endings" VALUES('bc63a0944dd5ec06',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,6,6],[1,2,3,3,6]],"found":0,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('6bd8f7c49356d3fa',4,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,1,0,0],"opener":0,"turn":2,"round":4,"calls":[{"seat":0,"move":{"type":"sum","total":10},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[4,1,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5],[],[1],[],[]],"found":6,"loser":0},"left":[0,0,1,0,0]}');
INSERT INTO "endings" VALUES('07f6af7690972355',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1,1],"opener":4,"turn":4,"round":1,"calls":[{"seat":1,"move":{"type":"leave","seat":1},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":null,"left":[1,0,1,1,1]}');
INSERT INTO "endings" VALUES('07f6af7690972355',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,1,1,1],"opener":4,"turn":0,"round":1,"calls":[{"seat":4,"move":{"type":"bid","quantity":2,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[],[3],[5],[3]],"found":1,"loser":4},"left":[1,0,1,1,0]}');
INSERT INTO "endings" VALUES('608fa04e25b3a4fe',2,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5,5,5,5,5,5,5],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":16,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[1,0,0,0,0,0,0,0],"level":[]},"reveal":{"cups":[[1,2,3,5,6],[3,4,4,4,4],[1,3,3,5,5],[1,1,2,5,5],[2,3,4,4,6],[3,5,5,5,6],[2,2,4,4,4],[1,2,5,6,6]],"found":10,"loser":0},"left":[5,5,5,5,5,5,5,5]}');
INSERT INTO "endings" VALUES('07f6af7690972355',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,1,1,0],"opener":0,"turn":2,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[1,4],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[],[3],[6],[]],"found":0,"loser":0},"left":[0,0,1,1,0]}');
INSERT INTO "endings" VALUES('376475b25dce3a73',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,4,5,6,6],[3,3,3,4,5]],"found":0,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('b7e5c78b11ea856c',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":1,"turn":3,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":1,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[2],[6],[1]],"found":0,"loser":2},"left":[1,1,0,1]}');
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
INSERT INTO "houses" VALUES('east:chat0','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('east:chat1','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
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
INSERT INTO "ledger" VALUES('bank',1,1800014400.0,'welcome',NULL,-1000,-1000);
INSERT INTO "ledger" VALUES('east:2',1,1800014400.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',2,1800014400.0,'welcome',NULL,-1000,-2000);
INSERT INTO "ledger" VALUES('east:3',1,1800014400.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',3,1800014400.0,'welcome',NULL,-1000,-3000);
INSERT INTO "ledger" VALUES('east:1',1,1800014400.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',4,1800014404.0,'welcome',NULL,-1000,-4000);
INSERT INTO "ledger" VALUES('west:3',1,1800014404.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:3',2,1800014406.0,'stake','ba7b3f5226a23fbc',-50,950);
INSERT INTO "ledger" VALUES('pot:ba7b3f5226a23fbc',1,1800014406.0,'stake','ba7b3f5226a23fbc',50,50);
INSERT INTO "ledger" VALUES('east:2',2,1800014406.0,'stake','ba7b3f5226a23fbc',-50,950);
INSERT INTO "ledger" VALUES('pot:ba7b3f5226a23fbc',2,1800014406.0,'stake','ba7b3f5226a23fbc',50,100);
INSERT INTO "ledger" VALUES('bank',5,1800014408.0,'welcome',NULL,-1000,-5000);
INSERT INTO "ledger" VALUES('west:2',1,1800014408.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',6,1800014408.0,'welcome',NULL,-1000,-6000);
INSERT INTO "ledger" VALUES('east:4',1,1800014408.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:1',2,1800014408.0,'stake','9ff1f7e9f4ffd298',-50,950);
INSERT INTO "ledger" VALUES('pot:9ff1f7e9f4ffd298',1,1800014408.0,'stake','9ff1f7e9f4ffd298',50,50);
INSERT INTO "ledger" VALUES('east:4',2,1800014408.0,'stake','9ff1f7e9f4ffd298',-50,950);
INSERT INTO "ledger" VALUES('pot:9ff1f7e9f4ffd298',2,1800014408.0,'stake','9ff1f7e9f4ffd298',50,100);
INSERT INTO "ledger" VALUES('west:2',2,1800014480.0,'stake','f797cc27ba2d4671',-100,900);
INSERT INTO "ledger" VALUES('pot:f797cc27ba2d4671',1,1800014480.0,'stake','f797cc27ba2d4671',100,100);
INSERT INTO "ledger" VALUES('west:3',2,1800014480.0,'stake','f797cc27ba2d4671',-100,900);
INSERT INTO "ledger" VALUES('pot:f797cc27ba2d4671',2,1800014480.0,'stake','f797cc27ba2d4671',100,200);
INSERT INTO "ledger" VALUES('pot:ba7b3f5226a23fbc',3,1800014480.0,'won','ba7b3f5226a23fbc',-99,1);
INSERT INTO "ledger" VALUES('east:3',3,1800014480.0,'won','ba7b3f5226a23fbc',99,1049);
INSERT INTO "ledger" VALUES('pot:ba7b3f5226a23fbc',4,1800014480.0,'commission','ba7b3f5226a23fbc',-1,0);
INSERT INTO "ledger" VALUES('house',1,1800014480.0,'commission','ba7b3f5226a23fbc',1,1);
INSERT INTO "ledger" VALUES('pot:9ff1f7e9f4ffd298',3,1800014480.0,'won','9ff1f7e9f4ffd298',-99,1);
INSERT INTO "ledger" VALUES('east:1',3,1800014480.0,'won','9ff1f7e9f4ffd298',99,1049);
INSERT INTO "ledger" VALUES('pot:9ff1f7e9f4ffd298',4,1800014480.0,'commission','9ff1f7e9f4ffd298',-1,0);
INSERT INTO "ledger" VALUES('house',2,1800014480.0,'commission','9ff1f7e9f4ffd298',1,2);
INSERT INTO "ledger" VALUES('bank',7,1800014488.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('east:0',1,1800014488.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:1',4,1800014492.0,'stake','571bcb71c1a91367',-50,999);
INSERT INTO "ledger" VALUES('pot:571bcb71c1a91367',1,1800014492.0,'stake','571bcb71c1a91367',50,50);
INSERT INTO "ledger" VALUES('east:0',2,1800014492.0,'stake','571bcb71c1a91367',-50,950);
INSERT INTO "ledger" VALUES('pot:571bcb71c1a91367',2,1800014492.0,'stake','571bcb71c1a91367',50,100);
INSERT INTO "ledger" VALUES('pot:f797cc27ba2d4671',3,1800014564.0,'won','f797cc27ba2d4671',-197,3);
INSERT INTO "ledger" VALUES('west:3',3,1800014564.0,'won','f797cc27ba2d4671',197,1097);
INSERT INTO "ledger" VALUES('pot:f797cc27ba2d4671',4,1800014564.0,'commission','f797cc27ba2d4671',-3,0);
INSERT INTO "ledger" VALUES('house',3,1800014564.0,'commission','f797cc27ba2d4671',3,5);
INSERT INTO "ledger" VALUES('pot:571bcb71c1a91367',3,1800014640.0,'won','571bcb71c1a91367',-99,1);
INSERT INTO "ledger" VALUES('east:1',5,1800014640.0,'won','571bcb71c1a91367',99,1098);
INSERT INTO "ledger" VALUES('pot:571bcb71c1a91367',4,1800014640.0,'commission','571bcb71c1a91367',-1,0);
INSERT INTO "ledger" VALUES('house',4,1800014640.0,'commission','571bcb71c1a91367',1,6);
INSERT INTO "ledger" VALUES('bank',8,1800014644.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('west:0',1,1800014644.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:4',3,1800014650.0,'stake','e2967ef79b0da10a',-50,900);
INSERT INTO "ledger" VALUES('pot:e2967ef79b0da10a',1,1800014650.0,'stake','e2967ef79b0da10a',50,50);
INSERT INTO "ledger" VALUES('west:0',2,1800014650.0,'stake','e2967ef79b0da10a',-50,950);
INSERT INTO "ledger" VALUES('pot:e2967ef79b0da10a',2,1800014650.0,'stake','e2967ef79b0da10a',50,100);
INSERT INTO "ledger" VALUES('bank',9,1800014650.0,'welcome',NULL,-1000,-9000);
INSERT INTO "ledger" VALUES('west:1',1,1800014650.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:1',2,1800014660.0,'stake','5d55a5b0b23e6994',-50,950);
INSERT INTO "ledger" VALUES('pot:5d55a5b0b23e6994',1,1800014660.0,'stake','5d55a5b0b23e6994',50,50);
INSERT INTO "ledger" VALUES('west:2',3,1800014660.0,'stake','5d55a5b0b23e6994',-50,850);
INSERT INTO "ledger" VALUES('pot:5d55a5b0b23e6994',2,1800014660.0,'stake','5d55a5b0b23e6994',50,100);
INSERT INTO "ledger" VALUES('pot:e2967ef79b0da10a',3,1800014666.0,'won','e2967ef79b0da10a',-99,1);
INSERT INTO "ledger" VALUES('east:4',4,1800014666.0,'won','e2967ef79b0da10a',99,999);
INSERT INTO "ledger" VALUES('pot:e2967ef79b0da10a',4,1800014666.0,'commission','e2967ef79b0da10a',-1,0);
INSERT INTO "ledger" VALUES('house',5,1800014666.0,'commission','e2967ef79b0da10a',1,7);
INSERT INTO "ledger" VALUES('east:3',4,1800014676.0,'stake','b98147b7df1845a4',-15,1034);
INSERT INTO "ledger" VALUES('pot:b98147b7df1845a4',1,1800014676.0,'stake','b98147b7df1845a4',15,15);
INSERT INTO "ledger" VALUES('east:1',6,1800014676.0,'stake','b98147b7df1845a4',-15,1083);
INSERT INTO "ledger" VALUES('pot:b98147b7df1845a4',2,1800014676.0,'stake','b98147b7df1845a4',15,30);
INSERT INTO "ledger" VALUES('east:0',3,1800014676.0,'stake','b98147b7df1845a4',-15,935);
INSERT INTO "ledger" VALUES('pot:b98147b7df1845a4',3,1800014676.0,'stake','b98147b7df1845a4',15,45);
INSERT INTO "ledger" VALUES('east:2',3,1800014676.0,'stake','b98147b7df1845a4',-15,935);
INSERT INTO "ledger" VALUES('pot:b98147b7df1845a4',4,1800014676.0,'stake','b98147b7df1845a4',15,60);
INSERT INTO "ledger" VALUES('east:4',5,1800014676.0,'stake','b98147b7df1845a4',-15,984);
INSERT INTO "ledger" VALUES('pot:b98147b7df1845a4',5,1800014676.0,'stake','b98147b7df1845a4',15,75);
INSERT INTO "ledger" VALUES('east:4',6,1800014680.0,'stake','68d3c538b40d8114',-50,934);
INSERT INTO "ledger" VALUES('pot:68d3c538b40d8114',1,1800014680.0,'stake','68d3c538b40d8114',50,50);
INSERT INTO "ledger" VALUES('west:0',3,1800014680.0,'stake','68d3c538b40d8114',-50,900);
INSERT INTO "ledger" VALUES('pot:68d3c538b40d8114',2,1800014680.0,'stake','68d3c538b40d8114',50,100);
INSERT INTO "ledger" VALUES('pot:5d55a5b0b23e6994',3,1800014682.0,'won','5d55a5b0b23e6994',-99,1);
INSERT INTO "ledger" VALUES('west:1',3,1800014682.0,'won','5d55a5b0b23e6994',99,1049);
INSERT INTO "ledger" VALUES('pot:5d55a5b0b23e6994',4,1800014682.0,'commission','5d55a5b0b23e6994',-1,0);
INSERT INTO "ledger" VALUES('house',6,1800014682.0,'commission','5d55a5b0b23e6994',1,8);
INSERT INTO "ledger" VALUES('bank',10,1800014890.0,'welcome',NULL,-1000,-10000);
INSERT INTO "ledger" VALUES('west:4',1,1800014890.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:68d3c538b40d8114',3,1800014894.0,'won','68d3c538b40d8114',-99,1);
INSERT INTO "ledger" VALUES('east:4',7,1800014894.0,'won','68d3c538b40d8114',99,1033);
INSERT INTO "ledger" VALUES('pot:68d3c538b40d8114',4,1800014894.0,'commission','68d3c538b40d8114',-1,0);
INSERT INTO "ledger" VALUES('house',7,1800014894.0,'commission','68d3c538b40d8114',1,9);
INSERT INTO "ledger" VALUES('west:1',4,1800014896.0,'stake','bc63a0944dd5ec06',-50,999);
INSERT INTO "ledger" VALUES('pot:bc63a0944dd5ec06',1,1800014896.0,'stake','bc63a0944dd5ec06',50,50);
INSERT INTO "ledger" VALUES('west:2',4,1800014896.0,'stake','bc63a0944dd5ec06',-50,800);
INSERT INTO "ledger" VALUES('pot:bc63a0944dd5ec06',2,1800014896.0,'stake','bc63a0944dd5ec06',50,100);
INSERT INTO "ledger" VALUES('pot:bc63a0944dd5ec06',3,1800014904.0,'won','bc63a0944dd5ec06',-99,1);
INSERT INTO "ledger" VALUES('west:2',5,1800014904.0,'won','bc63a0944dd5ec06',99,899);
INSERT INTO "ledger" VALUES('pot:bc63a0944dd5ec06',4,1800014904.0,'commission','bc63a0944dd5ec06',-1,0);
INSERT INTO "ledger" VALUES('house',8,1800014904.0,'commission','bc63a0944dd5ec06',1,10);
INSERT INTO "ledger" VALUES('east:1',7,1800014910.0,'stake','376475b25dce3a73',-50,1033);
INSERT INTO "ledger" VALUES('pot:376475b25dce3a73',1,1800014910.0,'stake','376475b25dce3a73',50,50);
INSERT INTO "ledger" VALUES('east:0',4,1800014910.0,'stake','376475b25dce3a73',-50,885);
INSERT INTO "ledger" VALUES('pot:376475b25dce3a73',2,1800014910.0,'stake','376475b25dce3a73',50,100);
INSERT INTO "ledger" VALUES('west:1',5,1800014920.0,'stake','e7f309b3510bc234',-15,984);
INSERT INTO "ledger" VALUES('pot:e7f309b3510bc234',1,1800014920.0,'stake','e7f309b3510bc234',15,15);
INSERT INTO "ledger" VALUES('west:4',2,1800014920.0,'stake','e7f309b3510bc234',-15,985);
INSERT INTO "ledger" VALUES('pot:e7f309b3510bc234',2,1800014920.0,'stake','e7f309b3510bc234',15,30);
INSERT INTO "ledger" VALUES('west:0',4,1800014920.0,'stake','e7f309b3510bc234',-15,885);
INSERT INTO "ledger" VALUES('pot:e7f309b3510bc234',3,1800014920.0,'stake','e7f309b3510bc234',15,45);
INSERT INTO "ledger" VALUES('west:2',6,1800014920.0,'stake','e7f309b3510bc234',-15,884);
INSERT INTO "ledger" VALUES('pot:e7f309b3510bc234',4,1800014920.0,'stake','e7f309b3510bc234',15,60);
INSERT INTO "ledger" VALUES('pot:376475b25dce3a73',3,1800014930.0,'won','376475b25dce3a73',-99,1);
INSERT INTO "ledger" VALUES('east:1',8,1800014930.0,'won','376475b25dce3a73',99,1132);
INSERT INTO "ledger" VALUES('pot:376475b25dce3a73',4,1800014930.0,'commission','376475b25dce3a73',-1,0);
INSERT INTO "ledger" VALUES('house',9,1800014930.0,'commission','376475b25dce3a73',1,11);
INSERT INTO "ledger" VALUES('east:4',8,1800014934.0,'stake','3a489d5543aa1dee',-50,983);
INSERT INTO "ledger" VALUES('pot:3a489d5543aa1dee',1,1800014934.0,'stake','3a489d5543aa1dee',50,50);
INSERT INTO "ledger" VALUES('west:1',6,1800014934.0,'stake','3a489d5543aa1dee',-50,934);
INSERT INTO "ledger" VALUES('pot:3a489d5543aa1dee',2,1800014934.0,'stake','3a489d5543aa1dee',50,100);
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
INSERT INTO "moves" VALUES('ba7b3f5226a23fbc',1,'6x6');
INSERT INTO "moves" VALUES('9ff1f7e9f4ffd298',1,'2x1');
INSERT INTO "moves" VALUES('ba7b3f5226a23fbc',2,'liar');
INSERT INTO "moves" VALUES('9ff1f7e9f4ffd298',2,'liar');
INSERT INTO "moves" VALUES('f797cc27ba2d4671',1,'6x6');
INSERT INTO "moves" VALUES('571bcb71c1a91367',1,'2x4');
INSERT INTO "moves" VALUES('f797cc27ba2d4671',2,'9x6');
INSERT INTO "moves" VALUES('f797cc27ba2d4671',3,'liar');
INSERT INTO "moves" VALUES('571bcb71c1a91367',2,'4x3');
INSERT INTO "moves" VALUES('571bcb71c1a91367',3,'liar');
INSERT INTO "moves" VALUES('e2967ef79b0da10a',1,'4x2');
INSERT INTO "moves" VALUES('5d55a5b0b23e6994',1,'2x1');
INSERT INTO "moves" VALUES('e2967ef79b0da10a',2,'liar');
INSERT INTO "moves" VALUES('5d55a5b0b23e6994',2,'7x4');
INSERT INTO "moves" VALUES('5d55a5b0b23e6994',3,'8x6');
INSERT INTO "moves" VALUES('5d55a5b0b23e6994',4,'10x4');
INSERT INTO "moves" VALUES('6bd8f7c49356d3fa',1,'2x4');
INSERT INTO "moves" VALUES('5d55a5b0b23e6994',5,'10x6');
INSERT INTO "moves" VALUES('6bd8f7c49356d3fa',2,'4x3');
INSERT INTO "moves" VALUES('5d55a5b0b23e6994',6,'liar');
INSERT INTO "moves" VALUES('6bd8f7c49356d3fa',3,'5x4');
INSERT INTO "moves" VALUES('6bd8f7c49356d3fa',4,'liar');
INSERT INTO "moves" VALUES('6bd8f7c49356d3fa',5,'2x3');
INSERT INTO "moves" VALUES('6bd8f7c49356d3fa',6,'3x1');
INSERT INTO "moves" VALUES('68d3c538b40d8114',1,'6x2');
INSERT INTO "moves" VALUES('6bd8f7c49356d3fa',7,'liar');
INSERT INTO "moves" VALUES('68d3c538b40d8114',2,'7x2');
INSERT INTO "moves" VALUES('6bd8f7c49356d3fa',8,'1x1');
INSERT INTO "moves" VALUES('68d3c538b40d8114',3,'liar');
INSERT INTO "moves" VALUES('6bd8f7c49356d3fa',9,'3x6');
INSERT INTO "moves" VALUES('608fa04e25b3a4fe',3,'17x2');
INSERT INTO "moves" VALUES('6bd8f7c49356d3fa',10,'liar');
INSERT INTO "moves" VALUES('608fa04e25b3a4fe',4,'liar');
INSERT INTO "moves" VALUES('bc63a0944dd5ec06',1,'4x5');
INSERT INTO "moves" VALUES('6bd8f7c49356d3fa',11,'sum 10');
INSERT INTO "moves" VALUES('bc63a0944dd5ec06',2,'liar');
INSERT INTO "moves" VALUES('6bd8f7c49356d3fa',12,'liar');
INSERT INTO "moves" VALUES('07f6af7690972355',1,'leave 1');
INSERT INTO "moves" VALUES('07f6af7690972355',2,'2x2');
INSERT INTO "moves" VALUES('07f6af7690972355',3,'liar');
INSERT INTO "moves" VALUES('608fa04e25b3a4fe',5,'16x6');
INSERT INTO "moves" VALUES('608fa04e25b3a4fe',6,'liar');
INSERT INTO "moves" VALUES('376475b25dce3a73',1,'2x2');
INSERT INTO "moves" VALUES('b7e5c78b11ea856c',1,'4x1');
INSERT INTO "moves" VALUES('07f6af7690972355',4,'3x1');
INSERT INTO "moves" VALUES('b7e5c78b11ea856c',2,'4x3');
INSERT INTO "moves" VALUES('07f6af7690972355',5,'liar');
INSERT INTO "moves" VALUES('376475b25dce3a73',2,'liar');
INSERT INTO "moves" VALUES('b7e5c78b11ea856c',3,'liar');
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('trace key','66d9a8c736bd66283424d1c5cbdc843475bde06a796de90ab1c7bbc07294b55a');
INSERT INTO "notes" VALUES('house ban key','d6eaf468b5ee4f42b9de6f1f8aea649c3b8c1c62bc7d5f985e8a8a31cf5e885a');
INSERT INTO "notes" VALUES('last recovery','1800014938.0');
CREATE TABLE orders (id TEXT PRIMARY KEY, words TEXT, answer TEXT);
CREATE TABLE people (
        id TEXT PRIMARY KEY,
        dms INTEGER NOT NULL DEFAULT 1,
        dm TEXT,
        dm_refused_at DOUBLE PRECISION,
        language TEXT,
        forgetting INTEGER NOT NULL DEFAULT 0
    , name_expired DOUBLE PRECISION);
INSERT INTO "people" VALUES('east:2',1,'east:2/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:0',0,'east:0/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:3',1,NULL,1800014918.0,NULL,0,NULL);
INSERT INTO "people" VALUES('east:3',1,'east:3/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:4',1,'east:4/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:1',0,'east:1/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:4',1,'west:4/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:2',1,'west:2/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:1',1,'west:1/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:0',1,'west:0/dm',NULL,NULL,0,NULL);
CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        live INTEGER NOT NULL,
        active INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, address)
    );
INSERT INTO "places" VALUES('330697e206fa8a6d','east:2/dm',0,0,1800014482.0);
INSERT INTO "places" VALUES('ba7b3f5226a23fbc','east:chat0',0,0,1800014480.0);
INSERT INTO "places" VALUES('9ff1f7e9f4ffd298','east:chat1',0,0,1800014480.0);
INSERT INTO "places" VALUES('41af38ea11d4d37c','east:chat0',0,0,1800014488.0);
INSERT INTO "places" VALUES('2d62a3489822c5da','west:3/dm',0,0,1800014470.0);
INSERT INTO "places" VALUES('158e5dc5ce5c363c','east:3/dm',0,0,1800014560.0);
INSERT INTO "places" VALUES('0364bc96eb854259','west:3/dm',0,0,1800014562.0);
INSERT INTO "places" VALUES('f797cc27ba2d4671','west:chat1',0,0,1800014564.0);
INSERT INTO "places" VALUES('59fac04b822aa500','west:3/dm',0,0,1800014564.0);
INSERT INTO "places" VALUES('608fa04e25b3a4fe','west:chat0',1,1,NULL);
INSERT INTO "places" VALUES('608fa04e25b3a4fe','east:chat1',1,1,NULL);
INSERT INTO "places" VALUES('608fa04e25b3a4fe','west:chat1',1,1,NULL);
INSERT INTO "places" VALUES('608fa04e25b3a4fe','east:chat0',1,1,NULL);
INSERT INTO "places" VALUES('b98147b7df1845a4','east:chat0',0,1,NULL);
INSERT INTO "places" VALUES('856bfb989174b631','east:2/dm',1,1,NULL);
INSERT INTO "places" VALUES('e2967ef79b0da10a','west:0/dm',0,0,1800014666.0);
INSERT INTO "places" VALUES('e2967ef79b0da10a','east:4/dm',0,0,1800014666.0);
INSERT INTO "places" VALUES('571bcb71c1a91367','east:0/dm',0,0,1800014640.0);
INSERT INTO "places" VALUES('571bcb71c1a91367','east:1/dm',0,0,1800014640.0);
INSERT INTO "places" VALUES('5d55a5b0b23e6994','west:2/dm',0,0,1800014682.0);
INSERT INTO "places" VALUES('5d55a5b0b23e6994','west:1/dm',0,0,1800014682.0);
INSERT INTO "places" VALUES('bb3193994ef414eb','west:4/dm',1,1,NULL);
INSERT INTO "places" VALUES('c442d68cc7dc4dca','west:3/dm',0,0,1800014746.0);
INSERT INTO "places" VALUES('0f2bd4195440737f','east:3/dm',0,0,1800014888.0);
INSERT INTO "places" VALUES('b23b2c369d2cfb84','east:3/dm',1,1,NULL);
INSERT INTO "places" VALUES('08b41a4f03fd3658','west:3/dm',0,0,1800014894.0);
INSERT INTO "places" VALUES('68d3c538b40d8114','west:0/dm',0,0,1800014894.0);
INSERT INTO "places" VALUES('68d3c538b40d8114','east:4/dm',0,0,1800014894.0);
INSERT INTO "places" VALUES('9126f68de8081d4c','west:3/dm',1,1,NULL);
INSERT INTO "places" VALUES('ebaf7a3a29e5a9f6','west:3/dm',0,0,1800014902.0);
INSERT INTO "places" VALUES('07f6af7690972355','east:chat0/thread236',1,1,NULL);
INSERT INTO "places" VALUES('bc63a0944dd5ec06','west:2/dm',0,0,1800014904.0);
INSERT INTO "places" VALUES('bc63a0944dd5ec06','west:1/dm',0,0,1800014904.0);
INSERT INTO "places" VALUES('6bd8f7c49356d3fa','east:chat0/thread236',0,0,1800014906.0);
INSERT INTO "places" VALUES('e7f309b3510bc234','west:chat1',0,1,NULL);
INSERT INTO "places" VALUES('b7e5c78b11ea856c','west:1/dm',0,1,NULL);
INSERT INTO "places" VALUES('b7e5c78b11ea856c','west:2/dm',0,1,NULL);
INSERT INTO "places" VALUES('b7e5c78b11ea856c','west:0/dm',0,1,NULL);
INSERT INTO "places" VALUES('b7e5c78b11ea856c','west:4/dm',0,1,NULL);
INSERT INTO "places" VALUES('376475b25dce3a73','east:0/dm',0,0,1800014930.0);
INSERT INTO "places" VALUES('376475b25dce3a73','east:1/dm',0,0,1800014930.0);
INSERT INTO "places" VALUES('3a489d5543aa1dee','east:4/dm',1,1,NULL);
INSERT INTO "places" VALUES('3a489d5543aa1dee','west:1/dm',1,1,NULL);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('east:3','duel',1,1);
INSERT INTO "played" VALUES('east:2','duel',1,0);
INSERT INTO "played" VALUES('east:1','duel',3,3);
INSERT INTO "played" VALUES('east:4','duel',3,2);
INSERT INTO "played" VALUES('west:3','duel',1,1);
INSERT INTO "played" VALUES('west:2','duel',3,1);
INSERT INTO "played" VALUES('east:0','duel',2,0);
INSERT INTO "played" VALUES('west:0','duel',2,0);
INSERT INTO "played" VALUES('west:1','duel',2,1);
INSERT INTO "played" VALUES('east:0','classic',1,1);
INSERT INTO "played" VALUES('east:3','classic',1,0);
INSERT INTO "played" VALUES('east:2','classic',1,0);
INSERT INTO "played" VALUES('east:1','classic',1,0);
INSERT INTO "played" VALUES('east:4','classic',1,0);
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
INSERT INTO "players" VALUES('east:3',2.93455510924242339854e+01,7.97063529909362,1174,0,1,2,2,3,3,2);
INSERT INTO "players" VALUES('east:2',2.35602777301673782517e+01,7.93509664985532392478e+00,942,0,0,3,3,0,0,2);
INSERT INTO "players" VALUES('east:1',3.05191985048236311692e+01,7.40509935521432094418e+00,1221,1,2,2,1,3,3,4);
INSERT INTO "players" VALUES('east:4',2.35717547678474552701e+01,7.42187246817776280494e+00,943,0,2,3,3,2,2,4);
INSERT INTO "players" VALUES('west:3',2.76353894931404973087e+01,8.06590141354368,1105,1,1,1,0,1,1,1);
INSERT INTO "players" VALUES('west:2',2.32046056723577649445e+01,7.61058381537792,928,1,1,4,4,1,1,3);
INSERT INTO "players" VALUES('east:0',2.30593375799539650476e+01,7.75932511885312425903e+00,922,0,1,4,4,2,2,3);
INSERT INTO "players" VALUES('west:0',1.98083376278373428647e+01,7.79982326085304045193e+00,792,0,0,2,2,0,0,2);
INSERT INTO "players" VALUES('west:1',2.41246482842500711276e+01,7.81681069835957842428e+00,965,0,1,3,3,1,1,2);
CREATE TABLE podiums (
        community TEXT NOT NULL,
        month INTEGER NOT NULL,
        person TEXT NOT NULL,
        place INTEGER NOT NULL,
        points INTEGER NOT NULL,
        PRIMARY KEY (community, month, person)
    );
CREATE TABLE rated (players TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL, games INTEGER NOT NULL);
INSERT INTO "rated" VALUES('6b0d3ba68c5ae494ef0fb158a6162104',1800014406.0,1);
INSERT INTO "rated" VALUES('bc243da0746672e52e59c6925633f2e5',1800014408.0,2);
INSERT INTO "rated" VALUES('9fa5a14c7cc244c587e2854f4a4cdf03',1800014480.0,1);
INSERT INTO "rated" VALUES('a461c6554ad9607d76b3ac21bb5e68c2',1800014492.0,3);
INSERT INTO "rated" VALUES('78c5083ecc8e62196eb397d28640f71b',1800014650.0,3);
INSERT INTO "rated" VALUES('b9b761759c800e7a8740a56d32f983c1',1800014660.0,3);
INSERT INTO "rated" VALUES('a74def712fc0f82331f0c13d9a2ed0f7',1800014890.0,1);
INSERT INTO "rated" VALUES('7c4761b1ed4cf390ae3643059f920ae2',1800014890.0,1);
INSERT INTO "rated" VALUES('50643c7ba75cca11e5459ef35bef55c0',1800014890.0,1);
INSERT INTO "rated" VALUES('dab50ab59227c8647ff098594f68d6e1',1800014890.0,1);
INSERT INTO "rated" VALUES('68d4f67d78c186f9aa93cd633384d77d',1800014890.0,1);
INSERT INTO "rated" VALUES('1955846c931ab7804ecbcf3019c3e9e0',1800014890.0,1);
INSERT INTO "rated" VALUES('47b67e082821143105b22a3d77f4e29b',1800014890.0,1);
INSERT INTO "rated" VALUES('413e77e2d537d029fe3dff054e2b8956',1800014890.0,1);
INSERT INTO "rated" VALUES('f4289ad8108a6d1ec9f8e5b0987b58da',1800014890.0,1);
INSERT INTO "rated" VALUES('31d7607676c54deb6bfa26d0ec0f4b51',1800014890.0,1);
INSERT INTO "rated" VALUES('5b3827029115005d9134cdf4cf7d017f',1800014890.0,1);
INSERT INTO "rated" VALUES('848f443fa8f4a8bb405755c2507e220f',1800014890.0,1);
INSERT INTO "rated" VALUES('112b8c833522df8096c855b2c8888e5a',1800014890.0,1);
INSERT INTO "rated" VALUES('d5b2d9cd48b7929c9a0ab8bd97a5dc5c',1800014890.0,1);
INSERT INTO "rated" VALUES('472dd94476618910d0c3e2e703046d6c',1800014890.0,1);
INSERT INTO "rated" VALUES('eed517875c57eb6a08f621ca14248d2b',1800014890.0,1);
INSERT INTO "rated" VALUES('1d1687e00a0cabae39bc6a93bb3018c9',1800014890.0,2);
INSERT INTO "rated" VALUES('c84acbaae1920050748525f8f6e64d73',1800014890.0,1);
INSERT INTO "rated" VALUES('ec583e28ed4f3d44ed2a6493323c8a1b',1800014890.0,1);
INSERT INTO "rated" VALUES('03def2e57e47d750450db8a6bf30548e',1800014890.0,1);
INSERT INTO "rated" VALUES('b637a4b1f79761f3656a24b974547035',1800014890.0,1);
INSERT INTO "rated" VALUES('ff37e8aa49c40891690f339ecc32d785',1800014890.0,1);
INSERT INTO "rated" VALUES('a553a6425c53d5fb4169fb8bf01a43e9',1800014890.0,1);
INSERT INTO "rated" VALUES('5d5ce17ed86a7002ea53434f5d80b5a8',1800014890.0,1);
CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "requests" VALUES('ff14e14c208d414590558c2e333a73da',1800014400.0);
INSERT INTO "requests" VALUES('e721e9f57f5a4857aa22220e72a820e9',1800014400.0);
INSERT INTO "requests" VALUES('ad1b9de910513527b407147d7a055690',1800014400.0);
INSERT INTO "requests" VALUES('b61bae2c1c5d192e6b0d6bb456688fac',1800014402.0);
INSERT INTO "requests" VALUES('dba226337409b3b3dbf58596d59beff2',1800014404.0);
INSERT INTO "requests" VALUES('eb24809d6e256ac90f4f4102cae195c2',1800014404.0);
INSERT INTO "requests" VALUES('7071bcb163989467ef9356e0c0c276a0',1800014408.0);
INSERT INTO "requests" VALUES('542122bb57f3fb4846d370ad2da9b2cf',1800014480.0);
INSERT INTO "requests" VALUES('59258e47beeb302bd6b661120be2f87c',1800014480.0);
INSERT INTO "requests" VALUES('5b2f3c7f5010f977bc2a9963972712ac',1800014482.0);
INSERT INTO "requests" VALUES('9a2fcf551451de57da53ddf5b7601be8',1800014482.0);
INSERT INTO "requests" VALUES('8057b331880e30e166bc1133ad1d66d8',1800014482.0);
INSERT INTO "requests" VALUES('7fe4e034334931f3ba00a8c2e944d9e7',1800014488.0);
INSERT INTO "requests" VALUES('f4bb1910356a9d9433afad23ff1c5653',1800014488.0);
INSERT INTO "requests" VALUES('f7e5c40f9d021ab02890dde5bcc0a589',1800014488.0);
INSERT INTO "requests" VALUES('0b64a7a5d76e7347c549fce507ec33de',1800014488.0);
INSERT INTO "requests" VALUES('287e8dfa30e243930e3aa9d765811e75',1800014490.0);
INSERT INTO "requests" VALUES('375f2329cef94cb72ba108877265b44f',1800014490.0);
INSERT INTO "requests" VALUES('1e7968f791ad8569d41df9f509f70116',1800014560.0);
INSERT INTO "requests" VALUES('f4d868cb9f9b26b12fa26b3927a4a7b4',1800014560.0);
INSERT INTO "requests" VALUES('0a50541affb56d29fd09d696a48697b1',1800014560.0);
INSERT INTO "requests" VALUES('0a2ec03ffc3a58c0258970114db07090',1800014562.0);
INSERT INTO "requests" VALUES('5fee3412a96eea1d0067935ab6fe94eb',1800014642.0);
INSERT INTO "requests" VALUES('3a4c4790a9e62dc72b7febcef5d8d7dd',1800014642.0);
INSERT INTO "requests" VALUES('22e239c20633df1e85c0409bc7e26bc6',1800014644.0);
INSERT INTO "requests" VALUES('bdee9d43695c985621ed7d47290dfd73',1800014650.0);
INSERT INTO "requests" VALUES('ee1d899a98cc3ff714df3c234f8e0c9b',1800014656.0);
INSERT INTO "requests" VALUES('38d92d8420988cec4266b19b14f901ac',1800014666.0);
INSERT INTO "requests" VALUES('24a4ae046f8050798691d97f4f973e44',1800014672.0);
INSERT INTO "requests" VALUES('f42671a731c8bd00635f8fad8fe320e9',1800014678.0);
INSERT INTO "requests" VALUES('d1ccdc62ac925ae24c2fb6a467021132',1800014690.0);
INSERT INTO "requests" VALUES('dd3bf8c962e2e7f765d3c59e46e6363c',1800014690.0);
INSERT INTO "requests" VALUES('e007e9d911f3f4fdad5d9591bfe0a3fd',1800014692.0);
INSERT INTO "requests" VALUES('e10cbbf2dfc398dda0c3fc97349d0454',1800014762.0);
INSERT INTO "requests" VALUES('52f0ce7da8aaaeb9bdf3cbf5881311d1',1800014764.0);
INSERT INTO "requests" VALUES('e4a4faa4abbf140a32cbdd99d52f77e7',1800014774.0);
INSERT INTO "requests" VALUES('eda7652579e57c5dc00964480f21a017',1800014890.0);
INSERT INTO "requests" VALUES('699db7b6e19c11d38cf8d9a6c61a8f7a',1800014892.0);
INSERT INTO "requests" VALUES('4a74d6aac2ad92d8d260ef4ab8a8947c',1800014894.0);
INSERT INTO "requests" VALUES('c56823c863e3af4e33d26231777d6d8b',1800014894.0);
INSERT INTO "requests" VALUES('654170bcf8ab3e51681653ba8cd13786',1800014896.0);
INSERT INTO "requests" VALUES('10c811e4f1128d90280319ba0ae31eed',1800014898.0);
INSERT INTO "requests" VALUES('6e9f8f87bd80375d894eddf4037afbad',1800014900.0);
INSERT INTO "requests" VALUES('f7f8edaa741b03f376c3c91b689e53b9',1800014900.0);
INSERT INTO "requests" VALUES('6440a1c29aadc042c8c7b13075f461d5',1800014906.0);
INSERT INTO "requests" VALUES('b132933dc2ae05d8b291287c99dc5947',1800014906.0);
INSERT INTO "requests" VALUES('be5f534fbca17a0e7cd134c415643f90',1800014908.0);
INSERT INTO "requests" VALUES('1724b818be134a82bb19076b5cd75a6b',1800014914.0);
INSERT INTO "requests" VALUES('1a962f993d9b4e23ba3c8f884ef0de6c',1800014914.0);
INSERT INTO "requests" VALUES('60a2cee3359d5131aaced98c83575b27',1800014920.0);
INSERT INTO "requests" VALUES('e70fdc2c1190c397d6450f162b00bef8',1800014920.0);
INSERT INTO "requests" VALUES('495b38d291938b4569abe81f1b469af6',1800014924.0);
INSERT INTO "requests" VALUES('75612bb6b05476a097187685eb5f9f31',1800014924.0);
INSERT INTO "requests" VALUES('b7ab7519bd2421a3120887d5fbbf016e',1800014930.0);
INSERT INTO "requests" VALUES('6516a13128394c6218d20a05c238a5c3',1800014932.0);
CREATE TABLE restarts (community TEXT NOT NULL, person TEXT NOT NULL);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('east:3','east:2',2,2);
INSERT INTO "rivals" VALUES('east:2','east:3',2,0);
INSERT INTO "rivals" VALUES('east:1','east:4',2,2);
INSERT INTO "rivals" VALUES('east:4','east:1',2,0);
INSERT INTO "rivals" VALUES('west:3','west:2',1,1);
INSERT INTO "rivals" VALUES('west:2','west:3',1,0);
INSERT INTO "rivals" VALUES('east:0','east:3',1,1);
INSERT INTO "rivals" VALUES('east:0','east:2',1,1);
INSERT INTO "rivals" VALUES('east:0','east:1',1,1);
INSERT INTO "rivals" VALUES('east:0','east:4',1,1);
INSERT INTO "rivals" VALUES('east:3','east:0',1,0);
INSERT INTO "rivals" VALUES('east:3','east:1',1,1);
INSERT INTO "rivals" VALUES('east:3','east:4',1,1);
INSERT INTO "rivals" VALUES('east:2','east:0',1,0);
INSERT INTO "rivals" VALUES('east:2','east:1',1,1);
INSERT INTO "rivals" VALUES('east:2','east:4',1,1);
INSERT INTO "rivals" VALUES('east:1','east:0',1,0);
INSERT INTO "rivals" VALUES('east:1','east:3',1,0);
INSERT INTO "rivals" VALUES('east:1','east:2',1,0);
INSERT INTO "rivals" VALUES('east:4','east:0',1,0);
INSERT INTO "rivals" VALUES('east:4','east:3',1,0);
INSERT INTO "rivals" VALUES('east:4','east:2',1,0);
CREATE TABLE season_bans (community TEXT NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (community, hash));
CREATE TABLE seasons (community TEXT PRIMARY KEY, month INTEGER NOT NULL, unannounced INTEGER);
INSERT INTO "seasons" VALUES('east:chat0',202701,NULL);
INSERT INTO "seasons" VALUES('east:chat1',202701,NULL);
INSERT INTO "seasons" VALUES('west:chat1',202701,NULL);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person TEXT NOT NULL,
        seated INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, person)
    );
INSERT INTO "seats" VALUES('ba7b3f5226a23fbc','east:3',1,1800014480.0);
INSERT INTO "seats" VALUES('9ff1f7e9f4ffd298','east:1',1,1800014480.0);
INSERT INTO "seats" VALUES('2d62a3489822c5da','west:3',1,1800014470.0);
INSERT INTO "seats" VALUES('608fa04e25b3a4fe','west:4',1,NULL);
INSERT INTO "seats" VALUES('ba7b3f5226a23fbc','east:2',1,1800014480.0);
INSERT INTO "seats" VALUES('f797cc27ba2d4671','west:2',1,1800014564.0);
INSERT INTO "seats" VALUES('9ff1f7e9f4ffd298','east:4',1,1800014480.0);
INSERT INTO "seats" VALUES('f797cc27ba2d4671','west:3',1,1800014564.0);
INSERT INTO "seats" VALUES('330697e206fa8a6d','east:2',0,1800014482.0);
INSERT INTO "seats" VALUES('571bcb71c1a91367','east:1',1,1800014640.0);
INSERT INTO "seats" VALUES('41af38ea11d4d37c','east:3',0,1800014488.0);
INSERT INTO "seats" VALUES('41af38ea11d4d37c','east:4',1,1800014488.0);
INSERT INTO "seats" VALUES('41af38ea11d4d37c','east:2',0,1800014488.0);
INSERT INTO "seats" VALUES('571bcb71c1a91367','east:0',1,1800014640.0);
INSERT INTO "seats" VALUES('e2967ef79b0da10a','east:4',1,1800014666.0);
INSERT INTO "seats" VALUES('0364bc96eb854259','west:3',1,1800014562.0);
INSERT INTO "seats" VALUES('158e5dc5ce5c363c','east:3',1,1800014560.0);
INSERT INTO "seats" VALUES('59fac04b822aa500','west:3',1,1800014564.0);
INSERT INTO "seats" VALUES('e2967ef79b0da10a','west:0',1,1800014666.0);
INSERT INTO "seats" VALUES('5d55a5b0b23e6994','west:1',1,1800014682.0);
INSERT INTO "seats" VALUES('5d55a5b0b23e6994','west:2',1,1800014682.0);
INSERT INTO "seats" VALUES('b98147b7df1845a4','east:3',0,NULL);
INSERT INTO "seats" VALUES('b98147b7df1845a4','east:1',0,NULL);
INSERT INTO "seats" VALUES('b98147b7df1845a4','east:0',0,NULL);
INSERT INTO "seats" VALUES('b98147b7df1845a4','east:2',0,NULL);
INSERT INTO "seats" VALUES('b98147b7df1845a4','east:4',0,NULL);
INSERT INTO "seats" VALUES('c442d68cc7dc4dca','west:3',1,1800014746.0);
INSERT INTO "seats" VALUES('6bd8f7c49356d3fa','east:2',1,1800014906.0);
INSERT INTO "seats" VALUES('6bd8f7c49356d3fa','east:3',1,1800014906.0);
INSERT INTO "seats" VALUES('6bd8f7c49356d3fa','east:1',1,1800014906.0);
INSERT INTO "seats" VALUES('6bd8f7c49356d3fa','east:4',1,1800014906.0);
INSERT INTO "seats" VALUES('6bd8f7c49356d3fa','east:0',1,1800014906.0);
INSERT INTO "seats" VALUES('856bfb989174b631','east:2',1,NULL);
INSERT INTO "seats" VALUES('68d3c538b40d8114','west:0',1,1800014894.0);
INSERT INTO "seats" VALUES('68d3c538b40d8114','east:4',1,1800014894.0);
INSERT INTO "seats" VALUES('608fa04e25b3a4fe','west:1',1,NULL);
INSERT INTO "seats" VALUES('608fa04e25b3a4fe','east:0',1,NULL);
INSERT INTO "seats" VALUES('608fa04e25b3a4fe','east:2',1,NULL);
INSERT INTO "seats" VALUES('608fa04e25b3a4fe','west:0',1,NULL);
INSERT INTO "seats" VALUES('608fa04e25b3a4fe','west:2',1,NULL);
INSERT INTO "seats" VALUES('376475b25dce3a73','east:1',1,1800014930.0);
INSERT INTO "seats" VALUES('bb3193994ef414eb','west:4',1,NULL);
INSERT INTO "seats" VALUES('608fa04e25b3a4fe','east:1',1,NULL);
INSERT INTO "seats" VALUES('0f2bd4195440737f','east:3',1,1800014888.0);
INSERT INTO "seats" VALUES('608fa04e25b3a4fe','east:4',1,NULL);
INSERT INTO "seats" VALUES('b23b2c369d2cfb84','east:3',1,NULL);
INSERT INTO "seats" VALUES('08b41a4f03fd3658','west:3',1,1800014894.0);
INSERT INTO "seats" VALUES('bc63a0944dd5ec06','west:2',1,1800014904.0);
INSERT INTO "seats" VALUES('bc63a0944dd5ec06','west:1',1,1800014904.0);
INSERT INTO "seats" VALUES('ebaf7a3a29e5a9f6','west:3',1,1800014902.0);
INSERT INTO "seats" VALUES('9126f68de8081d4c','west:3',1,NULL);
INSERT INTO "seats" VALUES('07f6af7690972355','east:2',1,NULL);
INSERT INTO "seats" VALUES('07f6af7690972355','east:3',1,NULL);
INSERT INTO "seats" VALUES('07f6af7690972355','east:1',1,NULL);
INSERT INTO "seats" VALUES('07f6af7690972355','east:4',1,NULL);
INSERT INTO "seats" VALUES('07f6af7690972355','east:0',1,NULL);
INSERT INTO "seats" VALUES('376475b25dce3a73','east:0',1,1800014930.0);
INSERT INTO "seats" VALUES('e7f309b3510bc234','west:3',0,NULL);
INSERT INTO "seats" VALUES('e7f309b3510bc234','west:1',0,NULL);
INSERT INTO "seats" VALUES('e7f309b3510bc234','west:4',0,NULL);
INSERT INTO "seats" VALUES('e7f309b3510bc234','west:0',0,NULL);
INSERT INTO "seats" VALUES('e7f309b3510bc234','west:2',0,NULL);
INSERT INTO "seats" VALUES('b7e5c78b11ea856c','west:4',1,NULL);
INSERT INTO "seats" VALUES('b7e5c78b11ea856c','west:2',1,NULL);
INSERT INTO "seats" VALUES('b7e5c78b11ea856c','west:0',1,NULL);
INSERT INTO "seats" VALUES('b7e5c78b11ea856c','west:1',1,NULL);
INSERT INTO "seats" VALUES('3a489d5543aa1dee','east:4',1,NULL);
INSERT INTO "seats" VALUES('3a489d5543aa1dee','west:1',1,NULL);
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
INSERT INTO "standings" VALUES('east:chat0','east:3','East3','east3',NULL,NULL,1,49,5,'3 2',1800014906.0,1800014906.0,2.91831259214018317038e+01,7.97455897863925411428e+00,2,0);
INSERT INTO "standings" VALUES('east:chat0','east:2','East2','east2',NULL,NULL,0,-50,2,'2 0',1800014906.0,1800014906.0,2.33107796422417692374e+01,7.93788821967948265978e+00,2,0);
INSERT INTO "standings" VALUES('east:chat1','east:1','East1','east1',NULL,NULL,1,49,2,'2',1800014480.0,1800014480.0,2.76353894931404973087e+01,8.06590141354368,1,0);
INSERT INTO "standings" VALUES('east:chat1','east:4','East4','east4',NULL,NULL,0,-50,0,'0',1800014480.0,1800014480.0,2.23646105068595026912e+01,8.06590141354368,1,0);
INSERT INTO "standings" VALUES('west:chat1','west:3','West3','west3',NULL,NULL,1,97,2,'2',1800014564.0,1800014564.0,2.76353894931404973087e+01,8.06590141354368,1,0);
INSERT INTO "standings" VALUES('west:chat1','west:2','West2','west2',NULL,NULL,0,-100,0,'0',1800014564.0,1800014564.0,2.23646105068595026912e+01,8.06590141354368,1,0);
INSERT INTO "standings" VALUES('east:chat0','east:0','East0','east0',NULL,NULL,1,NULL,5,'5',1800014906.0,1800014906.0,2.76963828107530360975e+01,8.28974456558377426063e+00,1,0);
INSERT INTO "standings" VALUES('east:chat0','east:1','East1','east1',NULL,NULL,0,NULL,1,'1',1800014906.0,1800014906.0,2.4004673346034927305e+01,8.10420921983566344692e+00,1,0);
INSERT INTO "standings" VALUES('east:chat0','east:4','East4','east4',NULL,NULL,0,NULL,0,'0',1800014906.0,1800014906.0,2.06369394633344960254e+01,8.10420921983566344692e+00,1,0);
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
INSERT INTO "tables" VALUES('330697e206fa8a6d',8,'closed',1800014400.0,1800014482.0,NULL,NULL,'{"seal":"e9492c735100b5d8a4c589893962be8b21bd7fa93066f0dfcb84a7b7f156a738","kind":"strangers","lobby":{},"play":{},"result":{"reason":"empty"},"night":{},"turn_at":1800014482.0,"id":"330697e206fa8a6d","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014482.0,"showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"posted_at":1800014480.0,"revision":3,"turn":1,"shown_at":1800014482.0,"reposts":1,"reposted":1,"sent":2,"abandoned":true}],"revision":3,"turn":1}','{"secret":"UBxBF89JMLMiAJhDTWMA8I1cjvBDQ/HSVQcX6WlMBEo=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014678.0,'table');
INSERT INTO "tables" VALUES('ba7b3f5226a23fbc',17,'over',1800014400.0,1800014480.0,NULL,NULL,'{"seal":"58d7c58d75ed9f47cb59024d01521c2d97d39d75609066edc0000720d502577e","seats":[{"person":"east:3","name":"East3","place":"east:chat0","newcomer":true,"gone":true,"told":1,"whispered":1,"unreached":true},{"person":"east:2","name":"East2","place":"east:chat0","newcomer":true,"told":2,"whispered":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,3],[2,3]]],"begun_at":1800014406.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":6,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,3,6],[2,2,2,3,4]],"found":2,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"e0aa78f2bc9f17ef88a80c66659a1746dab0f403bb40d47515e0eb0e89e6e8ea","balances":[1049,950],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":6,"face":6,"sole":false},"short":4}}},"night":{"tally":{"east:3":{"name":"East3","wins":1,"chips":49},"east:2":{"name":"East2","wins":0,"chips":-50}},"rematch":"41af38ea11d4d37c"},"turn_at":1800014480.0,"page_turn":3,"id":"ba7b3f5226a23fbc","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014480.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"55","posted_at":1800014484.0,"revision":5,"turn":4,"shown_at":1800014484.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014484.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"0":[1000,1105],"1":[1000,895]},"provisional":[0,1],"earned":{"0":["first-win"]}}}}','{"secret":"4Kp48ryfF++IqAxmZZoXRtqw9AO7QNR1FeDrDonm6Oo=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014908.0,'table');
INSERT INTO "tables" VALUES('9ff1f7e9f4ffd298',16,'over',1800014400.0,1800014480.0,NULL,NULL,'{"seal":"08c2dbdc67b8dfd9f58289933a6a24f5b3652dc76b0f6b8a451483d515bc0583","seats":[{"person":"east:1","name":"East1","place":"east:chat1","newcomer":true,"told":2,"whispered":1,"had_a_way":true},{"person":"east:4","name":"East4","place":"east:chat1","newcomer":true,"told":2,"whispered":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,3],[2,3]],[[1,3],[1,3]],[[3,4],[3,5]]],"begun_at":1800014408.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,4,4,6],[1,2,5,5,6]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"7e1916a31bb2c92614a2ef0142718b36439da5e1ee223cdf0eb63af5d7769a9b","balances":[1049,950],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":2,"face":1,"sole":false},"short":1}}},"night":{"tally":{"east:1":{"name":"East1","wins":1,"chips":49},"east:4":{"name":"East4","wins":0,"chips":-50}}},"turn_at":1800014480.0,"page_turn":3,"id":"9ff1f7e9f4ffd298","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014480.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"59","posted_at":1800014486.0,"revision":6,"turn":4,"shown_at":1800014486.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014485.0}],"page":2,"revision":6,"turn":4,"parts":{"scores":{"ratings":{"0":[1000,1105],"1":[1000,895]},"provisional":[0,1],"earned":{"0":["first-win"]}}}}','{"secret":"fhkWoxuyySYUou8BQnGLNkOdpeHuIjzfDrY69dd2mps=","cups":[[],[]],"drawn":22,"picked":[],"handed":[],"unsure":{},"code":"ycy9khuqcj2q","code_until":1800015002.0}',3,1800014486.0,'table');
INSERT INTO "tables" VALUES('2d62a3489822c5da',6,'closed',1800014404.0,1800014470.0,NULL,NULL,'{"seal":"baf42575e6192f7219b0422d9e972a6e9298d165703bd907c43fff0b4c9ada7a","kind":"strangers","seats":[{"person":"west:3","name":"🍋🐢","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800014470.0,"id":"2d62a3489822c5da","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014470.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014644.0,"refused_at":1800014404.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"KukU5cug2QjhorCJMhewc3kBSViZiyMhSVOTloMvmqc=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014524.0,'table');
INSERT INTO "tables" VALUES('608fa04e25b3a4fe',151,'playing',1800014404.0,NULL,1800014992.0,NULL,'{"seal":"af0c3bc58af48dd32f7d78a20482076a38b56473ccde5ea9d7c42f9c2bdaee55","kind":"linked","seats":[{"person":"west:4","name":"West4","place":"west:chat0","newcomer":true,"told":3,"dm":{"message":"446","sent_at":1800014897.0,"playable":true,"turn":7},"dawdled":true,"had_a_way":true},{"person":"west:1","name":"West1","place":"west:chat0","told":3,"dm":{"message":"589","sent_at":1800014924.0,"playable":true},"had_a_way":true},{"person":"east:0","name":"East0","place":"east:chat0","told":3,"whispered":3,"moderates":true,"had_a_way":true},{"person":"east:2","name":"East2","place":"east:chat0","told":3,"whispered":3,"dm":{"message":"559","sent_at":1800014897.0},"had_a_way":true},{"person":"west:0","name":"West0","place":"west:chat1","told":3,"dm":{"message":"590","sent_at":1800014924.0,"playable":true},"moderates":true,"had_a_way":true},{"person":"west:2","name":"West2","place":"west:chat1","told":3,"dm":{"message":"640","sent_at":1800014933.0,"playable":true},"had_a_way":true},{"person":"east:1","name":"East1","place":"east:chat0","told":3,"whispered":3,"had_a_way":true},{"person":"east:4","name":"East4","place":"east:chat1","told":3,"whispered":3,"dm":{"message":"452","sent_at":1800014897.0},"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5,5,5,5,5,5,5],"opener":0,"turn":0,"round":3,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[2,0,0,0,0,0,0,0],"level":[]},"opening":[[[5,6],[4,5],[4,6],[5,6],[5,6],[2,6],[1,2],[2,2]],[[1,4],[],[],[2,3],[2,3],[],[],[]],[[3,4],[],[],[1,3],[1,4],[],[],[]]],"begun_at":1800014890.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5,5,5,5,5,5,5],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":16,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[1,0,0,0,0,0,0,0],"level":[]},"reveal":{"cups":[[1,2,3,5,6],[3,4,4,4,4],[1,3,3,5,5],[1,1,2,5,5],[2,3,4,4,6],[3,5,5,5,6],[2,2,4,4,4],[1,2,5,6,6]],"found":10,"loser":0},"left":[5,5,5,5,5,5,5,5]}},"result":{},"night":{},"turn_at":1800014928.0,"page_turn":7,"nudged":true,"id":"608fa04e25b3a4fe","setup":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014928.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"page":3,"message":"624","posted_at":1800014932.0,"revision":56,"turn":7,"shown_at":1800014932.0,"reposts":7,"reposted":7,"sent":13,"wait_until":1800014932.0},{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","page":3,"message":"623","posted_at":1800014932.0,"revision":56,"turn":7,"shown_at":1800014932.0,"reposts":6,"reposted":6,"sent":11,"wait_until":1800014932.0},{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","page":3,"message":"639","posted_at":1800014933.0,"revision":56,"turn":7,"shown_at":1800014933.0,"reposts":7,"reposted":7,"asked_at":1800014762.0,"sent":6,"wait_until":1800014932.0},{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","page":3,"message":"626","posted_at":1800014932.0,"revision":56,"turn":7,"shown_at":1800014932.0,"reposts":5,"reposted":5,"sent":6,"wait_until":1800014932.0}],"page":3,"revision":56,"turn":7}','{"secret":"67RFIn7/Wsi9qMG8rn8pEenAZkwPIT8YksnKd2Fazqk=","cups":[[1,1,4,6,6],[5,5,5,6,6],[1,2,3,3,6],[1,1,2,4,5],[3,4,5,6,6],[1,3,3,5,6],[4,4,4,5,6],[1,1,2,3,4]],"drawn":148,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800015242.0}',3,1800014933.0,'table');
INSERT INTO "tables" VALUES('f797cc27ba2d4671',19,'over',1800014408.0,1800014564.0,NULL,NULL,'{"seal":"c87d70336c1d3cd948dbc965d61ff05fc5dbf92e88f45b01e13551c2da043c14","seats":[{"person":"west:2","name":"West2","place":"west:chat1","newcomer":true,"told":2,"had_a_way":true},{"person":"west:3","name":"West3","place":"west:chat1","newcomer":true,"gone":true,"told":1,"unreached":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,3],[6,6]]],"begun_at":1800014480.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":6,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":9,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5,5,6,6,6],[2,3,6,6,6]],"found":6,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"60101b6fee1ef6f346cf545bedc939d97e0f2380f2d7a9438c075ca27dffaa27","balances":[900,1097],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":9,"face":6,"sole":false},"short":3}}},"night":{"tally":{"west:2":{"name":"West2","wins":0,"chips":-100},"west:3":{"name":"West3","wins":1,"chips":97}}},"turn_at":1800014564.0,"page_turn":4,"id":"f797cc27ba2d4671","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014564.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"117","posted_at":1800014569.0,"revision":6,"turn":5,"shown_at":1800014569.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014568.0}],"page":2,"revision":6,"turn":5,"parts":{"scores":{"ratings":{"1":[1000,1105],"0":[1000,895]},"provisional":[1,0],"earned":{"1":["first-win"]}}}}','{"secret":"YBAbb+4e9vNGz1Rb7ck52X4PI4Dy16lDjAdcon3/qic=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014672.0,'table');
INSERT INTO "tables" VALUES('571bcb71c1a91367',37,'over',1800014482.0,1800014640.0,NULL,NULL,'{"seal":"81d45d80032940555cc8c411062cb1c3ab50f50f811e3a55c69e4b665f8f2d9c","kind":"strangers","seats":[{"person":"east:1","name":"🎩🦀","place":"east:1/dm","told":1,"had_a_way":true},{"person":"east:0","name":"🔥🐌","place":"east:0/dm","newcomer":true,"told":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,4],[2,3]]],"begun_at":1800014492.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,4,4,5,6],[3,4,5,6,6]],"found":2,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"2104c551a84668fb69c18cf5011b30f8b7fbf21d6bedb56c7f7cb7a73b8d7c1b","balances":[1098,950],"facts":{"habits":[{"bids":1,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":4,"face":3,"sole":false},"short":2}}},"night":{"tally":{"east:1":{"name":"🎩🦀","wins":1,"chips":49},"east:0":{"name":"🔥🐌","wins":0,"chips":-50}},"offer":{"person":"east:0","until":1800014988.0}},"turn_at":1800014640.0,"page_turn":4,"id":"571bcb71c1a91367","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014640.0,"showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"148","posted_at":1800014644.0,"revision":9,"turn":5,"shown_at":1800014644.0,"reposts":3,"reposted":3,"sent":7,"wait_until":1800014644.0},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":2,"message":"146","posted_at":1800014644.0,"revision":9,"turn":5,"shown_at":1800014644.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014644.0}],"page":2,"revision":9,"turn":5,"parts":{"scores":{"ratings":{"0":[1105,1195],"1":[1000,904]},"provisional":[0,1]}}}','{"secret":"IQTFUahGaPtpwYz1ARsw+Lf78h1r7bVsf3y3pzuNfBs=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014688.0,'table');
INSERT INTO "tables" VALUES('41af38ea11d4d37c',4,'closed',1800014482.0,1800014488.0,NULL,NULL,'{"seal":"4a74b41d737511edc59a500d24abb8051b891b623632bb40b41866cd2e87dd34","seats":[{"person":"east:4","name":"East4","place":"east:chat0"}],"lobby":{},"play":{},"result":{"reason":"stopped"},"night":{"tally":{"east:3":{"name":"East3","wins":1,"chips":49},"east:2":{"name":"East2","wins":0,"chips":-50}}},"turn_at":1800014488.0,"id":"41af38ea11d4d37c","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014488.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"56","posted_at":1800014484.0,"revision":1,"turn":1,"shown_at":1800014488.0,"sent":1}],"revision":1,"turn":1}','{"secret":"snlhgMet7yQrrP79k7GjcAV8YVaVTVqeE/Rr2n2GdQ4=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014488.0,'table');
INSERT INTO "tables" VALUES('32f4fe4d15648fbd',6,'closed',1800014488.0,1800014492.0,NULL,NULL,'{"seal":"c124b58bb3308a99b405d2d6dc4977c7189f45b9ddcb4d7032aa12f04744a1f4","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014492.0,"id":"32f4fe4d15648fbd","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014492.0,"revision":2,"turn":1}','{"secret":"IH/5gxvZgUdrm/4U1JUFoRjhwf4PrES1xguKOU0xvEU=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014492.0,'table');
INSERT INTO "tables" VALUES('e2967ef79b0da10a',24,'over',1800014560.0,1800014666.0,NULL,NULL,'{"seal":"9f88a9bc503a9ed439c4c05926f4e74f717da4e062dc29c5f82edf35162ecbad","kind":"strangers","seats":[{"person":"east:4","name":"🌙🐸","place":"east:4/dm","told":1,"had_a_way":true},{"person":"west:0","name":"🎩🐧","place":"west:0/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,3],[4,5]]],"begun_at":1800014650.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,4,5,6],[2,4,4,6,6]],"found":3,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"d4392506bfcab58dbb2e45bb6e66a822ca33109c58821935f623a0118e2bc08c","balances":[999,950],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":4,"face":2,"sole":false},"short":1}}},"night":{"tally":{"east:4":{"name":"🌙🐸","wins":1,"chips":49},"west:0":{"name":"🎩🐧","wins":0,"chips":-50}},"rematch":"68d3c538b40d8114"},"turn_at":1800014666.0,"page_turn":3,"id":"e2967ef79b0da10a","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014666.0,"showings":[{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"pictured":true,"page":2,"message":"217","posted_at":1800014670.0,"revision":6,"turn":4,"shown_at":1800014670.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014670.0},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":2,"message":"219","posted_at":1800014670.0,"revision":6,"turn":4,"shown_at":1800014670.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014670.0}],"page":2,"revision":6,"turn":4,"parts":{"scores":{"ratings":{"0":[895,1005],"1":[1000,882]},"provisional":[0,1],"earned":{"0":["first-win"]}}}}','{"secret":"1DklBr/KtY27LkW7bmaoIsozEJxYghk19iOgEY4rwIw=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014680.0,'table');
INSERT INTO "tables" VALUES('0364bc96eb854259',5,'closed',1800014560.0,1800014562.0,NULL,NULL,'{"seal":"c07e7dde4bd58d463594786c24e83f39f35f14b13907ecea0372fb5abea21ed9","kind":"strangers","seats":[{"person":"west:3","name":"🌵🐸","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800014562.0,"id":"0364bc96eb854259","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014562.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014592.0,"refused_at":1800014560.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"sYod0+NOknVEmWnLkp/ZN6QxaVIw9uRcVQFhj9Xj7Hk=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014562.0,'table');
INSERT INTO "tables" VALUES('158e5dc5ce5c363c',3,'closed',1800014560.0,1800014560.0,NULL,NULL,'{"seal":"0d5bbf6bb385b0fd79ba6a4ebbc7d28412187ede5fbbabb7ee13480cff1d03bb","kind":"solo","seats":[{"person":"east:3","name":"East3","place":"east:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"east:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"0f2bd4195440737f"},"turn_at":1800014560.0,"id":"158e5dc5ce5c363c","setup":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014560.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014590.0,"refused_at":1800014560.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"RnprSui0GeQRgKZD9IpN/GrcQaTL/oW5E0VpMTDolOU=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014764.0,'table');
INSERT INTO "tables" VALUES('59fac04b822aa500',4,'closed',1800014562.0,1800014564.0,NULL,NULL,'{"seal":"c54daebdbe20226397b2df479aa0d9ef92b927a71740bc7240a3c165f4ce90ea","kind":"strangers","seats":[{"person":"west:3","name":"🌵🐌","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800014564.0,"id":"59fac04b822aa500","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014564.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014622.0,"refused_at":1800014562.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"YtPCDJRGvucC6US0v5qBKTGPSznM7cC08rSZlEW/Hxg=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014592.0,'table');
INSERT INTO "tables" VALUES('266eab523c3fb5bf',6,'closed',1800014644.0,1800014650.0,NULL,NULL,'{"seal":"085247dbed70a4af1ddb3fedc78872a3ff822a03ec312872fcb36a2dc00013fa","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014650.0,"id":"266eab523c3fb5bf","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014650.0,"revision":2,"turn":1}','{"secret":"5eL8qlGBcnC6vhI1UEzkcsR6ZaekcmigW+J9GJstcWo=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014650.0,'table');
INSERT INTO "tables" VALUES('5d55a5b0b23e6994',37,'over',1800014650.0,1800014682.0,NULL,NULL,'{"seal":"94cd455dfa4caa4fff8347820360e3ccc938e708fe61bec2a63a5e07ef4584ca","kind":"strangers","seats":[{"person":"west:1","name":"👒🐳","place":"west:1/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"west:2","name":"🌵🦀","place":"west:2/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,2],[3,6]]],"begun_at":1800014660.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":7,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":8,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":10,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":10,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,4,6,6],[1,3,5,5,6]],"found":3,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"28a4111f797bceb69dc197ceea92e799ea9d029704d96ddaa83356fa8b0e459a","balances":[1049,850],"facts":{"habits":[{"bids":2,"false_bids":2,"calls":1,"right_calls":1},{"bids":3,"false_bids":3,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":4,"sole":false},"short":9},"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":6,"sole":false},"short":7}}},"night":{"tally":{"west:1":{"name":"👒🐳","wins":1,"chips":49},"west:2":{"name":"🌵🦀","wins":0,"chips":-50}},"rematch":"bc63a0944dd5ec06"},"turn_at":1800014682.0,"page_turn":7,"id":"5d55a5b0b23e6994","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014682.0,"showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"pictured":true,"page":2,"message":"299","posted_at":1800014686.0,"revision":11,"turn":8,"shown_at":1800014686.0,"reposts":1,"reposted":1,"sent":6,"wait_until":1800014686.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"pictured":true,"page":2,"message":"331","posted_at":1800014690.0,"revision":11,"turn":8,"shown_at":1800014686.0,"reposts":1,"reposted":1,"sent":7,"wait_until":1800014686.0}],"page":2,"revision":11,"turn":8,"parts":{"scores":{"ratings":{"0":[1000,1096],"1":[895,805]},"provisional":[0,1],"earned":{"0":["bluff","first-win"]}}}}','{"secret":"KKQRH3l7zradwZfO6pLnmeqdApcE2W3aqDNW+osORZo=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014896.0,'table');
INSERT INTO "tables" VALUES('6363a33b4b48c6c6',6,'closed',1800014656.0,1800014660.0,NULL,NULL,'{"seal":"6af47fb1e4ae51eff8e909c72389320ba97d76e832d7f73bfefb97cf6efb1c27","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014660.0,"id":"6363a33b4b48c6c6","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014660.0,"revision":2,"turn":1}','{"secret":"YK+EVsuyKiyVC3H2uuYysrh/0nD12I+szwMnT65dZsY=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014660.0,'table');
INSERT INTO "tables" VALUES('b98147b7df1845a4',34,'tournament',1800014666.0,NULL,1800014939.0,NULL,'{"minutes":1,"host":{"id":"east:3","name":"East3"},"zone":"UTC","stage":"heats","by_dm":false,"threads":[{"address":"east:chat0/thread236","title":"chat","community":"east:chat0","parent":"east:chat0","owner":null,"under":null}],"entrants":[{"person":"east:3","name":"East3","points":3,"heats":1,"waiting_since":1800014910.0,"met":["east:0","east:2","east:1","east:4"],"sitting_out":true,"staked":true,"outside":true},{"person":"east:1","name":"East1","points":1,"heats":1,"table":"07f6af7690972355","waiting_since":1800014892.0,"met":["east:3","east:0","east:2","east:4"],"staked":true},{"person":"east:0","name":"East0","points":6,"wins":1,"heats":2,"waiting_since":1800014934.0,"met":["east:3","east:2","east:1","east:4"],"staked":true,"moderates":true},{"person":"east:2","name":"East2","points":2,"heats":1,"table":"07f6af7690972355","waiting_since":1800014900.0,"met":["east:3","east:1","east:0","east:4"],"staked":true},{"person":"east:4","name":"East4","heats":2,"waiting_since":1800014926.0,"met":["east:0","east:3","east:2","east:1"],"staked":true}],"bell":1800014948.0,"games":["6bd8f7c49356d3fa","07f6af7690972355"],"playing":["07f6af7690972355"],"drawn_at":1800014936.0,"next_step_at":1800014939.0,"id":"b98147b7df1845a4","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800014918.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"400","posted_at":1800014888.0,"revision":12,"turn":0,"shown_at":1800014888.0,"sent":2}],"revision":12}','{}',3,1800014936.0,'tournament');
INSERT INTO "tables" VALUES('c442d68cc7dc4dca',6,'closed',1800014672.0,1800014746.0,NULL,NULL,'{"seal":"f48a0151f39d83960d0eb0f3eb78390cf8034ba9f76a3cc94bcab36b3b964810","kind":"strangers","seats":[{"person":"west:3","name":"🧢🐝","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800014746.0,"id":"c442d68cc7dc4dca","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014746.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014912.0,"refused_at":1800014672.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"U5ZoSxP+ftdjJGbZn3FG7soLxZTky1CpA3sxD3EnMCo=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014792.0,'table');
INSERT INTO "tables" VALUES('6bd8f7c49356d3fa',31,'over',1800014676.0,1800014906.0,NULL,NULL,'{"seal":"a578fb741bfb31401fb9bad06d540b29cb651408ac112c87c08e395b7762c16f","kind":"arranged","seats":[{"person":"east:3","name":"East3","place":"east:chat0/thread236","acted":true,"gone":true,"told":4,"whispered":4,"unreached":true},{"person":"east:1","name":"East1","place":"east:chat0/thread236","acted":true,"told":3,"whispered":2,"had_a_way":true},{"person":"east:0","name":"East0","place":"east:chat0/thread236","acted":true,"told":5,"whispered":4,"moderates":true,"had_a_way":true},{"person":"east:2","name":"East2","place":"east:chat0/thread236","acted":true,"told":4,"whispered":3,"had_a_way":true},{"person":"east:4","name":"East4","place":"east:chat0/thread236","acted":true,"told":2,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1,0,0],"opener":0,"turn":null,"round":5,"calls":[],"out":[4,1,3,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,2],[2,5],[1,6],[1,1],[2,5]],[[],[4,6],[4,6],[],[3,3]],[[],[1,6],[4,6],[],[]]],"begun_at":1800014676.0,"rated":true,"throw":5,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,1,0,0],"opener":0,"turn":2,"round":4,"calls":[{"seat":0,"move":{"type":"sum","total":10},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[4,1,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5],[],[1],[],[]],"found":6,"loser":0},"left":[0,0,1,0,0]}},"result":{"reason":"won","secret":"bf68eb2f8e1cdcc8734540cfb7ddf446005ba564230ca694c0a230d5f2780bf6","facts":{"habits":[{"bids":2,"false_bids":2,"calls":2,"right_calls":2},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":2,"false_bids":2,"calls":2,"right_calls":2},{"bids":2,"false_bids":2,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[1,1,1,1,1],[1,1,1,1,0],[1,0,1,1,0],[1,0,1,0,0],[0,0,1,0,0]],"bluff":{"seat":3,"round":1,"bid":{"type":"bid","quantity":4,"face":3,"sole":false},"short":4},"call":{"seat":2,"round":2,"bid":{"type":"bid","quantity":3,"face":1,"sole":false},"short":3}}},"night":{"tally":{"east:3":{"name":"East3","wins":0,"chips":0},"east:1":{"name":"East1","wins":0,"chips":0},"east:0":{"name":"East0","wins":1,"chips":0},"east:2":{"name":"East2","wins":0,"chips":0},"east:4":{"name":"East4","wins":0,"chips":0}}},"arranged":{"by":"b98147b7df1845a4","home":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"number":1,"final":false},"turn_at":1800014906.0,"page_turn":13,"id":"6bd8f7c49356d3fa","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800014906.0,"showings":[{"place":{"address":"east:chat0/thread236","title":"chat","community":"east:chat0","parent":"east:chat0","owner":null,"under":null},"language":"en","page":5,"message":"525","posted_at":1800014911.0,"revision":14,"turn":14,"shown_at":1800014911.0,"sent":5,"wait_until":1800014911.0}],"page":5,"revision":14,"turn":14,"parts":{"scores":{"ratings":{"2":[1000,1108],"0":[1105,1167],"3":[895,932],"1":[1000,960],"4":[1000,825]},"provisional":[2,0,3,1,4],"earned":{"2":["first-win"],"3":["bluff"]}}}}','{"secret":"v2jrL44c3MhzRUDPt930RgBbpWQjDKaUwKIw1fJ4C/Y=","cups":[[],[],[],[],[]],"drawn":34,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014911.0,'table');
INSERT INTO "tables" VALUES('856bfb989174b631',4,'lobby',1800014678.0,NULL,1802606924.0,NULL,'{"seal":"53d80c7baa9936490ed4ee8c5ac3073cf4d3a684a747d22c89c9884ff01642cd","kind":"solo","seats":[{"person":"east:2","name":"East2","place":"east:2/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:2/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{},"id":"856bfb989174b631","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014924.0,"showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"message":"265","posted_at":1800014679.0,"revision":2,"turn":0,"shown_at":1800014679.0,"sent":1}],"revision":2}','{"secret":"JTvV2rltPl0F3l1R7NLpJ5BZO99KQd2vMZx8xYibdQA=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014925.0,'table');
INSERT INTO "tables" VALUES('68d3c538b40d8114',15,'over',1800014680.0,1800014894.0,NULL,NULL,'{"seal":"54697af260a02bf88a658bbc87a36720bd908f6f0febdff30aa7b7d16c2f5c1a","kind":"strangers","seats":[{"person":"east:4","name":"🌙🐸","place":"east:4/dm","told":1,"had_a_way":true},{"person":"west:0","name":"🎩🐧","place":"west:0/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,6],[1,6]],[[5,6],[2,3]]],"begun_at":1800014680.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":7,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,2,3,3],[1,2,2,2,5]],"found":4,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"b1f9090d2b018ce245c7115a75f5fe123667a0f70bb54cfe539e58749e8459d2","balances":[1033,900],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":{"seat":0,"round":1,"bid":{"type":"bid","quantity":6,"face":2,"sole":false},"short":2},"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":7,"face":2,"sole":false},"short":3}}},"night":{"tally":{"east:4":{"name":"🌙🐸","wins":2,"chips":98},"west:0":{"name":"🎩🐧","wins":0,"chips":-100}}},"turn_at":1800014894.0,"page_turn":4,"id":"68d3c538b40d8114","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014894.0,"showings":[{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"pictured":true,"page":2,"message":"454","posted_at":1800014898.0,"revision":5,"turn":5,"shown_at":1800014898.0,"sent":3,"wait_until":1800014898.0},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":2,"message":"465","posted_at":1800014899.0,"revision":5,"turn":5,"shown_at":1800014899.0,"sent":3,"wait_until":1800014899.0}],"page":2,"revision":5,"turn":5,"parts":{"scores":{"ratings":{"0":[1005,1090],"1":[882,792]},"provisional":[0,1]}}}','{"secret":"sfkJDSsBjOJFxxFadfX+EjZnoPcLtUz+U55YdJ6EWdI=","cups":[[],[]],"drawn":18,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014899.0,'table');
INSERT INTO "tables" VALUES('376475b25dce3a73',21,'over',1800014690.0,1800014930.0,NULL,NULL,'{"seal":"6ad25989ca68a33c44e93cb57881258df2d38a6b20973522d894fee7abc8c056","kind":"strangers","seats":[{"person":"east:1","name":"🧢🐢","place":"east:1/dm","told":1,"had_a_way":true},{"person":"east:0","name":"👒🐼","place":"east:0/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,2],[5,5]]],"begun_at":1800014910.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,4,5,6,6],[3,3,3,4,5]],"found":0,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"8ae37f5cd18e7fa4bf5123a386644bbc6d421e43d97098c4cf63b867ca6940e8","balances":[1132,885],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":2,"face":2,"sole":false},"short":2}}},"night":{"tally":{"east:1":{"name":"🧢🐢","wins":1,"chips":49},"east:0":{"name":"👒🐼","wins":0,"chips":-50}}},"turn_at":1800014930.0,"page_turn":3,"id":"376475b25dce3a73","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014930.0,"showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"644","posted_at":1800014934.0,"revision":7,"turn":4,"shown_at":1800014934.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014934.0},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":2,"message":"646","posted_at":1800014934.0,"revision":7,"turn":4,"shown_at":1800014934.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014934.0}],"page":2,"revision":7,"turn":4,"parts":{"scores":{"ratings":{"0":[1140,1221],"1":[1012,922]},"provisional":[0,1]}}}','{"secret":"iuN/XNGOf6S/USOjhmRLvG1CHkPZcJjEz2O4Z8ppQOg=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014934.0,'table');
INSERT INTO "tables" VALUES('bb3193994ef414eb',2,'lobby',1800014690.0,NULL,1802606690.0,NULL,'{"seal":"cff514f8859ffdaaf161f9eb6675d2aa98ae0df7eba792daeb8d6239ddad8153","kind":"solo","seats":[{"person":"west:4","name":"West4","place":"west:4/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:4/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{},"id":"bb3193994ef414eb","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014690.0,"showings":[{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"message":"333","posted_at":1800014690.0,"revision":0,"turn":0,"shown_at":1800014690.0,"sent":1}]}','{"secret":"lL6FNTB43bN0ej3Pmdq/V4aKLXJPrPbreestpml+FyU=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014690.0,'table');
INSERT INTO "tables" VALUES('0f2bd4195440737f',3,'closed',1800014764.0,1800014888.0,NULL,NULL,'{"seal":"50e565869834172ce1adcdecffde44c4629c1a9c591ce664bee4a1904df5e6e8","kind":"solo","seats":[{"person":"east:3","name":"East3","place":"east:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"east:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"turn_at":1800014888.0,"id":"0f2bd4195440737f","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014888.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014918.0,"refused_at":1800014888.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"CKgqLcq+l1aEz49BoH5q9fEbAeZVjNnW2INXEE4q/rA=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014888.0,'table');
INSERT INTO "tables" VALUES('b23b2c369d2cfb84',8,'lobby',1800014892.0,NULL,0.0,'opponent','{"seal":"f4fb66d5a4c5855ce7af45227e9b75126d71e5514e139c3b0c2eab3994f7af0a","kind":"strangers","seats":[{"person":"east:3","name":"🍋🐙","place":"east:3/dm"}],"lobby":{},"play":{},"result":{},"night":{},"id":"b23b2c369d2cfb84","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014914.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014944.0,"refused_at":1800014892.0}],"revision":4}','{"secret":"gSW3M8owErfepV/tOlpJs/O+TfjybUTPuEJYC83SrcI=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014914.0,'table');
INSERT INTO "tables" VALUES('08b41a4f03fd3658',2,'closed',1800014894.0,1800014894.0,NULL,NULL,'{"seal":"054be49cf0b52eba3ec106df7ab80ddcf90a78f349d876bb77794962b80b6679","kind":"solo","seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"turn_at":1800014894.0,"id":"08b41a4f03fd3658","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014894.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014924.0,"refused_at":1800014894.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"64AFBNBn9zYZKdi52th1i2RkS3MrNwHfqKzu/E8rVXw=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014894.0,'table');
INSERT INTO "tables" VALUES('bc63a0944dd5ec06',19,'over',1800014896.0,1800014904.0,NULL,NULL,'{"seal":"e1cceb321118c3db96817f4600fd6dd0fb04636f68b4f4a477790a6efeaca60b","kind":"strangers","seats":[{"person":"west:1","name":"👒🐳","place":"west:1/dm","told":1,"had_a_way":true},{"person":"west:2","name":"🌵🦀","place":"west:2/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,4],[1,6]]],"begun_at":1800014896.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,6,6],[1,2,3,3,6]],"found":0,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"851f3fc41c331ad1fccd5d0b4728e2a138764ad815cb3c9b4409547ebfd7a29b","balances":[999,899],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":4,"face":5,"sole":false},"short":4}}},"night":{"tally":{"west:1":{"name":"👒🐳","wins":1,"chips":-1},"west:2":{"name":"🌵🦀","wins":1,"chips":-1}},"offer":{"person":"west:1","until":1800015210.0}},"turn_at":1800014904.0,"page_turn":3,"id":"bc63a0944dd5ec06","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014904.0,"showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"pictured":true,"page":2,"message":"504","posted_at":1800014908.0,"revision":5,"turn":4,"shown_at":1800014908.0,"sent":4,"wait_until":1800014908.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"pictured":true,"page":2,"message":"516","posted_at":1800014909.0,"revision":5,"turn":4,"shown_at":1800014909.0,"sent":3,"wait_until":1800014908.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"1":[805,928],"0":[1096,965]},"provisional":[1,0],"earned":{"1":["first-win"]}}}}','{"secret":"hR8/xBwzGtH8zV0LRyjioTh2StgVyzybRAlUfr/Xops=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014910.0,'table');
INSERT INTO "tables" VALUES('ebaf7a3a29e5a9f6',5,'closed',1800014900.0,1800014902.0,NULL,NULL,'{"seal":"974a4749f140777dff692a2e30c6e438b5d87cfaf7f7371762b78c0527085e4d","kind":"strangers","seats":[{"person":"west:3","name":"🎈🐳","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800014902.0,"id":"ebaf7a3a29e5a9f6","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014902.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014936.0,"refused_at":1800014900.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"i69zHrIUb/LeduP5frZOfoqs9n2NrzzuPUJAJ+CGGgs=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014906.0,'table');
INSERT INTO "tables" VALUES('4dc5bf93bff2f49b',6,'closed',1800014906.0,1800014910.0,NULL,NULL,'{"seal":"318f3713dbefbd79eaeed1af3f8e2b43394bd0f6eeeae9392d02ba4eb6b860f1","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014910.0,"id":"4dc5bf93bff2f49b","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014910.0,"revision":2,"turn":1}','{"secret":"LFOMpEa0wBMLKLSFCp56t86K8Km3KyEUnDQ9b8/f+I0=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014910.0,'table');
INSERT INTO "tables" VALUES('9126f68de8081d4c',5,'lobby',1800014906.0,NULL,0.0,'opponent','{"seal":"6b6a94ec990f279727f49305b0c78a9156ff0558e2731e861c8d2180a4cadc50","kind":"strangers","seats":[{"person":"west:3","name":"🧢🦈","place":"west:3/dm"}],"lobby":{},"play":{},"result":{},"night":{},"id":"9126f68de8081d4c","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014908.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014970.0,"refused_at":1800014906.0}],"revision":2}','{"secret":"Ty0Fsws4mbZi05p0zO75BVUd9vhCEUGLIJu/sqbjmO8=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014938.0,'table');
INSERT INTO "tables" VALUES('07f6af7690972355',17,'playing',1800014908.0,NULL,1800014941.5,NULL,'{"seal":"a90d50c9a3a15d47b0113421cc5bfd1338d81048d16ba235850a91d49b4e5f84","kind":"arranged","seats":[{"person":"east:0","name":"East0","place":"east:chat0/thread236","acted":true,"told":3,"whispered":3,"moderates":true,"had_a_way":true},{"person":"east:3","name":"East3","place":"east:chat0/thread236","gone":true,"unreached":true},{"person":"east:2","name":"East2","place":"east:chat0/thread236","acted":true,"told":4,"whispered":4,"dm":{"message":"563","sent_at":1800014919.0},"had_a_way":true},{"person":"east:1","name":"East1","place":"east:chat0/thread236","told":4,"whispered":4,"had_a_way":true},{"person":"east:4","name":"East4","place":"east:chat0/thread236","acted":true,"told":3,"whispered":2,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1,1,0],"opener":2,"turn":2,"round":3,"calls":[],"out":[1,4,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,6],[3,6],[2,3],[5,6],[5,6]],[[],[],[],[1,2],[2,6]]],"begun_at":1800014908.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,1,1,0],"opener":0,"turn":2,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[1,4],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[],[3],[6],[]],"found":0,"loser":0},"left":[0,0,1,1,0]},"leavers":[1]},"result":{},"night":{},"arranged":{"by":"b98147b7df1845a4","home":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"number":2,"final":false},"turn_at":1800014930.0,"page_turn":6,"id":"07f6af7690972355","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800014930.0,"showings":[{"place":{"address":"east:chat0/thread236","title":"chat","community":"east:chat0","parent":"east:chat0","owner":null,"under":null},"language":"en","page":4,"message":"642","posted_at":1800014934.0,"revision":6,"turn":6,"shown_at":1800014934.0,"sent":3,"wait_until":1800014934.0}],"page":4,"revision":6,"turn":6}','{"secret":"WrvgierZ8CZLjbzhrPDTXiwyLRKrrgryfjDVMCezzcA=","cups":[[],[],[3],[1],[]],"drawn":28,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014934.0,'table');
INSERT INTO "tables" VALUES('e7f309b3510bc234',10,'tournament',1800014914.0,NULL,0.0,NULL,'{"minutes":1,"host":{"id":"west:3","name":"West3"},"zone":"UTC","stage":"heats","entrants":[{"person":"west:1","name":"West1","table":"b7e5c78b11ea856c","waiting_since":1800014913.0,"staked":true},{"person":"west:4","name":"West4","table":"b7e5c78b11ea856c","waiting_since":1800014913.0,"staked":true},{"person":"west:0","name":"West0","heats":1,"waiting_since":1800014934.0,"met":["west:1","west:4","west:2"],"staked":true,"moderates":true},{"person":"west:2","name":"West2","table":"b7e5c78b11ea856c","waiting_since":1800014913.0,"staked":true}],"bell":1800014978.0,"games":["b7e5c78b11ea856c"],"playing":["b7e5c78b11ea856c"],"drawn_at":1800014938.0,"next_step_at":1800014948.0,"id":"e7f309b3510bc234","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800014918.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","message":"547","posted_at":1800014914.0,"revision":6,"turn":0,"shown_at":1800014914.0,"sent":1}],"revision":7}','{}',3,1800014938.0,'tournament');
INSERT INTO "tables" VALUES('b7e5c78b11ea856c',22,'playing',1800014920.0,NULL,1800014924.0,NULL,'{"seal":"d526b6518400427416de7d4368d37ec1971212deca4b7b02d9e1b678a788443d","kind":"arranged","seats":[{"person":"west:1","name":"West1","place":"west:1/dm","told":1,"had_a_way":true},{"person":"west:4","name":"West4","place":"west:4/dm","newcomer":true,"acted":true,"told":1,"had_a_way":true},{"person":"west:0","name":"West0","place":"west:0/dm","acted":true,"told":1,"moderates":true,"had_a_way":true},{"person":"west:2","name":"West2","place":"west:2/dm","acted":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0,1],"opener":3,"turn":3,"round":2,"calls":[],"out":[2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,4],[2,6],[1,1],[3,3]]],"begun_at":1800014920.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":1,"turn":3,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":1,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[2],[6],[1]],"found":0,"loser":2},"left":[1,1,0,1]}},"result":{},"night":{},"arranged":{"by":"e7f309b3510bc234","home":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"number":1,"final":false},"turn_at":1800014932.0,"page_turn":4,"id":"b7e5c78b11ea856c","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800014932.0,"showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"guest":true,"page":2,"message":"647","posted_at":1800014936.0,"revision":4,"turn":4,"shown_at":1800014936.0,"sent":2,"wait_until":1800014936.0},{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"guest":true,"page":2,"message":"648","posted_at":1800014936.0,"revision":4,"turn":4,"shown_at":1800014936.0,"sent":2,"wait_until":1800014936.0},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"guest":true,"page":2,"posted_at":1800014930.0,"turn":3,"shown_at":1800014930.0,"sent":2,"wait_until":1800014936.0,"abandoned":true,"last_page":1},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"guest":true,"page":1,"message":"588","posted_at":1800014924.0,"revision":3,"turn":3,"shown_at":1800014930.0,"sent":1,"wait_until":1800014924.0}],"page":2,"revision":4,"turn":4}','{"secret":"tkEGr+icM8AJ+nGnfr6G6rshXNtnb7UKEHv+bVXZadA=","cups":[[6],[3],[],[1]],"drawn":15,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014936.0,'table');
INSERT INTO "tables" VALUES('3a489d5543aa1dee',10,'playing',1800014920.0,NULL,1800014940.0,NULL,'{"seal":"a03e7fe6dee1449e3518ff96ddcde3a0b6874c4b53c92f358741110be508e575","kind":"strangers","seats":[{"person":"east:4","name":"🍀🦈","place":"east:4/dm","had_a_way":true},{"person":"west:1","name":"👑🦀","place":"west:1/dm","had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,3],[1,2]]],"begun_at":1800014934.0,"rated":true,"throw":1},"result":{},"night":{},"turn_at":1800014934.0,"page_turn":1,"id":"3a489d5543aa1dee","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014934.0,"showings":[{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"page":1,"message":"650","posted_at":1800014938.0,"revision":3,"turn":1,"shown_at":1800014938.0,"reposts":1,"reposted":1,"sent":3,"wait_until":1800014938.0},{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"page":1,"posted_at":1800014932.0,"turn":0,"shown_at":1800014930.0,"reposts":1,"reposted":1,"call":["west:1"],"sent":2,"wait_until":1800014940.0}],"page":1,"revision":3,"turn":1}','{"secret":"FyyMDMwlJWM5VVRUuZHS1Nng4QbaxjDzvGXTycOGgDI=","cups":[[1,3,4,4,5],[1,3,4,5,6]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014938.0,'table');
INSERT INTO "tables" VALUES('be3318ab7dc86e68',6,'closed',1800014930.0,1800014934.0,NULL,NULL,'{"seal":"d54dbc5142b08f64ae4d99d33b5d7c322deee4025e091204cbd66d57a119c21e","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014934.0,"id":"be3318ab7dc86e68","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014934.0,"revision":2,"turn":1}','{"secret":"Yr20d6a90bUmYDyIq39EviU3iHUrcbuq4sbbY/+1mI0=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014934.0,'table');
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
