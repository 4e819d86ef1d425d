export default [
  {
    route: "GET /scores",
    given: (stage) => stage.veteran,
    ask: () => ({ query: { level: "expert", mode: "classic", period: "all" } }),
  },
];
