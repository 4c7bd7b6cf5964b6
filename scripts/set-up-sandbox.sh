#!/usr/bin/env bash
# Lets `observe` and `trace` run on one of GitHub's Ubuntu runners, where AppArmor denies user namespaces to ordinary programs.
set -euo pipefail

sudo apt-get update -qq
sudo apt-get install -y -qq bubblewrap tmux
if [ -e /proc/sys/kernel/apparmor_restrict_unprivileged_userns ]; then
  sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
fi
