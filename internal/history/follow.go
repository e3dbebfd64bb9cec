package history

import (
	"cmp"
	"slices"
)

// Follow returns the key that a member of one version has in an older or a newer one, through any
// renames on the way. That version may not have the member at all.
func (t *Timeline) Follow(key Key, from, to int) Key {
	for from > to {
		rename := t.lastRename(key, from)
		if rename.version <= to {
			return key
		}
		key, from = rename.Former.Key, rename.version-1
	}
	for {
		next := t.nextDeparture(key, from, to)
		if next.Change == nil || next.Former == nil {
			return key
		}
		key, from = next.Member.Key, next.version
	}
}

// nextDeparture returns the first event after one version, and up to another, that leads away from a key.
func (t *Timeline) nextDeparture(key Key, after, limit int) event {
	for _, e := range t.departures[key] {
		if after < e.version && e.version <= limit {
			return e
		}
	}
	return event{}
}

// Move is the old address of a member that was renamed, or that has a suggested successor.
type Move struct {
	// Path is the address, from the package's root.
	Path string
	To   Key
}

// Moves lists where the old addresses lead in a version, which may not have every member that they name.
func (t *Timeline) Moves(version int) []Move {
	var all []event
	for _, events := range t.departures {
		all = append(all, events...)
	}
	// Where an address was left twice, the later move counts, so it comes first.
	slices.SortFunc(all, func(a, b event) int {
		return cmp.Or(cmp.Compare(b.version, a.version), cmp.Compare(a.origin().Token, b.origin().Token))
	})
	var moves []Move
	for _, e := range all {
		if e.version > version {
			continue
		}
		moves = append(moves, Move{Path: e.origin().Path, To: t.lastDestination(e.destination().Key, e.version, version)})
	}
	return moves
}

func (e event) origin() *Member { return cmp.Or(e.Former, e.Member) }

func (e event) destination() *Member {
	if e.Successor != nil {
		return e.Successor.Member
	}
	return e.Member
}

// Compare is like the function Compare for two versions that have others between them. It also knows
// the renames and the successions that took several steps.
func (t *Timeline) Compare(older, newer Version, from, to int) *Step {
	renames := findRenames(older.pkg, newer.pkg)
	for _, m := range older.pkg.Resources {
		if find(newer.pkg, m) != nil {
			continue
		}
		if renamed := t.Follow(KeyOf(m), from, to).In(newer.pkg); renamed != nil {
			renames[m] = renamed
		}
	}
	step := compareWith(older, newer, renames)
	for i, c := range step.Changes {
		if c.Kind != Removed || c.Member == nil || c.isPart() {
			continue
		}
		// The release that removed a member had the best evidence, such as a deprecation that came later than older.
		if successor := t.lastDestination(c.Member.Key, from, to).In(newer.pkg); successor != nil {
			step.Changes[i].Successor = newSuccessor(c.Member, successor)
		}
	}
	return step
}

// lastDestination follows a member from one version to a later one, through renames and suggested successors.
func (t *Timeline) lastDestination(key Key, from, to int) Key {
	for e := t.nextDeparture(key, from, to); e.Change != nil; e = t.nextDeparture(key, e.version, to) {
		key = e.destination().Key
	}
	return key
}
