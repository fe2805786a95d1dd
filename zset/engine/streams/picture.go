package streams

import (
	"zset-playground/zset/engine/core"
	"zset-playground/zset/trace"
)

const (
	shownBytes  = 256 // of an item's text
	shownGroups = 3
)

// Items names each entry by its id, and spells its fields as "name=value".
func (s *stream) Items(offset, count int) (page []core.Item) {
	for i := offset; i < s.Len() && len(page) < count; i++ {
		var text []byte
		for j, word := range s.entries.at(i).words {
			if len(text) > shownBytes {
				break
			}
			text = append(append(text, " ="[j%2]), word[:min(len(word), shownBytes)]...)
		}
		page = append(page, core.Item{Name: s.entries.at(i).id.text(), Value: text[1:]})
	}
	return page
}

// Locate gives the entry that a command is about, and the group that it names, if any. It goes by the words alone.
func (s *stream) Locate(command string, args [][]byte) (entry int, groupName string) {
	var g *group
	if at := groupArgument(command); at > 0 && at < len(args) {
		if g, args = s.group(args[at]), args[at+1:]; g != nil {
			groupName = g.name
		}
	}
	for _, arg := range args {
		if a, isID := parseID(arg, 0); isID && command != "xreadgroup" && s.find(a) != nil {
			return s.seek(a), groupName
		}
	}
	switch {
	case g == nil:
		return 0, ""
	case g.pending.length > 0 && (command != "xreadgroup" || !core.Is(args[len(args)-1], ">")):
		return s.seek(g.pending.at(0).id), groupName
	}
	return s.past(g.last), groupName
}

func groupArgument(command string) int {
	switch command {
	case "xreadgroup", "xack", "xackdel", "xnack", "xclaim", "xautoclaim", "xpending":
		return 2
	case "xgroup|create", "xgroup|setid", "xgroup|createconsumer", "xgroup|delconsumer", "xinfo|consumers":
		return 3
	}
	return 0
}

// CopyGroups gives the first few groups with their shares of some entries. A named group takes the last place if it has no other.
func (s *stream) CopyGroups(offset, count int, named string) (copies []trace.Group, total int) {
	for i, g := range upTo(s.groups, shownGroups) {
		if wanted := s.group([]byte(named)); i == shownGroups-1 && wanted != nil && named > g.name {
			g = wanted
		}
		copied := trace.Group{Name: trace.Text([]byte(g.name)), Last: string(g.last.text()), Pending: g.pending.length, Named: g.name == named}
		for at := range count {
			e := s.entries.at(offset + at)
			share := trace.Share{New: g.last.before(e.id)}
			if p := g.pending.find(e.id); p != nil {
				if share.Pending, share.Deliveries = true, p.deliveries; p.owner != nil {
					share.Consumer = trace.Text([]byte(p.owner.name))
				}
			}
			copied.Shares = append(copied.Shares, share)
		}
		copies = append(copies, copied)
	}
	return copies, len(s.groups)
}
