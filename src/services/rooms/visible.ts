import type { MatchProgress } from "../../rules/match.ts";
import type { ShownName } from "../../rules/name.ts";
import type { Play } from "../../rules/rooms.ts";
import type { Mode, Size } from "../../rules/size.ts";

export interface RoomSummary {
  readonly code: string;
  readonly play: Play;
  readonly size: Size;
  readonly mode: Mode;
}

/** What someone sees who has yet to join. */
export interface InvitationView extends RoomSummary {
  readonly hostName: ShownName;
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
  /** Whether they are the chosen host, whom a stand-in cannot remove. */
  readonly isChosen: boolean;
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
