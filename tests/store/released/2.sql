BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-10000,10);
INSERT INTO "accounts" VALUES('east:4',1024,4);
INSERT INTO "accounts" VALUES('east:0',747,5);
INSERT INTO "accounts" VALUES('east:1',1074,7);
INSERT INTO "accounts" VALUES('pot:483477beb62853d8',0,4);
INSERT INTO "accounts" VALUES('east:2',1000,4);
INSERT INTO "accounts" VALUES('house',24,5);
INSERT INTO "accounts" VALUES('west:0',1281,9);
INSERT INTO "accounts" VALUES('pot:9c25f4ae94414892',0,4);
INSERT INTO "accounts" VALUES('west:4',500,5);
INSERT INTO "accounts" VALUES('east:3',600,3);
INSERT INTO "accounts" VALUES('pot:44f8e4f4f49b15fe',0,4);
INSERT INTO "accounts" VALUES('west:3',300,4);
INSERT INTO "accounts" VALUES('pot:7daf639289dec72a',0,4);
INSERT INTO "accounts" VALUES('west:2',400,3);
INSERT INTO "accounts" VALUES('pot:c5fab9585b077bb1',0,5);
INSERT INTO "accounts" VALUES('pot:d90ef0a8c0ac0f5c',0,3);
INSERT INTO "accounts" VALUES('west:1',650,3);
INSERT INTO "accounts" VALUES('pot:ccfcd260c7ab29da',0,3);
INSERT INTO "accounts" VALUES('pot:67803bb41947b5ad',0,4);
INSERT INTO "accounts" VALUES('pot:c25d9b88c86107eb',200,2);
INSERT INTO "accounts" VALUES('pot:153170500f49ab43',100,2);
INSERT INTO "accounts" VALUES('pot:f6ec61a75faac3b9',2100,7);
CREATE TABLE achievements (person TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (person, name));
INSERT INTO "achievements" VALUES('east:4','first-win');
INSERT INTO "achievements" VALUES('east:0','first-win');
INSERT INTO "achievements" VALUES('east:1','first-win');
INSERT INTO "achievements" VALUES('west:0','bluff');
INSERT INTO "achievements" VALUES('west:0','first-win');
INSERT INTO "achievements" VALUES('east:2','first-win');
INSERT INTO "achievements" VALUES('east:2','giant');
INSERT INTO "achievements" VALUES('west:0','comeback');
CREATE TABLE endings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        page INTEGER NOT NULL,
        ending TEXT NOT NULL,
        PRIMARY KEY (table_id, page)
    );
INSERT INTO "endings" VALUES('483477beb62853d8',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":8,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,4,6,6],[1,1,3,6,6]],"found":0,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('42d13940643615d5',1,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"claim","hand":"pair","faces":[4]},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,5,5],[]],"found":5,"loser":1},"left":[1,0]}');
INSERT INTO "endings" VALUES('9c25f4ae94414892',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,5,5,5,6],[1,2,2,3,6]],"found":2,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('efffc1c91a50b725',1,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[1,1,1,1],"opener":3,"turn":0,"round":1,"calls":[{"seat":3,"move":{"type":"claim","hand":"pair","faces":[1]},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[],[2,2,5,5,6]],"found":14,"loser":0},"left":[0,1,1,1]}');
INSERT INTO "endings" VALUES('efffc1c91a50b725',2,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[0,1,1,1],"opener":1,"turn":2,"round":2,"calls":[{"seat":1,"move":{"type":"claim","hand":"pair","faces":[4]},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[1,1,2,3,4],[],[]],"found":1,"loser":1},"left":[0,0,1,1]}');
INSERT INTO "endings" VALUES('efffc1c91a50b725',3,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[0,0,1,1],"opener":2,"turn":3,"round":3,"calls":[{"seat":2,"move":{"type":"claim","hand":"pair","faces":[4]},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[1,2,4,5,6],[]],"found":0,"loser":2},"left":[0,0,0,1]}');
INSERT INTO "endings" VALUES('44f8e4f4f49b15fe',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,5,5,6,6],[1,2,4,4,6]],"found":3,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('d90ef0a8c0ac0f5c',1,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"claim","hand":"high-die","faces":[]},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[2,2,3,4,5]],"found":1,"loser":0},"left":[0,1]}');
INSERT INTO "endings" VALUES('7daf639289dec72a',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":7,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":10,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,4,5,6,6],[2,3,4,4,5]],"found":2,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('c5fab9585b077bb1',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,2],"opener":2,"turn":1,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":6,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":4,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2],[4,5],[4,4]],"found":0,"loser":0},"left":[1,2,2]}');
INSERT INTO "endings" VALUES('42c893b4e5d6a476',1,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,3,4,5],[1,4,5,6,6]],"found":2,"loser":0},"left":[4,5]}');
INSERT INTO "endings" VALUES('c5fab9585b077bb1',2,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[1,2,2],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0],"penalties":[],"level":[]},"reveal":{"cups":[[2],[3,5],[1,4]],"found":0,"loser":0},"left":[0,2,2]}');
INSERT INTO "endings" VALUES('c5fab9585b077bb1',3,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,2,2],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[0],"penalties":[],"level":[]},"reveal":{"cups":[[],[1,6],[1,6]],"found":2,"loser":2},"left":[0,2,1]}');
INSERT INTO "endings" VALUES('ccfcd260c7ab29da',1,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"claim","hand":"four-kind","faces":[]},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,5,6],[]],"found":0,"loser":0},"left":[0,1]}');
INSERT INTO "endings" VALUES('42c893b4e5d6a476',2,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[4,5],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,2,6],[2,2,2,3,4]],"found":5,"loser":1},"left":[4,4]}');
INSERT INTO "endings" VALUES('42c893b4e5d6a476',3,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[4,4],"opener":1,"turn":0,"round":3,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,4,5,6],[3,3,5,6]],"found":2,"loser":0},"left":[3,4]}');
INSERT INTO "endings" VALUES('c5fab9585b077bb1',4,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,2,1],"opener":2,"turn":1,"round":4,"calls":[{"seat":2,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":true,"had_palifico":[0,2],"penalties":[],"level":[]},"reveal":{"cups":[[],[1,4],[1]],"found":2,"loser":1},"left":[0,1,1]}');
INSERT INTO "endings" VALUES('f29f9ca12e05da83',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1],"opener":1,"turn":2,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":3,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[6],[1]],"found":0,"loser":1},"left":[1,0,1]}');
INSERT INTO "endings" VALUES('c5fab9585b077bb1',5,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,1,1],"opener":1,"turn":2,"round":5,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":4,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":true,"had_palifico":[0,2,1],"penalties":[],"level":[]},"reveal":{"cups":[[],[1],[1]],"found":0,"loser":1},"left":[0,0,1]}');
INSERT INTO "endings" VALUES('f29f9ca12e05da83',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,1],"opener":2,"turn":2,"round":2,"calls":[{"seat":2,"move":{"type":"sum","total":8},"timed_out":false},{"seat":0,"move":{"type":"sum","total":12},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[],[6]],"found":12,"loser":2},"left":[1,0,0]}');
CREATE TABLE house_bans (
        community TEXT NOT NULL,
        hash TEXT NOT NULL,
        name TEXT,
        handle TEXT,
        at DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (community, hash)
    );
CREATE TABLE houses (community TEXT PRIMARY KEY, rules TEXT NOT NULL);
INSERT INTO "houses" VALUES('west:chat0','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('east:chat1','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('east:chat0','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('west:chat1','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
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
INSERT INTO "ledger" VALUES('east:4',1,1800014400.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',2,1800014440.0,'welcome',NULL,-1000,-2000);
INSERT INTO "ledger" VALUES('east:0',1,1800014440.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',3,1800014440.0,'welcome',NULL,-1000,-3000);
INSERT INTO "ledger" VALUES('east:1',1,1800014440.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:4',2,1800014444.0,'stake','483477beb62853d8',-50,950);
INSERT INTO "ledger" VALUES('pot:483477beb62853d8',1,1800014444.0,'stake','483477beb62853d8',50,50);
INSERT INTO "ledger" VALUES('east:0',2,1800014444.0,'stake','483477beb62853d8',-50,950);
INSERT INTO "ledger" VALUES('pot:483477beb62853d8',2,1800014444.0,'stake','483477beb62853d8',50,100);
INSERT INTO "ledger" VALUES('bank',4,1800014492.0,'welcome',NULL,-1000,-4000);
INSERT INTO "ledger" VALUES('east:2',1,1800014492.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:483477beb62853d8',3,1800014492.0,'won','483477beb62853d8',-99,1);
INSERT INTO "ledger" VALUES('east:4',3,1800014492.0,'won','483477beb62853d8',99,1049);
INSERT INTO "ledger" VALUES('pot:483477beb62853d8',4,1800014492.0,'commission','483477beb62853d8',-1,0);
INSERT INTO "ledger" VALUES('house',1,1800014492.0,'commission','483477beb62853d8',1,1);
INSERT INTO "ledger" VALUES('bank',5,1800014492.0,'welcome',NULL,-1000,-5000);
INSERT INTO "ledger" VALUES('west:0',1,1800014492.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:1',2,1800014498.0,'stake','9c25f4ae94414892',-50,950);
INSERT INTO "ledger" VALUES('pot:9c25f4ae94414892',1,1800014498.0,'stake','9c25f4ae94414892',50,50);
INSERT INTO "ledger" VALUES('west:0',2,1800014498.0,'stake','9c25f4ae94414892',-50,950);
INSERT INTO "ledger" VALUES('pot:9c25f4ae94414892',2,1800014498.0,'stake','9c25f4ae94414892',50,100);
INSERT INTO "ledger" VALUES('bank',6,1800014562.0,'welcome',NULL,-1000,-6000);
INSERT INTO "ledger" VALUES('west:4',1,1800014562.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',7,1800014562.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('east:3',1,1800014562.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:9c25f4ae94414892',3,1800014564.0,'won','9c25f4ae94414892',-99,1);
INSERT INTO "ledger" VALUES('east:1',3,1800014564.0,'won','9c25f4ae94414892',99,1049);
INSERT INTO "ledger" VALUES('pot:9c25f4ae94414892',4,1800014564.0,'commission','9c25f4ae94414892',-1,0);
INSERT INTO "ledger" VALUES('house',2,1800014564.0,'commission','9c25f4ae94414892',1,2);
INSERT INTO "ledger" VALUES('east:3',2,1800014676.0,'stake','44f8e4f4f49b15fe',-100,900);
INSERT INTO "ledger" VALUES('pot:44f8e4f4f49b15fe',1,1800014676.0,'stake','44f8e4f4f49b15fe',100,100);
INSERT INTO "ledger" VALUES('east:0',3,1800014676.0,'stake','44f8e4f4f49b15fe',-100,850);
INSERT INTO "ledger" VALUES('pot:44f8e4f4f49b15fe',2,1800014676.0,'stake','44f8e4f4f49b15fe',100,200);
INSERT INTO "ledger" VALUES('bank',8,1800018650.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('west:3',1,1800018650.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:4',2,1800018650.0,'stake','7daf639289dec72a',-50,950);
INSERT INTO "ledger" VALUES('pot:7daf639289dec72a',1,1800018650.0,'stake','7daf639289dec72a',50,50);
INSERT INTO "ledger" VALUES('west:0',3,1800018650.0,'stake','7daf639289dec72a',-50,900);
INSERT INTO "ledger" VALUES('pot:7daf639289dec72a',2,1800018650.0,'stake','7daf639289dec72a',50,100);
INSERT INTO "ledger" VALUES('bank',9,1800018694.0,'welcome',NULL,-1000,-9000);
INSERT INTO "ledger" VALUES('west:2',1,1800018694.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:44f8e4f4f49b15fe',3,1800018694.0,'won','44f8e4f4f49b15fe',-197,3);
INSERT INTO "ledger" VALUES('east:0',4,1800018694.0,'won','44f8e4f4f49b15fe',197,1047);
INSERT INTO "ledger" VALUES('pot:44f8e4f4f49b15fe',4,1800018694.0,'commission','44f8e4f4f49b15fe',-3,0);
INSERT INTO "ledger" VALUES('house',3,1800018694.0,'commission','44f8e4f4f49b15fe',3,5);
INSERT INTO "ledger" VALUES('west:3',2,1800018704.0,'stake','c5fab9585b077bb1',-300,700);
INSERT INTO "ledger" VALUES('pot:c5fab9585b077bb1',1,1800018704.0,'stake','c5fab9585b077bb1',300,300);
INSERT INTO "ledger" VALUES('west:2',2,1800018704.0,'stake','c5fab9585b077bb1',-300,700);
INSERT INTO "ledger" VALUES('pot:c5fab9585b077bb1',2,1800018704.0,'stake','c5fab9585b077bb1',300,600);
INSERT INTO "ledger" VALUES('west:0',4,1800018704.0,'stake','c5fab9585b077bb1',-300,600);
INSERT INTO "ledger" VALUES('pot:c5fab9585b077bb1',3,1800018704.0,'stake','c5fab9585b077bb1',300,900);
INSERT INTO "ledger" VALUES('east:2',2,1800018706.0,'stake','d90ef0a8c0ac0f5c',-25,975);
INSERT INTO "ledger" VALUES('pot:d90ef0a8c0ac0f5c',1,1800018706.0,'stake','d90ef0a8c0ac0f5c',25,25);
INSERT INTO "ledger" VALUES('east:1',4,1800018706.0,'stake','d90ef0a8c0ac0f5c',-25,1024);
INSERT INTO "ledger" VALUES('pot:d90ef0a8c0ac0f5c',2,1800018706.0,'stake','d90ef0a8c0ac0f5c',25,50);
INSERT INTO "ledger" VALUES('pot:d90ef0a8c0ac0f5c',3,1800018716.0,'won','d90ef0a8c0ac0f5c',-50,0);
INSERT INTO "ledger" VALUES('east:1',5,1800018716.0,'won','d90ef0a8c0ac0f5c',50,1074);
INSERT INTO "ledger" VALUES('bank',10,1800018718.0,'welcome',NULL,-1000,-10000);
INSERT INTO "ledger" VALUES('west:1',1,1800018718.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:7daf639289dec72a',3,1800018738.0,'won','7daf639289dec72a',-99,1);
INSERT INTO "ledger" VALUES('west:0',5,1800018738.0,'won','7daf639289dec72a',99,699);
INSERT INTO "ledger" VALUES('pot:7daf639289dec72a',4,1800018738.0,'commission','7daf639289dec72a',-1,0);
INSERT INTO "ledger" VALUES('house',4,1800018738.0,'commission','7daf639289dec72a',1,6);
INSERT INTO "ledger" VALUES('east:4',4,1800018904.0,'stake','ccfcd260c7ab29da',-25,1024);
INSERT INTO "ledger" VALUES('pot:ccfcd260c7ab29da',1,1800018904.0,'stake','ccfcd260c7ab29da',25,25);
INSERT INTO "ledger" VALUES('east:2',3,1800018904.0,'stake','ccfcd260c7ab29da',-25,950);
INSERT INTO "ledger" VALUES('pot:ccfcd260c7ab29da',2,1800018904.0,'stake','ccfcd260c7ab29da',25,50);
INSERT INTO "ledger" VALUES('east:1',6,1800018910.0,'stake','67803bb41947b5ad',-50,1024);
INSERT INTO "ledger" VALUES('pot:67803bb41947b5ad',1,1800018910.0,'stake','67803bb41947b5ad',50,50);
INSERT INTO "ledger" VALUES('west:0',6,1800018910.0,'stake','67803bb41947b5ad',-50,649);
INSERT INTO "ledger" VALUES('pot:67803bb41947b5ad',2,1800018910.0,'stake','67803bb41947b5ad',50,100);
INSERT INTO "ledger" VALUES('pot:ccfcd260c7ab29da',3,1800018912.0,'won','ccfcd260c7ab29da',-50,0);
INSERT INTO "ledger" VALUES('east:2',4,1800018912.0,'won','ccfcd260c7ab29da',50,1000);
INSERT INTO "ledger" VALUES('pot:67803bb41947b5ad',3,1800019372.0,'returned','67803bb41947b5ad',-50,50);
INSERT INTO "ledger" VALUES('east:1',7,1800019372.0,'returned','67803bb41947b5ad',50,1074);
INSERT INTO "ledger" VALUES('pot:67803bb41947b5ad',4,1800019372.0,'returned','67803bb41947b5ad',-50,0);
INSERT INTO "ledger" VALUES('west:0',7,1800019372.0,'returned','67803bb41947b5ad',50,699);
INSERT INTO "ledger" VALUES('pot:c5fab9585b077bb1',4,1800019398.0,'won','c5fab9585b077bb1',-882,18);
INSERT INTO "ledger" VALUES('west:0',8,1800019398.0,'won','c5fab9585b077bb1',882,1581);
INSERT INTO "ledger" VALUES('pot:c5fab9585b077bb1',5,1800019398.0,'commission','c5fab9585b077bb1',-18,0);
INSERT INTO "ledger" VALUES('house',5,1800019398.0,'commission','c5fab9585b077bb1',18,24);
INSERT INTO "ledger" VALUES('west:4',3,1800019446.0,'stake','c25d9b88c86107eb',-100,850);
INSERT INTO "ledger" VALUES('pot:c25d9b88c86107eb',1,1800019446.0,'stake','c25d9b88c86107eb',100,100);
INSERT INTO "ledger" VALUES('west:3',3,1800019446.0,'stake','c25d9b88c86107eb',-100,600);
INSERT INTO "ledger" VALUES('pot:c25d9b88c86107eb',2,1800019446.0,'stake','c25d9b88c86107eb',100,200);
INSERT INTO "ledger" VALUES('west:1',2,1800019492.0,'stake','153170500f49ab43',-50,950);
INSERT INTO "ledger" VALUES('pot:153170500f49ab43',1,1800019492.0,'stake','153170500f49ab43',50,50);
INSERT INTO "ledger" VALUES('west:4',4,1800019492.0,'stake','153170500f49ab43',-50,800);
INSERT INTO "ledger" VALUES('pot:153170500f49ab43',2,1800019492.0,'stake','153170500f49ab43',50,100);
INSERT INTO "ledger" VALUES('east:3',3,1800019552.0,'stake','f6ec61a75faac3b9',-300,600);
INSERT INTO "ledger" VALUES('pot:f6ec61a75faac3b9',1,1800019552.0,'stake','f6ec61a75faac3b9',300,300);
INSERT INTO "ledger" VALUES('east:0',5,1800019552.0,'stake','f6ec61a75faac3b9',-300,747);
INSERT INTO "ledger" VALUES('pot:f6ec61a75faac3b9',2,1800019552.0,'stake','f6ec61a75faac3b9',300,600);
INSERT INTO "ledger" VALUES('west:3',4,1800019552.0,'stake','f6ec61a75faac3b9',-300,300);
INSERT INTO "ledger" VALUES('pot:f6ec61a75faac3b9',3,1800019552.0,'stake','f6ec61a75faac3b9',300,900);
INSERT INTO "ledger" VALUES('west:1',3,1800019552.0,'stake','f6ec61a75faac3b9',-300,650);
INSERT INTO "ledger" VALUES('pot:f6ec61a75faac3b9',4,1800019552.0,'stake','f6ec61a75faac3b9',300,1200);
INSERT INTO "ledger" VALUES('west:4',5,1800019552.0,'stake','f6ec61a75faac3b9',-300,500);
INSERT INTO "ledger" VALUES('pot:f6ec61a75faac3b9',5,1800019552.0,'stake','f6ec61a75faac3b9',300,1500);
INSERT INTO "ledger" VALUES('west:2',3,1800019552.0,'stake','f6ec61a75faac3b9',-300,400);
INSERT INTO "ledger" VALUES('pot:f6ec61a75faac3b9',6,1800019552.0,'stake','f6ec61a75faac3b9',300,1800);
INSERT INTO "ledger" VALUES('west:0',9,1800019552.0,'stake','f6ec61a75faac3b9',-300,1281);
INSERT INTO "ledger" VALUES('pot:f6ec61a75faac3b9',7,1800019552.0,'stake','f6ec61a75faac3b9',300,2100);
CREATE TABLE migrations (version INTEGER PRIMARY KEY);
INSERT INTO "migrations" VALUES(1);
INSERT INTO "migrations" VALUES(2);
CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        turn INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, turn)
    );
INSERT INTO "moves" VALUES('483477beb62853d8',1,'4x3');
INSERT INTO "moves" VALUES('483477beb62853d8',2,'8x2');
INSERT INTO "moves" VALUES('483477beb62853d8',3,'liar');
INSERT INTO "moves" VALUES('42d13940643615d5',1,'claim pair 4');
INSERT INTO "moves" VALUES('9c25f4ae94414892',1,'5x2');
INSERT INTO "moves" VALUES('42d13940643615d5',2,'liar');
INSERT INTO "moves" VALUES('9c25f4ae94414892',2,'liar');
INSERT INTO "moves" VALUES('efffc1c91a50b725',2,'claim pair 1');
INSERT INTO "moves" VALUES('efffc1c91a50b725',3,'liar');
INSERT INTO "moves" VALUES('efffc1c91a50b725',4,'claim pair 4');
INSERT INTO "moves" VALUES('efffc1c91a50b725',5,'liar');
INSERT INTO "moves" VALUES('44f8e4f4f49b15fe',1,'2x6');
INSERT INTO "moves" VALUES('efffc1c91a50b725',6,'claim pair 4');
INSERT INTO "moves" VALUES('efffc1c91a50b725',7,'liar');
INSERT INTO "moves" VALUES('7daf639289dec72a',1,'3x1');
INSERT INTO "moves" VALUES('44f8e4f4f49b15fe',2,'liar');
INSERT INTO "moves" VALUES('7daf639289dec72a',2,'7x1');
INSERT INTO "moves" VALUES('7daf639289dec72a',3,'10x6');
INSERT INTO "moves" VALUES('d90ef0a8c0ac0f5c',1,'claim high-die');
INSERT INTO "moves" VALUES('d90ef0a8c0ac0f5c',2,'liar');
INSERT INTO "moves" VALUES('7daf639289dec72a',4,'liar');
INSERT INTO "moves" VALUES('c5fab9585b077bb1',1,'6x4');
INSERT INTO "moves" VALUES('c5fab9585b077bb1',2,'4x1');
INSERT INTO "moves" VALUES('c5fab9585b077bb1',3,'liar');
INSERT INTO "moves" VALUES('c5fab9585b077bb1',4,'1x6');
INSERT INTO "moves" VALUES('42c893b4e5d6a476',1,'4x3');
INSERT INTO "moves" VALUES('42c893b4e5d6a476',2,'liar');
INSERT INTO "moves" VALUES('c5fab9585b077bb1',5,'liar');
INSERT INTO "moves" VALUES('ccfcd260c7ab29da',1,'claim four-kind');
INSERT INTO "moves" VALUES('c5fab9585b077bb1',6,'1x2');
INSERT INTO "moves" VALUES('42c893b4e5d6a476',3,'5x2');
INSERT INTO "moves" VALUES('c5fab9585b077bb1',7,'liar');
INSERT INTO "moves" VALUES('ccfcd260c7ab29da',2,'liar');
INSERT INTO "moves" VALUES('42c893b4e5d6a476',4,'liar');
INSERT INTO "moves" VALUES('42c893b4e5d6a476',5,'1x6');
INSERT INTO "moves" VALUES('c5fab9585b077bb1',8,'2x1');
INSERT INTO "moves" VALUES('42c893b4e5d6a476',6,'liar');
INSERT INTO "moves" VALUES('f29f9ca12e05da83',1,'3x3');
INSERT INTO "moves" VALUES('c5fab9585b077bb1',9,'liar');
INSERT INTO "moves" VALUES('f29f9ca12e05da83',2,'liar');
INSERT INTO "moves" VALUES('c5fab9585b077bb1',10,'1x4');
INSERT INTO "moves" VALUES('f29f9ca12e05da83',3,'sum 8');
INSERT INTO "moves" VALUES('f29f9ca12e05da83',4,'sum 12');
INSERT INTO "moves" VALUES('c5fab9585b077bb1',11,'liar');
INSERT INTO "moves" VALUES('f29f9ca12e05da83',5,'liar');
INSERT INTO "moves" VALUES('42c893b4e5d6a476',7,'2x3');
INSERT INTO "moves" VALUES('42c893b4e5d6a476',8,'2x4');
INSERT INTO "moves" VALUES('c25d9b88c86107eb',1,'4x6');
INSERT INTO "moves" VALUES('153170500f49ab43',1,'timeout');
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('trace key','8e222cb66c551d7a016f80505c10a219453b26351fc3eca686324251ff8c240a');
INSERT INTO "notes" VALUES('last recovery','1800019402.0');
CREATE TABLE people (
        id TEXT PRIMARY KEY,
        dms INTEGER NOT NULL DEFAULT 1,
        dm TEXT,
        dm_refused_at DOUBLE PRECISION,
        language TEXT,
        forgetting INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "people" VALUES('east:4',1,'east:4/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:4',1,'west:4/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:0',1,'east:0/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:1',1,'east:1/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:2',1,'east:2/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:3',1,NULL,1800019392.0,NULL,0);
INSERT INTO "people" VALUES('west:2',1,'west:2/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:0',1,'west:0/dm',1800019556.0,NULL,0);
INSERT INTO "people" VALUES('east:3',1,'east:3/dm',1800019556.0,NULL,0);
INSERT INTO "people" VALUES('west:1',1,'west:1/dm',NULL,NULL,0);
CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        live INTEGER NOT NULL,
        active INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, address)
    );
INSERT INTO "places" VALUES('42c893b4e5d6a476','west:2/dm',1,1,NULL);
INSERT INTO "places" VALUES('42d13940643615d5','east:chat1',0,0,1800014564.0);
INSERT INTO "places" VALUES('efffc1c91a50b725','east:chat0',0,0,1800014688.0);
INSERT INTO "places" VALUES('efffc1c91a50b725','west:chat0',0,0,1800014688.0);
INSERT INTO "places" VALUES('9c25f4ae94414892','east:1/dm',0,0,1800014564.0);
INSERT INTO "places" VALUES('9c25f4ae94414892','west:0/dm',0,1,1800014564.0);
INSERT INTO "places" VALUES('44f8e4f4f49b15fe','east:chat1',0,0,1800018694.0);
INSERT INTO "places" VALUES('44f8e4f4f49b15fe','east:3/dm',0,1,1800018694.0);
INSERT INTO "places" VALUES('239e478dfcd31517','west:chat0',0,1,NULL);
INSERT INTO "places" VALUES('d90ef0a8c0ac0f5c','east:chat1',0,0,1800018716.0);
INSERT INTO "places" VALUES('7daf639289dec72a','west:chat1',0,0,1800018738.0);
INSERT INTO "places" VALUES('dba402968df0dace','west:3/dm',0,0,1800018830.0);
INSERT INTO "places" VALUES('716b5ed2861e933a','west:3/dm',0,0,1800018832.0);
INSERT INTO "places" VALUES('6399830429831c8b','east:3/dm',0,0,1800018830.0);
INSERT INTO "places" VALUES('483477beb62853d8','east:0/dm',0,0,1800014492.0);
INSERT INTO "places" VALUES('483477beb62853d8','east:4/dm',0,0,1800014492.0);
INSERT INTO "places" VALUES('ae3acfbfe641d12c','east:3/dm',0,0,1800018908.0);
INSERT INTO "places" VALUES('ccfcd260c7ab29da','east:chat1',0,0,1800018912.0);
INSERT INTO "places" VALUES('67803bb41947b5ad','east:1/dm',0,0,1800019372.0);
INSERT INTO "places" VALUES('67803bb41947b5ad','west:0/dm',0,1,1800019372.0);
INSERT INTO "places" VALUES('446d6780ca26de90','west:1/dm',0,0,1800019372.0);
INSERT INTO "places" VALUES('08f4e832cebb4faf','east:2/dm',0,0,1800019378.0);
INSERT INTO "places" VALUES('1f21b03ebac2bcdc','west:chat1',0,1,NULL);
INSERT INTO "places" VALUES('f6ec61a75faac3b9','east:chat1',1,1,NULL);
INSERT INTO "places" VALUES('f6ec61a75faac3b9','west:chat0',1,1,NULL);
INSERT INTO "places" VALUES('c5fab9585b077bb1','west:3/dm',0,1,1800019398.0);
INSERT INTO "places" VALUES('c5fab9585b077bb1','west:chat0',0,0,1800019398.0);
INSERT INTO "places" VALUES('f29f9ca12e05da83','west:2/dm',0,0,1800019400.0);
INSERT INTO "places" VALUES('f29f9ca12e05da83','east:chat0',0,0,1800019400.0);
INSERT INTO "places" VALUES('f29f9ca12e05da83','west:chat1',0,0,1800019400.0);
INSERT INTO "places" VALUES('c25d9b88c86107eb','west:chat1',1,1,NULL);
INSERT INTO "places" VALUES('153170500f49ab43','west:4/dm',1,1,NULL);
INSERT INTO "places" VALUES('153170500f49ab43','west:1/dm',1,1,NULL);
INSERT INTO "places" VALUES('61026154ae33fd37','east:chat0',1,1,NULL);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('east:4','duel',1,1);
INSERT INTO "played" VALUES('east:0','duel',2,1);
INSERT INTO "played" VALUES('east:0','poker',2,2);
INSERT INTO "played" VALUES('east:2','poker',3,1);
INSERT INTO "played" VALUES('east:1','duel',1,1);
INSERT INTO "played" VALUES('west:0','duel',2,1);
INSERT INTO "played" VALUES('west:0','poker',1,0);
INSERT INTO "played" VALUES('east:3','poker',1,0);
INSERT INTO "played" VALUES('west:4','poker',1,0);
INSERT INTO "played" VALUES('east:3','duel',1,0);
INSERT INTO "played" VALUES('east:1','poker',1,1);
INSERT INTO "played" VALUES('west:4','duel',1,0);
INSERT INTO "played" VALUES('east:4','poker',1,0);
INSERT INTO "played" VALUES('west:0','perudo',1,1);
INSERT INTO "played" VALUES('west:2','perudo',1,0);
INSERT INTO "played" VALUES('west:3','perudo',1,0);
INSERT INTO "played" VALUES('east:2','classic',1,1);
INSERT INTO "played" VALUES('west:2','classic',1,0);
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
INSERT INTO "players" VALUES('east:4',2.11099657685344830335e+01,7.57803745058504674148e+00,844,0,1,3,3,1,1,3);
INSERT INTO "players" VALUES('east:0',2.96972374850962026479e+01,7.54195119674108216401e+00,1188,3,3,4,1,1,1,4);
INSERT INTO "players" VALUES('east:2',2.57903258926520209106e+01,7.5066297582639176511e+00,1032,2,2,1,0,3,1,4);
INSERT INTO "players" VALUES('east:1',2.96282167294487912556e+01,7.82382755137974505998e+00,1185,2,2,1,0,1,1,2);
INSERT INTO "players" VALUES('west:0',2.8636575936999975056e+01,7.59345454861106894384e+00,1145,2,2,5,4,4,3,4);
INSERT INTO "players" VALUES('east:3',2.23255244751677466301e+01,7.80459475933230351074e+00,893,0,0,1,1,1,0,2);
INSERT INTO "players" VALUES('west:4',1.85697472092996349601e+01,7.81153757076776589229e+00,743,0,0,2,2,1,0,2);
INSERT INTO "players" VALUES('west:2',2.62479367339731837214e+01,7.76047102127711330155e+00,1050,0,0,3,1,5,3,2);
INSERT INTO "players" VALUES('west:3',2.13786716958565463646e+01,8.04267878805946523357e+00,855,0,0,2,2,0,0,1);
CREATE TABLE podiums (
        community TEXT NOT NULL,
        month INTEGER NOT NULL,
        person TEXT NOT NULL,
        place INTEGER NOT NULL,
        points INTEGER NOT NULL,
        PRIMARY KEY (community, month, person)
    );
CREATE TABLE rated (players TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL, games INTEGER NOT NULL);
INSERT INTO "rated" VALUES('7c4761b1ed4cf390ae3643059f920ae2',1800014492.0,1);
INSERT INTO "rated" VALUES('a74def712fc0f82331f0c13d9a2ed0f7',1800014564.0,1);
INSERT INTO "rated" VALUES('413e77e2d537d029fe3dff054e2b8956',1800014564.0,1);
INSERT INTO "rated" VALUES('753ed40cc73f1fdf8944eea05760b77f',1800014688.0,2);
INSERT INTO "rated" VALUES('50643c7ba75cca11e5459ef35bef55c0',1800014688.0,1);
INSERT INTO "rated" VALUES('1955846c931ab7804ecbcf3019c3e9e0',1800014688.0,1);
INSERT INTO "rated" VALUES('c3c1db9524037b0cc154ba501acd4562',1800014688.0,1);
INSERT INTO "rated" VALUES('750535f1b3a1bc6c41ebde9155d9e5cf',1800014688.0,1);
INSERT INTO "rated" VALUES('ff37e8aa49c40891690f339ecc32d785',1800014688.0,2);
INSERT INTO "rated" VALUES('47b67e082821143105b22a3d77f4e29b',1800018716.0,1);
INSERT INTO "rated" VALUES('848f443fa8f4a8bb405755c2507e220f',1800018912.0,2);
INSERT INTO "rated" VALUES('b637a4b1f79761f3656a24b974547035',1800019398.0,1);
INSERT INTO "rated" VALUES('8b6d7efefdd645489bbefe3fcd874d51',1800019398.0,1);
INSERT INTO "rated" VALUES('9fa5a14c7cc244c587e2854f4a4cdf03',1800019398.0,1);
INSERT INTO "rated" VALUES('472dd94476618910d0c3e2e703046d6c',1800019400.0,1);
INSERT INTO "rated" VALUES('c84acbaae1920050748525f8f6e64d73',1800019400.0,1);
CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "requests" VALUES('ff14e14c208d414590558c2e333a73da',1800014400.0);
INSERT INTO "requests" VALUES('e721e9f57f5a4857aa22220e72a820e9',1800014400.0);
INSERT INTO "requests" VALUES('ad1b9de910513527b407147d7a055690',1800014400.0);
INSERT INTO "requests" VALUES('dd56ba6cbd56451c7a7346def88b8fa8',1800014440.0);
INSERT INTO "requests" VALUES('1b95ed56bb99a35252c731bb029c79c2',1800014440.0);
INSERT INTO "requests" VALUES('b61bae2c1c5d192e6b0d6bb456688fac',1800014440.0);
INSERT INTO "requests" VALUES('dba226337409b3b3dbf58596d59beff2',1800014442.0);
INSERT INTO "requests" VALUES('bcc9cc815b477d8644527af1fb96e1f8',1800014442.0);
INSERT INTO "requests" VALUES('4c1551bfe95d922e9a49ac1b31fc4a72',1800014442.0);
INSERT INTO "requests" VALUES('98646213e646399ea4e15d55ede7b506',1800014442.0);
INSERT INTO "requests" VALUES('7071bcb163989467ef9356e0c0c276a0',1800014442.0);
INSERT INTO "requests" VALUES('02230b27569bd1af960eabfb3470a307',1800014448.0);
INSERT INTO "requests" VALUES('5b307cb75d7072dc60504e8ed7ab3f33',1800014492.0);
INSERT INTO "requests" VALUES('140ea54ddbb5b40d5ea9ffeb58bdd89d',1800014492.0);
INSERT INTO "requests" VALUES('59547797356595bdacd1e48f71e810cb',1800014566.0);
INSERT INTO "requests" VALUES('64850518ba0d488b591f18adfdd5e505',1800014566.0);
INSERT INTO "requests" VALUES('571c928ef67cb9df19edb79f07987f75',1800014606.0);
INSERT INTO "requests" VALUES('1adb4a5e523c52203edbf1418523b21a',1800014678.0);
INSERT INTO "requests" VALUES('fe220b7f98be24ebbdeb7bcee5a7ccc3',1800014688.0);
INSERT INTO "requests" VALUES('06012b809c45abe1deadac91edbb3701',1800018650.0);
INSERT INTO "requests" VALUES('841bad6ab1902746fb2dff68b6f6de28',1800018652.0);
INSERT INTO "requests" VALUES('a0c1bf0a8131961f27e286e46541a11b',1800018652.0);
INSERT INTO "requests" VALUES('7f19f5b4617f08a7eaff18aaeff4bc24',1800018694.0);
INSERT INTO "requests" VALUES('516d36697f0e2ccb425e5d2a2bc29365',1800018696.0);
INSERT INTO "requests" VALUES('dc716cba90b8580949cb540895a19f1e',1800018696.0);
INSERT INTO "requests" VALUES('04e79b194ddd53f9237f5de601574337',1800018696.0);
INSERT INTO "requests" VALUES('f9d852cd099c8f041e2711d450cd2370',1800018698.0);
INSERT INTO "requests" VALUES('62d8447317170f09b068924acdd3a59d',1800018698.0);
INSERT INTO "requests" VALUES('413c823d08272fed475e211189d11d85',1800018708.0);
INSERT INTO "requests" VALUES('c7a02ea74822fffa7c50b53ff219b12c',1800018708.0);
INSERT INTO "requests" VALUES('e8862d62fb31e652b8d00c8fc6c2d247',1800018716.0);
INSERT INTO "requests" VALUES('b6890d2cad5bd05bf0a8f8f8df3671eb',1800018718.0);
INSERT INTO "requests" VALUES('fecdd6a8eb8823c3e75a152dcaea9c02',1800018718.0);
INSERT INTO "requests" VALUES('256bcbfe7f7f0261c798b30ca4297894',1800018830.0);
INSERT INTO "requests" VALUES('30ec66c226c5ecb8ee67cec092b1bf08',1800018830.0);
INSERT INTO "requests" VALUES('d7f4306ec98d6183682934434dbfd62b',1800018830.0);
INSERT INTO "requests" VALUES('8c27ffe34a654a41a7c3c4309b7aaadf',1800018900.0);
INSERT INTO "requests" VALUES('cbb7c70f55c183225477f1ab9a05e3bf',1800018900.0);
INSERT INTO "requests" VALUES('fe98674d9ce9e0812a5b08c1e2b632a3',1800018902.0);
INSERT INTO "requests" VALUES('324db71ab5ad625027b310356fce33a5',1800018906.0);
INSERT INTO "requests" VALUES('bd7b7cd0a97542a0507256d92a539baf',1800018906.0);
INSERT INTO "requests" VALUES('f239d0183022dc8bf751c465370dee8c',1800018910.0);
INSERT INTO "requests" VALUES('e4f91bbd3faafa41b0373d8117776d48',1800019386.0);
INSERT INTO "requests" VALUES('53bfef3c16f05a3d278d52332a867421',1800019386.0);
INSERT INTO "requests" VALUES('aab355eb03ea0bf4e68454a837f41878',1800019388.0);
INSERT INTO "requests" VALUES('87072d76720f8d8b40847c231d30cbf9',1800019400.0);
INSERT INTO "requests" VALUES('56f7af73fb9d8ad659d18ed8d58404de',1800019400.0);
INSERT INTO "requests" VALUES('e19bee83725ec02f952f8fce57f57af3',1800019444.0);
INSERT INTO "requests" VALUES('b132933dc2ae05d8b291287c99dc5947',1800019444.0);
INSERT INTO "requests" VALUES('7bf98c80bf317852a79f6395b1991b85',1800019446.0);
INSERT INTO "requests" VALUES('b803b986fe8c1aaa7a902b4138671951',1800019488.0);
INSERT INTO "requests" VALUES('7c1fc3f8c10cb446a8486d5228ca989c',1800019552.0);
CREATE TABLE restarts (community TEXT NOT NULL, person TEXT NOT NULL);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('east:0','east:2',1,1);
INSERT INTO "rivals" VALUES('east:2','east:0',1,0);
INSERT INTO "rivals" VALUES('east:0','west:0',1,1);
INSERT INTO "rivals" VALUES('east:0','east:3',2,2);
INSERT INTO "rivals" VALUES('east:0','west:4',1,1);
INSERT INTO "rivals" VALUES('west:0','east:0',1,0);
INSERT INTO "rivals" VALUES('west:0','east:3',1,1);
INSERT INTO "rivals" VALUES('west:0','west:4',2,2);
INSERT INTO "rivals" VALUES('east:3','east:0',2,0);
INSERT INTO "rivals" VALUES('east:3','west:0',1,0);
INSERT INTO "rivals" VALUES('east:3','west:4',1,1);
INSERT INTO "rivals" VALUES('west:4','east:0',1,0);
INSERT INTO "rivals" VALUES('west:4','west:0',2,0);
INSERT INTO "rivals" VALUES('west:4','east:3',1,0);
INSERT INTO "rivals" VALUES('east:1','east:2',1,1);
INSERT INTO "rivals" VALUES('east:2','east:1',1,0);
INSERT INTO "rivals" VALUES('east:2','east:4',2,2);
INSERT INTO "rivals" VALUES('east:4','east:2',2,0);
INSERT INTO "rivals" VALUES('west:0','west:2',1,1);
INSERT INTO "rivals" VALUES('west:0','west:3',1,1);
INSERT INTO "rivals" VALUES('west:2','west:0',1,0);
INSERT INTO "rivals" VALUES('west:2','west:3',1,1);
INSERT INTO "rivals" VALUES('west:3','west:0',1,0);
INSERT INTO "rivals" VALUES('west:3','west:2',1,0);
INSERT INTO "rivals" VALUES('east:2','west:2',1,1);
INSERT INTO "rivals" VALUES('west:2','east:2',1,0);
INSERT INTO "rivals" VALUES('west:2','east:4',1,1);
INSERT INTO "rivals" VALUES('east:4','west:2',1,0);
CREATE TABLE seasons (community TEXT PRIMARY KEY, month INTEGER NOT NULL, unannounced INTEGER);
INSERT INTO "seasons" VALUES('east:chat1',202701,NULL);
INSERT INTO "seasons" VALUES('west:chat0',202701,NULL);
INSERT INTO "seasons" VALUES('east:chat0',202701,NULL);
INSERT INTO "seasons" VALUES('west:chat1',202701,NULL);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person TEXT NOT NULL,
        seated INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, person)
    );
INSERT INTO "seats" VALUES('efffc1c91a50b725','west:4',1,1800014688.0);
INSERT INTO "seats" VALUES('483477beb62853d8','east:4',1,1800014492.0);
INSERT INTO "seats" VALUES('42d13940643615d5','east:0',1,1800014564.0);
INSERT INTO "seats" VALUES('9c25f4ae94414892','east:1',1,1800014564.0);
INSERT INTO "seats" VALUES('483477beb62853d8','east:0',1,1800014492.0);
INSERT INTO "seats" VALUES('42d13940643615d5','east:2',1,1800014564.0);
INSERT INTO "seats" VALUES('efffc1c91a50b725','east:3',1,1800014688.0);
INSERT INTO "seats" VALUES('efffc1c91a50b725','west:0',1,1800014688.0);
INSERT INTO "seats" VALUES('42c893b4e5d6a476','west:2',1,NULL);
INSERT INTO "seats" VALUES('9c25f4ae94414892','west:0',1,1800014564.0);
INSERT INTO "seats" VALUES('efffc1c91a50b725','east:0',1,1800014688.0);
INSERT INTO "seats" VALUES('44f8e4f4f49b15fe','east:3',1,1800018694.0);
INSERT INTO "seats" VALUES('44f8e4f4f49b15fe','east:2',0,1800018694.0);
INSERT INTO "seats" VALUES('7daf639289dec72a','west:4',1,1800018738.0);
INSERT INTO "seats" VALUES('44f8e4f4f49b15fe','east:0',1,1800018694.0);
INSERT INTO "seats" VALUES('c5fab9585b077bb1','west:4',0,1800019398.0);
INSERT INTO "seats" VALUES('c5fab9585b077bb1','east:3',0,1800019398.0);
INSERT INTO "seats" VALUES('c5fab9585b077bb1','east:0',0,1800019398.0);
INSERT INTO "seats" VALUES('c5fab9585b077bb1','west:3',1,1800019398.0);
INSERT INTO "seats" VALUES('7daf639289dec72a','west:0',1,1800018738.0);
INSERT INTO "seats" VALUES('6399830429831c8b','east:3',1,1800018830.0);
INSERT INTO "seats" VALUES('f29f9ca12e05da83','east:2',1,1800019400.0);
INSERT INTO "seats" VALUES('c5fab9585b077bb1','west:2',1,1800019398.0);
INSERT INTO "seats" VALUES('c5fab9585b077bb1','west:0',1,1800019398.0);
INSERT INTO "seats" VALUES('dba402968df0dace','west:3',1,1800018830.0);
INSERT INTO "seats" VALUES('d90ef0a8c0ac0f5c','east:3',0,1800018716.0);
INSERT INTO "seats" VALUES('d90ef0a8c0ac0f5c','east:0',0,1800018716.0);
INSERT INTO "seats" VALUES('d90ef0a8c0ac0f5c','east:2',1,1800018716.0);
INSERT INTO "seats" VALUES('d90ef0a8c0ac0f5c','east:1',1,1800018716.0);
INSERT INTO "seats" VALUES('239e478dfcd31517','west:4',0,NULL);
INSERT INTO "seats" VALUES('f29f9ca12e05da83','east:4',1,1800019400.0);
INSERT INTO "seats" VALUES('239e478dfcd31517','west:2',0,NULL);
INSERT INTO "seats" VALUES('446d6780ca26de90','west:1',1,1800019372.0);
INSERT INTO "seats" VALUES('ccfcd260c7ab29da','east:0',0,1800018912.0);
INSERT INTO "seats" VALUES('ccfcd260c7ab29da','east:4',1,1800018912.0);
INSERT INTO "seats" VALUES('ccfcd260c7ab29da','east:1',0,1800018912.0);
INSERT INTO "seats" VALUES('ccfcd260c7ab29da','east:3',0,1800018912.0);
INSERT INTO "seats" VALUES('716b5ed2861e933a','west:3',1,1800018832.0);
INSERT INTO "seats" VALUES('ccfcd260c7ab29da','east:2',1,1800018912.0);
INSERT INTO "seats" VALUES('f29f9ca12e05da83','west:2',1,1800019400.0);
INSERT INTO "seats" VALUES('239e478dfcd31517','west:1',0,NULL);
INSERT INTO "seats" VALUES('ae3acfbfe641d12c','east:3',1,1800018908.0);
INSERT INTO "seats" VALUES('08f4e832cebb4faf','east:2',1,1800019378.0);
INSERT INTO "seats" VALUES('67803bb41947b5ad','west:0',1,1800019372.0);
INSERT INTO "seats" VALUES('67803bb41947b5ad','east:1',1,1800019372.0);
INSERT INTO "seats" VALUES('f6ec61a75faac3b9','east:4',0,NULL);
INSERT INTO "seats" VALUES('f6ec61a75faac3b9','east:2',0,NULL);
INSERT INTO "seats" VALUES('f6ec61a75faac3b9','east:3',1,NULL);
INSERT INTO "seats" VALUES('f6ec61a75faac3b9','east:1',0,NULL);
INSERT INTO "seats" VALUES('153170500f49ab43','west:1',1,NULL);
INSERT INTO "seats" VALUES('f29f9ca12e05da83','east:3',0,1800019400.0);
INSERT INTO "seats" VALUES('1f21b03ebac2bcdc','west:3',0,NULL);
INSERT INTO "seats" VALUES('1f21b03ebac2bcdc','west:1',0,NULL);
INSERT INTO "seats" VALUES('1f21b03ebac2bcdc','west:4',0,NULL);
INSERT INTO "seats" VALUES('1f21b03ebac2bcdc','west:2',0,NULL);
INSERT INTO "seats" VALUES('f6ec61a75faac3b9','east:0',1,NULL);
INSERT INTO "seats" VALUES('f6ec61a75faac3b9','west:3',1,NULL);
INSERT INTO "seats" VALUES('f6ec61a75faac3b9','west:1',1,NULL);
INSERT INTO "seats" VALUES('c25d9b88c86107eb','east:4',0,NULL);
INSERT INTO "seats" VALUES('c25d9b88c86107eb','west:4',1,NULL);
INSERT INTO "seats" VALUES('c25d9b88c86107eb','east:2',0,NULL);
INSERT INTO "seats" VALUES('c25d9b88c86107eb','west:2',0,NULL);
INSERT INTO "seats" VALUES('f6ec61a75faac3b9','west:4',1,NULL);
INSERT INTO "seats" VALUES('f6ec61a75faac3b9','west:2',1,NULL);
INSERT INTO "seats" VALUES('c25d9b88c86107eb','west:3',1,NULL);
INSERT INTO "seats" VALUES('f6ec61a75faac3b9','west:0',1,NULL);
INSERT INTO "seats" VALUES('153170500f49ab43','west:4',1,NULL);
INSERT INTO "seats" VALUES('61026154ae33fd37','east:2',1,NULL);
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
        counted_at DOUBLE PRECISION,
        PRIMARY KEY (community, person)
    );
INSERT INTO "standings" VALUES('east:chat1','east:0','East0','east0',NULL,NULL,2,97,4,'2 2',1800018694.0,1800018694.0);
INSERT INTO "standings" VALUES('east:chat1','east:2','East2','east2',NULL,NULL,1,0,2,'2 0',1800018912.0,1800018912.0);
INSERT INTO "standings" VALUES('east:chat0','east:0','East0','east0',NULL,NULL,1,NULL,4,'4',1800014688.0,1800014688.0);
INSERT INTO "standings" VALUES('west:chat0','west:0','West0','west0',NULL,NULL,1,582,5,'3 2',1800019398.0,1800019398.0);
INSERT INTO "standings" VALUES('east:chat0','east:3','East3','east3',NULL,NULL,0,NULL,1,'1',1800014688.0,1800014688.0);
INSERT INTO "standings" VALUES('west:chat0','west:4','West4','west4',NULL,NULL,0,NULL,0,'0',1800014688.0,1800014688.0);
INSERT INTO "standings" VALUES('east:chat1','east:3','East3','east3',NULL,NULL,0,-100,0,'0',1800018694.0,1800018694.0);
INSERT INTO "standings" VALUES('east:chat1','east:1','East1','east1',NULL,NULL,1,25,2,'2',1800018716.0,1800018716.0);
INSERT INTO "standings" VALUES('west:chat1','west:0','West0','west0',NULL,NULL,1,49,2,'2',1800018738.0,1800018738.0);
INSERT INTO "standings" VALUES('west:chat1','west:4','West4','west4',NULL,NULL,0,-50,0,'0',1800018738.0,1800018738.0);
INSERT INTO "standings" VALUES('east:chat1','east:4','East4','east4',NULL,NULL,0,-25,0,'0',1800018912.0,1800018912.0);
INSERT INTO "standings" VALUES('west:chat0','west:2','West2','west2',NULL,NULL,0,-300,1,'1',1800019398.0,1800019398.0);
INSERT INTO "standings" VALUES('west:chat0','west:3','West3','west3',NULL,NULL,0,-300,0,'0',1800019398.0,1800019398.0);
INSERT INTO "standings" VALUES('east:chat0','east:2','East2','east2',NULL,NULL,1,NULL,3,'3',1800019400.0,1800019400.0);
INSERT INTO "standings" VALUES('west:chat1','west:2','West2','west2',NULL,NULL,0,NULL,1,'1',1800019400.0,1800019400.0);
INSERT INTO "standings" VALUES('east:chat0','east:4','East4','east4',NULL,NULL,0,NULL,0,'0',1800019400.0,1800019400.0);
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
INSERT INTO "tables" VALUES('efffc1c91a50b725',52,'over',1800014400.0,1800014688.0,NULL,NULL,'{"id":"efffc1c91a50b725","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"turn_seconds":600,"commission":3,"limits":{}},"seal":"1f8936141841cc454447b6b52ee7c702b0e2b17a47d8c3a81245e3b358f0b81f","touched":1800014688.0,"kind":"linked","showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":4,"message":"162","posted_at":1800018655.0,"revision":17,"turn":9,"shown_at":1800018655.0,"reposts":2,"reposted":2,"sent":10,"wait_until":1800018654.0},{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":4,"message":"159","posted_at":1800018655.0,"revision":17,"turn":9,"shown_at":1800018655.0,"reposts":1,"reposted":1,"sent":7,"wait_until":1800018655.0}],"seats":[{"person":"west:4","name":"West4","place":"west:chat0","newcomer":true,"told":1,"dawdled":true,"had_a_way":true},{"person":"east:3","name":"East3","place":"east:chat0","newcomer":true,"told":2,"whispered":2,"dawdled":true,"unreached":true},{"person":"west:0","name":"West0","place":"west:chat0","newcomer":true,"told":3,"unreached":true,"moderates":true},{"person":"east:0","name":"East0","place":"east:chat0","told":3,"whispered":1,"moderates":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[0,0,0,1],"opener":2,"turn":null,"round":4,"calls":[],"out":[0,1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,2,3,5,6],[1,2,3,5,5],[1,1,3,4,6],[1,4,4,4,6]]],"begun_at":1800014562.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[0,0,1,1],"opener":2,"turn":3,"round":3,"calls":[{"seat":2,"move":{"type":"claim","hand":"pair","faces":[4]},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[1,2,4,5,6],[]],"found":0,"loser":2},"left":[0,0,0,1]}},"result":{"reason":"won","secret":"2fc4b11aa9181b5248ef040a06de1668cbcdbc12dfc456618f35bddd6b78c1fd","ratings":{"3":[1005,1104],"2":[895,962],"1":[1000,984],"0":[1000,832]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":0,"calls":1,"right_calls":1}],"history":[[1,1,1,1],[0,1,1,1],[0,0,1,1],[0,0,0,1]],"bluff":null,"call":{"seat":2,"round":2,"bid":{"type":"claim","hand":"pair","faces":[4]},"short":3}}},"night":{"tally":{"west:4":{"name":"West4","wins":0,"chips":0},"east:3":{"name":"East3","wins":0,"chips":0},"west:0":{"name":"West0","wins":0,"chips":0},"east:0":{"name":"East0","wins":1,"chips":0}},"rematch":"c5fab9585b077bb1"},"page":4,"revision":17,"turn":9,"turn_at":1800014688.0,"page_turn":8}','{"secret":"L8SxGqkYG1JI7wQKBt4WaMvNvBLfxFZhjzW93Wt4wf0=","cups":[[],[],[],[]],"drawn":35,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800015042.0}',2,1800018655.0);
INSERT INTO "tables" VALUES('483477beb62853d8',44,'over',1800014400.0,1800014492.0,NULL,NULL,'{"id":"483477beb62853d8","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"22794b3d4c498b78b52f249f4eca1db22db9cbadd4a8c44f750ef0c1750e5781","touched":1800014492.0,"kind":"strangers","showings":[{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"pictured":true,"page":2,"message":"57","posted_at":1800014497.0,"revision":13,"turn":5,"shown_at":1800014497.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014497.0},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":2,"message":"53","posted_at":1800014496.0,"revision":13,"turn":5,"shown_at":1800014496.0,"reposts":3,"reposted":3,"sent":7,"wait_until":1800014496.0}],"seats":[{"person":"east:4","name":"🧢🐢","place":"east:4/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"east:0","name":"🎈🦈","place":"east:0/dm","newcomer":true,"told":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,3],[1,2]]],"begun_at":1800014444.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":8,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,3,4,6,6],[1,1,3,6,6]],"found":0,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"f58bc76bd7217a299b38951d51bf6e730aa4d92a4bcf4eae56b8cd3d939ab028","balances":[1049,950],"ratings":{"0":[1000,1105],"1":[1000,895]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":{"seat":0,"round":1,"bid":{"type":"bid","quantity":4,"face":3,"sole":false},"short":2},"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":8,"face":2,"sole":false},"short":8}},"earned":{"0":["first-win"]}},"night":{"tally":{"east:4":{"name":"🧢🐢","wins":1,"chips":49},"east:0":{"name":"🎈🦈","wins":0,"chips":-50}},"offer":{"person":"east:0","until":1800019612.0}},"page":2,"revision":13,"turn":5,"turn_at":1800014492.0,"page_turn":4}','{"secret":"9YvHa9cheimbOJUdUb9ucwqk2SpLz06uVrjNPZOasCg=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800019313.0);
INSERT INTO "tables" VALUES('42d13940643615d5',17,'over',1800014440.0,1800014564.0,NULL,NULL,'{"id":"42d13940643615d5","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"d4606232f5263e5121625e23cc84871517e30a624d74a74960d65639647afd58","touched":1800014564.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"83","posted_at":1800014568.0,"revision":6,"turn":4,"shown_at":1800014568.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014568.0}],"seats":[{"person":"east:0","name":"East0","place":"east:chat1","newcomer":true,"told":1,"whispered":1,"dawdled":true,"moderates":true,"had_a_way":true},{"person":"east:2","name":"East2","place":"east:chat1","newcomer":true,"told":1}],"lobby":{},"play":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[1,0],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,1,2,4,5],[1,1,1,4,5]]],"begun_at":1800014492.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"claim","hand":"pair","faces":[4]},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,5,5],[]],"found":5,"loser":1},"left":[1,0]}},"result":{"reason":"won","secret":"ba72e748183afe25c4c1d68adc825033941ef2451196a64f55eef2955a41e6c1","ratings":{"0":[895,1005],"1":[1000,882]},"facts":{"habits":[{"bids":1,"false_bids":0,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":0}],"history":[[1,1],[1,0]],"bluff":null,"call":null},"earned":{"0":["first-win"]}},"night":{"tally":{"east:0":{"name":"East0","wins":1,"chips":0},"east:2":{"name":"East2","wins":0,"chips":0}},"rematch":"44f8e4f4f49b15fe"},"page":2,"revision":6,"turn":4,"turn_at":1800014564.0,"page_turn":3}','{"secret":"unLnSBg6/iXEwdaK3IJQM5Qe8kURlqZPVe7ylVpB5sE=","cups":[[],[]],"drawn":15,"picked":[],"handed":[],"unsure":{},"code":"uf9u4ehsmqsv","code_until":1800015042.0}',2,1800014568.0);
INSERT INTO "tables" VALUES('34b9b5f5e2449930',9,'closed',1800014440.0,1800014444.0,NULL,NULL,'{"id":"34b9b5f5e2449930","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"6e9739d43203bbc0c12e31f8064bf3f9fe7860bd32e6f7479242f30a465e2ebb","touched":1800014444.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800014444.0}','{"secret":"BSoXqZhIpEt+ihVHqhuLP/pH/GAOROS/gyQzjwW7BgE=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014444.0);
INSERT INTO "tables" VALUES('9c25f4ae94414892',39,'over',1800014440.0,1800014564.0,1800020300.0,NULL,'{"id":"9c25f4ae94414892","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"fc6d34c3d0615e36a9b99081e5e6877cc6dddbe4d6c24448bfecdb861f328bfb","touched":1800014564.0,"kind":"strangers","showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"86","posted_at":1800014568.0,"revision":8,"turn":4,"shown_at":1800014568.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014568.0},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":2,"posted_at":1800014568.0,"shown_at":1800014568.0,"reposts":2,"reposted":2,"sent":6,"litter":["88"],"wait_until":1800020300.0,"refused_at":1800014688.0}],"seats":[{"person":"east:1","name":"🍋🦉","place":"east:1/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"west:0","name":"🎓🐌","place":"west:0/dm","newcomer":true,"told":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,3],[3,5]]],"begun_at":1800014498.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,5,5,5,6],[1,2,2,3,6]],"found":2,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"69d91573138ba759d751074e83420f8a3b423f6646a2e056fa6878c8c3922bbb","balances":[1049,950],"ratings":{"0":[1000,1105],"1":[1000,895]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":5,"face":2,"sole":false},"short":3}},"earned":{"0":["first-win"]}},"night":{"tally":{"east:1":{"name":"🍋🦉","wins":1,"chips":49},"west:0":{"name":"🎓🐌","wins":0,"chips":-50}},"rematch":"67803bb41947b5ad"},"page":2,"revision":8,"turn":4,"turn_at":1800014564.0,"page_turn":3}','{"secret":"adkVcxOLp1nXUQdOg0IPijtCP2ZGouBW+mh4yMOSK7s=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800019400.0);
INSERT INTO "tables" VALUES('42c893b4e5d6a476',25,'playing',1800014492.0,NULL,1802611448.0,NULL,'{"id":"42c893b4e5d6a476","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"seal":"a42e51efb052f35e8514be7eb78a519d28efc5dd7e8a51e8aa116d42cf22c187","touched":1800019448.0,"kind":"solo","showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"page":4,"message":"415","posted_at":1800019388.0,"revision":9,"turn":9,"shown_at":1800019448.0,"sent":6,"wait_until":1800019387.0}],"seats":[{"person":"west:2","name":"West2","place":"west:2/dm","newcomer":true,"told":4,"dawdled":true,"had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:2/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[3,4],"opener":0,"turn":0,"round":4,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":2,"face":4,"sole":false},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,3],[1,3]]],"begun_at":1800018900.0,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[4,4],"opener":1,"turn":0,"round":3,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,4,5,6],[3,3,5,6]],"found":2,"loser":0},"left":[3,4]},"notes":[[7.8,5.2,6.7,3.3,0.2,7.8,4.3,3.5,0.0,5.5,6.1,3.8,4.1,4.1,4.1,4.1,4.1,4.1,2.3,2.3,0.0,4.1,3.4,2.7],[5.7,1.9,0.0,0.8,2.3,0.0,0.5,0.8,1.8,0.9,0.6,0.6,2.6,1.3,0.0,0.0,0.0,0.0,0.0,0.2,2.0,1.2,0.4,0.1]]},"result":{},"night":{},"page":4,"revision":9,"turn":9,"turn_at":1800019448.0,"page_turn":7}','{"secret":"Wrv7fTiSDYnuX7FKMmatFuIoqIO4a83TLAOHTDg4djU=","cups":[[1,2,6],[3,4,4,5]],"drawn":38,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800019449.0);
INSERT INTO "tables" VALUES('9dc54c5cf77a7332',6,'closed',1800014492.0,1800014498.0,NULL,NULL,'{"id":"9dc54c5cf77a7332","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"744bcaffe5779972a6ecc46c3d615d17710d875e1323211112908b91fc7565fc","touched":1800014498.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800014498.0}','{"secret":"uDZYLFi6ZphIEoOAIeGjMC3D69iizH6CK36CYumTloU=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800014498.0);
INSERT INTO "tables" VALUES('44f8e4f4f49b15fe',24,'over',1800014566.0,1800018694.0,1800020286.0,NULL,'{"id":"44f8e4f4f49b15fe","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"9f2fcc337c474920aa59a07eea45a7a9fc0265aad2ef515fa8db1c957ba71b97","touched":1800018694.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"188","posted_at":1800018698.0,"revision":5,"turn":4,"shown_at":1800018698.0,"sent":4,"wait_until":1800018698.0},{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"guest":true,"page":1,"wait_until":1800020286.0,"refused_at":1800014678.0}],"seats":[{"person":"east:3","name":"East3","place":"east:chat1","newcomer":true,"told":1,"dawdled":true},{"person":"east:0","name":"East0","place":"east:chat1","told":1,"whispered":1,"moderates":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,2],[2,3]]],"begun_at":1800014676.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,5,5,6,6],[1,2,4,4,6]],"found":3,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"d895903bfa9afffc1069903fa74167a26a2db4c5729396b39ac7ba3776cd8f4f","balances":[900,1047],"ratings":{"1":[1104,1188],"0":[984,893]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":1,"false_bids":0,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":null}},"night":{"tally":{"east:0":{"name":"East0","wins":2,"chips":97},"east:2":{"name":"East2","wins":0,"chips":0},"east:3":{"name":"East3","wins":0,"chips":-100}},"rematch":"d90ef0a8c0ac0f5c"},"page":2,"revision":5,"turn":4,"turn_at":1800018694.0,"page_turn":3}','{"secret":"2JWQO/qa//wQaZA/p0FnomottMVyk5azmse6N3bNj08=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800019386.0);
INSERT INTO "tables" VALUES('7daf639289dec72a',26,'over',1800014606.0,1800018738.0,NULL,NULL,'{"id":"7daf639289dec72a","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"0e0fd98a2b137569c0188af779260bcb9c233b1e91a510f7b57cd03572e7f2fe","touched":1800018738.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"275","posted_at":1800018742.0,"revision":9,"turn":6,"shown_at":1800018742.0,"reposts":4,"reposted":4,"sent":8,"wait_until":1800018742.0}],"seats":[{"person":"west:4","name":"West4","place":"west:chat1","told":1,"had_a_way":true},{"person":"west:0","name":"West0","place":"west:chat1","told":1,"dawdled":true,"unreached":true,"moderates":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,6],[2,6]]],"begun_at":1800018650.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":7,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":10,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,4,5,6,6],[2,3,4,4,5]],"found":2,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"eaf4b3d771bbe3965fca23863d0974c4ea34729ded391cd80b9ac05589313a21","balances":[950,699],"ratings":{"1":[962,1048],"0":[832,743]},"facts":{"habits":[{"bids":2,"false_bids":2,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":{"seat":1,"round":1,"bid":{"type":"bid","quantity":7,"face":1,"sole":false},"short":6},"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":10,"face":6,"sole":false},"short":8}},"earned":{"1":["bluff","first-win"]}},"night":{"tally":{"west:4":{"name":"West4","wins":0,"chips":-50},"west:0":{"name":"West0","wins":1,"chips":49}}},"page":2,"revision":9,"turn":6,"turn_at":1800018738.0,"page_turn":5}','{"secret":"6vSz13G745ZfyiOGPQl0xOo0cp3tORzYC5rAVYkxOiE=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"aqj6saesq7bj","code_until":1800015288.0}',2,1800018742.0);
INSERT INTO "tables" VALUES('c5fab9585b077bb1',69,'over',1800018650.0,1800019398.0,1800020064.0,NULL,'{"id":"c5fab9585b077bb1","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"00d41b40c43da13cd20200af00611572a530ff68a121cf2fe0ecb3281fe9629c","touched":1800019398.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":6,"message":"464","posted_at":1800019402.0,"revision":15,"turn":13,"shown_at":1800019402.0,"reposts":8,"reposted":8,"sent":15,"wait_until":1800019402.0},{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"guest":true,"page":1,"wait_until":1800020064.0,"refused_at":1800018704.0}],"seats":[{"person":"west:3","name":"West3","place":"west:chat0","newcomer":true,"told":2},{"person":"west:2","name":"West2","place":"west:chat0","newcomer":true,"told":5,"had_a_way":true},{"person":"west:0","name":"West0","place":"west:chat0","told":5,"unreached":true,"moderates":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,0,1],"opener":1,"turn":null,"round":6,"calls":[],"out":[0,1],"ones_off":false,"palifico":false,"had_palifico":[0,2,1],"penalties":[],"level":[]},"opening":[[[4,5],[4,6],[5,6]]],"begun_at":1800018704.0,"rated":true,"throw":6,"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[0,1,1],"opener":1,"turn":2,"round":5,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":4,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":true,"had_palifico":[0,2,1],"penalties":[],"level":[]},"reveal":{"cups":[[],[1],[1]],"found":0,"loser":1},"left":[0,0,1]}},"result":{"reason":"won","secret":"cd3919127a87b130f23eabe4bdb261692abdfe58b9bcd8865ae9bcbc2191497f","balances":[700,700,1581],"ratings":{"2":[1048,1145],"1":[1000,1031],"0":[1000,855]},"facts":{"habits":[{"bids":2,"false_bids":2,"calls":0,"right_calls":0},{"bids":2,"false_bids":1,"calls":3,"right_calls":2},{"bids":2,"false_bids":1,"calls":2,"right_calls":1}],"history":[[2,2,2],[1,2,2],[0,2,2],[0,2,1],[0,1,1],[0,0,1]],"bluff":{"seat":2,"round":1,"bid":{"type":"bid","quantity":6,"face":4,"sole":false},"short":3},"call":{"seat":1,"round":2,"bid":{"type":"bid","quantity":1,"face":6,"sole":false},"short":1}},"earned":{"2":["comeback"]}},"night":{"tally":{"west:4":{"name":"West4","wins":0,"chips":0},"east:3":{"name":"East3","wins":0,"chips":0},"west:0":{"name":"West0","wins":1,"chips":582},"east:0":{"name":"East0","wins":1,"chips":0},"west:3":{"name":"West3","wins":0,"chips":-300},"west:2":{"name":"West2","wins":0,"chips":-300}}},"page":6,"revision":15,"turn":13,"turn_at":1800019398.0,"page_turn":12}','{"secret":"zTkZEnqHsTDyPqvkvbJhaSq9/li5vNiGWum8vCGRSX8=","cups":[[],[],[]],"drawn":26,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800019402.0);
INSERT INTO "tables" VALUES('6399830429831c8b',7,'closed',1800018652.0,1800018830.0,NULL,NULL,'{"id":"6399830429831c8b","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"4a3f479fa29c414e97f300787dce010523dcf24bd1581884f2a1abdf05174cad","touched":1800018830.0,"kind":"strangers","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800019148.0,"refused_at":1800018652.0,"abandoned":true}],"seats":[{"person":"east:3","name":"🎩🐳","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800018830.0}','{"secret":"mj6rzbhalXjLOdwq6Ez/SupH/gZ4JwfBUQnb93996kM=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800018900.0);
INSERT INTO "tables" VALUES('f29f9ca12e05da83',62,'over',1800018652.0,1800019400.0,NULL,NULL,'{"id":"f29f9ca12e05da83","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":600,"commission":3,"limits":{}},"seal":"9f2edd88df9bd3ea5cc63e9f12dd6e2060cc20b5e9da751891707c0a200576e5","touched":1800019400.0,"kind":"linked","showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":3,"message":"477","posted_at":1800019404.0,"revision":16,"turn":7,"shown_at":1800019404.0,"reposts":1,"reposted":1,"asked_at":1800018696.0,"sent":7,"wait_until":1800019404.0},{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":3,"message":"480","posted_at":1800019404.0,"revision":16,"turn":7,"shown_at":1800019404.0,"sent":5,"wait_until":1800019404.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"guest":true,"pictured":true,"page":3,"message":"481","posted_at":1800019404.0,"revision":16,"turn":7,"shown_at":1800019404.0,"reposts":3,"reposted":3,"sent":6,"wait_until":1800019404.0}],"seats":[{"person":"east:2","name":"East2","place":"east:chat0","told":2,"whispered":2,"had_a_way":true},{"person":"east:4","name":"East4","place":"east:chat0","told":1,"whispered":1,"dawdled":true,"had_a_way":true},{"person":"west:2","name":"West2","place":"west:chat1","newcomer":true,"told":2,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,0],"opener":2,"turn":null,"round":3,"calls":[],"out":[1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,4],[4,4],[3,4]]],"begun_at":1800018904.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,1],"opener":2,"turn":2,"round":2,"calls":[{"seat":2,"move":{"type":"sum","total":8},"timed_out":false},{"seat":0,"move":{"type":"sum","total":12},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[],[6]],"found":12,"loser":2},"left":[1,0,0]}},"result":{"reason":"won","secret":"0ef47530cabfd4fa7a2925023e1f8b203bfbcd7803ad86781e082440ad1aad6e","ratings":{"0":[927,1032],"2":[1031,1050],"1":[973,844]},"facts":{"habits":[{"bids":1,"false_bids":0,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":0,"calls":2,"right_calls":1}],"history":[[1,1,1],[1,0,1],[1,0,0]],"bluff":null,"call":{"seat":2,"round":1,"bid":{"type":"bid","quantity":3,"face":3,"sole":false},"short":3}}},"night":{"next_up":[{"person":"east:3","name":"East3","place":"east:chat0"}],"tally":{"east:2":{"name":"East2","wins":1,"chips":0},"east:4":{"name":"East4","wins":0,"chips":0},"west:2":{"name":"West2","wins":0,"chips":0}},"rematch":"c25d9b88c86107eb"},"page":3,"revision":16,"turn":7,"turn_at":1800019400.0,"page_turn":6}','{"secret":"DvR1MMq/1Pp6KSUCPh+LIDv7zXgDrYZ4HggkQK0arW4=","cups":[[],[],[]],"drawn":11,"picked":[],"handed":[],"unsure":{},"code":"r2pwga9wqzj5","code_until":1800019502.0}',2,1800019444.0);
INSERT INTO "tables" VALUES('dba402968df0dace',10,'closed',1800018696.0,1800018830.0,NULL,NULL,'{"id":"dba402968df0dace","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"770e70a3c4be0bdea85af56d6c5135eb0c646f0838184dae8e7817bf737a146c","touched":1800018830.0,"kind":"strangers","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800018964.0,"refused_at":1800018696.0,"abandoned":true}],"seats":[{"person":"west:3","name":"🌵🐳","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":3,"turn":1,"turn_at":1800018830.0}','{"secret":"LHa4QVaCFvJRRiYryLdAZJP0haDatgnMKb4Q4BFkJMY=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800018830.0);
INSERT INTO "tables" VALUES('d90ef0a8c0ac0f5c',13,'over',1800018698.0,1800018716.0,NULL,NULL,'{"id":"d90ef0a8c0ac0f5c","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"ccebb88ef8511ef47c68191a5c4b2d58025d9cb21724c84a4afbe5da0462fd14","touched":1800018716.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"270","posted_at":1800018721.0,"revision":5,"turn":4,"shown_at":1800018721.0,"sent":4,"wait_until":1800018720.0}],"seats":[{"person":"east:2","name":"East2","place":"east:chat1","told":1},{"person":"east:1","name":"East1","place":"east:chat1","told":1,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[0,1],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,1,4,4,5],[1,2,4,5,5]]],"begun_at":1800018706.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"claim","hand":"high-die","faces":[]},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[2,2,3,4,5]],"found":1,"loser":0},"left":[0,1]}},"result":{"reason":"won","secret":"8823ce9243f6dbe3a9b99d7adebdf1db9f12e762d38a091e05f6ce1bc12cd9e3","balances":[975,1074],"ratings":{"1":[1105,1185],"0":[882,803]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":1,"false_bids":0,"calls":0,"right_calls":0}],"history":[[1,1],[0,1]],"bluff":null,"call":null}},"night":{"tally":{"east:0":{"name":"East0","wins":2,"chips":97},"east:2":{"name":"East2","wins":0,"chips":-25},"east:3":{"name":"East3","wins":0,"chips":-100},"east:1":{"name":"East1","wins":1,"chips":25}},"rematch":"ccfcd260c7ab29da"},"page":2,"revision":5,"turn":4,"turn_at":1800018716.0,"page_turn":3}','{"secret":"iCPOkkP22+OpuZ163r3x258S52LTigkeBfbOG8Es2eM=","cups":[[],[]],"drawn":15,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800018721.0);
INSERT INTO "tables" VALUES('239e478dfcd31517',5,'tournament',1800018708.0,NULL,1800022502.0,NULL,'{"id":"239e478dfcd31517","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"seal":"f1f4d36ffbbb4a53d7b33775152f4fda3889c43d40d296e0ee4b4e80e3b5a3c7","touched":1800018902.0,"kind":"tournament","showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"249","posted_at":1800018717.0,"revision":2,"turn":0,"shown_at":1800018717.0,"sent":1}],"lobby":{},"play":{},"result":{},"night":{},"tournament":{"minutes":1,"host":{"id":"west:4","name":"West4"},"zone":"UTC","entrants":[{"person":"west:2","name":"West2","waiting_since":1800018718.0},{"person":"west:1","name":"West1","waiting_since":1800018902.0}]},"revision":2}','{"secret":"89O2EeYV9DTfKEzxaIDlYm0e2jUl4GFmFCBvneTLoII=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800018902.0);
INSERT INTO "tables" VALUES('446d6780ca26de90',5,'closed',1800018718.0,1800019372.0,NULL,NULL,'{"id":"446d6780ca26de90","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"689923d930dacc7177552f2d69e88d356afbb9b5032001a93b96aae969a8b76e","touched":1800019372.0,"kind":"strangers","showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"message":"273","posted_at":1800018737.0,"revision":2,"turn":1,"shown_at":1800019372.0,"sent":1}],"seats":[{"person":"west:1","name":"🌙🦉","place":"west:1/dm","had_a_way":true}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800019372.0}','{"secret":"o/e9muV6D86JUWuuIvzwy+rPY2Ktq3o+pjJnbqjUGCc=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800019372.0);
INSERT INTO "tables" VALUES('ccfcd260c7ab29da',14,'over',1800018718.0,1800018912.0,NULL,NULL,'{"id":"ccfcd260c7ab29da","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"c96461bc1ab05ff7edb2ef878c81d3ce345c02a0a9d592e1730a26d92ed09f10","touched":1800018912.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"374","posted_at":1800019319.0,"revision":5,"turn":4,"shown_at":1800019319.0,"sent":4,"wait_until":1800018916.0}],"seats":[{"person":"east:4","name":"East4","place":"east:chat1","told":1,"whispered":1,"had_a_way":true},{"person":"east:2","name":"East2","place":"east:chat1","told":1}],"lobby":{},"play":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[0,1],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,3,4,5,6],[1,2,4,5,6]]],"begun_at":1800018904.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"claim","hand":"four-kind","faces":[]},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,5,6],[]],"found":0,"loser":0},"left":[0,1]}},"result":{"reason":"won","secret":"d73a4fb466594c1fb2745ce8eac95d62e1a61befa13c541eb5f68ed690247544","balances":[1024,1000],"ratings":{"1":[803,927],"0":[1105,973]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[1,1],[0,1]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"claim","hand":"four-kind","faces":[]},"short":7}},"earned":{"1":["first-win","giant"]}},"night":{"tally":{"east:0":{"name":"East0","wins":2,"chips":97},"east:2":{"name":"East2","wins":1,"chips":0},"east:3":{"name":"East3","wins":0,"chips":-100},"east:1":{"name":"East1","wins":1,"chips":25},"east:4":{"name":"East4","wins":0,"chips":-25}},"rematch":"f6ec61a75faac3b9"},"page":2,"revision":5,"turn":4,"turn_at":1800018912.0,"page_turn":3}','{"secret":"1zpPtGZZTB+ydFzo6sldYuGmG++hPFQetfaO1pAkdUQ=","cups":[[],[]],"drawn":15,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800019386.0);
INSERT INTO "tables" VALUES('716b5ed2861e933a',4,'closed',1800018830.0,1800018832.0,NULL,NULL,'{"id":"716b5ed2861e933a","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"eefa4064e161fe5ac0c3002cb7ce512d8d0d6315cf83c1388a8dca1e4649e0c4","touched":1800018832.0,"kind":"strangers","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800018890.0,"refused_at":1800018830.0,"abandoned":true}],"seats":[{"person":"west:3","name":"🌵🐌","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800018832.0}','{"secret":"U743WGQoXNlvZoVoBe4JGbc01q1RYV0Ti0FGGU9Pd8o=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800018860.0);
INSERT INTO "tables" VALUES('ae3acfbfe641d12c',4,'closed',1800018906.0,1800018908.0,NULL,NULL,'{"id":"ae3acfbfe641d12c","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"69de42d54f2aae9270eea474f274132ab15a9121ca09d285c1cdb5627ce0628c","touched":1800018908.0,"kind":"strangers","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800019722.0,"refused_at":1800018906.0,"abandoned":true}],"seats":[{"person":"east:3","name":"🌵🐌","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800018908.0}','{"secret":"rhDJt8ex78GDIFzQ9bHEyhHsIA8XfIeXquzijXvWOjc=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800019314.0);
INSERT INTO "tables" VALUES('08f4e832cebb4faf',4,'closed',1800018910.0,1800019378.0,NULL,NULL,'{"id":"08f4e832cebb4faf","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"6e3173c8ba2cba4aebcd46fee8fe7bc779c53c829ef446d630f209ea42aaacd2","touched":1800019378.0,"kind":"strangers","showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"message":"353","posted_at":1800018910.0,"revision":2,"turn":1,"shown_at":1800019378.0,"sent":1}],"seats":[{"person":"east:2","name":"🌙🦀","place":"east:2/dm","had_a_way":true}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"revision":2,"turn":1,"turn_at":1800019378.0}','{"secret":"t8zbRMtcw2RveKAfQEp8gWfE5BHPlhYZyGjOWAa8Lys=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800019378.0);
INSERT INTO "tables" VALUES('67803bb41947b5ad',14,'over',1800018910.0,1800019372.0,1800019892.0,NULL,'{"id":"67803bb41947b5ad","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"d66fa70d2c0d6d751485f5b431ee2c22a8b49973b1bfd8f6ab8d7b6ced516040","touched":1800019372.0,"kind":"strangers","showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"page":1,"message":"370","posted_at":1800019315.0,"revision":2,"turn":2,"shown_at":1800019372.0,"sent":1,"wait_until":1800018914.0},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"call":["west:0"],"wait_until":1800019892.0,"refused_at":1800018910.0}],"seats":[{"person":"east:1","name":"🍋🦉","place":"east:1/dm","told":1,"had_a_way":true},{"person":"west:0","name":"🎓🐌","place":"west:0/dm","told":1}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,5],[5,5]]],"begun_at":1800018910.0,"rated":true,"throw":1},"result":{"reason":"unseen","secret":"12ddba73a1ee6eb53e3949649bdef52cdcd5f3209eb915b2f345266ecee76659"},"night":{"tally":{"east:1":{"name":"🍋🦉","wins":1,"chips":49},"west:0":{"name":"🎓🐌","wins":0,"chips":-50}}},"page":1,"revision":2,"turn":2,"turn_at":1800019372.0,"page_turn":1}','{"secret":"Et26c6HubrU+OUlkm971LNzV8yCeuRWy80Umbs7nZlk=","cups":[[1,2,3,4,6],[2,2,4,4,6]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800019401.0);
INSERT INTO "tables" VALUES('f6ec61a75faac3b9',23,'playing',1800019386.0,NULL,1800019571.0,NULL,'{"id":"f6ec61a75faac3b9","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"5411790aff41da568f19740a83f9b16f5d1c72093b4b44b16f9e85d9957919b2","touched":1800019552.0,"kind":"linked","showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","page":1,"message":"543","posted_at":1800019556.0,"revision":9,"turn":1,"shown_at":1800019556.0,"sent":2,"wait_until":1800019556.0},{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","page":1,"message":"544","posted_at":1800019556.0,"revision":9,"turn":1,"shown_at":1800019556.0,"sent":5,"wait_until":1800019556.0}],"seats":[{"person":"east:3","name":"East3","place":"east:chat1","told":1,"whispered":1,"unreached":true},{"person":"east:0","name":"East0","place":"east:chat1","told":1,"whispered":1,"moderates":true,"had_a_way":true},{"person":"west:3","name":"West3","place":"west:chat0","told":1,"unreached":true},{"person":"west:1","name":"West1","place":"west:chat0","newcomer":true,"told":1,"had_a_way":true},{"person":"west:4","name":"West4","place":"west:chat0","told":1,"had_a_way":true},{"person":"west:2","name":"West2","place":"west:chat0","told":1,"had_a_way":true},{"person":"west:0","name":"West0","place":"west:chat0","told":1,"unreached":true,"moderates":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"left":[2,2,2,2,2,2,2],"opener":0,"turn":0,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[5,6],[2,4],[1,4],[5,5],[1,1],[4,6],[2,6]]],"begun_at":1800019552.0,"rated":true,"throw":1},"result":{},"night":{"tally":{"east:0":{"name":"East0","wins":2,"chips":97},"east:2":{"name":"East2","wins":1,"chips":0},"east:3":{"name":"East3","wins":0,"chips":-100},"east:1":{"name":"East1","wins":1,"chips":25},"east:4":{"name":"East4","wins":0,"chips":-25}}},"page":1,"revision":9,"turn":1,"turn_at":1800019552.0,"page_turn":1}','{"secret":"rBRKfEod9xBgK7YnudRnrKWm6RdymSsaAqmY+beF960=","cups":[[1,4],[3,6],[2,6],[3,6],[2,6],[1,6],[2,6]],"drawn":28,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800020000.0}',2,1800019556.0);
INSERT INTO "tables" VALUES('153170500f49ab43',17,'playing',1800019386.0,NULL,1800019496.0,NULL,'{"id":"153170500f49ab43","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"2fb3e6586053844ee7d59d2d90e031d2353b039edbabe9497a04c8dd3d3361dd","touched":1800019558.0,"kind":"strangers","showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"page":1,"message":"538","posted_at":1800019496.0,"revision":3,"turn":1,"shown_at":1800019496.0,"reposts":1,"reposted":1,"sent":3,"wait_until":1800019496.0},{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"page":1,"message":"541","posted_at":1800019512.0,"revision":3,"turn":1,"shown_at":1800019496.0,"reposts":2,"reposted":2,"sent":4,"wait_until":1800019496.0}],"seats":[{"person":"west:1","name":"🎈🐙","place":"west:1/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"west:4","name":"🍀🐧","place":"west:4/dm","missed":1,"missed_since":1800019496.0,"told":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":1,"sole":false},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,5],[4,5]],[[4,5],[5,6]]],"begun_at":1800019492.0,"rated":true,"throw":1},"result":{},"night":{},"page":1,"revision":4,"turn":2,"turn_at":1800019558.0,"page_turn":1}','{"secret":"gkx7Eh1psejnWrUTmmoj3hMZ8U+BHOLZVdE2aLm8OGk=","cups":[[3,5,5,6,6],[1,2,3,5,6]],"drawn":18,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800019558.0);
INSERT INTO "tables" VALUES('1f21b03ebac2bcdc',5,'tournament',1800019388.0,NULL,1800022992.0,NULL,'{"id":"1f21b03ebac2bcdc","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"seal":"efa7359ed208597560354c5793c9f2fc7f7c01523d173899120fc1a9cc05ba34","touched":1800019392.0,"kind":"tournament","showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"message":"430","posted_at":1800019388.0,"revision":3,"turn":0,"shown_at":1800019388.0,"sent":1}],"lobby":{},"play":{},"result":{},"night":{},"tournament":{"minutes":1,"host":{"id":"west:3","name":"West3"},"zone":"UTC","entrants":[{"person":"west:1","name":"West1","waiting_since":1800019392.0},{"person":"west:4","name":"West4","waiting_since":1800019392.0},{"person":"west:2","name":"West2","waiting_since":1800019392.0}]},"revision":3}','{"secret":"JPr7DU+tYsXGARLlLbjByA4r30yvyGA0syL6SbD+nrA=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800019392.0);
INSERT INTO "tables" VALUES('c25d9b88c86107eb',14,'playing',1800019444.0,NULL,1800019548.0,NULL,'{"id":"c25d9b88c86107eb","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"23f058ec3b97d668e5b3458af3e51302b86e83c934b5d70fa43851b39ce6daba","touched":1800019488.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","page":1,"message":"540","posted_at":1800019512.0,"revision":3,"turn":2,"shown_at":1800019488.0,"reposts":2,"reposted":2,"sent":4,"wait_until":1800019450.0}],"seats":[{"person":"west:4","name":"West4","place":"west:chat1","told":1,"had_a_way":true},{"person":"west:3","name":"West3","place":"west:chat1","told":1,"dawdled":true,"unreached":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,4],[4,6]]],"begun_at":1800019446.0,"rated":true,"throw":1},"result":{},"night":{"tally":{"east:2":{"name":"East2","wins":1,"chips":0},"east:4":{"name":"East4","wins":0,"chips":0},"west:2":{"name":"West2","wins":0,"chips":0}}},"page":1,"revision":3,"turn":2,"turn_at":1800019488.0,"page_turn":1,"nudged":true}','{"secret":"ES0bZ7npVv9hzsnnomJtNSVS8mogrb9ZQgQdEuKpObM=","cups":[[2,3,4,4,5],[1,3,4,4,6]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800019512.0);
INSERT INTO "tables" VALUES('e5793418c2e56db3',6,'closed',1800019488.0,1800019492.0,NULL,NULL,'{"id":"e5793418c2e56db3","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"2ea8a023be15ac9345bc2c5d1e5d5eb6626c94376cf630bf4b047522405ccb72","touched":1800019492.0,"kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"revision":2,"turn":1,"turn_at":1800019492.0}','{"secret":"0GNqKpt3+8y6zi9cTlwdB/ah9227tJFFDRET5a87VV0=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800019492.0);
INSERT INTO "tables" VALUES('61026154ae33fd37',3,'lobby',1800019552.0,NULL,1800020032.0,NULL,'{"id":"61026154ae33fd37","setup":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"turn_seconds":60,"commission":3,"limits":{}},"seal":"ebb3b977a755bdcb0fcc4e1d9cb55591779e629badb321c8015a0c9fa542540a","touched":1800019552.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"542","posted_at":1800019556.0,"revision":0,"turn":0,"shown_at":1800019556.0,"sent":1}],"seats":[{"person":"east:2","name":"East2","place":"east:chat0"}],"lobby":{},"play":{},"result":{},"night":{}}','{"secret":"vqcYvFWrOMA6+gh37n8KTeuRPkMsjs95dWvWwdzv4z4=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',2,1800019556.0);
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
CREATE INDEX standings_season ON standings (community, season DESC, person)
    ;
COMMIT;
