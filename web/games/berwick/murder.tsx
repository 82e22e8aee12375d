import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ActiveMatch } from "../../play/active-match.ts";
import type { BerwickBoard, BerwickMurder, BerwickView } from "../../shell/schema.ts";
import { joinWords } from "../../shell/words.ts";
import { Pick } from "../../ui/fields.tsx";
import { CrimePicture } from "../core/accusation.tsx";
import { Mansion } from "./mansion.tsx";
import { firstName } from "./placements.ts";
import { RoomContents } from "./sheet.tsx";

interface MurderProps {
  board: BerwickBoard;
  murder: BerwickMurder;
}

/** The crime, and the killer's path on the plan. */
export function Murder({ board, victim, murder }: MurderProps & { victim: string }): VNode {
  const { killer, motive, weapon, path, alibis } = murder;
  const spots = { isRuledOut: (spot: string) => spot.startsWith("weapon") && spot !== `weapon:${weapon}` };
  const contents = (room: string): VNode => (
    <RoomContents board={board} findings={{ alibis, help: [] }} room={room} spots={spots} />
  );
  return (
    <div class="murder">
      <CrimePicture cast={board} crime={{ suspect: killer, motive, weapon }} />
      <Mansion board={board} victim={victim} path={path} contents={contents} />
      <p class="legend">{path.join(" → ")}.</p>
    </div>
  );
}

export function Decoys({ board, murder: { falseTestimonies, falseEvidence, favourites } }: MurderProps): VNode {
  const decoys = board.motives.flatMap(({ id, name, suspect, witnesses }) => {
    const planted = [
      ...falseTestimonies
        .filter((each) => each.motive === id)
        .map(({ witness }) => `${firstName(board, witness)}'s testimony`),
      ...(falseEvidence.includes(id) ? ["the evidence"] : []),
    ];
    const isComplete = planted.length > witnesses.length;
    const words = `${firstName(board, suspect)}, “${name}”: ${isComplete ? "framed, with all three clues" : joinWords(planted)}.`;
    return planted.length > 0 ? [{ id, words, isComplete }] : [];
  });
  return (
    <div class="decoys">
      <h3>The planted clues</h3>
      <ul>
        {decoys.map(({ id, words, isComplete }) => (
          <li key={id}>{isComplete ? <strong>{words}</strong> : words}</li>
        ))}
      </ul>
      <p>
        Favourite types: {favourites.map(({ suspect, type }) => `${firstName(board, suspect)}, ${type}`).join("; ")}.
      </p>
    </div>
  );
}

/** Both murders, starting with the one that the viewer was solving. */
export function Reveal({ active }: { active: ActiveMatch<BerwickView> }): VNode | null {
  const { board, solutions, investigator } = active.view;
  const [victim, setVictim] = useState(investigator?.victim);
  const shown = solutions.find((each) => each.victim === victim) ?? solutions[0];
  if (!shown) return null;
  return (
    <>
      <Pick
        label="The murder, and who planned it"
        options={solutions.map(({ victim: value, mastermind }) => ({
          value,
          label: `${value}, by ${mastermind === active.match.mySeat ? "you" : active.name(mastermind)}`,
        }))}
        value={shown.victim}
        set={setVictim}
      />
      <div class="columns wide">
        <Murder board={board} victim={shown.victim} murder={shown.murder} />
        <Decoys board={board} murder={shown.murder} />
      </div>
    </>
  );
}
