// Package geohash turns places into scores, and a search around a place into ranges of scores, as Redis does.
//
// Longitude and latitude are each halved 26 times, and their bits interleave, longitude first. So the
// places in one cell of the grid share a prefix, and are one range of a sorted set.
//
// Products are wrapped in float64() throughout. That forbids fused operations, so every machine gives the same bits.
package geohash

import "math"

// The limits of a place, in degrees. The latitude is that at which a Mercator map is square.
const (
	MaxLongitude = 180
	MaxLatitude  = 85.05112878
)

// steps is how often each axis is halved for a score, whose 52 bits a float64 holds exactly.
const steps = 26

// Place is a point on Earth, in degrees.
type Place struct{ Longitude, Latitude float64 }

// Valid says whether a place is within the limits.
func (p Place) Valid() bool {
	return math.Abs(p.Longitude) <= MaxLongitude && math.Abs(p.Latitude) <= MaxLatitude
}

// Score is the number of the smallest cell that holds the place.
func (p Place) Score() float64 { return float64(cellOf(p, steps, MaxLatitude).bits()) }

// PlaceOf is the middle of the cell that a score names. Any score gives a valid place.
func PlaceOf(score float64) Place {
	bits := toBits(score)
	return Place{middle(evenBits(bits>>1), MaxLongitude), middle(evenBits(bits), MaxLatitude)}
}

func middle(number uint32, limit float64) float64 {
	const width = 1.0 / (1 << steps)
	degrees := (line(number, width, limit) + line(number+1, width, limit)) / 2
	if math.Abs(degrees) > limit {
		return math.Copysign(limit, degrees)
	}
	return degrees
}

// line is the degrees of a line of a grid whose cells take some share of the axis.
func line(number uint32, share, limit float64) float64 {
	return float64(float64(number)*share*(2*limit)) - limit
}

// toBits converts as Redis does on x86-64, where a score that no GEOADD gave may be out of range.
func toBits(score float64) uint64 {
	switch {
	case score >= 1<<64:
		return 0
	case score >= 0:
		return uint64(score)
	case score < math.MinInt64:
		return 1 << 63
	}
	return uint64(int64(score))
}

// Text is the standard geohash, whose latitudes run to the poles. Its eleventh character is beyond a score's bits.
func (p Place) Text() string {
	const alphabet = "0123456789bcdefghjkmnpqrstuvwxyz"
	text, bits := []byte("00000000000"), cellOf(p, steps, 90).bits()
	for i := range 10 {
		text[i] = alphabet[bits>>(2*steps-5*(i+1))&31]
	}
	return string(text)
}

// Cell is a square of the grid that comes of halving each axis Step times. X counts east and Y north.
// A place on the very last line of the grid is in a cell just outside it.
type Cell struct {
	X, Y uint32
	Step int
}

func cellOf(p Place, step int, maxLatitude float64) Cell {
	along := func(degrees, limit float64) uint32 {
		return uint32((degrees + limit) / (2 * limit) * float64(int(1)<<step))
	}
	return Cell{along(p.Longitude, MaxLongitude), along(p.Latitude, maxLatitude), step}
}

func (c Cell) bits() uint64 { return spread(c.X)<<1 | spread(c.Y) }

// Scores is the range that holds the cell's places: from the first, up to but without the second.
func (c Cell) Scores() (from, to float64) {
	shift := 2 * (steps - c.Step)
	return float64(c.bits() << shift), float64((c.bits() + 1) << shift)
}

// corners are the south-west one and the north-east one.
func (c Cell) corners() (low, high Place) {
	share := 1 / float64(int(1)<<c.Step)
	return Place{line(c.X, share, MaxLongitude), line(c.Y, share, MaxLatitude)},
		Place{line(c.X+1, share, MaxLongitude), line(c.Y+1, share, MaxLatitude)}
}

// neighbour wraps around the grid, in both directions.
func (c Cell) neighbour(east, north int) Cell {
	last := uint32(1)<<c.Step - 1
	if east != 0 {
		c.X = (c.X + uint32(east)) & last
	}
	if north != 0 {
		c.Y = (c.Y + uint32(north)) & last
	}
	return c
}

// spread puts a zero before each bit.
func spread(n uint32) uint64 {
	bits := uint64(n)
	bits = (bits | bits<<16) & 0x0000ffff0000ffff
	bits = (bits | bits<<8) & 0x00ff00ff00ff00ff
	bits = (bits | bits<<4) & 0x0f0f0f0f0f0f0f0f
	bits = (bits | bits<<2) & 0x3333333333333333
	return (bits | bits<<1) & 0x5555555555555555
}

// evenBits undoes spread.
func evenBits(bits uint64) uint32 {
	bits &= 0x5555555555555555
	bits = (bits | bits>>1) & 0x3333333333333333
	bits = (bits | bits>>2) & 0x0f0f0f0f0f0f0f0f
	bits = (bits | bits>>4) & 0x00ff00ff00ff00ff
	bits = (bits | bits>>8) & 0x0000ffff0000ffff
	return uint32(bits | bits>>16)
}
