package resp

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// readAll gives each command of a stream as "a|b", then the error if there is one.
func readAll(stream []byte, piece int) (read []string) {
	var r Reader
	for data := range slices.Chunk(stream, piece) {
		r.Write(data)
		for {
			args, err := r.Next()
			if err != nil {
				return append(read, err.Error())
			}
			if args == nil {
				break
			}
			read = append(read, string(bytes.Join(args, []byte("|"))))
		}
	}
	return read
}

// Redis 8.8.0 read each of these the same way, up to our lower limits.
var streams = map[string][]string{
	"*2\r\n$4\r\nECHO\r\n$4\r\na\r\nb\r\nPING\r\n*1\r\n$0\r\n\r\n": {"ECHO|a\r\nb", "PING", ""},

	"*-1\r\n*0\r\n\r\n  \nPING\n":    {"PING"},
	"*1\r\n$4\r\nPINGxxPING\r\n":     {"PING", "PING"},
	"*1\rx$4\rxPING\r\n":             {"PING"},
	"*1\n$4\nPING\n":                 nil,
	"ECHO a\"b c\" ''\r\n":           {"ECHO|ab c|"},
	`ECHO 'a\'b\n'` + "\n":           {`ECHO|a'b\n`},
	`ECHO "\x4g\x41\q\a\""` + "\n":   {"ECHO|x4gAq\a\""},
	"\vECHO \fa\vb\rc \"d\"\v\r\n":   {"ECHO|a\vb|c|d"},
	"PING\r\n*x\r\n":                 {"PING", "Protocol error: invalid multibulk length"},
	"*01\r\n":                        {"Protocol error: invalid multibulk length"},
	"*4194305\r\n":                   {"Protocol error: invalid multibulk length"},
	"*1\r\n+a\r\n":                   {"Protocol error: expected '$', got '+'"},
	"*1\r\n\r\n":                     {"Protocol error: expected '$', got '\r'"},
	"*1\r\n$-1\r\n":                  {"Protocol error: invalid bulk length"},
	"*1\r\n$33554433\r\n":            {"Protocol error: invalid bulk length"},
	"*1\r\n$9223372036854775807\r\n": {"Protocol error: invalid bulk length"},
	"ECHO \"a\r\n":                   {"Protocol error: unbalanced quotes in request"},
	"ECHO \"a\"b\r\n":                {"Protocol error: unbalanced quotes in request"},
}

func TestReaderWhereverTheStreamIsCut(t *testing.T) {
	for stream, want := range streams {
		for piece := 1; piece <= len(stream); piece++ {
			require.Equal(t, want, readAll([]byte(stream), piece), "%q in pieces of %d", stream, piece)
		}
	}
}

func TestEndlessLinesAreRefused(t *testing.T) {
	for start, want := range map[string]string{
		"a": "too big inline request", "*": "too big mbulk count string", "*1\r\n$": "too big bulk count string",
	} {
		assert.Equal(t, []string{"Protocol error: " + want}, readAll([]byte(start+strings.Repeat("1", MaxLine)), 4096))
	}
}

func TestAnnouncedSizesCostNothingUntilTheyArrive(t *testing.T) {
	var r Reader
	r.Write([]byte("*4000000\r\n$30000000\r\nabc"))
	args, err := r.Next()
	require.NoError(t, err)
	assert.Nil(t, args)
	assert.Less(t, r.Footprint(), 1000)
}

func TestReaderLetsGoOfALargeRequest(t *testing.T) {
	var r Reader
	r.Write(AppendCommand(nil, make([]byte, 1<<20)))
	args, _ := r.Next()
	require.Len(t, args[0], 1<<20)
	args, _ = r.Next()
	assert.Nil(t, args)
	assert.Zero(t, r.Footprint())
}

func FuzzReader(f *testing.F) {
	for stream := range streams {
		f.Add([]byte(stream), uint8(1))
	}
	f.Fuzz(func(t *testing.T, stream []byte, piece uint8) {
		require.Equal(t, readAll(stream, len(stream)+1), readAll(stream, int(piece)+1))
		args := bytes.Split(stream, []byte{piece})
		require.Equal(t, []string{string(bytes.Join(args, []byte("|")))}, readAll(AppendCommand(nil, args...), int(piece)+1))
	})
}
