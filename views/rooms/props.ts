import type { GameView } from "../../src/services/play/visible.ts";
import type { MemberView, RoomView } from "../../src/services/rooms/visible.ts";
import type { Viewer } from "../ui/viewer.ts";

/** What a room's page is drawn from. Each panel picks out what it draws, so that a stream knows when to send it again. */
export interface RoomProps {
  viewer: Viewer;
  room: RoomView;
  me: MemberView;
  /** The member's own board, or the one that all share. */
  game?: GameView;
  /** Whether the page is the large view, which shows nothing that is one member's own. */
  isScreen?: boolean;
}

export function isRacer({ standings }: RoomView, me: MemberView | undefined): boolean {
  return standings.some(({ member }) => member.id === me?.id);
}

/** What decides which parts a room's page has. When it changes, the page is loaded again. */
export function sceneOf(room: RoomView, me: MemberView | undefined): string {
  return `${room.round}-${room.stage}-${isRacer(room, me)}`;
}
