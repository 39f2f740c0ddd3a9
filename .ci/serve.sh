# A scratch folder, and a way to see that a Troupe really runs.
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
server=
trap '[[ -z $server ]] || { kill "$server"; wait "$server"; } 2>/dev/null || true; rm -rf "$scratch"' EXIT

export npm_config_audit=false npm_config_fund=false npm_config_prefer_offline=true npm_config_loglevel=error

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# Usage: expect_to_serve "PATH..." COMMAND...
# Runs the command in this folder until it is ready, fetches each path, and sees that it stops cleanly.
expect_to_serve() {
  local paths=$1 output=$scratch/output url=
  shift
  : >"$output"
  PORT=0 "$@" >>"$output" 2>&1 &
  server=$!
  for _ in {1..600}; do
    kill -0 "$server" 2>/dev/null || break
    url=$(sed -nE 's|^  Console +(http://[^/]+)/.*|\1|p' "$output")
    [[ -n $url ]] && answers "$url/readyz" 2>/dev/null && break
    sleep 0.2
  done
  for path in /readyz $paths; do
    answers "$url$path" || { cat "$output"; fail "$* does not serve $path"; }
  done
  kill "$server"
  wait "$server" || { cat "$output"; fail "$* did not stop cleanly"; }
  server=
  [[ -z $(find . -name redis.sock -not -path '*/node_modules/*') ]] || fail "$* left its Redis running"
}

answers() {
  node -e 'fetch(process.argv[1]).then(({ ok }) => process.exit(ok ? 0 : 1), () => process.exit(1))' "$1"
}
