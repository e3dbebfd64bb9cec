package source

import (
	"context"
	"os"
	"path/filepath"
)

// question is a request for a dependency's schema from the Pulumi CLI.
type question struct {
	dependency
	// id changes when the command or its local files do.
	id string
	// cacheFile is where the answer is kept between builds, or "" if it could change unseen.
	cacheFile string
}

func (l *Loader) questionFor(d dependency) question {
	command := d.arguments()
	if len(d.inputs()) > 0 {
		folder, _ := filepath.Abs(d.folder) // With no working folder the CLI cannot run either.
		command = append(command, folder)
	}
	if d.path == "" && registryName.MatchString(d.Source) {
		command = append(command, l.account().server) // A name may mean another package there.
	}
	commandHash := hashOf(command...)
	files, complete := fingerprint(d.inputs())
	q := question{dependency: d, id: commandHash + files}
	if folder := l.cacheFolder("plugins"); folder != "" && complete && d.isPinned() {
		q.cacheFile = filepath.Join(folder, commandHash, files+".json")
	}
	return q
}

func (q question) isAnswered() bool { return fileExists(q.cacheFile) }

// ask runs the CLI at once unless the cache has the answer, so that packages are asked for in parallel and
// all failures are known before any schema is read.
func (l *Loader) ask(ctx context.Context, q question) (Entry, error) {
	entry := Entry{Name: q.label(), ID: q.id, read: func(ctx context.Context) ([]byte, error) { return l.answer(ctx, q) }}
	if q.isAnswered() {
		return entry, nil
	}
	_, err := entry.read(ctx)
	return entry, err
}

// answer keeps in memory what it cannot keep in the cache, so that a preview does not ask at every reload.
func (l *Loader) answer(ctx context.Context, q question) ([]byte, error) {
	if data, err := loadFile(q.cacheFile); err == nil {
		return data, nil
	}
	data, err := l.answers.get(q.id, func() ([]byte, error) { return l.getSchema(ctx, q.dependency) })
	if err == nil && q.cacheFile != "" && q.store(data) == nil {
		l.answers.forget(q.id)
	}
	return data, err
}

// store keeps an answer in place of those for earlier states of the same files.
func (q question) store(data []byte) error {
	earlier, _ := filepath.Glob(filepath.Join(filepath.Dir(q.cacheFile), "*.json"))
	for _, file := range earlier {
		_ = os.Remove(file) // One that stays does no harm.
	}
	return store(q.cacheFile, data)
}
