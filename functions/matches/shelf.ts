import { createHash } from "node:crypto";
import type { Game } from "../games/game.ts";
import { NewerFormat } from "../storage/item.ts";
import { memory } from "../storage/memory.ts";
import { type Store, sole } from "../storage/store.ts";

/** The games, and the boards and cases that matches are played on. A box is known by its hash and never changes. */
export interface Shelf {
  /** The newest rules of each game. */
  games: readonly Game[];
  /** The newest rules, unless a version is given. */
  game(name: string, version?: number): Game;
  /** Stores a box, the standard one too: a later release may ship another. Gives its hash. */
  keep(text: string): Promise<string>;
  text(game: Game, hash: string): Promise<string>;
  open(game: Game, hash: string): Promise<unknown>;
}

const BOXES_REMEMBERED = 64;

export function hashOf(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

export function openShelf({ directory, keys }: Store, games: readonly Game[]): Shelf {
  const kept = memory<true>(BOXES_REMEMBERED);
  const opened = memory<unknown>(BOXES_REMEMBERED);
  const place = (hash: string) => ({ owner: `box/${hash}`, field: "text" });

  const registry: Shelf = {
    games: games.filter((game) => game === games.findLast(({ name }) => name === game.name)),

    game(name, version) {
      const game = games.findLast((each) => each.name === name && (version ?? each.version) === each.version);
      if (!game) throw new NewerFormat();
      return game;
    },

    async keep(text) {
      const hash = hashOf(text);
      if (!kept.get(hash)) await directory.insert(sole("box", hash), { text: keys.seal(place(hash), text) });
      kept.set(hash, true);
      return hash;
    },

    async text({ box }, hash) {
      if (hash === hashOf(box.standard)) return box.standard;
      const item = await directory.get<{ text: Uint8Array }>(sole("box", hash));
      if (!item) throw new Error(`Box ${hash} is missing.`);
      return keys.unseal(place(hash), item.text);
    },

    async open(game, hash) {
      const key = `${game.name}/${game.version}/${hash}`;
      const box = opened.get(key) ?? game.box.open(await registry.text(game, hash));
      opened.set(key, box);
      return box;
    },
  };
  return registry;
}
