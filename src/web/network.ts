// Finds the address at which other devices on this machine's network can reach it.

import { existsSync } from "node:fs";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import { LRUCache } from "lru-cache";

export interface Network {
  readonly interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>;
  readonly isContainer: boolean;
}

/** These lead only to this machine's own containers and virtual machines. */
const BRIDGE =
  /^(docker|br-[0-9a-f]{12}|podman|cni|flannel|lx[cd]br|virbr|veth(?!ernet)|vmnet|vboxnet|VMware|VirtualBox|vEthernet \((WSL|Default))/i;
/** These lead to some devices, but seldom to those in the same room: VPNs, and the bridges of macOS. */
const TUNNEL = /^(u?tun|tap|wg|ppp|ipsec|zt|bridge\d{3})|vpn|tailscale|wireguard|zerotier/i;
const LINK_LOCAL = /^(169\.254\.|fe[89ab].:)/;
/** Homes use the first range most, and virtual networks the last two. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./, /^f[cd]..:/];

/** Gives the likeliest address, written as in a URL. */
export function lanAddressIn({ interfaces, isContainer }: Network, takesIPv6: boolean): string | undefined {
  const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses.flatMap(({ address, family, internal }) => {
      const range = PRIVATE_RANGES.findIndex((pattern) => pattern.test(address));
      const [isPrivate, isIPv6] = [range >= 0, family === "IPv6"];
      if (internal || BRIDGE.test(name) || LINK_LOCAL.test(address) || (isIPv6 && !takesIPv6)) return [];
      // A container's private address is its own, and nothing outside its machine has a route to it.
      if (isContainer && isPrivate) return [];
      return { host: isIPv6 ? `[${address}]` : address, isTunnel: TUNNEL.test(name), isIPv6, isPrivate, range };
    }),
  );
  return candidates.sort(
    (a, b) => +a.isTunnel - +b.isTunnel || +a.isIPv6 - +b.isIPv6 || +b.isPrivate - +a.isPrivate || a.range - b.range,
  )[0]?.host;
}

function readNetwork(): Network {
  const isContainer = existsSync("/.dockerenv") || existsSync("/run/.containerenv");
  try {
    return { interfaces: networkInterfaces(), isContainer };
  } catch {
    // A sandbox may forbid asking, as our systemd unit does.
    return { interfaces: {}, isContainer };
  }
}

/** A laptop may change networks while the server runs, so the answer is kept only briefly. */
const latest = new LRUCache<"latest", Network>({ max: 1, ttl: 1000, memoMethod: readNetwork });

export function currentNetwork(): Network {
  return latest.memo("latest");
}
