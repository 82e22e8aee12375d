import { hash } from "node:crypto";
import { unescape as percentDecoded } from "node:querystring";
import type { Answer, Asked } from "../exchange.ts";
import { distinct, sure } from "../games/lists.ts";
import { listOf } from "../games/words.ts";
import type { Call } from "../graphql/call.ts";
import { isOperation, resolve } from "../graphql/resolvers/index.ts";
import { Problem } from "../problem.ts";
import { argumentsOf, readArguments } from "./arguments.ts";
import { jsonOf } from "./json.ts";
import { noRoute, restRefusal } from "./refusals.ts";
import { hasBody } from "./route.ts";
import { ROUTES } from "./routes/index.ts";

const PATTERNS = Object.entries(ROUTES).flatMap(([operation, route]) =>
  isOperation(operation) ? [{ operation, route, steps: route.path.split("/") }] : [],
);

export async function answerRest(asked: Asked, call: Call): Promise<Answer> {
  const steps = asked.path.split("/");
  const fitting = PATTERNS.filter((pattern) => fits(pattern.steps, steps));
  const method = asked.method === "HEAD" ? "GET" : asked.method;
  const found = fitting.find(({ route }) => route.method === method);
  if (!found) {
    if (!fitting[0]) throw noRoute(asked.path);
    const methods = distinct(fitting.map(({ route }) => route.method));
    const problem = new Problem("METHOD_NOT_ALLOWED", `${fitting[0].route.path} takes ${listOf(methods, "or")}.`);
    return restRefusal(problem, { allow: methods.join(", ") });
  }

  const { operation, route } = found;
  const inPath = found.steps.flatMap((step, at) =>
    isGap(step) ? [[step.slice(1, -1), percentDecoded(sure(steps[at]))]] : [],
  );
  const args = readArguments(asked, Object.fromEntries(inPath), route, argumentsOf(operation));
  const result = await resolve(operation, args, call);
  if (!hasBody(route)) return { status: route.status, headers: {} };

  const body = route.download ? String(result) : sure(jsonOf(result));
  const answer = { status: route.status, headers: { "content-type": route.download ?? "application/json" }, body };
  return method === "GET" ? tagged(answer, asked) : answer;
}

function fits(pattern: string[], steps: string[]): boolean {
  return pattern.length === steps.length && pattern.every((step, at) => (isGap(step) ? steps[at] : step === steps[at]));
}

function isGap(step: string): boolean {
  return step.startsWith("{");
}

/** The tag is a hash of the caller's own answer, so it changes only with what they can see. */
function tagged(answer: Answer & { body: string }, { headers }: Asked): Answer {
  const etag = `"${hash("sha256", answer.body, "base64url").slice(0, 22)}"`;
  const held = headers["if-none-match"]?.split(",").map((each) => each.trim().replace(/^W\//, ""));
  return held?.includes(etag)
    ? { status: 304, headers: { etag } }
    : { ...answer, headers: { ...answer.headers, etag } };
}
