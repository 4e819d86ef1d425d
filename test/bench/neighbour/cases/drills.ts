import { LIMITS } from "../../../../src/rules/limits.ts";
import { movesForm } from "../stage.ts";

const EVERY_CELL = Array.from({ length: LIMITS.drillSide ** 2 }, (_, cell) => `open:${cell}`);

/** A player whose games are as long as games get, and yet to be studied. */
async function longGames(stage) {
  const { cookie } = await stage.finishedGame();
  for (let game = 0; game < 3; game++) await stage.lose(await stage.game({ cookie, moves: stage.longGameMoves / 2 }));
  return { cookie };
}

async function longGameDrill(stage) {
  const { cookie, id } = await stage.finishedGame();
  await stage.request(cookie, `/learn/drills?game=${id}`);
  return { cookie, id };
}

export default [
  { route: "GET /learn/drills", about: "a generated drill" },
  { route: "GET /learn/drills", about: "a great many games", given: (stage) => stage.veteran },
  { route: "GET /learn/drills", about: "long games to study", given: longGames },
  {
    route: "GET /learn/drills",
    about: "a long game's drill",
    given: longGameDrill,
    ask: ({ id }) => ({ query: { game: id } }),
  },
  {
    route: "POST /learn/drills",
    given: longGameDrill,
    ask: ({ id }) => ({ form: { game: id, showing: 0, ...movesForm(EVERY_CELL) } }),
    // The game is lost at random, and may have had no safe cell to find.
    expect: [200, 303],
  },
];
