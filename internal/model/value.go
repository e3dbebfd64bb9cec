package model

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
)

// Numeral is a number as its schema writes it. A float64 would round away the last digits of a large one.
type Numeral string

// Plain is the number in its usual form, with every digit that counts: 1.0 and 1e3 become 1 and 1000.
func (n Numeral) Plain() string {
	text := string(n)
	switch {
	case strings.ContainsAny(text, "eE"):
		short, err := json.Marshal(n.Float())
		if err != nil {
			return text // It is past the range of a float64.
		}
		return string(short)
	case strings.Contains(text, "."):
		return strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	return text
}

// Float is the nearest float64, which is what Pulumi's generators see.
func (n Numeral) Float() float64 {
	value, _ := strconv.ParseFloat(string(n), 64) // A number past the range gives an infinity.
	return value
}

// IsInt32 reports whether the number is whole and fits in 32 bits, as Pulumi's integers must.
func (n Numeral) IsInt32() bool {
	_, err := strconv.ParseInt(n.Plain(), 10, 32)
	return err == nil
}

// MarshalJSON writes the number as it was read.
func (n Numeral) MarshalJSON() ([]byte, error) { return []byte(n), nil }

// ValueText spells a default, a constant or an enum's value as JSON does.
func ValueText(value any) string {
	text, isString := value.(string)
	if !isString {
		return fmt.Sprint(value)
	}
	var quoted strings.Builder
	encoder := json.NewEncoder(&quoted)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // Every string can be encoded.
	return strings.TrimSuffix(quoted.String(), "\n")
}

// PlainValue returns a value that can be compared with ==, or be the key of a map: 1.0 equals 1.
func PlainValue(value any) any {
	if number, ok := value.(Numeral); ok {
		return Numeral(number.Plain())
	}
	return value
}
