import { createReferee } from "../workers/referee.ts";
import { awsContext } from "./aws-context.ts";
import { workerHandler } from "./worker-handler.ts";

const context = await awsContext();

export const handler = workerHandler(createReferee(context), context.log);
