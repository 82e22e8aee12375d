import ipaddr from "ipaddr.js";

/** What a rate limit counts as one caller: an IPv4 address, or an IPv6 /64, since one subscriber has all of that. */
export function networkOf(ip: string): string {
  if (!ipaddr.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  if (address instanceof ipaddr.IPv4) return address.toString();
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0])}/64`;
}
