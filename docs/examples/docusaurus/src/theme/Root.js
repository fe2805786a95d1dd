import { useEffect } from "react";
import { upgradeCodeBlocks } from "zset-playground";

export default function Root({ children }) {
  useEffect(() => upgradeCodeBlocks({ workspace: "page" }), []);
  return children;
}
