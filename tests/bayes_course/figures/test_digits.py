import numpy as np

from bayes_course.figures.digits import draw_verdict, verdict_axes


def test_a_verdict_gives_each_digit_its_own_panel_of_pixels():
    log_ratios = np.zeros(784)
    log_ratios[[0, 29, 783]] = 2, -1, np.inf
    axes = verdict_axes()
    draw_verdict(axes, np.zeros(784), np.eye(10)[9], (9, 4), log_ratios)

    titles = [ax.get_title("left") or ax.get_title() for ax in axes]
    assert titles == ["read as 9", "favours 9", "favours 4", "posterior"]
    pixels = [np.flatnonzero(ax.images[0].get_array()).tolist() for ax in axes[1:3]]
    assert pixels == [[0, 783], [29]]
    assert [text.get_text() for text in axes[3].texts] == [">0.999"]
