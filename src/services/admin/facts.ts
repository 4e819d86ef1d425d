import type { ActChange } from "../../db/admin/acts.ts";
import { blockedUntil, setBlock } from "../../db/admin/blocks.ts";
import { findPlayer, setScoreState } from "../../db/admin/moderation.ts";
import { addReport, removeReports, reportsAbout } from "../../db/admin/reports.ts";
import type { Db } from "../../db/database.ts";
import { findPlayerByPublicId, type Player, playerById, updatePlayer } from "../../db/players/players.ts";
import { findScore } from "../../db/scores/holds.ts";
import { enterScores, withdrawScore } from "../../db/scores/scores.ts";
import type { Fact } from "../../rules/admin.ts";
import type { Dependencies } from "../dependencies.ts";
import type { Job } from "./slices.ts";
import { enterPlayer, withdrawPlayer } from "./tables.ts";

/** Whose fact it is. A block is nobody's. */
export type Holder = Pick<ActChange, "playerId" | "scoreId">;

function stayingPlayer(db: Db, id: number | null): Player | undefined {
  const player = id === null ? undefined : findPlayer(db, id);
  return player && findPlayerByPublicId(db, player.publicId);
}

/** The fact of the same sort as `like` that holds now, or undefined if its holder has been deleted. */
export function readFact(db: Db, { playerId, scoreId }: Holder, like: Fact): Fact | undefined {
  if (like.of === "block") return { ...like, until: blockedUntil(db, like.source) };
  const player = stayingPlayer(db, playerId);
  if (!player) return undefined;
  switch (like.of) {
    case "score": {
      const score = scoreId === null ? undefined : findScore(db, scoreId);
      return score && { ...like, hidden: score.hidden, held: score.held, signals: score.signals };
    }
    case "visibility":
      return { ...like, hidden: player.hidden };
    case "trust":
      return { ...like, trusted: player.trusted };
    case "name":
      return { ...like, name: player.name, named: player.named };
    case "resetNames":
      return { ...like, keys: player.settings.resetNames ?? [] };
    case "reports":
      return { ...like, times: reportsAbout(db, { playerId: player.id, scoreId }).map(({ at }) => at) };
  }
}

/** Sets facts and keeps the leaderboards in step. Whatever has to leave them leaves at once. */
export class FactWriter {
  readonly #deps: Pick<Dependencies, "db" | "now">;
  /** The players who have lost a row, which their next best may fill. */
  readonly #displaced = new Set<number>();

  constructor(deps: Pick<Dependencies, "db" | "now">) {
    this.#deps = deps;
  }

  *write({ playerId, scoreId }: Holder, fact: Fact): Job {
    const { db } = this.#deps;
    if (fact.of === "block") return setBlock(db, fact.source, fact.until);
    if (playerId === null) return;
    switch (fact.of) {
      case "score":
        return this.#writeScore(scoreId, fact);
      case "visibility":
        updatePlayer(db, playerId, { hidden: fact.hidden });
        return yield* fact.hidden ? withdrawPlayer(db, playerId) : enterPlayer(this.#deps, playerId);
      case "trust":
        return updatePlayer(db, playerId, { trusted: fact.trusted });
      case "name":
        return updatePlayer(db, playerId, { name: fact.name, named: fact.named });
      case "resetNames":
        return updatePlayer(db, playerId, {
          settings: { ...playerById(db, playerId).settings, resetNames: fact.keys },
        });
      case "reports":
        removeReports(db, { playerId, scoreId });
        for (const at of fact.times) addReport(db, { playerId, scoreId, source: null, at });
    }
  }

  #writeScore(id: number | null, { hidden, held, signals }: Fact & { of: "score" }): void {
    const { db, now } = this.#deps;
    const score = id === null ? undefined : findScore(db, id);
    if (!score) return;
    setScoreState(db, score.id, { hidden, held, signals });
    if (hidden || held) {
      withdrawScore(db, score);
      this.#displaced.add(score.playerId);
    } else if (!findPlayer(db, score.playerId)?.hidden) enterScores(db, score.playerId, [score], now());
  }

  /** Call it last: it goes through each displaced player's scores once, however many of them were hidden. */
  *fillGaps(): Job {
    for (const playerId of this.#displaced) {
      yield* enterPlayer(this.#deps, playerId);
      yield;
    }
  }
}
