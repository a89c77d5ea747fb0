package share

import (
	"fmt"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/hitline"
	"pavise/rules/app/internal/migrate"
	"pavise/rules/textutil"
)

// PendingImport is a copied character who has been parsed and not yet imported.
type PendingImport struct {
	Name  string
	Notes []string // sentences on the rulings and rows that differ on this computer
	// Add appends them, numbered if their name is taken.
	Add campaign.ImportCharacterCommand

	// Existing is the character of that name here, or nil. Update makes them like the copy, with these Changes.
	Existing *rules.Character
	Update   campaign.ImportCharacterCommand
	Changes  []campaign.Difference
}

// Parse reads the character in a text made by Format, whatever a chat app has put around it.
func Parse(into *campaign.Campaign, text string) (PendingImport, error) {
	message, err := parseMessage(text)
	if err != nil {
		return PendingImport{}, err
	}
	game, name := into.Game(), message.character.Name
	if message.game != game.ID {
		return PendingImport{}, fmt.Errorf("%s is from another game (%s); this campaign is %s", name, message.game, game.Name)
	}
	character := migrate.Migration{Game: game, Env: into.Env(), FromVersion: message.version}.ConvertCharacter(message.character)
	pending := PendingImport{Name: name, Add: campaign.ImportCharacterCommand{Character: character}}
	command := pending.Add
	for _, existing := range into.Characters() {
		if textutil.Fold(existing.Name) == textutil.Fold(name) {
			command = newUpdateCommand(existing, character, message.version)
			pending.Existing, pending.Update = &existing, command
		}
	}
	preview, err := into.Preview(command)
	if err != nil {
		return PendingImport{}, fmt.Errorf("%s cannot be added: %w", name, err)
	}
	if updated, found := preview.Character(command.Replaces); found {
		pending.Changes = into.CompareCharacters(*pending.Existing, updated)
	}
	pending.Notes = append(describeRulings(into, message.rulings), describeRows(into, character)...)
	if hitline.NewParser(game, into.Env(), nil).FindNameConflict(name) != "" {
		pending.Notes = append(pending.Notes, name+" is also a word of the hit line. Rename them, or it will ask what is meant.")
	}
	return pending, nil
}

// newUpdateCommand keeps what the copy's format version could not carry.
func newUpdateCommand(existing, copied rules.Character, version int) campaign.ImportCharacterCommand {
	if version <= 1 {
		copied.Attacks, copied.Note, copied.Down = existing.Attacks, existing.Note, existing.Down
	}
	if version <= 2 {
		copied.Coins = existing.Coins
	}
	return campaign.ImportCharacterCommand{Character: copied, Replaces: existing.ID}
}

func describeRulings(into *campaign.Campaign, senders rules.Values) (notes []string) {
	for _, field := range into.Game().Rulings {
		format := func(rulings rules.Values) string {
			reader := into.Env().Read(rules.Record{Values: rulings})
			if field.Kind == rules.ToggleField {
				return rules.YesNo(reader.Bool(field))
			}
			return field.Format(reader.Text(field))
		}
		if local, remote := format(into.Env().Rulings), format(senders); local != remote {
			notes = append(notes, fmt.Sprintf("The ruling %q is %s here but was %s there, so some numbers may differ.",
				field.Label, local, remote))
		}
	}
	return notes
}

func describeRows(into *campaign.Campaign, character rules.Character) (notes []string) {
	updates, missing := into.CompareRows(character)
	for _, update := range updates {
		notes = append(notes, fmt.Sprintf("%s keeps the sender's %s. With yours, %s.", character.Name, update.Stored.Name(), update.Changes))
	}
	for _, row := range missing {
		notes = append(notes, fmt.Sprintf("%s is not in your %s table. %s keeps the sender's figures for it.",
			row.Name(), into.Game().Table(row.Table).Title, character.Name))
	}
	return notes
}
