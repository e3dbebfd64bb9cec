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
			c.add(to, Change{Kind: Renamed, Breaking: true, Old: olds[value][0].Name, New: v.Name})
			c.doc(to, olds[value][0].Doc, v.Doc)
		}
	}
	// A value that keeps one of its names may have lost another.
	for _, v := range before.Values {
		value := model.PlainValue(v.Value)
		if v != olds[value][0] && news[value] != nil && withName(news[value], v.Name) == nil {
			c.add(target{member: after, value: news[value][0]}, Change{Kind: Renamed, Breaking: true, Old: v.Name, New: news[value][0].Name})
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
