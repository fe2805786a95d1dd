package value

import (
	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// shareOf is a group's share of an entry in a copy, if the copy has both.
func shareOf(value *trace.Value, group, id string) (share trace.Share, known bool) {
	for _, g := range value.Groups {
		for i, item := range value.Items {
			if g.Name == group && item.Label == id {
				return g.Shares[i], true
			}
		}
	}
	return share, false
}

// markShares gives a role to each entry that a group holds otherwise in the other copy.
func markShares(value, other *trace.Value, roles []story.Role) {
	for _, g := range value.Groups {
		for i, item := range value.Items {
			if share, known := shareOf(other, g.Name, item.Label); known && share != g.Shares[i] && roles[i] == story.Plain {
				roles[i] = story.Changed
			}
		}
	}
}

func sameGroups(a, b *trace.Value) bool {
	same := a.GroupCount == b.GroupCount
	for i := 0; same && i < len(a.Groups); i++ {
		same = a.Groups[i].Last == b.Groups[i].Last && a.Groups[i].Pending == b.Groups[i].Pending
	}
	return same
}

func (n *narrator) addGroups(view *View, first, count int) {
	view.MoreGroups = n.shown.GroupCount - len(n.shown.Groups)
	for _, g := range n.shown.Groups {
		group := StreamGroup{Name: n.Label(g.Name), Last: g.Last, Pending: g.Pending, Named: g.Named}
		for _, share := range g.Shares[first : first+count] {
			cell := StreamShare{New: share.New, Pending: share.Pending}
			if share.Consumer != "" {
				cell.Consumer = n.Label(share.Consumer)
			}
			group.Shares = append(group.Shares, cell)
		}
		view.Groups = append(view.Groups, group)
	}
}
