import { assertDefined } from "../../../lib/lists.ts";
import { joinWords, pluralise } from "../../../lib/words.ts";
import { NAMELESS, type PromptText, type Voice } from "../../core/game.ts";
import { check } from "../rules/check.ts";
import { POINTS } from "../rules/scoring.ts";
import { LAST_STAGE, type Move } from "../rules/state.ts";
import { type Dossier, disputesAwaiting, openLeads, type Reveal, type View } from "../rules/view.ts";
import { FORMS, formatMove } from "./move-text.ts";

type Wording = Omit<PromptText, "example">;

export function prompt(view: View, voice: Voice = NAMELESS): PromptText {
  const { text, forms } = wordingOf(view, voice);
  return { text, example: formatMove(defaultMove(view)), forms };
}

/** An absent detective leaves the choice of leads to the others, for as long as there are any. */
export function lapse(view: View): Move {
  return check(view, { kind: "pass" }) ? defaultMove(view) : { kind: "pass" };
}

function defaultMove(view: View): Move {
  const dossier = assertDefined(view.dossier);
  if (view.phase === "INVESTIGATION") return { kind: "draw", card: assertDefined(openLeads(dossier)[0]).card };
  return view.phase === "DISCUSSION"
    ? { kind: "confirm", draft: assertDefined(dossier.sheet).draft }
    : { kind: "accept" };
}

function wordingOf(view: View, voice: Voice): Wording {
  const dossier = assertDefined(view.dossier);
  if (view.phase === "INVESTIGATION") return investigate(view, dossier);
  if (view.phase === "DISCUSSION") return discuss(view, dossier);
  return {
    text: reviewText(view, assertDefined(dossier.reveal), voice),
    forms: [FORMS.accept, FORMS.overrule, FORMS.say],
  };
}

function reviewText(view: View, { marks, disputes, needsConsent }: Reveal, voice: Voice): string {
  const asked = disputesAwaiting(view).map(({ seat: by, mark, right }) => {
    const { answer, question } = assertDefined(marks[mark - 1]);
    const agreeing = formatMove({ kind: "overrule", mark, right });
    return `${voice.Who(by)} asks for “${answer}” to count as ${right ? "right" : "wrong"} for question ${question}. To agree: "${agreeing}".`;
  });
  if (asked.length > 0)
    return `${asked.join(" ")} Then accept the marks. Accepting refuses any change that you have not agreed to.`;

  const doubtful = marks.filter(
    ({ number, verdict }) => verdict === "DOUBTFUL" && !disputes.some(({ mark }) => mark === number),
  );
  const numbers = joinWords(doubtful.map(({ number }) => number));
  return [
    "Read the solution and the marks. Accept them, or overrule any that the referee has misjudged.",
    ...(doubtful.length > 0
      ? [
          `The referee could not judge ${doubtful.length > 1 ? "marks" : "mark"} ${numbers}: a doubtful answer scores nothing unless it is overruled as right.`,
        ]
      : []),
    ...(needsConsent ? ["A change needs the consent of whoever loses by it, and each mark can be disputed once."] : []),
  ].join(" ");
}

function investigate(view: View, dossier: Dossier): Wording {
  const mayPass = !check(view, { kind: "pass" });
  return {
    text: `Choose a lead to follow. ${outlook(view, dossier)}`,
    forms: [FORMS.draw, FORMS.connect, FORMS.say, FORMS.answer, ...(mayPass ? [FORMS.pass] : [])],
  };
}

/** How many draws are left before the next discussion, and whose they are. */
export function outlook(view: View, dossier: Dossier): string {
  const checkpoint = dossier.checkpoints[view.stage - 1];
  const ahead =
    checkpoint === undefined
      ? "The last discussion comes when every card has been read."
      : `The next discussion is ${pluralise(checkpoint - dossier.counted, "card")} away.`;
  return ahead + shareOf(view, dossier);
}

function shareOf({ seat, present }: View, { shares }: Dossier): string {
  if (!shares || present.length === 1) return "";
  const own = pluralise(assertDefined(shares.own[assertDefined(seat)]), "draw");
  return ` You have ${own} of your own left${shares.pool > 0 ? `, and anyone may use ${shares.pool} more` : ""}.`;
}

function discuss({ stage }: View, dossier: Dossier): Wording {
  const { seats } = assertDefined(dossier.sheet);
  const shared = seats.length > 1;
  const task = shared ? "Agree the team's answers; they are filed when all confirm" : "Write your answers and confirm";
  const stake =
    stage === LAST_STAGE
      ? `These are final. An answer first put right now scores ${POINTS[stage - 1]}.`
      : `An answer that is right from now to the end scores ${stage === 1 ? "" : "at least "}${POINTS[stage - 1]}.`;
  return {
    text: `${task}. ${stake} A guess costs nothing, but give one answer to each question.`,
    forms: [FORMS.answer, FORMS.confirm, FORMS.connect, FORMS.say, ...(shared ? [FORMS.split] : [])],
  };
}
