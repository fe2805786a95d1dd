package storage

import "zset-playground/visualize/story"

// ChainView is a run of a quicklist's nodes. The lane's listpack is the one that is open.
type ChainView struct {
	Length int // nodes in all
	Open   int // index
	Nodes  []ChainNode
}

// ChainNode is one listpack of a quicklist.
type ChainNode struct {
	Index int
	Start int // index in the list of its first element
	Count int
	Size  int
	Role  story.Role
}
