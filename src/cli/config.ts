import { BlockList, isIP } from "node:net";
import * as v from "valibot";
import { oneOf } from "../web/fields/fields.ts";
import { currentNetwork } from "../web/network.ts";
import type { Site } from "../web/site.ts";
import { proxyTest } from "../web/site.ts";
import { Failure } from "./failure.ts";
import type { Address } from "./listen.ts";

export interface Config {
  readonly address: Address;
  readonly metrics: Address | undefined;
  readonly databasePath: string;
  readonly logLevel: string;
  readonly screensWins: boolean;
  readonly site: Site;
}

const PORT_RULE = "a whole number from 0 to 65535";
const port = v.pipe(v.string(), v.digits(PORT_RULE), v.transform(Number), v.maxValue(65_535, PORT_RULE));

const origin = v.pipe(
  v.string(),
  v.check(
    (text) => /^https?:\/\/[^/?#]+\/?$/i.test(text) && URL.canParse(text),
    "an address with no path, such as https://mines.example.org",
  ),
  v.transform((text) => new URL(text).origin),
);

function networkOf(text: string): { address: string; prefix: number; family: "ipv4" | "ipv6" } | undefined {
  const [, address = "", bits] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  const longest = isIP(address) === 4 ? 32 : 128;
  const prefix = Number(bits ?? longest);
  return isIP(address) && prefix <= longest ? { address, prefix, family: longest === 32 ? "ipv4" : "ipv6" } : undefined;
}

const networks = v.pipe(
  v.string(),
  v.transform((text) => text.split(/[\s,]+/).map(networkOf)),
  v.check((list) => list.every(Boolean), "IP addresses or ranges with commas between, such as 127.0.0.1,10.0.0.0/8"),
  v.transform((list) => {
    const proxies = new BlockList();
    for (const network of list) if (network) proxies.addSubnet(network.address, network.prefix, network.family);
    return proxies;
  }),
);

const Environment = v.object({
  PORT: v.optional(port, "3000"),
  HOST: v.optional(v.string(), "127.0.0.1"),
  DATABASE_PATH: v.optional(v.string(), "data/hypermines.db"),
  PUBLIC_URL: v.optional(origin),
  TRUST_PROXY: v.optional(networks),
  METRICS_PORT: v.optional(port),
  METRICS_HOST: v.optional(v.string(), "127.0.0.1"),
  RATE_LIMIT: v.optional(oneOf(["on", "off"]), "on"),
  FAIR_PLAY: v.optional(oneOf(["on", "off"]), "on"),
  LOG_LEVEL: v.optional(oneOf(["debug", "info", "warn", "error", "silent"]), "info"),
});

export const SETTINGS_HELP = `
Settings, from the environment:
  PORT, HOST                   where to listen (3000, 127.0.0.1); HOST=0.0.0.0 lets other devices in
  DATABASE_PATH                the SQLite file (data/hypermines.db)
  PUBLIC_URL                   the address that people see, such as https://mines.example.org
  TRUST_PROXY                  addresses or ranges whose X-Forwarded headers are believed
  RATE_LIMIT                   on or off (on)
  FAIR_PLAY                    whether suspect scores are held: on or off (on)
  LOG_LEVEL                    debug, info, warn, error or silent (info)
  METRICS_PORT, METRICS_HOST   where to serve Prometheus metrics (off, 127.0.0.1)`;

export function readConfig(environment: NodeJS.ProcessEnv): Config {
  // An empty setting counts as unset.
  const given = Object.entries(environment).map(([name, value]) => [name, value?.trim() || undefined]);
  const result = v.safeParse(Environment, Object.fromEntries(given), { abortEarly: true });
  if (!result.success) {
    const [issue] = result.issues;
    const name = v.getDotPath(issue) ?? "";
    throw new Failure(`${name} is ${JSON.stringify(environment[name])}: set it to ${issue.message}.`);
  }
  const settings = result.output;
  return {
    address: { host: settings.HOST, port: settings.PORT, prefix: "" },
    metrics:
      settings.METRICS_PORT === undefined
        ? undefined
        : { host: settings.METRICS_HOST, port: settings.METRICS_PORT, prefix: "METRICS_" },
    databasePath: settings.DATABASE_PATH,
    logLevel: settings.LOG_LEVEL,
    screensWins: settings.FAIR_PLAY === "on",
    site: {
      publicOrigin: settings.PUBLIC_URL,
      host: settings.HOST,
      network: currentNetwork,
      isProxy: proxyTest(settings.TRUST_PROXY),
      limitsRates: settings.RATE_LIMIT === "on",
    },
  };
}
