import { PassThrough, Writable } from "node:stream";
import { onTestFinished, vi } from "vitest";
import { play } from "../../cli/terminal/play.ts";
import { openScreen } from "../../cli/terminal/ui/screen.ts";

export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

const QUESTION = /[>:)] $/;

/** Someone at `poisonpen play`. */
export function terminal(args, environment = {}) {
  const keyboard = new PassThrough();
  let shown = "";
  const display = new Writable({
    write(chunk, _, done) {
      shown += chunk;
      done();
    },
  });
  const screen = openScreen(keyboard, display);
  let taken = () => {};
  const ask = (...question) => screen.ask(...question).finally(() => taken(shown.length));
  const ended = play(args, environment, { ...screen, ask });
  onTestFinished(() => keyboard.end() && ended.catch(() => {}));

  const sees = (pattern, from = 0) =>
    eventually(() => {
      if (!pattern.test(shown.slice(from))) throw new Error(`${pattern} is not in:\n${shown.slice(from)}`);
      return shown.slice(from);
    });
  return {
    ended,
    sees,
    shown: () => shown,
    /** Types a line, and gives all that is shown up to the next question. */
    async type(line, until = QUESTION) {
      await sees(QUESTION);
      keyboard.write(`${line}\n`);
      // News may come at any moment before the line is taken, and ends with a question too.
      return sees(until, await new Promise((resolve) => (taken = resolve)));
    },
  };
}
