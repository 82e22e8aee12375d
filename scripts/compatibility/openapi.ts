import { type Direction, missing, type Shape, shapeComparer } from "./shapes.ts";

export interface OpenApi {
  security?: Requirement[];
  paths: Paths;
  webhooks?: Paths;
  components: { schemas: Record<string, Shape> };
}

type Paths = Record<string, Record<string, Operation>>;
type Requirement = Record<string, string[]>;

interface Operation {
  operationId?: string;
  security?: Requirement[];
  parameters?: { name: string; in: string; required?: boolean; schema: Shape }[];
  requestBody?: Body;
  responses: Record<string, Body>;
}

interface Body {
  required?: boolean;
  content?: Record<string, { schema?: Shape }>;
}

/** What a client written for the first document could no longer do under the second. */
export function openApiBreaks(released: OpenApi, present: OpenApi): string[] {
  const compare = shapeComparer(released.components.schemas, present.components.schemas);

  function* bodyBreaks(was: Body | undefined, now: Body | undefined, way: Direction, place: string): Generator<string> {
    if (way === "sent" && now?.required && !was?.required) yield `${place} is now required.`;
    for (const [type, { schema = {} }] of Object.entries(was?.content ?? {})) {
      const counterpart = now?.content?.[type];
      if (counterpart) yield* compare(schema, counterpart.schema ?? {}, way, place);
      else yield `${place} is no longer ${type}.`;
    }
  }

  function* requestBreaks(was: Operation, now: Operation, way: Direction, place: string): Generator<string> {
    yield* compare(parametersOf(was), parametersOf(now), way, `${place} parameters`);
    yield* bodyBreaks(was.requestBody, now.requestBody, way, `${place} body`);
  }

  function* callBreaks(was: Operation, now: Operation, place: string): Generator<string> {
    if (was.operationId !== now.operationId) yield `${place} is no longer called ${was.operationId}.`;
    const accepted = securityOf(now, present);
    if (!securityOf(was, released).every((held) => accepted.some((needed) => satisfies(held, needed))))
      yield `${place} needs a token or scope that it did not.`;
    yield* requestBreaks(was, now, "sent", place);

    for (const [status, response] of Object.entries(was.responses)) {
      const counterpart = now.responses[status];
      if (counterpart) yield* bodyBreaks(response, counterpart, "received", `${place} ${status}`);
      else if (status.startsWith("2")) yield `${place} no longer answers ${status}.`;
    }
  }

  const breaks = [
    ...eachOperation(released.paths, present.paths, callBreaks),
    ...eachOperation(released.webhooks, present.webhooks, (was, now, place) =>
      requestBreaks(was, now, "received", place),
    ),
  ];
  return [...new Set(breaks)];
}

function* eachOperation(
  released: Paths = {},
  present: Paths = {},
  breaks: (was: Operation, now: Operation, place: string) => Iterable<string>,
): Generator<string> {
  for (const [path, methods] of Object.entries(released)) {
    for (const [method, was] of Object.entries(methods)) {
      const [now, place] = [present[path]?.[method], `${method.toUpperCase()} ${path}`];
      yield* now ? breaks(was, now, place) : [`${place} was removed.`];
    }
  }
}

/** Parameters break as the fields of an object do. */
function parametersOf({ parameters = [] }: Operation): Shape {
  const key = (parameter: { name: string; in: string }): string => `${parameter.in}.${parameter.name}`;
  return {
    type: "object",
    properties: Object.fromEntries(parameters.map((parameter) => [key(parameter), parameter.schema])),
    required: parameters.filter(({ required }) => required).map(key),
  };
}

function securityOf(operation: Operation, document: OpenApi): Requirement[] {
  const requirements = operation.security ?? document.security ?? [];
  return requirements.length > 0 ? requirements : [{}];
}

function satisfies(held: Requirement, needed: Requirement): boolean {
  return Object.entries(needed).every(
    ([scheme, scopes]) => scheme in held && missing(scopes, held[scheme]).length === 0,
  );
}
