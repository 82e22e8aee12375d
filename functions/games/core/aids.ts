import type { Chance } from "./chance.ts";

/** Everything that can be deduced from one seat's knowledge. */
export interface Notebook {
  round: number;
  /** How many different accusations could still be right. */
  solutions: number;
  entries: NotebookEntry[];
}

export interface NotebookEntry {
  kind: "SUSPECT" | "MOTIVE" | "WEAPON" | "ROUTE" | "ACCOMPLICE" | "ACCOMPLICE_MOTIVE";
  /** As the view and a move's text name it. */
  id: string;
  label: string;
  possible: boolean;
  /** Why not, citing the clues: "no heavy bleeding, round 2". `null` while it is possible. */
  reason: string | null;
}

export const BOT_STRENGTHS = ["WEAK", "MEDIUM", "STRONG"] as const;

export type BotStrength = (typeof BOT_STRENGTHS)[number];

export interface BotOptions {
  strength: BotStrength;
  /** False for a stand-in, which must not spend a player's accusations. */
  mayAccuse: boolean;
  /** The bot's own randomness, independent of the dice and the deal. */
  chance: Chance;
}

/** One way to answer a prompt. Any picks that its slots allow, put into the template, make a legal move. */
export interface Choice {
  /** Stable, such as `ACCUSE`. */
  kind: string;
  label: string;
  /** Move text, in which `{name}` stands for the picks of the slot with that name. */
  template: string;
  /** Whether it cannot be taken back and may lose the match, so that a client should ask first. */
  grave: boolean;
  slots: Slot[];
}

export interface Slot {
  name: string;
  label: string;
  /** How many different options to pick. */
  min: number;
  max: number;
  /** Goes between the picks. */
  separator: string;
  /** The weights of the picks must come to at least this. */
  minWeight: number;
  /** Empty when the slot takes a line of the player's own words. */
  options: { text: string; label: string; weight: number }[];
}

/** A slot for one pick, unless `rule` says otherwise. */
export function slot(
  name: string,
  label: string,
  options: readonly { text: string; label: string; weight?: number }[],
  rule: Partial<Pick<Slot, "min" | "max" | "separator" | "minWeight">> = {},
): Slot {
  const weighted = options.map((option) => ({ weight: 0, ...option }));
  return { name, label, min: 1, max: 1, separator: " ", minWeight: 0, ...rule, options: weighted };
}

export function choice(kind: string, label: string, template: string, ...slots: Slot[]): Choice {
  return { kind, label, template, grave: false, slots };
}
