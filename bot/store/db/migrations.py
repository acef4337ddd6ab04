"""The schema, for both databases. Append a migration to change it; never edit one that has been released."""

from collections.abc import Sequence

from .database import Database, StoreError

# Foreign keys are on while migrations run, so on SQLite dropping a table also empties its children.
MIGRATIONS = (
    """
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
    CREATE INDEX tables_due ON tables (due, id) WHERE due IS NOT NULL;
    CREATE INDEX tables_wants ON tables (wants) WHERE wants IS NOT NULL;
    CREATE INDEX tables_ended ON tables (ended) WHERE ended IS NOT NULL;
    CREATE INDEX tables_live ON tables (phase) WHERE ended IS NULL;

    CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        live INTEGER NOT NULL,
        active INTEGER NOT NULL,
        PRIMARY KEY (table_id, address)
    );
    CREATE INDEX places_address ON places (address, active);
    CREATE UNIQUE INDEX places_one_live_table ON places (address) WHERE live = 1;

    CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person TEXT NOT NULL,
        seated INTEGER NOT NULL,
        PRIMARY KEY (table_id, person)
    );
    CREATE INDEX seats_person ON seats (person);

    CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        turn INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, turn)
    );

    CREATE TABLE endings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        page INTEGER NOT NULL,
        ending TEXT NOT NULL,
        PRIMARY KEY (table_id, page)
    );

    CREATE TABLE requests (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
    CREATE INDEX requests_at ON requests (at);

    CREATE TABLE people (
        id TEXT PRIMARY KEY,
        dms INTEGER NOT NULL DEFAULT 1,
        dm TEXT,
        dm_refused_at DOUBLE PRECISION,
        language TEXT,
        forgetting INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX people_forgetting ON people (id) WHERE forgetting = 1;

    CREATE TABLE traces (
        hash TEXT PRIMARY KEY,
        at DOUBLE PRECISION NOT NULL,
        chips BIGINT NOT NULL,
        topped_up DOUBLE PRECISION
    );

    CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);

    CREATE TABLE houses (community TEXT PRIMARY KEY, rules TEXT NOT NULL);

    CREATE TABLE accounts (
        id TEXT PRIMARY KEY,
        balance BIGINT NOT NULL CHECK (balance >= 0 OR id = 'bank'),
        entries BIGINT NOT NULL
    );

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
    CREATE INDEX ledger_table ON ledger (table_id) WHERE table_id IS NOT NULL;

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

    CREATE TABLE played (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (person, game)
    );

    CREATE TABLE rivals (
        person TEXT NOT NULL,
        other TEXT NOT NULL,
        games INTEGER NOT NULL,
        ahead INTEGER NOT NULL,
        PRIMARY KEY (person, other)
    );

    CREATE TABLE rated (players TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL, games INTEGER NOT NULL);
    CREATE INDEX rated_at ON rated (at);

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
    CREATE INDEX standings_person ON standings (person);
    CREATE INDEX standings_rating ON standings (community, rating DESC, person);
    CREATE INDEX standings_wins ON standings (community, wins DESC, person);
    CREATE INDEX standings_chips ON standings (community, chips DESC, person)
    """,
    # A table's places and seats carry its end time, so that finding the live or latest ones reads no history.
    # Its own row gains the format of its state (see formats.py) and the time of its last write.
    """
    ALTER TABLE places ADD COLUMN ended DOUBLE PRECISION;
    ALTER TABLE seats ADD COLUMN ended DOUBLE PRECISION;
    UPDATE places SET ended = (SELECT ended FROM tables WHERE id = table_id);
    UPDATE seats SET ended = (SELECT ended FROM tables WHERE id = table_id);
    CREATE INDEX places_ended ON places (address, ended);
    DROP INDEX seats_person;
    CREATE INDEX seats_ended ON seats (person, ended);
    CREATE INDEX tables_owing ON tables (id) WHERE ended IS NOT NULL AND due IS NOT NULL;
    CREATE INDEX ledger_top_ups ON ledger (account, at) WHERE reason = 'top-up';

    ALTER TABLE tables ADD COLUMN format INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE tables ADD COLUMN saved DOUBLE PRECISION NOT NULL DEFAULT 0;

    CREATE TABLE house_bans (
        community TEXT NOT NULL,
        hash TEXT NOT NULL,
        name TEXT,
        handle TEXT,
        at DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (community, hash)
    );
    CREATE INDEX house_bans_hash ON house_bans (hash);

    CREATE TABLE tell_me (
        address TEXT NOT NULL,
        person TEXT NOT NULL,
        community TEXT NOT NULL,
        name TEXT NOT NULL,
        at DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (address, person)
    );
    CREATE INDEX tell_me_person ON tell_me (person);

    CREATE TABLE seasons (community TEXT PRIMARY KEY, month INTEGER NOT NULL, unannounced INTEGER);

    CREATE TABLE restarts (community TEXT NOT NULL, person TEXT NOT NULL);
    CREATE INDEX restarts_community ON restarts (community);

    CREATE TABLE podiums (
        community TEXT NOT NULL,
        month INTEGER NOT NULL,
        person TEXT NOT NULL,
        place INTEGER NOT NULL,
        points INTEGER NOT NULL,
        PRIMARY KEY (community, month, person)
    );
    CREATE INDEX podiums_person ON podiums (person);

    CREATE TABLE achievements (person TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (person, name));

    -- Rated games were not counted, so every game with people is taken for one, unless none was rated.
    ALTER TABLE players ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
    UPDATE players SET rated = (
        SELECT COALESCE(SUM(games), 0) FROM played WHERE played.person = players.person AND game != 'computer'
    ) WHERE mu != 25;

    -- A board's column is now NULL for those who are not on it, and chips are net winnings.
    ALTER TABLE standings RENAME TO old_standings;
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
    INSERT INTO standings (community, person, name, folded, handle, wins, rating, chips)
    SELECT community, person, name, folded, handle, wins,
        (SELECT rating FROM players WHERE players.person = was.person AND rated >= 5),
        (
            SELECT SUM(amount) FROM ledger JOIN tables ON tables.id = ledger.table_id
            WHERE account = was.person AND state LIKE '%"ratings":{"%'
            AND state LIKE '%"community":"' || was.community || '"%'
            AND EXISTS (SELECT 1 FROM moves WHERE moves.table_id = tables.id AND move IN ('liar', 'exact'))
        )
    FROM old_standings AS was;
    DROP TABLE old_standings;
    CREATE INDEX standings_person ON standings (person);
    CREATE INDEX standings_rating ON standings (community, rating DESC, person);
    CREATE INDEX standings_wins ON standings (community, wins DESC, person);
    CREATE INDEX standings_chips ON standings (community, chips DESC, person);
    CREATE INDEX standings_folded ON standings (community, folded);
    CREATE INDEX standings_handle ON standings (community, LOWER(handle));
    CREATE INDEX standings_season ON standings (community, season DESC, person);

    CREATE TABLE orders (id TEXT PRIMARY KEY, words TEXT, answer TEXT);
    CREATE TABLE blocked (hash TEXT PRIMARY KEY, name TEXT, at DOUBLE PRECISION NOT NULL);
    CREATE TABLE forgotten (hash TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);
    CREATE INDEX ledger_at ON ledger (at) WHERE number > 0;
    ALTER TABLE people ADD COLUMN name_expired DOUBLE PRECISION;
    UPDATE houses SET rules = REPLACE(rules, '"game":"classic","options":{}', '"game":"","options":{}')
    """,
    # Each house gets a rating of its own, which starts from the overall one for those on its boards.
    """
    ALTER TABLE standings ADD COLUMN mu DOUBLE PRECISION;
    ALTER TABLE standings ADD COLUMN sigma DOUBLE PRECISION;
    ALTER TABLE standings ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
    UPDATE standings SET mu = players.mu, sigma = players.sigma, rated = players.rated
    FROM players WHERE players.person = standings.person AND wins IS NOT NULL;

    -- These chips reached or left a wallet in that house's games, and are not in its net winnings.
    ALTER TABLE standings ADD COLUMN uncounted_chips BIGINT NOT NULL DEFAULT 0;

    -- Points count only in the season whose number they carry, so closing one rewrites no rows.
    ALTER TABLE seasons ADD COLUMN number INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE standings ADD COLUMN season_number INTEGER NOT NULL DEFAULT 0;
    DROP INDEX standings_season;
    CREATE INDEX standings_season ON standings (community, season_number, season DESC, person);

    -- Each of these moderators has banned a rival this season. The hash is empty if they were anonymous.
    CREATE TABLE season_bans (community TEXT NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (community, hash));

    -- This note has features/privacy/old_rows.py go through the tables that earlier releases wrote.
    INSERT INTO notes (name, value) SELECT 'old rows updated to', '' WHERE EXISTS (SELECT 1 FROM tables)
    ON CONFLICT DO NOTHING;

    -- A row of `tables` now says which class of record it holds.
    ALTER TABLE tables ADD COLUMN type TEXT NOT NULL DEFAULT 'table';
    UPDATE tables SET type = 'tournament' WHERE phase IN ('tournament', 'finished');
    CREATE INDEX rivals_other ON rivals (other);

    CREATE TABLE unbans (
        community TEXT NOT NULL,
        hash TEXT NOT NULL,
        at DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (community, hash)
    );

    -- A slow game, or one among friends or strangers, now stands beside the table that holds its place.
    UPDATE places SET live = 2 WHERE live = 1 AND table_id IN (
        SELECT id FROM tables WHERE ended IS NULL AND state NOT LIKE '%"solo"%' AND (
            state LIKE '%"kind":"friends"%' OR state LIKE '%"kind":"strangers"%'
            OR state LIKE '%"strangers":true%'
            OR state LIKE '%"turn_seconds":6__,%' OR state LIKE '%"turn_seconds":7__,%'
            OR state LIKE '%"turn_seconds":8__,%' OR state LIKE '%"turn_seconds":9__,%'
            OR state LIKE '%"turn_seconds":____,%' OR state LIKE '%"turn_seconds":_____,%'
        )
    );

    CREATE TABLE champions (community TEXT NOT NULL, at DOUBLE PRECISION NOT NULL, person TEXT NOT NULL);
    CREATE INDEX champions_community ON champions (community, at);
    CREATE INDEX champions_person ON champions (person);

    CREATE TABLE crew (
        person TEXT NOT NULL,
        member TEXT NOT NULL,
        wins INTEGER NOT NULL,
        losses INTEGER NOT NULL,
        PRIMARY KEY (person, member)
    );

    -- The daily puzzle counts UTC days from 1970.
    CREATE TABLE puzzles (day INTEGER PRIMARY KEY, positions TEXT NOT NULL);
    CREATE TABLE solvers (person TEXT PRIMARY KEY, day INTEGER NOT NULL, state TEXT NOT NULL);
    CREATE INDEX solvers_day ON solvers (day);
    CREATE TABLE daily_posts (
        community TEXT PRIMARY KEY,
        address TEXT,
        day INTEGER NOT NULL,
        asked INTEGER NOT NULL,
        streak TEXT NOT NULL,
        message TEXT
    );
    CREATE INDEX daily_posts_day ON daily_posts (day);
    CREATE TABLE daily_scores (
        community TEXT NOT NULL,
        day INTEGER NOT NULL,
        person TEXT NOT NULL,
        name TEXT NOT NULL,
        score INTEGER,
        PRIMARY KEY (community, day, person)
    );
    CREATE INDEX daily_scores_person ON daily_scores (person)
    """,
)


async def version_of(database: Database, migrations: Sequence[str] = MIGRATIONS) -> int:
    """Return how many migrations the database has had. Raises StoreError if some are unknown to us."""
    if not await database.columns("migrations"):
        return 0
    [(version,)] = await database.read("SELECT COALESCE(MAX(version), 0) FROM migrations")
    if version > len(migrations):
        raise StoreError(f"it was written by a later liarsdice, with schema {version}; upgrade to open it")
    return int(version)


async def migrate(database: Database, migrations: Sequence[str] = MIGRATIONS) -> None:
    """Bring the schema up to date, all at once or not at all."""
    version = await version_of(database, migrations)
    async with database.transaction() as run:
        await run("CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY)")
        for number, migration in enumerate(migrations[version:], version + 1):
            for statement in migration.split(";"):
                await run(statement)
            await run("INSERT INTO migrations (version) VALUES (?)", number)
