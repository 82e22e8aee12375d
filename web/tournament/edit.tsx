import type { VNode } from "preact";
import { LocalTime, localTime } from "../setup/time-fields.tsx";
import { api } from "../shell/api.ts";
import type { MutationUpdateTournamentArgs, RegistrationInput } from "../shell/schema.ts";
import { useDraft } from "../shell/session.ts";
import { Check, Input, TextArea } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import type { TournamentProps } from "./common.tsx";
import { RegistrationFields, ScheduleFields } from "./plan-fields.tsx";

type Changes = Omit<MutationUpdateTournamentArgs, "id">;

/** A stored draft keeps no `undefined`, so the fields of the registration that have been emptied are listed. */
type Draft = Changes & { emptied?: string[] };

/** Sends only what was touched, so that the log names only that. */
export function EditTournament({ tournament, changed }: TournamentProps): VNode {
  const { id, format, status, timeZone, registration: was } = tournament;
  const [{ emptied = [], ...changes }, setDraft, sent] = useDraft<Draft>(`${id}:changes`, {});
  const { name = tournament.name, description = tournament.description, schedule, registration } = changes;
  const change = (part: Draft): void => setDraft({ ...changes, emptied, ...part });
  const local = (at: string): string => localTime(at, timeZone);
  const saved = {
    open: was.open,
    capacity: was.capacity,
    opensAt: was.opensAt ? local(was.opensAt) : undefined,
    closesAt: was.closesAt === tournament.startsAt ? undefined : local(was.closesAt),
  };

  const entered = { ...saved, ...Object.fromEntries(emptied.map((name) => [name, undefined])), ...registration };

  function changeRegistration(part: RegistrationInput): void {
    const empty = Object.entries({ ...entered, ...part }).filter(([, value]) => value === undefined);
    change({ registration: { ...registration, ...part }, emptied: empty.map(([name]) => name) });
  }

  async function save(): Promise<void> {
    // A draft may be older than the start, which fixes these.
    const fixed = status === "REGISTRATION" ? {} : { startsAt: undefined, schedule: undefined };
    await api("updateTournament", { id, ...changes, ...fixed });
    sent();
    changed();
  }

  return (
    <Form submit="Save the changes" done="Saved." action={save}>
      <Input label="Name" required value={name} set={(typed) => change({ name: typed })} />
      <TextArea
        label="What entrants should know"
        field="description"
        value={description}
        set={(typed) => change({ description: typed })}
      />
      {status === "REGISTRATION" && (
        <>
          <LocalTime
            label="Starts"
            field="startsAt"
            hint={`All times here are in ${timeZone}.`}
            required
            value={changes.startsAt ?? local(tournament.startsAt)}
            set={(startsAt = "") => change({ startsAt })}
          />
          <Check
            label="Replace the schedule of rounds"
            value={schedule !== undefined}
            set={(on) => change({ schedule: on ? {} : undefined })}
          />
          {schedule && (
            <ScheduleFields format={format} value={schedule} set={(chosen) => change({ schedule: chosen })} />
          )}
        </>
      )}
      <RegistrationFields
        value={entered}
        change={changeRegistration}
        settled={{ ...saved, checkIn: was.checkInOpensAt }}
      />
    </Form>
  );
}
