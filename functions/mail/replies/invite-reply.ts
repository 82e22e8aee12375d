import type { Context } from "../../context/context.ts";
import { Problem } from "../../lib/problem.ts";
import { DAY } from "../../lib/time.ts";
import { enqueue } from "../../outbox/outbox.ts";
import type { Account } from "../../players/accounts.ts";
import { isOver, personAt, type Tournament, tournamentPath } from "../../tournaments/model/tournament.ts";
import { findPerson, joinTournament, leaveTournament } from "../../tournaments/registration/registration.ts";
import { loadTournament } from "../../tournaments/store/repository.ts";
import type { TournamentReplyToken } from "../reply-address.ts";
import type { ReplyCommand } from "./commands/parse-commands.ts";
import { setNameIfUnset } from "./execute.ts";
import { ANSWERED, progressOf, saveProgress } from "./progress.ts";

/** Someone who has replied to an invitation to a tournament. */
export interface InviteReply {
  invite: TournamentReplyToken;
  account: Account;
}

/** Accepts or declines the invitation and mails the result. A second delivery of the same reply does nothing. */
export async function handleInviteReply(
  context: Context,
  invitee: InviteReply,
  command: ReplyCommand,
  ...identity: string[]
): Promise<"PLAYED" | "REFUSED" | "REPEAT"> {
  const message = inviteReplyDigest(context, invitee.invite, ...identity);
  if (await progressOf(context, message)) return "REPEAT";

  const [outcome, paragraph] = await executeRsvp(context, invitee, command).then(
    (done) => ["PLAYED", done] as const,
    (error) => {
      if (!(error instanceof Problem) || error.code === "BUSY") throw error;
      return ["REFUSED", `Nothing was changed. ${error.message}`] as const;
    },
  );
  await notifyInvitee(context, invitee, message, paragraph);
  await saveProgress(context, message, ANSWERED);
  return outcome;
}

/** Sent once for each cause. It has no reply address, so it cannot start a loop with an auto-responder. */
export async function notifyInvitee(
  context: Context,
  invitee: InviteReply,
  cause: string,
  paragraph: string,
): Promise<void> {
  const { invite, account } = invitee;
  const tournament = await loadTournament(context, invite.tournament);
  await enqueue(context, {
    kind: "NOTE",
    id: inviteReplyDigest(context, invite, cause),
    to: account.address,
    player: account.id,
    subject: `${tournament.name}: your reply`,
    paragraphs: [paragraph],
    link: { label: "Open it", link: context.publicUrl + tournamentPath(tournament) },
    awaitedUntil: context.now() + DAY,
  });
}

async function executeRsvp(context: Context, { invite, account }: InviteReply, command: ReplyCommand): Promise<string> {
  const caller = Promise.resolve(account.id);
  const statusIn = async (tournament: Tournament): Promise<string | undefined> => {
    const personIndex = await findPerson(context, tournament, account);
    return personIndex === undefined ? undefined : personAt(tournament, personIndex).status;
  };

  const tournament = await loadTournament(context, invite.tournament);
  if (isOver(tournament)) throw new Problem("WRONG_STATUS", `The tournament is ${tournament.status.toLowerCase()}.`);

  if (command.kind === "ACCEPT") {
    await setNameIfUnset(context, account, command.name);
    const isWaiting = (await statusIn(await joinTournament(context, caller, invite.tournament, {}))) === "WAITING";
    return isWaiting ? "It is full, so you are on the waiting list." : "You have entered.";
  }
  // Withdrawing after the start cannot be undone, so a bare "no" by mail is not enough for it.
  if (tournament.status !== "REGISTRATION" && (await statusIn(tournament)) === "ENTERED") {
    throw new Problem("WRONG_STATUS", "The tournament has started. To withdraw, follow the link.");
  }
  const hasDeclined = (await statusIn(await leaveTournament(context, caller, invite.tournament))) === "DECLINED";
  return hasDeclined ? "You have declined." : "You were out of the tournament already.";
}

function inviteReplyDigest(
  { store }: Context,
  { tournament, player }: TournamentReplyToken,
  ...parts: string[]
): string {
  return store.keys.digest("reply", tournament, player, ...parts).toString("base64url", 0, 18);
}
