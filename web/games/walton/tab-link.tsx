import type { VNode } from "preact";
import { Button } from "../../ui/form.tsx";
import type { Section } from "./clues.ts";
import type { TableProps } from "./table.ts";

/** A word in a sentence that opens the section of that name. */
export function TabLink({ active, to }: TableProps & { to: Section }): VNode {
  return <Button look="link" label={to.toLowerCase()} onClick={() => active.show(to)} />;
}
