package workspace

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAMistakeThatLooksLikeProseStillAbortsItsTransaction(t *testing.T) {
	p := newPage(t)
	p.Connect(5)
	p.run("SET a old\nMULTI\nSET a new")
	p.run("Sett b 你好。")
	p.exchange(5, "MULTI\r\nSET a newer\r\nOK\r\nEXEC\r\n")
	require.Contains(t, p.run("EXEC"), "EXECABORT")
	assert.Equal(t, `"old"`, p.reopened().run("GET a"))
}

func TestACommandThatWasUnknownStaysWithoutEffect(t *testing.T) {
	p := newPage(t)
	p.run("LATER a 1\nCONFIG LATER")
	assert.Equal(t, ":version 2\n:seed 7\n:unknown LATER a 1\n:unknown CONFIG LATER\n", p.body)

	later := p.opening(":version 2\n:unknown SET a 1\nMULTI\nSET b 1\n:unknown SET c 1\nEXEC\n:end")
	assert.Equal(t, "SET a 1", later.results[0].Command)
	assert.Contains(t, later.results[0].Output, "unknown command 'SET'")
	assert.Empty(t, later.data())
}

func TestAFailureThatALaterReleaseMayNotShareIsKept(t *testing.T) {
	p := newPage(t)
	p.run("3 SET a 1 IFEQ 0\nGET a b\nZRANGE z 0 1 LATER\nMULTI\nSET b 1\nSET c 1 IFEQ 0\nEXEC")
	assert.Equal(t, ":version 2\n:seed 7\n:clock 1800000000000\n3 SET a 1 IFEQ 0\n:failed 1 \"ERR syntax error\"\nGET a b\nZRANGE z 0 1 LATER\n"+
		"MULTI\nSET b 1\nSET c 1 IFEQ 0\nEXEC\n:failed 3 \"ERR syntax error\"\n", p.body)

	later := p.opening(strings.ReplaceAll(p.script(), " IFEQ 0", ""))
	assert.Equal(t, "1) OK\n2) (error) ERR syntax error", later.results[len(later.results)-1].Output)
	assert.Equal(t, "SET b 1\n", later.data())
}

// The counts are the first release's, for 300 lines with a number in place of #. A release that counted
// more would refuse lines of a saved script that had fitted its maxmemory.
func TestMemoryIsCountedAsItAlwaysWas(t *testing.T) {
	long := strings.Repeat("x", 70)
	for line, want := range map[string]int{
		"SET k# v": 56676, "SET k# v EX 1000": 56676,
		"ZADD z # m#": 22110, "ZADD z# 1 a": 73476, "ZADD z# 1 " + long: 447876,
		"HSET h f# v": 7378, "HSET h# a b": 73476, "HSET h# a " + long: 263076,
		"RPUSH l element#": 8434, "RPUSH l# a b": 83076,
		"SADD s m#": 24710, "SADD s #": 8434, "SADD s# 1": 80676, "SADD s# 1 2 3 70000 5": 97476, "SADD s# a": 83076,
	} {
		script := ":version 1\n:seed 1\n"
		for n := range 300 {
			script += strings.ReplaceAll(line, "#", strconv.Itoa(n)) + "\n"
		}
		assert.Equal(t, want, newPage(t).opening(script+":end").world.engine.UsedMemory(), line)
	}
}

func TestAWriteByChanceIsStoredByItsEffect(t *testing.T) {
	p := newPage(t)
	p.Connect(5)
	p.run("SADD s a b c d e f g h\nSPOP s\nMULTI\nSPOP none\nSPOP s 2\nSPOP s\nEXEC\n2 SPOP s")
	p.exchange(5, "SPOP s\r\n")
	assert.Regexp(t, `SPOP s\n:effect 1 SREM s \w\nMULTI\n(.*\n){3}EXEC\n:effect 1 SREM s \w \w\n:effect 2 SREM s \w\n`+
		`2 SPOP s\n:effect 1 SREM s \w\n:effect 2 SREM s \w\n:client 5\nSPOP s\n:effect 1 SREM s \w\n$`, p.body)
	for _, seed := range []string{"1", "2", "3", "4"} {
		other := p.opening(strings.Replace(p.script(), ":seed 7", ":seed "+seed, 1))
		assert.Equal(t, p.results[1].Output, other.results[1].Output, "and gives the reply that it gave")
	}
}

func TestAnEffectThatNoLongerFitsIsDrawnAgain(t *testing.T) {
	for _, effect := range []string{"SREM s gone a", "SREM s a", "SREM s a a", "SREM other a b", "DEL s a b"} {
		p := newPage(t).opening(":version 2\nSADD s a b c d\nSADD other a b\nSPOP s 2\n:effect 1 " + effect + "\n:end")
		assert.Equal(t, []string{"(integer) 2", "(integer) 2"}, []string{p.run("SCARD s"), p.run("SCARD other")}, effect)
		assert.Equal(t, p.data(), p.reopened().data())
	}
}

func TestAnEditedScriptOpens(t *testing.T) {
	const script = "\ufeff# by hand\r\n\r\n  :VERSION 2 \r\n:clock 1800000000000\r\n// a note\r\n\tZADD q <now+60>\u00a0job # due\r" +
		"SADD s a b\nSPOP s\n\n# taken\n  :effect 1 SREM s b\nSET 'it\\'s' \"<now> #\"\n2\u3000INCR n // twice\n:end\nSET after 1\n\x1a"
	want := []string{"SADD s a\n", "SET \"it's\" \"<now> #\"\n", "SET after 1\n", "SET n 2\n", "ZADD q 1800000060 job\n"}
	assert.Equal(t, want, newPage(t).opening(script).sortedData())
}

func TestASavedScriptIsExactInTheMiddleOfAPaste(t *testing.T) {
	p := newPage(t)
	p.run("PING\n:version 2\nSADD s a b c\nSPOP s\n:effect 1 SREM s c\nMULTI\nDEL s\n这是一句话。\nEXEC\n:end")
	assert.Equal(t, "SADD s a b\n", p.data())
	assert.Equal(t, string(NoticeScriptCut), p.run("PING\n:version 2\nDEL s"))
	assert.Equal(t, "SADD s a b\n", p.data())
}

func TestASavedScriptListsOnlyTheSeedsThatWereTyped(t *testing.T) {
	var listed []string
	for _, result := range newPage(t).load(":version 2\n:seed 7\nPING\n:seed 8\n:end\n") {
		listed = append(listed, result.Command)
	}
	assert.Equal(t, []string{"PING", ":seed 8"}, listed)
}

func TestAnEarlyPositionCanBeStaged(t *testing.T) {
	p := newPage(t)
	script := ":version 2\n:seed 1\nZADD k 1 a\nZADD k 2 b\n" + strings.Repeat("PING\n", 2*listedTail) + ":end\n"
	first := p.finish(p.RunStaging(1, []byte(script), ModeLoad, "", 3))[0]
	assert.Equal(t, LineResult{Client: 1, Line: 4, Command: "ZADD k 2 b", Output: "(integer) 1", Position: 3, Event: 3}, first)
}

func TestAReloadKeepsRedoAndTheUndoOfAReset(t *testing.T) {
	p := newPage(t)
	p.run("SET secret 1 EX 100\n:reset\nSET a 1\nSET b 1\n:undo")
	assert.NotRegexp(t, "secret|SET b", p.script(), "what is shared has neither")
	p = p.reloaded()
	assert.True(t, p.last.Redoable)
	assert.Equal(t, "(integer) 2", p.run(":redo\nDBSIZE"))
	assert.Equal(t, "(integer) 100", p.run("3 :undo\nTTL secret"))
	assert.Equal(t, "(integer) 2", p.reloaded().run("3 :redo\nDBSIZE"))
}

func TestAWorkspaceKeepsNoCopyOfTheOneThatItWasOpenedOver(t *testing.T) {
	p := newPage(t)
	p.run("SET secret 1")
	p.finish(p.Run(1, []byte("SET a 1"), ModeLoad, ""))
	assert.Equal(t, "(nil)", p.reloaded().run("2 :undo\nGET secret"))
	assert.Equal(t, `"1"`, p.run("2 :undo\nGET secret"), "until a reload, undo goes back to it")
}

func TestSetUpCannotBeUndoneAfterARestart(t *testing.T) {
	p := newPage(t)
	p.finish(p.Run(1, []byte("SET given 1"), ModeSetUp, ""))
	p.run("SET mine 1")
	assert.Equal(t, string(NoticeNothingToUndo), p.restarted().run(":undo\n:undo"))
}

func TestDamagedUndoNotesAreDropped(t *testing.T) {
	for _, notes := range []string{
		"redo 9 0 x", "redo -1 0 x", "redo 0 0 x", "event 1 0 0 1 PING", "set-up 9 x", "redo 1 0 x\n# undo: event 1 0 0 1 \"\"",
		"redo 1 0 x\n# undo: event 1 0 0 1 \"#\"", "redo 1 0 x\n# undo: event 0 0 0 1 PING", "redo 1 99999999999999999 x", "redo \"", "x",
	} {
		p := newPage(t).opening(":version 2\nSET a 1\n:end\n# undo: " + notes)
		assert.Equal(t, string(NoticeNothingToRedo), p.run(":redo"), notes)
		assert.Equal(t, "SET a 1\n", p.data())
	}
}
