// What the hosts of rooms have taken away.
import type { Db } from "../../database.ts";
import { bothHave, has, PAIRS } from "./files.ts";

/** Before there were rooms, a shared game held its own invitation. */
export function carryClosedDoors(db: Db): void {
  const [ours, theirs] = ["main", "replaced"].map((file) => `${file}.${has(db, `${file}.rooms`) ? "rooms" : "games"}`);
  if (!has(db, ours, "invitation") || !has(db, theirs, "invitation")) return;
  const [table, key] = ours === "main.rooms" ? ["rooms", "code"] : ["games", "public_id"];
  if (!has(db, `replaced.${table}`)) return;
  db.$client.exec(`update ${ours} set invitation = null
    where invitation is not null and ${key} in (select ${key} from replaced.${table})
      and invitation not in (select invitation from ${theirs} where invitation is not null)`);
}

export function carryRemovedMembers(db: Db): void {
  if (!bothHave(db, "members")) return;
  db.$client.exec(`
    create temp table removed as select our_room.id as room_id, ours.id as player_id, member.seen_at from ${PAIRS}
      join replaced.members member on member.player_id = theirs.id and member.is_removed
      join replaced.rooms their_room on their_room.id = member.room_id
      join main.rooms our_room on our_room.code = their_room.code;
    delete from main.members where (room_id, player_id) in (select room_id, player_id from removed);
    insert into main.members (room_id, player_id, seen_at, is_removed) select *, 1 from removed;
    update main.seats set has_left = 1 where (game_id, player_id) in (
      select game_id, player_id from removed join main.rooms on id = removed.room_id
      join main.round_games on round_games.room_id = id and round_games.round = rooms.round)`);
}
