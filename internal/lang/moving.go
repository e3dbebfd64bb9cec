package lang

// These remain until their callers read the list of languages.
const (
	Python     ID = "python"
	TypeScript ID = "typescript"
	Go         ID = "go"
	CSharp     ID = "csharp"
	Java       ID = "java"
	YAML       ID = "yaml"
)

// Label is the language's name for readers.
func (id ID) Label() string {
	return map[ID]string{Python: "Python", TypeScript: "TypeScript", Go: "Go", CSharp: "C#", Java: "Java", YAML: "YAML", "hcl": "HCL"}[id]
}

// Section is the language's key in a schema.
func (id ID) Section() string {
	if id == TypeScript {
		return "nodejs"
	}
	return string(id)
}
