import { LRUCache } from "lru-cache";
import { type Db, perDatabase } from "../../db/database.ts";
import { findImport } from "../../db/replays.ts";
import { getSiteValue } from "../../db/site-values.ts";
import { findNameOfPlayer, nameOfPlayer, type StoredName } from "../../db/visitors/names.ts";
import type { ShownName } from "../../rules/name.ts";
import { checkedName, ownName, STAND_IN, withLowStacks } from "../../rules/name.ts";
import { nameKey, showsAsNothing } from "../../rules/name-key.ts";
import { finderOf, hasChineseObscenity, isReserved } from "../../rules/name-words.ts";
import { Refusal } from "../../rules/refusal.ts";
import { isObscene } from "./obscene.ts";

type Verdict = "fine" | "nameEmpty" | "nameReserved" | "nameRefused";
type Judge = (name: string) => Verdict;

const STAND_IN_KEY = nameKey(STAND_IN);

/** Tables ask about the same names again and again, so the verdicts are kept. */
function newJudge(refusedWords: string): Judge {
  const hasRefusedWord = finderOf(refusedWords.split("\n"));
  const verdicts = new LRUCache<string, Verdict>({
    max: 5000,
    memoMethod: (name) => {
      if (showsAsNothing(name)) return "nameEmpty";
      if (isReserved(name)) return "nameReserved";
      return hasRefusedWord(name) || hasChineseObscenity(name) || isObscene(name) ? "nameRefused" : "fine";
    },
  });
  return (name) => verdicts.memo(name);
}

const judges = perDatabase(() => new LRUCache<string, Judge>({ max: 1, memoMethod: newJudge }));

function judgeOf(db: Db): Judge {
  return judges(db).memo(getSiteValue(db, "refusedWords") ?? "");
}

/** Tidies a name as typed, or refuses it. */
export function acceptedName(db: Db, typed: string): string {
  const name = checkedName(typed);
  const verdict = judgeOf(db)(name);
  if (verdict !== "fine") throw new Refusal(verdict);
  return name;
}

/**
 * The one way from a stored name to what other people see. Names are judged as they are shown, so a word that the
 * owner refuses today goes from every page at once, and comes back if they relent.
 */
export function publicNames(db: Db): (stored: StoredName) => ShownName {
  const judge = judgeOf(db);
  return (stored) => {
    const { playerId, name, named, playerHidden, key, hasLookalike } = stored;
    if (playerHidden || (named && judge(name) !== "fine")) return { playerId };
    return hasLookalike || key === STAND_IN_KEY ? { ...ownName(stored), playerId } : ownName(stored);
  };
}

/** A room's name is judged as it is shown too. */
export function publicTitle(db: Db, title: string | null): string | null {
  return title !== null && judgeOf(db)(title) === "fine" ? withLowStacks(title) : null;
}

/** What others call a player who may have been deleted since. */
export function lastingName(db: Db, playerId: number): ShownName {
  const stored = findNameOfPlayer(db, playerId);
  return stored ? publicNames(db)(stored) : { playerId };
}

/** A player's name on something of theirs. They see it as they typed it. */
export function nameShownTo(db: Db, viewerId: number | undefined, playerId: number): ShownName {
  const stored = nameOfPlayer(db, playerId);
  return viewerId === playerId ? ownName(stored) : publicNames(db)(stored);
}

/** Whose game it is said to be. For an imported one that is the name in its file, which is judged as any name is. */
export function playerNameOf(db: Db, viewerId: number | undefined, game: { id: number; playerId: number }): ShownName {
  const imported = findImport(db, game.id);
  if (!imported) return nameShownTo(db, viewerId, game.playerId);
  const isShown = !nameOfPlayer(db, game.playerId).playerHidden && judgeOf(db)(imported.player) === "fine";
  return isShown ? { typed: withLowStacks(imported.player) } : {};
}
