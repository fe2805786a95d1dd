// Package lua runs scripts as Redis's Lua 5.1 does. Give New() to an engine as Options.Lua.
//
// The parser and the virtual machine are gopher-lua's. Its standard library is not used, because it prints and
// reads numbers as Go does and cannot be stopped in the middle of a pattern. Where its operators differ from
// Lua's, rewrite.go puts calls in their place.
//
// A script leaves nothing behind but cjson's settings, which its engine keeps.
// So one interpreter can serve many engines, one command at a time.
package lua

import (
	"crypto/sha1"
	"encoding/hex"
	"iter"
	"runtime"
	"strconv"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"zset-playground/zset/luawire"
	"zset-playground/zset/resp"
)

const (
	chunkName     = "user_script"
	keptSource    = 4 << 20 // bytes of scripts that stay compiled; the engine sends others again
	mainCallDepth = 16_000
	sideCallDepth = 1000 // in a coroutine or a protected call
)

// Interpreter is a luawire.Interpreter.
type Interpreter struct {
	machine *machine
	resume  func() (struct{}, bool)
}

// machine works in a coroutine, which sleeps in ask.
type machine struct {
	yield  func(struct{}) bool
	kind   luawire.Kind // of the engine's latest message
	fields [][]byte
	heard  int // its size
	out    luawire.Message

	main            *glua.LState
	protected       []*glua.LState // a thread for each depth of pcall
	globals         *glua.LTable
	keys, arguments *glua.LTable
	behind          map[*glua.LTable]*glua.LTable // what each read-only table shows
	operators       []glua.LValue
	standIns        []glua.LValue        // the first of those, for diverted instructions
	isOperator      map[glua.LValue]bool // all of those, and their like in metatables
	locate          *glua.LFunction
	nothing         *glua.LFunction // in Lua
	null            *glua.LUserData
	json            jsonSettings

	compiled      map[string]chunk // by SHA-1
	compiledBytes int
	reply         resp.Writer
	digits        []byte

	meter
	script
}

// script is what lasts for one run.
type script struct {
	running     *glua.FunctionProto
	originals   protos // of its functions, once it has met a -0
	watched     bool
	callOptions int
	depth       int // of pcall
	failedAt    int // a line
	chance      rand48
	addresses   map[glua.LValue]int
}

// New makes an interpreter. It must be used from one goroutine at a time.
func New() *Interpreter {
	m := &machine{compiled: map[string]chunk{}, behind: map[*glua.LTable]*glua.LTable{}}
	m.main = glua.NewState(glua.Options{
		SkipOpenLibs: true, CallStackSize: mainCallDepth, RegistrySize: 256, RegistryGrowStep: 4096, RegistryMaxSize: 1 << 18,
	})
	m.main.Options.CallStackSize = sideCallDepth
	m.heap = newHeap()
	m.openLibraries()
	m.nothing, _ = m.main.LoadString("")
	m.main.SetContext(&m.meter)
	resume, stop := iter.Pull(m.serve)
	in := &Interpreter{m, resume}
	runtime.AddCleanup(in, func(stop func()) { stop() }, stop)
	return in
}

// Exchange is part of luawire.Interpreter.
func (in *Interpreter) Exchange(message []byte) []byte {
	m := in.machine
	m.kind, m.fields = luawire.Split(message, m.fields)
	m.heard = len(message)
	in.resume()
	runtime.KeepAlive(in)
	return m.out
}

func (m *machine) serve(yield func(struct{}) bool) {
	for m.yield = yield; ; {
		if m.kind == luawire.Compile {
			m.answerCompile(string(m.fields[0]))
		} else {
			m.run()
		}
		m.heap.rest(m.steps + m.heard)
		if !yield(struct{}{}) {
			return
		}
	}
}

// ask sends a request and waits for the answer, which is valid until the next.
func (m *machine) ask(request luawire.Message) []byte {
	m.out = request
	m.yield(struct{}{})
	return m.fields[0]
}

func digest(text string) string {
	sum := sha1.Sum([]byte(text))
	return hex.EncodeToString(sum[:])
}

func (m *machine) answerCompile(source string) {
	sha := digest(source)
	if _, err := m.keep(sha, source); err != nil {
		m.out = m.out.Start(luawire.Done).Bytes(resp.ErrorReply("ERR Error compiling script (new function): " + err.Error()))
	} else {
		m.out = m.out.Start(luawire.Compiled).Text(sha)
	}
}

func (m *machine) keep(sha, source string) (chunk, error) {
	if strings.HasPrefix(source, "#!") { // the engine has read that line
		source = "--" + source
	}
	m.meter.start(false)
	m.heap.unweighed += workPerCompiling
	function, err := m.compile(m.main, source, chunkName)
	if err != nil {
		return function, err
	}
	if m.compiledBytes += len(source) + 1024; m.compiledBytes > keptSource {
		clear(m.compiled)
		m.compiledBytes = len(source)
	}
	m.compiled[sha] = function
	return function, nil
}

func (m *machine) run() {
	L, options, keys := m.main, luawire.Number(m.fields[1]), luawire.Number(m.fields[2])
	m.json.load(m.fields[3])
	m.fill(m.keys, m.fields[4:4+keys])
	m.fill(m.arguments, m.fields[4+keys:])
	var name [2 * sha1.Size]byte
	copy(name[:], m.fields[0])
	function := m.compiled[string(name[:])]
	if function.LFunction == nil {
		function, _ = m.keep(string(name[:]), string(m.ask(m.out.Start(luawire.WantSource))))
	}
	m.script = script{running: function.Proto, watched: options&luawire.Watched != 0}
	m.meter.start(options&luawire.Again != 0)
	if cap(m.reply.Buf) > 1<<20 {
		m.reply.Buf = nil
	}
	m.reply.Buf, m.reply.RESP3 = m.reply.Buf[:0], options&luawire.RESP3 != 0

	if function.hasMinusZero {
		m.keepSigns()
	}
	L.Push(function.LFunction)
	err := L.PCall(0, 1, m.locate)
	for diverted, original := range m.originals {
		*diverted = original
	}
	if err == nil {
		m.writeReply(L.Get(-1), 0)
		L.Pop(1)
	} else {
		L.G.CurrentThread = L
		m.closeUpvalues()
	}
	switch {
	case m.stopped != "" && err == nil:
		m.out = m.out.Start(luawire.Stopped).Text(m.stopped)
	case m.stopped != "":
		m.out = m.out.Start(luawire.Stopped).Text(m.stopped + m.place(string(name[:])))
	case err != nil:
		m.reply.Error(m.failure(err.(*glua.ApiError).Object) + m.place(string(name[:])))
		fallthrough
	default:
		m.out = m.out.Start(luawire.Done).Bytes(m.reply.Buf).Bytes(m.json.save())
	}
}

// closeUpvalues is for those that an error has left open. Any return from Lua closes all from its own place up.
func (m *machine) closeUpvalues() {
	m.main.RemoveContext() // which may have stopped
	m.main.Push(m.nothing)
	m.main.Call(0, 0)
	m.main.SetContext(&m.meter)
}

func (m *machine) place(sha string) string {
	return " script: " + sha + ", on @" + chunkName + ":" + strconv.Itoa(m.failedAt) + "."
}

// failure is the error reply for a value that a script has thrown.
func (m *machine) failure(thrown glua.LValue) string {
	table, isTable := thrown.(*glua.LTable)
	if !isTable {
		return "ERR " + beforeNUL(m.show(thrown))
	}
	if message, ok := asText(table.RawGetString("err")); ok {
		return beforeNUL(message)
	}
	return "ERR unknown error"
}

// fill makes KEYS or ARGV anew in its place, since compiled scripts point to it.
func (m *machine) fill(list *glua.LTable, texts [][]byte) {
	*list = *m.main.CreateTable(len(texts), 0)
	for i, text := range texts {
		list.RawSetInt(i+1, glua.LString(text))
	}
}

func (m *machine) newThread() *glua.LState {
	thread, _ := m.main.NewThread()
	thread.SetContext(&m.meter)
	return thread
}

// line is where the script is. A function that pcall runs directly is on the line of that pcall.
func (m *machine) line(L *glua.LState) int {
	for depth := m.depth; ; depth-- {
		for level := 1; ; level++ {
			frame, ok := L.GetStack(level)
			if !ok {
				break
			}
			if _, err := L.GetInfo("Sl", frame, nil); err == nil && frame.Source == chunkName {
				return frame.CurrentLine
			}
		}
		switch {
		case depth < 0:
			return 0
		case depth == 0:
			L = m.main
		default:
			L = m.protected[depth-1]
		}
	}
}
