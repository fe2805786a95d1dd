import type { Update } from "../wire.gen.ts";

/** The page's copy of a workspace's script, which outlives the Worker. */
export class ScriptCopy {
  /** Without the closing lines. Empty until the workspace has been opened. */
  body = "";
  /** The workspace holds more than the script says. */
  untracked = false;
  timed = false;
  private offset = 0;

  apply(update: Update): void {
    this.body = update.rewritten ? update.script : this.body + update.script;
    ({ untracked: this.untracked, timed: this.timed, offset: this.offset } = update);
  }

  /** The closing clock keeps keys that have expired since the last command from coming back. */
  text(): string {
    return `${this.body}${this.timed ? `:clock ${Date.now() + this.offset}\n` : ""}:end\n`;
  }

  clone(): ScriptCopy {
    return Object.assign(new ScriptCopy(), this);
  }
}
