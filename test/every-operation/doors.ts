import { getNamedType, isLeafType } from "graphql";
import { operations } from "../../functions/graphql/schema.ts";
import { openDoors } from "../../functions/http/doors.ts";
import { sourceOf } from "../../functions/rest/route.ts";
import { ROUTES } from "../../functions/rest/routes/index.ts";

/** Asks in the same process, as Lambda does: these tests make thousands of requests, and HTTP would double their cost. */
export function doorsOf(office) {
  const exchange = openDoors(office);
  async function send(method, target, { token = undefined, headers = {}, body = "" } = {}) {
    const [path, ...query] = target.split("?");
    const given = { "content-type": "application/json", authorization: token && `Bearer ${token}`, ...headers };
    const asked = { method, path, query: query.join("?"), headers: given, body: Buffer.from(body), source: "test" };
    const { status, body: answered } = await exchange(asked);
    return { status, text: String(answered ?? "") };
  }
  const inUrl = (value) =>
    encodeURIComponent((typeof value === "string" ? value : JSON.stringify(value)).toWellFormed());

  return {
    send,
    async REST(token, name, args) {
      const route = ROUTES[name];
      const from = (source) =>
        Object.entries(args).filter(([argument, value]) => value !== undefined && sourceOf(argument, route) === source);
      const path = route.path.replace(/\{(\w+)\}/g, (_, argument) => inUrl(args[argument] ?? ""));
      const query = from("query").map(([argument, value]) => `${argument}=${inUrl(value)}`);
      const headers = { "idempotency-key": args.idempotencyKey && inUrl(args.idempotencyKey) };
      const body = JSON.stringify(Object.fromEntries(from("body")));
      const { status, text } = await send(route.method, `${path}?${query.join("&")}`, { token, headers, body });
      return { text, problem: status >= 400 ? JSON.parse(text) : undefined };
    },
    async GraphQL(token, name, variables) {
      const { args, type } = operations[name];
      const given = args.filter((each) => variables[each.name] !== undefined);
      const list = (write) => (given.length > 0 ? `(${given.map(write).join(", ")})` : "");
      const head = `${ROUTES[name].method === "GET" ? "query" : "mutation"} ${list((each) => `$${each.name}: ${each.type}`)}`;
      const selection = isLeafType(getNamedType(type)) ? "" : "{ __typename }";
      const query = `${head} { ${name}${list((each) => `${each.name}: $${each.name}`)} ${selection} }`;
      const { text } = await send("POST", "/graphql", { token, body: JSON.stringify({ query, variables }) });
      const [error] = JSON.parse(text).errors ?? [];
      return { text, problem: error && { ...error.extensions, detail: error.message } };
    },
  };
}
