"""Sliders for two events that cannot ask for an impossible population."""

import ipywidgets as widgets

from nbutils.language import _


def overlap_sliders(
    total: int, a: int, b: int, both: int, names: tuple[str, str] = ("A", "B")
) -> dict[str, widgets.IntSlider]:
    """Controls named a, b and both, for explore. The third one's range follows the other two.

    An overlap that was pushed aside returns to where it was put, as soon as it can.
    """
    if not (min(a, b) >= both >= max(0, a + b - total)):
        refusal = _("Among {total} people, events of {a} and {b} cannot overlap in {both}.")
        raise ValueError(refusal.format(total=total, a=a, b=b, both=both))
    first, second, overlap = (
        widgets.IntSlider(start, min=0, max=total, description=label)
        for start, label in zip((a, b, both), (*names, _("both")), strict=True)
    )

    chosen, following = both, False

    def remember(_change: object) -> None:
        nonlocal chosen
        if not following:
            chosen = overlap.value

    def follow(_change: object = None) -> None:
        nonlocal following
        fewest = max(0, first.value + second.value - total)  # or there would be too many people
        most = min(first.value, second.value)
        following = True
        # In this order the range is never empty, and the value is never an impossible one. Send
        # them one by one: given a range and a value together, the browser keeps its old value.
        overlap.min = min(overlap.min, fewest)
        overlap.max = most
        overlap.min = fewest
        overlap.value = min(max(chosen, fewest), most)
        following = False

    follow()
    overlap.observe(remember, "value")
    first.observe(follow, "value")
    second.observe(follow, "value")
    return {"a": first, "b": second, "both": overlap}
