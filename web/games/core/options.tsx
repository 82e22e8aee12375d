import type { VNode } from "preact";
import { api, everyItem, type Problem } from "../../shell/api.ts";
import { useLoad } from "../../shell/load.ts";
import { type Bound, Count, type Option } from "../../ui/fields.tsx";

/** The cases that can be named: the short one, and the player's own uploads. */
export function useCases(): { options: Option<string>[]; problem: Problem | undefined } {
  const { value = [], problem } = useLoad(() => everyItem((after) => api("packs", { after })));
  const own = value.map(({ id, title }) => ({ value: id, label: title }));
  return { options: [{ value: "practice", label: "The Vicar's Marrow: ten minutes' practice" }, ...own], problem };
}

export function Rounds(bound: Bound<number | undefined>): VNode {
  return <Count label="Most rounds" hint="After them, everyone has one final guess." placeholder="30" {...bound} />;
}
