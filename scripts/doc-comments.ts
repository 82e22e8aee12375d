import { existsSync, readdirSync, readFileSync } from "node:fs";
import ts from "typescript";

/** A top-level constant or interface, or one of its members. */
export interface Documented {
  name: string;
  /** Its doc comment, or "". */
  comment: string;
  /** Its value, if that is a literal number or string. */
  value?: number | string;
  members: Documented[];
}

/** Those whose name matches the pattern, in order of name. They are not found by path, so their files can move. */
export function declarations(name: string, folders = ["cli", "functions", "infra"]): Documented[] {
  const [mention, wholeName] = [new RegExp(`(const|interface) (${name})\\b`), new RegExp(`^(${name})$`)];
  const found = sources(folders)
    .filter((text) => mention.test(text))
    .flatMap((text) => ts.createSourceFile("source.ts", text, ts.ScriptTarget.Latest, true).statements)
    .flatMap((node): readonly ts.Node[] => (ts.isVariableStatement(node) ? node.declarationList.declarations : [node]))
    .filter((node) => ts.isVariableDeclaration(node) || ts.isInterfaceDeclaration(node))
    .filter((node) => wholeName.test(node.name.getText()));
  return found.map(documented).toSorted((a, b) => a.name.localeCompare(b.name, "en"));
}

export function declaration(name: string, folders?: string[]): Documented {
  const [only, ...others] = declarations(name, folders);
  if (only && others.length === 0) return only;
  throw new Error(`The reference needs exactly one constant or interface named ${name}.`);
}

function sources(folders: string[]): string[] {
  return folders
    .filter(existsSync)
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
    .filter((path) => path.endsWith(".ts"))
    .map((path) => readFileSync(path, "utf8"));
}

function documented(node: ts.NamedDeclaration): Documented {
  let value = ts.isVariableDeclaration(node) || ts.isPropertyAssignment(node) ? node.initializer : undefined;
  while (value && (ts.isAsExpression(value) || ts.isSatisfiesExpression(value))) value = value.expression;
  const properties = value && ts.isObjectLiteralExpression(value) ? value.properties : [];
  const members: readonly ts.NamedDeclaration[] = ts.isInterfaceDeclaration(node) ? node.members : properties;
  return {
    name: node.name?.getText().replaceAll('"', "") ?? "",
    comment: ts.getTextOfJSDocComment(ts.getJSDocCommentsAndTags(node).find(ts.isJSDoc)?.comment) ?? "",
    value: value && literal(value),
    members: members.map(documented),
  };
}

function literal(node: ts.Expression): Documented["value"] {
  if (ts.isNumericLiteral(node)) return Number(node.text);
  return ts.isStringLiteralLike(node) ? node.text : undefined;
}
