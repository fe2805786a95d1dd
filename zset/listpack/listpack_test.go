package listpack

import (
	"encoding/hex"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEachValueGetsTheSmallestEncoding(t *testing.T) {
	for value, want := range map[string]string{
		"0": "uint7", "127": "uint7", "128": "int13", "-1": "int13", "-4096": "int13", "4096": "int16",
		"-32769": "int24", "8388608": "int32", "2147483648": "int64", "-9223372036854775808": "int64",
		"9223372036854775808": "str6", "": "str6", "-0": "str6", "01": "str6", "+1": "str6", "-": "str6",
		strings.Repeat("a", 63): "str6", strings.Repeat("a", 64): "str12", strings.Repeat("a", 4096): "str32",
	} {
		l := New().Insert(First, []byte("x"), []byte(value))
		at, passed := l.Find([]byte(value), 1)
		require.Equal(t, 1, passed)
		assert.Equal(t, want, l.Encoding(at))
		assert.Equal(t, value, string(l.At(at).Bytes(nil)))
		assert.Equal(t, at, l.Prev(l.Next(at)))
	}
}

// The expected bytes are from DUMP on Redis 8.8.0.
func TestBackLengthAtItsEdges(t *testing.T) {
	for size, want := range map[int]string{16377: "617ffeff", 16378: "617fffff", 16379: "61018080ff", 2097146: "617fffffff"} {
		l := New().Insert(First, []byte(strings.Repeat("a", size)))
		assert.Equal(t, want, hex.EncodeToString(l[len(l)-len(want)/2:]))
	}
}

func TestCountPastTheHeader(t *testing.T) {
	l := New()
	for range 65537 {
		l = l.Insert(l.End(), []byte("1"))
	}
	assert.Equal(t, 65537, l.Count())
	l = l.Delete(First, First+6, 3)
	assert.Equal(t, "feff", hex.EncodeToString(l[4:6]))
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(New()))
	f.Add([]byte(New().Insert(First, []byte("ivy"), []byte("-5000"), []byte(strings.Repeat("a", 130)), []byte("7"))))
	f.Fuzz(func(t *testing.T, bytes []byte) {
		l, ok := Parse(bytes)
		if !ok {
			return
		}
		var forward, backward []int
		for at := First; at < l.End(); at = l.Next(at) {
			forward = append(forward, at)
			l.Find(l.At(at).Bytes(nil), 1)
		}
		for at := l.End(); at > First; backward = append(backward, at) {
			at = l.Prev(at)
		}
		slices.Reverse(backward)
		require.Equal(t, forward, backward)
		require.Len(t, forward, l.Count())
	})
}
