import type { AttributeValue } from "@aws-sdk/client-dynamodb";

/** The version of the shape of every item and of all that is sealed inside it. */
export const FORMAT = 1;

type Value = string | number | Uint8Array;

/** Items are flat: whatever has structure is sealed. */
export type Item = { readonly [attribute: string]: Value | undefined };

export function marshal(item: Item): Record<string, AttributeValue> {
  const attributes: Record<string, AttributeValue> = {};
  for (const [name, value] of Object.entries(item)) {
    if (typeof value === "string") attributes[name] = { S: value };
    else if (typeof value === "number") attributes[name] = { N: String(value) };
    else if (value) attributes[name] = { B: value };
  }
  return attributes;
}

/** The one place where stored data is taken on trust to have the type that its writer gave it. */
export function unmarshal<Stored extends Item>(attributes: Record<string, AttributeValue>): Stored {
  const item: Item = Object.fromEntries(
    Object.entries(attributes).map(([name, { S, N, B }]) => [name, N === undefined ? (S ?? B) : Number(N)]),
  );
  if (Number(item.format) > FORMAT) throw new NewerFormatError();
  return item as Stored;
}

export class NewerFormatError extends Error {
  override name = "NewerFormat";
  override message = "This data was written by a newer Poisonpen. Upgrade to read it.";
}
