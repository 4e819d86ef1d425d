import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";

const server = useServer();

test.each(readdirSync("static/sound"))("%s is served as audio, whole or in part", async (name) => {
  for (const [headers, status] of [
    [{}, 200],
    [{ range: "bytes=0-1" }, 206],
  ]) {
    const answer = await new Client(server).get(`/static/sound/${name}`, headers);
    expect([answer.status, answer.headers.get("content-type")]).toEqual([status, "audio/wav"]);
  }
});

test("the manifest is allowed by the policy, and its icons are the sizes that it says", async () => {
  const { html, headers } = await new Client(server).get("/manifest.webmanifest");
  expect(headers.get("content-type")).toBe("application/manifest+json");
  expect(headers.get("content-security-policy")).toContain("manifest-src 'self'");
  const { icons } = JSON.parse(html);
  expect(new Set(icons.map(({ sizes }) => sizes))).toEqual(new Set(["192x192", "512x512"]));
  for (const { src, sizes } of icons) {
    const { bytes } = await new Client(server).get(src);
    expect(`${bytes.readUInt32BE(16)}x${bytes.readUInt32BE(20)}`).toBe(sizes);
  }
});
