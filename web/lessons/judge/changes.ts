import type { Session } from "../../session/index.ts";
import { unquoted, wordsOf } from "./printed.ts";

/** One thing that was done to a key. The item is a member, a field or an element; a string's has no name. */
export interface Change {
  key: string;
  kind: "added" | "removed" | "changed" | "expiry";
  item: string;
}

interface Contents {
  /** The command that makes a key of its type. */
  type: string;
  /** The score or value of each item. For a list's or a set's, how often it occurs. */
  items: Map<string, string>;
  expiresAt?: number;
}

/** All of a workspace's data, by key. */
export type Snapshot = Map<string, Contents>;

function addItems({ type, items }: Contents, words: string[]): void {
  const width = type === "ZADD" || type === "HSET" ? 2 : 1;
  for (let at = 0; at < words.length; at += width) {
    const [first = "", second = ""] = [words[at], words[at + 1]];
    if (type === "ZADD") items.set(second, first);
    else if (type === "HSET") items.set(first, second);
    else if (type === "SET") items.set("", first);
    else items.set(first, String(Number(items.get(first) ?? 0) + 1));
  }
}

export async function snapshotOf(session: Session): Promise<Snapshot> {
  const [data, { now }] = await Promise.all([session.exportData(), session.settings()]);
  const snapshot: Snapshot = new Map();
  let database = "";
  for (const line of data.split("\n")) {
    const [type, name, ...words] = wordsOf(line);
    if (!type || !name) continue;
    if (type === "SELECT") {
      database = `db${name} `;
      continue;
    }
    const key = database + unquoted(name);
    const contents: Contents = snapshot.get(key) ?? { type, items: new Map() };
    snapshot.set(key, contents);
    if (type === "PEXPIRE") contents.expiresAt = now + Number(words[0]);
    else addItems(contents, words);
  }
  return snapshot;
}

export function changesBetween(before: Snapshot, after: Snapshot): Change[] {
  const changes: Change[] = [];
  for (const key of new Set([...before.keys(), ...after.keys()])) {
    const [old, now] = [before.get(key), after.get(key)];
    const sameType = old?.type === now?.type;
    const note = (kind: Change["kind"], item = ""): unknown => changes.push({ key, kind, item: unquoted(item) });
    for (const [item, value] of old?.items ?? []) {
      if (!sameType || !now?.items.has(item)) note("removed", item);
      else if (now.items.get(item) !== value) note("changed", item);
    }
    for (const item of now?.items.keys() ?? []) if (!sameType || !old?.items.has(item)) note("added", item);
    if (now && now.expiresAt !== old?.expiresAt) note("expiry");
  }
  return changes;
}
