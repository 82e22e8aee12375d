// The types of the public API, as generated from schema/*.graphql. No code comes with them.
export type * from "../../functions/api/operations/generated.ts";
