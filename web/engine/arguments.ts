import utf8 from "protobufjs/src/util/utf8.js";
import type { Argument } from "./engine.d.ts";

const lengthSize = 4;
const integerMark = -1;
const longestNumber = 28;

/** At least the bytes that `writeArguments` needs. */
export function roomFor(args: readonly Argument[]): number {
  let room = lengthSize * args.length;
  for (let i = 0; i < args.length; i++) {
    const arg = args[i];
    if (typeof arg === "string") room += 3 * arg.length;
    else if (typeof arg === "number") room += longestNumber;
    else if (typeof arg === "bigint") room += String(arg).length;
    else if (ArrayBuffer.isView(arg) && arg.length === arg.byteLength) room += arg.length;
    else throw new TypeError(`Argument ${i} must be a string, a number or a Uint8Array.`);
  }
  return room;
}

/** Writes the arguments as wasm/arguments.go reads them, and returns where they end. Both views are of one buffer. */
export function writeArguments(bytes: Uint8Array, fields: DataView, start: number, args: readonly Argument[]): number {
  let at = start;
  for (let i = 0; i < args.length; i++) {
    const arg = args[i] as Argument;
    const body = at + lengthSize;
    if (typeof arg === "number" && Number.isSafeInteger(arg)) {
      fields.setInt32(at, integerMark, true);
      fields.setFloat64(body, arg, true);
      at = body + longestNumber;
    } else {
      const length = writeBytes(bytes, body, arg);
      fields.setInt32(at, length, true);
      at = body + length;
    }
  }
  return at;
}

function writeBytes(bytes: Uint8Array, at: number, arg: Argument): number {
  if (typeof arg === "string") return utf8.write(String.prototype.toWellFormed.call(arg), bytes, at);
  if (typeof arg !== "object") return utf8.write(String(arg), bytes, at);
  bytes.set(arg, at);
  return arg.length;
}
