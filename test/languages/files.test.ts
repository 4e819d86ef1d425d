import { describe, expect, onTestFinished, test } from "vitest";
import { ENGLISH, LANGUAGES } from "../../src/i18n/languages.ts";
import { argumentsOf, messagesIn, readLocaleFile } from "../../src/i18n/locale-file.ts";
import { stalenessOf } from "../../src/i18n/staleness.ts";
import { Client } from "../support/client.ts";
import { releaseWithLanguage } from "../support/package-copy.ts";
import { TestServer } from "../support/server.ts";

const english = new Map(messagesIn(readLocaleFile(ENGLISH.file)));
const namesIn = (message) => new Set(argumentsOf(message).map(({ arg }) => arg));

/** What is wrong with a translation. It may leave out a number that only chose the English plural. */
function faultsOf(locale, key, message) {
  if (!english.has(key)) return ["en.json has no such key"];
  const [wanted, given] = [namesIn(english.get(key)), namesIn(message)];
  const isShown = (name) =>
    argumentsOf(english.get(key)).some(({ arg, cases }) => arg === name && (!cases || english.get(key).includes("#")));
  const rules = new Intl.PluralRules(locale);
  // Some forms are only for fractions or millions, which no text counts.
  const needed = new Set(["other", ...Array.from({ length: 200 }, (_, count) => rules.select(count))]);
  const plurals = argumentsOf(message).filter(({ type }) => type === "plural");
  return [
    ...[...given].filter((name) => !wanted.has(name)).map((name) => `{${name}} is not in the English`),
    ...[...wanted].filter((name) => !given.has(name) && isShown(name)).map((name) => `{${name}} is missing`),
    ...plurals.flatMap(({ cases }) => {
      const forms = cases.map((form) => form.key).filter((form) => !form.startsWith("="));
      return [
        ...forms
          .filter((form) => !rules.resolvedOptions().pluralCategories.includes(form))
          .map((form) => `${locale} has no form "${form}"`),
        ...[...needed].filter((form) => !forms.includes(form)).map((form) => `the form "${form}" is missing`),
      ];
    }),
  ];
}

test.each(LANGUAGES)("$tag has the English keys and arguments, and its own plural forms", (language) => {
  const { file, locale } = language;
  // A change to the English must not wait for its translations. `npm run translations` lists these.
  const { stale } = stalenessOf(language);
  const faults = messagesIn(readLocaleFile(file))
    .filter(([key, message]) => message !== "" && !stale.includes(key))
    .flatMap(([key, message]) => faultsOf(locale, key, message).map((fault) => `${key}: ${fault}`));
  expect(faults).toEqual([]);
});

test.each([
  ["play.nothing", "Ничего", "en.json has no such key"],
  ["players.wins", "{wins} побед", "{wins} is not in the English"],
  ["rooms.room", "Комната", "{code} is missing"],
  ["players.wins", "{count, plural, one {# победа} other {# побед}}", 'the form "few" is missing'],
  ["players.wins", "{count, plural, two {# победы} other {# побед}}", 'ru has no form "two"'],
])("the check finds the fault in %s: %s", (key, message, fault) => {
  expect(faultsOf("ru", key, message)).toContain(fault);
});

describe("a new file", () => {
  async function serverWith(fileName, content) {
    const server = new TestServer({}, await releaseWithLanguage(fileName, content));
    onTestFinished(() => server.dispose());
    return server.start();
  }

  test("is a language, in which a missing or blank text is English, and a quotation mark is only text", async () => {
    const texts = { site: { sections: { learn: "Lära", scores: "" } }, play: { states: { hidden: '"dold" <b>' } } };
    const server = await serverWith("sv_se.json", `\ufeff${JSON.stringify(texts, null, 1).replaceAll("\n", "\r\n")}`);
    const page = await new Client(server).get("/", { "accept-language": "sv" });
    expect(page.attribute("html", "lang")).toBe("sv-SE");
    expect(page.text).toContain("Friends Lära Scores");
    expect(page.attribute("#c0", "aria-label")).toBe('"dold" <b>, row 1, column 1');
    expect((await new Client(server).get("/settings")).text).toContain("Svenska (Sverige)");
  });

  test("whose text asks for an argument that the English has lost shows the English", async () => {
    const server = await serverWith("sv.json", JSON.stringify({ site: { sections: { learn: "Lära {what}" } } }));
    expect((await new Client(server).get("/?lang=sv")).text).toContain("Friends Learn Scores");
  });

  test.each([
    ["sv.json", '{ "site": { "play": "Spela", } }', /sv\.json cannot be read: .*position/],
    ["sv.json", '{ "rooms": { "room": "Rum {code" } }', /sv\.json, at rooms\.room: /],
    ["my copy.json", "{}", /my copy\.json is not named for a language/],
  ])("that is broken stops the start, and is named: %s %s", async (fileName, content, message) => {
    await expect(serverWith(fileName, content)).rejects.toThrow(message);
  });
});
