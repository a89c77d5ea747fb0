package campaign

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"fmt"
	"slices"
)

// Command is one change that the user asked for, with every roll and choice made. It is plain data, so it can
// be saved, and replayed by a correction on a state that turned out differently.
type Command interface{ apply(*draft) error }

// commandTypes gives each command its name in saved files. A name must never change.
var commandTypes = []commandType{
	newCommandType[HitCommand]("hit"),
	newCommandType[ActionCommand]("action"),
	newCommandType[SetDownCommand]("set_down"),
	newCommandType[RoundCommand]("round"),
	newCommandType[RenameCommand]("rename"),
	newCommandType[SetRulingsCommand]("set_rulings"),
	newCommandType[ReplaceRowsCommand]("replace_rows"),
	newCommandType[AddCharactersCommand]("add_characters"),
	newCommandType[DuplicateCharacterCommand]("duplicate_character"),
	newCommandType[EditCharacterCommand]("edit_character"),
	newCommandType[ImportCharacterCommand]("import_character"),
	newCommandType[RemoveCharacterCommand]("remove_character"),
	newCommandType[ClearFoesCommand]("clear_foes"),
	newCommandType[GivePieceCommand]("give_piece"),
	newCommandType[MovePieceCommand]("move_piece"),
	newCommandType[RefitPieceCommand]("refit_piece"),
	newCommandType[ChangePieceCommand]("change_piece"),
	newCommandType[SetEquippedCommand]("set_equipped"),
	newCommandType[ReorderPieceCommand]("reorder_piece"),
	newCommandType[DiscardPiecesCommand]("discard_pieces"),
	newCommandType[CreateEncounterCommand]("create_encounter"),
	newCommandType[SaveFoesCommand]("save_foes"),
	newCommandType[CopyEncounterCommand]("copy_encounter"),
	newCommandType[RenameEncounterCommand]("rename_encounter"),
	newCommandType[DeleteEncounterCommand]("delete_encounter"),
	newCommandType[SetMemberCommand]("set_member"),
	newCommandType[RemoveMemberCommand]("remove_member"),
	newCommandType[BringInCommand]("bring_in"),
}

type commandType struct {
	name    string
	matches func(Command) bool
	decode  func(*jsontext.Decoder) (Command, error)
}

func newCommandType[C Command](name string) commandType {
	matches := func(command Command) bool {
		_, isType := command.(C)
		return isType
	}
	decode := func(decoder *jsontext.Decoder) (Command, error) {
		var command C
		err := json.UnmarshalDecode(decoder, &command)
		return command, err
	}
	return commandType{name, matches, decode}
}

// commandList is saved as an array in which each command follows its name: ["hit", {…}, "hit", {…}].
type commandList []Command

// MarshalJSONTo implements json.MarshalerTo.
func (list commandList) MarshalJSONTo(encoder *jsontext.Encoder) error {
	if err := encoder.WriteToken(jsontext.BeginArray); err != nil {
		return err
	}
	for _, command := range list {
		index := slices.IndexFunc(commandTypes, func(candidate commandType) bool { return candidate.matches(command) })
		if err := encoder.WriteToken(jsontext.String(commandTypes[index].name)); err != nil {
			return err
		}
		if err := json.MarshalEncode(encoder, command); err != nil {
			return err
		}
	}
	return encoder.WriteToken(jsontext.EndArray)
}

// UnmarshalJSONFrom implements json.UnmarshalerFrom.
func (list *commandList) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	if decoder.PeekKind() != '[' {
		return fmt.Errorf("expected an array of commands, found %v", decoder.PeekKind())
	}
	_, err := decoder.ReadToken()
	for err == nil && decoder.PeekKind() != ']' {
		var command Command
		command, err = decodeCommand(decoder)
		*list = append(*list, command)
	}
	if err == nil {
		_, err = decoder.ReadToken()
	}
	return err
}

func decodeCommand(decoder *jsontext.Decoder) (Command, error) {
	var name string
	if err := json.UnmarshalDecode(decoder, &name); err != nil {
		return nil, err
	}
	for _, candidate := range commandTypes {
		if candidate.name == name {
			return candidate.decode(decoder)
		}
	}
	return nil, fmt.Errorf("unknown command %.80q", name)
}
