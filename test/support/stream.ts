import { once } from "node:events";
import { get } from "node:http";
import { statesIn } from "./client.ts";

/** A game's event stream, taken in as a page would. */
export async function listen(client, path, query = "") {
  const request = get(`${client.server.url}${path}/events${query}`, {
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
