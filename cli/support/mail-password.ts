import { CliError } from "../../infra/common/cli-error.ts";
import { readText } from "./read-text.ts";

interface PasswordSources {
  file: string | undefined;
  env: NodeJS.ProcessEnv;
  /** Who signs in if the URL names nobody. */
  defaultUser: string;
}

/** A mail server's URL with the password from a file, or else its own, or else the environment's. */
export async function withPassword(
  flag: "smtp" | "imap",
  text: string,
  { file, env, defaultUser }: PasswordSources,
): Promise<string> {
  const url = new URL(text);
  const variable = `POISONPEN_${flag.toUpperCase()}_PASSWORD`;
  if (!url.hostname) throw new CliError(`--${flag} must name a host.`);
  if (url.password && file !== undefined)
    throw new CliError(`Give the password in --${flag} or in --${flag}-password-file, not both.`);
  if (url.password) return text;

  const password = file === undefined ? env[variable] : (await readText(file)).replace(/[\r\n]+$/, "");
  if (!password && file !== undefined) throw new CliError(`${file} has no password in it.`);
  if (!password && flag === "imap")
    throw new CliError(`--imap needs a password. Give it in ${variable} or --imap-password-file.`);
  // A relay may need none.
  if (!password) return text;

  url.username ||= encodeURIComponent(defaultUser);
  url.password = encodeURIComponent(password);
  return url.href;
}
