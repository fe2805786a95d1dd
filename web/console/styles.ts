import { css } from "lit";

const logStyles = css`
  .concealed .on-stage .reply { max-height: 1.5em; overflow: hidden; visibility: hidden; }
  .concealed .on-stage .reply::before { content: "? "; visibility: visible; }
  /* The stage learns of a command just after its reply, which must not flash up meanwhile. */
  .practising .entry:last-child:not(.on-stage) .reply { animation: zset-late 0.5s step-end; }
  @keyframes zset-late { from { opacity: 0; } }

  zset-console {
    .remark {
      display: flex; flex-wrap: wrap; align-items: center; gap: 4px 8px; margin: 1px 0 4px;
      font-family: var(--zset-font); overflow-wrap: anywhere;
    }
    .waiting { color: var(--zset-console-hint); }
    .waiting::before {
      content: ""; width: 8px; height: 8px; border-radius: 50%; background: currentColor;
      @media (prefers-reduced-motion: no-preference) { animation: zset-pulse 1s alternate infinite; }
    }
    .listening { margin: 4px var(--gutter); }
  }
  zset-log { position: relative; display: block; flex: 1; min-height: 0; }
  zset-log::after {
    content: ""; position: absolute; inset: 0 10px auto; height: 8px; pointer-events: none;
    background: linear-gradient(var(--zset-console), transparent);
  }
  zset-log .log {
    position: relative; height: 100%; padding: 8px 0 2px; overflow: hidden auto; overflow-anchor: none;
    border-radius: var(--zset-radius) var(--zset-radius) 0 0; outline-offset: -2px; contain: strict;

    > :is(.chip, .remark) { margin: 2px var(--gutter) 6px; }
    .entry, .pending { padding: 0 var(--gutter); }
    .entry.on-stage { background: #ffffff0a; box-shadow: inset 2px 0 var(--zset-console-accent); }
    .echo { display: flex; }
    .sign { margin-right: 1ch; }
    .command, .reply { min-width: 0; margin: 0; font: inherit; white-space: pre-wrap; overflow-wrap: anywhere; }
    .command { flex: 1; unicode-bidi: plaintext; }
    .command b, .syntax b { color: var(--zset-console-command); font-weight: 600; }
    .reply { color: var(--zset-console-reply); }
    .undone :is(.command, .command b, .reply) { color: var(--zset-muted); }
    .undone .command { text-decoration: line-through; }

    .replayable { cursor: pointer; }
    .mark {
      flex: none; align-self: start; padding: 0; border: 0; background: none; color: var(--zset-muted);
      font-family: var(--zset-font); font-size: 12px; cursor: inherit; user-select: none;
    }
    .on-stage .replay { margin-left: 1ch; color: var(--zset-console-accent); }
    :is(.on-stage .replay, .replayable:hover .replay, .replay:focus)::before { content: attr(data-label); }
    /* Out of the flow, so that hovering does not wrap the line anew. */
    .entry:not(.on-stage) :is(.replayable:hover .replay, .replay:focus) {
      position: absolute; right: var(--gutter); padding-left: 8px; background: var(--zset-console);
    }

    .hint { padding-left: 10px; border-left: 2px solid; color: var(--zset-console-hint); }
    .remark.quiet { color: var(--zset-muted); }
    .error { color: var(--zset-console-error); }
    .entry > .chip { margin: 2px 0 4px; }

    .choice .question { flex: 100%; }
    .choice .later { color: var(--zset-muted); }

    .paste { margin: 2px 0 4px; color: var(--zset-muted); font-family: var(--zset-font); font-size: 12px; }
    .paste :is(.counts, .text) { min-height: 24px; padding: 0; border: 0; background: none; color: inherit; font: inherit; cursor: pointer; }
    .paste :is(.counts, .text):hover { color: var(--zset-text); }
    .paste .counts { display: flex; align-items: center; gap: 8px; }
    .paste .counts::before {
      content: ""; width: 5px; height: 5px; border: solid; border-width: 0 1.5px 1.5px 0; transform: rotate(-45deg);
    }
    .paste .counts[aria-expanded="true"]::before { transform: translateY(-1px) rotate(45deg); }
    .paste ol { margin: 0 0 0 2px; padding: 0; border-left: 1px solid var(--zset-border); list-style: none; }
    .paste li { display: grid; grid-template-columns: 4ch minmax(0, 1fr) auto; align-items: center; column-gap: 10px; }
    .paste .number { text-align: end; font-variant-numeric: tabular-nums; }
    .paste .text {
      overflow: hidden; color: var(--zset-console-reply); font-family: var(--zset-mono); text-align: start;
      white-space: nowrap; text-overflow: ellipsis;
    }
    .paste .offers { display: flex; flex-wrap: wrap; gap: 4px; grid-column: 2 / -1; margin-bottom: 4px; }

    .help { display: grid; justify-items: start; gap: 3px; margin: 2px 0 6px; overflow-wrap: anywhere; }
    .summary, .topics:not(.mono) { font-family: var(--zset-font); }
    .cost { color: var(--zset-muted); }
    @media (pointer: coarse) { .help-keys { display: none; } }
    .topics { display: flex; flex-wrap: wrap; gap: 0 14px; }
    .topic { min-height: 24px; padding: 0; border: 0; background: none; color: var(--zset-accent); cursor: pointer; }
    .topic:hover { text-decoration: underline; }
  }
  @keyframes zset-pulse { to { opacity: 0.25; } }

  .runnable {
    display: inline-flex; gap: 6px; max-width: 100%; padding: 2px 10px 2px 6px; border: 0; border-radius: 6px;
    background: var(--zset-fill); color: var(--zset-text); font: 13px / 20px var(--zset-mono); text-align: start;
    white-space: pre-wrap; overflow-wrap: anywhere; cursor: pointer;
  }
  .runnable .icon { margin-top: 2px; color: var(--zset-accent); fill: currentColor; scale: 0.75; }
  .runnable:hover { box-shadow: inset 0 0 0 1px var(--zset-accent); }
`;

const promptStyles = css`
  zset-prompt {
    display: block; flex: none;

    .prompt-row { display: flex; align-items: start; gap: 1ch; padding: 0 4px 0 var(--gutter); }
    .sign { padding-top: 6px; color: var(--zset-console-accent); font-weight: 600; }
    .prompt-row .button.send { align-self: end; min-height: 32px; color: var(--zset-console-accent); }

    /* The mirror gives the field its height and carries the grey hint, so both must wrap alike. */
    .prompt-text { flex: 1; min-width: 0; max-height: 92px; overflow: hidden auto; }
    .prompt-text > div { position: relative; overflow: hidden; }
    .mirror, textarea { padding: 6px 0; font: inherit; white-space: pre-wrap; overflow-wrap: anywhere; }
    .typed { visibility: hidden; }
    .grey { position: absolute; color: var(--zset-muted); white-space: pre; }
    textarea {
      position: absolute; inset: 0; width: 100%; height: 100%; overflow: hidden; border: 0; outline: none;
      background: none; caret-color: var(--zset-console-accent); resize: none;
    }
    textarea::placeholder { color: var(--zset-muted); opacity: 1; white-space: nowrap; }

    .prompt-foot {
      display: flex; align-items: center; padding: 1px 4px; border-top: 1px solid var(--zset-border);
      color: var(--zset-muted); font-family: var(--zset-font); font-size: 12px;
    }
    &:has(textarea:focus) .prompt-foot { border-color: color-mix(in srgb, var(--zset-accent) 55%, transparent); }
    .prompt-foot .button.square { color: var(--zset-muted); }
    .prompt-offers { display: flex; flex: 1; align-items: center; gap: 8px; min-width: 0; padding: 0 4px 0 calc(var(--gutter) - 4px); }
    .suggestions { position: relative; display: flex; gap: 2px; margin-left: -7px; overflow-x: auto; scrollbar-width: none; }
    [role="option"] {
      flex: none; max-width: 48ch; padding: 3px 7px; overflow: hidden; border-radius: 6px; color: var(--zset-text);
      font: 13px / 20px var(--zset-mono); white-space: nowrap; text-overflow: ellipsis; cursor: pointer;
    }
    [role="option"]:hover { background: var(--zset-fill); }
    [role="option"][aria-selected="true"] { background: var(--zset-accent); color: var(--zset-console); }
    kbd { padding: 0 5px; border: 1px solid var(--zset-border); border-radius: 4px; font: 12px / 18px var(--zset-font); }

    @media (pointer: coarse) {
      /* Safari zooms the page when a smaller field takes focus. */
      .prompt-row { font-size: 16px; }
      textarea::placeholder { font-size: 13px; }
      kbd { display: none; }
      .prompt-foot .button.square { min-height: 34px; }
    }
  }
`;

export const consoleStyles = [
  css`
    zset-console {
      --gutter: 16px;
      --zset-surface: var(--zset-console); --zset-fill: var(--zset-console-raised); --zset-border: #ffffff1c;
      --zset-text: var(--zset-console-text); --zset-muted: var(--zset-console-muted);
      --zset-accent: var(--zset-console-accent);
      position: relative; display: flex; flex-direction: column; min-width: 0; min-height: 0; color-scheme: dark;
      border: 1px solid var(--zset-border); border-radius: var(--zset-radius);
      background: var(--zset-console); color: var(--zset-text);
      font: 13px / 20px var(--zset-mono); font-variant-ligatures: none;

      .sign { flex: none; max-width: 40%; color: var(--zset-muted); overflow-wrap: anywhere; user-select: none; }
      .menu-list { background: var(--zset-console); font: 14px / 1.45 var(--zset-font); }
      .chip {
        flex: none; min-height: 26px; padding: 0 10px; border: 1px solid var(--zset-border); border-radius: 99px;
        background: var(--zset-fill); color: var(--zset-text); font: 500 12px var(--zset-font); cursor: pointer;
      }
      .chip:hover { border-color: var(--zset-accent); }
      @container playground (max-width: 640px) { --gutter: 12px; font-size: 12px; line-height: 18px; }
      @container playground (min-width: 1600px) { font-size: 16px; line-height: 24px; }
    }
  `,
  logStyles,
  promptStyles,
];
