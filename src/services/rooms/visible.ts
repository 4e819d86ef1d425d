import type { Mode, Size } from "../../rules/size.ts";

export interface MemberView {
  readonly name: string;
  readonly seat: number;
  readonly hasLeft: boolean;
  readonly movedLast: boolean;
  /** The cells they opened, once the game has ended. */
  readonly opened: number | null;
}

export interface GroupView {
  readonly members: readonly MemberView[];
  /** Whether the group has gone on to another board. */
  readonly hasMovedOn: boolean;
}

export interface InvitationView {
  readonly token: string;
  readonly hostName: string;
  readonly size: Size;
  readonly mode: Mode;
  /** The game's id, for a visitor who has a seat in it already. */
  readonly joinedId: string | null;
}
