"""Every question and exercise of every lesson."""

import pytest

from bayes_course.exercises.catalogue import catalogue
from nbutils import check, guess
from nbutils.marking.kinds import Exercise, Question

EXERCISES = {name: item for name, item in catalogue().items() if isinstance(item, Exercise)}
QUESTIONS = {name: item for name, item in catalogue().items() if isinstance(item, Question)}


@pytest.mark.parametrize("name", EXERCISES)
def test_each_mistake_gets_its_own_message(name):
    exercise = EXERCISES[name]
    assert check(name, exercise.answer).status == "right"
    messages = [message for _, _, message in exercise.mistakes]
    assert messages and len(set(messages)) == len(messages)
    for kind, mistake, message in exercise.mistakes:
        verdict = check(name, mistake)
        assert (verdict.status, verdict.mistake, verdict.message) == ("wrong", kind, message)


@pytest.mark.parametrize("name", EXERCISES)
def test_nonsense_is_explained_and_never_raised(name):
    for nonsense in ["banana", {"x": 1}, [[1, 2], [3]], object(), float("nan"), lambda *_: 1 / 0]:
        assert check(name, nonsense).status == "wrong"


@pytest.mark.parametrize("name", QUESTIONS)
def test_a_guess_explains_only_after_it_is_locked_in(name):
    question = QUESTIONS[name]
    for option in question.options:
        box = guess(name)
        assert box.button.disabled
        box.options.value = option.id
        assert box.reply.value == ""
        box.button.click()
        assert box.reply.value.startswith("<b>Right." if option.id == question.answer else "<b>Not")
        assert box.options.disabled
        stored = box.still()[0]["text/plain"]
        assert question.text in stored
        assert not any(option.reason in stored for option in question.options)
