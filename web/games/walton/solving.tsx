import type { VNode } from "preact";
import { choiceOf, useMoveDraft } from "../../play/active-match.ts";
import { Hint } from "../../play/hint.tsx";
import { toggled } from "../../shell/lists.ts";
import type { WaltonMotive, WaltonSolution, WaltonView } from "../../shell/schema.ts";
import { useDraft } from "../../shell/session.ts";
import { capitalised, joinWords } from "../../shell/words.ts";
import { Button, Form } from "../../ui/form.tsx";
import { holdTaps } from "../../ui/hold-taps.ts";
import { Slot } from "../core/accusation.tsx";
import type { Spot } from "../core/spots.ts";
import type { CardPicker } from "./card.tsx";
import { mayHaveAccomplice, shortName, solutionInWords } from "./clues.ts";
import { TabLink } from "./tab-link.tsx";
import { CARDS_KEPT, isRuledOut, isSolved, type TableProps, type WaltonMatch, wrongGuessCost } from "./table.ts";

/** The picks belong to the round, because a rival's elimination puts the same question again. */
export function useKeepPicker(active: WaltonMatch): { keep: number[]; picker?: CardPicker } {
  const { round, screen } = active.view;
  const [draft, store] = useDraft(`${active.match.id}:keep`, { round, cards: [] as number[] });
  if (!choiceOf(active, "KEEP")) return { keep: [] };
  const keep = draft.round === round ? draft.cards.filter((card) => screen?.hand.includes(card)) : [];
  return {
    keep,
    picker: {
      verb: "Keep",
      stamp: ({ number }) => keep.includes(number) && "Keep",
      press: ({ number }) => store({ round, cards: toggled(keep, number).slice(-CARDS_KEPT) }),
    },
  };
}

type Part = "killer" | "weapon" | "accomplice";

interface AccusationDraft {
  /** The part being picked. Without one, the bar offers to go on investigating. */
  part?: Part;
  motive?: number;
  weapon?: number;
  accompliceMotive?: number;
}

export interface Accusing extends AccusationDraft {
  killer?: WaltonMotive;
  helper?: WaltonMotive;
  allows(motive: WaltonMotive): boolean;
  pressMotive(motive: WaltonMotive): void;
  change(to: AccusationDraft): void;
}

export function useAccusing(active: WaltonMatch): Accusing | undefined {
  const [draft, store] = useMoveDraft<AccusationDraft>(active, "accuse", {});
  if (!choiceOf(active, "ACCUSE")) return undefined;
  const motiveOf = (wanted?: number) => active.view.board.motives.find(({ number }) => number === wanted);
  const [killer, named] = [motiveOf(draft.motive), motiveOf(draft.accompliceMotive)];
  const couldHelp = ({ suspect }: WaltonMotive): boolean =>
    suspect !== killer?.suspect && !killer?.witnesses.includes(suspect);
  const helper = named && couldHelp(named) ? named : undefined;
  const change = (to: AccusationDraft): void => store({ ...draft, ...to });
  return {
    ...draft,
    killer,
    helper,
    change,
    allows: (motive) => draft.part !== "accomplice" || couldHelp(motive),
    pressMotive({ number }) {
      if (draft.part === "accomplice") change({ accompliceMotive: number === helper?.number ? undefined : number });
      else change({ part: "killer", motive: number === draft.motive ? undefined : number });
    },
  };
}

export function Solving({ active }: TableProps): VNode {
  const accusing = useAccusing(active);
  const { keep, picker } = useKeepPicker(active);
  const { wanted, round, rules } = active.view;
  if (accusing?.part) return <Accusation active={active} accusing={accusing} keep={keep} />;

  const isFinal = wanted === "FINAL_GUESS";
  const isSure = accusing && isSolved(active);
  const hasBegun = (accusing?.motive ?? accusing?.weapon) !== undefined;
  const lost = isFinal
    ? "End the case without a guess?"
    : hasBegun
      ? "Go on without accusing? What you had picked is not kept."
      : undefined;
  return (
    <>
      {wanted === "SOLVE" && !isSure && (
        <Hint name="walton:solve">
          Accuse once one suspect, motive and weapon are left, which takes several rounds.{" "}
          {active.notebook && "Tap anything struck out to see why. "}A pencil marks a thing: ✕ out, ? suspected.
        </Hint>
      )}
      {isSure && <p class="solved">Your sheet leaves just one solution. Accuse now!</p>}
      <p>
        <strong>
          {isFinal
            ? `${round < rules.maxRounds ? "You are the last detective left" : "The rounds are spent"}: one final guess.`
            : (whyAgain(active) ?? `Round ${round} is over.`)}
        </strong>{" "}
        {wanted === "DISCARD" && "After your wrong guess, you may not accuse this time. "}
        {isSure ? null : picker ? (
          <>
            Tap {CARDS_KEPT} <TabLink active={active} to="Cards" /> to keep, or leave it to chance.
          </>
        ) : (
          wanted === "SOLVE" && "Accuse now, or go on."
        )}
      </p>
      {picker && (!isSure || keep.length > 0) && (
        <p class="picks" role="status">
          {keep.length} of {CARDS_KEPT} picked. Discards stay noted on your sheet.
        </p>
      )}
      <div class="row">
        {accusing && (
          <Button
            look={isSure ? "primary" : "quiet"}
            label="Accuse…"
            onClick={() => turnTo(active, accusing, "killer")}
          />
        )}
        <Form
          submit={isFinal ? "Make no guess" : "Keep investigating"}
          quiet={isFinal || isSure}
          confirm={lost}
          action={() => active.play({ walton: { continue: { keep: keep.length > 0 ? keep : undefined } } })}
        />
      </div>
    </>
  );
}

/** For a button that is about to be replaced, under the finger and with the focus. */
function leaveButton(): void {
  holdTaps();
  document.querySelector<HTMLElement>(".action-bar")?.focus({ preventScroll: true });
}

function turnTo(active: WaltonMatch, accusing: Accusing, part?: Part): void {
  if (!part || !accusing.part) leaveButton();
  accusing.change({ part });
  active.show(!part ? "Cards" : part === "weapon" ? "Weapons" : "Suspects");
}

function Accusation({ active, accusing, keep }: TableProps & { accusing: Accusing; keep: number[] }): VNode {
  const { view } = active;
  const { board, screen } = view;
  const { part, killer, helper } = accusing;
  const weapon = board.weapons.find(({ number }) => number === accusing.weapon);
  const named: WaltonSolution | undefined = killer &&
    weapon && {
      killer: killer.suspect,
      motive: killer.number,
      weapon: weapon.number,
      accomplice: helper?.suspect ?? null,
      accompliceMotive: helper?.number ?? null,
    };
  const words = named && solutionInWords(board, named);
  const wasTried = screen?.failures.some((failure) => solutionInWords(board, failure) === words);
  const parts: Spot[] = [`motive:${killer?.number}`, `weapon:${weapon?.number}`, `accomplice_motive:${helper?.number}`];
  const isStruck = parts.some((spot) => isRuledOut(active, spot));
  const mayKeep = keep.length > 0 && choiceOf(active, "ACCUSE")?.slots.some(({ name }) => name === "cards");
  const accuse = named && {
    suspect: named.killer,
    motive: named.motive,
    weapon: named.weapon,
    accomplice: helper?.suspect,
    accompliceMotive: helper?.number,
    keep: mayKeep ? keep : undefined,
  };

  const culprit = (motive?: WaltonMotive) =>
    motive && `${capitalised(shortName(board, motive.suspect))}: ${motive.name}`;
  const slot = (which: Part, value: string | undefined, blank: string): VNode => (
    <Slot
      title={capitalised(which)}
      value={value}
      blank={blank}
      isCurrent={part === which}
      press={() => turnTo(active, accusing, which)}
    />
  );
  const instructions = {
    killer: "Tap the killer's motive.",
    weapon: "Tap the weapon.",
    accomplice: "Tap the accomplice's motive, if any. No witness of the killer's motive helped.",
  };
  const next = part === "killer" ? killer && !weapon && "weapon" : part === "weapon" && weapon && !killer && "killer";
  const alone = mayHaveAccomplice(view) && !helper ? ", with no accomplice" : "";
  return (
    <>
      <p>
        <strong>{next ? `Now name the ${next}.` : part && instructions[part]}</strong>
      </p>
      <div class="slots">
        {slot("killer", culprit(killer), "Who, and why?")}
        {slot("weapon", weapon?.name, "With what?")}
        {mayHaveAccomplice(view) && slot("accomplice", culprit(helper), "Nobody")}
      </div>
      <div class="row">
        <Button look="quiet" label="Not yet" onClick={() => turnTo(active, accusing)} />
        {next ? (
          <Button
            look="primary"
            label={`Next: the ${next} ›`}
            onClick={() => {
              leaveButton();
              turnTo(active, accusing, next);
            }}
          />
        ) : (
          <Form
            submit="Accuse"
            disabledReason={
              !accuse ? "Name a killer and a weapon." : wasTried && "You have tried that, and it was wrong."
            }
            confirm={`Accuse ${words}${alone}? ${isStruck ? "Your sheet rules that out. " : ""}${stakes(view)}`}
            action={async () => accuse && active.play({ walton: { accuse } })}
          />
        )}
      </div>
    </>
  );
}

function stakes(view: WaltonView): string {
  const { wanted, rules } = view;
  if (wanted === "FINAL_GUESS") return "It is your last guess.";
  if (rules.wrongGuess === "ELIMINATION") return "If any of it is wrong, you are out of the match.";
  const cost = wrongGuessCost(view) > 0 ? `you lose ${wrongGuessCost(view)} points and ` : "you ";
  return `If any of it is wrong, ${cost}may not accuse next round.`;
}

/** An elimination shows a hand to everyone, and so reopens their sealed decisions. */
function whyAgain({ events, name }: WaltonMatch): string | undefined {
  const thisRound = events.slice(events.findLastIndex(({ data }) => data.type === "WaltonRoundBeganEvent"));
  const out = thisRound.flatMap(({ data, seat }) =>
    data.type === "WaltonFailedEvent" && seat !== null ? name(seat) : [],
  );
  if (out.length === 0) return undefined;
  return `${joinWords(out)} accused wrongly and went out. Their cards are now face up, so you decide again.`;
}
