import { once } from "node:events";
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Site } from "../site.ts";
import { Connection } from "./connection.ts";
import { keepCollecting } from "./garbage.ts";
import { Intake } from "./intake.ts";
import { Shares } from "./shares.ts";

type Handler = (incoming: IncomingMessage, outgoing: ServerResponse) => Promise<void>;

/** The headers that we take apart. Those that repeat a page's address may be as long as it is. */
const PARSED_HEADERS = ["accept-encoding", "accept-language", "content-type", "cookie", "x-forwarded-for"];

/**
 * Hands a server's requests to `handle`, and bounds its connections and the bytes that they hold. Past a limit the
 * oldest gives way, not the newest: else a few stalled connections would shut everyone else out.
 */
export function serveWithinLimits(server: Server, site: Site, handle: Handler): void {
  const connections = new WeakMap<Socket, Connection>();
  const counts = new Shares<Connection>();
  const bytes = new Shares<Connection>();
  const intake = new Intake();

  function forget(connection: Connection): void {
    counts.delete(connection);
    bytes.delete(connection);
  }

  function refuse(connection: Connection, refusal: Refusal): void {
    forget(connection);
    connection.refuse(refusal);
  }

  function account(connection: Connection): void {
    if (connection.socket.destroyed) return;
    const { address } = connection;
    counts.set(connection, address, 1);
    bytes.set(connection, address, connection.heldBytes);
    const own = (limit: number): number => (site.limitsRates && connection.isOneAddress ? limit : Infinity);
    const most = { inAll: LIMITS.connections, byAddress: own(LIMITS.connectionsPerAddress) };
    const surplus = counts.whoGivesWay(address, most);
    if (surplus) {
      const refusal = surplus.isOwnLimit
        ? new Refusal("tooManyOwnConnections", most.byAddress)
        : new Refusal("serverFull");
      refuse(surplus.holder, refusal);
    }
    const mostBytes = { inAll: LIMITS.heldBytes, byAddress: own(LIMITS.heldBytesPerAddress) };
    for (let over = bytes.whoGivesWay(address, mostBytes); over; over = bytes.whoGivesWay(address, mostBytes)) {
      refuse(
        over.holder,
        over.isOwnLimit ? new Refusal("tooMuchUnderWay", mostBytes.byAddress) : new Refusal("serverFull"),
      );
    }
  }

  server.on("close", keepCollecting());

  server.on("connection", (socket) => {
    const connection = new Connection(socket, site);
    connections.set(socket, connection);
    // Bytes are counted before Node parses them, and charged after, when it may be known whose they are.
    socket.prependListener("data", ({ length }) => connection.receive(length)).on("data", () => account(connection));
    socket.on("close", () => forget(connection));
    account(connection);
  });

  server.on("request", async (incoming, outgoing) => {
    const connection = connections.get(incoming.socket);
    if (!connection || connection.socket.destroyed) return;
    const { headers } = incoming;
    if (PARSED_HEADERS.reduce((sum, name) => sum + (headers[name]?.length ?? 0), 0) > LIMITS.parsedHeaderBytes)
      return refuse(connection, new Refusal("headersTooLarge", LIMITS.parsedHeaderBytes));
    // There is no place for an answer until the earlier ones have been read.
    if (connection.exchanges.length >= LIMITS.pipelinedRequests) return void connection.socket.destroy();

    connection.begin({ incoming, outgoing });
    // It becomes its address's newest, so a connection in use outlasts an idle one.
    counts.delete(connection);
    account(connection);
    outgoing.on("finish", () => {
      connection.onAnswerTaken();
      account(connection);
    });
    // Node would render the answers to pipelined requests all at once, and hold them until they are read.
    if (!outgoing.socket) await once(outgoing, "socket");
    const turn = intake.wait();
    if (turn) await turn;
    if (connection.socket.destroyed) return;
    await handle(incoming, outgoing);
    account(connection);
  });
}
