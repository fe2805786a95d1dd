package workspace

import (
	"bytes"
	"strconv"
	"strings"

	"zset-playground/zset"
	"zset-playground/zset/btree"
	"zset-playground/zset/trace"
)

// The directives that choose and tune the indexes of large sorted sets.

func isIndex(name string) bool {
	return name == string(zset.Skiplist) || name == string(zset.BTree) || name == string(zset.RBTree)
}

func (x *execution) chooseIndex(name string) {
	if x.require(isIndex(name), NoticeUsage, ":index skiplist|btree|rbtree", ":index btree") {
		x.world.engine.Env().Index = zset.Index(name)
	}
}

func (x *execution) chooseSecondIndex(name string) {
	if !x.require(isIndex(name) || name == "off", NoticeUsage, ":compare skiplist|btree|rbtree|off", ":compare btree") {
		return
	}
	if name == "off" {
		name = ""
	}
	x.compare(zset.Index(name), x.world.engine.Env().Fanout)
}

func (x *execution) setFanout(text string) {
	if slots, _ := strconv.Atoi(text); x.require(btree.MinFanout <= slots && slots <= btree.MaxFanout, NoticeFanout) {
		x.compare(x.world.engine.Env().Compare, slots)
	}
}

func (x *execution) compare(second zset.Index, fanout int) {
	x.require(x.world.engine.Compare(second, fanout), NoticeNoRoomToCompare)
}

func (x *execution) setChance(text string) {
	if chance, ok := parseChance(text); x.require(ok, NoticeChance) {
		x.world.engine.Env().Chance = chance
	}
}

// parseChance reads "1/2" or "0.5", from 1/16 to 3/4, in its lowest terms.
func parseChance(text string) (chance trace.Chance, ok bool) {
	above, below, isFraction := strings.Cut(text, "/")
	if !isFraction {
		above = strings.TrimPrefix(strings.TrimPrefix(text, "0"), ".")
		if below = "1" + string(bytes.Repeat([]byte{'0'}, len(above))); !strings.Contains(text, ".") {
			return chance, false
		}
	}
	in, _ := strconv.ParseUint(above, 10, 32)
	of, _ := strconv.ParseUint(below, 10, 32)
	if of == 0 || of > 10_000 || 16*in < of || 4*in > 3*of {
		return chance, false
	}
	common := of
	for rest := in; rest > 0; {
		common, rest = rest, common%rest
	}
	return trace.Chance{In: int(in / common), Of: int(of / common)}, true
}
