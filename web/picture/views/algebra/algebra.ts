import type { AlgebraRow, AlgebraView } from "../../../wire.gen.ts";
import type { Rect } from "../../drawing/shapes.ts";
import { looks } from "../../layout/roles.ts";
import { around, centre, digits, name, type Sketch, small } from "../../layout/sketch.ts";
import { tableRow } from "../../layout/table.ts";
import { clamp, most } from "../../numbers.ts";

/** The head of the table and the note under it. */
export const algebraChrome = 46 + 22;

const numbers = { ...digits, size: 13 };

interface Columns {
  left: number;
  member: number;
  input: number;
  inputs: number;
  formula: number;
  result: number;
}

/** On a narrow stage the arithmetic loses its column, and the current row's goes under the table. */
function planColumns(sketch: Sketch, views: AlgebraView[], area: Rect): Columns {
  const { type } = sketch;
  const rows = views.flatMap((view) => view.rows);
  const count = most(views, (view) => view.inputs.length);
  const member = clamp(most(rows, (row) => type.width(row.member, name)) + 20, 76, Math.min(190, area.w / 4));
  const result = clamp(most(rows, (row) => type.width(row.score, numbers)) + 24, 76, Math.min(170, area.w / 4));
  const inputs = clamp(Math.floor((area.w - member - result) / 62), 1, count);
  const wanted = most(rows, (row) => type.width(row.formula, numbers));
  const spare = area.w - member - result - inputs * 96;
  const formula = wanted && spare > 110 ? Math.min(spare, wanted + 44) : 0;
  const input = Math.min(150, (area.w - member - result - formula) / inputs);
  const left = area.x + (area.w - member - inputs * input - formula - result) / 2;
  return { left, member, input, inputs, formula, result };
}

function drawRow(sketch: Sketch, row: AlgebraRow, key: string, y: number, columns: Columns, first: number): void {
  const look = looks[row.role];
  const h = tableRow - 4;
  const middle = y + h / 2;
  let x = columns.left + columns.member;
  const end = x + columns.inputs * columns.input + columns.formula;
  const faded = row.role === "faded";
  if (row.role === "current") {
    sketch.focus = { x, y };
    const band = { x: columns.left, y: y - 2, w: end + columns.result - columns.left, h: tableRow };
    sketch.box("algebra:current", band, { layer: "band", fill: "cursor-soft", opacity: 0.7 });
  }
  sketch.explain({ x: columns.left, y, w: end + columns.result - columns.left, h }, "aboutAlgebraRow", row.member);
  const start = { x: columns.left + 8, y: middle };
  const style = { ...name, fill: faded ? "muted" : "text", anchor: "start", room: columns.member - 14 } as const;
  const width = sketch.label(key, row.member, start, style);
  if (faded) sketch.line(`${key}:out`, start, { x: start.x + width, y: middle }, { stroke: "muted", from: { w: 0 } });

  row.cells.slice(first, first + columns.inputs).forEach((cell, index) => {
    const rect = { x: x + 4, y, w: columns.input - 8, h };
    const { box, text } = looks[cell.role];
    const absent = cell.score === "" && {
      dashed: true,
      weight: 1,
      ...(cell.role === "plain" && { stroke: "border" as const }),
    };
    const label = { ...numbers, fill: cell.score ? text : "muted" };
    sketch.tag(`${key}:${first + index}`, cell.score || "–", rect, { ...box, ...absent }, label);
    sketch.explain(rect, cell.score ? "aboutInputScore" : "aboutAbsent", row.member);
    x += columns.input;
  });
  if (columns.formula && row.formula) {
    const formula = { ...numbers, anchor: "end", room: columns.formula - 30 } as const;
    sketch.label(`${key}:formula`, row.formula, { x: end - 20, y: middle }, formula);
    if (row.score) sketch.label(`${key}:equals`, "=", { x: end - 7, y: middle }, { ...numbers, fill: "muted" });
  }
  if (!row.score) return;
  const { box, text } = look.strong ? look : looks.added;
  const result = { x: end + 4, y, w: columns.result - 8, h };
  sketch.tag(`${key}:result`, row.score, result, { ...box, weight: 1.2 }, { ...numbers, bold: true, fill: text });
}

/** `views` are all those of the storyboard, so that the columns keep their widths. */
export function drawAlgebra(sketch: Sketch, view: AlgebraView, views: AlgebraView[], area: Rect): void {
  const { words } = sketch;
  const columns = planColumns(sketch, views, area);
  const active = view.inputs.findIndex((input) => looks[input.role].strong);
  const first = clamp(active - columns.inputs + 1, 0, view.inputs.length);
  const head = (key: string, rect: Rect, title: string, note: string, role: keyof typeof looks): void => {
    const { x, y } = centre(rect);
    sketch.box(key, rect, role === "plain" ? { fill: "fill", radius: 7 } : { ...looks[role].box, radius: 7 });
    sketch.label(`${key}:title`, title, { x, y: y - (note ? 8 : 0) }, { ...name, room: rect.w - 6 });
    sketch.label(`${key}:note`, note, { x, y: y + 9 }, { ...small, fill: "muted", room: rect.w - 4 });
  };

  let x = columns.left + columns.member;
  const shown = view.inputs.slice(first, first + columns.inputs);
  shown.forEach((input, index) => {
    const weight = input.weight && input.weight !== "1" ? ` ×${input.weight}` : "";
    const notes = [`${words("members", input.length)}${weight}`, weight.trim() || `${input.length}`];
    const note = sketch.type.choose(notes, small, columns.input - 12);
    const rect = { x: x + 4, y: area.y, w: columns.input - 8, h: 40 };
    sketch.explain(rect, "aboutInput", input.key, input.length);
    head(`input:${first + index}`, rect, input.key, note, input.role);
    x += columns.input;
  });
  const result = { x: x + columns.formula + 4, y: area.y, w: columns.result - 8, h: 40 };
  sketch.explain(result, "aboutResult");
  head("algebra:result", result, words("result"), view.aggregate, "plain");

  const seen = new Set<string>();
  view.rows.forEach((row, index) => {
    const key = `row:${seen.has(row.member) ? index : ""}:${row.member}`;
    seen.add(row.member);
    drawRow(sketch, row, key, area.y + 46 + index * tableRow, columns, first);
  });

  const hidden = view.moreInputs + view.inputs.length - shown.length;
  const current = view.rows.find((row) => row.role === "current" && row.formula && !columns.formula);
  const notes = [view.partial ? words("moreMembers") : "", hidden ? words("moreInputs", hidden) : ""];
  const note = current ? current.formula : notes.filter(Boolean).join(" · ");
  const below = { x: centre(area).x, y: area.y + 55 + view.rows.length * tableRow };
  const w = sketch.label("algebra:note", note, below, { ...(current ? numbers : small), fill: "muted", room: area.w });
  if (note) sketch.explain(around(below, w, 18), current ? "aboutResult" : "aboutHidden");
}
