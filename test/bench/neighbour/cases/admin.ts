import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { openDatabase } from "../../../../src/db/database.ts";
import { LIMITS } from "../../../../src/rules/limits.ts";
import { createOwnerLink, signIn } from "../../../../src/services/admin/sign-in.ts";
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

/** The owner's state. The link comes from the service, as the command's does. */
async function asOwner(stage) {
  const db = openDatabase(stage.databasePath, 10_000);
  const deps = { db, now: Date.now };
  const [token, cookie] = [await createOwnerLink(deps), `owner=${await signIn(deps, await createOwnerLink(deps))}`];
  db.$client.close();
  return { token, cookie, id: stage.veteran.gameId, player: stage.veteran.id };
}

const OWNERS = [
  { route: "GET /admin/link/:token" },
  { route: "POST /admin/link/:token", expect: [303, 404] },
  { route: "GET /admin" },
  { route: "GET /admin/scores", about: "finding none", ask: () => ({ query: { source: "0".repeat(12) } }) },
  { route: "GET /admin/players", about: "finding none", ask: () => ({ query: { name: "nobody" } }) },
  { route: "GET /admin/replays/:id" },
  { route: "GET /admin/log" },
  { route: "GET /admin/settings" },
  {
    route: "POST /admin/acts",
    about: "on a player with many wins",
    atOnce: 1,
    ask: ({ player }, turn) => ({ form: { player, kind: turn % 2 ? "hidePlayer" : "restorePlayer" } }),
  },
  { route: "POST /admin/acts/:id/undo", ask: () => ({ path: "/admin/acts/1/undo", form: {} }), expect: [303, 404] },
  {
    route: "POST /admin/words",
    ask: () => ({
      form: { words: Array.from({ length: LIMITS.refusedWords }, (_, index) => `zz${index}`).join("\n") },
    }),
  },
  { route: "POST /admin/contact", ask: () => ({ form: { contact: "owner@example.org" } }) },
  { route: "POST /admin/sign-out", expect: [303, 403] },
].map((entry) => ({ given: asOwner, ...entry }));

const REPORTS = [
  ["games", ({ veteran }) => ({ id: veteran.gameId })],
  ["players", ({ veteran }) => ({ id: veteran.id })],
].flatMap(([sort, given]) => [
  { route: `GET /${sort}/:id/report`, given },
  { route: `POST /${sort}/:id/report`, given, ask: () => ({ form: { about: "name" } }) },
]);

export default [
  ...REPORTS,
  ...OWNERS,
  { route: "GET /healthz" },
  hiding("scores", ({ gameId }) => gameId),
  hiding("players", ({ id }) => id),
];
