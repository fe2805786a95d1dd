import utf8 from "protobufjs/src/util/utf8.js";
import { ReplyError } from "./errors.ts";

/**
 * What to make of strings and maps. "reply": text, or bytes if it is not UTF-8, and flat arrays.
 * "wire": text and objects. "bytes": bytes.
 */
export type Shape = "reply" | "wire" | "bytes";

const carriageReturn = 13;
/** Bytes decoded together. A string that the caller keeps may hold on to all of them. */
const longestRun = 2048;
const fewestTogether = 3;

/** Takes a run of strings apart at its line ends. That fails if a string holds a carriage return of its own. */
function cut(text: string, items: unknown[], first: number, stop: number): boolean {
  let at = 0;
  for (let i = first; i < stop; i++) {
    while (text.charCodeAt(at++) !== carriageReturn);
    const end = text.indexOf("\r", at);
    items[i] = text.slice(at + 1, end);
    at = end + 1;
  }
  return at + 1 === text.length;
}

/** Reads the RESP that the module wrote, which is always whole and sound. */
export class ReplyReader {
  private bytes: Uint8Array = new Uint8Array();
  private at = 0;
  private shape: Shape = "reply";
  /** The field names of each struct type so far in a message. See wasm/wire. */
  private structs: string[][] = [];

  read(bytes: Uint8Array, at: number, shape: Shape): unknown {
    this.bytes = bytes;
    this.at = at;
    this.shape = shape;
    if (shape === "wire") this.structs = [];
    return this.value();
  }

  private value(): unknown {
    switch (this.bytes[this.at++]) {
      case 0x3a: // :
        return this.integer();
      case 0x24: // $
        return this.string(this.count());
      case 0x2a: // *
      case 0x7e: // ~
        return this.list(this.count());
      case 0x25: // %
        return this.shape === "wire" ? this.object(this.fieldNames()) : this.list(2 * this.count());
      case 0x3e: // >
        return this.object(this.structs[this.count()] as string[]);
      case 0x2d: // -
        return new ReplyError(this.line());
      case 0x23: // #
        this.at += 3;
        return this.bytes[this.at - 3] === 0x74;
      case 0x5f: // _
        this.at += 2;
        return null;
      default:
        return this.line();
    }
  }

  private count(): number {
    const { bytes } = this;
    let { at } = this;
    const negative = bytes[at] === 0x2d;
    if (negative) at++;
    let value = 0;
    for (let digit = bytes[at] as number; digit !== carriageReturn; digit = bytes[++at] as number) {
      value = value * 10 + (digit - 48);
    }
    this.at = at + 2;
    return negative ? -value : value;
  }

  private integer(): number | bigint {
    const start = this.at;
    const value = this.count();
    return Number.isSafeInteger(value) ? value : BigInt(utf8.read(this.bytes, start, this.at - 2));
  }

  private line(): string {
    const start = this.at;
    let end = start;
    while (this.bytes[end] !== carriageReturn) end++;
    this.at = end + 2;
    return utf8.read(this.bytes, start, end);
  }

  private string(length: number): string | Uint8Array | null {
    if (length < 0) return null;
    const start = this.at;
    this.at += length + 2;
    return this.text(start, start + length) ?? this.bytes.slice(start, start + length);
  }

  /** Nothing, if the caller is to have these as bytes. */
  private text(start: number, end: number): string | undefined {
    if (this.shape === "bytes") return undefined;
    if (this.shape === "wire") return utf8.read(this.bytes, start, end);
    try {
      return utf8.readStrict(this.bytes, start, end);
    } catch {
      return undefined;
    }
  }

  private list(length: number): unknown[] | null {
    if (length < 0) return null;
    const items = new Array<unknown>(length);
    for (let i = 0; i < length; ) {
      const before = i;
      if (this.shape === "reply" && length - i >= fewestTogether) i = this.strings(items, i);
      if (i === before) items[i++] = this.value();
    }
    return items;
  }

  /** Reads the strings that come next in a list as one text, which is twice as fast, and returns where it stopped. */
  private strings(items: unknown[], first: number): number {
    const start = this.at;
    let end = start;
    let stop = first;
    for (; stop < items.length && this.bytes[this.at++] === 0x24; stop++) {
      const length = this.count();
      this.at += length + 2;
      if (length < 0 || this.at - start > longestRun) break;
      end = this.at;
    }
    const text = stop - first >= fewestTogether ? this.text(start, end) : undefined;
    this.at = text !== undefined && cut(text, items, first, stop) ? end : start;
    for (let i = first; this.at !== end; i++) items[i] = this.value();
    return stop;
  }

  private fieldNames(): string[] {
    // A string that has been a key need not be looked up each time that it names a property.
    const names = Object.keys(Object.fromEntries((this.list(this.count()) as string[]).map((name) => [name, 0])));
    this.structs.push(names);
    return names;
  }

  private object(names: string[]): Record<string, unknown> {
    const object: Record<string, unknown> = {};
    for (let i = 0; i < names.length; i++) object[names[i] as string] = this.value();
    return object;
  }
}
