import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { api } from "./shell/api.ts";
import { useStored } from "./shell/local-storage.ts";
import { stopPush } from "./shell/push.ts";
import { navigate } from "./shell/router.ts";
import { endSession, useSession } from "./shell/session.ts";
import { Form } from "./ui/form.tsx";

export interface NavLink {
  path: string;
  label: string;
  /** Whether it is offered to someone who has not signed in. */
  open?: boolean;
}

interface FrameProps {
  links: NavLink[];
  path: string;
  children: ComponentChildren;
}

export function Frame({ links, path, children }: FrameProps): VNode {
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
          {links
            .filter(({ open }) => open || session)
            .map((link) => (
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
  return (
    <button type="button" class="quiet" onClick={() => choose(isDark() ? "light" : "dark")}>
      Light or dark
    </button>
  );
}
