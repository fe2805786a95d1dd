package zset

// RedisKeyBytes is the block in which Redis keeps a key's name, its time to live and the pointer to its value.
func RedisKeyBytes(length int, expires bool) int {
	const objectBytes, expiryBytes, alwaysRoomForExpiry = 17, 8, 128
	size := objectBytes + redisString(length)
	if expires || length >= alwaysRoomForExpiry {
		size += expiryBytes
	}
	if size <= 64 {
		return (size + 7) &^ 7
	}
	return allocated(size)
}

// redisString is a string with its header and its closing NUL.
func redisString(length int) int {
	switch {
	case length < 1<<5:
		return length + 2
	case length < 1<<8:
		return length + 4
	case length < 1<<16:
		return length + 6
	}
	return length + 10
}
