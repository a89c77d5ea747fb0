// Package build is the tab that builds one piece for a wearer. Its state is the session's Bench.
package build

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2/theme"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/shell"
	"pavise/gui/internal/views"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/compare"
	"pavise/rules/app/workspace"
	"pavise/rules/games/lurasko"
)

// Tab is the Build tab.
type Tab struct {
	shell.IgnoresTyping
	host *shell.Host
}

// New shows whatever is on the bench.
func New(host *shell.Host) *Tab { return &Tab{host: host} }

func (t *Tab) bench() *workspace.Bench  { return &t.host.Session().Bench }
func (t *Tab) wearer() *rules.Character { return t.bench().Wearer.Character(t.host.Campaign()) }

func (t *Tab) view() views.Form {
	return views.Form{Reading: t.bench().Form().Read()}
}

// Home is the first field.
func (t *Tab) Home() draw.Key { return t.view().First() }

// Draw builds the piece from the form.
func (t *Tab) Draw(p *draw.Painter, area draw.Box) {
	form := t.view()
	built, problems := t.bench().Build(form.Reading)
	form.Problems = problems
	pick := func(option rules.Option) { form.Fill(option.Set) }
	answer := views.Report{Report: built.Report, Problems: problems, PickOption: pick, ShowCard: t.host.Go.ShowCard}
	inputs := func(c *draw.Column) { t.drawInputs(c, form) }
	views.Workbench{Inputs: inputs, Answer: answer, Buttons: t.buttons(built, answer)}.Draw(p, area)
}

func (t *Tab) drawInputs(c *draw.Column, form views.Form) {
	bench, kinds := t.bench(), t.host.Game().Pieces
	if len(kinds) > 1 {
		segments := widgets.Segments{Chosen: slices.Index(kinds, bench.Kind())}
		segments.Changed = func(i int) { bench.SetKind(kinds[i].ID) }
		for _, kind := range kinds {
			segments.Labels = append(segments.Labels, kind.Title)
		}
		segments.Draw(c.Painter, c.Take(draw.InputHeight))
		c.Skip(draw.Gap)
	}
	if piece, changing := bench.Changing(); changing {
		c.Paragraph("Changing "+t.host.PieceName(piece)+". Nothing is stored until you save.", draw.Small.In(draw.Accent))
		c.Skip(draw.Gap)
	}
	views.CharacterPicker(c, "Who wears it", t.host.Campaign(), &bench.Wearer)
	form.Draw(c)
	t.host.OfferRealRows(c, form.ShownTables()...)
}

func (t *Tab) buttons(built rules.Built, answer views.Report) []widgets.Button {
	bench, blocked := t.bench(), answer.Problems.Any()
	owners := func() []widgets.Item { return t.host.OwnerItems(t.wearer(), t.give) }
	buttons := []widgets.Button{
		{Label: "Give to…", Icon: theme.IconNameAccount, Primary: true, Disabled: blocked, Menu: owners, Searchable: true},
	}
	if _, changing := bench.Changing(); changing {
		buttons = []widgets.Button{
			{Label: "Save changes", Primary: true, Disabled: blocked, Do: func() { t.save(built.Piece) }},
			{Label: "Cancel", Do: func() { bench.SetKind(bench.Kind().ID) }},
		}
	}
	buttons = append(buttons,
		widgets.Button{Label: "Pin to compare", Disabled: blocked, Do: func() { t.pin(built.Piece) }},
		widgets.Button{Label: "Try in Hit", Disabled: blocked, Do: func() { t.try(built) }})
	if t.host.Game() == lurasko.Game && bench.Kind().ID == lurasko.SuitPiece {
		combine := func() { t.host.Go.AddToCombine(built.Piece) }
		buttons = append(buttons, widgets.Button{Label: "Add to Combine", Disabled: blocked, Do: combine})
	}
	buttons = append(buttons, t.host.CopyButton(answer, "the piece"))
	if _, changing := bench.Changing(); !changing {
		buttons = append(buttons, widgets.Button{Label: "Example", Do: t.EnterExample})
	}
	return buttons
}

// EnterExample implements shell.ExampleTab. It leaves a stored piece alone.
func (t *Tab) EnterExample() {
	if _, changing := t.bench().Changing(); !changing {
		t.bench().Form().EnterExample()
	}
}

func (t *Tab) pin(piece rules.Piece) {
	bench, form := t.bench(), t.view()
	pin := compare.NewPiece(piece.Kind, piece.Values)
	if wearer := t.wearer(); wearer != nil {
		t.host.Go.Pin(pin, wearer.ID, nil)
	} else {
		t.host.Go.Pin(pin, 0, form.Usable.Values.Only(bench.Kind().Wearer))
	}
}

func (t *Tab) try(built rules.Built) {
	game, env := t.host.Game(), t.host.Env()
	var target rules.Values
	if who := t.wearer(); who != nil {
		target = game.SheetValues(env, game.Unhurt(env, *who), game.Hit.Target)
	}
	target = target.Merge(t.view().Usable.Values.Only(t.bench().Kind().Wearer))
	t.host.Go.TryHit(target.Merge(built.HitTarget))
}

// give makes the piece for its new owner first, so that it fits them.
func (t *Tab) give(to rules.CharacterID) {
	bench := t.bench()
	if to != campaign.Stash {
		bench.FitTo(to)
	}
	form := t.view()
	built, problems := bench.Build(form.Reading)
	if problems.Any() {
		t.host.SetError(errors.New("their sheet does not say enough: fill in what is marked, then give it again"))
		return
	}
	t.host.Hand(built.Piece, to, func(wear bool) error {
		if err := t.host.Campaign().Execute(campaign.GivePieceCommand{Piece: built.Piece, To: to, Equip: wear}); err != nil {
			return err
		}
		t.host.SetStatus("Given.")
		return nil
	})
}

func (t *Tab) save(piece rules.Piece) {
	if err := t.bench().Save(piece); err != nil {
		t.host.SetError(err)
		return
	}
	t.host.Go.ShowParty()
}
