package skiplist

import "zset-playground/zset/node"

// SetScore changes a node's score, and moves the node only if it is then out of order.
func (l *List) SetScore(ref node.Ref, score float64) {
	n := l.at(ref)
	previous, next := n.Backward, n.Level(0).Forward
	inPlace := (previous == node.None || l.at(previous).Score < score) &&
		(next == node.None || l.at(next).Score > score)
	l.recordRescoring(ref, score, inPlace)
	if inPlace {
		n.Score = score
		return
	}
	l.Delete(ref)
	n.Score = score
	l.searchPlace(score, n.Member())
	l.splice(ref)
}
