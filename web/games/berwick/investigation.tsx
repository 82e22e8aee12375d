import type { VNode } from "preact";
import { type ActiveMatch, useDryRun, useMoveDraft } from "../../play/active-match.ts";
import { ChoiceForm } from "../../play/choice-form.tsx";
import type { BerwickRoll, BerwickView } from "../../shell/schema.ts";
import { humanise, pluralise } from "../../shell/words.ts";
import { Pick, Picks } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Disclosure } from "../../ui/layout.tsx";
import { Die } from "./die.tsx";
import { type Placing, QueryFields, queryOf } from "./queries.tsx";

interface DiceProps {
  table: ActiveMatch<BerwickView>;
  roll: BerwickRoll;
}

export function Investigation({ table, roll }: DiceProps): VNode {
  return (
    <>
      {roll.mayReroll ? <Reroll table={table} roll={roll} /> : <Tray roll={roll} />}
      {roll.mayDiscard && (
        <Disclosure title="Give up a die to turn another">
          <ChoiceForm table={table} kind="DISCARD" submit="Turn the die" quiet />
        </Disclosure>
      )}
      <Queries table={table} roll={roll} />
    </>
  );
}

export function Tray({ roll }: { roll: BerwickRoll }): VNode {
  return (
    <div class="row">
      {roll.dice.map((face, index) => (
        <Die key={index} face={face} />
      ))}
    </div>
  );
}

function Reroll({ table, roll }: DiceProps): VNode {
  const [dice, setDice] = useMoveDraft<number[]>(table, "reroll", []);
  return (
    <Form
      submit="Re-roll"
      quiet
      lacking={dice.length === 0 && "Press any dice that you would rather not keep."}
      action={() => table.play({ berwick: { reroll: { dice } } })}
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

function Queries({ table, roll }: DiceProps): VNode {
  const { view } = table;
  const [placings, place] = useMoveDraft<Record<number, Placing>>(table, `queries:${roll.dice}`, {});
  const [only, setOnly] = useMoveDraft(table, "die", 0);
  const isBonus = view.wanted === "BONUS_QUERY";
  const dice = roll.dice.map((face, index) => ({ face, index, placing: placings[index] ?? {} }));
  const inUse = dice.filter(({ index }) => !isBonus || index === only);
  const queries = inUse.flatMap(({ face, placing }) => queryOf(face, placing) ?? []);
  const move = { berwick: { ask: { queries } } };
  const unused = inUse.length - queries.length;

  return (
    <Form
      submit="Ask"
      action={() => table.play(move)}
      warning={useDryRun(table, move)}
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
      {inUse.map(({ face, index, placing }) => (
        <fieldset key={index} class="placing">
          <legend>
            <Die face={face} />
          </legend>
          <QueryFields view={view} face={face} value={placing} set={(next) => place({ ...placings, [index]: next })} />
        </fieldset>
      ))}
    </Form>
  );
}
