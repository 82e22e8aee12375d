import { operationFields } from "../../functions/api/graphql/schema.ts";
import { OPERATIONS } from "../../functions/api/operations/index.ts";
import { argumentLocation } from "../../functions/api/operations/operation.ts";
import { everyField } from "./every-field.ts";
import { expectDocumented } from "./openapi.ts";

export async function http(url, { method = "GET", token = undefined, headers = {}, body = undefined } = {}) {
  const response = await fetch(url, {
    method,
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body !== undefined && { "Content-Type": "application/json" }),
      ...headers,
    },
    body: typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body),
  });
  const text = await response.text();
  const { date: _, ...answered } = Object.fromEntries(response.headers);
  return {
    status: response.status,
    headers: answered,
    body: answered["content-type"]?.includes("json") && text ? JSON.parse(text) : text || null,
  };
}

/** A REST request. Every answer that any test gets this way is checked against the OpenAPI document. */
export async function rest(url, method, path, options = {}) {
  const answer = await http(url + path, { method, ...options });
  expectDocumented(method, path, answer);
  return answer;
}

/** Each API runs an operation by its name, and gives `{data}` or `{problem}` with the whole of the `answer`. */
export const APIS = {
  async REST(url, token, name, args = {}) {
    const route = OPERATIONS[name];
    const given = Object.entries(args).filter(([, value]) => value !== undefined);
    const from = (source) =>
      Object.fromEntries(given.filter(([argument]) => argumentLocation(argument, route) === source));
    const query = new URLSearchParams(from("query")).toString();
    const path =
      route.path.replace(/\{(\w+)\}/g, (_, argument) => encodeURIComponent(args[argument])) + (query && `?${query}`);
    const answer = await rest(url, route.method, path, {
      token,
      headers: args.idempotencyKey ? { "Idempotency-Key": args.idempotencyKey } : {},
      body: route.method === "GET" || route.method === "DELETE" ? undefined : from("body"),
    });
    return answer.status < 400 ? { answer, data: answer.body ?? true } : { answer, problem: answer.body };
  },

  async GraphQL(url, token, name, variables = {}, game = "berwick") {
    const field = operationFields[name];
    const args = field.args.filter((argument) => variables[argument.name] !== undefined);
    const list = (parts) => (parts.length > 0 ? `(${parts.join(", ")})` : "");
    const head = `${OPERATIONS[name].method === "GET" ? "query" : "mutation"} ${list(args.map((each) => `$${each.name}: ${each.type}`))}`;
    const query = `${head} { ${name}${list(args.map((each) => `${each.name}: $${each.name}`))} ${everyField(field.type, game)} }`;
    const answer = await http(`${url}/graphql`, { method: "POST", token, body: { query, variables } });
    const [error] = answer.body.errors ?? [];
    return error
      ? { answer, problem: { ...error.extensions, detail: error.message } }
      : { answer, data: answer.body.data[name] };
  },
};

export const API_NAMES = Object.keys(APIS);
