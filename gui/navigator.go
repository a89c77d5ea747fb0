package gui

import (
	"slices"

	compareview "pavise/gui/internal/compare"
	"pavise/gui/internal/search"
	"pavise/gui/internal/sheet"
	"pavise/gui/internal/shell"
	"pavise/gui/internal/tabs/build"
	"pavise/gui/internal/tabs/combine"
	"pavise/gui/internal/tabs/forge"
	"pavise/gui/internal/tabs/hit"
	"pavise/gui/internal/tabs/party"
	"pavise/gui/internal/tabs/party/side"
	"pavise/gui/internal/tabs/shop"
	"pavise/gui/internal/tabs/tables"
	"pavise/rules"
	"pavise/rules/app/compare"
	"pavise/rules/app/workspace"
	"pavise/rules/games/lurasko"
)

const (
	tablesTab  workspace.Tab = "Tables"
	buildTab   workspace.Tab = "Build"
	combineTab workspace.Tab = "Combine"
	hitTab     workspace.Tab = "Hit"
	partyTab   workspace.Tab = "Party"
	shopTab    workspace.Tab = "Shop"
	forgeTab   workspace.Tab = "Forge"
)

// allTabs is in the order of their shortcuts, which are the same in every game.
var allTabs = []workspace.Tab{tablesTab, buildTab, combineTab, hitTab, partyTab, shopTab, forgeTab}

// tabSet is one session's tabs, so that each campaign keeps what was typed in them.
type tabSet struct {
	tables  *tables.Tab
	build   *build.Tab
	combine *combine.Tab
	hit     *hit.Tab
	party   *party.Tab
	shop    *shop.Tab
	forge   *forge.Tab

	search  *search.View
	compare *compareview.View
}

// navigator is the shell.Navigator, and the only thing that knows every tab.
type navigator struct {
	host       *shell.Host
	sets       map[*workspace.Session]*tabSet
	openSample func()
}

func newNavigator(host *shell.Host) *navigator {
	return &navigator{host: host, sets: map[*workspace.Session]*tabSet{}}
}

func (n *navigator) tabs() *tabSet {
	host, session := n.host, n.host.Session()
	if n.sets[session] == nil {
		n.sets[session] = &tabSet{
			tables: tables.New(host), build: build.New(host), combine: combine.New(host), hit: hit.New(host),
			party: party.New(host), shop: shop.New(host), forge: forge.New(host),
			search: search.New(host), compare: compareview.New(host),
		}
	}
	return n.sets[session]
}

func (n *navigator) offered() []workspace.Tab {
	if n.host.Game() == lurasko.Game {
		return allTabs
	}
	return []workspace.Tab{tablesTab, buildTab, hitTab, partyTab}
}

// currentName is the tab in view.
func (n *navigator) currentName() workspace.Tab {
	if !slices.Contains(n.offered(), n.host.Settings.Tab) {
		return hitTab
	}
	return n.host.Settings.Tab
}

func (n *navigator) current() shell.Tab {
	tabs := n.tabs()
	switch n.currentName() {
	case tablesTab:
		return tabs.tables
	case buildTab:
		return tabs.build
	case combineTab:
		return tabs.combine
	case partyTab:
		return tabs.party
	case shopTab:
		return tabs.shop
	case forgeTab:
		return tabs.forge
	default:
		return tabs.hit
	}
}

// visit brings a tab into view.
func (n *navigator) visit(tab workspace.Tab) {
	n.host.Settings.Tab = tab
	n.host.SetStatus("")
	n.reloadTables()
	n.host.Window.FocusHome()
}

// history is what Undo acts on: the tables' on their own tab, since every campaign shares them, and else the campaign's.
func (n *navigator) history() workspace.History {
	if n.currentName() == tablesTab {
		return n.host.TablesHistory()
	}
	return n.host.Campaign()
}

func (n *navigator) reloadTables() {
	found, err := n.host.ReloadTables()
	if found {
		n.host.SetStatus("The tables were changed outside this window, and have been read again.")
	}
	n.host.SetError(err)
}

func (n *navigator) ShowParty()  { n.visit(partyTab) }
func (n *navigator) OpenSample() { n.openSample() }
func (n *navigator) ShowBench()  { n.visit(buildTab) }

func (n *navigator) ShowCard(title string)          { n.tabs().search.OpenCard(title) }
func (n *navigator) ShowSheet(id rules.CharacterID) { sheet.Show(n.host, id) }
func (n *navigator) showCompare()                   { n.tabs().compare.Open() }

func (n *navigator) Pin(pin compare.Pin, wearer rules.CharacterID, customWearer rules.Values) {
	n.tabs().compare.Pin(pin, wearer, customWearer)
}

func (n *navigator) showSearch() {
	n.reloadTables()
	n.tabs().search.Open()
}

func (n *navigator) ShowRules() {
	n.visit(tablesTab)
	n.tabs().tables.ShowReference()
}

func (n *navigator) ShowRow(row rules.Row) {
	n.visit(tablesTab)
	n.tabs().tables.ShowRow(row)
}

func (n *navigator) TryHit(target rules.Values) {
	n.visit(hitTab)
	n.tabs().hit.Describe(target)
}

func (n *navigator) AddToCombine(piece rules.Piece) {
	n.visit(combineTab)
	n.tabs().combine.AddPiece(piece)
}

func (n *navigator) OpenForge(piece rules.PieceID) {
	n.visit(forgeTab)
	n.tabs().forge.Open(piece)
}

func (n *navigator) OfferImport(table rules.TableID) {
	n.visit(tablesTab)
	n.tabs().tables.OfferImport(table)
}

func (n *navigator) importFile(path string) {
	n.visit(tablesTab)
	n.tabs().tables.ImportFile(path)
}

// showCharacter opens whoever is named alone on the hit line, or else the selected row.
func (n *navigator) showCharacter() {
	n.tabs().party.SelectNamed()
	n.inParty((*side.Panes).ShowCharacter)()
}

// inParty is a command of the Party tab's panes, for the menu.
func (n *navigator) inParty(do func(*side.Panes)) func() {
	return func() {
		n.visit(partyTab)
		do(n.tabs().party.Side())
	}
}
