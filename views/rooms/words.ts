// What a room's page and its large view both say.

import type { Texts } from "../../src/i18n/texts.ts";
import type { Person, RoomView, Standing } from "../../src/services/rooms/visible.ts";
import { percent, time } from "../ui/format.ts";
import { boardName, isolatedName, nameText, roomName } from "../ui/names.tsx";
import { isFinal } from "./props.ts";

export function titleOf(t: Texts, room: RoomView): string {
  return [roomName(t, room), ...(room.stage === "lobby" && room.title ? [] : whatIsPlayed(t, room))].join(" · ");
}

/** The way of playing and the board. In a lobby, they are what the host has chosen. */
export function whatIsPlayed(t: Texts, room: RoomView): string[] {
  const { play, size } = (room.stage === "lobby" && room.plan) || room;
  return [t.rooms.plays[play], boardName(t, size)];
}

export function nameOf(t: Texts, { name }: Person): string {
  return name ? nameText(t, name) : t.rooms.deleted;
}

export function resultText(t: Texts, { rank, finishMs, percent: cleared }: Standing): string {
  if (rank === null) return "–";
  return finishMs === null ? percent(t, cleared, 100) : time(t, finishMs);
}

/** Names the race that is on, or that has just ended. */
export function roundName(t: Texts, { stage, race, match, standings }: RoomView): string {
  if (match && stage === "race") return t.rooms.round({ round: race, of: match.rounds });
  return match?.played && standings.length > 0
    ? t.rooms.round({ round: race - 1, of: match.rounds })
    : t.rooms.lastRound;
}

/** Who leads the match, or has won it. */
export function leadOf(t: Texts, room: RoomView): string {
  if (room.standings.length === 0) return t.rooms.nobodyMoved;
  if (!room.match?.played) return t.rooms.lead.reset;
  const leaders = room.match.totals.filter(({ rank }) => rank === 1);
  if (leaders.length === 0) return t.rooms.lead.nobody;
  const { one, several } = isFinal(room) ? t.rooms.lead.final : t.rooms.lead.soFar;
  const [{ person, points }] = leaders;
  return leaders.length === 1
    ? one({ name: isolatedName(t, person.name ?? { typed: t.rooms.deleted }), points })
    : several({ count: leaders.length, points });
}
