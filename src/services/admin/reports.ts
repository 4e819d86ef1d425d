import { addReport, countReports, reportsAbout } from "../../db/admin/reports.ts";
import { findScoreOfGame, type Score } from "../../db/scores/scores.ts";
import { type Player, playerById } from "../../db/visitors/players.ts";
import { DAY_MS } from "../../rules/calendar.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";
import { finishedGame } from "../games/access.ts";
import { sourceOf } from "../scores/sources.ts";
import { nameShownTo } from "../visitors/names.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { existingPlayer } from "../visitors/visitors.ts";
import { write } from "../write.ts";
import type { ReportView } from "./visible.ts";

/** The page that a report comes from. */
export interface Origin {
  readonly sort: "games" | "players";
  readonly id: string;
}

/** Only what the visitor can see can be reported. */
function reportable(deps: Dependencies, visitor: Visitor, { sort, id }: Origin): { player: Player; score?: Score } {
  const { db } = deps;
  const game = sort === "games" ? finishedGame(deps, visitor, id) : undefined;
  const player = game ? playerById(db, game.playerId) : existingPlayer(db, id);
  if (player.hidden && player.id !== visitor.player?.id) throw new Refusal("unknownPlayer");
  const score = game && findScoreOfGame(db, game.id);
  return { player, score: score && !score.hidden ? score : undefined };
}

export function showReportForm(deps: Dependencies, visitor: Visitor, origin: Origin): ReportView {
  const { player, score } = reportable(deps, visitor, origin);
  return {
    path: `/${origin.sort}/${origin.id}`,
    name: nameShownTo(deps.db, visitor.player?.id, player.id),
    ms: score?.ms,
  };
}

/** Puts a score or a name in the owner's queue. It hides nothing, and one source counts once. */
export function report(deps: Dependencies, visitor: Visitor, origin: Origin, about: "score" | "name"): Promise<void> {
  return write(deps, visitor, (tx) => {
    const { db, now } = tx;
    const { player, score } = reportable(tx, visitor, origin);
    if (about === "score" && !score) throw new Refusal("noScore");
    const reported = { playerId: player.id, scoreId: about === "score" && score ? score.id : null };
    const source = sourceOf(tx, visitor.address);
    const earlier = reportsAbout(db, reported);
    if (earlier.length >= LIMITS.reportsOfOne || earlier.some((each) => each.source === source)) return;
    if (countReports(db, { source, since: now() - DAY_MS }) >= LIMITS.reportsPerDay)
      throw new Refusal("tooManyReports", { max: LIMITS.reportsPerDay }).retryIn(3600);
    if (countReports(db) >= LIMITS.reports) throw new Refusal("reportsFull", { max: LIMITS.reports }).retryIn(3600);
    addReport(db, { ...reported, source, at: now() });
  });
}
