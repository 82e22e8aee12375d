import { buildASTSchema, type GraphQLSchema, parse, printSchema, visit } from "graphql";
import { SHARED_ENUMS } from "../functions/api/graphql/shared-enums.ts";
import { NEWEST_GAMES } from "../functions/games/index.ts";
import { capitalised } from "../functions/lib/words.ts";

/** Only GraphQL needs the shared enums. In OpenAPI and TypeScript, the `Phase` of a `BerwickView` is a `BerwickPhase`. */
export function withOwnEnums(schema: GraphQLSchema): GraphQLSchema {
  const games = NEWEST_GAMES.map(({ name }) => capitalised(name));
  const document = visit(parse(printSchema(schema)), {
    ObjectTypeDefinition(type) {
      const game = games.find((each) => type.name.value.startsWith(each));
      if (!game) return undefined;
      return visit(type, {
        NamedType: (node) =>
          node.name.value in SHARED_ENUMS
            ? { ...node, name: { ...node.name, value: game + node.name.value } }
            : undefined,
      });
    },
  });
  return buildASTSchema(document);
}
