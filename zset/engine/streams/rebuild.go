package streams

import "strconv"

// Rebuild is part of core.Rebuilder. Only an entry that exists can be made pending, so one that
// has gone is added as a stand-in and removed again.
func (s *stream) Rebuild(key []byte) (next func() [][]byte) {
	var after [][][]byte
	then := func(command string, words ...string) { after = append(after, commandOn(key, command, words)) }
	text := func(a id) string { return string(a.text()) }
	var gone group
	for _, g := range s.groups {
		then("XGROUP", "CREATE", g.name, text(g.last), "ENTRIESREAD", strconv.Itoa(g.read))
		for _, who := range g.consumers {
			then("XGROUP", "CREATECONSUMER", g.name, who.name)
		}
		for _, p := range g.pending {
			if s.find(p.id) == nil {
				gone.hold(&stream{}, p.id)
			}
			if deliveries := strconv.Itoa(p.deliveries); p.owner == nil {
				then("XNACK", g.name, "FAIL", "IDS", "1", text(p.id), "RETRYCOUNT", deliveries, "FORCE")
			} else {
				then("XCLAIM", g.name, p.owner.name, "0", text(p.id), "TIME", strconv.Itoa(p.time), "RETRYCOUNT", deliveries, "FORCE", "JUSTID")
			}
		}
	}
	if s.Len() == 0 && len(gone.pending) == 0 {
		gone.hold(&stream{}, id{0, 1}) // to make the key
	}
	if s.Len() == 0 {
		then("XTRIM", "MAXLEN", "0")
	} else if len(gone.pending) > 0 {
		then("XTRIM", "MINID", text(s.first()))
		for _, p := range gone.pending.from(s.first()) {
			then("XDEL", text(p.id))
		}
	}
	if r := &s.repeats; r.seconds != defaultRepeats.seconds || r.most != defaultRepeats.most {
		then("XCFGSET", "IDMP-DURATION", strconv.Itoa(r.seconds), "IDMP-MAXSIZE", strconv.Itoa(r.most))
	}
	then("XSETID", text(s.last), "ENTRIESADDED", strconv.Itoa(s.added), "MAXDELETEDID", text(s.maxDeleted))
	// A group cannot have read more than was added, so that count also comes before the groups.
	if len(s.groups) > 0 {
		then("XSETID", text(greatestID), "ENTRIESADDED", strconv.Itoa(s.added+len(gone.pending)))
		after = append(after[len(after)-1:], after[:len(after)-1]...)
	}

	entries, standIns := s.entries, gone.pending
	return func() (args [][]byte) {
		switch {
		case len(standIns) > 0 && (len(entries) == 0 || standIns[0].id.before(entries[0].id)):
			args, standIns = [][]byte{[]byte("XADD"), key, standIns[0].id.text(), []byte("deleted"), []byte("1")}, standIns[1:]
		case len(entries) > 0:
			args, entries = append([][]byte{[]byte("XADD"), key, entries[0].id.text()}, entries[0].words...), entries[1:]
		case len(after) > 0:
			args, after = after[0], after[1:]
		}
		return args
	}
}

// commandOn puts the key where the command wants it.
//
//go:noinline
func commandOn(key []byte, command string, words []string) [][]byte {
	args := [][]byte{[]byte(command), key}
	if command == "XGROUP" {
		args, words = [][]byte{args[0], []byte(words[0]), key}, words[1:]
	}
	for _, word := range words {
		args = append(args, []byte(word))
	}
	return args
}
