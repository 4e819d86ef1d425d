import type { Unranked } from "./ranking.ts";

/** The ways in which kinds of game differ. Other code reads these, and never compares a game's kind with a name. */
export interface Traits {
  /** Whether a player may begin the board only once. */
  readonly attempts: "one" | "many";
  /** Who may move. With "one until invited", the owner can open the game to friends. */
  readonly seats: "none" | "one" | "one until invited" | "many";
  /** The row of the player's totals that the game counts in: its level's, its kind's, or none. */
  readonly totals: "level" | "kind" | "none";
  /** The leaderboard that its result may enter. */
  readonly contest: "level" | "day" | "challenge" | "none";
  /** What pressing the face starts. */
  readonly face: "new board" | "same board" | "room's next board" | "nothing";
  /** Whether it is a go at a board that its player may know, which they can start over at any time. */
  readonly isPractice: boolean;
  /** Whether it was played in another program, and came here as a file. */
  readonly isImported: boolean;
  /** Whether a mine is only a slip, which is flagged while the game goes on. */
  readonly forgivesMines: boolean;
  /** Whether its moves are dropped for a time: in a countdown before it, and in a freeze after each slip. */
  readonly hasHalts: boolean;
  /** Whether it has hints, pauses and quick flags. */
  readonly allowsHelp: boolean;
  /** Whether its player is offered links to pass on. */
  readonly offersShare: boolean;
  /** Whether it is a round of a room. */
  readonly isInRoom: boolean;
  /** Who may see its cells, besides its players. `accessOf` has the whole rule. */
  readonly audience: "everyone" | "finishers";
  /** Why no game of this kind is ranked, if none is. */
  readonly unranked: Unranked | null;
}

/** The keys are stored in the database and written to the CSV download, so they keep their names. */
export const KINDS = {
  solo: {
    attempts: "many",
    seats: "one until invited",
    totals: "level",
    contest: "level",
    face: "new board",
    isPractice: false,
    isImported: false,
    forgivesMines: false,
    hasHalts: false,
    allowsHelp: true,
    offersShare: true,
    isInRoom: false,
    audience: "everyone",
    unranked: null,
  },
  practice: {
    attempts: "many",
    seats: "one until invited",
    totals: "none",
    contest: "none",
    face: "same board",
    isPractice: true,
    isImported: false,
    forgivesMines: false,
    hasHalts: false,
    allowsHelp: true,
    offersShare: true,
    isInRoom: false,
    audience: "everyone",
    unranked: "knownBoard",
  },
  daily: {
    attempts: "one",
    seats: "one",
    totals: "kind",
    contest: "day",
    face: "new board",
    isPractice: false,
    isImported: false,
    forgivesMines: false,
    hasHalts: false,
    allowsHelp: true,
    offersShare: true,
    isInRoom: false,
    audience: "finishers",
    unranked: null,
  },
  challenge: {
    attempts: "one",
    seats: "one",
    totals: "kind",
    contest: "challenge",
    face: "new board",
    isPractice: false,
    isImported: false,
    forgivesMines: false,
    hasHalts: false,
    allowsHelp: true,
    offersShare: true,
    isInRoom: false,
    audience: "finishers",
    unranked: null,
  },
  // A room's game, played together.
  shared: {
    attempts: "many",
    seats: "many",
    totals: "none",
    contest: "none",
    face: "room's next board",
    isPractice: false,
    isImported: false,
    forgivesMines: false,
    hasHalts: false,
    allowsHelp: true,
    offersShare: true,
    isInRoom: true,
    audience: "everyone",
    unranked: "shared",
  },
  race: {
    attempts: "many",
    seats: "one",
    totals: "none",
    contest: "none",
    face: "nothing",
    isPractice: false,
    isImported: false,
    forgivesMines: true,
    hasHalts: true,
    allowsHelp: false,
    offersShare: false,
    isInRoom: true,
    audience: "everyone",
    unranked: "race",
  },
  // A finished game from another program's file. It belongs to whoever brought it, who can only watch it.
  imported: {
    attempts: "many",
    seats: "none",
    totals: "none",
    contest: "none",
    face: "new board",
    isPractice: false,
    isImported: true,
    forgivesMines: false,
    hasHalts: false,
    allowsHelp: true,
    offersShare: true,
    isInRoom: false,
    audience: "everyone",
    unranked: "imported",
  },
} as const satisfies Record<string, Traits>;

export type GameKind = keyof typeof KINDS;

export function traitsOf({ kind }: { readonly kind: GameKind }): Traits {
  return KINDS[kind];
}

export function kindsWhere(matches: (traits: Traits) => boolean): GameKind[] {
  return (Object.keys(KINDS) as GameKind[]).filter((kind) => matches(KINDS[kind]));
}

/** Whether several people play it on one board. */
export function isShared(game: { readonly kind: GameKind }): boolean {
  return traitsOf(game).seats === "many";
}
