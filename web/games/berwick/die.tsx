import type { ComponentProps, VNode } from "preact";
import type { BerwickFace } from "../../shell/schema.ts";
import { humanise } from "../../shell/words.ts";
import { Slot } from "../core/accusation.tsx";

/** Speech, a lens, a lamp, a servant's bell and a flask. */
const FACES: Record<BerwickFace, string> = {
  TESTIMONIES: "M10 12h28v18H24l-8 7v-7h-6zm7 6h14m-14 6h9",
  EVIDENCE: "M21 11a10 10 0 1 0 .1 0m7.4 17.5L38 38",
  INTERROGATION: "M24 8v7m-12 12a12 12 0 0 1 24 0zm12 6v6m-9-7-3 5m21-5 3 5",
  HELP: "M11 32a13 13 0 0 1 26 0zm-2 5h30M24 19v-6m-4 0h8",
  FORENSICS: "M18 10h12m-9 0v11L11 38h26L27 21V10M16 31h16",
};

export const ALL_FACES = Object.keys(FACES) as BerwickFace[];

export function Die({ face }: { face: BerwickFace }): VNode {
  return (
    <svg class="die" viewBox="0 0 48 48" aria-hidden="true">
      <rect x="1" y="1" width="46" height="46" rx="8" />
      <path d={FACES[face]} />
    </svg>
  );
}

/** A die in the action bar, over a word on what it is doing. */
export function DieSlot({ face, ...slot }: { face: BerwickFace } & Omit<ComponentProps<typeof Slot>, "title">): VNode {
  return (
    <Slot {...slot} title={humanise(face)}>
      <Die face={face} />
    </Slot>
  );
}
