/** Something that the person at the terminal can put right. It is printed as it is, with no stack. */
export class CliError extends Error {}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && "code" in error && codes.includes(String(error.code));
}
