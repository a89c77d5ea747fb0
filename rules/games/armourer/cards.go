package armourer

// The titles of the cards that the working cites.
const (
	cardResistance = "Resistance"
	cardDefense    = "Melee and Ranged Defense"
	cardBane       = "Bane Dice"
	cardDeflecting = "Deflecting"
	cardVulnerable = "Vulnerable"
	cardNatural    = "Natural attacks"
	cardUntyped    = "Untyped attacks"
	cardChoosing   = "Choosing the type"
	cardHelm       = "Helm"

	rulingDamage   = "Damage taken"
	rulingDirect   = "Direct damage"
	rulingCap      = "The cap comes first"
	rulingUnstated = "Figures not stated"
	rulingEngaged  = "Shots at Engaged range"
	rulingVicious  = "Vicious"
	rulingTypes    = "Damage types"
)
