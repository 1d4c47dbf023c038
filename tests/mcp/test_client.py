"""Works a lab case as an assistant would, each step using only what the one before it said."""

import json
import os
import re
import tempfile
import unittest
from pathlib import Path

from mcp import Client, StdioServerParameters

FAULTS = Path(__file__).parents[1] / "data" / "faults"


def data(answer):
    return re.search(r"<(data-\w+)>\n(.*)\n</\1>", answer, re.DOTALL)[2]


class Case(unittest.IsolatedAsyncioTestCase):
    async def test_from_the_diagnosis_to_the_line_that_proves_it(self):
        cache = self.enterContext(tempfile.TemporaryDirectory())
        server = StdioServerParameters(
            command=os.environ["MGTRIAGE"], args=["mcp", str(FAULTS)], env={"XDG_CACHE_HOME": cache}
        )
        steps = []

        async def hear(progress, total, message):
            steps.append(message)

        async with Client(server) as client:

            async def ask(tool, **arguments):
                arguments["bundle"] = "conversion-webhook-panic.tar.gz"
                result = await client.call_tool(tool, arguments, progress_callback=hear)
                self.assertFalse(result.is_error, result.content)
                return data(result.content[0].text)

            tools = (await client.list_tools()).tools
            self.assertLessEqual({"analyze", "get", "logs", "grep"}, {tool.name for tool in tools})
            self.assertTrue(all(tool.annotations.read_only_hint for tool in tools))

            diagnosis = await ask("analyze")
            root = re.search(r"^([0-9a-f]{8}) critical", diagnosis, re.MULTILINE)[1]
            self.assertIn(f"(caused by {root})", diagnosis)
            self.assertIn("Reading the bundle", steps)

            finding = json.loads(await ask("finding", id=root))
            proof = next(evidence for evidence in finding["evidence"] if evidence["source"] == "log")
            self.assertIn("panic: ", proof["text"])
            namespace, pod = re.fullmatch(r"Pod (.+)/(.+)", finding["subjects"][0]).groups()
            self.assertIn("CrashLoopBackOff", await ask("get", kind="pod", name=pod, namespace=namespace))

            first_line = re.escape(proof["text"].splitlines()[0])
            proving_line = rf"(?m)^{proof['line']}: .*{first_line}"
            self.assertRegex(await ask("logs", pod=pod, namespace=namespace, previous=True), proving_line)
            self.assertRegex(await ask("file", path=proof["path"], line=proof["line"], context=0), proving_line)
            self.assertRegex(await ask("grep", pattern="panic: ", pod=pod), proving_line)
