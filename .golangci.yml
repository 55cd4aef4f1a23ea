version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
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
    forbidigo:
      forbid:
        - { pattern: '^os\.(WriteFile|Create|OpenFile)$', msg: userfile.Write cannot leave a file half written }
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
        solver-shared:
          files: ["**/solver/{internal,search,statespace,text,tree}/**", "!$test"]
          list-mode: lax
          allow:
            - boardwalk/solver/internal
            - boardwalk/solver/search
            - boardwalk/solver/text
            - boardwalk/solver/tree
          deny:
            - { pkg: boardwalk/solver, desc: shared code knows no puzzle }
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
          files: ["${base-path}/views/**"]
          deny:
            - { pkg: boardwalk/model, desc: a view is a pure function of its data }
            - { pkg: github.com/charmbracelet/bubbletea, desc: a view starts nothing }
            - { pkg: context, desc: a view starts no search }
        views-shared:
          files:
            - "${base-path}/views/internal/{role,canvas,vector,widget,picture,diagram,scene,searchview,pathview,webpage}/**"
            - "${base-path}/views/plain/{cells,json,listing,table,trace,tree}.go"
          list-mode: lax
          allow:
            - boardwalk/solver/search
            - boardwalk/solver/statespace
            - boardwalk/solver/text
            - boardwalk/solver/tree
          deny:
            - { pkg: boardwalk/solver, desc: shared code knows no puzzle }
        views-layers:
          files:
            - "${base-path}/views/internal/**"
          list-mode: lax
          allow:
            - boardwalk/views/internal/role
            - boardwalk/views/internal/canvas
            - boardwalk/views/internal/vector
            - boardwalk/views/internal/widget
            - boardwalk/views/internal/picture
            - boardwalk/views/internal/diagram
            - boardwalk/views/internal/scene
            - boardwalk/views/internal/searchview
            - boardwalk/views/internal/walkview
            - boardwalk/views/internal/pathview
            - boardwalk/views/internal/routeview/
            - boardwalk/views/plain
          deny:
            - { pkg: boardwalk/views, desc: only the public face imports a puzzle's scenes }
        views-searchview:
          files:
            - "${base-path}/views/internal/{scene,searchview}/**"
          list-mode: lax
          deny:
            - { pkg: boardwalk/views/plain, desc: shared code knows no puzzle }
            - { pkg: boardwalk/views/internal/walkview, desc: shared code knows no puzzle }
        views-scene:
          files:
            - "${base-path}/views/internal/scene/**"
          list-mode: lax
          deny:
            - { pkg: boardwalk/views/internal/searchview, desc: Trace and Tree stand on scene }
        views-diagram:
          files:
            - "${base-path}/views/internal/diagram/**"
          list-mode: lax
          allow:
            - boardwalk/views/internal/role
            - boardwalk/views/internal/vector
            - boardwalk/views/internal/widget
            - boardwalk/views/internal/picture
          deny:
            - { pkg: boardwalk/views, desc: a diagram knows no screen }
        views-picture:
          files:
            - "${base-path}/views/internal/picture/**"
          list-mode: lax
          allow:
            - boardwalk/views/internal/role
            - boardwalk/views/internal/canvas
            - boardwalk/views/internal/widget
          deny:
            - { pkg: boardwalk/views, desc: a picture knows no screen }
        views-widget:
          files:
            - "${base-path}/views/internal/widget/**"
          list-mode: lax
          allow:
            - boardwalk/views/internal/role
            - boardwalk/views/internal/canvas
          deny:
            - { pkg: boardwalk/views, desc: a widget stands on the canvas alone }
        views-canvas:
          files:
            - "${base-path}/views/internal/{role,canvas}/**"
          list-mode: lax
          allow:
            - boardwalk/views/internal/role
            - boardwalk/views/internal/canvas
          deny:
            - { pkg: boardwalk/views, desc: the canvas stands on the roles alone }
        views-vector:
          files:
            - "${base-path}/views/internal/vector/**"
          list-mode: lax
          allow:
            - boardwalk/views/internal/role
          deny:
            - { pkg: boardwalk/views, desc: shapes know nothing of what they show }
        views-queens:
          files:
            - "${base-path}/views/**"
            - "!${base-path}/views/internal/queensview/**"
            - "!${base-path}/views/queens.go"
            - "!${base-path}/views/plain/queens*.go"
            - "!${base-path}/views/*_test.go"
          list-mode: lax
          deny:
            - { pkg: boardwalk/solver/queens, desc: only its own views know this puzzle }
            - { pkg: boardwalk/views/internal/queensview, desc: only its own views know this puzzle }
        views-slider:
          files:
            - "${base-path}/views/**"
            - "!${base-path}/views/internal/sliderview/**"
            - "!${base-path}/views/slider.go"
            - "!${base-path}/views/plain/slider*.go"
            - "!${base-path}/views/*_test.go"
            - "!${base-path}/views/plain/worksheet.go"
          list-mode: lax
          deny:
            - { pkg: boardwalk/solver/slider, desc: only its own views know this puzzle }
            - { pkg: boardwalk/views/internal/sliderview, desc: only its own views know this puzzle }
        views-permute:
          files:
            - "${base-path}/views/**"
            - "!${base-path}/views/internal/permuteview/**"
            - "!${base-path}/views/permute.go"
            - "!${base-path}/views/plain/permute*.go"
            - "!${base-path}/views/*_test.go"
            - "!${base-path}/views/internal/{walkview,cubeview}/**"
          list-mode: lax
          deny:
            - { pkg: boardwalk/solver/permute, desc: only its own views know this puzzle }
            - { pkg: boardwalk/views/internal/permuteview, desc: only its own views know this puzzle }
        views-cube:
          files:
            - "${base-path}/views/**"
            - "!${base-path}/views/internal/cubeview/**"
            - "!${base-path}/views/cube.go"
            - "!${base-path}/views/plain/cube*.go"
            - "!${base-path}/views/*_test.go"
          list-mode: lax
          deny:
            - { pkg: boardwalk/solver/cube, desc: only its own views know this puzzle }
            - { pkg: boardwalk/views/internal/cubeview, desc: only its own views know this puzzle }
        views-route:
          files:
            - "${base-path}/views/**"
            - "!${base-path}/views/internal/routeview/**"
            - "!${base-path}/views/route.go"
            - "!${base-path}/views/plain/route*.go"
            - "!${base-path}/views/*_test.go"
          list-mode: lax
          deny:
            - { pkg: boardwalk/solver/route, desc: only its own views know this puzzle }
            - { pkg: boardwalk/views/internal/routeview, desc: only its own views know this puzzle }
        model-shared:
          files:
            - "**/model/**"
            - "!**/model/internal/*ui/**"
            - "!**/model/internal/puzzles/puzzles.go"
            - "!**/model/released.go"
            - "!**/model/lesson/**"
            - "!$test"
          list-mode: lax
          allow:
            - boardwalk/solver/exercise
            - boardwalk/solver/mark
            - boardwalk/solver/search
            - boardwalk/solver/statespace
            - boardwalk/solver/text
            - boardwalk/solver/tree
          deny:
            - { pkg: boardwalk/solver, desc: shared code knows no puzzle }
        model-layers:
          files:
            - "**/model/**"
            - "!**/model/internal/puzzles/puzzles.go"
            - "!**/model/released.go"
            - "!$test"
          list-mode: lax
          allow:
            - boardwalk/model/internal/action
            - boardwalk/model/internal/cmdline
            - boardwalk/model/internal/command
            - boardwalk/model/internal/deck
            - boardwalk/model/internal/dialog
            - boardwalk/model/internal/flags
            - boardwalk/model/internal/glossary
            - boardwalk/model/internal/input
            - boardwalk/model/internal/narrow
            - boardwalk/model/internal/option
            - boardwalk/model/internal/onearena
            - boardwalk/model/internal/place
            - boardwalk/model/internal/player
            - boardwalk/model/internal/program
            - boardwalk/model/internal/puzzle
            - boardwalk/model/internal/runner
            - boardwalk/model/internal/userfile
            - boardwalk/model/internal/screen
            - boardwalk/model/internal/sheet
            - boardwalk/model/internal/suite
          deny:
            - { pkg: boardwalk/model/internal, desc: only the list imports a puzzle; allow a new shared package here }
        model-queens:
          files: ["**/model/internal/*ui/**", "!**/model/internal/queensui/**"]
          deny:
            - { pkg: boardwalk/solver/queens, desc: a puzzle knows no other }
        model-slider:
          files: ["**/model/internal/*ui/**", "!**/model/internal/sliderui/**"]
          deny:
            - { pkg: boardwalk/solver/slider, desc: a puzzle knows no other }
        model-permute:
          files: ["**/model/internal/*ui/**", "!**/model/internal/{permute,cube}ui/**"]
          deny:
            - { pkg: boardwalk/solver/permute, desc: a puzzle knows no other }
        model-cube:
          files: ["**/model/internal/*ui/**", "!**/model/internal/cubeui/**"]
          deny:
            - { pkg: boardwalk/solver/cube, desc: a puzzle knows no other }
        model-route:
          files: ["**/model/internal/*ui/**", "!**/model/internal/routeui/**"]
          deny:
            - { pkg: boardwalk/solver/route, desc: a puzzle knows no other }
        main:
          files: ["${base-path}/main.go"]
          deny:
            - { pkg: boardwalk/solver, desc: main only starts the model }
            - { pkg: boardwalk/views, desc: main only starts the model }
  exclusions:
    rules:
      - path: (_test\.go|model/internal/userfile/|solver/queens/count/gen/)
        linters: [forbidigo]
      # The interfaces Scene and Subject say what these methods do.
      - path: views/internal/\w+view/
        linters: [revive]
        text: 'method \w+\.(Draw|DrawProjected|Panes|Headline|Sentence|\w*Figures?|Facts|Question|\w*Legend|LabelStyle|Node\w+) should have'

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [boardwalk]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
