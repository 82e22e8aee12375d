import { clearLine, createInterface, cursorTo } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { styleText } from "node:util";

type Style = "bold" | "dim" | "red" | "cyan";

/** A paragraph. Styles are kept apart from the words, which may be another player's and are never trusted. */
export type Line = string | { text: string; style: Style };

export const heading = (text: string): Line => ({ text: `\n${text}`, style: "bold" });
export const dim = (text: string): Line => ({ text, style: "dim" });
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

/** What may come from the server while the player is being waited for. */
export interface News {
  /** Resolves when there may be some. */
  due(): Promise<void>;
  show(): Promise<void>;
}

export interface Screen {
  show(...lines: Line[]): void;
  /** The player's next line. Until it comes, `news` is shown. */
  ask(question: string, news?: News): Promise<string>;
  close(): void;
}

const MAX_WIDTH = 110;

export function openScreen(input: Readable, output: Writable & { isTTY?: boolean; columns?: number }): Screen {
  const readline = createInterface({ input, output });
  const typed = readline[Symbol.asyncIterator]();
  const coloured = output.isTTY && !process.env.NO_COLOR;
  let state: "idle" | "asking" | "interrupted" = "idle";
  let closed = false;
  readline.on("close", () => {
    closed = true;
  });
  // Readline swallows Ctrl-C, which must also end a wait for the server.
  readline.on("SIGINT", () => {
    readline.close();
    output.write("\n");
    process.kill(process.pid, "SIGINT");
  });

  function render(line: Line): string {
    const width = Math.min(output.columns || MAX_WIDTH, MAX_WIDTH);
    const text = wrap(printable(typeof line === "string" ? line : line.text), width);
    return coloured && typeof line !== "string" ? styleText(line.style, text) : text;
  }

  function prompt(): void {
    if (!closed) readline.prompt(true);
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

    async ask(question, news) {
      readline.setPrompt(`${render({ text: question, style: "cyan" })} `);
      prompt();
      const pending = typed.next();
      while (news && !(await Promise.race([pending, news.due()]))) {
        await news.show();
        if (state === "interrupted") prompt();
      }
      const { done, value = "" } = await pending;
      state = "idle";
      if (done || !output.isTTY) output.write(`${printable(value)}\n`);
      if (done) throw new Quit();
      return value.trim();
    },

    close: () => readline.close(),
  };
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
