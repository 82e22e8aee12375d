/** Hands the player a file. A plain link could not, since the API wants a token with each request. */
export function saveJson(name: string, contents: unknown): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([JSON.stringify(contents, null, 2)]));
  link.click();
}
