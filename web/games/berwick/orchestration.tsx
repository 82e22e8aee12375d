import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type ActiveMatch, useDryRun, useMoveDraft } from "../../play/active-match.ts";
import type { BerwickBoard, BerwickPlanInput, BerwickView } from "../../shell/schema.ts";
import { capitalised } from "../../shell/words.ts";
import { Few, Pick, Select } from "../../ui/fields.tsx";
import { FieldError, Form } from "../../ui/form.tsx";
import { Disclosure } from "../../ui/layout.tsx";
import { motiveOptions, suspectName, suspectOptions, weaponOptions } from "../shared/cast.tsx";
import { pathsFrom, Tracing } from "./tracing.tsx";

interface Scheme {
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

interface StepProps {
  board: BerwickBoard;
  scheme: Scheme;
  change(part: Partial<Scheme>): void;
}

const BLANK: Scheme = { path: [], testimonies: [], evidence: [], favourites: {}, alibis: {} };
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

export function Orchestration({ table, victim }: { table: ActiveMatch<BerwickView>; victim: string }): VNode {
  const { board } = table.view;
  const [scheme, setScheme] = useMoveDraft(table, "murder", BLANK);
  const [luck] = useState(Math.random);
  const change = (part: Partial<Scheme>): void => setScheme({ ...scheme, ...part });
  const move = { berwick: { murder: planOf(board, scheme, luck) } };
  const warning = useDryRun(table, move);
  const withinReach = pathsFrom(board, scheme.path).flatMap(({ weapons }) => weapons);

  return (
    <Form
      submit="Fill in the rest and commit"
      action={() => table.play(move)}
      warning={warning}
      blame={({ rule = "" }) => STEPS[rule]}
    >
      <Pick
        label="The killer"
        part="killer"
        options={suspectOptions(board)}
        value={scheme.killer}
        set={(killer) => change({ killer, motive: undefined })}
      />
      {scheme.killer && (
        <Pick
          label="The motive"
          part="motive"
          options={motiveOptions(board, scheme.killer)}
          value={scheme.motive}
          set={(motive) => change({ motive })}
        />
      )}
      <Tracing board={board} victim={victim} value={scheme.path} set={(path) => change({ path })} />
      <Select
        label="The weapon"
        part="weapon"
        blank={BY_CHANCE}
        options={weaponOptions(board).filter(({ value }) => withinReach.includes(value) || value === scheme.weapon)}
        value={scheme.weapon}
        set={(weapon) => change({ weapon })}
      />
      <Disclosure title="Plant the false clues">
        <FalseClues board={board} scheme={scheme} change={change} />
      </Disclosure>
      <FieldError part="clues" />
      <Disclosure title="Place the innocent">
        <Innocents board={board} scheme={scheme} change={change} />
      </Disclosure>
      <FieldError part="innocents" />
      {JSON.stringify(scheme) !== JSON.stringify(BLANK) && (
        <button type="button" class="link" onClick={() => setScheme(BLANK)}>
          Start again
        </button>
      )}
    </Form>
  );
}

function FalseClues({ board, scheme, change }: StepProps): VNode {
  const others = board.motives.filter(({ id }) => id !== scheme.motive);
  return (
    <>
      <small>Up to five testimonies and three pieces of evidence, to make other motives look as good.</small>
      <Few
        label="False testimonies"
        options={others.flatMap(({ id, name, suspect, witnesses }) =>
          witnesses.map((witness) => ({
            value: `${id} ${witness}`,
            label: `${suspect}: ${name}, says ${suspectName(board, witness)}`,
          })),
        )}
        value={scheme.testimonies}
        set={(testimonies) => change({ testimonies })}
      />
      <Few
        label="False evidence"
        options={others.map(({ id, name, suspect, evidenceRoom }) => ({
          value: id,
          label: `${suspect}: ${name}, in the ${evidenceRoom}`,
        }))}
        value={scheme.evidence}
        set={(evidence) => change({ evidence })}
      />
    </>
  );
}

function Innocents({ board, scheme, change }: StepProps): VNode {
  const rooms = board.rooms.filter(({ kind }) => kind === "START").map(({ name }) => ({ value: name, label: name }));
  const types = board.weaponTypes.map((type) => ({ value: type, label: capitalised(type) }));
  return (
    <>
      {board.suspects
        .filter(({ initial }) => initial !== scheme.killer)
        .map(({ initial, name }) => (
          <fieldset key={initial} class="field">
            <legend>{name}</legend>
            <div class="pair">
              <Select
                label="Alibi"
                blank={BY_CHANCE}
                options={rooms}
                value={scheme.alibis[initial]}
                set={(room) => change({ alibis: { ...scheme.alibis, [initial]: room } })}
              />
              <Select
                label="Favourite type"
                blank={BY_CHANCE}
                options={types}
                value={scheme.favourites[initial]}
                set={(type) => change({ favourites: { ...scheme.favourites, [initial]: type } })}
              />
            </div>
          </fieldset>
        ))}
    </>
  );
}

/** A move takes a whole path or none, so `luck` finishes one that is half traced. */
function planOf(board: BerwickBoard, scheme: Scheme, luck: number): BerwickPlanInput {
  const { killer, motive, weapon, path } = scheme;
  const begun = pathsFrom(board, path);
  const armed = begun.filter(({ weapons }) => weapon === undefined || weapons.includes(weapon));
  const paths = armed.length > 0 ? armed : begun;
  const ofInnocents = (chosen: Scheme["alibis"]): [string, string][] =>
    Object.entries(chosen).flatMap(([suspect, value]) => (value && suspect !== killer ? [[suspect, value]] : []));

  return {
    killer,
    motive,
    weapon,
    path: path.length > 0 ? paths[Math.floor(luck * paths.length)]?.rooms : undefined,
    falseTestimonies: scheme.testimonies
      .map((each) => each.split(" "))
      .map(([id, witness = ""]) => ({ motive: Number(id), witness }))
      .filter((testimony) => testimony.motive !== motive),
    falseEvidence: scheme.evidence.filter((id) => id !== motive),
    favourites: ofInnocents(scheme.favourites).map(([suspect, type]) => ({ suspect, type })),
    alibis: ofInnocents(scheme.alibis).map(([suspect, room]) => ({ suspect, room })),
  };
}
