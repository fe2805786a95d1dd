import { deepStrictEqual } from "node:assert";
import { ReplyReader } from "../../engine/replies.ts";
import { seededDraw } from "../../lessons/random.ts";
import { test } from "../support/index.ts";

const pieces = ["", "a", "12", "é", "排行榜", "😀", "\ufeff", "\n", "$1", "x".repeat(40), "长".repeat(300)];
const awkward = ["\r", "\r\n", "\r\n$1\r\n", [0xff], [0xe4, 0xb8], [0xed, 0xa0, 0x80], [0xc0, 0x80]];
const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

function plainly(bytes: Uint8Array) {
  try {
    return decoder.decode(bytes);
  } catch {
    return bytes;
  }
}

test("a list is read as its items would be, one by one", () => {
  const draw = seededDraw(1);
  const reader = new ReplyReader();
  const piece = () => Buffer.from((draw(25) ? pieces[draw(pieces.length)] : awkward[draw(awkward.length)]) as string);
  const item = () => (draw(12) ? new Uint8Array(Buffer.concat([piece(), piece()])) : draw(2) ? null : draw(99));
  for (let round = 0; round < 600; round++) {
    const items = Array.from({ length: draw(14) }, item);
    const parts = items.flatMap((it) =>
      it instanceof Uint8Array ? [`$${it.length}\r\n`, it, "\r\n"] : it === null ? "$-1\r\n" : `:${it}\r\n`,
    );
    const reply = ["*2\r\n", `*${items.length}\r\n`, ...parts, "$4\r\nnext\r\n"].map((part) => Buffer.from(part));
    const expected = items.map((it) => (it instanceof Uint8Array ? plainly(it) : it));
    deepStrictEqual(reader.read(new Uint8Array(Buffer.concat(reply)), 0, "reply"), [expected, "next"]);
  }
});
