"""What the tests of the pages share: a folder of reports, and Chromium to open them in."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

PROJECT = Path(__file__).parents[2]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def write_files(root: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)


class BrowserTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        chromium = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
        if not chromium:
            raise RuntimeError("install Chromium, or set CHROMIUM to its path")
        cls.browser = cls.enterClassContext(sync_playwright()).chromium.launch(executable_path=chromium, args=QUIET)

    @classmethod
    def mgtriage(cls, *arguments: str | Path) -> str:
        command = [os.environ["MGTRIAGE"], *arguments]
        return subprocess.run(command, cwd=cls.folder, check=True, stdout=subprocess.PIPE, text=True).stdout

    def open(self, fragment: str = "", name: str = "report", **options) -> Page:
        """Opens a page. The test fails if the page then fetches anything or logs an error."""
        context = self.browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options)
        page = context.new_page()
        trouble = []
        url = (self.folder / f"{name}.html").as_uri()
        page.on("request", lambda request: request.url.startswith(url) or trouble.append(request.url))
        page.on("console", lambda message: trouble.append(message.text))
        page.on("pageerror", lambda error: trouble.append(error.message))
        self.addCleanup(self.assertEqual, trouble, [])
        self.addCleanup(context.close)
        page.goto(url + fragment)
        return page
