// What a browser asks of the server. test/browser/live.test.ts and berwick.test.ts hold the real client to the same.

import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { WebSocket } from "ws";
import { readNews } from "../../../client/match-news.ts";
import { createSocket, PING_MS } from "../../../client/socket.ts";
import { matchTopic } from "../../../client/topics.ts";
import { MINUTE } from "../../../functions/lib/time.ts";

/** The web client's page, two scripts, styles and icon, of which a returning browser is told that they have not changed. */
const FILES = 5;
/** API Gateway bills a message in these. */
const MESSAGE_BYTES = 32 * 1024;
/** Polling reads again after 0.7 s, and then ever less often: so many times in the first minute. */
const POLLS_A_MINUTE = 10;

/** A match's page, with the web client's own socket. `call` makes a request as its player. */
export async function openLivePage({ server, meter }, call, { token }, { id, game }) {
  const path = `/v1/matches/${id}`;
  let [news, hinted, wire, minutes, hasReview] = [undefined, undefined, undefined, 0, false];
  let [eventsRead, wasSeated, isAtTable] = [0, false, false];

  function countMessage(name, data) {
    meter.add(name);
    meter.add("messageUnits", Math.ceil(Buffer.byteLength(data) / MESSAGE_BYTES));
  }

  class MeteredSocket extends WebSocket {
    constructor(...given) {
      super(...given);
      wire = this;
      meter.add("requests");
      meter.add("sockets");
      this.on("message", (data) => {
        countMessage("messagesOut", data);
        meter.add("bytesOut", data.length);
      });
    }

    send(data) {
      countMessage("messagesIn", data);
      super.send(data);
    }
  }

  async function arrive() {
    const { update, annotations, eventsBeforeMove } = await call(`${path}/visit`);
    wasSeated = annotations !== null;
    eventsRead = Math.max(annotations?.eventsRead ?? 0, eventsBeforeMove);
    return update;
  }

  /** The first time that the page shows the table. */
  async function saveReadPosition() {
    const count = Number(news.cursors.afterEvent);
    if (isAtTable || !news.match.view) return;
    isAtTable = true;
    if (!wasSeated) await call(`${path}/annotations`);
    if (count > eventsRead) await call(`${path}/annotations`, { eventsRead: count }, "PATCH");
  }

  async function read(hasEndedTurn = false) {
    news = await readNews((cursors) => {
      const query = Object.entries(cursors).filter(([, cursor]) => cursor);
      if (hasEndedTurn) return call(`${path}/visit?${new URLSearchParams(query)}`).then(({ update }) => update);
      return news || query.length > 0 ? call(`${path}/update?${new URLSearchParams(query)}`) : arrive();
    }, news?.cursors);
    await saveReadPosition();
    if (!news.match.outcome || hasReview || game === "suspects") return;
    hasReview = true;
    await call(`${path}/review`);
  }

  meter.add("files", FILES);
  await read();
  const unsubscribe = await new Promise((resolve, reject) => {
    const { payload, versionIn } = matchTopic(id);
    const end = createSocket({ url: server.url, token: () => token, WebSocket: MeteredSocket }).subscribe({
      payload,
      sent() {},
      message(data) {
        hinted = versionIn(data);
        resolve(end);
      },
      lost: () => reject(new Error("The socket failed.")),
    });
  });
  await server.workers.quiet();

  async function write(route, body) {
    const { view, prompt } = await call(`${path}/${route}`, body);
    await read(view !== null && prompt === null);
  }

  return {
    write,
    move: (body) => write("moves", body),
    /** Reads if the socket has told of something new. The frames that flush it are not messages, and are not billed. */
    async hear() {
      wire.ping();
      await once(wire, "pong");
      if (hinted !== news.version) await read();
    },
    async passMinute() {
      meter.add("socketMinutes");
      if (++minutes % (PING_MS / MINUTE) !== 0) return;
      wire.send('{"type":"ping"}');
      await once(wire, "message");
    },
    async close() {
      // A minute that has begun is billed whole.
      meter.add("socketMinutes");
      const forgotten = meter.count("socketsForgotten");
      unsubscribe();
      while (meter.count("socketsForgotten") === forgotten) await setTimeout(2);
    },
  };
}

/** The baseline: a client with no socket, which polls the match, its events and its talk, and checks every move. */
export async function openPollingPage({ meter }, call, _, { id }) {
  const path = `/v1/matches/${id}`;
  let after: string | undefined;

  async function read() {
    const { hasNotebook, view } = await call(path);
    const before = after;
    for (let more = true; more; ) {
      const { items, next } = await call(`${path}/events${after ? `?after=${after}` : ""}`);
      after = items.at(-1)?.id ?? after;
      more = next !== null;
    }
    if (view) await call(`${path}/talk`);
    if (view && hasNotebook && after !== before) await call(`${path}/notebook`);
  }

  async function write(route, body) {
    await call(`${path}/${route}`, body);
    await read();
  }

  meter.add("files", FILES);
  await read();
  return {
    write,
    move: (body) => call(`${path}/moves/check`, body).then(() => write("moves", body)),
    hear() {},
    passMinute: () => meter.weighing(POLLS_A_MINUTE, read),
    close() {},
  };
}
