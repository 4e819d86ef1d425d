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
  readonly hostName: string;
}

export interface MemberView {
  readonly id: number;
  readonly name: string;
  readonly isHere: boolean;
  readonly isHost: boolean;
  /** Whether they are the chosen host, whom a stand-in cannot remove. */
  readonly isChosen: boolean;
  readonly isWatching: boolean;
  readonly points: number;
  /** Their seat at the board that the room is playing together. */
  readonly seat: number | undefined;
}

/** A racer's place. It holds none of their cells, and no way to them until the round is over. */
export interface Standing {
  readonly member: MemberView;
  readonly rank: number;
  readonly percent: number;
  readonly finishMs: number | null;
  readonly gameId: string | null;
}

/** "lobby" has no round to show, and "podium" follows a race. */
export type Stage = "lobby" | "together" | "race" | "podium";

/** What all of a room's members may see. */
export interface RoomView extends RoomSummary {
  readonly round: number;
  readonly stage: Stage;
  /** Null while the door is closed. */
  readonly invitation: string | null;
  readonly members: readonly MemberView[];
  readonly standings: readonly Standing[];
  /** Who left the last board unfinished to start this round. */
  readonly skippedBy: string | null;
  /** In a race: the seconds until it starts, and until it ends, once that is near. */
  readonly startsIn: number | null;
  readonly endsIn: number | null;
}
