import { css } from "lit";

export const frameStyles = css`
  zset-stage {
    container: stage / inline-size; position: relative; display: flex; flex-direction: column;
    height: var(--zset-stage-height, 480px); min-width: 0; min-height: 0;
    border: 1px solid var(--zset-border); border-radius: var(--zset-radius); background: var(--zset-surface);

    zset-player { flex: 1; height: auto; }
    .transport { border-radius: 0 0 calc(var(--zset-radius) - 1px) calc(var(--zset-radius) - 1px); }
    .bar {
      display: grid; flex: none; grid-template: "keys status switch tools" / minmax(24%, 1fr) auto auto auto; align-items: center;
      gap: 0 10px; padding: 3px 8px; border-bottom: 1px solid var(--zset-border);
      font-size: var(--bar-size, clamp(13px, 0.95cqw, 20px));
    }
    .keys { grid-area: keys; display: flex; gap: 2px; min-width: 0; }
    .tools { grid-area: tools; display: flex; justify-content: flex-end; color: var(--zset-muted); }
    .details { color: var(--zset-accent); }
    &.first-look .speed { display: none; }
    .bar .square { color: var(--zset-muted); }
    zset-key-tabs { display: flex; flex: 1; gap: 2px; min-width: 0; }
    .tab { padding: 0 10px; color: var(--zset-muted); font-size: 1em; white-space: pre; }
    .tab[aria-current] { background: var(--zset-fill); color: var(--zset-text); font-weight: 650; }

    .switch { position: relative; grid-area: switch; display: flex; padding: 2px; border-radius: 8px; background: var(--zset-fill); }
    .segment {
      min-height: 26px; padding: 0 0.8em; border: 0; border-radius: 6px; background: none; color: var(--zset-muted);
      font-weight: 500; white-space: nowrap; cursor: pointer;
    }
    .segment:hover { color: var(--zset-text); }
    .segment.lit { background: var(--zset-surface); color: var(--zset-text); }
    .segment[aria-pressed="true"] { background: var(--zset-accent); color: var(--zset-on-strong); }
    .menu-face { display: none; align-items: center; gap: 2px; padding-left: 0.5em; font-weight: 500; white-space: nowrap; }
    /* The menu lies unseen over its face, at a size that a finger can hit and for which Safari does not zoom. */
    .switch select { position: absolute; top: -4px; left: 0; display: none; width: 100%; height: calc(100% + 12px); font-size: 16px; opacity: 0; cursor: pointer; }
    .switch:has(select:focus-visible) { outline: 2px solid var(--zset-accent); }

    /* What does not fit wraps to a second line, which is out of sight. */
    .status {
      grid-area: status; display: flex; flex-wrap: wrap; justify-content: flex-end; align-items: center; gap: 2em 1.1em;
      height: 1.8em; overflow: hidden; color: var(--zset-muted); line-height: 1.8; white-space: nowrap;
      font-variant-numeric: tabular-nums;
    }
    .status .badge { padding: 0 0.75em; font-size: max(12px, 0.92em); }
    .status .packed { background: var(--zset-encoding-soft); color: var(--zset-encoding); }
    .hops { order: -1; color: var(--zset-text); }
    .hops.short { display: none; }

    .jump { flex: 0 1 240px; width: 0; flex-grow: 1; max-width: 260px; margin-left: 6px; border-color: var(--zset-border); }
    .heights { margin-left: auto; }
    .saving {
      position: absolute; z-index: 1; top: 46px; right: 6px; display: flex; align-items: center; gap: 12px;
      max-width: calc(100% - 12px); padding: 6px 6px 6px 14px; font-size: 13px; font-variant-numeric: tabular-nums;
    }
    .invitation {
      position: absolute; inset: 44px 16px 0; display: flex; flex-direction: column; align-items: center;
      justify-content: center; gap: 12px; text-align: center;
    }
    .invitation p { margin: 0; font-size: 15px; }
    &:has(.invitation) zset-player { visibility: hidden; }
  }

  @container stage (max-width: 900px) {
    zset-stage .hops.long { display: none; }
    zset-stage .hops.short { display: inline; }
  }
  @container stage (max-width: 700px) {
    zset-stage .segment { display: none; }
    zset-stage .menu-face, zset-stage .switch select { display: flex; }
  }
  @container stage (max-width: 600px) {
    zset-stage .bar { grid-template: "keys tools tools" "status status switch" / minmax(0, 1fr) auto auto; gap: 0; padding: 1px 6px 2px; }
    zset-stage .status { justify-content: flex-start; gap: 2em 0.8em; padding: 0 2px; font-size: 12px; }
    zset-stage .keys { align-items: center; }
    zset-stage .switch { font-size: 12px; }
    zset-stage .tab { align-self: center; min-height: 28px; }
    zset-stage .bar .square { min-height: 32px; }
    zset-stage .hops { order: 0; }
    zset-stage .bar ~ .panel { top: 34px; max-height: calc(100% - 40px); }
    zset-stage .heights span { display: none; }
    zset-stage .transport:has(.jump) { gap: 2px; padding-inline: 4px; }
    zset-stage .transport:has(.jump) :is(.square, .heights) { width: 32px; padding: 0; }
    zset-stage .jump { margin-left: 2px; padding-inline: 6px; }
    zset-stage .jump::placeholder { font-size: 13px; }
  }

  /* On a phone held sideways every line is taken from the picture. */
  @media (max-height: 480px) {
    zset-stage:not(.presenting) {
      --caption-size: 13px;
      .bar { grid-template: "keys status switch tools" / minmax(16%, 1fr) auto auto auto; gap: 0 6px; padding-block: 0; }
      .bar .button, .transport .button { min-height: 30px; }
      .bar .square { width: 32px; }
      .status { justify-content: flex-end; }
      .caption { padding-block: 2px; line-height: 1.25; }
    }
  }

  zset-stage.presenting {
    --caption-size: clamp(17px, 1.95cqw, 60px); --bar-size: clamp(13px, 1.35cqw, 40px);
    position: fixed; z-index: 1000; inset: 0; width: 100%; height: 100%; margin: 0; padding: 0; border: 0; border-radius: 0;
    color: var(--zset-text);

    .bar { padding: 0.5em 1em; border: 0; }
    .tab { padding: 0.15em 0.5em; }
    .back { margin-right: 0.5em; padding: 0.1em 0.7em; font-size: 1em; }
    .presented { overflow: hidden; font-size: 1.3em; font-weight: 650; white-space: pre; text-overflow: ellipsis; }
    .caption { min-height: 4.2em; padding-inline: 1em; }
    .transport { border: 0; background: none; opacity: 0; transition: opacity 0.2s; }
    .switch { font-size: max(12px, 0.7em); opacity: 0; transition: opacity 0.2s; }
    .segment { display: none; }
    .menu-face, .switch select { display: flex; }
    .bar:is(:hover, :focus-within) .switch, .transport:is(:hover, :focus-within) { opacity: 1; }
    @media (hover: none) { .transport, .switch { opacity: 1; } }
    .window { outline: none; }
  }
`;

export const panelStyles = css`
  zset-stage .panel {
    position: absolute; z-index: 2; top: 42px; right: 6px; display: flex; flex-direction: column; gap: 12px;
    width: max-content; max-width: calc(100% - 12px); max-height: calc(100% - 48px); padding: 12px; overflow: auto;
    font-size: 13px; outline: none;

    .row { display: flex; align-items: center; gap: 6px; }
    .wraps { flex-wrap: wrap; }
    .wraps .button { flex: auto; }
    .item { display: flex; justify-content: space-between; gap: 16px; width: 100%; font-weight: 400; }

    &.settings { width: 400px; }
    fieldset { display: grid; gap: 6px; min-width: 0; margin: 0; padding: 0; border: 0; }
    legend { margin-bottom: 6px; padding: 0; font-weight: 600; overflow-wrap: anywhere; }
    label { display: flex; flex: 1; justify-content: space-between; align-items: center; gap: 8px; }
    label .field { flex: none; width: 120px; }
    :is(&, details) > .row label span { font-weight: 600; }
    summary { padding-block: 4px; color: var(--zset-accent); cursor: pointer; }
    details > :not(summary) { margin-top: 12px; }

    &.save, &.list { padding: 6px; }
    &.save .menu-heading { margin-top: 6px; padding: 8px 13px 2px; border-top: 1px solid var(--zset-border); }

    &.list { right: auto; left: 6px; width: 440px; }
    zset-key-list { display: flex; flex-direction: column; gap: 4px; min-height: 0; }
    zset-key-list .rows { overflow: auto; }
    zset-key-list .mono { overflow: hidden; text-overflow: ellipsis; }
    zset-key-list .item .muted { flex: none; font-size: 12px; }
    zset-key-list > .muted { padding: 0 12px; }

    &.node { right: auto; gap: 8px; max-width: min(340px, 100% - 12px); }
    .member { flex: none; max-height: 7em; overflow: auto; font-size: 15px; font-weight: 650; overflow-wrap: anywhere; }
    dl { display: grid; grid-template-columns: auto minmax(0, 1fr); align-items: baseline; gap: 2px 14px; margin: 0; }
    dd { margin: 0; overflow-wrap: anywhere; }
    .amount { width: 54px; padding-inline: 6px; }
    &.node .button { padding: 0 9px; }
  }
`;
