import { once } from "node:events";
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { LIMITS } from "../rules/limits.ts";
import { LARGE_BYTES } from "./held-bytes.ts";

type Handler = (incoming: IncomingMessage, outgoing: ServerResponse) => Promise<void>;

interface Connection {
  /** How much the socket had read when its present request began, or else when its last answer was sent. */
  readBefore: number;
  readonly unanswered: IncomingMessage[];
}

const LOOK_MS = 50;

/** Hands a server's requests to `handle`, and bounds three things for which Node has no limit that would serve. */
export function serveWithinLimits(server: Server, handle: Handler): void {
  /** The one that was used longest ago comes first. */
  const connections = new Map<Socket, Connection>();

  // Node's maxConnections would turn the newest away, so idle connections could shut everyone else out.
  server.on("connection", (socket) => {
    connections.set(socket, { readBefore: 0, unanswered: [] });
    socket.on("close", () => connections.delete(socket));
    if (connections.size <= LIMITS.connections) return;
    const [oldestWaiting] = [...connections].find(([, { unanswered }]) => !unanswered[0]?.complete) ?? [socket];
    connections.delete(oldestWaiting);
    oldestWaiting.destroy();
  });

  // Node keeps a request's headers until they end, and a link to the largest board needs room for very long ones.
  const looking = setInterval(() => {
    const long: Socket[] = [];
    for (const [socket, { readBefore, unanswered }] of connections) {
      // A body that is still arriving is counted with the held bytes.
      if (unanswered[0]?.complete !== false && socket.bytesRead - readBefore > LARGE_BYTES) long.push(socket);
    }
    for (const socket of long.slice(0, -LIMITS.longHeaders)) socket.destroy();
  }, LOOK_MS).unref();
  server.on("close", () => clearInterval(looking));

  // Node would make the answers to pipelined requests all at once, and hold them until they are read.
  server.on("request", async (incoming, outgoing) => {
    const { socket } = incoming;
    const connection = connections.get(socket);
    if (!connection || connection.unanswered.push(incoming) > LIMITS.pipelinedRequests) return void socket.destroy();
    if (outgoing.socket) connection.readBefore = socket.bytesRead;
    else if (socket.bytesRead - connection.readBefore > LIMITS.headerBytes) return void socket.destroy();
    outgoing.on("finish", () => {
      connection.unanswered.shift();
      connection.readBefore = socket.bytesRead;
      if (connections.delete(socket)) connections.set(socket, connection);
    });
    if (!outgoing.socket) await once(outgoing, "socket");
    await handle(incoming, outgoing);
  });
}
