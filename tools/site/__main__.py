"""The command behind `./build-site`."""

import argparse
import re
import shlex
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote

from tools.programs import install_node_packages
from tools.site import folder
from tools.site.release import build_release


def public_address(text: str) -> str:
    if not re.fullmatch(r"https?://[\w.:\[\]-]+(/[^?#]*)?", text):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not the address of a folder, such as https://example.org/solitaire/"
        )
    return quote(text.removesuffix("/index.html").rstrip("/"), safe="/:%[]~@+") + "/"


def main() -> None:
    parser = argparse.ArgumentParser(
        "./build-site", description="Write the game as a folder that any static host can serve."
    )
    parser.add_argument("folder", type=Path, help="new, empty, or the site of an earlier build")
    parser.add_argument(
        "--address",
        metavar="URL",
        type=public_address,
        help="where it will be, for the sitemap and for previews of shared links",
    )
    asked = parser.parse_args()
    target = asked.folder
    try:
        folder.require_usable(target)
        install_node_packages()
        print("Building the site.", flush=True)
        release = build_release(asked.address)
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
