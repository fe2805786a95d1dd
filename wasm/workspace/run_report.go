package workspace

import (
	"strconv"

	"zset-playground/zset/cli/advise"
	"zset-playground/zset/cli/read"
	"zset-playground/zset/resp"
)

func (j *run) progress(state JobState) JobReport {
	report := JobReport{State: state, Kind: WorkScript, Done: j.reader.Offset(), Total: j.size(), Complete: j.over && !j.stopped}
	switch x := j.current; {
	case j.move != nil:
		report.Kind = WorkReplay
		report.Done, report.Total = j.move.progress()
	case x != nil && x.fill != nil:
		report.Kind, report.Done, report.Total = WorkFill, x.fill.added, x.fill.count
	case x != nil && x.line.Repeat > 1:
		report.Done, report.Total = x.runs, x.line.Repeat
	}
	if j.stopped || j.mode == ModeRecover {
		report.Kind = WorkRecover
	}
	if j.over {
		report.Paste = j.summary()
	}
	return report
}

// summary is nil for a text of which every line ran. Comments count only where somebody gave the text and may look.
func (j *run) summary() *read.PasteSummary {
	if j.pasted == nil || j.stopped {
		return nil
	}
	s := &j.pasted.Summary
	if s.Passed+s.Held == 0 || j.mode != ModeConsole && j.mode != ModeProgram && s.OnlyComments() {
		return nil
	}
	return s
}

func (j *run) reportNothingRan() {
	if s := j.summary(); s != nil && j.mode != ModeRecover && (j.mode == ModeConsole || !s.OnlyComments()) {
		if text, hint := s.WhyNothingRan(); hint != nil {
			j.w.report(&LineResult{Client: j.console, Line: s.Lines[0].Line, Command: text, Failed: true, Hint: hint})
		}
	}
}

func (j *run) wants(line *read.Line, failed bool) bool {
	return j.mode != ModeRecover && (j.mode != ModeSetUp || failed) && (line.Number >= j.listed || line.Number == j.stagedLine)
}

// answer reports a line that did not reach the engine.
func (j *run) answer(line *read.Line, result *LineResult) {
	if j.describe(line, result, nil) {
		j.w.report(result)
	}
}

// describe completes a line's result, unless nobody wants it.
func (j *run) describe(line *read.Line, result *LineResult, reply []byte) (wanted bool) {
	// The seed at the top of a saved script is part of its heading.
	heading := j.saved != nil && j.mode == ModeLoad && j.w.history.position() == 1 && isDirective(line, ":seed")
	if (heading || isBookkeeping(line)) && !result.Failed {
		return false
	}
	if !j.wants(line, result.Failed) {
		if j.mode == ModeLoad {
			j.w.update.Skipped++
		}
		return false
	}
	if result.Command == "" {
		result.Command = line.Echo()
	}
	if result.Notice != nil && result.Notice.ID == NoticeUnknownDirective {
		reply = resp.ErrorReply("ERR unknown directive")
	}
	if len(reply) > 0 || line.Args == nil {
		result.Hint = advise.Advise(j.w.world.engine, j.w.world.db(j.client), line, reply)
	}
	result.Client, result.Line = j.client, line.Number
	return true
}

const listedNotRun = 100

// listNotRun reports the lines that were to run after a wait.
func (j *run) listNotRun() {
	count := 0
	if j.pasted != nil {
		j.pasted.Asks = false
	}
	for ; j.next != nil || j.read(); j.next = nil {
		if count++; count <= listedNotRun {
			j.w.report(&LineResult{Client: j.console, Line: j.next.Number, Command: j.next.Echo(), Failed: true, Notice: notice(NoticeNotRun)})
		}
	}
	if count > listedNotRun {
		j.w.report(&LineResult{Client: j.console, Failed: true, Notice: notice(NoticeMoreNotRun, strconv.Itoa(count-listedNotRun))})
	}
}
