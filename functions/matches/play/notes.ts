import type { Context } from "../../context/context.ts";
import { checkLength, Problem } from "../../lib/problem.ts";
import type { Caller } from "../../players/tokens/authenticate.ts";
import { removeRows } from "../../storage/store.ts";
import { rowLayout, type VersionedRecord, versionedRecord } from "../../storage/versioned-record.ts";
import { loadForSeat } from "../store/repository.ts";

export interface Notes {
  text: string;
  version: number;
}

export async function getNotes(context: Context, caller: Caller, id: string): Promise<Notes> {
  const { player } = await loadForSeat(context, caller, id);
  const { value: text, version } = await notesRecord(context, player, id).readWithVersion();
  return { text, version };
}

/** With `basedOn`, refuses to replace any version but that one. Saving the text that is there already always works. */
export async function saveNotes(
  context: Context,
  caller: Caller,
  id: string,
  { text, basedOn }: { text: string; basedOn?: number },
): Promise<Notes> {
  const { player } = await loadForSeat(context, caller, id);
  checkLength("text", text, "notesCharacters");
  let saved = 0;
  await notesRecord(context, player, id).update((stored, version) => {
    if (stored !== text && basedOn !== undefined && basedOn !== version) {
      const advice = "Read them again, add your text, and save that.";
      throw new Problem(
        "STALE_NOTES",
        `The notes are at version ${version}, not ${basedOn}, so nothing was saved. ${advice}`,
      );
    }
    saved = stored === text ? version : version + 1;
    return text;
  });
  return { text, version: saved };
}

export function notesOf(context: Context, player: string, match: string): Promise<string> {
  return notesRecord(context, player, match).read();
}

export function eraseNotes({ store }: Context, player: string): Promise<void> {
  return removeRows(store, listId(player));
}

function notesRecord({ store }: Context, player: string, match: string): VersionedRecord<string> {
  return versionedRecord(store, rowLayout({ id: listId(player), part: match }, "text"), "");
}

function listId(player: string): string {
  return `notes/${player}`;
}
