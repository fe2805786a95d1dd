package core

import (
	"zset-playground/zset"
	"zset-playground/zset/collector"
)

// twinBytes bounds what a second index spends on a member beyond what the set does: a B+ tree of three slots.
const twinBytes = 48

// Compare gives every large sorted set a second index, or none if that is empty, and sets the slots of new B+ trees.
// It changes nothing and gives false if the budget has no room.
func (e *Engine) Compare(second zset.Index, fanout int) bool {
	var sets []*Object
	needed := 0
	for db := range e.dbs {
		for _, o := range e.dbs[db].Objects.All() {
			if sorted, ok := o.Value.(Sorted); ok && sorted.SortedSet().Listpack() == nil {
				sets, needed = append(sets, o), needed+o.Value.Footprint()+twinBytes*o.Value.Len()
			}
		}
	}
	if changes := second != e.env.Compare || second == zset.BTree && fanout != e.env.Fanout; changes && second != "" && needed > e.MaxMemory()-e.used {
		return false
	}
	e.env.Compare, e.env.Fanout = second, fanout
	for _, o := range sets {
		collector.Offer()
		o.Value.(Sorted).SortedSet().Compare()
		e.charge(o)
	}
	return true
}
