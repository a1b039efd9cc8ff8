#!/usr/bin/env bash
# Tests the installed wheel on real TensorFlow, and in real JupyterLab. Run `pnpm build` first.
# Arguments go to Playwright.
# PYTHON and TENSORFLOW choose the versions. ROWSPLIT_ENV names an environment to keep, and to use again.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export ROWSPLIT_ENV=${ROWSPLIT_ENV:-$scratch/env} ROWSPLIT_OUTPUTS=$scratch/outputs PYTHONDONTWRITEBYTECODE=1
mkdir "$ROWSPLIT_OUTPUTS"

if [ ! -d "$ROWSPLIT_ENV" ]; then
  command -v micromamba >/dev/null || { echo "These tests need micromamba, to install TensorFlow and JupyterLab." >&2; exit 1; }
  micromamba create --yes --quiet --prefix "$ROWSPLIT_ENV" --channel conda-forge "python=${PYTHON:-3.12}" \
    "tensorflow-cpu=${TENSORFLOW:-2.19.1}" hatchling jupyterlab nbconvert pillow pip pytest
fi

python=$ROWSPLIT_ENV/bin/python
"$python" -m pip install --quiet --root-user-action=ignore --no-build-isolation --no-index --no-deps --force-reinstall .
# The time goes into tracing, which uses one core, so the tests run in two halves that take about as long.
pytest=("$python" -m pytest --quiet -p no:cacheprovider --disable-warnings)
half=(tests/test_outputs.py tests/test_stages.py)
"${pytest[@]}" "${half[@]}" >"$scratch/half.log" 2>&1 &
status=0
"${pytest[@]}" "${half[@]/#/--ignore=}" || status=$?
wait $! || status=$?
cat "$scratch/half.log"
[ "$status" = 0 ] || exit "$status"
../../node_modules/.bin/playwright test --config browser/playwright.config.ts "$@"
