import { createStore, delMany, getMany, keys, promisifyRequest } from "idb-keyval";

// Every release must read these records: a script under "script:ID", and what a list shows under "about:ID".
// "scene:ID" holds a scene's fields. The first release wrote no scene, and none of About's optional fields.
const store = createStore("zset-playground", "workspaces");
const previewLength = 80;

/** Where a record's work comes from. */
export interface Lineage {
  id: string;
  /** Names the last change. Records that differ only by reads have the same. */
  work?: string;
  /** Its tab has changed nothing, and keeps it for a reload. */
  copy?: boolean;
  /** It grew from a restore that was stopped. */
  partial?: boolean;
  /** The offline page that it grew from. */
  origin?: string;
}

export interface About extends Lineage {
  /** Unix milliseconds. */
  savedAt: number;
  commands: number;
  /** The last command, shortened. */
  preview: string;
  /** Of the script, in characters. */
  size?: number;
}

export interface SavedRecord {
  about: About;
  script: string;
  scene?: string;
}

function describe(lineage: Lineage, script: string): About {
  const command = /^(?!#|:(?:version|seed|clock|client|cancel|wake|disconnect|effect|failed|end)\b)./gm;
  let commands = 0;
  let last = script.length;
  for (; command.test(script); commands++) last = command.lastIndex - 1;
  const [preview = ""] = script.slice(last, last + previewLength).split("\n");
  return {
    ...lineage,
    savedAt: Date.now(),
    commands,
    preview: preview.replace(/^:(?:unknown|waking) /, ""),
    size: script.length,
  };
}

async function put(id: string, parts: Partial<SavedRecord>): Promise<void> {
  await store("readwrite", (records) => {
    for (const [name, part] of Object.entries(parts)) records.put(part, `${name}:${id}`);
    // Left to itself, the transaction would wait for a page that may be going away.
    records.transaction.commit();
    return promisifyRequest(records.transaction);
  });
}

export function writeSaved(lineage: Lineage, script: string, scene: string): Promise<void> {
  return put(lineage.id, { script, scene, about: describe(lineage, script) });
}

export function writeScene(id: string, scene: string): Promise<void> {
  return put(id, { scene });
}

const namesOf = (id: string): string[] => [`about:${id}`, `script:${id}`, `scene:${id}`];

export async function readSaved(id: string): Promise<SavedRecord | undefined> {
  const [about, script, scene] = await getMany(namesOf(id), store);
  return about && { about, script, scene };
}

/** Newest first. */
export async function listSaved(): Promise<About[]> {
  const names = (await keys<string>(store)).filter((name) => name.startsWith("about:"));
  return (await getMany<About | undefined>(names, store))
    .filter((about) => about !== undefined)
    .sort((a, b) => b.savedAt - a.savedAt);
}

export async function deleteSaved(ids: string[]): Promise<void> {
  await delMany(ids.flatMap(namesOf), store);
}
