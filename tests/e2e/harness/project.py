"""Facts about the checkout, for the tests of its packages."""

import re

from .deepwell import CHECKOUT

VERSION: str = re.findall(r"project\(Deepwell VERSION (\S+)", (CHECKOUT / "CMakeLists.txt").read_text())[0]
