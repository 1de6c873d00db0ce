"""Show JupyterLab's own menus in the lessons' language.

JupyterLab takes its language from its saved settings. So each translation keeps settings and open
tabs of its own, and the user's stay as they are for any other launch.

For a hub, python -m bayes_course.classroom.lab_language LANGUAGE prints the arguments.
"""

import json
import shlex
import shutil
import sys
from pathlib import Path

from jupyter_core.paths import jupyter_data_dir

from bayes_course.language import LANGUAGES

_LOCALE_FILE = Path("@jupyterlab", "translation-extension", "plugin.jupyterlab-settings")


def language_arguments(language: str) -> list[str]:
    """Prepare the settings, and return the arguments that make JupyterLab use them."""
    if language == "en":
        return []
    from jupyterlab.commands import get_user_settings_dir  # slow to load

    home = Path(jupyter_data_dir(), "bayes-notebooks", language)
    settings = home / "user-settings"
    _copy_newer(Path(get_user_settings_dir()), settings)
    (settings / _LOCALE_FILE).parent.mkdir(parents=True, exist_ok=True)
    locale = LANGUAGES[language].tag.replace("-", "_")
    (settings / _LOCALE_FILE).write_text(json.dumps({"locale": locale}), encoding="utf-8")
    return [
        f"--LabApp.user_settings_dir={settings}",
        f"--LabApp.workspaces_dir={home / 'workspaces'}",
    ]


def _copy_newer(theirs: Path, ours: Path) -> None:
    """So the user's theme and font size come along, unless they were changed here since."""
    for file in theirs.rglob("*.jupyterlab-settings"):
        copy = ours / file.relative_to(theirs)
        if not copy.exists() or copy.stat().st_mtime < file.stat().st_mtime:
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)


if __name__ == "__main__":
    print(shlex.join(language_arguments(sys.argv[1])))
