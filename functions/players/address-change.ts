import { NOTICE_LIMITS } from "../notices/limits.ts";
import { claimant, type Grant, grants, linkFor, tokenFor } from "../notices/links.ts";
import { remindOfOpenTurns } from "../notices/open-turns.ts";
import { post } from "../notices/outbox.ts";
import { liftSuppression } from "../notices/suppression.ts";
import type { Office } from "../office.ts";
import { hasOnlyBeenInvited, moveWithInvitations } from "../privacy/inherit.ts";
import { Problem } from "../problem.ts";
import { namedLayout, type VersionedRecord, versionedRecord } from "../storage/record.ts";
import { DAY, HOUR } from "../time.ts";
import { type Account, accountOf, addressTaken, findAccount, holderOf, playerOf } from "./accounts.ts";
import { isAdmitted, parseAddress } from "./address.ts";
import { ALLOWANCES, type Allowance, spend } from "./allowance.ts";
import { bytesFor } from "./idempotency.ts";
import { type SourceToken, stillStands } from "./source-token.ts";
import type { Caller } from "./tokens.ts";

/** A player has one at a time. */
export interface AddressChange {
  from: string;
  to: string;
  nonce: string;
  until: number;
  /** The token that asked for it. */
  source?: SourceToken;
  /** The account that inviting the new address had opened. It is noted before the move, after which nothing leads to it. */
  invitee?: string;
}

const { addressChangesADay, addressChangeHours } = NOTICE_LIMITS;
const CHANGES: Allowance = { most: addressChangesADay, window: DAY, what: "changes of address a day" };

export function addressChangeOf(office: Office, player: string): VersionedRecord<AddressChange | null> {
  return versionedRecord<AddressChange | null>(
    office.store,
    namedLayout("directory", `address-change/${player}`),
    null,
  );
}

/** Answers alike whether or not the address has an account. Only whoever reads its mail can find that out. */
export async function requestAddressChange(
  office: Office,
  caller: Caller,
  email: string,
  source: SourceToken | undefined,
  requestKey?: string,
): Promise<void> {
  const account = await accountOf(office, await caller);
  const to = parseAddress(email);
  if (to !== account.address && !isAdmitted(office, to)) {
    throw new Problem("FORBIDDEN", `${to} is not on this server's allow-list. Ask its operator to add it.`);
  }
  const nonce = bytesFor(office, requestKey, "address change", account.id, to).toString("hex", 0, 16);
  const record = addressChangeOf(office, account.id);
  const change = { from: account.address, to, nonce, until: office.now() + addressChangeHours * HOUR, source };
  if ((await record.read())?.nonce !== nonce) {
    await spend(office, CHANGES, account.id);
    await spend(office, ALLOWANCES.signInsToAddress, to);
    await record.amend(() => change);
  }

  const grant = grantOf(account.id, change);
  await post(office, {
    kind: "NOTE",
    id: `confirm-address/${nonce}`,
    to,
    player: account.id,
    subject: "Confirm your address for Poisonpen",
    paragraphs: [
      `The Poisonpen player ${playerOf(account).name} asks to use this address. If that is not you, do nothing.`,
      `The link works once, within ${addressChangeHours} hours. For the API, its code is ${tokenFor(office, grant)}`,
    ],
    link: { label: "Confirm this address", link: linkFor(office, grant) },
    awaitedUntil: change.until,
  });
}

/** What a code would do. Looking changes nothing. */
export async function awaitedChange(office: Office, code: string): Promise<AddressChange & { account: Account }> {
  const player = claimant(code);
  const [change, account] = await Promise.all([addressChangeOf(office, player).read(), findAccount(office, player)]);
  if (account && change && change.until > office.now() && grants(office, code, grantOf(player, change))) {
    if (await stillStands(office, player, change.source)) return { ...change, account };
  }
  const rules = `Only the newest works: once, within ${addressChangeHours} hours.`;
  throw new Problem("NOT_FOUND", `That link or code is wrong, spent or expired. ${rules}`);
}

/** The code is spent last, so that a confirmation which was cut short can be made again. */
export async function confirmAddress(office: Office, code: string): Promise<void> {
  const change = await awaitedChange(office, code.trim());
  const { account, from, to, nonce, until } = change;
  const invitee = (await displacedBy(office, account, to)) ?? change.invitee;
  await addressChangeOf(office, account.id).amend((latest) =>
    latest?.nonce === nonce ? { ...latest, invitee } : latest,
  );
  await moveWithInvitations(office, account, to, invitee);
  await liftSuppression(office, to);
  // Their mails went to the old address, or nowhere, and a move by mail needs one to reply to.
  await remindOfOpenTurns(office, account.id, until);
  if (from !== to) {
    await post(office, {
      kind: "NOTE",
      id: `address-changed/${nonce}`,
      to: from,
      subject: "Your Poisonpen address has changed",
      paragraphs: [
        `${playerOf(account).name} now signs in, and gets mail, at ${to}. Nothing more will come here.`,
        `If that was not your doing, tell whoever runs ${office.publicUrl}.`,
      ],
    });
  }
  await addressChangeOf(office, account.id).amend((latest) => (latest?.nonce === nonce ? null : latest));
}

/** An address that has only ever been invited gives way, or anyone could block it by inviting it. */
async function displacedBy(office: Office, account: Account, address: string): Promise<string | undefined> {
  const holder = await holderOf(office, address);
  if (holder === undefined || holder === account.id) return undefined;
  if (await hasOnlyBeenInvited(office, holder)) return holder;
  throw addressTaken(address);
}

function grantOf(player: string, { nonce }: AddressChange): Grant {
  return { purpose: "confirm-address", player, binding: nonce };
}
