"""Reading a PDF with a program that did not write it."""

import shutil
import subprocess

import pytest


def poppler(tool, pdf, *arguments):
    if shutil.which(tool) is None:
        pytest.skip(f"{tool} is not on PATH")
    return subprocess.run([tool, *arguments], input=pdf, capture_output=True, check=True).stdout
