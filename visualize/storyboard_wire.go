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
	Script  *story.Script // that ran the command, if any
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

// laneOf puts each of a step's views in its field.
func laneOf(step *story.Step) *Lane {
	lane := &Lane{Caption: step.Caption}
	for _, view := range step.Views {
		switch view := view.(type) {
		case *members.View:
			lane.Members = view
		case *listpack.View:
			lane.Listpack = view
		case *skiplist.View:
			lane.Skiplist = view
		case *btree.View:
			lane.Btree = view
		case *rbtree.View:
			lane.Rbtree = view
		case *descent.View:
			lane.Descent = view
		case *dict.View:
			lane.Dict = view
		case *algebra.View:
			lane.Algebra = view
		case *geo.MapView:
			lane.Map = view
		case *value.View:
			lane.Value = view
		case *storage.ChainView:
			lane.Chain = view
		case *skiplist.DrawsView:
			lane.Draws = view
		case *story.TieView:
			lane.Tie = view
		case *structure.MemoryView:
			lane.Memory = view
		case *skiplist.HistogramView:
			lane.Histogram = view
		default:
			panic("visualize: a view has no field in Lane")
		}
	}
	return lane
}
