"""What docs/self-hosting.md says, so that the tests can hold it to its word."""

import re

from tests.servers import ROOT

_TEXT = (ROOT / "docs" / "self-hosting.md").read_text("utf-8")

# Each setting and its default.
SETTINGS = re.findall(r"^\| `([A-Z_]+)` \| (.+?) \|", _TEXT, re.MULTILINE)
NGINX_SUB_PATH, NGINX_REPLICAS = re.findall(r"```nginx\n(.+?)```", _TEXT, re.DOTALL)
