import type { Context } from "../../context/context.ts";
import type { GameTypes, Seat } from "../../games/core/game.ts";
import type { Reader } from "../../games/core/letters.ts";
import { assertDefined } from "../../lib/lists.ts";
import { type LoadedMatch, seatAt, voiceAt } from "../../matches/model/match.ts";
import { promptKey } from "../../matches/model/notices.ts";
import { type MatchResponse, presentMatch } from "../../matches/model/present.ts";
import { spellMove } from "../../matches/play/move-text.ts";
import { notebookOf } from "../../matches/queries/notebook.ts";
import { oneLine } from "../../notifications/channels/request.ts";
import { findRecipient, loadForLetter, type Recipient } from "../../notifications/resolve-notice.ts";
import { type SentLetters, sentLetters } from "../../notifications/sent-letters.ts";
import { replyAddress } from "../reply-address.ts";

/** What a letter is written from: the match as one seat sees it now, and what that seat has been sent. */
export interface LetterData {
  context: Context;
  loaded: LoadedMatch;
  seat: Seat;
  response: MatchResponse;
  reader: Reader<GameTypes["move"]>;
  player: string;
  address: string;
  timeZone: string;
  /** Undefined on a server that takes no replies. */
  replyTo: string | undefined;
  sent: SentLetters;
  /** Of the open prompt, if there is one. */
  promptKey: string | undefined;
  isPromptSent: boolean;
  mayHaveTalk: boolean;
}

/** Undefined if the seat has no player any more. */
export async function loadLetterData(context: Context, id: string, seat: Seat): Promise<LetterData | undefined> {
  const loaded = await loadForLetter(context, id, seat);
  const { holder } = seatAt(loaded.match, seat);
  const recipient = holder === null ? undefined : await findRecipient(context, holder);
  return recipient && letterData(context, loaded, seat, recipient);
}

export async function letterData(
  context: Context,
  loaded: LoadedMatch,
  seat: Seat,
  { account: { id: player, address }, preferences: { timeZone }, hasTalk = true }: Recipient & { hasTalk?: boolean },
  alreadyRead?: SentLetters,
): Promise<LetterData> {
  const { match } = loaded;
  const { prompts, wanted } = seatAt(match, seat);
  const [sent, replyTo] = await Promise.all([
    alreadyRead ?? sentLetters(context, { match: match.id, seat, address }),
    replyAddress(context, { match: match.id, seat, prompt: prompts }),
  ]);
  const response = presentMatch(loaded, seat);
  return {
    ...{ context, loaded, seat, response, player, address, timeZone, replyTo, sent },
    reader: readerAt(loaded, seat, response),
    promptKey: wanted ? promptKey(match, seat) : undefined,
    isPromptSent: sent.prompt === prompts,
    mayHaveTalk: hasTalk,
  };
}

function readerAt(loaded: LoadedMatch, seat: Seat, { view }: MatchResponse): LetterData["reader"] {
  let notebook: LetterData["reader"]["notebook"] | undefined;
  return {
    ...voiceAt(loaded.match, seat),
    seat,
    // Receipts and results never ask, and deducing takes time.
    get notebook() {
      notebook ??= notebookOf(loaded, seat);
      return notebook;
    },
    spell: (move) => oneLine(spellMove(loaded, assertDefined(view), move)),
  };
}
