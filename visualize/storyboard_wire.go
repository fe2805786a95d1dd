package visualize

import (
	"zset-playground/visualize/algebra"
	"zset-playground/visualize/btree"
	"zset-playground/visualize/descent"
	"zset-playground/visualize/dict"
	"zset-playground/visualize/geo"
	"zset-playground/visualize/listpack"
	"zset-playground/visualize/members"
	"zset-playground/visualize/rbtree"
	"zset-playground/visualize/skiplist"
	"zset-playground/visualize/storage"
	"zset-playground/visualize/story"
	"zset-playground/visualize/structure"
	"zset-playground/visualize/value"
)

// Storyboard is one console line as a list of complete states. It has at least one frame.
type Storyboard struct {
	Frames []Frame
}

// Frame is everything on stage at one step.
type Frame struct {
	Key     string        // as a label
	KeyArg  string        // as it is typed in a command
	Command string        // the name of the command, which changes within a transaction
	Within  string        // the name of the command that ran it, if any
	Script  *story.Script // if that is a script
	Moment  int           // grows from frame to frame, and is the same instant under every Fit
	Quick   bool          // one of many like steps: play it faster
	Lanes   []Lane        // from the top down
	Lead    int           // index of the lane whose sentence, listing and status are shown
}

// Lane is one picture with its caption. Each view that a narrator can draw has a field here, which is null when it is not shown.
type Lane struct {
	story.Caption
	Members   *members.View
	Listpack  *listpack.View
	Skiplist  *skiplist.View
	Btree     *btree.View
	Rbtree    *rbtree.View
	Descent   *descent.View
	Dict      *dict.View
	Algebra   *algebra.View
	Map       *geo.MapView
	Value     *value.View
	Chain     *storage.ChainView
	Draws     *skiplist.DrawsView
	Tie       *story.TieView
	Memory    *structure.MemoryView
	Histogram *skiplist.HistogramView
}
