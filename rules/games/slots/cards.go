package slots

// The titles of the cards that the working cites.
const (
	cardScore     = "Armor Score"
	cardSlots     = "Armor Slots"
	cardMarking   = "Reducing damage"
	cardBroken    = "Broken armor"
	cardUnarmored = "Unarmored"
	cardTemporary = "Temporary Armor Score"
	cardFeatures  = "Features"

	rulingScore      = "What adds to the score"
	rulingThresholds = "Hit Points and thresholds"
	rulingDirect     = "Direct damage"
	rulingTypes      = "Physical and magic damage"
)
