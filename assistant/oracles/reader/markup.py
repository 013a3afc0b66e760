"""Text to lines, without the HTML, BBCode or Markdown that it was posted in."""

import html
import re
from html.parser import HTMLParser

from assistant.oracles.reader.lines import Line, most

BBCODE = re.compile(r"\[(/?)(\*|[a-z]+\d?)(?:=[^\[\]\n]*)?\]", re.IGNORECASE)
HEADINGS = {"title", "caption", "h1", "h2", "h3", "h4", "h5", "h6"}
FLOWING = HEADINGS | {"li", "tr", "p", "dt", "dd"}  # a line break in one of these is only a space
BLOCKS = FLOWING | {"ul", "ol", "table", "div", "br", "hr", "pre", "blockquote"}
BLOCK_TAG = re.compile(rf"<(?:{'|'.join(BLOCKS - {'br'})})\b[^<>]*>|<br ?/?>[^|\n]{{0,2000}}$", re.I | re.M)
INLINE = [
    (r"(?i)</?(?:a|b|i|u|em|strong|span|font|small|big|sup|sub|center)\b[^<>]*>|`|\*\*|(?<!_)__(?!_)|'''", ""),
    (rf"(?i)</?(?:{'|'.join(BLOCKS)}|td|th)\b[^<>]*>", " "),
    (r"\[([^\[\]]*)\]\([^()\s]*[./#][^()\s]*\)", r"\1"),  # a link
    (r"\[\[(?:[^\[\]|]*\\?\||/r )?([^\[\]|]*)\]\]", r"\1"),  # a wiki link, or Foundry's inline roll
    (r"@\w+\[[^\[\]]*\]\{([^{}]*)\}", r"\1"),  # Foundry's link
    (r"(?<![\w*\\])([*_])(?=[^\s*_])([^*_]*[^\s*_])\1(?![\w*])", r"\2"),
    (r"\\([-.*_#()\[\]])", r"\1"),
    ("[\u00ad\u200b\ufeff\ufe0e\ufe0f]", ""),
]
TWO_DICE = re.compile(r"^[| ]{0,3}([1-8])[-–,.]([1-8])(?=[\s:.)|])", re.MULTILINE)  # 2-1 for 21 on a d66
MARKED_HEADING = re.compile(r"\s*(?:#+(?![\d#,;]|\t|\s*\|)|=+)(.*)")
BOLD = re.compile(r"(?:\*\*|<b>|<strong>)[^*<]+(?:\*\*|</b>|</strong>):?", re.IGNORECASE)


def plain(text: str) -> str:
    for pattern, replacement in INLINE:
        text = re.sub(pattern, replacement, text)
    return re.sub(r"&#?\w{1,8};", lambda found: html.unescape(found[0]), text)


def lines(text: str) -> list[Line]:
    """Only those with a letter, digit or suit in them."""
    text = _bbcode_as_html(text)
    if most([line.startswith("#") for line in text.split("\n") if line.strip()]):
        text = re.sub(r"(?m)^#(?![#\d])", "- ", text)  # a wiki's numbered list
    if {("1", "1"), ("1", "2"), ("2", "1")} <= set(TWO_DICE.findall(text)):
        text = TWO_DICE.sub(r"\1\2", text)
    if BLOCK_TAG.search(text):
        pieces = _Page(text).pieces
    else:
        pieces = [(range(number, number + 1), line) for number, line in enumerate(text.split("\n"), 1)]
    front_matter = re.match(r"---\n(?:\w+:.*\n(?:[ -] .*\n)*)+---\n", text)
    found: list[Line] = []
    apart = True
    for numbers, piece in pieces[front_matter[0].count("\n") if front_matter else 0 :]:
        piece = re.sub(r"^(?:> ?)+|^\s*```\w*\s*$", "", piece)
        marked = MARKED_HEADING.fullmatch(piece)
        raw = plain(marked[1].strip(" #=") if marked else piece)
        if re.search(r"[^\W_]|[♠-♧]", raw):
            found.append(Line(numbers, raw, bool(marked or BOLD.fullmatch(piece.strip())), apart))
            apart = False
            continue
        if not apart and re.fullmatch(r"[-=:| ]*(?:--|==|:-|-:|\|-\|)[-=:|+ ]*", raw.strip()[:200]):
            found[-1].heading |= "|" in raw or found[-1].apart  # underlined, or the head of a Markdown table
        apart = True
    return found


def _bbcode_as_html(text: str) -> str:
    """A word in brackets is a tag only if the file closes it, for in a wiki table it names another table."""
    tags = {name.lower(): name.lower() for closing, name in BBCODE.findall(text) if closing}
    tags = {name: name if name in BLOCKS | {"b", "td", "th"} else "span" for name in tags} | {"*": "li"}
    tags |= {"list": "ul"} if "list" in tags else {}
    return BBCODE.sub(lambda tag: f"<{tag[1]}{tags[tag[2].lower()]}>" if tag[2].lower() in tags else tag[0], text)


class _Page(HTMLParser):
    """HTML as Markdown would have it: a line for each item, row and heading, with tabs between cells."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.pieces: list[tuple[range, str]] = []
        self.within, self.text, self.cells = "", "", 0
        self.numbers: list[int] = []
        self.feed(text)
        self.close()
        self.end_line()

    def end_line(self, blank: bool = False) -> None:
        if self.numbers:
            mark = "# " if self.within in HEADINGS else "- " if self.within == "li" else ""
            self.pieces.append((range(self.numbers[0], self.numbers[-1] + 1), mark + self.text.strip(" ")))
        if blank:
            self.pieces.append((range(0), ""))
        self.within, self.text, self.cells, self.numbers = "", "", 0, []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in ("td", "th"):
            self.text += "\t" if self.cells else ""
            self.cells += 1
        elif tag in ("b", "strong"):
            self.text += "**"
        elif tag in ("p", "br", "div") and self.within in ("li", "tr"):
            self.text += " "
        elif tag in BLOCKS | {"script", "style"}:
            within = self.within if tag == "br" else tag
            self.end_line(blank=tag not in ("li", "tr", "br"))
            self.within = within

    def handle_endtag(self, tag: str) -> None:
        if tag in ("b", "strong"):
            self.text += "**"
        elif tag != "br" and (tag == self.within or tag in ("ul", "ol", "table")):
            self.end_line(blank=tag not in ("li", "tr"))

    def handle_data(self, data: str) -> None:
        if self.within in ("script", "style"):
            return
        for index, part in enumerate(data.split("\n")):
            if index and self.within not in FLOWING:
                self.end_line(blank=index > 1 and not self.numbers)
            self.text += " " * bool(index) + part.replace("\t", " ")
            self.numbers += [self.getpos()[0] + index] if part.strip() else []
