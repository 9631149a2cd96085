version: 2
project_name: unity2data

builds:
  - main: ./cmd/unity2data
    env: [CGO_ENABLED=0]
    goos: [windows, darwin, linux]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags:
      - -s -w -X 'github.com/unity2data/unity2data/internal/cli.release={{ .Version }} ({{ .ShortCommit }}, {{ .CommitDate }})'
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [LICENSE, README.md, docs]

checksum:
  name_template: checksums.txt

changelog:
  use: git
