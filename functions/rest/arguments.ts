import {
  coerceInputValue,
  type GraphQLArgument,
  GraphQLBoolean,
  GraphQLInt,
  getNullableType,
  isRequiredArgument,
} from "graphql";
import { decodeText } from "../decode-text.ts";
import type { Asked } from "../exchange.ts";
import { sure } from "../games/lists.ts";
import { remembered } from "../games/remembered.ts";
import { listOf } from "../games/words.ts";
import { schemaFrom } from "../graphql/build.ts";
import { Problem } from "../problem.ts";
import { INPUTS } from "./generated.ts";
import { type Route, sourceOf, takesBody } from "./route.ts";

/** Building the whole schema would be a sixth of a cold start. */
export const argumentsOf = remembered(
  (operation: string): readonly GraphQLArgument[] =>
    sure(schemaFrom(sure(INPUTS[operation])).getQueryType()?.getFields()[operation]).args,
);

/** Gathers a field's arguments from a REST request, and holds them to the same types as GraphQL does. */
export function readArguments(
  asked: Asked,
  inPath: Record<string, string>,
  route: Route,
  declared: readonly GraphQLArgument[],
): object {
  const given = {
    query: typed(Object.fromEntries(new URLSearchParams(asked.query)), declared),
    body: takesBody(route) ? readBody(asked, route) : {},
  };

  for (const [place, values] of Object.entries(given)) {
    const expected = declared.map(({ name }) => name).filter((name) => sourceOf(name, route) === place);
    const stranger = Object.keys(values).find((name) => !expected.includes(name));
    if (stranger === undefined) continue;
    const instead = expected.length > 0 ? `It takes ${listOf(expected)}.` : "It takes nothing.";
    throw new Problem(
      "INVALID_INPUT",
      `The ${place} has ${JSON.stringify(stranger)}, which this route does not know. ${instead}`,
    );
  }
  const values: Record<string, unknown> = { ...given.query, ...given.body, ...typed(inPath, declared) };
  return Object.fromEntries(declared.map((argument) => [argument.name, coerce(argument, values[argument.name])]));
}

function readBody({ headers, body }: Asked, { file }: Route): Record<string, unknown> {
  return !file || headers["content-type"]?.includes("json")
    ? readJson(decodeText(body))
    : { [file.argument]: decodeText(body) };
}

/** Whatever the content type says: curl calls a body a form unless it is told otherwise. */
export function readJson(text: string): Record<string, unknown> {
  let body: unknown;
  try {
    body = text.trim() === "" ? {} : JSON.parse(text);
  } catch (error) {
    throw new Problem(
      "MALFORMED_JSON",
      `The body is not valid JSON: ${error instanceof Error ? error.message : error}.`,
    );
  }
  if (typeof body === "object" && body !== null && !Array.isArray(body)) return { ...body };
  throw new Problem("MALFORMED_JSON", "The body must be a JSON object.");
}

/** A path and a query can hold only text. */
function typed(texts: Record<string, string>, declared: readonly GraphQLArgument[]): Record<string, unknown> {
  const read = (name: string, text: string): unknown => {
    const type = getNullableType(declared.find((argument) => argument.name === name)?.type);
    if (type === GraphQLInt && /^-?\d+$/.test(text)) return Number(text);
    return type === GraphQLBoolean && /^(true|false)$/.test(text) ? text === "true" : text;
  };
  return Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, read(name, text)]));
}

function coerce(argument: GraphQLArgument, value: unknown): unknown {
  if (value === undefined && isRequiredArgument(argument))
    throw new Problem("INVALID_INPUT", `${argument.name} is required.`);
  if (value === undefined) return argument.defaultValue;
  return coerceInputValue(value, argument.type, (path, _, { message }) => {
    const field = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`)).join("");
    throw new Problem("INVALID_INPUT", `${argument.name}${field}: ${message}`);
  });
}
