import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";
import { Webhook } from "standardwebhooks";

/**
 * A loopback server. `requests` holds all that came, `received` what `open` made of those that it answered with success,
 * and `rejected` why it threw on others. `answer` scripts the next answers and `answerAlways` those after them: each is a
 * status, `{status, headers, body}`, or a function that is left to deal with the response.
 */
export async function receiver(open = ({ body }) => JSON.parse(body), success = 200, port = 0) {
  const [requests, received, rejected, script] = [[], [], [], []];
  let usual = success;

  const server = createServer(async (incoming, response) => {
    const request = { path: incoming.url, headers: incoming.headers, body: await buffer(incoming) };
    requests.push(request);
    let message: unknown;
    try {
      message = open(request);
    } catch (error) {
      rejected.push(error.message);
      return response.writeHead(400).end(error.message);
    }
    const answer = script.shift() ?? usual;
    if (typeof answer === "function") return answer(response);
    const { status, headers, body } = typeof answer === "number" ? { status: answer } : answer;
    if (status < 300) received.push(message);
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${server.address().port}/hook`,
    requests,
    received,
    rejected,
    answer: (...answers) => script.push(...answers),
    answerAlways(answer) {
      usual = answer;
    },
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/** Verifies as a user's server would. `trust` gives it the secret, which is known only after the URL. */
export async function webhookReceiver(port = 0) {
  let trusted: string;
  const server = await receiver(
    ({ headers, body }) => new Webhook(trusted).verify(body.toString(), headers),
    200,
    port,
  );
  return {
    ...server,
    trust(next) {
      trusted = next;
    },
  };
}

/** A push service and the browser behind it, subscribed with the server's public key. */
export async function pushReceiver(applicationServerKey) {
  const browser = createECDH("prime256v1");
  const keys = { p256dh: browser.generateKeys("base64url"), auth: randomBytes(16).toString("base64url") };

  const server = await receiver(({ headers, body }) => {
    checkVapid(headers.authorization, applicationServerKey, new URL(server.url).origin);
    demand(/^\d+$/.test(headers.ttl), "no TTL");
    demand(body.length <= 4096, "too large");
    const version = headers["content-encoding"];
    return JSON.parse(ece.decrypt(body, { version, privateKey: browser, authSecret: keys.auth }));
  }, 201);
  return { ...server, subscription: { endpoint: server.url, keys } };
}

function checkVapid(authorization, publicKey, origin) {
  const [, header, claims, signature, named] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(authorization) ?? [];
  demand(named === publicKey, "another server's key");
  const point = Buffer.from(publicKey, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString("base64url"));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const signed = Buffer.from(`${header}.${claims}`);
  demand(verify("sha256", signed, { key, dsaEncoding: "ieee-p1363" }, Buffer.from(signature, "base64url")), "forged");

  const { aud, exp, sub } = JSON.parse(Buffer.from(claims, "base64url"));
  const secondsLeft = exp - Date.now() / 1000;
  demand(aud === origin, "meant for another push service");
  demand(secondsLeft > 0 && secondsLeft <= 86_400, "expired, or valid for over a day");
  demand(/^(mailto|https):/.test(sub), "no contact");
}

function demand(holds, fault) {
  if (!holds) throw new Error(fault);
}
