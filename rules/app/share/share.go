// Package share writes a character as text for a chat message, and reads such text into a campaign.
package share

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"pavise/rules"
	"pavise/rules/app/campaign"
)

// message is a character with the rulings that their figures depend on.
type message struct {
	game      rules.GameID
	rulings   rules.Values
	character rules.Character
	version   int
}

// The words that open a block.
const (
	characterBlock = "Pavise"
	rulingsBlock   = "rulings"
	sheetBlock     = "sheet"
	usingBlock     = "using"
	offBlock       = "off" // a piece in use that is taken off
	spareBlock     = "spare"
	fittedBlock    = "fitted"
	rowBlock       = "row"
	attackBlock    = "attack"
)

// versionTags holds the tag of each format version, from 1.
var versionTags = []string{"v1", "v2", "v3"}

const (
	downKey  rules.Key = "down"
	coinsKey rules.Key = "coins"
)

// Format returns a character as text. It holds their rows, and a checksum that shows whether it arrived intact.
// A row or a fitting belongs to the sheet or piece before it. Characters are numbered from 1, for this one.
func Format(from *campaign.Campaign, character rules.Character) string {
	details := rules.Values{rules.NameKey: character.Name}.With(campaign.NoteKey, character.Note)
	if character.Down {
		details[downKey] = rules.Yes
	}
	if character.Coins.OK {
		details[coinsKey] = character.Coins.String()
	}
	blocks := []block{{[]string{characterBlock, string(from.Game().ID), string(character.Side), versionTags[len(versionTags)-1]}, details}}
	if rulings := from.Env().Rulings; len(rulings) > 0 {
		blocks = append(blocks, block{[]string{rulingsBlock}, rulings})
	}
	blocks = appendRecord(blocks, character.Record, sheetBlock)
	for _, attack := range character.Attacks {
		blocks = append(blocks, block{[]string{attackBlock}, attack.Values.With(rules.NameKey, attack.Name)})
	}
	ids := []rules.CharacterID{0, character.ID}
	for _, piece := range character.Pieces {
		blocks = appendRecord(blocks, piece.Record, getPieceBlock(piece), string(piece.Kind))
		if fittedTo := piece.FittedTo; fittedTo != (rules.CharacterRef{}) {
			if !slices.Contains(ids, fittedTo.ID) {
				ids = append(ids, fittedTo.ID)
			}
			head := []string{fittedBlock, strconv.Itoa(slices.Index(ids, fittedTo.ID))}
			blocks = append(blocks, block{head, rules.Values{}.With(rules.NameKey, fittedTo.Name)})
		}
	}
	return formatBlocks(blocks)
}

func getPieceBlock(piece rules.Piece) string {
	switch {
	case !piece.Equipped:
		return spareBlock
	case piece.Off:
		return offBlock
	}
	return usingBlock
}

func appendRecord(blocks []block, record rules.Record, head ...string) []block {
	blocks = append(blocks, block{head, record.Values})
	for _, key := range sortKeys(record.Rows) {
		row := record.Rows[key]
		head := slices.Compact([]string{rowBlock, string(row.Source), string(key), string(row.Table)})
		blocks = append(blocks, block{head, row.Cells})
	}
	return blocks
}

// LooksLikeCharacter reports whether text seems to be all or part of a copied character.
func LooksLikeCharacter(text string) bool {
	return strings.Contains(text, "{"+characterBlock) || blockPattern.MatchString(text) && strings.Contains(text, "\n")
}

var errNewerVersion = errors.New("this character was copied from a newer version of Pavise")

func parseMessage(text string) (message, error) {
	blocks, err := parseBlocks(text)
	if err != nil {
		return message{}, err
	}
	// The checksum matched, so anything unknown is newer rather than damaged.
	head, details := blocks[0].head, blocks[0].values
	if len(head) != 4 || !slices.Contains(versionTags, head[3]) {
		return message{}, errNewerVersion
	}
	m := message{game: rules.GameID(head[1]), version: slices.Index(versionTags, head[3]) + 1}
	m.character = rules.Character{
		ID: 1, Name: details[rules.NameKey], Side: rules.Side(head[2]), Note: details[campaign.NoteKey], Down: details[downKey] == rules.Yes,
	}
	if details[coinsKey] != "" {
		coins, err := rules.ParseInt(details[coinsKey], math.MinInt32, math.MaxInt32)
		if err != nil {
			return message{}, errNewerVersion
		}
		m.character.Coins = rules.Known(coins)
	}
	for _, b := range blocks[1:] {
		if !m.addBlock(b) {
			return message{}, errNewerVersion
		}
	}
	return m, nil
}

func (m *message) addBlock(b block) (isKnown bool) {
	kind, words := b.head[0], b.head[1:]
	character := &m.character
	switch {
	case kind == rulingsBlock:
		m.rulings = b.values
	case kind == sheetBlock:
		character.Values = b.values
	case kind == attackBlock:
		character.Attacks = append(character.Attacks, rules.Attack{Name: b.values[rules.NameKey], Values: b.values.With(rules.NameKey, "")})
	case (kind == usingBlock || kind == offBlock || kind == spareBlock) && len(words) == 1:
		piece := rules.Piece{Kind: rules.PieceKindID(words[0]), Equipped: kind != spareBlock, Off: kind == offBlock, Values: b.values}
		character.Pieces = append(character.Pieces, piece)
	case kind == fittedBlock && len(words) == 1 && len(character.Pieces) > 0:
		id, err := rules.ParseInt(words[0], 0, campaign.MaxPieces+1)
		character.Pieces[len(character.Pieces)-1].FittedTo = rules.CharacterRef{ID: rules.CharacterID(id), Name: b.values[rules.NameKey]}
		return err == nil
	case kind == rowBlock && len(words) >= 2:
		record := &character.Record
		if len(character.Pieces) > 0 {
			record = &character.Pieces[len(character.Pieces)-1].Record
		}
		if record.Rows == nil {
			record.Rows = map[rules.Key]rules.Row{}
		}
		table := rules.TableID(words[len(words)-1])
		record.Rows[rules.Key(words[1])] = rules.Row{Table: table, Source: rules.Source(words[0]), Cells: b.values}
	default:
		return false
	}
	return true
}
