# Publishes the web edition on GitHub Pages. See docs/website.md.
name: Pages

on:
  workflow_dispatch:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    # A push publishes only where the owner has asked for it, since Pages starts switched off.
    if: github.event_name == 'workflow_dispatch' || vars.PUBLISH_SITE == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - uses: actions/cache@v5
        with:
          path: .site-cache
          key: site-${{ github.sha }}
          restore-keys: site-
      - run: make site ARGS="${REPOSITORY:+--repository $REPOSITORY --branch $GITHUB_SHA}"
        env:
          # Binder cannot reach a private repository.
          REPOSITORY: ${{ !github.event.repository.private && github.event.repository.html_url || '' }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
