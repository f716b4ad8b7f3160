"""The desk's pages of files, doubts and downloads."""

from collections.abc import Iterator
from datetime import datetime

from markupsafe import Markup

from ...classroom.class_records import is_of_a_record
from ...classroom.markbook import school_import
from ...classroom.markbook.class_marks import ClassMarks
from ...classroom.markbook.doubts import A_NEW_COLUMN, Doubt
from ...classroom.markbook.open_class import OpenClass
from ...classroom.markbook.results import Marked, title_of
from ...classroom.markbook.roster import Roster
from ...classroom.sheets import as_read
from ...draw.markup import grid, joined, tag
from ...engine.text.words import plural
from ..html_forms import box, button, choice, form, press
from ..html_parts import heading, para

MOST_DOUBTS, MOST_ROWS = 20, 300  # on the page at one time
A_NOTEBOOK = "A notebook is marked by running it, which only `kapthai grade` does. Or ask for the Hand in button's file."


def files_status(open_class: OpenClass) -> str:
    marks = open_class.marks
    listed = (
        f"{marks.roster.sheet.name} lists {plural(len(marks.students), 'student')}" if marks.roster else ""
    )
    return f"{open_class.book.title}: {plural(len(marks.current), 'hand-in')}. {listed or 'There is no class list'}."


def files_page(open_class: OpenClass) -> Markup:
    zone = tag(
        "div",
        heading("Drop files here"),
        para("Hand-ins, or your school's zip of them. A class list, as CSV or .xlsx, if you have one."),
        tag("button", "Choose files", type="button", class_="kt-button kt-main kt-opens-file"),
        class_="kt-drop",
    )
    parts, marks = [zone, para(files_status(open_class), "kt-note")], open_class.marks
    faults = [(it.file, " ".join(it.notes)) for it in (*open_class.faults, *marks.current) if not it.results]
    faults += [
        (file.name, A_NOTEBOOK if ".ipynb" in file.name.lower() else "This is not a hand-in.")
        for file in open_class.other_files
        if not is_of_a_record(file)
    ]
    if faults:
        parts += [heading("Not marked"), grid(["File", "Why"], faults[:MOST_ROWS])]
    for work, group in marks.by_work.items():
        parts += _files_for(work, group, marks)
    if marks.left_out:
        rows = ((it.file, press("Take it back", "ask_whose", it.code)) for it in marks.left_out[:MOST_ROWS])
        parts += [heading("Left out"), grid(["File", "Change"], rows)]
    return joined(parts)


def _files_for(work: str, group: list[Marked], marks: ClassMarks) -> Iterator[Markup]:
    def row(entry: Marked) -> list[object]:
        files = (
            tag(
                "div",
                it.file,
                f", {datetime.fromtimestamp(it.time):%d %b %H:%M} ",
                press("Not theirs", "ask_whose", it.code),
            )
            for it in marks.versions_of(entry)[::-1]
        )
        score = f"{entry.score} of {entry.out_of}{'' if marks.is_final(entry) else ', so far'}"
        return [marks.label_of(entry), score, "See Doubts" if entry.code in marks.unsure else joined(files)]

    missing = [marks.students[listed.key] for listed in marks.missing(work)]
    in_order = sorted(group, key=lambda entry: marks.label_of(entry).casefold())
    yield tag(
        "details",
        tag("summary", f"{title_of(work)}: {len(group)} in", f", {len(missing)} missing" * bool(missing)),
        para(f"Missing: {'; '.join(missing[:MOST_ROWS])}.") if missing else None,
        grid(["Student", "Score", "Files, the latest first"], map(row, in_order[:MOST_ROWS])),
        para(f"The gradebook has all {len(group):,}.", "kt-quiet") if group[MOST_ROWS:] else None,
    )


def doubts_status(open_class: OpenClass) -> str:
    count = len(open_class.doubts)
    return (
        f"{plural(count, 'doubt')} to settle. Each is asked once."
        if count
        else "There is no doubt to settle."
    )


def doubts_page(open_class: OpenClass) -> Markup:
    return para(doubts_status(open_class), "kt-note") + joined(map(_doubt, open_class.doubts[:MOST_DOUBTS]))


def _doubt(doubt: Doubt) -> Markup:
    replies = [
        form(
            "settle",
            *(button(words[0].upper() + words[1:], "value", it) for it, words in doubt.likely.items()),
            code=doubt.code,
        )
    ]
    if doubt.others:
        everyone = choice(
            "Or it is from", "value", {"": "", **dict(sorted(doubt.others.items(), key=lambda it: it[1]))}
        )
        replies.append(form("settle", everyone, button("Give it to them"), code=doubt.code))
    if not doubt.likely:
        replies = [
            form("settle", box("Points", "value", size=4), button("Keep", is_main=True), code=doubt.code)
        ]
    return tag(
        "div",
        heading(doubt.about),
        para(doubt.words),
        *replies,
        class_="kt-doubt",
        role="group",
        aria_label=doubt.about,
    )


def downloads_status(open_class: OpenClass) -> str:
    marks = open_class.marks
    scores = [entry for group in marks.by_work.values() for entry in group]
    return (
        f"{sum(map(marks.is_final, scores))} of {plural(len(scores), 'score')} final."
        if scores
        else "There are no marks yet."
    )


def downloads_page(open_class: OpenClass) -> Markup:
    marks = open_class.marks
    offered = {
        "Gradebook": "Each student's scores, to read in a spreadsheet.",
        "Feedback": "A zip, with a page for each student and a summary for you.",
        "Sheet of marks": "For entering marks in a spreadsheet. Save it, and add it under Files.",
        "Markbook": "All that is kept of this class. Keep a copy, or add it under Files on another computer.",
    }
    rows = (
        tag("div", press(name, "download", name), tag("span", words), class_="kt-offer")
        for name, words in offered.items()
    )
    school = (
        _import(marks, marks.roster)
        if marks.roster
        else [para("Add its export under Files, and get it back here with the scores in.")]
    )
    return joined(
        [
            para(downloads_status(open_class), "kt-note"),
            *rows,
            heading("For your school's gradebook"),
            *school,
        ]
    )


def _import(marks: ClassMarks, roster: Roster) -> Iterator[Markup]:
    yield from map(para, school_import.remarks(marks, roster))
    columns = {school_import.NEW_COLUMN: A_NEW_COLUMN} | {it: as_read(it) for it in roster.other_columns}
    for work, column, points, _ in [] if roster.is_moodle_worksheet else school_import.targets(marks, roster):
        shown = f"{points:g}" if points else ""
        yield form(
            "aim",
            choice(f"{title_of(work)} goes in", "column", columns, column),
            box("out of", "points", shown, size=4),
            button("Change", is_main=False),
            style="kt-keeps",
            work=work,
            shown=shown,
        )
    yield tag("div", press("Import file", "download", "Import file", is_main=True), class_="kt-form")
