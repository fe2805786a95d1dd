import type { Update } from "../wire.gen.ts";

/** The page's copy of a workspace's script, which outlives the Worker. */
export class ScriptCopy {
  /** Without the closing lines. Empty until the workspace has been opened. */
  body = "";
  /** The history has outgrown what may be saved or shared. */
  untracked = false;
  timed = false;
  private offset = 0;
  private undoNotes = "";

  apply(update: Update): void {
    this.body = update.rewritten ? update.script : this.body + update.script;
    if (update.renoted) this.undoNotes = update.undoNotes;
    ({ untracked: this.untracked, timed: this.timed, offset: this.offset } = update);
  }

  /** For this browser alone, since it holds what was undone or reset. */
  text(): string {
    return this.shared() + this.undoNotes;
  }

  /** The closing clock keeps keys that have expired since the last command from coming back. */
  shared(): string {
    return `${this.body}${this.timed ? `:clock ${Date.now() + this.offset}\n` : ""}:end\n`;
  }

  clone(): ScriptCopy {
    return Object.assign(new ScriptCopy(), this);
  }
}
