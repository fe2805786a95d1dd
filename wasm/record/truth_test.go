package record

import (
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"zset-playground/visualize"
	"zset-playground/visualize/skiplist"
	"zset-playground/visualize/story"
	"zset-playground/zset/cli/print"
	"zset-playground/zset/engine"
	"zset-playground/zset/resp"
	"zset-playground/zset/trace"
)

var (
	wide  = visualize.Fit{Width: 1150, Node: 84, Fold: 84, Buckets: 16, Bytes: 80, Rows: 8, Tiers: 4, Depth: 6, Branches: 20}
	phone = visualize.Fit{Width: 250, Node: 65, Fold: 30, Buckets: 4, Bytes: 30, Rows: 5, Tiers: 2, Depth: 3, Branches: 5}
	vast  = visualize.Fit{Width: 1 << 10, Node: 1, Fold: 1, Buckets: 32, Bytes: 1 << 12, Rows: 64, Tiers: 64, Depth: 64, Branches: 1 << 10}
)

type session struct {
	*engine.Engine
	client *engine.Client
}

func newSession(seed uint64) *session {
	e := engine.New(engine.Options{Seed: seed, Now: func() int64 { return 1735000000000 }})
	return &session{e, e.NewClient(nil)}
}

func (s *session) do(line string) []byte {
	args, _ := resp.SplitInline([]byte(line))
	return s.client.Do(args)
}

func (s *session) record(line string) (*trace.Trace, []byte) {
	recording := Start(s.Engine)
	reply := slices.Clone(s.do(line))
	return recording.Stop(), reply
}

// commands makes random commands on the key k, which holds about size members.
type commands struct {
	*rand.Rand
	size  int
	level bool // all scores are equal
}

func (c commands) member() string {
	n := c.IntN(c.size + c.size/4 + 3)
	return fmt.Sprintf([...]string{"m%d", "m%d", "%d", "李%d"}[n%4], n)
}

func (c commands) score() string {
	if c.level {
		return "0"
	}
	return strconv.Itoa(c.IntN(c.size+3)) + [...]string{"", "", "", ".5"}[c.IntN(4)]
}

func (c commands) pick(options ...string) string { return options[c.IntN(len(options))] }

func (c commands) next() string {
	return c.fill(c.pick(
		"ZADD k S M", "ZADD k S M", "ZADD k S M S M S M S M S M S M", "ZADD k F S M", "ZADD k F INCR S M", "ZINCRBY k D M",
		"ZSCORE k M", "ZMSCORE k M M", "ZRANK k M", "ZRANK k M", "ZREVRANK k M", "ZRANK k M WITHSCORE", "ZREM k M", "ZREM k M M",
		"ZRANGE k I I", "ZREVRANGE k I I WITHSCORES", "ZRANGEBYSCORE k B B", "ZRANGEBYSCORE k B B LIMIT O O",
		"ZREVRANGEBYSCORE k B B LIMIT O O", "ZRANGEBYLEX k L L", "ZREVRANGEBYLEX k L L LIMIT N N", "ZCOUNT k B B",
		"ZLEXCOUNT k L L", "ZPOPMIN k", "ZPOPMAX k N", "ZMPOP 2 none k MIN COUNT N", "ZCARD k", "ZRANDMEMBER k", "ZRANDMEMBER k -N",
		"ZSCAN k N COUNT 5", "ZADD k bad M", "ZRANGESTORE o k N N", "ZADD o S M", "ZINTERCARD 2 k o", "ZDIFF 2 o k",
		"ZINTERSTORE o 2 k o WEIGHTS 2 0.5", "ZUNION 2 o o AGGREGATE MAX", "ZREMRANGEBYRANK k N N",
		c.pick("ZCARD k", "ZREMRANGEBYRANK k I I", "ZREMRANGEBYSCORE k B B", "ZREMRANGEBYLEX k L L"),
	))
}

// fill puts random values in place of a template's capital letters.
func (c commands) fill(template string) string {
	words := strings.Fields(template)
	for i, word := range words {
		switch word {
		case "M":
			words[i] = c.member()
		case "S":
			words[i] = c.score()
		case "D":
			words[i] = c.pick("0", c.score(), "-"+c.score(), "0."+c.score()[:1])
		case "F":
			words[i] = c.pick("NX", "XX", "GT", "LT", "CH")
		case "I":
			words[i] = strconv.Itoa(c.IntN(2*c.size+4) - c.size - 2)
		case "N", "-N":
			words[i] = word[:len(word)-1] + strconv.Itoa(c.IntN(12))
		case "O":
			words[i] = strconv.Itoa(c.IntN(3+c.IntN(30)) - 1)
		case "B":
			words[i] = c.pick("", "", "(") + c.pick(c.score(), c.score(), c.score(), "-inf", "+inf")
		case "L":
			words[i] = c.pick("["+c.member(), "("+c.member(), "-", "+")
		}
	}
	return strings.Join(words, " ")
}

func (c commands) refill(s *session) {
	key, _ := s.Peek(0, []byte("k"))
	for range max(c.size-key.Len, 0) {
		s.do("ZADD k " + c.score() + " " + c.member())
	}
}

func TestPictureIsTrue(t *testing.T) {
	for seed, size := range []int{0, 1, 2, 5, 9, 12, 20, 47, 60, 127, 129, 400, 3000, 100000} {
		for _, limit := range []int{0, 6, 128, 500} {
			if limit > 0 && size > 4*limit {
				continue
			}
			t.Run(fmt.Sprintf("size=%d/limit=%d/seed=%d", size, limit, seed), func(t *testing.T) {
				c := commands{rand.New(rand.NewPCG(uint64(seed), uint64(limit))), size, (seed+limit)%3 == 2}
				s := newSession(uint64(seed))
				s.do("CONFIG SET zset-max-listpack-entries " + strconv.Itoa(limit))
				for step := range 250 {
					if step%25 == 0 {
						c.refill(s)
					}
					s.Env().RankFromNode = c.IntN(2) == 0
					line := c.next()
					atStep(t, step, line, func() {
						traced, reply := s.record(line)
						for _, fit := range []visualize.Fit{vast, []visualize.Fit{wide, phone}[step%2]} {
							checkStoryboard(t, s, Storyboard(traced, fit), fit, reply)
						}
					})
				}
			})
		}
	}
}

// atStep names the step and the line at which a check failed or panicked.
func atStep(t *testing.T, step int, line string, check func()) {
	defer func() {
		if problem := recover(); problem != nil {
			t.Errorf("panic: %v\n%s", problem, debug.Stack())
		}
		if t.Failed() {
			t.Fatal("at step", step, line)
		}
	}()
	check()
}

func checkStoryboard(t *testing.T, s *session, board visualize.Storyboard, fit visualize.Fit, reply []byte) {
	require.NotEmpty(t, board.Frames)
	require.Less(t, len(board.Frames), 400, "a storyboard is bounded")
	for _, frame := range board.Frames {
		for i := range frame.Lanes {
			checkLane(t, &frame.Lanes[i], fit)
		}
	}
	frame := &board.Frames[len(board.Frames)-1]
	last := &frame.Lanes[frame.Lead]
	checkAgainstEngine(t, s, frame.Key, last)

	row := last.Ledger[len(last.Ledger)-1]
	require.Equal(t, story.SumReply, row.Name)
	switch value, _, _ := resp.Parse(reply); value.Kind {
	case resp.Integer:
		require.Equal(t, strconv.Itoa(value.Int), row.Total)
	case resp.Bulk:
		require.Equal(t, string(value.Text), row.Total)
	case resp.Array:
		if len(value.Items) > 0 && value.Items[0].Kind == resp.Bulk {
			require.True(t, strings.HasPrefix(row.Total, "["+string(value.Items[0].Text)), row.Total)
		}
	}
}

func checkLane(t *testing.T, lane *visualize.Lane, fit visualize.Fit) {
	checkWords(t, lane)
	checkTreeLane(t, lane, fit)
	for _, row := range lane.Ledger {
		total := 0.0
		for _, term := range row.Terms {
			total += parseNumber(t, strings.NewReplacer("−", "-", "+", "").Replace(term.Sign)+term.Value)
		}
		if len(row.Terms) > 0 && total != parseNumber(t, row.Total) {
			require.Fail(t, "the ledger does not add up", "%+v in %s", row, lane.Say.ID)
		}
	}
	if view := lane.Skiplist; view != nil {
		drawn, width := 0, 0
		for _, column := range view.Columns[1:] {
			if column.Count > 0 && column.Rank != drawn {
				require.Fail(t, "ranks have a gap", "%+v in %s", column, lane.Say.ID)
			}
			drawn += column.Count
			width += map[bool]int{true: fit.Fold, false: fit.Node}[column.Kind == skiplist.FoldColumn]
		}
		require.Equal(t, lane.Status.Length, drawn, "nodes and folds add up in %s", lane.Say.ID)
		require.LessOrEqual(t, width, fit.Width, lane.Say.ID)
	}
	if lane.Descent != nil {
		checkDescent(t, lane)
	}
	if view := lane.Listpack; view != nil {
		entries := 0
		for _, entry := range view.Entries {
			entries += max(2*entry.Folded, 1)
		}
		require.Equal(t, view.Count, entries, "entries and folds add up in %s", lane.Say.ID)
	}
}

// checkDescent wants each level to be the gap that the one before left, and the subtotals to add up to the ledger's.
func checkDescent(t *testing.T, lane *visualize.Lane) {
	view := lane.Descent
	levels, total, gap := slices.Clone(view.Levels), view.Start, lane.Status.Length-view.Start
	if view.Climbs {
		slices.Reverse(levels)
	}
	for _, level := range levels {
		added := 0
		for _, hop := range level.Hops {
			added += hop.Span
			require.True(t, 0 <= hop.From && hop.From <= hop.To && hop.To <= 1000, "%+v", level)
		}
		if total += added; view.Climbs {
			gap = total
		}
		require.Equal(t, []int{gap, added, total}, []int{level.InView, level.Added, level.Total}, "%+v", level)
		if gap -= added; level.Refused != nil && level.Refused.Member != "" {
			gap = level.Refused.Span - 1
		}
	}
	require.True(t, slices.ContainsFunc(lane.Ledger, func(row story.Sum) bool { return row.Total == story.Number(total) }), "%+v", lane.Ledger)
}

func parseNumber(t *testing.T, text string) float64 {
	value, err := strconv.ParseFloat(strings.ReplaceAll(text, ",", ""), 64)
	require.NoError(t, err)
	return value
}

// checkAgainstEngine holds a frame, built from windows and writes, against the live structure.
func checkAgainstEngine(t *testing.T, s *session, name string, lane *visualize.Lane) {
	key, exists := s.Peek(0, []byte(name))
	if lane.Algebra != nil {
		return
	}
	require.Equal(t, key.Len, lane.Status.Length)
	if require.Equal(t, exists, lane.Status.Type != "none"); !exists {
		return
	}
	require.Equal(t, key.Encoding, lane.Status.Encoding)
	if view := lane.Listpack; view != nil {
		live := key.Set.Listpack()
		require.Equal(t, len(live), view.Size)
		for _, entry := range view.Entries {
			if shown := strings.Join(slices.Concat(entry.Head, entry.Data, entry.Back), ""); entry.Folded == 0 {
				require.Equal(t, fmt.Sprintf("%x", live[entry.Offset:entry.Offset+len(shown)/2]), shown)
			}
		}
		return
	}
	if view := lane.Descent; view != nil {
		if view.At != "" {
			require.Equal(t, s.ask("ZRANK " + name + " " + view.At)[0], strconv.Itoa(view.Levels[len(view.Levels)-1].Total-1))
		}
		return
	}
	if lane.Skiplist == nil {
		checkTreeAgainstEngine(t, s, name, lane)
		return
	}
	columns := lane.Skiplist.Columns
	holds := func(index, rank int) bool {
		return index >= 0 && index < len(columns) && columns[index].Rank < rank && rank <= columns[index].Rank+columns[index].Count
	}
	live := map[int]trace.Node{}
	for _, column := range columns {
		if column.Kind == skiplist.FoldColumn {
			continue
		}
		if _, copied := live[column.Rank+1]; !copied {
			for _, node := range Rest(s.Engine, 0, key.Name, Focus{Rank: column.Rank}).Facts[1].(trace.Window).Nodes {
				live[node.Rank] = node
			}
		}
		node := live[column.Rank+1]
		require.Len(t, column.Cells, len(node.Links))
		for level, link := range node.Links {
			cell := column.Cells[level]
			ends := link.To == 0 && cell.To == len(columns) || link.To != 0 && holds(cell.To, node.Rank+link.Span)
			if cell.Span != link.Span || !ends {
				require.Fail(t, "wrong link", "%+v on level %d of %+v", cell, level, node)
			}
		}
		if column.Kind == skiplist.NodeColumn {
			require.Equal(t, []string{print.Label(node.Member), node.Score}, []string{column.Member, column.Score})
			require.True(t, node.Rank == 1 && column.Back == -1 || holds(column.Back, node.Rank-1), "backward link")
		}
	}
	require.True(t, holds(lane.Skiplist.Tail, key.Len), "tail")
}

// The page steps back by showing an earlier frame again, so making later frames must not touch it.
func TestLaterStepsLeaveEarlierFramesAlone(t *testing.T) {
	c, s := commands{rand.New(rand.NewPCG(1, 1)), 12, false}, newSession(1)
	s.do("CONFIG SET zset-max-listpack-entries 10")
	for range 200 {
		c.refill(s)
		traced, _ := s.record(c.next())
		whole := Storyboard(traced, wide)
		require.Equal(t, whole, Storyboard(traced, wide))
		for end, fact := range traced.Facts {
			if _, ended := fact.(trace.Ended); ended && end+2 < len(traced.Facts) {
				start := Storyboard(&trace.Trace{Facts: traced.Facts[:end+1]}, wide).Frames
				require.Equal(t, start, append([]visualize.Frame(nil), whole.Frames[:len(start)]...))
			}
		}
	}
}
