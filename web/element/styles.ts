import { css } from "lit";
import { consoleStyles } from "../console/styles.ts";
import { stageStyles } from "../stage/index.ts";
import { theme } from "../theme/index.ts";
import { menuStyles } from "../theme/menu.ts";

const frameStyles = css`
  :host { display: block; min-width: 0; }
  :host([hidden]) { display: none; }

  .playground {
    container: playground / inline-size; position: relative; isolation: isolate; display: flex; flex-direction: column;
    height: 100%; color: var(--zset-text); font: 14px / 1.45 var(--zset-font);
    direction: ltr; text-align: start; text-indent: 0; text-shadow: none; text-transform: none; letter-spacing: normal;
    white-space: normal; word-break: normal; word-spacing: normal; hyphens: manual; text-size-adjust: 100%;
  }
  /* The work area has its height before it has its content, so a page does not jump when a widget starts. */
  .work {
    --gap: 8px; --stage-height: var(--zset-stage-height, 460px); --panes-height: var(--zset-console-height, 196px);
    position: relative; display: flex; flex: 1 1 calc(var(--stage-height) + var(--panes-height) + var(--gap)); min-height: 0;
    @container playground (max-width: 640px) { --stage-height: var(--zset-stage-height, 560px); }
  }
  :host([view="stage"]) .work { flex-basis: var(--stage-height); }
  :host([view="console"]) .work { flex-basis: var(--zset-console-height, 280px); }

  :host(:not([view="stage"], [view="console"])) .widget:not(.failed) .work {
    --gap: 4px; padding: var(--gap); border-radius: calc(var(--zset-radius) + var(--gap)); background: var(--zset-page);
  }

  /* With no top layer to rise into, a presentation must not be held by the containers around it. */
  @supports not selector(:popover-open) {
    .playground:has(.presenting), .playground:has(.presenting) :is(.layout, .main) { container-type: normal; z-index: 2147483647; }
    .presenting { z-index: 2147483647; }
  }

  .cover {
    position: absolute; inset: 0; padding: 0 16px; overflow: auto;
    border: 1px solid var(--zset-border); border-radius: var(--zset-radius); background: var(--zset-surface);
  }
  .cover p { animation: zset-appear 0.3s 0.6s backwards; }
  @keyframes zset-appear { from { opacity: 0; } }
  .idle zset-layout { visibility: hidden; }
  .failed zset-layout { display: none; }
  :host .playground.failed .work { display: block; flex-basis: auto; }
  /* The author's block then sits on the page's own background, so it takes the page's own text. */
  .widget.failed { color: inherit; font: inherit; }
  .failed .cover { position: static; padding: 0; border: 0; background: none; }

  .problem > .icon { color: var(--zset-cursor); }
  .problem > span { flex: 1; overflow-wrap: anywhere; }
  .failure {
    display: flex; align-items: center; gap: 10px; padding: 8px 8px 8px 14px;
    border-radius: var(--zset-radius); background: var(--zset-cursor-soft);
    color: var(--zset-text); font: 14px / 1.45 var(--zset-font);
  }
  .banners {
    position: absolute; z-index: 10; inset: 52px 12px auto; display: grid; justify-items: center; gap: 8px;
    pointer-events: none;
  }
  .banner {
    display: flex; align-items: center; gap: 12px; min-height: 46px; max-width: min(640px, 100%);
    padding: 6px 6px 6px 16px; pointer-events: auto;
  }
  .offer { gap: 8px; }
  .offer > .button { flex: none; }
  .banner progress { width: 160px; min-width: 40px; margin-right: 6px; accent-color: var(--zset-accent); }
  .banner progress[value] { height: 6px; overflow: hidden; border: 0; border-radius: 3px; background: var(--zset-border); appearance: none; }
  .banner progress[value]::-webkit-progress-bar { background: none; }
  .banner progress[value]::-webkit-progress-value { background: var(--zset-accent); }
  .banner progress[value]::-moz-progress-bar { background: var(--zset-accent); }
  .banner .percent { min-width: 3.5ch; margin-left: -8px; font-variant-numeric: tabular-nums; }
  .drop {
    position: absolute; z-index: 20; inset: 0; display: grid; place-items: center; pointer-events: none;
    border: 2px dashed; border-radius: var(--zset-radius); color: var(--zset-accent); font-size: 18px; font-weight: 600;
    background: color-mix(in srgb, var(--zset-accent-soft) 92%, transparent);
  }
`;

const layoutStyles = css`
  zset-layout { position: relative; flex: 1; min-width: 0; }
  .layout { container: layout / size; position: absolute; inset: 0; display: flex; gap: var(--gap); }
  .layout > .side { display: flex; flex: none; flex-direction: column; width: clamp(320px, 30%, 480px); overflow: hidden; }
  .layout > .side > * { flex: 1; min-height: 0; }
  .layout > .main { container: main / inline-size; position: relative; display: flex; flex: 1; flex-direction: column; min-width: 0; }
  .main > zset-stage { flex: 1 1 0; height: auto; min-height: 160px; }
  .panes {
    display: grid; flex: 0 1 calc(var(--panes-height) + var(--shift, 0px)); gap: var(--gap); min-height: 110px;
    grid-template: minmax(0, 1fr) / minmax(0, 4fr); grid-auto-flow: column; grid-auto-columns: minmax(0, 3fr);
  }
  /* In a low frame the picture needs the room more than the log does. */
  .widget .view-full .panes { flex-basis: calc(var(--zset-console-height, min(196px, 30%)) + var(--shift, 0px)); }
  .view-console .panes { flex-grow: 1; }

  .divider { position: relative; display: flex; flex: none; min-height: var(--gap); }
  .view-stage .divider, .view-console .divider { min-height: 0; }
  zset-splitter { display: flex; flex: 1; }
  zset-splitter > div { position: relative; flex: 1; border-radius: 4px; cursor: row-resize; touch-action: none; }
  zset-splitter > div::after {
    content: ""; position: absolute; inset: 0; width: 36px; height: 3px; margin: auto; border-radius: 2px;
    background: var(--zset-line); opacity: 0.55;
  }
  zset-splitter > div:hover::after { background: var(--zset-accent); opacity: 1; }

  .pane-tabs { display: none; gap: 2px; min-width: 0; padding: 3px 0; }
  .pane-tab {
    min-height: 26px; padding: 0 10px; overflow: hidden; border: 0; border-radius: 7px; background: var(--zset-page);
    color: var(--zset-muted); font-size: 12px; font-weight: 600; white-space: nowrap; text-overflow: ellipsis; cursor: pointer;
  }
  .pane-tab[aria-pressed="true"] { background: var(--zset-accent-soft); color: var(--zset-accent); }
  .pane-tab.to-side { display: none; }

  .view-full.simple:not(.pane-code) .panes > :not(.first) { display: none; }

  @container main (max-width: 780px) {
    .view-full .pane-tabs { display: flex; }
    .view-full.pane-code .panes > .first, .view-full:not(.pane-code) .panes > :not(.first) { display: none; }
    .view-full zset-splitter > div::after { margin-right: 16px; }
    .view-console .panes { grid-auto-flow: row; grid-auto-rows: minmax(0, 1fr); }
  }

  /* A widget that is lower still keeps the picture and a few lines of console, and scrolls as a last resort. */
  @container layout (max-height: 540px) {
    .widget .view-full > .main { overflow-y: auto; }
    .widget .view-full zset-stage { min-height: min-content; }
    .widget .view-full .panes { flex-basis: calc(var(--zset-console-height, 110px) + var(--shift, 0px)); }
    .widget .view-full.pane-console:not(:has(.side, .second)) .pane-tabs { display: none; }
  }

  /* The side panel becomes a sheet over the stage, which keeps its size underneath. */
  @container playground (max-width: 900px) {
    .layout:has(> .side) .pane-tabs { display: flex; }
    .pane-tab.to-side { display: block; }
    .layout > .side { position: absolute; z-index: 1; inset: 36px 0 0; width: auto; }
    .layout:not(.pane-side) > .side, .pane-side .main > :is(zset-stage, .panes), .pane-side zset-splitter { visibility: hidden; }
    .pane-side .divider { position: absolute; top: 2px; }
    .view-full.pane-side .panes { margin-top: 32px; }
  }
`;

export const playgroundStyles = [theme, stageStyles, consoleStyles, menuStyles, frameStyles, layoutStyles];
