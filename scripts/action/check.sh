#!/usr/bin/env bash
# The Action's shell step: runs `lockstep check`, and writes annotations, reports and the job summary.
# It starts the lockstep that it came with, in the npm package, the zip or a clone, and fetches nothing.
set -euo pipefail

# GitHub drops a summary of more than 1 MiB.
max_summary_bytes=900000

home=$(cd "$(dirname "$0")/.." && pwd)
if [ -f "$home/cli.js" ]; then lockstep=(node "$home/cli.js"); else lockstep=(sh "$home/lockstep"); fi

reports=$(mktemp -d "$RUNNER_TEMP/lockstep.XXXXXX")
check=(check --config "$INPUT_CONFIG" --format github --report "text=$reports/report.txt")
for format in json sarif html; do check+=(--report "$format=$reports/report.$format"); done
if [ "$INPUT_CORPUS" = true ]; then check+=(--corpus "$RUNNER_TEMP/lockstep-corpus"); fi

# xargs splits at blanks and obeys quotes, but runs and expands nothing.
words=$(xargs printf '%s\n' <<<"$INPUT_ARGUMENTS")
while IFS= read -r word; do
  if [ -n "$word" ]; then check+=("$word"); fi
done <<<"$words"

status=0
"${lockstep[@]}" "${check[@]}" || status=$?

replays=$(dirname "$INPUT_CONFIG")/.lockstep/replays
if [ -d "$replays" ]; then cp -R "$replays" "$reports/replays"; fi

# Java ends with status 1 too if it cannot start.
if [ "$status" -gt 1 ] || [ ! -f "$reports/report.txt" ]; then status=2; fi
titles=(passed failed 'could not judge')
judged=(true true false)

{
  printf '### lockstep %s\n\n' "${titles[status]}"
  if [ -f "$reports/report.txt" ]; then
    # Indented, the report is a code block that no text from the map can end.
    head -c "$max_summary_bytes" "$reports/report.txt" | sed 's/^/    /'
    if [ "$(wc -c <"$reports/report.txt")" -gt "$max_summary_bytes" ]; then
      printf '\n\nThe rest is in report.txt, among the artifacts of this run.\n'
    fi
  else
    echo "The log of this step says why."
  fi
} >>"$GITHUB_STEP_SUMMARY"

printf '%s\n' "status=$status" "judged=${judged[status]}" "reports=$reports" >>"$GITHUB_OUTPUT"
exit "$status"
