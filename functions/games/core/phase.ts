/** The phase of a match, which the caller knows to be one of these. */
export function phaseAs<Phase extends { name: string }, const Name extends Phase["name"]>(
  { phase }: { phase: Phase },
  ...names: Name[]
): Phase & { name: Name } {
  const isNamed = (some: Phase): some is Phase & { name: Name } => names.some((name) => name === some.name);
  if (!isNamed(phase)) throw new Error(`The match is in ${phase.name}, not ${names.join(" or ")}.`);
  return phase;
}
