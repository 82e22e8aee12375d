import type { VNode } from "preact";
import type { MarkedAnswer } from "../shell/schema.ts";
import { humanise } from "../shell/words.ts";
import { Badge } from "./layout.tsx";

const TONES = { RIGHT: "green", WRONG: "red", DOUBTFUL: undefined } as const;

export function VerdictBadge({ verdict, overruled }: Pick<MarkedAnswer, "verdict" | "overruled">): VNode {
  return <Badge tone={TONES[verdict]}>{`${humanise(verdict)}${overruled ? ", overruled" : ""}`}</Badge>;
}
