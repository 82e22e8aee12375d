import { distinct } from "../../../lib/lists.ts";
import { ORDINALS } from "../../../lib/words.ts";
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
import { type Dossier, disputesAwaiting, openLeads, type View } from "../rules/view.ts";
import { guessAnswers } from "./guess-answers.ts";
import { FORMS, parseMove } from "./move-text.ts";

type Cue = "draw" | "pass" | "connect" | "agree" | "split" | "overrule" | "object" | "refuse" | "all";
type Said = Mention<Cue>[];

const CUES = cues<Cue>(
  {
    draw:
      "draw, question, visit, examine, go, look, see, search, check, inspect, talk, speak, interview, ask, follow, read, " +
      "try, open, take, hear, chat, word, head, investigate, explore, pick, choose, lead, call, bring, please, start, show, first",
    pass: "pass, leave the rest, leave the remaining, leave it to, over to, do the rest, have the rest, give up mine",
    connect:
      "connect, compare, side by side, together, strips, fit, fits, match, matches, matching, next to, beside, line up, joins, against",
    agree:
      "confirm, confirmed, confirmation, confirming, agree, agreed, accept, accepted, approve, approved, file, filed, submit, lock, " +
      "final, happy, looks good, looks fine, looks right, all good, fine by me, fair, yes, yep, ok, okay, stand, stick with, " +
      "send it, send that, hand it in, sign, marks as they are, done here",
    object: "objection, objections, complaints, appeal, changes, argument, argue, complain, quibbles",
    refuse: "refuse, refused, disagree, reject, decline, mark stands, marks stand, keep the mark",
    all: "both, all of them, all the leads, all leads, remaining ones, remaining leads, every one",
    split: "split, own sheet, own answer sheet, own copy, alone, solo, independently",
    overrule:
      "overrule, overturn, contest, dispute, flip, amend, change, should be, shud be, marked right, count, give me, gimme, credit, credited",
  },
  true,
);

const VERBS = new Set([...Object.keys(FORMS), "question", "visit", "examine"]);

export function guessMoves(text: string, view: View): Move[] {
  const { dossier } = view;
  if (!dossier) return [];
  const known = lexiconOf(dossier);
  // Only the verb is corrected in an answer or a remark, whose other words are the player's own.
  const corrected = [text.replace(/^\p{L}+/u, (verb) => correctSlips(verb, VERBS)), correctSlips(text, known.words)]
    .map((each) => parseMove(each, view))
    .find((move): move is Move => !isRefusal(move));
  if (corrected && !text.includes("\n") && !check(view, corrected)) return [corrected];

  if (
    disputesAwaiting(view).length > 0 &&
    /^\W*no\b(?! (?:objection|problem|complaint))|\bwith the marks\b/i.test(text)
  )
    return [{ kind: "accept" }];

  const [answers, rest] = guessAnswers(
    text,
    view.phase === "REVIEW" ? [] : dossier.questions,
    dossier.sheet?.answers ?? [],
    view.phase === "DISCUSSION",
  );
  const mentions = findMentions(rest, known);
  const guessed = [...answers, ...connectionsIn(affirmed(mentions), dossier), ...answersToPrompt(mentions, view)];
  return guessed.length > 0 || !corrected ? guessed : [corrected];
}

function lexiconOf(dossier: Dossier): Lexicon<Cue> {
  const entryFor = ({ title }: { title: string }, number: number): [string, Term<Cue>] => [
    tokensOf(title).join(" "),
    { number },
  ];
  const open = openLeads(dossier).map((lead) => entryFor(lead, lead.card));
  const read = dossier.cards.map((card) => entryFor(card, card.number));
  // "The Colonel" is Colonel Blount, and not the Colonel's gardener.
  const heads = (entries: [string, Term<Cue>][]) =>
    entries.map(([title, term]) => [title.replace(/.* s /, ""), term] as const);
  const parts = [heads(open), heads(read), open, read]
    .flatMap((entries) => partialNames(entries))
    .filter(([word]) => !/^(the|and|his|her|your?|again|mrs?|miss|room|stage|act)$/.test(word));
  const marks = dossier.reveal
    ? ORDINALS.slice(0, 5).map((word, index): [string, Term<Cue>] => [word, { number: index + 1 }])
    : [];
  return lexicon([...marks, ...open, ...read, ...CUES, ...parts], [...VERBS].join(" "));
}

/** "Compare the teapot with Miller and the Colonel" is two comparisons. */
function connectionsIn(said: Said, { cards }: Dossier): Move[] {
  const sentences = distinct(said.filter(({ cue }) => cue === "connect").map(({ sentence }) => sentence));
  const moves = sentences.flatMap((wanted) => {
    const readIn = (reach: number): number[] =>
      distinct(
        valuesOf(
          said.filter(({ sentence }) => Math.abs(sentence - wanted) <= reach),
          "number",
        ),
      ).filter((number) => cards.some((card) => card.number === number));
    const [card = 0, ...others] = readIn(0).length > 1 ? readIn(0) : readIn(1).slice(0, 2);
    return others.map((other): Move => ({ kind: "connect", card, other }));
  });
  return [...new Map(moves.map((move) => [JSON.stringify(move), move])).values()];
}

function answersToPrompt(mentions: Said, view: View): Move[] {
  const said = affirmed(mentions);
  const denied = mentions.filter(({ isDenied }) => isDenied);
  const agrees = (hasCue(said, "agree") && !hasCue(denied, "agree")) || hasCue(denied, "object");
  if (view.phase === "DISCUSSION")
    return hasCue(said, "split") ? [{ kind: "split" }] : agrees ? [{ kind: "confirm" }] : [];
  if (view.phase !== "REVIEW") return drawsIn(said, view);

  const marks = view.dossier?.reveal?.marks ?? [];
  const asked = disputesAwaiting(view);
  if (asked.length > 0) {
    // Accepting the marks is how a change is refused.
    if (hasCue(said, "refuse") || hasCue(denied, "agree")) return [{ kind: "accept" }];
    const consents = asked.map(({ mark, right }): Move => ({ kind: "overrule", mark, right }));
    return agrees ? [...consents, { kind: "accept" }] : [];
  }
  const disputes = said.filter(({ cue }) => cue === "overrule").map(({ sentence }) => sentence);
  const named = valuesOf(
    said.filter(({ isLoose, sentence }) => !isLoose && disputes.includes(sentence)),
    "number",
  );
  const disputed = marks.filter(({ number }) => named.includes(number));
  return [
    ...disputed.map(({ number, right }): Move => ({ kind: "overrule", mark: number, right: !right })),
    ...(agrees ? [{ kind: "accept" } as const] : []),
  ];
}

/** The leads that follow a verb, or else any that are mentioned. */
function drawsIn(said: Said, { dossier }: View): Move[] {
  const open = dossier ? openLeads(dossier).map(({ card }) => card) : [];
  const isOpen = ({ number }: Mention): boolean => open.includes(number ?? 0);
  const asked = said
    .filter(({ cue }) => cue === "draw")
    .flatMap((cue) => following(said, cue))
    .filter(isOpen);
  const sentences = asked.map(({ sentence }) => sentence);
  const named = said.filter((each) => isOpen(each) && (asked.length === 0 || each.sentence >= Math.min(...sentences)));
  if (hasCue(said, "pass") && asked.every(({ isLoose }) => isLoose)) return [{ kind: "pass" }];
  // "Both, the Vicar first".
  const wantsAll = hasCue(said, "all") && !hasCue(said, "connect") && (named.length === 0 || open.length === 2);
  const cards = distinct([...valuesOf(named, "number"), ...(wantsAll ? open : [])]);
  return cards.map((card) => ({ kind: "draw", card }));
}
