import { css } from "lit";

/** These add to the lesson panel's, inside which the test stands. */
export const testStyles = css`
  .layout:has(zset-test) > .side { position: absolute; inset: 0; width: auto; }
  .layout:has(zset-test) > .main { display: none; }

  zset-lesson zset-test {
    --sides: max(12px, (100% - 820px) / 2);
    display: flex; flex: 1; flex-direction: column; min-height: 0;

    .sheet { padding: 14px var(--sides) 16px; }
    .foot { padding-inline: var(--sides); }
    h3.place { margin-bottom: 2px; color: var(--zset-muted); font-size: 13px; font-weight: 600; letter-spacing: 0; }
    zset-test-question, zset-test-share { display: grid; grid-template-columns: minmax(0, 1fr); gap: 10px; }
    p, pre { margin: 0; }
    .asked { min-height: 1.5em; font-size: 16px; line-height: 1.5; }
    .asked code { font-size: 0.92em; font-weight: 650; }
    .script {
      padding: 10px 12px; border-radius: 10px; background: var(--zset-console); color: var(--zset-console-text);
      font-size: 13px; white-space: pre-wrap; overflow-wrap: anywhere;
    }
    .script span { display: block; padding-left: 2ch; text-indent: -2ch; }
    .script span::before { content: "> "; color: var(--zset-console-muted); }
    .controls { display: flex; flex-wrap: wrap; align-items: center; gap: 6px; }
    textarea.field { flex: 1 1 140px; display: block; max-width: 260px; padding-block: 6px; line-height: 1.45; resize: none; }
    textarea.step { max-width: 140px; }
    textarea.write { flex-basis: 300px; max-width: none; }
    textarea::placeholder { font-family: var(--zset-font); }
    .box > zset-player { height: clamp(340px, 100vh - 345px, 440px); }
    .box.hand > zset-player { height: clamp(420px, 100vh - 285px, 500px); }
    .box.step .transport { display: none; }
    .caption-line { display: block; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
    .outcome > .verdict { border-radius: 8px; }
    .outcome > * + * { margin-top: 6px; }
    /* An exercise's "Not yet" promises another try. */
    .outcome > div.verdict > p > strong { display: none; }

    .dot.isRight::after { background: var(--zset-added); }
    .dot.isMissed::after { border-radius: 1px; background: var(--zset-cursor); }
    .marks { margin: 0 0 12px; padding: 0; list-style: none; }
    .marks li { display: flex; flex-wrap: wrap; align-items: center; gap: 2px 10px; padding: 3px 0; border-bottom: 1px solid var(--zset-border); }
    .marks .subject { flex: 1 1 170px; min-height: 32px; padding: 0; border: 0; background: none; text-align: start; cursor: pointer; }
    .marks .subject:hover { color: var(--zset-accent); }
    .marks .controls { margin-left: auto; }
    .mark { display: grid; place-items: center; width: 24px; height: 24px; border-radius: 50%; background: var(--zset-fill); }
    .mark.isRight { background: var(--zset-added-soft); color: var(--zset-added); }
    .mark.isMissed { background: var(--zset-cursor-soft); color: var(--zset-cursor); }

    zset-test-share {
      gap: 6px; padding: 10px var(--sides); border-bottom: 1px solid var(--zset-border);
      background: var(--zset-surface-soft); font-size: 13px;
    }
    label { display: flex; align-items: center; gap: 8px; min-width: 0; white-space: nowrap; }
    label.wide, .link { flex: 1; }
    .link { width: 0; }
    .seed { width: 120px; }
  }
`;
