package value

import (
	"cmp"
	"slices"
	"strings"

	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// markItems gives a role to each item that the other value lacks or has with different text.
func markItems(value, other *trace.Value, absent story.Role) []story.Role {
	roles := make([]story.Role, len(value.Items))
	matched := make([]bool, len(other.Items))
	byLabel := value.Type == "hash" || value.Type == "stream" || value.Type == "string" || value.Type == "list" && value.Length == other.Length
	certain := judgeable(value, other)
	for i, item := range value.Items {
		if roles[i] = story.Plain; i < certain && value.Type != "stream" || value.Type == "stream" && covers(other, item.Label) {
			roles[i] = absent
		}
		for j, candidate := range other.Items {
			sameText := candidate.Text == item.Text
			if matched[j] || value.Type != other.Type || byLabel && candidate.Label != item.Label || !byLabel && !sameText {
				continue
			}
			if matched[j], roles[i] = true, story.Changed; sameText {
				roles[i] = story.Plain
			}
			break
		}
	}
	markShares(value, other, roles)
	return roles
}

// judgeable is how many of a value's items would be in the other's copy, which may be partial, if they were in the other.
func judgeable(value, other *trace.Value) int {
	switch {
	case other.Type == "string" || other.Above+len(other.Items) >= other.Length:
		return len(value.Items)
	case other.Type == "list":
		return len(other.Items) - max(value.Length-other.Length, other.Length-value.Length)
	}
	return 0
}

// covers says whether the copy of a stream, which may be partial, would have an entry with an id if the stream had.
func covers(stream *trace.Value, id string) bool {
	if stream.Type != "stream" || len(stream.Items) == 0 {
		return true
	}
	first, last := stream.Items[0].Label, stream.Items[len(stream.Items)-1].Label
	return (stream.Above == 0 || !idBefore(id, first)) && (stream.Above+len(stream.Items) == stream.Length || !idBefore(last, id))
}

func idBefore(a, b string) bool {
	return cmp.Or(strings.IndexByte(a, '-')-strings.IndexByte(b, '-'), strings.Compare(a[:strings.IndexByte(a, '-')], b[:strings.IndexByte(b, '-')]),
		len(a)-len(b), strings.Compare(a, b)) < 0
}

func firstMarked(roles []story.Role) int {
	return slices.IndexFunc(roles, func(role story.Role) bool { return role != story.Plain })
}
