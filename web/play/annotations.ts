import { createContext } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import { api, asProblem } from "../shell/api.ts";
import { useLoad } from "../shell/load.ts";
import { readStored, writeStored } from "../shell/local-storage.ts";
import type { PencilMarkKind, Annotations as Saved } from "../shell/schema.ts";
import { draftKey, useDraft } from "../shell/session.ts";
import type { Arrival } from "./match-data.ts";

/** What the player has noted on a match. A null mark has been rubbed out. */
interface Noted {
  pencil: Record<string, PencilMarkKind | null>;
  opened: string[];
  eventsRead: number;
  talkRead: number;
}

export interface Annotations extends Noted {
  /** Whether the player has yet to finish a match of this game. */
  newcomer: boolean;
  /** Shows at once, and is saved soon after. */
  annotate(change: Partial<Noted>): void;
}

const NOTHING: Noted = { pencil: {}, opened: [], eventsRead: 0, talkRead: 0 };
/** So that a run of pencil marks is one request. */
const SAVE_DEBOUNCE_MS = 800;

/** Null for someone with no seat, and in a replay. */
export const AnnotationsContext = createContext<Annotations | null>(null);

/**
 * The server's copy, under the changes that it has not yet taken. Those wait in localStorage, so being offline loses
 * none. Undefined until the first read has ended.
 */
export function useSyncedAnnotations(id: string, arrival: Arrival): Annotations | undefined {
  const name = `${id}:annotations`;
  const [unsaved] = useDraft<Noted | null>(name, null);
  const saved = useLoad<Saved>(async (before) => (!before && arrival.annotations) || api("matchAnnotations", { id }));
  const timer = useRef<ReturnType<typeof setTimeout>>();
  const isSaving = useRef(false);
  const key = draftKey(name);

  async function save(): Promise<void> {
    clearTimeout(timer.current);
    const sending = readStored<Noted>(key);
    if (!sending || isSaving.current) return;
    isSaving.current = true;
    try {
      const pencil = Object.entries(sending.pencil).map(([subject, mark]) => ({ subject, mark: mark ?? undefined }));
      saved.put(await api("annotateMatch", { id, ...sending, pencil }));
    } catch (error) {
      // What the server has refused for good would otherwise hold up every later mark.
      if (asProblem(error).code !== "INVALID_INPUT") return;
    } finally {
      isSaving.current = false;
    }
    if (JSON.stringify(readStored(key)) === JSON.stringify(sending)) writeStored(key, undefined);
    else await save();
  }

  useEffect(() => {
    const sync = (): void => void (readStored(key) ? save() : document.hidden || saved.reload());
    save();
    document.addEventListener("visibilitychange", sync);
    for (const event of ["focus", "online"]) addEventListener(event, sync);
    return () => {
      document.removeEventListener("visibilitychange", sync);
      for (const event of ["focus", "online"]) removeEventListener(event, sync);
      save();
    };
  }, []);

  const known = saved.value ?? arrival.annotations;
  if (!known && !saved.problem) return undefined;
  const { pencil = [], newcomer = false, ...rest } = known ?? {};
  const marks = Object.fromEntries(pencil.map(({ subject, mark }) => [subject, mark]));
  return {
    ...merged(merged({ ...NOTHING, ...rest, pencil: marks }, { eventsRead: arrival.eventsBeforeMove }), unsaved ?? {}),
    newcomer,
    annotate(change) {
      writeStored(key, merged(readStored(key) ?? NOTHING, change));
      clearTimeout(timer.current);
      timer.current = setTimeout(save, document.hidden ? 0 : SAVE_DEBOUNCE_MS);
    },
  };
}

function merged(noted: Noted, { pencil, opened = [], eventsRead = 0, talkRead = 0 }: Partial<Noted>): Noted {
  return {
    pencil: { ...noted.pencil, ...pencil },
    opened: [...new Set([...noted.opened, ...opened])],
    eventsRead: Math.max(noted.eventsRead, eventsRead),
    talkRead: Math.max(noted.talkRead, talkRead),
  };
}

/** What the player has opened, on any device. For someone with no seat, nothing is unread. */
export function useOpened(): { has(id: string): boolean; add(id: string): void } {
  const annotations = useContext(AnnotationsContext);
  const has = (id: string): boolean => annotations?.opened.includes(id) ?? true;
  return { has, add: (id) => void (has(id) || annotations?.annotate({ opened: [id] })) };
}
