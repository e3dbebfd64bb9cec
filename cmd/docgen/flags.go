package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/render"
	"github.com/docgen/docgen/render/config"
)

const (
	defaultConfig = "docgen.yaml"
	sourceHelp    = `A SOURCE is a JSON or YAML schema file, - for standard input, a URL, a Pulumi Registry name, or
git:REF:PATH for a file in git. @VERSION may follow it. A SOURCE may also be a project's Pulumi.yaml, or
a plugin's folder or binary; docgen then runs their code with the Pulumi CLI. Sources with different
names are packages of one site, and sources with one name are its versions. With no SOURCE, docgen
reads docgen.yaml.`
)

// siteFlags are the flags of the commands that load a site.
type siteFlags struct{ config, baseURL, mirror, registry string }

func (f *siteFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.config, "config", "", "read this `FILE` in place of docgen.yaml")
	cmd.Flags().StringVar(&f.baseURL, "base-url", "", "the `URL`, or the path, that the site is published at")
	cmd.Flags().StringVar(&f.mirror, "schemas", "", "take NAME-VERSION.json files from this `DIR` in place of downloads")
	cmd.Flags().StringVar(&f.registry, "registry", "", "look names up in the Pulumi Registry whose API is at this `URL`, and send it the token")
	_ = cmd.MarkFlagFilename("config", "yaml", "yml") // these fail only for an unknown flag
	_ = cmd.MarkFlagDirname("schemas")
}

// configFile is the config that a command with these sources reads, or "".
func (f *siteFlags) configFile(sources []string) string {
	if len(sources) > 0 {
		return f.config
	}
	return cmp.Or(f.config, defaultConfig)
}

func (f *siteFlags) load(sources []string) (cfg *config.Config, err error) {
	switch file := f.configFile(sources); {
	case file == "":
		cfg = &config.Config{Output: "public"}
	case len(sources) > 0:
		cfg, err = config.LoadSettings(file)
	default:
		if _, err := os.Stat(file); f.config == "" && errors.Is(err, fs.ErrNotExist) {
			return nil, errors.New("there is no docgen.yaml here; name a schema, or run docgen init")
		}
		cfg, err = config.Load(file)
	}
	if err != nil {
		return nil, err
	}
	if len(sources) > 0 {
		cfg.Sources = nil
	}
	for _, schema := range sources {
		cfg.Sources = append(cfg.Sources, config.Source{Schema: schema})
	}
	cfg.Registry = cmp.Or(f.registry, cfg.Registry) // The config then validates the flag.
	cfg.BaseURL = cmp.Or(f.baseURL, cfg.BaseURL)
	return cfg, nil
}

func (f *siteFlags) loader(cmd *cobra.Command, status *status) *render.Loader {
	return &render.Loader{
		Stdin: cmd.InOrStdin(), Mirror: f.mirror, UserRegistry: f.registry, Progress: status.download, Running: status.running,
	}
}

// catalogLoader is the loader inside of the one that loader returns, for a command that needs no pages.
func (f *siteFlags) catalogLoader(cmd *cobra.Command, status *status) *catalog.Loader {
	return &catalog.Loader{
		Stdin: cmd.InOrStdin(), Mirror: f.mirror, UserRegistry: f.registry, Progress: status.download, Running: status.running,
	}
}

// choice is a flag that takes one of a few words.
type choice struct {
	value string
	words []string
}

func addChoice(cmd *cobra.Command, name, value string, words []string, usage string) *choice {
	c := &choice{value, words}
	cmd.Flags().Var(c, name, usage)
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp))
	return c
}

func (c *choice) String() string { return c.value }

func (c *choice) Type() string { return strings.Join(c.words, "|") }

func (c *choice) Set(value string) error {
	if !slices.Contains(c.words, value) {
		return fmt.Errorf("use %s", strings.Join(c.words, " or "))
	}
	c.value = value
	return nil
}
