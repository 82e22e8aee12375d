import type { VNode } from "preact";
import { api } from "../shell/api.ts";
import type { BotStrength, OpponentInput } from "../shell/schema.ts";
import { type Bound, Input, optionsOf, Select } from "../ui/fields.tsx";
import { Button } from "../ui/form.tsx";

export interface OpponentDraft {
  kind: "FRIEND" | "OPEN" | BotStrength;
  /** A friend's address or handle. */
  contact: string;
}

export const FRIEND: OpponentDraft = { kind: "FRIEND", contact: "" };

const PEOPLE = optionsOf({ FRIEND: "A friend", OPEN: "Anyone: an open seat" });
const BOTS = optionsOf<BotStrength>({ WEAK: "A weak bot", MEDIUM: "A medium bot", STRONG: "A strong bot" });

interface OpponentsProps extends Bound<OpponentDraft[]> {
  seats: { min: number; max: number };
  bots: boolean;
}

export function Opponents({ seats, bots, value, set }: OpponentsProps): VNode {
  return (
    <>
      {value.length === 0 && <p>You will play on your own.</p>}
      {value.map((guest, index) => (
        <fieldset key={index} class="placing">
          <legend>Player {index + 2}</legend>
          <div class="columns">
            <Select
              label="Who"
              options={bots ? [...PEOPLE, ...BOTS] : PEOPLE}
              value={guest.kind}
              set={(kind = "FRIEND") => set(value.with(index, { ...guest, kind }))}
            />
            {guest.kind === "FRIEND" && (
              <Input
                label="Email address or handle"
                inputMode="email"
                autocapitalize="none"
                required
                value={guest.contact}
                set={(contact) => set(value.with(index, { ...guest, contact }))}
              />
            )}
          </div>
          {value.length >= seats.min && (
            <Button look="link" label="Remove this seat" onClick={() => set(value.toSpliced(index, 1))} />
          )}
        </fieldset>
      ))}
      {value.length + 1 < seats.max && (
        <Button look="link" label="Add a player" onClick={() => set([...value, FRIEND])} />
      )}
    </>
  );
}

export function isPerson({ kind }: OpponentDraft): boolean {
  return kind === "FRIEND" || kind === "OPEN";
}

export async function opponentFor({ kind, contact }: OpponentDraft): Promise<OpponentInput> {
  if (kind === "OPEN") return { open: true };
  if (kind !== "FRIEND") return { bot: kind };
  const typed = contact.trim();
  return typed.indexOf("@") > 0 ? { email: typed } : { player: (await api("playerByHandle", { handle: typed })).id };
}
