"""Commands that run to their end."""

import subprocess


def run(*command, **options):
    """What the command printed. If it fails, so does the test, showing why."""
    done = subprocess.run(command, capture_output=True, text=True, timeout=1200, **options)
    assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
    return done.stdout.strip()
