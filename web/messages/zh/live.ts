export const live = {
  name: "实时模式",
  attaching: "正在接入 Redis 端口…",
  attached: "这个标签页就是 Redis 服务器，连接方式：",
  occupied: "已经有另一个标签页接入，客户端连不到这里。请先关掉它，再重试。",
  detached: "这个标签页已断开。请确认 make live 还在运行，再重试。",
  retry: "重试",
  clients: "{0} 个客户端",
};
