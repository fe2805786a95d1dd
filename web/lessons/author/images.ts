import { existsSync, readFileSync } from "node:fs";
import { extname, resolve } from "node:path";
import { unescape as unescapePath } from "node:querystring";
import type { Token } from "marked";
import { markdown } from "./markdown.ts";

const types = ["png", "jpeg", "gif", "webp", "avif", "svg+xml"];

function dataUrl(path: string): string {
  const type = extname(path).slice(1).toLowerCase().replace("jpg", "jpeg").replace("svg", "svg+xml");
  if (!existsSync(path)) throw new Error(`there is no image at ${path}`);
  if (!types.includes(type)) throw new Error(`${path} is not a PNG, JPEG, GIF, WebP, AVIF or SVG image`);
  return `data:image/${type};base64,${readFileSync(path, "base64")}`;
}

/** A lesson is shown in pages at any address, and offline, so it carries the images that lie beside its file. */
export function embedImages(tokens: Token[], folder: string): void {
  markdown.walkTokens(tokens, (token) => {
    if (token.type !== "image" || /^(\w+:|\/)/.test(token.href)) return;
    token.href = dataUrl(resolve(folder, unescapePath(token.href)));
  });
}
