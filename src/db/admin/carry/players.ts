// What players have taken away themselves.
import type { Db } from "../../database.ts";
import { withdrawBests } from "../../scores/standings.ts";
import { bothHave, has, idsOf, PAIRS } from "./files.ts";

/** A player who is merely missing from the replaced file may be newer than it, so only a record of deletion counts. */
export function carryDeletions(db: Db): void {
  if (has(db, "replaced.deletions")) {
    db.$client.exec("insert or ignore into main.deletions select player_hash from replaced.deletions");
  }
  if (has(db, "replaced.leavers")) {
    db.$client.exec(`insert or ignore into main.deletions
      select deletion_hash(public_id) from replaced.players where id in (select player_id from replaced.leavers)`);
  }
}

/** Does what `erasePlayerRows` does, all at once and in any format. Returns how many players went. */
export function eraseDeleted(db: Db): number {
  const { $client: client } = db;
  client.exec(`create temp table gone as
    select id from main.players where deletion_hash(public_id) in (select player_hash from main.deletions)`);
  const ids = idsOf(db, "select id from gone");
  for (const id of ids) withdrawBests(db, id, Number.MAX_SAFE_INTEGER);
  if (has(db, "main.seats")) {
    client.exec(`update main.games set player_id = coalesce((
        select player_id from main.seats where game_id = games.id and player_id not in gone order by has_left, seat limit 1
      ), player_id) where player_id in gone`);
  }
  // One migration added both attempts and daily boards.
  const hasAttempts = has(db, "main.attempts");
  client.exec(`
    create temp table their_boards as select board_id from main.games where player_id in gone
      ${hasAttempts ? "union select board_id from main.attempts where player_id in gone" : ""};
    delete from main.players where id in gone;
    delete from main.boards where id in their_boards and not exists (select 1 from main.games where board_id = boards.id)
      ${hasAttempts ? "and day is null and not exists (select 1 from main.attempts where board_id = boards.id)" : ""}`);
  return ids.length;
}

/**
 * Gives each player the link and the devices that they have in the replaced file, unless the copy's link is newer.
 * Those players are entered in the temporary table `known`.
 */
export function carrySignIns(db: Db): void {
  const version = (player: string): string => `coalesce(${player}.settings ->> 'linkVersion', 0)`;
  db.$client.exec(`
    insert into known select ours.id, theirs.id from ${PAIRS} where ${version("theirs")} >= ${version("ours")};
    delete from main.devices where player_id in (select our_id from known);
    insert or ignore into main.devices (token_hash, player_id)
      select token_hash, our_id from replaced.devices join known on their_id = player_id;
    update main.players as ours set settings = json_set(ours.settings, '$.linkVersion', ${version("theirs")})
      from replaced.players theirs where theirs.public_id = ours.public_id and ${version("theirs")} > ${version("ours")}`);
  if (!bothHave(db, "players", "secret_link_hash")) return;
  db.$client.exec(`update main.players as ours set secret_link_hash = theirs.secret_link_hash
    from replaced.players theirs
    where theirs.public_id = ours.public_id and ours.id in (select our_id from known)
      and ours.secret_link_hash is not theirs.secret_link_hash`);
}

/** The link of a player who is not in `known` may have been revoked since, so it ends. Returns how many did. */
export function revokeUnknownLinks(db: Db): number {
  if (!has(db, "main.players", "secret_link_hash")) return 0;
  const revoke = `update main.players set secret_link_hash = null
    where secret_link_hash is not null and id not in (select our_id from known)`;
  return db.$client.prepare(revoke).run().changes;
}

export function carryUnfollowing({ $client: client }: Db): void {
  client.exec(`update main.players set settings = json_remove(settings, '$.followable') where id in (
    select ours.id from ${PAIRS} where ours.settings ->> 'followable' and not coalesce(theirs.settings ->> 'followable', 0))`);
}
