import type { Context } from "../../context/context.ts";
import { Problem } from "../../lib/problem.ts";
import { DAY } from "../../lib/time.ts";
import { enqueue } from "../../outbox/outbox.ts";
import type { Account } from "../../players/accounts.ts";
import { isOver, personAt, type Tournament, tournamentPath } from "../../tournaments/model/tournament.ts";
import { findPerson, joinTournament, leaveTournament } from "../../tournaments/registration/registration.ts";
import { loadTournament } from "../../tournaments/store/repository.ts";
import type { InviteReplyToken } from "../reply-address.ts";
import type { ReplyCommand } from "./commands/parse-commands.ts";
import { setNameIfUnset } from "./execute.ts";
import { ANSWERED, progressOf, saveProgress } from "./progress.ts";

/** Someone who has replied to an invitation to a tournament. */
export interface InviteReply {
  card: InviteReplyToken;
  account: Account;
}

/** Accepts or declines for them, and says what came of it, once however often the reply is delivered. */
export async function handleInviteReply(
  context: Context,
  invitee: InviteReply,
  command: ReplyCommand,
  ...identity: string[]
): Promise<"PLAYED" | "REFUSED" | "REPEAT"> {
  const message = markOf(context, invitee.card, ...identity);
  if (await progressOf(context, message)) return "REPEAT";

  const [fate, paragraph] = await carryOut(context, invitee, command).then(
    (done) => ["PLAYED", done] as const,
    (error) => {
      if (!(error instanceof Problem) || error.code === "BUSY") throw error;
      return ["REFUSED", `Nothing was changed. ${error.message}`] as const;
    },
  );
  await notifyInvitee(context, invitee, message, paragraph);
  await saveProgress(context, message, ANSWERED);
  return fate;
}

/** Once for each cause. The letter takes no reply, so no machine can keep the exchange going. */
export async function notifyInvitee(
  context: Context,
  invitee: InviteReply,
  cause: string,
  paragraph: string,
): Promise<void> {
  const { card, account } = invitee;
  const tournament = await loadTournament(context, card.tournament);
  await enqueue(context, {
    kind: "NOTE",
    id: markOf(context, card, cause),
    to: account.address,
    player: account.id,
    subject: `${tournament.name}: your reply`,
    paragraphs: [paragraph],
    link: { label: "Open it", link: context.publicUrl + tournamentPath(tournament) },
    awaitedUntil: context.now() + DAY,
  });
}

async function carryOut(context: Context, { card, account }: InviteReply, command: ReplyCommand): Promise<string> {
  const caller = Promise.resolve(account.id);
  const statusIn = async (tournament: Tournament): Promise<string | undefined> => {
    const listed = await findPerson(context, tournament, account);
    return listed === undefined ? undefined : personAt(tournament, listed).status;
  };

  const tournament = await loadTournament(context, card.tournament);
  if (isOver(tournament)) throw new Problem("WRONG_STATUS", `The tournament is ${tournament.status.toLowerCase()}.`);

  if (command.kind === "ACCEPT") {
    await setNameIfUnset(context, account, command.name);
    const isWaiting = (await statusIn(await joinTournament(context, caller, card.tournament, {}))) === "WAITING";
    return isWaiting ? "It is full, so you are on the waiting list." : "You have entered.";
  }
  // A withdrawal cannot be taken back, and is too much to read into a "no".
  if (tournament.status !== "REGISTRATION" && (await statusIn(tournament)) === "ENTERED") {
    throw new Problem("WRONG_STATUS", "The tournament has started. To withdraw, follow the link.");
  }
  const hasDeclined = (await statusIn(await leaveTournament(context, caller, card.tournament))) === "DECLINED";
  return hasDeclined ? "You have declined." : "You were out of the tournament already.";
}

function markOf({ store }: Context, { tournament, player }: InviteReplyToken, ...parts: string[]): string {
  return store.keys.digest("reply", tournament, player, ...parts).toString("base64url", 0, 18);
}
