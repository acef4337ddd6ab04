#!/bin/sh
# This is the Docker image's entry point. It takes a subcommand, such as `setup`, or a whole command line,
# which is how Dokku hands over the Procfile's.
set -eu
case "${1:-}" in
  python | python3 | liarsdice | sh | bash | /*) ;;
  *) set -- liarsdice "$@" ;;
esac
# Railway mounts volumes as root. Started as root, we take over the volume and then stop being root.
if [ "$(id -u)" = 0 ] && [ -n "${RAILWAY_VOLUME_MOUNT_PATH:-}" ]; then
  chown -R 10001:10001 "$RAILWAY_VOLUME_MOUNT_PATH"
  exec setpriv --reuid 10001 --regid 10001 --clear-groups env HOME="$RAILWAY_VOLUME_MOUNT_PATH" "$@"
fi
exec "$@"
