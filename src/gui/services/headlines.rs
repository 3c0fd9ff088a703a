//! How things stand, in words for someone holding a newspaper.

use crate::board::{Conflict, Rules, Size, Symbols, Verdict};
use crate::english::{clock, counted, plain_duration};
use crate::game::{Attempt, Board, Game, Pen};
use crate::gui::look::headline::Headline;
use crate::gui::look::theme::Tone;
use crate::gui::services::{desktop, outlining};
use std::time::Duration;

/// `verdict` is on the clues, once it is known.
pub fn of(game: &Game, verdict: Option<Verdict>) -> Headline {
    let board = game.board();
    let (clues, digits) = (board.position.clues, board.position.digits());
    let surplus = if game.now().is_past_end { game.now().overflow.len() as u64 } else { 0 };
    let rules = board.rules();
    if board.has_solution() && board.is_complete() {
        solved(board, verdict, None)
    } else if surplus > 0 {
        let keys = if surplus == 1 { "One key".to_owned() } else { format!("{surplus} keys") };
        let detail = "The last cell was already typed, and stays as it is. Backspace takes a key back.";
        Headline::new(Tone::Caution, format!("{keys} too many"), detail)
    } else if rules.has_conflict(&clues) {
        conflict(&rules.conflicts(&clues), "The clues conflict")
    } else if rules.has_conflict(&digits) {
        conflict(&rules.conflicts(&digits), "Digits conflict")
    } else if let Some(guidance) = outlining::headline(game.now(), verdict) {
        guidance
    } else if let Some(cage) =
        rules.cages().iter().find(|cage| cage.is_missed(&digits) && !game.now().is_mid_sum)
    {
        Headline::new(Tone::Bad, "A cage misses its sum", format!("Check the digits in {}.", cage.in_words()))
    } else if board.is_finished_by_hand() {
        Headline::new(Tone::Good, "Solved. Well done!", effort(game.attempt(), rules))
    } else if !board.doubts.is_empty() {
        doubts(board, "The picture left the framed cells in doubt. Compare them with the paper.")
    } else if digits.is_empty() && rules.cages().is_empty() && game.pen() == Pen::Clue {
        invitation(rules)
    } else if game.pen() == Pen::EntryRowByRow {
        let detail = format!(
            "Type every cell as the paper has it, clues too, with {} for a blank. The clues stay as they are.",
            blank_keys(rules)[0]
        );
        Headline::new(Tone::Plain, "Copy your digits", detail)
    } else {
        unfinished(game, verdict)
    }
}

fn blank_keys(rules: &Rules) -> &'static [&'static str] {
    if rules.symbols().digit('0', rules.size()).is_some() { &["Space"] } else { &["0", "Space"] }
}

fn invitation(rules: &Rules) -> Headline {
    let how = format!("row by row, with {} for a blank", blank_keys(rules).join(" or "));
    let (size, ways) = (rules.size(), if desktop::takes_drops() { "paste or drop" } else { "paste" });
    let more = match rules.symbols() {
        Symbols::Numbers if size > Size::CLASSIC => {
            " The key A writes 10, B writes 11, and so on.".to_owned()
        }
        _ if rules.kind().jigsaw => String::new(),
        _ => format!(" Or {ways} a photo, a screenshot or a PDF."),
    };
    match rules.kind().jigsaw {
        true => Headline::new(Tone::Plain, "Now the clues", format!("Type them {how}.{more}")),
        false => Headline::new(Tone::Plain, "Enter a puzzle", format!("Type it {how}.{more}")),
    }
}

/// For a board that the solver has filled.
pub fn solved(board: &Board, verdict: Option<Verdict>, time: Option<Duration>) -> Headline {
    let disagreements = board.disagreements().len() as u64;
    let (fewest, what) =
        (board.rules().fewest_clues(), if board.rules().kind().killer { "cage" } else { "clue" });
    let detail = match verdict {
        _ if disagreements > 0 => {
            let digits = counted(disagreements, "of your digits disagrees", "of your digits disagree");
            format!("{digits} with the solution shown. Yours are in the corners.")
        }
        Some(Verdict::Multiple(_)) if board.position.clues.filled().len() < fewest => {
            format!("Fewer than {fewest} clues can never be unique.")
        }
        Some(Verdict::Multiple(_)) => {
            format!("A printed puzzle has only one, so a {what} may be missing or wrong.")
        }
        Some(_) => invented(board).unwrap_or_else(|| format!("No other solution fits these {what}s.")),
        None => String::new(),
    };
    match (verdict, time) {
        (Some(Verdict::Multiple(_)), _) => Headline::new(Tone::Caution, "Several solutions", detail),
        (_, Some(time)) => Headline::new(Tone::Good, format!("Solved in {}", plain_duration(time)), detail),
        (_, None) => Headline::new(Tone::Good, "Solved", detail),
    }
}

pub fn doubts(board: &Board, advice: &str) -> Headline {
    Headline::new(
        Tone::Caution,
        format!("{} to check", counted(board.doubts.len() as u64, "cell", "cells")),
        advice,
    )
}

fn effort(&Attempt { time, hints, .. }: &Attempt, rules: &Rules) -> String {
    let help = if hints == 0 {
        "without a hint".to_owned()
    } else {
        format!("with {}", counted(hints.into(), "hint", "hints"))
    };
    match time.as_secs() {
        0 if rules.is_plain() => {
            format!("Every row, column and box holds {}.", rules.symbols().range(rules.size()))
        }
        0 => "It keeps every rule.".to_owned(),
        _ => format!("You finished it in {}, {help}.", clock(time)),
    }
}

fn conflict(conflicts: &[Conflict], title: &str) -> Headline {
    let mut sentences: Vec<String> =
        conflicts.iter().take(2).map(|conflict| format!("{}.", conflict.in_words())).collect();
    if conflicts.len() > 2 {
        sentences[1] = format!("There are {} more conflicts.", conflicts.len() - 1);
    }
    Headline::new(Tone::Bad, title, sentences.join(" "))
}

fn invented(board: &Board) -> Option<String> {
    let clues = counted(board.invented.len() as u64, "clue, marked +, is", "clues, marked +, are");
    (!board.invented.is_empty())
        .then(|| format!("{clues} invented, so this is not the answer to a printed puzzle."))
}

/// A half-typed puzzle has several solutions, so that is said calmly. One that has none already holds
/// a slip, however few its clues.
fn unfinished(game: &Game, verdict: Option<Verdict>) -> Headline {
    let board = game.board();
    let clues = match board.rules().cages().len() as u64 {
        0 => counted(board.position.clues.filled().len() as u64, "clue", "clues"),
        cages => counted(cages, "cage", "cages"),
    };
    let to_go = format!("{} to go", counted(board.position.digits().blanks().len() as u64, "cell", "cells"));
    let headline = match (verdict, game.pen().locks_clues()) {
        (Some(Verdict::Unsolvable), _) => Headline::new(
            Tone::Bad,
            "No solution",
            format!("No way to fill the board fits these {clues}, so one may be wrong."),
        ),
        (Some(Verdict::Multiple(_)), false) if game.now().is_past_end => Headline::new(
            Tone::Caution,
            "Several solutions",
            format!("A printed puzzle has only one. These {clues} may hold a slip."),
        ),
        (Some(Verdict::Multiple(_)), false) => {
            Headline::new(Tone::Plain, clues, "Several solutions fit so far.")
        }
        (Some(Verdict::Multiple(_)), true) => {
            Headline::new(Tone::Plain, to_go, format!("Several solutions fit these {clues}."))
        }
        (Some(_), false) => {
            let detail = invented(board).unwrap_or_else(|| "Solve it, or take a hint.".to_owned());
            Headline::new(Tone::Plain, format!("{clues}, one solution"), detail)
        }
        (Some(_), true) => Headline::new(
            Tone::Plain,
            to_go,
            invented(board).unwrap_or_else(|| format!("{clues}, one solution.")),
        ),
        (None, false) => Headline::new(Tone::Plain, clues, ""),
        (None, true) => Headline::new(Tone::Plain, to_go, ""),
    };
    match verdict {
        Some(Verdict::Unique(_)) if !game.pen().locks_clues() => headline.spoken_as("One solution"),
        Some(Verdict::Unsolvable) => headline.spoken_as("No solution, so a clue may be wrong"),
        _ if headline.tone == Tone::Plain => headline.spoken_as(""),
        _ => headline,
    }
}
