package stamina

import (
	"pavise/rules"
)

// A character's sheet.
var (
	maxSPField  = &rules.Field{Key: "max_sp", Label: "Stamina (SP)", Max: rules.MaxNumber, Optional: true, Placeholder: "when rested"}
	maxIPField  = &rules.Field{Key: "max_ip", Label: "Injury (IP)", Max: rules.MaxNumber, Optional: true, Placeholder: "when unhurt"}
	spLostField = &rules.Field{Key: "sp_lost", Label: "SP lost", Max: rules.MaxNumber, Default: "0", Group: rules.HarmGroup, Advanced: true}
	ipLostField = &rules.Field{Key: "ip_lost", Label: "IP lost", Max: rules.MaxNumber, Default: "0", Group: rules.HarmGroup, Advanced: true}
)

// character is a stored character and the pieces that count now.
type character struct {
	stored rules.Character
	wearer
	lost       loss
	dexDenied  bool
	wearable   []gear // equipped and wearable, whether on or off
	unwearable []gear // equipped, but destroyed or cut
	damaged    []gear // in need of repair, spares included
}

func readCharacter(env *rules.Env, w *rules.Working, stored rules.Character) (character, error) {
	r := env.Read(stored.Record)
	c := character{stored: stored, maxSP: r.OptionalInt(maxSPField), maxIP: r.OptionalInt(maxIPField), dex: r.Int(dexField)}
	c.lost = c.clampLoss(loss{sp: r.Int(spLostField), ip: r.Int(ipLostField)})
	c.sp = c.maxSP.Map(func(n int) int { return n - c.lost.sp })
	c.ip = c.maxIP.Map(func(n int) int { return n - c.lost.ip })
	if dexDenied.IsOn(stored) && c.dex > 0 {
		w.Skip("DEX bonus ignored", "it is denied just now").See(cardDEX)
		c.dex, c.dexDenied = 0, true
	}
	for index, piece := range stored.Pieces {
		g, err := readPiece(env, piece)
		if err != nil {
			return c, err
		}
		g.index = index
		if g.needsRepair() {
			c.damaged = append(c.damaged, g)
		}
		if piece.Equipped {
			c.addEquipped(w, g, piece.Off)
		}
	}
	return c, r.Err()
}

func (c *character) addEquipped(w *rules.Working, g gear, off bool) {
	if reason := g.unusableReason(); reason != "" {
		c.unwearable = append(c.unwearable, g)
		w.SkipProtection(g.name+" ignored", "%s", reason).See(cardDurability)
		return
	}
	c.wearable = append(c.wearable, g)
	switch {
	case !off:
		c.pieces = append(c.pieces, g)
	case g.isShield():
		shieldStowed.RecordSkip(w, g.name).See(cardPoints)
	default:
		armorOff.RecordSkip(w, g.name).See(cardPoints)
	}
}

// clampLoss limits l to the wearer's maximum SP and IP.
func (p wearer) clampLoss(l loss) loss {
	if p.maxSP.OK {
		l.sp = min(l.sp, p.maxSP.N)
	}
	if p.maxIP.OK {
		l.ip = min(l.ip, p.maxIP.N)
	}
	return l
}

// addLoss returns stored with c's losses raised by more.
func (c character) addLoss(stored rules.Character, more loss) rules.Character {
	lost := c.clampLoss(c.lost.plus(more))
	return lostIP.Set(lostSP.Set(stored, lost.sp), lost.ip)
}

func (c character) storeHit(s hitResult) rules.Character {
	stored := c.stored
	for i, g := range c.pieces {
		if s.wear[i] > 0 && g.remaining.OK {
			stored = storeWear(stored, g.withWear(s.wear[i]))
		}
	}
	return c.addLoss(stored, s.lost)
}
