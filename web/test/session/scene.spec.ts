import { workspaceIn } from "../../session/scene.ts";
import { expect, test } from "../support/index.ts";

test("a saved script opens as a workspace after whatever the engine passes over", () => {
  for (const before of ["", "\ufeff", "\r\n  ", "# mine\n", "// mine\n", "```redis\n"])
    expect(workspaceIn(`${before}:version 2\n# scene: at=2\n:end`)?.scene, before).toMatchObject({ at: 2 });
  expect(workspaceIn("PING\n:version 2\n:end")).toBeUndefined();
});
