"""Lesson 03's game as tables: every state of a round, with its words and its picture."""

import io
from itertools import accumulate
from typing import Any

from matplotlib.figure import Figure

from bayes_course.bowls import BOWLS, Ending, Game, Lifter, Round
from bayes_course.controls.game import MANY, WORDS, label
from bayes_course.figures import bowls
from nbutils.language import _
from nbutils.widgets.explorer import Explorer


def tables(explorer: Explorer) -> dict[str, Any]:
    [control] = explorer.controls.values()
    start = control.value
    pictures: dict[str, str] = {}
    return {
        # The lesson's seed was picked for its first rounds, so the script goes on from its state.
        "random": control.rng.getstate()[1],
        "priors": start.priors and [*map(float, accumulate(start.priors[b] for b in BOWLS))],
        "start": {
            "lifter": control.lifters.index(start.round.lifter),
            "round": _name(start.round),
        },
        "lifters": [_lifter(lifter, pictures) for lifter in control.lifters],
        "pictures": pictures,
        "endings": [
            {"name": _(bowls.ENDING_WORDS[ending]), "colour": bowls.TALLY_COLOURS[ending]}
            for ending in Ending
        ],
        "many": MANY,
        "words": {name: label(name) for name in WORDS} | {"score": _(bowls.TALLY_WORDS["score"])},
    }


def _lifter(lifter: Lifter, pictures: dict[str, str]) -> dict[str, Any]:
    """rounds has a list for each place of the egg: the rounds that this lifter can then play."""
    return {
        "name": str(lifter),
        "heading": _(bowls.TALLY_WORDS["heading"]).format(lifter=lifter),
        "rounds": [
            [_round(Round(lifter, egg, lifted), pictures) for lifted in lifter.may_lift(egg)]
            for egg in BOWLS
        ],
    }


def _round(played: Round, pictures: dict[str, str]) -> dict[str, Any]:
    dealt = Game(played)
    stages = {"dealt": dealt, "stay": dealt.choose(switch=False)}
    stages["switch"] = dealt.choose(switch=True)
    return {
        "name": _name(played),
        "ending": list(Ending).index(played.ending),
        "switchLabel": label("switch", played.other),
        "stages": {name: _stage(game, pictures) for name, game in stages.items()},
    }


def _stage(game: Game, pictures: dict[str, str]) -> dict[str, Any]:
    picture = _name(game.round) + (game.chosen or "")
    if picture not in pictures:
        pictures[picture] = _svg(game)
    return {
        "waiting": game.waiting,
        "title": bowls.headline(game),
        "caption": game.commentary(),
        "picture": picture,
    }


def _name(played: Round) -> str:
    return played.egg + played.lifted


def _svg(game: Game) -> str:
    figure, svg = Figure(figsize=(3.72, 1.75)), io.StringIO()
    figure.set_layout_engine("none")
    bowls.draw_round(bowls.bowl_axes(figure.add_axes((0, 0, 1, 1))), game)
    figure.savefig(svg, format="svg", metadata={"Date": None})
    return svg.getvalue()
