import { CST, type Document, isAlias, isCollection, isNode, isPair, isScalar, Lexer, type Node, Parser } from "yaml";

/** What an uploaded board or pack may hold, whatever its game. A file that is already stored is not checked again. */
export const YAML_LIMITS = {
  /** Keys, values, comments, punctuation marks and line breaks. A text is one, however long. */
  tokens: 50_000,
  /** Of lists and mappings within each other. */
  depth: 30,
  /** In one list or mapping. */
  entries: 1000,
  /** Such as `&first`. */
  anchors: 1000,
  /** Such as `*first`. */
  aliases: 1000,
  /** What the aliases would add to the file if they were written out. */
  aliasedCharacters: 100_000,
} as const;

/** An error that stops parsing, with the offset at which it was found. */
export class YamlError extends Error {
  readonly offset: number;

  constructor(offset: number, detail: string) {
    super(detail);
    this.offset = offset;
  }
}

/** The allowed tags. The library takes quadratic time over some others, such as `!!set`, and drops unknown ones. */
const PLAIN_TAG = /^!(!(str|int|float|bool|null|map|seq|merge))?$/;

/** The file's syntax, as the library's composer takes it. It stops as soon as a limit is passed. */
export function* boundedSyntax(text: string, onNewLine: (offset: number) => void): Generator<CST.Token> {
  const parser = new Parser(onNewLine);
  let tokens = 0;
  let isText = false;
  onNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    const type: string | null = isText ? null : CST.tokenType(lexeme);
    // The lexer puts a mark before each unquoted text.
    isText = type === "scalar";
    if (type !== "space" && !isText && ++tokens > YAML_LIMITS.tokens) {
      const what = "keys, values, comments, punctuation marks and line breaks";
      throw new YamlError(parser.offset, `A file may have at most ${YAML_LIMITS.tokens} ${what}.`);
    }
    // The stack also holds the document, and the value being read.
    if (parser.stack.length > YAML_LIMITS.depth + 2) {
      throw new YamlError(parser.offset, `Lists and mappings may be nested at most ${YAML_LIMITS.depth} deep.`);
    }
    if ((type === "tag" && !PLAIN_TAG.test(lexeme)) || (type === "directive-line" && lexeme.startsWith("%TAG"))) {
      throw new YamlError(parser.offset, "YAML tags are not read. If this is text, put it in double quotes.");
    }
    yield* parser.next(lexeme);
  }
  yield* parser.end();
}

/** Checks keys and aliases in one pass. The library's own checks of both take quadratic time. */
export function checkStructure({ contents }: Document): void {
  /** The length of each anchored node with its aliases written out. It is infinite while that node is being read. */
  const lengths = new Map<string, { length: number }>();
  let [anchors, aliases, added] = [0, 0, 0];

  function walk(node: unknown): void {
    if (isPair(node)) {
      walk(node.key);
      walk(node.value);
    }
    if (!isNode(node)) return;
    const [start, end] = node.range ?? [0, 0];
    if (isAlias(node)) {
      added += lengths.get(node.source)?.length ?? 0;
      if (++aliases > YAML_LIMITS.aliases || added > YAML_LIMITS.aliasedCharacters) throw tooManyAliases(start);
      return;
    }
    const [addedBefore, anchored] = [added, { length: Infinity }];
    if (node.anchor) {
      if (++anchors > YAML_LIMITS.anchors) {
        throw new YamlError(start, `A file may have at most ${YAML_LIMITS.anchors} anchors.`);
      }
      lengths.set(node.anchor, anchored);
    }
    if (isCollection(node)) {
      checkEntries(node, node.items);
      for (const item of node.items) walk(item);
    }
    anchored.length = end - start + added - addedBefore;
  }
  walk(contents);
}

function checkEntries(collection: Node, items: readonly unknown[]): void {
  const error = (node: unknown, detail: string): YamlError =>
    new YamlError((isNode(node) ? node : collection).range?.[0] ?? 0, detail);
  if (items.length > YAML_LIMITS.entries) {
    throw error(collection, `A list or mapping may have at most ${YAML_LIMITS.entries} entries, not ${items.length}.`);
  }
  const keys = new Set<unknown>();
  for (const { key } of items.filter(isPair)) {
    if (!isScalar(key)) throw error(key, "A key must be plain text.");
    if (keys.has(key.value)) throw error(key, `Map keys must be unique, and "${key.source}" is there twice.`);
    keys.add(key.value);
  }
}

function tooManyAliases(offset: number): YamlError {
  const { aliases, aliasedCharacters } = YAML_LIMITS;
  return new YamlError(
    offset,
    `A file may have at most ${aliases} aliases, which may add ${aliasedCharacters} characters to it.`,
  );
}
