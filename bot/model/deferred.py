"""Sparing the memory and the time that a large package's `__init__` takes."""

import sys
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec


def defer(package: str) -> None:
    """Run it only once one of its own names is wanted. Under `LazyLoader`, importing a module in it would do so."""
    above, _, last = package.rpartition(".")
    parent = find_spec(above)
    spec = parent and PathFinder.find_spec(package, parent.submodule_search_locations)
    if package in sys.modules or not spec or not (loader := spec.loader):
        return

    def load(name: str) -> object:
        del vars(module)["__getattr__"]
        loader.exec_module(module)
        return getattr(module, name)

    module = sys.modules[package] = module_from_spec(spec)
    vars(module)["__getattr__"] = load
    if above in sys.modules:
        setattr(sys.modules[above], last, module)
