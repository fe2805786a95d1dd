import type { Lane, Position } from "../../../wire.gen.ts";
import { present } from "../../layout/arrangement.ts";
import { bandGap, hasInset, insetHeight } from "../../layout/insets.ts";
import { clamp } from "../../numbers.ts";
import { dictHeight, longestChain } from "../dict/dict.ts";
import { leastHeight, leastPitch } from "./levels.ts";
import { positionHeight } from "./position.ts";

/** The bands under the towers. An inset always borrows the dict's; when `shared`, so does the position bar. */
interface Shelves {
  depth: number;
  shared: boolean;
  position: number;
  inset: number;
  dict: number;
  height: number;
}

/** Beside a second index there is no room for it. */
export function positionOf({ skiplist, meter }: Lane): Position | null {
  return skiplist && !skiplist.dark && !meter ? skiplist.position : null;
}

/** The most generous shelves that leave the towers a fair height. */
export function chooseShelves(lanes: Lane[], insetBeside: boolean, room: number, levels: number): Shelves {
  const dicts = present(lanes, "dict");
  const band = (height: number): number => height && height + bandGap;
  const position = band(lanes.some(positionOf) ? positionHeight : 0);
  const inset = band(!insetBeside && lanes.some(hasInset) ? insetHeight : 0);
  const shelves = (depth: number, shared: boolean): Shelves => {
    const dict = band(dictHeight(dicts, depth));
    const height = shared ? Math.max(position, inset, dict) : position + Math.max(inset, dict);
    return { depth, shared, position, inset, dict, height };
  };
  const dictLeads = lanes.every((lane) => lane.skiplist?.dark ?? true);
  for (let depth = clamp(longestChain(dicts), 1, 4); depth > 0; depth--) {
    const towers = dictLeads ? Math.min(levels * leastPitch, leastHeight(levels) + 30) : levels * 30;
    if (shelves(depth, false).height + towers <= room) return shelves(depth, false);
  }
  return shelves(0, shelves(0, false).height + levels * (leastPitch + 1) > room);
}
