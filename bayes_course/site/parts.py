"""What brings cells to life. Each part has embed(spot) and assets(folder, language)."""

from bayes_course.site import answers, moments, views

PARTS = {"moments": moments, "answers": answers, "views": views}  # asked in this order
