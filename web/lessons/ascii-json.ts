/** JSON in ASCII with no tags or comments, which is safe in any script and in any encoding. */
export function asciiJson(value: unknown, replacer?: (key: string, value: unknown) => unknown): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value, replacer).replace(/[<*\u007f-\uffff]/g, escaped);
}
