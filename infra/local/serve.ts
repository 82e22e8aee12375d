import { parseArgs } from "node:util";
import { parseAddress, parseAllowList } from "../../functions/players/address.ts";
import { Complaint } from "./complaint.ts";
import { DATA_FLAG } from "./data-folder.ts";
import { parseProxies } from "./proxies.ts";
import { type ServerSetting, startServer } from "./server.ts";
import { welcome } from "./welcome.ts";

export async function serve(args: string[]): Promise<void> {
  const setting = parseServeFlags(args);
  let greeting = "";
  const { url, stop } = await startServer({
    ...setting,
    async prepare(office) {
      greeting = setting.smtp ? "" : await welcome(office);
    },
  });
  // Not `once`: under npm one Ctrl-C arrives twice, and the second must not cut the stopping short.
  const told = new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  console.log(greeting || `Poisonpen is listening at ${url}, and sending mail from ${setting.smtp?.from}.`);
  await told;
  await stop();
}

function parseServeFlags(args: string[]): ServerSetting {
  const { values: flags } = parseArgs({
    args,
    options: {
      port: { type: "string", default: "4000" },
      data: DATA_FLAG,
      "no-rate-limits": { type: "boolean", default: false },
      dynamodb: { type: "string" },
      smtp: { type: "string" },
      from: { type: "string" },
      host: { type: "string" },
      "public-url": { type: "string" },
      "trust-proxy": { type: "string" },
      allow: { type: "string" },
    },
  });
  const { smtp, from, host, "public-url": publicUrl, "trust-proxy": proxies } = flags;

  if (!/^\d{1,5}$/.test(flags.port) || Number(flags.port) > 65_535)
    throw new Complaint("--port must be a number from 0 to 65535.");
  if ((smtp === undefined) !== (from === undefined)) throw new Complaint("--smtp and --from go together.");
  if (smtp === undefined && (host !== undefined || publicUrl !== undefined)) {
    throw new Complaint(
      "--host and --public-url need --smtp: a sandbox shows every sign-in code to whoever can reach it.",
    );
  }
  if (smtp === undefined && proxies !== undefined)
    throw new Complaint("--trust-proxy needs --smtp: a sandbox must not be put behind a proxy.");
  return {
    port: Number(flags.port),
    data: flags.data,
    host,
    publicUrl: urlIn("--public-url", publicUrl, "https", "http")?.replace(/\/+$/, ""),
    proxies: proxies === undefined ? undefined : parseProxies(proxies),
    dynamodb: urlIn("--dynamodb", flags.dynamodb, "http", "https"),
    smtp:
      smtp === undefined ? undefined : { url: urlIn("--smtp", smtp, "smtp", "smtps"), from: parseAddress(from ?? "") },
    allowList: parseAllowList(flags.allow),
    rateLimits: !flags["no-rate-limits"],
  };
}

function urlIn<Text extends string | undefined>(flag: string, text: Text, ...schemes: string[]): Text {
  if (text === undefined || (URL.canParse(text) && schemes.some((scheme) => text.startsWith(`${scheme}://`))))
    return text;
  throw new Complaint(`${flag} must be a URL that starts with ${schemes.map((scheme) => `${scheme}://`).join(" or ")}`);
}
