"""What the page's tests share."""

BEIJING = "Four days in Beijing from Shanghai next Tuesday by train, two people, budget ¥9000"


def button(within, name):
    return within.get_by_role("button", name=name, exact=isinstance(name, str))


def say(page, message):
    page.get_by_role("textbox").fill(message)
    page.keyboard.press("Enter")


def answer(page):
    """The last one, once it is whole."""
    return page.locator(".exchange:last-child > .answer[data-status]")


def open_trip(page, service, message=BEIJING):
    reply = service.reply(service.start(message))
    page.goto(f"/#{reply['thread_id']}")
    page.locator(".trip").wait_for(state="attached")
    return reply
