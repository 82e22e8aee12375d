// Answers that models wrote and labelled after playing a case, without sight of its key. They spoil the cases.
import { readdirSync, readFileSync } from "node:fs";
import { fateOf } from "../../../functions/games/suspects/authoring/advice.ts";
import { suspects } from "../../../functions/games/suspects/index.ts";
import { count } from "../../../functions/lib/lists.ts";
import { investigate } from "./support.ts";

const FOLDER = "test/games/suspects/spoilers";

/** Each file is named for its case and its number, and has a `[question, label, answer]` for each answer. */
export const ANSWER_SETS = readdirSync(FOLDER).map((file) => ({
  name: file.replace(".json", ""),
  id: file.replace(/-\d+\.json$/, ""),
  answers: JSON.parse(readFileSync(`${FOLDER}/${file}`, "utf8")),
}));

/** What becomes of each answer if it is drafted at the last discussion, or before any card is drawn. */
export function fates({ id, answers }, isEarly = false) {
  const table = investigate({ box: suspects.box.samples.get(id) });
  if (!isEarly) table.reach("DISCUSSION", 3);
  const { box } = table;
  const met = box.things.filter(({ name }) => table.dossier().things.some((thing) => thing.name === name));
  return answers.map(([question, label, answer]) => ({
    question,
    label,
    answer,
    fate: fateOf(box, box.questions[question - 1], answer, met),
  }));
}

export function tally(judged) {
  const where = (fate, isRight = undefined) =>
    count(judged, (each) => each.fate === fate && (isRight ?? each.label === "right") === (each.label === "right"));
  return {
    answers: judged.length,
    right: count(judged, ({ label }) => label === "right"),
    wrongMarkedRight: where("RIGHT", false),
    rightMarkedWrong: where("WRONG", true),
    askedAgain: where("ASKED_AGAIN"),
    doubtful: where("DOUBTFUL"),
  };
}
