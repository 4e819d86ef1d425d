import { Client } from "./client.ts";

/** A room whose members are P0, its host, P1, and so on. */
export async function roomOf(server, count, fields = {}) {
  const clients = Array.from({ length: count }, () => new Client(server));
  const path = (await clients[0].post("/rooms", { play: "race", ...fields })).location;
  for (const [index, client] of clients.entries()) await client.post(path, { name: `P${index}` });
  return { path, clients };
}

/** Each racer's rank, name, result and, once the round is over, total. */
export function standingsIn({ root }) {
  return root.querySelectorAll("[data-standing]").map((row) => {
    const [, result, , points] = row.querySelectorAll("td").map(({ text }) => text);
    return [row.getAttribute("data-standing"), row.querySelector("bdi").text, result, points];
  });
}

/** The id by which a host's page names a member. */
export function memberId({ root }, name) {
  return root
    .querySelectorAll("#member-acts p")
    .find((row) => row.querySelector("bdi").text === name)
    .id.slice("member-".length);
}

/** The address of the room that a member's game is in. */
export async function roomOfGame(client, path) {
  return (await client.get(path)).attribute("#duties form", "action");
}
