const written = new WeakMap<object, string>();

/** As deep as a match's board lies. */
const DEPTH = 3;

/**
 * What `JSON.stringify` would give. A frozen object is taken never to change, in any of its parts, and is written only
 * once: more than half of a match is its board.
 */
export function jsonOf(value: unknown, depth = DEPTH): string | undefined {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (!Object.isFrozen(value)) return fieldByField(value, depth);
  const text = written.get(value) ?? fieldByField(value, depth);
  written.set(value, text);
  return text;
}

function fieldByField(value: object, depth: number): string {
  if (depth === 1 || Object.getPrototypeOf(value) !== Object.prototype) return JSON.stringify(value);
  let fields = "";
  for (const [name, field] of Object.entries(value)) {
    const text = jsonOf(field, depth - 1);
    if (text !== undefined) fields += `${fields && ","}${JSON.stringify(name)}:${text}`;
  }
  return `{${fields}}`;
}
