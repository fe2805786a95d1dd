import type { Picture } from "../../wire.gen.ts";
import type { View } from "../layout/view.ts";
import { algebra } from "./algebra/index.ts";
import { conversion } from "./conversion/index.ts";
import { descent } from "./descent/index.ts";
import { histogram } from "./histogram/index.ts";
import { listpack } from "./listpack/index.ts";
import { members } from "./members/index.ts";
import { skiplist } from "./skiplist/index.ts";
import { storage } from "./storage/index.ts";
import { value } from "./value/index.ts";

/** Every picture. A new one is a folder beside this file and a line here. */
export const views: Record<Picture, View> = {
  algebra,
  conversion,
  descent,
  histogram,
  listpack,
  members,
  skiplist,
  storage,
  value,
};
