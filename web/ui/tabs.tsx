import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { useDraft } from "../shell/session.ts";

export interface Tab {
  label: string;
  /** How many things in it are new to the reader. */
  unread?: number;
  show(): ComponentChildren;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface TabsProps {
  label: string;
  tabs: Tab[];
}

/** The open tab is remembered under `name`. */
export function Tabs({ name, ...tabs }: TabsProps & { name: string }): VNode {
  const [chosen, choose] = useDraft(name, "");
  return <TabbedPanel {...tabs} chosen={chosen} choose={choose} />;
}

/** Opens the tab whose label is `chosen`, or else the first. */
export function TabbedPanel(props: TabsProps & { chosen: string; choose(label: string): void }): VNode {
  const { label, tabs, chosen, choose } = props;
  const id = useId();
  const open = Math.max(
    0,
    tabs.findIndex((tab) => tab.label === chosen),
  );

  function onKeyDown({ key }: KeyboardEvent): void {
    const step = STEPS[key];
    if (!step) return;
    const next = (open + step + tabs.length) % tabs.length;
    choose(tabs[next]?.label ?? "");
    document.getElementById(`${id}-${next}`)?.focus();
  }

  return (
    <div class="tabs">
      <div role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {tabs.map((tab, index) => (
          <button
            key={tab.label}
            id={`${id}-${index}`}
            type="button"
            role="tab"
            aria-selected={index === open}
            tabIndex={index === open ? 0 : -1}
            onClick={() => choose(tab.label)}
          >
            {tab.label}
            {Boolean(tab.unread) && (
              <b class="unread">
                {` ${tab.unread}`}
                <span class="unseen"> new</span>
              </b>
            )}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a panel of plain text must be within the keyboard's reach */}
      <section key={tabs[open]?.label} class="sheet" role="tabpanel" aria-labelledby={`${id}-${open}`} tabIndex={0}>
        {tabs[open]?.show()}
      </section>
    </div>
  );
}
