"""`groundedcache report DIR`."""

import argparse
from pathlib import Path


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(
        prog="groundedcache report",
        description="Rebuild summary.csv, tables/, figures/ and report.html from a run's rows. No model is called.",
    )
    parser.add_argument("folder", metavar="DIR", type=Path, help="the folder that out= named")
    folder = parser.parse_args(argv).folder

    from groundedcache.experiments.analysis.publish import publish

    print(publish(folder))
