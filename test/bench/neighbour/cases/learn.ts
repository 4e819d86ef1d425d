const lostGame = async (stage) => ({ id: (await stage.finishedGame()).id });

export default [
  { route: "GET /games/:id/review", given: lostGame },
  { route: "GET /games/:id/verdict", given: lostGame },
  { route: "GET /help" },
  { route: "GET /privacy" },
  {
    route: "POST /games/:id",
    about: "hints on a long game",
    given: (stage) => stage.longGame(3000),
    ask: () => ({ htmx: true, form: { control: "hint" } }),
    expect: 200,
  },
];
