import { css } from "lit";
import { dialogStyles } from "./dialog.ts";
import { nextStepsStyles } from "./next-steps.ts";
import { referenceStyles } from "./reference.ts";
import { savedStyles } from "./saved.ts";
import { topBarStyles } from "./top-bar.ts";

const pageStyles = css`
  .site { min-height: 520px; background: var(--zset-page); }
  /* On a phone held sideways the page scrolls, so that the picture need not. */
  @media (max-height: 480px) and (min-width: 641px) { .site { min-height: 600px; } }
  .site .work {
    --panes-height: clamp(150px, 26.5dvh, 340px); margin: var(--gap);
    @container playground (max-width: 640px) { --gap: 4px; --panes-height: clamp(150px, 100dvh - 559px, 260px); }
  }
  .site.idle .cover { display: grid; place-items: center; }
  .site.idle .cover slot { display: none; }
`;

export const siteStyles = [pageStyles, topBarStyles, dialogStyles, nextStepsStyles, referenceStyles, savedStyles];
