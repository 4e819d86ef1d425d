// What boards, days, rooms and players are called.

import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { Grade } from "../../src/rules/daily.ts";
import type { ShownName } from "../../src/rules/name.ts";
import type { Level, Mode } from "../../src/rules/size.ts";
import { LEVELS, levelOf } from "../../src/rules/size.ts";
import type { RoomName } from "../../src/services/scores/visible.ts";

export function boardName(t: Texts, size: Parameters<typeof levelOf>[0], mode: Mode = "classic"): string {
  const level = levelOf(size);
  const name = level ? t.site.levels[level] : t.site.customBoard(size);
  return mode === "classic" ? name : `${name} · ${t.site.modes[mode]}`;
}

/** Names one of some levels, with its mode only if they differ in that. */
export function levelNameAmong(
  t: Texts,
  { level, mode }: { level: Level; mode: Mode },
  all: readonly { mode: Mode }[],
): string {
  return all.every((each) => each.mode === mode) ? t.site.levels[level] : boardName(t, LEVELS[level], mode);
}

export function nameText(t: Texts, { typed, drawn, playerId }: ShownName): string {
  const name = typed ?? (drawn ? t.players.generatedName({ number: drawn }) : t.players.standIn);
  return playerId === undefined ? name : `${name} #${playerId}`;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** For a name inside a sentence. One that may run the other way is fenced off, so that it cannot reorder the words around it. */
export function isolatedName(t: Texts, shown: ShownName): string {
  const name = nameText(t, shown);
  return t.language.dir === "rtl" || RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** For a name that stands alone. */
export const PlayerName: FC<{ t: Texts; name: ShownName }> = ({ t, name }) => <bdi>{nameText(t, name)}</bdi>;

/** A day, with how much thought its board needs. */
export function gradedDay(t: Texts, day: string, grade: Grade | null): string {
  return grade ? `${day} · ${t.daily.grades[grade]}` : day;
}

export function roomName(t: Texts, { code, title }: RoomName): string {
  return title === null ? t.rooms.room({ code }) : isolatedName(t, { typed: title });
}
