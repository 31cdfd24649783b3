"""The web board in Chromium, at the size of a phone. SCREENSHOTS names a folder for pictures of it."""

import asyncio
import os
import shutil
from pathlib import Path

import chess
import pytest
from playwright.async_api import async_playwright, expect

from bot.channels.http.server import open_http
from tests.plugins.chess.players import CONFIG, HANGING_QUEEN, strong_move
from tests.support.server import free_port

KEY = "a-long-enough-test-key"
expect.set_options(timeout=30_000)


class Visit:
    def __init__(self, school, page, root):
        self.school, self.page, self.root = school, page, root

    async def open(self, lang="en", start=None):
        self.child = self.school.person(42, lang)
        if start:
            await self.child.say(start)
        await self.page.goto((await self.child.say("/board")).buttons[0]["url"])
        await self.settled()

    def square(self, name):
        return self.page.locator(f"[data-square={name}]")

    async def settled(self):
        await expect(self.page.locator("#board")).to_have_attribute("data-showing", "position")

    async def tap(self, *names):
        for name in names:
            await self.square(name).tap()

    async def drag(self, start, end):
        await self.square(start).hover()
        await self.page.mouse.down()
        await self.square(end).hover()
        await self.page.mouse.up()

    async def placement(self):
        pieces = await self.page.eval_on_selector_all(
            ".square", "all => all.map(s => [s.dataset.square, s.dataset.piece])"
        )
        board = chess.BaseBoard.empty()
        board.set_piece_map(
            {chess.parse_square(name): chess.Piece.from_symbol(piece) for name, piece in pieces if piece}
        )
        return board.board_fen()

    async def shoot(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            await self.page.screenshot(path=Path(folder) / f"{name}.png", animations="disabled")


@pytest.fixture
async def visit(make_school, model):
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")):
        pytest.skip("Chromium is not installed")
    port = free_port()
    root, faults = f"http://127.0.0.1:{port}", []
    settings = {"TUTORBOT_HTTP": f"127.0.0.1:{port}", "TUTORBOT_API_KEY": KEY, "TUTORBOT_PUBLIC_URL": root}
    school = await make_school(model=model, config=CONFIG | {"http": {"learner_per_second": 1000}}, **settings)
    async with open_http(school.tutor, "127.0.0.1", port), async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        page = await browser.new_page(
            viewport={"width": 390, "height": 760}, has_touch=True, is_mobile=True, device_scale_factor=2
        )
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith((root, "data:")) or faults.append(request.url))
        page.on("request", lambda request: KEY in f"{request.url}{request.headers}" and faults.append("the key"))
        yield Visit(school, page, root)
        await browser.close()
    assert not faults


async def test_a_whole_game_by_taps_and_drags(visit, engines):
    page, board = visit.page, chess.Board()
    await visit.open()
    await visit.tap("g1")
    assert await page.eval_on_selector_all(".target", "all => all.map(s => s.dataset.square)") == ["f3", "h3"]
    assert await page.evaluate("document.documentElement.scrollWidth") == 390
    await visit.shoot("dots")
    await visit.tap("g1")
    await expect(page.locator(".target")).to_have_count(0)
    while not board.is_game_over():
        move = await strong_move(engines, board.fen())
        squares, san = (chess.square_name(move.from_square), chess.square_name(move.to_square)), board.san(move)
        await (visit.drag(*squares) if board.fullmove_number % 2 else visit.tap(*squares))
        if move.promotion:
            await page.get_by_label(chess.piece_name(move.promotion), exact=True).tap()
        await expect(page.locator("#history")).to_contain_text(f"{board.fullmove_number}. {san}")
        await expect(page.locator("#said")).to_contain_text(san)
        await visit.settled()
        board.push(move)
        if not board.is_game_over():
            board.push_san((await page.inner_text("#history")).split()[-1])
        assert await visit.placement() == board.board_fen()
    await expect(page.locator("#said")).to_contain_text("You win the game")
    await visit.shoot("won")
    await page.get_by_text("Review").tap()
    await expect(page.locator("#said img")).to_be_visible()
    await visit.shoot("review")


async def test_the_verdict_comes_first_with_its_arrow_and_then_the_coachs_words(visit, model):
    page, spoken = visit.page, asyncio.Event()

    async def slowly(body):
        await spoken.wait()
        return "Look at your queen on h3 before you move."

    model.script = [slowly]
    await visit.open(start=f"/chess {HANGING_QUEEN}")
    await visit.drag("f4", "e5")
    await expect(page.locator("#said")).to_contain_text("leaves your queen hanging")
    await expect(page.locator("#narration")).to_be_hidden()
    spoken.set()
    await expect(page.locator("#narration")).to_have_text("Look at your queen on h3 before you move.")
    await visit.settled()
    await page.get_by_text("Show me why").tap()
    await expect(page.locator("#arrows path.danger")).to_have_count(1)
    await visit.shoot("blunder")
    await page.get_by_text("Take back").tap()
    await expect(visit.square("f4")).to_have_attribute("data-piece", "B")

    # It is the same game as in the chat, in both directions.
    moved = await visit.child.say("Qf3")
    assert moved.one("move_verdict")["fen"] == HANGING_QUEEN
    await visit.tap("a2", "a3")
    await expect(page.locator("#history")).to_contain_text("Qf3")
    assert await visit.placement() == moved.one("position")["diagram"]["pieces"]

    visit.school.wait(days=1)
    await page.get_by_text("Hint").tap()
    await expect(page.locator("#trouble")).to_contain_text("expired")


async def test_a_question_is_answered_with_marks_and_a_stale_button_catches_up(visit):
    page = visit.page
    await visit.open()
    await page.fill("#text", "how does the horse move?")
    await page.press("#text", "Enter")
    await expect(page.locator("#arrows .dot")).to_have_count(4)
    await visit.shoot("marks")
    await visit.child.say("e4")
    await page.get_by_text("Hint").tap()
    await expect(visit.square("e4")).to_have_attribute("data-piece", "P")


async def test_a_saved_games_link_is_in_view_on_a_small_phone(visit):
    await visit.page.set_viewport_size({"width": 360, "height": 560})
    await visit.open(start="/chess e4")
    await visit.page.get_by_text("More").tap()
    await visit.page.get_by_text("Save as PGN").tap()
    await expect(visit.page.locator("#said a")).to_be_in_viewport()


async def test_promotion_as_black_in_portuguese_inside_telegram(visit):
    page = visit.page
    await page.add_init_script("window.told = []; window.TelegramWebviewProxy = {postEvent: (name) => told.push(name)}")
    await page.emulate_media(color_scheme="dark")
    await visit.open("pt", "/chess 7k/7p/8/8/8/8/1p5P/6K1 b - - 0 1")
    assert "web_app_ready" in await page.evaluate("told")
    assert await page.locator(".square").first.get_attribute("data-square") == "h1"
    await visit.tap("h8", "h5")
    await expect(page.locator("#said")).to_contain_text("O rei anda uma casa")
    await visit.tap("b2", "b1")
    await visit.shoot("promotion")
    await page.get_by_label("torre", exact=True).tap()
    await expect(page.locator("#history")).to_contain_text("b1=T+")
    await visit.settled()
    await page.set_viewport_size({"width": 280, "height": 650})
    send = await page.locator("#send").bounding_box()
    assert send["x"] + send["width"] <= 280
    await page.set_viewport_size({"width": 1100, "height": 700})
    await page.fill("#text", "h6")
    await page.press("#text", "Enter")
    await expect(visit.square("h6")).to_have_attribute("data-piece", "p")
    await visit.shoot("wide")
