"""What survives a restart."""

import os

from harness.deepwell import DataFolder
from harness.opening import SCORE_AND_LINES, clear_a_line

UNUSUAL_NAME = "玩家 Ωé"
