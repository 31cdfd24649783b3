"""Loading only the used part of the libraries that import hundreds of classes, one for each thing in their API."""

import sys
from pkgutil import resolve_name


def load_frugally(*names: str) -> None:
    """Load each `library:name`, with that library's own imports made lazy.

    The mode is global while this runs, so it is for the start, before any other thread imports.
    """
    libraries = {name.partition(":")[0] for name in names}
    mode, chooser = sys.get_lazy_imports(), sys.get_lazy_imports_filter()
    sys.set_lazy_imports_filter(lambda importer, *_: str(importer).partition(".")[0] in libraries)
    sys.set_lazy_imports("all")
    try:
        for name in names:
            resolve_name(name)
    finally:
        sys.set_lazy_imports(mode)
        sys.set_lazy_imports_filter(chooser)
