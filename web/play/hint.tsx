import type { ComponentChildren, VNode } from "preact";
import { useContext } from "preact/hooks";
import { useDraft } from "../shell/session.ts";
import { Check } from "../ui/fields.tsx";
import { Button } from "../ui/form.tsx";
import { holdTaps } from "../ui/hold-taps.ts";
import { AnnotationsContext, useOpened } from "./annotations.ts";

interface HintSettings {
  /** Until the player says, they get hints in their first match of each game. */
  wanted?: boolean;
  dismissed: string[];
}

function useHints(): [Required<HintSettings> & { isChosen: boolean }, (settings: Partial<HintSettings>) => void] {
  const annotations = useContext(AnnotationsContext);
  const [settings, store] = useDraft<HintSettings>("hints", { dismissed: [] });
  const wanted = annotations !== null && (settings.wanted ?? annotations.newcomer);
  return [
    { ...settings, wanted, isChosen: settings.wanted !== undefined },
    (change) => store({ ...settings, ...change }),
  ];
}

/** A sentence or two of the guided first game. Of several in one place, only the first shows. */
export function Hint({ name, children }: { name: string; children: ComponentChildren }): VNode | null {
  const [{ wanted, dismissed, isChosen }, change] = useHints();
  const opened = useOpened();
  if (!wanted || dismissed.includes(name) || (!isChosen && opened.has(`hint:${name}`))) return null;

  function dismiss({ currentTarget }: { currentTarget: HTMLElement }): void {
    holdTaps();
    currentTarget.closest<HTMLElement>("[tabindex]")?.focus({ preventScroll: true });
    change({ dismissed: [...dismissed, name] });
    opened.add(`hint:${name}`);
  }

  return (
    <div class="hint" role="note">
      <p>{children}</p>
      <Button look="quiet" label="Got it" onClick={dismiss} />
    </div>
  );
}

export function HintSwitch(): VNode {
  const [{ wanted }, change] = useHints();
  return (
    <div class="row">
      <Check label="Show hints" value={wanted} set={(next) => change({ wanted: next, dismissed: [] })} />
      {wanted && (
        <Button look="link" label="Bring back those I dismissed" onClick={() => change({ wanted, dismissed: [] })} />
      )}
    </div>
  );
}
