package table

import (
	"strings"

	"zset-playground/zset/ascii"
	"zset-playground/zset/cli/chars"
	"zset-playground/zset/engine"
)

// Reference lists every command, subcommand and directive that can be run.
func Reference() (entries []CommandEntry) {
	add := func(cmd *engine.Command, family engine.Family) {
		entries = append(entries, CommandEntry{
			Name: Title(cmd), Family: string(family), Syntax: cmd.Syntax,
			Complexity: cmd.Complexity.String(), Formula: cmd.Complexity.Formula(), Note: cmd.Complexity.Note,
		})
	}
	for _, cmd := range engine.Commands() {
		if cmd.Subcommands == nil || cmd.Arity == -1 {
			add(cmd, cmd.Family)
		}
		for i := range cmd.Subcommands {
			add(&cmd.Subcommands[i], cmd.Family)
		}
	}
	for i := range directives {
		add(&directives[i], "directive")
	}
	return entries
}

// Title is a command's name as people write it: "ZADD", "CONFIG GET" or ":fill".
func Title(cmd *engine.Command) string {
	if cmd.Name[0] == ':' {
		return cmd.Name
	}
	return cmd.Title()
}

func SubcommandNames(cmd *engine.Command) (names []string) {
	for i := range cmd.Subcommands {
		names = append(names, ascii.Upper(cmd.Subcommands[i].Name[len(cmd.Name)+1:]))
	}
	return names
}

var knownNames []string

// CommandNames lists the table's commands, sorted sets first.
func CommandNames() []string {
	if knownNames == nil {
		for _, cmd := range engine.Commands() {
			knownNames = append(knownNames, Title(cmd))
		}
	}
	return knownNames
}

func DirectiveNames() (names []string) {
	for i := range directives {
		names = append(names, directives[i].Name)
	}
	return names
}

// elsewhere is the commands of Redis 8.8 that the engine does not run.
const elsewhere = "ACL ARCOUNT ARDEL ARDELRANGE ARGET ARGETRANGE ARGREP ARINFO ARINSERT ARLASTITEMS ARLEN ARMGET ARMSET ARNEXT " +
	"AROP ARRING ARSCAN ARSEEK ARSET ASKING BGREWRITEAOF BGSAVE CLUSTER DEBUG DELEX DIGEST FAILOVER FCALL " +
	"FCALL_RO FUNCTION HEXPIRE HEXPIREAT HEXPIRETIME HGETDEL HGETEX HOTKEYS HPERSIST HPEXPIRE HPEXPIREAT " +
	"HPEXPIRETIME HPTTL HSETEX HTTL INCREX LASTSAVE LATENCY LOLWUT MIGRATE MODULE MONITOR MSETEX PFDEBUG " +
	"PFSELFTEST PSYNC READONLY READWRITE REPLCONF REPLICAOF RESTORE-ASKING ROLE SAVE SHUTDOWN SLAVEOF SLOWLOG " +
	"SPUBLISH SSUBSCRIBE SUNSUBSCRIBE SYNC TRIMSLOTS VADD VCARD VDIM VEMB VGETATTR VINFO VISMEMBER VLINKS " +
	"VRANDMEMBER VRANGE VREM VSETATTR VSIM WAIT WAITAOF XIDMPRECORD"

// IsElsewhere also knows the modules that ship with Redis, by their prefixes.
func IsElsewhere(name string) bool {
	module, _, dotted := strings.Cut(name, ".")
	return chars.Among(elsewhere, name) || dotted && chars.Among("JSON FT TS BF CF CMS TOPK TDIGEST", module)
}
