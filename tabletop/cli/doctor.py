"""`tabletop doctor`: says why hosting or joining fails."""

from argparse import Namespace

from tabletop.cli.console import event_loop
from tabletop.net.doctor import NetworkCheck
from tabletop.protocol.findings import Finding
from tabletop.wording.complaint import Complaint
from tabletop.wording.diagnosis import describe


def doctor(options: Namespace) -> None:
    """The first trouble, which is the likeliest cause of the others, is the command's failure."""
    findings: list[Finding] = []
    with event_loop() as loop:
        check = NetworkCheck(options.address, loop)
        check.finished.connect(findings.extend)
        check.finished.connect(loop.quit)
        loop.exec()
    for finding in findings:
        found, advice = describe(finding)
        print("+" if finding.good else "!", found, flush=True)
        if advice:
            print(" ", advice, flush=True)
    for finding in findings:
        if not finding.good:
            raise Complaint(describe(finding)[0])
