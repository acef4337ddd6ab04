BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-10000,10);
INSERT INTO "accounts" VALUES('east:2',1339,8);
INSERT INTO "accounts" VALUES('west:3',1000,1);
INSERT INTO "accounts" VALUES('east:3',700,2);
INSERT INTO "accounts" VALUES('pot:97866f7d48551364',0,4);
INSERT INTO "accounts" VALUES('east:4',999,4);
INSERT INTO "accounts" VALUES('west:2',999,4);
INSERT INTO "accounts" VALUES('east:0',949,5);
INSERT INTO "accounts" VALUES('pot:7e9fccd8bd943250',0,4);
INSERT INTO "accounts" VALUES('pot:a816488276e71286',0,4);
INSERT INTO "accounts" VALUES('west:0',949,5);
INSERT INTO "accounts" VALUES('east:1',949,5);
INSERT INTO "accounts" VALUES('house',17,9);
INSERT INTO "accounts" VALUES('west:1',999,4);
INSERT INTO "accounts" VALUES('pot:0dcb6292866b9466',0,4);
INSERT INTO "accounts" VALUES('pot:a53a145be6a01903',0,4);
INSERT INTO "accounts" VALUES('west:4',900,3);
INSERT INTO "accounts" VALUES('pot:c436a024ee3f1168',0,4);
INSERT INTO "accounts" VALUES('pot:4f3bce219dc5820a',0,4);
INSERT INTO "accounts" VALUES('pot:ce6c854d270a8769',0,4);
INSERT INTO "accounts" VALUES('pot:897059c784afe587',0,4);
INSERT INTO "accounts" VALUES('pot:dd61959177ddb7b2',100,2);
INSERT INTO "accounts" VALUES('pot:65f02f707e989423',100,2);
CREATE TABLE achievements (person TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (person, name));
INSERT INTO "achievements" VALUES('east:4','bluff');
INSERT INTO "achievements" VALUES('east:4','first-win');
INSERT INTO "achievements" VALUES('east:2','first-win');
INSERT INTO "achievements" VALUES('east:2','comeback');
INSERT INTO "achievements" VALUES('east:1','first-win');
INSERT INTO "achievements" VALUES('west:1','first-win');
INSERT INTO "achievements" VALUES('east:2','bluff');
INSERT INTO "achievements" VALUES('west:0','first-win');
INSERT INTO "achievements" VALUES('east:0','bluff');
INSERT INTO "achievements" VALUES('east:0','first-win');
INSERT INTO "achievements" VALUES('east:0','giant');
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
INSERT INTO "endings" VALUES('142f4e73311ea84b',1,'{"view":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,4,4,4,5],[2,3,4,6,6]],"found":2,"loser":0},"left":[4,5]}');
INSERT INTO "endings" VALUES('97866f7d48551364',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,6],[1,5]],"found":1,"loser":0},"left":[1,2]}');
INSERT INTO "endings" VALUES('7e9fccd8bd943250',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":4,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":5,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":9,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,4,5,6],[2,4,5,6,6]],"found":0,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('142f4e73311ea84b',2,'{"view":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[4,5],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,4,6],[2,2,3,3,5]],"found":1,"loser":0},"left":[3,5]}');
INSERT INTO "endings" VALUES('a816488276e71286',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,5,6],[2,2,4,4,5]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('97866f7d48551364',2,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,2],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0],"penalties":[],"level":[]},"reveal":{"cups":[[4],[4,5]],"found":2,"loser":1},"left":[1,1]}');
INSERT INTO "endings" VALUES('142f4e73311ea84b',3,'{"view":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[3,5],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,4],[2,2,3,3,5]],"found":0,"loser":0},"left":[2,5]}');
INSERT INTO "endings" VALUES('142f4e73311ea84b',4,'{"view":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[2,5],"opener":0,"turn":0,"round":4,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":2,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,6],[1,1,2,5,5]],"found":2,"loser":0},"left":[1,5]}');
INSERT INTO "endings" VALUES('97866f7d48551364',3,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":3,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0,1],"penalties":[],"level":[]},"reveal":{"cups":[[3],[1]],"found":0,"loser":1},"left":[1,0]}');
INSERT INTO "endings" VALUES('0dcb6292866b9466',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,4,4],[2,4,5,6,6]],"found":1,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('247327fef16280b8',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":12},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[3]],"found":7,"loser":0},"left":[0,1]}');
INSERT INTO "endings" VALUES('c436a024ee3f1168',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4,4,4,6,6],[4,4,5,5,6]],"found":0,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('a53a145be6a01903',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":6,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,3,5,6],[1,2,2,5,5]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('4f3bce219dc5820a',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":6,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":6,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,4,5,5],[2,3,4,5,5]],"found":0,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('ce6c854d270a8769',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,2,3,5],[2,2,3,5,5]],"found":0,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('897059c784afe587',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":7,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":10,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,3,5],[1,1,2,2,6]],"found":0,"loser":1},"left":[5,5]}');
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
INSERT INTO "houses" VALUES('east:chat1','{"language":null,"game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('west:chat1','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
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
INSERT INTO "ledger" VALUES('east:2',1,1800014400.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',2,1800014440.0,'welcome',NULL,-1000,-2000);
INSERT INTO "ledger" VALUES('west:3',1,1800014440.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',3,1800014440.0,'welcome',NULL,-1000,-3000);
INSERT INTO "ledger" VALUES('east:3',1,1800014440.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:2',2,1800014442.0,'stake','97866f7d48551364',-300,700);
INSERT INTO "ledger" VALUES('pot:97866f7d48551364',1,1800014442.0,'stake','97866f7d48551364',300,300);
INSERT INTO "ledger" VALUES('east:3',2,1800014442.0,'stake','97866f7d48551364',-300,700);
INSERT INTO "ledger" VALUES('pot:97866f7d48551364',2,1800014442.0,'stake','97866f7d48551364',300,600);
INSERT INTO "ledger" VALUES('bank',4,1800014444.0,'welcome',NULL,-1000,-4000);
INSERT INTO "ledger" VALUES('east:4',1,1800014444.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',5,1800014446.0,'welcome',NULL,-1000,-5000);
INSERT INTO "ledger" VALUES('west:2',1,1800014446.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',6,1800014446.0,'welcome',NULL,-1000,-6000);
INSERT INTO "ledger" VALUES('east:0',1,1800014446.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:4',2,1800014450.0,'stake','7e9fccd8bd943250',-50,950);
INSERT INTO "ledger" VALUES('pot:7e9fccd8bd943250',1,1800014450.0,'stake','7e9fccd8bd943250',50,50);
INSERT INTO "ledger" VALUES('west:2',2,1800014450.0,'stake','7e9fccd8bd943250',-50,950);
INSERT INTO "ledger" VALUES('pot:7e9fccd8bd943250',2,1800014450.0,'stake','7e9fccd8bd943250',50,100);
INSERT INTO "ledger" VALUES('east:0',2,1800014458.0,'stake','a816488276e71286',-50,950);
INSERT INTO "ledger" VALUES('pot:a816488276e71286',1,1800014458.0,'stake','a816488276e71286',50,50);
INSERT INTO "ledger" VALUES('east:2',3,1800014458.0,'stake','a816488276e71286',-50,650);
INSERT INTO "ledger" VALUES('pot:a816488276e71286',2,1800014458.0,'stake','a816488276e71286',50,100);
INSERT INTO "ledger" VALUES('bank',7,1800014464.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('west:0',1,1800014464.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',8,1800014464.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('east:1',1,1800014464.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:7e9fccd8bd943250',3,1800014470.0,'won','7e9fccd8bd943250',-99,1);
INSERT INTO "ledger" VALUES('east:4',3,1800014470.0,'won','7e9fccd8bd943250',99,1049);
INSERT INTO "ledger" VALUES('pot:7e9fccd8bd943250',4,1800014470.0,'commission','7e9fccd8bd943250',-1,0);
INSERT INTO "ledger" VALUES('house',1,1800014470.0,'commission','7e9fccd8bd943250',1,1);
INSERT INTO "ledger" VALUES('pot:a816488276e71286',3,1800014476.0,'won','a816488276e71286',-99,1);
INSERT INTO "ledger" VALUES('east:2',4,1800014476.0,'won','a816488276e71286',99,749);
INSERT INTO "ledger" VALUES('pot:a816488276e71286',4,1800014476.0,'commission','a816488276e71286',-1,0);
INSERT INTO "ledger" VALUES('house',2,1800014476.0,'commission','a816488276e71286',1,2);
INSERT INTO "ledger" VALUES('bank',9,1800014478.0,'welcome',NULL,-1000,-9000);
INSERT INTO "ledger" VALUES('west:1',1,1800014478.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:1',2,1800014480.0,'stake','0dcb6292866b9466',-50,950);
INSERT INTO "ledger" VALUES('pot:0dcb6292866b9466',1,1800014480.0,'stake','0dcb6292866b9466',50,50);
INSERT INTO "ledger" VALUES('west:0',2,1800014480.0,'stake','0dcb6292866b9466',-50,950);
INSERT INTO "ledger" VALUES('pot:0dcb6292866b9466',2,1800014480.0,'stake','0dcb6292866b9466',50,100);
INSERT INTO "ledger" VALUES('east:4',4,1800014490.0,'stake','a53a145be6a01903',-50,999);
INSERT INTO "ledger" VALUES('pot:a53a145be6a01903',1,1800014490.0,'stake','a53a145be6a01903',50,50);
INSERT INTO "ledger" VALUES('west:2',3,1800014490.0,'stake','a53a145be6a01903',-50,900);
INSERT INTO "ledger" VALUES('pot:a53a145be6a01903',2,1800014490.0,'stake','a53a145be6a01903',50,100);
INSERT INTO "ledger" VALUES('pot:97866f7d48551364',3,1800014546.0,'won','97866f7d48551364',-591,9);
INSERT INTO "ledger" VALUES('east:2',5,1800014546.0,'won','97866f7d48551364',591,1340);
INSERT INTO "ledger" VALUES('pot:97866f7d48551364',4,1800014546.0,'commission','97866f7d48551364',-9,0);
INSERT INTO "ledger" VALUES('house',3,1800014546.0,'commission','97866f7d48551364',9,11);
INSERT INTO "ledger" VALUES('pot:0dcb6292866b9466',3,1800014556.0,'won','0dcb6292866b9466',-99,1);
INSERT INTO "ledger" VALUES('east:1',3,1800014556.0,'won','0dcb6292866b9466',99,1049);
INSERT INTO "ledger" VALUES('pot:0dcb6292866b9466',4,1800014556.0,'commission','0dcb6292866b9466',-1,0);
INSERT INTO "ledger" VALUES('house',4,1800014556.0,'commission','0dcb6292866b9466',1,12);
INSERT INTO "ledger" VALUES('bank',10,1800014618.0,'welcome',NULL,-1000,-10000);
INSERT INTO "ledger" VALUES('west:4',1,1800014618.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:1',2,1800014622.0,'stake','c436a024ee3f1168',-50,950);
INSERT INTO "ledger" VALUES('pot:c436a024ee3f1168',1,1800014622.0,'stake','c436a024ee3f1168',50,50);
INSERT INTO "ledger" VALUES('west:4',2,1800014622.0,'stake','c436a024ee3f1168',-50,950);
INSERT INTO "ledger" VALUES('pot:c436a024ee3f1168',2,1800014622.0,'stake','c436a024ee3f1168',50,100);
INSERT INTO "ledger" VALUES('pot:c436a024ee3f1168',3,1800014632.0,'won','c436a024ee3f1168',-99,1);
INSERT INTO "ledger" VALUES('west:1',3,1800014632.0,'won','c436a024ee3f1168',99,1049);
INSERT INTO "ledger" VALUES('pot:c436a024ee3f1168',4,1800014632.0,'commission','c436a024ee3f1168',-1,0);
INSERT INTO "ledger" VALUES('house',5,1800014632.0,'commission','c436a024ee3f1168',1,13);
INSERT INTO "ledger" VALUES('pot:a53a145be6a01903',3,1800014674.0,'won','a53a145be6a01903',-99,1);
INSERT INTO "ledger" VALUES('west:2',4,1800014674.0,'won','a53a145be6a01903',99,999);
INSERT INTO "ledger" VALUES('pot:a53a145be6a01903',4,1800014674.0,'commission','a53a145be6a01903',-1,0);
INSERT INTO "ledger" VALUES('house',6,1800014674.0,'commission','a53a145be6a01903',1,14);
INSERT INTO "ledger" VALUES('east:0',3,1800014792.0,'stake','4f3bce219dc5820a',-50,900);
INSERT INTO "ledger" VALUES('pot:4f3bce219dc5820a',1,1800014792.0,'stake','4f3bce219dc5820a',50,50);
INSERT INTO "ledger" VALUES('east:2',6,1800014792.0,'stake','4f3bce219dc5820a',-50,1290);
INSERT INTO "ledger" VALUES('pot:4f3bce219dc5820a',2,1800014792.0,'stake','4f3bce219dc5820a',50,100);
INSERT INTO "ledger" VALUES('east:1',4,1800014792.0,'stake','ce6c854d270a8769',-50,999);
INSERT INTO "ledger" VALUES('pot:ce6c854d270a8769',1,1800014792.0,'stake','ce6c854d270a8769',50,50);
INSERT INTO "ledger" VALUES('west:0',3,1800014792.0,'stake','ce6c854d270a8769',-50,900);
INSERT INTO "ledger" VALUES('pot:ce6c854d270a8769',2,1800014792.0,'stake','ce6c854d270a8769',50,100);
INSERT INTO "ledger" VALUES('pot:4f3bce219dc5820a',3,1800014844.0,'won','4f3bce219dc5820a',-99,1);
INSERT INTO "ledger" VALUES('east:2',7,1800014844.0,'won','4f3bce219dc5820a',99,1389);
INSERT INTO "ledger" VALUES('pot:4f3bce219dc5820a',4,1800014844.0,'commission','4f3bce219dc5820a',-1,0);
INSERT INTO "ledger" VALUES('house',7,1800014844.0,'commission','4f3bce219dc5820a',1,15);
INSERT INTO "ledger" VALUES('pot:ce6c854d270a8769',3,1800014854.0,'won','ce6c854d270a8769',-99,1);
INSERT INTO "ledger" VALUES('west:0',4,1800014854.0,'won','ce6c854d270a8769',99,999);
INSERT INTO "ledger" VALUES('pot:ce6c854d270a8769',4,1800014854.0,'commission','ce6c854d270a8769',-1,0);
INSERT INTO "ledger" VALUES('house',8,1800014854.0,'commission','ce6c854d270a8769',1,16);
INSERT INTO "ledger" VALUES('east:0',4,1800014864.0,'stake','897059c784afe587',-50,850);
INSERT INTO "ledger" VALUES('pot:897059c784afe587',1,1800014864.0,'stake','897059c784afe587',50,50);
INSERT INTO "ledger" VALUES('east:2',8,1800014864.0,'stake','897059c784afe587',-50,1339);
INSERT INTO "ledger" VALUES('pot:897059c784afe587',2,1800014864.0,'stake','897059c784afe587',50,100);
INSERT INTO "ledger" VALUES('west:1',4,1800014990.0,'stake','dd61959177ddb7b2',-50,999);
INSERT INTO "ledger" VALUES('pot:dd61959177ddb7b2',1,1800014990.0,'stake','dd61959177ddb7b2',50,50);
INSERT INTO "ledger" VALUES('west:4',3,1800014990.0,'stake','dd61959177ddb7b2',-50,900);
INSERT INTO "ledger" VALUES('pot:dd61959177ddb7b2',2,1800014990.0,'stake','dd61959177ddb7b2',50,100);
INSERT INTO "ledger" VALUES('pot:897059c784afe587',3,1800015030.0,'won','897059c784afe587',-99,1);
INSERT INTO "ledger" VALUES('east:0',5,1800015030.0,'won','897059c784afe587',99,949);
INSERT INTO "ledger" VALUES('pot:897059c784afe587',4,1800015030.0,'commission','897059c784afe587',-1,0);
INSERT INTO "ledger" VALUES('house',9,1800015030.0,'commission','897059c784afe587',1,17);
INSERT INTO "ledger" VALUES('east:1',5,1800015100.0,'stake','65f02f707e989423',-50,949);
INSERT INTO "ledger" VALUES('pot:65f02f707e989423',1,1800015100.0,'stake','65f02f707e989423',50,50);
INSERT INTO "ledger" VALUES('west:0',5,1800015100.0,'stake','65f02f707e989423',-50,949);
INSERT INTO "ledger" VALUES('pot:65f02f707e989423',2,1800015100.0,'stake','65f02f707e989423',50,100);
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
INSERT INTO "moves" VALUES('142f4e73311ea84b',1,'2x6');
INSERT INTO "moves" VALUES('142f4e73311ea84b',2,'liar');
INSERT INTO "moves" VALUES('7e9fccd8bd943250',1,'2x3');
INSERT INTO "moves" VALUES('7e9fccd8bd943250',2,'4x4');
INSERT INTO "moves" VALUES('97866f7d48551364',1,'3x2');
INSERT INTO "moves" VALUES('7e9fccd8bd943250',3,'5x4');
INSERT INTO "moves" VALUES('7e9fccd8bd943250',4,'9x3');
INSERT INTO "moves" VALUES('97866f7d48551364',2,'liar');
INSERT INTO "moves" VALUES('a816488276e71286',1,'6x6');
INSERT INTO "moves" VALUES('7e9fccd8bd943250',5,'liar');
INSERT INTO "moves" VALUES('97866f7d48551364',3,'1x4');
INSERT INTO "moves" VALUES('142f4e73311ea84b',3,'4x4');
INSERT INTO "moves" VALUES('142f4e73311ea84b',4,'liar');
INSERT INTO "moves" VALUES('a816488276e71286',2,'liar');
INSERT INTO "moves" VALUES('97866f7d48551364',4,'liar');
INSERT INTO "moves" VALUES('142f4e73311ea84b',5,'2x6');
INSERT INTO "moves" VALUES('142f4e73311ea84b',6,'liar');
INSERT INTO "moves" VALUES('97866f7d48551364',5,'2x5');
INSERT INTO "moves" VALUES('142f4e73311ea84b',7,'2x1');
INSERT INTO "moves" VALUES('142f4e73311ea84b',8,'2x5');
INSERT INTO "moves" VALUES('142f4e73311ea84b',9,'liar');
INSERT INTO "moves" VALUES('0dcb6292866b9466',1,'3x5');
INSERT INTO "moves" VALUES('97866f7d48551364',6,'timeout');
INSERT INTO "moves" VALUES('a53a145be6a01903',1,'6x1');
INSERT INTO "moves" VALUES('0dcb6292866b9466',2,'liar');
INSERT INTO "moves" VALUES('a53a145be6a01903',2,'10x1');
INSERT INTO "moves" VALUES('247327fef16280b8',1,'sum 12');
INSERT INTO "moves" VALUES('247327fef16280b8',2,'liar');
INSERT INTO "moves" VALUES('c436a024ee3f1168',1,'3x1');
INSERT INTO "moves" VALUES('c436a024ee3f1168',2,'liar');
INSERT INTO "moves" VALUES('a53a145be6a01903',3,'timeout');
INSERT INTO "moves" VALUES('4f3bce219dc5820a',1,'6x3');
INSERT INTO "moves" VALUES('4f3bce219dc5820a',2,'6x1');
INSERT INTO "moves" VALUES('4f3bce219dc5820a',3,'liar');
INSERT INTO "moves" VALUES('ce6c854d270a8769',1,'5x1');
INSERT INTO "moves" VALUES('ce6c854d270a8769',2,'liar');
INSERT INTO "moves" VALUES('897059c784afe587',1,'3x3');
INSERT INTO "moves" VALUES('897059c784afe587',2,'7x6');
INSERT INTO "moves" VALUES('897059c784afe587',3,'10x4');
INSERT INTO "moves" VALUES('897059c784afe587',4,'liar');
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('trace key','749d297a50d5c1cf6a7546c840d2b50f1d4b125a9b8e8638a775843290e0491f');
INSERT INTO "notes" VALUES('house ban key','1277da2b1b074d3dc802abca340f1546d9e3f8eb8d01bfe3725c59ceaa69e420');
INSERT INTO "notes" VALUES('last recovery','1800014582.0');
CREATE TABLE orders (id TEXT PRIMARY KEY, words TEXT, answer TEXT);
CREATE TABLE people (
        id TEXT PRIMARY KEY,
        dms INTEGER NOT NULL DEFAULT 1,
        dm TEXT,
        dm_refused_at DOUBLE PRECISION,
        language TEXT,
        forgetting INTEGER NOT NULL DEFAULT 0
    , name_expired DOUBLE PRECISION);
INSERT INTO "people" VALUES('west:2',1,'west:2/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:3',1,'east:3/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:1',1,'east:1/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:4',1,'west:4/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:2',1,'east:2/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:4',1,'east:4/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:0',1,'east:0/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:0',1,'west:0/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:1',1,'west:1/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:3',1,'west:3/dm',NULL,NULL,0,NULL);
CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        live INTEGER NOT NULL,
        active INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, address)
    );
INSERT INTO "places" VALUES('142f4e73311ea84b','east:1/dm',1,1,NULL);
INSERT INTO "places" VALUES('3f14722bce1f77dd','east:3/dm',0,0,1800014400.0);
INSERT INTO "places" VALUES('4d19c66805ecf37b','west:4/dm',1,1,NULL);
INSERT INTO "places" VALUES('53fee683f7ec176a','east:2/dm',1,1,NULL);
INSERT INTO "places" VALUES('57b09e87a44a09a9','west:1/dm',1,1,NULL);
INSERT INTO "places" VALUES('c612f0a4b9df815f','west:0/dm',1,1,NULL);
INSERT INTO "places" VALUES('7e9fccd8bd943250','west:2/dm',0,0,1800014470.0);
INSERT INTO "places" VALUES('7e9fccd8bd943250','east:4/dm',0,0,1800014470.0);
INSERT INTO "places" VALUES('d36275866cb1e671','west:chat0',0,0,1800014495.0);
INSERT INTO "places" VALUES('97866f7d48551364','east:chat0',0,0,1800014546.0);
INSERT INTO "places" VALUES('aa2db4d4f150224c','west:chat1',1,1,NULL);
INSERT INTO "places" VALUES('aa2db4d4f150224c','east:chat0',1,1,NULL);
INSERT INTO "places" VALUES('aa2db4d4f150224c','west:chat0',1,1,NULL);
INSERT INTO "places" VALUES('aa2db4d4f150224c','east:chat1',1,1,NULL);
INSERT INTO "places" VALUES('0dcb6292866b9466','east:1/dm',0,0,1800014556.0);
INSERT INTO "places" VALUES('0dcb6292866b9466','west:0/dm',0,0,1800014556.0);
INSERT INTO "places" VALUES('d073f589ce6ec861','east:3/dm',0,0,1800014578.0);
INSERT INTO "places" VALUES('247327fef16280b8','west:2/dm',0,0,1800014578.0);
INSERT INTO "places" VALUES('7162c3237ebe6623','west:3/dm',0,0,1800014642.0);
INSERT INTO "places" VALUES('871e58a1153a463a','east:3/dm',0,0,1800014666.0);
INSERT INTO "places" VALUES('a816488276e71286','east:2/dm',0,0,1800014476.0);
INSERT INTO "places" VALUES('a816488276e71286','east:0/dm',0,0,1800014476.0);
INSERT INTO "places" VALUES('65856925ec6744b5','west:chat0',0,1,NULL);
INSERT INTO "places" VALUES('d891fb9878d65e0f','west:3/dm',2,1,NULL);
INSERT INTO "places" VALUES('745d4adb5d665f1c','west:3/dm',0,0,1800014846.0);
INSERT INTO "places" VALUES('4f3bce219dc5820a','east:2/dm',0,0,1800014844.0);
INSERT INTO "places" VALUES('4f3bce219dc5820a','east:0/dm',0,0,1800014844.0);
INSERT INTO "places" VALUES('a53a145be6a01903','west:2/dm',0,0,1800014674.0);
INSERT INTO "places" VALUES('a53a145be6a01903','east:4/dm',0,0,1800014674.0);
INSERT INTO "places" VALUES('ce6c854d270a8769','west:0/dm',0,1,1800014854.0);
INSERT INTO "places" VALUES('ce6c854d270a8769','east:1/dm',0,0,1800014854.0);
INSERT INTO "places" VALUES('3ed22346c91d97d4','east:3/dm',0,0,1800014846.0);
INSERT INTO "places" VALUES('c436a024ee3f1168','west:1/dm',0,1,1800014632.0);
INSERT INTO "places" VALUES('c436a024ee3f1168','west:4/dm',0,1,1800014632.0);
INSERT INTO "places" VALUES('dd61959177ddb7b2','west:4/dm',2,1,NULL);
INSERT INTO "places" VALUES('dd61959177ddb7b2','west:1/dm',2,1,NULL);
INSERT INTO "places" VALUES('897059c784afe587','east:2/dm',0,0,1800015030.0);
INSERT INTO "places" VALUES('897059c784afe587','east:0/dm',0,0,1800015030.0);
INSERT INTO "places" VALUES('8f9f8634c6399293','east:4/dm',0,0,1800015048.0);
INSERT INTO "places" VALUES('92917f1286b74541','east:3/dm',0,0,1800015044.0);
INSERT INTO "places" VALUES('65f02f707e989423','east:1/dm',2,1,NULL);
INSERT INTO "places" VALUES('65f02f707e989423','west:0/dm',2,1,NULL);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('east:4','duel',2,1);
INSERT INTO "played" VALUES('west:2','duel',2,1);
INSERT INTO "played" VALUES('east:2','duel',3,2);
INSERT INTO "played" VALUES('east:0','duel',3,1);
INSERT INTO "played" VALUES('east:2','perudo',1,1);
INSERT INTO "played" VALUES('east:3','perudo',1,0);
INSERT INTO "played" VALUES('east:1','duel',2,1);
INSERT INTO "played" VALUES('west:0','duel',2,1);
INSERT INTO "played" VALUES('west:2','computer',1,0);
INSERT INTO "played" VALUES('west:1','duel',1,1);
INSERT INTO "played" VALUES('west:4','duel',1,0);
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
INSERT INTO "players" VALUES('east:4',2.76353894931404973087e+01,8.06590141354368,1105,0,1,3,3,1,1,1);
INSERT INTO "players" VALUES('west:2',2.23646105068595026912e+01,8.06590141354368,895,1,1,3,3,0,0,1);
INSERT INTO "players" VALUES('east:2',2.82889828685482385139e+01,7.42887739634479160599e+00,1132,0,3,5,4,2,2,4);
INSERT INTO "players" VALUES('east:0',2.40400265537984729751e+01,7.62043840153543694526e+00,962,1,1,3,3,1,1,3);
INSERT INTO "players" VALUES('east:3',2.26001349420783377293e+01,8.05812813545915,904,0,0,1,1,2,1,1);
INSERT INTO "players" VALUES('east:1',2.45886908073676266903e+01,7.82288719288111,984,0,1,1,1,1,1,2);
INSERT INTO "players" VALUES('west:0',2.54113091926323733096e+01,7.82288719288111,1016,1,1,1,1,1,1,2);
INSERT INTO "players" VALUES('west:1',2.76353894931404973087e+01,8.06590141354368,1105,1,1,0,0,1,1,1);
INSERT INTO "players" VALUES('west:4',2.23646105068595026912e+01,8.06590141354368,895,0,0,1,1,0,0,1);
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
INSERT INTO "rated" VALUES('6b0d3ba68c5ae494ef0fb158a6162104',1800014442.0,1);
INSERT INTO "rated" VALUES('c84acbaae1920050748525f8f6e64d73',1800014450.0,2);
INSERT INTO "rated" VALUES('a74def712fc0f82331f0c13d9a2ed0f7',1800014458.0,3);
INSERT INTO "rated" VALUES('413e77e2d537d029fe3dff054e2b8956',1800014480.0,3);
INSERT INTO "rated" VALUES('a553a6425c53d5fb4169fb8bf01a43e9',1800014622.0,2);
INSERT INTO "rated" VALUES('bc243da0746672e52e59c6925633f2e5',1800014848.0,1);
CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "requests" VALUES('6602268483bd7c7f95dcd1d1a3467612',1800014400.0);
INSERT INTO "requests" VALUES('ff14e14c208d414590558c2e333a73da',1800014400.0);
INSERT INTO "requests" VALUES('ad1b9de910513527b407147d7a055690',1800014400.0);
INSERT INTO "requests" VALUES('e721e9f57f5a4857aa22220e72a820e9',1800014400.0);
INSERT INTO "requests" VALUES('b61bae2c1c5d192e6b0d6bb456688fac',1800014440.0);
INSERT INTO "requests" VALUES('829099d79bf57d54ad72bf0c9f5f3e1b',1800014442.0);
INSERT INTO "requests" VALUES('a7342aa2a39ef8ff7acb0ca11e8c3bf6',1800014442.0);
INSERT INTO "requests" VALUES('2bac0944fd75814ac95de0d473d08395',1800014442.0);
INSERT INTO "requests" VALUES('3b98e02b4f948efee1424ab325a59b1e',1800014444.0);
INSERT INTO "requests" VALUES('9b884709b7962ebc67c8552c36c8d17b',1800014446.0);
INSERT INTO "requests" VALUES('a0ea860b08d1fd3416151c8332d5e908',1800014446.0);
INSERT INTO "requests" VALUES('fe36ea2a6d33301da9036deee167ffad',1800014446.0);
INSERT INTO "requests" VALUES('02230b27569bd1af960eabfb3470a307',1800014446.0);
INSERT INTO "requests" VALUES('8b2eefd818181516972895dcd5559743',1800014452.0);
INSERT INTO "requests" VALUES('5b2f3c7f5010f977bc2a9963972712ac',1800014454.0);
INSERT INTO "requests" VALUES('a8a40ed19674480a46f4c3d67d895cf2',1800014454.0);
INSERT INTO "requests" VALUES('9f904455cef072f4ed5b68f2c12d8980',1800014454.0);
INSERT INTO "requests" VALUES('8fe16626b951c36a23f2271b5d6ab026',1800014458.0);
INSERT INTO "requests" VALUES('9e747772064776814e67b1481ed83c41',1800014460.0);
INSERT INTO "requests" VALUES('a9113e94a066c6ae79bb7e644879c206',1800014462.0);
INSERT INTO "requests" VALUES('1c903d026bc78e7289b72426cbc04cd3',1800014462.0);
INSERT INTO "requests" VALUES('9bde6054dd734dd022ce07d03e280b95',1800014464.0);
INSERT INTO "requests" VALUES('d4f77f619bf82e357bf049bfb041db75',1800014476.0);
INSERT INTO "requests" VALUES('5fee3412a96eea1d0067935ab6fe94eb',1800014478.0);
INSERT INTO "requests" VALUES('3a4c4790a9e62dc72b7febcef5d8d7dd',1800014478.0);
INSERT INTO "requests" VALUES('936ea6a9b9011a2b8ad3330e7e11cedb',1800014478.0);
INSERT INTO "requests" VALUES('2350ca6e4a6a180e258a41f6ed1f0209',1800014480.0);
INSERT INTO "requests" VALUES('40e581522e7c3886d51a7d42454fe4b7',1800014558.0);
INSERT INTO "requests" VALUES('7b3e404b57d10618646838eeaa0c631a',1800014558.0);
INSERT INTO "requests" VALUES('fe0e34eba790fa2bf275d49d353e8f91',1800014564.0);
INSERT INTO "requests" VALUES('218e1b56e5fa4ee965a5e8725dd30768',1800014564.0);
INSERT INTO "requests" VALUES('ac6e81f8566e6e3b255aa08ae106fa2e',1800014570.0);
INSERT INTO "requests" VALUES('68999a8cff4128328c0d19b9e63edfc5',1800014570.0);
INSERT INTO "requests" VALUES('d46599b75f51a249309e5cf579a71ccf',1800014576.0);
INSERT INTO "requests" VALUES('803dc703495e4761bc795aaef455fd96',1800014576.0);
INSERT INTO "requests" VALUES('9a8161e6acfa0a09b39448e7172db6cf',1800014576.0);
INSERT INTO "requests" VALUES('2d0fd12dda13adeffad506299f180dfa',1800014578.0);
INSERT INTO "requests" VALUES('0637b3a0cbccf1b81c6d3de3918698e1',1800014618.0);
INSERT INTO "requests" VALUES('654673a9903368f1d5912ecd19a80b04',1800014622.0);
INSERT INTO "requests" VALUES('cbab0f7832b41197a9413795eccbdc90',1800014702.0);
INSERT INTO "requests" VALUES('d1ccdc62ac925ae24c2fb6a467021132',1800014742.0);
INSERT INTO "requests" VALUES('40238f928daefa09596430ee394b8986',1800014790.0);
INSERT INTO "requests" VALUES('cf6bc8a4da4201cc36d0bb95b5059026',1800014792.0);
INSERT INTO "requests" VALUES('e728855217184d26b75813ed327f16f9',1800014792.0);
INSERT INTO "requests" VALUES('db26e256ab737c00ecd7eb578bf61a47',1800014838.0);
INSERT INTO "requests" VALUES('e0aa881bdcfd40359429598d89e7e886',1800014846.0);
INSERT INTO "requests" VALUES('699db7b6e19c11d38cf8d9a6c61a8f7a',1800014846.0);
INSERT INTO "requests" VALUES('fc3501e93de501a245c2034d521ec505',1800014852.0);
INSERT INTO "requests" VALUES('d4d27045b4ffecff19ce784efec98a8e',1800015030.0);
CREATE TABLE restarts (community TEXT NOT NULL, person TEXT NOT NULL);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('east:2','east:3',1,1);
INSERT INTO "rivals" VALUES('east:3','east:2',1,0);
CREATE TABLE season_bans (community TEXT NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (community, hash));
CREATE TABLE seasons (community TEXT PRIMARY KEY, month INTEGER NOT NULL, unannounced INTEGER);
INSERT INTO "seasons" VALUES('east:chat0',202701,NULL);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person TEXT NOT NULL,
        seated INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, person)
    );
INSERT INTO "seats" VALUES('247327fef16280b8','west:2',1,1800014578.0);
INSERT INTO "seats" VALUES('3f14722bce1f77dd','east:3',1,1800014400.0);
INSERT INTO "seats" VALUES('142f4e73311ea84b','east:1',1,NULL);
INSERT INTO "seats" VALUES('97866f7d48551364','east:2',1,1800014546.0);
INSERT INTO "seats" VALUES('97866f7d48551364','east:3',1,1800014546.0);
INSERT INTO "seats" VALUES('4d19c66805ecf37b','west:4',1,NULL);
INSERT INTO "seats" VALUES('aa2db4d4f150224c','east:4',1,NULL);
INSERT INTO "seats" VALUES('53fee683f7ec176a','east:2',1,NULL);
INSERT INTO "seats" VALUES('7e9fccd8bd943250','east:4',1,1800014470.0);
INSERT INTO "seats" VALUES('a816488276e71286','east:0',1,1800014476.0);
INSERT INTO "seats" VALUES('7e9fccd8bd943250','west:2',1,1800014470.0);
INSERT INTO "seats" VALUES('57b09e87a44a09a9','west:1',1,NULL);
INSERT INTO "seats" VALUES('a816488276e71286','east:2',1,1800014476.0);
INSERT INTO "seats" VALUES('c612f0a4b9df815f','west:0',1,NULL);
INSERT INTO "seats" VALUES('d36275866cb1e671','west:3',1,1800014495.0);
INSERT INTO "seats" VALUES('0dcb6292866b9466','east:1',1,1800014556.0);
INSERT INTO "seats" VALUES('c436a024ee3f1168','west:1',1,1800014632.0);
INSERT INTO "seats" VALUES('0dcb6292866b9466','west:0',1,1800014556.0);
INSERT INTO "seats" VALUES('a53a145be6a01903','east:4',1,1800014674.0);
INSERT INTO "seats" VALUES('a53a145be6a01903','west:2',1,1800014674.0);
INSERT INTO "seats" VALUES('7162c3237ebe6623','west:3',1,1800014642.0);
INSERT INTO "seats" VALUES('d073f589ce6ec861','east:3',1,1800014578.0);
INSERT INTO "seats" VALUES('c436a024ee3f1168','west:4',1,1800014632.0);
INSERT INTO "seats" VALUES('871e58a1153a463a','east:3',1,1800014666.0);
INSERT INTO "seats" VALUES('8f9f8634c6399293','east:4',1,1800015048.0);
INSERT INTO "seats" VALUES('65856925ec6744b5','west:4',0,NULL);
INSERT INTO "seats" VALUES('745d4adb5d665f1c','west:3',1,1800014846.0);
INSERT INTO "seats" VALUES('4f3bce219dc5820a','east:2',1,1800014844.0);
INSERT INTO "seats" VALUES('4f3bce219dc5820a','east:0',1,1800014844.0);
INSERT INTO "seats" VALUES('ce6c854d270a8769','east:1',1,1800014854.0);
INSERT INTO "seats" VALUES('ce6c854d270a8769','west:0',1,1800014854.0);
INSERT INTO "seats" VALUES('3ed22346c91d97d4','east:3',1,1800014846.0);
INSERT INTO "seats" VALUES('aa2db4d4f150224c','east:1',1,NULL);
INSERT INTO "seats" VALUES('d891fb9878d65e0f','west:3',1,NULL);
INSERT INTO "seats" VALUES('897059c784afe587','east:2',1,1800015030.0);
INSERT INTO "seats" VALUES('897059c784afe587','east:0',1,1800015030.0);
INSERT INTO "seats" VALUES('dd61959177ddb7b2','west:4',1,NULL);
INSERT INTO "seats" VALUES('dd61959177ddb7b2','west:1',1,NULL);
INSERT INTO "seats" VALUES('92917f1286b74541','east:3',1,1800015044.0);
INSERT INTO "seats" VALUES('65f02f707e989423','east:1',1,NULL);
INSERT INTO "seats" VALUES('65f02f707e989423','west:0',1,NULL);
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
INSERT INTO "standings" VALUES('east:chat0','east:2','East2','east2',NULL,NULL,1,291,2,'2',1800014546.0,1800014546.0,2.76353894931404973087e+01,8.06590141354368,1,0);
INSERT INTO "standings" VALUES('east:chat0','east:3','East3','east3',NULL,NULL,0,-300,0,'0',1800014546.0,1800014546.0,2.23646105068595026912e+01,8.06590141354368,1,0);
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
INSERT INTO "tables" VALUES('247327fef16280b8',10,'over',1800014400.0,1800014578.0,NULL,NULL,'{"seal":"ed1a1624bf56b5b9598e0c2e3ae02e2229d74a9c60bf71ed0cf4157a1937d5df","kind":"solo","seats":[{"person":"west:2","name":"West2","place":"west:2/dm","told":1,"had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:2/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,5],[2,4]]],"begun_at":1800014558.0,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":12},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[3]],"found":7,"loser":0},"left":[0,1]}},"result":{"reason":"won","secret":"76c39c944c1da9d5bc66d9e65e5e55d2ba7603a79d7f9f8ef0f21b07946e367b","facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[1,1],[0,1]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"sum","total":12},"short":5}}},"night":{"tally":{"west:2":{"name":"West2","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":1,"chips":0}}},"turn_at":1800014578.0,"page_turn":3,"id":"247327fef16280b8","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014578.0,"showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"pictured":true,"page":2,"message":"260","posted_at":1800014579.0,"revision":4,"turn":4,"shown_at":1800014579.0,"sent":4,"wait_until":1800014578.0}],"page":2,"revision":4,"turn":4}','{"secret":"dsOclEwdqdW8ZtnmXl5V0rp2A6edf5+O8PIbB5RuNns=","cups":[[],[]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014579.0,'table');
INSERT INTO "tables" VALUES('3f14722bce1f77dd',3,'closed',1800014400.0,1800014400.0,NULL,NULL,'{"seal":"a81e8f3ec48bd6b12f507fb52f3a0dbefcd40ba7eb717965116b3caeee0fbd75","kind":"solo","seats":[{"person":"east:3","name":"East3","place":"east:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"east:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"d073f589ce6ec861"},"turn_at":1800014400.0,"id":"3f14722bce1f77dd","setup":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014400.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014430.0,"refused_at":1800014400.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"dF41n9B3abRqLNasQ+vM25ASaQnBq1bmePoL7zczSEE=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014578.0,'table');
INSERT INTO "tables" VALUES('142f4e73311ea84b',23,'playing',1800014400.0,NULL,1802606486.0,NULL,'{"seal":"92a9e2d986d0115e06d95d42b6de331cb96db5b7e02fd0e3b58d8ec3fdbbb8a5","kind":"solo","seats":[{"person":"east:1","name":"East1","place":"east:1/dm","newcomer":true,"told":4,"had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:1/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,5],"opener":0,"turn":0,"round":5,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,3],[1,3]],[[1,4],[2,5]]],"begun_at":1800014454.0,"throw":5,"last":{"view":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[2,5],"opener":0,"turn":0,"round":4,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":2,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,6],[1,1,2,5,5]],"found":2,"loser":0},"left":[1,5]},"notes":[[3.0,3.0,3.0,-1.0,0.0,-1.0,0.0,2.6,0.4,5.0,2.0,0.0,2.0,0.0,0.0,0.0,0.0,0.0,2.0,0.0,0.0,0.0,0.0],[2.0,2.0,1.0,2.8,0.0,1.4,2.0,0.0,2.0,1.0,0.0,2.0,0.0,0.0,0.0,0.0,0.0,2.0,0.0,0.0,0.0,0.0,0.0]]},"result":{},"night":{},"turn_at":1800014486.0,"page_turn":10,"id":"142f4e73311ea84b","setup":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014486.0,"showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"page":4,"message":"165","posted_at":1800014482.0,"revision":9,"turn":9,"shown_at":1800014484.0,"sent":9,"wait_until":1800014482.0,"reveal":"waiting"}],"page":5,"revision":10,"turn":10}','{"secret":"T5gWh304+PDoO2Gz+RrNX516ra2GRL3FgZ9RXgfx38E=","cups":[[2],[1,2,3,3,5]],"drawn":48,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014486.0,'table');
INSERT INTO "tables" VALUES('97866f7d48551364',27,'over',1800014400.0,1800014546.0,NULL,NULL,'{"seal":"1544a3842a9548bdf4a710414c53d2202d26f3e7830f0a6a461b937e183079f4","seats":[{"person":"east:2","name":"East2","place":"east:chat0","newcomer":true,"missed":1,"missed_since":1800014482.0,"told":4,"whispered":3,"dawdled":true,"had_a_way":true},{"person":"east:3","name":"East3","place":"east:chat0","newcomer":true,"told":3,"whispered":3,"unreached":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,0],"opener":1,"turn":null,"round":4,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[0,1],"penalties":[],"level":[]},"opening":[[[3,6],[2,3]]],"begun_at":1800014442.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":3,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0,1],"penalties":[],"level":[]},"reveal":{"cups":[[3],[1]],"found":0,"loser":1},"left":[1,0]}},"result":{"reason":"won","secret":"c06c326129fa637c7499f51360dec835e612f1a48b77c9952ae90bbe43fc90f4","balances":[1340,700],"facts":{"habits":[{"bids":2,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":2,"right_calls":1}],"history":[[2,2],[1,2],[1,1],[1,0]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":3,"face":2,"sole":false},"short":2}}},"night":{"tally":{"east:2":{"name":"East2","wins":1,"chips":291},"east:3":{"name":"East3","wins":0,"chips":-300}}},"turn_at":1800014546.0,"page_turn":7,"id":"97866f7d48551364","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014546.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":4,"message":"196","posted_at":1800014550.0,"revision":9,"turn":8,"shown_at":1800014550.0,"reposts":1,"reposted":1,"sent":7,"wait_until":1800014550.0}],"page":4,"revision":9,"turn":8,"parts":{"scores":{"ratings":{"0":[1000,1105],"1":[1000,895]},"provisional":[0,1],"earned":{"0":["comeback"]}}}}','{"secret":"wGwyYSn6Y3x0mfUTYN7INeYS8aSLd8mVKukLvkP8kPQ=","cups":[[],[]],"drawn":13,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014550.0,'table');
INSERT INTO "tables" VALUES('4d19c66805ecf37b',4,'lobby',1800014442.0,NULL,1802606478.0,NULL,'{"seal":"2a227c9ac7f5b7a4e7b61f3e9419e9cb4399907fc1da3e78c6463c3991b3696f","kind":"solo","seats":[{"person":"west:4","name":"West4","place":"west:4/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:4/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{},"id":"4d19c66805ecf37b","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014478.0,"showings":[{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"message":"25","posted_at":1800014445.0,"revision":2,"turn":0,"shown_at":1800014445.0,"sent":1}],"revision":2}','{"secret":"4r5B2tGJMmsohSZehqyz8tzP7jB6CzHnbXevnwtBGfM=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014478.0,'table');
INSERT INTO "tables" VALUES('aa2db4d4f150224c',123,'playing',1800014442.0,NULL,1800014892.0,NULL,'{"seal":"5b3720c96ed8be4ce4f86c67f5ec720b091069bb603a61939fda380f339ca1dd","kind":"linked","seats":[{"person":"east:4","name":"East4","place":"east:chat1","had_a_way":true},{"person":"east:1","name":"East1","place":"east:chat0","had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,6],[4,6]]],"begun_at":1800014848.0,"rated":true,"throw":1},"result":{},"night":{},"turn_at":1800014848.0,"page_turn":3,"id":"aa2db4d4f150224c","setup":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014848.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"page":1,"message":"426","posted_at":1800014852.0,"revision":55,"turn":3,"shown_at":1800014852.0,"reposts":12,"reposted":12,"sent":6,"wait_until":1800014852.0},{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"page":1,"posted_at":1800014570.0,"turn":2,"shown_at":1800014846.0,"reposts":11,"reposted":11,"sent":8,"wait_until":1800014892.0},{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","page":1,"message":"427","posted_at":1800014852.0,"revision":55,"turn":3,"shown_at":1800014852.0,"reposts":8,"reposted":8,"sent":3,"wait_until":1800014852.0},{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","page":1,"message":"428","posted_at":1800014852.0,"revision":55,"turn":3,"shown_at":1800014852.0,"reposts":7,"reposted":7,"sent":5,"wait_until":1800014852.0}],"page":1,"revision":55,"turn":3}','{"secret":"JcPUSb4BAknooIcHV4aRdkQGnV9aEAbjegn7W9yYoM4=","cups":[[2,2,3,3,4],[1,3,3,3,6]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800015176.0}',3,1800014888.0,'table');
INSERT INTO "tables" VALUES('53fee683f7ec176a',6,'lobby',1800014442.0,NULL,1802606478.0,NULL,'{"seal":"8cc1abada1df81dace368aa200fb756796b39cd8f5cb2598e4ef967cd75a6e09","kind":"solo","seats":[{"person":"east:2","name":"East2","place":"east:2/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:2/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{},"turn_at":1800014462.0,"id":"53fee683f7ec176a","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014478.0,"showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"message":"17","posted_at":1800014442.0,"revision":10,"turn":2,"shown_at":1800014466.0,"sent":1}],"revision":10,"turn":2}','{"secret":"wStphb5UXarG6TDBGP+57QuXNtwh7GLQfuM6+rMfR5o=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014481.0,'table');
INSERT INTO "tables" VALUES('7e9fccd8bd943250',27,'over',1800014444.0,1800014470.0,NULL,NULL,'{"seal":"db3bcbf9da4d7cefc2c1862ce12b1b9e0d304374fe3776889278134beb392995","kind":"strangers","seats":[{"person":"east:4","name":"🎈🦈","place":"east:4/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"west:2","name":"🌵🦈","place":"west:2/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[5,6],[1,4]]],"begun_at":1800014450.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":4,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":5,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":9,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,4,5,6],[2,4,5,6,6]],"found":0,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"0d777510df17b85a1a06c98be1176af33af41ee580f32d7ca10c931a4bca12b4","balances":[1049,950],"facts":{"habits":[{"bids":2,"false_bids":2,"calls":1,"right_calls":1},{"bids":2,"false_bids":2,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":{"seat":0,"round":1,"bid":{"type":"bid","quantity":5,"face":4,"sole":false},"short":3},"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":9,"face":3,"sole":false},"short":9}}},"night":{"tally":{"east:4":{"name":"🎈🦈","wins":1,"chips":49},"west:2":{"name":"🌵🦈","wins":0,"chips":-50}},"rematch":"a53a145be6a01903"},"turn_at":1800014470.0,"page_turn":6,"id":"7e9fccd8bd943250","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014470.0,"showings":[{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"pictured":true,"page":2,"message":"121","posted_at":1800014474.0,"revision":9,"turn":7,"shown_at":1800014474.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014474.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"pictured":true,"page":2,"message":"119","posted_at":1800014474.0,"revision":9,"turn":7,"shown_at":1800014474.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014474.0}],"page":2,"revision":9,"turn":7,"parts":{"scores":{"ratings":{"0":[1000,1105],"1":[1000,895]},"provisional":[0,1],"earned":{"0":["bluff","first-win"]}}}}','{"secret":"DXd1EN8XuFoaBsmL4Rdq8zr0HuWA8y18oQyTGkvKErQ=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014490.0,'table');
INSERT INTO "tables" VALUES('1064626570cadc48',6,'closed',1800014446.0,1800014450.0,NULL,NULL,'{"seal":"53356a17e1c9b9cbe6c0c268bce33c808d4d964df137f7edcb1516e65f826647","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014450.0,"id":"1064626570cadc48","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014450.0,"revision":2,"turn":1}','{"secret":"xKITLvDCcztyqyPSANsBeBwkBtOgSnzbi8MP68hD/4k=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014450.0,'table');
INSERT INTO "tables" VALUES('a816488276e71286',36,'over',1800014446.0,1800014476.0,NULL,NULL,'{"seal":"501057dcd9d50c514da235d480836ff2b4d4d06a332546bf16c154a022b5e321","kind":"strangers","seats":[{"person":"east:0","name":"🍀🐼","place":"east:0/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"east:2","name":"🌵🐼","place":"east:2/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,6],[1,6]]],"begun_at":1800014458.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,5,6],[2,2,4,4,5]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"cdfa40f52d2fa516abdf480d61e22aa443e19d844e86cc06ea8223e783255fef","balances":[950,749],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":6,"face":6,"sole":false},"short":5}}},"night":{"tally":{"east:0":{"name":"🍀🐼","wins":0,"chips":-50},"east:2":{"name":"🌵🐼","wins":1,"chips":49}},"rematch":"4f3bce219dc5820a"},"turn_at":1800014476.0,"page_turn":3,"id":"a816488276e71286","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014476.0,"showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":2,"message":"185","posted_at":1800014490.0,"revision":10,"turn":4,"shown_at":1800014490.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014480.0},{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"pictured":true,"page":2,"message":"149","posted_at":1800014481.0,"revision":10,"turn":4,"shown_at":1800014481.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014480.0}],"page":2,"revision":10,"turn":4,"parts":{"scores":{"ratings":{"1":[1000,1105],"0":[1000,895]},"provisional":[1,0],"earned":{"1":["first-win"]}}}}','{"secret":"zfpA9S0vpRar30gNYeIqpEPhnYROhswG6oIj54MlX+8=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014792.0,'table');
INSERT INTO "tables" VALUES('57b09e87a44a09a9',5,'lobby',1800014454.0,NULL,1802606454.0,NULL,'{"seal":"8cd2b084e5e6d23147dc5cc98545f6b1afae2ffeea7fa6a73f9561d3c40229c2","kind":"solo","seats":[{"person":"west:1","name":"West1","place":"west:1/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:1/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{},"id":"57b09e87a44a09a9","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014454.0,"showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"message":"82","posted_at":1800014460.0,"revision":0,"turn":0,"shown_at":1800014454.0,"reposts":1,"reposted":1,"asked_at":1800014460.0,"sent":2}]}','{"secret":"RkX0u1kRUl0f+9BwmGh18v1tAQ5PS1qm02YDpKvDS3U=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014460.0,'table');
INSERT INTO "tables" VALUES('fddee80207d052c0',6,'closed',1800014454.0,1800014458.0,NULL,NULL,'{"seal":"4288ca1e8f230019453be11f59871a049f74b3bd310b1f6e26a5a1abd3fd1194","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014458.0,"id":"fddee80207d052c0","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014458.0,"revision":2,"turn":1}','{"secret":"BJv70uwFDz2dcP55bCfvtY6PQ4ILcWyiOJe4iWZU4A8=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014458.0,'table');
INSERT INTO "tables" VALUES('c612f0a4b9df815f',3,'lobby',1800014458.0,NULL,1802606458.0,NULL,'{"seal":"104167a640e132fcafc1c3f7e426418ae08109e29d9917cfd652e967082139ed","kind":"solo","seats":[{"person":"west:0","name":"West0","place":"west:0/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:0/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{},"id":"c612f0a4b9df815f","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014458.0,"showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"message":"73","posted_at":1800014461.0,"revision":0,"turn":0,"shown_at":1800014461.0,"sent":1}]}','{"secret":"P6c+c6q63Rp6V40+MWB+Lani6NXbMT6zco3drso6Ni0=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014461.0,'table');
INSERT INTO "tables" VALUES('d36275866cb1e671',8,'closed',1800014462.0,1800014495.0,NULL,NULL,'{"seal":"f3c034e40f6aed93a79bbe10390b000fcf3db3dd7f66ba2265807f02182b33fd","seats":[{"person":"west:3","name":"West3","place":"west:chat0"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"turn_at":1800014495.0,"id":"d36275866cb1e671","setup":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014495.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"posted_at":1800014462.0,"shown_at":1800014462.0,"sent":1,"litter":["92"],"wait_until":1800014525.0,"refused_at":1800014495.0,"abandoned":true}],"revision":7,"turn":2}','{"secret":"Gq64AyOK0m16nverB8GWcOpcwXMFfRC9D/G72R0rN5s=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"2waxkkd6xk5v","code_until":1800015080.0}',3,1800014495.0,'table');
INSERT INTO "tables" VALUES('0dcb6292866b9466',32,'over',1800014464.0,1800014556.0,NULL,NULL,'{"seal":"d28d3267759eebedab4af76656a3d8615006b46ec6aa2a972e8f8ca923d5cd46","kind":"strangers","seats":[{"person":"east:1","name":"🎩🐙","place":"east:1/dm","newcomer":true,"told":1,"dawdled":true,"had_a_way":true},{"person":"west:0","name":"🎈🦀","place":"west:0/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,2],[2,4]]],"begun_at":1800014480.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,4,4],[2,4,5,6,6]],"found":1,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"61ad4d5dc724dc3cff57aabb172991bb2ec736dbdc5771ed543b52e4ceb8b3e0","balances":[1049,950],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":3,"face":5,"sole":false},"short":2}}},"night":{"tally":{"east:1":{"name":"🎩🐙","wins":1,"chips":49},"west:0":{"name":"🎈🦀","wins":0,"chips":-50}},"rematch":"ce6c854d270a8769"},"turn_at":1800014556.0,"page_turn":3,"id":"0dcb6292866b9466","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014556.0,"showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"220","posted_at":1800014560.0,"revision":7,"turn":4,"shown_at":1800014560.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014560.0},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":2,"message":"218","posted_at":1800014560.0,"revision":7,"turn":4,"shown_at":1800014560.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014560.0}],"page":2,"revision":7,"turn":4,"parts":{"scores":{"ratings":{"0":[1000,1105],"1":[1000,895]},"provisional":[0,1],"earned":{"0":["first-win"]}}}}','{"secret":"Ya1NXcck3Dz/V6q7FymRuy7HNtvcV3HtVDtS5M64s+A=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014792.0,'table');
INSERT INTO "tables" VALUES('6582577809c12672',6,'closed',1800014476.0,1800014480.0,NULL,NULL,'{"seal":"3247b4430aa633275de7b8874e4ae0fb1308707019eadd9efa1954ba87f55ea3","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014480.0,"id":"6582577809c12672","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014480.0,"revision":2,"turn":1}','{"secret":"5o8ye1zgZHJ5tdwWdaHl25xi9DRQzOG1oMtDp1wS40U=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014480.0,'table');
INSERT INTO "tables" VALUES('c436a024ee3f1168',26,'over',1800014478.0,1800014632.0,1800014636.0,NULL,'{"seal":"00b6b58dca6633d09a03eb2735e02510f4bccdabd5873316dbf37a1f0f5cfbb2","kind":"strangers","seats":[{"person":"west:1","name":"🎩🐙","place":"west:1/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"west:4","name":"🌙🐙","place":"west:4/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,3],[3,5]]],"begun_at":1800014622.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4,4,4,6,6],[4,4,5,5,6]],"found":0,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"ee8955a9a6ecadf2193e201f155754cc7bacf763468599ff56df57b8ea6e110c","balances":[1049,950],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":3,"face":1,"sole":false},"short":3}}},"night":{"tally":{"west:1":{"name":"🎩🐙","wins":1,"chips":49},"west:4":{"name":"🌙🐙","wins":0,"chips":-50}},"rematch":"dd61959177ddb7b2"},"turn_at":1800014632.0,"page_turn":3,"id":"c436a024ee3f1168","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014632.0,"showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"pictured":true,"page":2,"message":"309","posted_at":1800014636.0,"revision":6,"turn":4,"shown_at":1800014636.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014636.0},{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"pictured":true,"page":2,"message":"311","posted_at":1800014637.0,"revision":6,"turn":4,"shown_at":1800014637.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014637.0}],"page":2,"revision":7,"turn":4,"parts":{"scores":{"ratings":{"0":[1000,1105],"1":[1000,895]},"provisional":[0,1],"earned":{"0":["first-win"]}}}}','{"secret":"7olVqabsrfIZPiAfFVdUzHus92NGhZn/Vt9XuOpuEQw=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014990.0,'table');
INSERT INTO "tables" VALUES('a53a145be6a01903',27,'over',1800014490.0,1800014674.0,NULL,NULL,'{"seal":"b4ef74633668be61ca00c3b6648ffc1870e2ffebdc7fecf5eed47a43e3467b3b","kind":"strangers","seats":[{"person":"east:4","name":"🎈🦈","place":"east:4/dm","told":1,"had_a_way":true},{"person":"west:2","name":"🌵🦈","place":"west:2/dm","missed":1,"missed_since":1800014577.0,"told":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,6],[3,4]],[[5,6],[5,6]],[[1,1],[4,5]]],"begun_at":1800014490.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":6,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":10,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,3,5,6],[1,2,2,5,5]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"ca785ed5f4d8b7ce74ae2af1cb9f2c6bbf9021daaf1b7082482867de7073f790","balances":[999,999],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":{"seat":1,"round":1,"bid":{"type":"bid","quantity":6,"face":1,"sole":false},"short":5},"call":null}},"night":{"tally":{"east:4":{"name":"🎈🦈","wins":1,"chips":-1},"west:2":{"name":"🌵🦈","wins":1,"chips":-1}},"offer":{"person":"west:2","until":1800015136.0}},"turn_at":1800014674.0,"page_turn":4,"id":"a53a145be6a01903","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014674.0,"showings":[{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"pictured":true,"page":2,"message":"329","posted_at":1800014742.0,"revision":7,"turn":5,"shown_at":1800014742.0,"sent":3,"wait_until":1800014713.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"pictured":true,"page":2,"message":"314","posted_at":1800014678.0,"revision":7,"turn":5,"shown_at":1800014678.0,"reposts":2,"reposted":2,"sent":5,"wait_until":1800014678.0}],"page":2,"revision":7,"turn":5}','{"secret":"ynhe1fTYt850rirxy58sa7+QIdqvG3CCSChn3nBz95A=","cups":[[],[]],"drawn":22,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014860.0,'table');
INSERT INTO "tables" VALUES('7162c3237ebe6623',6,'closed',1800014558.0,1800014642.0,NULL,NULL,'{"seal":"79b56cd020df0753171da50cfc02f6ff41bf4294141e7385cc262b4ad8e26a57","kind":"strangers","seats":[{"person":"west:3","name":"👒🐝","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800014642.0,"id":"7162c3237ebe6623","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014642.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014813.0,"refused_at":1800014559.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"WFz1skW12fm1YiEM8op9MgOuFsBIPqkND0g+1hISOPI=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014686.0,'table');
INSERT INTO "tables" VALUES('d073f589ce6ec861',2,'closed',1800014578.0,1800014578.0,NULL,NULL,'{"seal":"27ce67a25ad0cd36385277afb7c295addf2ba609c52929de91a0ca15d0c0a3d7","kind":"solo","seats":[{"person":"east:3","name":"East3","place":"east:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"east:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"turn_at":1800014578.0,"id":"d073f589ce6ec861","setup":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014578.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014608.0,"refused_at":1800014578.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"wdpOSOgtWomuKBzpP0cIBKkr28g6vlV522Ntzpjdyuc=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014578.0,'table');
INSERT INTO "tables" VALUES('d862b1e16be032a4',6,'closed',1800014618.0,1800014622.0,NULL,NULL,'{"seal":"fb08e4a7f7c085277ec33e31b843b7c09afbac3b7c56bd4664e9578e738dda44","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014622.0,"id":"d862b1e16be032a4","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014622.0,"revision":2,"turn":1}','{"secret":"NzYkBWrmeCpVS31KqXPywBmsSGnFyEzf8iTzBItFCiI=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014622.0,'table');
INSERT INTO "tables" VALUES('871e58a1153a463a',5,'closed',1800014622.0,1800014666.0,NULL,NULL,'{"seal":"3f0d3d70e207ebf82f958545c29499fc7fcefc91b8a900a8f2c0f99b9fedf4f7","kind":"strangers","seats":[{"person":"east:3","name":"🎈🦉","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800014666.0,"id":"871e58a1153a463a","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014666.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014750.0,"refused_at":1800014622.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"RRqS+2o1KPcNLvWaULPTVGVLfuCyrRTCflSqqjgCR0M=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014686.0,'table');
INSERT INTO "tables" VALUES('8f9f8634c6399293',7,'closed',1800014742.0,1800015048.0,NULL,NULL,'{"seal":"5d7ab70e540279db4582defa481ab01da9893024f3489b56f69737624f143798","kind":"strangers","seats":[{"person":"east:4","name":"🔥🐧","place":"east:4/dm","had_a_way":true}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800015048.0,"id":"8f9f8634c6399293","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800015048.0,"showings":[{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"message":"525","posted_at":1800015049.0,"revision":2,"turn":1,"shown_at":1800015049.0,"sent":2}],"revision":2,"turn":1}','{"secret":"ilO1XmajDUJZoU1wko3tgZpBkam0qvq6gzbePD2p9MQ=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800015049.0,'table');
INSERT INTO "tables" VALUES('65856925ec6744b5',2,'tournament',1800014792.0,NULL,1800018392.0,NULL,'{"minutes":1,"host":{"id":"west:4","name":"West4"},"zone":"UTC","members_own":true,"id":"65856925ec6744b5","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800014792.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"417","posted_at":1800014846.0,"revision":0,"turn":0,"shown_at":1800014846.0,"sent":1}]}','{}',3,1800014846.0,'tournament');
INSERT INTO "tables" VALUES('745d4adb5d665f1c',3,'closed',1800014792.0,1800014846.0,NULL,NULL,'{"seal":"a23983431bbea8ca12a3c5ddcaea66f823e3143a2bc75bf98919f369f0395a72","kind":"solo","seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"turn_at":1800014846.0,"id":"745d4adb5d665f1c","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014846.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014876.0,"refused_at":1800014846.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"AvGNOn6xk6GittY1p1vdZBvhmoNWi/HYNvbpA8NjtgM=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014846.0,'table');
INSERT INTO "tables" VALUES('4f3bce219dc5820a',27,'over',1800014792.0,1800014844.0,NULL,NULL,'{"seal":"09e48da292edfd85d1c8b84f44163ad6a4c53c499d35bf7df79126f4b74d5ede","kind":"strangers","seats":[{"person":"east:0","name":"🍀🐼","place":"east:0/dm","told":1,"had_a_way":true},{"person":"east:2","name":"🌵🐼","place":"east:2/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,2],[4,5]]],"begun_at":1800014792.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":6,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":6,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,4,5,5],[2,3,4,5,5]],"found":0,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"8998c633a94bad154c5977502c2548c66165dcbda9405ada0e1f6d4e5ab6038e","balances":[900,1389],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":{"seat":1,"round":1,"bid":{"type":"bid","quantity":6,"face":3,"sole":false},"short":3},"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":6,"face":1,"sole":false},"short":6}}},"night":{"tally":{"east:0":{"name":"🍀🐼","wins":0,"chips":-100},"east:2":{"name":"🌵🐼","wins":2,"chips":98}},"rematch":"897059c784afe587"},"turn_at":1800014844.0,"page_turn":4,"id":"4f3bce219dc5820a","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014844.0,"showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":2,"message":"425","posted_at":1800014851.0,"revision":7,"turn":5,"shown_at":1800014851.0,"sent":3,"wait_until":1800014848.0},{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"pictured":true,"page":2,"message":"421","posted_at":1800014848.0,"revision":7,"turn":5,"shown_at":1800014848.0,"reposts":2,"reposted":2,"sent":5,"wait_until":1800014848.0}],"page":2,"revision":7,"turn":5,"parts":{"scores":{"ratings":{"1":[1195,1264],"0":[895,822]},"provisional":[1,0],"earned":{"1":["bluff"]}}}}','{"secret":"iZjGM6lLrRVMWXdQLCVIxmFl3L2pQFraDh9tTlq2A44=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014864.0,'table');
INSERT INTO "tables" VALUES('ce6c854d270a8769',20,'over',1800014792.0,1800014854.0,1800014858.0,NULL,'{"seal":"66f72e553cef069231275ac8e6ebc3805a509450aa9b78b88f5a043e85bc88fb","kind":"strangers","seats":[{"person":"east:1","name":"🎩🐙","place":"east:1/dm","told":1,"dawdled":true,"had_a_way":true},{"person":"west:0","name":"🎈🦀","place":"west:0/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,4],[2,3]]],"begun_at":1800014792.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,2,3,5],[2,2,3,5,5]],"found":0,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"4c84d9b9528235b30792b976718332c65af538c69a33bd413607834a6279f84e","balances":[999,999],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":5,"face":1,"sole":false},"short":5}}},"night":{"tally":{"east:1":{"name":"🎩🐙","wins":1,"chips":-1},"west:0":{"name":"🎈🦀","wins":1,"chips":-1}},"rematch":"65f02f707e989423"},"turn_at":1800014854.0,"page_turn":3,"id":"ce6c854d270a8769","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014854.0,"showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"461","posted_at":1800014862.0,"revision":5,"turn":4,"shown_at":1800014862.0,"reposts":1,"reposted":1,"sent":4,"wait_until":1800014862.0},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":2,"message":"471","posted_at":1800014865.0,"revision":4,"turn":4,"shown_at":1800014865.0,"sent":3,"wait_until":1800014858.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"1":[895,1016],"0":[1105,984]},"provisional":[1,0],"earned":{"1":["first-win"]}}}}','{"secret":"TITZuVKCNbMHkrl2cYMyxlr1OMaaM71BNgeDSmJ5+E4=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800015100.0,'table');
INSERT INTO "tables" VALUES('3ed22346c91d97d4',4,'closed',1800014838.0,1800014846.0,NULL,NULL,'{"seal":"1344b3691f24755a36caad5fd31c9cea9c51e45bf7c34c133070c06fff59b31b","kind":"strangers","seats":[{"person":"east:3","name":"👒🐌","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800014846.0,"id":"3ed22346c91d97d4","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014846.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014898.0,"refused_at":1800014838.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"Mng+Wk4SaWH00hwlJWNi/VYsZ7EKiEkOOeTckNpxuHI=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014868.0,'table');
INSERT INTO "tables" VALUES('d891fb9878d65e0f',3,'lobby',1800014846.0,NULL,0.0,'opponent','{"seal":"e1709fc215f9b7bc7da861d707d0e50cb9c2d0940cc31272998f03d9fbb91d09","kind":"strangers","seats":[{"person":"west:3","name":"👑🦈","place":"west:3/dm"}],"lobby":{},"play":{},"result":{},"night":{},"id":"d891fb9878d65e0f","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014846.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"refused_at":1800014846.0}],"revision":1}','{"secret":"Z05tj3Qa9bmI1fjqLH447W0rx9St20qBYUilTRW2wYs=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800015100.0,'table');
INSERT INTO "tables" VALUES('897059c784afe587',26,'over',1800014864.0,1800015030.0,NULL,NULL,'{"seal":"33f11a2f28224a0869af3339eebc811b4620a262ca383c26500d1f9a3a1fa074","kind":"strangers","seats":[{"person":"east:0","name":"🍀🐼","place":"east:0/dm","told":1,"dawdled":true,"had_a_way":true},{"person":"east:2","name":"🌵🐼","place":"east:2/dm","told":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,6],[2,6]]],"begun_at":1800014864.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":7,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":10,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,3,5],[1,1,2,2,6]],"found":0,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"b763c07c9d5d4b37c1297a14e4b31df52b46b0748c194b6cebb594f7e21ccb32","balances":[949,1339],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":2,"false_bids":2,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":{"seat":0,"round":1,"bid":{"type":"bid","quantity":7,"face":6,"sole":false},"short":6},"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":4,"sole":false},"short":10}}},"night":{"tally":{"east:0":{"name":"🍀🐼","wins":1,"chips":-51},"east:2":{"name":"🌵🐼","wins":2,"chips":48}}},"turn_at":1800015030.0,"page_turn":5,"id":"897059c784afe587","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800015030.0,"showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":2,"message":"524","posted_at":1800015035.0,"revision":6,"turn":6,"shown_at":1800015035.0,"reposts":2,"reposted":2,"sent":5,"wait_until":1800015034.0},{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"pictured":true,"page":2,"message":"522","posted_at":1800015034.0,"revision":6,"turn":6,"shown_at":1800015034.0,"reposts":2,"reposted":2,"sent":5,"wait_until":1800015034.0}],"page":2,"revision":6,"turn":6,"parts":{"scores":{"ratings":{"0":[822,962],"1":[1264,1132]},"provisional":[0,1],"earned":{"0":["bluff","first-win","giant"]}}}}','{"secret":"t2PAfJ1dSzfBKXoU5LMd9StGsHSMGUts67WU9+IcyzI=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800015035.0,'table');
INSERT INTO "tables" VALUES('dd61959177ddb7b2',2,'playing',1800014990.0,NULL,0.0,NULL,'{"seal":"514456e43b0537b2726864cd207accfad5019175d00d47c469754df8a85bd037","kind":"strangers","seats":[{"person":"west:1","name":"🎩🐙","place":"west:1/dm"},{"person":"west:4","name":"🌙🐙","place":"west:4/dm"}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,5],[1,2]]],"begun_at":1800014990.0,"rated":true,"throw":1},"result":{},"night":{"tally":{"west:1":{"name":"🎩🐙","wins":1,"chips":49},"west:4":{"name":"🌙🐙","wins":0,"chips":-50}}},"turn_at":1800014990.0,"page_turn":1,"id":"dd61959177ddb7b2","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014990.0,"showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"call":["west:1"]},{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"call":["west:4"]}],"page":1,"revision":1,"turn":1}','{"secret":"pvFys80B1z+zd3pDzJyGD1blEJfzOc4+1Pt5cJGee2o=","cups":[[1,1,3,4,6],[3,4,4,5,5]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014992.0,'table');
INSERT INTO "tables" VALUES('92917f1286b74541',4,'closed',1800015030.0,1800015044.0,NULL,NULL,'{"seal":"dad5ee130efffc4847a456faf27cba93293cd668dd36c2be50c6a7b3b7da0b43","kind":"strangers","seats":[{"person":"east:3","name":"🍀🐧","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800015044.0,"id":"92917f1286b74541","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800015044.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800015090.0,"refused_at":1800015030.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"LAbhKH23XfYSmKujj5c840mT9Q7NWXwUOzzwfH9HZwQ=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800015060.0,'table');
INSERT INTO "tables" VALUES('65f02f707e989423',3,'playing',1800015100.0,NULL,0.0,NULL,'{"seal":"45ac02a20e13ee8328b26f91179f7a4f67589327082e3f329d359b95ba936821","kind":"strangers","seats":[{"person":"east:1","name":"🎩🐙","place":"east:1/dm","had_a_way":true},{"person":"west:0","name":"🎈🦀","place":"west:0/dm"}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,6],[3,5]],[[2,5],[2,6]]],"begun_at":1800015100.0,"rated":true,"throw":1},"result":{},"night":{"tally":{"east:1":{"name":"🎩🐙","wins":1,"chips":-1},"west:0":{"name":"🎈🦀","wins":1,"chips":-1}}},"turn_at":1800015100.0,"page_turn":1,"id":"65f02f707e989423","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800015100.0,"showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"page":1,"message":"533","posted_at":1800015104.0,"revision":1,"turn":1,"shown_at":1800015104.0,"sent":1,"wait_until":1800015104.0},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"call":["west:0"]}],"page":1,"revision":1,"turn":1}','{"secret":"LCRLtdr894r7ZTOIwXEDUZVCYUveto3qGY9GuyHeSd0=","cups":[[1,2,2,3,5],[1,1,1,3,4]],"drawn":18,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800015104.0,'table');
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
