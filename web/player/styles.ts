import { css } from "lit";

export const playerStyles = css`
  zset-player {
    container: player / inline-size; position: relative; display: flex; flex-direction: column;
    height: var(--zset-stage-height, 420px); min-width: 0; min-height: 0;

    .script-call {
      display: flex; flex: none; align-items: baseline; gap: 1em; padding: 0.2em 1em; border-left: 3px solid var(--zset-cursor);
      background: var(--zset-cursor-soft); font-size: var(--bar-size, clamp(12.5px, 0.95cqw, 20px)); line-height: 1.6; white-space: nowrap;
    }
    .script-call.ended { border-color: var(--zset-line); background: var(--zset-fill); }
    .script-call code { overflow: hidden; font-size: 1em; font-weight: 600; text-overflow: ellipsis; }
    .viewport { position: relative; flex: 1; min-height: 120px; }
    .window { position: absolute; inset: 0; overflow: hidden; outline-offset: -2px; }
    .window.scrolls { overflow: auto; }
    .picture { display: block; font-family: var(--zset-font); text-rendering: geometricPrecision; user-select: none; }
    .picture text { white-space: pre; letter-spacing: 0; word-spacing: 0; font-variant-ligatures: none; }
    .picture path { pointer-events: none; }
    /* By default, a fade that has begun would run on without its class. */
    .picture path, .picture text { transition: none; }
    .picture .eased { transition: fill 0.25s, stroke 0.25s; }
    .spot { fill: var(--zset-accent); fill-opacity: 0; cursor: pointer; outline: none; }
    .spot:hover { fill-opacity: 0.08; }
    .stop { fill: none; outline: none; pointer-events: none; }
    :is(.spot, .stop):focus-visible { stroke: var(--zset-accent); stroke-width: 2; }
    .tip {
      position: absolute; z-index: 3; width: max-content; max-width: min(26em, 100% - 12px); padding: 0.35em 0.7em;
      border-radius: 6px; font-size: var(--bar-size, 13px); line-height: 1.4; overflow-wrap: anywhere; pointer-events: none;
    }
    .tip .full + .about { color: var(--zset-muted); }

    .caption {
      display: grid; flex: none; grid-template: "say sums" / minmax(0, 1fr) fit-content(52%); align-items: center;
      min-height: 2.9em; padding: 0.25em 16px; border-top: 1px solid var(--zset-border);
      font-size: var(--caption-size, clamp(15px, 1.2cqw, 28px)); line-height: 1.35;
    }
    .ghost { visibility: hidden; }
    .measured > :not(.ghost) { contain: size; }
    .narration { grid-area: say; margin: 0; overflow-wrap: anywhere; }
    .narration b { font-weight: 650; }
    .narration .whole { white-space: nowrap; }
    .ledger { grid-area: sums; display: flex; flex-wrap: wrap; justify-content: flex-end; gap: 2px 1.4em; }
    .ledger:has(.sum) { padding-left: 1.2em; }
    /* A line of text, which is far cheaper to lay out than a box for each term. Its spaces are 0.4em wide. */
    .sum { text-align: right; word-spacing: calc(0.4em - 1ch); }
    .sum span { white-space: nowrap; word-spacing: 0; }
    .sum .name, .sum .sign { color: var(--zset-muted); }
    .sum .total { font-weight: 700; }
    .sum :is(.span, .earlier, .reply) { padding: 0.09em 0.33em; border-radius: 6px; }
    .sum .span { background: var(--zset-accent-soft); color: var(--zset-accent); font-weight: 600; }
    .sum .earlier { background: var(--zset-fill); color: var(--zset-muted); cursor: help; }
    .sum .reply { background: var(--zset-text); color: var(--zset-surface); font-weight: 700; }

    .transport {
      display: flex; flex: none; align-items: center; gap: 4px; padding: 4px 10px;
      border-top: 1px solid var(--zset-border); background: var(--zset-surface-soft);
    }
    .transport .primary:not(.check) { width: 44px; }
    .answers { display: flex; flex: 1; align-items: center; gap: 6px; min-width: 0; }
    .answers .field { width: 9em; min-width: 0; }
    .answers .pick { min-width: 0; padding: 0 6px; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
    .answers .button { flex: none; }
    .answers::after { content: ""; min-height: 32px; }
    .verdict {
      display: block; flex: none; height: 2.9em; margin: 0; padding: 0 16px; overflow: auto; align-content: center;
      font-size: var(--caption-size, 14px); line-height: 1.35;
    }
    .verdict.wrong { background: var(--zset-refused-soft); color: var(--zset-refused); }
    .verdict.over { display: flex; align-items: center; justify-content: space-between; gap: 12px; background: var(--zset-added-soft); font-weight: 600; }
    .transport .play .icon { fill: currentColor; }
    .counter { flex: none; min-width: 4.2em; font-size: 13px; font-variant-numeric: tabular-nums; text-align: right; }
    .speed { width: 46px; padding: 0; }
    .scrubber {
      --edge: calc(7px + (100% - 14px) * var(--played, 0));
      flex: 1; min-width: 40px; height: 28px; margin: 0 4px 0 8px; appearance: none; cursor: pointer;
      background: linear-gradient(to right, var(--zset-accent) var(--edge), var(--zset-border) var(--edge)) center / 100% 4px no-repeat;
    }
    .scrubber::-webkit-slider-thumb { width: 14px; height: 14px; border-radius: 50%; background: var(--zset-accent); appearance: none; }
    .scrubber::-moz-range-thumb { width: 14px; height: 14px; border: 0; border-radius: 50%; background: var(--zset-accent); }
  }

  @container player (max-width: 760px) {
    zset-player .caption {
      grid-template: "say" "sums" / minmax(0, 1fr); align-items: start; align-content: center; padding: 4px 12px;
      font-size: var(--caption-size, 14px);
    }
    zset-player .transport { padding-block: 2px; }
    zset-player .verdict { padding-inline: 12px; font-size: 13px; }
    zset-player .by-hand { width: 36px; padding: 0; }
    zset-player .by-hand span { display: none; }
    zset-player .ledger { justify-content: flex-start; font-size: 0.93em; }
    zset-player .sum { text-align: left; }
    zset-player .ledger:has(.sum) { padding: 3px 0 0; }
  }
  @container player (max-width: 350px) {
    zset-player .counter { display: none; }
  }
`;
