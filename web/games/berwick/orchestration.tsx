import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type ActiveMatch, useMoveDraft } from "../../play/active-match.ts";
import { Hint } from "../../play/hint.tsx";
import type { BerwickBoard, BerwickView } from "../../shell/schema.ts";
import { capitalised, joinWords, pluralise } from "../../shell/words.ts";
import { fieldsOf, Select } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import type { Tab } from "../../ui/tabs.tsx";
import { Slot } from "../core/accusation.tsx";
import { motiveName, suspectName } from "../core/cast.ts";
import type { Spots } from "../core/spots.ts";
import { SuspectCards } from "../core/suspect-cards.tsx";
import { WeaponRack } from "../core/weapon-rack.tsx";
import { Mansion } from "./mansion.tsx";
import {
  allowed,
  BLANK,
  cluesOfKind,
  FALSE_CLUES,
  hasSpace,
  type MurderDraft,
  murderTarget,
  openPaths,
  type Step,
  toPlanInput,
} from "./murder-draft.ts";
import { isWholePath, tracingInstruction } from "./paths.ts";
import { firstName } from "./placements.ts";
import { BOXES_LEGEND, RoomContents, type Section } from "./sheet.tsx";

export interface Planning {
  board: BerwickBoard;
  victim: string;
  draft: MurderDraft;
  change(change: Partial<MurderDraft>): void;
  step: Step;
  /** Where that step is taken. */
  section: Section;
  setStep(step: Step): void;
}

const BY_CHANCE = "By chance";

const STEPS: Record<Step, { title: string; section: Section }> = {
  killer: { title: "Killer", section: "Suspects" },
  path: { title: "Path", section: "Mansion" },
  weapon: { title: "Weapon", section: "Weapons" },
  clues: { title: "Decoys", section: "Suspects" },
  innocents: { title: "Alibis", section: "Suspects" },
};

export function usePlanning(active: ActiveMatch<BerwickView>): Planning {
  const { board, mastermind } = active.view;
  const [stored, store] = useMoveDraft(active, "plan", BLANK);
  const [step, setStep] = useMoveDraft<Step>(active, "step", "killer");
  const change = (changed: Partial<MurderDraft>): void => store({ ...stored, ...changed });
  return {
    board,
    victim: mastermind?.victim ?? "",
    draft: allowed(board, stored),
    change,
    step,
    section: STEPS[step].section,
    setStep,
  };
}

export function Orchestration({ active, planning }: { active: ActiveMatch<BerwickView>; planning: Planning }): VNode {
  const { board, victim, draft, change, step, setStep } = planning;
  const [random] = useState(Math.random);
  const { suspect, weapon, path, clues, alibis, favourites } = draft;
  const placed = Object.keys({ ...alibis, ...favourites }).length;
  const values: Record<Step, string | undefined> = {
    killer: suspect && firstName(board, suspect),
    path: path.length > 0 ? `From the ${path[0]}` : undefined,
    weapon: board.weapons.find(({ id }) => id === weapon)?.name,
    clues: clues.length > 0 ? `${clues.length} planted` : undefined,
    innocents: placed > 0 ? `${placed} placed` : undefined,
  };
  const isBlank = Object.values(values).every((value) => value === undefined);

  function goTo(next: Step): void {
    setStep(next);
    active.show(STEPS[next].section);
  }

  async function startAgain(): Promise<void> {
    change({ ...BLANK, suspect: undefined, motive: undefined, weapon: undefined });
    setStep("killer");
  }

  return (
    <>
      <Hint name="berwick:plan">
        There are two victims, in mirrored wings. First you plan {victim}'s murder, for your rival to solve. In a first
        game you can leave it to chance.
      </Hint>
      <p aria-live="polite">{instruction(planning)}</p>
      <div class="slots">
        {(Object.keys(STEPS) as Step[]).map((each) => (
          <Slot
            key={each}
            title={STEPS[each].title}
            value={values[each]}
            blank={BY_CHANCE}
            isCurrent={each === step}
            press={() => goTo(each)}
          />
        ))}
      </div>
      <div class="row">
        {!isBlank && <Form submit="Start again" quiet confirm="Throw this plan away?" action={startAgain} />}
        <Form
          submit={isBlank ? "Leave it all to chance" : "Commit the murder"}
          confirm={`${isBlank ? `Let chance plan ${victim}'s murder?` : summary(planning)} It cannot be changed afterwards.`}
          action={() => active.play({ berwick: { murder: toPlanInput(board, draft, random) } })}
        />
      </div>
    </>
  );
}

function instruction({ board, victim, draft, step }: Planning): string {
  const needsMotive = "Choose the killer and their motive first.";
  switch (step) {
    case "killer":
      return draft.motive === undefined
        ? `Plan ${victim}'s murder: tap the motive of the suspect who did it.`
        : `“${motiveName(board, draft.motive)}” it is. Go on to the path, or commit.`;
    case "path":
      return tracingInstruction(openPaths(board, draft), draft.path);
    case "weapon":
      return "Tap a weapon. Only those that the killer can pass are lit.";
    case "clues": {
      const [testimonies, evidence] = Object.entries(FALSE_CLUES).map(
        ([kind, most]) => `${cluesOfKind(draft.clues, kind).length} of ${most}`,
      );
      return draft.motive === undefined
        ? needsMotive
        : `Tap boxes to plant false clues: ${testimonies} testimonies, ${evidence} pieces of evidence.`;
    }
    case "innocents":
      return draft.suspect ? "Give the innocent their alibis and favourite types of weapon." : needsMotive;
  }
}

function summary({
  board,
  victim,
  draft: { suspect, motive, weapon, path, clues, alibis, favourites },
}: Planning): string {
  const parts = [
    suspect && `by ${suspectName(board, suspect)}`,
    motive !== undefined && `for “${motiveName(board, motive)}”`,
    weapon !== undefined && `with the ${board.weapons.find(({ id }) => id === weapon)?.name.toLowerCase()}`,
    path.length > 0 && `by way of ${joinWords(path)}${isWholePath(board.paths, path) ? "" : ", and on by chance"}`,
  ];
  const extras = [
    clues.length > 0 && pluralise(clues.length, "false clue"),
    Object.keys(alibis).length > 0 && "alibis",
    Object.keys(favourites).length > 0 && "favourite types",
  ].flatMap((each) => each || []);
  const kept = extras.length > 0 ? `It keeps your ${joinWords(extras)}, and chance` : "Chance";
  return `Commit ${victim}'s murder ${parts.filter(Boolean).join(", ")}? ${kept} fills in the rest.`;
}

/** The sheet on which the murder is planned. */
export function planningSheet(planning: Planning): Tab[] {
  const { board, victim, draft, change, step } = planning;
  const spots: Spots = { noPencil: true, target: (spot) => murderTarget(board, draft, change, step, spot) };
  const alibis = Object.entries({ ...draft.alibis, [draft.suspect ?? ""]: draft.suspect && draft.path[0] }).flatMap(
    ([suspect, room]) => (room ? [{ suspect, room }] : []),
  );
  const mansion = (): VNode => (
    <Mansion
      board={board}
      victim={victim}
      spots={spots}
      path={draft.path}
      contents={(room) => <RoomContents board={board} findings={{ alibis, help: [] }} room={room} />}
    />
  );
  const suspects = (): VNode =>
    step === "innocents" && draft.suspect ? (
      <Innocents {...planning} />
    ) : (
      <div class="planning">
        <p class="legend">{BOXES_LEGEND}</p>
        <SuspectCards
          cast={board}
          spots={spots}
          about={(suspect) => suspect === draft.suspect && "Your killer"}
          testified={(id, by) => id === draft.motive || draft.clues.includes(`testimony:${id}:${by}`) || undefined}
          found={(id) => id === draft.motive || draft.clues.includes(`evidence:${id}`) || undefined}
        />
      </div>
    );
  return [
    { label: "Mansion", show: mansion },
    { label: "Suspects", show: suspects },
    { label: "Weapons", show: () => <WeaponRack cast={board} spots={spots} absentSigns={[]} /> },
  ];
}

function Innocents({ board, draft, change }: Planning): VNode {
  const alibi = fieldsOf(draft.alibis, (alibis) => change({ alibis }));
  const favourite = fieldsOf(draft.favourites, (favourites) => change({ favourites }));
  const types = board.weaponTypes.map((type) => ({ value: type, label: capitalised(type) }));
  const roomsFor = (suspect: string): { value: string; label: string }[] =>
    board.rooms
      .filter(({ name, kind }) => kind === "START" && (draft.alibis[suspect] === name || hasSpace(draft, name)))
      .map(({ name }) => ({ value: name, label: name }));
  return (
    <div class="columns">
      {board.suspects
        .filter(({ initial }) => initial !== draft.suspect)
        .map(({ initial, name }) => (
          <fieldset key={initial} class="field">
            <legend>{name}</legend>
            <div class="pair">
              <Select label="Alibi" blank={BY_CHANCE} options={roomsFor(initial)} {...alibi(initial)} />
              <Select label="Favourite type" blank={BY_CHANCE} options={types} {...favourite(initial)} />
            </div>
          </fieldset>
        ))}
    </div>
  );
}
