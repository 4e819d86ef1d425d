// Decides the origin of links that are meant for other people. The host of a game on a laptop opens it at `localhost`,
// which on any other device means that device itself.

import { isIPv6 } from "node:net";
import type { Context } from "hono";
import type { Reach } from "../../views/ui/viewer.ts";
import type { Env } from "./env.ts";
import { lanAddressIn } from "./network.ts";
import { peerOf, type Site } from "./site.ts";

const LOOPBACK = /^((.+\.)?localhost\.?|(::ffff:)?127(\.\d+){3}|\[?::1\]?)$/;
/** To listen on one of these is to listen on every interface. To open one is to open this machine. */
const [ANY_IPV4, ANY_IPV6] = ["0.0.0.0", "[::]"];

function isOnlyHere(origin: string): boolean {
  const hostname = URL.parse(origin)?.hostname ?? "";
  return LOOPBACK.test(hostname) || hostname === ANY_IPV4 || hostname === ANY_IPV6;
}

/** For an origin that we cannot better, because something that we cannot see stands between us and the visitor. */
function asGiven(origin: string): Reach {
  return isOnlyHere(origin) ? { origin, obstacle: "unknownAddress" } : { origin };
}

/** How others reach a server that nothing stands in front of, unless `PUBLIC_URL` says so. */
export function reachOfServer(site: Site, port: number): Reach {
  if (site.publicOrigin) return asGiven(site.publicOrigin);
  const origin = `http://${isIPv6(site.host) ? `[${site.host}]` : site.host}:${port}`;
  if (!isOnlyHere(origin)) return { origin };
  const { hostname } = new URL(origin);
  if (LOOPBACK.test(hostname)) return { origin, obstacle: "loopback" };
  const network = site.network();
  const address = lanAddressIn(network, hostname === ANY_IPV6);
  if (address) return { origin: new URL(`http://${address}:${port}`).origin };
  return { origin: `http://127.0.0.1:${port}`, obstacle: network.isContainer ? "unknownAddress" : "noNetwork" };
}

/** `origin` is the request's own. The answer is worked out at each call, as a live page may outlast an address. */
export function reachFor(site: Site, c: Context<Env>, origin: string): () => Reach {
  const [peer, port] = [peerOf(c), c.env?.incoming?.socket.localPort];
  const isForwarded = c.req.header("X-Forwarded-For") !== undefined;
  return () => {
    if (site.publicOrigin || !isOnlyHere(origin) || isForwarded || site.isProxy(peer)) return asGiven(origin);
    // Only a browser on this very machine is told its address. A container's mapped port or a tunnel fails this test.
    if (!LOOPBACK.test(peer) || Number(new URL(origin).port || 80) !== port) return asGiven(origin);
    const reach = reachOfServer(site, port);
    return reach.obstacle ? { origin, obstacle: reach.obstacle } : reach;
  };
}
