# .ci/package runs this, and sets the two variables. Nothing is published.
version: 2
project_name: boardwalk
dist: dist/packages

before:
  hooks:
    - rm -rf dist/generated
    - mkdir -p dist/generated/completions
    - env CGO_ENABLED=0 go build -trimpath -o dist/generated/boardwalk . # as below, to share the build cache
    - dist/generated/boardwalk man dist/generated/man/man1
    - sh -c 'dist/generated/boardwalk completion bash > dist/generated/completions/boardwalk.bash'
    - sh -c 'dist/generated/boardwalk completion zsh > dist/generated/completions/_boardwalk'
    - sh -c 'dist/generated/boardwalk completion fish > dist/generated/completions/boardwalk.fish'
    - sh -c 'dist/generated/boardwalk completion powershell > dist/generated/completions/boardwalk.ps1'
    - sh -c 'cp -R dist/generated/man/man1 dist/generated/gzipped && gzip -9n dist/generated/gzipped/*'

snapshot:
  version_template: "{{ .Env.BOARDWALK_VERSION }}"

builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags:
      - -s -w
      - -X boardwalk/model/cli.packageVersion={{ .Version }}
      - -X boardwalk/model/cli.packageCommit={{ .Env.BOARDWALK_COMMIT }}

archives:
  - name_template: 'boardwalk_{{ .Version }}_{{ replace .Os "darwin" "macos" }}_{{ .Arch }}'
    wrap_in_directory: true
    formats: [tar.gz]
    format_overrides:
      - { goos: windows, formats: [zip] }
    files:
      - README.md
      - docs
      - model/lesson/lessons.md
      - { src: dist/generated/completions/*, dst: completions }
      - { src: dist/generated/man/man1/*, dst: man/man1 }

nfpms:
  - formats: [deb]
    file_name_template: "boardwalk_{{ .Version }}_{{ .Arch }}"
    maintainer: boardwalk
    section: education
    description: |-
      terminal app for teaching search
      It steps through N-Queens, the sliding puzzle, permutations and a cube,
      and through the searches that solve them.
    contents:
      - { src: dist/generated/gzipped/*, dst: /usr/share/man/man1/ }
      - { src: dist/generated/completions/boardwalk.bash, dst: /usr/share/bash-completion/completions/boardwalk }
      - { src: dist/generated/completions/_boardwalk, dst: /usr/share/zsh/vendor-completions/_boardwalk }
      - { src: dist/generated/completions/boardwalk.fish, dst: /usr/share/fish/vendor_completions.d/boardwalk.fish }
      - { src: README.md, dst: /usr/share/doc/boardwalk/README.md }
      - { src: docs, dst: /usr/share/doc/boardwalk/docs, type: tree }
      - { src: model/lesson/lessons.md, dst: /usr/share/doc/boardwalk/model/lesson/lessons.md }

checksum:
  name_template: checksums.txt

changelog:
  disable: true

release:
  disable: true
