import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api } from "../shell/api.ts";
import type { RosterReport } from "../shell/schema.ts";
import { useDraft } from "../shell/session.ts";
import { pluralise } from "../shell/words.ts";
import { Attachment, TextArea } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Part } from "../ui/layout.tsx";
import { Table } from "../ui/table.tsx";
import type { TournamentProps } from "./common.tsx";

const ROWS_SHOWN = 100;

/** Nobody is written to until the organiser has seen how the roster was read. */
export function Roster({ tournament: { id }, changed }: TournamentProps): VNode {
  const [pasted, setPasted, sent] = useDraft(`${id}:roster`, "");
  const [file, setFile] = useState<ArrayBuffer>();
  const [preview, setPreview] = useState<{ roster: BlobPart; report: RosterReport }>();
  const [invited, setInvited] = useState<number>();
  // A file goes as bytes, since the server can tell which encoding a spreadsheet chose.
  const roster = file ?? pasted;
  const report = preview?.roster === roster ? preview.report : undefined;
  const send = (dryRun: boolean): Promise<RosterReport> =>
    api("importRoster", { id, dryRun }, { file: new Blob([roster], { type: "text/csv" }) });

  async function check(): Promise<void> {
    setInvited(undefined);
    setPreview({ roster, report: await send(true) });
  }

  async function invite(): Promise<void> {
    setInvited((await send(false)).added);
    setPreview(undefined);
    if (file) setFile(undefined);
    else sent();
    changed();
  }

  const importing = report?.added ? `Send ${pluralise(report.added, "invitation")}` : "Import its seeds";
  return (
    <Part title="Invite from a roster">
      <Form
        submit={report ? importing : "Check the roster"}
        disabledReason={report?.items.length === 0 && "Nobody on it can be invited."}
        beside={<small role="status">{invited !== undefined && `${pluralise(invited, "invitation")} sent.`}</small>}
        action={report ? invite : check}
      >
        <Attachment
          label="A spreadsheet's file"
          hint="CSV or TSV, with names, addresses and, if you like, seeds."
          read={(picked) => picked.arrayBuffer()}
          value={file}
          set={setFile}
        />
        {!file && (
          <TextArea label="Or paste the rows" hint="A bare list of addresses will do." value={pasted} set={setPasted} />
        )}
        {report && <Preview report={report} />}
      </Form>
    </Part>
  );
}

function Preview({ report: { items, problems, added } }: { report: RosterReport }): VNode {
  const capped = (caption: string, count: number): string =>
    count > ROWS_SHOWN ? `${caption}: the first ${ROWS_SHOWN}` : caption;
  return (
    <>
      <p role="status" class={problems.length > 0 ? "problem" : undefined}>
        {pluralise(items.length, "person", "people")} read, {added} of them new.
        {problems.length > 0 && ` ${pluralise(problems.length, "row")} will be left out.`}
      </p>
      {problems.length > 0 && (
        <Table
          caption={capped("Left out", problems.length)}
          columns={["Row", "Why"]}
          rows={problems.slice(0, ROWS_SHOWN).map(({ row, detail }, key) => ({ key, cells: [row, detail] }))}
        />
      )}
      {items.length > 0 && (
        <Table
          caption={capped("As read", items.length)}
          columns={["Name", "Address"]}
          rows={items.slice(0, ROWS_SHOWN).map(({ name, email }) => ({ key: email, cells: [name, email] }))}
        />
      )}
    </>
  );
}
