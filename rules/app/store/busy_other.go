//go:build !windows

package store

func isBusy(error) bool { return false }
