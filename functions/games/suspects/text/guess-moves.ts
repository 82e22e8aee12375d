import { distinct } from "../../../lib/lists.ts";
import { wordsOf } from "../../../lib/words.ts";
import {
  affirmed,
  cues,
  findMentions,
  following,
  hasCue,
  type Lexicon,
  lexicon,
  type Mention,
  partialNames,
  type Term,
  valuesOf,
} from "../../core/mentions.ts";
import { isRefusal } from "../../core/refusal.ts";
import { correctSlips } from "../../core/slips.ts";
import { tokensOf } from "../packs/keywords.ts";
import { check } from "../rules/check.ts";
import type { Move } from "../rules/state.ts";
import { type Dossier, openLeads, type View } from "../rules/view.ts";
import { FORMS, parseMove } from "./move-text.ts";

type Cue = "draw" | "pass" | "connect" | "agree" | "split" | "overrule" | "right" | "wrong";
type Said = Mention<Cue>[];

const CUES = cues<Cue>({
  draw:
    "draw, question, visit, examine, go, look, see, search, check, inspect, talk, speak, interview, ask, follow, read, " +
    "try, open, take, hear, chat, word, head, investigate, explore, pick, choose, lead, card, call, bring, please, start",
  pass: "pass, leave the rest, leave it to, over to",
  connect: "connect, compare, side by side, together, strips, fit, match, line up, against",
  agree:
    "confirm, confirmed, agree, agreed, accept, accepted, file, submit, lock, final, happy, looks good, looks fine, " +
    "looks right, fine by me, fair, yes, ok, okay, no changes, stand by, stick with",
  split: "split, own sheet, alone",
  overrule: "overrule, mark, marked",
  right: "right, correct",
  wrong: "wrong, incorrect",
});

/** "Q2: the shed", "2. The shed", "For question 2, I think it was the shed", "My answer to 2 is the shed". */
const ANSWER =
  /^(?:(?:.{0,40}\b)?(?:q|question|answer(?: to| for)?(?: question)?|number) ?#?(\d{1,2})\b|(\d{1,2})(?=[.):]| -))(?: ?\([^)]*\))?(?: (?:is|to|should be|was)\b)?[\s.,:)=–—-]*(\S.*)$/i;
const HEDGE =
  /^(?:i(?: think| believe| reckon| guess|'d say|'ll say|'ll go with)|my (?:answer|guess) is)(?: that)?(?: it(?: was| is|'s))?[:,]? /i;
const REMARK =
  /^(?:please )?(?:tell|let) (?:the team|the others|everyone|them|\p{Lu}\p{L}+)(?: know)?(?: that|:|,)? (.+)$/iu;
/** A text this short that names a lead needs no verb. */
const FEW_WORDS = 6;

export function guessMoves(text: string, view: View): Move[] {
  const { dossier } = view;
  if (!dossier) return [];
  const known = lexiconOf(dossier);
  // Only the verb is corrected in an answer or a remark, whose other words are the player's own.
  const corrected = [text.replace(/^\p{L}+/u, (verb) => correctSlips(verb, VERBS)), correctSlips(text, known.words)]
    .map((each) => parseMove(each, view))
    .find((move): move is Move => !isRefusal(move));
  if (corrected && !text.includes("\n") && !check(view, corrected)) return [corrected];

  const sentences = text.split(/\n|(?<=[.!?;]) (?=(?:and |for )*(?:q|question|answer) ?\d)/i);
  const written = sentences.map((sentence) => freeTextIn(sentence.trim(), dossier));
  const rest = sentences.filter((_, index) => !written[index]).join("\n");
  const said = affirmed(findMentions(rest, known));
  const guessed = [
    ...written.flatMap((move) => move ?? []),
    ...connectionsIn(said),
    ...answersToPrompt(said, rest, view),
  ];
  return guessed.length > 0 || !corrected ? guessed : [corrected];
}

const VERBS = new Set([...Object.keys(FORMS), "question", "visit", "examine"]);

function lexiconOf(dossier: Dossier): Lexicon<Cue> {
  const entryFor = ({ title }: { title: string }, number: number): [string, Term<Cue>] => [
    tokensOf(title).join(" "),
    { number },
  ];
  const open = openLeads(dossier).map((lead) => entryFor(lead, lead.card));
  const read = dossier.cards.map((card) => entryFor(card, card.number));
  const parts = [...partialNames(open), ...partialNames(read)].filter(
    ([word]) => !/^(the|and|his|her|your?|again)$/.test(word),
  );
  return lexicon([...open, ...read, ...CUES, ...parts], [...VERBS].join(" "));
}

function freeTextIn(sentence: string, { questions }: Dossier): Move | undefined {
  const [, remark] = REMARK.exec(sentence) ?? [];
  if (remark) return { kind: "say", text: remark };
  const [, named, listed, words = ""] = ANSWER.exec(sentence) ?? [];
  const question = Number(named ?? listed);
  return question >= 1 && question <= questions.length
    ? { kind: "answer", question, text: words.replace(HEDGE, "") }
    : undefined;
}

function connectionsIn(said: Said): Move[] {
  const sentences = distinct(said.filter(({ cue }) => cue === "connect").map(({ sentence }) => sentence));
  return sentences.flatMap((number) => {
    const [card, other] = cardsIn(said.filter(({ sentence }) => sentence === number));
    return card !== undefined && other !== undefined ? [{ kind: "connect", card, other } as const] : [];
  });
}

function answersToPrompt(said: Said, text: string, { phase, dossier }: View): Move[] {
  if (phase === "DISCUSSION") {
    if (hasCue(said, "split")) return [{ kind: "split" }];
    return hasCue(said, "agree") ? [{ kind: "confirm" }] : [];
  }
  if (phase === "REVIEW") {
    const cue = said.find((each) => each.cue === "overrule");
    const [mark] = cue ? valuesOf(following(said, cue), "number") : [];
    const standing = dossier?.reveal?.marks.find(({ number }) => number === mark);
    if (standing && hasCue(said, "right", "wrong"))
      return [{ kind: "overrule", mark: standing.number, right: !standing.right }];
    return hasCue(said, "agree") ? [{ kind: "accept" }] : [];
  }
  const open = dossier ? openLeads(dossier).map(({ card }) => card) : [];
  const asked = said.filter(({ cue }) => cue === "draw").map((cue) => following(said, cue, "draw"));
  const passages = wordsOf(text).length <= FEW_WORDS ? [said] : asked;
  const cards = distinct(
    passages.flatMap((passage) => cardsIn(passage.filter(({ number }) => open.includes(number ?? 0)))),
  );
  if (cards.length > 0) return cards.map((card) => ({ kind: "draw", card }));
  return hasCue(said, "pass") ? [{ kind: "pass" }] : [];
}

/** One word of a title counts only where no card is named outright. */
function cardsIn(said: Said): number[] {
  const outright = said.filter(({ number, isLoose }) => number !== undefined && !isLoose);
  return distinct(valuesOf(outright.length > 0 ? outright : said, "number"));
}
