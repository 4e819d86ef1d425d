// The floor that `paint` and `moves` stand beside: htmx swapping one button, and a route that reads and writes one row.
import { readFileSync } from "node:fs";
import { serve } from "@hono/node-server";
import Sqlite from "better-sqlite3";
import { Hono } from "hono";

const htmx = readFileSync("node_modules/htmx.org/dist/htmx.min.js", "utf8");
const button = () => `<button hx-post="/button" hx-swap="outerHTML">${Date.now()}</button>`;

const db = new Sqlite(process.env.DATABASE_PATH);
db.exec("pragma journal_mode = wal; pragma synchronous = normal");
db.exec("create table games (id text primary key, version integer, last_move text, cells blob)");
const select = db.prepare("select * from games where id = ?");
const upsert = db.prepare(`insert into games values (@id, @version, @move, @cells)
  on conflict do update set version = @version, last_move = @move, cells = @cells`);

const app = new Hono()
  .get("/", (c) => c.html(`<!doctype html><script src="/htmx.js"></script>${button()}`))
  .get("/htmx.js", (c) => c.body(htmx, 200, { "Content-Type": "text/javascript" }))
  .post("/button", (c) => c.html(button()))
  .post("/games/:id", async (c) => {
    const [id, move] = [c.req.param("id"), new URLSearchParams(await c.req.text()).get("moves")];
    const { version, cells } = select.get(id) ?? { version: 0, cells: Buffer.alloc(30 * 16) };
    upsert.run({ id, version: version + 1, move, cells });
    return c.html(button());
  });

serve({ fetch: app.fetch, port: 0, hostname: "127.0.0.1" }, ({ port }) =>
  console.log(`ready at http://127.0.0.1:${port}`),
);
