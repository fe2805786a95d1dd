package core

import (
	"testing"

	"github.com/stretchr/testify/require"
)

// The tests need the families' commands, so they are outside the package. This is what they see of its inside.

const (
	EmptyFootprint    = emptyFootprint
	Never             = never
	FlushAfter        = flushAfter
	ErrArgumentTooBig = errArgumentTooBig
	ErrRequestTooBig  = errRequestTooBig
	ErrStillBlocked   = errStillBlocked
)

func (e *Engine) Blocked() []*Client          { return e.blocked }
func (e *Engine) Buffered() int               { return e.buffered }
func (e *Engine) Expiries() []*Object         { return e.expiries }
func (e *Engine) LeaveRoomToBorrow(bytes int) { e.used = e.ceiling + WorkingRoom - bytes }

func (c *Client) DoWithin(room int, args [][]byte) []byte {
	c.replyEnd = room
	c.call(Lookup(args[0]), args)
	return c.takeReply()
}

func EachSetting(visit func(name, byDefault string, changes bool)) {
	for _, s := range settings {
		visit(s.name, s.text(New(Options{})), s.field != nil)
	}
}

// CheckBooks holds for an engine without clients.
func CheckBooks(t *testing.T, e *Engine) {
	used, expiring := emptyFootprint, 0
	for i := range e.dbs {
		db := &e.dbs[i]
		require.Nil(t, db.waiters)
		require.Nil(t, db.watchers)
		expiring += db.expiring
		for key, o := range db.Objects.All() {
			require.Equal(t, string(key), string(e.KeyOf(o)))
			require.True(t, e.homeOf(o) == db && (o.Expires == 0 || e.expiries[o.turn] == o))
			require.True(t, o.Value.Len() > 0 || o.Value.Type().MayBeEmpty, "%s is empty", key)
			used += o.charged
		}
	}
	require.Equal(t, used, e.used)
	require.Len(t, e.expiries, expiring)
	require.Empty(t, e.blocked)
}
