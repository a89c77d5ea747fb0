package workspace

import (
	"pavise/rules"
	"pavise/rules/app/repository"
	"pavise/rules/app/store"
	"pavise/rules/games"
)

const settingsFile = "settings.json"

var settingsHeader = store.Header{Format: "pavise settings", Version: 1}

// The text zoom's limits, in percent.
const (
	minZoom   = 80
	maxZoom   = 200
	UsualZoom = 100
)

// Shade is the user's choice of light or dark.
type Shade string

// The shades.
const (
	SystemShade Shade = ""
	LightShade  Shade = "light"
	DarkShade   Shade = "dark"
)

// Tab is a tab's title.
type Tab string

// Settings is what the window remembers. None of it is worth troubling the user about.
type Settings struct {
	store.Header
	Width     float32                              `json:"width"` // 0 if the window has never been open
	Height    float32                              `json:"height"`
	Shade     Shade                                `json:"theme,omitempty"`
	Zoom      int                                  `json:"zoom"` // percent
	Tab       Tab                                  `json:"tab"`
	Game      rules.GameID                         `json:"game"`
	Campaigns map[rules.GameID]repository.FileName `json:"campaigns"` // the last one open in each game

	newer bool // the file is a later release's, and is left alone
}

func loadSettings(folder store.DataDirectory) Settings {
	s := Settings{Zoom: UsualZoom}
	if err := folder.Load(settingsFile, settingsHeader, &s); err != nil {
		s = Settings{Zoom: UsualZoom, newer: store.IsNewer(err)}
	}
	s.Header = settingsHeader
	s.SetZoom(s.Zoom)
	if s.Campaigns == nil {
		s.Campaigns = map[rules.GameID]repository.FileName{}
	}
	return s
}

// SetZoom keeps the zoom within its limits.
func (s *Settings) SetZoom(percent int) { s.Zoom = min(max(percent, minZoom), maxZoom) }

// LastGame is the game to start in.
func (s Settings) LastGame() *rules.Game {
	if game, err := games.Find(s.Game); err == nil {
		return game
	}
	return games.All[0]
}

// SaveSettings stores the settings as they are now.
func (w *Workspace) SaveSettings() {
	if !w.Settings.newer {
		_ = w.DataDir.Save(settingsFile, &w.Settings) // the campaign's own saving reports a bad folder
	}
}
