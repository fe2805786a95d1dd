import { css, html, type TemplateResult } from "lit";
import type { Playground } from "../element/playground.ts";
import { indexId } from "../lessons/types.ts";
import { isLessonPage } from "../session/scene.ts";
import { icon } from "../theme/icon.ts";
import { icons } from "../theme/icons.ts";
import { define, LightElement } from "../theme/light-element.ts";
import { siteWords } from "./words.ts";

const firstLesson = "first-steps";
/** The last line of index.html's example. */
const openingRank = "ZRANK board mia";

/** Above the stage at a first look: what this is, what is playing, and where a newcomer starts. */
export class Welcome extends LightElement {
  playground!: Playground;

  async #start(): Promise<void> {
    const { playground } = this;
    await playground.loadLessonPage({ script: "", scene: { lesson: firstLesson } });
    // An author's site may have only lessons of its own.
    if (playground.lesson === firstLesson && !isLessonPage(playground.scene)) playground.lesson = indexId;
  }

  protected override render(): TemplateResult {
    const { playground } = this;
    const t = siteWords[this.locale];
    // A link may ask for a first look at any other command.
    const staged = playground.session?.state.entries.findLast(({ failed }) => !failed);
    const isOpening = staged?.command === openingRank;
    return html`<p><b>${t("welcome")}</b><span>${t(isOpening ? "welcomeRank" : "welcomeOther")}</span></p>
      <button class="button primary" @click=${this.#start}
        >${t("startHere")}${icon(icons.right)}</button>`;
  }
}

define("zset-welcome", Welcome);

export const welcomeStyles = css`
  zset-welcome {
    display: flex; flex: none; align-items: center; justify-content: space-between; gap: 16px; padding: 2px 0 10px 10px;
    font-size: 16px;

    p { margin: 0; }
    b { font-weight: 650; }
    .button { flex: none; font-size: 14px; }
    @container playground (max-width: 640px) {
      display: grid; grid-template-columns: 1fr auto; gap: 0 8px; padding: 2px 2px 6px 10px; font-size: 14px; line-height: 1.35;
      p { display: contents; }
      b { grid-column: 1 / -1; font-size: 15px; }
      .button { gap: 2px; padding: 0 4px 0 10px; font-size: 13px; }
    }
  }
`;
