import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path in the environment variable, or else the first of the commands that is on PATH. */
export function findProgram(title: string, variable: string, commands: string[]): string {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => commands.map((name) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error(`These tests need ${title}. Put it on PATH, or give its path in ${variable}.`);
  return found;
}
