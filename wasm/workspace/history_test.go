package workspace

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestUndoGoesByChangeAndRedoSurvivesReads(t *testing.T) {
	p := newPage(t)
	p.run("ZADD k 1 a\nZADD k 2 b\nZCARD k\nZADD k x y\nZREM k nobody")
	assert.Equal(t, "(integer) 1", p.run(":undo\nZCARD k"))
	assert.Equal(t, &SessionNotice{NoticeUndone, []string{"ZADD k 2 b"}}, p.results[0].Notice)
	assert.Equal(t, "(integer) 0", p.run(":undo\nZCARD k"))
	assert.False(t, p.last.Undoable)
	assert.Equal(t, "(integer) 2", p.run("2 :redo\nZCARD k"))
	assert.Equal(t, string(NoticeNothingToRedo), p.run(":undo\nZADD k 3 c\n:redo"))
	assert.Equal(t, ":version 2\n:seed 7\nZADD k 1 a\nZADD k 3 c\n:end\n", p.script())
}

func TestUndoTakesATransactionOrARepeatWhole(t *testing.T) {
	p := newPage(t)
	p.run("ZADD k 1 a\nMULTI\nZADD k 2 b\nZADD k 3 c\nEXEC\n3 ZINCRBY k 1 a")
	assert.Equal(t, "\"2\"\n\"3\"\n\"4\"", p.results[5].Output)
	assert.Equal(t, `"1"`, p.run(":undo\nZSCORE k a"))
	assert.Equal(t, "(integer) 1", p.run(":undo\nZCARD k"))
}

func TestATextThatRanWholeIsUndoneWhole(t *testing.T) {
	const example = "DEL demo\nCONFIG SET zset-max-listpack-entries 1\nZADD demo 1 a 2 b\nZRANK demo b\nCONFIG SET zset-max-listpack-entries 128"
	p := newPage(t)
	p.run("SET own 1")
	for range 2 {
		p.finish(p.Run(1, []byte(example), ModeWhole, ""))
	}
	p.run("SET own 2")
	for _, p := range []*page{p.reloaded(), p.restarted(), p} {
		assert.Equal(t, "(integer) 2", p.run("2 :undo\nZCARD demo"))
		assert.Equal(t, &SessionNotice{NoticeUndoneWhole, []string{"ZRANK demo b", "4"}}, p.results[1].Notice)
		p.run(":undo")
		assert.Equal(t, "SET own 1\n", p.data())
		assert.Equal(t, 128, p.Settings().MaxEntries)
		p = p.reloaded()
		assert.Equal(t, `"skiplist"`, p.run(":redo\nOBJECT ENCODING demo"))
		assert.Equal(t, &SessionNotice{NoticeRedoneWhole, []string{"ZRANK demo b", "3"}}, p.results[0].Notice)
		assert.Equal(t, "ZRANK demo b", p.history.events[p.results[0].Position-1].line, "the line that Redo puts on stage")
		assert.Equal(t, "(integer) 1", p.run(":undo\nDBSIZE"))
	}
}

func TestResetCanBeUndone(t *testing.T) {
	p := newPage(t)
	p.run("ZADD k 1 a\n:rank node\n:advance 1h\nCONFIG SET zset-max-listpack-entries 3\n:seed 8")
	before := p.Settings()
	assert.Equal(t, "(integer) 0", p.run(":reset\n:reset\nDBSIZE"))
	assert.Equal(t, newPage(t).Settings(), p.Settings())
	assert.Equal(t, "(integer) 1", p.run(":undo\nDBSIZE"))
	assert.Equal(t, before, p.Settings())
	assert.Equal(t, "(integer) 0", p.run(":redo\nDBSIZE"))
}

func TestSetUpCannotBeUndone(t *testing.T) {
	p := newPage(t)
	failures := p.finish(p.Run(1, []byte("ZADD k 1 a\nZADD k b"), ModeSetUp, ""))
	require.Len(t, failures, 1)
	assert.Equal(t, 2, failures[0].Line)
	assert.Equal(t, string(NoticeNothingToUndo), p.run("ZADD k 2 b\n:undo\n:undo"))
	assert.Equal(t, "(integer) 1", p.run("ZCARD k"))
}

func TestUndoRefusesToLoseWhatACallWrote(t *testing.T) {
	p := newPage(t)
	p.run("SET a 1\nSET b 1")
	p.Call([][]byte{[]byte("GET"), []byte("a")})
	assert.Equal(t, "OK", p.run(":undo"))
	p.Call([][]byte{[]byte("SET"), []byte("c"), []byte("1")})
	assert.Equal(t, string(NoticeUntracked), p.run(":undo"))
	assert.Equal(t, string(NoticeNothingToRedo), p.run(":redo"))
	assert.Equal(t, "(integer) 2", p.run("DBSIZE"))
}

func TestAHistoryTooLongToSaveStillUndoesAndRestarts(t *testing.T) {
	p := newPage(t)
	for _, key := range []string{"a", "b", "c", "d"} {
		p.run("SET " + key + " " + strings.Repeat("x", 9_000_000))
	}
	p.run("SET last 1")
	assert.True(t, p.last.Untracked)
	assert.Zero(t, p.last.Lost)
	assert.Equal(t, "(integer) 5", p.restarted().run("DBSIZE"))
	assert.Equal(t, "(integer) 3", p.run("2 :undo\nDBSIZE"))
	assert.False(t, p.last.Untracked)
}

func TestAFullHistoryNamesWhatItLacks(t *testing.T) {
	p := newPage(t)
	p.run("SET kept 1")
	p.history.size, p.history.unsaved = maxSaved, maxUnsaved
	p.run("GET kept\nSET first 1\nGET first\nSET second 1")
	assert.Equal(t, []any{true, 2, "SET first 1"}, []any{p.last.Untracked, p.last.Lost, p.last.FirstLost})
	assert.Equal(t, string(NoticeUntracked), p.run(":undo"))
	assert.Equal(t, "SET kept 1\n", p.restarted().data())
	p.run(":reset")
	assert.Equal(t, []any{false, 0}, []any{p.last.Untracked, p.last.Lost})
}

func TestStopGoesBackToTheLastFinishedCommand(t *testing.T) {
	p := newPage(t)
	job := p.Run(1, []byte("ZADD k 1 a\n:fill k 100000\nZADD k 2 b"), ModeConsole, "")
	for report := p.step(job); report.Kind != WorkFill || report.Done < 5000; report = p.step(job) {
	}
	job.Stop()
	p.finish(job)
	assert.False(t, p.last.Job.Complete)
	assert.Equal(t, "ZADD k 1 a\n", p.data())
	assert.Equal(t, `"listpack"`, p.run("OBJECT ENCODING k"))

	job = p.Run(1, []byte("1000 INCR n"), ModeConsole, "")
	for range 5 {
		p.step(job)
	}
	job.Stop()
	assert.Equal(t, "5 INCR n", p.finish(job)[0].Command)
	assert.Equal(t, `"5"`, p.reopened().run("GET n"))

	job = p.Run(1, []byte(":undo"), ModeConsole, "")
	p.step(job)
	p.step(job)
	job.Stop()
	p.finish(job)
	assert.Equal(t, `"5"`, p.run("GET n"))
}

func TestTheLatestPictureNamesItsPosition(t *testing.T) {
	p := newPage(t)
	assert.Equal(t, Staged{}, p.Storyboard(-1, fit))
	p.run("ZADD k 1 a\nZADD k 2 b")
	latest := p.Storyboard(-1, fit)
	require.NotNil(t, latest.Storyboard)
	assert.Equal(t, p.results[1].Position, latest.Position)
	assert.Equal(t, p.Storyboard(latest.Position, fit), latest)
}

func TestAForgottenPictureIsRemadeExactly(t *testing.T) {
	p := newPage(t)
	p.run(":fill k 500\nZADD k 77 new")
	position := p.results[1].Position
	first := p.Storyboard(position, fit)
	require.NotNil(t, first.Storyboard)
	for range keptTraces {
		p.run("ZPOPMIN k\nZADD k 1 a")
	}
	require.True(t, p.Storyboard(position, fit).Forgotten)
	before := p.script()
	p.finish(p.Recall(position))
	assert.Equal(t, first, p.Storyboard(position, fit))
	assert.Equal(t, before, p.script())
}

func TestUndoneLinesLoseTheirPictures(t *testing.T) {
	p := newPage(t)
	p.run("ZADD k 1 a")
	position := p.results[0].Position
	first := p.Storyboard(position, fit)
	p.run(":undo")
	assert.Equal(t, Staged{}, p.Storyboard(position, fit))
	p.run(":redo")
	assert.Equal(t, first, p.Storyboard(p.results[0].Position, fit))
}
