import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, everyItem } from "../shell/api.ts";
import { unsubscribe } from "../shell/push.ts";
import { navigate } from "../shell/router.ts";
import { saveJson } from "../shell/save-file.ts";
import { endSession } from "../shell/session.ts";
import { Check } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Part } from "../ui/layout.tsx";

export function OwnData(): VNode {
  const [understood, setUnderstood] = useState(false);
  return (
    <>
      <Part title="Download">
        <Form submit="Download my data" quiet action={download}>
          <p>
            One JSON file of all that is kept about you: your account, settings, tournaments, matches, notes and
            remarks.
          </p>
        </Form>
      </Part>
      <Part title="Delete your account">
        <Form
          submit="Delete my account"
          quiet
          disabledReason={!understood && "Tick the box first."}
          confirm="Delete your account now, for good?"
          action={erase}
        >
          <p>
            You resign your matches and leave your tournaments. Your name, address, notes, remarks and ratings are
            erased. Your moves stay in your opponents' records, as those of a former player.
          </p>
          <Check label="I understand that this cannot be undone" value={understood} set={setUnderstood} />
        </Form>
      </Part>
    </>
  );
}

async function download(): Promise<void> {
  saveJson("poisonpen-data.json", await everyItem((after) => api("myData", { after })));
}

async function erase(): Promise<void> {
  await api("deleteMe");
  endSession();
  navigate("/farewell");
  await unsubscribe();
}
