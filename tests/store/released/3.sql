BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-10000,10);
INSERT INTO "accounts" VALUES('east:0',905,4);
INSERT INTO "accounts" VALUES('west:2',959,6);
INSERT INTO "accounts" VALUES('east:1',1054,6);
INSERT INTO "accounts" VALUES('east:3',980,2);
INSERT INTO "accounts" VALUES('west:4',1001,6);
INSERT INTO "accounts" VALUES('pot:7d5accac7da708a0',0,4);
INSERT INTO "accounts" VALUES('pot:23038b293fe15b9b',0,3);
INSERT INTO "accounts" VALUES('east:4',880,4);
INSERT INTO "accounts" VALUES('east:2',1000,1);
INSERT INTO "accounts" VALUES('west:3',1025,3);
INSERT INTO "accounts" VALUES('pot:23a9a5eb187ecb17',0,3);
INSERT INTO "accounts" VALUES('west:1',985,2);
INSERT INTO "accounts" VALUES('house',5,5);
INSERT INTO "accounts" VALUES('pot:dc4b9f4c480fde1a',0,4);
INSERT INTO "accounts" VALUES('west:0',1026,6);
INSERT INTO "accounts" VALUES('pot:cdb14a0a2f0e3fad',0,7);
INSERT INTO "accounts" VALUES('pot:b212a8babcdf3c14',0,4);
INSERT INTO "accounts" VALUES('pot:5b9800d224ac2053',0,4);
INSERT INTO "accounts" VALUES('pot:102e7b40fdca7e1d',80,4);
INSERT INTO "accounts" VALUES('pot:b98ed689120df2bb',100,2);
CREATE TABLE achievements (person TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (person, name));
INSERT INTO "achievements" VALUES('east:1','first-win');
INSERT INTO "achievements" VALUES('west:4','bluff');
INSERT INTO "achievements" VALUES('west:4','first-win');
INSERT INTO "achievements" VALUES('west:3','first-win');
INSERT INTO "achievements" VALUES('east:3','first-win');
INSERT INTO "achievements" VALUES('west:2','first-win');
INSERT INTO "achievements" VALUES('west:0','first-win');
INSERT INTO "achievements" VALUES('west:1','comeback');
INSERT INTO "achievements" VALUES('west:1','first-win');
CREATE TABLE blocked (hash TEXT PRIMARY KEY, name TEXT, at DOUBLE PRECISION NOT NULL);
CREATE TABLE endings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        page INTEGER NOT NULL,
        ending TEXT NOT NULL,
        PRIMARY KEY (table_id, page)
    );
INSERT INTO "endings" VALUES('23038b293fe15b9b',1,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"claim","hand":"two-pair","faces":[]},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[1,3,5,5,6]],"found":1,"loser":1},"left":[1,0]}');
INSERT INTO "endings" VALUES('7d5accac7da708a0',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":4,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":7,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":10,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,4,4,5,6],[1,2,3,4,5]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('054b8a889dba8241',1,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[1,1,1,1,1],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"claim","hand":"pair","faces":[4]},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[1,2,3,5,6],[],[],[],[]],"found":0,"loser":0},"left":[0,1,1,1,1]}');
INSERT INTO "endings" VALUES('d319be808193d775',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"left":[2,2,2],"opener":1,"turn":2,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":5,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3],[4,6],[2,6]],"found":0,"loser":1},"left":[2,1,2]}');
INSERT INTO "endings" VALUES('23a9a5eb187ecb17',1,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"claim","hand":"pair","faces":[]},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[1,3,3,6,6]],"found":2,"loser":0},"left":[0,1]}');
INSERT INTO "endings" VALUES('054b8a889dba8241',2,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[0,1,1,1,1],"opener":1,"turn":2,"round":2,"calls":[{"seat":1,"move":{"type":"claim","hand":"high-die","faces":[]},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[1,1,6,6,6],[],[],[]],"found":55,"loser":2},"left":[0,1,0,1,1]}');
INSERT INTO "endings" VALUES('f13042849285c3fa',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,1],"opener":3,"turn":0,"round":1,"calls":[{"seat":3,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[4],[5],[4]],"found":0,"loser":3},"left":[1,1,1,0]}');
INSERT INTO "endings" VALUES('dc4b9f4c480fde1a',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,3,4,6],[3,4,5,6,6]],"found":3,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('054b8a889dba8241',3,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[0,1,0,1,1],"opener":3,"turn":4,"round":3,"calls":[{"seat":3,"move":{"type":"claim","hand":"pair","faces":[3]},"timed_out":false},{"seat":4,"move":{"type":"liar"},"timed_out":false}],"out":[0,2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[],[2,2,3,4,5],[]],"found":2,"loser":3},"left":[0,1,0,0,1]}');
INSERT INTO "endings" VALUES('d319be808193d775',2,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"left":[2,1,2],"opener":1,"turn":2,"round":2,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":1,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[1],"penalties":[],"level":[]},"reveal":{"cups":[[2,5],[3],[2,3]],"found":0,"loser":1},"left":[2,0,2]}');
INSERT INTO "endings" VALUES('f13042849285c3fa',2,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1,0],"opener":0,"turn":2,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":false}],"out":[3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[3],[1],[]],"found":0,"loser":1},"left":[1,0,1,0]}');
INSERT INTO "endings" VALUES('054b8a889dba8241',4,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[0,1,0,0,1],"opener":4,"turn":1,"round":4,"calls":[{"seat":4,"move":{"type":"claim","hand":"high-die","faces":[]},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[0,2,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[],[],[3,4,5,6,6]],"found":6,"loser":1},"left":[0,0,0,0,1]}');
INSERT INTO "endings" VALUES('b212a8babcdf3c14',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,4,6,6],[3,4,5,5,6]],"found":2,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('d319be808193d775',3,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"left":[2,0,2],"opener":2,"turn":0,"round":3,"calls":[{"seat":2,"move":{"type":"bid","quantity":1,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[1],"penalties":[],"level":[]},"reveal":{"cups":[[5,6],[],[2,5]],"found":2,"loser":0},"left":[1,0,2]}');
INSERT INTO "endings" VALUES('f13042849285c3fa',3,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,1,0],"opener":2,"turn":0,"round":3,"calls":[{"seat":2,"move":{"type":"sum","total":7},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[3,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[],[6],[]],"found":10,"loser":0},"left":[0,0,1,0]}');
INSERT INTO "endings" VALUES('d319be808193d775',4,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"left":[1,0,2],"opener":0,"turn":2,"round":4,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":5,"sole":false},"timed_out":false},{"seat":2,"move":{"type":"liar"},"timed_out":true}],"out":[1],"ones_off":false,"palifico":true,"had_palifico":[1,0],"penalties":[],"level":[]},"reveal":{"cups":[[2],[],[1,5]],"found":1,"loser":2},"left":[1,0,1]}');
INSERT INTO "endings" VALUES('d319be808193d775',5,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"left":[1,0,1],"opener":2,"turn":0,"round":5,"calls":[{"seat":2,"move":{"type":"bid","quantity":2,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":true,"had_palifico":[1,0,2],"penalties":[],"level":[]},"reveal":{"cups":[[1],[],[1]],"found":0,"loser":2},"left":[1,0,0]}');
INSERT INTO "endings" VALUES('5b9800d224ac2053',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,5,6,6],[2,5,5,5,5]],"found":5,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('0fd55959cd7a82d3',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":9},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[2]],"found":8,"loser":1},"left":[1,0]}');
INSERT INTO "endings" VALUES('3c84947f0f7c9473',1,'{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":6},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[5]],"found":8,"loser":0},"left":[0,1]}');
INSERT INTO "endings" VALUES('102e7b40fdca7e1d',1,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5,5,5],"opener":2,"turn":3,"round":1,"calls":[{"seat":2,"move":{"type":"bid","quantity":5,"face":5,"sole":true},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0,0,0],"level":[]},"reveal":{"cups":[[1,2,3,3,6],[1,1,1,4,4],[1,1,1,2,3],[1,1,2,3,6]],"found":0,"loser":2},"left":[5,5,5,5]}');
INSERT INTO "endings" VALUES('102e7b40fdca7e1d',2,'{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5,5,5],"opener":2,"turn":3,"round":2,"calls":[{"seat":2,"move":{"type":"bid","quantity":6,"face":2,"sole":true},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0,1,0],"level":[]},"reveal":{"cups":[[4,5,6,6,6],[2,2,3,5,6],[1,2,4,4,6],[3,3,4,5,6]],"found":3,"loser":2},"left":[5,5,0,5]}');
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
INSERT INTO "houses" VALUES('east:chat1','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
INSERT INTO "houses" VALUES('east:chat0','{"language":"en","game":"","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false,"time_zone":"UTC","limits":{},"role":null}');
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
INSERT INTO "ledger" VALUES('west:2',1,1800014400.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',3,1800014406.0,'welcome',NULL,-1000,-3000);
INSERT INTO "ledger" VALUES('east:1',1,1800014406.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',4,1800014408.0,'welcome',NULL,-1000,-4000);
INSERT INTO "ledger" VALUES('east:3',1,1800014408.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',5,1800014408.0,'welcome',NULL,-1000,-5000);
INSERT INTO "ledger" VALUES('west:4',1,1800014408.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:0',2,1800014412.0,'stake','7d5accac7da708a0',-50,950);
INSERT INTO "ledger" VALUES('pot:7d5accac7da708a0',1,1800014412.0,'stake','7d5accac7da708a0',50,50);
INSERT INTO "ledger" VALUES('west:4',2,1800014412.0,'stake','7d5accac7da708a0',-50,950);
INSERT INTO "ledger" VALUES('pot:7d5accac7da708a0',2,1800014412.0,'stake','7d5accac7da708a0',50,100);
INSERT INTO "ledger" VALUES('east:1',2,1800014414.0,'stake','23038b293fe15b9b',-25,975);
INSERT INTO "ledger" VALUES('pot:23038b293fe15b9b',1,1800014414.0,'stake','23038b293fe15b9b',25,25);
INSERT INTO "ledger" VALUES('east:0',3,1800014414.0,'stake','23038b293fe15b9b',-25,925);
INSERT INTO "ledger" VALUES('pot:23038b293fe15b9b',2,1800014414.0,'stake','23038b293fe15b9b',25,50);
INSERT INTO "ledger" VALUES('bank',6,1800014418.0,'welcome',NULL,-1000,-6000);
INSERT INTO "ledger" VALUES('east:4',1,1800014418.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',7,1800014418.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('east:2',1,1800014418.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',8,1800014422.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('west:3',1,1800014422.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:23038b293fe15b9b',3,1800014422.0,'won','23038b293fe15b9b',-50,0);
INSERT INTO "ledger" VALUES('east:1',3,1800014422.0,'won','23038b293fe15b9b',50,1025);
INSERT INTO "ledger" VALUES('west:2',2,1800014434.0,'stake','23a9a5eb187ecb17',-25,975);
INSERT INTO "ledger" VALUES('pot:23a9a5eb187ecb17',1,1800014434.0,'stake','23a9a5eb187ecb17',25,25);
INSERT INTO "ledger" VALUES('west:3',2,1800014434.0,'stake','23a9a5eb187ecb17',-25,975);
INSERT INTO "ledger" VALUES('pot:23a9a5eb187ecb17',2,1800014434.0,'stake','23a9a5eb187ecb17',25,50);
INSERT INTO "ledger" VALUES('bank',9,1800014440.0,'welcome',NULL,-1000,-9000);
INSERT INTO "ledger" VALUES('west:1',1,1800014440.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:7d5accac7da708a0',3,1800014444.0,'won','7d5accac7da708a0',-99,1);
INSERT INTO "ledger" VALUES('west:4',3,1800014444.0,'won','7d5accac7da708a0',99,1049);
INSERT INTO "ledger" VALUES('pot:7d5accac7da708a0',4,1800014444.0,'commission','7d5accac7da708a0',-1,0);
INSERT INTO "ledger" VALUES('house',1,1800014444.0,'commission','7d5accac7da708a0',1,1);
INSERT INTO "ledger" VALUES('east:1',4,1800014450.0,'stake','dc4b9f4c480fde1a',-50,975);
INSERT INTO "ledger" VALUES('pot:dc4b9f4c480fde1a',1,1800014450.0,'stake','dc4b9f4c480fde1a',50,50);
INSERT INTO "ledger" VALUES('west:2',3,1800014450.0,'stake','dc4b9f4c480fde1a',-50,925);
INSERT INTO "ledger" VALUES('pot:dc4b9f4c480fde1a',2,1800014450.0,'stake','dc4b9f4c480fde1a',50,100);
INSERT INTO "ledger" VALUES('bank',10,1800014450.0,'welcome',NULL,-1000,-10000);
INSERT INTO "ledger" VALUES('west:0',1,1800014450.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:4',4,1800014452.0,'stake','cdb14a0a2f0e3fad',-15,1034);
INSERT INTO "ledger" VALUES('pot:cdb14a0a2f0e3fad',1,1800014452.0,'stake','cdb14a0a2f0e3fad',15,15);
INSERT INTO "ledger" VALUES('west:1',2,1800014452.0,'stake','cdb14a0a2f0e3fad',-15,985);
INSERT INTO "ledger" VALUES('pot:cdb14a0a2f0e3fad',2,1800014452.0,'stake','cdb14a0a2f0e3fad',15,30);
INSERT INTO "ledger" VALUES('west:0',2,1800014452.0,'stake','cdb14a0a2f0e3fad',-15,985);
INSERT INTO "ledger" VALUES('pot:cdb14a0a2f0e3fad',3,1800014452.0,'stake','cdb14a0a2f0e3fad',15,45);
INSERT INTO "ledger" VALUES('west:2',4,1800014452.0,'stake','cdb14a0a2f0e3fad',-15,910);
INSERT INTO "ledger" VALUES('pot:cdb14a0a2f0e3fad',4,1800014452.0,'stake','cdb14a0a2f0e3fad',15,60);
INSERT INTO "ledger" VALUES('pot:23a9a5eb187ecb17',3,1800014452.0,'won','23a9a5eb187ecb17',-50,0);
INSERT INTO "ledger" VALUES('west:3',3,1800014452.0,'won','23a9a5eb187ecb17',50,1025);
INSERT INTO "ledger" VALUES('pot:dc4b9f4c480fde1a',3,1800014496.0,'won','dc4b9f4c480fde1a',-99,1);
INSERT INTO "ledger" VALUES('east:1',5,1800014496.0,'won','dc4b9f4c480fde1a',99,1074);
INSERT INTO "ledger" VALUES('pot:dc4b9f4c480fde1a',4,1800014496.0,'commission','dc4b9f4c480fde1a',-1,0);
INSERT INTO "ledger" VALUES('house',2,1800014496.0,'commission','dc4b9f4c480fde1a',1,2);
INSERT INTO "ledger" VALUES('east:4',2,1800014504.0,'stake','b212a8babcdf3c14',-50,950);
INSERT INTO "ledger" VALUES('pot:b212a8babcdf3c14',1,1800014504.0,'stake','b212a8babcdf3c14',50,50);
INSERT INTO "ledger" VALUES('west:2',5,1800014504.0,'stake','b212a8babcdf3c14',-50,860);
INSERT INTO "ledger" VALUES('pot:b212a8babcdf3c14',2,1800014504.0,'stake','b212a8babcdf3c14',50,100);
INSERT INTO "ledger" VALUES('pot:b212a8babcdf3c14',3,1800014514.0,'won','b212a8babcdf3c14',-99,1);
INSERT INTO "ledger" VALUES('west:2',6,1800014514.0,'won','b212a8babcdf3c14',99,959);
INSERT INTO "ledger" VALUES('pot:b212a8babcdf3c14',4,1800014514.0,'commission','b212a8babcdf3c14',-1,0);
INSERT INTO "ledger" VALUES('house',3,1800014514.0,'commission','b212a8babcdf3c14',1,3);
INSERT INTO "ledger" VALUES('east:4',3,1800014588.0,'stake','5b9800d224ac2053',-50,900);
INSERT INTO "ledger" VALUES('pot:5b9800d224ac2053',1,1800014588.0,'stake','5b9800d224ac2053',50,50);
INSERT INTO "ledger" VALUES('west:0',3,1800014588.0,'stake','5b9800d224ac2053',-50,935);
INSERT INTO "ledger" VALUES('pot:5b9800d224ac2053',2,1800014588.0,'stake','5b9800d224ac2053',50,100);
INSERT INTO "ledger" VALUES('pot:5b9800d224ac2053',3,1800014594.0,'won','5b9800d224ac2053',-99,1);
INSERT INTO "ledger" VALUES('west:0',4,1800014594.0,'won','5b9800d224ac2053',99,1034);
INSERT INTO "ledger" VALUES('pot:5b9800d224ac2053',4,1800014594.0,'commission','5b9800d224ac2053',-1,0);
INSERT INTO "ledger" VALUES('house',4,1800014594.0,'commission','5b9800d224ac2053',1,4);
INSERT INTO "ledger" VALUES('pot:cdb14a0a2f0e3fad',5,1800014620.0,'won','cdb14a0a2f0e3fad',-42,18);
INSERT INTO "ledger" VALUES('west:0',5,1800014620.0,'won','cdb14a0a2f0e3fad',42,1076);
INSERT INTO "ledger" VALUES('pot:cdb14a0a2f0e3fad',6,1800014620.0,'won','cdb14a0a2f0e3fad',-17,1);
INSERT INTO "ledger" VALUES('west:4',5,1800014620.0,'won','cdb14a0a2f0e3fad',17,1051);
INSERT INTO "ledger" VALUES('pot:cdb14a0a2f0e3fad',7,1800014620.0,'commission','cdb14a0a2f0e3fad',-1,0);
INSERT INTO "ledger" VALUES('house',5,1800014620.0,'commission','cdb14a0a2f0e3fad',1,5);
INSERT INTO "ledger" VALUES('east:3',2,1800014808.0,'stake','102e7b40fdca7e1d',-20,980);
INSERT INTO "ledger" VALUES('pot:102e7b40fdca7e1d',1,1800014808.0,'stake','102e7b40fdca7e1d',20,20);
INSERT INTO "ledger" VALUES('east:4',4,1800014808.0,'stake','102e7b40fdca7e1d',-20,880);
INSERT INTO "ledger" VALUES('pot:102e7b40fdca7e1d',2,1800014808.0,'stake','102e7b40fdca7e1d',20,40);
INSERT INTO "ledger" VALUES('east:0',4,1800014808.0,'stake','102e7b40fdca7e1d',-20,905);
INSERT INTO "ledger" VALUES('pot:102e7b40fdca7e1d',3,1800014808.0,'stake','102e7b40fdca7e1d',20,60);
INSERT INTO "ledger" VALUES('east:1',6,1800014808.0,'stake','102e7b40fdca7e1d',-20,1054);
INSERT INTO "ledger" VALUES('pot:102e7b40fdca7e1d',4,1800014808.0,'stake','102e7b40fdca7e1d',20,80);
INSERT INTO "ledger" VALUES('west:0',6,1800014828.0,'stake','b98ed689120df2bb',-50,1026);
INSERT INTO "ledger" VALUES('pot:b98ed689120df2bb',1,1800014828.0,'stake','b98ed689120df2bb',50,50);
INSERT INTO "ledger" VALUES('west:4',6,1800014828.0,'stake','b98ed689120df2bb',-50,1001);
INSERT INTO "ledger" VALUES('pot:b98ed689120df2bb',2,1800014828.0,'stake','b98ed689120df2bb',50,100);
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
INSERT INTO "moves" VALUES('23038b293fe15b9b',1,'claim two-pair');
INSERT INTO "moves" VALUES('7d5accac7da708a0',1,'2x5');
INSERT INTO "moves" VALUES('7d5accac7da708a0',2,'4x4');
INSERT INTO "moves" VALUES('23038b293fe15b9b',2,'liar');
INSERT INTO "moves" VALUES('7d5accac7da708a0',3,'7x4');
INSERT INTO "moves" VALUES('7d5accac7da708a0',4,'10x2');
INSERT INTO "moves" VALUES('054b8a889dba8241',1,'claim pair 4');
INSERT INTO "moves" VALUES('d319be808193d775',1,'5x5');
INSERT INTO "moves" VALUES('7d5accac7da708a0',5,'liar');
INSERT INTO "moves" VALUES('054b8a889dba8241',2,'liar');
INSERT INTO "moves" VALUES('d319be808193d775',2,'liar');
INSERT INTO "moves" VALUES('23a9a5eb187ecb17',1,'claim pair');
INSERT INTO "moves" VALUES('054b8a889dba8241',3,'claim high-die');
INSERT INTO "moves" VALUES('23a9a5eb187ecb17',2,'liar');
INSERT INTO "moves" VALUES('054b8a889dba8241',4,'liar');
INSERT INTO "moves" VALUES('dc4b9f4c480fde1a',1,'3x3');
INSERT INTO "moves" VALUES('f13042849285c3fa',1,'4x6');
INSERT INTO "moves" VALUES('054b8a889dba8241',5,'claim pair 3');
INSERT INTO "moves" VALUES('d319be808193d775',3,'4x1');
INSERT INTO "moves" VALUES('f13042849285c3fa',2,'liar');
INSERT INTO "moves" VALUES('dc4b9f4c480fde1a',2,'liar');
INSERT INTO "moves" VALUES('054b8a889dba8241',6,'liar');
INSERT INTO "moves" VALUES('054b8a889dba8241',7,'claim high-die');
INSERT INTO "moves" VALUES('f13042849285c3fa',3,'2x4');
INSERT INTO "moves" VALUES('f13042849285c3fa',4,'2x6');
INSERT INTO "moves" VALUES('d319be808193d775',4,'liar');
INSERT INTO "moves" VALUES('b212a8babcdf3c14',1,'5x2');
INSERT INTO "moves" VALUES('f13042849285c3fa',5,'liar');
INSERT INTO "moves" VALUES('054b8a889dba8241',8,'liar');
INSERT INTO "moves" VALUES('d319be808193d775',5,'1x5');
INSERT INTO "moves" VALUES('f13042849285c3fa',6,'sum 7');
INSERT INTO "moves" VALUES('b212a8babcdf3c14',2,'liar');
INSERT INTO "moves" VALUES('d319be808193d775',6,'liar');
INSERT INTO "moves" VALUES('f13042849285c3fa',7,'liar');
INSERT INTO "moves" VALUES('d319be808193d775',7,'1x5');
INSERT INTO "moves" VALUES('d319be808193d775',8,'timeout');
INSERT INTO "moves" VALUES('d319be808193d775',9,'2x5');
INSERT INTO "moves" VALUES('0fd55959cd7a82d3',1,'sum 9');
INSERT INTO "moves" VALUES('5b9800d224ac2053',1,'6x5');
INSERT INTO "moves" VALUES('d319be808193d775',10,'liar');
INSERT INTO "moves" VALUES('5b9800d224ac2053',2,'liar');
INSERT INTO "moves" VALUES('0fd55959cd7a82d3',2,'timeout');
INSERT INTO "moves" VALUES('3c84947f0f7c9473',1,'sum 6');
INSERT INTO "moves" VALUES('3c84947f0f7c9473',2,'liar');
INSERT INTO "moves" VALUES('102e7b40fdca7e1d',1,'5x5 sole');
INSERT INTO "moves" VALUES('102e7b40fdca7e1d',2,'liar');
INSERT INTO "moves" VALUES('102e7b40fdca7e1d',3,'6x2 sole');
INSERT INTO "moves" VALUES('102e7b40fdca7e1d',4,'liar');
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('trace key','1fedea843377eef5822be4eb6bfa5b1ec3674a9c83d1d15d03f7214afeb4bdb0');
INSERT INTO "notes" VALUES('house ban key','95cbe0049d34d5df368570af7f7f8969a1bee519c85ce21a89ed504e9bc6c932');
INSERT INTO "notes" VALUES('last recovery','1800014522.0');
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
INSERT INTO "people" VALUES('east:3',1,'east:3/dm',1800014822.0,NULL,0,NULL);
INSERT INTO "people" VALUES('west:4',1,'west:4/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:0',1,'west:0/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:4',0,'east:4/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:2',1,'east:2/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('east:1',1,'east:1/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:1',1,'west:1/dm',NULL,NULL,0,NULL);
INSERT INTO "people" VALUES('west:3',1,'west:3/dm',1800014828.0,NULL,0,NULL);
INSERT INTO "people" VALUES('west:2',0,'west:2/dm',NULL,NULL,0,NULL);
CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        live INTEGER NOT NULL,
        active INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, address)
    );
INSERT INTO "places" VALUES('859624ffc28c6198','east:chat0',0,1,NULL);
INSERT INTO "places" VALUES('865cfd54259cc284','east:2/dm',1,1,NULL);
INSERT INTO "places" VALUES('23038b293fe15b9b','east:chat1',0,0,1800014422.0);
INSERT INTO "places" VALUES('23a9a5eb187ecb17','west:chat1',0,0,1800014452.0);
INSERT INTO "places" VALUES('bc7a800c1c4937d7','east:chat1',0,0,1800014456.0);
INSERT INTO "places" VALUES('dc4b9f4c480fde1a','west:2/dm',0,0,1800014496.0);
INSERT INTO "places" VALUES('dc4b9f4c480fde1a','east:1/dm',0,0,1800014496.0);
INSERT INTO "places" VALUES('b212a8babcdf3c14','east:4/dm',0,0,1800014514.0);
INSERT INTO "places" VALUES('b212a8babcdf3c14','west:2/dm',0,0,1800014514.0);
INSERT INTO "places" VALUES('054b8a889dba8241','east:chat0',0,0,1800014510.0);
INSERT INTO "places" VALUES('f13042849285c3fa','west:2/dm',0,0,1800014516.0);
INSERT INTO "places" VALUES('f13042849285c3fa','west:1/dm',0,0,1800014516.0);
INSERT INTO "places" VALUES('f13042849285c3fa','west:4/dm',0,0,1800014516.0);
INSERT INTO "places" VALUES('f13042849285c3fa','west:0/dm',0,0,1800014516.0);
INSERT INTO "places" VALUES('dda57912c79eef15','east:chat1',0,0,1800014590.0);
INSERT INTO "places" VALUES('13ba056873cd2aed','west:3/dm',0,0,1800014582.0);
INSERT INTO "places" VALUES('d319be808193d775','west:3/dm',0,1,1800014592.0);
INSERT INTO "places" VALUES('d319be808193d775','west:chat0',0,0,1800014592.0);
INSERT INTO "places" VALUES('0fd55959cd7a82d3','west:0/dm',0,0,1800014614.0);
INSERT INTO "places" VALUES('0fd55959cd7a82d3','west:4/dm',0,0,1800014614.0);
INSERT INTO "places" VALUES('599298c8830d3df8','east:3/dm',0,0,1800014582.0);
INSERT INTO "places" VALUES('cdb14a0a2f0e3fad','west:chat0',0,0,1800014620.0);
INSERT INTO "places" VALUES('3c84947f0f7c9473','west:chat1',0,0,1800014666.0);
INSERT INTO "places" VALUES('2e36b973381b06b3','west:chat1',1,1,NULL);
INSERT INTO "places" VALUES('ad5d05e4106ce18d','east:chat1',1,1,NULL);
INSERT INTO "places" VALUES('ad5d05e4106ce18d','west:chat0',1,1,NULL);
INSERT INTO "places" VALUES('7d5accac7da708a0','east:0/dm',0,0,1800014444.0);
INSERT INTO "places" VALUES('7d5accac7da708a0','west:4/dm',0,0,1800014444.0);
INSERT INTO "places" VALUES('b20bd1cebf776d30','west:3/dm',0,0,1800014750.0);
INSERT INTO "places" VALUES('afda2a9af5272596','east:3/dm',1,1,NULL);
INSERT INTO "places" VALUES('090096fc723f6f26','west:2/dm',1,1,NULL);
INSERT INTO "places" VALUES('102e7b40fdca7e1d','east:1/dm',0,1,NULL);
INSERT INTO "places" VALUES('102e7b40fdca7e1d','east:0/dm',0,1,NULL);
INSERT INTO "places" VALUES('102e7b40fdca7e1d','east:chat0',1,1,NULL);
INSERT INTO "places" VALUES('102e7b40fdca7e1d','east:4/dm',0,1,NULL);
INSERT INTO "places" VALUES('102e7b40fdca7e1d','east:3/dm',0,1,NULL);
INSERT INTO "places" VALUES('5b9800d224ac2053','east:4/dm',0,0,1800014594.0);
INSERT INTO "places" VALUES('5b9800d224ac2053','west:0/dm',0,0,1800014594.0);
INSERT INTO "places" VALUES('b98ed689120df2bb','west:4/dm',1,1,NULL);
INSERT INTO "places" VALUES('b98ed689120df2bb','west:0/dm',1,1,NULL);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('east:1','poker',2,1);
INSERT INTO "played" VALUES('east:0','poker',2,0);
INSERT INTO "played" VALUES('west:4','duel',1,1);
INSERT INTO "played" VALUES('east:0','duel',1,0);
INSERT INTO "played" VALUES('west:3','poker',1,1);
INSERT INTO "played" VALUES('west:2','poker',1,0);
INSERT INTO "played" VALUES('east:1','duel',1,1);
INSERT INTO "played" VALUES('west:2','duel',2,1);
INSERT INTO "played" VALUES('east:3','poker',1,1);
INSERT INTO "played" VALUES('east:4','poker',1,0);
INSERT INTO "played" VALUES('east:2','poker',1,0);
INSERT INTO "played" VALUES('east:4','duel',2,0);
INSERT INTO "played" VALUES('west:0','classic',3,3);
INSERT INTO "played" VALUES('west:4','classic',2,0);
INSERT INTO "played" VALUES('west:1','classic',1,0);
INSERT INTO "played" VALUES('west:2','classic',2,0);
INSERT INTO "played" VALUES('west:1','perudo',1,1);
INSERT INTO "played" VALUES('west:3','perudo',1,0);
INSERT INTO "played" VALUES('west:2','perudo',1,0);
INSERT INTO "played" VALUES('west:0','duel',1,1);
INSERT INTO "played" VALUES('west:4','tournament',1,0);
INSERT INTO "played" VALUES('west:1','tournament',1,0);
INSERT INTO "played" VALUES('west:0','tournament',1,1);
INSERT INTO "played" VALUES('west:2','tournament',1,0);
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
INSERT INTO "players" VALUES('east:1',2.49033225078738276172e+01,7.6276578489259,996,0,2,2,1,1,1,3);
INSERT INTO "players" VALUES('east:0',2.01313275589584890208e+01,7.6660569437255885461e+00,805,0,0,3,3,1,0,3);
INSERT INTO "players" VALUES('west:4',2.86304136565396376568e+01,7.90447218789677386041e+00,1145,0,1,4,3,3,2,2);
INSERT INTO "players" VALUES('west:3',2.75115168942333028208e+01,7.78512518409499,1100,0,1,3,1,2,2,2);
INSERT INTO "players" VALUES('west:2',1.67189315959774376096e+01,7.10628742151895131939e+00,669,0,1,3,3,4,1,6);
INSERT INTO "players" VALUES('east:3',2.77247281640442402297e+01,8.28870227514459223527e+00,1109,1,1,1,0,1,1,1);
INSERT INTO "players" VALUES('east:4',2.1513820167955053364e+01,7.74283305902729868108e+00,861,0,0,3,2,2,1,3);
INSERT INTO "players" VALUES('east:2',2.5767441326246068201e+01,8.17230116901284553421e+00,1031,0,0,1,1,0,0,1);
INSERT INTO "players" VALUES('west:0',3.14857481816894448902e+01,7.77286171467192499306e+00,1259,4,4,2,0,2,2,3);
INSERT INTO "players" VALUES('west:1',2.74275589778116142265e+01,7.93718000918216137762e+00,1097,1,1,2,1,2,1,2);
CREATE TABLE podiums (
        community TEXT NOT NULL,
        month INTEGER NOT NULL,
        person TEXT NOT NULL,
        place INTEGER NOT NULL,
        points INTEGER NOT NULL,
        PRIMARY KEY (community, month, person)
    );
CREATE TABLE rated (players TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL, games INTEGER NOT NULL);
INSERT INTO "rated" VALUES('1955846c931ab7804ecbcf3019c3e9e0',1800014412.0,1);
INSERT INTO "rated" VALUES('a461c6554ad9607d76b3ac21bb5e68c2',1800014414.0,3);
INSERT INTO "rated" VALUES('a74def712fc0f82331f0c13d9a2ed0f7',1800014418.0,1);
INSERT INTO "rated" VALUES('753ed40cc73f1fdf8944eea05760b77f',1800014418.0,2);
INSERT INTO "rated" VALUES('7c4761b1ed4cf390ae3643059f920ae2',1800014418.0,2);
INSERT INTO "rated" VALUES('47b67e082821143105b22a3d77f4e29b',1800014418.0,1);
INSERT INTO "rated" VALUES('0671bcd35ea6282eb2a7128e557fb869',1800014418.0,2);
INSERT INTO "rated" VALUES('bc243da0746672e52e59c6925633f2e5',1800014418.0,2);
INSERT INTO "rated" VALUES('6b0d3ba68c5ae494ef0fb158a6162104',1800014418.0,1);
INSERT INTO "rated" VALUES('848f443fa8f4a8bb405755c2507e220f',1800014418.0,1);
INSERT INTO "rated" VALUES('7cbf140de024280e532cfabcb479f91c',1800014418.0,2);
INSERT INTO "rated" VALUES('9fa5a14c7cc244c587e2854f4a4cdf03',1800014434.0,3);
INSERT INTO "rated" VALUES('b9b761759c800e7a8740a56d32f983c1',1800014440.0,1);
INSERT INTO "rated" VALUES('cc2253fa75d3aa1b3d1cf98033b92672',1800014440.0,1);
INSERT INTO "rated" VALUES('31d7607676c54deb6bfa26d0ec0f4b51',1800014450.0,1);
INSERT INTO "rated" VALUES('c84acbaae1920050748525f8f6e64d73',1800014504.0,1);
INSERT INTO "rated" VALUES('78c5083ecc8e62196eb397d28640f71b',1800014588.0,1);
INSERT INTO "rated" VALUES('b637a4b1f79761f3656a24b974547035',1800014594.0,1);
INSERT INTO "rated" VALUES('5d5ce17ed86a7002ea53434f5d80b5a8',1800014824.0,1);
INSERT INTO "rated" VALUES('539d7ebcb3902da3b8c54783da1ca08e',1800014824.0,1);
INSERT INTO "rated" VALUES('ff37e8aa49c40891690f339ecc32d785',1800014828.0,1);
CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "requests" VALUES('ff14e14c208d414590558c2e333a73da',1800014400.0);
INSERT INTO "requests" VALUES('e721e9f57f5a4857aa22220e72a820e9',1800014400.0);
INSERT INTO "requests" VALUES('ad1b9de910513527b407147d7a055690',1800014400.0);
INSERT INTO "requests" VALUES('b61bae2c1c5d192e6b0d6bb456688fac',1800014406.0);
INSERT INTO "requests" VALUES('1b95ed56bb99a35252c731bb029c79c2',1800014406.0);
INSERT INTO "requests" VALUES('5b958a204ef3002c71e1e2c7c1ef0b75',1800014406.0);
INSERT INTO "requests" VALUES('dba226337409b3b3dbf58596d59beff2',1800014408.0);
INSERT INTO "requests" VALUES('bcc9cc815b477d8644527af1fb96e1f8',1800014408.0);
INSERT INTO "requests" VALUES('98646213e646399ea4e15d55ede7b506',1800014408.0);
INSERT INTO "requests" VALUES('ef19b5dd6534e51a81ae83f0090a0046',1800014408.0);
INSERT INTO "requests" VALUES('13b153857965beac25580310673934a8',1800014414.0);
INSERT INTO "requests" VALUES('2f544d43a1d4d7f2792aaf4f1563885f',1800014420.0);
INSERT INTO "requests" VALUES('f7e5c40f9d021ab02890dde5bcc0a589',1800014422.0);
INSERT INTO "requests" VALUES('4959f0fd8dc3be804ddf71a52faa34dd',1800014426.0);
INSERT INTO "requests" VALUES('2ddb3c2082ac8e4a6adf953d2c26162d',1800014434.0);
INSERT INTO "requests" VALUES('cab9b8c7d1b117b05348f3cd5614b700',1800014444.0);
INSERT INTO "requests" VALUES('cb30ae65fcf885339f951157a1a141fc',1800014444.0);
INSERT INTO "requests" VALUES('5d408c1f9184cdfc9d13add7a16ac9b0',1800014446.0);
INSERT INTO "requests" VALUES('5470ad15c6158882ba082669493f5838',1800014446.0);
INSERT INTO "requests" VALUES('22e239c20633df1e85c0409bc7e26bc6',1800014452.0);
INSERT INTO "requests" VALUES('128cc2a61edc1ca194c99e2bdbbf3795',1800014452.0);
INSERT INTO "requests" VALUES('f6dbbc1028a2bc029b8142ed34392ba3',1800014456.0);
INSERT INTO "requests" VALUES('b0f15abe93133e2677aafc7d7c12e9fd',1800014496.0);
INSERT INTO "requests" VALUES('8eb8f188f4b2a874bc2ce4c36db9bfb8',1800014496.0);
INSERT INTO "requests" VALUES('b2caaefee3660f9ca92402dc7f5be7f4',1800014498.0);
INSERT INTO "requests" VALUES('52015fcab104b9be37e3e48c86dfbfaf',1800014498.0);
INSERT INTO "requests" VALUES('685f561b1871afbf5990881abb137406',1800014500.0);
INSERT INTO "requests" VALUES('f19c1f12dedc8817fd17062cccb394ca',1800014506.0);
INSERT INTO "requests" VALUES('4bb209740556f706795994d2ba8d7a6c',1800014508.0);
INSERT INTO "requests" VALUES('53c8e62dcdc28dd73cc86845c0135134',1800014514.0);
INSERT INTO "requests" VALUES('2114a18756861031dcbf4371299e5c52',1800014516.0);
INSERT INTO "requests" VALUES('b623e353c646b1154414580d035c188d',1800014516.0);
INSERT INTO "requests" VALUES('ee44461731f5b886bc3b635703960c47',1800014516.0);
INSERT INTO "requests" VALUES('af5b85752d95ce87521efc6f20840199',1800014518.0);
INSERT INTO "requests" VALUES('3bd8482d47f1d0000c75fcaccc7d0747',1800014518.0);
INSERT INTO "requests" VALUES('dace11ab537fd0fe52653bc20a17b00c',1800014520.0);
INSERT INTO "requests" VALUES('e71cfa063218d255f94c4ffd747e438d',1800014520.0);
INSERT INTO "requests" VALUES('e7da61ba6585cfa9f98adf658f78460b',1800014538.0);
INSERT INTO "requests" VALUES('ff06379178cf505c0f8091c802da4e85',1800014590.0);
INSERT INTO "requests" VALUES('67a5aa457519eb9a3a39c88ab1e6cf7a',1800014590.0);
INSERT INTO "requests" VALUES('69e19335c872edfa25ae4fed2f35f5f0',1800014592.0);
INSERT INTO "requests" VALUES('01c3498c9ee300a92e7e6a4402fe3306',1800014666.0);
INSERT INTO "requests" VALUES('2623bc16546208f42e4ba52bac518950',1800014736.0);
INSERT INTO "requests" VALUES('de377b04af34d655e594081af14cf6c3',1800014736.0);
INSERT INTO "requests" VALUES('3976e136b7150ed24d19e13a211f5210',1800014736.0);
INSERT INTO "requests" VALUES('69f81708dfccf8e85ecaf0243354be51',1800014738.0);
INSERT INTO "requests" VALUES('6843803b1cb102007e89299f933ab21f',1800014738.0);
INSERT INTO "requests" VALUES('e0aa881bdcfd40359429598d89e7e886',1800014808.0);
INSERT INTO "requests" VALUES('023e161a5c4302c99630f4471d7179b2',1800014810.0);
INSERT INTO "requests" VALUES('5ea7326c9225b0623e550641b4c2c11e',1800014810.0);
INSERT INTO "requests" VALUES('f938344e43ba8ad1b2cbbfb75ed244ba',1800014812.0);
INSERT INTO "requests" VALUES('78b0db24809dfcf3a6884a50e4822e53',1800014814.0);
INSERT INTO "requests" VALUES('346bb7f1072ac4f08be793b4bfe20bfa',1800014818.0);
INSERT INTO "requests" VALUES('575b6ca2733059d023c951ea0c9247b5',1800014820.0);
INSERT INTO "requests" VALUES('6e9f8f87bd80375d894eddf4037afbad',1800014820.0);
INSERT INTO "requests" VALUES('a02af901e4516b4ab540b3b87430c91e',1800014820.0);
INSERT INTO "requests" VALUES('6021f1c216de6c091bba357c925b731a',1800014822.0);
INSERT INTO "requests" VALUES('134d5f571321baef847ef36cd2d25559',1800014824.0);
INSERT INTO "requests" VALUES('4ac49a7a305e9fbb6dfe01879d42fbc9',1800014826.0);
INSERT INTO "requests" VALUES('b7c74c6db43ec12b7c62ed8df5afce49',1800014826.0);
CREATE TABLE restarts (community TEXT NOT NULL, person TEXT NOT NULL);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('east:1','east:0',2,1);
INSERT INTO "rivals" VALUES('east:0','east:1',2,1);
INSERT INTO "rivals" VALUES('west:3','west:2',2,2);
INSERT INTO "rivals" VALUES('west:2','west:3',2,0);
INSERT INTO "rivals" VALUES('east:3','east:4',1,1);
INSERT INTO "rivals" VALUES('east:3','east:2',1,1);
INSERT INTO "rivals" VALUES('east:3','east:0',1,1);
INSERT INTO "rivals" VALUES('east:3','east:1',1,1);
INSERT INTO "rivals" VALUES('east:4','east:3',1,0);
INSERT INTO "rivals" VALUES('east:4','east:2',1,1);
INSERT INTO "rivals" VALUES('east:4','east:0',1,1);
INSERT INTO "rivals" VALUES('east:4','east:1',1,1);
INSERT INTO "rivals" VALUES('east:2','east:3',1,0);
INSERT INTO "rivals" VALUES('east:2','east:4',1,0);
INSERT INTO "rivals" VALUES('east:2','east:0',1,1);
INSERT INTO "rivals" VALUES('east:2','east:1',1,1);
INSERT INTO "rivals" VALUES('east:0','east:3',1,0);
INSERT INTO "rivals" VALUES('east:0','east:4',1,0);
INSERT INTO "rivals" VALUES('east:0','east:2',1,0);
INSERT INTO "rivals" VALUES('east:1','east:3',1,0);
INSERT INTO "rivals" VALUES('east:1','east:4',1,0);
INSERT INTO "rivals" VALUES('east:1','east:2',1,0);
INSERT INTO "rivals" VALUES('west:0','west:4',2,2);
INSERT INTO "rivals" VALUES('west:0','west:1',1,1);
INSERT INTO "rivals" VALUES('west:0','west:2',2,2);
INSERT INTO "rivals" VALUES('west:4','west:0',2,0);
INSERT INTO "rivals" VALUES('west:4','west:1',1,1);
INSERT INTO "rivals" VALUES('west:4','west:2',1,1);
INSERT INTO "rivals" VALUES('west:1','west:0',1,0);
INSERT INTO "rivals" VALUES('west:1','west:4',1,0);
INSERT INTO "rivals" VALUES('west:1','west:2',2,2);
INSERT INTO "rivals" VALUES('west:2','west:0',2,0);
INSERT INTO "rivals" VALUES('west:2','west:4',1,0);
INSERT INTO "rivals" VALUES('west:2','west:1',2,0);
INSERT INTO "rivals" VALUES('west:1','west:3',1,1);
INSERT INTO "rivals" VALUES('west:3','west:1',1,0);
CREATE TABLE season_bans (community TEXT NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (community, hash));
CREATE TABLE seasons (community TEXT PRIMARY KEY, month INTEGER NOT NULL, unannounced INTEGER);
INSERT INTO "seasons" VALUES('east:chat1',202701,NULL);
INSERT INTO "seasons" VALUES('west:chat1',202701,NULL);
INSERT INTO "seasons" VALUES('east:chat0',202701,NULL);
INSERT INTO "seasons" VALUES('west:chat0',202701,NULL);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person TEXT NOT NULL,
        seated INTEGER NOT NULL, ended DOUBLE PRECISION,
        PRIMARY KEY (table_id, person)
    );
INSERT INTO "seats" VALUES('7d5accac7da708a0','east:0',1,1800014444.0);
INSERT INTO "seats" VALUES('23a9a5eb187ecb17','west:2',1,1800014452.0);
INSERT INTO "seats" VALUES('23038b293fe15b9b','east:1',1,1800014422.0);
INSERT INTO "seats" VALUES('054b8a889dba8241','east:1',1,1800014510.0);
INSERT INTO "seats" VALUES('599298c8830d3df8','east:3',1,1800014582.0);
INSERT INTO "seats" VALUES('054b8a889dba8241','east:4',1,1800014510.0);
INSERT INTO "seats" VALUES('23038b293fe15b9b','east:0',1,1800014422.0);
INSERT INTO "seats" VALUES('7d5accac7da708a0','west:4',1,1800014444.0);
INSERT INTO "seats" VALUES('054b8a889dba8241','east:0',1,1800014510.0);
INSERT INTO "seats" VALUES('859624ffc28c6198','east:1',0,NULL);
INSERT INTO "seats" VALUES('d319be808193d775','west:1',1,1800014592.0);
INSERT INTO "seats" VALUES('054b8a889dba8241','east:2',1,1800014510.0);
INSERT INTO "seats" VALUES('054b8a889dba8241','east:3',1,1800014510.0);
INSERT INTO "seats" VALUES('23a9a5eb187ecb17','west:3',1,1800014452.0);
INSERT INTO "seats" VALUES('865cfd54259cc284','east:2',1,NULL);
INSERT INTO "seats" VALUES('d319be808193d775','west:2',1,1800014592.0);
INSERT INTO "seats" VALUES('dc4b9f4c480fde1a','east:1',1,1800014496.0);
INSERT INTO "seats" VALUES('d319be808193d775','west:3',1,1800014592.0);
INSERT INTO "seats" VALUES('13ba056873cd2aed','west:3',1,1800014582.0);
INSERT INTO "seats" VALUES('859624ffc28c6198','east:0',0,NULL);
INSERT INTO "seats" VALUES('bc7a800c1c4937d7','east:3',1,1800014456.0);
INSERT INTO "seats" VALUES('bc7a800c1c4937d7','east:1',0,1800014456.0);
INSERT INTO "seats" VALUES('cdb14a0a2f0e3fad','west:4',0,1800014620.0);
INSERT INTO "seats" VALUES('dc4b9f4c480fde1a','west:2',1,1800014496.0);
INSERT INTO "seats" VALUES('cdb14a0a2f0e3fad','west:1',0,1800014620.0);
INSERT INTO "seats" VALUES('cdb14a0a2f0e3fad','west:0',0,1800014620.0);
INSERT INTO "seats" VALUES('cdb14a0a2f0e3fad','west:2',0,1800014620.0);
INSERT INTO "seats" VALUES('f13042849285c3fa','west:2',1,1800014516.0);
INSERT INTO "seats" VALUES('f13042849285c3fa','west:0',1,1800014516.0);
INSERT INTO "seats" VALUES('f13042849285c3fa','west:1',1,1800014516.0);
INSERT INTO "seats" VALUES('f13042849285c3fa','west:4',1,1800014516.0);
INSERT INTO "seats" VALUES('b212a8babcdf3c14','east:4',1,1800014514.0);
INSERT INTO "seats" VALUES('bc7a800c1c4937d7','east:0',1,1800014456.0);
INSERT INTO "seats" VALUES('3c84947f0f7c9473','west:2',1,1800014666.0);
INSERT INTO "seats" VALUES('3c84947f0f7c9473','west:3',0,1800014666.0);
INSERT INTO "seats" VALUES('b212a8babcdf3c14','west:2',1,1800014514.0);
INSERT INTO "seats" VALUES('3c84947f0f7c9473','west:0',1,1800014666.0);
INSERT INTO "seats" VALUES('5b9800d224ac2053','east:4',1,1800014594.0);
INSERT INTO "seats" VALUES('102e7b40fdca7e1d','east:2',0,NULL);
INSERT INTO "seats" VALUES('102e7b40fdca7e1d','east:3',1,NULL);
INSERT INTO "seats" VALUES('0fd55959cd7a82d3','west:0',1,1800014614.0);
INSERT INTO "seats" VALUES('0fd55959cd7a82d3','west:4',1,1800014614.0);
INSERT INTO "seats" VALUES('5b9800d224ac2053','west:0',1,1800014594.0);
INSERT INTO "seats" VALUES('dda57912c79eef15','east:0',0,1800014590.0);
INSERT INTO "seats" VALUES('dda57912c79eef15','east:2',1,1800014590.0);
INSERT INTO "seats" VALUES('dda57912c79eef15','east:1',0,1800014590.0);
INSERT INTO "seats" VALUES('102e7b40fdca7e1d','east:4',1,NULL);
INSERT INTO "seats" VALUES('102e7b40fdca7e1d','east:0',1,NULL);
INSERT INTO "seats" VALUES('ad5d05e4106ce18d','west:1',0,NULL);
INSERT INTO "seats" VALUES('ad5d05e4106ce18d','west:4',1,NULL);
INSERT INTO "seats" VALUES('b98ed689120df2bb','west:0',1,NULL);
INSERT INTO "seats" VALUES('102e7b40fdca7e1d','east:1',1,NULL);
INSERT INTO "seats" VALUES('b20bd1cebf776d30','west:3',1,1800014750.0);
INSERT INTO "seats" VALUES('2e36b973381b06b3','west:0',0,NULL);
INSERT INTO "seats" VALUES('2e36b973381b06b3','west:2',1,NULL);
INSERT INTO "seats" VALUES('ad5d05e4106ce18d','west:2',1,NULL);
INSERT INTO "seats" VALUES('ad5d05e4106ce18d','east:3',1,NULL);
INSERT INTO "seats" VALUES('ad5d05e4106ce18d','east:0',1,NULL);
INSERT INTO "seats" VALUES('afda2a9af5272596','east:3',1,NULL);
INSERT INTO "seats" VALUES('090096fc723f6f26','west:2',1,NULL);
INSERT INTO "seats" VALUES('ad5d05e4106ce18d','east:2',1,NULL);
INSERT INTO "seats" VALUES('2e36b973381b06b3','west:3',1,NULL);
INSERT INTO "seats" VALUES('2e36b973381b06b3','west:4',1,NULL);
INSERT INTO "seats" VALUES('ad5d05e4106ce18d','east:1',1,NULL);
INSERT INTO "seats" VALUES('ad5d05e4106ce18d','west:3',1,NULL);
INSERT INTO "seats" VALUES('b98ed689120df2bb','west:4',1,NULL);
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
INSERT INTO "standings" VALUES('east:chat1','east:1','East1','east1',NULL,NULL,1,25,2,'2',1800014422.0,1800014422.0,2.76353894931404973087e+01,8.06590141354368,1,0);
INSERT INTO "standings" VALUES('east:chat1','east:0','East0','east0',NULL,NULL,0,-25,0,'0',1800014422.0,1800014422.0,2.23646105068595026912e+01,8.06590141354368,1,0);
INSERT INTO "standings" VALUES('west:chat1','west:3','West3','west3',NULL,NULL,1,25,2,'2',1800014452.0,1800014452.0,2.76353894931404973087e+01,8.06590141354368,1,0);
INSERT INTO "standings" VALUES('west:chat1','west:2','West2','west2',NULL,NULL,0,-25,0,'0',1800014452.0,1800014666.0,2.01162908327123020053e+01,7.82480499106735560843e+00,2,0);
INSERT INTO "standings" VALUES('east:chat0','east:3','East3','east3',NULL,NULL,1,NULL,5,'5',1800014510.0,1800014510.0,2.76668266624002114886e+01,8.2909701080633535497e+00,1,0);
INSERT INTO "standings" VALUES('east:chat0','east:4','East4','east4',NULL,NULL,0,NULL,3,'3',1800014510.0,1800014510.0,2.68334433304001471762e+01,8.24055481539370759946e+00,1,0);
INSERT INTO "standings" VALUES('east:chat0','east:2','East2','east2',NULL,NULL,0,NULL,2,'2',1800014510.0,1800014510.0,2.57222655544000566862e+01,8.18040102615503528227e+00,1,0);
INSERT INTO "standings" VALUES('east:chat0','east:0','East0','east0',NULL,NULL,0,NULL,1,'1',1800014510.0,1800014510.0,2.40554988903999245053e+01,8.11219485665436401689e+00,1,0);
INSERT INTO "standings" VALUES('east:chat0','east:1','East1','east1',NULL,NULL,0,NULL,0,'0',1800014510.0,1800014510.0,2.07219655623996601434e+01,8.11219485665436401689e+00,1,0);
INSERT INTO "standings" VALUES('west:chat0','west:0','West0','west0',NULL,NULL,1,27,4,'4',1800014516.0,1800014516.0,2.77952526725011352928e+01,8.2635717912594159884e+00,1,0);
INSERT INTO "standings" VALUES('west:chat0','west:4','West4','west4',NULL,NULL,0,2,2,'2',1800014516.0,1800014516.0,2.65529181513895196076e+01,8.17961798837266,1,0);
INSERT INTO "standings" VALUES('west:chat0','west:1','West1','west1',NULL,NULL,1,-15,4,'3 1',1800014592.0,1800014592.0,2.73404489858085959492e+01,7.96142251620036311976e+00,2,0);
INSERT INTO "standings" VALUES('west:chat0','west:2','West2','west2',NULL,NULL,0,-15,0,'0',1800014516.0,1800014592.0,1.80070085640012642613e+01,7.84196264992838365515e+00,2,0);
INSERT INTO "standings" VALUES('west:chat0','west:3','West3','west3',NULL,NULL,0,NULL,1,'1',1800014592.0,1800014592.0,2.5323424268408317062e+01,8.04137054806369278026e+00,1,0);
INSERT INTO "standings" VALUES('west:chat1','west:0','West0','west0',NULL,NULL,1,NULL,2,'2',1800014666.0,1800014666.0,2.73998650579216622706e+01,8.05812813545915,1,0);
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
INSERT INTO "tables" VALUES('7d5accac7da708a0',36,'over',1800014400.0,1800014444.0,NULL,NULL,'{"seal":"c4f492a7828dd72b55822fc850a7f79a609d7dc6368792d9caea720429fed1ae","kind":"strangers","seats":[{"person":"east:0","name":"🧢🐝","place":"east:0/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"west:4","name":"🎀🐢","place":"west:4/dm","newcomer":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,1],[3,4]]],"begun_at":1800014412.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":4,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":7,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":10,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,4,4,5,6],[1,2,3,4,5]],"found":1,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"5194772ce2ba76c257c210c00db342f022ddccc8a52f6bff0bb88c67d1df5a41","balances":[925,1049],"facts":{"habits":[{"bids":2,"false_bids":2,"calls":0,"right_calls":0},{"bids":2,"false_bids":1,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":{"seat":1,"round":1,"bid":{"type":"bid","quantity":7,"face":4,"sole":false},"short":4},"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":10,"face":2,"sole":false},"short":9}}},"night":{"tally":{"east:0":{"name":"🧢🐝","wins":0,"chips":-50},"west:4":{"name":"🎀🐢","wins":1,"chips":49}},"offer":{"person":"east:0","until":1800015038.0}},"turn_at":1800014444.0,"page_turn":6,"id":"7d5accac7da708a0","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014444.0,"showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"pictured":true,"page":2,"message":"144","posted_at":1800014451.0,"revision":12,"turn":7,"shown_at":1800014451.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014449.0},{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"pictured":true,"page":2,"message":"124","posted_at":1800014448.0,"revision":12,"turn":7,"shown_at":1800014448.0,"reposts":1,"reposted":1,"sent":6,"wait_until":1800014448.0}],"page":2,"revision":12,"turn":7,"parts":{"scores":{"ratings":{"1":[1000,1096],"0":[895,805]},"earned":{"1":["bluff","first-win"]}}}}','{"secret":"UZR3LOK6dsJXwhDADbNC8CLdzMilL2v/C7iMZ9HfWkE=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014738.0,'table');
INSERT INTO "tables" VALUES('d319be808193d775',67,'over',1800014400.0,1800014592.0,1800015164.0,NULL,'{"seal":"c1f8dadcacc2cee4550e590d2ead988bfb8a575e5986fdfdb51759bbaaae9f9b","seats":[{"person":"west:1","name":"West1","place":"west:chat0","newcomer":true,"told":5,"had_a_way":true},{"person":"west:2","name":"West2","place":"west:chat0","newcomer":true,"told":2,"dawdled":true,"had_a_way":true},{"person":"west:3","name":"West3","place":"west:chat0","newcomer":true,"missed_since":1800014520.0,"told":5}],"lobby":{},"play":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"left":[1,0,0],"opener":2,"turn":null,"round":6,"calls":[],"out":[1,2],"ones_off":false,"palifico":false,"had_palifico":[1,0,2],"penalties":[],"level":[]},"opening":[[[2,5],[5,6],[3,6]]],"begun_at":1800014440.0,"rated":true,"throw":6,"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"left":[1,0,1],"opener":2,"turn":0,"round":5,"calls":[{"seat":2,"move":{"type":"bid","quantity":2,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[1],"ones_off":false,"palifico":true,"had_palifico":[1,0,2],"penalties":[],"level":[]},"reveal":{"cups":[[1],[],[1]],"found":0,"loser":2},"left":[1,0,0]}},"result":{"reason":"won","secret":"54fd287cf585c8ecded8bfac458c18ec8564bb55860e95754b8656445246a5e0","facts":{"habits":[{"bids":1,"false_bids":0,"calls":2,"right_calls":1},{"bids":2,"false_bids":2,"calls":0,"right_calls":0},{"bids":2,"false_bids":1,"calls":2,"right_calls":2}],"history":[[2,2,2],[2,1,2],[2,0,2],[1,0,2],[1,0,1],[1,0,0]],"bluff":null,"call":{"seat":0,"round":5,"bid":{"type":"bid","quantity":2,"face":5,"sole":false},"short":2}}},"night":{"tally":{"west:1":{"name":"West1","wins":1,"chips":0},"west:2":{"name":"West2","wins":0,"chips":0},"west:3":{"name":"West3","wins":0,"chips":0}},"rematch":"ad5d05e4106ce18d"},"turn_at":1800014592.0,"page_turn":11,"id":"d319be808193d775","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014592.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":6,"message":"364","posted_at":1800014604.0,"revision":19,"turn":12,"shown_at":1800014604.0,"reposts":3,"reposted":3,"sent":12,"wait_until":1800014596.0},{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"guest":true,"page":2,"wait_until":1800015164.0,"refused_at":1800014456.0}],"page":6,"revision":19,"turn":12,"parts":{"scores":{"ratings":{"0":[988,1094],"2":[1000,1013],"1":[838,720]},"earned":{"0":["comeback","first-win"]}}}}','{"secret":"VP0ofPWFyOze2L+sRYwY7IVku1WGDpV1S4ZWRFJGpeA=","cups":[[],[],[]],"drawn":26,"picked":[],"handed":[],"unsure":{},"code":"","code_until":1800015020.0}',3,1800014810.0,'table');
INSERT INTO "tables" VALUES('23a9a5eb187ecb17',15,'over',1800014400.0,1800014452.0,NULL,NULL,'{"seal":"2d520c53b82909dc53558c53d89ab4062d17267787890cc65d3bf15d17ec45d5","seats":[{"person":"west:2","name":"West2","place":"west:chat1","newcomer":true,"told":1,"unreached":true},{"person":"west:3","name":"West3","place":"west:chat1","newcomer":true,"told":1,"unreached":true}],"lobby":{},"play":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[0,1],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,2,4,5,6],[1,3,4,5,6]]],"begun_at":1800014434.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"claim","hand":"pair","faces":[]},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[1,3,3,6,6]],"found":2,"loser":0},"left":[0,1]}},"result":{"reason":"won","secret":"e174caf21a3cbccb6f8eea4f43d745a785998ca4f07499640a33a1846c6d38d7","balances":[910,1025],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":1,"false_bids":0,"calls":0,"right_calls":0}],"history":[[1,1],[0,1]],"bluff":null,"call":null}},"night":{"tally":{"west:2":{"name":"West2","wins":0,"chips":-25},"west:3":{"name":"West3","wins":1,"chips":25}},"rematch":"3c84947f0f7c9473"},"turn_at":1800014452.0,"page_turn":3,"id":"23a9a5eb187ecb17","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014452.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"173","posted_at":1800014456.0,"revision":5,"turn":4,"shown_at":1800014456.0,"sent":4,"wait_until":1800014456.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"1":[1000,1105],"0":[1000,895]},"earned":{"1":["first-win"]}}}}','{"secret":"4XTK8ho8vMtvjupPQ9dFp4WZjKTwdJlkCjOhhGxtONc=","cups":[[],[]],"drawn":15,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014498.0,'table');
INSERT INTO "tables" VALUES('23038b293fe15b9b',13,'over',1800014406.0,1800014422.0,NULL,NULL,'{"seal":"11c1f048bd447e5f835c17824a8a57b6e59586881a64c605ca42b62c8d0d03ca","seats":[{"person":"east:1","name":"East1","place":"east:chat1","newcomer":true,"told":1,"unreached":true},{"person":"east:0","name":"East0","place":"east:chat1","newcomer":true,"whispered":1,"moderates":true}],"lobby":{},"play":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,0],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,2,3,3,3],[1,2,3,4,6]]],"begun_at":1800014414.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"claim","hand":"two-pair","faces":[]},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[1,3,5,5,6]],"found":1,"loser":1},"left":[1,0]}},"result":{"reason":"won","secret":"fbfa30b6056eac04a02d5a48088d6d9437eb0093c833c121433055369b3d8926","balances":[1025,925],"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[1,1],[1,0]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"claim","hand":"two-pair","faces":[]},"short":1}}},"night":{"tally":{"east:1":{"name":"East1","wins":1,"chips":25},"east:0":{"name":"East0","wins":0,"chips":-25}},"rematch":"bc7a800c1c4937d7"},"turn_at":1800014422.0,"page_turn":3,"id":"23038b293fe15b9b","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014422.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"pictured":true,"page":2,"message":"68","posted_at":1800014426.0,"revision":5,"turn":4,"shown_at":1800014426.0,"sent":4,"wait_until":1800014426.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"0":[1000,1105],"1":[1000,895]},"earned":{"0":["first-win"]}}}}','{"secret":"+/owtgVurASgLVpICI1tlDfrAJPIM8EhQzBVNps9iSY=","cups":[[],[]],"drawn":15,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014444.0,'table');
INSERT INTO "tables" VALUES('054b8a889dba8241',38,'over',1800014406.0,1800014510.0,NULL,NULL,'{"seal":"77f8b4549578be020fb3dc50cccb15a0770dd995a06dc35c4dc464c997bae0a8","seats":[{"person":"east:1","name":"East1","place":"east:chat0","newcomer":true,"told":1,"whispered":1,"had_a_way":true},{"person":"east:4","name":"East4","place":"east:chat0","newcomer":true,"told":4,"whispered":2,"had_a_way":true},{"person":"east:0","name":"East0","place":"east:chat0","newcomer":true,"told":2,"moderates":true},{"person":"east:2","name":"East2","place":"east:chat0","newcomer":true,"told":3,"whispered":3,"dawdled":true,"had_a_way":true},{"person":"east:3","name":"East3","place":"east:chat0","newcomer":true,"told":4,"whispered":4,"unreached":true}],"lobby":{},"play":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[0,0,0,0,1],"opener":4,"turn":null,"round":5,"calls":[],"out":[0,2,3,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,3,5,5,6],[3,3,4,4,5],[2,2,4,4,6],[1,3,4,5,6],[1,1,3,3,4]]],"begun_at":1800014418.0,"rated":true,"throw":5,"last":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"left":[0,1,0,0,1],"opener":4,"turn":1,"round":4,"calls":[{"seat":4,"move":{"type":"claim","hand":"high-die","faces":[]},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[0,2,3],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[],[],[],[],[3,4,5,6,6]],"found":6,"loser":1},"left":[0,0,0,0,1]}},"result":{"reason":"won","secret":"02ecf8c922edd5de8db56f079f00aa3217b3c3fdf7342650690dfe0ecdcaa551","facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":0,"calls":2,"right_calls":1},{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":0,"calls":1,"right_calls":1}],"history":[[1,1,1,1,1],[0,1,1,1,1],[0,1,0,1,1],[0,1,0,0,1],[0,0,0,0,1]],"bluff":null,"call":{"seat":4,"round":3,"bid":{"type":"claim","hand":"pair","faces":[3]},"short":1}}},"night":{"tally":{"east:1":{"name":"East1","wins":0,"chips":0},"east:4":{"name":"East4","wins":0,"chips":0},"east:0":{"name":"East0","wins":0,"chips":0},"east:2":{"name":"East2","wins":0,"chips":0},"east:3":{"name":"East3","wins":1,"chips":0}},"rematch":"102e7b40fdca7e1d"},"turn_at":1800014510.0,"page_turn":9,"id":"054b8a889dba8241","setup":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":0,"more":[["claims","faces"]]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014510.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"pictured":true,"page":5,"message":"309","posted_at":1800014524.0,"revision":15,"turn":10,"shown_at":1800014524.0,"reposts":1,"reposted":1,"sent":8,"wait_until":1800014524.0}],"page":5,"revision":15,"turn":10,"parts":{"scores":{"ratings":{"4":[1000,1107],"1":[1000,1073],"3":[1000,1029],"2":[1000,962],"0":[1000,829]},"earned":{"4":["first-win"]}}}}','{"secret":"Auz4ySLt1d6NtW8HnwCqMhezw/33NCZQaQ3+Ds3KpVE=","cups":[[],[],[],[],[]],"drawn":45,"picked":[],"handed":[],"unsure":{},"code":"av3wexrq2qdr","code_until":1800015008.0}',3,1800014524.0,'table');
INSERT INTO "tables" VALUES('599298c8830d3df8',10,'closed',1800014408.0,1800014582.0,NULL,NULL,'{"seal":"2b7ca4ca4602738896f4239b071b008d61746dec17f86e7303d34e9c548820bd","kind":"strangers","seats":[{"person":"east:3","name":"🎀🦊","place":"east:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800014582.0,"id":"599298c8830d3df8","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014582.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"reposts":1,"wait_until":1800014840.0,"refused_at":1800014408.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"VNRl6SceBlCe8wGS0p6c6hj3qGdMxJdMgYqXpZLv4bY=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014624.0,'table');
INSERT INTO "tables" VALUES('4f5e608192843eaf',6,'closed',1800014408.0,1800014412.0,NULL,NULL,'{"seal":"1cf50b96a16e54df22ac28d0fe40fd3aabb4bbcfd1d729fc1a913d67f2579b3a","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014412.0,"id":"4f5e608192843eaf","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014412.0,"revision":2,"turn":1}','{"secret":"yrP7dbbJwEndrMPzSiCX7xa4OsHysJRcqFp5a6CyFxw=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014412.0,'table');
INSERT INTO "tables" VALUES('859624ffc28c6198',3,'tournament',1800014414.0,NULL,1800018040.0,NULL,'{"minutes":1,"host":{"id":"east:1","name":"East1"},"zone":"UTC","by_dm":false,"entrants":[{"person":"east:0","name":"East0","waiting_since":1800014440.0,"moderates":true}],"id":"859624ffc28c6198","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800014440.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"91","posted_at":1800014438.0,"revision":1,"turn":0,"shown_at":1800014438.0,"sent":1}],"revision":1}','{}',3,1800014440.0,'tournament');
INSERT INTO "tables" VALUES('865cfd54259cc284',2,'lobby',1800014422.0,NULL,1802606422.0,NULL,'{"seal":"9c290df4f4ed08de539be287c4c235adf11b134a5812e1f5ca11f62449703735","kind":"solo","seats":[{"person":"east:2","name":"East2","place":"east:2/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"east:2/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{},"id":"865cfd54259cc284","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014422.0,"showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2","under":null},"message":"66","posted_at":1800014422.0,"revision":0,"turn":0,"shown_at":1800014422.0,"sent":1}]}','{"secret":"S6QWgHBi86jAB8SgdiCDdWMQ7P8HQ/Yjy06U9fH2DU8=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014422.0,'table');
INSERT INTO "tables" VALUES('dc4b9f4c480fde1a',23,'over',1800014426.0,1800014496.0,NULL,NULL,'{"seal":"9ea3a12b54315caca4f394df3901f12f20645211922277b1bd3ef834be36af4d","kind":"strangers","seats":[{"person":"east:1","name":"🎈🐧","place":"east:1/dm","told":1,"had_a_way":true},{"person":"west:2","name":"🧢🐳","place":"west:2/dm","newcomer":true,"told":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[5,5],[1,5]]],"begun_at":1800014450.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":3,"face":3,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,3,3,4,6],[3,4,5,6,6]],"found":3,"loser":1},"left":[5,5]}},"result":{"reason":"won","secret":"39c517cce66be094a071a4c666c293b2715c6ff7cd64ede1dbe236d6533fe944","balances":[1074,910],"facts":{"habits":[{"bids":1,"false_bids":0,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":null}},"night":{"tally":{"east:1":{"name":"🎈🐧","wins":1,"chips":49},"west:2":{"name":"🧢🐳","wins":0,"chips":-50}}},"turn_at":1800014496.0,"page_turn":3,"id":"dc4b9f4c480fde1a","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014496.0,"showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"pictured":true,"page":2,"message":"290","posted_at":1800014520.0,"revision":5,"turn":4,"shown_at":1800014520.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014520.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"pictured":true,"page":2,"message":"209","posted_at":1800014500.0,"revision":5,"turn":4,"shown_at":1800014500.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014500.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"0":[1105,1186],"1":[895,814]}}}}','{"secret":"OcUXzOZr4JSgcaTGZsKTsnFcb/fNZO3h2+I21lM/6UQ=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014520.0,'table');
INSERT INTO "tables" VALUES('13ba056873cd2aed',13,'closed',1800014434.0,1800014582.0,NULL,NULL,'{"seal":"95720071d0e5229f9c95d4aff2d29b82dd74d53dd06c39030a8b96fa4c588806","kind":"strangers","seats":[{"person":"west:3","name":"🎀🐝","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800014582.0,"id":"13ba056873cd2aed","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014582.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014770.0,"refused_at":1800014434.0,"abandoned":true}],"revision":6,"turn":1}','{"secret":"aCxyFQsXaBU5GiV5GUZHrt4xq7XdKUKsxRWsOZ221NY=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014602.0,'table');
INSERT INTO "tables" VALUES('bc7a800c1c4937d7',6,'closed',1800014444.0,1800014456.0,NULL,NULL,'{"seal":"0b017e7a99f6f79485c7c6e76aed6f285095fa0f0a86fd7b760ee991ea28d327","seats":[{"person":"east:3","name":"East3","place":"east:chat1"},{"person":"east:0","name":"East0","place":"east:chat1","moderates":true}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"tally":{"east:1":{"name":"East1","wins":1,"chips":25},"east:0":{"name":"East0","wins":0,"chips":-25}},"rematch":"dda57912c79eef15"},"turn_at":1800014456.0,"id":"bc7a800c1c4937d7","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":0,"more":[["paso",true],["blind",true],["late_exact",false]]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014456.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","posted_at":1800014444.0,"shown_at":1800014444.0,"sent":1,"wait_until":1800014486.0,"refused_at":1800014456.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"3cf+h4LR8LT8njTPM/SGfsZpV61LbjY62pMsyu1DJCE=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014590.0,'table');
INSERT INTO "tables" VALUES('cdb14a0a2f0e3fad',32,'finished',1800014446.0,1800014620.0,NULL,NULL,'{"minutes":1,"host":{"id":"west:4","name":"West4"},"zone":"UTC","stage":"final","entrants":[{"person":"west:4","name":"West4","points":2,"heats":1,"table":"0fd55959cd7a82d3","waiting_since":1800014518.0,"met":["west:1","west:0","west:2"],"staked":true,"place":2,"prize":17},{"person":"west:1","name":"West1","points":1,"heats":1,"waiting_since":1800014512.0,"met":["west:4","west:0","west:2"],"staked":true},{"person":"west:0","name":"West0","points":4,"wins":1,"heats":1,"table":"0fd55959cd7a82d3","waiting_since":1800014518.0,"met":["west:4","west:1","west:2"],"staked":true,"moderates":true,"place":1,"prize":42},{"person":"west:2","name":"West2","heats":1,"waiting_since":1800014498.0,"met":["west:4","west:1","west:0"],"staked":true}],"bell":1800014510.0,"games":["f13042849285c3fa","0fd55959cd7a82d3"],"playing":["0fd55959cd7a82d3"],"drawn_at":1800014530.0,"next_step_at":1800014630.0,"end_reason":"won","id":"cdb14a0a2f0e3fad","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":15,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800014620.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":1,"message":"369","posted_at":1800014625.0,"revision":12,"turn":1,"shown_at":1800014625.0,"sent":5,"wait_until":1800014624.0}],"page":1,"revision":12,"turn":1}','{}',3,1800014625.0,'tournament');
INSERT INTO "tables" VALUES('6748ded90b60747c',6,'closed',1800014446.0,1800014450.0,NULL,NULL,'{"seal":"7633b3737877451cafbd9dc861b62ddcd947ddd981c20a358bc2240ad24558e3","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014450.0,"id":"6748ded90b60747c","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014450.0,"revision":2,"turn":1}','{"secret":"CZlV8bXgKnMsTaJNijPUEiJPr1sYpUpbqeiJ3wZqmRY=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014450.0,'table');
INSERT INTO "tables" VALUES('f13042849285c3fa',45,'over',1800014452.0,1800014516.0,NULL,NULL,'{"seal":"0d6828e9a707612d73a2a9f3b4fabf59e5140d67ffb36f3ca4875613d60f1ca7","kind":"arranged","seats":[{"person":"west:4","name":"West4","place":"west:4/dm","acted":true,"told":3,"had_a_way":true},{"person":"west:1","name":"West1","place":"west:1/dm","newcomer":true,"acted":true,"told":2,"had_a_way":true},{"person":"west:0","name":"West0","place":"west:0/dm","newcomer":true,"acted":true,"told":3,"moderates":true,"had_a_way":true},{"person":"west:2","name":"West2","place":"west:2/dm","newcomer":true,"acted":true,"told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,0,1,0],"opener":2,"turn":null,"round":4,"calls":[],"out":[3,1,0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,3],[2,3],[2,4],[1,6]]],"begun_at":1800014452.0,"rated":true,"throw":4,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0,1,0],"opener":2,"turn":0,"round":3,"calls":[{"seat":2,"move":{"type":"sum","total":7},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[3,1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[4],[],[6],[]],"found":10,"loser":0},"left":[0,0,1,0]}},"result":{"reason":"won","secret":"d649d9220183692ea7397a98597ac6332c32a52b6e734803a2558a27abb5b480","facts":{"habits":[{"bids":1,"false_bids":1,"calls":2,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":1,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[1,1,1,1],[1,1,1,0],[1,0,1,0],[0,0,1,0]],"bluff":{"seat":0,"round":2,"bid":{"type":"bid","quantity":2,"face":4,"sole":false},"short":1},"call":{"seat":2,"round":2,"bid":{"type":"bid","quantity":2,"face":6,"sole":false},"short":2}}},"night":{"tally":{"west:4":{"name":"West4","wins":0,"chips":0},"west:1":{"name":"West1","wins":0,"chips":0},"west:0":{"name":"West0","wins":1,"chips":0},"west:2":{"name":"West2","wins":0,"chips":0}}},"arranged":{"by":"cdb14a0a2f0e3fad","home":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"number":1,"final":false},"turn_at":1800014516.0,"page_turn":8,"id":"f13042849285c3fa","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800014516.0,"showings":[{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"guest":true,"page":4,"message":"293","posted_at":1800014520.0,"revision":9,"turn":9,"shown_at":1800014520.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014520.0},{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1","under":null},"guest":true,"page":3,"posted_at":1800014500.0,"turn":5,"shown_at":1800014508.0,"sent":2,"wait_until":1800014514.0,"abandoned":true,"last_page":2},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"guest":true,"page":4,"message":"312","posted_at":1800014534.0,"revision":9,"turn":9,"shown_at":1800014534.0,"sent":4,"wait_until":1800014520.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"guest":true,"page":2,"posted_at":1800014456.0,"turn":2,"shown_at":1800014456.0,"sent":1,"wait_until":1800014500.0,"abandoned":true,"last_page":1}],"page":4,"revision":9,"turn":9,"parts":{"scores":{"ratings":{"2":[1000,1112],"0":[1000,1062],"1":[1000,988],"3":[1000,838]},"earned":{"2":["first-win"]}}}}','{"secret":"1knZIgGDaS6nOXqYWXrGMywypStuc0gDolWKJ6u1tIA=","cups":[[],[],[],[]],"drawn":17,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014534.0,'table');
INSERT INTO "tables" VALUES('b212a8babcdf3c14',19,'over',1800014452.0,1800014514.0,NULL,NULL,'{"seal":"105bd5739f0f332b624e69d81c2ed7978450b6eb5772586b0c85f9bff12d664c","kind":"strangers","seats":[{"person":"east:4","name":"🍋🦊","place":"east:4/dm","newcomer":true,"told":1,"had_a_way":true},{"person":"west:2","name":"🍋🐸","place":"west:2/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,6],[1,4]]],"begun_at":1800014504.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[2,2,4,6,6],[3,4,5,5,6]],"found":2,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"01a21593f6fd604883e9f975ebeb9b86c815f7f57e40aa4fb530d4d7176f21f1","balances":[950,959],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":5,"face":2,"sole":false},"short":3}}},"night":{"tally":{"east:4":{"name":"🍋🦊","wins":0,"chips":-50},"west:2":{"name":"🍋🐸","wins":1,"chips":49}}},"turn_at":1800014514.0,"page_turn":3,"id":"b212a8babcdf3c14","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014514.0,"showings":[{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"pictured":true,"page":2,"message":"287","posted_at":1800014519.0,"revision":5,"turn":4,"shown_at":1800014519.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014519.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"pictured":true,"page":2,"message":"307","posted_at":1800014522.0,"revision":5,"turn":4,"shown_at":1800014522.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014521.0}],"page":2,"revision":5,"turn":4,"parts":{"scores":{"ratings":{"1":[814,933],"0":[1075,943]},"earned":{"1":["first-win"]}}}}','{"secret":"AaIVk/b9YEiD6fl16+ubhsgV9/V+QKpPtTDU1xdvIfE=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014522.0,'table');
INSERT INTO "tables" VALUES('3c84947f0f7c9473',20,'over',1800014498.0,1800014666.0,NULL,NULL,'{"seal":"4dd97b312d8188f3a633975b891ad15b92aa03d948ed92f9d7c0de8eac88b6f1","seats":[{"person":"west:2","name":"West2","place":"west:chat1","told":1,"had_a_way":true},{"person":"west:0","name":"West0","place":"west:chat1","told":1,"dawdled":true,"moderates":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[0,1],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,4],[1,5]]],"begun_at":1800014594.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":6},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3],[5]],"found":8,"loser":0},"left":[0,1]}},"result":{"reason":"won","secret":"60168ae4df94f669faf0c69d4fb05ca492fbbb0d1192a4b5d2f7c0158ea8c177","facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":1,"false_bids":0,"calls":0,"right_calls":0}],"history":[[1,1],[0,1]],"bluff":null,"call":null}},"night":{"tally":{"west:2":{"name":"West2","wins":0,"chips":-25},"west:3":{"name":"West3","wins":1,"chips":25},"west:0":{"name":"West0","wins":1,"chips":0}},"rematch":"2e36b973381b06b3"},"turn_at":1800014666.0,"page_turn":3,"id":"3c84947f0f7c9473","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":600,"commission":3,"limits":{}},"touched":1800014666.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","pictured":true,"page":2,"message":"388","posted_at":1800014690.0,"revision":11,"turn":4,"shown_at":1800014690.0,"sent":4,"wait_until":1800014690.0}],"page":2,"revision":11,"turn":4,"parts":{"scores":{"ratings":{"1":[1000,1096],"0":[895,805]}}}}','{"secret":"YBaK5N+U9mn68MadT7BcpJL7uw0RkqS10vfAFY6owXc=","cups":[[],[]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"ru4c5jxub3a4","code_until":1800015190.0}',3,1800014736.0,'table');
INSERT INTO "tables" VALUES('96e048c2aa56b97c',7,'closed',1800014498.0,1800014504.0,NULL,NULL,'{"seal":"89d34515c80a2e602c59762caeba3a0fdbc5540c255a894a168956f5e8e6b5c4","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014504.0,"id":"96e048c2aa56b97c","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014504.0,"revision":2,"turn":1}','{"secret":"1csp4/5AFR5bcfj2+CextGLMT/IftVCJyJQIRSh/3gg=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014504.0,'table');
INSERT INTO "tables" VALUES('5b9800d224ac2053',29,'over',1800014514.0,1800014594.0,NULL,NULL,'{"seal":"340fcda01ad3a9e0c3443d2c6b425578f81d6ba62805f1117df5baf89e6ca4dc","kind":"strangers","seats":[{"person":"east:4","name":"🧢🐸","place":"east:4/dm","told":1,"had_a_way":true},{"person":"west:0","name":"👑🐙","place":"west:0/dm","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[3,4],[1,4]]],"begun_at":1800014588.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[3,3,5,6,6],[2,5,5,5,5]],"found":5,"loser":0},"left":[5,5]}},"result":{"reason":"won","secret":"0e3658d98871eb9cb88b5cbc81222d1391fdd1ae8c8c1d0046a137ce0abaa3f3","balances":[900,1034],"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":6,"face":5,"sole":false},"short":1}}},"night":{"tally":{"east:4":{"name":"🧢🐸","wins":0,"chips":-50},"west:0":{"name":"👑🐙","wins":1,"chips":49}},"offer":{"person":"east:4","until":1800015118.0}},"turn_at":1800014594.0,"page_turn":3,"id":"5b9800d224ac2053","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014594.0,"showings":[{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"pictured":true,"page":2,"message":"359","posted_at":1800014598.0,"revision":7,"turn":4,"shown_at":1800014598.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014598.0},{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"pictured":true,"page":2,"message":"357","posted_at":1800014598.0,"revision":7,"turn":4,"shown_at":1800014598.0,"reposts":3,"reposted":3,"sent":7,"wait_until":1800014598.0}],"page":2,"revision":7,"turn":4,"parts":{"scores":{"ratings":{"1":[1115,1203],"0":[943,861]}}}}','{"secret":"DjZY2Yhx65y4i1y8gSItE5H90a6MjB0ARqE3zgq6o/M=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014818.0,'table');
INSERT INTO "tables" VALUES('bb59928789e34176',12,'closed',1800014516.0,1800014588.0,NULL,NULL,'{"seal":"9e2511baa65a227c7805e22a9bafc1726fbd46e409805505303762540ad3ab41","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014588.0,"id":"bb59928789e34176","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014588.0,"revision":2,"turn":1}','{"secret":"AdwdC1y4tFDi32A8Exr2R92PoN1f6RCbXLZWuW97uIk=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014588.0,'table');
INSERT INTO "tables" VALUES('102e7b40fdca7e1d',36,'playing',1800014520.0,NULL,1800014824.0,NULL,'{"seal":"97eff6276820d6b802944aa9f05d211fe6e0e50c2f2023420a99c40888b804ea","seats":[{"person":"east:3","name":"East3","place":"east:chat0","told":2},{"person":"east:4","name":"East4","place":"east:chat0","told":2,"had_a_way":true},{"person":"east:0","name":"East0","place":"east:chat0","told":2,"moderates":true,"had_a_way":true},{"person":"east:1","name":"East1","place":"east:chat0","told":2,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5,0,5],"opener":3,"turn":3,"round":3,"calls":[],"out":[2],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0,2,0],"level":[]},"opening":[[[1,4],[1,4],[5,6],[1,3]]],"begun_at":1800014808.0,"rated":true,"throw":3,"last":{"view":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"left":[5,5,5,5],"opener":2,"turn":3,"round":2,"calls":[{"seat":2,"move":{"type":"bid","quantity":6,"face":2,"sole":true},"timed_out":false},{"seat":3,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[0,0,1,0],"level":[]},"reveal":{"cups":[[4,5,6,6,6],[2,2,3,5,6],[1,2,4,4,6],[3,3,4,5,6]],"found":3,"loser":2},"left":[5,5,0,5]}},"result":{},"night":{"next_up":[{"person":"east:0","name":"East0","place":"east:chat0","moderates":true}],"tally":{"east:1":{"name":"East1","wins":0,"chips":0},"east:4":{"name":"East4","wins":0,"chips":0},"east:0":{"name":"East0","wins":0,"chips":0},"east:2":{"name":"East2","wins":0,"chips":0},"east:3":{"name":"East3","wins":1,"chips":0}}},"turn_at":1800014826.0,"page_turn":5,"id":"102e7b40fdca7e1d","setup":{"rules":{"game":"bar","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":20,"more":[["rounds",2]]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014826.0,"showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null,"under":null},"language":"en","page":1,"posted_at":1800014524.0,"shown_at":1800014524.0,"sent":1,"wait_until":1800014856.0,"refused_at":1800014816.0},{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"guest":true,"page":1,"wait_until":1800014846.0,"refused_at":1800014816.0},{"place":{"address":"east:4/dm","title":"","community":null,"parent":null,"owner":"east:4","under":null},"guest":true,"page":3,"posted_at":1800014824.0,"turn":4,"shown_at":1800014824.0,"sent":2,"wait_until":1800014830.0},{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0","under":null},"guest":true,"page":2,"message":"486","posted_at":1800014824.0,"revision":7,"turn":4,"shown_at":1800014824.0,"sent":2,"wait_until":1800014824.0},{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1","under":null},"guest":true,"page":3,"posted_at":1800014824.0,"turn":4,"shown_at":1800014824.0,"sent":2,"wait_until":1800014830.0}],"page":3,"revision":9,"turn":5}','{"secret":"X55H6dAH+1ST/QLUhAgNnURMiie77DrG4srzh5g/Rng=","cups":[[1,1,2,3,4],[1,1,2,2,5],[],[4,4,4,5,6]],"drawn":63,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014826.0,'table');
INSERT INTO "tables" VALUES('0fd55959cd7a82d3',19,'over',1800014578.0,1800014614.0,NULL,NULL,'{"seal":"ead40a6ad670fdc149cc2ce70b7d446824c54ef51c8279cd32b54f2f2a582a1a","kind":"arranged","seats":[{"person":"west:0","name":"West0","place":"west:0/dm","missed":1,"missed_since":1800014590.0,"told":1,"dawdled":true,"moderates":true,"had_a_way":true},{"person":"west:4","name":"West4","place":"west:4/dm","acted":true,"told":1,"dawdled":true,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,0],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[2,3],[3,4]]],"begun_at":1800014578.0,"rated":true,"throw":2,"last":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"sum","total":9},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":true}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"reveal":{"cups":[[6],[2]],"found":8,"loser":1},"left":[1,0]}},"result":{"reason":"won","secret":"97fa19d2553720c785770ffaef2c989b598dcbb13b6bca5df6d381e9ad704471","facts":{"habits":[{"bids":0,"false_bids":0,"calls":0,"right_calls":0},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[1,1],[1,0]],"bluff":null,"call":null}},"night":{"tally":{"west:0":{"name":"West0","wins":1,"chips":0},"west:4":{"name":"West4","wins":0,"chips":0}}},"arranged":{"by":"cdb14a0a2f0e3fad","home":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"number":2,"final":true},"turn_at":1800014614.0,"page_turn":3,"id":"0fd55959cd7a82d3","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":15,"commission":3,"limits":{}},"touched":1800014614.0,"showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"guest":true,"page":2,"message":"365","posted_at":1800014618.0,"revision":4,"turn":4,"shown_at":1800014618.0,"reposts":1,"reposted":1,"sent":3,"wait_until":1800014618.0},{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"guest":true,"page":2,"message":"367","posted_at":1800014619.0,"revision":4,"turn":4,"shown_at":1800014619.0,"reposts":1,"reposted":1,"sent":3,"wait_until":1800014618.0}],"page":2,"revision":4,"turn":4}','{"secret":"l/oZ0lU3IMeFdw/67yyYm1mNy7E7a8pd9tOB6a1wRHE=","cups":[[],[]],"drawn":6,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014619.0,'table');
INSERT INTO "tables" VALUES('dda57912c79eef15',2,'closed',1800014590.0,1800014590.0,NULL,NULL,'{"seal":"99cc49577d4e4c51c14d827e36ee030d4309d5be8e7cc5c0b629fb529916f63f","seats":[{"person":"east:2","name":"East2","place":"east:chat1"}],"lobby":{},"play":{},"result":{"reason":"unseen"},"night":{"tally":{"east:1":{"name":"East1","wins":1,"chips":25},"east:0":{"name":"East0","wins":0,"chips":-25}}},"turn_at":1800014590.0,"id":"dda57912c79eef15","setup":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":10,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014590.0,"showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","litter":["109"],"wait_until":1800014620.0,"refused_at":1800014590.0,"abandoned":true}],"revision":1,"turn":1}','{"secret":"MHmu0YP7wMrzuc0PvhgsjHuB+vJojNF8PsrPERqgl/4=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014590.0,'table');
INSERT INTO "tables" VALUES('ad5d05e4106ce18d',38,'lobby',1800014666.0,NULL,0.0,'link gsx7ds3cnv6d','{"seal":"cb92e69aebadbe9525b3f230fd874fbe20ba00488b91a56e6a63653ae8d2e631","kind":"linked","seats":[{"person":"west:4","name":"West4","place":"west:chat0","had_a_way":true},{"person":"west:2","name":"West2","place":"west:chat0","had_a_way":true},{"person":"east:3","name":"East3","place":"east:chat1"},{"person":"east:0","name":"East0","place":"east:chat1","moderates":true,"had_a_way":true},{"person":"east:2","name":"East2","place":"east:chat1","had_a_way":true},{"person":"east:1","name":"East1","place":"east:chat1"},{"person":"west:3","name":"West3","place":"west:chat0"}],"lobby":{"starting":true},"play":{},"result":{},"night":{"tally":{"west:1":{"name":"West1","wins":1,"chips":0},"west:2":{"name":"West2","wins":0,"chips":0},"west:3":{"name":"West3","wins":0,"chips":0}}},"id":"ad5d05e4106ce18d","setup":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014826.0,"showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null,"under":null},"language":"en","message":"435","posted_at":1800014812.0,"revision":19,"turn":0,"shown_at":1800014666.0,"reposts":4,"reposted":4,"sent":3},{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null,"under":null},"language":"en","message":"447","posted_at":1800014814.0,"revision":18,"turn":0,"shown_at":1800014738.0,"reposts":4,"reposted":4,"sent":3}],"revision":19}','{"secret":"ERYE73zZVpB1sTpvKS51yGd8uKY12oWSKQKAKf/hcK8=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"gsx7ds3cnv6d","code_until":1800015420.0}',3,1800014826.0,'table');
INSERT INTO "tables" VALUES('b98ed689120df2bb',8,'playing',1800014736.0,NULL,0.0,NULL,'{"seal":"9ee22fee5e920d4c366f4acf15f88cae173f4a67b9da1d3c16b51dd7f6e2f9f8","kind":"strangers","seats":[{"person":"west:0","name":"🧢🐌","place":"west:0/dm","had_a_way":true},{"person":"west:4","name":"👑🐼","place":"west:4/dm","had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,6],[5,5]]],"begun_at":1800014828.0,"rated":true,"throw":1},"result":{},"night":{},"turn_at":1800014828.0,"page_turn":1,"id":"b98ed689120df2bb","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014828.0,"showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0","under":null},"page":1,"posted_at":1800014828.0,"turn":0,"shown_at":1800014736.0,"reposts":1,"reposted":1,"call":["west:0"],"sent":2,"wait_until":1800014832.0},{"place":{"address":"west:4/dm","title":"","community":null,"parent":null,"owner":"west:4","under":null},"message":"495","posted_at":1800014824.0,"revision":1,"turn":0,"shown_at":1800014820.0,"reposts":2,"reposted":2,"call":["west:4"],"sent":3}],"page":1,"revision":3,"turn":1}','{"secret":"vzD35BkcmNTb1I7JycUQ77Ek+imMHSgTsWxmMUmgBCs=","cups":[[1,2,5,5,6],[2,4,4,5,5]],"drawn":14,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014828.0,'table');
INSERT INTO "tables" VALUES('b20bd1cebf776d30',4,'closed',1800014736.0,1800014750.0,NULL,NULL,'{"seal":"99a30be383e4463c2b9345dbb32963d172859c7abcdb88bf114b3bde79deb599","kind":"strangers","seats":[{"person":"west:3","name":"🔥🐼","place":"west:3/dm"}],"lobby":{},"play":{},"result":{"reason":"lapsed"},"night":{},"turn_at":1800014750.0,"id":"b20bd1cebf776d30","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014750.0,"showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3","under":null},"wait_until":1800014796.0,"refused_at":1800014736.0,"abandoned":true}],"revision":2,"turn":1}','{"secret":"BzG9+7lrOmcE5hbKXBtxsyWtFMIEV3cBDfs6uLvcDU8=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014766.0,'table');
INSERT INTO "tables" VALUES('2e36b973381b06b3',14,'playing',1800014736.0,NULL,1800015278.0,NULL,'{"seal":"1adecbdd5d662426ac569733117016d5a9beed45a6962ffec32ea1b89100f3a7","seats":[{"person":"west:2","name":"West2","place":"west:chat1","told":1},{"person":"west:3","name":"West3","place":"west:chat1","told":1,"unreached":true},{"person":"west:4","name":"West4","place":"west:chat1","told":1,"had_a_way":true}],"lobby":{},"play":{"view":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"left":[1,1,1],"opener":2,"turn":2,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[],"penalties":[],"level":[]},"opening":[[[1,4],[4,6],[5,6]]],"begun_at":1800014824.0,"rated":true,"throw":1},"result":{},"night":{"tally":{"west:2":{"name":"West2","wins":0,"chips":-25},"west:3":{"name":"West3","wins":1,"chips":25},"west:0":{"name":"West0","wins":1,"chips":0}}},"turn_at":1800014824.0,"page_turn":1,"nudged":true,"id":"2e36b973381b06b3","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":600,"commission":3,"limits":{}},"touched":1800014824.0,"showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null,"under":null},"language":"en","page":1,"message":"504","posted_at":1800014828.0,"revision":6,"turn":1,"shown_at":1800014828.0,"sent":3,"wait_until":1800014828.0}],"page":1,"revision":6,"turn":1}','{"secret":"QZhSaUJWvHQLXpMWexELDxNDFAjUTo2QVqIG4TxkSK0=","cups":[[4],[3],[4]],"drawn":9,"picked":[],"handed":[],"unsure":{},"code":"dfv9hyrhexws","code_until":1800015422.0}',3,1800014828.0,'table');
INSERT INTO "tables" VALUES('afda2a9af5272596',2,'lobby',1800014812.0,NULL,0.0,'opponent','{"seal":"b472d7b96b7c1aef4b78645a6a0dcc295232a7ff85cd07a291c508b323ea743f","kind":"strangers","seats":[{"person":"east:3","name":"🍀🦀","place":"east:3/dm"}],"lobby":{},"play":{},"result":{},"night":{},"id":"afda2a9af5272596","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014812.0,"showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3","under":null},"wait_until":1800014842.0,"refused_at":1800014812.0}],"revision":1}','{"secret":"Gqpb6bLwbSSNogKlewce0bWivFmAmUkK1HfdvAqV3nc=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014812.0,'table');
INSERT INTO "tables" VALUES('090096fc723f6f26',3,'lobby',1800014814.0,NULL,1802606814.0,NULL,'{"seal":"6cdd6fb9dfe74271d6655e0e8eaad7418fbfaeb60bb16924897b5978c757c8c2","kind":"solo","seats":[{"person":"west:2","name":"West2","place":"west:2/dm","had_a_way":true},{"person":"computer:0","name":"🤖 Barnacle","place":"west:2/dm","computer":"normal"}],"lobby":{},"play":{},"result":{},"night":{},"id":"090096fc723f6f26","setup":{"rules":{"game":"classic","dice":1,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0,"more":[]},"turn_seconds":60,"commission":3,"stakes_allowed":false,"limits":{}},"touched":1800014814.0,"showings":[{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2","under":null},"message":"466","posted_at":1800014820.0,"revision":0,"turn":0,"shown_at":1800014820.0,"sent":1}]}','{"secret":"jVmZUsq5l6QoLw65g9c5+2Z/rwUGUyj9qg9+aHjqtIA=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014820.0,'table');
INSERT INTO "tables" VALUES('83abe0fc84302e3c',9,'closed',1800014820.0,1800014828.0,NULL,NULL,'{"seal":"d3a5f255d7e8e8b473bb79ced56d6dfcd4f618e94ded2394d2d3600d859d988f","kind":"strangers","lobby":{},"play":{},"result":{"reason":"matched"},"night":{},"turn_at":1800014828.0,"id":"83abe0fc84302e3c","setup":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50,"more":[]},"turn_seconds":60,"commission":3,"limits":{}},"touched":1800014828.0,"revision":2,"turn":1}','{"secret":"q5BkcbJ9Sj8X+sFepF7a9WsDIAsTKySSOe+Y5OEzKTk=","cups":[],"drawn":0,"picked":[],"handed":[],"unsure":{},"code":"","code_until":0.0}',3,1800014828.0,'table');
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
