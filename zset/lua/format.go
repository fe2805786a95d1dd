package lua

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// conversion is one % of string.format, which follows C's printf.
type conversion struct {
	flags     string
	width     int
	precision int // or -1
	verb      byte
}

var quoting = strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", "\\\n", "\r", `\r`, "\x00", `\000`)

func stringFormat(c call) int {
	var built []byte
	for format, n := c.text(1), 1; ; {
		plain, rest, found := strings.Cut(format, "%")
		if built = c.add(built, plain); !found {
			return c.giveText(string(built))
		}
		if strings.HasPrefix(rest, "%") {
			built, format = append(built, '%'), rest[1:]
			continue
		}
		n++
		c.check(n <= c.count(), n, "no value")
		var v conversion
		format = v.read(c, rest)
		built = c.add(built, v.format(c, n))
	}
}

func (v *conversion) read(c call, format string) (rest string) {
	rest = strings.TrimLeft(format, "-+ #0")
	if v.flags, v.precision = format[:len(format)-len(rest)], -1; len(v.flags) > 5 {
		c.fail("invalid format (repeated flags)")
	}
	number := func() (n int) {
		for digits := 0; rest != "" && isDigit(rest[0]); digits++ {
			if n, rest = n*10+int(rest[0]-'0'), rest[1:]; digits == 2 {
				c.fail("invalid format (width or precision too long)")
			}
		}
		return n
	}
	if v.width = number(); strings.HasPrefix(rest, ".") {
		rest = rest[1:]
		v.precision = number()
	}
	if rest == "" {
		c.fail("invalid option '%' to 'format'")
	}
	v.verb = rest[0]
	return rest[1:]
}

func (v *conversion) has(flag string) bool { return strings.Contains(v.flags, flag) }

func (v *conversion) format(c call, n int) string {
	switch v.verb {
	case 'c':
		return beforeNUL(v.pad("", string([]byte{byte(c.integer(n))}), false))
	case 'd', 'i':
		digits, negative := strings.CutPrefix(strconv.Itoa(c.integer(n)), "-")
		return v.pad(v.sign(negative), v.widened(digits), v.precision < 0)
	case 'o', 'u', 'x', 'X':
		return v.unsigned(c.number(n))
	case 'e', 'E', 'f', 'g', 'G':
		return v.float(c.number(n))
	case 'q':
		return `"` + quoting.Replace(c.text(n)) + `"`
	case 's':
		text := c.text(n)
		if v.precision < 0 && len(text) >= 100 {
			return text
		}
		if text = beforeNUL(text); v.precision >= 0 {
			text = text[:min(len(text), v.precision)]
		}
		return v.pad("", text, false)
	}
	c.fail("invalid option '%" + string([]byte{v.verb}) + "' to 'format'")
	return ""
}

func (v *conversion) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case v.has("+"):
		return "+"
	case v.has(" "):
		return " "
	}
	return ""
}

func (v *conversion) widened(digits string) string {
	if digits == "0" && v.precision == 0 {
		return ""
	}
	return strings.Repeat("0", max(v.precision-len(digits), 0)) + digits
}

func (v *conversion) inCase(text string) string {
	if v.verb < 'a' {
		return strings.ToUpper(text)
	}
	return text
}

func (v *conversion) unsigned(f float64) string {
	whole := truncateUnsigned(f)
	base := map[byte]int{'o': 8, 'u': 10, 'x': 16, 'X': 16}[v.verb]
	prefix, digits := "", v.widened(strconv.FormatUint(whole, base))
	if v.has("#") && base == 16 && whole != 0 {
		prefix = "0x"
	} else if v.has("#") && base == 8 && !strings.HasPrefix(digits, "0") {
		prefix = "0"
	}
	return v.inCase(v.pad(prefix, digits, v.precision < 0))
}

func (v *conversion) float(f float64) string {
	verb, precision, finite := v.verb|0x20, v.precision, math.Abs(f) <= math.MaxFloat64
	if precision < 0 {
		precision = 6
	} else if precision == 0 && verb == 'g' {
		precision = 1
	}
	digits := formatFloat(math.Abs(f), verb, precision)
	if v.has("#") && finite {
		digits = fmt.Sprintf("%#.*"+string(rune(verb)), precision, math.Abs(f))
	}
	return v.inCase(v.pad(v.sign(math.Signbit(f)), digits, finite))
}

func (v *conversion) pad(prefix, body string, takesZeros bool) string {
	gap := max(v.width-len(prefix)-len(body), 0)
	switch {
	case v.has("-"):
		return prefix + body + strings.Repeat(" ", gap)
	case v.has("0") && takesZeros:
		return prefix + strings.Repeat("0", gap) + body
	}
	return strings.Repeat(" ", gap) + prefix + body
}
