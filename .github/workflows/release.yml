# Publishes site/ to GitHub Pages, and builds the program to double-click for each system.
# A tag such as v1.2 also attaches those programs to a release.
name: Release

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  site:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: make site PROJECT_URL="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  pages:
    needs: site
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program that is built on an older Linux runs on more of them.
          - { os: ubuntu-22.04, program: Alias, file: Alias-linux.tar.gz }
          - { os: macos-15, program: Alias.app/Contents/MacOS/Alias, file: Alias-macos.zip }
          - { os: windows-2025, program: Alias.exe, file: Alias.exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      PROGRAM: ${{ matrix.program }}
      FILE: ${{ matrix.file }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install --editable '.[build]'
      - run: python -m tools.bundle
      - name: See that it runs
        run: '"dist/$PROGRAM" print en --out trial.pdf && test -s trial.pdf'
      # In an archive, since a plain download loses its permission to run.
      - if: runner.os == 'Linux'
        run: tar -C dist -czf "dist/$FILE" Alias
      - if: runner.os == 'macOS'
        run: ditto -c -k --keepParent dist/Alias.app "dist/$FILE"
      - uses: actions/upload-artifact@v4
        with:
          name: program-${{ runner.os }}
          path: dist/${{ matrix.file }}
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: bundle
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: program-*
          path: programs
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" programs/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
