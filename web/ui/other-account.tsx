import type { VNode } from "preact";
import { useSession } from "../shell/session.ts";
import { signOut } from "../shell/sign-out.ts";
import { Form } from "./form.tsx";

/** For someone who has followed an invitation to another of their addresses. Signing in brings them back here. */
export function OtherAccount(): VNode {
  const name = useSession()?.player.name;
  return (
    <Form
      submit="Sign in with another address"
      quiet
      confirm={`Sign ${name} out of this browser? Anything picked or typed here and not sent is thrown away.`}
      action={signOut}
    >
      <p>You are signed in as {name}. If you were invited at another address, sign in with that one.</p>
    </Form>
  );
}
