#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image. rehearse itself needs nothing installed:
# these packages are for the students' programs.
set -euo pipefail

packages=()
# shellcheck source=/dev/null
source "${AUTOGRADER_ROOT:-/autograder}/source/settings.sh"

missing=()
for package in bubblewrap "${packages[@]}"; do
  status=$(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null || true)
  [[ $status == installed ]] || missing+=("$package")
done
if ((${#missing[@]} > 0)); then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "${missing[@]}"
fi
