/** Each way a request can be refused, with the facts that its message needs. */
export interface Causes {
  badWidth: [given: string, max: number];
  badHeight: [given: string, max: number];
  badMines: [given: string, max: number];
  boardTooSmall: [];
  badField: [field: string, expected: string];
  cellOffBoard: [given: string, last: number];
  badMove: [given: string];
  tooManyMoves: [max: number];
  gameTooLong: [max: number];
  notYourGame: [];
  unknownGame: [];
  notOver: [];
  unknownPage: [];
  nameEmpty: [];
  nameTooLong: [max: number];
  nameHasControls: [];
  nameRefused: [];
  nameReserved: [];
  nameWasReset: [];
  signedOut: [];
  otherPlayer: [name: string];
  linkChanged: [];
  badContact: [max: number];
  badSiteName: [max: number];
  badWelcome: [max: number];
  badAccent: [];
  badTimeZone: [];
  notHex: [found: string];
  oddHex: [];
  boardTruncated: [bytes: number];
  mineCountDisagrees: [stated: number, found: number];
  mineOffBoard: [row: number, column: number, width: number, height: number];
  mineTwice: [row: number, column: number];
  bodyTooLarge: [maxBytes: number];
  tooManyFields: [max: number];
  headersTooLarge: [maxBytes: number];
  tooMuchUnderWay: [maxBytes: number];
  serverFull: [];
  foreignOrigin: [];
  emptyFile: [];
  badHeader: [found: string];
  badSymbol: [found: string, allowed: string];
  rowLength: [width: number, found: number];
  rowCount: [height: number, found: number];
  extraRow: [height: number];
  noGuessTooFull: [width: number, height: number, mines: number, most: number];
  noGuessTooFullHere: [width: number, height: number, mines: number, mostHere: number, mostFromCorner: number];
  noGuessNotFound: [width: number, height: number, mines: number, likely: number];
  solverBusy: [];
  sealed: [];
  unknownDay: [];
  unknownMonth: [];
  dailyStillOpen: [];
  unknownPlayer: [];
  notSecretLink: [];
  unknownLink: [];
  noScore: [];
  notOwner: [];
  unknownOwnerLink: [];
  unknownAct: [];
  cannotUndo: [];
  badBatch: [];
  badWords: [max: number, maxLength: number];
  tooManyReports: [max: number];
  reportsFull: [max: number];
  noBoardSection: [];
  badEvent: [found: string];
  unknownFormat: [];
  replayCutShort: [format: string, bytes: number];
  replayDamaged: [format: string, atByte: number];
  replayVersion: [format: string, version: string];
  replayVariant: [variant: string];
  replaySet: [];
  replayHasNoOpen: [];
  nothingChosen: [];
  cannotInvite: [];
  boardFull: [max: number];
  tooManyStreams: [max: number];
  tooManyOwnStreams: [max: number];
  playerTooFast: [what: "requests" | "changes", max: number, seconds: number];
  addressTooFast: [what: "requests" | "changes", max: number, seconds: number];
  addressTooCostly: [];
  databaseLocked: [];
  databaseDamaged: [];
  diskFull: [];
  diskNearlyFull: [];
  storedTooMuch: [megabytes: number];
  seatsUsedUp: [max: number];
  leftRoom: [];
  unknownRoom: [];
  unknownMatch: [];
  doorClosed: [];
  removedFromRoom: [];
  notInRoom: [];
  notHost: [];
  roomFull: [max: number];
  watchersFull: [max: number];
  tooManyToShare: [max: number, members: number];
  raceTooLarge: [maxCells: number];
  nobodyToRace: [];
  notInRace: [];
  tooManyWrongCodes: [max: number, minutes: number];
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

  constructor(code: C, ...facts: Causes[C]) {
    super(code);
    this.code = code;
    this.facts = facts;
  }

  is<Some extends Cause>(...causes: Some[]): this is Refusal<Some> {
    return causes.some((cause: Cause) => cause === this.code);
  }

  retryIn(seconds: number): this {
    this.retrySeconds = Math.max(1, seconds);
    return this;
  }

  onLine(line: number): this {
    this.line = line;
    return this;
  }
}

/** Shortens input that a message quotes back. */
export function excerpt(text: string): string {
  return text.length > 24 ? `${text.slice(0, 24)}…` : text;
}
