import { execFile } from "node:child_process";
import { cp, mkdir, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { test as base, root, type StaticServer, serve } from "../support/index.ts";

export const examples = join(root, "docs/examples");
export const tools = join(examples, "node_modules");

/** Runs a program to its end and gives what it printed. */
export async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  const env = { ...process.env, FORCE_COLOR: "0" };
  const result = await promisify(execFile)(program, args, { cwd, env, maxBuffer: 1 << 26 }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return result.stdout;
}

/** A user's project outside the checkout: the examples, with the package installed from `source`. */
export class Project {
  readonly folder: string;
  readonly dist: string;

  private constructor(private readonly home: string) {
    this.folder = join(home, "project");
    this.dist = join(this.folder, "node_modules/zset-playground/dist");
  }

  static async install(source: (home: string) => Promise<string>): Promise<Project> {
    const project = new Project(await mkdtemp(join(tmpdir(), "zset-hosts-")));
    await mkdir(project.folder);
    await writeFile(join(project.folder, "package.json"), '{ "private": true, "type": "module" }');
    await run(project.folder, "npm", "install", "--no-audit", "--no-fund", await source(project.home));
    // One folder up, the site generators are found as if they were installed too.
    await symlink(tools, join(project.home, "node_modules"));
    return project;
  }

  /** A fresh copy of an example. The package's files are copied to `filesAt` in it, as its author would. */
  async example(name: string, filesAt?: string): Promise<string> {
    const folder = await mkdtemp(join(this.folder, `${name}-`));
    await cp(join(examples, name), folder, { recursive: true });
    if (filesAt) await cp(this.dist, join(folder, filesAt), { recursive: true });
    return folder;
  }

  remove(): Promise<void> {
    return rm(this.home, { recursive: true });
  }
}

/** Scripts are left out because dist/ is built, and other tests are reading it. The git install runs them. */
async function tarball(home: string): Promise<string> {
  const name = await run(root, "npm", "pack", "--ignore-scripts", "--silent", "--pack-destination", home);
  return join(home, name.trim());
}

export const test = base.extend<{ publish: typeof serve }, { project: Project }>({
  project: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const project = await Project.install(tarball);
      await use(project);
      await project.remove();
    },
    { scope: "worker", timeout: 300_000 },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  publish: async ({}, use) => {
    const servers: StaticServer[] = [];
    await use(async (...args) => {
      servers.unshift(await serve(...args));
      return servers[0];
    });
    await Promise.all(servers.map((server) => server.close()));
  },
});
