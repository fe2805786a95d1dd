import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./paths.ts";
import { go } from "./programs.ts";

function notice(name: string, ...folders: string[]): string {
  const paths = folders.flatMap((folder) => readdirSync(folder).map((file) => join(folder, file)));
  const texts = paths.filter((path) => /[/\\](licen[sc]e|copying|notice|patents)[^/\\]*$/i.test(path));
  if (texts.length === 0) throw new Error(`${name} is bundled, but there is no licence in ${folders.join(" or ")}`);
  return [`== ${name} ==`, ...texts.map((path) => readFileSync(path, "utf8").trim())].join("\n\n");
}

function npmNotice(folder: string): string {
  const { name, version } = JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
  return notice(`${name} ${version}`, join(root, folder));
}

function goModuleNotices(): string[] {
  const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}";
  const linked = go(["list", "-deps", "-f", format, "./wasm", "./wasm/lua"], { GOOS: "wasip1", GOARCH: "wasm" });
  const modules = new Set(linked.split("\n").filter(Boolean));
  return [...modules].sort().map((line) => notice(...(line.split("\t") as [string, string])));
}

/** The licences of all that is in dist/ and is not ours: these npm packages, Go's runtime and the wasm's modules. */
export function notices(npmFolders: Iterable<string>): string {
  // Distributions may keep Go's licence elsewhere than in GOROOT, so there is a copy here.
  const runtime = notice(
    `The Go runtime and standard library, ${go(["env", "GOVERSION"])}`,
    join(root, "web/build/go"),
  );
  const sections = [runtime, ...goModuleNotices(), ...[...npmFolders].sort().map(npmNotice)];
  return `zset playground contains the following software.\n\n${sections.join("\n\n\n")}\n`;
}
