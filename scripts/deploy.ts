import { spawnSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { parseArgs } from "node:util";
import { describeSettings, remainingSteps } from "../infra/aws/advice.ts";
import { runCommand } from "../infra/aws/command.ts";
import { parseOutputs } from "../infra/aws/outputs.ts";
import {
  loadChoices,
  mergeChoices,
  REQUESTS_A_SECOND,
  SETTING_FLAGS,
  SETTINGS_FILE,
  saveChoices,
  settingsOf,
} from "../infra/aws/settings.ts";
import { CliError } from "../infra/common/cli-error.ts";

const USAGE = `npm run deploy -- [FLAGS]     Deploys to the account and region of your AWS profile.

Settings, remembered in ${SETTINGS_FILE}:
    --from ADDRESS          The sender of all mail. Needed the first time
    --sender-exists         SES has that address, or its domain, already
    --allow LIST            The addresses and @domains that may sign up, with commas between
    --public-url URL        Where players reach the server, if not at CloudFront's own address
    --certificate ARN       For that URL's host, in us-east-1, so that CloudFront answers to it
    --reply-domain DOMAIN   The domain whose mail is taken for replies. Without it, no moves by mail
    --rule-set NAME         The SES receipt rule set to join, if the region has an active one
    --throttle NUMBER       Requests a second from all callers together. ${REQUESTS_A_SECOND} unless set
    --alarm-to ADDRESS      Who is mailed when an alarm goes off
    --forget SETTING        Such as: --forget allow

For this run only:
    --bootstrap             First prepares the account and region for the CDK
    --yes                   Does not ask before changing permissions`;

const OUTPUTS_FILE = "cdk.out/outputs.json";
const SWITCH = { type: "boolean" } as const;

await runCommand(async () => {
  const { values } = parseArgs({ options: { ...SETTING_FLAGS, bootstrap: SWITCH, yes: SWITCH, help: SWITCH } });
  const { bootstrap, yes, help, ...given } = values;
  if (help) return console.log(USAGE);

  const choices = mergeChoices(await loadChoices(), given);
  const settings = settingsOf(choices);
  // The CDK app reads them from the file.
  await saveChoices(choices);
  console.log(`${describeSettings(settings)}\n(Remembered in ${SETTINGS_FILE}.)\n`);

  if (bootstrap) cdk("bootstrap");
  cdk("deploy", "--outputs-file", OUTPUTS_FILE, ...(yes ? ["--require-approval", "never"] : []));
  console.log(`\n${remainingSteps(settings, parseOutputs(await readFile(OUTPUTS_FILE, "utf8")))}`);
});

function cdk(command: string, ...args: string[]): void {
  const program = createRequire(import.meta.url).resolve("aws-cdk/bin/cdk");
  const { status } = spawnSync(process.execPath, [program, command, ...args], { stdio: "inherit" });
  if (status !== 0) throw new CliError(`\ncdk ${command} failed. docs/deploy.md lists the usual causes.`);
}
