package gui

import (
	"encoding/json/v2"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"pavise/gui/internal/draw"
	"pavise/rules"
	"pavise/rules/app/cli"
	"pavise/rules/games"
)

func TestEveryGameTakesAPieceFromMySheet(t *testing.T) {
	for _, game := range games.All {
		u := start(t)
		u.switchTo(game)
		u.sample().ctrl(fyne.Key2)
		for _, kind := range game.Pieces {
			u.tap(kind.Title, "From my sheet")
			u.fill("Name", "Heirloom "+kind.Title)
			u.Window.Update(func() { u.Session().Bench.Form().Set(rules.ExampleValues(kind.Fields)) })
			u.lacks("No answer yet")
			u.tap("Give to…")
			u.press(fyne.KeyReturn)
			u.sees("Undo: Give Heirloom " + kind.Title)
		}
	}
}

// The tabs open on their examples, so the same values must give the command line the same words.
func TestTabsAgreeWithTheCommandLine(t *testing.T) {
	agree := func(u *user, action string, values rules.Values) {
		t.Helper()
		args := []string{"calc", string(u.Game().ID), action, "--json"}
		for key, value := range values {
			args = append(args, string(key)+"="+value)
		}
		var out strings.Builder
		var answer struct{ Headline string }
		status := cli.Command{DataDir: u.DataDir, Out: &out, Err: &out}.Run(args)
		if err := json.Unmarshal([]byte(out.String()), &answer, json.MatchCaseInsensitiveNames(true)); status != cli.OK || err != nil || answer.Headline == "" {
			t.Fatalf("%v: %s", args, out.String())
		}
		headline, aside, _ := strings.Cut(strings.TrimSuffix(answer.Headline, ")"), " (")
		u.sees(headline, aside)
	}
	for _, game := range games.All {
		u := start(t)
		u.switchTo(game)
		u.tap("Example")
		examples, _ := u.Env().ActiveValues(rules.Record{Values: rules.ExampleValues(game.Hit.Inputs())}, game.Hit.Inputs())
		agree(u, "hit", examples.Values)
		u.ctrl(fyne.Key2)
		for _, kind := range game.Pieces {
			u.tap(kind.Title, "Example")
			agree(u, string(kind.ID), u.Session().Bench.Form().Read().Usable.Values)
		}
	}
	u := start(t)
	u.ctrl(fyne.Key3)
	u.tap("Example")
	agree(u, "combine", rules.Values{"ranges": "10-28,12-26"})
	u.ctrl(fyne.Key6)
	u.tap("Example")
	u.fill("Budget, coins", "60")
	agree(u, "shop", rules.Values{"wgt": "7", "str": "5", "budget": "60"})
}

// A letter that the bundled font lacks may look right here and be a box on Windows.
func TestTheFontHasEveryLetterWeShip(t *testing.T) {
	// These read what users type, and so must name letters that they never show.
	readers := []string{"rules/number.go", "rules/field.go", "rules/formula.go", "rules/range.go",
		"rules/app/tableimport/", "rules/dice/scan.go", "rules/games/slots/feature.go",
		"rules/app/hitline/", "rules/app/campaign/share_text.go"}
	covered := func(path, text string) {
		for _, c := range text {
			if c > '~' && !draw.FontHas(c) {
				t.Errorf("%s: the font lacks %q", path, c)
			}
		}
	}
	files := 0
	err := fs.WalkDir(os.DirFS(".."), ".", func(path string, _ fs.DirEntry, err error) error {
		for _, reader := range readers {
			if strings.HasPrefix(path, reader) {
				return err
			}
		}
		switch {
		case strings.HasPrefix(path, "assets/games/") && filepath.Ext(path) != "":
			data, err := os.ReadFile("../" + path)
			covered(path, string(data))
			return err
		case filepath.Ext(path) == ".go" && !strings.HasSuffix(path, "_test.go"):
			file, err := parser.ParseFile(token.NewFileSet(), "../"+path, nil, 0)
			for node := range ast.Preorder(file) {
				if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
					text, _ := strconv.Unquote(literal.Value)
					covered(path, text)
				}
			}
			files++
			return err
		}
		return err
	})
	if err != nil || files < 100 {
		t.Fatalf("read %d files: %v", files, err)
	}
}
