import { type EnumValueDefinitionNode, Kind, parse } from "graphql";
import type { Game } from "../../games/core/game.ts";
import { capitalised } from "../../lib/words.ts";

/**
 * GraphQL refuses a query in which two members of a union give one field different types. So where games have enums of
 * their own, such as `BerwickPhase` and `WaltonPhase`, their fields take one that is the sum of those.
 */
export const SHARED_ENUMS: Record<string, string> = {
  PromptKind: "What a prompt asks, in any game.",
  Phase: "Where play stands, in any game.",
  RoomKind: "What a room is for, in any game.",
};

export function sharedEnums(games: readonly Game[]): string {
  const enums = ownEnums(games);
  const names = games.map(({ name }) => capitalised(name));
  const lacking = names.find((game) => !enums.has(`${game}PromptKind`));
  if (lacking) throw new Error(`The schema of ${lacking} needs an enum ${lacking}PromptKind.`);

  return Object.entries(SHARED_ENUMS)
    .map(([shared, purpose]) => {
      const meanings = new Map<string, string[]>();
      for (const game of names) {
        for (const { name, description } of enums.get(game + shared) ?? [])
          meanings.set(name.value, [...(meanings.get(name.value) ?? []), `${game}: ${description?.value}`]);
      }
      const values = [...meanings].map(([value, each]) => `  ${JSON.stringify(each.join(" "))}\n  ${value}\n`);
      return `"${purpose}"\nenum ${shared} {\n${values.join("")}}\n`;
    })
    .join("\n");
}

function ownEnums(games: readonly Game[]): Map<string, readonly EnumValueDefinitionNode[] | undefined> {
  const { definitions } = parse(games.map(({ schema }) => schema).join("\n"), { noLocation: true });
  return new Map(
    definitions.flatMap((each) => (each.kind === Kind.ENUM_TYPE_DEFINITION ? [[each.name.value, each.values]] : [])),
  );
}
