import { sql } from "drizzle-orm";
import { blob, index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { ActKind, Fact } from "../rules/admin.ts";
import type { Verdict } from "../rules/advice.ts";
import type { Badge } from "../rules/badges.ts";
import type { Status } from "../rules/cell.ts";
import type { Grade } from "../rules/daily.ts";
import type { Discrepancy } from "../rules/discrepancy.ts";
import type { DrillCause } from "../rules/drills.ts";
import type { GameKind } from "../rules/kind.ts";
import type { LessonSlug } from "../rules/lessons.ts";
import type { Unranked } from "../rules/ranking.ts";
import type { MatchPlan, Play } from "../rules/rooms.ts";
import type { Settings } from "../rules/settings.ts";
import type { Mode, Size } from "../rules/size.ts";

/** The settings that a player has changed, and what else no query searches by. */
type Preferences = Partial<Settings> & {
  /** The row id of the latest game that they asked not to be offered. */
  readonly dismissedGame?: number;
  /** How many times their secret link has been made or revoked. */
  readonly linkVersion?: number;
  /** The lessons that they have finished. */
  readonly lessons?: readonly LessonSlug[];
  /** The row id of the game whose result offers to save their secret link. */
  readonly linkOfferedOn?: number;
  /** For each of their challenges that has results which they have not seen: its board, and who had the best of those. */
  readonly challengeNews?: readonly { readonly boardId: number; readonly playerId: number }[];
  /** When they last chose a name. */
  readonly renamedAt?: number;
  /** The keys of the names that the owner has taken from them. */
  readonly resetNames?: readonly string[];
};

export const players = sqliteTable(
  "players",
  {
    id: integer("id").primaryKey({ autoIncrement: true }),
    publicId: text("public_id").notNull().unique(),
    name: text("name").notNull(),
    /** Whether the player chose the name. */
    named: integer("named", { mode: "boolean" }).notNull().default(false),
    settings: text("settings", { mode: "json" }).$type<Preferences>().notNull().default({}),
    /** Set by the owner: the player's page and scores are shown to nobody else. */
    hidden: integer("hidden", { mode: "boolean" }).notNull().default(false),
    secretLinkHash: text("secret_link_hash").unique(),
    /** When they last began a game or changed anything, to within a day. */
    activeAt: integer("active_at").notNull().default(0),
    /** When pruning last found a reason to keep them. */
    keptAt: integer("kept_at").notNull().default(0),
    /** Set by the owner: none of their scores is held. */
    trusted: integer("trusted", { mode: "boolean" }).notNull().default(false),
    /** When they were first stored. 0 for players from before this was kept. */
    joinedAt: integer("joined_at").notNull().default(0),
    /** The name with all that looks alike made the same. Null for a name that is yet to be looked at. */
    nameKey: text("name_key"),
    /** The last UTC day on which they began a game. */
    playedOn: text("played_on"),
  },
  (table) => [index("players_to_prune").on(table.keptAt), index("players_by_name_key").on(table.nameKey)],
);

const playerId = () =>
  integer("player_id")
    .notNull()
    .references(() => players.id, { onDelete: "cascade" });

/** Marks a deleted player. No look-up finds them or their games, while their rows are removed a few at a time. */
export const tombstones = sqliteTable("leavers", { playerId: playerId().primaryKey() });

/** Takes over from a tombstone once the player's rows have gone, so that a restore does not bring them back. */
export const deletions = sqliteTable("deletions", { playerHash: text("player_hash").primaryKey() });

/** A browser that is signed in as a player. Only the hash of its cookie is kept. */
export const devices = sqliteTable(
  "devices",
  { tokenHash: text("token_hash").primaryKey(), playerId: playerId() },
  (table) => [index("devices_by_player").on(table.playerId)],
);

/** The secret layout, apart from the games that are attempts on it. */
export const boards = sqliteTable(
  "boards",
  {
    id: integer("id").primaryKey(),
    width: integer("width").notNull(),
    height: integer("height").notNull(),
    mines: integer("mines").notNull(),
    mode: text("mode").$type<Mode>().notNull(),
    bits: blob("bits", { mode: "buffer" }).notNull(),
    /** The cell that it was laid around. Null for a board that a player brought. */
    start: integer("start"),
    /** The day whose daily board this is. */
    day: text("day").unique(),
    /** Null for a daily board that was drawn before they had grades, and for any other board. */
    grade: text("grade").$type<Grade>(),
    /** The token of the challenge that this board was copied for. */
    challenge: text("challenge").unique(),
    /** When the challenge was made. Null once pruning has found that someone took it up. */
    offeredAt: integer("offered_at"),
  },
  (table) => [index("boards_to_prune").on(table.offeredAt).where(sql`offered_at is not null`)],
);

export const games = sqliteTable(
  "games",
  {
    id: integer("id").primaryKey({ autoIncrement: true }),
    publicId: text("public_id").notNull().unique(),
    playerId: playerId(),
    /** Null until the first open lays the mines. */
    boardId: integer("board_id").references(() => boards.id),
    kind: text("kind").$type<GameKind>().notNull(),
    width: integer("width").notNull(),
    height: integer("height").notNull(),
    mines: integer("mines").notNull(),
    mode: text("mode").$type<Mode>().notNull(),
    status: text("status").$type<Status>().notNull(),
    unranked: text("unranked").$type<Unranked>(),
    clockZero: integer("clock_zero").notNull(),
    elapsedMs: integer("elapsed_ms").notNull(),
    movedAt: integer("moved_at").notNull(),
    /** For each recent browser tab, how many of its moves have been played. */
    receipts: text("receipts").notNull(),
    cells: blob("cells", { mode: "buffer" }).notNull(),
    /** The moves, as packed by move-encoding.ts: all of them once the game is over, and until then all but `shelvedMoves`. */
    log: blob("log", { mode: "buffer" }).notNull(),
    /** How many of the first moves are in `shelves`. */
    shelvedMoves: integer("shelved_moves").notNull().default(0),
    /** The finished game that it is played against. It is no reference, because that game may go first. */
    rivalId: integer("rival_id"),
    /** Whether it answers a challenge, and so becomes one when it is won. */
    isReply: integer("is_reply", { mode: "boolean" }).notNull().default(false),
  },
  (table) => [
    index("games_by_player").on(table.playerId),
    index("games_to_prune").on(table.status, table.clockZero).where(sql`status <> 'won' or unranked is not null`),
    index("games_by_board").on(table.boardId),
    index("games_by_player_and_status").on(table.playerId, table.status),
    index("games_unfinished").on(table.playerId).where(sql`status in ('playing', 'paused')`),
  ],
);

const gameId = () =>
  integer("game_id")
    .notNull()
    .references(() => games.id, { onDelete: "cascade" });

/** A stretch of a long game's log, kept out of its row until it ends, so that a move need not read or write it. */
export const shelves = sqliteTable(
  "shelves",
  {
    gameId: gameId(),
    /** The game's version and cells after these moves. */
    version: integer("version").notNull(),
    cells: blob("cells", { mode: "buffer" }).notNull(),
    log: blob("log", { mode: "buffer" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.gameId, table.version] })],
);

/** What an imported game's file said of it. */
export const imports = sqliteTable("imports", {
  gameId: gameId().primaryKey(),
  program: text("program").notNull(),
  /** Tidied as a typed name is, and judged whenever it is shown. Empty if the file had none. */
  player: text("player").notNull(),
  playedAt: integer("played_at"),
  /** How the file disagreed with its own moves, if it did. */
  discrepancy: text("discrepancy", { mode: "json" }).$type<Discrepancy>(),
});

/** One row, which lets the clock that times games run on through a restart. See game-clock.ts. */
export const clock = sqliteTable("clock", {
  /** Names one run of the machine, from boot to shutdown. */
  boot: text("boot").notNull(),
  /** What the clock read when the machine booted. */
  origin: integer("origin").notNull(),
  /** The reading since which it has run without a break. */
  steadySince: integer("steady_since").notNull(),
});

/** A ranked win. */
export const scores = sqliteTable(
  "scores",
  {
    id: integer("id").primaryKey({ autoIncrement: true }),
    gameId: gameId().unique(),
    playerId: playerId(),
    contest: text("contest").notNull(),
    ms: integer("ms").notNull(),
    bbbv: integer("bbbv").notNull(),
    clicks: integer("clicks").notNull(),
    noFlag: integer("no_flag", { mode: "boolean" }).notNull(),
    at: integer("at").notNull(),
    hidden: integer("hidden", { mode: "boolean" }).notNull().default(false),
    /** Whether it waits for the owner, and is shown to its player alone. */
    held: integer("held", { mode: "boolean" }).notNull().default(false),
    /** The names of what made it suspect, with spaces between. */
    signals: text("signals").notNull().default(""),
    /** A keyed hash of the address that it came from, until that is forgotten. */
    source: text("source"),
    /** How many of its player's held scores were released as it was saved. */
    released: integer("released").notNull().default(0),
  },
  (table) => [
    // Without the condition, SQLite would search this for a player's held scores, and read all their others on the way.
    index("scores_by_player_and_time").on(table.playerId, table.contest, table.ms).where(sql`not hidden`),
    index("scores_by_player").on(table.playerId, table.contest),
    index("scores_by_player_in_order").on(table.playerId),
    index("scores_by_player_and_bbbv").on(table.playerId, table.contest, table.bbbv, table.ms),
    index("scores_held").on(table.id).where(sql`held`),
    index("scores_by_source").on(table.source, table.at).where(sql`source is not null`),
    index("scores_by_time").on(table.at),
    index("scores_held_by_player").on(table.playerId, table.contest, table.ms).where(sql`held`),
    index("scores_unchecked").on(table.id).where(sql`instr(signals, 'unchecked')`),
    index("scores_to_forget").on(table.at).where(sql`source is not null`),
  ],
);

/** A player's one counted game on a board that many play. */
export const attempts = sqliteTable(
  "attempts",
  {
    boardId: integer("board_id")
      .notNull()
      .references(() => boards.id, { onDelete: "cascade" }),
    playerId: playerId(),
    gameId: gameId(),
    finished: integer("finished", { mode: "boolean" }).notNull().default(false),
    /** With `value`, the order of a challenge's leaderboard: see `attemptResultOf`. */
    outcome: integer("outcome").notNull().default(0),
    value: integer("value").notNull().default(0),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.boardId] }),
    index("attempts_by_game").on(table.gameId),
    index("attempts_in_order").on(table.boardId, table.finished, table.outcome, table.value, table.gameId),
  ],
);

/** A day on which a player cleared the daily board before it closed, in any way. It outlives the game. */
export const clearedDays = sqliteTable(
  "cleared_days",
  { playerId: playerId(), day: text("day").notNull() },
  (table) => [primaryKey({ columns: [table.playerId, table.day] })],
);

export const badges = sqliteTable(
  "badges",
  {
    playerId: playerId(),
    badge: text("badge").$type<Badge>().notNull(),
    /** The game that earned it, if one is known to have. It is no reference, because the badge outlives the game. */
    gameId: integer("game_id"),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.badge] })],
);

/** A place in a leaderboard: by value, and then by the earlier score. */
const place = () => ({
  leaderboard: text("table_name").notNull(),
  value: integer("value").notNull(),
  scoreId: integer("score_id").notNull(),
});

/** Each player's best score in each leaderboard. Write it through standings.ts only, which keeps `runs` in step. */
export const bests = sqliteTable("bests", { playerId: integer("player_id").notNull(), ...place() }, (table) => [
  primaryKey({ columns: [table.playerId, table.leaderboard] }),
  index("bests_in_order").on(table.leaderboard, table.value, table.scoreId),
]);

/** Each leaderboard cut into runs of neighbouring rows, with the place where each run starts and its length. */
export const runs = sqliteTable("runs", { ...place(), length: integer("length").notNull() }, (table) => [
  primaryKey({ columns: [table.leaderboard, table.value, table.scoreId] }),
]);

/** Counts that outlive the games they came from. */
export const totals = sqliteTable(
  "totals",
  {
    playerId: playerId(),
    category: text("category").notNull(),
    played: integer("played").notNull(),
    won: integer("won").notNull(),
    streak: integer("streak").notNull(),
    bestStreak: integer("best_streak").notNull(),
    /** The game that was begun last, until it ends. */
    openGameId: integer("open_game_id"),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.category] })],
);

/** What the solver made of a finished game. */
export const studies = sqliteTable(
  "studies",
  {
    gameId: gameId().primaryKey(),
    playerId: playerId(),
    /** Null unless it is a solo game on a standard level. */
    contest: text("contest"),
    won: integer("won", { mode: "boolean" }).notNull(),
    ms: integer("ms").notNull(),
    bbbv: integer("bbbv").notNull(),
    solvedBbbv: integer("solved_bbbv").notNull(),
    clicks: integer("clicks").notNull(),
    /** Of the losing move, if this player made one. */
    verdict: text("verdict").$type<Verdict>(),
    /** The lesson that would have prevented the loss. */
    lesson: text("lesson").$type<LessonSlug>(),
  },
  (table) => [index("studies_by_player").on(table.playerId, table.contest, table.gameId)],
);

/** A position from a game, cut down to a small board, in which its player is to find a safe cell. */
export const drills = sqliteTable(
  "drills",
  {
    gameId: gameId().primaryKey(),
    playerId: playerId(),
    cause: text("cause").$type<DrillCause>().notNull(),
    width: integer("width").notNull(),
    height: integer("height").notNull(),
    mines: integer("mines").notNull(),
    cells: blob("cells", { mode: "buffer" }).notNull(),
    lesson: text("lesson").$type<LessonSlug>().notNull(),
    /** How many showings have had their first tap. It decides which way the next is turned. */
    showings: integer("showings").notNull().default(0),
    /** When it may be shown again. Null once a first tap has been right. */
    dueAt: integer("due_at"),
  },
  (table) => [index("drills_by_player").on(table.playerId)],
);

/** A player's latest run of the puzzle streak, and their best. A run's puzzles follow from its seed. */
export const puzzleStreaks = sqliteTable("puzzle_streaks", {
  playerId: playerId().primaryKey(),
  seed: integer("seed").notNull(),
  solved: integer("solved").notNull(),
  /** The tap that ended the run. Null while it goes on. */
  missed: integer("missed"),
  best: integer("best").notNull(),
});

/** Who plays in a game that is played together. Its moves name their seats. */
export const seats = sqliteTable(
  "seats",
  {
    gameId: gameId(),
    seat: integer("seat").notNull(),
    playerId: playerId(),
    hasLeft: integer("has_left", { mode: "boolean" }).notNull(),
    /** Whether it was the host who made them leave. */
    wasRemoved: integer("was_removed", { mode: "boolean" }).notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.gameId, table.seat] }),
    uniqueIndex("seats_by_player").on(table.playerId, table.gameId),
  ],
);

/** A lasting place, in which people play rounds. The way of playing and the board are those of its latest round. */
export const rooms = sqliteTable(
  "rooms",
  {
    id: integer("id").primaryKey(),
    code: text("code").notNull().unique(),
    /** The token of its link. Null while the door is closed, and new each time that it opens. */
    invitation: text("invitation").unique(),
    /** The player who was chosen as its host. Another stands in if they are away, or no longer a member. */
    hostId: integer("host_id"),
    play: text("play").$type<Play>().notNull(),
    width: integer("width").notNull(),
    height: integer("height").notNull(),
    mines: integer("mines").notNull(),
    mode: text("mode").$type<Mode>().notNull(),
    /** 0 until the first round. */
    round: integer("round").notNull().default(0),
    /** The player who left an unfinished board to start this round. */
    skippedBy: integer("skipped_by"),
    /** These three are set while a race is on. The times are the game clock's. */
    boardId: integer("board_id"),
    startsAt: integer("starts_at"),
    endsAt: integer("ends_at"),
    activeAt: integer("active_at").notNull(),
    /** The name that its host has given it. */
    title: text("title"),
    /** The keys of the names that the owner has taken from it. */
    resetTitles: text("reset_titles", { mode: "json" }).$type<readonly string[]>().notNull().default([]),
    /** What its host has chosen for the next match, until a round starts. */
    plan: text("plan", { mode: "json" }).$type<MatchPlan>(),
  },
  (table) => [
    index("rooms_by_board").on(table.boardId).where(sql`board_id is not null`),
    index("rooms_racing").on(table.endsAt).where(sql`ends_at is not null`),
    index("rooms_to_prune").on(table.activeAt),
  ],
);

const roomId = () =>
  integer("room_id")
    .notNull()
    .references(() => rooms.id, { onDelete: "cascade" });

/** Who belongs to a room. The ids are in the order of joining. */
export const members = sqliteTable(
  "members",
  {
    id: integer("id").primaryKey(),
    roomId: roomId(),
    playerId: playerId(),
    /** Whether they sit races out, as a teacher might. */
    isWatching: integer("is_watching", { mode: "boolean" }).notNull().default(false),
    /** Their row is kept until the door next opens, to keep them from joining again. */
    isRemoved: integer("is_removed", { mode: "boolean" }).notNull().default(false),
    /** For someone who is removed, when that was. */
    seenAt: integer("seen_at").notNull(),
  },
  (table) => [
    uniqueIndex("members_by_room").on(table.roomId, table.isRemoved, table.playerId),
    index("members_by_player").on(table.playerId, table.seenAt),
  ],
);

/** The games of each round: one that is played together, or one for each racer. */
export const roundGames = sqliteTable(
  "round_games",
  { gameId: gameId().primaryKey(), roomId: roomId(), round: integer("round").notNull() },
  (table) => [index("round_games_by_room").on(table.roomId, table.round)],
);

/** The races of a room whose points add up. Its latest match is the one that is being played. */
export const matches = sqliteTable(
  "matches",
  {
    id: integer("id").primaryKey(),
    roomId: roomId(),
    /** Counts the room's matches. */
    number: integer("number").notNull(),
    rounds: integer("rounds").notNull(),
    /** The most that one round may take. */
    minutes: integer("minutes").notNull(),
    /** How many of its rounds have ended. */
    played: integer("played").notNull().default(0),
    /** The board of its latest race. The room's own changes when it plays together. */
    size: text("size", { mode: "json" }).$type<Size>(),
  },
  (table) => [uniqueIndex("matches_by_room").on(table.roomId, table.number)],
);

/** How one racer did in one round. Once it has a rank, it never changes. */
export const results = sqliteTable(
  "results",
  {
    roomId: roomId(),
    /** The room's round. Round 0 holds the points that a room had before results were stored. */
    round: integer("round").notNull(),
    /** A player's id. It is no reference, because the result outlasts its player. */
    racerId: integer("racer_id").notNull(),
    /** These two are null only for someone who was deleted during the race that is on. */
    matchId: integer("match_id").references(() => matches.id, { onDelete: "cascade" }),
    rank: integer("rank"),
    points: integer("points").notNull(),
    opened: integer("opened").notNull(),
    percent: integer("percent").notNull(),
    finishMs: integer("finish_ms"),
    /** The round's number in its match. */
    number: integer("number").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.roomId, table.round, table.racerId] }),
    index("results_by_match").on(table.matchId, table.racerId, table.points),
    index("results_won").on(table.racerId).where(sql`rank = 1 and points > 1`),
  ],
);

/** What the site remembers about itself, such as the owner's contact and the key for sources. */
export const siteValues = sqliteTable("site_values", {
  name: text("name").primaryKey(),
  value: text("value").notNull(),
});

/** The hash of a one-time link to the owner's pages, or of the cookie of a browser that has used one. */
export const ownerTokens = sqliteTable("owner_tokens", {
  tokenHash: text("token_hash").primaryKey(),
  kind: text("kind").$type<"link" | "signIn">().notNull(),
  expiresAt: integer("expires_at").notNull(),
});

/** A source whose wins are hidden as they come. */
export const blocks = sqliteTable("blocks", { source: text("source").primaryKey(), until: integer("until").notNull() });

/** Someone's complaint about a player's name, or about one of their scores. */
export const reports = sqliteTable(
  "reports",
  {
    id: integer("id").primaryKey({ autoIncrement: true }),
    playerId: playerId(),
    /** Null if it is about the name. */
    scoreId: integer("score_id").references(() => scores.id, { onDelete: "cascade" }),
    /** Where it came from, so that one source counts once. Null once that is forgotten. */
    source: text("source"),
    at: integer("at").notNull(),
  },
  (table) => [index("reports_by_player").on(table.playerId), index("reports_by_score").on(table.scoreId)],
);

/** Something that the owner did. */
export const acts = sqliteTable("acts", {
  id: integer("id").primaryKey({ autoIncrement: true }),
  at: integer("at").notNull(),
  kind: text("kind").$type<ActKind>().notNull(),
  /** What it was done to, as the log shows it. */
  subject: text("subject").notNull(),
  /** How many changes it made. Their rows go with a deleted player, and this stays. */
  changes: integer("changes").notNull(),
  undoneAt: integer("undone_at"),
  /** How many of its changes the undoing left alone. */
  leftAlone: integer("left_alone").notNull().default(0),
});

/** One fact that an act changed. */
export const actChanges = sqliteTable(
  "act_changes",
  {
    id: integer("id").primaryKey(),
    actId: integer("act_id")
      .notNull()
      .references(() => acts.id, { onDelete: "cascade" }),
    playerId: integer("player_id").references(() => players.id, { onDelete: "cascade" }),
    scoreId: integer("score_id").references(() => scores.id, { onDelete: "cascade" }),
    before: text("before", { mode: "json" }).$type<Fact>().notNull(),
    after: text("after", { mode: "json" }).$type<Fact>().notNull(),
  },
  (table) => [
    index("act_changes_by_act").on(table.actId),
    index("act_changes_by_player").on(table.playerId),
    index("act_changes_by_score").on(table.scoreId),
  ],
);

/** How much was played on each UTC day. These counts outlive pruning. */
export const days = sqliteTable("days", {
  day: text("day").primaryKey(),
  players: integer("players").notNull(),
  returning: integer("returning_players").notNull(),
  games: integer("games").notNull(),
});
