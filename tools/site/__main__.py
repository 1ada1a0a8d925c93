"""The command behind `./build-site`."""

import argparse
import shlex
import subprocess
import sys
from pathlib import Path

from tools.programs import install_node_packages
from tools.site import folder
from tools.site.release import build_release


def main() -> None:
    parser = argparse.ArgumentParser(
        "./build-site", description="Write Diplomat as a folder that any static host can serve."
    )
    parser.add_argument("folder", type=Path, help="new, empty, or the site of an earlier build")
    target = parser.parse_args().folder
    try:
        folder.require_usable(target)
        install_node_packages()
        print("Building the site.", flush=True)
        release = build_release()
        folder.write(release, target)
    except folder.NotASite as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"The site could not be written: {error}")
    except subprocess.CalledProcessError as error:
        sys.exit(f"A step of the build failed, with the message above: {error}")
    megabytes = sum(map(len, release.values())) / 1e6
    print(f"Wrote {len(release)} files, {megabytes:.1f} MB, to {target}. To try the site, run")
    print(f"  python3 -m http.server --bind 127.0.0.1 --directory {shlex.quote(str(target))} 8000")
    print("and open http://localhost:8000/")


if __name__ == "__main__":
    main()
