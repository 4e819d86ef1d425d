import { once } from "node:events";
import { get } from "node:http";
import { statesIn } from "./client.ts";

/** A game's event stream, taken in as a page would. */
export async function listen(client, path) {
  const request = get(`${client.server.url}${path}/events`, {
    agent: false,
    headers: { cookie: client.cookie, ...client.headers },
  });
  const [response] = await once(request, "response");
  const states = new Map();
  const stream = {
    response,
    status: response.statusCode,
    messages: [],
    cells: () => [...states.values()],
    close: () => request.destroy(),
  };
  let rest = "";
  response.setEncoding("utf8").on("error", () => {});
  response.on("data", (chunk) => {
    const parts = (rest + chunk).split("\n\n");
    rest = parts.pop();
    for (const message of parts.filter((part) => part.startsWith("data: "))) {
      stream.messages.push(message);
      for (const [cell, state] of statesIn(message)) states.set(cell, state);
    }
  });
  return stream;
}
