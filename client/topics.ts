import type { SubscribePayload } from "graphql-ws";

/** A subscription whose messages are only hints that something is worth reading again. */
export interface Topic {
  payload: SubscribePayload;
  /** Whether it sends a message as soon as it has begun. */
  catchesUp: boolean;
  /** Whether what is read may trail the hint, and so is read once more a moment later. */
  lags?: boolean;
  versionIn?(data: unknown): string | undefined;
  /** How often to read with no hint, where some changes bring none. */
  slowPollMs?: number;
}

export function matchTopic(id: string): Topic {
  return {
    payload: { query: "subscription ($id: ID!) { matchUpdated(id: $id) { version } }", variables: { id } },
    catchesUp: true,
    versionIn: (data) => (data as { matchUpdated: { version: string } } | null)?.matchUpdated.version,
  };
}

/** Its `catchUp` would say nothing of a match that has ended meanwhile, so the list is read instead. */
export const MY_MATCHES: Topic = {
  payload: { query: "subscription { myMatchChanged { id } }" },
  catchesUp: false,
  lags: true,
};

export function standingsTopic(id: string, page: { groups?: boolean; after?: string; limit?: number } = {}): Topic {
  const query = `subscription ($id: ID!, $groups: Boolean, $after: String, $limit: Int) {
    standingsChanged(id: $id, groups: $groups, after: $after, limit: $limit, catchUp: true) { next }
  }`;
  return { payload: { query, variables: { id, ...page } }, catchesUp: true };
}
