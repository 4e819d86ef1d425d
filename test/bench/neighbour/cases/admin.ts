import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { BIN } from "../../../support/process.ts";

/** Keeps hiding and restoring with one of the operator's commands, which share the server's file. */
function hiding(command, idOf) {
  return {
    about: `\`${command} hide\` on a player with many wins`,
    given: (stage) => ({ id: idOf(stage.veteran), env: { DATABASE_PATH: stage.databasePath } }),
    load: (visitor, { id, env }) =>
      visitor.repeat(1, async () => {
        for (const action of ["hide", "restore"]) {
          await promisify(execFile)(process.execPath, [BIN, command, action, "--", id], { env });
          visitor.count("done");
        }
      }),
    expect: "done",
  };
}

export default [{ route: "GET /healthz" }, hiding("scores", ({ gameId }) => gameId), hiding("players", ({ id }) => id)];
