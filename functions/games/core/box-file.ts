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
  option?: BoxFormat<Box>["option"];
  shape: z.ZodType<File>;
  /** What is wrong with a file that has the right shape. */
  audit(file: File): FieldError[];
  assemble(file: File): Box;
}

const QUOTE = ". If this is text with a colon in it, or that begins with a sign, put it in double quotes.";
const HINTS: Partial<Record<ErrorCode, string>> = { BLOCK_AS_IMPLICIT_KEY: QUOTE, BAD_SCALAR_START: QUOTE };

/** `checkStructure` takes the place of both of these checks. */
const READING = { prettyErrors: false, logLevel: "error", uniqueKeys: false } as const;
const NO_ALIAS_CHECK = { maxAliasCount: -1 };

/** A box that is written as YAML or JSON, and whose faults are reported by line and field. */
export function boxFormat<File, Box>(format: BoxFile<File, Box>): BoxFormat<Box> {
  const { standard, option, shape, audit, assemble } = format;

  function flawsOf(contents: unknown): FieldError[] {
    const parsed = shape.safeParse(contents);
    if (parsed.success) return audit(parsed.data);
    return parsed.error.issues.map((issue) => ({
      path: issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path,
      detail: issue.message,
    }));
  }

  return {
    standard,
    option,
    shape,
    open: (text) => assemble(shape.parse(contentsOf(text))),
    check(text) {
      const lines = new LineCounter();
      const lineAt = (offset: number): number => Math.max(1, lines.linePos(offset).line);
      let document: Document;
      let contents: unknown;
      try {
        document = withoutStackTraces(() => readStrictly(tidied(text), lines));
        contents = document.toJS(NO_ALIAS_CHECK);
      } catch (error) {
        const line = error instanceof YamlError ? lineAt(error.offset) : 1;
        return [{ line, field: "", detail: error instanceof Error ? error.message : String(error) }];
      }
      return flawsOf(contents).map(({ path, detail }) => ({
        line: lineAt(offsetOf(document, path)),
        field: fieldName(path),
        detail,
      }));
    },
  };
}

export function describeFileError({ line, field, detail }: FileError): string {
  return `line ${line}${field && `, ${field}`}: ${detail}`;
}

/** The limits are for what is uploaded. A stored file opens whatever they have since become. */
function contentsOf(text: string): unknown {
  const tidy = tidied(text);
  try {
    // Reading JSON as YAML would take a tenth of a cold start.
    return JSON.parse(tidy);
  } catch {
    return parseDocument(tidy, READING).toJS(NO_ALIAS_CHECK);
  }
}

function readStrictly(text: string, lines: LineCounter): Document {
  const [first, second] = new Composer(READING).compose(boundedSyntax(text, lines.addNewLine), true, text.length);
  const document = assertDefined(first);
  if (document.contents === null) throw new YamlError(0, "The file is empty.");
  // One slip of syntax sets off many errors, and only the first points at it.
  const [slip] = document.errors;
  if (slip) throw new YamlError(slip.pos[0], slip.message + (HINTS[slip.code] ?? ""));
  if (second) throw new YamlError(second.range[0], "A second YAML document begins here. A file holds only one.");
  checkStructure(document);
  return document;
}

/** Undoes what editors and chat windows do to a file without being asked. YAML forbids tabs as indentation; people do not. */
function tidied(text: string): string {
  const plain = text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^[ \t\u00A0]+/gm, (indent) => indent.replaceAll("\t", "  ").replaceAll("\u00A0", " "))
    .replace(/^([^\n\u2028\u2029"']*?[:-])\u00A0/gm, "$1 ")
    .replace(/^(\s*)```\w*\n([\s\S]*\n)```\s*$/, "$1\n$2");
  return toNfc(plain);
}

/** Where the field stands, or the nearest thing around it when the field is missing. */
function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  const node = document.getIn(path, true);
  if (isNode(node) && node.range) return node.range[0];
  return path.length === 0 ? 0 : offsetOf(document, path.slice(0, -1));
}

function fieldName(path: readonly PropertyKey[]): string {
  const steps = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  return steps.join("").replace(/^\./, "");
}
