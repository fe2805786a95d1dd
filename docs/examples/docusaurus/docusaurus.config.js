export default {
  title: "Redis notes",
  url: "https://notes.example.com",
  baseUrl: "/",
  trailingSlash: true,
  themes: ["@docusaurus/theme-classic"],
  plugins: [["@docusaurus/plugin-content-docs", { routeBasePath: "/", sidebarPath: false }]],
};
