BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-10000,10);
INSERT INTO "accounts" VALUES('west:1',1000,9);
INSERT INTO "accounts" VALUES('west:4',1026,6);
INSERT INTO "accounts" VALUES('west:2',934,6);
INSERT INTO "accounts" VALUES('pot:c7ce46c97e2edddf',0,4);
INSERT INTO "accounts" VALUES('east:3',1000,3);
INSERT INTO "accounts" VALUES('house',8,8);
INSERT INTO "accounts" VALUES('west:0',935,3);
INSERT INTO "accounts" VALUES('east:1',950,4);
INSERT INTO "accounts" VALUES('east:2',1048,6);
INSERT INTO "accounts" VALUES('pot:46c651ea16a1545d',0,4);
INSERT INTO "accounts" VALUES('pot:4bbe1126f8b4d2f0',0,4);
INSERT INTO "accounts" VALUES('pot:e2a81fc5f314f4b1',0,4);
INSERT INTO "accounts" VALUES('west:3',1000,1);
INSERT INTO "accounts" VALUES('pot:ea68f9ce0626d2d2',0,4);
INSERT INTO "accounts" VALUES('pot:dd8fa0dd5fe9109b',0,4);
INSERT INTO "accounts" VALUES('east:4',1049,3);
INSERT INTO "accounts" VALUES('pot:1e8d2f4ed0b59b00',0,4);
INSERT INTO "accounts" VALUES('pot:93628d593c71ed32',0,7);
INSERT INTO "accounts" VALUES('pot:85af8cd873f07abe',0,4);
INSERT INTO "accounts" VALUES('east:0',950,2);
INSERT INTO "accounts" VALUES('pot:6d433ae5bf08f029',100,2);
CREATE TABLE achievements (person TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (person, name));
INSERT INTO "achievements" VALUES('west:2','first-win');
INSERT INTO "achievements" VALUES('west:4','bluff');
INSERT INTO "achievements" VALUES('west:4','first-win');
INSERT INTO "achievements" VALUES('east:2','first-win');
INSERT INTO "achievements" VALUES('west:1','first-win');
INSERT INTO "achievements" VALUES('west:1','bluff');
INSERT INTO "achievements" VALUES('west:4','champion');
INSERT INTO "achievements" VALUES('east:4','bluff');
INSERT INTO "achievements" VALUES('east:4','first-win');
CREATE TABLE blocked (hash TEXT PRIMARY KEY, name TEXT, at DOUBLE PRECISION NOT NULL);
CREATE TABLE champions (community TEXT NOT NULL, at DOUBLE PRECISION NOT NULL, person TEXT NOT NULL);
INSERT INTO "champions" VALUES('west:chat0',1800014890.0,'west:4');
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
INSERT INTO "endings" VALUES('c7ce46c97e2edddf',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":6,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,3,5],[1,1,4,5,6]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('46c651ea16a1545d',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,3,5,6],[1,1,2,2,3]],"found":4,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('4bbe1126f8b4d2f0',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,4,5,5,6],[2,2,4,4,5]],"found":3,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('31c11faa1c58c457',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":2},"timed_out":false},{"seat":0,"move":{"type":"sum","total":7},"timed_out":false},{"seat":1,"move":{"type":"sum","total":8},"timed_out":false},{"seat":0,"move":{"type":"sum","total":12},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[3]],"found":7,"loser":0},"left":[0,1]}');
INSERT INTO "endings" VALUES('ea68f9ce0626d2d2',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,2,4,5],[3,4,4,4,5]],"found":2,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('dd8fa0dd5fe9109b',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,3,6],[2,3,4,4,6]],"found":2,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('cc05c1564d6fdd44',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":3,"turn":0,"round":1,"calls":[{"seat":3,"move":{"type":"bid","quantity":4,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1],[4],[5],[6]],"found":1,"loser":3},"left":[1,1,1,0]}');
INSERT INTO "endings" VALUES('85af8cd873f07abe',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":6,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":8,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,4,5],[2,2,3,3,5]],"found":0,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('cc05c1564d6fdd44',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,0],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[4],[1],[]],"found":0,"loser":0},"left":[0,1,1,0]}');
INSERT INTO "endings" VALUES('cc05c1564d6fdd44',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,1,0],"opener":1,"turn":1,"round":3,"calls":[{"seat":1,"move":{"type":"sum","total":11},"timed_out":false},{"seat":2,"move":{"type":"sum","total":12},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[3,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[3],[6],[]],"found":9,"loser":2},"left":[0,1,0,0]}');
INSERT INTO "endings" VALUES('ffdfa29c2c868c3d',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":12},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[6]],"found":9,"loser":1},"left":[1,0]}');
INSERT INTO "endings" VALUES('1e8d2f4ed0b59b00',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":6,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":8,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,4,6],[1,3,5,5,5]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('83c5523153ea428e',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"left":[2,2,2,2],"opener":3,"turn":0,"round":1,"calls":[{"seat":3,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,5],[2,4],[5,5],[2,3]],"found":2,"loser":0},"left":[1,2,2,2]}');
INSERT INTO "endings" VALUES('83c5523153ea428e',2,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"left":[1,2,2,2],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0],"penalties":[],"level":[]},"reveal":{"cups":[[2],[1,4],[3,6],[4,5]],"found":1,"loser":0},"left":[0,2,2,2]}');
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
INSERT INTO "houses" VALUES('west:chat0','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('west:chat1','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('east:chat0','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('east:chat1','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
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
INSERT INTO "ledger" VALUES('west:1',1,1800014402.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',2,1800014404.0,'welcome',NULL,-1000,-2000);
INSERT INTO "ledger" VALUES('west:4',1,1800014404.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',3,1800014404.0,'welcome',NULL,-1000,-3000);
INSERT INTO "ledger" VALUES('west:2',1,1800014404.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:4',2,1800014424.0,'stake','c7ce46c97e2edddf',-50,950);
INSERT INTO "ledger" VALUES('pot:c7ce46c97e2edddf',1,1800014424.0,'stake','c7ce46c97e2edddf',50,50);
INSERT INTO "ledger" VALUES('west:2',2,1800014424.0,'stake','c7ce46c97e2edddf',-50,950);
INSERT INTO "ledger" VALUES('pot:c7ce46c97e2edddf',2,1800014424.0,'stake','c7ce46c97e2edddf',50,100);
INSERT INTO "ledger" VALUES('bank',4,1800014446.0,'welcome',NULL,-1000,-4000);
INSERT INTO "ledger" VALUES('east:3',1,1800014446.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:c7ce46c97e2edddf',3,1800014486.0,'won','c7ce46c97e2edddf',-99,1);
INSERT INTO "ledger" VALUES('west:2',3,1800014486.0,'won','c7ce46c97e2edddf',99,1049);
INSERT INTO "ledger" VALUES('pot:c7ce46c97e2edddf',4,1800014486.0,'commission','c7ce46c97e2edddf',-1,0);
INSERT INTO "ledger" VALUES('house',1,1800014486.0,'commission','c7ce46c97e2edddf',1,1);
INSERT INTO "ledger" VALUES('bank',5,1800014486.0,'welcome',NULL,-1000,-5000);
INSERT INTO "ledger" VALUES('west:0',1,1800014486.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',6,1800014486.0,'welcome',NULL,-1000,-6000);
INSERT INTO "ledger" VALUES('east:1',1,1800014486.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',7,1800014488.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('east:2',1,1800014488.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:4',3,1800014502.0,'stake','46c651ea16a1545d',-50,900);
INSERT INTO "ledger" VALUES('pot:46c651ea16a1545d',1,1800014502.0,'stake','46c651ea16a1545d',50,50);
INSERT INTO "ledger" VALUES('west:2',4,1800014502.0,'stake','46c651ea16a1545d',-50,999);
INSERT INTO "ledger" VALUES('pot:46c651ea16a1545d',2,1800014502.0,'stake','46c651ea16a1545d',50,100);
INSERT INTO "ledger" VALUES('east:2',2,1800014550.0,'stake','4bbe1126f8b4d2f0',-50,950);
INSERT INTO "ledger" VALUES('pot:4bbe1126f8b4d2f0',1,1800014550.0,'stake','4bbe1126f8b4d2f0',50,50);
INSERT INTO "ledger" VALUES('west:1',2,1800014550.0,'stake','4bbe1126f8b4d2f0',-50,950);
INSERT INTO "ledger" VALUES('pot:4bbe1126f8b4d2f0',2,1800014550.0,'stake','4bbe1126f8b4d2f0',50,100);
INSERT INTO "ledger" VALUES('east:3',2,1800014616.0,'stake','e2a81fc5f314f4b1',-100,900);
INSERT INTO "ledger" VALUES('pot:e2a81fc5f314f4b1',1,1800014616.0,'stake','e2a81fc5f314f4b1',100,100);
INSERT INTO "ledger" VALUES('east:1',2,1800014616.0,'stake','e2a81fc5f314f4b1',-100,900);
INSERT INTO "ledger" VALUES('pot:e2a81fc5f314f4b1',2,1800014616.0,'stake','e2a81fc5f314f4b1',100,200);
INSERT INTO "ledger" VALUES('pot:46c651ea16a1545d',3,1800014616.0,'won','46c651ea16a1545d',-99,1);
INSERT INTO "ledger" VALUES('west:4',4,1800014616.0,'won','46c651ea16a1545d',99,999);
INSERT INTO "ledger" VALUES('pot:46c651ea16a1545d',4,1800014616.0,'commission','46c651ea16a1545d',-1,0);
INSERT INTO "ledger" VALUES('house',2,1800014616.0,'commission','46c651ea16a1545d',1,2);
INSERT INTO "ledger" VALUES('bank',8,1800014620.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('west:3',1,1800014620.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:1',3,1800014622.0,'stake','ea68f9ce0626d2d2',-50,900);
INSERT INTO "ledger" VALUES('pot:ea68f9ce0626d2d2',1,1800014622.0,'stake','ea68f9ce0626d2d2',50,50);
INSERT INTO "ledger" VALUES('west:2',5,1800014622.0,'stake','ea68f9ce0626d2d2',-50,949);
INSERT INTO "ledger" VALUES('pot:ea68f9ce0626d2d2',2,1800014622.0,'stake','ea68f9ce0626d2d2',50,100);
INSERT INTO "ledger" VALUES('pot:4bbe1126f8b4d2f0',3,1800014622.0,'won','4bbe1126f8b4d2f0',-99,1);
INSERT INTO "ledger" VALUES('east:2',3,1800014622.0,'won','4bbe1126f8b4d2f0',99,1049);
INSERT INTO "ledger" VALUES('pot:4bbe1126f8b4d2f0',4,1800014622.0,'commission','4bbe1126f8b4d2f0',-1,0);
INSERT INTO "ledger" VALUES('house',3,1800014622.0,'commission','4bbe1126f8b4d2f0',1,3);
INSERT INTO "ledger" VALUES('pot:ea68f9ce0626d2d2',3,1800014698.0,'won','ea68f9ce0626d2d2',-99,1);
INSERT INTO "ledger" VALUES('west:1',4,1800014698.0,'won','ea68f9ce0626d2d2',99,999);
INSERT INTO "ledger" VALUES('pot:ea68f9ce0626d2d2',4,1800014698.0,'commission','ea68f9ce0626d2d2',-1,0);
INSERT INTO "ledger" VALUES('house',4,1800014698.0,'commission','ea68f9ce0626d2d2',1,4);
INSERT INTO "ledger" VALUES('pot:e2a81fc5f314f4b1',3,1800014720.0,'returned','e2a81fc5f314f4b1',-100,100);
INSERT INTO "ledger" VALUES('east:3',3,1800014720.0,'returned','e2a81fc5f314f4b1',100,1000);
INSERT INTO "ledger" VALUES('pot:e2a81fc5f314f4b1',4,1800014720.0,'returned','e2a81fc5f314f4b1',-100,0);
INSERT INTO "ledger" VALUES('east:1',3,1800014720.0,'returned','e2a81fc5f314f4b1',100,1000);
INSERT INTO "ledger" VALUES('east:2',4,1800014778.0,'stake','dd8fa0dd5fe9109b',-50,999);
INSERT INTO "ledger" VALUES('pot:dd8fa0dd5fe9109b',1,1800014778.0,'stake','dd8fa0dd5fe9109b',50,50);
INSERT INTO "ledger" VALUES('west:1',5,1800014778.0,'stake','dd8fa0dd5fe9109b',-50,949);
INSERT INTO "ledger" VALUES('pot:dd8fa0dd5fe9109b',2,1800014778.0,'stake','dd8fa0dd5fe9109b',50,100);
INSERT INTO "ledger" VALUES('bank',9,1800014782.0,'welcome',NULL,-1000,-9000);
INSERT INTO "ledger" VALUES('east:4',1,1800014782.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:1',4,1800014786.0,'stake','1e8d2f4ed0b59b00',-50,950);
INSERT INTO "ledger" VALUES('pot:1e8d2f4ed0b59b00',1,1800014786.0,'stake','1e8d2f4ed0b59b00',50,50);
INSERT INTO "ledger" VALUES('east:4',2,1800014786.0,'stake','1e8d2f4ed0b59b00',-50,950);
INSERT INTO "ledger" VALUES('pot:1e8d2f4ed0b59b00',2,1800014786.0,'stake','1e8d2f4ed0b59b00',50,100);
INSERT INTO "ledger" VALUES('pot:dd8fa0dd5fe9109b',3,1800014788.0,'won','dd8fa0dd5fe9109b',-99,1);
INSERT INTO "ledger" VALUES('east:2',5,1800014788.0,'won','dd8fa0dd5fe9109b',99,1098);
INSERT INTO "ledger" VALUES('pot:dd8fa0dd5fe9109b',4,1800014788.0,'commission','dd8fa0dd5fe9109b',-1,0);
INSERT INTO "ledger" VALUES('house',5,1800014788.0,'commission','dd8fa0dd5fe9109b',1,5);
INSERT INTO "ledger" VALUES('west:2',6,1800014796.0,'stake','93628d593c71ed32',-15,934);
INSERT INTO "ledger" VALUES('pot:93628d593c71ed32',1,1800014796.0,'stake','93628d593c71ed32',15,15);
INSERT INTO "ledger" VALUES('west:4',5,1800014796.0,'stake','93628d593c71ed32',-15,984);
INSERT INTO "ledger" VALUES('pot:93628d593c71ed32',2,1800014796.0,'stake','93628d593c71ed32',15,30);
INSERT INTO "ledger" VALUES('west:1',6,1800014796.0,'stake','93628d593c71ed32',-15,934);
INSERT INTO "ledger" VALUES('pot:93628d593c71ed32',3,1800014796.0,'stake','93628d593c71ed32',15,45);
INSERT INTO "ledger" VALUES('west:0',2,1800014796.0,'stake','93628d593c71ed32',-15,985);
INSERT INTO "ledger" VALUES('pot:93628d593c71ed32',4,1800014796.0,'stake','93628d593c71ed32',15,60);
INSERT INTO "ledger" VALUES('west:0',3,1800014798.0,'stake','85af8cd873f07abe',-50,935);
INSERT INTO "ledger" VALUES('pot:85af8cd873f07abe',1,1800014798.0,'stake','85af8cd873f07abe',50,50);
INSERT INTO "ledger" VALUES('west:1',7,1800014798.0,'stake','85af8cd873f07abe',-50,884);
INSERT INTO "ledger" VALUES('pot:85af8cd873f07abe',2,1800014798.0,'stake','85af8cd873f07abe',50,100);
INSERT INTO "ledger" VALUES('pot:85af8cd873f07abe',3,1800014846.0,'won','85af8cd873f07abe',-99,1);
INSERT INTO "ledger" VALUES('west:1',8,1800014846.0,'won','85af8cd873f07abe',99,983);
INSERT INTO "ledger" VALUES('pot:85af8cd873f07abe',4,1800014846.0,'commission','85af8cd873f07abe',-1,0);
INSERT INTO "ledger" VALUES('house',6,1800014846.0,'commission','85af8cd873f07abe',1,6);
INSERT INTO "ledger" VALUES('pot:1e8d2f4ed0b59b00',3,1800014884.0,'won','1e8d2f4ed0b59b00',-99,1);
INSERT INTO "ledger" VALUES('east:4',3,1800014884.0,'won','1e8d2f4ed0b59b00',99,1049);
INSERT INTO "ledger" VALUES('pot:1e8d2f4ed0b59b00',4,1800014884.0,'commission','1e8d2f4ed0b59b00',-1,0);
INSERT INTO "ledger" VALUES('house',7,1800014884.0,'commission','1e8d2f4ed0b59b00',1,7);
INSERT INTO "ledger" VALUES('bank',10,1800014886.0,'welcome',NULL,-1000,-10000);
INSERT INTO "ledger" VALUES('east:0',1,1800014886.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:93628d593c71ed32',5,1800014890.0,'won','93628d593c71ed32',-42,18);
INSERT INTO "ledger" VALUES('west:4',6,1800014890.0,'won','93628d593c71ed32',42,1026);
INSERT INTO "ledger" VALUES('pot:93628d593c71ed32',6,1800014890.0,'won','93628d593c71ed32',-17,1);
INSERT INTO "ledger" VALUES('west:1',9,1800014890.0,'won','93628d593c71ed32',17,1000);
INSERT INTO "ledger" VALUES('pot:93628d593c71ed32',7,1800014890.0,'commission','93628d593c71ed32',-1,0);
INSERT INTO "ledger" VALUES('house',8,1800014890.0,'commission','93628d593c71ed32',1,8);
INSERT INTO "ledger" VALUES('east:2',6,1800018876.0,'stake','6d433ae5bf08f029',-50,1048);
INSERT INTO "ledger" VALUES('pot:6d433ae5bf08f029',1,1800018876.0,'stake','6d433ae5bf08f029',50,50);
INSERT INTO "ledger" VALUES('east:0',2,1800018876.0,'stake','6d433ae5bf08f029',-50,950);
INSERT INTO "ledger" VALUES('pot:6d433ae5bf08f029',2,1800018876.0,'stake','6d433ae5bf08f029',50,100);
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
INSERT INTO "moves" VALUES('c7ce46c97e2edddf',1,'3x6');
INSERT INTO "moves" VALUES('c7ce46c97e2edddf',2,'6x2');
INSERT INTO "moves" VALUES('c7ce46c97e2edddf',3,'liar');
INSERT INTO "moves" VALUES('46c651ea16a1545d',1,'6x5');
INSERT INTO "moves" VALUES('46c651ea16a1545d',2,'10x1');
INSERT INTO "moves" VALUES('4bbe1126f8b4d2f0',1,'3x4');
INSERT INTO "moves" VALUES('46c651ea16a1545d',3,'liar');
INSERT INTO "moves" VALUES('e2a81fc5f314f4b1',1,'4x6');
INSERT INTO "moves" VALUES('31c11faa1c58c457',1,'sum 2');
INSERT INTO "moves" VALUES('31c11faa1c58c457',2,'sum 7');
INSERT INTO "moves" VALUES('31c11faa1c58c457',3,'sum 8');
INSERT INTO "moves" VALUES('e2a81fc5f314f4b1',2,'6x3');
INSERT INTO "moves" VALUES('4bbe1126f8b4d2f0',2,'liar');
INSERT INTO "moves" VALUES('31c11faa1c58c457',4,'sum 12');
INSERT INTO "moves" VALUES('31c11faa1c58c457',5,'liar');
INSERT INTO "moves" VALUES('ea68f9ce0626d2d2',2,'5x6');
INSERT INTO "moves" VALUES('ea68f9ce0626d2d2',3,'liar');
INSERT INTO "moves" VALUES('dd8fa0dd5fe9109b',1,'5x3');
INSERT INTO "moves" VALUES('dd8fa0dd5fe9109b',2,'liar');
INSERT INTO "moves" VALUES('cc05c1564d6fdd44',1,'4x4');
INSERT INTO "moves" VALUES('85af8cd873f07abe',1,'6x5');
INSERT INTO "moves" VALUES('1e8d2f4ed0b59b00',1,'6x1');
INSERT INTO "moves" VALUES('85af8cd873f07abe',2,'8x6');
INSERT INTO "moves" VALUES('cc05c1564d6fdd44',2,'liar');
INSERT INTO "moves" VALUES('85af8cd873f07abe',3,'liar');
INSERT INTO "moves" VALUES('cc05c1564d6fdd44',3,'1x2');
INSERT INTO "moves" VALUES('cc05c1564d6fdd44',4,'liar');
INSERT INTO "moves" VALUES('cc05c1564d6fdd44',5,'sum 11');
INSERT INTO "moves" VALUES('cc05c1564d6fdd44',6,'sum 12');
INSERT INTO "moves" VALUES('cc05c1564d6fdd44',7,'liar');
INSERT INTO "moves" VALUES('ffdfa29c2c868c3d',1,'sum 12');
INSERT INTO "moves" VALUES('1e8d2f4ed0b59b00',2,'8x6');
INSERT INTO "moves" VALUES('ffdfa29c2c868c3d',2,'liar');
INSERT INTO "moves" VALUES('1e8d2f4ed0b59b00',3,'liar');
INSERT INTO "moves" VALUES('83c5523153ea428e',1,'1x2');
INSERT INTO "moves" VALUES('83c5523153ea428e',2,'liar');
INSERT INTO "moves" VALUES('83c5523153ea428e',3,'2x1');
INSERT INTO "moves" VALUES('83c5523153ea428e',4,'liar');
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('trace key','a8723e31e7fea21ddb47519201c8965ff2c14b64e4d646b795df9576001bc123');
INSERT INTO "notes" VALUES('house ban key','d5a9291f68c7104149532c1ffc357a1faf599c1443a9d59da33e9ed9a6b0a055');
INSERT INTO "notes" VALUES('last recovery','1800018940.0');
CREATE TABLE orders (id TEXT PRIMARY KEY, words TEXT, answer TEXT);
CREATE TABLE people (
        id TEXT PRIMARY KEY,
        dms INTEGER NOT NULL DEFAULT 1,
        dm TEXT,
        dm_refused_at DOUBLE PRECISION,
        language TEXT,
        forgetting INTEGER NOT NULL DEFAULT 0
    , name_expired DOUBLE PRECISION);
INSERT INTO "people" VALUES('west:0',1,'west:0/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:1',1,'east:1/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:2',1,'east:2/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:4',1,'west:4/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:0',1,'east:0/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:2',1,'west:2/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:3',1,'west:3/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:1',1,'west:1/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:3',1,'east:3/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:4',1,'east:4/dm',NULL,NULL,0,NULL);
CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        live INTEGER NOT NULL,
        active INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, address)
    );
INSERT INTO "places" VALUES('625a7e6822defdf2','east:chat1',0,0,1800014486.0);
INSERT INTO "places" VALUES('f9a50396ae171305','east:chat0',0,0,1800014488.0);
INSERT INTO "places" VALUES('f9a50396ae171305','west:chat1',0,0,1800014488.0);
INSERT INTO "places" VALUES('c7ce46c97e2edddf','west:2/dm',0,0,1800014486.0);
INSERT INTO "places" VALUES('c7ce46c97e2edddf','west:4/dm',0,0,1800014486.0);
INSERT INTO "places" VALUES('cb353432374b7974','west:3/dm',0,0,1800014616.0);
INSERT INTO "places" VALUES('46c651ea16a1545d','west:2/dm',0,0,1800014616.0);
INSERT INTO "places" VALUES('46c651ea16a1545d','west:4/dm',0,0,1800014616.0);
INSERT INTO "places" VALUES('a60fedcc8aefbf7f','west:3/dm',0,0,1800014622.0);
INSERT INTO "places" VALUES('31c11faa1c58c457','east:0/dm',0,0,1800014624.0);
INSERT INTO "places" VALUES('4a337255b2f83a90','east:1/dm',1,1,NULL);
INSERT INTO "places" VALUES('4bbe1126f8b4d2f0','east:2/dm',0,0,1800014622.0);
INSERT INTO "places" VALUES('4bbe1126f8b4d2f0','west:1/dm',0,0,1800014622.0);
INSERT INTO "places" VALUES('ea20192e252ed385','west:3/dm',0,0,1800014778.0);
INSERT INTO "places" VALUES('3cb21dc9cb6b10f2','east:chat0',0,0,1800014782.0);
INSERT INTO "places" VALUES('c35aca20538da1ae','west:chat1',0,0,1800014788.0);
INSERT INTO "places" VALUES('8f1c61d5ae18791d','east:0/dm',1,1,NULL);
INSERT INTO "places" VALUES('57d5f1e79f8f42a4','west:3/dm',0,0,1800014796.0);
INSERT INTO "places" VALUES('7ee4d83eb119d007','west:3/dm',0,0,1800014844.0);
INSERT INTO "places" VALUES('abfb4c4b47e7be32','west:2/dm',1,1,NULL);
INSERT INTO "places" VALUES('cc05c1564d6fdd44','west:2/dm',0,0,1800014870.0);
INSERT INTO "places" VALUES('cc05c1564d6fdd44','west:0/dm',0,0,1800014870.0);
INSERT INTO "places" VALUES('cc05c1564d6fdd44','west:1/dm',0,0,1800014870.0);
INSERT INTO "places" VALUES('cc05c1564d6fdd44','west:4/dm',0,0,1800014870.0);
INSERT INTO "places" VALUES('8c5a8e6eb5b20de0','east:chat0',0,0,1800014884.0);
INSERT INTO "places" VALUES('e2a81fc5f314f4b1','east:3/dm',0,1,1800014720.0);
INSERT INTO "places" VALUES('e2a81fc5f314f4b1','east:1/dm',0,0,1800014720.0);
INSERT INTO "places" VALUES('e2a81fc5f314f4b1','east:chat1',0,0,1800014720.0);
INSERT INTO "places" VALUES('a12ede991ee2fb69','east:3/dm',0,0,1800014886.0);
INSERT INTO "places" VALUES('ffdfa29c2c868c3d','west:chat0',0,0,1800014884.0);
INSERT INTO "places" VALUES('93628d593c71ed32','west:chat0',0,0,1800014890.0);
INSERT INTO "places" VALUES('2fab8429b29fe9d1','east:chat0',0,0,1800014928.0);
INSERT INTO "places" VALUES('1e8d2f4ed0b59b00','east:1/dm',0,0,1800014884.0);
INSERT INTO "places" VALUES('1e8d2f4ed0b59b00','east:4/dm',0,0,1800014884.0);
INSERT INTO "places" VALUES('84ebacdd4d8bcb47','west:chat0',2,1,NULL);
INSERT INTO "places" VALUES('84ebacdd4d8bcb47','west:chat1',2,1,NULL);
INSERT INTO "places" VALUES('83c5523153ea428e','east:chat1',1,1,NULL);
INSERT INTO "places" VALUES('83c5523153ea428e','east:chat0',1,1,NULL);
INSERT INTO "places" VALUES('85af8cd873f07abe','west:1/dm',0,0,1800014846.0);
INSERT INTO "places" VALUES('85af8cd873f07abe','west:0/dm',0,0,1800014846.0);
INSERT INTO "places" VALUES('276c52f3bbbb0019','east:3/dm',0,0,1800014956.0);
INSERT INTO "places" VALUES('bc7d45372b08fded','east:2/dm',0,0,1800018868.0);
INSERT INTO "places" VALUES('ea68f9ce0626d2d2','west:chat0',0,0,1800014698.0);
INSERT INTO "places" VALUES('ea68f9ce0626d2d2','west:chat1',0,0,1800014698.0);
INSERT INTO "places" VALUES('08599832561473b2','west:chat0',1,1,NULL);
INSERT INTO "places" VALUES('08599832561473b2','west:chat1',1,1,NULL);
INSERT INTO "places" VALUES('dd8fa0dd5fe9109b','east:2/dm',0,0,1800014788.0);
INSERT INTO "places" VALUES('dd8fa0dd5fe9109b','west:1/dm',0,0,1800014788.0);
INSERT INTO "places" VALUES('6d433ae5bf08f029','east:2/dm',2,1,NULL);
INSERT INTO "places" VALUES('6d433ae5bf08f029','east:0/dm',2,1,NULL);
INSERT INTO "places" VALUES('9a74d393ad2ae050','west:chat1',0,1,NULL);
INSERT INTO "places" VALUES('9719a9fa4d167f45','west:3/dm',0,1,1800018936.0);
INSERT INTO "places" VALUES('f733be3e3852874e','west:2/dm',0,0,1800018936.0);
INSERT INTO "places" VALUES('68d5ac97540e1ba8','west:chat0',0,0,1800018938.0);
INSERT INTO "places" VALUES('62da1962c892deb1','east:chat1',0,0,1800018938.0);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('west:2','duel',3,1);
INSERT INTO "played" VALUES('west:4','duel',2,1);
INSERT INTO "played" VALUES('east:2','duel',2,2);
INSERT INTO "played" VALUES('west:1','duel',4,2);
INSERT INTO "played" VALUES('east:0','computer',1,0);
INSERT INTO "played" VALUES('west:0','duel',1,0);
INSERT INTO "played" VALUES('west:4','classic',2,2);
INSERT INTO "played" VALUES('west:1','classic',2,0);
INSERT INTO "played" VALUES('west:2','classic',1,0);
INSERT INTO "played" VALUES('west:0','classic',1,0);
INSERT INTO "played" VALUES('east:4','duel',1,1);
INSERT INTO "played" VALUES('east:1','duel',1,0);
INSERT INTO "played" VALUES('west:2','tournament',1,0);
INSERT INTO "played" VALUES('west:4','tournament',1,1);
INSERT INTO "played" VALUES('west:1','tournament',1,0);
INSERT INTO "played" VALUES('west:0','tournament',1,0);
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
INSERT INTO "players" VALUES('west:2',2.18532273756570489804e+01,7.39329486793342649519e+00,874,0,1,4,4,2,2,4);
INSERT INTO "players" VALUES('west:4',3.0274003082048007939e+01,7.49866721043868356133e+00,1211,3,3,3,3,4,4,4);
INSERT INTO "players" VALUES('east:2',2.99511481267268706582e+01,7.80482841503584179321e+00,1198,2,2,1,0,1,1,2);
INSERT INTO "players" VALUES('west:1',2.44619352858932792571e+01,7.06035586166248130268e+00,978,0,1,4,4,3,2,6);
INSERT INTO "players" VALUES('west:0',1.82220055363403368176e+01,7.7854865226378073828e+00,729,0,0,2,2,0,0,2);
INSERT INTO "players" VALUES('east:4',2.76353894931404973087e+01,8.06590141354368,1105,1,1,1,1,1,1,1);
INSERT INTO "players" VALUES('east:1',2.23646105068595026912e+01,8.06590141354368,895,0,0,1,1,0,0,1);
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
INSERT INTO "rated" VALUES('5d5ce17ed86a7002ea53434f5d80b5a8',1800014424.0,2);
INSERT INTO "rated" VALUES('d5b2d9cd48b7929c9a0ab8bd97a5dc5c',1800014550.0,2);
INSERT INTO "rated" VALUES('0671bcd35ea6282eb2a7128e557fb869',1800014616.0,1);
INSERT INTO "rated" VALUES('b9b761759c800e7a8740a56d32f983c1',1800014622.0,1);
INSERT INTO "rated" VALUES('bc243da0746672e52e59c6925633f2e5',1800014786.0,2);
INSERT INTO "rated" VALUES('03def2e57e47d750450db8a6bf30548e',1800014798.0,1);
INSERT INTO "rated" VALUES('a461c6554ad9607d76b3ac21bb5e68c2',1800014950.0,1);
INSERT INTO "rated" VALUES('a74def712fc0f82331f0c13d9a2ed0f7',1800014950.0,2);
INSERT INTO "rated" VALUES('7c4761b1ed4cf390ae3643059f920ae2',1800014950.0,1);
INSERT INTO "rated" VALUES('47b67e082821143105b22a3d77f4e29b',1800014950.0,1);
INSERT INTO "rated" VALUES('848f443fa8f4a8bb405755c2507e220f',1800014950.0,1);
INSERT INTO "rated" VALUES('b637a4b1f79761f3656a24b974547035',1800018878.0,1);
CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "requests" VALUES('ad1b9de910513527b407147d7a055690',1800014400.0);
INSERT INTO "requests" VALUES('6602268483bd7c7f95dcd1d1a3467612',1800014402.0);
INSERT INTO "requests" VALUES('ff14e14c208d414590558c2e333a73da',1800014402.0);
INSERT INTO "requests" VALUES('ab9b802a5d69f8495b323f56075c6263',1800014404.0);
INSERT INTO "requests" VALUES('b61bae2c1c5d192e6b0d6bb456688fac',1800014404.0);
INSERT INTO "requests" VALUES('1b95ed56bb99a35252c731bb029c79c2',1800014404.0);
INSERT INTO "requests" VALUES('01de42bc98706a85710c5316db05558e',1800014404.0);
INSERT INTO "requests" VALUES('8b2eefd818181516972895dcd5559743',1800014446.0);
INSERT INTO "requests" VALUES('c28513f027a2df8cb79be1ab5dc287a3',1800014486.0);
INSERT INTO "requests" VALUES('489c6b8a4deb6683d2d474b0bde2972f',1800014488.0);
INSERT INTO "requests" VALUES('542122bb57f3fb4846d370ad2da9b2cf',1800014488.0);
INSERT INTO "requests" VALUES('59258e47beeb302bd6b661120be2f87c',1800014488.0);
INSERT INTO "requests" VALUES('a8a40ed19674480a46f4c3d67d895cf2',1800014490.0);
INSERT INTO "requests" VALUES('7fe4e034334931f3ba00a8c2e944d9e7',1800014496.0);
INSERT INTO "requests" VALUES('0b64a7a5d76e7347c549fce507ec33de',1800014502.0);
INSERT INTO "requests" VALUES('08f1f5e07b4fb547995a0195e92886f6',1800014502.0);
INSERT INTO "requests" VALUES('8fe16626b951c36a23f2271b5d6ab026',1800014502.0);
INSERT INTO "requests" VALUES('8fedc8bd4a5a97d9a5cac13ff00264e2',1800014504.0);
INSERT INTO "requests" VALUES('64850518ba0d488b591f18adfdd5e505',1800014504.0);
INSERT INTO "requests" VALUES('375f2329cef94cb72ba108877265b44f',1800014504.0);
INSERT INTO "requests" VALUES('1accf9a1d8a7c008b3c50ba2b2ab1cfc',1800014504.0);
INSERT INTO "requests" VALUES('49087797bbb721be22c0139c315fa409',1800014504.0);
INSERT INTO "requests" VALUES('b5d8ffb91fb509d053f7f3c51fffb286',1800014546.0);
INSERT INTO "requests" VALUES('25304755568531c029b7e21a3f99a26b',1800014616.0);
INSERT INTO "requests" VALUES('c8b92a2bd798623b7604dbe04356fcc4',1800014616.0);
INSERT INTO "requests" VALUES('5470ad15c6158882ba082669493f5838',1800014616.0);
INSERT INTO "requests" VALUES('d4f77f619bf82e357bf049bfb041db75',1800014620.0);
INSERT INTO "requests" VALUES('c25bca736c584b91145a0a359e059a82',1800014620.0);
INSERT INTO "requests" VALUES('b880d37b0453ddd017b3820a40d8aee6',1800014620.0);
INSERT INTO "requests" VALUES('ce9c7156bf787503d72a935d58a8edac',1800014620.0);
INSERT INTO "requests" VALUES('fe220b7f98be24ebbdeb7bcee5a7ccc3',1800014620.0);
INSERT INTO "requests" VALUES('c3ab49195091fdbdb7ee2c703d59ecd3',1800014624.0);
INSERT INTO "requests" VALUES('1cd4fa34dc1381af05e9f4002952a530',1800014626.0);
INSERT INTO "requests" VALUES('04e79b194ddd53f9237f5de601574337',1800014698.0);
INSERT INTO "requests" VALUES('7b4d60d17f59ed1c66bfcc2b43c20581',1800014778.0);
INSERT INTO "requests" VALUES('255b443afab28099dfe7a6360f130885',1800014782.0);
INSERT INTO "requests" VALUES('0cce928ee43037827237fbf83a71a819',1800014782.0);
INSERT INTO "requests" VALUES('f97905975b808cd8355a330ae694e937',1800014788.0);
INSERT INTO "requests" VALUES('568c8e2e64554a2ed0c77ee0abe07c34',1800014790.0);
INSERT INTO "requests" VALUES('586528fe42a15349de8ac1d9f11d428f',1800014790.0);
INSERT INTO "requests" VALUES('9a8161e6acfa0a09b39448e7172db6cf',1800014790.0);
INSERT INTO "requests" VALUES('789ee3836e5a83d83448cdbcc802e53d',1800014796.0);
INSERT INTO "requests" VALUES('59f74ea67b82cb7a2313a3b0f008e4f0',1800014844.0);
INSERT INTO "requests" VALUES('e728855217184d26b75813ed327f16f9',1800014862.0);
INSERT INTO "requests" VALUES('6245c7e4a72288960b61af494b68123e',1800014884.0);
INSERT INTO "requests" VALUES('7d9dc44e20144549b77a280c9e98fcd0',1800014884.0);
INSERT INTO "requests" VALUES('6227a99eebec48d05468fab6508dc35e',1800014886.0);
INSERT INTO "requests" VALUES('fc3501e93de501a245c2034d521ec505',1800014886.0);
INSERT INTO "requests" VALUES('56f7af73fb9d8ad659d18ed8d58404de',1800014928.0);
INSERT INTO "requests" VALUES('10c811e4f1128d90280319ba0ae31eed',1800014928.0);
INSERT INTO "requests" VALUES('4bf728ea20850987b871321e6f4ff26c',1800014928.0);
INSERT INTO "requests" VALUES('1f6b6f4e6e8ef5a218754675c3698db2',1800014930.0);
INSERT INTO "requests" VALUES('f7f8edaa741b03f376c3c91b689e53b9',1800014932.0);
INSERT INTO "requests" VALUES('c0326c29ce2c1c967dd860e1514ab3a8',1800014938.0);
INSERT INTO "requests" VALUES('4af0f507bad85737fd1e1523e0b24146',1800014942.0);
INSERT INTO "requests" VALUES('d827b08d48e6805415a54450eb04c767',1800014942.0);
INSERT INTO "requests" VALUES('1ea413ff4b559d2ddd88ae9c09f3cea0',1800014946.0);
INSERT INTO "requests" VALUES('a483c90d3f07d41f93e92b9cca0b2b69',1800014946.0);
INSERT INTO "requests" VALUES('c44c4cc7d82c84ddf392d166b25b19c8',1800014946.0);
INSERT INTO "requests" VALUES('8e4a2f1405f1a35ecf2688aa6aa287a5',1800014948.0);
INSERT INTO "requests" VALUES('1a962f993d9b4e23ba3c8f884ef0de6c',1800014948.0);
INSERT INTO "requests" VALUES('1120920725c2f9849827d8aff5a0bd3c',1800014956.0);
INSERT INTO "requests" VALUES('a84824844530b15ecad4f7012dde368e',1800018868.0);
INSERT INTO "requests" VALUES('73a01f51aa3fc66b26ac9679f088e58c',1800018870.0);
INSERT INTO "requests" VALUES('13f6207bf25b800d054334aaccd62e01',1800018870.0);
INSERT INTO "requests" VALUES('17b485819eee7883b397246fae2bdf39',1800018870.0);
INSERT INTO "requests" VALUES('4784aceaa116e116bc8cdf047563854c',1800018870.0);
INSERT INTO "requests" VALUES('f83f8550db1c648a6de54b01e5ecb503',1800018872.0);
INSERT INTO "requests" VALUES('e5f5da0189f77f429bc6e11b6104972a',1800018874.0);
INSERT INTO "requests" VALUES('da0a1e43b5b3706ff770a1708ed57e0d',1800018876.0);
INSERT INTO "requests" VALUES('7a0d92892ce59f1956b532690536a3c3',1800018876.0);
INSERT INTO "requests" VALUES('4b28363685bc02e23e00189bcde2e332',1800018876.0);
CREATE TABLE restarts (community TEXT NOT NULL, person TEXT NOT NULL);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('west:1','west:2',2,2);
INSERT INTO "rivals" VALUES('west:2','west:1',2,0);
INSERT INTO "rivals" VALUES('west:4','west:1',2,2);
INSERT INTO "rivals" VALUES('west:4','west:2',1,1);
INSERT INTO "rivals" VALUES('west:4','west:0',1,1);
INSERT INTO "rivals" VALUES('west:1','west:4',2,0);
INSERT INTO "rivals" VALUES('west:1','west:0',1,1);
INSERT INTO "rivals" VALUES('west:2','west:4',1,0);
INSERT INTO "rivals" VALUES('west:2','west:0',1,1);
INSERT INTO "rivals" VALUES('west:0','west:4',1,0);
INSERT INTO "rivals" VALUES('west:0','west:1',1,0);
INSERT INTO "rivals" VALUES('west:0','west:2',1,0);
CREATE TABLE season_bans (community TEXT NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (community, hash));
CREATE TABLE seasons (community TEXT PRIMARY KEY, month INTEGER NOT NULL, unannounced INTEGER);
INSERT INTO "seasons" VALUES('west:chat0',202701,NULL);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person TEXT NOT NULL,
        seated INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, person)
    );
INSERT INTO "seats" VALUES('ea68f9ce0626d2d2','west:1',1,1800014698.0);
INSERT INTO "seats" VALUES('c7ce46c97e2edddf','west:4',1,1800014486.0);
INSERT INTO "seats" VALUES('31c11faa1c58c457','east:0',1,1800014624.0);
INSERT INTO "seats" VALUES('c35aca20538da1ae','west:2',1,1800014788.0);
INSERT INTO "seats" VALUES('c7ce46c97e2edddf','west:2',1,1800014486.0);
INSERT INTO "seats" VALUES('c35aca20538da1ae','west:0',1,1800014788.0);
INSERT INTO "seats" VALUES('c35aca20538da1ae','west:4',1,1800014788.0);
INSERT INTO "seats" VALUES('f9a50396ae171305','east:3',1,1800014488.0);
INSERT INTO "seats" VALUES('625a7e6822defdf2','east:1',1,1800014486.0);
INSERT INTO "seats" VALUES('4bbe1126f8b4d2f0','east:2',1,1800014622.0);
INSERT INTO "seats" VALUES('c35aca20538da1ae','west:1',1,1800014788.0);
INSERT INTO "seats" VALUES('e2a81fc5f314f4b1','east:3',1,1800014720.0);
INSERT INTO "seats" VALUES('46c651ea16a1545d','west:2',1,1800014616.0);
INSERT INTO "seats" VALUES('46c651ea16a1545d','west:4',1,1800014616.0);
INSERT INTO "seats" VALUES('4bbe1126f8b4d2f0','west:1',1,1800014622.0);
INSERT INTO "seats" VALUES('cb353432374b7974','west:3',1,1800014616.0);
INSERT INTO "seats" VALUES('e2a81fc5f314f4b1','east:1',1,1800014720.0);
INSERT INTO "seats" VALUES('ea68f9ce0626d2d2','west:2',1,1800014698.0);
INSERT INTO "seats" VALUES('a60fedcc8aefbf7f','west:3',1,1800014622.0);
INSERT INTO "seats" VALUES('4a337255b2f83a90','east:1',1,NULL);
INSERT INTO "seats" VALUES('1e8d2f4ed0b59b00','east:1',1,1800014884.0);
INSERT INTO "seats" VALUES('ea20192e252ed385','west:3',1,1800014778.0);
INSERT INTO "seats" VALUES('dd8fa0dd5fe9109b','west:1',1,1800014788.0);
INSERT INTO "seats" VALUES('dd8fa0dd5fe9109b','east:2',1,1800014788.0);
INSERT INTO "seats" VALUES('3cb21dc9cb6b10f2','east:1',1,1800014782.0);
INSERT INTO "seats" VALUES('1e8d2f4ed0b59b00','east:4',1,1800014884.0);
INSERT INTO "seats" VALUES('85af8cd873f07abe','west:0',1,1800014846.0);
INSERT INTO "seats" VALUES('93628d593c71ed32','west:3',0,1800014890.0);
INSERT INTO "seats" VALUES('8f1c61d5ae18791d','east:0',1,NULL);
INSERT INTO "seats" VALUES('93628d593c71ed32','west:2',0,1800014890.0);
INSERT INTO "seats" VALUES('93628d593c71ed32','west:4',0,1800014890.0);
INSERT INTO "seats" VALUES('93628d593c71ed32','west:1',0,1800014890.0);
INSERT INTO "seats" VALUES('93628d593c71ed32','west:0',0,1800014890.0);
INSERT INTO "seats" VALUES('cc05c1564d6fdd44','west:0',1,1800014870.0);
INSERT INTO "seats" VALUES('cc05c1564d6fdd44','west:2',1,1800014870.0);
INSERT INTO "seats" VALUES('cc05c1564d6fdd44','west:1',1,1800014870.0);
INSERT INTO "seats" VALUES('cc05c1564d6fdd44','west:4',1,1800014870.0);
INSERT INTO "seats" VALUES('57d5f1e79f8f42a4','west:3',1,1800014796.0);
INSERT INTO "seats" VALUES('85af8cd873f07abe','west:1',1,1800014846.0);
INSERT INTO "seats" VALUES('7ee4d83eb119d007','west:3',1,1800014844.0);
INSERT INTO "seats" VALUES('abfb4c4b47e7be32','west:2',1,NULL);
INSERT INTO "seats" VALUES('ffdfa29c2c868c3d','west:1',1,1800014884.0);
INSERT INTO "seats" VALUES('ffdfa29c2c868c3d','west:4',1,1800014884.0);
INSERT INTO "seats" VALUES('62da1962c892deb1','east:0',0,1800018938.0);
INSERT INTO "seats" VALUES('8c5a8e6eb5b20de0','east:4',1,1800014884.0);
INSERT INTO "seats" VALUES('a12ede991ee2fb69','east:3',1,1800014886.0);
INSERT INTO "seats" VALUES('9719a9fa4d167f45','west:3',1,1800018936.0);
INSERT INTO "seats" VALUES('62da1962c892deb1','east:2',0,1800018938.0);
INSERT INTO "seats" VALUES('08599832561473b2','west:2',1,NULL);
INSERT INTO "seats" VALUES('2fab8429b29fe9d1','east:3',1,1800014928.0);
INSERT INTO "seats" VALUES('84ebacdd4d8bcb47','west:3',1,NULL);
INSERT INTO "seats" VALUES('83c5523153ea428e','east:2',1,NULL);
INSERT INTO "seats" VALUES('62da1962c892deb1','east:4',0,1800018938.0);
INSERT INTO "seats" VALUES('83c5523153ea428e','east:4',1,NULL);
INSERT INTO "seats" VALUES('62da1962c892deb1','east:3',0,1800018938.0);
INSERT INTO "seats" VALUES('83c5523153ea428e','east:0',1,NULL);
INSERT INTO "seats" VALUES('68d5ac97540e1ba8','west:4',0,1800018938.0);
INSERT INTO "seats" VALUES('83c5523153ea428e','east:1',1,NULL);
INSERT INTO "seats" VALUES('f733be3e3852874e','west:2',1,1800018936.0);
INSERT INTO "seats" VALUES('68d5ac97540e1ba8','west:2',0,1800018938.0);
INSERT INTO "seats" VALUES('68d5ac97540e1ba8','west:1',0,1800018938.0);
INSERT INTO "seats" VALUES('276c52f3bbbb0019','east:3',1,1800014956.0);
INSERT INTO "seats" VALUES('bc7d45372b08fded','east:2',0,1800018868.0);
INSERT INTO "seats" VALUES('6d433ae5bf08f029','east:2',1,NULL);
INSERT INTO "seats" VALUES('08599832561473b2','west:0',1,NULL);
INSERT INTO "seats" VALUES('6d433ae5bf08f029','east:0',1,NULL);
INSERT INTO "seats" VALUES('9a74d393ad2ae050','west:1',0,NULL);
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
INSERT INTO "standings" VALUES('west:chat0','west:1','West1','west1',NULL,NULL,1,51,4,'2 2',1800014870.0,1800014884.0,2.62798307192523132873e+01,7.68221739629356203948e+00,3,0);
INSERT INTO "standings" VALUES('west:chat0','west:2','West2','west2',NULL,NULL,0,-65,1,'1 0',1800014870.0,1800014870.0,2.24825224320947612008e+01,7.85192316884559904366e+00,2,0);
INSERT INTO "standings" VALUES('west:chat0','west:4','West4','west4',NULL,NULL,2,27,6,'4 2',1800014884.0,1800014884.0,3.0587561625479111171e+01,7.98404318730525819347e+00,2,0);
INSERT INTO "standings" VALUES('west:chat0','west:0','West0','west0',NULL,NULL,0,-15,0,'0',1800014870.0,1800014870.0,2.07888634352721020088e+01,8.07527655584474501893e+00,1,0);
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
INSERT INTO "tables" VALUES('bc7d45372b08fded',6,'closed',1800014402.0,1800018868.0,NULL,NULL,'{"seal":"5402442b909218ad1fad4b59d125cc6af185ab5bf1842992a97100d6762aeef9","kind":"solo","seats":[{"person":"computer:0","name":"🤖 Barnacle","place":"east:2/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"empty"},"night":{},"turn_at":1800018868.0,"id":"bc7d45372b08fded","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800018868.0,"showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"posted_at":1800014402.0,"revision":4,"turn":1,"shown_at":1800018868.0,"sent":1,"abandoned":true}],"revision":4,"turn":1}','{"secret":"mCEIduK/AuX8mkQiLVD36xqu7rdwriZxU0Sg/a8mvqM=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800018870.0,'table');
INSERT INTO "tables" VALUES('ea68f9ce0626d2d2',88,'over',1800014402.0,1800014698.0,NULL,NULL,'{"seal":"583d734fba4f15afbcf6dc694e7dc20e06bdb22ee76c47c32ddf90e28382f522","kind":"linked","seats":[{"person":"west:1","name":"West1","place":"west:chat0","newcomer":true,"told":2,"dawdled":true,"had_a_way":true},{"person":"west:2","name":"West2","place":"west:chat0","told":2,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,4],[4,6]]],"begun_at":1800014622.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,2,4,5],[3,4,4,4,5]],"found":2,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"9654a8226b2ab13b8b4dc544503dfcce821bf48cdc2b06a26106c5606e727766","balances":[999,949],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":5,"face":6,"sole":false},"short":3}}},"night":{"tally":{"west:1":{"name":"West1","wins":1,"chips":49},"west:2":{"name":"West2","wins":0,"chips":-50}}},"turn_at":1800014698.0,"page_turn":4,"id":"ea68f9ce0626d2d2","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014698.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"191","posted_at":1800014702.0,"revision":24,"turn":5,"shown_at":1800014702.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014702.0},{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"580","posted_at":1800018870.0,"revision":24,"turn":5,"shown_at":1800018870.0,"sent":3,"wait_until":1800014960.0}],"page":2,"revision":24,"turn":5,"parts":{"scores":{"ratings":{"0":[1000,1105],"1":[1000,895]},"provisional":[0,1],"earned":{"0":["first-win"]}}}}','{"secret":"llSoImsqsTuLTcVEUD38zoIb9IzcKwaiYQbFYG5yd2Y=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800015220.0}',3,1800018870.0,'table');
INSERT INTO "tables" VALUES('c7ce46c97e2edddf',29,'over',1800014404.0,1800014486.0,NULL,NULL,'{"seal":"c38b34b8c5a199b31370c2a429b6f16a3d62353156128989933e06dc77e9ec9c","kind":"strangers","seats":[{"person":"west:4","name":"🍀🐧","place":"west:4/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"west:2","name":"🌙🦉","place":"west:2/dm","newcomer":true,"told":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,3],[1,5]]],"begun_at":1800014424.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":6,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,3,5],[1,1,4,5,6]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"b9977eece3b94de416087f334d16026e13aeadc55ee9f520dbfd7bb19f56ba2b","balances":[950,1049],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":{"seat":1,"round":1,"bid":{"type":"bid","quantity":3,"face":6,"sole":false},"short":2},"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":6,"face":2,"sole":false},"short":5}}},"night":{"tally":{"west:4":{"name":"🍀🐧","wins":0,"chips":-50},"west:2":{"name":"🌙🦉","wins":1,"chips":49}},"rematch":"46c651ea16a1545d"},"turn_at":1800014486.0,"page_turn":4,"id":"c7ce46c97e2edddf","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014486.0,"showings":[{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"pictured":true,"page":2,"message":"59","posted_at":1800014496.0,"revision":7,"turn":5,"shown_at":1800014496.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014496.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"pictured":true,"page":2,"message":"53","posted_at":1800014491.0,"revision":7,"turn":5,"shown_at":1800014491.0,"reposts":3,"reposted":3,"sent":7,"wait_until":1800014490.0}],"page":2,"revision":7,"turn":5,"parts":{"scores":{"ratings":{"1":[1000,1105],"0":[1000,895]},"provisional":[1,0],"earned":{"1":["first-win"]}}}}','{"secret":"uZd+7OO5TeQWCH8zTRYCbhOurcVe6fUg2/17sZ9Wuis=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014502.0,'table');
INSERT INTO "tables" VALUES('31c11faa1c58c457',12,'over',1800014404.0,1800014624.0,NULL,NULL,'{"seal":"05b317f25be5fa9beac0f855b9fc54783d4d07bf9f62d269ca4c06d1c6037fd4","kind":"solo","seats":[{"person":"east:0","name":"East0","place":"east:0/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:0/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,1],[3,4]]],"begun_at":1800014620.0,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":2},"timed_out":false},{"seat":0,"move":{"type":"sum","total":7},"timed_out":false},{"seat":1,"move":{"type":"sum","total":8},"timed_out":false},{"seat":0,"move":{"type":"sum","total":12},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[3]],"found":7,"loser":0},"left":[0,1]}},"result":{"reason":"won","secret":"17b3c3fdf7342650690dfe0ecdcaa551054b8a889dba82416a1fdaca967561b9","facts":{"habits":[{"bids":2,"false_bids":1,"calls":0,"right_calls":0},{"bids":2,"false_bids":1,"calls":1,"right_calls":1}],"history":[[1,1],[0,1]],"bluff":{"seat":1,"round":1,"bid":{"type":"sum","total":8},"short":1},"call":{"seat":1,"round":1,"bid":{"type":"sum","total":12},"short":5}}},"night":{"tally":{"east:0":{"name":"East0","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":1,"chips":0}},"rematch":"8f1c61d5ae18791d"},"turn_at":1800014624.0,"page_turn":6,"id":"31c11faa1c58c457","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014624.0,"showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":2,"message":"154","posted_at":1800014624.0,"revision":7,"turn":7,"shown_at":1800014624.0,"sent":4,"wait_until":1800014624.0}],"page":2,"revision":7,"turn":7}','{"secret":"F7PD/fc0JlBpDf4OzcqlUQVLioiduoJBah/aypZ1Ybk=","cups":[[],[]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014790.0,'table');
INSERT INTO "tables" VALUES('c35aca20538da1ae',9,'closed',1800014404.0,1800014788.0,NULL,NULL,'{"seal":"2c282ca1264c154e531f8a5020e4ae8dd77c15edb87a639abfd0f39cf2fe4d6f","seats":[{"person":"west:2","name":"West2","place":"west:chat1"},{"person":"west:0","name":"West0","place":"west:chat1","moderates":true},{"person":"west:4","name":"West4","place":"west:chat1"},{"person":"west:1","name":"West1","place":"west:chat1"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"turn_at":1800014788.0,"id":"c35aca20538da1ae","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":600,"commission":3,"limits":{}},"touched":1800014788.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"posted_at":1800014404.0,"shown_at":1800014404.0,"sent":1,"litter":["13"],"wait_until":1800014818.0,"refused_at":1800014788.0,"abandoned":true}],"revision":6,"turn":1}','{"secret":"Ov6peC+C5TiNA7/EncadnU2Pbqdhjp+oR2evkz8oheI=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014788.0,'table');
INSERT INTO "tables" VALUES('23038b293fe15b9b',7,'closed',1800014404.0,1800014424.0,NULL,NULL,'{"seal":"11c1f048bd447e5f835c17824a8a57b6e59586881a64c605ca42b62c8d0d03ca","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014424.0,"id":"23038b293fe15b9b","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014424.0,"revision":2,"turn":1}','{"secret":"+/owtgVurASgLVpICI1tlDfrAJPIM8EhQzBVNps9iSY=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014424.0,'table');
INSERT INTO "tables" VALUES('f9a50396ae171305',8,'closed',1800014446.0,1800014488.0,NULL,NULL,'{"seal":"36a3a53a2285d78272040cbf1a20e2b2d604bbcaa08c6b18c6c881b214463774","kind":"linked","seats":[{"person":"east:3","name":"East3","place":"east:chat0"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"3cb21dc9cb6b10f2"},"turn_at":1800014488.0,"id":"f9a50396ae171305","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014488.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"posted_at":1800014446.0,"shown_at":1800014446.0,"sent":1,"wait_until":1800014518.0,"refused_at":1800014488.0,"abandoned":true},{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","message":"44","posted_at":1800014488.0,"revision":3,"turn":1,"shown_at":1800014488.0,"sent":1}],"revision":3,"turn":1}','{"secret":"073NB8nxqCebnVEHEZyZS+4bWkH5FLIei+qhBBYPrKQ=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800015088.0}',3,1800014782.0,'table');
INSERT INTO "tables" VALUES('625a7e6822defdf2',3,'closed',1800014486.0,1800014486.0,NULL,NULL,'{"seal":"2d58faca18494d03c4b2c2a2b26333b18a428ddb778a3c2f295c27cf985546ff","seats":[{"person":"east:1","name":"East1","place":"east:chat1"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"e2a81fc5f314f4b1"},"turn_at":1800014486.0,"id":"625a7e6822defdf2","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":40,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014486.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"wait_until":1800014516.0,"refused_at":1800014486.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"akM12UTvVAD+adm/5c7nmQEuAr3GwcqWn1aJ69q1vhk=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014496.0,'table');
INSERT INTO "tables" VALUES('4bbe1126f8b4d2f0',32,'over',1800014488.0,1800014622.0,NULL,NULL,'{"seal":"120c20fbcb6b9612b6a705614984cd104c5571cf6c7b34b7e2ed36f7fd39f576","kind":"strangers","seats":[{"person":"east:2","name":"🍀🐌","place":"east:2/dm","newcomer":true,"told":1,"dawdled":true,"had_a_way":true},{"person":"west:1","name":"👒🐙","place":"west:1/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,5],[2,4]]],"begun_at":1800014550.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,4,5,5,6],[2,2,4,4,5]],"found":3,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"cb4e94f5f1f60d4f865cfd54259cc284146496f6d52b5b95faabae1a19e5e4ed","balances":[1049,900],"facts":{"habits":[{"bids":1,"false_bids":0,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":null}},"night":{"tally":{"east:2":{"name":"🍀🐌","wins":1,"chips":49},"west:1":{"name":"👒🐙","wins":0,"chips":-50}},"rematch":"dd8fa0dd5fe9109b"},"turn_at":1800014622.0,"page_turn":3,"id":"4bbe1126f8b4d2f0","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014622.0,"showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"pictured":true,"page":2,"message":"159","posted_at":1800014626.0,"revision":7,"turn":4,"shown_at":1800014626.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014626.0},{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"pictured":true,"page":2,"message":"157","posted_at":1800014626.0,"revision":7,"turn":4,"shown_at":1800014626.0,"reposts":1,"reposted":1,"sent":6,"wait_until":1800014626.0}],"page":2,"revision":7,"turn":4,"parts":{"scores":{"ratings":{"0":[1000,1105],"1":[1000,895]},"provisional":[0,1],"earned":{"0":["first-win"]}}}}','{"secret":"y06U9fH2DU+GXP1UJZzChBRklvbVK1uV+quuGhnl5O0=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014778.0,'table');
INSERT INTO "tables" VALUES('e2a81fc5f314f4b1',72,'over',1800014496.0,1800014720.0,1800019770.0,NULL,'{"seal":"b879f7924fbbd126f1f07577b6d4625963b3d0ad8836a35bb4b2f78c01d0f7de","seats":[{"person":"east:3","name":"East3","place":"east:chat1","newcomer":true,"told":1,"whispered":1,"unreached":true},{"person":"east:1","name":"East1","place":"east:chat1","newcomer":true,"told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":6,"face":3,"sole":false},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[5,6],[2,3]]],"begun_at":1800014616.0,"rated":true,"throw":1},"result":{"reason":"unseen","secret":"5754f66f967dbe15c62649a746b58d1f4bfe6da84b4dcac855dd9e31fafc9f03"},"night":{},"turn_at":1800014720.0,"page_turn":1,"id":"e2a81fc5f314f4b1","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014720.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","page":1,"message":"422","posted_at":1800014884.0,"revision":5,"turn":4,"shown_at":1800014884.0,"reposts":1,"reposted":1,"asked_at":1800014504.0,"sent":3},{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"guest":true,"page":1,"wait_until":1800019770.0,"refused_at":1800014620.0},{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"guest":true,"page":1,"message":"136","posted_at":1800014620.0,"revision":5,"turn":4,"shown_at":1800014720.0,"sent":1}],"page":1,"revision":5,"turn":4}','{"secret":"V1T2b5Z9vhXGJkmnRrWNH0v+bahLTcrIVd2eMfr8nwM=","cups":[[3,6,6,6,6],[1,1,3,3,6]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800018870.0,'table');
INSERT INTO "tables" VALUES('46c651ea16a1545d',24,'over',1800014502.0,1800014616.0,NULL,NULL,'{"seal":"dda20f6dec314d98c515c7becba7525609d1bde9ceba2976e427208f4f0b4054","kind":"strangers","seats":[{"person":"west:4","name":"🍀🐧","place":"west:4/dm","told":1,"dawdled":true,"had_a_way":true},{"person":"west:2","name":"🌙🦉","place":"west:2/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,5],[1,5]],[[2,6],[3,3]]],"begun_at":1800014502.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,3,5,6],[1,1,2,2,3]],"found":4,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"ce483c1892c8c9fbce14243fbe9a167d2ff00e2f9b4339a76791f23fbff2ad25","balances":[999,999],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":{"seat":0,"round":1,"bid":{"type":"bid","quantity":6,"face":5,"sole":false},"short":5},"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":1,"sole":false},"short":6}}},"night":{"tally":{"west:4":{"name":"🍀🐧","wins":1,"chips":-1},"west:2":{"name":"🌙🦉","wins":1,"chips":-1}}},"turn_at":1800014616.0,"page_turn":4,"id":"46c651ea16a1545d","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014616.0,"showings":[{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"pictured":true,"page":2,"message":"122","posted_at":1800014620.0,"revision":5,"turn":5,"shown_at":1800014620.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014620.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"pictured":true,"page":2,"message":"124","posted_at":1800014620.0,"revision":5,"turn":5,"shown_at":1800014620.0,"sent":3,"wait_until":1800014620.0}],"page":2,"revision":5,"turn":5,"parts":{"scores":{"ratings":{"0":[895,1016],"1":[1105,984]},"provisional":[0,1],"earned":{"0":["bluff","first-win"]}}}}','{"secret":"zkg8GJLIyfvOFCQ/vpoWfS/wDi+bQzmnZ5HyP7/yrSU=","cups":[[],[]],"drawn":18,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014620.0,'table');
INSERT INTO "tables" VALUES('abf36b394e6d61bd',7,'closed',1800014504.0,1800014550.0,NULL,NULL,'{"seal":"bcf773a7ac22eec67cb4d09701161240379f861ab60ecdc3f71fd9d652b146bd","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014550.0,"id":"abf36b394e6d61bd","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014550.0,"revision":2,"turn":1}','{"secret":"aLVze7qMEtU7dh48dQZHL6E1OFYn8XdkzFFqjY4ny80=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014550.0,'table');
INSERT INTO "tables" VALUES('cb353432374b7974',2,'closed',1800014616.0,1800014616.0,NULL,NULL,'{"seal":"53d53c0529ac1b2463208c621a1b679a39074e90d66acdbb336ce5ac163a1fdd","kind":"solo","seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"turn_at":1800014616.0,"id":"cb353432374b7974","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014616.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014646.0,"refused_at":1800014616.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"t/ddHOcfzvymR3PnlH7xRgfsA5/KPNdGbQIajN20abA=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014616.0,'table');
INSERT INTO "tables" VALUES('a60fedcc8aefbf7f',5,'closed',1800014620.0,1800014622.0,NULL,NULL,'{"seal":"94b5f0efd422b1200a3befda9db9d87134322eb330a079b1e402597a36075174","kind":"strangers","seats":[{"person":"west:3","name":"🎀🐳","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800014622.0,"id":"a60fedcc8aefbf7f","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014622.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014654.0,"refused_at":1800014620.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"uduSfkluH62Bqpx9Pctb83l3wgMGoYCdyaKBAcEaFBQ=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014624.0,'table');
INSERT INTO "tables" VALUES('4a337255b2f83a90',2,'lobby',1800014626.0,NULL,1802606626.0,NULL,'{"seal":"b5c9b8414493d8246d88ec7346786290c610deec6f33f4698ea9a1d9f57787e7","kind":"solo","seats":[{"person":"east:1","name":"East1","place":"east:1/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:1/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{},"id":"4a337255b2f83a90","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014626.0,"showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"message":"166","posted_at":1800014626.0,"revision":0,"turn":0,"shown_at":1800014626.0,"sent":1}]}','{"secret":"7zNc6DQTThoyWVps7HNd3HHAhiX5EaStXfekRR6fK9k=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014626.0,'table');
INSERT INTO "tables" VALUES('1e8d2f4ed0b59b00',38,'over',1800014698.0,1800014884.0,NULL,NULL,'{"seal":"474ba1ac2615e412049cd236628ec261d8651550547ba3b6c665d8b984c5955b","kind":"strangers","seats":[{"person":"east:1","name":"🍀🐼","place":"east:1/dm","told":1,"dawdled":true,"had_a_way":true},{"person":"east:4","name":"🎀🐸","place":"east:4/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,5],[4,6]]],"begun_at":1800014786.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":6,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":8,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,4,6],[1,3,5,5,5]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"0c461794acabc11fddd716a97b1d4044953c873b9eab1ffe74b56b6be2e767cb","balances":[950,1049],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":{"seat":1,"round":1,"bid":{"type":"bid","quantity":6,"face":1,"sole":false},"short":4},"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":8,"face":6,"sole":false},"short":7}}},"night":{"tally":{"east:1":{"name":"🍀🐼","wins":0,"chips":-50},"east:4":{"name":"🎀🐸","wins":1,"chips":49}},"offer":{"person":"east:4","until":1800015238.0}},"turn_at":1800014884.0,"page_turn":4,"id":"1e8d2f4ed0b59b00","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014884.0,"showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"443","posted_at":1800014888.0,"revision":9,"turn":5,"shown_at":1800014888.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014888.0},{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"pictured":true,"page":2,"message":"446","posted_at":1800014890.0,"revision":9,"turn":5,"shown_at":1800014890.0,"reposts":3,"reposted":3,"sent":7,"wait_until":1800014890.0}],"page":2,"revision":9,"turn":5,"parts":{"scores":{"ratings":{"1":[1000,1105],"0":[1000,895]},"provisional":[1,0],"earned":{"1":["bluff","first-win"]}}}}','{"secret":"DEYXlKyrwR/d1xapex1ARJU8hzueqx/+dLVra+LnZ8s=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014938.0,'table');
INSERT INTO "tables" VALUES('ea20192e252ed385',3,'closed',1800014778.0,1800014778.0,NULL,NULL,'{"seal":"c44abae9f4c4c83601e54e957da1c62dcb29caccdb35f1f1120845dde8b9912f","kind":"solo","seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"57d5f1e79f8f42a4"},"turn_at":1800014778.0,"id":"ea20192e252ed385","setup":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014778.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014808.0,"refused_at":1800014778.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"SY8fIt/T6JyntGTN6LjG7E1+Uyo9Fd6iFfsTMIBejj8=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014796.0,'table');
INSERT INTO "tables" VALUES('dd8fa0dd5fe9109b',28,'over',1800014778.0,1800014788.0,NULL,NULL,'{"seal":"1ac4e400177469e83d9ce37452974e727a5db1edf8f6c289948ffd6e07898657","kind":"strangers","seats":[{"person":"east:2","name":"🍀🐌","place":"east:2/dm","told":1,"had_a_way":true},{"person":"west:1","name":"👒🐙","place":"west:1/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,5],[4,5]]],"begun_at":1800014778.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,3,6],[2,3,4,4,6]],"found":2,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"52d365dc7b5c0734223da2cf4c34b33401dc1d0b5cb8b450e2df603c131af647","balances":[1098,949],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":5,"face":3,"sole":false},"short":3}}},"night":{"tally":{"east:2":{"name":"🍀🐌","wins":2,"chips":98},"west:1":{"name":"👒🐙","wins":0,"chips":-100}},"offer":{"person":"east:2","until":1800019168.0}},"turn_at":1800014788.0,"page_turn":3,"id":"dd8fa0dd5fe9109b","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014788.0,"showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"pictured":true,"page":2,"message":"249","posted_at":1800014792.0,"revision":9,"turn":4,"shown_at":1800014792.0,"sent":3,"wait_until":1800014792.0},{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"pictured":true,"page":2,"message":"251","posted_at":1800014792.0,"revision":9,"turn":4,"shown_at":1800014792.0,"sent":3,"wait_until":1800014792.0}],"page":2,"revision":9,"turn":4,"parts":{"scores":{"ratings":{"0":[1105,1198],"1":[1006,919]},"provisional":[0,1]}}}','{"secret":"UtNl3HtcBzQiPaLPTDSzNAHcHQtcuLRQ4t9gPBMa9kc=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800018872.0,'table');
INSERT INTO "tables" VALUES('1ac303b71f6db1d1',6,'closed',1800014782.0,1800014786.0,NULL,NULL,'{"seal":"37c072d20316306fa4afc93b175f76a12423ea0e5acab58b0e1e33072f1d4bb1","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014786.0,"id":"1ac303b71f6db1d1","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014786.0,"revision":2,"turn":1}','{"secret":"EMV31bQI97s9HDu2+0A/zEamhz9SJsXkHFNv1cKfSsA=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014786.0,'table');
INSERT INTO "tables" VALUES('3cb21dc9cb6b10f2',3,'closed',1800014782.0,1800014782.0,NULL,NULL,'{"seal":"8926aaea69f4cb16b03c168335c682fba543864fcfae2f1337eb448b4b6e3f2e","seats":[{"person":"east:1","name":"East1","place":"east:chat0"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"8c5a8e6eb5b20de0"},"turn_at":1800014782.0,"id":"3cb21dc9cb6b10f2","setup":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014782.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","wait_until":1800014812.0,"refused_at":1800014782.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"KeU/d8ifOXR5JbyCGi7O+ETBJLu2Vckm1oK1msrXTM0=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014884.0,'table');
INSERT INTO "tables" VALUES('85af8cd873f07abe',48,'over',1800014788.0,1800014846.0,NULL,NULL,'{"seal":"309c43407557ccd4b2fb2dbb2d9ba986f0e530c184c099960aceb17e15a48b03","kind":"strangers","seats":[{"person":"west:0","name":"🍋🐳","place":"west:0/dm","newcomer":true,"told":1,"dawdled":true,"had_a_way":true},{"person":"west:1","name":"🎈🦈","place":"west:1/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,4],[6,6]]],"begun_at":1800014798.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":6,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":8,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,4,5],[2,2,3,3,5]],"found":0,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"d51ae342eff116309c293876c64250a6b1371a21444b65891420d05e9494f7c7","balances":[935,983],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":{"seat":1,"round":1,"bid":{"type":"bid","quantity":6,"face":5,"sole":false},"short":4},"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":8,"face":6,"sole":false},"short":8}}},"night":{"tally":{"west:0":{"name":"🍋🐳","wins":0,"chips":-50},"west:1":{"name":"🎈🦈","wins":1,"chips":49}},"offer":{"person":"west:0","until":1800015248.0}},"turn_at":1800014846.0,"page_turn":4,"id":"85af8cd873f07abe","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014846.0,"showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":2,"message":"322","posted_at":1800014850.0,"revision":14,"turn":5,"shown_at":1800014850.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014850.0},{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"pictured":true,"page":2,"message":"325","posted_at":1800014850.0,"revision":14,"turn":5,"shown_at":1800014850.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014850.0}],"page":2,"revision":14,"turn":5,"parts":{"scores":{"ratings":{"1":[919,1017],"0":[1000,882]},"provisional":[1,0],"earned":{"1":["bluff"]}}}}','{"secret":"1RrjQu/xFjCcKTh2xkJQprE3GiFES2WJFCDQXpSU98c=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014948.0,'table');
INSERT INTO "tables" VALUES('93628d593c71ed32',23,'finished',1800014790.0,1800014890.0,NULL,NULL,'{"minutes":1,"host":{"id":"west:3","name":"West3"},"zone":"UTC","members_own":true,"stage":"final","entrants":[{"person":"west:2","name":"West2","points":1,"heats":1,"waiting_since":1800014856.0,"met":["west:4","west:1","west:0"],"staked":true},{"person":"west:4","name":"West4","points":4,"wins":1,"heats":1,"table":"ffdfa29c2c868c3d","waiting_since":1800014872.0,"met":["west:2","west:1","west:0"],"staked":true,"place":1,"prize":42},{"person":"west:1","name":"West1","points":2,"heats":1,"table":"ffdfa29c2c868c3d","waiting_since":1800014872.0,"met":["west:2","west:4","west:0"],"staked":true,"place":2,"prize":17},{"person":"west:0","name":"West0","heats":1,"waiting_since":1800014846.0,"met":["west:2","west:4","west:1"],"staked":true,"moderates":true}],"bell":1800014854.0,"games":["cc05c1564d6fdd44","ffdfa29c2c868c3d"],"playing":["ffdfa29c2c868c3d"],"results":[{"number":1,"person":{"id":"west:4","name":"West4"}}],"drawn_at":1800014878.0,"next_step_at":1800014914.0,"end_reason":"won","id":"93628d593c71ed32","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800014890.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":1,"message":"448","posted_at":1800014894.0,"revision":12,"turn":1,"shown_at":1800014894.0,"sent":3,"wait_until":1800014894.0}],"page":1,"revision":12,"turn":1}','{}',3,1800014894.0,'tournament');
INSERT INTO "tables" VALUES('d70a8e7674596fcf',8,'closed',1800014790.0,1800014798.0,NULL,NULL,'{"seal":"fd5b68575ccf5097c3176c92246cdff9e3bb976dc660de38f0d28eafa9e0ede0","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014798.0,"id":"d70a8e7674596fcf","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014798.0,"revision":2,"turn":1}','{"secret":"JizM/cZrnh1HQW8oUMatRA5w6CcBlmbeq0njYEmpedM=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014798.0,'table');
INSERT INTO "tables" VALUES('8f1c61d5ae18791d',2,'lobby',1800014790.0,NULL,1802606790.0,NULL,'{"seal":"3e4efb9b2fcca92a460c0f5a1b54c89bd8b41d62f4d93c2dacf1d0374850f343","kind":"solo","seats":[{"person":"east:0","name":"East0","place":"east:0/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:0/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{"tally":{"east:0":{"name":"East0","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":1,"chips":0}}},"id":"8f1c61d5ae18791d","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014790.0,"showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"message":"247","posted_at":1800014790.0,"revision":0,"turn":0,"shown_at":1800014790.0,"sent":1}]}','{"secret":"H8yuCudRBrgeAgt9hZczjVa1nJkvRMnrykN5b/cYmCo=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014790.0,'table');
INSERT INTO "tables" VALUES('cc05c1564d6fdd44',51,'over',1800014796.0,1800014870.0,NULL,NULL,'{"seal":"c049133b7af7d8925e9fc181312bec366f2145a5c6553c5ab541a6c39088c34e","kind":"arranged","seats":[{"person":"west:2","name":"West2","place":"west:2/dm","acted":true,"told":2,"had_a_way":true},{"person":"west:4","name":"West4","place":"west:4/dm","acted":true,"told":3,"had_a_way":true},{"person":"west:1","name":"West1","place":"west:1/dm","acted":true,"told":3,"had_a_way":true},{"person":"west:0","name":"West0","place":"west:0/dm","newcomer":true,"acted":true,"told":1,"moderates":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,0,0],"opener":1,"turn":null,"round":4,"calls":[],"out":[3,0,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,3],[2,4],[1,1],[3,6]]],"begun_at":1800014796.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,1,0],"opener":1,"turn":1,"round":3,"calls":[{"seat":1,"move":{"type":"sum","total":11},"timed_out":false},{"seat":2,"move":{"type":"sum","total":12},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[3,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[3],[6],[]],"found":9,"loser":2},"left":[0,1,0,0]}},"result":{"reason":"won","secret":"dca6f41d7b8e87fe61be6b1b96f6de56cb427722f0127ed11e79334c5a5139aa","facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":2,"right_calls":2},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[1,1,1,1],[1,1,1,0],[0,1,1,0],[0,1,0,0]],"bluff":{"seat":1,"round":3,"bid":{"type":"sum","total":11},"short":2},"call":{"seat":1,"round":2,"bid":{"type":"bid","quantity":1,"face":2,"sole":false},"short":1}}},"night":{"tally":{"west:2":{"name":"West2","wins":0,"chips":0},"west:4":{"name":"West4","wins":1,"chips":0},"west:1":{"name":"West1","wins":0,"chips":0},"west:0":{"name":"West0","wins":0,"chips":0}}},"arranged":{"by":"93628d593c71ed32","home":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"number":1,"final":false},"turn_at":1800014870.0,"page_turn":8,"id":"cc05c1564d6fdd44","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800014870.0,"showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"guest":true,"page":3,"posted_at":1800014852.0,"turn":4,"shown_at":1800014852.0,"reposts":1,"reposted":1,"sent":4,"wait_until":1800014858.0,"abandoned":true,"last_page":2},{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"guest":true,"page":4,"message":"399","posted_at":1800014875.0,"revision":9,"turn":9,"shown_at":1800014875.0,"sent":4,"wait_until":1800014875.0},{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"guest":true,"page":4,"message":"392","posted_at":1800014874.0,"revision":9,"turn":9,"shown_at":1800014874.0,"sent":6,"wait_until":1800014874.0},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"guest":true,"page":2,"posted_at":1800014801.0,"turn":2,"shown_at":1800014804.0,"sent":1,"wait_until":1800014848.0,"abandoned":true,"last_page":1}],"page":4,"revision":9,"turn":9,"parts":{"scores":{"ratings":{"1":[1000,1113],"2":[1105,1152],"0":[895,899],"3":[1000,832]},"provisional":[1,2,0,3]}}}','{"secret":"3Kb0HXuOh/5hvmsblvbeVstCdyLwEn7RHnkzTFpROao=","cups":[[],[],[],[]],"drawn":17,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014875.0,'table');
INSERT INTO "tables" VALUES('57d5f1e79f8f42a4',3,'closed',1800014796.0,1800014796.0,NULL,NULL,'{"seal":"8650917c06e6582ba0e02e038a4d3bd48cdde0cd6c6ba44b5a01b81bb2d5362b","kind":"solo","seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"7ee4d83eb119d007"},"turn_at":1800014796.0,"id":"57d5f1e79f8f42a4","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014796.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014826.0,"refused_at":1800014796.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"GwShiT7KoBc8qat8eqfVitygdEgQ+WLKTqLOuQSV4yQ=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014844.0,'table');
INSERT INTO "tables" VALUES('7ee4d83eb119d007',2,'closed',1800014844.0,1800014844.0,NULL,NULL,'{"seal":"40a882000800b07f269f348d865e0ba4e8914dbe2279d88c9dd543afa7ef88db","kind":"solo","seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"turn_at":1800014844.0,"id":"7ee4d83eb119d007","setup":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014844.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014874.0,"refused_at":1800014844.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"Ak2TP50ElH/vvJVteBK370r9a6fQm7JTMcaC6rCtpiw=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014844.0,'table');
INSERT INTO "tables" VALUES('abfb4c4b47e7be32',2,'lobby',1800014862.0,NULL,1802606862.0,NULL,'{"seal":"976812b7d0d3db9fdfb16ee43feff2f396b2a4d4f1ff2564adb52eb44fec6f39","kind":"solo","seats":[{"person":"west:2","name":"West2","place":"west:2/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:2/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{},"id":"abfb4c4b47e7be32","setup":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014862.0,"showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"message":"371","posted_at":1800014862.0,"revision":0,"turn":0,"shown_at":1800014862.0,"sent":1}]}','{"secret":"vDjwNwL+T4wQegIh1+kw32/H6LfuEX7/6AOq0S+WuIc=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014862.0,'table');
INSERT INTO "tables" VALUES('ffdfa29c2c868c3d',9,'over',1800014878.0,1800014884.0,NULL,NULL,'{"seal":"9e56f86ddd28bf50ecdbc71a861dcaffb39f5312f6a39b1888656fb66c2210fa","kind":"arranged","seats":[{"person":"west:4","name":"West4","place":"west:chat0","acted":true,"told":2,"had_a_way":true},{"person":"west:1","name":"West1","place":"west:chat0","acted":true,"told":2,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,3],[3,5]]],"begun_at":1800014878.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":12},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[6]],"found":9,"loser":1},"left":[1,0]}},"result":{"reason":"won","secret":"b7055589c6444e309e880cafd86ad9d7c328fc8aa797e83b5f94fdbc82aa7802","facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[1,1],[1,0]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"sum","total":12},"short":3}}},"night":{"tally":{"west:4":{"name":"West4","wins":1,"chips":0},"west:1":{"name":"West1","wins":0,"chips":0}}},"arranged":{"by":"93628d593c71ed32","home":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"number":2,"final":true},"turn_at":1800014884.0,"page_turn":3,"id":"ffdfa29c2c868c3d","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800014884.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","page":2,"message":"444","posted_at":1800014888.0,"revision":4,"turn":4,"shown_at":1800014888.0,"sent":2,"wait_until":1800014888.0}],"page":2,"revision":4,"turn":4,"parts":{"scores":{"ratings":{"0":[1113,1224],"1":[1152,1051]},"provisional":[0,1],"earned":{"0":["champion"]}}}}','{"secret":"twVVicZETjCeiAyv2GrZ18Mo/Iqnl+g7X5T9vIKqeAI=","cups":[[],[]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014888.0,'table');
INSERT INTO "tables" VALUES('62da1962c892deb1',12,'finished',1800014884.0,1800018938.0,NULL,NULL,'{"minutes":1,"host":{"id":"east:0","name":"East0"},"zone":"UTC","by_dm":false,"entrants":[{"person":"east:0","name":"East0","waiting_since":1800014886.0,"moderates":true},{"person":"east:2","name":"East2","waiting_since":1800014926.0},{"person":"east:4","name":"East4","waiting_since":1800014940.0},{"person":"east:3","name":"East3","waiting_since":1800014942.0}],"end_reason":"lapsed","id":"62da1962c892deb1","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800018938.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","message":"646","posted_at":1800018938.0,"revision":7,"turn":1,"shown_at":1800018938.0,"reposts":1,"reposted":1,"sent":2}],"revision":7,"turn":1}','{}',3,1800018939.0,'tournament');
INSERT INTO "tables" VALUES('8c5a8e6eb5b20de0',3,'closed',1800014884.0,1800014884.0,NULL,NULL,'{"seal":"c4753479e597274c3e4c5722bf6a4b8aaea9026e6404b5f6f3fe9aebf61fa8ab","seats":[{"person":"east:4","name":"East4","place":"east:chat0"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"2fab8429b29fe9d1"},"turn_at":1800014884.0,"id":"8c5a8e6eb5b20de0","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014884.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","wait_until":1800014914.0,"refused_at":1800014884.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"AldZ8nNbuBd3p4p9446TP6bj+WcuqfoNtVXYBO3216A=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014928.0,'table');
INSERT INTO "tables" VALUES('a12ede991ee2fb69',3,'closed',1800014886.0,1800014886.0,NULL,NULL,'{"seal":"737e3465a52294d3c6eae43960d801eaffd94d12c0819b8ec1262f5021d3e382","kind":"solo","seats":[{"person":"east:3","name":"East3","place":"east:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"east:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"276c52f3bbbb0019"},"turn_at":1800014886.0,"id":"a12ede991ee2fb69","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014886.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014916.0,"refused_at":1800014886.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"dMn71lNgcIRKqAIdpX6tSsFFEF2jOXT3wDL35LQyeIo=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014956.0,'table');
INSERT INTO "tables" VALUES('9719a9fa4d167f45',18,'closed',1800014886.0,1800018936.0,1800019776.0,NULL,'{"seal":"5b403ea83cc6e5e49a73750f9d0fa00f0ee1ae9eab1feb0bc34d541fdbb6cf6a","kind":"strangers","seats":[{"person":"west:3","name":"🍋🐝","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800018936.0,"id":"9719a9fa4d167f45","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800018936.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800019776.0,"refused_at":1800014886.0}],"revision":3,"turn":1}','{"secret":"5Fva3hex7ZgoS9k03pFgTeK+7oES3gel4fndHx0HSw4=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800018936.0,'table');
INSERT INTO "tables" VALUES('08599832561473b2',27,'playing',1800014928.0,NULL,1800018906.0,NULL,'{"seal":"9a1bf70116ce4ce312d760145abbaec94dddf31d7219922b24d8663d631df513","kind":"linked","seats":[{"person":"west:2","name":"West2","place":"west:chat0","told":1,"dm":{"message":"641","sent_at":1800018891.0,"playable":true},"had_a_way":true},{"person":"west:0","name":"West0","place":"west:chat0","told":1,"dm":{"message":"640","sent_at":1800018891.0,"playable":true,"turn":1},"moderates":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[2,2],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,4],[4,6]]],"begun_at":1800018878.0,"rated":true,"throw":1},"result":{},"night":{},"turn_at":1800018878.0,"page_turn":1,"nudged":true,"id":"08599832561473b2","setup":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800018878.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","page":1,"message":"644","posted_at":1800018900.0,"revision":8,"turn":1,"shown_at":1800018891.0,"reposts":2,"reposted":2,"sent":4,"wait_until":1800018890.0},{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","page":1,"message":"638","posted_at":1800018882.0,"revision":8,"turn":1,"shown_at":1800018882.0,"sent":2,"wait_until":1800018882.0}],"page":1,"revision":8,"turn":1}','{"secret":"GqfdksmbxWc1hLWWnSwnT8URjLgEdEMqVMmTtof+BwI=","cups":[[1,3],[1,2]],"drawn":8,"picked":[],"handed":[],"unsure":{},"code":"hjrpbx88ymdj","code_until":1800019476.0}',3,1800018900.0,'table');
INSERT INTO "tables" VALUES('2fab8429b29fe9d1',3,'closed',1800014928.0,1800014928.0,NULL,NULL,'{"seal":"94a3a7243935ad01938bd1f88d2e67c74039bd01bd910386038c9d5a480d9213","seats":[{"person":"east:3","name":"East3","place":"east:chat0"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"83c5523153ea428e"},"turn_at":1800014928.0,"id":"2fab8429b29fe9d1","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014928.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","wait_until":1800014958.0,"refused_at":1800014928.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"T8vOmTsDW7crGGnZ3s8iK8WY1q6UTK2rDhGzDENhfTU=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014938.0,'table');
INSERT INTO "tables" VALUES('84ebacdd4d8bcb47',7,'lobby',1800014930.0,NULL,1800019742.0,NULL,'{"seal":"20efbd793690341624741713cfa0186b1f07f9ed7abf37f843a42f230e79b6e6","kind":"linked","seats":[{"person":"west:3","name":"West3","place":"west:chat0"}],"lobby":{"opened_at":1800014930.0},"play":{},"result":{},"night":{},"turn_at":1800014932.0,"id":"84ebacdd4d8bcb47","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":600,"commission":3,"limits":{}},"touched":1800014942.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"513","posted_at":1800014941.0,"revision":5,"turn":1,"shown_at":1800014941.0,"sent":1},{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","message":"571","posted_at":1800014956.0,"revision":5,"turn":1,"shown_at":1800014956.0,"sent":1}],"revision":5,"turn":1}','{"secret":"kA/ThmfEKh7uT2ErQqjRm/U3FwUm8t1SyuVEpUukCvY=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800015542.0}',3,1800014956.0,'table');
INSERT INTO "tables" VALUES('83c5523153ea428e',42,'playing',1800014938.0,NULL,1800018941.0,NULL,'{"seal":"df485382054db1da840256bbf1850d7a0bed89277deff113f923f9c538d0f9a4","kind":"linked","seats":[{"person":"east:2","name":"East2","place":"east:chat0","told":3,"whispered":1,"had_a_way":true},{"person":"east:4","name":"East4","place":"east:chat0","told":3,"whispered":3,"dm":{"message":"645","sent_at":1800018912.0,"turn":5},"had_a_way":true},{"person":"east:0","name":"East0","place":"east:chat0","told":3,"whispered":3,"dm":{"message":"605","sent_at":1800018874.0},"moderates":true,"also_moderates":["east:chat1"],"had_a_way":true},{"person":"east:1","name":"East1","place":"east:chat1","told":3,"whispered":3,"dm":{"message":"606","sent_at":1800018874.0},"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"left":[0,2,2,2],"opener":1,"turn":1,"round":3,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[0],"penalties":[],"level":[]},"opening":[[[4,5],[2,6],[2,2],[4,6]]],"begun_at":1800014950.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"left":[1,2,2,2],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0],"penalties":[],"level":[]},"reveal":{"cups":[[2],[1,4],[3,6],[4,5]],"found":1,"loser":0},"left":[0,2,2,2]}},"result":{},"night":{},"turn_at":1800018876.0,"page_turn":5,"nudged":true,"reminded":true,"id":"83c5523153ea428e","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800018876.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","page":3,"message":"643","posted_at":1800018896.0,"revision":12,"turn":5,"shown_at":1800018881.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800018880.0},{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","page":3,"message":"631","posted_at":1800018880.0,"revision":12,"turn":5,"shown_at":1800018880.0,"sent":4,"wait_until":1800018880.0}],"page":3,"revision":12,"turn":5}','{"secret":"wfB/3SU/gMHrWmy5VldeN+R3DOfe7aBss//1iUxmO/I=","cups":[[],[1,3],[3,5],[3,5]],"drawn":29,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800015546.0}',3,1800018912.0,'table');
INSERT INTO "tables" VALUES('68d5ac97540e1ba8',8,'finished',1800014948.0,1800018938.0,NULL,NULL,'{"minutes":1,"host":{"id":"west:4","name":"West4"},"zone":"UTC","members_own":true,"champions":[{"id":"west:4","name":"West4"}],"entrants":[{"person":"west:4","name":"West4","waiting_since":1800014952.0},{"person":"west:2","name":"West2","waiting_since":1800014952.0},{"person":"west:1","name":"West1","waiting_since":1800014952.0}],"end_reason":"lapsed","id":"68d5ac97540e1ba8","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800018938.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"647","posted_at":1800018938.0,"revision":4,"turn":1,"shown_at":1800018938.0,"reposts":1,"reposted":1,"sent":2}],"revision":4,"turn":1}','{}',3,1800018938.0,'tournament');
INSERT INTO "tables" VALUES('f733be3e3852874e',5,'closed',1800014948.0,1800018936.0,NULL,NULL,'{"seal":"4f4dc7ef867e354b4f1e93955b60437785e26b29f3cd8b15c9f20a6a58e65f3b","kind":"strangers","seats":[{"person":"west:2","name":"🎩🐢","place":"west:2/dm","had_a_way":true}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800018936.0,"id":"f733be3e3852874e","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800018936.0,"showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"message":"553","posted_at":1800014948.0,"revision":2,"turn":1,"shown_at":1800018936.0,"sent":1}],"revision":2,"turn":1}','{"secret":"SGK0YZCyAKCu7I2J4oJGgrmyCWYPQ46GbmmGTGtk5hc=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800018936.0,'table');
INSERT INTO "tables" VALUES('276c52f3bbbb0019',3,'closed',1800014956.0,1800014956.0,NULL,NULL,'{"seal":"2e2c488dd81711c7ed18a9cd2a546732b1afa1947ff8a949427b74d338c8a2a9","kind":"solo","seats":[{"person":"east:3","name":"East3","place":"east:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"east:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"turn_at":1800014956.0,"id":"276c52f3bbbb0019","setup":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014956.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014986.0,"refused_at":1800014956.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"HtXlVYS50OdPZJ/Gxeb3u1bLPy/3VyedbHbaRNy1/D4=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014956.0,'table');
INSERT INTO "tables" VALUES('6d433ae5bf08f029',17,'playing',1800018870.0,NULL,1800018940.0,NULL,'{"seal":"2adc96825de18a65cc9fe205b801159d932dfe8bd55e0db1e1a799f2281a60c2","kind":"strangers","seats":[{"person":"east:2","name":"🎈🐙","place":"east:2/dm","told":1,"had_a_way":true},{"person":"east:0","name":"🎓🐌","place":"east:0/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,5],[3,3]]],"begun_at":1800018876.0,"rated":true,"throw":1},"result":{},"night":{},"turn_at":1800018876.0,"page_turn":1,"nudged":true,"id":"6d433ae5bf08f029","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800018876.0,"showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"page":1,"message":"642","posted_at":1800018896.0,"revision":2,"turn":1,"shown_at":1800018880.0,"reposts":2,"reposted":2,"sent":4,"wait_until":1800018880.0},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"page":1,"message":"629","posted_at":1800018880.0,"revision":2,"turn":1,"shown_at":1800018880.0,"reposts":1,"reposted":1,"sent":3,"wait_until":1800018880.0}],"page":1,"revision":2,"turn":1}','{"secret":"w0sXL/yXYQ1POBaWCze6G7JuCDEP0zmSf53irfSJgJA=","cups":[[1,2,3,6,6],[1,2,4,6,6]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800018896.0,'table');
INSERT INTO "tables" VALUES('225da49daef7f77c',8,'closed',1800018870.0,1800018876.0,NULL,NULL,'{"seal":"b9f76fce3b51b003d54cb5d12e17882e81266b0547303897ed2e780138dd1210","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800018876.0,"id":"225da49daef7f77c","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800018876.0,"revision":3,"turn":1}','{"secret":"Ub1xyLwcZ6khYayPpOIvLywfy0HoPNH4ClXg9p7vdX4=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800018876.0,'table');
INSERT INTO "tables" VALUES('9a74d393ad2ae050',2,'tournament',1800018876.0,NULL,1800022476.0,NULL,'{"minutes":1,"host":{"id":"west:1","name":"West1"},"zone":"UTC","members_own":true,"id":"9a74d393ad2ae050","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800018876.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","message":"626","posted_at":1800018876.0,"revision":0,"turn":0,"shown_at":1800018876.0,"sent":1}]}','{}',3,1800018876.0,'tournament');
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
