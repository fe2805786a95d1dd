package story

// Fit says how much the stage has room for. What does not fit is folded.
type Fit struct {
	Width    int // room between the header and NULL, in the unit of Node and Fold
	Node     int // width of a node's column
	Fold     int // width of a fold's column
	Buckets  int // bucket cells in one dict table
	Bytes    int // byte cells for listpack entries, over all rows; an entry costs at least 3, a fold 4
	Rows     int // rows of a table: set algebra and the other types
	Members  int // rows of the Members picture, folds included
	Tiers    int // levels of a B+ tree
	Depth    int // levels of a red-black tree
	Branches int // its nodes
	Lanes    int // pictures that can stand one above another
	Picture  PictureChoice
	Practice bool // the learner takes the steps, in the Structure picture
}

// PictureChoice is how a learner wants sorted sets to be shown.
type PictureChoice string

// The choices.
const (
	ShowAuto      PictureChoice = "auto" // Members for a listpack, above its bytes if there is room; otherwise Structure
	ShowMembers   PictureChoice = "members"
	ShowStructure PictureChoice = "structure"
	ShowBoth      PictureChoice = "both" // every step of Structure, below Members
)
