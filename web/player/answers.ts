import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { type Locale, plainText } from "../messages/catalogue.ts";
import { sentence, stageWords } from "../picture/words.ts";
import { iconButton } from "../theme/icon.ts";
import { icons } from "../theme/icons.ts";
import type { Move } from "../wire.gen.ts";
import { runs } from "./caption.ts";
import type { Attempt } from "./practice.ts";

/** What the controls of practice operate. */
export interface Practising {
  answer(given: string): void;
  giveUp(): void;
  tryAgain(): void;
  /** Absent where practice cannot be left. */
  leave?: () => void;
}

function typedAnswer(move: Move, actions: Practising, locale: Locale): TemplateResult {
  const words = stageWords[locale];
  const submit = (field: HTMLInputElement | null): void => {
    if (!field?.value.trim()) return;
    field.select();
    actions.answer(field.value);
  };
  const pressed = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    submit(event.target as HTMLInputElement);
  };
  const clicked = ({ target }: Event): void => submit((target as Element).previousElementSibling as HTMLInputElement);
  return html`<input class="field answer" inputmode=${move.numeric ? "numeric" : "text"} autocomplete="off" autocapitalize="off"
      spellcheck="false" aria-label=${words("yourAnswer")} placeholder=${words("yourAnswer")} @keydown=${pressed}>
    <button type="button" class="button primary check" @click=${clicked}>${words("check")}</button>`;
}

/** Takes the transport's place while a move is awaited. */
export function answerBar(move: Move, attempt: Attempt, actions: Practising, locale: Locale): TemplateResult {
  const words = stageWords[locale];
  const buttons = move.options
    .filter(({ button }) => button)
    .map(
      ({ id, label }) =>
        html`<button type="button" class="button answer ${attempt.refused.has(id) ? "muted" : ""}"
          @click=${() => actions.answer(id)}>${plainText(sentence(label, locale))}</button>`,
    );
  const inPicture = html`<span class="muted pick">${words("pickInPicture")}</span>`;
  const choices = html`${buttons.length < move.options.length ? inPicture : nothing}${buttons}`;
  return html`<div class="answers">
      ${keyed(attempt.score.total, move.options.length > 0 ? choices : typedAnswer(move, actions, locale))}
    </div>
    ${attempt.why ? html`<button type="button" class="button quiet" @click=${actions.giveUp}>${words("showMe")}</button>` : nothing}
    ${actions.leave ? iconButton(icons.close, words("leavePractice"), actions.leave) : nothing}`;
}

/** The line under the caption: why a move was wrong, that one was right, or the score at the end. */
export function verdict(attempt: Attempt, over: boolean, actions: Practising, locale: Locale): TemplateResult {
  const words = stageWords[locale];
  const { right, total } = attempt.score;
  if (attempt.why) return html`<p class="verdict wrong" role="status">${runs(sentence(attempt.why, locale))}</p>`;
  const again = html`<button type="button" class="button again" @click=${actions.tryAgain}>${words("tryAgain")}</button>`;
  const said = total > 0 ? words(over ? "finalScore" : "scoreSoFar", right, total) : words("practiceBegins");
  return html`<p class="verdict ${over ? "over" : "muted"}" role="status"><span>${said}</span>${over ? again : nothing}</p>`;
}
