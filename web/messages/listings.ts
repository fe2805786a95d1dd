import type { Listing } from "../wire.gen.ts";

export interface ListingWords {
  title: string;
  /** By the names with which steps light them. */
  lines: Record<string, string>;
  /** Where other versions of Redis differ. */
  note?: string;
}

/** What is the same in every language. */
export interface ListingFacts {
  cost: string;
  /** The function or type in Redis's source. */
  source?: string;
  /** The versions for which the listing holds, of those that have listpacks. */
  versions?: string;
}

const redis = (cost: string, source: string, versions = "7.0–8.8"): ListingFacts => ({
  cost,
  source,
  versions: `Redis ${versions}`,
});

const valkey = (cost: string): ListingFacts => ({ cost, versions: "Valkey 9.2" });

export const listingFacts: Record<Listing, ListingFacts> = {
  meaning: { cost: "" },
  addRules: { cost: "" },

  addMember: redis("O(log N)", "zsetAdd"),
  rankFromHeader: redis("O(log N)", "zslGetRank", "7.0–8.4"),
  rankFromNode: redis("O(log N)", "zslGetRankByNode", "8.6–8.8"),
  findPlace: redis("O(log N)", "zslInsert"),
  findRank: redis("O(log N)", "zslGetElementByRank"),
  findOffset: redis("O(log N)", "zslGetElementByRankFromNode", "7.4–8.8"),
  findBound: redis("O(log N)", "zslNthInRange", "7.4–8.8"),
  linkNode: redis("O(log N)", "zslInsert", "8.6–8.8"),
  unlinkNode: redis("O(log N)", "zslDelete"),
  walkRange: redis("O(log N + M)", "zrangeGenericCommand", "7.4–8.8"),
  countRange: redis("O(log N)", "zcountCommand"),
  removeRun: redis("O(log N + M)", "zslDeleteRangeByScore"),
  listFields: redis("", "zskiplistNode", "8.6–8.8"),

  addToTree: { cost: "O(log N)" },
  walkTree: { cost: "O(log N + M)" },
  countInTree: { cost: "O(log N)" },
  cutTree: { cost: "O((M + 1) log N)" },
  convertToTree: { cost: "O(N log N)" },
  btreeSearch: valkey("O(log N)"),
  btreeCount: valkey("O(log N)"),
  btreeInsert: valkey("O(log N)"),
  btreeRemove: valkey("O(log N)"),
  btreeFields: valkey(""),
  rbtreeSearch: { cost: "O(log N)" },
  rbtreeCount: { cost: "O(log N)" },
  rbtreeInsert: { cost: "O(log N)" },
  rbtreeRemove: { cost: "O(log N)" },
  rbtreeFields: { cost: "" },

  lookUp: redis("O(1)", "zsetScore", "8.6–8.8"),
  rehash: redis("O(1)", "dictRehash", "7.0–7.2"),
  scanBuckets: redis("O(COUNT)", "dictScan"),

  packAdd: redis("O(N)", "zsetAdd"),
  packRank: redis("O(N)", "zsetRank"),
  packFind: redis("O(N)", "zzlFind"),
  packInsert: redis("O(N)", "zzlInsert"),
  packCut: redis("O(N)", "zzlDelete"),
  packRange: redis("O(N)", "zzlFirstInRange"),
  packFields: redis("", "lpNew"),
  convert: redis("O(N log N)", "zsetConvert", "8.6–8.8"),

  unionSets: redis("O(N + M log M)", "zunionInterDiffGenericCommand"),
  interSets: redis("O(N·K + M log M)", "zunionInterDiffGenericCommand"),
  diffSets: redis("O(N·K + M log M)", "zdiffAlgorithm1"),
  encodePlace: redis("O(1)", "geohashEncode"),
  searchArea: redis("O(log N + M)", "georadiusGeneric"),
  keyFields: redis("", "redisObject"),
  packedFields: redis("", "redisObject"),
  intsetFields: redis("", "redisObject"),
  tableFields: redis("", "redisObject"),
  chainFields: redis("", "redisObject"),
};
