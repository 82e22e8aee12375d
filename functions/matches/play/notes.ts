import type { Context } from "../../context/context.ts";
import { checkLength, Problem } from "../../lib/problem.ts";
import type { Caller } from "../../players/tokens/authenticate.ts";
import type { DirectoryKey } from "../../storage/store.ts";
import { rowLayout, type VersionedRecord, versionedRecord } from "../../storage/versioned-record.ts";
import { loadForSeat } from "../store/repository.ts";

/** What a player jots down for themselves. */
export interface Notes {
  text: string;
  version: number;
}

export async function getNotes(context: Context, caller: Caller, id: string): Promise<Notes> {
  const { player } = await loadForSeat(context, caller, id);
  const { value: text, version } = await recordOf(context, player, id).readWithVersion();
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
  await recordOf(context, player, id).update((stored, version) => {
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
  return recordOf(context, player, match).read();
}

export async function eraseNotes({ store: { directory } }: Context, player: string): Promise<void> {
  const rows = directory.query<DirectoryKey>({ where: "#id = :id", values: { id: listOf(player) } });
  for await (const { id, part } of rows) await directory.remove({ id, part });
}

function recordOf({ store }: Context, player: string, match: string): VersionedRecord<string> {
  return versionedRecord(store, rowLayout({ id: listOf(player), part: match }, "text"), "");
}

function listOf(player: string): string {
  return `notes/${player}`;
}
