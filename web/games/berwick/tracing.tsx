import type { VNode } from "preact";
import type { BerwickBoard, BerwickPath } from "../../shell/schema.ts";
import { type Bound, Select } from "../../ui/fields.tsx";
import { FieldError } from "../../ui/form.tsx";
import { layoutOf, Mansion } from "./mansion.tsx";

interface TracingProps extends Bound<string[]> {
  board: BerwickBoard;
  victim: string;
  closed?: string[][];
}

/** The board's paths that begin with these rooms. */
export function pathsFrom({ paths }: BerwickBoard, traced: string[]): BerwickPath[] {
  return paths.filter(({ rooms }) => traced.every((room, index) => rooms[index] === room));
}

export function Tracing({ board, victim, closed, value, set }: TracingProps): VNode {
  const onward = pathsFrom(board, value).flatMap(({ rooms }) => rooms[value.length] ?? []);
  const press = (room: string): void =>
    set(value.includes(room) ? value.slice(0, value.indexOf(room)) : [...value, room]);

  if (!layoutOf(board)) {
    return (
      <Select
        label="The killer's path"
        part="path"
        blank="Leave it to chance"
        options={board.paths.map(({ rooms }) => ({ value: rooms.join(), label: rooms.join(" → ") }))}
        value={value.join()}
        set={(chosen) => set(board.paths.find(({ rooms }) => rooms.join() === chosen)?.rooms ?? [])}
      />
    );
  }
  return (
    <fieldset class="field">
      <legend>The killer's path</legend>
      <small aria-live="polite">
        {value.length === 0
          ? "Press a starting room, then each room on the way to the body."
          : `${value.join(" → ")}${onward.length > 0 ? " → …" : "."} Press a numbered room to step back.`}
      </small>
      <Mansion
        board={board}
        victim={victim}
        closed={closed}
        path={value}
        trace={{ open: [...value, ...onward], press }}
      />
      <FieldError part="path" />
    </fieldset>
  );
}
