import type { VNode } from "preact";
import { api, everyItem, type Problem } from "../../shell/api.ts";
import { useLoad } from "../../shell/load.ts";
import { humanise, pluralise } from "../../shell/words.ts";
import { type Bound, Count, type Option } from "../../ui/fields.tsx";
import { Badge } from "../../ui/layout.tsx";

/** The cases that can be named: the short one, and the player's own uploads. */
/** The cases that ship, the standard one first, and then the player's own. */
export function useCases(): { options: Option<string>[]; problem: Problem | undefined } {
  const { value: [shipped, own] = [[], []], problem } = useLoad(() =>
    Promise.all([api("cases", {}), everyItem((after) => api("packs", { after }))]),
  );
  const options = shipped.map(({ id, title, blurb, minutes, difficulty, credit, played }) => {
    const length = minutes < 60 ? `${minutes} minutes` : pluralise(minutes / 60, "hour");
    const face = (
      <span>
        <strong>{title}</strong> {played && <Badge>Played</Badge>}
        <small class="line">
          {[`About ${length}`, difficulty && humanise(difficulty)].filter(Boolean).join(" · ")}
        </small>
        <small class="line">{[blurb, credit].filter(Boolean).join(" ")}</small>
      </span>
    );
    return { value: id, label: title, face };
  });
  return { options: [...options, ...own.map(({ id, title }) => ({ value: id, label: title }))], problem };
}

export function Rounds(bound: Bound<number | undefined>): VNode {
  return <Count label="Most rounds" hint="After them, everyone has one final guess." placeholder="30" {...bound} />;
}
