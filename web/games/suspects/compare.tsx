import { Fragment, type VNode } from "preact";
import { isPlaying } from "../../play/active-match.ts";
import { Button, Form } from "../../ui/form.tsx";
import type { DeskProps } from "./desk.ts";
import { Paged, Paragraphs } from "./paged.tsx";
import type { Paper } from "./papers.ts";
import { facingStrip, Strips, testResult } from "./strips.tsx";
import { Sketch } from "./tile.tsx";

/** Two cards, laid so that their strips meet. */
export function Compare({ desk, one, other }: DeskProps & { one: Paper; other: Paper }): VNode | null {
  const { active, dossier } = desk;
  const strip = one.card && other.card && facingStrip(one.card, other.card);
  if (!strip) return null;
  const [card = 0, second = 0] = [one.number, other.number];
  const result = testResult(dossier, [card, second]);
  const pair = ["RIGHT", "BOTTOM"].includes(strip.edge) ? [one, other] : [other, one];
  const look = `${["TOP", "BOTTOM"].includes(strip.edge) ? "stacked" : ""} ${result ? "fitted" : result === false ? "misfit" : ""}`;

  async function test(): Promise<void> {
    await active.play({ suspects: { connect: { card, other: second } } });
    desk.turnTo("Card");
  }

  return (
    <>
      <div class={`laid ${look}`}>
        {pair.map((paper) => (
          <div key={paper.id} class="case-card">
            <Sketch paper={paper} />
            <strong>{paper.title}</strong>
            <Strips card={paper.card} only={strip.colour} />
          </div>
        ))}
      </div>
      <p role="status">
        {result === undefined ? (
          `Their ${strip.colour} strips may or may not line up. Test them to find out: it costs nothing.`
        ) : (
          <strong>{result ? "The strips fit." : "The strips do not fit."}</strong>
        )}
      </p>
      <div class="row">
        {result === undefined && isPlaying(active) && <Form submit="Test the strips" action={test} />}
        <Button look="quiet" label="Try another" onClick={() => desk.turnTo("Board", { laid: [one.id] })} />
        <Button look="quiet" label="Done" onClick={() => desk.read(one.id)} />
      </div>
      <Paged key={result} look="short">
        {result && <h3>What that proves</h3>}
        {result && <Paragraphs text={result} />}
        {pair.map(({ id, title, text }) => (
          <Fragment key={id}>
            <h3>{title}</h3>
            <Paragraphs text={text} />
          </Fragment>
        ))}
      </Paged>
    </>
  );
}
