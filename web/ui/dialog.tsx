import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Form, type FormProps } from "./form.tsx";
import { holdTaps } from "./hold-taps.ts";

interface DialogProps {
  /** The label of the button that opens it. */
  label: string;
  title: string;
  children: ComponentChildren;
}

const Close = createContext(() => {});

/** A button that opens a modal dialog. Its contents are mounted afresh each time. */
export function Dialog({ label, title, children }: DialogProps): VNode {
  const [open, setOpen] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    if (!open) return undefined;
    holdTaps();
    dialog.current?.showModal();
    return holdTaps;
  }, [open]);
  return (
    <>
      <Button look="quiet" label={label} aria-haspopup="dialog" onClick={() => setOpen(true)} />
      {open && (
        <dialog ref={dialog} class="form-dialog stack" aria-labelledby={id} onClose={() => setOpen(false)}>
          <h2 id={id}>{title}</h2>
          <Close.Provider value={() => dialog.current?.close()}>{children}</Close.Provider>
        </dialog>
      )}
    </>
  );
}

export function CloseDialog(): VNode {
  return <Button look="quiet" label="Go back" onClick={useContext(Close)} />;
}

/** Closes its dialog once the action succeeds. */
export function DialogForm({ action, ...form }: FormProps): VNode {
  const close = useContext(Close);
  return <Form {...form} action={() => action().then(close)} beside={<CloseDialog />} />;
}
