/** Replaces the first match. A patch that finds nothing to change stops the build. */
export function replaced(text: string, find: RegExp, replacement: string): string {
  if (!find.test(text)) throw new Error(`The patch of ${find} does not apply.`);
  return text.replace(find, () => replacement);
}
