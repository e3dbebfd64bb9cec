package content

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/output"
	"github.com/docgen/docgen/internal/prose"
	"github.com/docgen/docgen/render/diag"
)

// maxLinkedFolders bounds the linked folders on the way to one file, as links can multiply a tree without end.
const maxLinkedFolders = 3

var (
	// toolFolders are the names under which package managers keep other people's files.
	toolFolders = []string{"node_modules", "bower_components", "jspm_packages", "site-packages", "__pycache__"}
	// copyFolders usually hold copies of other people's work, but may be a writer's own.
	copyFolders = []string{"vendor", "venv", "virtualenv", "third_party", "dist"}
	// toolMarks are files that show their folder to be a tool's, whatever its name: a built site, a Python
	// environment, a cache, and the vendor folders of Go and PHP.
	toolMarks = []string{output.ManifestName, "pyvenv.cfg", "CACHEDIR.TAG", "modules.txt", "autoload.php"}
)

// walker lists one tree.
type walker struct {
	*tree
	listing  Listing
	problems diag.List
	// linkedFolders counts the links on the way to the folder in hand.
	linkedFolders int
	// inCopies is true below a folder of copies, where no Markdown is a guide.
	inCopies bool
}

func (w *walker) fail(name string, err error) {
	w.problems = append(w.problems, problemWith(w.fileName(name), err)...)
}

// walk lists a folder. above describes those on the way to it, which a link may lead back to.
func (w *walker) walk(dir string, above []fs.FileInfo) {
	info, err := fs.Stat(w.files, dir)
	if err != nil {
		w.fail(dir, err)
		return
	}
	isSame := func(other fs.FileInfo) bool { return os.SameFile(info, other) }
	if dir != "." && (slices.ContainsFunc(above, isSame) || slices.ContainsFunc(w.reader.notContent, isSame)) {
		return
	}
	entries, err := fs.ReadDir(w.files, dir)
	if err != nil {
		w.fail(dir, err)
		return
	}
	if dir != "." && slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return slices.Contains(toolMarks, e.Name()) }) {
		return
	}
	index := slices.IndexFunc(entries, func(e fs.DirEntry) bool { return isIndex(e.Name()) })
	hasIndex := index >= 0
	if hasIndex && w.hidesFolder(path.Join(dir, entries[index].Name())) {
		return
	}
	if !w.inCopies && holdsCopies(dir, entries) {
		w.inCopies = true
		defer func() { w.inCopies = false }()
	}
	w.place(dir, w.folderPath(dir))
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		if w.passesOver(name) {
			continue
		}
		kind, err := w.kindOf(name, entry)
		switch {
		case err != nil:
			w.fail(name, err)
		case kind.IsDir() && entry.IsDir():
			w.walk(name, append(above, info))
		case kind.IsDir():
			w.walkLinked(name, append(above, info))
		case !IsMarkdown(name), strings.HasPrefix(name, wellKnown+"/"):
			w.listing.Files = append(w.listing.Files, w.newFile(name, w.filePath(name)))
		case w.inCopies:
			continue
		case isReadme(entry.Name()) && !hasIndex:
			w.addGuide(name, w.folderPath(dir))
		default:
			w.addGuide(name, w.pagePath(name))
		}
	}
}

// holdsCopies reports whether a folder has one of the names for copies, and no guide that shows it to be a writer's.
func holdsCopies(dir string, entries []fs.DirEntry) bool {
	isGuide := func(e fs.DirEntry) bool { return IsMarkdown(e.Name()) && !isReadme(e.Name()) }
	return slices.Contains(copyFolders, path.Base(dir)) && !slices.ContainsFunc(entries, isGuide)
}

// hidesFolder reports whether a folder's page makes drafts of all that is in the folder.
func (w *walker) hidesFolder(index string) bool {
	guide, _ := w.readGuide(index, "") // Its problems are reported when it is listed.
	return guide != nil && guide.hidesFolder
}

func (w *walker) walkLinked(dir string, above []fs.FileInfo) {
	if w.linkedFolders == maxLinkedFolders {
		w.fail(dir, errors.New("too many symbolic links to folders lead here; copy the folder in"))
		return
	}
	w.linkedFolders++
	w.walk(dir, above)
	w.linkedFolders--
}

// passesOver reports whether a file or a folder is none of the site's business.
func (w *walker) passesOver(name string) bool {
	base := path.Base(name)
	if strings.HasPrefix(base, ".") {
		return name != wellKnown && !w.publishNamesHidden(name)
	}
	return slices.Contains(toolFolders, base)
}

// kindOf says whether an entry is, or leads to, a folder or a regular file.
func (w *walker) kindOf(name string, entry fs.DirEntry) (fs.FileMode, error) {
	kind := entry.Type()
	if kind&fs.ModeSymlink != 0 {
		info, err := fs.Stat(w.files, name)
		if errors.Is(err, fs.ErrNotExist) {
			return 0, errors.New("this symbolic link leads nowhere")
		}
		if err != nil {
			return 0, err
		}
		kind = info.Mode().Type()
	}
	if !kind.IsDir() && !kind.IsRegular() {
		return 0, errNotRegular
	}
	return kind, nil
}

// addGuide reads the guide for the page in a folder of the site, and lists it unless it is a draft.
func (w *walker) addGuide(name, dir string) {
	guide, problems := w.readGuide(name, dir)
	w.problems = append(w.problems, problems...)
	if guide != nil && !guide.Draft {
		if guide.Title == "" {
			guide.Title = prose.Title(guide.Text)
		}
		w.place(name, dir)
		w.listing.Guides = append(w.listing.Guides, guide)
	}
}
