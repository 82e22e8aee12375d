/** What a token may do, in the words of the consent page. Tokens carry these by position, so add only at the end. */
export const SCOPES = {
  read: "See your name, your matches and your tournaments, with the secrets of your seat",
  play: "Start, join and resign matches, and make your moves",
  organise: "Create and run tournaments in your name",
  notifications: "See your mail address, and change how and where you are notified",
  account: "Manage your tokens, your apps and the account itself",
} as const;

export type Scope = keyof typeof SCOPES;

function isScope(name: string): name is Scope {
  return Object.hasOwn(SCOPES, name);
}

export const ALL_SCOPES: readonly Scope[] = Object.keys(SCOPES).filter(isScope);

/** Only signing in gives `account`, and only `account` makes tokens. So no token can make a stronger one. */
export const GRANTABLE_SCOPES: readonly Scope[] = ALL_SCOPES.filter((scope) => scope !== "account");

/** Whatever acts for a player sees the result, so it would be untrue to promise a token that cannot read. */
export function withRead(scopes: readonly Scope[]): Scope[] {
  return ALL_SCOPES.filter((scope) => scope === "read" || scopes.includes(scope));
}
