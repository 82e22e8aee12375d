// Players written as a stranger would write them. Each reads nothing but its subscription, and answers each prompt once.
import { Client, fetchExchange, subscriptionExchange } from "@urql/core";
import { createClient } from "graphql-ws";
import WebSocket from "ws";
import { liveUrl } from "./sockets.ts";

const FIELDS = "{ id status prompt { id example } outcome { winners } }";
const MOVE =
  "mutation ($id: ID!, $prompt: ID, $text: String) { makeMove(id: $id, prompt: $prompt, text: $text) { id } }";

const connect = (url, token) =>
  createClient({ url: liveUrl(url), webSocketImpl: WebSocket, connectionParams: { authorization: `Bearer ${token}` } });

async function play(matches, move) {
  const answered = new Set();
  for await (const last of matches) {
    const { id, status, prompt } = last;
    if (status === "FINISHED") return { last, moves: answered.size };
    if (!prompt || answered.has(prompt.id)) continue;
    answered.add(prompt.id);
    await move({ id, prompt: prompt.id, text: prompt.example });
  }
  throw new Error("The subscription ended before the match did.");
}

function dataOf({ data, errors, error = errors?.[0] }) {
  if (error) throw new Error(error.message);
  return Object.values(data)[0];
}

async function* matchesIn(results) {
  for await (const result of results) yield dataOf(result);
}

export const STOCK_CLIENTS = {
  /** It moves over the socket too. */
  async graphqlWs(url, token) {
    const client = connect(url, token);
    const matches = matchesIn(client.iterate({ query: `subscription { myMatchChanged(catchUp: true) ${FIELDS} }` }));
    const move = async (variables) => dataOf((await client.iterate({ query: MOVE, variables }).next()).value);
    return play(matches, move).finally(() => client.dispose());
  },

  async urql(url, token, id, fetch = globalThis.fetch) {
    const socket = connect(url, token);
    const forwardSubscription = (request) => ({
      subscribe: (sink) => ({ unsubscribe: socket.subscribe(request, sink) }),
    });
    const client = new Client({
      url: `${url}/graphql`,
      fetch,
      fetchOptions: { headers: { Authorization: `Bearer ${token}` } },
      exchanges: [fetchExchange, subscriptionExchange({ forwardSubscription })],
    });
    const query = `subscription ($id: ID!) { matchChanged(id: $id, catchUp: true) ${FIELDS} }`;
    const results = new ReadableStream({
      start: (queue) => void client.subscription(query, { id }).subscribe((result) => queue.enqueue(result)),
    });
    const move = async (variables) => dataOf(await client.mutation(MOVE, variables));
    return play(matchesIn(results.values({ preventCancel: true })), move).finally(() => socket.dispose());
  },
};
