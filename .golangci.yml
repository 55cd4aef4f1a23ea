version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - lll
    - misspell
    - nilerr
    - revive
    - thelper
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    gocognit:
      min-complexity: 40
    lll: { line-length: 120, tab-width: 4 }
    misspell:
      ignore-rules: [colour, colours]
    thelper:
      test: { begin: false }
      benchmark: { begin: false }
      tb: { begin: false, name: false }
    depguard:
      rules:
        solver:
          files: ["**/solver/**"]
          allow: [github.com/charmbracelet/x/exp/golden]
          list-mode: lax
          deny:
            - { pkg: boardwalk/views, desc: a solver knows no screen }
            - { pkg: boardwalk/model, desc: a solver knows no model }
            - { pkg: github.com/charmbracelet, desc: a solver knows no terminal }
        queens-chess:
          files: ["**/solver/queens/internal/chess/**"]
          deny:
            - { pkg: boardwalk/solver/queens, desc: the board is the lowest layer }
        queens-on-chess:
          files: ["**/solver/queens/internal/state/**", "**/solver/queens/internal/notation/**", "**/solver/queens/internal/classes/**"]
          list-mode: lax
          allow:
            - boardwalk/solver/queens/internal/chess
          deny:
            - { pkg: boardwalk/solver/queens, desc: it stands on the board alone }
        queens-complete:
          files: ["**/solver/queens/internal/complete/**"]
          list-mode: lax
          allow:
            - boardwalk/solver/queens/internal/chess
            - boardwalk/solver/queens/internal/state
          deny:
            - { pkg: boardwalk/solver/queens, desc: a complete search knows only the board and its snapshot }
        queens-local:
          files: ["**/solver/queens/internal/local/**"]
          list-mode: lax
          allow:
            - boardwalk/solver/queens/internal/chess
            - boardwalk/solver/queens/internal/state
            - boardwalk/solver/queens/internal/complete
          deny:
            - { pkg: boardwalk/solver/queens, desc: a local search knows no notation and no classes }
        views:
          files: ["**/views/**"]
          deny:
            - { pkg: boardwalk/model, desc: a view is a pure function of its data }
            - { pkg: github.com/charmbracelet/bubbletea, desc: a view starts nothing }
            - { pkg: context, desc: a view starts no search }
        figure:
          files: ["**/views/internal/figure/**"]
          list-mode: lax
          allow: [boardwalk/views/internal/widget, boardwalk/views/internal/canvas]
          deny:
            - { pkg: boardwalk/views, desc: a figure knows no screen }
        diagram:
          files: ["**/views/internal/diagram/**"]
          list-mode: lax
          allow: [boardwalk/views/internal]
          deny:
            - { pkg: boardwalk/views, desc: a diagram knows no screen }
        vector:
          files: ["**/views/internal/vector/**"]
          deny:
            - { pkg: boardwalk/views, desc: shapes know nothing of what they show }
        widget:
          files: ["**/views/internal/widget/**"]
          list-mode: lax
          allow: [boardwalk/views/internal/canvas, boardwalk/solver/search, boardwalk/solver/text]
          deny:
            - { pkg: boardwalk/views, desc: a widget stands on the canvas alone }
            - { pkg: boardwalk/solver, desc: a widget knows no puzzle }
        canvas:
          files: ["**/views/internal/canvas/**"]
          list-mode: lax
          allow: [boardwalk/solver/text]
          deny:
            - { pkg: boardwalk/views, desc: the canvas is the lowest layer }
            - { pkg: boardwalk/solver, desc: the canvas knows no puzzle }
        main:
          files: ["${base-path}/main.go"]
          deny:
            - { pkg: boardwalk/solver, desc: main only starts the model }
            - { pkg: boardwalk/views, desc: main only starts the model }

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [boardwalk]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
