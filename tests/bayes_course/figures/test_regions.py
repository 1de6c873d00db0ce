import numpy as np
import pytest

from bayes_course.figures import regions
from nbutils.plots import panels


@pytest.mark.parametrize(
    ("value", "text"),
    [(0.0, "<0.001"), (1e-98, "<0.001"), (0.2144, "0.214"), (1.0, ">0.999"), (2.37, "2.37")],
)
def test_a_gaussian_is_never_shown_as_impossible_or_certain(value, text):
    assert regions.rounded(value) == text


@pytest.mark.parametrize(
    ("flower", "prior", "words"),
    [
        ([4.8, 1.8], 0.5, "four measurements"),
        ([6.2, np.nan, 4.8, 1.8], 0.5, "four measurements"),
        ([62, 28, 48, 18], 0.5, "off the map"),
        ([6.2, 2.8, 4.8, 1.8], 95, "below 1"),
        ([6.2, 2.8, 4.8, 1.8], 0, "above 0"),
    ],
)
def test_an_example_that_cannot_be_shown_is_refused(flower, prior, words):
    with pytest.raises(ValueError, match=words):
        regions.check_example(flower, prior)


def test_each_region_lies_where_its_class_wins_and_has_its_own_hatching():
    ax = regions.petal_axes(panels(), "", ["short", "middle", "long"])
    lengths = regions.grid_points(ax)[:, :1]
    regions.draw_regions(ax, -((lengths - [1, 3, 7]) ** 2))
    spans = [region.get_paths()[0].get_extents().intervalx for region in ax.collections]
    np.testing.assert_allclose(spans, [(0.5, 2), (2, 5), (5, 7.5)], atol=0.01)
    assert all(region.get_facecolor()[0, 3] < 0.2 for region in ax.collections), "hides the points"
    assert len({region.hatches[0] for region in ax.collections}) == 3
