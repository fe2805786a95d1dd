package record

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/visualize"
	"zset-playground/visualize/story"
	"zset-playground/zset/cli/print"
	"zset-playground/zset/engine"
	"zset-playground/zset/intset"
	"zset-playground/zset/listpack"
)

var storageCommands = map[string][]string{
	"hash": {"HSET k M M", "HSET k M M", "HSET k M M M M M M M M M M M M", "HDEL k M", "HDEL k M M M M M M", "HGET k M", "HMGET k M M",
		"HINCRBY k M 1", "HSETNX k M M", "HGETALL k", "HEXISTS k M"},
	"set": {"SADD k M", "SADD k M", "SADD k M M M M M M", "SREM k M", "SREM k M M M M M M", "SISMEMBER k M", "SMISMEMBER k M M", "SPOP k",
		"SPOP k N", "SMOVE k o M", "SMOVE o k M", "SUNIONSTORE k k o", "SMEMBERS k"},
	"list": {"LPUSH k M", "RPUSH k M", "RPUSH k M M M M M M", "LPOP k", "RPOP k N", "LINDEX k I", "LRANGE k I I", "LSET k I M",
		"LINSERT k BEFORE M M", "LINSERT k AFTER M M", "LREM k I M", "LTRIM k 1 -2", "LMOVE k k LEFT RIGHT", "LMOVE k o RIGHT LEFT", "LLEN k"},
}

func (c commands) onStorage(kind string, integers bool) string {
	words := strings.Fields(c.pick(c.pick(storageCommands[kind]...), c.pick(storageCommands[kind]...)))
	for i, word := range words {
		switch luck := c.IntN(150); {
		case word == "N":
			words[i] = strconv.Itoa(c.IntN(c.size + 2))
		case word == "I":
			words[i] = strconv.Itoa(c.IntN(2*c.size+4) - c.size - 2)
		case word != "M":
		case luck < 3:
			words[i] = c.pick("-40000", "5000000000", strings.Repeat("x", 65), strings.Repeat("y", 5000), strings.Repeat("z", 9000), "007")
		case integers:
			words[i] = strconv.Itoa(c.IntN(c.size + 3))
		default:
			words[i] = c.member()
		}
	}
	return strings.Join(words, " ")
}

func TestStoragePictureIsTrue(t *testing.T) {
	said := map[story.Phrase]bool{}
	for seed, size := range []int{2, 6, 14, 40, 200, 700} {
		for _, kind := range []string{"hash", "set", "list"} {
			for _, limit := range []string{"4", "12", ""} {
				c, s := commands{Rand: rand.New(rand.NewPCG(uint64(seed), uint64(len(limit)))), size: size}, newSession(1)
				for _, setting := range []string{"hash-max-listpack-entries", "set-max-listpack-entries", "set-max-intset-entries", "list-max-listpack-size"} {
					s.do("CONFIG SET " + setting + " " + limit)
				}
				for step := range 120 {
					integers := step/20%2 == 0
					if step%20 == 0 {
						s.do("DEL k o")
						for range size * c.IntN(3) / 2 {
							member := map[bool]string{true: strconv.Itoa(c.IntN(size)), false: c.member()}[integers]
							s.do(map[string]string{"hash": "HSET k 1" + member, "set": "SADD k", "list": "RPUSH k"}[kind] + " " + member)
						}
					}
					line := c.onStorage(kind, integers)
					t.Run("", func(t *testing.T) {
						defer func() {
							_ = t.Failed() && assert.Fail(t, fmt.Sprintf("size %d, limit %q, step %d: %.200s", size, limit, step, line))
						}()
						checkStorage(t, s, line, said)
					})
					if t.Failed() {
						return
					}
				}
			}
		}
	}
	for phrase := range english.Sentences {
		assert.True(t, said[phrase] || !isAboutStorage(phrase), "never said: %s", phrase)
	}
}

// isAboutStorage is true of the sentences that this file judges.
func isAboutStorage(phrase story.Phrase) bool { return strings.HasPrefix(string(phrase), "storage") }

func checkStorage(t *testing.T, s *session, line string, said map[story.Phrase]bool) {
	before, _ := s.Peek(0, []byte("k"))
	traced, _ := s.record(line)
	key, exists := s.Peek(0, []byte("k"))
	for _, fit := range []visualize.Fit{wide, phone, vast} {
		var last *visualize.Lane
		converted := false
		for _, frame := range Storyboard(traced, fit).Frames {
			lane := &frame.Lanes[frame.Lead]
			checkWords(t, lane)
			if said[lane.Say.ID] = true; lane.Picture == "storage" {
				checkStorageLane(t, lane)
				if setting := valueOrElse(lane, "setting", ""); setting != "" {
					limit := wholeNumber(valueOf(lane.Say.Values, "limit"))
					require.Contains(t, string(s.do("CONFIG GET "+setting)), "\n"+strconv.Itoa(limit)+"\r")
					require.Greater(t, wholeNumber(valueOf(lane.Say.Values, "value")), limit)
				}
			}
			if words := strings.Fields(line); words[0] == "LREM" && lane.Say.ID == "storageListRemoving" && len(words[3]) < 20 {
				require.Equal(t, words[3], valueOf(lane.Say.Values, "member"), "the element that is lit")
			}
			if frame.Key == "k" {
				last, converted = lane, converted || lane.Status.Converting
			}
		}
		if last == nil || !exists {
			require.True(t, last == nil || last.Status.Type == "none")
			continue
		}
		require.Equal(t, []any{key.Type.String(), key.Encoding, key.Len}, []any{last.Status.Type, last.Status.Encoding, last.Status.Length})
		if before.Value == key.Value && before.Encoding != key.Encoding && before.Len > 1 {
			require.True(t, converted, "no step shows the conversion")
		}
		checkAgainstValue(t, last, key)
	}
	for _, picture := range []story.PictureChoice{story.ShowAuto, story.ShowMembers, story.ShowBoth} {
		fit := wide
		fit.Picture, fit.Lanes = picture, 2
		frames := Storyboard(traced, fit).Frames
		last := frames[len(frames)-1]
		for _, lane := range last.Lanes {
			require.True(t, last.Key != "k" || lane.Status.Length == key.Len, picture)
			require.True(t, lane.Picture == "value" || picture == story.ShowBoth || picture == story.ShowAuto && slices.ContainsFunc(frames, converting))
		}
	}
	for _, rank := range []int{0, key.Len / 2, key.Len + 5} {
		if lane := &Storyboard(Rest(s.Engine, 0, []byte("k"), Focus{Rank: rank}), phone).Frames[0].Lanes[0]; exists {
			checkStorageLane(t, lane)
			checkAgainstValue(t, lane, key)
		}
	}
}

func converting(frame visualize.Frame) bool { return frame.Lanes[0].Status.Converting }

// checkAgainstValue holds what is drawn against what commands would read.
func checkAgainstValue(t *testing.T, lane *visualize.Lane, key engine.Key) {
	items, names := key.Items(0, key.Len), map[string]bool{}
	label := func(text []byte) string { return print.Label(string(text[:min(len(text), 1024)])) }
	nameOf := func(item engine.Item) []byte {
		if key.Type == engine.TypeHash {
			return item.Name
		}
		return item.Value
	}
	if lane.Dict != nil {
		for _, item := range items {
			names[label(nameOf(item))] = true
		}
		used := 0
		for _, table := range lane.Dict.Tables {
			used += table.Used
			for _, bucket := range table.Buckets {
				for _, link := range bucket.Chain {
					require.True(t, names[link.Member], link.Member)
				}
			}
		}
		require.Equal(t, key.Len, used)
		return
	}
	for _, entry := range lane.Listpack.Entries {
		if entry.IsScore {
			require.Equal(t, label(items[entry.Rank].Value), entry.Text)
		} else if entry.Folded == 0 {
			require.Equal(t, label(nameOf(items[entry.Rank])), entry.Text)
		}
	}
}

// checkStorageLane reads the drawn bytes back, and holds the sentence against what is lit.
func checkStorageLane(t *testing.T, lane *visualize.Lane) {
	var lit []string
	says := func(name string, want int) {
		require.Equal(t, story.Number(want), valueOrElse(lane, name, story.Number(want)), name)
	}
	says("length", lane.Status.Length)
	if view := lane.Dict; view != nil {
		for _, table := range view.Tables {
			for _, bucket := range table.Buckets {
				if bucket.Role != story.Plain {
					says("bucket", bucket.Index)
				}
				for _, link := range bucket.Chain {
					if link.Role != story.Plain {
						lit = append(lit, link.Member)
					}
				}
			}
		}
	}
	if view := lane.Listpack; view != nil {
		unhex := func(cells ...[]string) []byte {
			bytes, err := hex.DecodeString(strings.Join(slices.Concat(cells...), ""))
			require.NoError(t, err)
			return bytes
		}
		count, whole, block := 0, true, unhex(view.SizeBytes, view.CountBytes)
		for _, entry := range view.Entries {
			if whole = whole && entry.Folded == 0 && entry.Elided == 0; entry.IsScore {
				block = append(block, unhex(entry.Head, entry.Data, entry.Back)...)
				continue
			}
			count, block = count+max(entry.Folded, 1), append(block, unhex(entry.Head, entry.Data, entry.Back)...)
			if entry.Folded > 0 || entry.Role == story.Plain || entry.Role == story.Faded {
				continue
			}
			if lit = append(lit, entry.Text); len(lit) == 1 {
				says("index", entry.Rank)
			}
		}
		says("bytes", view.Size)
		says("width", int(block[0]))
		want := lane.Status.Length
		if chain := lane.Chain; chain != nil {
			open := chain.Nodes[chain.Open-chain.Nodes[0].Index]
			require.Equal(t, view.Size, open.Size)
			if last := chain.Nodes[len(chain.Nodes)-1]; last.Index == chain.Length-1 {
				require.Equal(t, want, last.Start+last.Count)
			}
			says("nodes", chain.Length)
			want = open.Count
		}
		require.Equal(t, want, count)
		switch {
		case !whole:
		case view.Holds == "intset":
			require.Len(t, block, intset.First+count*int(binary.LittleEndian.Uint32(block)))
			for i, entry := range view.Entries {
				require.Equal(t, strconv.Itoa(intset.Intset(block).At(i)), entry.Text)
			}
		default:
			_, sound := listpack.Parse(append(block, 0xff))
			require.True(t, sound, "% x", block)
		}
		for _, gauge := range []*story.Gauge{lane.Status.Entries, lane.Status.Longest, lane.Status.Size} {
			require.True(t, gauge == nil || gauge.Over == (gauge.Value > gauge.Limit), "%+v", gauge)
		}
	}
	sentence := english.Sentences[lane.Say.ID]
	absent := strings.HasSuffix(string(lane.Say.ID), "Missing")
	if member := valueOrElse(lane, "member", ""); strings.Contains(sentence, "{member}") && !strings.Contains(sentence, "needs") && !strings.Contains(member, "…") {
		require.Equal(t, map[bool][]string{false: {member}}[absent], lit, sentence)
	}
}

func valueOrElse(lane *visualize.Lane, name, otherwise string) string {
	if !strings.Contains(english.Sentences[lane.Say.ID], "{"+name+"}") {
		return otherwise
	}
	return valueOf(lane.Say.Values, name)
}
