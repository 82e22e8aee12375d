import { homedir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { CliError } from "../../infra/common/cli-error.ts";
import { credentialFile } from "./credentials.ts";
import { explain } from "./errors.ts";
import { mainMenu } from "./main-menu.ts";
import { matchScreen } from "./match-screen.ts";
import { signIn } from "./sign-in.ts";
import { openScreen, printable, Quit, type Screen } from "./ui/screen.ts";

export async function play(args: string[], environment = process.env, givenScreen?: Screen): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      url: { type: "string", default: environment.POISONPEN_URL ?? "http://127.0.0.1:4000" },
      token: { type: "string", default: environment.POISONPEN_TOKEN },
      app: { type: "string", default: environment.POISONPEN_APP },
    },
  });
  const [match, ...more] = positionals;
  const url = values.url.replace(/\/+$/, "");
  if (more.length > 0) throw new CliError("Name one match at most: poisonpen play [MATCH]");
  if (!/^https?:\/\//.test(url) || !URL.canParse(url))
    throw new CliError("--url must be a URL that starts with https:// or http://");
  if (/[^!-~]/.test(values.token ?? "")) throw new CliError("A token has no spaces or accents. Copy it again.");
  const credentials = credentialFile(join(environment.XDG_CONFIG_HOME || join(homedir(), ".config"), "poisonpen"), url);

  const screen = givenScreen ?? openScreen(process.stdin, process.stdout);
  try {
    const session = await signIn(screen, { ...values, url, credentials });
    if (match) await matchScreen(screen, session, match);
    await mainMenu(screen, session);
  } catch (error) {
    if (!(error instanceof Quit)) throw new CliError(`${url}: ${printable(explain(error))}`);
  } finally {
    screen.close();
  }
}
