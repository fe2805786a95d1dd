import { tween } from "../../picture/drawing/tween.ts";
import { expect, test } from "../support/index.ts";

const box = (key, x, more = {}) => ({ kind: "box", key, layer: "box", opacity: 1, x, y: 0, w: 10, h: 10, ...more });
const span = (count) => ({
  kind: "label",
  key: "span",
  opacity: 1,
  x: 0,
  y: 0,
  text: `+${count.toLocaleString("en")}`,
  count,
});

test("a shape slides, and ends exactly as the new frame has it", () => {
  const after = [box("a", 100)];
  const shapesAt = tween([box("a", 0)], after);
  expect([0, 0.5].map((time) => shapesAt(time)[0].x)).toEqual([0, 50]);
  expect(shapesAt(1)).toBe(after);
});

test("a span counts", () => {
  expect(tween([span(1000)], [span(3000)])(0.5)[0].text).toBe("+2,000");
});

test("a span's words never outgrow its pill", () => {
  const [short, long] = [span(117), { ...span(117), text: "too far: 117" }];
  expect([0.5, 0.9].map((time) => tween([short], [long])(time)[0].text)).toEqual(["+117", "too far: 117"]);
  expect(tween([long], [short])(0.1)[0].text).toBe("+117");
});

test("what leaves is gone before what arrives is seen", () => {
  const shapesAt = tween([box("old", 0)], [box("new", 0)]);
  const seen = (time) => shapesAt(time).flatMap((shape) => (shape.opacity > 0 ? shape.key : []));
  expect([0.2, 0.45, 0.7, 1].map(seen)).toEqual([["old"], [], ["new"], ["new"]]);
});

test("text gives way to what passes over it, and only meanwhile", () => {
  const text = (key, y) => ({ ...box(key, 0), kind: "label", layer: "text", text: key, y, size: 12, anchor: "start" });
  const shapesAt = tween([text("mover", 0), text("passed", 30)], [text("mover", 60), text("passed", 30)]);
  const opacities = [0.1, 0.5, 0.9].map((time) =>
    shapesAt(time)
      .map(({ opacity }) => opacity)
      .join(),
  );
  expect(opacities).toEqual(["1,1", "1,0", "1,1"]);
});

test("a shape with an origin comes from there", () => {
  expect(tween([], [box("a", 100, { from: { x: 20 } })])(0.5)[0]).toMatchObject({ x: 60, opacity: 1 });
});
