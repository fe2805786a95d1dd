package rdb

import (
	"bytes"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/zset"
	"zset-playground/zset/listpack"
)

const plenty = 1 << 24

// Payloads that real servers wrote.
const (
	listpack88 = "\x11\x1b\x1b\x00\x00\x00\x04\x00\x83ivy\x04x\x01\x84omar\x05\x85340.1\x06\xff\x0e\x00\xfb\x85\x1f\t\xbeb\x1ca"
	ziplist62  = "\x0c\xc3'-\x04-\x00\x00\x00\x18 \x03\x17\x04\x00\x00\x03ivy\x05\xfex\x03\x04omar\x06\x12340.10\xe0\x02\x00\x012\xff" +
		"\t\x00?F\xfc\xda\x89\x99Y\x82"
	skiplist88 = "\x05\x03\xc3\t2\x01aa\xe0%\x00\x01aa\x00\x00\x00\x00\x00\x00\xf0\x7f\xc1\xe8\x03\x00\x00\x00\x00\x00\x00\x00@" +
		"\x01a\x00\x00\x00\x00\x00\x00\xf0?\x0e\x00R\x03\xbb\xac\xf4\x16!\xf8"
)

func pair(member string, score float64) zset.Pair {
	return zset.Pair{Member: []byte(member), Score: score}
}

func load(pairs []zset.Pair, maxEntries int) *zset.Set {
	env := zset.NewEnv()
	env.MaxListpackEntries = maxEntries
	set := zset.New(env, "k", 1)
	set.Load(pairs)
	return set
}

func TestPayloadsOfRealServers(t *testing.T) {
	small := []zset.Pair{pair("ivy", 120), pair("omar", 340.1)}
	large := []zset.Pair{pair("a", 1), pair("1000", 2), pair(strings.Repeat("a", 50), math.Inf(1))}
	for payload, want := range map[string][]zset.Pair{listpack88: small, ziplist62: small, skiplist88: large} {
		got, err := Restore([]byte(payload), plenty)
		require.NoError(t, err)
		assert.Equal(t, want, got.Pairs)
		assert.Equal(t, payload != skiplist88, got.Listpack != nil)
	}
	assert.Equal(t, listpack88, string(Dump(load(small, 128), true)))
	assert.Equal(t, skiplist88, string(Dump(load(large, 0), true)))
}

func TestScoresAsText(t *testing.T) {
	got, err := Restore(Seal([]byte("\x03\x03\x01a\x031.5\x01b\xff\x01c\xfe")), plenty)
	require.NoError(t, err)
	assert.Equal(t, []zset.Pair{pair("b", math.Inf(-1)), pair("a", 1.5), pair("c", math.Inf(1))}, got.Pairs)
}

func TestEveryFlippedBitAndEveryCutIsRefused(t *testing.T) {
	for _, payload := range []string{listpack88, ziplist62, skiplist88} {
		for bit := range 8 * len(payload) {
			damaged := []byte(payload)
			damaged[bit/8] ^= 1 << (bit % 8)
			_, err := Restore(damaged, plenty)
			require.ErrorIs(t, err, ErrSeal)
		}
		for size := range len(payload) - footerSize {
			_, err := Restore(Seal([]byte(payload[:size])), plenty)
			require.ErrorIs(t, err, ErrFormat)
		}
	}
}

func TestDamageUnderASoundChecksum(t *testing.T) {
	packed := func(text string) string {
		block := listpack.New().Insert(listpack.First, bytes.Fields([]byte(text))...)
		return string(new(writer).appendString([]byte{typeListpack}, block))
	}
	for name, body := range map[string]string{
		"no members":        "\x05\x00",
		"empty listpack":    packed(""),
		"half a pair":       packed("a 1 b"),
		"out of order":      packed("a 2 b 1"),
		"member twice":      packed("a 1 b 2 a 3"),
		"no number":         packed("a x"),
		"NaN":               "\x03\x01\x01a\xfd",
		"unknown type":      "\x63\x01",
		"huge count":        "\x05\x81\x7f\xff\xff\xff\xff\xff\xff\xff",
		"huge string":       "\x11\x81\xff\xff\xff\xff\xff\xff\xff\xff",
		"huge inflation":    "\x11\xc3\x02\x80\x7f\xff\xff\xff\x00a",
		"copy from nowhere": "\x11\xc3\x02\x03\x20\x05",
	} {
		_, err := Restore(Seal([]byte(body)), plenty)
		assert.ErrorIs(t, err, ErrFormat, name)
	}
	_, err := Restore(Seal([]byte("\x00\x01a")), plenty)
	assert.ErrorIs(t, err, ErrType)
}

func TestTheBudgetStopsInflation(t *testing.T) {
	var pairs []zset.Pair
	for i := range 10 {
		pairs = append(pairs, pair(strings.Repeat("a", 100_000)+strconv.Itoa(i), 0))
	}
	payload := Dump(load(pairs, 0), true)
	require.Less(t, len(payload), 20_000)
	_, err := Restore(payload, 500_000)
	assert.ErrorIs(t, err, ErrTooBig)
}

func FuzzRestore(f *testing.F) {
	for _, payload := range []string{listpack88, ziplist62, skiplist88} {
		f.Add([]byte(payload[:len(payload)-footerSize]))
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		got, err := Restore(Seal(bytes.Clone(body)), plenty)
		if err != nil {
			return
		}
		for _, maxEntries := range []int{0, 128} {
			again, err := Restore(Dump(load(got.Pairs, maxEntries), true), plenty)
			require.NoError(t, err)
			require.Len(t, again.Pairs, len(got.Pairs))
			for i, pair := range got.Pairs {
				require.True(t, pair.Score == again.Pairs[i].Score && string(pair.Member) == string(again.Pairs[i].Member))
			}
		}
	})
}

func FuzzCompression(f *testing.F) {
	f.Add([]byte(strings.Repeat("player:", 50)))
	f.Fuzz(func(t *testing.T, text []byte) {
		w := writer{compress: true}
		r := reader{rest: w.appendString(w.appendString(nil, text), text), budget: plenty}
		require.Equal(t, []string{string(text), string(text)}, []string{string(r.string()), string(r.string())})
		require.NoError(t, r.err)
	})
}
