package campaign

// ListCommandNames returns the saved name of every command type.
func ListCommandNames() (names []string) {
	for _, candidate := range commandTypes {
		names = append(names, candidate.name)
	}
	return names
}
