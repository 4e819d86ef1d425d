import { once } from "node:events";
import { createServer, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * A bad link in front of a server of ours, on loopback. Each entry of `faults` befalls one POST:
 * "lose-request", "lose-answer", or the `status` and `headers` of an answer given in the server's place.
 */
export async function startProxy(target, roundTripMs = 0) {
  const link = {
    faults: [],
    posts: [],
    held: Promise.resolve(),
    streams: 0,
    /** Whether it passes a stream on only once that has ended. */
    buffers: false,
    stalled: Promise.resolve(),
  };
  const proxy = createServer(async (incoming, outgoing) => {
    const body = Buffer.concat(await incoming.toArray());
    const isPost = incoming.method === "POST";
    if (isPost) link.posts.push({ at: performance.now(), moves: new URLSearchParams(String(body)).get("moves") });
    const fault = isPost && link.faults.shift();
    // Half an answer, because a browser quietly repeats a request that got none at all.
    const cutOff = () => outgoing.writeHead(200).write("<", () => outgoing.destroy());
    await sleep(roundTripMs / 2);
    if (fault === "lose-request") return cutOff();
    if (fault?.status) return outgoing.writeHead(fault.status, fault.headers).end(fault.body ?? "No");

    const options = { method: incoming.method, headers: incoming.headers, agent: false };
    const upstream = request(target + incoming.url, options, async (answer) => {
      await Promise.all([sleep(roundTripMs / 2), isPost && link.held]);
      if (fault === "lose-answer") return cutOff();
      const { connection: _, ...headers } = answer.headers;
      outgoing.writeHead(answer.statusCode, headers);
      if (headers["content-type"] !== "text/event-stream") return answer.pipe(outgoing);
      link.streams++;
      if (outgoing.destroyed) upstream.destroy();
      outgoing.on("close", () => upstream.destroy());
      if (link.buffers)
        return answer.toArray().then(
          (chunks) => outgoing.end(Buffer.concat(chunks)),
          () => {},
        );
      answer.on("data", (chunk) => link.stalled.then(() => outgoing.write(chunk)));
      answer.on("close", () => link.stalled.then(() => outgoing.end()));
    });
    upstream.on("error", () => outgoing.destroy()).end(body);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return Object.assign(link, {
    url: `http://127.0.0.1:${proxy.address().port}`,
    /** Holds back the answers to moves, until the function that it returns is called. */
    hold() {
      let release: () => void;
      link.held = new Promise((resolve) => {
        release = resolve;
      });
      return release;
    },
    /** Keeps event streams open but silent, until the function that it returns is called. */
    stall() {
      let release: () => void;
      link.stalled = new Promise((resolve) => {
        release = resolve;
      });
      return release;
    },
    close() {
      proxy.close();
      proxy.closeAllConnections();
    },
  });
}
