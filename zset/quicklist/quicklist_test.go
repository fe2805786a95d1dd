package quicklist

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func check(t *testing.T, l *List, want []string) {
	t.Helper()
	require.Equal(t, len(want), l.Len())
	bytes := 0
	for n := l.head; n != nil; n = n.next {
		require.True(t, n.count > 0 && n.count == n.block.Count() && (!n.alone || n.count == 1))
		bytes += nodeBytes + cap(n.block)
	}
	require.Equal(t, bytes, l.Footprint())
	if len(want) == 0 {
		return
	}
	var forward, backward Cursor
	forward.Seek(l, 0, false)
	backward.Seek(l, len(want)-1, true)
	for i := range want {
		require.True(t, want[i] == string(forward.Next()) && want[len(want)-1-i] == string(backward.Next()))
	}
}

func TestRandomChangesAgreeWithASlice(t *testing.T) {
	for _, limit := range []Limit{-1, 0, 3, 8} {
		random := rand.New(rand.NewPCG(1, uint64(limit)))
		var l List
		var want []string
		for range 4000 {
			value := strings.Repeat("x", []int{0, 0, 0, 1, 900, 9000}[random.IntN(6)]) + strconv.Itoa(random.IntN(3))
			index, flag := random.IntN(max(len(want), 1)), random.IntN(2)
			l.Expect(limit, []byte(value))
			switch op := random.IntN(24); {
			case op < 9 || len(want) == 0:
				l.Push([]byte(value), flag == 1)
				want = slices.Insert(want, flag*len(want), value)
			case op < 17:
				l.Insert(index, []byte(value), flag == 1)
				want = slices.Insert(want, index+flag, value)
			case op < 21:
				l.Set(index, []byte(value))
				want[index] = value
			case op < 22:
				l.Trim(index, flag == 1)
				want = want[(1-flag)*index : len(want)-flag*index]
			case op < 23:
				var c Cursor
				c.Seek(&l, flag*(len(want)-1), flag == 1)
				for range want {
					if string(c.Next()) == value {
						c.Remove()
					}
				}
				want = slices.DeleteFunc(want, func(s string) bool { return s == value })
			default:
				l = l.Clone()
			}
			l.Settle(limit)
			check(t, &l, want)
		}
	}
}

func TestOnlyASingleNodeBecomesAListpackAgain(t *testing.T) {
	for back, want := range map[bool]string{true: "listpack", false: "quicklist"} {
		var l List
		for range 9 {
			l.Expect(8, []byte("x"))
			l.Push([]byte("x"), true)
		}
		l.Trim(5, back)
		l.Settle(8)
		require.Equal(t, want, l.Encoding())
	}
}

func (l *List) Expect(limit Limit, values ...[]byte) {
	if l.WhyChain(limit, values...) != nil {
		l.Chain(limit)
	}
}

func (l *List) Settle(limit Limit) {
	if l.MayUnchain(limit) {
		l.Unchain()
	}
}
