import type { Argument, InspectedNode, Inspection, InspectOptions } from "./engine.d.ts";
import { ReplyError } from "./errors.ts";
import type { Instance } from "./instance.ts";

/** As wasm/workspace/inspect.go writes them. */
type Row = [member: InspectedNode["member"], score: string, spans: number[], path: number[], size: number, red: number];
type Page = [Inspection["encoding"], length: number, header: number[], bytes: Uint8Array | null, rows: Row[]];

const largestRank = 2 ** 31 - 1;

function whole(name: string, value: number): number {
  if (value >= 0 && Math.floor(value) === value) return Math.min(value, largestRank);
  throw new RangeError(`inspect's ${name} must be a whole number from 0.`);
}

function nodeOf(encoding: Inspection["encoding"], [member, text, spans, path, size, red]: Row): InspectedNode {
  const node = { member, score: Number(text.replace("inf", "Infinity")), spans };
  if (encoding === "rbtree") return { ...node, path, size, red: red === 1 };
  return encoding === "btree" ? { ...node, path } : node;
}

/** Puts a set's insides together from as many pages as they take. */
export function inspect(
  instance: Instance,
  workspace: number,
  key: Argument,
  options: InspectOptions,
): Inspection | null {
  if (key == null || (typeof key === "object" && !ArrayBuffer.isView(key))) {
    throw new TypeError("inspect takes a key: a string, a number or a Uint8Array.");
  }
  const [db, start] = [whole("db", options.db ?? 0), whole("start", options.start ?? 0)];
  const count = whole("count", options.count ?? Infinity);
  const nodes: InspectedNode[] = [];
  for (;;) {
    const [from, wanted] = [start + nodes.length, count - nodes.length];
    const page = instance.request<Page | ReplyError | null>(["inspect", workspace, db, key, from, wanted]);
    if (page instanceof ReplyError) throw page;
    if (!page) return null;
    const [encoding, length, header, bytes, rows] = page;
    for (const row of rows) nodes.push(nodeOf(encoding, row));
    if (nodes.length >= Math.min(count, length - start))
      return { encoding, length, header, nodes, ...(bytes && { bytes }) };
  }
}
