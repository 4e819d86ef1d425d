import { dueDrills, findDrill, recordFirstTap, type StoredDrill } from "../../db/learn/drills.ts";
import { isStudied } from "../../db/learn/studies.ts";
import { findGame, type StoredGame } from "../../db/play/games.ts";
import { findImport } from "../../db/replays.ts";
import { isOver } from "../../rules/cell.ts";
import { isBeyond, type Marking, type Puzzle, TAUGHT_BY, turned } from "../../rules/drills.ts";
import type { LessonSlug } from "../../rules/lessons.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { ShownName } from "../../rules/name.ts";
import { sizeOf } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import { isContested } from "../games/access.ts";
import type { Note } from "../play/visible.ts";
import { playerNameOf } from "../visitors/names.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { write } from "../write.ts";
import { notesOf } from "./hints.ts";
import { lessonsDone } from "./lessons.ts";
import { studyGames, studyRecentGames } from "./studies.ts";
import type { DrillKey, DrillView } from "./visible.ts";

export const SEEDS = 900_000_000;

/** One showing of a drill. */
export interface Drill {
  readonly key: DrillKey;
  readonly puzzle: Puzzle;
  readonly stored?: StoredDrill;
  /** Who played it, if it is from an imported game. */
  readonly playedBy?: ShownName;
}

function showingOf({ db }: Dependencies, stored: StoredDrill, game: string, showing = stored.showings): Drill {
  const { gameId: id, playerId } = stored;
  const playedBy = findImport(db, id) && playerNameOf(db, playerId, { id, playerId });
  // A Buffer may be a slice of a larger one, all of which would be copied to the solver's thread.
  const puzzle = turned({ ...stored, cells: new Uint8Array(stored.cells) }, stored.gameId + showing);
  return { key: { game, showing }, puzzle, stored, playedBy };
}

async function generated({ solver }: Dependencies, { address }: Visitor, seed: number): Promise<Drill> {
  return { key: { seed }, puzzle: await solver.run(address, "puzzleOfSeed", seed) };
}

function ownFinishedGame({ db }: Dependencies, { player }: Visitor, id: string): StoredGame | undefined {
  const game = findGame(db, id);
  return game && game.playerId === player?.id && isOver(game.status) ? game : undefined;
}

function viewOf(
  { key, puzzle, stored, playedBy }: Drill,
  marking?: Marking,
  done: readonly LessonSlug[] = [],
): DrillView {
  const taughtBy = marking && marking.kind !== "guess" ? TAUGHT_BY[marking.reason] : undefined;
  const laterLesson = taughtBy && isBeyond(done, taughtBy) ? taughtBy : undefined;
  const status = marking?.kind === "safe" ? "won" : "playing";
  const board = {
    size: sizeOf(puzzle),
    cells: puzzle.cells,
    status,
    clockMs: 0,
    notes: marking && new Map([...notesOn(marking)].filter(([cell]) => !laterLesson || cell === marking.cell)),
  } as const;
  return { key, board, cause: stored?.cause ?? "generated", playedBy, lesson: puzzle.lesson, marking, laterLesson };
}

function notesOn(marking: Marking): Map<number, Note> {
  if (marking.kind !== "guess") return notesOf(marking);
  return new Map<number, Note>(marking.lookAt.map((number) => [number, "proof"]));
}

/** The drill that is due first, or else a generated one. Neither needs a lesson that is far beyond the player. */
async function nextDrill(deps: Dependencies, visitor: Visitor): Promise<DrillView> {
  const { isComplete } = await studyRecentGames(deps, visitor);
  const done = lessonsDone(visitor);
  const own = visitor.player ? dueDrills(deps.db, visitor.player.id, deps.now()) : [];
  const due = own.find((each) => !isBeyond(done, each.drill.lesson) && !isContested(deps, each));
  if (due) return viewOf(showingOf(deps, due.drill, due.publicId));
  const seed = await deps.solver.run(visitor.address, "seedThatSuits", { seed: deps.random(SEEDS), done });
  const drill = await generated(deps, visitor, seed);
  return { ...viewOf(drill), notice: isComplete ? undefined : "studying" };
}

/** The drill that was asked for. If there is no such drill, the next one, and why. */
export async function showDrill(
  deps: Dependencies,
  visitor: Visitor,
  asked: { readonly game?: string; readonly showing?: number; readonly seed?: number },
): Promise<DrillView> {
  if (asked.seed !== undefined) return viewOf(await generated(deps, visitor, asked.seed));
  if (asked.game === undefined) return nextDrill(deps, visitor);
  const game = ownFinishedGame(deps, visitor, asked.game);
  if (game && isContested(deps, game)) return { ...(await nextDrill(deps, visitor)), notice: "contested" };
  if (game && !isStudied(deps.db, game.id)) await studyGames(deps, visitor, [game]);
  const stored = game && findDrill(deps.db, game.id);
  if (stored) return viewOf(showingOf(deps, stored, asked.game, asked.showing));
  return { ...(await nextDrill(deps, visitor)), notice: "noDrill" };
}

/** The drill that a page showed. Undefined if it has gone since, or is not this visitor's to see. */
export async function drillOf(deps: Dependencies, visitor: Visitor, key: DrillKey): Promise<Drill | undefined> {
  if ("seed" in key) return generated(deps, visitor, key.seed);
  const game = ownFinishedGame(deps, visitor, key.game);
  const stored = game && !isContested(deps, game) ? findDrill(deps.db, game.id) : undefined;
  return stored && showingOf(deps, stored, key.game, key.showing);
}

/** Marks taps on hidden cells. The first tap of a showing decides whether the drill comes back. */
export async function answerDrill(
  deps: Dependencies,
  visitor: Visitor,
  drill: Drill,
  taps: readonly number[],
): Promise<DrillView> {
  const { key, puzzle, stored } = drill;
  if (taps.length === 0) return viewOf(drill);
  const marking = await deps.solver.run(visitor.address, "markTaps", { puzzle, taps });
  const view = viewOf(drill, marking, lessonsDone(visitor));
  if (!stored || "seed" in key || drill.playedBy !== undefined) return view;
  const isRightAtOnce = marking.kind === "safe" && marking.cell === taps[0];
  const dueAt = await write(deps, visitor, ({ db }) => {
    recordFirstTap(db, stored.gameId, key.showing, isRightAtOnce ? null : deps.now() + LIMITS.drillRestMs);
    return findDrill(db, stored.gameId)?.dueAt ?? null;
  });
  return { ...view, willReturn: dueAt !== null };
}
