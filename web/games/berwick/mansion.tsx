import type { ComponentProps, VNode } from "preact";
import type { BerwickBoard } from "../../shell/schema.ts";
import { type FloorLayout, FloorPlan, mirrored } from "../core/floor-plan.tsx";

type MansionProps = { board: BerwickBoard; victim: string } & Omit<ComponentProps<typeof FloorPlan>, "plan" | "label">;

/** A player's own board need not say how it is drawn. */
export function layoutOf({ grid, rooms, connections }: BerwickBoard): FloorLayout | undefined {
  const drawn = rooms.flatMap(({ rect, ...room }) => (rect ? [{ ...room, rect }] : []));
  const doors = connections.flatMap(({ door, rooms: joined }) => (door ? [{ at: door, rooms: joined }] : []));
  return grid && drawn.length === rooms.length ? { grid, rooms: drawn, doors } : undefined;
}

export function Mansion({ board, victim, ...marks }: MansionProps): VNode {
  const plan = layoutOf(board);
  if (!plan) return <p>{marks.closed?.map((pair) => `${pair.join("–")} was not used.`).join(" ")}</p>;
  return <FloorPlan plan={victim === "Berenice" ? mirrored(plan) : plan} label={`${victim}'s wing`} {...marks} />;
}
