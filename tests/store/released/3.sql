BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-10000,10);
INSERT INTO "accounts" VALUES('west:4',450,6);
INSERT INTO "accounts" VALUES('west:2',1098,5);
INSERT INTO "accounts" VALUES('west:1',1047,4);
INSERT INTO "accounts" VALUES('pot:8dfa34db7ae98c1f',0,4);
INSERT INTO "accounts" VALUES('west:3',1049,3);
INSERT INTO "accounts" VALUES('pot:92ec7feb681b92a9',0,4);
INSERT INTO "accounts" VALUES('east:1',585,5);
INSERT INTO "accounts" VALUES('east:4',783,7);
INSERT INTO "accounts" VALUES('east:3',985,2);
INSERT INTO "accounts" VALUES('east:2',585,5);
INSERT INTO "accounts" VALUES('pot:f6bf426f163b4546',0,4);
INSERT INTO "accounts" VALUES('house',9,7);
INSERT INTO "accounts" VALUES('east:0',685,3);
INSERT INTO "accounts" VALUES('west:0',749,4);
INSERT INTO "accounts" VALUES('pot:77c1fa07a8a10c14',1800,6);
INSERT INTO "accounts" VALUES('pot:38000176e1054078',0,4);
INSERT INTO "accounts" VALUES('pot:c030198cee3a9e64',0,4);
INSERT INTO "accounts" VALUES('pot:1b17b2a3d53a6726',0,4);
INSERT INTO "accounts" VALUES('pot:b080e7673048d621',0,4);
INSERT INTO "accounts" VALUES('pot:9282461982c20a8d',75,5);
INSERT INTO "accounts" VALUES('pot:c4e95c9f792fb8f3',100,2);
CREATE TABLE achievements (person TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (person, name));
INSERT INTO "achievements" VALUES('west:2','bluff');
INSERT INTO "achievements" VALUES('west:2','first-win');
INSERT INTO "achievements" VALUES('west:3','first-win');
INSERT INTO "achievements" VALUES('east:4','first-win');
INSERT INTO "achievements" VALUES('east:4','bluff');
INSERT INTO "achievements" VALUES('west:0','first-win');
INSERT INTO "achievements" VALUES('west:1','first-win');
INSERT INTO "achievements" VALUES('east:0','first-win');
CREATE TABLE blocked (hash TEXT PRIMARY KEY, name TEXT, at DOUBLE PRECISION NOT NULL);
CREATE TABLE endings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        page INTEGER NOT NULL,
        ending TEXT NOT NULL,
        PRIMARY KEY (table_id, page)
    );
INSERT INTO "endings" VALUES('8dfa34db7ae98c1f',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":6,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":9,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,3,5],[4,4,5,6,6]],"found":2,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('92ec7feb681b92a9',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":6,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":9,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,2,4,6],[1,1,2,4,5]],"found":6,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('ffabace8b45feb7c',1,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"claim","hand":"pair","faces":[1]},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,3,6,6],[]],"found":19,"loser":1},"left":[1,0]}');
INSERT INTO "endings" VALUES('ff501559624b4c62',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":11},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[4]],"found":6,"loser":0},"left":[0,1]}');
INSERT INTO "endings" VALUES('f6bf426f163b4546',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":6,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,3,5,5],[1,3,3,4,4]],"found":2,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('c9a160cc1a90cd35',1,'{"view":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":3,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,4,5,6],[2,2,3,3,6]],"found":2,"loser":1},"left":[5,4]}');
INSERT INTO "endings" VALUES('c9a160cc1a90cd35',2,'{"view":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,4],"opener":1,"turn":0,"round":2,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,4,6],[1,2,6,6]],"found":3,"loser":0},"left":[4,4]}');
INSERT INTO "endings" VALUES('77c1fa07a8a10c14',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,2,2,2,2],"opener":5,"turn":0,"round":1,"calls":[{"seat":5,"move":{"type":"bid","quantity":5,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2],[2,3],[4,6],[1,3],[1,2],[2,4]],"found":7,"loser":0},"left":[1,2,2,2,2,2]}');
INSERT INTO "endings" VALUES('c9a160cc1a90cd35',3,'{"view":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[4,4],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,4,6],[1,2,3,5]],"found":1,"loser":0},"left":[3,4]}');
INSERT INTO "endings" VALUES('38000176e1054078',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,5,5,5],[1,3,4,6,6]],"found":0,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('77c1fa07a8a10c14',2,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,2,2,2,2,2],"opener":0,"turn":2,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":10,"face":5,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0],"penalties":[],"level":[]},"reveal":{"cups":[[1],[2,3],[4,4],[3,6],[3,4],[5,6]],"found":1,"loser":1},"left":[1,1,2,2,2,2]}');
INSERT INTO "endings" VALUES('c030198cee3a9e64',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,4,5,6,6],[1,1,1,5,6]],"found":0,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('77c1fa07a8a10c14',3,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,1,2,2,2,2],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":2,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0,1],"penalties":[],"level":[]},"reveal":{"cups":[[6],[1],[2,3],[1,2],[2,5],[5,6]],"found":3,"loser":1},"left":[1,0,2,2,2,2]}');
INSERT INTO "endings" VALUES('1b17b2a3d53a6726',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":7,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,4,4,4,5],[1,2,3,4,6]],"found":4,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('77c1fa07a8a10c14',4,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,0,2,2,2,2],"opener":2,"turn":3,"round":4,"calls":[{"seat":2,"move":{"type":"bid","quantity":6,"face":4,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[0,1],"penalties":[],"level":[]},"reveal":{"cups":[[6],[],[3,4],[3,5],[4,5],[6,6]],"found":2,"loser":2},"left":[1,0,1,2,2,2]}');
INSERT INTO "endings" VALUES('b080e7673048d621',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":6,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,3,5],[1,2,2,3,4]],"found":4,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('6c2831a29ac9b3e5',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1,1],"opener":4,"turn":0,"round":1,"calls":[{"seat":4,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[3],[3],[1],[6]],"found":3,"loser":4},"left":[1,1,1,1,0]}');
INSERT INTO "endings" VALUES('6c2831a29ac9b3e5',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1,0],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":true}],"out":[4],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[3],[6],[2],[]],"found":2,"loser":1},"left":[1,0,1,1,0]}');
INSERT INTO "endings" VALUES('6c2831a29ac9b3e5',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,1,1,0],"opener":2,"turn":3,"round":3,"calls":[{"seat":2,"move":{"type":"bid","quantity":3,"face":4,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[4,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[],[2],[5],[]],"found":1,"loser":2},"left":[1,0,0,1,0]}');
INSERT INTO "endings" VALUES('6c2831a29ac9b3e5',4,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,1,0],"opener":3,"turn":0,"round":4,"calls":[{"seat":3,"move":{"type":"sum","total":10},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[4,1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[],[],[1],[]],"found":5,"loser":3},"left":[1,0,0,0,0]}');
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
INSERT INTO "houses" VALUES('east:chat0','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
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
INSERT INTO "ledger" VALUES('bank',1,1800014402.0,'welcome',NULL,-1000,-1000);
INSERT INTO "ledger" VALUES('west:4',1,1800014402.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',2,1800014402.0,'welcome',NULL,-1000,-2000);
INSERT INTO "ledger" VALUES('west:2',1,1800014402.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',3,1800014404.0,'welcome',NULL,-1000,-3000);
INSERT INTO "ledger" VALUES('west:1',1,1800014404.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:4',2,1800014406.0,'stake','8dfa34db7ae98c1f',-50,950);
INSERT INTO "ledger" VALUES('pot:8dfa34db7ae98c1f',1,1800014406.0,'stake','8dfa34db7ae98c1f',50,50);
INSERT INTO "ledger" VALUES('west:2',2,1800014406.0,'stake','8dfa34db7ae98c1f',-50,950);
INSERT INTO "ledger" VALUES('pot:8dfa34db7ae98c1f',2,1800014406.0,'stake','8dfa34db7ae98c1f',50,100);
INSERT INTO "ledger" VALUES('bank',4,1800014444.0,'welcome',NULL,-1000,-4000);
INSERT INTO "ledger" VALUES('west:3',1,1800014444.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:1',2,1800014444.0,'stake','92ec7feb681b92a9',-50,950);
INSERT INTO "ledger" VALUES('pot:92ec7feb681b92a9',1,1800014444.0,'stake','92ec7feb681b92a9',50,50);
INSERT INTO "ledger" VALUES('west:3',2,1800014444.0,'stake','92ec7feb681b92a9',-50,950);
INSERT INTO "ledger" VALUES('pot:92ec7feb681b92a9',2,1800014444.0,'stake','92ec7feb681b92a9',50,100);
INSERT INTO "ledger" VALUES('bank',5,1800014444.0,'welcome',NULL,-1000,-5000);
INSERT INTO "ledger" VALUES('east:1',1,1800014444.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',6,1800014490.0,'welcome',NULL,-1000,-6000);
INSERT INTO "ledger" VALUES('east:4',1,1800014490.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',7,1800014492.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('east:3',1,1800014492.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',8,1800014492.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('east:2',1,1800014492.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:1',2,1800014494.0,'stake','f6bf426f163b4546',-50,950);
INSERT INTO "ledger" VALUES('pot:f6bf426f163b4546',1,1800014494.0,'stake','f6bf426f163b4546',50,50);
INSERT INTO "ledger" VALUES('east:4',2,1800014494.0,'stake','f6bf426f163b4546',-50,950);
INSERT INTO "ledger" VALUES('pot:f6bf426f163b4546',2,1800014494.0,'stake','f6bf426f163b4546',50,100);
INSERT INTO "ledger" VALUES('pot:8dfa34db7ae98c1f',3,1800022096.0,'won','8dfa34db7ae98c1f',-99,1);
INSERT INTO "ledger" VALUES('west:2',3,1800022096.0,'won','8dfa34db7ae98c1f',99,1049);
INSERT INTO "ledger" VALUES('pot:8dfa34db7ae98c1f',4,1800022096.0,'commission','8dfa34db7ae98c1f',-1,0);
INSERT INTO "ledger" VALUES('house',1,1800022096.0,'commission','8dfa34db7ae98c1f',1,1);
INSERT INTO "ledger" VALUES('pot:92ec7feb681b92a9',3,1800022096.0,'won','92ec7feb681b92a9',-99,1);
INSERT INTO "ledger" VALUES('west:3',3,1800022096.0,'won','92ec7feb681b92a9',99,1049);
INSERT INTO "ledger" VALUES('pot:92ec7feb681b92a9',4,1800022096.0,'commission','92ec7feb681b92a9',-1,0);
INSERT INTO "ledger" VALUES('house',2,1800022096.0,'commission','92ec7feb681b92a9',1,2);
INSERT INTO "ledger" VALUES('pot:f6bf426f163b4546',3,1800022102.0,'won','f6bf426f163b4546',-99,1);
INSERT INTO "ledger" VALUES('east:4',3,1800022102.0,'won','f6bf426f163b4546',99,1049);
INSERT INTO "ledger" VALUES('pot:f6bf426f163b4546',4,1800022102.0,'commission','f6bf426f163b4546',-1,0);
INSERT INTO "ledger" VALUES('house',3,1800022102.0,'commission','f6bf426f163b4546',1,3);
INSERT INTO "ledger" VALUES('bank',9,1800022106.0,'welcome',NULL,-1000,-9000);
INSERT INTO "ledger" VALUES('east:0',1,1800022106.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',10,1800022148.0,'welcome',NULL,-1000,-10000);
INSERT INTO "ledger" VALUES('west:0',1,1800022148.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:4',3,1800022150.0,'stake','77c1fa07a8a10c14',-300,650);
INSERT INTO "ledger" VALUES('pot:77c1fa07a8a10c14',1,1800022150.0,'stake','77c1fa07a8a10c14',300,300);
INSERT INTO "ledger" VALUES('east:1',3,1800022150.0,'stake','77c1fa07a8a10c14',-300,650);
INSERT INTO "ledger" VALUES('pot:77c1fa07a8a10c14',2,1800022150.0,'stake','77c1fa07a8a10c14',300,600);
INSERT INTO "ledger" VALUES('east:0',2,1800022150.0,'stake','77c1fa07a8a10c14',-300,700);
INSERT INTO "ledger" VALUES('pot:77c1fa07a8a10c14',3,1800022150.0,'stake','77c1fa07a8a10c14',300,900);
INSERT INTO "ledger" VALUES('east:4',4,1800022150.0,'stake','77c1fa07a8a10c14',-300,749);
INSERT INTO "ledger" VALUES('pot:77c1fa07a8a10c14',4,1800022150.0,'stake','77c1fa07a8a10c14',300,1200);
INSERT INTO "ledger" VALUES('east:2',2,1800022150.0,'stake','77c1fa07a8a10c14',-300,700);
INSERT INTO "ledger" VALUES('pot:77c1fa07a8a10c14',5,1800022150.0,'stake','77c1fa07a8a10c14',300,1500);
INSERT INTO "ledger" VALUES('west:0',2,1800022150.0,'stake','77c1fa07a8a10c14',-300,700);
INSERT INTO "ledger" VALUES('pot:77c1fa07a8a10c14',6,1800022150.0,'stake','77c1fa07a8a10c14',300,1800);
INSERT INTO "ledger" VALUES('east:1',4,1800022222.0,'stake','38000176e1054078',-50,600);
INSERT INTO "ledger" VALUES('pot:38000176e1054078',1,1800022222.0,'stake','38000176e1054078',50,50);
INSERT INTO "ledger" VALUES('east:4',5,1800022222.0,'stake','38000176e1054078',-50,699);
INSERT INTO "ledger" VALUES('pot:38000176e1054078',2,1800022222.0,'stake','38000176e1054078',50,100);
INSERT INTO "ledger" VALUES('pot:38000176e1054078',3,1800022232.0,'won','38000176e1054078',-99,1);
INSERT INTO "ledger" VALUES('east:4',6,1800022232.0,'won','38000176e1054078',99,798);
INSERT INTO "ledger" VALUES('pot:38000176e1054078',4,1800022232.0,'commission','38000176e1054078',-1,0);
INSERT INTO "ledger" VALUES('house',4,1800022232.0,'commission','38000176e1054078',1,4);
INSERT INTO "ledger" VALUES('west:4',4,1800022232.0,'stake','c030198cee3a9e64',-50,600);
INSERT INTO "ledger" VALUES('pot:c030198cee3a9e64',1,1800022232.0,'stake','c030198cee3a9e64',50,50);
INSERT INTO "ledger" VALUES('west:2',4,1800022232.0,'stake','c030198cee3a9e64',-50,999);
INSERT INTO "ledger" VALUES('pot:c030198cee3a9e64',2,1800022232.0,'stake','c030198cee3a9e64',50,100);
INSERT INTO "ledger" VALUES('pot:c030198cee3a9e64',3,1800022274.0,'won','c030198cee3a9e64',-99,1);
INSERT INTO "ledger" VALUES('west:2',5,1800022274.0,'won','c030198cee3a9e64',99,1098);
INSERT INTO "ledger" VALUES('pot:c030198cee3a9e64',4,1800022274.0,'commission','c030198cee3a9e64',-1,0);
INSERT INTO "ledger" VALUES('house',5,1800022274.0,'commission','c030198cee3a9e64',1,5);
INSERT INTO "ledger" VALUES('east:2',3,1800022278.0,'stake','1b17b2a3d53a6726',-50,650);
INSERT INTO "ledger" VALUES('pot:1b17b2a3d53a6726',1,1800022278.0,'stake','1b17b2a3d53a6726',50,50);
INSERT INTO "ledger" VALUES('west:0',3,1800022278.0,'stake','1b17b2a3d53a6726',-50,650);
INSERT INTO "ledger" VALUES('pot:1b17b2a3d53a6726',2,1800022278.0,'stake','1b17b2a3d53a6726',50,100);
INSERT INTO "ledger" VALUES('pot:1b17b2a3d53a6726',3,1800022320.0,'won','1b17b2a3d53a6726',-99,1);
INSERT INTO "ledger" VALUES('west:0',4,1800022320.0,'won','1b17b2a3d53a6726',99,749);
INSERT INTO "ledger" VALUES('pot:1b17b2a3d53a6726',4,1800022320.0,'commission','1b17b2a3d53a6726',-1,0);
INSERT INTO "ledger" VALUES('house',6,1800022320.0,'commission','1b17b2a3d53a6726',1,6);
INSERT INTO "ledger" VALUES('west:1',3,1800022320.0,'stake','b080e7673048d621',-100,850);
INSERT INTO "ledger" VALUES('pot:b080e7673048d621',1,1800022320.0,'stake','b080e7673048d621',100,100);
INSERT INTO "ledger" VALUES('west:4',5,1800022320.0,'stake','b080e7673048d621',-100,500);
INSERT INTO "ledger" VALUES('pot:b080e7673048d621',2,1800022320.0,'stake','b080e7673048d621',100,200);
INSERT INTO "ledger" VALUES('east:0',3,1800022330.0,'stake','9282461982c20a8d',-15,685);
INSERT INTO "ledger" VALUES('pot:9282461982c20a8d',1,1800022330.0,'stake','9282461982c20a8d',15,15);
INSERT INTO "ledger" VALUES('east:4',7,1800022330.0,'stake','9282461982c20a8d',-15,783);
INSERT INTO "ledger" VALUES('pot:9282461982c20a8d',2,1800022330.0,'stake','9282461982c20a8d',15,30);
INSERT INTO "ledger" VALUES('east:3',2,1800022330.0,'stake','9282461982c20a8d',-15,985);
INSERT INTO "ledger" VALUES('pot:9282461982c20a8d',3,1800022330.0,'stake','9282461982c20a8d',15,45);
INSERT INTO "ledger" VALUES('east:1',5,1800022330.0,'stake','9282461982c20a8d',-15,585);
INSERT INTO "ledger" VALUES('pot:9282461982c20a8d',4,1800022330.0,'stake','9282461982c20a8d',15,60);
INSERT INTO "ledger" VALUES('east:2',4,1800022330.0,'stake','9282461982c20a8d',-15,635);
INSERT INTO "ledger" VALUES('pot:9282461982c20a8d',5,1800022330.0,'stake','9282461982c20a8d',15,75);
INSERT INTO "ledger" VALUES('pot:b080e7673048d621',3,1800022330.0,'won','b080e7673048d621',-197,3);
INSERT INTO "ledger" VALUES('west:1',4,1800022330.0,'won','b080e7673048d621',197,1047);
INSERT INTO "ledger" VALUES('pot:b080e7673048d621',4,1800022330.0,'commission','b080e7673048d621',-3,0);
INSERT INTO "ledger" VALUES('house',7,1800022330.0,'commission','b080e7673048d621',3,9);
INSERT INTO "ledger" VALUES('west:4',6,1800022334.0,'stake','c4e95c9f792fb8f3',-50,450);
INSERT INTO "ledger" VALUES('pot:c4e95c9f792fb8f3',1,1800022334.0,'stake','c4e95c9f792fb8f3',50,50);
INSERT INTO "ledger" VALUES('east:2',5,1800022334.0,'stake','c4e95c9f792fb8f3',-50,585);
INSERT INTO "ledger" VALUES('pot:c4e95c9f792fb8f3',2,1800022334.0,'stake','c4e95c9f792fb8f3',50,100);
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
INSERT INTO "moves" VALUES('8dfa34db7ae98c1f',1,'4x1');
INSERT INTO "moves" VALUES('8dfa34db7ae98c1f',2,'6x6');
INSERT INTO "moves" VALUES('92ec7feb681b92a9',1,'6x3');
INSERT INTO "moves" VALUES('92ec7feb681b92a9',2,'9x2');
INSERT INTO "moves" VALUES('8dfa34db7ae98c1f',3,'9x5');
INSERT INTO "moves" VALUES('ffabace8b45feb7c',1,'claim pair 1');
INSERT INTO "moves" VALUES('ff501559624b4c62',1,'sum 11');
INSERT INTO "moves" VALUES('8dfa34db7ae98c1f',4,'liar');
INSERT INTO "moves" VALUES('92ec7feb681b92a9',3,'liar');
INSERT INTO "moves" VALUES('f6bf426f163b4546',1,'5x4');
INSERT INTO "moves" VALUES('ffabace8b45feb7c',2,'liar');
INSERT INTO "moves" VALUES('ff501559624b4c62',2,'liar');
INSERT INTO "moves" VALUES('f6bf426f163b4546',2,'6x4');
INSERT INTO "moves" VALUES('f6bf426f163b4546',3,'liar');
INSERT INTO "moves" VALUES('c9a160cc1a90cd35',1,'2x6');
INSERT INTO "moves" VALUES('c9a160cc1a90cd35',2,'3x3');
INSERT INTO "moves" VALUES('c9a160cc1a90cd35',3,'liar');
INSERT INTO "moves" VALUES('c9a160cc1a90cd35',4,'2x6');
INSERT INTO "moves" VALUES('77c1fa07a8a10c14',1,'5x2');
INSERT INTO "moves" VALUES('c9a160cc1a90cd35',5,'liar');
INSERT INTO "moves" VALUES('77c1fa07a8a10c14',2,'liar');
INSERT INTO "moves" VALUES('c9a160cc1a90cd35',6,'4x6');
INSERT INTO "moves" VALUES('38000176e1054078',1,'5x2');
INSERT INTO "moves" VALUES('77c1fa07a8a10c14',3,'4x5');
INSERT INTO "moves" VALUES('c9a160cc1a90cd35',7,'liar');
INSERT INTO "moves" VALUES('77c1fa07a8a10c14',4,'10x5');
INSERT INTO "moves" VALUES('38000176e1054078',2,'liar');
INSERT INTO "moves" VALUES('77c1fa07a8a10c14',5,'liar');
INSERT INTO "moves" VALUES('c9a160cc1a90cd35',8,'2x6');
INSERT INTO "moves" VALUES('c030198cee3a9e64',1,'6x2');
INSERT INTO "moves" VALUES('c9a160cc1a90cd35',9,'3x6');
INSERT INTO "moves" VALUES('c030198cee3a9e64',2,'liar');
INSERT INTO "moves" VALUES('1b17b2a3d53a6726',1,'2x1');
INSERT INTO "moves" VALUES('77c1fa07a8a10c14',6,'4x2');
INSERT INTO "moves" VALUES('77c1fa07a8a10c14',7,'liar');
INSERT INTO "moves" VALUES('1b17b2a3d53a6726',2,'7x4');
INSERT INTO "moves" VALUES('1b17b2a3d53a6726',3,'liar');
INSERT INTO "moves" VALUES('b080e7673048d621',1,'6x2');
INSERT INTO "moves" VALUES('77c1fa07a8a10c14',8,'6x4');
INSERT INTO "moves" VALUES('77c1fa07a8a10c14',9,'liar');
INSERT INTO "moves" VALUES('b080e7673048d621',2,'liar');
INSERT INTO "moves" VALUES('6c2831a29ac9b3e5',1,'4x3');
INSERT INTO "moves" VALUES('6c2831a29ac9b3e5',2,'liar');
INSERT INTO "moves" VALUES('6c2831a29ac9b3e5',3,'2x2');
INSERT INTO "moves" VALUES('6c2831a29ac9b3e5',4,'timeout');
INSERT INTO "moves" VALUES('77c1fa07a8a10c14',10,'2x3');
INSERT INTO "moves" VALUES('6c2831a29ac9b3e5',5,'3x4');
INSERT INTO "moves" VALUES('77c1fa07a8a10c14',11,'3x3');
INSERT INTO "moves" VALUES('6c2831a29ac9b3e5',6,'liar');
INSERT INTO "moves" VALUES('77c1fa07a8a10c14',12,'7x3');
INSERT INTO "moves" VALUES('6c2831a29ac9b3e5',7,'sum 10');
INSERT INTO "moves" VALUES('6c2831a29ac9b3e5',8,'liar');
INSERT INTO "moves" VALUES('2336f523839e6977',1,'sum 6');
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('trace key','226bcb4b302e0d8141e3f27f753b670448da4953a571b49c509622df86c0fe66');
INSERT INTO "notes" VALUES('house ban key','451a6b332d8787db93d0e6533ecfa6cf5a4aaffcc8153790460d5fc8b1bd9822');
INSERT INTO "notes" VALUES('last recovery','1800022276.0');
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
INSERT INTO "people" VALUES('west:4',1,'west:4/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:2',1,'west:2/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:3',1,'east:3/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:1',1,'east:1/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:3',1,'west:3/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:1',1,'west:1/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:4',1,'east:4/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:2',1,'east:2/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:0',1,'west:0/dm',NULL,NULL,0,NULL);
CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        live INTEGER NOT NULL,
        active INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, address)
    );
INSERT INTO "places" VALUES('c9a160cc1a90cd35','east:0/dm',1,1,NULL);
INSERT INTO "places" VALUES('ffabace8b45feb7c','east:chat0',0,0,1800022098.0);
INSERT INTO "places" VALUES('ff501559624b4c62','east:chat1',0,0,1800022098.0);
INSERT INTO "places" VALUES('06cf0631411f3347','west:3/dm',0,0,1800022148.0);
INSERT INTO "places" VALUES('92ec7feb681b92a9','west:chat0',0,0,1800022096.0);
INSERT INTO "places" VALUES('8dfa34db7ae98c1f','west:2/dm',0,0,1800022096.0);
INSERT INTO "places" VALUES('8dfa34db7ae98c1f','west:4/dm',0,0,1800022096.0);
INSERT INTO "places" VALUES('f6bf426f163b4546','east:4/dm',0,0,1800022102.0);
INSERT INTO "places" VALUES('f6bf426f163b4546','east:1/dm',0,0,1800022102.0);
INSERT INTO "places" VALUES('018bc37394e2cfee','east:3/dm',0,0,1800022224.0);
INSERT INTO "places" VALUES('5aabee4f6f4dcc85','west:3/dm',0,0,1800022224.0);
INSERT INTO "places" VALUES('138c06158536a30d','west:1/dm',1,1,NULL);
INSERT INTO "places" VALUES('38000176e1054078','east:4/dm',0,0,1800022232.0);
INSERT INTO "places" VALUES('38000176e1054078','east:1/dm',0,0,1800022232.0);
INSERT INTO "places" VALUES('b147ffc565e9e537','west:3/dm',0,0,1800022234.0);
INSERT INTO "places" VALUES('fa95b4f692144086','east:chat0',1,1,NULL);
INSERT INTO "places" VALUES('77c1fa07a8a10c14','east:1/dm',0,1,NULL);
INSERT INTO "places" VALUES('77c1fa07a8a10c14','east:chat1',1,1,NULL);
INSERT INTO "places" VALUES('77c1fa07a8a10c14','east:0/dm',0,1,NULL);
INSERT INTO "places" VALUES('77c1fa07a8a10c14','west:4/dm',0,1,NULL);
INSERT INTO "places" VALUES('77c1fa07a8a10c14','east:4/dm',0,1,NULL);
INSERT INTO "places" VALUES('77c1fa07a8a10c14','east:2/dm',0,1,NULL);
INSERT INTO "places" VALUES('77c1fa07a8a10c14','west:0/dm',0,1,NULL);
INSERT INTO "places" VALUES('77c1fa07a8a10c14','west:chat1',1,1,NULL);
INSERT INTO "places" VALUES('d85e8e6f1e4b1137','west:3/dm',0,0,1800022314.0);
INSERT INTO "places" VALUES('9282461982c20a8d','east:chat0',0,1,NULL);
INSERT INTO "places" VALUES('1b17b2a3d53a6726','east:2/dm',0,0,1800022320.0);
INSERT INTO "places" VALUES('1b17b2a3d53a6726','west:0/dm',0,0,1800022320.0);
INSERT INTO "places" VALUES('c030198cee3a9e64','west:2/dm',0,0,1800022274.0);
INSERT INTO "places" VALUES('c030198cee3a9e64','west:4/dm',0,0,1800022274.0);
INSERT INTO "places" VALUES('c4e95c9f792fb8f3','west:4/dm',1,1,NULL);
INSERT INTO "places" VALUES('c4e95c9f792fb8f3','east:2/dm',1,1,NULL);
INSERT INTO "places" VALUES('b080e7673048d621','west:chat0',0,0,1800022330.0);
INSERT INTO "places" VALUES('15344da06d463872','west:3/dm',0,0,1800022336.0);
INSERT INTO "places" VALUES('bc5d79d6a0ef725e','west:3/dm',0,0,1800022336.0);
INSERT INTO "places" VALUES('d158c4ed82729c55','east:1/dm',1,1,NULL);
INSERT INTO "places" VALUES('2336f523839e6977','east:4/dm',1,1,NULL);
INSERT INTO "places" VALUES('6c2831a29ac9b3e5','east:chat0/thread333',0,0,1800022390.0);
INSERT INTO "places" VALUES('2e199cdc9f19e4ef','east:3/dm',0,1,1800022436.0);
INSERT INTO "places" VALUES('b6a30286dc9c8c92','east:chat0/thread333',1,1,NULL);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('west:2','duel',2,2);
INSERT INTO "played" VALUES('west:4','duel',3,0);
INSERT INTO "played" VALUES('west:3','duel',1,1);
INSERT INTO "played" VALUES('west:1','duel',2,1);
INSERT INTO "played" VALUES('east:4','poker',1,1);
INSERT INTO "played" VALUES('east:3','poker',1,0);
INSERT INTO "played" VALUES('east:4','classic',2,1);
INSERT INTO "played" VALUES('east:2','classic',2,0);
INSERT INTO "played" VALUES('east:4','duel',2,2);
INSERT INTO "played" VALUES('east:1','duel',2,0);
INSERT INTO "played" VALUES('west:0','duel',1,1);
INSERT INTO "played" VALUES('east:2','duel',1,0);
INSERT INTO "played" VALUES('east:0','classic',1,1);
INSERT INTO "played" VALUES('east:1','classic',1,0);
INSERT INTO "played" VALUES('east:3','classic',1,0);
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
INSERT INTO "players" VALUES('west:2',2.96562974885261567683e+01,7.82288719288111,1186,2,2,1,1,2,2,2);
INSERT INTO "players" VALUES('west:4',1.81235175606105975987e+01,7.5921339836530075118e+00,725,0,0,4,4,0,0,3);
INSERT INTO "players" VALUES('west:3',2.76353894931404973087e+01,8.06590141354368,1105,1,1,1,1,1,1,1);
INSERT INTO "players" VALUES('west:1',2.47248600028765714848e+01,7.80466019145670220069e+00,989,1,1,1,1,1,1,2);
INSERT INTO "players" VALUES('east:4',3.3330429000026960296e+01,7.42091179267785516771e+00,1333,0,4,2,1,3,3,4);
INSERT INTO "players" VALUES('east:3',2.18858268222935201672e+01,7.82344696374154935369e+00,875,0,0,1,1,1,0,2);
INSERT INTO "players" VALUES('east:2',1.69072535054324539775e+01,7.61233004330606899401e+00,676,0,0,3,3,0,0,3);
INSERT INTO "players" VALUES('east:1',2.2585990656463483361e+01,7.69027057586159,903,0,0,3,3,1,1,3);
INSERT INTO "players" VALUES('west:0',2.74246108619251458557e+01,8.0573276079850835174e+00,1097,1,1,1,1,1,1,1);
INSERT INTO "players" VALUES('east:0',2.77284300454831651445e+01,8.24895381080877854174e+00,1109,1,1,1,0,2,2,1);
CREATE TABLE podiums (
        community TEXT NOT NULL,
        month INTEGER NOT NULL,
        person TEXT NOT NULL,
        place INTEGER NOT NULL,
        points INTEGER NOT NULL,
        PRIMARY KEY (community, month, person)
    );
CREATE TABLE rated (players TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL, games INTEGER NOT NULL);
INSERT INTO "rated" VALUES('5d5ce17ed86a7002ea53434f5d80b5a8',1800014406.0,2);
INSERT INTO "rated" VALUES('cc2253fa75d3aa1b3d1cf98033b92672',1800014444.0,1);
INSERT INTO "rated" VALUES('7cbf140de024280e532cfabcb479f91c',1800014492.0,1);
INSERT INTO "rated" VALUES('848f443fa8f4a8bb405755c2507e220f',1800014492.0,2);
INSERT INTO "rated" VALUES('bc243da0746672e52e59c6925633f2e5',1800014494.0,3);
INSERT INTO "rated" VALUES('a461c6554ad9607d76b3ac21bb5e68c2',1800022150.0,1);
INSERT INTO "rated" VALUES('a74def712fc0f82331f0c13d9a2ed0f7',1800022150.0,1);
INSERT INTO "rated" VALUES('7c4761b1ed4cf390ae3643059f920ae2',1800022150.0,1);
INSERT INTO "rated" VALUES('50643c7ba75cca11e5459ef35bef55c0',1800022150.0,1);
INSERT INTO "rated" VALUES('1955846c931ab7804ecbcf3019c3e9e0',1800022150.0,1);
INSERT INTO "rated" VALUES('47b67e082821143105b22a3d77f4e29b',1800022150.0,1);
INSERT INTO "rated" VALUES('413e77e2d537d029fe3dff054e2b8956',1800022150.0,1);
INSERT INTO "rated" VALUES('5b3827029115005d9134cdf4cf7d017f',1800022150.0,1);
INSERT INTO "rated" VALUES('112b8c833522df8096c855b2c8888e5a',1800022150.0,2);
INSERT INTO "rated" VALUES('eed517875c57eb6a08f621ca14248d2b',1800022150.0,2);
INSERT INTO "rated" VALUES('78c5083ecc8e62196eb397d28640f71b',1800022150.0,1);
INSERT INTO "rated" VALUES('ec583e28ed4f3d44ed2a6493323c8a1b',1800022150.0,1);
INSERT INTO "rated" VALUES('ff37e8aa49c40891690f339ecc32d785',1800022150.0,1);
INSERT INTO "rated" VALUES('a553a6425c53d5fb4169fb8bf01a43e9',1800022320.0,1);
CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "requests" VALUES('ff14e14c208d414590558c2e333a73da',1800014402.0);
INSERT INTO "requests" VALUES('6e9f43813f86baf1879f96ba064cd3b3',1800014402.0);
INSERT INTO "requests" VALUES('ad1b9de910513527b407147d7a055690',1800014402.0);
INSERT INTO "requests" VALUES('6602268483bd7c7f95dcd1d1a3467612',1800014402.0);
INSERT INTO "requests" VALUES('2bac0944fd75814ac95de0d473d08395',1800014404.0);
INSERT INTO "requests" VALUES('7071bcb163989467ef9356e0c0c276a0',1800014444.0);
INSERT INTO "requests" VALUES('8b2eefd818181516972895dcd5559743',1800014444.0);
INSERT INTO "requests" VALUES('c2ac0f1345d2d0cc96433d444efc0446',1800014450.0);
INSERT INTO "requests" VALUES('fe36ea2a6d33301da9036deee167ffad',1800014450.0);
INSERT INTO "requests" VALUES('5b307cb75d7072dc60504e8ed7ab3f33',1800014490.0);
INSERT INTO "requests" VALUES('a43770933a9a179b76de99a29afcaa79',1800014492.0);
INSERT INTO "requests" VALUES('b69541fca7531601ed7147ca4a51e923',1800022100.0);
INSERT INTO "requests" VALUES('b5d8ffb91fb509d053f7f3c51fffb286',1800022100.0);
INSERT INTO "requests" VALUES('6fe48b7718bcaa5af259b79d4fb2face',1800022100.0);
INSERT INTO "requests" VALUES('c25bca736c584b91145a0a359e059a82',1800022146.0);
INSERT INTO "requests" VALUES('3a4c4790a9e62dc72b7febcef5d8d7dd',1800022148.0);
INSERT INTO "requests" VALUES('efe8d061d7a0c8a0e8f38cfbf5906a16',1800022150.0);
INSERT INTO "requests" VALUES('f073a7c6cd1b3aea09357d18e7a68c29',1800022152.0);
INSERT INTO "requests" VALUES('516d36697f0e2ccb425e5d2a2bc29365',1800022224.0);
INSERT INTO "requests" VALUES('e16149abfb3b4572de4c189b3b20ba78',1800022224.0);
INSERT INTO "requests" VALUES('1421085eaff6528ffd43b295c44654a3',1800022224.0);
INSERT INTO "requests" VALUES('b2caaefee3660f9ca92402dc7f5be7f4',1800022230.0);
INSERT INTO "requests" VALUES('38d92d8420988cec4266b19b14f901ac',1800022232.0);
INSERT INTO "requests" VALUES('586528fe42a15349de8ac1d9f11d428f',1800022274.0);
INSERT INTO "requests" VALUES('2d8dae2f2880d93994309bf386afeb82',1800022314.0);
INSERT INTO "requests" VALUES('654673a9903368f1d5912ecd19a80b04',1800022316.0);
INSERT INTO "requests" VALUES('c5e8c3a7fbf78d838e9b653a193da313',1800022318.0);
INSERT INTO "requests" VALUES('256bcbfe7f7f0261c798b30ca4297894',1800022318.0);
INSERT INTO "requests" VALUES('f2525848f0c18d2be1245df9029a33c1',1800022322.0);
INSERT INTO "requests" VALUES('923d740ca4170bfa063d77cfc73102fc',1800022322.0);
INSERT INTO "requests" VALUES('e007e9d911f3f4fdad5d9591bfe0a3fd',1800022328.0);
INSERT INTO "requests" VALUES('87d053e94c7fbcce3f7fcf9575ebc57a',1800022330.0);
INSERT INTO "requests" VALUES('194d57f627ae18c19ccca3188d3ae266',1800022330.0);
INSERT INTO "requests" VALUES('caf5dcd0c82cb62615e1beb3963ff6b4',1800022336.0);
INSERT INTO "requests" VALUES('a965ed2c2e3f2216c0a1f0918323f3e6',1800022342.0);
INSERT INTO "requests" VALUES('ef4cb53cbf8cca1fdfd24c8450543ae5',1800022342.0);
INSERT INTO "requests" VALUES('c8ada57714378a3928301d40c65098b7',1800022384.0);
INSERT INTO "requests" VALUES('346bb7f1072ac4f08be793b4bfe20bfa',1800022388.0);
INSERT INTO "requests" VALUES('e30cc126e10b8296fa7d85367e48eb12',1800022392.0);
INSERT INTO "requests" VALUES('4edef13d8564bebe78baa06dd4bfc2bd',1800022392.0);
INSERT INTO "requests" VALUES('d7e9f32e43e156e23809533d4ba0bc50',1800022394.0);
INSERT INTO "requests" VALUES('1724b818be134a82bb19076b5cd75a6b',1800022436.0);
INSERT INTO "requests" VALUES('692933b53cd0e8e43c82fe23b46da38a',1800022436.0);
INSERT INTO "requests" VALUES('884871d06f83f891126e5cfbe68b8158',1800022436.0);
INSERT INTO "requests" VALUES('5e8874bc9afd301d41ffb50c4daf395c',1800022436.0);
CREATE TABLE restarts (community TEXT NOT NULL, person TEXT NOT NULL);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('west:3','west:1',1,1);
INSERT INTO "rivals" VALUES('west:1','west:3',1,0);
INSERT INTO "rivals" VALUES('east:4','east:3',2,1);
INSERT INTO "rivals" VALUES('east:3','east:4',2,1);
INSERT INTO "rivals" VALUES('east:4','east:2',2,2);
INSERT INTO "rivals" VALUES('east:2','east:4',2,0);
INSERT INTO "rivals" VALUES('west:1','west:4',1,1);
INSERT INTO "rivals" VALUES('west:4','west:1',1,0);
INSERT INTO "rivals" VALUES('east:0','east:1',1,1);
INSERT INTO "rivals" VALUES('east:0','east:3',1,1);
INSERT INTO "rivals" VALUES('east:0','east:4',1,1);
INSERT INTO "rivals" VALUES('east:0','east:2',1,1);
INSERT INTO "rivals" VALUES('east:1','east:0',1,0);
INSERT INTO "rivals" VALUES('east:1','east:3',1,1);
INSERT INTO "rivals" VALUES('east:1','east:4',1,1);
INSERT INTO "rivals" VALUES('east:1','east:2',1,1);
INSERT INTO "rivals" VALUES('east:3','east:0',1,0);
INSERT INTO "rivals" VALUES('east:3','east:1',1,0);
INSERT INTO "rivals" VALUES('east:3','east:2',1,1);
INSERT INTO "rivals" VALUES('east:4','east:0',1,0);
INSERT INTO "rivals" VALUES('east:4','east:1',1,0);
INSERT INTO "rivals" VALUES('east:2','east:0',1,0);
INSERT INTO "rivals" VALUES('east:2','east:1',1,0);
INSERT INTO "rivals" VALUES('east:2','east:3',1,0);
CREATE TABLE season_bans (community TEXT NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (community, hash));
CREATE TABLE seasons (community TEXT PRIMARY KEY, month INTEGER NOT NULL, unannounced INTEGER);
INSERT INTO "seasons" VALUES('west:chat0',202701,NULL);
INSERT INTO "seasons" VALUES('east:chat0',202701,NULL);
INSERT INTO "seasons" VALUES('east:chat1',202701,NULL);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person TEXT NOT NULL,
        seated INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, person)
    );
INSERT INTO "seats" VALUES('ff501559624b4c62','east:2',1,1800022098.0);
INSERT INTO "seats" VALUES('8dfa34db7ae98c1f','west:4',1,1800022096.0);
INSERT INTO "seats" VALUES('ffabace8b45feb7c','east:4',1,1800022098.0);
INSERT INTO "seats" VALUES('92ec7feb681b92a9','west:1',1,1800022096.0);
INSERT INTO "seats" VALUES('8dfa34db7ae98c1f','west:2',1,1800022096.0);
INSERT INTO "seats" VALUES('ffabace8b45feb7c','east:3',1,1800022098.0);
INSERT INTO "seats" VALUES('92ec7feb681b92a9','west:3',1,1800022096.0);
INSERT INTO "seats" VALUES('f6bf426f163b4546','east:1',1,1800022102.0);
INSERT INTO "seats" VALUES('ff501559624b4c62','east:4',1,1800022098.0);
INSERT INTO "seats" VALUES('c9a160cc1a90cd35','east:0',1,NULL);
INSERT INTO "seats" VALUES('f6bf426f163b4546','east:4',1,1800022102.0);
INSERT INTO "seats" VALUES('77c1fa07a8a10c14','west:4',1,NULL);
INSERT INTO "seats" VALUES('77c1fa07a8a10c14','east:1',1,NULL);
INSERT INTO "seats" VALUES('77c1fa07a8a10c14','east:0',1,NULL);
INSERT INTO "seats" VALUES('77c1fa07a8a10c14','east:4',1,NULL);
INSERT INTO "seats" VALUES('77c1fa07a8a10c14','east:2',1,NULL);
INSERT INTO "seats" VALUES('77c1fa07a8a10c14','west:0',1,NULL);
INSERT INTO "seats" VALUES('06cf0631411f3347','west:3',1,1800022148.0);
INSERT INTO "seats" VALUES('1b17b2a3d53a6726','east:2',1,1800022320.0);
INSERT INTO "seats" VALUES('38000176e1054078','east:1',1,1800022232.0);
INSERT INTO "seats" VALUES('38000176e1054078','east:4',1,1800022232.0);
INSERT INTO "seats" VALUES('018bc37394e2cfee','east:3',1,1800022224.0);
INSERT INTO "seats" VALUES('5aabee4f6f4dcc85','west:3',1,1800022224.0);
INSERT INTO "seats" VALUES('138c06158536a30d','west:1',1,NULL);
INSERT INTO "seats" VALUES('b147ffc565e9e537','west:3',1,1800022234.0);
INSERT INTO "seats" VALUES('c030198cee3a9e64','west:4',1,1800022274.0);
INSERT INTO "seats" VALUES('c030198cee3a9e64','west:2',1,1800022274.0);
INSERT INTO "seats" VALUES('1b17b2a3d53a6726','west:0',1,1800022320.0);
INSERT INTO "seats" VALUES('d85e8e6f1e4b1137','west:3',1,1800022314.0);
INSERT INTO "seats" VALUES('fa95b4f692144086','east:1',1,NULL);
INSERT INTO "seats" VALUES('b080e7673048d621','west:1',1,1800022330.0);
INSERT INTO "seats" VALUES('b080e7673048d621','west:3',0,1800022330.0);
INSERT INTO "seats" VALUES('b080e7673048d621','west:4',1,1800022330.0);
INSERT INTO "seats" VALUES('c4e95c9f792fb8f3','west:4',1,NULL);
INSERT INTO "seats" VALUES('9282461982c20a8d','east:0',0,NULL);
INSERT INTO "seats" VALUES('9282461982c20a8d','east:4',0,NULL);
INSERT INTO "seats" VALUES('9282461982c20a8d','east:3',0,NULL);
INSERT INTO "seats" VALUES('9282461982c20a8d','east:1',0,NULL);
INSERT INTO "seats" VALUES('9282461982c20a8d','east:2',0,NULL);
INSERT INTO "seats" VALUES('6c2831a29ac9b3e5','east:3',1,1800022390.0);
INSERT INTO "seats" VALUES('6c2831a29ac9b3e5','east:2',1,1800022390.0);
INSERT INTO "seats" VALUES('6c2831a29ac9b3e5','east:4',1,1800022390.0);
INSERT INTO "seats" VALUES('6c2831a29ac9b3e5','east:0',1,1800022390.0);
INSERT INTO "seats" VALUES('6c2831a29ac9b3e5','east:1',1,1800022390.0);
INSERT INTO "seats" VALUES('15344da06d463872','west:3',1,1800022336.0);
INSERT INTO "seats" VALUES('c4e95c9f792fb8f3','east:2',1,NULL);
INSERT INTO "seats" VALUES('bc5d79d6a0ef725e','west:3',1,1800022336.0);
INSERT INTO "seats" VALUES('d158c4ed82729c55','east:1',1,NULL);
INSERT INTO "seats" VALUES('2336f523839e6977','east:4',1,NULL);
INSERT INTO "seats" VALUES('2e199cdc9f19e4ef','east:3',1,1800022436.0);
INSERT INTO "seats" VALUES('fa95b4f692144086','east:4',0,NULL);
INSERT INTO "seats" VALUES('fa95b4f692144086','east:3',0,NULL);
INSERT INTO "seats" VALUES('b6a30286dc9c8c92','east:0',1,NULL);
INSERT INTO "seats" VALUES('b6a30286dc9c8c92','east:1',1,NULL);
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
INSERT INTO "standings" VALUES('west:chat0','west:3','West3','west3',NULL,NULL,1,49,2,'2',1800022096.0,1800022096.0,2.76353894931404973087e+01,8.06590141354368,1,0);
INSERT INTO "standings" VALUES('west:chat0','west:1','West1','west1',NULL,NULL,1,47,2,'2 0',1800022330.0,1800022330.0,2.51178053790002273623e+01,7.82480499106735560843e+00,2,0);
INSERT INTO "standings" VALUES('east:chat0','east:4','East4','east4',NULL,NULL,1,NULL,2,'2',1800022098.0,1800022098.0,2.76353894931404973087e+01,8.06590141354368,1,0);
INSERT INTO "standings" VALUES('east:chat0','east:3','East3','east3',NULL,NULL,0,NULL,1,'1 0',1800022390.0,1800022390.0,2.23953913030816806903e+01,7.852201092269,2,0);
INSERT INTO "standings" VALUES('east:chat1','east:4','East4','east4',NULL,NULL,1,NULL,2,'2',1800022098.0,1800022098.0,2.76353894931404973087e+01,8.06590141354368,1,0);
INSERT INTO "standings" VALUES('east:chat1','east:2','East2','east2',NULL,NULL,0,NULL,0,'0',1800022098.0,1800022098.0,2.23646105068595026912e+01,8.06590141354368,1,0);
INSERT INTO "standings" VALUES('west:chat0','west:4','West4','west4',NULL,NULL,0,-100,0,'0',1800022330.0,1800022330.0,2.2061229216078537263e+01,8.05812813545915,1,0);
INSERT INTO "standings" VALUES('east:chat0','east:0','East0','east0',NULL,NULL,1,NULL,4,'4',1800022390.0,1800022390.0,2.77809076851300389425e+01,8.26060017490380715798e+00,1,0);
INSERT INTO "standings" VALUES('east:chat0','east:1','East1','east1',NULL,NULL,0,NULL,2,'2',1800022390.0,1800022390.0,2.64728081138850477324e+01,8.1730919527698,1,0);
INSERT INTO "standings" VALUES('east:chat0','east:2','East2','east2',NULL,NULL,0,NULL,0,'0',1800022390.0,1800022390.0,2.0713428660841746165e+01,8.07616873666815,1,0);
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
INSERT INTO "tables" VALUES('ff501559624b4c62',16,'over',1800014402.0,1800022098.0,NULL,NULL,'{"seal":"926cf025f75ff7f9b3ab0e382256fb9942dcd545d0f1654bbabb827e374e11fc","seats":[{"person":"east:2","name":"East2","place":"east:chat1","newcomer":true,"told":1,"whispered":1,"dm":{"message":"74","sent_at":1800014496.0},"had_a_way":true},{"person":"east:4","name":"East4","place":"east:chat1","newcomer":true,"told":1,"whispered":1,"dm":{"message":"75","sent_at":1800014496.0},"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,4],[1,1]]],"begun_at":1800014492.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"sum","total":11},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[4]],"found":6,"loser":0},"left":[0,1]}},"result":{"reason":"won","secret":"4ce9fbc19ac142c8589a580d5203ba7e11ba7faecf71c364285b97b749a810a3","facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[1,1],[0,1]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"sum","total":11},"short":5}}},"night":{"tally":{"east:2":{"name":"East2","wins":0,"chips":0},"east:4":{"name":"East4","wins":1,"chips":0}}},"turn_at":1800022098.0,"page_turn":3,"id":"ff501559624b4c62","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800022098.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"102","posted_at":1800022102.0,"revision":7,"turn":4,"shown_at":1800022102.0,"sent":4,"wait_until":1800022102.0}],"page":2,"revision":7,"turn":4,"parts":{"scores":{"ratings":{"1":[1000,1105],"0":[1000,895]},"provisional":[1,0]}}}','{"secret":"TOn7wZrBQshYmlgNUgO6fhG6f67PccNkKFuXt0moEKM=","cups":[[],[]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800022102.0,'table');
INSERT INTO "tables" VALUES('8dfa34db7ae98c1f',32,'over',1800014402.0,1800022096.0,NULL,NULL,'{"seal":"c76c7cb0645fb8e059ee57c7d890ccf4f6194dfb555ce67148ecfa74a7b472df","kind":"strangers","seats":[{"person":"west:4","name":"🔥🐙","place":"west:4/dm","newcomer":true,"told":1,"dawdled":true,"had_a_way":true},{"person":"west:2","name":"👒🦊","place":"west:2/dm","newcomer":true,"told":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,6],[1,6]]],"begun_at":1800014406.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":6,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":9,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,3,5],[4,4,5,6,6]],"found":2,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"fc1d225ff026492aad4287b35cd286b3dee585bcedb6fb764c403698d5cdc015","balances":[950,1049],"facts":{"habits":[{"bids":2,"false_bids":2,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":{"seat":1,"round":1,"bid":{"type":"bid","quantity":6,"face":6,"sole":false},"short":4},"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":9,"face":5,"sole":false},"short":7}}},"night":{"tally":{"west:4":{"name":"🔥🐙","wins":0,"chips":-50},"west:2":{"name":"👒🦊","wins":1,"chips":49}},"rematch":"c030198cee3a9e64"},"turn_at":1800022096.0,"page_turn":5,"id":"8dfa34db7ae98c1f","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800022096.0,"showings":[{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"pictured":true,"page":2,"message":"136","posted_at":1800022148.0,"revision":8,"turn":6,"shown_at":1800022148.0,"reposts":3,"reposted":3,"sent":8,"wait_until":1800022100.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"pictured":true,"page":2,"message":"138","posted_at":1800022148.0,"revision":8,"turn":6,"shown_at":1800022148.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800022101.0}],"page":2,"revision":8,"turn":6,"parts":{"scores":{"ratings":{"1":[1000,1105],"0":[1000,895]},"provisional":[1,0],"earned":{"1":["bluff","first-win"]}}}}','{"secret":"/B0iX/AmSSqtQoezXNKGs97lhbzttvt2TEA2mNXNwBU=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800022232.0,'table');
INSERT INTO "tables" VALUES('ffabace8b45feb7c',16,'over',1800014402.0,1800022098.0,NULL,NULL,'{"seal":"3f95a2eff6331cea6aeff18fad09810281dfe003d0ee9c24d19b454e22f4ffe2","seats":[{"person":"east:4","name":"East4","place":"east:chat0","newcomer":true,"told":1,"whispered":1,"dm":{"message":"72","sent_at":1800014496.0},"had_a_way":true},{"person":"east:3","name":"East3","place":"east:chat0","newcomer":true,"gone":true,"told":1}],"lobby":{},"play":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[1,0],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,3,6,6,6],[3,3,4,5,6]]],"begun_at":1800014492.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"claim","hand":"pair","faces":[1]},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,3,6,6],[]],"found":19,"loser":1},"left":[1,0]}},"result":{"reason":"won","secret":"0bf3d36ef784b1651f552d2ab546fbe8c1d2515315382970eb2a5720fcc5559f","facts":{"habits":[{"bids":1,"false_bids":0,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":0}],"history":[[1,1],[1,0]],"bluff":null,"call":null}},"night":{"tally":{"east:4":{"name":"East4","wins":1,"chips":0},"east:3":{"name":"East3","wins":0,"chips":0}},"rematch":"fa95b4f692144086"},"turn_at":1800022098.0,"page_turn":3,"id":"ffabace8b45feb7c","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800022098.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"100","posted_at":1800022102.0,"revision":6,"turn":4,"shown_at":1800022102.0,"sent":4,"wait_until":1800022102.0}],"page":2,"revision":6,"turn":4,"parts":{"scores":{"ratings":{"0":[1000,1105],"1":[1000,895]},"provisional":[0,1],"earned":{"0":["first-win"]}}}}','{"secret":"C/PTbveEsWUfVS0qtUb76MHSUVMVOClw6ypXIPzFVZ8=","cups":[[],[]],"drawn":15,"picked":[],"handed":[],"unsure":{},"code":"9958jntxajn3","code_until":1800015050.0}',3,1800022436.0,'table');
INSERT INTO "tables" VALUES('5d57d8d5355da942',6,'closed',1800014402.0,1800014406.0,NULL,NULL,'{"seal":"f26b0af36a0f5e2d69ed937b94433e637c3d84c999adbe70f8048e9e9f51565b","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014406.0,"id":"5d57d8d5355da942","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014406.0,"revision":2,"turn":1}','{"secret":"m25TcFrCPpRIh2IFEQ/jBxiVpaD9hRz5F2gKmzNjAz4=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014406.0,'table');
INSERT INTO "tables" VALUES('92ec7feb681b92a9',16,'over',1800014404.0,1800022096.0,NULL,NULL,'{"seal":"d0558a14b311ccd68103ed8934d5f15103530811459dd2c818d844749b795e79","seats":[{"person":"west:1","name":"West1","place":"west:chat0","newcomer":true,"told":1,"dm":{"message":"29","sent_at":1800014448.0,"playable":true},"dawdled":true,"had_a_way":true},{"person":"west:3","name":"West3","place":"west:chat0","newcomer":true,"told":1,"dawdled":true,"unreached":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,5],[5,5]]],"begun_at":1800014444.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":6,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":9,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,2,4,6],[1,1,2,4,5]],"found":6,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"be54038c9a6ea3691c8ec089b1cd093393962eb69a934ee154d451891a1d936c","balances":[950,1049],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":{"seat":1,"round":1,"bid":{"type":"bid","quantity":6,"face":3,"sole":false},"short":2},"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":9,"face":2,"sole":false},"short":3}}},"night":{"tally":{"west:1":{"name":"West1","wins":0,"chips":-50},"west:3":{"name":"West3","wins":1,"chips":49}},"rematch":"b080e7673048d621"},"turn_at":1800022096.0,"page_turn":4,"id":"92ec7feb681b92a9","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800022096.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"147","posted_at":1800022149.0,"revision":6,"turn":5,"shown_at":1800022149.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800022100.0}],"page":2,"revision":6,"turn":5,"parts":{"scores":{"ratings":{"1":[1000,1105],"0":[1000,895]},"provisional":[1,0],"earned":{"1":["first-win"]}}}}','{"secret":"vlQDjJpuo2kcjsCJsc0JM5OWLraak07hVNRRiRodk2w=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800022318.0,'table');
INSERT INTO "tables" VALUES('77c1fa07a8a10c14',178,'playing',1800014444.0,NULL,1800022570.0,NULL,'{"seal":"f08cd3691749b434760a593a47e2e884075965bab8958d5b1b3390c44af955d0","kind":"linked","seats":[{"person":"west:4","name":"West4","place":"west:chat1","told":5,"dm":{"message":"167","sent_at":1800022155.0},"had_a_way":true},{"person":"east:1","name":"East1","place":"east:chat1","told":3,"whispered":2,"dm":{"message":"168","sent_at":1800022155.0},"dawdled":true,"had_a_way":true},{"person":"east:0","name":"East0","place":"east:chat1","newcomer":true,"told":5,"whispered":2,"dm":{"message":"169","sent_at":1800022155.0},"dawdled":true,"moderates":true,"had_a_way":true},{"person":"east:4","name":"East4","place":"east:chat1","told":5,"whispered":2,"dm":{"message":"170","sent_at":1800022155.0},"had_a_way":true},{"person":"east:2","name":"East2","place":"east:chat1","told":5,"whispered":2,"dm":{"message":"171","sent_at":1800022155.0},"had_a_way":true},{"person":"west:0","name":"West0","place":"west:chat1","newcomer":true,"paused":true,"told":5,"dm":{"message":"166","sent_at":1800022155.0},"dawdled":true,"moderates":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,0,1,2,2,2],"opener":2,"turn":5,"round":5,"calls":[{"seat":2,"move":{"type":"bid","quantity":2,"face":3,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"bid","quantity":3,"face":3,"sole":false},"timed_out":false},{"seat":4,"move":{"type":"bid","quantity":7,"face":3,"sole":false},"timed_out":false}],"out":[1],"ones_off":false,"palifico":true,"had_palifico":[0,1,2],"penalties":[],"level":[]},"opening":[[[2,4],[4,6],[4,4],[1,2],[4,6],[5,6]]],"begun_at":1800022150.0,"rated":true,"throw":5,"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,0,2,2,2,2],"opener":2,"turn":3,"round":4,"calls":[{"seat":2,"move":{"type":"bid","quantity":6,"face":4,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[0,1],"penalties":[],"level":[]},"reveal":{"cups":[[6],[],[3,4],[3,5],[4,5],[6,6]],"found":2,"loser":2},"left":[1,0,1,2,2,2]},"paused_at":1800022330.0,"paused_until":1800022510.0},"result":{},"night":{"next_up":[{"person":"east:1","name":"East1","place":"east:chat1"}]},"turn_at":1800022386.0,"page_turn":10,"nudged":true,"id":"77c1fa07a8a10c14","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800022386.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"page":5,"message":"557","posted_at":1800022408.0,"revision":27,"turn":13,"shown_at":1800022408.0,"reposts":1,"reposted":1,"sent":6,"wait_until":1800022408.0},{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","page":5,"message":"422","posted_at":1800022349.0,"revision":27,"turn":13,"shown_at":1800022386.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800022346.0},{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"guest":true,"page":5,"message":"480","posted_at":1800022392.0,"revision":27,"turn":13,"shown_at":1800022392.0,"sent":5,"wait_until":1800022334.0},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"guest":true,"page":5,"message":"481","posted_at":1800022392.0,"revision":27,"turn":13,"shown_at":1800022392.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800022334.0},{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"guest":true,"page":5,"message":"370","posted_at":1800022334.0,"revision":27,"turn":13,"shown_at":1800022402.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800022334.0},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"guest":true,"page":5,"message":"381","posted_at":1800022335.0,"revision":27,"turn":13,"shown_at":1800022386.0,"reposts":1,"reposted":1,"sent":4,"wait_until":1800022334.0},{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"guest":true,"page":5,"message":"380","posted_at":1800022335.0,"revision":27,"turn":13,"shown_at":1800022386.0,"sent":3,"wait_until":1800022335.0},{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"guest":true,"page":5,"message":"425","posted_at":1800022353.0,"revision":27,"turn":13,"shown_at":1800022386.0,"sent":3,"wait_until":1800022353.0}],"page":5,"revision":27,"turn":13}','{"secret":"cfNrGr/ky0zXOChRClW7P4dP80QgopWHk3+9DJgYnFw=","cups":[[2],[],[6],[3,3],[4,6],[5,6]],"drawn":62,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800022700.0}',3,1800022408.0,'table');
INSERT INTO "tables" VALUES('f6bf426f163b4546',24,'over',1800014444.0,1800022102.0,NULL,NULL,'{"seal":"4d3203cbbe7e510439df5d2554a39c87f978ecf9c97e3e9128a028f4d73c36a4","kind":"strangers","seats":[{"person":"east:1","name":"🍋🦀","place":"east:1/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"east:4","name":"🎀🐳","place":"east:4/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,4],[4,6]]],"begun_at":1800014494.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":6,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,3,5,5],[1,3,3,4,4]],"found":2,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"28f3ce0d5c979f990de62e822957201c726ad62cb1bf963dffc20b37b2fcb0e5","balances":[950,1049],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":{"seat":1,"round":1,"bid":{"type":"bid","quantity":5,"face":4,"sole":false},"short":3},"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":6,"face":4,"sole":false},"short":4}}},"night":{"tally":{"east:1":{"name":"🍋🦀","wins":0,"chips":-50},"east:4":{"name":"🎀🐳","wins":1,"chips":49}},"rematch":"38000176e1054078"},"turn_at":1800022102.0,"page_turn":4,"id":"f6bf426f163b4546","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800022102.0,"showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"112","posted_at":1800022106.0,"revision":7,"turn":5,"shown_at":1800022106.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800022106.0},{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"pictured":true,"page":2,"message":"122","posted_at":1800022107.0,"revision":7,"turn":5,"shown_at":1800022107.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800022106.0}],"page":2,"revision":7,"turn":5,"parts":{"scores":{"ratings":{"1":[1195,1273],"0":[1000,912]},"provisional":[1,0],"earned":{"1":["bluff"]}}}}','{"secret":"KPPODVyXn5kN5i6CKVcgHHJq1iyxv5Y9/8ILN7L8sOU=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800022222.0,'table');
INSERT INTO "tables" VALUES('1f56d3c3dd9e42ce',6,'closed',1800014490.0,1800014494.0,NULL,NULL,'{"seal":"93e6b6a306858147f3228b7f47a7df6355426dae6b67b54593a3d60913a4340a","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014494.0,"id":"1f56d3c3dd9e42ce","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014494.0,"revision":2,"turn":1}','{"secret":"9hVWKiUmA9VLLK1EjX/2rAJCxNGqa0KGGIQwTbUHPpA=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014494.0,'table');
INSERT INTO "tables" VALUES('c9a160cc1a90cd35',25,'playing',1800014492.0,NULL,1802614274.0,NULL,'{"seal":"a606c584b5fd6e594e921ab8dff2d28c3976040ef048f6a7e25879d3dbc29a2c","kind":"solo","seats":[{"person":"east:0","name":"East0","place":"east:0/dm","newcomer":true,"told":4,"dawdled":true,"had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:0/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[3,4],"opener":0,"turn":0,"round":4,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,6],[2,3]]],"begun_at":1800022100.0,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[4,4],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,4,6],[1,2,3,5]],"found":1,"loser":0},"left":[3,4]},"notes":[[2.0,2.0,2.0,0.6,0.0,0.6,0.0,1.4,0.6,4.0,0.0,1.0,0.0,0.0,0.0,1.0,0.0,1.0,0.0,0.0,0.0,1.0,0.0],[2.0,2.0,1.0,3.2,0.0,1.8,2.0,0.0,1.6,1.0,0.0,1.0,0.0,0.0,0.0,1.0,0.0,1.0,0.0,0.0,0.0,0.0,0.0]]},"result":{},"night":{},"turn_at":1800022274.0,"page_turn":8,"id":"c9a160cc1a90cd35","setup":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800022274.0,"showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"page":4,"message":"224","posted_at":1800022237.0,"revision":10,"turn":10,"shown_at":1800022276.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800022237.0}],"page":4,"revision":10,"turn":10}','{"secret":"Nn4dYMZ1WgirkCD6fbdYRWDhn+I0SSid16ErtuHDBfc=","cups":[[2,6,6],[1,3,6,6]],"drawn":38,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800022276.0,'table');
INSERT INTO "tables" VALUES('06cf0631411f3347',3,'closed',1800022148.0,1800022148.0,NULL,NULL,'{"seal":"72f6e4b317b118933042753bfcb3e5aaece3f2ad0e29909780729de01cf47edc","kind":"solo","seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"rematch":"5aabee4f6f4dcc85"},"turn_at":1800022148.0,"id":"06cf0631411f3347","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800022148.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800022178.0,"refused_at":1800022148.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"7WWrOYRcCvQKp9tNFeIuaWzODKuyUKrzPeyzrbII0yM=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800022224.0,'table');
INSERT INTO "tables" VALUES('1b17b2a3d53a6726',29,'over',1800022150.0,1800022320.0,NULL,NULL,'{"seal":"058a0157b3f50e0fc36ce209a0577d0bad0c37d0f46c74fe23f06d9dc8b9b3fc","kind":"strangers","seats":[{"person":"east:2","name":"🌙🐙","place":"east:2/dm","told":1,"had_a_way":true},{"person":"west:0","name":"👒🐧","place":"west:0/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,6],[4,6]]],"begun_at":1800022278.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":7,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,4,4,4,5],[1,2,3,4,6]],"found":4,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"cd8af5ee502438d4a89a7c24cc0f16006e9fd62c809df84e3e175e2d4146d0a6","balances":[650,749],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":{"seat":1,"round":1,"bid":{"type":"bid","quantity":2,"face":1,"sole":false},"short":1},"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":7,"face":4,"sole":false},"short":3}}},"night":{"tally":{"east:2":{"name":"🌙🐙","wins":0,"chips":-50},"west:0":{"name":"👒🐧","wins":1,"chips":49}}},"turn_at":1800022320.0,"page_turn":4,"id":"1b17b2a3d53a6726","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800022320.0,"showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"pictured":true,"page":2,"message":"346","posted_at":1800022328.0,"revision":6,"turn":5,"shown_at":1800022328.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800022328.0},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":2,"message":"324","posted_at":1800022325.0,"revision":6,"turn":5,"shown_at":1800022325.0,"reposts":3,"reposted":3,"sent":7,"wait_until":1800022324.0}],"page":2,"revision":6,"turn":5,"parts":{"scores":{"ratings":{"1":[1000,1097],"0":[904,813]},"provisional":[1,0],"earned":{"1":["first-win"]}}}}','{"secret":"zYr17lAkONSomnwkzA8WAG6f1iyAnfhOPhdeLUFG0KY=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800022328.0,'table');
INSERT INTO "tables" VALUES('38000176e1054078',14,'over',1800022222.0,1800022232.0,NULL,NULL,'{"seal":"033529586b8cc302e20674d6bd97631dff55044f0341d856ffb8ac71b08b5cb0","kind":"strangers","seats":[{"person":"east:1","name":"🍋🦀","place":"east:1/dm","told":1,"had_a_way":true},{"person":"east:4","name":"🎀🐳","place":"east:4/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,5],[2,3]]],"begun_at":1800022222.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,5,5,5],[1,3,4,6,6]],"found":0,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"3b65ac0fa5c1969a65f25874e2380dcbcb639f461fbed0abb58a5bad048fa476","balances":[600,798],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":5,"face":2,"sole":false},"short":5}}},"night":{"tally":{"east:1":{"name":"🍋🦀","wins":0,"chips":-100},"east:4":{"name":"🎀🐳","wins":2,"chips":98}}},"turn_at":1800022232.0,"page_turn":3,"id":"38000176e1054078","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800022232.0,"showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"225","posted_at":1800022237.0,"revision":4,"turn":4,"shown_at":1800022237.0,"sent":3,"wait_until":1800022236.0},{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"pictured":true,"page":2,"message":"221","posted_at":1800022236.0,"revision":4,"turn":4,"shown_at":1800022236.0,"sent":3,"wait_until":1800022236.0}],"page":2,"revision":4,"turn":4,"parts":{"scores":{"ratings":{"1":[1273,1333],"0":[912,844]},"provisional":[1,0]}}}','{"secret":"O2WsD6XBlppl8lh04jgNy8tjn0YfvtCrtYpbrQSPpHY=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800022237.0,'table');
INSERT INTO "tables" VALUES('018bc37394e2cfee',2,'closed',1800022224.0,1800022224.0,NULL,NULL,'{"seal":"b87ff51ba9f8a1d4da945f286db9c10037d7a5c95c5e623593717361295d5ab1","kind":"solo","seats":[{"person":"east:3","name":"East3","place":"east:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"east:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"turn_at":1800022224.0,"id":"018bc37394e2cfee","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800022224.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800022254.0,"refused_at":1800022224.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"XYze8Vqq1ODfVxXmwz+yncFTm4Wh7H4NxI5FPjDtGh0=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800022224.0,'table');
INSERT INTO "tables" VALUES('5aabee4f6f4dcc85',2,'closed',1800022224.0,1800022224.0,NULL,NULL,'{"seal":"ddc698d657d626f5953c522e8b3e7e7fc6f3b522ea9dcf5c3db10da8a29c34f1","kind":"solo","seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"turn_at":1800022224.0,"id":"5aabee4f6f4dcc85","setup":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800022224.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800022254.0,"refused_at":1800022224.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"EYzF3XizBRTICSw/5JO/O3CJWBg2S2c8BPGQFvqDKLs=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800022224.0,'table');
INSERT INTO "tables" VALUES('138c06158536a30d',3,'lobby',1800022230.0,NULL,1802614230.0,NULL,'{"seal":"c03e886ff1e3b45a17d0059c9814fd3d22b0e52c0c835f6e633b4d26bd7f09ee","kind":"solo","seats":[{"person":"west:1","name":"West1","place":"west:1/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:1/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{},"id":"138c06158536a30d","setup":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800022230.0,"showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"message":"218","posted_at":1800022233.0,"revision":0,"turn":0,"shown_at":1800022233.0,"sent":1}]}','{"secret":"MR9djaG7+u666jiS35KmaKrhX02ejFSCD52gQnzBUXU=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800022233.0,'table');
INSERT INTO "tables" VALUES('b147ffc565e9e537',4,'closed',1800022232.0,1800022234.0,NULL,NULL,'{"seal":"fef677bb0dcb056c406c0cb5ce5069bd273b4e1a4c72b99c000f11ee0b42ce44","kind":"strangers","seats":[{"person":"west:3","name":"👒🦊","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800022234.0,"id":"b147ffc565e9e537","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800022234.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800022292.0,"refused_at":1800022232.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"D5CQYVU/ggArZqou6xRLBLdV0EMnf6pdOJVy6cpEyNI=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800022262.0,'table');
INSERT INTO "tables" VALUES('c030198cee3a9e64',20,'over',1800022232.0,1800022274.0,NULL,NULL,'{"seal":"6a14cb64aa3752418f8b36c66d72dd4e0c66f8c4ff000976c6393fae875c76d4","kind":"strangers","seats":[{"person":"west:4","name":"🔥🐙","place":"west:4/dm","told":1,"dawdled":true,"had_a_way":true},{"person":"west:2","name":"👒🦊","place":"west:2/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,6],[4,4]]],"begun_at":1800022232.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,4,5,6,6],[1,1,1,5,6]],"found":0,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"95b15e00934437d1039c89a0d80d32354adbaf19b19fb10e4b50894a51d5b825","balances":[600,1098],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":6,"face":2,"sole":false},"short":6}}},"night":{"tally":{"west:4":{"name":"🔥🐙","wins":0,"chips":-100},"west:2":{"name":"👒🦊","wins":2,"chips":98}},"offer":{"person":"west:2","until":1800022630.0}},"turn_at":1800022274.0,"page_turn":3,"id":"c030198cee3a9e64","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800022274.0,"showings":[{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"pictured":true,"page":2,"message":"260","posted_at":1800022280.0,"revision":5,"turn":4,"shown_at":1800022280.0,"reposts":1,"reposted":1,"sent":4,"wait_until":1800022280.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"pictured":true,"page":2,"message":"258","posted_at":1800022278.0,"revision":5,"turn":4,"shown_at":1800022278.0,"sent":3,"wait_until":1800022278.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"1":[1105,1186],"0":[895,814]},"provisional":[1,0]}}}','{"secret":"lbFeAJNEN9EDnImg2A0yNUrbrxmxn7EOS1CJSlHVuCU=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800022334.0,'table');
INSERT INTO "tables" VALUES('fa95b4f692144086',7,'lobby',1800022272.0,NULL,1800022798.0,NULL,'{"seal":"0db9be78bc1ad0f1f5182dffb16ba566ea8f98d020c5d6e325be4e82c493c2b7","seats":[{"person":"east:1","name":"East1","place":"east:chat0"}],"lobby":{"last_players":[{"person":"east:4","name":"East4","place":"east:chat0","newcomer":true,"told":1,"whispered":1,"dm":{"message":"72","sent_at":1800014496.0},"had_a_way":true}]},"play":{},"result":{},"night":{"tally":{"east:4":{"name":"East4","wins":1,"chips":0},"east:3":{"name":"East3","wins":0,"chips":0}}},"id":"fa95b4f692144086","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800022318.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"235","posted_at":1800022272.0,"revision":5,"turn":0,"shown_at":1800022272.0,"sent":1}],"revision":5}','{"secret":"uQy4SoWYUYPk+ynBDq5pNr+skw7Hzvjl7/ciEl/9TZo=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800022918.0}',3,1800022436.0,'table');
INSERT INTO "tables" VALUES('116449780889deef',6,'closed',1800022274.0,1800022278.0,NULL,NULL,'{"seal":"8c6a77910c5113340c7790ec652534793f1a74541ced6c9794dd54c0186e4f59","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800022278.0,"id":"116449780889deef","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800022278.0,"revision":2,"turn":1}','{"secret":"SXY6CAeljxd6F1aLSuQcWMLiHxOyNVxk2ODv+QTuwqw=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800022278.0,'table');
INSERT INTO "tables" VALUES('d85e8e6f1e4b1137',2,'closed',1800022314.0,1800022314.0,NULL,NULL,'{"seal":"4ec655029f4d2f15ba22bbd83e58c0d0395bab2eda20608fe9b041c2b57bfd23","kind":"solo","seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"turn_at":1800022314.0,"id":"d85e8e6f1e4b1137","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800022314.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800022344.0,"refused_at":1800022314.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"xTgHkcFkWCIk3GGoqW9v0uGXurDYCjoDBzf7kasiLQA=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800022314.0,'table');
INSERT INTO "tables" VALUES('b080e7673048d621',14,'over',1800022318.0,1800022330.0,NULL,NULL,'{"seal":"6bb90aabb830f2ba55461bee304a14c96b519594ada243487fbd3889ada7241e","seats":[{"person":"west:1","name":"West1","place":"west:chat0","told":2,"dm":{"message":"323","sent_at":1800022324.0,"playable":true},"had_a_way":true},{"person":"west:4","name":"West4","place":"west:chat0","told":1,"dm":{"message":"325","sent_at":1800022325.0,"playable":true},"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,4],[5,6]]],"begun_at":1800022320.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":6,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,3,5],[1,2,2,3,4]],"found":4,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"641a1df65354e3bc8cb11c3bb7c847372218beb7cb2068212bcbe28df319a094","balances":[1047,500],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":6,"face":2,"sole":false},"short":2}}},"night":{"tally":{"west:1":{"name":"West1","wins":1,"chips":47},"west:3":{"name":"West3","wins":1,"chips":49},"west:4":{"name":"West4","wins":0,"chips":-100}}},"turn_at":1800022330.0,"page_turn":3,"id":"b080e7673048d621","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800022330.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"382","posted_at":1800022335.0,"revision":5,"turn":4,"shown_at":1800022335.0,"sent":4,"wait_until":1800022334.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"0":[895,1005],"1":[1000,882]},"provisional":[0,1],"earned":{"0":["first-win"]}}}}','{"secret":"ZBod9lNU47yMsRw7t8hHNyIYvrfLIGghK8vijfMZoJQ=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800022337.0,'table');
INSERT INTO "tables" VALUES('c4e95c9f792fb8f3',18,'playing',1800022322.0,NULL,1800022398.0,NULL,'{"seal":"b78ed41444043730240ed19a23b57c4efc5df15b568ee3b49c901d342d3476cc","kind":"strangers","seats":[{"person":"west:4","name":"👒🦀","place":"west:4/dm","told":1,"had_a_way":true},{"person":"east:2","name":"🎩🦉","place":"east:2/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,6],[3,3]]],"begun_at":1800022334.0,"rated":true,"throw":1},"result":{},"night":{},"turn_at":1800022334.0,"page_turn":1,"nudged":true,"id":"c4e95c9f792fb8f3","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800022334.0,"showings":[{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"page":1,"message":"482","posted_at":1800022392.0,"revision":2,"turn":1,"shown_at":1800022338.0,"reposts":2,"reposted":2,"sent":4,"wait_until":1800022338.0},{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"page":1,"message":"621","posted_at":1800022436.0,"revision":2,"turn":1,"shown_at":1800022358.0,"reposts":2,"reposted":2,"sent":4,"wait_until":1800022357.0}],"page":1,"revision":2,"turn":1}','{"secret":"ofTND4Dt/AMOKF/80pOzbU1wTa8A/uRUIcMETvEM3o0=","cups":[[1,1,2,2,6],[1,1,2,2,2]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800022436.0,'table');
INSERT INTO "tables" VALUES('9282461982c20a8d',53,'tournament',1800022322.0,NULL,1800022476.0,NULL,'{"minutes":1,"host":{"id":"east:0","name":"East0"},"zone":"UTC","stage":"final","by_dm":false,"threads":[{"address":"east:chat0/thread333","title":"chat","community":"east:chat0","parent":"east:chat0","owner":null,"under":null},{"address":"east:chat0/thread436","title":"chat","community":"east:chat0","parent":"east:chat0","owner":null,"under":null}],"entrants":[{"person":"east:0","name":"East0","points":4,"wins":1,"heats":1,"table":"b6a30286dc9c8c92","waiting_since":1800022392.0,"met":["east:4","east:3","east:1","east:2"],"staked":true,"moderates":true},{"person":"east:4","name":"East4","points":1,"waiting_since":1800022382.0,"met":["east:0","east:3","east:1","east:2"],"staked":true},{"person":"east:3","name":"East3","points":1,"heats":1,"waiting_since":1800022386.0,"met":["east:0","east:4","east:1","east:2"],"staked":true,"outside":true},{"person":"east:1","name":"East1","points":2,"heats":1,"table":"b6a30286dc9c8c92","waiting_since":1800022392.0,"met":["east:0","east:4","east:3","east:2"],"staked":true},{"person":"east:2","name":"East2","heats":1,"waiting_since":1800022340.0,"met":["east:0","east:4","east:3","east:1"],"sitting_out":true,"staked":true}],"bell":1800022386.0,"games":["6c2831a29ac9b3e5","b6a30286dc9c8c92"],"playing":["b6a30286dc9c8c92"],"drawn_at":1800022436.0,"next_step_at":1800022476.0,"id":"9282461982c20a8d","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800022446.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"319","posted_at":1800022322.0,"revision":14,"turn":0,"shown_at":1800022322.0,"sent":1}],"revision":14}','{}',3,1800022452.0,'tournament');
INSERT INTO "tables" VALUES('bac447e8d7408cd7',6,'closed',1800022328.0,1800022334.0,NULL,NULL,'{"seal":"d8a6ab2a94118d5dc670f9a2341ddfbbba14fbbcda64cb08491e7d6df3090bec","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800022334.0,"id":"bac447e8d7408cd7","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800022334.0,"revision":2,"turn":1}','{"secret":"R4EIKzfvQgWlNn2yIBKz3Nf+ExgV+/G8lVOYDtNyvwg=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800022334.0,'table');
INSERT INTO "tables" VALUES('6c2831a29ac9b3e5',35,'over',1800022330.0,1800022390.0,NULL,NULL,'{"seal":"3dd138027b6405127f4461a94b86193f24a0c3e52aa2cbe13dd27ce02d489a84","kind":"arranged","seats":[{"person":"east:0","name":"East0","place":"east:chat0/thread333","newcomer":true,"acted":true,"told":4,"whispered":4,"dm":{"message":"365","sent_at":1800022334.0},"moderates":true,"had_a_way":true},{"person":"east:4","name":"East4","place":"east:chat0/thread333","missed":1,"missed_since":1800022342.0,"told":3,"whispered":2,"dm":{"message":"424","sent_at":1800022352.0},"dawdled":true,"had_a_way":true},{"person":"east:3","name":"East3","place":"east:chat0/thread333","acted":true,"gone":true,"told":3,"whispered":3,"dawdled":true,"unreached":true},{"person":"east:1","name":"East1","place":"east:chat0/thread333","acted":true,"told":4,"whispered":4,"dm":{"message":"367","sent_at":1800022334.0},"had_a_way":true},{"person":"east:2","name":"East2","place":"east:chat0/thread333","acted":true,"told":1,"whispered":1,"dm":{"message":"364","sent_at":1800022334.0},"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,0,0],"opener":3,"turn":null,"round":5,"calls":[],"out":[4,1,2,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,4],[3,4],[1,5],[1,1],[2,5]],[[],[4,4],[],[],[5,6]]],"begun_at":1800022330.0,"rated":true,"throw":5,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0,1,0],"opener":3,"turn":0,"round":4,"calls":[{"seat":3,"move":{"type":"sum","total":10},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[4,1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[],[],[1],[]],"found":5,"loser":3},"left":[1,0,0,0,0]},"leavers":[1]},"result":{"reason":"won","secret":"c57de2f4a10f44f978c31c017b20e4f5e60f4e77306c0d5aac16aba42ff17dd4","facts":{"habits":[{"bids":1,"false_bids":0,"calls":2,"right_calls":2},{"bids":0,"false_bids":0,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[1,1,1,1,1],[1,1,1,1,0],[1,0,1,1,0],[1,0,0,1,0],[1,0,0,0,0]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":4,"face":3,"sole":false},"short":1}}},"night":{"tally":{"east:0":{"name":"East0","wins":1,"chips":0},"east:4":{"name":"East4","wins":0,"chips":0},"east:3":{"name":"East3","wins":0,"chips":0},"east:1":{"name":"East1","wins":0,"chips":0},"east:2":{"name":"East2","wins":0,"chips":0}}},"arranged":{"by":"9282461982c20a8d","home":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"number":1,"final":false},"turn_at":1800022390.0,"page_turn":9,"id":"6c2831a29ac9b3e5","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800022390.0,"showings":[{"place":{"address":"east:chat0/thread333","title":"chat","community":"east:chat0","parent":"east:chat0","owner":null,"under":null},"language":"en","page":5,"message":"620","posted_at":1800022429.0,"revision":10,"turn":10,"shown_at":1800022429.0,"reposts":2,"reposted":2,"sent":7,"wait_until":1800022429.0}],"page":5,"revision":10,"turn":10,"parts":{"scores":{"ratings":{"0":[1000,1111],"3":[1000,1059],"2":[895,896],"4":[1000,829]},"provisional":[0,3,2,4],"earned":{"0":["first-win"]}}}}','{"secret":"xX3i9KEPRPl4wxwBeyDk9eYPTncwbA1arBarpC/xfdQ=","cups":[[],[],[],[],[]],"drawn":28,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800022436.0,'table');
INSERT INTO "tables" VALUES('15344da06d463872',5,'closed',1800022330.0,1800022336.0,NULL,NULL,'{"seal":"d2d53cf6b386f8ec0243e5cdaf6024c20fd6b522d37d602e529cf78ae6549f1c","kind":"strangers","seats":[{"person":"west:3","name":"🌵🐧","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800022336.0,"id":"15344da06d463872","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800022336.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800022366.0,"refused_at":1800022330.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"ln3eLlPm/Jwmj+hbJZfSyrrLcLAO7q+zCfZUeMFu8/k=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800022336.0,'table');
INSERT INTO "tables" VALUES('bc5d79d6a0ef725e',2,'closed',1800022336.0,1800022336.0,NULL,NULL,'{"seal":"baee63e3165cae9b5124128fc186df874d7270732ed9229bc2153a330b8c3398","kind":"solo","seats":[{"person":"west:3","name":"West3","place":"west:3/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"west:3/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{},"turn_at":1800022336.0,"id":"bc5d79d6a0ef725e","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800022336.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800022366.0,"refused_at":1800022336.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"AvRPvpWJ7u0MTkBe5+G4M+zSfFSBxHxiNezq0+Few8U=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800022336.0,'table');
INSERT INTO "tables" VALUES('d158c4ed82729c55',7,'lobby',1800022384.0,NULL,1800022736.0,'opponent','{"seal":"cc8cdb14a0ff91eddd55f7f70a4bf940fc8635751db96ac2490022bc83dae69f","kind":"strangers","seats":[{"person":"east:1","name":"🌙🐳","place":"east:1/dm","had_a_way":true}],"lobby":{},"play":{},"result":{},"night":{},"id":"d158c4ed82729c55","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800022436.0,"showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"message":"524","posted_at":1800022402.0,"revision":3,"turn":0,"shown_at":1800022384.0,"reposts":1,"reposted":1,"sent":2}],"revision":3}','{"secret":"yb+wGEDJKP77Xte5qAsqibc+3JSJTA10XifBwt1vf0M=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800022437.0,'table');
INSERT INTO "tables" VALUES('2336f523839e6977',7,'playing',1800022388.0,NULL,1802614442.0,NULL,'{"seal":"c13034b506a217c4c1830a6b8bb770d8429124c7133094d885c9c452ff901352","kind":"solo","seats":[{"person":"east:4","name":"East4","place":"east:4/dm","told":1,"had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:4/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":6},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,1],[1,6]]],"begun_at":1800022436.0,"throw":1},"result":{},"night":{},"turn_at":1800022442.0,"page_turn":1,"id":"2336f523839e6977","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800022442.0,"showings":[{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"page":1,"message":"622","posted_at":1800022440.0,"revision":2,"turn":2,"shown_at":1800022442.0,"sent":2,"wait_until":1800022440.0}],"page":1,"revision":2,"turn":2}','{"secret":"7e8GH19fHSLS8zkeBgZRNH3dgo7PZR1Ujfzwnl0Fasw=","cups":[[4],[6]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800022442.0,'table');
INSERT INTO "tables" VALUES('2e199cdc9f19e4ef',6,'closed',1800022392.0,1800022436.0,1800022480.0,NULL,'{"seal":"f76ef4f45a84ae751074f955e72474b8233bb1517a75ee1b7d444b8d0e7b18c1","kind":"strangers","seats":[{"person":"east:3","name":"👑🦀","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800022436.0,"id":"2e199cdc9f19e4ef","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800022436.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800022480.0,"refused_at":1800022392.0}],"revision":2,"turn":1}','{"secret":"xgmvw3cJ4Xl0RAsGqZzgfpxGolwIJ/WEKqyGE4F3hBA=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800022436.0,'table');
INSERT INTO "tables" VALUES('b6a30286dc9c8c92',9,'playing',1800022452.0,NULL,1800022471.0,NULL,'{"seal":"b0388a5cc5a7c8896a0b3fb60d0c607a8ecd5da66e5dff8f46c49a989d83f577","kind":"arranged","seats":[{"person":"east:0","name":"East0","place":"east:chat0/thread333","told":1,"whispered":1,"dm":{"message":"626","sent_at":1800022456.0},"moderates":true,"had_a_way":true},{"person":"east:1","name":"East1","place":"east:chat0/thread333","told":1,"whispered":1,"dm":{"message":"628","sent_at":1800022466.0,"turn":1},"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,5],[5,6]]],"begun_at":1800022452.0,"rated":true,"throw":1},"result":{},"night":{},"arranged":{"by":"9282461982c20a8d","home":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"number":2,"final":true},"turn_at":1800022452.0,"page_turn":1,"nudged":true,"reminded":true,"id":"b6a30286dc9c8c92","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800022452.0,"showings":[{"place":{"address":"east:chat0/thread333","title":"chat","community":"east:chat0","parent":"east:chat0","owner":null,"under":null},"language":"en","page":1,"message":"627","posted_at":1800022464.0,"revision":1,"turn":1,"shown_at":1800022456.0,"reposts":1,"reposted":1,"sent":2,"wait_until":1800022456.0}],"page":1,"revision":1,"turn":1}','{"secret":"jirKYP0/LTEOmfQw81kfE1sQjaRIdRt3Wn+Aq6Sj060=","cups":[[2],[4]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800022466.0,'table');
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
