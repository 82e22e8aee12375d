/** Markup that is safe as it stands. Only `html` makes it. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

type Content = string | Markup | readonly Content[];

/** A template in which every string is text, never markup. */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(parts.reduce((source, part, index) => source + sourceOf(contents[index - 1] ?? "") + part));
}

function sourceOf(content: Content): string {
  if (typeof content === "string") return content.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
  return content instanceof Markup ? content.source : content.map(sourceOf).join("");
}

/** A whole web page. */
export function htmlPage(title: string, body: Markup): string {
  return html`<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>${title}</title></head>
<body style="margin:0;padding:16px;background:#f6f1e4;color:#26201a;font:16px/1.45 Georgia,serif">
<div style="max-width:720px;margin:auto">
<p role="banner" style="margin:0 0 16px;padding-bottom:6px;border-bottom:3px double #7a1f1f;color:#7a1f1f;letter-spacing:.2em">POISONPEN</p>
${body}
</div>
</body>
</html>`.source;
}

export function preformatted(text: string): Markup {
  return html`<pre style="padding:10px;background:#fffdf6;border:1px solid #d8cdb4;font-size:13px;white-space:pre-wrap;overflow-wrap:anywhere">${text}</pre>\n`;
}
