// The baselines: Hono with nothing else, and Hono with one prepared SQLite write.
import { serve } from "@hono/node-server";
import Sqlite from "better-sqlite3";
import { Hono } from "hono";

const db = new Sqlite(process.env.DATABASE_PATH);
db.pragma("journal_mode = WAL");
db.pragma("synchronous = NORMAL");
db.exec("create table if not exists clicks (id integer primary key, body text)");
const insert = db.prepare("insert into clicks (body) values (?)");

const app = new Hono()
  .post("/nothing", (c) => c.html("<p>ok</p>"))
  .post("/write", async (c) => {
    insert.run(await c.req.text());
    return c.html("<p>ok</p>");
  });

serve({ fetch: app.fetch, port: 0, hostname: "127.0.0.1" }, ({ port }) =>
  console.log(`ready at http://127.0.0.1:${port}`),
);
