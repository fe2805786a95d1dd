package visualize

import "zset-playground/zset/trace"

// touched shows a key that is not a sorted set: as it was, if the command changed it, and as it is.
func (d *director) touched(f trace.Touched) {
	before, after := &f.Before, &f.After
	d.scene = scene{op: trace.Began{Key: after.Key, Focus: f.From}, program: KeyFields}
	gone, come := markItems(before, after, Leaving), markItems(after, before, Added)
	changed := before.Length != after.Length || before.Type != after.Type || firstMarked(gone) >= 0 || firstMarked(come) >= 0
	reply, _ := upcoming[trace.Replied](d)
	phrase := SayValue
	switch {
	case reply.Failed:
		phrase = SayFailed
	case after.Type == "none":
		phrase = choose(before.Type == "none", SayNoKey, choose(before.Type == "zset" && len(d.frames) > d.commandStart, SayEmptied, SayKeyDeleted))
	case before.Type == "none":
		phrase = SayKeyCreated
	case changed:
		phrase = SayValueChanged
	case before.TTL != after.TTL:
		phrase = expiryPhrase(after.TTL)
	}
	// Both frames look at the same place, wherever the change is.
	if at := firstMarked(gone); at >= 0 {
		d.op.Focus = before.Above + at - 1
	} else if at := firstMarked(come); at >= 0 {
		d.op.Focus = after.Above + at - 1
	}
	if changed && len(before.Items) > 0 {
		d.shootValue(before, gone, SayValueBefore)
	}
	d.shootValue(after, come, phrase)
}

func expiryPhrase(ttl int) Phrase { return choose(ttl < 0, SayPersists, SayExpires) }

func seconds(milliseconds int) string { return number((milliseconds + 999) / 1000) }

// markItems gives a role to each item that the other value lacks or has with different text.
func markItems(value, other *trace.Value, absent Role) []Role {
	roles := make([]Role, len(value.Items))
	matched := make([]bool, len(other.Items))
	byLabel := value.Type == "hash" || value.Type == "string" || value.Type == "list" && value.Length == other.Length
	// An item may be missing from the other copy only because that copy is partial.
	certain := len(value.Items)
	if other.Type != "string" && other.Above+len(other.Items) < other.Length {
		certain = choose(other.Type == "list", len(other.Items)-abs(value.Length-other.Length), 0)
	}
	for i, item := range value.Items {
		roles[i] = choose(i < certain, absent, Plain)
		for j, candidate := range other.Items {
			if !matched[j] && value.Type == other.Type && choose(byLabel, candidate.Label == item.Label, candidate.Text == item.Text) {
				matched[j], roles[i] = true, choose(candidate.Text == item.Text, Plain, Changed)
				break
			}
		}
	}
	return roles
}

func abs(n int) int { return max(n, -n) }

func firstMarked(roles []Role) int {
	for i, role := range roles {
		if role != Plain {
			return i
		}
	}
	return -1
}

func (d *director) shootValue(value *trace.Value, roles []Role, phrase Phrase) {
	count := min(len(value.Items), max(d.Fit.Rows, 1))
	first := min(max(d.op.Focus-value.Above, 0), len(value.Items)-count)
	view := &ValueView{TTL: value.TTL, Above: value.Above + first}
	if value.Type != "string" {
		view.Below = value.Length - view.Above - count
	}
	for i := first; i < first+count; i++ {
		item := value.Items[i]
		view.Items = append(view.Items, ValueItem{choose(item.Label == "", "", d.Label(item.Label)), d.Label(item.Text), roles[i]})
	}
	frame := d.caption(0, phrase, []string{d.brief(value.Key), value.Type, value.Encoding, seconds(value.TTL)})
	frame.Value, frame.Status = view, Status{Type: value.Type, Encoding: value.Encoding, Length: value.Length}
}
