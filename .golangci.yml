version: "2"
run:
  build-tags: [ci, no_emoji, migrated_fynedo, no_animations]
  tests: true
linters:
  default: standard
  enable: [errorlint, misspell, nilerr, unconvert, unparam, usestdlibvars, wastedassign]
  settings:
    misspell:
      ignore-rules: [armour, armoursmith, armourer]
formatters:
  enable: [gofmt]
