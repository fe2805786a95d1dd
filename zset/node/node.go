// Package node stores the nodes that an index and its dict share.
//
// A node is one block without Go pointers: a fixed head, then its links, then its member's bytes.
// The garbage collector has nothing to scan, and a search finds a score and a link on one cache line.
// This file is the only place that knows the layout. Blocks never move.
package node

import "unsafe"

// MaxMember is the length of the longest member.
const MaxMember = 1<<(32-heightBits) - 1

// Ref names a node within its Store.
type Ref uint32

// None is the Ref of no node: NULL.
const None Ref = 0

// Link is one level of a tower. Span counts the nodes that following it would pass.
type Link struct {
	Forward Ref
	Span    int32
}

// Branch is what a node of a binary tree has in place of a tower.
type Branch struct {
	Child [2]Ref // left and right
	Size  int32  // of the subtree
	Red   bool
}

// BranchHeight is the height that makes room for a Branch.
const BranchHeight = int(unsafe.Sizeof(Branch{})) / linkBytes

// Node is the head of a block.
type Node struct {
	Chain    Ref // next in the dict's bucket
	Hash     uint32
	shape    uint32 // member length and height
	Backward Ref    // in a binary tree, the parent
	Score    float64
}

const (
	heightBits = 6
	offsetBits = 14
	wordBytes  = 4
	headBytes  = int(unsafe.Sizeof(Node{}))
	linkBytes  = int(unsafe.Sizeof(Link{}))
)

// At finds a node. The ref must not be None.
func (s *Store) At(ref Ref) *Node {
	return (*Node)(unsafe.Add(unsafe.Pointer(s.chunks[ref>>offsetBits]), ref%(1<<offsetBits)*wordBytes))
}

// Block is the start of a block from NewBlock.
func (s *Store) Block(ref Ref) unsafe.Pointer { return unsafe.Pointer(s.At(ref)) }

// Cached is the number of nodes up to which they are taken to be in the processor's caches already.
const Cached = 1 << 15

// Prefetch starts a node on its way into the processor's caches, while other work goes on.
// Go has no instruction for that, so it is a read that nothing waits for.
func (s *Store) Prefetch(ref Ref) { s.prefetched = s.At(ref).Level(0).Forward }

// PrefetchLevel is Prefetch for all that a search reads on a level, which may lie on two cache lines:
// from the score to the end of the link, where the member most often starts.
func (s *Store) PrefetchLevel(ref Ref, level int) {
	n := s.At(ref)
	s.prefetched = n.Backward ^ *(*Ref)(unsafe.Add(unsafe.Pointer(n), headBytes+(level+1)*linkBytes))
}

// Height is the number of links.
func (n *Node) Height() int { return int(n.shape % (1 << heightBits)) }

// Level is the link on a level, from 0 to Height()-1.
func (n *Node) Level(level int) *Link {
	return (*Link)(unsafe.Add(unsafe.Pointer(n), headBytes+level*linkBytes))
}

// Branch is the links of a node of BranchHeight.
func (n *Node) Branch() *Branch { return (*Branch)(unsafe.Pointer(n.Level(0))) }

// Member is valid until the node is freed.
func (n *Node) Member() []byte {
	start := unsafe.Add(unsafe.Pointer(n), headBytes+n.Height()*linkBytes)
	return unsafe.Slice((*byte)(start), n.shape>>heightBits)
}

// New makes a node whose links are not yet set.
func (s *Store) New(member []byte, score float64, height int) Ref {
	ref := s.allocate(blockWords(len(member), height), height)
	n := s.At(ref)
	*n = Node{shape: uint32(len(member))<<heightBits | uint32(height), Score: score}
	copy(n.Member(), member)
	return ref
}

// Free lets a node's block be used again.
func (s *Store) Free(ref Ref) {
	n := s.At(ref)
	s.release(ref, blockWords(len(n.Member()), n.Height()))
}

// NewBlock makes room for something of the caller's own, in whole words, which are not cleared.
// Blocks of one height are kept together.
func (s *Store) NewBlock(bytes, height int) Ref { return s.allocate(bytes/wordBytes, height) }

// FreeBlock is Free for a block from NewBlock.
func (s *Store) FreeBlock(ref Ref, bytes int) { s.release(ref, bytes/wordBytes) }

// blockWords gives an empty member one byte, so that Member never points past a chunk.
func blockWords(memberBytes, height int) int {
	return (headBytes + height*linkBytes + max(memberBytes, 1) + wordBytes - 1) / wordBytes
}
