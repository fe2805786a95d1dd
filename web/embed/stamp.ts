import { createHash } from "node:crypto";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

/** What the site itself asks for. The widgets' files beside it are left to the network. */
const siteFiles = ["index.html", "site.js", "zset.wasm", "lua.wasm", "lessons.js", "offline.html"];

/** Writes the list of a built site's files, and a version that changes with any of them, in front of its sw.js. */
export async function stampServiceWorker(folder: string): Promise<void> {
  const files = (await readdir(folder)).filter((name) => siteFiles.includes(name)).sort();
  const hash = createHash("sha256");
  for (const file of files) hash.update(await readFile(join(folder, file)));
  const release = JSON.stringify({ version: hash.digest("hex").slice(0, 16), files });
  const worker = (await readFile(join(folder, "sw.js"), "utf8")).replace(/^const release = .*\n/, "");
  await writeFile(join(folder, "sw.js"), `const release = ${release};\n${worker}`);
}
