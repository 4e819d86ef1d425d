import { onTestFinished } from "vitest";
import { readConfig } from "../../src/cli/config.ts";
import { startServer } from "../../src/cli/server.ts";
import { TestServer } from "./server.ts";

/** A machine with one address on each of these interfaces. Nothing ever connects to them. */
export function networkOf(addresses, isContainer = false) {
  const entries = Object.entries(addresses).map(([name, address]) => [
    name,
    [{ address, family: address.includes(":") ? "IPv6" : "IPv4", internal: name === "lo" }],
  ]);
  return { interfaces: Object.fromEntries(entries), isContainer };
}

/** A server that takes itself to be on `network`, and to listen where HOST says. It really listens on loopback alone. */
export async function onNetwork(environment, network) {
  const configure = (settings) => {
    const { address, site, ...rest } = readConfig(settings);
    return { ...rest, address: { ...address, host: "127.0.0.1" }, site: { ...site, network: () => network } };
  };
  const server = new TestServer(environment, { startServer, readConfig: configure });
  server.needsSocket = true;
  onTestFinished(() => server.dispose());
  return server.start();
}
