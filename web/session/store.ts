import { createStore, delMany, get, getMany, keys, promisifyRequest } from "idb-keyval";
import type { SavedWorkspace } from "./types.ts";

// Every release must read these records: a script under "script:ID", and what a list shows under "about:ID".
const store = createStore("zset-playground", "workspaces");
const previewLength = 80;

type About = Omit<SavedWorkspace, "current">;

function describe(id: string, script: string): About {
  const command = /^(?!:(?:version|seed|clock|client|cancel|disconnect|end)\b)./gm;
  let commands = 0;
  let last = script.length;
  for (; command.test(script); commands++) last = command.lastIndex - 1;
  const [preview = ""] = script.slice(last, last + previewLength).split("\n");
  return { id, savedAt: Date.now(), commands, preview };
}

export async function writeSaved(id: string, script: string): Promise<void> {
  await store("readwrite", (records) => {
    records.put(script, `script:${id}`);
    records.put(describe(id, script), `about:${id}`);
    // Left to itself, the transaction would wait for a page that may be going away.
    records.transaction.commit();
    return promisifyRequest(records.transaction);
  });
}

export async function readSaved(id: string): Promise<string | undefined> {
  return get<string>(`script:${id}`, store);
}

/** Newest first. */
export async function listSaved(): Promise<About[]> {
  const names = (await keys<string>(store)).filter((name) => name.startsWith("about:"));
  return (await getMany<About | undefined>(names, store))
    .filter((about) => about !== undefined)
    .sort((a, b) => b.savedAt - a.savedAt);
}

export async function deleteSaved(id: string): Promise<void> {
  await delMany([`script:${id}`, `about:${id}`], store);
}
