/** What is kept of a label: its start, a piece of its middle, its end. */
interface Cut {
  head: string;
  middle: string;
  tail: string;
}

let segmenter: Intl.Segmenter | undefined;

/** Segmenting is slow, and plain ASCII needs none. */
function graphemes(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), (part) => part.segment);
}

/** Splits text where it may be cut: never inside an emoji or an escape such as \xff. */
export function characters(text: string): string[] {
  return text.split(/(\\x[0-9a-f]{2}|\\.)/).flatMap((piece, index) => (index % 2 ? [piece] : graphemes(piece)));
}

function written({ head, middle, tail }: Cut): string {
  return middle ? `${head}…${middle}…${tail}` : `${head}…${tail}`;
}

function couldMean({ head, middle, tail }: Cut, text: string): boolean {
  return text.startsWith(head) && text.endsWith(tail) && text.includes(middle, head.length);
}

/** The cuts that fit, the most natural first. */
function* cuts(units: string[], peers: string[], fits: (text: string) => boolean): Generator<Cut> {
  const piece = (start: number, end?: number): string => units.slice(start, end).join("");
  const longest = (cutOf: (count: number) => Cut): number => {
    let count = 0;
    while (count < units.length - 1 && fits(written(cutOf(count + 1)))) count++;
    return count;
  };
  const start = (count: number): Cut => ({ head: piece(0, count), middle: "", tail: "" });
  const room = longest(start);
  yield start(room);

  const heads = Array.from({ length: room }, (_, count) => count);
  for (const kept of heads.sort((a, b) => Math.abs(a - room / 3) - Math.abs(b - room / 3))) {
    const ends = (count: number): Cut => ({ ...start(kept), tail: piece(units.length - count) });
    yield ends(longest(ends));
  }

  const forks = peers.map((peer) => units.findIndex((_, index) => !peer.startsWith(piece(0, index + 1))));
  for (const fork of [...new Set(forks)].filter((index) => index > 0).sort((a, b) => b - a)) {
    const around = (count: number): Cut => {
      const first = Math.max(1, fork - Math.floor((count - 1) / 2));
      return { head: "", middle: piece(first, first + count), tail: "" };
    };
    yield around(longest(around));
  }
}

/** Shortens text until it fits, keeping the part that tells it from its peers. */
export function shorten(text: string, fits: (text: string) => boolean, peers: Iterable<string> = []): string {
  if (fits(text)) return text;
  const others = [...peers].filter((peer) => peer !== text);
  let best = { label: "…", confusions: Infinity };
  const alike = /^\d+$/.test(text) ? others.filter((peer) => peer.length === text.length) : [];
  for (const cut of cuts(characters(text), others, fits)) {
    // Numbers of one length are all cut one way, so if two of them need their ends, this one keeps its end too.
    const clash =
      !cut.tail && !cut.middle && new Set(alike.map((peer) => peer.slice(0, cut.head.length))).size < alike.length;
    const confusions = others.filter((peer) => couldMean(cut, peer)).length + Number(clash);
    if (confusions < best.confusions) best = { label: written(cut), confusions };
    if (confusions === 0) break;
  }
  return best.label;
}

/** Breaks text into lines that fit, between characters. */
export function wrap(text: string, fits: (text: string) => boolean): string[] {
  const lines: string[] = [];
  let line = "";
  for (const unit of characters(text)) {
    if (line && !fits(line + unit)) {
      lines.push(line);
      line = "";
    }
    line += unit;
  }
  return [...lines, line];
}
