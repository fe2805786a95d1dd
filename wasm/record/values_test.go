package record

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"zset-playground/visualize/story"
	"zset-playground/visualize/value"
	"zset-playground/zset/resp"
)

func (s *session) lastValue(t *testing.T, line string) *value.View {
	recorded, _ := s.record(line)
	frames := Storyboard(recorded, showing(story.ShowAuto, wide, 2)).Frames
	lane := frames[len(frames)-1].Lanes[0]
	if lane.Say.ID != "keyCreated" {
		require.Equal(t, map[string]story.Phrase{"string": "bitmap", "stream": "stream"}[lane.Status.Type], lane.Say.ID)
	}
	return lane.Value
}

func (s *session) reply(format string, values ...any) resp.Value {
	reply, _, _ := resp.Parse(slices.Clone(s.do(fmt.Sprintf(format, values...))))
	return reply
}

func TestABitmapShowsItsBitsAndTheOneThatIsNamed(t *testing.T) {
	for seed := range uint64(40) {
		s, dice := newSession(seed), rand.New(rand.NewPCG(seed, 0))
		for range 10 {
			offset, bit := dice.IntN(1<<dice.IntN(16)), dice.IntN(2)
			want := map[bool]byte{false: '*', true: '?'}[s.reply("GETBIT b %d", offset).Int == bit]
			view, marked := s.lastValue(t, fmt.Sprintf("SETBIT b %d %d", offset, bit)), map[int]byte{}
			require.Equal(t, (s.reply("STRLEN b").Int+1)/2, view.Above+len(view.Items)+view.Below)
			for _, row := range view.Items {
				first, _ := strconv.Atoi(strings.ReplaceAll(row.Label, ",", ""))
				for i := range len(row.Text) {
					require.Equal(t, s.reply("GETBIT b %d", first+i).Int, int(row.Text[i]-'0'))
					if row.Marks[i] != '.' {
						marked[first+i] = row.Marks[i]
					}
				}
			}
			require.Equal(t, map[int]byte{offset: want}, marked)
		}
	}
}

func TestAStreamShowsItsGroupsAndTheEntryThatChangedHands(t *testing.T) {
	for seed := range uint64(20) {
		s, dice := newSession(seed), rand.New(rand.NewPCG(seed, 0))
		size, groups := 1+dice.IntN(300), 1+dice.IntN(5)
		for i := range size {
			s.reply("XADD s %d a 1", i+1)
		}
		for g := range groups {
			s.reply("XGROUP CREATE s g%d %d", g, dice.IntN(size))
		}
		for range 20 {
			name := "g" + strconv.Itoa(dice.IntN(groups))
			line := fmt.Sprintf("XREADGROUP GROUP %s c%d COUNT %d STREAMS s >", name, dice.IntN(3), 1+dice.IntN(3))
			before := s.reply("XPENDING s %s", name)
			if before.Items[0].Int > 0 && dice.IntN(2) == 0 {
				line = fmt.Sprintf([]string{"XACK s %s %s", "XCLAIM s %s thief 0 %s"}[dice.IntN(2)], name, before.Items[1+dice.IntN(2)].Text)
			}
			view := s.lastValue(t, line)
			require.Equal(t, groups, len(view.Groups)+view.MoreGroups)
			require.True(t, slices.ContainsFunc(view.Groups, func(g value.StreamGroup) bool { return g.Named && g.Name == name }), line)
			if before.Items[0].Int != s.reply("XPENDING s %s", name).Items[0].Int || strings.HasPrefix(line, "XCLAIM") {
				require.True(t, slices.ContainsFunc(view.Items, func(item value.ValueItem) bool { return item.Role == story.Changed }), line)
			}
			for _, g := range view.Groups {
				info := s.reply("XINFO GROUPS s").Items[g.Name[1]-'0'].Items
				require.Equal(t, fmt.Sprint(info[5].Int, string(info[7].Text)), fmt.Sprint(g.Pending, g.Last))
				last, _ := strconv.Atoi(strings.TrimSuffix(g.Last, "-0"))
				for i, item := range view.Items {
					want := value.StreamShare{New: view.Above+i >= last}
					for _, held := range s.reply("XPENDING s %s %s %[2]s 1", g.Name, item.Label).Items {
						want.Pending, want.Consumer = true, string(held.Items[1].Text)
					}
					require.Equal(t, want, g.Shares[i], line)
				}
			}
		}
	}
}
