name: Toolchain
description: Provides micromamba, and keeps what ./run installs from one run to the next.

runs:
  using: composite
  steps:
    - uses: mamba-org/setup-micromamba@v2
      with:
        init-shell: none
    - uses: actions/cache@v4
      with:
        path: ~/.cache/nullwell
        key: toolchain-${{ github.job }}-${{ hashFiles('environment.yml', 'tools/environment-extras.yml') }}
