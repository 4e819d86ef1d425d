/** Gives the path of the challenge that is made of a finished game. */
export async function challengeOf({ client, path }) {
  await client.post(`${path}/challenge`);
  return new URL((await client.get(path)).attribute("#challenge-link", "value")).pathname;
}

/** Wins a game in `ms`, and sends it. */
export async function challengeFrom(client, ms) {
  return challengeOf(await client.win(ms, "/?level=beginner&mode=no-guess"));
}
