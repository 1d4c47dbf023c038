"""Searches, filters, follows links and reads evidence, on the samples and on a constructed gather."""

import base64
import json
import re
import ssl
from pathlib import Path

from browser import PROJECT, BrowserTest, write_files
from playwright.sync_api import Page, expect

CASCADE = PROJECT / "samples/webhook-backend-down.tar.gz"
PHONE = {"width": 320, "height": 700}
NOW = "2025-06-01T11:59:00Z"
LONG_LINE = "a line that goes on " + "and on " * 80 + "to its very end"
PODS = """\
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: cart-with-a-name-that-is-far-too-long-for-the-screen-of-a-phone-0
    namespace: shop
  status:
    conditions:
    - lastTransitionTime: "2025-06-01T10:00:00Z"
      message: the till is jammed, and this message is so long that the file has
        folded it
      reason: Jammed
      status: "False"
      type: Till
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    name: kettle-0
    namespace: shop
kind: PodList
"""
SIGNATURE = """\
format: 1
id: till-jammed
title: The till is jammed
class: misconfiguration
severity: warning
product: kubernetes
match:
  - object: Pod
    condition: Till=False
    where: lookup('ConfigMap', 'shop', 'prices') == null
cause: It has no prices.
"""


def secret(name: str, expires: str) -> dict:
    """No signature is checked, so the end of a certificate can be rewritten."""
    der = ssl.PEM_cert_to_DER_cert((PROJECT / "tests/data/april-2025.crt").read_text())
    end = list(re.finditer(rb"\d{12}Z", der))[1]
    pem = ssl.DER_cert_to_PEM_cert(der[: end.start()] + f"{expires}120000Z".encode() + der[end.end() :])
    data = {"tls.crt": base64.b64encode(pem.encode()).decode()}
    return {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": name, "namespace": "shop"}, "data": data}


def write_gather(root: Path) -> None:
    secrets = [secret("a-last", "300101"), secret("b-next", "250901"), secret("c-gone", "250520")]
    log = f"{NOW} {LONG_LINE}\n{NOW} planted in a log out of teacups (end)\n{NOW} a short line\n"
    files = {
        "timestamp": "2025-06-01 11:59:30 +0000 UTC m=+0.1\n2025-06-01 12:00:00 +0000 UTC m=+30.1\n",
        "namespaces/shop/core/pods.yaml": PODS,
        "namespaces/shop/core/configmaps.yaml": "apiVersion: v1\nitems: []\nkind: ConfigMapList\n",
        "namespaces/shop/core/secrets.yaml": json.dumps({"kind": "SecretList", "items": secrets}, indent=2),
        "namespaces/shop/pods/kettle-0/app/app/logs/current.log": log,
    }
    write_files(root, files)


def search(page: Page, words: str) -> None:
    page.get_by_role("searchbox").fill(words)


class ReadingTest(BrowserTest):
    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        write_gather(cls.folder / "gather")
        write_files(cls.folder, {"kb/till-jammed.yaml": SIGNATURE})
        cls.mgtriage("gather", "--kb", "kb", "--kb", PROJECT / "tests/quoting-signatures", "-o", "shop.html")
        cls.reply = cls.mgtriage(CASCADE, "-o", "report.html", "-o", "report.json", "--format", "reply")
        cls.findings = json.loads((cls.folder / "report.json").read_text())["clusters"][0]["findings"]
        cls.symptoms = [it for it in cls.findings if it["caused_by"]]

    def test_the_contents_and_the_counts_follow_the_filter(self):
        page = self.open(name="shop")
        contents = page.get_by_role("navigation")
        till, teacups = (contents.get_by_role("link", name=name) for name in ("till", "teacups"))
        page.get_by_role("button", name="Warning").click()
        expect(till).to_be_visible()
        expect(teacups).to_be_hidden()
        expect(contents.get_by_role("link", name="The cluster")).to_be_hidden()
        page.get_by_role("button", name="Show all").click()
        expect(teacups).to_be_visible()
        search(page, "b-next valid")
        expect(page.locator("#table-certificates .count")).to_have_text("1 of 3")

        page = self.open()
        count = page.get_by_role("navigation").get_by_role("link", name="Undetermined").locator("i")
        total = count.inner_text()
        search(page, page.locator(".checks code").first.text_content())
        expect(count).to_have_text(f"1 of {total}")
        page.keyboard.press("Escape")
        expect(count).to_have_text(total)

    def test_a_card_is_cut_down_to_the_symptoms_that_fit(self):
        page = self.open()
        page.get_by_role("button", name="Info").click()
        fitting = [it for it in self.symptoms if it["severity"] == "info"]
        causes = {it["id"]: it["caused_by"] for it in self.symptoms}
        wanted, pending = set(), [it["id"] for it in fitting]
        while pending:
            if (each := pending.pop()) in causes:
                wanted.add(f"finding-{each}")
                pending.append(causes[each])
        self.assertTrue(0 < len(wanted) < len(causes))
        shown = page.locator(".symptom:visible").evaluate_all("all => all.map(it => it.id)")
        self.assertEqual(set(shown), wanted)
        expect(page.locator(".incident h3")).to_be_visible()
        expect(page.locator(".incident > .diagnosis")).to_be_hidden()
        expect(page.locator(".explains > h4")).to_contain_text(f"{len(fitting)} of {len(causes)} symptoms")
        expect(page.get_by_role("status")).to_contain_text(f"0 of 1 problem, {len(fitting)} of {len(causes)} symptoms")

    def test_search_finds_headings_and_facts_but_no_button(self):
        page = self.open()
        search(page, "timeline")
        expect(page.locator("#timeline h2 mark")).to_have_text("Timeline")
        expect(page.locator("#timeline .chart")).to_be_visible()
        search(page, "cluster id")
        expect(page.locator(".identity > :visible")).to_contain_text(["Cluster id"])
        search(page, "must-gather, files")
        expect(page.locator(".facts > :visible")).to_contain_text(["Complete"])

        page = self.open(name="shop")
        expect(page.locator(".incident .copy").first).to_be_visible()
        search(page, "copy")
        expect(page.locator(".incident:visible, button mark")).to_have_count(0)
        search(page, "no-such-word")
        expect(page.get_by_role("status")).to_have_text("Nothing on this page matches.")

    def test_hits_are_marked_and_brought_into_sight(self):
        page = self.open(name="shop")
        before = page.locator(".incidents").inner_html()
        search(page, "VERY")
        expect(page.locator(".long mark.found")).to_have_text("very")
        expect(page.locator(".long code")).to_have_css("white-space", "pre-wrap")
        # The namespace and the name are two elements.
        search(page, "shop/cart")
        expect(page.locator(".incident .subjects mark")).to_have_text(["shop/", "cart"])
        page.keyboard.press("Escape")
        self.assertEqual(page.locator(".incidents").inner_html(), before)

    def test_after_back_the_box_and_the_results_agree(self):
        page = self.open(name="shop")
        till = page.locator(".incident", has_text="The till is jammed")
        search(page, "teacups")
        page.get_by_role("button", name="Critical").click()

        def is_filtered():
            expect(page.get_by_role("searchbox")).to_have_value("teacups")
            expect(page.get_by_role("button", name="Critical")).to_have_attribute("aria-pressed", "true")
            expect(till).to_be_hidden()

        page.goto(f"{page.url}#{till.get_attribute('id')}")
        expect(till).to_be_in_viewport()
        expect(page.get_by_role("searchbox")).to_have_value("")
        page.go_back()
        is_filtered()
        page.goto("about:blank")
        page.go_back()
        is_filtered()

    def test_certificates_are_in_the_order_in_which_they_expire(self):
        table = self.open(name="shop").locator("#table-certificates")
        expect(table.locator("tbody td:first-child")).to_contain_text(["c-gone", "b-next", "a-last"])
        expect(table.locator("tr.bad")).to_contain_text(["12 days before the gather"])
        expect(table.locator("summary")).to_contain_text("Expired: 1. Next to expire: Secret shop/b-next")

    def test_a_quotation_is_as_the_file_has_it_and_our_words_are_apart(self):
        card = self.open(name="shop").locator(".incident", has_text="The till is jammed")
        rows = card.locator(".lines").first.locator("> div")
        shown = rows.evaluate_all("all => all.map(it => [+it.firstChild.textContent, it.lastChild.textContent])")
        # The indentation that all of them share is left out.
        self.assertEqual(shown, [[number, PODS.splitlines()[number - 1][2:]] for number in range(8, 17)])
        expect(card.locator(".lines").first.locator(".hit i")).to_have_text(["11", "12", "13", "14", "15"])
        remark = card.locator(".quote", has_text="There is no ConfigMap shop/prices")
        expect(remark.locator(".ours")).to_contain_text("not a quotation")
        expect(remark.locator(".lines")).to_have_count(0)

    def test_a_line_that_is_cut_can_be_opened_without_javascript(self):
        page = self.open(name="shop", java_script_enabled=False)
        line = page.locator(".long code")
        cut = line.bounding_box()["height"]
        page.get_by_text("Show the lines around it in full").click()
        self.assertGreater(line.bounding_box()["height"], 3 * cut)
        expect(line).to_have_text(LONG_LINE)

    def test_each_symptom_shows_its_link(self):
        page = self.open()
        links = page.locator(".chain").get_by_role("link", name="Link", exact=True)
        expect(links).to_have_count(len(self.symptoms))
        links.last.click()
        anchor = f"#finding-{self.symptoms[-1]['id']}"
        self.assertTrue(page.url.endswith(anchor), page.url)
        expect(page.locator(f"{anchor} .diagnosis")).to_be_in_viewport()

    def test_no_text_is_clipped_on_a_phone(self):
        clipped = (Path(__file__).parent / "clipped.js").read_text()
        for name in ("report", "shop"):
            page = self.open(name=name, viewport=PHONE)
            for folds in ("details:not(.whole)", "details"):
                page.locator(folds).evaluate_all("all => all.forEach(fold => fold.open = true)")
                self.assertEqual(page.evaluate(clipped), [], name)

    def test_about_leads_with_the_path_to_the_root(self):
        asked = ["--about", "clusteroperator/console"]
        report = json.loads(self.mgtriage(CASCADE, *asked, "-o", "about.html", "--format", "json"))
        hops = report["clusters"][0]["about"]["paths"][0]["hops"]
        page = self.open(name="about")
        expect(page.locator("#about h2")).to_have_text("1 problem affects ClusterOperator console.")
        expect(page.locator(".hop b")).to_have_text([hop["subject"]["name"] for hop in hops])
        expect(page.locator(".hop").last).to_contain_text("root cause")
        page.locator(".hop a").first.click()
        expect(page.locator(f"#finding-{hops[0]['finding']} .diagnosis")).to_be_in_viewport()

    def test_about_something_sound_says_what_was_checked(self):
        self.mgtriage(CASCADE, "--about", "machineconfigpool/worker", "-o", "sound.html")
        page = self.open(name="sound")
        expect(page.locator("h1")).to_contain_text("Critical")
        expect(page.locator("#about h2")).to_contain_text("No problem was found")
        expect(page.locator("#about .aside b")).to_have_text(["Checked", "Not seen"])
        expect(page.locator(".incident")).to_have_count(0)
        expect(page.locator("#others .row > summary")).to_contain_text([self.findings[0]["title"]])
        expect(page.locator("#others .diagnosis").first).to_be_hidden()

    def test_the_versions_of_the_products_are_shown(self):
        bundle = PROJECT / "samples/siteconfig-selector.tar.gz"
        products = json.loads(self.mgtriage(bundle, "-o", "acm.html", "--format", "json"))["clusters"][0]["products"]
        acm = next(f"ACM {it['version']}" for it in products if it["name"] == "ACM")
        page = self.open(name="acm")
        expect(page.locator(".facts")).to_contain_text(acm)
        expect(page.locator(".incident > .diagnosis .margin").first).to_contain_text(acm)

    def test_the_reply_is_copied_exactly_and_can_be_read_without_javascript(self):
        page = self.open()
        page.get_by_role("button", name="Copy the reply").click()
        expect(page.locator("#reply .copy")).to_have_text("Copied")
        self.assertEqual(page.evaluate("navigator.clipboard.readText()"), self.reply)
        page = self.open(java_script_enabled=False)
        page.get_by_text("Read the reply").click()
        self.assertEqual(page.locator("#reply code").inner_text(), self.reply)

    def test_the_summary_and_the_diff_are_searched_alike(self):
        self.mgtriage("batch", "gather", CASCADE, "--out", "out")
        self.mgtriage("diff", PROJECT / "samples/healthy.tar.gz", "report.json", "-o", "diff.html")
        clipped = (Path(__file__).parent / "clipped.js").read_text()
        for name, words in (("out/summary", "gather"), ("diff", "policy-webhook")):
            page = self.open(name=name, viewport=PHONE)
            page.locator("details").evaluate_all("all => all.forEach(fold => fold.open = true)")
            self.assertEqual(page.evaluate(clipped), [], name)
            search(page, words)
            expect(page.locator("tr mark").first).to_have_text(words)
            search(page, "no-such-word")
            expect(page.locator("section:visible")).to_have_count(0)
