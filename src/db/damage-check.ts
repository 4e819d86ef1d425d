// A program of its own, which prints what is wrong with the database that it is given. A check reads the whole file
// in one call, so only a process can run it behind the server's work, and be stopped halfway.
import { constants, setPriority } from "node:os";
import Sqlite from "better-sqlite3";
import { damageIn } from "./damage.ts";

setPriority(constants.priority.PRIORITY_LOW);
const client = new Sqlite(process.argv[2], { readonly: true, fileMustExist: true });
process.stdout.write(damageIn(client, "quick_check") ?? "");
