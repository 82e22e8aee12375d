import type { VNode } from "preact";
import { type ActiveMatch, isPlaying } from "../../play/active-match.ts";
import type { BerwickMastermindSheet, BerwickView } from "../../shell/schema.ts";
import { useDraft } from "../../shell/session.ts";
import { pluralise } from "../../shell/words.ts";
import { fieldsOf, optionsOf, Picks, Select } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Table } from "../../ui/table.tsx";
import { crimeInWords } from "../core/cast.ts";
import { Mansion } from "./mansion.tsx";
import { Decoys, Murder } from "./murder.tsx";
import { firstName } from "./placements.ts";
import { Findings, RoomContents } from "./sheet.tsx";

interface MastermindProps {
  active: ActiveMatch<BerwickView>;
  sheet: BerwickMastermindSheet;
}

const PARTS = {
  murder: "Your plan",
  decoys: "Your decoys",
  told: "What your rival knows of the suspects",
  rooms: "What your rival knows of the rooms",
  help: "Whom the servants clear first",
};

/** The murder that the viewer has set, and how their rival is getting on with it. */
export function MastermindSheet({ active, sheet }: MastermindProps): VNode {
  const { board } = active.view;
  const { victim, murder, findings, failures, attemptsLeft } = sheet;
  const [part, setPart] = useDraft<keyof typeof PARTS>(`${active.match.id}:my-murder`, "murder");
  if (!murder) return <p>The murder of {victim} is yet to be planned.</p>;
  const filled = findings.testimonies.length + findings.evidence.length;
  const contents = (room: string): VNode => <RoomContents board={board} findings={findings} room={room} />;
  return (
    <>
      <Select
        label={`Your murder of ${victim}`}
        options={optionsOf(PARTS)}
        value={part}
        set={(next = part) => setPart(next)}
      />
      {part === "murder" && <Murder board={board} victim={victim} murder={murder} />}
      {part === "decoys" && <Decoys board={board} murder={murder} />}
      {part === "told" && (
        <>
          <p class="legend">
            Your rival has filled {filled} of {3 * board.motives.length} boxes, and has{" "}
            {pluralise(attemptsLeft, "attempt")} left.
            {failures.map((failure) => ` Wrong: ${crimeInWords(board, failure)}.`)}
          </p>
          <Findings board={board} findings={findings} spots={{ noPencil: true }} />
        </>
      )}
      {part === "rooms" && <Mansion board={board} victim={victim} contents={contents} />}
      {part === "help" && <Rankings active={active} sheet={sheet} />}
    </>
  );
}

function Rankings({ active, sheet: { rankings } }: MastermindProps): VNode {
  const { board } = active.view;
  const [rank, setRank, sent] = useDraft<{ room?: string; suspects: string[] }>(`${active.match.id}:rank`, {
    suspects: [],
  });
  const field = fieldsOf(rank, setRank);
  return (
    <>
      <p>Asked about a room, the help names the first on its list who did keep out of it.</p>
      <Table
        caption="The help's lists"
        columns={["Room", "Order"]}
        rows={rankings.map(({ room, suspects }) => ({ key: room, cells: [room, suspects.join(", ")] }))}
      />
      {isPlaying(active) && (
        <Form
          submit={`Move ${pluralise(rank.suspects.length, "suspect")} to the front`}
          quiet
          disabledReason={rank.suspects.length === 0 && "Tap them in order."}
          action={() => active.play({ berwick: { rank } }).then(sent)}
        >
          <Select
            label="Room"
            blank="Every room"
            options={rankings.map(({ room }) => ({ value: room, label: room }))}
            {...field("room")}
          />
          <Picks
            label="To be cleared first"
            options={board.suspects.map(({ initial }) => ({ value: initial, label: firstName(board, initial) }))}
            {...field("suspects")}
          />
          <small>{rank.suspects.map((initial) => firstName(board, initial)).join(", then ")}&nbsp;</small>
        </Form>
      )}
    </>
  );
}
