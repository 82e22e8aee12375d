import type { Email } from "postal-mime";
import { distinct } from "../../../lib/lists.ts";
import { addressesIn, parseMime } from "./parse-mime.ts";
import { bareAddress, isComplaint, type SuppressionEvent } from "./ses-events.ts";

// Excludes a full mailbox, an oversized mail and a policy refusal, none of which means that the address is dead.
const DEAD_ADDRESS = /^5\.(?!2\.[23]\b|3\.4\b|[67]\.)/;

/**
 * The addresses named by a permanent bounce (RFC 3464) or a complaint (RFC 5965). Anybody can write such a mail, so it is
 * to be believed only of the player whose reply address it came to.
 */
export async function readDeliveryReport(raw: Uint8Array): Promise<SuppressionEvent | undefined> {
  const mail = await parseMime(raw);
  if (!mail) return undefined;
  const bounced = deadAddresses(mail);
  if (bounced.length > 0) return { kind: "BOUNCE", addresses: distinct(bounced) };
  const complained = await complainants(mail);
  return complained.length > 0 ? { kind: "COMPLAINT", addresses: distinct(complained) } : undefined;
}

function deadAddresses(mail: Email): string[] {
  return partOf(mail, "message/delivery-status", "message/global-delivery-status")
    .split(/\r?\n\r?\n/)
    .filter((fields) => /^failed/i.test(field(fields, "Action")) && DEAD_ADDRESS.test(field(fields, "Status")))
    .flatMap((fields) => addressOf(field(fields, "Original-Recipient") || field(fields, "Final-Recipient")));
}

async function complainants(mail: Email): Promise<string[]> {
  const fields = partOf(mail, "message/feedback-report");
  if (!fields || !isComplaint(field(fields, "Feedback-Type"))) return [];
  const named = addressOf(field(fields, "Original-Rcpt-To"));
  if (named.length > 0) return named;
  const original = await parseMime(Buffer.from(partOf(mail, "message/rfc822", "text/rfc822-headers")));
  return original ? addressesIn(original, "to") : [];
}

function partOf({ attachments }: Email, ...types: string[]): string {
  const content = attachments.find(({ mimeType }) => types.includes(mimeType))?.content ?? "";
  return typeof content === "string" ? content : new TextDecoder().decode(content);
}

function field(fields: string, name: string): string {
  const [, value = ""] = new RegExp(`^${name}:(.*(?:\\r?\\n[ \\t].*)?)`, "im").exec(fields) ?? [];
  return value.trim();
}

/** "rfc822; ann@example.org". */
function addressOf(value: string): string[] {
  const address = bareAddress(value.slice(value.indexOf(";") + 1));
  return address.includes("@") ? [address] : [];
}
