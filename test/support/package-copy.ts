import { cpSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";
import { scratchFolder } from "./server.ts";

/** A copy of the built package, whose texts a test may change. */
export function copyOfPackage() {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const path of ["package.json", "dist", "src/i18n"]) cpSync(path, join(folder, path), { recursive: true });
  for (const path of ["node_modules", "static", "migrations"]) symlinkSync(resolve(path), join(folder, path));
  return folder;
}

/** The built package with one more file in its languages' folder, as a `TestServer` takes a release. */
export async function releaseWithLanguage(fileName, content) {
  const folder = copyOfPackage();
  writeFileSync(join(folder, "src/i18n/locales", fileName), content);
  const load = createRequire(join(folder, "package.json"));
  return { ...load("./dist/src/cli/server.js"), ...load("./dist/src/cli/config.js") };
}
