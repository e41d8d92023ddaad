# Kept apart from environment.yml: Emscripten's package pins binaryen 117, which fails at -O2.
# gemmi is here for the copy of pocketfft that it ships.
name: nullwell-extras
channels:
  - conda-forge
dependencies:
  - binaryen=121
  - gemmi=0.7.5
