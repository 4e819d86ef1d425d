import { LIMITS } from "../../../../src/rules/limits.ts";
import { check } from "../../measure.ts";

/** Opens all the streams that an address may have, and then keeps pausing and resuming, which redraws the board. */
function pausesWatched(keepsReading) {
  return async (visitor, { id, cookie }) => {
    const watch = () => visitor.open([visitor.head("GET", { path: `/games/${id}/events` })], { keepsReading });
    await Promise.all(Array.from({ length: LIMITS.streamsPerAddress }, watch));
    check(visitor.answers[200] > 0, "No stream was opened");
    await visitor.repeat(1, (turn) =>
      visitor.send("POST", { path: `/games/${id}`, cookie, form: { control: turn % 2 ? "resume" : "pause" } }),
    );
  };
}

const watched = { route: "GET /games/:id/events", given: (stage) => stage.game({ moves: 1 }), expect: 303 };

export default [
  { route: "GET /games/:id/follow", given: (stage) => stage.finishedGame(), expect: 302 },
  { route: "GET /onward", ask: () => ({ query: { to: "/rooms" } }), expect: 303 },
  { route: "GET /games/:id/share", given: (stage) => stage.finishedGame(), ask: () => ({ cookie: undefined }) },
  { ...watched, about: "pauses with every stream read", load: pausesWatched(true) },
  { ...watched, about: "pauses with no stream read", load: pausesWatched(false) },
];
