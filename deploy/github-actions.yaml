# Copy to .github/workflows/. It is for a runner that has mgtriage on its PATH and the archives in /srv/cases.
name: Triage
on:
  schedule:
    - cron: "17 5 * * *"
  workflow_dispatch:
permissions:
  contents: read
jobs:
  triage:
    runs-on: self-hosted
    steps:
      - uses: actions/checkout@v4
      # The results are outside the workspace, so the next run analyzes only what has changed.
      - run: mgtriage batch /srv/cases --out /srv/triage --ignore ignored.yaml --anonymize --fail-on critical
      - if: ${{ !cancelled() }}
        run: cat /srv/triage/summary.md >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: triage
          path: /srv/triage
