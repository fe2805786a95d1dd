/** Each name becomes the variable `--zset-NAME`. Every text colour has 4.5:1 contrast on the surfaces and on its own tint. */
const light = {
  page: "#f2f4f8",
  surface: "#ffffff",
  "surface-soft": "#f8f9fc",
  fill: "#eef1f6",
  border: "#e0e4ec",
  line: "#a9b2c3",
  text: "#1a2030",
  muted: "#5a657b",
  "on-strong": "#ffffff",
  accent: "#1a5ad7",
  "accent-soft": "#e1ebff",
  cursor: "#c42d1a",
  "cursor-soft": "#ffece7",
  refused: "#8f5a00",
  "refused-soft": "#fff3d1",
  added: "#12733f",
  "added-soft": "#ddf5e6",
  encoding: "#6438c9",
  "encoding-soft": "#ece5ff",
  console: "#151a25",
  "console-raised": "#232a3a",
  "console-text": "#e4e8f1",
  "console-reply": "#c3cbdb",
  "console-muted": "#9aa5ba",
  "console-command": "#ff9d8a",
  "console-accent": "#8db6ff",
  "console-error": "#ff8f8f",
  "console-hint": "#f2cb7c",
  shadow: "#141c3224",
};

export type Palette = typeof light;

const dark: Palette = {
  ...light,
  page: "#0c0f16",
  surface: "#161b26",
  "surface-soft": "#1a202d",
  fill: "#232a3a",
  border: "#2a3244",
  line: "#5b6780",
  text: "#e7ebf3",
  muted: "#9ca7bc",
  "on-strong": "#0c0f16",
  accent: "#7fadff",
  "accent-soft": "#1b2f55",
  cursor: "#ff8b76",
  "cursor-soft": "#41221f",
  refused: "#efc069",
  "refused-soft": "#3a2e14",
  added: "#66d397",
  "added-soft": "#153524",
  encoding: "#bda4ff",
  "encoding-soft": "#2e2553",
  console: "#10141d",
  shadow: "#00000080",
};

export const palettes = { light, dark };

export const fonts = {
  font: 'Inter, system-ui, -apple-system, "Segoe UI", Roboto, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif',
  mono: '"JetBrains Mono", ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", monospace',
};

/** CSS declarations of the `--zset-*` variables for a palette or for the fonts. */
export function variables(values: Record<string, string>): string {
  return Object.entries(values)
    .map(([name, value]) => `--zset-${name}:${value};`)
    .join("");
}
