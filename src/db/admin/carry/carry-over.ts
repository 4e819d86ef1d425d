// A restore must not bring back what was taken away after its copy was made. So it attaches the file that it replaces,
// as `replaced`, and repeats those removals in the copy, which is `main`.
//
// The copy keeps its format, so that the release which wrote it can still open it. Either file may therefore lack
// a table or a column of today's schema, which is why this is plain SQL that first asks what each file has.

import { nameKey } from "../../../rules/name-key.ts";
import { checkTable, isDamage } from "../../damage.ts";
import { type Db, openDatabase } from "../../database.ts";
import { deletionHash } from "../../players/deletions.ts";
import { has, idsOf } from "./files.ts";
import { carryHiddenPlayers, carryHiddenScores, carryResetNames, carryResetTitles } from "./moderation.ts";
import { carryDeletions, carrySignIns, carryUnfollowing, eraseDeleted, revokeUnknownLinks } from "./players.ts";
import { carryClosedDoors, carryRemovedMembers } from "./rooms.ts";

/** What a restore could and could not carry over. */
export interface Carried {
  /** How many of the copy's players had been deleted since, and stay so. */
  readonly deleted: number;
  /** How many of its players the replaced file could not speak for. They stay, without their secret links. */
  readonly unknown: number;
  readonly revokedLinks: number;
  /** The kinds of removal that could not be read from the replaced file. */
  readonly unread: readonly string[];
}

/** Each kind names the tables that it reads, so that damage elsewhere in the replaced file does not lose it. */
const REMOVALS: { what: string; tables: string[]; carry: (db: Db, now: number) => void }[] = [
  { what: "deleted players", tables: ["players", "leavers", "deletions"], carry: carryDeletions },
  { what: "signed-out devices", tables: ["players", "devices"], carry: carrySignIns },
  { what: "refusals to be followed", tables: ["players"], carry: carryUnfollowing },
  { what: "reset names", tables: ["players"], carry: carryResetNames },
  { what: "reset names of rooms", tables: ["rooms"], carry: carryResetTitles },
  { what: "hidden players", tables: ["players"], carry: carryHiddenPlayers },
  { what: "hidden scores", tables: ["scores", "games"], carry: carryHiddenScores },
  { what: "closed doors", tables: ["rooms"], carry: carryClosedDoors },
  { what: "removals from rooms", tables: ["players", "rooms", "members"], carry: carryRemovedMembers },
];

/** Returns false if the work met damage. */
function unlessDamaged(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (isDamage(error)) return false;
    throw error;
  }
}

/** Returns the kinds of removal that could not be read. */
function carryFrom(db: Db, replacedPath: string | undefined, now: number): string[] {
  const { $client: client } = db;
  const isReadable =
    replacedPath !== undefined &&
    unlessDamaged(() => client.prepare("attach ? as replaced").run(replacedPath)) &&
    has(db, "replaced.players", "public_id");
  const unread: string[] = [];
  for (const { what, tables, carry } of REMOVALS) {
    const checkAndCarry = client.transaction(() => {
      for (const table of tables) {
        if (has(db, `replaced.${table}`)) checkTable(client, "replaced", table);
      }
      carry(db, now);
    });
    if (!isReadable || !unlessDamaged(checkAndCarry)) unread.push(what);
  }
  return unread;
}

/** Takes out of the copy at `path` what has been taken out of the database that it replaces, and every owner's sign-in. */
export function carryOver(path: string, replacedPath: string | undefined, now: number): Carried {
  const db = openDatabase(path);
  const { $client: client } = db;
  try {
    client.function("deletion_hash", deletionHash).function("key_of_name", nameKey);
    // A copy that is cut short is thrown away, so it needs no journal on disk. Deleted rows are overwritten with zeros.
    client.exec("pragma journal_mode = memory; pragma secure_delete = on");
    // A copy of an earlier format gets this table too. Its own release ignores it, and the next restore needs it.
    client.exec("create table if not exists main.deletions (player_hash text primary key not null)");
    client.exec("create temp table known (our_id integer primary key, their_id integer)");
    const unread = carryFrom(db, replacedPath, now);
    const deleted = eraseDeleted(db);
    const revokedLinks = revokeUnknownLinks(db);
    if (has(db, "main.owner_tokens")) client.exec("delete from main.owner_tokens");
    const unknown = idsOf(db, "select id from main.players except select our_id from known").length;
    return { deleted, unknown, revokedLinks, unread };
  } finally {
    client.close();
  }
}
