const lostGame = async (stage) => ({ id: (await stage.finishedGame()).id });

export default [
  { route: "GET /games/:id/review", given: lostGame },
  { route: "GET /games/:id/verdict", given: lostGame },
  { route: "GET /help" },
  { route: "GET /learn" },
  { route: "GET /learn/:slug", given: () => ({ slug: "guessing" }), ask: () => ({ query: { tried: "open:4" } }) },
  {
    route: "POST /learn/:slug",
    given: () => ({ slug: "1-2-2-1" }),
    ask: () => ({ htmx: true, form: { step: 2, tab: "a", from: 0, moves: "flag:3:0 unmark:3:0 ".repeat(100) } }),
    expect: 200,
  },
  { route: "GET /privacy" },
  {
    route: "POST /games/:id",
    about: "hints on a long game",
    given: (stage) => stage.longGame(3000),
    ask: () => ({ htmx: true, form: { control: "hint" } }),
    expect: 200,
  },
];
