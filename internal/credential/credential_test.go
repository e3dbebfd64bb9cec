package credential

import "testing"

func TestPasswordsInURLsAreMasked(t *testing.T) {
	for text, want := range map[string]string{
		"See https://ci:HUNTER2@git.example.com/p.":               "See https://ci:xxxxx@git.example.com/p.",
		"[a](http://a:HUNTER2@h) `redis://:HUNTER2@h:6379`":       "[a](http://a:xxxxx@h) `redis://:xxxxx@h:6379`",
		"a://u:HUNTER2@h,b://v:HUNTER2@h":                         "a://u:xxxxx@h,b://v:xxxxx@h",
		"https://me@example.com:HUN@TER2@h/@team":                 "https://me@example.com:xxxxx@h/@team",
		"s3://key:HUN/TER2@bucket":                                "s3://key:xxxxx@bucket",
		"https://h/a?X-Amz-Signature=HUNTER2&accessToken=HUNTER2": "https://h/a?X-Amz-Signature=xxxxx&accessToken=xxxxx",
		"https://u:1234@h":                                        "https://u:xxxxx@h",
		"git+https://ghp_0123456789abcdefHUNTER2@github.com/a":    "git+https://xxxxx@github.com/a",
		"jdbc:postgresql://h/db?user=a&password=HUNTER2&ssl=1":    "jdbc:postgresql://h/db?user=a&password=xxxxx&ssl=1",
	} {
		if got := Mask(text); got != want {
			t.Errorf("%s gives %s", text, got)
		}
	}
	for _, text := range []string{
		"https://example.com:8080/@team", "ssh://git@github.com:acme/p.git", "oci://registry:port/image@sha256:abc",
		"postgres://{{username}}:{{password}}@localhost", "https://<user>:<password>@h", "mysql://root:${secret}@h",
		"amqp://user:password@host", "https://example.com/a?token=$TOKEN", "https://example.com and me:you@example.com",
		"http://[::1]:80/a@b", "https://me:your_password@h", "https://h/?design=flat&keyword=a", "abfss://a-container-with-a-long-name@account.example.com",
	} {
		if got := Mask(text); got != text {
			t.Errorf("%s gives %s", text, got)
		}
	}
}

func TestCredentialsAreStripped(t *testing.T) {
	for text, want := range map[string]string{
		"git::https://me:pw@h.test/a?ref=v1.0.0":  "git::https://h.test/a?ref=v1.0.0",
		"cannot get 'https://token@h.test/a@1.0'": "cannot get 'https://h.test/a@1.0'",
		"https://me:p/w@h.test/a@v1.0.0":          "https://h.test/a@v1.0.0",
		"git://me:pw@h.test/a":                    "git://h.test/a",
		"me:pw@h.test/a":                          "h.test/a",
		"https://h.test/a?ref=b&private_token=x":  "https://h.test/a?ref=b&private_token=...",
		"ssh://git@h.test/a":                      "ssh://git@h.test/a",
		"https://h.test:8443/a@v1.0.0":            "https://h.test:8443/a@v1.0.0",
		"git@h.test:a/b.git@v1.0.0":               "git@h.test:a/b.git@v1.0.0",
	} {
		if got := Strip(text); got != want {
			t.Errorf("%s gives %s", text, got)
		}
	}
}
