import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { type Tab, TabbedPanel } from "../ui/tabs.tsx";
import { useWideScreen } from "../ui/wide-screen.ts";

interface PapersProps {
  /** Before the sheet. */
  first?: Tab;
  sheet: Tab[];
  /** In sight on a phone too. */
  thread?: Tab;
  rest: Tab[];
  /** The label of any of them. */
  chosen: string;
  choose(label: string): void;
}

const MORE = "More";

/** On a phone, each section of the sheet is a tab and the rest are under "More". On a desktop, the sheet is one tab. */
export function Papers({ first, sheet, thread, rest, chosen, choose }: PapersProps): VNode {
  const hasRoom = useWideScreen() || sheet.length === 0;
  const papers = useRef<HTMLDivElement>(null);
  const whole: Tab = {
    label: "Sheet",
    unread: unreadIn(sheet),
    show: () => (
      <div class="whole-sheet">
        {sheet.map(({ label, show }) => (
          <section key={label} aria-label={label}>
            {show()}
          </section>
        ))}
      </div>
    ),
  };
  const more: Tab = {
    label: MORE,
    unread: unreadIn(rest),
    show: () => <TabbedPanel label="More papers" tabs={rest} chosen={chosen} choose={choose} />,
  };
  const tabs = hasRoom
    ? [first, sheet.length > 0 && whole, thread, ...rest]
    : [first, ...sheet, thread, rest.length > 0 && more];
  const isAmong = (some: Tab[]): boolean => some.some(({ label }) => label === chosen);
  const open = hasRoom && isAmong(sheet) ? whole.label : !hasRoom && isAmong(rest) ? MORE : chosen;

  function turnTo(label: string): void {
    choose((label === MORE && rest.find(({ unread }) => unread)?.label) || label);
    // The row of tabs sticks to the top, and stays where it is while the new tab starts from its beginning.
    scrollBy(0, Math.min(0, papers.current?.getBoundingClientRect().top ?? 0));
  }

  return (
    <div class="papers" ref={papers}>
      <TabbedPanel label="Papers" tabs={tabs.flatMap((tab) => tab || [])} chosen={open} choose={turnTo} />
    </div>
  );
}

function unreadIn(tabs: Tab[]): number {
  return tabs.reduce((total, { unread = 0 }) => total + unread, 0);
}
