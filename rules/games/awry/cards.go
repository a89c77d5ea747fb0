package awry

// The titles of the cards that the working cites.
const (
	cardStruck      = "Being struck in armour"
	cardReduction   = "Damage reduction"
	cardMovement    = "Move modifier"
	cardProficiency = "Armour proficiency"
	cardCasting     = "Casting in armour"
	cardTelling     = "Telling blows"
	cardConditions  = "Armour degradation"
	cardRepair      = "Repair and Armoursmith"
	cardHelms       = "Helms"
	cardPartial     = "Partial armour"

	rulingEnergy        = "Energy damage"
	rulingDirect        = "Direct damage"
	rulingProficiency   = "Lacking proficiency"
	rulingAwry          = "Awry as a chance"
	rulingLoss          = "Lost reduction"
	rulingDisintegrated = "Disintegrated gear"
	rulingTelling       = "When armour degrades"
	rulingRepair        = "What a repair restores"
	rulingPartial       = "The partial armour check"
	rulingShields       = "What a shield does"
)
