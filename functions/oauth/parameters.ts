import { GRANTABLE_SCOPES, type Scope, withRead } from "../players/tokens/scopes.ts";
import { OAuthError } from "./oauth-error.ts";

/** In OAuth an empty parameter counts as left out, and a repeated one is an error. */
export function optional(parameters: URLSearchParams, name: string): string | undefined {
  const [value, ...more] = parameters.getAll(name);
  if (more.length > 0) throw new OAuthError("invalid_request", `${name} is given more than once.`);
  return value || undefined;
}

export function required(parameters: URLSearchParams, name: string): string {
  const value = optional(parameters, name);
  if (value === undefined) throw new OAuthError("invalid_request", `${name} is required, as a form-encoded parameter.`);
  return value;
}

export function parseScopes(text = "", allowed: readonly Scope[] = GRANTABLE_SCOPES): Scope[] {
  const asked = new Set(text.split(" ").filter(Boolean));
  const scopes = allowed.filter((scope) => asked.has(scope));
  if (scopes.length === asked.size) return withRead(scopes);
  throw new OAuthError("invalid_scope", `scope may hold only these, with spaces between: ${allowed.join(" ")}`);
}
