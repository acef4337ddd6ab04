BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-10000,10);
INSERT INTO "accounts" VALUES('east:3',1034,4);
INSERT INTO "accounts" VALUES('east:2',1034,4);
INSERT INTO "accounts" VALUES('east:0',935,3);
INSERT INTO "accounts" VALUES('pot:2166dd173682e4b0',0,4);
INSERT INTO "accounts" VALUES('west:0',950,2);
INSERT INTO "accounts" VALUES('pot:08a5377eacf28020',0,4);
INSERT INTO "accounts" VALUES('east:1',985,2);
INSERT INTO "accounts" VALUES('west:2',800,4);
INSERT INTO "accounts" VALUES('west:1',984,5);
INSERT INTO "accounts" VALUES('west:4',1097,3);
INSERT INTO "accounts" VALUES('west:3',999,4);
INSERT INTO "accounts" VALUES('pot:aced8b986e7c65c9',0,4);
INSERT INTO "accounts" VALUES('east:4',984,5);
INSERT INTO "accounts" VALUES('house',8,6);
INSERT INTO "accounts" VALUES('pot:1a05229f3a5673b0',0,4);
INSERT INTO "accounts" VALUES('pot:ef7664191efb8eb6',0,4);
INSERT INTO "accounts" VALUES('pot:7005dc41a68dfccb',90,6);
INSERT INTO "accounts" VALUES('pot:d9e2df01115731f3',0,4);
INSERT INTO "accounts" VALUES('pot:762ed972ad06eef5',100,2);
CREATE TABLE achievements (person TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (person, name));
INSERT INTO "achievements" VALUES('west:4','first-win');
INSERT INTO "achievements" VALUES('east:2','first-win');
INSERT INTO "achievements" VALUES('east:3','first-win');
INSERT INTO "achievements" VALUES('west:1','bluff');
INSERT INTO "achievements" VALUES('west:1','first-win');
INSERT INTO "achievements" VALUES('east:4','bluff');
INSERT INTO "achievements" VALUES('east:4','first-win');
INSERT INTO "achievements" VALUES('west:3','first-win');
INSERT INTO "achievements" VALUES('west:3','giant');
CREATE TABLE blocked (hash TEXT PRIMARY KEY, name TEXT, at DOUBLE PRECISION NOT NULL);
CREATE TABLE champions (community TEXT NOT NULL, at DOUBLE PRECISION NOT NULL, person TEXT NOT NULL);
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
INSERT INTO "endings" VALUES('efc925460ffe7752',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,4,6,6],[1,2,4,5,5]],"found":2,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('aced8b986e7c65c9',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,3,4],[1,4,4,5,5]],"found":3,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('08a5377eacf28020',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":6,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,4,5,6],[2,3,5,6,6]],"found":3,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('2166dd173682e4b0',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,3,3,6],[1,1,3,4,5]],"found":5,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('c346aec11ea89dbe',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,5,5,6,6],[2,2,5,5,6]],"found":3,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('1a05229f3a5673b0',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":9,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,4,5,6,6],[2,2,4,6,6]],"found":4,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('e2991fb9c3655043',1,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5,5],"opener":1,"turn":2,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":10,"face":4,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0,0],"level":[]},"reveal":{"cups":[[1,3,4,4,5],[2,5,6,6,6],[1,2,4,5,6]],"found":5,"loser":1},"left":[5,5,5]}');
INSERT INTO "endings" VALUES('ef1acfa22a876090',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1,1],"opener":2,"turn":3,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":3,"face":4,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[5],[3],[2],[6]],"found":0,"loser":2},"left":[1,1,0,1,1]}');
INSERT INTO "endings" VALUES('f6f6374a7c6090ef',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":4,"sole":true},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,4,4,5,6],[1,3,4,4,6]],"found":4,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('ef7664191efb8eb6',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":6,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":8,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,2,4,6],[1,1,2,4,6]],"found":0,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('ef1acfa22a876090',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0,1,1],"opener":3,"turn":1,"round":2,"calls":[{"seat":3,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":false},{"seat":4,"move":{"type":"bid","quantity":1,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":true}],"out":[2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1],[2],[],[6],[5]],"found":1,"loser":0},"left":[0,1,0,1,1]}');
INSERT INTO "endings" VALUES('e2991fb9c3655043',2,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5,5],"opener":1,"turn":2,"round":2,"calls":[{"seat":1,"move":{"type":"bid","quantity":8,"face":2,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,1,0],"level":[]},"reveal":{"cups":[[1,3,4,4,6],[2,4,4,5,6],[2,2,3,3,4]],"found":4,"loser":1},"left":[5,5,5]}');
INSERT INTO "endings" VALUES('ef1acfa22a876090',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,0,1,1],"opener":1,"turn":3,"round":3,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[2,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[2],[],[1],[4]],"found":1,"loser":1},"left":[0,0,0,1,1]}');
INSERT INTO "endings" VALUES('63c931c6873ceb73',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":2},"timed_out":true},{"seat":0,"move":{"type":"sum","total":11},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5],[4]],"found":9,"loser":0},"left":[0,1]}');
INSERT INTO "endings" VALUES('e2991fb9c3655043',3,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5,5],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"bid","quantity":8,"face":4,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,2,0],"level":[]},"reveal":{"cups":[[1,2,3,4,4],[1,2,4,5,5],[1,2,2,4,4]],"found":8,"loser":2},"left":[5,5,5]}');
INSERT INTO "endings" VALUES('1102631c32fd6f61',1,'{"view":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,4,6,6],[1,2,4,5,5]],"found":0,"loser":0},"left":[4,5]}');
INSERT INTO "endings" VALUES('ef1acfa22a876090',4,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,0,1,1],"opener":3,"turn":4,"round":4,"calls":[{"seat":3,"move":{"type":"sum","total":5},"timed_out":false},{"seat":4,"move":{"type":"liar"},"timed_out":false}],"out":[2,0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[],[1],[1]],"found":2,"loser":3},"left":[0,0,0,0,1]}');
INSERT INTO "endings" VALUES('1102631c32fd6f61',2,'{"view":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[4,5],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,4,5,6],[2,2,3,3,4]],"found":1,"loser":0},"left":[3,5]}');
INSERT INTO "endings" VALUES('e2991fb9c3655043',4,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5,5],"opener":2,"turn":1,"round":4,"calls":[{"seat":2,"move":{"type":"bid","quantity":9,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":14,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,2,1],"level":[]},"reveal":{"cups":[[2,4,4,5,6],[1,1,5,5,6],[1,1,3,4,4]],"found":5,"loser":0},"left":[5,5,5]}');
INSERT INTO "endings" VALUES('1102631c32fd6f61',3,'{"view":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[3,5],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,4],[1,1,3,3,5]],"found":0,"loser":0},"left":[2,5]}');
INSERT INTO "endings" VALUES('d9e2df01115731f3',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":6,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,4,4,6,6],[1,2,2,2,4]],"found":1,"loser":1},"left":[5,5]}');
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
INSERT INTO "ledger" VALUES('east:3',1,1800014400.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',2,1800014400.0,'welcome',NULL,-1000,-2000);
INSERT INTO "ledger" VALUES('east:2',1,1800014400.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',3,1800014402.0,'welcome',NULL,-1000,-3000);
INSERT INTO "ledger" VALUES('east:0',1,1800014402.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:3',2,1800014402.0,'stake','2166dd173682e4b0',-50,950);
INSERT INTO "ledger" VALUES('pot:2166dd173682e4b0',1,1800014402.0,'stake','2166dd173682e4b0',50,50);
INSERT INTO "ledger" VALUES('east:0',2,1800014402.0,'stake','2166dd173682e4b0',-50,950);
INSERT INTO "ledger" VALUES('pot:2166dd173682e4b0',2,1800014402.0,'stake','2166dd173682e4b0',50,100);
INSERT INTO "ledger" VALUES('bank',4,1800014404.0,'welcome',NULL,-1000,-4000);
INSERT INTO "ledger" VALUES('west:0',1,1800014404.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:2',2,1800014408.0,'stake','08a5377eacf28020',-50,950);
INSERT INTO "ledger" VALUES('pot:08a5377eacf28020',1,1800014408.0,'stake','08a5377eacf28020',50,50);
INSERT INTO "ledger" VALUES('west:0',2,1800014408.0,'stake','08a5377eacf28020',-50,950);
INSERT INTO "ledger" VALUES('pot:08a5377eacf28020',2,1800014408.0,'stake','08a5377eacf28020',50,100);
INSERT INTO "ledger" VALUES('bank',5,1800014444.0,'welcome',NULL,-1000,-5000);
INSERT INTO "ledger" VALUES('east:1',1,1800014444.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',6,1800014444.0,'welcome',NULL,-1000,-6000);
INSERT INTO "ledger" VALUES('west:2',1,1800014444.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',7,1800014446.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('west:1',1,1800014446.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',8,1800014446.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('west:4',1,1800014446.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',9,1800014446.0,'welcome',NULL,-1000,-9000);
INSERT INTO "ledger" VALUES('west:3',1,1800014446.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:2',2,1800014452.0,'stake','aced8b986e7c65c9',-100,900);
INSERT INTO "ledger" VALUES('pot:aced8b986e7c65c9',1,1800014452.0,'stake','aced8b986e7c65c9',100,100);
INSERT INTO "ledger" VALUES('west:4',2,1800014452.0,'stake','aced8b986e7c65c9',-100,900);
INSERT INTO "ledger" VALUES('pot:aced8b986e7c65c9',2,1800014452.0,'stake','aced8b986e7c65c9',100,200);
INSERT INTO "ledger" VALUES('bank',10,1800014452.0,'welcome',NULL,-1000,-10000);
INSERT INTO "ledger" VALUES('east:4',1,1800014452.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:aced8b986e7c65c9',3,1800014530.0,'won','aced8b986e7c65c9',-197,3);
INSERT INTO "ledger" VALUES('west:4',3,1800014530.0,'won','aced8b986e7c65c9',197,1097);
INSERT INTO "ledger" VALUES('pot:aced8b986e7c65c9',4,1800014530.0,'commission','aced8b986e7c65c9',-3,0);
INSERT INTO "ledger" VALUES('house',1,1800014530.0,'commission','aced8b986e7c65c9',3,3);
INSERT INTO "ledger" VALUES('west:1',2,1800014532.0,'stake','1a05229f3a5673b0',-50,950);
INSERT INTO "ledger" VALUES('pot:1a05229f3a5673b0',1,1800014532.0,'stake','1a05229f3a5673b0',50,50);
INSERT INTO "ledger" VALUES('west:3',2,1800014532.0,'stake','1a05229f3a5673b0',-50,950);
INSERT INTO "ledger" VALUES('pot:1a05229f3a5673b0',2,1800014532.0,'stake','1a05229f3a5673b0',50,100);
INSERT INTO "ledger" VALUES('pot:08a5377eacf28020',3,1800014534.0,'won','08a5377eacf28020',-99,1);
INSERT INTO "ledger" VALUES('east:2',3,1800014534.0,'won','08a5377eacf28020',99,1049);
INSERT INTO "ledger" VALUES('pot:08a5377eacf28020',4,1800014534.0,'commission','08a5377eacf28020',-1,0);
INSERT INTO "ledger" VALUES('house',2,1800014534.0,'commission','08a5377eacf28020',1,4);
INSERT INTO "ledger" VALUES('pot:2166dd173682e4b0',3,1800014536.0,'won','2166dd173682e4b0',-99,1);
INSERT INTO "ledger" VALUES('east:3',3,1800014536.0,'won','2166dd173682e4b0',99,1049);
INSERT INTO "ledger" VALUES('pot:2166dd173682e4b0',4,1800014536.0,'commission','2166dd173682e4b0',-1,0);
INSERT INTO "ledger" VALUES('house',3,1800014536.0,'commission','2166dd173682e4b0',1,5);
INSERT INTO "ledger" VALUES('east:4',2,1800014548.0,'stake','ef7664191efb8eb6',-50,950);
INSERT INTO "ledger" VALUES('pot:ef7664191efb8eb6',1,1800014548.0,'stake','ef7664191efb8eb6',50,50);
INSERT INTO "ledger" VALUES('west:2',3,1800014548.0,'stake','ef7664191efb8eb6',-50,850);
INSERT INTO "ledger" VALUES('pot:ef7664191efb8eb6',2,1800014548.0,'stake','ef7664191efb8eb6',50,100);
INSERT INTO "ledger" VALUES('east:0',3,1800014548.0,'stake','7005dc41a68dfccb',-15,935);
INSERT INTO "ledger" VALUES('pot:7005dc41a68dfccb',1,1800014548.0,'stake','7005dc41a68dfccb',15,15);
INSERT INTO "ledger" VALUES('east:1',2,1800014548.0,'stake','7005dc41a68dfccb',-15,985);
INSERT INTO "ledger" VALUES('pot:7005dc41a68dfccb',2,1800014548.0,'stake','7005dc41a68dfccb',15,30);
INSERT INTO "ledger" VALUES('east:3',4,1800014548.0,'stake','7005dc41a68dfccb',-15,1034);
INSERT INTO "ledger" VALUES('pot:7005dc41a68dfccb',3,1800014548.0,'stake','7005dc41a68dfccb',15,45);
INSERT INTO "ledger" VALUES('east:2',4,1800014548.0,'stake','7005dc41a68dfccb',-15,1034);
INSERT INTO "ledger" VALUES('pot:7005dc41a68dfccb',4,1800014548.0,'stake','7005dc41a68dfccb',15,60);
INSERT INTO "ledger" VALUES('east:4',3,1800014548.0,'stake','7005dc41a68dfccb',-15,935);
INSERT INTO "ledger" VALUES('pot:7005dc41a68dfccb',5,1800014548.0,'stake','7005dc41a68dfccb',15,75);
INSERT INTO "ledger" VALUES('pot:1a05229f3a5673b0',3,1800014556.0,'won','1a05229f3a5673b0',-99,1);
INSERT INTO "ledger" VALUES('west:1',3,1800014556.0,'won','1a05229f3a5673b0',99,1049);
INSERT INTO "ledger" VALUES('pot:1a05229f3a5673b0',4,1800014556.0,'commission','1a05229f3a5673b0',-1,0);
INSERT INTO "ledger" VALUES('house',4,1800014556.0,'commission','1a05229f3a5673b0',1,6);
INSERT INTO "ledger" VALUES('pot:ef7664191efb8eb6',3,1800014634.0,'won','ef7664191efb8eb6',-99,1);
INSERT INTO "ledger" VALUES('east:4',4,1800014634.0,'won','ef7664191efb8eb6',99,1034);
INSERT INTO "ledger" VALUES('pot:ef7664191efb8eb6',4,1800014634.0,'commission','ef7664191efb8eb6',-1,0);
INSERT INTO "ledger" VALUES('house',5,1800014634.0,'commission','ef7664191efb8eb6',1,7);
INSERT INTO "ledger" VALUES('west:1',4,1800014666.0,'stake','7005dc41a68dfccb',-15,1034);
INSERT INTO "ledger" VALUES('pot:7005dc41a68dfccb',6,1800014666.0,'stake','7005dc41a68dfccb',15,90);
INSERT INTO "ledger" VALUES('west:3',3,1800014718.0,'stake','d9e2df01115731f3',-50,900);
INSERT INTO "ledger" VALUES('pot:d9e2df01115731f3',1,1800014718.0,'stake','d9e2df01115731f3',50,50);
INSERT INTO "ledger" VALUES('west:1',5,1800014718.0,'stake','d9e2df01115731f3',-50,984);
INSERT INTO "ledger" VALUES('pot:d9e2df01115731f3',2,1800014718.0,'stake','d9e2df01115731f3',50,100);
INSERT INTO "ledger" VALUES('pot:d9e2df01115731f3',3,1800014766.0,'won','d9e2df01115731f3',-99,1);
INSERT INTO "ledger" VALUES('west:3',4,1800014766.0,'won','d9e2df01115731f3',99,999);
INSERT INTO "ledger" VALUES('pot:d9e2df01115731f3',4,1800014766.0,'commission','d9e2df01115731f3',-1,0);
INSERT INTO "ledger" VALUES('house',6,1800014766.0,'commission','d9e2df01115731f3',1,8);
INSERT INTO "ledger" VALUES('east:4',5,1800014768.0,'stake','762ed972ad06eef5',-50,984);
INSERT INTO "ledger" VALUES('pot:762ed972ad06eef5',1,1800014768.0,'stake','762ed972ad06eef5',50,50);
INSERT INTO "ledger" VALUES('west:2',4,1800014768.0,'stake','762ed972ad06eef5',-50,800);
INSERT INTO "ledger" VALUES('pot:762ed972ad06eef5',2,1800014768.0,'stake','762ed972ad06eef5',50,100);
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
INSERT INTO "moves" VALUES('08a5377eacf28020',1,'3x5');
INSERT INTO "moves" VALUES('08a5377eacf28020',2,'6x3');
INSERT INTO "moves" VALUES('efc925460ffe7752',1,'2x5');
INSERT INTO "moves" VALUES('efc925460ffe7752',2,'liar');
INSERT INTO "moves" VALUES('aced8b986e7c65c9',1,'5x4');
INSERT INTO "moves" VALUES('aced8b986e7c65c9',2,'liar');
INSERT INTO "moves" VALUES('2166dd173682e4b0',1,'5x4');
INSERT INTO "moves" VALUES('08a5377eacf28020',3,'liar');
INSERT INTO "moves" VALUES('2166dd173682e4b0',2,'liar');
INSERT INTO "moves" VALUES('c346aec11ea89dbe',1,'6x6');
INSERT INTO "moves" VALUES('c346aec11ea89dbe',2,'liar');
INSERT INTO "moves" VALUES('1a05229f3a5673b0',1,'4x1');
INSERT INTO "moves" VALUES('ef1acfa22a876090',1,'3x4');
INSERT INTO "moves" VALUES('1a05229f3a5673b0',2,'9x6');
INSERT INTO "moves" VALUES('1a05229f3a5673b0',3,'liar');
INSERT INTO "moves" VALUES('e2991fb9c3655043',3,'10x4');
INSERT INTO "moves" VALUES('ef7664191efb8eb6',1,'2x3');
INSERT INTO "moves" VALUES('e2991fb9c3655043',4,'liar');
INSERT INTO "moves" VALUES('ef7664191efb8eb6',2,'6x5');
INSERT INTO "moves" VALUES('ef1acfa22a876090',2,'liar');
INSERT INTO "moves" VALUES('ef7664191efb8eb6',3,'8x5');
INSERT INTO "moves" VALUES('ef1acfa22a876090',3,'1x2');
INSERT INTO "moves" VALUES('f6f6374a7c6090ef',1,'2x4 sole');
INSERT INTO "moves" VALUES('f6f6374a7c6090ef',2,'liar');
INSERT INTO "moves" VALUES('ef1acfa22a876090',4,'1x6');
INSERT INTO "moves" VALUES('ef7664191efb8eb6',4,'liar');
INSERT INTO "moves" VALUES('e2991fb9c3655043',5,'8x2');
INSERT INTO "moves" VALUES('ef1acfa22a876090',5,'2x1');
INSERT INTO "moves" VALUES('ef1acfa22a876090',6,'timeout');
INSERT INTO "moves" VALUES('63c931c6873ceb73',1,'timeout');
INSERT INTO "moves" VALUES('e2991fb9c3655043',6,'liar');
INSERT INTO "moves" VALUES('ef1acfa22a876090',7,'3x1');
INSERT INTO "moves" VALUES('63c931c6873ceb73',2,'sum 11');
INSERT INTO "moves" VALUES('ef1acfa22a876090',8,'liar');
INSERT INTO "moves" VALUES('63c931c6873ceb73',3,'liar');
INSERT INTO "moves" VALUES('e2991fb9c3655043',7,'8x4');
INSERT INTO "moves" VALUES('e2991fb9c3655043',8,'liar');
INSERT INTO "moves" VALUES('1102631c32fd6f61',1,'3x3');
INSERT INTO "moves" VALUES('1102631c32fd6f61',2,'liar');
INSERT INTO "moves" VALUES('ef1acfa22a876090',9,'sum 5');
INSERT INTO "moves" VALUES('ef1acfa22a876090',10,'liar');
INSERT INTO "moves" VALUES('e2991fb9c3655043',9,'9x6');
INSERT INTO "moves" VALUES('1102631c32fd6f61',3,'4x6');
INSERT INTO "moves" VALUES('1102631c32fd6f61',4,'liar');
INSERT INTO "moves" VALUES('e2991fb9c3655043',10,'14x2');
INSERT INTO "moves" VALUES('e2991fb9c3655043',11,'liar');
INSERT INTO "moves" VALUES('d9e2df01115731f3',1,'6x5');
INSERT INTO "moves" VALUES('1102631c32fd6f61',5,'3x2');
INSERT INTO "moves" VALUES('1102631c32fd6f61',6,'liar');
INSERT INTO "moves" VALUES('e2991fb9c3655043',12,'9x2');
INSERT INTO "moves" VALUES('d9e2df01115731f3',2,'liar');
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('trace key','c44d59e1ff1bd536544369623c3a36382583469596c5b9eb394805519884bb35');
INSERT INTO "notes" VALUES('house ban key','f0e54bd6568249e5f3bb45d986f4620a0c5e12b6046a6b10b63533f3cddff8fa');
INSERT INTO "notes" VALUES('last recovery','1800014770.0');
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
INSERT INTO "people" VALUES('east:3',1,'east:3/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:2',1,'east:2/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:0',1,'west:0/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:2',0,'west:2/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:3',1,'west:3/dm',1800014762.0,NULL,0,NULL);
INSERT INTO "people" VALUES('west:4',1,'west:4/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:4',1,'east:4/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:1',1,'east:1/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:1',1,'west:1/dm',NULL,NULL,0,NULL);
CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        live INTEGER NOT NULL,
        active INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, address)
    );
INSERT INTO "places" VALUES('7665c1bd3c6d8929','east:0/dm',1,1,NULL);
INSERT INTO "places" VALUES('e2991fb9c3655043','east:chat1',1,1,NULL);
INSERT INTO "places" VALUES('efc925460ffe7752','west:4/dm',0,0,1800014454.0);
INSERT INTO "places" VALUES('bc501314265e0701','west:3/dm',0,0,1800014460.0);
INSERT INTO "places" VALUES('3b958c2de3a48206','west:1/dm',1,1,NULL);
INSERT INTO "places" VALUES('aced8b986e7c65c9','west:chat0',0,0,1800014530.0);
INSERT INTO "places" VALUES('c346aec11ea89dbe','east:1/dm',0,0,1800014538.0);
INSERT INTO "places" VALUES('2166dd173682e4b0','east:3/dm',0,1,1800014536.0);
INSERT INTO "places" VALUES('2166dd173682e4b0','east:0/dm',0,0,1800014536.0);
INSERT INTO "places" VALUES('2166dd173682e4b0','east:chat0',0,0,1800014536.0);
INSERT INTO "places" VALUES('7005dc41a68dfccb','east:chat0',0,1,NULL);
INSERT INTO "places" VALUES('1102631c32fd6f61','east:2/dm',1,1,NULL);
INSERT INTO "places" VALUES('db5e6d1a6ce44279','west:3/dm',0,0,1800014554.0);
INSERT INTO "places" VALUES('1a05229f3a5673b0','west:chat1',0,0,1800014556.0);
INSERT INTO "places" VALUES('81cb6766bbf91c07','east:1/dm',1,1,NULL);
INSERT INTO "places" VALUES('f6f6374a7c6090ef','west:4/dm',0,0,1800014634.0);
INSERT INTO "places" VALUES('864a673171d1c007','west:3/dm',1,1,NULL);
INSERT INTO "places" VALUES('63c931c6873ceb73','east:chat0/thread286',0,0,1800014712.0);
INSERT INTO "places" VALUES('ef1acfa22a876090','east:chat0/thread147',0,0,1800014718.0);
INSERT INTO "places" VALUES('08a5377eacf28020','west:0/dm',0,0,1800014534.0);
INSERT INTO "places" VALUES('08a5377eacf28020','east:2/dm',0,0,1800014534.0);
INSERT INTO "places" VALUES('ef7664191efb8eb6','west:2/dm',0,0,1800014634.0);
INSERT INTO "places" VALUES('ef7664191efb8eb6','east:4/dm',0,0,1800014634.0);
INSERT INTO "places" VALUES('588f484ab8e1c6d4','east:3/dm',0,1,1800014733.0);
INSERT INTO "places" VALUES('762a5ed926e62c94','east:3/dm',1,1,NULL);
INSERT INTO "places" VALUES('894fdf60c668bd50','west:chat0',1,1,NULL);
INSERT INTO "places" VALUES('894fdf60c668bd50','east:chat0',1,1,NULL);
INSERT INTO "places" VALUES('894fdf60c668bd50','west:chat1',1,1,NULL);
INSERT INTO "places" VALUES('762ed972ad06eef5','east:4/dm',1,1,NULL);
INSERT INTO "places" VALUES('762ed972ad06eef5','west:2/dm',1,1,NULL);
INSERT INTO "places" VALUES('d9e2df01115731f3','west:chat1',0,0,1800014766.0);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('west:4','computer',2,0);
INSERT INTO "played" VALUES('west:4','duel',1,1);
INSERT INTO "played" VALUES('west:2','duel',2,0);
INSERT INTO "played" VALUES('east:2','duel',1,1);
INSERT INTO "played" VALUES('west:0','duel',1,0);
INSERT INTO "played" VALUES('east:3','duel',1,1);
INSERT INTO "played" VALUES('east:0','duel',1,0);
INSERT INTO "played" VALUES('east:1','computer',1,0);
INSERT INTO "played" VALUES('west:1','duel',2,1);
INSERT INTO "played" VALUES('west:3','duel',2,1);
INSERT INTO "played" VALUES('east:4','duel',1,1);
INSERT INTO "played" VALUES('west:1','classic',1,1);
INSERT INTO "played" VALUES('east:3','classic',2,0);
INSERT INTO "played" VALUES('east:4','classic',1,1);
INSERT INTO "played" VALUES('east:2','classic',1,0);
INSERT INTO "played" VALUES('east:1','classic',1,0);
INSERT INTO "played" VALUES('east:0','classic',1,0);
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
INSERT INTO "players" VALUES('west:4',2.76353894931404973087e+01,8.06590141354368,1105,1,1,0,0,1,1,1);
INSERT INTO "players" VALUES('west:2',2.01162908327123020053e+01,7.82480499106735560843e+00,805,0,0,3,3,0,0,2);
INSERT INTO "players" VALUES('east:2',2.92236980010940570204e+01,7.97091814699885059525e+00,1169,0,1,3,2,3,3,2);
INSERT INTO "players" VALUES('west:0',2.23646105068595026912e+01,8.06590141354368,895,0,0,1,1,0,0,1);
INSERT INTO "players" VALUES('east:3',2.11117933905796739679e+01,7.62804438261646300389e+00,844,0,1,3,2,0,0,3);
INSERT INTO "players" VALUES('east:0',2.18520266527190862868e+01,7.86853206433025142985e+00,874,0,0,1,1,1,0,2);
INSERT INTO "players" VALUES('west:1',2.70446129092081193339e+01,7.60189785199019230077e+00,1082,0,2,2,2,2,2,3);
INSERT INTO "players" VALUES('west:3',2.56953040770870337898e+01,7.82639623235724535277e+00,1028,1,1,1,1,1,1,2);
INSERT INTO "players" VALUES('east:4',2.98985972347872390741e+01,8.0154243430414275906e+00,1196,2,2,2,1,2,2,2);
INSERT INTO "players" VALUES('east:1',2.571911095868004793e+01,8.16796884718384141876e+00,1029,0,0,1,1,0,0,1);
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
INSERT INTO "rated" VALUES('753ed40cc73f1fdf8944eea05760b77f',1800014402.0,1);
INSERT INTO "rated" VALUES('112b8c833522df8096c855b2c8888e5a',1800014408.0,1);
INSERT INTO "rated" VALUES('5d5ce17ed86a7002ea53434f5d80b5a8',1800014452.0,1);
INSERT INTO "rated" VALUES('cc2253fa75d3aa1b3d1cf98033b92672',1800014532.0,2);
INSERT INTO "rated" VALUES('c84acbaae1920050748525f8f6e64d73',1800014548.0,2);
INSERT INTO "rated" VALUES('a461c6554ad9607d76b3ac21bb5e68c2',1800014552.0,1);
INSERT INTO "rated" VALUES('7c4761b1ed4cf390ae3643059f920ae2',1800014552.0,1);
INSERT INTO "rated" VALUES('bc243da0746672e52e59c6925633f2e5',1800014552.0,1);
CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "requests" VALUES('ff14e14c208d414590558c2e333a73da',1800014400.0);
INSERT INTO "requests" VALUES('ad1b9de910513527b407147d7a055690',1800014400.0);
INSERT INTO "requests" VALUES('e721e9f57f5a4857aa22220e72a820e9',1800014400.0);
INSERT INTO "requests" VALUES('b61bae2c1c5d192e6b0d6bb456688fac',1800014404.0);
INSERT INTO "requests" VALUES('01de42bc98706a85710c5316db05558e',1800014404.0);
INSERT INTO "requests" VALUES('ef19b5dd6534e51a81ae83f0090a0046',1800014444.0);
INSERT INTO "requests" VALUES('07fc9dbd39cc3b09602e29eb5ca5dca3',1800014444.0);
INSERT INTO "requests" VALUES('c2ac0f1345d2d0cc96433d444efc0446',1800014446.0);
INSERT INTO "requests" VALUES('190450c18614e540314381bc7f0808a6',1800014446.0);
INSERT INTO "requests" VALUES('9b884709b7962ebc67c8552c36c8d17b',1800014446.0);
INSERT INTO "requests" VALUES('a74b5007b2c1240e26c710839058a2b4',1800014446.0);
INSERT INTO "requests" VALUES('fe36ea2a6d33301da9036deee167ffad',1800014446.0);
INSERT INTO "requests" VALUES('a22ad08a24ac47333c42a2735421d8c8',1800014450.0);
INSERT INTO "requests" VALUES('5b307cb75d7072dc60504e8ed7ab3f33',1800014452.0);
INSERT INTO "requests" VALUES('52dd53cfd903d5bef855c4e27fe7c516',1800014452.0);
INSERT INTO "requests" VALUES('a8a40ed19674480a46f4c3d67d895cf2',1800014452.0);
INSERT INTO "requests" VALUES('9f904455cef072f4ed5b68f2c12d8980',1800014452.0);
INSERT INTO "requests" VALUES('6a1895af1adee1bbb759539ad8f85be2',1800014454.0);
INSERT INTO "requests" VALUES('a43770933a9a179b76de99a29afcaa79',1800014454.0);
INSERT INTO "requests" VALUES('59547797356595bdacd1e48f71e810cb',1800014524.0);
INSERT INTO "requests" VALUES('12028487b02483aac875f49981be9a7b',1800014524.0);
INSERT INTO "requests" VALUES('375f2329cef94cb72ba108877265b44f',1800014530.0);
INSERT INTO "requests" VALUES('49087797bbb721be22c0139c315fa409',1800014530.0);
INSERT INTO "requests" VALUES('9e747772064776814e67b1481ed83c41',1800014530.0);
INSERT INTO "requests" VALUES('1c903d026bc78e7289b72426cbc04cd3',1800014532.0);
INSERT INTO "requests" VALUES('7b12ec9e55dc3d590b0af8c305d3d81e',1800014532.0);
INSERT INTO "requests" VALUES('142fe65ade4522aeaf95f484a537d337',1800014534.0);
INSERT INTO "requests" VALUES('25304755568531c029b7e21a3f99a26b',1800014534.0);
INSERT INTO "requests" VALUES('5fee3412a96eea1d0067935ab6fe94eb',1800014540.0);
INSERT INTO "requests" VALUES('f9d1225b850987cbcbdf7ca9ec385a2e',1800014540.0);
INSERT INTO "requests" VALUES('ed7f48af6e8959dc483e94af3d84a696',1800014554.0);
INSERT INTO "requests" VALUES('55e8c97fb4ff230b9188c2fc7cb952da',1800014554.0);
INSERT INTO "requests" VALUES('68999a8cff4128328c0d19b9e63edfc5',1800014568.0);
INSERT INTO "requests" VALUES('b7253a6ae4e9e494edcea963da4777d1',1800014632.0);
INSERT INTO "requests" VALUES('fc6d8eca2a23b5a8e9c186e7d641bbe2',1800014632.0);
INSERT INTO "requests" VALUES('9a8161e6acfa0a09b39448e7172db6cf',1800014632.0);
INSERT INTO "requests" VALUES('e7da61ba6585cfa9f98adf658f78460b',1800014712.0);
INSERT INTO "requests" VALUES('407b6650d76571e88fc5339156e1f94e',1800014712.0);
INSERT INTO "requests" VALUES('6245c7e4a72288960b61af494b68123e',1800014714.0);
INSERT INTO "requests" VALUES('cbab0f7832b41197a9413795eccbdc90',1800014714.0);
INSERT INTO "requests" VALUES('7408680386306df5e8865ddfe724ca8f',1800014716.0);
INSERT INTO "requests" VALUES('40f3fcf421954e82b39d61f967dae753',1800014718.0);
INSERT INTO "requests" VALUES('76b2b20f4a8c9793b65bd995a7339d01',1800014758.0);
INSERT INTO "requests" VALUES('e4f91bbd3faafa41b0373d8117776d48',1800014766.0);
INSERT INTO "requests" VALUES('9c69f8e04984d3a9c1e372f6ab1c427d',1800014766.0);
INSERT INTO "requests" VALUES('1a94a98fb62bd52a7299ec61b3e88590',1800014768.0);
INSERT INTO "requests" VALUES('41397ca3afb79b1f3dcf3463d1f48f8f',1800014768.0);
CREATE TABLE restarts (community TEXT NOT NULL, person TEXT NOT NULL);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('west:4','west:2',1,1);
INSERT INTO "rivals" VALUES('west:2','west:4',1,0);
INSERT INTO "rivals" VALUES('east:3','east:0',2,1);
INSERT INTO "rivals" VALUES('east:0','east:3',2,1);
INSERT INTO "rivals" VALUES('west:1','west:3',2,1);
INSERT INTO "rivals" VALUES('west:3','west:1',2,1);
INSERT INTO "rivals" VALUES('west:1','east:3',1,1);
INSERT INTO "rivals" VALUES('east:3','west:1',1,0);
INSERT INTO "rivals" VALUES('east:4','east:2',1,1);
INSERT INTO "rivals" VALUES('east:4','east:1',1,1);
INSERT INTO "rivals" VALUES('east:4','east:0',1,1);
INSERT INTO "rivals" VALUES('east:4','east:3',1,1);
INSERT INTO "rivals" VALUES('east:2','east:4',1,0);
INSERT INTO "rivals" VALUES('east:2','east:1',1,1);
INSERT INTO "rivals" VALUES('east:2','east:0',1,1);
INSERT INTO "rivals" VALUES('east:2','east:3',1,1);
INSERT INTO "rivals" VALUES('east:1','east:4',1,0);
INSERT INTO "rivals" VALUES('east:1','east:2',1,0);
INSERT INTO "rivals" VALUES('east:1','east:0',1,1);
INSERT INTO "rivals" VALUES('east:1','east:3',1,1);
INSERT INTO "rivals" VALUES('east:0','east:4',1,0);
INSERT INTO "rivals" VALUES('east:0','east:2',1,0);
INSERT INTO "rivals" VALUES('east:0','east:1',1,0);
INSERT INTO "rivals" VALUES('east:3','east:4',1,0);
INSERT INTO "rivals" VALUES('east:3','east:2',1,0);
INSERT INTO "rivals" VALUES('east:3','east:1',1,0);
CREATE TABLE season_bans (community TEXT NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (community, hash));
CREATE TABLE seasons (community TEXT PRIMARY KEY, month INTEGER NOT NULL, unannounced INTEGER);
INSERT INTO "seasons" VALUES('west:chat0',202701,NULL);
INSERT INTO "seasons" VALUES('east:chat0',202701,NULL);
INSERT INTO "seasons" VALUES('west:chat1',202701,NULL);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person TEXT NOT NULL,
        seated INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, person)
    );
INSERT INTO "seats" VALUES('588f484ab8e1c6d4','east:3',1,1800014733.0);
INSERT INTO "seats" VALUES('08a5377eacf28020','east:2',1,1800014534.0);
INSERT INTO "seats" VALUES('2166dd173682e4b0','east:3',1,1800014536.0);
INSERT INTO "seats" VALUES('2166dd173682e4b0','east:0',1,1800014536.0);
INSERT INTO "seats" VALUES('7665c1bd3c6d8929','east:0',1,NULL);
INSERT INTO "seats" VALUES('08a5377eacf28020','west:0',1,1800014534.0);
INSERT INTO "seats" VALUES('e2991fb9c3655043','east:1',1,NULL);
INSERT INTO "seats" VALUES('aced8b986e7c65c9','west:2',1,1800014530.0);
INSERT INTO "seats" VALUES('1a05229f3a5673b0','west:1',1,1800014556.0);
INSERT INTO "seats" VALUES('efc925460ffe7752','west:4',1,1800014454.0);
INSERT INTO "seats" VALUES('bc501314265e0701','west:3',1,1800014460.0);
INSERT INTO "seats" VALUES('aced8b986e7c65c9','west:4',1,1800014530.0);
INSERT INTO "seats" VALUES('ef7664191efb8eb6','east:4',1,1800014634.0);
INSERT INTO "seats" VALUES('c346aec11ea89dbe','east:1',1,1800014538.0);
INSERT INTO "seats" VALUES('3b958c2de3a48206','west:1',1,NULL);
INSERT INTO "seats" VALUES('f6f6374a7c6090ef','west:4',1,1800014634.0);
INSERT INTO "seats" VALUES('1a05229f3a5673b0','west:3',1,1800014556.0);
INSERT INTO "seats" VALUES('894fdf60c668bd50','west:4',1,NULL);
INSERT INTO "seats" VALUES('894fdf60c668bd50','west:2',0,NULL);
INSERT INTO "seats" VALUES('e2991fb9c3655043','east:4',1,NULL);
INSERT INTO "seats" VALUES('7005dc41a68dfccb','east:0',0,NULL);
INSERT INTO "seats" VALUES('7005dc41a68dfccb','east:1',0,NULL);
INSERT INTO "seats" VALUES('7005dc41a68dfccb','east:3',0,NULL);
INSERT INTO "seats" VALUES('7005dc41a68dfccb','east:2',0,NULL);
INSERT INTO "seats" VALUES('7005dc41a68dfccb','east:4',0,NULL);
INSERT INTO "seats" VALUES('e2991fb9c3655043','east:0',1,NULL);
INSERT INTO "seats" VALUES('ef7664191efb8eb6','west:2',1,1800014634.0);
INSERT INTO "seats" VALUES('ef1acfa22a876090','east:2',1,1800014718.0);
INSERT INTO "seats" VALUES('ef1acfa22a876090','east:0',1,1800014718.0);
INSERT INTO "seats" VALUES('ef1acfa22a876090','east:1',1,1800014718.0);
INSERT INTO "seats" VALUES('ef1acfa22a876090','east:4',1,1800014718.0);
INSERT INTO "seats" VALUES('ef1acfa22a876090','east:3',1,1800014718.0);
INSERT INTO "seats" VALUES('1102631c32fd6f61','east:2',1,NULL);
INSERT INTO "seats" VALUES('db5e6d1a6ce44279','west:3',1,1800014554.0);
INSERT INTO "seats" VALUES('7005dc41a68dfccb','west:1',0,NULL);
INSERT INTO "seats" VALUES('d9e2df01115731f3','west:3',1,1800014766.0);
INSERT INTO "seats" VALUES('81cb6766bbf91c07','east:1',1,NULL);
INSERT INTO "seats" VALUES('894fdf60c668bd50','west:1',1,NULL);
INSERT INTO "seats" VALUES('63c931c6873ceb73','west:1',1,1800014712.0);
INSERT INTO "seats" VALUES('63c931c6873ceb73','east:3',1,1800014712.0);
INSERT INTO "seats" VALUES('894fdf60c668bd50','east:4',1,NULL);
INSERT INTO "seats" VALUES('894fdf60c668bd50','west:0',1,NULL);
INSERT INTO "seats" VALUES('864a673171d1c007','west:3',1,NULL);
INSERT INTO "seats" VALUES('894fdf60c668bd50','west:3',1,NULL);
INSERT INTO "seats" VALUES('d9e2df01115731f3','west:1',1,1800014766.0);
INSERT INTO "seats" VALUES('894fdf60c668bd50','east:2',1,NULL);
INSERT INTO "seats" VALUES('894fdf60c668bd50','east:1',1,NULL);
INSERT INTO "seats" VALUES('762a5ed926e62c94','east:3',1,NULL);
INSERT INTO "seats" VALUES('762ed972ad06eef5','east:4',1,NULL);
INSERT INTO "seats" VALUES('762ed972ad06eef5','west:2',1,NULL);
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
INSERT INTO "standings" VALUES('west:chat0','west:4','West4','west4',NULL,NULL,1,97,2,'2',1800014530.0,1800014530.0,2.76353894931404973087e+01,8.06590141354368,1,0);
INSERT INTO "standings" VALUES('west:chat0','west:2','West2','west2',NULL,NULL,0,-100,0,'0',1800014530.0,1800014530.0,2.23646105068595026912e+01,8.06590141354368,1,0);
INSERT INTO "standings" VALUES('east:chat0','east:3','East3','east3',NULL,NULL,1,49,2,'2',1800014536.0,1800014718.0,2.08934378862416139091e+01,7.64361406041154456403e+00,3,0);
INSERT INTO "standings" VALUES('east:chat0','east:0','East0','east0',NULL,NULL,0,-50,1,'1 0',1800014718.0,1800014718.0,2.17848214524853638356e+01,7.87198297222741594225e+00,2,0);
INSERT INTO "standings" VALUES('west:chat1','west:1','West1','west1',NULL,NULL,1,-1,2,'2',1800014556.0,1800014766.0,2.45886908073676266903e+01,7.82288719288111,2,0);
INSERT INTO "standings" VALUES('west:chat1','west:3','West3','west3',NULL,NULL,1,-1,2,'2 0',1800014766.0,1800014766.0,2.54113091926323733096e+01,7.82288719288111,2,0);
INSERT INTO "standings" VALUES('east:chat0','west:1','West1','west1',NULL,NULL,1,NULL,2,'2',1800014712.0,1800014712.0,2.79387707839214627369e+01,8.05812813545915,1,0);
INSERT INTO "standings" VALUES('east:chat0','east:4','East4','east4',NULL,NULL,1,NULL,5,'5',1800014718.0,1800014718.0,2.7688885998357925188e+01,8.28816853628485,1,0);
INSERT INTO "standings" VALUES('east:chat0','east:2','East2','east2',NULL,NULL,0,NULL,3,'3',1800014718.0,1800014718.0,2.68155828911237534848e+01,8.23431996488931261524e+00,1,0);
INSERT INTO "standings" VALUES('east:chat0','east:1','East1','east1',NULL,NULL,0,NULL,2,'2',1800014718.0,1800014718.0,2.56383958891295193893e+01,8.17006336347101580486e+00,1,0);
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
INSERT INTO "tables" VALUES('588f484ab8e1c6d4',15,'closed',1800014400.0,1800014733.0,0.0,NULL,'{"seal":"2dfe263639f8517e8bfd5be2ead1bf3d756ab65ffaf14af1b88406df7c34cfd0","kind":"strangers","seats":[{"person":"east:3","name":"🎈🦀","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800014733.0,"id":"588f484ab8e1c6d4","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014733.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"reposts":1,"refused_at":1800014400.0}],"revision":2,"turn":1}','{"secret":"+cf78qpwZrDtogUWmL8Bwk6Zrjhv931woGnThmPgC48=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014766.0,'table');
INSERT INTO "tables" VALUES('08a5377eacf28020',34,'over',1800014400.0,1800014534.0,NULL,NULL,'{"seal":"073e6a2d8ad2be21b81ad4b28cce2e34060b25cf1f838eb531b6e8500cfb568d","kind":"strangers","seats":[{"person":"east:2","name":"🍋🦀","place":"east:2/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"west:0","name":"🎈🐸","place":"west:0/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,6],[3,5]]],"begun_at":1800014408.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":6,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,4,5,6],[2,3,5,6,6]],"found":3,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"e26eb8eb131cf5f406a1e6cc9e2b65ec34fd7667e431eb44290a0c3fb21c2179","balances":[1049,950],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":{"seat":0,"round":1,"bid":{"type":"bid","quantity":3,"face":5,"sole":false},"short":1},"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":6,"face":3,"sole":false},"short":3}}},"night":{"tally":{"east:2":{"name":"🍋🦀","wins":1,"chips":49},"west:0":{"name":"🎈🐸","wins":0,"chips":-50}},"offer":{"person":"west:0","until":1800015018.0}},"turn_at":1800014534.0,"page_turn":4,"id":"08a5377eacf28020","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014534.0,"showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"pictured":true,"page":2,"message":"122","posted_at":1800014538.0,"revision":9,"turn":5,"shown_at":1800014538.0,"reposts":3,"reposted":3,"sent":7,"wait_until":1800014538.0},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":2,"message":"159","posted_at":1800014552.0,"revision":9,"turn":5,"shown_at":1800014552.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014552.0}],"page":2,"revision":9,"turn":5,"parts":{"scores":{"ratings":{"0":[1000,1105],"1":[1000,895]},"provisional":[0,1],"earned":{"0":["first-win"]}}}}','{"secret":"4m646xMc9fQGoebMnitl7DT9dmfkMetEKQoMP7IcIXk=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014722.0,'table');
INSERT INTO "tables" VALUES('2166dd173682e4b0',32,'over',1800014400.0,1800014536.0,0.0,NULL,'{"seal":"da64cb3c1dc7da2da3aecf80a6c72d445451ebca5318ce39015d3c95780589af","seats":[{"person":"east:3","name":"East3","place":"east:chat0","newcomer":true,"told":1},{"person":"east:0","name":"East0","place":"east:chat0","newcomer":true,"told":1,"outside_since":1800014452.0,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,5],[1,3]]],"begun_at":1800014402.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,3,3,6],[1,1,3,4,5]],"found":5,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"87afd7ea3cab8c66f05e438b57d412cda36c49fd1e081890f8dd361fb5d3b47d","balances":[1049,950],"facts":{"habits":[{"bids":1,"false_bids":0,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":null}},"night":{"tally":{"east:3":{"name":"East3","wins":1,"chips":49},"east:0":{"name":"East0","wins":0,"chips":-50}}},"turn_at":1800014536.0,"page_turn":3,"id":"2166dd173682e4b0","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014536.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"133","posted_at":1800014540.0,"revision":5,"turn":4,"shown_at":1800014540.0,"sent":4,"wait_until":1800014540.0},{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"guest":true,"page":1,"refused_at":1800014406.0},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"guest":true,"pictured":true,"page":2,"message":"131","posted_at":1800014540.0,"revision":5,"turn":4,"shown_at":1800014540.0,"sent":3,"wait_until":1800014540.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"0":[1000,1105],"1":[1000,895]},"provisional":[0,1],"earned":{"0":["first-win"]}}}}','{"secret":"h6/X6jyrjGbwXkOLV9QSzaNsSf0eCBiQ+N02H7XTtH0=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014766.0,'table');
INSERT INTO "tables" VALUES('7665c1bd3c6d8929',4,'lobby',1800014404.0,NULL,1802606452.0,NULL,'{"seal":"89baa1c321ad7cb61be8659f5276e9cac6677a426217ece4f2ab578f0a0f363a","kind":"solo","seats":[{"person":"east:0","name":"East0","place":"east:0/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:0/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{},"id":"7665c1bd3c6d8929","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014452.0,"showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"message":"10","posted_at":1800014404.0,"revision":2,"turn":0,"shown_at":1800014404.0,"sent":1}],"revision":2}','{"secret":"/XpgzTctJBx2se5rrI1u7JcLo2sHTWLqxatsJYuH5z4=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014534.0,'table');
INSERT INTO "tables" VALUES('45e42de324d21167',6,'closed',1800014404.0,1800014408.0,NULL,NULL,'{"seal":"ce57e0dc651aa74a0ed7b3179dcf74e46a7194a7666b85c840172bdce158928f","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014408.0,"id":"45e42de324d21167","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014408.0,"revision":2,"turn":1}','{"secret":"zBlZjNWrJvGCUy/R6bTnjDzuv3pryHfa0sutQjw9GXw=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014408.0,'table');
INSERT INTO "tables" VALUES('e2991fb9c3655043',48,'playing',1800014444.0,NULL,1800014766.0,NULL,'{"seal":"673b3e402f72bd4f015746df0d6f30b1ffc919fe68aaf6b62cf23497bac214cf","seats":[{"person":"east:1","name":"East1","place":"east:chat1","told":5,"whispered":5,"dm":{"message":"196","sent_at":1800014557.0},"had_a_way":true},{"person":"east:4","name":"East4","place":"east:chat1","newcomer":true,"told":5,"whispered":5,"dm":{"message":"376","sent_at":1800014752.0},"dawdled":true,"had_a_way":true},{"person":"east:0","name":"East0","place":"east:chat1","told":5,"whispered":5,"dm":{"message":"195","sent_at":1800014557.0},"moderates":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5,5],"opener":0,"turn":1,"round":5,"calls":[{"seat":0,"move":{"type":"bid","quantity":9,"face":2,"sole":false},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[1,2,1],"level":[]},"opening":[[[1,1],[4,5],[1,6]]],"begun_at":1800014552.0,"rated":true,"throw":5,"last":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5,5],"opener":2,"turn":1,"round":4,"calls":[{"seat":2,"move":{"type":"bid","quantity":9,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":14,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,2,1],"level":[]},"reveal":{"cups":[[2,4,4,5,6],[1,1,5,5,6],[1,1,3,4,4]],"found":5,"loser":0},"left":[5,5,5]}},"result":{},"night":{},"turn_at":1800014766.0,"page_turn":12,"nudged":true,"id":"e2991fb9c3655043","setup":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014766.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"page":5,"message":"395","posted_at":1800014766.0,"revision":23,"turn":12,"shown_at":1800014766.0,"reposts":4,"reposted":3,"ping":["east:4"],"sent":9,"wait_until":1800014766.0}],"page":5,"revision":24,"turn":13}','{"secret":"+Jm5m4PMjQTJJsqbPbQAf4lqYc5JVERv92HzgO99EXE=","cups":[[1,4,5,6,6],[1,1,3,4,6],[2,4,5,5,6]],"drawn":81,"picked":[],"handed":[],"unsure":{},"code":"8qngjbsp6qu7","code_until":1800015134.0}',3,1800014766.0,'table');
INSERT INTO "tables" VALUES('aced8b986e7c65c9',18,'over',1800014444.0,1800014530.0,NULL,NULL,'{"seal":"f4f3159c77db7ab1bdbd1783f7a8c33e24106b90fed1cf8ba45a4ff582852ddf","seats":[{"person":"west:2","name":"West2","place":"west:chat0","newcomer":true,"told":2,"dawdled":true,"had_a_way":true},{"person":"west:4","name":"West4","place":"west:chat0","newcomer":true,"told":2,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,4],[1,5]],[[4,4],[3,4]]],"begun_at":1800014452.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,3,4],[1,4,4,5,5]],"found":3,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"9117fd60f5df3c412718863f3056e928ebec327f9d8ccfb0a8b1b4a85586b7d4","balances":[900,1097],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":5,"face":4,"sole":false},"short":2}}},"night":{"tally":{"west:2":{"name":"West2","wins":0,"chips":-100},"west:4":{"name":"West4","wins":1,"chips":97}},"rematch":"894fdf60c668bd50"},"turn_at":1800014530.0,"page_turn":3,"id":"aced8b986e7c65c9","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014530.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"95","posted_at":1800014534.0,"revision":7,"turn":4,"shown_at":1800014534.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014534.0}],"page":2,"revision":7,"turn":4,"parts":{"scores":{"ratings":{"1":[1000,1105],"0":[1000,895]},"provisional":[1,0],"earned":{"1":["first-win"]}}}}','{"secret":"kRf9YPXfPEEnGIY/MFbpKOvsMn+djM+wqLG0qFWGt9Q=","cups":[[],[]],"drawn":18,"picked":[],"handed":[],"unsure":{},"code":"tapn98pstrq9","code_until":1800015050.0}',3,1800014534.0,'table');
INSERT INTO "tables" VALUES('1a05229f3a5673b0',17,'over',1800014446.0,1800014556.0,NULL,NULL,'{"seal":"33dd93c73e8e2ba33adddbdda943a5aa1d18f60762d8f1ee497491d4248a19ce","seats":[{"person":"west:1","name":"West1","place":"west:chat1","newcomer":true,"told":2,"had_a_way":true},{"person":"west:3","name":"West3","place":"west:chat1","newcomer":true,"told":1,"unreached":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,6],[1,5]]],"begun_at":1800014532.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":9,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,4,5,6,6],[2,2,4,6,6]],"found":4,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"1bf4c1af21cf0a28efefc2f655dd3331da2b0bd3fe4d392933fed2288baa4355","balances":[1049,950],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":{"seat":0,"round":1,"bid":{"type":"bid","quantity":4,"face":1,"sole":false},"short":3},"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":9,"face":6,"sole":false},"short":5}}},"night":{"tally":{"west:1":{"name":"West1","wins":1,"chips":49},"west:3":{"name":"West3","wins":0,"chips":-50}},"rematch":"d9e2df01115731f3"},"turn_at":1800014556.0,"page_turn":4,"id":"1a05229f3a5673b0","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014556.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"212","posted_at":1800014561.0,"revision":9,"turn":5,"shown_at":1800014561.0,"sent":4,"wait_until":1800014560.0}],"page":2,"revision":9,"turn":5,"parts":{"scores":{"ratings":{"0":[1000,1105],"1":[1000,895]},"provisional":[0,1],"earned":{"0":["bluff","first-win"]}}}}','{"secret":"G/TBryHPCijv78L2Vd0zMdorC9P+TTkpM/7SKIuqQ1U=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"6hf4nbrxdjqs","code_until":1800015130.0}',3,1800014633.0,'table');
INSERT INTO "tables" VALUES('efc925460ffe7752',11,'over',1800014446.0,1800014454.0,NULL,NULL,'{"seal":"e1416e2c445ba6e3403583cdc568fde554c830427678f60c3ed4533f10cf8fb3","kind":"solo","seats":[{"person":"west:4","name":"🎓🦈","place":"west:4/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:4/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,6],[6,6]]],"begun_at":1800014452.0,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,4,6,6],[1,2,4,5,5]],"found":2,"loser":0},"left":[5,5]},"notes":[[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,1.0,0.0,0.0,0.0,0.0,0.0,1.0,0.0,0.0,0.0,0.0],[1.0,1.0,1.0,1.4,0.0,1.4,1.0,0.0,1.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0]]},"result":{"reason":"won","secret":"ff7aed045d7c2b450b24e09093339f91e779c5245f091646ed2513a0e7177066","facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":1,"false_bids":0,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":null}},"night":{"tally":{"west:4":{"name":"🎓🦈","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":1,"chips":0}},"rematch":"f6f6374a7c6090ef"},"turn_at":1800014454.0,"page_turn":3,"id":"efc925460ffe7752","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014454.0,"showings":[{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"pictured":true,"page":2,"message":"65","posted_at":1800014454.0,"revision":5,"turn":4,"shown_at":1800014454.0,"sent":4,"wait_until":1800014454.0}],"page":2,"revision":5,"turn":4}','{"secret":"/3rtBF18K0ULJOCQkzOfked5xSRfCRZG7SUToOcXcGY=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014532.0,'table');
INSERT INTO "tables" VALUES('bc501314265e0701',4,'closed',1800014446.0,1800014460.0,NULL,NULL,'{"seal":"01d3f13b34abe563f80e5f84e43158b1fc4d8391c5283cebe43c7991a640bf4e","kind":"strangers","seats":[{"person":"west:3","name":"🎀🐧","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800014460.0,"id":"bc501314265e0701","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014460.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014506.0,"refused_at":1800014446.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"nHEdDX440CY/AHsQID3TAUB6hOTVCbfCUtYwT77Olas=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014476.0,'table');
INSERT INTO "tables" VALUES('ef7664191efb8eb6',33,'over',1800014452.0,1800014634.0,NULL,NULL,'{"seal":"befd278bad65b71a28e7646194ad234f2b626c612973ff7a81fbb2d4ebb5e489","kind":"strangers","seats":[{"person":"east:4","name":"🍋🦈","place":"east:4/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"west:2","name":"🎓🦉","place":"west:2/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,5],[5,6]]],"begun_at":1800014548.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":6,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":8,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,2,4,6],[1,1,2,4,6]],"found":0,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"82ac2287faedd56175b72b8c964d9c52ef615566370593d1cddc0039e560cfac","balances":[1034,850],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":2,"false_bids":2,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":{"seat":0,"round":1,"bid":{"type":"bid","quantity":6,"face":5,"sole":false},"short":6},"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":8,"face":5,"sole":false},"short":8}}},"night":{"tally":{"east:4":{"name":"🍋🦈","wins":1,"chips":49},"west:2":{"name":"🎓🦉","wins":0,"chips":-50}},"rematch":"762ed972ad06eef5"},"turn_at":1800014634.0,"page_turn":5,"id":"ef7664191efb8eb6","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014634.0,"showings":[{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"pictured":true,"page":2,"message":"268","posted_at":1800014638.0,"revision":12,"turn":6,"shown_at":1800014638.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014638.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"pictured":true,"page":2,"message":"266","posted_at":1800014638.0,"revision":12,"turn":6,"shown_at":1800014638.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014638.0}],"page":2,"revision":12,"turn":6,"parts":{"scores":{"ratings":{"0":[1000,1096],"1":[895,805]},"provisional":[0,1],"earned":{"0":["bluff","first-win"]}}}}','{"secret":"gqwih/rt1WF1tyuMlk2cUu9hVWY3BZPRzdwAOeVgz6w=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014768.0,'table');
INSERT INTO "tables" VALUES('f25b30f4d5fe1ba7',6,'closed',1800014452.0,1800014548.0,NULL,NULL,'{"seal":"c74b0337bf6aabdc562dca9c1103ccbced076e0c190ede0d9992d5893a42d852","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014548.0,"id":"f25b30f4d5fe1ba7","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014548.0,"revision":2,"turn":1}','{"secret":"U3RRjNrcQ7YYGv0cJhn3s7PkTh6p9Kxl+ONfTyoQ4bA=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014548.0,'table');
INSERT INTO "tables" VALUES('c346aec11ea89dbe',16,'over',1800014524.0,1800014538.0,NULL,NULL,'{"seal":"4335a64cfaf21f386dc867ac27a58e9840eed20ce10c225dd816419ee8b33ed1","kind":"solo","seats":[{"person":"east:1","name":"🎀🐙","place":"east:1/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:1/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,6],[3,6]]],"begun_at":1800014536.0,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,5,5,6,6],[2,2,5,5,6]],"found":3,"loser":0},"left":[5,5]},"notes":[[1.0,1.0,1.0,1.4,0.0,1.4,0.0,1.0,0.0,3.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,1.0,0.0,0.0,0.0,0.0,0.0,1.0,0.0,0.0,0.0,0.0,0.0]]},"result":{"reason":"won","secret":"51b3dc1077e40f09b6b0bf183272cddc4ae881b49abe1389f9f1dd0c177c1879","facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":6,"face":6,"sole":false},"short":3}}},"night":{"tally":{"east:1":{"name":"🎀🐙","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":1,"chips":0}},"rematch":"81cb6766bbf91c07"},"turn_at":1800014538.0,"page_turn":3,"id":"c346aec11ea89dbe","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014538.0,"showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"129","posted_at":1800014538.0,"revision":6,"turn":4,"shown_at":1800014538.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014538.0}],"page":2,"revision":6,"turn":4}','{"secret":"UbPcEHfkDwm2sL8YMnLN3ErogbSavhOJ+fHdDBd8GHk=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014568.0,'table');
INSERT INTO "tables" VALUES('3b958c2de3a48206',2,'lobby',1800014530.0,NULL,1802606530.0,NULL,'{"seal":"dadf185c5d5e4473d03b837c8df8ac5a4782121dec224e3d08472ae9432cdfbc","kind":"solo","seats":[{"person":"west:1","name":"West1","place":"west:1/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:1/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{},"id":"3b958c2de3a48206","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014530.0,"showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"message":"85","posted_at":1800014530.0,"revision":0,"turn":0,"shown_at":1800014530.0,"sent":1}]}','{"secret":"WiWlT4xVWqBHHGTf99Wa1fdO/e6U836cbCTuPypg5TQ=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014530.0,'table');
INSERT INTO "tables" VALUES('f6f6374a7c6090ef',10,'over',1800014532.0,1800014634.0,NULL,NULL,'{"seal":"7caea933126aebc9a3e37792c29cffb3f577adc3f2654c3e860e3663fff63247","kind":"solo","seats":[{"person":"west:4","name":"West4","place":"west:4/dm","told":1,"had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:4/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,3],[3,5]]],"begun_at":1800014632.0,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":4,"sole":true},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,4,4,5,6],[1,3,4,4,6]],"found":4,"loser":0},"left":[5,5]},"notes":[[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],[1.0,1.0,1.0,1.4,0.0,1.4,1.0,0.0,1.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0]]},"result":{"reason":"won","secret":"1eb1a9ac2a333b159ac7de107fda7040aaaebc2fc166edb143ebb73cf6f48661","facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":1,"false_bids":0,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":null}},"night":{"tally":{"west:4":{"name":"🎓🦈","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":2,"chips":0}}},"turn_at":1800014634.0,"page_turn":3,"id":"f6f6374a7c6090ef","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014634.0,"showings":[{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"pictured":true,"page":2,"message":"263","posted_at":1800014634.0,"revision":4,"turn":4,"shown_at":1800014634.0,"sent":4,"wait_until":1800014634.0}],"page":2,"revision":4,"turn":4}','{"secret":"HrGprCozOxWax94Qf9pwQKquvC/BZu2xQ+u3PPb0hmE=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014634.0,'table');
INSERT INTO "tables" VALUES('894fdf60c668bd50',36,'lobby',1800014534.0,NULL,0.0,NULL,'{"seal":"16b00374bddbad69342dd8c8f4e0838f74fefea1adba46441d94588819dae8cc","kind":"linked","seats":[{"person":"west:4","name":"West4","place":"west:chat0","had_a_way":true},{"person":"west:1","name":"West1","place":"west:chat0","had_a_way":true},{"person":"east:4","name":"East4","place":"east:chat0","had_a_way":true},{"person":"west:0","name":"West0","place":"west:chat0","moderates":true,"had_a_way":true},{"person":"west:3","name":"West3","place":"west:chat0","unreached":true},{"person":"east:2","name":"East2","place":"east:chat0","had_a_way":true},{"person":"east:1","name":"East1","place":"east:chat0"}],"lobby":{},"play":{},"result":{},"night":{"tally":{"west:2":{"name":"West2","wins":0,"chips":-100},"west:4":{"name":"West4","wins":1,"chips":97}}},"id":"894fdf60c668bd50","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014768.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"414","posted_at":1800014768.0,"revision":17,"turn":0,"shown_at":1800014632.0,"reposts":2,"reposted":2,"sent":5},{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"312","posted_at":1800014712.0,"revision":13,"turn":0,"shown_at":1800014712.0,"reposts":2,"reposted":2,"sent":1},{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","message":"417","posted_at":1800014770.0,"revision":17,"turn":0,"shown_at":1800014770.0,"sent":1}],"revision":17}','{"secret":"tu+zL4EnV7lp2lLRNaFvyhZJS/FUL1sVlCIrM19XXjA=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800015368.0}',3,1800014770.0,'table');
INSERT INTO "tables" VALUES('7005dc41a68dfccb',50,'tournament',1800014540.0,NULL,1800014767.0,NULL,'{"minutes":1,"host":{"id":"east:0","name":"East0"},"zone":"UTC","stage":"bell","by_dm":false,"threads":[{"address":"east:chat0/thread147","title":"chat","community":"east:chat0","parent":"east:chat0","owner":null,"under":null},{"address":"east:chat0/thread286","title":"chat","community":"east:chat0","parent":"east:chat0","owner":null,"under":null}],"entrants":[{"person":"east:0","name":"East0","points":1,"heats":1,"waiting_since":1800014708.0,"met":["east:1","east:3","east:2","east:4"],"staked":true,"moderates":true},{"person":"east:1","name":"East1","points":2,"heats":1,"waiting_since":1800014714.0,"met":["east:0","east:3","east:2","east:4"],"staked":true},{"person":"east:3","name":"East3","heats":2,"waiting_since":1800014714.0,"met":["west:1"],"staked":true},{"person":"east:2","name":"East2","points":3,"heats":1,"waiting_since":1800014720.0,"met":["east:0","east:1","east:3","east:4"],"sitting_out":true,"staked":true},{"person":"east:4","name":"East4","points":5,"wins":1,"heats":1,"waiting_since":1800014720.0,"met":["east:0","east:1","east:3","east:2"],"staked":true},{"person":"west:1","name":"West1","points":2,"wins":1,"heats":1,"waiting_since":1800014714.0,"met":["east:3"],"staked":true}],"bell":1800014692.0,"games":["ef1acfa22a876090","63c931c6873ceb73"],"results":[{"number":1,"person":{"id":"east:4","name":"East4"}},{"number":2,"person":{"id":"west:1","name":"West1"}}],"drawn_at":1800014764.0,"next_step_at":1800014767.0,"id":"7005dc41a68dfccb","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800014752.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"140","posted_at":1800014540.0,"revision":14,"turn":0,"shown_at":1800014540.0,"sent":1}],"revision":14}','{}',3,1800014766.0,'tournament');
INSERT INTO "tables" VALUES('ef1acfa22a876090',34,'over',1800014548.0,1800014718.0,NULL,NULL,'{"seal":"4bf89d5856bb4f1ee2e14725bbf79c3ee9b09184c2abb97025489b6a924f64b5","kind":"arranged","seats":[{"person":"east:0","name":"East0","place":"east:chat0/thread147","acted":true,"told":3,"whispered":2,"moderates":true,"had_a_way":true},{"person":"east:1","name":"East1","place":"east:chat0/thread147","missed_since":1800014640.0,"acted":true,"told":4,"whispered":3,"had_a_way":true},{"person":"east:3","name":"East3","place":"east:chat0/thread147","acted":true,"told":1,"whispered":1,"unreached":true},{"person":"east:2","name":"East2","place":"east:chat0/thread147","acted":true,"told":5,"whispered":4,"had_a_way":true},{"person":"east:4","name":"East4","place":"east:chat0/thread147","newcomer":true,"acted":true,"told":5,"whispered":4,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,0,0,1],"opener":3,"turn":null,"round":5,"calls":[],"out":[2,0,1,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,3],[4,6],[6,6],[2,4],[5,6]]],"begun_at":1800014548.0,"rated":true,"throw":5,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,0,1,1],"opener":3,"turn":4,"round":4,"calls":[{"seat":3,"move":{"type":"sum","total":5},"timed_out":false},{"seat":4,"move":{"type":"liar"},"timed_out":false}],"out":[2,0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[],[1],[1]],"found":2,"loser":3},"left":[0,0,0,0,1]}},"result":{"reason":"won","secret":"5ea596496a4141862aa1cfc932d79398e947a37e967ed5758024d16aabe5d5a2","facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":2,"false_bids":1,"calls":2,"right_calls":2},{"bids":1,"false_bids":0,"calls":1,"right_calls":1}],"history":[[1,1,1,1,1],[1,1,0,1,1],[0,1,0,1,1],[0,0,0,1,1],[0,0,0,0,1]],"bluff":null,"call":{"seat":3,"round":3,"bid":{"type":"bid","quantity":3,"face":1,"sole":false},"short":2}}},"night":{"tally":{"east:0":{"name":"East0","wins":0,"chips":0},"east:1":{"name":"East1","wins":0,"chips":0},"east:3":{"name":"East3","wins":0,"chips":0},"east:2":{"name":"East2","wins":0,"chips":0},"east:4":{"name":"East4","wins":1,"chips":0}}},"arranged":{"by":"7005dc41a68dfccb","home":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"number":1,"final":false},"turn_at":1800014718.0,"page_turn":11,"id":"ef1acfa22a876090","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800014718.0,"showings":[{"place":{"address":"east:chat0/thread147","title":"chat","community":"east:chat0","parent":"east:chat0","owner":null,"under":null},"language":"en","page":5,"message":"361","posted_at":1800014722.0,"revision":12,"turn":12,"shown_at":1800014722.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014722.0}],"page":5,"revision":12,"turn":12,"parts":{"scores":{"ratings":{"4":[1000,1108],"3":[1000,1073],"1":[1000,1026],"0":[895,871],"2":[995,836]},"provisional":[4,3,1,0,2]}}}','{"secret":"XqWWSWpBQYYqoc/JMteTmOlHo36WftV1gCTRaqvl1aI=","cups":[[],[],[],[],[]],"drawn":24,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014722.0,'table');
INSERT INTO "tables" VALUES('1102631c32fd6f61',18,'playing',1800014554.0,NULL,1800014722.0,NULL,'{"seal":"e3d1e9abd47cefbc066428c14d4064d9d391d7b068ce9f5d94a9a0a9286bfc50","kind":"solo","seats":[{"person":"east:2","name":"East2","place":"east:2/dm","told":3,"dawdled":true,"had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:2/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[2,5],"opener":0,"turn":0,"round":4,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,5],[1,6]],[[3,5],[1,4]]],"begun_at":1800014714.0,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[3,5],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,4],[1,1,3,3,5]],"found":0,"loser":0},"left":[2,5]},"notes":[[3.0,3.0,3.0,-1.4,0.0,-1.4,0.0,3.0,0.0,7.0,2.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,3.0,0.0,0.0,0.0,0.0,0.0,3.0,0.0,0.0,0.0,0.0,0.0]]},"result":{},"night":{},"turn_at":1800014762.0,"page_turn":7,"id":"1102631c32fd6f61","setup":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014762.0,"showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"page":3,"message":"371","posted_at":1800014722.0,"revision":5,"turn":5,"shown_at":1800014722.0,"sent":7,"wait_until":1800014722.0,"reveal":"read"}],"page":4,"revision":7,"turn":7}','{"secret":"0QYXiJ2D/30eXC9X6sTaX0JRC1Ifd4v9kqxmDXKFAz4=","cups":[[4,5],[1,1,1,2,2]],"drawn":42,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014766.0,'table');
INSERT INTO "tables" VALUES('db5e6d1a6ce44279',2,'closed',1800014554.0,1800014554.0,NULL,NULL,'{"seal":"ec01d06692939a6f80f37888225a69a6daadc2af7e202e16e5fcaa7459119162","kind":"solo","seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"turn_at":1800014554.0,"id":"db5e6d1a6ce44279","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014554.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014584.0,"refused_at":1800014554.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"LiZG9HVUpZ2X138MeJlnZjl5W8IKLMYdXOqvHraqYRI=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014554.0,'table');
INSERT INTO "tables" VALUES('d9e2df01115731f3',16,'over',1800014564.0,1800014766.0,NULL,NULL,'{"seal":"f38f25c59df938df030bc6f6e9f182cfaa9a6ef01870f5a313f64282b58ec527","seats":[{"person":"west:3","name":"West3","place":"west:chat1","told":1,"unreached":true},{"person":"west:1","name":"West1","place":"west:chat1","told":2,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,6],[3,6]]],"begun_at":1800014718.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":6,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,4,4,6,6],[1,2,2,2,4]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"adc077bb8772a979fc5ee4134f3de03724ad5b897191d513a3fdd5079e861d1f","balances":[999,984],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":6,"face":5,"sole":false},"short":5}}},"night":{"tally":{"west:1":{"name":"West1","wins":1,"chips":-1},"west:3":{"name":"West3","wins":1,"chips":-1}}},"turn_at":1800014766.0,"page_turn":3,"id":"d9e2df01115731f3","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014766.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"416","posted_at":1800014770.0,"revision":6,"turn":4,"shown_at":1800014770.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014770.0}],"page":2,"revision":6,"turn":4,"parts":{"scores":{"ratings":{"0":[895,1016],"1":[1105,984]},"provisional":[0,1],"earned":{"0":["first-win","giant"]}}}}','{"secret":"rcB3u4dyqXn8XuQTTz3gNyStW4lxkdUTo/3VB56GHR8=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"wmr3mhfmteub","code_until":1800015316.0}',3,1800014770.0,'table');
INSERT INTO "tables" VALUES('81cb6766bbf91c07',2,'lobby',1800014568.0,NULL,1802606568.0,NULL,'{"seal":"04d87543ac518f6ad341a152d433aa6157e70bf62bff2d54356736ab6027d998","kind":"solo","seats":[{"person":"east:1","name":"East1","place":"east:1/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:1/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{"tally":{"east:1":{"name":"🎀🐙","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":1,"chips":0}}},"id":"81cb6766bbf91c07","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014568.0,"showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"message":"239","posted_at":1800014568.0,"revision":0,"turn":0,"shown_at":1800014568.0,"sent":1}]}','{"secret":"YY3MgHkMTkpCanIgl399dJWaRF8GH+l0YX54FbUfIn0=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014568.0,'table');
INSERT INTO "tables" VALUES('63c931c6873ceb73',16,'over',1800014666.0,1800014712.0,NULL,NULL,'{"seal":"f4c338ff288516e961e1496ee8c5ab4a145c89f747af785d8298ba02ede85423","kind":"arranged","seats":[{"person":"east:3","name":"East3","place":"east:chat0/thread286","acted":true,"told":1,"whispered":1,"unreached":true},{"person":"west:1","name":"West1","place":"east:chat0/thread286","missed_since":1800014670.0,"acted":true,"told":2,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,4],[2,6]]],"begun_at":1800014666.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":2},"timed_out":true},{"seat":0,"move":{"type":"sum","total":11},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5],[4]],"found":9,"loser":0},"left":[0,1]}},"result":{"reason":"won","secret":"fbaac70e637035fc85d5529fed2164b4742834263d7bb252fcc6ead23abec6fe","facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[1,1],[0,1]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"sum","total":11},"short":2}}},"night":{"tally":{"east:3":{"name":"East3","wins":0,"chips":0},"west:1":{"name":"West1","wins":1,"chips":0}}},"arranged":{"by":"7005dc41a68dfccb","home":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"number":2,"final":false},"turn_at":1800014712.0,"page_turn":4,"id":"63c931c6873ceb73","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800014712.0,"showings":[{"place":{"address":"east:chat0/thread286","title":"chat","community":"east:chat0","parent":"east:chat0","owner":null,"under":null},"language":"en","page":2,"message":"326","posted_at":1800014716.0,"revision":5,"turn":5,"shown_at":1800014716.0,"reposts":2,"reposted":2,"sent":4,"wait_until":1800014716.0}],"page":2,"revision":5,"turn":5,"parts":{"scores":{"ratings":{"1":[1000,1118],"0":[1105,995]},"provisional":[1,0]}}}','{"secret":"+6rHDmNwNfyF1VKf7SFktHQoNCY9e7JS/Mbq0jq+xv4=","cups":[[],[]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014722.0,'table');
INSERT INTO "tables" VALUES('864a673171d1c007',4,'lobby',1800014714.0,NULL,0.0,'opponent','{"seal":"810c2534ddb1cc6f56944a2df3338b38aa2ccb0f88b66970e8576a7d1486f6e5","kind":"strangers","seats":[{"person":"west:3","name":"🍋🐼","place":"west:3/dm"}],"lobby":{},"play":{},"result":{},"night":{},"id":"864a673171d1c007","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014714.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014782.0,"refused_at":1800014722.0}],"revision":1}','{"secret":"29ITwlF68oMURsssXXi3JPpQXG2D7FRn/k620IcX6OI=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014752.0,'table');
INSERT INTO "tables" VALUES('762a5ed926e62c94',2,'lobby',1800014766.0,NULL,0.0,'opponent','{"seal":"bd881f95ccd962b9433621045c33f4e922599cb70228282c6f204362067747fd","kind":"strangers","seats":[{"person":"east:3","name":"🎈🦀","place":"east:3/dm"}],"lobby":{},"play":{},"result":{},"night":{},"id":"762a5ed926e62c94","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014766.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null}}],"revision":1}','{"secret":"HGktPDN7eOSr8uYMXFB/oXcMeV90R8uta6DhAjrAsZ4=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014768.0,'table');
INSERT INTO "tables" VALUES('762ed972ad06eef5',2,'playing',1800014768.0,NULL,0.0,NULL,'{"seal":"80f6c32e549c458376d16a16beca3d28f0a8a4a83679bcf252839c2370a6c42f","kind":"strangers","seats":[{"person":"east:4","name":"🍋🦈","place":"east:4/dm"},{"person":"west:2","name":"🎓🦉","place":"west:2/dm"}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,6],[2,5]]],"begun_at":1800014768.0,"rated":true,"throw":1},"result":{},"night":{"tally":{"east:4":{"name":"🍋🦈","wins":1,"chips":49},"west:2":{"name":"🎓🦉","wins":0,"chips":-50}}},"turn_at":1800014768.0,"page_turn":1,"id":"762ed972ad06eef5","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014768.0,"showings":[{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"call":["east:4"]},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"call":["west:2"]}],"page":1,"revision":1,"turn":1}','{"secret":"cKVDdY8FqlQLdUSye1xnCCPtnxjo7JCexfE5PB3k+Yg=","cups":[[2,3,4,4,5],[2,2,3,5,6]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014770.0,'table');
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
CREATE INDEX champions_community ON champions (community, at);
CREATE INDEX champions_person ON champions (person);
CREATE INDEX solvers_day ON solvers (day);
CREATE INDEX daily_posts_day ON daily_posts (day);
CREATE INDEX daily_scores_person ON daily_scores (person)
    ;
COMMIT;
