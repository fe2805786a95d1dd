package lua_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"zset-playground/zset/engine"
	"zset-playground/zset/engine/enginetest"
	"zset-playground/zset/lua"
)

func Example() {
	client := engine.New(engine.Options{Lua: lua.New()}).NewClient(nil)
	fmt.Printf("%q", client.Do([][]byte{[]byte("EVAL"), []byte("return 1700000000123456 .. ''"), []byte("0")}))
	// Output: "$19\r\n1.7000000001235e+15\r\n"
}

func newEngine(t testing.TB) *enginetest.Harness {
	return enginetest.NewWith(t, engine.Options{Seed: 1, Lua: lua.New()})
}

func eval(h *enginetest.Harness, script string) string {
	return h.Show("EVAL " + strconv.Quote(script) + " 0")
}

func TestRunawaysEndAndTheEngineLivesOn(t *testing.T) {
	const limit = "exceeds the limit of"
	h := newEngine(t)
	h.Expect("SET kept 1")
	for script, want := range map[string]string{
		`while true do pcall(function() while true do end end) end`:                          limit,
		`coroutine.wrap(function() while true do local s = ('x'):rep(1e6) end end)()`:        limit,
		`coroutine.resume(coroutine.create(function() return ('x'):rep(2^30) end)) return 1`: limit,
		`local s = 'x' while true do s = s .. s end`:                                         "MiB in one string",
		`pcall(string.rep, 'x', 1e18) return 1`:                                              "MiB in one string",
		`local t = {} for i = 1, 1e9 do t[i] = {[100000] = i} end`:                           limit,
		`return ('a'):rep(40):find(('a*'):rep(40) .. 'b')`:                                   limit,
		`local t = {('x'):rep(1e6)} for i = 1, 50 do t = {t, t} end return t`:                "reply " + limit,
		`local t = {('x'):rep(1e6)} for i = 1, 15 do t = {t, t} end return cmsgpack.pack(t)`: limit,
		`local function f() return 1 + f() end return f()`:                                   "stack overflow",
		`local function f() return pcall(f) end return {f()}`:                                "C stack overflow",
		`local t = {} t[1] = t return t`:                                                     "stack limit",
		`return cmsgpack.unpack('\221\255\255\255\255')`:                                     "Missing bytes",
		`return cmsgpack.unpack(('\145'):rep(1e5))`:                                          "stack overflow",
		`return cjson.decode(('['):rep(1e5))`:                                                "too many nested",
		`return ` + strings.Repeat("{", 1e4) + strings.Repeat("}", 1e4):                      "too many syntax levels",
		`return '` + strings.Repeat("x", lua.MaxSource) + `'`:                                limit,
	} {
		assert.Contains(t, eval(h, script), want, "%.80s", script)
		assert.Equal(t, "1", eval(h, "return redis.call('GET', 'kept')"))
	}
}

func TestAScriptLeavesNothingForTheNext(t *testing.T) {
	h := newEngine(t)
	const probe = `return {tostring({}), type(('').len), type(rawget(_G, 'x')), type(redis.call), type(string.x), true}`
	clean := eval(h, probe)
	for _, script := range []string{
		`tostring({})`, `redis.setresp(3)`, `x = 1`, `_G.x = 1`, `rawset(_G, 'x', 1)`,
		`getmetatable('').__index.len = nil`, `redis.call = nil`, `loadstring('x = 1')()`, `setmetatable(_G, nil) x = 1`,
		`select(2, pairs(string)).x = 1`, `getmetatable(string).__index.x = 1`, `coroutine.wrap(function() x = 1 end)()`,
		`table.insert(string, 1)`, `function x() end`, `redis.call('SELECT', 1)`,
	} {
		eval(h, script)
		assert.Equal(t, clean, eval(h, probe), script)
	}
}

func TestChanceIsTheEngines(t *testing.T) {
	const draw = "return math.random(1e9)"
	a, b := newEngine(t), newEngine(t)
	first := eval(a, draw)
	assert.Equal(t, first, eval(b, draw))
	assert.NotEqual(t, first, eval(a, draw))
}

func TestWaitersWakeOnlyAfterTheScript(t *testing.T) {
	h := newEngine(t)
	waiter := h.Waiter("BZPOPMIN jobs 0")
	assert.Equal(t, "2", eval(h, "redis.call('ZADD', 'jobs', 2, 'b') redis.call('ZADD', 'jobs', 1, 'a') return redis.call('ZCARD', 'jobs')"))
	assert.Equal(t, "[jobs a 1]", waiter.Received())
}

func TestTheCacheIsBoundedAndCharged(t *testing.T) {
	h := newEngine(t)
	empty := h.E.UsedMemory()
	pinned, passing := h.Show(`SCRIPT LOAD "return 'pinned'"`), eval(h, "return redis.sha1hex('return 0')")
	for n := range 5000 { // also more than the interpreter keeps compiled
		eval(h, "return "+strconv.Itoa(n))
	}
	h.Expect("SCRIPT EXISTS " + pinned + " " + passing + " => [1 0]\nEVALSHA " + pinned + " 0 => pinned")
	assert.InEpsilon(t, 500*270, h.E.UsedMemory()-empty, 0.1)
	h.Expect("SCRIPT FLUSH")
	assert.Equal(t, empty, h.E.UsedMemory())
}

func TestWithoutLuaTheErrorNamesTheOption(t *testing.T) {
	assert.Contains(t, eval(enginetest.New(t), "return 1"), "lua: true")
}

// The outcomes are those of Redis 8.8.0.
func TestFullMemoryStopsAScriptOnlyBeforeItsFirstWrite(t *testing.T) {
	h := newEngine(t)
	h.Expect("CONFIG SET maxmemory 1")
	for script, want := range map[string]string{
		"return redis.call('SET', 'a', 1)":                            "OOM",
		"redis.pcall('SET', 'a', 1) return redis.call('SET', 'a', 1)": "OOM",
		"redis.call('DEL', 'x') return redis.call('SET', 'a', 1)":     "OK",
		"#!lua\nreturn 1":                                         "OOM",
		"#!lua flags=no-writes\nreturn 1":                         "1",
		"#!lua flags=allow-oom\nreturn redis.call('SET', 'a', 1)": "OK",
	} {
		assert.Equal(t, want, strings.Fields(eval(h, script))[0], script)
	}
}
