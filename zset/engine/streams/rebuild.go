package streams

import "strconv"

// Rebuild is part of core.Rebuilder. Only an entry that exists can be made pending, so one that
// has gone is added as a stand-in and removed again.
func (s *stream) Rebuild(key []byte) (next func() [][]byte) {
	after := commandList{key: key}
	var gone group
	for _, g := range s.groups {
		after.add("XGROUP", "CREATE", g.name, idText(g.last), "ENTRIESREAD", strconv.Itoa(g.read))
		for _, who := range g.consumers {
			after.add("XGROUP", "CREATECONSUMER", g.name, who.name)
		}
		for _, p := range g.pending.page(0, 0) {
			if s.find(p.id) == nil {
				gone.hold(&stream{}, p.id)
			}
			if deliveries := strconv.Itoa(p.deliveries); p.owner == nil {
				after.add("XNACK", g.name, "FAIL", "IDS", "1", idText(p.id), "RETRYCOUNT", deliveries, "FORCE")
			} else {
				after.add("XCLAIM", g.name, p.owner.name, "0", idText(p.id), "TIME", strconv.Itoa(p.time), "RETRYCOUNT", deliveries, "FORCE", "JUSTID")
			}
		}
	}
	if s.Len() == 0 && gone.pending.length == 0 {
		gone.hold(&stream{}, id{0, 1}) // to make the key
	}
	if s.Len() == 0 {
		after.add("XTRIM", "MAXLEN", "0")
	} else if gone.pending.length > 0 {
		after.add("XTRIM", "MINID", idText(s.first()))
		for _, p := range gone.pending.from(s.first(), 0) {
			after.add("XDEL", idText(p.id))
		}
	}
	if r := &s.repeats; r.seconds != defaultRepeats.seconds || r.most != defaultRepeats.most {
		after.add("XCFGSET", "IDMP-DURATION", strconv.Itoa(r.seconds), "IDMP-MAXSIZE", strconv.Itoa(r.most))
	}
	after.add("XSETID", idText(s.last), "ENTRIESADDED", strconv.Itoa(s.added), "MAXDELETEDID", idText(s.maxDeleted))
	// A group cannot have read more than was added, so that count also comes before the groups.
	if len(s.groups) > 0 {
		after.add("XSETID", idText(greatestID), "ENTRIESADDED", strconv.Itoa(s.added+gone.pending.length))
		last := len(after.commands) - 1
		after.commands = append(after.commands[last:], after.commands[:last]...)
	}

	entries, standIns := s.entries.page(0, 0), gone.pending.page(0, 0)
	return func() (args [][]byte) {
		switch {
		case len(standIns) > 0 && (len(entries) == 0 || standIns[0].id.before(entries[0].id)):
			args, standIns = [][]byte{[]byte("XADD"), key, standIns[0].id.text(), []byte("deleted"), []byte("1")}, standIns[1:]
		case len(entries) > 0:
			args, entries = append([][]byte{[]byte("XADD"), key, entries[0].id.text()}, entries[0].words...), entries[1:]
		case len(after.commands) > 0:
			args, after.commands = after.commands[0], after.commands[1:]
		}
		return args
	}
}

func idText(a id) string { return string(a.text()) }

// commandList is commands on one key.
type commandList struct {
	key      []byte
	commands [][][]byte
}

// add puts the key where the command wants it.
func (l *commandList) add(command string, words ...string) {
	args := [][]byte{[]byte(command), l.key}
	if command == "XGROUP" {
		args, words = [][]byte{args[0], []byte(words[0]), l.key}, words[1:]
	}
	for _, word := range words {
		args = append(args, []byte(word))
	}
	l.commands = append(l.commands, args)
}
