import { Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/form.tsx";
import { useWideScreen } from "../../ui/wide-screen.ts";
import type { Desk, DeskProps, Shelf } from "./desk.ts";
import { Paged } from "./paged.tsx";
import type { Paper, PaperKind } from "./papers.ts";
import { facingStrip, testResult } from "./strips.tsx";
import { Tile } from "./tile.tsx";

const GROUPS: Record<PaperKind, Shelf> = {
  PERSON: "People",
  PLACE: "Places",
  OBJECT: "Objects",
  PAPER: "Papers",
  STOP: "Papers",
};
const KINDS = [...new Set(Object.values(GROUPS))];
const SHELVES: Shelf[] = ["All", "Leads", "Unread", "People", "Places", "Objects"];
/** With more rows than fit on its page, a phone shows the open leads, and the other cards as a pile of each kind. */
const PHONE = { columns: 3, rows: 6 };
/** With more, a desktop draws them smaller, to show them all. */
const MOST_LARGE_TILES = 24;

export function Board({ desk }: DeskProps): VNode {
  const [first, second] = desk.layout.laid ?? [];
  const laid = second ? undefined : desk.papers.find(({ id }) => id === first);
  return (
    <div class="case-tab board" data-tab="Board" tabIndex={-1}>
      {laid ? <Partners desk={desk} laid={laid} /> : <Shelves desk={desk} />}
    </div>
  );
}

function Shelves({ desk }: DeskProps): VNode {
  const { shelf: chosen = "All" } = desk.layout;
  // A filter that was chosen earlier must not leave the board bare.
  const shelves = SHELVES.filter((each) => each !== "Leads" || desk.papers.some(({ status }) => status === "OPEN"));
  const shelf = chosen === "Leads" && !shelves.includes(chosen) ? "All" : chosen;
  const [search, setSearch] = useState("");
  const sought = search.trim().toLowerCase();
  const found = desk.papers.filter(
    (paper) =>
      isOnShelf(desk, paper, shelf) &&
      `${paper.number ?? ""} ${paper.title} ${paper.text}`.toLowerCase().includes(sought),
  );
  const leads = found.filter(({ status }) => status === "OPEN");
  const groups = KINDS.map((kind) => ({
    kind,
    papers: found.filter((paper) => GROUPS[paper.kind] === kind && !leads.includes(paper)),
  })).filter(({ papers }) => papers.length > 0);
  const rowsOf = (papers: Paper[]): number => Math.ceil(papers.length / PHONE.columns);
  const rows = groups.reduce((sum, { papers }) => sum + rowsOf(papers), rowsOf(leads));
  const isPiled = !useWideScreen() && shelf === "All" && !sought && rows > PHONE.rows;
  const spread = (heading: string, papers: Paper[]): VNode => (
    <Fragment key={heading}>
      <h3>{`${heading} (${papers.length})`}</h3>
      {papers.map((paper) => (
        <Tile key={paper.id} desk={desk} paper={paper} />
      ))}
    </Fragment>
  );
  return (
    <>
      <div class="shelves">
        {shelves.map((each) => (
          <Button key={each} label={each} aria-pressed={each === shelf} onClick={() => desk.arrange({ shelf: each })} />
        ))}
        <input
          type="search"
          aria-label="Search the cards"
          placeholder="Search the cards"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      </div>
      <Paged key={shelf + sought} look={found.length > MOST_LARGE_TILES ? "dense" : ""}>
        {found.length === 0 && <p role="status">{sought ? "No card here says that." : "There are none just now."}</p>}
        {leads.length > 0 && spread("Open leads", leads)}
        {isPiled && <h3>The other cards: tap a pile</h3>}
        {isPiled ? (
          <div class="piles">
            {groups.map(({ kind, papers }) => {
              const unread = papers.filter((paper) => desk.unread.includes(paper)).length;
              return (
                <button key={kind} type="button" onClick={() => desk.turnTo("Board", { shelf: kind })}>
                  {`${kind} (${papers.length})`} {unread > 0 && <small>{`${unread} unread`}</small>}
                </button>
              );
            })}
          </div>
        ) : (
          groups.map(({ kind, papers }) => spread(kind, papers))
        )}
      </Paged>
    </>
  );
}

function isOnShelf({ unread }: Desk, paper: Paper, shelf: Shelf): boolean {
  if (shelf === "Leads") return paper.status === "OPEN";
  return shelf === "Unread" ? unread.includes(paper) : shelf === "All" || GROUPS[paper.kind] === shelf;
}

/** The cards that have a strip to meet one of this card's. */
export function partnersOf({ papers }: Desk, { card }: Paper): Paper[] {
  return papers.filter((other) => card && other.card && facingStrip(card, other.card));
}

function Partners({ desk, laid }: DeskProps & { laid: Paper }): VNode {
  return (
    <>
      <div class="row ends">
        <p>
          Tap a card to lay beside <strong>{laid.title}</strong>. Each of these has a strip that meets one of its own.
        </p>
        <Button look="quiet" label="Cancel" onClick={() => desk.turnTo("Card", { laid: [] })} />
      </div>
      <Paged>
        {partnersOf(desk, laid).map((paper) => {
          const result = testResult(desk.dossier, [laid.number, paper.number]);
          return (
            <Tile
              key={paper.id}
              desk={desk}
              paper={paper}
              note={result === undefined ? undefined : result ? "fits" : "no fit"}
              onPick={() => desk.turnTo("Card", { laid: [laid.id, paper.id] })}
            />
          );
        })}
      </Paged>
    </>
  );
}
