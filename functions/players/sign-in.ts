import { LIMITS } from "../limits.ts";
import { post } from "../notices/outbox.ts";
import type { Office } from "../office.ts";
import { Problem } from "../problem.ts";
import { sole } from "../storage/store.ts";
import { epochSeconds, MINUTE } from "../time.ts";
import { accountAt, isKnown, type Player, parseName, playerOf, saveAccount } from "./accounts.ts";
import { addressKey, isAdmitted, parseAddress } from "./address.ts";
import { ALLOWANCES, spend } from "./allowance.ts";
import { networkOf } from "./network.ts";
import { isSameSecret } from "./pass.ts";
import { issueToken } from "./tokens.ts";

/** An address has one challenge at a time. The code and the link are derived from its nonce, and stored nowhere. */
type Challenge = {
  nonce: string;
  address: Uint8Array;
  expiresAt: number;
  tries: number;
  askedBy: string;
  spentBy?: string;
};

export interface Proof {
  email?: string;
  code?: string;
  link?: string;
}

export interface Session {
  token: string;
  player: Player;
}

export interface Proven {
  player: Player;
  /** From which to derive what the proof earns. It is the same when the request is repeated under its key. */
  secret: Buffer;
}

const CODE_DIGITS = 8;
const LINK = /^([\w-]{43})\.[\w-]{43}$/;

/** Answers alike whether or not the address is known or admitted. */
export async function requestSignIn(office: Office, email: string, source: string, requestKey?: string): Promise<void> {
  const address = parseAddress(email);
  const { directory, keys } = office.store;
  const holder = addressKey(office, address);
  const key = sole("sign-in", holder);
  const askedBy = requestMark(office, requestKey);

  const earlier = await directory.get<Challenge>(key);
  if (earlier?.askedBy === askedBy && isLive(office, earlier)) return announce(office, holder, earlier.nonce);

  await spend(office, ALLOWANCES.signInsFromSource, networkOf(source));
  await spend(office, ALLOWANCES.signInsToAddress, `${networkOf(source)} ${address}`);
  await spend(office, ALLOWANCES.signInsToAddressInAll, address);
  if (!isAdmitted(office, address) && !(await isKnown(office, address))) return;

  const nonce = office.random(16).toString("hex");
  await directory.put(key, {
    nonce,
    askedBy,
    address: keys.seal({ owner: key.id, field: "address" }, address),
    expiresAt: epochSeconds(office.now() + LIMITS.signInMinutes * MINUTE),
    tries: 0,
  });
  await announce(office, holder, nonce);
}

/** What the sign-in mail says, unless the challenge has since been replaced, spent or outlived. */
export async function signInSecrets(
  office: Office,
  holder: string,
  nonce: string,
): Promise<{ address: string; code: string; link: string } | undefined> {
  const challenge = await office.store.directory.get<Challenge>(sole("sign-in", holder));
  if (challenge?.nonce !== nonce || challenge.spentBy || !isLive(office, challenge)) return undefined;
  return { address: await addressOf(office, holder, challenge), ...secretsOf(office, holder, nonce) };
}

export async function createSession(
  office: Office,
  proof: Proof,
  typedName?: string,
  requestKey?: string,
): Promise<Session> {
  const { player, secret } = await prove(office, proof, typedName, requestKey);
  return { token: await issueToken(office, player.id, secret), player };
}

/** Spends a mailed code or link, opening an account the first time. */
export async function prove(office: Office, proof: Proof, typedName?: string, requestKey?: string): Promise<Proven> {
  // Whatever else can be wrong is found first, so that it does not cost the code.
  const name = typedName === undefined ? undefined : parseName(typedName);
  const { holder, kind, secret } = parseProof(office, proof);
  const { directory, keys } = office.store;
  const key = sole("sign-in", holder);

  // A try is counted before it is judged, so that guesses made all at once get no more than their share. A link cannot
  // be guessed, so it has no tries for a stranger to use up.
  const oneTry = { change: "ADD #tries :one", when: "#tries < :most", values: { one: 1, most: LIMITS.signInTries } };
  const challenge = await (kind === "code" ? directory.update<Challenge>(key, oneTry) : directory.get<Challenge>(key));
  if (!challenge || !isLive(office, challenge)) throw failure();
  const { nonce } = challenge;
  if (!isSameSecret(office, secret, secretsOf(office, holder, nonce)[kind])) throw failure();

  const spentBy = requestMark(office, requestKey);
  const spent = await directory.update(key, {
    change: "SET #spentBy = :spentBy",
    when: "#nonce = :nonce AND (attribute_not_exists(#spentBy) OR #spentBy = :spentBy)",
    values: { nonce, spentBy },
  });
  if (!spent) throw failure();

  const account = await accountAt(office, await addressOf(office, holder, challenge));
  const player = playerOf({ ...account, name: name ?? account.name });
  if (player.name !== account.name) await saveAccount(office, { ...account, name: player.name });
  return { player, secret: keys.digest("session", nonce, spentBy) };
}

export function forgetSignIn(office: Office, address: string): Promise<void> {
  return office.store.directory.remove(sole("sign-in", addressKey(office, address)));
}

function parseProof(
  office: Office,
  { email, code, link }: Proof,
): { holder: string; kind: "code" | "link"; secret: string } {
  if (link !== undefined && email === undefined && code === undefined) {
    const holder = LINK.exec(link)?.[1];
    if (!holder) throw failure();
    return { holder, kind: "link", secret: link };
  }
  if (link !== undefined || email === undefined || code === undefined) {
    throw new Problem("INVALID_INPUT", "Give either email and code, or link.");
  }
  return { holder: addressKey(office, parseAddress(email)), kind: "code", secret: code.replace(/[\s-]/g, "") };
}

function secretsOf({ store: { keys } }: Office, holder: string, nonce: string): { code: string; link: string } {
  const code = keys.digest("code", nonce).readBigUInt64BE() % 10n ** BigInt(CODE_DIGITS);
  return {
    code: code.toString().padStart(CODE_DIGITS, "0"),
    link: `${holder}.${keys.digest("link", nonce).toString("base64url")}`,
  };
}

/** The same for a request that is repeated under one idempotency key, and otherwise never the same twice. */
function requestMark(office: Office, requestKey: string | undefined): string {
  return (requestKey ? office.store.keys.digest("request", requestKey) : office.random(16)).toString("base64url");
}

function announce(office: Office, holder: string, nonce: string): Promise<void> {
  return post(office, { kind: "SIGN_IN", holder, nonce });
}

function addressOf({ store }: Office, holder: string, challenge: Challenge): Promise<string> {
  return store.keys.unseal({ owner: sole("sign-in", holder).id, field: "address" }, challenge.address);
}

function isLive(office: Office, { expiresAt }: Challenge): boolean {
  return epochSeconds(office.now()) < expiresAt;
}

function failure(): Problem {
  const rules = `Only the newest works: once, within ${LIMITS.signInMinutes} minutes, and a code within ${LIMITS.signInTries} tries.`;
  return new Problem("SIGN_IN_FAILED", `That code or link is wrong, spent or expired. ${rules} Ask for a new one.`);
}
