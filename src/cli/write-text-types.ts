// Writes the type of `t` from en.json, so that a wrong key or a missing argument does not compile. `npm run build` runs it.
import { writeFileSync } from "node:fs";
import { ENGLISH } from "../i18n/languages.ts";
import { argumentsOf, type LocaleFile, readLocaleFile } from "../i18n/locale-file.ts";
import { packagePath } from "../paths.ts";

function typeOfMessage(message: string): string {
  const all = argumentsOf(message);
  if (all.length === 0) return "string";
  const isNumber = (name: string): boolean =>
    all.some(({ arg, type }) => arg === name && type !== "argument" && type !== "select");
  const names = [...new Set(all.map(({ arg }) => arg))];
  const fields = names.map((name) => `${name}: ${isNumber(name) ? "number" : "string | number"}`);
  return `(values: { ${fields.join("; ")} }) => string`;
}

function typeOf(entry: string | LocaleFile): string {
  if (typeof entry === "string") return typeOfMessage(entry);
  const fields = Object.entries(entry).map(([key, each]) => `readonly ${JSON.stringify(key)}: ${typeOf(each)};`);
  return `{\n${fields.join("\n")}\n}`;
}

writeFileSync(
  packagePath("src/i18n/messages.generated.ts"),
  `// Written from locales/en.json by src/cli/write-text-types.ts.\nexport type Messages = ${typeOf(readLocaleFile(ENGLISH.file))};\n`,
);
