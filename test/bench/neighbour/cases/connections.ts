import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "../../../../src/rules/limits.ts";
import { LARGEST } from "../stage.ts";

/** A load of `count` connections, which each send the same bytes and then wait. */
function holding(count, partsOf) {
  return async (visitor) => {
    const parts = partsOf(visitor);
    for (let opened = 1; opened <= count; opened++) {
      visitor.open(parts);
      if (opened % 100 === 0) await sleep(10);
    }
    await visitor.repeat(1, () => sleep(100));
  };
}

export default [
  {
    about: "80 uploads that withhold their last bytes",
    load: holding(80, (visitor) => {
      const headers = { "content-type": "multipart/form-data; boundary=edge", "content-length": LIMITS.fileBytes };
      const start = '--edge\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n';
      return [visitor.head("POST", { path: "/import", headers }), Buffer.from(start.padEnd(LIMITS.fileBytes - 10))];
    }),
    expect: ["held", 408],
  },
  {
    about: "200 of the largest pages asked for on one socket, and none read",
    load: async (visitor) => {
      const asked = { path: `/?${new URLSearchParams(LARGEST)}`, headers: { "accept-encoding": "identity" } };
      await visitor.open([visitor.head("GET", asked).repeat(200)]);
      await visitor.repeat(1, () => sleep(100));
    },
    // A server may hang up on so many requests at once, before it answers the first.
    expect: [200, "closed"],
  },
  {
    about: "3,000 unfinished request lines",
    load: holding(3000, () => [Buffer.from("GET /?".padEnd(LIMITS.headerBytes - 1000, "a"))]),
    expect: ["held", 408],
  },
];
