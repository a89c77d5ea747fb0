package stamina

// The titles of the cards that the working cites.
const (
	cardDamage     = "Stamina Points and Injury Points"
	cardDirect     = "Direct damage"
	cardPoints     = "Armor Points"
	cardDefense    = "SP Defense"
	cardDEX        = "DEX bonus"
	cardShields    = "Shields"
	cardChoice     = "Allocating Armor Points"
	cardDurability = "Durability"
	cardRepair     = "Repairing armor and shields"
	cardCutting    = "Cutting armor off"

	rulingRisk   = "What is at risk"
	rulingHalf   = "Pooling Half points"
	rulingOrder  = "Protect SP, Protect IP"
	rulingWear   = "Which piece takes the wear"
	rulingBypass = "Damage that bypasses armor"
)
