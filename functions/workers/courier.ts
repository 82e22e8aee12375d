import { courierHeartbeat } from "../clocks/outages.ts";
import type { Context } from "../context/context.ts";
import { SECOND } from "../lib/time.ts";
import type { Letter, Mail, Mailer } from "../mail/letter.ts";
import { digestLetter } from "../mail/letters/digest-letter.ts";
import { layOut } from "../mail/letters/layout.ts";
import { matchLetter } from "../mail/letters/match-letters.ts";
import { accountLetter, newsLetter } from "../mail/letters/news-letter.ts";
import { signInLetter } from "../mail/letters/sign-in-letter.ts";
import { withUnsubscribe } from "../mail/letters/unsubscribe.ts";
import { MailboxUnavailable, MailRefused, MailThrottled } from "../mail/send-errors.ts";
import { heldUntil } from "../notifications/bot-match-delay.ts";
import { claimPromptNotice } from "../notifications/dedupe.ts";
import { deliverToEndpoint, fanOutToEndpoints } from "../notifications/endpoint-delivery.ts";
import { endpointOwnersFor } from "../notifications/endpoint-owners.ts";
import { isInvitationThrottled } from "../notifications/invitation-throttle.ts";
import { digestDue, nextDigest, quietUntil } from "../notifications/preferences.ts";
import { type ResolvedNotice, resolveNotice } from "../notifications/resolve-notice.ts";
import { recordMailUnlessSuppressed, suppress } from "../notifications/suppression.ts";
import {
  type AccountMail,
  addToDigest,
  isEndpointDelivery,
  type OutboxItem,
  outboxWorker,
  type PlayerNotice,
} from "../outbox/outbox.ts";
import { clearSendFailure, isUnannounced, recordSendFailure } from "../outbox/unannounced.ts";
import { findAccount } from "../players/accounts.ts";
import { addressKey } from "../players/address.ts";
import type { Worker } from "../storage/work-queue.ts";

/** What an item comes to: a mail to send, a time at which to come back, or nothing more. */
type Verdict = Mail | number | undefined;

const AFTER_THROTTLING = 30 * SECOND;

/** The courier: delivers each notice that is still worth it, by the channels and at the times that its reader chose. */
export function createCourier(context: Context, send: Mailer): Worker {
  const courier = outboxWorker(context, (delivery) => deliver(context, send, delivery));
  return {
    async sweep(...how) {
      await courierHeartbeat(context);
      return courier.sweep(...how);
    },
    // Each copy has a lane of its own, so that no mail of the same batch queues behind a slow endpoint.
    async wake(woken) {
      const keys = woken.filter(({ id }) => !isUnannounced(String(id)));
      const copies = keys.filter(({ id }) => isEndpointDelivery(String(id)));
      const batches = [keys.filter((key) => !copies.includes(key)), ...copies.map((key) => [key])];
      await Promise.all(batches.map((batch) => courier.wake(batch)));
    },
  };
}

/** Records what becomes of a letter that calls a player to move, so that their clock waits while we cannot send it. */
async function deliver(context: Context, send: Mailer, delivery: OutboxItem): Promise<number | undefined> {
  const { id: noticeId, isRetry } = delivery;
  const at = context.now();

  async function releaseClocks(): Promise<void> {
    for (const { call } of isRetry ? await callsIn(context, delivery) : [])
      await clearSendFailure(context, call, noticeId);
  }
  async function holdClocks(): Promise<void> {
    for (const { call, isNews } of await callsIn(context, delivery))
      await recordSendFailure(context, call, { notice: noticeId, at, isNews });
  }

  try {
    const verdict = await attend(context, delivery);
    if (typeof verdict === "object") await handOver(context, send, verdict, delivery);
    await releaseClocks();
    return typeof verdict === "object" ? undefined : verdict;
  } catch (error) {
    await (error instanceof MailboxUnavailable ? releaseClocks() : holdClocks());
    if (error instanceof MailThrottled) return context.now() + AFTER_THROTTLING;
    throw error;
  }
}

/** The open prompts that a mail or a digest asks its reader to answer. */
async function callsIn(context: Context, { content }: OutboxItem): Promise<{ call: string; isNews: boolean }[]> {
  const calls = [];
  for (const notice of content.kind === "DIGEST" ? content.gathered : [content]) {
    if (notice.kind !== "TURN" && notice.kind !== "REMINDER") continue;
    const { call, isFirstWord = false } = (await resolveNotice(context, notice)) ?? {};
    if (call) calls.push({ call, isNews: isFirstWord });
  }
  return calls;
}

async function attend(context: Context, delivery: OutboxItem): Promise<Verdict> {
  const { content } = delivery;
  switch (content.kind) {
    case "SIGN_IN":
      return asked(await signInLetter(context, content.holder, content.nonce));
    case "ANSWER":
      return asked(await matchLetter(context, content.match, content));
    case "NOTE":
      return note(context, content);
    case "DIGEST": {
      const digest = await digestLetter(context, content);
      return digest && unasked(context, withUnsubscribe(context, ...digest));
    }
    case "EVENT":
      await fanOutToEndpoints(context, content.owner, content);
      return undefined;
    case "COPY":
      return deliverToEndpoint(context, { ...delivery, content });
    default:
      return announce(context, { ...delivery, content });
  }
}

async function announce(context: Context, delivery: OutboxItem<PlayerNotice>): Promise<Verdict> {
  const resolved = await resolveNotice(context, delivery.content);
  if (!resolved) return undefined;
  const [verdict] = await Promise.all([
    byMail(context, delivery, resolved),
    endpointOwnersFor(context, resolved.account.id).then((owners) =>
      Promise.all(owners.map((owner) => fanOutToEndpoints(context, owner, delivery.content))),
    ),
  ]);
  return verdict;
}

async function byMail(
  context: Context,
  delivery: OutboxItem<PlayerNotice>,
  resolved: ResolvedNotice,
): Promise<Verdict> {
  const { tidings: notice, account, preferences, match, deadline, isLive, isMuted } = resolved;
  if (isMuted || preferences.mail === "OFF") return undefined;
  const later = isLive && match ? await heldUntil(context, match, delivery.postedAt) : undefined;
  if (later !== undefined) return later;
  if (await isInvitationThrottled(context, delivery, resolved)) {
    await addToDigest(context, account.id, nextDigest(preferences, context.now()), notice);
    return undefined;
  }

  const digest = digestDue(preferences, context.now(), deadline);
  if (digest !== undefined && (await addToDigest(context, account.id, digest, notice))) return undefined;
  const morning = quietUntil(preferences, context.now(), deadline);
  if (morning !== undefined) return morning;

  const { address } = account;
  const [letter, mayGo] = await Promise.all([
    notice.kind === "NEWS" ? newsLetter(context, address, notice) : matchLetter(context, notice.match, notice),
    // A suppressed address takes no call, so that it can be reminded as soon as it is mended.
    recordMailUnlessSuppressed(context, address).then(
      (isClear) => isClear && claimPromptNotice(context, delivery, resolved, addressKey(context, address)),
    ),
  ]);
  return letter && mayGo ? withUnsubscribe(context, letter, resolved) : undefined;
}

async function note(context: Context, content: AccountMail): Promise<Verdict> {
  if (content.player && !(await findAccount(context, content.player))) return undefined;
  const letter = accountLetter(content);
  if (content.awaitedUntil === undefined) return unasked(context, layOut(letter));
  return content.awaitedUntil > context.now() ? asked(letter) : undefined;
}

/** It goes even to a suppressed address, or a mailbox that has been mended could never be used again. */
function asked(letter: Letter | undefined): Verdict {
  return letter && layOut(letter);
}

async function unasked(context: Context, mail: Mail): Promise<Verdict> {
  return (await recordMailUnlessSuppressed(context, mail.to)) ? mail : undefined;
}

async function handOver(context: Context, send: Mailer, mail: Mail, { id }: OutboxItem): Promise<void> {
  try {
    await send(mail);
  } catch (error) {
    if (!(error instanceof MailRefused)) throw error;
    if (error.isDeadAddress) await suppress(context, mail.to, "BOUNCED");
    context.log(error.isDeadAddress ? "info" : "error", "mail refused", { id });
  }
}
