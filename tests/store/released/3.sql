BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-10000,10);
INSERT INTO "accounts" VALUES('east:4',850,3);
INSERT INTO "accounts" VALUES('east:3',935,3);
INSERT INTO "accounts" VALUES('east:1',1147,7);
INSERT INTO "accounts" VALUES('pot:ff4ae1274810a780',0,4);
INSERT INTO "accounts" VALUES('east:0',1097,3);
INSERT INTO "accounts" VALUES('pot:4ad474d38fe0425d',0,4);
INSERT INTO "accounts" VALUES('house',7,5);
INSERT INTO "accounts" VALUES('east:2',1000,1);
INSERT INTO "accounts" VALUES('west:1',934,6);
INSERT INTO "accounts" VALUES('west:2',885,4);
INSERT INTO "accounts" VALUES('pot:91f4e581f930cc99',0,4);
INSERT INTO "accounts" VALUES('west:4',985,2);
INSERT INTO "accounts" VALUES('west:3',985,2);
INSERT INTO "accounts" VALUES('west:0',985,2);
INSERT INTO "accounts" VALUES('pot:ab16364881a9d956',90,6);
INSERT INTO "accounts" VALUES('pot:f45506931245fdfa',0,4);
INSERT INTO "accounts" VALUES('pot:bb04dc2ec09e78d5',0,4);
INSERT INTO "accounts" VALUES('pot:7d6e9e157c1f5268',100,2);
CREATE TABLE achievements (person TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (person, name));
INSERT INTO "achievements" VALUES('east:1','first-win');
INSERT INTO "achievements" VALUES('east:0','bluff');
INSERT INTO "achievements" VALUES('east:0','first-win');
INSERT INTO "achievements" VALUES('west:1','bluff');
INSERT INTO "achievements" VALUES('west:1','first-win');
INSERT INTO "achievements" VALUES('west:2','first-win');
CREATE TABLE blocked (hash TEXT PRIMARY KEY, name TEXT, at DOUBLE PRECISION NOT NULL);
CREATE TABLE endings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        page INTEGER NOT NULL,
        ending TEXT NOT NULL,
        PRIMARY KEY (table_id, page)
    );
INSERT INTO "endings" VALUES('ff4ae1274810a780',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,4,6,6,6],[1,3,5,5,6]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('4ad474d38fe0425d',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":9,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,4,4],[2,2,5,5,6]],"found":3,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('a656bea1a0173ca8',1,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"claim","hand":"pair","faces":[4]},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[1,1,2,6,6]],"found":17,"loser":0},"left":[0,1]}');
INSERT INTO "endings" VALUES('f09d3d65768f1794',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1,1],"opener":3,"turn":4,"round":1,"calls":[{"seat":3,"move":{"type":"bid","quantity":1,"face":5,"sole":false},"timed_out":false},{"seat":4,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2],[5],[6],[2],[1]],"found":1,"loser":4},"left":[1,1,1,1,0]}');
INSERT INTO "endings" VALUES('91f4e581f930cc99',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":8,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":10,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,3,3,5],[2,3,3,4,5]],"found":4,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('f09d3d65768f1794',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1,0],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":true},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[4],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[3],[4],[1],[]],"found":0,"loser":0},"left":[0,1,1,1,0]}');
INSERT INTO "endings" VALUES('f09d3d65768f1794',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,1,1,0],"opener":1,"turn":2,"round":3,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":true}],"out":[4,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[3],[5],[3],[]],"found":0,"loser":1},"left":[0,0,1,1,0]}');
INSERT INTO "endings" VALUES('ec773070fdd8bbcd',1,'{"view":{"rules":{"game":"classic","dice":3,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[3,3],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,5,6],[1,2,5]],"found":2,"loser":0},"left":[2,3]}');
INSERT INTO "endings" VALUES('3d6d0bbe34fb19cc',1,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":true},{"seat":0,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,4,6,6],[1,2,2,2,4]],"found":3,"loser":1},"left":[5,4]}');
INSERT INTO "endings" VALUES('ec773070fdd8bbcd',2,'{"view":{"rules":{"game":"classic","dice":3,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[2,3],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,5],[4,5,6]],"found":1,"loser":0},"left":[1,3]}');
INSERT INTO "endings" VALUES('3d6d0bbe34fb19cc',2,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[5,4],"opener":1,"turn":0,"round":2,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,2,3,3],[2,2,5,5]],"found":4,"loser":1},"left":[5,3]}');
INSERT INTO "endings" VALUES('ec773070fdd8bbcd',3,'{"view":{"rules":{"game":"classic","dice":3,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,3],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[2,3,4]],"found":0,"loser":0},"left":[0,3]}');
INSERT INTO "endings" VALUES('f09d3d65768f1794',4,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1,1,0],"opener":2,"turn":3,"round":4,"calls":[{"seat":2,"move":{"type":"sum","total":4},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[4,0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[1],[1],[]],"found":2,"loser":2},"left":[0,0,0,1,0]}');
INSERT INTO "endings" VALUES('ae819a08f8b69c1c',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":2,"turn":3,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5],[1],[1],[3]],"found":0,"loser":2},"left":[1,1,0,1]}');
INSERT INTO "endings" VALUES('3d6d0bbe34fb19cc',3,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[5,3],"opener":1,"turn":1,"round":3,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":4,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,2,6,6],[2,2,4]],"found":2,"loser":0},"left":[4,3]}');
INSERT INTO "endings" VALUES('3d6d0bbe34fb19cc',4,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[4,3],"opener":0,"turn":1,"round":4,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,4,6],[1,5,5]],"found":2,"loser":0},"left":[3,3]}');
INSERT INTO "endings" VALUES('3d6d0bbe34fb19cc',5,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[3,3],"opener":0,"turn":1,"round":5,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,2],[2,4,5]],"found":2,"loser":1},"left":[3,2]}');
INSERT INTO "endings" VALUES('ae819a08f8b69c1c',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0,1],"opener":3,"turn":0,"round":2,"calls":[{"seat":3,"move":{"type":"bid","quantity":1,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5],[6],[],[1]],"found":1,"loser":0},"left":[0,1,0,1]}');
INSERT INTO "endings" VALUES('f45506931245fdfa',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,3,3,5],[1,1,4,5,5]],"found":4,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('3d6d0bbe34fb19cc',6,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[3,2],"opener":1,"turn":1,"round":6,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":5,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,5],[3,6]],"found":1,"loser":0},"left":[2,2]}');
INSERT INTO "endings" VALUES('681ac19ebdf2411f',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":2},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1],[1]],"found":2,"loser":0},"left":[0,1]}');
INSERT INTO "endings" VALUES('3d6d0bbe34fb19cc',7,'{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[2,2],"opener":0,"turn":1,"round":7,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,6],[1,2]],"found":2,"loser":0},"left":[1,2]}');
INSERT INTO "endings" VALUES('bb04dc2ec09e78d5',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4,4,4,6,6],[1,2,2,3,5]],"found":3,"loser":0},"left":[5,5]}');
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
INSERT INTO "ledger" VALUES('east:4',1,1800014400.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',2,1800014400.0,'welcome',NULL,-1000,-2000);
INSERT INTO "ledger" VALUES('east:3',1,1800014400.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',3,1800014402.0,'welcome',NULL,-1000,-3000);
INSERT INTO "ledger" VALUES('east:1',1,1800014402.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:3',2,1800014402.0,'stake','ff4ae1274810a780',-50,950);
INSERT INTO "ledger" VALUES('pot:ff4ae1274810a780',1,1800014402.0,'stake','ff4ae1274810a780',50,50);
INSERT INTO "ledger" VALUES('east:1',2,1800014402.0,'stake','ff4ae1274810a780',-50,950);
INSERT INTO "ledger" VALUES('pot:ff4ae1274810a780',2,1800014402.0,'stake','ff4ae1274810a780',50,100);
INSERT INTO "ledger" VALUES('bank',4,1800014402.0,'welcome',NULL,-1000,-4000);
INSERT INTO "ledger" VALUES('east:0',1,1800014402.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:4',2,1800014402.0,'stake','4ad474d38fe0425d',-100,900);
INSERT INTO "ledger" VALUES('pot:4ad474d38fe0425d',1,1800014402.0,'stake','4ad474d38fe0425d',100,100);
INSERT INTO "ledger" VALUES('east:0',2,1800014402.0,'stake','4ad474d38fe0425d',-100,900);
INSERT INTO "ledger" VALUES('pot:4ad474d38fe0425d',2,1800014402.0,'stake','4ad474d38fe0425d',100,200);
INSERT INTO "ledger" VALUES('pot:ff4ae1274810a780',3,1800014452.0,'won','ff4ae1274810a780',-99,1);
INSERT INTO "ledger" VALUES('east:1',3,1800014452.0,'won','ff4ae1274810a780',99,1049);
INSERT INTO "ledger" VALUES('pot:ff4ae1274810a780',4,1800014452.0,'commission','ff4ae1274810a780',-1,0);
INSERT INTO "ledger" VALUES('house',1,1800014452.0,'commission','ff4ae1274810a780',1,1);
INSERT INTO "ledger" VALUES('pot:4ad474d38fe0425d',3,1800014452.0,'won','4ad474d38fe0425d',-197,3);
INSERT INTO "ledger" VALUES('east:0',3,1800014452.0,'won','4ad474d38fe0425d',197,1097);
INSERT INTO "ledger" VALUES('pot:4ad474d38fe0425d',4,1800014452.0,'commission','4ad474d38fe0425d',-3,0);
INSERT INTO "ledger" VALUES('house',2,1800014452.0,'commission','4ad474d38fe0425d',3,4);
INSERT INTO "ledger" VALUES('bank',5,1800014464.0,'welcome',NULL,-1000,-5000);
INSERT INTO "ledger" VALUES('east:2',1,1800014464.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',6,1800014476.0,'welcome',NULL,-1000,-6000);
INSERT INTO "ledger" VALUES('west:1',1,1800014476.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',7,1800014482.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('west:2',1,1800014482.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:1',2,1800014486.0,'stake','91f4e581f930cc99',-50,950);
INSERT INTO "ledger" VALUES('pot:91f4e581f930cc99',1,1800014486.0,'stake','91f4e581f930cc99',50,50);
INSERT INTO "ledger" VALUES('west:2',2,1800014486.0,'stake','91f4e581f930cc99',-50,950);
INSERT INTO "ledger" VALUES('pot:91f4e581f930cc99',2,1800014486.0,'stake','91f4e581f930cc99',50,100);
INSERT INTO "ledger" VALUES('bank',8,1800014494.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('west:4',1,1800014494.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',9,1800014494.0,'welcome',NULL,-1000,-9000);
INSERT INTO "ledger" VALUES('west:3',1,1800014494.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',10,1800014494.0,'welcome',NULL,-1000,-10000);
INSERT INTO "ledger" VALUES('west:0',1,1800014494.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:91f4e581f930cc99',3,1800014502.0,'won','91f4e581f930cc99',-99,1);
INSERT INTO "ledger" VALUES('west:1',3,1800014502.0,'won','91f4e581f930cc99',99,1049);
INSERT INTO "ledger" VALUES('pot:91f4e581f930cc99',4,1800014502.0,'commission','91f4e581f930cc99',-1,0);
INSERT INTO "ledger" VALUES('house',3,1800014502.0,'commission','91f4e581f930cc99',1,5);
INSERT INTO "ledger" VALUES('west:4',2,1800014668.0,'stake','ab16364881a9d956',-15,985);
INSERT INTO "ledger" VALUES('pot:ab16364881a9d956',1,1800014668.0,'stake','ab16364881a9d956',15,15);
INSERT INTO "ledger" VALUES('west:0',2,1800014668.0,'stake','ab16364881a9d956',-15,985);
INSERT INTO "ledger" VALUES('pot:ab16364881a9d956',2,1800014668.0,'stake','ab16364881a9d956',15,30);
INSERT INTO "ledger" VALUES('west:2',3,1800014668.0,'stake','ab16364881a9d956',-15,935);
INSERT INTO "ledger" VALUES('pot:ab16364881a9d956',3,1800014668.0,'stake','ab16364881a9d956',15,45);
INSERT INTO "ledger" VALUES('west:1',4,1800014668.0,'stake','ab16364881a9d956',-15,1034);
INSERT INTO "ledger" VALUES('pot:ab16364881a9d956',4,1800014668.0,'stake','ab16364881a9d956',15,60);
INSERT INTO "ledger" VALUES('west:3',2,1800014702.0,'stake','ab16364881a9d956',-15,985);
INSERT INTO "ledger" VALUES('pot:ab16364881a9d956',5,1800014702.0,'stake','ab16364881a9d956',15,75);
INSERT INTO "ledger" VALUES('east:3',3,1800014702.0,'stake','ab16364881a9d956',-15,935);
INSERT INTO "ledger" VALUES('pot:ab16364881a9d956',6,1800014702.0,'stake','ab16364881a9d956',15,90);
INSERT INTO "ledger" VALUES('west:1',5,1800014706.0,'stake','f45506931245fdfa',-50,984);
INSERT INTO "ledger" VALUES('pot:f45506931245fdfa',1,1800014706.0,'stake','f45506931245fdfa',50,50);
INSERT INTO "ledger" VALUES('east:1',4,1800014706.0,'stake','f45506931245fdfa',-50,999);
INSERT INTO "ledger" VALUES('pot:f45506931245fdfa',2,1800014706.0,'stake','f45506931245fdfa',50,100);
INSERT INTO "ledger" VALUES('pot:f45506931245fdfa',3,1800014752.0,'won','f45506931245fdfa',-99,1);
INSERT INTO "ledger" VALUES('east:1',5,1800014752.0,'won','f45506931245fdfa',99,1098);
INSERT INTO "ledger" VALUES('pot:f45506931245fdfa',4,1800014752.0,'commission','f45506931245fdfa',-1,0);
INSERT INTO "ledger" VALUES('house',4,1800014752.0,'commission','f45506931245fdfa',1,6);
INSERT INTO "ledger" VALUES('west:1',6,1800014760.0,'stake','bb04dc2ec09e78d5',-50,934);
INSERT INTO "ledger" VALUES('pot:bb04dc2ec09e78d5',1,1800014760.0,'stake','bb04dc2ec09e78d5',50,50);
INSERT INTO "ledger" VALUES('east:1',6,1800014760.0,'stake','bb04dc2ec09e78d5',-50,1048);
INSERT INTO "ledger" VALUES('pot:bb04dc2ec09e78d5',2,1800014760.0,'stake','bb04dc2ec09e78d5',50,100);
INSERT INTO "ledger" VALUES('pot:bb04dc2ec09e78d5',3,1800014806.0,'won','bb04dc2ec09e78d5',-99,1);
INSERT INTO "ledger" VALUES('east:1',7,1800014806.0,'won','bb04dc2ec09e78d5',99,1147);
INSERT INTO "ledger" VALUES('pot:bb04dc2ec09e78d5',4,1800014806.0,'commission','bb04dc2ec09e78d5',-1,0);
INSERT INTO "ledger" VALUES('house',5,1800014806.0,'commission','bb04dc2ec09e78d5',1,7);
INSERT INTO "ledger" VALUES('west:2',4,1800014810.0,'stake','7d6e9e157c1f5268',-50,885);
INSERT INTO "ledger" VALUES('pot:7d6e9e157c1f5268',1,1800014810.0,'stake','7d6e9e157c1f5268',50,50);
INSERT INTO "ledger" VALUES('east:4',3,1800014810.0,'stake','7d6e9e157c1f5268',-50,850);
INSERT INTO "ledger" VALUES('pot:7d6e9e157c1f5268',2,1800014810.0,'stake','7d6e9e157c1f5268',50,100);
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
INSERT INTO "moves" VALUES('4ad474d38fe0425d',1,'5x6');
INSERT INTO "moves" VALUES('4ad474d38fe0425d',2,'9x2');
INSERT INTO "moves" VALUES('ff4ae1274810a780',1,'5x1');
INSERT INTO "moves" VALUES('ff4ae1274810a780',2,'liar');
INSERT INTO "moves" VALUES('4ad474d38fe0425d',3,'liar');
INSERT INTO "moves" VALUES('a656bea1a0173ca8',1,'claim pair 4');
INSERT INTO "moves" VALUES('a656bea1a0173ca8',2,'liar');
INSERT INTO "moves" VALUES('91f4e581f930cc99',1,'5x6');
INSERT INTO "moves" VALUES('f09d3d65768f1794',1,'1x5');
INSERT INTO "moves" VALUES('91f4e581f930cc99',2,'8x6');
INSERT INTO "moves" VALUES('f09d3d65768f1794',2,'liar');
INSERT INTO "moves" VALUES('91f4e581f930cc99',3,'10x3');
INSERT INTO "moves" VALUES('91f4e581f930cc99',4,'liar');
INSERT INTO "moves" VALUES('f09d3d65768f1794',3,'timeout');
INSERT INTO "moves" VALUES('f09d3d65768f1794',4,'liar');
INSERT INTO "moves" VALUES('f09d3d65768f1794',5,'2x1');
INSERT INTO "moves" VALUES('ec773070fdd8bbcd',1,'2x2');
INSERT INTO "moves" VALUES('3d6d0bbe34fb19cc',2,'timeout');
INSERT INTO "moves" VALUES('f09d3d65768f1794',6,'timeout');
INSERT INTO "moves" VALUES('3d6d0bbe34fb19cc',3,'2x6');
INSERT INTO "moves" VALUES('ec773070fdd8bbcd',2,'liar');
INSERT INTO "moves" VALUES('3d6d0bbe34fb19cc',4,'liar');
INSERT INTO "moves" VALUES('ec773070fdd8bbcd',3,'2x1');
INSERT INTO "moves" VALUES('ec773070fdd8bbcd',4,'liar');
INSERT INTO "moves" VALUES('3d6d0bbe34fb19cc',5,'5x5');
INSERT INTO "moves" VALUES('f09d3d65768f1794',7,'sum 4');
INSERT INTO "moves" VALUES('3d6d0bbe34fb19cc',6,'liar');
INSERT INTO "moves" VALUES('ec773070fdd8bbcd',5,'2x6');
INSERT INTO "moves" VALUES('ec773070fdd8bbcd',6,'liar');
INSERT INTO "moves" VALUES('ae819a08f8b69c1c',1,'1x2');
INSERT INTO "moves" VALUES('f09d3d65768f1794',8,'liar');
INSERT INTO "moves" VALUES('ae819a08f8b69c1c',2,'liar');
INSERT INTO "moves" VALUES('3d6d0bbe34fb19cc',7,'3x3');
INSERT INTO "moves" VALUES('3d6d0bbe34fb19cc',8,'4x3');
INSERT INTO "moves" VALUES('3d6d0bbe34fb19cc',9,'liar');
INSERT INTO "moves" VALUES('3d6d0bbe34fb19cc',10,'5x3');
INSERT INTO "moves" VALUES('3d6d0bbe34fb19cc',11,'liar');
INSERT INTO "moves" VALUES('3d6d0bbe34fb19cc',12,'1x6');
INSERT INTO "moves" VALUES('3d6d0bbe34fb19cc',13,'liar');
INSERT INTO "moves" VALUES('ae819a08f8b69c1c',3,'1x5');
INSERT INTO "moves" VALUES('ae819a08f8b69c1c',4,'liar');
INSERT INTO "moves" VALUES('3d6d0bbe34fb19cc',14,'1x5');
INSERT INTO "moves" VALUES('f45506931245fdfa',1,'2x1');
INSERT INTO "moves" VALUES('ae819a08f8b69c1c',5,'sum 4');
INSERT INTO "moves" VALUES('3d6d0bbe34fb19cc',15,'5x5');
INSERT INTO "moves" VALUES('f45506931245fdfa',2,'liar');
INSERT INTO "moves" VALUES('681ac19ebdf2411f',1,'sum 2');
INSERT INTO "moves" VALUES('3d6d0bbe34fb19cc',16,'liar');
INSERT INTO "moves" VALUES('681ac19ebdf2411f',2,'liar');
INSERT INTO "moves" VALUES('3d6d0bbe34fb19cc',17,'3x5');
INSERT INTO "moves" VALUES('3d6d0bbe34fb19cc',18,'liar');
INSERT INTO "moves" VALUES('bb04dc2ec09e78d5',1,'5x4');
INSERT INTO "moves" VALUES('bb04dc2ec09e78d5',2,'liar');
INSERT INTO "moves" VALUES('3d6d0bbe34fb19cc',19,'3x2');
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('trace key','58475edd4a92c741e616ae9b39422cc647e385237da2970af05dd15cea8e6614');
INSERT INTO "notes" VALUES('house ban key','f97cb3026928044cb8c872d6fe43cf58b711dbd3d7cf21130bcdcb15e7e8b9f5');
INSERT INTO "notes" VALUES('last recovery','1800014762.0');
CREATE TABLE orders (id TEXT PRIMARY KEY, words TEXT, answer TEXT);
CREATE TABLE people (
        id TEXT PRIMARY KEY,
        dms INTEGER NOT NULL DEFAULT 1,
        dm TEXT,
        dm_refused_at DOUBLE PRECISION,
        language TEXT,
        forgetting INTEGER NOT NULL DEFAULT 0
    , name_expired DOUBLE PRECISION);
INSERT INTO "people" VALUES('east:1',1,'east:1/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:2',1,'east:2/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:3',1,'east:3/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:0',0,'east:0/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:4',1,'east:4/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:3',1,'west:3/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:2',1,'west:2/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:0',1,'west:0/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:1',1,'west:1/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:4',1,'west:4/dm',NULL,NULL,0,NULL);
CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        live INTEGER NOT NULL,
        active INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, address)
    );
INSERT INTO "places" VALUES('8462f822a8a184ef','east:chat1',0,1,NULL);
INSERT INTO "places" VALUES('ff4ae1274810a780','east:chat0',0,0,1800014452.0);
INSERT INTO "places" VALUES('4ad474d38fe0425d','east:chat1',0,0,1800014452.0);
INSERT INTO "places" VALUES('a01ccf9fecc2a657','east:2/dm',1,1,NULL);
INSERT INTO "places" VALUES('a656bea1a0173ca8','east:chat1',0,0,1800014468.0);
INSERT INTO "places" VALUES('3d6d0bbe34fb19cc','west:chat1',1,1,NULL);
INSERT INTO "places" VALUES('3d6d0bbe34fb19cc','east:chat0',1,1,NULL);
INSERT INTO "places" VALUES('3d6d0bbe34fb19cc','east:chat1',1,1,NULL);
INSERT INTO "places" VALUES('91f4e581f930cc99','west:2/dm',0,0,1800014502.0);
INSERT INTO "places" VALUES('91f4e581f930cc99','west:1/dm',0,0,1800014502.0);
INSERT INTO "places" VALUES('fe1cc6c3c0154faf','east:3/dm',0,0,1800014532.0);
INSERT INTO "places" VALUES('6b22ba1d07942cef','west:0/dm',0,0,1800014578.0);
INSERT INTO "places" VALUES('f44d2292b6e24c9c','east:4/dm',0,0,1800014590.0);
INSERT INTO "places" VALUES('55d5b3441ad177f0','west:0/dm',1,1,NULL);
INSERT INTO "places" VALUES('ab16364881a9d956','west:chat0',0,1,NULL);
INSERT INTO "places" VALUES('ae819a08f8b69c1c','west:2/dm',0,1,NULL);
INSERT INTO "places" VALUES('ae819a08f8b69c1c','west:1/dm',0,1,NULL);
INSERT INTO "places" VALUES('ae819a08f8b69c1c','west:4/dm',0,1,NULL);
INSERT INTO "places" VALUES('ae819a08f8b69c1c','west:0/dm',0,1,NULL);
INSERT INTO "places" VALUES('e56c9a9f5295ad74','west:chat1',0,1,NULL);
INSERT INTO "places" VALUES('ec773070fdd8bbcd','east:4/dm',0,0,1800014680.0);
INSERT INTO "places" VALUES('f09d3d65768f1794','west:chat0',0,0,1800014680.0);
INSERT INTO "places" VALUES('03a3c37b1894df38','east:1/dm',0,0,1800014688.0);
INSERT INTO "places" VALUES('e151acd62758caea','west:3/dm',0,1,NULL);
INSERT INTO "places" VALUES('e151acd62758caea','east:3/dm',0,1,NULL);
INSERT INTO "places" VALUES('e151acd62758caea','west:2/dm',0,1,NULL);
INSERT INTO "places" VALUES('5f2cf1aa95fa9d55','west:4/dm',0,0,1800014710.0);
INSERT INTO "places" VALUES('3cab55e26d68b4f6','east:3/dm',1,1,NULL);
INSERT INTO "places" VALUES('e30ff17630c7344d','west:3/dm',1,1,NULL);
INSERT INTO "places" VALUES('dcc921149d25cdc3','west:4/dm',1,1,NULL);
INSERT INTO "places" VALUES('f45506931245fdfa','east:1/dm',0,0,1800014752.0);
INSERT INTO "places" VALUES('f45506931245fdfa','west:1/dm',0,0,1800014752.0);
INSERT INTO "places" VALUES('681ac19ebdf2411f','east:0/dm',0,0,1800014758.0);
INSERT INTO "places" VALUES('70f2371ece424237','east:0/dm',1,1,NULL);
INSERT INTO "places" VALUES('bb04dc2ec09e78d5','east:1/dm',0,0,1800014806.0);
INSERT INTO "places" VALUES('bb04dc2ec09e78d5','west:1/dm',0,0,1800014806.0);
INSERT INTO "places" VALUES('7d6e9e157c1f5268','west:2/dm',1,1,NULL);
INSERT INTO "places" VALUES('7d6e9e157c1f5268','east:4/dm',1,1,NULL);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('east:1','duel',3,3);
INSERT INTO "played" VALUES('east:3','duel',1,0);
INSERT INTO "played" VALUES('east:0','duel',1,1);
INSERT INTO "played" VALUES('east:4','duel',1,0);
INSERT INTO "played" VALUES('east:1','poker',1,1);
INSERT INTO "played" VALUES('east:0','poker',1,0);
INSERT INTO "played" VALUES('west:1','duel',3,1);
INSERT INTO "played" VALUES('west:2','duel',1,0);
INSERT INTO "played" VALUES('east:4','computer',1,0);
INSERT INTO "played" VALUES('west:2','classic',1,1);
INSERT INTO "played" VALUES('west:1','classic',1,0);
INSERT INTO "played" VALUES('west:3','classic',1,0);
INSERT INTO "played" VALUES('west:4','classic',1,0);
INSERT INTO "played" VALUES('west:0','classic',1,0);
INSERT INTO "played" VALUES('east:0','computer',1,0);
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
INSERT INTO "players" VALUES('east:1',3.42481500220380326022e+01,7.36418821379215060574e+00,1370,4,4,2,0,2,2,4);
INSERT INTO "players" VALUES('east:3',2.23646105068595026912e+01,8.06590141354368,895,0,0,1,1,0,0,1);
INSERT INTO "players" VALUES('east:0',2.51015861525612322675e+01,7.81231705214791904978e+00,1004,0,1,1,1,2,1,2);
INSERT INTO "players" VALUES('east:4',2.23646105068595026912e+01,8.06590141354368,895,0,0,1,1,0,0,1);
INSERT INTO "players" VALUES('west:1',2.46791199741124387409e+01,7.4448120283508876227e+00,987,0,1,3,3,2,1,4);
INSERT INTO "players" VALUES('west:2',2.51389781494144202165e+01,8.00865337478268557447e+00,1006,1,1,3,2,1,1,2);
INSERT INTO "players" VALUES('west:3',2.47516875303715018215e+01,8.07673577791875807463e+00,990,0,0,1,1,1,1,1);
INSERT INTO "players" VALUES('west:4',25.0,8.33333333333333392545e+00,1000,0,0,0,0,0,0,0);
INSERT INTO "players" VALUES('west:0',2.09767019243186751968e+01,8.07673577791875807463e+00,839,0,0,0,0,1,0,1);
CREATE TABLE podiums (
        community TEXT NOT NULL,
        month INTEGER NOT NULL,
        person TEXT NOT NULL,
        place INTEGER NOT NULL,
        points INTEGER NOT NULL,
        PRIMARY KEY (community, month, person)
    );
CREATE TABLE rated (players TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL, games INTEGER NOT NULL);
INSERT INTO "rated" VALUES('0671bcd35ea6282eb2a7128e557fb869',1800014402.0,1);
INSERT INTO "rated" VALUES('7c4761b1ed4cf390ae3643059f920ae2',1800014402.0,1);
INSERT INTO "rated" VALUES('a461c6554ad9607d76b3ac21bb5e68c2',1800014462.0,1);
INSERT INTO "rated" VALUES('b9b761759c800e7a8740a56d32f983c1',1800014486.0,2);
INSERT INTO "rated" VALUES('03def2e57e47d750450db8a6bf30548e',1800014494.0,1);
INSERT INTO "rated" VALUES('b637a4b1f79761f3656a24b974547035',1800014494.0,1);
INSERT INTO "rated" VALUES('8b6d7efefdd645489bbefe3fcd874d51',1800014494.0,1);
INSERT INTO "rated" VALUES('ff37e8aa49c40891690f339ecc32d785',1800014494.0,1);
INSERT INTO "rated" VALUES('cc2253fa75d3aa1b3d1cf98033b92672',1800014494.0,1);
INSERT INTO "rated" VALUES('a553a6425c53d5fb4169fb8bf01a43e9',1800014494.0,1);
INSERT INTO "rated" VALUES('9fa5a14c7cc244c587e2854f4a4cdf03',1800014494.0,1);
INSERT INTO "rated" VALUES('5d5ce17ed86a7002ea53434f5d80b5a8',1800014494.0,1);
INSERT INTO "rated" VALUES('539d7ebcb3902da3b8c54783da1ca08e',1800014494.0,1);
INSERT INTO "rated" VALUES('dab50ab59227c8647ff098594f68d6e1',1800014592.0,1);
INSERT INTO "rated" VALUES('f4289ad8108a6d1ec9f8e5b0987b58da',1800014706.0,2);
INSERT INTO "rated" VALUES('c84acbaae1920050748525f8f6e64d73',1800014810.0,1);
CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "requests" VALUES('ff14e14c208d414590558c2e333a73da',1800014400.0);
INSERT INTO "requests" VALUES('ad1b9de910513527b407147d7a055690',1800014400.0);
INSERT INTO "requests" VALUES('e721e9f57f5a4857aa22220e72a820e9',1800014400.0);
INSERT INTO "requests" VALUES('a7342aa2a39ef8ff7acb0ca11e8c3bf6',1800014404.0);
INSERT INTO "requests" VALUES('9b884709b7962ebc67c8552c36c8d17b',1800014412.0);
INSERT INTO "requests" VALUES('190450c18614e540314381bc7f0808a6',1800014412.0);
INSERT INTO "requests" VALUES('a22ad08a24ac47333c42a2735421d8c8',1800014452.0);
INSERT INTO "requests" VALUES('c2ac0f1345d2d0cc96433d444efc0446',1800014452.0);
INSERT INTO "requests" VALUES('140ea54ddbb5b40d5ea9ffeb58bdd89d',1800014458.0);
INSERT INTO "requests" VALUES('6a1895af1adee1bbb759539ad8f85be2',1800014462.0);
INSERT INTO "requests" VALUES('a43770933a9a179b76de99a29afcaa79',1800014462.0);
INSERT INTO "requests" VALUES('3cff40bb55703867203d26d8fe3cb6e8',1800014462.0);
INSERT INTO "requests" VALUES('7c24884feda78b2962e5ab8afef1a5c0',1800014464.0);
INSERT INTO "requests" VALUES('f4d868cb9f9b26b12fa26b3927a4a7b4',1800014476.0);
INSERT INTO "requests" VALUES('571c928ef67cb9df19edb79f07987f75',1800014476.0);
INSERT INTO "requests" VALUES('b5d8ffb91fb509d053f7f3c51fffb286',1800014476.0);
INSERT INTO "requests" VALUES('9d2cab5e60b024ed825546945261f180',1800014478.0);
INSERT INTO "requests" VALUES('6fe48b7718bcaa5af259b79d4fb2face',1800014478.0);
INSERT INTO "requests" VALUES('cae3e4ae8f2d9ebf8d06f1137b329c58',1800014478.0);
INSERT INTO "requests" VALUES('25304755568531c029b7e21a3f99a26b',1800014480.0);
INSERT INTO "requests" VALUES('5c53ef036c5ccdca24ebdba9e2af214e',1800014480.0);
INSERT INTO "requests" VALUES('d72197586a28d7ce9a206900c08e6357',1800014482.0);
INSERT INTO "requests" VALUES('5d408c1f9184cdfc9d13add7a16ac9b0',1800014482.0);
INSERT INTO "requests" VALUES('67b824673a5d7ae03ed4d538f7c6fe64',1800014482.0);
INSERT INTO "requests" VALUES('734d99da9b182461a3bbcadd6887e157',1800014482.0);
INSERT INTO "requests" VALUES('fe220b7f98be24ebbdeb7bcee5a7ccc3',1800014484.0);
INSERT INTO "requests" VALUES('865ca8fe38f354f875533b87cc828b3b',1800014484.0);
INSERT INTO "requests" VALUES('2350ca6e4a6a180e258a41f6ed1f0209',1800014488.0);
INSERT INTO "requests" VALUES('a0701b388cd91ef2c1ad82c76414157b',1800014490.0);
INSERT INTO "requests" VALUES('17beee39cc943661edceba8f41a33989',1800014494.0);
INSERT INTO "requests" VALUES('568c8e2e64554a2ed0c77ee0abe07c34',1800014576.0);
INSERT INTO "requests" VALUES('b7253a6ae4e9e494edcea963da4777d1',1800014576.0);
INSERT INTO "requests" VALUES('1eefc62143eae2e0170c8fead8bce238',1800014578.0);
INSERT INTO "requests" VALUES('28ddd853414ac062faad61db6f24ef75',1800014578.0);
INSERT INTO "requests" VALUES('f34bedcfa854465a8a7ce5e5dbfa9779',1800014586.0);
INSERT INTO "requests" VALUES('7d66a02d8082433d2c5f6b9c448ca6f2',1800014592.0);
INSERT INTO "requests" VALUES('9174efe735ee2b4a7301a80d9eda7a2d',1800014662.0);
INSERT INTO "requests" VALUES('7d9dc44e20144549b77a280c9e98fcd0',1800014662.0);
INSERT INTO "requests" VALUES('a334e2711e8de63efade0733f02f1a94',1800014668.0);
INSERT INTO "requests" VALUES('61266ec74031867c0c6f19641c028917',1800014678.0);
INSERT INTO "requests" VALUES('bc3a7cb9a6ac8135d3a3720e3c7691e6',1800014678.0);
INSERT INTO "requests" VALUES('2623bc16546208f42e4ba52bac518950',1800014680.0);
INSERT INTO "requests" VALUES('6843803b1cb102007e89299f933ab21f',1800014688.0);
INSERT INTO "requests" VALUES('50286e4f640150ccc921fca18c7341d6',1800014688.0);
INSERT INTO "requests" VALUES('fc3501e93de501a245c2034d521ec505',1800014696.0);
INSERT INTO "requests" VALUES('c8ada57714378a3928301d40c65098b7',1800014696.0);
INSERT INTO "requests" VALUES('2dc49f620971aa915ef098ea242d6b51',1800014696.0);
INSERT INTO "requests" VALUES('58c0a40c5917a110ac2f81307a411d35',1800014698.0);
INSERT INTO "requests" VALUES('a904bde01c827c7a42f78b7831dd38b3',1800014708.0);
INSERT INTO "requests" VALUES('2c1b30b329edf0f3b8621fbea052a7d4',1800014710.0);
INSERT INTO "requests" VALUES('d7e9f32e43e156e23809533d4ba0bc50',1800014710.0);
INSERT INTO "requests" VALUES('ea464e0f5b75392287b2ac331724ea2d',1800014750.0);
INSERT INTO "requests" VALUES('f56a62fca5d6d03c9c28a4bd42cacd7d',1800014750.0);
INSERT INTO "requests" VALUES('d4d27045b4ffecff19ce784efec98a8e',1800014750.0);
INSERT INTO "requests" VALUES('1ea413ff4b559d2ddd88ae9c09f3cea0',1800014758.0);
INSERT INTO "requests" VALUES('2cd809392eb02741292bc2b0ac97c09c',1800014760.0);
INSERT INTO "requests" VALUES('d271b38eb7bcacfe4f80db72998779f4',1800014760.0);
INSERT INTO "requests" VALUES('402d065f8ff42f41e8644ba3b7e540ab',1800014764.0);
INSERT INTO "requests" VALUES('4a0e4e3016750afa795eecedf34a65f0',1800014806.0);
INSERT INTO "requests" VALUES('0726a0134c91c3118f9c4de5d128c629',1800014806.0);
CREATE TABLE restarts (community TEXT NOT NULL, person TEXT NOT NULL);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('east:1','east:3',1,1);
INSERT INTO "rivals" VALUES('east:3','east:1',1,0);
INSERT INTO "rivals" VALUES('east:0','east:4',1,1);
INSERT INTO "rivals" VALUES('east:4','east:0',1,0);
INSERT INTO "rivals" VALUES('east:1','east:0',1,1);
INSERT INTO "rivals" VALUES('east:0','east:1',1,0);
INSERT INTO "rivals" VALUES('west:2','west:1',1,1);
INSERT INTO "rivals" VALUES('west:2','west:3',1,1);
INSERT INTO "rivals" VALUES('west:2','west:4',1,1);
INSERT INTO "rivals" VALUES('west:2','west:0',1,1);
INSERT INTO "rivals" VALUES('west:1','west:2',1,0);
INSERT INTO "rivals" VALUES('west:1','west:3',1,1);
INSERT INTO "rivals" VALUES('west:1','west:4',1,1);
INSERT INTO "rivals" VALUES('west:1','west:0',1,1);
INSERT INTO "rivals" VALUES('west:3','west:2',1,0);
INSERT INTO "rivals" VALUES('west:3','west:1',1,0);
INSERT INTO "rivals" VALUES('west:3','west:4',1,1);
INSERT INTO "rivals" VALUES('west:3','west:0',1,1);
INSERT INTO "rivals" VALUES('west:4','west:2',1,0);
INSERT INTO "rivals" VALUES('west:4','west:1',1,0);
INSERT INTO "rivals" VALUES('west:4','west:3',1,0);
INSERT INTO "rivals" VALUES('west:4','west:0',1,1);
INSERT INTO "rivals" VALUES('west:0','west:2',1,0);
INSERT INTO "rivals" VALUES('west:0','west:1',1,0);
INSERT INTO "rivals" VALUES('west:0','west:3',1,0);
INSERT INTO "rivals" VALUES('west:0','west:4',1,0);
CREATE TABLE season_bans (community TEXT NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (community, hash));
CREATE TABLE seasons (community TEXT PRIMARY KEY, month INTEGER NOT NULL, unannounced INTEGER);
INSERT INTO "seasons" VALUES('east:chat0',202701,NULL);
INSERT INTO "seasons" VALUES('east:chat1',202701,NULL);
INSERT INTO "seasons" VALUES('west:chat0',202701,NULL);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person TEXT NOT NULL,
        seated INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, person)
    );
INSERT INTO "seats" VALUES('4ad474d38fe0425d','east:4',1,1800014452.0);
INSERT INTO "seats" VALUES('ff4ae1274810a780','east:3',1,1800014452.0);
INSERT INTO "seats" VALUES('ff4ae1274810a780','east:1',1,1800014452.0);
INSERT INTO "seats" VALUES('4ad474d38fe0425d','east:0',1,1800014452.0);
INSERT INTO "seats" VALUES('f44d2292b6e24c9c','east:4',1,1800014590.0);
INSERT INTO "seats" VALUES('8462f822a8a184ef','east:1',0,NULL);
INSERT INTO "seats" VALUES('f09d3d65768f1794','west:4',1,1800014680.0);
INSERT INTO "seats" VALUES('3d6d0bbe34fb19cc','west:1',1,NULL);
INSERT INTO "seats" VALUES('a656bea1a0173ca8','east:4',0,1800014468.0);
INSERT INTO "seats" VALUES('a656bea1a0173ca8','east:0',1,1800014468.0);
INSERT INTO "seats" VALUES('a656bea1a0173ca8','east:1',1,1800014468.0);
INSERT INTO "seats" VALUES('a01ccf9fecc2a657','east:2',1,NULL);
INSERT INTO "seats" VALUES('91f4e581f930cc99','west:1',1,1800014502.0);
INSERT INTO "seats" VALUES('fe1cc6c3c0154faf','east:3',1,1800014532.0);
INSERT INTO "seats" VALUES('f09d3d65768f1794','west:3',1,1800014680.0);
INSERT INTO "seats" VALUES('681ac19ebdf2411f','east:0',1,1800014758.0);
INSERT INTO "seats" VALUES('f09d3d65768f1794','west:1',1,1800014680.0);
INSERT INTO "seats" VALUES('5f2cf1aa95fa9d55','west:4',1,1800014710.0);
INSERT INTO "seats" VALUES('91f4e581f930cc99','west:2',1,1800014502.0);
INSERT INTO "seats" VALUES('f09d3d65768f1794','west:2',1,1800014680.0);
INSERT INTO "seats" VALUES('f09d3d65768f1794','west:0',1,1800014680.0);
INSERT INTO "seats" VALUES('6b22ba1d07942cef','west:0',0,1800014578.0);
INSERT INTO "seats" VALUES('3d6d0bbe34fb19cc','east:0',1,NULL);
INSERT INTO "seats" VALUES('ec773070fdd8bbcd','east:4',1,1800014680.0);
INSERT INTO "seats" VALUES('55d5b3441ad177f0','west:0',1,NULL);
INSERT INTO "seats" VALUES('ab16364881a9d956','west:4',0,NULL);
INSERT INTO "seats" VALUES('ab16364881a9d956','west:0',0,NULL);
INSERT INTO "seats" VALUES('ab16364881a9d956','west:2',0,NULL);
INSERT INTO "seats" VALUES('ab16364881a9d956','west:1',0,NULL);
INSERT INTO "seats" VALUES('ae819a08f8b69c1c','west:4',1,NULL);
INSERT INTO "seats" VALUES('ae819a08f8b69c1c','west:0',1,NULL);
INSERT INTO "seats" VALUES('ae819a08f8b69c1c','west:2',1,NULL);
INSERT INTO "seats" VALUES('ae819a08f8b69c1c','west:1',1,NULL);
INSERT INTO "seats" VALUES('e56c9a9f5295ad74','west:3',0,NULL);
INSERT INTO "seats" VALUES('e56c9a9f5295ad74','west:4',0,NULL);
INSERT INTO "seats" VALUES('e56c9a9f5295ad74','west:2',0,NULL);
INSERT INTO "seats" VALUES('e56c9a9f5295ad74','west:1',0,NULL);
INSERT INTO "seats" VALUES('3d6d0bbe34fb19cc','east:1',0,NULL);
INSERT INTO "seats" VALUES('3d6d0bbe34fb19cc','east:4',0,NULL);
INSERT INTO "seats" VALUES('f45506931245fdfa','west:1',1,1800014752.0);
INSERT INTO "seats" VALUES('03a3c37b1894df38','east:1',0,1800014688.0);
INSERT INTO "seats" VALUES('ab16364881a9d956','west:3',0,NULL);
INSERT INTO "seats" VALUES('7d6e9e157c1f5268','west:2',1,NULL);
INSERT INTO "seats" VALUES('ab16364881a9d956','east:3',0,NULL);
INSERT INTO "seats" VALUES('e151acd62758caea','east:3',1,NULL);
INSERT INTO "seats" VALUES('e151acd62758caea','west:3',1,NULL);
INSERT INTO "seats" VALUES('e151acd62758caea','west:2',1,NULL);
INSERT INTO "seats" VALUES('f45506931245fdfa','east:1',1,1800014752.0);
INSERT INTO "seats" VALUES('3cab55e26d68b4f6','east:3',1,NULL);
INSERT INTO "seats" VALUES('e30ff17630c7344d','west:3',1,NULL);
INSERT INTO "seats" VALUES('dcc921149d25cdc3','west:4',1,NULL);
INSERT INTO "seats" VALUES('bb04dc2ec09e78d5','west:1',1,1800014806.0);
INSERT INTO "seats" VALUES('bb04dc2ec09e78d5','east:1',1,1800014806.0);
INSERT INTO "seats" VALUES('70f2371ece424237','east:0',1,NULL);
INSERT INTO "seats" VALUES('7d6e9e157c1f5268','east:4',1,NULL);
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
INSERT INTO "standings" VALUES('east:chat0','east:1','East1','east1',NULL,NULL,1,49,2,'2',1800014452.0,1800014452.0,2.76353894931404973087e+01,8.06590141354368,1,0);
INSERT INTO "standings" VALUES('east:chat0','east:3','East3','east3',NULL,NULL,0,-50,0,'0',1800014452.0,1800014452.0,2.23646105068595026912e+01,8.06590141354368,1,0);
INSERT INTO "standings" VALUES('east:chat1','east:0','East0','east0',NULL,NULL,1,97,2,'2',1800014452.0,1800014468.0,2.48821946209997761916e+01,7.82480499106735560843e+00,2,0);
INSERT INTO "standings" VALUES('east:chat1','east:4','East4','east4',NULL,NULL,0,-100,0,'0',1800014452.0,1800014452.0,2.23646105068595026912e+01,8.06590141354368,1,0);
INSERT INTO "standings" VALUES('east:chat1','east:1','East1','east1',NULL,NULL,1,NULL,2,'2',1800014468.0,1800014468.0,2.79387707839214627369e+01,8.05812813545915,1,0);
INSERT INTO "standings" VALUES('west:chat0','west:2','West2','west2',NULL,NULL,1,NULL,4,'4',1800014680.0,1800014680.0,2.77952526725011352928e+01,8.2635717912594159884e+00,1,0);
INSERT INTO "standings" VALUES('west:chat0','west:1','West1','west1',NULL,NULL,0,NULL,2,'2',1800014680.0,1800014680.0,2.65529181513895196076e+01,8.17961798837266,1,0);
INSERT INTO "standings" VALUES('west:chat0','west:3','West3','west3',NULL,NULL,0,NULL,1,'1',1800014680.0,1800014680.0,2.46894163697220960776e+01,8.08412788016878636199e+00,1,0);
INSERT INTO "standings" VALUES('west:chat0','west:4','West4','west4',NULL,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,NULL,0,0);
INSERT INTO "standings" VALUES('west:chat0','west:0','West0','west0',NULL,NULL,0,NULL,0,'0',1800014680.0,1800014680.0,2.09624128063872454679e+01,8.08412788016878636199e+00,1,0);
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
INSERT INTO "tables" VALUES('03a3c37b1894df38',5,'closed',1800014400.0,1800014688.0,NULL,NULL,'{"seal":"778081c8a049f947c8e79a6c00e702f570a7172eeab13368f2477f3740c99180","kind":"solo","seats":[{"person":"computer:0","name":"🤖 Barnacle","place":"east:1/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"empty"},"night":{},"turn_at":1800014688.0,"id":"03a3c37b1894df38","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014688.0,"showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"posted_at":1800014400.0,"revision":2,"turn":1,"shown_at":1800014688.0,"sent":1,"abandoned":true}],"revision":2,"turn":1}','{"secret":"oHjvWKnfkppLUNbLNcHuT99pBumDA2IX46BswVDlBUI=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014696.0,'table');
INSERT INTO "tables" VALUES('4ad474d38fe0425d',17,'over',1800014400.0,1800014452.0,NULL,NULL,'{"seal":"5c0a2266258782ff2e193afa2ca37e90c236e4885781a0cdf16feea6525802cf","seats":[{"person":"east:4","name":"East4","place":"east:chat1","newcomer":true,"told":2,"whispered":1,"had_a_way":true},{"person":"east:0","name":"East0","place":"east:chat1","newcomer":true,"told":2,"whispered":1,"dawdled":true,"moderates":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,2],[5,5]]],"begun_at":1800014402.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":9,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,4,4],[2,2,5,5,6]],"found":3,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"281d5440eb90132fb8bcbae52d674a8af38d627579697bb1f483a68faae7609d","balances":[900,1097],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":{"seat":1,"round":1,"bid":{"type":"bid","quantity":5,"face":6,"sole":false},"short":4},"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":9,"face":2,"sole":false},"short":6}}},"night":{"tally":{"east:4":{"name":"East4","wins":0,"chips":-100},"east:0":{"name":"East0","wins":1,"chips":97}},"rematch":"a656bea1a0173ca8"},"turn_at":1800014452.0,"page_turn":4,"id":"4ad474d38fe0425d","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014452.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"43","posted_at":1800014456.0,"revision":6,"turn":5,"shown_at":1800014456.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014456.0}],"page":2,"revision":6,"turn":5,"parts":{"scores":{"ratings":{"1":[1000,1105],"0":[1000,895]},"provisional":[1,0],"earned":{"1":["bluff","first-win"]}}}}','{"secret":"KB1UQOuQEy+4vLrlLWdKivONYnV5aXux9IOmj6rnYJ0=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014458.0,'table');
INSERT INTO "tables" VALUES('ff4ae1274810a780',16,'over',1800014400.0,1800014452.0,NULL,NULL,'{"seal":"f66ca594f5128574c1912d19ee2308b23478b3b2377849d97420868a7def926d","seats":[{"person":"east:3","name":"East3","place":"east:chat0","newcomer":true,"gone":true,"told":1,"whispered":1,"unreached":true},{"person":"east:1","name":"East1","place":"east:chat0","newcomer":true,"told":2,"whispered":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,5],[2,6]],[[3,5],[1,5]]],"begun_at":1800014402.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,4,6,6,6],[1,3,5,5,6]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"0195d0145467598f8750435d88619ab17845aa0077d444b9fd316be1a710678d","balances":[950,1049],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":5,"face":1,"sole":false},"short":4}}},"night":{"tally":{"east:3":{"name":"East3","wins":0,"chips":-50},"east:1":{"name":"East1","wins":1,"chips":49}}},"turn_at":1800014452.0,"page_turn":3,"id":"ff4ae1274810a780","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014452.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"41","posted_at":1800014456.0,"revision":5,"turn":4,"shown_at":1800014456.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014456.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"1":[1000,1105],"0":[1000,895]},"provisional":[1,0],"earned":{"1":["first-win"]}}}}','{"secret":"AZXQFFRnWY+HUENdiGGasXhFqgB31ES5/TFr4acQZ40=","cups":[[],[]],"drawn":18,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014700.0,'table');
INSERT INTO "tables" VALUES('3d6d0bbe34fb19cc',183,'playing',1800014404.0,NULL,1800014827.0,NULL,'{"seal":"99c052dc362b006def8b318d74c6cf955debfef193311c0dfd48e1c299b9671d","kind":"linked","seats":[{"person":"west:1","name":"West1","place":"west:chat1","told":8,"dm":{"message":"301","sent_at":1800014648.0,"playable":true},"had_a_way":true},{"person":"east:0","name":"East0","place":"east:chat1","missed_since":1800014596.0,"told":8,"whispered":7,"dawdled":true,"moderates":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[1,2],"opener":0,"turn":1,"round":8,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":2,"sole":false},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[0],"penalties":[],"level":[]},"opening":[[[1,4],[2,3]],[[1,1],[3,5]]],"begun_at":1800014592.0,"rated":true,"throw":8,"last":{"view":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"left":[2,2],"opener":0,"turn":1,"round":7,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,6],[1,2]],"found":2,"loser":0},"left":[1,2]}},"result":{},"night":{},"turn_at":1800014812.0,"page_turn":19,"nudged":true,"id":"3d6d0bbe34fb19cc","setup":{"rules":{"game":"perudo","dice":5,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800014812.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"page":8,"message":"587","posted_at":1800014808.0,"revision":58,"turn":20,"shown_at":1800014812.0,"reposts":9,"reposted":9,"sent":18,"wait_until":1800014808.0},{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","page":8,"message":"588","posted_at":1800014808.0,"revision":58,"turn":20,"shown_at":1800014812.0,"reposts":8,"reposted":8,"sent":10,"wait_until":1800014808.0},{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","page":8,"message":"600","posted_at":1800014812.0,"revision":58,"turn":20,"shown_at":1800014812.0,"reposts":13,"reposted":13,"asked_at":1800014760.0,"sent":18,"wait_until":1800014808.0}],"page":8,"revision":58,"turn":20,"parts":{"side_calls":{"readers":[{"person":{"id":"east:1","name":"East1"},"points":14,"named_on":[2]},{"person":{"id":"east:4","name":"East4"},"points":14,"named_on":[2]}]}}}','{"secret":"Hp0hgumvwtGxo3PBy2Yu8iH9ZMn72Fn50QFe5tXuJQg=","cups":[[3],[2,4]],"drawn":60,"picked":[],"handed":[],"unsure":{},"code":"vpun7986prex","code_until":1800015186.0}',3,1800014812.0,'table');
INSERT INTO "tables" VALUES('f44d2292b6e24c9c',6,'closed',1800014412.0,1800014590.0,NULL,NULL,'{"seal":"b8ce0a31e3e7b71bfcc739a8bfd7f3c6dc65a8a2c2831f5f5d319f710589a288","kind":"solo","seats":[{"person":"east:4","name":"East4","place":"east:4/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:4/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"stopped"},"night":{},"turn_at":1800014590.0,"id":"f44d2292b6e24c9c","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014590.0,"showings":[{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"message":"282","posted_at":1800014590.0,"revision":1,"turn":1,"shown_at":1800014590.0,"sent":2}],"revision":1,"turn":1}','{"secret":"5g3K347WVlfxHtFAQOF/Qe73wEIv1hZjANiUV0EUSQ8=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014590.0,'table');
INSERT INTO "tables" VALUES('8462f822a8a184ef',2,'tournament',1800014452.0,NULL,1800018052.0,NULL,'{"minutes":1,"host":{"id":"east:1","name":"East1"},"zone":"UTC","by_dm":false,"id":"8462f822a8a184ef","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800014452.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","message":"38","posted_at":1800014452.0,"revision":0,"turn":0,"shown_at":1800014452.0,"sent":1}]}','{}',3,1800014452.0,'tournament');
INSERT INTO "tables" VALUES('f09d3d65768f1794',47,'over',1800014452.0,1800014680.0,NULL,NULL,'{"seal":"99cc96de02d6cbccef531a536cd1ac1731ccaa0cd878e2853911f9e876e9fb37","seats":[{"person":"west:4","name":"West4","place":"west:chat0","newcomer":true,"missed":1,"missed_since":1800014504.0,"told":3,"dawdled":true,"had_a_way":true},{"person":"west:3","name":"West3","place":"west:chat0","newcomer":true,"gone":true,"told":3,"unreached":true},{"person":"west:1","name":"West1","place":"west:chat0","newcomer":true,"missed_since":1800014592.0,"told":5,"had_a_way":true},{"person":"west:2","name":"West2","place":"west:chat0","newcomer":true,"told":5,"had_a_way":true},{"person":"west:0","name":"West0","place":"west:chat0","newcomer":true,"told":2,"moderates":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,0,1,0],"opener":2,"turn":null,"round":5,"calls":[],"out":[4,0,1,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,4],[1,2],[5,6],[6,6],[1,3]]],"begun_at":1800014494.0,"rated":true,"throw":5,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1,1,0],"opener":2,"turn":3,"round":4,"calls":[{"seat":2,"move":{"type":"sum","total":4},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[4,0,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[1],[1],[]],"found":2,"loser":2},"left":[0,0,0,1,0]}},"result":{"reason":"won","secret":"8e81f990ef16000b9b82b084f12863361bc49dac9ec9d8a8da3a6794849ece2a","facts":{"habits":[{"bids":0,"false_bids":0,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":0,"calls":1,"right_calls":1},{"bids":0,"false_bids":0,"calls":1,"right_calls":0}],"history":[[1,1,1,1,1],[1,1,1,1,0],[0,1,1,1,0],[0,0,1,1,0],[0,0,0,1,0]],"bluff":null,"call":{"seat":3,"round":4,"bid":{"type":"sum","total":4},"short":2}}},"night":{"tally":{"west:4":{"name":"West4","wins":0,"chips":0},"west:3":{"name":"West3","wins":0,"chips":0},"west:1":{"name":"West1","wins":0,"chips":0},"west:2":{"name":"West2","wins":1,"chips":0},"west:0":{"name":"West0","wins":0,"chips":0}}},"turn_at":1800014680.0,"page_turn":9,"id":"f09d3d65768f1794","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014680.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":5,"message":"398","posted_at":1800014685.0,"revision":16,"turn":10,"shown_at":1800014685.0,"reposts":4,"reposted":4,"asked_at":1800014576.0,"sent":9,"wait_until":1800014684.0}],"page":5,"revision":16,"turn":10,"parts":{"side_calls":{"readers":[{"person":{"id":"west:4","name":"West4"},"points":92,"named_on":[4]}]},"scores":{"ratings":{"3":[1000,1112],"2":[1000,1062],"1":[1000,988],"4":[1000,838]},"provisional":[3,2,1,4],"earned":{"3":["first-win"]}}}}','{"secret":"joH5kO8WAAubgrCE8ShjNhvEnayeydio2jpnlISezio=","cups":[[],[],[],[],[]],"drawn":24,"picked":[],"handed":[],"unsure":{},"code":"nkfwtacysqjt","code_until":1800015088.0}',3,1800014686.0,'table');
INSERT INTO "tables" VALUES('a656bea1a0173ca8',13,'over',1800014458.0,1800014468.0,NULL,NULL,'{"seal":"6ced8c3a79abc7ea0df98d84cebbe489914d450dc35e4c8a5f1d372277a05349","seats":[{"person":"east:0","name":"East0","place":"east:chat1","told":1,"moderates":true},{"person":"east:1","name":"East1","place":"east:chat1","told":2,"whispered":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[0,1],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,3,3,4,5],[2,4,5,6,6]]],"begun_at":1800014462.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"claim","hand":"pair","faces":[4]},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[1,1,2,6,6]],"found":17,"loser":0},"left":[0,1]}},"result":{"reason":"won","secret":"018e6bf185c1f450f64c1085789a972d4b523da9642c08d7446fe5bf661aa64b","facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":1,"false_bids":0,"calls":0,"right_calls":0}],"history":[[1,1],[0,1]],"bluff":null,"call":null}},"night":{"tally":{"east:4":{"name":"East4","wins":0,"chips":-100},"east:0":{"name":"East0","wins":1,"chips":97},"east:1":{"name":"East1","wins":1,"chips":0}}},"turn_at":1800014468.0,"page_turn":3,"id":"a656bea1a0173ca8","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014468.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"89","posted_at":1800014472.0,"revision":5,"turn":4,"shown_at":1800014472.0,"sent":4,"wait_until":1800014472.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"1":[1000,1118],"0":[1105,995]},"provisional":[1,0]}}}','{"secret":"AY5r8YXB9FD2TBCFeJqXLUtSPalkLAjXRG/lv2Yapks=","cups":[[],[]],"drawn":15,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014472.0,'table');
INSERT INTO "tables" VALUES('a01ccf9fecc2a657',15,'playing',1800014464.0,NULL,1802606812.0,NULL,'{"seal":"6348938beefdd6cc1c911073fa3d00268e27223db2b76e1ee22115f57bc8e6cf","kind":"solo","seats":[{"person":"east:2","name":"🌵🐙","place":"east:2/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:2/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[4,5],[3,5]]],"begun_at":1800014812.0,"throw":1},"result":{},"night":{},"turn_at":1800014812.0,"page_turn":1,"id":"a01ccf9fecc2a657","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014812.0,"showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"page":1,"message":"604","posted_at":1800014816.0,"revision":7,"turn":1,"shown_at":1800014816.0,"reposts":1,"reposted":1,"asked_at":1800014482.0,"sent":3,"wait_until":1800014816.0}],"page":1,"revision":7,"turn":1}','{"secret":"JW2a2EgaGSwBn86YK/qi1TQ8C8GXmka+DzSxq6tescs=","cups":[[1,2,6,6,6],[1,4,4,6,6]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014816.0,'table');
INSERT INTO "tables" VALUES('91f4e581f930cc99',24,'over',1800014476.0,1800014502.0,NULL,NULL,'{"seal":"4d07b8e2d89eabc64ea878800812999ce16aa76b1242b407b2c532ee24edaaa1","kind":"strangers","seats":[{"person":"west:1","name":"🌵🐙","place":"west:1/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"west:2","name":"🍀🐼","place":"west:2/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,2],[1,4]]],"begun_at":1800014486.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":8,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":10,"face":3,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,3,3,5],[2,3,3,4,5]],"found":4,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"e8b67a66553fc9bfb8ab71418d67c4e2cb1f3653aab53eb81898ffbc2dde7c15","balances":[1049,950],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":1,"right_calls":1},{"bids":2,"false_bids":2,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":{"seat":0,"round":1,"bid":{"type":"bid","quantity":8,"face":6,"sole":false},"short":8},"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":10,"face":3,"sole":false},"short":6}}},"night":{"tally":{"west:1":{"name":"🌵🐙","wins":1,"chips":49},"west:2":{"name":"🍀🐼","wins":0,"chips":-50}}},"turn_at":1800014502.0,"page_turn":5,"id":"91f4e581f930cc99","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014502.0,"showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"pictured":true,"page":2,"message":"226","posted_at":1800014506.0,"revision":9,"turn":6,"shown_at":1800014506.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014506.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"pictured":true,"page":2,"message":"228","posted_at":1800014515.0,"revision":9,"turn":6,"shown_at":1800014515.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014506.0}],"page":2,"revision":9,"turn":6,"parts":{"scores":{"ratings":{"0":[1000,1105],"1":[1000,895]},"provisional":[0,1],"earned":{"0":["bluff","first-win"]}}}}','{"secret":"6LZ6ZlU/yb+4q3FBjWfE4ssfNlOqtT64GJj/vC3efBU=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014515.0,'table');
INSERT INTO "tables" VALUES('fe1cc6c3c0154faf',7,'closed',1800014478.0,1800014532.0,NULL,NULL,'{"seal":"918d5895fc3c826a6d6a69b1129419be3b2378c1bc2792d98b9bfab1ad4e4997","kind":"strangers","seats":[{"person":"east:3","name":"🎀🦈","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800014532.0,"id":"fe1cc6c3c0154faf","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014532.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014606.0,"refused_at":1800014478.0,"abandoned":true}],"revision":3,"turn":1}','{"secret":"Euxg8zsPH4Zr/fHPGqXzdRMtxMYDmVNmQJSk9hYY0RQ=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014542.0,'table');
INSERT INTO "tables" VALUES('6b22ba1d07942cef',6,'closed',1800014480.0,1800014578.0,NULL,NULL,'{"seal":"63068e8bbbbf98d57355229e9c5a4271c88348ef3b5132ee320e61f4e27a64e5","kind":"solo","seats":[{"person":"computer:0","name":"🤖 Barnacle","place":"west:0/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"empty"},"night":{"rematch":"55d5b3441ad177f0"},"turn_at":1800014578.0,"id":"6b22ba1d07942cef","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014578.0,"showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"posted_at":1800014480.0,"revision":4,"turn":1,"shown_at":1800014588.0,"sent":1,"abandoned":true}],"revision":4,"turn":1}','{"secret":"GSy//YOh1ElOVttR+YIpJilZdqse663XPKtsYNod5R0=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014592.0,'table');
INSERT INTO "tables" VALUES('681ac19ebdf2411f',17,'over',1800014482.0,1800014758.0,NULL,NULL,'{"seal":"9905c932578a093560263029360bcf34ce75b6de960549111b91cc3776aa3202","kind":"solo","seats":[{"person":"east:0","name":"East0","place":"east:0/dm","told":1,"had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:0/dm","computer":"normal"}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,2],[1,3]]],"begun_at":1800014750.0,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":2},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1],[1]],"found":2,"loser":0},"left":[0,1]}},"result":{"reason":"won","secret":"3315de8c3e36e877721d7907082d330afd2175a486202c6bbf225af745d85fab","facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":1,"false_bids":0,"calls":0,"right_calls":0}],"history":[[1,1],[0,1]],"bluff":null,"call":null}},"night":{"tally":{"east:0":{"name":"East0","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":1,"chips":0}},"rematch":"70f2371ece424237"},"turn_at":1800014758.0,"page_turn":3,"id":"681ac19ebdf2411f","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014758.0,"showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":2,"message":"555","posted_at":1800014764.0,"revision":8,"turn":4,"shown_at":1800014764.0,"reposts":1,"reposted":1,"asked_at":1800014678.0,"sent":5,"wait_until":1800014762.0}],"page":2,"revision":8,"turn":4}','{"secret":"MxXejD426HdyHXkHCC0zCv0hdaSGICxrvyJa90XYX6s=","cups":[[],[]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014764.0,'table');
INSERT INTO "tables" VALUES('b93bc65804b72c27',8,'closed',1800014482.0,1800014486.0,NULL,NULL,'{"seal":"a86de0737397c1f555ea428ff39b28b46d89869be476bfefa49f745e56ca00ab","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014486.0,"id":"b93bc65804b72c27","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014486.0,"revision":4,"turn":1}','{"secret":"iV81TNsnyb3AZGtUNMxMBjZI87FoI2ti5B6SuxE54w0=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014486.0,'table');
INSERT INTO "tables" VALUES('5f2cf1aa95fa9d55',5,'closed',1800014484.0,1800014710.0,NULL,NULL,'{"seal":"18f253f7bfa284a27277f5503430b3ce1694c99fb8306590f5ba5f4bcc54c9df","kind":"solo","seats":[{"person":"west:4","name":"West4","place":"west:4/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:4/dm","computer":"normal"}],"lobby":{},"play":{},"result":{"reason":"stopped"},"night":{"rematch":"dcc921149d25cdc3"},"turn_at":1800014710.0,"id":"5f2cf1aa95fa9d55","setup":{"rules":{"game":"classic","dice":5,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014710.0,"showings":[{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"posted_at":1800014484.0,"revision":1,"turn":1,"shown_at":1800014710.0,"sent":1,"abandoned":true}],"revision":1,"turn":1}','{"secret":"rAhl3tQ4e3OKwAOFddLBx0ZGBXSHI1bOZhCElBxTyRo=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014758.0,'table');
INSERT INTO "tables" VALUES('ec773070fdd8bbcd',19,'over',1800014590.0,1800014680.0,NULL,NULL,'{"seal":"51a56c6cd1dcbc7b9af292e130d0d908f6f08061011e54d7673b7140742b634c","kind":"practice","seats":[{"person":"east:4","name":"East4","place":"east:4/dm","told":3,"had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:4/dm","computer":"easy"}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":3,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,3],"opener":0,"turn":null,"round":4,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,1],[1,1]],[[1,2],[2,5]]],"begun_at":1800014590.0,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":3,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,3],"opener":0,"turn":1,"round":3,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[2,3,4]],"found":0,"loser":0},"left":[0,3]},"notes":[[2.0,2.0,2.0,0.9,0.0,0.9,0.0,1.5,0.5,2.0,1.0,0.0,0.0,0.0,1.0,0.0,0.0,0.0,0.0,0.0,1.0,0.0,0.0],[1.0,1.0,1.0,0.8,0.0,0.8,0.0,0.6,0.4,1.0,0.0,2.0,0.0,0.0,0.0,0.0,0.0,2.0,0.0,0.0,0.0,0.0,0.0]]},"result":{"reason":"won","secret":"4f7882245670826c34fcade5bb6a85779dde2131aaa060f62dddda9c0fa18e13","facts":{"habits":[{"bids":2,"false_bids":2,"calls":1,"right_calls":0},{"bids":1,"false_bids":0,"calls":2,"right_calls":2}],"history":[[3,3],[2,3],[1,3],[0,3]],"bluff":null,"call":{"seat":1,"round":2,"bid":{"type":"bid","quantity":2,"face":1,"sole":false},"short":1}}},"night":{"tally":{"east:4":{"name":"East4","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":1,"chips":0}}},"turn_at":1800014680.0,"page_turn":7,"id":"ec773070fdd8bbcd","setup":{"rules":{"game":"classic","dice":3,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014680.0,"showings":[{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"pictured":true,"page":4,"message":"396","posted_at":1800014684.0,"revision":8,"turn":8,"shown_at":1800014684.0,"sent":5,"wait_until":1800014684.0}],"page":4,"revision":8,"turn":8}','{"secret":"T3iCJFZwgmw0/K3lu2qFd53eITGqoGD2Ld3anA+hjhM=","cups":[[],[]],"drawn":23,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014684.0,'table');
INSERT INTO "tables" VALUES('55d5b3441ad177f0',1,'lobby',1800014592.0,NULL,1802606592.0,NULL,'{"seal":"e030ca02d758a8c26a34563c39693c5787a81cee26c334cdd10fc60e0011fe4e","kind":"solo","seats":[{"person":"west:0","name":"West0","place":"west:0/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:0/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{},"id":"55d5b3441ad177f0","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014592.0,"showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"message":"113","revision":0,"turn":0,"shown_at":1800014592.0}]}','{"secret":"ys1eoPBYKusd0d4k3RIkw8UORKRTmpAjS5SaRETC7ss=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0}',3,1800014592.0,'table');
INSERT INTO "tables" VALUES('ab16364881a9d956',34,'tournament',1800014662.0,NULL,1800014846.0,NULL,'{"minutes":1,"host":{"id":"west:4","name":"West4"},"zone":"UTC","stage":"bell","entrants":[{"person":"west:4","name":"West4","points":1,"heats":1,"waiting_since":1800014710.0,"met":["west:0","west:2","west:1"],"staked":true},{"person":"west:0","name":"West0","table":"ae819a08f8b69c1c","waiting_since":1800014661.0,"sitting_out":true,"staked":true,"moderates":true},{"person":"west:2","name":"West2","heats":1,"table":"e151acd62758caea","waiting_since":1800014688.0,"met":["west:4","west:0","west:1"],"staked":true},{"person":"west:1","name":"West1","table":"ae819a08f8b69c1c","waiting_since":1800014661.0,"staked":true},{"person":"west:3","name":"West3","table":"e151acd62758caea","waiting_since":1800014694.0,"sitting_out":true,"staked":true},{"person":"east:3","name":"East3","table":"e151acd62758caea","waiting_since":1800014700.0,"staked":true}],"bell":1800014726.0,"games":["ae819a08f8b69c1c","e151acd62758caea"],"playing":["ae819a08f8b69c1c","e151acd62758caea"],"drawn_at":1800014814.0,"next_step_at":1800014846.0,"id":"ab16364881a9d956","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800014816.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"605","posted_at":1800014818.0,"revision":12,"turn":0,"shown_at":1800014663.0,"sent":4}],"revision":12}','{}',3,1800014818.0,'tournament');
INSERT INTO "tables" VALUES('ae819a08f8b69c1c',49,'playing',1800014668.0,NULL,1800014765.0,NULL,'{"seal":"7c91aaf028cfc69dd00deea4d233a5de5718a8994560e2e74173aa5516877a70","kind":"arranged","seats":[{"person":"west:4","name":"West4","place":"west:4/dm","newcomer":true,"acted":true,"told":2,"had_a_way":true},{"person":"west:0","name":"West0","place":"west:0/dm","newcomer":true,"acted":true,"told":3,"dawdled":true,"moderates":true,"had_a_way":true},{"person":"west:2","name":"West2","place":"west:2/dm","acted":true,"told":1,"dawdled":true,"had_a_way":true},{"person":"west:1","name":"West1","place":"west:1/dm","acted":true,"told":3,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1,0,1],"opener":1,"turn":3,"round":3,"calls":[{"seat":1,"move":{"type":"sum","total":4},"timed_out":false}],"out":[2,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,4],[2,5],[5,5],[2,5]]],"begun_at":1800014668.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,0,1],"opener":3,"turn":0,"round":2,"calls":[{"seat":3,"move":{"type":"bid","quantity":1,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[5],[6],[],[1]],"found":1,"loser":0},"left":[0,1,0,1]}},"result":{},"night":{},"arranged":{"by":"ab16364881a9d956","home":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"number":1,"final":false},"turn_at":1800014750.0,"page_turn":5,"nudged":true,"reminded":true,"id":"ae819a08f8b69c1c","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800014750.0,"showings":[{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"guest":true,"page":3,"posted_at":1800014705.0,"turn":4,"shown_at":1800014706.0,"sent":2,"wait_until":1800014712.0,"abandoned":true,"last_page":2},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"guest":true,"page":3,"message":"508","posted_at":1800014722.0,"revision":6,"turn":6,"shown_at":1800014750.0,"reposts":2,"reposted":2,"asked_at":1800014680.0,"sent":5,"wait_until":1800014713.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"guest":true,"page":2,"posted_at":1800014680.0,"turn":2,"shown_at":1800014680.0,"reposts":1,"reposted":1,"sent":2,"wait_until":1800014690.0,"abandoned":true,"last_page":1},{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"guest":true,"page":3,"message":"519","posted_at":1800014750.0,"revision":6,"turn":6,"shown_at":1800014750.0,"reposts":2,"reposted":2,"sent":5,"wait_until":1800014712.0}],"page":3,"revision":6,"turn":6}','{"secret":"d4a/nMkoNImU7/MkkQv3e5rrXYjsiK9LP4lD821STXM=","cups":[[],[6],[],[2]],"drawn":17,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014758.0,'table');
INSERT INTO "tables" VALUES('e56c9a9f5295ad74',5,'tournament',1800014668.0,NULL,1800018272.0,NULL,'{"minutes":1,"host":{"id":"west:3","name":"West3"},"zone":"UTC","entrants":[{"person":"west:4","name":"West4","waiting_since":1800014672.0},{"person":"west:2","name":"West2","waiting_since":1800014672.0},{"person":"west:1","name":"West1","waiting_since":1800014672.0}],"id":"e56c9a9f5295ad74","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800014672.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","message":"338","posted_at":1800014668.0,"revision":3,"turn":0,"shown_at":1800014668.0,"sent":1}],"revision":3}','{}',3,1800014675.0,'tournament');
INSERT INTO "tables" VALUES('f45506931245fdfa',29,'over',1800014678.0,1800014752.0,NULL,NULL,'{"seal":"9f243795fd6ab672638dc6ac9fc598734d5d10b21a78bc611bbd3baba4acc086","kind":"strangers","seats":[{"person":"west:1","name":"🔥🐸","place":"west:1/dm","told":1,"had_a_way":true},{"person":"east:1","name":"🎓🐸","place":"east:1/dm","told":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,3],[1,4]]],"begun_at":1800014706.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,1,3,3,5],[1,1,4,5,5]],"found":4,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"e750bd32eca02a5a7fdf6fb8f412f0bb9f619d629bfa59358861b1894b16d897","balances":[984,1098],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":1,"false_bids":0,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":null}},"night":{"tally":{"west:1":{"name":"🔥🐸","wins":0,"chips":-50},"east:1":{"name":"🎓🐸","wins":1,"chips":49}},"rematch":"bb04dc2ec09e78d5"},"turn_at":1800014752.0,"page_turn":3,"id":"f45506931245fdfa","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014752.0,"showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"pictured":true,"page":2,"message":"530","posted_at":1800014756.0,"revision":8,"turn":4,"shown_at":1800014756.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014756.0},{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"532","posted_at":1800014757.0,"revision":8,"turn":4,"shown_at":1800014757.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014757.0}],"page":2,"revision":8,"turn":4,"parts":{"scores":{"ratings":{"1":[1207,1299],"0":[1155,1060]},"provisional":[1,0]}}}','{"secret":"51C9MuygKlp/32+49BLwu59hnWKb+lk1iGGxiUsW2Jc=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014760.0,'table');
INSERT INTO "tables" VALUES('7d6e9e157c1f5268',15,'playing',1800014696.0,NULL,1800014830.0,NULL,'{"seal":"28c99206dc2e3ecd128be5bf02e89320c61af83da39c00a6221a86b8c05bf6df","kind":"strangers","seats":[{"person":"west:2","name":"👒🐳","place":"west:2/dm","told":1,"had_a_way":true},{"person":"east:4","name":"🍀🦊","place":"east:4/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,2],[3,6]]],"begun_at":1800014810.0,"rated":true,"throw":1},"result":{},"night":{},"turn_at":1800014810.0,"page_turn":1,"id":"7d6e9e157c1f5268","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014810.0,"showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"page":1,"message":"601","posted_at":1800014814.0,"revision":3,"turn":1,"shown_at":1800014814.0,"reposts":2,"reposted":2,"sent":4,"wait_until":1800014814.0},{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"page":1,"message":"603","posted_at":1800014815.0,"revision":3,"turn":1,"shown_at":1800014815.0,"reposts":1,"reposted":1,"sent":3,"wait_until":1800014814.0}],"page":1,"revision":3,"turn":1}','{"secret":"iyiWe5UfB7l0+ylh9OiGZbX9ZgZqJhy3iALJszr+0Fw=","cups":[[1,2,4,6,6],[1,2,6,6,6]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014815.0,'table');
INSERT INTO "tables" VALUES('4eb09a304c1111c3',9,'closed',1800014696.0,1800014706.0,NULL,NULL,'{"seal":"5414522172ec895d3d1f4aa38e790deb1f79b0f8f5846a11b8277d6a580cbdcf","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014706.0,"id":"4eb09a304c1111c3","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014706.0,"revision":4,"turn":1}','{"secret":"/qIswTyR4HMa5phNUgvhj498hd5LhxDZdTph2wgy6D4=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014706.0,'table');
INSERT INTO "tables" VALUES('e151acd62758caea',20,'playing',1800014702.0,NULL,1800014717.0,NULL,'{"seal":"642ff510e19f603a8da7ddd0a09e69ba7df958b321b6a29be7ebfed9090e8b58","kind":"arranged","seats":[{"person":"west:2","name":"West2","place":"west:2/dm","told":1,"had_a_way":true},{"person":"west:3","name":"West3","place":"west:3/dm","told":1},{"person":"east:3","name":"East3","place":"east:3/dm","told":1}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,3],[5,6],[1,2]]],"begun_at":1800014702.0,"rated":true,"throw":1},"result":{},"night":{},"arranged":{"by":"ab16364881a9d956","home":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"number":2,"final":false},"turn_at":1800014702.0,"page_turn":1,"id":"e151acd62758caea","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800014702.0,"showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"guest":true,"page":1,"message":"490","posted_at":1800014709.0,"revision":1,"turn":1,"shown_at":1800014709.0,"sent":1,"wait_until":1800014709.0},{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"guest":true,"wait_until":1800014910.0,"refused_at":1800014702.0},{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"guest":true,"wait_until":1800014906.0,"refused_at":1800014702.0}],"page":1,"revision":1,"turn":1}','{"secret":"z0SkqiXLirtXX6D9SzAaJvlmZKn0KdDopbRaCB7puZo=","cups":[[1],[4],[3]],"drawn":9,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014806.0,'table');
INSERT INTO "tables" VALUES('3cab55e26d68b4f6',7,'lobby',1800014750.0,NULL,0.0,'opponent','{"seal":"cfa865cd63fd9382369ee2cba994561037db01df508f0ce1b53d92adc4250522","kind":"strangers","seats":[{"person":"east:3","name":"🎈🐢","place":"east:3/dm"}],"lobby":{},"play":{},"result":{},"night":{},"id":"3cab55e26d68b4f6","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014760.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014858.0,"refused_at":1800014750.0}],"revision":2}','{"secret":"7wkI+jrJn+6d9/+n1VRzOToV6+Fc246s3mgoQABTpzw=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014804.0,'table');
INSERT INTO "tables" VALUES('e30ff17630c7344d',7,'lobby',1800014750.0,NULL,0.0,'opponent','{"seal":"e050100a983c571d3099c3b00eb6706cf3fa741cd2a0854d9e276b7bf7afb0ab","kind":"strangers","seats":[{"person":"west:3","name":"🍀🐧","place":"west:3/dm"}],"lobby":{},"play":{},"result":{},"night":{},"id":"e30ff17630c7344d","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014806.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014862.0,"refused_at":1800014750.0}],"revision":3}','{"secret":"MeZAoZSPv5RsO/qVyQBAu0GGjOzDK7QeoPuFWK25ZoY=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014806.0,'table');
INSERT INTO "tables" VALUES('dcc921149d25cdc3',3,'lobby',1800014758.0,NULL,1802606758.0,NULL,'{"seal":"4c15f2bd3b9488c6ad91e687b9cc1b384906fb0441f8cab60d95dd772dfd9814","kind":"solo","seats":[{"person":"west:4","name":"West4","place":"west:4/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:4/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{},"id":"dcc921149d25cdc3","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014758.0,"showings":[{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"message":"539","posted_at":1800014758.0,"revision":0,"turn":0,"shown_at":1800014758.0,"sent":1}]}','{"secret":"9/AEyeVwfdUc6saqsaQNLU5YVNXQCFl1/gO/I/vtEVM=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014759.0,'table');
INSERT INTO "tables" VALUES('bb04dc2ec09e78d5',17,'over',1800014760.0,1800014806.0,NULL,NULL,'{"seal":"9c9d4a504b21f836009974024bb170ea071df13128a137f1cee719a0c3295f5d","kind":"strangers","seats":[{"person":"west:1","name":"🔥🐸","place":"west:1/dm","told":1,"dawdled":true,"had_a_way":true},{"person":"east:1","name":"🎓🐸","place":"east:1/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,5],[1,5]]],"begun_at":1800014760.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4,4,4,6,6],[1,2,2,3,5]],"found":3,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"dd8f0af10b48059d47a5fa3f912417fc2d693903cee13473005b2693b33f5fac","balances":[934,1147],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":5,"face":4,"sole":false},"short":2}}},"night":{"tally":{"west:1":{"name":"🔥🐸","wins":0,"chips":-100},"east:1":{"name":"🎓🐸","wins":2,"chips":98}}},"turn_at":1800014806.0,"page_turn":3,"id":"bb04dc2ec09e78d5","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014806.0,"showings":[{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"pictured":true,"page":2,"message":"592","posted_at":1800014810.0,"revision":4,"turn":4,"shown_at":1800014810.0,"reposts":1,"reposted":1,"sent":4,"wait_until":1800014810.0},{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"594","posted_at":1800014810.0,"revision":4,"turn":4,"shown_at":1800014810.0,"sent":3,"wait_until":1800014810.0}],"page":2,"revision":4,"turn":4,"parts":{"scores":{"ratings":{"1":[1299,1370],"0":[1060,987]},"provisional":[1,0]}}}','{"secret":"3Y8K8QtIBZ1Hpfo/kSQX/C1pOQPO4TRzAFsmk7M/X6w=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014810.0,'table');
INSERT INTO "tables" VALUES('70f2371ece424237',2,'lobby',1800014764.0,NULL,1802606764.0,NULL,'{"seal":"5606eb07a8584f2232b403f4ff9f6d2d8790368604843c55299b0a28eb8869ef","kind":"solo","seats":[{"person":"east:0","name":"East0","place":"east:0/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:0/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{"tally":{"east:0":{"name":"East0","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":1,"chips":0}}},"id":"70f2371ece424237","setup":{"rules":{"game":"classic","dice":1,"raise":"quantity","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014764.0,"showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"message":"564","posted_at":1800014764.0,"revision":0,"turn":0,"shown_at":1800014764.0,"sent":1}]}','{"secret":"JcXxbMmFCOPp1fQ/6nfEDDno0EhRV+v/60OpqAzA7fM=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014764.0,'table');
INSERT INTO "tables" VALUES('8d080f69b3d75c98',7,'closed',1800014806.0,1800014810.0,NULL,NULL,'{"seal":"9d53b4945c64121d3be41531d1743a1cd0afbd8139f72ffc13479d34fab65ce8","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014810.0,"id":"8d080f69b3d75c98","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014810.0,"revision":3,"turn":1}','{"secret":"gTLw0Me0b2BfigmWg+66afL05kBrY/vH8p975XcT7Nc=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014810.0,'table');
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
