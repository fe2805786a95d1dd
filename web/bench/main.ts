import { parseArgs } from "node:util";
import { goalRows } from "./goals.ts";
import { startRig } from "./rig.ts";
import { wideRows } from "./wide.ts";

const usage = `make bench FLAGS='...'
  (nothing)       the rows that have a goal
  --wide          those, and every workload in Redis, natively, and through call, connect, run and the element
  --only PATTERN  the rows, of either kind, whose names match a regular expression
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
const offered = flags.wide || flags.only || flags.list ? [...goalRows, ...wideRows] : goalRows;
const rows = offered.filter(({ name }) => new RegExp(flags.only ?? "").test(name));
const rounds = Number(flags.rounds);

if (flags.help || rows.length === 0 || !(rounds >= 1)) {
  console.log(usage);
  process.exitCode = flags.help ? 0 : 2;
} else if (flags.list) {
  console.log(rows.map(({ name }) => name).join("\n"));
} else {
  const rig = await startRig({ rounds, sides: new RegExp(flags.sides), cpu: flags.cpu });
  const width = Math.max(...rows.map(({ name }) => name.length)) + 2;
  for (const { name, measure } of rows) {
    const report = await measure(rig).catch((error: Error) => {
      process.exitCode = 1;
      return `FAILED: ${error.message}`;
    });
    console.log(name.padEnd(width) + report);
  }
  await rig.close();
}
