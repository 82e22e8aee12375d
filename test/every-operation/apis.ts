import { getNamedType, isLeafType } from "graphql";
import { operationFields } from "../../functions/api/graphql/schema.ts";
import { createCoreApp } from "../../functions/api/http/app.ts";
import { addOtherRoutes } from "../../functions/api/http/other-routes.ts";
import { OPERATIONS } from "../../functions/api/operations/index.ts";
import { argumentLocation } from "../../functions/api/operations/operation.ts";

/** Asks in the same process, as Lambda does: these tests make thousands of requests, and HTTP would double their cost. */
export function inProcessApis(context) {
  const app = addOtherRoutes(createCoreApp(context, { clientAddress: () => "test" }), context);
  async function send(method, target, { token = undefined, headers = {}, body = "" } = {}) {
    const given = { "content-type": "application/json", authorization: token && `Bearer ${token}`, ...headers };
    const response = await app.request(target, {
      method,
      headers: Object.entries(given).filter(([, value]) => value),
      body: ["GET", "HEAD"].includes(method) ? undefined : Buffer.from(body),
    });
    return { status: response.status, text: await response.text() };
  }
  const inUrl = (value) =>
    encodeURIComponent((typeof value === "string" ? value : JSON.stringify(value)).toWellFormed());

  return {
    send,
    async REST(token, name, args) {
      const route = OPERATIONS[name];
      const from = (source) =>
        Object.entries(args).filter(
          ([argument, value]) => value !== undefined && argumentLocation(argument, route) === source,
        );
      const path = route.path.replace(/\{(\w+)\}/g, (_, argument) => inUrl(args[argument] ?? ""));
      const query = from("query").map(([argument, value]) => `${argument}=${inUrl(value)}`);
      const headers = { "idempotency-key": args.idempotencyKey && inUrl(args.idempotencyKey) };
      const body = JSON.stringify(Object.fromEntries(from("body")));
      const { status, text } = await send(route.method, `${path}?${query.join("&")}`, { token, headers, body });
      return { text, problem: status >= 400 ? JSON.parse(text) : undefined };
    },
    async GraphQL(token, name, variables) {
      const { args, type } = operationFields[name];
      const given = args.filter((each) => variables[each.name] !== undefined);
      const list = (write) => (given.length > 0 ? `(${given.map(write).join(", ")})` : "");
      const head = `${OPERATIONS[name].method === "GET" ? "query" : "mutation"} ${list((each) => `$${each.name}: ${each.type}`)}`;
      const selection = isLeafType(getNamedType(type)) ? "" : "{ __typename }";
      const query = `${head} { ${name}${list((each) => `${each.name}: $${each.name}`)} ${selection} }`;
      const { text } = await send("POST", "/graphql", { token, body: JSON.stringify({ query, variables }) });
      const [error] = JSON.parse(text).errors ?? [];
      return { text, problem: error && { ...error.extensions, detail: error.message } };
    },
  };
}
