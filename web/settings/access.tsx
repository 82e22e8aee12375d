import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api } from "../shell/api.ts";
import type { NewToken, Scope, Token, TokenKind } from "../shell/schema.ts";
import { joinWords } from "../shell/words.ts";
import { Copyable, Input, type Option, Picks, Select } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Badge, Part, When } from "../ui/layout.tsx";
import { PagedLines } from "../ui/lists.tsx";

const SCOPE_DESCRIPTIONS: Record<Scope, string> = {
  read: "see your matches",
  play: "play",
  organise: "run tournaments",
  notifications: "change your notices",
  account: "manage your account",
};

const GRANTABLE: Scope[] = ["play", "organise", "notifications"];

const EXPIRY: Option<string>[] = [7, 30, 90, 365].map((days) => ({
  value: `P${days}D`,
  label: `After ${days} days`,
}));

export function Access(): VNode {
  const [made, setMade] = useState<NewToken>();
  return (
    <>
      <Part title="Connected apps">
        <Tokens kind="APP" empty="You have allowed no app to act for you." />
      </Part>
      <Part title="Signed in">
        <Tokens kind="SESSION" empty="Nowhere." />
      </Part>
      <Part title="Personal tokens">
        <Tokens
          kind="PERSONAL"
          reloadKey={made?.details.id}
          empty="A token lets a script or bot of your own act as you."
        />
        {made && <Copyable label="Your new token" hint="Copy it now: it is not shown again." value={made.token} />}
        <MakeToken made={setMade} />
      </Part>
    </>
  );
}

function Tokens({ kind, ...list }: { kind: TokenKind; empty: string; reloadKey?: string }): VNode {
  return (
    <PagedLines
      page={(after) => api("tokens", { kind, after })}
      {...list}
      line={(token, { reload }) => ({
        key: token.id,
        title: <strong>{token.name ?? "A browser or terminal"}</strong>,
        notes: [
          kind !== "SESSION" && `May ${joinWords(token.scopes.map((scope) => SCOPE_DESCRIPTIONS[scope]))}.`,
          <TokenDates key="life" token={token} />,
        ],
        end: token.current ? (
          <Badge tone="green">This one</Badge>
        ) : (
          <Form
            submit="Revoke"
            quiet
            confirm="It will stop working at once."
            action={() => api("revokeToken", { id: token.id }).then(reload)}
          />
        ),
      })}
    />
  );
}

function TokenDates({ token: { createdAt, lastUsedAt, expiresAt } }: { token: Token }): VNode {
  return (
    <>
      Made <When at={createdAt} />,{" "}
      {lastUsedAt ? (
        <>
          last used <When at={lastUsedAt} />
        </>
      ) : (
        "never used"
      )}
      .
      {expiresAt && (
        <>
          {" "}
          Ends <When at={expiresAt} />.
        </>
      )}
    </>
  );
}

function MakeToken({ made }: { made(token: NewToken): void }): VNode {
  const [name, setName] = useState("");
  const [scopes, setScopes] = useState<Scope[]>(["play"]);
  const [expiresIn, setExpiresIn] = useState<string | undefined>("P90D");

  async function make(): Promise<void> {
    made(await api("createToken", { name, scopes: ["read", ...scopes], expiresIn }));
    setName("");
  }

  return (
    <Form submit="Make a token" quiet action={make}>
      <Input label="What it is for" field="name" required value={name} set={setName} />
      <Picks
        label="It may see your matches, and"
        options={GRANTABLE.map((value) => ({ value, label: SCOPE_DESCRIPTIONS[value] }))}
        value={scopes}
        set={setScopes}
      />
      <Select
        label="It ends"
        blank="Only if it falls out of use"
        options={EXPIRY}
        value={expiresIn}
        set={setExpiresIn}
      />
    </Form>
  );
}
