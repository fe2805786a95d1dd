package survey

import "zset-playground/visualize/story"

// IndexPlan is an index to measure.
type IndexPlan struct {
	Index    string // skiplist, btree or rbtree
	Members  int    // from 1 to 1,000,000
	Fanout   int    // 0 for 61
	ChanceIn int    // a tower grows with the chance ChanceIn/ChanceOf; 0 and 0 for 1/4
	ChanceOf int
	Seed     int
}

// IndexFindings are the costs of Samples operations of each kind, added up. Bytes in each is the index's size after them.
type IndexFindings struct {
	Samples int
	Rank    story.Meter // of members chosen at random
	Range   story.Meter // of ten members, or as many as there are, from a score chosen at random
	Insert  story.Meter // of new members, each of which is removed before the next
	Remove  story.Meter
}
