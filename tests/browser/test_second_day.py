import nbformat
import pages
import second_day
from pages import expect, lesson_address, menu, open_cells, widget

LESSON = "01_the_tiles.ipynb"


def test_answer_save_restart_open_save_reload_and_carry_on(page, tmp_path, monkeypatch):
    (tmp_path / "settings").mkdir()
    elsewhere = [
        f"c.{name} = {str(tmp_path / 'settings')!r}"
        for name in ("ServerApp.preferred_dir", "FileContentsManager.root_dir")
    ]
    (tmp_path / "settings" / "jupyter_server_config.py").write_text("\n".join(elsewhere))
    monkeypatch.setenv(
        "JUPYTER_CONFIG_DIR", str(tmp_path / "settings")
    )  # the user's own must not get in the way
    with pages.server("lab", tmp_path) as lab:
        page.goto(lesson_address(lab, LESSON))
        second_day.begin_lesson_one(page)
    lesson = nbformat.read(tmp_path / LESSON, 4)
    mine = nbformat.v4.new_code_cell("open('mine ran', 'w')", execution_count=9)
    mine.metadata.jupyter = {"source_hidden": True}
    lesson.cells.insert(2, mine)
    nbformat.write(lesson, tmp_path / LESSON)
    (tmp_path / "kapthai_edu.py").write_text("open('impostor ran', 'w')")
    (tmp_path / "anywidget.py").write_text("open('impostor ran', 'w')")
    with pages.server("lab", tmp_path) as lab:
        page.goto(lesson_address(lab, LESSON))
        second_day.find_lesson_one_as_it_was_left(page)
        second_day.save(page)
        page.reload()
        second_day.find_lesson_one_as_it_was_left(page)
        second_day.card(page, "1a").evaluate("card => card.dataset.old = ''")
        menu(page, "Kernel", "Restart Kernel…")
        page.get_by_role("button", name="Confirm Kernel Restart").click()
        expect(page.locator("[data-old]")).to_have_count(0)
        second_day.find_lesson_one_as_it_was_left(page)
        second_day.carry_on_with_lesson_one(page)
    assert list(tmp_path.glob("* ran")) == []


def test_the_whole_of_learn_by_clicks(page, lab):
    page.goto(lab)
    second_day.learn_by_clicks(page)


def test_written_answers_are_kept_with_no_saving(page, lab, folder):
    page.goto(lesson_address(lab, "exercises/set05.ipynb"))
    second_day.write_in_a_problem_set(page)
    open_cells(page, lab, folder / "verdict.ipynb", "from kapthai_edu import ask\nask('12g')")
    card = widget(page, "Written answer")
    card.get_by_role("textbox").press_sequentially("a bad\nidea, and a good one")
    expect(card).to_contain_text("7 words, saved.")
    open_cells(page, lab, folder / "later.ipynb", "from kapthai_edu import ask\nask('12g')")
    expect(card.get_by_role("textbox")).to_have_value("a bad\nidea, and a good one")
