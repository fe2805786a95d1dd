// Bundled for Node by the tests, since a session needs the wasm.
import { frozenClock, Runner } from "../../lessons/runner.ts";
import { openSession } from "../../session/index.ts";

export { isRight, judgeWritten, pose } from "../../lessons/selftest/marking.ts";
export const newRunner = () => new Runner(openSession(frozenClock()));
