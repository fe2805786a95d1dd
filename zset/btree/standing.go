package btree

import (
	"zset-playground/zset/index"
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

// Standing gives the slots that lead from the root to an item.
func (t *Tree) Standing(item node.Ref) index.Standing {
	t.searchItem(item, trace.ToMember)
	var path []int
	for level := t.top(); level >= 0; level-- {
		path = append(path, t.path[level].slot)
	}
	return index.Standing{Path: path}
}
