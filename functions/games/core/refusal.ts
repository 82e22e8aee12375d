/** Why a move or an option is not allowed. */
export interface Refusal {
  refused: true;
  /** A stable code in capitals for the rule that was broken. */
  rule: string;
  /** What to change, addressed to the player. */
  detail: string;
  /** For text that could not be read: how many verbs, names and numbers were, before the fault. */
  namesRead?: number;
}

export function refuse(rule: string, detail: string): Refusal {
  return { refused: true, rule, detail };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && "refused" in value;
}
