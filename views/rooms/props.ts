import { isDecided } from "../../src/rules/match.ts";
import type { GameView } from "../../src/services/games/visible.ts";
import type { MemberView, RoomView } from "../../src/services/rooms/visible.ts";
import type { Viewer } from "../ui/viewer.ts";

/** What a room's page is drawn from. Each panel picks out what it draws, so that a stream knows when to send it again. */
export interface RoomProps {
  viewer: Viewer;
  room: RoomView;
  me: MemberView;
  /** The member's own board, or the one that all share. */
  game?: GameView;
}

/** Whether they were given a board in the race that is on, or a seat at the shared one. */
export function isEntered({ stage, standings }: RoomView, me: MemberView | undefined): boolean {
  if (stage === "together") return me?.seat !== undefined;
  return stage === "race" && standings.some(({ person }) => person.id === me?.id);
}

/** Whether the room shows the end of a match. */
export function isFinal({ stage, match }: Pick<RoomView, "stage" | "match">): boolean {
  return stage === "podium" && match !== undefined && isDecided(match);
}

/** What decides which parts a room's page has. When it changes, the page is loaded again. */
export function sceneOf(room: RoomView, me?: MemberView): string {
  return `${room.round}-${room.stage}-${isEntered(room, me)}`;
}
