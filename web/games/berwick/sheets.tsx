import type { VNode } from "preact";
import { type ActiveMatch, isPlaying } from "../../play/active-match.ts";
import type {
  BerwickBoard,
  BerwickFindings,
  BerwickHypothesis,
  BerwickInvestigatorSheet,
  BerwickMastermindSheet,
  BerwickMurder,
  BerwickView,
} from "../../shell/schema.ts";
import { useDraft } from "../../shell/session.ts";
import { capitalised, pluralise } from "../../shell/words.ts";
import { fieldsOf, Picks, Select } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Disclosure } from "../../ui/layout.tsx";
import { Table } from "../../ui/table.tsx";
import { crimeInWords, Motives, suspectOptions, Weapons } from "../core/cast.tsx";
import { Mansion } from "./mansion.tsx";

export function closedDoors({ connections }: BerwickBoard, sheet: BerwickInvestigatorSheet): string[][] {
  return connections.filter(({ id }) => sheet.unusedConnections.includes(id)).map(({ rooms }) => rooms);
}

export function InvestigatorSheet({ board, sheet }: { board: BerwickBoard; sheet: BerwickInvestigatorSheet }): VNode {
  const { victim, findings, failures, absentSigns } = sheet;
  const cleared = (name: string): string => {
    const initials = findings.help.flatMap((use) => (use.room === name ? use.cleared : []));
    return initials.length > 0 ? `not ${initials.toSorted().join("")}` : "";
  };
  return (
    <>
      <h2>Who killed {victim}?</h2>
      <Mansion board={board} victim={victim} closed={closedDoors(board, sheet)} note={cleared} />
      <Findings board={board} findings={findings} failures={failures} />
      <Weapons cast={board} absentSigns={absentSigns} />
    </>
  );
}

export function MastermindSheet(props: { active: ActiveMatch<BerwickView>; sheet: BerwickMastermindSheet }): VNode {
  const { active, sheet } = props;
  const { board } = active.view;
  const { victim, murder, findings, failures } = sheet;
  if (!murder) return <p>The murder of {victim} is yet to be planned.</p>;
  return (
    <>
      <h2>Who killed {victim}, as you know</h2>
      <Murder board={board} victim={victim} murder={murder} />
      <Disclosure title="What your rival has been told" open>
        <Findings board={board} findings={findings} failures={failures} />
      </Disclosure>
      <Disclosure title="Whom the help clears first">
        <Rankings active={active} sheet={sheet} />
      </Disclosure>
    </>
  );
}

export function Murder(props: { board: BerwickBoard; victim: string; murder: BerwickMurder }): VNode {
  const { board, victim, murder } = props;
  const { killer, motive, weapon, path, falseTestimonies, falseEvidence, alibis, favourites } = murder;
  return (
    <>
      <p>
        <strong>{crimeInWords(board, { suspect: killer, motive, weapon })}.</strong> {path.join(" → ")}.
      </p>
      <Mansion board={board} victim={victim} path={path} />
      <Disclosure title="Alibis and planted clues">
        <Suspects board={board} caption={`Alibis in ${victim}'s case`} findings={{ alibis, favourites, help: [] }} />
        <Motives
          cast={board}
          caption={`Clues in ${victim}'s case`}
          testified={(id, by) =>
            id === motive || falseTestimonies.some((each) => each.motive === id && each.witness === by)
          }
          found={(id) => id === motive || falseEvidence.includes(id)}
        />
      </Disclosure>
    </>
  );
}

function Findings(props: { board: BerwickBoard; findings: BerwickFindings; failures: BerwickHypothesis[] }): VNode {
  const { board, findings, failures } = props;
  return (
    <>
      {failures.map((failure, index) => (
        <p key={index}>
          <strong>Wrong:</strong> {crimeInWords(board, failure)}.
        </p>
      ))}
      <Suspects board={board} caption="Suspects" findings={findings} />
      <Motives
        cast={board}
        testified={(id, by) =>
          findings.testimonies.find(({ motive, witness }) => motive === id && witness === by)?.given
        }
        found={(id) => findings.evidence.find(({ motive }) => motive === id)?.found}
      />
    </>
  );
}

function Suspects(props: {
  board: BerwickBoard;
  caption: string;
  findings: Pick<BerwickFindings, "alibis" | "favourites" | "help">;
}): VNode {
  const { alibis, favourites, help } = props.findings;
  return (
    <Table
      caption={props.caption}
      columns={["Suspect", "Alibi", "Favours"]}
      rows={props.board.suspects.map(({ initial, name }) => {
        const rooms = (heading: string, said: "cleared" | "passed"): VNode | false => {
          const named = help.filter((use) => use[said].includes(initial)).map(({ room }) => room);
          return named.length > 0 && <small class="line">{`${heading} ${named.join(", ")}`}</small>;
        };
        return {
          key: initial,
          cells: [
            <>
              <b>{initial}</b> {name} {rooms("Kept out of", "cleared")} {rooms("Crossed", "passed")}
            </>,
            alibis.find(({ suspect }) => suspect === initial)?.room ?? "?",
            capitalised(favourites.find(({ suspect }) => suspect === initial)?.type ?? "?"),
          ],
        };
      })}
    />
  );
}

function Rankings({ active, sheet }: { active: ActiveMatch<BerwickView>; sheet: BerwickMastermindSheet }): VNode {
  const [rank, setRank, sent] = useDraft<{ room?: string; suspects: string[] }>(`${active.match.id}:rank`, {
    suspects: [],
  });
  const field = fieldsOf(rank, setRank);
  const { rankings } = sheet;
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
          disabledReason={rank.suspects.length === 0 && "Press them in order."}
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
            hint={rank.suspects.join(", then ")}
            options={suspectOptions(active.view.board)}
            {...field("suspects")}
          />
        </Form>
      )}
    </>
  );
}
