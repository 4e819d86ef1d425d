// What the owner has taken away.
import type { Db } from "../../database.ts";
import { updateLadders } from "../../scores/ladder.ts";
import { enterScores, shownScores } from "../../scores/scores.ts";
import { placesOfScore, removeBest, withdrawBests } from "../../scores/standings.ts";
import { bothHave, has, idsOf } from "./files.ts";

export function carryResetNames(db: Db): void {
  const isInReplaced = "from replaced.players theirs where theirs.public_id = ours.public_id";
  const newKey = has(db, "main.players", "name_key") ? ", name_key = key_of_name(theirs.name)" : "";
  db.$client.exec(`
    update main.players as ours set name = theirs.name, named = theirs.named ${newKey} ${isInReplaced}
      and ours.named and exists (select 1 from json_each(theirs.settings, '$.resetNames') where value = key_of_name(ours.name));
    update main.players as ours set settings = json_set(ours.settings, '$.resetNames', theirs.settings -> 'resetNames') ${isInReplaced}
      and json_array_length(theirs.settings, '$.resetNames') > coalesce(json_array_length(ours.settings, '$.resetNames'), 0)`);
}

export function carryHiddenPlayers(db: Db): void {
  if (!bothHave(db, "players", "hidden")) return;
  const hide = `update main.players set hidden = 1
    where not hidden and public_id in (select public_id from replaced.players where hidden) returning id`;
  for (const id of idsOf(db, hide)) withdrawBests(db, id, Number.MAX_SAFE_INTEGER);
}

export function carryHiddenScores(db: Db, now: number): void {
  if (!bothHave(db, "scores", "hidden")) return;
  const hidden = db.$client
    .prepare<[], { id: number; playerId: number; contest: string }>(
      `update main.scores set hidden = 1 where not hidden and game_id in (
        select ours.id from replaced.scores score
        join replaced.games theirs on theirs.id = score.game_id join main.games ours using (public_id) where score.hidden
      ) returning id, player_id as playerId, contest`,
    )
    .all();
  for (const { id, playerId } of hidden) {
    for (const place of placesOfScore(db, playerId, id)) removeBest(db, playerId, place);
  }
  // Refilling the leaderboards also writes ladders. A copy from before `cleared_days` has none, so it is not refilled.
  if (!has(db, "main.cleared_days")) return;
  for (const { playerId, contest } of hidden) updateLadders(db, playerId, [contest]);
  const hiddenPlayers = new Set(idsOf(db, "select id from main.players where hidden"));
  for (const playerId of new Set(hidden.map((score) => score.playerId))) {
    if (!hiddenPlayers.has(playerId)) enterScores(db, playerId, shownScores(db, playerId), now);
  }
}

export function carryResetTitles(db: Db): void {
  if (!bothHave(db, "rooms", "reset_titles")) return;
  const isInReplaced = "from replaced.rooms theirs where theirs.code = ours.code";
  db.$client.exec(`
    update main.rooms as ours set reset_titles = theirs.reset_titles ${isInReplaced}
      and json_array_length(theirs.reset_titles) > json_array_length(ours.reset_titles);
    update main.rooms set title = null
      where title is not null and exists (select 1 from json_each(reset_titles) where value = key_of_name(title))`);
}
