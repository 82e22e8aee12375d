/**
 * Runs a parser without stack traces. Ours make an `Error` for every syntax error or uneven row, and in a file that is full of
 * them, capturing the traces is most of the work. `work` must not be asynchronous.
 */
export function withoutStackTraces<Value>(work: () => Value): Value {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return work();
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}
