import { type ActiveMatch, isPlaying } from "../../play/active-match.ts";
import { readStored } from "../../shell/local-storage.ts";
import type { SuspectsSheet, SuspectsView } from "../../shell/schema.ts";
import { draftKey, useDraft } from "../../shell/session.ts";
import type { Desk } from "./desk.ts";

/** For an answer that has been right since the first, the second or only the last discussion. */
export const POINTS = [5, 4, 3] as const;

export function maximumScore({ dossier }: Desk): number {
  return POINTS[0] * dossier.questions.length;
}

export function describeStake({ active }: Desk): string {
  const { stage } = active.view;
  const kept = stage > 1 ? "; one that was right before keeps its worth" : ", if you keep it to the end";
  return `A right answer now is worth ${POINTS[stage - 1]} points${kept}.`;
}

/** A sheet that all of its detectives have confirmed is sealed until the discussion ends. */
export function mayAnswer({ active }: Desk, { seats, confirmed }: SuspectsSheet): boolean {
  return isPlaying(active) && confirmed.length < seats.length;
}

/** The name of the colleague who wrote this answer, unless it is blank or the viewer's own. */
export function colleagueBehind({ active, dossier }: Desk, index: number): string | undefined {
  const { seat = null } =
    active.events.findLast(({ data }) => data.type === "SuspectsDraftedEvent" && data.question === index + 1) ?? {};
  return dossier.sheet?.answers[index] && seat !== null && seat !== active.match.mySeat ? active.name(seat) : undefined;
}

/** Whether the viewer confirmed in this discussion, and a colleague's change has undone that. */
export function mustConfirmAgain({ events, match, view }: ActiveMatch<SuspectsView>): boolean {
  const last = events.findLast(
    ({ seat, data: { type } }) =>
      type === "SuspectsDiscussionBeganEvent" ||
      (seat === match.mySeat && (type === "SuspectsConfirmedEvent" || type === "SuspectsDraftedEvent")),
  );
  return view.phase === "DISCUSSION" && match.prompt !== null && last?.data.type === "SuspectsConfirmedEvent";
}

export interface UnsavedWords {
  /** For each question, what the player has typed, if the sheet says something else. */
  words: (string | undefined)[];
  set(index: number, text: string | undefined): void;
  /** Forgets these words, unless the player has typed on since they were sent. */
  saved(index: number, text: string): void;
}

export function useUnsavedWords({ active, dossier, isReplay }: Desk): UnsavedWords {
  type Typed = Record<number, string | undefined>;
  const name = `${active.match.id}:answers`;
  const [typed, store] = useDraft<Typed>(name, {});
  const now = (): Typed => readStored<Typed>(draftKey(name)) ?? {};
  const set = (index: number, text: string | undefined): void => store({ ...now(), [index]: text });
  return {
    words: (dossier.sheet?.answers ?? []).map((answer, index) =>
      isReplay || typed[index] === answer ? undefined : typed[index],
    ),
    set,
    saved: (index, text) => void (now()[index] === text && set(index, undefined)),
  };
}
