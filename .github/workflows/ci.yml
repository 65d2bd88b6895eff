name: CI

on:
  push:
  pull_request:
  schedule:
    - cron: "17 5 * * 1"

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ github.event_name == 'schedule' && '3.x' || '3.11' }}
          # Otherwise 3.x is the newest that the runner happens to have.
          check-latest: ${{ github.event_name == 'schedule' }}
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Take the newest dependencies
        if: github.event_name == 'schedule'
        run: |
          : > constraints.txt
          npm install --save-exact pyodide@latest axe-core@latest @biomejs/biome@latest typescript@latest
      - run: sudo apt-get update && sudo apt-get install -y --no-install-recommends texlive-latex-base texlive-pictures
      - name: Check that the runner still brings both browsers
        run: google-chrome --version && firefox --version
      - run: make lint build test

  publish:
    if: github.event_name == 'push' && github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - id: pages
        uses: actions/configure-pages@v6
      - run: make build && test -f site/assets/pyodide-*/interpreter.xz
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}/
          REPOSITORY_URL: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
