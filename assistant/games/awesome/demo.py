"""The scene of `heytable demo`. script/make-demo records it from these lines."""

from pathlib import Path

from assistant.games.game import Demo

DEMO = Demo(
    recording=Path(__file__).with_name("demo.ogg"),
    lines=(
        ("Ana", "Roll two dee six plus three."),
        ("Ana", "The vault door swings open, and the lasers wake up."),
        ("Ana", "Next player."),
        ("Ben", "I swing my awesome hammer straight through the floor."),
        ("Cleo", "Awesome!"),
        ("Ben", "Roll it."),
        ("Ben", "Then I ride the rubble down the stairs."),
        ("Dev", "Lame!"),
        ("Ben", "Roll with shtick."),
        ("Cleo", "Hey table, what's the score?"),
    ),
    players=("Ana", "Ben", "Cleo", "Dev"),
    faces=(4, 5, 14, 19, 17),
)
