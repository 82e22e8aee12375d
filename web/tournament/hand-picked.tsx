import type { VNode } from "preact";
import { LocalTime } from "../setup/time-fields.tsx";
import { api, everyItem } from "../shell/api.ts";
import { type Loading, useLoad } from "../shell/load.ts";
import type { Entrant, Tournament } from "../shell/schema.ts";
import { useDraft } from "../shell/session.ts";
import { joinWords } from "../shell/words.ts";
import { fieldsOf, MultiSelect } from "../ui/fields.tsx";
import { Button, Form } from "../ui/form.tsx";
import { Loaded, Part } from "../ui/layout.tsx";
import { Lines } from "../ui/lists.tsx";
import type { TournamentProps } from "./common.tsx";
import { asOption, isStillIn } from "./entrants.tsx";

/** It may be many pages, so it is read again only when the field may have changed. */
function useEntrants({ id, registration, rounds }: Tournament): Loading<Entrant[]> {
  const key = JSON.stringify([registration, rounds]);
  return useLoad(() => everyItem((after) => api("tournamentEntrants", { id, after })), { key });
}

/** The tables of a round that has not opened. Only organisers are told who an invitee is. */
export function Planned({ context, tables }: { context: TournamentProps; tables: string[][] }): VNode {
  return (
    <Loaded from={useEntrants(context.tournament)}>
      {(entrants) => {
        const names = new Map(entrants.map(({ id, name }) => [id, name]));
        return (
          <Lines
            of={tables}
            line={(table) => ({
              key: table.join(),
              title: joinWords(table.map((id) => names.get(id) ?? "an invited guest")),
              notes: [table.length === 1 && "Has a bye"],
            })}
          />
        );
      }}
    </Loaded>
  );
}

/** The organiser's own pairings for the next round. */
export function HandPicked({ tournament, changed }: TournamentProps): VNode {
  const { id, timeZone } = tournament;
  const entrants = useEntrants(tournament);
  const [plan, setPlan, sent] = useDraft<{ opensAt?: string; tables: string[][] }>(`${id}:round`, { tables: [[]] });
  const field = fieldsOf(plan, setPlan);
  const { opensAt, tables } = plan;
  const pairings = tables.filter((table) => table.length > 0);
  const seated = new Set(tables.flat());

  async function schedule(): Promise<void> {
    await api("scheduleRound", { id, opensAt, pairings });
    sent();
    changed();
  }

  return (
    <Part title="Pair the next round">
      <Loaded from={entrants}>
        {(listed) => (
          <Form
            submit="Schedule the round"
            disabledReason={pairings.length === 0 && "Seat someone first."}
            action={schedule}
          >
            <LocalTime label="It opens" hint={`In ${timeZone}.`} required {...field("opensAt")} />
            <small>Add each table's players in order of seat. One alone has a bye.</small>
            {tables.map((table, index) => (
              <MultiSelect
                key={index}
                label={`Table ${index + 1}`}
                options={listed
                  .filter((each) => table.includes(each.id) || (isStillIn(each) && !seated.has(each.id)))
                  .map(asOption)}
                value={table}
                set={(chosen) => setPlan({ opensAt, tables: tables.with(index, chosen) })}
              />
            ))}
            <Button look="link" label="Add a table" onClick={() => setPlan({ opensAt, tables: [...tables, []] })} />
          </Form>
        )}
      </Loaded>
    </Part>
  );
}
