"""Printing figures beside their targets."""

misses = []


def show(name, value, unit="", at_most=None, at_least=None):
    target = ""
    if at_most is not None or at_least is not None:
        holds = value <= at_most if at_least is None else value >= at_least
        bound = f"at most {at_most:,}" if at_least is None else f"at least {at_least:,}"
        target = f"{bound}: {'ok' if holds else 'MISSED'}"
        if not holds:
            misses.append(name)
    figure = f"{value:,}" if isinstance(value, int) else f"{value:,.2f}"
    print(f"  {name:<62}{figure:>10} {unit:<7}{target}".rstrip(), flush=True)
