import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type ActiveMatch, isPlaying } from "../../play/active-match.ts";
import type { SuspectsDossier } from "../../shell/schema.ts";
import { useDraft } from "../../shell/session.ts";
import { fieldsOf, Select } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Card } from "./cards.tsx";

export function Compare({ active, dossier }: { active: ActiveMatch; dossier: SuspectsDossier }): VNode {
  const [laid, lay] = useDraft<{ left?: number; right?: number }>(`${active.match.id}:compare`, {});
  const [tried, setTried] = useState("");
  const field = fieldsOf(laid, lay);
  const { left, right } = laid;
  const options = dossier.cards.map(({ number, title, strips }) => ({
    value: number,
    label: `${number}. ${title}${strips.map(({ colour, edge }) => ` (${colour}, ${edge.toLowerCase()})`).join("")}`,
  }));
  const isLaid = (card: number): boolean => card === left || card === right;
  const fit = dossier.connections.find(({ cards }) => cards.every(isLaid));

  async function connect(): Promise<void> {
    if (left === undefined || right === undefined) return;
    await active.play({ suspects: { connect: { card: left, other: right } } });
    setTried(`${left} ${right}`);
  }

  return (
    <>
      <div class="pair">
        <Select label="Left" blank="Choose…" options={options} {...field("left")} />
        <Select label="Right" blank="Choose…" options={options} {...field("right")} />
      </div>
      <div class="pair touching">
        {[left, right].map((number, side) => {
          const card = dossier.cards.find((each) => each.number === number);
          return card ? <Card key={side} card={card} dossier={dossier} /> : <div key={side} class="clue vacant" />;
        })}
      </div>
      <p role="status">{fit ? "The strips fit." : tried === `${left} ${right}` && "Nothing fits."}</p>
      {isPlaying(active) && !fit && (
        <Form
          submit="See whether they fit"
          disabledReason={(left === undefined || right === undefined) && "Lay two cards first."}
          action={connect}
        />
      )}
      {dossier.connections.length > 0 && <h2>Connections found</h2>}
      {dossier.connections.map(({ cards, conclusion }) => (
        <p key={cards.join()}>
          <strong>Cards {cards.join(" and ")}.</strong> {conclusion}
        </p>
      ))}
    </>
  );
}
