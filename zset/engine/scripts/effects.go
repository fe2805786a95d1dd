package scripts

import (
	"bytes"
	"strconv"

	"github.com/cespare/xxhash/v2"

	"zset-playground/zset/ascii"
	"zset-playground/zset/collector"
	"zset-playground/zset/engine/core"
	"zset-playground/zset/luawire"
	"zset-playground/zset/resp"
)

// effects keep a history true to a script that asked chance, inherited cjson's settings or was stopped at a limit. All its writes are recorded,
// and when it runs again they take the place of its own. Any other script simply runs again.
//
// While the script runs, this is the engine's Journal.
type effects struct {
	history  core.Journal
	draws    uint64
	call     []byte // the fingerprint of the script and its operands
	steered  bool
	inherits bool
	plain    bool       // it ran before and had no effects, so it ran with the default settings
	given    [][][]byte // that are still to be done
	written  [][][]byte
}

// The effects that write nothing.
const (
	callCommand = "PING" // and then a fingerprint: it comes first, and the effects hold only for that call
	stopCommand = "SCRIPT"
	stopWord    = "KILL" // and then the error: it comes last, and the script does not run again
)

func beginEffects(e *core.Engine, sha string, operands [][]byte) *effects {
	f := &effects{history: e.Journal, draws: e.Draws(), call: fingerprint(sha, operands), given: e.Journal.Effects()}
	f.plain = e.Replaying && len(f.given) == 0
	if len(f.given) > 0 {
		if first := f.given[0]; len(first) == 2 && string(first[0]) == callCommand && !bytes.Equal(first[1], f.call) {
			f.given = nil // someone has edited the line
		}
	}
	f.steered, e.Journal = len(f.given) > 0, f
	return f
}

// fingerprint is part of the format of saved scripts, so it must never change.
func fingerprint(sha string, operands [][]byte) []byte {
	sum := xxhash.Sum64String(sha)
	for _, operand := range operands {
		sum = sum*31 + xxhash.Sum64(operand)
	}
	return strconv.AppendUint(nil, uint64(uint32(sum)), 16)
}

// inherit gives the settings with which the script starts.
func (f *effects) inherit(settings []byte) []byte {
	if f != nil {
		if f.plain {
			return nil
		}
		f.inherits = len(settings) > 0
	}
	return settings
}

// stoppedBefore is the error with which the script's first run was stopped, or nil.
func (f *effects) stoppedBefore() []byte {
	if f != nil && f.steered {
		if last := f.given[len(f.given)-1]; len(last) == 3 && string(last[0]) == stopCommand && string(last[1]) == stopWord {
			return last[2]
		}
	}
	return nil
}

// Effects is asked by SPOP, whose effect has been taken for it.
func (f *effects) Effects() [][][]byte {
	if !f.steered {
		return nil
	}
	return f.written[len(f.written)-1:]
}

// Record puts SPOP's effect in its place.
func (f *effects) Record(effect [][]byte) { f.written[len(f.written)-1] = core.CloneArgs(effect) }

// write runs a script's write, or in a steered script the one that it made the first time.
func (s *state) write(cmd *core.Command, args [][]byte) []byte {
	f := s.run.effects
	if !f.steered {
		f.written = append(f.written, core.CloneArgs(args))
		return s.client.DoNested(cmd, args)
	}
	effectCommand, effect := s.takeEffect()
	switch {
	case effect == nil:
		return resp.ErrorReply("ERR the script made no such write when it first ran")
	case cmd.Name == "spop" && effectCommand.Name == "srem" && bytes.Equal(args[1], effect[1]) && popsAsMany(args, effect[2:]):
		return s.client.DoNested(cmd, args)
	}
	return s.client.DoNested(effectCommand, effect)
}

func popsAsMany(spop, members [][]byte) bool {
	count := 1
	if len(spop) > 2 {
		count, _ = ascii.ParseInt(spop[2])
	}
	return count == len(members)
}

// takeEffect gives the next that is a write, or nil.
func (s *state) takeEffect() (*core.Command, [][]byte) {
	for f := s.run.effects; len(f.given) > 0; {
		effect := f.given[0]
		f.given = f.given[1:]
		if cmd, _ := s.run.admit(effect); cmd != nil && (cmd.Writes() || cmd.Name == "select") {
			f.written = append(f.written, effect)
			return cmd, effect
		}
	}
	return nil, nil
}

func (s *state) endEffects(last luawire.Kind) {
	f, e := s.run.effects, s.client.Engine
	s.client.Script.Line = 0
	for cmd, effect := s.takeEffect(); effect != nil; cmd, effect = s.takeEffect() {
		s.client.DoNested(cmd, effect)
	}
	e.Journal, s.run.effects = f.history, nil
	switch {
	case last == luawire.Stopped:
		f.written = append(f.written, [][]byte{[]byte(stopCommand), []byte(stopWord), s.fields[0]})
	case !f.steered && !f.inherits && e.Draws() == f.draws:
		return
	}
	f.history.Record([][]byte{[]byte(callCommand), f.call})
	for _, effect := range f.written {
		collector.Offer()
		f.history.Record(effect)
	}
}
