import { type ButtonHTMLAttributes, type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { asProblem, Problem } from "../shell/api.ts";
import { holdTaps } from "./hold-taps.ts";

export interface FormProps {
  /** The button's label. */
  submit: string;
  /** What it throws is shown in the form, which keeps all that was entered. */
  action(): Promise<unknown>;
  /** A confirmation to ask for first, for an action that cannot be undone. */
  confirm?: string;
  /** Why it cannot be sent yet, if it cannot. */
  disabledReason?: string | false;
  /** What to say once it has worked, where nothing else would show that. */
  done?: string;
  /** Shown beside the button. */
  beside?: ComponentChildren;
  /** Shown before the button, in its row. */
  before?: ComponentChildren;
  /** Styles the button as secondary. */
  quiet?: boolean;
  /** Names the `part` whose `FieldError` shows the problem. Otherwise the problem is shown above the button. */
  fieldAtFault?(problem: Problem): string | undefined;
  children?: ComponentChildren;
}

const FieldProblem = createContext<{ part?: string; problem?: Problem }>({});

export function Form(props: FormProps): VNode {
  const { submit, action, confirm, disabledReason, done, before, beside, quiet, fieldAtFault, children } = props;
  const [succeeded, setSucceeded] = useState(false);
  const [stage, setStage] = useState<"open" | "asking" | "sending">("open");
  const [problem, setProblem] = useState<Problem>();
  const form = useRef<HTMLFormElement>(null);
  const hint = useId();
  const part = problem && fieldAtFault?.(problem);

  useLayoutEffect(() => {
    if (problem) form.current?.querySelector(".problem")?.scrollIntoView({ block: "nearest" });
  }, [problem]);

  async function send(): Promise<void> {
    setStage("sending");
    forgetOutcome();
    await action().then(
      () => setSucceeded(true),
      (error) => setProblem(namingItsField(asProblem(error), form.current)),
    );
    // Whatever came of it may have put another button under the finger.
    holdTaps();
    setStage("open");
  }

  function forgetOutcome(): void {
    setProblem(undefined);
    setSucceeded(false);
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    if (stage !== "open" || disabledReason) return;
    if (confirm) setStage("asking");
    else send();
  }

  return (
    <form ref={form} class="form" onSubmit={onSubmit} onInput={forgetOutcome}>
      <FieldProblem.Provider value={{ part, problem }}>{children}</FieldProblem.Provider>
      {!part && <ErrorMessage problem={problem} />}
      <div class="row">
        {before}
        <button
          type="submit"
          class={quiet ? "quiet" : "primary"}
          aria-disabled={stage === "sending" || Boolean(disabledReason)}
          aria-describedby={disabledReason ? hint : undefined}
        >
          {submit}
        </button>
        {beside}
        {disabledReason && <small id={hint}>{disabledReason}</small>}
        {done && <small role="status">{succeeded && done}</small>}
      </div>
      {stage === "asking" && confirm && (
        <Confirmation question={confirm} yes={submit} answer={(yes) => (yes ? send() : setStage("open"))} />
      )}
    </form>
  );
}

/** Calls the field at fault by the label that it has in this form. */
function namingItsField(problem: Problem, form: HTMLFormElement | null): Problem {
  const { code, rule, retryAfter, about } = problem;
  const label = about && form?.querySelector(`label[data-field="${about.field}"]`)?.textContent;
  return label ? new Problem(code, `“${label}” ${about.rest}`, rule, retryAfter) : problem;
}

type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement> & { label: string; look?: string };

/** A button that does not submit the form around it. */
export function Button({ label, look, ...button }: ButtonProps): VNode {
  return (
    <button type="button" class={look} {...button}>
      {label}
    </button>
  );
}

/** Shows the form's problem, if `fieldAtFault` names this part. */
export function FieldError({ part }: { part: string | undefined }): VNode | null {
  const atFault = useContext(FieldProblem);
  return part !== undefined && atFault.part === part ? <ErrorMessage problem={atFault.problem} /> : null;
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
  useLayoutEffect(() => {
    holdTaps();
    dialog.current?.showModal();
  }, []);

  function close(result?: string): void {
    holdTaps();
    dialog.current?.close(result);
  }

  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={(event) => answer(event.currentTarget.returnValue === "yes")}>
      <p id={id}>{question}</p>
      <div class="row">
        <Button look="quiet" label="Go back" onClick={() => close()} />
        <Button look="primary grave" label={yes} onClick={() => close("yes")} />
      </div>
    </dialog>
  );
}
