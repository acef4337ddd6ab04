"""Hosts that throw the bot's files away whenever they restart or deploy it."""

import os
from pathlib import Path

# Each host is known by a variable that it sets, and has its own way to keep the data.
_HOSTS = {
    "RAILWAY_PROJECT_ID": "On Railway, attach a volume at {folder}",
    "DYNO": "On Heroku, run `heroku addons:create heroku-postgresql`. On Dokku, mount storage at {folder}",
    "RENDER_SERVICE_ID": "On Render, attach a disk at {folder}",
    "FLY_MACHINE_ID": "On Fly, mount a volume at {folder}",
    "K_SERVICE": "On Cloud Run, no folder is kept",
    "IN_LIARSDICE_IMAGE": "Mount a volume at {folder}, as with `docker run -v liarsdice:{folder}`",
}


def _is_on_volume(folder: Path) -> bool:
    if (volume := os.environ.get("RAILWAY_VOLUME_MOUNT_PATH")) and folder.is_relative_to(volume):
        return True
    mount = next(each for each in (folder, *folder.parents) if os.path.ismount(each))
    # A host may mount its own scratch disk for the program or for /tmp.
    return not (Path(__file__).resolve().is_relative_to(mount) or mount in (Path("/"), Path("/tmp")))


def how_to_keep(folder: Path) -> str | None:
    """Return advice on how to keep the folder's files, or None if they already last."""
    advice = next((advice for variable, advice in _HOSTS.items() if os.environ.get(variable)), None)
    return advice.format(folder=folder) if advice and not _is_on_volume(folder) else None
