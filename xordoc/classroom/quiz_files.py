"""The names of the files in a quiz's folder."""

SETTINGS, LIST = "quiz.json", "students.csv"
HANDOUTS = ("problems", "statements", "statements.html", "solutions.html", "links.csv", LIST)
OUTPUTS = (*HANDOUTS, "answers.csv", "answers.xlsx")
