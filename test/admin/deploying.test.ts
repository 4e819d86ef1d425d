import { execFileSync, fork } from "node:child_process";
import { once } from "node:events";
import { cpSync, lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { LIMITS } from "../../src/rules/limits.ts";
import { launchSettings } from "../support/launch.ts";
import { BIN } from "../support/process.ts";
import { scratchFolder } from "../support/server.ts";

describe("a global install", () => {
  const ours = JSON.parse(readFileSync("package.json", "utf8"));

  /** A repository with our prepare script, whose build needs a development tool, and nothing from a registry. */
  function smallProject() {
    const folder = scratchFolder();
    onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
    const [checkout, prefix] = [join(folder, "checkout"), join(folder, "prefix")];
    const files = {
      "package.json": JSON.stringify({
        name: ours.name,
        version: ours.version,
        type: "module",
        bin: { hypermines: "built.js" },
        scripts: { prepare: ours.scripts.prepare, build: "node node_modules/compiler/compile.cjs" },
        devDependencies: { compiler: "file:compiler" },
      }),
      "compiler/package.json": JSON.stringify({ name: "compiler", version: "1.0.0" }),
      "compiler/compile.cjs": `require("fs").writeFileSync("built.js", "#!/usr/bin/env node\\nconsole.log('built')")`,
    };
    mkdirSync(join(checkout, "compiler"), { recursive: true });
    for (const [name, text] of Object.entries(files)) writeFileSync(join(checkout, name), text);
    cpSync("deploy/prepare.js", join(checkout, "deploy/prepare.js"));
    const inherited = Object.entries(process.env).filter(([name]) => !/^(npm|git)_/i.test(name));
    const env = {
      ...Object.fromEntries(inherited),
      npm_config_cache: join(folder, "cache"),
      npm_config_offline: "true",
    };
    const run = (command, ...args) =>
      execFileSync(command, args, { cwd: checkout, env, encoding: "utf8", stdio: "pipe" });
    run("npm", "install", "--package-lock-only", "--ignore-scripts");
    run("git", "init");
    run("git", "add", ".");
    run("git", "-c", "user.name=A", "-c", "user.email=a@example.org", "commit", "--no-gpg-sign", "-m", "All");
    return (source) => {
      run("npm", "install", "--global", "--prefix", prefix, source(checkout));
      const isLink = lstatSync(join(prefix, "lib/node_modules/hypermines")).isSymbolicLink();
      return { said: run(join(prefix, "bin/hypermines")).trim(), isLink };
    };
  }

  test("from a git URL gives a command that outlives npm's clone", () => {
    expect(smallProject()((checkout) => `git+${pathToFileURL(checkout)}`)).toEqual({ said: "built", isLink: false });
  });

  test("from a folder stays a link to it", () => {
    expect(smallProject()((checkout) => checkout)).toEqual({ said: "built", isLink: true });
  });

  test("unpacks our package before its dependencies, because it bundles one", () => {
    expect(Object.keys(ours.dependencies)).toContain(ours.bundleDependencies[0]);
  });
});

test("the nginx example lets through all that the server accepts", () => {
  const config = readFileSync("deploy/nginx.conf", "utf8");
  const bytesOf = (setting) => {
    const [, count, unit] = new RegExp(`${setting} (\\d+)([km]);`).exec(config);
    return count * (unit === "k" ? 2 ** 10 : 2 ** 20);
  };
  expect(bytesOf("client_max_body_size")).toBeGreaterThan(LIMITS.fileBytes);
  expect(bytesOf("large_client_header_buffers \\d+")).toBeGreaterThanOrEqual(LIMITS.headerBytes);
});

test("the unit, the Dockerfile and the start script limit memory alike", () => {
  const ofUnit = launchSettings();
  expect(Object.keys(ofUnit)).toEqual(["NODE_OPTIONS", "MALLOC_MMAP_THRESHOLD_", "MALLOC_ARENA_MAX"]);
  expect(launchSettings("deploy/Dockerfile")).toEqual(ofUnit);
  expect(JSON.parse(readFileSync("package.json", "utf8")).scripts.start).toContain(`node ${ofUnit.NODE_OPTIONS} `);
});

test("the server stays the process that was started, so a supervisor keeps its channel to it", async () => {
  const folder = scratchFolder();
  const env = { ...process.env, NODE_OPTIONS: "", PORT: "0", DATABASE_PATH: join(folder, "game.db") };
  const child = fork(BIN, ["serve"], { env, execArgv: [], silent: true });
  onTestFinished(async () => {
    child.kill();
    await once(child, "exit");
    rmSync(folder, { recursive: true });
  });
  const [said] = await once(child.stdout, "data");
  expect([String(said), child.connected]).toEqual([expect.stringContaining("is ready"), true]);
});
