package repository

// Encode returns the bytes that a save would write.
func (d *Document) Encode() ([]byte, error) { return d.getFile().encode() }

// GetStem returns the name without its directory and extension.
func (n FileName) GetStem() string { return n.getStem() }
