import { isUtf8 } from "node:buffer";
import { EnvelopArmorPlugin } from "@escape.tech/graphql-armor";
import {
  type DirectiveNode,
  type ExecutionArgs,
  GraphQLError,
  getOperationAST,
  getVariableValues,
  Lexer,
  Source,
  TokenKind,
  type ValidationContext,
} from "graphql";
import { createYoga, type Plugin, type YogaServerInstance, type YogaServerOptions } from "graphql-yoga";
import { LIMITS } from "../../lib/limits.ts";
import type { Log } from "../../lib/log.ts";
import { asProblem, PROBLEMS, Problem } from "../../lib/problem.ts";
import type { Call } from "../operations/call.ts";
import { executionCost, validationCost } from "./cost.ts";
import { schema } from "./schema.ts";

export type RenderGraphiQL = YogaServerOptions<Call, object>["renderGraphiQL"];

export function createGraphQLServer(log: Log, renderGraphiQL?: RenderGraphiQL): YogaServerInstance<Call, object> {
  return createYoga<Call, object>({
    schema,
    plugins: [armour(), boundedParsing, costLimit, fewVariableErrors, malformedBodies, unconditionalSubscriptions],
    maskedErrors: { maskError: (error) => withCode(error, log) },
    graphiql: renderGraphiQL !== undefined && { title: "Poisonpen", defaultQuery: FIRST_QUERY, headers: FIRST_HEADERS },
    renderGraphiQL,
    cors: false,
    landingPage: false,
    logging: false,
    multipart: false,
  });
}

const FIRST_QUERY = `# Put a token under Headers, below.
{
  matches(waiting: true) {
    items {
      id
      prompt { id text example }
    }
  }
}
`;
const FIRST_HEADERS = '{ "Authorization": "Bearer TOKEN" }';

function armour(): Plugin {
  const onReject = [
    (_: unknown, { message }: GraphQLError): never => {
      throw graphQLError(new Problem("QUERY_TOO_COMPLEX", message.replace("Syntax Error: ", "")));
    },
  ];
  return EnvelopArmorPlugin({
    maxDepth: { n: LIMITS.queryDepth, flattenFragments: true, onReject },
    // Armor's cost counts only fields, so `costLimit` below replaces it.
    costLimit: { enabled: false },
    maxAliases: { n: LIMITS.queryAliases, onReject },
    maxTokens: { n: LIMITS.queryTokens, onReject },
    // The schema is public, so there is nothing to hide from "Did you mean".
    blockFieldSuggestion: { enabled: false },
    maxDirectives: { enabled: false },
  });
}

/** Errors in longer queries get no locations: finding each one rescans the query, and an error may have a thousand. */
const LOCATED_CHARACTERS = 8000;

const boundedParsing: Plugin = {
  onParse: ({ parseFn, setParseFn }) =>
    setParseFn((given, options) => {
      const source = typeof given === "string" ? new Source(given) : given;
      checkBrackets(new Lexer(source));
      const document = parseFn(source.body, { ...options, noLocation: source.body.length > LOCATED_CHARACTERS });
      checkCost(validationCost(document), "It repeats too many fields or fragments.");
      return document;
    }),
};

const costLimit: Plugin = {
  onExecute: ({ args }) => checkCost(executionCost(args), "Ask for less, or in several requests."),
  onSubscribe: ({ args }) => checkCost(executionCost(args), "Ask for less."),
};

/** The specification forbids these, but graphql 16 lets them through to an executor that then has no field to run. */
const unconditionalSubscriptions: Plugin = {
  onValidate: ({ addValidationRule }) =>
    addValidationRule((validation: ValidationContext) => ({
      Directive(node: DirectiveNode) {
        if (validation.getParentType() !== schema.getSubscriptionType()) return;
        validation.reportError(
          new GraphQLError(`A subscription's own field cannot have @${node.name.value}.`, { nodes: node }),
        );
      },
    })),
};

const VARIABLE_ERRORS = 3;

/** Each error in a variable quotes the whole of the object that is at fault, and Yoga would go on to fifty. */
const fewVariableErrors: Plugin = {
  onExecute({ args }) {
    const { schema, document, operationName, variableValues }: ExecutionArgs = args;
    const definitions = getOperationAST(document, operationName)?.variableDefinitions ?? [];
    const { errors = [] } = getVariableValues(schema, definitions, variableValues ?? {}, {
      maxErrors: VARIABLE_ERRORS,
    });
    if (errors.length <= VARIABLE_ERRORS) return;
    for (const { extensions } of errors) extensions.http = { status: 400 };
    throw new AggregateError(errors);
  },
};

function checkCost(cost: number, advice: string): void {
  if (cost <= LIMITS.queryCost) return;
  const detail = `Query Cost limit of ${LIMITS.queryCost} exceeded, found ${Math.ceil(cost)}. ${advice}`;
  throw graphQLError(new Problem("QUERY_TOO_COMPLEX", detail));
}

/** The parser recurses at each bracket, and would run out of stack before any other limit was reached. */
function checkBrackets(lexer: Lexer): void {
  let open = 0;
  // A longer query is refused by the token limit.
  for (let read = 0; read <= LIMITS.queryTokens && lexer.token.kind !== TokenKind.EOF; read++) {
    const { kind } = lexer.advance();
    if (kind === TokenKind.BRACE_R || kind === TokenKind.BRACKET_R) open--;
    if (kind === TokenKind.BRACE_L || kind === TokenKind.BRACKET_L) open++;
    if (open > LIMITS.queryBrackets) {
      throw graphQLError(new Problem("QUERY_TOO_COMPLEX", `Bracket limit of ${LIMITS.queryBrackets} exceeded.`));
    }
  }
}

const malformedBodies: Plugin = {
  onRequestParse({ request, requestParser, setRequestParser }) {
    if (!requestParser || !request.headers.get("content-type")?.includes("json")) return;
    setRequestParser(async (given) => {
      try {
        // Yoga would turn each bad byte into U+FFFD, and the caller's text would be stored damaged.
        if (!isUtf8(await given.clone().arrayBuffer())) throw new Error("The body is not valid JSON: it is not UTF-8.");
        return await requestParser(given);
      } catch (error) {
        throw graphQLError(
          new Problem("MALFORMED_JSON", error instanceof Error ? error.message : "The body is not JSON."),
        );
      }
    });
  },
};

/** Gives every error a `code`: a problem's own, the one that Yoga gave it, or else INVALID_INPUT. */
function withCode(error: unknown, log: Log): GraphQLError {
  if (!(error instanceof GraphQLError)) return graphQLError(asProblem(error, log));
  // An error with a path was thrown by a resolver. Any other is about the request.
  if (error.path) return graphQLError(asProblem(error.originalError ?? error, log), error);
  error.extensions.code ??= "INVALID_INPUT";
  return error;
}

function graphQLError({ code, message, extensions }: Problem, at?: GraphQLError): GraphQLError {
  const http = at ? {} : { http: { status: PROBLEMS[code].status } };
  return new GraphQLError(message, { nodes: at?.nodes, path: at?.path, extensions: { code, ...extensions, ...http } });
}
