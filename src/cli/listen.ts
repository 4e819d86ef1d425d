import { once } from "node:events";
import { createServer, type Server, setMaxIdleHTTPParsers } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { LIMITS } from "../rules/limits.ts";
import { serveWithinLimits } from "../web/connections.ts";
import { Failure } from "./failure.ts";

export interface Address {
  readonly host: string;
  readonly port: number;
  /** What its settings begin with: "" for HOST and PORT. */
  readonly prefix: string;
}

export interface Listening {
  readonly url: string;
  /** Takes no more connections, and lets the requests under way finish. */
  readonly close: () => Promise<void>;
}

const GRACE_MS = 5000;

export async function listen(
  fetch: Parameters<typeof getRequestListener>[0],
  { host, port, prefix }: Address,
): Promise<Listening> {
  const options = {
    // A 100×100 board fits in `/?board=HEX` only with more room for headers than Node gives by default.
    maxHeaderSize: LIMITS.headerBytes,
    requestTimeout: LIMITS.requestMs,
    headersTimeout: LIMITS.headersMs,
    connectionsCheckingInterval: 5000,
    // Longer than a proxy keeps an idle connection, so that it never sends on one that we are closing.
    keepAliveTimeout: 130_000,
  };
  const server = createServer(options);
  // Ends a connection whose answer is never read, too.
  server.timeout = options.keepAliveTimeout;
  // A parser that is kept for reuse keeps the last headers that it read.
  setMaxIdleHTTPParsers(16);
  serveWithinLimits(server, getRequestListener(fetch));
  try {
    await once(server.listen({ port, host, backlog: 2048 }), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE")
      throw new Failure(`Port ${port} is in use: stop what is using it, or set ${prefix}PORT to another.`);
    if (code === "EACCES")
      throw new Failure(`This user may not listen on port ${port}: set ${prefix}PORT to 1024 or above.`);
    throw new Failure(
      `Cannot listen on "${host}" (${code}): set ${prefix}HOST to an address of this machine, such as 127.0.0.1.`,
    );
  }
  const url = `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
  return { url, close: () => drain(server) };
}

async function drain(server: Server): Promise<void> {
  // close() ends only the connections that are idle now. The others become so as their answers go out.
  const sweep = setInterval(() => server.closeIdleConnections(), 20);
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await once(server.close(), "close");
  clearInterval(sweep);
  clearTimeout(deadline);
}
