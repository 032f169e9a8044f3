#!/usr/bin/env bash
# Gradescope runs this once, as it builds the image.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

if ! javac --release @java@ -version >/dev/null 2>&1; then
    export DEBIAN_FRONTEND=noninteractive
    apt-get update
    apt-get install --yes --no-install-recommends openjdk-@jdk@-jdk-headless
fi

# This compiles the checks ahead of time, and stops the build unless the model answer earns full marks here.
bash grade.sh model
