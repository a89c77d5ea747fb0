// Package card has the titles by which the steps of a working refer to Lur-Asko's rule cards.
package card

// The book's rules, under its own headings where it has them.
const (
	Drive          = "Drive and armor range"
	Resistance     = "Resistance and weakness"
	Injuries       = "Injury factor and degrees"
	AWGT           = "Large creatures and AWGT"
	ArmorTypes     = "Armor types"
	Fit            = "Fit"
	Species        = "Species"
	Reanimators    = "Reanimators"
	Reduced        = "Reduced armor"
	Heavy          = "Heavy armor"
	Priority       = "Priority armor"
	Donning        = "Managing armor: putting it on and taking it off"
	Adjusting      = "Adjusting armor"
	Bonuses        = "Armor bonuses"
	Combining      = "Combining armor ranges"
	Metallic       = "Metallic, adamant and quartz"
	Unarmored      = "Unarmored characters"
	Draconic       = "Adamant and draconic abilities"
	Headband       = "Adamant headband"
	ShieldSize     = "Shield size"
	ShieldWeight   = "Shield weight"
	ShieldMelee    = "Shields vs. melee"
	Mounted        = "Shields while mounted"
	ShieldRanged   = "Shields vs. ranged"
	Cover          = "Cover"
	ShieldMaterial = "Shield armor bonus and material"
	Standux        = "Standux"
	Pavises        = "Pavises"
	ShieldWeapon   = "Shields as melee weapons"
	DualWielding   = "Dual-wielding a shield"
	Spiked         = "Spiked shields"
)

// Our rulings, where the book is silent.
const (
	Rounding       = "Rounding"
	Size           = "Size"
	SuitOrder      = "Suit order"
	PriorityRanges = "Priority ranges"
	StanduxSuits   = "Standux suits"
	ShieldOrder    = "Shield order"
	HitOrder       = "Hit order"
	Direct         = "Direct damage"
	ShieldOrCover  = "Shield or cover"
	Bypass         = "Bypass"
	ForgeWork      = "Forge work"
	Degrees        = "Degrees"
	ShopRanking    = "How Shop ranks kits"
)
