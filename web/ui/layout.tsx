import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import type { Loading } from "../shell/load.ts";
import { useWaitingMatches } from "../shell/waiting.ts";
import { formatTime, fromNow } from "../shell/words.ts";
import { Button, ErrorMessage } from "./form.tsx";

interface Titled {
  title: string;
  /** Shown opposite the title. */
  aside?: ComponentChildren;
  children?: ComponentChildren;
}

export function useTitle(title: string): void {
  const waiting = useWaitingMatches().length;
  // Not `useEffect`, which a background tab may put off.
  useLayoutEffect(() => {
    document.title = `${waiting > 0 ? `(${waiting}) ` : ""}${title} · Poisonpen`;
  }, [title, waiting]);
}

export function Page({ title, aside, narrow, children }: Titled & { narrow?: boolean }): VNode {
  useTitle(title);
  return (
    <div class={narrow ? "page narrow" : "page"}>
      <div class="heading">
        <h1>{title}</h1>
        {aside}
      </div>
      {children}
    </div>
  );
}

/** A titled card. An urgent one is highlighted, because the reader has something to do. */
export function Panel({ title, aside, urgent, children }: Titled & { urgent?: boolean }): VNode {
  const id = useId();
  return (
    <section class={urgent ? "sheet urgent" : "sheet"} aria-labelledby={id}>
      <div class="heading">
        <h2 id={id}>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

/** A titled section of a tab. */
export function Part({ title, children }: Omit<Titled, "aside">): VNode {
  const id = useId();
  return (
    <section class="part stack" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

interface DisclosureProps extends Omit<Titled, "aside"> {
  open?: boolean;
  /** Leaves the contents out until it is opened, for those that cost a request. */
  lazy?: boolean;
}

/** A browser refuses a form in silence if the field at fault is out of sight. */
function unfold({ currentTarget }: { currentTarget: HTMLDetailsElement }): void {
  currentTarget.open = true;
}

export function Disclosure({ title, open, lazy, children }: DisclosureProps): VNode {
  const [wasOpened, setOpened] = useState(false);
  return (
    <details class="fold" open={open} onInvalidCapture={unfold} onToggle={lazy ? () => setOpened(true) : undefined}>
      <summary>{title}</summary>
      <div class="stack">{(!lazy || wasOpened) && children}</div>
    </details>
  );
}

export function Badge({ tone = "plain", children }: { tone?: "red" | "green" | "plain"; children: string }): VNode {
  return <span class={`stamp ${tone}`}>{children}</span>;
}

export function When({ at }: { at: string }): VNode {
  return (
    <time dateTime={at} title={formatTime(at)}>
      {fromNow(at)}
    </time>
  );
}

/** Each line of the text is a paragraph. */
export function Prose({ text }: { text: string }): VNode {
  return <div class="prose">{text.split(/\n+/).map((line, index) => line && <p key={index}>{line}</p>)}</div>;
}

interface LoadedProps<Value> {
  from: Loading<Value>;
  /** What to say if there is no such thing, which trying again would not change. */
  missing?: ComponentChildren;
  children(value: Value): ComponentChildren;
}

export function Loaded<Value>({ from, missing, children }: LoadedProps<Value>): VNode {
  const { value, problem, reload } = from;
  if (value === undefined && problem?.code === "NOT_FOUND") {
    return (
      <div class="sheet">
        {missing ?? <ErrorMessage problem={problem} />}
        <a href="#/">Go to your matches</a>
      </div>
    );
  }
  return (
    <>
      {problem && (
        <div class="row load-failure">
          <ErrorMessage problem={problem} />
          <Button look="quiet" label="Try again" onClick={reload} />
        </div>
      )}
      {value === undefined ? !problem && <p class="fetching">Fetching the file…</p> : children(value)}
    </>
  );
}
