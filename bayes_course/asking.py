"""guess: put one of the course's questions to the learner."""

from bayes_course.exercises.catalogue import find
from nbutils.marking.kinds import Question
from nbutils.widgets.guessing import Guess


def guess(question_id: str) -> Guess:
    """Ask one of the course's questions. Its answer is not in the notebook, only its id."""
    return Guess(find(question_id, Question))
