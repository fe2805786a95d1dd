import { grouped } from "../../messages/catalogue.ts";
import { shorten } from "../../picture/drawing/shorten.ts";
import { duration, stageWords } from "../../picture/words.ts";
import { ledgerRow, tokenWidth } from "../../player/ledger.ts";
import { focusOf } from "../../stage/explorer.ts";
import { expect, test } from "../support/index.ts";

const within = (room) => (text) => [...text].length <= room;
const labels = (values, room) => values.map((value) => shorten(value, within(room), values));

test("a label keeps its start when that is enough", () => {
  expect(labels(["alexandria", "bartholomew", "cy"], 6)).toEqual(["alexa…", "barth…", "cy"]);
});

for (const values of [
  ["1735000000", "1735000100", "1735000101"],
  ["job:2024:a", "job:2024:b", "job:2025:a", "job:2025:b"],
  ["a", "b", "c"].map((middle) => `${"x".repeat(99)}${middle}${"x".repeat(100)}`),
  ["排行榜第一名的玩家甲", "排行榜第一名的玩家乙"],
]) {
  test(`shortened neighbours stay distinct: ${values[0].slice(0, 12)}`, () => {
    const shown = labels(values, 7);
    expect(new Set(shown).size).toBe(values.length);
    expect(shown.every(within(7))).toBe(true);
  });
}

test("numbers of one length are cut one way", () => {
  expect(labels(["1735000001", "1735000002", "1846000003"], 7)).toEqual(["17…0001", "17…0002", "18…0003"]);
});

test("a label is never cut inside an escape or an emoji", () => {
  expect(shorten("\\x00\\xff\\xfe", within(8))).toBe("\\x00…");
  expect(shorten("👨‍👩‍👧👨‍👩‍👧", within(8))).toBe("👨‍👩‍👧…");
});

const spans = (values) => values.map((value, index) => ({ sign: index ? "+" : "", value, span: true }));
const read = (tokens) => tokens.map((token) => token.text).join(" ");

test("a ledger row reads as its sum", () => {
  expect(read(ledgerRow({ name: "passed", terms: spans(["4", "2"]), total: "6" }, 60, "en"))).toBe(
    "passed = 4 + 2 = 6",
  );
  expect(read(ledgerRow({ name: "passed", terms: spans(["4"]), total: "4" }, 60, "en"))).toBe("passed = 4");
});

test("a long ledger row keeps its latest terms and its total", () => {
  const terms = spans(["200,568", "3,201", "1,230", "1,428", "79", "6,479"]);
  const tokens = ledgerRow({ name: "passed", terms, total: "212,985" }, 44, "en");
  expect(read(tokens)).toBe("passed = 206,427 + 79 + 6,479 = 212,985");
  expect(tokens[2].full).toBe("200,568 + 3,201 + 1,230 + 1,428");
  expect(tokens.reduce((width, token) => width + tokenWidth(token), 0)).toBeLessThanOrEqual(44);
});

test("the jump field tells ranks from members", () => {
  expect(focusOf("#731,207", 1e6)).toEqual({ rank: 731207, member: "" });
  expect(focusOf("＃１２", 100)).toEqual({ rank: 12, member: "" });
  expect(focusOf("#-1", 100).rank).toBe(99);
  for (const text of ["#100", "#-101", "#99999999999999999999999"]) expect(focusOf(text, 100)).toBeUndefined();
  expect(focusOf("12", 100).member).toBe("12");
  expect(focusOf('say "hi"', 100).member).toBe('"say \\"hi\\""');
  expect(focusOf('"#12"', 100).member).toBe('"#12"');
});

test("a time to live is given in its two largest units", () => {
  expect([1500, 90_000, 3_600_000, 93_784_000].map((time) => duration(time, stageWords.en))).toEqual([
    "1.5 s",
    "1 min 30 s",
    "1 h",
    "1 d 2 h",
  ]);
});

test("numbers are grouped as Intl groups them", () => {
  const values = [0, 999, 1000, -1000, -123_456, 1_234_567, 1234.5678, 2 ** 60];
  expect(values.map(grouped)).toEqual(values.map((value) => value.toLocaleString("en")));
});
