import { spawn } from "node:child_process";
import { once } from "node:events";
import { cp, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { expect, root, type serve } from "../support/index.ts";
import { playgrounds, typeAndWatch } from "./journey.ts";
import { Project, run, test, tools } from "./project.ts";

async function inNode(project: Project): Promise<void> {
  expect(await run(await project.example("node"), process.execPath, "main.js")).toBe("1\n");
}

async function inViteBuild(project: Project, page: Page, publish: typeof serve): Promise<void> {
  const folder = await project.example("vite");
  await run(folder, process.execPath, join(tools, "vite/bin/vite.js"), "build", "--base=./");
  await page.goto(`${(await publish(folder)).url}dist/`);
  await expect(page).toHaveTitle("PONG", { timeout: 90_000 });
  await expect(page.locator("body > p > output")).toHaveText("(integer) 1");
  await typeAndWatch(playgrounds(page));
  await playgrounds(page).evaluate((host) => host.setAttribute("lesson", "spans"));
  await expect(page.locator("zset-lesson")).toContainText(/span/i);
}

/** A repository of the working tree as it is, committed or not. */
async function gitUrl(home: string): Promise<string> {
  const repository = join(home, "repository");
  const listed = async (...flags: string[]) => (await run(root, "git", "ls-files", "-z", ...flags)).split("\0");
  const deleted = await listed("--deleted");
  for (const file of await listed("--cached", "--others", "--exclude-standard")) {
    if (!deleted.includes(file)) await cp(join(root, file), join(repository, file));
  }
  await run(repository, "git", "init");
  await run(repository, "git", "add", ".");
  await run(repository, "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "Test");
  return `git+${pathToFileURL(repository)}`;
}

test("from the tarball: Node", ({ project }) => inNode(project));

test("from the tarball: a Vite build", ({ project, page, publish }) => inViteBuild(project, page, publish));

test("from a git URL: Node, a plain page and a Vite build", async ({ page, publish }) => {
  test.setTimeout(1_200_000);
  const project = await Project.install(gitUrl);
  try {
    await inNode(project);
    await page.goto((await publish(await project.example("plain", "zset"))).url);
    await typeAndWatch(playgrounds(page).first());
    await inViteBuild(project, page, publish);
  } finally {
    await project.remove();
  }
});

test("its types accept the example and refuse a mistake", async ({ project }) => {
  const folder = await project.example("vite");
  const compilerOptions = { strict: true, noEmit: true, module: "nodenext", target: "es2022", types: [] };
  await writeFile(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  const check = () => run(folder, join(root, "node_modules/.bin/tsc"));
  await check();
  await writeFile(join(folder, "mistake.ts"), 'document.querySelector("zset-playground")?.seek("last");');
  await expect(check()).rejects.toThrow(/mistake.ts.*'string' is not assignable/);
});

test("importing it on a server does nothing", async ({ project }) => {
  const script = `const before = Reflect.ownKeys(globalThis);
    const { upgradeCodeBlocks } = await import("zset-playground");
    upgradeCodeBlocks()();
    await import("zset-playground/engine");
    console.log(Reflect.ownKeys(globalThis).filter((name) => !before.includes(name)));`;
  expect(await run(project.folder, process.execPath, "--input-type=module", "-e", script)).toBe("[]\n");
});

test("it has no dependencies, and the notices of what it bundles", async ({ project }) => {
  const read = (name: string) => readFile(join(project.dist, name), "utf8");
  expect(JSON.parse(await read("../package.json")).dependencies).toBeUndefined();
  const notices = await read("NOTICES.txt");
  for (const name of ["The Go runtime", "github.com/cespare/xxhash", "lit-html", "d3-ease", "gifenc", "idb-keyval"]) {
    expect(notices).toMatch(new RegExp(`^== ${name}.* ==\\n\\n[^=]*Copyright`, "m"));
  }
  for (const alone of ["offline.html", "zset-playground.classic.js"]) {
    expect((await read(alone)).includes(notices), alone).toBe(true);
  }
});

test("the engine answers in an edge worker", async ({ project }) => {
  const { default: program } = createRequire(`${tools}/`)("workerd");
  const cwd = await project.example("worker", "zset");
  const workerd = spawn(program, ["serve", "config.capnp", "--control-fd=1"], { cwd, stdio: ["ignore", "pipe", 2] });
  try {
    const [listening] = await once(createInterface(workerd.stdout), "line");
    for (const member of ["bo", "李雷"]) {
      const body = `ZADD board 10 ana 20 ${member}\nZRANGE board -1 -1\n:fill big 50000`;
      const response = await fetch(`http://127.0.0.1:${JSON.parse(listening).port}/`, { method: "POST", body });
      const outputs = (await response.json()).map(({ output }) => output);
      expect(outputs).toEqual(["(integer) 2", `1) "${member}"`, "(integer) 50000"]);
    }
  } finally {
    workerd.kill();
  }
});

test("package zset works from another Go module", async ({ project }) => {
  const folder = await project.example("go");
  await run(folder, "go", "mod", "init", "example.com/board");
  await run(folder, "go", "mod", "edit", "-replace", `zset-playground=${root}`);
  await run(folder, "go", "mod", "tidy");
  expect(await run(folder, "go", "run", ".")).toBe("1 20 listpack\n");
});

test("the author's command builds a site from the installed package", async ({ project, page, publish }) => {
  const folder = await project.example("node");
  await writeFile(join(folder, "mine.md"), "# My own lesson\n\nShort.\n\n## One page\n\n```redis\nZADD k 1 a\n```\n");
  await run(folder, "npx", "--no", "zset-lesson", "mine.md", "--site", "site");
  await page.goto(`${(await publish(join(folder, "site"))).url}#lesson=mine`);
  await expect(page.locator("zset-lesson")).toContainText("One page", { timeout: 90_000 });
});
