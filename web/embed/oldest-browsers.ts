/** The build, its judge and the notice for older browsers all follow these. Safari's number is also that of iOS. */
export const oldestBrowsers = { safari: "16.4", chromium: "100", firefox: "115" };
