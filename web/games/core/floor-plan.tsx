import type { VNode } from "preact";

export interface FloorLayout {
  /** Width and height. */
  grid: number[];
  /** Each `rect` is left, top, width and height. */
  rooms: { name: string; kind: string; rect: number[] }[];
  doors: { rooms: string[]; at: number[] }[];
}

interface FloorPlanProps {
  plan: FloorLayout;
  label: string;
  /** Pairs of rooms whose door the killer did not use. */
  closed?: string[][];
  path?: string[];
  /** A short note to show in a room. */
  note?(room: string): string;
  /** Makes buttons of the rooms, of which those that are `open` can be pressed. */
  trace?: { open: string[]; press(room: string): void };
}

/** Drawing units to one of the grid's, so that lettering is not set in fractions of a pixel. */
const SCALE = 20;

export function mirrored({ grid, rooms, doors }: FloorLayout): FloorLayout {
  const [width = 0] = grid;
  return {
    grid,
    rooms: rooms.map(({ rect: [x = 0, y = 0, w = 0, h = 0], ...room }) => ({
      ...room,
      rect: [width - x - w, y, w, h],
    })),
    doors: doors.map(({ at: [x = 0, y = 0], rooms: joined }) => ({ rooms: joined, at: [width - x, y] })),
  };
}

export function FloorPlan({ plan, label, closed = [], path = [], note, trace }: FloorPlanProps): VNode {
  const [width = 0, height = 0] = scaled(plan.grid);
  return (
    <figure class="plan">
      <svg viewBox={`-3 -3 ${width + 6} ${height + 6}`} role={trace ? "group" : "img"} aria-label={label}>
        {plan.rooms.map(({ name, kind, rect }) => {
          const [x, y, w, h] = scaled(rect);
          const open = trace?.open.includes(name);
          const press = (): void => void (open && trace?.press(name));
          const button = trace && {
            role: "button" as const,
            tabindex: 0,
            "aria-label": name,
            "aria-pressed": path.includes(name),
            "aria-disabled": !open,
            onClick: press,
            onKeyDown(event: KeyboardEvent): void {
              if (event.key !== "Enter" && event.key !== " ") return;
              event.preventDefault();
              press();
            },
          };
          return <rect key={name} class={`room ${kind.toLowerCase()}`} x={x} y={y} width={w} height={h} {...button} />;
        })}
        {plan.doors.map(({ rooms, at }) => (
          <g key={rooms.join()} transform={`translate(${scaled(at)})`}>
            <rect class="door" x="-5.5" y="-5.5" width="11" height="11" rx="2" />
            {closed.some((pair) => joins(rooms, pair)) && <path class="barred" d="m-5-5 10 10m0-10-10 10" />}
          </g>
        ))}
        <polyline class="trail" points={trail(plan, path).join(" ")} />
        {plan.rooms.map(({ name, rect }) => (
          <RoomLabel key={name} name={name} rect={scaled(rect)} step={path.indexOf(name) + 1} note={note?.(name)} />
        ))}
      </svg>
      <figcaption>
        <small>
          <span class="swatch start" /> Starting room <span class="swatch scene" /> The body
          {closed.length > 0 && ` · ✕ Not used: ${closed.map((pair) => pair.join("–")).join(", ")}`}
        </small>
      </figcaption>
    </figure>
  );
}

function RoomLabel({ name, rect, step, note }: { name: string; rect: number[]; step: number; note?: string }): VNode {
  const [x = 0, y = 0] = centre(rect);
  const [, , width = 0] = rect;
  const lines = name.length * 6 > width ? name.split(" ") : [name];
  return (
    <g transform={`translate(${x} ${y})`}>
      {lines.map((line, index) => (
        <text key={line} y={(index - lines.length + 1) * 11 - 9}>
          {line}
        </text>
      ))}
      {step > 0 && (
        <g class="step">
          <circle r="7" />
          <text y="3.5">{step}</text>
        </g>
      )}
      <text class="note" y={step > 0 ? 17 : 6}>
        {note}
      </text>
    </g>
  );
}

function trail({ rooms, doors }: FloorLayout, path: string[]): number[][] {
  return path.flatMap((name, index) => {
    const door = doors.find((each) => joins(each.rooms, [name, path[index - 1] ?? ""]));
    const room = rooms.find((each) => each.name === name);
    return [...(door ? [scaled(door.at)] : []), ...(room ? [centre(scaled(room.rect))] : [])];
  });
}

function joins(door: string[], pair: string[]): boolean {
  return pair.every((room) => door.includes(room));
}

/** A little low, to leave room for the name. */
function centre([x = 0, y = 0, width = 0, height = 0]: number[]): number[] {
  return [x + width / 2, y + height / 2 + 3];
}

function scaled(lengths: number[]): number[] {
  return lengths.map((length) => length * SCALE);
}
