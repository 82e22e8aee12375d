import { listenersTo } from "../access/listeners.ts";
import { courierBeat } from "../clocks/outages.ts";
import { type Announcement, announcementOf } from "../notices/announcement.ts";
import { takesCall } from "../notices/calls.ts";
import { deliverCopy, postCopies } from "../notices/copies.ts";
import { heldUntil } from "../notices/live-play.ts";
import { type Delivery, gather, isCopy, type Note, outboxWorker, type Tidings } from "../notices/outbox.ts";
import { isPestering } from "../notices/pestering.ts";
import { digestDue, nextDigest, quietUntil } from "../notices/preferences.ts";
import { clearToMail, suppress } from "../notices/suppression.ts";
import { isUnannounced, noteFailure, noteFailureOver } from "../notices/unannounced.ts";
import type { Office } from "../office.ts";
import { findAccount } from "../players/accounts.ts";
import { addressKey } from "../players/address.ts";
import type { Worker } from "../storage/due.ts";
import { SECOND } from "../time.ts";
import { digestLetter } from "./digest-letter.ts";
import { layOut } from "./layout.ts";
import type { Letter, Mail, Mailer } from "./letter.ts";
import { matchLetter } from "./match-letters.ts";
import { newsLetter, noteLetter } from "./news-letter.ts";
import { MailboxUnavailable, MailRefused, MailThrottled } from "./refusal.ts";
import { signInLetter } from "./sign-in-letter.ts";
import { withWayOut } from "./way-out.ts";

/** What an item comes to: a mail to send, a time at which to come back, or nothing more. */
type Verdict = Mail | number | undefined;

const AFTER_THROTTLING = 30 * SECOND;

/** The courier: delivers each notice that is still worth it, by the channels and at the times that its reader chose. */
export function openCourier(office: Office, send: Mailer): Worker {
  const courier = outboxWorker(office, (delivery) => deliver(office, send, delivery));
  return {
    async sweep(...how) {
      await courierBeat(office);
      return courier.sweep(...how);
    },
    // Each copy has a lane of its own, so that no mail of the same batch queues behind a slow endpoint.
    async wake(woken) {
      const keys = woken.filter(({ id }) => !isUnannounced(String(id)));
      const copies = keys.filter(({ id }) => isCopy(String(id)));
      const batches = [keys.filter((key) => !copies.includes(key)), ...copies.map((key) => [key])];
      await Promise.all(batches.map((batch) => courier.wake(batch)));
    },
  };
}

/** Records what becomes of a letter that calls a player to move, so that their clock waits while we cannot send it. */
async function deliver(office: Office, send: Mailer, delivery: Delivery): Promise<number | undefined> {
  const { id: noticeId, isRetry } = delivery;
  const at = office.now();

  async function releaseClocks(): Promise<void> {
    for (const { call } of isRetry ? await callsIn(office, delivery) : [])
      await noteFailureOver(office, call, noticeId);
  }
  async function holdClocks(): Promise<void> {
    for (const { call, isNews } of await callsIn(office, delivery))
      await noteFailure(office, call, { notice: noticeId, at, isNews });
  }

  try {
    const verdict = await attend(office, delivery);
    if (typeof verdict === "object") await handOver(office, send, verdict, delivery);
    await releaseClocks();
    return typeof verdict === "object" ? undefined : verdict;
  } catch (error) {
    await (error instanceof MailboxUnavailable ? releaseClocks() : holdClocks());
    if (error instanceof MailThrottled) return office.now() + AFTER_THROTTLING;
    throw error;
  }
}

/** The open prompts that a mail or a digest asks its reader to answer. */
async function callsIn(office: Office, { content }: Delivery): Promise<{ call: string; isNews: boolean }[]> {
  const calls = [];
  for (const tidings of content.kind === "DIGEST" ? content.gathered : [content]) {
    if (tidings.kind !== "TURN" && tidings.kind !== "REMINDER") continue;
    const { call, isFirstWord = false } = (await announcementOf(office, tidings)) ?? {};
    if (call) calls.push({ call, isNews: isFirstWord });
  }
  return calls;
}

async function attend(office: Office, delivery: Delivery): Promise<Verdict> {
  const { content } = delivery;
  switch (content.kind) {
    case "SIGN_IN":
      return asked(await signInLetter(office, content.holder, content.nonce));
    case "ANSWER":
      return asked(await matchLetter(office, content.match, content));
    case "NOTE":
      return note(office, content);
    case "DIGEST": {
      const digest = await digestLetter(office, content);
      return digest && unasked(office, withWayOut(office, ...digest));
    }
    case "EVENT":
      await postCopies(office, content.owner, content);
      return undefined;
    case "COPY":
      return deliverCopy(office, { ...delivery, content });
    default:
      return announce(office, { ...delivery, content });
  }
}

async function announce(office: Office, delivery: Delivery<Tidings>): Promise<Verdict> {
  const announcement = await announcementOf(office, delivery.content);
  if (!announcement) return undefined;
  const [verdict] = await Promise.all([
    byMail(office, delivery, announcement),
    listenersTo(office, announcement.account.id).then((owners) =>
      Promise.all(owners.map((owner) => postCopies(office, owner, delivery.content))),
    ),
  ]);
  return verdict;
}

async function byMail(office: Office, delivery: Delivery<Tidings>, announcement: Announcement): Promise<Verdict> {
  const { tidings, account, preferences, match, deadline, isLive, isMuted } = announcement;
  if (isMuted || preferences.mail === "OFF") return undefined;
  const later = isLive && match ? await heldUntil(office, match, delivery.postedAt) : undefined;
  if (later !== undefined) return later;
  if (await isPestering(office, delivery, announcement)) {
    await gather(office, account.id, nextDigest(preferences, office.now()), tidings);
    return undefined;
  }

  const digest = digestDue(preferences, office.now(), deadline);
  if (digest !== undefined && (await gather(office, account.id, digest, tidings))) return undefined;
  const morning = quietUntil(preferences, office.now(), deadline);
  if (morning !== undefined) return morning;

  const { address } = account;
  const [letter, mayGo] = await Promise.all([
    tidings.kind === "NEWS" ? newsLetter(office, address, tidings) : matchLetter(office, tidings.match, tidings),
    // A suppressed address takes no call, so that it can be reminded as soon as it is mended.
    clearToMail(office, address).then(
      (isClear) => isClear && takesCall(office, delivery, announcement, addressKey(office, address)),
    ),
  ]);
  return letter && mayGo ? withWayOut(office, letter, announcement) : undefined;
}

async function note(office: Office, content: Note): Promise<Verdict> {
  if (content.player && !(await findAccount(office, content.player))) return undefined;
  const letter = noteLetter(content);
  if (content.awaitedUntil === undefined) return unasked(office, layOut(letter));
  return content.awaitedUntil > office.now() ? asked(letter) : undefined;
}

/** It goes even to a suppressed address, or a mailbox that has been mended could never be used again. */
function asked(letter: Letter | undefined): Verdict {
  return letter && layOut(letter);
}

async function unasked(office: Office, mail: Mail): Promise<Verdict> {
  return (await clearToMail(office, mail.to)) ? mail : undefined;
}

async function handOver(office: Office, send: Mailer, mail: Mail, { id }: Delivery): Promise<void> {
  try {
    await send(mail);
  } catch (error) {
    if (!(error instanceof MailRefused)) throw error;
    if (error.isDeadAddress) await suppress(office, mail.to, "BOUNCED");
    office.log(error.isDeadAddress ? "info" : "error", "mail refused", { id });
  }
}
