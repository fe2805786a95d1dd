import type { Argument } from "./engine.d.ts";

const encoder = new TextEncoder();
/** Up to this length a loop beats the call into TextEncoder. */
const shortText = 40;
const longestNumber = 32;
const billion = 1e9;
const minus = 0x2d;

/** At least the bytes that `writeArguments` needs. */
export function roomFor(args: readonly Argument[]): number {
  let room = 0;
  for (let i = 0; i < args.length; i++) {
    const arg = args[i];
    if (typeof arg === "string") room += 4 + 3 * arg.length;
    else if (typeof arg === "number") room += 4 + longestNumber;
    else if (typeof arg === "bigint") room += 4 + String(arg).length;
    else if (ArrayBuffer.isView(arg) && arg.length === arg.byteLength) room += 4 + arg.length;
    else throw new TypeError(`Argument ${i} must be a string, a number or a Uint8Array.`);
  }
  return room;
}

/** Writes each argument as a 32-bit length and its bytes, and returns where they end. */
export function writeArguments(buffer: Uint8Array, start: number, args: readonly Argument[]): number {
  let at = start;
  for (let i = 0; i < args.length; i++) {
    const arg = args[i] as Argument;
    let end = at + 4;
    if (typeof arg === "string") end = writeText(buffer, end, arg);
    else if (typeof arg === "number" && isShortInteger(arg)) end = writeInteger(buffer, end, arg);
    else if (typeof arg !== "object") end = writeText(buffer, end, String(arg));
    else {
      buffer.set(arg, end);
      end += arg.length;
    }
    const length = end - at - 4;
    buffer[at] = length;
    buffer[at + 1] = length >> 8;
    buffer[at + 2] = length >> 16;
    buffer[at + 3] = length >> 24;
    at = end;
  }
  return at;
}

function writeText(buffer: Uint8Array, start: number, text: string): number {
  const { length } = text;
  if (length <= shortText) {
    let seen = 0;
    for (let i = 0; i < length; i++) {
      const code = text.charCodeAt(i);
      buffer[start + i] = code;
      seen |= code;
    }
    if (seen < 0x80) return start + length;
  }
  return start + encoder.encodeInto(text, buffer.subarray(start)).written;
}

/** Below this size a division by a billion cannot round up to a whole number. */
function isShortInteger(value: number): boolean {
  return Number.isInteger(value) && Math.abs(value) < 1e15;
}

/** Spares the string that String would make. */
function writeInteger(buffer: Uint8Array, start: number, value: number): number {
  let at = start;
  if (value < 0) buffer[at++] = minus;
  const size = Math.abs(value);
  if (size < billion) return writeDigits(buffer, at, size | 0, 1);
  const billions = (size / billion) | 0;
  return writeDigits(buffer, writeDigits(buffer, at, billions, 1), (size - billions * billion) | 0, billion / 10);
}

/** Writes at least as many digits as `least` has. */
function writeDigits(buffer: Uint8Array, start: number, value: number, least: number): number {
  let end = start + 1;
  for (let limit = 10; limit <= value || limit <= least; limit *= 10) end++;
  for (let at = end - 1, rest = value; at >= start; at--) {
    const tens = (rest / 10) | 0;
    buffer[at] = 48 + rest - tens * 10;
    rest = tens;
  }
  return end;
}
