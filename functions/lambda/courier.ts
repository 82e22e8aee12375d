import { SESv2Client } from "@aws-sdk/client-sesv2";
import { sesMailer } from "../mail/ses-mailer.ts";
import { createCourier } from "../workers/courier.ts";
import { awsContext, CLIENT_OPTIONS } from "./aws-context.ts";
import { readEnv } from "./environment.ts";
import { workerHandler } from "./worker-handler.ts";

const context = await awsContext();
const mailer = sesMailer(new SESv2Client(CLIENT_OPTIONS), readEnv("MAIL_FROM"), readEnv("CONFIGURATION_SET"));

export const handler = workerHandler(createCourier(context, mailer), context.log);
