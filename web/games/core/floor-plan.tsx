import type { ComponentChildren, CSSProperties, VNode } from "preact";
import { joinWords } from "../../shell/words.ts";
import { type Cast, suspectName } from "./cast.ts";
import { Portrait, WeaponDrawing } from "./drawings.tsx";
import { SheetSpot } from "./sheet-spot.tsx";
import { doorSpot, type Spots } from "./spots.ts";

export interface FloorLayout {
  /** Width and height. */
  grid: number[];
  /** Each `rect` is left, top, width and height. */
  rooms: { name: string; kind: string; rect: number[] }[];
  doors: { rooms: string[]; at: number[] }[];
}

export interface PlanMarks {
  spots?: Spots;
  /** Pairs of rooms whose door the killer did not use. */
  closed?: string[][];
  path?: string[];
  /** What to show in a room, under its name. */
  contents?(room: string): ComponentChildren;
}

/** The plan is drawn taller than its grid, to give the small rooms room for what is in them. */
const [ACROSS, DOWN] = [20, 27];

const KINDS: Record<string, string> = { START: "A starting room.", SCENE: "The body lies here." };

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

export function FloorPlan({ plan, label, ...marks }: PlanMarks & { plan: FloorLayout; label: string }): VNode {
  const { spots, closed = [], path = [] } = marks;
  const [width = 1, height = 1] = scaled(plan.grid);
  const place = (rect: number[]): CSSProperties => {
    const [left, top, across, down] = scaled(rect).map(
      (length, index) => `${(100 * length) / (index % 2 ? height : width)}%`,
    );
    return { left, top, width: across, height: down };
  };
  const doors = plan.doors.map(({ rooms }) => rooms);

  return (
    <figure class="floor-plan" aria-label={label}>
      <div class="rooms">
        <ul class="plain-list">
          {plan.rooms.map(({ name, kind, rect }) => (
            <li key={name}>
              <Room {...marks} name={name} kind={kind} style={place(rect)}>
                <span class="unseen">Open doors: {joinWords(openDoors(name, doors, closed)) || "none"}.</span>
              </Room>
            </li>
          ))}
        </ul>
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <polyline class="trail" points={trail(plan, path).join(" ")} />
          {plan.doors.map(({ rooms, at }) => (
            <g
              key={rooms.join()}
              data-spot={doorSpot(rooms)}
              class={spots?.isFresh?.(doorSpot(rooms)) ? "door fresh" : "door"}
              transform={`translate(${scaled(at)})`}
            >
              <rect class={isAmong(closed, rooms) ? "closed" : undefined} x="-5" y="-5" width="10" height="10" rx="2" />
              {isAmong(closed, rooms) && <path d="m-2.5-2.5 5 5m0-5-5 5" />}
            </g>
          ))}
        </svg>
      </div>
      <figcaption>
        {label}: <span class="swatch start" /> Start <span class="swatch scene" /> The body <span class="swatch" /> Door
        {closed.length > 0 && (
          <>
            {" "}
            <span class="swatch closed" /> Not used
            <span class="unseen">: {closed.map((pair) => pair.join(" to ")).join(", ")}</span>
          </>
        )}
      </figcaption>
    </figure>
  );
}

interface RoomProps extends PlanMarks {
  name: string;
  kind: string;
  style?: CSSProperties;
  children?: ComponentChildren;
}

export function Room({ name, kind, style, spots = {}, path = [], contents, children }: RoomProps): VNode {
  const step = path.indexOf(name) + 1;
  const note = spots.target?.(`room:${name}`)?.note;
  return (
    <SheetSpot spots={spots} spot={`room:${name}`} look={`room ${kind.toLowerCase()}`} style={style}>
      <b>
        {step > 0 && <i class="step">{step}</i>} {name}
      </b>
      <span class="unseen">{KINDS[kind]}</span>
      {contents?.(name)}
      {note && <em>{note}</em>}
      {children}
    </SheetSpot>
  );
}

/** For a room's contents: the weapons that lie there, faded if they are ruled out. */
export function RoomWeapons({ cast, room, spots }: { cast: Cast; room: string; spots?: Spots }): VNode | null {
  const weapons = cast.weapons.filter((weapon) => weapon.room === room);
  return weapons.length === 0 ? null : (
    <span class="things" role="img" aria-label={`Weapons: ${joinWords(weapons.map(({ name }) => name))}.`}>
      {weapons.map(({ id, name, type }) => (
        <span key={id} title={name} class={spots?.isRuledOut?.(`weapon:${id}`) ? "faded" : undefined}>
          <WeaponDrawing name={name} type={type} />
        </span>
      ))}
    </span>
  );
}

/** For a room's contents: the suspects who say that they were there. */
export function RoomPeople({ cast, suspects }: { cast: Cast; suspects: string[] }): VNode | null {
  const names = suspects.map((initial) => suspectName(cast, initial));
  return names.length === 0 ? null : (
    <span class="people" role="img" aria-label={`Alibi of ${joinWords(names)}.`}>
      {names.map((name, index) => (
        <span key={name} title={name}>
          <Portrait name={name} />
          {suspects[index]}
        </span>
      ))}
    </span>
  );
}

/** The rooms that can be reached from this one, by doors that the killer may have used. */
export function openDoors(room: string, doors: string[][], closed: string[][] = []): string[] {
  return doors
    .filter((door) => door.includes(room) && !isAmong(closed, door))
    .flat()
    .filter((to) => to !== room);
}

function isAmong(doors: string[][], door: string[]): boolean {
  return doors.some((each) => doorSpot(each) === doorSpot(door));
}

function trail({ rooms, doors }: FloorLayout, path: string[]): number[][] {
  return path.flatMap((name, index) => {
    const door = doors.find((each) => doorSpot(each.rooms) === doorSpot([name, path[index - 1] ?? ""]));
    const [x = 0, y = 0, width = 0, height = 0] = rooms.find((each) => each.name === name)?.rect ?? [];
    return [...(door ? [door.at] : []), [x + width / 2, y + height / 2]].map(scaled);
  });
}

function scaled(lengths: number[]): number[] {
  return lengths.map((length, index) => length * (index % 2 ? DOWN : ACROSS));
}
