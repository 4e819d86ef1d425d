import type { FC } from "hono/jsx";
import type { ShownName } from "../../src/rules/name.ts";
import { isolatedName } from "../ui/names.tsx";
import type { RoomProps } from "./props.ts";

/** What the member's last act was, as the address after it says. */
export interface Done {
  readonly act: string;
  /** The name of whom they removed. */
  readonly removed?: ShownName;
}

/** The address outlasts the act, so each sentence is said only while it is still true. */
function sentenceOf({ viewer: { t }, room, me }: RoomProps, { act, removed }: Done): string | false {
  const { done } = t.rooms;
  const host = room.members.find(({ isHost }) => isHost);
  switch (act) {
    case "open":
    case "close":
      return (room.invitation === null) === (act === "close") && done[act];
    case "watch":
    case "race":
      return me.isWatching === (act === "watch") && done[act];
    case "title":
      return room.title === null ? done.untitled : done.title;
    case "reset":
      return !room.match?.played && done.reset;
    case "host":
      return host !== undefined && !me.isHost && done.host({ name: isolatedName(t, host.name) });
    default:
      return removed !== undefined && done.remove({ name: isolatedName(t, removed) });
  }
}

export const WhatWasDone: FC<RoomProps & { done: Done | undefined }> = (props) => {
  const sentence = props.done && sentenceOf(props, props.done);
  return sentence ? (
    <p id="done" class="callout with-name" role="status" tabindex={-1}>
      {sentence}
    </p>
  ) : null;
};
