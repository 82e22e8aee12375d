const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
const ONE_ELEMENT = "A picture is one <svg> element and nothing else.";

const ELEMENTS = namesIn(`svg g title desc defs rect circle ellipse line polyline polygon path text tspan marker
  pattern clipPath linearGradient radialGradient stop`);

const ATTRIBUTES = namesIn(`xmlns version id role lang aria-label aria-labelledby viewBox preserveAspectRatio width
  height x y x1 y1 x2 y2 cx cy r rx ry dx dy d points transform opacity fill fill-opacity fill-rule stroke stroke-width
  stroke-opacity stroke-dasharray stroke-linecap stroke-linejoin font-family font-size font-style font-weight
  letter-spacing text-anchor dominant-baseline clip-path marker-start marker-mid marker-end markerWidth markerHeight
  refX refY orient patternUnits patternTransform gradientUnits gradientTransform offset stop-color stop-opacity`);

const DECLARATION = /^<\?xml [^<>]*\?>\s*/;
const COMMENT = /^<!--[^<>]*-->$/;
const OPENING = /^<([\w:-]+)((?:\s+[\w:-]+\s*=\s*(?:"[^"]*"|'[^']*'))*)\s*(\/?)>$/;
const CLOSING = /^<\/([\w:-]+)\s*>$/;
const ATTRIBUTE = /([\w:-]+)\s*=\s*("[^"]*"|'[^']*')/g;
const HARMLESS_CALL = /\b(?:url\(#[\w-]+\)|(?:matrix|translate|scale|rotate|skew[XY]|rgba?|hsla?)\()/g;
const BARE_AMPERSAND = /&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)/;

/**
 * Why an SVG cannot be passed to a browser, if it cannot. Only what is known to be inert is let through,
 * and only in a spelling that XML and HTML parsers read alike.
 */
export function svgError(svg: string): string | undefined {
  const pieces = svg.replace(DECLARATION, "").match(/<[^<>]*>?|[^<]+/g) ?? [];
  if (pieces.length === 0) return ONE_ELEMENT;
  const open: string[] = [];

  for (const [index, piece] of pieces.entries()) {
    const [, opened, attributes = "", selfClosing] = OPENING.exec(piece) ?? [];
    const [, closed] = CLOSING.exec(piece) ?? [];
    if (index === 0 ? opened !== "svg" : open.length === 0) return ONE_ELEMENT;

    if (opened) {
      const fault = elementError(opened, attributes);
      if (fault) return fault;
      if (!selfClosing) open.push(opened);
    } else if (closed) {
      const expected = open.pop();
      if (closed !== expected) return `The picture has </${closed}> where </${expected}> is due.`;
    } else if (piece.startsWith("<")) {
      if (!COMMENT.test(piece)) return `The picture cannot be read at ${piece.slice(0, 40)}`;
    } else if (BARE_AMPERSAND.test(piece)) {
      return "In a picture, write & as &amp; and any other character as itself.";
    }
  }
  return open.length > 0 ? `The picture never closes <${open.at(-1)}>.` : undefined;
}

function elementError(element: string, attributes: string): string | undefined {
  if (!ELEMENTS.has(element)) return `A picture may not use <${element}>: only plain shapes and text are allowed.`;
  for (const [, name = "", quoted = ""] of attributes.matchAll(ATTRIBUTE)) {
    const value = quoted.slice(1, -1);
    if (!ATTRIBUTES.has(name)) return `A picture may not use the attribute ${name}, found on <${element}>.`;
    // Entities and CSS escapes could spell a reference without seeming to.
    const inert = name === "xmlns" ? value === SVG_NAMESPACE : !/[&\\(]/.test(value.replace(HARMLESS_CALL, ""));
    if (!inert) return `A picture may not refer to anything outside itself, as ${name} on <${element}> could.`;
  }
  return undefined;
}

function namesIn(text: string): ReadonlySet<string> {
  return new Set(text.split(/\s+/));
}
