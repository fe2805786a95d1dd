export default {
  title: "Redis notes",
  themeConfig: { nav: [{ text: "Ranges", link: "/ranges" }] },
  // The development server must leave the package whole, with its wasm beside it.
  vite: { optimizeDeps: { exclude: ["zset-playground"] } },
};
