// The baselines: Hono with one prepared SQLite write, and htmx swapping one button.
import { readFileSync } from "node:fs";
import { serve } from "@hono/node-server";
import Sqlite from "better-sqlite3";
import { Hono } from "hono";

const db = new Sqlite(process.env.DATABASE_PATH);
db.pragma("journal_mode = WAL");
db.pragma("synchronous = NORMAL");
db.exec("create table if not exists clicks (id integer primary key, body text)");
const insert = db.prepare("insert into clicks (body) values (?)");

const htmx = readFileSync("node_modules/htmx.org/dist/htmx.min.js", "utf8");
const button = () => `<button hx-post="/button" hx-swap="outerHTML">${Date.now()}</button>`;

const app = new Hono()
  .get("/", (c) => c.html(`<!doctype html><script src="/htmx.js"></script>${button()}`))
  .get("/htmx.js", (c) => c.body(htmx, 200, { "Content-Type": "text/javascript" }))
  .post("/button", (c) => c.html(button()))
  .post("/write", async (c) => {
    insert.run(await c.req.text());
    return c.html("<p>ok</p>");
  });

serve({ fetch: app.fetch, port: 0, hostname: "127.0.0.1" }, ({ port }) =>
  console.log(`ready at http://127.0.0.1:${port}`),
);
