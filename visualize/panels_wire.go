package visualize

// ListpackView is a listpack's real bytes, in hex.
type ListpackView struct {
	Size       int
	SizeBytes  []string
	Count      int // entries, two to a pair
	CountBytes []string
	Entries    []PackEntry // then the end byte, ff
	Bounds     []BoundMark
	Flow       string // during a conversion: ID of the column that the current pair becomes
}

// PackEntry is a member, a score, or a fold that stands for whole pairs.
type PackEntry struct {
	ID        string // the same from frame to frame, for tweening
	Folded    int    // pairs in this fold; 0 for a real entry
	Rank      int    // of its pair, from 0
	IsScore   bool
	Text      string
	MemberArg string // its pair's member, as it is typed in a command
	Offset    int
	Encoding  string // uint7, int13, int16, int24, int32, int64, str6, str12 or str32
	Head      []string
	Data      []string
	Elided    int // data bytes after those shown
	Back      []string
	Role      Role
}

// DictView is the hash table: one table, or the old and the new while it is rehashing.
type DictView struct {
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
	Role  Role
	Chain []ChainLink
}

// ChainLink is a member in a bucket.
type ChainLink struct {
	Member string
	Role   Role
}

// ScanCursor is one move of ZSCAN's cursor, which counts with its bits reversed.
type ScanCursor struct {
	From     string
	FromBits string
	To       string
	ToBits   string
}

// MemoryView is Redis's estimated bytes before and after a conversion.
type MemoryView struct {
	Before int
	After  int
}

// AlgebraView is a union, intersection or difference: a column per input, a row per member.
type AlgebraView struct {
	Inputs     []AlgebraInput // in the order that the engine takes them
	MoreInputs int
	Aggregate  string // SUM, MIN, MAX or COUNT; empty when scores are not combined
	Rows       []AlgebraRow
	Partial    bool // there are members without a row
}

// AlgebraInput is the head of a column.
type AlgebraInput struct {
	Key    string
	Length int
	Weight string
	Role   Role
}

// AlgebraRow is one member's way into the result.
type AlgebraRow struct {
	Member  string
	Cells   []AlgebraCell
	Formula string // such as "10×2 + 5×1"
	Score   string // empty until known, and for a member that is left out
	Role    Role
}

// AlgebraCell is a member's score in one input; empty when it is not there.
type AlgebraCell struct {
	Score string
	Role  Role
}

// ValueView is a string, hash, list or set, or a key that does not exist.
type ValueView struct {
	TTL   int // milliseconds left, or -1
	Items []ValueItem
	Above int // items before those shown
	Below int
}

// ValueItem is a field and its value, an index and its element, or a bare value.
type ValueItem struct {
	Label string
	Text  string
	Role  Role
}
