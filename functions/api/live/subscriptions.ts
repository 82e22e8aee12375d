import type { Context } from "../../context/context.ts";
import { LIMITS } from "../../lib/limits.ts";
import { assertDefined } from "../../lib/lists.ts";
import { memoise } from "../../lib/memoise.ts";
import type { Subject, Topic } from "../../live/announce.ts";
import { CREATOR, hasTakenSeat, seatAt } from "../../matches/model/match.ts";
import { checkCursors, type MatchSnapshot, takeSnapshot, updateAfter } from "../../matches/queries/updates.ts";
import { listMatches } from "../../matches/store/match-lists.ts";
import { asViewer, loadMatch } from "../../matches/store/repository.ts";
import { hasBlocked } from "../../players/blocks.ts";
import type { Scope } from "../../players/tokens/scopes.ts";
import { listStandings } from "../../tournaments/queries/standings-queries.ts";
import type * as Schema from "../operations/generated.ts";
import type { Progress } from "./socket-store.ts";

/** What one subscriber would be told of a subject now. */
export interface Reading {
  /** Nothing is sent while this stays the same. */
  version: string;
  /** Whether a lower `limit` makes it smaller. */
  isPaged?: true;
  /** `progress` has no `version` while there is more to send. */
  present(
    sent: Progress,
    maySelect: (field: string) => boolean,
    limit: number,
  ): Promise<{ value: unknown; progress: Progress }>;
}

/** Whom a subscription is read for. Many readers can share one `snapshot`, which loads each match once. */
export interface Reader {
  context: Context;
  player: string | undefined;
  snapshot: ReturnType<typeof snapshots>;
}

interface Subscription<Args> {
  scope: Scope | "anyone";
  /** Checks the request. Gives what to listen to, and what the subscriber counts as having had. */
  open(args: Args, reader: Reader): Promise<{ topic: Topic; progress: Progress }>;
  /** What to send at once. It is asked after the subscription is stored, so that no change falls between the two. */
  catchUp(args: Args, reader: Reader): Subject[] | Promise<Subject[]>;
  /** `id` is the subject's. Undefined if there is nothing to tell, and a `Problem` ends the subscription. */
  read(args: Args, reader: Reader, id: string): Promise<Reading | undefined>;
}

const matchChanged: Subscription<Schema.SubscriptionMatchChangedArgs> = {
  scope: "read",
  open: async (args, reader) => startAt(`match/${args.id}`, await readMatch(reader, args.id), args.catchUp),
  catchUp: ({ id, catchUp }) => (catchUp ? [`match/${id}`] : []),
  read: (_, reader, id) => readMatch(reader, id),
};

const myMatchChanged: Subscription<Schema.SubscriptionMyMatchChangedArgs> = {
  scope: "read",
  open: async (_, { player }) => ({ topic: `player/${player}`, progress: {} }),
  async catchUp({ catchUp }, { context, player }) {
    const caller = Promise.resolve(assertDefined(player));
    const waiting = catchUp ? (await listMatches(context, caller, true, { limit: LIMITS.pageSize }, false)).items : [];
    return waiting.map(({ id }): Subject => `match/${id}`);
  },
  async read(_, reader, id) {
    const { match, viewer, player } = (await snapshotFor(reader, id)).loaded;
    // As in the list of matches, an invitation is left out once its sender has been blocked.
    const inviter = hasTakenSeat(match, viewer) ? undefined : seatAt(match, CREATOR).player?.id;
    return inviter && (await hasBlocked(reader.context, player, inviter)) ? undefined : readMatch(reader, id);
  },
};

const matchUpdated: Subscription<Schema.SubscriptionMatchUpdatedArgs> = {
  scope: "read",
  async open({ id, ...cursors }, reader) {
    checkCursors(await snapshotFor(reader, id), cursors);
    return { topic: `match/${id}`, progress: cursors };
  },
  catchUp: ({ id }) => [`match/${id}`],
  async read(_, reader, id) {
    const snapshot = await snapshotFor(reader, id);
    const { version } = snapshot;
    return {
      version,
      isPaged: true,
      async present(sent, maySelect, limit) {
        const value = await updateAfter(reader.context, snapshot, sent, maySelect, limit);
        const { events, talk } = value;
        const progress = {
          version: (events.next ?? talk.next) ? undefined : version,
          afterEvent: events.items.at(-1)?.id ?? sent.afterEvent,
          afterRemark: talk.next ?? talk.items.at(-1)?.id ?? sent.afterRemark,
        };
        return { value, progress };
      },
    };
  },
};

const standingsChanged: Subscription<Schema.SubscriptionStandingsChangedArgs> = {
  scope: "anyone",
  open: async (args, reader) => startAt(`standings/${args.id}`, await readStandings(args, reader), args.catchUp),
  catchUp: ({ id, catchUp }) => (catchUp ? [`standings/${id}`] : []),
  read: readStandings,
};

const SUBSCRIPTIONS: Record<keyof Schema.Subscription, Subscription<never>> = {
  matchChanged,
  myMatchChanged,
  matchUpdated,
  standingsChanged,
};

/** GraphQL has checked the name, and coerced the arguments to the field's own types. */
export function subscriptionNamed(name: string): Subscription<object> {
  return SUBSCRIPTIONS[name as keyof typeof SUBSCRIPTIONS] as Subscription<object>;
}

export function snapshots(context: Context): (id: string) => (player: string) => Promise<MatchSnapshot> {
  return memoise((id: string) => {
    const loading = loadMatch(context, id);
    return memoise(async (player: string) => takeSnapshot(context, asViewer(await loading, player, id)));
  });
}

function snapshotFor({ snapshot, player }: Reader, id: string): Promise<MatchSnapshot> {
  return snapshot(id)(assertDefined(player));
}

async function readMatch(reader: Reader, id: string): Promise<Reading> {
  const { match, version } = await snapshotFor(reader, id);
  return whole(match, version);
}

async function readStandings(args: Schema.SubscriptionStandingsChangedArgs, { context }: Reader): Promise<Reading> {
  const { id, groups = false, after, limit = LIMITS.pageSize } = args;
  const page = await listStandings(context, id, groups, { after, limit });
  return whole(page, context.store.keys.digest("version", JSON.stringify(page)).toString("base64url", 0, 12));
}

function whole(value: unknown, version: string): Reading {
  return { version, present: async () => ({ value, progress: { version } }) };
}

function startAt(topic: Topic, { version }: Reading, catchUp = false): { topic: Topic; progress: Progress } {
  return { topic, progress: catchUp ? {} : { version } };
}
