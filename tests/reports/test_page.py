"""Uses the HTML report as a reader would, on a constructed gather with markup planted in it."""

import json
from pathlib import Path

from browser import BrowserTest, write_files
from playwright.sync_api import expect

SIGNATURES = Path(__file__).parent.parent / "quoting-signatures"
NOW = "2025-06-01T11:59:00Z"
MARKUP = (
    "\"'></code></title></script><script>window.planted=1</script>"
    '<img src=planted.png onerror="window.planted=1"><b id=planted>`<i id=planted>`'
)


def write_gather(root: Path) -> None:
    """Two pods that each log a fault. One has markup in its name, label, annotation, event and log."""

    def pod(name: str, text: str) -> dict:
        metadata = {
            "name": name,
            "namespace": "shop",
            "labels": {"planted": text},
            "annotations": {"note": f"planted in an annotation {text}"},
        }
        return {"apiVersion": "v1", "kind": "Pod", "metadata": metadata}

    marked_name = "<img src=planted.png onerror=window.planted=1>"
    event = {
        "apiVersion": "v1",
        "kind": "Event",
        "metadata": {"name": "event", "namespace": "shop"},
        "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "shop", "name": marked_name},
        "type": "Warning",
        "message": f"planted in an event {MARKUP}",
        "lastTimestamp": NOW,
    }
    pods = [pod(marked_name, MARKUP), pod("cart-0", "calm"), pod("idle-0", "idle")]
    logs = "namespaces/shop/pods/{}/app/app/logs/current.log"
    files = {
        "timestamp": "2025-06-01 11:59:30 +0000 UTC m=+0.1\n2025-06-01 12:00:00 +0000 UTC m=+30.1\n",
        "namespaces/shop/core/pods.yaml": json.dumps({"kind": "PodList", "items": pods}, indent=2),
        "namespaces/shop/core/events.yaml": json.dumps({"kind": "EventList", "items": [event]}, indent=2),
        logs.format(marked_name): f"{NOW} {MARKUP}\n{NOW} planted in a log {MARKUP} (end)\n",
        logs.format("cart-0"): f"{NOW} planted in a log out of teacups (end)\n",
    }
    write_files(root, files)


class ReportTest(BrowserTest):
    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        write_gather(cls.folder / "gather")
        cls.mgtriage("analyze", "gather", "--kb", SIGNATURES, "-o", "report.html", "-o", "report.json")
        cls.findings = json.loads((cls.folder / "report.json").read_text())["clusters"][0]["findings"]

    def anchor(self, signature: str, words: str) -> str:
        ids = (each["id"] for each in self.findings if each["signature"] == signature and words in each["title"])
        return f"#finding-{next(ids)}"

    def test_planted_markup_stays_text(self) -> None:
        # Without the policy too, so that it is the escaping that is tested.
        for bypass_csp in (False, True):
            page = self.open(bypass_csp=bypass_csp)
            page.get_by_role("searchbox").fill("planted <img")
            expect(page.locator(".hit mark.found", has_text="<img").first).to_be_visible()
            self.assertIsNone(page.evaluate("window.planted"))
            expect(page.locator("#planted, img")).to_have_count(0)
            expect(page.locator("script")).to_have_count(1)
            finding = page.locator(self.anchor("planted-in-log", "script"))
            expect(finding.locator(".hit").first).to_contain_text(MARKUP)
            expect(finding.locator(".subjects").first).to_contain_text("<img src=planted.png")

    def test_the_policy_forbids_fetching(self) -> None:
        policy = self.open().locator("meta[http-equiv=Content-Security-Policy]").get_attribute("content")
        self.assertIn("default-src 'none'", policy)
        self.assertNotIn("unsafe", policy)

    def test_searching_and_filtering(self) -> None:
        page = self.open()
        teacups = page.locator(self.anchor("planted-in-log", "teacups"))
        other = page.locator(self.anchor("planted-in-log", "script"))
        note = page.locator(self.anchor("planted-in-pod", "idle"))
        page.keyboard.press("/")
        page.keyboard.type("TEACUPS")
        expect(teacups).to_be_visible()
        expect(other).to_be_hidden()
        page.keyboard.press("Escape")
        expect(other).to_be_visible()
        page.get_by_role("button", name="Critical").click()
        expect(teacups).to_be_visible()
        expect(note).to_be_hidden()

    def test_an_anchor_opens_a_folded_finding(self) -> None:
        anchor = self.anchor("planted-in-pod", "idle")
        page = self.open(anchor)
        expect(page.locator(f"{anchor} .diagnosis")).to_be_in_viewport()
        page.get_by_role("navigation").get_by_role("link", name="teacups").click()
        expect(page.locator(self.anchor("planted-in-log", "teacups")).locator("h3")).to_be_in_viewport()

    def test_a_command_is_copied_exactly(self) -> None:
        page = self.open()
        button = page.locator(self.anchor("planted-in-log", "teacups")).locator(".copy").first
        button.click()
        expect(button).to_have_text("Copied")
        self.assertEqual(page.evaluate("navigator.clipboard.readText()"), "grep -F 'out of teacups' app.log")

    def test_the_report_is_complete_without_javascript(self) -> None:
        page = self.open(java_script_enabled=False)
        expect(page.locator("h1")).to_contain_text("Critical")
        expect(page.get_by_role("searchbox")).to_be_hidden()
        note = page.locator(self.anchor("planted-in-pod", "idle"))
        note.locator("summary").first.click()
        expect(note.locator(".diagnosis")).to_be_visible()

    def test_a_narrow_dark_screen_needs_no_sideways_scrolling(self) -> None:
        page = self.open(viewport={"width": 360, "height": 700}, color_scheme="dark")
        page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        self.assertEqual(page.evaluate("document.documentElement.scrollWidth"), 360)
        expect(page.locator("body")).to_have_css("background-color", "rgb(20, 21, 23)")
