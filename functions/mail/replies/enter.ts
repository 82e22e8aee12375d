import { post } from "../../notices/outbox.ts";
import type { Office } from "../../office.ts";
import type { Account } from "../../players/accounts.ts";
import { Problem } from "../../problem.ts";
import { DAY } from "../../time.ts";
import { loadTournament } from "../../tournaments/ledger.ts";
import { findListed, joinTournament, leaveTournament } from "../../tournaments/registration.ts";
import { isOver, pathTo, personAt, type Tournament } from "../../tournaments/state.ts";
import { giveName } from "./grant.ts";
import { ANSWERED, advance, progressOf } from "./progress.ts";
import type { Card } from "./reply-address.ts";
import type { Wish } from "./wishes.ts";

/** Someone who has replied to an invitation to a tournament. */
export interface Invitee {
  card: Card;
  account: Account;
}

/** Accepts or declines for them, and says what came of it, once however often the reply is delivered. */
export async function enter(
  office: Office,
  invitee: Invitee,
  wish: Wish,
  ...identity: string[]
): Promise<"PLAYED" | "REFUSED" | "REPEAT"> {
  const message = markOf(office, invitee.card, ...identity);
  if (await progressOf(office, message)) return "REPEAT";

  const [fate, paragraph] = await carryOut(office, invitee, wish).then(
    (done) => ["PLAYED", done] as const,
    (error) => {
      if (!(error instanceof Problem) || error.code === "BUSY") throw error;
      return ["REFUSED", `Nothing was changed. ${error.message}`] as const;
    },
  );
  await tellInvitee(office, invitee, message, paragraph);
  await advance(office, message, ANSWERED);
  return fate;
}

/** Once for each cause. The letter takes no reply, so no machine can keep the exchange going. */
export async function tellInvitee(office: Office, invitee: Invitee, cause: string, paragraph: string): Promise<void> {
  const { card, account } = invitee;
  const tournament = await loadTournament(office, card.tournament);
  await post(office, {
    kind: "NOTE",
    id: markOf(office, card, cause),
    to: account.address,
    player: account.id,
    subject: `${tournament.name}: your reply`,
    paragraphs: [paragraph],
    link: { label: "Open it", link: office.publicUrl + pathTo(tournament) },
    awaitedUntil: office.now() + DAY,
  });
}

async function carryOut(office: Office, { card, account }: Invitee, wish: Wish): Promise<string> {
  const caller = Promise.resolve(account.id);
  const statusIn = async (tournament: Tournament): Promise<string | undefined> => {
    const listed = await findListed(office, tournament, account);
    return listed === undefined ? undefined : personAt(tournament, listed).status;
  };

  const tournament = await loadTournament(office, card.tournament);
  if (isOver(tournament)) throw new Problem("WRONG_STATUS", `The tournament is ${tournament.status.toLowerCase()}.`);

  if (wish.kind === "ACCEPT") {
    await giveName(office, account, wish.name);
    const isWaiting = (await statusIn(await joinTournament(office, caller, card.tournament, {}))) === "WAITING";
    return isWaiting ? "It is full, so you are on the waiting list." : "You have entered.";
  }
  // A withdrawal cannot be taken back, and is too much to read into a "no".
  if (tournament.status !== "REGISTRATION" && (await statusIn(tournament)) === "ENTERED") {
    throw new Problem("WRONG_STATUS", "The tournament has started. To withdraw, follow the link.");
  }
  const hasDeclined = (await statusIn(await leaveTournament(office, caller, card.tournament))) === "DECLINED";
  return hasDeclined ? "You have declined." : "You were out of the tournament already.";
}

function markOf({ store }: Office, { tournament, player }: Card, ...parts: string[]): string {
  return store.keys.digest("reply", tournament, player, ...parts).toString("base64url", 0, 18);
}
