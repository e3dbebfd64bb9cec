package lex

import (
	"strings"
	"testing"

	"github.com/alecthomas/chroma/v2"
)

var samples = []struct{ language, code, want string }{
	{"python", "import a.B\nx = a.Bed(f\"n\", type=1.5) # c\n'''a\nb'''", `K:import C:Bed S:f"n" N:1.5 /:# c S:'''a` + "\nb'''"},
	{"typescript", "const x = new a.Bed(`a\nb`, {from: go()}); /* c */", "K:const K:new C:Bed S:`a\nb` F:go /:/* c */"},
	{"go", "x := a.NewBed(&a.Args{Name: `\\`, N: nil}) // c", "F:NewBed C:Args S:`\\` K:nil /:// c"},
	{"csharp", "using A.B;\nvar x = new A.Bed(@\"\\\n\", X.Run());", "K:using K:var K:new C:Bed S:@\"\\\n\" F:Run"},
	{"java", `class App { int n = Args.of("a\"b"); }`, `K:class C:App T:int C:Args F:of S:"a\"b"`},
	{"hcl", "resource \"a\" {\n data = f(1)\n b = <<EOT\n#x\n EOT\n}", "K:resource S:\"a\" F:f N:1 S:<<EOT\n#x\n EOT"},
	{"json", `{"a": [1, null]}`, `S:"a" N:1 K:null`},
	{"yaml", "a: b:c # d\ne:\n  - f: |\n      g: 1\n    h: [2, true]", "S:b:c /:# d S:\n      g: 1\n N:2 K:true"},
	{"shell", "$ pulumi import a#b 'c' \\\n d | cat # e", "F:pulumi S:'c' F:cat /:# e"},
}

var letters = map[chroma.TokenType]string{
	chroma.Keyword: "K", chroma.KeywordType: "T", chroma.NameClass: "C", chroma.NameFunction: "F",
	chroma.LiteralString: "S", chroma.LiteralNumber: "N", chroma.CommentSingle: "/", chroma.CommentMultiline: "/",
}

func tokens(tb testing.TB, lexer chroma.Lexer, code string) []chroma.Token {
	all, err := chroma.Tokenise(lexer, nil, code)
	if err != nil {
		tb.Fatal(err)
	}
	return all
}

func TestGrammars(t *testing.T) {
	for _, s := range samples {
		var got []string
		for _, token := range tokens(t, For(s.language, 0), s.code) {
			if letter := letters[token.Type]; letter != "" {
				got = append(got, letter+":"+token.Value)
			}
		}
		if got := strings.Join(got, " "); got != s.want {
			t.Errorf("%s:\n got %q\nwant %q", s.language, got, s.want)
		}
	}
}

func TestOtherLanguagesUseChroma(t *testing.T) {
	if lexer := For("rb", 100); lexer == nil || lexer.Config().Name != "Ruby" {
		t.Errorf("rb has lexer %v", lexer)
	}
	if For("rb", maxStock+1) != nil || For("no-such-language", 1) != nil {
		t.Error("got a lexer for too much code, or for an unknown language")
	}
}

func FuzzTokensSpellTheCode(f *testing.F) {
	for _, s := range samples {
		f.Add(s.code)
	}
	f.Fuzz(func(t *testing.T, code string) {
		for language, g := range grammars {
			if got := chroma.Stringify(tokens(t, g, code)...); got != code {
				t.Errorf("%s: tokens spell %q", language, got)
			}
		}
	})
}

func BenchmarkGrammars(b *testing.B) {
	for _, s := range samples {
		b.Run(s.language, func(b *testing.B) {
			code := strings.Repeat(s.code+"\n", 100)
			b.SetBytes(int64(len(code)))
			for b.Loop() {
				tokens(b, For(s.language, 0), code)
			}
		})
	}
}
