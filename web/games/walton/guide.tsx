import type { VNode } from "preact";
import type { WaltonView } from "../../shell/schema.ts";
import { mayHaveAccomplice } from "./clues.ts";

const VARIANTS: Record<WaltonView["variant"], string> = {
  SOLO: "Playing alone, you hold no hand. Each question about two things turns up three cards. Solving scores a point for each card that you have not read.",
  TWO_PLAYER:
    "With two players you ask about four things, and draw two cards if there is no offer. What you gain is read and discarded.",
  STANDARD:
    "Ask about two things, and buy offers with cards worth as much. After each round, accuse or keep three cards.",
};

/** How to reason from the cards, for this table. */
export function Guide({ view }: { view: WaltonView }): VNode {
  const helped = mayHaveAccomplice(view);
  const entries = [
    [
      "The crime",
      "At midnight the killer left the room that they name, took a weapon on the way, and reached the Study, entering no room twice.",
    ],
    [
      "Who lies",
      `Only the killer${helped ? " and an accomplice" : ""}, and only about their company. So whoever is named in “with” is not the killer${helped ? ", unless the two are partners" : ""}.`,
    ],
    ["Head counts", "They leave out the killer. The Sisters count as two."],
    ["Sightings", "Only the two who were seen could have taken that room's weapons."],
    [
      "Motives",
      "The real one has two testimonies and evidence, but so may a decoy. A suspect with all three dismissed is innocent.",
    ],
    helped && [
      "Accomplice",
      "There may be one. They share the killer's room, are caught conspiring (as others may be), and are no witness of the killer's motive. Someone struck out as the killer may still have helped.",
    ],
    ["This table", VARIANTS[view.variant]],
  ];
  return (
    <div class="clue-guide">
      {entries.map(
        (entry) =>
          entry && (
            <p key={entry[0]}>
              <b>{entry[0]}.</b> {entry[1]}
            </p>
          ),
      )}
    </div>
  );
}
