import csv
import io

from models.play.record import Result
from models.store.history import HistoryEntry
from models.store.history_csv import history_csv
from models.store.statistics import Statistics


def entry(result, title="Level"):
    return HistoryEntry("id", "rush", title, "", 0.0, result is not None, "Begun", result)


def test_streaks_and_bests_follow_the_order_of_play():
    def won(series, score):
        return Result(True, "", series, score)

    lost, shared = Result(False, ""), Result(None, "")
    played = [
        won("A", 50),
        won("A", 40),
        won("B", 60),
        lost,
        won("A", 45),
        shared,
        None,
        won("B", 70),
    ]
    figures = Statistics.of(entry(result) for result in reversed(played))
    assert figures[:4] == (7, 5, 2, 3)
    assert figures.scores == {"A": [50, 40, 45], "B": [60, 70]}
    assert figures.bests == {"A": 40, "B": 60}


def test_no_games_add_up_to_nothing():
    assert Statistics.of([]) == (0, 0, 0, 0, {}, [])


def test_a_level_named_like_a_formula_is_exported_as_text():
    entries = [entry(Result(True, "Won", "Plan", 2, 2, True, False), "=1+1"), entry(None, 'a,"b"')]
    first, second = csv.DictReader(io.StringIO(history_csv(entries)))
    assert first["level"] == "'=1+1"
    assert [first[key] for key in ("state", "score", "stars", "hints", "undo")] == [
        "won",
        "2",
        "2",
        "yes",
        "no",
    ]
    assert (second["level"], second["state"], second["undo"]) == ('a,"b"', "unfinished", "")


def test_games_with_help_count_as_won_but_make_no_record():
    helped = [Result(True, "", "A", 20, hinted=True)] * 5
    figures = Statistics.of(map(entry, [Result(True, "", "A", 50), *helped]))
    assert (figures.won, figures.streak, figures.longest_streak) == (6, 1, 1)
    assert figures.bests == {"A": 50}


def test_an_undone_win_stays_a_win_and_an_undone_loss_does_not():
    won, lost = (entry(Result(won, "Ended"))._replace(over=False) for won in (True, False))
    assert (won.state, won.summary) == ("won", "Ended")
    assert (lost.state, lost.summary) == ("unfinished", "Begun")
