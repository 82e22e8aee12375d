import { domainToASCII } from "node:url";
import type { Context } from "../../context/context.ts";
import { type LoadedMatch, seatAt } from "../../matches/model/match.ts";
import { loadMatch } from "../../matches/store/repository.ts";
import { suppress } from "../../notifications/suppression.ts";
import { type Account, findAccount, findAccountOrSuccessor } from "../../players/accounts.ts";
import { findInviteToken, findSeatToken, replyDigest, type SeatReplyToken } from "../reply-address.ts";
import { commandsIn, type ReplyCommand, rsvpIn } from "./commands/parse-commands.ts";
import { handleInviteReply, type InviteReply, notifyInvitee } from "./invite-reply.ts";
import { readDeliveryReport } from "./mime/delivery-reports.ts";
import { type Reply, readReply } from "./mime/read-reply.ts";
import type { ReceivedMailEvent, SuppressionEvent } from "./mime/ses-events.ts";
import { handleEmptyReply, handleSeatReply, notifyOnce } from "./seat-reply.ts";

/** All that can become of a mail. An answer goes only to the seat's player, never to the mail's sender. */
export const MAIL_OUTCOMES = {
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

export type MailOutcome = keyof typeof MAIL_OUTCOMES;

/** What the mail service knows of a mail. Without it, the headers are believed. */
export type InboundEnvelope = Pick<ReceivedMailEvent, "recipients" | "failed">;

interface Seated {
  slip: SeatReplyToken;
  loaded: LoadedMatch;
  account: Account;
}

type Addressee = Seated | InviteReply;

interface Doubt {
  fate: MailOutcome;
  why: string;
}

/** A person's reply, as it was understood. */
interface Heard {
  typed: string;
  /** The same for every delivery of it. */
  identity: string[];
  wishes: ReplyCommand[];
  doubt: Doubt | undefined;
}

const UNCLEAR: Doubt = {
  fate: "NO_MOVE",
  why: 'Answer the invitation with "accept" or "decline" on a line of its own.',
};

/** Deals with one mail. Any answer goes to the seat's player, and never to whoever the mail says that it is from. */
export async function receiveMail(context: Context, raw: Buffer, envelope?: InboundEnvelope): Promise<MailOutcome> {
  const reply = await readReply(raw);
  const addressee = await addresseeIn(context, (envelope ?? reply).recipients.join(" "));
  if (reply.isAutomatic && !reply.onlySoundsAutomatic) {
    const isBelieved = !envelope?.failed && (await heedReport(context, raw, addressee));
    return isBelieved ? "SUPPRESSED" : "AUTOMATIC";
  }
  if (!addressee) return "UNADDRESSED";

  const commands = "card" in addressee ? rsvpIn(reply.typed) : commandsIn(reply, addressee.loaded, addressee.slip);
  // A person may say that they are going away, and make a move before they do.
  if (reply.isAutomatic && !commands.some((command) => command.kind !== "MOVE" || command.isDeliberate))
    return "AUTOMATIC";

  const heard = {
    typed: reply.typed,
    identity: [reply.messageId ?? raw.toString("latin1"), reply.typed],
    wishes: commands,
    doubt: doubtAbout(reply, addressee.account, envelope),
  };
  return "card" in addressee ? hearInvitee(context, addressee, heard) : hearSeat(context, addressee, heard);
}

async function hearSeat(context: Context, { slip, loaded, account }: Seated, heard: Heard): Promise<MailOutcome> {
  const { typed, identity, wishes: commands, doubt } = heard;
  if (doubt) {
    await notifyOnce(context, slip, doubt.fate, `A reply came for your seat, and nothing was played. ${doubt.why}`);
    return doubt.fate;
  }
  const verified = { slip, account, message: replyDigest(context, slip, ...identity) };
  if (commands.length > 0) return handleSeatReply(context, verified, loaded, commands);
  await handleEmptyReply(context, verified, typed);
  return "NO_MOVE";
}

async function hearInvitee(
  context: Context,
  invitee: InviteReply,
  { identity, wishes: [command], doubt }: Heard,
): Promise<MailOutcome> {
  if (command && !doubt) return handleInviteReply(context, invitee, command, ...identity);
  const { fate, why } = doubt ?? UNCLEAR;
  await notifyInvitee(context, invitee, fate, `A reply came to your invitation, and nothing was changed. ${why}`);
  return fate;
}

/** For word of a bounce or a complaint that is known to be true. */
export async function applySuppression(context: Context, { kind, addresses }: SuppressionEvent): Promise<MailOutcome> {
  await Promise.all(
    addresses.map((address) => suppress(context, address, kind === "BOUNCE" ? "BOUNCED" : "COMPLAINED")),
  );
  return "SUPPRESSED";
}

/** Anybody can write a report, so it counts only against the player whose reply address it came to, or quotes. */
async function heedReport(context: Context, raw: Buffer, addressee: Addressee | undefined): Promise<boolean> {
  const report = await readDeliveryReport(raw);
  if (!report) return false;
  const address = (addressee ?? (await addresseeIn(context, raw.toString("latin1"))))?.account.address;
  if (!address || !report.addresses.includes(address)) return false;
  await applySuppression(context, { ...report, addresses: [address] });
  return true;
}

async function addresseeIn(context: Context, text: string): Promise<Addressee | undefined> {
  const card = findInviteToken(context, text);
  if (card) {
    const account = await findAccountOrSuccessor(context, card.player);
    return account && { card, account };
  }
  const slip = findSeatToken(context, text);
  const loaded = slip && (await loadMatch(context, slip.match));
  if (!loaded) return undefined;
  const { holder } = seatAt(loaded.match, slip.seat);
  const account = holder === null ? undefined : await findAccount(context, holder);
  return account && { slip, loaded, account };
}

function doubtAbout({ from }: Reply, { address }: Account, envelope?: InboundEnvelope): Doubt | undefined {
  if (envelope?.failed) {
    const why = `It failed the mail service's ${envelope.failed} check. If it was yours, the link below works regardless.`;
    return { fate: "FAILED_CHECK", why };
  }
  const sender = from?.replace(/(?<=@)[^@]+$/, (domain) => domainToASCII(domain));
  // Someone who signed up as ann+games@ writes as ann@.
  if (sender === address || sender === address.replace(/\+[^@]*/, "")) return undefined;
  return { fate: "WRONG_SENDER", why: `It was not from ${address}. If it was yours, send it again from there.` };
}
