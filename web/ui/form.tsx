import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { asProblem, type Problem } from "../shell/api.ts";

export interface FormProps {
  /** The words on the button. */
  submit: string;
  /** What it throws is shown in the form, which keeps all that was entered. */
  action(): Promise<unknown>;
  /** A question to put first, for what cannot be taken back. */
  confirm?: string;
  /** Why it cannot be sent yet, if it cannot. */
  lacking?: string | false;
  /** What to say once it has worked, where nothing else would show that. */
  done?: string;
  /** Stands beside the button. */
  beside?: ComponentChildren;
  /** For a lesser action. */
  quiet?: boolean;
  /** A problem found before sending. */
  warning?: Problem;
  /** The name of the part at fault, where a `Fault` then shows the problem. Otherwise it stands by the button. */
  blame?(problem: Problem): string | undefined;
  children?: ComponentChildren;
}

const Blamed = createContext<{ part?: string; problem?: Problem }>({});

export function Form(props: FormProps): VNode {
  const { submit, action, confirm, lacking, done, beside, quiet, warning, blame, children } = props;
  const [worked, setWorked] = useState(false);
  const [stage, setStage] = useState<"open" | "asking" | "sending">("open");
  const [refusal, setRefusal] = useState<Problem>();
  const form = useRef<HTMLFormElement>(null);
  const hint = useId();
  const problem = refusal ?? warning;
  const part = problem && blame?.(problem);

  useLayoutEffect(() => {
    if (refusal) form.current?.querySelector(".problem")?.scrollIntoView({ block: "nearest" });
  }, [refusal]);

  async function send(): Promise<void> {
    setStage("sending");
    forgetOutcome();
    await action().then(
      () => setWorked(true),
      (error) => setRefusal(asProblem(error)),
    );
    setStage("open");
  }

  function forgetOutcome(): void {
    setRefusal(undefined);
    setWorked(false);
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    if (stage !== "open" || lacking) return;
    if (confirm) setStage("asking");
    else send();
  }

  return (
    <form ref={form} class="form" onSubmit={onSubmit} onInput={forgetOutcome}>
      <Blamed.Provider value={{ part, problem }}>{children}</Blamed.Provider>
      {!part && <ErrorMessage problem={problem} />}
      <div class="row">
        <button
          type="submit"
          class={quiet ? "quiet" : "primary"}
          aria-disabled={stage === "sending" || Boolean(lacking)}
          aria-describedby={lacking ? hint : undefined}
        >
          {submit}
        </button>
        {beside}
        {lacking && <small id={hint}>{lacking}</small>}
        {done && <small role="status">{worked && done}</small>}
      </div>
      {stage === "asking" && confirm && (
        <Confirmation question={confirm} yes={submit} answer={(yes) => (yes ? send() : setStage("open"))} />
      )}
    </form>
  );
}

/** Shows the form's problem, if this is the part blamed. */
export function FieldError({ part }: { part: string | undefined }): VNode | null {
  const blamed = useContext(Blamed);
  return part !== undefined && blamed.part === part ? <ErrorMessage problem={blamed.problem} /> : null;
}

export function ErrorMessage({ problem }: { problem: Problem | undefined }): VNode | null {
  return problem ? (
    <p class="problem" role="alert">
      {problem.message}
    </p>
  ) : null;
}

function Confirmation({ question, yes, answer }: { question: string; yes: string; answer(yes: boolean): void }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={(event) => answer(event.currentTarget.returnValue === "yes")}>
      <p id={id}>{question}</p>
      <div class="row">
        <button type="button" class="quiet" onClick={() => dialog.current?.close()}>
          Go back
        </button>
        <button type="button" class="primary grave" onClick={() => dialog.current?.close("yes")}>
          {yes}
        </button>
      </div>
    </dialog>
  );
}
