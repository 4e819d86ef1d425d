import { DAY_MS, dayOf } from "../../../../src/rules/calendar.ts";

export default [
  { route: "GET /daily" },
  { route: "GET /daily/:day", given: () => ({ day: dayOf(Date.now() - 3 * DAY_MS) }) },
  { route: "GET /daily/:day/scores", given: () => ({ day: dayOf(Date.now()) }) },
];
