import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ActiveMatch } from "../../play/active-match.ts";
import { Hint } from "../../play/hint.tsx";
import type { BerwickFace, BerwickRoll, BerwickTopic, BerwickView } from "../../shell/schema.ts";
import { joinWords, pluralise } from "../../shell/words.ts";
import { optionsOf, Pick } from "../../ui/fields.tsx";
import { Button, Form } from "../../ui/form.tsx";
import { holdTaps } from "../../ui/hold-taps.ts";
import { suspectName } from "../core/cast.ts";
import { ruledOutBy } from "../core/spots.ts";
import { Reroll, TurnDie } from "./change-dice.tsx";
import type { DiceDraft } from "./dice-draft.ts";
import { DieSlot } from "./die.tsx";
import { isWasted, placementInWords, queryOf } from "./placements.ts";
import type { Section } from "./sheet.tsx";

interface InvestigationProps {
  active: ActiveMatch<BerwickView>;
  roll: BerwickRoll;
  draft: DiceDraft;
}

const FACES: Record<BerwickFace, { section: Section; instruction: string; hint: string }> = {
  TESTIMONIES: {
    section: "Suspects",
    instruction: "Tap two suspects, or a lit box, to hear what each says of the other's motives.",
    hint: "The letter by a box is its witness. One cross rules a motive out. A tick may have been planted.",
  },
  EVIDENCE: {
    section: "Mansion",
    instruction: "Tap a room to search it. Each shows whose motives it would test.",
    hint: "Each motive has its evidence in one room. If it is not there, the motive is ruled out.",
  },
  INTERROGATION: {
    section: "Suspects",
    instruction: "Tap two suspects to question.",
    hint: "The killer set out from their alibi room, and used a weapon of their favourite type. Nobody lies.",
  },
  HELP: {
    section: "Mansion",
    instruction: "Tap a room to ask the servants who kept out of it, or the door cards to draw two.",
    hint: "The killer walked from their alibi room through four doors, and took a weapon on the way. They cannot have used one from a room that they kept out of.",
  },
  FORENSICS: {
    section: "Weapons",
    instruction: "It draws a forensic card. Tap the deck if you would rather not.",
    hint: "A weapon leaves both of its signs, so a sign that is not on the body rules it out.",
  },
};

const TOPICS = optionsOf<BerwickTopic | "LATER">({ ALIBI: "Alibis", WEAPON: "Favourite types", LATER: "Decide later" });

export function Investigation(props: InvestigationProps): VNode {
  const { active, roll, draft } = props;
  const [mode, setMode] = useState<"ask" | "reroll" | "turn">("ask");

  function switchTo(next: typeof mode): void {
    holdTaps();
    draft.hold(undefined);
    setMode(next);
  }

  const done = (): void => {
    holdTaps();
    setMode("ask");
  };
  if (mode === "reroll" && roll.mayReroll) return <Reroll active={active} roll={roll} done={done} />;
  if (mode === "turn" && roll.mayDiscard) return <TurnDie active={active} roll={roll} draft={draft} done={done} />;
  return (
    <Ask {...props}>
      {roll.mayReroll && <Button look="quiet" label="Re-roll…" onClick={() => switchTo("reroll")} />}
      {roll.mayDiscard && <Button look="quiet" label="Turn a die…" onClick={() => switchTo("turn")} />}
    </Ask>
  );
}

function Ask({ active, draft, children }: InvestigationProps & { children: (VNode | false)[] }): VNode {
  const { board, wanted, investigator } = active.view;
  const { dice, held, hold, place } = draft;
  const die = dice[held ?? -1];
  const queries = dice.flatMap((each) => queryOf(each) ?? []);
  const unused = (wanted === "BONUS_QUERY" ? 1 : dice.length) - queries.length;
  const halfPlaced = dice.find(({ suspects }) => suspects.length === 1);
  const unfinished =
    halfPlaced && `Pick a second suspect for the ${halfPlaced.face.toLowerCase()} die, or tap the first again.`;

  const wasted = dice.find((each) => isWasted(board, each, ruledOutBy(active.notebook)));
  const doubt =
    unused > 0
      ? `You have not placed ${pluralise(unused, "die", "dice")}. Ask without?`
      : wasted && `Your ${wasted.face.toLowerCase()} die asks only about motives that are ruled out. Ask anyway?`;
  const choosesTopic = die?.face === "INTERROGATION" && die.suspects.length === 2;

  function pickUp(index: number, face: BerwickFace): void {
    hold(index);
    active.show(FACES[face].section, true);
  }

  return (
    <Form
      submit="Ask"
      quiet={unused > 0}
      action={() => active.play({ berwick: { ask: { queries } } })}
      disabledReason={unfinished}
      confirm={doubt}
      before={children}
    >
      {die ? (
        <Hint name={`berwick:${die.face}`}>{FACES[die.face].hint}</Hint>
      ) : (
        <Hint name="berwick:dice">
          Find who killed {investigator?.victim}, why, and with what, before your rival solves your murder. Each die
          buys one question.
        </Hint>
      )}
      {choosesTopic && (
        <Pick<BerwickTopic | "LATER">
          label="What will you ask them?"
          options={TOPICS}
          value={die.topic ?? "LATER"}
          set={(topic) => place({ topic: topic === "LATER" ? undefined : topic })}
        />
      )}
      <p aria-live="polite">{unfinished ?? (!choosesTopic && instruction(active.view, draft, unused))}</p>
      <div class="slots">
        {dice.map((each, index) => (
          <DieSlot
            key={index}
            face={each.face}
            value={placementInWords(board, each)}
            blank={index === held ? "Tap the sheet" : "Not placed"}
            isCurrent={index === held}
            press={() => pickUp(index, each.face)}
          />
        ))}
      </div>
    </Form>
  );
}

function instruction({ wanted, twoCardHelp }: BerwickView, { dice, held, targets }: DiceDraft, unused: number): string {
  const die = dice[held ?? -1];
  if (!die && wanted === "BONUS_QUERY") return "Your rival's wrong accusation earns you one query. Tap the die to use.";
  if (!die)
    return unused > 0 ? "Tap a die, then what lights up on the sheet." : "Your dice are placed. Ask when ready.";
  if (targets.size === 0) return "This die has nothing left to learn.";
  if (twoCardHelp && die.face === "HELP" && die.room) return "To ask about two suspects only, tap them under Suspects.";
  if (!queryOf(die) || die.face === "FORENSICS") return FACES[die.face].instruction;
  return unused > 0 ? "Placed. Now tap another die." : "Your dice are placed. Ask when ready.";
}

/** An interrogation whose topic was left until after the other answers. */
export function ChooseTopic({ active }: { active: ActiveMatch<BerwickView> }): VNode {
  const { board, openInterrogations } = active.view;
  const [suspects = []] = openInterrogations;
  const ask = (submit: string, topic: BerwickTopic): VNode => (
    <Form submit={submit} action={() => active.play({ berwick: { interrogate: { suspects, topic } } })} />
  );
  return (
    <>
      <p>What will you ask {joinWords(suspects.map((suspect) => suspectName(board, suspect)))}?</p>
      <div class="row">
        {ask("Their alibis", "ALIBI")}
        {ask("Their favourite types", "WEAPON")}
      </div>
    </>
  );
}
