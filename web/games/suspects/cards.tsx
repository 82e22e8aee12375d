import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SuspectsCard, SuspectsDossier } from "../../shell/schema.ts";
import { humanise, joinWords } from "../../shell/words.ts";
import { Input } from "../../ui/fields.tsx";
import { Disclosure, Prose } from "../../ui/layout.tsx";

export function Card({ card, dossier }: { card: SuspectsCard; dossier: SuspectsDossier }): VNode {
  const { number, kind, title, text, leads, opens, symbols, strips } = card;
  const notes = [
    leads.length > 0 && leadsTo(dossier, leads),
    opens.length > 0 && `Opens document ${joinWords(opens)}.`,
    symbols.length > 0 && `Symbol: ${joinWords(symbols)}.`,
    ...strips.map(({ colour, edge }) => `A strip of ${colour} at the ${edge.toLowerCase()}.`),
  ];
  return (
    <div class="clue lead">
      <span class="face-head">{`No. ${number} · ${humanise(kind)}`}</span>
      <strong>{title}</strong>
      <Prose text={text} />
      <small>{notes.filter(Boolean).join(" ")}</small>
      {strips.map(({ colour, edge }) => (
        <i key={colour + edge} class={`strip ${edge.toLowerCase()}`} style={{ backgroundColor: colour }} />
      ))}
    </div>
  );
}

function leadsTo({ leads }: SuspectsDossier, cards: number[]): string {
  return `Leads to: ${cards.map((to) => leads.find(({ card }) => card === to)?.title ?? `card ${to}`).join("; ")}.`;
}

export function CardsRead({ dossier }: { dossier: SuspectsDossier }): VNode {
  const { introduction, cards, symbols, leads } = dossier;
  const [search, setSearch] = useState("");
  const found = cards.filter(({ number, title, text }) =>
    `${number} ${title} ${text}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const lost = leads.filter(({ status }) => status === "REMOVED").map(({ title }) => title);
  return (
    <>
      <h2>{dossier.title}</h2>
      <Disclosure title="Introduction">
        <Prose text={introduction} />
      </Disclosure>
      {symbols.length > 0 && (
        <p>
          Symbols:{" "}
          {symbols
            .map(({ name, collected, needed }) => `${name}, ${Math.min(collected, needed)} of ${needed}`)
            .join("; ")}
          .
        </p>
      )}
      {lost.length > 0 && <p>Leads lost: {lost.join("; ")}.</p>}
      <Input label="Search the cards read" type="search" value={search} set={setSearch} />
      {found.length === 0 && <p>No card that has been read says that.</p>}
      {found.toReversed().map((card) => (
        <Card key={card.number} card={card} dossier={dossier} />
      ))}
    </>
  );
}

export function Documents({ dossier }: { dossier: SuspectsDossier }): VNode {
  return (
    <>
      {dossier.documents.map(({ letter, title, text, svg, leads }) => (
        <article key={letter} class="stack">
          <h2>
            {letter}: {title}
          </h2>
          {svg && <img class="drawing" src={imageOf(svg)} alt={`Drawing of document ${letter}, described below`} />}
          <Prose text={text} />
          {leads.length > 0 && <small>{leadsTo(dossier, leads)}</small>}
        </article>
      ))}
    </>
  );
}

/** As an image, a drawing can do nothing to the page. An image must name its namespace, which a case need not. */
function imageOf(svg: string): string {
  const named = /<svg[^>]*\sxmlns\s*=/.test(svg) ? svg : svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"');
  return `data:image/svg+xml,${encodeURIComponent(named)}`;
}
