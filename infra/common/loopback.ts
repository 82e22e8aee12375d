import { isIP } from "node:net";
import ipaddr from "ipaddr.js";

/** Goes by the spelling alone, since what another name resolves to can change. */
export function isLoopbackHost(host: string): boolean {
  const bare = host.replace(/^\[|\]$/g, "").toLowerCase();
  return bare === "localhost" || (isIP(bare) !== 0 && ipaddr.process(bare).range() === "loopback");
}
