import type { VNode } from "preact";
import { useDraft } from "../shell/session.ts";
import { TextArea } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";

interface RemarkProps {
  match: string;
  label: string;
  send(text: string): Promise<unknown>;
}

export function Remark({ match, label, send }: RemarkProps): VNode {
  const [text, setText, sent] = useDraft(`${match}:remark`, "");
  return (
    <Form
      submit="Send"
      disabledReason={text.trim() === "" && "Write something first."}
      action={() => send(text).then(sent)}
    >
      <TextArea label={label} rows={2} value={text} set={setText} />
    </Form>
  );
}
