import type { VNode } from "preact";
import { DurationSelect, LocalTime } from "../setup/time-fields.tsx";
import type { RegistrationInput, TournamentFormat, TournamentScheduleInput } from "../shell/schema.ts";
import { type Bound, Check, Count, fieldsOf, optionsOf, Select } from "../ui/fields.tsx";
import { Button } from "../ui/form.tsx";

type Pace = "every" | "dates";

const PACES = optionsOf<Pace>({ every: "At even intervals", dates: "On dates that I give" });

export function ScheduleFields(props: Bound<TournamentScheduleInput> & { format: TournamentFormat }): VNode {
  const { format, value, set } = props;
  const { timeZone, every, dates, roundLasts } = value;
  const pace = PACES.find((each) => value[each.value] !== undefined)?.value;
  const field = fieldsOf(value, set);
  const setPace = (chosen: Pace | undefined): void =>
    set({ timeZone, roundLasts, ...(chosen && { every: { every: "P7D" }, dates: { dates: [""] } }[chosen]) });

  return (
    <>
      {format !== "HAND_PICKED" && (
        <Select label="Later rounds open" blank="When the last one ends" options={PACES} value={pace} set={setPace} />
      )}
      {every && <DurationSelect label="From one round to the next" {...field("every")} />}
      {dates && <Dates value={dates} set={field("dates").set} />}
      {!pace && format === "ROUND_ROBIN" && (
        <Count label="Rounds open at a time" placeholder="1" {...field("roundsAtOnce")} />
      )}
      <DurationSelect
        label="A round lasts"
        hint="At its deadline, whoever has used more time loses."
        blank={pace ? "Until the next is due" : "Until its matches end"}
        {...field("roundLasts")}
      />
    </>
  );
}

function Dates({ value, set }: Bound<string[]>): VNode {
  return (
    <>
      {value.map((date, index) => (
        <LocalTime
          key={index}
          label={`Round ${index + 2} opens`}
          required
          value={date}
          set={(chosen = "") => set(value.with(index, chosen))}
        />
      ))}
      <div class="row">
        <Button look="link" label="Add a date" onClick={() => set([...value, ""])} />
        {value.length > 1 && <Button look="link" label="Remove the last" onClick={() => set(value.slice(0, -1))} />}
      </div>
    </>
  );
}

interface RegistrationProps {
  value: RegistrationInput;
  change(part: RegistrationInput): void;
  /** What has been set already. The server lets it be changed, but not unset. */
  settled?: { [Name in keyof RegistrationInput]?: unknown };
}

export function RegistrationFields({ value, change, settled = {} }: RegistrationProps): VNode {
  const ifEmpty = (name: "opensAt" | "closesAt", when: string) =>
    settled[name] ? { required: true } : { hint: `${when}, if left empty.` };
  return (
    <>
      <Check
        label="Anyone with the link may enter"
        hint="Otherwise only those whom you invite may."
        value={value.open}
        set={(open) => change({ open })}
      />
      {value.open && (
        <div class="columns">
          <LocalTime
            label="Entry opens"
            {...ifEmpty("opensAt", "At once")}
            value={value.opensAt}
            set={(opensAt) => change({ opensAt })}
          />
          <LocalTime
            label="Entry closes"
            {...ifEmpty("closesAt", "At the start")}
            value={value.closesAt}
            set={(closesAt) => change({ closesAt })}
          />
        </div>
      )}
      <Count
        label="Most entrants"
        field="capacity"
        hint="Those who come later wait for a place."
        required={Boolean(settled.capacity)}
        value={value.capacity}
        set={(capacity) => change({ capacity })}
      />
      <DurationSelect
        label="Check-in"
        field="checkIn"
        hint="How long before the start it opens. Whoever does not check in is dropped."
        blank={settled.checkIn ? "As it is" : "None"}
        value={value.checkIn}
        set={(checkIn) => change({ checkIn })}
      />
    </>
  );
}
