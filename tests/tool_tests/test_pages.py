"""`view`, in headless Chromium."""

import shutil

import pytest

from tool_tests.workspace import CHECKOUT, until

playwright = pytest.importorskip("playwright.sync_api")
CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
pytestmark = [pytest.mark.slow, pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium on PATH")]
MARKUP = "</script><img src=x onerror=document.title='run'>/*DATA*/"


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM, args=["--disable-quic"])


@pytest.fixture
def view(here, browser):
    """Opens the page that `view` writes. It must throw no error and ask for nothing else."""
    page, faults, file = browser.new_page(), [], here.base / "page.html"
    page.on("pageerror", faults.append)
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("request", lambda request: request.url != file.as_uri() and faults.append(request.url))

    def open_page(*words, **options):
        here.run("view", *words, "-o", file, **options)
        page.goto(file.as_uri())
        return page

    yield open_page
    page.close()
    assert not faults


def test_the_rink_replays_the_answer_by_buttons_keys_and_slider(view):
    page = view("ahc046", "--seed", "3", cwd=CHECKOUT)
    actions = len(page.locator("details", has_text="Output").locator("pre").text_content().split()) // 2
    rink = page.frame_locator("#picture")
    facts = playwright.expect(rink.locator("#facts"))
    facts.to_contain_text("39 of 39")
    assert rink.locator(".stop").count() == 40
    assert page.locator("#progress td").first.text_content() == "add"
    page.keyboard.press("Home")
    facts.to_contain_text(f"Action0 of {actions}Targets0 of 39Blocks0")
    page.keyboard.press("Shift+ArrowRight")
    rink.locator("#back").click()
    facts.to_contain_text(f"Action9 of {actions}")
    rink.locator("#slider").fill(str(actions - 3))
    facts.to_contain_text(f"Action{actions - 3} of")
    rink.locator("#play").click()
    facts.to_contain_text(f"Action{actions} of")


def test_the_maze_shows_the_route_with_its_keys_and_doors(here, view):
    here.write("main.py", "print(7)")
    here.write("tools/in/0000.txt", "1 7\nf0.F..1")
    here.write("tools/in/0001.txt", "1 3\n0A1")
    here.write("judgepack.toml", 'picture = "python -m problems.boj1194.picture {input}"')
    page = view("main.py", "--path", CHECKOUT / "src")
    maze = page.frame_locator("#picture")
    playwright.expect(maze.locator("#facts")).to_have_text("Move7 of 7Keysf")
    assert maze.locator(".door.open").count() == 1
    maze.locator("#first").click()
    assert (maze.locator(".door").count(), maze.locator(".door.open").count()) == (1, 0)
    view("main.py", "--path", CHECKOUT / "src", "--seed", "1")
    playwright.expect(maze.locator("#facts")).to_contain_text("no exit")


def test_a_failed_run_gets_a_page_on_which_its_output_stays_text(here, view):
    here.heuristic(f"print({MARKUP!r})\nraise SystemExit({MARKUP!r})")
    page = view("t")
    assert page.title() == "t, seed 0"
    assert page.locator("#outcome").text_content() == "RE"
    assert page.locator("details pre").all_inner_texts()[1:] == [MARKUP + "\n"] * 2


def test_a_picture_may_be_a_file_as_from_the_official_vis(here, view):
    here.heuristic("print(1)")
    here.write("score.py", "open('vis.html', 'w').write('<b>drawn</b>'); print('Score = 5')")
    playwright.expect(view("t").frame_locator("#picture").locator("b")).to_have_text("drawn")


def test_a_picture_gets_what_the_solution_logs_for_it(here, view):
    logging = "import os, sys\nprint('viewed', os.environ['JUDGEPACK_VIEW'], file=sys.stderr)\nprint(1)"
    here.heuristic(logging, 'picture = "draw.py {log}"')
    here.write("draw.py", "import sys\nprint('<b>', open(sys.argv[1]).read(), '</b>')")
    playwright.expect(view("t").frame_locator("#picture").locator("b")).to_have_text("viewed 1")


def test_two_runs_are_drawn_against_each_other(here, view):
    here.heuristic("print(10 + int(input()))")
    here.run("bench", "t", "--seeds", "0-4")
    here.write("main.py", f"n = int(input())\nassert n != 2, {MARKUP!r}\nprint(9 + 2 * n)")
    here.run("bench", "t", "--seeds", "0-4", status=1)
    page = view("t", "--run", "1,2")
    assert page.title() == "t, run 2 against run 1"
    assert [page.locator(f"#changes circle.{kind}").count() for kind in ("better", "worse", "faint")] == [
        2,
        1,
        1,
    ]
    assert MARKUP in page.locator("#rows tr").first.text_content()
    page.get_by_role("button", name="Change").dblclick()
    assert page.locator("#rows tr td").first.text_content() == "4"
    view("t", "--run", "1")
    assert page.locator("#scores circle").count() == 5
    assert page.locator("#paired").is_hidden()


def test_a_page_never_replaces_a_source(here):
    here.heuristic("print(1)")
    assert "ends in .html" in here.run("view", "t", "-o", "main.py", status=2).said


def test_scores_are_grouped_and_filtered_on_the_page(here, view):
    logging = (
        "import sys\nn = int(input())\nprint(f'N = {n % 2}\\nconstructor = <b>{n // 4}', file=sys.stderr)\n"
    )
    here.heuristic(logging + "print(10 * n)")
    here.run("bench", "--seeds", "0-7", "-m", MARKUP)
    page = view("--run", "1")
    assert page.locator("#comment").text_content() == MARKUP
    grouping, by_n, by_text = page.locator("#controls select").all()
    grouping.select_option("N")
    cells = ["0", "4", "0", "30 ± 13", "100", "1", "4", "0", "40 ± 13", "100"]
    assert page.locator("#groups td").all_inner_texts() == cells
    by_text.select_option("<b>1")
    by_n.select_option("1")
    assert page.locator("#groups td").all_inner_texts() == ["1", "2", "0", "60 ± 10", "100"]
    assert (page.locator("#scores circle").count(), page.locator("#rows tr").count()) == (2, 2)
    assert view("--run", "1", "--where", "N=0").locator("#rows tr").count() == 4


def test_any_search_gets_its_chart_also_from_a_saved_run(here, view):
    here.heuristic("""\
        from contestkit import anneal, beam_search, linear
        def always(random, allowance):
            return -1
        class Count:
            def expand(self, offer): offer(0, 1, 0)
            def apply(self, action): pass
            def copy(self): return self
        anneal(0, [(1, always), (1, lambda *_: None), (0, print)], list, linear(1, 0), iterations=500)
        print(len(beam_search(Count(), 400, width=2).actions))
    """)
    here.run("bench", "--seeds", "0")
    for words in [], ["--run", "1", "--seed", "0"]:
        page = view(*words)
        assert page.locator("#progress polyline").count() == 4
        cells = page.locator("#progress td").all_inner_texts()
        assert (cells[::3], cells[2::3]) == (["always", "move 1", "print"], ["100%", "0%", ""])
        assert page.locator("#progress svg").last.locator("text").last.text_content() == "400"
        assert "Standard error" not in page.locator("#texts").text_content()


def is_whole(page, selector):
    """Whether a part of the picture is within the frame."""
    part, frame = page.frame_locator("#picture").locator(selector), page.locator("#frame").bounding_box()
    zoom = page.locator("#picture").evaluate("each => each.getBoundingClientRect().width / each.offsetWidth")
    right, bottom = part.evaluate(
        "each => [each.getBoundingClientRect()].flatMap(box => [box.right, box.bottom])"
    )
    return (
        zoom * right <= frame["width"]
        and zoom * bottom <= frame["height"]
        and frame["y"] + frame["height"] < 650
    )


OFFICIAL = '<svg width="810" height="810"></svg><br><button>next</button>'


@pytest.mark.parametrize(
    "drawing",
    [
        f"<html><body>{OFFICIAL}</body></html>",
        '<svg viewBox="0 0 800 600"></svg><button>next</button><script>parent.postMessage({}, "*")</script>',
        f'<body style="height: 100vh; margin: 0; display: flex; align-items: center"><p>{OFFICIAL}',
        f"<body><script>setTimeout(() => document.body.innerHTML = `{OFFICIAL}`, 300)</script>",
    ],
    ids=["official", "as wide as the window", "centred", "late"],
)
def test_a_picture_fits_a_small_window_and_a_tall_one_leaves_it_alone(here, view, drawing):
    here.heuristic("print(1)")
    here.write("score.py", f"open('vis.html', 'w').write({drawing!r}); print('Score = 5')")
    page = view("t")
    page.set_viewport_size({"width": 1366, "height": 650})  # what a browser leaves of 768
    assert until(lambda: is_whole(page, "svg") and is_whole(page, "button"))
    page.set_viewport_size({"width": 1366, "height": 1400})
    playwright.expect(page.locator("#picture")).to_have_css("transform", "none")


@pytest.mark.parametrize("cost, change", [(10**15, -1), (1e-9, -1e-12), (10**9, -(10**6))])
def test_the_charts_labels_are_short_and_differ(here, view, cost, change):
    call = f"anneal({cost}, [(1, lambda *_: {change})], list, linear(1, 0), iterations=500)"
    here.heuristic(f"from contestkit import anneal, linear\n{call}\nprint(1)")
    labels = view("t").locator("#progress line + text").all_text_contents()
    assert len(set(labels)) == len(labels) > 2 and max(map(len, labels)) <= 9


def test_the_largest_maze_fits_with_its_controls_and_has_a_lens(here, view):
    here.write("main.py", "print(7)")
    here.write("tools/in/0000.txt", "\n".join(["50 50", "0a" + "." * 48, *["A" * 50] * 48, "." * 49 + "1"]))
    here.write("judgepack.toml", 'picture = "python -m problems.boj1194.picture {input}"')
    page = view("--path", CHECKOUT / "src")
    page.set_viewport_size({"width": 1366, "height": 650})
    assert until(lambda: all(is_whole(page, part) for part in ("#board", "#controls", "#lens")))
    maze = page.frame_locator("#picture")
    assert maze.locator("#lens").get_attribute("viewBox") == "36.5 36.5 13 13"
    maze.locator("#first").click()
    assert maze.locator("#lens").get_attribute("viewBox") == "-0.5 -0.5 13 13"


def test_all_runs_are_ranked_and_grouped_on_the_page(here, view):
    code = "import sys\nn = int(input())\nprint('odd =', n % 2, file=sys.stderr)\nprint({}[n % 2])"
    for scores in ([1000, 2], [800, 10]):
        here.heuristic(code.format(scores), 'objective = "relative-max"')
        here.run("bench", "--seeds", "0-3")
    page = view("t", "--run", "1,2")
    page.select_option("#controls select >> nth=0", "odd")
    rows = [row.split() for row in page.locator("#runs tr").all_inner_texts()[1:]]
    assert [[*row[:2], *row[-3:]] for row in rows] == [
        ["1", "2", "90.00%", "80.00%", "100.00%"],
        ["2", "1", "60.00%", "100.00%", "20.00%"],
    ]


def test_a_librarys_page_lists_modules_as_text_and_filters_them(here, browser):
    here.write("<b>.py", "def f():\n    pass")
    here.write("maths.py", "def twice(n):\n    return 2 * n")
    here.write("a.test.py", "from maths import twice\nassert twice(1) == 2")
    here.run("test", ".", "-o", "results.html")
    page = browser.new_page()
    page.goto((here.root / "results.html").as_uri())
    rows = page.locator("#modules tr:visible")
    assert [row.split()[1:3] for row in rows.all_inner_texts()] == [
        ["untested", "<b>.py"],
        ["verified", "maths.py"],
    ]
    page.fill("#filter", "untested")
    assert rows.count() == 1
