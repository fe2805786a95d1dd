//go:build conformance

package conformance

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"zset-playground/zset/engine"
	"zset-playground/zset/resp"
)

// tally counts replies by how they were compared.
type tally map[string]int

const byteForByte = "byte for byte"

// referee watches the engine, to know of each command that runs whether its reply can be exact.
// It trusts the engine's word for a key's encoding, which the sessions compare often.
type referee struct {
	engine *engine.Engine
	counts tally

	client *engine.Client
	isExec bool
	rules  []*property // for each command that ran, or nil where the bytes must be equal

	// shuffled says that a small set may have taken its order from a hash table.
	shuffled bool
	// void says that a command ran whose outcome is left to chance, so the two sides may have parted.
	void bool
}

func (r *referee) begin(client *engine.Client) { r.client, r.isExec, r.rules = client, false, nil }

func (r *referee) Before(c *engine.Client, command *engine.Command, args [][]byte) {
	r.void = r.void || r.leftToChance(c, args)
	if c == r.client && command.Name == "exec" {
		r.isExec = true
	} else if c == r.client {
		r.rules = append(r.rules, r.ruleFor(command, args))
	}
}

func (r *referee) After(*engine.Client, *engine.Command, [][]byte, []byte) {}

// leftToChance is true of a range by member over a large set whose scores differ. Redis documents
// that as unspecified, and its answer depends on the heights that it drew.
func (r *referee) leftToChance(c *engine.Client, args [][]byte) bool {
	if r.dependsOnTheClockOrOnAHash(c, args) {
		return true
	}
	line := strings.ToLower(string(bytes.Join(args, nil)))
	if len(args) < 4 || !strings.Contains(line, "bylex") && !strings.HasPrefix(line, "zlexcount") {
		return false
	}
	source := args[1]
	if strings.HasPrefix(line, "zrangestore") {
		source = args[2]
	}
	key, _ := r.engine.Peek(c.DB(), source)
	return isIndexed(key) && !bytes.Equal(key.Items(0, 1)[0].Value, key.Items(key.Len-1, 1)[0].Value)
}

func isIndexed(key engine.Key) bool { return key.Set != nil && key.Encoding != "listpack" }

// judge panics unless the replies agree, and says whether they had to be equal.
func (r *referee) judge(ours, theirs string) (exact bool) {
	rules := r.rules
	left, right := []string{ours}, []string{theirs}
	if r.isExec && len(rules) > 0 {
		left, right = elements(ours), elements(theirs)
	} else if len(rules) == 0 {
		rules = []*property{nil}
	}
	if len(left) != len(rules) || len(right) != len(rules) {
		panic(&difference{"the number of replies", ours, theirs})
	}
	exact = true
	for i, rule := range rules {
		name, agree := byteForByte, left[i] == right[i]
		if a, b := parse(left[i]), parse(right[i]); rule != nil && b.Kind != resp.Error && b.Kind != resp.Null {
			name, agree, exact = rule.name, rule.holds(a, b), false
		}
		if r.counts[name]++; !agree {
			panic(&difference{"compared " + name, left[i], right[i]})
		}
	}
	return exact
}

// elements cuts an array into the bytes of its elements.
func elements(reply string) (parts []string) {
	_, rest, _ := strings.Cut(reply, "\r\n")
	for {
		_, size, err := resp.Parse([]byte(rest))
		if err != nil {
			return parts
		}
		parts, rest = append(parts, rest[:size]), rest[size:]
	}
}

func (r *referee) ruleFor(command *engine.Command, args [][]byte) *property {
	var key engine.Key
	hashed, allIntsets, exists := false, true, false
	for _, name := range slices.Backward(command.Keys(args)) {
		key, exists = r.engine.Peek(r.client.DB(), name)
		hashed = hashed || key.Encoding == "hashtable" || key.Encoding == "listpack" && key.Type == engine.TypeSet && r.shuffled
		allIntsets = allIntsets && (!exists || key.Encoding == "intset")
	}
	when := func(condition bool, rule *property) *property {
		if condition {
			return rule
		}
		return nil
	}
	switch command.Name {
	case "smembers", "sinter", "hkeys", "hvals":
		return when(hashed, inAnyOrder(1))
	case "hgetall":
		return when(hashed, inAnyOrder(2))
	case "sunion", "sdiff":
		return when(!allIntsets, inAnyOrder(1))
	case "keys":
		return inAnyOrder(1)
	case "config|get":
		return inAnyOrder(2)
	case "sunionstore", "sinterstore", "sdiffstore":
		r.shuffled = r.shuffled || hashed
	case "scan":
		return onePage
	case "sscan", "hscan", "zscan":
		return when(hashed || isIndexed(key), onePage)
	case "spop", "srandmember", "hrandfield", "zrandmember":
		count := -1
		if len(args) > 2 {
			count, _ = strconv.Atoi(string(args[2]))
		}
		if whole := count >= key.Len && !hashed && (command.Name != "spop" || allIntsets); exists && !whole {
			return randomPicks(key.Items(0, key.Len), count > 0, len(args) > 3)
		}
	case "randomkey":
		var names []engine.Item
		keys, _ := r.engine.Keys(r.client.DB(), 1<<20)
		for _, key := range keys {
			names = append(names, engine.Item{Name: slices.Clone(key.Name)})
		}
		return randomPicks(names, true, false)
	case "ttl", "expiretime":
		return when(key.TTL > 0, byTheClock(1000))
	case "pttl", "pexpiretime":
		return when(key.TTL > 0, byTheClock(1))
	case "dump":
		return when(key.Set == nil, documented)
	case "object|encoding":
		return when(isIndexed(key) && key.Encoding != "skiplist", anotherIndex)
	case "object|idletime":
		return documented
	case "time", "info", "client|id", "client|info", "client|list", "memory|usage",
		"command", "command|count", "command|list", "command|info", "command|docs":
		return sameKind
	case "xpending", "xinfo|stream", "xinfo|consumers":
		return apartFromTimes
	case "xreadgroup":
		return when(slices.ContainsFunc(args, func(arg []byte) bool { return bytes.EqualFold(arg, []byte("claim")) }), apartFromTimes)
	case "hello":
		return apartFromID
	}
	return when(strings.HasSuffix(command.Name, "|help"), sameKind)
}
