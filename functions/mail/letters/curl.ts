/** A command to paste into a POSIX shell. `token` is given only where it is the reader's own to see. */
export function curl(url: string, body?: object, token?: string): string {
  const authorization = token === undefined ? [] : [`-H "Authorization: Bearer ${token}"`];
  const data = body ? `-H 'Content-Type: application/json' -d ${quoted(JSON.stringify(body))}` : "-X POST";
  return [`curl ${url}`, ...authorization, data].join(" \\\n  ");
}

function quoted(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}
