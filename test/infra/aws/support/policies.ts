export function permits({ Effect, Action, Resource, Condition = {} }, { action, resource, context = {} }) {
  const { StringLike = {}, "ForAllValues:StringLike": eachLike = {}, ...unknown } = Condition;
  if (Effect !== "Allow" || Object.keys(unknown).length > 0) throw new Error("The tests cannot judge this statement.");
  const conditionsHold = Object.entries({ ...StringLike, ...eachLike }).every(([key, patterns]) =>
    isLike(context[key], patterns),
  );
  return isLike(action, Action) && isLike(resource, Resource) && conditionsHold;
}

export function isLike(value, patterns) {
  const asRegExp = (pattern) => new RegExp(`^${pattern.replace(/[^\w*]/g, "\\$&").replaceAll("*", ".*")}$`);
  return [patterns].flat().some((pattern) => asRegExp(pattern).test(value));
}
