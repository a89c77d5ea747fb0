package shop

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/games/lurasko"
	"pavise/rules/games/lurasko/internal/phrase"
)

// EquipStep names the step that Equip makes: by what is bought, if anything is.
func (k Kit) EquipStep() string {
	if bought := k.describePurchase(); bought != "" {
		return k.search.character.Name + ": buy " + bought + " " + k.priceText()
	}
	return k.search.character.Name + ": equip " + phrase.LowerCaseName(k.Name())
}

func (k Kit) describePurchase() string {
	var names []string
	for _, item := range []*catalogItem{k.suit, k.shield} {
		if !item.isEmpty() && !item.isOwned() {
			names = append(names, phrase.LowerCaseName(item.name))
		}
	}
	if k.headband {
		names = append(names, "adamant headband")
	}
	return strings.Join(names, " + ")
}

// Receipt describes the result of Equip, and the remaining budget if there is one.
func (k Kit) Receipt() string {
	text := "Equipped " + phrase.LowerCaseName(k.Name())
	if bought := k.describePurchase(); bought != "" {
		text = "Bought " + bought + " " + k.priceText()
	}
	if left := k.BudgetLeft(); left.OK {
		text += "; " + phrase.FormatCoins(left) + " left"
	}
	if k.shield.isEmpty() && !k.search.current.shield.isEmpty() {
		text += ". The shield is now a spare"
	}
	return text + "."
}

// WhyNotEquip returns why the kit cannot be equipped, or nil: there is no buyer, it is worn already, or it would not fit their sheet.
func (k Kit) WhyNotEquip() error {
	switch buyer := k.search.buyer; {
	case buyer == nil:
		return errors.New("pick a character to equip")
	case k.Worn():
		return errors.New(buyer.Name + " has this in use already")
	}
	_, err := k.Equip(k.search.env, *k.search.buyer)
	return err
}

// Equip returns the buyer wearing the kit. New pieces are added, and those they displace become spare.
func (k Kit) Equip(env *rules.Env, buyer rules.Character) (rules.Character, error) {
	usesOwned := k.suit.isOwned() || k.shield.isOwned()
	if usesOwned && !slices.EqualFunc(buyer.Pieces, k.search.buyer.Pieces, func(a, b rules.Piece) bool { return a.ID == b.ID }) {
		return buyer, errors.New(buyer.Name + "'s gear has changed since this kit was chosen")
	}
	after := buyer
	after.Pieces = slices.Clone(buyer.Pieces)
	for i := range after.Pieces {
		after.Pieces[i].Equipped = i == k.suit.ownedIndex || i == k.shield.ownedIndex
	}
	pieces, err := k.Pieces()
	if err != nil {
		return buyer, err
	}
	for _, piece := range pieces {
		if !piece.Owned {
			after.Pieces = append(after.Pieces, piece.Piece)
		}
	}
	after = after.With(k.SheetChanges())
	return after, k.validateSheet(env, after)
}

// validateSheet rejects a kit chosen for typed figures that the buyer's sheet contradicts.
func (k Kit) validateSheet(env *rules.Env, after rules.Character) error {
	c, err := lurasko.ReadCharacter(env, after)
	if err != nil {
		return err
	}
	var reason string
	if c.WGT > 0 && c.WGT != k.search.character.WGT {
		reason = fmt.Sprintf("its WGT is %d", c.WGT)
	}
	if c.Suit != nil {
		reason = cmp.Or(reason, c.Suit.EvaluateFit(c.Wearer, nil).UnusableReason)
	}
	if c.Shield != nil {
		reason = cmp.Or(reason, c.Shield.EvaluateUse(c.WithoutCombatStates(), nil).UnusableReason)
	}
	if reason != "" {
		return fmt.Errorf("this kit is not for %s's sheet: %s", c.Name, reason)
	}
	return nil
}

// BudgetLeft returns the budget once the kit is paid for; it is not stated if there is none.
func (k Kit) BudgetLeft() rules.OptionalInt {
	return k.search.budget.Map(func(coins int) int { return coins - k.price })
}

// Price returns the total to pay.
func (k Kit) Price() int { return k.price }

// SheetPrice returns the part of Price that is for SheetChanges.
func (k Kit) SheetPrice() int { return k.price - k.suit.price - k.shield.price }

// SheetChanges returns what the kit adds to its buyer's sheet.
func (k Kit) SheetChanges() rules.Values {
	if !k.headband {
		return nil
	}
	return rules.Values{sharedFields.Headband.Key: rules.Yes}
}

// Piece is a kit's suit or shield as it would be stored, equipped.
type Piece struct {
	rules.Piece
	Owned bool
}

// Pieces returns the kit's suit and shield, omitting any that is absent.
func (k Kit) Pieces() ([]Piece, error) {
	var pieces []Piece
	for _, item := range []*catalogItem{k.suit, k.shield} {
		if item.isEmpty() {
			continue
		}
		piece, err := k.piece(item)
		if err != nil {
			return nil, err
		}
		pieces = append(pieces, Piece{piece, item.isOwned()})
	}
	return pieces, nil
}

func (k Kit) piece(item *catalogItem) (piece rules.Piece, err error) {
	switch {
	case item.isOwned():
		piece = k.search.buyer.Pieces[item.ownedIndex]
	case item.suit != nil:
		piece, err = item.suit.Piece(k.search.env)
	default:
		piece, err = item.shield.Piece(k.search.env)
	}
	piece.Equipped = true
	return piece, err
}
