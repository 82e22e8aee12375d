import type { Command, Grammar } from "./command.ts";
import { interpret, type Reading } from "./interpret.ts";
import { isQuestion, type Line } from "./lines.ts";
import { firstSentence, hasCorrection, hasReservation, plainYesOrNo } from "./yes-or-no.ts";

/** A reply to a proposal: its answer, if it gives one, and what else it asks for. */
export function interpretConfirmation(
  lines: Line[],
  proposed: Command[],
  grammar: Grammar,
): [answer: "YES" | "NO" | undefined, Reading] {
  const [top, ...below] = lines;
  const [sentence, rest] = firstSentence(top?.text ?? "");
  const [, opener = "", remainder = ""] = /^(.*?)(?:[,:;!]| [-–—]| ?—|$)(.*)$/.exec(sentence) ?? [];
  const isPlain = plainYesOrNo(sentence) !== undefined;
  const answer = plainYesOrNo(isPlain ? sentence : opener) ?? (/^yes\b/i.test(sentence) ? "YES" : undefined);
  if (!top || !answer || isQuestion(sentence)) return [undefined, interpret(lines, grammar)];

  const readFrom = (text: string): Reading => interpret([...(text ? [{ ...top, text }] : []), ...below], grammar);
  const said = isPlain ? "" : (remainder || sentence.replace(/^yes/i, "")).trim();
  const whole = readFrom(`${said} ${rest}`.trim());
  if (answer === "NO") return [answer, whole];

  // "Yes, the Study" agrees. "Yes, but the Gallery" does not, and nor does "Yes. Actually, make it the Gallery."
  const isNew = (command: Command): boolean => !proposed.some(({ canonical }) => canonical === command.canonical);
  const restated = said ? grammar.guess(said) : [];
  const isRestated = restated.length > 0 && !restated.some(isNew);
  const body = [said, rest, ...below.filter(({ isFooter }) => !isFooter).map(({ text }) => text)].join(" ");
  if (hasCorrection(body) || (hasReservation(said) && !isRestated) || differs(restated, proposed))
    return [undefined, whole];

  const { sure, unsure, doubtful } = readFrom(rest);
  const isNews = (command: Command): boolean => command.kind !== "MOVE" || differs([command], proposed);
  return [
    answer,
    { sure: sure.filter(isNew), unsure: unsure.filter(isNews), doubtful: doubtful.filter(isNews), notes: [] },
  ];
}

/** Whether these moves name anything that the proposal does not. */
function differs(commands: Command[], proposed: Command[]): boolean {
  const words = proposed.flatMap(({ canonical }) => canonical.split(/[ ;,]+/));
  return commands.some(
    ({ kind, canonical }) => kind === "MOVE" && canonical.split(/[ ;,]+/).some((word) => !words.includes(word)),
  );
}
