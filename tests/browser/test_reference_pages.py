from playwright.sync_api import expect


def test_the_first_lessons_links_open_rendered_pages_with_no_network(open_lab, server):
    lab, requests = open_lab("00_start_here.ipynb", own_tab=True), []
    lab.page.on("request", lambda request: requests.append(request.url))
    for link, sign in [("glossary", "td a"), ("formula sheet", "td mjx-mfrac")]:
        lab.command("docmanager:open", path=lab.name)
        lab.cell_at(len(lab.cells()) - 1).get_by_role("link", name=link).click()
        expect(lab.page.get_by_role("heading", name=link)).to_be_visible()
        expect(lab.page.locator(sign).first).to_be_attached()
        expect(lab.page.locator("mjx-merror")).to_have_count(0)
    assert all(url.startswith((server.url, "data:", "blob:")) for url in requests)
