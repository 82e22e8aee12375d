import type { FormattedExecutionResult, GraphQLFormattedError } from "graphql";
import type { Problem } from "../../lib/problem.ts";
import { LIVE_LIMITS } from "../../live/limits.ts";

/** What holds the sockets open: API Gateway, or the local server. Nothing here waits for the client. */
export interface Transport {
  /** False if the socket has gone. */
  send(socket: string, text: string): Promise<boolean>;
  isOpen(socket: string): Promise<boolean>;
  /** Does nothing if it has gone. */
  close(socket: string, code: number, reason: string): Promise<void>;
}

/** The standard code for "try again later", after which clients do. */
export const TRY_LATER = 1013;

/** Thrown to end a socket. The message is the reason that its client is given. */
export class CloseSocket extends Error {
  readonly code: number;

  constructor(code: number, reason: string) {
    super(reason);
    this.code = code;
  }
}

const TOO_LARGE: GraphQLFormattedError = {
  message: `The operation ran, but a result on a socket is limited to ${LIVE_LIMITS.resultBytes} bytes. Select less, or read it over HTTP.`,
  extensions: { code: "BODY_TOO_LARGE" },
};

/** Undefined if it is too large to send. */
export function nextMessage(id: string, payload: FormattedExecutionResult): string | undefined {
  const text = JSON.stringify({ type: "next", id, payload });
  return Buffer.byteLength(text) <= LIVE_LIMITS.resultBytes ? text : undefined;
}

export function tooLargeMessage(id: string): string {
  return JSON.stringify({ type: "next", id, payload: { data: null, errors: [TOO_LARGE] } });
}

/** It ends the operation. */
export function errorMessage(id: string, payload: readonly GraphQLFormattedError[]): string {
  return JSON.stringify({ type: "error", id, payload });
}

export function problemMessage(id: string, { message, code, extensions }: Problem): string {
  return errorMessage(id, [{ message, extensions: { code, ...extensions } }]);
}
