package scripts

import (
	"bytes"
	"slices"
	"strings"

	"zset-playground/zset/engine/core"
	"zset-playground/zset/luawire"
)

const (
	maxUnpinned = 500 // scripts that only EVAL has brought, as in Redis
	scriptBytes = 256 // besides its source
)

type script struct {
	source, sha string
	declared    bool // it starts with #!lua
	noWrites    bool
	allowsOOM   bool
	pinned      bool // by SCRIPT LOAD
	lastUse     int
}

// cache has the sources. The interpreter may forget what it compiled, or be replaced.
type cache struct {
	bySource, bySHA map[string]*script
	unpinned        []*script
	uses, bytes     int
	settings        []byte // of cjson, which last until a flush; the default ones are no bytes
}

func newCache() cache { return cache{bySource: map[string]*script{}, bySHA: map[string]*script{}} }

func (k *cache) find(sha []byte) *script {
	if found := k.bySHA[string(sha)]; found != nil || len(sha) != shaLength {
		return found
	}
	lower := bytes.Clone(sha)
	for i, b := range lower {
		if 'A' <= b && b <= 'F' {
			lower[i] += 'a' - 'A'
		}
	}
	return k.bySHA[string(lower)]
}

// load compiles a script unless it is known, or else replies with why it cannot.
func (s *state) load(c *core.Client, source []byte) *script {
	if known := s.bySource[string(source)]; known != nil {
		return known
	}
	e, fresh := c.Engine, &script{source: string(source)}
	problem := fresh.readShebang()
	if !c.Check(e.Lua != nil, ErrNoLua) || !c.Check(problem == "", problem) || !c.Borrow(len(source)+scriptBytes) {
		return nil
	}
	s.message = s.message.Start(luawire.Compile).Bytes(source)
	if kind := s.exchange(); kind != luawire.Compiled {
		s.finish(c, kind)
		return nil
	}
	fresh.sha = string(s.fields[0])
	s.add(e, fresh)
	if e.Journal == nil { // no history has this line, and a later EVALSHA depends on it
		e.NoteChange()
	}
	return fresh
}

func (k *cache) add(e *core.Engine, fresh *script) {
	if len(k.unpinned) == maxUnpinned {
		stalest := slices.MinFunc(k.unpinned, func(a, b *script) int { return a.lastUse - b.lastUse })
		k.unlist(stalest)
		delete(k.bySource, stalest.source)
		delete(k.bySHA, stalest.sha)
		k.charge(e, -len(stalest.source)-scriptBytes)
	}
	k.bySource[fresh.source], k.bySHA[fresh.sha], k.unpinned = fresh, fresh, append(k.unpinned, fresh)
	k.charge(e, len(fresh.source)+scriptBytes)
}

func (k *cache) unlist(gone *script) {
	at := slices.Index(k.unpinned, gone)
	k.unpinned = slices.Delete(k.unpinned, at, at+1)
}

func (k *cache) pin(e *core.Engine, s *script) {
	if !s.pinned {
		s.pinned = true
		k.unlist(s)
		e.NoteChange()
	}
}

func (k *cache) charge(e *core.Engine, bytes int) {
	k.bytes += bytes
	e.Charge(bytes)
}

func (k *cache) keepSettings(e *core.Engine, settings []byte) {
	if string(settings) != string(k.settings) {
		k.settings = bytes.Clone(settings)
		e.NoteChange()
	}
}

func (k *cache) flush(e *core.Engine) {
	if k.bytes > 0 {
		e.Charge(-k.bytes)
		e.NoteChange()
		*k = newCache()
	}
}

// readShebang reads a first line such as "#!lua flags=no-writes", and gives its error if it has one.
func (s *script) readShebang() (problem string) {
	if s.declared = strings.HasPrefix(s.source, "#!"); !s.declared {
		return ""
	}
	line, _, ends := strings.Cut(s.source, "\n")
	if !ends {
		return "ERR Invalid script shebang"
	}
	words := strings.Fields(line)
	if words[0] != "#!lua" {
		return "ERR Unexpected engine in script shebang: " + words[0]
	}
	for _, option := range words[1:] {
		flags, ok := strings.CutPrefix(option, "flags=")
		if !ok {
			return "ERR Unknown lua shebang option: " + option
		}
		for more := flags != ""; more; {
			var flag string
			switch flag, flags, more = strings.Cut(flags, ","); flag {
			case "no-writes":
				s.noWrites = true
			case "allow-oom":
				s.allowsOOM = true
			case "allow-stale", "no-cluster", "allow-cross-slot-keys":
			default:
				return "ERR Unexpected flag in script shebang: " + flag
			}
		}
	}
	return ""
}
