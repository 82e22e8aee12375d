import PostalMime, { addressParser, type Email } from "postal-mime";

/** Undefined for a message that is over the parser's limits. An attached mail stays an attachment. */
export function parseMime(raw: Uint8Array): Promise<Email | undefined> {
  return PostalMime.parse(raw, { forceRfc822Attachments: true }).catch(() => undefined);
}

/** Every address in the headers of these names, in lower case. */
export function addressesIn({ headers }: Email, ...names: string[]): string[] {
  return headers
    .filter(({ key }) => names.includes(key))
    .flatMap(({ value }) => addressParser(value, { flatten: true }))
    .flatMap(({ address }) => (address?.includes("@") ? [address.toLowerCase()] : []));
}
