package campaign

import (
	"maps"

	"pavise/rules"
)

// RenameCommand changes the campaign's name.
type RenameCommand struct {
	Name string `json:"name"`
}

func (c RenameCommand) apply(d *draft) error {
	name, err := NormalizeName(c.Name)
	if err != nil || name == d.state.Name {
		return err
	}
	d.state.Name = name
	d.addEntry("Rename campaign to " + name)
	return nil
}

// SetRulingsCommand replaces the values of Game.Rulings.
type SetRulingsCommand struct {
	Rulings rules.Values `json:"rulings"`
}

func (c SetRulingsCommand) apply(d *draft) error {
	record, err := d.env.Normalize(rules.Record{Values: c.Rulings.Only(d.game.Rulings)}, d.game.Rulings)
	if err != nil || maps.Equal(record.Values, d.state.Rulings) {
		return err
	}
	d.state.Rulings = record.Values
	d.Snapshot = newSnapshot(d.game, d.env.Tables, d.state)
	d.addEntry("Change rulings")
	return nil
}
