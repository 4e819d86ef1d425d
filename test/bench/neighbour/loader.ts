// The process that sends a case's load. It gives way to the ordinary players, who are timed on the same core.
import { constants, setPriority } from "node:os";
import { CASES } from "./cases.ts";
import { Visitor } from "./visitor.ts";

setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
process.on("message", async ({ name, state, url, address, until }) => {
  const entry = CASES.find((other) => other.name === name);
  const visitor = new Visitor(url, address, () => Date.now() >= until);
  await entry.load(visitor, state);
  await visitor.close();
  process.send(visitor.answers);
});
process.send("ready");
