export const language = { name: "中文", tag: "zh-CN", ideographic: true };
