import type { ActChange } from "../../db/admin/acts.ts";
import { blockedUntil, setBlock } from "../../db/admin/blocks.ts";
import { findPlayer, setScoreState } from "../../db/admin/moderation.ts";
import { addReport, removeReports, reportsAbout } from "../../db/admin/reports.ts";
import type { Db } from "../../db/database.ts";
import { findRoom, updateRoom } from "../../db/rooms/rooms.ts";
import { findScore } from "../../db/scores/holds.ts";
import { enterScores, withdrawScore } from "../../db/scores/scores.ts";
import { findPlayerByPublicId, type Player, playerById, updatePlayer } from "../../db/visitors/players.ts";
import type { Fact } from "../../rules/admin.ts";
import type { Dependencies } from "../dependencies.ts";
import { notePlayerRepair } from "./tables.ts";

type Needs = Pick<Dependencies, "db" | "now">;

/** Whose fact it is. A block and a room's name are nobody's. */
export type Holder = Pick<ActChange, "playerId" | "scoreId">;

function stayingPlayer(db: Db, id: number | null): Player | undefined {
  const player = id === null ? undefined : findPlayer(db, id);
  return player && findPlayerByPublicId(db, player.publicId);
}

/** The fact of the same sort as `like` that holds now, or undefined if its holder has been deleted. */
export function readFact(db: Db, { playerId, scoreId }: Holder, like: Fact): Fact | undefined {
  if (like.of === "block") return { ...like, until: blockedUntil(db, like.source) };
  if (like.of === "room") {
    const room = findRoom(db, like.code);
    return room && { ...like, name: room.title, resetKeys: room.resetTitles };
  }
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

/** Sets a fact. A score enters or leaves the leaderboards at once, and longer work on them is noted as a repair. */
export function writeFact(deps: Needs, { playerId, scoreId }: Holder, fact: Fact): void {
  const { db } = deps;
  if (fact.of === "block") setBlock(db, fact.source, fact.until);
  if (fact.of === "room") {
    const room = findRoom(db, fact.code);
    if (room) updateRoom(db, room.id, { title: fact.name, resetTitles: fact.resetKeys });
  }
  if (playerId === null) return;
  switch (fact.of) {
    case "score":
      writeScore(deps, scoreId, fact);
      break;
    case "visibility":
      updatePlayer(db, playerId, { hidden: fact.hidden });
      notePlayerRepair(db, playerId);
      break;
    case "trust":
      updatePlayer(db, playerId, { trusted: fact.trusted });
      break;
    case "name":
      updatePlayer(db, playerId, { name: fact.name, named: fact.named });
      break;
    case "resetNames":
      updatePlayer(db, playerId, { settings: { ...playerById(db, playerId).settings, resetNames: fact.keys } });
      break;
    case "reports":
      removeReports(db, { playerId, scoreId });
      for (const at of fact.times) addReport(db, { playerId, scoreId, source: null, at });
  }
}

function writeScore({ db, now }: Needs, id: number | null, { hidden, held, signals }: Fact & { of: "score" }): void {
  const score = id === null ? undefined : findScore(db, id);
  if (!score) return;
  setScoreState(db, score.id, { hidden, held, signals });
  if (hidden || held) {
    withdrawScore(db, score);
    // The player's next best may fill the gap. Their scores are gone through once, however many were hidden.
    notePlayerRepair(db, score.playerId);
  } else if (!findPlayer(db, score.playerId)?.hidden) enterScores(db, score.playerId, [score], now());
}
