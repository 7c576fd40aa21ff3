"""The public Python names, as they are now."""

import inspect
import pkgutil
from importlib import import_module

import game.coach
import game.rules


def public_names():
    """Each name with its parameters in order, a "=" after those that are optional."""
    modules = ["app", "game.web.settings"] + [
        found.name
        for package in (game.rules, game.coach)
        for found in pkgutil.iter_modules(package.__path__, f"{package.__name__}.")
        if found.name != "game.coach.train"  # It needs Numba.
    ]
    names = {}
    for module in map(import_module, modules):
        source = inspect.getsource(module)
        for name, value in _public(module):
            if f"\n{name} = " in source or f"\n{name}: " in source:
                names[f"{module.__name__}.{name}"] = []
            elif getattr(value, "__module__", None) == module.__name__:
                names[f"{module.__name__}.{name}"] = _parameters(value)
                for member, each in _public(value) if inspect.isclass(value) else ():
                    names[f"{module.__name__}.{name}.{member}"] = _parameters(each)
    return names


def _public(owner):
    return [(name, value) for name, value in vars(owner).items() if not name.startswith("_")]


def _parameters(value):
    try:
        parameters = inspect.signature(value).parameters.values()
    except (TypeError, ValueError):
        return []
    if inspect.isclass(value) and hasattr(value, "__members__"):
        return []  # An enum's signature is Python's own.
    return [each.name + "=" * (each.default is not each.empty) for each in parameters]
