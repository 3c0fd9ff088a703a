//! Writes an output, and gives the command that comes of it.

use crate::atomic;
use crate::board::{Position, Rules};
use crate::cancel::Cancel;
use crate::format::{self, Format};
use crate::game::{AttemptId, Board};
use crate::gui::look::notice::Notice;
use crate::gui::look::theme::Tone;
use crate::gui::protocol::Command;
use crate::gui::transfer::{Consent, Content, Output, Product, Rendered, Replacement, Saved, name_of};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// It is of the game, never of a hint or a replay that is painted over it.
pub fn position_of(board: &Board, content: Content) -> Position {
    match content {
        Content::Clues => Position::new(board.position.puzzle()),
        Content::Work => board.without_solution().shown_position(),
        Content::Board => board.shown_position(),
    }
}

/// In `format`, unless the chosen name ends in another format's extension.
pub fn position_output(content: Content, format: Format, stem: String) -> Output {
    let render = Arc::new(move |board: &Board, path: &Path, _: &Cancel| {
        let format = format.for_extension(&path.extension().unwrap_or_default().to_string_lossy());
        if !format.holds(board.rules()) {
            return Err(
                "that form has no place for this kind of puzzle, but a name ending in .json has".to_owned()
            );
        }
        let loses_work =
            content != Content::Clues && board.position.has_work() && !format.keeps_work_of(&board.position);
        let whole = whole_format(board.rules()).extension();
        let loss = format!(
            "That form does not keep your work apart from the clues. A name ending in .{whole} does."
        );
        Ok(Rendered {
            bytes: text_of(&position_of(board, content), format),
            loss: loses_work.then_some(loss),
        })
    });
    Output {
        what: content.name(),
        product: Product::Puzzle(content, format),
        stem,
        extension: format.extension(),
        only_as: &[],
        render,
    }
}

/// One that holds the rules and the work.
pub fn whole_format(rules: &Rules) -> Format {
    if Format::Sdk.holds(rules) { Format::Sdk } else { Format::Json }
}

pub fn text_of(position: &Position, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    format.write_position(position, &mut bytes);
    bytes
}

pub fn save(
    output: Output,
    (attempt, board): (AttemptId, Board),
    path: PathBuf,
    consent: Consent,
    cancel: &Cancel,
) -> Command {
    // The dialog has not asked about a name that it did not see.
    let (path, consent) = output.completed(&path).map_or((path, consent), |path| (path, Consent::Nothing));
    if let Some(question) = question_about(&path, output.what, consent) {
        return Command::AskToReplace(Replacement { output, path, question });
    }
    let (name, rendered) = (name_of(&path), (output.render)(&board, &path, cancel));
    if cancel.check().is_err() {
        return Command::say(Tone::Caution, format!("Stopped before saving {name}. No file was changed."));
    }
    let written = rendered.and_then(|Rendered { bytes, loss }| {
        atomic::write(&path, |out| out.write_all(&bytes)).map(|()| loss).map_err(|error| error.to_string())
    });
    let saved = format!("Saved {} to {name}.", output.what);
    let notice = match written {
        Ok(None) => Notice::new(Tone::Good, saved),
        Ok(Some(loss)) => Notice::new(Tone::Caution, format!("{saved} {loss}")),
        Err(reason) => {
            return Command::say(Tone::Bad, format!("Could not save {name}: {reason}. No file was changed."));
        }
    };
    Command::Saved(Saved { notice, path, product: output.product, attempt, puzzle: board.position.puzzle() })
}

fn question_about(path: &Path, what: &str, consent: Consent) -> Option<String> {
    let name = name_of(path);
    if consent == Consent::Anything || !path.is_file() {
        None
    } else if File::open(path).is_ok_and(has_several_items) {
        Some(format!("{name} holds several puzzles. Replace them all with {what}?"))
    } else {
        (consent == Consent::Nothing).then(|| format!("{name} already exists. Replace it?"))
    }
}

/// A damaged item counts: it may be all that is left of a puzzle.
fn has_several_items(file: File) -> bool {
    format::read(file).nth(1).is_some()
}
