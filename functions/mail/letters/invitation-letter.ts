import { describeClock } from "../../clocks/clock-text.ts";
import { shippedBoxes } from "../../context/game-registry.ts";
import { pluralise } from "../../lib/words.ts";
import { CREATOR, nameAt } from "../../matches/model/match.ts";
import { deadlineFor, withDeadline } from "./deadline-text.ts";
import type { LetterData } from "./letter-data.ts";
import { button, type Draft, HOW_TO_ACCEPT, paragraphs } from "./letter-parts.ts";

export function invitationDraft(data: LetterData): Draft {
  const { match, game } = data.loaded;
  const { rated, notebook } = match.house;
  const story = game.box.describe?.(data.loaded.box);
  // The length of a player's own pack would hint at the size of its deck.
  const length = shippedBoxes(game).has(match.box) ? `, about ${story?.minutes} minutes' play in all` : "";
  const terms = [
    ...(story ? [`The case is “${story.title}”${length}.`] : []),
    describeClock(match.clock),
    ...(rated ? ["The match is rated."] : []),
    ...(game.notebook ? [`${notebook ? "Everyone" : "Nobody"} has a notebook that makes the deductions.`] : []),
  ];
  const table = `It is played by post, at a table of ${pluralise(match.seats.length, "player")}, and a mail tells you whenever you are wanted.`;
  return {
    blocks: [
      ...paragraphs([
        withDeadline(`${nameAt(match, CREATOR)} invites you to play ${game.title}: answer`, deadlineFor(data)),
        game.letters ? `${game.letters.pitch} ${table}` : table,
        terms.join(" "),
      ]),
      ...(data.replyTo
        ? [HOW_TO_ACCEPT, { choices: [{ moves: ["accept", "decline"] }] }]
        : [button(data, "Accept or decline")]),
    ],
  };
}
