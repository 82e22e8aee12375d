import { domainToASCII } from "node:url";
import type { Context } from "../../context/context.ts";
import { type LoadedMatch, seatAt } from "../../matches/model/match.ts";
import { loadMatch } from "../../matches/store/repository.ts";
import { suppress } from "../../notifications/suppression.ts";
import { type Account, findAccount, findAccountOrSuccessor } from "../../players/accounts.ts";
import { findReplyToken, replyDigest, type SeatReplyToken } from "../reply-address.ts";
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

/** What the mail service reports about a mail. Without it, the recipients are taken from the headers. */
export type InboundEnvelope = Pick<ReceivedMailEvent, "recipients" | "failed"> & { receivedAt?: number };

interface SeatAddressee {
  token: SeatReplyToken;
  loaded: LoadedMatch;
  account: Account;
}

type Addressee = SeatAddressee | InviteReply;

interface Rejection {
  outcome: MailOutcome;
  why: string;
}

interface ParsedReply {
  typed: string;
  /** Identifies the reply, and is the same each time that it is delivered. */
  identity: string[];
  commands: ReplyCommand[];
  rejection: Rejection | undefined;
}

const NO_RSVP: Rejection = {
  outcome: "NO_MOVE",
  why: 'Answer the invitation with "accept" or "decline" on a line of its own.',
};

/** Deals with one mail. Any answer goes to the seat's player, and never to whoever the mail says that it is from. */
export async function receiveMail(context: Context, raw: Buffer, envelope?: InboundEnvelope): Promise<MailOutcome> {
  const reply = await readReply(raw);
  const addressee = await addresseeIn(context, (envelope ?? reply).recipients.join(" "));
  if (reply.isAutomatic && !reply.onlySoundsAutomatic) {
    const isSuppressed = !envelope?.failed && (await applyDeliveryReport(context, raw, addressee));
    return isSuppressed ? "SUPPRESSED" : "AUTOMATIC";
  }
  if (!addressee) return "UNADDRESSED";

  const commands = "invite" in addressee ? rsvpIn(reply.typed) : commandsIn(reply, addressee.loaded, addressee.token);
  // A person may say that they are going away, and make a move before they do.
  if (reply.isAutomatic && !commands.some((command) => command.kind !== "MOVE" || command.isDeliberate))
    return "AUTOMATIC";

  const parsed = {
    typed: reply.typed,
    identity: [reply.messageId ?? raw.toString("latin1"), reply.typed],
    commands,
    rejection: checkSender(reply, addressee.account, envelope),
  };
  return "invite" in addressee ? onInviteReply(context, addressee, parsed) : onSeatReply(context, addressee, parsed);
}

async function onSeatReply(
  context: Context,
  { token, loaded, account }: SeatAddressee,
  { typed, identity, commands, rejection }: ParsedReply,
): Promise<MailOutcome> {
  if (rejection) {
    const { outcome, why } = rejection;
    await notifyOnce(context, token, outcome, `A reply came for your seat, and nothing was played. ${why}`);
    return outcome;
  }
  const verified = { token, account, message: replyDigest(context, token, ...identity) };
  if (commands.length > 0) return handleSeatReply(context, verified, loaded, commands);
  await handleEmptyReply(context, verified, typed);
  return "NO_MOVE";
}

async function onInviteReply(
  context: Context,
  invitee: InviteReply,
  { identity, commands: [command], rejection }: ParsedReply,
): Promise<MailOutcome> {
  if (command && !rejection) return handleInviteReply(context, invitee, command, ...identity);
  const { outcome, why } = rejection ?? NO_RSVP;
  await notifyInvitee(context, invitee, outcome, `A reply came to your invitation, and nothing was changed. ${why}`);
  return outcome;
}

/** The event must come from a trusted source. */
export async function applySuppression(context: Context, { kind, addresses }: SuppressionEvent): Promise<MailOutcome> {
  await Promise.all(
    addresses.map((address) => suppress(context, address, kind === "BOUNCE" ? "BOUNCED" : "COMPLAINED")),
  );
  return "SUPPRESSED";
}

/** Anyone can forge a report, so it only suppresses the player whose reply address it was sent to, or quotes. */
async function applyDeliveryReport(context: Context, raw: Buffer, addressee: Addressee | undefined): Promise<boolean> {
  const report = await readDeliveryReport(raw);
  if (!report) return false;
  const address = (addressee ?? (await addresseeIn(context, raw.toString("latin1"))))?.account.address;
  if (!address || !report.addresses.includes(address)) return false;
  await applySuppression(context, { ...report, addresses: [address] });
  return true;
}

async function addresseeIn(context: Context, text: string): Promise<Addressee | undefined> {
  const token = await findReplyToken(context, text);
  if (!token || "proposal" in token) return undefined;
  if ("tournament" in token) {
    const account = await findAccountOrSuccessor(context, token.player);
    return account && { invite: token, account };
  }
  const loaded = await loadMatch(context, token.match);
  if (!loaded) return undefined;
  const { holder } = seatAt(loaded.match, token.seat);
  const account = holder === null ? undefined : await findAccount(context, holder);
  return account && { token, loaded, account };
}

function checkSender({ from }: Reply, { address }: Account, envelope?: InboundEnvelope): Rejection | undefined {
  if (envelope?.failed) {
    const why = `It failed the mail service's ${envelope.failed} check. If it was yours, the link below works regardless.`;
    return { outcome: "FAILED_CHECK", why };
  }
  const sender = from?.replace(/(?<=@)[^@]+$/, (domain) => domainToASCII(domain));
  // Someone who signed up as ann+games@ writes as ann@.
  if (sender === address || sender === address.replace(/\+[^@]*/, "")) return undefined;
  return { outcome: "WRONG_SENDER", why: `It was not from ${address}. If it was yours, send it again from there.` };
}
