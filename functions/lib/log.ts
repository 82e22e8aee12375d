/** Takes ids, counts and codes: never a move, a name, an address or a token. */
export type Log = (level: "info" | "error", event: string, fields?: Record<string, string | number>) => void;

export const jsonLog: Log = (level, event, fields) => {
  process.stdout.write(`${JSON.stringify({ level, event, ...fields })}\n`);
};

/** An error's name and stack. Its message is left out, since it may quote the data that caused it. */
export function errorFields(error: unknown): Record<string, string> {
  if (!(error instanceof Error)) return { error: typeof error };
  const frames = (error.stack ?? "").replace(error.message, "").split("\n").slice(1, 7);
  return {
    error: error.name,
    ...("code" in error && { code: String(error.code) }),
    at: frames.map((frame) => frame.trim()).join(" "),
  };
}
