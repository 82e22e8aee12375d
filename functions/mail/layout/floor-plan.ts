import type { FloorPlan, PlanRoom } from "../../games/core/letters.ts";
import { html, type Markup } from "../../lib/html.ts";
import { ascending, assertDefined, distinct, range } from "../../lib/lists.ts";
import { BORDER, type Paint, paint } from "./styles.ts";
import { doorsAsText } from "./text-blocks.ts";

// Mail clients show no SVG and position nothing, so the plan is one table. Its background is the walls, and each room
// and door is a cell that spans the rows and columns between its edges.

/** In pixels. The width is that of a small phone, and the table stretches from there. */
const [WIDTH, HEIGHT, HALF_WALL, HALF_DOOR, NARROWEST_ROOM] = [348, 168, 2, 7, 40];

const PAINTS: Record<PlanRoom["kind"], Paint> = { START: "start", OTHER: "card", SCENE: "scene" };

type Span = [from: number, to: number];

interface Box {
  x: Span;
  y: Span;
  room?: PlanRoom;
}

export function planAsHtml(plan: FloorPlan): Markup {
  const rooms = placeRooms(plan.rooms);
  const caption = (more: string): Markup =>
    html`<p ${paint("faint", "margin:4px 0;font-size:12px")}>${plan.caption}${more}</p>\n`;
  if (!rooms) return html`${asTiles(plan)}${caption("")}`;

  const boxOf = (name: string | undefined): Box => assertDefined(rooms.find(({ room }) => room?.name === name));
  const doors = plan.doors.map(([one, other]) => doorBetween(boxOf(one), boxOf(other)));
  const undrawn = plan.doors.filter((_, index) => !doors[index]);
  const boxes = [...rooms.map(withinWalls), ...doors.flatMap((door) => door ?? [])];
  const also = undrawn.length > 0 ? ` There are also doors from ${doorsAsText({ ...plan, doors: undrawn })}.` : "";
  return html`${asTable(boxes)}${caption(also)}`;
}

/** Undefined where the board has no plan, or one whose rooms overlap or are too small to hold their names. */
function placeRooms(rooms: PlanRoom[]): Box[] | undefined {
  const scaled = (axis: number, size: number): Span[] => {
    const spans = rooms.map(({ rect }): Span => [rect?.[axis] ?? 0, (rect?.[axis] ?? 0) + (rect?.[axis + 2] ?? 0)]);
    const [least, most] = [Math.min(...spans.flat()), Math.max(...spans.flat())];
    const pixel = (at: number): number => Math.round(((at - least) / (most - least || 1)) * size);
    return spans.map(([from, to]) => [pixel(from), pixel(to)]);
  };
  const [xs, ys] = [scaled(0, WIDTH), scaled(1, HEIGHT)];
  const boxes = rooms.map((room, index): Box => ({ x: assertDefined(xs[index]), y: assertDefined(ys[index]), room }));
  const isSound = (box: Box): boolean =>
    lengthOf(box.x) >= NARROWEST_ROOM &&
    lengthOf(box.y) > 2 * HALF_DOOR &&
    boxes.every(
      (other) => other === box || lengthOf(common(box.x, other.x)) <= 0 || lengthOf(common(box.y, other.y)) <= 0,
    );
  return boxes.every(isSound) ? boxes : undefined;
}

function withinWalls({ x, y, room }: Box): Box {
  const inset = ([from, to]: Span): Span => [from + HALF_WALL, to - HALF_WALL];
  return { x: inset(x), y: inset(y), room };
}

/** A gap in the middle of the wall that two rooms share, if they share one. */
function doorBetween(one: Box, other: Box): Box | undefined {
  const opening = (shared: Span): Span => {
    const middle = Math.round((shared[0] + shared[1]) / 2);
    const half =
      lengthOf(shared) === 0 ? HALF_WALL : Math.min(HALF_DOOR, Math.floor(lengthOf(shared) / 2) - HALF_WALL - 1);
    return [middle - half, middle + half];
  };
  const [x, y] = [common(one.x, other.x), common(one.y, other.y)];
  const [across, along] = ascending([lengthOf(x), lengthOf(y)]);
  return across === 0 && assertDefined(along) >= 2 * HALF_DOOR ? { x: opening(x), y: opening(y) } : undefined;
}

function asTable(boxes: Box[]): Markup {
  const edges = (axis: "x" | "y", size: number): number[] =>
    ascending(distinct([-HALF_WALL, size + HALF_WALL, ...boxes.flatMap((box) => box[axis])]));
  const [xs, ys] = [edges("x", WIDTH), edges("y", HEIGHT)];
  const sizes = (all: number[]): number[] => all.slice(1).map((edge, index) => edge - assertDefined(all[index]));
  const spanned = (all: number[], [from, to]: Span): string => `${all.indexOf(to) - all.indexOf(from)}`;

  function cellsAt(top: number): Markup[] {
    const crossing = boxes.filter(({ y }) => y[0] <= top && top < y[1]).toSorted((a, b) => a.x[0] - b.x[0]);
    // The first column is always wall, and its cell gives the row its height.
    let left = assertDefined(xs[1]);
    const wallTo = (right: number): Markup =>
      right > left ? html`<td colspan="${spanned(xs, [left, right])}"></td>` : html``;
    const cells = crossing.map((box) => {
      const wall = wallTo(box.x[0]);
      left = box.x[1];
      if (box.y[0] < top) return wall;
      const spans = html`colspan="${spanned(xs, box.x)}" rowspan="${spanned(ys, box.y)}"`;
      return html`${wall}${box.room ? roomCell(box.room, spans) : html`<td ${spans} ${paint("card")}></td>`}`;
    });
    return [...cells, wallTo(assertDefined(xs.at(-1)))];
  }

  const total = WIDTH + 2 * HALF_WALL;
  const ruler = sizes(xs).map((width) => html`<td width="${((100 * width) / total).toFixed(2)}%"></td>`);
  const rows = sizes(ys).map(
    (height, index) => html`<tr><td height="${`${height}`}"></td>${cellsAt(assertDefined(ys[index]))}</tr>\n`,
  );
  return html`<table role="presentation" aria-label="Floor plan" width="100%" cellspacing="0" cellpadding="0" ${paint("wall", "margin:12px 0 0;max-width:440px;table-layout:fixed;font-size:0;line-height:0")}>
<tr>${ruler}</tr>
${rows}</table>\n`;
}

function roomCell({ name, kind, note }: PlanRoom, attributes: Markup, more = ""): Markup {
  const role = { START: "start", OTHER: "", SCENE: "the body" }[kind];
  const below = [[role, note].filter(Boolean).join(": "), more].filter(Boolean).map((text) => html`<br>${text}`);
  const style = `font-size:11px;line-height:13px${more ? `;padding:4px;border:${BORDER}` : ""}`;
  return html`<td ${attributes} align="center" ${paint(PAINTS[kind], style)}><b>${name}</b>${below}</td>`;
}

/** For a board with no usable plan: each room with the rooms that it opens on. */
function asTiles({ rooms, doors }: FloorPlan): Markup {
  const tile = (room: PlanRoom): Markup => {
    const onward = doors
      .filter((door) => door.includes(room.name))
      .flatMap((door) => door.filter((name) => name !== room.name));
    return roomCell(room, html`width="50%"`, onward.length > 0 ? `to ${onward.join(", ")}` : "no door left");
  };
  const rows = range(Math.ceil(rooms.length / 2)).map(
    (row) => html`<tr>${rooms.slice(2 * row, 2 * row + 2).map(tile)}</tr>\n`,
  );
  return html`<table role="presentation" aria-label="Floor plan" width="100%" cellspacing="2" style="margin:12px 0 0">${rows}</table>\n`;
}

function common(one: Span, other: Span): Span {
  return [Math.max(one[0], other[0]), Math.min(one[1], other[1])];
}

function lengthOf([from, to]: Span): number {
  return to - from;
}
