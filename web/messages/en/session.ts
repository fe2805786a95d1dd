import type { NoticeID } from "../../wire.gen.ts";

const fromTheEngine: Record<NoticeID, string> = {
  usage: "Write it as {0}, for example {1}",
  unknownDirective:
    "{0} is not a directive. There are :fill, :heights, :seed, :advance, :rank, :index, :compare, :fanout, :p, :undo, :redo and :reset.",
  inTransaction: ":fill cannot be queued in a transaction. Run EXEC or DISCARD first.",
  fillCount: "The count must be a whole number from 1 to 10,000,000.",
  heights: "Give up to 1,000 heights from 1 to 32, for example :heights 1 3 2",
  fanout: "Give a number of slots from 3 to 61, for example :fanout 4",
  chance: "Give a chance from 1/16 to 3/4, for example :p 1/2",
  noRoomToCompare: "A second index is a copy of each large sorted set, and the copies might not fit in memory.",
  duration: "Give a time such as 500ms, 90s, 5m, 1h30m or 7d, up to 100 years.",
  clockLimit: "The clock cannot be moved into the year 9999 or beyond.",
  undone: "Undid {0}",
  redone: "Redid {0}",
  undoneWhole: "Undid the example with {0} ({1} changes)",
  redoneWhole: "Redid the example with {0} ({1} changes)",
  nothingToUndo: "There is nothing to undo.",
  nothingToRedo: "There is nothing to redo.",
  untracked:
    "Nothing can be undone, because the history lacks some changes: it is full, or a program made them through call or connect.",
  reset: "The workspace is empty. :undo brings it back.",
  stopped: "Stopped. The workspace is as it was after the last finished command.",
  cancelled: "The wait was cancelled.",
  notRun: "Not run: this line was queued behind a wait.",
  moreNotRun: "More lines that were not run: {0}.",
  didNotWait: "Commands do not wait here, so this one timed out at once.",
  replyTooLong:
    "The command ran, but its reply would print as over 64 MiB, which is too long to show. Ask for a part of it.",
  scriptTooLarge: "The script is over 32 MiB. Nothing was run.",
  notText: "This is not UTF-8 text (see line {0}). Save it as UTF-8 and try again. Nothing was run.",
  luaAbsent: "This script runs Lua, which needs createEngine({ lua: true }). Nothing was run.",
  luaFailed: "This work runs Lua, which could not be loaded. Check the connection and open it again. Nothing was run.",
  newerScript: "This script comes from a newer version of the playground. Open it there. Nothing was run.",
  scriptCut: "This script is cut short or damaged: its :end line is missing. Nothing was run.",
  scriptDamaged: "This script is damaged at line {0}. Nothing was run.",
  exportTooLarge: "The data comes to over 400 MiB of commands, which is too much to export.",
};

export const session = {
  ...fromTheEngine,
  fix: "Try: {0}",
  cannotStart: "The engine could not start, perhaps because WebAssembly is blocked or its file did not load: {0}",
  crashed: "The engine stopped and was restarted. The workspace is as it was after the last finished command.",
  restarted: "The engine stopped and was restarted.",
  changesLost:
    "The history was full, so the restarted engine lacks every change from {1} on ({0} in all). Earlier work is intact.",
  loadStopped: "Stopped. Only part of the script has run.",
  linkDamaged: "This link is cut short or damaged. Ask for it again, and copy all of it. Your work is unchanged.",
  linkNewer: "This link comes from a newer version of the playground. Your work is unchanged.",
  linkTooLarge:
    "This link holds more than a link may: 1,000,000 characters, or a 4 MiB script. Your work is unchanged.",
  tooLargeForLink: "This workspace is too large for a link. Export the script and send the file.",
  savedMissing: "That saved workspace is no longer there.",
  unavailable: "Not saving: this browser gives the page no storage. Export the script to keep your work.",
  full: "Not saving: the browser's storage is full. Export the script, or delete an earlier workspace.",
  tooLarge: "Not saving: the history has passed 32 MiB. You can still export the data.",
};
