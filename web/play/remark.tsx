import type { VNode } from "preact";
import { useRef } from "preact/hooks";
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
  const typed = useRef(text);
  typed.current = text;
  /** What was added while it was being sent stays in the box. */
  function clearSent(): void {
    if (typed.current !== text && typed.current.startsWith(text)) setText(typed.current.slice(text.length).trimStart());
    else sent();
  }
  return (
    <Form
      submit="Send"
      disabledReason={text.trim() === "" && "Write something first."}
      action={() => send(text).then(clearSent)}
    >
      <TextArea label={label} rows={2} value={text} set={setText} />
    </Form>
  );
}
