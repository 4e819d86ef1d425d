import type { MatchProgress } from "../../rules/match.ts";
import type { ShownName } from "../../rules/name.ts";
import type { MatchPlan, Play } from "../../rules/rooms.ts";
import type { Level, Mode, Size } from "../../rules/size.ts";
import type { DayRow, RoomName, RoomStanding, ScoreRow } from "../scores/visible.ts";

export interface RoomSummary extends RoomName {
  readonly play: Play;
  readonly size: Size;
  readonly mode: Mode;
}

/** What someone sees who has yet to join. */
export interface InvitationView extends RoomSummary {
  readonly hostName: ShownName;
}

/** One of the visitor's rooms, as Friends lists it. */
export interface OwnRoom extends RoomStanding {
  readonly play: Play;
  readonly isRacing: boolean;
}

export type TableOfRoom =
  | { readonly of: "today"; readonly rows: readonly DayRow[] }
  | { readonly of: "week"; readonly rows: readonly ScoreRow[]; readonly lastWinner: ScoreRow | undefined }
  | { readonly of: "bests"; readonly boards: readonly { level: Level; mode: Mode; rows: readonly ScoreRow[] }[] };

export interface RoomTableView {
  readonly room: RoomName;
  readonly ownId: number;
  readonly table: TableOfRoom;
}

/** What a member's other pages know of the room that they came from. */
export interface RoomCall extends RoomName {
  readonly round: number;
  /** The last round that the member has seen. */
  readonly after: number;
  /** Whether a later one is being played. */
  readonly isCalling: boolean;
}

/** Anyone whom a room's results name. They may have left it since. */
export interface Person {
  readonly id: number;
  /** Null once they have been deleted. */
  readonly name: ShownName | null;
  readonly presence: "here" | "away" | "gone";
  readonly isHost: boolean;
}

export interface MemberView extends Person {
  readonly name: ShownName;
  /** Whether they chose that name. */
  readonly isNamed: boolean;
  /** Whether they are the chosen host. */
  readonly isChosen: boolean;
  /** Whether they are the host and no stand-in, and so may change the room. */
  readonly isInCharge: boolean;
  readonly isWatching: boolean;
  /** Their seat at the board that the room is playing together. */
  readonly seat: number | undefined;
}

/** How someone stands in a race. It holds none of their cells, and no way to them until the round is over. */
export interface Standing {
  readonly person: Person;
  /** Null until they have made a move. */
  readonly rank: number | null;
  readonly percent: number;
  readonly finishMs: number | null;
  /** While the race is on: the seconds for which a mine still freezes them. */
  readonly frozenFor?: number;
  /** Once it is over. */
  readonly points?: number;
  readonly gameId?: string;
}

export interface Total {
  readonly person: Person;
  readonly rank: number;
  readonly points: number;
}

export interface MatchView extends MatchProgress {
  readonly number: number;
  /** The board of its latest race. */
  readonly size: Size | null;
  /** Best first. A past match has only its podium, and during a race they are left out. */
  readonly totals: readonly Total[];
}

/** "lobby" has no round to show, and "podium" follows a race. */
export type Stage = "lobby" | "together" | "race" | "podium";

/** What all of a room's members may see, and its large view. */
export interface RoomView extends RoomSummary {
  /** Counts all of the room's rounds. */
  readonly round: number;
  readonly stage: Stage;
  /** Null while the door is closed. */
  readonly invitation: string | null;
  readonly members: readonly MemberView[];
  readonly standings: readonly Standing[];
  readonly match: MatchView | undefined;
  readonly pastMatches: readonly MatchView[];
  /** The number in the match of the race that is on, or that comes next. */
  readonly race: number;
  /** What the host has chosen for the next match. */
  readonly plan: MatchPlan | null;
  /** The members' daily. It is left out while a round is being played. */
  readonly today: readonly DayRow[];
  /** Who left the last board unfinished to start this round. */
  readonly skippedBy: ShownName | null;
  /** In a race: the seconds until it starts, and until it ends, once that is near. */
  readonly startsIn: number | null;
  readonly endsIn: number | null;
}

/** In whole seconds. It is apart from the room's view, because only the large view shows every tick. */
export interface RaceClock {
  readonly run: number;
  readonly left: number;
}
