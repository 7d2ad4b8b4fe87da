"""What `balcao doctor` says of an instance's files, against what the database holds."""

from collections.abc import Iterator
from pathlib import Path

from core.adapters.instance_files import unread_files
from core.adapters.starter_text import STARTER_NAME, starter_sentences
from core.application.business.current import Installed
from core.application.business.importing import Stored, file_changes, unsaved_edits
from core.application.business.overrides import unlike_the_file
from core.application.business.starter import Starter
from core.cli.products import product_findings
from core.knowledge.comments import without_comments
from core.ports import Finding


def file_findings(installed: Installed, folder: Path, stored: Stored | None) -> Iterator[Finding]:
    if unread := unread_files(folder / "knowledge"):
        message = f"the bot does not read {', '.join(unread)}"
        yield Finding("warning", message, "save each as NAME.md, directly in knowledge/")
    for package in installed.packages:
        if package.is_blank:
            message = f"{package.id}.md is empty, and is not imported"
            yield Finding("error", message, "save it again, or delete it to retire the package")
    yield from _unserved(installed, stored)
    yield from product_findings(installed.products, stored.products if stored else None)
    if stored:
        yield from _against_the_console(installed, stored)


def _unserved(installed: Installed, stored: Stored | None) -> Iterator[Finding]:
    texts = {}
    for package in stored.packages(installed) if stored else installed.packages:
        texts[package.id], left_open = without_comments(package.content)
        if left_open:
            message = f"{package.id}: a comment is never closed, so the bot reads nothing after it"
            yield Finding("warning", message, "end each <!-- with -->, each %% with %%, and each hidden tag")
    texts |= {f"topic {topic.name}": "\n".join(topic.answer) for topic in installed.instance.topics}
    starter = Starter(starter_sentences())
    for where, text in texts.items():
        if found := starter.found_in(text):
            message = (
                f'{where}: still has the starter\'s text, which no customer is told: "{" ".join(found)}"'
            )
            yield Finding("warning", message, "write it in your own words, or delete it")
    if installed.instance.name == STARTER_NAME:
        message = f"the business still has the starter's name, {STARTER_NAME}"
        yield Finding("warning", message, "set 'name' in instance.yaml, and check 'business_hours'")


def _against_the_console(installed: Installed, stored: Stored) -> Iterator[Finding]:
    changes = file_changes(stored.rows, installed)
    replaced = [change.package.id for change in changes if change.outcome == "replaces_edit"]
    settled = stored.settled(installed)
    if later := [*replaced, *settled.replaced]:
        message = f"{', '.join(later)}: the file changed after the console's edit, and wins at the next start"
        yield Finding("warning", message, "to keep the console's version, copy it into the file")
    if edited := [row.id for row in unsaved_edits(stored.rows, installed.packages) if row.id not in replaced]:
        message = f"{', '.join(edited)}: edited in the console, which replay does not see"
        yield Finding("warning", message, "run: balcao kb export")
    if live := unlike_the_file(installed.instance, settled.overrides):
        message = f"{', '.join(live)}: the console's value is in use, and instance.yaml has another"
        yield Finding("warning", message, "if the file is right, choose 'Voltar ao arquivo' in Ajustes")
