import { css } from "lit";
import { dialogStyles } from "./dialog.ts";
import { nextStepsStyles } from "./next-steps.ts";
import { referenceStyles } from "./reference.ts";
import { savedStyles } from "./saved.ts";
import { topBarStyles } from "./top-bar.ts";
import { welcomeStyles } from "./welcome.ts";

const pageStyles = css`
  .site { min-height: 520px; background: var(--zset-page); }
  .site .work {
    --panes-height: clamp(150px, 26.5dvh, 340px); margin: var(--gap);
    @container playground (max-width: 640px) { --gap: 4px; --panes-height: clamp(150px, 100dvh - 559px, 260px); }
  }
  /* On a phone held sideways the console stands beside the stage, so that typing scrolls nothing away. */
  @media (max-height: 480px) and (min-width: 641px) {
    .site { min-height: 360px; }
    .site .work { --gap: 4px; }
    .site .view-full > .main { display: grid; grid-template: "welcome welcome" auto "stage tabs" auto "stage panes" minmax(0, 1fr) / minmax(0, 1fr) 28%; column-gap: var(--gap); }
    .site .view-full > .main > zset-stage { grid-area: stage; }
    .site .view-full zset-welcome { grid-area: welcome; padding: 0 0 4px 10px; font-size: 14px; }
    .site .view-full .divider { grid-area: tabs; }
    .site .view-full .panes { grid-area: panes; }
    .site .view-full .pane-tabs { display: flex; }
    .site .view-full zset-splitter, .site .view-full.pane-code .panes > .first,
    .site .view-full:not(.pane-code) .panes > :not(.first) { display: none; }
  }
  /* The welcome takes its room from the console. */
  @media (max-height: 700px) { .site .simple { --panes-height: 124px; } }
  .site.idle .cover { display: grid; place-items: center; }
  .site.idle .cover slot { display: none; }
`;

export const siteStyles = [
  pageStyles,
  topBarStyles,
  dialogStyles,
  nextStepsStyles,
  referenceStyles,
  savedStyles,
  welcomeStyles,
];
