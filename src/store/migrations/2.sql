-- Days are counted from 1970-01-01 in UTC. Day 0 stands for "before this was recorded".

-- The last day on which each player played in each server. Server 0 is direct messages.
CREATE TABLE activity (
    player BIGINT NOT NULL,
    server BIGINT NOT NULL,
    day BIGINT NOT NULL,
    PRIMARY KEY (player, server)
);
INSERT INTO activity SELECT player, server, 0 FROM members;
INSERT INTO activity SELECT DISTINCT owner, 0, 0 FROM saves
WHERE slot <> 'squad' AND NOT EXISTS (SELECT 1 FROM members WHERE player = owner);

-- How many games of each kind were begun on each day. It names no one.
CREATE TABLE games_begun (
    day BIGINT NOT NULL,
    kind TEXT NOT NULL,
    games BIGINT NOT NULL,
    PRIMARY KEY (day, kind)
);
INSERT INTO games_begun
SELECT 0, CASE WHEN slot = 'case' AND body LIKE '%"origin":{"mystery"%' THEN 'mystery' ELSE slot END,
       COUNT(*)
FROM saves GROUP BY 2;

-- 1 once the game has ended. A case that only such games hold is outside its server's quota.
ALTER TABLE saves ADD COLUMN finished BIGINT NOT NULL DEFAULT 0;
UPDATE saves SET finished = 1 WHERE case_hash IS NOT NULL AND body LIKE '%"ending":{%';

-- 1 on the version of an upload that only managers can start.
ALTER TABLE cases ADD COLUMN draft BIGINT NOT NULL DEFAULT 0;
-- An upload's file as its author wrote it, while that version can be started.
ALTER TABLE cases ADD COLUMN source TEXT;

-- What it takes to put a save back as it was. `seats` has a squad's players, with spaces between.
ALTER TABLE damaged_saves ADD COLUMN finished BIGINT NOT NULL DEFAULT 0;
ALTER TABLE damaged_saves ADD COLUMN seats TEXT NOT NULL DEFAULT '';
ALTER TABLE damaged_saves ADD COLUMN case_hash TEXT;
ALTER TABLE damaged_saves ADD COLUMN case_server BIGINT;
ALTER TABLE damaged_saves ADD COLUMN case_name TEXT;

-- What the last few generated cases were like, so that the next can differ. Player 0 is the daily.
CREATE TABLE recent_cases (
    player BIGINT NOT NULL,
    number BIGINT NOT NULL,
    outline TEXT NOT NULL,
    PRIMARY KEY (player, number)
);

-- What the bot is to send by itself. It goes to `player` if that is set, and otherwise to `channel`.
CREATE TABLE due_posts (
    kind TEXT NOT NULL,
    subject BIGINT NOT NULL,
    player BIGINT,
    channel BIGINT,
    -- 1 if a reply is kept up to date: by `token` while that lives, and then by `message`.
    is_edit BIGINT NOT NULL,
    message BIGINT,
    token TEXT,
    token_until BIGINT,
    -- NULL while nothing is due. `revision` goes up whenever a feature asks for something new.
    due_at BIGINT,
    revision BIGINT NOT NULL DEFAULT 0,
    -- No process takes it before `held_until`, and only the holder of `claim` settles it.
    held_until BIGINT NOT NULL DEFAULT 0,
    claim BIGINT,
    failures BIGINT NOT NULL DEFAULT 0,
    -- When the first attempt began that may have arrived without our knowing.
    in_doubt_since BIGINT,
    sent_at BIGINT,
    -- Why Discord refused it for good.
    refusal TEXT,
    -- The code of the language of whoever ordered it.
    language TEXT,
    PRIMARY KEY (kind, subject)
);
CREATE INDEX due_posts_in_order ON due_posts (is_edit, due_at);
CREATE INDEX due_posts_by_player ON due_posts (player);

-- One row: when the next post may go. All processes share it, as they share Discord's rate limit.
CREATE TABLE post_pace (
    id BIGINT PRIMARY KEY,
    free_at BIGINT NOT NULL
);

-- A race, a challenge or a contest. `started_at` is NULL while a race is a lobby, and `case_hash`
-- once the games have been deleted. `case_name` is set if the case is the server's own.
-- `language` is the code of the language of whoever opened it.
CREATE TABLE contests (
    id BIGINT PRIMARY KEY,
    kind TEXT NOT NULL,
    server BIGINT,
    channel BIGINT NOT NULL,
    case_hash TEXT REFERENCES cases (hash),
    case_name TEXT,
    origin TEXT NOT NULL,
    title TEXT NOT NULL,
    allows_hints BIGINT NOT NULL,
    opened_at BIGINT NOT NULL,
    started_at BIGINT,
    ends_at BIGINT NOT NULL,
    closed BIGINT NOT NULL,
    language TEXT NOT NULL
);
CREATE INDEX contests_by_case ON contests (case_hash);
CREATE INDEX contests_by_channel ON contests (channel);
CREATE INDEX contests_by_server ON contests (server, kind);

-- How each entrant stands. `game` is the owner of their save, in the slot 'contest'. `seat` is the
-- order of entering, and the highest `recency` among a player's rows is the one that they played last.
CREATE TABLE entrants (
    contest BIGINT NOT NULL REFERENCES contests (id),
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    game BIGINT,
    seat BIGINT NOT NULL,
    recency BIGINT NOT NULL DEFAULT 0,
    begun_at BIGINT,
    finished_at BIGINT,
    outcome TEXT,
    score BIGINT NOT NULL DEFAULT 0,
    moves BIGINT NOT NULL DEFAULT 0,
    hints BIGINT NOT NULL DEFAULT 0,
    wrong_answers BIGINT NOT NULL DEFAULT 0,
    stage BIGINT NOT NULL DEFAULT 0,
    stages BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (contest, player)
);
CREATE INDEX entrants_by_player ON entrants (player);

-- A player's best win of each of a server's own cases, outside races and contests.
CREATE TABLE case_results (
    player BIGINT NOT NULL,
    server BIGINT NOT NULL,
    case_name TEXT NOT NULL,
    score BIGINT NOT NULL,
    moves BIGINT NOT NULL,
    hints BIGINT NOT NULL,
    wrong_answers BIGINT NOT NULL,
    achieved_at BIGINT NOT NULL,
    PRIMARY KEY (player, server, case_name)
);
CREATE INDEX case_results_by_case ON case_results (server, case_name);

-- What a server's managers have set. A server with no row is in its first season, and in the open.
CREATE TABLE servers (
    server BIGINT PRIMARY KEY,
    is_private BIGINT NOT NULL DEFAULT 0,
    season BIGINT NOT NULL DEFAULT 1,
    season_began BIGINT
);
CREATE INDEX members_by_server ON members (server);
CREATE INDEX activity_by_server ON activity (server, day);

-- How many games were begun in each server on each of its last days of play. It names no one.
CREATE TABLE server_games (
    server BIGINT NOT NULL,
    day BIGINT NOT NULL,
    games BIGINT NOT NULL,
    PRIMARY KEY (server, day)
);

CREATE TABLE season_winners (
    server BIGINT NOT NULL,
    season BIGINT NOT NULL,
    board TEXT NOT NULL,
    player BIGINT NOT NULL,
    place BIGINT NOT NULL,
    name TEXT NOT NULL,
    score BIGINT NOT NULL,
    PRIMARY KEY (server, season, board, player)
);
CREATE INDEX season_winners_by_player ON season_winners (player);

-- What the player won before `removed_at` is kept off this server's boards.
CREATE TABLE removals (
    player BIGINT NOT NULL,
    server BIGINT NOT NULL,
    removed_at BIGINT NOT NULL,
    PRIMARY KEY (player, server)
);

-- The users and servers that the host has blocked.
CREATE TABLE blocks (
    id BIGINT PRIMARY KEY,
    blocked_at BIGINT NOT NULL
);

-- The language that a user or a server has chosen, or NULL once they have taken that back.
-- `revision` is what `change_counts.languages` became when the row was last written.
CREATE TABLE languages (
    id BIGINT PRIMARY KEY,
    language TEXT,
    revision BIGINT NOT NULL
);
CREATE INDEX languages_by_revision ON languages (revision);

-- One row, which tells a running bot when to read again what it keeps in memory.
CREATE TABLE change_counts (
    id BIGINT PRIMARY KEY,
    restrictions BIGINT NOT NULL DEFAULT 0,
    players BIGINT NOT NULL DEFAULT 0,
    languages BIGINT NOT NULL DEFAULT 0,
    deleted_languages BIGINT NOT NULL DEFAULT 0
);
