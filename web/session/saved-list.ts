import type { About, Lineage } from "./store.ts";

const mostSpareCopies = 20;
const mostSpareCharacters = 32 << 20;

export function workOf({ id, work }: Lineage): string {
  return work ?? id;
}

/** One record for each piece of work, newest first: the one that made it, or a copy that has added reads to it. */
export function listed(records: About[]): About[] {
  const fullest = (made: About): About =>
    records.reduce(
      (best, next) => (workOf(next) === workOf(made) && next.commands > best.commands ? next : best),
      made,
    );
  return records
    .filter(({ copy }) => !copy)
    .map(fullest)
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** Of the copies that only a reload could want, those past the newest few. */
export function staleCopies(records: About[], room = mostSpareCharacters): About[] {
  const shown = new Set(listed(records));
  let left = room;
  return records
    .filter((record) => record.copy && !shown.has(record))
    .filter(({ size = 0 }, index) => {
      left -= size;
      return left < 0 || index >= mostSpareCopies;
    });
}
