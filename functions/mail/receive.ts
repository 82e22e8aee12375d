import { domainToASCII } from "node:url";
import { chairAt, type Sitting } from "../matches/match.ts";
import { load } from "../matches/sittings.ts";
import { suppress } from "../notices/suppression.ts";
import type { Office } from "../office.ts";
import { type Account, findAccount, findAccountOrHeir } from "../players/accounts.ts";
import { answer, answerNoMove, tellOnce } from "./replies/answer.ts";
import { enter, type Invitee, tellInvitee } from "./replies/enter.ts";
import { type Reply, readReply } from "./replies/read-reply.ts";
import { cardIn, markOf, type Slip, slipIn } from "./replies/reply-address.ts";
import { readReport } from "./replies/reports.ts";
import type { Receipt, Suppression } from "./replies/ses-events.ts";
import { rsvpIn, type Wish, wishesIn } from "./replies/wishes.ts";

/** All that can become of a mail. An answer goes only to the seat's player, never to the mail's sender. */
export const FATES = {
  /** Answered. */
  PLAYED: "At least its first move was played",
  /** Answered. */
  REFUSED: "Its first move was refused",
  /** Answered once a prompt for the same words. */
  NO_MOVE: "No move was found in it",
  /** The same `Message-ID` and words came to that address in the last 90 days. Not answered. */
  REPEAT: "It has been delivered before",
  /** Its headers or subject show that, or its wording does and it has no move. Not answered. */
  AUTOMATIC: "A machine wrote it",
  /** Answered once a prompt. */
  WRONG_SENDER: "It is not from the player whose reply address it came to",
  /** For a forgery, the first of DMARC, DKIM and SPF with a verdict failed. Answered once a prompt. */
  FAILED_CHECK: "SES took it for spam, a virus or a forgery",
  /** Only a permanent bounce counts. Not answered. */
  SUPPRESSED: "It is a bounce or a complaint, and mail to that address has stopped",
  /** Not answered. */
  UNADDRESSED: "It was sent to no reply address of this server's",
} as const;

export type Fate = keyof typeof FATES;

/** What the mail service knows of a mail. Without it, the headers are believed. */
export type Envelope = Pick<Receipt, "recipients" | "failed">;

interface Seated {
  slip: Slip;
  sitting: Sitting;
  account: Account;
}

type Addressee = Seated | Invitee;

interface Doubt {
  fate: Fate;
  why: string;
}

/** A person's reply, as it was understood. */
interface Heard {
  typed: string;
  /** The same for every delivery of it. */
  identity: string[];
  wishes: Wish[];
  doubt: Doubt | undefined;
}

const UNCLEAR: Doubt = {
  fate: "NO_MOVE",
  why: 'Answer the invitation with "accept" or "decline" on a line of its own.',
};

/** Deals with one mail. Any answer goes to the seat's player, and never to whoever the mail says that it is from. */
export async function receive(office: Office, raw: Buffer, envelope?: Envelope): Promise<Fate> {
  const reply = await readReply(raw);
  const addressee = await addresseeIn(office, (envelope ?? reply).recipients.join(" "));
  if (reply.isAutomatic && !reply.onlySoundsAutomatic) {
    const isBelieved = !envelope?.failed && (await heedReport(office, raw, addressee));
    return isBelieved ? "SUPPRESSED" : "AUTOMATIC";
  }
  if (!addressee) return "UNADDRESSED";

  const wishes = "card" in addressee ? rsvpIn(reply.typed) : wishesIn(reply, addressee.sitting, addressee.slip);
  // A person may say that they are going away, and make a move before they do.
  if (reply.isAutomatic && !wishes.some((wish) => wish.kind !== "MOVE" || wish.isDeliberate)) return "AUTOMATIC";

  const heard = {
    typed: reply.typed,
    identity: [reply.messageId ?? raw.toString("latin1"), reply.typed],
    wishes,
    doubt: doubtAbout(reply, addressee.account, envelope),
  };
  return "card" in addressee ? hearInvitee(office, addressee, heard) : hearSeat(office, addressee, heard);
}

async function hearSeat(office: Office, { slip, sitting, account }: Seated, heard: Heard): Promise<Fate> {
  const { typed, identity, wishes, doubt } = heard;
  if (doubt) {
    await tellOnce(office, slip, doubt.fate, `A reply came for your seat, and nothing was played. ${doubt.why}`);
    return doubt.fate;
  }
  const petition = { slip, account, message: markOf(office, slip, ...identity) };
  if (wishes.length > 0) return answer(office, petition, sitting, wishes);
  await answerNoMove(office, petition, typed);
  return "NO_MOVE";
}

async function hearInvitee(
  office: Office,
  invitee: Invitee,
  { identity, wishes: [wish], doubt }: Heard,
): Promise<Fate> {
  if (wish && !doubt) return enter(office, invitee, wish, ...identity);
  const { fate, why } = doubt ?? UNCLEAR;
  await tellInvitee(office, invitee, fate, `A reply came to your invitation, and nothing was changed. ${why}`);
  return fate;
}

/** For word of a bounce or a complaint that is known to be true. */
export async function heed(office: Office, { kind, addresses }: Suppression): Promise<Fate> {
  await Promise.all(
    addresses.map((address) => suppress(office, address, kind === "BOUNCE" ? "BOUNCED" : "COMPLAINED")),
  );
  return "SUPPRESSED";
}

/** Anybody can write a report, so it counts only against the player whose reply address it came to, or quotes. */
async function heedReport(office: Office, raw: Buffer, addressee: Addressee | undefined): Promise<boolean> {
  const report = await readReport(raw);
  if (!report) return false;
  const address = (addressee ?? (await addresseeIn(office, raw.toString("latin1"))))?.account.address;
  if (!address || !report.addresses.includes(address)) return false;
  await heed(office, { ...report, addresses: [address] });
  return true;
}

async function addresseeIn(office: Office, text: string): Promise<Addressee | undefined> {
  const card = cardIn(office, text);
  if (card) {
    const account = await findAccountOrHeir(office, card.player);
    return account && { card, account };
  }
  const slip = slipIn(office, text);
  const sitting = slip && (await load(office, slip.match));
  if (!sitting) return undefined;
  const { holder } = chairAt(sitting.match, slip.seat);
  const account = holder === null ? undefined : await findAccount(office, holder);
  return account && { slip, sitting, account };
}

function doubtAbout({ from }: Reply, { address }: Account, envelope?: Envelope): Doubt | undefined {
  if (envelope?.failed) {
    const why = `It failed the mail service's ${envelope.failed} check. If it was yours, the link below works regardless.`;
    return { fate: "FAILED_CHECK", why };
  }
  const sender = from?.replace(/(?<=@)[^@]+$/, (domain) => domainToASCII(domain));
  // Someone who signed up as ann+games@ writes as ann@.
  if (sender === address || sender === address.replace(/\+[^@]*/, "")) return undefined;
  return { fate: "WRONG_SENDER", why: `It was not from ${address}. If it was yours, send it again from there.` };
}
