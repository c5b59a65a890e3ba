# Plans on a hosted machine, times on a GPU host, and signs on a hosted machine again, so that the
# key never meets submitted code. It is off until the variable KLEDGER_RUNNER names a Runner record.
# docs/manual/runner.md lists the settings. Never make it a required check.
name: retime

on:
  push:
    branches: [main]
  schedule:
    - cron: "17 3 * * 0"
  workflow_dispatch:
    inputs:
      commit:
        description: Full SHA of a reviewed pull request's head, to time and comment on. Empty times what is stale.
        type: string
      submission:
        description: Name or digest of a merged submission, to time every sample of it again.
        type: string

permissions: {}

# One group for each push: in a shared one, a waiting run is dropped when the next arrives.
concurrency:
  group: retime-${{ github.event_name == 'push' && github.sha || inputs.commit || inputs.submission || 'stale' }}

env:
  COMMIT: ${{ inputs.commit }}
  SUBMISSION: ${{ inputs.submission }}
  # The tool is always main's. A pull request's registry is data, in a folder of its own.
  ROOT: ${{ inputs.commit && 'proposed' || '.' }}
  # That branch may be older than the Runner record.
  KLEDGER_KEYS_FROM: ${{ inputs.commit && '.' || '' }}
  KLEDGER_CHECKOUT: ${{ vars.KLEDGER_UPSTREAM && 'upstream' || '' }}

jobs:
  plan:
    name: plan
    if: vars.KLEDGER_RUNNER != '' && github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    outputs:
      shards: ${{ steps.plan.outputs.shards }}
      # Later jobs fetch the plan by this, since the GPU host could upload another of the same name.
      artifact: ${{ steps.upload.outputs.artifact-id }}
    steps:
      - name: Refuse a name that could move after review
        if: inputs.commit != ''
        run: |
          [[ $COMMIT =~ ^[0-9a-f]{40}$ ]] || { echo "commit must be a full SHA, in lower case" >&2; exit 1; }
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.11"
      - run: sh .github/install-kledger.sh
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        if: inputs.commit != ''
        with:
          ref: ${{ inputs.commit }}
          path: proposed
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        if: vars.KLEDGER_UPSTREAM != ''
        with:
          repository: ${{ vars.KLEDGER_UPSTREAM }}
          path: upstream
          fetch-depth: 0
          persist-credentials: false
      # GitHub turns this workflow off after 60 days without activity. Runs that are renewed at 45
      # days are commits, and never reach the 90 at which the site calls them stale.
      - name: Plan
        id: plan
        env:
          BASE: ${{ inputs.commit && github.sha || github.event.before }}
          SIGNER: ${{ vars.KLEDGER_RUNNER }}
          SHARDS: ${{ vars.KLEDGER_SHARDS || '1' }}
        run: |
          if [ -n "$BASE" ]; then what=(--base "$BASE"); else what=(--stale --age 45); fi
          if [ -n "$SUBMISSION" ]; then what=(--every-sample -- "$SUBMISSION"); fi
          kledger retime --root "$ROOT" --runner "$SIGNER" --shards "$SHARDS" \
            --save-plan "$RUNNER_TEMP/plan.json" --github-output "$GITHUB_OUTPUT" "${what[@]}"
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        id: upload
        with:
          name: plan
          path: ${{ runner.temp }}/plan.json
          overwrite: true
          retention-days: 7

  # Submitted code runs here. So it has no secret and no cache, and its token can only read.
  time:
    name: time ${{ matrix.shard }}
    needs: plan
    if: needs.plan.outputs.shards != '[]'
    strategy:
      fail-fast: false
      matrix:
        shard: ${{ fromJSON(needs.plan.outputs.shards) }}
    runs-on: [self-hosted, "${{ vars.KLEDGER_LABEL || 'kledger' }}"]
    timeout-minutes: 360
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      # Into the host's own Python environment, whose PyTorch is thus kept.
      - run: sh .github/install-kledger.sh timing
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        if: inputs.commit != ''
        with:
          ref: ${{ inputs.commit }}
          path: proposed
          persist-credentials: false
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        if: vars.KLEDGER_UPSTREAM != ''
        with:
          repository: ${{ vars.KLEDGER_UPSTREAM }}
          path: upstream
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          artifact-ids: ${{ needs.plan.outputs.artifact }}
          path: ${{ runner.temp }}
          merge-multiple: true
      - name: Time
        timeout-minutes: 330
        env:
          SHARD: ${{ matrix.shard }}
          DEVICE: ${{ vars.KLEDGER_DEVICE || 'cuda' }}
        run: >-
          kledger retime --root "$ROOT" --plan "$RUNNER_TEMP/plan.json" --shard "$SHARD"
          --device "$DEVICE" --budget 14400 --out "$RUNNER_TEMP/results"
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        if: always() # what was finished is kept, even after a failure or a timeout
        with:
          name: results-${{ strategy.job-index }}
          path: ${{ runner.temp }}/results
          if-no-files-found: ignore
          overwrite: true
          retention-days: 7

  sign:
    name: sign
    needs: [plan, time]
    if: ${{ !cancelled() && needs.time.result != 'skipped' && inputs.commit == '' }}
    runs-on: ubuntu-latest
    timeout-minutes: 20
    environment: signing
    permissions:
      actions: write # to start publish, which a push by this token does not
      contents: write # to store the signed runs
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: main # as it is now: the key may have been revoked since the plan
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.11"
      - run: sh .github/install-kledger.sh
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          artifact-ids: ${{ needs.plan.outputs.artifact }}
          path: ${{ runner.temp }}
          merge-multiple: true
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: results-*
          path: ${{ runner.temp }}/results
      - name: Sign
        env:
          KLEDGER_SIGNING_KEY: ${{ secrets.KLEDGER_SIGNING_KEY }}
        run: |
          mkdir -p "$RUNNER_TEMP/results"
          kledger sign "$RUNNER_TEMP/results" --plan "$RUNNER_TEMP/plan.json"
      - name: Store the runs on main
        id: store
        env:
          PUSH_TOKEN: ${{ secrets.KLEDGER_PUSH_TOKEN || github.token }}
        run: bash .github/runner/store-runs.sh
      - name: Publish
        if: steps.store.outputs.stored == 'true'
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh workflow run publish.yml --ref main

  comment:
    name: comment
    needs: [plan, time]
    if: ${{ !cancelled() && needs.plan.result == 'success' && inputs.commit != '' }}
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      pull-requests: write # to write the comment
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.11"
      - run: sh .github/install-kledger.sh
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: ${{ inputs.commit }}
          path: proposed
          persist-credentials: false
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          artifact-ids: ${{ needs.plan.outputs.artifact }}
          path: ${{ runner.temp }}
          merge-multiple: true
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: results-*
          path: ${{ runner.temp }}/results
      - name: Report
        run: |
          mkdir -p "$RUNNER_TEMP/results"
          kledger runner report "$RUNNER_TEMP/results" --plan "$RUNNER_TEMP/plan.json" \
            --root "$ROOT" --format json > "$RUNNER_TEMP/report.json"
      - name: Comment
        if: ${{ !cancelled() }} # also to say that nothing was timed, on which Report fails
        env:
          GITHUB_TOKEN: ${{ github.token }}
        run: kledger comment "$RUNNER_TEMP/report.json" --sha "$COMMIT"
