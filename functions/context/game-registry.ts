import { createHash } from "node:crypto";
import type { Game } from "../games/core/game.ts";
import { boundedCache } from "../lib/bounded-cache.ts";
import { memoiseByObject } from "../lib/memoise.ts";
import { NewerFormatError } from "../storage/item.ts";
import { type Store, singleKey } from "../storage/store.ts";

/** The games, and the boards and cases that matches are played on. A box is known by its hash and never changes. */
export interface GameRegistry {
  /** The newest rules of each game. */
  latest: readonly Game[];
  /** The newest rules, unless a version is given. */
  get(name: string, version?: number): Game;
  /** Every version of a game's rules, oldest first. */
  versions(name: string): Game[];
  /** Stores a box, the standard one too: a later release may ship another. Returns its hash. */
  storeBox(text: string): Promise<string>;
  boxText(game: Game, hash: string): Promise<string>;
  openBox(game: Game, hash: string): Promise<unknown>;
}

const BOX_CACHE_SIZE = 64;

export function sha256(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

/** The boards or cases that come with a game, by their hashes. A standard one may have no id. */
export const shippedBoxes = memoiseByObject(({ box }: Game) => {
  const all = [[undefined, box.standard] as const, ...(box.samples ?? [])];
  return new Map(all.map(([id, text]) => [sha256(text), { id, text }]));
});

export function createGameRegistry({ directory, keys }: Store, games: readonly Game[]): GameRegistry {
  const stored = boundedCache<true>(BOX_CACHE_SIZE);
  const opened = boundedCache<unknown>(BOX_CACHE_SIZE);
  const binding = (hash: string) => ({ owner: `box/${hash}`, field: "text" });

  const registry: GameRegistry = {
    latest: games.filter((game) => game === games.findLast(({ name }) => name === game.name)),

    get(name, version) {
      const game = games.findLast((each) => each.name === name && (version ?? each.version) === each.version);
      if (!game) throw new NewerFormatError();
      return game;
    },

    versions: (name) => games.filter((each) => each.name === name),

    async storeBox(text) {
      const hash = sha256(text);
      if (!stored.get(hash)) await directory.insert(singleKey("box", hash), { text: keys.seal(binding(hash), text) });
      stored.set(hash, true);
      return hash;
    },

    async boxText(game, hash) {
      const shipped = shippedBoxes(game).get(hash);
      if (shipped) return shipped.text;
      const item = await directory.get<{ text: Uint8Array }>(singleKey("box", hash));
      if (!item) throw new Error(`Box ${hash} is missing.`);
      return keys.unseal(binding(hash), item.text);
    },

    async openBox(game, hash) {
      const key = `${game.name}/${game.version}/${hash}`;
      const box = opened.get(key) ?? game.box.open(await registry.boxText(game, hash));
      opened.set(key, box);
      return box;
    },
  };
  return registry;
}
