# `kledger site` builds from this file, adding the registry's pages and its own theme overrides.
# Set site_url and extra.repository here, or pass --url and --repository.
site_name: Kernel Ledger
theme:
  name: material
  font: false
  features: [navigation.sections]
plugins: []
markdown_extensions:
  - tables
  - fenced_code
  - toc:
      permalink: false
      toc_depth: 2
nav:
  - Overview: manual/index.md
  - Glossary: manual/glossary.md
  - Guides:
      - Find a kernel: manual/reading.md
      - Time a kernel: manual/bench.md
      - Score a model: manual/evaluate.md
      - Catch a slower kernel: manual/regressions.md
      - Boards: manual/boards.md
      - The standard set: manual/standard.md
      - Test the harness: manual/qualify.md
      - Contribute a result: manual/contributing.md
      - Review a pull request: manual/reviewing.md
      - Operate a runner: manual/runner.md
      - Run your own registry: manual/private-registry.md
      - Import results: manual/import.md
      - Export results: manual/export.md
  - Method:
      - Ranks and evidence: manual/method.md
      - The check: manual/checking.md
      - The timing harness: manual/timing.md
      - Timing on a GPU: manual/gpu.md
      - Speed of light: manual/roofline.md
      - Predicted runtimes: manual/predict.md
  - Reference:
      - Commands: manual/commands.md
      - Record format: manual/format.md
      - Fields: manual/fields.md
      - Site and JSON API: manual/site.md
      - Python API: manual/python.md
      - Limits: manual/limits.md
      - Speed and scale: manual/performance.md
      - Architecture: manual/architecture.md
