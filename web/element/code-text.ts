/** Elements of a block that are not part of its text. */
const furniture = "button, script, style, svg, template";
const numbersOnly = /^\s*(\d+[.:|]?(\s+|$))+$/;

/** A stretch of a block's text. Those with `numbers` open a line, and may turn out to number it. */
interface Piece {
  text: string;
  numbers?: number[];
}

function displayOf(element: Element): string {
  // An element that no slot shows yet has no style.
  return getComputedStyle(element).display || (element.matches("div, p, li, tr, pre") ? "block" : "inline");
}

/** Whether an element stands above and below its neighbours, rather than beside them. */
function isLine(element: Element): boolean {
  const parent = getComputedStyle(element.parentElement ?? element);
  const inRow = parent.display.endsWith("flex") && parent.flexDirection.startsWith("row");
  return !inRow && !/^(inline|contents|table-cell|ruby)/.test(displayOf(element));
}

function joined(pieces: Piece[]): string {
  return pieces.map(({ text }) => text).join("");
}

function numbersIn(text: string): number[] | undefined {
  return numbersOnly.test(text) ? text.match(/\d+/g)?.map(Number) : undefined;
}

function countsUp(numbers: number[]): boolean {
  return numbers.every((number, index) => number === (numbers[0] ?? 0) + index);
}

/** Makes one piece of an element that opens a line and holds only numbers. It began at piece `first`. */
function markNumbers(pieces: Piece[], first: number): void {
  const inside = pieces.slice(first);
  const text = joined(inside);
  const numbers = numbersIn(text);
  // A line's number and a line that is a number are not one.
  const mixed = inside.some((piece) => piece.numbers) && inside.some((piece) => !piece.numbers && piece.text.trim());
  if (numbers && !mixed) pieces.splice(first, Infinity, { text, numbers });
}

function piecesOf(block: Element): Piece[] {
  const pieces: Piece[] = [];
  /** An element ended the last line, so a line break in the markup after it adds none. */
  let justEnded = false;
  const atLineStart = (): boolean => pieces.at(-1)?.text.endsWith("\n") ?? true;

  function add(text: string): void {
    const rest = justEnded ? text.replace(/^\n/, "") : text;
    if (rest) pieces.push({ text: rest });
    if (text) justEnded = false;
  }

  function endLine(evenIfEmpty = false): void {
    if (atLineStart() && !evenIfEmpty) return;
    pieces.push({ text: "\n" });
    justEnded = true;
  }

  function visit(node: Node, inCode: boolean): void {
    if (node instanceof Text) add(inCode ? node.data : node.data.replace(/[^\n]/g, ""));
    if (!(node instanceof Element) || node.matches(furniture)) return;
    const isCode = node.matches("code");
    if (displayOf(node) === "none" && !(isCode && !inCode)) return;
    if (node.matches("br")) add("\n");
    const line = isLine(node);
    if (line) endLine();
    const first = atLineStart() ? pieces.length : undefined;
    for (const child of node.childNodes) visit(child, inCode || isCode);
    if (first !== undefined) markNumbers(pieces, first);
    // An empty line counts inside a quoted script.
    if (line) endLine(inCode && first !== 0 && first === pieces.length);
  }

  // Beside its `code`, a block may have a label or a toolbar.
  const allCode = !block.matches("pre") || !block.querySelector("code");
  for (const child of block.childNodes) visit(child, allCode);
  return pieces;
}

function without(pieces: Piece[], dropped: Piece[]): string {
  const gone = new Set(dropped);
  return joined(pieces.filter((piece) => !gone.has(piece)));
}

/** Line numbers are elements of their own, open the lines, count up, and leave no line out. */
function lineNumbers(pieces: Piece[]): Piece[] {
  const all = pieces.filter((piece) => piece.numbers);
  // A highlighter gives the count in `3 INCR k` an element too, but leaves the space after it.
  const setApart = pieces.filter((piece, index) => piece.numbers && !pieces[index + 1]?.text.startsWith(" "));
  const column = all.slice(0, 1).filter((piece) => piece === setApart[0] || piece.text.includes("\n"));
  // Indented lines have a space after their number too. Where all do, the reader of pasted text sees the numbers.
  const inLines = setApart.some(({ text }) => !text.includes("\n"));
  const readings = [inLines ? all : [], setApart, column];
  const numbersEveryLine = (reading: Piece[]): boolean => {
    const opens = reading[0] === pieces.find(({ text }) => text.trim());
    const numbers = reading.flatMap((piece) => piece.numbers ?? []);
    const lines = without(pieces, reading).split("\n");
    return opens && countsUp(numbers) && numbers.length >= lines.filter((line) => line.trim()).length;
  };
  return readings.find(numbersEveryLine) ?? [];
}

/** A block's text as its reader sees it, whatever markup a highlighter has given it. */
export function codeText(block: Element): string {
  const pieces = piecesOf(block);
  return without(pieces, lineNumbers(pieces));
}

/** Whether a block is only the column of line numbers beside another. */
export function isGutter(block: Element): boolean {
  if (/[^\d\s.:|]/.test(block.textContent ?? "")) return false;
  const numbers = numbersIn(joined(piecesOf(block)));
  return numbers !== undefined && countsUp(numbers);
}
