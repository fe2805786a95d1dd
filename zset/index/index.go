// Package index says what a sorted set asks of the structure that keeps its members in order.
// Packages skiplist, btree and rbtree each provide one.
package index

import (
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

// Index orders nodes by score, then by member. It does not look members up: that is the dict's job.
// Ranks count from 1.
type Index interface {
	Len() int

	// Insert adds a member that is not there.
	Insert(member []byte, score float64) node.Ref
	// Appender gives an Insert for members that each sort after all the others.
	// Nothing else may search or change the index between its calls.
	Appender() func(member []byte, score float64) node.Ref
	// SetScore changes a node's score, and keeps the node.
	SetScore(ref node.Ref, score float64)
	// Delete takes a node out. The caller frees it.
	Delete(ref node.Ref)
	// Cut is Delete for a run, and gives the position that follows. A run starts one Step after the latest Seek.
	Cut(at Position) Position

	// Rank is the rank of a node.
	Rank(ref node.Ref) int
	// AtRank finds a rank from 1 to Len.
	AtRank(rank int) Position
	// Seek finds the last node before a target, and so how many are before it.
	Seek(target Target) (at Position, passed int)
	// Step goes to a neighbour.
	Step(from Position, backward bool) Position
	// Warm sends for the nodes of some ranks, so that the waits for memory overlap. It changes nothing, and is not recorded.
	Warm(runs Runs)

	// Record starts reporting to a recorder, or stops if it is nil.
	Record(recorder *trace.Recorder)
	// Copy is the part of the index around some nodes, where None stands for its start. It is not recorded.
	Copy(centres ...node.Ref) trace.Fact
	// Standing is how a node is held. It is not to be called while recording.
	Standing(ref node.Ref) Standing
	// Bytes is the size of the links, counts and slots that keep the order.
	Bytes() int
	// Footprint is the memory that the index holds outside the members' nodes.
	Footprint() int
}

// Position is a node's place, and is valid until the index changes. The zero Position is outside:
// a step past either end leads there, and a step from there leads to an end.
type Position struct {
	Node node.Ref

	// For an index whose nodes do not know their neighbours.
	Leaf   node.Ref
	Slot   int16
	Warmed int16 // nodes ahead that are already on their way into the processor's caches
}
