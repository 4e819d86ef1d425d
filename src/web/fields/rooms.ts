import * as v from "valibot";
import { PLAYS } from "../../rules/rooms.ts";
import type { Size } from "../../rules/size.ts";
import type { RoundChoice } from "../../services/rooms/membership.ts";
import type { Fields } from "./fields.ts";
import { checked, oneOf, wholeNumber } from "./fields.ts";
import { boardOf } from "./setup.ts";

const PlayField = v.object({ play: v.optional(oneOf(PLAYS)) });

/**
 * The host's form has the fields of a custom board beside its levels, filled in with the last round's size. They are
 * meant if Custom is chosen, or if the host has typed another size.
 */
function sizeFieldsOf({ level, width, height, mines, after }: Fields, last: Size | undefined): Fields {
  const custom = { width, height, mines };
  if (level === "custom") return custom;
  if (!level || after === undefined || !last) return { level, ...custom };
  const isTyped = (["width", "height", "mines"] as const).some((name) => custom[name] && +custom[name] !== last[name]);
  return isTyped ? custom : { level };
}

/** Reads a way of playing, and a board's fields as for `/`. `usual` fills what they leave out. */
export function roundChoiceOf(fields: Fields, usual?: RoundChoice): RoundChoice {
  const board = boardOf({ ...sizeFieldsOf(fields, usual?.size), mode: fields.mode }, usual);
  return { play: checked(PlayField, fields).play ?? usual?.play ?? "race", ...board };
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
    me: oneOf(["leave", "watch", "race"]),
  }),
);
