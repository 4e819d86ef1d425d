import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { expect, test } from "vitest";
import { KINDS } from "../src/rules/kind.ts";

const MAY_IMPORT = {
  "src/rules": [],
  "src/i18n": ["src/paths.ts"],
  "src/solver": ["src/rules"],
  "src/formats": ["src/rules"],
  "src/jobs": ["src/rules", "src/solver", "src/formats", "src/db/play/move-encoding.ts"],
  "src/db": ["src/rules"],
  "src/services": ["src/rules", "src/solver", "src/formats", "src/jobs", "src/db"],
  views: ["src/rules", "src/i18n", "src/services/\\w+/visible.ts"],
  "src/web": ["src/paths.ts", "src/rules", "src/i18n", "src/formats", "src/services", "views"],
  "src/cli": ["src", "views"],
};

const files = ["src", "views"]
  .flatMap((root) => readdirSync(root, { recursive: true }).map((name) => join(root, name.replaceAll("\\", "/"))))
  .filter((file) => /\.tsx?$/.test(file));

function importsOf(file) {
  const found = readFileSync(file, "utf8").matchAll(/(?:from |import\()"([^"]+)"/g);
  return [...found].map(([, target]) => (target.startsWith(".") ? join(dirname(file), target) : target));
}

const ownImportsOf = (file) => importsOf(file).filter((target) => files.includes(target));

test.each(files.filter((file) => file !== "src/paths.ts"))("%s imports only from the layers below it", (file) => {
  const layer = Object.keys(MAY_IMPORT).find((folder) => file.startsWith(`${folder}/`));
  const allowed = [layer, ...MAY_IMPORT[layer]];
  const own = ownImportsOf(file);
  expect(own.filter((target) => !allowed.some((pattern) => new RegExp(`^${pattern}`).test(target)))).toEqual([]);
});

test("the rules and the solver use no package, clock or randomness", () => {
  for (const file of files.filter((each) => /^src\/(rules|solver)\//.test(each))) {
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

/** The first circle in a graph, as a path, if it has one. */
function circleIn(nodes, targetsOf) {
  const cleared = new Set();
  function from(node, path) {
    if (path.includes(node)) return [...path.slice(path.indexOf(node)), node];
    if (cleared.has(node)) return undefined;
    for (const target of targetsOf(node)) {
      const circle = from(target, [...path, node]);
      if (circle) return circle;
    }
    cleared.add(node);
  }
  return nodes.reduce((circle, node) => circle ?? from(node, []), undefined);
}

test("no file imports itself by way of others", () => {
  expect(circleIn(["a"], (node) => ({ a: ["b"], b: ["c", "d"], d: ["b"] })[node] ?? [])).toEqual(["b", "d", "b"]);
  expect(circleIn(files, ownImportsOf)).toBeUndefined();
});

const FEATURES = readdirSync("src/services").filter((name) => !name.includes("."));

/** A feature has a file or a folder in the queries, the services and the views. */
function featureOf(file) {
  const name = /^(?:src\/db|src\/services|views)\/(\w+)[./]/.exec(file)?.[1];
  return FEATURES.includes(name) ? name : undefined;
}

/** The other features that a feature's files in some layers import from those layers. */
function importedBy(feature, ...layers) {
  const isIn = (file) => layers.some((layer) => file.startsWith(`${layer}/`));
  const targets = files.filter((file) => isIn(file) && featureOf(file) === feature).flatMap(ownImportsOf);
  return [...new Set(targets.filter(isIn).map(featureOf))].filter((other) => other && other !== feature).sort();
}

test.each(["src/db", "src/services", "views"])("in %s, no feature imports itself by way of others", (layer) => {
  expect(circleIn(FEATURES, (feature) => importedBy(feature, layer))).toBeUndefined();
});

test("play knows no feature, in its queries, its services or its views", () => {
  expect(importedBy("play", "src/db", "src/services", "views")).toEqual(["visitors"]);
  const tables = files
    .filter((file) => featureOf(file) === "play")
    .flatMap(
      (file) => /import \{([^}]+)\} from "..\/schema.ts"/.exec(readFileSync(file, "utf8"))?.[1].match(/\w+/g) ?? [],
    );
  expect([...new Set(tables)].sort()).toEqual(["boards", "clock", "games", "players", "seats", "shelves"]);
});

test.each(["src/services", "views"])("in %s, games calls only what is below it", (layer) => {
  expect(importedBy("games", layer)).toEqual(["play", "scores", "visitors"]);
});

test("only the move log's module knows of shelves", () => {
  const knowing = files.filter((file) => /shel(f|ve)/i.test(readFileSync(file, "utf8")));
  expect(knowing.sort()).toEqual(["src/db/play/move-log.ts", "src/db/schema.ts"]);
});
