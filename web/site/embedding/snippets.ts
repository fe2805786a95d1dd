import type { View } from "../../element/layout.ts";

/** What the Embed dialog turns into markup. */
export interface Embedding {
  /** The folder of the published site, ending in a slash. */
  address: string;
  view: View;
  autoplay: boolean;
  lang: string;
  theme?: string;
  lesson?: string;
}

const frameHeights: Record<View, number> = { full: 680, stage: 460, console: 280 };

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

function attribute([name, value]: string[]): string {
  return value ? ` ${name}="${escaped(value).replaceAll('"', "&quot;")}"` : ` ${name}`;
}

/** The options that differ from the defaults. */
function optionsOf({ view, autoplay, lang, theme, lesson }: Embedding): string[][] {
  const named = { lesson, lang, view: view !== "full" && view, theme: theme !== "auto" && theme };
  const options = Object.entries(named).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return autoplay ? [...options, ["autoplay", ""]] : options;
}

/** A saved script that never asked for the time and has one client says no more than its seed and its commands. */
function plainly(script: string): { seed?: string; text: string } {
  const [, seed, commands = ""] = /^:version \d+\n:seed (\d+)\n(.*?)(?::clock \d+\n)?:end\s*$/s.exec(script) ?? [];
  const isPlain = seed !== undefined && !/^:(clock|client|cancel|disconnect)\b/m.test(commands);
  return isPlain ? { seed, text: commands.trimEnd() } : { text: script.trimEnd() };
}

export function tagSnippet(embedding: Embedding, script: string, step: number): string {
  const { seed, text } = plainly(script);
  const scene = [...(seed ? [["seed", seed]] : []), ...(step > 0 ? [["step", String(step)]] : [])];
  const attributes = [...optionsOf(embedding), ...(embedding.lesson ? [] : scene)].map(attribute).join("");
  const content = embedding.lesson ? "" : `\n<pre>${escaped(text)}</pre>\n`;
  return `<script defer${attribute(["src", `${embedding.address}zset-playground.classic.js`])}></script>
<zset-playground${attributes}>${content}</zset-playground>`;
}

/** `link` is the fragment of a share link. It stays last, where its checksum shows a cut. */
export function iframeSnippet(embedding: Embedding, link: string, title: string): string {
  const fields = [new URLSearchParams(optionsOf(embedding)).toString(), ...(embedding.lesson ? [] : [link])];
  const attributes = [
    ["src", `${embedding.address}embed.html#${fields.join("&")}`],
    ["title", title],
    ["width", "100%"],
    ["height", String(frameHeights[embedding.view])],
    ["frameborder", "0"],
    ["loading", "lazy"],
    ["allowfullscreen", ""],
    ["sandbox", "allow-scripts"],
  ];
  return `<iframe${attributes.map(attribute).join("")}></iframe>`;
}
