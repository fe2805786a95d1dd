// The script of embed.html. It and the widget's are classic, since a sandboxed frame can neither import nor fetch.
import type { Playground } from "../../element/playground.ts";
import { decodeLink, isLink } from "../../session/links.ts";
import type { ScriptCost } from "../../wire.gen.ts";
import { applyOptions, codeBlock } from "../options.ts";
import { embedWords } from "../words.ts";

/** A frame opens without being asked for, so one that would take seconds waits for a click. */
function consent(playground: Playground, cost: ScriptCost): Promise<void> {
  const t = embedWords[playground.locale];
  const notice = Object.assign(document.createElement("div"), { className: "consent" });
  const button = Object.assign(document.createElement("button"), { textContent: t("run") });
  const text = Object.assign(document.createElement("p"), { textContent: t("expensive", cost.commands, cost.members) });
  notice.append(text, button);
  document.body.append(notice);
  playground.inert = true;
  return new Promise((resolve) => {
    button.onclick = () => {
      notice.remove();
      playground.inert = false;
      resolve();
    };
  });
}

async function open(fragment: string): Promise<void> {
  const fields = new URLSearchParams(fragment.slice(1));
  const playground = document.createElement("zset-playground");
  applyOptions(playground, [["lang", navigator.language], ...fields]);
  document.documentElement.lang = playground.locale;
  // A grade holds nothing that the page around the frame may not know.
  playground.addEventListener("zset-grade", (event) => parent.postMessage((event as CustomEvent).detail, "*"));
  const setUp = fields.get("setup");
  if (setUp) playground.append(codeBlock(setUp, true));

  // The block is what Start over runs, and what stays readable if the engine cannot start.
  const carried = isLink(fragment) ? await decodeLink(fragment).catch(() => undefined) : undefined;
  if (carried) playground.append(codeBlock(carried.script));

  playground.opening = async (session, runContent) => {
    const link = await session.readLink(fragment);
    const cost = setUp ? await session.estimate(`${setUp}\n${link?.script ?? ""}`) : link?.cost;
    if (cost?.expensive) await consent(playground, cost);
    await runContent();
  };
  document.body.append(playground);
}

addEventListener("hashchange", () => location.reload());
void open(location.hash);
