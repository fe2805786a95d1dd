export const browser = {
  tooOld:
    "浏览器版本太旧，无法运行有序集合演练场。最低需要 iOS 或 Safari {0}、Chrome 或 Edge {1}，或 Firefox {2}。如果是在微信等应用里打开的，请改用浏览器打开本页。",
};
