import * as v from "valibot";
import { PLAYS } from "../../rules/rooms.ts";
import type { RoundChoice } from "../../services/rooms/membership.ts";
import type { Fields } from "./fields.ts";
import { checked, oneOf, wholeNumber } from "./fields.ts";
import { boardOf } from "./setup.ts";

const PlayField = v.object({ play: v.optional(oneOf(PLAYS)) });

/** Reads a way of playing, and a board's fields as for `/`. `usual` fills what they leave out. */
export function roundChoiceOf(fields: Fields, usual?: RoundChoice): RoundChoice {
  // The host's form has the fields of a custom board beside its levels, and says which is meant.
  const { level, width, height, mines, mode } = fields;
  const sized =
    level === "custom"
      ? { width, height, mines }
      : level && fields.after !== undefined
        ? { level }
        : { level, width, height, mines };
  return { play: checked(PlayField, fields).play ?? usual?.play ?? "race", ...boardOf({ ...sized, mode }, usual) };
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
