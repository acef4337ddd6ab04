#!/bin/sh
# This is silent while the bot is well. Otherwise it prints the status and exits 1, which suits Docker and cron.
# It passes on any arguments, such as --config FILE.
here=$(dirname "$(readlink -f "$0")")

# cron's PATH is short, so we add the places where the Docker image, systemd, make and pipx have the command.
PATH=$PATH:$here:/opt/liarsdice/bin:$here/../.venv/bin:${HOME:-}/.local/bin:/usr/local/bin

# cron starts in the home folder, so we move to the service's folder, or else to the project's.
if [ $# = 0 ] && [ ! -e config.toml ] && [ ! -e liarsdice.db ]; then
  if [ -d /var/lib/liarsdice ]; then
    cd /var/lib/liarsdice || exit 1
  elif [ -e "$here/../config.toml" ] || [ -e "$here/../.env" ] || [ -e "$here/../liarsdice.db" ]; then
    cd "$here/.." || exit 1
  fi
fi

report=$(liarsdice status "$@" 2>&1) && exit 0
printf '%s\n' "$report"
exit 1
