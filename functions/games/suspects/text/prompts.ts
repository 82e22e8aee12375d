import { assertDefined } from "../../../lib/lists.ts";
import { pluralise } from "../../../lib/words.ts";
import type { PromptText } from "../../core/game.ts";
import { check } from "../rules/check.ts";
import { POINTS } from "../rules/scoring.ts";
import { LAST_STAGE, type Move } from "../rules/state.ts";
import { type Dossier, openLeads, type View } from "../rules/view.ts";
import { FORMS, formatMove } from "./move-text.ts";

type Wording = Omit<PromptText, "example">;

export function prompt(view: View): PromptText {
  const { text, forms } = wordingOf(view);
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

function wordingOf(view: View): Wording {
  const dossier = assertDefined(view.dossier);
  if (view.phase === "INVESTIGATION") return investigate(view, dossier);
  if (view.phase === "DISCUSSION") return discuss(view, dossier);
  return {
    text: "Read the solution and the marks. Accept them, or overrule any that the keywords have misjudged.",
    forms: [FORMS.accept, FORMS.overrule, FORMS.say],
  };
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
    text: `${task}. ${stake} A guess costs nothing, but naming two rival answers is wrong.`,
    forms: [FORMS.answer, FORMS.confirm, FORMS.connect, FORMS.say, ...(shared ? [FORMS.split] : [])],
  };
}
