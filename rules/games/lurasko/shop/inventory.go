package shop

import (
	"context"
	"fmt"
	"strings"

	"pavise/rules"
	"pavise/rules/games/lurasko"
)

// unknownFigure replaces a figure that a sheet omits. It is the worst value, so it loses every comparison and exceeds every
// limit.
const unknownFigure = 1 << 56

func orUnknown(figure rules.OptionalInt) int {
	if !figure.OK {
		return unknownFigure
	}
	return figure.N
}

// notOwned is the ownedIndex of an item that is new or empty.
const notOwned = -1

// catalogItem is a candidate suit or shield, or the empty choice.
type catalogItem struct {
	suit       *lurasko.Suit
	shield     *lurasko.Shield
	ownedIndex int // its index in the buyer's pieces
	house      bool
	name       string // set once it is part of a Kit
	criteria

	body, limb lurasko.Protection // a suit's, with the wearer's own armor
	bonus      int                // a shield's armor bonus against the threat
}

func (item *catalogItem) isEmpty() bool { return item.suit == nil && item.shield == nil }
func (item *catalogItem) isOwned() bool { return item.ownedIndex != notOwned }

func (item *catalogItem) equals(other *catalogItem) bool {
	return item.ownedIndex == other.ownedIndex && (item.isOwned() || item.name == other.name)
}

func (item *catalogItem) setName() {
	switch {
	case item.name != "":
		return
	case item.suit != nil:
		item.name = item.suit.Name()
	case item.shield != nil:
		item.name = item.shield.Name()
	}
	if !item.isOwned() {
		return
	}
	if plain, isHouse := strings.CutSuffix(item.name, rules.HouseSuffix); isHouse {
		item.name = plain + " (house, owned)"
	} else {
		item.name += " (owned)"
	}
}

func (item *catalogItem) setCost(cost lurasko.Cost) {
	item.weight = orUnknown(cost.Weight)
	item.slots = orUnknown(cost.Slots)
	if !item.isOwned() {
		item.price = cost.Price.N
	}
}

// newSuitItem reports false for a suit that the buyer cannot wear.
func (o *query) newSuitItem(suit *lurasko.Suit, owned int) (*catalogItem, bool) {
	item := &catalogItem{suit: suit, ownedIndex: owned}
	if suit != nil {
		fit := suit.EvaluateFit(o.character.Wearer, nil)
		if !fit.Wearable() {
			return nil, false
		}
		item.setCost(suit.Cost)
		item.dexLoss = -fit.DEX
		item.noise = suit.Noise.Loudness()
		item.house = suit.Type.Source == rules.House
	}
	armor := o.character.Body
	armor.Suit = suit
	item.body, item.limb = armor.ComputeRange(false, nil), armor.ComputeRange(true, nil)
	return item, true
}

// newShieldItem reports false for a shield that the buyer cannot use.
func (o *query) newShieldItem(shield *lurasko.Shield, owned int) (*catalogItem, bool) {
	item := &catalogItem{shield: shield, ownedIndex: owned}
	var in lurasko.ShieldEffect
	if shield != nil {
		in = shield.EvaluateUse(o.character.Wearer, nil)
		item.setCost(shield.Cost)
		item.house = shield.Type.Source == rules.House || shield.Material.Source == rules.House
	}
	_, item.bonus = o.threat.guard(in.Bonus, nil)
	item.tn = o.character.MeleeTN(in.Defense, nil)
	return item, in.Usable()
}

// matchesFilter reports whether item passes filter and the no-metal option.
func (o *query) matchesFilter(item *catalogItem, filter itemFilter) bool {
	var traits lurasko.Traits
	var standux, spiked bool
	switch {
	case item.suit != nil:
		traits, standux = item.suit.Type.Traits, item.suit.Standux
	case item.shield != nil:
		traits, standux, spiked = item.shield.Material.Traits, item.shield.Standux, item.shield.Spiked
	default:
		return filter == filterAny || filter == filterNone
	}
	if o.noMetal && traits.Has(lurasko.Metallic) {
		return false
	}
	return filter == filterAny || filter == filterStandux && standux || filter == filterSpiked && spiked
}

// inventory is every suit and shield that the buyer can use and that passes the filters, owned ones first.
type inventory struct {
	*query
	suits, shields []*catalogItem
	shieldsForSale bool // whether or not this buyer could use one
}

func (o *query) buildInventory(ctx context.Context, env *rules.Env, owned []rules.Piece) (*inventory, error) {
	s := &inventory{query: o}
	for _, equipped := range []bool{true, false} {
		for i, piece := range owned {
			if piece.Equipped != equipped || o.allNew {
				continue
			}
			if err := s.addOwned(env, piece, i); err != nil {
				return s, fmt.Errorf("a piece of %s's cannot be read: %s", o.character.Name, err.Error())
			}
		}
	}
	s.addSuit(nil, notOwned)
	s.addShield(nil, notOwned)
	s.addNewSuits(env)
	s.addNewShields(ctx, env)
	return s, ctx.Err()
}

func (s *inventory) addSuit(suit *lurasko.Suit, owned int) {
	if item, ok := s.newSuitItem(suit, owned); ok && s.matchesFilter(item, s.suit) {
		s.suits = append(s.suits, item)
	}
}

func (s *inventory) addShield(shield *lurasko.Shield, owned int) {
	if item, ok := s.newShieldItem(shield, owned); ok && s.matchesFilter(item, s.shield) {
		s.shields = append(s.shields, item)
	}
}

func (s *inventory) addOwned(env *rules.Env, piece rules.Piece, index int) error {
	if piece.Kind == lurasko.SuitPiece {
		suit, err := lurasko.ReadSuit(env, piece)
		s.addSuit(&suit, index)
		return err
	}
	shield, err := lurasko.ReadShield(env, piece)
	s.addShield(&shield, index)
	return err
}

func (s *inventory) addNewSuits(env *rules.Env) {
	for _, t := range readAvailableRows(env.Rows(lurasko.ArmorTable), s.house, lurasko.ReadSuitType) {
		for _, variant := range lurasko.Variants {
			for _, standux := range listOptionValues(t.Traits.Has(lurasko.Adamant) && !t.Standux) {
				suit := t.Make(s.character.SuitSize(nil), variant, standux, s.rulings, nil)
				suit.Species, suit.FittedTo = s.character.Species, s.character.CharacterRef
				s.addSuit(&suit, notOwned)
			}
		}
	}
}

func (s *inventory) addNewShields(ctx context.Context, env *rules.Env) {
	materials := readAvailableRows(env.Rows(lurasko.MaterialsTable), s.house, lurasko.ReadShieldMaterial)
	for _, t := range readAvailableRows(env.Rows(lurasko.ShieldsTable), s.house, lurasko.ReadShieldType) {
		if ctx.Err() != nil {
			return
		}
		for _, m := range materials {
			s.shieldsForSale = true
			for _, spiked := range listOptionValues(t.Spikable) {
				for _, standux := range listOptionValues(m.Traits.Has(lurasko.Adamant) && !m.Standux) {
					s.addShield(new(t.Make(s.character.ShieldSize(nil), m, spiked, standux, s.rulings, nil)), notOwned)
				}
			}
		}
	}
}

// listOptionValues returns false and, if the option is available, true.
func listOptionValues(isAvailable bool) []bool {
	if isAvailable {
		return []bool{false, true}
	}
	return []bool{false}
}

// readAvailableRows reads a table's rows, omitting house rows unless house is true.
func readAvailableRows[T any](rows []rules.Row, house bool, read func(rules.Row) (T, error)) (types []T) {
	for _, row := range rows {
		if row.Source == rules.House && !house {
			continue
		}
		if t, err := read(row); err == nil {
			types = append(types, t)
		}
	}
	return types
}
