import { expect, test } from "vitest";
import { codeOf } from "../../src/rules/rooms.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { roomOf } from "../support/rooms.ts";

const server = useServer();

test.each([
  ["full-width", "１２", "　８", "１０", "７"],
  ["Arabic", "\u200f١٢", "٨", "١٠", "٧"],
  ["Persian", "۱۲", "۸", "۱۰", "۷"],
])("%s digits give a board's size and a match's length", async (_, width, height, mines, rounds) => {
  const tab = await new Client(server).open(`/?${new URLSearchParams({ width, height, mines })}`);
  expect(tab.fields).toMatchObject({ width: "12", height: "8", mines: "10" });
  const { path, clients } = await roomOf(server, 1);
  await clients[0].press(path, "[value=start]", { width, height, mines, rounds });
  expect((await clients[0].get(path)).text).toMatch(/Custom 12×8\/10.*Round 1 of 7/);
});

test.each(["ｂ２ｋ　９ｘｐ", "B٢K-٩XP", "в2к9хр", "ｂ２ｋー９ｘｐ"])("the code %s is B2K9XP", (typed) => {
  expect(codeOf(typed)).toBe("B2K9XP");
});

test.each(["Administrador", "Modérateur", "Админ", "Модератор", "管理人"])("the name %s is reserved", async (name) => {
  expect((await new Client(server).post("/name", { name })).text).toContain("run this site");
});
