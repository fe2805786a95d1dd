const opening = /^(?:[^"'\n]*[ >])?(?:eval(?:_ro)?|script +load) +(["'])/gim;

/** Whether the text ends inside the quotes of a Lua script, where Enter starts a line and runs nothing. */
export function endsInScript(text: string): boolean {
  const last = [...text.matchAll(opening)].at(-1);
  if (!last) return false;
  const lines = text.slice(last.index + last[0].length).split("\n");
  // Lua's own quotes come in pairs, except in a comment.
  const closes = (line: string): boolean =>
    line.replace(/\\.|--[^"']*\w'\w.*/g, "").split(last[1] as string).length % 2 === 0;
  return !lines.some(closes);
}

/** A command with its script on several lines again, if that reads back the same. */
export function withScriptLines(command: string): string {
  return command.replace(
    /^((?:eval(?:_ro)?|script load) ")((?:[^"\\]|\\[n"])*)(?=")/i,
    (all, head: string, script: string) =>
      script.includes("\\n") ? head + script.replace(/\\n/g, "\n").replace(/\\"/g, '"') : all,
  );
}
