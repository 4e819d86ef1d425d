import * as v from "valibot";
import { LONGEST_MATCH, type MatchLength, USUAL_MATCH } from "../../rules/match.ts";
import type { RoundChoice } from "../../rules/rooms.ts";
import { PLAYS, ROOM_TABLES } from "../../rules/rooms.ts";
import { plainText } from "../../rules/typed.ts";
import type { Fields } from "./fields.ts";
import { checked, oneOf, wholeNumber } from "./fields.ts";
import { boardOf } from "./setup.ts";

const PlayField = v.object({ play: v.optional(oneOf(PLAYS)) });

/**
 * The host's form has the fields of a custom board beside its levels, and says in `filled` what it filled them in with.
 * They are meant if Custom is chosen, or if the host has typed another size.
 */
function sizeFieldsOf({ level, width, height, mines, filled }: Fields): Fields {
  const custom = { width, height, mines };
  if (level === "custom") return custom;
  if (filled === undefined) return { level, ...custom };
  const isTyped = [width, height, mines].some((typed, index) => typed && plainText(typed) !== filled.split(" ")[index]);
  return isTyped ? custom : { level };
}

/** Reads a way of playing, and a board's fields as for `/`. `usual` fills what they leave out. */
export function roundChoiceOf(fields: Fields, usual?: RoundChoice): RoundChoice {
  const board = boardOf({ ...sizeFieldsOf(fields), mode: fields.mode }, usual);
  return { play: checked(PlayField, fields).play ?? usual?.play ?? "race", ...board };
}

function upTo(most: number): v.GenericSchema<string, number> {
  const expected = `1–${most}`;
  return v.pipe(
    v.string(),
    v.transform(plainText),
    v.regex(/^\d+$/, expected),
    v.transform(Number),
    v.minValue(1, expected),
    v.maxValue(most, expected),
  );
}

const LengthFields = v.partial(v.object({ rounds: upTo(LONGEST_MATCH.rounds), minutes: upTo(LONGEST_MATCH.minutes) }));

/** Either field asks for a match, and the other then has its usual value. */
export function matchLengthOf(fields: Fields): MatchLength | undefined {
  const { rounds, minutes } = checked(LengthFields, fields);
  if (rounds === undefined && minutes === undefined) return undefined;
  return { rounds: rounds ?? USUAL_MATCH.rounds, minutes: minutes ?? USUAL_MATCH.minutes };
}

/** The things that a member may do to a room. A form names one of them. */
export const RoomAct = v.partial(
  v.object({
    round: oneOf(["start", "end"]),
    after: wholeNumber,
    door: oneOf(["open", "close"]),
    remove: wholeNumber,
    host: wholeNumber,
    points: oneOf(["reset"]),
    me: oneOf(["leave", "watch", "race", "sit"]),
    plan: oneOf(["keep"]),
    title: v.string(),
  }),
);
export type RoomAct = v.InferOutput<typeof RoomAct>;

/** The large view only starts and ends rounds. */
export const RoundAct = v.required(v.pick(RoomAct, ["round", "after", "me"]), ["round"]);

export const MatchNumber = v.object({ match: v.optional(wholeNumber) });
export const DoneQuery = v.object({ did: v.optional(v.string()), member: v.optional(wholeNumber) });

export const TableQuery = v.object({ of: v.optional(oneOf(ROOM_TABLES), "today") });

export const CallQuery = v.object({ after: wholeNumber });
