import type { Context } from "../../context/context.ts";
import { type LoadedMatch, seatAt } from "../../matches/model/match.ts";
import { loadMatch } from "../../matches/store/repository.ts";
import { type Account, findAccount, findAccountOrSuccessor } from "../../players/accounts.ts";
import { loadProposal } from "../../players/proposals.ts";
import { NO_PROPOSAL, type ReplyToken, type SeatReplyToken } from "../reply-address.ts";
import type { Command } from "./commands/command.ts";

/** Whose reply address a mail came to, and what that letter was about. */
export interface Addressee {
  account: Account;
  /** For a reply to a proposal, it is the token of what was proposed about. */
  token: ReplyToken;
  table?: SeatReplyToken & { loaded: LoadedMatch };
  proposal?: Proposal & { id: string };
}

export interface Proposal {
  token: ReplyToken;
  commands: Command[];
  at: number;
  /** Whether the seat's prompt was open then. */
  wasWanted: boolean;
}

export async function addresseeOf(context: Context, token: ReplyToken | undefined): Promise<Addressee | undefined> {
  if (!token) return undefined;
  if ("match" in token) {
    const loaded = await loadMatch(context, token.match);
    const holder = loaded && seatAt(loaded.match, token.seat).holder;
    const account = holder ? await findAccount(context, holder) : undefined;
    return loaded && account && { account, token, table: { ...token, loaded } };
  }

  const account = await findAccountOrSuccessor(context, token.player);
  if (!account || "tournament" in token || token.proposal === NO_PROPOSAL) return account && { account, token };
  const proposal = await loadProposal<Proposal>(context, token.player, token.proposal);
  const about = await addresseeOf(context, proposal?.token);
  return proposal && about?.account.id === account.id
    ? { ...about, proposal: { ...proposal, id: token.proposal } }
    : playerAddressee(account);
}

export function playerAddressee(account: Account): Addressee {
  return { account, token: { player: account.id, proposal: NO_PROPOSAL } };
}

/** The tournament that a letter was about, or whose match it was about. */
export function tournamentOf({ token, table }: Addressee): string | undefined {
  return "tournament" in token ? token.tournament : table?.loaded.match.host?.id;
}
