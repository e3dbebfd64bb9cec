package model

import (
	stdjson "encoding/json"
	"fmt"
	"reflect"
	"strings"

	"github.com/segmentio/encoding/json"
)

type rawJSON = stdjson.RawMessage

// decode fills spec, or reports every value that has the wrong JSON type.
func (r *reader) decode(path string, data []byte, spec any) bool {
	if len(data) == 0 {
		return true
	}
	_, err := json.Parse(data, spec, json.UseNumber|json.DontCopyRawMessage|json.DontMatchCaseInsensitiveStructFields)
	if err == nil {
		return true
	}
	// The decoder stops at one fault and does not say where it is.
	var value any
	if stdjson.Unmarshal(data, &value) != nil || r.checkShape(path, value, reflect.TypeOf(spec)) {
		r.errorf(path, "%v", err)
	}
	return false
}

// checkShape reports the parts of value that cannot be decoded into want, and whether there were none.
func (r *reader) checkShape(path string, value any, want reflect.Type) bool {
	for want.Kind() == reflect.Pointer {
		want = want.Elem()
	}
	ok := true
	object, isObject := value.(map[string]any)
	list, isList := value.([]any)
	switch {
	case isObject && want.Kind() == reflect.Struct:
		for _, field := range reflect.VisibleFields(want) {
			key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if object[key] != nil {
				ok = r.checkShape(path+"/"+key, object[key], field.Type) && ok
			}
		}
	case isObject && want.Kind() == reflect.Map:
		for key, item := range object {
			ok = r.checkShape(path+"/"+key, item, want.Elem()) && ok
		}
	case isList && want.Kind() == reflect.Slice && want.Elem().Kind() != reflect.Uint8:
		for i, item := range list {
			ok = r.checkShape(fmt.Sprintf("%s/%d", path, i), item, want.Elem()) && ok
		}
	default:
		text, _ := stdjson.Marshal(value) // It came from JSON.
		ok = stdjson.Unmarshal(text, reflect.New(want).Interface()) == nil
		if !ok {
			r.errorf(path, "found %s where %s belongs", jsonKind(reflect.TypeOf(value)), jsonKind(want))
		}
	}
	return ok
}

func jsonKind(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Struct, reflect.Map:
		return "an object"
	case reflect.Slice:
		return "a list"
	case reflect.String:
		return "a string"
	case reflect.Bool:
		return "a boolean"
	default:
		return "a number"
	}
}
