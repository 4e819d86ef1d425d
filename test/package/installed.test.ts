// Follows the guide: packs this checkout, and installs the tarball globally with npm 12. It needs the registry, and Node 24.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { Client } from "../support/client.ts";
import { boardReader, winningMoves } from "../support/load.ts";
import { serveInProcess } from "../support/process.ts";
import { scratchFolder } from "../support/server.ts";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const folder = scratchFolder();
const prefix = join(folder, "prefix");
const bin = join(prefix, "bin/hypermines");

const run = (command, ...args) => execFileSync(command, args, { encoding: "utf8", stdio: "pipe" });

beforeAll(() => {
  const npm12 = (...args) => run("npm", "exec", "--yes", "--package", "npm@12", "--", "npm", ...args);
  npm12("pack", "--pack-destination", folder);
  npm12("install", "--global", "--ignore-scripts", "--prefix", prefix, join(folder, `hypermines-${version}.tgz`));
}, 300_000);
afterAll(() => rmSync(folder, { recursive: true }));

test("the install takes under 80 MB of disk", () => {
  const kibibytes = Number.parseInt(run("du", "-sk", prefix), 10);
  console.log(`The install takes ${Math.round((kibibytes * 1024) / 1e6)} MB.`);
  expect(kibibytes * 1024).toBeLessThan(80e6);
});

test("the installed game serves its files, and a no-guess game is won on it", async () => {
  const server = await serveInProcess({}, { command: [bin, "serve"], cwd: folder });
  onTestFinished(() => server.stop());
  const client = new Client(server);
  const tab = await client.open("/?level=beginner&mode=no-guess");
  const files = tab.answer.html.match(/\/static\/[^"]+/g);
  expect(files.length).toBeGreaterThan(3);
  for (const file of files) expect([file, (await client.get(file)).status]).toEqual([file, 200]);
  expect((await client.get("/static/style.css")).html).toContain("lucide-trophy");

  await tab.send("open:40");
  const reader = boardReader(join(folder, "data/hypermines.db"));
  const moves = winningMoves(reader.layoutOf(tab.id), 40);
  reader.close();
  await tab.send(...moves.map(({ action, cell }) => `${action}:${cell}`));
  expect((await client.open(tab.path)).status).toBe("won");
});

test("the command knows its version", () => {
  expect(run(bin, "--version").trim()).toBe(version);
});
