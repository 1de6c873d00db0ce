// The page around the lesson.
