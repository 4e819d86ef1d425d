/** The bounds on what a player may ask for. docs/limits.md gives the reasons. */
export const LIMITS = {
  side: 100,
  nameLength: 24,
  nameCodePoints: 240,
  contactLength: 200,
  siteNameLength: 40,
  welcomeLength: 200,
  /** How many days of counts the owner is shown. */
  statsDays: 30,
  movesPerRequest: 200,
  movesPerGame: 30_000,
  sharedSize: 8,
  /** The most racers in a room, not counting its chosen host. */
  raceSize: 40,
  /** Besides its racers. */
  watchingMembers: 40,
  /** Everyone in a race is sent the board at one moment. */
  raceCells: 2500,
  countdownMs: 4000,
  freezeMs: 10_000,
  /** Forty racers' moves go out together, this often. */
  standingsMs: 650,
  /** How long a race goes on after its first finish, and at the most. */
  afterFirstFinishMs: 90_000,
  raceMs: 60 * 60_000,
  /** A race waits this long for a racer whose page has gone, and from its start for someone who has made no move. */
  racerAwayMs: 15_000,
  firstMoveMs: 30_000,
  matchRounds: 20,
  /** Besides the one that is being played. */
  pastMatches: 5,
  /** For this long, another player's flag is not changed by someone who meant to set one too. */
  sameFlagMs: 2000,
  /** How long a host may be away before somebody stands in. */
  hostAwayMs: 3 * 60_000,
  /** Someone away for this long is left out of races, and gives way if the room is full. */
  memberAwayMs: 10 * 60_000,
  /** A named room goes back to its table this long after its last move. */
  roomRestMs: 60 * 60_000,
  /** For this long after a room's page, a member's other pages lead back to it, and a display outlasts a closed door. */
  visitMs: 2 * 60 * 60_000,
  idleRoomDays: 90,
  roomsListed: 10,
  challengesListed: 20,
  /** After this long with no move, watchers are told that a game has been left. */
  idleGameMs: 5 * 60_000,
  /** A move's seat is stored in four bits, and a seat is not given out twice on one board. */
  seatsPerGame: 16,
  streams: 2000,
  streamsPerGame: 1000,
  streamsPerAddress: 500,
  /** Of the six connections that a browser allows itself. Its other pages ask for changes every second. */
  streamsPerBrowser: 3,
  heartbeatMs: 4000,
  /** For a page that waits for a race, so that it can find a dead stream within the countdown. */
  quickHeartbeatMs: 1000,
  /** How many of a player's latest finished games are studied, and how long a page waits for that. */
  studiedGames: 100,
  studyWaitMs: 1000,
  drillsPerPlayer: 30,
  drillSide: 9,
  /** The largest board that can be hard, or have its stops listed. */
  hardCells: 1000,
  /** A wait this long before a safe move may become a drill. */
  hesitationMs: 3000,
  /** A drill that was missed comes back after this long. */
  drillRestMs: 60_000,
  solverQueue: 256,
  solverMs: 10_000,
  bodyBytes: 64 * 1024,
  fileBytes: 4 * 1024 * 1024,
  headerBytes: 128 * 1024,
  requestMs: 120_000,
  headersMs: 30_000,
  parsedHeaderBytes: 16 * 1024,
  fields: 100,
  echoedCharacters: 64 * 1024,
  connections: 5000,
  /** Connections on which long headers are still arriving. */
  longHeaders: 200,
  /** The most unanswered requests on one connection, and the most that may wait behind another on all connections. */
  pipelinedRequests: 16,
  pipelinedInAll: 1000,
  /** Of large requests, answers and messages, while they are under way. An address may hold half. */
  heldBytes: 32 * 1024 * 1024,
  /** An address's moves that are under way at once. Any more wait in its line. */
  movesAtOnce: 16,
  lockWaitMs: 5000,
  /** What an address may store in a day, and the point at which it may begin nothing new. */
  dailyBytes: 235_000_000,
  dailyBytesForNew: 220_000_000,
  /** Kept for games under way. On a small disk, a tenth of it is kept. */
  spareDiskBytes: 256 * 1024 * 1024,
  usualWalBytes: 4 * 1024 * 1024,
  /** On a slow disk the WAL restarts less often, but always at this size. */
  walBytes: 256 * 1024 * 1024,
  /** A file up to this size is checked for damage at each start. `backup` and `verify` check any. */
  checkedBytes: 256 * 1024 * 1024,
  /** The longest that browsers allow. */
  cookieDays: 400,
  ownerLinkMinutes: 15,
  ownerSignInDays: 14,
  /** How long an act stays in the owner's log, and so can be undone. */
  actDays: 30,
  blockDays: 30,
  /** The owner's pages count a batch's wins up to this. */
  countedWins: 10_000,
  refusedWords: 500,
  /** From one source, of one score or name, and waiting in all. */
  reportsPerDay: 10,
  reportsOfOne: 20,
  reports: 2000,
  reportDays: 90,
  abandonedGameDays: 30,
  unrankedGameDays: 365,
  unplayedChallengeDays: 30,
  /** For a player with no game and no win: one who has nothing at all, and one with a name, a setting, a link or totals. */
  blankPlayerDays: 30,
  idlePlayerDays: 365,
  /** How long the copy of the database that an upgrade or a restore leaves is kept. */
  copyDays: 30,
  /** How long a score or a report keeps its source. */
  sourceDays: 30,
  /** About how long a win stays on show before the solver has checked it. */
  uncheckedMs: 2000,
} as const;

/** The most that one player, and one address, may do in a window of `seconds`. */
export const RATES = {
  requests: { seconds: 10, player: 500, address: 12_000 },
  /** A new game, or any other post that is not a move. */
  changes: { seconds: 60, player: 200, address: 8000 },
} as const;

/** The wrong room codes that one address may try. A class mistypes far fewer. */
export const WRONG_CODES = { seconds: 600, address: 100 } as const;

/** How much of the main thread's time an address may use, apart from its ordinary moves. */
export const BUDGET = {
  /** It refills at this share of a core, and holds enough for a school's pages all at once. */
  share: 0.25,
  mostMs: 1500,
  /** A longer stall may be the machine's doing, and is not the address's fault. */
  mostChargedMs: 50,
  /** The longest line. A school has at most a page, a stream and a move waiting for each pupil. */
  waiting: 600,
} as const;
