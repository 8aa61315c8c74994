import re

import pytest
from playwright.sync_api import expect

from ..samples import CLASSROOM_5DESK
from .pages import CLASSROOM_LINK, Visitor
from .waits import keep_toasts

PETS = b"Dam\nsalt\ncan't\nzebra\n"


def drop(user, name, text):
    files = user.page.evaluate_handle(
        """([name, text]) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([text], name));
            return transfer;
        }""",
        [name, text],
    )
    user.page.dispatch_event("main", "drop", {"dataTransfer": files})


def test_a_list_is_kept_with_its_notes_and_removed(user):
    name = "<img src=x>.txt"
    user.open(CLASSROOM_LINK).add_list(name, PETS)
    expect(user.words).to_have_text(["dam", "salt"])
    user.page.reload()
    expect(user.words).to_have_text(["dam", "salt"])
    expect(user.page.get_by_role("main")).to_contain_text("Skipped 1 entry")
    user.set_option("Capitalised entries", "no")
    expect(user.words).to_have_text(["salt"])
    user.menu("Your word lists")
    expect(user.dialog).to_contain_text(f"{name}, 3 words")
    user.button(f"Remove {name}").click()
    expect(user.page).to_have_url(re.compile("dict=modern$"))
    user.page.reload()
    expect(user.summary).to_be_visible()
    user.menu("Your word lists")
    expect(user.page.get_by_label("Add a word list", exact=True)).to_be_attached()
    expect(user.dialog).not_to_contain_text(name)


def test_a_double_tap_removes_one_list_and_that_can_be_undone(phone):
    phone.open(CLASSROOM_LINK).add_list("pets.txt", PETS)
    phone.menu("Your word lists")
    phone.choose_file("Add a word list", "pets.txt", b"clang\n")
    expect(phone.words).to_have_text(["clang"])
    expect(phone.button("Use pets.txt (3 words)")).to_be_visible()
    rows = phone.dialog.locator(".own-list")
    rows.last.get_by_role("button", name="Remove").dblclick(delay=60)
    expect(rows).to_have_count(1)
    phone.button("Undo").tap()
    expect(rows).to_have_count(2)
    phone.page.reload()
    expect(phone.words).to_have_text(["clang"])


def test_a_typed_list_gives_boards_that_hold_its_words(phone):
    phone.open("#board=abc/def").menu("Your word lists")
    phone.dialog.get_by_text("Or type or paste").tap()
    phone.page.get_by_label("Words of the list").fill("whale, shark")
    phone.button("Add these words").tap()
    expect(phone.dialog).to_contain_text("My words, 2 words")
    phone.close_sheet()
    phone.menu("Random board")
    phone.button("Roll a board").tap()
    expect(phone.dialog.get_by_role("alert")).to_be_in_viewport()
    phone.close_sheet()
    phone.box.fill("abcd/efgh/ijkl/mnop")
    phone.menu("Random board")
    phone.button("Roll a board").tap()
    expect(phone.words).to_have_text(["shark", "whale"])


def test_a_list_added_in_one_tab_opens_in_another(user):
    other = Visitor(user.page.context, user.url).open(CLASSROOM_LINK)
    other.sees(19)
    user.open(CLASSROOM_LINK).add_list("pets.txt", PETS)
    other.page.goto(user.page.url)
    expect(other.words).to_have_text(["dam", "salt"])
    other.page.close()


def test_a_list_added_during_a_game_leaves_the_game_alone(user):
    keep_toasts(user).open(CLASSROOM_LINK + "&play=0").add_list("pets.txt", PETS)
    expect(user.toast).to_contain_text("This game keeps its own list")
    assert "&dict=enable&" in user.page.url


def test_adding_a_list_says_that_python_has_failed_and_goes_on_after_retry(newcomer, host):
    host.missing = ["*worker*.js"]
    user = newcomer(service_workers="block").open(CLASSROOM_LINK)
    user.menu("Your word lists")
    user.choose_file("Add a word list", "pets.txt", PETS)
    expect(user.dialog.get_by_role("alert")).to_contain_text("worker.js")
    host.missing = []
    user.button("Retry").click()
    expect(user.words).to_have_text(["dam", "salt"])


def test_a_link_with_an_own_list_asks_for_it(user, phone):
    user.open(CLASSROOM_LINK).add_list("pets.txt", PETS)
    phone.page.goto(user.page.url)
    expect(phone.alert).to_contain_text("needs the word list “pets.txt”")
    expect(phone.summary).to_have_count(0)
    phone.button("Add the list").tap()
    phone.choose_file("Add a word list", "other.txt", b"clang\n")
    expect(phone.dialog.get_by_role("alert")).to_contain_text("not those of “pets.txt”")
    assert phone.page.url == user.page.url
    phone.close_sheet()
    phone.add_list("pets.txt", PETS.replace(b"\n", b"\r\n"))
    expect(phone.words).to_have_text(["dam", "salt"])
    assert phone.page.url == user.page.url


def test_the_classroom_files(user, public_data):
    user.open("#board=ab/cd&rules=orthogonal")
    user.add_list("5desk.txt", (public_data / "5desk.txt").read_bytes())
    user.menu("Open a board file")
    user.choose_file("Choose a file", "board", "4\r\nscvs\r\nalta\r\nnfdt\r\ngtam".encode("utf-16"))
    expect(user.words).to_have_text(CLASSROOM_5DESK)


def test_dropped_files(user):
    user.open(CLASSROOM_LINK).sees(19)
    drop(user, "board.csv", "c,a\nt,s\n")
    user.button("A board").click()
    user.sees_tiles("ca/ts")
    drop(user, "mine.txt", "cas\ncat\n")
    user.button("A word list").click()
    expect(user.words).to_have_text(["cas"])
    drop(user, "more.txt", "cast\n")  # on the open sheet of lists, so with no question
    expect(user.words).to_have_text(["cast"])


def test_a_bad_list_is_refused_and_changes_nothing(user):
    user.open(CLASSROOM_LINK).menu("Your word lists")
    user.choose_file("Add a word list", "numbers.txt", b"1\n2\n")
    expect(user.alert).to_contain_text("no usable word")
    user.sees(19)


@pytest.mark.parametrize(
    "sabotage",
    [
        "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }",
        "for (const name of ['indexedDB', 'localStorage', 'caches'])"
        " Object.defineProperty(window, name, {get() { throw new DOMException() }})",
    ],
    ids=["full", "blocked"],
)
def test_storage_trouble_gives_a_message_and_solving_goes_on(user, sabotage):
    user.page.add_init_script(sabotage)
    user.open(CLASSROOM_LINK).menu("Your word lists")
    user.choose_file("Add a word list", "pets.txt", PETS)
    expect(user.alert).to_contain_text("full or blocked")
    expect(user.words).to_have_text(["dam", "salt"])


def test_a_list_stored_in_format_1_opens(user):
    user.open("licences.txt")
    user.page.evaluate(
        """() => new Promise((stored) => {
            const opening = indexedDB.open('boggle-word-lists');
            opening.onupgradeneeded = () => opening.result.createObjectStore('lists').put({
                format: 1, id: 'own-0123abcd', name: 'old.txt', count: 1, notes: [],
                bytes: new TextEncoder().encode('clang').buffer,
            }, 'own-0123abcd');
            opening.onsuccess = () => stored(opening.result.close());
        })"""
    )
    user.open(CLASSROOM_LINK.replace("enable", "own-0123abcd"))
    expect(user.words).to_have_text(["clang"])
    user.add_list("pets.txt", PETS)
    assert user.page.url.endswith("&list=pets.txt&rules=orthogonal&dict=own-78162c31")
