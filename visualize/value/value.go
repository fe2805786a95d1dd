// Package value shows a key that is not a sorted set: as it was, if a command changed it, and as it is.
package value

import (
	"slices"

	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

type narrator struct {
	*story.Teller
	shown, other *trace.Value
	asked        trace.BitRun
	roles        []story.Role // of its items
	focus        int          // the first item to show
}

// New makes the narrator of other keys.
func New(t *story.Teller) story.Narrator { return &narrator{Teller: t} }

func (n *narrator) Play(fact trace.Fact) {
	f, touched := fact.(trace.Touched)
	if !touched {
		return
	}
	before, after := &f.Before, &f.After
	n.Begin(after.Key, n.draw)
	n.Listing, n.focus, n.asked = keyFields, f.From, f.Asked
	gone, come := markItems(before, after, story.Leaving), markItems(after, before, story.Added)
	changed := before.Length != after.Length || before.Type != after.Type || !sameGroups(before, after)
	// Both steps look at the same place, wherever the change is.
	if after.Bits || before.Bits {
		changed = changed || !slices.Equal(before.Items, after.Items)
	} else if at := firstMarked(gone); at >= 0 {
		changed, n.focus = true, before.Above+at-1
	} else if at := firstMarked(come); at >= 0 {
		changed, n.focus = true, after.Above+at-1
	}
	phrase := n.outcome(before, after, changed)
	if changed && len(before.Items) > 0 {
		n.show(before, after, gone, sayValueBefore)
	}
	n.show(after, before, come, phrase)
}

func (n *narrator) outcome(before, after *trace.Value, changed bool) story.Phrase {
	switch {
	case n.Reply().Failed:
		return story.SayFailed
	case after.Type == "none" && before.Type == "none":
		return sayNoKey
	case after.Type == "none" && before.Type == "zset" && n.Told():
		return sayEmptied
	case after.Type == "none":
		return sayKeyDeleted
	case before.Type == "none":
		return sayKeyCreated
	case !changed && before.TTL != after.TTL:
		return story.Expiry(after.TTL)
	case after.Type == "stream":
		return sayStream
	case after.Bits:
		return sayBitmap
	case changed:
		return sayValueChanged
	}
	return sayValue
}

func (n *narrator) show(value, other *trace.Value, roles []story.Role, phrase story.Phrase) {
	n.shown, n.other, n.roles = value, other, roles
	n.Say("", phrase, "key", n.Brief(value.Key), "type", value.Type, "encoding", value.Encoding, "seconds", story.Seconds(value.TTL))
}

func (n *narrator) draw(step *story.Step) {
	value := n.shown
	count := min(len(value.Items), max(n.Fit.Rows, 1))
	first := min(max(n.focus-value.Above, 0), len(value.Items)-count)
	view := &View{TTL: value.TTL, Above: value.Above + first, Below: value.Rows() - value.Above - first - count, Bits: value.Bits}
	n.addGroups(view, first, count)
	for i := first; i < first+count; i++ {
		item := ValueItem{Text: n.Label(value.Items[i].Text), Role: n.roles[i]}
		if label := value.Items[i].Label; label != "" {
			item.Label = n.Label(label)
		}
		if value.Bits {
			item = bitRow(value, n.other, i, n.asked)
		}
		view.Items = append(view.Items, item)
	}
	step.Picture, step.Status = picture, story.Status{Type: value.Type, Encoding: value.Encoding, Length: value.Length}
	step.Add(view)
}
