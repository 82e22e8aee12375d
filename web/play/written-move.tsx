import type { VNode } from "preact";
import { Input } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { type ActiveMatch, useMoveDraft } from "./active-match.ts";

export function WrittenMove({ active }: { active: ActiveMatch }): VNode {
  const { prompt, seats } = active.match;
  const [text, setText] = useMoveDraft(active, "text", prompt?.example ?? "");
  return (
    <Form submit="Play this" quiet action={() => active.play(text)}>
      <Input label="Move" hint="It starts as the referee's suggestion." required value={text} set={setText} />
      <ul>
        {prompt?.forms.map(({ pattern, meaning }) => (
          <li key={pattern}>
            <code>{pattern}</code> <small>{meaning}</small>
          </li>
        ))}
      </ul>
      {prompt?.forms.some(({ pattern }) => /PLAYER|LIMITS/.test(pattern)) && (
        <small>{seats.map(({ seat }) => `Seat ${seat} is ${active.name(seat)}.`).join(" ")}</small>
      )}
    </Form>
  );
}
