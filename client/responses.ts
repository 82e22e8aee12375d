import type { Problem } from "./generated.ts";

/** A request that the server, or something in front of it, did not carry out. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly status: number;
  /** Missing when the response came from elsewhere, such as a proxy. */
  readonly problem?: Problem;

  constructor({ status, url }: Response, body?: Problem) {
    super(body?.detail ?? `${url} answered with status ${status}.`);
    this.status = status;
    this.problem = body?.code ? body : undefined;
  }
}

/** The body of a response. Throws a `Refusal` instead of returning an `error`. */
export async function ok<Result extends { data?: unknown; error?: Problem; response: Response }>(
  request: Promise<Result>,
): Promise<NonNullable<Result["data"]>> {
  const { data, error, response } = await request;
  if (!response.ok) throw new Refusal(response, error);
  return data ?? {};
}

/** All of a list, or all that follows `after`. Pages are fetched as they are needed. */
export async function* everyItem<Item>(
  page: (after?: string) => Promise<{ items: Item[]; next: string | null }>,
  after?: string,
): AsyncGenerator<Item> {
  do {
    const { items, next } = await page(after);
    yield* items;
    after = next ?? undefined;
  } while (after);
}
