import { domainToASCII } from "node:url";

/** Domains that are other names for one provider's mailboxes. */
const SAME_PROVIDER: Record<string, string> = {
  "googlemail.com": "gmail.com",
  "me.com": "icloud.com",
  "mac.com": "icloud.com",
  "protonmail.com": "proton.me",
  "protonmail.ch": "proton.me",
  "pm.me": "proton.me",
};

/** Whether mail from `sender` comes from the mailbox that `address` reaches. Both are in lower case. */
export function isSameMailbox(sender: string, address: string): boolean {
  // Someone who signed up as ann+games@ writes as ann@.
  return [address, address.replace(/\+[^@]*/, "")].map(mailboxOf).includes(mailboxOf(sender));
}

export function withAsciiDomain(address: string): string {
  return address.replace(/(?<=@)[^@]+$/, (domain) => domainToASCII(domain));
}

function mailboxOf(address: string): string {
  const [, local = "", written = ""] = /^(.*)@([^@]*)$/.exec(withAsciiDomain(address)) ?? [];
  const domain = Object.hasOwn(SAME_PROVIDER, written) ? SAME_PROVIDER[written] : written;
  // Gmail ignores dots and tags.
  return `${domain === "gmail.com" ? local.replace(/\.|\+.*/g, "") : local}@${domain}`;
}
