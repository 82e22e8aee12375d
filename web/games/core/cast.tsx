import type { VNode } from "preact";
import type { BerwickBoard, BerwickMotive, Notebook, NotebookEntryKind } from "../../shell/schema.ts";
import { capitalised } from "../../shell/words.ts";
import { type Bound, fieldsOf, type Option, Select } from "../../ui/fields.tsx";
import { Table } from "../../ui/table.tsx";

/** Who, why and with what: all that the two mansions' sheets have in common. */
export type Cast = Pick<BerwickBoard, "suspects" | "motives" | "weapons">;

export interface Crime {
  suspect: string;
  motive: number;
  weapon: number;
}

export function suspectName({ suspects }: Pick<Cast, "suspects">, initial: string): string {
  return suspects.find((suspect) => suspect.initial === initial)?.name ?? initial;
}

export function motiveName({ motives }: Cast, motive: number): string {
  return motives.find(({ id }) => id === motive)?.name ?? `Motive ${motive}`;
}

export function crimeInWords(cast: Cast, { suspect, motive, weapon }: Crime): string {
  const means = cast.weapons.find(({ id }) => id === weapon)?.name.toLowerCase();
  return `${suspectName(cast, suspect)}, for “${motiveName(cast, motive)}”, with the ${means}`;
}

export function suspectOptions({ suspects }: Pick<Cast, "suspects">): Option<string>[] {
  return suspects.map(({ initial, name }) => ({ value: initial, label: name }));
}

export function motiveOptions({ motives }: Cast, suspect: string | undefined): Option<number>[] {
  return motives.filter((motive) => motive.suspect === suspect).map(({ id, name }) => ({ value: id, label: name }));
}

export function weaponOptions({ weapons }: Pick<Cast, "weapons">): Option<number>[] {
  return weapons.map(({ id, name, room }) => ({ value: id, label: `${name} (${room})` }));
}

export function wholeCrime({ suspect, motive, weapon }: Partial<Crime>): Crime | undefined {
  return suspect === undefined || motive === undefined || weapon === undefined
    ? undefined
    : { suspect, motive, weapon };
}

interface CrimeFieldsProps extends Bound<Partial<Crime>> {
  cast: Cast;
  notebook: Notebook | null;
}

export function CrimeFields({ cast, notebook, value, set }: CrimeFieldsProps): VNode {
  const field = fieldsOf(value, set);
  function noted<Value>(kind: NotebookEntryKind, options: Option<Value>[]): Option<Value>[] {
    const isOut = (id: string): boolean | undefined =>
      notebook?.entries.some((entry) => entry.kind === kind && entry.id === id && !entry.possible);
    return options.map((each) => (isOut(`${each.value}`) ? { ...each, label: `${each.label}: ruled out` } : each));
  }
  return (
    <>
      <Select
        label="Killer"
        blank="Choose…"
        options={noted("SUSPECT", suspectOptions(cast))}
        value={value.suspect}
        set={(suspect) => set({ weapon: value.weapon, suspect })}
      />
      <Select
        label="Motive"
        blank={value.suspect ? "Choose…" : "Choose the killer first"}
        options={noted("MOTIVE", motiveOptions(cast, value.suspect))}
        {...field("motive")}
      />
      <Select label="Weapon" blank="Choose…" options={noted("WEAPON", weaponOptions(cast))} {...field("weapon")} />
    </>
  );
}

/** A box on the sheet: ticked, crossed, or not yet known. */
function Box({ known, children }: { known: boolean | undefined; children: string }): VNode {
  const [look, sign, meaning] = known
    ? ["yes", "✓", "yes"]
    : known === false
      ? ["no", "✕", "no"]
      : ["", "?", "unknown"];
  return (
    <span class={`box ${look}`}>
      <i aria-hidden="true">{sign}</i>
      {children}
      <span class="unseen">: {meaning}. </span>
    </span>
  );
}

interface MotivesProps {
  cast: Cast;
  caption?: string;
  testified(motive: number, witness: string): boolean | undefined;
  found(motive: number): boolean | undefined;
  dismissed?(motive: number): boolean | undefined;
  about?(motive: BerwickMotive): string | undefined;
}

export function Motives({ cast, caption = "Motives", testified, found, dismissed, about }: MotivesProps): VNode {
  return (
    <Table
      caption={caption}
      columns={["Motive", "Testimonies", "Evidence"]}
      rows={cast.motives.map((motive) => {
        const { id, name, suspect, witnesses, evidenceRoom } = motive;
        return {
          key: id,
          group: suspectName(cast, suspect),
          look: dismissed?.(id) ? "struck" : undefined,
          cells: [
            <>
              <small>{id}</small> {name} <small>{about?.(motive)}</small>
            </>,
            witnesses.map((witness) => (
              <Box key={witness} known={testified(id, witness)}>
                {witness}
              </Box>
            )),
            <Box key="evidence" known={found(id)}>
              {evidenceRoom}
            </Box>,
          ],
        };
      })}
    />
  );
}

interface WeaponsProps {
  cast: Cast;
  absentSigns: string[];
  dismissed?(weapon: number): boolean | undefined;
}

export function Weapons({ cast, absentSigns, dismissed }: WeaponsProps): VNode {
  return (
    <Table
      caption="Weapons"
      columns={["Weapon", "Leaves"]}
      rows={cast.weapons.map(({ id, name, type, room, signs }) => ({
        key: id,
        group: capitalised(type),
        look: dismissed?.(id) ? "struck" : undefined,
        cells: [
          <>
            <small>{id}</small> {name} <small class="line">In the {room}</small>
          </>,
          signs.map((sign) => (
            <small key={sign} class="line">
              {absentSigns.includes(sign) ? <Box known={false}>{sign}</Box> : sign}
            </small>
          )),
        ],
      }))}
    />
  );
}
