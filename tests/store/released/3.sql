BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-10000,10);
INSERT INTO "accounts" VALUES('east:0',855,5);
INSERT INTO "accounts" VALUES('west:0',909,6);
INSERT INTO "accounts" VALUES('east:2',874,7);
INSERT INTO "accounts" VALUES('west:3',1000,1);
INSERT INTO "accounts" VALUES('pot:de2b25623a65b00d',0,4);
INSERT INTO "accounts" VALUES('east:3',985,2);
INSERT INTO "accounts" VALUES('west:1',1007,6);
INSERT INTO "accounts" VALUES('pot:05db661c09c2b74a',0,4);
INSERT INTO "accounts" VALUES('east:1',973,9);
INSERT INTO "accounts" VALUES('house',12,9);
INSERT INTO "accounts" VALUES('pot:71be0e206337a447',0,4);
INSERT INTO "accounts" VALUES('west:2',999,4);
INSERT INTO "accounts" VALUES('west:4',1009,5);
INSERT INTO "accounts" VALUES('east:4',1042,8);
INSERT INTO "accounts" VALUES('pot:0e7c19f62ceda956',0,4);
INSERT INTO "accounts" VALUES('pot:bb3a7de2aed0abc7',0,5);
INSERT INTO "accounts" VALUES('pot:77e4d17b6fd5b622',0,4);
INSERT INTO "accounts" VALUES('pot:287a3cfd5f87bc06',0,4);
INSERT INTO "accounts" VALUES('pot:e89494c8297025b7',0,4);
INSERT INTO "accounts" VALUES('pot:736b988b5adb1e99',60,3);
INSERT INTO "accounts" VALUES('pot:34239ddf472d7544',0,4);
INSERT INTO "accounts" VALUES('pot:a882f25bc0b07538',100,5);
INSERT INTO "accounts" VALUES('pot:a82c54a58ba17f84',100,2);
INSERT INTO "accounts" VALUES('pot:01001ceef7e4196d',75,5);
CREATE TABLE achievements (person TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (person, name));
INSERT INTO "achievements" VALUES('east:2','first-win');
INSERT INTO "achievements" VALUES('east:1','first-win');
INSERT INTO "achievements" VALUES('west:0','first-win');
INSERT INTO "achievements" VALUES('west:1','bluff');
INSERT INTO "achievements" VALUES('west:1','first-win');
INSERT INTO "achievements" VALUES('east:4','first-win');
INSERT INTO "achievements" VALUES('west:4','bluff');
INSERT INTO "achievements" VALUES('west:4','first-win');
INSERT INTO "achievements" VALUES('west:2','first-win');
INSERT INTO "achievements" VALUES('west:2','giant');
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
INSERT INTO "endings" VALUES('de2b25623a65b00d',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":3},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[2]],"found":6,"loser":0},"left":[0,1]}');
INSERT INTO "endings" VALUES('71be0e206337a447',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,3,4,5],[1,4,4,5,6]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('05db661c09c2b74a',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,2,6,6],[2,3,3,3,6]],"found":0,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('dd938219949775ae',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":4},"timed_out":false},{"seat":1,"move":{"type":"sum","total":12},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[5]],"found":11,"loser":1},"left":[1,0]}');
INSERT INTO "endings" VALUES('0e7c19f62ceda956',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":5,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,4,5,6],[2,2,2,3,6]],"found":4,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('77e4d17b6fd5b622',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,3,6,6],[1,1,1,3,4]],"found":0,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('bb3a7de2aed0abc7',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"left":[1,1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5],[6],[3]],"found":1,"loser":0},"left":[0,1,1]}');
INSERT INTO "endings" VALUES('287a3cfd5f87bc06',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":true},{"seat":0,"move":{"type":"bid","quantity":5,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,3,3,6],[2,3,4,4,6]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('e89494c8297025b7',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":8,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":8,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,5,5,6],[1,2,3,3,5]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('bb3a7de2aed0abc7',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"left":[0,1,1],"opener":1,"turn":2,"round":2,"calls":[{"seat":1,"move":{"type":"sum","total":8},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[6],[3]],"found":9,"loser":2},"left":[0,1,0]}');
INSERT INTO "endings" VALUES('34239ddf472d7544',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,5,5,6,6],[3,3,5,5,6]],"found":2,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('736b988b5adb1e99',1,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5,5],"opener":2,"turn":2,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":6,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":9,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":10,"face":4,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0,0],"level":[]},"reveal":{"cups":[[3,4,4,4,5],[2,4,4,4,6],[1,2,4,5,5]],"found":8,"loser":1},"left":[5,5,5]}');
INSERT INTO "endings" VALUES('a882f25bc0b07538',1,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5,5,5,5],"opener":1,"turn":2,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":8,"face":4,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0,0,0,0],"level":[]},"reveal":{"cups":[[3,3,3,5,5],[2,4,4,4,4],[1,5,6,6,6],[2,5,5,6,6],[1,1,3,4,5]],"found":8,"loser":2},"left":[5,5,5,5,5]}');
INSERT INTO "endings" VALUES('04f068bea830f4e5',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1,1],"opener":1,"turn":2,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":true},{"seat":2,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1],[2],[2],[2],[2]],"found":4,"loser":2},"left":[1,1,0,1,1]}');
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
INSERT INTO "ledger" VALUES('east:0',1,1800014400.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',2,1800014400.0,'welcome',NULL,-1000,-2000);
INSERT INTO "ledger" VALUES('west:0',1,1800014400.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',3,1800014408.0,'welcome',NULL,-1000,-3000);
INSERT INTO "ledger" VALUES('east:2',1,1800014408.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',4,1800014408.0,'welcome',NULL,-1000,-4000);
INSERT INTO "ledger" VALUES('west:3',1,1800014408.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:0',2,1800014410.0,'stake','de2b25623a65b00d',-40,960);
INSERT INTO "ledger" VALUES('pot:de2b25623a65b00d',1,1800014410.0,'stake','de2b25623a65b00d',40,40);
INSERT INTO "ledger" VALUES('east:2',2,1800014410.0,'stake','de2b25623a65b00d',-40,960);
INSERT INTO "ledger" VALUES('pot:de2b25623a65b00d',2,1800014410.0,'stake','de2b25623a65b00d',40,80);
INSERT INTO "ledger" VALUES('bank',5,1800014410.0,'welcome',NULL,-1000,-5000);
INSERT INTO "ledger" VALUES('east:3',1,1800014410.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',6,1800014410.0,'welcome',NULL,-1000,-6000);
INSERT INTO "ledger" VALUES('west:1',1,1800014410.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:0',3,1800014412.0,'stake','05db661c09c2b74a',-50,910);
INSERT INTO "ledger" VALUES('pot:05db661c09c2b74a',1,1800014412.0,'stake','05db661c09c2b74a',50,50);
INSERT INTO "ledger" VALUES('west:0',2,1800014412.0,'stake','05db661c09c2b74a',-50,950);
INSERT INTO "ledger" VALUES('pot:05db661c09c2b74a',2,1800014412.0,'stake','05db661c09c2b74a',50,100);
INSERT INTO "ledger" VALUES('bank',7,1800014420.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('east:1',1,1800014420.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:de2b25623a65b00d',3,1800014420.0,'won','de2b25623a65b00d',-79,1);
INSERT INTO "ledger" VALUES('east:2',3,1800014420.0,'won','de2b25623a65b00d',79,1039);
INSERT INTO "ledger" VALUES('pot:de2b25623a65b00d',4,1800014420.0,'commission','de2b25623a65b00d',-1,0);
INSERT INTO "ledger" VALUES('house',1,1800014420.0,'commission','de2b25623a65b00d',1,1);
INSERT INTO "ledger" VALUES('east:2',4,1800014426.0,'stake','71be0e206337a447',-50,989);
INSERT INTO "ledger" VALUES('pot:71be0e206337a447',1,1800014426.0,'stake','71be0e206337a447',50,50);
INSERT INTO "ledger" VALUES('east:1',2,1800014426.0,'stake','71be0e206337a447',-50,950);
INSERT INTO "ledger" VALUES('pot:71be0e206337a447',2,1800014426.0,'stake','71be0e206337a447',50,100);
INSERT INTO "ledger" VALUES('bank',8,1800014494.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('west:2',1,1800014494.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',9,1800014494.0,'welcome',NULL,-1000,-9000);
INSERT INTO "ledger" VALUES('west:4',1,1800014494.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:71be0e206337a447',3,1800014496.0,'won','71be0e206337a447',-99,1);
INSERT INTO "ledger" VALUES('east:1',3,1800014496.0,'won','71be0e206337a447',99,1049);
INSERT INTO "ledger" VALUES('pot:71be0e206337a447',4,1800014496.0,'commission','71be0e206337a447',-1,0);
INSERT INTO "ledger" VALUES('house',2,1800014496.0,'commission','71be0e206337a447',1,2);
INSERT INTO "ledger" VALUES('pot:05db661c09c2b74a',3,1800014496.0,'won','05db661c09c2b74a',-99,1);
INSERT INTO "ledger" VALUES('west:0',3,1800014496.0,'won','05db661c09c2b74a',99,1049);
INSERT INTO "ledger" VALUES('pot:05db661c09c2b74a',4,1800014496.0,'commission','05db661c09c2b74a',-1,0);
INSERT INTO "ledger" VALUES('house',3,1800014496.0,'commission','05db661c09c2b74a',1,3);
INSERT INTO "ledger" VALUES('bank',10,1800014610.0,'welcome',NULL,-1000,-10000);
INSERT INTO "ledger" VALUES('east:4',1,1800014610.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:0',4,1800014612.0,'stake','0e7c19f62ceda956',-100,949);
INSERT INTO "ledger" VALUES('pot:0e7c19f62ceda956',1,1800014612.0,'stake','0e7c19f62ceda956',100,100);
INSERT INTO "ledger" VALUES('west:1',2,1800014612.0,'stake','0e7c19f62ceda956',-100,900);
INSERT INTO "ledger" VALUES('pot:0e7c19f62ceda956',2,1800014612.0,'stake','0e7c19f62ceda956',100,200);
INSERT INTO "ledger" VALUES('east:0',4,1800014620.0,'stake','bb3a7de2aed0abc7',-40,870);
INSERT INTO "ledger" VALUES('pot:bb3a7de2aed0abc7',1,1800014620.0,'stake','bb3a7de2aed0abc7',40,40);
INSERT INTO "ledger" VALUES('east:4',2,1800014620.0,'stake','bb3a7de2aed0abc7',-40,960);
INSERT INTO "ledger" VALUES('pot:bb3a7de2aed0abc7',2,1800014620.0,'stake','bb3a7de2aed0abc7',40,80);
INSERT INTO "ledger" VALUES('east:1',4,1800014620.0,'stake','bb3a7de2aed0abc7',-40,1009);
INSERT INTO "ledger" VALUES('pot:bb3a7de2aed0abc7',3,1800014620.0,'stake','bb3a7de2aed0abc7',40,120);
INSERT INTO "ledger" VALUES('west:2',2,1800014622.0,'stake','77e4d17b6fd5b622',-50,950);
INSERT INTO "ledger" VALUES('pot:77e4d17b6fd5b622',1,1800014622.0,'stake','77e4d17b6fd5b622',50,50);
INSERT INTO "ledger" VALUES('east:4',3,1800014622.0,'stake','77e4d17b6fd5b622',-50,910);
INSERT INTO "ledger" VALUES('pot:77e4d17b6fd5b622',2,1800014622.0,'stake','77e4d17b6fd5b622',50,100);
INSERT INTO "ledger" VALUES('pot:0e7c19f62ceda956',3,1800014628.0,'won','0e7c19f62ceda956',-197,3);
INSERT INTO "ledger" VALUES('west:1',3,1800014628.0,'won','0e7c19f62ceda956',197,1097);
INSERT INTO "ledger" VALUES('pot:0e7c19f62ceda956',4,1800014628.0,'commission','0e7c19f62ceda956',-3,0);
INSERT INTO "ledger" VALUES('house',4,1800014628.0,'commission','0e7c19f62ceda956',3,6);
INSERT INTO "ledger" VALUES('pot:77e4d17b6fd5b622',3,1800014628.0,'won','77e4d17b6fd5b622',-99,1);
INSERT INTO "ledger" VALUES('east:4',4,1800014628.0,'won','77e4d17b6fd5b622',99,1009);
INSERT INTO "ledger" VALUES('pot:77e4d17b6fd5b622',4,1800014628.0,'commission','77e4d17b6fd5b622',-1,0);
INSERT INTO "ledger" VALUES('house',5,1800014628.0,'commission','77e4d17b6fd5b622',1,7);
INSERT INTO "ledger" VALUES('east:2',5,1800014634.0,'stake','287a3cfd5f87bc06',-50,939);
INSERT INTO "ledger" VALUES('pot:287a3cfd5f87bc06',1,1800014634.0,'stake','287a3cfd5f87bc06',50,50);
INSERT INTO "ledger" VALUES('east:1',5,1800014634.0,'stake','287a3cfd5f87bc06',-50,959);
INSERT INTO "ledger" VALUES('pot:287a3cfd5f87bc06',2,1800014634.0,'stake','287a3cfd5f87bc06',50,100);
INSERT INTO "ledger" VALUES('west:1',4,1800014656.0,'stake','e89494c8297025b7',-50,1047);
INSERT INTO "ledger" VALUES('pot:e89494c8297025b7',1,1800014656.0,'stake','e89494c8297025b7',50,50);
INSERT INTO "ledger" VALUES('west:4',2,1800014656.0,'stake','e89494c8297025b7',-50,950);
INSERT INTO "ledger" VALUES('pot:e89494c8297025b7',2,1800014656.0,'stake','e89494c8297025b7',50,100);
INSERT INTO "ledger" VALUES('pot:287a3cfd5f87bc06',3,1800014714.0,'won','287a3cfd5f87bc06',-99,1);
INSERT INTO "ledger" VALUES('east:1',6,1800014714.0,'won','287a3cfd5f87bc06',99,1058);
INSERT INTO "ledger" VALUES('pot:287a3cfd5f87bc06',4,1800014714.0,'commission','287a3cfd5f87bc06',-1,0);
INSERT INTO "ledger" VALUES('house',6,1800014714.0,'commission','287a3cfd5f87bc06',1,8);
INSERT INTO "ledger" VALUES('pot:e89494c8297025b7',3,1800014758.0,'won','e89494c8297025b7',-99,1);
INSERT INTO "ledger" VALUES('west:4',3,1800014758.0,'won','e89494c8297025b7',99,1049);
INSERT INTO "ledger" VALUES('pot:e89494c8297025b7',4,1800014758.0,'commission','e89494c8297025b7',-1,0);
INSERT INTO "ledger" VALUES('house',7,1800014758.0,'commission','e89494c8297025b7',1,9);
INSERT INTO "ledger" VALUES('pot:bb3a7de2aed0abc7',4,1800014758.0,'won','bb3a7de2aed0abc7',-118,2);
INSERT INTO "ledger" VALUES('east:4',5,1800014758.0,'won','bb3a7de2aed0abc7',118,1127);
INSERT INTO "ledger" VALUES('pot:bb3a7de2aed0abc7',5,1800014758.0,'commission','bb3a7de2aed0abc7',-2,0);
INSERT INTO "ledger" VALUES('house',8,1800014758.0,'commission','bb3a7de2aed0abc7',2,11);
INSERT INTO "ledger" VALUES('west:0',5,1800014762.0,'stake','736b988b5adb1e99',-20,929);
INSERT INTO "ledger" VALUES('pot:736b988b5adb1e99',1,1800014762.0,'stake','736b988b5adb1e99',20,20);
INSERT INTO "ledger" VALUES('west:4',4,1800014762.0,'stake','736b988b5adb1e99',-20,1029);
INSERT INTO "ledger" VALUES('pot:736b988b5adb1e99',2,1800014762.0,'stake','736b988b5adb1e99',20,40);
INSERT INTO "ledger" VALUES('west:1',5,1800014762.0,'stake','736b988b5adb1e99',-20,1027);
INSERT INTO "ledger" VALUES('pot:736b988b5adb1e99',3,1800014762.0,'stake','736b988b5adb1e99',20,60);
INSERT INTO "ledger" VALUES('west:2',3,1800014762.0,'stake','34239ddf472d7544',-50,900);
INSERT INTO "ledger" VALUES('pot:34239ddf472d7544',1,1800014762.0,'stake','34239ddf472d7544',50,50);
INSERT INTO "ledger" VALUES('east:4',6,1800014762.0,'stake','34239ddf472d7544',-50,1077);
INSERT INTO "ledger" VALUES('pot:34239ddf472d7544',2,1800014762.0,'stake','34239ddf472d7544',50,100);
INSERT INTO "ledger" VALUES('pot:34239ddf472d7544',3,1800014836.0,'won','34239ddf472d7544',-99,1);
INSERT INTO "ledger" VALUES('west:2',4,1800014836.0,'won','34239ddf472d7544',99,999);
INSERT INTO "ledger" VALUES('pot:34239ddf472d7544',4,1800014836.0,'commission','34239ddf472d7544',-1,0);
INSERT INTO "ledger" VALUES('house',9,1800014836.0,'commission','34239ddf472d7544',1,12);
INSERT INTO "ledger" VALUES('west:0',6,1800014838.0,'stake','a882f25bc0b07538',-20,909);
INSERT INTO "ledger" VALUES('pot:a882f25bc0b07538',1,1800014838.0,'stake','a882f25bc0b07538',20,20);
INSERT INTO "ledger" VALUES('west:1',6,1800014838.0,'stake','a882f25bc0b07538',-20,1007);
INSERT INTO "ledger" VALUES('pot:a882f25bc0b07538',2,1800014838.0,'stake','a882f25bc0b07538',20,40);
INSERT INTO "ledger" VALUES('west:4',5,1800014838.0,'stake','a882f25bc0b07538',-20,1009);
INSERT INTO "ledger" VALUES('pot:a882f25bc0b07538',3,1800014838.0,'stake','a882f25bc0b07538',20,60);
INSERT INTO "ledger" VALUES('east:4',7,1800014838.0,'stake','a882f25bc0b07538',-20,1057);
INSERT INTO "ledger" VALUES('pot:a882f25bc0b07538',4,1800014838.0,'stake','a882f25bc0b07538',20,80);
INSERT INTO "ledger" VALUES('east:1',7,1800014838.0,'stake','a882f25bc0b07538',-20,1038);
INSERT INTO "ledger" VALUES('pot:a882f25bc0b07538',5,1800014838.0,'stake','a882f25bc0b07538',20,100);
INSERT INTO "ledger" VALUES('east:2',6,1800014876.0,'stake','a82c54a58ba17f84',-50,889);
INSERT INTO "ledger" VALUES('pot:a82c54a58ba17f84',1,1800014876.0,'stake','a82c54a58ba17f84',50,50);
INSERT INTO "ledger" VALUES('east:1',8,1800014876.0,'stake','a82c54a58ba17f84',-50,988);
INSERT INTO "ledger" VALUES('pot:a82c54a58ba17f84',2,1800014876.0,'stake','a82c54a58ba17f84',50,100);
INSERT INTO "ledger" VALUES('east:1',9,1800014884.0,'stake','01001ceef7e4196d',-15,973);
INSERT INTO "ledger" VALUES('pot:01001ceef7e4196d',1,1800014884.0,'stake','01001ceef7e4196d',15,15);
INSERT INTO "ledger" VALUES('east:0',5,1800014884.0,'stake','01001ceef7e4196d',-15,855);
INSERT INTO "ledger" VALUES('pot:01001ceef7e4196d',2,1800014884.0,'stake','01001ceef7e4196d',15,30);
INSERT INTO "ledger" VALUES('east:4',8,1800014884.0,'stake','01001ceef7e4196d',-15,1042);
INSERT INTO "ledger" VALUES('pot:01001ceef7e4196d',3,1800014884.0,'stake','01001ceef7e4196d',15,45);
INSERT INTO "ledger" VALUES('east:3',2,1800014884.0,'stake','01001ceef7e4196d',-15,985);
INSERT INTO "ledger" VALUES('pot:01001ceef7e4196d',4,1800014884.0,'stake','01001ceef7e4196d',15,60);
INSERT INTO "ledger" VALUES('east:2',7,1800014884.0,'stake','01001ceef7e4196d',-15,874);
INSERT INTO "ledger" VALUES('pot:01001ceef7e4196d',5,1800014884.0,'stake','01001ceef7e4196d',15,75);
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
INSERT INTO "moves" VALUES('de2b25623a65b00d',1,'sum 3');
INSERT INTO "moves" VALUES('de2b25623a65b00d',2,'liar');
INSERT INTO "moves" VALUES('05db661c09c2b74a',1,'3x5');
INSERT INTO "moves" VALUES('71be0e206337a447',1,'2x6');
INSERT INTO "moves" VALUES('dd938219949775ae',1,'sum 4');
INSERT INTO "moves" VALUES('71be0e206337a447',2,'liar');
INSERT INTO "moves" VALUES('05db661c09c2b74a',2,'liar');
INSERT INTO "moves" VALUES('dd938219949775ae',2,'sum 12');
INSERT INTO "moves" VALUES('dd938219949775ae',3,'liar');
INSERT INTO "moves" VALUES('0e7c19f62ceda956',1,'3x3');
INSERT INTO "moves" VALUES('0e7c19f62ceda956',2,'4x3');
INSERT INTO "moves" VALUES('0e7c19f62ceda956',3,'5x2');
INSERT INTO "moves" VALUES('77e4d17b6fd5b622',1,'6x5');
INSERT INTO "moves" VALUES('0e7c19f62ceda956',4,'liar');
INSERT INTO "moves" VALUES('77e4d17b6fd5b622',2,'liar');
INSERT INTO "moves" VALUES('287a3cfd5f87bc06',1,'timeout');
INSERT INTO "moves" VALUES('bb3a7de2aed0abc7',1,'2x6');
INSERT INTO "moves" VALUES('287a3cfd5f87bc06',2,'5x2');
INSERT INTO "moves" VALUES('e89494c8297025b7',1,'4x2');
INSERT INTO "moves" VALUES('bb3a7de2aed0abc7',2,'liar');
INSERT INTO "moves" VALUES('e89494c8297025b7',2,'8x4');
INSERT INTO "moves" VALUES('287a3cfd5f87bc06',3,'liar');
INSERT INTO "moves" VALUES('bb3a7de2aed0abc7',3,'sum 8');
INSERT INTO "moves" VALUES('e89494c8297025b7',3,'8x1');
INSERT INTO "moves" VALUES('e89494c8297025b7',4,'liar');
INSERT INTO "moves" VALUES('bb3a7de2aed0abc7',4,'liar');
INSERT INTO "moves" VALUES('736b988b5adb1e99',1,'6x4');
INSERT INTO "moves" VALUES('34239ddf472d7544',1,'3x3');
INSERT INTO "moves" VALUES('736b988b5adb1e99',2,'9x5');
INSERT INTO "moves" VALUES('34239ddf472d7544',2,'liar');
INSERT INTO "moves" VALUES('736b988b5adb1e99',3,'10x4');
INSERT INTO "moves" VALUES('a882f25bc0b07538',1,'8x4');
INSERT INTO "moves" VALUES('04f068bea830f4e5',1,'timeout');
INSERT INTO "moves" VALUES('736b988b5adb1e99',4,'timeout');
INSERT INTO "moves" VALUES('a882f25bc0b07538',2,'timeout');
INSERT INTO "moves" VALUES('04f068bea830f4e5',2,'timeout');
INSERT INTO "moves" VALUES('a82c54a58ba17f84',1,'timeout');
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('trace key','d9e3f8eb8d01bfe3725c59ceaa69e42097d0d0d2b479b6eb54d4eb0144e3cc7c');
INSERT INTO "notes" VALUES('house ban key','7455c80c5a42a9c1a7467a45e1e08d3f280fc2444d163b9e97eafa86dc390985');
INSERT INTO "notes" VALUES('last recovery','1800014718.0');
CREATE TABLE orders (id TEXT PRIMARY KEY, words TEXT, answer TEXT);
CREATE TABLE people (
        id TEXT PRIMARY KEY,
        dms INTEGER NOT NULL DEFAULT 1,
        dm TEXT,
        dm_refused_at DOUBLE PRECISION,
        language TEXT,
        forgetting INTEGER NOT NULL DEFAULT 0
    , name_expired DOUBLE PRECISION);
INSERT INTO "people" VALUES('west:4',1,'west:4/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:1',1,'west:1/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:0',1,'east:0/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:2',1,'west:2/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:0',1,'west:0/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:2',1,'east:2/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:3',1,'west:3/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:3',1,'east:3/dm',1800014888.0,NULL,0,NULL);
INSERT INTO "people" VALUES('east:1',1,'east:1/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:4',1,'east:4/dm',NULL,NULL,0,NULL);
CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        live INTEGER NOT NULL,
        active INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, address)
    );
INSERT INTO "places" VALUES('003ffc4f49023fc8','west:1/dm',0,0,1800014418.0);
INSERT INTO "places" VALUES('de2b25623a65b00d','east:chat1',0,0,1800014420.0);
INSERT INTO "places" VALUES('aca887bbe64c953a','west:chat0',0,1,NULL);
INSERT INTO "places" VALUES('05db661c09c2b74a','west:0/dm',0,0,1800014496.0);
INSERT INTO "places" VALUES('05db661c09c2b74a','east:0/dm',0,0,1800014496.0);
INSERT INTO "places" VALUES('a800f76440ab2377','east:3/dm',0,0,1800014560.0);
INSERT INTO "places" VALUES('dd938219949775ae','east:chat0',0,0,1800014570.0);
INSERT INTO "places" VALUES('569f278677bbf4f5','west:3/dm',0,0,1800014560.0);
INSERT INTO "places" VALUES('0a89fdcf76b63dcd','west:chat1',0,1,NULL);
INSERT INTO "places" VALUES('71be0e206337a447','east:1/dm',0,0,1800014496.0);
INSERT INTO "places" VALUES('71be0e206337a447','east:2/dm',0,0,1800014496.0);
INSERT INTO "places" VALUES('5ca827976e2fb601','west:3/dm',0,0,1800014628.0);
INSERT INTO "places" VALUES('0e7c19f62ceda956','west:chat0',0,0,1800014628.0);
INSERT INTO "places" VALUES('0e7c19f62ceda956','west:chat1',0,0,1800014628.0);
INSERT INTO "places" VALUES('3de46b8127184468','west:3/dm',0,0,1800014634.0);
INSERT INTO "places" VALUES('6b065cb51863aaef','east:0/dm',2,1,NULL);
INSERT INTO "places" VALUES('77e4d17b6fd5b622','west:2/dm',0,0,1800014628.0);
INSERT INTO "places" VALUES('77e4d17b6fd5b622','east:4/dm',0,0,1800014628.0);
INSERT INTO "places" VALUES('736b988b5adb1e99','west:chat0',1,1,NULL);
INSERT INTO "places" VALUES('eb58453ad2f3f000','east:3/dm',0,0,1800014704.0);
INSERT INTO "places" VALUES('287a3cfd5f87bc06','east:1/dm',0,0,1800014714.0);
INSERT INTO "places" VALUES('287a3cfd5f87bc06','east:2/dm',0,0,1800014714.0);
INSERT INTO "places" VALUES('2a1e06b4e9a81246','east:chat0',1,1,NULL);
INSERT INTO "places" VALUES('8757d2df93916781','east:chat1/thread334',2,1,NULL);
INSERT INTO "places" VALUES('a882f25bc0b07538','west:chat1',1,1,NULL);
INSERT INTO "places" VALUES('a882f25bc0b07538','east:chat1',1,1,NULL);
INSERT INTO "places" VALUES('bb3a7de2aed0abc7','east:chat1',0,0,1800014758.0);
INSERT INTO "places" VALUES('bb3a7de2aed0abc7','east:chat0',0,0,1800014758.0);
INSERT INTO "places" VALUES('dbb8787479f45e18','east:1/dm',1,1,NULL);
INSERT INTO "places" VALUES('34239ddf472d7544','west:2/dm',0,0,1800014836.0);
INSERT INTO "places" VALUES('34239ddf472d7544','east:4/dm',0,0,1800014836.0);
INSERT INTO "places" VALUES('e89494c8297025b7','west:1/dm',0,0,1800014758.0);
INSERT INTO "places" VALUES('e89494c8297025b7','west:4/dm',0,0,1800014758.0);
INSERT INTO "places" VALUES('01001ceef7e4196d','east:chat0',0,1,NULL);
INSERT INTO "places" VALUES('a82c54a58ba17f84','east:2/dm',2,1,NULL);
INSERT INTO "places" VALUES('a82c54a58ba17f84','east:1/dm',2,1,NULL);
INSERT INTO "places" VALUES('04f068bea830f4e5','east:chat0/thread425',1,1,NULL);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('east:2','classic',1,1);
INSERT INTO "played" VALUES('east:0','classic',3,0);
INSERT INTO "played" VALUES('east:1','duel',2,2);
INSERT INTO "played" VALUES('east:2','duel',2,0);
INSERT INTO "played" VALUES('west:0','duel',2,1);
INSERT INTO "played" VALUES('east:0','duel',1,0);
INSERT INTO "played" VALUES('east:1','classic',2,1);
INSERT INTO "played" VALUES('west:1','duel',2,1);
INSERT INTO "played" VALUES('east:4','duel',2,1);
INSERT INTO "played" VALUES('west:2','duel',2,1);
INSERT INTO "played" VALUES('west:4','duel',1,1);
INSERT INTO "played" VALUES('east:4','classic',1,1);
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
INSERT INTO "players" VALUES('east:2',2.29064227785641563164e+01,7.59247758582427145768e+00,916,0,1,3,2,0,0,3);
INSERT INTO "players" VALUES('east:0',1.65743865422237917077e+01,7.43993082777781555847e+00,663,0,0,3,3,1,0,4);
INSERT INTO "players" VALUES('east:1',3.10924951552157295968e+01,7.37235770803678747142e+00,1244,0,3,1,0,4,3,4);
INSERT INTO "players" VALUES('west:0',2.46732627072035946022e+01,7.81727487773635765222e+00,987,0,1,2,2,1,1,2);
INSERT INTO "players" VALUES('west:1',2.51408013494554936082e+01,7.81753149809971681349e+00,1006,0,1,3,3,1,1,2);
INSERT INTO "players" VALUES('east:4',2.71879827830324423128e+01,7.71077472631239,1088,0,2,2,1,2,2,3);
INSERT INTO "players" VALUES('west:2',2.56938013243774925347e+01,7.83160702455904811358e+00,1028,1,1,1,1,1,1,2);
INSERT INTO "players" VALUES('west:4',2.79685678080834172472e+01,8.05842987758283,1119,1,1,1,1,1,1,1);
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
INSERT INTO "rated" VALUES('a74def712fc0f82331f0c13d9a2ed0f7',1800014410.0,1);
INSERT INTO "rated" VALUES('50643c7ba75cca11e5459ef35bef55c0',1800014412.0,1);
INSERT INTO "rated" VALUES('47b67e082821143105b22a3d77f4e29b',1800014426.0,3);
INSERT INTO "rated" VALUES('a461c6554ad9607d76b3ac21bb5e68c2',1800014490.0,2);
INSERT INTO "rated" VALUES('03def2e57e47d750450db8a6bf30548e',1800014612.0,3);
INSERT INTO "rated" VALUES('7c4761b1ed4cf390ae3643059f920ae2',1800014620.0,1);
INSERT INTO "rated" VALUES('bc243da0746672e52e59c6925633f2e5',1800014620.0,2);
INSERT INTO "rated" VALUES('c84acbaae1920050748525f8f6e64d73',1800014622.0,2);
INSERT INTO "rated" VALUES('a553a6425c53d5fb4169fb8bf01a43e9',1800014656.0,3);
INSERT INTO "rated" VALUES('ff37e8aa49c40891690f339ecc32d785',1800014762.0,2);
INSERT INTO "rated" VALUES('413e77e2d537d029fe3dff054e2b8956',1800014838.0,1);
INSERT INTO "rated" VALUES('f4289ad8108a6d1ec9f8e5b0987b58da',1800014838.0,1);
INSERT INTO "rated" VALUES('5b3827029115005d9134cdf4cf7d017f',1800014838.0,1);
INSERT INTO "rated" VALUES('78c5083ecc8e62196eb397d28640f71b',1800014838.0,1);
INSERT INTO "rated" VALUES('1d1687e00a0cabae39bc6a93bb3018c9',1800014838.0,1);
INSERT INTO "rated" VALUES('ec583e28ed4f3d44ed2a6493323c8a1b',1800014838.0,1);
CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "requests" VALUES('6602268483bd7c7f95dcd1d1a3467612',1800014400.0);
INSERT INTO "requests" VALUES('ad1b9de910513527b407147d7a055690',1800014400.0);
INSERT INTO "requests" VALUES('ff14e14c208d414590558c2e333a73da',1800014400.0);
INSERT INTO "requests" VALUES('e721e9f57f5a4857aa22220e72a820e9',1800014400.0);
INSERT INTO "requests" VALUES('a7342aa2a39ef8ff7acb0ca11e8c3bf6',1800014402.0);
INSERT INTO "requests" VALUES('2bac0944fd75814ac95de0d473d08395',1800014402.0);
INSERT INTO "requests" VALUES('829099d79bf57d54ad72bf0c9f5f3e1b',1800014402.0);
INSERT INTO "requests" VALUES('3b98e02b4f948efee1424ab325a59b1e',1800014408.0);
INSERT INTO "requests" VALUES('07fc9dbd39cc3b09602e29eb5ca5dca3',1800014408.0);
INSERT INTO "requests" VALUES('7071bcb163989467ef9356e0c0c276a0',1800014408.0);
INSERT INTO "requests" VALUES('ef19b5dd6534e51a81ae83f0090a0046',1800014408.0);
INSERT INTO "requests" VALUES('a0ea860b08d1fd3416151c8332d5e908',1800014410.0);
INSERT INTO "requests" VALUES('33b08c806475b91abf7b0d139061e309',1800014410.0);
INSERT INTO "requests" VALUES('c2ac0f1345d2d0cc96433d444efc0446',1800014410.0);
INSERT INTO "requests" VALUES('6a1895af1adee1bbb759539ad8f85be2',1800014418.0);
INSERT INTO "requests" VALUES('e7543c9945543322f0dbb1cacbbc16db',1800014418.0);
INSERT INTO "requests" VALUES('3cff40bb55703867203d26d8fe3cb6e8',1800014418.0);
INSERT INTO "requests" VALUES('0b64a7a5d76e7347c549fce507ec33de',1800014420.0);
INSERT INTO "requests" VALUES('08f1f5e07b4fb547995a0195e92886f6',1800014420.0);
INSERT INTO "requests" VALUES('2ddb3c2082ac8e4a6adf953d2c26162d',1800014490.0);
INSERT INTO "requests" VALUES('1e7968f791ad8569d41df9f509f70116',1800014490.0);
INSERT INTO "requests" VALUES('0e3af8b4fcdb9e60bf3e1ef3d7bb6925',1800014498.0);
INSERT INTO "requests" VALUES('fa4f70705ced9cea00a593c4ca944ba9',1800014498.0);
INSERT INTO "requests" VALUES('5d2e56b10d03c540169b4180e44e5da0',1800014500.0);
INSERT INTO "requests" VALUES('f9505269a3de9950b54d51d0ee9cda9d',1800014570.0);
INSERT INTO "requests" VALUES('06012b809c45abe1deadac91edbb3701',1800014570.0);
INSERT INTO "requests" VALUES('c5dac5f696cb84f8d03f0aa0fc69b2e3',1800014612.0);
INSERT INTO "requests" VALUES('aebad124d0dcc81b90504ccf92594495',1800014612.0);
INSERT INTO "requests" VALUES('8bc8249fd48a524c05079c1685dea3d0',1800014618.0);
INSERT INTO "requests" VALUES('f073a7c6cd1b3aea09357d18e7a68c29',1800014620.0);
INSERT INTO "requests" VALUES('b2caaefee3660f9ca92402dc7f5be7f4',1800014626.0);
INSERT INTO "requests" VALUES('eb1a013333e7b435279fa4783ced61c4',1800014628.0);
INSERT INTO "requests" VALUES('685f561b1871afbf5990881abb137406',1800014628.0);
INSERT INTO "requests" VALUES('d16a748048f7d13db64e9ebb1c38466d',1800014634.0);
INSERT INTO "requests" VALUES('bd2821ec344fd0b704222b7ecc10f86a',1800014634.0);
INSERT INTO "requests" VALUES('f19c1f12dedc8817fd17062cccb394ca',1800014634.0);
INSERT INTO "requests" VALUES('e8862d62fb31e652b8d00c8fc6c2d247',1800014642.0);
INSERT INTO "requests" VALUES('b623e353c646b1154414580d035c188d',1800014712.0);
INSERT INTO "requests" VALUES('2d8dae2f2880d93994309bf386afeb82',1800014712.0);
INSERT INTO "requests" VALUES('5d73cf3116d61cee5f5225854afb5b6c',1800014754.0);
INSERT INTO "requests" VALUES('6245c7e4a72288960b61af494b68123e',1800014760.0);
INSERT INTO "requests" VALUES('c8b40303f13c18181698a97b39612140',1800014760.0);
INSERT INTO "requests" VALUES('0bd4364f52d00f9fcdf1109cd3705df7',1800014762.0);
INSERT INTO "requests" VALUES('bc59989d76be657409e2283853c47ea2',1800014764.0);
INSERT INTO "requests" VALUES('d18c5d53716d4f1ba769dbeb6a87667a',1800014764.0);
INSERT INTO "requests" VALUES('952978de753148bd091e22c9253eac8f',1800014836.0);
INSERT INTO "requests" VALUES('eda7652579e57c5dc00964480f21a017',1800014876.0);
CREATE TABLE restarts (community TEXT NOT NULL, person TEXT NOT NULL);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('east:2','east:0',1,1);
INSERT INTO "rivals" VALUES('east:0','east:2',1,0);
INSERT INTO "rivals" VALUES('east:1','east:0',2,2);
INSERT INTO "rivals" VALUES('east:0','east:1',2,0);
INSERT INTO "rivals" VALUES('west:1','west:0',1,1);
INSERT INTO "rivals" VALUES('west:0','west:1',1,0);
INSERT INTO "rivals" VALUES('east:4','east:1',1,1);
INSERT INTO "rivals" VALUES('east:4','east:0',1,1);
INSERT INTO "rivals" VALUES('east:1','east:4',1,0);
INSERT INTO "rivals" VALUES('east:0','east:4',1,0);
CREATE TABLE season_bans (community TEXT NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (community, hash));
CREATE TABLE seasons (community TEXT PRIMARY KEY, month INTEGER NOT NULL, unannounced INTEGER, number INTEGER NOT NULL DEFAULT 0);
INSERT INTO "seasons" VALUES('east:chat1',202701,NULL,0);
INSERT INTO "seasons" VALUES('east:chat0',202701,NULL,0);
INSERT INTO "seasons" VALUES('west:chat0',202701,NULL,0);
INSERT INTO "seasons" VALUES('west:chat1',202701,NULL,0);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person TEXT NOT NULL,
        seated INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, person)
    );
INSERT INTO "seats" VALUES('de2b25623a65b00d','east:0',1,1800014420.0);
INSERT INTO "seats" VALUES('0e7c19f62ceda956','west:0',1,1800014628.0);
INSERT INTO "seats" VALUES('dd938219949775ae','east:1',1,1800014570.0);
INSERT INTO "seats" VALUES('05db661c09c2b74a','east:0',1,1800014496.0);
INSERT INTO "seats" VALUES('71be0e206337a447','east:2',1,1800014496.0);
INSERT INTO "seats" VALUES('569f278677bbf4f5','west:3',1,1800014560.0);
INSERT INTO "seats" VALUES('de2b25623a65b00d','east:2',1,1800014420.0);
INSERT INTO "seats" VALUES('a800f76440ab2377','east:3',1,1800014560.0);
INSERT INTO "seats" VALUES('0e7c19f62ceda956','west:1',1,1800014628.0);
INSERT INTO "seats" VALUES('05db661c09c2b74a','west:0',1,1800014496.0);
INSERT INTO "seats" VALUES('003ffc4f49023fc8','west:1',0,1800014418.0);
INSERT INTO "seats" VALUES('dd938219949775ae','east:0',1,1800014570.0);
INSERT INTO "seats" VALUES('71be0e206337a447','east:1',1,1800014496.0);
INSERT INTO "seats" VALUES('aca887bbe64c953a','west:2',0,NULL);
INSERT INTO "seats" VALUES('aca887bbe64c953a','west:0',0,NULL);
INSERT INTO "seats" VALUES('aca887bbe64c953a','west:4',0,NULL);
INSERT INTO "seats" VALUES('bb3a7de2aed0abc7','east:0',1,1800014758.0);
INSERT INTO "seats" VALUES('bb3a7de2aed0abc7','east:2',0,1800014758.0);
INSERT INTO "seats" VALUES('77e4d17b6fd5b622','west:2',1,1800014628.0);
INSERT INTO "seats" VALUES('aca887bbe64c953a','west:1',0,NULL);
INSERT INTO "seats" VALUES('bb3a7de2aed0abc7','east:4',1,1800014758.0);
INSERT INTO "seats" VALUES('bb3a7de2aed0abc7','east:1',1,1800014758.0);
INSERT INTO "seats" VALUES('0a89fdcf76b63dcd','west:1',0,NULL);
INSERT INTO "seats" VALUES('77e4d17b6fd5b622','east:4',1,1800014628.0);
INSERT INTO "seats" VALUES('e89494c8297025b7','west:1',1,1800014758.0);
INSERT INTO "seats" VALUES('5ca827976e2fb601','west:3',1,1800014628.0);
INSERT INTO "seats" VALUES('3de46b8127184468','west:3',1,1800014634.0);
INSERT INTO "seats" VALUES('a882f25bc0b07538','west:0',1,NULL);
INSERT INTO "seats" VALUES('eb58453ad2f3f000','east:3',1,1800014704.0);
INSERT INTO "seats" VALUES('287a3cfd5f87bc06','east:2',1,1800014714.0);
INSERT INTO "seats" VALUES('287a3cfd5f87bc06','east:1',1,1800014714.0);
INSERT INTO "seats" VALUES('a882f25bc0b07538','west:1',1,NULL);
INSERT INTO "seats" VALUES('a882f25bc0b07538','west:4',1,NULL);
INSERT INTO "seats" VALUES('e89494c8297025b7','west:4',1,1800014758.0);
INSERT INTO "seats" VALUES('6b065cb51863aaef','east:0',1,NULL);
INSERT INTO "seats" VALUES('736b988b5adb1e99','west:0',1,NULL);
INSERT INTO "seats" VALUES('736b988b5adb1e99','west:4',1,NULL);
INSERT INTO "seats" VALUES('736b988b5adb1e99','west:1',1,NULL);
INSERT INTO "seats" VALUES('2a1e06b4e9a81246','east:3',1,NULL);
INSERT INTO "seats" VALUES('2a1e06b4e9a81246','east:4',0,NULL);
INSERT INTO "seats" VALUES('2a1e06b4e9a81246','east:0',0,NULL);
INSERT INTO "seats" VALUES('2a1e06b4e9a81246','east:2',0,NULL);
INSERT INTO "seats" VALUES('2a1e06b4e9a81246','east:1',0,NULL);
INSERT INTO "seats" VALUES('8757d2df93916781','east:0',1,NULL);
INSERT INTO "seats" VALUES('34239ddf472d7544','east:4',1,1800014836.0);
INSERT INTO "seats" VALUES('34239ddf472d7544','west:2',1,1800014836.0);
INSERT INTO "seats" VALUES('a882f25bc0b07538','east:4',1,NULL);
INSERT INTO "seats" VALUES('a882f25bc0b07538','east:1',1,NULL);
INSERT INTO "seats" VALUES('dbb8787479f45e18','east:1',1,NULL);
INSERT INTO "seats" VALUES('01001ceef7e4196d','east:1',0,NULL);
INSERT INTO "seats" VALUES('a82c54a58ba17f84','east:2',1,NULL);
INSERT INTO "seats" VALUES('a82c54a58ba17f84','east:1',1,NULL);
INSERT INTO "seats" VALUES('01001ceef7e4196d','east:0',0,NULL);
INSERT INTO "seats" VALUES('01001ceef7e4196d','east:4',0,NULL);
INSERT INTO "seats" VALUES('01001ceef7e4196d','east:3',0,NULL);
INSERT INTO "seats" VALUES('01001ceef7e4196d','east:2',0,NULL);
INSERT INTO "seats" VALUES('04f068bea830f4e5','east:3',1,NULL);
INSERT INTO "seats" VALUES('04f068bea830f4e5','east:2',1,NULL);
INSERT INTO "seats" VALUES('04f068bea830f4e5','east:4',1,NULL);
INSERT INTO "seats" VALUES('04f068bea830f4e5','east:1',1,NULL);
INSERT INTO "seats" VALUES('04f068bea830f4e5','east:0',1,NULL);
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
        counted_at DOUBLE PRECISION, mu DOUBLE PRECISION, sigma DOUBLE PRECISION, rated INTEGER NOT NULL DEFAULT 0, uncounted_chips BIGINT NOT NULL DEFAULT 0, season_number INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (community, person)
    );
INSERT INTO "standings" VALUES('east:chat1','east:2','East2','east2',NULL,NULL,1,39,2,'2',1800014420.0,1800014420.0,2.76353894931404973087e+01,8.06590141354368,1,0,0);
INSERT INTO "standings" VALUES('east:chat1','east:0','East0','east0',NULL,NULL,0,-80,0,'0',1800014420.0,1800014758.0,1.92876824315426382838e+01,7.82644448753156574127e+00,2,0,0);
INSERT INTO "standings" VALUES('east:chat0','east:1','East1','east1',NULL,NULL,1,-40,3,'2 1',1800014758.0,1800014758.0,2.77490669526934183872e+01,7.80707690088462324951e+00,2,0,0);
INSERT INTO "standings" VALUES('east:chat0','east:0','East0','east0',NULL,NULL,0,NULL,0,'0',1800014570.0,1800014570.0,2.23646105068595026912e+01,8.06590141354368,1,0,0);
INSERT INTO "standings" VALUES('west:chat0','west:1','West1','west1',NULL,NULL,1,97,2,'2',1800014628.0,1800014628.0,2.76353894931404973087e+01,8.06590141354368,1,0,0);
INSERT INTO "standings" VALUES('west:chat1','west:0','West0','west0',NULL,NULL,0,-100,0,'0',1800014628.0,1800014628.0,2.23646105068595026912e+01,8.06590141354368,1,0,0);
INSERT INTO "standings" VALUES('east:chat1','east:4','East4','east4',NULL,NULL,1,78,3,'3',1800014758.0,1800014758.0,2.78163818766914410223e+01,8.19854625058256658576e+00,1,0,0);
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
INSERT INTO "tables" VALUES('003ffc4f49023fc8',6,'closed',1800014400.0,1800014418.0,NULL,NULL,'{"seal":"172962b9a6ade39eb2a4f4f1fde1baa161c16e081853d4ce1044caddfda5dcd1","kind":"solo","seats":[{"person":"computer:0","name":"🤖 Barnacle","place":"west:1/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"empty"},"night":{},"turn_at":1800014418.0,"id":"003ffc4f49023fc8","setup":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014418.0,"showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"posted_at":1800014400.0,"shown_at":1800014400.0,"sent":1,"wait_until":1800014448.0,"refused_at":1800014418.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"D1vxmPIhjmv5fA+OwOnxTASywaXi3tgvYBQsdUXDfHs=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014626.0,'table');
INSERT INTO "tables" VALUES('de2b25623a65b00d',14,'over',1800014400.0,1800014420.0,NULL,NULL,'{"seal":"819c235e3f1c858c5df050326e5a36e45deae8a81e7a8ea5d77ab038dcd9b7e0","seats":[{"person":"east:0","name":"East0","place":"east:chat1","newcomer":true,"told":2,"whispered":1,"moderates":true,"had_a_way":true},{"person":"east:2","name":"East2","place":"east:chat1","newcomer":true,"told":2,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"left":[0,1],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,4],[2,6]]],"begun_at":1800014410.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":3},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[2]],"found":6,"loser":0},"left":[0,1]}},"result":{"reason":"won","secret":"42e70a8b236c6b936ff658bd668f5064f1fef55bf4129019f77c0e4453fa5545","balances":[910,1039],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":1,"false_bids":0,"calls":0,"right_calls":0}],"history":[[1,1],[0,1]],"bluff":null,"call":null}},"night":{"tally":{"east:0":{"name":"East0","wins":0,"chips":-40},"east:2":{"name":"East2","wins":1,"chips":39}},"rematch":"bb3a7de2aed0abc7"},"turn_at":1800014420.0,"page_turn":3,"id":"de2b25623a65b00d","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014420.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"77","posted_at":1800014424.0,"revision":5,"turn":4,"shown_at":1800014424.0,"sent":4,"wait_until":1800014424.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"1":[1000,1105],"0":[1000,895]},"provisional":[1,0],"earned":{"1":["first-win"]}}}}','{"secret":"QucKiyNsa5Nv9li9Zo9QZPH+9Vv0EpAZ93wORFP6VUU=","cups":[[],[]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014496.0,'table');
INSERT INTO "tables" VALUES('0e7c19f62ceda956',60,'over',1800014400.0,1800014628.0,NULL,NULL,'{"seal":"b05546eb93298e9dc056c2a255083ea0d1ad372f39b55bcc88b22fc7dba39b95","kind":"linked","seats":[{"person":"west:0","name":"West0","place":"west:chat1","told":2,"moderates":true,"also_moderates":["west:chat0"],"had_a_way":true},{"person":"west:1","name":"West1","place":"west:chat0","newcomer":true,"told":2,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,6],[2,2]]],"begun_at":1800014612.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":5,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,4,5,6],[2,2,2,3,6]],"found":4,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"15ae71a7d262b8f1d69e59cea2de3dd102d2fd430f396f1b419312c1606bc7f1","balances":[949,1097],"facts":{"habits":[{"bids":2,"false_bids":2,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":{"seat":1,"round":1,"bid":{"type":"bid","quantity":4,"face":3,"sole":false},"short":3},"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":5,"face":2,"sole":false},"short":1}}},"night":{"tally":{"west:0":{"name":"West0","wins":0,"chips":-100},"west:1":{"name":"West1","wins":1,"chips":97}},"rematch":"a882f25bc0b07538"},"turn_at":1800014628.0,"page_turn":5,"id":"0e7c19f62ceda956","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014628.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"219","posted_at":1800014632.0,"revision":20,"turn":6,"shown_at":1800014632.0,"reposts":3,"reposted":3,"sent":8,"wait_until":1800014632.0},{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"225","posted_at":1800014633.0,"revision":20,"turn":6,"shown_at":1800014633.0,"reposts":3,"reposted":3,"sent":7,"wait_until":1800014632.0}],"page":2,"revision":20,"turn":6,"parts":{"scores":{"ratings":{"1":[1000,1105],"0":[1000,895]},"provisional":[1,0],"earned":{"1":["bluff","first-win"]}}}}','{"secret":"Fa5xp9JiuPHWnlnOot490QLS/UMPOW8bQZMSwWBrx/E=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"7phrc4a2a6hm","code_until":1800015098.0}',3,1800014634.0,'table');
INSERT INTO "tables" VALUES('dd938219949775ae',20,'over',1800014400.0,1800014570.0,NULL,NULL,'{"seal":"c2428c1390e7b2704d6eecee56cbfe9d9340920430a75023ededd20af8b37c31","seats":[{"person":"east:1","name":"East1","place":"east:chat0","newcomer":true,"gone":true,"told":2,"whispered":1,"dawdled":true,"had_a_way":true},{"person":"east:0","name":"East0","place":"east:chat0","told":2,"moderates":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[6,6],[2,3]]],"begun_at":1800014490.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":4},"timed_out":false},{"seat":1,"move":{"type":"sum","total":12},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[5]],"found":11,"loser":1},"left":[1,0]}},"result":{"reason":"won","secret":"91a4565adc4d7d7f4d5ecdd829e0e1fe069cb41c8d1dce266eab3e45d6061297","facts":{"habits":[{"bids":1,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[1,1],[1,0]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"sum","total":12},"short":1}}},"night":{"tally":{"east:1":{"name":"East1","wins":1,"chips":0},"east:0":{"name":"East0","wins":0,"chips":0}}},"turn_at":1800014570.0,"page_turn":4,"id":"dd938219949775ae","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014570.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"147","posted_at":1800014574.0,"revision":8,"turn":5,"shown_at":1800014574.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014574.0}],"page":2,"revision":8,"turn":5,"parts":{"scores":{"ratings":{"0":[1000,1105],"1":[1000,895]},"provisional":[0,1]}}}','{"secret":"kaRWWtxNfX9NXs3YKeDh/gactByNHc4mbqs+RdYGEpc=","cups":[[],[]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"ffvb44ygjh24","code_until":1800015018.0}',3,1800014758.0,'table');
INSERT INTO "tables" VALUES('05db661c09c2b74a',24,'over',1800014402.0,1800014496.0,NULL,NULL,'{"seal":"c5ada268a57b5094f027a9b19d4f934b0feed1720c45d7566bf1d026eb3fba0f","kind":"strangers","seats":[{"person":"east:0","name":"🔥🦀","place":"east:0/dm","newcomer":true,"told":1,"dawdled":true,"had_a_way":true},{"person":"west:0","name":"👒🐙","place":"west:0/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,6],[2,6]]],"begun_at":1800014412.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,2,6,6],[2,3,3,3,6]],"found":0,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"61bf27df9e0411b30ea49658bad321670c32659aa2343ca98a9d1272f4931ec7","balances":[910,1049],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":3,"face":5,"sole":false},"short":3}}},"night":{"tally":{"east:0":{"name":"🔥🦀","wins":0,"chips":-50},"west:0":{"name":"👒🐙","wins":1,"chips":49}}},"turn_at":1800014496.0,"page_turn":3,"id":"05db661c09c2b74a","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014496.0,"showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":2,"message":"129","posted_at":1800014500.0,"revision":7,"turn":4,"shown_at":1800014500.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014500.0},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":2,"message":"127","posted_at":1800014500.0,"revision":7,"turn":4,"shown_at":1800014500.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014500.0}],"page":2,"revision":7,"turn":4,"parts":{"scores":{"ratings":{"1":[1000,1096],"0":[895,805]},"provisional":[1,0],"earned":{"1":["first-win"]}}}}','{"secret":"Yb8n354EEbMOpJZYutMhZwwyZZqiNDypip0ScvSTHsc=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014500.0,'table');
INSERT INTO "tables" VALUES('ba3929fe0540a377',6,'closed',1800014408.0,1800014412.0,NULL,NULL,'{"seal":"e395fc24865217570cc9aab904136ec7fe1fed63c7a88c09e3a4d465a23e4294","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014412.0,"id":"ba3929fe0540a377","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014412.0,"revision":2,"turn":1}','{"secret":"7BQj9afhBCuXY+sks7JeJmpTzufOZJ20fJ6LLRfVpLA=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014412.0,'table');
INSERT INTO "tables" VALUES('71be0e206337a447',26,'over',1800014408.0,1800014496.0,NULL,NULL,'{"seal":"988d90862fb7d62878404dc346c5fcceae5213b44afdec2473b37b4fa4dae77c","kind":"strangers","seats":[{"person":"east:2","name":"🎀🐸","place":"east:2/dm","told":1,"dawdled":true,"had_a_way":true},{"person":"east:1","name":"🎩🦀","place":"east:1/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,3],[1,3]]],"begun_at":1800014426.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,3,4,5],[1,4,4,5,6]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"99bbfc45a224d507aa5406517a00139376c90499dc49bc8c4aa4b51d1484d27c","balances":[989,1049],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":2,"face":6,"sole":false},"short":1}}},"night":{"tally":{"east:2":{"name":"🎀🐸","wins":0,"chips":-50},"east:1":{"name":"🎩🦀","wins":1,"chips":49}},"rematch":"287a3cfd5f87bc06"},"turn_at":1800014496.0,"page_turn":3,"id":"71be0e206337a447","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014496.0,"showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"pictured":true,"page":2,"message":"123","posted_at":1800014500.0,"revision":6,"turn":4,"shown_at":1800014500.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014500.0},{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"125","posted_at":1800014500.0,"revision":6,"turn":4,"shown_at":1800014500.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014500.0}],"page":2,"revision":6,"turn":4,"parts":{"scores":{"ratings":{"1":[1000,1118],"0":[1105,995]},"provisional":[1,0],"earned":{"1":["first-win"]}}}}','{"secret":"mbv8RaIk1QeqVAZRegATk3bJBJncSbyMSqS1HRSE0nw=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014634.0,'table');
INSERT INTO "tables" VALUES('569f278677bbf4f5',8,'closed',1800014408.0,1800014560.0,NULL,NULL,'{"seal":"c32a9c813de65221b883174be91611ff416398e44dfadadb06cd362ab498bf0e","kind":"strangers","seats":[{"person":"west:3","name":"🎩🦀","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800014560.0,"id":"569f278677bbf4f5","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014560.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014760.0,"refused_at":1800014408.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"Fx+dT+mEiTDmvw2mMgSc0j1XeSFgH/TffBmRJUkmfgw=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014584.0,'table');
INSERT INTO "tables" VALUES('a800f76440ab2377',8,'closed',1800014410.0,1800014560.0,NULL,NULL,'{"seal":"2b943c3225d4d1597102cfc9bab6d613cfb6d3cbe0ac3553bb3b736c8ad12765","kind":"strangers","seats":[{"person":"east:3","name":"🧢🐧","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800014560.0,"id":"a800f76440ab2377","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014560.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014730.0,"refused_at":1800014410.0,"abandoned":true}],"revision":3,"turn":1}','{"secret":"1HrPjatyfinfUNZRt4VJ6raxkblwOGZ8i08rLBhRioo=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014570.0,'table');
INSERT INTO "tables" VALUES('9e60dbaf0128beb5',6,'closed',1800014420.0,1800014426.0,NULL,NULL,'{"seal":"e9067deaac337e55cb1c4b2f43b8ac36fb959968bbfdb98de7eb0ec91d17412b","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014426.0,"id":"9e60dbaf0128beb5","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014426.0,"revision":2,"turn":1}','{"secret":"qAwGCfKQcRFR+vYt8IhQQgYdlh4DuP0Gc/Sk3KayA0g=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014426.0,'table');
INSERT INTO "tables" VALUES('aca887bbe64c953a',6,'tournament',1800014490.0,NULL,1800018170.0,NULL,'{"minutes":1,"host":{"id":"west:2","name":"West2"},"zone":"UTC","members_own":true,"entrants":[{"person":"west:2","name":"West2","waiting_since":1800014494.0},{"person":"west:0","name":"West0","waiting_since":1800014494.0,"moderates":true},{"person":"west:4","name":"West4","waiting_since":1800014494.0},{"person":"west:1","name":"West1","waiting_since":1800014570.0}],"id":"aca887bbe64c953a","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800014570.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"91","posted_at":1800014490.0,"revision":4,"turn":0,"shown_at":1800014490.0,"sent":1}],"revision":4}','{}',3,1800014570.0,'tournament');
INSERT INTO "tables" VALUES('bb3a7de2aed0abc7',44,'over',1800014496.0,1800014758.0,NULL,NULL,'{"seal":"17dade2cf8c94842bb096c7216f9857ddad738b66f7ae4c8fc9321b11095b595","kind":"linked","seats":[{"person":"east:0","name":"East0","place":"east:chat1","told":2,"whispered":1,"dawdled":true,"moderates":true,"also_moderates":["east:chat0"],"had_a_way":true},{"person":"east:4","name":"East4","place":"east:chat1","newcomer":true,"told":3,"whispered":1,"dawdled":true,"had_a_way":true},{"person":"east:1","name":"East1","place":"east:chat0","gone":true,"told":3,"whispered":2,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"left":[0,1,0],"opener":1,"turn":null,"round":3,"calls":[],"out":[0,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,6],[3,5],[2,3]],[[3,6],[3,4],[]]],"begun_at":1800014620.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"left":[0,1,1],"opener":1,"turn":2,"round":2,"calls":[{"seat":1,"move":{"type":"sum","total":8},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[6],[3]],"found":9,"loser":2},"left":[0,1,0]}},"result":{"reason":"won","secret":"dad9edeb6417b772e580254cec2933077e98c74c4345d7c7c6b1548950b73f47","balances":[870,1127,1058],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":0,"calls":1,"right_calls":1},{"bids":0,"false_bids":0,"calls":1,"right_calls":0}],"history":[[1,1,1],[0,1,1],[0,1,0]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":2,"face":6,"sole":false},"short":1}}},"night":{"tally":{"east:0":{"name":"East0","wins":0,"chips":-80},"east:2":{"name":"East2","wins":1,"chips":39},"east:4":{"name":"East4","wins":1,"chips":78},"east:1":{"name":"East1","wins":0,"chips":-40}},"rematch":"2a1e06b4e9a81246"},"turn_at":1800014758.0,"page_turn":5,"id":"bb3a7de2aed0abc7","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014758.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":3,"message":"345","posted_at":1800014764.0,"revision":14,"turn":6,"shown_at":1800014764.0,"reposts":2,"reposted":2,"sent":7,"wait_until":1800014762.0},{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":3,"message":"352","posted_at":1800014777.0,"revision":14,"turn":6,"shown_at":1800014777.0,"sent":5,"wait_until":1800014762.0}],"page":3,"revision":14,"turn":6,"parts":{"scores":{"ratings":{"1":[1000,1113],"2":[1105,1110],"0":[895,772]},"provisional":[1,2,0]}}}','{"secret":"2tnt62QXt3LlgCVM7CkzB36Yx0xDRdfHxrFUiVC3P0c=","cups":[[],[],[]],"drawn":15,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800015212.0}',3,1800014777.0,'table');
INSERT INTO "tables" VALUES('77e4d17b6fd5b622',23,'over',1800014570.0,1800014628.0,NULL,NULL,'{"seal":"83799e3dcb043aec31859c5811b7f875ea17e5bde5df87183b8fae74dae49b95","kind":"strangers","seats":[{"person":"west:2","name":"🎩🐌","place":"west:2/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"east:4","name":"👒🐳","place":"east:4/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,5],[3,4]],[[1,5],[1,2]]],"begun_at":1800014622.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,3,6,6],[1,1,1,3,4]],"found":0,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"022718c86bf2c7a91d09079e14382a0e6b8a9967498be93436dc423e4d6095d0","balances":[950,1009],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":6,"face":5,"sole":false},"short":6}}},"night":{"tally":{"west:2":{"name":"🎩🐌","wins":0,"chips":-50},"east:4":{"name":"👒🐳","wins":1,"chips":49}},"rematch":"34239ddf472d7544"},"turn_at":1800014628.0,"page_turn":3,"id":"77e4d17b6fd5b622","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014628.0,"showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"pictured":true,"page":2,"message":"223","posted_at":1800014632.0,"revision":6,"turn":4,"shown_at":1800014632.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014632.0},{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"pictured":true,"page":2,"message":"221","posted_at":1800014632.0,"revision":6,"turn":4,"shown_at":1800014632.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014632.0}],"page":2,"revision":6,"turn":4,"parts":{"scores":{"ratings":{"1":[1000,1105],"0":[1000,895]},"provisional":[1,0],"earned":{"1":["first-win"]}}}}','{"secret":"AicYyGvyx6kdCQeeFDgqDmuKmWdJi+k0NtxCPk1gldA=","cups":[[],[]],"drawn":18,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014762.0,'table');
INSERT INTO "tables" VALUES('621704aea5b04186',6,'closed',1800014618.0,1800014622.0,NULL,NULL,'{"seal":"317374cf3d4e9cc32975c0e19765bbcae971fefb9da3ac5944c30dbe30957d40","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014622.0,"id":"621704aea5b04186","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014622.0,"revision":2,"turn":1}','{"secret":"nw4SfswJ6mRknEM6TjXcLgmCrD16vA2yfWfjtgZcJQY=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014622.0,'table');
INSERT INTO "tables" VALUES('0a89fdcf76b63dcd',2,'tournament',1800014620.0,NULL,1800018220.0,NULL,'{"minutes":1,"host":{"id":"west:1","name":"West1"},"zone":"UTC","members_own":true,"id":"0a89fdcf76b63dcd","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800014620.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","message":"184","posted_at":1800014620.0,"revision":0,"turn":0,"shown_at":1800014620.0,"sent":1}]}','{}',3,1800014620.0,'tournament');
INSERT INTO "tables" VALUES('e89494c8297025b7',34,'over',1800014626.0,1800014758.0,NULL,NULL,'{"seal":"6d39d4af2f07ab6b95be6a7f01d78891836b744cceb6bf4fdb3a618692889365","kind":"strangers","seats":[{"person":"west:1","name":"🌵🦈","place":"west:1/dm","told":1,"dawdled":true,"had_a_way":true},{"person":"west:4","name":"🍀🐝","place":"west:4/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,5],[1,4]]],"begun_at":1800014656.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":8,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":8,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,5,5,6],[1,2,3,3,5]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"622ec7d62207cde88ab6ec73f922552818f0a47b9167f84ef6d2cab03750fb1f","balances":[1047,1049],"facts":{"habits":[{"bids":2,"false_bids":2,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":{"seat":1,"round":1,"bid":{"type":"bid","quantity":8,"face":4,"sole":false},"short":8},"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":8,"face":1,"sole":false},"short":7}}},"night":{"tally":{"west:1":{"name":"🌵🦈","wins":0,"chips":-50},"west:4":{"name":"🍀🐝","wins":1,"chips":49}},"offer":{"person":"west:4","until":1800015136.0}},"turn_at":1800014758.0,"page_turn":5,"id":"e89494c8297025b7","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014758.0,"showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"pictured":true,"page":2,"message":"323","posted_at":1800014762.0,"revision":9,"turn":6,"shown_at":1800014762.0,"reposts":3,"reposted":3,"sent":7,"wait_until":1800014762.0},{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"pictured":true,"page":2,"message":"325","posted_at":1800014762.0,"revision":9,"turn":6,"shown_at":1800014762.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014762.0}],"page":2,"revision":9,"turn":6,"parts":{"scores":{"ratings":{"1":[1000,1119],"0":[1117,1006]},"provisional":[1,0],"earned":{"1":["bluff","first-win"]}}}}','{"secret":"Yi7H1iIHzeiKtuxz+SJVKBjwpHuRZ/hO9tLKsDdQ+x8=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014855.0,'table');
INSERT INTO "tables" VALUES('5ca827976e2fb601',3,'closed',1800014628.0,1800014628.0,NULL,NULL,'{"seal":"c276593727fbad84dd9ef71c354939bd517a14740c9ec109656d22767b0e319f","kind":"solo","seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"3de46b8127184468"},"turn_at":1800014628.0,"id":"5ca827976e2fb601","setup":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014628.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014658.0,"refused_at":1800014628.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"DQPFTFAzyuCOjhrOqo/N4PQPGI08EC1LyZDqAIRDPdA=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014634.0,'table');
INSERT INTO "tables" VALUES('3de46b8127184468',2,'closed',1800014634.0,1800014634.0,NULL,NULL,'{"seal":"3cb1ceb4614b2066d3ef85af450f283a9bd9344f537c30fa5c88b3b28f48dca4","kind":"solo","seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"turn_at":1800014634.0,"id":"3de46b8127184468","setup":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014634.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014664.0,"refused_at":1800014634.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"Hz+QGqAf4nAo4AnM2ugwvwLEyuqz+q9O0dzCqdMlRTc=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014634.0,'table');
INSERT INTO "tables" VALUES('a882f25bc0b07538',43,'playing',1800014634.0,NULL,1800014972.0,NULL,'{"seal":"bdf6a9dba455168261990701f86a8cf58286e551f5b4019578554f160c7519f4","kind":"linked","seats":[{"person":"west:0","name":"West0","place":"west:chat1","told":2,"dm":{"message":"396","sent_at":1800014843.0,"playable":true},"moderates":true,"had_a_way":true},{"person":"west:1","name":"West1","place":"west:chat1","told":2,"dm":{"message":"401","sent_at":1800014874.0,"playable":true},"dawdled":true,"had_a_way":true},{"person":"west:4","name":"West4","place":"west:chat1","missed":1,"missed_since":1800014876.0,"told":2,"dm":{"message":"436","sent_at":1800014906.0,"playable":true,"turn":3},"dawdled":true,"had_a_way":true},{"person":"east:4","name":"East4","place":"east:chat1","told":2,"whispered":2,"dm":{"message":"397","sent_at":1800014844.0},"had_a_way":true},{"person":"east:1","name":"East1","place":"east:chat1","told":2,"whispered":2,"dm":{"message":"395","sent_at":1800014843.0},"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5,5,5,5],"opener":2,"turn":2,"round":2,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0,1,0,0],"level":[]},"opening":[[[1,4],[5,6],[1,6],[2,2],[1,2]]],"begun_at":1800014838.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5,5,5,5],"opener":1,"turn":2,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":8,"face":4,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0,0,0,0],"level":[]},"reveal":{"cups":[[3,3,3,5,5],[2,4,4,4,4],[1,5,6,6,6],[2,5,5,6,6],[1,1,3,4,5]],"found":8,"loser":2},"left":[5,5,5,5,5]}},"result":{},"night":{"tally":{"west:0":{"name":"West0","wins":0,"chips":-100},"west:1":{"name":"West1","wins":1,"chips":97}}},"turn_at":1800014938.0,"page_turn":3,"nudged":true,"id":"a882f25bc0b07538","setup":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014938.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","page":2,"message":"442","posted_at":1800014942.0,"revision":13,"turn":3,"shown_at":1800014942.0,"reposts":3,"reposted":3,"sent":7,"wait_until":1800014942.0},{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","page":2,"message":"443","posted_at":1800014942.0,"revision":13,"turn":3,"shown_at":1800014942.0,"sent":3,"wait_until":1800014942.0}],"page":2,"revision":13,"turn":3}','{"secret":"BPLA0RFzXk56MLhsQiifW+1quITYqNl5wp5Kc3PlLm4=","cups":[[2,2,3,6,6],[1,1,1,1,4],[3,3,3,4,4],[2,3,3,3,6],[1,4,4,5,5]],"drawn":60,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800015364.0}',3,1800014942.0,'table');
INSERT INTO "tables" VALUES('eb58453ad2f3f000',9,'closed',1800014634.0,1800014704.0,NULL,NULL,'{"seal":"bbae3ea358c302a6e6f895772d9711f71c043136d91dddd919cd6ae900d17423","kind":"strangers","seats":[{"person":"east:3","name":"👑🦈","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800014704.0,"id":"eb58453ad2f3f000","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014704.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014784.0,"refused_at":1800014644.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"2PrF65iifVKIct+gkZqJPaAVhAv8+kiYzxGCRC8xsnE=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014714.0,'table');
INSERT INTO "tables" VALUES('287a3cfd5f87bc06',25,'over',1800014634.0,1800014714.0,NULL,NULL,'{"seal":"ae9464ca215b96cfb4c15e4c4f4b4a3573781caca2e21bbdf790a770cecb386d","kind":"strangers","seats":[{"person":"east:2","name":"🎀🐸","place":"east:2/dm","told":1,"had_a_way":true},{"person":"east:1","name":"🎩🦀","place":"east:1/dm","missed_since":1800014648.0,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,4],[1,6]]],"begun_at":1800014634.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":true},{"seat":0,"move":{"type":"bid","quantity":5,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,3,3,6],[2,3,4,4,6]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"03d430742a5b89d361e75385f084780a759b9b452758333cb009a991474832f2","balances":[939,1058],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":5,"face":2,"sole":false},"short":4}}},"night":{"tally":{"east:2":{"name":"🎀🐸","wins":0,"chips":-100},"east:1":{"name":"🎩🦀","wins":2,"chips":98}},"rematch":"a82c54a58ba17f84"},"turn_at":1800014714.0,"page_turn":4,"id":"287a3cfd5f87bc06","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014714.0,"showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"pictured":true,"page":2,"message":"291","posted_at":1800014719.0,"revision":6,"turn":5,"shown_at":1800014719.0,"sent":3,"wait_until":1800014719.0},{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"293","posted_at":1800014722.0,"revision":6,"turn":5,"shown_at":1800014722.0,"reposts":2,"reposted":2,"sent":5,"wait_until":1800014722.0}],"page":2,"revision":6,"turn":5,"parts":{"scores":{"ratings":{"1":[1189,1268],"0":[995,916]},"provisional":[1,0]}}}','{"secret":"A9QwdCpbidNh51OF8IR4CnWbm0UnWDM8sAmpkUdIMvI=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014876.0,'table');
INSERT INTO "tables" VALUES('04a8be587b39a9c5',8,'closed',1800014642.0,1800014656.0,NULL,NULL,'{"seal":"a13af175abad894536e15ca149d7e2d336b09412a73f874881bb70ffc17f17be","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014656.0,"id":"04a8be587b39a9c5","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014656.0,"revision":2,"turn":1}','{"secret":"b/ihEfJMBK4xeUvwo1jhiRI+pS50jCdWmMBm6V2Okho=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014656.0,'table');
INSERT INTO "tables" VALUES('6b065cb51863aaef',3,'lobby',1800014712.0,NULL,1800015012.0,'opponent','{"seal":"9de2a80415cb21dbc3b0a5d5c5b1074d0f0156cc2fae398b50b243bc936f936b","kind":"strangers","seats":[{"person":"east:0","name":"🧢🐌","place":"east:0/dm","had_a_way":true}],"lobby":{"has_called":true},"play":{},"result":{},"night":{},"id":"6b065cb51863aaef","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014712.0,"showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"message":"279","posted_at":1800014712.0,"revision":1,"turn":0,"shown_at":1800014712.0,"sent":1}],"revision":1}','{"secret":"qobkyJHoH3ZMQ41hxPFr8tCP3xj8N9MREjM5RDpDhGw=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014714.0,'table');
INSERT INTO "tables" VALUES('736b988b5adb1e99',30,'playing',1800014712.0,NULL,1800014972.0,NULL,'{"seal":"58227a40ad180e81abc3e02946ad20713611982255c4d5cc799846fb6fa8f71e","seats":[{"person":"west:0","name":"West0","place":"west:chat0","told":2,"dm":{"message":"441","sent_at":1800014942.0,"playable":true},"moderates":true,"had_a_way":true},{"person":"west:4","name":"West4","place":"west:chat0","told":2,"dm":{"message":"400","sent_at":1800014866.0,"playable":true,"turn":5},"dawdled":true,"had_a_way":true},{"person":"west:1","name":"West1","place":"west:chat0","missed":1,"missed_since":1800014876.0,"told":2,"dm":{"message":"440","sent_at":1800014942.0,"playable":true},"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5,5],"opener":1,"turn":1,"round":2,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,1,0],"level":[]},"opening":[[[5,5],[4,4],[5,6]]],"begun_at":1800014762.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5,5],"opener":2,"turn":2,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":6,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":9,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":10,"face":4,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0,0],"level":[]},"reveal":{"cups":[[3,4,4,4,5],[2,4,4,4,6],[1,2,4,5,5]],"found":8,"loser":1},"left":[5,5,5]}},"result":{},"night":{},"turn_at":1800014938.0,"page_turn":5,"nudged":true,"id":"736b988b5adb1e99","setup":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014938.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"page":2,"message":"439","posted_at":1800014942.0,"revision":7,"turn":5,"shown_at":1800014942.0,"reposts":4,"reposted":4,"sent":6,"wait_until":1800014942.0}],"page":2,"revision":7,"turn":5}','{"secret":"ZPOXRql9z8x2w+U3al1owicCs4C5XkZY0tZUd3BMVjc=","cups":[[1,1,3,6,6],[2,2,3,3,5],[1,2,3,5,6]],"drawn":36,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014942.0,'table');
INSERT INTO "tables" VALUES('2a1e06b4e9a81246',3,'lobby',1800014760.0,NULL,1800015240.0,NULL,'{"seal":"a9247bd72b85580998247c86ee8a8a82edabc21192beb87e0693c627a4ca72eb","seats":[{"person":"east:3","name":"East3","place":"east:chat0"}],"lobby":{"opened_at":1800014760.0},"play":{},"result":{},"night":{"tally":{"east:0":{"name":"East0","wins":0,"chips":-80},"east:2":{"name":"East2","wins":1,"chips":39},"east:4":{"name":"East4","wins":1,"chips":78},"east:1":{"name":"East1","wins":0,"chips":-40}}},"id":"2a1e06b4e9a81246","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014760.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"353","posted_at":1800014777.0,"revision":0,"turn":0,"shown_at":1800014777.0,"sent":1}]}','{"secret":"pcrMgpe7qzhbtUbaLPEPzNBl7A4dZQezU8RTl6QmHwM=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014777.0,'table');
INSERT INTO "tables" VALUES('8757d2df93916781',3,'lobby',1800014762.0,NULL,1800019562.0,NULL,'{"seal":"1e6dc192d4174e921b8d4f4440951cf04f6c396ce91b01615640a2925acbc650","seats":[{"person":"east:0","name":"East0","place":"east:chat1/thread334","moderates":true}],"lobby":{"opened_at":1800014762.0},"play":{},"result":{},"night":{},"id":"8757d2df93916781","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":600,"commission":3,"limits":{}},"touched":1800014762.0,"showings":[{"place":{"address":"east:chat1/thread334","title":"chat","community":"east:chat1","parent":"east:chat1","owner":null,"under":null},"language":"en","message":"350","posted_at":1800014766.0,"revision":0,"turn":0,"shown_at":1800014766.0,"sent":1}]}','{"secret":"65BuET/wVIGu4EtQk66ZdGAuoVO/BPY7f7ZcxQ9VUFg=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014766.0,'table');
INSERT INTO "tables" VALUES('34239ddf472d7544',16,'over',1800014762.0,1800014836.0,NULL,NULL,'{"seal":"a4e705e5d4586b09b1801ddc92c5484a4107668a936570a4e756f64db06c67d2","kind":"strangers","seats":[{"person":"west:2","name":"🎩🐌","place":"west:2/dm","told":1,"had_a_way":true},{"person":"east:4","name":"👒🐳","place":"east:4/dm","told":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,4],[4,5]]],"begun_at":1800014762.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,5,5,6,6],[3,3,5,5,6]],"found":2,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"8629ecb067d719cbc527673f4d4fd2c93be5de76054d90f270eaabe29eed39d4","balances":[999,1077],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":3,"face":3,"sole":false},"short":1}}},"night":{"tally":{"west:2":{"name":"🎩🐌","wins":1,"chips":-1},"east:4":{"name":"👒🐳","wins":1,"chips":-1}}},"turn_at":1800014836.0,"page_turn":3,"id":"34239ddf472d7544","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014836.0,"showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"pictured":true,"page":2,"message":"388","posted_at":1800014840.0,"revision":4,"turn":4,"shown_at":1800014840.0,"sent":3,"wait_until":1800014840.0},{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"pictured":true,"page":2,"message":"390","posted_at":1800014840.0,"revision":4,"turn":4,"shown_at":1800014840.0,"reposts":1,"reposted":1,"sent":4,"wait_until":1800014840.0}],"page":2,"revision":4,"turn":4,"parts":{"scores":{"ratings":{"0":[895,1028],"1":[1216,1088]},"provisional":[0,1],"earned":{"0":["first-win","giant"]}}}}','{"secret":"hinssGfXGcvFJ2c/TU/SyTvl3nYFTZDycOqr4p7tOdQ=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014840.0,'table');
INSERT INTO "tables" VALUES('dbb8787479f45e18',2,'lobby',1800014836.0,NULL,1802606836.0,NULL,'{"seal":"34814e439a126d303962b0281a9d9cdc83f2d4e820402e02255a9f6f08e87680","kind":"solo","seats":[{"person":"east:1","name":"East1","place":"east:1/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:1/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{},"id":"dbb8787479f45e18","setup":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014836.0,"showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"message":"381","posted_at":1800014836.0,"revision":0,"turn":0,"shown_at":1800014836.0,"sent":1}]}','{"secret":"JWNi/VYsZ7EKiEkOOeTckNpxuHI+0iNGyR2X1FEid9w=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014836.0,'table');
INSERT INTO "tables" VALUES('01001ceef7e4196d',16,'tournament',1800014876.0,NULL,1800014949.0,NULL,'{"minutes":1,"host":{"id":"east:1","name":"East1"},"zone":"UTC","members_own":true,"stage":"bell","by_dm":false,"threads":[{"address":"east:chat0/thread425","title":"chat","community":"east:chat0","parent":"east:chat0","owner":null,"under":null}],"entrants":[{"person":"east:1","name":"East1","table":"04f068bea830f4e5","waiting_since":1800014875.0,"staked":true},{"person":"east:0","name":"East0","table":"04f068bea830f4e5","waiting_since":1800014875.0,"staked":true,"moderates":true},{"person":"east:4","name":"East4","waiting_since":1800014944.0,"met":["east:1","east:0","east:3","east:2"],"missed":1,"sitting_out":true,"staked":true,"absent":true},{"person":"east:3","name":"East3","table":"04f068bea830f4e5","waiting_since":1800014875.0,"staked":true},{"person":"east:2","name":"East2","table":"04f068bea830f4e5","waiting_since":1800014875.0,"staked":true}],"bell":1800014940.0,"games":["04f068bea830f4e5"],"playing":["04f068bea830f4e5"],"threads_of":{"04f068bea830f4e5":"east:chat0/thread425"},"drawn_at":1800014944.0,"next_step_at":1800014949.0,"id":"01001ceef7e4196d","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800014940.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"445","posted_at":1800014945.0,"revision":10,"turn":0,"shown_at":1800014876.0,"reposts":1,"reposted":1,"sent":2}],"revision":10}','{}',3,1800014945.0,'tournament');
INSERT INTO "tables" VALUES('a82c54a58ba17f84',10,'playing',1800014876.0,NULL,1800014957.0,NULL,'{"seal":"a75bd10794a91a9847bc64e7231495b18c8a9b94abc8744a31767195e7e8b7fb","kind":"strangers","seats":[{"person":"east:2","name":"🎀🐸","place":"east:2/dm","missed":1,"missed_since":1800014880.0,"told":1,"dawdled":true,"had_a_way":true},{"person":"east:1","name":"🎩🦀","place":"east:1/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[5,5],[3,5]]],"begun_at":1800014876.0,"rated":true,"throw":1},"result":{},"night":{"tally":{"east:2":{"name":"🎀🐸","wins":0,"chips":-100},"east:1":{"name":"🎩🦀","wins":2,"chips":98}}},"turn_at":1800014942.0,"page_turn":1,"id":"a82c54a58ba17f84","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014942.0,"showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"page":1,"message":"433","posted_at":1800014896.0,"revision":2,"turn":2,"shown_at":1800014942.0,"reposts":1,"reposted":1,"sent":2,"wait_until":1800014880.0},{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"page":1,"message":"417","posted_at":1800014880.0,"revision":2,"turn":2,"shown_at":1800014942.0,"sent":1,"wait_until":1800014880.0}],"page":1,"revision":2,"turn":2}','{"secret":"eja/K6G/WbdaIxfawpuDAiP/m1G67TVbCgqs/RUF3pw=","cups":[[1,4,4,5,5],[1,3,5,6,6]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014943.0,'table');
INSERT INTO "tables" VALUES('04f068bea830f4e5',19,'playing',1800014884.0,NULL,1800014954.5,NULL,'{"seal":"7e9df8df29478e98c03aa52bc12958b94671a0f5c1262056319d895fe21fb24f","kind":"arranged","seats":[{"person":"east:1","name":"East1","place":"east:chat0/thread425","told":2,"whispered":2,"dm":{"message":"434","sent_at":1800014898.0},"had_a_way":true},{"person":"east:0","name":"East0","place":"east:chat0/thread425","missed":1,"missed_since":1800014888.0,"told":2,"whispered":2,"dm":{"message":"428","sent_at":1800014888.0},"dawdled":true,"moderates":true,"had_a_way":true},{"person":"east:4","name":"East4","place":"east:chat0/thread425","missed":1,"missed_since":1800014918.0,"told":2,"whispered":1,"dawdled":true,"had_a_way":true},{"person":"east:3","name":"East3","place":"east:chat0/thread425","newcomer":true,"told":2,"whispered":2,"unreached":true},{"person":"east:2","name":"East2","place":"east:chat0/thread425","told":2,"whispered":2,"dm":{"message":"430","sent_at":1800014888.0},"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0,1,1],"opener":3,"turn":3,"round":2,"calls":[],"out":[2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,3],[5,6],[1,3],[1,1],[1,6]]],"begun_at":1800014884.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1,1],"opener":1,"turn":2,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":true},{"seat":2,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1],[2],[2],[2],[2]],"found":4,"loser":2},"left":[1,1,0,1,1]},"leavers":[2]},"result":{},"night":{},"arranged":{"by":"01001ceef7e4196d","home":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"number":1,"final":false},"turn_at":1800014942.0,"page_turn":3,"id":"04f068bea830f4e5","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800014942.0,"showings":[{"place":{"address":"east:chat0/thread425","title":"chat","community":"east:chat0","parent":"east:chat0","owner":null,"under":null},"language":"en","page":2,"message":"446","posted_at":1800014947.0,"revision":3,"turn":3,"shown_at":1800014947.0,"reposts":2,"reposted":2,"sent":4,"wait_until":1800014947.0}],"page":2,"revision":3,"turn":3}','{"secret":"IiOlIsRXyq5D6/UcVdqUOIzFgWD2QCduO6SClUnbEFE=","cups":[[4],[3],[],[3],[4]],"drawn":19,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014947.0,'table');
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
CREATE INDEX ledger_at ON ledger (at) WHERE number > 0;
CREATE INDEX standings_season ON standings (community, season_number, season DESC, person);
CREATE INDEX rivals_other ON rivals (other);
CREATE INDEX champions_community ON champions (community, at);
CREATE INDEX champions_person ON champions (person);
CREATE INDEX solvers_day ON solvers (day);
CREATE INDEX daily_posts_day ON daily_posts (day);
CREATE INDEX daily_scores_person ON daily_scores (person)
    ;
COMMIT;
