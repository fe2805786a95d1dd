package dict

import "zset-playground/visualize/story"

// View is the hash table: one table, or the old and the new while it is rehashing.
type View struct {
	Tables      []DictTable
	RehashIndex int    // next bucket of the first table to move, or -1
	Member      string // being hashed, if any
	Hash        string
	Cursor      *ScanCursor
}

// DictTable shows a run of a table's buckets.
type DictTable struct {
	Size    int
	Used    int
	Buckets []Bucket
}

// Bucket is one chain, head first.
type Bucket struct {
	Index int
	Role  story.Role
	Chain []ChainLink
}

// ChainLink is a member in a bucket.
type ChainLink struct {
	Member string
	Role   story.Role
}

// ScanCursor is one move of ZSCAN's cursor, which counts with its bits reversed.
type ScanCursor struct {
	From     string
	FromBits string
	To       string
	ToBits   string
}
