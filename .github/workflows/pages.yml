name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      # A fixed version, because each new Clippy brings new lints.
      - run: |
          rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt
          rustup default 1.95.0
      # The runner has Chrome, Firefox and geckodriver.
      - run: sudo apt-get update && sudo apt-get install --yes fonts-noto-cjk gcc-mingw-w64-x86-64 webkit2gtk-driver xvfb
      - run: npm test
        env:
          FLOODLINE_SITE: ${{ vars.FLOODLINE_SITE || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}
      - name: Check the command for Windows
        run: |
          rustup target add x86_64-pc-windows-gnu
          cargo clippy --locked --package floodline-cli --target x86_64-pc-windows-gnu -- --deny warnings
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
