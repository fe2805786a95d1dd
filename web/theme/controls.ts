import { css } from "lit";

export const controls = css`
  *, *::before, *::after { box-sizing: border-box; scrollbar-width: thin; }
  /* Firefox can draw a white scrollbar on a dark pane, whatever its color-scheme. */
  * { scrollbar-color: color-mix(in srgb, currentColor 35%, transparent) transparent; }
  [hidden] { display: none !important; }
  :focus-visible { outline: 2px solid var(--zset-accent); outline-offset: 1px; }
  button, input, select, textarea { font: inherit; color: inherit; margin: 0; }
  code, kbd, pre, .mono { font-family: var(--zset-mono); font-variant-ligatures: none; }
  a { color: var(--zset-accent); }

  .button {
    display: inline-flex; align-items: center; justify-content: center; gap: 6px; flex: none;
    min-height: 32px; padding: 0 12px; border: 1px solid var(--zset-border); border-radius: 8px;
    background: var(--zset-surface); color: var(--zset-text);
    font-size: 13px; font-weight: 500; white-space: nowrap; text-decoration: none;
    cursor: pointer; touch-action: manipulation;
  }
  .button.quiet { border-color: transparent; background: none; }
  .button.square { width: 32px; padding: 0; }
  .button:hover, .button[aria-expanded="true"] { background: var(--zset-fill); }
  .button[aria-pressed="true"] { background: var(--zset-accent-soft); color: var(--zset-accent); }
  .button.primary { border-color: transparent; background: var(--zset-text); color: var(--zset-surface); }
  .button.primary:hover { opacity: 0.88; }
  .button:disabled, .button[aria-disabled="true"] { opacity: 0.4; pointer-events: none; }

  .field {
    min-height: 32px; min-width: 0; padding: 4px 10px; border: 1px solid var(--zset-line); border-radius: 8px;
    background: var(--zset-surface); color: var(--zset-text); font-size: 13px;
  }
  .field::placeholder { color: var(--zset-muted); }

  .card {
    min-width: 0; border: 1px solid var(--zset-border); border-radius: var(--zset-radius);
    background: var(--zset-surface);
  }
  .popup {
    border: 1px solid var(--zset-border); border-radius: var(--zset-radius);
    background: var(--zset-surface); color: var(--zset-text); box-shadow: 0 10px 32px var(--zset-shadow);
  }
  .badge {
    padding: 2px 9px; border-radius: 99px; background: var(--zset-accent-soft); color: var(--zset-accent);
    font-size: 12px; font-weight: 600; white-space: nowrap;
  }
  .muted { color: var(--zset-muted); }
  .icon {
    width: 16px; height: 16px; flex: none;
    fill: none; stroke: currentColor; stroke-width: 1.6; stroke-linecap: round; stroke-linejoin: round;
  }
  .visually-hidden {
    position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap;
  }

  @media (pointer: coarse) {
    .button { min-height: 38px; }
    .button.square { width: 38px; }
    /* Safari zooms the page when a smaller field takes focus. */
    .field { font-size: 16px; }
  }
`;
