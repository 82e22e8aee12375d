import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type ActiveMatch, useDryRun, useMoveDraft } from "../../play/active-match.ts";
import type { BerwickBoard, BerwickPlanInput, BerwickView } from "../../shell/schema.ts";
import { capitalised } from "../../shell/words.ts";
import { type Bound, fieldsOf, MultiSelect, Pick, Select } from "../../ui/fields.tsx";
import { Button, FieldError, Form } from "../../ui/form.tsx";
import { Disclosure } from "../../ui/layout.tsx";
import { motiveOptions, suspectName, suspectOptions, weaponOptions } from "../core/cast.tsx";
import { pathsFrom, Tracing } from "./tracing.tsx";

interface MurderDraft {
  killer?: string;
  motive?: number;
  /** As far as it has been traced. */
  path: string[];
  weapon?: number;
  /** Each is a motive and a witness, as in `15 D`. */
  testimonies: string[];
  evidence: number[];
  favourites: Record<string, string | undefined>;
  alibis: Record<string, string | undefined>;
}

interface StepProps extends Bound<MurderDraft> {
  board: BerwickBoard;
}

const BLANK: MurderDraft = { path: [], testimonies: [], evidence: [], favourites: {}, alibis: {} };
const BY_CHANCE = "By chance";

/** The part of the form for each step that a refusal can name. */
const STEPS: Record<string, string> = {
  STEP_1_KILLER: "killer",
  STEP_2_MOTIVE: "motive",
  STEP_3_ALIBI_ROOM: "path",
  STEP_4_PATH: "path",
  STEP_5_WEAPON: "weapon",
  STEP_6_FALSE_CLUES: "clues",
  STEP_7_FAVOURITE_TYPES: "innocents",
  STEP_8_ALIBIS: "innocents",
};

export function Orchestration({ active, victim }: { active: ActiveMatch<BerwickView>; victim: string }): VNode {
  const { board } = active.view;
  const [draft, setDraft] = useMoveDraft(active, "murder", BLANK);
  const [random] = useState(Math.random);
  const field = fieldsOf(draft, setDraft);
  const move = { berwick: { murder: toPlanInput(board, draft, random) } };
  const warning = useDryRun(active, move, mayBreakRule(draft));
  const withinReach = pathsFrom(board, draft.path).flatMap(({ weapons }) => weapons);

  return (
    <Form
      submit="Fill in the rest and commit"
      action={() => active.play(move)}
      warning={warning}
      fieldAtFault={({ rule = "" }) => STEPS[rule]}
    >
      <Pick
        label="The killer"
        part="killer"
        options={suspectOptions(board)}
        value={draft.killer}
        set={(killer) => setDraft({ ...draft, killer, motive: undefined })}
      />
      {draft.killer && (
        <Pick label="The motive" part="motive" options={motiveOptions(board, draft.killer)} {...field("motive")} />
      )}
      <Tracing board={board} victim={victim} {...field("path")} />
      <Select
        label="The weapon"
        part="weapon"
        blank={BY_CHANCE}
        options={weaponOptions(board).filter(({ value }) => withinReach.includes(value) || value === draft.weapon)}
        {...field("weapon")}
      />
      <Disclosure title="Plant the false clues">
        <FalseClues board={board} value={draft} set={setDraft} />
      </Disclosure>
      <FieldError part="clues" />
      <Disclosure title="Place the innocent">
        <Innocents board={board} value={draft} set={setDraft} />
      </Disclosure>
      <FieldError part="innocents" />
      {JSON.stringify(draft) !== JSON.stringify(BLANK) && (
        <Button look="link" label="Start again" onClick={() => setDraft(BLANK)} />
      )}
    </Form>
  );
}

function FalseClues({ board, value: draft, set }: StepProps): VNode {
  const field = fieldsOf(draft, set);
  const others = board.motives.filter(({ id }) => id !== draft.motive);
  return (
    <>
      <small>Up to five testimonies and three pieces of evidence, to make other motives look as good.</small>
      <MultiSelect
        label="False testimonies"
        options={others.flatMap(({ id, name, suspect, witnesses }) =>
          witnesses.map((witness) => ({
            value: `${id} ${witness}`,
            label: `${suspect}: ${name}, says ${suspectName(board, witness)}`,
          })),
        )}
        {...field("testimonies")}
      />
      <MultiSelect
        label="False evidence"
        options={others.map(({ id, name, suspect, evidenceRoom }) => ({
          value: id,
          label: `${suspect}: ${name}, in the ${evidenceRoom}`,
        }))}
        {...field("evidence")}
      />
    </>
  );
}

function Innocents({ board, value: draft, set }: StepProps): VNode {
  const field = fieldsOf(draft, set);
  const alibi = fieldsOf(draft.alibis, field("alibis").set);
  const favourite = fieldsOf(draft.favourites, field("favourites").set);
  const rooms = board.rooms.filter(({ kind }) => kind === "START").map(({ name }) => ({ value: name, label: name }));
  const types = board.weaponTypes.map((type) => ({ value: type, label: capitalised(type) }));
  return (
    <>
      {board.suspects
        .filter(({ initial }) => initial !== draft.killer)
        .map(({ initial, name }) => (
          <fieldset key={initial} class="field">
            <legend>{name}</legend>
            <div class="pair">
              <Select label="Alibi" blank={BY_CHANCE} options={rooms} {...alibi(initial)} />
              <Select label="Favourite type" blank={BY_CHANCE} options={types} {...favourite(initial)} />
            </div>
          </fieldset>
        ))}
    </>
  );
}

/** The controls offer no killer, motive or path that could. */
function mayBreakRule({ weapon, testimonies, evidence, favourites, alibis }: MurderDraft): boolean {
  return [weapon, ...testimonies, ...evidence, ...Object.values(favourites), ...Object.values(alibis)].some(
    (choice) => choice !== undefined,
  );
}

/** A move takes a whole path or none, so `random` finishes one that is half traced. */
function toPlanInput(board: BerwickBoard, draft: MurderDraft, random: number): BerwickPlanInput {
  const { killer, motive, weapon, path } = draft;
  const begun = pathsFrom(board, path);
  const armed = begun.filter(({ weapons }) => weapon === undefined || weapons.includes(weapon));
  const paths = armed.length > 0 ? armed : begun;
  const ofInnocents = (chosen: MurderDraft["alibis"]): [string, string][] =>
    Object.entries(chosen).flatMap(([suspect, value]) => (value && suspect !== killer ? [[suspect, value]] : []));

  return {
    killer,
    motive,
    weapon,
    path: path.length > 0 ? paths[Math.floor(random * paths.length)]?.rooms : undefined,
    falseTestimonies: draft.testimonies
      .map((each) => each.split(" "))
      .map(([id, witness = ""]) => ({ motive: Number(id), witness }))
      .filter((testimony) => testimony.motive !== motive),
    falseEvidence: draft.evidence.filter((id) => id !== motive),
    favourites: ofInnocents(draft.favourites).map(([suspect, type]) => ({ suspect, type })),
    alibis: ofInnocents(draft.alibis).map(([suspect, room]) => ({ suspect, room })),
  };
}
