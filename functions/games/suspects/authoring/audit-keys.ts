import { distinct } from "../../../lib/lists.ts";
import { errorIf, type FieldError } from "../../core/box-file.ts";
import { wordsIn } from "../marking/lexicon.ts";
import { namesOf, readThing, spelling, thingsTouched } from "../marking/read-thing.ts";
import { verdictOnWords } from "../marking/verdict.ts";
import { isRight, tokensOf } from "../packs/keywords.ts";
import type { Pack, Question, Thing } from "../packs/pack.ts";

/** A name that two things share could be read as either, and one with no word as neither. */
export function thingErrors({ things }: Pack): FieldError[] {
  const owners = new Map<string, Thing>();
  return things.flatMap((thing, index) => [
    ...errorIf(
      things.findIndex(({ name }) => name === thing.name) < index,
      ["things", index, "name"],
      `There is already a thing "${thing.name}".`,
    ),
    ...namesOf(thing).flatMap((words, at): FieldError[] => {
      const [path, name] = [
        ["things", index, ...(at === 0 ? ["name"] : ["also", at - 1])],
        thing.also[at - 1] ?? thing.name,
      ];
      if (words.length === 0) return [{ path, detail: `"${name}" holds no word to match.` }];
      const key = `${thing.kind} ${spelling(words)}`;
      const owner = owners.get(key) ?? thing;
      owners.set(key, owner);
      return errorIf(owner.name !== thing.name, path, `"${name}" reads the same as a name of "${owner.name}".`);
    }),
  ]);
}

export function keyErrors(pack: Pack): FieldError[] {
  return pack.questions.flatMap((question, index) => {
    const fault = question.thing.length > 0 ? thingKeyFault(pack, question) : wordKeyFault(question);
    return fault ? [{ path: ["questions", index, ...fault.path], detail: fault.detail }] : [];
  });
}

function thingKeyFault(
  { things }: Pack,
  { ask, answer, thing: key, keywords, wrong }: Question,
): FieldError | undefined {
  if (keywords.length + wrong.length > 0) {
    return {
      path: ["thing"],
      detail: "A question has either a thing, or keywords and wrong. Remove one or the other.",
    };
  }
  const missing = key.find((name) => !things.some((thing) => thing.name === name));
  if (missing !== undefined) return { path: ["thing"], detail: `Nothing under things has the name "${missing}".` };
  const [kind, other] = distinct(things.filter(({ name }) => key.includes(name)).map((thing) => thing.kind));
  if (!kind || other) return { path: ["thing"], detail: "The right things must all be of one kind." };
  if (thingsTouched(readThing(answer, ask, kind, things)).some(({ name }) => key.includes(name))) return undefined;
  return { path: ["answer"], detail: `The model answer would be marked wrong: it must name "${key[0]}".` };
}

function wordKeyFault(question: Question): FieldError | undefined {
  const { keywords, wrong, answer } = question;
  if (keywords.length === 0) {
    return { path: ["keywords"], detail: "Give the right thing as thing, or keywords and wrong for a free answer." };
  }
  if (wrong.length === 0) return { path: ["wrong"], detail: "List the rival answers, so that they are marked wrong." };
  const wordless = [...keywords.flat(), ...wrong].find((term) => tokensOf(term).length + wordsIn(term).length === 0);
  if (wordless !== undefined) return { path: [], detail: `"${wordless}" holds no word to match.` };
  // The model answer itself always scores. This finds a key that does not describe it.
  if (isRight(question, answer) || verdictOnWords(question, answer) === "RIGHT") return undefined;
  const detail = "The model answer would be marked wrong: it must name one of every list of keywords, and no rival.";
  return { path: ["answer"], detail };
}
