//go:build wasip1

package main

import (
	"unsafe"

	"zset-playground/wasm/workspace"
	"zset-playground/zset/luawire"
)

// The host carries messages to the Lua module. Its side is web/engine/lua.ts.

//go:wasmimport zset lua_state
func hostLuaState() uint32

// hostLuaSend gives the length of the answer, or 0 if the module has failed. It copies an answer that fits the room.
//
//go:wasmimport zset lua_send
func hostLuaSend(message unsafe.Pointer, size uint32, room unsafe.Pointer, roomSize uint32) uint32

//go:wasmimport zset lua_receive
func hostLuaReceive(room unsafe.Pointer)

const usualAnswer = 16 << 10

type hostedLua struct {
	room   []byte
	wanted bool // by the request that is being served
}

var lua hostedLua

func (l *hostedLua) Provided() bool { return workspace.LuaState(hostLuaState()) != workspace.LuaAbsent }

func (l *hostedLua) State() workspace.LuaState {
	state := workspace.LuaState(hostLuaState())
	l.wanted = l.wanted || state == workspace.LuaAwaited
	return state
}

func (l *hostedLua) Exchange(message []byte) []byte {
	if l.room == nil {
		l.room = make([]byte, usualAnswer)
	}
	size := hostLuaSend(unsafe.Pointer(&message[0]), uint32(len(message)), unsafe.Pointer(&l.room[0]), usualAnswer)
	switch {
	case size == 0:
		return luawire.Message{}.Start(luawire.Stopped).Text("ERR script exceeds the stack or the memory that this browser gives Lua")
	case size <= usualAnswer:
		return l.room[:size]
	}
	answer := make([]byte, size)
	hostLuaReceive(unsafe.Pointer(&answer[0]))
	return answer
}
