import type { BlockList } from "node:net";
import { isIP, isIPv6 } from "node:net";
import type { Context } from "hono";
import { convertIPv6ToBinary } from "hono/utils/ipaddr";
import { LRUCache } from "lru-cache";
import type { Env } from "./env.ts";
import type { Network } from "./network.ts";

/** How the outside world reaches us. */
export interface Site {
  /** The origin that people see, when the owner has stated it. */
  readonly publicOrigin: string | undefined;
  /** The address or name that we listen on. */
  readonly host: string;
  readonly network: () => Network;
  /** Whether an address is one of the proxies whose X-Forwarded headers are believed. */
  readonly isProxy: (address: string) => boolean;
  readonly limitsRates: boolean;
}

/** Every request asks, and the list is slow to answer, so the answers are kept. */
export function proxyTest(proxies: BlockList | undefined): Site["isProxy"] {
  if (!proxies) return () => false;
  const answers = new LRUCache<string, boolean>({
    max: 1000,
    memoMethod: (address) => proxies.check(address, isIPv6(address) ? "ipv6" : "ipv4"),
  });
  return (address) => isIP(address) !== 0 && answers.memo(address);
}

export function peerOf(c: Context<Env>): string {
  return c.env?.incoming?.socket.remoteAddress ?? "";
}

export function originOf(site: Site, c: Context<Env>): string {
  if (site.publicOrigin) return site.publicOrigin;
  const { url } = c.req;
  const origin = url.slice(0, url.indexOf("/", "https://".length));
  const isHttps = c.req.header("X-Forwarded-Proto") === "https" && site.isProxy(peerOf(c));
  return isHttps ? origin.replace("http:", "https:") : origin;
}

/** Whom to hold to the limits: the last address that is not one of our proxies. An IPv6 household has a whole /64. */
export function addressOf(site: Site, c: Context<Env>): string {
  let address = peerOf(c);
  const forwarded = c.req.header("X-Forwarded-For")?.split(",") ?? [];
  while (forwarded.length > 0 && site.isProxy(address)) address = forwarded.pop()?.trim() ?? "";
  if (!isIPv6(address) || address.includes(".")) return address;
  return (convertIPv6ToBinary(address.split("%")[0]) >> 64n).toString(16);
}
