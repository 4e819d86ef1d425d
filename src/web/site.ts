import type { BlockList } from "node:net";
import { isIPv6 } from "node:net";
import type { Context } from "hono";
import { convertIPv6ToBinary } from "hono/utils/ipaddr";
import type { Env } from "./env.ts";

/** How the outside world reaches us. */
export interface Site {
  /** The origin that people see, when the operator has stated it. */
  readonly publicOrigin: string | undefined;
  /** The proxies whose X-Forwarded headers are believed. */
  readonly proxies: BlockList | undefined;
  readonly limitsRates: boolean;
}

export function isProxy({ proxies }: Site, address: string): boolean {
  return proxies?.check(address, isIPv6(address) ? "ipv6" : "ipv4") ?? false;
}

function peerOf(c: Context<Env>): string {
  return c.env?.incoming?.socket.remoteAddress ?? "";
}

export function originOf(site: Site, c: Context<Env>): string {
  if (site.publicOrigin) return site.publicOrigin;
  const { url } = c.req;
  const origin = url.slice(0, url.indexOf("/", "https://".length));
  const isHttps = c.req.header("X-Forwarded-Proto") === "https" && isProxy(site, peerOf(c));
  return isHttps ? origin.replace("http:", "https:") : origin;
}

/** Whom to hold to the limits: the last address that is not one of our proxies. An IPv6 household has a whole /64. */
export function addressOf(site: Site, c: Context<Env>): string {
  return addressBehind(site, peerOf(c), site.proxies && c.req.header("X-Forwarded-For"));
}

export function addressBehind(site: Site, peer: string, forwardedFor?: string): string {
  let address = peer;
  const forwarded = forwardedFor?.split(",") ?? [];
  while (forwarded.length > 0 && isProxy(site, address)) address = forwarded.pop()?.trim() ?? "";
  if (!isIPv6(address) || address.includes(".")) return address;
  return (convertIPv6ToBinary(address.split("%")[0]) >> 64n).toString(16);
}
