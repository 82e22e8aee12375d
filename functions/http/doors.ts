import type { Answer, Asked, Exchange } from "../exchange.ts";
import { callFrom, type Door } from "../graphql/call.ts";
import type { Explorer } from "../graphql/door.ts";
import { LIMITS } from "../limits.ts";
import type { Office } from "../office.ts";
import { asProblem, Problem } from "../problem.ts";
import { answerRest } from "../rest/door.ts";
import { graphQLRefusal, restRefusal } from "../rest/refusals.ts";
import type { Mount } from "./app.ts";

/** What only the local server has. */
export interface Extras {
  explorer?: Explorer;
  mount?: Mount;
  /** Rejects while the server cannot do its work. */
  checkHealth?(): Promise<void>;
}

/** Any origin may call: a request is authorised by its token alone, never by a cookie. */
const ALWAYS = {
  "access-control-allow-origin": "*",
  "access-control-expose-headers": "ETag,Retry-After",
  "cache-control": "no-store",
  "x-content-type-options": "nosniff",
};

/** All that is served over HTTP, on Lambda and on a laptop alike. */
export function openDoors(office: Office, { explorer, mount, checkHealth }: Extras = {}): Exchange {
  const graphQL = onDemand(async () => (await import("../graphql/door.ts")).openGraphQL(office.log, explorer));
  const app = onDemand(async () => (await import("./app.ts")).openApp(office, mount, checkHealth));

  async function answer(asked: Asked): Promise<Answer> {
    if (asked.method === "OPTIONS") return preflight(asked);
    if (asked.body.length > LIMITS.bodyBytes) {
      throw new Problem("BODY_TOO_LARGE", `A request's body is limited to ${LIMITS.bodyBytes} bytes.`);
    }
    const call = callFrom(office, asked);
    if (asked.path.startsWith("/v1/")) return answerRest(asked, call);
    return (asked.path === "/graphql" ? graphQL : app)(asked, call);
  }

  return async (asked) => {
    const refusal = asked.path === "/graphql" ? graphQLRefusal : restRefusal;
    const { status, headers, body } = await answer(asked).catch((error) => refusal(asProblem(error, office.log)));
    return { status, headers: { ...headers, ...ALWAYS }, body: asked.method === "HEAD" ? undefined : body };
  };
}

/** A cold start loads only the door that it is asked at. */
function onDemand(open: () => Promise<Door>): Door {
  let door: Promise<Door> | undefined;
  return async (asked, call) => {
    door ??= open();
    return (await door)(asked, call);
  };
}

function preflight({ headers }: Asked): Answer {
  return {
    status: 204,
    headers: {
      "access-control-allow-methods": "GET,HEAD,PUT,POST,DELETE,PATCH",
      "access-control-allow-headers": headers["access-control-request-headers"] ?? "",
      "access-control-max-age": "7200",
      vary: "Access-Control-Request-Headers",
    },
  };
}
