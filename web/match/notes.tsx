import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { api, asProblem } from "../shell/api.ts";
import { useLoad } from "../shell/load.ts";
import type { Notes as SavedNotes } from "../shell/schema.ts";
import { useDraft } from "../shell/session.ts";
import { TextArea } from "../ui/fields.tsx";
import { Button, Form } from "../ui/form.tsx";
import { Loaded } from "../ui/layout.tsx";

export function Notes({ id }: { id: string }): VNode {
  const notes = useLoad(() => api("matchNotes", { id }));
  // Only the player writes them, so they can have changed only while the player was elsewhere.
  useEffect(() => {
    addEventListener("focus", notes.reload);
    return () => removeEventListener("focus", notes.reload);
  }, []);
  const [typed, setTyped, sent] = useDraft<string | null>(`${id}:notes`, null);
  // The version that was on the screen when the typing began.
  const [base, setBase] = useDraft(`${id}:notes-version`, 0);

  async function save(text: string, basedOn: number): Promise<void> {
    try {
      const saved = await api("saveNotes", { id, text, basedOn });
      setBase(saved.version);
      notes.put(saved);
      sent();
    } catch (error) {
      if (asProblem(error).code !== "STALE_NOTES") throw error;
      notes.put(await api("matchNotes", { id }));
    }
  }

  function editor(saved: SavedNotes): VNode {
    const text = typed ?? saved.text;
    const isEdited = text !== saved.text;
    const hasConflict = isEdited && base < saved.version;

    function startFromSaved(next: string): void {
      setBase(saved.version);
      setTyped(next);
    }

    return (
      <Form
        submit="Save the notes"
        disabledReason={hasConflict ? "Not saved. Choose what to keep first." : !isEdited && "All saved."}
        action={() => save(text, base)}
      >
        <TextArea
          label="Your notes"
          hint="Nobody else sees them, even after the match."
          rows={10}
          value={text}
          set={isEdited ? setTyped : startFromSaved}
        />
        {hasConflict && <Conflict mine={text} theirs={saved.text} keep={startFromSaved} />}
      </Form>
    );
  }

  return <Loaded from={notes}>{editor}</Loaded>;
}

function Conflict({ mine, theirs, keep }: { mine: string; theirs: string; keep(text: string): void }): VNode {
  const choices = { "Keep both": `${theirs}\n\n${mine}`.trim(), "Keep only mine": mine, "Keep only the other": theirs };
  return (
    <>
      <p class="problem" role="alert">
        Other notes were saved while you were writing, perhaps from another device.
      </p>
      <TextArea label="The other notes" rows={6} value={theirs} />
      <div class="row">
        {Object.entries(choices).map(([label, text]) => (
          <Button key={label} look="quiet" label={label} onClick={() => keep(text)} />
        ))}
      </div>
    </>
  );
}
