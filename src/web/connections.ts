import { once } from "node:events";
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { LIMITS } from "../rules/limits.ts";

type Handler = (incoming: IncomingMessage, outgoing: ServerResponse) => Promise<void>;

interface Connection {
  /** How much the socket had read when its present request began, or else when its last answer was sent. */
  readBefore: number;
  readonly unanswered: ServerResponse[];
}

/** An ordinary request or answer is smaller than this. The limit on connections bounds those, so they are not counted. */
export const LARGE_BYTES = 4096;

const LOOK_MS = 50;

/** Whether the client has yet to send all of its request, or to take what has been written. Only these give way to others. */
export function waitsOnClient(outgoing: ServerResponse): boolean {
  return !outgoing.req.complete || outgoing.writableLength > 0;
}

/** Hands a server's requests to `handle`, and bounds three things for which Node has no limit that would serve. */
export function serveWithinLimits(server: Server, handle: Handler): void {
  /** The one that was used longest ago comes first. */
  const connections = new Map<Socket, Connection>();
  /** The requests that wait behind another on their connection, oldest first. */
  const pipelined = new Set<ServerResponse>();

  function close(socket: Socket): void {
    for (const outgoing of connections.get(socket)?.unanswered ?? []) pipelined.delete(outgoing);
    connections.delete(socket);
    socket.destroy();
  }

  // Node's maxConnections would turn the newest away, so idle connections could shut everyone else out.
  server.on("connection", (socket) => {
    connections.set(socket, { readBefore: 0, unanswered: [] });
    socket.on("close", () => close(socket));
    for (const [oldest, { unanswered }] of connections) {
      if (connections.size <= LIMITS.connections) break;
      if (unanswered.length === 0 || waitsOnClient(unanswered[0])) close(oldest);
    }
  });

  // Node keeps a request's headers until they end, and a link to the largest board needs room for very long ones.
  const looking = setInterval(() => {
    const long: Socket[] = [];
    for (const [socket, { readBefore, unanswered }] of connections) {
      // A body that is still arriving is counted with the held bytes.
      if (unanswered[0]?.req.complete !== false && socket.bytesRead - readBefore > LARGE_BYTES) long.push(socket);
    }
    for (const socket of long.slice(0, -LIMITS.longHeaders)) socket.destroy();
  }, LOOK_MS).unref();
  server.on("close", () => clearInterval(looking));

  // Node would make the answers to pipelined requests all at once, and hold them until they are read.
  server.on("request", async (incoming, outgoing) => {
    const { socket } = incoming;
    const connection = connections.get(socket);
    if (!connection || connection.unanswered.push(outgoing) > LIMITS.pipelinedRequests) return void socket.destroy();
    if (outgoing.socket) connection.readBefore = socket.bytesRead;
    else if (socket.bytesRead - connection.readBefore > LIMITS.headerBytes) return void socket.destroy();
    outgoing.on("finish", () => {
      connection.unanswered.shift();
      connection.readBefore = socket.bytesRead;
      if (connections.delete(socket)) connections.set(socket, connection);
    });
    if (!outgoing.socket) {
      pipelined.add(outgoing);
      const [oldest] = pipelined;
      if (pipelined.size > LIMITS.pipelinedInAll) close(oldest.req.socket);
      await once(outgoing, "socket");
      pipelined.delete(outgoing);
    }
    await handle(incoming, outgoing);
  });
}
