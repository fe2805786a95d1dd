package core

import (
	"encoding/binary"
	"slices"
	"strings"
)

var (
	commands []*Command
	families []Family                // in the order they came
	byName   [1 << nameBits]*Command // open addressing
)

const nameBits = 10

// Register adds commands to the table, before any engine is made.
func Register(family Family, rows []Command) {
	if !slices.Contains(families, family) {
		families = append(families, family)
	}
	for i := range rows {
		cmd := &rows[i]
		cmd.Family, cmd.ends = family, nameEnds([]byte(cmd.Name))
		cmd.underscored = strings.Contains(cmd.Name, "_")
		for j := range cmd.Subcommands {
			cmd.Subcommands[j].Family = family
		}
		slot := nameSlot(cmd.ends)
		for byName[slot] != nil {
			slot = (slot + 1) % len(byName)
		}
		byName[slot] = cmd
		commands = append(commands, cmd)
	}
}

// nameEnds packs the first and last four letters of a name in lower case. With its length
// they settle a name of up to eight letters, so the common commands are found without a loop.
func nameEnds(name []byte) (ends uint64) {
	if len(name) >= 4 {
		ends = uint64(binary.LittleEndian.Uint32(name))<<32 | uint64(binary.LittleEndian.Uint32(name[len(name)-4:]))
	} else {
		for _, b := range name {
			ends = ends<<8 | uint64(b)
		}
	}
	return ends | 0x2020202020202020
}

func nameSlot(ends uint64) int { return int(ends * 0x9e3779b97f4a7c15 >> (64 - nameBits)) }

// Lookup finds a command by its name in any case, or gives nil.
func Lookup(name []byte) *Command {
	ends := nameEnds(name)
	for slot := nameSlot(ends); ; slot = (slot + 1) % len(byName) {
		cmd := byName[slot]
		if cmd == nil || cmd.ends == ends && len(cmd.Name) == len(name) && (len(name) <= 8 && !cmd.underscored || Is(name, cmd.Name)) {
			return cmd
		}
	}
}

// WithSubcommands lists every command, each followed by its subcommands.
func WithSubcommands() (all []*Command) {
	for _, cmd := range Commands() {
		all = append(all, cmd)
		for i := range cmd.Subcommands {
			all = append(all, &cmd.Subcommands[i])
		}
	}
	return all
}

// Commands lists the table by family, then by name.
func Commands() []*Command {
	names := make([]string, len(commands))
	for i, cmd := range commands {
		names[i] = cmd.Name
	}
	slices.Sort(names)
	sorted := make([]*Command, 0, len(commands))
	for _, family := range families {
		for _, name := range names {
			if cmd := Lookup([]byte(name)); cmd.Family == family {
				sorted = append(sorted, cmd)
			}
		}
	}
	return sorted
}
