import type { VNode } from "preact";
import type { Notebook, NotebookEntryKind } from "../shell/schema.ts";
import { capitalised, pluralise } from "../shell/words.ts";
import { Disclosure } from "../ui/layout.tsx";

const HEADINGS: Record<NotebookEntryKind, string> = {
  SUSPECT: "Suspects",
  MOTIVE: "Motives",
  WEAPON: "Weapons",
  ROUTE: "Routes",
  ACCOMPLICE: "Accomplices",
  ACCOMPLICE_MOTIVE: "Accomplices' motives",
};

export function NotebookPage({ notebook: { solutions, entries } }: { notebook: Notebook }): VNode {
  return (
    <>
      <p class="lede">
        <strong>{pluralise(solutions, "solution")}</strong> {solutions === 1 ? "fits" : "fit"} all that you know.
      </p>
      {Object.entries(HEADINGS).map(([kind, heading]) => {
        const all = entries.filter((entry) => entry.kind === kind);
        const left = all.filter(({ possible }) => possible);
        return (
          all.length > 0 && (
            <Disclosure key={kind} title={`${heading}: ${left.length} of ${all.length} left`} open={kind === "SUSPECT"}>
              <ul class="plain-list deductions">
                {[...left, ...all.filter(({ possible }) => !possible)].map(({ id, label, possible, reason }) => (
                  <li key={id}>
                    {possible ? (
                      capitalised(label)
                    ) : (
                      <details>
                        <summary>
                          <s class="struck">{capitalised(label)}</s> <small>Why?</small>
                        </summary>
                        <small>{capitalised(reason ?? "")}.</small>
                      </details>
                    )}
                  </li>
                ))}
              </ul>
            </Disclosure>
          )
        );
      })}
    </>
  );
}
