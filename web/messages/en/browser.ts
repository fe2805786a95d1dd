export const browser = {
  tooOld:
    "This browser is too old for the playground, which needs iOS or Safari {0}, Chrome or Edge {1}, or Firefox {2}. If you are inside another app, open this page in your browser.",
};
