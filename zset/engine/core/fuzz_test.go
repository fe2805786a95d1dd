package core_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"zset-playground/zset/ascii"
	"zset-playground/zset/engine"
	"zset-playground/zset/engine/core"
	"zset-playground/zset/engine/enginetest"
	"zset-playground/zset/resp"
)

// fuzzWords is what a byte can stand for: the words of every syntax, keys of each type, and awkward numbers.
func fuzzWords() (words [][]byte) {
	text := "z Z s S l h t x 0 1 2 3 -1 -2 1.5 -0 (1 [a (b - + * inf -inf nan 1e308 200 9223372036854775807 -9223372036854775808 " +
		"zset-max-listpack-entries list-max-listpack-size maxmemory " + strings.Repeat("w", 70)
	for _, cmd := range core.WithSubcommands() {
		text += " " + cmd.Syntax + " " + ascii.Upper(cmd.Name[strings.IndexByte(cmd.Name+"|", '|'):])
	}
	seen := map[string]bool{}
	for i, word := range strings.Fields(text) {
		if i < 33 {
			words = append(words, []byte(word), []byte(word), []byte(word), []byte(word))
			continue
		}
		for token := range strings.FieldsFuncSeq(word, func(r rune) bool { return strings.ContainsRune("[]<>|.", r) }) {
			if token == ascii.Upper(token) && !seen[token] {
				words, seen[token] = append(words, []byte(token)), true
			}
		}
	}
	return append(words, nil)
}

// FuzzDispatch reads its input as commands of three clients: a command, a byte for the client and
// the number of arguments, whose top bit reaches the later words, then a word for each.
func FuzzDispatch(f *testing.F) {
	table, words := engine.Commands(), fuzzWords()
	require.LessOrEqual(f, max(len(table), len(words)/2), 256)
	for i, cmd := range table {
		count := byte(max(cmd.Arity, -cmd.Arity) - 1)
		f.Add(append([]byte{byte(i), count, 0}, bytes.Repeat([]byte{36}, int(count))...))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		h := enginetest.NewWith(t, engine.Options{MaxMemory: 1 << 20})
		h.Expect("ZADD z 1 a 2 b 2 3\nZADD Z -0 a 5 " + strings.Repeat("w", 70) + "\nSADD s a 1\nSADD S 1 2\nRPUSH l a b\nHSET h a 1\nSET t 5 PX 20")
		clients := []*enginetest.Client{h.Client, h.Connect(), h.Connect()}
		for len(data) >= 2 {
			args := [][]byte{[]byte(table[int(data[0])%len(table)].Name)}
			tc, count := clients[data[1]>>4%3], min(int(data[1]&15), len(data)-2)
			for _, b := range data[2 : 2+count] {
				args = append(args, words[(int(b)+int(data[1]>>7)*256)%len(words)])
			}
			data = data[2+count:]
			if reply := tc.C.Do(args); len(reply) == 0 {
				require.True(t, tc.C.Blocked(), "%q", args)
			} else if _, size, err := resp.Parse(reply); err != nil || size != len(reply) && !bytes.HasSuffix(args[0], []byte("subscribe")) && string(args[0]) != "exec" {
				t.Fatalf("%q gave %q", args, reply)
			}
			h.Clock += 7
			h.E.Tick()
		}
		for _, tc := range clients {
			tc.Received()
			tc.C.Close()
		}
		core.CheckBooks(t, h.E)
	})
}

func FuzzStream(f *testing.F) {
	f.Add([]byte("ZADD k 1 a\r\n*3\r\n$8\r\nBZPOPMIN\r\n$1\r\nj\r\n$1\r\n1\r\nMULTI\nZRANGE k 0 -1\nEXEC\n"))
	f.Add([]byte("HELLO 3\nCONFIG SET zset-max-listpack-value 1kb\nCONFIG GET *\nZSCAN k 0 MATCH [a-z]*\nRESTORE k 0 \"\\x11\\x0e\\x00\"\n"))
	f.Fuzz(func(t *testing.T, stream []byte) {
		h := enginetest.NewWith(t, engine.Options{MaxMemory: 1 << 20})
		for h.C.Feed(stream); h.C.Blocked(); {
			h.C.Unblock()
		}
		h.Received()
		h.C.Close()
		core.CheckBooks(t, h.E)
	})
}
