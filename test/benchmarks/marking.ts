// How the shipped cases mark the model-labelled answers. With --spoil, it lists each that is not marked as labelled,
// and with --early as well, as if it had been drafted before any card was drawn.
import { ANSWER_SETS, fates, tally } from "../games/suspects/answer-sets.ts";

console.table(Object.fromEntries(ANSWER_SETS.map((set) => [set.name, tally(fates(set))])));

for (const set of process.argv.includes("--spoil") ? ANSWER_SETS : []) {
  for (const { question, label, answer, fate } of fates(set, process.argv.includes("--early"))) {
    if (fate !== (label === "right" ? "RIGHT" : "WRONG")) console.log(set.name, question, label, fate, answer);
  }
}
