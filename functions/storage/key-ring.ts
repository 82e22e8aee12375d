import { createCipheriv, createDecipheriv, createHmac, randomBytes } from "node:crypto";
import { boundedCache } from "../lib/bounded-cache.ts";
import { pack, unpack } from "./compression.ts";
import { FORMAT, NewerFormatError } from "./item.ts";

/** Where a sealed (encrypted) value is stored. It cannot be unsealed under any other binding. */
export interface SealBinding {
  /** Each owner, such as a match, has a key of its own. */
  owner: string;
  field: string;
}

export interface KeyRing {
  seal(binding: SealBinding, value: unknown): Uint8Array;
  unseal<Value>(binding: SealBinding, sealed: Uint8Array): Promise<Value>;
  /** A keyed hash that stays the same for the life of the ring: for ids, and for looking up what may not be stored. */
  digest(...parts: string[]): Buffer;
}

export const FIRST_KEY = "1";
export const KEY_CHARACTERS = 64;

const HEADER_BYTES = 3;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const DERIVED_KEYS_KEPT = 1000;

export function newKeyRingText(): string {
  return withNewKey("{}").text;
}

/** The ring with one more key, which will seal from now on. */
export function withNewKey(ring: string): { text: string; keyId: number } {
  const roots = parseRoots(ring);
  const keyId = Math.max(0, ...roots.keys()) + 1;
  const text = JSON.stringify(Object.fromEntries(roots.set(keyId, randomBytes(KEY_CHARACTERS / 2).toString("hex"))));
  // Throws if the new id is too high, rather than return a ring that cannot be parsed.
  parseRoots(text);
  return { text, keyId };
}

/** `read` gives the ring as JSON: root keys by number. Keys are only ever added, and the highest seals. */
export async function openKeyRing(read: () => Promise<string>): Promise<KeyRing> {
  let roots = parseRoots(await read());
  const derived = boundedCache<Buffer>(DERIVED_KEYS_KEPT);
  const digestKey = derive(1, "digest");

  function derive(keyId: number, purpose: string): Buffer {
    const root = roots.get(keyId);
    if (!root) throw new KeyRingError(`The key ring has no key ${keyId}. Keys must never be removed from it.`);
    const key = derived.get(`${keyId}/${purpose}`) ?? createHmac("sha256", root).update(purpose).digest();
    derived.set(`${keyId}/${purpose}`, key);
    return key;
  }

  return {
    digest: (...parts) => createHmac("sha256", digestKey).update(JSON.stringify(parts)).digest(),

    seal({ owner, field }, value) {
      const keyId = Math.max(...roots.keys());
      const header = Buffer.of(FORMAT, keyId >> 8, keyId & 0xff);
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv("aes-256-gcm", derive(keyId, `seal/${owner}`), nonce);
      cipher.setAAD(Buffer.concat([header, Buffer.from(field)]));
      return Buffer.concat([header, nonce, cipher.update(pack(value)), cipher.final(), cipher.getAuthTag()]);
    },

    async unseal({ owner, field }, sealed) {
      const header = Buffer.from(sealed.subarray(0, HEADER_BYTES));
      if (header.readUInt8(0) > FORMAT) throw new NewerFormatError();
      const keyId = header.readUInt16BE(1);
      if (!roots.has(keyId)) roots = parseRoots(await read());

      const nonce = sealed.subarray(HEADER_BYTES, HEADER_BYTES + NONCE_BYTES);
      const decipher = createDecipheriv("aes-256-gcm", derive(keyId, `seal/${owner}`), nonce);
      decipher.setAAD(Buffer.concat([header, Buffer.from(field)])).setAuthTag(sealed.subarray(-TAG_BYTES));
      const padded = Buffer.concat([
        decipher.update(sealed.subarray(HEADER_BYTES + NONCE_BYTES, -TAG_BYTES)),
        decipher.final(),
      ]);
      return unpack(padded);
    },
  };
}

export class KeyRingError extends Error {
  override name = "KeyRingFault";
}

function parseRoots(text: string): Map<number, string> {
  const invalid = new KeyRingError(
    `The key ring must be JSON such as {"1": "…"}, with keys of ${KEY_CHARACTERS} characters or more.`,
  );
  let ring: unknown;
  try {
    ring = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    // The parser's own message would quote the keys.
    throw invalid;
  }
  return new Map(
    Object.entries(ring ?? {}).map(([id, root]) => {
      if (!/^[1-9]\d{0,3}$/.test(id) || typeof root !== "string" || root.length < KEY_CHARACTERS) throw invalid;
      return [Number(id), root];
    }),
  );
}
