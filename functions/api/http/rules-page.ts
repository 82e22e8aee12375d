import { Hono } from "hono";
import type { Context } from "../../context/context.ts";
import type { Game } from "../../games/core/game.ts";
import type { Chapter, MatchVariant } from "../../games/core/rulebook.ts";
import { html, Markup } from "../../lib/html.ts";
import { chaptersOf, IN_THIS_MATCH } from "../../mail/letters/rules-text.ts";
import { readVariant } from "../../matches/model/rules-link.ts";
import { documentResponse } from "./pages.ts";

const STYLES = new Markup(`
:root { color-scheme: light dark; --accent: light-dark(#992117, #f4968a); --rule: light-dark(#cbba90, #454d47); }
body { margin: 0; background: light-dark(#e7d9b5, #151a18); color: light-dark(#241e17, #ece4cf);
  font: 1.0625rem / 1.5 "Iowan Old Style", Palatino, Georgia, "Liberation Serif", serif; overflow-wrap: break-word; }
header, main { padding-inline: max(0.65rem, 50% - 21rem); }
header { border-bottom: 5px double #dfbd6c; background: #1d2b27; }
header a { color: #dfbd6c; font-size: 1.05rem; letter-spacing: 0.3em; text-decoration: none; }
header, h2 { font-family: Futura, "Gill Sans", "Century Gothic", "Liberation Sans", sans-serif; text-transform: uppercase; }
h1, dt { font-family: "American Typewriter", "Courier New", "Liberation Mono", monospace; font-weight: 700; }
h1 { font-size: 1.5rem; line-height: 1.15; letter-spacing: -0.03em; }
h2 { margin: 0; font-size: 0.85rem; letter-spacing: 0.14em; }
a, summary { color: light-dark(#1c4570, #9fc4ea); cursor: pointer; }
header a, nav a, summary { padding-block: 0.6rem; line-height: 1.6rem; }
header a { display: inline-block; }
nav { display: flex; flex-wrap: wrap; gap: 0 1.1rem; }
section { margin-block: 0.9rem; padding: 1rem 0.9rem 0.2rem; border: 1px solid var(--rule); background: light-dark(#fcf8ec, #222825); }
.variant { border-top: 4px solid var(--accent); }
.variant h2, dt { color: var(--accent); }
p, ul, dl { margin-block: 0.7rem; }
ul { padding-left: 1.2rem; }
li + li { margin-top: 0.4rem; }
dt { margin-top: 0.7rem; padding-top: 0.6rem; border-top: 1px solid var(--rule); }
dd { margin: 0; }
details p { margin-top: 0; }
`);

/** Public, since letters link to it for players who have never signed in. */
export function rulesPages(context: Context): Hono {
  return new Hono().get("/:game", ({ req }) => {
    const game = context.games.latest.find(({ name, letters }) => letters && name === req.param("game"));
    if (!game) return page("No such rules", html`<p>No game here has that name.</p>${gameLinks(context)}`, 404);

    const query = new URL(req.url).searchParams;
    // Mail clients and link trackers add parameters of their own, so only ours make it a link to a variant.
    const namesVariant = ["v", "seats", ...game.optionNames].some((name) => query.has(name));
    const variant = namesVariant ? readVariant(context.games.versions(game.name), query) : undefined;
    if (namesVariant && !variant) {
      const advice = html`<p>This link describes no match of ${game.title}. It may have been cut short: try it again from your letter or your match, or read <a href="${game.name}">the rules of every variant</a>.</p>`;
      return page("That link is damaged", advice, 400);
    }
    return page(`${game.title}: the rules`, rules(context, game, variant));
  });
}

function rules(context: Context, game: Game, variant: MatchVariant | undefined): Markup {
  const chapters = chaptersOf(context, game, variant);
  const summary = variant && game.letters?.rulebook.summary(variant);
  const lead = summary
    ? html`<section class="variant"><h2>${IN_THIS_MATCH}</h2><ul>${summary.map((line) => html`<li>${line}</li>`)}</ul></section>`
    : "";
  const contents = chapters.map(({ title }) => html`<a href="#${anchorOf(title)}">${title}</a>`);
  const others = variant
    ? html`<nav aria-label="More"><a href="${game.name}">The rules of every variant</a></nav>`
    : "";
  return html`${lead}<nav aria-label="Contents">${contents}</nav>\n${chapters.map(section)}${others}`;
}

function section({ title, lines, terms = [], written = [] }: Chapter): Markup {
  const paragraphs = (texts: string[]): Markup[] => texts.map((text) => html`<p>${text}</p>\n`);
  const definitions = terms.map(({ term, text }) => html`<dt>${term}</dt><dd>${text}</dd>\n`);
  return html`<section id="${anchorOf(title)}"><h2>${title}</h2>
${paragraphs(lines)}${terms.length > 0 ? html`<dl>${definitions}</dl>` : ""}
${written.length > 0 ? html`<details><summary>How to write it by mail</summary>${paragraphs(written)}</details>` : ""}
</section>\n`;
}

function anchorOf(title: string): string {
  return title.toLowerCase().replaceAll(" ", "-");
}

function gameLinks({ games }: Context): Markup {
  const links = games.latest.flatMap(({ name, title, letters }) =>
    letters ? html`<a href="${name}">${title}</a>` : [],
  );
  return html`<nav aria-label="Games">${links}</nav>`;
}

function page(title: string, body: Markup, status = 200): Response {
  const document = html`<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>${title}</title><style>${STYLES}</style></head>
<body><header><a href="..">Poisonpen</a></header>
<main><h1>${title}</h1>
${body}</main></body>
</html>`;
  return documentResponse(document.source, status);
}
