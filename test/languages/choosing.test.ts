import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";

const server = useServer();
const languageOf = (page) => page.attribute("html", "lang");

test.each([
  ["zh-CN,zh;q=0.9,en;q=0.8", "zh-Hans"],
  ["en;q=0.5, ZH-sg", "zh-Hans"],
  ["xx, zh;q=0.1", "zh-Hans"],
  ["zh-TW,zh;q=0.9", "zh-Hant"],
  ["zh-HK", "zh-Hant"],
  ["pt-PT,en;q=0.5", "pt-BR"],
  ["pt", "pt-BR"],
  ["es-419", "es"],
  ["de-CH", "de"],
  ["fr-CA", "fr"],
  ["ru-BY", "ru"],
  ["ja-JP", "ja"],
  ["ar-EG", "ar"],
  ["en-AU,zh", "en"],
  ["zh;q=0", "en"],
  ["*", "en"],
  ["not a tag, ;;;", "en"],
  ["", "en"],
])("a browser that accepts %j reads %s", async (header, language) => {
  expect(languageOf(await new Client(server).get("/", { "accept-language": header }))).toBe(language);
});

test("a link's language lasts through the game, stores nothing, and gives way to the picker", async () => {
  const client = new Client(server);
  const linked = await client.get("/?level=expert&lang=ZH");
  expect([languageOf(linked), server.count("players")]).toEqual(["zh-Hans", 0]);
  expect((await (await client.open("/")).send("flag:0")).text).toContain("旗子");
  expect((await client.get("/settings")).attribute("[name=language][aria-pressed=true]", "value")).toBe("zh");
  const { location } = await client.post("/settings", { language: "en", back: "/?level=expert&lang=zh" });
  expect([location, languageOf(await client.get(location))]).toEqual(["/?level=expert", "en"]);
});

test("a language that we lack is ignored in a link, and refused as a setting", async () => {
  const client = new Client(server);
  for (const tag of ["xx", "%3Cb%3E", "__proto__"]) expect(languageOf(await client.get(`/?lang=${tag}`))).toBe("en");
  expect(await client.post("/settings", { language: "xx" })).toMatchObject({
    status: 400,
    text: expect.stringContaining("auto | en"),
  });
});

test("an error is in the link's language", async () => {
  expect((await new Client(server).get("/no-such-page?lang=zh")).text).toContain("没有这个页面");
});
