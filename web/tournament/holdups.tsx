import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api } from "../shell/api.ts";
import type { Holdup, HoldupSeat } from "../shell/schema.ts";
import { formatRoughDuration } from "../shell/words.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Select } from "../ui/fields.tsx";
import { Part, When } from "../ui/layout.tsx";
import { PagedLines } from "../ui/lists.tsx";
import type { TournamentProps } from "./common.tsx";
import { Extension } from "./ruling.tsx";

export function Holdups(context: TournamentProps): VNode {
  const { id, clock } = context.tournament;
  return (
    <Part title="Unfinished matches">
      <PagedLines
        page={(after) => api("tournamentHoldups", { id, after })}
        reloadKey={context.reloadKey}
        empty="No match is being waited for."
        line={(holdup) => ({
          key: holdup.match,
          title: `Round ${holdup.round}, table ${holdup.table}`,
          notes: holdup.seats.map((seat) => <Wait key={seat.entrant.id} seat={seat} />),
          end: clock && (
            <Dialog label="Give time" title={`More time at table ${holdup.table}`}>
              <MoreTime context={context} holdup={holdup} />
            </Dialog>
          ),
        })}
      />
    </Part>
  );
}

function Wait({ seat: { entrant, waiting, deadline, timeUsed } }: { seat: HoldupSeat }): VNode {
  return (
    <>
      <b>{entrant.name}</b> has used {formatRoughDuration(timeUsed)}
      {waiting && ", and is to move"}
      {waiting && deadline && (
        <>
          , due <When at={deadline} />
        </>
      )}
      .
    </>
  );
}

function MoreTime({ context, holdup: { round, table, seats } }: { context: TournamentProps; holdup: Holdup }): VNode {
  const [seat, setSeat] = useState<number>();
  return (
    <Extension
      context={context}
      action={(terms) => api("extendClock", { id: context.tournament.id, round, table, seat, ...terms })}
    >
      <Select
        label="For whom"
        blank="Everyone at the table"
        options={seats.map(({ entrant }, value) => ({ value, label: entrant.name }))}
        value={seat}
        set={setSeat}
      />
    </Extension>
  );
}
