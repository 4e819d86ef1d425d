import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { copyOfPackage } from "../support/package-copy.ts";

test("a change to the English shows its translations as stale, until each is marked as up to date", () => {
  const folder = copyOfPackage();
  const check = (...tags) =>
    execFileSync(process.execPath, [join(folder, "dist/src/cli/check-translations.js"), ...tags], { encoding: "utf8" });
  const partOf = (output, tag) => new RegExp(`^${tag}: .*\\n(  .*\\n)*`, "m").exec(output)[0];
  const file = join(folder, "src/i18n/locales/en.json");
  const english = JSON.parse(readFileSync(file, "utf8"));
  writeFileSync(join(folder, "src/i18n/locales/sv.json"), JSON.stringify({ site: { save: "Spara", copy: "Kopiera" } }));
  expect(partOf(check(), "sv")).toMatch(/^sv: 0 stale/);

  Object.assign(english.site, { save: "Keep {what}", copy: undefined, fresh: "New" });
  writeFileSync(file, JSON.stringify(english));
  expect(partOf(check(), "sv")).toMatch(/^sv: 2 stale.*stale +site.save\n +stale +site.copy\n.*missing +site.fresh/s);
  const output = check("zh");
  expect([partOf(output, "zh").includes("site.save"), partOf(output, "sv").includes("site.save")]).toEqual([
    false,
    true,
  ]);
});
