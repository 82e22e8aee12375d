import { createECDH, ECDH, hkdfSync } from "node:crypto";

/** In base64url. The public key is the `applicationServerKey` that a browser subscribes with. */
export interface VapidKeys {
  publicKey: string;
  privateKey: string;
}

/** As a browser's `PushSubscription.toJSON()` gives it. */
export interface PushSubscription {
  endpoint: string;
  keys: { p256dh: string; auth: string };
}

const CURVE = "prime256v1";
const CURVE_ORDER = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551n;
const UNCOMPRESSED = 4;
const AUTH_BYTES = 16;

/** The same secret gives the same keys for ever. Another secret invalidates every subscription. */
export function vapidKeysFrom(secret: Uint8Array): VapidKeys {
  // Eight bytes to spare, so that the remainder is as good as uniform.
  const wide = Buffer.from(hkdfSync("sha256", secret, "", "poisonpen vapid", 40));
  const scalar = (BigInt(`0x${wide.toString("hex")}`) % (CURVE_ORDER - 1n)) + 1n;
  const privateKey = Buffer.from(scalar.toString(16).padStart(64, "0"), "hex");
  const pair = createECDH(CURVE);
  pair.setPrivateKey(privateKey);
  return { publicKey: pair.getPublicKey("base64url"), privateKey: privateKey.toString("base64url") };
}

/** Returns what is wrong with the keys, if anything. `checkUrl` checks the subscription's endpoint. */
export function checkPushKeys({ p256dh, auth }: PushSubscription["keys"]): string | undefined {
  if (!isPoint(decoded(p256dh))) return "p256dh must be an uncompressed P-256 public key, in base64url.";
  if (decoded(auth).length !== AUTH_BYTES) return `auth must be ${AUTH_BYTES} bytes, in base64url.`;
  return undefined;
}

/** Node would skip a stray character rather than refuse it. */
function decoded(text: string): Buffer {
  return /^[\w+/-]+={0,2}$/.test(text) ? Buffer.from(text, "base64url") : Buffer.alloc(0);
}

function isPoint(key: Buffer): boolean {
  try {
    return key[0] === UNCOMPRESSED && ECDH.convertKey(key, CURVE).length > 0;
  } catch {
    return false;
  }
}
