#!/bin/sh
# Stands in for an agent: it records how it was started. While /tmp/stay exists, it goes on running.
record=/tmp/starts/$$
mkdir "$record"
printf '%s\0' "${0##*/}" "$@" > "$record/argv"
cat /proc/$$/environ > "$record/environ"
echo $$ >> /tmp/out/started
if [ -e /tmp/stay ]; then sleep 600; fi
