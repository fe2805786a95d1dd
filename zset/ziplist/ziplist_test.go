package ziplist

import (
	"bytes"
	"encoding/hex"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func growth(steps []Step) (grew []int) {
	for _, step := range steps {
		grew = append(grew, step.Grew)
	}
	return grew
}

func TestBytesAreThoseOfRedis62(t *testing.T) {
	z := New(bytes.Fields([]byte("a 1 13 200 40000 9000000 5000000000"))...)
	assert.Equal(t, ",\x00\x00\x00!\x00\x00\x00\x07\x00\x00\x01a\x03\xf2\x02\xfe\r\x03\xc0\xc8\x00\x04\xf0@\x9c\x00"+
		"\x05\xd0@T\x89\x00\x06\xe0\x00\xf2\x05*\x01\x00\x00\x00\xff", string(z))
}

// Each line of the file is a list's inserts, as index:value or index:*length, and then the block that Redis 6.2.6 made.
func TestRecordedInserts(t *testing.T) {
	recorded, err := os.ReadFile("testdata/recorded.txt")
	require.NoError(t, err)
	require.NotEmpty(t, recorded)
	for line := range strings.Lines(string(recorded)) {
		z, fields := New(), strings.Fields(line)
		for _, insert := range fields[:len(fields)-1] {
			place, value, _ := strings.Cut(insert, ":")
			index, _ := strconv.Atoi(place)
			if length, err := strconv.Atoi(value[1:]); err == nil && value[0] == '*' {
				value = strings.Repeat("x", length)
			}
			z, _ = z.Insert(index, []byte(value))
		}
		assert.Equal(t, fields[len(fields)-1], hex.EncodeToString(z))
	}
}

func TestALongHeadGrowsEveryEntryAfterIt(t *testing.T) {
	value := bytes.Repeat([]byte("x"), 250)
	before := New(value, value, value, value, value)
	after, steps := before.Insert(0, bytes.Repeat([]byte("y"), 254))
	assert.Equal(t, []int{257, 4, 4, 4, 4, 4}, growth(steps))
	assert.Equal(t, after, steps[5].Block)
	assert.Len(t, before.Entries(), 5)
}

func TestAShortEntryStopsTheCascade(t *testing.T) {
	value := bytes.Repeat([]byte("x"), 250)
	_, steps := New(value, []byte("1"), value, []byte("2")).Insert(0, bytes.Repeat([]byte("y"), 254))
	assert.Equal(t, []int{257, 4, 4, 0}, growth(steps))
}

func FuzzParseAndInsert(f *testing.F) {
	long := bytes.Repeat([]byte("x"), 251)
	f.Add([]byte(New(long, []byte("-70000"), long[1:], long)), uint8(1), []byte("12"))
	f.Add([]byte(New()), uint8(0), long)
	f.Fuzz(func(t *testing.T, raw []byte, position uint8, value []byte) {
		z, ok := Parse(raw)
		if !ok {
			z = New(bytes.Split(raw, []byte{0})...)
		}
		values := func(z Ziplist) (texts []string) {
			for _, e := range z.Entries() {
				texts = append(texts, string(e.Value))
			}
			return texts
		}
		index := int(position) % (len(values(z)) + 1)
		after, _ := z.Insert(index, value)
		_, ok = Parse(after)
		require.True(t, ok)
		require.Equal(t, slices.Insert(values(z), index, string(value)), values(after))
	})
}
