import type { Picture } from "../../wire.gen.ts";
import { countersAlone, metered } from "../layout/meter.ts";
import type { View } from "../layout/view.ts";
import { algebra } from "./algebra/index.ts";
import { btree } from "./btree/index.ts";
import { conversion } from "./conversion/index.ts";
import { descent } from "./descent/index.ts";
import { dict } from "./dict/index.ts";
import { histogram } from "./histogram/index.ts";
import { listpack } from "./listpack/index.ts";
import { map } from "./map/index.ts";
import { members } from "./members/index.ts";
import { rbtree } from "./rbtree/index.ts";
import { skiplist } from "./skiplist/index.ts";
import { storage } from "./storage/index.ts";
import { value } from "./value/index.ts";

/** Every picture. A new one is a folder beside this file and a line here. */
export const views: Record<Picture, View> = {
  algebra,
  btree: metered(btree),
  conversion,
  counters: countersAlone,
  descent: metered(descent),
  dict,
  histogram,
  listpack,
  map,
  members,
  rbtree: metered(rbtree),
  skiplist: metered(skiplist),
  storage,
  value,
};
