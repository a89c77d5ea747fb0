package repository

import (
	"encoding/json/jsontext"

	"pavise/rules/app/campaign"
	"pavise/rules/app/store"
)

// Document is an open campaign. Each change to it is saved in the background.
type Document struct {
	*campaign.Campaign
	workspace jsontext.Value
	saver     *saver
}

// SaveStatus is the state of saving. The zero value means that there is nothing to report.
type SaveStatus struct {
	// Problem is why the latest changes are not on disk. They stay in memory, can be
	// exported, and are retried every few seconds.
	Problem string
	// RescuePath is a copy that holds those changes meanwhile, or "" if none could be written. Resume offers it.
	RescuePath string
	// Note says that the campaign has moved to a new file, and why.
	Note string
}

func (d *Document) getFile() *file {
	return &file{Header: fileHeader, Data: d.Data(), Workspace: d.workspace}
}

// SaveStatus returns the state of saving.
func (d *Document) SaveStatus() SaveStatus {
	d.saver.mu.Lock()
	defer d.saver.mu.Unlock()
	return d.saver.status
}

// File is where the campaign is saved, or will be.
func (d *Document) File() FileName {
	d.saver.mu.Lock()
	defer d.saver.mu.Unlock()
	return d.saver.name
}

// Workspace is the unfinished work that is saved with the campaign, or empty.
func (d *Document) Workspace() jsontext.Value { return d.workspace }

// SetWorkspace replaces Workspace. It changes with each key, so it is saved once typing pauses.
func (d *Document) SetWorkspace(workspace jsontext.Value) {
	d.workspace = workspace
	d.saver.submit(d.getFile(), workspaceSaveDelay)
}

// Flush waits until every change is on disk, or returns why one is not.
func (d *Document) Flush() error { return d.saver.flush() }

// Close flushes the campaign and releases its lock. It must not be changed
// afterwards. Flush first, to let the user export what cannot be saved.
func (d *Document) Close() error { return d.saver.close() }

// Export writes the campaign to any path, even while saving fails. The file holds every row that it needs.
func (d *Document) Export(path string) error {
	data, err := d.getFile().encode()
	if err != nil {
		return err
	}
	return store.WriteAtomic(d.saver.directory.Fs, path, data)
}

// saveNow writes a new campaign, so that it is listed. SaveStatus reports a failure.
func (d *Document) saveNow() *Document {
	d.saver.submit(d.getFile(), 0)
	_ = d.Flush()
	return d
}
