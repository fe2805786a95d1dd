package skiplist

import (
	"zset-playground/zset/index"
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

const (
	wholeList  = 48 // a list this short is copied whole
	neighbours = 24 // on each side of a centre
)

// Copy is a trace.Window around some nodes.
func (l *List) Copy(centres ...node.Ref) trace.Fact { return l.window(nil, centres...) }

// window copies the header, the tail, the given nodes, and each centre with its neighbours.
func (l *List) window(nodes []node.Ref, centres ...node.Ref) trace.Window {
	watch := l.watch
	l.watch = nil
	defer func() { l.watch = watch }()

	window := trace.Window{Length: l.length, Level: l.level, Tail: trace.NodeID(l.tail)}
	copied := map[node.Ref]bool{node.None: true}
	add := func(ref node.Ref, rank int) { l.copyOnce(&window, copied, ref, rank) }
	add(l.header, 0)
	add(l.tail, l.length)
	reach := neighbours
	if l.length <= wholeList {
		reach, centres = wholeList, []node.Ref{l.header}
	}
	for _, centre := range centres {
		rank := 0
		if centre == node.None {
			centre = l.header
		} else if centre != l.header {
			rank = l.RankFromNode(centre)
		}
		for ref, step := centre, 0; ref != node.None && step <= reach; ref, step = l.next(ref), step+1 {
			add(ref, rank+step)
		}
		for ref, step := centre, 0; ref != node.None && step <= reach; ref, step = l.at(ref).Backward, step+1 {
			add(ref, rank-step)
		}
	}
	for _, ref := range nodes {
		if !copied[ref] {
			add(ref, l.RankFromNode(ref))
		}
	}
	return window
}

func (l *List) copyOnce(window *trace.Window, copied map[node.Ref]bool, ref node.Ref, rank int) {
	if !copied[ref] {
		copied[ref] = true
		window.Nodes = append(window.Nodes, l.copyNode(ref, rank))
	}
}

func (l *List) copyNode(ref node.Ref, rank int) trace.Node {
	n := l.at(ref)
	height := n.Height()
	if ref == l.header {
		height = l.level
	}
	links := make([]trace.Link, height)
	for level := range links {
		links[level] = copyLink(n.Level(level))
	}
	return trace.Node{
		ID: trace.NodeID(ref), Member: trace.Text(n.Member()), Score: index.ScoreText(n.Score),
		Rank: rank, Backward: trace.NodeID(n.Backward), Links: links,
	}
}

func copyLink(link *node.Link) trace.Link {
	return trace.Link{To: trace.NodeID(link.Forward), Span: int(link.Span)}
}
