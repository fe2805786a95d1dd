package record

import (
	"slices"
	"strconv"
	"strings"

	"zset-playground/visualize"
	"zset-playground/visualize/skiplist"
	"zset-playground/visualize/story"
	"zset-playground/zset/cli/print"
	"zset-playground/zset/resp"
	"zset-playground/zset/trace"
)

type pair struct {
	member string
	score  string
}

type sortedSet []pair

var wording = story.Options{Label: print.Label}

// find is the index of a member as a sentence names it, with its score or without, or -1.
func (s sortedSet) find(named string) int {
	return slices.IndexFunc(s, func(p pair) bool { return named == wording.Brief(p.member) || named == wording.Pair(p.member, p.score) })
}

func (s sortedSet) longest() (bytes int) {
	for _, p := range s {
		bytes = max(bytes, len(p.member))
	}
	return bytes
}

func (s sortedSet) level() bool { return len(s) == 0 || s[0].ties(s[len(s)-1]) }

func float(text string) float64 {
	value, err := strconv.ParseFloat(strings.NewReplacer("−", "-", "∞", "inf").Replace(text), 64)
	if err != nil {
		panic(err)
	}
	return value
}

func (p pair) ties(other pair) bool { return float(p.score) == float(other.score) }

func (p pair) sortsBefore(other pair) bool {
	return float(p.score) < float(other.score) || p.ties(other) && p.member < other.member
}

// witness is what ordinary commands saw before and after a recorded one.
type witness struct {
	*session
	args          []string
	trace         *trace.Trace
	reply         []string
	before, after map[string]sortedSet
	types         map[string]string // before
	limit         int
}

func flatten(value resp.Value) (texts []string) {
	switch value.Kind {
	case resp.Integer:
		return []string{strconv.Itoa(value.Int)}
	case resp.Bulk, resp.Status, resp.Error:
		return []string{string(value.Text)}
	}
	for _, item := range value.Items {
		texts = append(texts, flatten(item)...)
	}
	return texts
}

func (s *session) ask(line string) []string {
	value, _, _ := resp.Parse(s.do(line))
	return flatten(value)
}

func (s *session) pairs(line string) (set sortedSet) {
	for texts := range slices.Chunk(s.ask(line), 2) {
		set = append(set, pair{texts[0], texts[1]})
	}
	return set
}

func (s *session) sets() map[string]sortedSet {
	sets := map[string]sortedSet{}
	for _, key := range []string{"k", "o", "d"} {
		sets[key] = s.pairs("ZRANGE " + key + " 0 -1 WITHSCORES")
	}
	return sets
}

func watchCommand(s *session, line string) *witness {
	w := &witness{session: s, args: strings.Fields(line), before: s.sets(), limit: s.Env().MaxListpackEntries, types: map[string]string{}}
	for _, key := range []string{"k", "o", "d", "s"} {
		w.types[key] = s.ask("TYPE " + key)[0]
	}
	traced, reply := s.record(line)
	value, _, _ := resp.Parse(reply)
	w.trace, w.reply, w.after = traced, flatten(value), s.sets()
	return w
}

// heard is one sentence with all that is needed to judge it.
type heard struct {
	*witness
	*visualize.Lane
	previous *visualize.Lane
	key      string
	was, is  sortedSet
}

func (w *witness) hear(frames []visualize.Frame, at int) heard {
	frame, earlier := &frames[at], &frames[max(at-1, 0)]
	return heard{w, &frame.Lanes[frame.Lead], &earlier.Lanes[earlier.Lead], frame.Key, w.before[frame.Key], w.after[frame.Key]}
}

func (h heard) text(name string) string { return valueOf(h.Say.Values, name) }
func (h heard) number(name string) int  { return wholeNumber(h.text(name)) }

// old and now are the ranks of the member in a value, before and after the command.
func (h heard) old(name string) int { return h.was.find(h.text(name)) }
func (h heard) now(name string) int { return h.is.find(h.text(name)) }

func (h heard) replies(n int) bool  { return h.reply[0] == strconv.Itoa(n) }
func (h heard) unchanged() bool     { return slices.Equal(h.was, h.is) }
func (h heard) has(arg string) bool { return slices.Contains(h.args, arg) }
func (h heard) reverse() bool       { return strings.HasPrefix(h.args[0], "ZREV") }
func (h heard) byLex() bool         { return strings.Contains(h.args[0], "LEX") }
func (h heard) last() string        { return h.args[len(h.args)-1] }

// asked says that a value names the command's member.
func (h heard) asked(name string) bool {
	member := wording.Brief(h.last())
	return h.text(name) == member || strings.HasPrefix(h.text(name), member+" (")
}

// sought is the pair that a search looks for.
func (h heard) sought() pair {
	_, score, _ := strings.Cut(h.text("sought"), " (")
	return pair{h.last(), strings.TrimSuffix(score, ")")}
}

func (h heard) pairAt(name string) pair { return h.was[h.old(name)] }

// bounds are the command's own, lower first.
func (h heard) bounds() (lower, upper string) {
	if h.reverse() {
		return h.args[3], h.args[2]
	}
	return h.args[2], h.args[3]
}

// condition is a bound of the command as a sentence should put it.
func (h heard) condition(upper bool) string {
	bound, high := h.bounds()
	signs := map[bool]string{false: "≥ ", true: "> "}
	if upper {
		bound, signs = high, map[bool]string{false: "≤ ", true: "< "}
	}
	text := strings.NewReplacer("(", "", "[", "", "+inf", "inf").Replace(bound)
	if infinite := map[string]string{"-": "−∞", "+": "+∞"}[bound]; infinite != "" {
		text = infinite
	}
	return signs[bound[0] == '('] + text
}

func (h heard) meets(p pair, condition string) bool {
	sign, bound, _ := strings.Cut(condition, " ")
	order := strings.Compare(p.member, bound)
	if !h.byLex() || strings.HasSuffix(bound, "∞") {
		score := map[bool]float64{false: float(p.score)}[h.byLex()]
		order = map[bool]int{true: 1}[score > float(bound)] - map[bool]int{true: 1}[score < float(bound)]
	}
	return map[string]bool{"<": order < 0, "≤": order <= 0, ">": order > 0, "≥": order >= 0}[sign]
}

func (h heard) meeting(conditions ...string) int {
	return len(slices.DeleteFunc(slices.Clone(h.was), func(p pair) bool {
		return slices.ContainsFunc(conditions, func(condition string) bool { return !h.meets(p, condition) })
	}))
}

// inRange counts the members that the command's range holds, whatever its LIMIT.
func (h heard) inRange() int {
	if strings.Contains(h.args[0], "POP") {
		return min(wholeNumber(h.args[2]), len(h.was))
	}
	if h.byLex() || strings.Contains(h.args[0], "SCORE") || h.args[0] == "ZCOUNT" {
		return h.meeting(h.condition(false), h.condition(true))
	}
	start, stop := wholeNumber(h.args[2]), wholeNumber(h.args[3])
	start, stop = start+len(h.was)*map[bool]int{true: 1}[start < 0], stop+len(h.was)*map[bool]int{true: 1}[stop < 0]
	return max(min(stop, len(h.was)-1)-max(start, 0)+1, 0)
}

// unordered is a range of bytes over unequal scores. Its opening sentence says that its counts mean nothing.
func (h heard) unordered() bool { return h.byLex() && !h.was.level() }

func (h heard) offset() int {
	if at := slices.Index(h.args, "LIMIT"); at >= 0 {
		return wholeNumber(h.args[at+1])
	}
	return 0
}

// place is where a value's member stands in the list while a write is under way, from 1, as the header is 0.
func (h heard) place(set sortedSet, name string) int {
	switch text := h.text(name); {
	case text == "header":
		return 0
	case text == "NULL":
		return len(set) + 1
	case text[0] == '#':
		return wholeNumber(text) + 1
	default:
		return set.find(text) + 1
	}
}

// column is the tower on stage that a value names, or nil if it is folded away.
func (h heard) column(name string) *skiplist.Column {
	for i, column := range h.Skiplist.Columns {
		if column.Kind == skiplist.NodeColumn && h.text(name) == wording.Brief(column.Member) || i == 0 && h.text(name) == "header" {
			return &h.Skiplist.Columns[i]
		}
	}
	return nil
}
