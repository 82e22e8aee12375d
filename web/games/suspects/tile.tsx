import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { isPlaying } from "../../play/active-match.ts";
import { Pencil } from "../../play/pencil.tsx";
import type { Desk, DeskProps } from "./desk.ts";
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

/** A paper on the board. A tap reads it, or picks it if it is an open lead, or says why it can do neither. */
export function Tile({ desk, paper, note, onPick }: TileProps): VNode {
  const { id, status, title, number } = paper;
  const reasonId = useId();
  const isLead = status === "OPEN";
  const isUnread = desk.unread.includes(paper);
  const isFresh = desk.active.fresh.some(
    ({ data }) => (data.type === "SuspectsDrewEvent" || data.type === "SuspectsForcedEvent") && data.card === number,
  );
  const state = isLead ? "lead" : status === "REMOVED" ? "lost" : isUnread ? "unread" : "";
  const isUsable = status === "READ" || (isLead && desk.mayDraw);
  const isLit = isLead && desk.mayDraw;
  const pick = onPick ?? ((): void => (isLead ? desk.pickLead(id) : desk.read(id)));
  return (
    <div class={`tile is-${state || "read"} ${isLit ? "lit" : ""} ${isFresh ? "fresh" : ""}`}>
      <button
        type="button"
        class="pencilled"
        title={title}
        aria-label={[title, note ?? state].filter(Boolean).join(": ")}
        popovertarget={isUsable ? undefined : reasonId}
        popovertargetaction="show"
        aria-pressed={isLead && isUsable ? desk.lead === paper : undefined}
        aria-current={desk.reading === paper}
        onClick={isUsable ? pick : undefined}
      >
        <Sketch paper={paper} />
        <span class="name">{title}</span>
      </button>
      <small aria-hidden="true">{note ?? (state || number)}</small>
      {!isUsable && (
        <p id={reasonId} popover="auto" role="status">
          <strong>{title}.</strong> {whyUnusable(desk, paper)}
        </p>
      )}
      <Strips card={paper.card} />
      {!paper.sameAs && <PersonPencil paper={paper} />}
    </div>
  );
}

function whyUnusable(desk: Desk, { status, number = 0 }: Paper): string {
  const { active, dossier } = desk;
  if (status === "REMOVED") {
    const cause = dossier.cards.find(({ removes }) => removes.includes(number));
    return `This lead closed for good${cause ? ` when “${cause.title}” was drawn` : ""}, so its card cannot be read.`;
  }
  if (!isPlaying(active) || desk.isReplay) return "This lead has not been followed.";
  return active.view.phase === "DISCUSSION"
    ? "No lead can be followed until the answers are confirmed."
    : `${whyNoDraws(desk)} A colleague can follow this lead.`;
}

export function whyNoDraws({ active, dossier }: Desk): string {
  const hasPassed = dossier.passed.some((seat) => seat === active.view.seat);
  return `You have ${hasPassed ? "left your draws to the others" : "used your share of the draws"}.`;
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
