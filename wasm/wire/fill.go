package wire

import (
	"reflect"
	"slices"
	"strconv"
)

// Fill sets the integer, boolean and string fields of a struct from names and values in turn, as the page sends them.
func Fill(target any, namesAndValues [][]byte) {
	v := reflect.ValueOf(target).Elem()
	fields := shapeOf(v.Type()).fields
	for ; len(namesAndValues) > 1; namesAndValues = namesAndValues[2:] {
		name, value := string(namesAndValues[0]), string(namesAndValues[1])
		field := v.Field(slices.IndexFunc(fields, func(f field) bool { return f.name == name }))
		if field.CanInt() {
			number, _ := strconv.Atoi(value)
			field.SetInt(int64(number))
		} else if field.Kind() == reflect.Bool {
			field.SetBool(value == "true")
		} else {
			field.SetString(value)
		}
	}
}
