import type { ComponentChildren, InputHTMLAttributes, VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { Button, FieldError } from "./form.tsx";
import { holdTaps } from "./hold-taps.ts";

export interface Labelled {
  label: string;
  hint?: string;
  /** What the form's `fieldAtFault` calls it. */
  part?: string;
  /** What the API calls it, so that a refusal can give its label instead. */
  field?: string;
}

export interface Option<Value> {
  value: Value;
  label: string;
  /** Shown in place of the label. */
  face?: ComponentChildren;
}

export interface Bound<Value, Set = Value> {
  value: Value;
  set(value: Set): void;
}

type BoundList<Item> = Bound<Item[] | undefined, Item[]>;

/** Binds a control to one property of an object: `<Input {...field("name")} />`. */
export function fieldsOf<Whole>(
  whole: Whole,
  set: (whole: Whole) => void,
): <Name extends keyof Whole>(name: Name) => Bound<Whole[Name]> & { field: string } {
  return (name) => ({ field: String(name), value: whole[name], set: (value) => set({ ...whole, [name]: value }) });
}

/** An option for each entry of a table of labels, in the table's order. */
export function optionsOf<Value extends string>(labels: Record<Value, string>): Option<Value>[] {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
}

type ControlAttributes = { id: string; "aria-describedby": string | undefined };

function Field({
  label,
  hint,
  part,
  field,
  control,
}: Labelled & { control(attributes: ControlAttributes): VNode }): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id} data-field={field}>
        {label}
      </label>
      {control({ id, "aria-describedby": hint && `${id}-hint` })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
      <FieldError part={part} />
    </div>
  );
}

type InputProps = Labelled & Bound<string> & Omit<InputHTMLAttributes<HTMLInputElement>, "value" | "part" | "label">;

export function Input({ label, hint, part, field, set, ...input }: InputProps): VNode {
  const control = (attributes: ControlAttributes): VNode => (
    <input {...attributes} {...input} onInput={(event) => set(event.currentTarget.value)} />
  );
  return <Field label={label} hint={hint} part={part} field={field} control={control} />;
}

/** A whole number, or none. */
export function Count({
  value,
  set,
  ...input
}: Labelled & Bound<number | undefined> & { placeholder?: string; min?: number; required?: boolean }): VNode {
  return (
    <Input
      {...input}
      type="number"
      value={`${value ?? ""}`}
      set={(typed) => set(typed === "" ? undefined : Number(typed))}
    />
  );
}

/** Read-only text for copying, selected whole on focus. */
export function Copyable({ value, ...field }: Labelled & { value: string }): VNode {
  const control = (attributes: ControlAttributes): VNode => (
    <input {...attributes} readOnly value={value} onFocus={(event) => event.currentTarget.select()} />
  );
  return <Field {...field} control={control} />;
}

type TextAreaProps = Labelled & { value: string; set?(value: string): void; rows?: number };

/** Without `set` it can only be read. */
export function TextArea({ value, set, rows = 3, ...field }: TextAreaProps): VNode {
  const control = (attributes: ControlAttributes): VNode => (
    <textarea
      {...attributes}
      rows={rows}
      value={value}
      readOnly={!set}
      onInput={(event) => set?.(event.currentTarget.value)}
    />
  );
  return <Field {...field} control={control} />;
}

interface SelectProps<Value> extends Labelled, Bound<Value | undefined> {
  options: readonly Option<Value>[];
  /** The words for choosing nothing. Without them, something is always chosen. */
  blank?: string;
}

export function Select<const Value>({ value, set, options, blank, ...field }: SelectProps<Value>): VNode {
  const control = (attributes: ControlAttributes): VNode => (
    <select
      {...attributes}
      value={options.findIndex((option) => option.value === value)}
      onInput={(event) => set(options[Number(event.currentTarget.value)]?.value)}
    >
      {blank !== undefined && <option value={-1}>{blank}</option>}
      {options.map((option, index) => (
        <option key={option.value} value={index}>
          {option.label}
        </option>
      ))}
    </select>
  );
  return <Field {...field} control={control} />;
}

type CheckProps = Labelled & Bound<boolean | undefined, boolean> & { byDefault?: boolean };

export function Check({ label, hint, byDefault = false, value = byDefault, set }: CheckProps): VNode {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={(event) => set(event.currentTarget.checked)} />
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}

interface ChipsProps<Value> extends Labelled {
  options: readonly Option<Value>[];
  /** `tiles` lays larger faces out in a grid, and `rows` one below another. */
  look?: "chips" | "tiles" | "rows";
}

/** Radio buttons, drawn as chips. */
export function Pick<Value>({ value, set, ...chips }: ChipsProps<Value> & Bound<Value | undefined, Value>): VNode {
  return <Chips {...chips} type="radio" picked={value === undefined ? [] : [value]} press={set} />;
}

/** Checkboxes, drawn as chips, kept in the order picked. Past `max`, the earliest pick is dropped. */
export function Picks<Value>(props: ChipsProps<Value> & BoundList<Value> & { max?: number }): VNode {
  const { value = [], set, max = Number.POSITIVE_INFINITY, ...chips } = props;
  const press = (pressed: Value): void =>
    set(value.includes(pressed) ? value.filter((each) => each !== pressed) : [...value, pressed].slice(-max));
  return <Chips {...chips} type="checkbox" picked={value} press={press} />;
}

function Chips<Value>(
  props: ChipsProps<Value> & { type: "radio" | "checkbox"; picked: Value[]; press(value: Value): void },
): VNode {
  const { label, hint, part, options, look = "chips", type, picked, press } = props;
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      {hint && <small>{hint}</small>}
      <div class={look}>
        {options.map((option) => (
          <label key={option.value} class="chip">
            <input
              type={type}
              name={name}
              checked={picked.includes(option.value)}
              onChange={() => press(option.value)}
            />
            {option.face ?? option.label}
          </label>
        ))}
      </div>
      <FieldError part={part} />
    </fieldset>
  );
}

/** A key that changes a closed list does so within this time. */
const KEYSTROKE_MS = 50;

/**
 * For options too many to show as chips: a list to add from, and a remove button for each one chosen. A choice is added
 * at once, and never on losing focus, which would move the page under the next tap.
 */
export function MultiSelect<Value>(props: Labelled & BoundList<Value> & { options: readonly Option<Value>[] }): VNode {
  const { label, options, value = [], set } = props;
  // The arrow keys choose each option that they pass, so each such choice replaces the last, until Enter or Tab.
  const [passing, setPassing] = useState<Value>();
  const keyAt = useRef(Number.NEGATIVE_INFINITY);
  const settled = value.filter((each) => each !== passing);

  function add(chosen: Value | undefined): void {
    set(chosen === undefined ? settled : [...settled, chosen]);
    setPassing(performance.now() - keyAt.current < KEYSTROKE_MS ? chosen : undefined);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter") keyAt.current = performance.now();
    else if (passing !== undefined) {
      event.preventDefault();
      setPassing(undefined);
    }
  }

  return (
    <div class="stack" onKeyDownCapture={onKeyDown} onFocusOut={() => setPassing(undefined)}>
      <Select
        label={label}
        blank="Add…"
        options={options.filter((option) => !settled.includes(option.value))}
        value={passing}
        set={add}
      />
      {value.length > 0 && (
        <div class="chips">
          {value
            .flatMap((each) => options.filter((option) => option.value === each))
            .map((option) => (
              <Button
                key={option.value}
                look="quiet marked"
                label={`${option.label} ✕`}
                aria-label={`Remove ${option.label}`}
                onClick={() => {
                  holdTaps();
                  set(value.filter((each) => each !== option.value));
                }}
              />
            ))}
        </div>
      )}
    </div>
  );
}

/** What `read` makes of a file that the player picks. */
export function Attachment<Value>({
  value,
  set,
  read,
  ...field
}: Labelled & Bound<Value | undefined> & { read(file: File): Promise<Value> }): VNode {
  const take = async (file: File | undefined): Promise<void> => set(file && (await read(file)));
  const control = (attributes: ControlAttributes): VNode =>
    value === undefined ? (
      <input {...attributes} type="file" onChange={(event) => take(event.currentTarget.files?.[0])} />
    ) : (
      <Button {...attributes} look="link" label="A file is attached. Take it away" onClick={() => set(undefined)} />
    );
  return <Field {...field} control={control} />;
}
