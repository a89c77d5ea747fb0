package compare

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/app/campaign"
)

// Outfit is the wearer with one pin in use.
type Outfit struct {
	Name     string
	Problem  error    // why there is nothing to show
	Source   string   // where its pieces come from: "New", "From the stash"
	With     []string // the wearer's other pieces that stay in use
	InUse    bool     // the wearer is like this already
	Warnings []string // what of it they cannot use
	Rulers   []rules.Ruler
	Price    int // of what would have to be bought, as far as it is stated

	equipped     rules.Character // the wearer with the pin in use
	unhurt       rules.Character // the same, as the figures are computed
	pieces       []rules.Piece
	bought       []rules.Piece // those of pieces that the wearer must pay for
	alternatives []rules.Piece // the wearer's other pieces in use, of the kinds that are pinned
}

// WearerFields is what must be said of a wearer who is not a character.
func WearerFields(game *rules.Game) (fields []*rules.Field) {
	var asked []*rules.Field
	for _, kind := range game.Pieces {
		asked = append(asked, kind.Wearer...)
	}
	for _, field := range slices.Concat(asked, game.Hit.Target) {
		onSheet := rules.FindField(game.Sheet, field.Key) != nil
		if onSheet && field.Kind == rules.NumberField && field.Example != "" && rules.FindField(fields, field.Key) == nil {
			fields = append(fields, &rules.Field{
				Key: field.Key, Label: field.Label, Min: field.Min, Max: field.Max, Optional: true, Example: field.Example,
				Annotate: field.Annotate,
			})
		}
	}
	return fields
}

func buildOutfits(c *campaign.Campaign, wearer rules.Character, pins Pins) []Outfit {
	outfits := make([]Outfit, len(pins))
	var allPinned []rules.Piece
	for i, pin := range pins {
		outfits[i].resolvePieces(c, wearer, pin)
		allPinned = append(allPinned, outfits[i].pieces...)
	}
	for i, pin := range pins {
		if outfits[i].Problem == nil {
			outfits[i].equip(c, wearer, pin, allPinned)
		}
	}
	return outfits
}

// resolvePieces builds the pin's new pieces for the wearer, and finds the current version of those in the campaign.
func (o *Outfit) resolvePieces(c *campaign.Campaign, wearer rules.Character, pin Pin) {
	var names []string
	o.Name = pin.Name
	for _, pinned := range pin.Pieces {
		resolve := o.findPiece
		if pinned.ID == 0 {
			resolve = o.buildPiece
		}
		piece, err := resolve(c, wearer, pinned)
		o.Problem = cmp.Or(o.Problem, err)
		piece.Equipped = true
		o.pieces = append(o.pieces, piece)
		name, _ := c.Game().Piece(piece.Kind).Describe(c.Env(), piece)
		names = append(names, name)
	}
	o.Name = cmp.Or(o.Name, strings.Join(names, " and "))
}

// buildPiece builds a piece for the wearer, and adds its price unless they own one like it. With an error it returns pinned.
func (o *Outfit) buildPiece(c *campaign.Campaign, wearer rules.Character, pinned rules.Piece) (rules.Piece, error) {
	game, env, kind := c.Game(), c.Env(), c.Game().Piece(pinned.Kind)
	record := pinned.Set(rules.Values{}.Replacing(kind.Fitting)).Set(game.SheetValues(env, wearer, kind.Wearer))
	record, _ = env.ActiveValues(record, kind.Inputs())
	built, err := kind.Build(env, record, wearer.CharacterRef)
	if fieldErrors, isOfFields := errors.AsType[rules.FieldErrors](err); isOfFields {
		return pinned, errors.New(fieldErrors[0].Describe(kind.Inputs()))
	}
	if err != nil {
		return pinned, err
	}
	if indexOfPiece(wearer.Pieces, built.Piece) < 0 {
		o.Price += kind.Bulk(env, built.Piece).Price.N
		o.bought = append(o.bought, built.Piece)
	}
	return built.Piece, nil
}

// findPiece returns a pinned piece as it is now, and notes its owner unless that is the wearer. With an error it returns pinned.
func (o *Outfit) findPiece(c *campaign.Campaign, wearer rules.Character, pinned rules.Piece) (rules.Piece, error) {
	piece, ownerID, found := c.FindPiece(pinned.ID)
	if !found {
		return pinned, errors.New("it has gone since it was pinned")
	}
	if owner, isCharacter := c.Character(ownerID); !isCharacter {
		o.Source = "From the stash"
	} else if owner.ID != wearer.ID {
		o.Source = "From " + owner.Name
	}
	if !maps.Equal(piece.Values, pinned.Values) {
		o.Name = ""
	}
	return piece, nil
}

// equipPieces returns the wearer with pieces in use. The rest of their gear stays in use, except for a piece
// of the same kind that is pinned or is of the same row: that is made spare even where pieces can be layered.
func equipPieces(game *rules.Game, wearer rules.Character, pin Pin, pieces, allPinned []rules.Piece) rules.Character {
	after := wearer.With(pin.Sheet)
	for index, owned := range after.Pieces {
		displaces := func(other rules.Piece) bool {
			hasRow := owned.Values[game.Piece(owned.Kind).Picker.Key] != ""
			return other.Kind == owned.Kind && indexOfPiece(allPinned, owned) >= 0 || hasRow && game.HaveSameRow(owned, other)
		}
		if pin.WholeKit || slices.ContainsFunc(pieces, displaces) {
			owned.Equipped = false
			after = after.WithPiece(index, owned)
		}
	}
	for _, piece := range pieces {
		if indexOfPiece(after.Pieces, piece) < 0 {
			after.Pieces = append(slices.Clip(after.Pieces), piece)
		}
		after = game.Equip(after, indexOfPiece(after.Pieces, piece))
	}
	return after
}

func (o *Outfit) equip(c *campaign.Campaign, wearer rules.Character, pin Pin, allPinned []rules.Piece) {
	game, env := c.Game(), c.Env()
	after := equipPieces(game, wearer, pin, o.pieces, allPinned)
	if !maps.Equal(wearer.Values, after.Values) {
		o.Price += pin.SheetPrice
	}
	for _, piece := range after.Pieces {
		if piece.Equipped && indexOfPiece(o.pieces, piece) < 0 {
			name, _ := game.Piece(piece.Kind).Describe(env, piece)
			o.With = append(o.With, name)
			if slices.ContainsFunc(allPinned, func(pinned rules.Piece) bool { return pinned.Kind == piece.Kind }) {
				o.alternatives = append(o.alternatives, piece)
			}
		}
	}
	equalUse := func(a, b rules.Piece) bool { return a.Equipped == b.Equipped }
	o.InUse = slices.EqualFunc(wearer.Pieces, after.Pieces, equalUse) && maps.Equal(wearer.Values, after.Values)
	switch {
	case o.Source != "":
	case len(o.pieces) == 0:
		o.Source = "Nothing new"
	case len(after.Pieces) > len(wearer.Pieces):
		o.Source = "New"
	default:
		o.Source = "Owned"
	}
	// Wounds and temporary states such as cover would distort the comparison. Wear on a piece is part of it.
	o.equipped, o.unhurt = after, game.Unhurt(env, after)
	o.unhurt.Pieces = slices.Clone(after.Pieces)
	for index := range o.unhurt.Pieces {
		o.unhurt.Pieces[index].Off = false
	}
}

// Equip has a character wear pins[index] as the comparison shows it, in one step. What they had in use stays as a spare.
func Equip(c *campaign.Campaign, wearer rules.Character, pins Pins, index int) error {
	outfit := buildOutfits(c, wearer, pins)[index]
	if outfit.Problem != nil || outfit.InUse {
		return outfit.Problem
	}
	return c.Execute(campaign.EditCharacterCommand{Before: wearer, After: outfit.equipped, Text: wearer.Name + ": equip " + outfit.Name})
}
