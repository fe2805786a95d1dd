import DefaultTheme from "vitepress/theme";
import { onMounted } from "vue";
import { upgradeCodeBlocks } from "zset-playground";

export default {
  extends: DefaultTheme,
  setup() {
    onMounted(() => upgradeCodeBlocks({ workspace: "page" }));
  },
};
