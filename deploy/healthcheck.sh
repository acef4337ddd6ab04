#!/bin/sh
# Silent while the bot is well. Otherwise it prints the status and exits 1, which suits Docker and cron.
# It passes on any arguments, such as --config FILE.
report=$(liarsdice status "$@" 2>&1) && exit 0
printf '%s\n' "$report"
exit 1
