import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Pager, Problem } from "../shell/api.ts";
import type { Delivery, Endpoint, EndpointStatus } from "../shell/schema.ts";
import { humanise } from "../shell/words.ts";
import { CloseDialog, Dialog } from "../ui/dialog.tsx";
import { Copyable, Input } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Badge, When } from "../ui/layout.tsx";
import { PagedLines } from "../ui/lists.tsx";

/** Either a player's or a tournament's. */
export interface EndpointOperations {
  list: Pager<Endpoint>;
  add(wanted: { url: string; label?: string }): Promise<Endpoint>;
  enable(id: string, enabled: boolean): Promise<unknown>;
  remove(id: string): Promise<unknown>;
  ping(id: string): Promise<Delivery>;
  deliveries(id: string): Pager<Delivery>;
  rotate?(id: string): Promise<Endpoint>;
}

const TONES: Record<EndpointStatus, "green" | "red" | "plain"> = {
  ACTIVE: "green",
  FAILING: "red",
  SWITCHED_OFF: "red",
  PAUSED: "plain",
};

export function Endpoints(props: { operations: EndpointOperations; reloadKey?: string | null }): VNode {
  const { operations, reloadKey } = props;
  const [url, setUrl] = useState("");
  const [label, setLabel] = useState("");
  const [added, setAdded] = useState<Endpoint>();

  async function add(): Promise<void> {
    setAdded(await operations.add({ url: url.trim(), label: label.trim() || undefined }));
    setUrl("");
    setLabel("");
  }

  return (
    <>
      <PagedLines
        page={operations.list}
        reloadKey={`${reloadKey} ${added?.id}`}
        empty="There are none yet."
        line={(endpoint, { reload }) => ({
          key: endpoint.id,
          title: <strong>{nameOf(endpoint)}</strong>,
          notes: [`${humanise(endpoint.kind)}, at ${new URL(endpoint.url).host}`],
          end: (
            <>
              <Badge tone={TONES[endpoint.status]}>{humanise(endpoint.status)}</Badge>
              <Dialog label="Manage" title={nameOf(endpoint)}>
                <ManageEndpoint operations={operations} endpoint={endpoint} changed={reload} />
              </Dialog>
            </>
          ),
        })}
      />
      <Secret of={added} />
      <Form submit="Add it" quiet action={add}>
        <Input
          label="URL of a new one"
          field="url"
          hint="A Discord or Slack channel's webhook, or a server of your own."
          type="url"
          required
          value={url}
          set={setUrl}
        />
        <Input label="A name to know it by" field="label" value={label} set={setLabel} />
      </Form>
    </>
  );
}

function nameOf({ label, kind }: Endpoint): string {
  return label ?? humanise(kind);
}

function Secret({ of }: { of: Endpoint | undefined }): VNode | null {
  return of?.secret ? (
    <Copyable label="Signing secret" hint="Copy it now: it is not shown again." value={of.secret} />
  ) : null;
}

function ManageEndpoint(props: { operations: EndpointOperations; endpoint: Endpoint; changed(): void }): VNode {
  const { operations, endpoint, changed } = props;
  const { id, kind, status, url } = endpoint;
  const { rotate } = operations;
  const [rotated, setRotated] = useState<Endpoint>();
  const [pinged, setPinged] = useState<string>();
  const stopped = status === "PAUSED" || status === "SWITCHED_OFF";

  async function ping(): Promise<void> {
    const attempt = await operations.ping(id);
    setPinged(attempt.id);
    changed();
    if (!attempt.delivered) throw new Problem("UNDELIVERED", attempt.detail);
  }

  return (
    <>
      {kind === "WEBHOOK" && <code>{url}</code>}
      <Form submit="Send a test" done="It arrived." action={ping} />
      <div class="row">
        <Form
          submit={stopped ? "Switch on" : "Pause"}
          quiet
          action={() => operations.enable(id, stopped).then(changed)}
        />
        {rotate && kind === "WEBHOOK" && (
          <Form
            submit="New secret"
            quiet
            confirm="The old secret goes on signing beside it for a day."
            action={() => rotate(id).then(setRotated)}
          />
        )}
        <Form
          submit="Remove"
          quiet
          confirm="Nothing more will be sent there."
          action={() => operations.remove(id).then(changed)}
        />
        <CloseDialog />
      </div>
      <Secret of={rotated} />
      <h3>Latest attempts</h3>
      <PagedLines
        page={operations.deliveries(id)}
        reloadKey={pinged}
        empty="Nothing has been sent."
        line={({ id: key, type, at, delivered, detail }) => ({
          key,
          title: <code>{type}</code>,
          notes: [detail, <When key="at" at={at} />],
          end: <Badge tone={delivered ? "green" : "red"}>{delivered ? "Taken" : "Failed"}</Badge>,
        })}
      />
    </>
  );
}
