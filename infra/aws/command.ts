import { CliError, hasCode } from "../common/cli-error.ts";

const BAD_FLAGS = [
  "ERR_PARSE_ARGS_UNKNOWN_OPTION",
  "ERR_PARSE_ARGS_INVALID_OPTION_VALUE",
  "ERR_PARSE_ARGS_UNEXPECTED_POSITIONAL",
];

/** Prints a user's error without a stack trace. */
export async function runCommand(command: () => Promise<void>): Promise<void> {
  try {
    await command();
  } catch (error) {
    if (!(error instanceof Error && (error instanceof CliError || hasCode(error, ...BAD_FLAGS)))) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
