package cli

import (
	"errors"
	"fmt"

	"pavise/rules"
	"pavise/rules/app/store"
	"pavise/rules/games"
)

// loadEnv returns a game's current tables and rulings; a batch may stay open while they change.
// If the user's file is unusable, the error names the commands that recover it.
func (c Command) loadEnv(game *rules.Game) (*rules.Env, error) {
	c.library.Reload(game)
	loadError := c.library.LoadError(game)
	if loadError == nil {
		return c.library.Env(game), nil
	}
	suggestion := fmt.Sprintf("'pavise tables %s discard' to use the built-in rows alone", game.ID)
	if loadError.Backup != nil {
		suggestion = fmt.Sprintf("'pavise tables %s restore' to go back to that backup, or %s", game.ID, suggestion)
	}
	if store.IsNewer(loadError.Err) {
		return nil, fmt.Errorf("%w. Update Pavise, or run %s", loadError, suggestion)
	}
	return nil, fmt.Errorf("%w. Run %s", loadError, suggestion)
}

// recoverTables restores or discards an unusable tables file.
func (c Command) recoverTables(args []string) error {
	if len(args) != 2 || args[1] != "restore" && args[1] != "discard" {
		return errors.New("usage: pavise tables GAME restore|discard")
	}
	game, err := games.Find(rules.GameID(args[0]))
	if err != nil {
		return err
	}
	if c.library.LoadError(game) == nil {
		return fmt.Errorf("your %s tables load correctly, so there is nothing to %s", game.Name, args[1])
	}
	recoverFile, outcome := c.library.RestoreBackup, "Restored your %s tables from their backup.\n"
	if args[1] == "discard" {
		recoverFile, outcome = c.library.DiscardFile, "Discarded your %s tables. What was left of them is in the folder named deleted.\n"
	}
	if err := recoverFile(game); err != nil {
		return err
	}
	_, err = fmt.Fprintf(c.Out, outcome, game.Name)
	return err
}
