package workspace

import (
	"slices"
	"strconv"

	"pavise/rules"
	"pavise/rules/app/campaign"
)

// Budget is what one buyer has to spend. It is worked out from what was typed and from
// the purchases that stand, so Undo gives a price back and Redo takes it again.
type Budget struct {
	session   *Session
	field     *rules.Field
	typed     *typedBudget
	fallback  *Budget // the one typed with nobody picked
	purchases []purchase
}

type typedBudget struct {
	text  string
	spent int // by the time it was typed
}

type purchase struct {
	price int
	step  campaign.StepID
}

// Budget is a buyer's, or with 0 nobody's. field is where it is typed.
func (s *Session) Budget(buyer rules.CharacterID, field *rules.Field) *Budget {
	if s.budgets == nil {
		s.budgets = map[rules.CharacterID]*Budget{0: {session: s, field: field}}
	}
	if s.budgets[buyer] == nil {
		s.budgets[buyer] = &Budget{session: s, field: field, fallback: s.budgets[0]}
	}
	return s.budgets[buyer]
}

func (b *Budget) spent() (sum int) {
	for _, bought := range b.purchases {
		if b.session.Document.IsApplied(bought.step) {
			sum += bought.price
		}
	}
	return sum
}

// dropUndonePurchases forgets those that can no longer be redone, since IsApplied cannot tell them apart once the log is cleared.
func (b *Budget) dropUndonePurchases() {
	if c := b.session.Document; c.RedoName() == "" {
		b.purchases = slices.DeleteFunc(b.purchases, func(bought purchase) bool { return !c.IsApplied(bought.step) })
	}
}

func (b *Budget) lastTyped() *typedBudget {
	if b.typed == nil && b.fallback != nil {
		return b.fallback.typed
	}
	return b.typed
}

// Left is not stated if there is no limit.
func (b *Budget) Left() rules.OptionalInt {
	typed := b.lastTyped()
	if typed == nil {
		return rules.OptionalInt{}
	}
	reader := b.session.Document.Env().Read(rules.Record{Values: rules.Values{b.field.Key: typed.text}})
	coins := reader.OptionalInt(b.field)
	if reader.Err() != nil {
		return rules.OptionalInt{}
	}
	return coins.Map(func(coins int) int { return max(coins+typed.spent-b.spent(), 0) })
}

// Pay takes off the price of the step that was just made.
func (b *Budget) Pay(price int) {
	b.typed = b.lastTyped()
	b.purchases = append(b.purchases, purchase{price, b.session.Document.LastStep().ID})
}

func (b *Budget) set(text string) { b.typed = &typedBudget{text, b.spent()} }

// shown is what the budget's field holds: the user's own text, until something is bought.
func (b *Budget) shown() rules.Values {
	if b == nil || b.lastTyped() == nil {
		return nil
	}
	if left := b.Left(); left.OK && b.lastTyped().spent != b.spent() {
		return rules.Values{b.field.Key: strconv.Itoa(left.N)}
	}
	return rules.Values{b.field.Key: b.lastTyped().text}
}
