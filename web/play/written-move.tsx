import type { VNode } from "preact";
import { Input } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { type ActiveMatch, useMoveDraft } from "./active-match.ts";

export function WrittenMove({ table }: { table: ActiveMatch }): VNode {
  const { prompt, seats } = table.match;
  const [text, setText] = useMoveDraft(table, "text", prompt?.example ?? "");
  return (
    <Form submit="Play this" quiet action={() => table.play(text)}>
      <Input label="Move" hint="It starts as the referee's suggestion." required value={text} set={setText} />
      <ul>
        {prompt?.forms.map(({ pattern, meaning }) => (
          <li key={pattern}>
            <code>{pattern}</code> <small>{meaning}</small>
          </li>
        ))}
      </ul>
      {prompt?.forms.some(({ pattern }) => /SEAT|LIMITS/.test(pattern)) && (
        <small>{seats.map(({ seat }) => `Seat ${seat} is ${table.name(seat)}.`).join(" ")}</small>
      )}
    </Form>
  );
}
