import { maxScriptBytes } from "../session/index.ts";
import { Problem, problemText } from "./problem.ts";
import { elementWords } from "./words.ts";

/** One byte past the limit is enough for the workspace to refuse a script. */
async function bytesOf(blob: Blob): Promise<Uint8Array> {
  return new Uint8Array(await blob.slice(0, maxScriptBytes + 1).arrayBuffer());
}

export function readScriptFile(file: File): Promise<Uint8Array> {
  return bytesOf(file).catch((error) => {
    throw new Problem((locale) => elementWords[locale]("fileUnreadable", file.name, problemText(error, locale)));
  });
}

export async function fetchScript(url: string): Promise<Uint8Array> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return await bytesOf(await response.blob());
  } catch (error) {
    throw new Problem((locale) => elementWords[locale]("sourceFailed", url, problemText(error, locale)));
  }
}

export function chooseFile(open: (file: File) => unknown): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => input.files?.[0] && open(input.files[0]);
  input.click();
}
