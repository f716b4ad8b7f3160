"""Work with no code: boxes, quizzes, the hand-in, the teacher's marks and the roster."""

import csv
import json
from pathlib import Path

import pytest
from learners import wipe
from panels import press, words
from submissions import download_from, hand_in, rows_of, scores

from kapthai_edu import FACES, ClassView, HandIn, Quiz, ask, check, cli
from kapthai_edu.classroom.markbook.roster import Roster
from kapthai_edu.classroom.marking import notebook_marks
from kapthai_edu.learning.judge import read

RIGHT = {
    1: "4-4 5-3 6-2",
    2: "61",
    3: "3-1 and 2-2",
    4: "66 66 42 61 55 64 32 41 22 33",
    5: "four ways",
    7: "Pairs are even.",
}


@pytest.fixture(autouse=True)
def no_code_runs(monkeypatch):
    monkeypatch.setattr(notebook_marks, "Kernel", None)


def test_a_hand_in_is_marked_afresh_and_its_program_is_an_extra():
    path = hand_in("in", "Ana Núñez", 2, RIGHT)
    assert path.name == "Ana Núñez - set 2.json" and path.stat().st_size < 6_000
    check("2.6", lambda: [(a.value + b.value) % 10 == 0 for a in FACES for b in FACES])
    form = HandIn(2)
    path.write_text(download_from(form, lambda: press(form, "Hand in"))["text"], encoding="utf-8")
    forged = hand_in("in", "Forger", 2, {2: "6-6", 5: "3 or 4"})
    forged.write_text(forged.read_text().replace("false", "true"))
    Path("in/cut.json").write_bytes(path.read_bytes()[:300])
    assert cli.main(["grade", "in"]) == 0
    ana, forger, cut = rows_of("marks/gradebook.csv")
    assert [ana[name] for name in ("score", "out of", "extra", "written answers to read", "note")] == [
        "8",
        "8",
        "3",
        "1",
        "",
    ]
    assert (forger["score"], forger["note"]) == ("0", "Look at 2.2, 2.5.") and "damaged" in cut["note"]


def test_the_one_period_plan_done_perfectly():
    hand_in("in", "Ana", 2, {number: RIGHT[number] for number in (1, 2, 3)})
    assert cli.main(["grade", "in", "--only", "2.1-2.3"]) == 0 and scores() == {"Ana": "4 of 4"}


def test_a_hand_in_needs_a_name_and_tells_what_is_blank():
    press(form := HandIn(2), "Hand in")
    assert "name first" in form.status and not Path("handed-in").exists()
    press(form, "Your full name", "../<b>Ana")
    press(form, "Hand in")
    assert "no answer to 2.1, 2.2, 2.3, 2.4, 2.5 and 2.7" in form.status
    assert [path.name for path in Path("handed-in").iterdir()] == ["b Ana - set 2.json"]


def test_a_quiz_differs_by_student_allows_one_try_and_is_marked_as_it_was_told():
    asked = {}
    Path("in").mkdir()
    for name, wrong in (("Ana Lee", 0), ("Bo Chan", 3)):
        wipe()
        (quiz := Quiz("count house chance partner wins leads discard completes", 8)).answer(name)
        for number in range(8):
            asked.setdefault(name, []).append(question := quiz._question)
            right = read(question.solution(), question.key).shown
            assert quiz.answer("9999" if number < wrong else right) is (number >= wrong)
            assert quiz.answer(right) is (number >= wrong)
            if number < 7:
                quiz = Quiz(quiz._plan.topics, 8)  # a reload goes on to the next
        file = download_from(quiz, lambda quiz=quiz: press(quiz, "Hand in"))
        Path("in", file["name"]).write_text(file["text"])
    assert asked["Ana Lee"] != asked["Bo Chan"] and quiz._plan.for_student("chan, BO") == asked["Bo Chan"]
    assert cli.main(["grade", "in"]) == 0 and scores() == {"Ana Lee": "8 of 8", "Bo Chan": "5 of 8"}


def enter(sheet, marks, separator=";"):
    """As a spreadsheet in another country would save it."""
    rows = rows_of(sheet)
    for row in rows:
        row["your mark"] = marks.get((row["student"], row["problem"]), row["your mark"])
    with open(sheet, "w", encoding="cp1252", errors="replace", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), delimiter=separator)
        writer.writeheader()
        writer.writerows(rows)


def test_a_teachers_marks_survive_marking_again(capsys):
    hand_in("in", "Zoë", 2, RIGHT | {5: "3"})
    hand_in("in", "Bo", 2, RIGHT)
    cli.main(["grade", "in"])
    enter("marks/your_marks.csv", {("Zoë", "P2.7"): "2,5", ("Zoë", "P2.5"): "1", ("Bo", "P2.7"): "3"})
    for folder in ("marks-2", "marks-3"):
        cli.main(["grade", "in"])
        assert scores(folder) == {"Zoë": "9.5 of 11", "Bo": "11 of 11"}
    enter("marks-3/your_marks.csv", {("Zoë", "P2.5"): "auto"})
    hand_in("in", "Bo", 2, RIGHT | {7: "Another proof."})
    for folder in ("marks-4", "marks-5"):
        cli.main(["grade", "in"])
        assert scores(folder) == {"Zoë": "8.5 of 11", "Bo": "11 of 11"}
    assert "the answer has changed" in capsys.readouterr().out
    enter("marks-5/your_marks.csv", {("Bo", "P2.1"): "7"})
    assert cli.main(["grade", "in"]) == 1 and "from 0 to 1" in capsys.readouterr().err


def test_marks_for_two_students_of_one_name_survive_a_renaming():
    for file, proof in (("a.json", "One proof."), ("b.json", "Another.")):
        hand_in("in", "Sam Lee", 2, {7: proof}, file)
    cli.main(["grade", "in"])
    assert len(ClassView("in")._class.students) == 2
    sheet = Path("marks/your_marks.csv")
    sheet.write_bytes(sheet.read_bytes().replace(b'"One proof.","",3,"",""', b'"One proof.","",3,"",2'))
    Path("in/a.json").rename("in/z.json")
    cli.main(["grade", "in"])
    other, renamed = rows_of("marks-2/gradebook.csv")
    assert (other["score"], renamed["score"]) == ("0", "2") and "counting 0 so far: 2.7" in other["note"]


PEOPLE = [
    ("Zoë", "Núñez", "00123"),
    ("Sam", "Lee", "00456"),
    ("Sam", "Lee", "00789"),
    ("Mary Ann", "O'Neil", "00999"),
]
ROSTERS = {
    "canvas": "Student,ID,SIS User ID,SIS Login ID,Section,Essay (12)\n,,,,,Manual Posting\n    Points Possible,,,,,10\n"
    + "".join(f'"{last}, {first}",{n},{key},u{n},7B,9\n' for n, (first, last, key) in enumerate(PEOPLE))
    + '"Student, Test",99,,abc,7B,\n',
    "moodle": "First name,Last name,ID number,Institution,Department,Email address,Course total (Real)\n"
    + "".join(f"{first},{last},{key},,,u{key}@example.org,-\n" for first, last, key in PEOPLE),
    "classroom": "Last Name,First Name,Email Address,Essay\nDate,,,1 May\nPoints,,,10\n"
    + "".join(f"{last},{first},{key},9\n" for first, last, key in PEOPLE),
    "spreadsheet": "Class 7B\n\nSTUDENT ID;NAME\n"
    + "".join(f"{key};{last} {first}\n;\n" for first, last, key in PEOPLE),
}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("layout", ROSTERS)
def test_a_roster_gives_a_row_for_each_student_and_never_guesses(layout, encoding, capsys):
    Path("roster.csv").write_text(ROSTERS[layout], encoding=encoding)
    hand_in("in", "zoe NUNEZ", 2, RIGHT)
    hand_in("in", "Sam Lee", 2, RIGHT)
    hand_in("in", "Sam Lee", 2, {1: RIGHT[1]}, file="leesam_00789_5_set.json")
    hand_in("in", "Nobody Known", 2, RIGHT)
    assert cli.main(["grade", "in", "--roster", "roster.csv"]) == 0
    said = capsys.readouterr().out
    assert (
        "This could be from" in said
        and "not on the roster" in said
        and "O'Neil" in said.partition("is missing from")[2]
    )
    again = Roster.read(Path("marks/import.csv"))
    assert [(entry.id, entry.cells[-1]) for entry in again.entries] == [
        ("00123", "8"),
        ("00456", ""),
        ("00789", "1"),
        ("00999", ""),
    ]
    if layout == "canvas":
        assert [list(row.values()) for row in rows_of("marks/import.csv")][0] == [
            "    Points Possible",
            "",
            "",
            "",
            "",
            "8",
        ]
        assert again.header == ("Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Set 2")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"Ana\nBo\n", "needs a column called Name"),
        (b"PK\3\4", "workbook"),
        (b"Name\n" + b"A\n" * 2_001, "1 to 2,000"),
    ],
    ids=["no header", "workbook", "too long"],
)
def test_a_bad_roster_is_refused_before_anything_is_marked(content, cause, capsys):
    Path("roster.csv").write_bytes(content)
    assert cli.main(["grade", ".", "--roster", "roster.csv"]) == 1 and cause in capsys.readouterr().err


def test_the_class_view_follows_live_folders_and_reads_hand_ins(monkeypatch, tmp_path):
    for name, tries in {"ana": ["36", "thirty-six", "20"], "bo": ["36 faces", "21"], "<i>cy": ["21"]}.items():
        (tmp_path / "drive" / name / "kapthai").mkdir(parents=True)
        monkeypatch.chdir(tmp_path / "drive" / name / "kapthai")
        for given in tries:
            ask("1b").answer(given)
    monkeypatch.chdir(tmp_path)
    view = ClassView("drive")
    assert view.status == "Lesson 1, 3 students. Stuck: ana (1b)." and "2 of 336 (2); 20 (1)" in words(view)
    hand_in("drive", "Di Marco", 2, {1: "6-2 5-3"})
    Path("drive/broken.json").write_text('{"format": "kapthai-hand-in"')
    press(view, "Refresh")
    press(view, "Show", "Set 2")
    assert all(
        text in words(view) for text in ("Di Marco✗ 1", "<i>cy", "broken.json: This hand-in is damaged")
    )
    press(view, "Hide names", True)
    press(view, "Show", "Lesson 1")
    assert "Stuck: Student" in view.status and not any(
        name in words(view) for name in ("ana", "Marco", "broken")
    )


def test_moodles_offline_worksheet_comes_back_with_only_the_grades_filled_in():
    head = "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade)"
    rows = [
        f"Participant {n},{name},u{n}@example.org,Submitted,,8.00,Yes,-"
        for n, name in ((71, "Ana Lee"), (72, "Bo Wu"))
    ]
    Path("roster.csv").write_text("\n".join([head, *rows]), encoding="utf-8-sig")
    hand_in("in", "Ana Lee", 2, RIGHT)
    assert cli.main(["grade", "in", "--roster", "roster.csv"]) == 0
    given = rows_of("roster.csv")
    assert rows_of("marks/import.csv") == [given[0] | {"Grade": "8"}, given[1]]


def test_a_mark_is_found_in_a_sheet_whose_whole_numbers_gained_a_point():
    hand_in("in", "Ana Lee", 2, {5: "3"})
    assert cli.main(["grade", "in"]) == 0
    rows = [
        row | {"set": "2.0", "your mark": "1.0" * (row["problem"] == "P2.5")}
        for row in rows_of("marks/your_marks.csv")
    ]
    with open("marks/your_marks.csv", "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([rows[0].keys(), *(row.values() for row in rows)])
    assert cli.main(["grade", "in"]) == 0
    assert rows_of("marks-2/gradebook.csv")[0]["score"] == "1"


def test_a_hand_in_whose_parts_were_reordered_is_still_marked():
    path = hand_in("in", "Ana Lee", 2, RIGHT)
    path.write_text(json.dumps(json.loads(path.read_text(encoding="utf-8")), sort_keys=True))
    assert cli.main(["grade", "in"]) == 0 and rows_of("marks/gradebook.csv")[0]["score"] == "8"
