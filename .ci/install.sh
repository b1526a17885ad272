# shellcheck shell=bash
# Installing what the scripts beside this one need, on Debian or Ubuntu.

# Each argument is a package, or COMMAND:PACKAGE if a command from anywhere will do.
need_packages() {
    local need missing=() as_root=()
    for need; do
        if [[ $need == *:* ]]; then
            "${need%%:*}" --version >/dev/null 2>&1
        else
            [[ $(dpkg-query -W -f '${db:Status-Status}' "$need" 2>/dev/null) == installed ]]
        fi || missing+=("${need##*:}")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get -o DPkg::Lock::Timeout=600 install -y --no-install-recommends "${missing[@]}"
}

need_targets() {
    local target
    for target; do
        [[ -d $(rustc --print target-libdir --target "$target") ]] || rustup target add "$target"
    done
}

# need_conda DIRECTORY ARGUMENTS…: packages from conda-forge, in a directory of their own.
need_conda() {
    local directory=$1
    shift
    [[ $(cat "$directory/installed" 2>/dev/null) != "$*" ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "error: micromamba is needed to install $*. Put it on your PATH: https://mamba.readthedocs.io" >&2
        return 1
    fi
    rm -rf "$directory"
    micromamba create --quiet --yes --no-pyc --prefix "$directory" --override-channels --channel conda-forge "$@"
    echo "$*" >"$directory/installed"
}

# What builds the playground, and the browser that tests it.
need_playground() {
    need_packages node:nodejs npm:npm chromium:chromium fonts-noto-cjk
    need_targets wasm32-unknown-unknown
}
