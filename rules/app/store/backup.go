package store

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"
)

const (
	timestampLayout = "20060102-150405.000000000"
	// futureSuffix marks a backup whose timestamp was in the future when a later one was written.
	futureSuffix = "-ahead"
	// clockSkewTolerance is how far the clock may move back before a backup counts as future-dated.
	clockSkewTolerance = time.Minute
)

// A file is saved at every change, so the last few copies alone might span a
// second. Each tier keeps the last copy of its most recent periods that had a save.
var retentionTiers = [...]struct {
	period time.Duration
	count  int
}{{time.Nanosecond, 3}, {5 * time.Minute, 3}, {time.Hour, 4}, {24 * time.Hour, 8}}

// Backup is a copy of a file as it was once saved.
type Backup struct {
	Name string // for Read, Load and Restore
	Time time.Time
}

func getBackupDir(name string) string { return path.Join("backups", trimExtension(name)) }

// listBackups returns a file's backups, newest first. Those in futureDated were written before all the others.
func (f DataDirectory) listBackups(name string) (ordered, futureDated []Backup) {
	names, err := f.List(getBackupDir(name))
	if err != nil {
		return nil, nil // an unreadable directory has nothing to restore or prune
	}
	for _, name := range slices.Backward(names) {
		stamp, isFuture := strings.CutSuffix(trimExtension(path.Base(name)), futureSuffix)
		saved, err := time.Parse(timestampLayout, stamp)
		switch {
		case err != nil:
		case isFuture:
			futureDated = append(futureDated, Backup{name, saved.Local()})
		default:
			ordered = append(ordered, Backup{name, saved.Local()})
		}
	}
	return ordered, futureDated
}

// Backups lists a file's backups, starting with its last save.
func (f DataDirectory) Backups(name string) []Backup {
	ordered, futureDated := f.listBackups(name)
	return append(ordered, futureDated...)
}

// FindLatestValidBackup returns the newest of a file's backups that load accepts, or nil.
func (f DataDirectory) FindLatestValidBackup(name string, load func(name string) error) *Backup {
	for _, backup := range f.Backups(name) {
		if load(backup.Name) == nil {
			return &backup
		}
	}
	return nil
}

// Restore replaces a file with backup, after copying the file to the "damaged" subdirectory.
func (f DataDirectory) Restore(name string, backup Backup) error {
	data, err := f.Read(backup.Name)
	if err != nil {
		return err
	}
	damaged, err := f.Read(name)
	if err == nil {
		err = f.writeWithoutBackup(newArchiveName("damaged", name), damaged)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return f.writeWithoutBackup(name, data)
}

// Archive copies backup to the "deleted" subdirectory, where it is never pruned.
func (f DataDirectory) Archive(name string, backup Backup) error {
	data, err := f.Read(backup.Name)
	if err != nil {
		return err
	}
	return f.writeWithoutBackup(newArchiveName(deletedDir, trimExtension(name)+"-backup.json"), data)
}

// writeBackup stores a copy of data and prunes the older backups. An error here
// does not fail the save, which is complete, and removes no earlier backup.
func (f DataDirectory) writeBackup(name string, data []byte, now time.Time) {
	past, _ := f.listBackups(name)
	var future []Backup
	for len(past) > 0 && past[0].Time.After(now.Add(clockSkewTolerance)) {
		future = append(future, past[0])
		past = past[1:]
	}
	if len(past) > 0 && !now.After(past[0].Time) {
		now = past[0].Time.Add(time.Nanosecond) // a coarse clock must not reorder them
	}
	newest := Backup{path.Join(getBackupDir(name), now.UTC().Format(timestampLayout)+".json"), now}
	if f.writeWithoutBackup(newest.Name, data) != nil {
		return
	}
	f.pruneBackups(slices.Insert(past, 0, newest))
	if len(future) > 0 {
		f.markFutureBackups(name, future)
	}
}

// markFutureBackups adds futureSuffix to the backups in future. Either clock may be the wrong one, so they are kept.
func (f DataDirectory) markFutureBackups(name string, future []Backup) {
	for _, backup := range future {
		_ = f.Fs.Rename(f.Path(backup.Name), f.Path(trimExtension(backup.Name)+futureSuffix+".json")) // the next save tries again
	}
	_, futureDated := f.listBackups(name)
	f.pruneBackups(futureDated)
}

// pruneBackups removes the backups that no retention tier keeps. backups must be sorted newest first.
func (f DataDirectory) pruneBackups(backups []Backup) {
	kept := make([]bool, len(backups))
	for _, tier := range retentionTiers {
		var last time.Time
		for i, remaining := 0, tier.count; i < len(backups) && remaining > 0; i++ {
			period := backups[i].Time.Truncate(tier.period)
			if !period.Equal(last) {
				kept[i], last = true, period
				remaining--
			}
		}
	}
	for i, backup := range backups {
		if !kept[i] {
			_ = f.Fs.Remove(f.Path(backup.Name))
		}
	}
}
