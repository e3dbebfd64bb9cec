package history

import "github.com/docgen/docgen/internal/model"

// values compares enums. Programs name a value whichever way it flows, so its loss always breaks.
func (c *comparer) values(before, after *model.Member) {
	olds, news := byValue(before), byValue(after)
	for _, v := range before.Values {
		if news[model.PlainValue(v.Value)] == nil {
			c.add(target{member: after, value: v}, Change{Kind: Removed, Breaking: true, Old: v.Deprecation})
		}
	}
	// One value may have several names.
	for _, v := range after.Values {
		to, value := target{member: after, value: v}, model.PlainValue(v.Value)
		same := withName(olds[value], v.Name)
		switch {
		case olds[value] == nil:
			c.add(to, Change{Kind: Added, Breaking: flowOf(before).has(output)})
		case same != nil:
			c.names.compareValue(target{member: before, value: same}, to)
			c.doc(to, same.Doc, v.Doc)
		case withName(news[value], olds[value][0].Name) != nil:
			c.add(to, Change{Kind: Added, New: v.Name})
		default:
			c.renamedValue(target{member: before, value: olds[value][0]}, to)
			c.doc(to, olds[value][0].Doc, v.Doc)
		}
	}
	// A value that keeps one of its names may have lost another.
	for _, v := range before.Values {
		value := model.PlainValue(v.Value)
		if v != olds[value][0] && news[value] != nil && withName(news[value], v.Name) == nil {
			c.renamedValue(target{member: before, value: v}, target{member: after, value: news[value][0]})
		}
	}
}

// renamedValue records a value's new name, unless every SDK spells it as before. That is so where a schema
// starts to state the names that the SDKs were already deriving.
func (c *comparer) renamedValue(before, after target) {
	for _, sdk := range c.names.sdks {
		if sdk.older.EnumName(before.member, before.value) != sdk.newer.EnumName(after.member, after.value) {
			c.add(after, Change{Kind: Renamed, Breaking: true, Old: before.value.Name, New: after.value.Name})
			return
		}
	}
}

func byValue(m *model.Member) map[any][]*model.EnumValue {
	values := make(map[any][]*model.EnumValue, len(m.Values))
	for _, v := range m.Values {
		value := model.PlainValue(v.Value)
		values[value] = append(values[value], v)
	}
	return values
}

func withName(values []*model.EnumValue, name string) *model.EnumValue {
	for _, v := range values {
		if v.Name == name {
			return v
		}
	}
	return nil
}
