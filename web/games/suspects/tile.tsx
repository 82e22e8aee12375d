import type { VNode } from "preact";
import { Pencil } from "../../play/pencil.tsx";
import type { DeskProps } from "./desk.ts";
import { Drawing } from "./drawings.tsx";
import type { Paper } from "./papers.ts";
import { Strips } from "./strips.tsx";

interface TileProps extends DeskProps {
  paper: Paper;
  /** In place of the word for its state. */
  note?: string;
  /** In place of reading it. */
  onPick?(): void;
}

/** A paper on the board. A tap reads it, or picks it if it is an open lead. */
export function Tile({ desk, paper, note, onPick }: TileProps): VNode {
  const { id, status, title, number } = paper;
  const isLead = status === "OPEN";
  const isUnread = desk.unread.includes(paper);
  const isFresh = desk.active.fresh.some(
    ({ data }) => (data.type === "SuspectsDrewEvent" || data.type === "SuspectsForcedEvent") && data.card === number,
  );
  const state = isLead ? "lead" : status === "REMOVED" ? "lost" : isUnread ? "unread" : "";
  const isUsable = status === "READ" || (isLead && desk.mayDraw);
  const isLit = isLead ? desk.mayDraw : onPick && !note;
  const pick = onPick ?? ((): void => (isLead ? desk.pickLead(id) : desk.read(id)));
  return (
    <div class={`tile is-${state || "read"} ${isLit ? "lit" : ""} ${isFresh ? "fresh" : ""}`}>
      <button
        type="button"
        class="pencilled"
        title={title}
        aria-label={[title, note ?? state].filter(Boolean).join(": ")}
        aria-disabled={!isUsable}
        aria-pressed={isLead && isUsable ? desk.lead === paper : undefined}
        aria-current={desk.reading === paper}
        onClick={isUsable ? pick : undefined}
      >
        <Sketch paper={paper} />
        <span class="name">{title}</span>
      </button>
      <small aria-hidden="true">{note ?? (state || number)}</small>
      <Strips card={paper.card} />
      {!paper.sameAs && <PersonPencil paper={paper} />}
    </div>
  );
}

export function Sketch({ paper: { kind, title, sameAs } }: { paper: Paper }): VNode {
  return <Drawing kind={kind} name={sameAs?.title ?? title} />;
}

export function PersonPencil({ paper }: { paper: Paper }): VNode | null {
  const { id, kind, title } = paper.sameAs ?? paper;
  return kind === "PERSON" ? <Pencil subject={id} label={title} /> : null;
}

/** The tiles of those of these cards that the team knows of, under a heading. */
export function Tiles({ desk, title, cards }: DeskProps & { title: string; cards: number[] }): VNode | null {
  const papers = cards.flatMap((number) => desk.card(number) ?? []);
  return papers.length === 0 ? null : (
    <>
      <h3>{title}</h3>
      {papers.map((paper) => (
        <Tile key={paper.id} desk={desk} paper={paper} />
      ))}
    </>
  );
}
