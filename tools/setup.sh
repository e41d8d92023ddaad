# shellcheck shell=bash
# Installs what is missing and puts the toolchain on PATH. Sourced by ./run.

# Outside the checkout, so that every clone shares the toolchain and Emscripten's system libraries.
cache=${NULLWELL_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/nullwell}

fail() {
  echo "$*" >&2
  exit 1
}

# Runs a command unless it has already succeeded for this content of a file.
once_for() {
  local source=$1 stamp=$2
  shift 2
  cmp -s "$source" "$stamp" && return
  "$@"
  cp "$source" "$stamp"
}

create_environment() {
  local file=$1 prefix=$2 conda
  conda=$(type -P micromamba mamba conda | head -n 1) || true
  [ -n "$conda" ] || fail "Install micromamba (https://mamba.readthedocs.io), mamba or conda, then run this again."
  echo "Installing $file into $prefix" >&2
  rm -rf "$prefix"
  "$conda" env create --yes --quiet --prefix "$prefix" --file "$file" >&2
}

# Installs Debian packages where that needs no password, and otherwise says what to type.
need_debian() {
  local missing=() package sudo=()
  # Elsewhere CMake fetches the headers, and a test names any program that it lacks.
  command -v apt-get >/dev/null || return 0
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || fail "Install these first: sudo apt-get install ${missing[*]}"
    sudo=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  "${sudo[@]}" apt-get update -qq >&2
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

set_up() {
  mkdir -p "$cache"
  once_for environment.yml "$cache/tools/installed.yml" create_environment environment.yml "$cache/tools"
  once_for tools/environment-extras.yml "$cache/extras/installed.yml" \
    create_environment tools/environment-extras.yml "$cache/extras"

  export PATH="$PWD/node_modules/.bin:$cache/tools/bin:$PATH"
  export NULLWELL_PREFIXES="$cache/tools;$cache/extras"
  export EM_BINARYEN_ROOT=$cache/extras EM_CACHE=$cache/emscripten
  export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_DIR=$cache/ccache CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1

  # Without scripts, because this package's own `prepare` calls ./run.
  once_for package-lock.json node_modules/.installed-lock.json npm ci --ignore-scripts --include=dev --silent
}
