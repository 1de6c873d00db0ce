"""Look at a whole page as a reader would."""

_SETTLE = """async () => {
    await new Promise(requestAnimationFrame);
    await document.fonts.ready;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}"""


def reveal(page):
    """Skip every guess, and open everything that is folded."""
    for guess in page.locator(".answer-box.guess").all():
        guess.locator(".guess-skip").click()
    page.evaluate("document.querySelectorAll('article details').forEach(d => { d.open = true; })")
    page.evaluate(_SETTLE)


def first_screen_bytes(page, address):
    """All that is fetched, uncompressed, until the page is at rest without being scrolled."""
    requests = []
    page.context.on("requestfinished", lambda request: requests.append(request))
    page.goto(address, wait_until="networkidle")
    return sum(request.sizes()["responseBodySize"] for request in requests)
