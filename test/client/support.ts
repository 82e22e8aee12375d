import { PassThrough, Writable } from "node:stream";
import { onTestFinished, vi } from "vitest";
import { play } from "../../cli/terminal/play.ts";
import { openScreen } from "../../cli/terminal/ui/screen.ts";

export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

const QUESTION = /[>:)] $/;

/** Someone at `poisonpen play`. */
export function terminal(args, environment = {}, pollMs = 60_000) {
  const keyboard = new PassThrough();
  let shown = "";
  const display = new Writable({
    write(chunk, _, done) {
      shown += chunk;
      done();
    },
  });
  const ended = play(args, environment, openScreen(keyboard, display, pollMs));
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
      const from = shown.length;
      keyboard.write(`${line}\n`);
      return sees(until, from);
    },
  };
}
