import { assertDefined } from "../../lib/lists.ts";
import { notebookOf } from "../../matches/queries/notebook.ts";
import type { Block } from "../letter.ts";
import { deadlineBlocks } from "./deadline-text.ts";
import { apiCall, brief, button, howToSignIn, type LetterData, recentEvents, tableTalk } from "./letter-parts.ts";
import { notebookSections } from "./notebook-sections.ts";

/** All that a player needs to answer the open prompt with nothing else at hand. */
export async function turnBlocks(data: LetterData, since?: number): Promise<Block[]> {
  const { loaded, seat, response, invitesReply } = data;
  const { id, text, example, forms } = assertDefined(response.prompt);
  const notebook = notebookOf(loaded, seat);
  const byReply = [
    {
      paragraph:
        "Reply to this mail with your move on a line of its own. Several may follow one another. This is legal:",
    },
    { command: example },
  ];
  return [
    { paragraph: `It is your move. ${text}` },
    ...deadlineBlocks(data),
    button(data, "Make your move"),
    await recentEvents(data, { since }),
    ...(await tableTalk(data)),
    {
      title: "How to answer",
      table: [["Move", "Meaning"], ...forms.map(({ pattern, meaning }) => [pattern, meaning])],
    },
    ...(invitesReply ? byReply : []),
    ...(notebook ? notebookSections(notebook) : []),
    ...brief(data),
    { title: "From a terminal", lines: ["This makes a legal move. Put your own in place of its text:"] },
    apiCall(data, "moves", { prompt: id, text: example }),
    howToSignIn(data),
  ];
}
