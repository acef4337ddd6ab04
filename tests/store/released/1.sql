BEGIN TRANSACTION;
CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );
INSERT INTO "accounts" VALUES('bank',-8000,8);
INSERT INTO "accounts" VALUES('east:2',822,6);
INSERT INTO "accounts" VALUES('west:3',641,6);
INSERT INTO "accounts" VALUES('east:3',772,5);
INSERT INTO "accounts" VALUES('west:2',690,8);
INSERT INTO "accounts" VALUES('pot:864863be69895cc0',0,3);
INSERT INTO "accounts" VALUES('pot:d59269ebc4fd6ec9',0,4);
INSERT INTO "accounts" VALUES('west:1',650,3);
INSERT INTO "accounts" VALUES('east:0',650,5);
INSERT INTO "accounts" VALUES('pot:d489b9bb19b7de2b',100,2);
INSERT INTO "accounts" VALUES('west:0',700,2);
INSERT INTO "accounts" VALUES('pot:f0980041fe9e6d24',0,4);
INSERT INTO "accounts" VALUES('house',26,6);
INSERT INTO "accounts" VALUES('east:1',649,5);
INSERT INTO "accounts" VALUES('pot:9f788339c03272c3',0,4);
INSERT INTO "accounts" VALUES('pot:e52c942a737a5446',0,4);
INSERT INTO "accounts" VALUES('pot:c67b1bb63f473877',0,4);
INSERT INTO "accounts" VALUES('pot:153abe20ae20213c',0,4);
INSERT INTO "accounts" VALUES('pot:be48f1eb2fe63097',2100,7);
INSERT INTO "accounts" VALUES('pot:95c00d1b1cd187b3',200,2);
CREATE TABLE endings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        page INTEGER NOT NULL,
        ending TEXT NOT NULL,
        PRIMARY KEY (table_id, page)
    );
INSERT INTO "endings" VALUES('864863be69895cc0',1,'{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"claim","hand":"low-straight"},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[],[2,3,4,4,5]],"found":1,"loser":1},"left":[1,0]}');
INSERT INTO "endings" VALUES('d59269ebc4fd6ec9',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300},"left":[2,2],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":4,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,2],[1,1]],"found":2,"loser":1},"left":[2,1]}');
INSERT INTO "endings" VALUES('d59269ebc4fd6ec9',2,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300},"left":[2,1],"opener":1,"turn":0,"round":2,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[1]},"reveal":{"cups":[[4,5],[6]],"found":0,"loser":1},"left":[2,0]}');
INSERT INTO "endings" VALUES('93d16d3273790182',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,2,5,5,5],[1,3,3,3,5]],"found":2,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('9f788339c03272c3',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,1,2,4,4],[1,3,3,4,4]],"found":4,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('e52c942a737a5446',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,3,3,4,5],[4,5,5,6,6]],"found":3,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('f0980041fe9e6d24',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,2,2,4,5],[1,1,2,2,6]],"found":1,"loser":0},"left":[5,5]}');
INSERT INTO "endings" VALUES('514ae9e7fc6d2d66',1,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":4,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,2,3,4,5],[2,3,4,4,5]],"found":3,"loser":0},"left":[4,5]}');
INSERT INTO "endings" VALUES('153abe20ae20213c',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300},"left":[2,2],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,2],[6,6]],"found":2,"loser":1},"left":[2,1]}');
INSERT INTO "endings" VALUES('c67b1bb63f473877',1,'{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,1,1,2,3],[1,1,2,3,5]],"found":0,"loser":1},"left":[5,5]}');
INSERT INTO "endings" VALUES('514ae9e7fc6d2d66',2,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[4,5],"opener":0,"turn":1,"round":2,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[3,5,6,6],[2,2,3,3,3]],"found":1,"loser":0},"left":[3,5]}');
INSERT INTO "endings" VALUES('be48f1eb2fe63097',1,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300},"left":[2,2,2,2,2,2,2],"opener":3,"turn":4,"round":1,"calls":[{"seat":3,"move":{"type":"bid","quantity":7,"face":3,"sole":false},"timed_out":false},{"seat":4,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[3,6],[3,5],[4,5],[2,6],[1,5],[1,3],[5,5]],"found":5,"loser":3},"left":[2,2,2,1,2,2,2]}');
INSERT INTO "endings" VALUES('153abe20ae20213c',2,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300},"left":[2,1],"opener":1,"turn":0,"round":2,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[1]},"reveal":{"cups":[[3,3],[1]],"found":0,"loser":1},"left":[2,0]}');
INSERT INTO "endings" VALUES('514ae9e7fc6d2d66',3,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[3,5],"opener":0,"turn":0,"round":3,"calls":[{"seat":0,"move":{"type":"bid","quantity":2,"face":5,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":2,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,5,5],[3,4,4,5,6]],"found":1,"loser":1},"left":[3,4]}');
INSERT INTO "endings" VALUES('be48f1eb2fe63097',2,'{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300},"left":[2,2,2,1,2,2,2],"opener":3,"turn":4,"round":2,"calls":[{"seat":3,"move":{"type":"bid","quantity":5,"face":3,"sole":false},"timed_out":false},{"seat":4,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[3]},"reveal":{"cups":[[2,6],[5,6],[1,3],[2],[3,6],[1,2],[3,6]],"found":3,"loser":3},"left":[2,2,2,0,2,2,2]}');
INSERT INTO "endings" VALUES('514ae9e7fc6d2d66',4,'{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[3,4],"opener":1,"turn":0,"round":4,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,4,6],[1,5,6,6]],"found":1,"loser":0},"left":[2,4]}');
CREATE TABLE houses (community TEXT PRIMARY KEY, rules TEXT NOT NULL);
INSERT INTO "houses" VALUES('west:chat0','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('east:chat0','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('west:chat1','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
INSERT INTO "houses" VALUES('east:chat1','{"language":"en","game":"classic","options":{},"turn_seconds":null,"places":{},"admins_start":false,"threads":false,"stakes":true,"forfeits":true,"links":true,"quiet":false}');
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
INSERT INTO "ledger" VALUES('west:3',1,1800014400.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',3,1800014402.0,'welcome',NULL,-1000,-3000);
INSERT INTO "ledger" VALUES('east:3',1,1800014402.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('bank',4,1800014402.0,'welcome',NULL,-1000,-4000);
INSERT INTO "ledger" VALUES('west:2',1,1800014402.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:2',2,1800014404.0,'stake','864863be69895cc0',-25,975);
INSERT INTO "ledger" VALUES('pot:864863be69895cc0',1,1800014404.0,'stake','864863be69895cc0',25,25);
INSERT INTO "ledger" VALUES('east:3',2,1800014404.0,'stake','864863be69895cc0',-25,975);
INSERT INTO "ledger" VALUES('pot:864863be69895cc0',2,1800014404.0,'stake','864863be69895cc0',25,50);
INSERT INTO "ledger" VALUES('west:3',2,1800014404.0,'stake','d59269ebc4fd6ec9',-300,700);
INSERT INTO "ledger" VALUES('pot:d59269ebc4fd6ec9',1,1800014404.0,'stake','d59269ebc4fd6ec9',300,300);
INSERT INTO "ledger" VALUES('west:2',2,1800014404.0,'stake','d59269ebc4fd6ec9',-300,700);
INSERT INTO "ledger" VALUES('pot:d59269ebc4fd6ec9',2,1800014404.0,'stake','d59269ebc4fd6ec9',300,600);
INSERT INTO "ledger" VALUES('bank',5,1800014406.0,'welcome',NULL,-1000,-5000);
INSERT INTO "ledger" VALUES('west:1',1,1800014406.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('pot:864863be69895cc0',3,1800014410.0,'won','864863be69895cc0',-50,0);
INSERT INTO "ledger" VALUES('east:2',3,1800014410.0,'won','864863be69895cc0',50,1025);
INSERT INTO "ledger" VALUES('bank',6,1800014410.0,'welcome',NULL,-1000,-6000);
INSERT INTO "ledger" VALUES('east:0',1,1800014410.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('west:3',3,1800014414.0,'stake','d489b9bb19b7de2b',-50,650);
INSERT INTO "ledger" VALUES('pot:d489b9bb19b7de2b',1,1800014414.0,'stake','d489b9bb19b7de2b',50,50);
INSERT INTO "ledger" VALUES('west:1',2,1800014414.0,'stake','d489b9bb19b7de2b',-50,950);
INSERT INTO "ledger" VALUES('pot:d489b9bb19b7de2b',2,1800014414.0,'stake','d489b9bb19b7de2b',50,100);
INSERT INTO "ledger" VALUES('bank',7,1800014416.0,'welcome',NULL,-1000,-7000);
INSERT INTO "ledger" VALUES('west:0',1,1800014416.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:0',2,1800014420.0,'stake','f0980041fe9e6d24',-50,950);
INSERT INTO "ledger" VALUES('pot:f0980041fe9e6d24',1,1800014420.0,'stake','f0980041fe9e6d24',50,50);
INSERT INTO "ledger" VALUES('west:2',3,1800014420.0,'stake','f0980041fe9e6d24',-50,650);
INSERT INTO "ledger" VALUES('pot:f0980041fe9e6d24',2,1800014420.0,'stake','f0980041fe9e6d24',50,100);
INSERT INTO "ledger" VALUES('pot:d59269ebc4fd6ec9',3,1800014422.0,'won','d59269ebc4fd6ec9',-591,9);
INSERT INTO "ledger" VALUES('west:3',4,1800014422.0,'won','d59269ebc4fd6ec9',591,1241);
INSERT INTO "ledger" VALUES('pot:d59269ebc4fd6ec9',4,1800014422.0,'commission','d59269ebc4fd6ec9',-9,0);
INSERT INTO "ledger" VALUES('house',1,1800014422.0,'commission','d59269ebc4fd6ec9',9,9);
INSERT INTO "ledger" VALUES('bank',8,1800014432.0,'welcome',NULL,-1000,-8000);
INSERT INTO "ledger" VALUES('east:1',1,1800014432.0,'welcome',NULL,1000,1000);
INSERT INTO "ledger" VALUES('east:0',3,1800014434.0,'stake','9f788339c03272c3',-100,850);
INSERT INTO "ledger" VALUES('pot:9f788339c03272c3',1,1800014434.0,'stake','9f788339c03272c3',100,100);
INSERT INTO "ledger" VALUES('east:3',3,1800014434.0,'stake','9f788339c03272c3',-100,875);
INSERT INTO "ledger" VALUES('pot:9f788339c03272c3',2,1800014434.0,'stake','9f788339c03272c3',100,200);
INSERT INTO "ledger" VALUES('east:2',4,1800014434.0,'stake','e52c942a737a5446',-100,925);
INSERT INTO "ledger" VALUES('pot:e52c942a737a5446',1,1800014434.0,'stake','e52c942a737a5446',100,100);
INSERT INTO "ledger" VALUES('east:0',4,1800014434.0,'stake','e52c942a737a5446',-100,750);
INSERT INTO "ledger" VALUES('pot:e52c942a737a5446',2,1800014434.0,'stake','e52c942a737a5446',100,200);
INSERT INTO "ledger" VALUES('pot:9f788339c03272c3',3,1800014478.0,'won','9f788339c03272c3',-197,3);
INSERT INTO "ledger" VALUES('east:3',4,1800014478.0,'won','9f788339c03272c3',197,1072);
INSERT INTO "ledger" VALUES('pot:9f788339c03272c3',4,1800014478.0,'commission','9f788339c03272c3',-3,0);
INSERT INTO "ledger" VALUES('house',2,1800014478.0,'commission','9f788339c03272c3',3,12);
INSERT INTO "ledger" VALUES('pot:e52c942a737a5446',3,1800014478.0,'won','e52c942a737a5446',-197,3);
INSERT INTO "ledger" VALUES('east:2',5,1800014478.0,'won','e52c942a737a5446',197,1122);
INSERT INTO "ledger" VALUES('pot:e52c942a737a5446',4,1800014478.0,'commission','e52c942a737a5446',-3,0);
INSERT INTO "ledger" VALUES('house',3,1800014478.0,'commission','e52c942a737a5446',3,15);
INSERT INTO "ledger" VALUES('pot:f0980041fe9e6d24',3,1800014480.0,'won','f0980041fe9e6d24',-99,1);
INSERT INTO "ledger" VALUES('west:2',4,1800014480.0,'won','f0980041fe9e6d24',99,749);
INSERT INTO "ledger" VALUES('pot:f0980041fe9e6d24',4,1800014480.0,'commission','f0980041fe9e6d24',-1,0);
INSERT INTO "ledger" VALUES('house',4,1800014480.0,'commission','f0980041fe9e6d24',1,16);
INSERT INTO "ledger" VALUES('east:1',2,1800014518.0,'stake','c67b1bb63f473877',-50,950);
INSERT INTO "ledger" VALUES('pot:c67b1bb63f473877',1,1800014518.0,'stake','c67b1bb63f473877',50,50);
INSERT INTO "ledger" VALUES('west:2',5,1800014518.0,'stake','c67b1bb63f473877',-50,699);
INSERT INTO "ledger" VALUES('pot:c67b1bb63f473877',2,1800014518.0,'stake','c67b1bb63f473877',50,100);
INSERT INTO "ledger" VALUES('west:2',6,1800014518.0,'stake','153abe20ae20213c',-300,399);
INSERT INTO "ledger" VALUES('pot:153abe20ae20213c',1,1800014518.0,'stake','153abe20ae20213c',300,300);
INSERT INTO "ledger" VALUES('west:3',5,1800014518.0,'stake','153abe20ae20213c',-300,941);
INSERT INTO "ledger" VALUES('pot:153abe20ae20213c',2,1800014518.0,'stake','153abe20ae20213c',300,600);
INSERT INTO "ledger" VALUES('pot:c67b1bb63f473877',3,1800014562.0,'won','c67b1bb63f473877',-99,1);
INSERT INTO "ledger" VALUES('east:1',3,1800014562.0,'won','c67b1bb63f473877',99,1049);
INSERT INTO "ledger" VALUES('pot:c67b1bb63f473877',4,1800014562.0,'commission','c67b1bb63f473877',-1,0);
INSERT INTO "ledger" VALUES('house',5,1800014562.0,'commission','c67b1bb63f473877',1,17);
INSERT INTO "ledger" VALUES('west:0',2,1800014562.0,'stake','be48f1eb2fe63097',-300,700);
INSERT INTO "ledger" VALUES('pot:be48f1eb2fe63097',1,1800014562.0,'stake','be48f1eb2fe63097',300,300);
INSERT INTO "ledger" VALUES('west:1',3,1800014562.0,'stake','be48f1eb2fe63097',-300,650);
INSERT INTO "ledger" VALUES('pot:be48f1eb2fe63097',2,1800014562.0,'stake','be48f1eb2fe63097',300,600);
INSERT INTO "ledger" VALUES('west:3',6,1800014562.0,'stake','be48f1eb2fe63097',-300,641);
INSERT INTO "ledger" VALUES('pot:be48f1eb2fe63097',3,1800014562.0,'stake','be48f1eb2fe63097',300,900);
INSERT INTO "ledger" VALUES('east:1',4,1800014562.0,'stake','be48f1eb2fe63097',-300,749);
INSERT INTO "ledger" VALUES('pot:be48f1eb2fe63097',4,1800014562.0,'stake','be48f1eb2fe63097',300,1200);
INSERT INTO "ledger" VALUES('east:3',5,1800014562.0,'stake','be48f1eb2fe63097',-300,772);
INSERT INTO "ledger" VALUES('pot:be48f1eb2fe63097',5,1800014562.0,'stake','be48f1eb2fe63097',300,1500);
INSERT INTO "ledger" VALUES('west:2',7,1800014562.0,'stake','be48f1eb2fe63097',-300,99);
INSERT INTO "ledger" VALUES('pot:be48f1eb2fe63097',6,1800014562.0,'stake','be48f1eb2fe63097',300,1800);
INSERT INTO "ledger" VALUES('east:2',6,1800014562.0,'stake','be48f1eb2fe63097',-300,822);
INSERT INTO "ledger" VALUES('pot:be48f1eb2fe63097',7,1800014562.0,'stake','be48f1eb2fe63097',300,2100);
INSERT INTO "ledger" VALUES('pot:153abe20ae20213c',3,1800014568.0,'won','153abe20ae20213c',-591,9);
INSERT INTO "ledger" VALUES('west:2',8,1800014568.0,'won','153abe20ae20213c',591,690);
INSERT INTO "ledger" VALUES('pot:153abe20ae20213c',4,1800014568.0,'commission','153abe20ae20213c',-9,0);
INSERT INTO "ledger" VALUES('house',6,1800014568.0,'commission','153abe20ae20213c',9,26);
INSERT INTO "ledger" VALUES('east:0',5,1800014590.0,'stake','95c00d1b1cd187b3',-100,650);
INSERT INTO "ledger" VALUES('pot:95c00d1b1cd187b3',1,1800014590.0,'stake','95c00d1b1cd187b3',100,100);
INSERT INTO "ledger" VALUES('east:1',5,1800014590.0,'stake','95c00d1b1cd187b3',-100,649);
INSERT INTO "ledger" VALUES('pot:95c00d1b1cd187b3',2,1800014590.0,'stake','95c00d1b1cd187b3',100,200);
CREATE TABLE migrations (version INTEGER PRIMARY KEY);
INSERT INTO "migrations" VALUES(1);
CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        turn INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, turn)
    );
INSERT INTO "moves" VALUES('864863be69895cc0',1,'claim low-straight');
INSERT INTO "moves" VALUES('d59269ebc4fd6ec9',1,'4x6');
INSERT INTO "moves" VALUES('d59269ebc4fd6ec9',2,'2x1');
INSERT INTO "moves" VALUES('864863be69895cc0',2,'liar');
INSERT INTO "moves" VALUES('d59269ebc4fd6ec9',3,'liar');
INSERT INTO "moves" VALUES('d59269ebc4fd6ec9',4,'1x2');
INSERT INTO "moves" VALUES('d489b9bb19b7de2b',1,'2x1');
INSERT INTO "moves" VALUES('93d16d3273790182',1,'6x2');
INSERT INTO "moves" VALUES('d489b9bb19b7de2b',2,'5x1');
INSERT INTO "moves" VALUES('d59269ebc4fd6ec9',5,'liar');
INSERT INTO "moves" VALUES('93d16d3273790182',2,'liar');
INSERT INTO "moves" VALUES('9f788339c03272c3',1,'3x4');
INSERT INTO "moves" VALUES('e52c942a737a5446',2,'5x5');
INSERT INTO "moves" VALUES('f0980041fe9e6d24',1,'5x6');
INSERT INTO "moves" VALUES('9f788339c03272c3',2,'liar');
INSERT INTO "moves" VALUES('e52c942a737a5446',3,'liar');
INSERT INTO "moves" VALUES('f0980041fe9e6d24',2,'liar');
INSERT INTO "moves" VALUES('514ae9e7fc6d2d66',1,'5x4');
INSERT INTO "moves" VALUES('514ae9e7fc6d2d66',2,'liar');
INSERT INTO "moves" VALUES('153abe20ae20213c',1,'1x2');
INSERT INTO "moves" VALUES('c67b1bb63f473877',1,'3x4');
INSERT INTO "moves" VALUES('153abe20ae20213c',2,'liar');
INSERT INTO "moves" VALUES('514ae9e7fc6d2d66',3,'2x5');
INSERT INTO "moves" VALUES('c67b1bb63f473877',2,'liar');
INSERT INTO "moves" VALUES('514ae9e7fc6d2d66',4,'liar');
INSERT INTO "moves" VALUES('be48f1eb2fe63097',1,'7x3');
INSERT INTO "moves" VALUES('153abe20ae20213c',3,'3x6');
INSERT INTO "moves" VALUES('be48f1eb2fe63097',2,'liar');
INSERT INTO "moves" VALUES('153abe20ae20213c',4,'liar');
INSERT INTO "moves" VALUES('514ae9e7fc6d2d66',5,'2x5');
INSERT INTO "moves" VALUES('514ae9e7fc6d2d66',6,'2x6');
INSERT INTO "moves" VALUES('514ae9e7fc6d2d66',7,'liar');
INSERT INTO "moves" VALUES('be48f1eb2fe63097',3,'5x3');
INSERT INTO "moves" VALUES('514ae9e7fc6d2d66',8,'1x5');
INSERT INTO "moves" VALUES('be48f1eb2fe63097',4,'liar');
INSERT INTO "moves" VALUES('514ae9e7fc6d2d66',9,'liar');
INSERT INTO "moves" VALUES('514ae9e7fc6d2d66',10,'1x2');
INSERT INTO "moves" VALUES('514ae9e7fc6d2d66',11,'1x3');
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('trace key','6070445d286cad1de38d94a0c24263c8f3848ba093befb01c0efa7355247836c');
INSERT INTO "notes" VALUES('last recovery','1800014566.0');
CREATE TABLE people (
        id TEXT PRIMARY KEY,
        dms INTEGER NOT NULL DEFAULT 1,
        dm TEXT,
        dm_refused_at DOUBLE PRECISION,
        language TEXT,
        forgetting INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "people" VALUES('east:3',0,'east:3/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:0',1,'west:0/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:3',1,'west:3/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:1',1,'west:1/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:2',1,'east:2/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:1',1,'east:1/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('west:2',0,'west:2/dm',NULL,NULL,0);
INSERT INTO "people" VALUES('east:0',1,'east:0/dm',NULL,NULL,0);
CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        live INTEGER NOT NULL,
        active INTEGER NOT NULL,
        PRIMARY KEY (table_id, address)
    );
INSERT INTO "places" VALUES('514ae9e7fc6d2d66','east:3/dm',1,1);
INSERT INTO "places" VALUES('91368bc4b2c68227','west:chat1',0,0);
INSERT INTO "places" VALUES('864863be69895cc0','east:chat0',0,0);
INSERT INTO "places" VALUES('d489b9bb19b7de2b','west:3/dm',1,1);
INSERT INTO "places" VALUES('d489b9bb19b7de2b','west:1/dm',1,1);
INSERT INTO "places" VALUES('2ce101f1bfa4b1ef','east:2/dm',1,1);
INSERT INTO "places" VALUES('d59269ebc4fd6ec9','west:chat0',0,0);
INSERT INTO "places" VALUES('93d16d3273790182','west:0/dm',0,0);
INSERT INTO "places" VALUES('d490513aec580a6d','west:0/dm',1,1);
INSERT INTO "places" VALUES('be48f1eb2fe63097','west:chat0',1,1);
INSERT INTO "places" VALUES('be48f1eb2fe63097','east:chat0',1,1);
INSERT INTO "places" VALUES('9f788339c03272c3','east:chat0',0,0);
INSERT INTO "places" VALUES('e52c942a737a5446','east:chat1',0,0);
INSERT INTO "places" VALUES('f0980041fe9e6d24','west:2/dm',0,0);
INSERT INTO "places" VALUES('f0980041fe9e6d24','east:0/dm',0,0);
INSERT INTO "places" VALUES('95c00d1b1cd187b3','east:chat1',1,1);
INSERT INTO "places" VALUES('c67b1bb63f473877','east:1/dm',0,0);
INSERT INTO "places" VALUES('c67b1bb63f473877','west:2/dm',0,0);
INSERT INTO "places" VALUES('153abe20ae20213c','west:chat1',0,0);
INSERT INTO "places" VALUES('348ed07bf5bf5850','west:chat1',1,1);
CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );
INSERT INTO "played" VALUES('east:2','poker',1,1);
INSERT INTO "played" VALUES('east:3','poker',1,0);
INSERT INTO "played" VALUES('west:3','perudo',2,1);
INSERT INTO "played" VALUES('west:2','perudo',2,1);
INSERT INTO "played" VALUES('west:0','computer',1,0);
INSERT INTO "played" VALUES('east:3','duel',1,1);
INSERT INTO "played" VALUES('east:0','duel',3,0);
INSERT INTO "played" VALUES('east:2','duel',1,1);
INSERT INTO "played" VALUES('west:2','duel',2,1);
INSERT INTO "played" VALUES('east:1','duel',1,1);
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
INSERT INTO "players" VALUES('east:2',2.96282167294487912556e+01,7.82382755137974505998e+00,1185,2,2,0,0,2,2);
INSERT INTO "players" VALUES('east:3',2.51178053790002273623e+01,7.82480499106735560843e+00,1005,1,1,2,1,0,0);
INSERT INTO "players" VALUES('west:3',2.45034279375980226225e+01,7.80542801800419372426e+00,980,0,1,2,1,2,1);
INSERT INTO "players" VALUES('west:2',2.51239109709929095979e+01,7.38068064245747113005e+00,1005,1,1,4,3,3,2);
INSERT INTO "players" VALUES('east:0',1.7880407403890981044e+01,7.58717372208855511672e+00,715,0,0,2,2,1,0);
INSERT INTO "players" VALUES('east:1',27.6708604346738,8.04454623131407231539e+00,1107,1,1,0,0,1,1);
CREATE TABLE rated (players TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL, games INTEGER NOT NULL);
INSERT INTO "rated" VALUES('6b0d3ba68c5ae494ef0fb158a6162104',1800014410.0,1);
INSERT INTO "rated" VALUES('9fa5a14c7cc244c587e2854f4a4cdf03',1800014422.0,2);
INSERT INTO "rated" VALUES('753ed40cc73f1fdf8944eea05760b77f',1800014478.0,1);
INSERT INTO "rated" VALUES('a74def712fc0f82331f0c13d9a2ed0f7',1800014478.0,1);
INSERT INTO "rated" VALUES('68d4f67d78c186f9aa93cd633384d77d',1800014480.0,1);
INSERT INTO "rated" VALUES('31d7607676c54deb6bfa26d0ec0f4b51',1800014562.0,1);
CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
INSERT INTO "requests" VALUES('e721e9f57f5a4857aa22220e72a820e9',1800014400.0);
INSERT INTO "requests" VALUES('ad1b9de910513527b407147d7a055690',1800014400.0);
INSERT INTO "requests" VALUES('5b958a204ef3002c71e1e2c7c1ef0b75',1800014402.0);
INSERT INTO "requests" VALUES('2bac0944fd75814ac95de0d473d08395',1800014404.0);
INSERT INTO "requests" VALUES('4c1551bfe95d922e9a49ac1b31fc4a72',1800014406.0);
INSERT INTO "requests" VALUES('bcc9cc815b477d8644527af1fb96e1f8',1800014406.0);
INSERT INTO "requests" VALUES('a22ad08a24ac47333c42a2735421d8c8',1800014410.0);
INSERT INTO "requests" VALUES('5b307cb75d7072dc60504e8ed7ab3f33',1800014414.0);
INSERT INTO "requests" VALUES('52dd53cfd903d5bef855c4e27fe7c516',1800014414.0);
INSERT INTO "requests" VALUES('2f544d43a1d4d7f2792aaf4f1563885f',1800014416.0);
INSERT INTO "requests" VALUES('b293bbe93fd0991d0336c04ea5953ad5',1800014416.0);
INSERT INTO "requests" VALUES('7c24884feda78b2962e5ab8afef1a5c0',1800014418.0);
INSERT INTO "requests" VALUES('a9113e94a066c6ae79bb7e644879c206',1800014428.0);
INSERT INTO "requests" VALUES('1c903d026bc78e7289b72426cbc04cd3',1800014428.0);
INSERT INTO "requests" VALUES('571c928ef67cb9df19edb79f07987f75',1800014430.0);
INSERT INTO "requests" VALUES('9d2cab5e60b024ed825546945261f180',1800014432.0);
INSERT INTO "requests" VALUES('c8b92a2bd798623b7604dbe04356fcc4',1800014434.0);
INSERT INTO "requests" VALUES('5470ad15c6158882ba082669493f5838',1800014436.0);
INSERT INTO "requests" VALUES('734d99da9b182461a3bbcadd6887e157',1800014436.0);
INSERT INTO "requests" VALUES('c25bca736c584b91145a0a359e059a82',1800014438.0);
INSERT INTO "requests" VALUES('3a4c4790a9e62dc72b7febcef5d8d7dd',1800014478.0);
INSERT INTO "requests" VALUES('06012b809c45abe1deadac91edbb3701',1800014478.0);
INSERT INTO "requests" VALUES('289800a25c60322869d56afd86d482da',1800014478.0);
INSERT INTO "requests" VALUES('a0701b388cd91ef2c1ad82c76414157b',1800014482.0);
INSERT INTO "requests" VALUES('ee56350004f7e99003e6acc3b782181f',1800014564.0);
INSERT INTO "requests" VALUES('d46599b75f51a249309e5cf579a71ccf',1800014566.0);
INSERT INTO "requests" VALUES('f34bedcfa854465a8a7ce5e5dbfa9779',1800014574.0);
INSERT INTO "requests" VALUES('0637b3a0cbccf1b81c6d3de3918698e1',1800014574.0);
INSERT INTO "requests" VALUES('b623e353c646b1154414580d035c188d',1800014578.0);
INSERT INTO "requests" VALUES('d0218080c12f3e017dc68b5dfa8e39ff',1800014586.0);
INSERT INTO "requests" VALUES('fe98674d9ce9e0812a5b08c1e2b632a3',1800014588.0);
INSERT INTO "requests" VALUES('cbab0f7832b41197a9413795eccbdc90',1800014592.0);
CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );
INSERT INTO "rivals" VALUES('east:2','east:3',1,1);
INSERT INTO "rivals" VALUES('east:3','east:2',1,0);
INSERT INTO "rivals" VALUES('west:3','west:2',2,1);
INSERT INTO "rivals" VALUES('west:2','west:3',2,1);
INSERT INTO "rivals" VALUES('east:3','east:0',1,1);
INSERT INTO "rivals" VALUES('east:0','east:3',1,0);
INSERT INTO "rivals" VALUES('east:2','east:0',1,1);
INSERT INTO "rivals" VALUES('east:0','east:2',1,0);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person TEXT NOT NULL,
        seated INTEGER NOT NULL,
        PRIMARY KEY (table_id, person)
    );
INSERT INTO "seats" VALUES('864863be69895cc0','east:2',1);
INSERT INTO "seats" VALUES('d59269ebc4fd6ec9','west:3',1);
INSERT INTO "seats" VALUES('514ae9e7fc6d2d66','east:3',1);
INSERT INTO "seats" VALUES('864863be69895cc0','east:3',1);
INSERT INTO "seats" VALUES('d59269ebc4fd6ec9','west:2',1);
INSERT INTO "seats" VALUES('d489b9bb19b7de2b','west:3',1);
INSERT INTO "seats" VALUES('f0980041fe9e6d24','east:0',1);
INSERT INTO "seats" VALUES('d489b9bb19b7de2b','west:1',1);
INSERT INTO "seats" VALUES('2ce101f1bfa4b1ef','east:2',1);
INSERT INTO "seats" VALUES('93d16d3273790182','west:0',1);
INSERT INTO "seats" VALUES('f0980041fe9e6d24','west:2',1);
INSERT INTO "seats" VALUES('9f788339c03272c3','east:0',1);
INSERT INTO "seats" VALUES('e52c942a737a5446','east:2',1);
INSERT INTO "seats" VALUES('d490513aec580a6d','west:0',1);
INSERT INTO "seats" VALUES('153abe20ae20213c','west:2',1);
INSERT INTO "seats" VALUES('c67b1bb63f473877','east:1',1);
INSERT INTO "seats" VALUES('be48f1eb2fe63097','west:0',1);
INSERT INTO "seats" VALUES('9f788339c03272c3','east:3',1);
INSERT INTO "seats" VALUES('e52c942a737a5446','east:0',1);
INSERT INTO "seats" VALUES('be48f1eb2fe63097','west:1',1);
INSERT INTO "seats" VALUES('be48f1eb2fe63097','west:3',1);
INSERT INTO "seats" VALUES('be48f1eb2fe63097','east:1',1);
INSERT INTO "seats" VALUES('153abe20ae20213c','west:3',1);
INSERT INTO "seats" VALUES('be48f1eb2fe63097','east:3',1);
INSERT INTO "seats" VALUES('be48f1eb2fe63097','west:2',1);
INSERT INTO "seats" VALUES('c67b1bb63f473877','west:2',1);
INSERT INTO "seats" VALUES('be48f1eb2fe63097','east:2',1);
INSERT INTO "seats" VALUES('95c00d1b1cd187b3','east:0',1);
INSERT INTO "seats" VALUES('348ed07bf5bf5850','west:3',1);
INSERT INTO "seats" VALUES('348ed07bf5bf5850','west:0',1);
INSERT INTO "seats" VALUES('95c00d1b1cd187b3','east:1',1);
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
INSERT INTO "standings" VALUES('east:chat0','east:2','East2','east2',NULL,1185,1,822);
INSERT INTO "standings" VALUES('east:chat0','east:3','East3','east3',NULL,1005,1,772);
INSERT INTO "standings" VALUES('west:chat0','west:3','West3','west3',NULL,980,1,641);
INSERT INTO "standings" VALUES('west:chat0','west:2','West2','west2',NULL,1005,0,690);
INSERT INTO "standings" VALUES('east:chat0','east:0','East0','east0',NULL,715,0,650);
INSERT INTO "standings" VALUES('east:chat1','east:2','East2','east2',NULL,1185,1,822);
INSERT INTO "standings" VALUES('east:chat1','east:0','East0','east0',NULL,715,0,650);
INSERT INTO "standings" VALUES('west:chat1','west:2','West2','west2',NULL,1005,1,690);
INSERT INTO "standings" VALUES('west:chat1','west:3','West3','west3',NULL,980,0,641);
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
    );
INSERT INTO "tables" VALUES('864863be69895cc0',12,'over',1800014400.0,1800014410.0,NULL,NULL,'{"id":"864863be69895cc0","rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25},"turn_seconds":60,"commission":3,"seal":"7aed14859dc8ec9244c20cca87695251199fbc19b343d77b5508bc3d7e7e084f","showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null},"pictured":true,"page":2,"message":"43","posted_at":1800014414.0,"revision":5,"turn":4,"shown_at":1800014414.0,"sent":4,"wait_until":1800014414.0}],"touched":1800014410.0,"seats":[{"person":"east:2","name":"East2","place":"east:chat0","newcomer":true,"told":1,"unreached":true},{"person":"east:3","name":"East3","place":"east:chat0","newcomer":true,"told":1}],"phase":"over","reason":"won","rated":true,"tally":{"east:2":{"name":"East2","wins":1,"chips":25},"east:3":{"name":"East3","wins":0,"chips":-25}},"page":2,"revision":5,"turn":4,"turn_at":1800014410.0,"begun_at":1800014404.0,"page_turn":3,"throw":2,"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25},"left":[1,0],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[1,2,2,5,6],[1,3,4,6,6]]],"last":{"view":{"rules":{"game":"poker","dice":5,"raise":"strict","wild":"off","sum_finish":false,"chips":1,"palifico":false,"exact":false,"stake":25},"left":[1,1],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"claim","hand":"low-straight"},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[],[2,3,4,4,5]],"found":1,"loser":1},"left":[1,0]},"secret":"47849318154e33affe35ecff131cfa4ec36c35e3e2f952f630f9b87636e2f8dc","balances":[1025,975],"ratings":{"0":[1000,1105],"1":[1000,895]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[1,1],[1,0]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"claim","hand":"low-straight"},"short":3}}}','{"secret":"R4STGBVOM6/+Nez/Exz6TsNsNePi+VL2MPm4djbi+Nw=","cups":[[],[]],"drawn":15,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('d59269ebc4fd6ec9',18,'over',1800014400.0,1800014422.0,NULL,NULL,'{"id":"d59269ebc4fd6ec9","rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300},"turn_seconds":60,"commission":3,"seal":"944f99b342ac47d8f9349f5eaabffc81df9a1bf69a1a630c202eadc87aaa831b","showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null},"pictured":true,"page":3,"message":"79","posted_at":1800014426.0,"revision":8,"turn":7,"shown_at":1800014426.0,"sent":5,"wait_until":1800014426.0}],"touched":1800014422.0,"seats":[{"person":"west:3","name":"West3","place":"west:chat0","newcomer":true,"told":2},{"person":"west:2","name":"West2","place":"west:chat0","newcomer":true,"told":2}],"phase":"over","reason":"won","rated":true,"tally":{"west:3":{"name":"West3","wins":1,"chips":291},"west:2":{"name":"West2","wins":0,"chips":-300}},"page":3,"revision":8,"turn":7,"turn_at":1800014422.0,"begun_at":1800014404.0,"page_turn":6,"throw":3,"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300},"left":[2,0],"opener":1,"turn":null,"round":3,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[1]},"opening":[[[1,1],[2,5]]],"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300},"left":[2,1],"opener":1,"turn":0,"round":2,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[1]},"reveal":{"cups":[[4,5],[6]],"found":0,"loser":1},"left":[2,0]},"secret":"ca9715495f57a229c13485abfe09327a9b802a242a7a695cf09e5a983f4e9266","balances":[1241,650],"ratings":{"0":[1000,1105],"1":[1000,895]},"facts":{"habits":[{"bids":1,"false_bids":0,"calls":1,"right_calls":1},{"bids":2,"false_bids":2,"calls":1,"right_calls":0}],"history":[[2,2],[2,1],[2,0]],"bluff":{"seat":1,"round":1,"bid":{"type":"bid","quantity":4,"face":6,"sole":false},"short":2},"call":{"seat":0,"round":2,"bid":{"type":"bid","quantity":1,"face":2,"sole":false},"short":1}}}','{"secret":"ypcVSV9XoinBNIWr/gkyepuAKiQqemlc8J5amD9OkmY=","cups":[[],[]],"drawn":11,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('514ae9e7fc6d2d66',30,'playing',1800014402.0,NULL,1800014590.0,NULL,'{"id":"514ae9e7fc6d2d66","rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"turn_seconds":60,"commission":3,"seal":"8675f3f3494b0edc5392685d936405c67f86b1cad507b2da8827debd41a6d544","showings":[{"place":{"address":"east:3/dm","title":"","community":null,"parent":null,"owner":"east:3"},"page":5,"message":"308","posted_at":1800014590.0,"revision":12,"turn":11,"shown_at":1800014590.0,"sent":6,"wait_until":1800014590.0}],"touched":1800014592.0,"seats":[{"person":"east:3","name":"East3","place":"east:3/dm","told":5},{"person":"computer:0","name":"🤖 Barnacle","place":"east:3/dm","computer":"normal"}],"phase":"playing","solo":true,"stakes_allowed":false,"page":5,"revision":13,"turn":12,"turn_at":1800014592.0,"begun_at":1800014516.0,"page_turn":10,"throw":5,"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[2,4],"opener":0,"turn":0,"round":5,"calls":[{"seat":0,"move":{"type":"bid","quantity":1,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"bid","quantity":1,"face":3,"sole":false},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[3,4],[3,4]],[[1,3],[1,1]]],"last":{"view":{"rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[3,4],"opener":1,"turn":0,"round":4,"calls":[{"seat":1,"move":{"type":"bid","quantity":1,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,4,6],[1,5,6,6]],"found":1,"loser":0},"left":[2,4]},"notes":[[9.9,4.6,3.2,1.7,0.1,3.6,2.0,1.7,0.0,3.9,3.9,1.7,8.1,8.3,6.2,4.8,3.2,0.7,0.0,1.4,2.1,4.8,2.8,1.0],[5.7,2.1,0.1,1.2,2.3,0.0,1.2,1.7,3.3,1.3,3.1,1.4,3.2,1.3,0.0,0.0,0.3,2.6,1.8,0.6,2.7,1.5,0.6,0.7]]}','{"secret":"Q+uZOrsbzhiBdKKCHtgRox+8E8OIHWx5TpiHGZrLs5M=","cups":[[3,6],[3,5,5,6]],"drawn":48,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('d489b9bb19b7de2b',20,'playing',1800014404.0,NULL,1800014542.0,NULL,'{"id":"d489b9bb19b7de2b","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"turn_seconds":60,"commission":3,"seal":"e222cb91ba9ec405c27fd1d78fedd8aaa883c3a7539a559a791f60465182f5e2","showings":[{"place":{"address":"west:3/dm","title":"","community":null,"parent":null,"owner":"west:3"},"page":1,"message":"126","posted_at":1800014438.0,"revision":4,"turn":3,"shown_at":1800014422.0,"reposts":2,"reposted":2,"sent":4,"wait_until":1800014418.0},{"place":{"address":"west:1/dm","title":"","community":null,"parent":null,"owner":"west:1"},"page":1,"message":"58","posted_at":1800014418.0,"shown_at":1800014418.0,"reposts":1,"reposted":1,"sent":3,"wait_until":1800014658.0,"refused_at":1800014418.0}],"touched":1800014422.0,"seats":[{"person":"west:3","name":"👒🐳","place":"west:3/dm","newcomer":true,"told":1},{"person":"west:1","name":"🍀🦊","place":"west:1/dm","newcomer":true,"told":1}],"phase":"playing","rated":true,"strangers":true,"page":1,"revision":4,"turn":3,"turn_at":1800014422.0,"begun_at":1800014414.0,"page_turn":1,"throw":1,"nudged":true,"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"left":[5,5],"opener":1,"turn":1,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":2,"face":1,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"bid","quantity":5,"face":1,"sole":false},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[2,5],[4,6]]]}','{"secret":"O4RN/IoOybq2JOyVzif9bS3wdLl1plXE5FTNCt41UsM=","cups":[[1,2,2,3,3],[2,3,4,5,6]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('91368bc4b2c68227',5,'closed',1800014406.0,1800014408.0,NULL,NULL,'{"id":"91368bc4b2c68227","rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300},"turn_seconds":60,"commission":3,"seal":"15eb6664172706627199678525680e8b63cc6d7c4ba623d4705ba4fcc51ad5b1","showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null},"message":"20","posted_at":1800014406.0,"revision":2,"turn":1,"shown_at":1800014408.0,"sent":1}],"touched":1800014408.0,"phase":"closed","reason":"empty","rematch":"153abe20ae20213c","revision":2,"turn":1,"turn_at":1800014408.0}','{"secret":"pUcgdqCX9BCPefcrKEwHFKQ+tVewpQCmY5gWqPJD7kQ=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('877660b9d98a2d55',6,'closed',1800014406.0,1800014414.0,NULL,NULL,'{"id":"877660b9d98a2d55","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"turn_seconds":60,"commission":3,"seal":"4eda04512fd359202cbbb6871be819b182431dfb4c9fb8ccb4391368af3b2049","showings":[],"touched":1800014414.0,"phase":"closed","reason":"matched","strangers":true,"revision":2,"turn":1,"turn_at":1800014414.0}','{"secret":"/Z8Rmg3EuJNm/2+ujxdPXL32x0rQZZqXVH+sIjCF53Y=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('f0980041fe9e6d24',27,'over',1800014410.0,1800014480.0,NULL,NULL,'{"id":"f0980041fe9e6d24","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"turn_seconds":60,"commission":3,"seal":"c6f6d0158cebe3d472155b1163b2844d5a97dbda8ad70484a8ab9cc10edd4b07","showings":[{"place":{"address":"east:0/dm","title":"","community":null,"parent":null,"owner":"east:0"},"pictured":true,"page":2,"message":"170","posted_at":1800014514.0,"revision":6,"turn":4,"shown_at":1800014514.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014484.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2"},"pictured":true,"page":2,"message":"178","posted_at":1800014515.0,"revision":6,"turn":4,"shown_at":1800014515.0,"reposts":3,"reposted":3,"asked_at":1800014436.0,"sent":6,"wait_until":1800014485.0}],"touched":1800014480.0,"seats":[{"person":"east:0","name":"🍀🐼","place":"east:0/dm","newcomer":true,"told":1},{"person":"west:2","name":"🍋🐸","place":"west:2/dm","newcomer":true,"told":1}],"phase":"over","reason":"won","rated":true,"strangers":true,"offered_until":1800014818.0,"tally":{"east:0":{"name":"🍀🐼","wins":0,"chips":-50},"west:2":{"name":"🍋🐸","wins":1,"chips":49}},"page":2,"revision":6,"turn":4,"turn_at":1800014480.0,"begun_at":1800014420.0,"page_turn":3,"throw":2,"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[3,4],[1,5]]],"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":5,"face":6,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,2,2,4,5],[1,1,2,2,6]],"found":1,"loser":0},"left":[5,5]},"votes":{"again":["east:0"]},"secret":"8a2a394b99d983339f1ac26e41b0d40d42ce306f9e936a20f9e65b6f3613a6f5","balances":[750,749],"ratings":{"1":[895,988],"0":[803,715]},"facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":5,"face":6,"sole":false},"short":4}}}','{"secret":"iio5S5nZgzOfGsJuQbDUDULOMG+ek2og+eZbbzYTpvU=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('26bf0660bc0a17e7',7,'closed',1800014414.0,1800014420.0,NULL,NULL,'{"id":"26bf0660bc0a17e7","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"turn_seconds":60,"commission":3,"seal":"8127d6e2955e1c6a46f363f09220fae97876d6fbb48735b51c1ff59df6c13d17","showings":[],"touched":1800014420.0,"phase":"closed","reason":"matched","strangers":true,"revision":3,"turn":1,"turn_at":1800014420.0}','{"secret":"hfCva4oBqB4lP0I0L7x/wc4iKtsqENDy9C2jsFSPNno=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('2ce101f1bfa4b1ef',2,'lobby',1800014416.0,NULL,1802606416.0,NULL,'{"id":"2ce101f1bfa4b1ef","rules":{"game":"classic","dice":5,"raise":"strict","wild":"off","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"turn_seconds":60,"commission":3,"seal":"c5591cdb5a4cdc84d8fc8ede5d59f9225fc8a559a38bebba42db98359ac32c2b","showings":[{"place":{"address":"east:2/dm","title":"","community":null,"parent":null,"owner":"east:2"},"message":"55","posted_at":1800014416.0,"revision":0,"turn":0,"shown_at":1800014416.0,"sent":1}],"touched":1800014416.0,"seats":[{"person":"east:2","name":"East2","place":"east:2/dm"},{"person":"computer:0","name":"🤖 Barnacle","place":"east:2/dm","computer":"normal"}],"solo":true,"stakes_allowed":false}','{"secret":"l6IFZAVlLLlszwf8ThPrp9gU39w65lDhIHKFBKiJuJ0=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('93d16d3273790182',12,'over',1800014416.0,1800014424.0,NULL,NULL,'{"id":"93d16d3273790182","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0},"turn_seconds":60,"commission":3,"seal":"e48e87c0898a74ca8bf1f98f8e3cbfd1171cb76ec6f547cf66757776c3b36e6c","showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0"},"pictured":true,"page":2,"message":"84","posted_at":1800014428.0,"revision":5,"turn":4,"shown_at":1800014428.0,"sent":4,"wait_until":1800014428.0}],"touched":1800014424.0,"seats":[{"person":"west:0","name":"🌵🐢","place":"west:0/dm","newcomer":true,"told":1},{"person":"computer:0","name":"🤖 Barnacle","place":"west:0/dm","computer":"normal"}],"phase":"over","reason":"won","solo":true,"stakes_allowed":false,"rematch":"d490513aec580a6d","tally":{"west:0":{"name":"🌵🐢","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":1,"chips":0}},"page":2,"revision":5,"turn":4,"turn_at":1800014424.0,"begun_at":1800014418.0,"page_turn":3,"throw":2,"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[5,5],"opener":0,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[5,6],[3,5]]],"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[5,5],"opener":0,"turn":1,"round":1,"calls":[{"seat":0,"move":{"type":"bid","quantity":6,"face":2,"sole":false},"timed_out":false},{"seat":1,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,2,5,5,5],[1,3,3,3,5]],"found":2,"loser":0},"left":[5,5]},"notes":[[3.9,2.9,3.5,3.2,1.8,3.9,2.8,2.1,0.0,3.2,3.7,3.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0]],"secret":"a2e82611f775aa8ff2ecbc8cb3c5817414df31f6d652fa1bc06e19aef55eb451","facts":{"habits":[{"bids":1,"false_bids":1,"calls":0,"right_calls":0},{"bids":0,"false_bids":0,"calls":1,"right_calls":1}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":1,"round":1,"bid":{"type":"bid","quantity":6,"face":2,"sole":false},"short":4}}}','{"secret":"ougmEfd1qo/y7LyMs8WBdBTfMfbWUvobwG4ZrvVetFE=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('9f788339c03272c3',15,'over',1800014428.0,1800014478.0,NULL,NULL,'{"id":"9f788339c03272c3","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"turn_seconds":60,"commission":3,"seal":"80aafc026f5ab752272a60953cf5eea1007e2933022231179eb68192dce5dc3e","showings":[{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null},"language":"en","pictured":true,"page":2,"message":"157","posted_at":1800014482.0,"revision":6,"turn":4,"shown_at":1800014482.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014482.0}],"touched":1800014478.0,"seats":[{"person":"east:0","name":"East0","place":"east:chat0","newcomer":true,"told":1},{"person":"east:3","name":"East3","place":"east:chat0","told":1}],"phase":"over","reason":"won","rated":true,"tally":{"east:0":{"name":"East0","wins":0,"chips":-100},"east:3":{"name":"East3","wins":1,"chips":97}},"page":2,"revision":6,"turn":4,"turn_at":1800014478.0,"begun_at":1800014434.0,"page_turn":3,"throw":2,"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[0],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[1,5],[5,6]]],"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,1,2,4,4],[1,3,3,4,4]],"found":4,"loser":0},"left":[5,5]},"secret":"53bf547cd085b9ab9718c8f08d31f662a1067e5dc668ad8789e881dfeb77dde5","balances":[750,1072],"ratings":{"1":[895,1005],"0":[1000,882]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":0},{"bids":1,"false_bids":0,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":null}}','{"secret":"U79UfNCFuauXGMjwjTH2YqEGfl3GaK2HieiB3+t33eU=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"code":"kuuwn7sfnjhu","code_until":1800015030.0}');
INSERT INTO "tables" VALUES('e52c942a737a5446',15,'over',1800014428.0,1800014478.0,NULL,NULL,'{"id":"e52c942a737a5446","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"turn_seconds":60,"commission":3,"seal":"798dbb42cd19d5ea9ad071c2cbded10a9d6b7d73b3f09036971fba68f39b23b2","showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null},"pictured":true,"page":2,"message":"160","posted_at":1800014482.0,"revision":7,"turn":5,"shown_at":1800014482.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014482.0}],"touched":1800014478.0,"seats":[{"person":"east:2","name":"East2","place":"east:chat1","told":1},{"person":"east:0","name":"East0","place":"east:chat1","newcomer":true,"told":1}],"phase":"over","reason":"won","rated":true,"tally":{"east:2":{"name":"East2","wins":1,"chips":97},"east:0":{"name":"East0","wins":0,"chips":-100}},"page":2,"revision":7,"turn":5,"turn_at":1800014478.0,"begun_at":1800014434.0,"page_turn":4,"throw":2,"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[4,4],[4,5]]],"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"until-bid","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":5,"face":5,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[2,3,3,4,5],[4,5,5,6,6]],"found":3,"loser":1},"left":[5,5]},"secret":"581209667765448154e892f3c3380157db541b3de68171c563d61987590145a2","balances":[1122,750],"ratings":{"0":[1105,1185],"1":[882,803]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":5,"face":5,"sole":false},"short":2}}}','{"secret":"WBIJZndlRIFU6JLzwzgBV9tUGz3mgXHFY9YZh1kBRaI=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('d490513aec580a6d',6,'playing',1800014432.0,NULL,1802606592.0,NULL,'{"id":"d490513aec580a6d","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0},"turn_seconds":60,"commission":3,"seal":"13bec8e1bd46181d85793c6c270b590bbce2dc476f9102e38aa2932c380bf42e","showings":[{"place":{"address":"west:0/dm","title":"","community":null,"parent":null,"owner":"west:0"},"page":1,"message":"334","posted_at":1800014596.0,"revision":1,"turn":1,"shown_at":1800014596.0,"sent":2,"wait_until":1800014596.0}],"touched":1800014592.0,"seats":[{"person":"west:0","name":"West0","place":"west:0/dm","told":1},{"person":"computer:0","name":"🤖 Barnacle","place":"west:0/dm","computer":"normal"}],"phase":"playing","solo":true,"stakes_allowed":false,"tally":{"west:0":{"name":"🌵🐢","wins":0,"chips":0},"computer:0":{"name":"🤖 Barnacle","wins":1,"chips":0}},"page":1,"revision":1,"turn":1,"turn_at":1800014592.0,"begun_at":1800014592.0,"page_turn":1,"throw":1,"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[6,6],[1,2]]]}','{"secret":"mcATor1xp69h2NrdVUZoGwkxAG4RsJikT8JIjJO72kM=","cups":[[1,2,2,3,5],[1,1,2,3,5]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('153abe20ae20213c',22,'over',1800014432.0,1800014568.0,NULL,NULL,'{"id":"153abe20ae20213c","rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300},"turn_seconds":60,"commission":3,"seal":"0a3779023727b989e290a9c730ff0e2df11bbc9a1c9b0f2f9404071047e6f10f","showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null},"language":"en","pictured":true,"page":3,"message":"262","posted_at":1800014573.0,"revision":9,"turn":6,"shown_at":1800014573.0,"reposts":1,"reposted":1,"sent":6,"wait_until":1800014572.0}],"touched":1800014568.0,"seats":[{"person":"west:2","name":"West2","place":"west:chat1","told":2},{"person":"west:3","name":"West3","place":"west:chat1","told":2}],"phase":"over","reason":"won","rated":true,"tally":{"west:2":{"name":"West2","wins":1,"chips":291},"west:3":{"name":"West3","wins":0,"chips":-300}},"page":3,"revision":9,"turn":6,"turn_at":1800014568.0,"begun_at":1800014518.0,"page_turn":5,"throw":3,"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300},"left":[2,0],"opener":1,"turn":null,"round":3,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[1]},"opening":[[[4,6],[4,5]]],"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300},"left":[2,1],"opener":1,"turn":0,"round":2,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":6,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[1]},"reveal":{"cups":[[3,3],[1]],"found":0,"loser":1},"left":[2,0]},"secret":"47a8ed2b0389e223ca2ad40ace8785343ac132f9037f1deb1262da2a73cd12c0","balances":[690,641],"ratings":{"0":[894,1005],"1":[1105,980]},"facts":{"habits":[{"bids":1,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":1,"right_calls":0}],"history":[[2,2],[2,1],[2,0]],"bluff":null,"call":{"seat":0,"round":2,"bid":{"type":"bid","quantity":3,"face":6,"sole":false},"short":3}}}','{"secret":"R6jtKwOJ4iPKKtQKzoeFNDrBMvkDfx3rEmLaKnPNEsA=","cups":[[],[]],"drawn":11,"picked":[],"handed":[],"code":"juz5kp9br6b4","code_until":1800015078.0}');
INSERT INTO "tables" VALUES('c67b1bb63f473877',22,'over',1800014432.0,1800014562.0,NULL,NULL,'{"id":"c67b1bb63f473877","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"turn_seconds":60,"commission":3,"seal":"dab4bcf100091a8321c10597fefaf21041cc26a45dd7537a36bd85c9bb976dfa","showings":[{"place":{"address":"east:1/dm","title":"","community":null,"parent":null,"owner":"east:1"},"pictured":true,"page":2,"message":"232","posted_at":1800014566.0,"revision":5,"turn":4,"shown_at":1800014566.0,"reposts":2,"reposted":2,"sent":6,"wait_until":1800014566.0},{"place":{"address":"west:2/dm","title":"","community":null,"parent":null,"owner":"west:2"},"pictured":true,"page":2,"message":"234","posted_at":1800014566.0,"revision":5,"turn":4,"shown_at":1800014566.0,"reposts":1,"reposted":1,"sent":5,"wait_until":1800014566.0}],"touched":1800014562.0,"seats":[{"person":"east:1","name":"🍀🦀","place":"east:1/dm","newcomer":true,"told":1},{"person":"west:2","name":"👑🐧","place":"west:2/dm","told":1}],"phase":"over","reason":"won","rated":true,"strangers":true,"tally":{"east:1":{"name":"🍀🦀","wins":1,"chips":49},"west:2":{"name":"👑🐧","wins":0,"chips":-50}},"page":2,"revision":5,"turn":4,"turn_at":1800014562.0,"begun_at":1800014518.0,"page_turn":3,"throw":2,"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"left":[5,5],"opener":1,"turn":null,"round":2,"calls":[],"out":[1],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[1,2],[1,4]]],"last":{"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"left":[5,5],"opener":1,"turn":0,"round":1,"calls":[{"seat":1,"move":{"type":"bid","quantity":3,"face":4,"sole":false},"timed_out":false},{"seat":0,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"reveal":{"cups":[[1,1,1,2,3],[1,1,2,3,5]],"found":0,"loser":1},"left":[5,5]},"secret":"6796466eebb154a15620ae4a4d802c42efd607c6d05c155ca82bffc7c9cd4b21","balances":[1049,399],"ratings":{"0":[1000,1107],"1":[988,894]},"facts":{"habits":[{"bids":0,"false_bids":0,"calls":1,"right_calls":1},{"bids":1,"false_bids":1,"calls":0,"right_calls":0}],"history":[[5,5],[5,5]],"bluff":null,"call":{"seat":0,"round":1,"bid":{"type":"bid","quantity":3,"face":4,"sole":false},"short":3}}}','{"secret":"Z5ZGbuuxVKFWIK5KTYAsQu/WB8bQXBVcqCv/x8nNSyE=","cups":[[],[]],"drawn":14,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('be48f1eb2fe63097',34,'playing',1800014434.0,NULL,1800014605.0,NULL,'{"id":"be48f1eb2fe63097","rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300},"turn_seconds":60,"commission":3,"seal":"cabbf77b1ccb14256566fc692c978bfbc407373fd2eac1b405c66a9e22e9ecb6","showings":[{"place":{"address":"west:chat0","title":"chat","community":"west:chat0","parent":null,"owner":null},"language":"en","page":3,"message":"329","posted_at":1800014596.0,"revision":16,"turn":5,"shown_at":1800014596.0,"sent":4,"wait_until":1800014596.0},{"place":{"address":"east:chat0","title":"chat","community":"east:chat0","parent":null,"owner":null},"language":"en","page":3,"message":"307","posted_at":1800014590.0,"revision":16,"turn":5,"shown_at":1800014590.0,"sent":4,"wait_until":1800014590.0}],"touched":1800014586.0,"seats":[{"person":"west:0","name":"West0","place":"west:chat0","told":3},{"person":"west:1","name":"West1","place":"west:chat0","newcomer":true,"told":3},{"person":"west:3","name":"West3","place":"west:chat0","told":3},{"person":"east:1","name":"East1","place":"east:chat0","told":2},{"person":"east:3","name":"East3","place":"east:chat0","told":3},{"person":"west:2","name":"West2","place":"west:chat0","told":3},{"person":"east:2","name":"East2","place":"east:chat0","told":3}],"phase":"playing","rated":true,"linked":true,"page":3,"revision":16,"turn":5,"turn_at":1800014586.0,"begun_at":1800014562.0,"page_turn":5,"throw":3,"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300},"left":[2,2,2,0,2,2,2],"opener":4,"turn":4,"round":3,"calls":[],"out":[3],"ones_off":false,"palifico":false,"had_palifico":[3]},"opening":[[[5,5],[1,4],[1,5],[5,6],[1,1],[3,3],[4,5]]],"last":{"view":{"rules":{"game":"perudo","dice":2,"raise":"quantity","wild":"always","sum_finish":false,"chips":0,"palifico":true,"exact":true,"stake":300},"left":[2,2,2,1,2,2,2],"opener":3,"turn":4,"round":2,"calls":[{"seat":3,"move":{"type":"bid","quantity":5,"face":3,"sole":false},"timed_out":false},{"seat":4,"move":{"type":"liar"},"timed_out":false}],"out":[],"ones_off":false,"palifico":true,"had_palifico":[3]},"reveal":{"cups":[[2,6],[5,6],[1,3],[2],[3,6],[1,2],[3,6]],"found":3,"loser":3},"left":[2,2,2,0,2,2,2]}}','{"secret":"Gi0tueMRQSvCExIic+stU5+f9VwcyRQlSryLgjytm/g=","cups":[[4,5],[1,5],[5,6],[],[3,4],[6,6],[1,5]],"drawn":53,"picked":[],"handed":[],"code":"","code_until":1800015078.0}');
INSERT INTO "tables" VALUES('568fe1a403ab600a',7,'closed',1800014482.0,1800014518.0,NULL,NULL,'{"id":"568fe1a403ab600a","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":50},"turn_seconds":60,"commission":3,"seal":"05c5a80b9892ef296e4d7727b254b02bd19e4eca04aec4a935ece0df96e9a22f","showings":[],"touched":1800014518.0,"phase":"closed","reason":"matched","strangers":true,"revision":2,"turn":1,"turn_at":1800014518.0}','{"secret":"7vFBsdZoJbI0Eux77jzoP09o9Zg2SyUY4IzPBS36VP8=","cups":[],"drawn":0,"picked":[],"handed":[],"code":"","code_until":0.0}');
INSERT INTO "tables" VALUES('95c00d1b1cd187b3',10,'playing',1800014564.0,NULL,1800014609.0,NULL,'{"id":"95c00d1b1cd187b3","rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"turn_seconds":60,"commission":3,"seal":"a334340f5e4d75cafb57ea5db856a28b9105e70acf40e3ea55affa88e5b2a15d","showings":[{"place":{"address":"east:chat1","title":"chat","community":"east:chat1","parent":null,"owner":null},"language":"en","page":1,"message":"324","posted_at":1800014594.0,"revision":6,"turn":1,"shown_at":1800014594.0,"sent":2,"wait_until":1800014594.0}],"touched":1800014590.0,"seats":[{"person":"east:0","name":"East0","place":"east:chat1","told":1},{"person":"east:1","name":"East1","place":"east:chat1","told":1}],"phase":"playing","rated":true,"page":1,"revision":6,"turn":1,"turn_at":1800014590.0,"begun_at":1800014590.0,"page_turn":1,"throw":1,"view":{"rules":{"game":"duel","dice":5,"raise":"quantity","wild":"off","sum_finish":false,"chips":0,"palifico":false,"exact":false,"stake":100},"left":[5,5],"opener":0,"turn":0,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[2,5],[3,3]]]}','{"secret":"kV9+MGndd163SxOer+9M6XZb+anVeXHUboe3q0hAueE=","cups":[[1,2,3,3,4],[1,2,3,5,6]],"drawn":14,"picked":[],"handed":[],"code":"qy4d7zsd8uj6","code_until":1800015186.0}');
INSERT INTO "tables" VALUES('348ed07bf5bf5850',8,'playing',1800014574.0,NULL,0.0,NULL,'{"id":"348ed07bf5bf5850","rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"turn_seconds":15,"commission":3,"seal":"ba0bc6a1ee99cf60defd90b1b9790685001b3167910d61ed79db4553a98ce8b2","showings":[{"place":{"address":"west:chat1","title":"chat","community":"west:chat1","parent":null,"owner":null},"language":"en","page":1,"message":"327","posted_at":1800014596.0,"revision":3,"turn":1,"shown_at":1800014596.0,"sent":2,"wait_until":1800014596.0}],"touched":1800014588.0,"seats":[{"person":"west:3","name":"West3","place":"west:chat1"},{"person":"west:0","name":"West0","place":"west:chat1","told":1}],"phase":"playing","rated":true,"page":1,"revision":3,"turn":1,"turn_at":1800014588.0,"begun_at":1800014588.0,"page_turn":1,"throw":1,"view":{"rules":{"game":"classic","dice":2,"raise":"free","wild":"always","sum_finish":true,"chips":0,"palifico":false,"exact":false,"stake":0},"left":[2,2],"opener":0,"turn":0,"round":1,"calls":[],"out":[],"ones_off":false,"palifico":false,"had_palifico":[]},"opening":[[[1,3],[1,3]],[[6,6],[1,6]]],"votes":{"stop":["west:3"]}}','{"secret":"PU3NM4Cu0e/bERqNQnL3iLjmxr+6zT0PJrWFinwPe8M=","cups":[[6,6],[4,5]],"drawn":12,"picked":[],"handed":[],"code":"","code_until":0.0}');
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
