# What every script of these tests starts with.
set -eu
: > /tmp/out/started

# Runs a command as if from inside agents' sessions. No value passes through an argument list.
in_session() (
  . /tmp/session.sh
  exec "$@"
)

# Waits until so many stand-ins have started.
await_starts() {
  until [ "$(wc -l < /tmp/out/started)" -ge "$1" ]; do sleep 0.05; done
}

# Has doctor judge each stand-in, or the given pids.
doctor() {
  [ $# -gt 0 ] || set -- $(cat /tmp/out/started)
  harness-env doctor --json $(printf -- '--pid %s ' "$@") > /tmp/out/doctor && code=0 || code=$?
  echo "$code" > /tmp/out/doctor-exit
}
