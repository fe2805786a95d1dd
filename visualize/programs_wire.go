package visualize

// Program names a listing in web/messages/*/pseudocode.ts. Frames light its lines by number.
type Program string

// The listings.
const (
	RankFromHeader Program = "rankFromHeader"
	RankFromNode   Program = "rankFromNode"
	FindPlace      Program = "findPlace"
	FindRank       Program = "findRank"
	FindBound      Program = "findBound"
	LookUp         Program = "lookUp"
	AddMember      Program = "addMember"
	LinkNode       Program = "linkNode"
	UnlinkNode     Program = "unlinkNode"
	WalkRange      Program = "walkRange"
	CountRange     Program = "countRange"
	RemoveRun      Program = "removeRun"
	Rehash         Program = "rehash"
	ScanBuckets    Program = "scanBuckets"
	PackFind       Program = "packFind"
	PackInsert     Program = "packInsert"
	PackCut        Program = "packCut"
	PackRange      Program = "packRange"
	Convert        Program = "convert"
	UnionSets      Program = "unionSets"
	InterSets      Program = "interSets"
	DiffSets       Program = "diffSets"
	ListFields     Program = "listFields"
	PackFields     Program = "packFields"
	KeyFields      Program = "keyFields"
)
