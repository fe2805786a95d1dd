package workspace

import (
	"bytes"
	"cmp"
	"math"
	"strconv"

	"zset-playground/visualize"
	"zset-playground/wasm/record"
	"zset-playground/zset/cli/complete"
	"zset-playground/zset/cli/print"
	"zset-playground/zset/engine"
	"zset-playground/zset/resp"
)

// sortedKeys is the size of a database above which an unfiltered listing is a sample, since it is wanted after every command.
const sortedKeys = 5000

// Rest is the picture of a key as it stands, or nil if the argument cannot be read.
func (w *Workspace) Rest(client int, keyArg []byte, focus record.Focus, fit visualize.Fit) *visualize.Storyboard {
	args, ok := resp.SplitInline(keyArg)
	if !ok || len(args) != 1 {
		return nil
	}
	return storyboard(record.Rest(w.world.engine, w.world.db(client), args[0], focus), fit)
}

// Keys lists the first keys whose labels contain a filter.
func (w *Workspace) Keys(client int, filter []byte, limit int) KeyListing {
	scanned := math.MaxInt
	if len(filter) == 0 {
		scanned = sortedKeys
	}
	all, total := w.world.engine.Keys(w.world.db(client), scanned)
	listing := KeyListing{Total: total}
	var first []*engine.Key
	for i := range all {
		if labelContains(all[i].Name, filter) {
			listing.Matching++
			first = insertByName(first, &all[i], limit)
		}
	}
	if len(filter) == 0 {
		listing.Matching = total
	}
	for _, key := range first {
		name := string(key.Name)
		listing.Keys = append(listing.Keys, ListedKey{print.Label(name), print.Quote(name), key.Type.String(), key.Encoding, key.Len, key.TTL})
	}
	return listing
}

func labelContains(name, filter []byte) bool {
	return bytes.Contains(name, filter) || bytes.ContainsAny(filter, `\"`) && bytes.Contains([]byte(print.Label(string(name))), filter)
}

func insertByName(sorted []*engine.Key, key *engine.Key, limit int) []*engine.Key {
	at := len(sorted)
	sorted = append(sorted, nil)
	for ; at > 0 && bytes.Compare(sorted[at-1].Name, key.Name) > 0; at-- {
		sorted[at] = sorted[at-1]
	}
	sorted[at] = key
	return sorted[:min(len(sorted), max(limit, 0))]
}

// Settings is what directives and CONFIG SET have made of the sorted sets' environment.
func (w *Workspace) Settings() WorkspaceSettings {
	e := w.world.engine
	env := e.Env()
	return WorkspaceSettings{
		MaxEntries: env.MaxListpackEntries, MaxValue: env.MaxListpackValue, RankFromNode: env.RankFromNode, Heights: env.Heights,
		Index: string(env.Index), Compare: cmp.Or(string(env.Compare), "off"), Fanout: env.Fanout, Chance: env.Chance.String(),
		Seed: strconv.FormatUint(e.Seed(), 10), Now: w.now(),
	}
}

// Complete offers the words that may follow a text.
func (w *Workspace) Complete(client int, text string) complete.Completions {
	return complete.Complete(w.world.engine, w.world.db(client), text)
}
