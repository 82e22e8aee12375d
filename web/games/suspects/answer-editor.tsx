import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Problem } from "../../shell/api.ts";
import { Input } from "../../ui/fields.tsx";
import { Button, Form } from "../../ui/form.tsx";
import { colleagueBehind, useUnsavedWords } from "./answers.ts";
import { Paged } from "./paged.tsx";
import { play } from "./refusals.ts";
import { type AnswerProps, SavedAnswer } from "./saved-answer.tsx";

const LONGEST_ANSWER = 200;

/** Does what the open editor's Save button does, with any question that it asks first. */
export function submitAnswer(): void {
  document.querySelector<HTMLFormElement>(".save-answer form")?.requestSubmit();
}

export function AnswerEditor({ desk, sheet, index }: AnswerProps): VNode {
  const { dossier } = desk;
  const unsaved = useUnsavedWords(desk);
  const [query, setQuery] = useState("");
  const present = sheet.answers[index] ?? "";
  const typed = unsaved.words[index];
  const text = typed ?? present;
  const colleague = colleagueBehind(desk, index);
  const met = dossier.things.filter(({ kind }) => kind === dossier.answerKinds[index]);
  const close = (): void => desk.turnTo("Answers", { question: undefined });

  function write(words: string | undefined): void {
    setQuery("");
    unsaved.set(index, words === present ? undefined : words);
  }

  async function save(): Promise<void> {
    try {
      await play(desk, { suspects: { answer: { question: index + 1, text, replaces: present } } });
    } catch (error) {
      // The referee is asking what was meant, or telling of a colleague's words: neither is the player's mistake.
      if (error instanceof Problem && error.rule?.startsWith("ANSWER_"))
        return setQuery(`Not saved yet. ${error.message}`);
      throw error;
    }
    unsaved.saved(index, text);
    close();
  }

  async function discard(): Promise<void> {
    write(undefined);
    close();
  }

  return (
    <>
      <Button look="link" label="Back to all the questions" onClick={close} />
      <h2>{`${index + 1}. ${dossier.questions[index]}`}</h2>
      <SavedAnswer desk={desk} sheet={sheet} index={index} />
      <Input
        label={met.length > 0 ? "Your answer: type it, or tap one below" : "Your answer, in your own words"}
        maxLength={LONGEST_ANSWER}
        autocomplete="off"
        value={text}
        set={write}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.isComposing) return;
          event.preventDefault();
          submitAnswer();
        }}
      />
      <div class="row save-answer">
        {/* The key withdraws the question if the words that it quotes change. */}
        <Form
          key={present}
          submit="Save the answer"
          confirm={
            colleague && typed !== undefined
              ? `Replace ${colleague}'s answer, “${present}”, with “${text}”? To talk it over first, go back and write in the Thread.`
              : undefined
          }
          action={typed === undefined ? async () => close() : save}
        />
        {typed !== undefined && (
          <Form submit="Discard" quiet confirm={`Throw away your unsaved words, “${text}”?`} action={discard} />
        )}
      </div>
      <p class="unsaved" role="status">
        {query || (typed !== undefined && "Not saved yet.")}
      </p>
      <Paged look="things">
        {met.map(({ name }) => (
          <Button key={name} look="quiet" label={name} aria-pressed={name === text} onClick={() => write(name)} />
        ))}
      </Paged>
    </>
  );
}
