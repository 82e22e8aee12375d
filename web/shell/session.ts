import { readStored, removeStored, useStored, writeStored } from "./local-storage.ts";
import type { Session } from "./schema.ts";

const SESSION = "session";
const DRAFT = "draft:";

export function currentSession(): Session | undefined {
  return readStored<Session>(SESSION);
}

export function useSession(): Session | null {
  return useStored<Session | null>(SESSION, null)[0];
}

/** Drafts are kept when a session expires, so that signing in again loses nothing. */
export function setSession(session: Session | undefined): void {
  writeStored(SESSION, session);
}

/** Leaves nothing of the player's for the browser's next user. */
export function endSession(): void {
  clearDrafts();
  setSession(undefined);
}

/** A draft may hold a secret, such as half a murder. */
export function clearDrafts(under = ""): void {
  removeStored(under ? draftKey(under) : DRAFT);
}

export type Draft<Value> = [draft: Value, set: (value: Value) => void, sent: () => void];

/**
 * Unsent input, kept in localStorage. Call `sent` once it has been sent. That clears the draft, unless the player went
 * on typing while the request was in flight.
 */
export function useDraft<Value>(name: string, initial: Value): Draft<Value> {
  const key = draftKey(name);
  const [draft, setDraft] = useStored(key, initial);
  const sent = (): void => {
    if (JSON.stringify(readStored(key)) === JSON.stringify(draft)) setDraft(undefined);
  };
  return [draft, setDraft, sent];
}

export function draftKey(name: string): string {
  return `${DRAFT}${currentSession()?.player.id}:${name}`;
}
