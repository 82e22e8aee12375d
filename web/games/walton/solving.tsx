import type { VNode } from "preact";
import { type ActiveMatch, choiceOf, useMoveDraft } from "../../play/active-match.ts";
import type { WaltonView } from "../../shell/schema.ts";
import { Picks, Select } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Disclosure } from "../../ui/layout.tsx";
import { type Crime, CrimeFields, suspectName, wholeCrime } from "../core/cast.tsx";
import { cardOptions, handOf } from "./cards.tsx";
import { castOf, solutionInWords } from "./sheet.tsx";

export function Solving({ active }: { active: ActiveMatch<WaltonView> }): VNode {
  const { view } = active;
  const [kept, setKept] = useMoveDraft<number[]>(active, "keep", []);
  const most = choiceOf(active, "KEEP")?.slots[0]?.max;
  const keep = kept.length > 0 ? kept : undefined;
  return (
    <>
      <Form
        submit={view.wanted === "FINAL_GUESS" ? "Make no guess" : "Keep investigating"}
        action={() => active.play({ walton: { continue: { keep } } })}
      >
        {most !== undefined && (
          <Picks
            label={`Cards to keep: ${kept.length} of ${most}`}
            look="tiles"
            max={most}
            options={cardOptions(view.board, handOf(view))}
            value={kept}
            set={setKept}
          />
        )}
      </Form>
      {choiceOf(active, "ACCUSE") && <Accusation active={active} keep={keep} />}
    </>
  );
}

function Accusation({ active, keep }: { active: ActiveMatch<WaltonView>; keep: number[] | undefined }): VNode {
  const { board, wanted } = active.view;
  const [named, setNamed] = useMoveDraft<Partial<Crime>>(active, "accuse", {});
  const [helpedFor, setHelpedFor] = useMoveDraft<number | undefined>(active, "accomplice", undefined);
  const crime = wholeCrime(named);
  const helpers = board.motives.filter(({ suspect }) => suspect !== named.suspect);
  const helper = helpers.find(({ number }) => number === helpedFor);
  const mayKeep = choiceOf(active, "ACCUSE")?.slots.some(({ name }) => name === "cards");
  const accuse = crime && {
    ...crime,
    accomplice: helper?.suspect,
    accompliceMotive: helper?.number,
    keep: mayKeep ? keep : undefined,
  };
  const words =
    crime &&
    solutionInWords(board, {
      ...crime,
      killer: crime.suspect,
      accomplice: helper?.suspect ?? null,
      accompliceMotive: helper?.number ?? null,
    });

  return (
    <Disclosure
      title="Solve the case"
      open={wanted === "FINAL_GUESS" || named.suspect !== undefined || active.notebook?.solutions === 1}
    >
      <Form
        submit="Accuse"
        disabledReason={!accuse && "Name all three."}
        confirm={`Accuse ${words}? It cannot be taken back.`}
        action={async () => accuse && active.play({ walton: { accuse } })}
      >
        <CrimeFields cast={castOf(board)} notebook={active.notebook} value={named} set={setNamed} />
        {choiceOf(active, "ACCUSE_PAIR") && (
          <Select
            label="Accomplice and their motive"
            blank="Nobody helped"
            options={helpers.map(({ number, suspect, name }) => ({
              value: number,
              label: `${suspectName(board, suspect)}: ${name}`,
            }))}
            value={helper?.number}
            set={setHelpedFor}
          />
        )}
      </Form>
    </Disclosure>
  );
}
