import { css } from "lit";

const frame = css`
  zset-lesson {
    display: flex; flex-direction: column;

    .head, .foot { display: flex; flex: none; align-items: center; gap: 4px; padding: 4px 6px; }
    .head { min-height: 41px; border-bottom: 1px solid var(--zset-border); }
    .head.listing { padding-left: 16px; }
    .head.listing .note { margin-right: 8px; }
    h2 { flex: 1; margin: 0; overflow: hidden; font-size: 14px; font-weight: 650; white-space: nowrap; text-overflow: ellipsis; }
    h2 .muted { margin-right: 2px; }
    .foot { padding: 6px 8px; border-top: 1px solid var(--zset-border); background: var(--zset-surface-soft); }
    .onward { gap: 2px; padding-right: 6px; }
    .dots { display: flex; flex: 1; flex-wrap: wrap; }
    .dot { display: grid; place-items: center; width: 24px; height: 32px; padding: 0; border: 0; background: none; cursor: pointer; }
    .dot::after { content: ""; width: 8px; height: 8px; border-radius: 4px; background: var(--zset-line); }
    .dot[aria-current]::after { width: 18px; background: var(--zset-accent); }
    .note { color: var(--zset-muted); font-size: 12px; font-weight: 400; }
    .badge.solved { background: var(--zset-added-soft); color: var(--zset-added); }

    .sheet {
      position: relative; flex: 1; min-height: 0; padding: 16px max(16px, (100% - 720px) / 2) 24px; overflow: hidden auto;
      font-size: 14.5px; line-height: 1.6; overflow-wrap: break-word;
    }
    .sheet:is(.ideographic *) { line-height: 1.75; }
    h3 { margin: 0 0 8px; outline: none; font-size: 18px; font-weight: 700; line-height: 1.3; letter-spacing: -0.01em; }
    .prose {
      :is(p, ul, ol, table, pre) { margin: 0 0 10px; }
      h3 { font-size: 15px; }
      img { max-width: 100%; }
      pre { padding: 8px 12px; border-radius: 8px; background: var(--zset-fill); white-space: pre-wrap; }
      code { padding: 1px 4px; border-radius: 4px; background: var(--zset-fill); font-size: 0.86em; box-decoration-break: clone; }
      pre code { padding: 0; }
      td:first-child { white-space: nowrap; }
    }
    math { font-size: 1.1em; }
    math[display="block"] { margin: 0 0 10px; padding: 2px 0; overflow: auto hidden; }
    strong { font-weight: 650; }
    table { width: 100%; border-collapse: collapse; font-size: 13px; line-height: 1.4; }
    th { color: var(--zset-muted); font-size: 12px; font-weight: 600; }
    th, td { padding: 5px 10px 5px 0; border-bottom: 1px solid var(--zset-border); text-align: start; vertical-align: top; }

    .sheet.listing { padding: 4px 6px 12px; line-height: 1.35; }
    .part { margin: 12px 10px 4px; color: var(--zset-muted); font-size: 12px; font-weight: 600; letter-spacing: 0; }
    .contents {
      margin: 0; padding: 0; list-style: none;
      button {
        display: flex; align-items: center; gap: 12px; width: 100%; padding: 7px 10px; border: 0; border-radius: 8px;
        background: none; text-align: start; cursor: pointer; outline-offset: -2px;
      }
      button:hover { background: var(--zset-fill); }
      .about { display: grid; flex: 1; font-size: 14px; }
      .number {
        display: grid; flex: none; place-items: center; width: 28px; height: 28px; border-radius: 50%;
        background: var(--zset-fill); color: var(--zset-muted); font-size: 12px; font-weight: 650;
      }
      .number.begun { background: var(--zset-accent-soft); color: var(--zset-accent); }
      .number.done { background: var(--zset-added-soft); color: var(--zset-added); }
    }
  }
`;

const blocks = css`
  zset-lesson {
    .prose + :not(.prose) { display: block; margin: 0 0 16px; }
    .box { overflow: hidden; border: 1px solid var(--zset-border); border-radius: 10px; background: var(--zset-surface-soft); }
    .box.active { border-color: color-mix(in srgb, var(--zset-accent) 60%, transparent); }
    .box :is(pre, p) { margin: 0; }
    .box pre { white-space: pre-wrap; overflow-wrap: anywhere; }

    .editor {
      position: relative; font-size: 12.5px; line-height: 1.6;
      pre, textarea { padding: 9px 12px; font: inherit; white-space: pre-wrap; overflow-wrap: anywhere; }
      b { color: var(--zset-accent); font-weight: inherit; }
      textarea {
        position: absolute; inset: 0; width: 100%; height: 100%; overflow: hidden; border: 0; border-radius: 9px 9px 0 0;
        background: none; color: transparent; caret-color: var(--zset-text); resize: none; outline-offset: -2px;
      }
      textarea::placeholder { color: var(--zset-muted); font-family: var(--zset-font); }
      textarea::selection { background: color-mix(in srgb, var(--zset-accent) 25%, transparent); }
      /* Safari zooms the page when a smaller field takes focus. */
      @media (pointer: coarse) { &:focus-within { font-size: 16px; } }
    }
    zset-lesson-exercise .editor {
      margin-bottom: 8px; border-bottom: 1px solid var(--zset-border); background: var(--zset-surface);
      pre { min-height: 58px; }
    }
    .options {
      min-width: 0; margin: 0; padding: 0 6px 6px; border: 0;
      legend { padding: 8px 6px 2px; }
      label { display: flex; align-items: baseline; gap: 10px; padding: 6px; border-radius: 6px; cursor: pointer; }
      label:hover { background: var(--zset-fill); }
      input { flex: none; margin: 0; translate: 0 2px; accent-color: var(--zset-accent); }
      span { min-width: 0; }
      code { font-size: 0.86em; }
    }
    .box .by-hand { padding: 9px 12px; font-size: 12.5px; }
    .actions { display: flex; flex-wrap: wrap; align-items: center; gap: 6px; padding: 0 8px 8px; }
    .actions.alone { padding-top: 8px; }
    .actions > .note { padding: 0 4px; }
    .actions .field { width: 84px; }
    .gap { flex: 1; }
    .run { gap: 4px; padding-left: 8px; color: var(--zset-accent); font-weight: 600; }
    .run .icon { fill: currentColor; scale: 0.8; }
    [aria-busy="true"] { opacity: 0.55; cursor: progress; transition: opacity 0s 0.15s; }

    .replies.filled {
      padding: 8px 12px; background: var(--zset-console); color: var(--zset-console-text); font-size: 12.5px; line-height: 1.55;
      .echo {
        display: block; max-width: 100%; min-height: 24px; padding: 0; overflow: hidden; border: 0; background: none;
        color: var(--zset-console-muted); white-space: nowrap; text-overflow: ellipsis;
      }
      .echo::before { content: "> "; }
      .echo:enabled:hover { color: var(--zset-console-accent); cursor: pointer; }
      .failed { color: var(--zset-console-error); }
      p { color: var(--zset-console-hint); font-family: var(--zset-font); }
    }
    .caption-line { display: flex; justify-content: space-between; height: 22px; padding: 3px 12px 0; background: var(--zset-surface); }
    .box > zset-player { height: min(400px, 53dvh); min-height: 300px; background: var(--zset-surface); }
    zset-lesson-quiz .box > zset-player { border-bottom: 1px solid var(--zset-border); }
    zset-lesson-practice .box > zset-player { height: min(520px, 68dvh); }
    /* Stepping ahead would give the answer away. */
    zset-lesson-quiz .box .transport { display: none; }

    .verdict, .question { padding: 9px 12px; outline: none; font-size: 13.5px; line-height: 1.5; }
    .box zset-player .verdict { padding-block: 0; line-height: 1.35; }
    .verdict.right { display: flex; align-items: center; gap: 6px; background: var(--zset-added-soft); color: var(--zset-added); font-weight: 600; }
    .verdict.wrong { background: var(--zset-refused-soft); }
    .verdict.help { background: var(--zset-accent-soft); }
    .verdict {
      code { font-size: 0.9em; overflow-wrap: anywhere; }
      > :is(pre, .note, details) { margin-top: 6px; }
      pre, caption { font-size: 12px; text-align: start; white-space: pre-wrap; }
      summary { padding: 3px 0; color: var(--zset-refused); font-size: 12px; font-weight: 600; cursor: pointer; }
      table { table-layout: fixed; }
      td { border: 0; }
      mark { border-radius: 3px; background: var(--zset-surface); color: var(--zset-cursor); font-weight: 700; }
    }

    .figures {
      background: var(--zset-surface); font-variant-numeric: tabular-nums;
      th, td { padding: 5px 12px 5px 0; text-align: end; vertical-align: bottom; }
      :is(th, td):first-child { padding-left: 12px; }
      .share { position: relative; isolation: isolate; width: 40%; }
      svg { position: absolute; z-index: -1; top: 4px; left: 0; width: 100%; height: calc(100% - 8px); fill: var(--zset-accent); opacity: 0.25; }
    }
    .chart {
      background: var(--zset-surface); font-variant-numeric: tabular-nums; border-bottom: 6px solid var(--zset-surface);
      caption { padding: 8px 12px 2px; background: var(--zset-surface); font-weight: 650; text-align: start; }
      th, td { padding: 1px 0 1px 12px; border: 0; font-size: 12px; vertical-align: middle; white-space: nowrap; }
      th { color: var(--zset-text); font-weight: 400; }
      .group { padding-top: 5px; color: var(--zset-muted); font-weight: 600; }
      .length { width: 100%; }
      .value { padding: 1px 12px 1px 6px; text-align: end; }
      svg { display: block; width: 100%; height: 11px; }
      .skiplist { fill: var(--zset-accent); }
      .rbtree { fill: var(--zset-cursor); }
      .btree { fill: var(--zset-added); }
    }
    zset-lesson-review { h3 { overflow-wrap: anywhere; } > p { margin: 12px 0 4px; } }
    .method { padding: 8px 12px 0; line-height: 1.45; }
  }
`;

const cascade = css`
  zset-lesson .cascade {
    .formats {
      display: grid; grid-template-columns: 1fr 1fr; gap: 12px; padding: 8px 12px;
      border-block: 1px solid var(--zset-border); background: var(--zset-surface);
    }
    h4 { display: flex; justify-content: space-between; align-items: baseline; margin: 0 0 4px; font-size: 13px; }
    h4 span { color: var(--zset-muted); font-size: 12px; font-weight: 400; }
    ol { --rows: 6; --row: 29px; height: calc(var(--rows) * var(--row)); margin: 0 0 2px; padding: 0; font-size: 12px; list-style: none; }
    &.cascade-zset ol { --rows: 12; --row: 23px; }
    li {
      display: flex; height: calc(var(--row) - 3px); margin-bottom: 3px; overflow: hidden; border-radius: 5px;
      background: var(--zset-fill); line-height: calc(var(--row) - 3px); white-space: nowrap;
    }
    .listpack li { flex-direction: row-reverse; }
    .length { flex: none; width: 30px; background: var(--zset-encoding-soft); color: var(--zset-encoding); text-align: center; }
    .width-2 { width: 38px; }
    .width-5 { width: 62px; }
    .data { display: flex; flex: 1; justify-content: space-between; gap: 4px; padding: 0 6px; }
    .added { background: var(--zset-added-soft); }
    .rewritten .length { background: var(--zset-cursor); color: var(--zset-on-strong); }
    .current { outline: 2px solid var(--zset-text); outline-offset: -1px; }
    .question { min-height: calc(4.5em + 9px); padding-bottom: 0; }
    @media (prefers-reduced-motion: no-preference) {
      .length { transition: width 0.6s, background-color 0.3s; }
      .added { animation: zset-entry-arrives 0.5s; }
    }
  }
  /* Here the figure is the picture, so it takes room from the stage. */
  @container playground (min-width: 901px) { .layout > .side:has(.cascade) { width: min(48%, 680px); } }
  @keyframes zset-entry-arrives { from { height: 0; margin-bottom: 0; } }
`;

export const lessonStyles = [frame, blocks, cascade];
