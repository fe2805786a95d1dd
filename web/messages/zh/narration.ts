import type { Listing, Phrase } from "../../wire.gen.ts";
import type { ListingWords } from "../listings.ts";
import algebra from "./pictures/algebra.json" with { type: "json" };
import btree from "./pictures/btree.json" with { type: "json" };
import descent from "./pictures/descent.json" with { type: "json" };
import dict from "./pictures/dict.json" with { type: "json" };
import geo from "./pictures/geo.json" with { type: "json" };
import listpack from "./pictures/listpack.json" with { type: "json" };
import members from "./pictures/members.json" with { type: "json" };
import rbtree from "./pictures/rbtree.json" with { type: "json" };
import set from "./pictures/set.json" with { type: "json" };
import skiplist from "./pictures/skiplist.json" with { type: "json" };
import storage from "./pictures/storage.json" with { type: "json" };
import story from "./pictures/story.json" with { type: "json" };
import structure from "./pictures/structure.json" with { type: "json" };
import tree from "./pictures/tree.json" with { type: "json" };
import value from "./pictures/value.json" with { type: "json" };

export const narration: Record<Phrase, string> = {
  ...algebra.sentences,
  ...btree.sentences,
  ...btree.practice,
  ...descent.sentences,
  ...dict.sentences,
  ...dict.practice,
  ...geo.sentences,
  ...listpack.sentences,
  ...listpack.practice,
  ...members.sentences,
  ...rbtree.sentences,
  ...rbtree.practice,
  ...set.sentences,
  ...set.practice,
  ...skiplist.sentences,
  ...skiplist.practice,
  ...storage.sentences,
  ...story.sentences,
  ...story.practice,
  ...structure.sentences,
  ...tree.sentences,
  ...tree.practice,
  ...value.sentences,
};

export const listings: Record<Listing, ListingWords> = {
  ...algebra.listings,
  ...btree.listings,
  ...dict.listings,
  ...geo.listings,
  ...listpack.listings,
  ...members.listings,
  ...rbtree.listings,
  ...set.listings,
  ...skiplist.listings,
  ...storage.listings,
  ...structure.listings,
  ...tree.listings,
  ...value.listings,
};
