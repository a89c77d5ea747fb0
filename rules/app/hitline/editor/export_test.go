package editor

// MaxArchivedLines is how many applied lines the history keeps.
const MaxArchivedLines = maxArchivedLines
