package output

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
)

var errUndo = errors.New("the previous site could not be put back; build again to mend it")

// move is one rename within the folder.
type move struct {
	from, to string
	// mustBeVacant asks for a last look at to, as a file may have been saved there during the build.
	mustBeVacant bool
}

// commit puts the staged files in place, or none of them.
func (b *build) commit() error {
	next := make(manifest, len(b.files))
	sorted := make([]string, 0, len(b.files))
	for _, f := range b.files {
		if f.action != share {
			next[f.path] = f.sum
			sorted = append(sorted, f.path)
		}
	}
	moves := b.moves()
	changed := b.owned == nil || !maps.Equal(next, b.owned)
	if changed {
		if err := b.save(journalName, next, sorted); err != nil {
			return err
		}
	}
	for i, m := range moves {
		if err := b.move(m); err != nil {
			return b.undo(moves[:i], err)
		}
	}
	if !changed {
		return nil
	}
	b.prune()
	if err := b.root.Rename(journalName, ManifestName); err != nil {
		return b.undo(moves, err)
	}
	return nil
}

// moves lists the renames. Old files move aside, and are not overwritten, so that they can move back.
func (b *build) moves() []move {
	var moves []move
	aside := func(path string) {
		moves = append(moves, move{from: path, to: workName + "/old" + strconv.Itoa(len(moves))})
	}
	for path := range b.stale {
		aside(path)
	}
	for _, path := range b.fresh {
		moves = append(moves, move{from: b.folders[path].staged, to: path, mustBeVacant: true})
	}
	for _, f := range b.files {
		if f.action == replace {
			aside(f.path)
		}
		if f.staged != "" && f.folder.exists {
			moves = append(moves, move{from: f.staged, to: f.path, mustBeVacant: f.action == create})
		}
	}
	return moves
}

func (b *build) move(m move) error {
	if m.mustBeVacant {
		if _, err := b.root.Lstat(m.to); err == nil {
			return b.refusal.inTheWay(m.to)
		}
	}
	return b.root.Rename(m.from, m.to)
}

// undo reverses the moves that were made before cause stopped the rest.
func (b *build) undo(moves []move, cause error) error {
	for _, m := range slices.Backward(moves) {
		// The folder may have been pruned.
		if err := errors.Join(b.root.MkdirAll(parent(m.from), 0o777), b.root.Rename(m.to, m.from)); err != nil {
			return fmt.Errorf("%w; %w: %w", cause, errUndo, err)
		}
	}
	return cause
}

// prune removes the folders that have lost their last file.
func (b *build) prune() {
	var unused []string
	for path, f := range b.folders {
		if f.exists && !f.needed && path != "." {
			unused = append(unused, path)
		}
	}
	slices.Sort(unused)
	for _, path := range slices.Backward(unused) {
		// A file of the site may just have taken the folder's name.
		if info, err := b.root.Lstat(path); err == nil && info.IsDir() {
			_ = b.root.Remove(path) // This fails while the folder holds somebody's files.
		}
	}
}
