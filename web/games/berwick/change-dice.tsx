import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ActiveMatch } from "../../play/active-match.ts";
import { toggled } from "../../shell/lists.ts";
import type { BerwickFace, BerwickRoll, BerwickView } from "../../shell/schema.ts";
import { humanise } from "../../shell/words.ts";
import { Pick } from "../../ui/fields.tsx";
import { Button, Form } from "../../ui/form.tsx";
import type { DiceDraft } from "./dice-draft.ts";
import { ALL_FACES, DieSlot } from "./die.tsx";

interface ChangeProps {
  active: ActiveMatch<BerwickView>;
  roll: BerwickRoll;
  done(): void;
}

export function Reroll({ active, roll, done }: ChangeProps): VNode {
  const [dice, setDice] = useState<number[]>([]);
  return (
    <Form
      submit="Re-roll"
      disabledReason={dice.length === 0 && "Pick a die first."}
      action={() => active.play({ berwick: { reroll: { dice: dice.map((index) => index + 1) } } }).then(done)}
      before={<Button look="quiet" label="Back" onClick={done} />}
    >
      <p>Tap the dice to roll again. You may do this once a turn.</p>
      <Dice
        roll={roll}
        doing={(index) => (dice.includes(index) ? "Roll again" : undefined)}
        picked={dice}
        set={setDice}
      />
    </Form>
  );
}

export function TurnDie({ active, roll, draft, done }: ChangeProps & { draft: DiceDraft }): VNode {
  const [picked, setPicked] = useState<number[]>([]);
  const [face, setFace] = useState<BerwickFace>();
  const [lost, turned] = picked;
  const discard = lost !== undefined && turned !== undefined && face && { die: lost + 1, set: turned + 1, face };
  const wanted = ["Tap the die to give up.", "Tap the die to turn.", "Choose its new face."][picked.length];

  async function turn(): Promise<void> {
    if (!discard) return;
    draft.lift(discard.die - 1);
    await active.play({ berwick: { discard } });
    done();
  }

  return (
    <Form
      submit="Turn the die"
      disabledReason={!discard && wanted}
      action={turn}
      before={<Button look="quiet" label="Back" onClick={done} />}
    >
      {turned === undefined ? (
        <p>
          Give up one die, to turn another to any face.{roll.mayReroll && " You cannot re-roll afterwards."}{" "}
          <b aria-live="polite">{wanted}</b>
        </p>
      ) : (
        <Pick
          label="Choose its new face"
          options={ALL_FACES.map((value) => ({ value, label: humanise(value) }))}
          value={face}
          set={setFace}
        />
      )}
      <Dice
        roll={roll}
        doing={(index) => ["Give up", "Turn"][picked.indexOf(index)]}
        picked={picked}
        set={(dice) => setPicked(dice.length > 2 ? dice.toSpliced(1, 1) : dice)}
      />
    </Form>
  );
}

interface DiceProps {
  roll: BerwickRoll;
  doing(index: number): string | undefined;
  picked: number[];
  set(picked: number[]): void;
}

function Dice({ roll, doing, picked, set }: DiceProps): VNode {
  return (
    <div class="slots">
      {roll.dice.map((face, index) => (
        <DieSlot
          key={index}
          face={face}
          value={doing(index)}
          blank="Keep"
          isCurrent={picked.includes(index)}
          press={() => set(toggled(picked, index))}
        />
      ))}
    </div>
  );
}
