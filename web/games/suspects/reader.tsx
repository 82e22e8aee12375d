import { Fragment, type VNode } from "preact";
import { isPlaying } from "../../play/active-match.ts";
import type { SuspectsCard } from "../../shell/schema.ts";
import { humanise } from "../../shell/words.ts";
import { Button } from "../../ui/form.tsx";
import { partnersOf } from "./board.tsx";
import { Compare } from "./compare.tsx";
import type { DeskProps } from "./desk.ts";
import { Paged, Paragraphs } from "./paged.tsx";
import { documentId, INTRODUCTION, type Paper } from "./papers.ts";
import { describeStrips, Strips } from "./strips.tsx";
import { SymbolTally } from "./symbol-tally.tsx";
import { PersonPencil, Sketch, Tile, Tiles } from "./tile.tsx";

/** In characters. Questions that come to more may not fit on one page. */
const LONGEST_UNBROKEN_QUESTIONS = 500;

/** The paper being read, or the two cards that have been laid side by side. */
export function Reader({ desk }: DeskProps): VNode {
  const { papers, layout, reading, unread } = desk;
  const [one, other] = (layout.laid ?? []).map((laid) => papers.find(({ id }) => id === laid));
  const next = unread.find((paper) => paper !== reading);
  return (
    <div class="case-tab reader" data-tab="Card" tabIndex={-1}>
      {one && other ? (
        <Compare key={one.id + other.id} desk={desk} one={one} other={other} />
      ) : (
        reading && (
          <>
            <Face key={reading.id} desk={desk} paper={reading} />
            {next && <Button label={`Next unread: ${next.title}`} onClick={() => desk.read(next.id)} />}
          </>
        )
      )}
    </div>
  );
}

function Face({ desk, paper }: DeskProps & { paper: Paper }): VNode {
  const { id, card, title, text, svg, leads } = paper;
  const { dossier } = desk;
  const isIntroduction = id === INTRODUCTION;
  const caption = isIntroduction
    ? title
    : card
      ? `No. ${card.number} · ${card.kind === "STOP" ? "Advice" : humanise(card.kind)}`
      : id.replace(":", " ");
  return (
    <article class="case-card">
      <header>
        <Sketch paper={paper} />
        <div class="pencilled">
          <span class="face-head">{caption}</span>
          <h2>{isIntroduction ? dossier.title : title}</h2>
        </div>
        <PersonPencil paper={paper} />
      </header>
      <Paged paging={isIntroduction && desk.needsIntroduction ? desk.introductionPaging : undefined}>
        {svg && <img class="drawing" src={imageOf(svg)} alt={`Drawing of ${title}, described below`} />}
        <Paragraphs text={text} />
        {isIntroduction && <Questions questions={dossier.questions} />}
        <Tiles desk={desk} title="Leads to" cards={leads} />
        {card && <Consequences desk={desk} paper={paper} card={card} />}
      </Paged>
      <Strips card={card} />
    </article>
  );
}

function Questions({ questions }: { questions: string[] }): VNode {
  const lines = (
    <>
      <h3>What you must find out</h3>
      {questions.map((question, index) => (
        <p key={index}>{`${index + 1}. ${question}`}</p>
      ))}
    </>
  );
  return questions.join("").length > LONGEST_UNBROKEN_QUESTIONS ? lines : <div class="unbroken">{lines}</div>;
}

function Consequences({ desk, paper, card }: DeskProps & { paper: Paper; card: SuspectsCard }): VNode {
  const { dossier, papers, active } = desk;
  const documents = papers.filter(({ id }) => card.opens.map(documentId).includes(id));
  const lost = card.removes.filter((number) => dossier.removed.includes(number));
  const hasPartner = partnersOf(desk, paper).length > 0;
  return (
    <>
      <Tiles desk={desk} title="Makes you draw" cards={card.draws} />
      <Tiles desk={desk} title="Closed for good" cards={lost} />
      {documents.length > 0 && <h3>Opens</h3>}
      {documents.map((document) => (
        <Tile key={document.id} desk={desk} paper={document} />
      ))}
      {dossier.symbols
        .filter(({ name }) => card.symbols.includes(name))
        .map((symbol) => (
          <SymbolTally key={symbol.name} desk={desk} symbol={symbol} />
        ))}
      {card.strips.length > 0 && (
        <div class="aside">
          <p>
            <strong>Strips: {describeStrips(card)}.</strong> A card with the same colour on the facing edge may fit this
            one, and prove something. {!hasPartner && "You have no such card yet."}
          </p>
          {hasPartner && isPlaying(active) && (
            <Button
              label="Lay beside another card"
              onClick={() => desk.turnTo("Board", { reading: paper.id, laid: [paper.id] })}
            />
          )}
        </div>
      )}
      {dossier.connections
        .filter(({ cards }) => cards.includes(card.number))
        .map(({ cards, conclusion }) => (
          <Fragment key={cards.join()}>
            <h3>Fits {desk.card(cards.find((number) => number !== card.number) ?? 0)?.title}</h3>
            <Paragraphs text={conclusion} />
          </Fragment>
        ))}
    </>
  );
}

/** As an image, a drawing can do nothing to the page. An image must name its namespace, which a case need not. */
function imageOf(svg: string): string {
  const named = /<svg[^>]*\sxmlns\s*=/.test(svg) ? svg : svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"');
  return `data:image/svg+xml,${encodeURIComponent(named)}`;
}
