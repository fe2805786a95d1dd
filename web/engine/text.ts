// A call into TextEncoder or TextDecoder costs as much as a whole command, so short text is converted by a loop.
// The loops leave surrogates, and bytes that are not UTF-8, to those two.

/** The length up to which the loops are quicker. */
const short = 64;
const encoder = new TextEncoder();
/** One list of character codes for each length, since fromCharCode takes a whole list. */
const codeLists = Array.from({ length: short + 1 }, (_, length) => Array.from({ length }, () => 0));

const isSurrogate = (code: number): boolean => code >> 11 === 0xd800 >> 11;

/** Writes text as UTF-8, and returns where it ends. */
export function writeText(bytes: Uint8Array, start: number, text: string): number {
  const { length } = text;
  if (length > short) return encode(bytes, start, text);
  let at = start;
  for (let i = 0; i < length; i++) {
    const code = text.charCodeAt(i);
    if (code < 0x80) {
      bytes[at++] = code;
    } else if (code < 0x800) {
      bytes[at++] = 0xc0 | (code >> 6);
      bytes[at++] = 0x80 | (code & 0x3f);
    } else if (!isSurrogate(code)) {
      bytes[at++] = 0xe0 | (code >> 12);
      bytes[at++] = 0x80 | ((code >> 6) & 0x3f);
      bytes[at++] = 0x80 | (code & 0x3f);
    } else {
      return encode(bytes, start, text);
    }
  }
  return at;
}

function encode(bytes: Uint8Array, start: number, text: string): number {
  return start + encoder.encodeInto(text, bytes.subarray(start)).written;
}

/** Reads UTF-8, or gives nothing where TextDecoder is needed. */
export function readShortText(bytes: Uint8Array, start: number, length: number): string | undefined {
  if (length > short) return undefined;
  const codes = codeLists[length] as number[];
  for (let i = 0; i < length; i++) {
    const code = bytes[start + i] as number;
    if (code >= 0x80) return readBeyondASCII(bytes, start + i, start + length, codes, i);
    codes[i] = code;
  }
  return String.fromCharCode.apply(null, codes);
}

function readBeyondASCII(
  bytes: Uint8Array,
  start: number,
  end: number,
  codes: number[],
  done: number,
): string | undefined {
  let count = done;
  for (let at = start; at < end; ) {
    let code = bytes[at++] as number;
    if (code >= 0x80) {
      // A byte that goes on with a character then has only its low six bits.
      const second = (bytes[at++] as number) ^ 0x80;
      if (code < 0xc2 || code >= 0xf0 || second > 0x3f) return undefined;
      if (code < 0xe0) {
        code = ((code & 0x1f) << 6) | second;
      } else {
        const third = (bytes[at++] as number) ^ 0x80;
        code = ((code & 0x0f) << 12) | (second << 6) | third;
        if (third > 0x3f || code < 0x800 || isSurrogate(code)) return undefined;
      }
      if (at > end) return undefined;
    }
    codes[count++] = code;
  }
  const exact = codeLists[count] as number[];
  for (let i = 0; i < count; i++) exact[i] = codes[i] as number;
  return String.fromCharCode.apply(null, exact);
}
