import { bindingOf, type Store, singleKey } from "../../../functions/storage/store.ts";

/** A message that may be ours, and has not been dealt with yet. */
export interface PendingMessage {
  uid: number;
  /** The last time at which it was known not to be in the folder. */
  arrivedAfter: number;
  attempts: number;
  retryAt: number;
}

export interface FolderCursor {
  /** The account, folder and UIDVALIDITY under which these UIDs mean something. */
  numbering: string;
  /** Messages up to this one are pending, or are done with. */
  lastUid: number;
  /** Messages that were there when this numbering was first seen, and arrived before that time, are old. */
  old: { upToUid: number; before: number };
  pending: PendingMessage[];
}

export type FolderRole = "inbox" | "junk";

interface ProgressState extends Partial<Record<FolderRole, FolderCursor>> {
  /** When the last complete look at the mailbox began. No letter invited a reply before the first start. */
  scannedAt: number;
}

/** How far the mailbox has been read. It is kept in the database, so that a backup has it as of the same moment. */
export interface Progress {
  state(): ProgressState;
  save(change: Partial<ProgressState>): Promise<void>;
  /** Every message that arrived before this time has been dealt with, or has failed too often to be waited for. */
  readTo(): number;
}

const KEY = singleKey("imap-progress");

/** Deadlines wait this many attempts for a message. One that always fails must not stop every clock. */
const ATTEMPTS_AWAITED = 6;

export async function loadProgress({ directory, keys }: Store, startedAt: number): Promise<Progress> {
  const row = await directory.get<{ state: Uint8Array }>(KEY);
  let state: ProgressState = row ? await keys.unseal(bindingOf(KEY), row.state) : { scannedAt: startedAt };
  const progress: Progress = {
    state: () => state,
    async save(change) {
      const changed = { ...state, ...change };
      await directory.put(KEY, { state: keys.seal(bindingOf(KEY), changed) });
      state = changed;
    },
    readTo() {
      const awaited = pendingIn(state).filter(({ attempts }) => attempts <= ATTEMPTS_AWAITED);
      return Math.min(state.scannedAt, ...awaited.map(({ arrivedAfter }) => arrivedAfter));
    },
  };
  if (!row) await progress.save({});
  return progress;
}

export function pendingIn({ inbox, junk }: ProgressState): PendingMessage[] {
  return [...(inbox?.pending ?? []), ...(junk?.pending ?? [])];
}
