import { ReplyReader } from "../../engine/replies.ts";
import { writeText } from "../../engine/text.ts";
import { type Draw, seededDraw } from "../../lessons/random.ts";
import { expect, test } from "../support/index.ts";

const pick = (draw: Draw, edges: number[], limit: number) =>
  (draw(4) ? edges[draw(edges.length)] : draw(limit)) as number;
const edgeCodes = [0, 0x0d, 0x61, 0x7f, 0x80, 0x7ff, 0x800, 0x4e2d, 0xd7ff, 0xe000, 0xfeff, 0xfffd, 0xffff];
const surrogates = [0xd800, 0xdbff, 0xdc00, 0xdfff];
const edgeBytes = [0x61, 0x7f, 0x80, 0x9f, 0xa0, 0xbf, 0xc0, 0xc1, 0xc2, 0xdf, 0xe0, 0xed, 0xef, 0xf0, 0xf4, 0xff];

function someText(draw: Draw): string {
  const edges = draw(3) ? edgeCodes : [...edgeCodes, ...surrogates];
  return String.fromCharCode(...Array.from({ length: draw(draw(4) ? 6 : 70) }, () => pick(draw, edges, 0x10000)));
}

test("text is written as TextEncoder writes it", () => {
  const draw = seededDraw(1);
  const bytes = new Uint8Array(256);
  const wrong = Array.from({ length: 20_000 }, () => someText(draw)).filter(
    (text) => Buffer.compare(bytes.subarray(3, writeText(bytes, 3, text)), new TextEncoder().encode(text)) !== 0,
  );
  expect(wrong.slice(0, 3)).toEqual([]);
});

test("a reply is read as TextDecoder reads it, and stays bytes if that refuses", () => {
  const draw = seededDraw(2);
  const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  const plainly = (bytes: Uint8Array) => {
    try {
      return decoder.decode(bytes);
    } catch {
      return bytes;
    }
  };
  const reader = new ReplyReader();
  const wrong = [];
  for (let i = 0; i < 40_000; i++) {
    const bytes = new TextEncoder().encode(someText(draw));
    for (let spoilt = draw(3); spoilt > 0; spoilt--) bytes[draw(bytes.length + 1)] = pick(draw, edgeBytes, 256);
    // What follows the string would complete a character that is cut short.
    const length = bytes.length - draw(Math.min(bytes.length + 1, 2));
    const read = reader.read(Uint8Array.of(...Buffer.from(`$${length}\r\n`), ...bytes, 0x80, 0x80), 0, "reply");
    const expected = plainly(bytes.subarray(0, length));
    if (typeof read !== typeof expected || String(read) !== String(expected)) wrong.push(bytes.subarray(0, length));
  }
  expect(wrong.slice(0, 3)).toEqual([]);
});
