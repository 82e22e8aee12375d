import { clearLine, createInterface, cursorTo } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { styleText } from "node:util";

type Style = "bold" | "dim" | "red" | "cyan";

/** A paragraph. Styles are kept apart from the words, which may be another player's and are never trusted. */
export type Line = string | { text: string; style: Style };

export const heading = (text: string): Line => ({ text: `\n${text}`, style: "bold" });
export const aside = (text: string): Line => ({ text, style: "dim" });
export const warning = (text: string): Line => ({ text, style: "red" });

/** A heading and what comes under it, or nothing when there is nothing to list. */
export function section(title: string, lines: readonly string[]): Line[] {
  return lines.length === 0 ? [] : [heading(title), ...lines.map((line) => `  ${line}`)];
}

export function columns(rows: readonly (readonly string[])[]): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(width(column)))
      .join("  ")
      .trimEnd(),
  );
}

/** Thrown when the player quits or the input ends. */
export class Quit extends Error {}

export interface Screen {
  show(...lines: Line[]): void;
  /** The player's next line. Until it comes, `meanwhile` is called every few seconds, and may show things. */
  ask(question: string, meanwhile?: () => Promise<void>): Promise<string>;
  close(): void;
}

const WIDEST = 110;

export function openScreen(
  input: Readable,
  output: Writable & { isTTY?: boolean; columns?: number },
  pollMs = 3000,
): Screen {
  const editor = createInterface({ input, output });
  const typed = editor[Symbol.asyncIterator]();
  const coloured = output.isTTY && !process.env.NO_COLOR;
  let state: "idle" | "asking" | "interrupted" = "idle";
  let closed = false;
  editor.on("close", () => {
    closed = true;
  });
  // The editor swallows Ctrl-C, which must also end a wait for the server.
  editor.on("SIGINT", () => {
    editor.close();
    output.write("\n");
    process.kill(process.pid, "SIGINT");
  });

  function render(line: Line): string {
    const width = Math.min(output.columns || WIDEST, WIDEST);
    const text = wrap(printable(typeof line === "string" ? line : line.text), width);
    return coloured && typeof line !== "string" ? styleText(line.style, text) : text;
  }

  function prompt(): void {
    if (!closed) editor.prompt(true);
    state = "asking";
  }

  return {
    show(...lines) {
      if (lines.length === 0) return;
      if (state === "asking") {
        if (output.isTTY) {
          cursorTo(output, 0);
          clearLine(output, 0);
        } else output.write("\n");
        state = "interrupted";
      }
      output.write(`${lines.map(render).join("\n")}\n`);
    },

    async ask(question, meanwhile) {
      editor.setPrompt(`${render({ text: question, style: "cyan" })} `);
      prompt();
      const coming = typed.next();
      while (meanwhile && !(await comesWithin(pollMs, coming))) {
        await meanwhile();
        if (state === "interrupted") prompt();
      }
      const { done, value = "" } = await coming;
      state = "idle";
      if (done || !output.isTTY) output.write(`${printable(value)}\n`);
      if (done) throw new Quit();
      return value.trim();
    },

    close: () => editor.close(),
  };
}

function comesWithin(ms: number, coming: Promise<unknown>): Promise<boolean> {
  return new Promise((settle) => {
    const timer = setTimeout(settle, ms, false);
    const came = (): void => {
      clearTimeout(timer);
      settle(true);
    };
    coming.then(came, came);
  });
}

/** Without the characters by which a name or a remark could drive the terminal, or reorder what it shows. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]|\p{Bidi_Control}/gu, " ");
}

function wrap(text: string, width: number): string {
  return text.replace(/.+/g, (line) => {
    const indent = `${/^ {0,8}/.exec(line)?.[0]}  `;
    const rows: string[] = [];
    while (line.length > width) {
      const gap = line.lastIndexOf(" ", width);
      if (gap <= indent.length) break;
      rows.push(line.slice(0, gap));
      line = indent + line.slice(gap).trimStart();
    }
    return [...rows, line].join("\n");
  });
}
