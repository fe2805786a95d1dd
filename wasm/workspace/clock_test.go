package workspace

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/visualize"
	"zset-playground/visualize/story"
)

func TestKeysExpireInRealTimeAndAdvanceSkipsAhead(t *testing.T) {
	p := newPage(t)
	p.run("SET k v EX 100")
	assert.EqualValues(t, 100_001, p.last.NextExpiry)
	p.wait(10_000)
	assert.Equal(t, "(integer) 90", p.run("TTL k"))
	assert.Equal(t, "(nil)", p.run(":advance 2m\nGET k"))
	assert.Equal(t, "(integer) 90", p.run(":undo\nTTL k"))
}

func TestAReopenedWorkspaceHasTheDataThatItHad(t *testing.T) {
	p := newPage(t)
	p.run("SET brief v EX 5\nSET long v EX 100\nZADD q <now+60> job")
	p.wait(10_000)
	other := p.reopened()
	assert.Equal(t, "(integer) 0", other.run("EXISTS brief"))
	assert.Equal(t, "(integer) 90", other.run("TTL long"))
	assert.Equal(t, `"1800000060"`, other.run("ZSCORE q job"))
	other.wait(91_000)
	assert.Equal(t, "(integer) 0", other.run("EXISTS long"))
}

func TestAReopenedClockCatchesUpWhenNoKeyDependsOnIt(t *testing.T) {
	p := newPage(t)
	p.run("TIME")
	other := p.reopened()
	assert.Equal(t, other.clock, other.Settings().Now)
}

func TestAScriptNamesTheTimeOnlyWhereItMattered(t *testing.T) {
	p := newPage(t)
	p.run("ZADD k 1 a")
	p.wait(5)
	p.run("EXPIRE k 9")
	assert.Equal(t, ":version 2\n:seed 7\nZADD k 1 a\n:clock 1800000000005\nEXPIRE k 9\n", p.body)
}

func TestASecondConsoleWakesAWait(t *testing.T) {
	p := newPage(t)
	job := p.Run(1, []byte("BZPOPMIN q 0\nSET after 1"), ModeConsole, "")
	assert.True(t, p.finish(job)[0].Waiting)
	assert.Equal(t, JobWaiting, p.last.Job.State)

	results := p.as(2, "ZADD q 1 a 2 b")
	require.Len(t, results, 2)
	assert.Equal(t, LineResult{Client: 1, Woken: true, Output: "1) \"q\"\n2) \"a\"\n3) \"1\"", Position: results[0].Position}, results[1])
	assert.Equal(t, "SET after 1", p.finish(job)[0].Command)
	assert.Equal(t, p.data(), p.reopened().data())
}

func TestAWaitThatEndedTakesNothingInAReplay(t *testing.T) {
	for name, end := range map[string]func(p *page){
		"timeout":    func(p *page) { p.wait(5000) },
		"advance":    func(p *page) { p.run(":advance 5s") },
		"cancel":     func(p *page) { p.Cancel(2) },
		"close":      func(p *page) { p.Detach(2) },
		"unnoticed":  func(p *page) { p.clock += 5000 },
		"by command": func(p *page) { p.run("CLIENT UNBLOCK 1") },
	} {
		p := newPage(t)
		p.as(2, "BZPOPMIN q 5")
		end(p)
		assert.Equal(t, "(integer) 1", p.run("ZADD q 1 a\nZCARD q"), name)
		assert.Equal(t, "(integer) 1", p.reopened().run("ZCARD q"), name)
	}
}

func TestAReopenedWorkspaceHasNoHiddenWaiter(t *testing.T) {
	p := newPage(t)
	p.as(1, "BZPOPMIN q 0")
	p.as(2, "BZPOPMIN q 0")
	p.as(3, "BZPOPMIN q 0")
	assert.Equal(t, "(integer) 1", p.reopened().run("ZADD q 1 a\nZCARD q"))
}

func TestUndoKeepsAnEarlierWaitAndEndsOthers(t *testing.T) {
	p := newPage(t)
	p.as(2, "BZPOPMIN q 0")
	p.run("SET a 1\n:undo")
	assert.True(t, p.as(1, "ZADD q 1 a")[1].Woken)
	assert.Equal(t, "(integer) 1", p.run(":undo\nZADD q 2 b\nZCARD q"), "the answered wait does not come back")

	p.as(2, "BZPOPMIN other 0")
	assert.Equal(t, NoticeCancelled, p.as(1, ":undo")[0].Notice.ID)
	assert.False(t, p.world.isBlocked(2))
}

func TestAProgramNeverWaits(t *testing.T) {
	p := newPage(t)
	results := p.finish(p.Run(1, []byte("BZPOPMIN q 0\nZADD q 1 a\nBLPOP l 0"), ModeProgram, ""))
	assert.True(t, p.last.Job.Complete)
	assert.Equal(t, NoticeDidNotWait, results[1].Notice.ID)
	assert.Equal(t, "(integer) 1", p.run("ZCARD q"))
}

func TestLinesBehindAWaitThatIsGivenUpAreListed(t *testing.T) {
	p := newPage(t)
	job := p.Run(1, []byte("BZPOPMIN w 0\nZADD w 1 a\nZCARD w"), ModeConsole, "")
	p.finish(job)
	p.Cancel(1)
	p.flush()
	job.Stop()
	assert.Equal(t, []LineResult{
		{Client: 1, Line: 2, Command: "ZADD w 1 a", Failed: true, Notice: notice(NoticeNotRun)},
		{Client: 1, Line: 3, Command: "ZCARD w", Failed: true, Notice: notice(NoticeNotRun)},
	}, p.finish(job))

	results := p.finish(p.Run(1, []byte(strings.Repeat("INCR n\n", listedNotRun+5)), ModeNotRun, ""))
	assert.Equal(t, notice(NoticeMoreNotRun, "5"), results[listedNotRun].Notice)
	assert.Empty(t, p.data())
}

func TestAFillWakesAWaitWhenItIsWhole(t *testing.T) {
	for _, count := range []string{"5", "3000"} {
		p := newPage(t)
		highest := p.run(":fill jobs " + count + "\nZPOPMAX jobs")
		member, _, _ := strings.Cut(strings.TrimPrefix(highest, "1) "), "\n")
		p.run("DEL jobs")
		p.as(2, "BZPOPMAX jobs 0")
		assert.Contains(t, p.as(1, ":fill jobs "+count)[1].Output, "2) "+member)
		assert.Equal(t, p.data(), p.reopened().data())
	}
}

func TestAPictureKeepsItsNowWhenItIsMadeAgain(t *testing.T) {
	p := newPage(t)
	p.run("SET k v EX 9999")
	p.wait(7000)
	p.run("ZADD due 1800000060 mail")
	position, fit := len(p.history.events), visualize.Fit{Members: 9, Lanes: 1, Picture: story.ShowMembers}
	first := p.Storyboard(position, fit).Storyboard
	require.NotNil(t, first.Frames[len(first.Frames)-1].Lanes[0].Members.Axis.Now)
	p.wait(50_000)
	for _, again := range []*page{p, p.reopened()} {
		again.traces.forgetAfter(0)
		again.finish(again.Recall(position))
		assert.Equal(t, first, again.Storyboard(position, fit).Storyboard)
	}
}
