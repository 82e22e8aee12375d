import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { DurationSelect } from "../setup/time-fields.tsx";
import { DialogForm } from "../ui/dialog.tsx";
import { Input } from "../ui/fields.tsx";
import type { TournamentProps } from "./common.tsx";

interface RulingProps {
  context: TournamentProps;
  submit: string;
  disabledReason?: string | false;
  action(reason: string | undefined): Promise<unknown>;
  children?: ComponentChildren;
}

/** A dialog's form for an organiser's action, with a reason for the log. */
export function Ruling({ context, action, children, ...form }: RulingProps): VNode {
  const [reason, setReason] = useState("");
  return (
    <DialogForm {...form} action={() => action(reason.trim() || undefined).then(context.changed)}>
      {children}
      <Input
        label="Reason"
        field="reason"
        hint="Optional. Entrants can read it in the log."
        value={reason}
        set={setReason}
      />
    </DialogForm>
  );
}

interface ExtensionProps extends Pick<RulingProps, "context" | "children"> {
  action(terms: { by: string | undefined; reason: string | undefined }): Promise<unknown>;
}

export function Extension({ context, action, children }: ExtensionProps): VNode {
  const [by, setBy] = useState<string | undefined>("P1D");
  return (
    <Ruling context={context} submit="Give the time" action={(reason) => action({ by, reason })}>
      <DurationSelect label="How much more" field="by" value={by} set={setBy} />
      {children}
    </Ruling>
  );
}
