export const embed = {
  embed: "Embed…",
  embedDetail: "A tag or an iframe for your own page",
  heading: "Embed this in your page",
  show: "Show",
  full: "Stage and console",
  stage: "Stage",
  console: "Console",
  autoplay: "Play when seen",
  address: "Where the playground is published",
  addressLocal: "Readers cannot reach this address. Publish the folder dist, and enter its address here.",
  addressInvalid: "Enter an address such as https://example.com/zset/",
  tag: "Tag",
  tagDetail: "For a page where you may add a script.",
  iframe: "Iframe",
  iframeDetail: "For Canvas, Moodle and other sites that remove scripts.",

  saveOffline: "Save as offline page",
  saveOfflineDetail: "One HTML file that needs no network",
  saveFailed: "The offline page could not be made, because offline.html did not load: {0}",

  expensive:
    "This example runs {0} {0|command|commands} and fills in {1} {1|member|members}, which may take a while and much memory.",
  run: "Run it",
};
