import { sum } from "../../../lib/lists.ts";
import { memoiseByObject } from "../../../lib/memoise.ts";
import { wordsOf } from "../../../lib/words.ts";
import { boxFormat } from "../../core/box-file.ts";
import type { BoxFormat, CaseSummary } from "../../core/game.ts";
import { assemble, type Case } from "../packs/deck.ts";
import { PACK_LIMITS } from "../packs/limits.ts";
import { packShape } from "../packs/pack.ts";
import { advice } from "./advice.ts";
import { audit } from "./audit.ts";
import { graphOf } from "./graph.ts";

/** Reading, with time to think and talk. */
const WORDS_A_MINUTE = 75;
const DIFFICULTIES = { easy: "EASY", medium: "MEDIUM", hard: "HARD" } as const;

/** The format of packs, with the cases that ship under one version of the rules. The first is the standard one. */
export function packFormat(cases: Record<string, string>): BoxFormat<Case> {
  const [standard = ""] = Object.values(cases);
  const withoutSizeLimit = boxFormat({ standard, option: "pack", shape: packShape, audit, assemble, advice });
  return {
    ...withoutSizeLimit,
    samples: new Map(Object.entries(cases)),
    recognisedBy: /\b(cards|questions|checkpoints)["']?\s*:/i,
    graph: graphOf,
    describe,
    identify,
    check(text) {
      const bytes = new TextEncoder().encode(text).length;
      if (bytes <= PACK_LIMITS.bytes) return withoutSizeLimit.check(text);
      return [{ line: 1, field: "", detail: `A pack may have ${PACK_LIMITS.bytes} bytes; this one has ${bytes}.` }];
    },
  };
}

const describe = memoiseByObject((box: Case): CaseSummary => {
  const { title, blurb = null, difficulty, credit = null, introduction, cards, documents } = box;
  const minutes = sum([introduction, ...cards, ...documents].map(({ text }) => wordsOf(text).length)) / WORDS_A_MINUTE;
  const step = minutes < 30 ? 10 : 30;
  return {
    title,
    blurb,
    difficulty: difficulty ? DIFFICULTIES[difficulty] : null,
    credit,
    minutes: Math.ceil(minutes / step) * step,
  };
});

/** Only words count, so a copy is recognised despite a new title, layout or order, or edits to one of the two texts. */
const identify = memoiseByObject(({ cards, questions, solution }: Case) =>
  [cards.map(({ text }) => text), [solution, ...questions.map(({ answer }) => answer)]].map((texts) =>
    texts
      .map((text) => wordsOf(text).join(" "))
      .sort()
      .join("\n"),
  ),
);
