import { followChanges, type LastRead } from "../../client/changes.ts";
import type { Socket } from "../../client/socket.ts";
import type { Topic } from "../../client/topics.ts";
import { isOutage } from "../../client/watch.ts";
import { explain } from "./errors.ts";
import { type News, type Screen, warning } from "./ui/screen.ts";

export interface Following extends News {
  /** Reads now, as after the player's own command. */
  refresh(): Promise<void>;
  close(): void;
}

/** Has `read` called whenever the topic changes. It shows what is new, and gives the version that it has read. */
export function follow(
  screen: Screen,
  socket: Socket,
  topic: Topic,
  read: () => Promise<string>,
  inHand?: string,
): Following {
  const changes = followChanges(socket, topic);
  let last: LastRead = { version: inHand, changed: true };
  let hasEnded = false;

  async function refresh(): Promise<void> {
    changes.reading();
    last = { version: last.version, failed: true };
    const version = await read();
    last = { version, changed: version !== last.version };
  }

  return {
    refresh,
    close: changes.close,
    due: () => (hasEnded ? new Promise(() => {}) : changes.next(last)),
    show: () =>
      refresh().catch((error) => {
        if (isOutage(error)) return;
        hasEnded = true;
        changes.close();
        screen.show(warning(explain(error)));
      }),
  };
}
