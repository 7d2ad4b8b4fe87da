"""Chromium from PATH, through Playwright's async API.

    async with front_desk(sqlite_url) as desk, served(desk.services) as url:
        page = await visit(url, "/console/fila", await add_operator(desk.services))

A script error or a breach of the content security policy on any page fails the test.
"""

import os
import shutil

import pytest
from playwright.async_api import async_playwright, expect

from core.web.console.access import LOGIN_COOKIE

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_PATIENCE_MS = 30_000  # It only ends a hung test.

_FEATURES_OFF = (
    # Each window would draw its address bar's suggestions in a process of their own.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup",
    # This switch replaces Playwright's, so it repeats what keeps navigation steady and the browser offline.
    "AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect,DestroyProfileOnBrowserClose",
    "PaintHolding,HttpsUpgrades,MediaRouter,LensOverlay,AimEnabled",
    "OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch",
)
_SWITCHES = [f"--disable-features={','.join(_FEATURES_OFF)}"]

expect.set_options(timeout=_PATIENCE_MS)


@pytest.fixture
async def browser():
    path = next(filter(None, map(shutil.which, _NAMES)), None)
    if path is None:
        (pytest.fail if os.environ.get("BALCAO_TEST_NO_SKIPS") else pytest.skip)("no Chromium on PATH")
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(executable_path=path, args=_SWITCHES)
        yield chromium
        await chromium.close()


@pytest.fixture
async def visit(browser):
    """Opens a page in a browser profile of its own, signed in if given a token from `add_operator`."""
    problems = []

    def watch(page):
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and problems.append(line.text))

    async def open_page(url, path, token=None, width=1360, height=820):
        context = await browser.new_context(base_url=url, viewport={"width": width, "height": height})
        context.set_default_timeout(_PATIENCE_MS)
        context.on("page", watch)
        if token:
            await context.add_cookies([{"name": LOGIN_COOKIE, "value": token, "url": f"{url}/console/"}])
        page = await context.new_page()
        await page.goto(path)
        return page

    yield open_page
    assert not problems
