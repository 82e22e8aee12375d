import type { Office } from "../office.ts";
import type { Caller } from "../players/tokens.ts";
import { checkLength, Problem } from "../problem.ts";
import { rowLayout, type VersionedRecord, versionedRecord } from "../storage/record.ts";
import type { DirectoryKey } from "../storage/store.ts";
import { visitSeat } from "./sittings.ts";

/** What a player jots down for themselves. */
export interface Notes {
  text: string;
  version: number;
}

export async function getNotes(office: Office, caller: Caller, id: string): Promise<Notes> {
  const { player } = await visitSeat(office, caller, id);
  const { value: text, version } = await recordOf(office, player, id).readWithVersion();
  return { text, version };
}

/** With `basedOn`, refuses to replace any version but that one. Saving the text that is there already always works. */
export async function saveNotes(
  office: Office,
  caller: Caller,
  id: string,
  { text, basedOn }: { text: string; basedOn?: number },
): Promise<Notes> {
  const { player } = await visitSeat(office, caller, id);
  checkLength("text", text, "notesCharacters");
  let saved = 0;
  await recordOf(office, player, id).amend((stored, version) => {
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

export function notesOf(office: Office, player: string, match: string): Promise<string> {
  return recordOf(office, player, match).read();
}

export async function forgetNotes({ store: { directory } }: Office, player: string): Promise<void> {
  const rows = directory.query<DirectoryKey>({ where: "#id = :id", values: { id: listOf(player) } });
  for await (const { id, part } of rows) await directory.remove({ id, part });
}

function recordOf({ store }: Office, player: string, match: string): VersionedRecord<string> {
  return versionedRecord(store, rowLayout({ id: listOf(player), part: match }, "text"), "");
}

function listOf(player: string): string {
  return `notes/${player}`;
}
