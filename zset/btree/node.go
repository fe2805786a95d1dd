package btree

import (
	"unsafe"

	"zset-playground/zset/node"
)

// A node is one block without Go pointers: a head, then its slots. This file alone knows that layout.

type head struct {
	used           int32
	previous, next node.Ref // leaves only
}

// child is a slot of an inner node. A slot of a leaf is just an item.
type child struct {
	quick   float32 // the largest item's score, rounded, which settles most comparisons without reading the item
	largest node.Ref
	count   int32 // items below
	node    node.Ref
}

func (t *Tree) head(ref node.Ref) *head { return (*head)(t.blocks.Block(ref)) }

// leaf is the slots that a leaf uses.
func (t *Tree) leaf(ref node.Ref) []node.Ref { return slots[node.Ref](t.head(ref)) }

// inner is the slots that an inner node uses.
func (t *Tree) inner(ref node.Ref) []child { return slots[child](t.head(ref)) }

func slots[Slot any](h *head) []Slot {
	return unsafe.Slice((*Slot)(unsafe.Add(unsafe.Pointer(h), unsafe.Sizeof(*h))), h.used)
}

// insertSlot moves the later slots up by one, and gives the number of slots written.
func insertSlot[Slot any](h *head, at int, slot Slot) int {
	h.used++
	all := slots[Slot](h)
	copy(all[at+1:], all[at:])
	all[at] = slot
	return len(all) - at
}

// deleteSlot moves the later slots down by one, and gives the number of slots written.
func deleteSlot[Slot any](h *head, at int) int {
	all := slots[Slot](h)
	h.used--
	return copy(all[at:], all[at+1:])
}

// moveSlots gives all but the first few slots to an empty node, and gives the number of slots written.
func moveSlots[Slot any](from, to *head, keep int) int {
	moving := slots[Slot](from)[keep:]
	from.used, to.used = int32(keep), int32(len(moving))
	return copy(slots[Slot](to), moving)
}

func (t *Tree) nodeBytes(level int) int {
	slot := unsafe.Sizeof(child{})
	if level == 0 {
		slot = unsafe.Sizeof(node.None)
	}
	return int(unsafe.Sizeof(head{})) + (t.fanout+1)*int(slot)
}

func (t *Tree) newNode(level int) node.Ref {
	t.bytes += t.nodeBytes(level)
	ref := t.blocks.NewBlock(t.nodeBytes(level), level+1)
	*t.head(ref) = head{}
	return ref
}

func (t *Tree) freeNode(ref node.Ref, level int) {
	t.bytes -= t.nodeBytes(level)
	t.blocks.FreeBlock(ref, t.nodeBytes(level))
}
