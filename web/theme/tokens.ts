import { css, unsafeCSS } from "lit";
import { fonts, palettes, variables } from "./palette.ts";

const dark = unsafeCSS(`color-scheme:dark;${variables(palettes.dark)}`);

export const tokens = css`
  :host {
    color-scheme: light;
    ${unsafeCSS(variables({ ...palettes.light, ...fonts }))}
    --zset-radius: 12px;
  }
  :host([theme="dark"]), :host([theme="page"][data-dark-page]) { ${dark} }
  @media (prefers-color-scheme: dark) {
    :host(:not([theme="light"], [theme="page"])) { ${dark} }
  }
`;
