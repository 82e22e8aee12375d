import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { compress } from "hono/compress";
import { WEB_HEADERS } from "../common/web-headers.ts";

/** The build writes the client's files beside the command. A server run straight from the sources has none. */
const FOLDER = fileURLToPath(new URL("web", import.meta.url));

export function webClient(): Hono {
  const client = new Hono();
  if (!existsSync(FOLDER)) return client;
  return client.on(
    "GET",
    ["/", "/:file{[\\w-]+\\.\\w+}", "/chunks/:chunk{\\w+\\.js}"],
    compress(),
    (c, next) => {
      for (const [name, value] of Object.entries(WEB_HEADERS)) c.header(name, value);
      return next();
    },
    serveStatic({ root: FOLDER }),
  );
}
