import type { VNode } from "preact";
import type { BerwickBoard } from "../../shell/schema.ts";
import { type FloorLayout, FloorPlan, mirrored, openDoors, type PlanMarks, Room } from "../core/floor-plan.tsx";

/** A player's own board need not say how it is drawn. */
function layoutOf({ grid, rooms, connections }: BerwickBoard): FloorLayout | undefined {
  const drawn = rooms.flatMap(({ rect, ...room }) => (rect ? [{ ...room, rect }] : []));
  const doors = connections.flatMap(({ door, rooms: joined }) => (door ? [{ at: door, rooms: joined }] : []));
  return grid && drawn.length === rooms.length ? { grid, rooms: drawn, doors } : undefined;
}

export function Mansion({ board, victim, ...marks }: PlanMarks & { board: BerwickBoard; victim: string }): VNode {
  const plan = layoutOf(board);
  const label = `${victim}'s wing`;
  if (plan) return <FloorPlan plan={victim === "Berenice" ? mirrored(plan) : plan} label={label} {...marks} />;

  const doors = board.connections.map(({ rooms }) => rooms);
  return (
    <figure class="room-list" aria-label={label}>
      {board.rooms.map(({ name, kind }) => (
        <Room key={name} {...marks} name={name} kind={kind}>
          <small>Open doors: {openDoors(name, doors, marks.closed).join(", ") || "none"}</small>
        </Room>
      ))}
    </figure>
  );
}
