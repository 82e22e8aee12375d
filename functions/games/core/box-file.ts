import { Composer, type Document, type ErrorCode, isNode, LineCounter, parseDocument } from "yaml";
import type * as z from "zod";
import { assertDefined } from "../../lib/lists.ts";
import { withoutStackTraces } from "../../lib/stack-traces.ts";
import { toNfc } from "../../lib/words.ts";
import type { BoxFormat, FileError } from "./game.ts";
import { boundedSyntax, checkStructure, YamlError } from "./yaml-limits.ts";

/** Something wrong with a file's contents, and the keys that lead to it. */
export interface FieldError {
  path: readonly PropertyKey[];
  detail: string;
}

export interface BoxFile<File, Box> {
  standard: string;
  /** The standard file is JSON that `shape` would leave just as it is, so it can be opened without. */
  standardIsExact?: boolean;
  option?: BoxFormat<Box>["option"];
  /** A function, so that a cold start need not load zod. */
  shape(): z.ZodType<File>;
  /** What is wrong with a file that has the right shape. */
  audit(file: File): FieldError[];
  assemble(file: File): Box;
  advice?(box: Box): { faults: FieldError[]; warnings: FieldError[] };
}

const QUOTE_HINT = ". If this is text with a colon in it, or that begins with a sign, put it in double quotes.";
const HINTS: Partial<Record<ErrorCode, string>> = { BLOCK_AS_IMPLICIT_KEY: QUOTE_HINT, BAD_SCALAR_START: QUOTE_HINT };

/** `checkStructure` checks for duplicate keys and too many aliases, so the library's checks of both are off. */
const PARSE_OPTIONS = { prettyErrors: false, logLevel: "error", uniqueKeys: false } as const;
const NO_ALIAS_CHECK = { maxAliasCount: -1 };

/** A box that is written as YAML or JSON, and whose faults are reported by line and field. */
export function boxFormat<File, Box>(format: BoxFile<File, Box>): BoxFormat<Box> {
  const { standard, standardIsExact, option, shape, audit, assemble, advice } = format;

  function errorsIn(contents: unknown): FieldError[] {
    const parsed = shape().safeParse(contents);
    if (parsed.success) return audit(parsed.data);
    return parsed.error.issues.map((issue) => ({
      path: issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path,
      detail: issue.message,
    }));
  }

  const open = (text: string): Box =>
    assemble(standardIsExact && text === standard ? JSON.parse(text) : shape().parse(parseStored(text)));

  return {
    standard,
    option,
    shape,
    open,
    check: (text) => located(text, errorsIn),
    advise(text) {
      const { faults = [], warnings = [] } = advice?.(open(text)) ?? {};
      return { faults: located(text, () => faults), warnings: located(text, () => warnings) };
    },
  };
}

/** What `find` makes of a file's contents, by line and field. */
function located(text: string, find: (contents: unknown) => FieldError[]): FileError[] {
  const lines = new LineCounter();
  const lineAt = (offset: number): number => Math.max(1, lines.linePos(offset).line);
  let document: Document;
  let contents: unknown;
  try {
    document = withoutStackTraces(() => parseUpload(normalise(text), lines));
    contents = document.toJS(NO_ALIAS_CHECK);
  } catch (error) {
    const line = error instanceof YamlError ? lineAt(error.offset) : 1;
    return [{ line, field: "", detail: error instanceof Error ? error.message : String(error) }];
  }
  return find(contents).map(({ path, detail }) => ({
    line: lineAt(offsetOf(document, path)),
    field: fieldName(path),
    detail,
  }));
}

export function errorIf(faulty: boolean, path: FieldError["path"], detail: string): FieldError[] {
  return faulty ? [{ path, detail }] : [];
}

export function describeFileError({ line, field, detail }: FileError): string {
  return `line ${line}${field && `, ${field}`}: ${detail}`;
}

/** Skips `YAML_LIMITS`, so that a stored file still opens if the limits are tightened. */
function parseStored(text: string): unknown {
  const normalised = normalise(text);
  try {
    // Reading JSON as YAML would take a tenth of a cold start.
    return JSON.parse(normalised);
  } catch {
    return parseDocument(normalised, PARSE_OPTIONS).toJS(NO_ALIAS_CHECK);
  }
}

function parseUpload(text: string, lines: LineCounter): Document {
  const [first, second] = new Composer(PARSE_OPTIONS).compose(boundedSyntax(text, lines.addNewLine), true, text.length);
  const document = assertDefined(first);
  if (document.contents === null) throw new YamlError(0, "The file is empty.");
  // One syntax error causes many more, and only the first points at the mistake.
  const [syntaxError] = document.errors;
  if (syntaxError) throw new YamlError(syntaxError.pos[0], syntaxError.message + (HINTS[syntaxError.code] ?? ""));
  if (second) throw new YamlError(second.range[0], "A second YAML document begins here. A file holds only one.");
  checkStructure(document);
  return document;
}

/** Undoes what editors and chat windows do to a file without being asked. YAML forbids tabs as indentation; people do not. */
function normalise(text: string): string {
  const plain = text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^[ \t\u00A0]+/gm, (indent) => indent.replaceAll("\t", "  ").replaceAll("\u00A0", " "))
    .replace(/^([^\n\u2028\u2029"']*?[:-])\u00A0/gm, "$1 ")
    .replace(/^(\s*)```\w*\n([\s\S]*\n)```\s*$/, "$1\n$2");
  return toNfc(plain);
}

/** The offset of a field, or of its nearest parent when the field is missing. */
function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  const node = document.getIn(path, true);
  if (isNode(node) && node.range) return node.range[0];
  return path.length === 0 ? 0 : offsetOf(document, path.slice(0, -1));
}

function fieldName(path: readonly PropertyKey[]): string {
  const steps = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  return steps.join("").replace(/^\./, "");
}
