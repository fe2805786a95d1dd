// Imported before the element, so that in a browser that cannot run it, the tag is the notice instead.
import { languageAround } from "../element/language.ts";
import { catalogue, localeOf } from "../messages/catalogue.ts";
import { browser } from "../messages/languages.ts";
import { oldestBrowsers } from "./oldest-browsers.ts";

/** The last thing that we need to arrive in Safari, in Firefox and in Chromium. */
export const tooOld = !(
  "adoptedStyleSheets" in document &&
  "DecompressionStream" in window &&
  "AbortSignal" in window &&
  "throwIfAborted" in AbortSignal.prototype
);

/** Says why there is no playground, above the author's code block. */
class Notice extends HTMLElement {
  connectedCallback(): void {
    if (this.shadowRoot) return;
    const { safari, chromium, firefox } = oldestBrowsers;
    const t = catalogue(browser)[localeOf(languageAround(this))];
    const text = document.createElement("p");
    text.setAttribute("role", "alert");
    text.textContent = t("tooOld", safari, chromium, firefox);
    text.style.cssText = "margin:0;padding:12px 16px;color:#1a2030;background:#fff3d1;font:16px/1.5 sans-serif";
    this.attachShadow({ mode: "open" }).append(text, document.createElement("slot"));
    this.style.display = "block";
  }
}

if (tooOld && !customElements.get("zset-playground")) customElements.define("zset-playground", Notice);
