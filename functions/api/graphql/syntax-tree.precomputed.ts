import { parse } from "graphql";
import { typeDefs } from "./type-defs.ts";

/** The SDL, which for Lambda is parsed when it is bundled. */
export const syntaxTree = parse(typeDefs, { noLocation: true });
