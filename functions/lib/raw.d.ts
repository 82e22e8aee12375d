/** A file's text, embedded by esbuild and by Vitest alike. */
declare module "*?raw" {
  const text: string;
  export default text;
}
