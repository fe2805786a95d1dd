// Prints the tables of docs/performance.md.
import { parseArgs } from "node:util";
import { costs } from "./costs.ts";
import { firstFrames } from "./drawing.ts";
import { everyInterface, growth, inTheElement, largeCommands } from "./interfaces.ts";
import { otherBrowsers, races } from "./races.ts";
import { startRig } from "./rig.ts";

const usage = `make bench FLAGS='...'
  (nothing)       the six commands beside other sorted sets; large commands; memory, size and waiting
  --wide          the other tables: first frames, every interface, the element's work, ten million members, other browsers
  --only PATTERN  the rows, of any table, whose names match a regular expression
  --rounds N      rounds for each median (5)
  --sides PATTERN run workloads only on some of: Redis, native, call, connect, run, element
  --cpu           time workloads and the element by processor time, for a busy Linux machine
  --list          the rows' names`;

const { values: flags } = parseArgs({
  options: {
    wide: { type: "boolean" },
    only: { type: "string" },
    rounds: { type: "string", default: "5" },
    sides: { type: "string", default: "" },
    cpu: { type: "boolean", default: false },
    list: { type: "boolean" },
    help: { type: "boolean" },
  },
});
const usual = [races, largeCommands, costs];
const wide = [firstFrames, everyInterface, inTheElement, growth, otherBrowsers];
const offered = flags.only || flags.list ? [...usual, ...wide] : flags.wide ? wide : usual;
const tables = offered
  .map((table) => ({ ...table, rows: table.rows.filter(({ name }) => new RegExp(flags.only ?? "").test(name)) }))
  .filter(({ rows }) => rows.length > 0);
const rounds = Number(flags.rounds);
const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;

if (flags.help || tables.length === 0 || !(rounds >= 1)) {
  console.log(usage);
  process.exitCode = flags.help ? 0 : 2;
} else if (flags.list) {
  console.log(tables.flatMap(({ rows }) => rows.map(({ name }) => name)).join("\n"));
} else {
  const rig = await startRig({ rounds, sides: new RegExp(flags.sides), cpu: flags.cpu });
  for (const { columns, rows, prose } of tables) {
    console.log(`\n${line(columns)}\n|---|${(prose ? "---|" : "--:|").repeat(columns.length - 1)}`);
    for (const { name, measure } of rows) {
      const cells = await measure(rig).catch((error: Error) => {
        process.exitCode = 1;
        return [`FAILED: ${error.message}`];
      });
      console.log(line([name, ...cells]));
    }
  }
  await rig.close();
}
