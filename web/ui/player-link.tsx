import type { VNode } from "preact";
import { useSession } from "../shell/session.ts";

/** What the server calls someone who has deleted their account. */
const ERASED = /^Former player( \d+)?$/;

/** A name, which leads to its profile if it has one and the reader may see it. */
export function PlayerLink({ id, name }: { id: string | null | undefined; name: string }): VNode {
  const session = useSession();
  return id && session && !ERASED.test(name) ? (
    <a class="player" href={`#/players/${id}`}>
      {name}
    </a>
  ) : (
    <span>{name}</span>
  );
}
