async function sentChallenge(stage) {
  const { cookie, id } = await stage.lose(await stage.game());
  await stage.request(cookie, `/games/${id}/challenge`, {});
  return { token: await stage.tokenIn("challenges", cookie, `/games/${id}/share`) };
}

export default [
  { route: "POST /games/:id/challenge", given: async (stage) => stage.lose(await stage.longGame()) },
  { route: "GET /challenges/:token", given: sentChallenge },
  { route: "GET /challenges/:token/table", given: sentChallenge },
];
