package record

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"zset-playground/visualize"
	"zset-playground/visualize/skiplist"
	"zset-playground/visualize/story"
	"zset-playground/wasm/wire"
)

var update = flag.Bool("update", false, "rewrite the storyboards in testdata")

// A fixture is a script with its storyboards. A line after "$ " is set-up, and one after "> " is shown.
func TestStoryboardFixtures(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txt")
	require.NotEmpty(t, paths)
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			want, err := os.ReadFile(path)
			require.NoError(t, err)
			s, got, fit := newSession(7), "", wide
			for line := range strings.Lines(string(want)) {
				if picture, chosen := strings.CutPrefix(line, "$ picture "); chosen {
					fit.Picture = story.PictureChoice(strings.TrimSpace(picture))
					got += line
				} else if command, setUp := strings.CutPrefix(line, "$ "); setUp {
					s.setUp(command)
					got += line
				} else if command, shown := strings.CutPrefix(line, "> "); shown {
					traced, _ := s.record(command)
					got += line + describe(Storyboard(traced, fit)) + "\n"
				}
			}
			if *update {
				require.NoError(t, os.WriteFile(path, []byte(got), 0o644))
				want = []byte(got)
			}
			require.Equal(t, string(want), got)
		})
	}
}

func (s *session) setUp(line string) {
	switch words := strings.Fields(line); words[0] {
	case "heights":
		for _, word := range words[1:] {
			height, _ := strconv.Atoi(word)
			s.Env().Heights = append(s.Env().Heights, height)
		}
	case "rank":
		s.Env().RankFromNode = words[1] == "node"
	case "fill":
		count, _ := strconv.Atoi(words[2])
		for n := range count {
			s.do(fmt.Sprintf("ZADD %s %d p:%d", words[1], 10*n, n))
		}
	default:
		s.do(line)
	}
}

func describe(board visualize.Storyboard) string {
	var out strings.Builder
	previous := ""
	for _, frame := range board.Frames {
		lane := &frame.Lanes[frame.Lead]
		out.WriteString("  " + say(english, lane.Say))
		for _, row := range lane.Ledger {
			fmt.Fprintf(&out, "  [%s =", row.Name)
			for _, term := range row.Terms {
				out.WriteString(strings.TrimRight(" "+term.Sign, " ") + " " + term.Value)
			}
			fmt.Fprintf(&out, "%s %s]", strings.Repeat(" =", min(len(row.Terms), 1)), row.Total)
		}
		out.WriteString("\n")
		if picture := draw(lane); picture != previous {
			out.WriteString("     " + picture + "\n")
			previous = picture
		}
	}
	return out.String()
}

// draw writes a tower as member/spans from level 1 up, and a fold as its count in brackets.
func draw(lane *visualize.Lane) (picture string) {
	add := func(text string, role story.Role) {
		if picture += " " + text; role != story.Plain {
			picture += "<" + string(role) + ">"
		}
	}
	if view := lane.Listpack; view != nil {
		for _, entry := range view.Entries {
			if entry.Folded > 0 {
				add(fmt.Sprintf("(%d)", entry.Folded), entry.Role)
			} else if entry.IsScore || view.Holds != "zset" && view.Holds != "hash" {
				add(entry.Text, entry.Role)
			} else {
				add(entry.Text, story.Plain)
			}
		}
		if view.Holds != "intset" {
			picture += " ff"
		}
	}
	if view := lane.Chain; view != nil {
		for _, node := range view.Nodes {
			add(fmt.Sprintf("[%d]", node.Count), node.Role)
		}
	}
	if view := lane.Skiplist; view != nil {
		for _, column := range view.Columns {
			text := map[skiplist.ColumnKind]string{"header": "header", "node": column.Member, "fold": fmt.Sprintf("(%d)", column.Count)}[column.Kind]
			for _, cell := range column.Cells {
				text += "/" + map[bool]string{true: "-", false: strconv.Itoa(cell.Span)}[cell.To < 0]
			}
			add(text, column.Role)
		}
	}
	if view := lane.Descent; view != nil {
		for _, level := range view.Levels {
			picture += fmt.Sprintf(" L%d(%d)+%d", level.Level, level.InView, level.Added)
		}
	}
	if view := lane.Algebra; view != nil {
		for _, row := range view.Rows {
			add(row.Member+"{"+strings.Trim(row.Formula+"="+row.Score, "=")+"}", row.Role)
		}
	}
	if view := lane.Value; view != nil {
		for _, item := range view.Items {
			add(strings.TrimPrefix(item.Label+":"+item.Text, ":"), item.Role)
		}
	}
	if picture == "" {
		return " (nothing)"
	}
	return picture
}

func BenchmarkStoryboard(b *testing.B) {
	for _, size := range []int{100, 1000000} {
		s := newSession(7)
		s.setUp("fill k " + strconv.Itoa(size))
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			for b.Loop() {
				traced, _ := s.record("ZRANK k p:" + strconv.Itoa(size*7/10))
				wire.Append(nil, Storyboard(traced, wide))
			}
		})
	}
}
