package campaign_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"

	"pgregory.net/rapid"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/internal/assert"
)

// drawItem returns one of items, or the zero value if there are none. It draws an index, which keeps rapid's log short.
func drawItem[T any](t *rapid.T, label string, items []T) (item T) {
	if len(items) == 0 {
		return item
	}
	return items[rapid.IntRange(0, len(items)-1).Draw(t, label)]
}

// drawChoices returns attack with a choice made for each question that it leaves open.
func drawChoices(t *rapid.T, c *campaign.Campaign, target rules.Character, attack rules.Values) rules.Values {
	const maxQuestions = 10
	for range maxQuestions {
		choices := c.FindPendingChoices(target, attack)
		if choices == nil {
			return attack
		}
		distinctWords := map[string]bool{}
		for _, choice := range choices {
			distinctWords[choice.Words] = true
		}
		assert.Equal(t, len(distinctWords), len(choices))
		attack = attack.Merge(drawItem(t, "choice", choices).Set)
	}
	t.Fatalf("the attack still has pending choices after %d answers", maxQuestions)
	return nil
}

func (g contract) drawHit(t *rapid.T, c *campaign.Campaign) campaign.HitCommand {
	target := drawItem(t, "target", c.Characters())
	attack := rules.ExampleValues(g.Hit.Attack).With("damage", strconv.Itoa(rapid.IntRange(0, 40).Draw(t, "damage")))
	if rapid.Bool().Draw(t, "any attack") {
		attack = g.drawValues(t, g.Hit.Attack)
	}
	attack, _ = g.Hit.Roll(g.env, attack, apptest.NewRand())
	return campaign.HitCommand{Target: target.ID, Attack: drawChoices(t, c, target, g.getActiveValues(g.Hit.Attack, attack))}
}

func newEditNoteCommand(c *campaign.Campaign, character rules.Character, note string) campaign.Command {
	p := apptest.NewForm(c).Open(character)
	p.Note = note
	edited, _ := apptest.NewForm(c).Apply(character, p) // Execute reports an invalid character
	return campaign.EditCharacterCommand{Before: character, After: edited}
}

// drawCommandsByName returns one command of every type, by its saved name. Some may be refused in c.
func (g contract) drawCommandsByName(t *rapid.T, c *campaign.Campaign) map[string]campaign.Command {
	character, other := drawItem(t, "character", c.Characters()), drawItem(t, "other character", c.Characters())
	owner := drawItem(t, "owner", []rules.CharacterID{other.ID, campaign.Stash})
	pieces := slices.Clone(c.Gear(campaign.Stash))
	for _, holder := range c.Characters() {
		pieces = append(pieces, holder.Pieces...)
	}
	piece := drawItem(t, "piece", pieces)
	armored := assert.Must(apptest.NewForm(c).Apply(rules.Character{}, apptest.NewArmoredProfile(c, "Thug")))
	newPiece := armored.Pieces[max(armored.Equipped(piece.Kind), 0)]
	encounter := drawItem(t, "encounter", c.Encounters())
	member := drawItem(t, "member", append(slices.Clip(encounter.Members), campaign.Member{Character: armored}))
	member.Copies = rapid.IntRange(1, 2).Draw(t, "copies")
	name, isSet := drawItem(t, "name", []string{"Gate", "Zoë's <b>", "Ambush"}), rapid.Bool().Draw(t, "option")

	action := drawItem(t, "action", g.Actions(c.Env(), character))
	actionCommand := g.newActionCommand(character.ID, action)
	actionCommand.SkipIfDisabled = true
	edit := newEditNoteCommand(c, character, character.Note+"!")
	if isSet && piece.ID != 0 && !slices.ContainsFunc(character.Pieces, func(owned rules.Piece) bool { return owned.ID == piece.ID }) {
		equipped := character
		equipped.Pieces = append(slices.Clip(character.Pieces), piece)
		edit = campaign.EditCharacterCommand{Before: character, After: g.Equip(equipped, len(character.Pieces)), Text: "Equip a piece"}
	}
	var rulings rules.Values
	if len(g.Rulings) > 0 {
		rulings = g.drawValues(t, g.Rulings)
	}
	var updates []campaign.RowUpdate
	for _, key := range slices.Sorted(maps.Keys(piece.Rows)) {
		stored := piece.Rows[key]
		local := rules.Row{Table: stored.Table, Source: rules.Mine, Cells: stored.Cells.With(rules.NameKey, "Renamed row")}
		updates = append(updates, campaign.RowUpdate{Stored: stored, Local: local})
	}
	change := campaign.ChangePieceCommand{Before: piece, After: newPiece, Price: rules.Known(5)}
	change.After.FittedTo, newPiece.FittedTo = piece.FittedTo, rules.CharacterRef{}
	replaces := drawItem(t, "replaces", []rules.CharacterID{0, other.ID})

	return map[string]campaign.Command{
		"hit":                 g.drawHit(t, c),
		"action":              actionCommand,
		"set_down":            campaign.SetDownCommand{Target: character.ID, Down: !character.Down},
		"round":               campaign.RoundCommand{Round: drawItem(t, "round", g.Rounds).ID},
		"rename":              campaign.RenameCommand{Name: name},
		"set_rulings":         campaign.SetRulingsCommand{Rulings: rulings},
		"replace_rows":        campaign.ReplaceRowsCommand{Updates: updates},
		"add_characters":      campaign.AddCharactersCommand{Character: armored, Copies: member.Copies, ExactName: isSet},
		"duplicate_character": campaign.DuplicateCharacterCommand{Character: character.ID},
		"edit_character":      edit,
		"import_character":    campaign.ImportCharacterCommand{Character: character, Replaces: replaces},
		"remove_character":    campaign.RemoveCharacterCommand{Character: character.ID, KeepGear: isSet},
		"clear_foes":          campaign.ClearFoesCommand{KeepGear: isSet},
		"give_piece":          campaign.GivePieceCommand{Piece: newPiece, To: owner, Equip: isSet},
		"move_piece":          campaign.MovePieceCommand{Piece: piece.ID, To: owner, Equip: isSet},
		"refit_piece":         campaign.RefitPieceCommand{ChangePieceCommand: change, To: owner, Equip: isSet},
		"change_piece":        change,
		"set_equipped":        campaign.SetEquippedCommand{Piece: piece.ID, Equipped: !piece.Equipped},
		"reorder_piece":       campaign.ReorderPieceCommand{Piece: piece.ID, Index: member.Copies - 1},
		"discard_pieces":      campaign.DiscardPiecesCommand{Pieces: []rules.PieceID{piece.ID}},
		"create_encounter":    campaign.CreateEncounterCommand{Name: name},
		"save_foes":           campaign.SaveFoesCommand{Name: name},
		"copy_encounter":      campaign.CopyEncounterCommand{Encounter: encounter.Name},
		"rename_encounter":    campaign.RenameEncounterCommand{Encounter: encounter.Name, NewName: name},
		"delete_encounter":    campaign.DeleteEncounterCommand{Encounter: encounter.Name},
		"set_member":          campaign.SetMemberCommand{Encounter: encounter.Name, Member: member},
		"remove_member":       campaign.RemoveMemberCommand{Encounter: encounter.Name, Member: member.ID},
		"bring_in":            campaign.BringInCommand{Encounter: encounter.Name},
	}
}

// drawCommands returns the commands of one step: hits on up to three targets, or one command of any type.
func (g contract) drawCommands(t *rapid.T, c *campaign.Campaign) (commands []campaign.Command) {
	if rapid.IntRange(0, 2).Draw(t, "step type") == 2 {
		for range rapid.IntRange(1, 3).Draw(t, "target count") {
			commands = append(commands, g.drawHit(t, c))
		}
		return commands
	}
	// rapid favors small numbers, so the seed is hashed to give each type the same probability.
	names := campaign.ListCommandNames()
	name := names[rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "command seed"), uint64(c.Data().LastID))).IntN(len(names))]
	command := g.drawCommandsByName(t, c)[name]
	if command == nil {
		t.Fatalf("drawCommandsByName has no %q command", name)
	}
	t.Logf("command: %s", name)
	return []campaign.Command{command}
}
