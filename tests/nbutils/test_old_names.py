import pickle
from importlib import import_module
from pkgutil import resolve_name

import pytest

import nbutils.widgets
from nbutils.old_names import MOVED


@pytest.mark.parametrize("old", MOVED)
def test_an_old_name_gives_the_very_same_thing(old):
    assert resolve_name(old) is resolve_name(MOVED[old])


def test_a_moved_packages_modules_are_not_loaded_twice():
    gaussian = import_module("nbutils.model.likelihoods.gaussian")
    assert pickle.loads(b"cnbutils.likelihoods.gaussian\nGaussian\n.") is gaussian.Gaussian


def test_what_never_existed_is_still_an_error():
    for name in ["nbutils.nothing", "nbutils.tables.nothing", "nbutils.plots.nothing"]:
        with pytest.raises(ModuleNotFoundError):
            import_module(name)
    assert not hasattr(nbutils.widgets, "nothing")
