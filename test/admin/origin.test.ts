import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";

// A bare proxy_pass gives the server its own address as Host, and passes on the browser's Origin.
const origin = "http://mines.example.org";

function rename(server, headers) {
  return new Client(server).post("/name", { name: "A" }, headers);
}

function warnings(server) {
  return server.logs.filter(({ level }) => level === 40);
}

describe("behind a proxy that the server was not told of", () => {
  const server = useServer();

  test("a refused post logs both origins and the settings to change", async () => {
    expect((await rename(server, { origin })).status).toBe(403);
    expect(warnings(server)).toMatchObject([
      { sentFrom: origin, expected: server.url, msg: expect.stringMatching(/set PUBLIC_URL.*set TRUST_PROXY/) },
    ]);
  });

  test("so does one that passes because the browser vouches for it", async () => {
    expect((await rename(server, { origin, "sec-fetch-site": "same-origin" })).status).toBe(303);
    expect(warnings(server)).toMatchObject([{ sentFrom: origin }]);
  });

  test("the warning is short, and comes once a minute", async () => {
    for (let post = 0; post < 20; post++) await rename(server, { origin: `http://${post}${"a".repeat(5000)}` });
    expect(warnings(server).map(({ sentFrom }) => sentFrom.length)).toEqual([100]);
    const now = performance.now.bind(performance);
    const clock = vi.spyOn(performance, "now").mockImplementation(() => now() + 60_000);
    onTestFinished(() => clock.mockRestore());
    await rename(server, { origin });
    expect(warnings(server)).toHaveLength(2);
  });

  test.each([{ origin, "sec-fetch-site": "cross-site" }, { origin: "null" }, { origin: "" }])(
    "a post with %o is refused with no advice",
    async (headers) => {
      expect([(await rename(server, headers)).status, warnings(server)]).toEqual([403, []]);
    },
  );
});

describe("with PUBLIC_URL set as the warning says", () => {
  const server = useServer({ PUBLIC_URL: origin });

  test("posts pass, and the log is quiet", async () => {
    expect([(await rename(server, { origin })).status, warnings(server)]).toEqual([303, []]);
  });
});
