package resp

import (
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWriterInBothVersions(t *testing.T) {
	for _, c := range []struct {
		write        func(w *Writer)
		resp2, resp3 string
	}{
		{(*Writer).OK, "+OK\r\n", ""},
		{func(w *Writer) { w.Error("ERR a\r\nb") }, "-ERR a  b\r\n", ""},
		{func(w *Writer) { w.Int(9); w.Int(10); w.Int(100); w.Int(-1); w.Bool(true) }, ":9\r\n:10\r\n:100\r\n:-1\r\n:1\r\n", ""},
		{func(w *Writer) { w.Text(""); w.BulkInt(math.MinInt) }, "$0\r\n\r\n$20\r\n-9223372036854775808\r\n", ""},
		{func(w *Writer) { w.Text(strings.Repeat("a", 100)) }, "$100\r\n" + strings.Repeat("a", 100) + "\r\n", ""},
		{func(w *Writer) { w.Double(1.5); w.Double(math.Inf(-1)) }, "$3\r\n1.5\r\n$4\r\n-inf\r\n", ",1.5\r\n,-inf\r\n"},
		{func(w *Writer) { w.Null(); w.NullArray() }, "$-1\r\n*-1\r\n", "_\r\n_\r\n"},
		{func(w *Writer) { w.Map(2); w.Set(2); w.Array(2) }, "*4\r\n*2\r\n*2\r\n", "%2\r\n~2\r\n*2\r\n"},
		{func(w *Writer) { w.Verbatim([]byte("hi")) }, "$2\r\nhi\r\n", "=6\r\ntxt:hi\r\n"},
		{func(w *Writer) { w.EndMap(w.Begin(0), 5); w.EndSet(w.Begin(1), 1) }, "*10\r\n*1\r\n", "%5\r\n~1\r\n"},
	} {
		two, three := Writer{}, Writer{RESP3: true}
		c.write(&two)
		c.write(&three)
		assert.Equal(t, c.resp2, string(two.Buf))
		if c.resp3 == "" {
			c.resp3 = c.resp2
		}
		assert.Equal(t, c.resp3, string(three.Buf))
	}
}

func TestDeferredLengthWhateverTheGuess(t *testing.T) {
	sizes := []int{0, 1, 9, 10, 99, 100, 1000}
	for _, guess := range sizes {
		for _, size := range sizes {
			var deferred, direct Writer
			deferred.OK()
			direct.OK()
			mark := deferred.Begin(guess)
			direct.Array(size)
			for i := range size {
				deferred.BulkInt(i)
				direct.BulkInt(i)
			}
			deferred.EndArray(mark, size)
			require.Equal(t, string(direct.Buf), string(deferred.Buf), "guess %d", guess)
		}
	}
}

func TestWriterStopsAtItsLimit(t *testing.T) {
	w := Writer{Limit: 1000}
	for range 100 {
		w.Text(strings.Repeat("a", 100))
	}
	assert.True(t, w.Overflowed)
	assert.LessOrEqual(t, cap(w.Buf), 1000)
}

func TestParse(t *testing.T) {
	const reply = "*7\r\n+OK\r\n:-3\r\n$3\r\na\r\n\r\n$-1\r\n%1\r\n,inf\r\n#t\r\n=6\r\ntxt:hi\r\n~0\r\n"
	v, size, err := Parse([]byte(reply + "+next\r\n"))
	require.NoError(t, err)
	assert.Equal(t, len(reply), size)
	assert.Equal(t, Value{Kind: Array, Items: []Value{
		{Kind: Status, Text: []byte("OK")}, {Kind: Integer, Int: -3}, {Kind: Bulk, Text: []byte("a\r\n")}, {Kind: Null},
		{Kind: Map, Items: []Value{{Kind: Double, Text: []byte("inf")}, {Kind: Boolean, Int: 1}}},
		{Kind: Verbatim, Text: []byte("hi")}, {Kind: Set, Items: []Value{}},
	}}, v)
	for cut := range len(reply) {
		_, _, err := Parse([]byte(reply[:cut]))
		require.ErrorIs(t, err, ErrIncomplete, "%q", reply[:cut])
	}
	for _, bad := range []string{"?\r\n", "\r\n", ":x\r\n", "+a\n", "$1\r\nab\r\n", "*-2\r\n", "=1\r\na\r\n", strings.Repeat("*1\r\n", 100)} {
		_, _, err := Parse([]byte(bad))
		assert.ErrorIs(t, err, ErrMalformed, "%q", bad)
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte("*2\r\n%1\r\n+a\r\n_\r\n$1\r\na\r\n"))
	f.Add([]byte("$9223372036854775807\r\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		v, size, err := Parse(data)
		if err == nil {
			again, _, _ := Parse(data[:size])
			require.Equal(t, v, again)
		}
	})
}
