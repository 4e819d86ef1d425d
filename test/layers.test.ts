import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { expect, test } from "vitest";
import { KINDS } from "../src/rules/kind.ts";

const MAY_IMPORT = {
  "src/rules": [],
  "src/i18n": [],
  "src/solver": ["src/rules"],
  "src/formats": ["src/rules"],
  "src/jobs": ["src/rules", "src/solver", "src/formats", "src/db/play/move-encoding.ts"],
  "src/db": ["src/rules"],
  "src/services": ["src/rules", "src/solver", "src/formats", "src/jobs", "src/db"],
  views: ["src/rules", "src/i18n", "src/services/\\w+/visible.ts"],
  "src/web": ["src/rules", "src/i18n", "src/formats", "src/services", "views"],
  "src/cli": ["src", "views"],
};

const files = ["src", "views"]
  .flatMap((root) => readdirSync(root, { recursive: true }).map((name) => join(root, name.replaceAll("\\", "/"))))
  .filter((file) => /\.tsx?$/.test(file));

function importsOf(file) {
  const found = readFileSync(file, "utf8").matchAll(/(?:from |import\()"([^"]+)"/g);
  return [...found].map(([, target]) => (target.startsWith(".") ? join(dirname(file), target) : target));
}

test.each(files)("%s imports only from the layers below it", (file) => {
  const layer = Object.keys(MAY_IMPORT).find((folder) => file.startsWith(`${folder}/`));
  const allowed = [layer, ...MAY_IMPORT[layer]];
  const own = importsOf(file).filter((target) => files.includes(target));
  expect(own.filter((target) => !allowed.some((pattern) => new RegExp(`^${pattern}`).test(target)))).toEqual([]);
});

test("the rules, the solver and the texts use no package, clock or randomness", () => {
  for (const file of files.filter((each) => /^src\/(rules|solver|i18n)\//.test(each))) {
    expect(
      importsOf(file).filter((target) => !files.includes(target)),
      file,
    ).toEqual([]);
    expect(readFileSync(file, "utf8"), file).not.toMatch(/Date\.now|new Date\(\)|Math\.random|performance\.|crypto/);
  }
});

test("no view can reach the type that holds the mines", () => {
  const reached = new Set(files.filter((file) => file.startsWith("views/")));
  for (const file of reached) for (const target of importsOf(file)) if (files.includes(target)) reached.add(target);
  expect(reached).toContain("src/rules/cell.ts");
  expect(reached).not.toContain("src/rules/layout.ts");
});

test("no code tells kinds of game apart by name", () => {
  const byName = new RegExp(`kind (===|!==) "(${Object.keys(KINDS).join("|")})"`);
  expect(files.filter((file) => byName.test(readFileSync(file, "utf8")))).toEqual([]);
});

test("services write only through write()", () => {
  const writers = files.filter(
    (file) => !file.startsWith("src/db/") && /inGroupCommit|inTransaction/.test(readFileSync(file, "utf8")),
  );
  expect(writers).toEqual(["src/services/write.ts"]);
});

test("play imports no feature that imports it", () => {
  const featureOf = (file) => /^src\/services\/(\w+)\//.exec(file)?.[1];
  const reached = new Set(["play"]);
  for (const feature of reached) {
    const imported = files
      .filter((file) => featureOf(file) === feature)
      .flatMap(importsOf)
      .map(featureOf);
    if (feature !== "play") expect(imported, feature).not.toContain("play");
    for (const other of imported) if (other) reached.add(other);
  }
  expect([...reached].sort()).toEqual(["play", "scores", "visitors"]);
});

test("only the move log's module knows of shelves", () => {
  const knowing = files.filter((file) => /shel(f|ve)/i.test(readFileSync(file, "utf8")));
  expect(knowing.sort()).toEqual(["src/db/play/move-log.ts", "src/db/schema.ts"]);
});
