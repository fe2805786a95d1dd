/** A key handler for a text field that acts on Enter. */
export function onEnter(act: (field: HTMLInputElement) => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== "Enter") return;
    // Otherwise this Enter would also press the button that gets the focus next.
    event.preventDefault();
    act(event.target as HTMLInputElement);
  };
}

/** A value as the console reads it. Digits and signs from a Chinese keyboard become plain ones. */
export function plainValue(field: HTMLInputElement): string {
  return field.value.normalize("NFKC").replaceAll("。", ".").trim();
}

/** Text as one argument of a console line. */
export function quoted(text: string): string {
  return /^[\w:.-]+$/.test(text) ? text : `"${text.replace(/["\\]/g, "\\$&")}"`;
}
