import { once } from "node:events";
import { get } from "node:http";
import { statesIn } from "./client.ts";

/** The address of the stream that a page opens. */
export async function streamOf(client, path) {
  return path.startsWith("/rooms/")
    ? (await client.get(path)).attribute("#stream", "hx-sse:connect")
    : `${path}/events`;
}

/** The event stream of a game's or a room's page, taken in as the page would. */
export async function listen(client, path) {
  const request = get(client.server.url + (await streamOf(client, path)), {
    agent: false,
    headers: { cookie: client.cookie, ...client.headers },
  });
  const [response] = await once(request, "response");
  const states = new Map();
  let parsed = 0;
  const stream = {
    response,
    status: response.statusCode,
    messages: [],
    cells() {
      for (; parsed < stream.messages.length; parsed++)
        for (const [cell, state] of statesIn(stream.messages[parsed])) states.set(cell, state);
      return [...states.values()];
    },
    close: () => request.destroy(),
  };
  let rest = "";
  response.setEncoding("utf8").on("error", () => {});
  response.on("data", (chunk) => {
    const parts = (rest + chunk).split("\n\n");
    rest = parts.pop();
    stream.messages.push(...parts.filter((part) => part.startsWith("data: ")));
  });
  return stream;
}
