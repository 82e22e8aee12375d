import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Span } from "../setup/time-fields.tsx";
import { DialogForm } from "../ui/dialog.tsx";
import { Input } from "../ui/fields.tsx";
import type { TournamentProps } from "./common.tsx";

interface RulingProps {
  file: TournamentProps;
  submit: string;
  lacking?: string | false;
  act(reason: string | undefined): Promise<unknown>;
  children?: ComponentChildren;
}

/** An organiser's act on a slip, with its reason for the log. */
export function Ruling({ file, act, children, ...form }: RulingProps): VNode {
  const [reason, setReason] = useState("");
  return (
    <DialogForm {...form} action={() => act(reason.trim() || undefined).then(file.changed)}>
      {children}
      <Input label="Reason" hint="Optional. Entrants can read it in the log." value={reason} set={setReason} />
    </DialogForm>
  );
}

interface ExtensionProps extends Pick<RulingProps, "file" | "children"> {
  act(terms: { by: string | undefined; reason: string | undefined }): Promise<unknown>;
}

export function Extension({ file, act, children }: ExtensionProps): VNode {
  const [by, setBy] = useState<string | undefined>("P1D");
  return (
    <Ruling file={file} submit="Give the time" act={(reason) => act({ by, reason })}>
      <Span label="How much more" value={by} set={setBy} />
      {children}
    </Ruling>
  );
}
