package render

// addUsedFiles adds the files beside the guides that the site uses. The theme must have been loaded.
func (s *Site) addUsedFiles() { s.addContentFiles() }
