version: "2"
run:
  tests: true
linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - gocyclo
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    gocyclo:
      min-complexity: 25
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: var-naming
          arguments: [["IDS"]] # iterative deepening search, and no plural of ID
        - name: receiver-naming
        - name: indent-error-flow
        - name: error-return
        - name: unreachable-code
    staticcheck:
      dot-import-whitelist:
        - astarlab/pathfind
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
