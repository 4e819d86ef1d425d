import * as v from "valibot";
import {
  PLAYER_ACTS,
  PLAYER_STATES,
  SCORE_ACTS,
  SCORE_STATES,
  SOURCE_PATTERN,
  startOfMinute,
} from "../../rules/admin.ts";
import { METRICS, PERIODS } from "../../rules/scores.ts";
import { oneOf, wholeNumber } from "./fields.ts";

const minute = v.pipe(v.string(), v.transform(startOfMinute), v.number("2026-01-31T09:30"));

const batch = { source: v.pipe(v.string(), v.regex(SOURCE_PATTERN, "0123456789ab")), from: minute, to: minute };
const subjects = { ...batch, game: v.string(), player: v.string() };

export const LogQuery = v.partial(v.object({ before: wholeNumber }));

export const ScoresQuery = v.partial(
  v.object({
    ...subjects,
    table: v.pipe(v.string(), v.regex(/^[a-z]+\/[\w-]+$/, "expert/classic")),
    period: oneOf(PERIODS),
    metric: oneOf(METRICS),
    state: oneOf(SCORE_STATES),
    before: wholeNumber,
  }),
);

export const PlayersQuery = v.partial(
  v.object({ name: v.pipe(v.string(), v.trim()), state: oneOf(PLAYER_STATES), before: wholeNumber }),
);

export const ActForm = v.variant("kind", [
  v.object({ kind: v.literal("resetTitle"), room: v.string() }),
  v.object({ kind: v.literal("delete"), player: v.string(), confirm: oneOf(["yes"]) }),
  v.object({ kind: v.picklist(PLAYER_ACTS.filter((kind) => kind !== "delete")), player: v.string() }),
  v.object({ kind: v.picklist(SCORE_ACTS), ...v.partial(v.object({ ...batch, game: v.string() })).entries }),
]);

export const ActId = v.object({ id: wholeNumber });

export const SiteFields = v.partial(
  v.object({
    name: v.string(),
    welcome: v.string(),
    accent: v.string(),
    timeZone: v.string(),
    words: v.string(),
    contact: v.string(),
    usualAccent: v.string(),
  }),
);
