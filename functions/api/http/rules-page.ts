import { Hono } from "hono";
import type { Context } from "../../context/context.ts";
import { html } from "../../lib/html.ts";
import { rulesOf } from "../../mail/letters/rules-text.ts";
import { pageResponse } from "./pages.ts";

/** Public, since letters link to it for players who have never signed in. */
export function rulesPages(context: Context): Hono {
  return new Hono().get("/:game", ({ req }) => {
    const game = context.games.latest.find(({ name, letters }) => letters && name === req.param("game"));
    if (!game)
      return pageResponse("No such rules", html`<h1>No such rules</h1><p>No game here has that name.</p>`, 404);
    const title = `${game.title}: the rules`;
    const sections = rulesOf(context, game).map(
      ({ title, lines }) => html`<h2>${title}</h2>\n${lines.map((line) => html`<p>${line}</p>\n`)}`,
    );
    return pageResponse(title, html`<h1>${title}</h1>\n${sections}`);
  });
}
