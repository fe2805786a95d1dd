package rdb

import (
	"encoding/binary"
	"hash/crc64"
)

// Version is the format that Redis 8.8 writes, and the newest that it reads.
const Version = 14

const footerSize = 2 + 8

// Seal appends the version and the checksum that end every payload.
func Seal(body []byte) []byte {
	body = binary.LittleEndian.AppendUint16(body, Version)
	return binary.LittleEndian.AppendUint64(body, checksum(body))
}

// unseal returns what precedes a sound footer. A server with checksums turned off writes zero.
func unseal(payload []byte) (body []byte, ok bool) {
	end := len(payload) - footerSize
	if end < 0 || binary.LittleEndian.Uint16(payload[end:]) > Version {
		return nil, false
	}
	sum := binary.LittleEndian.Uint64(payload[end+2:])
	return payload[:end], sum == 0 || sum == checksum(payload[:end+2])
}

// jones is the table for the polynomial of Redis's CRC-64, reflected.
var jones = crc64.MakeTable(0x95ac9329ac4bc9b5)

// checksum undoes the two inversions that package crc64 makes and Redis does not.
func checksum(bytes []byte) uint64 { return ^crc64.Update(^uint64(0), jones, bytes) }
