// Command cascade prints, as JSON, the same inserts into a ziplist and into a listpack.
// The lesson on ziplists animates them.
package main

import (
	"bytes"
	"encoding/json"
	"log"
	"os"
	"strconv"

	"zset-playground/zset/listpack"
	"zset-playground/zset/ziplist"
)

const (
	oldValues = 5
	oldBytes  = 250 // the most that leaves an entry's size within a one-byte prevlen
)

type cascade struct {
	Sorted bool   `json:"sorted"`
	Head   int    `json:"head"`
	Steps  []step `json:"steps"`
}

type step struct {
	Kind     string `json:"kind"` // start, insert, grow, shrink or stop
	Index    int    `json:"index"`
	Ziplist  block  `json:"ziplist"`
	Listpack block  `json:"listpack"`
}

type block struct {
	Size    int     `json:"size"`
	Entries []entry `json:"entries"`
}

// entry has the length that it records, its neighbour's or its own, in a field of Width bytes.
type entry struct {
	Name     string `json:"name"`
	Size     int    `json:"size"`
	Recorded int    `json:"recorded"`
	Width    int    `json:"width"`
}

func main() {
	var all []cascade
	for _, sorted := range []bool{false, true} {
		all = append(all, insertAtHead(sorted, oldBytes+1), insertAtHead(sorted, oldBytes))
	}
	if err := json.NewEncoder(os.Stdout).Encode(all); err != nil {
		log.Fatal(err)
	}
}

// element is a list's value, or a sorted set's member and score.
func element(sorted bool, letter byte, size, score int) [][]byte {
	values := [][]byte{bytes.Repeat([]byte{letter}, size)}
	if sorted {
		values = append(values, []byte(strconv.Itoa(score)))
	}
	return values
}

func insertAtHead(sorted bool, head int) cascade {
	var old [][]byte
	for i := range oldValues {
		old = append(old, element(sorted, 'a'+byte(i), oldBytes, i+1)...)
	}
	zip, pack := ziplist.New(old...), listpack.New().Insert(listpack.First, old...)
	steps := []step{{"start", -1, zipBlock(zip), packBlock(pack)}}
	at := listpack.First
	for index, value := range element(sorted, 'x', head, 0) {
		var writes []ziplist.Step
		zip, writes = zip.Insert(index, value)
		pack = pack.Insert(at, value)
		at = pack.Next(at)
		for _, write := range writes {
			steps = append(steps, step{kindOf(write, index), write.Index, zipBlock(write.Block), packBlock(pack)})
		}
	}
	return cascade{sorted, head, steps}
}

func kindOf(write ziplist.Step, inserted int) string {
	switch {
	case write.Index == inserted:
		return "insert"
	case write.Grew > 0:
		return "grow"
	case write.Grew < 0:
		return "shrink"
	}
	return "stop"
}

func zipBlock(zip ziplist.Ziplist) block {
	b := block{Size: len(zip)}
	for _, e := range zip.Entries() {
		b.Entries = append(b.Entries, entry{string(e.Value[:1]), e.Size(), e.Previous, e.PreviousSize})
	}
	return b
}

func packBlock(pack listpack.Listpack) block {
	b := block{Size: len(pack)}
	for at := listpack.First; at < pack.End(); at = pack.Next(at) {
		head, data := pack.Sizes(at)
		size := pack.Next(at) - at
		b.Entries = append(b.Entries, entry{string(pack.At(at).Bytes(nil)[:1]), size, head + data, size - head - data})
	}
	return b
}
