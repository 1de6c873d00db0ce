"""The few lines of Python that repeat a result. A file's words enter them only through repr."""

from bayes_course.own_data.state import State
from bayes_course.own_data.study import FOLDS, SEED


def recipe(state: State) -> str:
    if (trial := state.trial) is None:
        return ""
    source, study, settings = state.source, trial.study, trial.settings
    lines = [
        "from sklearn.model_selection import StratifiedKFold",
        f"from nbutils import NaiveBayes, {source.helper}",
        "",
        f"table = {source.code}",
        f"label = {study.label!r}",
        f"kinds = {study.kinds!r}",
    ]
    if len(study.rows) < len(study.table):
        lines += [
            "# Set aside the rows with no label, and the classes too small for the folds.",
            f"table = table.groupby(label).filter(lambda rows: len(rows) >= {FOLDS})",
        ]
    lines += ["X, y = table[list(kinds)], table[label]", ""]

    arguments = f"kinds, alpha={settings.alpha:g}, var_smoothing={settings.var_smoothing:g}"
    if settings.weight != 1:
        lines += [
            "weights = y.value_counts().sort_index().astype(float)",
            f"weights.loc[{study.classes[settings.favoured]!r}] *= {settings.weight:g}",
        ]
        arguments += ", priors=weights / weights.sum()"
    lines += [
        f"model = NaiveBayes({arguments})",
        f"folds = StratifiedKFold({FOLDS}, shuffle=True, random_state={SEED})",
        "right = 0",
        "for train, test in folds.split(X, y.astype(str)):",
        "    model.fit(X.iloc[train], y.iloc[train])",
    ]
    if trial.unanswered:
        lines += [
            "    # A row that is ruled out for every class counts as wrong.",
            '    test = test[model.predict_joint_log_proba(X.iloc[test]).max(1) > -float("inf")]',
            "    if len(test) == 0:",
            "        continue",
        ]
    lines += [
        "    right += (model.predict(X.iloc[test]) == y.iloc[test]).sum()",
        'print(f"{right:,} of {len(y):,} rows are classified correctly.")',
        "model.fit(X, y)  # trained on every row, ready for new ones",
    ]
    return "\n".join(lines)
