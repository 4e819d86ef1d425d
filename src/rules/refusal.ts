/** Each way a request can be refused, with the facts that its message needs. */
export interface Causes {
  badWidth: { given: string; max: number };
  badHeight: { given: string; max: number };
  badMines: { given: string; max: number };
  boardTooSmall: undefined;
  badField: { field: string; expected: string };
  cellOffBoard: { given: string; last: number };
  badMove: { given: string };
  tooManyMoves: { max: number };
  gameTooLong: { max: number };
  notYourGame: undefined;
  unknownGame: undefined;
  notOver: undefined;
  noRival: undefined;
  unknownPage: undefined;
  nameEmpty: undefined;
  nameTooLong: { max: number };
  nameHasControls: undefined;
  nameRefused: undefined;
  nameReserved: undefined;
  nameWasReset: undefined;
  signedOut: undefined;
  otherPlayer: { name: string; named: boolean };
  linkChanged: undefined;
  badContact: { max: number };
  badSiteName: { max: number };
  badWelcome: { max: number };
  badAccent: undefined;
  badTimeZone: undefined;
  notHex: { found: string };
  oddHex: undefined;
  boardTruncated: { bytes: number };
  minesMissing: { stated: number; found: number };
  mineCountDisagrees: { stated: number; found: number };
  mineOffBoard: { row: number; column: number; width: number; height: number };
  mineTwice: { row: number; column: number };
  bodyTooLarge: { limit: string };
  tooManyFields: { max: number };
  headersTooLarge: { limit: string };
  tooMuchUnderWay: { limit: string };
  serverFull: undefined;
  foreignOrigin: undefined;
  emptyFile: undefined;
  badHeader: { found: string };
  badSymbol: { found: string; allowed: string };
  rowLength: { width: number; found: number };
  rowsMissing: { height: number; found: number };
  rowCount: { height: number; found: number };
  extraRow: { height: number };
  noGuessTooFull: { width: number; height: number; mines: number; most: number };
  noGuessTooFullHere: { width: number; height: number; mines: number; mostHere: number; mostFromCorner: number };
  noGuessTooDense: { width: number; height: number; mines: number; likely: number };
  hardBadShape: { width: number; height: number; mines: number; leastSide: number; mostCells: number };
  hardBadMines: { width: number; height: number; mines: number; least: number; most: number };
  hardNotFound: { width: number; height: number; mines: number };
  noGuessNotFound: { width: number; height: number; mines: number };
  solverBusy: undefined;
  sealed: undefined;
  unknownDay: undefined;
  unknownMonth: undefined;
  dailyStillOpen: undefined;
  unknownPlayer: undefined;
  notSecretLink: undefined;
  unknownLink: undefined;
  noScore: undefined;
  notOwner: undefined;
  unknownOwnerLink: undefined;
  unknownAct: undefined;
  cannotUndo: undefined;
  badBatch: undefined;
  badWords: { max: number; maxLength: number };
  tooManyReports: { max: number };
  reportsFull: { max: number };
  noBoardSection: undefined;
  badEvent: { found: string };
  unknownFormat: undefined;
  replayCutShort: { format: string; bytes: number };
  replayDamaged: { format: string; atByte: number };
  replayVersion: { format: string; version: string };
  replayVariant: { variant: string };
  replaySet: undefined;
  replayHasNoOpen: undefined;
  nothingChosen: undefined;
  cannotInvite: undefined;
  boardFull: { max: number };
  tooManyStreams: { max: number };
  tooManyOwnStreams: { max: number };
  playerTooFast: { what: "requests" | "changes"; max: number; seconds: number };
  addressTooFast: { what: "requests" | "changes"; max: number; seconds: number };
  addressTooCostly: undefined;
  databaseLocked: undefined;
  databaseDamaged: undefined;
  diskFull: undefined;
  diskNearlyFull: undefined;
  storedTooMuch: { megabytes: number };
  seatsUsedUp: { max: number };
  leftRoom: undefined;
  unknownRoom: undefined;
  unknownMatch: undefined;
  doorClosed: undefined;
  removedFromRoom: undefined;
  notInRoom: undefined;
  notHost: undefined;
  onlyStandIn: undefined;
  roomFull: { max: number };
  watchersFull: { max: number };
  tooManyToShare: { max: number; members: number };
  raceTooLarge: { maxCells: number };
  nobodyToRace: undefined;
  notInRace: undefined;
  tooManyWrongCodes: { max: number; minutes: number };
}

export type Cause = keyof Causes;

/** A request that we will not carry out. It holds no words, so that each reader gets their own language. */
export class Refusal<C extends Cause = Cause> extends Error {
  readonly code: C;
  readonly facts: Causes[C];
  /** Where the trouble is, if it is in a file. */
  line?: number;
  /** For a temporary refusal, how long to wait before trying again. */
  retrySeconds = 1;

  constructor(code: C, ...[facts]: Causes[C] extends undefined ? [] : [Causes[C]]) {
    super(code);
    this.code = code;
    this.facts = facts as Causes[C];
  }

  is<Some extends Cause>(...causes: Some[]): this is Refusal<Some> {
    return causes.some((cause: Cause) => cause === this.code);
  }

  retryIn(seconds: number): this {
    this.retrySeconds = Math.max(1, seconds);
    return this;
  }

  onLine(line: number | undefined): this {
    this.line = line;
    return this;
  }
}

/** Shortens input that a message quotes back. */
export function excerpt(text: string): string {
  return text.length > 24 ? `${text.slice(0, 24)}…` : text;
}

/** A limit as a message states it. These units are written alike in every language. */
export function byteSize(bytes: number): string {
  return bytes < 2 ** 20 ? `${bytes / 2 ** 10} KiB` : `${bytes / 2 ** 20} MiB`;
}
