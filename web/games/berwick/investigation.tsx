import type { VNode } from "preact";
import { type ActiveMatch, useDryRun, useMoveDraft } from "../../play/active-match.ts";
import { ChoiceForm } from "../../play/choice-form.tsx";
import type { BerwickRoll, BerwickView } from "../../shell/schema.ts";
import { humanise, pluralise } from "../../shell/words.ts";
import { Pick, Picks } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Disclosure } from "../../ui/layout.tsx";
import { Die } from "./die.tsx";
import { type Placement, QueryFields, queryOf } from "./queries.tsx";

interface DiceProps {
  active: ActiveMatch<BerwickView>;
  roll: BerwickRoll;
}

export function Investigation({ active, roll }: DiceProps): VNode {
  return (
    <>
      {roll.mayReroll ? <Reroll active={active} roll={roll} /> : <DiceRow roll={roll} />}
      {roll.mayDiscard && (
        <Disclosure title="Give up a die to turn another">
          <ChoiceForm active={active} kind="DISCARD" submit="Turn the die" quiet />
        </Disclosure>
      )}
      <Queries active={active} roll={roll} />
    </>
  );
}

export function DiceRow({ roll }: { roll: BerwickRoll }): VNode {
  return (
    <div class="row">
      {roll.dice.map((face, index) => (
        <Die key={index} face={face} />
      ))}
    </div>
  );
}

function Reroll({ active, roll }: DiceProps): VNode {
  const [dice, setDice] = useMoveDraft<number[]>(active, "reroll", []);
  return (
    <Form
      submit="Re-roll"
      quiet
      disabledReason={dice.length === 0 && "Press any dice that you would rather not keep."}
      action={() => active.play({ berwick: { reroll: { dice } } })}
    >
      <Picks
        label="Your dice"
        options={roll.dice.map((face, index) => ({ value: index + 1, label: face, face: <Die face={face} /> }))}
        value={dice}
        set={setDice}
      />
    </Form>
  );
}

function Queries({ active, roll }: DiceProps): VNode {
  const { view } = active;
  const [placements, place] = useMoveDraft<Record<number, Placement>>(active, `queries:${roll.dice}`, {});
  const [only, setOnly] = useMoveDraft(active, "die", 0);
  const isBonus = view.wanted === "BONUS_QUERY";
  const dice = roll.dice.map((face, index) => ({ face, index, placement: placements[index] ?? {} }));
  const inUse = dice.filter(({ index }) => !isBonus || index === only);
  const queries = inUse.flatMap(({ face, placement }) => queryOf(face, placement) ?? []);
  const move = { berwick: { ask: { queries } } };
  const unused = inUse.length - queries.length;

  return (
    <Form
      submit="Ask"
      action={() => active.play(move)}
      warning={useDryRun(active, move, unused === 0)}
      confirm={unused > 0 ? `You have not placed ${pluralise(unused, "die", "dice")}. Ask without?` : undefined}
    >
      {isBonus && (
        <Pick
          label="The die to use"
          options={dice.map(({ face, index }) => ({ value: index, label: humanise(face) }))}
          value={only}
          set={setOnly}
        />
      )}
      {inUse.map(({ face, index, placement }) => (
        <fieldset key={index} class="placing">
          <legend>
            <Die face={face} />
          </legend>
          <QueryFields
            view={view}
            face={face}
            value={placement}
            set={(next) => place({ ...placements, [index]: next })}
          />
        </fieldset>
      ))}
    </Form>
  );
}
