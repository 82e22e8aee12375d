import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { api } from "./shell/api.ts";
import { useStored } from "./shell/local-storage.ts";
import { stopPush } from "./shell/push.ts";
import { navigate } from "./shell/router.ts";
import { endSession, useSession } from "./shell/session.ts";
import { Button, Form } from "./ui/form.tsx";

interface NavLink {
  path: string;
  label: string;
  /** Whether it is offered to someone who has not signed in. */
  open?: boolean;
}

const NAV_LINKS: NavLink[] = [
  { path: "/", label: "Matches" },
  { path: "/new", label: "New match" },
  { path: "/lobby", label: "Lobby" },
  { path: "/tournaments", label: "Tournaments" },
  { path: "/leaderboard", label: "Leaderboard", open: true },
  { path: "/how-to-play", label: "How to play", open: true },
  { path: "/settings", label: "Settings" },
];

export function Frame({ path, children }: { path: string; children: ComponentChildren }): VNode {
  const session = useSession();
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, []);

  return (
    <>
      <header class="masthead">
        <a class="brand" href="#/">
          <img src="icon.svg" alt="" width="36" height="36" />
          Poisonpen
        </a>
        <nav aria-label="Main">
          {NAV_LINKS.filter(({ open }) => open || session).map((link) => (
            <a key={link.path} href={`#${link.path}`} aria-current={link.path === path ? "page" : undefined}>
              {link.label}
            </a>
          ))}
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        {children}
      </main>
      <footer class="colophon">
        {session && (
          <>
            <a href={`#/players/${session.player.id}`}>Signed in as {session.player.name}</a>
            <Form submit="Sign out" quiet action={signOut} />
          </>
        )}
        <ThemeToggle />
        <a href="openapi.json">API</a>
      </footer>
    </>
  );
}

async function signOut(): Promise<void> {
  await stopPush();
  await api("signOut");
  endSession();
  navigate("/");
}

/** The theme follows the device's until the player chooses one. */
function ThemeToggle(): VNode {
  const [chosen, choose] = useStored<"light" | "dark" | "">("look", "");
  const isDark = (): boolean => (chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
  useLayoutEffect(() => {
    document.documentElement.dataset.look = chosen;
  }, [chosen]);
  return <Button look="quiet" label="Light or dark" onClick={() => choose(isDark() ? "light" : "dark")} />;
}
