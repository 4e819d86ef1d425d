import * as v from "valibot";
import { boardFields } from "../../../views/play/links.ts";
import { readMbfHex, writeMbfHex } from "../../formats/mbf.ts";
import { checkedSize, LEVEL_NAMES, LEVELS, MODES, type Mode, type Size } from "../../rules/size.ts";
import type { Draft } from "../../services/drafts/drafts.ts";
import type { Setup } from "../../services/drafts/plans.ts";
import { newToken, TOKEN_PATTERN } from "../../services/tokens.ts";
import { checked, type Fields, oneOf, wholeNumber } from "./fields.ts";

type Board = { size: Size; mode: Mode };

const LevelAndMode = v.object({ level: v.optional(oneOf(LEVEL_NAMES)), mode: v.optional(oneOf(MODES)) });
const Move = v.object({ move: v.optional(wholeNumber) });
const First = v.object({ first: v.optional(wholeNumber) });
const Key = v.object({ key: v.pipe(v.string(), v.regex(TOKEN_PATTERN, "A-Z a-z 0-9 _ - × 22")) });

export function asksForCustom({ width, height, mines }: Fields): boolean {
  return (width ?? height ?? mines) !== undefined;
}

export function asksForBoard(fields: Fields): boolean {
  return (
    asksForCustom(fields) || (fields.level ?? fields.mode ?? fields.board ?? fields.again ?? fields.rival) !== undefined
  );
}

/** Reads the query of `/`, which a draft's form repeats as hidden fields. `usual` fills what they leave out. */
export function setupOf(fields: Fields, usual?: Board): Setup {
  const { board, again, rival, reply } = fields;
  if (board !== undefined) return { source: "layout", layout: readMbfHex(board), ...checked(First, fields) };
  if (again !== undefined) return { source: "again", gameId: again, ...checked(Move, fields) };
  if (rival !== undefined) return { source: "rival", gameId: rival };
  return { source: "fresh", ...boardOf(fields, usual), isReply: reply !== undefined };
}

export function boardOf(fields: Fields, usual: Board = { size: LEVELS.beginner, mode: "classic" }): Board {
  const { width = "", height = "", mines = "" } = fields;
  const { level, mode } = checked(LevelAndMode, fields);
  const size = asksForCustom(fields) ? checkedSize({ width, height, mines }) : level && LEVELS[level];
  return { size: size ?? usual.size, mode: mode ?? (size ? "classic" : usual.mode) };
}

export function draftOf(fields: Fields): Draft {
  const setupOfDraft = (): Setup => {
    const { daily, pastDaily, challenge } = fields;
    if (challenge !== undefined) return { source: "challenge", token: challenge };
    if (daily !== undefined) return { source: "daily", day: daily };
    if (pastDaily !== undefined) return { source: "pastDaily", day: pastDaily };
    return setupOf(fields);
  };
  return { key: checked(Key, fields).key, setup: setupOfDraft(), isReloaded: fields.reloaded !== undefined };
}

/** The script puts a draft's key in the address at its first move, so that a reload finds the game. */
export function keyInQuery({ key }: Fields): string | undefined {
  return key !== undefined && TOKEN_PATTERN.test(key) ? key : undefined;
}

/** The hidden fields of a new draft, which `draftOf` reads back. */
export function draftFields(setup: Setup): Record<string, string> {
  const key = newToken();
  switch (setup.source) {
    case "fresh":
      return { key, ...boardFields(setup.size, setup.mode), ...(setup.isReply && { reply: "on" }) };
    case "rival":
      return { key, rival: setup.gameId };
    case "layout":
      return { key, board: writeMbfHex(setup.layout) };
    case "challenge":
      return { key, challenge: setup.token };
    case "again":
      return { key, again: setup.gameId, ...(setup.move && { move: String(setup.move) }) };
    case "daily":
    case "pastDaily":
      return { key, [setup.source]: setup.day };
  }
}
