"""Holds real JSON reports to the published schema."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from jsonschema import Draft202012Validator

PROJECT = Path(__file__).parents[2]
SAMPLES = ["node-lost", "siteconfig-selector", "healthy"]


def report(bundle):
    done = subprocess.run([os.environ["MGTRIAGE"], bundle, "--format", "json"], capture_output=True, check=True)
    return json.loads(done.stdout)


class Schema(unittest.TestCase):
    def setUp(self):
        schema = json.loads((PROJECT / "docs/schema/report.schema.json").read_text())
        self.validator = Draft202012Validator(schema, format_checker=Draft202012Validator.FORMAT_CHECKER)

    def test_real_reports_satisfy_it(self):
        bundles = [PROJECT / "samples" / f"{name}.tar.gz" for name in SAMPLES]
        whole = bundles[-1].read_bytes()
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "cut.tar.gz").write_bytes(whole[: len(whole) // 2])
        (folder / "a.log").write_text("E0101 10:00:00.000000 1 a.go:1] the gadget broke\n")
        for bundle in [*bundles, *folder.iterdir()]:
            with self.subTest(bundle.name):
                self.assertEqual([error.message for error in self.validator.iter_errors(report(bundle))], [])

    def test_wrong_reports_do_not(self):
        self.assertFalse(self.validator.is_valid({"schema_version": 1}))
        for key, value in [("severity", "dire"), ("since", "yesterday")]:
            wrong = report(PROJECT / "samples" / "node-lost.tar.gz")
            wrong["clusters"][0]["findings"][0][key] = value
            self.assertFalse(self.validator.is_valid(wrong), key)
