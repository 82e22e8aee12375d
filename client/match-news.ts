/** Where a reader has got to: the `id` of the last event and of the last remark. */
export interface Cursors {
  afterEvent?: string;
  afterRemark?: string;
}

interface Page {
  items: { id: string }[];
  next: string | null;
}

/** A `MatchUpdate`, in the types of either API. */
interface Update {
  version: string;
  match: unknown;
  events: Page;
  talk: Page;
  notebook: unknown;
}

export interface NewsOf<Given extends Update> {
  version: string;
  match: Given["match"];
  /** All that are new, however many. */
  events: Given["events"]["items"];
  talk: Given["talk"]["items"];
  /** Null unless there are new events, since it changes with nothing else. */
  notebook: Given["notebook"];
  /** From where to go on. */
  cursors: Cursors;
}

/** Reads `matchUpdate` until no events or remarks are left. */
export async function readNews<Given extends Update>(
  read: (cursors: Cursors) => Promise<Given>,
  from: Cursors = {},
): Promise<NewsOf<Given>> {
  const updates: Given[] = [];
  for (let cursors = from; ; ) {
    const update = await read(cursors);
    const { version, match, events, talk } = update;
    updates.push(update);
    cursors = { afterEvent: endOf(events) ?? cursors.afterEvent, afterRemark: endOf(talk) ?? cursors.afterRemark };
    if (events.next ?? talk.next) continue;
    return {
      version,
      match,
      events: updates.flatMap((each) => each.events.items),
      talk: updates.flatMap((each) => each.talk.items),
      notebook: updates.findLast((each) => each.notebook)?.notebook ?? null,
      cursors,
    };
  }
}

function endOf({ items, next }: Page): string | undefined {
  return next ?? items.at(-1)?.id;
}
