import type { View } from "../../element/layout.ts";
import { isLink } from "../../session/links.ts";
import { type Snapshot, sceneFields } from "../../session/scene.ts";

/** What the Embed dialog turns into markup. */
export interface Embedding {
  /** The folder of the published site, ending in a slash. */
  address: string;
  view: View;
  autoplay: boolean;
  lang: string;
  theme?: string;
}

const frameHeights: Record<View, number> = { full: 680, stage: 460, console: 280 };

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

function attribute([name, value]: string[]): string {
  return value ? ` ${name}="${escaped(value).replaceAll('"', "&quot;")}"` : ` ${name}`;
}

/** The options that differ from the defaults. */
function optionsOf({ view, autoplay, lang, theme }: Embedding): string[][] {
  const named = { lang, view: view !== "full" && view, theme: theme !== "auto" && theme };
  const options = Object.entries(named).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return autoplay ? [...options, ["autoplay", ""]] : options;
}

export function tagSnippet(embedding: Embedding, { script, seed, scene }: Snapshot): string {
  const fields = [...sceneFields(scene)];
  const isStep = ([name]: string[]): boolean => name === "step";
  const options = [
    ...fields.filter((field) => !isStep(field)),
    ...optionsOf(embedding),
    ...(seed ? [["seed", seed]] : []),
    ...fields.filter(isStep),
  ];
  const attributes = options.map(attribute).join("");
  const content = script && `\n<pre>${escaped(script.trimEnd())}</pre>\n`;
  return `<script defer${attribute(["src", `${embedding.address}zset-playground.classic.js`])}></script>
<zset-playground${attributes}>${content}</zset-playground>`;
}

/** `link` is the fragment of a share link. A script stays last, where its checksum shows a cut. */
export function iframeSnippet(embedding: Embedding, link: string, title: string): string {
  const options = new URLSearchParams(optionsOf(embedding)).toString();
  const fields = isLink(link) ? [options, link] : [link, options];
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
