import { sceneNames } from "../session/scene.ts";

/** The element's attributes that an address or a comment may set. None of them makes a request elsewhere. */
const settable = ["seed", "lang", "theme", "view", "autoplay", "workspace", ...sceneNames];

export type Options = Iterable<[name: string, value: unknown]>;

/** Sets options as attributes, later ones over earlier ones. `autoplay=false` and `autoplay=0` mean off. */
export function applyOptions(playground: Element, options: Options): void {
  for (const [name, value] of options) {
    if (!settable.includes(name) || value === undefined) continue;
    if (name === "autoplay") playground.toggleAttribute(name, !/^(false|0)$/.test(String(value)));
    else playground.setAttribute(name, String(value));
  }
}

export function codeBlock(text: string, hidden = false): HTMLPreElement {
  const block = Object.assign(document.createElement("pre"), { hidden });
  block.appendChild(document.createElement("code")).textContent = text;
  return block;
}
