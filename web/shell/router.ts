import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

export interface Route {
  /** What follows the `#`. Each `:part` is handed to `show`, in order. */
  path: string;
  /** Whether it is shown to someone who has not signed in. */
  open?: boolean;
  show(...parts: string[]): VNode;
}

export function findRoute(routes: Route[], path: string): { route: Route; parts: string[] } | undefined {
  for (const route of routes) {
    const found = new RegExp(`^${route.path.replace(/:\w+/g, "([^/]+)")}/?$`).exec(path);
    if (found) return { route, parts: found.slice(1) };
  }
  return undefined;
}

export function navigate(path: string): void {
  location.hash = path;
}

/** Leaves no trace in the browser's history. */
export function Redirect({ to }: { to: string }): null {
  useEffect(() => location.replace(`#${to}`), [to]);
  return null;
}

export function usePath(): string {
  const [path, setPath] = useState(currentPath);
  useEffect(() => {
    const follow = (): void => setPath(currentPath());
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return path;
}

function currentPath(): string {
  return location.hash.slice(1) || "/";
}
