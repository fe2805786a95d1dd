export const embed = {
  embed: "嵌入…",
  embedDetail: "用标签或 iframe 放进你的网页",
  heading: "嵌入到你的网页",
  show: "显示",
  full: "动画和控制台",
  stage: "动画",
  console: "控制台",
  autoplay: "看到时自动播放",
  address: "本站的发布地址",
  addressLocal: "读者无法访问这个地址。请先发布 dist 目录，再把它的地址填在这里。",
  addressInvalid: "请输入完整的地址，例如 https://example.com/zset/",
  tag: "标签",
  tagDetail: "适用于可以添加脚本的网页。",
  iframe: "iframe",
  iframeDetail: "适用于 Canvas、Moodle 等会过滤脚本的网站。",

  saveOffline: "另存为离线页面",
  saveOfflineDetail: "单个 HTML 文件，不用联网",
  saveFailed: "无法生成离线页面，offline.html 加载失败：{0}",

  expensive: "这个示例要执行 {0} 条命令、填入 {1} 个成员，可能耗时较长，也会占用较多内存。",
  run: "运行",
};
