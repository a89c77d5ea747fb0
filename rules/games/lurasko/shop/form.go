package shop

import (
	"slices"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/games/lurasko"
)

// BudgetField is the one that a purchase lowers.
var BudgetField = common.WithExample(newLimitField("budget", "Budget, coins", "coins", "coin", "c"), "300")

// goal is the search's objective.
type goal string

const (
	leastDamage goal = "best"
	stopDrive   goal = "stop"
	halveDrive  goal = "halve"
)

// threatKind is how the attacks to guard against are given.
type threatKind string

const (
	fromCreatures threatKind = "creatures"
	typedAttack   threatKind = "attack"
	driveSpread   threatKind = "spread"
)

// itemFilter restricts the suits or the shields that are considered.
type itemFilter string

const (
	filterAny     itemFilter = "any"
	filterNone    itemFilter = "none"
	filterSpiked  itemFilter = "spiked"
	filterStandux itemFilter = "standux"
)

// readChoice returns "" for an invalid value, which Search reports.
func readChoice(f *rules.Field, v rules.Values) string {
	return new(rules.Env).Read(rules.Record{Values: v}).Text(f)
}

func seeksLeastDamage(v rules.Values) bool {
	selected := goal(readChoice(goalField, v))
	return selected != stopDrive && selected != halveDrive
}

// showForThreats returns a Field.IsVisible for some kinds of threat. The stop and halve goals imply one typed attack.
func showForThreats(kinds ...threatKind) func(rules.Values) bool {
	return func(v rules.Values) bool {
		if !seeksLeastDamage(v) {
			return slices.Contains(kinds, typedAttack)
		}
		return slices.Contains(kinds, threatKind(readChoice(threatField, v)))
	}
}

func newLimitField(key rules.Key, label string, units ...string) *rules.Field {
	return &rules.Field{Key: key, Label: label, Units: units, Max: rules.MaxNumber, Optional: true, Placeholder: "no limit"}
}

func newFilterField(key rules.Key, label string, filters ...itemFilter) *rules.Field {
	return &rules.Field{
		Key: key, Label: label, Kind: rules.ChoiceField, Choices: common.NewChoices(filters...), Default: string(filterAny),
	}
}

func getAttackerName(creature rules.Row) string {
	if !lurasko.HasAttack(creature) {
		return ""
	}
	return creature.Name()
}

var (
	sharedFields = lurasko.Fields

	goalField = &rules.Field{
		Key: "goal", Label: "Find", Kind: rules.ChoiceField, Default: string(leastDamage),
		Choices: []rules.Choice{
			{Value: string(leastDamage), Label: "Least damage"},
			{Value: string(stopDrive), Label: "Cheapest to stop"},
			{Value: string(halveDrive), Label: "Cheapest to halve"},
		},
	}
	houseField       = rules.Toggle("house", "House rows")
	buyHeadbandField = rules.Toggle("buy_headband", "Add headband")

	threatField = &rules.Field{
		Key: "threat", Label: "Against", Kind: rules.ChoiceField, Default: string(fromCreatures),
		Choices: []rules.Choice{
			{Value: string(fromCreatures), Label: "Creatures"},
			{Value: string(typedAttack), Label: "One attack"},
			{Value: string(driveSpread), Label: "Spread of drives"},
		},
	}
	creaturesField = &rules.Field{
		Key: "creatures", Label: "Creatures", Kind: rules.TextField, Table: lurasko.CreaturesTable, Suggest: getAttackerName,
		Optional: true, Placeholder: "all", IsVisible: showForThreats(fromCreatures),
	}
	driveField = &rules.Field{Key: "drive", Label: "Drive", Max: rules.MaxNumber, Example: "20",
		IsVisible: showForThreats(typedAttack)}
	drivesField = &rules.Field{
		Key: "drives", Label: "Drives", Kind: rules.RangeField, Default: "10-40", IsVisible: showForThreats(driveSpread),
	}
	damageField = &rules.Field{
		Key: "damage", Label: "Damage", Kind: rules.DiceField, Default: "20", IsVisible: showForThreats(typedAttack, driveSpread),
	}
	attackField    = common.WithExample(sharedFields.Attack, "")
	limbShareField = &rules.Field{
		Key: "limb_share", Label: "Limb hits, %", Max: 100, Default: "40", Units: []string{"%"},
	}

	maxWeightField = newLimitField("max_weight", "Max weight (lb)", "pounds", "lbs", "lb")
	maxSlotsField  = newLimitField("max_slots", "Max slots", "slots", "slot")
	maxDEXField    = newLimitField("max_dex_loss", "Max DEX loss", "dex")
	maxNoiseField  = &rules.Field{
		Key: "max_noise", Label: "Max noise", Kind: rules.ChoiceField, Choices: sharedFields.Noise.Choices, Optional: true,
		Placeholder: "no limit",
	}
	suitFilterField   = newFilterField("suit", "Suit", filterAny, filterNone, filterStandux)
	shieldFilterField = newFilterField("shield", "Shield", filterAny, filterNone, filterSpiked, filterStandux)
	noMetalField      = rules.Toggle("no_metal", "No metal")
	allNewField       = rules.Toggle("all_new", "Buy all new")

	basicWearerFields = rules.GroupedFields("Wearer", common.WithExample(sharedFields.WGT, "7"),
		common.WithExample(sharedFields.STR, "5"))
	advancedWearerFields = common.AdvancedFields(rules.GroupedFields("Wearer", sharedFields.RestOfWearer...)...)
)

// BeatenField makes Search list dominated kits too. It is shown beside the list, so it is not among Fields.
var BeatenField = rules.Toggle("beaten", "Show worse buys too")

// WearerFields is the part of Fields that a character's sheet and states fill.
var WearerFields = slices.Concat(basicWearerFields, advancedWearerFields)

// Fields is the Shop's whole form.
var Fields = slices.Concat(
	basicWearerFields,
	rules.GroupedFields("Purchase", BudgetField, goalField, houseField, buyHeadbandField),
	rules.GroupedFields("Threat", common.WithVisibility(threatField, seeksLeastDamage), creaturesField, driveField, drivesField,
		damageField),
	rules.GroupedFields("Threat", attackField, limbShareField),
	common.AdvancedFields(maxWeightField, maxSlotsField, maxDEXField, maxNoiseField, suitFilterField, shieldFilterField,
		noMetalField,
		allNewField),
	advancedWearerFields)
