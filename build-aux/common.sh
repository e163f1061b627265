# shellcheck shell=bash
# Shared by the set-up scripts and CI, which run from the top of the source tree.

build_dir=${TRANZAKT_BUILD_DIR:-_build}

as_root() {
  if ((EUID == 0)); then
    "$@"
  else
    sudo "$@"
  fi
}

# install_packages PURPOSE...: asks for a password only if something is missing.
install_packages() {
  local purpose package missing=()

  if ! command -v apt-get >/dev/null; then
    echo "This system has no apt-get. It needs the equivalents of build-aux/packages.txt." >&2
    return
  fi

  while read -r purpose package; do
    if [[ " $* " == *" $purpose "* && $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>&1) != installed ]]; then
      missing+=("$package")
    fi
  done <build-aux/packages.txt

  if ((${#missing[@]} > 0)); then
    as_root apt-get update &&
      as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
  fi
}

# configure [MESON OPTION...]
configure() {
  local again=()

  if [[ -f $build_dir/build.ninja ]]; then
    again=(--reconfigure)
  fi
  meson setup "${again[@]}" "$build_dir" "$@"
}

# build [MESON OPTION...]
build() {
  configure "$@" && meson compile -C "$build_dir"
}

# build_product [MESON OPTION...]: only what gets installed, and no tests.
build_product() {
  configure -Dapp=true "$@" && meson compile -C "$build_dir" installed
}

# extract_strings XGETTEXT-ARGUMENT...
extract_strings() {
  xgettext --from-code=UTF-8 --add-comments=Translators --no-location --output=- \
    -k_ -kN_ -kC_:1c,2 -kNC_:1c,2 -kg_dngettext:2,3 -kg_dpgettext2:2c,3 "$@"
}

# Meson's own template would lack the comments of the examples.
print_template() {
  msgcat --use-first <(extract_strings --files-from=po/POTFILES) <(build-aux/example-comments | extract_strings -L C -)
}
