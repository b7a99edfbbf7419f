"""What browsers do differently: storage for a local file, downloads, file inputs and clicks."""

import shutil

import pytest
from marionette_driver import By, Wait
from marionette_driver.marionette import Marionette

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
pytestmark = pytest.mark.skipif(FIREFOX is None, reason="needs Firefox on PATH")


@pytest.fixture
def firefox(tmp_path):
    downloads = {"browser.download.folderList": 2, "browser.download.dir": str(tmp_path)}
    browser = Marionette(bin=FIREFOX, headless=True, port=0, prefs=downloads, gecko_log=str(tmp_path / "log"))
    browser.start_session({"strictFileInteractability": False})
    yield browser
    browser.cleanup()


def test_verdicts_are_saved_exported_and_imported(firefox, extraction, cli, tmp_path):
    def find(selector):
        return firefox.find_element(By.CSS_SELECTOR, selector)

    def expect_progress(accepted, rejected):
        words = f"{accepted} accepted · {rejected} rejected"
        Wait(firefox).until(lambda _: words in find("#progress").text, message=words)

    facts, html, exported = extraction.save(), tmp_path / "audit.html", tmp_path / "verdicts.json"
    cli("audit", facts, "--html", html)
    firefox.navigate(html.as_uri())
    assert find(".context mark.filler").text == "Tomas Reyl"
    mouse = firefox.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
    mouse.click(find("button.accept")).click().perform()
    expect_progress(1, 0)
    find("select[name=rule]").send_keys("ar")
    expect_progress(1, 0)
    find("#list").send_keys("xjrau")
    firefox.refresh()
    expect_progress(1, 1)

    find("#export").click()
    Wait(firefox).until(lambda _: exported.exists() and exported.read_bytes().endswith(b"}\n"))
    assert cli("score", facts, "--key", exported).out.startswith("correct=1 wrong=1 missed=0 unjudged=1\n")
    firefox.execute_script("localStorage.clear()", sandbox=None)
    firefox.refresh()
    expect_progress(0, 0)
    find("#import-file").send_keys(str(exported))
    expect_progress(1, 1)
