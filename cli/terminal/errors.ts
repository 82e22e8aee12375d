import { OAuthError, Refusal } from "../../client/index.ts";
import { CliError } from "../../infra/common/cli-error.ts";
import { type Screen, warning } from "./ui/screen.ts";

/** The message for an expected failure. Anything else is a bug, and is rethrown. */
export function explain(error: unknown): string {
  if (error instanceof Refusal && !error.problem)
    return `The server did not answer properly (HTTP ${error.status}). Try again in a moment.`;
  if (error instanceof Refusal || error instanceof OAuthError || error instanceof CliError) return error.message;
  if (error instanceof TypeError && error.cause instanceof Error)
    return `The server could not be reached (${error.cause.message || error.message}).`;
  throw error;
}

/** Runs a player's command, and shows the error if it fails. */
export async function attempt(screen: Screen, action: () => Promise<unknown>): Promise<void> {
  try {
    await action();
  } catch (error) {
    screen.show(warning(explain(error)));
  }
}
