"""Every lesson's exercises, as its learner meets them."""


def test_untouched_exercises_are_unanswered(lesson):
    for exercise in lesson.exercises:
        assert exercise.untouched.status == "unanswered", (exercise.id, exercise.untouched)


def test_folded_solutions_are_right(lesson):
    for exercise in lesson.exercises:
        assert exercise.solved, (exercise.id, exercise.solved)
