package rbtree

import (
	"cmp"
	"slices"

	"zset-playground/visualize/story"
	"zset-playground/visualize/tree"
)

// The way up tells more than the way down, so it counts as shorter.
const (
	distanceUp   = 2
	distanceDown = 3
)

// choose takes the nodes nearest to one, for as long as they fit.
func (m *mirror) choose(centre *node, fit *story.Fit) (shown []*node, top int) {
	type candidate struct {
		*node
		distance int
	}
	columns, depths := max(fit.Branches, 1), max(fit.Depth, 2)
	top, bottom := centre.depth, centre.depth
	for waiting := []candidate{{centre, 0}}; len(waiting) > 0 && len(shown) < columns; {
		next := slices.MinFunc(waiting, func(a, b candidate) int { return a.distance - b.distance })
		waiting = slices.DeleteFunc(waiting, func(c candidate) bool { return c == next })
		if max(bottom, next.depth)-min(top, next.depth) >= depths {
			continue
		}
		shown, top, bottom = append(shown, next.node), min(top, next.depth), max(bottom, next.depth)
		for _, near := range [...]candidate{
			{next.parent, distanceUp}, {m.nodes[next.Children[0].Root], distanceDown}, {m.nodes[next.Children[1].Root], distanceDown},
		} {
			if near.node != nil && !slices.Contains(shown, near.node) {
				waiting = append(waiting, candidate{near.node, next.distance + near.distance})
			}
		}
	}
	return shown, top
}

func (p *Picture) view() *View {
	m := p.tree
	centre := cmp.Or(m.nodes[p.focus], m.nearest(p.Anchor))
	if centre == nil {
		return &View{}
	}
	shown, top := m.choose(centre, &p.Op.Fit)
	view := &View{Above: top, Centre: centre.rank - 1, Bounds: p.Bounds()}
	drawn := slices.DeleteFunc(slices.Clone(m.order), func(n *node) bool { return !slices.Contains(shown, n) })
	hidden := func(n *node, side int) int {
		if child := n.Children[side]; !slices.Contains(shown, m.nodes[child.Root]) {
			return child.Size
		}
		return 0
	}
	for _, n := range drawn {
		role := p.RoleOf(n.ID, n.rank)
		if role == story.Plain {
			role = cmp.Or(p.roles[n.ID], role)
		}
		view.Nodes = append(view.Nodes, ColouredNode{
			ID: tree.ID("member", n.ID), Member: p.Op.Label(n.Member), MemberArg: p.Op.Argument(n.Member), Score: n.Score,
			Rank: n.rank - 1, Size: n.Size, Red: n.Red, Row: n.depth - top, Parent: slices.Index(drawn, n.parent),
			HiddenLeft: hidden(n, 0), HiddenRight: hidden(n, 1), Taken: p.taken[n.ID], Counted: p.counted[n.ID], Role: role,
		})
	}
	return view
}
