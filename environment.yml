name: nullwell
channels:
  - conda-forge
dependencies:
  - emscripten=4.0.9
  - clang=21.1.8
  - clangxx=21.1.8
  - clang-tools=21.1.8
  - compiler-rt=21.1.8
  - lld=21.1.8
  - cmake=4.2.3
  - ninja=1.13.2
  - nodejs=24.13.0
  - actionlint=1.7.12
  - shellcheck=0.11.0
  - catch2=3.13.0
  - xsimd=14.2.0
  - taskflow=4.0.0
  - glm=1.0.1
  - nlohmann_json=3.12.0
  - fmt=12.1.0
  - cli11=2.6.2
  - cpp-httplib=0.43.2
  - libsqlite=3.53.0
  - xxhash=0.8.3
  - ccache=4.14
