"""Every target, each beside its peer or floor. It takes about 15 minutes, and wants an idle machine.

Each benchmark also runs alone, as `python -m benchmarks.NAME`. A peer that is not given is left out.
"""

import os
import subprocess
import sys

import click

PROGRAM = click.Path(exists=True, dir_okay=False, executable=True)


@click.command(help=__doc__)
@click.option("--hermes", type=PROGRAM, help="The `hermes` command of hermes-agent 0.19.0.")
@click.option("--rlms", type=PROGRAM, help="A Python that has rlms 0.1.3.")
@click.option("--model", metavar="URL", help="A llama.cpp server on this machine.")
def main(hermes, rlms, model):
    runs = [
        ["turn", "--large", *(["--hermes", hermes] if hermes else [])],
        ["narration_tokens"],
        *([["narration_shapes", model]] if model else []),
        ["narration"],
        ["chess_verdicts"],
        ["chess_play", "waits"],
        ["chess_claims"],
        ["archive"],
        ["archive_scale"],
        ["language"],
        ["pushes"],
        ["features"],
    ]
    environment, failed = os.environ | ({"RLMS_PYTHON": rlms} if rlms else {}), []
    for name, *arguments in runs:
        print(f"\n## {name}\n", flush=True)
        if subprocess.call([sys.executable, "-m", f"benchmarks.{name}", *arguments], env=environment):
            failed.append(name)
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)


main()
